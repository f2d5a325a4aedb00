package io.tadpole.weightinit;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.function.BiFunction;

/** What the built-in schemes share. */
public abstract class BaseWeightInitScheme implements WeightInitScheme {
  private final char order;
  private final BiFunction<DataType, long[], INDArray> values;

  BaseWeightInitScheme(char order, BiFunction<DataType, long[], INDArray> values) {
    if (order != 'c' && order != 'f') {
      throw new IllegalArgumentException(
          getClass().getSimpleName() + ": the order is '" + order + "'. Use 'c' or 'f'.");
    }
    this.order = order;
    this.values = values;
  }

  /** Values with the {@code scale} as their deviation, or as their bound if they are uniform. */
  BaseWeightInitScheme(char order, boolean isUniform, double scale) {
    this(
        order,
        (type, shape) ->
            isUniform
                ? Nd4j.rand(type, shape).subi(0.5).muli(2 * scale)
                : Nd4j.randn(type, shape).muli(scale));
    if (!(scale > 0 && Double.isFinite(scale))) {
      throw new IllegalArgumentException(
          getClass().getSimpleName()
              + ": the counts of inputs and outputs must be positive and finite.");
    }
  }

  @Override
  public INDArray create(DataType type, long... shape) {
    // Drawn in FLOAT at least, so that a 16-bit value is rounded once.
    DataType wide =
        required("create", type) == DataType.HALF || type == DataType.BFLOAT16
            ? DataType.FLOAT
            : type;
    return Caller.as(
        "create",
        () -> {
          INDArray drawn = values.apply(wide, shape).castTo(type);
          return drawn.ordering() == order ? drawn : drawn.dup(order);
        });
  }

  @Override
  public char order() {
    return order;
  }
}
