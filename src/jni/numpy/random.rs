use super::declare::*;

functions! {
    /// Random numbers from `Np.defaultRng`. They follow NumPy's laws, and are not its numbers. Threads may share a generator.
    NpRandomCalls in Generator {
    }
}
