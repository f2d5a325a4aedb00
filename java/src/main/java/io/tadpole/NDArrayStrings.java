package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Value;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A way to print arrays, in ND4J's layout and whatever the locale.
 *
 * <p>Cells are right-aligned. A number below 10<sup>-precision</sup>, or from
 * 10<sup>precision</sup> (10,000 at least), has an exponent. An array of many elements shows three
 * at each end of each axis.
 */
public final class NDArrayStrings {
  /** What an array of no elements prints as. */
  public static final String EMPTY_ARRAY_STR = "[]";

  /** The most elements that print in full, until {@link #setMaxPrintElements} is called. */
  public static final long DEFAULT_MAX_PRINT_ELEMENTS = 1000;

  private static final int DEFAULT_PRECISION = 4;
  private static final int MOST_PRECISION = 300;
  private static final int EDGE = 3;

  /** Every cell takes at least two characters, and a String holds under 2^30 of any kind. */
  private static final long MOST_CELLS = 1L << 28;

  private static volatile long maxPrintElements = DEFAULT_MAX_PRINT_ELEMENTS;

  private final String separator;
  private final long maxElements;
  private final int precision;
  private final boolean keepsZeros;
  private final @Nullable String pattern;

  private NDArrayStrings(
      String separator,
      long maxElements,
      int precision,
      boolean keepsZeros,
      @Nullable String pattern) {
    if (precision < 0 || precision > MOST_PRECISION) {
      throw new IllegalArgumentException(
          Caller.name("NDArrayStrings")
              + ": the precision "
              + precision
              + " is not from 0 to "
              + MOST_PRECISION
              + ".");
    }
    this.separator = Bridge.required("NDArrayStrings", separator);
    this.maxElements = maxElements;
    this.precision = precision;
    this.keepsZeros = keepsZeros;
    this.pattern = pattern;
  }

  /** Prints as {@code toString()} does. */
  public NDArrayStrings() {
    this(DEFAULT_PRECISION);
  }

  /** Prints {@code precision} decimals. */
  public NDArrayStrings(int precision) {
    this(",", precision);
  }

  /** Puts {@code separator} between cells. */
  public NDArrayStrings(String separator) {
    this(separator, DEFAULT_PRECISION);
  }

  /** Puts {@code separator} between cells of {@code precision} decimals. */
  public NDArrayStrings(String separator, int precision) {
    this(separator, maxPrintElements, precision, true, null);
  }

  /**
   * Puts {@code separator} between cells, and writes fractions by a {@link DecimalFormat} pattern.
   */
  public NDArrayStrings(String separator, String pattern) {
    this(
        separator,
        maxPrintElements,
        DEFAULT_PRECISION,
        true,
        Bridge.required("NDArrayStrings", pattern));
    decimals(pattern, "E"); // Refuses a bad pattern now, and not at the first array.
  }

  /** Shortens arrays of more than {@code maxElements}. */
  public NDArrayStrings(long maxElements) {
    this(maxElements, DEFAULT_PRECISION);
  }

  /** Shortens arrays of more than {@code maxElements}, and prints {@code precision} decimals. */
  public NDArrayStrings(long maxElements, int precision) {
    this(maxElements, false, precision);
  }

  /** Shortens every array if {@code forceSummarize} is set. */
  public NDArrayStrings(boolean forceSummarize) {
    this(forceSummarize, DEFAULT_PRECISION);
  }

  /**
   * Shortens every array if {@code forceSummarize} is set, and prints {@code precision} decimals.
   */
  public NDArrayStrings(boolean forceSummarize, int precision) {
    this(maxPrintElements, forceSummarize, precision);
  }

  /** Shortens arrays of more than {@code maxElements}, or all if {@code forceSummarize} is set. */
  public NDArrayStrings(long maxElements, boolean forceSummarize, int precision) {
    this(",", forceSummarize ? 0 : maxElements, precision, true, null);
  }

