package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.Samples.assertSame;
import static io.tadpole.Samples.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompressionTest {
  private final BasicNDArrayCompressor compressor = Nd4j.getCompressor();

  /** A service, listed in tests/resources. It also scribbles on its input, which must not show. */
  public static final class Reversed implements ArrayCodec {
    @Override
    public String name() {
      return "Reversed";
    }

    @Override
    public byte[] encode(INDArray elements) {
      ByteBuffer payload = ByteBuffer.allocate(8 * (int) elements.length());
      for (long i = elements.length() - 1; i >= 0; i--) {
        payload.putDouble(elements.getDouble(i));
      }
      elements.assign(0);
      return payload.array();
    }

    @Override
    public INDArray decode(byte[] payload, DataType type, long length) {
      INDArray elements = Nd4j.zeros(type, length);
      for (int i = 0; i < length; i++) {
        elements.putScalar(length - 1 - i, ByteBuffer.wrap(payload).getDouble(8 * i));
      }
      return elements;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"GZIP", "zstd", "NOOP", "reversed"})
  void losslessCodecsKeepEverySample(String codec) {
    Map<String, INDArray> originals = Samples.all();
    Samples.all()
        .forEach(
            (name, array) -> {
              INDArray compressed = compressor.compress(array, codec);
              assertThat(compressed.shape()).isEqualTo(array.shape());
              INDArray plain = compressor.decompress(compressed);
              assertThat(
                      List.of(
                          array.isCompressed(), compressed.isCompressed(), plain.isCompressed()))
                  .as(name)
                  .containsExactly(false, true, false);
              assertSame(name, array, originals.getOrDefault(name, counting(1)));
              assertSame(name, plain, array);
              assertSame(name, compressed, array);
            });
  }

  @Test
  void lossyCodecsKeepTheirBounds() {
    INDArray array = counting(60, 50).sub(1500.5).div(7);
    double[] exact = values(array);
    Map<String, DoubleUnaryOperator> bounds =
        Map.of(
            "FLOAT16",
            x -> 0x1p-11 * x,
            "BFLOAT16",
            x -> 0x1p-8 * x,
            "INT8_SCALED",
            x -> 1499.5 / 7 / 254 * (1 + 1e-12));
    bounds.forEach(
        (codec, bound) -> {
          INDArray compressed = compressor.compress(array, codec);
          assertThat(compressor.storedBytes(compressed))
              .isLessThanOrEqualTo(compressor.storedBytes(array) / 4);
          double[] found = values(compressed);
          for (int i = 0; i < exact.length; i++) {
            assertThat(Math.abs(found[i] - exact[i]))
                .as(codec)
                .isLessThanOrEqualTo(bound.applyAsDouble(Math.abs(exact[i])));
          }
          assertThatThrownBy(() -> compressor.compress(array.castTo(DataType.INT), codec))
              .hasMessageContaining("floating-point");
        });
    assertThat(values(array)).isEqualTo(exact);
    assertThat(values(compressor.compressAtThreshold(counting(5).sub(3), 1.5f)))
        .containsExactly(-1.5, 0, 0, 0, 1.5);
  }

  @Test
  void viewsFollowAnArrayThatIsCompressedInPlace() {
    for (int rows : new int[] {3, 3000}) {
      INDArray array = counting(rows, 4).dup('f');
      INDArray row = array.getRow(1);
      compressor.compressi(array, "ZSTD");
      assertThat(row.isCompressed()).isTrue();
      assertThatThrownBy(() -> compressor.compressi(row, "ZSTD"))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("view");
      row.addi(10);
      assertThat(array.isCompressed()).isFalse();
      assertThat(array.getDouble(1, 2)).isEqualTo(17);
      assertThat(array.getDouble(2, 2)).isEqualTo(11);
    }
  }

  @Test
  void aCopyStaysCompressedAndIndependent() {
    INDArray compressed = compressor.compress(counting(90, 90), "NOOP");
    INDArray copy = compressed.dup();
    INDArray transposed = compressed.transpose().dup('f');
    assertThat(List.of(compressed, copy, transposed)).allMatch(INDArray::isCompressed);
    compressed.putScalar(0, -1.0);
    compressed.close();
    assertSame("copy", copy, counting(90, 90));
    assertSame("transposed", transposed, counting(90, 90).transpose());
    assertSame("other order", compressor.compress(copy, "GZIP").dup('f'), copy);
    assertSame("part", compressor.compress(copy, "GZIP").getRow(2).dup(), copy.getRow(2));
  }

  @Test
  void closingTheLastCopyFreesThePayload() {
    INDArray array = counting(500, 500);
    Nd4j.getEnvironment().reclaim();
    INDArray compressed = compressor.compress(array, "NOOP");
    INDArray copy = compressed.dup();
    long held = Nd4j.getEnvironment().liveBytes();
    compressed.close();
    copy.close();
    assertThat(held - Nd4j.getEnvironment().liveBytes()).isGreaterThanOrEqualTo(8 * array.length());
    assertThatThrownBy(copy::dup).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aScopeTakesNothingFromAnOlderArray() {
    INDArray older = counting(90, 90);
    for (Runnable step :
        List.<Runnable>of(
            () -> compressor.compressi(older, "NOOP"),
            () -> compressor.autoDecompress(older, older))) {
      Scope scope = Nd4j.scope();
      step.run();
      scope.close();
    }
    assertThat(older.isCompressed()).isFalse();
    assertSame("older", older, counting(90, 90));
  }

  @Test
  void threadsMayRaceToTheFirstUse() throws Exception {
    INDArray array = counting(40, 40);
    double sum = array.sumNumber().doubleValue();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      for (int round = 0; round < 100; round++) {
        INDArray shared = compressor.compress(array, round % 2 == 0 ? "NOOP" : "ZSTD");
        CyclicBarrier start = new CyclicBarrier(4);
        List<Callable<INDArray>> uses =
            List.of(
                () -> shared,
                shared::dup,
                () -> compressor.decompress(shared),
                () -> Nd4j.fromByteArray(Nd4j.toByteArray(shared)));
        List<Future<Number>> sums = new ArrayList<>();
        for (Callable<INDArray> use : uses) {
          sums.add(
              pool.submit(
                  () -> {
                    start.await();
                    return use.call().sumNumber();
                  }));
        }
        for (Future<Number> found : sums) {
          assertThat(found.get().doubleValue()).isEqualTo(sum);
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ZSTD", "REVERSED"})
  void savingKeepsAnArrayCompressedWhereTheFormatCanSaySo(String codec, @TempDir Path folder) {
    INDArray array = counting(30, 40).dup('f');
    INDArray compressed = compressor.compress(array, codec);
    for (String extension : List.of("tadpole", "bin", "npy", "safetensors", "flatarray")) {
      Path file = folder.resolve("a." + extension);
      Nd4j.save(compressed, file);
      INDArray found = Nd4j.load(file);
      assertThat(compressed.isCompressed()).isTrue();
      assertThat(found.isCompressed()).isEqualTo(List.of("tadpole", "bin").contains(extension));
      assertSame(extension, found, array);
    }
    SaveOptions options = SaveOptions.defaults().withCodec(codec);
    Nd4j.save(array, folder.resolve("b.tadpole"), options);
    INDArray found = Nd4j.load(folder.resolve("b.tadpole"));
    assertThat(found.isCompressed()).isTrue();
    assertSame("by option", found, array);
    assertThatThrownBy(() -> Nd4j.save(array, folder.resolve("b.npy"), options))
        .hasMessageContainingAll("cannot hold", codec);
  }

  @Test
  void theDecompressionLimitCanBeRaised(@TempDir Path folder) throws IOException {
    long before = compressor.getDecompressionLimit();
    assertThat(before).isEqualTo(4L << 30);
    for (String name : List.of("zeros.npz", "zeros.tadpole", "zeros.bin")) {
      Path file = folder.resolve(name);
      Nd4j.save(Nd4j.zeros(DataType.LONG, 50_000), file, SaveOptions.defaults().withCodec("gzip"));
      assertThat(Files.size(file)).isLessThan(4000);
      compressor.setDecompressionLimit(300_000);
      try {
        assertThatThrownBy(() -> Nd4j.load(file))
            .isInstanceOf(ArrayFormatException.class)
            .hasMessageContaining("setDecompressionLimit");
      } finally {
        compressor.setDecompressionLimit(before);
      }
      assertThat(Nd4j.load(file).length()).isEqualTo(50_000);
    }
  }

  @Test
  void codecsAreListedAndAnUnknownOneIsRefused() {
    assertThat(compressor.getAvailableCompressors())
        .contains(
            "GZIP", "ZSTD", "NOOP", "FLOAT16", "BFLOAT16", "INT8_SCALED", "THRESHOLD", "REVERSED")
        .doesNotContain("FLOAT8");
    assertThatThrownBy(() -> compressor.compress(counting(2), "LZ4"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("compress: ", "LZ4", "ZSTD");
    assertThatThrownBy(() -> compressor.setDefaultCompression("LZ4"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(compressor.getDefaultCompression()).isEqualTo("FLOAT16");
    assertThat(compressor.storedBytes(compressor.compress(new double[5]))).isEqualTo(10);
  }

  @Test
  void markingKeepsTheValues() {
    INDArray array = counting(2, 3);
    array.markAsCompressed(true);
    assertThat(array.isCompressed()).isTrue();
    array.markAsCompressed(false);
    assertThat(array.isCompressed()).isFalse();
    assertSame("marked", array, counting(2, 3));
  }
}
