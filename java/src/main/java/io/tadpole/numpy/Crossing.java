package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Complex;
import io.tadpole.internal.call.RealOrComplex;

/** Complex arguments as the engine takes them. */
final class Crossing {
  private Crossing() {}

  static Complex complex(String op, ComplexArray array) {
    return new Complex(Caller.as(op, required(op, array)::asPairs));
  }

  static RealOrComplex either(String op, ComplexArray array) {
    return new RealOrComplex(complex(op, array).pairs(), true);
  }

  static RealOrComplex either(String op, INDArray array) {
    return new RealOrComplex(required(op, array), false);
  }
}
