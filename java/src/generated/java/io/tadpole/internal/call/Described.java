// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/**
 * An op's results before it runs, what a gradient meets there, what it needs saved, and its habits.
 */
public record Described(
    List<Outline> results,
    boolean hasGradient,
    boolean isConstant,
    List<Boolean> savesOperands,
    boolean savesResults,
    boolean seesRun,
    boolean addsToPart,
    long[] updates) {
  static Described read(Reply reply) {
    return new Described(
        reply.list(() -> Outline.read(reply.record())),
        reply.flag(),
        reply.flag(),
        reply.list(() -> reply.flag()),
        reply.flag(),
        reply.flag(),
        reply.flag(),
        reply.integers());
  }
}
