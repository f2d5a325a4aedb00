use super::declare::*;

functions! {
    /// Products of vectors, matrices and tensors.
    NpProductsCalls in Np {
    }
}
