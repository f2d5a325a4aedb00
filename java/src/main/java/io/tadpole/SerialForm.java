package io.tadpole;

import io.tadpole.internal.call.Format;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/**
 * What Java serialization writes for an array: one record of {@code Nd4j.write}. Streams hold this
 * class's name.
 */
final class SerialForm implements Serializable {
  private static final long serialVersionUID = 1;

  private transient INDArray array;

  SerialForm(INDArray array) {
    this.array = array;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    ArrayIo.checked(() -> ArrayIo.write("writeObject", Format.ND4J_BINARY, array, out));
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    try {
      array = ArrayIo.checked(() -> ArrayIo.readRecord("readObject", Format.ND4J_BINARY, in));
    } catch (ArrayFormatException e) {
      InvalidObjectException invalid = new InvalidObjectException(e.getMessage());
      invalid.initCause(e);
      throw invalid;
    }
  }

  private Object readResolve() {
    return array;
  }
}
