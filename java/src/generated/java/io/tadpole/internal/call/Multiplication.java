// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The options of a product. With {@code stacks} it takes stacks of matrices, by NumPy's rules. */
public record Multiplication(
    boolean stacks, boolean transposeA, boolean transposeB, boolean transposeResult) {
  void write(Call call) {
    call.flag(stacks);
    call.flag(transposeA);
    call.flag(transposeB);
    call.flag(transposeResult);
  }
}
