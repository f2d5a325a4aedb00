//! Reads files and compares what they hold. `tests/fixtures.rs` shares it.

use std::path::{Path, PathBuf};
use tadpole::codec::archive::Archive;
use tadpole::codec::{self, Contents, Input, Wanted};
use tadpole::{Array, Order, Result};

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn load_all(bytes: &[u8]) -> Result<Contents> {
    codec::load(&mut Input::of(&bytes), Wanted::All)
}

pub fn load(bytes: &[u8]) -> Result<Array> {
    codec::load(&mut Input::of(&bytes), Wanted::Only)?.arrays[0].1.to_plain()
}

pub fn bits(array: &Array) -> Vec<u8> {
    array.dup(Order::C).unwrap().span_values().unwrap().to_vec()
}

#[track_caller]
pub fn assert_same(found: &Array, expected: &Array, what: &str) {
    assert_eq!((found.dtype(), found.shape()), (expected.dtype(), expected.shape()), "{what}");
    assert!(bits(found) == bits(expected), "{what}: {:?}", found.to_vec::<f64>().unwrap().iter().take(30));
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T>, parts: &[&str]) {
    let message = outcome.err().expect("it should be refused").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

pub fn entries(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = Archive::open(&Input::of(&zip)).unwrap();
    let names = archive.names().unwrap();
    names.into_iter().map(|name| (name.clone(), archive.read(&name, |i| Ok(i.rest()?.to_vec())).unwrap())).collect()
}
