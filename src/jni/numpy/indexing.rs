use super::declare::*;

functions! {
    /// Taking and putting elements by their indices.
    NpIndexingCalls in Np {
    }
}
