package io.tadpole.numpy;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Holds a result to NumPy's: its type, its shape and its values. */
record Agreement(double tolerance, boolean scaled, boolean magnitudes) {
  static final Agreement EXACT = new Agreement(0, false, false);

  /** Returns the parts of a record or a list, or else null. */
  static List<?> parts(Object value) throws ReflectiveOperationException {
    if (value instanceof Record) {
      List<Object> parts = new ArrayList<>();
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        parts.add(component.getAccessor().invoke(value));
      }
      return parts;
    }
    return value instanceof List<?> list ? list : null;
  }

  void check(Object actual, Object expected) throws ReflectiveOperationException {
    if (expected instanceof List<?> parts) {
      assertThat(parts(actual)).as("the parts").hasSameSizeAs(parts);
      for (int i = 0; i < parts.size(); i++) {
        check(parts(actual).get(i), parts.get(i));
      }
    } else if (expected instanceof ComplexArray complex) {
      assertThat(actual).isInstanceOf(ComplexArray.class);
      ComplexArray given = (ComplexArray) actual;
      Agreement whole = new Agreement(tolerance, tolerance > 0, false);
      whole.check(
          magnitudes ? given.abs() : given.asPairs(),
          magnitudes ? complex.abs() : complex.asPairs());
    } else if (expected instanceof INDArray array) {
      assertThat(actual).isInstanceOf(INDArray.class);
      checkArray((INDArray) actual, array);
    } else if (expected instanceof Long && actual instanceof Integer whole) {
      assertThat((long) whole).isEqualTo(expected);
    } else {
      assertThat(actual).isEqualTo(expected);
    }
  }

  private void checkArray(INDArray actual, INDArray expected) {
    assertThat(actual.dataType()).as("the type").isEqualTo(expected.dataType());
    assertThat(actual.shape()).as("the shape").isEqualTo(expected.shape());
    DataType type = expected.dataType();
    if (!type.isFPType()) {
      assertThat(actual.castTo(DataType.LONG).dup('c').toLongArray())
          .isEqualTo(expected.castTo(DataType.LONG).dup('c').toLongArray());
      return;
    }
    double[] ours = actual.dup('c').toDoubleArray();
    double[] theirs = expected.dup('c').toDoubleArray();
    double epsilon = type == DataType.DOUBLE ? 0x1p-52 : type == DataType.FLOAT ? 0x1p-23 : 0x1p-10;
    double largest = Arrays.stream(theirs).filter(Double::isFinite).map(Math::abs).max().orElse(0);
    for (int i = 0; i < ours.length; i++) {
      double a = magnitudes ? Math.abs(ours[i]) : ours[i];
      double b = magnitudes ? Math.abs(theirs[i]) : theirs[i];
      double room = tolerance * epsilon * (scaled ? largest : Math.abs(b));
      if (Double.compare(a, b) != 0 && !(Double.isFinite(b) && Math.abs(a - b) <= room)) {
        throw new AssertionError("element " + i + " is " + ours[i] + ", not " + theirs[i]);
      }
    }
  }
}
