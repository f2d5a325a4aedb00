// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.memory.Layout;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files, streams and compression. */
public final class FileCalls {
  private static final int TABLE = 3 << 16;

  private FileCalls() {}

  /** The array of this {@code name}; without one, {@code all} arrays or the only one. */
  public static FileContents load(
      String op, ByteSource source, @Nullable String name, boolean all) {
    try (Call call = Call.begin(op)) {
      call.record(source).write(call);
      if (name == null) {
        call.none();
      } else {
        call.text(name);
      }
      call.flag(all);
      Reply reply = call.run(TABLE | 0);
      return FileContents.read(reply.record());
    }
  }

  /** The same, as read-only views of the file. */
  public static FileContents map(String op, Path path, @Nullable String name, boolean all) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      if (name == null) {
        call.none();
      } else {
        call.text(name);
      }
      call.flag(all);
      Reply reply = call.run(TABLE | 1);
      return FileContents.read(reply.record());
    }
  }

  /** The format, by the first bytes. */
  public static Format recognise(String op, ByteSource source) {
    try (Call call = Call.begin(op)) {
      call.record(source).write(call);
      Reply reply = call.run(TABLE | 2);
      return reply.row(Format.values());
    }
  }

  /** One array of a known format. */
  public static FileContents readOne(String op, ByteSource source, Format format, CsvSettings csv) {
    try (Call call = Call.begin(op)) {
      call.record(source).write(call);
      call.row(format);
      call.record(csv).write(call);
      Reply reply = call.run(TABLE | 3);
      return FileContents.read(reply.record());
    }
  }

  /** One array from the start of a stream, so that no byte past it need be read. */
  public static Arrival readSoFar(String op, Format format, List<INDArray> pieces) {
    try (Call call = Call.begin(op)) {
      call.row(format);
      for (var piecesItem : call.list(pieces)) {
        call.array(piecesItem);
      }
      Reply reply = call.run(TABLE | 4);
      return Arrival.read(reply.record());
    }
  }

  /** The array of a {@code FlatArray} table's fields. */
  public static INDArray fromFlatFields(String op, FlatFields fields, ByteSource buffer) {
    try (Call call = Call.begin(op)) {
      call.record(fields).write(call);
      call.record(buffer).write(call);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * What a {@code FlatArray}'s buffer of so many {@code bytes} holds, if it needs no rearranging.
   */
  public static @Nullable FlatElements flatElements(String op, FlatFields fields, long bytes) {
    try (Call call = Call.begin(op)) {
      call.record(fields).write(call);
      call.integer(bytes);
      Reply reply = call.run(TABLE | 6);
      return reply.none() ? null : FlatElements.read(reply.record());
    }
  }

  /** The bytes of a {@code FlatArray} message up to its elements. */
  public static INDArray flatHead(String op, DataType dtype, Layout layout) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.layout(layout);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** The text that a file keeps beside its arrays. */
  public static List<MetadataEntry> metadata(String op, ByteSource source) {
    try (Call call = Call.begin(op)) {
      call.record(source).write(call);
      Reply reply = call.run(TABLE | 8);
      return reply.list(() -> MetadataEntry.read(reply.record()));
    }
  }

  /** The format, by the file's extension. */
  public static Format formatForPath(String op, Path path) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      Reply reply = call.run(TABLE | 9);
      return reply.row(Format.values());
    }
  }

  /** Whether the format can hold the payload of a codec that the engine does not know. */
  public static boolean namesAnyCodec(String op, Format format) {
    try (Call call = Call.begin(op)) {
      call.row(format);
      Reply reply = call.run(TABLE | 10);
      return reply.flag();
    }
  }

  /** Replaces a file as a whole. */
  public static void save(
      String op,
      Path path,
      Format format,
      List<NamedArray> arrays,
      @Nullable String codec,
      boolean sync,
      CsvSettings csv,
      List<MetadataEntry> metadata) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      call.row(format);
      for (var arraysItem : call.list(arrays)) {
        call.record(arraysItem).write(call);
      }
      if (codec == null) {
        call.none();
      } else {
        call.text(codec);
      }
      call.flag(sync);
      call.record(csv).write(call);
      for (var metadataItem : call.list(metadata)) {
        call.record(metadataItem).write(call);
      }
      call.run(TABLE | 11);
    }
  }

  /** Replaces a file as a whole with UBYTE vectors that follow one another. */
  public static void replaceFile(String op, Path path, List<INDArray> pieces) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      for (var piecesItem : call.list(pieces)) {
        call.array(piecesItem);
      }
      call.run(TABLE | 12);
    }
  }

  /** The bytes of one array in a format. */
  public static INDArray encode(String op, Format format, StoredArray stored) {
    try (Call call = Call.begin(op)) {
      call.row(format);
      call.record(stored).write(call);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /** How far the latest load or save is. */
  public static FileProgress progress(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 14);
      return FileProgress.read(reply.record());
    }
  }

  /** The built-in codecs. */
  public static List<CodecEntry> codecs(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 15);
      return reply.list(() -> CodecEntry.read(reply.record()));
    }
  }

  /** The payload of a built-in codec. */
  public static INDArray compress(String op, String codec, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.text(codec);
      call.array(x);
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /** The payload of the threshold codec. */
  public static INDArray compressAtThreshold(String op, INDArray x, double threshold) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.real(threshold);
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }

  /** The elements of a payload. */
  public static INDArray decompress(String op, StoredArray stored) {
    try (Call call = Call.begin(op)) {
      call.record(stored).write(call);
      Reply reply = call.run(TABLE | 18);
      return reply.array();
    }
  }

  /** The most bytes that a payload may expand to. */
  public static long expansionLimit(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 19);
      return reply.integer();
    }
  }

  /** Sets the most bytes that a payload may expand to. */
  public static void setExpansionLimit(String op, long bytes) {
    try (Call call = Call.begin(op)) {
      call.integer(bytes);
      call.run(TABLE | 20);
    }
  }
}
