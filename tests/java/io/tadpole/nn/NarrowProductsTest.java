package io.tadpole.nn;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.BYTE;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static io.tadpole.DataType.INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Products of HALF, BFLOAT16 and BYTE, on whole numbers whose sums are exact in FLOAT. */
class NarrowProductsTest {
  private static INDArray whole(DataType type, long... shape) {
    return RecordedCall.values(FLOAT, (int) shape[0] % 7, shape).mul(64).castTo(type);
  }

  private static double[] wide(INDArray a, INDArray b) {
    return Nd4j.matmul(a.castTo(DOUBLE), b.castTo(DOUBLE)).toDoubleArray();
  }

  @Test
  void narrowOperandsGiveWhatTheirWideCopiesGive() {
    long[][] sizes = {
      {1, 16, 1}, {1, 37, 45}, {1, 128, 5}, {1, 201, 3}, {3, 1100, 9}, {4, 5, 1031}, {7, 20, 33}
    };
    for (DataType type : List.of(HALF, BFLOAT16, BYTE)) {
      for (long[] size : sizes) {
        for (char order : new char[] {'c', 'f'}) {
          INDArray matrix = whole(type, size[1], size[2]).dup(order);
          for (INDArray few :
              List.of(whole(FLOAT, size[0], size[1]), whole(type, size[0], size[1]))) {
            DataType sums = few.dataType() == BYTE ? INT : FLOAT;
            INDArray turned = Nd4j.matmulAs(sums, matrix.transpose(), few.transpose());
            assertThat(turned.dataType()).isEqualTo(sums);
            assertThat(turned.transpose().toDoubleArray()).isEqualTo(wide(few, matrix));
            assertThat(Nd4j.matmulAs(sums, few, matrix).toDoubleArray())
                .isEqualTo(wide(few, matrix));
          }
        }
      }
    }
  }

  @Test
  void factorsAndATargetApply() {
    INDArray target = whole(FLOAT, 2, 40);
    INDArray expected = whole(FLOAT, 2, 20).mmul(whole(FLOAT, 20, 40)).mul(2).add(target.mul(3));
    Nd4j.gemm(whole(FLOAT, 2, 20), whole(HALF, 20, 40), target, false, false, 2, 3);
    assertThat(target.toDoubleArray()).isEqualTo(expected.toDoubleArray());
  }

  @Test
  void sumsOfBytesKeepEveryDigitOfAnInt() {
    INDArray line = Nd4j.ones(BYTE, 100_001).mul(-127);
    assertThat(Nd4j.matmulAs(INT, line, line).getLong(0)).isEqualTo(100_001L * 127 * 127);
    assertThatThrownBy(() -> Nd4j.matmulAs(INT, whole(HALF, 2), whole(BYTE, 2)))
        .hasMessage("matmulAs: INT cannot hold a product of HALF and BYTE. Ask for a wider type.");
  }

  /** Each operand is cut along another axis. As FLOAT it would take 6 MB. */
  @Test
  void aLargeOperandIsNeverWidenedWhole() {
    INDArray table = Nd4j.tile(whole(BYTE, 7, 50).div(16), 4301, 1);
    INDArray stack = table.reshape(11, -1, 50);
    INDArray[][] pairs = {
      {table, whole(FLOAT, 50)},
      {table, whole(FLOAT, 50, 5)},
      {whole(FLOAT, 5, 50), table.transpose()},
      {Nd4j.ones(FLOAT, 5, table.rows()), table},
      {stack, whole(FLOAT, 1, 50, 5)}
    };
    Environment environment = Nd4j.getEnvironment();
    for (INDArray[] pair : pairs) {
      environment.resetPeakBytes();
      long before = environment.peakBytes();
      INDArray product = Nd4j.matmul(pair[0], pair[1]);
      assertThat(environment.peakBytes() - before).isLessThan(4 << 20);
      assertThat(product.toDoubleArray())
          .isEqualTo(Nd4j.matmul(pair[0].castTo(FLOAT), pair[1].castTo(FLOAT)).toDoubleArray());
    }
  }
}
