// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Functions of complex arrays. */
public final class NpComplexCalls {
  private static final int TABLE = 24 << 16;

  private NpComplexCalls() {}

  /** Returns a new array of the complex conjugate of each element. */
  public static Complex conjComplex(String op, Complex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 0);
      return Complex.read(reply.record());
    }
  }

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 1);
      return reply.flag();
    }
  }
}
