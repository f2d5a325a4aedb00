package io.tadpole.cli;

import io.tadpole.FileFormat;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.SaveOptions;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Saves the arrays of one file in the format of another. */
@CommandLine.Command(
    name = "convert",
    header = "save the arrays of a file in another format",
    description =
        """
        Usage: ./dev cli convert IN OUT [OPTIONS]

        The content of IN tells its format, and the extension that of OUT: .tadpole, .npz or
        .safetensors for any number of arrays; .npy, .csv, .tsv, .flatarray, .bin or .txt for one.
        OUT is replaced in one step.

          --codec CODEC        compress: ZSTD, GZIP, FLOAT16, ... for .tadpole and .bin, GZIP for .npz
        """)
final class Convert extends FileTool {
  private @Nullable SaveOptions recompressing;

  Convert(PrintStream out, PrintStream err) {
    super(out, err);
  }

  @Option(names = "--codec")
  void codec(String name) {
    recompressing = SaveOptions.defaults().withCodec(name);
  }

  @Override
  void check(List<Path> files) {
    if (files.size() != 2) {
      throw new IllegalArgumentException("it takes two files, and was given " + files.size() + ".");
    }
    // A bad extension should not wait for a long read.
    Nd4j.formatForSaving(files.get(1));
  }

  @Override
  void run(List<Path> files, Map<String, INDArray> arrays) {
    Path target = files.get(1);
    boolean holdsMetadata = Nd4j.formatForSaving(target) == FileFormat.SAFETENSORS;
    SaveOptions options =
        (recompressing == null ? SaveOptions.defaults() : recompressing)
            .withMetadata(holdsMetadata ? metadata(files.get(0)) : Map.of());
    if (recompressing != null) {
      // A save keeps the codec that an array already has.
      arrays.values().forEach(Nd4j.getCompressor()::decompressi);
    }
    int count =
        Progress.during(
            "Writing",
            err,
            () -> {
              Nd4j.save(arrays, target, options);
              return arrays.size();
            });
    out.printf("Wrote %d %s to %s%n", count, count == 1 ? "array" : "arrays", target);
  }
}
