package io.tadpole.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An import statement, from {@code start} up to {@code end}.
 *
 * @param path the parts of the name, the last being {@code *} in a wildcard
 * @param alias the name after Kotlin's {@code as}
 */
record Import(List<Token> path, boolean isStatic, @Nullable String alias, int start, int end) {
  String name() {
    return Token.joined(path);
  }

  boolean isWildcard() {
    return last().is("*");
  }

  /** Returns the name by which the file uses what is imported. */
  String localName() {
    return alias != null ? alias : last().text();
  }

  Token last() {
    return path.get(path.size() - 1);
  }
}
