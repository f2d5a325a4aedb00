// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/** An op's result before it runs, what a gradient meets there, and what it needs saved. */
public record Described(
    Outline result,
    boolean hasGradient,
    boolean isConstant,
    List<Boolean> savesOperands,
    boolean savesResult) {
  static Described read(Reply reply) {
    return new Described(
        Outline.read(reply.record()),
        reply.flag(),
        reply.flag(),
        reply.list(() -> reply.flag()),
        reply.flag());
  }
}
