// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.memory.Value;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Complex arrays, each of which crosses as the real array of its pairs. */
public final class ComplexCalls {
  private static final int TABLE = 2 << 16;

  private ComplexCalls() {}

  /** From real parts, and imaginary ones or zeros. */
  public static INDArray fromParts(String op, INDArray real, @Nullable INDArray imag, char order) {
    try (Call call = Call.begin(op)) {
      call.array(real);
      if (imag == null) {
        call.none();
      } else {
        call.array(imag);
      }
      call.integer(order);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Refuses an array that is not the pairs of a complex one. */
  public static void checkPairs(String op, INDArray pairs) {
    try (Call call = Call.begin(op)) {
      call.array(pairs);
      call.run(TABLE | 1);
    }
  }

  /** The view of the real parts, or the imaginary ones. */
  public static INDArray part(String op, INDArray pairs, boolean imaginary) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(pairs);
      call.flag(imaginary);
      Reply reply = call.run(TABLE | 2);
      return reply.view(viewed);
    }
  }

  /** The view of the pairs whose real parts are {@code real}. */
  public static INDArray pairs(String op, INDArray real) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(real);
      Reply reply = call.run(TABLE | 3);
      return reply.view(viewed);
    }
  }

  /** A dense copy, cast to {@code dtype}. */
  public static INDArray copy(String op, INDArray z, DataType dtype, char order) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      call.row(dtype);
      call.integer(order);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** Writes {@code source}, which broadcasts. */
  public static INDArray assign(String op, INDArray source, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.array(source);
      call.target(target);
      call.run(TABLE | 5);
      return target;
    }
  }

  /** A function of each pair of elements. */
  public static INDArray binary(String op, INDArray a, ComplexOp row, INDArray b) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.row(row);
      call.array(b);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** The matrix product, in {@code order} if both are matrices. */
  public static INDArray mmul(String op, INDArray a, INDArray b, char order) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.integer(order);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** The conjugates. */
  public static INDArray conj(String op, INDArray z) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** The exponentials. */
  public static INDArray exp(String op, INDArray z) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** The magnitudes, which are real. */
  public static INDArray abs(String op, INDArray z) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** The angles, which are real. */
  public static INDArray angle(String op, INDArray z) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** The Fourier transform along an axis. */
  public static INDArray fft(String op, INDArray z, long axis, boolean inverse) {
    try (Call call = Call.begin(op)) {
      call.array(z);
      call.integer(axis);
      call.flag(inverse);
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** Reads a {@code .npy} or Matrix Market file. */
  public static INDArray load(String op, Path path) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /** Writes a {@code .npy} file. */
  public static void save(String op, Path path, INDArray z) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      call.array(z);
      call.run(TABLE | 14);
    }
  }
}
