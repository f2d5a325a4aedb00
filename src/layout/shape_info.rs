//! ND4J's shape-info: rank, extents, strides, flags, element-wise stride and order in one vector.

use super::{Layout, MAX_RANK, Order, Strides, checked_shape};
use crate::{DType, Result};

const EMPTY_FLAG: i64 = 0x8;

impl DType {
    /// The bits that stand for this type in the flags of a shape-info.
    pub fn shape_info_bits(self) -> i64 {
        const UNSIGNED: i64 = 0x80_0000;
        match self {
            Self::Bfloat16 => 0x800,
            Self::Half => 0x1000,
            Self::Float => 0x2000,
            Self::Double => 0x4000,
            Self::Bool => 0x8_0000,
            integer => (0x8000 * integer.width() as i64) | if integer.is_signed() { 0 } else { UNSIGNED },
        }
    }
}

impl Layout {
    /// The `2 * rank + 4` words that describe this layout to ND4J. They have no place for the offset.
    pub fn shape_info(&self, dtype: DType) -> Vec<i64> {
        let flags = dtype.shape_info_bits() | if self.is_empty() { EMPTY_FLAG } else { 0 };
        let mut words = vec![self.rank() as i64];
        words.extend(self.shape.iter().map(|&extent| extent as i64));
        words.extend(self.strides.iter().map(|&stride| stride as i64));
        words.extend([flags, self.element_wise_stride() as i64, self.order.code()]);
        words
    }

    /// How far the element at `indices` lies from the first, in a shape-info whose strides may be negative.
    pub fn shape_info_position(words: &[i64], indices: &[i64]) -> Result<i64> {
        const ORIGIN: usize = 1 << 56;
        Ok(Self::from_shape_info_at(words, ORIGIN)?.position(indices)? as i64 - ORIGIN as i64)
    }

    /// The layout, at offset 0, of a shape-info from any era of ND4J.
    ///
    /// ND4J's empty array of rank 0 becomes the shape `[0]`.
    pub fn from_shape_info(words: &[i64]) -> Result<Self> {
        Self::from_shape_info_at(words, 0)
    }

    fn from_shape_info_at(words: &[i64], offset: usize) -> Result<Self> {
        let rank = words.first().and_then(|&rank| usize::try_from(rank).ok());
        let Some(rank) = rank.filter(|&rank| rank <= MAX_RANK && words.len() == 2 * rank + 4) else {
            fail!(
                Format,
                "{} words that start with {:?} are not a shape-info.",
                words.len(),
                &words[..words.len().min(4)]
            );
        };
        let read = || {
            let shape = checked_shape(&words[1..=rank])?;
            let order = Order::from_code(words[2 * rank + 3])?;
            if rank == 0 && words[1] & EMPTY_FLAG != 0 {
                return Self::dense(&[0], order);
            }
            let strides: Strides = words[rank + 1..=2 * rank].iter().map(|&stride| stride as isize).collect();
            Self::new(&shape, &strides, offset, order)
        };
        read().map_err(|cause| error!(Format, "the shape-info is damaged: {cause}"))
    }
}
