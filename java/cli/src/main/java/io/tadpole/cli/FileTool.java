package io.tadpole.cli;

import io.tadpole.FileFormat;
import io.tadpole.INDArray;
import io.tadpole.ND4JException;
import io.tadpole.Nd4j;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** A command that reads a file: its help, its errors and its exit status. */
abstract class FileTool extends Command {
  private static final String READING_HELP =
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
        --column-names a,b   the same, by the header
        --keep-empty-rows true|false  whether a row of empty cells is NaN or left out
        --charset NAME       windows-1252, UTF-32, ...
        --data-type TYPE     DOUBLE (the default), FLOAT, LONG, ...

      Exit status: 0 done, 1 a file could not be read or written, 2 wrong arguments.
      """;

  private static final Pattern JAVA_OPTION =
      Pattern.compile(
          "\\bwith(Delimiter|DecimalMark|Header|SkipRows|SkipFooter|Columns|ColumnNames|DataType|Charset|KeepEmptyRows)\\b(?:\\((.*?)\\))?");

  @Option(names = "--name")
  @Nullable String name;

  @Option(names = "--limit")
  @Nullable Long limit;

  @Mixin TextOptions text = new TextOptions();

  FileTool(PrintStream out, PrintStream err) {
    super(out, err);
  }

  /** Throws {@link IllegalArgumentException} unless these are the files that the command takes. */
  abstract void check(List<Path> files);

  /** Does the work on the arrays of the first file. */
  abstract void run(List<Path> files, Map<String, INDArray> arrays);

  @Override
  final int execute(List<String> arguments) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
      out.print(about().description()[0] + READING_HELP);
      return 0;
    }
    List<Path> files;
    try {
      files = files(arguments);
      if (limit != null) {
        Nd4j.getCompressor().setDecompressionLimit(limit);
      }
      check(files);
    } catch (IllegalArgumentException e) {
      complain(e);
      err.printf("See ./dev cli %s --help%n", about().name());
      return MISUSED;
    }
    try {
      run(files, Progress.during("Reading", err, () -> read(files.get(0))));
      return 0;
    } catch (ND4JException | UncheckedIOException | IllegalArgumentException e) {
      complain(e);
      return FAILED;
    }
  }

  private List<Path> files(List<String> arguments) {
    String last = arguments.isEmpty() ? "" : arguments.get(arguments.size() - 1);
    try {
      parse(arguments);
    } catch (MissingParameterException e) {
      throw lacksValue(last);
    } catch (ParameterException e) {
      // Numbers are all that the parser converts itself.
      throw e.getArgSpec() instanceof OptionSpec option
          ? TextOptions.refusal(option.longestName(), "whole numbers", e.getValue())
          : new IllegalArgumentException(
              Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
    }
    for (String word : words) {
      if (word.startsWith("--")) {
        throw word.equals(last) && !word.contains("=")
            ? lacksValue(word)
            : new IllegalArgumentException("there is no option " + word.split("=", 2)[0] + ".");
      }
    }
    return words.stream().map(Path::of).toList();
  }

  private static IllegalArgumentException lacksValue(String option) {
    return new IllegalArgumentException(option + " needs a value, or is not an option.");
  }

  /** Returns the text that a file keeps beside its arrays. A pipe has been used up by now. */
  final Map<String, String> metadata(Path file) {
    return text.given == null && Files.isRegularFile(file) ? Nd4j.metadataOf(file) : Map.of();
  }

  private Map<String, INDArray> read(Path file) {
    if (text.given == null) {
      return name == null ? Nd4j.loadAll(file) : Map.of(name, Nd4j.load(file, name));
    }
    // Asking a pipe for its format would use it up, and text in another charset may look like no
    // format.
    if (!text.hasCharset && Files.isRegularFile(file) && Nd4j.formatOf(file) != FileFormat.CSV) {
      throw new IllegalArgumentException(
          file + ": it is not delimited text. Leave out the options for that.");
    }
    return Map.of(name == null ? "arr_0" : name, Nd4j.readCsv(file, text.given));
  }

  private void complain(RuntimeException e) {
    err.printf("%s: %s%n", about().name(), reword(Objects.toString(e.getMessage())));
  }

  /** Returns a message of the library with the options that it names spelt as they are here. */
  private static String reword(String message) {
    return JAVA_OPTION
        .matcher(message)
        .replaceAll(
            found ->
                "--"
                    + found.group(1).replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT)
                    + (found.group(2) == null ? "" : " $2"))
        .replace("Nd4j.getCompressor().setDecompressionLimit", "--limit")
        .replaceFirst("^(load|loadAll|readCsv|save|formatOf|formatForSaving|replaceFile): ", "");
  }
}
