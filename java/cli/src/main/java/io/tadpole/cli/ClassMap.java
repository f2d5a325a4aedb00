package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.Conditions;
import io.tadpole.CustomOp;
import io.tadpole.Op;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which class takes the place of one of ND4J's.
 *
 * <p>That is Tadpole's public class of the same name, looked up when asked, so a new class needs no
 * entry. nd4j-renames.txt has the exceptions.
 */
final class ClassMap {
  static final String ND4J = "org.nd4j.";

  private static final List<String> PACKAGES =
      List.of(
          "io.tadpole.",
          "io.tadpole.compat.",
          "io.tadpole.autodiff.",
          "io.tadpole.nn.",
          "io.tadpole.weightinit.");
  private static final Map<String, String> SHADED =
      Map.of(
          ND4J + "shade.guava.", "com.google.common.",
          ND4J + "shade.jackson.", "com.fasterxml.jackson.",
          ND4J + "shade.protobuf.", "com.google.protobuf.");

  /** Most op classes share their names with unrelated ones, such as Shape and Broadcast. */
  private static final Pattern OP_PACKAGE =
      Pattern.compile(
          ".*\\.api\\.ops\\.(impl|custom|random|compat|compression|aggregates|util)\\.(?!.*\\b(config|weights|outputs)\\.).*");

  private final Map<String, Set<String>> classesByPackage = new HashMap<>();
  private final Map<String, String> renames = new HashMap<>();
  private final Map<String, String> holders = new HashMap<>();
  private final Map<String, Optional<Class<?>>> found = new HashMap<>();

  ClassMap() {
    for (List<String> row : rows("nd4j-classes.txt")) {
      classesByPackage.put(ND4J + row.get(0), Set.copyOf(row.subList(1, row.size())));
    }
    for (List<String> row : rows("nd4j-renames.txt")) {
      renames.put(ND4J + row.get(0), row.get(1));
      if (row.size() > 2) {
        holders.put(row.get(1), row.get(2));
      }
    }
  }

  static List<List<String>> rows(String resource) {
    try (InputStream in =
        Objects.requireNonNull(ClassMap.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> List.of(line.split(" +", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the name that a library which ND4J bundles has outside it, or null for any other name.
   */
  static @Nullable String unshaded(String name) {
    for (Map.Entry<String, String> prefix : SHADED.entrySet()) {
      if (name.startsWith(prefix.getKey())) {
        return prefix.getValue() + name.substring(prefix.getKey().length());
      }
    }
    return null;
  }

  /** Returns the classes that the package has had in any release, or null if it is unknown. */
  @Nullable Set<String> classesOf(String nd4jPackage) {
    return classesByPackage.get(nd4jPackage);
  }

  /** Returns the replacement of a top-level class, or null if there is none. */
  @Nullable Class<?> replacement(String nd4jClass) {
    String renamed = renames.get(nd4jClass);
    if (renamed != null) {
      return renamed.equals("-") ? null : find(factory(nd4jClass) == null ? renamed : "Condition");
    }
    int dot = nd4jClass.lastIndexOf('.');
    String name = nd4jClass.substring(dot + 1);
    if (nd4jClass.startsWith(ND4J + "graph.") && !name.equals("FlatArray")) {
      // The rest of ND4J's schema has names such as Variable and LossReduce.
      return null;
    }
    Class<?> namesake =
        classesByPackage.getOrDefault(nd4jClass.substring(0, dot), Set.of()).contains(name)
            ? find(name)
            : null;
    if (namesake == null || nd4jClass.equals(ND4J + "linalg.api.ops." + name)) {
      return namesake;
    }
    boolean isOp = Op.class.isAssignableFrom(namesake) || CustomOp.class.isAssignableFrom(namesake);
    return isOp == OP_PACKAGE.matcher(nd4jClass).matches() ? namesake : null;
  }

  /**
   * Returns the method that replaces the constructors of a condition's class, or null for any other
   * class.
   */
  @Nullable String factory(String nd4jClass) {
    String renamed = renames.getOrDefault(nd4jClass, "-");
    return Character.isLowerCase(renamed.charAt(0))
        ? Conditions.class.getName() + "." + renamed
        : null;
  }

  /** Returns the class that has what ND4J nests in the op {@code type}, which is mostly itself. */
  Class<?> holder(Class<?> type, String member) {
    String name = holders.get(type.getSimpleName());
    Class<?> holder = name == null ? null : find(name);
    return holder != null && Character.isUpperCase(member.charAt(0)) && hasMember(holder, member)
        ? holder
        : type;
  }

  /** Returns whether {@code type} has a public method, field or nested class of this name. */
  static boolean hasMember(Class<?> type, String name) {
    return Stream.of(type.getMethods()).anyMatch(method -> method.getName().equals(name))
        || Stream.of(type.getFields()).anyMatch(field -> field.getName().equals(name))
        || Stream.of(type.getClasses()).anyMatch(nested -> nested.getSimpleName().equals(name));
  }

  private @Nullable Class<?> find(String simpleName) {
    return found.computeIfAbsent(simpleName, ClassMap::load).orElse(null);
  }

  private static Optional<Class<?>> load(String simpleName) {
    for (String prefix : PACKAGES) {
      try {
        Class<?> type = Class.forName(prefix + simpleName, false, ClassMap.class.getClassLoader());
        if (Modifier.isPublic(type.getModifiers())) {
          return Optional.of(type);
        }
      } catch (ClassNotFoundException | NoClassDefFoundError e) {
        // Not in this package. The error comes where file names ignore case.
      }
    }
    return Optional.empty();
  }
}
