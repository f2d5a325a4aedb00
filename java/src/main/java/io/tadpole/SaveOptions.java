package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.MetadataEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How {@link Nd4j#save} writes. Options are immutable: each method returns new ones. */
public final class SaveOptions {
  private static final SaveOptions DEFAULTS =
      new SaveOptions(Optional.empty(), true, CsvOptions.defaults(), List.of());

  private final Optional<String> codec;
  private final boolean sync;
  private final CsvOptions csv;
  private final List<MetadataEntry> metadata;

  private SaveOptions(
      Optional<String> codec, boolean sync, CsvOptions csv, List<MetadataEntry> metadata) {
    this.codec = codec;
    this.sync = sync;
    this.csv = csv;
    this.metadata = metadata;
  }

  /** Returns the options that compress nothing and wait for the disk. */
  public static SaveOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Compresses, in the file, the arrays that are plain in memory. {@code .tadpole} and {@code .bin}
   * take any codec, and {@code .npz} GZIP. A built-in lossy codec leaves integer and BOOL arrays
   * exact.
   */
  public SaveOptions withCodec(String codec) {
    return new SaveOptions(Optional.of(Codecs.known("withCodec", codec)), sync, csv, metadata);
  }

  /**
   * Says whether to wait until the bytes are on the disk. Without that a save is faster and still
   * survives a killed process, but not a power cut.
   */
  public SaveOptions withSync(boolean sync) {
    return new SaveOptions(codec, sync, csv, metadata);
  }

  /**
   * Sets the {@code __metadata__} of a safetensors file. The other formats refuse any. {@link
   * Nd4j#metadataOf} reads it.
   */
  public SaveOptions withMetadata(Map<String, String> metadata) {
    String op = "withMetadata";
    List<MetadataEntry> entries = new ArrayList<>();
    required(op, metadata)
        .forEach(
            (key, text) -> entries.add(new MetadataEntry(required(op, key), required(op, text))));
    return new SaveOptions(codec, sync, csv, entries);
  }

  List<MetadataEntry> metadata() {
    return metadata;
  }

  SaveOptions withCsv(CsvOptions csv) {
    return new SaveOptions(codec, sync, required("writeCsv", csv), metadata);
  }

  Optional<String> codec() {
    return codec;
  }

  boolean sync() {
    return sync;
  }

  CsvOptions csv() {
    return csv;
  }
}
