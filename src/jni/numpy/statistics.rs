use super::declare::*;

functions! {
    /// Quantiles, histograms and covariances.
    NpStatisticsCalls in Np {
    }
}
