package io.tadpole.soak;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.loading.ChildJvm;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A taste of {@code ./dev soak}. */
class SoakTest {
  @Test
  void aShortSoakEndsClean(@TempDir Path directory) throws Exception {
    String threads = Runtime.version().feature() >= 21 ? "virtual" : "platform";
    assertThat(new ChildJvm(directory).withTestClassPath().run(Soak.class.getName(), "3", threads))
        .containsPattern("[1-9]\\d* operations checked");
  }

  /** It counts collections and resident memory; only the soak itself times the stalls. */
  @Test
  void aServerThatClosesNothingNeedsNoFullCollection(@TempDir Path directory) throws Exception {
    ChildJvm jvm =
        new ChildJvm(directory)
            .withTestClassPath()
            .options("-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xmx2g");
    assertThat(jvm.run(Service.class.getName(), "0"))
        .containsPattern("^4\\d{3} MB of temporaries, 0 full collections, [1-9]");
  }
}
