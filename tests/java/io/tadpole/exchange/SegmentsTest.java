package io.tadpole.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.loading.ChildJvm;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SegmentsTest {
  private static void check(Path directory, String... arguments) throws Exception {
    assumeTrue(Runtime.version().feature() >= 22, "MemorySegment needs JDK 22");
    Path source = Path.of(System.getProperty("tadpole.root"), "tests/segments/SegmentChecks.java");
    assertThat(new ChildJvm(directory).withTestClassPath().run(source.toString(), arguments))
        .contains("all hold");
  }

  @Test
  void segmentsAreSharedBothWays(@TempDir Path directory) throws Exception {
    check(directory);
  }

  @Test
  @Tag("large")
  void pastTwoGibibytes(@TempDir Path directory) throws Exception {
    check(directory, "large");
  }

  @Test
  void anyOtherTypeIsRefused() {
    assertThatThrownBy(() -> Nd4j.ones(2).asMemorySegment(ByteBuffer.class))
        .hasMessageStartingWith("asMemorySegment: it takes the MemorySegment of JDK 22");
    assertThatThrownBy(() -> Nd4j.wrapMemorySegment("text", DataType.BYTE, 1))
        .hasMessageStartingWith("wrapMemorySegment: it takes the MemorySegment of JDK 22");
  }
}
