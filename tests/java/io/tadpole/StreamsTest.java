package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.Samples.assertSame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class StreamsTest {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  private InputStream written() {
    return new ByteArrayInputStream(bytes.toByteArray());
  }

  @Test
  void aReaderStopsAtTheEndOfItsRecord() throws IOException {
    Map<String, INDArray> samples = Samples.all();
    samples.put("several pieces", counting(1100, 1000));
    samples.put("compressed", Nd4j.getCompressor().compress(counting(90, 9), "GZIP"));
    DataOutputStream out = new DataOutputStream(bytes);
    for (Map.Entry<String, INDArray> sample : samples.entrySet()) {
      Nd4j.write(sample.getValue(), out);
      out.write(Nd4j.toNpyByteArray(counting(2)));
      out.writeUTF(sample.getKey());
    }
    DataInputStream in = new DataInputStream(written());
    for (Map.Entry<String, INDArray> sample : samples.entrySet()) {
      assertSame(sample.getKey(), Nd4j.read(in), sample.getValue());
      assertSame("npy", Nd4j.createNpyFromInputStream(in), counting(2));
      assertThat(in.readUTF()).isEqualTo(sample.getKey());
    }
    assertThat(in.read()).isEqualTo(-1);
  }

  @Test
  void aPlainStreamIsClosedAfterWritingAsInNd4j() throws IOException {
    Nd4j.write(new GZIPOutputStream(bytes), counting(3));
    assertSame(
        "gzip", Nd4j.fromByteArray(new GZIPInputStream(written()).readAllBytes()), counting(3));
  }

  @Test
  void aStreamThatEndsEarlyIsRefused() throws IOException {
    byte[] whole = Nd4j.toByteArray(counting(2, 2));
    for (int length = 0; length < whole.length; length++) {
      InputStream cut = new ByteArrayInputStream(whole, 0, length);
      assertThatThrownBy(() -> Nd4j.read(cut))
          .isInstanceOf(ArrayFormatException.class)
          .hasMessageContainingAll("read: ", "cut short");
    }
  }

  @Test
  void aClaimedSizeIsNotAllocated() throws IOException {
    byte[] whole = Nd4j.toByteArray(counting(2, 2));
    int count = whole.length - 32 - "..DOUBLE".length() - Long.BYTES;
    assertThat(ByteBuffer.wrap(whole).getLong(count)).isEqualTo(4);
    ByteBuffer.wrap(whole).putLong(count, 1L << 40);
    assertThatThrownBy(() -> Nd4j.read(new ByteArrayInputStream(whole)))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContaining("cut short");
  }

  @Test
  void theStreamsOwnFailureReachesTheCaller() {
    IOException failure = new IOException("unplugged");
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int one) throws IOException {
            throw failure;
          }

          @Override
          public void write(byte[] many, int offset, int length) throws IOException {
            throw failure;
          }
        };
    assertThatThrownBy(() -> Nd4j.write(broken, counting(5000))).isSameAs(failure);
  }

  @Test
  void binarySerdeRoundTripsAtAnOffset() {
    Samples.all()
        .forEach(
            (name, array) -> {
              ByteBuffer buffer = BinarySerde.toByteBuffer(array);
              assertThat(buffer.remaining()).isEqualTo(BinarySerde.byteBufferSizeFor(array));
              assertSame(name, BinarySerde.toArray(buffer), array);
              assertSame(
                  name,
                  BinarySerde.toArray(
                      ByteBuffer.allocate(buffer.remaining() + 9).position(5).put(buffer), 5),
                  array);
            });
  }

  private static byte[] serialize(Object object) throws IOException {
    ByteArrayOutputStream target = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(target)) {
      out.writeObject(object);
    }
    return target.toByteArray();
  }

  @SuppressWarnings("BanSerializableRead") // The test wrote the bytes.
  private static Object deserialize(byte[] serialized) throws IOException, ClassNotFoundException {
    return new ObjectInputStream(new ByteArrayInputStream(serialized)).readObject();
  }

  @Test
  void everySampleIsSerializable() throws Exception {
    for (Map.Entry<String, INDArray> sample : Samples.all().entrySet()) {
      INDArray[] twice =
          (INDArray[])
              deserialize(serialize(new INDArray[] {sample.getValue(), sample.getValue()}));
      assertSame(sample.getKey(), twice[0], sample.getValue());
      assertThat(twice[1]).isSameAs(twice[0]);
    }
  }

  @Test
  void aViewSerializesOnlyItsOwnElements() throws IOException {
    byte[] serialized = serialize(counting(300, 300).getColumn(7));
    assertThat(serialized.length).isBetween(2400, 2700);
    assertThatThrownBy(() -> deserialize(Arrays.copyOf(serialized, 2000)))
        .isInstanceOf(IOException.class);
  }

  @Test
  void aCompressedArrayStaysSoWhenSerialized() throws Exception {
    INDArray found =
        (INDArray) deserialize(serialize(Nd4j.getCompressor().compress(counting(50, 50), "ZSTD")));
    assertThat(found.isCompressed()).isTrue();
    assertSame("zstd", found, counting(50, 50));
  }
}
