package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.util.Set;

/**
 * Compresses arrays in memory. See {@link Nd4j#getCompressor}.
 *
 * <p>A compressed array answers shape queries, {@code dup} and saves as it is. The first use of its
 * elements decompresses it in place, with its views, safely from any number of threads.
 *
 * <p>GZIP, ZSTD and NOOP keep every bit. FLOAT16, BFLOAT16, INT8_SCALED and THRESHOLD lose
 * precision and take floating-point arrays only. {@link ArrayCodec} adds others. Names are matched
 * in any case.
 */
public final class BasicNDArrayCompressor {
  private static final BasicNDArrayCompressor INSTANCE = new BasicNDArrayCompressor();

  private volatile String defaultCodec = "FLOAT16";

  private BasicNDArrayCompressor() {}

  /** Returns the one compressor of the process. */
  public static BasicNDArrayCompressor getInstance() {
    return INSTANCE;
  }

  /** Returns the names of the codecs, in a new set. */
  public Set<String> getAvailableCompressors() {
    return Codecs.names();
  }

  /** Prints the names of the codecs to standard output. */
  public void printAvailableCompressors() {
    System.out.println("Available compressors: " + Codecs.names());
  }

  /**
   * Returns the codec of the methods that take none. At first it is FLOAT16, as in ND4J, which
   * loses precision.
   */
  public String getDefaultCompression() {
    return defaultCodec;
  }

  /** Sets {@link #getDefaultCompression}, and returns {@code this}. */
  public BasicNDArrayCompressor setDefaultCompression(String codec) {
    defaultCodec = Codecs.known("setDefaultCompression", codec);
    return this;
  }

  /**
   * Returns how many bytes the compressed parts of one file or record may expand to. At first, 4
   * GiB.
   */
  public long getDecompressionLimit() {
    return FileCalls.expansionLimit("getDecompressionLimit");
  }

  /** Sets {@link #getDecompressionLimit}, and returns {@code this}. */
  public BasicNDArrayCompressor setDecompressionLimit(long bytes) {
    FileCalls.setExpansionLimit("setDecompressionLimit", bytes);
    return this;
  }

  /** Returns a new array, compressed with the default codec. */
  public INDArray compress(INDArray array) {
    return compress(array, defaultCodec);
  }

  /** Returns a new array, compressed with {@code codec}. The argument is not changed. */
  public INDArray compress(INDArray array, String codec) {
    return Codecs.compress("compress", array, codec);
  }

  /** Returns a new matrix of one row, compressed with the default codec. */
  public INDArray compress(float[] values) {
    try (INDArray row =
        Transfers.create(
            "compress", values, new long[] {1, required("compress", values).length}, 'c')) {
      return compress(row);
    }
  }

  /** Returns a new matrix of one row, compressed with the default codec. */
  public INDArray compress(double[] values) {
    try (INDArray row =
        Transfers.create(
            "compress", values, new long[] {1, required("compress", values).length}, 'c')) {
      return compress(row);
    }
  }

  /**
   * Returns a new array, compressed with THRESHOLD: an element of at least this magnitude becomes
   * {@code threshold} with its sign, any other zero. By name, the codec uses 0.001.
   */
  public INDArray compressAtThreshold(INDArray array, float threshold) {
    String op = "compressAtThreshold";
    Value value = Handle.valueOf(Codecs.decompressed(op, array));
    INDArray payload = FileCalls.compressAtThreshold(op, new NativeArray(value), threshold);
    return CompressedElements.array(
        "THRESHOLD", payload, Engine.typeOf(value), CompressedElements.dense(op, value.layout()));
  }

  /** Compresses {@code array} in place, with the default codec. */
  public void compressi(INDArray array) {
    compressi(array, defaultCodec);
  }

  /**
   * Compresses {@code array} in place; its views follow. This counts as a write to every element.
   * An array from {@code Nd4j.wrap} lets go of its buffer.
   *
   * @throws IllegalStateException if the array is a view or read-only
   */
  public void compressi(INDArray array, String codec) {
    compressInPlace("compressi", array, codec);
  }

  static void compressInPlace(String op, INDArray array, String name) {
    Value value = Engine.value(op, array);
    if (value.isView()) {
      throw new IllegalStateException(
          op
              + ": the array is a view, which shares its elements. Use compress for a compressed"
              + " copy.");
    }
    String codec = Codecs.known(op, name);
    Storage storage = value.storage();
    INDArray payload = Codecs.payload(op, Codecs.whole(op, value), codec);
    storage.pack(
        op, new CompressedElements(codec, payload, Engine.typeOf(value), storage.length()));
  }

  /**
   * Returns a new plain array if {@code array} is compressed, which it stays; otherwise {@code
   * array}. A view of a part is decompressed in place, as by any other use.
   */
  public INDArray decompress(INDArray array) {
    return Codecs.decompressed("decompress", array);
  }

  /** Decompresses {@code array} in place, if it is compressed. */
  public void decompressi(INDArray array) {
    Engine.value("decompressi", array).storage().unpack("decompressi");
  }

  /** Decompresses {@code array} in place, as the first use of its elements would. */
  public void autoDecompress(INDArray array) {
    Engine.value("autoDecompress", array).storage().unpack("autoDecompress");
  }

  /** Decompresses each array in place. */
  public void autoDecompress(INDArray... arrays) {
    for (INDArray array : required("autoDecompress", arrays)) {
      autoDecompress(array);
    }
  }

  /**
   * Returns the bytes that the storage of {@code array} takes now: its payload's if it is
   * compressed.
   */
  public long storedBytes(INDArray array) {
    Value value = Engine.value("storedBytes", array);
    value.storage().checkOpen("storedBytes");
    return value.storage().packed() instanceof CompressedElements held
        ? held.payloadBytes()
        : value.storage().length() * Engine.typeOf(value).width();
  }
}
