package io.tadpole.sparse;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.newAxis;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.ND4JArraySizeException;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.numpy.Np;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SparseArrayTest {
  private final SparseArray m =
      SparseArray.coo(
          new double[] {5, 1, 2}, new long[][] {{2, 3}, {0, 1}, {1, 1}}, new long[] {3, 4});

  @TempDir Path folder;

  @Test
  void editsThroughViewsMatchADenseArray() {
    Random random = new Random(1);
    SparseArray sparse = SparseArray.zeros(DataType.INT, 9, 30, 40);
    INDArray dense = Nd4j.zeros(DataType.INT, 9, 30, 40);
    SparseArray view = sparse.get(interval(1, 2, 9), all(), interval(3, 40)).transpose();
    INDArray denseView = dense.get(interval(1, 2, 9), all(), interval(3, 40)).transpose();
    for (int edit = 1; edit <= 5000; edit++) {
      long[] index = {random.nextInt(37), random.nextInt(60) - 30, random.nextInt(4)};
      double value = random.nextInt(5) / 2.0;
      assertThat(view.getDouble(index)).isEqualTo(denseView.getDouble(index));
      view.put(index, value);
      denseView.putScalar(index, value);
      if (edit % 2500 == 0) {
        assertThat(sparse.nnz())
            .isEqualTo(dense.neq(0).sumNumber().longValue())
            .isEqualTo(view.nnz());
        assertThat(sparse.toDense()).isEqualTo(dense);
        assertThat(view.toDense()).isEqualTo(denseView);
      }
    }
  }

  @Test
  void aProductFollowsEditsAndACopyDoesNot() {
    SparseArray copy = m.dup();
    assertThat(m.mmul(counting(4)).toDoubleArray()).containsExactly(2, 4, 20);
    m.put(new int[] {0, 1}, Nd4j.scalar(DataType.DOUBLE, 0))
        .addOrUpdate(new long[] {1, 0}, 7)
        .addOrUpdate(new long[] {2, 3}, 1);
    assertThat(m.nnz()).isEqualTo(3);
    assertThat(m.mmul(counting(4)).toDoubleArray()).containsExactly(0, 11, 4);
    assertThat(copy.values().toDoubleArray()).containsExactly(1, 2, 5);
    assertThat(copy)
        .isNotEqualTo(m)
        .isEqualTo(copy.transpose().transpose())
        .hasSameHashCodeAs(copy.dup());
  }

  @Test
  void positionsAndPhysicalIndices() {
    assertThat(m.sort().reverseIndexes(-1, -1)).isEqualTo(2);
    assertThat(m.reverseIndexes(0, 0)).isEqualTo(-1);
    SparseArray column = m.get(interval(1, 3), newAxis(), point(3));
    assertThat(column.shape()).containsExactly(2, 1);
    assertThat(column.translateToPhysical(1, 0)).containsExactly(2, 3);
    assertThat(column.reverseIndexes(1, 0)).isZero();
    assertThat(m.slice(1, 1).slice(1).toDense().getDouble(0)).isEqualTo(2);
    assertThat(m.sum().getDouble()).isEqualTo(8);
    assertThat(m).hasToString("DOUBLE [3, 4], nnz 3\n  [0, 1] 1.0\n  [1, 1] 2.0\n  [2, 3] 5.0");
  }

  @Test
  void memoryNeverFollowsTheShape() {
    long huge = Long.MAX_VALUE;
    SparseArray wide =
        SparseArray.coo(
            new double[] {1, 2, 3},
            new long[][] {{huge - 1, 5}, {7, huge - 1}, {huge - 1, 5}},
            new long[] {huge, huge});
    wide.put(new long[] {5, 7}, 10);
    assertThat(wide.add(wide.transpose()).sum(0).getDouble(-1)).isEqualTo(6);
    assertThat(wide.mmul(wide).getDouble(-1, 7)).isEqualTo(40);
    assertThat(
            wide.get(interval(5, 2, huge))
                .mul(Nd4j.scalar(DataType.DOUBLE, 2))
                .values()
                .toDoubleArray())
        .containsExactly(20, 4);
    for (String name : new String[] {"wide.npz", "wide.mtx"}) {
      wide.save(folder.resolve(name));
      assertThat(SparseArray.load(folder.resolve(name))).isEqualTo(wide);
    }
    assertThatThrownBy(wide::toDense).isInstanceOf(ND4JArraySizeException.class);
  }

  @Test
  void everyTypeWorks() {
    for (DataType type : DataType.values()) {
      INDArray dense = m.toDense().castTo(type);
      SparseArray sparse = SparseArray.fromDense(dense);
      assertThat(sparse.toDense()).isEqualTo(dense);
      assertThat(sparse.mmul(dense.transpose())).isEqualTo(dense.mmul(dense.transpose()));
      assertThat(sparse.add(sparse).toDense()).isEqualTo(dense.add(dense));
      assertThat(sparse.sum(0).toDense()).isEqualTo(dense.sum(0));
      assertThat(sparse.put(new long[] {0, 0}, 1).values().getDouble(0)).isEqualTo(1);
    }
    SparseArray exact =
        SparseArray.zeros(DataType.LONG, 2).put(new long[] {1}, 9007199254740993L).sort();
    assertThat(exact.getNumber(1).longValue()).isEqualTo(9007199254740993L);
  }

  @Test
  void aThreadedProductEqualsTheDenseOne() {
    INDArray dense = counting(300, 200).fmod(7).rsub(1);
    dense.muli(dense.gt(-2));
    INDArray right = counting(200, 67).fmod(5);
    assertThat(SparseArray.fromDense(dense).mmul(right).toDoubleArray())
        .containsExactly(dense.mmul(right).toDoubleArray(), within(0.0));
  }

  @Test
  void aScopeReleasesItsSparseArraysAndWhatWasDerivedFromThem() {
    SparseArray large = SparseArray.fromDense(Nd4j.ones(DataType.DOUBLE, 100, 100));
    Nd4j.getEnvironment().reclaim();
    long before = Nd4j.getEnvironment().liveBytes();
    SparseArray made;
    try (Scope unused = Nd4j.scope()) {
      made = large.add(large).put(new long[] {0, 0}, 1);
      assertThat(made.transpose().mmul(Nd4j.ones(DataType.DOUBLE, 100)).getDouble(0))
          .isEqualTo(199);
    }
    assertThat(Nd4j.getEnvironment().liveBytes()).isLessThanOrEqualTo(before);
    assertThat(made.wasClosed()).isTrue();
    assertThat(made).hasToString("DOUBLE [100, 100], closed");
    assertThatThrownBy(made::nnz).hasMessageStartingWith("nnz: the sparse array was closed");
    assertThatThrownBy(() -> made.put(new long[] {0, 0}, 2)).hasMessageContaining("scope ended");
    assertThat(large.nnz()).isEqualTo(10_000);
  }

  @Test
  void keepLeavesOneScopeAndDetachLeavesAll() {
    SparseArray kept;
    SparseArray detached;
    try (Scope outer = Nd4j.scope()) {
      try (Scope inner = Nd4j.scope()) {
        kept = m.mul(2).put(new long[] {0, 0}, 1);
        detached = m.mul(3).transpose();
        kept.mmul(counting(4));
        detached.mmul(counting(3));
        kept.keep(inner);
        detached.detach().keep(outer);
      }
      assertThat(kept.mmul(counting(4)).toDoubleArray()).containsExactly(5, 8, 40);
    }
    assertThat(kept.wasClosed()).isTrue();
    assertThat(detached.mmul(counting(3)).toDoubleArray()).containsExactly(0, 15, 0, 45);
  }

  @Test
  void aScopeLeavesAnOlderArrayWhatItGainsInside() {
    SparseArray turned = m.transpose();
    try (Scope unused = Nd4j.scope()) {
      m.put(new long[] {0, 0}, 1).mmul(counting(4));
      turned.mmul(counting(3));
    }
    assertThat(m.mmul(counting(4)).toDoubleArray()).containsExactly(3, 4, 20);
    assertThat(turned.mmul(counting(3)).toDoubleArray()).containsExactly(1, 5, 0, 15);
  }

  @Test
  void manyViewsAcrossTheStoredOrderMatchADenseArrayAndFollowEdits() {
    Random random = new Random(2);
    INDArray dense = Nd4j.zeros(DataType.INT, 7, 30, 24);
    SparseArray sparse = SparseArray.fromDense(dense);
    for (int round = 0; round < 2; round++) {
      for (int i = 1; i < 400; i++) {
        long[] index = {random.nextInt(7), random.nextInt(30), random.nextInt(24)};
        dense.putScalar(index, i);
        sparse.put(index, i);
      }
      for (int i = 0; i < 24; i++) {
        try (Scope unused = Nd4j.scope()) {
          assertThat(sparse.transpose().slice(i).toDense()).isEqualTo(dense.transpose().slice(i));
          assertThat(sparse.get(interval(1, 7), interval(i, 2, i + 5)).toDense())
              .isEqualTo(dense.get(interval(1, 7), interval(i, 2, i + 5)));
        }
      }
    }
  }

  /** A pass over all entries for each row would visit 10^10 of them. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void everyRowOfATransposedViewIsLinearWork() {
    int side = 20_000;
    INDArray entries = Nd4j.arange(side * 25).castTo(DataType.LONG);
    INDArray indices = Nd4j.stack(1, Np.floorDivide(entries, 25), Np.mod(entries.mul(7), side));
    SparseArray turned =
        SparseArray.coo(Nd4j.ones(DataType.FLOAT, side * 25), indices, new long[] {side, side})
            .transpose();
    for (int row = 0; row < side; row++) {
      assertThat(turned.slice(row).nnz()).isEqualTo(25);
    }
  }

  @Test
  void badInputIsNamedAndChangesNothing() {
    long[] shape = {3, 4};
    assertThatThrownBy(() -> m.put(new long[] {3, 0}, 1))
        .hasMessageStartingWith("put: index 3 is outside axis 0 of the shape [3, 4]");
    assertThatThrownBy(() -> m.getDouble(1)).hasMessageContaining("give one index for each axis");
    assertThatThrownBy(() -> m.get(all(), interval(0, 5)))
        .hasMessageContaining("passes the end of axis 1");
    assertThatThrownBy(() -> m.get(indices(0, 2))).hasMessageContaining("does not make a view");
    assertThatThrownBy(() -> m.permute(0, 0)).hasMessageContaining("of the shape [3, 4] once");
    assertThatThrownBy(() -> SparseArray.coo(new double[] {1}, new long[][] {{0, -1}}, shape))
        .hasMessage("coo: entry 0 has the index [0, -1], which is outside the shape [3, 4].");
    assertThatThrownBy(() -> SparseArray.coo(new double[] {1, 2}, new long[][] {{0, 1}}, shape))
        .hasMessageContaining("a row of 2 indices for each");
    assertThatThrownBy(() -> SparseArray.coo(new double[] {1}, new long[][] {{0}}, shape))
        .hasMessageContaining("entry 0 has the index [0]");
    assertThatThrownBy(
            () -> SparseArray.csr(new double[] {1}, new long[] {0}, new long[] {0, 2, 1, 1}, shape))
        .hasMessageContaining("never fall");
    assertThatThrownBy(() -> m.add(m.transpose()))
        .hasMessageStartingWith("add: the shapes [3, 4] and [4, 3] differ");
    assertThatThrownBy(() -> m.mul(counting(3))).hasMessageContaining("does not broadcast");
    assertThatThrownBy(() -> m.mmul(counting(3, 2)))
        .hasMessageContaining("4 columns against 3 rows");
    assertThatThrownBy(() -> m.save(folder.resolve("m.csv")))
        .hasMessageContaining("End it in .npz");
    assertThatThrownBy(() -> m.slice(0).save(folder.resolve("m.mtx")))
        .hasMessageContaining("Use .npz");
    assertThat(folder).isEmptyDirectory();
    assertThat(m.values().toDoubleArray()).containsExactly(1, 2, 5);
  }

  @Test
  void badMatrixMarketFilesNameTheLine() throws IOException {
    String banner = "%%MatrixMarket matrix coordinate real general\r\n% note\r\n";
    Map<String, String> faults =
        Map.of(
            "2 2 1\n3 1 1", "line 4: row 3, column 1 is outside",
            "2 2 1\n1 1 x", "line 4: \"x\" is not a number",
            "2 2 9000000000000\n1 1 1", "cut short",
            "2 2 1\n1 1 1\n2 2 1", "line 5: there are more entries",
            "2 -2 0", "line 3: the size \"-2\" is negative");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      Path file = Files.writeString(folder.resolve("m.mtx"), banner + fault.getKey());
      assertThatThrownBy(() -> SparseArray.load(file))
          .isInstanceOf(ArrayFormatException.class)
          .hasMessageContaining(fault.getValue());
    }
    assertThat(
            SparseArray.load(
                    Files.writeString(folder.resolve("m.mtx"), banner + "1 1 1\n\n 1\t1 +1.5D2"))
                .getDouble(0, 0))
        .isEqualTo(150);
  }

  @Test
  void arraysWithoutEntriesDifferByType() {
    assertThat(SparseArray.fromDense(Nd4j.zeros(DataType.FLOAT, 2, 2)))
        .isNotEqualTo(SparseArray.fromDense(Nd4j.zeros(DataType.INT, 2, 2)));
  }
}
