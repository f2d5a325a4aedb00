package io.tadpole;

import static io.tadpole.Engine.BRIDGE;
import static io.tadpole.internal.Bridge.required;

import io.tadpole.internal.FileCommand;
import io.tadpole.internal.Format;
import io.tadpole.internal.Layout;
import io.tadpole.internal.Value;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Carries arrays, plain or compressed, to and from the engine's readers and writers. */
final class ArrayIo {
  /** NumPy's name for an array that has none. */
  static final String UNNAMED = "arr_0";

  private ArrayIo() {}

  static UncheckedIOException unchecked(String op, IOException cause) {
    return new UncheckedIOException(op + ": " + cause, cause);
  }

  /** For the methods that ND4J declares with a checked exception. */
  static <T> T checked(Supplier<T> work) throws IOException {
    try {
      return work.get();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  static void checked(Runnable work) throws IOException {
    checked(
        () -> {
          work.run();
          return true;
        });
  }

  /** Returns the result of {@code work}, and closes {@code stream} whatever happens. */
  static <T> T closing(String op, Closeable stream, Supplier<T> work) {
    required(op, stream);
    try (stream) {
      return work.get();
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  private static boolean isLocal(String op, Path path) {
    return required(op, path).getFileSystem().equals(FileSystems.getDefault());
  }

  /** Runs a command whose last argument is something to read. */
  private static List<?> fromPieces(
      String op, FileCommand command, List<Object> arguments, BytePieces pieces) {
    Collections.addAll(arguments, Optional.empty(), pieces.list());
    return BRIDGE.get(List.class, op, command, arguments.toArray());
  }

  private static List<?> fromStream(
      String op, FileCommand command, List<Object> arguments, InputStream in) {
    try (BytePieces pieces = new BytePieces()) {
      pieces.fetch(op, in, Long.MAX_VALUE);
      return fromPieces(op, command, arguments, pieces);
    }
  }

  private static List<?> fromFile(
      String op, FileCommand command, List<Object> arguments, Path path) {
    if (isLocal(op, path)) {
      arguments.add(path);
      return BRIDGE.get(List.class, op, command, arguments.toArray());
    }
    try (InputStream in = Files.newInputStream(path)) {
      return fromStream(op + ": " + path, command, arguments, in);
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  private static INDArray array(Object answer) {
    List<?> parts = (List<?>) answer;
    INDArray data = (INDArray) parts.get(1);
    if (!(parts.get(0) instanceof String codec)) {
      return data;
    }
    DataType type = DataType.values()[((Number) parts.get(2)).intValue()];
    return CompressedElements.array(codec, data, type, (Layout) parts.get(3));
  }

  /** Loads or maps the array called {@code name}; without a name, all arrays or the only one. */
  static Map<String, INDArray> open(
      String op, FileCommand command, Path path, Optional<String> name, boolean all) {
    List<?> contents = fromFile(op, command, new ArrayList<>(List.of(name, all)), path);
    Map<String, INDArray> arrays = new LinkedHashMap<>();
    for (Object entry : (List<?>) contents.get(1)) {
      List<?> pair = (List<?>) entry;
      arrays.put((String) pair.get(0), array(pair.get(1)));
    }
    List<?> skipped = (List<?>) contents.get(2);
    if (name.isEmpty() && !skipped.isEmpty()) {
      System.getLogger("io.tadpole")
          .log(
              System.Logger.Level.WARNING,
              op + ": " + path + ": left out what is not a numeric array: " + skipped);
    }
    return arrays;
  }

  private static List<Object> reading(Format format, CsvOptions csv) {
    List<Object> arguments = new ArrayList<>(List.of(format));
    arguments.addAll(csv.arguments());
    return arguments;
  }

  static INDArray read(String op, Format format, CsvOptions csv, Path path) {
    return array(fromFile(op, FileCommand.READ_ONE, reading(format, csv), path));
  }

  static INDArray read(String op, Format format, Path path) {
    return read(op, format, CsvOptions.defaults(), path);
  }

  static INDArray read(String op, Format format, ByteBuffer bytes) {
    try (BytePieces pieces = BytePieces.of(op, required(op, bytes))) {
      return array(
          fromPieces(op, FileCommand.READ_ONE, reading(format, CsvOptions.defaults()), pieces));
    }
  }

  /** Reads text, up to the end of the stream. */
  static INDArray readText(String op, Format format, CsvOptions csv, InputStream in) {
    return array(fromStream(op, FileCommand.READ_ONE, reading(format, csv), required(op, in)));
  }

  /** Reads one binary record, and not a byte more. */
  static INDArray readRecord(String op, Format format, InputStream in) {
    required(op, in);
    try (BytePieces pieces = new BytePieces()) {
      List<?> answer;
      do {
        answer = BRIDGE.get(List.class, op, FileCommand.READ_SO_FAR, format, pieces.list());
        if (answer.get(0) != null) {
          return array(answer.get(0));
        }
      } while (pieces.fetch(op, in, ((Number) answer.get(1)).longValue()));
      // The stream ended early, which the engine puts into words.
      return array(
          fromPieces(op, FileCommand.READ_ONE, reading(format, CsvOptions.defaults()), pieces));
    }
  }

  static void save(
      String op, Format format, Map<String, INDArray> arrays, Path path, SaveOptions options) {
    Optional<String> codec = options.codec();
    // The engine cannot run a codec that is written in Java.
    boolean inJava = codec.isPresent() && Codecs.isInJava(codec.get()) && namesAnyCodec(op, format);
    List<Object> arguments = new ArrayList<>();
    Collections.addAll(arguments, path, format, inJava ? Optional.empty() : codec, options.sync());
    arguments.addAll(options.csv().arguments());
    arguments.add(arrays.size());
    try (Outgoing outgoing = new Outgoing(op, format, arguments)) {
      arrays.forEach(
          (name, array) -> {
            arguments.add(required(op, name));
            outgoing.add(
                inJava && !required(op, array).isCompressed()
                    ? outgoing.own(Codecs.compress(op, array, codec.get()))
                    : array);
          });
      BRIDGE.run(op, FileCommand.SAVE, arguments.toArray());
    }
  }

  static void save(String op, Format format, INDArray array, Path path) {
    save(op, format, Map.of(UNNAMED, required(op, array)), path, SaveOptions.defaults());
  }

  /** Returns a new UBYTE vector. */
  static INDArray encode(String op, Format format, INDArray array) {
    List<Object> arguments = new ArrayList<>(List.of(format));
    try (Outgoing outgoing = new Outgoing(op, format, arguments)) {
      outgoing.add(array);
      return BRIDGE.array(op, FileCommand.ENCODE, arguments.toArray());
    }
  }

  static byte[] toBytes(String op, Format format, INDArray array) {
    try (INDArray encoded = encode(op, format, array)) {
      return BytePieces.toBytes(op, encoded);
    }
  }

  /** Writes one record and flushes. */
  static void write(String op, Format format, INDArray array, OutputStream out) {
    required(op, out);
    try (INDArray encoded = encode(op, format, array)) {
      BytePieces.write(op, encoded, out);
      out.flush();
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  static void writeAndClose(String op, Format format, INDArray array, OutputStream out) {
    closing(
        op,
        out,
        () -> {
          write(op, format, array, out);
          return true;
        });
  }

  private static boolean namesAnyCodec(String op, Format format) {
    return BRIDGE.flag(op, FileCommand.NAMES_ANY_CODEC, format);
  }

  /** Adds arrays to a writer's arguments without decompressing them, and holds what that takes. */
  private static final class Outgoing implements AutoCloseable {
    private final String op;
    private final Format format;
    private final List<Object> arguments;
    private final List<Runnable> releases = new ArrayList<>();

    Outgoing(String op, Format format, List<Object> arguments) {
      this.op = op;
      this.format = format;
      this.arguments = arguments;
    }

    INDArray own(INDArray temporary) {
      releases.add(temporary::close);
      return temporary;
    }

    void add(INDArray array) {
      Value value = Engine.value(op, array);
      CompressedElements compressed = CompressedElements.retain(op, value);
      if (compressed == null) {
        Collections.addAll(arguments, Optional.empty(), value);
        return;
      }
      releases.add(compressed::release);
      if (Codecs.isInJava(compressed.codec()) && !namesAnyCodec(op, format)) {
        Collections.addAll(arguments, Optional.empty(), own(compressed.decode(op, value.layout())));
      } else {
        arguments.addAll(compressed.arguments(value.layout().shape(), value.layout().order()));
      }
    }

    @Override
    public void close() {
      releases.forEach(Runnable::run);
    }
  }
}
