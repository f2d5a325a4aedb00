package io.tadpole.autodiff;

/** A number that one kind of evaluation gives, such as {@link Evaluation.Metric#ACCURACY}. */
public interface IMetric {
  /** Returns the kind of evaluation that has it. */
  Class<? extends IEvaluation<?>> getEvaluationClass();
}
