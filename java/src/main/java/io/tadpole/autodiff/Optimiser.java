package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.internal.call.Penalties;
import io.tadpole.internal.call.TrainingCalls;
import io.tadpole.internal.call.Update;
import io.tadpole.internal.memory.Region;
import org.jspecify.annotations.Nullable;

/** The optimiser's state for one variable. */
final class Optimiser {
  private final TrainingConfig config;

  /** At least FLOAT, since a half type rounds Adam's epsilon and small squares to zero. */
  final INDArray state;

  /** Null for one of Tadpole's own, whose whole step is one call. */
  private final @Nullable GradientUpdater custom;

  /** A variable may join a graph that has been trained already. */
  int steps;

  /** Starts afresh, or from a copy of a {@code saved} state. */
  Optimiser(TrainingConfig config, INDArray parameters, @Nullable INDArray saved) {
    this.config = config;
    // The state outlives whatever scope the first step is taken in.
    Region scope = Region.suspend();
    try {
      DataType type = parameters.dataType() == DataType.DOUBLE ? DataType.DOUBLE : DataType.FLOAT;
      state = Nd4j.zeros(type, config.updater.stateSize(parameters.length()));
      if (saved != null) {
        state.assign(saved);
      }
      GradientUpdater updater = config.updater.instantiate(state, saved == null);
      custom = config.updater instanceof BaseUpdater ? null : updater;
    } finally {
      Region.resume(scope);
    }
  }

  /**
   * Does all of a step that may fail, and returns what then changes the parameters. The gradient
   * counts times {@code scale}.
   */
  Runnable prepare(INDArray parameters, INDArray gradient, double scale, int iteration, int epoch) {
    IUpdater updater = config.updater;
    boolean rated = config.weightDecay > 0 && config.decayFollowsRate && updater.hasLearningRate();
    double decay = config.weightDecay * (rated ? updater.getLearningRate(iteration, epoch) : 1);
    Runnable change;
    if (custom == null) {
      Update update = ((BaseUpdater) updater).at("fit", iteration, epoch, steps + 1.0);
      Penalties penalties = new Penalties(scale, config.clipValue, config.l1, config.l2, decay);
      change = () -> TrainingCalls.step("fit", update, penalties, parameters, gradient, state);
    } else {
      INDArray step = penalised(parameters, gradient, scale);
      custom.applyUpdater(step, steps, epoch);
      INDArray whole = decay > 0 ? step.addi(parameters.mul(decay)) : step;
      change = () -> parameters.subi(whole);
    }
    return () -> {
      change.run();
      steps = Math.min(steps, Integer.MAX_VALUE - 1) + 1;
    };
  }

  private INDArray penalised(INDArray parameters, INDArray gradient, double scale) {
    INDArray step = SDVariable.copyOf("fit", gradient, state.dataType()).muli(scale);
    step = Nd4j.math().clipByValue(step, -config.clipValue, config.clipValue);
    if (config.l1 > 0) {
      step.addi(Transforms.sign(parameters).muli(config.l1));
    }
    return config.l2 > 0 ? step.addi(parameters.mul(config.l2)) : step;
  }
}
