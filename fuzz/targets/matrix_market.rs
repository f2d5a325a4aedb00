//! Matrix Market, plain or in gzip. Whatever is read must be written and read back the same.
#![no_main]

use tadpole::codec::Input;
use tadpole::codec::sparse::{self, market};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(matrix) = tadpole_fuzz::parse(|| sparse::load(&mut Input::of(&bytes))) else { return };
    let (mut first, mut second) = (Vec::new(), Vec::new());
    if market::write(&matrix, &mut first).is_ok() {
        market::write(&market::read(&first).unwrap(), &mut second).unwrap();
        assert_eq!(first, second);
    }
});
