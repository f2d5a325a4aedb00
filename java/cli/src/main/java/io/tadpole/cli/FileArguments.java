package io.tadpole.cli;

import io.tadpole.CsvOptions;
import io.tadpole.DataType;
import io.tadpole.SaveOptions;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files and options of {@code show} and {@code convert}. */
final class FileArguments {
  static final String READING_HELP =
      """
        --name NAME          only the array of this name
        --limit BYTES        how far compressed data may expand (4 GiB)

      For delimited text, when it cannot be worked out:
        --delimiter C        a character, tab or space
        --decimal-mark C     . or ,
        --header true|false  whether the first row holds names
        --skip-rows N        lines to pass over at the top
        --skip-footer N      lines to leave out at the end
        --columns 0,2,5      the columns to read
        --data-type TYPE     DOUBLE (the default), FLOAT, LONG, ...

      Exit status: 0 done, 1 a file could not be read or written, 2 wrong arguments.
      """;

  private static final Pattern JAVA_OPTION =
      Pattern.compile(
          "\\bwith(Delimiter|DecimalMark|Header|SkipRows|SkipFooter|Columns|DataType)\\b(?:\\((.*?)\\))?");

  final List<Path> files = new ArrayList<>();
  @Nullable String name;
  @Nullable Long limit;
  @Nullable CsvOptions csv;
  SaveOptions save = SaveOptions.defaults();
  boolean recompresses;

  /** Throws {@link IllegalArgumentException} for arguments that make no sense. */
  FileArguments(List<String> arguments, boolean writes) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      String argument = rest.pop();
      if (!argument.startsWith("--")) {
        files.add(Path.of(argument));
        continue;
      }
      String[] parts = argument.split("=", 2);
      String value = parts.length == 2 ? parts[1] : rest.poll();
      if (value == null) {
        throw new IllegalArgumentException(argument + " needs a value, or is not an option.");
      }
      try {
        set(parts[0], value, writes);
      } catch (NumberFormatException e) {
        throw new IllegalArgumentException(
            parts[0] + " takes whole numbers, not '" + value + "'.", e);
      }
    }
    if (files.size() != (writes ? 2 : 1)) {
      throw new IllegalArgumentException(
          (writes ? "it takes two files" : "it takes one file")
              + ", and was given "
              + files.size()
              + ".");
    }
  }

  private void set(String option, String value, boolean writes) {
    CsvOptions text = csv == null ? CsvOptions.defaults() : csv;
    if (writes && option.equals("--codec")) {
      save = save.withCodec(value);
      recompresses = true;
      return;
    }
    switch (option) {
      case "--name" -> name = value;
      case "--limit" -> limit = Long.parseLong(value);
      case "--delimiter" -> csv = text.withDelimiter(character(option, value));
      case "--decimal-mark" -> csv = text.withDecimalMark(character(option, value));
      case "--header" -> csv = text.withHeader(truth(option, value));
      case "--skip-rows" -> csv = text.withSkipRows(Integer.parseInt(value));
      case "--skip-footer" -> csv = text.withSkipFooter(Integer.parseInt(value));
      case "--columns" ->
          csv =
              text.withColumns(
                  Arrays.stream(value.split(",", -1))
                      .map(String::strip)
                      .mapToInt(Integer::parseInt)
                      .toArray());
      case "--data-type" -> csv = text.withDataType(type(value));
      default -> throw new IllegalArgumentException("there is no option " + option + ".");
    }
  }

  private static char character(String option, String value) {
    if (value.length() == 1) {
      return value.charAt(0);
    }
    return switch (value) {
      case "tab", "\\t" -> '\t';
      case "space" -> ' ';
      default ->
          throw new IllegalArgumentException(option + " takes one character, not '" + value + "'.");
    };
  }

  private static boolean truth(String option, String value) {
    if (!List.of("true", "false").contains(value)) {
      throw new IllegalArgumentException(option + " takes true or false, not '" + value + "'.");
    }
    return value.equals("true");
  }

  private static DataType type(String name) {
    try {
      return DataType.valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "--data-type takes one of "
              + Arrays.toString(DataType.values())
              + ", not '"
              + name
              + "'.",
          e);
    }
  }

  /** Returns a message of the library with the options that it names spelt as they are here. */
  static String reword(String message) {
    return JAVA_OPTION
        .matcher(message)
        .replaceAll(
            found ->
                "--"
                    + found.group(1).replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT)
                    + (found.group(2) == null ? "" : " $2"))
        .replace("Nd4j.getCompressor().setDecompressionLimit", "--limit")
        .replaceFirst("^(load|loadAll|readCsv|save): ", "");
  }
}
