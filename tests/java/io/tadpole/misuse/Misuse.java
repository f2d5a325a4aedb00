package io.tadpole.misuse;

import com.google.flatbuffers.BaseVector;
import com.google.flatbuffers.Table;
import io.tadpole.ArrayCodec;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayStrings;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.UserOp;
import io.tadpole.internal.memory.Region;
import io.tadpole.sparse.SparseArray;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Calls every public method and constructor of the core with awkward arguments, and prints each
 * fault. Its own arguments are a seed, a number of rounds and a pattern for the names of classes.
 *
 * <p>It first looks for ordinary arguments that each method accepts. Most later calls spoil just
 * one of those, so that they get past the checks on the others.
 */
public final class Misuse {
  /** What the compiler writes for an enum. */
  private static final Set<String> NOT_OURS = Set.of("valueOf", "values");

  private static final int SEARCH_ROUNDS = 300;
  private static final long MEMORY_LIMIT = 8 << 20;
  private static final long STUCK_MILLIS = 30_000;

  private final SplittableRandom seeds;
  private final Dice dice = new Dice();
  private final Arguments values = new Arguments(dice);
  private final Map<String, String> faults = new TreeMap<>();
  private final Set<Executable> called = new HashSet<>();

  /**
   * For each method, the seeds of a call that returned: of what its arguments share, of the
   * receiver, and of each argument.
   */
  private final Map<Executable, long[]> accepted = new HashMap<>();

  private long returned;
  private long refused;
  private volatile Supplier<String> running = () -> "the start";

  private Misuse(long seed) {
    seeds = new SplittableRandom(seed);
  }

  public static void main(String[] arguments) throws Exception {
    PrintStream console = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Misuse misuse = new Misuse(Long.parseLong(arguments[0]));
    List<Executable> members =
        publicMembers().stream().filter(member -> concerns(member, arguments[2])).toList();
    misuse.watch(console);
    misuse.run(members, Integer.parseInt(arguments[1]));
    misuse.printFaults(console);
    members.stream()
        .filter(member -> !misuse.accepted.containsKey(member))
        .forEach(member -> console.println("always refused: " + shortName(member)));
    console.printf(
        "%d methods, %d calls returned, %d refused, %d faults%n",
        members.size(), misuse.returned, misuse.refused, misuse.faults.size());
  }

  /** Whether the member is of a matching class, or makes a receiver for one. */
  private static boolean concerns(Executable member, String classes) {
    return member.getDeclaringClass().getSimpleName().matches(classes)
        || (member instanceof Method method
            && method.getReturnType().getSimpleName().matches(classes));
  }

  private static List<Executable> publicMembers() throws Exception {
    return coreClasses().stream()
        .filter(Misuse::isTested)
        .flatMap(
            type ->
                Stream.<Executable>concat(
                    Stream.of(type.getDeclaredMethods()), Stream.of(type.getConstructors())))
        .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
        .filter(
            member -> !(member.getDeclaringClass().isEnum() && NOT_OURS.contains(member.getName())))
        .sorted(Comparator.comparing(Executable::toString))
        .toList();
  }

  private static List<Class<?>> coreClasses() throws Exception {
    Path location = Path.of(Nd4j.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar =
        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
      Path root = jar == null ? location : jar.getPath("/");
      List<Class<?>> classes = new ArrayList<>();
      try (Stream<Path> files = Files.walk(root.resolve("io/tadpole"))) {
        for (Path file : files.toList()) {
          String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
          if (name.endsWith(".class")) {
            classes.add(
                Class.forName(
                    name.replaceFirst("\\.class$", ""), false, Nd4j.class.getClassLoader()));
          }
        }
      }
      return classes;
    }
  }

  private static boolean isTested(Class<?> type) {
    // flatc wrote these; createFromFlatArray is what checks their bytes.
    boolean generated =
        Table.class.isAssignableFrom(type) || BaseVector.class.isAssignableFrom(type);
    // Users write these, and the core only calls them.
    boolean hasNoCode =
        Set.of(ArrayCodec.class, UserOp.class, Nd4j.ContentWriter.class).contains(type)
            || Throwable.class.isAssignableFrom(type);
    return Modifier.isPublic(type.getModifiers())
        && !type.getPackageName().contains(".internal")
        && !generated
        && !hasNoCode;
  }

  /** A call that never ends cannot be interrupted, so it ends the JVM. */
  private void watch(PrintStream console) {
    TimerTask check =
        new TimerTask() {
          private Supplier<String> seen = () -> "nothing";

          @Override
          public void run() {
            if (seen.equals(running)) {
              console.println("FAULT " + seen.get() + " is stuck");
              printFaults(console);
              Runtime.getRuntime().halt(1);
            }
            seen = running;
          }
        };
    new Timer(true).schedule(check, 0, STUCK_MILLIS);
  }

  private void printFaults(PrintStream console) {
    faults.forEach((fault, example) -> console.println("FAULT " + fault + "\n    " + example));
  }

