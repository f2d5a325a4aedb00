package io.tadpole.cli;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes to parts of a text that do not overlap. New lines follow its indents and line ends. */
final class Edits {
  private record Edit(int end, String text) {}

  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \t]*(\r\n|\r|\n|\\z)");
  private static final Pattern LAST_COMMENT =
      Pattern.compile("[ \t]*(//[^\r\n]*|#[^\r\n]*|<!--[^\r\n]*-->)?[ \t]*(?=[\r\n]|\\z)");

  private final String source;
  private final Map<Integer, Edit> edits = new TreeMap<>();

  Edits(String source) {
    this.source = source;
  }

  /** Returns the number of the line that holds a position, from 1. */
  static int lineOf(String text, int position) {
    return 1 + (int) LINE_END.matcher(text).region(0, position).results().count();
  }

  String text() {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
      text.append(source, at, edit.getKey()).append(edit.getValue().text());
      at = edit.getValue().end();
    }
    return text.append(source, at, source.length()).toString();
  }

  void put(int start, int end, String text) {
    edits.put(start, new Edit(end, text));
  }

  /** Puts lines in the place of a statement. With none, a line that becomes blank goes too. */
  void replace(int start, int end, List<String> lines) {
    String indent = indentAt(start);
    Matcher rest = REST_OF_LINE.matcher(source).region(end, source.length());
    if (lines.isEmpty() && lineStart(start) + indent.length() == start && rest.lookingAt()) {
      put(lineStart(start), rest.end(), "");
    } else {
      put(start, end, String.join(lineEndAfter(end) + indent, lines));
    }
  }

  /** Adds lines after the statement that ends at {@code end}, and after its comment. */
  void addAfter(int end, String indent, List<String> lines) {
    Matcher rest = LAST_COMMENT.matcher(source).region(end, source.length());
    boolean endsLine = rest.lookingAt();
    int at = endsLine ? rest.end() : end;
    String separator = lineEndAfter(end) + indent;
    if (!lines.isEmpty()) {
      put(at, at, separator + String.join(separator, lines) + (endsLine ? "" : separator));
    }
  }

  /** Returns the blanks that begin the line of a position. */
  String indentAt(int position) {
    int start = lineStart(position);
    int end = start;
    while (end < position && " \t".indexOf(source.charAt(end)) >= 0) {
      end++;
    }
    return source.substring(start, end);
  }

  private int lineStart(int position) {
    int start = position;
    while (start > 0 && "\r\n".indexOf(source.charAt(start - 1)) < 0) {
      start--;
    }
    return start;
  }

  private String lineEndAfter(int position) {
    Matcher lineEnd = LINE_END.matcher(source);
    return lineEnd.find(position) || lineEnd.find(0) ? lineEnd.group() : "\n";
  }
}
