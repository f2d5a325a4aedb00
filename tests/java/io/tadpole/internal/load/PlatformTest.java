package io.tadpole.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, linux-x86_64, libtadpole.so",
    "Linux, aarch64, linux-aarch64, libtadpole.so",
    "Mac OS X, x86_64, macos-x86_64, libtadpole.dylib",
    "Mac OS X, aarch64, macos-aarch64, libtadpole.dylib",
    "Darwin, arm64, macos-aarch64, libtadpole.dylib",
    "Windows 11, amd64, windows-x86_64, tadpole.dll",
    "Windows Server 2022, aarch64, windows-aarch64, tadpole.dll",
    "FreeBSD, riscv64, freebsd-riscv64, libtadpole.so"
  })
  void namesWhatTheJvmReports(String osName, String osArch, String name, String library) {
    Platform platform = Platform.of(osName, osArch);
    assertThat(platform.name()).isEqualTo(name);
    assertThat(platform.libraryName()).isEqualTo(library);
  }

  @Test
  void theLoaderAndTheReleaseWorkflowKnowWhatShips() throws IOException {
    Path root = Path.of(System.getProperty("tadpole.root"));
    List<String> shipped =
        Files.readAllLines(root.resolve("scripts/targets.txt")).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.replaceAll(" .*", ""))
            .toList();
    assertThat(
            Stream.of("linux", "linux-musl", "macos", "windows", "freebsd")
                .flatMap(
                    os -> Stream.of("x86_64", "aarch64", "s390x").map(p -> new Platform(os, p)))
                .filter(Platform::isShipped)
                .map(Platform::name))
        .containsExactlyInAnyOrderElementsOf(shipped);
    assertThat(Files.readString(root.resolve(".github/workflows/release.yml")))
        .contains(shipped.stream().map(name -> "{ platform: " + name + ",").toList());
  }
}
