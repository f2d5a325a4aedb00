//! Turns a table row's scalar meaning into kernels.

use crate::simd::vectorized;
use crate::{Bool, Element};
use bytemuck::{cast_slice, cast_slice_mut};

/// What a row's closure may return.
pub(crate) trait Outcome {
    type Stored: Element;
    fn stored(self) -> Self::Stored;
}

impl<T: Element> Outcome for T {
    type Stored = T;

    #[inline(always)]
    fn stored(self) -> T {
        self
    }
}

impl Outcome for bool {
    type Stored = Bool;

    #[inline(always)]
    fn stored(self) -> Bool {
        self.into()
    }
}

/// Most loops get a second, wider copy only for a type of four or eight bytes: the library stays small.
#[inline(always)]
fn tuned_for<T, R>(body: impl FnOnce()) {
    if const { size_of::<T>() >= 4 || size_of::<R>() >= 4 } { vectorized(body) } else { body() }
}

#[inline(always)]
pub(crate) fn map_unary<T: Element, R: Outcome>([x, ..]: [&[u8]; 3], out: &mut [u8], op: impl Fn(T) -> R) {
    let (x, out): (&[T], &mut [R::Stored]) = (cast_slice(x), cast_slice_mut(out));
    tuned_for::<T, R::Stored>(
        #[inline(always)]
        || {
            for (out, &x) in out.iter_mut().zip(x) {
                *out = op(x).stored();
            }
        },
    );
}

#[inline(always)]
pub(crate) fn map_binary<T: Element, R: Outcome>([a, b, _]: [&[u8]; 3], out: &mut [u8], op: impl Fn(T, T) -> R) {
    let (a, b, out): (&[T], &[T], &mut [R::Stored]) = (cast_slice(a), cast_slice(b), cast_slice_mut(out));
    vectorized(
        #[inline(always)]
        || {
            for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
                *out = op(a, b).stored();
            }
        },
    );
}

#[inline(always)]
pub(super) fn slices_unary<T: Element>([x, ..]: [&[u8]; 3], out: &mut [u8], op: impl Fn(&[T], &mut [T])) {
    op(cast_slice(x), cast_slice_mut(out));
}

#[inline(always)]
pub(super) fn slices_binary<T: Element>([a, b, _]: [&[u8]; 3], out: &mut [u8], op: impl Fn(&[T], &[T], &mut [T])) {
    op(cast_slice(a), cast_slice(b), cast_slice_mut(out));
}

pub(super) fn choose<T: Element>([mask, yes, no]: [&[u8]; 3], out: &mut [u8]) {
    let (yes, no, out): (&[T], &[T], &mut [T]) = (cast_slice(yes), cast_slice(no), cast_slice_mut(out));
    tuned_for::<T, T>(
        #[inline(always)]
        || {
            for (((out, &mask), &yes), &no) in out.iter_mut().zip(mask).zip(yes).zip(no) {
                *out = if mask != 0 { yes } else { no };
            }
        },
    );
}

/// Declares a family of element-wise ops. A row is `Name(operands): Typing, kernels, gradient [..], names [..];`,
/// of which the operands' names, the gradient and the names may be left out. `T` is the type being computed in,
/// and the kernels are one or more of these, in this order:
///
/// - `number CLOSURE`: for every float and integer type;
/// - `float CLOSURE`: for `f32` and `f64`;
/// - `slices FUNCTION`: for `f32` and `f64`, from input slices to an output slice;
/// - `integer CLOSURE`: for the integer types;
/// - `logical CLOSURE`: for BOOL.
///
/// The gradient is a formula for each operand (see `catalog::formula`). It and the names (`catalog::names`) mean
/// nothing here: the macro `$rows` hands them to another macro, in the catalog.
macro_rules! elementwise_ops {
    ($(#[$doc:meta])* pub enum $name:ident in $rows:ident by $map:ident, $slices:ident; $(
        $(#[doc = $row_doc:literal])* $row:ident $(($($operand:ident),*))?: $typing:ident
        $(, number $number:expr)? $(, float $float:expr)? $(, slices $whole:expr)?
        $(, integer $integer:expr)? $(, logical $logical:expr)? $(, gradient $gradient:tt)? $(, names $names:tt)?;
    )*) => {
        table! { $(#[$doc])* pub enum $name { $($(#[doc = $row_doc])* $row,)* } }

        macro_rules! $rows {
            ($reader:ident) => { $reader! { $name; $([$($row_doc)*] $row [$($($operand)*)?] [$($gradient)?] [$($names)?])* } };
        }
        pub(crate) use $rows;

        impl $name {
            #[inline]
            pub(crate) fn typing(self) -> $crate::ops::elementwise::Typing {
                match self { $(Self::$row => $crate::ops::elementwise::Typing::$typing,)* }
            }

            /// The kernel for operands of `dtype`, which is not a half type.
            pub(crate) fn kernel(self, dtype: $crate::DType) -> Option<$crate::walk::Kernel> {
                type Kernel = $crate::walk::Kernel;
                match self {
                    $(Self::$row => {
                        $(if dtype.is_float() {
                            return Some(with_float!(dtype, T => (|i, o| $map::<T, _>(i, o, $number)) as Kernel));
                        } else if dtype.is_integer() {
                            return Some(with_integer!(dtype, T => (|i, o| $map::<T, _>(i, o, $number)) as Kernel));
                        })?
                        $(if dtype.is_float() {
                            return Some(with_float!(dtype, T => (|i, o| $map::<T, _>(i, o, $float)) as Kernel));
                        })?
                        $(if dtype.is_float() {
                            return Some(with_float!(dtype, T => (|i, o| $slices::<T>(i, o, $whole)) as Kernel));
                        })?
                        $(if dtype.is_integer() {
                            return Some(with_integer!(dtype, T => (|i, o| $map::<T, _>(i, o, $integer)) as Kernel));
                        })?
                        $(if dtype == $crate::DType::Bool {
                            return Some(|i, o| $map::<$crate::Bool, _>(i, o, $logical));
                        })?
                    })*
                }
                None
            }
        }
    };
}
