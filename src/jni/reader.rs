//! Reading the words of a command's arguments, in order.

use super::wire::{WRITABLE, WireTag};
use crate::table::Table;
use crate::{Array, DType, Element, Layout, Order, Result, Scalar};

/// The unread arguments. Arrays read from here are lent for the call, and must not be stored.
pub(crate) struct Arguments<'a> {
    words: *mut i64,
    len: usize,
    next: usize,
    call: std::marker::PhantomData<&'a [i64]>,
}

pub(super) fn row<T: Table>(position: usize) -> Result<T> {
    T::ALL.get(position).copied().ok_or_else(|| error!(Internal, "{} has no row {position}.", T::NAME))
}

impl<'a> Arguments<'a> {
    /// # Safety
    /// `words` is valid for `len` words, and the native arrays that they describe are valid, throughout `'a`.
    pub unsafe fn new(words: *mut i64, len: usize) -> Self {
        Self { words, len, next: 0, call: std::marker::PhantomData }
    }

    /// Moves past `count` words, and gives the address of the first.
    #[inline]
    fn skip(&mut self, count: usize) -> Result<*const i64> {
        ensure!(count <= self.len - self.next, Internal, "the command was given too few arguments.");
        self.next += count;
        Ok(self.words.wrapping_add(self.next - count))
    }

    #[inline]
    fn take(&mut self, count: usize) -> Result<&'a [i64]> {
        // SAFETY: `skip` keeps within the words; only staged elements are ever written, and those are never taken.
        Ok(unsafe { std::slice::from_raw_parts(self.skip(count)?, count) })
    }

    #[inline]
    pub(super) fn next_is(&self, tag: WireTag) -> bool {
        // SAFETY: the word is inside the arguments.
        self.next < self.len && unsafe { *self.words.add(self.next) } as u8 == tag as u8
    }

    /// Reads a head, and gives its count.
    #[inline]
    pub(super) fn head(&mut self, tag: WireTag) -> Result<usize> {
        ensure!(self.next_is(tag), Internal, "the argument at word {} is not of the kind {tag:?}.", self.next);
        Ok(self.take(1)?[0] as usize >> 8)
    }

    /// A number, with the type that it was given in.
    #[inline]
    pub(super) fn typed_number(&mut self) -> Result<(Scalar, DType)> {
        let (dtype, bits): (DType, _) = (row(self.head(WireTag::Number)?)?, self.take(1)?[0]);
        let value = match dtype {
            DType::Uint64 => Scalar::Uint(bits as u64),
            _ if dtype.is_float() => Scalar::Float(f64::from_bits(bits as u64)),
            _ => Scalar::Int(bits),
        };
        Ok((value, dtype))
    }

    #[inline]
    pub(super) fn int(&mut self) -> Result<i64> {
        Ok(i64::from_scalar(self.typed_number()?.0))
    }

    #[inline]
    pub(super) fn ints(&mut self) -> Result<&'a [i64]> {
        let count = self.head(WireTag::Integers)?;
        self.take(count)
    }

    fn text_bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.head(WireTag::Text)?;
        Ok(&bytemuck::cast_slice(self.take(count.div_ceil(8))?)[..count])
    }

    pub(super) fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.text_bytes()?).map_err(|cause| error!(Argument, "the text is not UTF-8: {cause}."))
    }

    /// A Unix file name is bytes, in any encoding.
    pub(super) fn path(&mut self) -> Result<&'a std::path::Path> {
        #[cfg(unix)]
        let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(self.text_bytes()?);
        #[cfg(not(unix))]
        let name = self.text()?;
        Ok(name.as_ref())
    }

    #[inline]
    pub fn begin_record(&mut self) -> Result<()> {
        self.head(WireTag::Record).map(drop)
    }

    #[inline]
    pub(super) fn layout(&mut self) -> Result<Layout> {
        self.head(WireTag::Layout)?;
        self.layout_from(0)
    }

    /// A layout whose positions count from `first`.
    #[inline]
    fn layout_from(&mut self, first: i64) -> Result<Layout> {
        let fixed = self.take(3)?;
        let (shape, strides) = (self.take(fixed[2] as usize)?, self.take(fixed[2] as usize)?);
        Layout::new(
            bytemuck::cast_slice(shape),
            bytemuck::cast_slice(strides),
            (fixed[1] - first) as usize,
            Order::from_code(fixed[0])?,
        )
    }

    #[inline]
    pub(super) fn array(&mut self) -> Result<Array> {
        let (count, base, bytes, first);
        if self.next_is(WireTag::SmallArray) {
            count = self.head(WireTag::SmallArray)?;
            let words = self.take(4)?;
            let start = words[0] as usize;
            (base, bytes, first) = (self.words.wrapping_add(start).cast(), words[1] as usize, words[2]);
            self.skip(words[3] as usize)?;
            ensure!(
                start.saturating_add(bytes.div_ceil(8)) <= self.next,
                Internal,
                "a staged array is outside the arguments."
            );
        } else {
            count = self.head(WireTag::NativeArray)?;
            let words = self.take(2)?;
            (base, bytes, first) = (std::ptr::with_exposed_provenance_mut(words[0] as usize), words[1] as usize, 0);
        }
        let (dtype, layout) = (row(count & !WRITABLE)?, self.layout_from(first)?);
        // SAFETY: staged bytes were just found to be in the block, and Java pins native ones for the call.
        unsafe { Array::lent(base, bytes, dtype, layout, count & WRITABLE != 0) }
    }
}
