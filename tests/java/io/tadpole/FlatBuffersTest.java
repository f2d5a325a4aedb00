package io.tadpole;

import static io.tadpole.Samples.assertSame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.flatbuffers.FlatBufferBuilder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FlatBuffersTest {
  @Test
  void everySampleRoundTripsAsAMessage() {
    Samples.all()
        .forEach(
            (name, array) ->
                assertSame(name, Nd4j.fromFlatBuffer(Nd4j.toFlatBuffer(array)), array));
  }

  @Test
  void everySampleRoundTripsInsideAMessageWithAlignedElements() {
    Samples.all()
        .forEach(
            (name, array) -> {
              FlatBufferBuilder builder = new FlatBufferBuilder(1);
              builder.createString("odd sized");
              builder.finish(array.toFlatArray(builder));
              assertSame(name, Nd4j.fromFlatBuffer(builder.dataBuffer()), array);
              FlatArray table =
                  FlatArray.getRootAsFlatArray(ByteBuffer.wrap(builder.sizedByteArray()));
              assertSame(name, Nd4j.createFromFlatArray(table), array);
              if (array.length() > 0) {
                assertThat(table.bufferAsByteBuffer().position() % 8).isZero();
              }
            });
  }

  @Test
  void aBufferIsReadFromItsPositionWhichStays() {
    INDArray array = Fixtures.counting(40, 50);
    byte[] message = Nd4j.toFlatBuffer(array);
    ByteBuffer buffer = ByteBuffer.allocateDirect(message.length + 3).put(3, message).position(3);
    assertSame("direct", Nd4j.fromFlatBuffer(buffer), array);
    assertThat(buffer.position()).isEqualTo(3);
  }

  @Test
  void aMessageThatIsCutShortIsRefused() {
    byte[] message = Nd4j.toFlatBuffer(Fixtures.counting(2, 3));
    for (int length = 0; length < message.length; length++) {
      byte[] cut = Arrays.copyOf(message, length);
      assertThatThrownBy(() -> Nd4j.fromFlatBuffer(cut))
          .isInstanceOf(ArrayFormatException.class)
          .hasMessageStartingWith("fromFlatBuffer: ");
    }
    FlatArray table =
        FlatArray.getRootAsFlatArray(ByteBuffer.wrap(Arrays.copyOf(message, message.length - 1)));
    assertThatThrownBy(() -> Nd4j.createFromFlatArray(table))
        .isInstanceOf(ArrayFormatException.class);
  }
}
