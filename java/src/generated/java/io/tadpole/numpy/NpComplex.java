// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.NpComplexCalls;

/** Functions of complex arrays. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpComplex extends NpProducts permits Np {
  NpComplex() {}

  /** Returns a new array of the complex conjugate of each element. */
  public static ComplexArray conj(ComplexArray x) {
    var result = NpComplexCalls.conjComplex("conj", Crossing.complex("conj", x));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static ComplexArray conjugate(ComplexArray x) {
    var result = NpComplexCalls.conjComplex("conjugate", Crossing.complex("conjugate", x));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(INDArray x) {
    return NpComplexCalls.iscomplexobj("iscomplexobj", Crossing.either("iscomplexobj", x));
  }

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(ComplexArray x) {
    return NpComplexCalls.iscomplexobj("iscomplexobj", Crossing.either("iscomplexobj", x));
  }
}
