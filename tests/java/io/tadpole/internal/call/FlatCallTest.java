package io.tadpole.internal.call;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
    INDArray both =
        Nd4j.createFromArray(9, 9, 9, 9, -2.5, 0, 0.1, Double.NaN, 3, 0, 0.1, 7)
            .castTo(type)
            .reshape(3, 2, 2);
    for (boolean transposed : new boolean[] {false, true}) {
      INDArray x = transposed ? both.slice(1).transpose() : both.slice(1);
      INDArray y = transposed ? both.slice(2).transpose() : both.slice(2);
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
        }
      }
    }
    assertThat(taken > 0).isEqualTo(type != DataType.BFLOAT16);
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

  @Test
  void inPlaceWritesOnlyTheTargetAsIfTheOperandWereCopied() {
    INDArray v = counting(6);
    v.narrow(0, 1, 3).addi(v.narrow(0, 0, 3));
    assertThat(v.toDoubleVector()).containsExactly(1, 3, 5, 7, 5, 6);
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
