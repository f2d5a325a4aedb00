package io.tadpole.internal.call;

import io.tadpole.internal.memory.Layout;
import org.jspecify.annotations.Nullable;

/**
 * The engine's recent answers about layouts. An answer depends on the operands' shapes and strides
 * alone, so a loop need not ask again, and the rules stay in the engine.
 */
public final class KnownLayouts {
  private static final int ROW = 0;
  private static final int COLUMN = 1;
  private static final int TRANSPOSE = 2;
  static final int PRODUCT = 3;

  private static final int SLOT_BITS = 9;

  /** Read and written without a lock: an answer's fields are final. */
  private static final @Nullable Answer[] ANSWERS = new Answer[1 << SLOT_BITS];

  private record Answer(int question, Layout first, Layout second, Layout result) {}

  private KnownLayouts() {}

  /** Returns the layout of a row, or of a column if {@code column} is set. */
  public static Layout line(String op, Layout matrix, boolean column, long index, boolean keepDim) {
    int axis = column ? 1 : 0;
    if (keepDim
        || matrix.rank() != 2
        || matrix.length() == 0
        || index < 0
        || index >= matrix.extent(axis)) {
      return ViewCalls.matrixLine(op, matrix, column, index, keepDim);
    }
    int question = column ? COLUMN : ROW;
    Layout known = find(question, matrix, matrix);
    if (known == null) {
      known =
          remember(
              question, matrix, matrix, ViewCalls.matrixLine(op, matrix, column, index, false));
    }
    return known.at(matrix.offset() + index * matrix.stride(axis));
  }

  /** Returns the layout with the axes in reverse. */
  public static Layout transpose(String op, Layout layout) {
    Layout known = find(TRANSPOSE, layout, layout);
    if (known == null) {
      known = remember(TRANSPOSE, layout, layout, ViewCalls.transpose(op, layout));
    }
    return known.at(layout.offset());
  }

  static @Nullable Layout find(int question, Layout first, Layout second) {
    Answer answer = ANSWERS[slot(question, first, second)];
    return answer != null
            && answer.question == question
            && answer.first.differsOnlyInOffset(first)
            && answer.second.differsOnlyInOffset(second)
        ? answer.result
        : null;
  }

  static Layout remember(int question, Layout first, Layout second, Layout result) {
    ANSWERS[slot(question, first, second)] = new Answer(question, first, second, result);
    return result;
  }

  private static int slot(int question, Layout first, Layout second) {
    int key = (first.hash * 8191 + second.hash) * 4 + question;
    return (key * 0x9e3779b9) >>> (Integer.SIZE - SLOT_BITS);
  }
}
