//! Damaged and hostile files give errors, and no large allocation.

use super::*;
use tadpole::ErrorKind;
use tadpole::codec::npy::{Descr, Header};

fn files() -> Vec<(Format, Option<&'static str>, Vec<u8>)> {
    let plain = WRITABLE.into_iter().filter(|&format| format != Format::Csv).map(|format| (format, None));
    let compressed = ["GZIP", "ZSTD", "THRESHOLD", "INT8_SCALED"].map(|codec| (Format::Nd4jBinary, Some(codec)));
    let array = noise(DType::Byte, 6).reshaped(&[2, 3], Order::C).unwrap().cast(DType::Float).unwrap();
    let all = plain.chain(compressed).chain([(Format::Npz, Some("GZIP"))]);
    all.map(|(format, codec)| (format, codec, write(format, &named(&array), codec).unwrap())).collect()
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (format, codec, bytes) in files() {
        let whole = if format == Format::Nd4jText { bytes.trim_ascii_end() } else { &bytes };
        for length in 0..whole.len() {
            let outcome = load(&whole[..length]).map_err(|error| error.kind());
            assert_eq!(outcome.err(), Some(ErrorKind::Format), "{format:?} {codec:?} cut to {length}");
        }
    }
}

#[test]
fn a_changed_byte_never_panics_and_checksums_catch_it() {
    for (format, codec, bytes) in files() {
        let expected = load(&bytes).unwrap();
        for (at, change) in (0..bytes.len()).flat_map(|at| [(at, 0x01), (at, 0x80), (at, 0xFF)]) {
            let mut damaged = bytes.clone();
            damaged[at] ^= change;
            let what = format!("{format:?} {codec:?} at {at}");
            match load(&damaged) {
                Ok(found) if matches!(format, Format::Bundle | Format::Npz) => assert_same(&found, &expected, &what),
                Ok(_) => {}
                Err(error) => {
                    assert!(matches!(error.kind(), ErrorKind::Format | ErrorKind::Argument), "{what}: {error}")
                }
            }
        }
    }
}

#[test]
fn a_claim_is_checked_against_the_bytes_present() {
    let mut bytes = Vec::new();
    Header { descr: Descr::of(DType::Double).unwrap(), order: Order::C, shape: vec![1 << 40] }
        .write(&mut bytes)
        .unwrap();
    assert_refused(load(&bytes), &["byte 128", "8796093022208 bytes are needed", "0 are left"]);
    assert_refused(codec::npy::read(&mut Input::streaming(&mut &bytes[..], None)), &["cut short"]);
    let text = b"{\"filefrom\": \"dl4j\", \"ordering\": \"c\", \"shape\": [99999999999], \"data\": [1]}";
    assert_refused(load(text), &["line 1", "too short"]);
}

#[test]
fn expansion_has_a_limit_for_the_whole_file() {
    let zeros = Stored::Plain(Array::zeros(DType::Ubyte, &[6000], Order::C).unwrap());
    let arrays = vec![("a".into(), zeros.clone()), ("b".into(), zeros)];
    for format in [Format::Npz, Format::Bundle] {
        let bytes = write(format, &arrays, Some("GZIP")).unwrap();
        let read = |limit| codec::load(&mut Input::of(&&bytes[..]).with_expansion_limit(limit), Wanted::All);
        assert_refused(read(10_000), &["limit is 10000", "setDecompressionLimit"]);
        assert_eq!(read(13_000).unwrap().arrays.len(), 2);
    }
}

#[test]
fn safetensors_must_cover_its_data_exactly() {
    let file = |index: &str| [&(index.len() as u64).to_le_bytes(), index.as_bytes(), &[0; 4]].concat();
    let entry = |dtype, start, end| format!(r#"{{"dtype":"{dtype}","shape":[4],"data_offsets":[{start},{end}]}}"#);
    let overlapping = format!(r#"{{"a":{0},"b":{0}}}"#, entry("U8", 0, 4));
    assert_refused(load_all(&file(&overlapping)), &["array \"b\"", "overlap another array"]);
    assert_refused(load(&file(&format!(r#"{{"a":{}}}"#, entry("F32", 0, 4)))), &["takes 16 bytes, not 4"]);
    assert_refused(load(&file(&format!(r#"{{"a":{}}}"#, entry("F6_E2M3", 0, 3)))), &["array \"a\"", "F6_E2M3"]);
    assert_refused(load(&file("{}")), &["more bytes follow"]);
}

fn npy_with_header(header: &str) -> Vec<u8> {
    [b"\x93NUMPY\x02\0", &(header.len() as u32).to_le_bytes()[..], header.as_bytes(), &[1, 2]].concat()
}

#[test]
fn an_npy_header_is_a_python_literal() {
    for header in [
        "{'descr': '|u1', 'fortran_order': False, 'shape': (2L, 1L), }".into(),
        "{\"shape\":(2,1,),\n\t\"descr\":\"u1\",\"fortran_order\":True}\n".into(),
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': (2, 1)}}{}", " ".repeat(60_000)),
    ] {
        let expected = Array::from_slice(&[1u8, 2], &[2, 1]).unwrap();
        assert_same(&load(&npy_with_header(&header)).unwrap(), &expected, &header);
    }
}

#[test]
fn a_hostile_npy_header_is_refused_before_it_is_parsed() {
    let with_shape =
        |shape: &str| npy_with_header(&format!("{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}}}"));
    for shape in ["(".repeat(500_000), "{".repeat(60), "[".repeat(60), format!("({},)", "9".repeat(1_000_000))] {
        assert_refused(load(&with_shape(&shape)), &["byte 12", "not the dictionary"]);
    }
    for shape in ["(-2,)", "(2.0,)", "(18446744073709551616,)", "'2'", &format!("({}+1.0,)", "9".repeat(400))] {
        assert_refused(load(&with_shape(shape)), &["byte 12", "valid descr, fortran_order or shape"]);
    }
}

#[test]
fn foreign_files_are_named() {
    assert_refused(load(b"\x80\x04\x95\x0b\0\0"), &["pickle"]);
    assert_refused(load(b"\x89HDF\r\n\x1a\n\0"), &["HDF5"]);
    assert_refused(load(b"\x07\x01\x02\x03"), &["no format", "[07, 01, 02, 03]"]);
    assert_refused(load(b""), &["empty"]);
}
