package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Environment;
import io.tadpole.Nd4j;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void doctorDescribesTheLoadedEngine() {
    Environment environment = Nd4j.getEnvironment();
    assertThat(run("doctor")).isZero();
    assertThat(out.toString(UTF_8))
        .contains(environment.libraryPath(), environment.instructionSet())
        .containsPattern("Platform +\\w+-\\w+")
        .containsPattern("Threads +" + environment.maxThreads())
        .containsPattern("Native memory limit +" + (environment.memoryLimit() >> 20) + " MiB");
  }

  @Test
  void doctorRefusesArguments() {
    assertThat(run("doctor", "--fix")).isEqualTo(Command.MISUSED);
    assertThat(err.toString(UTF_8)).contains("--fix");
  }

  @Test
  void withoutArgumentsTheCommandsAreListed() {
    assertThat(run()).isZero();
    assertThat(out.toString(UTF_8)).contains("Usage:", "doctor");
  }

  @Test
  void anUnknownCommandIsNamed() {
    assertThat(run("nurse")).isEqualTo(Command.MISUSED);
    assertThat(err.toString(UTF_8)).contains("'nurse'", "doctor");
    assertThat(out.size()).isZero();
  }

  private int run(String... arguments) {
    return Main.run(
        List.of(arguments), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
  }
}
