// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run has kept of an op, its notes after its {@code results}, and the gradient {@code
 * arriving} at each result.
 */
public record Trail(
    List<Held> operands, List<Held> results, List<@Nullable INDArray> arriving, Run run) {
  void write(Call call) {
    for (var operandsItem : call.list(operands)) {
      call.record(operandsItem).write(call);
    }
    for (var resultsItem : call.list(results)) {
      call.record(resultsItem).write(call);
    }
    for (var arrivingItem : call.list(arriving)) {
      if (arrivingItem == null) {
        call.none();
      } else {
        call.array(arrivingItem);
      }
    }
    call.record(run).write(call);
  }
}
