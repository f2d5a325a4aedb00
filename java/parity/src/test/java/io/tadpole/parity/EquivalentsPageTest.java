package io.tadpole.parity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EquivalentsPageTest {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final String SOURCE =
      """
      import static io.tadpole.DataType.*;
      import static io.tadpole.NDArrayIndex.*;
      import com.google.flatbuffers.FlatBufferBuilder;
      import io.tadpole.*;
      import io.tadpole.autodiff.*;
      import io.tadpole.compat.DynamicCustomOp;
      import io.tadpole.complex.ComplexArray;
      import io.tadpole.sparse.SparseArray;

      abstract class Page {
        INDArray x, y, mask, a, b;
        int i, j, n;
        long[] shape;
        double[] doubles;
        byte[] bytes;
        java.nio.file.Path path;
        java.awt.image.BufferedImage image;
        SameDiff sd;
        SDVariable w;
        SparseArray sparse;

        void calls() throws Exception {
      %s
        }
      }
      """;

  @Test
  void everyCallInTheSecondColumnCompiles(@TempDir Path directory) throws IOException {
    List<String> calls =
        Files.readAllLines(Path.of(System.getProperty("tadpole.root"), "docs", "equivalents.md"))
            .stream()
            .filter(line -> line.startsWith("| "))
            .flatMap(row -> CODE.matcher(row.split("\\|", -1)[2]).results())
            .map(code -> code.group(1) + ";")
            .toList();
    assertThat(calls).isNotEmpty();
    Path source =
        Files.writeString(
            directory.resolve("Page.java"), SOURCE.formatted(String.join("\n", calls)));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString());
    assertThat(status).as("%s", errors.toString(UTF_8)).isZero();
  }
}
