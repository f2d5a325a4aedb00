package io.tadpole.internal.load;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The operating system and processor that a native library must be built for.
 *
 * @param os {@code linux}, {@code linux-musl}, {@code macos}, {@code windows}, or the JVM's own
 *     name for any other system
 * @param arch {@code x86_64}, {@code aarch64}, or the JVM's own name for any other processor
 */
public record Platform(String os, String arch) {
  /** Returns the platform of this JVM. */
  public static Platform current() {
    Platform platform = of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
    return platform.os.equals("linux") && runsOnMusl(platform.arch)
        ? new Platform("linux-musl", platform.arch)
        : platform;
  }

  /** Translates values of the properties {@code os.name} and {@code os.arch}. */
  static Platform of(String osName, String osArch) {
    String os = osName.toLowerCase(Locale.ROOT).replace(" ", "");
    if (os.startsWith("mac") || os.startsWith("darwin")) {
      os = "macos";
    } else if (os.startsWith("windows")) {
      os = "windows";
    }
    String arch = osArch.toLowerCase(Locale.ROOT);
    return new Platform(
        os,
        switch (arch) {
          case "amd64", "x64" -> "x86_64";
          case "arm64" -> "aarch64";
          default -> arch;
        });
  }

  /** Returns the name used in the jar and in messages, such as {@code linux-x86_64}. */
  public String name() {
    return String.join("-", os, arch);
  }

  /** Whether {@code scripts/targets.txt} lists this platform. */
  boolean isShipped() {
    return switch (os) {
      case "linux", "linux-musl", "macos" -> arch.equals("x86_64") || arch.equals("aarch64");
      case "windows" -> arch.equals("x86_64");
      default -> false;
    };
  }

  boolean isWindows() {
    return os.equals("windows");
  }

  /** Returns the file name that Cargo gives the engine. */
  String libraryName() {
    return switch (os) {
      case "windows" -> "tadpole.dll";
      case "macos" -> "libtadpole.dylib";
      default -> "libtadpole.so";
    };
  }

  /** Returns Tadpole's directory in the user's cache, or null for an account without a home. */
  @Nullable File cacheDirectory() {
    String configured = System.getenv(isWindows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    if (configured != null && new File(configured).isAbsolute()) {
      return new File(configured, "tadpole");
    }
    File home = new File(System.getProperty("user.home", ""));
    if (!home.isAbsolute()) {
      return null;
    }
    return new File(home, os.equals("macos") ? "Library/Caches/tadpole" : ".cache/tadpole");
  }

  private static boolean runsOnMusl(String arch) {
    if (!new File(String.join("", "/lib/ld-musl-", arch, ".so.1")).exists()) {
      return false;
    }
    // A glibc system may have musl installed too: what counts is which one this JVM has mapped.
    try (InputStream maps = new FileInputStream("/proc/self/maps")) {
      return new String(maps.readAllBytes(), StandardCharsets.ISO_8859_1).contains("/ld-musl-");
    } catch (IOException e) {
      return new File("/etc/alpine-release").exists();
    }
  }
}
