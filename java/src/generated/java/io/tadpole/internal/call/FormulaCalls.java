// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Operations that are put together from element-wise steps and reductions. */
public final class FormulaCalls {
  private static final int TABLE = 4 << 16;

  private FormulaCalls() {}

  /** A copy of {@code part} that broadcasts along {@code axes} of {@code whole}. */
  public static INDArray alongAxes(String op, INDArray whole, INDArray part, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(whole);
      call.array(part);
      call.integers(axes);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Writes a function of {@code whole} and of {@code part} laid along its {@code axes}. */
  public static INDArray binaryAlong(
      String op, BinaryOp row, INDArray whole, INDArray part, INDArray target, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(whole);
      call.array(part);
      call.target(target);
      call.integers(axes);
      call.run(TABLE | 1);
      return target;
    }
  }

  /** Writes {@code part} laid along {@code axes} of {@code whole}. */
  public static INDArray copyAlong(
      String op, INDArray whole, INDArray part, INDArray target, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(whole);
      call.array(part);
      call.target(target);
      call.integers(axes);
      call.run(TABLE | 2);
      return target;
    }
  }

  /** Writes a reduction. */
  public static INDArray reduceInto(
      String op, ReduceOp row, INDArray x, int[] axes, boolean keepDims, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      call.integers(axes);
      call.flag(keepDims);
      call.target(target);
      call.run(TABLE | 3);
      return target;
    }
  }

  /** The distances along axes. */
  public static INDArray distance(
      String op, Metric metric, INDArray x, INDArray y, int[] axes, boolean keepDims) {
    try (Call call = Call.begin(op)) {
      call.row(metric);
      call.array(x);
      call.array(y);
      call.integers(axes);
      call.flag(keepDims);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** The distance of whole arrays. */
  public static double distanceToNumber(String op, Metric metric, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.row(metric);
      call.array(x);
      call.array(y);
      Reply reply = call.run(TABLE | 5);
      return reply.real();
    }
  }

  /** The distance of each tensor of {@code x} from each of {@code y}. */
  public static INDArray allDistances(
      String op, Metric metric, INDArray x, INDArray y, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.row(metric);
      call.array(x);
      call.array(y);
      call.integers(axes);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** A special function of each element. */
  public static INDArray special(String op, Special function, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      call.row(function);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** Each element held between bounds. */
  public static INDArray clip(String op, INDArray x, Object low, Object high) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.arrayOrNumber(low);
      call.arrayOrNumber(high);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** Each tensor scaled down to a norm of at most {@code limit}. */
  public static INDArray clipByNorm(String op, INDArray x, double limit, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.real(limit);
      call.integers(axes);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** Each tensor at mean 0 and deviation 1. */
  public static INDArray standardize(String op, INDArray x, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(axes);
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** Standardises the columns in place. */
  public static INDArray normalizeColumns(String op, INDArray x, double epsilon) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.real(epsilon);
      call.run(TABLE | 11);
      return x;
    }
  }

  /** Scales to a norm of 1 in place. */
  public static INDArray toUnitLength(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.run(TABLE | 12);
      return x;
    }
  }

  /** Normalises by given moments, then scales and shifts. */
  public static INDArray batchNorm(
      String op,
      INDArray x,
      INDArray mean,
      INDArray variance,
      INDArray gamma,
      INDArray beta,
      double epsilon,
      int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(mean);
      call.array(variance);
      call.array(gamma);
      call.array(beta);
      call.real(epsilon);
      call.integers(axes);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /** The logarithm of the sum of exponentials. */
  public static INDArray logSumExp(String op, INDArray x, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(axes);
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** The sum of each matrix's diagonal. */
  public static INDArray trace(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /** The diagonal. */
  public static INDArray diagonalPart(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /** How often each label met each prediction. */
  public static INDArray confusionMatrix(
      String op,
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      @Nullable Long classes,
      DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(labels);
      call.array(predictions);
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (classes == null) {
        call.none();
      } else {
        call.integer(classes);
      }
      call.row(dtype);
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }
}
