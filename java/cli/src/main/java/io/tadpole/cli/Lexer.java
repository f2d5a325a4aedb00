package io.tadpole.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the code in a Java or Kotlin file: everything but comments and literals. The expressions in
 * Kotlin's string templates are code.
 */
final class Lexer {
  private static final String TRIPLE_QUOTE = "\"\"\"";

  private final String text;
  private final boolean kotlin;
  private final List<Token> tokens = new ArrayList<>();
  private int at;

  private Lexer(String text, boolean kotlin) {
    this.text = text;
    this.kotlin = kotlin;
  }

  static List<Token> tokens(String text, boolean kotlin) {
    Lexer lexer = new Lexer(text, kotlin);
    lexer.code(false);
    return lexer.tokens;
  }

  /** Returns the text with comments and literals blanked, and all else where it was. */
  static String code(String text, boolean kotlin) {
    char[] code = new char[text.length()];
    for (int i = 0; i < code.length; i++) {
      code[i] = text.charAt(i) == '\n' || text.charAt(i) == '\r' ? text.charAt(i) : ' ';
    }
    for (Token token : tokens(text, kotlin)) {
      token.text().getChars(0, token.text().length(), code, token.start());
    }
    return new String(code);
  }

  /** Any character past ASCII counts, since it may be one byte of a letter. */
  static boolean isWordPart(char c) {
    return c >= 0x80 || c == '_' || c == '$' || Character.isLetterOrDigit(c);
  }

  /** Reads to the end of the file, or to the brace that closes a template. */
  private void code(boolean inTemplate) {
    int depth = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      int start = at;
      if (sees("//")) {
        skipWhile(next -> next != '\n' && next != '\r');
      } else if (sees("/*")) {
        comment();
      } else if (c == '"' || c == '\'' || (kotlin && c == '`')) {
        literal(sees(TRIPLE_QUOTE) ? TRIPLE_QUOTE : String.valueOf(c));
        tokens.add(new Token("\"", at - 1, at));
      } else if (isWordPart(c)) {
        skipWhile(Lexer::isWordPart);
        tokens.add(new Token(text.substring(start, at), start, at));
      } else {
        at++;
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        if (inTemplate && depth < 0) {
          return;
        }
        if (!Character.isWhitespace(c)) {
          tokens.add(new Token(String.valueOf(c), start, at));
        }
      }
    }
  }

  private void comment() {
    at += 2;
    for (int depth = 1; depth > 0 && at < text.length(); ) {
      int change = sees("*/") ? -1 : kotlin && sees("/*") ? 1 : 0;
      depth += change;
      at += change == 0 ? 1 : 2;
    }
  }

  private void literal(String quote) {
    boolean block = quote.equals(TRIPLE_QUOTE);
    boolean escapes = !(kotlin && (block || quote.equals("`")));
    boolean templates = kotlin && quote.charAt(0) == '"';
    at += quote.length();
    while (at < text.length()) {
      if (sees(quote)) {
        at += quote.length();
        if (kotlin && block) {
          skipWhile(next -> next == '"');
        }
        return;
      } else if (!block && (sees("\n") || sees("\r"))) {
        return;
      } else if (templates && sees("${")) {
        at += 2;
        tokens.add(new Token("{", at - 1, at));
        code(true);
        tokens.add(new Token("}", at - 1, at));
      } else if (templates && sees("$")) {
        int start = ++at;
        skipWhile(next -> next != '$' && isWordPart(next));
        if (at > start) {
          tokens.add(new Token(text.substring(start, at), start, at));
        }
      } else {
        at = Math.min(text.length(), at + (escapes && sees("\\") ? 2 : 1));
      }
    }
  }

  private boolean sees(String prefix) {
    return text.startsWith(prefix, at);
  }

  private void skipWhile(Predicate<Character> skipped) {
    while (at < text.length() && skipped.test(text.charAt(at))) {
      at++;
    }
  }
}
