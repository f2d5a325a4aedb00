package io.tadpole.examples.models;

import io.tadpole.examples.models.ModelFolder.Settings;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** The tokeniser of uncased BERT: each word is cut into the longest pieces that are known. */
public final class WordPiece {
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Co}\\p{Cs}\\x{FFFD}&&[^\\t\\n\\r]]");
  private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");

  /** Punctuation, ASCII's symbols and Chinese characters are words by themselves. */
  private static final String ALONE =
      "\\p{P}\\p{Punct}\\x{3400}-\\x{4DBF}\\x{4E00}-\\x{9FFF}\\x{F900}-\\x{FAFF}"
          + "\\x{20000}-\\x{2A6DF}\\x{2A700}-\\x{2B81F}\\x{2B920}-\\x{2CEAF}\\x{2F800}-\\x{2FA1F}";

  private static final Pattern WORD =
      Pattern.compile("[" + ALONE + "]|[^" + ALONE + "\\p{IsWhite_Space}]++");

  private final Vocabulary vocabulary;
  private final int longestWord;
  private final int unknown;

  public WordPiece(ModelFolder folder) {
    Settings settings = folder.settings("tokenizer.json");
    settings.require("model/type", "WordPiece");
    settings.require("normalizer/lowercase", true);
    settings.requireIfSet("normalizer/strip_accents", true);
    vocabulary = new Vocabulary(settings);
    longestWord = settings.size("model/max_input_chars_per_word");
    unknown = vocabulary.id("[UNK]");
  }

  /** Returns the ids of the text alone. */
  public int[] encode(String text) {
    return vocabulary.encode(
        text,
        (plain, out) ->
            WORD.matcher(normalise(plain)).results().forEach(word -> cut(word.group(), out)));
  }

  /** Returns at most {@code limit} ids: [CLS], the beginning of the text, and [SEP]. */
  public int[] encodeSentence(String text, int limit) {
    int[] words = encode(text);
    int[] ids = new int[Math.min(words.length + 2, limit)];
    ids[0] = vocabulary.id("[CLS]");
    System.arraycopy(words, 0, ids, 1, ids.length - 2);
    ids[ids.length - 1] = vocabulary.id("[SEP]");
    return ids;
  }

  private static String normalise(String text) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    String bare = ACCENT.matcher(Normalizer.normalize(visible, Normalizer.Form.NFD)).replaceAll("");
    // String.toLowerCase would give a word's last sigma another form.
    StringBuilder lower = new StringBuilder();
    bare.codePoints().map(Character::toLowerCase).forEach(lower::appendCodePoint);
    return lower.toString();
  }

  private void cut(String word, IntConsumer out) {
    if (word.codePointCount(0, word.length()) > longestWord) {
      out.accept(unknown);
      return;
    }
    List<Integer> pieces = new ArrayList<>();
    int start = 0;
    int end = word.length();
    while (start < end) {
      Integer id = vocabulary.ids.get((start == 0 ? "" : "##") + word.substring(start, end));
      if (id == null) {
        end--;
      } else {
        pieces.add(id);
        start = end;
        end = word.length();
      }
    }
    (start == word.length() ? pieces : List.of(unknown)).forEach(out::accept);
  }
}
