package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.LongShapeDescriptor;
import io.tadpole.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operands and the result of an op object. Given null for {@code z}, an op makes a new array
 * each time it runs.
 */
public abstract class BaseOp implements Op {
  private INDArray x;
  private final @Nullable INDArray y;
  private @Nullable INDArray target;
  private @Nullable INDArray z;

  BaseOp(INDArray x, @Nullable INDArray y, @Nullable INDArray z) {
    this.x = x;
    this.y = y;
    this.target = z;
    this.z = z;
  }

  /** Returns the result: a new array, or {@code target} with the result in it. */
  abstract INDArray evaluate(@Nullable INDArray target);

  @Override
  public final INDArray compute() {
    return deliver(evaluate(target));
  }

  /** Returns the type and the shape of the result. It runs the op for that, and writes nothing. */
  public List<LongShapeDescriptor> calculateOutputShape() {
    return List.of(evaluate(null).shapeDescriptor());
  }

  final INDArray deliver(INDArray computed) {
    INDArray result = Results.deliver(opName(), computed, target);
    z = result;
    return result;
  }

  @Override
  public String opName() {
    return getClass().getSimpleName();
  }

  @Override
  public INDArray x() {
    return x;
  }

  @Override
  public @Nullable INDArray y() {
    return y;
  }

  @Override
  public @Nullable INDArray z() {
    return z;
  }

  @Override
  public void setX(INDArray x) {
    this.x = x;
  }

  @Override
  public void setZ(@Nullable INDArray z) {
    this.target = z;
    this.z = z;
  }
}
