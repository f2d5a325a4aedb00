package io.tadpole.cli;

import static java.util.stream.Collectors.joining;

import io.tadpole.cli.BuildFile.Unclear;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Gradle version catalog, such as {@code libs.versions.toml}. */
final class VersionCatalog {
  private static final Pattern COMMENT =
      Pattern.compile("(\"[^\"\\r\\n]*\"|'[^'\\r\\n]*')|#[^\\r\\n]*");
  private static final Pattern TABLE_OR_ENTRY =
      Pattern.compile(
          "(?m)^[ \\t]*(?:\\[([^]]*)]|([\\w.-]+)[ \\t]*=[ \\t]*(\\[[^]]*]|[^\\r\\n]*[^\\s]))");
  private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]*)['\"]");
  private static final Pattern MEMBER = Pattern.compile("['\"]([^'\"]*)['\"](?:[ \\t]*,[ \\t]*)?");

  private record Entry(int start, int valueStart, int end, String value) {}

  private final String text;

  /** Entries by what follows the catalog's name in a script, such as {@code nd4j.api}. */
  private final Map<String, Entry> libraries = new LinkedHashMap<>();

  private final Map<String, Entry> bundles = new LinkedHashMap<>();

  VersionCatalog(String text) throws Unclear {
    this.text = text;
    String code =
        COMMENT
            .matcher(text)
            .replaceAll(
                found ->
                    found.group(1) == null
                        ? " ".repeat(found.group().length())
                        : Matcher.quoteReplacement(found.group()));
    String table = "";
    for (Matcher line = TABLE_OR_ENTRY.matcher(code); line.find(); ) {
      if (line.group(1) != null) {
        table = line.group(1).strip();
        continue;
      }
      Entry entry = new Entry(line.start(2), line.start(3), line.end(), line.group(3));
      if (table.equals("libraries") && !line.group(2).contains(".")) {
        libraries.put(dotted(line.group(2)), entry);
      } else if (table.equals("bundles")) {
        bundles.put("bundles." + dotted(line.group(2)), entry);
      }
    }
    for (Matcher mention = Pattern.compile("org\\.nd4j[:'\"]").matcher(code); mention.find(); ) {
      int at = mention.start();
      if (libraries.values().stream()
          .noneMatch(
              entry -> entry.start <= at && at < entry.end && !library(entry).name().isEmpty())) {
        throw new Unclear(text, at, "this library is not one line of [libraries]");
      }
    }
  }

  /** Returns the libraries that an accessor stands for. */
  List<Library> libraries(String accessor) {
    Entry bundle = bundles.get(accessor);
    return (bundle == null
            ? Stream.of(accessor)
            : members(bundle).map(member -> dotted(member.group(1))))
        .flatMap(alias -> Stream.ofNullable(libraries.get(alias)))
        .map(VersionCatalog::library)
        .toList();
  }

  /** Returns the accessor that an artifact has, or that {@link #edited} will give it. */
  String accessor(Artifact artifact) {
    return libraries.keySet().stream()
        .filter(alias -> libraries(alias).contains(artifact.library()))
        .findFirst()
        .orElse(dotted(artifact.alias()));
  }

  /** Returns the places where a script names an entry that holds nothing but ND4J. */
  List<MatchResult> usesOfNd4j(String name, String script) {
    String accessors =
        Stream.concat(libraries.keySet().stream(), bundles.keySet().stream())
            .filter(this::isReplaced)
            .map(
                alias ->
                    Pattern.quote(name + "." + alias)
                        + "(?!\\w|\\.(?!get\\b|map\\b|asProvider\\b))|"
                        + "find(?:Library|Bundle)\\(['\"]"
                        + alias.replace("bundles.", "").replace(".", "[-_.]")
                        + "['\"]|")
            .collect(joining("", "", "(?!)"));
    return Pattern.compile(accessors).matcher(script).results().toList();
  }

  /**
   * Returns the text with the entries that the edited {@code scripts} now use, and with {@code
   * dropsNd4j} without ND4J's.
   */
  String edited(String name, String scripts, boolean dropsNd4j) {
    List<String> added = new ArrayList<>();
    for (Artifact artifact : Artifact.values()) {
      String accessor = accessor(artifact);
      if (!libraries.containsKey(accessor) && scripts.contains(name + "." + accessor)) {
        added.add(
            String.format(
                "%s = { module = \"%s\", version = \"%s\" }",
                artifact.alias(), artifact.library(), artifact.version));
      }
    }
    Edits edits = new Edits(text);
    for (Map.Entry<String, Entry> each : libraries.entrySet()) {
      Entry entry = each.getValue();
      if (dropsNd4j && isReplaced(each.getKey())) {
        edits.replace(entry.start, entry.end, added);
        added = List.of();
      } else if (library(entry).isReplaced() || library(entry).needsNd4j()) {
        edits.addAfter(entry.end, edits.indentAt(entry.start), added);
        added = List.of();
      }
    }
    if (dropsNd4j) {
      bundles.forEach((accessor, bundle) -> dropNd4j(accessor, bundle, edits));
    }
    return edits.text();
  }

  private void dropNd4j(String accessor, Entry bundle, Edits edits) {
    if (isReplaced(accessor)) {
      edits.replace(bundle.start, bundle.end, List.of());
      return;
    }
    for (MatchResult member : members(bundle).toList()) {
      if (isReplaced(dotted(member.group(1)))) {
        int start = bundle.valueStart + member.start();
        edits.replace(start, start + member.group().stripTrailing().length(), List.of());
      }
    }
  }

  private boolean isReplaced(String accessor) {
    List<Library> held = libraries(accessor);
    return !held.isEmpty() && held.stream().allMatch(Library::isReplaced);
  }

  private static Stream<MatchResult> members(Entry bundle) {
    return MEMBER.matcher(bundle.value).results();
  }

  private static Library library(Entry entry) {
    if (!entry.value.startsWith("{")) {
      return Library.parse(entry.value.replaceAll("['\"]", ""));
    }
    String module = field(entry, "module");
    return module.isEmpty()
        ? new Library(field(entry, "group"), field(entry, "name"))
        : Library.parse(module);
  }

  private static String field(Entry entry, String key) {
    Matcher field = Pattern.compile("\\b" + key + "\\s*=\\s*" + QUOTED).matcher(entry.value);
    return field.find() ? field.group(1) : "";
  }

  private static String dotted(String alias) {
    return alias.replaceAll("[-_]", ".");
  }
}
