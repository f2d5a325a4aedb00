//! All that a table of commands imports: the macros, and the types of parameters and results.
//!
//! | Rust | Java |
//! |---|---|
//! | `bool`, `i64`, `u64`, `usize`, `f64`, `u16` | `boolean`, `long`, `long`, `long`, `double`, `char` |
//! | `Scalar`, `Order`, `DType`, a `table!` | `Number`, `char`, `DataType`, a generated enum |
//! | `&[i64]`, `Box<[i64]>`, `Dims` (a checked shape), [`Ints`] | `long[]`, `long[]`, `long[]`, `int[]` |
//! | `&[f64]` | `double[]` |
//! | `&str`, `String`, `&Path`, `Layout` | `String`, `String`, `Path`, `Layout` |
//! | `Array`, [`Target`], [`Overwritten`], [`Viewed`] | `INDArray` |
//! | [`ArrayOrNumber`] | `Object` |
//! | `Option<T>`, `Vec<T>`, a [`record!`] | `@Nullable T`, `List<T>`, a generated record |
//!
//! A command with no result and one array to write returns that array in Java.

pub(crate) use super::arguments::{Argument, ArrayOrNumber, Ints, Overwritten, Target, Viewed};
pub(crate) use super::signature::{self, Kind, Typed};
pub(crate) use super::{answers::Answer, reader::Arguments, reply::Reply};
pub(crate) use crate::layout::Dims;
pub(crate) use crate::{Array, DType, Layout, Order, Result, Scalar};

/// What a row's body may evaluate to: its result, or a `Result` of that.
pub(crate) trait Outcome<T> {
    fn into_result(self) -> Result<T>;
}

impl<T> Outcome<T> for T {
    #[inline]
    fn into_result(self) -> Result<T> {
        Ok(self)
    }
}

impl<T> Outcome<T> for Result<T> {
    #[inline]
    fn into_result(self) -> Self {
        self
    }
}

/// Declares `TABLE`, to be listed in `commands::TABLES`. The name is that of the Java class.
macro_rules! commands {
    ($(#[doc = $doc:literal])+ $name:ident {$(
        $(#[doc = $row_doc:literal])+
        fn $row:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)? = $body:expr;
    )*}) => {
        pub(crate) const TABLE: signature::Commands = signature::Commands {
            doc: &[$($doc),+],
            name: stringify!($name),
            rows: &[$({
                #[allow(unused_parens)]
                type Returned = ($($result)?);
                signature::Command {
                    doc: &[$($row_doc),+],
                    name: stringify!($row),
                    parameters: &[$(signature::Field { name: stringify!($parameter), kind: <$type>::KIND }),*],
                    result: Returned::KIND,
                    run: |_arguments, reply| {
                        $(let $parameter: $type = Argument::read(_arguments)?;)*
                        Outcome::<Returned>::into_result($body)?.write(reply)
                    },
                }
            }),*],
        };
    };
}

/// Declares structs that cross as Java records, in each direction in which all their fields can.
/// `impl` in place of `struct` does that for a struct of the engine. A lifetime must be called `'a`.
macro_rules! record {
    ($($(#[doc = $doc:literal])+ $form:ident $name:ident $(<$life:lifetime>)? {
        $($field:ident: $type:ty),* $(,)?
    })*) => {$(
        record!(@$form $(#[doc = $doc])+ $name $(<$life>)? { $(pub $field: $type),* });

        impl$(<$life>)? Typed for $name$(<$life>)? {
            const KIND: Kind = Kind::Record(&signature::Record {
                doc: &[$($doc),+],
                name: stringify!($name),
                fields: &[$(signature::Field { name: stringify!($field), kind: <$type>::KIND }),*],
            });
        }

        impl<'a> Argument<'a> for $name$(<$life>)? where $($type: Argument<'a>),* {
            #[inline]
            fn read(arguments: &mut Arguments<'a>) -> Result<Self> {
                arguments.begin_record()?;
                Ok(Self { $($field: Argument::read(arguments)?),* })
            }
        }

        // With `for`, a bound that does not hold leaves the trait out, and is no error.
        impl$(<$life>)? Answer for $name$(<$life>)? where $(for<'any> $type: Answer),* {
            fn write(self, reply: &mut Reply<'_>) -> Result<()> {
                reply.begin_record();
                $(self.$field.write(reply)?;)*
                Ok(())
            }
        }
    )*};
    (@struct $(#[$doc:meta])+ $name:ident $($rest:tt)*) => { $(#[$doc])+ pub(crate) struct $name $($rest)* };
    (@impl $($declared:tt)*) => {};
}

/// Lets a type of the engine cross as another type, given the conversions from that and to it.
macro_rules! crosses_as {
    ($($type:ty: $wire:ty, |$read:ident| $from:expr, |$written:ident| $to:expr;)*) => {$(
        impl Typed for $type {
            const KIND: Kind = <$wire>::KIND;
        }

        impl Argument<'_> for $type {
            fn read(arguments: &mut Arguments<'_>) -> Result<Self> {
                let $read = <$wire>::read(arguments)?;
                Ok($from)
            }
        }

        impl Answer for $type {
            fn write(self, reply: &mut Reply<'_>) -> Result<()> {
                let $written = self;
                <$wire>::write($to, reply)
            }
        }
    )*};
}

pub(crate) use {commands, crosses_as, record};
