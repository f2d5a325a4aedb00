package io.tadpole;

import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Multiplication;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Says which of a product's operands, and whether its result, count as transposed. Transposing
 * copies nothing.
 */
public final class MMulTranspose implements Serializable {
  private static final long serialVersionUID = 1;
  private static final MMulTranspose NONE = new MMulTranspose(false, false, false);

  /** Whether the left operand is transposed. */
  private final boolean transposeA;

  /** Whether the right operand is transposed. */
  private final boolean transposeB;

  /** Whether the result is transposed. */
  private final boolean transposeResult;

  /** Makes the choice for the left operand, the right one and the result. */
  public MMulTranspose(boolean transposeA, boolean transposeB, boolean transposeResult) {
    this.transposeA = transposeA;
    this.transposeB = transposeB;
    this.transposeResult = transposeResult;
  }

  /** Returns the choice that transposes nothing. */
  public static MMulTranspose allFalse() {
    return NONE;
  }

  /** Returns a builder that starts with nothing transposed. */
  public static MMulTransposeBuilder builder() {
    return new MMulTransposeBuilder();
  }

  /** Returns whether the left operand is transposed. */
  public boolean isTransposeA() {
    return transposeA;
  }

  /** Returns whether the right operand is transposed. */
  public boolean isTransposeB() {
    return transposeB;
  }

  /** Returns whether the result is transposed. */
  public boolean isTransposeResult() {
    return transposeResult;
  }

  /**
   * Multiplies {@code a} by {@code b} into {@code result} and returns it, or returns a new array if
   * it is null.
   */
  public INDArray exec(INDArray a, INDArray b, @Nullable INDArray result) {
    Multiplication options = Multiplying.transposing("exec", this);
    return result == null
        ? LinalgCalls.multiply("exec", options, a, b)
        : LinalgCalls.multiplyInto("exec", options, a, b, result);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MMulTranspose that
        && transposeA == that.transposeA
        && transposeB == that.transposeB
        && transposeResult == that.transposeResult;
  }

  @Override
  public int hashCode() {
    return (transposeA ? 1 : 0) | (transposeB ? 2 : 0) | (transposeResult ? 4 : 0);
  }

  @Override
  public String toString() {
    return "MMulTranspose(transposeA="
        + transposeA
        + ", transposeB="
        + transposeB
        + ", transposeResult="
        + transposeResult
        + ")";
  }

  /** Builds an {@link MMulTranspose}. */
  public static final class MMulTransposeBuilder {
    private boolean transposeA;
    private boolean transposeB;
    private boolean transposeResult;

    private MMulTransposeBuilder() {}

    /** Sets whether the left operand is transposed, and returns this builder. */
    public MMulTransposeBuilder transposeA(boolean transposeA) {
      this.transposeA = transposeA;
      return this;
    }

    /** Sets whether the right operand is transposed, and returns this builder. */
    public MMulTransposeBuilder transposeB(boolean transposeB) {
      this.transposeB = transposeB;
      return this;
    }

    /** Sets whether the result is transposed, and returns this builder. */
    public MMulTransposeBuilder transposeResult(boolean transposeResult) {
      this.transposeResult = transposeResult;
      return this;
    }

    /** Returns the choice. */
    public MMulTranspose build() {
      return new MMulTranspose(transposeA, transposeB, transposeResult);
    }
  }
}
