//! What is written reads back with the same shape, type and values.

use super::*;
use tadpole::Layout;
use tadpole::codec::delimited::{self, CsvOptions};
use tadpole::codec::nd4j::{serde, stream};
use tadpole::rules::nd4j::flip;

fn views(dtype: DType) -> Vec<Array> {
    let whole = sample(dtype, "c");
    let mut arrays = ["c", "f", "scalar", "empty"].map(|form| sample(dtype, form)).to_vec();
    let layouts = [
        whole.layout().transpose(),
        whole.permute(&[1, 2, 0]).unwrap(),
        flip(&whole, &[]).unwrap(),
        Layout::new(&[3, 2], &[8, 2], 1, Order::C).unwrap(),
        Layout::new(&[2, 3], &[0, 1], 5, Order::C).unwrap(),
        Layout::new(&[], &[], 7, Order::C).unwrap(),
        Layout::dense(&[1; 32], Order::C).unwrap(),
    ];
    arrays.extend(layouts.map(|layout| whole.view(layout).unwrap()));
    arrays
}

fn holds(format: Format, array: &Array) -> bool {
    match format {
        Format::Npy | Format::Npz => array.dtype() != DType::Bfloat16,
        Format::Csv => array.rank() <= 2 && !array.is_empty(),
        _ => true,
    }
}

fn assert_round_trip(format: Format, array: &Array, codec: Option<&str>) {
    let (written, what) = (write(format, &named(array), codec), format!("{format:?} {codec:?} {array:?}"));
    if !holds(format, array) {
        return assert_eq!(written.unwrap_err().kind(), tadpole::ErrorKind::Argument, "{what}");
    }
    let bytes = written.expect(&what);
    assert_eq!(codec::recognise(&mut Input::of(&&bytes[..])).unwrap(), format, "{what}");
    if format == Format::Csv {
        let table =
            delimited::read(&bytes, &CsvOptions { dtype: array.dtype(), ..CsvOptions::default() }).expect(&what).array;
        return assert_same(&table.reshaped(array.shape(), Order::C).unwrap(), array, &what);
    }
    let found = load(&bytes).expect(&what);
    assert_same(&found, array, &what);
    assert!(found.order() == array.order() || format == Format::Safetensors, "{what}");
}

#[test]
fn every_format_keeps_every_type_order_and_view() {
    for array in DType::ALL.iter().flat_map(|&dtype| views(dtype)) {
        WRITABLE.iter().for_each(|&format| assert_round_trip(format, &array, None));
        assert_round_trip(Format::Npz, &array, Some("GZIP"));
        for codec in ["GZIP", "ZSTD", "NOOP"] {
            assert_round_trip(Format::Bundle, &array, Some(codec));
            assert_round_trip(Format::Nd4jBinary, &array, Some(codec));
        }
    }
}

#[test]
fn every_bit_pattern_survives() {
    for &dtype in DType::ALL {
        let array = noise(dtype, 500);
        for format in WRITABLE {
            // Text has one spelling for every NaN.
            let text = matches!(format, Format::Csv | Format::Nd4jText) && dtype.is_float();
            let mut values = array.to_vec::<f64>().unwrap();
            values.retain(|value| !value.is_nan());
            values.extend([f64::INFINITY, f64::NEG_INFINITY, -0.0, 5e-324, f64::NAN]);
            let spellable = Array::from_slice(&values, &[values.len()]).unwrap().cast(dtype).unwrap();
            assert_round_trip(format, if text { &spellable } else { &array }, None);
        }
    }
}

#[test]
fn a_large_view_is_written_piece_by_piece() {
    let view = noise(DType::Double, 3 * 401 * 150).reshaped(&[3, 401, 150], Order::C).unwrap();
    let view = view.view(flip(&view, &[1]).unwrap().permute(&[0, 2, 1]).unwrap()).unwrap();
    assert_round_trip(Format::Nd4jBinary, &view, None);
    assert_round_trip(Format::Bundle, &view, Some("ZSTD"));
}

#[test]
fn names_keep_their_order_and_one_can_be_chosen() {
    let names = ["z", "layer/0.weight", "", "größe \"1\"", "a.npy"];
    let arrays: Named =
        names.iter().zip(DType::ALL).map(|(&n, &t)| (n.into(), Stored::Plain(sample(t, "c")))).collect();
    for format in [Format::Npz, Format::Safetensors, Format::Bundle] {
        let bytes = write(format, &arrays, None).unwrap();
        let read = |wanted| codec::load(&mut Input::of(&&bytes[..]), wanted);
        assert!(read(Wanted::All).unwrap().arrays.iter().map(|(name, _)| name).eq(names), "{format:?}");
        let chosen = read(Wanted::Named(names[3])).unwrap().arrays;
        assert_eq!(chosen.len(), 1);
        assert_same(&chosen[0].1.to_plain().unwrap(), &sample(DType::ALL[3], "c"), "the chosen one");
        assert_refused(read(Wanted::Named("b")), &["no array called \"b\"", "\"z\""]);
        assert_refused(read(Wanted::Only), &["5 arrays", "loadAll"]);
        assert!(load_all(&write(format, &vec![], None).unwrap()).unwrap().arrays.is_empty());
    }
    assert_refused(write(Format::Npy, &arrays, None), &["one array, not 5"]);
}

#[test]
fn arrays_follow_one_another_in_a_stream() {
    let arrays = [sample(DType::Float, "f"), noise(DType::Long, 200_000), sample(DType::Bool, "scalar")];
    type Read = fn(&mut Input) -> Result<Stored>;
    let npy: Read = |input| codec::npy::read(input).map(Stored::Plain);
    for (format, read) in
        [(Format::Nd4jBinary, stream::read as Read), (Format::BinarySerde, serde::read), (Format::Npy, npy)]
    {
        let bytes: Vec<u8> = arrays.iter().flat_map(|array| write(format, &named(array), None).unwrap()).collect();
        let mut rest = &bytes[..];
        for expected in &arrays {
            assert_same(&read(&mut Input::streaming(&mut rest, None)).unwrap().to_plain().unwrap(), expected, "stream");
        }
        assert!(rest.is_empty());
        assert_eq!(load_all(&bytes).unwrap().arrays[2].0, "arr_2");
    }
}
