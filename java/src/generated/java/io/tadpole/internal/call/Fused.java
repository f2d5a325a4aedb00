// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/** An expression: its operands, and five numbers for each step. */
public record Fused(List<Object> operands, int[] steps) {
  void write(Call call) {
    for (var operandsItem : call.list(operands)) {
      call.arrayOrNumber(operandsItem);
    }
    call.integers(steps);
  }
}
