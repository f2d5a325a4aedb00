package example;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/** The Java half: {@code write FILE} makes a frame, and {@code read FILE} prints one. */
public final class Frames {
  private Frames() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[1]);
    if (arguments[0].equals("write")) {
      write(Nd4j.createFromArray(new float[][] {{1, 2, 3}, {3, 6, 9}}), file);
    } else {
      read(file);
    }
  }

  private static void write(INDArray pixels, Path file) throws IOException {
    // A builder that has the room from the start never copies to grow.
    FlatBufferBuilder builder = new FlatBufferBuilder(Nd4j.flatBufferSize(pixels) + 1024);
    int camera = builder.createString("door");
    builder.finish(Frame.createFrame(builder, camera, pixels.toFlatArray(builder)));
    Nd4j.replaceFile(file, out -> Channels.newChannel(out).write(builder.dataBuffer()));
  }

  private static void read(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer message = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      Frame frame = Frame.getRootAsFrame(message);
      INDArray pixels = Nd4j.wrapFlatArray(frame.pixels());
      // Only an array over the mapping is read-only.
      String where = pixels.asByteBuffer().isReadOnly() ? "in place" : "copied";
      System.out.println(
          frame.camera() + ": " + Arrays.deepToString(pixels.toFloatMatrix()) + ", " + where);
    }
  }
}
