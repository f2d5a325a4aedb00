package io.tadpole.parity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds nd4j-signatures.txt against our classes and against ND4J's. */
class SurfaceTest {
  private static final Set<Class<?>> JDK_BASES = Set.of(Object.class, Enum.class, Throwable.class);

  private record Entry(String nd4jClass, List<String> promised, List<String> leftOut) {}

  @TestFactory
  Stream<DynamicTest> weHaveEveryPromisedSignature() throws IOException {
    return entries().stream()
        .map(
            entry ->
                dynamicTest(
                    entry.nd4jClass,
                    () -> assertThat(entry.promised).isSubsetOf(offered(ours(entry)))));
  }

  /** Varargs also serve callers who pass an array. */
  private static List<String> offered(Class<?> type) {
    return signatures(type).stream()
        .flatMap(signature -> Stream.of(signature, signature.replace("...)", "[])")))
        .toList();
  }

  @Test
  void theListHasExactlyNd4jsOverloadsOfEachName() throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String jar : System.getProperty("nd4j.path").split(File.pathSeparator, -1)) {
      jars.add(Path.of(jar).toUri().toURL());
    }
    try (var loader =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      for (Entry entry : entries()) {
        List<String> listed =
            Stream.concat(entry.promised.stream(), entry.leftOut.stream()).toList();
        Set<String> names = listed.stream().map(SurfaceTest::name).collect(toSet());
        assertThat(
                signatures(Class.forName(entry.nd4jClass, false, loader)).stream()
                    .filter(
                        signature ->
                            names.contains(name(signature)) && !signature.contains("SameDiff")))
            .as(entry.nd4jClass)
            .containsExactlyInAnyOrderElementsOf(listed);
      }
    }
  }

  private static List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (InputStream in = SurfaceTest.class.getResourceAsStream("/nd4j-signatures.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("org.nd4j.")) {
          entries.add(new Entry(line, new ArrayList<>(), new ArrayList<>()));
        } else if (line.startsWith("  ")) {
          entries.get(entries.size() - 1).promised.add(line.substring(2));
        } else if (line.startsWith("- ")) {
          entries.get(entries.size() - 1).leftOut.add(line.substring(2));
        }
      }
    }
    return entries;
  }

  private static Class<?> ours(Entry entry) throws ClassNotFoundException {
    String name = entry.nd4jClass.substring(entry.nd4jClass.lastIndexOf('.') + 1);
    for (String prefix :
        List.of(
            "io.tadpole.",
            "io.tadpole.compat.",
            "io.tadpole.autodiff.",
            "io.tadpole.nn.",
            "io.tadpole.weightinit.")) {
      if (SurfaceTest.class.getResource("/" + (prefix + name).replace('.', '/') + ".class")
          != null) {
        Class<?> type = Class.forName(prefix + name);
        assertThat(type).isPublic();
        return type;
      }
    }
    throw new ClassNotFoundException(name);
  }

  private static Set<String> signatures(Class<?> type) {
    return Stream.of(
            Stream.of(type.getConstructors()).map(constructor -> "new" + parameters(constructor)),
            Stream.of(type.getFields()).map(field -> declaration(field, field.getType())),
            Stream.of(type.getMethods())
                .filter(
                    method -> !method.isBridge() && !JDK_BASES.contains(method.getDeclaringClass()))
                .map(method -> declaration(method, method.getReturnType()) + parameters(method)))
        .flatMap(members -> members)
        .collect(toSet());
  }

  private static String declaration(Member member, Class<?> type) {
    return (Modifier.isStatic(member.getModifiers()) ? "static " : "")
        + spelling(type)
        + " "
        + member.getName();
  }

  private static String parameters(Executable member) {
    String list =
        Stream.of(member.getParameterTypes())
            .map(SurfaceTest::spelling)
            .collect(joining(", ", "(", ")"));
    return member.isVarArgs() ? list.replace("[])", "...)") : list;
  }

  /** A class is known by its name without the package, which is how the libraries correspond. */
  private static String spelling(Class<?> type) {
    if (type.isArray()) {
      return spelling(type.componentType()) + "[]";
    }
    return type == java.util.Random.class
        ? type.getName()
        : type.getName().replaceFirst(".*\\.", "").replace('$', '.');
  }

  private static String name(String signature) {
    return signature.replaceFirst("\\(.*", "(").replaceFirst(".* ", "");
  }
}
