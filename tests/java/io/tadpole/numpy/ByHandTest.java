package io.tadpole.numpy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.NativeMemoryException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What a recording cannot hold: Java's own arguments, lambdas, and sizes that use threads. */
class ByHandTest {
  private final INDArray matrix = Np.reshape(Np.arange(6), 2, 3);

  private static void assertPrints(INDArray array, String text) {
    assertThat(Np.toString(array).replace("\n", "")).isEqualTo(text);
  }

  @Test
  void javaArraysKeepTheirTypeAndNumbersAreWide() {
    assertThat(Np.array(new short[1][2][1][1][3]).shape()).containsExactly(1, 2, 1, 1, 3);
    assertThat(Np.array(new int[] {1}).dataType()).isEqualTo(DataType.INT);
    assertThat(Np.array(1, 2).dataType()).isEqualTo(DataType.LONG);
    assertThat(Np.array(5).rank()).isZero();
    assertPrints(Np.array(List.of(new float[] {1, 2}, List.of(3, 4))), "[[1. 2.] [3. 4.]]");
    List<Object> endless = new ArrayList<>();
    endless.add(List.of(endless));
    for (Object bad : List.of(endless, "1", new char[1], new int[][] {{1}, {}})) {
      assertThatThrownBy(() -> Np.array(bad)).hasMessageStartingWith("array: ");
    }
  }

  @Test
  void anIndexTakesJavasOwnForms() {
    assertPrints(Np.get(matrix, Np.newaxis, NDArrayIndex.all(), -1), "[[2 5]]");
    assertPrints(Np.get(matrix, NDArrayIndex.point(1), NDArrayIndex.interval(0, 2, 3)), "[3 5]");
    assertPrints(Np.get(matrix, new boolean[] {false, true}, List.of(2, 0)), "[5 3]");
    assertPrints(Np.get(matrix, (Object[]) new int[][] {{1}, {0}}), "[[[3 4 5]] [[0 1 2]]]");
  }

  @Test
  void broadcastArraysAreViewsOfTheirOwnArguments() {
    INDArray row = Np.array(1, 2, 3);
    List<INDArray> both = Np.broadcastArrays(matrix, row);
    Np.set(row, 0, 9);
    assertPrints(both.get(1), "[[9 2 3] [9 2 3]]");
  }

  @Test
  void aFunctionsResultsTakeThePlaceOfTheAxis() {
    assertPrints(Np.applyAlongAxis(v -> v.getLong(1) * 0.5, 0, matrix), "[1.5 2.  2.5]");
    assertPrints(Np.applyAlongAxis(v -> Np.flip(v), -2, matrix), "[[3 4 5] [0 1 2]]");
    assertThat(Np.applyAlongAxis(v -> Np.diag(v), 0, matrix).shape()).containsExactly(2, 2, 3);
    assertThat(Np.applyAlongAxis(v -> v, 1, Np.zeros(1L << 40, 0)).shape())
        .containsExactly(1L << 40, 0);
    assertThatThrownBy(() -> Np.applyAlongAxis(v -> v, 1, Np.zeros(0, 2)))
        .hasMessageStartingWith("applyAlongAxis: ");
  }

  @Test
  void sizesPastTheMemoryLimitAreRefused() {
    long huge = 1L << 44;
    assertThatThrownBy(() -> Np.repeat(matrix, Np.array(huge, 1), 0))
        .isInstanceOf(NativeMemoryException.class);
    assertThatThrownBy(() -> Np.tile(matrix, huge)).isInstanceOf(NativeMemoryException.class);
    assertThatThrownBy(() -> Np.pad(Np.ones(2), huge, "wrap"))
        .isInstanceOf(NativeMemoryException.class);
  }

  @Test
  void largeArraysAgreeWithJavasOwnSortAndSearch() {
    double[] values = new Random(1).ints(90_000, 0, 50_000).asDoubleStream().toArray();
    double[] distinct = Arrays.stream(values).sorted().distinct().toArray();
    INDArray unique = Np.unique(Np.array(values));
    assertThat(unique.toDoubleArray()).isEqualTo(distinct);
    assertThat(Np.searchsorted(unique, Np.array(values)).toLongArray())
        .isEqualTo(
            Arrays.stream(values).mapToLong(v -> Arrays.binarySearch(distinct, v)).toArray());
    INDArray square = Np.reshape(Np.array(values), 300, 300);
    for (int axis = 0; axis < 2; axis++) {
      INDArray taken = Np.takeAlongAxis(square, Np.argsort(square, axis), axis);
      assertThat(taken.equalsExact(Np.sort(square, axis))).isTrue();
    }
  }
}
