package io.tadpole.internal.load;

import com.sun.management.OperatingSystemMXBean;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Loads the engine: the file named by the property {@code tadpole.library} if that is set, else the
 * library that the jar holds for this platform.
 *
 * <p>The JVM binds a library file to one class loader, so each class loader extracts a copy of its
 * own, to the first usable one of {@code tadpole.tmpdir}, {@code java.io.tmpdir} and the user's
 * cache. The copy is deleted once it is loaded.
 *
 * <p>A successful load uses no lambda, no string {@code +} and no {@code createTempFile}: the first
 * use of each costs a young JVM tens of milliseconds.
 */
public final class NativeLoader {
  private static final String LIBRARY_PROPERTY = "tadpole.library";
  private static final String DIRECTORY_PROPERTY = "tadpole.tmpdir";
  private static final String COPY_PREFIX = "tadpole-copy-";
  private static final long STALE_COPY_MILLIS = 60 * 60 * 1000;
  private static final String BUILD_REMEDY =
      "Build the engine on this platform with `cargo build --release` in a clone of Tadpole, and"
          + " pass -Dtadpole.library=<clone>/target/release/";

  private static @Nullable String loadedFrom;
  private static @Nullable String failure;

  private final Platform platform = Platform.current();
  private final List<String> attempts = new ArrayList<>();
  private static volatile long usableMemory;

  private NativeLoader() {}

  /**
   * Loads the engine unless that is done.
   *
   * @throws UnsatisfiedLinkError with what was tried and the remedy, the same on every call
   */
  public static void load() {
    var unused = libraryPath();
  }

