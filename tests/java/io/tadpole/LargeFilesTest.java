package io.tadpole;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("large")
class LargeFilesTest {
  @Test
  void anNpyHoldsMoreThanTwoGibibytes(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("large.npy");
    try (INDArray array = Nd4j.zeros(DataType.DOUBLE, 70_000, 4000)) {
      array.putScalar(69_999, 3999, 7.0);
      Nd4j.writeAsNumpy(array, file.toFile());
      assertThatThrownBy(() -> Nd4j.toFlatBuffer(array))
          .isInstanceOf(ND4JArraySizeException.class)
          .hasMessageContaining("2240000000");
    }
    assertThat(Files.size(file)).isEqualTo(128 + 2_240_000_000L);
    try (INDArray mapped = Nd4j.memoryMap(file)) {
      assertThat(mapped.getDouble(69_999, 3999)).isEqualTo(7);
    }
  }

  @Test
  void threeThousandMillionElementsRoundTrip(@TempDir Path folder) throws IOException {
    // Rows of a prime length, each shifted, so that a piece in the wrong place shows.
    INDArray columns = Fixtures.counting(1, 50_021).castTo(DataType.INT).castTo(DataType.UBYTE);
    INDArray rows = Fixtures.counting(60_000, 1).div(7).castTo(DataType.INT).castTo(DataType.UBYTE);
    try (INDArray array = rows.add(columns)) {
      assertThat(array.length()).isEqualTo(3_001_260_000L);
      for (String name :
          List.of("a.tadpole", "zstd.tadpole", "a.npy", "a.npz", "a.safetensors", "a.bin")) {
        Path file = folder.resolve(name);
        SaveOptions options = SaveOptions.defaults().withSync(false);
        Nd4j.save(array, file, name.startsWith("zstd") ? options.withCodec("ZSTD") : options);
        try (InputStream in = Files.newInputStream(file);
            INDArray found = name.endsWith(".bin") ? Nd4j.read(in) : Nd4j.load(file)) {
          assertThat(found.equalsWithEps(array, 0)).as(name).isTrue();
        }
        Files.delete(file);
      }
    }
  }
}
