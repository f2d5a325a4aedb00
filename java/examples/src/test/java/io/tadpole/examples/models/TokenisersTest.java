package io.tadpole.examples.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Both tokenisers give the ids that the {@code tokenizers} package gave. */
class TokenisersTest {
  @Test
  void wordPiece() {
    WordPiece tokeniser = new WordPiece(Fixtures.folder(MiniLm.HUB));
    assertThat(Fixtures.texts("tokens")).hasSizeGreaterThan(70);
    for (JsonNode row : Fixtures.texts("tokens")) {
      assertThat(tokeniser.encode(row.get("text").asText()))
          .as(row.get("text").toString())
          .isEqualTo(Fixtures.ints(row.get("wordPiece")));
    }
  }

  @Test
  void bytePairsBothWays() {
    BytePairs tokeniser =
        new BytePairs(Fixtures.folder(new HubModel(SmolLm.HUB.name(), List.of("tokenizer.json"))));
    for (JsonNode row : Fixtures.texts("tokens")) {
      int[] ids = tokeniser.encode(row.get("text").asText());
      assertThat(ids).as(row.get("text").toString()).isEqualTo(Fixtures.ints(row.get("bytePairs")));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int id : ids) {
        bytes.writeBytes(tokeniser.bytes(id));
      }
      assertThat(bytes.toString(UTF_8)).isEqualTo(row.get("decoded").asText());
    }
  }
}
