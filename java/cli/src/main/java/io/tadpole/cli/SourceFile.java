package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file, held so that every byte comes back as it was.
 *
 * <p>A migration reads and writes only ASCII, so nothing is decoded: a character is one byte, or
 * two in the order that a UTF-16 mark gives.
 */
record SourceFile(Path path, @Nullable ByteOrder wide, String byteOrderMark, String text) {
  static SourceFile read(Path path) throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
      CharBuffer units = ByteBuffer.wrap(bytes).order(order).asCharBuffer();
      if (bytes.length % 2 == 0 && units.hasRemaining() && units.get() == '\ufeff') {
        return new SourceFile(path, order, "\ufeff", units.toString());
      }
    }
    String text = new String(bytes, ISO_8859_1);
    int mark = text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    return new SourceFile(path, null, text.substring(0, mark), text.substring(mark));
  }

  /** Returns the bytes of a file like this one that holds {@code newText}. */
  private byte[] bytes(String newText) {
    String whole = byteOrderMark + newText;
    if (wide == null) {
      return whole.getBytes(ISO_8859_1);
    }
    ByteBuffer bytes = ByteBuffer.allocate(2 * whole.length()).order(wide);
    bytes.asCharBuffer().put(whole);
    return bytes.array();
  }

  /** Returns a piece of the text for a terminal: the file's own bytes, or UTF-8 for UTF-16. */
  byte[] printed(String piece) {
    return piece.getBytes(wide == null ? ISO_8859_1 : UTF_8);
  }

  String name() {
    return path.getFileName().toString();
  }

  boolean isJavaOrKotlin() {
    return name().matches(".*\\.(java|kts?)");
  }

  boolean isKotlin() {
    return !path.toString().endsWith(".java");
  }

  /** Replaces the file in one step, so that it is never half written. */
  void replace(String newText) throws IOException {
    // The engine is given the name as text, in which a locale may have lost characters.
    if (!path.toFile().exists()) {
      throw new IOException("it is gone, or its name needs a UTF-8 locale");
    }
    Nd4j.replaceFile(path, out -> out.write(bytes(newText)));
  }
}
