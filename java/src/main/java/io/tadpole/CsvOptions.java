package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.CsvSettings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How delimited text is read or written. The delimiter, the decimal mark and the header are worked
 * out from the text unless they are set. Options are immutable: each method returns new ones.
 * Writing uses only the delimiter, the decimal mark and the column names.
 */
public final class CsvOptions {
  private static final CsvOptions DEFAULTS = new CsvOptions(new Choices());

  private final Choices choices;

  /** Changed only while new options are made. What is null is worked out. */
  private static final class Choices {
    @Nullable Character delimiter;
    @Nullable Character decimalMark;
    @Nullable Boolean header;
    int skipRows;
    int skipFooter;
    int @Nullable [] columns;
    @Nullable List<String> columnNames;
    @Nullable Boolean keepEmptyRows;
    DataType type = DataType.DOUBLE;
    Charset charset = StandardCharsets.UTF_8;
  }

  private CsvOptions(Choices choices) {
    this.choices = choices;
  }

  private CsvOptions with(Consumer<Choices> change) {
    Choices next = new Choices();
    next.delimiter = choices.delimiter;
    next.decimalMark = choices.decimalMark;
    next.header = choices.header;
    next.skipRows = choices.skipRows;
    next.skipFooter = choices.skipFooter;
    next.columns = choices.columns;
    next.columnNames = choices.columnNames;
    next.keepEmptyRows = choices.keepEmptyRows;
    next.type = choices.type;
    next.charset = choices.charset;
    change.accept(next);
    return new CsvOptions(next);
  }

  /** Returns the options that work everything out and read DOUBLE. */
  public static CsvOptions defaults() {
    return DEFAULTS;
  }

  /** Sets the ASCII character between cells. A space stands for any run of spaces and tabs. */
  public CsvOptions withDelimiter(char delimiter) {
    return with(next -> next.delimiter = delimiter);
  }

  /** Sets the decimal mark, a point or a comma. The other may then group thousands. */
  public CsvOptions withDecimalMark(char mark) {
    return with(next -> next.decimalMark = mark);
  }

  /** Says whether the first row, after any that are skipped, holds names. */
  public CsvOptions withHeader(boolean header) {
    return with(next -> next.header = header);
  }

  /** Passes over this many lines at the top. */
  public CsvOptions withSkipRows(int lines) {
    return with(next -> next.skipRows = natural("withSkipRows", lines));
  }

  /** Leaves out this many lines at the end, not counting blank ones. */
  public CsvOptions withSkipFooter(int lines) {
    return with(next -> next.skipFooter = natural("withSkipFooter", lines));
  }

  /** Reads only these columns, counted from 0, in this order. The others may hold text. */
  public CsvOptions withColumns(int... columns) {
    int[] own = required("withColumns", columns).clone();
    for (int column : own) {
      natural("withColumns", column);
    }
    return with(
        next -> {
          next.columns = own;
          next.columnNames = null;
        });
  }

  /**
   * Reads only the columns with these names, in this order, in place of {@link #withColumns}. The
   * header is the first row that has them all. In writing, they are the header.
   */
  public CsvOptions withColumnNames(String... names) {
    List<String> own = new ArrayList<>();
    for (String name : required("withColumnNames", names)) {
      own.add(required("withColumnNames", name));
    }
    return with(
        next -> {
          next.columnNames = own;
          next.columns = null;
        });
  }

  /**
   * Says whether a row of empty cells, or a blank line in a single column, is read as NaN or left
   * out. Unless this is set, it is left out with a warning.
   */
  public CsvOptions withKeepEmptyRows(boolean keep) {
    return with(next -> next.keepEmptyRows = keep);
  }

  /** Sets the type of the array. An integer type refuses a value that it cannot hold exactly. */
  public CsvOptions withDataType(DataType type) {
    return with(next -> next.type = required("withDataType", type));
  }

  /** Sets the charset, for text that is neither UTF-8 nor UTF-16 with a byte-order mark. */
  public CsvOptions withCharset(Charset charset) {
    return with(next -> next.charset = required("withCharset", charset));
  }

  Charset charset() {
    return choices.charset;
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
        choices.delimiter,
        choices.decimalMark,
        choices.header,
        choices.skipRows,
        choices.skipFooter,
        choices.columns,
        choices.columnNames,
        choices.keepEmptyRows,
        choices.type);
  }
}
