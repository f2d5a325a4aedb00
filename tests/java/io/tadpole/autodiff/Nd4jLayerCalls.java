package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.nn.GRUWeights;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.nn.LSTMWeights;
import io.tadpole.nn.RnnDataFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Recurrent layers and losses under ND4J's names. record_nd4j_calls.sh runs this on real ND4J, and
 * {@link RecurrentTest} on Tadpole.
 */
public final class Nd4jLayerCalls {
  private final List<String> lines = new ArrayList<>();
  private final Random random = new Random(3);
  private SameDiff sd = SameDiff.create();

  private Nd4jLayerCalls() {}

  public static void main(String[] arguments) {
    run().forEach(System.out::println);
  }

  /** A line for each result: its name, its shape and its values. */
  static List<String> run() {
    Nd4jLayerCalls calls = new Nd4jLayerCalls();
    calls.layers();
    calls.cells();
    calls.losses();
    return calls.lines;
  }

  private SDVariable any(long... shape) {
    long count = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    return sd.constant(Nd4j.createFromArray(random.doubles(count, -1, 1).toArray()).reshape(shape));
  }

  private void keep(String name, SDVariable... results) {
    for (SDVariable result : results) {
      INDArray value = result.eval();
      double[] values = value.dup('c').reshape(value.length()).toDoubleVector();
      Arrays.setAll(values, at -> Math.rint(values[at] * 1e8) / 1e8);
      lines.add(name + ";" + Arrays.toString(value.shape()) + ";" + Arrays.toString(values));
    }
    sd = SameDiff.create();
  }

  private void layers() {
    for (LSTMDirectionMode mode : LSTMDirectionMode.values()) {
      if (mode == LSTMDirectionMode.BIDIR_EXTRA_DIM) {
        layer(mode, LSTMDataFormat.T2NS, LSTMActivations.SIGMOID, any(4, 3, 5));
      } else {
        layer(mode, LSTMDataFormat.TNS, LSTMActivations.SIGMOID, any(4, 3, 5));
        layer(mode, LSTMDataFormat.NST, LSTMActivations.SIGMOID, any(3, 5, 4));
      }
    }
    for (String gate : List.of("TANH", "RELU", "HARD_SIGMOID", "SOFTSIGN", "SOFTPLUS")) {
      layer(LSTMDirectionMode.FWD, LSTMDataFormat.NTS, LSTMActivations.valueOf(gate), any(3, 4, 5));
    }
    keep("gru", sd.rnn().gru(any(4, 3, 5), any(3, 2), any(5, 6), any(2, 6), any(6)));
  }

  private void layer(
      LSTMDirectionMode mode, LSTMDataFormat format, LSTMActivations gate, SDVariable x) {
    boolean both = mode.name().startsWith("BIDIR");
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder()
            .weights(both ? any(2, 5, 8) : any(5, 8))
            .rWeights(both ? any(2, 2, 8) : any(2, 8))
            .bias(both ? any(2, 8) : any(8))
            .peepholeWeights(both ? any(2, 6) : any(6))
            .build();
    LSTMLayerConfig config =
        LSTMLayerConfig.builder()
            .lstmdataformat(format)
            .directionMode(mode)
            .gateAct(gate)
            .cellClip(0.75)
            .retLastH(true)
            .retLastC(true)
            .build();
    // One array for both, since ND4J takes each for the other.
    SDVariable state = both ? any(2, 3, 2) : any(3, 2);
    SDVariable lengths = sd.constant(Nd4j.createFromArray(4, 0, 2));
    keep(
        mode + " " + format + " " + gate,
        sd.rnn().lstmLayer(x, state, state, lengths, weights, config));
  }

  private void cells() {
    GRUWeights gru =
        GRUWeights.builder()
            .ruWeight(any(7, 4))
            .cWeight(any(7, 2))
            .ruBias(any(4))
            .cBias(any(2))
            .build();
    keep("gruCell", sd.rnn().gruCell(any(3, 5), any(3, 2), gru));
    for (boolean peepholes : new boolean[] {false, true}) {
      LSTMWeights weights =
          LSTMWeights.builder()
              .weights(any(7, 8))
              .inputPeepholeWeights(any(2))
              .forgetPeepholeWeights(any(2))
              .outputPeepholeWeights(any(2))
              .bias(any(8))
              .build();
      LSTMConfiguration config =
          LSTMConfiguration.builder()
              .peepHole(peepholes)
              .dataFormat(RnnDataFormat.TNS)
              .forgetBias(0.5)
              .clippingCellValue(peepholes ? 0.5 : 0)
              .build();
      keep(
          "lstmCell " + peepholes,
          sd.rnn().lstmCell(any(3, 5), any(3, 2), any(3, 2), weights, config));
    }
  }

  private SDVariable column() {
    return sd.constant(Nd4j.createFromArray(2.0, 0, 0.5).reshape(3, 1));
  }

  private SDVariable counts(int bound) {
    double[] values = random.ints(12, 0, bound).asDoubleStream().toArray();
    return sd.constant(Nd4j.createFromArray(values).reshape(3, 4));
  }

  private void losses() {
    for (LossReduce how : LossReduce.values()) {
      keep("cosine " + how, sd.loss().cosineDistance(any(3, 4), any(3, 4), column(), how, 1));
      keep("hinge " + how, sd.loss().hingeLoss(counts(2), any(3, 4).mul(2), column(), how));
      keep("huber " + how, sd.loss().huberLoss(any(3, 4), any(3, 4), column(), how, 0.5));
      keep("poisson " + how, sd.loss().logPoisson(counts(5), any(3, 4), column(), how, false));
      keep("full " + how, sd.loss().logPoisson(counts(5).add(1), any(3, 4), column(), how, true));
      keep("pairs " + how, sd.loss().meanPairwiseSquaredError(any(3, 4), any(3, 4), column(), how));
    }
  }
}
