package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.CodecEntry;
import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a codec by its name, in the engine or among the {@link ArrayCodec} services, and runs it.
 */
final class Codecs {
  /** The engine's codecs, and whether each compresses or only reads old payloads. */
  private static final Map<String, Boolean> BUILT_IN = new LinkedHashMap<>();

  private static @Nullable Map<String, ArrayCodec> services;

  static {
    for (CodecEntry codec : FileCalls.codecs("getCompressor")) {
      BUILT_IN.put(codec.name(), codec.canEncode());
    }
  }

  private Codecs() {}

  /**
   * Looked up on first need and outside the initialiser, so that a broken service spoils nothing
   * else.
   */
  private static synchronized Map<String, ArrayCodec> services() {
    if (services == null) {
      Map<String, ArrayCodec> found = new LinkedHashMap<>();
      for (ArrayCodec codec : ServiceLoader.load(ArrayCodec.class)) {
        String name = canonical(codec.name());
        if (BUILT_IN.containsKey(name) || found.put(name, codec) != null) {
          throw new ServiceConfigurationError(
              codec.getClass().getName() + ": another codec is called " + name + ".");
        }
      }
      services = found;
    }
    return services;
  }

  private static String canonical(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  static Set<String> names() {
    Set<String> names = new LinkedHashSet<>(BUILT_IN.keySet());
    names.removeIf(name -> Boolean.FALSE.equals(BUILT_IN.get(name)));
    names.addAll(services().keySet());
    return names;
  }

  static boolean isInJava(String name) {
    return !BUILT_IN.containsKey(canonical(name));
  }

  /** Returns the name in upper case, if a codec has it. */
  static String known(String op, String name) {
    if (isInJava(required(op, name))) {
      service(op, name);
    }
    return canonical(name);
  }

  private static ArrayCodec service(String op, String name) {
    ArrayCodec codec = services().get(canonical(name));
    if (codec == null) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": no codec is called \""
              + name
              + "\". There are "
              + names()
              + "; others are added as ArrayCodec services.");
    }
    return codec;
  }

  /** Returns a new compressed array. A compressed argument stays as it is. */
  static INDArray compress(String op, INDArray array, String name) {
    String codec = known(op, name);
    Value value = Handle.valueOf(decompressed(op, array));
    return CompressedElements.array(
        codec,
        payload(op, value, codec),
        Engine.typeOf(value),
        CompressedElements.dense(op, value.layout()));
  }

  /** Returns a plain copy of a compressed array, or else {@code array}. */
  static INDArray decompressed(String op, INDArray array) {
    Value value = Engine.value(op, array);
    value.storage().checkOpen(op);
    CompressedElements held = CompressedElements.retain(op, value);
    if (held == null) {
      value.storage().unpack(op);
      return array;
    }
    try {
      return held.decode(op, value.layout());
    } finally {
      held.release();
    }
  }

  /** Returns the view of all of a storage as one vector. */
  static Value whole(String op, Value array) {
    return array.view(ViewCalls.dense(op, new long[] {array.storage().length()}, 'c'));
  }

  /** Returns the elements of {@code array}, in its own order, as {@code codec} encodes them. */
  static INDArray payload(String op, Value array, String codec) {
    if (!isInJava(codec)) {
      return FileCalls.compress(op, codec, new NativeArray(array));
    }
    try (INDArray copy =
        ArrayCalls.copy(op, new NativeArray(array), Engine.typeOf(array), array.layout().order())) {
      byte[] bytes = service(op, codec).encode(new NativeArray(whole(op, Handle.valueOf(copy))));
      return BytePieces.vector(op, ByteBuffer.wrap(bytes));
    }
  }

  static INDArray decodeInJava(
      String op, String codec, INDArray payload, DataType type, long length) {
    INDArray given = service(op, codec).decode(BytePieces.toBytes(op, payload), type, length);
    if (given.dataType() != type || given.length() != length) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the codec "
              + codec
              + " gave "
              + given.length()
              + " "
              + given.dataType()
              + " elements for "
              + length
              + " "
              + type
              + ".");
    }
    // The storage takes the result over, and the codec may have kept the one that it returned.
    return ArrayCalls.copy(op, given, type, 'c');
  }
}
