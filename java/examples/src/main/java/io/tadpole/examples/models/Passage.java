package io.tadpole.examples.models;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;

/** A paragraph of a text file, or as much of one as a model reads at once. */
record Passage(Path file, int line, String text) {
  private static final int TOKENS = 200;

  /** Chinese has no spaces, so a long run counts as several words. */
  private static final Pattern WORD =
      Pattern.compile("(\\s*+)(\\S{1,80})", Pattern.UNICODE_CHARACTER_CLASS);

  /**
   * Reads a file in the encoding that its byte order mark gives, or else in {@code encoding}.
   *
   * @throws CharacterCodingException if it is not text in that encoding
   */
  static List<Passage> read(Path file, Charset encoding, WordPiece tokeniser) throws IOException {
    String text;
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(file)
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding;
      text = charset.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
    }
    if (text.indexOf('\0') >= 0) {
      throw new MalformedInputException(1);
    }
    return split(file, text, tokeniser);
  }

  private static List<Passage> split(Path file, String text, WordPiece tokeniser) {
    List<Passage> passages = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    int line = 1;
    int firstLine = 1;
    int tokens = 0;
    Matcher word = WORD.matcher(text);
    for (int at = 0; word.region(at, text.length()).lookingAt(); at = word.end()) {
      int breaks = (int) (word.group(1) + ".").lines().count() - 1;
      int cost = tokeniser.encode(word.group(2)).length;
      line += breaks;
      if (tokens > 0 && (breaks > 1 || tokens + cost > TOKENS)) {
        passages.add(new Passage(file, firstLine, words.toString()));
        tokens = 0;
      }
      if (tokens == 0) {
        words.setLength(0);
        firstLine = line;
      } else if (!word.group(1).isEmpty()) {
        words.append(' ');
      }
      words.append(word.group(2));
      tokens += cost;
    }
    if (tokens > 0) {
      passages.add(new Passage(file, firstLine, words.toString()));
    }
    return passages;
  }
}
