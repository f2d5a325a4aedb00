// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/** Discrete Fourier transforms: the functions of {@code Np.fft}. */
public final class Fft {
  Fft() {}
}
