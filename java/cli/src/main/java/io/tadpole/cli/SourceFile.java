package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * The text of a file, decoded so that every byte comes back as it was.
 *
 * <p>A migration writes only ASCII. So text is read as UTF-8 or, after its mark, UTF-16 where that
 * is valid, and as one character a byte otherwise.
 */
record SourceFile(Path path, Charset charset, String byteOrderMark, String text) {
  static SourceFile read(Path path) throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    String raw = new String(bytes, ISO_8859_1);
    Charset charset =
        raw.startsWith("\u00ff\u00fe")
            ? StandardCharsets.UTF_16LE
            : raw.startsWith("\u00fe\u00ff") ? StandardCharsets.UTF_16BE : UTF_8;
    try {
      String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      int mark = text.startsWith("\ufeff") ? 1 : 0;
      return new SourceFile(path, charset, text.substring(0, mark), text.substring(mark));
    } catch (CharacterCodingException e) {
      int mark = raw.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
      return new SourceFile(path, ISO_8859_1, raw.substring(0, mark), raw.substring(mark));
    }
  }

  boolean isKotlin() {
    return !path.toString().endsWith(".java");
  }

  /** Replaces the file in one step, so that it is never half written. */
  void replace(String newText) throws IOException {
    Path target = path.toRealPath();
    if (!Files.isWritable(target)) {
      throw new IOException("it is read-only");
    }
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      // The copy carries the permissions over.
      Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
      Files.write(draft, (byteOrderMark + newText).getBytes(charset));
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
