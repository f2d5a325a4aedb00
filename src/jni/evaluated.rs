//! A result that is either a new array or a view of an argument.

use super::declare::*;

record! {
    /// A view of the argument at `source`, whose first element lies `shift` elements after that argument's.
    struct Shared { source: usize, layout: Layout, shift: i64 }
    /// A new array, or else a view.
    struct Evaluated { array: Option<Array>, view: Option<Shared> }
}

/// `result` as a view, if it is one of any of the `arguments`.
pub(crate) fn evaluated(result: Array, arguments: &[Array]) -> Evaluated {
    let Some(source) = arguments.iter().position(|argument| result.is_view_of(argument)) else {
        return Evaluated { array: Some(result), view: None };
    };
    let shift = result.offset() as i64 - arguments[source].offset() as i64;
    Evaluated { array: None, view: Some(Shared { source, layout: result.layout().clone(), shift }) }
}
