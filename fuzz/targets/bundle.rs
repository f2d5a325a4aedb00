//! Tadpole's bundle. The index gets its right checksum, or no mutation would pass it.
#![no_main]

use tadpole::codec::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    let Some(&prefix) = bytes.first_chunk() else { return };
    if let Some((index, rest)) = bytes.split_at_mut_checked(4 + u32::from_le_bytes(prefix) as usize)
        && let Some(checksum) = rest.first_chunk_mut()
    {
        *checksum = crc32fast::hash(index).to_le_bytes();
    }
    tadpole_fuzz::load(&bytes, &[Format::Bundle]);
});
