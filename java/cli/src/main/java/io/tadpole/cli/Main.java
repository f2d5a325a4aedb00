package io.tadpole.cli;

import java.io.PrintStream;
import java.util.List;

/** The command line: {@code ./dev cli COMMAND [ARGUMENTS]}. */
public final class Main {
  private Main() {}

  /** Runs the command that the first argument names, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(List.of(args), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    List<Command> commands =
        List.of(
            new Show(out, err),
            new Convert(out, err),
            new Draw(out, err),
            new Migrate(out, err),
            new Doctor(out, err));
    String name = arguments.isEmpty() ? "help" : arguments.get(0);
    if (List.of("help", "--help", "-h").contains(name)) {
      printUsage(commands, out);
      return 0;
    }
    for (Command command : commands) {
      if (command.about().name().equals(name)) {
        return command.execute(arguments.subList(1, arguments.size()));
      }
    }
    err.printf("There is no command '%s'.%n", name);
    printUsage(commands, err);
    return Command.MISUSED;
  }

  private static void printUsage(List<Command> commands, PrintStream stream) {
    stream.printf("Usage: ./dev cli COMMAND [ARGUMENTS]%n%n");
    for (Command command : commands) {
      stream.printf("  %-10s%s%n", command.about().name(), command.about().header()[0]);
    }
  }
}
