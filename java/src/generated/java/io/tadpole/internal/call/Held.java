// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** An operand or a result as a gradient sees it. It has a {@code value} if the op saves that. */
public record Held(DataType dtype, long[] shape, @Nullable INDArray value) {
  void write(Call call) {
    call.row(dtype);
    call.integers(shape);
    if (value == null) {
      call.none();
    } else {
      call.array(value);
    }
  }
}
