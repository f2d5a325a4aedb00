package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The evaluations of one epoch. */
public final class EvaluationRecord {
  private final List<Probe> probes;

  EvaluationRecord(List<Probe> probes) {
    this.probes = probes;
  }

  /** Returns the one evaluation of a variable, as the type that the caller expects. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // ND4J's signature.
  public <T extends IEvaluation<?>> T evaluation(String variable) {
    return (T) only("evaluation", required("evaluation", variable), null);
  }

  /** Returns a number from the one evaluation that has it. */
  public double getValue(IMetric metric) {
    return value("getValue", null, metric);
  }

  /** The same among the evaluations of one variable. */
  public double getValue(String variable, IMetric metric) {
    return value("getValue", required("getValue", variable), metric);
  }

  double value(String op, @Nullable String variable, IMetric metric) {
    return only(op, variable, required(op, metric)).getValue(metric);
  }

  private IEvaluation<?> only(String op, @Nullable String variable, @Nullable IMetric metric) {
    List<Probe> found =
        probes.stream()
            .filter(probe -> variable == null || probe.variable().equals(variable))
            .filter(
                probe ->
                    metric == null || metric.getEvaluationClass().isInstance(probe.evaluation()))
            .toList();
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          op
              + ": "
              + found.size()
              + " evaluations fit, and not one. There are evaluations of "
              + probes.stream().map(Probe::variable).toList()
              + ".");
    }
    return found.get(0).evaluation();
  }
}
