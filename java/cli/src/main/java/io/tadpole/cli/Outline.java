package io.tadpole.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a migration needs to know of a source file: its imports, and the dotted names in the rest.
 */
final class Outline {
  private static final Set<String> DECLARATIONS =
      Set.of("class", "interface", "enum", "record", "object", "typealias");

  final List<Import> imports = new ArrayList<>();

  /**
   * Each name outside the imports with the names that follow it after dots, such as {@code
   * Nd4j.zeros}.
   */
  final List<List<Token>> names = new ArrayList<>();

  /** The types that the file declares, at any depth. */
  final Set<String> declared = new HashSet<>();

  /** Those of them that are outside all braces. */
  final Set<String> topLevel = new HashSet<>();

  String packageName = "";

  private final List<Token> tokens;
  private int at;

  Outline(String text, boolean kotlin) {
    tokens = Lexer.tokens(text, kotlin);
    int depth = 0;
    while (at < tokens.size()) {
      Token token = tokens.get(at);
      // Two dots are a Kotlin range or Java's varargs, not a selection.
      boolean selected = is(at - 1, ".") && !is(at - 2, ".");
      if (!token.isWord() || selected) {
        depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        at++;
      } else if (token.is("package") && isWord(at + 1)) {
        at++;
        packageName = Token.joined(dottedName(false));
      } else if (token.is("import") && isWord(at + 1) && declared.isEmpty()) {
        readImport(token, kotlin);
      } else {
        if (DECLARATIONS.contains(token.text()) && isWord(at + 1) && !is(at - 1, ":")) {
          declared.add(tokens.get(at + 1).text());
          if (depth == 0) {
            topLevel.add(tokens.get(at + 1).text());
          }
        }
        boolean declares = kotlin && followsKotlinKeyword();
        List<Token> name = dottedName(false);
        // In `fun INDArray.plus`, the last part is the extension's own name.
        names.add(declares && name.size() > 1 ? name.subList(0, name.size() - 1) : name);
      }
    }
  }

  /** Returns whether fun, val or var comes before, with or without type parameters. */
  private boolean followsKotlinKeyword() {
    int before = at - 1;
    if (is(before, ">")) {
      int depth = 0;
      do {
        depth += is(before, ">") ? 1 : is(before, "<") ? -1 : 0;
        before--;
      } while (depth > 0 && before >= 0 && !is(before, "{") && !is(before, "-"));
    }
    return is(before, "fun") || is(before, "val") || is(before, "var");
  }

  private void readImport(Token keyword, boolean kotlin) {
    boolean isStatic = is(++at, "static") && isWord(at + 1);
    at += isStatic ? 1 : 0;
    List<Token> path = dottedName(true);
    String alias = null;
    if (kotlin && is(at, "as") && isWord(at + 1)) {
      alias = tokens.get(at + 1).text();
      at += 2;
    }
    at += is(at, ";") ? 1 : 0;
    imports.add(new Import(path, isStatic, alias, keyword.start(), tokens.get(at - 1).end()));
  }

  private List<Token> dottedName(boolean orWildcard) {
    List<Token> parts = new ArrayList<>(List.of(tokens.get(at++)));
    while (is(at, ".") && (isWord(at + 1) || (orWildcard && is(at + 1, "*")))) {
      parts.add(tokens.get(at + 1));
      at += 2;
    }
    return parts;
  }

  private boolean is(int index, String text) {
    return index >= 0 && index < tokens.size() && tokens.get(index).is(text);
  }

  private boolean isWord(int index) {
    return index < tokens.size() && tokens.get(index).isWord();
  }
}
