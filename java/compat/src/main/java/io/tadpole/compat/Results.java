package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Puts an op's result where its caller asked. */
final class Results {
  private Results() {}

  /**
   * Returns {@code target} with {@code result} in it, or the result itself if there is no target.
   */
  @SuppressWarnings("ReferenceEquality") // Working in place is a matter of identity.
  static INDArray deliver(String op, INDArray result, @Nullable INDArray target) {
    if (target == null || target == result) {
      return result;
    }
    checkFits(op, result, target);
    return result.isEmpty() ? target : target.assign(result.reshape('c', target.shape()));
  }

  /** Throws unless {@code target} can hold {@code result}. */
  static void checkFits(String op, INDArray result, INDArray target) {
    if (!(result.isEmpty() && target.isEmpty())
        && !Arrays.equals(withoutOnes(result), withoutOnes(target))) {
      throw new ND4JIllegalStateException(
          op
              + ": the result has the shape "
              + Arrays.toString(result.shape())
              + ", and the array given for it "
              + Arrays.toString(target.shape())
              + ".");
    }
    if (result.dataType().isFPType() && !target.dataType().isFPType()) {
      throw new IllegalArgumentException(
          op
              + ": the result is "
              + result.dataType()
              + ", and the array given for it "
              + target.dataType()
              + ". Use castTo first.");
    }
  }

  /**
   * Returns {@code operand}, or a copy in a wider type if {@code target} has room for more digits.
   */
  static INDArray widened(INDArray operand, @Nullable INDArray target) {
    DataType own = operand.dataType();
    if (target == null || own == DataType.BOOL || own.width() == 8) {
      return operand;
    }
    DataType wanted = target.dataType();
    if (own.isFPType()) {
      return wanted.isFPType() && wanted.width() > own.width() ? operand.castTo(wanted) : operand;
    }
    return wanted.isFPType() || wanted.width() > own.width()
        ? operand.castTo(DataType.LONG)
        : operand;
  }

  /** Older programs hold the result of a reduction in a row or a column. */
  private static long[] withoutOnes(INDArray array) {
    return LongStream.of(array.shape()).filter(size -> size != 1).toArray();
  }
}
