//! The types that a command may take.

use super::reader::{Arguments, row};
use super::signature::{Kind, Typed};
use super::wire::WireTag;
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
    &'a [f64]: "double[]", "reals", |a| a.ints().map(bytemuck::cast_slice);
    Box<[i64]>: "long[]", "integers", |a| a.ints().map(Box::from);
    Box<[i32]>: "int[]", "integers", |a| Ok(a.ints()?.iter().map(|&value| value as i32).collect());
    Dims: "long[]", "integers", |a| checked_shape(a.ints()?);
    Ints<'a>: "int[]", "integers", |a| a.ints().map(Ints);
    &'a str: "String", "text", |a| a.text();
    String: "String", "text", |a| a.text().map(String::from);
    &'a Path: "Path", "path", |a| a.path();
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
