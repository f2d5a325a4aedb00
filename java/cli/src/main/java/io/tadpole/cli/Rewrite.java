package io.tadpole.cli;

import static io.tadpole.cli.Token.joined;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * One source file, moved from ND4J to Tadpole.
 *
 * <p>A wildcard becomes an import of each class that the file uses, since all of {@code io.tadpole}
 * would clash with names such as {@code java.util.Random}.
 */
final class Rewrite {
  /** A name that has no equivalent, and is left as it was. */
  record Gap(int line, String name) {}

  private final ClassMap classes;
  private final String source;
  private final boolean kotlin;
  private final Outline outline;
  private final Function<String, Set<String>> typesOfPackage;

  private final Map<String, List<List<Token>>> uses = new TreeMap<>();

  /** Names that a wildcard cannot supply, because something else does. */
  private final Set<String> taken = new HashSet<>();

  private final Set<String> statements = new HashSet<>();
  private final Edits edits;
  private final Set<Gap> gaps = new LinkedHashSet<>();
  private final Set<String> targets = new TreeSet<>();

  /** {@code typesOfPackage} gives the project's own types, which win over a wildcard. */
  Rewrite(
      ClassMap classes,
      String source,
      boolean kotlin,
      Function<String, Set<String>> typesOfPackage) {
    this.classes = classes;
    this.source = source;
    this.kotlin = kotlin;
    this.typesOfPackage = typesOfPackage;
    edits = new Edits(source);
    outline = new Outline(source, kotlin);
    taken.addAll(outline.declared);
    taken.addAll(typesOfPackage.apply(outline.packageName));
    outline.imports.forEach(statement -> taken.add(statement.localName()));
    for (List<Token> name : outline.names) {
      uses.computeIfAbsent(name.get(0).text(), first -> new ArrayList<>()).add(name);
      if (isNd4j(name)) {
        rewriteName(name);
      }
    }
    for (Import statement : outline.imports) {
      if (isNd4j(statement.path())) {
        rewriteImport(statement);
      } else if (statement.name().startsWith("org.bytedeco.") && isUnused(statement)) {
        // JavaCPP leaves with ND4J.
        replace(statement, List.of());
      }
    }
  }

  String text() {
    return edits.text();
  }

  List<Gap> gaps() {
    return gaps.stream().sorted(Comparator.comparingInt(Gap::line)).toList();
  }

  /** Returns the qualified names that the file now uses in place of ND4J's. */
  Set<String> targets() {
    return targets;
  }

  /** A project may keep its own classes under org.nd4j, as ND4J's examples do. */
  private boolean isNd4j(List<Token> name) {
    if (name.size() < 3 || !name.get(0).is("org") || !name.get(1).is("nd4j")) {
      return false;
    }
    int length = classLength(name);
    String packageName = joined(name.subList(0, (length == 0 ? name.size() : length) - 1));
    Set<String> own = typesOfPackage.apply(packageName);
    return length == 0
        ? own.isEmpty() || classes.classesOf(packageName) != null
        : !own.contains(name.get(length - 1).text());
  }

  /** Returns the number of parts up to and including the first class, or 0 for a package. */
  private static int classLength(List<Token> name) {
    for (int i = 0; i < name.size(); i++) {
      if (Character.isUpperCase(name.get(i).text().charAt(0))) {
        return i + 1;
      }
    }
    return 0;
  }

  private void rewriteName(List<Token> name) {
    int length = classLength(name);
    List<Token> type = length == 0 ? name : name.subList(0, length);
    String unshaded = ClassMap.unshaded(joined(type));
    Class<?> replacement = length == 0 ? null : classes.replacement(joined(type));
    if (replacement != null) {
      replacement = owner(replacement, name.subList(length - 1, name.size()));
    }
    String target = replacement != null ? replacement.getName() : unshaded;
    if (target == null) {
      report(name.get(0), joined(type));
      return;
    }
    targets.add(target);
    if (rewriteConstruction(joined(type), type)) {
      return;
    }
    edits.put(type.get(0).start(), type.get(type.size() - 1).end(), target);
    if (replacement != null) {
      checkMember(replacement, name.subList(length - 1, name.size()));
    }
  }

  private void rewriteImport(Import statement) {
    List<Token> path = statement.path();
    int length = classLength(path);
    if (isUnused(statement)) {
      replace(statement, List.of());
    } else if (length == 0
        && statement.isWildcard()
        && ClassMap.unshaded(statement.name()) == null) {
      expand(statement);
    } else if (length == path.size()) {
      Class<?> replacement = classes.replacement(statement.name());
      if (replacement == null) {
        rewriteName(path);
      } else {
        replace(
            statement,
            importOf(
                statement.name(), replacement, statement.localName(), statement.alias() != null));
      }
    } else {
      rewriteName(path);
    }
  }

  private boolean isUnused(Import statement) {
    return !statement.isWildcard()
        && !uses.containsKey(statement.localName())
        && !isLinkedFromDocs(statement);
  }

  private boolean isLinkedFromDocs(Import statement) {
    Pattern link =
        Pattern.compile(
            "(@(link|linkplain|see|throws)[\\s*]+|\\[)"
                + Pattern.quote(statement.localName())
                + "\\b");
    return link.matcher(source).find() && classes.replacement(statement.name()) != null;
  }

