use super::declare::*;

functions! {
    /// Sorting, searching and sets.
    NpSetsCalls in Np {
    }
}
