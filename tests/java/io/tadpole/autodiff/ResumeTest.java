package io.tadpole.autodiff;

import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.loading.ChildJvm;
import io.tadpole.weightinit.XavierInitScheme;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Training with every kind of state: an optimiser's, a schedule's, statistics and random numbers.
 */
class ResumeTest {
  private static SameDiff network() {
    Nd4j.getRandom().setSeed(3);
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.placeHolder("x", FLOAT, -1, 6);
    SDVariable hidden =
        sd.nn.batchNormLayer(
            x.mmul(sd.var("w", new XavierInitScheme('c', 6, 9), 6, 9)),
            sd.zero("mean", 9),
            sd.one("variance", 9),
            sd.var("gamma", Nd4j.ones(9)),
            sd.var("beta", 9),
            0.1,
            1e-5,
            1);
    SDVariable head = sd.var("head", new XavierInitScheme('c', 9, 6), 9, 6);
    sd.loss.meanSquaredError("loss", x, sd.nn.dropout(sd.nn.tanh(hidden), 0.7).mmul(head), null);
    Adam adam = new Adam(new ExponentialSchedule(ScheduleType.ITERATION, 0.05, 0.9));
    sd.setTrainingConfig(TrainingConfig.builder().updater(adam).weightDecay(0.01, true).build());
    return sd;
  }

  private static void train(SameDiff sd, int from, int to) {
    for (int step = from; step < to; step++) {
      INDArray x = Nd4j.math().sin(Nd4j.arange(48).castTo(FLOAT).muli(step + 1)).reshape(8, 6);
      sd.fit(Map.of("x", x));
    }
  }

  /** Goes on from one file, and saves another. */
  public static void main(String[] files) {
    SameDiff sd = SameDiff.load(Path.of(files[0]));
    train(sd, 5, 12);
    sd.save(Path.of(files[1]));
  }

  @Test
  void aGraphThatHasNotRunIsSavedWithItsRandomNumbers() {
    SameDiff original = network();
    SameDiff copy = original.dup();
    train(original, 0, 2);
    train(copy, 0, 2);
    assertThat(copy.getArrForVarName("w").toFloatArray())
        .isEqualTo(original.getArrForVarName("w").toFloatArray());
  }

  @Test
  void trainingThatIsResumedInANewJvmGivesTheSameBits(@TempDir Path folder) throws Exception {
    SameDiff stopped = network();
    train(stopped, 0, 5);
    Path half = folder.resolve("half.tadpole");
    stopped.save(half);
    Path resumed = folder.resolve("resumed.tadpole");
    new ChildJvm(folder)
        .withTestClassPath()
        .run(ResumeTest.class.getName(), half.toString(), resumed.toString());

    SameDiff unbroken = network();
    train(unbroken, 0, 12);
    Path whole = folder.resolve("whole.tadpole");
    unbroken.save(whole);
    assertThat(resumed).hasSameBinaryContentAs(whole);
    assertThat(SameDiff.load(resumed).getArrForVarName("mean"))
        .isNotEqualTo(stopped.getArrForVarName("mean"));
  }
}
