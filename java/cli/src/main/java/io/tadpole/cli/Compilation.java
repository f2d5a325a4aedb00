package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.flatbuffers.Table;
import com.sun.source.util.JavacTask;
import io.tadpole.Nd4j;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Compiles migrated Java sources in memory, and gives each error its remedy. */
final class Compilation {
  private static final Pattern ND4J_JAR = Pattern.compile("nd4j-.*\\.jar");

  private static final class Source extends SimpleJavaFileObject {
    final SourceFile file;
    final String text;

    Source(SourceFile file, String text) {
      super(file.path().toUri(), Kind.SOURCE);
      this.file = file;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return new String(file.printed(text), UTF_8);
    }
  }

  private Compilation() {}

  /** Returns the errors, by the lines of the new texts. Nothing is written, and nothing is run. */
  static List<Finding> errors(
      JavaCompiler compiler, Map<SourceFile, String> texts, List<Path> classPath, boolean keepsNd4j)
      throws IOException {
    List<Source> sources = new ArrayList<>();
    texts.forEach((file, text) -> sources.add(new Source(file, text)));
    if (sources.isEmpty()) {
      return List.of();
    }
    List<Path> jars = new ArrayList<>(tadpole());
    classPath.stream()
        .filter(jar -> keepsNd4j || !ND4J_JAR.matcher(String.valueOf(jar.getFileName())).matches())
        .forEach(jars::add);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      // Without the last option, one missing import would hide every other error.
      List<String> options =
          List.of("-proc:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
      ((JavacTask)
              compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources))
          .analyze();
    }
    Hints remedies = new Hints("compiler-errors.txt");
    List<Finding> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) {
        continue;
      }
      String message =
          error
              .getMessage(Locale.ROOT)
              .strip()
              .replaceAll("\\s*\\R\\s*", "; ")
              .replaceAll(" +", " ");
      if (!(error.getSource() instanceof Source source)) {
        throw new IOException(message);
      }
      // The compiler goes on to list every overload that does not fit.
      String brief = message.replaceFirst("; (method|constructor) .* is not applicable.*", "");
      errors.add(
          new Finding(
              source.file,
              (int) Math.max(1, error.getLineNumber()),
              brief + remedies.first(message).map(remedy -> "\n    " + remedy).orElse("")));
    }
    return errors;
  }

  /** Returns the entries of a class path, in which {@code folder/*} is that folder's jars. */
  static List<Path> entries(String classPath) {
    List<Path> entries = new ArrayList<>();
    for (String entry : classPath.strip().split(File.pathSeparator, -1)) {
      if (entry.endsWith("*")) {
        File folder = new File(entry.substring(0, entry.length() - 1) + ".");
        File[] jars = folder.listFiles((parent, name) -> name.endsWith(".jar"));
        Stream.of(jars == null ? new File[] {folder} : jars)
            .sorted()
            .map(File::toPath)
            .forEach(entries::add);
      } else if (!entry.isEmpty()) {
        entries.add(Path.of(entry));
      }
    }
    return entries;
  }

  /** The command line's other jars would hide what the project lacks. */
  private static List<Path> tadpole() throws IOException {
    Class<?> compat = new ClassMap().replacement("org.nd4j.linalg.api.ops.DynamicCustomOp");
    List<Path> jars = new ArrayList<>();
    for (Class<?> type : List.of(Nd4j.class, Table.class, Objects.requireNonNull(compat))) {
      try {
        jars.add(Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
      } catch (URISyntaxException e) {
        throw new IOException(e);
      }
    }
    return jars;
  }
}
