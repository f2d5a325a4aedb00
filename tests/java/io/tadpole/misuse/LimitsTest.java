package io.tadpole.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.ND4JArraySizeException;
import io.tadpole.NDArrayStrings;
import io.tadpole.NativeMemoryException;
import io.tadpole.Nd4j;
import io.tadpole.complex.ComplexArray;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The limits of docs/limits.md. CompressionTest has the decompression limit, and ScopeTest the
 * memory limit.
 */
class LimitsTest {
  @TempDir Path folder;

  private static void assertRefused(
      Class<? extends Exception> type, String fact, ThrowingCallable call) {
    assertThatThrownBy(call).isInstanceOf(type).hasMessageContaining(fact);
  }

  private static void assertTooLarge(String fact, ThrowingCallable call) {
    assertRefused(ND4JArraySizeException.class, fact, call);
  }

  private static INDArray ofRank(int rank) {
    return Nd4j.zeros(DataType.FLOAT, LongStream.generate(() -> 1).limit(rank).toArray());
  }

  /** Takes no memory. */
  private static INDArray repeated(long... shape) {
    return Nd4j.create(Nd4j.scalar(1f).data(), shape, new long[shape.length], 0L, 'c');
  }

  @Test
  void axes() {
    INDArray deepest = ofRank(32);
    assertThat(ComplexArray.of(ofRank(31)).rank()).isEqualTo(31);
    assertRefused(IllegalArgumentException.class, "32", () -> ofRank(33));
    assertRefused(IllegalArgumentException.class, "32", () -> Nd4j.expandDims(deepest, 0));
    assertRefused(IllegalArgumentException.class, "32", () -> Nd4j.stack(0, deepest, deepest));
    assertRefused(IllegalArgumentException.class, "32", () -> ComplexArray.of(deepest));
  }

  @Test
  void elements() {
    assertThat(Nd4j.zeros(DataType.BYTE, 0, (1L << 59) - 1).isEmpty()).isTrue();
    assertTooLarge("more elements", () -> Nd4j.zeros(DataType.BYTE, 0, 1L << 59));
    assertTooLarge("more elements", () -> Nd4j.zeros(DataType.BYTE, 1L << 32, 1L << 32));
  }

  @Test
  void whatJavaCanHold() {
    assertTooLarge("2147483640", () -> repeated(Integer.MAX_VALUE - 7).toDoubleArray());
    assertTooLarge("2147483648", () -> repeated(1L << 31, 1).rows());
    assertTooLarge("268435457", () -> repeated((1L << 28) + 1).toStringFull());
    assertThat(new NDArrayStrings(300).format(Nd4j.scalar(0.5))).hasSize(302);
    assertRefused(IllegalArgumentException.class, "300", () -> new NDArrayStrings(301));
  }

  @Test
  @Tag("large")
  void argumentsOfOneCall() {
    assertTooLarge("1 GiB", () -> Nd4j.ones(2, 2).sum(new int[1 << 27]));
  }

  @Test
  void theWorkingMemoryOfAReduction() {
    assertRefused(
        NativeMemoryException.class, "working memory", () -> repeated(1L << 58).sumNumber());
    INDArray vectors = Nd4j.zeros(DataType.FLOAT, 1L << 31, 0, 1L << 26);
    assertThat(Nd4j.math().cosineSimilarity(vectors, Nd4j.ones(1, 1, 1), 0, 2).shape())
        .containsExactly(0);
  }

  @Test
  void partsOperandsAndThreads() {
    int parts = (1 << 20) + 1;
    assertTooLarge("1048576", () -> Nd4j.split(repeated(parts), parts, 0));
    INDArray[] operands = Collections.nCopies(65, Nd4j.ones(2)).toArray(new INDArray[0]);
    assertRefused(
        IllegalArgumentException.class,
        "64",
        () -> Nd4j.einsum("i,".repeat(64) + "i->i", operands));
    assertRefused(
        IllegalArgumentException.class, "1024", () -> Nd4j.getEnvironment().setMaxThreads(1025));
  }

  @Test
  void depthOfAnExpression() {
    Expression deepest =
        Stream.iterate(Expression.of(Nd4j.ones(2)), Expression::neg)
            .skip(256)
            .findFirst()
            .orElseThrow();
    assertThat(deepest.eval()).isEqualTo(Nd4j.ones(2));
    assertTooLarge("256", deepest::neg);
  }

  private static Expression sumOfOnes(int doublings) {
    return doublings == 0
        ? Expression.of(Nd4j.ones(2))
        : sumOfOnes(doublings - 1).add(sumOfOnes(doublings - 1));
  }

  @Test
  void stepsOfAnExpression() {
    Expression longest = sumOfOnes(9).neg();
    assertThat(longest.eval().getDouble(0)).isEqualTo(-512);
    assertTooLarge("1024", () -> longest.neg().eval());
  }

  private static ByteBuffer littleEndian(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void headersOfFiles() throws IOException {
    byte[] magic = "\u0093NUMPY\2\0".getBytes(StandardCharsets.ISO_8859_1);
    byte[] npy = littleEndian(2 << 20).put(magic).putInt((1 << 20) + 1).array();
    assertRefused(
        ArrayFormatException.class, "a header of 1048577", () -> Nd4j.createNpyFromByteArray(npy));
    Path tensors =
        Files.write(
            folder.resolve("a.safetensors"),
            littleEndian(16).putLong(100_000_001).put((byte) '{').array());
    assertRefused(ArrayFormatException.class, "limit", () -> Nd4j.load(tensors));
  }

  @Test
  void sizesThatAFormatCannotHold() {
    assertTooLarge("2147483648", () -> Nd4j.toFlatBuffer(repeated(1L << 29)));
    assertTooLarge(
        "2147483648", () -> Nd4j.getCompressor().compress(repeated(1L << 31), "THRESHOLD"));
  }

  @Test
  void aPathOfAnotherFileSystemIsNotTakenForALocalOne() throws IOException {
    Path local = folder.resolve("a.npy");
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      assertRefused(
          IllegalArgumentException.class,
          "default file system",
          () -> ComplexArray.of(Nd4j.ones(2)).save(zip.getPath(local.toString())));
    }
    assertThat(local).doesNotExist();
  }
}
