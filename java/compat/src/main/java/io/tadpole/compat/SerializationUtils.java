package io.tadpole.compat;

import io.tadpole.Nd4j;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/**
 * Java's serialisation without its checked exceptions. Reading runs code that the bytes choose, so
 * read only what you trust.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // ND4J's signatures.
public final class SerializationUtils {
  private SerializationUtils() {}

  /** Writes an object, replacing {@code file} in one step. */
  public static void saveObject(Object object, File file) {
    try {
      Nd4j.replaceFile(file.toPath(), out -> write(object, out));
    } catch (IOException e) {
      throw new UncheckedIOException("saveObject: cannot write " + file, e);
    }
  }

  /** Writes an object, and leaves the stream open. */
  public static void writeObject(Serializable object, OutputStream out) {
    try {
      write(object, out);
    } catch (IOException e) {
      throw new UncheckedIOException("writeObject: cannot write to the stream", e);
    }
  }

  /** Does what {@link #writeObject} does. */
  public static void serialize(Serializable object, OutputStream out) {
    writeObject(object, out);
  }

  /** Returns the bytes of an object. */
  public static byte[] toByteArray(Serializable object) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    writeObject(object, bytes);
    return bytes.toByteArray();
  }

  /** Returns the object in a file. */
  public static <T> T readObject(File file) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file.toPath()))) {
      return readObject(in);
    } catch (IOException e) {
      throw new UncheckedIOException("readObject: cannot read " + file, e);
    }
  }

  /** Returns the next object, and leaves the stream open. */
  @SuppressWarnings("unchecked") // The caller knows what it wrote.
  public static <T> T readObject(InputStream in) {
    try {
      return (T) new ObjectInputStream(in).readObject();
    } catch (IOException e) {
      throw new UncheckedIOException("readObject: cannot read from the stream", e);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "readObject: the class " + e.getMessage() + " is not on the class path.", e);
    }
  }

  /** Returns what {@link #readObject(InputStream)} gives. */
  public static <T> T deserialize(InputStream in) {
    return readObject(in);
  }

  /** Returns the object in the bytes. */
  public static <T> T deserialize(byte[] bytes) {
    return fromByteArray(bytes);
  }

  /** Returns the object in the bytes. */
  public static <T> T fromByteArray(byte[] bytes) {
    return readObject(new ByteArrayInputStream(bytes));
  }

  private static void write(Object object, OutputStream out) throws IOException {
    ObjectOutputStream objects = new ObjectOutputStream(out);
    objects.writeObject(object);
    objects.flush();
  }
}
