use super::declare::*;

functions! {
    /// Filters, interpolation and polynomials.
    NpSignalsCalls in Np {
    }
}
