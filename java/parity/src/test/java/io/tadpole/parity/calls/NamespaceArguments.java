package io.tadpole.parity.calls;

import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The arguments of one call of {@link NamespaceCalls}. A parameter takes the next value of its type
 * from those that are listed for the method, or else a usual one, so one list serves all overloads.
 */
public final class NamespaceArguments {
  /** What to call on the builder of a class of settings: each method's name, and its argument. */
  private record Built(String type, Object... calls) {}

  private final Random random = new Random(5);
  private final Object graph;
  private final List<Object> listed;

  /** {@code graph} is the SameDiff that the operands are to be constants of, or null. */
  NamespaceArguments(String key, Object graph) {
    this.graph = graph;
    this.listed = new ArrayList<>(listedFor(key));
  }

  /** Whether the libraries' results are samples of one law. */
  public static boolean isRandom(String key) {
    return key.matches("..Random\\..*|..NN\\.dropout.*");
  }

  /** Whether the call ends the JVM there. */
  static boolean crashesNd4j(String key) {
    return key.matches("(NDBase|SDBaseOps)\\.repeat.*|SDBaseOps\\.setShape.*|SDLinalg\\.svd.*");
  }

  /** How many names the results need. */
  static int results(String key) {
    return switch (nameIn(key)) {
      case "batchMmul",
          "dynamicPartition",
          "eig",
          "listDiff",
          "maxPoolWithArgmax",
          "meshgrid",
          "moments",
          "normalizeMoments",
          "qr",
          "split",
          "splitV",
          "topK" ->
          2;
      case "lstmLayer", "unstack" -> 3;
      case "gruCell" -> 4;
      case "lstmCell" -> 7;
      default -> 1;
    };
  }

  private static String nameIn(String key) {
    return key.substring(key.indexOf('.') + 1, key.indexOf('('));
  }

  Object next(Class<?> type) throws ReflectiveOperationException {
    for (Iterator<Object> values = listed.iterator(); values.hasNext(); ) {
      Object value = fitted(values.next(), type);
      if (value != null) {
        values.remove();
        return value;
      }
    }
    Object usual =
        switch (type.getSimpleName()) {
          case "INDArray", "SDVariable" -> any(3, 4);
          case "INDArray[]", "SDVariable[]" -> new INDArray[] {any(3, 4), any(3, 4)};
          case "boolean" -> true;
          case "int" -> 1;
          case "double", "Number" -> 0.25;
          case "int[]" -> new int[] {1};
          case "DataType" -> DataType.DOUBLE;
          case "Condition" -> Conditions.greaterThan(0.25);
          case "LossReduce" -> "SUM";
          default -> null;
        };
    return usual == null ? null : fitted(usual, type);
  }

  /** {@code value} as an argument of {@code type}, or null if it is none. */
  private Object fitted(Object value, Class<?> type) throws ReflectiveOperationException {
    String name = type.getSimpleName();
    if (value instanceof INDArray array && name.equals("SDVariable")) {
      return graph.getClass().getMethod("constant", INDArray.class).invoke(graph, array);
    } else if (value instanceof Object[] several && type.isArray()) {
      Object[] all = (Object[]) Array.newInstance(type.componentType(), several.length);
      for (int at = 0; at < all.length; at++) {
        all[at] = fitted(several[at], type.componentType());
      }
      return Arrays.asList(all).contains(null) ? null : all;
    } else if (value instanceof String constant && type.isEnum()) {
      return Stream.of(type.getEnumConstants())
          .filter(it -> it.toString().equals(constant))
          .findAny()
          .orElse(null);
    } else if (value instanceof Built built && name.endsWith(built.type)) {
      return build(type, built.calls);
    }
    return MethodType.methodType(type).wrap().returnType().isInstance(value) ? value : null;
  }

  /** A name such as "weights/iWeights" has a form for variables and one for arrays. */
  private Object build(Class<?> type, Object[] calls) throws ReflectiveOperationException {
    if (type.getSimpleName().equals("SDIndex")) {
      return type.getMethod("point", long.class).invoke(null, calls);
    }
    Object builder = type.getMethod("builder").invoke(null);
    for (int at = 0; at < calls.length; at += 2) {
      String name = ((String) calls[at]).replaceFirst(graph == null ? ".*/" : "/.*", "");
      Method setter =
          Stream.of(builder.getClass().getMethods())
              .filter(it -> it.getName().equals(name))
              .findAny()
              .orElseThrow(() -> new NoSuchMethodException(name));
      setter.invoke(builder, fitted(calls[at + 1], setter.getParameterTypes()[0]));
    }
    return builder.getClass().getMethod("build").invoke(builder);
  }

