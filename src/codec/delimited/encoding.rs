//! Turns text as editors and spreadsheets save it into UTF-8.

use std::borrow::Cow;

use crate::Result;
use crate::codec::elements::reserve;
use crate::codec::place::Place;

#[derive(Clone, Copy)]
struct Wide {
    width: usize,
    big_endian: bool,
}

/// The UTF-16 or UTF-32 form of `bytes`, by its byte-order mark or by where its zeros are.
fn wide_form(bytes: &[u8]) -> Option<Wide> {
    let (width, big_endian) = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => (4, false),
        [0, 0, 0xFE, 0xFF, ..] => (4, true),
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => (2, false),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => (2, true),
        _ => return None,
    };
    Some(Wide { width, big_endian })
}

/// Whether a file that starts with `head` can be text.
pub fn is_text(head: &[u8]) -> bool {
    let printable = |unit: u32| unit >= 0x20 || b"\t\n\r\x0c\x1a\x1b".contains(&(unit as u8));
    match wide_form(head) {
        Some(wide) => units(head, wide).all(printable),
        None => head.iter().all(|&byte| printable(byte.into())),
    }
}

fn units(bytes: &[u8], wide: Wide) -> impl Iterator<Item = u32> {
    let join = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
    bytes
        .chunks_exact(wide.width)
        .map(move |unit| if wide.big_endian { unit.iter().fold(0, join) } else { unit.iter().rev().fold(0, join) })
}

/// `bytes` without a byte-order mark, as UTF-8 if they were wide. One-byte encodings stay as they
/// are, since they agree on the characters of numbers.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let Some(wide) = wide_form(bytes) else {
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        // Old Windows tools end a file with Ctrl-Z.
        return Ok(Cow::Borrowed(bytes.strip_suffix(b"\x1a").unwrap_or(bytes)));
    };
    if !bytes.len().is_multiple_of(wide.width) {
        return Err(error!(Format, "the text ends in the middle of a character.").at_byte(bytes.len() as u64));
    }
    let mut text = Vec::new();
    reserve(&mut text, bytes.len() / wide.width * 4)?;
    for unit in units(bytes, wide).skip_while(|&unit| unit == 0xFEFF) {
        // No character of a number needs a surrogate pair.
        let character = char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
        text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
    }
    Ok(Cow::Owned(text))
}
