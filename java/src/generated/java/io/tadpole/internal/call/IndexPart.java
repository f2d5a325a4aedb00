// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * A part of an index: the {@code text} of any number of entries, or a mask or an {@code array} of
 * indices.
 */
public record IndexPart(@Nullable String text, @Nullable INDArray array) {
  void write(Call call) {
    if (text == null) {
      call.none();
    } else {
      call.text(text);
    }
    if (array == null) {
      call.none();
    } else {
      call.array(array);
    }
  }
}
