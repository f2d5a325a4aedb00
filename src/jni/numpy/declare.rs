//! All that a table of NumPy's functions imports.
//!
//! A row is a command whose doc and signature are also those of public methods, in Java and in Kotlin:
//!
//! ```text
//! /// Returns a new array of ... Unlike NumPy, ...
//! fn name as public, alias(required: Type; optional: Type = default; keyword: Type) -> Result = body;
//! ```
//!
//! Without `as`, the public name is the row's. Optional parameters may be given by position or by keyword, and those
//! after the second `;` by keyword alone. The body sees one without a default as an `Option`. A sentence that begins
//! with "Unlike NumPy" goes to the manual's table of functions as well.
//!
//! | Besides the types of `jni::declare` | In Java |
//! |---|---|
//! | `ArrayOrNumber` | An overload for `INDArray` and one for `Number` |
//! | [`Complex`], [`RealOrComplex`] | `ComplexArray`; an overload for that and one for `INDArray` |
//! | `Mixed` | As [`RealOrComplex`]. As the result, a `ComplexArray` in the overloads that take one |
//! | `Ints` as the last optional parameter | `int...`, and `int` before keywords |
//! | `&str` for one of several choices | A `String` that [`choose`] reads |
//! | `Evaluated` as the result | A new array, or a view of the first argument |
//! | `Vec<Evaluated>` as the result | New arrays, or views of the arrays of the first argument |
//! | A `record!` as the result | A public record of the same name |
//! | `key: u64` as the first parameter, on the generator | Nothing: it is the next key of the generator |

pub(crate) use crate::jni::declare::*;
pub(crate) use crate::jni::evaluated::{Evaluated, evaluated};
pub(crate) use crate::rules::numpy;

use crate::complex::{ComplexArray, Mixed};

/// A table of commands, and how its rows become public methods.
#[cfg(test)]
pub(crate) struct Functions {
    /// `Np`, or the class of the namespace.
    pub owner: &'static str,
    pub table: &'static signature::Commands,
    pub rows: &'static [Function],
}

#[cfg(test)]
pub(crate) struct Function {
    pub names: &'static [&'static str],
    pub required: usize,
    /// How many of the other parameters may be given by position.
    pub positional: usize,
    /// The source of each other parameter's default, or "".
    pub defaults: &'static [&'static str],
}

/// Declares `TABLE` and `FUNCTIONS`, to be listed in `numpy::TABLES`.
macro_rules! functions {
    ($(#[doc = $doc:literal])+ $name:ident in $owner:ident {$(
        $(#[doc = $row_doc:literal])+
        fn $row:ident $(as $($public:ident),+)? (
            $($required:ident: $required_type:ty),*
            $(; $($optional:ident: $optional_type:ty $(= $optional_default:expr)?),*
            $(; $($keyword:ident: $keyword_type:ty $(= $keyword_default:expr)?),*)?)?
        ) $(-> $result:ty)? = $body:expr;
    )*}) => {
        commands! { $(#[doc = $doc])+ $name {$(
            $(#[doc = $row_doc])+
            fn $row(
                $($required: $required_type,)*
                $($($optional: Option<$optional_type>,)* $($($keyword: Option<$keyword_type>,)*)?)?
            ) $(-> $result)? = {
                $($($(let $optional: $optional_type = $optional.unwrap_or($optional_default);)?)*
                $($($(let $keyword: $keyword_type = $keyword.unwrap_or($keyword_default);)?)*)?)?
                $body
            };
        )*} }

        #[cfg(test)]
        pub(crate) const FUNCTIONS: Functions = Functions {
            owner: stringify!($owner),
            table: &TABLE,
            rows: &[$(Function {
                names: &[$($(stringify!($public)),+)?],
                required: <[&str]>::len(&[$(stringify!($required)),*]),
                positional: <[&str]>::len(&[$($(stringify!($optional)),*)?]),
                defaults: &[$(
                    $(stringify!($($optional_default)?),)* $($(stringify!($($keyword_default)?),)*)?
                )?],
            }),*],
        };
    };
}
pub(crate) use functions;

record! {
    /// A complex array, as the real array of its pairs.
    struct Complex { pairs: Array }
    /// A real array, or the pairs of a complex one.
    struct RealOrComplex { values: Array, is_complex: bool }
}

impl From<ComplexArray> for Complex {
    fn from(array: ComplexArray) -> Self {
        Self { pairs: array.into_pairs() }
    }
}

impl Complex {
    pub fn array(self) -> Result<ComplexArray> {
        ComplexArray::from_pairs(self.pairs)
    }

    pub fn mixed(self) -> Result<Mixed> {
        self.array().map(Mixed::Complex)
    }

    pub fn of(values: Mixed) -> Result<Self> {
        values.dense(values.dtype())?.into_complex(values.dtype()).map(Self::from)
    }
}

impl Typed for Mixed {
    const KIND: Kind = RealOrComplex::KIND;
}

impl Argument<'_> for Mixed {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self> {
        let RealOrComplex { values, is_complex } = RealOrComplex::read(arguments)?;
        if is_complex { Complex { pairs: values }.mixed() } else { Ok(Self::Real(values)) }
    }
}

impl Answer for Mixed {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        // Pairs in c order stay side by side if the reply has to copy them.
        let result = match self {
            Self::Real(values) => RealOrComplex { values, is_complex: false },
            complex => RealOrComplex { values: Complex::of(complex)?.pairs, is_complex: true },
        };
        result.write(reply)
    }
}

/// What `given`, the value of the parameter `name`, stands for.
pub(crate) fn choose<T: Copy>(name: &str, given: &str, choices: &[(&str, T)]) -> Result<T> {
    let names: Vec<_> = choices.iter().map(|(choice, _)| choice).collect();
    let found = choices.iter().find(|(choice, _)| *choice == given);
    found.map(|&(_, value)| value).ok_or_else(|| error!(Argument, "{name} is {given:?}, and must be one of {names:?}."))
}
