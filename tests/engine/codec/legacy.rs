//! Layouts of ND4J's early releases, of which no real file is known.

use super::*;
use tadpole::codec::compression::Compressed;
use tadpole::codec::nd4j::flat_array::Fields;

const ROW_OF_TWO: [i32; 8] = [2, 1, 2, 1, 1, 0, 1, 99];

fn values(array: &Array) -> (DType, Vec<f64>) {
    (array.dtype(), array.to_vec().unwrap())
}

fn early_stream(type_name: &str, count: i32, rest: &[u8]) -> Vec<u8> {
    let head = |count: i32, name: &str| {
        [b"\0\x07JAVACPP", &count.to_be_bytes()[..], &[0, name.len() as u8], name.as_bytes()].concat()
    };
    [&head(8, "INT"), ROW_OF_TWO.map(i32::to_be_bytes).as_flattened(), &head(count, type_name), rest].concat()
}

#[test]
fn early_integers_were_written_as_floats() {
    let floats = [3f32, -7.0].map(f32::to_be_bytes).concat();
    assert_eq!(values(&load(&early_stream("LONG", 2, &floats)).unwrap()), (DType::Long, vec![3.0, -7.0]));
    let shape = ROW_OF_TWO.map(i32::to_le_bytes).concat();
    for (code, dtype) in [(3, DType::Half), (9, DType::Int), (10, DType::Long)] {
        let fields = Fields { shape_words: 8, shape: &shape, dtype: code, byte_order: 1 };
        assert_eq!(values(&fields.read(&mut Input::of(&&floats[..])).unwrap()), (dtype, vec![3.0, -7.0]));
    }
    let unflagged = Fields { shape_words: 8, shape: &shape, dtype: 5, byte_order: 0 };
    assert_refused(unflagged.read(&mut Input::of(&&floats[..])), &["byte order"]);
}

#[test]
fn an_early_compressed_record_has_no_type() {
    let rest = [b"\0\x07FLOAT16", [4i64, 16, 2].map(i64::to_be_bytes).as_flattened(), &[0, 0x3C, 0, 0xC0]].concat();
    assert_eq!(values(&load(&early_stream("COMPRESSED", 4, &rest)).unwrap()), (DType::Double, vec![1.0, -2.0]));
}

#[test]
fn early_serde_numbers_its_types_differently() {
    let words = [&[2, 2][..], &ROW_OF_TWO, &[5, -6]].concat();
    let bytes: Vec<u8> = words.into_iter().flat_map(i32::to_le_bytes).collect();
    assert_eq!(values(&load(&bytes).unwrap()), (DType::Int, vec![5.0, -6.0]));
}

#[test]
fn retired_codecs_still_decode() {
    for (codec, payload, expected) in [
        ("INT8", &[0xFF, 3][..], [-1.0, 3.0]),
        ("UINT8", &[0xFF, 3], [255.0, 3.0]),
        ("INT16", &[0, 1, 0xFE, 0xFF], [256.0, -2.0]),
        ("FLOAT8", &[0b0011_1000, 0b1000_0001], [1.5, -1.0 / 64.0]),
    ] {
        let payload = Array::from_slice::<u8>(payload, &[payload.len()]).unwrap();
        let layout = tadpole::Layout::dense(&[2], Order::C).unwrap();
        let compressed = Compressed { codec: codec.into(), dtype: DType::Float, layout, payload };
        assert_eq!(values(&compressed.decode().unwrap()), (DType::Float, expected.to_vec()), "{codec}");
    }
}

#[test]
fn early_text_groups_thousands_and_has_symbols() {
    let text = "{\n\"filefrom:\" \"dl4j\",\n\"ordering:\" \"c\",\n\"shape\":\t[1, 4],\n\"data\":\n\
                [1,234,567.50 ,   -∞ ,   2.00 ,   \u{FFFD}]\n}\n";
    let found = load(text.as_bytes()).unwrap().to_vec::<f64>().unwrap();
    assert_eq!(format!("{found:?}"), "[1234567.5, -inf, 2.0, NaN]");
    assert_refused(load(text.replace("2.00", "2,00").as_bytes()), &["line 6", "more values"]);
}
