package io.tadpole.cli;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Moves a Java or Kotlin project from ND4J to Tadpole. */
@CommandLine.Command(
    name = "migrate",
    header = "DIR [--write]: move a Java or Kotlin project from ND4J to Tadpole")
final class Migrate extends Command {
  private static final String USAGE = "Usage: ./dev cli migrate DIR [--write] [--class-path PATH]";

  /** Scala and Groovy are only read, to learn whether they still need ND4J. */
  private static final List<String> SOURCES = List.of(".java", ".kt", ".kts", ".scala", ".groovy");

  @Option(names = "--write", arity = "0")
  boolean write;

  @Option(names = {"--class-path", "-cp"})
  @Nullable String classPath;

  private Path root = Path.of("");
  private Path realRoot = root;

  Migrate(PrintStream out, PrintStream err) {
    super(out, err);
  }

  @Override
  int execute(List<String> arguments) {
    try {
      parse(arguments);
    } catch (ParameterException e) {
      err.println(USAGE);
      return MISUSED;
    }
    if (words.equals(List.of("--help"))) {
      out.println(USAGE);
      return 0;
    }
    if (words.size() != 1 || words.get(0).startsWith("-")) {
      err.println(USAGE);
      return MISUSED;
    }
    try {
      root = Path.of(words.get(0));
      if (!Files.exists(root)) {
        err.printf("migrate: there is no directory %s.%n", root);
        return FAILED;
      }
      if (classPath != null && !canCompile(classPath)) {
        return FAILED;
      }
      // Everything is read before anything is written.
      realRoot = root.toRealPath();
      return migrate(new Migration(read(realRoot)));
    } catch (IOException | InvalidPathException e) {
      err.printf("migrate: cannot read %s, so nothing was changed: %s%n", words.get(0), e);
      return FAILED;
    }
  }

  private boolean canCompile(String entries) {
    if (ToolProvider.getSystemJavaCompiler() == null) {
      err.println("migrate: --class-path needs a JDK, and this Java has no compiler.");
      return false;
    }
    // A build lists folders of classes that it has not made yet, but never a jar that is absent.
    for (Path entry : Compilation.entries(entries)) {
      if (!Files.exists(entry) && (entry.toString().endsWith(".jar") || entry.endsWith("."))) {
        err.printf("migrate: the class path has %s, which does not exist.%n", entry);
        return false;
      }
    }
    return true;
  }

  /** Links are not followed, so nothing outside {@code root} is ever changed. */
  private static List<SourceFile> read(Path root) throws IOException {
    List<SourceFile> files = new ArrayList<>();
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            return !directory.equals(root) && isSkipped(directory)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile()
                && (Build.includes(file) || SOURCES.stream().anyMatch(file.toString()::endsWith))) {
              files.add(SourceFile.read(file));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    files.sort(Comparator.comparing(SourceFile::path));
    return files;
  }

  /**
   * Hidden directories and build output are skipped, but not a package that is called build or
   * target.
   */
  private static boolean isSkipped(Path directory) {
    String name = directory.getFileName().toString();
    boolean besideBuildFile =
        Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
            .anyMatch(file -> Files.exists(directory.resolveSibling(file)));
    return name.startsWith(".")
        || (besideBuildFile && (name.equals("build") || name.equals("target")));
  }

  private int migrate(Migration migration) throws IOException {
    List<Finding> errors = compile(migration);
    List<String> problems = new ArrayList<>();
    // The build goes first: if the run is cut short, the sources still tell the next one what to
    // do.
    Map<SourceFile, String> written = new HashMap<>();
    int buildFiles = change(migration.buildFiles, written, problems);
    int sources = change(migration.sources, written, problems);

    // Lines are those of each file as it now is on the disk.
    Function<Finding, String> fromOld = finding -> shown(finding, finding.file().text(), written);
    Function<Finding, String> fromNew =
        finding -> shown(finding, migration.sources.getOrDefault(finding.file(), ""), written);
    migration.build.problems.stream().map(fromOld).forEach(problems::add);
    migration.gaps.stream().map(fromOld).forEach(problems::add);
    migration.crossings().stream().map(fromNew).forEach(problems::add);
    errors.stream().map(fromNew).forEach(problems::add);

    migration.staying.forEach(
        (file, why) -> err.println(shown(file) + ": stays on ND4J, as " + why));
    migration.build.notes.stream().map(fromOld).forEach(err::println);
    migration.differences().stream().map(fromNew).forEach(err::println);
    problems.forEach(err::println);
    summarise(migration, sources, buildFiles, errors.size());
    return problems.isEmpty() ? 0 : FAILED;
  }

