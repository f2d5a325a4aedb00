//! The formats of ND4J, as every release from 0.5 on wrote them.
//!
//! Three eras differ. Up to 1.0.0-beta a shape-info has 32-bit words; beta2 and beta3 widen them;
//! from beta4 on each array has a type of its own, and says so in its flags. We write the last.

pub mod flat_array;
pub mod graph;
pub mod serde;
pub mod stream;
pub mod text;

use crate::table::Table;
use crate::{DType, Layout, Result};
use byteorder::{ByteOrder, LE};

/// Every bit of the flags that names a type.
const TYPE_BITS: i64 = 0xFF_F800;

/// A shape-info from a file.
struct ShapeInfo {
    layout: Layout,
    /// Whether the words have 32 bits.
    narrow: bool,
    /// Whether the flags name a type, as they do from 1.0.0-beta4 on.
    typed: bool,
}

impl ShapeInfo {
    fn new(words: &[i64], narrow: bool) -> Result<Self> {
        let layout = Layout::from_shape_info(words)?;
        let flags = words[words.len() - 3];
        // That word was once an offset. Files have 0 there, and what another value meant is not known.
        ensure!(!narrow || flags == 0, Format, "the shape-info has the offset {flags}, which cannot be read.");
        Ok(Self { layout, narrow, typed: flags & TYPE_BITS != 0 })
    }

    /// Whether `count` little-endian words, of which `bytes` holds at least the first half, have 32 bits.
    fn is_narrow(bytes: &[u8], count: usize) -> bool {
        let last = count.checked_sub(1).and_then(|last| bytes.as_chunks().0.get(last));
        matches!(last, Some([b'c' | b'f', 0, 0, 0]))
    }

    /// The shape-info of `count` little-endian words, of either width, that starts `bytes`.
    fn parse(bytes: &[u8], count: usize) -> Result<Self> {
        const MOST_WORDS: usize = 2 * crate::layout::MAX_RANK + 4;
        ensure!(count <= MOST_WORDS, Format, "{count} words are too many for a shape-info.");
        let narrow = Self::is_narrow(bytes, count);
        let width = if narrow { 4 } else { 8 };
        let words: Vec<i64> = bytes.chunks_exact(width).take(count).map(|word| LE::read_int(word, width)).collect();
        ensure!(words.len() == count, Format, "it is cut short in the middle of the shape-info.");
        Self::new(&words, narrow)
    }
}

/// The position of `dtype` in ND4J's `DataType`, which has UTF8 and COMPRESSED after BOOL.
fn ordinal(dtype: DType) -> i32 {
    dtype as i32 + if dtype as i32 > DType::Bool as i32 { 2 } else { 0 }
}

fn type_of_ordinal(code: i32) -> Result<DType> {
    let found = DType::ALL.iter().copied().find(|&dtype| ordinal(dtype) == code);
    found.ok_or_else(|| error!(Format, "the type number {code} is not that of a numeric type."))
}

/// The type of a compressed array from before 1.0.0-beta4, which only its size tells.
fn float_of_size(bytes: i64, count: i64) -> Result<DType> {
    let fits = |dtype: &DType| count.checked_mul(dtype.width() as i64) == Some(bytes);
    let found = [DType::Float, DType::Double, DType::Half].into_iter().find(fits);
    found.ok_or_else(|| error!(Format, "{count} elements in {bytes} bytes are not of a floating-point type."))
}
