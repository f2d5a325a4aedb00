//! Each codec keeps to its error bound.

use super::*;
use tadpole::codec::compression::{CODECS, Codec, compress_at_threshold};

fn vector(values: &[f64]) -> Array {
    Array::from_slice(values, &[values.len()]).unwrap()
}

fn through(codec: &str, array: &Array) -> Result<Array> {
    Codec::named(codec)?.compress(array)?.decode()
}

#[test]
fn lossy_codecs_keep_to_their_bounds() {
    let values: Vec<f64> = (0..6000).map(|i| f64::from(i).sin() * 2f64.powi(i % 44 - 30)).collect();
    let largest = values.iter().fold(0f64, |largest, x| largest.max(x.abs()));
    let array = vector(&values).reshaped(&[60, 100], Order::C).unwrap().transposed();
    let bounds: [(&str, &dyn Fn(f64) -> f64); 3] = [
        ("FLOAT16", &|x| (x.abs() / 2048.0).max(2f64.powi(-25))),
        ("BFLOAT16", &|x| x.abs() / 256.0),
        ("INT8_SCALED", &|_| largest / 254.0),
    ];
    for (codec, bound) in bounds {
        let decoded = through(codec, &array).unwrap();
        assert_eq!((decoded.dtype(), decoded.shape()), (DType::Double, array.shape()));
        for (found, x) in decoded.transposed().to_vec::<f64>().unwrap().into_iter().zip(&values) {
            assert!((found - x).abs() <= bound(*x), "{codec}: {x} became {found}");
        }
    }
    assert_eq!(array.transposed().to_vec::<f64>().unwrap(), values, "the input is not changed");
}

#[test]
fn threshold_keeps_signs_in_nd4js_layout() {
    let compressed = compress_at_threshold(&vector(&[0.2, -3.0, 0.5, -0.49]), 0.5).unwrap();
    assert_eq!(compressed.decode().unwrap().to_vec::<f64>().unwrap(), [0.0, -0.5, 0.5, 0.0]);
    assert_eq!(bits(&compressed.payload), [2, 4, 0x3F00_0000, 0, -2, 3].map(i32::to_le_bytes).concat());
    assert_refused(compress_at_threshold(&vector(&[1.0]), 0.0), &["positive"]);
}

#[test]
fn what_would_break_a_bound_is_refused() {
    assert_refused(through("FLOAT16", &vector(&[65520.0])), &["FLOAT16", "6.552e4", "infinite"]);
    assert_refused(through("BFLOAT16", &vector(&[f32::MAX.into()])), &["infinite"]);
    assert_refused(through("INT8_SCALED", &vector(&[1.0, f64::INFINITY])), &["infinity"]);
    assert_refused(through("THRESHOLD", &vector(&[f64::NAN])), &["NaN"]);
    assert_refused(through("float16", &sample(DType::Int, "c")), &["floating-point", "INT"]);
    assert_refused(through("LZ4", &vector(&[])), &["\"LZ4\"", "GZIP, ZSTD"]);
    assert_same(&through("FLOAT16", &vector(&[65519.0])).unwrap(), &vector(&[65504.0]), "the largest");
}

#[test]
fn every_codec_takes_zeros_and_empty_arrays_of_every_float_type() {
    for codec in CODECS.iter().filter(|codec| codec.can_encode()) {
        for &dtype in DType::ALL.iter().filter(|dtype| dtype.is_float()) {
            for shape in [&[][..], &[0, 2], &[3, 2]] {
                let zeros = Array::zeros(dtype, shape, Order::F).unwrap();
                assert_same(&through(codec.name, &zeros).unwrap(), &zeros, codec.name);
            }
        }
    }
}

#[test]
fn shuffling_beats_plain_gzip_on_smooth_data() {
    let ramp = vector(&(0..20_000).map(f64::from).collect::<Vec<_>>()).cast(DType::Int).unwrap();
    let size = |codec| Codec::named(codec).unwrap().compress(&ramp).unwrap().payload.len();
    assert!(size("ZSTD") * 10 < size("GZIP") && size("GZIP") < size("NOOP"));
}

#[test]
fn an_array_stays_compressed_where_the_format_can_say_so() {
    let array = sample(DType::Float, "f");
    for (codec, keepers) in [("GZIP", 3), ("ZSTD", 2)] {
        let arrays = vec![("a".into(), Stored::Compressed(Codec::named(codec).unwrap().compress(&array).unwrap()))];
        for (index, format) in [Format::Bundle, Format::Nd4jBinary, Format::BinarySerde, Format::Npy].iter().enumerate()
        {
            let (_, found) = &load_all(&write(*format, &arrays, None).unwrap()).unwrap().arrays[0];
            assert_eq!(matches!(found, Stored::Compressed(_)), index < keepers, "{codec} in {format:?}");
            assert_same(&found.to_plain().unwrap(), &array, codec);
        }
    }
}
