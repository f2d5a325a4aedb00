package io.tadpole.autodiff;

import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a graph knows as it is built, and what a run holds. */
class RunTest {
  private final SameDiff sd = SameDiff.create();

  @Test
  void aMismatchIsReportedWhereItIsMade() {
    SDVariable in = sd.placeHolder("in", FLOAT, -1, 3);
    assertThat(in.mmul(sd.var("fits", 3, 5)).getShape()).containsExactly(-1, 5);
    SDVariable w = sd.var("w", 4, 5);
    int count = sd.variables().size();
    assertThatThrownBy(() -> in.mmul(w))
        .hasMessage(
            "mmul: operands of the shapes [-1, 3], [4, 5] do not fit: the sizes 3 and 4 differ.");
    assertThatThrownBy(() -> w.mmul(w)).hasMessageContaining("Transposing the right operand");
    assertThat(sd.variables()).hasSize(count);
  }

  @Test
  void whatOnlyTheKernelAcceptsStillRuns() {
    assertThat(sd.concat(0, sd.constant(1f), sd.constant(2f)).eval().toFloatArray())
        .containsExactly(1, 2);
  }

  /**
   * The most bytes that the engine holds, beyond what it did, as the ops and their gradients run.
   */
  private long peak(SDVariable loss, List<SDVariable> differentiated) {
    List<Long> seen = new ArrayList<>();
    long before = Nd4j.getEnvironment().liveBytes();
    Pass pass = sd.pass("test", null, true);
    pass.watch(
        (it, value) -> seen.add(Nd4j.getEnvironment().liveBytes()),
        (it, value) -> seen.add(Nd4j.getEnvironment().liveBytes()));
    pass.forward(List.of(loss), differentiated);
    pass.gradients(List.of(loss), differentiated);
    return seen.stream().mapToLong(bytes -> bytes - before).max().orElseThrow();
  }

  @Test
  void aRunHoldsOnlyWhatIsStillNeeded() {
    SDVariable x = sd.var("x", FLOAT, 1 << 18);
    SDVariable sum = x;
    for (int i = 0; i < 200; i++) {
      sum = sum.add(x).mul(0.5);
    }
    assertThat(peak(sum.sum(), List.of())).isBetween(0L, 4L << 20);
    assertThat(peak(sum.sum(), List.of(x))).isBetween(0L, 5L << 20);
  }

  @Test
  void slicesAddTheirGradientsToOneArray() {
    SDVariable x = sd.var("x", FLOAT, 256, 1024);
    SDVariable sum = x.get(SDIndex.point(0));
    for (int row = 0; row < 256; row++) {
      sum = sum.add(x.get(SDIndex.point(row)));
    }
    List<INDArray> totals = new ArrayList<>();
    Pass pass = sd.pass("test", null, true);
    pass.watch((it, value) -> {}, (it, gradient) -> totals.add(gradient));
    pass.forward(List.of(sum), List.of(x));
    INDArray gradient = pass.gradients(List.of(sum), List.of(x)).get(0);
    assertThat(totals.stream().filter(it -> it.rank() == 2))
        .hasSize(257)
        .allMatch(it -> it == gradient);
    assertThat(gradient.sum(1).toFloatArray()).startsWith(2048, 1024, 1024);
  }

  @Test
  void gradientsThatShareMemoryAreNotWrittenThroughEachOther() {
    SDVariable a = sd.var("a", Nd4j.ones(DOUBLE, 600));
    SDVariable b = sd.var("b", Nd4j.ones(DOUBLE, 600));
    a.get(SDIndex.point(0)).mul(5).markAsLoss();
    a.add(a).add(b).add(a).rename("all").mul(2).markAsLoss();
    Map<String, INDArray> gradients = sd.calculateGradients(null, "a", "b", "all");
    assertThat(gradients.get("a").toDoubleArray()).startsWith(11, 6);
    assertThat(gradients.get("b").toDoubleArray()).containsOnly(2);
    assertThat(gradients.get("all").toDoubleArray()).containsOnly(2);
  }

  record Scaled(String name, long size) implements UserOp {
    @Override
    public INDArray forward(INDArray... inputs) {
      return inputs[0].mul(inputs[1]);
    }

    @Override
    public INDArray[] backward(INDArray gradient, INDArray result, INDArray... inputs) {
      return new INDArray[] {size == 0 ? gradient.mul(inputs[1]) : Nd4j.ones(size), null};
    }
  }

  @Test
  void aUsersOpHasItsOwnGradient() {
    SDVariable x = sd.var("x", Nd4j.createFromArray(1.0, 2));
    SDVariable k = sd.var("k", Nd4j.createFromArray(3.0, 4));
    SDVariable y = sd.userOp(null, new Scaled("scaled", 0), x, k);
    assertThat(y.name()).isEqualTo("scaled");
    assertThat(y.eval().toDoubleArray()).containsExactly(3, 8);
    sd.setLossVariables(y.mul(10));
    assertThat(sd.calculateGradients(null, "x").get("x").toDoubleArray()).containsExactly(30, 40);
    assertThat(sd.calculateGradients(null, "k").get("k").toDoubleArray()).containsExactly(0, 0);
    sd.setLossVariables(sd.userOp(null, new Scaled("wrong", 3), x, k));
    assertThatThrownBy(() -> sd.calculateGradients(null, "x"))
        .hasMessage(
            "calculateGradients: the gradient for input 0 of the op wrong is [3], and must be an"
                + " array of the shape [2].");
  }
}
