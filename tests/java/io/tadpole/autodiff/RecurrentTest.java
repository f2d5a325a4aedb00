package io.tadpole.autodiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.loading.ChildJvm;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recurrent layers and losses against recordings of PyTorch and of real ND4J. */
class RecurrentTest {
  private static final Path REFERENCE =
      Path.of(System.getProperty("tadpole.root"), "tests/reference");
  private static final Map<String, INDArray> TORCH =
      Nd4j.loadAll(REFERENCE.resolve("recurrent.npz"));

  private static void assertClose(INDArray ours, String name, double tolerance) {
    assertThat(ours.shape()).as(name).isEqualTo(TORCH.get(name).shape());
    assertThat(ours.dup('c').toDoubleArray())
        .as(name)
        .containsExactly(TORCH.get(name).dup('c').toDoubleArray(), within(tolerance));
  }

  @Test
  void layersAndTheirGradientsArePyTorchs() {
    checkLayers();
  }

  @ParameterizedTest
  @ValueSource(strings = {"scalar", "sse"})
  void soTheyAreOnEachInstructionSet(String level, @TempDir Path folder) throws Exception {
    ChildJvm jvm = new ChildJvm(folder).withTestClassPath().withVariable("TADPOLE_SIMD", level);
    jvm.options("-Dtadpole.root=" + System.getProperty("tadpole.root"));
    assertThat(jvm.run(RecurrentTest.class.getName())).contains("agreed");
  }

  public static void main(String[] arguments) {
    checkLayers();
    System.out.println("agreed");
  }

  private static void checkLayers() {
    for (String name : List.of("lstm.one.", "lstm.both.", "gru.one.", "gru.both.")) {
      checkLayer(name, DataType.DOUBLE, 1e-12);
      checkLayer(name, DataType.FLOAT, 1e-4);
      checkLayer(name, DataType.HALF, 0.25);
    }
  }

  private static void checkLayer(String name, DataType type, double tolerance) {
    SameDiff sd = SameDiff.create();
    List<String> given = List.of("x", "h", "c", "w", "r", "b", "rb");
    // Through two transposes, so that the layer is given views in f order.
    SDVariable[] v =
        given.stream()
            .map(it -> sd.transpose(sd.var(it, TORCH.get(name + it).castTo(type).transpose())))
            .toArray(SDVariable[]::new);
    SDVariable lengths = sd.constant(TORCH.get(name + "lengths"));
    LSTMDirectionMode mode =
        name.contains("both") ? LSTMDirectionMode.BIDIR_CONCAT : LSTMDirectionMode.FWD;
    SDVariable[] results =
        name.startsWith("gru")
            ? sd.rnn.gruLayer(v[0], v[1], lengths, v[3], v[4], v[5], v[6], LSTMDataFormat.NTS, mode)
            : sd.rnn.lstmLayer(
                v[0],
                v[2],
                v[1],
                lengths,
                LSTMLayerWeights.builder()
                    .weights(v[3])
                    .rWeights(v[4])
                    .bias(v[5].add(v[6]))
                    .build(),
                LSTMLayerConfig.builder()
                    .lstmdataformat(LSTMDataFormat.NTS)
                    .directionMode(mode)
                    .retLastH(true)
                    .retLastC(true)
                    .build());
    for (int at = 0; at < results.length; at++) {
      assertThat(results[at].eval().dataType()).isEqualTo(type);
      assertClose(
          results[at].eval(),
          name + List.of("y", "lastH", "lastC").get(at),
          Math.min(tolerance, 1e-2));
      results[at].mul(results[at]).mul(results[at]).markAsLoss();
    }
    sd.calculateGradients(null, given)
        .forEach((it, gradient) -> assertClose(gradient.transpose(), name + "d" + it, tolerance));
  }

  private static void checkLoss(String name, BiFunction<SDLoss, SDVariable, SDVariable> loss) {
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.var("x", TORCH.get(name.equals("ctc") ? "ctc.x" : "loss.x"));
    assertClose(loss.apply(sd.loss, x).eval(), name + ".loss", 1e-12);
    assertClose(sd.calculateGradients(null, "x").get("x"), name + ".dx", 1e-12);
  }

  private static SDVariable beside(SDVariable x, String name) {
    return x.getSameDiff().constant(TORCH.get(name));
  }

