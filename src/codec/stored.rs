//! What files hold: named arrays, plain or compressed.

use super::Format;
use super::compression::Compressed;
use super::elements::{arrange, dense_layout};
use super::place::shown;
use crate::{Array, DType, Layout, Order, Result};

/// An array as a file can hold it.
#[derive(Clone, Debug)]
pub enum Stored {
    /// The elements themselves.
    Plain(Array),
    /// A codec's payload.
    Compressed(Compressed),
}

impl Stored {
    /// The array that `layout`, from a file, makes of `count` compressed elements. It stays
    /// compressed unless its strides call for a copy.
    pub(super) fn compressed(
        codec: String,
        dtype: DType,
        count: usize,
        payload: Array,
        layout: Layout,
    ) -> Result<Self> {
        let dense = layout.is_dense(layout.order()) && layout.len() == count;
        let whole = if dense { dense_layout(layout.shape(), layout.order()) } else { dense_layout(&[count], Order::C) };
        let compressed = Compressed { codec: codec.to_uppercase(), dtype, layout: whole?, payload };
        if !dense {
            return arrange(compressed.decode()?, layout).map(Self::Plain);
        }
        compressed.verify().map(|()| Self::Compressed(compressed))
    }

    /// The type of the elements.
    pub fn dtype(&self) -> DType {
        match self {
            Self::Plain(array) => array.dtype(),
            Self::Compressed(compressed) => compressed.dtype,
        }
    }

    /// The layout in which the elements are written: dense, in the array's own order.
    pub fn layout(&self) -> Result<Layout> {
        let layout = match self {
            Self::Plain(array) => array.layout(),
            Self::Compressed(compressed) => &compressed.layout,
        };
        Layout::dense(layout.shape(), layout.order())
    }

    /// The elements, decompressed if need be.
    pub fn to_plain(&self) -> Result<Array> {
        match self {
            Self::Plain(array) => Ok(array.clone()),
            Self::Compressed(compressed) => compressed.decode(),
        }
    }
}

/// Arrays with their names, in the order of the file.
pub type Named = Vec<(String, Stored)>;

/// The name of an array that has none, as NumPy gives it.
pub fn default_name(index: usize) -> String {
    format!("arr_{index}")
}

/// Which of a file's arrays to read.
#[derive(Clone, Copy, Debug, Default)]
pub enum Wanted<'a> {
    /// Every one.
    #[default]
    All,
    /// The one of this name.
    Named(&'a str),
    /// The one that there is.
    Only,
}

/// What was read from a file.
#[derive(Debug)]
pub struct Contents {
    /// What the file turned out to be.
    pub format: Format,
    /// The arrays that were asked for.
    pub arrays: Named,
    /// The names of what is not a numeric array, such as a graph's strings.
    pub skipped: Vec<String>,
    /// Names rows of a table that were left out and could be data, or the reverse; or arrays that were not mapped.
    pub warning: Option<String>,
    /// The names in a table's header.
    pub columns: Vec<String>,
}

impl Contents {
    /// Arrays, and nothing to add.
    pub(super) fn new(format: Format, arrays: Named) -> Self {
        Self { format, arrays, skipped: Vec::new(), warning: None, columns: Vec::new() }
    }
}

impl Wanted<'_> {
    /// Whether the array called `name` is wanted.
    pub(super) fn includes(self, name: &str) -> bool {
        !matches!(self, Self::Named(wanted) if wanted != name)
    }

    /// Fails unless a file with these `names` has what is wanted. Readers ask before they load any.
    pub(super) fn check<'n>(self, names: impl Iterator<Item = &'n str>) -> Result<()> {
        const LISTED: usize = 12;
        let names: Vec<&str> = names.collect();
        let mut distinct = std::collections::HashSet::new();
        if let Some(repeated) = names.iter().find(|name| !distinct.insert(**name)) {
            fail!(Format, "two arrays are called {}.", shown(repeated.as_bytes()));
        }
        let list = || {
            let listed: Vec<String> = names.iter().take(LISTED).map(|name| shown(name.as_bytes())).collect();
            format!("[{}{}]", listed.join(", "), if names.len() > LISTED { ", ..." } else { "" })
        };
        match self {
            Self::Named(name) if !names.contains(&name) => {
                fail!(Argument, "it has no array called {}, only {}.", shown(name.as_bytes()), list())
            }
            Self::Only if names.len() != 1 => {
                fail!(Argument, "it holds {} arrays: {}. Give a name, or use loadAll.", names.len(), list())
            }
            _ => Ok(()),
        }
    }
}
