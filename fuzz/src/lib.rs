//! What the fuzz targets share: limits, and the laws that hold for any input.

use std::io::Cursor;
use std::sync::Once;
use std::sync::atomic::Ordering;
use tadpole::codec::{self, Format, Input, SaveOptions, Stored, Wanted};
use tadpole::{Array, ErrorKind, Order, Result};

/// Far more than an input of a few kilobytes justifies.
const MEMORY_BYTES: usize = 256 << 20;
const EXPANSION_BYTES: u64 = 1 << 20;

/// Runs `work` under the limits. It may refuse its input, but not as a bug of the engine.
pub fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static LIMITS: Once = Once::new();
    LIMITS.call_once(|| {
        tadpole::buffer::ledger::set_limit(MEMORY_BYTES);
        tadpole::walk::threads::set_count(1).unwrap();
        codec::EXPANSION_LIMIT.store(EXPANSION_BYTES, Ordering::Relaxed);
    });
    work().inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}"))
}

/// Like [`attempt`], for a parser: running out of memory means that it believed a size without proof.
pub fn parse<T>(work: impl FnOnce() -> Result<T>) -> Option<T> {
    attempt(work).inspect_err(|error| assert!(!matches!(error.kind(), ErrorKind::Memory | ErrorKind::Excess), "{error}")).ok()
}

/// Loads `bytes` if they pass for one of `formats`. Whatever loads must survive a round trip.
pub fn load(bytes: &[u8], formats: &[Format]) {
    if !parse(|| codec::recognise(&mut Input::of(&bytes))).is_some_and(|format| formats.contains(&format)) {
        return;
    }
    let Some(contents) = parse(|| codec::load(&mut Input::of(&bytes), Wanted::All)) else { return };
    for array in contents.arrays.iter().filter_map(|(_, array)| parse(|| array.to_plain())) {
        round_trip(&array, formats[0]);
    }
}

/// If `format` can hold `array`, it must give back the same bytes when it is read and written again.
pub fn round_trip(array: &Array, format: Format) {
    let write = |array: Stored| {
        let mut out = Cursor::new(Vec::new());
        codec::write(format, &[("a".into(), array)], &SaveOptions::default(), &mut out).map(|()| out.into_inner())
    };
    let Some(first) = parse(|| write(Stored::Plain(array.dup(Order::C)?))) else { return };
    let again = codec::load(&mut Input::of(&&first[..]), Wanted::Only).unwrap().arrays.remove(0).1;
    assert_eq!(again.layout().unwrap().shape(), array.shape());
    assert!(write(again).unwrap() == first);
}
