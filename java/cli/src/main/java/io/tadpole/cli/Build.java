package io.tadpole.cli;

import io.tadpole.cli.BuildFile.Plan;
import io.tadpole.cli.BuildFile.Unclear;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All the build files of a project. */
final class Build {
  private static final String CATALOG = ".versions.toml";
  private static final Pattern RELATED = Pattern.compile("nd4j|deeplearning4j|datavec");
  private static final Pattern OLD_JAVA =
      Pattern.compile(
          "(?:<(?:maven\\.compiler\\.)?(?:target|release)>|<java\\.version>|(?:source|target)Compatibility"
              + "|jvmToolchain|JavaLanguageVersion\\.of)[\\s=('\"]*(?:JavaVersion\\.VERSION_)?"
              + "(1[._][5-9]|[5-9]|1[0-6])\\b");

  final List<Finding> problems = new ArrayList<>();
  final List<Finding> notes = new ArrayList<>();

  private final Map<SourceFile, VersionCatalog> catalogs = new LinkedHashMap<>();
  private final Map<SourceFile, BuildFile> files = new LinkedHashMap<>();

  Build(List<SourceFile> all) {
    // A script needs its catalogs, and a pom those above it.
    Comparator<SourceFile> order =
        Comparator.comparing((SourceFile file) -> !file.name().endsWith(CATALOG))
            .thenComparing(file -> file.path().getNameCount());
    for (SourceFile file : all.stream().sorted(order).toList()) {
      try {
        read(file);
      } catch (Unclear e) {
        if (RELATED.matcher(file.text()).find()) {
          problems.add(new Finding(file, e.line, "left alone, because " + e.getMessage()));
        }
      }
    }
  }

  static boolean includes(Path file) {
    String name = file.getFileName().toString();
    return name.equals("pom.xml")
        || name.equals("module-info.java")
        || Stream.of(".gradle", ".gradle.kts", CATALOG).anyMatch(name::endsWith);
  }

  private void read(SourceFile file) throws Unclear {
    if (file.name().endsWith(CATALOG)) {
      catalogs.put(file, new VersionCatalog(file.text()));
    } else if (file.name().equals("pom.xml")) {
      Map<String, String> inherited = new HashMap<>();
      files.forEach(
          (other, parsed) -> {
            if (parsed instanceof Pom pom && file.path().startsWith(other.path().getParent())) {
              inherited.putAll(pom.properties());
            }
          });
      files.put(file, new Pom(file.text(), inherited));
    } else if (file.name().equals("module-info.java")) {
      files.put(file, new ModuleInfo(file.text()));
    } else {
      Map<String, VersionCatalog> seen = new HashMap<>();
      catalogs.forEach(
          (other, catalog) -> {
            if (sees(file, other)) {
              seen.put(catalogName(other), catalog);
            }
          });
      files.put(file, new GradleScript(file.text(), seen));
    }
  }

  /** A catalog lies in the root of its build, or in the folder {@code gradle} there. */
  private static boolean sees(SourceFile script, SourceFile catalog) {
    Path folder = catalog.path().resolveSibling("");
    return script.path().startsWith(folder.endsWith("gradle") ? folder.resolveSibling("") : folder);
  }

  private static String catalogName(SourceFile catalog) {
    return catalog.name().replace(CATALOG, "");
  }

  private Stream<Library> libraries() {
    return files.values().stream()
        .filter(file -> !(file instanceof ModuleInfo))
        .flatMap(file -> file.declarations().stream())
        .flatMap(declaration -> declaration.libraries().stream());
  }

  /** Returns the dependencies that work on ND4J's own arrays. */
  List<Library> needingNd4j() {
    return libraries().filter(Library::needsNd4j).distinct().toList();
  }

  /** Returns whether the edits leave nothing for the user to declare. */
  boolean isComplete() {
    return problems.isEmpty()
        && libraries().anyMatch(library -> library.isReplaced() || library.needsNd4j());
  }

  /** Returns the new text of each file. */
  Map<SourceFile, String> edited(Plan plan) {
    // A file that is left alone may still use what another declares for all.
    boolean dropsShared = !plan.keepsNd4j() && problems.isEmpty();
    Map<SourceFile, String> texts = new LinkedHashMap<>();
    files.forEach(
        (file, parsed) ->
            texts.put(
                file,
                parsed instanceof Pom pom ? pom.edited(plan, dropsShared) : parsed.edited(plan)));
    texts.forEach((file, text) -> noteOldJava(file, text));
    addRepository(texts);
    Map<SourceFile, String> catalogTexts = new LinkedHashMap<>();
    catalogs.forEach(
        (file, catalog) -> {
          StringBuilder scripts = new StringBuilder();
          texts.forEach((script, text) -> scripts.append(sees(script, file) ? text : ""));
          catalogTexts.put(
              file, catalog.edited(catalogName(file), scripts.toString(), dropsShared));
        });
    texts.putAll(catalogTexts);
    return texts;
  }

  private void noteOldJava(SourceFile file, String text) {
    Matcher old = OLD_JAVA.matcher(file.text());
    if (!text.equals(file.text()) && old.find()) {
      notes.add(
          new Finding(
              file, Edits.lineOf(file.text(), old.start()), "Tadpole needs Java 17 or later"));
    }
  }

  /** Tadpole is not on Maven Central. Maven looks in the local repository by itself. */
  private void addRepository(Map<SourceFile, String> texts) {
    List<SourceFile> scripts =
        files.keySet().stream().filter(file -> files.get(file) instanceof GradleScript).toList();
    List<SourceFile> changed =
        scripts.stream().filter(file -> !file.text().equals(texts.get(file))).toList();
    boolean found = false;
    for (SourceFile file : scripts) {
      if (changed.stream()
          .anyMatch(user -> user.path().startsWith(file.path().resolveSibling("")))) {
        try {
          GradleScript script = new GradleScript(texts.getOrDefault(file, file.text()), Map.of());
          found |= script.hasRepositories();
          texts.put(file, script.withLocalRepository());
        } catch (Unclear e) {
          throw new IllegalStateException(
              "The edit of " + file.path() + " cannot be read back.", e);
        }
      }
    }
    if (!found && !changed.isEmpty()) {
      notes.add(
          new Finding(
              changed.get(0), 1, "add the repository that has Tadpole, such as mavenLocal()"));
    }
  }
}
