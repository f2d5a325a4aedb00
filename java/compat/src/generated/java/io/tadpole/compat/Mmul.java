// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.MMulTranspose;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code alpha} times the matrix product. The integers say what to transpose, and {@code
 * beta} must be 0.
 */
public class Mmul extends DynamicCustomOp {
  /**
   * Gives a new array. {@code transposeX} is {@code 0}. {@code transposeY} is {@code 0}. {@code
   * transposeResult} is {@code 0}. {@code alpha} is {@code 1.0}. {@code beta} is {@code 0.0}.
   */
  public Mmul(INDArray x, INDArray y) {
    super("matmul", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /**
   * Gives a new array. {@code transposeX} is {@code 0}. {@code transposeY} is {@code 0}. {@code
   * transposeResult} is {@code 0}.
   */
  public Mmul(INDArray x, INDArray y, double alpha, double beta) {
    super("matmul", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
    addTArgument(alpha);
    addTArgument(beta);
  }

  /** Gives a new array. {@code alpha} is {@code 1.0}. {@code beta} is {@code 0.0}. */
  public Mmul(INDArray x, INDArray y, boolean turnX, boolean turnY, boolean turnZ) {
    super("matmul", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(turnX ? 1 : 0);
    addIArgument(turnY ? 1 : 0);
    addIArgument(turnZ ? 1 : 0);
  }

  /** Gives a new array. */
  public Mmul(
      INDArray x,
      INDArray y,
      double alpha,
      double beta,
      boolean turnX,
      boolean turnY,
      boolean turnZ) {
    super("matmul", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(turnX ? 1 : 0);
    addIArgument(turnY ? 1 : 0);
    addIArgument(turnZ ? 1 : 0);
    addTArgument(alpha);
    addTArgument(beta);
  }

  /**
   * Writes to {@code z}. {@code transposeY} is {@code 0}. {@code transposeResult} is {@code 0}.
   * {@code alpha} is {@code 1.0}. {@code beta} is {@code 0.0}.
   */
  public Mmul(INDArray x, INDArray y, @Nullable INDArray z, @Nullable MMulTranspose turns) {
    super("matmul", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(Formulas.turns(turns));
  }

  /** Writes to {@code z}. {@code transposeY} is {@code 0}. {@code transposeResult} is {@code 0}. */
  public Mmul(
      INDArray x,
      INDArray y,
      @Nullable INDArray z,
      double alpha,
      double beta,
      @Nullable MMulTranspose turns) {
    super("matmul", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(Formulas.turns(turns));
    addTArgument(alpha);
    addTArgument(beta);
  }
}
