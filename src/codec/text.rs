//! Turns bytes into text.

use super::elements::reserve;
use crate::Result;
use std::borrow::Cow;

/// `bytes` as UTF-8, or as UTF-16 after its byte-order mark; and whether any were malformed. Those
/// become U+FFFD, which does no harm in a title and is never a number.
pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    if str::from_utf8(bytes).is_err() {
        // The decoder will allocate this much, and would end the process if it could not.
        reserve(&mut Vec::<[u8; 3]>::new(), bytes.len())?;
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, malformed))
}
