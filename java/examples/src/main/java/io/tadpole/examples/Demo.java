package io.tadpole.examples;

import io.tadpole.ArrayFormatException;
import io.tadpole.examples.models.BadInput;
import io.tadpole.examples.models.Chat;
import io.tadpole.examples.models.Classify;
import io.tadpole.examples.models.FineTune;
import io.tadpole.examples.models.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code ./dev demo}: the digits, or the demo that the first argument names. */
@Command(
    name = "./dev demo",
    description = "With no command, trains a small network on handwritten digits.",
    subcommands = {Search.class, Chat.class, Classify.class, FineTune.class})
public final class Demo implements Callable<Integer> {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Demo() {}

  public static void main(String[] arguments) {
    System.exit(commandLine().execute(arguments));
  }

  /** Returns the parser, under which bad input gives one line and the exit status 1. */
  public static CommandLine commandLine() {
    return new CommandLine(new Demo())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              boolean worded =
                  failure instanceof BadInput || failure instanceof ArrayFormatException;
              if (!worded
                  && !(failure instanceof IOException || failure instanceof UncheckedIOException)) {
                throw failure;
              }
              command
                  .getErr()
                  .println(
                      command.getCommandName() + ": " + (worded ? failure.getMessage() : failure));
              return 1;
            });
  }

  @Override
  public Integer call() throws IOException {
    Digits.main(new String[0]);
    return 0;
  }
}
