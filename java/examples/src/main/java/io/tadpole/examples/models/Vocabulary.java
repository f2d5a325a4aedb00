package io.tadpole.examples.models;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.tadpole.examples.models.ModelFolder.Settings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tokens of a {@code tokenizer.json}. */
final class Vocabulary {
  final Map<String, Integer> ids = new HashMap<>();

  /** Tokens such as {@code [SEP]}, which are found in the text before anything else is done. */
  final Map<String, Integer> added = new HashMap<>();

  private final Settings settings;
  private final Pattern anyAdded;

  Vocabulary(Settings settings) {
    this.settings = settings;
    for (Map.Entry<String, JsonNode> token : settings.get("model/vocab").properties()) {
      ids.put(token.getKey(), token.getValue().intValue());
    }
    for (JsonNode token : settings.get("added_tokens")) {
      added.put(token.path("content").asText(), token.path("id").intValue());
    }
    ids.putAll(added);
    anyAdded =
        Pattern.compile(
            added.keySet().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(token -> Pattern.quote(token) + "|")
                .collect(joining("", "", "(?!)")));
  }

  int id(String token) {
    Integer id = ids.get(token);
    if (id == null) {
      throw new BadInput(settings.file() + " has no token " + token + ".");
    }
    return id;
  }

  /** Returns the ids of the added tokens, and those that {@code plain} gives between them. */
  int[] encode(String text, BiConsumer<String, IntConsumer> plain) {
    IntStream.Builder out = IntStream.builder();
    int from = 0;
    for (Matcher token = anyAdded.matcher(text); token.find(); from = token.end()) {
      plain.accept(text.substring(from, token.start()), out);
      out.add(id(token.group()));
    }
    plain.accept(text.substring(from), out);
    return out.build().toArray();
  }
}
