package io.tadpole.examples.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.tadpole.examples.models.ModelFolder.Settings;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** SmolLM2's tokeniser: the UTF-8 bytes of each word, merged pair by pair in a learned order. */
public final class BytePairs {
  private static final Pattern DIGIT_OR_REST = Pattern.compile("\\p{N}|\\P{N}++");
  private static final Pattern WORD =
      Pattern.compile(
          "'(?:[stmd]|re|ve|ll)| ?\\p{L}++|\\p{N}| ?[^\\s\\p{L}\\p{N}]++|\\s+(?!\\S)|\\s+",
          Pattern.UNICODE_CHARACTER_CLASS);

  /** The character that stands for each byte in the vocabulary. */
  private static final String ALPHABET = alphabet();

  private static final int GONE = -1;

  private record Pair(int left, int right) {}

  private record Merge(int rank, int id) {}

  private record Candidate(Merge merge, int at, Pair pair) {}

  private static final Comparator<Candidate> FIRST_LEARNED =
      Comparator.comparingInt((Candidate c) -> c.merge.rank).thenComparingInt(Candidate::at);

  private final Vocabulary vocabulary;
  private final Map<Pair, Merge> merges = new HashMap<>();
  private final Map<Integer, String> tokens = new HashMap<>();

  public BytePairs(ModelFolder folder) {
    Settings settings = folder.settings("tokenizer.json");
    settings.require("model/type", "BPE");
    settings.require("pre_tokenizer/pretokenizers/0/individual_digits", true);
    settings.require("pre_tokenizer/pretokenizers/1/type", "ByteLevel");
    vocabulary = new Vocabulary(settings);
    vocabulary.ids.forEach((token, id) -> tokens.put(id, token));
    for (JsonNode merge : settings.get("model/merges")) {
      // Newer files hold a pair as a list, and older ones as one string.
      String both =
          merge.isArray() ? merge.path(0).asText() + " " + merge.path(1).asText() : merge.asText();
      int space = both.indexOf(' ');
      String left = both.substring(0, Math.max(space, 0));
      String right = both.substring(space + 1);
      merges.put(new Pair(id(left), id(right)), new Merge(merges.size(), id(left + right)));
    }
  }

  private static String alphabet() {
    StringBuilder letters = new StringBuilder();
    char spare = 256;
    for (char b = 0; b < 256; b++) {
      boolean printable = (b > ' ' && b <= '~') || (b > 0xA0 && b != 0xAD);
      letters.append(printable ? b : spare++);
    }
    return letters.toString();
  }

  int id(String token) {
    return vocabulary.id(token);
  }

  public int[] encode(String text) {
    return vocabulary.encode(
        text,
        (plain, out) ->
            DIGIT_OR_REST
                .matcher(plain)
                .results()
                .flatMap(part -> WORD.matcher(part.group()).results())
                .forEach(word -> merge(symbols(word.group()), out)));
  }

  /** Returns a token's UTF-8, which may begin or end inside a character. */
  public byte[] bytes(int id) {
    String token = tokens.getOrDefault(id, "");
    if (vocabulary.added.containsKey(token)) {
      return token.getBytes(UTF_8);
    }
    byte[] bytes = new byte[token.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) ALPHABET.indexOf(token.charAt(i));
    }
    return bytes;
  }

  /** The vocabulary lacks a few rare bytes, which the model's own tokeniser drops too. */
  private int[] symbols(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    return IntStream.range(0, bytes.length)
        .mapToObj(i -> vocabulary.ids.get(String.valueOf(ALPHABET.charAt(bytes[i] & 0xFF))))
        .filter(Objects::nonNull)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** A linked list and a queue keep a very long word from taking quadratic time. */
  private void merge(int[] ids, IntConsumer out) {
    int[] next = IntStream.rangeClosed(1, ids.length).toArray();
    int[] previous = IntStream.range(-1, ids.length).toArray();
    Queue<Candidate> queue = new PriorityQueue<>(FIRST_LEARNED);
    IntConsumer offer =
        at -> {
          if (at >= 0 && next[at] < ids.length) {
            Pair pair = new Pair(ids[at], ids[next[at]]);
            Merge merge = merges.get(pair);
            if (merge != null) {
              queue.add(new Candidate(merge, at, pair));
            }
          }
        };
    IntStream.range(0, ids.length).forEach(offer);
    while (!queue.isEmpty()) {
      Candidate best = queue.remove();
      int right = next[best.at];
      if (right < ids.length && best.pair.equals(new Pair(ids[best.at], ids[right]))) {
        ids[best.at] = best.merge.id;
        ids[right] = GONE;
        next[best.at] = next[right];
        previous[next[right]] = best.at;
        offer.accept(previous[best.at]);
        offer.accept(best.at);
      }
    }
    Arrays.stream(ids).filter(id -> id != GONE).forEach(out);
  }
}
