package io.tadpole.autodiff;

/** Is told how training over a data set goes. Each method does nothing unless it is overridden. */
public interface Listener {
  /** Returns whether it is told of {@code operation}, as at first it is of each. */
  default boolean isActive(Operation operation) {
    return true;
  }

  /** Comes before the first epoch, and before each validation. */
  default void operationStart(SameDiff sd, Operation operation) {}

  /** Comes after the last epoch, and after each validation. */
  default void operationEnd(SameDiff sd, Operation operation) {}

  /** Comes before each epoch. */
  default void epochStart(SameDiff sd, At at) {}

  /** Comes before each step, with the time that its batch took to fetch. */
  default void iterationStart(SameDiff sd, At at, MultiDataSet batch, long fetchMillis) {}

  /** Comes after each step, with the loss before it. */
  default void iterationDone(SameDiff sd, At at, MultiDataSet batch, Loss loss) {}

  /** Comes after each epoch. */
  default ListenerResponse epochEnd(SameDiff sd, At at, LossCurve losses, long epochMillis) {
    return ListenerResponse.CONTINUE;
  }

  /** Comes after each validation. */
  default ListenerResponse validationDone(SameDiff sd, At at, long validationMillis) {
    return ListenerResponse.CONTINUE;
  }

  /** The same, with what the validation found. */
  default ListenerResponse validationDone(
      SameDiff sd, At at, long validationMillis, EvaluationRecord found) {
    return validationDone(sd, at, validationMillis);
  }
}
