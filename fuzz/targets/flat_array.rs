//! FlatArray messages of every era.
#![no_main]

use tadpole::codec::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tadpole_fuzz::load(bytes, &[Format::FlatArray]));
