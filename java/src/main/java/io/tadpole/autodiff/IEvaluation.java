package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Compares predictions with labels, batch after batch. Both have the shape {@code [examples,
 * columns]}, or further axes after those, as a series has. A mask has that shape without the
 * columns.
 */
public interface IEvaluation<T extends IEvaluation<T>> {
  /** Adds the examples at which {@code mask} is not 0, or with null all of them. */
  void eval(INDArray labels, INDArray predictions, @Nullable INDArray mask);

  /** Adds a batch. */
  default void eval(INDArray labels, INDArray predictions) {
    eval(labels, predictions, null);
  }

  /** Adds a batch of series. */
  default void evalTimeSeries(INDArray labels, INDArray predictions) {
    evalTimeSeries(labels, predictions, null);
  }

  /** Adds the steps of a batch of series at which {@code mask} is not 0. */
  default void evalTimeSeries(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    Caller.run("evalTimeSeries", () -> eval(labels, predictions, mask));
  }

  /** Returns a new evaluation like this one, which has seen nothing. */
  T newInstance();

  /** Returns one of its numbers. */
  double getValue(IMetric metric);

  /** Returns a report for people. */
  String stats();
}
