use super::declare::*;

functions! {
    /// Linear algebra on the last two axes, over any leading ones: the functions of `Np.linalg`.
    NpLinalgCalls in Linalg {
    }
}
