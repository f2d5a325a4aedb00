package io.tadpole.cli;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/** Saves the arrays of one file in the format of another. */
final class Convert extends FileTool {
  Convert() {
    super(
        """
        Usage: ./dev cli convert IN OUT [OPTIONS]

        The content of IN tells its format, and the extension that of OUT: .tadpole, .npz or
        .safetensors for any number of arrays; .npy, .csv, .tsv, .flatarray, .bin or .txt for one.
        OUT is replaced in one step.

          --codec CODEC        compress: ZSTD, GZIP, FLOAT16, ... for .tadpole and .bin, GZIP for .npz
        """,
        true);
  }

  @Override
  public String name() {
    return "convert";
  }

  @Override
  public String summary() {
    return "save the arrays of a file in another format";
  }

  @Override
  void run(
      FileArguments arguments, Map<String, INDArray> arrays, PrintStream out, PrintStream err) {
    Path target = arguments.files.get(1);
    if (arguments.recompresses) {
      // A save keeps the codec that an array already has.
      arrays.values().forEach(Nd4j.getCompressor()::decompressi);
    }
    int count =
        Progress.during(
            "Writing",
            err,
            () -> {
              Nd4j.save(arrays, target, arguments.save);
              return arrays.size();
            });
    out.printf("Wrote %d %s to %s%n", count, count == 1 ? "array" : "arrays", target);
  }
}
