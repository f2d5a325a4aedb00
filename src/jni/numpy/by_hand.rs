use super::declare::*;
use crate::rules::numpy::subscripts::{self, Subscript};
use crate::rules::numpy::{given, printing};

record! {
    /// A part of an index: the `text` of any number of entries, or a mask or an `array` of indices.
    struct IndexPart { text: Option<String>, array: Option<Array> }
}

fn entries(index: &[IndexPart]) -> Result<Vec<Subscript>> {
    let mut entries = Vec::new();
    for part in index {
        entries.extend(Subscript::parse(part.text.as_deref().unwrap_or_default())?);
        entries.extend(part.array.as_ref().map(Subscript::of).transpose()?);
    }
    Ok(entries)
}

commands! {
    /// What the hand-written functions of `Np` call.
    NpByHandCalls {
        /// What `index` selects.
        fn get(a: Array, index: Vec<IndexPart>) -> Evaluated = evaluated(subscripts::get(&a, &entries(&index)?)?, &[a]);
        /// Writes to what `index` selects.
        fn set(a: Target, index: Vec<IndexPart>, values: ArrayOrNumber) =
            subscripts::set(&a, &entries(&index)?, values.operand());
        /// A copy of an array of a caller's numbers, refused if an integer `dtype` cannot hold one.
        fn numbers_as(numbers: Array, dtype: DType) -> Array = given::numbers_as(&numbers, dtype);
        /// The text that NumPy prints.
        fn printed(a: Array) -> String = printing::to_string(&a);
    }
}
