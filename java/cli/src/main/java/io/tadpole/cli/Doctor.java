package io.tadpole.cli;

import io.tadpole.Environment;
import io.tadpole.Nd4j;
import java.io.PrintStream;
import java.util.List;
import picocli.CommandLine;

/** Loads the engine and prints what a bug report needs. */
@CommandLine.Command(
    name = "doctor",
    header = "load the engine and print its platform, library, threads and memory settings")
final class Doctor extends Command {
  Doctor(PrintStream out, PrintStream err) {
    super(out, err);
  }

  @Override
  int execute(List<String> arguments) {
    if (!arguments.isEmpty()) {
      err.printf("doctor takes no arguments, but was given %s.%n", arguments);
      return MISUSED;
    }
    print("Java", Runtime.version() + ", " + System.getProperty("java.vm.name"));
    print("Platform", Environment.platform());
    try {
      Environment environment = Nd4j.getEnvironment();
      print("Library", environment.libraryPath());
      print("Instruction set", environment.instructionSet());
      print("Threads", environment.maxThreads());
      print("Native memory limit", mebibytes(environment.memoryLimit()));
      print("Java heap limit", mebibytes(Runtime.getRuntime().maxMemory()));
      return 0;
    } catch (UnsatisfiedLinkError e) {
      err.println(e.getMessage());
      return FAILED;
    }
  }

  private void print(String label, Object value) {
    out.printf("%-21s%s%n", label, value);
  }

  private static String mebibytes(long bytes) {
    return (bytes >> 20) + " MiB";
  }
}
