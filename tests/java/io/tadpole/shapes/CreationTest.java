package io.tadpole.shapes;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.shapes.Checks.assertArray;
import static io.tadpole.shapes.Checks.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.ND4JArraySizeException;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.Nd4j;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Types, shapes and values are those that ND4J 1.0.0-M2.1 gave, where it accepts the call. */
class CreationTest {
  private static final long PAST_DOUBLE = 9007199254740993L;
  private final double[] six = {1, 2, 3, 4, 5, 6};

  @Test
  void dataKeepsItsTypeAndIsReadInTheGivenOrder() {
    assertArray(Nd4j.create(six, new int[] {2, 3}, 'f'), "DOUBLE [2, 3]", 1, 3, 5, 2, 4, 6);
    assertArray(Nd4j.create(six, 3, 2), "DOUBLE [3, 2]", 1, 2, 3, 4, 5, 6);
    assertArray(Nd4j.create(new float[][] {{1, 2}, {3, 4}}, 'f'), "FLOAT [2, 2]", 1, 2, 3, 4);
    assertThat(Nd4j.create(new float[][] {{1, 2}, {3, 4}}, 'f').ordering()).isEqualTo('f');
    assertArray(Nd4j.create(new int[][][] {{{1, 2}}, {{3, 4}}}), "INT [2, 1, 2]", 1, 2, 3, 4);
    assertArray(
        Nd4j.create(new byte[] {1, -1}, new long[] {2, 1}, DataType.UBYTE), "UBYTE [2, 1]", 1, 255);
    assertArray(
        Nd4j.create(six, new int[] {2, 2}, new int[] {1, 3}, 1), "DOUBLE [2, 2]", 2, 5, 3, 6);
    assertArray(Nd4j.create(List.of(1, 2.5)), "FLOAT [2]", 1, 2.5);
    assertArray(Nd4j.createFromArray(new Short[][] {{1}, {2}}), "SHORT [2, 1]", 1, 2);
    assertArray(
        Nd4j.createFromArray(new boolean[][][][] {{{{true, false}}}}), "BOOL [1, 1, 1, 2]", 1, 0);
    assertArray(Nd4j.createFromArray(new double[2][0]), "DOUBLE [2, 0]");
    assertArray(Nd4j.createFromArray(new long[0][]), "LONG [0, 0]");
    assertThat(Nd4j.createFromArray(new Long[] {PAST_DOUBLE}).getLong(0)).isEqualTo(PAST_DOUBLE);
  }

  @Test
  void javaArraysAreCopied() {
    long[] shape = {2, 3};
    INDArray x = Nd4j.create(six, shape);
    six[0] = 9;
    shape[0] = 9;
    x.shape()[1] = 9;
    assertArray(x, "DOUBLE [2, 3]", 1, 2, 3, 4, 5, 6);
  }

  @Test
  void integersAloneAreAShape() {
    assertArray(Nd4j.create(new int[] {1, 2}), "FLOAT [1, 2]", 0, 0);
    assertArray(Nd4j.create(2L, 1), "FLOAT [2, 1]", 0, 0);
    assertArray(Nd4j.zeros(1L, 2, 'f'), "FLOAT [1, 2]", 0, 0);
    assertArray(Nd4j.ones(1, 2, 'f'), "FLOAT [1, 2]", 1, 1);
    assertArray(Nd4j.create(2, 'f'), "FLOAT [2]", 0, 0);
    assertThat(Nd4j.createUninitialized(1, 2, 'f').shape()).containsExactly(1, 2);
    assertArray(Nd4j.create(new int[] {2}, DataType.INT), "INT [2]", 0, 0);
    assertThat(Nd4j.factory().create(2, 3, new int[] {1, 2}).stride()).containsExactly(1, 2);
    assertThat(Nd4j.create(2, 2, new int[] {5, 2}).assign(1).data().asInt())
        .containsExactly(1, 0, 1, 0, 0, 1, 0, 1);
  }

