package io.tadpole.sparse;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against SciPy, as tests/reference/record_sparse.py recorded it. */
class SparseReferenceTest {
  private static final Map<String, INDArray> SCIPY =
      Nd4j.loadAll(Path.of(System.getProperty("tadpole.root"), "tests/reference/sparse.npz"));
  private static final Map<String, UnaryOperator<SparseArray>> VIEWS =
      Map.of(
          "whole", m -> m,
          "stepped", m -> m.get(interval(1, 2, 8), interval(2, 3, 12)),
          "transposed", SparseArray::transpose,
          "rowless", m -> m.get(interval(4, 4), all()),
          "columnless", m -> m.get(all(), interval(5, 5)));

  @TempDir Path folder;

  private static SparseArray given(String name) {
    return SparseArray.coo(
        SCIPY.get(name + ".given.values"),
        SCIPY.get(name + ".given.indices"),
        SCIPY.get(name + ".shape").toLongArray());
  }

  private static void assertDense(String name, INDArray actual) {
    assertThat(actual.shape()).as(name).isEqualTo(SCIPY.get(name).shape());
    assertThat(actual.toDoubleArray())
        .as(name)
        .containsExactly(SCIPY.get(name).toDoubleArray(), within(1e-12));
  }

  private static void assertSparse(String name, SparseArray actual) {
    assertThat(actual.shape()).as(name).isEqualTo(SCIPY.get(name + ".shape").toLongArray());
    assertThat(actual.dataType()).as(name).isEqualTo(SCIPY.get(name + ".values").dataType());
    assertThat(actual.nnz()).as(name).isEqualTo(SCIPY.get(name + ".values").length());
    assertDense(name + ".indices", actual.indices());
    assertDense(name + ".values", actual.values());
  }

  private static byte[] bytes(String name) {
    int[] values = SCIPY.get(name).toIntArray();
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }

  @Test
  void matricesAndTheirViews() {
    for (String matrix : List.of("full", "none")) {
      VIEWS.forEach(
          (view, take) ->
              check(
                  matrix + "." + view,
                  take.apply(given(matrix)),
                  take.apply(given(matrix + ".other"))));
    }
  }

  private static void check(String name, SparseArray a, SparseArray b) {
    long columns = a.shape()[1];
    assertSparse(name, a);
    assertSparse(name, SparseArray.fromDense(SCIPY.get(name + ".dense").dup('f')));
    assertSparse(name, SparseArray.csr(a.values(), a.columnIndices(), a.rowPointers(), a.shape()));
    assertSparse(name + ".add", a.add(b));
    assertSparse(name + ".sub", a.sub(b));
    assertSparse(name + ".sub", a.add(b.neg()));
    assertSparse(name + ".mul", a.mul(b));
    assertSparse(name + ".scaled", a.mul(2.5));
    assertSparse(name + ".scaled", a.div(0.4));
    assertSparse(name + ".mulRow", a.mul(counting(columns).rsub(columns - 2).flip()));
    assertSparse(name + ".mmulSparse", a.mmul(b.transpose()));
    assertDense(name + ".dense", a.toDense());
    assertDense(name + ".sum0", a.sum(0).toDense());
    assertDense(name + ".sum1", a.sum(-1).toDense());
    assertDense(name + ".indptr", a.rowPointers());
    assertDense(name + ".columns", a.columnIndices());
    assertDense(name + ".mmul", a.mmul(counting(columns)));
    assertDense(name + ".mmul1", a.mmul(counting(columns, 1)));
    assertDense(name + ".mmul43", a.mmul(counting(columns, 43)));
    assertDense(name + ".mmul43", a.castTo(DataType.FLOAT).mmul(counting(columns, 43).dup('f')));
  }

  @Test
  void rankThree() {
    SparseArray cube = given("cube");
    assertSparse("cube", cube);
    assertSparse("cube.slice", cube.get(point(2), interval(1, 2, 5)));
    assertSparse("cube.permuted", cube.permute(2, 0, 1));
    assertSparse("cube.sum", cube.sum(1));
  }

  @Test
  void filesThatScipyWroteAreReadAndSurviveASave() throws IOException {
    List<String> names =
        SCIPY.keySet().stream()
            .filter(key -> key.startsWith("file."))
            .map(key -> key.substring(5))
            .toList();
    assertThat(names).hasSize(19);
    for (String name : names) {
      SparseArray read =
          SparseArray.load(Files.write(folder.resolve("unnamed"), bytes("file." + name)));
      assertSparse("read." + name, read);
      read.save(folder.resolve(name));
      assertSparse("read." + name, SparseArray.load(folder.resolve(name)));
    }
  }

  @Test
  void aSavedMatrixHasScipysParts() throws IOException {
    Path saved = folder.resolve("m.npz");
    given("matrix").save(saved);
    Path scipys = Files.write(folder.resolve("scipy.npz"), bytes("file.csr.npz"));
    for (String part : List.of("shape", "_is_array")) {
      assertThat(Nd4j.load(saved, part)).isEqualTo(Nd4j.load(scipys, part));
    }
    assertThat(Nd4j.load(saved, "indptr").length()).isEqualTo(7);
  }

  @Test
  void aFileThatIsCutShortIsRefused() throws IOException {
    for (String name : List.of("csr.npz", "dia.npz", "general.mtx", "general.mtx.gz")) {
      byte[] whole = bytes("file." + name);
      for (int length = 0; length < whole.length - 30; length += 37) {
        Path file = Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
        assertThatThrownBy(() -> SparseArray.load(file))
            .isInstanceOf(ArrayFormatException.class)
            .hasMessageContaining(name);
      }
    }
  }
}
