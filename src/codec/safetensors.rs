//! The safetensors format: a JSON index, then little-endian arrays in c order, with no gaps.

use super::elements::dense_layout;
use super::place::Place;
use super::{Endian, Input, Named, Stored, Wanted, write_elements};
use crate::table::Table;
use crate::{DType, Layout, Order, Result};
use serde_json::{Map, Value, json};
use std::cmp::Reverse;
use std::io::Write;
use std::ops::Range;

const METADATA: &str = "__metadata__";
/// The format's own limit.
const LONGEST_INDEX: u64 = 100_000_000;

fn type_name(dtype: DType) -> String {
    let letters = match dtype {
        DType::Bool => return "BOOL".into(),
        DType::Bfloat16 => "BF",
        _ if dtype.is_float() => "F",
        _ if dtype.is_signed() => "I",
        _ => "U",
    };
    format!("{letters}{}", dtype.width() * 8)
}

/// One array of the index.
pub(super) struct Entry {
    pub name: String,
    /// Where its bytes are in the file.
    pub bytes: Range<u64>,
    fields: Value,
}

impl Entry {
    /// The type and layout, which are looked at only if the array is wanted.
    pub fn describe(&self) -> Result<(DType, Layout)> {
        let name = &self.fields["dtype"];
        let Some(dtype) = DType::ALL.iter().copied().find(|&dtype| *name == type_name(dtype)) else {
            fail!(Format, "Tadpole has no type for {name}. Convert it to F16, BF16 or F32 first.")
        };
        let size = |size: &Value| usize::try_from(size.as_u64()?).ok();
        let shape =
            self.fields["shape"].as_array().and_then(|sizes| sizes.iter().map(size).collect::<Option<Vec<_>>>());
        let layout =
            dense_layout(&shape.ok_or_else(|| error!(Format, "its shape is not a list of sizes."))?, Order::C)?;
        let (needed, given) = ((layout.len() * dtype.width()) as u64, self.bytes.end - self.bytes.start);
        ensure!(needed == given, Format, "{dtype} of shape {:?} takes {needed} bytes, not {given}.", layout.shape());
        Ok((dtype, layout))
    }
}

/// Reads the index, and checks that its arrays cover the rest of the file exactly.
pub(super) fn read_index(input: &mut Input, wanted: Wanted) -> Result<Vec<Entry>> {
    let length = u64::from_le_bytes(input.fixed("the length of the index")?);
    ensure!(length <= LONGEST_INDEX, Format, "byte 0: an index of {length} bytes is past the format's limit.");
    let index: Map<String, Value> = serde_json::from_slice(&input.bytes(length, "the index")?)
        .map_err(|cause| error!(Format, "byte 8: the index is not a JSON object: {cause}."))?;
    let mut entries = Vec::new();
    for (name, fields) in index.into_iter().filter(|(name, _)| name != METADATA) {
        let offset = |at: usize| fields["data_offsets"][at].as_u64()?.checked_add(input.position());
        let Some((start, end)) = offset(0).zip(offset(1)).filter(|(start, end)| start <= end) else {
            return Err(error!(Format, "its data_offsets are not a start and an end.").in_array(&name));
        };
        entries.push(Entry { name, bytes: start..end, fields });
    }
    let mut ranges: Vec<_> = entries.iter().map(|entry| (entry.bytes.start, entry.bytes.end, &entry.name)).collect();
    ranges.sort_unstable();
    for (start, end, name) in ranges {
        if start != input.position() {
            let cause = error!(Format, "it starts at byte {start}, not at {}, after the one before.", input.position());
            return Err(cause.in_array(name));
        }
        input.skip(end - start, "its elements").map_err(|cause| cause.in_array(name))?;
    }
    input.expect_end()?;
    wanted.check(entries.iter().map(|entry| entry.name.as_str()))?;
    entries.retain(|entry| wanted.includes(&entry.name));
    Ok(entries)
}

pub(super) fn read(input: &Input, wanted: Wanted) -> Result<Named> {
    let read = |entry: &Entry| {
        let (dtype, layout) = entry.describe()?;
        let mut data = input.fork()?;
        data.skip(entry.bytes.start, "the index")?;
        Ok((entry.name.clone(), Stored::Plain(data.array(dtype, &layout, Endian::Little)?)))
    };
    let entries = read_index(&mut input.fork()?, wanted)?;
    entries.iter().map(|entry| read(entry).map_err(|cause: crate::Error| cause.in_array(&entry.name))).collect()
}

pub(super) fn write(arrays: &[(String, Stored)], out: &mut dyn Write) -> Result<()> {
    let mut index: Map<String, Value> = arrays.iter().map(|(name, _)| (name.clone(), Value::Null)).collect();
    ensure!(!index.contains_key(METADATA), Argument, "safetensors reserves the name {METADATA}.");
    // Widest first, so that every array is aligned though there are no gaps.
    let mut by_width: Vec<_> = arrays.iter().collect();
    by_width.sort_by_key(|(_, array)| Reverse(array.dtype().width()));
    let mut end = 0;
    for (name, array) in &by_width {
        let (start, layout) = (end, array.layout()?);
        end += layout.len() * array.dtype().width();
        index[name] = json!({"dtype": type_name(array.dtype()), "shape": layout.shape(), "data_offsets": [start, end]});
    }
    let mut text = Value::Object(index).to_string().into_bytes();
    text.resize(text.len().next_multiple_of(8), b' ');
    ensure!(text.len() as u64 <= LONGEST_INDEX, Size, "an index of {} bytes is past the format's limit.", text.len());
    out.write_all(&(text.len() as u64).to_le_bytes())?;
    out.write_all(&text)?;
    by_width.iter().try_for_each(|(_, array)| write_elements(&array.to_plain()?, Order::C, Endian::Little, out))
}
