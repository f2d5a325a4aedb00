package io.tadpole.cli;

import io.tadpole.INDArray;
import io.tadpole.ND4JException;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.Format;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A command that reads a file: its help, its errors and its exit status. */
abstract class FileTool implements Command {
  private final String usage;
  private final boolean writes;

  FileTool(String usage, boolean writes) {
    this.usage = usage;
    this.writes = writes;
  }

  /** Does the work on the arrays of the first file. */
  abstract void run(
      FileArguments arguments, Map<String, INDArray> arrays, PrintStream out, PrintStream err);

  @Override
  public final int run(List<String> words, PrintStream out, PrintStream err) {
    if (words.contains("--help") || words.contains("-h")) {
      out.print(usage + FileArguments.READING_HELP);
      return 0;
    }
    FileArguments arguments;
    try {
      arguments = new FileArguments(words, writes);
      if (arguments.limit != null) {
        Nd4j.getCompressor().setDecompressionLimit(arguments.limit);
      }
      if (writes) {
        // A bad extension should not wait for a long read.
        FileCalls.formatForPath("save", arguments.files.get(1));
      }
    } catch (IllegalArgumentException e) {
      complain(err, e);
      err.printf("See ./dev cli %s --help%n", name());
      return MISUSED;
    }
    try {
      run(arguments, Progress.during("Reading", err, () -> read(arguments)), out, err);
      return 0;
    } catch (ND4JException | UncheckedIOException | IllegalArgumentException e) {
      complain(err, e);
      return FAILED;
    }
  }

  private void complain(PrintStream err, RuntimeException e) {
    err.printf("%s: %s%n", name(), FileArguments.reword(Objects.toString(e.getMessage())));
  }

  /** Reads the start of a regular file; a pipe would be used up. */
  static Format formatOf(Path file) {
    return FileCalls.recognise(
        "load", new io.tadpole.internal.call.ByteSource(file, java.util.List.of()));
  }

  private static Map<String, INDArray> read(FileArguments arguments) {
    Path file = arguments.files.get(0);
    String name = arguments.name;
    if (arguments.csv == null) {
      return name == null ? Nd4j.loadAll(file) : Map.of(name, Nd4j.load(file, name));
    }
    if (Files.isRegularFile(file) && formatOf(file) != Format.CSV) {
      throw new IllegalArgumentException(
          file + ": it is not delimited text. Leave out the options for that.");
    }
    return Map.of(name == null ? "arr_0" : name, Nd4j.readCsv(file, arguments.csv));
  }
}