  @Test
  void lossesAndTheirGradientsArePyTorchs() {
    checkLoss("squared", (loss, x) -> loss.meanSquaredError(beside(x, "loss.y"), x, null));
    checkLoss("absolute", (loss, x) -> loss.absoluteDifference(beside(x, "loss.y"), x, null));
    checkLoss("huber", (loss, x) -> loss.huberLoss(beside(x, "loss.y"), x, null, 0.7));
    checkLoss("poisson", (loss, x) -> loss.logPoisson(beside(x, "loss.counts"), x, null, true));
    checkLoss("sigmoid", (loss, x) -> loss.sigmoidCrossEntropy(beside(x, "loss.y"), x, null));
    checkLoss(
        "softmax",
        (loss, x) ->
            loss.softmaxCrossEntropy(
                beside(x, "loss.chances"), x, null, LossReduce.MEAN_BY_WEIGHT, 0.1));
    checkLoss("sparse", (loss, x) -> loss.sparseSoftmaxCrossEntropy(x, beside(x, "loss.classes")));
    checkLoss(
        "ctc",
        (loss, x) ->
            loss.ctcLoss(
                beside(x, "ctc.labels"),
                x,
                beside(x, "ctc.labelLengths"),
                beside(x, "ctc.logitLengths")));
    assertClose(
        Nd4j.loss().huberLoss(TORCH.get("loss.y"), TORCH.get("loss.x"), null, 0.7),
        "huber.loss",
        1e-12);
  }

  private static double[] numbers(String list) {
    return Arrays.stream(list.replaceAll("[\\[\\]]", "").split(",", -1))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  @Test
  void underNd4jsNamesTheValuesAreItsOwn() throws IOException {
    List<String> theirs = Files.readAllLines(REFERENCE.resolve("nd4j-layers.txt"));
    List<String> ours = Nd4jLayerCalls.run();
    assertThat(ours).hasSameSizeAs(theirs);
    for (int line = 0; line < ours.size(); line++) {
      String[] parts = theirs.get(line).split(";", -1);
      assertThat(ours.get(line)).startsWith(parts[0] + ";" + parts[1] + ";");
      assertThat(numbers(ours.get(line).split(";", -1)[2]))
          .as("line %d: %s", line + 1, parts[0])
          .containsExactly(numbers(parts[2]), within(1e-6));
    }
  }

  @Test
  void theThreadCountChangesNoBit() {
    Nd4j.getRandom().setSeed(1);
    INDArray x = Nd4j.randn(DataType.FLOAT, 9, 53, 20);
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder()
            .iWeights(Nd4j.randn(DataType.FLOAT, 20, 1204))
            .irWeights(Nd4j.randn(DataType.FLOAT, 301, 1204).divi(17))
            .build();
    int usual = Nd4j.getEnvironment().maxThreads();
    List<INDArray> results = new ArrayList<>();
    try {
      for (int threads : new int[] {1, 5}) {
        Nd4j.getEnvironment().setMaxThreads(threads);
        results.add(Nd4j.rnn().lstmLayer(x, weights, LSTMLayerConfig.builder().build())[0]);
      }
    } finally {
      Nd4j.getEnvironment().setMaxThreads(usual);
    }
    assertThat(results.get(0).toFloatArray()).isEqualTo(results.get(1).toFloatArray());
  }

  @Test
  void emptyBatchesAndSequencesGiveEmptyOutputs() {
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder().iWeights(Nd4j.ones(3, 8)).irWeights(Nd4j.ones(2, 8)).build();
    LSTMLayerConfig config = LSTMLayerConfig.builder().retLastH(true).build();
    assertThat(Nd4j.rnn().lstmLayer(Nd4j.ones(4, 0, 3), weights, config)[0].shape())
        .containsExactly(4, 0, 2);
    INDArray first = Nd4j.ones(5, 2);
    assertThat(Nd4j.rnn().lstmLayer(Nd4j.ones(0, 5, 3), null, first, null, weights, config)[1])
        .isEqualTo(first);
  }

  @Test
  void whatDoesNotFitIsRefusedWithTheLayoutThatWould() {
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder().iWeights(Nd4j.ones(3, 8)).irWeights(Nd4j.ones(2, 8)).build();
    LSTMLayerConfig config = LSTMLayerConfig.builder().build();
    assertThatThrownBy(() -> Nd4j.rnn().lstmLayer(Nd4j.ones(4, 3, 5), weights, config))
        .hasMessage(
            "lstmLayer: the shape of the weights is [3, 8], and must be [5, 8]: [features, 4 *"
                + " units], for an input of [time, batch, features].");
    INDArray x = Nd4j.ones(4, 1, 3);
    assertThatThrownBy(
            () -> Nd4j.rnn().lstmLayer(x, null, null, Nd4j.createFromArray(5), weights, config))
        .hasMessage("lstmLayer: a sequence's length is 5. Use 0 to 4.");
    assertThatThrownBy(
            () ->
                Nd4j.rnn()
                    .lstmLayer(
                        x, weights, LSTMLayerConfig.builder().gateAct(LSTMActivations.ELU).build()))
        .hasMessageContaining("needs a coefficient");
    assertThatThrownBy(
            () ->
                Nd4j.loss()
                    .sparseSoftmaxCrossEntropy(Nd4j.ones(2, 3), Nd4j.createFromArray(1, -100)))
        .hasMessageStartingWith("sparseSoftmaxCrossEntropy: the label at [1] is -100");
  }
}
