// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/** What makes some variables. */
public record GraphStep(
    String kind, String method, List<GraphSetting> settings, long[] operands, List<String> names) {
  static GraphStep read(Reply reply) {
    return new GraphStep(
        reply.text(),
        reply.text(),
        reply.list(() -> GraphSetting.read(reply.record())),
        reply.integers(),
        reply.list(() -> reply.text()));
  }

  void write(Call call) {
    call.text(kind);
    call.text(method);
    for (var settingsItem : call.list(settings)) {
      call.record(settingsItem).write(call);
    }
    call.integers(operands);
    for (var namesItem : call.list(names)) {
      call.text(namesItem);
    }
  }
}
