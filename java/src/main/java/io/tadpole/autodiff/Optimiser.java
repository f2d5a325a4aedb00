package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.internal.memory.Region;

/** The optimiser's state for one variable. */
final class Optimiser {
  private final TrainingConfig config;
  private final GradientUpdater updater;

  /** At least FLOAT, since a half type rounds Adam's epsilon and small squares to zero. */
  private final DataType type;

  private int iteration;

  Optimiser(TrainingConfig config, INDArray parameters) {
    this.config = config;
    type = parameters.dataType() == DataType.DOUBLE ? DataType.DOUBLE : DataType.FLOAT;
    // The state outlives whatever scope the first step is taken in.
    Region scope = Region.suspend();
    try {
      updater =
          config.updater.instantiate(
              Nd4j.zeros(type, config.updater.stateSize(parameters.length())), true);
    } finally {
      Region.resume(scope);
    }
  }

  /** Returns a new array of the amount to subtract from {@code parameters}. */
  INDArray step(INDArray parameters, INDArray gradient) {
    INDArray step = SDVariable.copyOf("fit", gradient, type);
    if (config.l1 > 0) {
      step.addi(Transforms.sign(parameters).muli(config.l1));
    }
    if (config.l2 > 0) {
      step.addi(parameters.mul(config.l2));
    }
    updater.applyUpdater(step, iteration, 0);
    iteration = Math.min(iteration, Integer.MAX_VALUE - 1) + 1;
    return step;
  }
}
