package io.tadpole.parity.calls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls the methods of the namespaces, of their twins in a graph and of SDVariable. They are found
 * by reflection, in whichever library this is compiled for.
 */
public final class NamespaceCalls {
  private static final boolean IS_ND4J = Nd4j.class.getName().startsWith("org.nd4j.");
  private static final String EAGER = IS_ND4J ? "org.nd4j.linalg.factory.ops." : "io.tadpole.";
  private static final String GRAPH =
      IS_ND4J ? "org.nd4j.autodiff.samediff." : "io.tadpole.autodiff.";
  private static final List<String> TOPICS =
      List.of("Base", "Math", "NN", "CNN", "RNN", "Loss", "Image", "Bitwise", "Linalg", "Random");

  private NamespaceCalls() {}

  /**
   * Writes to the file {@code args[0]} the outcome of each call that keys.txt lists. This runs on
   * ND4J.
   */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    try {
      Nd4j.zeros(1);
    } catch (LinkageError e) {
      e.printStackTrace();
      System.exit(Calls.NO_NATIVE_LIBRARY);
    }
    Map<String, Method> methods = methods();
    methods.keySet().retainAll(Set.copyOf(Files.readAllLines(Path.of("keys.txt"))));
    try (PrintStream out = new PrintStream(args[0], UTF_8)) {
      for (Map.Entry<String, Method> entry : methods.entrySet()) {
        // The key goes first, so that the file names a call that crashes the JVM.
        out.print(entry.getKey() + "\t");
        out.println(
            NamespaceArguments.crashesNd4j(entry.getKey())
                ? "throws a crash"
                : outcome(entry.getKey(), entry.getValue()));
      }
    }
    System.exit(0);
  }

  /** The classes of ND4J or of Tadpole, which correspond by their places. */
  public static List<String> classes(boolean ofNd4j) {
    String eager = ofNd4j ? "org.nd4j.linalg.factory.ops.ND" : "io.tadpole.ND";
    String graph = ofNd4j ? "org.nd4j.autodiff.samediff.ops.SD" : "io.tadpole.autodiff.SD";
    return Stream.of(
            TOPICS.stream().map(topic -> eager + topic),
            TOPICS.stream().map(topic -> graph + topic.replace("Base", "BaseOps")),
            Stream.of(graph.replace("ops.", "") + "Variable"))
        .flatMap(names -> names)
        .toList();
  }

  /** The ops by keys such as {@code SDMath.add(String,A,double)}, where A is an operand. */
  public static Map<String, Method> methods() throws ClassNotFoundException {
    Map<String, Method> methods = new TreeMap<>();
    for (String name : classes(IS_ND4J)) {
      Class<?> type = Class.forName(name);
      for (Method method : type.getMethods()) {
        if (isOp(method)) {
          methods.put(key(type, method), method);
        }
      }
    }
    return methods;
  }

  /**
   * Whether a method gives new arrays or variables. SDVariable has others, which look at it or
   * change it.
   */
  public static boolean isOp(Method method) {
    return method.getReturnType().getSimpleName().matches("(INDArray|SDVariable)(\\[])?")
        && !method.isBridge()
        && !method
            .getName()
            .matches("clone|convertTo.*|eval|getArr|getGradient|gradient|rename|setArray");
  }

  /** The name of a method of a namespace, which is the same in both libraries. */
  public static String key(Class<?> type, Method method) {
    String parameters =
        Stream.of(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(joining(",", "(", ")"));
    return type.getSimpleName()
        + "."
        + method.getName()
        + parameters.replaceAll("INDArray|SDVariable", "A");
  }

  /** Makes the call on new operands, and describes its results in one line. */
  public static String outcome(String key, Method method) {
    try {
      return call(key, method);
    } catch (InvocationTargetException e) {
      return "throws " + e.getCause().toString().lines().findFirst().orElse("");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(key, e);
    }
  }

  private static String call(String key, Method method) throws ReflectiveOperationException {
    String owner = key.substring(0, key.indexOf('.'));
    Object graph =
        owner.startsWith("SD")
            ? Class.forName(GRAPH + "SameDiff").getMethod("create").invoke(null)
            : null;
    NamespaceArguments given = new NamespaceArguments(key, graph);
    Object receiver =
        switch (owner) {
          case "SDVariable" -> given.next(Class.forName(GRAPH + owner));
          case "SDBaseOps" -> graph;
          default ->
              graph == null
                  ? Class.forName(EAGER + owner).getConstructor().newInstance()
                  : graph
                      .getClass()
                      .getField(owner.substring(2).toLowerCase(Locale.ROOT))
                      .get(graph);
        };
    Class<?>[] types = method.getParameterTypes();
    String[] names =
        IntStream.range(0, NamespaceArguments.results(key))
            .mapToObj(at -> "result" + at)
            .toArray(String[]::new);
    boolean isNamed = graph != null && key.contains("(String");
    Object[] arguments = new Object[types.length];
    for (int at = 0; at < types.length; at++) {
      arguments[at] =
          at > 0 || !isNamed ? given.next(types[at]) : types[at].isArray() ? names : names[0];
    }
    Object result = method.invoke(receiver, arguments);
    List<String> words = new ArrayList<>();
    for (Object one :
        result instanceof Object[] several ? Arrays.asList(several) : Arrays.asList(result)) {
      boolean isVariable = one != null && one.getClass().getSimpleName().equals("SDVariable");
      if (isVariable && isNamed) {
        words.add((String) one.getClass().getMethod("name").invoke(one));
      }
      Object value = isVariable ? one.getClass().getMethod("eval").invoke(one) : one;
      words.add(
          value instanceof INDArray array && NamespaceArguments.isRandom(key)
              ? moments(array)
              : Call.describe(value));
    }
    return String.join(" ", words);
  }

  /** What two generators of one law have in common. */
  private static String moments(INDArray sample) {
    return sample.dataType()
        + Arrays.toString(sample.shape())
        + " "
        + sample.meanNumber().doubleValue()
        + " "
        + sample.stdNumber().doubleValue();
  }
}
