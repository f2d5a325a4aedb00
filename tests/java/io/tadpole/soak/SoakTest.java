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
}