  /**
   * Returns the file that the engine was loaded from, loading it first if need be. An extracted
   * copy no longer exists by then, except on Windows.
   *
   * @throws UnsatisfiedLinkError with what was tried and the remedy, the same on every call
   */
  public static synchronized String libraryPath() {
    if (failure != null) {
      throw new UnsatisfiedLinkError(failure);
    }
    if (loadedFrom == null) {
      String path = new NativeLoader().search();
      if (!isOfThisVersion()) {
        failure =
            "The native library "
                + path
                + " is of another Tadpole version than this jar. Use the library that came with the"
                + " jar.";
        throw new UnsatisfiedLinkError(failure);
      }
      OperatingSystemMXBean system =
          (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
      usableMemory = system.getTotalMemorySize() / 10 * 9;
      Natives.useMachine(Runtime.getRuntime().availableProcessors(), usableMemory);
      loadedFrom = path;
    }
    return loadedFrom;
  }

  /** Returns nine tenths of the memory of the machine, container or service, once loaded. */
  public static long usableMemory() {
    return usableMemory;
  }

  private static boolean isOfThisVersion() {
    try {
      return Natives.fingerprint() == Fingerprint.VALUE;
    } catch (UnsatisfiedLinkError lacksTheEntryPoint) {
      return false;
    }
  }

  private String search() {
    // Joined at run time, because a tool that relocates classes rewrites such literals too.
    String boundPackage = String.join(".", "io", "tadpole", "internal", "load");
    if (!NativeLoader.class.getPackageName().equals(boundPackage)) {
      attempts.add(NativeLoader.class.getName() + ": the engine binds to " + boundPackage);
      throw fail("Merge Tadpole into the shaded jar without relocating its packages.");
    }
    String configured = System.getProperty(LIBRARY_PROPERTY, "");
    try {
      return configured.isEmpty() ? loadBundled() : loadFile(new File(configured));
    } catch (IllegalCallerException e) {
      Module module = NativeLoader.class.getModule();
      attempts.add("System.load: " + e.getMessage());
      throw fail(
          "Start the JVM with --enable-native-access="
              + (module.isNamed() ? module.getName() : "ALL-UNNAMED"));
    }
  }

  private String loadFile(File library) {
    String path = library.getAbsolutePath();
    if (!library.isFile()) {
      attempts.add(path + (library.exists() ? ": not a file" : ": no such file"));
    } else {
      try {
        System.load(path);
        return path;
      } catch (UnsatisfiedLinkError e) {
        attempts.add(path + ": " + e.getMessage());
      }
      // Another class loader may hold the file, or its directory may be mounted noexec.
      String copy = loadCopy(path, false);
      if (copy != null) {
        return copy;
      }
    }
    throw fail(
        "Set -Dtadpole.library to a "
            + platform.libraryName()
            + " built for this platform, or leave it out to use the library in the jar.");
  }

  private String loadBundled() {
    String resource = bundled(platform);
    if (resource == null) {
      attempts.add(resourceOf(platform) + ": the jar has no library for this platform");
      throw fail(missingLibraryRemedy());
    }
    String copy = loadCopy(resource, true);
    if (copy == null) {
      throw fail(
          "Set -Dtadpole.tmpdir to a directory that is writable and not mounted noexec. If the"
              + " library itself is refused: "
              + BUILD_REMEDY
              + platform.libraryName());
    }
    return copy;
  }

  private String missingLibraryRemedy() {
    String build = BUILD_REMEDY + platform.libraryName();
    String jar = "io.tadpole:tadpole with the classifier " + platform.name();
    return platform.isShipped()
        ? "Add the dependency " + jar + ", which `./dev dist` builds. Or: " + build
        : "No release has " + jar + ". " + build;
  }

  /** Returns the path of the copy that loaded, or null if none did. */
  private @Nullable String loadCopy(String source, boolean isInJar) {
    String name =
        String.join(
            "",
            COPY_PREFIX,
            Long.toHexString(ThreadLocalRandom.current().nextLong()),
            "-",
            platform.libraryName());
    for (File directory : directories()) {
      File copy = new File(directory, name);
      try {
        if (!directory.isDirectory()) {
          Files.createDirectories(directory.toPath());
        }
        if (platform.isWindows()) {
          deleteStaleCopies(directory);
        }
        copy(source, isInJar, copy);
        System.load(copy.getPath());
        return copy.getPath();
      } catch (ZipException | EOFException e) {
        attempts.add(source + ": " + e);
        throw fail("The jar is damaged: fetch or build it again.");
      } catch (IOException | InvalidPathException | SecurityException | UnsatisfiedLinkError e) {
        attempts.add(directory + ": " + e);
      } finally {
        var unused = copy.delete();
      }
    }
    return null;
  }

  /** Writes the jar's library for the platform {@code args[0]} to the new file {@code args[1]}. */
  public static void main(String[] args) throws IOException {
    int dash = args.length == 2 ? args[0].lastIndexOf('-') : -1;
    String resource =
        dash < 0
            ? null
            : bundled(new Platform(args[0].substring(0, dash), args[0].substring(dash + 1)));
    if (resource == null) {
      throw new IllegalArgumentException("Give a platform that this jar has, and a file to write.");
    }
    copy(resource, true, new File(args[1]));
  }

  private static String resourceOf(Platform platform) {
    return String.join("/", "/io/tadpole/native", platform.name(), platform.libraryName());
  }

  /** Returns the name of the jar's library, packed or not, or null if it has none. */
  private static @Nullable String bundled(Platform platform) {
    String plain = resourceOf(platform);
    for (String name : List.of(plain, plain.concat(PackedLibrary.SUFFIX))) {
      if (NativeLoader.class.getResource(name) != null) {
        return name;
      }
    }
    return null;
  }

  /** Copies piece by piece, as the library may be larger than the heap. */
  private static void copy(String source, boolean isInJar, File target) throws IOException {
    try (InputStream in =
            isInJar ? NativeLoader.class.getResourceAsStream(source) : new FileInputStream(source);
        OutputStream out = Files.newOutputStream(target.toPath(), StandardOpenOption.CREATE_NEW)) {
      if (source.endsWith(PackedLibrary.SUFFIX)) {
        PackedLibrary.unpack(in, out);
        return;
      }
      byte[] piece = new byte[1 << 16];
      for (int length; (length = in.readNBytes(piece, 0, piece.length)) > 0; ) {
        out.write(piece, 0, length);
      }
    }
  }

  private Set<File> directories() {
    Set<File> directories = new LinkedHashSet<>();
    for (String property : List.of(DIRECTORY_PROPERTY, "java.io.tmpdir")) {
      String value = System.getProperty(property, "");
      if (!value.isEmpty()) {
        directories.add(new File(value).getAbsoluteFile());
      }
    }
    File cache = platform.cacheDirectory();
    if (cache != null) {
      directories.add(cache);
    }
    return directories;
  }

  /**
   * Windows cannot delete a loaded library, so later runs clear up. A copy still in use refuses
   * deletion, and a recent one may be about to be loaded by another process.
   */
  private static void deleteStaleCopies(File directory) {
    String[] names = directory.list();
    if (names == null) {
      return;
    }
    long staleBefore = System.currentTimeMillis() - STALE_COPY_MILLIS;
    for (String name : names) {
      File file = new File(directory, name);
      if (name.startsWith(COPY_PREFIX) && file.lastModified() < staleBefore) {
        var unused = file.delete();
      }
    }
  }

  private UnsatisfiedLinkError fail(String remedy) {
    failure =
        "Tadpole cannot load its native library on "
            + platform.name()
            + ". Tried:\n  "
            + String.join("\n  ", attempts)
            + "\n"
            + remedy;
    return new UnsatisfiedLinkError(failure);
  }
}
