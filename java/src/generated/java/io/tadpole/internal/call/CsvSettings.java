// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to read or write delimited text. What is null is worked out. */
public record CsvSettings(
    @Nullable Character delimiter,
    @Nullable Character decimalMark,
    @Nullable Boolean header,
    long skipRows,
    long skipFooter,
    int @Nullable [] columns,
    @Nullable List<String> columnNames,
    @Nullable Boolean keepEmptyRows,
    DataType dtype) {
  void write(Call call) {
    if (delimiter == null) {
      call.none();
    } else {
      call.integer(delimiter);
    }
    if (decimalMark == null) {
      call.none();
    } else {
      call.integer(decimalMark);
    }
    if (header == null) {
      call.none();
    } else {
      call.flag(header);
    }
    call.integer(skipRows);
    call.integer(skipFooter);
    if (columns == null) {
      call.none();
    } else {
      call.integers(columns);
    }
    if (columnNames == null) {
      call.none();
    } else {
      for (var columnNamesItem : call.list(columnNames)) {
        call.text(columnNamesItem);
      }
    }
    if (keepEmptyRows == null) {
      call.none();
    } else {
      call.flag(keepEmptyRows);
    }
    call.row(dtype);
  }
}
