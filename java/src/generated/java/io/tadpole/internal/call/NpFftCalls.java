// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Discrete Fourier transforms: the functions of {@code Np.fft}. */
public final class NpFftCalls {
  private static final int TABLE = 26 << 16;

  private NpFftCalls() {}
}
