package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.compat.ActivationSigmoid;
import io.tadpole.compat.ActivationSoftmax;
import io.tadpole.compat.IActivation;
import io.tadpole.compat.ILossFunction;
import io.tadpole.compat.LossBinaryXENT;
import io.tadpole.compat.LossFMeasure;
import io.tadpole.compat.LossFunctions;
import io.tadpole.compat.LossL1;
import io.tadpole.compat.LossL2;
import io.tadpole.compat.LossMAE;
import io.tadpole.compat.LossMAPE;
import io.tadpole.compat.LossMCXENT;
import io.tadpole.compat.LossMSE;
import io.tadpole.compat.LossMSLE;
import io.tadpole.compat.LossMultiLabel;
import io.tadpole.compat.LossNegativeLogLikelihood;
import io.tadpole.compat.LossSparseMCXENT;
import io.tadpole.compat.LossUtil;
import java.util.List;
import java.util.function.Function;

/** Each method of each {@code ILossFunction}, with and without a mask and weights. */
final class LossFunctionCalls extends Calls {
  LossFunctionCalls() {
    String plain =
        "MSE L1 L2 XENT MCXENT SQUARED_LOSS NEGATIVELOGLIKELIHOOD COSINE_PROXIMITY HINGE"
            + " SQUARED_HINGE KL_DIVERGENCE RECONSTRUCTION_CROSSENTROPY MEAN_ABSOLUTE_ERROR POISSON"
            + " WASSERSTEIN MEAN_ABSOLUTE_PERCENTAGE_ERROR MEAN_SQUARED_LOGARITHMIC_ERROR";
    for (String name : plain.split(" ", -1)) {
      loss(
          name,
          in -> LossFunctions.LossFunction.valueOf(name).getILossFunction(),
          Inputs::fractions,
          new ActivationSigmoid());
    }
    List<Function<INDArray, ILossFunction>> weighted =
        List.of(
            LossL1::new,
            LossL2::new,
            LossMAE::new,
            LossMSE::new,
            LossMAPE::new,
            LossMSLE::new,
            LossMCXENT::new,
            LossNegativeLogLikelihood::new,
            LossBinaryXENT::new,
            weights -> new LossBinaryXENT(0.2, weights));
    for (int i = 0; i < weighted.size(); i++) {
      var maker = weighted.get(i);
      loss(
          "weighted loss " + i,
          in -> maker.apply(in.positive(1, 4).dup('c')),
          Inputs::fractions,
          new ActivationSigmoid());
    }
    Function<Inputs, INDArray> oneHot =
        in -> in.vector(0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0).dup('c').reshape(3, 4);
    loss("softmax MCXENT", in -> new LossMCXENT(), oneHot, new ActivationSoftmax());
    loss(
        "weighted softmax MCXENT",
        in -> new LossMCXENT(0.05, in.positive(1, 4).dup('c')),
        oneHot,
        new ActivationSoftmax());
    loss(
        "LossSparseMCXENT",
        in -> new LossSparseMCXENT(),
        in -> in.vector(1, 3, 0).dup('c').reshape(3, 1),
        new ActivationSoftmax());
    loss(
        "LossMultiLabel",
        in -> new LossMultiLabel(),
        in -> in.mask().castTo(in.type),
        new ActivationSigmoid());
    for (int columns = 1; columns <= 2; columns++) {
      long[] shape = {4 / columns, columns};
      once(
              "LossFMeasure of " + columns,
              in -> {
                var both =
                    new LossFMeasure(2)
                        .computeGradientAndScore(
                            in.vector(1, 0, 0, 1).dup('c').reshape(shape),
                            in.of(shape).dup(),
                            shape[1] == 1 ? new ActivationSigmoid() : new ActivationSoftmax(),
                            null,
                            false);
                return List.of(both.getFirst(), both.getSecond());
              })
          .singlePrecision()
          .nd4jNeedsCopies();
    }
    floats(
            "LossMAE.computeScoreArray",
            in -> new LossMAE().computeScoreArray(in.m(), in.m(), new ActivationSigmoid(), null))
        .differs("`LossMAE.computeScoreArray`");
    floats(
        "applyMask",
        in -> {
          LossUtil.applyMask(in.m(), in.of(3, 1));
          return List.of(
              LossUtil.isPerOutputMasking(in.m(), in.m()),
              LossUtil.isPerOutputMasking(in.m(), in.of(3, 1)));
        });
  }

  private void loss(
      String name,
      Function<Inputs, ILossFunction> maker,
      Function<Inputs, INDArray> labelsOf,
      IActivation activation) {
    for (boolean masked : List.of(false, true)) {
      DataType type = name.equals("LossMultiLabel") ? DataType.FLOAT : DataType.DOUBLE;
      add(
              name + (masked ? "(masked)" : ""),
              in -> {
                ILossFunction loss = maker.apply(in);
                INDArray labels = labelsOf.apply(in);
                INDArray z = in.m();
                INDArray mask = masked ? in.vector(1, 0, 1).dup('c').reshape(3, 1) : null;
                var both = loss.computeGradientAndScore(labels, z.dup(), activation, mask, true);
                return List.of(
                    loss.computeScore(labels, z.dup(), activation, mask, false),
                    loss instanceof LossMAE
                        ? "compared alone"
                        : loss.computeScoreArray(labels, z.dup(), activation, mask),
                    loss.computeGradient(labels, z.dup(), activation, mask),
                    both.getFirst(),
                    both.getSecond());
              },
              type)
          .singlePrecision()
          .nd4jNeedsCopies();
    }
  }
}
