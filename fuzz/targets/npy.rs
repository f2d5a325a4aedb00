//! The header and data of .npy, real and complex.
#![no_main]

use tadpole::codec::{Format, Input, npy};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tadpole_fuzz::load(bytes, &[Format::Npy]);
    tadpole_fuzz::parse(|| npy::complex::read(&mut Input::of(&bytes), |_| tadpole::DType::Float));
});
