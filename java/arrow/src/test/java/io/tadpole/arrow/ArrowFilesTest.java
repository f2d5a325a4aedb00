package io.tadpole.arrow;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.Footer;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrowFilesTest extends WithAllocator {
  @TempDir Path folder;

  @Test
  void theManualsFile() {
    INDArray images = counting(DataType.FLOAT, 5, 3, 4);
    INDArray labels = counting(DataType.LONG, 5);
    Path file = folder.resolve("digits.arrow");

    ArrowFiles.write(Map.of("image", images, "label", labels), file);
    Map<String, INDArray> columns = ArrowFiles.read(file);

    assertThat(columns).isEqualTo(Map.of("image", images, "label", labels));
    assertThat(folder.toFile().list()).containsExactly("digits.arrow");
  }

  @Test
  void rowsSpreadOverSeveralBatchesOrNone() {
    Path file = folder.resolve("t.arrow");
    for (long rows : new long[] {0, 1, 2200}) {
      INDArray wide = counting(DataType.DOUBLE, rows, 1000);
      INDArray flags = counting(DataType.INT, rows).gt(2150);
      ArrowFiles.write(Map.of("wide", wide, "flags", flags), file);
      Map<String, INDArray> back = ArrowFiles.read(file, "wide", "flags");
      assertThat(back.keySet()).containsExactly("wide", "flags");
      assertThat(back.get("wide").shape()).containsExactly(rows, 1000);
      assertThat(back.get("wide").equalsExact(wide)).isTrue();
      assertThat(back.get("flags").equalsExact(flags)).isTrue();
    }
  }

  @Test
  void columnsAreChosenAndNullsFilled() throws IOException {
    Path file = folder.resolve("t.arrow");
    VarCharVector text = new VarCharVector("text", allocator);
    text.setValueCount(2);
    try (VectorSchemaRoot batch = VectorSchemaRoot.of(doubles("x", 1.0, null), text);
        ArrowFileWriter writer =
            new ArrowFileWriter(batch, null, FileChannel.open(file, CREATE, WRITE))) {
      writer.writeBatch();
      writer.writeBatch();
    }
    assertThat(ArrowFiles.read(file, -1, "x").get("x").toIntVector()).containsExactly(1, -1, 1, -1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowFiles.read(file, "x"))
        .withMessageStartingWith("read: 'x' has a null");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowFiles.read(file, -1))
        .withMessageStartingWith("read: 'text' holds Utf8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowFiles.read(file, "y"))
        .withMessageEndingWith("Choose from [x, text].");
  }

  @Test
  void aFileCutShortOrMissingIsAnError() throws IOException {
    Path file = folder.resolve("t.arrow");
    assertThatExceptionOfType(UncheckedIOException.class).isThrownBy(() -> ArrowFiles.read(file));
    ArrowFiles.write(Map.of("x", counting(DataType.INT, 9)), file);
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length; length += 37) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatExceptionOfType(ArrayFormatException.class)
          .isThrownBy(() -> ArrowFiles.read(file))
          .withMessageStartingWith("read: ");
    }
  }

  @Test
  void aBigEndianFileIsRefused() throws IOException {
    FlatBufferBuilder builder = new FlatBufferBuilder();
    int schema = Schema.createSchema(builder, Endianness.Big, 0, 0, 0);
    builder.finish(Footer.createFooter(builder, MetadataVersion.V5, schema, 0, 0, 0));
    byte[] footer = builder.sizedByteArray();
    byte[] magic = "ARROW1".getBytes(StandardCharsets.US_ASCII);
    ByteBuffer bytes = ByteBuffer.allocate(footer.length + 26).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put(magic).position(16).put(footer).putInt(footer.length).put(magic);
    Path file = Files.write(folder.resolve("big.arrow"), bytes.array());

    assertThatExceptionOfType(ArrayFormatException.class)
        .isThrownBy(() -> ArrowFiles.read(file))
        .withMessageContaining("byte order");
  }

  @Test
  void aFailedWriteLeavesTheOlderFile() {
    Path file = folder.resolve("t.arrow");
    Map<String, INDArray> older = Map.of("x", counting(DataType.INT, 2));
    ArrowFiles.write(older, file);
    INDArray longRow =
        Nd4j.create(Nd4j.scalar(1.0).data(), new long[] {1, 1L << 28}, new long[] {0, 0}, 0);
    for (Map<String, INDArray> columns :
        Arrays.asList(
            Map.of("x", counting(DataType.INT, 2), "y", counting(DataType.INT, 3)),
            Map.of("x", longRow))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ArrowFiles.write(columns, file))
          .withMessageStartingWith("write: ");
    }
    assertThat(ArrowFiles.read(file)).isEqualTo(older);
    assertThat(folder.toFile().list()).containsExactly("t.arrow");
  }
}
