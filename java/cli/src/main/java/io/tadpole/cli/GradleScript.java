package io.tadpole.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Gradle script in Groovy or Kotlin. A script is a program, so only plain declarations are
 * followed, and any other mention of ND4J makes the whole file unclear.
 */
final class GradleScript implements BuildFile {
  private static final String STRING =
      "\"(?:\\$\\{[^}\\r\\n]*+}|\\\\.|[^\"\\r\\n])*+\"|'(?:\\\\.|[^'\\r\\n])*+'";
  private static final Pattern NOT_CODE =
      Pattern.compile("(?s)(//[^\\r\\n]*+|/\\*.*?\\*/)|\"\"\".*?\"\"\"|'''.*?'''|" + STRING);

  private static final String CALL = "(?s)(\\w+)\\s*\\(?\\s*";
  private static final String QUOTED = "['\"]([^'\"]*)['\"]";
  private static final Pattern AS_ONE_STRING =
      Pattern.compile(CALL + "(" + STRING + ")(?:\\s*\\+[\\w\\s.+'\":-]+)?\\s*\\)?\\s*(?:\\{.*})?");
  private static final Pattern IN_PARTS =
      Pattern.compile(
          CALL
              + "(?:group\\s*[:=]\\s*)?['\"]([\\w.-]+)['\"]\\s*,\\s*(?:name\\s*[:=]\\s*)?"
              + QUOTED
              + ".*");
  private static final Pattern FROM_CATALOG =
      Pattern.compile(CALL + "(\\w+)\\.([\\w.]+)\\s*\\)?\\s*(?:\\{.*})?");

