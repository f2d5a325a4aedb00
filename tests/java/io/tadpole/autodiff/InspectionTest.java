package io.tadpole.autodiff;

import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.weightinit.IdentityInitScheme;
import io.tadpole.weightinit.WeightInitScheme;
import io.tadpole.weightinit.XavierInitScheme;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Looking at a graph, the scopes of its names, its first values and its warnings. */
class InspectionTest {
  private final SameDiff sd = SameDiff.create();

  @Test
  @SuppressWarnings("try")
  void scopesNestAndNumberTheirOwnNames() {
    try (NameScope outer = sd.withNameScope("a")) {
      SDVariable x = sd.var("x", 2);
      try (NameScope unused = sd.withNameScope("b")) {
        x.add(x).add(x);
      }
      x.add(x);
      assertThat(sd.getVariablesInScope(outer)).hasSize(4);
    }
    sd.var("x", 2);
    assertThat(sd.variableMap().keySet())
        .containsExactly("a/x", "a/b/add", "a/b/add_1", "a/add", "x");
    assertThat(sd.currentNameScope()).isNull();
  }

  @Test
  void aGradientIsAVariable() {
    SDVariable w = sd.var("w", Nd4j.createFromArray(1.0, 2));
    w.mul(w).mul(sd.placeHolder("k", DOUBLE, 2)).rename("y").markAsLoss();
    Map<String, INDArray> fed = Map.of("k", Nd4j.createFromArray(3.0, 5));
    assertThat(w.gradient().eval(fed).toDoubleArray()).containsExactly(6, 20);
    assertThat(w.sub(sd.grad("w")).eval(fed).toDoubleArray()).containsExactly(-5, -18);
    OutAndGrad both = sd.calculateGradientsAndOutputs(fed, List.of("y"), List.of("k"));
    assertThat(both.getOutputs().get("y").toDoubleArray()).containsExactly(3, 20);
    assertThat(both.getGradients().get("k").toDoubleArray()).containsExactly(1, 4);
    assertThat(sd.variableHasGradient("w")).isTrue();
    assertThat(sd.variableHasGradient("sub")).isFalse();
    assertThatThrownBy(sd::dup).hasMessageContaining("the gradient \"w-grad\"");
  }

  @Test
  void aRunMayBeGivenAVariablesValue() {
    SDVariable w = sd.var("w", Nd4j.ones(FLOAT, 2));
    SDVariable y = w.add(w);
    Map<String, INDArray> fed = Map.of("w", Nd4j.createFromArray(2f, 3));
    assertThat(y.eval(fed).toFloatArray()).containsExactly(4, 6);
    assertThat(y.eval().toFloatArray()).containsExactly(2, 2);
    assertThatThrownBy(() -> sd.calculateGradients(fed, "w"))
        .hasMessageContaining("not a placeholder");
  }

  @Test
  void variablesMayChangeTheirShapesOneAtATime() {
    SDVariable a = sd.var("a", Nd4j.ones(FLOAT, 2, 3));
    SDVariable b = sd.var("b", Nd4j.ones(FLOAT, 3, 4));
    SDVariable y = a.mmul(b).add(1);
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.1)).build());
    assertThat(sd.fit(Map.of())).isEqualTo(32);
    a.setArray(Nd4j.ones(FLOAT, 5, 6));
    assertThatThrownBy(y::eval).hasMessageContaining("[5, 6]");
    b.setArray(Nd4j.ones(FLOAT, 6, 1));
    assertThat(y.getShape()).containsExactly(5, 1);
    assertThat(sd.fit(Map.of())).isEqualTo(35);
  }

  /** The deviations were measured on ND4J, with 16 inputs and 84 outputs. */
  @ParameterizedTest
  @CsvSource({
    "Xavier, 0.1413, false",
    "XavierUniform, 0.1416, true",
    "XavierFanIn, 0.2505, false",
    "Relu, 0.3526, false",
    "ReluUniform, 0.3541, true",
    "Uniform, 0.1444, true",
    "LecunUniform, 0.4324, true",
    "SigmoidUniform, 0.5654, true",
    "VarScalingNormalFanAvg, 0.1417, false",
    "VarScalingNormalFanIn, 0.2508, false",
    "VarScalingNormalFanOut, 0.2504, false",
    "VarScalingNormalUniformFanIn, 0.4321, true",
    "VarScalingNormalUniformFanOut, 0.4329, true",
    "VarScalingUniformFanAvg, 0.2445, true"
  })
  void schemesDrawAsNd4jsDo(String name, double deviation, boolean isUniform) throws Exception {
    Constructor<?> make =
        Class.forName("io.tadpole.weightinit." + name + "InitScheme").getConstructors()[0];
    Object scheme =
        make.newInstance(Arrays.copyOf(new Object[] {'f', 16.0, 84.0}, make.getParameterCount()));
    Nd4j.getRandom().setSeed(1);
    INDArray values = sd.var("w", (WeightInitScheme) scheme, FLOAT, 200, 200).getArr();
    assertThat(Math.sqrt(values.mul(values).meanNumber().doubleValue()))
        .isCloseTo(deviation, withinPercentage(2));
    assertThat(values.amaxNumber().doubleValue() < 1.8 * deviation).isEqualTo(isUniform);
  }

  @Test
  void schemesRefuseWhatCannotBeDrawn() {
    assertThatThrownBy(() -> new XavierInitScheme('c', 0, 0)).hasMessageContaining("positive");
    assertThatThrownBy(() -> sd.var("w", new IdentityInitScheme('c'), 2, 3))
        .hasMessage("var: the shape [2, 3] is not that of a square matrix.");
  }

  private static List<String> warningsOf(Runnable work) {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("io.tadpole");
    logger.setFilter(entry -> !warnings.add(entry.getMessage()));
    try {
      work.run();
    } finally {
      logger.setFilter(null);
    }
    return warnings;
  }

  @Test
  void aLossOfALossIsWarnedOf() {
    SDVariable each =
        sd.loss.sparseSoftmaxCrossEntropy(sd.var("x", 1, 3), sd.constant(Nd4j.createFromArray(1)));
    assertThat(warningsOf(() -> sd.var("other", 1).markAsLoss())).isEmpty();
    assertThat(warningsOf(() -> each.mean().markAsLoss()))
        .singleElement()
        .asString()
        .contains("\"mean\" is computed from the loss \"loss\"");
  }

  @Test
  void loadingThatChangesAnUnnamedConstantIsWarnedOf(@TempDir Path folder) {
    Path file = folder.resolve("w.tadpole");
    sd.var("w", 1).mul(sd.constant(0.5f));
    sd.saveVariables(file);
    assertThat(warningsOf(() -> sd.loadVariables(file))).isEmpty();
    SameDiff changed = SameDiff.create();
    changed.var("w", 1).mul(changed.constant(2f));
    assertThat(warningsOf(() -> changed.loadVariables(file)))
        .singleElement()
        .asString()
        .contains("unnamed constant");
  }
}
