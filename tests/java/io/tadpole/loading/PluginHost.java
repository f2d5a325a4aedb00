package io.tadpole.loading;

import java.io.File;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Plays an application server, whose own class path and context class loader have no Tadpole. */
final class PluginHost {
  private static final long SLACK_MEBIBYTES = 64;

  private PluginHost() {}

  /** Takes a scenario and the jars of the plug-in. */
  public static void main(String[] args) throws Exception {
    URL[] jars = new URL[args.length - 1];
    for (int i = 0; i < jars.length; i++) {
      jars[i] = Path.of(args[i + 1]).toUri().toURL();
    }
    switch (args[0]) {
      case "side-by-side" -> sideBySide(jars);
      case "redeploy" -> redeploy(jars);
      case "unload" -> unload(jars);
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  private static void sideBySide(URL[] jars) throws Exception {
    URLClassLoader first = deploy(jars, "SumProbe");
    deploy(jars, "SumProbe").close();
    first.close();
  }

  /** Has the library closed while its threads sleep, and waits for them to wake. */
  private static void unload(URL[] jars) throws Exception {
    Reference<ClassLoader> loader = deployAndForget(jars);
    for (int tries = 0; tries < 1000 && !loader.refersTo(null); tries++) {
      System.gc();
      Thread.sleep(20);
    }
    System.out.println(loader.refersTo(null) ? "collected" : "kept");
    Thread.sleep(2500);
    deploy(jars, "SumProbe").close();
  }

  private static Reference<ClassLoader> deployAndForget(URL[] jars) throws Exception {
    try (URLClassLoader loader = deploy(jars, "BusyProbe")) {
      return new WeakReference<>(loader);
    }
  }

  private static void redeploy(URL[] jars) throws Exception {
    long residentBefore = residentMebibytes();
    Reference<ClassLoader> loader = deployAndClose(jars, residentBefore);
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    List<String> left = leftovers(loader, residentBefore);
    while (!left.isEmpty() && System.nanoTime() < deadline) {
      System.gc();
      Thread.sleep(200);
      left = leftovers(loader, residentBefore);
    }
    System.out.println("undeployed: " + left);
    deploy(jars, "SumProbe").close();
  }

  private static Reference<ClassLoader> deployAndClose(URL[] jars, long residentBefore)
      throws Exception {
    try (URLClassLoader loader = deploy(jars, "BusyProbe")) {
      Reference<ClassLoader> reference = new WeakReference<>(loader);
      List<String> held = leftovers(reference, residentBefore);
      // On a busy machine the engine's threads may not have started yet, or have ended already.
      for (int tries = 0; tries < 50 && !held.contains("threads"); tries++) {
        run(loader, "BusyProbe");
        held = leftovers(reference, residentBefore);
      }
      System.out.println("deployed: " + held);
      return reference;
    }
  }

  private static URLClassLoader deploy(URL[] jars, String probe) throws Exception {
    URLClassLoader loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader());
    run(loader, probe);
    return loader;
  }

  private static void run(ClassLoader loader, String probe) throws Exception {
    loader
        .loadClass(PluginHost.class.getPackageName() + "." + probe)
        .asSubclass(Runnable.class)
        .getConstructor()
        .newInstance()
        .run();
  }

  private static List<String> leftovers(Reference<ClassLoader> loader, long residentBefore)
      throws IOException {
    List<String> left = new ArrayList<>();
    if (!loader.refersTo(null)) {
      left.add("classes");
    }
    if (hasEngineThread()) {
      left.add("threads");
    }
    if (residentMebibytes() > residentBefore + SLACK_MEBIBYTES) {
      left.add("memory");
    }
    return left;
  }

  private static boolean hasEngineThread() {
    for (File task : Objects.requireNonNull(new File("/proc/self/task").listFiles())) {
      try {
        if (Files.readString(task.toPath().resolve("comm")).startsWith("tadpole")) {
          return true;
        }
      } catch (IOException endedMeanwhile) {
        // A thread that has just ended is not left behind.
      }
    }
    return false;
  }

  private static long residentMebibytes() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
        .sum();
  }
}
