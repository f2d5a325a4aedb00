package io.tadpole.internal.memory;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a command while shared arenas cannot be closed, on JDK 22 and later.
 *
 * <p>Only a downcall holds an arena open: that of each segment among its arguments. So the engine's
 * entry point is called as one, with the segments after its own arguments, where it never looks.
 */
public final class HeldArenas {
  /** A method can take only so many arguments. */
  public static final int MOST = 64;

  private static final String ENTRY_POINT = "Java_io_tadpole_internal_load_Natives_call";
  private static final Map<Integer, MethodHandle> BY_COUNT = new ConcurrentHashMap<>();

  private HeldArenas() {}

  /**
   * Like {@code Natives.call}.
   *
   * @throws IllegalStateException if an arena is already closed
   */
  public static long call(
      int command, long scratch, int usedWords, int capacityWords, Collection<Object> segments) {
    List<Object> arguments =
        new ArrayList<>(List.of(0L, 0L, command, scratch, usedWords, capacityWords));
    arguments.addAll(segments);
    MethodHandle downcall = BY_COUNT.computeIfAbsent(segments.size(), HeldArenas::link);
    return (Long) Segments.call(downcall, arguments.toArray());
  }

  private static Class<?> type(String name) {
    return Segments.Handles.load("java.lang.foreign." + name);
  }

  private static MethodHandle link(int segments) {
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      Class<?> symbols = type("SymbolLookup");
      Class<?> linker = type("Linker");
      Class<?> options = type("Linker$Option").arrayType();
      Object library =
          Segments.call(lookup.findStatic(symbols, "loaderLookup", methodType(symbols)));
      MethodHandle find =
          lookup.findVirtual(symbols, "find", methodType(Optional.class, String.class));
      MethodHandle downcallHandle =
          lookup.findVirtual(
              linker,
              "downcallHandle",
              methodType(
                  MethodHandle.class, type("MemorySegment"), type("FunctionDescriptor"), options));
      return (MethodHandle)
          Segments.call(
              downcallHandle.asFixedArity(),
              Segments.call(lookup.findStatic(linker, "nativeLinker", methodType(linker))),
              ((Optional<?>) Segments.call(find, library, ENTRY_POINT)).orElseThrow(),
              descriptor(segments),
              Array.newInstance(options.componentType(), 0));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static Object descriptor(int segments) throws ReflectiveOperationException {
    Object word = type("ValueLayout").getField("JAVA_LONG").get(null);
    Object integer = type("ValueLayout").getField("JAVA_INT").get(null);
    List<Object> layouts = new ArrayList<>(List.of(word, word, integer, word, integer, integer));
    layouts.addAll(
        Collections.nCopies(segments, type("ValueLayout").getField("ADDRESS").get(null)));
    Class<?> layout = type("MemoryLayout");
    return type("FunctionDescriptor")
        .getMethod("of", layout, layout.arrayType())
        .invoke(null, word, layouts.toArray((Object[]) Array.newInstance(layout, 0)));
  }
}