  private void run(List<Executable> members, int rounds) throws ReflectiveOperationException {
    for (int round = 0; round < SEARCH_ROUNDS; round++) {
      for (Executable member : members) {
        if (!accepted.containsKey(member)) {
          long[] fresh = freshSeeds(member);
          if (call(member, fresh, place -> 0)) {
            accepted.put(member, fresh);
          }
        }
      }
    }
    for (int round = 0; round < rounds; round++) {
      for (Executable member : members) {
        long[] fresh = freshSeeds(member);
        if (round % 3 == 0 || !accepted.containsKey(member)) {
          double chance = seeds.nextDouble(0.4);
          call(member, fresh, place -> chance);
        } else {
          int spoiled =
              seeds.nextInt(hasReceiver(member) || fresh.length == 2 ? 1 : 2, fresh.length);
          long[] mixed = accepted.get(member).clone();
          mixed[spoiled] = fresh[spoiled];
          call(member, mixed, place -> place == spoiled ? 0.6 : 0);
        }
      }
    }
    members.stream()
        .filter(member -> !called.contains(member))
        .forEach(
            member ->
                faults.put(shortName(member) + " was never called", "no call returned a receiver"));
  }

  private long[] freshSeeds(Executable member) {
    return seeds.longs(2L + member.getParameterCount()).toArray();
  }

  private static boolean hasReceiver(Executable member) {
    return member instanceof Method && !Modifier.isStatic(member.getModifiers());
  }

  /** Makes one call, and returns whether it was accepted. */
  private boolean call(Executable member, long[] seedOf, IntToDoubleFunction awkwardnessOf)
      throws ReflectiveOperationException {
    running = () -> "making the arguments of " + shortName(member);
    dice.reset(seedOf[0], 0);
    Operands operands = values.nextCall();
    dice.reset(seedOf[1], awkwardnessOf.applyAsDouble(1));
    Object receiver = hasReceiver(member) ? values.value(member.getDeclaringClass()) : null;
    if (hasReceiver(member) && receiver == null) {
      return false;
    }
    Type[] types = member.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      dice.reset(seedOf[2 + i], awkwardnessOf.applyAsDouble(2 + i));
      arguments[i] = values.argument(types[i]);
    }
    Promise promise = new Promise(operands);
    called.add(member);
    Supplier<String> given =
        () ->
            describe(receiver)
                + " "
                + describe(arguments)
                + " from "
                + describe(operands.all.toArray());
    running = () -> shortName(member) + " on " + given.get();
    try {
      Object result = invoke(member, receiver, arguments);
      returned++;
      values.keep(result);
      promise
          .afterReturn(result)
          .ifPresent(fault -> faults.putIfAbsent(shortName(member) + " " + fault, given.get()));
      return true;
    } catch (InvocationTargetException | CompletionException e) {
      refused++;
      Throwable thrown = Objects.requireNonNull(e.getCause());
      String name =
          member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName();
      promise
          .afterRefusal(name, thrown)
          .ifPresent(
              fault ->
                  faults.putIfAbsent(
                      shortName(member) + " " + fault, given.get() + ": " + describe(thrown)));
      return false;
    }
  }

  private static Object invoke(Executable member, Object receiver, Object[] arguments)
      throws ReflectiveOperationException {
    try {
      Object result =
          member instanceof Method method
              ? method.invoke(receiver, arguments)
              : ((Constructor<?>) member).newInstance(arguments);
      return result instanceof CompletableFuture<?> future ? future.join() : result;
    } finally {
      restoreSettings();
    }
  }

  private static void restoreSettings() {
    Region.resume(null);
    Nd4j.getEnvironment().setMemoryLimit(MEMORY_LIMIT);
    Nd4j.getEnvironment().setMaxThreads(2);
    Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
    Nd4j.factory().setOrder('c');
    Nd4j.getCompressor().setDecompressionLimit(MEMORY_LIMIT);
    NDArrayStrings.setMaxPrintElements(NDArrayStrings.DEFAULT_MAX_PRINT_ELEMENTS);
  }

  private static String shortName(Executable member) {
    return member.toString().replaceAll("\\b([a-z]+\\.)+|public |default |static | throws .*", "");
  }

  private static String describe(Object value) {
    if (value instanceof INDArray array) {
      return (array.wasClosed() ? "closed " : "")
          + array.dataType()
          + Arrays.toString(array.shape());
    } else if (value instanceof Object[] items) {
      return Stream.of(items).map(Misuse::describe).toList().toString();
    } else if (value instanceof Collection<?> items) {
      return describe(items.toArray());
    } else if (value instanceof Throwable thrown) {
      return thrown
          + " at "
          + Stream.of(thrown.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("io.tadpole"))
              .limit(1)
              .toList();
    } else if (value instanceof SparseArray sparse) {
      return "sparse " + sparse.dataType() + Arrays.toString(sparse.shape());
    } else if (value != null
        && value.getClass().getName().startsWith("io.tadpole.")
        && !(value instanceof Enum)) {
      return value.getClass().getSimpleName();
    }
    String text = Arrays.deepToString(new Object[] {value});
    return text.substring(1, Math.min(text.length() - 1, 80));
  }
}
