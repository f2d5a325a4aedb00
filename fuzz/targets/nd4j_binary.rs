//! What Nd4j.write and DataSet.save emit, whole and as a stream delivers it.
#![no_main]

use tadpole::codec::nd4j::stream;
use tadpole::codec::{Format, Input, Pieces};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tadpole_fuzz::load(bytes, &[Format::Nd4jBinary, Format::DataSet]);
    let mut whole = Input::of(&bytes);
    if tadpole_fuzz::parse(|| stream::read(&mut whole)).is_none() {
        return;
    }
    // Fetching only what the reader asks for must end exactly where the record does.
    let mut fetched = 0;
    loop {
        let pieces = Pieces::new(bytes[..fetched].chunks(100).collect());
        if stream::read(&mut Input::of(&pieces)).is_ok() {
            break;
        }
        assert!(pieces.lacking() > 0);
        fetched += pieces.lacking() as usize;
    }
    assert_eq!(fetched as u64, whole.position());
});
