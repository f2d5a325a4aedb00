// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;

/** A graph with its arrays, each under one of the {@code names}. */
public record SavedGraph(GraphPlan plan, List<String> names, List<INDArray> arrays) {
  static SavedGraph read(Reply reply) {
    return new SavedGraph(
        GraphPlan.read(reply.record()),
        reply.list(() -> reply.text()),
        reply.list(() -> reply.array()));
  }

  void write(Call call) {
    call.record(plan).write(call);
    for (var namesItem : call.list(names)) {
      call.text(namesItem);
    }
    for (var arraysItem : call.list(arrays)) {
      call.array(arraysItem);
    }
  }
}
