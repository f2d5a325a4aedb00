package io.tadpole.autodiff;

import io.tadpole.nn.GRUWeights;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.nn.LSTMWeights;
import java.util.List;
import java.util.function.Function;

/** The recurrent layers, each way and with each gate's function, and their single steps. */
final class RecurrentCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    List<String> functions = List.of("SIGMOID", "HARD_SIGMOID", "SOFTSIGN", "SOFTPLUS", "RELU");
    for (LSTMDirectionMode mode : LSTMDirectionMode.values()) {
      cases.add(g -> lstm(g, mode, LSTMActivations.valueOf(functions.get(mode.ordinal()))));
    }
    cases.add(
        g ->
            g.sd
                .rnn
                .lstmLayer(
                    g.any(2, 3, 2),
                    LSTMLayerWeights.builder().weights(g.any(3, 8)).rWeights(g.any(2, 8)).build(),
                    LSTMLayerConfig.builder()
                        .lstmdataformat(LSTMDataFormat.NST)
                        .retLastC(true)
                        .build())[1]);
    cases.add(g -> g.sd.rnn.gru(g.any(3, 2, 3), g.any(2, 2), g.any(3, 6), g.any(2, 6), g.any(6)));
    cases.add(
        g ->
            g.all(
                g.sd.rnn.gruLayer(
                    g.any(2, 3, 3),
                    null,
                    g.ints(3, 2),
                    g.any(3, 6),
                    g.any(2, 6),
                    null,
                    g.any(6),
                    LSTMDataFormat.NTS,
                    LSTMDirectionMode.BWD)));
    cases.add(
        g ->
            g.all(
                g.sd.rnn.gruCell(
                    g.any(2, 3),
                    g.any(2, 2),
                    GRUWeights.builder()
                        .ruWeight(g.any(5, 4))
                        .cWeight(g.any(5, 2))
                        .ruBias(g.any(4))
                        .cBias(g.any(2))
                        .build())));
    cases.add(
        g ->
            g.all(
                g.sd.rnn.lstmCell(
                    g.any(2, 3),
                    g.any(2, 2),
                    g.any(2, 2),
                    LSTMWeights.builder()
                        .weights(g.any(5, 8))
                        .bias(g.any(8))
                        .inputPeepholeWeights(g.any(2))
                        .forgetPeepholeWeights(g.any(2))
                        .outputPeepholeWeights(g.any(2))
                        .build(),
                    LSTMConfiguration.builder().peepHole(true).forgetBias(1).build())));
  }

  private static SDVariable lstm(CaseGraph g, LSTMDirectionMode mode, LSTMActivations function) {
    boolean both = mode.name().startsWith("BIDIR");
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder()
            .weights(both ? g.any(2, 1, 8) : g.any(1, 8))
            .rWeights(both ? g.any(2, 2, 8) : g.any(2, 8))
            .bias(both ? g.any(2, 8) : g.any(8))
            .peepholeWeights(both ? g.any(2, 6) : g.any(6))
            .build();
    LSTMLayerConfig config =
        LSTMLayerConfig.builder()
            .directionMode(mode)
            .gateAct(function)
            .cellClip(1.25)
            .retLastH(true)
            .retLastC(true)
            .build();
    SDVariable memory = both ? g.any(2, 3, 2) : g.any(3, 2);
    SDVariable output = both ? g.any(2, 3, 2) : g.any(3, 2);
    return g.all(
        g.sd.rnn.lstmLayer(g.any(3, 3, 1), memory, output, g.ints(3, 0, 2), weights, config));
  }
}
