import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a jar's public API to its listing. Arguments: the jar, the listing, and {@code check} or
 * {@code record}.
 *
 * <p>Recording only ever adds entries. An entry that is gone or has changed fails both.
 */
public final class ApiListing {
  private final Set<String> entries = new TreeSet<>();

  private ApiListing() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    ApiListing present = new ApiListing();
    try (JarFile jar = new JarFile(arguments[0])) {
      for (String file : jar.stream().map(JarEntry::getName).toList()) {
        if (file.matches("io/tadpole/(?!internal/).*\\.class")) {
          present.add(
              Class.forName(
                  file.replace(".class", "").replace('/', '.'),
                  false,
                  ClassLoader.getSystemClassLoader()));
        }
      }
    }
    Path listing = Path.of(arguments[1]);
    Set<String> promised =
        new TreeSet<>(Files.exists(listing) ? Files.readAllLines(listing) : List.of());
    refuse(
        promised,
        present.entries,
        "Programs rely on these entries of " + listing + ", which are gone or have changed:");
    if (arguments[2].equals("record")) {
      Files.writeString(listing, String.join("\n", present.entries) + "\n");
    } else {
      refuse(
          present.entries,
          promised,
          "These are public but not yet promised. Hide them, or run ./dev api:");
    }
  }

  private static void refuse(Set<String> entries, Set<String> allowed, String complaint) {
    List<String> others = entries.stream().filter(entry -> !allowed.contains(entry)).toList();
    if (!others.isEmpty()) {
      System.err.println(complaint + "\n  " + String.join("\n  ", others));
      System.exit(1);
    }
  }

  private void add(Class<?> type) {
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!Modifier.isPublic(outer.getModifiers()) || outer.isAnonymousClass()) {
        return;
      }
    }
    String name = type.getName().replace("io.tadpole.", "");
    boolean open = !Modifier.isFinal(type.getModifiers()) && !type.isSealed();
    entries.add(name + (type.isInterface() ? " interface" : " class"));
    if (open) {
      entries.add(name + " can be extended");
    }
    // A role of INDArray or a link of Nd4j only groups members, which may move to another.
    if (type.isSealed()
        && type.getPermittedSubclasses().length == 1
        && Modifier.isPublic(type.getPermittedSubclasses()[0].getModifiers())) {
      return;
    }
    supertypes(type)
        .filter(
            parent ->
                parent != Object.class
                    && Modifier.isPublic(parent.getModifiers())
                    && !parent.getName().contains(".internal."))
        .forEach(parent -> entries.add(name + " is " + simple(parent)));
    Stream<Member> inherited =
        Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
            .filter(member -> member.getDeclaringClass().getName().startsWith("io.tadpole."));
    Stream<Member> forSubclasses =
        Stream.<Member>concat(
                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
            .filter(member -> open && Modifier.isProtected(member.getModifiers()));
    Stream.of(inherited, forSubclasses, Stream.<Member>of(type.getConstructors()))
        .flatMap(members -> members)
        .filter(member -> !member.isSynthetic())
        .forEach(member -> entries.add(name + " " + describe(member)));
    if (open) {
      // One entry for all of them, since a further abstract method breaks those who implement the
      // type.
      entries.add(
          name
              + " leaves abstract "
              + Stream.of(type.getMethods())
                  .filter(method -> Modifier.isAbstract(method.getModifiers()))
                  .map(Method::getName)
                  .sorted()
                  .toList());
    }
  }

  private static Stream<Class<?>> supertypes(Class<?> type) {
    return Stream.<Class<?>>concat(
            Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
  }

  private static String describe(Member member) {
    String kind = Modifier.isStatic(member.getModifiers()) ? "static " : "";
    if (member instanceof Field field) {
      return field.getName() + ": " + kind + simple(field.getGenericType());
    }
    Executable call = (Executable) member;
    String parameters = list(call.getGenericParameterTypes());
    parameters =
        "(" + (call.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")";
    String thrown =
        call.getExceptionTypes().length == 0 ? "" : " throws " + list(call.getExceptionTypes());
    return call instanceof Method method
        ? method.getName()
            + parameters
            + ": "
            + kind
            + simple(method.getGenericReturnType())
            + thrown
        : "new" + parameters + thrown;
  }

  private static String list(Type[] types) {
    return Stream.of(types).map(ApiListing::simple).collect(Collectors.joining(", "));
  }

  private static String simple(Type type) {
    return type.getTypeName().replaceAll("\\b(io\\.tadpole|java\\.lang)\\.", "");
  }
}
