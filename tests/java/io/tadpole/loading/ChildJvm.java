package io.tadpole.loading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A fresh JVM whose temporary and cache directories lie inside one directory of the test's. */
public final class ChildJvm {
  private final Path directory;
  private final List<String> command = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();

  public ChildJvm(Path directory) throws IOException {
    this.directory = directory;
    Path temporary = Files.createDirectories(directory.resolve("tmp"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    options("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.io.tmpdir=" + temporary);
  }

  /** Returns the jar or directory that a class came from. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static String searchPath(Path... entries) {
    return Arrays.stream(entries)
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Gives the JVM this one's classes and engine. */
  public ChildJvm withTestClassPath() {
    String library = System.getProperty("tadpole.library");
    if (library != null) {
      options("-Dtadpole.library=" + library);
    }
    return options(
        "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"));
  }

  public ChildJvm withVariable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  public ChildJvm options(String... options) {
    command.addAll(List.of(options));
    return this;
  }

  /** Returns the output and error text of a run that must end by itself, with status 0. */
  public String run(String mainClass, String... arguments)
      throws IOException, InterruptedException {
    options(mainClass).options(arguments);
    Path log = Files.createTempFile(directory, "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("XDG_CACHE_HOME", directory.resolve("cache").toString());
    builder.environment().put("LOCALAPPDATA", directory.resolve("cache").toString());
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    builder.environment().putAll(variables);
    Process process = builder.start();
    try {
      boolean ended = process.waitFor(2, TimeUnit.MINUTES);
      String output = Files.readString(log).replace("\r\n", "\n");
      assertThat(ended).as("the JVM ended; it printed:%n%s", output).isTrue();
      assertThat(process.exitValue()).as("the exit status after:%n%s", output).isZero();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }
}
