package io.tadpole;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.complex.ComplexArray;
import io.tadpole.sparse.SparseArray;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other programs put in their files: metadata, narrow and complex numbers, and gzip. */
class StockFilesTest {
  private final Path folder;

  StockFilesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  /** Returns a file whose elements start at a multiple of 8 bytes. */
  private Path safetensors(String index, ByteBuffer elements) throws IOException {
    byte[] text = (index.replace('\'', '"') + " ".repeat(-index.length() & 7)).getBytes(UTF_8);
    byte[] all = new byte[8 + text.length + elements.capacity()];
    ByteBuffer.wrap(all)
        .order(elements.order())
        .putLong(text.length)
        .put(text)
        .put(elements.duplicate().clear());
    return Files.write(folder.resolve("in.safetensors"), all);
  }

  private static ByteBuffer littleEndian(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private Path gzip(String name, byte[] content) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.write(content);
    }
    return folder.resolve(name);
  }

  @Test
  void metadataIsReadAndWritten() throws IOException {
    Path source =
        safetensors(
            "{'__metadata__':{'format':'pt'},'a':{'dtype':'U8','shape':[],'data_offsets':[0,1]}}",
            littleEndian(1));
    Path target = folder.resolve("out.safetensors");
    SaveOptions options = SaveOptions.defaults().withMetadata(Nd4j.metadataOf(source));
    Nd4j.save(Nd4j.loadAll(source), target, options);

    assertThat(Nd4j.metadataOf(target)).isEqualTo(Map.of("format", "pt"));
    assertThat(Nd4j.loadAll(target)).containsOnlyKeys("a");
    assertThatThrownBy(() -> Nd4j.save(Nd4j.ones(1), folder.resolve("a.npz"), options))
        .hasMessageContaining("cannot hold metadata");
  }

  @Test
  void everyEightBitFloatHasItsValue() {
    Path file = Path.of(System.getProperty("tadpole.root"), "tests/reference/float8.safetensors");
    Map<String, INDArray> arrays = Nd4j.loadAll(file);
    for (String kind : List.of("E4M3", "E5M2", "E4M3FNUZ", "E5M2FNUZ", "E8M0")) {
      float[] expected = Nd4j.load(file, "F8_" + kind + " values").toFloatArray();
      assertThat(Nd4j.load(file, "F8_" + kind).toFloatArray()).as(kind).isEqualTo(expected);
    }
    assertThat(
            Warnings.during(
                () ->
                    assertThat(Nd4j.memoryMapAll(file).get("F8_E8M0"))
                        .extracting(INDArray::toFloatArray)
                        .isEqualTo(Nd4j.load(file, "F8_E8M0").toFloatArray())))
        .hasSize(1);
    assertThat(arrays.values()).allMatch(array -> array.dataType() == DataType.FLOAT);
  }

  @Test
  void complexNumbersLoadAsPairs() throws IOException {
    Path file =
        safetensors(
            "{'z':{'dtype':'C64','shape':[2],'data_offsets':[0,16]}}",
            littleEndian(16).putFloat(3).putFloat(4).putFloat(0).putFloat(-1));
    assertThat(ComplexArray.viewOfPairs(Nd4j.load(file)).abs().toFloatArray())
        .containsExactly(5, 1);
  }

  @Test
  void aComplexMatrixMarketFileHasItsSymmetry() throws IOException {
    Map<String, double[]> opposites =
        Map.of(
            "general", new double[] {0, 0},
            "symmetric", new double[] {2, 3},
            "hermitian", new double[] {2, -3},
            "skew-symmetric", new double[] {-2, -3});
    for (var opposite : opposites.entrySet()) {
      String text = "%%MatrixMarket matrix coordinate complex " + opposite.getKey();
      Path file = gzip("z.mtx.gz", (text + "\n2 2 1\n2 1 2 3\n").getBytes(UTF_8));
      INDArray pairs =
          Nd4j.createFromArray(new double[][][] {{{0, 0}, opposite.getValue()}, {{2, 3}, {0, 0}}});
      assertThat(SparseArray.load(file).toDense()).isEqualTo(pairs);
      assertThat(ComplexArray.load(file).imag()).isEqualTo(pairs.slice(1, 2));
    }
    String dense = "%%MatrixMarket matrix array complex general\n2 1\n1 2\n3 4\n";
    Path file = Files.writeString(folder.resolve("z.mtx"), dense);
    assertThat(ComplexArray.load(file).real().toDoubleArray()).containsExactly(1, 3);
  }

  @Test
  void gzipIsUnpacked() throws IOException {
    Path table = gzip("t.csv.gz", "x,y\n1,2\n3,4\n".getBytes(UTF_8));
    assertThat(Nd4j.load(table)).isEqualTo(Fixtures.counting(2, 2));
    assertThat(Nd4j.readTable(table).names()).containsExactly("x", "y");
    assertThat(Nd4j.formatOf(table)).isEqualTo(FileFormat.CSV);
    Path npy = gzip("a.npy.gz", Nd4j.toNpyByteArray(Fixtures.counting(3)));
    assertThat(Nd4j.load(npy)).isEqualTo(Fixtures.counting(3));

    byte[] packed = Files.readAllBytes(table);
    Path twice = gzip("twice.gz", packed);
    assertThatThrownBy(() -> Nd4j.load(twice)).hasMessageContaining("gzip");
    packed[packed.length - 6] ^= 1;
    Files.write(table, packed);
    assertThatThrownBy(() -> Nd4j.readCsv(table))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContaining("t.csv.gz");
  }

  @Test
  void whatIsNotAlignedIsCopiedAndTheRestMapped() throws IOException {
    Path file =
        safetensors(
            "{'a':{'dtype':'U8','shape':[1],'data_offsets':[0,1]},"
                + "'b':{'dtype':'F32','shape':[1],'data_offsets':[1,5]}}",
            littleEndian(5).put((byte) 7).putFloat(2.5f));
    Map<String, INDArray> arrays = new LinkedHashMap<>();
    assertThat(Warnings.during(() -> arrays.putAll(Nd4j.memoryMapAll(file))))
        .singleElement()
        .asString()
        .contains("copied 1 of 2");
    assertThat(arrays).isEqualTo(Nd4j.loadAll(file));
    assertThat(arrays.values().stream().map(array -> array.asByteBuffer().isReadOnly()))
        .containsExactly(true, false);
  }

  @Test
  void aDamagedPayloadIsRefusedWithItsFile() throws IOException {
    for (String codec : List.of("GZIP", "ZSTD")) {
      Path file = folder.resolve("damaged.bin");
      Nd4j.save(Fixtures.counting(500), file, SaveOptions.defaults().withCodec(codec));
      assertThat(Nd4j.load(file).isCompressed()).isTrue();
      byte[] bytes = Files.readAllBytes(file);
      bytes[bytes.length - 40] ^= 1;
      Files.write(file, bytes);
      assertThatThrownBy(() -> Nd4j.load(file))
          .isInstanceOf(ArrayFormatException.class)
          .hasMessageContainingAll("damaged.bin", codec + " payload");
    }
  }
}
