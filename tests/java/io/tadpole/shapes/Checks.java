package io.tadpole.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.INDArray;
import java.util.Arrays;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

final class Checks {
  private Checks() {}

  /** {@code description} is the type and the shape, as in {@code "INT [2, 3]"}. */
  static void assertArray(INDArray actual, String description, double... values) {
    assertThat(actual.dataType() + " " + Arrays.toString(actual.shape())).isEqualTo(description);
    assertThat(actual.toDoubleArray()).containsExactly(values);
  }

  static void assertRefused(
      Class<? extends Throwable> type, ThrowingCallable call, String... facts) {
    assertThatThrownBy(call).isInstanceOf(type).hasMessageContainingAll(facts);
  }
}
