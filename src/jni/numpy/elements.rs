use super::declare::*;

functions! {
    /// Functions of each element that take options, and the data types.
    NpElementsCalls in Np {
    }
}
