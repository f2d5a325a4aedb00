//! Reading a command's arguments, in order.

use super::signature::{Kind, Typed};
use super::wire::{WRITABLE, WireTag};
use crate::layout::{Dims, checked_shape};
use crate::ops::Operand;
use crate::table::Table;
use crate::{Array, DType, Element, Layout, Order, Result, Scalar};
use std::path::Path;

/// What a command may take.
pub(crate) trait Argument<'a>: Typed + Sized {
    fn read(arguments: &mut Arguments<'a>) -> Result<Self>;
}

macro_rules! wrappers {
    ($($(#[$doc:meta])* $name:ident $(<$life:lifetime>)? ($held:ty) -> $target:ty;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name$(<$life>)?(pub $held);

        impl$(<$life>)? std::ops::Deref for $name$(<$life>)? {
            type Target = $target;

            fn deref(&self) -> &$target {
                &self.0
            }
        }
    )*};
}

wrappers! {
    /// An array that the command writes, in part or whole. A plain `Array` is read-only.
    Target(Array) -> Array;
    /// An array of which the command writes every element, so that Java need not look for those that changed.
    Overwritten(Array) -> Array;
    /// An array of which only the layout is sent. Java turns each layout in the result into a view of it.
    Viewed(Layout) -> Layout;
    /// Integers that Java has as an `int[]`, as it does axes.
    Ints<'a>(&'a [i64]) -> [i64];
}

/// An argument that is an array or a number.
pub(crate) enum ArrayOrNumber {
    Array(Array),
    Number(Scalar, DType),
}

impl ArrayOrNumber {
    pub fn operand(&self) -> Operand<'_> {
        self.into()
    }
}

impl<'a> From<&'a ArrayOrNumber> for Operand<'a> {
    fn from(value: &'a ArrayOrNumber) -> Self {
        match value {
            ArrayOrNumber::Array(array) => Self::Array(array),
            &ArrayOrNumber::Number(value, dtype) => Self::Number(value, dtype),
        }
    }
}

/// The unread arguments. Arrays read from here are lent for the call, and must not be stored.
pub(crate) struct Arguments<'a> {
    words: *mut i64,
    len: usize,
    next: usize,
    call: std::marker::PhantomData<&'a [i64]>,
}

fn row<T: Table>(position: usize) -> Result<T> {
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
    fn next_is(&self, tag: WireTag) -> bool {
        // SAFETY: the word is inside the arguments.
        self.next < self.len && unsafe { *self.words.add(self.next) } as u8 == tag as u8
    }

    /// Reads a head, and gives its count.
    #[inline]
    fn head(&mut self, tag: WireTag) -> Result<usize> {
        ensure!(self.next_is(tag), Internal, "the argument at word {} is not of the kind {tag:?}.", self.next);
        Ok(self.take(1)?[0] as usize >> 8)
    }

    /// A number, with the type that it was given in.
    #[inline]
    fn typed_number(&mut self) -> Result<(Scalar, DType)> {
        let (dtype, bits): (DType, _) = (row(self.head(WireTag::Number)?)?, self.take(1)?[0]);
        let value = match dtype {
            DType::Uint64 => Scalar::Uint(bits as u64),
            _ if dtype.is_float() => Scalar::Float(f64::from_bits(bits as u64)),
            _ => Scalar::Int(bits),
        };
        Ok((value, dtype))
    }

    #[inline]
    fn int(&mut self) -> Result<i64> {
        Ok(i64::from_scalar(self.typed_number()?.0))
    }

    #[inline]
    fn ints(&mut self) -> Result<&'a [i64]> {
        let count = self.head(WireTag::Integers)?;
        self.take(count)
    }

    fn text(&mut self) -> Result<&'a str> {
        let count = self.head(WireTag::Text)?;
        let bytes = &bytemuck::cast_slice(self.take(count.div_ceil(8))?)[..count];
        str::from_utf8(bytes).map_err(|cause| error!(Argument, "the text is not UTF-8: {cause}."))
    }

    #[inline]
    pub fn begin_record(&mut self) -> Result<()> {
        self.head(WireTag::Record).map(drop)
    }

    #[inline]
    fn layout(&mut self) -> Result<Layout> {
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
    fn array(&mut self) -> Result<Array> {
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

/// A row gives a type, its Java type, the method of `Call` and `Reply` for it, and how it is read.
macro_rules! plain_types {
    ($($type:ty: $java:literal, $method:literal, |$arguments:ident| $read:expr;)*) => {$(
        #[allow(clippy::extra_unused_lifetimes)]
        impl<'a> Typed for $type {
            const KIND: Kind = Kind::Plain($java, $method);
        }

        impl<'a> Argument<'a> for $type {
            #[inline]
            fn read($arguments: &mut Arguments<'a>) -> Result<Self> {
                $read
            }
        }
    )*};
}
pub(super) use plain_types;

plain_types! {
    bool: "boolean", "flag", |a| Ok(a.int()? != 0);
    i64: "long", "integer", |a| a.int();
    i32: "int", "integer", |a| Ok(a.int()? as i32);
    u64: "long", "integer", |a| Ok(a.int()? as u64);
    usize: "long", "integer", |a| Ok(a.int()? as usize);
    u16: "char", "integer", |a| Ok(a.int()? as u16);
    Order: "char", "integer", |a| Order::from_code(a.int()?);
    f64: "double", "real", |a| Ok(f64::from_scalar(a.typed_number()?.0));
    Scalar: "Number", "number", |a| Ok(a.typed_number()?.0);
    &'a [i64]: "long[]", "integers", |a| a.ints();
    Box<[i64]>: "long[]", "integers", |a| a.ints().map(Box::from);
    Box<[i32]>: "int[]", "integers", |a| Ok(a.ints()?.iter().map(|&value| value as i32).collect());
    Dims: "long[]", "integers", |a| checked_shape(a.ints()?);
    Ints<'a>: "int[]", "integers", |a| a.ints().map(Ints);
    &'a str: "String", "text", |a| a.text();
    String: "String", "text", |a| a.text().map(String::from);
    &'a Path: "Path", "path", |a| a.text().map(Path::new);
    Layout: "Layout", "layout", |a| a.layout();
    Viewed: "INDArray", "viewed", |a| a.layout().map(Viewed);
    Array: "INDArray", "array", |a| a.array();
    Target: "INDArray", "target", |a| a.array().map(Target);
    Overwritten: "INDArray", "overwritten", |a| a.array().map(Overwritten);
    ArrayOrNumber: "Object", "arrayOrNumber", |a| if a.next_is(WireTag::Number) {
        a.typed_number().map(|(value, dtype)| Self::Number(value, dtype))
    } else {
        a.array().map(Self::Array)
    };
}

impl<T: Table> Argument<'_> for T {
    #[inline]
    fn read(arguments: &mut Arguments<'_>) -> Result<Self> {
        row(arguments.int()? as usize)
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Option<T> {
    #[inline]
    fn read(arguments: &mut Arguments<'a>) -> Result<Self> {
        if arguments.next_is(WireTag::None) {
            return arguments.head(WireTag::None).map(|_| None);
        }
        T::read(arguments).map(Some)
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Vec<T> {
    fn read(arguments: &mut Arguments<'a>) -> Result<Self> {
        (0..arguments.head(WireTag::List)?).map(|_| T::read(arguments)).collect()
    }
}
