package io.tadpole.parity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.parity.calls.NamespaceCalls;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps docs/nd4j-coverage.md true to both libraries. With TADPOLE_GENERATE set it rewrites the
 * page.
 */
class CoveragePageTest {
  /** One of ND4J's methods, and whether we have its name and its very signature. */
  private record Entry(
      String owner,
      String name,
      String key,
      String signature,
      boolean isOp,
      boolean hasName,
      boolean hasSignature) {}

  private record Reason(String methods, String text) {
    boolean covers(Entry entry) {
      return entry.key.matches(".*\\.(" + methods + ")(\\(.*)?");
    }
  }

  private static final List<Reason> REASONS =
      List.of(
          new Reason(
              "merge|switchOp|addControlDependency|createLoop.*|sliceEnd",
              "Graphs have no control flow. Use `where`, or a loop in Java"),
          new Reason("createView", "Takes indices in ND4J's internal encoding. Use `get`"),
          new Reason("minMax", "Takes ND4J's internal number for a type"),
          new Reason(
              "where\\((String,)?A,A\\)", "Always throws in ND4J. Give one operand or three"),
          new Reason("sru|sruCell", "There is no SRU. Use `lstmLayer` or `gruLayer`"),
          new Reason("lstmblock", "Throws in ND4J. Use `lstmLayer`, or `lstmCell` for each step"),
          new Reason(
              "clone|getCreator|setCreator|setSameDiff",
              "A variable belongs to one graph, and ops are not objects there"),
          new Reason(
              "setDataType|setShape\\(long.*|setVariableType",
              "A variable keeps its type and shape. Use `castTo`, `reshape`, `convertToConstant` or"
                  + " `convertToVariable`"));

  private static final String HEAD =
      """
      # How much of ND4J's namespaces is here

      This page counts the public methods of ND4J 1.0.0-M2.1's namespaces, of their twins in a graph and of `SDVariable`.
      A method that is left out on purpose counts as missing. `java/parity` calls each shared method that gives new arrays or
      variables on both libraries, and allows only [the documented differences](differences.md).

      The page is made by reflection on both libraries. `TADPOLE_GENERATE=1 ./gradlew :parity:test --tests '*CoveragePageTest'` rewrites it.

      | Class | Names in ND4J | Here | Share | Overloads in ND4J | Here | Share |
      |---|--:|--:|--:|--:|--:|--:|
      """;

  private static List<Entry> entries() throws IOException, ClassNotFoundException {
    List<URL> jars = new ArrayList<>();
    for (String jar : System.getProperty("nd4j.path").split(File.pathSeparator, -1)) {
      jars.add(Path.of(jar).toUri().toURL());
    }
    List<Entry> entries = new ArrayList<>();
    try (var loader =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      List<String> names = NamespaceCalls.classes(true);
      for (int at = 0; at < names.size(); at++) {
        Class<?> theirs = Class.forName(names.get(at), false, loader);
        Map<String, Method> ours = byKey(Class.forName(NamespaceCalls.classes(false).get(at)));
        Set<String> ourNames =
            ours.values().stream().map(Method::getName).collect(Collectors.toSet());
        byKey(theirs)
            .forEach(
                (key, method) -> {
                  if (method.getDeclaringClass() != Object.class) {
                    boolean isHere = ours.containsKey(key) && fits(ours.get(key), method);
                    String types =
                        Stream.of(method.getParameterTypes())
                            .map(Class::getSimpleName)
                            .collect(joining(", ", "(", ")"));
                    entries.add(
                        new Entry(
                            theirs.getSimpleName(),
                            method.getName(),
                            key,
                            method.getName() + types,
                            NamespaceCalls.isOp(method),
                            ourNames.contains(method.getName()),
                            isHere));
                  }
                });
      }
    }
    return entries;
  }

  /** Whether each call that compiles against theirs compiles against ours. */
  private static boolean fits(Method ours, Method theirs) {
    return (ours.isVarArgs() || !theirs.isVarArgs())
        && (theirs.getReturnType() == void.class
            || ours.getReturnType().getSimpleName().equals(theirs.getReturnType().getSimpleName()));
  }

  private static Map<String, Method> byKey(Class<?> type) {
    Map<String, Method> methods = new TreeMap<>();
    Stream.of(type.getMethods())
        .filter(it -> !it.isBridge())
        .forEach(it -> methods.put(NamespaceCalls.key(type, it), it));
    return methods;
  }

  /** The keys of the ops that both libraries have. */
  static List<String> sharedOps() throws IOException, ClassNotFoundException {
    return entries().stream().filter(it -> it.isOp && it.hasSignature).map(Entry::key).toList();
  }

  private static long names(Stream<Entry> entries) {
    return entries.map(it -> it.owner + "." + it.name).distinct().count();
  }

  private static String share(long all, long here) {
    return all + " | " + here + " | " + 100 * here / all + "%";
  }

  private static String row(String title, List<Entry> entries) {
    String byName = share(names(entries.stream()), names(entries.stream().filter(Entry::hasName)));
    return "| %s | %s | %s |\n"
        .formatted(
            title,
            byName,
            share(entries.size(), entries.stream().filter(Entry::hasSignature).count()));
  }

  private static String page(List<Entry> entries) {
    StringBuilder page = new StringBuilder(HEAD);
    List<String> owners = entries.stream().map(Entry::owner).distinct().toList();
    for (String owner : owners) {
      page.append(
          row("`" + owner + "`", entries.stream().filter(it -> it.owner.equals(owner)).toList()));
    }
    page.append(row("All", entries));
    page.append(
        "\n"
            + "## Left out\n\n"
            + "A name without parameters stands for all its overloads.\n\n"
            + "| Method | Reason |\n"
            + "|---|---|\n");
    Function<Entry, String> line =
        entry ->
            "| `%s.%s` | %s |\n"
                .formatted(
                    entry.owner,
                    entry.hasName ? entry.signature : entry.name,
                    REASONS.stream().filter(it -> it.covers(entry)).findFirst().orElseThrow().text);
    entries.stream().filter(it -> !it.hasSignature).map(line).distinct().forEach(page::append);
    return page.toString();
  }

  @Test
  void nineTenthsOfTheNamesAreHere() throws Exception {
    List<Entry> entries = entries();
    assertThat(10 * names(entries.stream().filter(Entry::hasName)))
        .isPositive()
        .isGreaterThanOrEqualTo(9 * names(entries.stream()));
  }

  @Test
  void thePageIsFreshAndGivesAReasonForEachMissingMethod() throws Exception {
    List<Entry> entries = entries();
    List<Entry> missing = entries.stream().filter(it -> !it.hasSignature).toList();
    assertThat(
            missing.stream()
                .filter(it -> REASONS.stream().noneMatch(reason -> reason.covers(it)))
                .map(Entry::key))
        .as("missing for no reason")
        .isEmpty();
    assertThat(REASONS).allMatch(reason -> missing.stream().anyMatch(reason::covers));
    Path file = Path.of(System.getProperty("tadpole.root"), "docs", "nd4j-coverage.md");
    if (System.getenv("TADPOLE_GENERATE") != null) {
      Files.writeString(file, page(entries));
    }
    assertThat(Files.readString(file))
        .as("%s, which says how to rewrite it", file)
        .isEqualToNormalizingNewlines(page(entries));
  }
}
