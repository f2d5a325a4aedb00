package io.tadpole.cli;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Format;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;

/** Describes the arrays of a file. */
final class Show extends FileTool {
  Show() {
    super(
        """
        Usage: ./dev cli show FILE [OPTIONS]

        Prints the format of FILE, and the name, type, shape, statistics and a preview of each array.

        """,
        false);
  }

  @Override
  public String name() {
    return "show";
  }

  @Override
  public String summary() {
    return "print the format of a file and describe its arrays";
  }

  @Override
  void run(
      FileArguments arguments, Map<String, INDArray> arrays, PrintStream out, PrintStream err) {
    Path file = arguments.files.get(0);
    String format = Files.isRegularFile(file) ? describe(formatOf(file)) + ", " : "";
    out.printf(
        "%s: %s%d %s%n", file, format, arrays.size(), arrays.size() == 1 ? "array" : "arrays");
    arrays.forEach(
        (name, array) -> {
          String compressed =
              array.isCompressed()
                  ? ", compressed to " + Nd4j.getCompressor().storedBytes(array) + " bytes"
                  : "";
          // A name comes from the file, and must not steer the terminal.
          out.printf(
              "%n%s: %s %s, %s order%s%n",
              name.replaceAll("\\p{Cc}", "?"),
              array.dataType(),
              Arrays.toString(array.shape()),
              array.ordering(),
              compressed);
          if (array.length() > 0) {
            out.println(statistics(array));
            out.println(array);
          }
          array.close();
        });
  }

  private static String statistics(INDArray array) {
    long missing = array.dataType().isFPType() ? array.neq(array).sumNumber().longValue() : 0;
    if (missing == array.length()) {
      return "all NaN";
    }
    // Sorting puts NaN last.
    INDArray known =
        missing == 0
            ? array
            : Nd4j.sort(array.dup().ravel(), true)
                .get(NDArrayIndex.interval(0, array.length() - missing));
    INDArray numbers = known.dataType() == DataType.BOOL ? known.castTo(DataType.UBYTE) : known;
    boolean whole = !array.dataType().isFPType();
    return "min "
        + text(numbers.minNumber(), whole)
        + ", max "
        + text(numbers.maxNumber(), whole)
        + ", mean "
        + text(numbers.meanNumber(), false)
        + (numbers.length() > 1 ? ", std " + text(numbers.stdNumber(), false) : "")
        + (missing > 0 ? ", without " + missing + " NaN" : "");
  }

  private static String text(Number value, boolean whole) {
    if (whole) {
      return value instanceof Double ? Long.toString(value.longValue()) : value.toString();
    }
    return String.format(Locale.ROOT, "%.6g", value.doubleValue());
  }

  private static String describe(Format format) {
    return switch (format) {
      case NPY -> "NumPy .npy";
      case NPZ -> "NumPy .npz";
      case SAFETENSORS -> "safetensors";
      case BUNDLE -> "Tadpole bundle";
      case CSV -> "delimited text";
      case FLAT_ARRAY -> "FlatArray";
      case ND4J_BINARY -> "ND4J binary";
      case ND4J_TEXT -> "ND4J text";
      case BINARY_SERDE -> "ND4J BinarySerde";
      case SAME_DIFF_GRAPH -> "SameDiff graph";
      case DL4J_MODEL -> "DL4J model";
      case DATA_SET -> "ND4J DataSet";
    };
  }
}
