package io.tadpole.cli;

import io.tadpole.Environment;
import io.tadpole.Nd4j;
import io.tadpole.internal.load.Platform;
import java.io.PrintStream;
import java.util.List;

/** Loads the engine and prints what a bug report needs. */
final class Doctor implements Command {
  @Override
  public String name() {
    return "doctor";
  }

  @Override
  public String summary() {
    return "load the engine and print its platform, library, threads and memory settings";
  }

  @Override
  public int run(List<String> arguments, PrintStream out, PrintStream err) {
    if (!arguments.isEmpty()) {
      err.printf("doctor takes no arguments, but was given %s.%n", arguments);
      return MISUSED;
    }
    print(out, "Java", Runtime.version() + ", " + System.getProperty("java.vm.name"));
    print(out, "Platform", Platform.current().name());
    try {
      Environment environment = Nd4j.getEnvironment();
      print(out, "Library", environment.libraryPath());
      print(out, "Instruction set", environment.instructionSet());
      print(out, "Threads", environment.maxThreads());
      print(out, "Native memory limit", mebibytes(environment.memoryLimit()));
      print(out, "Java heap limit", mebibytes(Runtime.getRuntime().maxMemory()));
      return 0;
    } catch (UnsatisfiedLinkError e) {
      err.println(e.getMessage());
      return FAILED;
    }
  }

  private static void print(PrintStream out, String label, Object value) {
    out.printf("%-21s%s%n", label, value);
  }

  private static String mebibytes(long bytes) {
    return (bytes >> 20) + " MiB";
  }
}
