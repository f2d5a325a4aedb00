use super::declare::*;

functions! {
    /// Discrete Fourier transforms: the functions of `Np.fft`.
    NpFftCalls in Fft {
    }
}
