/** N-dimensional arrays for Java and Kotlin. Start at {@code Nd4j} and {@code INDArray}. */
// flatbuffers-java has no module name of its own, and its types are part of our API.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module io.tadpole {
  requires transitive flatbuffers.java;
  requires java.management;
  requires jdk.management;
  requires static java.desktop;
  requires static org.jspecify;

  exports io.tadpole;
  exports io.tadpole.autodiff;
  exports io.tadpole.complex;
  exports io.tadpole.nn;
  exports io.tadpole.numpy;
  exports io.tadpole.sparse;
  exports io.tadpole.weightinit;

  uses io.tadpole.ArrayCodec;
}
