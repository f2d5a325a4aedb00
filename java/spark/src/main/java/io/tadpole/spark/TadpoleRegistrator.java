package io.tadpole.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.apache.spark.serializer.KryoRegistrator;

/**
 * Teaches Kryo to write arrays. Name this class in {@code spark.kryo.registrator}. A view travels
 * as a copy of its own elements.
 */
public final class TadpoleRegistrator implements KryoRegistrator {
  /** Spark calls this. */
  public TadpoleRegistrator() {}

  @Override
  public void registerClasses(Kryo kryo) {
    // Kryo goes by the concrete class, which is not public.
    kryo.register(Nd4j.zeros(DataType.FLOAT, 1).getClass(), new FlatSerializer());
    kryo.register(INDArray[].class);
    kryo.register(Moments.class);
  }

  private static final class FlatSerializer extends Serializer<INDArray> {
    @Override
    public void write(Kryo kryo, Output output, INDArray array) {
      byte[] bytes = Nd4j.toFlatBuffer(array);
      output.writeInt(bytes.length);
      output.writeBytes(bytes);
    }

    @Override
    public INDArray read(Kryo kryo, Input input, Class<INDArray> type) {
      return Nd4j.fromFlatBuffer(input.readBytes(input.readInt()));
    }

    @Override
    public INDArray copy(Kryo kryo, INDArray original) {
      return original.dup(original.ordering());
    }
  }
}
