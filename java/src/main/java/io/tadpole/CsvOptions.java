package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.CsvSettings;
import java.util.Optional;

/**
 * How delimited text is read or written. Whatever is not set is worked out from the text. Options
 * are immutable: each method returns new ones. Writing uses only the delimiter and the decimal
 * mark.
 */
public final class CsvOptions {
  private static final CsvOptions DEFAULTS =
      new CsvOptions(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          0,
          0,
          Optional.empty(),
          DataType.DOUBLE);

  private final Optional<Character> delimiter;
  private final Optional<Character> decimalMark;
  private final Optional<Boolean> header;
  private final int skipRows;
  private final int skipFooter;
  private final Optional<int[]> columns;
  private final DataType type;

  private CsvOptions(
      Optional<Character> delimiter,
      Optional<Character> decimalMark,
      Optional<Boolean> header,
      int skipRows,
      int skipFooter,
      Optional<int[]> columns,
      DataType type) {
    this.delimiter = delimiter;
    this.decimalMark = decimalMark;
    this.header = header;
    this.skipRows = skipRows;
    this.skipFooter = skipFooter;
    this.columns = columns;
    this.type = type;
  }

  /** Returns the options that work everything out and read DOUBLE. */
  public static CsvOptions defaults() {
    return DEFAULTS;
  }

  /** Sets the ASCII character between cells. A space stands for any run of spaces and tabs. */
  public CsvOptions withDelimiter(char delimiter) {
    return new CsvOptions(
        Optional.of(delimiter), decimalMark, header, skipRows, skipFooter, columns, type);
  }

  /** Sets the decimal mark, a point or a comma. The other may then group thousands. */
  public CsvOptions withDecimalMark(char mark) {
    return new CsvOptions(
        delimiter, Optional.of(mark), header, skipRows, skipFooter, columns, type);
  }

  /** Says whether the first row, after any that are skipped, holds names. */
  public CsvOptions withHeader(boolean header) {
    return new CsvOptions(
        delimiter, decimalMark, Optional.of(header), skipRows, skipFooter, columns, type);
  }

  /** Passes over this many lines at the top. */
  public CsvOptions withSkipRows(int lines) {
    return new CsvOptions(
        delimiter, decimalMark, header, natural("withSkipRows", lines), skipFooter, columns, type);
  }

  /** Leaves out this many lines at the end, not counting blank ones. */
  public CsvOptions withSkipFooter(int lines) {
    return new CsvOptions(
        delimiter, decimalMark, header, skipRows, natural("withSkipFooter", lines), columns, type);
  }

  /** Reads only these columns, counted from 0, in this order. The others may hold text. */
  public CsvOptions withColumns(int... columns) {
    int[] own = required("withColumns", columns).clone();
    for (int column : own) {
      natural("withColumns", column);
    }
    return new CsvOptions(
        delimiter, decimalMark, header, skipRows, skipFooter, Optional.of(own), type);
  }

  /** Sets the type of the array. An integer type refuses a value that it cannot hold exactly. */
  public CsvOptions withDataType(DataType type) {
    return new CsvOptions(
        delimiter,
        decimalMark,
        header,
        skipRows,
        skipFooter,
        columns,
        required("withDataType", type));
  }

  private static int natural(String op, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(op + ": " + value + " is negative.");
    }
    return value;
  }

  /** Returns these options as the engine takes them. */
  CsvSettings settings() {
    return new CsvSettings(
        delimiter.orElse(null),
        decimalMark.orElse(null),
        header.orElse(null),
        skipRows,
        skipFooter,
        columns.orElse(null),
        type);
  }
}
