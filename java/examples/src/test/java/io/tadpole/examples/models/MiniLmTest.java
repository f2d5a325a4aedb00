package io.tadpole.examples.models;

import static io.tadpole.examples.models.Fixtures.demo;
import static io.tadpole.examples.models.Fixtures.distance;
import static io.tadpole.examples.models.Fixtures.pytorch;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MiniLmTest {
  private static final String NOTES =
      "The caf\u00e9 opens\nat nine.\n \nOur cat sleeps all day.\n\n\nInterest rates rose.\n";

  @TempDir Path folder;

  @BeforeEach
  void needsTheModel() {
    Fixtures.folder(MiniLm.HUB);
  }

  @Test
  void embeddingsAreThoseOfPyTorchAloneAndInABatch() {
    MiniLm model = new MiniLm(MiniLm.HUB.fetch());
    List<String> sentences = new ArrayList<>();
    Fixtures.texts("sentences").forEach(sentence -> sentences.add(sentence.asText()));
    INDArray expected = pytorch("embeddings");
    assertThat(distance(model.embed(sentences), expected)).isLessThan(1e-5);
    for (int i = 0; i < sentences.size(); i++) {
      assertThat(distance(model.embed(sentences.subList(i, i + 1)), expected.getRow(i)))
          .isLessThan(1e-5);
    }
    // Enough for several batches, which must come back in their order.
    List<String> many = new ArrayList<>();
    int[] rows = new int[300];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = i == 7 ? 4 : i % 2;
      many.add(sentences.get(rows[i]));
    }
    assertThat(distance(model.embed(many), expected.getRows(rows))).isLessThan(1e-5);
    assertThat(model.embed(List.of()).shape()).containsExactly(0, 384);
  }

  @Test
  void theManualsExample() {
    MiniLm model = new MiniLm(MiniLm.HUB.fetch());
    INDArray notes = model.embed(List.of("Interest rates rose.", "Our cat sleeps all day."));
    INDArray question = model.embed(List.of("Which pet is lazy?"));
    int nearest = notes.mmul(question.transpose()).argMax().getInt(0); // 1
    assertThat(nearest).isEqualTo(1);
  }

  @Test
  void aHeadLearnsTopicsFromTheEmbeddings() {
    String out = demo("tune", "My parcel never turned up.").out();
    assertThat(out)
        .containsPattern("16 examples: accuracy (0\\.[89]|1\\.0)")
        .containsPattern("delivery \\(\\d+%\\)");
  }

  @Test
  void textIsReadHoweverItWasSaved() throws IOException {
    WordPiece tokeniser = new WordPiece(MiniLm.HUB.fetch());
    Path file = folder.resolve("notes.txt");
    for (String encoding :
        List.of("UTF-8", "windows-1252", "+UTF-8", "+UTF-16LE", "+UTF-16BE", "+UTF-32LE")) {
      for (String end : List.of("\n", "\r\n", "\r")) {
        Charset charset = Charset.forName(encoding.replace("+", ""));
        boolean marked = encoding.startsWith("+");
        Files.writeString(file, (marked ? "\ufeff" : "") + NOTES.replace("\n", end), charset);
        assertThat(Passage.read(file, marked ? UTF_8 : charset, tokeniser))
            .as(encoding)
            .containsExactly(
                new Passage(file, 1, "The caf\u00e9 opens at nine."),
                new Passage(file, 4, "Our cat sleeps all day."),
                new Passage(file, 7, "Interest rates rose."));
      }
    }
  }

  @Test
  void aLongParagraphIsCutSoThatTheModelReadsAllOfIt() throws IOException {
    WordPiece tokeniser = new WordPiece(MiniLm.HUB.fetch());
    for (String text : List.of("many words,\n".repeat(500), "\u5317\u4eac".repeat(500))) {
      List<Passage> passages =
          Passage.read(Files.writeString(folder.resolve("a"), text), UTF_8, tokeniser);
      assertThat(passages).allMatch(passage -> tokeniser.encode(passage.text()).length <= 254);
      assertThat(String.join("", passages.stream().map(Passage::text).toList()))
          .isEqualToIgnoringWhitespace(text);
    }
  }

  @Test
  void theDemoFindsAPassageAndNamesWhatItSkipped() throws IOException {
    assertThat(demo("search", folder, "pets").err()).contains("has no .txt");
    assertThat(demo("search", folder.resolve("absent"), "pets").err())
        .contains("no file or folder");
    Files.writeString(folder.resolve("empty.txt"), " \n");
    assertThat(demo("search", folder, "pets").err()).contains("found no text");
    Path notes = Files.createDirectories(folder.resolve("deep")).resolve("NOTES.MD");
    Files.writeString(notes, NOTES);
    Files.writeString(Files.createDirectories(folder.resolve(".git")).resolve("a.txt"), "lazy pet");
    Files.writeString(folder.resolve("old.txt"), NOTES, Charset.forName("windows-1252"));
    Files.writeString(folder.resolve("wide.txt"), "no mark", Charset.forName("UTF-16LE"));
    Fixtures.Run run = demo("search", folder, "Which", "pet is lazy?", "--top", 9);
    assertThat(run.status()).isZero();
    assertThat(run.out()).hasLineCount(6);
    assertThat(run.out().lines().findFirst().orElseThrow()).endsWith(notes + ":4");
    assertThat(run.err()).contains("old.txt, which is not text in UTF-8", "wide.txt", "--encoding");
  }
}
