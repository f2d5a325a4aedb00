package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import java.util.Arrays;
import java.util.List;

/** An evaluation of a variable against one of each batch's labels. */
record Probe(String variable, int labelIndex, IEvaluation<?> evaluation) {
  static List<Probe> of(String op, String variable, int labelIndex, IEvaluation<?>[] evaluations) {
    required(op, variable);
    return Arrays.stream(required(op, evaluations))
        .map(each -> new Probe(variable, labelIndex, required(op, each)))
        .toList();
  }

  static List<Probe> afresh(List<Probe> probes) {
    return probes.stream()
        .map(it -> new Probe(it.variable, it.labelIndex, it.evaluation.newInstance()))
        .toList();
  }

  void add(MultiDataSet batch, INDArray predictions) {
    evaluation.eval(batch.getLabels(labelIndex), predictions, batch.getLabelsMaskArray(labelIndex));
  }
}
