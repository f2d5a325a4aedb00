package io.tadpole.spark;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/** Reads columns of numbers, of arrays of numbers and of vectors as rows of doubles. */
final class DatasetRows {
  private DatasetRows() {}

  static JavaRDD<double[]> read(Dataset<?> dataset, String[] names) {
    if (names.length == 0) {
      throw new IllegalArgumentException(
          "fromColumns: name at least one of " + Arrays.toString(dataset.columns()) + ".");
    }
    Dataset<Row> selected =
        dataset.select(Arrays.stream(names).map(dataset::col).toArray(Column[]::new));
    for (int i = 0; i < names.length; i++) {
      DataType type = selected.schema().fields()[i].dataType();
      DataType element = type instanceof ArrayType array ? array.elementType() : type;
      if (!(element instanceof NumericType) && !type.equals(SQLDataTypes.VectorType())) {
        throw new IllegalArgumentException(
            "fromColumns: the column "
                + names[i]
                + " is of type "
                + type.simpleString()
                + ". It must hold numbers, arrays of numbers or spark.ml vectors.");
      }
    }
    return selected.javaRDD().map(row -> concatenate(row, names));
  }

  private static double[] concatenate(Row row, String[] names) {
    double[][] cells = new double[names.length][];
    int length = 0;
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cell(row, i, names[i]);
      length += cells[i].length;
    }
    double[] values = new double[length];
    int done = 0;
    for (double[] cell : cells) {
      System.arraycopy(cell, 0, values, done, cell.length);
      done += cell.length;
    }
    return values;
  }

  private static double[] cell(Row row, int index, String name) {
    Object cell = present(row.get(index), name);
    if (cell instanceof Vector vector) {
      return vector.toArray();
    }
    if (cell instanceof Number number) {
      return new double[] {number.doubleValue()};
    }
    List<Number> numbers = row.getList(index);
    return numbers.stream().mapToDouble(number -> present(number, name).doubleValue()).toArray();
  }

  private static <T> T present(@Nullable T value, String name) {
    if (value == null) {
      throw new IllegalArgumentException(
          "fromColumns: the column " + name + " holds a null. Drop or fill the nulls first.");
    }
    return value;
  }
}
