// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import org.jspecify.annotations.Nullable;

/**
 * What a graph takes from one axis: a {@code point}, whose axis stays if {@code keep} is set, or
 * else an interval as in Python.
 */
public record Slice(@Nullable Long point, boolean keep, long begin, long step, long end) {
  void write(Call call) {
    if (point == null) {
      call.none();
    } else {
      call.integer(point);
    }
    call.flag(keep);
    call.integer(begin);
    call.integer(step);
    call.integer(end);
  }
}
