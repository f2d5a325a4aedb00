// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Discrete Fourier transforms: the functions of {@code Np.fft}. Their {@code norm} says which
 * direction divides by the length: {@code "backward"}, {@code "forward"}, or {@code "ortho"} for
 * both by its root.
 */
public final class NpFftCalls {
  private static final int TABLE = 29 << 16;

  private NpFftCalls() {}

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points.
   */
  public static Complex fft(
      String op, RealOrComplex a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 0);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}.
   */
  public static Complex fft2(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 1);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all.
   */
  public static Complex fftn(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 2);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points.
   */
  public static Complex ifft(
      String op, RealOrComplex a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 3);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}.
   */
  public static Complex ifft2(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 4);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all.
   */
  public static Complex ifftn(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 5);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points.
   */
  public static Complex rfft(
      String op, INDArray a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 6);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}.
   */
  public static Complex rfft2(
      String op, INDArray a, long @Nullable [] s, int @Nullable [] axes, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 7);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}.
   */
  public static Complex rfftn(
      String op, INDArray a, long @Nullable [] s, int @Nullable [] axes, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 8);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms.
   */
  public static INDArray irfft(
      String op, RealOrComplex a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result.
   */
  public static INDArray irfft2(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   */
  public static INDArray irfftn(
      String op,
      RealOrComplex a,
      long @Nullable [] s,
      int @Nullable [] axes,
      @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (s == null) {
        call.none();
      } else {
        call.integers(s);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms.
   */
  public static INDArray hfft(
      String op, RealOrComplex a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points.
   */
  public static Complex ihfft(
      String op, INDArray a, @Nullable Long n, @Nullable Integer axis, @Nullable String norm) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (norm == null) {
        call.none();
      } else {
        call.text(norm);
      }
      Reply reply = call.run(TABLE | 13);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new vector of the frequency of each term of {@code fft}, for {@code n} samples that
   * lie {@code d} apart.
   */
  public static INDArray fftfreq(String op, long n, @Nullable Double d) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (d == null) {
        call.none();
      } else {
        call.real(d);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of the frequency of each term of {@code rfft}, for {@code n} samples that
   * lie {@code d} apart.
   */
  public static INDArray rfftfreq(String op, long n, @Nullable Double d) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (d == null) {
        call.none();
      } else {
        call.real(d);
      }
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /** Returns a copy with the frequency 0 moved to the middle of {@code axes}, or of every axis. */
  public static RealOrComplex fftshift(String op, RealOrComplex x, int @Nullable [] axes) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      Reply reply = call.run(TABLE | 16);
      return RealOrComplex.read(reply.record());
    }
  }

  /** Returns a copy with {@code fftshift} undone. */
  public static RealOrComplex ifftshift(String op, RealOrComplex x, int @Nullable [] axes) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      Reply reply = call.run(TABLE | 17);
      return RealOrComplex.read(reply.record());
    }
  }
}
