package io.tadpole.cli;

import java.util.List;
import java.util.stream.Collectors;

/** A word or a punctuation mark of a source file, from {@code start} up to {@code end}. */
record Token(String text, int start, int end) {
  /** Returns the parts with dots between them. */
  static String joined(List<Token> parts) {
    return parts.stream().map(Token::text).collect(Collectors.joining("."));
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean isWord() {
    return Lexer.isWordPart(text.charAt(0));
  }
}
