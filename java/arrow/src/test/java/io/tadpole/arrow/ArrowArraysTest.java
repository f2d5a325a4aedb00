package io.tadpole.arrow;

import static io.tadpole.arrow.ArrowArrays.copyToArray;
import static io.tadpole.arrow.ArrowArrays.toArray;
import static io.tadpole.arrow.ArrowArrays.toVector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.List;
import java.util.Map;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.UInt1Vector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArrowArraysTest extends WithAllocator {
  @Test
  void theManualsVectors() {
    INDArray embeddings = Nd4j.rand(DataType.FLOAT, 100, 8);
    try (FieldVector vector = ArrowArrays.toVector(embeddings, "embedding", allocator);
        INDArray again = ArrowArrays.toArray(vector)) {
      again.getRow(0).assign(7); // writes to the vector, and to embeddings
    }

    assertThat(embeddings.getRow(0).toFloatVector()).containsOnly(7);
  }

  @Test
  void theManualsBatch() {
    try (VectorSchemaRoot batch =
        VectorSchemaRoot.of(doubles("x", 1.0, null), doubles("y", 3.0, 4.0))) {
      INDArray table = ArrowArrays.toMatrix(batch, DataType.DOUBLE, Double.NaN);

      assertThat(table.shape()).containsExactly(2, 2);
      assertThat(table.getDouble(1, 0)).isNaN();
      assertThat(table.getRow(0).toDoubleVector()).containsExactly(1, 3);
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BFLOAT16")
  void everyTypeAndShapeComesBack(DataType type) {
    for (long[] shape : new long[][] {{11}, {1, 1}, {5, 3}, {2, 3, 4}, {0}, {0, 3}, {3, 0}}) {
      INDArray dense = counting(type, shape);
      for (INDArray array : List.of(dense, dense.dup('f'))) {
        try (FieldVector lists = toVector(array, "v", allocator);
            FieldVector tensors =
                shape.length == 1
                    ? toVector(array, "v", allocator)
                    : ArrowArrays.toTensorVector(array, "v", allocator);
            INDArray shared = toArray(lists)) {
          for (INDArray back : List.of(shared, copyToArray(tensors))) {
            assertThat(back.dataType()).isEqualTo(type);
            assertThat(back.shape()).isEqualTo(shape);
            assertThat(back.toDoubleArray()).isEqualTo(dense.toDoubleArray());
          }
        }
      }
    }
  }

  @Test
  void arrowReadsTheValues() {
    INDArray matrix = counting(DataType.DOUBLE, 3, 2);
    try (FieldVector rows = toVector(matrix, "rows", allocator);
        FieldVector strided = toVector(matrix.getColumn(1), "strided", allocator);
        FieldVector offset = toVector(matrix.getRow(2), "offset", allocator);
        FieldVector flags = toVector(matrix.getColumn(0).gt(1), "flags", allocator)) {
      assertThat(rows).hasToString("[[0.0,1.0], [2.0,3.0], [4.0,5.0]]");
      assertThat(strided).hasToString("[1.0, 3.0, 5.0]");
      assertThat(offset).hasToString("[4.0, 5.0]");
      assertThat(flags).hasToString("[false, true, true]");
    }
  }

  @Test
  void aNullIsAnErrorOrTheFill() {
    try (Float8Vector vector = doubles("x", 7.0, null, 9.0)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> toArray(vector))
          .withMessageStartingWith("toArray: 'x' has a null in row 1.");
      assertThat(toArray(vector, Double.NaN).isNaN().toIntVector()).containsExactly(0, 1, 0);
      assertThat(copyToArray(vector, -1).toDoubleVector()).containsExactly(7, -1, 9);
      assertThat(vector.getDataBuffer().getDouble(8)).isZero();
    }
  }

  @Test
  void aFillIsNeverCastToAnotherValue() {
    try (BigIntVector longs = new BigIntVector("longs", allocator);
        UInt1Vector bytes = new UInt1Vector("bytes", allocator);
        BitVector flags = new BitVector("flags", allocator)) {
      List.of(longs, bytes, flags).forEach(vector -> vector.setValueCount(1));
      assertThat(toArray(longs, Long.MAX_VALUE - 1).getLong(0)).isEqualTo(Long.MAX_VALUE - 1);
      assertThat(toArray(bytes, 255.0).getInt(0)).isEqualTo(255);
      assertThat(toArray(flags, 1).getInt(0)).isEqualTo(1);
      for (Number fill : List.<Number>of(Double.NaN, 0.5, -1, 256, 1e30)) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> toArray(bytes, fill))
            .withMessageContaining("UBYTE cannot hold");
      }
      assertThatIllegalArgumentException().isThrownBy(() -> toArray(flags, 2));

      VectorSchemaRoot batch = VectorSchemaRoot.of(longs, flags);
      assertThat(ArrowArrays.toMatrix(batch, DataType.FLOAT, Double.NaN).isNaN().toIntArray())
          .containsExactly(1, 1);
    }
  }

  @Test
  void aNullListFillsItsRow() {
    try (FieldVector vector = toVector(counting(DataType.INT, 3, 2), "v", allocator)) {
      vector.setNull(1);
      ((FixedSizeListVector) vector).getDataVector().setNull(5);
      assertThat(toArray(vector, -1).toIntArray()).containsExactly(0, 1, -1, -1, 4, -1);
    }
  }

  @Test
  void misalignedValuesAreCopied() {
    try (ArrowBuf bytes = allocator.buffer(16);
        Float8Vector vector = new Float8Vector("v", allocator)) {
      bytes.setDouble(1, 7);
      vector.loadFieldBuffers(
          new ArrowFieldNode(1, 0), List.of(allocator.getEmpty(), bytes.slice(1, 8)));
      assertThat(toArray(vector).toDoubleArray()).containsExactly(7);
    }
  }

  private FieldVector tensors(String metadata) {
    Map<String, String> keys =
        Map.of(
            "ARROW:extension:name",
            "arrow.fixed_shape_tensor",
            "ARROW:extension:metadata",
            metadata);
    Field field =
        new Field(
            "t",
            new FieldType(true, new ArrowType.FixedSizeList(24), null, keys),
            List.of(Field.nullable("item", new ArrowType.Int(32, true))));
    return Vectors.create("test", field, counting(DataType.INT, 1, 24), allocator);
  }

  @Test
  void aPermutationGivesTheStoredAxisOfEachAxis() {
    try (FieldVector vector = tensors("{\"shape\": [2, 3, 4], \"permutation\": [2, 0, 1]}")) {
      INDArray array = toArray(vector);
      assertThat(array.shape()).containsExactly(1, 4, 2, 3);
      assertThat(array.toIntArray()).startsWith(0, 4, 8, 12, 16, 20, 1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{",
        "{\"shape\": [5, 5]}",
        "{\"shape\": [-4, -6]}",
        "{\"shape\": [4.5, 6]}",
        "{\"shape\": [65536, 65536]}",
        "{\"shape\": [4, 6], \"permutation\": [1, 1]}"
      })
  void wrongTensorMetadataIsRefused(String metadata) {
    try (FieldVector vector = tensors(metadata)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> toArray(vector))
          .withMessageStartingWith("toArray: the tensor metadata of 't' is wrong");
    }
  }

  @Test
  void aBatchSharesAMatrixInFOrderAndCopiesAnother() {
    for (char order : new char[] {'c', 'f'}) {
      INDArray matrix = counting(DataType.DOUBLE, 3, 2).dup(order);
      try (VectorSchemaRoot batch = ArrowArrays.toBatch(matrix, List.of("a", "b"), allocator)) {
        assertThat(batch.contentToTSVString()).isEqualTo("a\tb\n0.0\t1.0\n2.0\t3.0\n4.0\t5.0\n");
        ((Float8Vector) batch.getVector("b")).set(2, -1);
        assertThat(matrix.getDouble(2, 1)).isEqualTo(order == 'f' ? -1.0 : 5.0);
      }
    }
  }

  @Test
  void everyShapeOfMatrixComesBackFromABatch() {
    for (long[] shape : new long[][] {{1, 1}, {1, 2}, {2, 1}, {0, 2}, {2, 0}}) {
      INDArray matrix = counting(DataType.INT, shape);
      List<String> names = List.of("a", "b").subList(0, (int) shape[1]);
      try (VectorSchemaRoot batch = ArrowArrays.toBatch(matrix, names, allocator)) {
        INDArray back = ArrowArrays.toMatrix(batch, DataType.INT);
        assertThat(back.shape()).isEqualTo(shape);
        assertThat(back.toIntArray()).isEqualTo(matrix.toIntArray());
      }
    }
  }

  @Test
  void listsSpreadOverTheColumnsOfAMatrix() {
    FieldVector lists = toVector(counting(DataType.INT, 2, 2), "lists", allocator);
    try (VectorSchemaRoot batch = VectorSchemaRoot.of(lists, doubles("x", 0.5, 1.5))) {
      assertThat(ArrowArrays.toMatrix(batch, DataType.DOUBLE).toDoubleMatrix())
          .isEqualTo(new double[][] {{0, 1, 0.5}, {2, 3, 1.5}});
      batch.getVector("x").setValueCount(1);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ArrowArrays.toMatrix(batch, DataType.DOUBLE))
          .withMessageStartingWith("toMatrix: 'x' has 1 rows");
    }
  }

  @Test
  void whatIsNotANumberIsRefused() {
    FieldType coded =
        new FieldType(true, new ArrowType.Int(32, true), new DictionaryEncoding(1, false, null));
    for (FieldVector vector :
        List.<FieldVector>of(
            new VarCharVector("v", allocator),
            new DateDayVector("v", allocator),
            new IntVector("v", coded, allocator))) {
      try (vector) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> toArray(vector))
            .withMessageStartingWith("toArray: 'v' holds");
      }
    }
  }

  @Test
  void badArgumentsNameTheMethod() {
    INDArray huge = Nd4j.create(Nd4j.scalar(1.0).data(), new long[] {1L << 28}, new long[] {0}, 0);
    for (INDArray array : List.of(Nd4j.scalar(1.0), counting(DataType.BFLOAT16, 2), huge)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> toVector(array, "v", allocator))
          .withMessageStartingWith("toVector: ");
    }
    INDArray matrix = counting(DataType.INT, 2, 2).dup();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowArrays.toBatch(matrix, List.of("a"), allocator))
        .withMessageStartingWith("toBatch: ");
    assertThatNullPointerException()
        .isThrownBy(() -> toArray(null))
        .withMessageStartingWith("toArray: ");
    matrix.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> toVector(matrix, "v", allocator))
        .withMessageStartingWith("toVector: ");
  }
}
