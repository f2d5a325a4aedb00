package io.tadpole.compat;

import io.tadpole.ArrayFormatException;
import io.tadpole.Nd4j;
import io.tadpole.compat.Columns.Statistics;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.nio.file.Files;

/** Stores normalisers in ND4J's format, so that either library reads the other's files. */
public class NormalizerSerializer {
  private static final String MAGIC = "NORMALIZER";
  private static final int VERSION = 1;

  /** Makes a serialiser. */
  public NormalizerSerializer() {}

  /** Returns a serialiser. */
  public static NormalizerSerializer getDefault() {
    return new NormalizerSerializer();
  }

  /** Writes {@code normalizer}, replacing the file in one step. */
  public void write(Normalizer<?> normalizer, String path) throws IOException {
    write(normalizer, new File(path));
  }

  /** Writes {@code normalizer}, replacing the file in one step. */
  public void write(Normalizer<?> normalizer, File file) throws IOException {
    Nd4j.replaceFile(file.toPath(), out -> write(normalizer, out));
  }

  /** Writes {@code normalizer}, and leaves the stream open. */
  public void write(Normalizer<?> normalizer, OutputStream stream) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeUTF(MAGIC);
    out.writeInt(VERSION);
    out.writeUTF(normalizer.getType().name());
    if (normalizer instanceof ImagePreProcessingScaler pixels) {
      out.writeDouble(pixels.getMinRange());
      out.writeDouble(pixels.getMaxRange());
      out.writeDouble(pixels.getMaxPixelVal());
    } else if (normalizer instanceof AbstractDataSetNormalizer fitted) {
      out.writeBoolean(fitted.isFitLabel());
      if (fitted instanceof NormalizerMinMaxScaler minMax) {
        out.writeDouble(minMax.getTargetMin());
        out.writeDouble(minMax.getTargetMax());
      }
      writeStatistics(fitted.featureStatistics(), out);
      if (fitted.isFitLabel()) {
        writeStatistics(fitted.labelStatistics(), out);
      }
    } else {
      throw new IllegalArgumentException(
          "write: " + normalizer.getClass().getName() + " has no stored form.");
    }
    bytes.writeTo(stream);
    stream.flush();
  }

  /** Reads a normaliser, of the type that the caller expects. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // ND4J's signature.
  public <T extends Normalizer<?>> T restore(String path) throws IOException {
    return restore(new File(path));
  }

  /** Reads a normaliser, of the type that the caller expects. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends Normalizer<?>> T restore(File file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file.toPath()))) {
      return restore(in);
    }
  }

  /** Reads a normaliser, of the type that the caller expects, and leaves the stream open. */
  @SuppressWarnings({"TypeParameterUnusedInFormals", "unchecked"})
  public <T extends Normalizer<?>> T restore(InputStream stream) throws IOException {
    try {
      return (T) read(new DataInputStream(stream));
    } catch (EOFException | UTFDataFormatException e) {
      throw new ArrayFormatException("restore: the input is cut off, or is no normalizer.", e);
    }
  }

  private static DataNormalization read(DataInputStream in) throws IOException {
    if (!in.readUTF().equals(MAGIC) || in.readInt() != VERSION) {
      throw new ArrayFormatException(
          "restore: the input is no normalizer of version " + VERSION + ".");
    }
    String type = in.readUTF();
    if (type.equals(NormalizerType.IMAGE_MIN_MAX.name())) {
      ImagePreProcessingScaler pixels =
          new ImagePreProcessingScaler(in.readDouble(), in.readDouble());
      pixels.setMaxPixelVal(in.readDouble());
      return pixels;
    }
    boolean fitLabels = in.readBoolean();
    AbstractDataSetNormalizer normalizer =
        switch (type) {
          case "STANDARDIZE" -> new NormalizerStandardize();
          case "MIN_MAX" -> new NormalizerMinMaxScaler(in.readDouble(), in.readDouble());
          default ->
              throw new ArrayFormatException(
                  "restore: a normalizer of the type " + type + " cannot be read.");
        };
    normalizer.fitLabel(fitLabels);
    normalizer.ofFeatures = readStatistics(in);
    normalizer.ofLabels = fitLabels ? readStatistics(in) : null;
    return normalizer;
  }

  private static void writeStatistics(Statistics statistics, DataOutputStream out)
      throws IOException {
    Nd4j.write(statistics.first(), out);
    Nd4j.write(statistics.second(), out);
  }

  private static Statistics readStatistics(DataInputStream in) {
    return new Statistics(Nd4j.read(in), Nd4j.read(in));
  }
}
