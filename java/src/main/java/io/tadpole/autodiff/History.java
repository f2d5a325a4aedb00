package io.tadpole.autodiff;

import java.util.List;

/** What happened in one call of {@link SameDiff#fit}. */
public final class History {
  private final List<Loss> losses;
  private final List<EvaluationRecord> training;
  private final List<EvaluationRecord> validation;
  private final long millis;

  History(
      List<Loss> losses,
      List<EvaluationRecord> training,
      List<EvaluationRecord> validation,
      long millis) {
    this.losses = List.copyOf(losses);
    this.training = List.copyOf(training);
    this.validation = List.copyOf(validation);
    this.millis = millis;
  }

  /** Returns the mean loss of each epoch. */
  public LossCurve lossCurve() {
    return new LossCurve(losses);
  }

  /** The same as {@link #lossCurve}. */
  public LossCurve getLossCurve() {
    return lossCurve();
  }

  /** Returns how many epochs ran, which a listener may have cut short. */
  public int trainingEpochs() {
    return losses.size();
  }

  /** Returns how long it all took. */
  public long trainingTimeMillis() {
    return millis;
  }

  /** Returns the training evaluations, one record for each epoch that had any. */
  public List<EvaluationRecord> trainingEval() {
    return training;
  }

  /** Returns a number from each of them. */
  public List<Double> trainingEval(IMetric metric) {
    return training.stream().map(epoch -> epoch.value("trainingEval", null, metric)).toList();
  }

  /** The same among the evaluations of one variable. */
  public List<Double> trainingEval(String variable, IMetric metric) {
    return training.stream().map(epoch -> epoch.value("trainingEval", variable, metric)).toList();
  }

  /** Returns the last of them. */
  public EvaluationRecord finalTrainingEvaluations() {
    return last("finalTrainingEvaluations", training);
  }

  /** Returns the validation evaluations, one record for each epoch that had any. */
  public List<EvaluationRecord> validationEval() {
    return validation;
  }

  /** Returns a number from each of them. */
  public List<Double> validationEval(IMetric metric) {
    return validation.stream().map(epoch -> epoch.value("validationEval", null, metric)).toList();
  }

  /** The same among the evaluations of one variable. */
  public List<Double> validationEval(String variable, IMetric metric) {
    return validation.stream()
        .map(epoch -> epoch.value("validationEval", variable, metric))
        .toList();
  }

  /** Returns the last of them. */
  public EvaluationRecord finalValidationEvaluations() {
    return last("finalValidationEvaluations", validation);
  }

  private static EvaluationRecord last(String op, List<EvaluationRecord> records) {
    if (records.isEmpty()) {
      throw new IllegalStateException(
          op + ": there were none. Ask for them in the TrainingConfig.");
    }
    return records.get(records.size() - 1);
  }
}