  @Test
  void filledArrays() {
    assertArray(Nd4j.valueArrayOf(new long[] {2}, 3), "INT [2]", 3, 3);
    assertArray(Nd4j.valueArrayOf(new long[] {2}, 3.0), "FLOAT [2]", 3, 3);
    assertArray(Nd4j.onesLike(counting(1, 2)), "DOUBLE [1, 2]", 1, 1);
    assertArray(Nd4j.scalar((Number) 2), "INT []", 2);
    assertArray(Nd4j.scalar(true), "BOOL []", 1);
    assertArray(Nd4j.eye(2), "FLOAT [2, 2]", 1, 0, 0, 1);
    assertArray(Nd4j.tri(2, 3, 1), "FLOAT [2, 3]", 1, 1, 0, 1, 1, 1);
    assertArray(Nd4j.tri(3, 2, -1), "FLOAT [3, 2]", 0, 0, 1, 0, 1, 1);
    assertArray(
        Nd4j.generate(DataType.INT, new AtomicInteger()::incrementAndGet, 2, 2),
        "INT [2, 2]",
        1,
        2,
        3,
        4);
    assertThat(counting(2, 3).dup('f').like().ordering()).isEqualTo('f');
  }

  @Test
  void ranges() {
    assertArray(Nd4j.arange(0.5, 3), "FLOAT [3]", 0.5, 1.5, 2.5);
    assertArray(Nd4j.arange(3, 0, -1), "FLOAT [3]", 3, 2, 1);
    assertArray(Nd4j.arange(3, 3), "FLOAT [0]");
    assertArray(Nd4j.linspace(1, 10, 4), "FLOAT [4]", 1, 4, 7, 10);
    assertArray(Nd4j.linspace(0.5, 1.5, 3), "FLOAT [3]", 0.5, 1, 1.5);
    assertArray(Nd4j.linspace(0, 10, 4, DataType.INT), "INT [4]", 0, 3, 6, 10);
    assertArray(Nd4j.linspace(DataType.INT, 1, 3, 2), "INT [3]", 1, 3, 5);
    assertArray(Nd4j.linspace(DataType.DOUBLE, 1.0, 0.5, 3), "DOUBLE [3]", 1, 1.5, 2);
    assertThat(Nd4j.linspace(0.1, 0.7, 1_000_001, DataType.DOUBLE).getDouble(-1)).isEqualTo(0.7);
    assertThat(Nd4j.linspace(PAST_DOUBLE, PAST_DOUBLE + 4, 3, DataType.LONG).getLong(1))
        .isEqualTo(PAST_DOUBLE + 2);
  }

  @Test
  void badDataAndSizesAreRefused() {
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.create(new double[][] {{1, 2}, {3}}),
        "create",
        "ragged");
    assertRefused(
        ND4JIllegalStateException.class,
        () -> Nd4j.create(six, 2, 2),
        "create",
        "6 values",
        "[2, 2]");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.create(six, new int[] {2, 2}, new int[] {1, 3}, 2),
        "create",
        "needs 7");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.create(new int[] {2}, new int[] {-1}),
        "create",
        "outside");
    assertRefused(IllegalArgumentException.class, () -> Nd4j.arange(0, 1, 0), "arange", "step");
    assertRefused(IllegalArgumentException.class, () -> Nd4j.linspace(0, 1, -1), "linspace", "-1");
    assertRefused(IllegalArgumentException.class, () -> Nd4j.eye(-1), "eye", "negative");
    assertRefused(ND4JArraySizeException.class, () -> Nd4j.arange(1e300), "arange");
    assertRefused(ND4JArraySizeException.class, () -> Nd4j.eye(1L << 40), "eye");
    assertRefused(
        NullPointerException.class, () -> Nd4j.createFromArray(new Double[1]), "createFromArray");
  }

  @Test
  void theFactoryHoldsTheDefaultOrder() {
    assertRefused(
        IllegalArgumentException.class, () -> Nd4j.factory().setOrder('x'), "setOrder", "'x'");
    Nd4j.factory().setOrder('f');
    try {
      assertThat(Nd4j.zeros(2, 3).stride()).containsExactly(1, 2);
      assertArray(Nd4j.create(new double[][] {{1, 2}, {3, 4}}), "DOUBLE [2, 2]", 1, 2, 3, 4);
    } finally {
      Nd4j.factory().setOrder('c');
    }
  }
}
