package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.TrainingCalls;
import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** An optimiser whose step is one pass of the engine. The formulas are ND4J's. */
public abstract sealed class BaseUpdater implements IUpdater permits RatedUpdater, AdaDelta, NoOp {
  final UpdateRule rule;

  BaseUpdater(UpdateRule rule) {
    this.rule = rule;
  }

  /** Returns the settings for step {@code count} of one array's, from 1. */
  abstract Update at(String op, int iteration, int epoch, double count);

  /** Returns what the state holds before the first step. */
  double initialState() {
    return 0;
  }

  static double decay(String op, double value) {
    if (!(value >= 0 && value < 1)) {
      throw new IllegalArgumentException(
          op + ": a decay is " + value + ". It must be at least 0 and below 1.");
    }
    return value;
  }

  @Override
  public long stateSize(long parameters) {
    long memory = TrainingCalls.memory("stateSize", rule);
    if (memory > 0 && (parameters < 0 || parameters > Long.MAX_VALUE / memory)) {
      throw new IllegalArgumentException("stateSize: no array has " + parameters + " elements.");
    }
    return memory * parameters;
  }

  @Override
  public GradientUpdater instantiate(@Nullable INDArray state, boolean initialize) {
    long memory = stateSize(1);
    INDArray rows =
        memory == 0
            ? Nd4j.zeros(DataType.FLOAT, 0).detach()
            : Caller.as(
                "instantiate",
                () -> {
                  INDArray given = required("instantiate", state);
                  INDArray view = given.reshape('c', true, memory, given.length() / memory);
                  return initialize ? view.assign(initialState()) : view;
                });
    String op = "applyUpdater";
    return (gradient, iteration, epoch) ->
        TrainingCalls.apply(op, at(op, iteration, epoch, iteration + 1.0), gradient, rows);
  }
}
