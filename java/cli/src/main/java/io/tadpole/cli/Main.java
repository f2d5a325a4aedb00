package io.tadpole.cli;

import java.io.PrintStream;
import java.util.List;

/** The command line: {@code ./dev cli COMMAND [ARGUMENTS]}. */
public final class Main {
  private static final List<Command> COMMANDS =
      List.of(new Show(), new Convert(), new Migrate(), new Doctor());

  private Main() {}

  /** Runs the command that the first argument names, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(List.of(args), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    String name = arguments.isEmpty() ? "help" : arguments.get(0);
    if (List.of("help", "--help", "-h").contains(name)) {
      printUsage(out);
      return 0;
    }
    for (Command command : COMMANDS) {
      if (command.name().equals(name)) {
        return command.run(arguments.subList(1, arguments.size()), out, err);
      }
    }
    err.printf("There is no command '%s'.%n", name);
    printUsage(err);
    return Command.MISUSED;
  }

  private static void printUsage(PrintStream stream) {
    stream.printf("Usage: ./dev cli COMMAND [ARGUMENTS]%n%n");
    for (Command command : COMMANDS) {
      stream.printf("  %-10s%s%n", command.name(), command.summary());
    }
  }
}
