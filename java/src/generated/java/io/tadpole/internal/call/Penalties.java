// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** What is done to a gradient before an update, and to the parameters with it. */
public record Penalties(double scale, double limit, double l1, double l2, double decay) {
  void write(Call call) {
    call.real(scale);
    call.real(limit);
    call.real(l1);
    call.real(l2);
    call.real(decay);
  }
}
