package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A save in a child process that cannot finish leaves the old file whole. */
@Timeout(300)
class InterruptedSaveTest {
  /** Saves an 800 MB view of one row to each path, and prints the failures. */
  static final class Child {
    private Child() {}

    public static void main(String[] files) {
      for (String file : files) {
        try {
          Nd4j.save(counting(1, 100_000).broadcast(1000, 100_000), Path.of(file));
        } catch (UncheckedIOException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }

  private static Process start(List<String> prefix, List<Path> files) throws IOException {
    List<String> command = new ArrayList<>(prefix);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path")));
    if (System.getProperty("tadpole.library") != null) {
      command.add("-Dtadpole.library=" + System.getProperty("tadpole.library"));
    }
    command.add(Child.class.getName());
    files.forEach(file -> command.add(file.toString()));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  @Test
  void killedHalfWay(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("table.csv");
    Nd4j.save(counting(2, 3), file);
    byte[] old = Files.readAllBytes(file);
    Process child = start(List.of(), List.of(file));
    try {
      while (Arrays.stream(folder.toFile().listFiles()).mapToLong(File::length).sum() < 100_000) {
        assertThat(child.isAlive()).as("the child is saving").isTrue();
        Thread.sleep(5);
      }
    } finally {
      child.destroyForcibly();
    }
    assertThat(child.waitFor()).isNotZero();
    assertThat(file).hasBinaryContent(old);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The limit is set by a POSIX shell")
  void outOfSpace(@TempDir Path folder) throws Exception {
    List<Path> files =
        Stream.of("a.npy", "a.npz", "a.tadpole", "a.safetensors").map(folder::resolve).toList();
    files.forEach(file -> Nd4j.save(counting(2, 3), file));
    // 32 MiB in the shell's blocks of 512 bytes, which leaves room to unpack the engine.
    Process child = start(List.of("sh", "-c", "ulimit -f 65536 && exec \"$@\"", "sh"), files);
    String said = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(child.waitFor()).as(said).isZero();
    for (Path file : files) {
      assertThat(said).contains("save: " + file);
      Samples.assertSame(said, Nd4j.load(file), counting(2, 3));
    }
    assertThat(folder.toFile().list()).hasSameSizeAs(files);
  }
}
