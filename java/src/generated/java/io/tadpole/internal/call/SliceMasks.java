// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The masks of a strided slice, with a bit for each entry. */
public record SliceMasks(long begin, long end, long ellipsis, long newAxis, long shrink) {
  void write(Call call) {
    call.integer(begin);
    call.integer(end);
    call.integer(ellipsis);
    call.integer(newAxis);
    call.integer(shrink);
  }
}
