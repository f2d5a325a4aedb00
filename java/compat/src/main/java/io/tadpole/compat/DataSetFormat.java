package io.tadpole.compat;

import io.tadpole.ArrayFormatException;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ND4J's file of a data set: a byte of flags, then an array for each. */
final class DataSetFormat {
  /** The flags of {@link DataSet#slots}. */
  private static final int[] PRESENT = {1, 2, 8, 16};

  private static final int LABELS_ARE_FEATURES = 4;
  private static final int KNOWN_FLAGS = 31;

  private DataSetFormat() {}

  @SuppressWarnings(
      "ReferenceEquality") // An autoencoder's labels are its features, and are stored once.
  static void write(DataSet data, OutputStream out) throws IOException {
    List<@Nullable INDArray> slots = data.slots();
    List<INDArray> stored = new ArrayList<>();
    int flags = 0;
    for (int i = 0; i < PRESENT.length; i++) {
      INDArray array = slots.get(i);
      if (array != null && i == 1 && array == slots.get(0)) {
        flags |= LABELS_ARE_FEATURES;
      } else if (array != null) {
        flags |= PRESENT[i];
        stored.add(array);
      }
    }
    out.write(flags);
    for (INDArray array : stored) {
      Nd4j.write(array, new DataOutputStream(out));
    }
    out.flush();
  }

  static DataSet read(InputStream in) throws IOException {
    int flags = in.read();
    if (flags < 0 || flags > KNOWN_FLAGS) {
      throw new ArrayFormatException(
          "load: "
              + (flags < 0
                  ? "the input is empty."
                  : "this is no data set, or one with example metadata: its flags are "
                      + flags
                      + "."));
    }
    INDArray[] slots = new INDArray[PRESENT.length];
    for (int i = 0; i < PRESENT.length; i++) {
      if ((flags & PRESENT[i]) != 0) {
        slots[i] = Nd4j.read(in);
      }
    }
    return new DataSet(
        slots[0], slots[(flags & LABELS_ARE_FEATURES) != 0 ? 0 : 1], slots[2], slots[3]);
  }
}
