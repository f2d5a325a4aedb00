//! Every codec: arbitrary payloads, payloads with one damaged byte, and lossless round trips.
#![no_main]

use tadpole::codec::compression::{CODECS, Compressed};
use tadpole::table::Table;
use tadpole::{Array, DType, Layout, Order};
use tadpole_fuzz::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[codec, dtype, count, place, damage], bytes)) = bytes.split_first_chunk() else { return };
    let codec = &CODECS[usize::from(codec) % CODECS.len()];
    let dtype = DType::ALL[usize::from(dtype) % DType::ALL.len()];
    let decode = |payload: &[u8], count: usize| {
        let (layout, payload) = (Layout::dense(&[count], Order::C)?, Array::from_slice(payload, &[payload.len()])?);
        Compressed { codec: codec.name.into(), dtype, layout, payload }.decode()
    };
    parse(|| decode(bytes, count.into()));

    let count = bytes.len() / dtype.width();
    let mut array = Array::zeros(dtype, &[count], Order::C).unwrap();
    array.storage_mut::<u8>().copy_from_slice(&bytes[..count * dtype.width()]);
    let Some(compressed) = parse(|| codec.compress(&array)) else { return };
    let mut payload = compressed.payload.span_values::<u8>().unwrap().to_vec();
    let decoded = decode(&payload, count).unwrap();
    if codec.lossless && dtype != DType::Bool {
        assert!(decoded.span_values::<u8>().unwrap()[..] == array.span_values::<u8>().unwrap()[..]);
    }
    if let Some(byte) = payload.get_mut(usize::from(place)) {
        *byte ^= damage;
        parse(|| decode(&payload, count));
    }
});
