package io.tadpole.cli;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;

/** Describes the arrays of a file. */
@CommandLine.Command(
    name = "show",
    header = "print the format of a file and describe its arrays",
    description =
        """
        Usage: ./dev cli show FILE [OPTIONS]

        Prints the format of FILE, and the name, type, shape, statistics and a preview of each array.

        """)
final class Show extends FileTool {
  Show(PrintStream out, PrintStream err) {
    super(out, err);
  }

  @Override
  void check(List<Path> files) {
    if (files.size() != 1) {
      throw new IllegalArgumentException("it takes one file, and was given " + files.size() + ".");
    }
  }

  @Override
  void run(List<Path> files, Map<String, INDArray> arrays) {
    Path file = files.get(0);
    String format = Files.isRegularFile(file) ? Nd4j.formatOf(file).description() + ", " : "";
    out.printf(
        "%s: %s%d %s%n", file, format, arrays.size(), arrays.size() == 1 ? "array" : "arrays");
    metadata(file).forEach((key, value) -> out.println(printable("  " + key + " = " + value)));
    arrays.forEach(
        (name, array) -> {
          String compressed =
              array.isCompressed()
                  ? ", compressed to " + Nd4j.getCompressor().storedBytes(array) + " bytes"
                  : "";
          out.printf(
              "%n%s: %s %s, %s order%s%n",
              printable(name),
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

  /** Text from a file must not steer the terminal. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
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
}
