//! Real files of other projects, which lie outside the repository. The built-in harness cannot report a test
//! as skipped once it runs, so this one has its own.

#[path = "engine/codec/reading.rs"]
mod reading;

use libtest_mimic::{Arguments, Completion, Trial};
use reading::*;
use std::fs;
use std::process::ExitCode;
use tadpole::Array;
use tadpole::codec::{Input, npy};

fn main() -> ExitCode {
    let trial = Trial::ignorable_test("real_files_have_their_expected_values", || {
        let Ok(folders) = fs::read_dir(in_repository("../shared/fixtures")) else {
            return Ok(Completion::ignored_with("there is no ../shared/fixtures"));
        };
        check_all(folders);
        Ok(Completion::Completed)
    });
    libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit_code()
}

/// The array of a `.npy` file, or `None` if it holds strings.
fn expectation(bytes: &[u8]) -> Option<Array> {
    (npy::Header::read(&mut Input::of(&bytes)).unwrap().descr.kind != b'U').then(|| load(bytes).unwrap())
}

fn check_all(folders: fs::ReadDir) {
    let mut checked = 0;
    for file in folders.flat_map(|folder| fs::read_dir(folder.unwrap().path())).flatten() {
        let path = file.unwrap().path();
        let Some((name, kind)) = path.to_str().unwrap().split_once(".expected.") else { continue };
        let (bytes, expected) = (fs::read(name).unwrap(), fs::read(&path).unwrap());
        checked += 1;
        if kind == "npy" {
            match expectation(&expected) {
                Some(expected) => assert_same(&load(&bytes).expect(name), &expected, name),
                None => assert_refused(load(&bytes), &["strings"]),
            }
            continue;
        }
        let (contents, expected) = (load_all(&bytes).expect(name), entries(&expected));
        assert_eq!(contents.arrays.len() + contents.skipped.len(), expected.len(), "{name}");
        for (entry, bytes) in expected {
            let key = entry.strip_suffix(".npy").unwrap();
            match (expectation(&bytes), contents.arrays.iter().find(|(name, _)| name == key)) {
                (Some(expected), Some((_, found))) => assert_same(&found.to_plain().unwrap(), &expected, name),
                (None, None) => assert!(contents.skipped.iter().any(|name| name == key), "{name}: {key}"),
                _ => panic!("{name}: {key}"),
            }
        }
    }
    assert!(checked >= 63, "only {checked} fixtures were found");
}
