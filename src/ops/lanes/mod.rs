//! Operations that work on each lane of an array: its elements along some axes, in c order.

mod arrange;
mod keys;
#[cfg(target_arch = "x86_64")]
mod network;
mod normalize;
mod quantiles;
mod quicksort;
mod scan;
mod search;
mod sort;
mod take;

pub use keys::Direction;
pub use normalize::{layer_norm, softmax};
pub use quantiles::{Quantiles, quantiles};
pub use scan::{Scan, ScanOp, running_extreme, running_present_sum, scan};
pub use search::{Side, search};
pub use sort::{argsort, is_max, sort_slices, sorted, top_k};
pub(crate) use take::{reordered, take_flat};
