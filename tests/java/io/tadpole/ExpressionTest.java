package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The law: a fused expression gives the type, shape and bits of the eager calls. */
class ExpressionTest {
  private static final Map<String, String> EAGER_NAMES = Map.of("maximum", "max", "minimum", "min");

  private static void assertSame(INDArray fused, INDArray eager) {
    assertThat(fused.dataType()).isEqualTo(eager.dataType());
    assertThat(fused.shape()).containsExactly(eager.shape());
    assertThat(Arrays.mismatch(fused.toDoubleArray(), eager.toDoubleArray())).isEqualTo(-1);
  }

  private static INDArray wave(DataType type, long... shape) {
    return counting(shape).muli(0.37).fmodi(9).addi(1).castTo(type);
  }

  @ParameterizedTest
  @EnumSource(names = {"DOUBLE", "FLOAT", "HALF", "BFLOAT16", "INT", "UBYTE"})
  void aBroadcastChainOnViewsEqualsTheEagerCalls(DataType type) {
    for (long rows : new long[] {0, 1, 7, 3001}) {
      INDArray a = wave(type, 33, rows).transpose();
      INDArray b = wave(DataType.FLOAT, 33).flip(0);
      INDArray c = wave(type, rows, 1);
      assertSame(
          Expression.of(a).mul(c).add(b).div(50).tanh().eval(),
          Transforms.tanh(a.mul(c).add(b).div(50)));
    }
  }

  @Test
  void everyMethodEqualsItsEagerNamesake() throws ReflectiveOperationException {
    INDArray a = wave(DataType.DOUBLE, 5, 6).subi(3);
    INDArray b = wave(DataType.DOUBLE, 6).subi(3);
    int compared = 0;
    for (Method fused : Expression.class.getMethods()) {
      List<Class<?>> types = List.of(fused.getParameterTypes());
      if (fused.getReturnType() != Expression.class
          || List.of("of", "castTo", "where").contains(fused.getName())) {
        continue;
      }
      Object eager = types.contains(Number.class) ? 2 : b;
      Object[] arguments =
          types.isEmpty()
              ? new Object[0]
              : new Object[] {types.contains(Expression.class) ? Expression.of(b) : eager};
      INDArray result = ((Expression) fused.invoke(Expression.of(a), arguments)).eval();
      assertSame(result, eagerly(fused.getName(), a, types.isEmpty() ? null : eager));
      compared++;
    }
    assertThat(compared).isGreaterThan(50);
  }

  private static INDArray eagerly(String fusedName, INDArray x, Object operand)
      throws ReflectiveOperationException {
    String name = EAGER_NAMES.getOrDefault(fusedName, fusedName);
    if (operand == null) {
      Class<?> owner = List.of("sigmoid", "relu").contains(name) ? Transforms.class : NDMath.class;
      return (INDArray) owner.getMethod(name, INDArray.class).invoke(Nd4j.math(), x);
    }
    if (List.of("max", "min", "pow").contains(name)) {
      INDArray other =
          operand instanceof INDArray array ? array : Nd4j.scalar(x.dataType(), (Number) operand);
      return (INDArray)
          Transforms.class.getMethod(name, INDArray.class, INDArray.class).invoke(null, x, other);
    }
    return (INDArray)
        INDArray.class
            .getMethod(name, operand instanceof Number ? Number.class : INDArray.class)
            .invoke(x, operand);
  }

  @Test
  void reductionsEqualTheEagerOnes() {
    INDArray a = wave(DataType.DOUBLE, 40, 1500);
    INDArray b = wave(DataType.DOUBLE, 1500);
    Expression fused = Expression.of(a).sub(b);
    INDArray eager = a.sub(b);
    for (int[] axes : new int[][] {{}, {0}, {-1}}) {
      assertSame(fused.sum(axes), eager.sum(axes));
      assertSame(fused.mean(true, axes), eager.mean(true, axes));
      assertSame(fused.max(axes), eager.max(axes));
      assertSame(fused.min(axes), eager.min(axes));
      assertSame(fused.norm2(axes), eager.norm2(axes));
      assertSame(fused.var(axes), eager.var(axes));
      assertSame(fused.std(axes), eager.std(axes));
      assertSame(fused.argMax(axes), eager.argMax(axes));
      assertSame(fused.argMin(axes), eager.argMin(axes));
    }
  }

  @Test
  void whereAndCastChooseAndConvert() {
    Expression x = Expression.of(Nd4j.createFromArray(-1.5, 2.5, -3.5));
    assertThat(x.where(x.gt(0), 9).eval().toDoubleArray()).containsExactly(9, 2.5, 9);
    assertSame(
        x.where(x.gt(0), x.neg()).castTo(DataType.INT).eval(), Nd4j.createFromArray(1, 2, 3));
  }

  @Test
  void theResultMayOverlapAnOperandAndTheExpressionRunsAgain() {
    for (int size : new int[] {4, 100}) {
      INDArray m = counting(size, size);
      Expression symmetric = Expression.of(m).add(m.transpose());
      INDArray expected = m.add(m.transpose());
      assertThat(symmetric.eval(m)).isSameAs(m);
      assertSame(m, expected);
      assertSame(symmetric.eval(), expected.mul(2));
    }
  }

  @Test
  void itAllocatesOnlyItsResult() {
    INDArray a = counting(100_000);
    Environment environment = Nd4j.getEnvironment();
    environment.reclaim();
    environment.resetPeakBytes();
    long before = environment.peakBytes();
    INDArray result = Expression.of(a).mul(a).add(1).sqrt().eval();
    assertThat(environment.peakBytes() - before)
        .isLessThanOrEqualTo(result.length() * Double.BYTES);
  }

  @Test
  void aSharedPartIsListedOnce() {
    Expression doubled = Expression.of(Nd4j.createFromArray(1.0));
    for (int i = 0; i < 200; i++) {
      doubled = doubled.add(doubled);
    }
    assertThat(doubled.eval().getDouble(0)).isEqualTo(0x1p200);
  }

  @Test
  void faultsAreNamedAndWriteNothing() {
    INDArray ints = Nd4j.createFromArray(1, 2, 3);
    assertThatThrownBy(() -> Expression.of(ints).add(1).div(Expression.of(ints).sub(3)).eval(ints))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageStartingWith("eval:");
    assertThat(ints.toIntArray()).containsExactly(1, 2, 3);
    assertThatThrownBy(() -> Expression.of(ints).add(counting(2)).eval())
        .hasMessageContainingAll("[3]", "[2]");
    assertThatThrownBy(
            () -> {
              Expression deep = Expression.of(ints);
              for (int i = 0; i < 257; i++) {
                deep = deep.neg();
              }
            })
        .isInstanceOf(ND4JArraySizeException.class)
        .hasMessageContaining("256");
  }
}
