package io.tadpole.nn;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedConv2d;
import io.tadpole.Transforms;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.loading.ChildJvm;
import io.tadpole.numpy.Np;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Convolution, pooling, resizing and the layers of a transformer give what PyTorch and Pillow gave.
 */
class LayersAgainstPyTorchTest {
  private static final Path RECORDED =
      Path.of(System.getProperty("tadpole.root", ""), "tests/reference").toAbsolutePath();
  private static final Map<DataType, Double> TOLERANCES =
      Map.of(
          DataType.DOUBLE,
          1e-10,
          DataType.FLOAT,
          4e-6,
          DataType.HALF,
          3e-3,
          DataType.BFLOAT16,
          2e-2);

  private static Stream<DynamicTest> forEachCall(Consumer<RecordedCall> check) throws IOException {
    List<RecordedCall> calls = RecordedCall.all(RECORDED);
    assertThat(calls).hasSizeGreaterThan(220);
    return calls.stream().map(call -> DynamicTest.dynamicTest(call.name, () -> check.accept(call)));
  }

  @TestFactory
  Stream<DynamicTest> resultsAgreeInEveryTypeAndForViews() throws IOException {
    return forEachCall(call -> TOLERANCES.keySet().forEach(type -> checkResult(call, type)));
  }

  @TestFactory
  Stream<DynamicTest> gradientsAgree() throws IOException {
    return forEachCall(
        call ->
            Stream.of(DataType.DOUBLE, DataType.FLOAT).forEach(type -> checkGradients(call, type)));
  }

  /** The engine ignores a level that the processor lacks. */
  @TestFactory
  Stream<DynamicTest> allAgreeOnEachInstructionSet(@TempDir Path directory) {
    return Stream.of("scalar", "sse", "avx2")
        .map(
            level ->
                DynamicTest.dynamicTest(
                    level,
                    () ->
                        assertThat(
                                new ChildJvm(directory)
                                    .withTestClassPath()
                                    .withVariable("TADPOLE_SIMD", level)
                                    .run(getClass().getName(), RECORDED.toString()))
                            .contains("agreed")));
  }

  public static void main(String[] arguments) throws IOException {
    for (RecordedCall call : RecordedCall.all(Path.of(arguments[0]))) {
      checkResult(call, DataType.FLOAT);
      checkGradients(call, DataType.DOUBLE);
    }
    new NarrowProductsTest().narrowOperandsGiveWhatTheirWideCopiesGive();
    new TransformerLayersTest().preparedWeightsOfEachTypeGiveTheProductOfTheirValues();
    new WideLayersTest().aPreparedLinearLayerGivesTheProduct();
    new WideLayersTest().aConvolutionAndItsGradientsAreSumsOfProductsOverTheTaps();
    System.out.println("agreed");
  }

  private static void checkResult(RecordedCall call, DataType type) {
    List<INDArray> operands = call.operands(type);
    INDArray result = (INDArray) call.make(null, operands);
    assertThat(result.dataType()).isEqualTo(call.op.equals("argmax") ? DataType.LONG : type);
    assertThat(result.ordering()).isEqualTo('c');
    call.check(0, result, call.op.equals("argmax") ? 1e-10 : TOLERANCES.get(type));
    if (type == DataType.FLOAT) {
      List<INDArray> views = operands.stream().map(LayersAgainstPyTorchTest::scrambled).toList();
      call.check(0, (INDArray) call.make(null, views), TOLERANCES.get(type));
    }
    if (call.op.equals("linear")) {
      INDArray bias = operands.size() > 2 ? operands.get(2) : null;
      call.check(
          0,
          Nd4j.nn().prepareLinear(operands.get(1), bias).apply(operands.get(0), call.activation()),
          TOLERANCES.get(type));
    }
    if (call.op.equals("conv2d")) {
      INDArray bias = operands.size() > 2 ? operands.get(2) : null;
      PreparedConv2d layer =
          Nd4j.cnn().prepareConv2d(operands.get(1), bias, (Conv2DConfig) call.config());
      INDArray plain = layer.apply(operands.get(0));
      call.check(0, plain, TOLERANCES.get(type));
      if (type == DataType.FLOAT) {
        INDArray residual = scrambled(RecordedCall.values(type, 5, plain.shape()));
        assertThat(layer.applyRelu(operands.get(0), residual).toDoubleArray())
            .isEqualTo(Transforms.relu(plain.add(residual)).toDoubleArray());
      }
    }
  }

  /** The same values, in f order and backwards in memory. */
  private static INDArray scrambled(INDArray x) {
    return Np.flip(Np.flip(x).dup('f'));
  }

  private static void checkGradients(RecordedCall call, DataType type) {
    if (!call.hasGradients() || call.op.equals("col2im")) {
      return;
    }
    SameDiff graph = SameDiff.create();
    List<SDVariable> operands = call.operands(type).stream().map(graph::var).toList();
    SDVariable result = (SDVariable) call.make(graph, operands);
    INDArray weights = RecordedCall.values(type, 7, result.eval().shape());
    graph.setLossVariables(result.mul(graph.constant(weights)).sum());
    Map<String, INDArray> gradients =
        graph.calculateGradients(null, operands.stream().map(SDVariable::name).toList());
    for (int i = 0; i < operands.size(); i++) {
      call.check(i + 1, gradients.get(operands.get(i).name()), TOLERANCES.get(type));
    }
  }
}
