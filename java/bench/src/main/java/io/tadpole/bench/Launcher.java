package io.tadpole.bench;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds or builds what each peer needs. The build passes class paths and versions as system
 * properties.
 */
final class Launcher {
  /** A heap that shrank after each row would spend the next one on page faults. */
  private static final List<String> HEAP = List.of("-Xms1g", "-XX:+AlwaysPreTouch", "-Xmx4g");

  private final Path sources;
  private final Path scratch;

  Launcher(Path root) throws IOException {
    sources = root.resolve("java/bench/src/main");
    scratch = Files.createDirectories(root.resolve("build/bench"));
    deleteDataFiles();
    for (Peer peer : Peer.values()) {
      Files.deleteIfExists(log(peer));
    }
    try (InputStream digits =
        Objects.requireNonNull(
            Launcher.class.getResourceAsStream("/io/tadpole/examples/digits.csv"))) {
      Files.write(scratch.resolve("digits.csv"), digits.readAllBytes());
    }
  }

  void deleteDataFiles() throws IOException {
    Files.deleteIfExists(scratch.resolve("array.npy"));
    Files.deleteIfExists(scratch.resolve("table.csv"));
  }

  private Path log(Peer peer) {
    return scratch.resolve(peer.label + ".log");
  }

  Path scratch() {
    return scratch;
  }

  /** Returns a worker whose JVM, if it has one, gets {@code flags} or else the usual heap. */
  Worker worker(Peer peer, @Nullable List<String> flags) throws IOException, InterruptedException {
    List<String> heap = flags == null ? HEAP : flags;
    List<String> command =
        switch (peer) {
          case TADPOLE -> java(heap, "java.class.path", "arrays.ArrayRows");
          case LOOPS -> java(heap, "java.class.path", "worker.Loops");
          case ND4J -> java(heap, "nd4j.path", "nd4j.ArrayRows");
          case EJML -> java(heap, "ejml.path", "ejml.EjmlRows");
          case MULTIK -> java(heap, "multik.path", "multik.MultikRows");
          case NUMPY -> python("numpy_rows", "numpy", "scipy", "threadpoolctl");
          case PYTORCH -> python("torch_rows", "numpy", "torch", "transformers", "ml_dtypes");
          case ONNX ->
              python("onnx_rows", "numpy", "onnxruntime", "onnx", "safetensors", "huggingface_hub");
          case MACHINE -> limits();
        };
    ProcessBuilder launcher =
        new ProcessBuilder(command)
            .directory(scratch.toFile())
            .redirectError(Redirect.appendTo(log(peer).toFile()));
    // Each BLAS picks its own kernel, and the driver sets the threads.
    List.of("OPENBLAS_CORETYPE", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")
        .forEach(launcher.environment()::remove);
    return new Worker(launcher);
  }

  private static List<String> java(List<String> heap, String pathProperty, String library)
      throws IOException {
    String path = System.getProperty(pathProperty);
    if (path == null) {
      throw new IOException("its jars did not resolve");
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Djmh.ignoreLock=true"));
    command.addAll(heap);
    // ND4J is faster without JavaCPP's checks of memory use.
    command.addAll(
        List.of("-Dorg.bytedeco.javacpp.maxphysicalbytes=0", "-Dorg.bytedeco.javacpp.maxbytes=0"));
    Stream.of("tadpole.library", "nd4j.platform", "nd4j.version", "multik.version")
        .filter(name -> System.getProperty(name) != null)
        .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
    command.addAll(
        List.of("-cp", path, "io.tadpole.bench.worker.Server", "io.tadpole.bench." + library));
    return command;
  }

  private List<String> python(String rows, String... packages)
      throws IOException, InterruptedException {
    String python = System.getenv("TADPOLE_PYTHON");
    if (python == null) {
      Path venv = scratch.resolve("venv");
      python =
          venv.resolve(File.separatorChar == '/' ? "bin/python" : "Scripts/python.exe").toString();
      Path installed = venv.resolve(rows + ".installed");
      if (!Files.exists(installed)) {
        System.err.println("Installing " + String.join(", ", packages) + " in " + venv);
        run(List.of("python3", "-m", "venv", venv.toString()));
        run(
            Stream.concat(
                    Stream.of(python, "-m", "pip", "install", "--quiet", "--no-compile"),
                    Stream.of(packages))
                .toList());
        Files.createFile(installed);
      }
    }
    return List.of(
        python,
        "-X",
        "pycache_prefix=" + scratch.resolve("pycache"),
        sources.resolve("python/worker.py").toString(),
        rows);
  }

  private List<String> limits() throws IOException, InterruptedException {
    String program = scratch.resolve("limits.exe").toString();
    run(
        List.of(
            "rustc",
            "--edition=2024",
            "-Copt-level=3",
            "-Ctarget-cpu=native",
            "-o",
            program,
            sources.resolve("rust/limits.rs").toString()));
    return List.of(program);
  }

  private static void run(List<String> command) throws IOException, InterruptedException {
    if (new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start()
            .waitFor()
        != 0) {
      throw new IOException(String.join(" ", command) + " failed");
    }
  }
}