  private List<Finding> compile(Migration migration) throws IOException {
    if (classPath == null) {
      return List.of();
    }
    Map<SourceFile, String> java = new LinkedHashMap<>(migration.sources);
    java.keySet().removeIf(SourceFile::isKotlin);
    return Compilation.errors(
        ToolProvider.getSystemJavaCompiler(),
        java,
        Compilation.entries(classPath),
        migration.plan.keepsNd4j());
  }

  /** Writes or shows the texts that are new, and returns how many they were. */
  private int change(
      Map<SourceFile, String> texts, Map<SourceFile, String> written, List<String> problems) {
    int changed = 0;
    for (Map.Entry<SourceFile, String> each : texts.entrySet()) {
      SourceFile file = each.getKey();
      if (each.getValue().equals(file.text())) {
        continue;
      }
      try {
        if (write) {
          file.replace(each.getValue());
          written.put(file, each.getValue());
        } else {
          printDiff(shown(file), file, each.getValue());
        }
        changed++;
      } catch (IOException e) {
        problems.add(shown(file) + ": cannot be written, and is unchanged: " + e.getMessage());
      }
    }
    return changed;
  }

  private void summarise(Migration migration, int sources, int buildFiles, int errors) {
    String counts =
        String.format("%d of %d source files", sources, migration.sources.size())
            + (buildFiles == 0 ? "" : " and " + count(buildFiles, "build file"));
    err.println(
        write || sources + buildFiles == 0
            ? "Changed " + counts + "."
            : "Would change " + counts + ". Add --write to do it.");
    List<Library> partners = migration.build.needingNd4j();
    if (!partners.isEmpty()) {
      err.println("ND4J stays in the build, for " + joined(partners) + ".");
    }
    if (!migration.build.isComplete() && (sources > 0 || !migration.build.problems.isEmpty())) {
      err.println(
          (migration.plan.keepsNd4j()
                  ? "In your build, add: "
                  : "In your build, replace ND4J with: ")
              + joined(migration.plan.artifacts()));
    }
    if (classPath != null) {
      boolean kotlin = migration.sources.keySet().stream().anyMatch(SourceFile::isKotlin);
      err.println(
          "The Java sources compile with "
              + count(errors, "error")
              + (kotlin ? ". The Kotlin ones were not compiled." : "."));
    } else if (sources > 0) {
      err.println("Nothing was compiled. With --class-path, the errors that remain are listed.");
    }
  }

  private static String count(int number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }

  private static String joined(Collection<?> things) {
    return things.stream().map(Object::toString).collect(joining(", "));
  }

  private Path shown(SourceFile file) {
    return root.resolve(realRoot.relativize(file.path())).normalize();
  }

  /** Words a finding whose line counts in {@code text}. */
  private String shown(Finding finding, String text, Map<SourceFile, String> written) {
    String onDisk = written.getOrDefault(finding.file(), finding.file().text());
    int line = finding.line();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(text.lines().toList(), onDisk.lines().toList()).getDeltas()) {
      if (delta.getSource().getPosition() + delta.getSource().size() < finding.line()) {
        line += delta.getTarget().size() - delta.getSource().size();
      }
    }
    return shown(finding.file()) + ":" + line + ": " + finding.message();
  }

  /** Prints in the file's own bytes where it can, so that {@code patch -p0} takes the diff. */
  private void printDiff(Path shown, SourceFile file, String text) {
    String mark = file.wide() != null ? "" : file.byteOrderMark();
    List<String> before = lines(mark + file.text());
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "", "", before, DiffUtils.diff(before, lines(mark + text)), 2);
    out.print("--- " + shown + "\n+++ " + shown + "\n");
    for (String line : diff.subList(2, diff.size())) {
      String ending =
          line.startsWith("@@")
              ? "\n"
              : line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n";
      out.writeBytes(file.printed(line + ending));
    }
  }

  private static List<String> lines(String text) {
    return Pattern.compile("(?<=\n)").splitAsStream(text).toList();
  }
}
