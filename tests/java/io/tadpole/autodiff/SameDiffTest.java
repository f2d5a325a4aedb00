package io.tadpole.autodiff;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SameDiffTest {
  private final SameDiff sd = SameDiff.create();
  private final SDVariable w = sd.var("w", counting(3));
  private final SDVariable c = sd.constant("c", counting(3));
  private final SDVariable in = sd.placeHolder("in", DataType.DOUBLE, -1, 3);
  private final Map<String, INDArray> batch = Map.of("in", counting(2, 3));

  @TempDir Path folder;

  @Test
  void valuesAreThoseOfRealNd4j() throws IOException {
    SDVariable labels = sd.constant(Nd4j.createFromArray(1.0, 0, 0, 0, 0, 1).reshape(2, 3));
    SDVariable x = sd.var(Nd4j.createFromArray(0.2, -1, 0.5, 2, 0.3, -0.4).reshape(2, 3));
    SDVariable weights = sd.constant(Nd4j.createFromArray(2.0, 0).reshape(2, 1));
    for (LossReduce reduce : LossReduce.values()) {
      sd.loss().meanSquaredError("squared." + reduce, labels, x, weights, reduce);
      sd.loss().sigmoidCrossEntropy("sigmoid." + reduce, labels, x, weights, reduce, 0.1);
      sd.loss().softmaxCrossEntropy("softmax." + reduce, labels, x, null, reduce, 0.1);
    }
    sd.loss().meanSquaredError("squared", labels, x, null);
    sd.loss().absoluteDifference("absolute", labels, x, null);
    sd.loss().sigmoidCrossEntropy("sigmoid", labels, x, null);
    sd.loss().softmaxCrossEntropy("softmax", labels, x, null);
    sd.loss().sparseSoftmaxCrossEntropy("sparse", x, sd.constant(Nd4j.createFromArray(0, 2)));
    sd.loss().logLoss("log", labels, sd.nn().sigmoid(x));
    sd.loss().l2Loss("l2", x);
    sd.nn().relu("relu", x, 0.25);
    sd.nn().gelu("gelu", x);
    x.std("std", true, 1);
    x.get(SDIndex.point(-1), SDIndex.interval(0, 2, 9)).rename("slice");
    sd.expandDims("expanded", x, -1);
    Map<String, INDArray> ours = new HashMap<>(sd.outputAll(batch));
    GradientUpdater adam =
        new Adam(0.1, 0.8, 0.9, 1e-3).instantiate(Nd4j.ones(DataType.DOUBLE, 1, 6), true);
    for (int iteration = 0; iteration < 3; iteration++) {
      ours.put("adam." + iteration, Nd4j.createFromArray(0.5, -0.002, iteration - 1.0));
      adam.applyUpdater(ours.get("adam." + iteration), iteration, 0);
    }
    List<String> lines =
        Files.readAllLines(
            Path.of(System.getProperty("tadpole.root"), "tests/reference/samediff.txt"));
    assertThat(lines).hasSize(27);
    for (String line : lines) {
      String[] parts = line.split(";", -1);
      double[] values =
          Arrays.stream(parts[2].replaceAll("[\\[\\]]", "").split(",", -1))
              .mapToDouble(Double::parseDouble)
              .toArray();
      assertThat(Arrays.toString(ours.get(parts[0]).shape())).as(line).isEqualTo(parts[1]);
      assertThat(ours.get(parts[0]).toDoubleArray()).as(line).containsExactly(values, within(1e-6));
    }
  }

  @Test
  void aStepChangesOnlyTrainableVariables() {
    SDVariable frozen = sd.var("frozen", counting(3)).convertToConstant();
    in.mmul(w.mul(c).add(frozen)).sum("total");
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Sgd(0.5)).l2(2).l1(1).build());
    assertThat(sd.calculateGradients(batch, "w", "in").get("w").toDoubleArray())
        .containsExactly(5, 14, 27);
    assertThat(sd.fit(batch)).isEqualTo(160);
    assertThat(w.getArr().toDoubleArray()).containsExactly(-3, -7.5, -14);
    assertThat(List.of(c.getArr(), frozen.getArr())).containsOnly(counting(3));
  }

  @Test
  void variablesAndOptimiserStateOutliveAScope() {
    SDVariable large;
    INDArray given;
    try (Scope unused = Nd4j.scope()) {
      given = counting(5000);
      large = sd.var("large", given).setArray(given.neg());
      sd.loss().l2Loss(large.sub(1));
      sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.25)).build());
      sd.fit(null);
      assertThat(large.eval().isAttached()).isTrue();
      assertThat(given.getDouble(0)).isEqualTo(1);
    }
    sd.fit(null);
    assertThat(given.wasClosed()).isTrue();
    assertThat(large.getArr().getDouble(4999)).isCloseTo(-4999.5, within(1e-4));
  }

  @Test
  void resultsAreArraysOfTheirOwn() {
    sd.setLossVariables(w.add(c));
    Map<String, INDArray> gradients = sd.calculateGradients(batch, "w", "c", "in");
    gradients.get("w").assign(9);
    w.reshape(3, 1).eval().assign(9);
    assertThat(gradients.get("c").toDoubleArray()).containsOnly(1);
    assertThat(gradients.get("in")).isEqualTo(Nd4j.zeros(DataType.DOUBLE, 2, 3));
    assertThat(w.getArr()).isEqualTo(counting(3));
  }

  @Test
  void typesFollowTheDenseRules() {
    SDVariable single = sd.var("single", DataType.FLOAT, 3);
    SDVariable whole = sd.one("whole", DataType.INT, 3);
    assertThat(single.rsub(0.5).dataType()).isEqualTo(DataType.FLOAT);
    assertThat(whole.mul(2).eval().dataType()).isEqualTo(DataType.INT);
    assertThat(whole.mul(0.5).eval().toDoubleArray()).containsOnly(0.5);
    assertThat(w.gt(1).sum().dataType()).isEqualTo(DataType.LONG);
    assertThat(sd.zero("zero", 2).getVariableType()).isEqualTo(VariableType.CONSTANT);
    sd.setLossVariables(w.mul(single).add(whole.mul(w)));
    Map<String, INDArray> gradients = sd.calculateGradients(null, "single", "w");
    assertThat(gradients.get("single")).isEqualTo(counting(3).castTo(DataType.FLOAT));
    assertThat(gradients.get("w").toDoubleArray()).containsOnly(1);
  }

  @Test
  void anIntegerThatWouldWrapIsNotFed() {
    SDVariable ids = sd.placeHolder("ids", DataType.INT, -1).add(0);
    INDArray edges = Nd4j.createFromArray((long) Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertThat(ids.eval(Map.of("ids", edges)).toIntVector())
        .containsExactly(Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertThatThrownBy(() -> ids.eval(Map.of("ids", edges.add(1))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage(
            "eval: \"ids\" is INT, which cannot hold the value 2147483648. Declare it as LONG.");
    SDVariable pixels = sd.placeHolder("pixels", DataType.UINT8, -1);
    assertThatThrownBy(() -> pixels.eval(Map.of("pixels", Nd4j.createFromArray(255, -1))))
        .hasMessageContaining("cannot hold the value -1");
  }

  @Test
  void aShapeIsKnownBeforeThePlaceholdersHaveValues() {
    SDVariable out = in.mmul(sd.var("wide", DataType.DOUBLE, 3, 5));
    assertThat(out.getShape()).containsExactly(-1, 5);
    assertThat(out.sum(0).getShape()).containsExactly(5);
    in.setArray(counting(2, 3));
    assertThat(out.getShape()).containsExactly(2, 5);
  }

  @Test
  void unnamedResultsKeepTheNamesThatProgramsKnow() {
    List<SDVariable> results =
        List.of(sd.nn().gelu(w), w.mul(w), w.rsub(1), w.squaredDifference(c), w.std(true));
    assertThat(results)
        .extracting(SDVariable::name)
        .containsExactly("mul", "mul_1", "sub", "square", "std");
  }

  @Test
  void anOpWithNoGradientSaysSo() {
    sd.setLossVariables(w.mul(sd.math().floor("low", w)));
    assertThatThrownBy(() -> sd.calculateGradients(null, "w"))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageStartingWith(
            "calculateGradients: floor, which computes the DOUBLE \"low\", has no gradient.");
    sd.setLossVariables(w.argmax().castTo(DataType.DOUBLE));
    assertThatThrownBy(() -> sd.calculateGradients(null, "w")).hasMessageContaining("argmax");
    sd.setLossVariables(w.mul(sd.stopGradient(w.gt(1))).add(sd.math().floor(c)));
    assertThat(sd.calculateGradients(null, "w").get("w").toDoubleArray()).containsExactly(0, 1, 1);
  }

  @Test
  void aDeepGraphNeedsNoDeepStack() {
    SDVariable sum = w;
    for (int i = 0; i < 5000; i++) {
      sum = sum.add(w);
    }
    assertThat(sd.calculateGradients(null, "w").get("w").toDoubleArray()).containsOnly(5001);
  }

  @Test
  void variablesSaveAndLoad() {
    Path file = folder.resolve("model.tadpole");
    sd.saveVariables(file);
    assertThat(Nd4j.loadAll(file)).containsOnlyKeys("w", "c");
    w.getArr().assign(0);
    sd.loadVariables(file);
    assertThat(w.getArr()).isEqualTo(counting(3));
    Nd4j.save(Map.of("w", counting(3).neg(), "c", counting(4)), file);
    assertThatThrownBy(() -> sd.loadVariables(file))
        .hasMessageContaining("\"c\" is DOUBLE [3], and the array is DOUBLE [4]");
    Nd4j.save(Map.of("c", counting(3).neg()), file);
    assertThatThrownBy(() -> sd.loadVariables(file)).hasMessageContaining("no array called \"w\"");
    assertThat(List.of(c.getArr(), w.getArr())).containsOnly(counting(3));
  }

  @Test
  void badInputIsNamedAndChangesNothing() {
    SDVariable out = in.mmul("out", w);
    SDVariable misfit = in.add("misfit", sd.one("four", DataType.DOUBLE, 4, 3));
    List<SDVariable> before = sd.variables();
    assertThatThrownBy(() -> sd.loss().l2Loss("c", w)).hasMessageContaining("called \"c\" already");
    assertThatThrownBy(() -> w.rename("c")).hasMessageContaining("called \"c\" already");
    assertThatThrownBy(out::eval)
        .hasMessageStartingWith("eval: the placeholder \"in\" has no value");
    assertThatThrownBy(() -> out.eval(Map.of("in", counting(2, 4))))
        .hasMessageContaining("is DOUBLE [-1, 3], and the array is DOUBLE [2, 4]");
    assertThatThrownBy(() -> out.eval(Map.of("inn", counting(2, 3))))
        .hasMessageContaining("no variable called \"inn\"");
    assertThatThrownBy(() -> misfit.eval(batch))
        .hasMessageStartingWith(
            "eval: cannot compute \"misfit\": add: the shapes [2, 3] and [4, 3]");
    assertThatThrownBy(() -> w.setArray(counting(3).castTo(DataType.FLOAT)))
        .hasMessageContaining("the array is FLOAT [3]");
    assertThatThrownBy(() -> w.add(SameDiff.create().one("w", 3)))
        .hasMessageContaining("another SameDiff");
    assertThatThrownBy(() -> sd.var("n", Nd4j.createFromArray(1)))
        .hasMessageContaining("floating-point");
    assertThatThrownBy(() -> sd.calculateGradients(batch, "w"))
        .hasMessageContaining("ends in [out, misfit]");
    assertThatThrownBy(() -> sd.fit(batch)).hasMessageContaining("setTrainingConfig");
    assertThatThrownBy(() -> new Sgd(Double.NaN)).hasMessageContaining("learning rate is NaN");
    assertThat(sd.variables()).isEqualTo(before);
    assertThat(sd.getLossVariables()).isEmpty();
    assertThat(sd.getVariable("w").getArr()).isEqualTo(counting(3));
    assertThatThrownBy(() -> sd.loss().meanSquaredError(w.reshape(3, 1), w, null).eval())
        .hasMessageContaining("the labels have the shape [3, 1]");
    assertThatThrownBy(() -> sd.loss().softmaxCrossEntropy(in, in, sd.one("three", 3)).eval(batch))
        .hasMessageContaining("do not broadcast to the losses' [2, 1]");
    assertThatThrownBy(() -> sd.loss().sparseSoftmaxCrossEntropy(w, sd.constant(3)).eval())
        .hasMessageContaining("a label from 0 to 2");
  }

  @Test
  void theDeviationOfSingleValuesIsZeroAndSoIsItsGradient() {
    SameDiff graph = SameDiff.create();
    SDVariable deviation = graph.var("row", Nd4j.ones(1, 3)).std(true, 0);
    deviation.sum().markAsLoss();
    assertThat(deviation.eval()).isEqualTo(Nd4j.zeros(3));
    assertThat(graph.calculateGradients(Map.of(), "row")).containsEntry("row", Nd4j.zeros(1, 3));
  }

  @Test
  void theLargerOfAnIntegerAndAFractionKeepsTheFraction() {
    SameDiff graph = SameDiff.create();
    SDVariable ones = graph.constant("ones", Nd4j.createFromArray(1, 1));
    SDVariable halves = graph.var("halves", Nd4j.createFromArray(1.5, 0.5));
    assertThat(graph.math().max(ones, halves).eval().toDoubleArray()).containsExactly(1.5, 1);
  }

  @Test
  void aKeptPointBeforeTheAxisIsRefused() {
    SDVariable x = SameDiff.create().var("x", Nd4j.arange(5));
    assertThatThrownBy(() -> x.get(SDIndex.point(-7, true)).eval()).hasMessageContaining("-7");
  }
}
