package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.internal.call.Arrival;
import io.tadpole.internal.call.ByteSource;
import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.FileContents;
import io.tadpole.internal.call.Format;
import io.tadpole.internal.call.NamedArray;
import io.tadpole.internal.call.Packing;
import io.tadpole.internal.call.StoredArray;
import io.tadpole.internal.memory.Value;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

  private static ByteSource source(BytePieces pieces) {
    return new ByteSource(null, pieces.list());
  }

  private static <T> T fromStream(
      String op, InputStream in, BiFunction<String, ByteSource, T> read) {
    try (BytePieces pieces = new BytePieces()) {
      pieces.fetch(op, in, Long.MAX_VALUE);
      return read.apply(op, source(pieces));
    }
  }

  static <T> T fromFile(String op, Path path, BiFunction<String, ByteSource, T> read) {
    if (isLocal(op, path)) {
      return read.apply(op, new ByteSource(path, List.of()));
    }
    try (InputStream in = Files.newInputStream(path)) {
      return fromStream(op + ": " + path, in, read);
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  private static INDArray array(StoredArray stored) {
    Packing packing = stored.packing();
    return packing == null
        ? stored.data()
        : CompressedElements.array(
            packing.codec(), stored.data(), packing.dtype(), packing.layout());
  }

  /** Loads or maps the array called {@code name}; without a name, all arrays or the only one. */
  static Map<String, INDArray> open(
      String op, boolean mapped, Path path, @Nullable String name, boolean all) {
    FileContents contents =
        mapped
            ? FileCalls.map(op, path, name, all)
            : fromFile(op, path, (shown, source) -> FileCalls.load(shown, source, name, all));
    Map<String, INDArray> arrays = new LinkedHashMap<>();
    for (NamedArray entry : contents.arrays()) {
      arrays.put(entry.name(), array(entry.stored()));
    }
    List<String> skipped = contents.skipped();
    if (name == null && !skipped.isEmpty()) {
      warn(op, path, "left out what is not a numeric array: " + skipped);
    }
    warn(op, path, contents.warning());
    return arrays;
  }

  private static void warn(String op, @Nullable Path path, @Nullable String warning) {
    if (warning != null) {
      String message = op + (path == null ? "" : ": " + path) + ": " + warning;
      System.getLogger("io.tadpole").log(System.Logger.Level.WARNING, message);
    }
  }

  private static BiFunction<String, ByteSource, CsvTable> reader(Format format, CsvOptions csv) {
    return (op, source) -> {
      FileContents contents = FileCalls.readOne(op, source, format, csv.settings());
      warn(op, source.path(), contents.warning());
      return new CsvTable(contents.columns(), array(contents.arrays().get(0).stored()));
    };
  }

  static INDArray read(String op, Format format, CsvOptions csv, Path path) {
    return readTable(op, format, csv, path).values();
  }

  static CsvTable readTable(String op, Format format, CsvOptions csv, Path path) {
    if (csv.charset().equals(UTF_8)) {
      return fromFile(op, path, reader(format, csv));
    }
    try (InputStream in = Files.newInputStream(required(op, path))) {
      return readTable(op + ": " + path, format, csv, in);
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  static INDArray read(String op, Format format, Path path) {
    return read(op, format, CsvOptions.defaults(), path);
  }

  static INDArray read(String op, Format format, ByteBuffer bytes) {
    try (BytePieces pieces = BytePieces.of(op, required(op, bytes))) {
      return reader(format, CsvOptions.defaults()).apply(op, source(pieces)).values();
    }
  }

  /** Reads text, up to the end of the stream. */
  static INDArray readText(String op, Format format, CsvOptions csv, InputStream in) {
    return readTable(op, format, csv, in).values();
  }

  static CsvTable readTable(String op, Format format, CsvOptions csv, InputStream in) {
    if (csv.charset().equals(UTF_8)) {
      return fromStream(op, required(op, in), reader(format, csv));
    }
    Reader text = new InputStreamReader(required(op, in), csv.charset());
    try (BytePieces pieces = new BytePieces()) {
      pieces.gather(
          op,
          out -> {
            try (Writer utf8 = new OutputStreamWriter(out, UTF_8)) {
              text.transferTo(utf8);
            }
          });
      return reader(format, csv).apply(op, source(pieces));
    } catch (IOException e) {
      throw unchecked(op, e);
    }
  }

  /** Reads one binary record, and not a byte more. */
  static INDArray readRecord(String op, Format format, InputStream in) {
    required(op, in);
    try (BytePieces pieces = new BytePieces()) {
      Arrival arrival;
      do {
        arrival = FileCalls.readSoFar(op, format, pieces.list());
        StoredArray stored = arrival.stored();
        if (stored != null) {
          return array(stored);
        }
      } while (pieces.fetch(op, in, arrival.lacking()));
      // The stream ended early, which the engine puts into words.
      return reader(format, CsvOptions.defaults()).apply(op, source(pieces)).values();
    }
  }

  static void save(
      String op, Format format, Map<String, INDArray> arrays, Path path, SaveOptions options) {
    Optional<String> codec = options.codec();
    // The engine cannot run a codec that is written in Java.
    boolean inJava =
        codec.isPresent() && Codecs.isInJava(codec.get()) && FileCalls.namesAnyCodec(op, format);
    try (Outgoing outgoing = new Outgoing(op, format)) {
      List<NamedArray> named = new ArrayList<>();
      arrays.forEach(
          (name, array) -> {
            INDArray saved =
                inJava && !required(op, array).isCompressed()
                    ? outgoing.own(Codecs.compress(op, array, codec.get()))
                    : array;
            named.add(new NamedArray(name, outgoing.stored(saved)));
          });
      FileCalls.save(
          op,
          path,
          format,
          named,
          inJava ? null : codec.orElse(null),
          options.sync(),
          options.csv().settings(),
          options.metadata());
    }
  }

  static void save(String op, Format format, INDArray array, Path path) {
    save(op, format, Map.of(UNNAMED, required(op, array)), path, SaveOptions.defaults());
  }

  /** Returns a new UBYTE vector. */
  static INDArray encode(String op, Format format, INDArray array) {
    try (Outgoing outgoing = new Outgoing(op, format)) {
      return FileCalls.encode(op, format, outgoing.stored(array));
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

  /** Adds arrays to a writer's arguments without decompressing them, and holds what that takes. */
  private static final class Outgoing implements AutoCloseable {
    private final String op;
    private final Format format;

    private final List<Runnable> releases = new ArrayList<>();

    Outgoing(String op, Format format) {
      this.op = op;
      this.format = format;
    }

    INDArray own(INDArray temporary) {
      releases.add(temporary::close);
      return temporary;
    }

    StoredArray stored(INDArray array) {
      Value value = Engine.value(op, array);
      CompressedElements compressed = CompressedElements.retain(op, value);
      if (compressed == null) {
        return new StoredArray(array, null);
      }
      releases.add(compressed::release);
      return Codecs.isInJava(compressed.codec()) && !FileCalls.namesAnyCodec(op, format)
          ? new StoredArray(own(compressed.decode(op, value.layout())), null)
          : compressed.stored(CompressedElements.dense(op, value.layout()));
    }

    @Override
    public void close() {
      releases.forEach(Runnable::run);
    }
  }
}
