package io.tadpole.cli;

import io.tadpole.CsvOptions;
import io.tadpole.DataType;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for delimited text. */
final class TextOptions {
  private static final Map<String, Character> NAMED =
      Map.of("tab", '\t', "\\t", '\t', "space", ' ');

  /** Null until one of them is given. */
  @Nullable CsvOptions given;

  boolean hasCharset;

  private CsvOptions soFar() {
    return Objects.requireNonNullElse(given, CsvOptions.defaults());
  }

  @Option(names = "--delimiter")
  void delimiter(String value) {
    given = soFar().withDelimiter(character("--delimiter", value));
  }

  @Option(names = "--decimal-mark")
  void decimalMark(String value) {
    given = soFar().withDecimalMark(character("--decimal-mark", value));
  }

  @Option(names = "--header")
  void header(String value) {
    given = soFar().withHeader(truth("--header", value));
  }

  @Option(names = "--keep-empty-rows")
  void keepEmptyRows(String value) {
    given = soFar().withKeepEmptyRows(truth("--keep-empty-rows", value));
  }

  @Option(names = "--charset")
  void charset(String name) {
    try {
      given = soFar().withCharset(Charset.forName(name));
    } catch (IllegalArgumentException e) {
      throw refusal("--charset", "the name of a charset", name);
    }
    hasCharset = true;
  }

  @Option(names = "--skip-rows")
  void skipRows(int count) {
    given = soFar().withSkipRows(count);
  }

  @Option(names = "--skip-footer")
  void skipFooter(int count) {
    given = soFar().withSkipFooter(count);
  }

  @Option(names = "--columns")
  void columns(String value) {
    try {
      given =
          soFar()
              .withColumns(
                  Stream.of(value.split(",", -1))
                      .map(String::strip)
                      .mapToInt(Integer::parseInt)
                      .toArray());
    } catch (NumberFormatException e) {
      throw refusal("--columns", "whole numbers", value);
    }
  }

  @Option(names = "--column-names")
  void columnNames(String value) {
    given = soFar().withColumnNames(value.split(",", -1));
  }

  @Option(names = "--data-type")
  void dataType(String value) {
    DataType type =
        Stream.of(DataType.values())
            .filter(known -> known.name().equalsIgnoreCase(value))
            .findAny()
            .orElseThrow(
                () ->
                    refusal("--data-type", "one of " + Arrays.toString(DataType.values()), value));
    given = soFar().withDataType(type);
  }

  private static boolean truth(String option, String value) {
    if (!value.matches("true|false")) {
      throw refusal(option, "true or false", value);
    }
    return value.equals("true");
  }

  private static char character(String option, String value) {
    Character named = value.length() == 1 ? Character.valueOf(value.charAt(0)) : NAMED.get(value);
    if (named == null) {
      throw refusal(option, "one character", value);
    }
    return named;
  }

  static IllegalArgumentException refusal(String option, String wanted, String value) {
    return new IllegalArgumentException(option + " takes " + wanted + ", not '" + value + "'.");
  }
}
