package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * An op of your own, with its own gradient, for {@link SameDiff#userOp}.
 *
 * <p>Its methods must not write the arrays that they are given, or keep them. Each runs in a scope,
 * which closes the arrays that it makes once the graph has copied its results.
 */
public interface UserOp {
  /** Returns the name under which a saved graph knows this op. */
  String name();

  /** Returns the result, which may be a new array or a view. */
  INDArray forward(INDArray... inputs);

  /**
   * Returns the loss's gradient for each input, in its shape, or null for one that has none. Each
   * may be a new array or a view.
   *
   * @param gradient the loss's gradient for the result
   */
  @Nullable INDArray[] backward(INDArray gradient, INDArray result, INDArray... inputs);

  /** Returns the type that the result is cast to. By default it is the first input's. */
  default DataType dataType(DataType... inputs) {
    return inputs[0];
  }

  /**
   * Returns the shape of the result, where -1 stands for a size that is open. By default it is
   * null, which leaves all of it open until the graph runs.
   */
  default long @Nullable [] shape(long[]... inputs) {
    return null;
  }
}
