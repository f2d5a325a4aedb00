// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value of a parameter, as {@code schema/samediff.fbs} describes it. */
public record GraphSetting(
    String name, long[] integers, List<Double> reals, @Nullable String text) {
  static GraphSetting read(Reply reply) {
    return new GraphSetting(
        reply.text(),
        reply.integers(),
        reply.list(() -> reply.real()),
        reply.none() ? null : reply.text());
  }

  void write(Call call) {
    call.text(name);
    call.integers(integers);
    for (var realsItem : call.list(reals)) {
      call.real(realsItem);
    }
    if (text == null) {
      call.none();
    } else {
      call.text(text);
    }
  }
}
