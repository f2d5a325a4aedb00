package io.tadpole.internal.call;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The law: a shortcut gives what the full call gives. */
class FlatCallTest {

  private int taken;

  private void assertAgrees(Value flat, Object row, Supplier<INDArray> fullCall) {
    if (flat == null) {
      return;
    }
    taken++;
    INDArray actual = Bridge.wrap(flat);
    INDArray expected = fullCall.get();
    assertThat(actual.shapeInfoJava()).as("%s", row).isEqualTo(expected.shapeInfoJava());
    assertThat(actual.offset()).isZero();
    assertThat(Arrays.mismatch(actual.toDoubleArray(), expected.toDoubleArray()))
        .as("%s", row)
        .isEqualTo(-1);
  }

  @ParameterizedTest
  @EnumSource(DataType.class)
  void everyOpAgreesWithTheFullCall(DataType type) {
    INDArray values =
        Nd4j.createFromArray(9, 9, 9, 9, -2.5, 0, 0.1, Double.NaN, 3, 0, 0.1, 7)
            .castTo(type)
            .reshape(3, 2, 2);
    // On the heap; in native memory, with results on the heap; and with results in native memory.
    for (int repeats : new int[] {1, 1023 / type.width(), 1025 / type.width() + 1}) {
      INDArray both = Nd4j.tile(values, 1, repeats, 1);
      taken = 0;
      assertEveryOpAgrees(both.slice(1), both.slice(2).dup());
      assertEveryOpAgrees(both.slice(1).transpose().dup('f'), both.slice(2).transpose());
      assertThat(taken > 0).isEqualTo(type != DataType.BFLOAT16);
    }
  }

  private void assertEveryOpAgrees(INDArray x, INDArray y) {
    for (UnaryOp op : UnaryOp.values()) {
      assertAgrees(
          FlatCall.unary(op, Handle.valueOf(x), null), op, () -> ArrayCalls.unary("op", op, x));
    }
    for (BinaryOp op : BinaryOp.values()) {
      for (Object operand : List.of(y, y.transpose(), 0.1, 0.1f, 3, 16_777_217)) {
        assertAgrees(
            FlatCall.binary(op, Handle.valueOf(x), operand, null),
            op,
            () -> ArrayCalls.binary("op", op, x, operand));
        INDArray target = x.dup(x.ordering());
        assertAgrees(
            FlatCall.binary(op, Handle.valueOf(target), operand, Handle.valueOf(target)),
            op,
            () -> {
              INDArray expected = x.dup(x.ordering());
              return ArrayCalls.binaryInto("op", op, expected, operand, expected);
            });
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FLOAT", "DOUBLE"})
  void productsAgreeWithTheFullCall(DataType type) {
    List<INDArray> operands = new ArrayList<>();
    for (long[] shape :
        new long[][] {
          {3}, {1}, {1, 3}, {3, 1}, {3, 3}, {3, 20}, {20, 3}, {20, 20}, {40, 1}, {1, 40}
        }) {
      INDArray array =
          Nd4j.stack(0, counting(shape), counting(shape).divi(7)).castTo(type).slice(1);
      operands.addAll(List.of(array, array.dup('f'), array.flip()));
    }
    for (INDArray a : operands) {
      for (INDArray b : operands) {
        if (a.size(-1) == b.size(0) && a.length() * b.length() > 1) {
          a.mmul(b);
          assertAgrees(
              FlatCall.product(Handle.valueOf(a), Handle.valueOf(b)),
              "mmul",
              () ->
                  LinalgCalls.multiply("op", new Multiplication(false, false, false, false), a, b));
        }
      }
    }
    assertThat(taken).isGreaterThan(50);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 300, 1025, 4096, 4097, 8192, 8193})
  void inPlaceWritesOnlyTheTargetAsIfTheOperandWereCopied(int length) {
    INDArray v = counting(length + 3);
    v.narrow(0, 1, length).addi(v.narrow(0, 0, length));
    double[] expected = new double[length + 3];
    Arrays.setAll(expected, i -> i == 0 || i > length ? i + 1 : 2 * i + 1);
    assertThat(v.toDoubleVector()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 2000, 4096})
  void aTargetOfAnotherWidthMayLieOnTheHeapOrOffIt(int length) {
    INDArray x = counting(length).castTo(DataType.DOUBLE);
    INDArray marks = Nd4j.zeros(DataType.BOOL, length + 2);
    Value target = Handle.valueOf(marks.narrow(0, 1, length));
    assertThat(FlatCall.binary(BinaryOp.GT, Handle.valueOf(x), 100, target)).isSameAs(target);
    assertThat(FlatCall.binary(BinaryOp.ADD, Handle.valueOf(x), 100, target)).isNull();
    double[] expected = new double[length + 2];
    Arrays.setAll(expected, i -> i > 100 && i <= length ? 1 : 0);
    assertThat(marks.toDoubleVector()).isEqualTo(expected);
  }

  @Test
  void aResultInNativeMemoryJoinsTheScope() {
    INDArray x = counting(2000);
    Value sum;
    try (Scope scope = Nd4j.scope()) {
      sum = FlatCall.binary(BinaryOp.ADD, Handle.valueOf(x), x, null);
      assertThat(sum.storage().isClosed()).isFalse();
    }
    assertThat(sum.storage().isClosed()).isTrue();
    x.close();
    assertThat(FlatCall.binary(BinaryOp.ADD, Handle.valueOf(x), 1, null)).isNull();
  }

  @Test
  void rememberedLinesAreTheEngines() {
    INDArray m = counting(4, 6);
    for (INDArray matrix :
        List.of(
            m, m.transpose(), m.flip(), m.narrow(0, 2, 1), m.narrow(1, 2, 1), m.narrow(1, 1, 0))) {
      for (int axis = 0; axis < 2; axis++) {
        for (long index = 0; index < matrix.size(axis); index++) {
          INDArray line = axis == 0 ? matrix.getRow(index) : matrix.getColumn(index);
          Value whole = Handle.valueOf(matrix);
          INDArray asked =
              Bridge.wrap(
                  whole.view(ViewCalls.matrixLine("op", whole.layout(), axis == 1, index, false)));
          assertThat(line.shapeInfoJava()).isEqualTo(asked.shapeInfoJava());
          assertThat(line.toDoubleArray()).isEqualTo(asked.toDoubleArray());
        }
      }
    }
  }
}
