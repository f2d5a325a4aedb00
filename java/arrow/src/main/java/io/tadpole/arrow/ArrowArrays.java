package io.tadpole.arrow;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.arrow.Checks.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.jspecify.annotations.Nullable;

/**
 * Converts between arrays and Arrow's vectors and record batches.
 *
 * <p>A vector's rows are an array's first axis. Each level of fixed-size lists adds an axis, and
 * the fixed-shape tensor extension adds those of its shape. Elements are numbers or booleans, and
 * those of one vector take less than 2 GiB. Anything else is an {@link IllegalArgumentException}.
 *
 * <p>So is a null, unless the call has a {@code fill} to put in its place. That may be NaN for a
 * floating-point type; any other type must hold it exactly.
 */
public final class ArrowArrays {
  private ArrowArrays() {}

  /**
   * Returns an array that shares a vector's memory. It is a copy if the vector holds booleans, is a
   * permuted tensor, or is not aligned.
   *
   * <p>The array holds one of Arrow's reference counts, so the vector may be closed at any time.
   * Close the array, or end its scope, before the allocator, which otherwise reports a leak. If
   * another thread has accessed single elements, or the array was shared onward, the count comes
   * back only after a garbage collection; {@link #copyToArray(ValueVector)} avoids that.
   */
  public static INDArray toArray(ValueVector vector) {
    try (Holds holds = new Holds()) {
      return new Column("toArray", vector, holds).share(null);
    }
  }

  /** Like {@link #toArray(ValueVector)}, but a vector with nulls gives a copy with {@code fill}. */
  public static INDArray toArray(ValueVector vector, Number fill) {
    try (Holds holds = new Holds()) {
      return new Column("toArray", vector, holds).share(required("toArray", fill));
    }
  }

  /** Returns a copy of a vector, which holds nothing of Arrow's. */
  public static INDArray copyToArray(ValueVector vector) {
    try (Holds holds = new Holds()) {
      return new Column("copyToArray", vector, holds).copy(null);
    }
  }

  /** Returns a copy of a vector, with {@code fill} for its nulls. */
  public static INDArray copyToArray(ValueVector vector, Number fill) {
    try (Holds holds = new Holds()) {
      return new Column("copyToArray", vector, holds).copy(required("copyToArray", fill));
    }
  }

  /**
   * Returns a vector that shares an array's memory, with fixed-size lists for a rank above 1. It is
   * a copy if the array is BOOL, read-only, or not dense in c order. Close the vector as any other;
   * it stays valid if the array is closed first. BFLOAT16 is refused, as Arrow lacks it.
   */
  public static FieldVector toVector(INDArray array, String name, BufferAllocator allocator) {
    String op = "toVector";
    Checks.openWithRank(op, array, 1);
    return Vectors.create(op, Vectors.listField(op, required(op, name), array), array, allocator);
  }

  /** Like {@link #toVector}, but each row of an array of rank 2 or more is a fixed-shape tensor. */
  public static FieldVector toTensorVector(INDArray array, String name, BufferAllocator allocator) {
    String op = "toTensorVector";
    Checks.openWithRank(op, array, 2);
    return Vectors.create(op, Vectors.tensorField(op, required(op, name), array), array, allocator);
  }

  /**
   * Returns a copy of a record batch as a matrix in f order, cast to {@code type}. A list or tensor
   * gives a column for each of its elements. {@code VectorSchemaRoot.of} chooses columns.
   */
  public static INDArray toMatrix(VectorSchemaRoot batch, DataType type) {
    return matrix("toMatrix", batch, type, null);
  }

  /** Like {@link #toMatrix(VectorSchemaRoot, DataType)}, with {@code fill} for nulls. */
  public static INDArray toMatrix(VectorSchemaRoot batch, DataType type, Number fill) {
    return matrix("toMatrix", batch, type, required("toMatrix", fill));
  }

  private static INDArray matrix(
      String op, VectorSchemaRoot batch, DataType type, @Nullable Number fill) {
    int rows = required(op, batch).getRowCount();
    required(op, type);
    try (Holds holds = new Holds();
        Scope scope = Nd4j.scope()) {
      List<Column> columns = new ArrayList<>();
      for (FieldVector vector : batch.getFieldVectors()) {
        Column column = new Column(op, vector, holds);
        if (column.rows() != rows) {
          throw new IllegalArgumentException(
              "%s: '%s' has %s rows, and the batch %s. Call setRowCount."
                  .formatted(op, vector.getName(), column.rows(), rows));
        }
        columns.add(column);
      }
      long width = columns.stream().mapToLong(Column::width).sum();
      INDArray matrix = Nd4j.createUninitialized(type, new long[] {rows, width}, 'f');
      long first = 0;
      for (Column column : columns) {
        long end = first + column.width();
        if (rows > 0 && end > first) {
          try (INDArray part = column.copy(type, fill)) {
            matrix.get(all(), interval(first, end)).assign(part.reshape('c', rows, end - first));
          }
        }
        first = end;
      }
      return scope.keep(matrix);
    }
  }

  /**
   * Returns a record batch with a vector for each column of a matrix. The vectors share the memory
   * of a matrix in f order, under the rules of {@link #toVector}; any other matrix is copied.
   */
  @SuppressWarnings("try") // The scope closes the copy, if there is one.
  public static VectorSchemaRoot toBatch(
      INDArray matrix, List<String> names, BufferAllocator allocator) {
    String op = "toBatch";
    Checks.openWithRank(op, matrix, 2);
    if (required(op, names).size() != matrix.size(1) || matrix.rank() != 2) {
      throw new IllegalArgumentException(
          "%s: %s names need a matrix with as many columns, not the shape %s."
              .formatted(op, names.size(), Arrays.toString(matrix.shape())));
    }
    int rows = Checks.bytes(op, matrix.size(0), 1);
    List<FieldVector> vectors = new ArrayList<>();
    try (Scope unused = Nd4j.scope()) {
      INDArray byColumn = matrix.stride(0) == 1 ? matrix : matrix.dup('f');
      for (String name : names) {
        INDArray column = byColumn.slice(vectors.size(), 1);
        vectors.add(
            Vectors.create(
                op, Vectors.listField(op, required(op, name), column), column, allocator));
      }
    } catch (RuntimeException e) {
      vectors.forEach(FieldVector::close);
      throw e;
    }
    return new VectorSchemaRoot(
        vectors.stream().map(FieldVector::getField).toList(), vectors, rows);
  }
}
