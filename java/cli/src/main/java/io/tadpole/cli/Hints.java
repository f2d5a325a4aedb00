package io.tadpole.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A table from a resource: each line has a pattern without spaces, then what to say about it. */
final class Hints {
  private record Hint(Pattern pattern, String text) {}

  private final List<Hint> hints = new ArrayList<>();

  Hints(String resource) {
    for (List<String> row : ClassMap.rows(resource)) {
      hints.add(
          new Hint(Pattern.compile(row.get(0)), String.join(" ", row.subList(1, row.size()))));
    }
  }

  /** Returns the first hint whose pattern occurs in a message. */
  Optional<String> first(String message) {
    return hints.stream()
        .filter(hint -> hint.pattern.matcher(message).find())
        .map(Hint::text)
        .findFirst();
  }

  /** Returns the hints for every place in a file's code, outside its comments and strings. */
  List<Finding> in(SourceFile file, String text) {
    String code = Lexer.code(text, file.isKotlin());
    return hints.stream()
        .flatMap(
            hint ->
                hint.pattern
                    .matcher(code)
                    .results()
                    .map(match -> new Finding(file, Edits.lineOf(text, match.start()), hint.text)))
        .distinct()
        .sorted(Comparator.comparingInt(Finding::line))
        .toList();
  }
}
