package io.tadpole.autodiff;

import io.tadpole.Nd4j;
import io.tadpole.nn.FusedActivation;
import java.util.List;
import java.util.function.Function;

/** The layers of a transformer. */
final class AttentionCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    for (FusedActivation activation : FusedActivation.values()) {
      cases.add(g -> g.sd.nn.linear(g.any(2, 2, 3), g.any(3, 2), g.any(1, 2), activation));
    }
    cases.add(g -> g.sd.nn.linear(g.any(2, 2, 3), g.any(3, 2), g.any(2)));
    cases.add(g -> g.sd.nn.exactGelu(g.any(2, 3)));
    cases.add(g -> g.sd.nn.layerNorm(g.any(2, 2, 3), g.any(3), g.any(1, 3), 1e-3));
    cases.add(g -> g.sd.nn.layerNorm(g.any(2, 3), g.any(3), false, -1));
    cases.add(g -> g.sd.nn.layerNorm(g.any(2, 3, 2), g.any(3), g.any(3), true, 1, 2));
    cases.add(g -> g.sd.nn.biasAdd(g.any(2, 3, 2), g.any(3), true));
    cases.add(g -> g.sd.nn.rmsNorm(g.any(2, 3), g.any(3), 1e-3));
    cases.add(g -> g.sd.nn.rope(g.any(2, 3, 4), 2, 100));
    cases.add(g -> g.sd.nn.embedding(g.any(3, 2), g.indices(3, 2, 3)));
    cases.add(
        g ->
            g.sd.nn.scaledDotProductAttention(
                g.any(1, 2, 2, 2), g.any(1, 1, 3, 2), g.any(1, 1, 3, 3), g.any(2, 3), true, 0.4));
    cases.add(
        g ->
            g.sd.nn.scaledDotProductAttention(
                g.any(2, 3), g.any(3, 3), g.any(3, 1), g.flags(2, 3), false));
    cases.add(
        g ->
            g.sd.nn.dotProductAttention(
                g.any(2, 2, 2), g.any(2, 2, 3), g.any(2, 1, 3), mask(g), true));
    cases.add(
        g ->
            g.sd.nn.multiHeadDotProductAttention(
                g.any(2, 2, 1),
                g.any(2, 1, 3),
                g.any(2, 2, 3),
                g.any(2, 2, 2),
                g.any(2, 2, 1),
                g.any(2, 3, 2),
                g.any(6, 2),
                mask(g),
                false));
  }

  private static SDVariable mask(CaseGraph g) {
    return g.sd.constant(Nd4j.createFromArray(1.0, 0, 1, 1, 1, 1).reshape(2, 3));
  }
}
