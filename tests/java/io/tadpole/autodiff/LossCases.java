package io.tadpole.autodiff;

import io.tadpole.Nd4j;
import java.util.List;
import java.util.function.Function;

/** The losses, under each way to reduce them. */
final class LossCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    for (LossReduce reduce : LossReduce.values()) {
      cases.add(
          g -> g.sd.loss.meanSquaredError(g.any(2, 3), g.any(2, 3), g.fraction(2, 1), reduce));
      cases.add(g -> g.sd.loss.absoluteDifference(g.any(2, 3), g.any(2, 3), null, reduce));
      cases.add(
          g ->
              g.sd.loss.softmaxCrossEntropy(
                  g.fraction(2, 3), g.any(2, 3), g.fraction(2, 1), reduce, 0.1));
      cases.add(
          g ->
              g.sd.loss.sigmoidCrossEntropy(
                  g.fraction(2, 3), g.any(2, 3), g.fraction(3), reduce, 0.1));
      cases.add(g -> g.sd.loss.logLoss(g.fraction(2, 3), g.fraction(2, 3), null, reduce, 1e-3));
      cases.add(
          g -> g.sd.loss.logLoss(g.fraction(2, 3), g.sd.nn.sigmoid(g.any(2, 3)), null, reduce, 0));
      cases.add(
          g ->
              g.sd.loss.logLoss(
                  g.fraction(2, 3), g.sd.nn.sigmoid(g.any(2, 3)), g.fraction(3), reduce, 0));
      cases.add(
          g ->
              g.sd.loss.softmaxCrossEntropy(
                  g.fraction(2, 3), g.any(2, 3), g.fraction(2), reduce, 0));
      cases.add(g -> g.sd.loss.huberLoss(g.any(2, 3), g.any(2, 3), g.fraction(), reduce, 1));
      cases.add(g -> g.sd.loss.hingeLoss(g.fraction(2, 3), g.any(2, 3).mul(3), null, reduce));
      cases.add(g -> g.sd.loss.logPoisson(g.fraction(2, 3), g.any(2, 3), null, reduce, true));
      cases.add(g -> g.sd.loss.logPoisson(g.fraction(2, 3), g.any(2, 3), null, reduce, false));
      cases.add(g -> g.sd.loss.cosineDistance(g.any(2, 3), g.any(2, 3), g.fraction(3), reduce, 0));
      cases.add(
          g ->
              g.sd.loss.meanPairwiseSquaredError(
                  g.any(2, 3, 2), g.any(2, 3, 2), g.fraction(2, 1, 1), reduce));
    }
    cases.add(
        g ->
            g.sd.loss.sparseSoftmaxCrossEntropy(
                g.any(2, 3), g.sd.constant(Nd4j.createFromArray(2, 0))));
    cases.add(
        g ->
            g.sd.loss.ctcLoss(
                g.ints(1, 1, 2, 0).reshape(2, 2), g.any(2, 4, 3), g.ints(2, 1), g.ints(4, 3)));
    cases.add(g -> g.sd.loss.l2Loss(g.any(2, 3)));
  }
}
