package io.tadpole.lifetime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.OperatingSystemMXBean;
import io.tadpole.loading.ChildJvm;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreshJvmTest {
  @TempDir Path directory;

  private String run(String options, String... arguments) throws Exception {
    ChildJvm jvm = new ChildJvm(directory).withTestClassPath().options(options.split(" ", -1));
    return jvm.run(MemoryProbe.class.getName(), arguments);
  }

  private static long lastNumber(String output) {
    return Long.parseLong(output.lines().reduce((first, last) -> last).orElseThrow());
  }

  private long probe(String options, String... arguments) throws Exception {
    return lastNumber(run(options, arguments));
  }

  private long megabytes(String options, String... arguments) throws Exception {
    assumeTrue(OS.LINUX.isCurrentOs(), "resident memory is read from /proc");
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
  void aSmallHeapReleasesLargeTemporariesWithNoFullCollection() throws Exception {
    assertThat(run("-Xmx32m", "large")).isEqualTo("0\n");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "resident memory is read from /proc")
  void arraysThatDieOldForceCollectionsAndOneWarning() throws Exception {
    String output = run("-Xmx32m -XX:MaxTenuringThreshold=0 -XX:+DisableExplicitGC", "long-lived");
    assertThat(output).containsOnlyOnce("forced a full garbage collection").contains("close()");
    assertThat(lastNumber(output)).isLessThan(1500);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "resident memory is read from /proc")
  void zgcIsAskedForConcurrentCollections() throws Exception {
    String output = run("-Xmx64m -XX:-UseSerialGC -XX:+UseZGC", "long-lived");
    assertThat(output).containsOnlyOnce("concurrent garbage collection").contains("scope()");
    assertThat(lastNumber(output)).isLessThan(1500);
  }

  @Test
  void aCollectionReleasesMemoryThoughNoArrayIsMadeAgain() throws Exception {
    assertThat(probe("-Xmx128m", "gone quiet")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"svd", "sparse product", "sparse sum"})
  void workingMemoryCountsAgainstTheLimit(String work) throws Exception {
    // The limit is 40 MB, and the C library keeps some of what growing vectors free.
    assertThat(megabytes("-Xmx16m", work)).isLessThan(80);
  }

  @Test
  void aLackOfAddressesIsAnExceptionAndTheNextCallWorks() throws Exception {
    assumeTrue(
        OS.LINUX.isCurrentOs() && Files.exists(MemoryProbe.PRLIMIT),
        "the limit is set with prlimit");
    assertThat(probe("-Xmx32m -Xint", "no addresses")).isEqualTo(100);
  }

  @Test
  void theJvmDecidesTheMemoryLimit() throws Exception {
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    assertThat(probe("-Xmx32m", "limit")).isEqualTo(system.getTotalMemorySize() / 10 * 9);
  }

  @Test
  void callsWithManyArgumentsLeaveNothingToTheCollector() throws Exception {
    assertThat(megabytes("-Xmx512m -Xmn400m -XX:+DisableExplicitGC", "long calls")).isLessThan(300);
  }

  @Test
  void droppedPagesForceNoCollection() throws Exception {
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
