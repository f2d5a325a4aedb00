package io.tadpole.testing;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Shape;
import io.tadpole.Transforms;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Assertions that say where two arrays first differ. They throw {@link AssertionError}, so they
 * work with any test framework.
 *
 * <p>Shapes and data types must be the same; memory order does not matter. NaN matches NaN, and an
 * infinity only itself.
 */
public final class ArrayAssertions {
  private ArrayAssertions() {}

  /**
   * Asserts that every element is within {@code absolute} of the expected one; 0 asks for equality.
   */
  public static void assertArrayClose(
      INDArray expected, @Nullable INDArray actual, double absolute) {
    assertArrayClose(expected, actual, absolute, 0);
  }

  /**
   * Asserts that every element is within {@code absolute + relative * |expected|} of the expected
   * one.
   */
  @SuppressWarnings("try") // The scope only releases the temporaries.
  public static void assertArrayClose(
      INDArray expected, @Nullable INDArray actual, double absolute, double relative) {
    if (!(absolute >= 0 && relative >= 0)) {
      throw new IllegalArgumentException(
          "assertArrayClose: tolerances must be 0 or more, not "
              + absolute
              + " and "
              + relative
              + ".");
    }
    if (actual == null
        || expected.dataType() != actual.dataType()
        || !Arrays.equals(expected.shape(), actual.shape())) {
      throw new AssertionError("expected " + describe(expected) + " but was " + describe(actual));
    }
    try (Scope unused = Nd4j.scope()) {
      INDArray wanted = expected.ravel('c');
      INDArray found = actual.ravel('c');
      INDArray differs = close(wanted, found, absolute, relative).eq(0).castTo(DataType.UBYTE);
      if (differs.any()) {
        long first = differs.argMax().getLong(0);
        throw new AssertionError(
            String.format(
                Locale.ROOT,
                "arrays first differ at %s: expected %s but was %s (%d of %d elements differ by"
                    + " more than %s)",
                Arrays.toString(
                    expected.rank() == 0 ? new long[0] : Shape.ind2subC(expected.shape(), first)),
                element(wanted, first),
                element(found, first),
                differs.castTo(DataType.LONG).sumNumber().longValue(),
                expected.length(),
                relative == 0 ? absolute : absolute + " + " + relative + " * |expected|"));
      }
    }
  }

  /** Returns the mask of the elements that match. */
  private static INDArray close(
      INDArray expected, INDArray actual, double absolute, double relative) {
    INDArray same =
        Transforms.or(expected.eq(actual), Transforms.and(expected.isNaN(), actual.isNaN()));
    if (absolute == 0 && relative == 0) {
      return same;
    }
    INDArray distance = distance(expected, actual);
    INDArray allowed =
        Transforms.abs(expected.castTo(DataType.DOUBLE)).muli(relative).addi(absolute);
    return Transforms.or(
        same, Transforms.and(distance.lte(allowed), distance.lt(Double.POSITIVE_INFINITY)));
  }

  private static INDArray distance(INDArray a, INDArray b) {
    if (a.dataType().isIntType()) {
      // DOUBLE cannot tell large neighbours apart; the wrapped difference of UINT64 is exact.
      return Transforms.max(a, b)
          .castTo(DataType.UINT64)
          .sub(Transforms.min(a, b).castTo(DataType.UINT64))
          .castTo(DataType.DOUBLE);
    }
    return Transforms.abs(a.castTo(DataType.DOUBLE).sub(b.castTo(DataType.DOUBLE)));
  }

  private static String element(INDArray vector, long index) {
    return switch (vector.dataType()) {
      case BOOL -> Boolean.toString(vector.getLong(index) != 0);
      case DOUBLE -> Double.toString(vector.getDouble(index));
      case FLOAT, HALF, BFLOAT16 -> Float.toString(vector.getFloat(index));
      case UINT64 -> Long.toUnsignedString(vector.getLong(index));
      default -> Long.toString(vector.getLong(index));
    };
  }

  private static String describe(@Nullable INDArray array) {
    return array == null
        ? "null"
        : array.dataType() + " of shape " + Arrays.toString(array.shape());
  }
}
