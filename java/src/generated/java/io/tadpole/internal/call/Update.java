// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** An optimiser's settings at one step. */
public record Update(
    UpdateRule rule, double rate, double first, double second, double epsilon, double count) {
  void write(Call call) {
    call.row(rule);
    call.real(rate);
    call.real(first);
    call.real(second);
    call.real(epsilon);
    call.real(count);
  }
}
