package io.tadpole.arrow;

import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.arrow.Checks.required;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.tadpole.ArrayFormatException;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.Footer;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.SeekableReadChannel;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes Arrow's IPC files, also known as Feather version 2, with an array for each
 * column. Types, shapes and nulls follow {@link ArrowArrays}.
 */
public final class ArrowFiles {
  private static final long BATCH_BYTES = 16 << 20;

  // A file ends with its footer's length and the six bytes of "ARROW1".
  private static final int TAIL_BYTES = 10;

  private ArrowFiles() {}

  /**
   * Returns copies of the named columns in that order, or of all if none is named. A compressed
   * file needs {@code arrow-compression} on the class path.
   *
   * @throws ArrayFormatException if Arrow cannot read the file
   */
  public static Map<String, INDArray> read(Path file, String... columns) {
    return readColumns(file, null, columns);
  }

  /** Like {@link #read(Path, String...)}, with {@code fill} for nulls. */
  public static Map<String, INDArray> read(Path file, Number fill, String... columns) {
    return readColumns(file, required("read", fill), columns);
  }

  private static Map<String, INDArray> readColumns(
      Path file, @Nullable Number fill, String[] columns) {
    Arrays.stream(required("read", columns)).forEach(name -> required("read", name));
    try (FileChannel channel = FileChannel.open(required("read", file));
        BufferAllocator allocator = new RootAllocator(Nd4j.getEnvironment().memoryLimit());
        ArrowFileReader reader = new ArrowFileReader(channel, allocator);
        Scope scope = Nd4j.scope()) {
      VectorSchemaRoot batch = parse(file, reader::getVectorSchemaRoot);
      if (!parse(file, () -> isInNativeOrder(channel))) {
        throw new ArrayFormatException(
            "read: " + file + " is not in this machine's byte order. Rewrite it with pyarrow.");
      }
      // The first part has no rows. It gives a file without batches its types and shapes.
      Map<String, List<INDArray>> parts = new LinkedHashMap<>();
      chosen(batch, columns).forEach(name -> parts.put(name, new ArrayList<>()));
      do {
        parts.forEach((name, list) -> list.add(copy(file, batch, name, fill)));
      } while (parse(file, reader::loadNextBatch));

      Map<String, INDArray> arrays = new LinkedHashMap<>();
      parts.forEach((name, list) -> arrays.put(name, joined(list)));
      arrays.values().forEach(scope::keep);
      return arrays;
    } catch (IOException e) {
      throw new UncheckedIOException("read: cannot read " + file + ": " + e, e);
    }
  }

  /** Runs a step of Arrow's reader, which reports damage with many kinds of exception. */
  private static <T> T parse(Path file, Callable<T> step) {
    try {
      return step.call();
    } catch (Exception e) {
      throw new ArrayFormatException(
          "read: Arrow cannot read " + file + " as an IPC file: " + e, e);
    }
  }

  // Arrow's reader ignores the byte order that a file declares.
  private static boolean isInNativeOrder(FileChannel channel) throws IOException {
    long tail = channel.size() - TAIL_BYTES;
    int length = bytesAt(channel, tail, Integer.BYTES).getInt();
    Footer footer = Footer.getRootAsFooter(bytesAt(channel, tail - length, length));
    return (footer.schema().endianness() == Endianness.Little)
        == ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);
  }

  private static ByteBuffer bytesAt(FileChannel channel, long position, int count)
      throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
    new SeekableReadChannel(channel.position(position)).readFully(bytes);
    return bytes.flip();
  }

  private static List<String> chosen(VectorSchemaRoot batch, String[] columns) {
    List<String> present = batch.getSchema().getFields().stream().map(Field::getName).toList();
    Map<String, Integer> counts = new LinkedHashMap<>();
    present.forEach(name -> counts.merge(name, 1, Integer::sum));
    List<String> names = columns.length == 0 ? present : List.of(columns);
    for (String name : names) {
      int count = counts.getOrDefault(name, 0);
      if (count != 1) {
        throw new IllegalArgumentException(
            "read: the file has %s columns called '%s'. Choose from %s."
                .formatted(count, name, present));
      }
    }
    return names;
  }

  private static INDArray copy(
      Path file, VectorSchemaRoot batch, String name, @Nullable Number fill) {
    try (Holds holds = new Holds()) {
      Column column;
      try {
        column = new Column("read", batch.getVector(name), holds);
      } catch (IllegalStateException e) {
        throw new ArrayFormatException(
            "read: " + file + " is damaged: the buffers of '" + name + "' are too short.", e);
      }
      if (column.rows() != batch.getRowCount()) {
        throw new ArrayFormatException(
            "read: " + file + " is damaged: '" + name + "' and its batch differ in length.");
      }
      return column.copy(fill);
    }
  }

  private static INDArray joined(List<INDArray> parts) {
    List<INDArray> filled = parts.stream().filter(part -> part.size(0) > 0).toList();
    if (filled.size() < 2) {
      return filled.isEmpty() ? parts.get(0) : filled.get(0);
    }
    INDArray whole = Nd4j.concat(0, filled.toArray(INDArray[]::new));
    parts.forEach(INDArray::close);
    return whole;
  }

  /**
   * Writes arrays with equally many rows as the columns of an uncompressed file, in the map's
   * order. Those of rank 2 or more become fixed-shape tensors. The file is replaced in one step, so
   * a failure leaves an older one as it was.
   */
  public static void write(Map<String, INDArray> columns, Path file) {
    String op = "write";
    required(op, file);
    List<Field> fields = new ArrayList<>();
    List<INDArray> arrays = new ArrayList<>();
    required(op, columns)
        .forEach(
            (name, array) -> {
              Checks.openWithRank(op, array, 1);
              arrays.add(array);
              if (array.size(0) != arrays.get(0).size(0)) {
                throw new IllegalArgumentException(
                    "write: '%s' has %s rows, and the first column %s. Make them equally long."
                        .formatted(name, array.size(0), arrays.get(0).size(0)));
              }
              fields.add(
                  array.rank() == 1
                      ? Vectors.listField(op, required(op, name), array)
                      : Vectors.tensorField(op, required(op, name), array));
            });
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try {
        writeBatches(new Schema(fields), arrays, draft);
        Files.move(draft, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("write: cannot write " + file + ": " + e, e);
    }
  }

  private static void writeBatches(Schema schema, List<INDArray> arrays, Path file)
      throws IOException {
    long rows = arrays.isEmpty() ? 0 : arrays.get(0).size(0);
    long bytes = arrays.stream().mapToLong(it -> it.length() * it.dataType().width()).sum();
    long step = Math.max(1, BATCH_BYTES / Math.max(1, bytes / Math.max(1, rows)));
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
        BufferAllocator allocator = new RootAllocator();
        VectorSchemaRoot batch = VectorSchemaRoot.create(schema, allocator);
        ArrowFileWriter writer = new ArrowFileWriter(batch, null, channel)) {
      writer.start();
      for (long first = 0; first < rows; first += step) {
        long end = Math.min(rows, first + step);
        for (int i = 0; i < arrays.size(); i++) {
          FieldVector vector = batch.getVector(i);
          Vectors.load("write", vector, arrays.get(i).get(interval(first, end)));
        }
        batch.setRowCount((int) (end - first));
        writer.writeBatch();
      }
      writer.end();
      channel.force(false);
    }
  }
}
