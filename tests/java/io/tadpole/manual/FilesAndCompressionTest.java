package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.ArrayCodec;
import io.tadpole.BasicNDArrayCompressor;
import io.tadpole.CsvOptions;
import io.tadpole.DataType;
import io.tadpole.Fixtures;
import io.tadpole.FlatArray;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/files.md and docs/compression.md. */
class FilesAndCompressionTest {
  private final INDArray weights = Fixtures.counting(3, 4);
  private final INDArray bias = Fixtures.counting(4);

  @Test
  void savingAndLoading(@TempDir Path folder) {
    Nd4j.save(weights, folder.resolve("weights.npy"));
    INDArray again = Nd4j.load(folder.resolve("weights.npy"));

    Nd4j.save(Map.of("w", weights, "b", bias), folder.resolve("model.tadpole"));
    Map<String, INDArray> model = Nd4j.loadAll(folder.resolve("model.tadpole"));
    INDArray b = Nd4j.load(folder.resolve("model.tadpole"), "b");

    assertThat(again).isEqualTo(weights);
    assertThat(model).isEqualTo(Map.of("w", weights, "b", bias));
    assertThat(b).isEqualTo(bias);
  }

  @Test
  void delimitedText(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "name;x;y\nada;1,0;2\nbob;3;4\n");
    CsvOptions options = CsvOptions.defaults().withColumns(1, 2).withDataType(DataType.FLOAT);
    INDArray table = Nd4j.readCsv(file, options);

    assertThat(table).isEqualTo(Fixtures.counting(2, 2).castTo(DataType.FLOAT));
  }

  @Test
  void flatBuffers() {
    FlatBufferBuilder builder = new FlatBufferBuilder();
    int offset = weights.toFlatArray(builder);
    builder.finish(offset); // or add the offset to a table of yours
    INDArray copy = Nd4j.createFromFlatArray(FlatArray.getRootAsFlatArray(builder.dataBuffer()));

    assertThat(copy).isEqualTo(weights);
  }

  @Test
  void compression(@TempDir Path folder) {
    BasicNDArrayCompressor compressor = Nd4j.getCompressor();
    INDArray small = compressor.compress(weights, "ZSTD");
    long[] shape = small.shape(); // still compressed
    Nd4j.save(small, folder.resolve("weights.tadpole")); // and so is the file
    double first = small.getDouble(0, 0); // decompresses, in place and for good

    assertThat(shape).containsExactly(3, 4);
    assertThat(first).isEqualTo(1);
    assertThat(small.isCompressed()).isFalse();
    assertThat(Nd4j.load(folder.resolve("weights.tadpole")).isCompressed()).isTrue();
  }

  public static final class Signs implements ArrayCodec {
    @Override
    public String name() {
      return "SIGNS";
    }

    @Override
    public byte[] encode(INDArray elements) {
      BitSet negative = new BitSet();
      for (int i = 0; i < elements.length(); i++) {
        negative.set(i, elements.getDouble(i) < 0);
      }
      return negative.toByteArray();
    }

    @Override
    public INDArray decode(byte[] payload, DataType type, long length) {
      INDArray elements = Nd4j.ones(type, length);
      BitSet.valueOf(payload).stream().forEach(i -> elements.putScalar(i, -1));
      return elements;
    }
  }

  @Test
  void aCodecOfYourOwn() {
    assertThat(Nd4j.getCompressor().compress(bias.sub(2.5), "signs").toDoubleVector())
        .containsExactly(-1, -1, 1, 1);
  }
}
