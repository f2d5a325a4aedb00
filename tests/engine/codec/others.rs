//! Files that other programs, or earlier versions of this one, wrote.

use super::*;
use std::fs;
use tadpole::codec::npy;

fn golden(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/golden").join(name)).unwrap()
}

fn assert_holds_samples(name: &str, bytes: &[u8]) {
    let arrays = load_all(bytes).expect(name).arrays;
    assert!(arrays.len() >= DType::ALL.len(), "{name}");
    for (key, array) in arrays {
        assert_same(&array.to_plain().unwrap(), &sample_named(&key), &format!("{name}: {key}"));
    }
}

#[test]
fn files_of_nd4j_and_python_hold_the_samples() {
    for (name, bytes) in [entries(&golden("nd4j.zip")), entries(&golden("python.zip"))].concat() {
        match name.split('.').collect::<Vec<_>>()[..] {
            ["all", ..] => assert_holds_samples(&name, &bytes),
            ["refused", kind, _] => assert_refused(load(&bytes), &[kind, "byte "]),
            [_, "dataset"] => {
                let expected = ["features FLOAT.c", "labels DOUBLE.f", "featuresMask INT.c", "labelsMask LONG.c"];
                let arrays = load_all(&bytes).unwrap().arrays;
                assert_eq!(arrays.len(), expected.len());
                for ((key, array), expected) in arrays.iter().zip(expected) {
                    let sample = expected.strip_prefix(key).unwrap().trim();
                    assert_same(&array.to_plain().unwrap(), &sample_named(sample), key);
                }
            }
            [.., "txt"] => {
                assert_same(&load(&bytes).expect(&name), &sample_named(&name).cast(DType::Double).unwrap(), &name);
            }
            _ => assert_same(&load(&bytes).expect(&name), &sample_named(&name), &name),
        }
    }
}

#[test]
fn our_bytes_are_those_of_nd4j_and_numpy() {
    let mut compared = 0;
    for (zip, ending, format) in [
        ("nd4j.zip", ".c.bin", Format::Nd4jBinary),
        ("nd4j.zip", ".f.bin", Format::Nd4jBinary),
        ("nd4j.zip", ".c.serde", Format::BinarySerde),
        ("python.zip", ".f.npy", Format::Npy),
        ("python.zip", ".scalar.npy", Format::Npy),
    ] {
        for (name, bytes) in entries(&golden(zip)).into_iter().filter(|(name, _)| name.ends_with(ending)) {
            assert_eq!(write(format, &named(&sample_named(&name)), None).unwrap(), bytes, "{name}");
            compared += 1;
        }
    }
    assert_eq!(compared, 3 * 13 + 2 * 12);
}

#[test]
fn our_text_is_that_of_nd4j_with_a_type() {
    let (_, theirs) = entries(&golden("nd4j.zip")).into_iter().find(|(name, _)| name == "FLOAT.f.txt").unwrap();
    let ours = String::from_utf8(write(Format::Nd4jText, &named(&sample_named("FLOAT.f")), None).unwrap()).unwrap();
    assert_eq!(ours.replace("\"dataType\": \"FLOAT\", ", ""), String::from_utf8(theirs).unwrap());
}

#[test]
fn bundles_of_version_1_are_read_and_written_unchanged() {
    let bytes = golden("v1.tadpole");
    assert_holds_samples("v1.tadpole", &bytes);
    assert!(write(Format::Bundle, &load_all(&bytes).unwrap().arrays, None).unwrap() == bytes);
}

#[test]
fn payloads_of_version_1_decode() {
    let arrays = load_all(&golden("v1.codecs.tadpole")).unwrap().arrays;
    assert_eq!(arrays.len(), 7);
    for (name, array) in arrays {
        let fresh = codec::compression::Codec::named(&name).unwrap().compress(&sample_named("FLOAT.c")).unwrap();
        assert_same(&array.to_plain().unwrap(), &fresh.decode().unwrap(), &name);
    }
}

#[test]
fn the_npy_header_serves_types_that_arrays_lack() {
    let (_, bytes) = entries(&golden("python.zip")).into_iter().find(|(name, _)| name.contains("complex")).unwrap();
    let mut rest = &bytes[..];
    let header = npy::Header::read(&mut Input::streaming(&mut rest, None)).unwrap();
    assert_eq!((header.descr.kind, header.descr.size, &header.shape[..]), (b'c', 8, &[1][..]));
    let mut written = Vec::new();
    header.write(&mut written).unwrap();
    assert_eq!([&written, rest].concat(), bytes);
}
