package io.tadpole.bench.worker;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a worker is asked to time: a kind of work, its operands, then options, as in {@code sum
 * f32:4096x4096:f axis=0}.
 */
public record Spec(List<String> words) {
  public static Spec parse(String text) {
    return new Spec(Pattern.compile(" ").splitAsStream(text).toList());
  }

  public String kind() {
    return words.get(0);
  }

  public Operand operand(int position) {
    return Operand.parse(words.get(1 + position), 1 + position);
  }

  /** Returns the value of {@code name=value}. */
  public int option(String name, int absent) {
    return words.stream()
        .filter(word -> word.startsWith(name + "="))
        .mapToInt(word -> Integer.parseInt(word.substring(name.length() + 1)))
        .findFirst()
        .orElse(absent);
  }

  public boolean has(String flag) {
    return words.contains(flag);
  }

  /** Whether results are freed at once. A peer's {@code scoped} idiom overrules the row. */
  public boolean closes() {
    return has("scoped") || !has("unclosed");
  }

  /** Returns the exception for work that a library has no code for. */
  public RuntimeException unknown() {
    return new IllegalArgumentException("no code for " + String.join(" ", words));
  }
}
