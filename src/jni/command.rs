//! Tables of commands, and the list by which Java's copies of all tables are generated and checked.

use super::{Arguments, Reply};
use crate::Result;
use crate::table::Table;

pub(super) type Run = fn(&mut Arguments<'_>, &mut Reply<'_>) -> Result<()>;

/// Declares a table of commands, and `TABLE` to list it by. A row reads its arguments in order and
/// evaluates to an `Answer`.
macro_rules! commands {
    ($(#[$doc:meta])* $name:ident { $($row:ident => |$arguments:pat_param| $body:expr,)* }) => {
        table! { $(#[$doc])* enum $name { $($row,)* } }

        pub(super) const TABLE: $crate::jni::command::Mirrored = $crate::jni::command::Mirrored {
            commands: &[$(|$arguments, reply| $crate::jni::reply::Answer::write($body, reply)),*],
            ..$crate::jni::command::Mirrored::of::<$name>()
        };
    };
}

/// A table that has a generated Java enum.
pub(super) struct Mirrored {
    pub name: &'static str,
    pub rows: &'static [&'static str],
    /// One for each row, if the rows are commands.
    pub commands: &'static [Run],
}

impl Mirrored {
    pub const fn of<T: Table>() -> Self {
        Self { name: T::NAME, rows: T::ROWS, commands: &[] }
    }

    /// The rows as Java spells them: `ArgMax` is `ARG_MAX`.
    pub fn java_rows(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| {
            let mut name = String::new();
            for letter in row.chars() {
                if letter.is_ascii_uppercase() && !name.is_empty() {
                    name.push('_');
                }
                name.push(letter.to_ascii_uppercase());
            }
            name
        })
    }

    /// A hash of the names, which Java's `Tables` computes the same way.
    pub fn fingerprint(&self) -> i64 {
        let mix = |hash: i64, name: &str| {
            name.bytes().chain([b' ']).fold(hash, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
        };
        self.java_rows().fold(mix(0, self.name), |hash, row| mix(hash, &row))
    }
}
