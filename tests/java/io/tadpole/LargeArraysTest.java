package io.tadpole;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An array of 2.4 thousand million bytes: zeros, but for three marks past element 2^31. */
@Tag("large")
class LargeArraysTest {
  private static final long ROWS = 60_000;
  private static final long COLUMNS = 40_000;
  private static final long LENGTH = ROWS * COLUMNS;
  private static final long LEAST_AT = 1L << 31;
  private static final long MOST_AT = 59_000 * COLUMNS + 123;

  private static INDArray array;

  @BeforeAll
  static void mark() {
    array = Nd4j.zeros(DataType.BYTE, ROWS, COLUMNS);
    array.putScalar(LEAST_AT, -5).putScalar(59_000, 123, 9).putScalar(LENGTH - 1, 7);
  }

  @AfterAll
  static void release() {
    array.close();
  }

  private static void assertMarked(INDArray found, long least) {
    assertThat(found.shape()).containsExactly(ROWS, COLUMNS);
    assertThat(found.getLong(LEAST_AT / COLUMNS, LEAST_AT % COLUMNS)).isEqualTo(least);
    assertThat(found.getLong(59_000, 123)).isEqualTo(9);
    assertThat(found.getLong(ROWS - 1, COLUMNS - 1)).isEqualTo(7);
    assertThat(found.sumNumber().longValue()).isEqualTo(least + 16);
  }

  @Test
  void elements() {
    assertThat(array.length()).isEqualTo(2_400_000_000L);
    assertMarked(array, -5);
    assertThat(array.getLong(MOST_AT)).isEqualTo(9);
    assertThat(array.data().getInt(MOST_AT)).isEqualTo(9);
    assertThat(array.toString()).endsWith("7]]");
  }

  @Test
  void views() {
    assertThat(array.getRow(59_000).getInt(123)).isEqualTo(9);
    assertThat(array.getColumn(123).sumNumber().intValue()).isEqualTo(9);
    assertThat(array.transpose().getLong(123, 59_000)).isEqualTo(9);
    assertThat(array.flip().getLong(0, 0)).isEqualTo(7);
    assertThat(array.get(interval(59_000, 60_000), all()).dup().sumNumber().intValue())
        .isEqualTo(16);
    INDArray flat = array.reshape(LENGTH);
    assertThat(flat.get(interval(LEAST_AT - 1, LEAST_AT + 2)).toIntVector())
        .containsExactly(0, -5, 0);
    assertThat(flat.get(interval(0, LEAST_AT, LENGTH)).toIntVector()).containsExactly(0, -5);
    assertThat(flat.get(NDArrayIndex.indices(MOST_AT, LEAST_AT)).toIntVector())
        .containsExactly(9, -5);
  }

  @Test
  void reductions() {
    assertThat(array.argMax().getLong(0)).isEqualTo(MOST_AT);
    assertThat(Nd4j.argMin(array).getLong(0)).isEqualTo(LEAST_AT);
    assertThat(array.argMax(0).getLong(123)).isEqualTo(59_000);
    assertThat(array.sum(1).getLong(ROWS - 1)).isEqualTo(7);
    assertThat(array.meanNumber().doubleValue() * LENGTH).isCloseTo(11, within(1e-4));
    assertThat(array.scan(Conditions.lessThan(1)).longValue()).isEqualTo(LENGTH - 2);
  }

  @Test
  void castsAndArithmetic() {
    try (INDArray unsigned = array.castTo(DataType.UBYTE)) {
      assertMarked(unsigned, 251);
    }
    try (INDArray mask = array.eq(0)) {
      assertThat(mask.sumNumber().longValue()).isEqualTo(LENGTH - 3);
    }
    try (INDArray reordered = array.dup('f')) {
      assertMarked(reordered, -5);
    }
  }

  /** LargeFilesTest has the other formats. */
  @Test
  void files(@TempDir Path folder) {
    Path file = folder.resolve("large.npy");
    Nd4j.save(array, file, SaveOptions.defaults().withSync(false));
    try (INDArray mapped = Nd4j.memoryMap(file)) {
      assertMarked(mapped, -5);
    }
    try (INDArray loaded = Nd4j.load(file)) {
      assertMarked(loaded, -5);
    }
  }
}
