package io.tadpole.weightinit;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.Arrays;

/** The identity matrix. */
public final class IdentityInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public IdentityInitScheme(char order) {
    super(order, IdentityInitScheme::identity);
  }

  private static INDArray identity(DataType type, long[] shape) {
    if (required("create", shape).length != 2 || shape[0] != shape[1]) {
      throw new IllegalArgumentException(
          Caller.name("create")
              + ": the shape "
              + Arrays.toString(shape)
              + " is not that of a square matrix.");
    }
    return Nd4j.eye(shape[0]).castTo(type);
  }
}
