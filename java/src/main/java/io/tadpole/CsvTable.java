package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import java.util.List;

/** The numbers of delimited text with the names of their columns, from {@link Nd4j#readTable}. */
public final class CsvTable {
  private final List<String> names;
  private final INDArray values;

  CsvTable(List<String> names, INDArray values) {
    this.names = List.copyOf(names);
    this.values = values;
  }

  /** Returns a name for each column of {@link #values}, or none if the text has no header. */
  public List<String> names() {
    return names;
  }

  /** Returns the matrix itself, with a row for each row of data. */
  public INDArray values() {
    return values;
  }

  /** Returns the view, of rank 1, of the one column called {@code name}. */
  public INDArray column(String name) {
    int index = names.indexOf(required("column", name));
    if (index < 0 || index != names.lastIndexOf(name)) {
      String count = index < 0 ? "no column is" : "several columns are";
      throw new IllegalArgumentException(
          "column: " + count + " called \"" + name + "\" among " + names + ".");
    }
    return Caller.as("column", () -> values.slice(index, 1));
  }
}