  private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)\\s*=\\s*['\"]([\\w.-]+)['\"]");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:\\w+\\.)*(\\w+)}|\\$(\\w+)");
  private static final Pattern MENTION = Pattern.compile("org\\.nd4j[:'\"]");
  private static final Pattern HARMLESS =
      Pattern.compile("(?:\\bexclude\\b[^\\r\\n]*|[\\r\\n][ \\t]*group\\s*=?\\s*['\"])\\z");
  private static final Pattern BLOCK_NAME = Pattern.compile("(\\w+)\\s*\\z");

  /**
   * The inside of a pair of braces, with the names of those around it: {@code /allprojects/ext}.
   */
  private record Block(String path, int start, int end) {
    boolean is(String name) {
      return path.endsWith("/" + name)
          && !path.matches(".*/(buildscript|pluginManagement|publishing|uploadArchives)/.*");
    }
  }

  private final String text;

  /** The text with its comments blanked. */
  private final String code;

  /** The same, with its strings filled with quotes. */
  private final String skeleton;

  private final Map<String, VersionCatalog> catalogs;
  private final Map<String, String> variables = new HashMap<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<List<Declaration>> lists = new ArrayList<>();

  /** {@code catalogs} has those that the script sees, by names such as {@code libs}. */
  GradleScript(String text, Map<String, VersionCatalog> catalogs) throws Unclear {
    this.text = text;
    this.catalogs = catalogs;
    code = blanked(false);
    skeleton = blanked(true);
    ASSIGNMENT.matcher(code).results().forEach(set -> variables.put(set.group(1), set.group(2)));
    findBlocks();
    for (Block block : blocks) {
      if (block.is("dependencies")) {
        lists.add(read(block));
      }
    }
    requireNoOtherMention();
  }

  @Override
  public List<Declaration> declarations() {
    return lists.stream().flatMap(List::stream).toList();
  }

  @Override
  public String edited(Plan plan) {
    Edits edits = new Edits(text);
    lists.forEach(list -> plan.apply(list, List.of(), edits));
    return edits.text();
  }

  /** Returns whether the script names a repository for its dependencies. */
  boolean hasRepositories() {
    return blocks.stream().anyMatch(block -> block.is("repositories"));
  }

  /** Returns the text with the local Maven repository, for Tadpole alone, where it lacks that. */
  String withLocalRepository() {
    Edits edits = new Edits(text);
    for (Block block : blocks) {
      String inside = code.substring(block.start, block.end);
      if (block.is("repositories") && !inside.contains("mavenLocal")) {
        int first = block.end - inside.stripLeading().length();
        String quoted = inside.contains("'") ? "'io.tadpole'" : "\"io.tadpole\"";
        String local = "mavenLocal { content { includeGroup(" + quoted + ") } }";
        if (Edits.lineOf(text, first) == Edits.lineOf(text, block.start)) {
          edits.put(first, first, local + "; ");
        } else {
          edits.addAfter(block.start, edits.indentAt(first), List.of(local));
        }
      }
    }
    return edits.text();
  }

  private String blanked(boolean stringsToo) {
    return NOT_CODE
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) != null
                    ? found.group().replaceAll("[^\\r\\n]", " ")
                    : stringsToo
                        ? "'".repeat(found.group().length())
                        : Matcher.quoteReplacement(found.group()));
  }

  private void findBlocks() throws Unclear {
    List<Block> open = new ArrayList<>(List.of(new Block("", 0, 0)));
    for (int at = 0; at < skeleton.length(); at++) {
      if (skeleton.charAt(at) == '{') {
        Matcher name = BLOCK_NAME.matcher(skeleton).region(Math.max(0, at - 200), at);
        String path = open.get(open.size() - 1).path + "/" + (name.find() ? name.group(1) : "");
        open.add(new Block(path, at + 1, 0));
      } else if (skeleton.charAt(at) == '}') {
        if (open.size() == 1) {
          throw new Unclear(text, at, "this brace closes nothing");
        }
        Block block = open.remove(open.size() - 1);
        blocks.add(new Block(block.path, block.start, at));
      }
    }
    if (open.size() > 1) {
      throw new Unclear(text, open.get(1).start, "this brace is never closed");
    }
  }

  /**
   * A statement ends with its line or a semicolon, unless a bracket, comma or plus holds it open.
   */
  private List<Declaration> read(Block block) throws Unclear {
    List<Declaration> list = new ArrayList<>();
    int depth = 0;
    int start = -1;
    int end = -1;
    for (int at = block.start; at <= block.end; at++) {
      char c = at == block.end ? ';' : skeleton.charAt(at);
      boolean breaks =
          (c == '\n' || c == '\r') && start >= 0 && ",+".indexOf(skeleton.charAt(end - 1)) < 0;
      if (depth == 0 && (c == ';' || breaks)) {
        if (start >= 0) {
          declaration(start, end).ifPresent(list::add);
        }
        start = -1;
      } else if (!Character.isWhitespace(c)) {
        depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
        start = start < 0 ? at : start;
        end = at + 1;
      }
    }
    return list;
  }

  private Optional<Declaration> declaration(int start, int end) throws Unclear {
    String statement = code.substring(start, end);
    Matcher one = AS_ONE_STRING.matcher(statement);
    Matcher parts = IN_PARTS.matcher(statement);
    Matcher alias = FROM_CATALOG.matcher(statement);
    if (one.matches()) {
      String notation = one.group(2).substring(1, one.group(2).length() - 1);
      return Optional.of(declared(start, end, one, List.of(library(notation, start)), null));
    }
    if (parts.matches()) {
      Library library = library(parts.group(2) + ":" + parts.group(3), start);
      return Optional.of(declared(start, end, parts, List.of(library), null));
    }
    VersionCatalog catalog = alias.matches() ? catalogs.get(alias.group(2)) : null;
    return catalog == null
        ? Optional.empty()
        : Optional.of(declared(start, end, alias, catalog.libraries(alias.group(3)), catalog));
  }

  private Library library(String notation, int position) throws Unclear {
    Library library =
        Library.parse(
            VARIABLE
                .matcher(notation)
                .replaceAll(
                    use -> variables.getOrDefault(use.group(use.group(1) == null ? 2 : 1), "?")));
    if (library.group().equals("org.nd4j")
        ? !library.isReplaced() && !library.name().matches("[\\w.-]*\\w")
        : library.group().contains("?") && library.name().startsWith("nd4j-")) {
      throw new Unclear(text, position, "this script does not say what " + notation + " is");
    }
    return library;
  }

  private Declaration declared(
      int start,
      int end,
      MatchResult call,
      List<Library> libraries,
      @Nullable VersionCatalog catalog) {
    String scope = call.group(1);
    boolean brackets = call.group().substring(scope.length()).strip().startsWith("(");
    String quote = call.group().matches("(?s)[^\"]*'.*") ? "'" : "\"";
    return new Declaration(
        start,
        // A semicolon goes with its statement.
        skeleton.startsWith(";", end) ? end + 1 : end,
        libraries,
        scope,
        artifact -> {
          String notation =
              catalog == null
                  ? quote + artifact + quote
                  : call.group(2) + "." + catalog.accessor(artifact);
          String line = brackets ? scope + "(" + notation + ")" : scope + " " + notation;
          return List.of(skeleton.startsWith(";", end) ? line + ";" : line);
        });
  }

  private void requireNoOtherMention() throws Unclear {
    List<Declaration> followed = declarations();
    List<MatchResult> mentions = new ArrayList<>(MENTION.matcher(code).results().toList());
    catalogs.forEach((name, catalog) -> mentions.addAll(catalog.usesOfNd4j(name, code)));
    for (MatchResult mention : mentions) {
      int at = mention.start();
      if (followed.stream().noneMatch(known -> known.start() <= at && at < known.end())
          && !HARMLESS.matcher("\n" + code.substring(Math.max(0, at - 100), at)).find()) {
        throw new Unclear(text, at, "ND4J is named outside a plain dependency");
      }
    }
  }
}
