package io.tadpole.misuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.loading.ChildJvm;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * In a JVM of its own, since the calls change settings and write files. The property {@code
 * misuse.only} narrows it to the classes whose simple names match.
 */
class MisuseTest {
  @TempDir Path directory;

  private void assertNoFault(int seed, int rounds) throws Exception {
    String report =
        new ChildJvm(directory)
            .withTestClassPath()
            .options("-Xmx512m", "-Djava.awt.headless=true")
            .run(
                Misuse.class.getName(),
                "" + seed,
                "" + rounds,
                System.getProperty("misuse.only", ".*"));
    assertThat(report).doesNotContain("FAULT").contains(" 0 faults");
  }

  @Test
  void everyPublicMethodReturnsOrRefusesByName() throws Exception {
    assertNoFault(1, 15);
  }

  @Test
  @Tag("large")
  void soDoesItUnderMoreSeeds() throws Exception {
    for (int seed = 2; seed < 6; seed++) {
      assertNoFault(seed, 60);
    }
  }
}
