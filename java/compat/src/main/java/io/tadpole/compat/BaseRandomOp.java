package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import io.tadpole.RandomOp;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An op that draws a number for each element of an array. */
public abstract class BaseRandomOp extends BaseOp implements RandomOp {
  private final BiFunction<INDArray, Random, INDArray> draw;

  BaseRandomOp(
      INDArray x,
      @Nullable INDArray y,
      @Nullable INDArray z,
      BiFunction<INDArray, Random, INDArray> draw) {
    super(x, y, z);
    this.draw = draw;
  }

  @Override
  public final INDArray compute(Random random) {
    return deliver(draw.apply(x(), random));
  }

  @Override
  final INDArray evaluate(@Nullable INDArray target) {
    return draw.apply(x(), Nd4j.getRandom());
  }
}
