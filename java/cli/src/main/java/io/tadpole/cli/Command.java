package io.tadpole.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/**
 * One command. Its annotations give its name, its line in the list of commands, and its options.
 */
abstract class Command {
  /** The exit status when the work could not be done. */
  static final int FAILED = 1;

  /** The exit status when the arguments make no sense. */
  static final int MISUSED = 2;

  final PrintStream out;
  final PrintStream err;

  /** The arguments that no option took, unknown options among them. */
  @Parameters List<String> words = new ArrayList<>();

  Command(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  final CommandLine.Command about() {
    return getClass().getAnnotation(CommandLine.Command.class);
  }

  /** Runs with the arguments that follow the name, and returns the exit status. */
  abstract int execute(List<String> arguments);

  /** Fills in the options and {@link #words}. Any text may be a value or a file's name. */
  final void parse(List<String> arguments) throws ParameterException {
    new CommandLine(this)
        .setExpandAtFiles(false)
        .setEndOfOptionsDelimiter("\0")
        .setOverwrittenOptionsAllowed(true)
        .setAllowOptionsAsOptionParameters(true)
        .setUnmatchedOptionsArePositionalParams(true)
        .parseArgs(arguments.toArray(String[]::new));
  }
}
