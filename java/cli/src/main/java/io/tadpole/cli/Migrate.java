package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Moves Java and Kotlin sources from ND4J to Tadpole. */
@CommandLine.Command(
    name = "migrate",
    header = "DIR [--write]: move Java and Kotlin sources from ND4J to Tadpole")
final class Migrate extends Command {
  private static final String USAGE = "Usage: ./dev cli migrate DIR [--write]";

  /** The dependency that a name with this prefix needs. */
  private static final Map<String, String> ARTIFACTS =
      Map.of(
          "io.tadpole.", "io.tadpole:tadpole",
          "io.tadpole.compat.", "io.tadpole:tadpole-compat",
          "com.google.common.", "com.google.guava:guava",
          "com.google.protobuf.", "com.google.protobuf:protobuf-java",
          "com.fasterxml.jackson.", "com.fasterxml.jackson.core:jackson-databind");

  @Option(names = "--write", arity = "0")
  boolean write;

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
      Path root = Path.of(words.get(0));
      if (!Files.exists(root)) {
        err.printf("migrate: there is no directory %s.%n", root);
        return FAILED;
      }
      // Everything is read before anything is written.
      List<SourceFile> files = read(root.toRealPath());
      return migrate(root, files);
    } catch (IOException | InvalidPathException e) {
      err.printf("migrate: cannot read %s, so nothing was changed: %s%n", words.get(0), e);
      return FAILED;
    }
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
                && Stream.of(".java", ".kt", ".kts").anyMatch(file.toString()::endsWith)) {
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

  private int migrate(Path root, List<SourceFile> files) throws IOException {
    Path realRoot = root.toRealPath();
    ClassMap classes = new ClassMap();
    Map<String, Set<String>> ownTypes = typesByPackage(files);
    Set<String> artifacts = new TreeSet<>();
    List<String> problems = new ArrayList<>();
    int changed = 0;
    for (SourceFile file : files) {
      Path shown = root.resolve(realRoot.relativize(file.path())).normalize();
      Rewrite rewrite =
          new Rewrite(
              classes, file.text(), file.isKotlin(), name -> ownTypes.getOrDefault(name, Set.of()));
      for (Rewrite.Gap gap : rewrite.gaps()) {
        String name = new String(file.printed(gap.name()), UTF_8);
        problems.add(shown + ":" + gap.line() + ": no equivalent of " + name);
      }
      ARTIFACTS.forEach(
          (prefix, artifact) -> {
            if (rewrite.targets().stream().anyMatch(target -> target.startsWith(prefix))) {
              artifacts.add(artifact);
            }
          });
      String text = rewrite.text();
      if (text.equals(file.text())) {
        continue;
      }
      try {
        if (write) {
          file.replace(text);
        } else {
          printDiff(shown, file, text);
        }
        changed++;
      } catch (IOException e) {
        problems.add(shown + ": cannot be written, and is unchanged: " + e.getMessage());
      }
    }
    problems.forEach(err::println);
    err.printf(
        write || changed == 0
            ? "Changed %d of %d source files.%n"
            : "Would change %d of %d source files. Add --write to do it.%n",
        changed,
        files.size());
    if (!artifacts.isEmpty()) {
      err.println("In your build, replace ND4J with: " + String.join(", ", artifacts));
    }
    return problems.isEmpty() ? 0 : FAILED;
  }

  /** Returns the project's top-level types. */
  private static Map<String, Set<String>> typesByPackage(List<SourceFile> files) {
    Map<String, Set<String>> types = new HashMap<>();
    for (SourceFile file : files) {
      Outline outline = new Outline(file.text(), file.isKotlin());
      types.computeIfAbsent(outline.packageName, name -> new HashSet<>()).addAll(outline.topLevel);
    }
    return types;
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
