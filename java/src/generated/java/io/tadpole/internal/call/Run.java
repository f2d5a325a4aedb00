// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/**
 * Whether an op runs in {@code training}, the {@code key} of its random numbers, and whether it
 * {@code saves} notes for a gradient.
 */
public record Run(boolean training, long key, boolean saves) {
  void write(Call call) {
    call.flag(training);
    call.integer(key);
    call.flag(saves);
  }
}
