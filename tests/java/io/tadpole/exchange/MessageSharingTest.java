package io.tadpole.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.Fixtures;
import io.tadpole.FlatArray;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.loading.ChildJvm;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arrays over FlatBuffers messages, and the examples of docs/exchange.md. */
class MessageSharingTest {
  private static final Path ROOT = Path.of(System.getProperty("tadpole.root"));

  private final INDArray weights = Fixtures.counting(30, 40).castTo(DataType.FLOAT);

  @Test
  void theManualsBuffer() {
    INDArray matrix = Nd4j.zeros(DataType.FLOAT, 2, 3);
    ByteBuffer bytes = matrix.asByteBuffer();
    bytes.putFloat(4, 7); // matrix is now [[0, 7, 0], [0, 0, 0]]
    INDArray flat = Nd4j.wrap(bytes, DataType.FLOAT, 6); // the same memory again

    assertThat(matrix.getFloat(0, 1)).isEqualTo(7);
    assertThat(flat).isEqualTo(matrix.ravel());
  }

  @Test
  void aDirectMessageIsSharedUnlessACopyIsAskedFor() {
    ByteBuffer message = ByteBuffer.allocateDirect(Nd4j.flatBufferSize(weights));
    Nd4j.toFlatBuffer(weights, message); // one copy
    INDArray shared = Nd4j.wrapFlatBuffer(message.flip()); // none

    INDArray copy = Nd4j.fromFlatBuffer(message);
    assertThat(shared).isEqualTo(weights);
    shared.addi(1).close();
    assertThat(Nd4j.fromFlatBuffer(message)).isEqualTo(weights.add(1));
    assertThat(copy).isEqualTo(weights);
    assertThatThrownBy(() -> Nd4j.wrapFlatBuffer(message.asReadOnlyBuffer()).addi(1))
        .hasMessageContaining("read-only");
  }

  @Test
  void aMessageOnTheHeapOrOutOfLineIsCopied() {
    int size = Nd4j.flatBufferSize(weights);
    for (ByteBuffer message :
        List.of(ByteBuffer.allocate(size), ByteBuffer.allocateDirect(size + 1).slice(1, size))) {
      Nd4j.toFlatBuffer(weights, message);
      assertThat(Nd4j.wrapFlatBuffer(message.flip()).addi(1)).isEqualTo(weights.add(1));
      assertThat(Nd4j.fromFlatBuffer(message)).isEqualTo(weights);
    }
  }

  @Test
  void bigEndianAndPermutedElementsAreCopied() {
    byte[] elements = ByteBuffer.allocate(16).putInt(1).putInt(2).putInt(3).putInt(4).array();
    for (long rowStride : new long[] {2, 1}) {
      FlatBufferBuilder builder = new FlatBufferBuilder();
      long[] words = {2, 2, 2, rowStride, 3 - rowStride, 0x20000, 1, 'c'};
      int buffer = FlatArray.createBufferVector(builder, elements);
      int shape = FlatArray.createShapeVector(builder, words);
      builder.finish(FlatArray.createFlatArray(builder, shape, buffer, (byte) 9, (byte) 1));
      ByteBuffer message = ByteBuffer.allocateDirect(256).put(builder.dataBuffer()).flip();
      INDArray byRows = Nd4j.createFromArray(new int[][] {{1, 2}, {3, 4}});
      assertThat(Nd4j.wrapFlatBuffer(message))
          .isEqualTo(rowStride == 2 ? byRows : byRows.transpose());
    }
  }

  @Test
  void everyLayoutIsWrittenAsInAFile(@TempDir Path folder) throws IOException {
    INDArray cube = Fixtures.counting(3, 300, 200);
    INDArray compressed = Nd4j.getCompressor().compress(weights.dup('f'), "ZSTD");
    ByteBuffer truths = ByteBuffer.allocateDirect(3).put(new byte[] {0, 1, 9}).flip();
    Path file = folder.resolve("a.flatarray");
    for (INDArray array :
        List.of(
            cube.dup('f'),
            cube.permute(1, 0, 2),
            cube.dup('f').narrow(1, 1, 250),
            compressed,
            Nd4j.wrap(truths, DataType.BOOL, 3))) {
      Nd4j.save(array, file);
      assertThat(Arrays.mismatch(Nd4j.toFlatBuffer(array), Files.readAllBytes(file))).isEqualTo(-1);
    }
    assertThat(compressed.isCompressed()).isTrue();
  }

  @Test
  void aBufferThatIsTooSmallIsLeftAlone() {
    ByteBuffer small = ByteBuffer.allocate(Nd4j.flatBufferSize(weights) - 1);
    assertThatThrownBy(() -> Nd4j.toFlatBuffer(weights, small))
        .hasMessageContaining("flatBufferSize");
    assertThat(small).isEqualTo(ByteBuffer.allocate(small.capacity()));
  }

  @Test
  void aDamagedMessageIsRefusedOrGivesAnArrayInsideIt() {
    byte[] whole = Nd4j.toFlatBuffer(Fixtures.counting(2, 3));
    SplittableRandom random = new SplittableRandom(1);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
      ByteBuffer message = ByteBuffer.allocateDirect(whole.length).put(0, whole);
      message.put(round % whole.length, (byte) random.nextInt(256));
      try {
        INDArray array = Nd4j.wrapFlatBuffer(message);
        assertThat(array.dup().length() * array.dataType().width()).isLessThan(whole.length);
      } catch (ArrayFormatException e) {
        assertThat(e).hasMessageStartingWith("wrapFlatBuffer: ");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  /** {@code ./dev interop} runs the Python half, and records its reply. */
  @Test
  void theJavaHalfOfTheExample(@TempDir Path folder) throws Exception {
    String path = System.getProperty("java.class.path") + File.pathSeparator + folder;
    String[] arguments = {
      "-proc:none",
      "-cp",
      path,
      "-d",
      folder.toString(),
      ROOT.resolve("schema/example/Frame.java").toString(),
      ROOT.resolve("schema/example/Frames.java").toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    frames(folder, path, "write", "request.frame");
    assertThat(frames(folder, path, "read", "request.frame"))
        .contains("door: [[1.0, 2.0, 3.0], [3.0, 6.0, 9.0]], in place");
    assertThat(frames(folder, path, "read", ROOT.resolve("tests/golden/reply.frame").toString()))
        .contains("door, centred: [[-1.0, -2.0, -3.0], [1.0, 2.0, 3.0]], in place");
  }

  private static String frames(Path folder, String path, String... arguments) throws Exception {
    return new ChildJvm(folder)
        .withTestClassPath()
        .options("-cp", path)
        .run("example.Frames", arguments);
  }
}
