use super::declare::*;

functions! {
    /// Making and joining arrays.
    NpBuildingCalls in Np {
    }
}
