package io.tadpole.internal.call;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** File names as the engine takes them: UTF-8 on Windows, and elsewhere the system's own bytes. */
final class FileNames {
  private FileNames() {}

  static byte[] bytesOf(Path path) {
    String name = path.toString();
    byte[] utf8 = name.getBytes(StandardCharsets.UTF_8);
    if (utf8.length == name.length() || File.separatorChar == '\\') {
      return utf8;
    }
    // Only the URI has the bytes themselves: the text depends on the locale, and may have lost
    // some.
    String escaped = path.toUri().getRawPath().replace("+", "%2B");
    return URLDecoder.decode(escaped, StandardCharsets.ISO_8859_1)
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
