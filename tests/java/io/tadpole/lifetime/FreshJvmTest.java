package io.tadpole.lifetime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tadpole.loading.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreshJvmTest {
  @TempDir Path directory;

  private long probe(String options, String... arguments) throws Exception {
    ChildJvm jvm = new ChildJvm(directory).withTestClassPath().options(options.split(" ", -1));
    return Long.parseLong(jvm.run(MemoryProbe.class.getName(), arguments).strip());
  }

  private long megabytes(String options, String... arguments) throws Exception {
    assumeTrue(Files.exists(MemoryProbe.STATUS), "resident memory is read from /proc");
    return probe(options, arguments);
  }

  @Test
  void twentyGigabytesOfTemporariesStayUnderOne() throws Exception {
    assertThat(
            megabytes("-Xmx256m -XX:-UseSerialGC -XX:+UseG1GC", "temporaries", "5000", "1000000"))
        .isLessThan(1000);
  }

  @Test
  void memoryLevelsOffWhenExplicitCollectionsAreDisabled() throws Exception {
    assertThat(megabytes("-Xmx128m -XX:+DisableExplicitGC", "temporaries", "10000", "250000"))
        .isLessThan(1000);
  }

  @Test
  void callsWithManyArgumentsLeaveNothingToTheCollector() throws Exception {
    assertThat(megabytes("-Xmx512m -Xmn400m -XX:+DisableExplicitGC", "long calls")).isLessThan(300);
  }

  @Test
  void droppedPagesForceNoCollection() throws Exception {
    assumeTrue(Files.exists(MemoryProbe.STATUS), "pages are dropped on Linux");
    assertThat(probe("-Xmx128m", "read elsewhere")).isZero();
  }

  @Test
  void moreThanTheWholeLimitIsRefusedWithNoCollection() throws Exception {
    assertThat(probe("-Xmx128m", "too large")).isZero();
  }

  @Test
  void theJvmDecidesTheNumberOfThreads() throws Exception {
    assertThat(probe("-XX:ActiveProcessorCount=5", "threads")).isEqualTo(5);
  }

  @Test
  void closeGivesResidentMemoryBackAtOnce() throws Exception {
    assertThat(megabytes("-Xmx128m", "close")).isGreaterThan(380);
  }

  @Test
  void eightThreadsMayMakeTheFirstCalls() throws Exception {
    assertThat(probe("-Xmx128m", "first calls")).isEqualTo(8);
  }
}