  /** Returns the way to print every element with all the digits that {@code type} has. */
  static NDArrayStrings full(DataType type) {
    int precision =
        type == DataType.DOUBLE ? 17 : type == DataType.FLOAT ? 9 : type.isFPType() ? 6 : 1;
    return new NDArrayStrings(",", Long.MAX_VALUE, precision, false, null);
  }

  /** Sets, for the whole process, the most elements that {@code toString()} prints in full. */
  public static void setMaxPrintElements(long elements) {
    maxPrintElements = elements;
  }

  /** Returns the most elements that {@code toString()} prints in full. */
  public static long getMaxPrintElements() {
    return maxPrintElements;
  }

  /** Returns the text of {@code array}. */
  public String format(INDArray array) {
    return format(array, true);
  }

  /**
   * Returns the text of {@code array}, which is never shortened unless {@code summarize} is set.
   */
  public String format(INDArray array, boolean summarize) {
    Value value = Engine.value("format", array);
    value.storage().checkOpen("format");
    long length = value.layout().length();
    if (length == 0) {
      return EMPTY_ARRAY_STR;
    }
    boolean shortened = summarize && length > maxElements;
    long cells = 1;
    for (long extent : value.layout().shape()) {
      cells *= shortened ? Math.min(extent, 2 * EDGE) : extent;
    }
    if (cells > MOST_CELLS) {
      throw new ND4JArraySizeException(
          Caller.name("format")
              + ": "
              + cells
              + " elements do not fit in a String. Print a part, or use Nd4j.writeCsv.");
    }
    Page page = new Page(value, shortened);
    page.print(0, value.layout().offset());
    return page.text.toString();
  }

  private static DecimalFormat decimals(String pattern, String exponent) {
    DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.ROOT);
    symbols.setExponentSeparator(exponent);
    try {
      return new DecimalFormat(pattern, symbols);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "NDArrayStrings: " + pattern + " is not a pattern of DecimalFormat.", e);
    }
  }

  /** One array being printed; formats are not safe to share between threads. */
  private final class Page {
    private final StringBuilder text = new StringBuilder();
    private final DecimalFormat plain =
        decimals(pattern != null ? pattern : "0" + fraction(keepsZeros ? "0" : "#"), "E");
    private final DecimalFormat scientific = decimals("0" + fraction("#") + "E0", "e");
    private final Value array;
    private final boolean shortened;

    Page(Value array, boolean shortened) {
      this.array = array;
      this.shortened = shortened;
    }

    private String fraction(String digit) {
      return precision == 0 ? "" : "." + digit.repeat(precision);
    }

    void print(int axis, long position) {
      Layout layout = array.layout();
      int inner = layout.rank() - axis - 1;
      if (inner < 0) {
        String cell = cell(position);
        boolean alone = axis == 0 || layout.extent(axis - 1) == 1;
        text.append(" ".repeat(alone ? 0 : Math.max(0, Math.max(precision, 1) + 6 - cell.length())))
            .append(cell);
        return;
      }
      String between =
          inner == 0
              ? separator
              : (separator.equals(",") ? ", " : " ") + "\n".repeat(inner) + " ".repeat(axis + 1);
      long extent = layout.extent(axis);
      text.append('[');
      for (long index = 0; index < extent; index++) {
        if (shortened && index == EDGE && extent > 2 * EDGE) {
          text.append(inner == 0 ? "  ..." : " ..." + between);
          index = extent - EDGE;
        }
        print(axis + 1, position + index * layout.stride(axis));
        text.append(index + 1 < extent ? between : "");
      }
      text.append(']');
    }

    private String cell(long position) {
      Number number = array.storage().getNumber("format", position);
      if (!(number instanceof Double)) {
        return Engine.typeOf(array) == DataType.BOOL
            ? String.valueOf(number.longValue() != 0)
            : number.toString();
      }
      double size = Math.abs(number.doubleValue());
      if (size == 0) {
        return "0";
      }
      boolean moderate =
          size >= 1 / Math.pow(10, precision)
              && size < Math.pow(10, Math.max(precision, DEFAULT_PRECISION));
      return (moderate || pattern != null ? plain : scientific).format(number.doubleValue());
    }
  }
}
