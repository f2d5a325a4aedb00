package io.tadpole.examples.models;

import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.examples.models.Fixtures.demo;
import static io.tadpole.examples.models.Fixtures.distance;
import static io.tadpole.examples.models.Fixtures.ints;
import static io.tadpole.examples.models.Fixtures.pytorch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.tadpole.INDArray;
import io.tadpole.examples.models.SmolLm.Precision;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SmolLmTest {
  private static double error(INDArray logits, int turn, int step) {
    INDArray sample = logits.get(interval(0, 64, logits.length()));
    return distance(sample, pytorch("chatLogits").slice(turn).slice(step));
  }

  /** The file holds BFLOAT16, so widening it first changes no weight. */
  @ParameterizedTest
  @EnumSource(names = {"FLOAT", "BFLOAT16"})
  void aConversationHasPyTorchsTokensAndLogits(Precision precision) {
    SmolLm.Sequence sequence = new SmolLm(Fixtures.folder(SmolLm.HUB), precision).start();
    for (int turn = 0; turn < 2; turn++) {
      JsonNode recorded = Fixtures.texts("turns").get(turn);
      int[] prompt = ints(recorded.get("prompt"));
      INDArray logits =
          sequence.append(Arrays.copyOfRange(prompt, sequence.length(), prompt.length));
      assertThat(error(logits, turn, 0)).isLessThan(1e-4);
      int[] reply = ints(recorded.get("reply"));
      for (int i = 0; i < reply.length; i++) {
        assertThat(logits.argMax().getInt(0)).isEqualTo(reply[i]);
        logits = i + 1 < reply.length ? sequence.append(reply[i]) : logits;
      }
      assertThat(error(logits, turn, 1)).isLessThan(1e-4);
    }
  }

  @Test
  void eightBitsStayCloseAndASequenceCanGoBack() {
    SmolLm.Sequence sequence = new SmolLm(Fixtures.folder(SmolLm.HUB), Precision.INT8).start();
    int[] prompt = ints(Fixtures.texts("turns").get(0).get("prompt"));
    // Logits span about 30.
    assertThat(error(sequence.append(prompt), 0, 0)).isLessThan(1.5);
    INDArray next = sequence.append(504);
    sequence.append(7, 8, 9);
    assertThatThrownBy(() -> sequence.append(new int[8192])).hasMessageContaining("at most 8192");
    sequence.truncate(prompt.length);
    assertThat(distance(sequence.append(504), next)).isZero();
  }

  @Test
  void theDemoRepliesAsPyTorchDoesTurnAfterTurn() {
    Fixtures.folder(SmolLm.HUB);
    JsonNode turns = Fixtures.texts("turns");
    String typed = String.join("\n\n", turns.findValuesAsText("user"));
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)));
    try {
      Fixtures.Run run = demo("chat", "--max-tokens", 12);
      assertThat(run.out())
          .isEqualToNormalizingNewlines(
              String.join("\n", turns.findValuesAsText("assistant")) + "\n");
      assertThat(run.err()).containsOnlyOnce("stopped by --max-tokens");
    } finally {
      System.setIn(keyboard);
    }
    assertThat(
            demo(
                    "chat",
                    "--weights",
                    "int8",
                    "--temperature",
                    0.01,
                    "What is the capital of France?")
                .out())
        .contains("Paris");
  }

  @Test
  void badOptionsAreRefusedBeforeAnythingIsLoaded() {
    assertThat(demo("chat", "--max-tokens", 0).err()).contains("--max-tokens is 0");
    assertThat(demo("chat", "--temperature", "NaN").err()).contains("--temperature is NaN");
    assertThat(demo("chat", "--weights", "int4").status()).isEqualTo(2);
    assertThat(demo("talk").status()).isEqualTo(2);
  }
}
