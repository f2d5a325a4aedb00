// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/** A graph without its arrays. */
public record GraphPlan(List<GraphStep> steps, List<GraphSetting> settings) {
  static GraphPlan read(Reply reply) {
    return new GraphPlan(
        reply.list(() -> GraphStep.read(reply.record())),
        reply.list(() -> GraphSetting.read(reply.record())));
  }

  void write(Call call) {
    for (var stepsItem : call.list(steps)) {
      call.record(stepsItem).write(call);
    }
    for (var settingsItem : call.list(settings)) {
      call.record(settingsItem).write(call);
    }
  }
}
