//! Enums that Java mirrors: the Java side is generated from them and passes rows by position.

/// An enum whose rows are numbered by position.
pub trait Table: Copy + 'static {
    /// The name of the enum, in Rust and in Java.
    const NAME: &'static str;
    /// Every row, in order.
    const ALL: &'static [Self];
    /// The Rust name of every row, in order.
    const ROWS: &'static [&'static str];
}

/// Declares an enum and its [`Table`].
macro_rules! table {
    ($(#[$doc:meta])* $vis:vis enum $name:ident { $($(#[$row_doc:meta])* $row:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$row_doc])* $row,)* }

        impl $crate::table::Table for $name {
            const NAME: &'static str = stringify!($name);
            const ALL: &'static [Self] = &[$(Self::$row),*];
            const ROWS: &'static [&'static str] = &[$(stringify!($row)),*];
        }
    };
}
