package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.internal.call.Format;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/**
 * The {@code split} of ND4J's {@code readNumpy}: a regular expression, though nearly always one
 * character.
 */
final class Split {
  private static final Pattern SPACES = Pattern.compile("( |\\\\s)\\+?");
  private static final Pattern CHARACTER = Pattern.compile("\\\\?[\\p{Punct}\t&&[^-+.\"#]]");

  private final DataType type;
  private final String split;
  private final Optional<Character> delimiter;

  Split(DataType type, String split) {
    this.type = required("readNumpy", type);
    this.split = required("readNumpy", split);
    if (split.isEmpty()) {
      throw new IllegalArgumentException("readNumpy: the delimiter is empty.");
    } else if (SPACES.matcher(split).matches()) {
      delimiter = Optional.of(' ');
    } else if (CHARACTER.matcher(split).matches()) {
      delimiter = Optional.of(split.charAt(split.length() - 1));
    } else {
      delimiter = Optional.empty();
    }
  }

  /**
   * Returns whether the engine cannot split the text, so that {@link #read} must rewrite it first.
   */
  boolean isPattern() {
    return delimiter.isEmpty();
  }

  private Pattern pattern() {
    try {
      return Pattern.compile(split);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "readNumpy: the delimiter " + split + " is not a regular expression.", e);
    }
  }

  CsvOptions options() {
    return CsvOptions.defaults().withDataType(type).withDelimiter(delimiter.orElse('\t'));
  }

  INDArray read(String op, InputStream in, Charset charset) {
    if (!isPattern()) {
      return ArrayIo.readText(op, Format.CSV, options().withCharset(required(op, charset)), in);
    }
    String text;
    try {
      text = new String(required(op, in).readAllBytes(), required(op, charset));
    } catch (IOException e) {
      throw ArrayIo.unchecked(op, e);
    }
    Pattern pattern = pattern();
    text =
        text.lines()
            .map(line -> pattern.matcher(line).replaceAll("\t"))
            .collect(Collectors.joining("\n"));
    return ArrayIo.readText(
        op, Format.CSV, options(), new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
