//! The safetensors format: a JSON index, then little-endian arrays in c order, with no gaps.

use super::elements::dense_layout;
use super::place::Place;
use super::{Endian, Input, Named, Stored, Wanted, float8, write_elements};
use crate::table::Table;
use crate::{Array, DType, Layout, Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use safetensors::tensor::{Dtype, Metadata, SafeTensorError, TensorInfo};
use serde_json::{Map, Value, json};
use std::cmp::Reverse;
use std::io::Write;

const METADATA: &str = "__metadata__";
/// The format's own limit.
const LONGEST_INDEX: u64 = 100_000_000;

fn type_in_file(dtype: DType) -> Dtype {
    match dtype {
        DType::Bool => Dtype::BOOL,
        DType::Byte => Dtype::I8,
        DType::Short => Dtype::I16,
        DType::Int => Dtype::I32,
        DType::Long => Dtype::I64,
        DType::Ubyte => Dtype::U8,
        DType::Uint16 => Dtype::U16,
        DType::Uint32 => Dtype::U32,
        DType::Uint64 => Dtype::U64,
        DType::Half => Dtype::F16,
        DType::Bfloat16 => Dtype::BF16,
        DType::Float => Dtype::F32,
        DType::Double => Dtype::F64,
    }
}

/// One array of the index.
pub(super) struct Entry {
    pub name: String,
    /// Where its bytes are in the file.
    pub start: u64,
    /// What the bytes are read as. Complex numbers are pairs along a last axis.
    pub dtype: DType,
    pub layout: Layout,
    /// The value of each byte, if they are 8-bit floats.
    pub widening: Option<fn(u8) -> f32>,
}

impl Entry {
    fn new(name: &str, info: &TensorInfo, origin: u64) -> Result<Self> {
        let (mut shape, widening) = (info.shape.clone(), float8::decoder(info.dtype));
        let dtype = match DType::ALL.iter().copied().find(|&dtype| type_in_file(dtype) == info.dtype) {
            Some(dtype) => dtype,
            None if widening.is_some() => DType::Ubyte,
            None if info.dtype == Dtype::C64 => {
                shape.push(2);
                DType::Float
            }
            None => fail!(Format, "Tadpole has no type for {}. Convert it to F16, BF16 or F32 first.", info.dtype),
        };
        let (layout, (start, end)) = (dense_layout(&shape, Order::C)?, info.data_offsets);
        let (needed, given) = (layout.len() * dtype.width(), end.saturating_sub(start));
        ensure!(needed == given, Format, "{dtype} of shape {:?} takes {needed} bytes, not {given}.", layout.shape());
        Ok(Self { name: name.to_owned(), start: origin.saturating_add(start as u64), dtype, layout, widening })
    }

    /// A new array of this entry of the `file`, which is at its start.
    pub fn read(&self, file: &Input) -> Result<Array> {
        let mut data = file.fork()?;
        data.skip(self.start, "the index")?;
        let array = data.array(self.dtype, &self.layout, Endian::Little).map_err(|cause| cause.in_array(&self.name))?;
        match self.widening {
            Some(decode) => float8::widen(&array, decode),
            None => Ok(array),
        }
    }
}

fn read_json(input: &mut Input) -> Result<Map<String, Value>> {
    let length = input.number(LE::read_u64, "the length of the index")?;
    ensure!(length <= LONGEST_INDEX, Format, "byte 0: an index of {length} bytes is past the format's limit.");
    serde_json::from_slice(&input.bytes(length, "the index")?)
        .map_err(|cause| error!(Format, "byte 8: the index is not a JSON object: {cause}."))
}

pub(super) fn read_metadata(input: &mut Input) -> Result<Vec<(String, String)>> {
    let text = |(key, value)| match value {
        Value::String(text) => (key, text),
        other => (key, Value::to_string(&other)),
    };
    match read_json(input)?.remove(METADATA) {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Object(pairs)) => Ok(pairs.into_iter().map(text).collect()),
        Some(_) => fail!(Format, "byte 8: {METADATA} is not a JSON object."),
    }
}

/// The `wanted` entries, in the order of the index, whose arrays must cover the rest of the file exactly.
pub(super) fn read_index(input: &mut Input, wanted: Wanted) -> Result<Vec<Entry>> {
    let index = read_json(input)?;
    let has_wanted = wanted.check(index.keys().map(String::as_str).filter(|&name| name != METADATA));
    let (mut entries, mut tensors) = (Vec::new(), Vec::new());
    for (name, fields) in index.into_iter().filter(|(name, _)| name != METADATA) {
        let info = serde_json::from_value(fields).map_err(|cause| error!(Format, "{cause}.").in_array(&name))?;
        if wanted.includes(&name) {
            entries.push(Entry::new(&name, &info, input.position()).map_err(|cause| cause.in_array(&name))?);
        }
        tensors.push((name, info));
    }
    tensors.sort_by_key(|(_, info)| info.data_offsets);
    let checked = Metadata::new(None, tensors).map_err(|cause| match cause {
        SafeTensorError::InvalidOffset(name) => {
            error!(Format, "its data_offsets leave a gap or overlap another array.").in_array(&name)
        }
        _ => error!(Format, "byte 8: the index is damaged: {cause}."),
    })?;
    input.skip(checked.data_len() as u64, "the elements")?;
    input.expect_end().and(has_wanted).map(|()| entries)
}

pub(super) fn read(input: &Input, wanted: Wanted) -> Result<Named> {
    let read = |entry: Entry| entry.read(input).map(|array| (entry.name, Stored::Plain(array)));
    read_index(&mut input.fork()?, wanted)?.into_iter().map(read).collect()
}

/// The library's own writer would sort the names, and take a copy of each whole view.
pub(super) fn write(arrays: &[(String, Stored)], metadata: &[(String, String)], out: &mut dyn Write) -> Result<()> {
    let mut index: Map<String, Value> = arrays.iter().map(|(name, _)| (name.clone(), Value::Null)).collect();
    ensure!(!index.contains_key(METADATA), Argument, "safetensors reserves the name {METADATA}.");
    if !metadata.is_empty() {
        let pairs = metadata.iter().map(|(key, text)| (key.clone(), Value::String(text.clone())));
        index.insert(METADATA.into(), Value::Object(pairs.collect()));
    }
    // Widest first, so that every array is aligned though there are no gaps.
    let mut by_width: Vec<_> = arrays.iter().collect();
    by_width.sort_by_key(|(_, array)| Reverse(array.dtype().width()));
    let mut end = 0;
    for (name, array) in &by_width {
        let (start, layout) = (end, array.layout()?);
        end += layout.len() * array.dtype().width();
        let (dtype, shape) = (type_in_file(array.dtype()), layout.shape().to_vec());
        index[name] = json!(TensorInfo { dtype, shape, data_offsets: (start, end) });
    }
    let mut text = Value::Object(index).to_string().into_bytes();
    text.resize(text.len().next_multiple_of(8), b' ');
    ensure!(text.len() as u64 <= LONGEST_INDEX, Size, "an index of {} bytes is past the format's limit.", text.len());
    out.write_u64::<LE>(text.len() as u64)?;
    out.write_all(&text)?;
    by_width.iter().try_for_each(|(_, array)| write_elements(&array.to_plain()?, Order::C, Endian::Little, out))
}
