package io.tadpole.cli;

import java.io.PrintStream;
import java.util.List;

/** One subcommand of the command line. {@link Main} lists them. */
interface Command {
  /** The exit status when the work could not be done. */
  int FAILED = 1;

  /** The exit status when the arguments make no sense. */
  int MISUSED = 2;

  /** Returns the word that selects this command. */
  String name();

  /** Returns one line for the list of commands. */
  String summary();

  /** Runs with the arguments that follow the name, and returns the exit status. */
  int run(List<String> arguments, PrintStream out, PrintStream err);
}