  private INDArray draw(double low, double high, long... shape) {
    long count = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    return Nd4j.createFromArray(random.doubles(count, low, high).toArray()).reshape(shape);
  }

  private INDArray any(long... shape) {
    return draw(-2, 2, shape);
  }

  private INDArray fractions(long... shape) {
    return draw(0.1, 0.9, shape);
  }

  private INDArray flags(long... shape) {
    return any(shape).gt(0);
  }

  private INDArray definite() {
    return Nd4j.createFromArray(4.0, 1, 0.5, 1, 6, -2, 0.5, -2, 9).reshape(3, 3);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private static INDArray longs(long... values) {
    return Nd4j.createFromArray(values);
  }

  private static INDArray reals(double... values) {
    return Nd4j.createFromArray(values);
  }

  private static INDArray[] list(INDArray... members) {
    return members;
  }

  private static int[] axes(int... values) {
    return values;
  }

  private static List<Object> of(Object first, Object... others) {
    return Stream.concat(Stream.of(first), Stream.of(others)).toList();
  }

  private List<Object> listedFor(String key) {
    String name = nameIn(key);
    String types = key.substring(key.indexOf('(')).replaceFirst("^\\(String(\\[])?,?", "(");
    return switch (key.substring(2, key.indexOf('.'))) {
      case "CNN" -> forConvolution(name);
      case "RNN" -> forRecurrence(name);
      case "Image" -> forImages(name);
      case "Loss" -> forLosses(name);
      case "NN" -> forLayers(name);
      case "Bitwise" -> of(ints(12, -7, 300), ints(10, 3, 1));
      case "Random" -> of(new long[] {200, 250}, 5, 0.25, 0.5);
      case "Variable" -> forVariables(name, types);
      default -> forArrays(name, types);
    };
  }

  private List<Object> forVariables(String name, String types) {
    return switch (name) {
      case "get", "getView" ->
          of(any(3, 4), ints(2, 0), (Object) new Object[] {new Built("SDIndex", 1L)});
      case "put" -> of(any(3, 4), ints(1), any(3, 4), ints(2));
      case "mmul" -> of(any(3, 3), any(3, 3), new Built("MMulTranspose", "transposeA", true));
      case "dot", "max", "min", "mean", "prod", "norm1", "norm2", "sum", "assign" -> List.of();
      default -> forArrays(name, types);
    };
  }

  private List<Object> forArrays(String name, String types) {
    if (name.startsWith("scatter")) {
      return of(any(3, 4), ints(2, 0), any(2, 4));
    } else if (name.startsWith("segment")) {
      return of(any(3, 4), ints(0, 1, 1));
    } else if (name.startsWith("unsortedSegment")) {
      return of(any(3, 4), ints(1, 0, 1), Nd4j.scalar(2), 2);
    } else if (name.startsWith("bitShift")) {
      return of(ints(12, 7, 300), ints(10, 3, 1));
    } else if (name.matches(
            "mean|prod|sum|norm(1|2|Max)|squaredNorm|reduce.*|shannonEntropy|moments")
        && types.startsWith("(A,A")) {
      return of(fractions(3, 4), ints(1));
    }
    return switch (name) {
      case "acos",
          "asin",
          "atanh",
          "entropy",
          "log",
          "log1p",
          "logEntropy",
          "pow",
          "rsqrt",
          "shannonEntropy",
          "sqrt" ->
          of(fractions(3, 4));
      case "acosh" -> of(draw(1, 3, 3, 4));
      case "all", "any" -> of(flags(3, 2));
      case "and", "or", "xor" -> of(flags(3, 4), flags(3, 4));
      case "countZero", "countNonZero", "zeroFraction" -> of(flags(3, 4).castTo(DataType.DOUBLE));
      case "cosineDistance",
          "cosineSimilarity",
          "euclideanDistance",
          "hammingDistance",
          "jaccardDistance",
          "manhattanDistance" ->
          of(fractions(3, 4), fractions(3, 4), true, false);
      case "batchMmul" -> of(list(any(3, 3), any(3, 3)), list(any(3, 3), any(3, 3)), true, false);
      case "castTo" -> of(DataType.FLOAT);
      case "cholesky",
          "eig",
          "logdet",
          "lu",
          "matrixDeterminant",
          "matrixInverse",
          "qr",
          "svd",
          "trace",
          "diagPart",
          "diag_part" ->
          of(definite(), true, false);
      case "solve", "triangularSolve", "lstsq" -> of(definite(), any(3, 2));
      case "clipByNorm" -> of(any(3, 4), Nd4j.scalar(0.5), ints(1));
      case "clipByValue" -> of(any(3, 4), Nd4j.scalar(-0.5), Nd4j.scalar(1.0), -0.5, 1.0);
      case "confusionMatrix" ->
          of(ints(1, 2, 2, 0), ints(1, 0, 2, 0), ints(1, 2, 3, 4), 4, DataType.INT);
      case "create", "fill" -> of(ints(2, 3), "f");
      case "cross" -> of(any(2, 3), any(2, 3));
      case "diag" -> of(any(3));
      case "dynamicPartition" -> of(any(3, 4), ints(1, 0, 1), 2);
      case "dynamicStitch" -> of(list(ints(0, 3), ints(2, 1)), (Object) list(any(2, 3), any(2, 3)));
      case "embeddingLookup" -> of(any(3, 4), ints(2, 0, 2), "MOD");
      case "eye" -> of(Nd4j.scalar(2), Nd4j.scalar(3), 2, 3, axes(2));
      case "flatten" -> of("f");
      case "gather" -> of(any(3, 4), ints(3, 0), axes(3, 0));
      case "gatherNd" -> of(any(3, 4), ints(2, 3, 0, 1).reshape(2, 2));
      case "invertPermutation" -> of(ints(2, 0, 3, 1));
      case "isNonDecreasing", "isStrictlyIncreasing" -> of(reals(1, 2, 2, 3));
      case "linspace" -> of(Nd4j.scalar(1.0), Nd4j.scalar(2.0), Nd4j.scalar(5), 1.0, 2.0, 5L);
      case "listDiff" -> of(reals(1, 2, 3, 2, 5), reals(3, 1));
      case "matmul", "mmul" -> of(any(3, 3), any(3, 3), true, false, true);
      case "matrixBandPart" -> of(1, 0);
      case "mergeMaxIndex" -> of(DataType.LONG);
      case "meshgrid" -> of(list(any(2), any(3)));
      case "normalizeMoments" -> of(Nd4j.scalar(4.0), any(3), draw(4, 6, 3));
      case "oneHot" -> of(ints(2, 0), 3, 1, 2.0, -1.0);
      case "permute" -> of(any(2, 3, 4), ints(2, 0, 1), axes(2, 0, 1));
      case "range" -> of(Nd4j.scalar(1.0), Nd4j.scalar(3.0), Nd4j.scalar(0.75), 1.0, 3.0, 0.75);
      case "repeat" -> of(any(3, 2), ints(1, 3));
      case "reshape", "setShape" -> of(any(3, 4), longs(2, 6), new long[] {2, 6}, axes(2, 6));
      case "reverseSequence" -> of(any(3, 4), ints(2, 4, 3), 1, 0);
      case "sequenceMask" -> of(ints(2, 1), Nd4j.scalar(3), 3);
      case "setDiag" -> of(any(3, 3), any(3));
      case "slice" -> of(any(3, 4), ints(1, 1), ints(2, 2), axes(1, 1), axes(2, 2));
      case "sparseToDense" ->
          of(longs(0, 1, 1, 2).reshape(2, 2), longs(2, 3), any(2), Nd4j.scalar(9.0));
      case "split" -> of(any(3, 4), Nd4j.scalar(2), types.equals("(A,A,int)") ? 1 : 2, 1);
      case "splitV" -> of(any(3, 4), ints(1, 3), 2, 1);
      case "squeeze" -> of(any(3, 1, 2));
      case "stridedSlice" ->
          of(
              any(3, 4),
              ints(1, 1),
              ints(3, 4),
              ints(1, 2),
              new long[] {1, 1},
              new long[] {3, 4},
              new long[] {1, 2},
              1,
              0,
              0,
              0,
              0);
      case "tile" -> of(any(2, 3), ints(2, 1), axes(2, 1));
      case "tri" -> of(3, 4);
      case "unstack" -> of(0, 3);
      case "where" -> types.equals("(A)") ? of(flags(3, 4)) : of(any(3, 4), any(3, 4), flags(3, 4));
      case "whereNumpy" -> of(any(3, 4), any(3, 4), flags(3, 4).castTo(DataType.DOUBLE));
      default -> List.of();
    };
  }

  private List<Object> forLayers(String name) {
    return switch (name) {
      case "batchNorm" -> of(any(3, 4), any(4), fractions(4), any(4), any(4));
      case "biasAdd", "layerNorm", "prelu" ->
          of(any(2, 3, 4), any(3), any(3), axes(name.equals("prelu") ? 2 : 1));
      case "dotProductAttention" ->
          of(
              any(2, 3, 4),
              any(2, 3, 5),
              any(2, 3, 5),
              reals(1, 1, 0, 1, 0, 1, 1, 1, 1, 0).reshape(2, 5));
      case "multiHeadDotProductAttention" ->
          of(
              any(1, 3, 4),
              any(1, 3, 5),
              any(1, 3, 5),
              any(2, 2, 3),
              any(2, 2, 3),
              any(2, 2, 3),
              any(4, 3),
              reals(1, 1, 0, 1, 0).reshape(1, 5));
      case "dropout", "dropoutInverted" -> of(draw(1, 1.001, 100, 200), 0.75);
      case "linear", "reluLayer" -> of(any(3, 4), any(4, 2), any(2));
      case "pad" -> of(any(3, 4), ints(1, 0, 2, 1).reshape(2, 2), "REFLECT");
      case "relu6" -> of(draw(-3, 9, 3, 4));
      case "topK" -> of(2.0);
      default -> List.of();
    };
  }

  private List<Object> forLosses(String name) {
    INDArray weights = fractions(3, 1);
    return switch (name) {
      case "ctcLoss" ->
          of(
              ints(1, 2, 2, 1).reshape(2, 2),
              fractions(2, 5, 3).castTo(DataType.FLOAT),
              ints(2, 1),
              ints(5, 4));
      case "hingeLoss" -> of(flags(3, 4).castTo(DataType.DOUBLE), any(3, 4), weights);
      case "logPoisson" -> of(draw(2, 5, 3, 4), any(3, 4), weights);
      case "softmaxCrossEntropy" ->
          of(Nd4j.eye(3).castTo(DataType.DOUBLE), any(3, 3), fractions(3));
      case "sparseSoftmaxCrossEntropy" -> of(any(3, 4), ints(3, 0, 1));
      default -> of(fractions(3, 4), fractions(3, 4), weights);
    };
  }

  private List<Object> forConvolution(String name) {
    Built plane = new Built("2DConfig", "kH", 2L, "kW", 3L, "sH", 1L, "sW", 2L, "dH", 1L, "dW", 1L);
    Built volume =
        new Built(
            "3DConfig",
            "kD",
            2L,
            "kH",
            2L,
            "kW",
            2L,
            "sD",
            1L,
            "sH",
            1L,
            "sW",
            1L,
            "dD",
            1L,
            "dH",
            1L,
            "dW",
            1L);
    INDArray images = any(1, 2, 4, 5);
    INDArray volumes = any(1, 2, 3, 3, 3);
    return switch (name) {
      case "avgPooling3d", "maxPooling3d" -> of(volumes, volume);
      case "batchToSpace" -> of(any(4, 2, 2, 1), axes(2, 2), axes(0, 1), axes(1, 0));
      case "col2Im" -> of(any(1, 2, 2, 3, 3, 2), plane);
      case "conv1d" ->
          of(
              any(1, 2, 5),
              any(2, 2, 3),
              any(3),
              new Built("Conv1DConfig", "k", 2L, "paddingMode", "VALID"));
      case "conv2d" -> of(images, any(2, 3, 2, 3), any(3), plane);
      case "conv3d", "deconv3d" -> of(any(1, 2, 2, 2, 2), any(2, 2, 2, 2, 2), any(2), volume);
      case "deconv2d" -> of(images, any(2, 3, 3, 2), any(3), plane);
      case "depthToSpace", "spaceToDepth" -> of(any(1, 4, 2, 4), 2, "NCHW");
      case "depthWiseConv2d" -> of(images, any(2, 3, 2, 2), any(4), plane);
      case "dilation2D" -> of(any(1, 4, 4, 2), any(2, 2, 2), axes(1, 1), axes(1, 1));
      case "extractImagePatches" -> of(any(1, 4, 4, 2), 2, 2, false);
      case "localResponseNormalization" ->
          of(images, new Built("Config", "alpha", 0.5, "beta", 0.75, "bias", 1.0, "depth", 1));
      case "separableConv2d" -> of(images, any(2, 3, 2, 2), any(1, 1, 4, 3), any(3), plane);
      case "spaceToBatch" -> of(any(1, 3, 3, 1), axes(2, 2), axes(0, 1), axes(1, 0));
      case "upsampling2d" -> of(images, 2, 3);
      case "upsampling3d" -> of(any(1, 2, 1, 2, 2), 2, 2, 2);
      default -> of(images, plane);
    };
  }

  private List<Object> forRecurrence(String name) {
    // One array for both states, since ND4J takes each for the other.
    INDArray state = any(3, 2);
    return switch (name) {
      case "gru" -> of(any(4, 3, 5), state, any(5, 6), any(2, 6), any(6));
      case "gruCell" ->
          of(
              any(3, 5),
              state,
              new Built(
                  "Weights",
                  "ruWeight/iRuWeights",
                  any(7, 4),
                  "cWeight/iCWeight",
                  any(7, 2),
                  "ruBias/iRUBias",
                  any(4),
                  "cBias/iCBias",
                  any(2)));
      case "lstmCell" ->
          of(
              any(3, 5),
              state,
              any(3, 2),
              new Built("Configuration", "peepHole", true, "dataFormat", "TNS", "forgetBias", 0.5),
              new Built(
                  "Weights",
                  "weights/iWeights",
                  any(7, 8),
                  "bias/iBias",
                  any(8),
                  "inputPeepholeWeights/iInputPeepholeWeights",
                  any(2),
                  "forgetPeepholeWeights/iForgetPeepholeWeights",
                  any(2),
                  "outputPeepholeWeights/iOutputPeepholeWeights",
                  any(2)));
      default ->
          of(
              any(4, 3, 5),
              state,
              state.dup(),
              ints(4, 1, 2),
              new Built(
                  "Config",
                  "lstmdataformat",
                  "TNS",
                  "directionMode",
                  "FWD",
                  "retLastH",
                  true,
                  "retLastC",
                  true),
              new Built(
                  "Weights",
                  "weights/iWeights",
                  any(5, 8),
                  "rWeights/irWeights",
                  any(2, 8),
                  "bias/iBias",
                  any(8)));
    };
  }

  private List<Object> forImages(String name) {
    INDArray images = fractions(1, 3, 4, 3).castTo(DataType.FLOAT);
    return switch (name) {
      case "cropAndResize" ->
          of(
              images,
              reals(0.1, 0.2, 0.8, 0.9).reshape(1, 4).castTo(DataType.FLOAT),
              ints(0),
              ints(2, 2));
      case "extractImagePatches" -> of(images, axes(2, 2), axes(1, 1), axes(1, 1), false);
      case "imageResize", "resizeBiCubic" -> of(images, ints(6, 8), "ResizeBilinear", false, false);
      case "nonMaxSuppression" ->
          of(
              reals(0, 0, 1, 1, 0, 0.1, 1, 1.1, 0, 5, 1, 6).reshape(3, 4).castTo(DataType.FLOAT),
              Nd4j.createFromArray(0.75f, 0.9f, 0.5f),
              2);
      case "pad" -> of(any(3, 4), ints(1, 0, 2, 1).reshape(2, 2), "REFLECT");
      case "randomCrop" -> of(Nd4j.ones(3, 4), ints(2, 2));
      case "resizeBiLinear" -> of(images, 6, 8, false, true);
      default -> of(images);
    };
  }
}