  private void expand(Import wildcard) {
    String nd4jPackage = joined(wildcard.path().subList(0, wildcard.path().size() - 1));
    Set<String> members = classes.classesOf(nd4jPackage);
    if (members == null) {
      report(wildcard.last(), wildcard.name());
      return;
    }
    List<String> lines = new ArrayList<>();
    boolean complete = true;
    for (Map.Entry<String, List<List<Token>>> use : uses.entrySet()) {
      String name = use.getKey();
      if (!members.contains(name) || taken.contains(name) || comesFromTheJdk(name)) {
        continue;
      }
      Class<?> replacement = classes.replacement(nd4jPackage + "." + name);
      if (replacement != null) {
        lines.addAll(importOf(nd4jPackage + "." + name, replacement, name, false));
        taken.add(name);
      } else if (!anotherWildcardReplaces(name)) {
        report(use.getValue().get(0).get(0), nd4jPackage + "." + name);
        complete = false;
      }
    }
    if (!complete) {
      lines.add(source.substring(wildcard.start(), wildcard.end()));
    }
    replace(wildcard, lines);
  }

  /**
   * If the JDK supplies a name, the file's release of ND4J did not, or it would have been
   * ambiguous.
   */
  private boolean comesFromTheJdk(String name) {
    return outline.imports.stream()
        .anyMatch(
            other ->
                other.isWildcard()
                    && ClassLoader.getPlatformClassLoader()
                            .getResource(
                                other.name().replace('.', '/').replace("*", name + ".class"))
                        != null);
  }

  /** A package's classes are those of all releases together, so one that moved is in two. */
  private boolean anotherWildcardReplaces(String name) {
    return outline.imports.stream()
        .anyMatch(
            other ->
                other.isWildcard()
                    && isNd4j(other.path())
                    && classes.replacement(other.name().replace("*", name)) != null);
  }

  /**
   * Returns the statement that imports {@code type}, unless the file has it, and fits the uses of
   * {@code localName} to it.
   */
  private List<String> importOf(
      String nd4jClass, Class<?> replacement, String localName, boolean aliased) {
    List<List<Token>> all = new ArrayList<>(uses.getOrDefault(localName, List.of()));
    if (all.removeIf(use -> rewriteConstruction(nd4jClass, use)) && all.isEmpty()) {
      targets.add(replacement.getName());
      return List.of();
    }
    boolean isNamed = all.stream().anyMatch(use -> owner(replacement, use) == replacement);
    Class<?> type = isNamed || all.isEmpty() ? replacement : owner(replacement, all.get(0));
    targets.add(type.getName());
    String newName = type.getSimpleName();
    boolean renamed = !aliased && !newName.equals(localName);
    // The new name may already mean something else here.
    boolean qualified = renamed && (taken.contains(newName) || uses.containsKey(newName));
    for (List<Token> use : all) {
      Class<?> owner = owner(type, use);
      checkMember(owner, use);
      if (owner != type) {
        edits.put(use.get(0).start(), use.get(0).end(), owner.getName());
      } else if (renamed) {
        edits.put(use.get(0).start(), use.get(0).end(), qualified ? type.getName() : newName);
      }
    }
    String line =
        "import " + type.getName() + (aliased ? " as " + localName : "") + (kotlin ? "" : ";");
    return !qualified && statements.add(line) ? List.of(line) : List.of();
  }

  /**
   * Turns {@code name} into a call of a method if it calls a constructor that became one, and says
   * whether it did.
   */
  private boolean rewriteConstruction(String nd4jClass, List<Token> name) {
    String factory = classes.factory(nd4jClass);
    int start = name.get(0).start();
    int end = name.get(name.size() - 1).end();
    if (factory == null || !source.substring(end).stripLeading().startsWith("(")) {
      return false;
    }
    String before = source.substring(0, start).stripTrailing();
    edits.put(
        !kotlin && before.endsWith("new") ? before.length() - "new".length() : start, end, factory);
    return true;
  }

  /** Returns the class that has the second part of a name whose first part is {@code type}. */
  private Class<?> owner(Class<?> type, List<Token> name) {
    return name.size() > 1 ? classes.holder(type, name.get(1).text()) : type;
  }

  /** Checks the second part of a name whose first part is {@code type}. */
  private void checkMember(Class<?> type, List<Token> name) {
    if (name.size() > 1
        && !Set.of("*", "class", "this", "super", "entries").contains(name.get(1).text())
        && !ClassMap.hasMember(type, name.get(1).text())) {
      report(name.get(1), type.getSimpleName() + "." + name.get(1).text());
    }
  }

  private void replace(Import statement, List<String> lines) {
    // In Kotlin a semicolon is there because something follows on the line.
    boolean keepsSemicolon =
        kotlin && source.charAt(statement.end() - 1) == ';' && !lines.isEmpty();
    edits.replace(statement.start(), statement.end() - (keepsSemicolon ? 1 : 0), lines);
  }

  private void report(Token where, String name) {
    gaps.add(new Gap(Edits.lineOf(source, where.start()), name));
  }
}
