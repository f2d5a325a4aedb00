package io.tadpole;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.internal.memory.Handle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The arrays that the tests of files and compression write and read back. */
final class Samples {
  private Samples() {}

  /** Returns the sample that tests/golden/README.md defines. */
  static INDArray golden(DataType type, String form) {
    double[] values = IntStream.range(0, 24).mapToDouble(i -> value(type, i)).toArray();
    INDArray array =
        switch (form) {
          case "empty" -> Nd4j.zeros(type, 0, 3);
          case "scalar" -> Nd4j.scalar(DataType.DOUBLE, values[0]);
          default -> Nd4j.create(values, new long[] {2, 3, 4}).dup(form.charAt(0));
        };
    return array.castTo(type);
  }

  private static double value(DataType type, int i) {
    if (type == DataType.BOOL) {
      return i % 3 == 0 ? 1 : 0;
    }
    return type.isFPType() ? (5 * i - 59) / 4.0 : type.isSigned() ? 5 * i - 59 : 5 * i + 1;
  }

  /**
   * Returns every type in either order, as a scalar, empty, and as views of small and of native
   * storage.
   */
  static Map<String, INDArray> all() {
    Map<String, INDArray> samples = new LinkedHashMap<>();
    for (DataType type : DataType.values()) {
      for (String form : List.of("c", "f", "scalar", "empty")) {
        samples.put(type + "." + form, golden(type, form));
      }
      samples.put(type + ".permuted", golden(type, "c").permute(1, 2, 0));
      samples.put(type + ".column", Fixtures.counting(70, 70).castTo(type).getColumn(3));
    }
    return samples;
  }

  static void assertSame(String what, INDArray found, INDArray expected) {
    assertThat(found.dataType()).as(what).isEqualTo(expected.dataType());
    assertThat(found.shape()).as(what).isEqualTo(expected.shape());
    assertThat(values(found)).as(what).isEqualTo(values(expected));
    if (!found.dataType().isFPType()) {
      assertThat(Transfers.toLongs(what, Handle.valueOf(found)))
          .as(what)
          .isEqualTo(Transfers.toLongs(what, Handle.valueOf(expected)));
    }
  }

  /** Returns the elements in c order. */
  static double[] values(INDArray array) {
    return Transfers.toDoubles("values", Handle.valueOf(array));
  }
}
