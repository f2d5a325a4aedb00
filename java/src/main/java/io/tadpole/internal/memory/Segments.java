package io.tadpole.internal.memory;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.UndeclaredThrowableException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The {@code MemorySegment} of JDK 22 and later, for code that is compiled for 17. */
public final class Segments {
  private static final String TYPE = "java.lang.foreign.MemorySegment";

  private Segments() {}

  /** Loaded only on a JDK that has segments. */
  static final class Handles {
    static final Class<?> SEGMENT = load(TYPE);
    static final MethodHandle OF_BUFFER = find(true, "ofBuffer", SEGMENT, Buffer.class);
    static final MethodHandle REINTERPRET = find(false, "reinterpret", SEGMENT, long.class);
    static final MethodHandle AS_READ_ONLY = find(false, "asReadOnly", SEGMENT);
    static final MethodHandle AS_SLICE = find(false, "asSlice", SEGMENT, long.class, long.class);
    static final MethodHandle AS_BYTE_BUFFER = find(false, "asByteBuffer", ByteBuffer.class);
    static final MethodHandle ADDRESS = find(false, "address", long.class);
    static final MethodHandle BYTE_SIZE = find(false, "byteSize", long.class);
    static final MethodHandle IS_NATIVE = find(false, "isNative", boolean.class);
    static final MethodHandle IS_READ_ONLY = find(false, "isReadOnly", boolean.class);
    static final MethodHandle SCOPE = find(false, "scope", load(TYPE + "$Scope"));

    static Class<?> load(String name) {
      try {
        return Class.forName(name);
      } catch (ClassNotFoundException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }

    private static MethodHandle find(
        boolean isStatic, String name, Class<?> result, Class<?>... parameters) {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      try {
        return isStatic
            ? lookup.findStatic(SEGMENT, name, methodType(result, parameters))
            : lookup.findVirtual(SEGMENT, name, methodType(result, parameters));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
  }

  /** What a segment says of itself. */
  public record Facts(long address, long bytes, boolean isNative, boolean isReadOnly) {}

  /** Returns the interface of segments, or null before JDK 22. */
  public static @Nullable Class<?> type() {
    return Runtime.version().feature() >= 22 ? Handles.SEGMENT : null;
  }

  static Object call(MethodHandle method, Object... arguments) {
    try {
      return method.invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new UndeclaredThrowableException(e);
    }
  }

  public static Facts factsOf(Object segment) {
    return new Facts(
        (Long) call(Handles.ADDRESS, segment),
        (Long) call(Handles.BYTE_SIZE, segment),
        (Boolean) call(Handles.IS_NATIVE, segment),
        (Boolean) call(Handles.IS_READ_ONLY, segment));
  }

  /** A segment of an arena that any thread may close, and the scope that stands for that arena. */
  public record Shared(Object segment, Object scope) {}

  /** Returns null unless {@code direct} is the memory of a shared arena. */
  static @Nullable Shared sharedOf(ByteBuffer direct) {
    if (type() == null) {
      return null;
    }
    Object segment = call(Handles.OF_BUFFER, direct);
    Object scope = call(Handles.SCOPE, segment);
    // No method tells a shared arena from an automatic one.
    return scope.getClass().getSimpleName().equals("SharedSession")
        ? new Shared(segment, scope)
        : null;
  }

  /** Returns the memory of a native segment. Its buffers check the segment's arena. */
  public static Foreign foreign(Object segment) {
    return (start, bytes) ->
        (ByteBuffer)
            call(Handles.AS_BYTE_BUFFER, call(Handles.AS_SLICE, segment, start, (long) bytes));
  }

  /**
   * Returns a segment of {@code bytes} from the start of {@code head}, which it keeps reachable.
   */
  public static Object extending(ByteBuffer head, long bytes) {
    Object segment = call(Handles.OF_BUFFER, head);
    if (bytes == head.remaining()) {
      return segment;
    }
    Object whole = call(Handles.REINTERPRET, segment, bytes);
    return head.isReadOnly() ? call(Handles.AS_READ_ONLY, whole) : whole;
  }
}
