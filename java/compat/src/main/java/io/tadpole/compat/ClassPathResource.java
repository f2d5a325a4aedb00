package io.tadpole.compat;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** A file on the class path. */
public class ClassPathResource {
  private final String path;
  private final @Nullable URL url;

  /** Looks with the thread's class loader. */
  public ClassPathResource(String path) {
    this(path, (ClassLoader) null);
  }

  /** Looks with {@code loader}, or with the thread's if that is null. */
  public ClassPathResource(String path, @Nullable ClassLoader loader) {
    this.path = path.replace('\\', '/').replaceFirst("^/", "");
    ClassLoader own = loader != null ? loader : Thread.currentThread().getContextClassLoader();
    url = (own != null ? own : ClassPathResource.class.getClassLoader()).getResource(this.path);
  }

  /** Looks as {@link Class#getResource} does. */
  public ClassPathResource(String path, Class<?> beside) {
    this.path = path;
    url = beside.getResource(path);
  }

  /** Returns the path on the class path. */
  public final String getPath() {
    return path;
  }

  /** Returns the path's last part. */
  public String getFilename() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns whether it was found. */
  public boolean exists() {
    return url != null;
  }

  /** Returns where it is. */
  public URL getURL() throws IOException {
    if (url == null) {
      throw new FileNotFoundException(path + " is not on the class path.");
    }
    return url;
  }

  /** Opens it. */
  public InputStream getInputStream() throws IOException {
    return getURL().openStream();
  }

  /**
   * Returns the file or the folder itself, or {@link #getTempFileFromArchive} for a file in a jar.
   */
  public File getFile() throws IOException {
    try {
      return getURL().getProtocol().equals("file")
          ? new File(getURL().toURI())
          : getTempFileFromArchive();
    } catch (URISyntaxException e) {
      throw new IOException("getFile: " + url + " names no file.", e);
    }
  }

  /** Returns a temporary copy, which is deleted when the JVM ends. */
  public File getTempFileFromArchive() throws IOException {
    try (InputStream in = getInputStream()) {
      File copy = Files.createTempFile("tadpole", "-" + getFilename()).toFile();
      copy.deleteOnExit();
      try (OutputStream out = Files.newOutputStream(copy.toPath())) {
        in.transferTo(out);
      }
      return copy;
    }
  }

  @Override
  public String toString() {
    return "class path resource [" + path + "]";
  }
}
