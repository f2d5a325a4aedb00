// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** A test of each element against an array or a number. */
public record Criterion(Comparison comparison, boolean absolute, double tolerance, Object operand) {
  void write(Call call) {
    call.row(comparison);
    call.flag(absolute);
    call.real(tolerance);
    call.arrayOrNumber(operand);
  }
}
