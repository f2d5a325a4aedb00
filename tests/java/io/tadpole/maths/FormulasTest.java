package io.tadpole.maths;

import static io.tadpole.Nd4j.math;
import static io.tadpole.Nd4j.nn;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The functions that are more than one table row, against NumPy and SciPy. */
class FormulasTest {
  private static final List<UnaryOperator<INDArray>> LAYOUTS =
      List.of(x -> x, x -> x.dup('f'), x -> x.flip().dup().flip());

  @TestFactory
  Stream<DynamicTest> agreeWithNumpyInAnyLayout() {
    return Recorded.formulas()
        .map(
            recorded ->
                dynamicTest(
                    recorded.row(),
                    () -> {
                      for (UnaryOperator<INDArray> layout : LAYOUTS) {
                        INDArray[] operands =
                            IntStream.range(0, recorded.inputs().size())
                                .mapToObj(recorded::operand)
                                .map(layout)
                                .toArray(INDArray[]::new);
                        recorded.assertAgrees(apply(recorded.row(), operands), recorded.expected());
                      }
                    }));
  }

  private static INDArray apply(String formula, INDArray[] x) {
    return switch (formula) {
      case "clipByValue" -> math.clipByValue(x[0], -1, 2.5);
      case "relu6" -> nn.relu6(x[0], 0.5);
      case "clipByNorm" -> math.clipByNorm(x[0], 5, 2);
      case "standardize" -> math.standardize(x[0], 1);
      case "mean" -> math.moments(x[0], 0, 2)[0];
      case "variance" -> math.moments(x[0], 0, 2)[1];
      case "logSumExp" -> math.logSumExp(x[0], 1);
      case "trace" -> math.trace(x[0]);
      case "diagPart" -> math.diagPart(x[0]);
      case "unitVec" -> Transforms.unitVec(x[0]);
      case "normalizeZeroMeanAndUnitVariance" -> Transforms.normalizeZeroMeanAndUnitVariance(x[0]);
      case "batchNorm" -> nn.batchNorm(x[0], x[1], x[2], x[3], x[4], 0.01, 1);
      case "layerNormChannelsFirst" -> nn.layerNorm(x[0], x[1], x[2], true, 1, 2);
      case "layerNormChannelsLast" -> nn.layerNorm(x[0], x[1], false, 1);
      case "biasAdd" -> nn.biasAdd(x[0], x[1], true);
      case "linear" -> nn.linear(x[0], x[1], x[2]);
      case "reluLayer" -> nn.reluLayer(x[0], x[1], x[2]);
      case "softmax" -> nn.softmax(x[0]);
      case "logSoftmax" -> nn.logSoftmax(x[0], 1);
      case "sigmoidDerivative" -> nn.sigmoidDerivative(x[0], x[1]);
      case "matrixInverse" -> math.matrixInverse(x[0]);
      case "matrixDeterminant" -> math.matrixDeterminant(x[0]);
      case "allEuclideanDistances" -> Transforms.allEuclideanDistances(x[0], x[1], 1);
      case "allManhattanDistances" -> Transforms.allManhattanDistances(x[0], x[1], 0);
      case "allCosineDistances" -> Transforms.allCosineDistances(x[0], x[1], 1);
      case "allCosineSimilarities" -> Transforms.allCosineSimilarities(x[0], x[1], 0, 2);
      default -> throw new AssertionError(formula + " is recorded and not called.");
    };
  }
}
