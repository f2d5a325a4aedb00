//! Tables as people save them.

use super::*;
use tadpole::codec::delimited::{CsvOptions, read};

fn rows_with(text: impl AsRef<[u8]>, options: &CsvOptions) -> Result<String> {
    let table = read(text.as_ref(), options)?;
    Ok(format!("{:?}", table.to_vec::<f64>()?.chunks(table.shape()[1]).collect::<Vec<_>>()))
}

fn rows(text: impl AsRef<[u8]>) -> Result<String> {
    rows_with(text, &CsvOptions::default())
}

#[test]
fn variants_give_the_same_array() {
    for text in [
        "1.5,-2,3\n4,5000.25,6\n",
        "1.5,-2,3\r\n4,5000.25,6",
        "1.5,-2,3\r4,5000.25,6\r",
        "\u{FEFF}1.5, -2 , 3 \n\n  \n4,\t5000.25,6\n\n",
        "1.5;-2;3\n4;5000.25;6\n;;\n",
        "1,5;-2;3\n4;5000,25;6\n",
        "1,5;-2;3\n4;5.000,25;6\n",
        "1,5\t-2\t3\n4\t5 000,25\t6\n",
        "1,5 -2 3\n4 5000,25 6\n",
        "  1.5   -2 \t 3\n  4  5.00025e3  +6 \n",
        "1.5|\u{2212}2|3\n4|5000.25|6\n",
        "\"1.5\",\"-2\",\"3\"\n\"4\", \"5,000.25\",\"6\"\n",
        "\"1,5\",-2,3\n4,\"5000,25\",6\n",
        "a,b,c\n1.5,-2,3\n4,5000.25,6\n",
        "a,b,c,\n1.5,-2,3,\n4,5000.25,6,\n",
        "\"x, \"\"the\"\"\nfirst\",b,c\n1.5,-2,3\n4,5000.25,6\n",
        "Results, run 3\n\nSamples,2,\nx1,x2,x3\nm,s,1/s\n1.5,-2,3\n4,5000.25,6\n",
        "2024 results\n1.5,-2,3\n4,5000.25,6\n",
        "Run 3 of 5\n1.5 -2 3\n4 5000.25 6\n",
        "first x  second y  z\n1.5 -2 3\n4 5000.25 6\n",
        "# a b c\n1.5 -2 3\n# later\n4 5000.25 6\n",
        "sep=;\na;b;c\n1.5;-2;3\n4;5000.25;6\n",
    ] {
        let utf16 = |order: fn(u16) -> [u8; 2], mark| format!("{mark}{text}").encode_utf16().flat_map(order).collect();
        for bytes in [Vec::from(text), utf16(u16::to_le_bytes, "\u{FEFF}"), utf16(u16::to_be_bytes, "")] {
            assert_eq!(rows(bytes).expect(text), "[[1.5, -2.0, 3.0], [4.0, 5000.25, 6.0]]", "{text:?}");
        }
    }
}

#[test]
fn missing_values_are_nan_and_keep_their_rows() {
    assert_eq!(
        rows(",1,\n#N/A,-inf,2\nNA,nan,Infinity").unwrap(),
        "[[NaN, 1.0, NaN], [NaN, -inf, 2.0], [NaN, NaN, inf]]"
    );
    assert_eq!(rows("1\t\t3\n\t5\t6").unwrap(), "[[1.0, NaN, 3.0], [NaN, 5.0, 6.0]]");
    assert_eq!(rows("a,b\n1,\n2,").unwrap(), "[[1.0, NaN], [2.0, NaN]]");
    assert_eq!(rows("the value\n1\n\"\"\n3").unwrap(), "[[1.0], [NaN], [3.0]]");
}

#[test]
fn an_empty_row_under_the_title_of_one_column_is_no_value() {
    assert_eq!(rows("My report\n\"\"\nvalue\n1\n\"\"\n3").unwrap(), "[[1.0], [NaN], [3.0]]");
    assert_eq!(rows("the value\n\"\"\n3").unwrap(), "[[NaN], [3.0]]");
    assert_refused(rows("value\n\"\"\noops\n3"), &["line 3"]);
}

#[test]
fn a_flawed_row_is_never_dropped() {
    for (text, place, remedy) in [
        ("1,oops,3\n4,5,6", "line 1, column 2", "withHeader"),
        ("oops,2,3\n4,5,6", "line 1, column 1", "withHeader"),
        ("a,b,c\noops,2,3\n4,5,6", "line 2, column 1", "withHeader"),
        ("a,b,c\n1 kg,2 kg,3 kg\n4,5,6", "line 2, column 1", "withHeader"),
        ("a,b,c\n#DIV/0!,2,3\n4,5,6", "line 2, column 1", "withColumns"),
        ("a,b,c\n#DIV/0!,#DIV/0!,#DIV/0!\n4,5,6", "line 2, column 1", "withColumns"),
        ("a,b,c\noops,,\n4,5,6", "line 2, column 1", "withColumns"),
        ("a,b,c\noops,2\n4,5,6", "line 2, column 1", "withColumns"),
        ("12x\n5", "line 1, column 1", "withHeader"),
        ("value\noops\n5", "line 2, column 1", "withHeader"),
        ("1,2,3\r\n\r\n4,x,6", "line 3, column 2", "withColumns"),
        ("1,2,3\n4,5\n", "line 2, column 3", "withSkipFooter"),
        ("1,2,3\n4,5,6,7\n", "line 2, column 4", "withDelimiter"),
        ("a,b,c\n1,5,2,5,3,5\n", "line 2, column 4", "withHeader"),
        ("a,b\n1,2\nTotal,2", "line 3, column 1", "withSkipFooter"),
        ("a,b,kind\n1,2,cat\n3,4,dog", "line 2, column 3", "withColumns"),
        ("1,2\n3,\"4\n5,6", "line 2, column 2", "quote"),
        ("1,5;2\n3.25;4", "line 2, column 1", "withDecimalMark"),
    ] {
        println!("{text:?}");
        assert_refused(rows(text), &[place, remedy]);
    }
}

#[test]
fn what_is_ambiguous_names_the_option_that_settles_it() {
    let base = CsvOptions::default;
    for (text, remedy, options, expected) in [
        ("1.234;5\n", "withDecimalMark", CsvOptions { decimal_mark: Some(b','), ..base() }, "[[1234.0, 5.0]]"),
        ("1,234\t5\n", "withDecimalMark", CsvOptions { decimal_mark: Some(b'.'), ..base() }, "[[1234.0, 5.0]]"),
        ("price\n1,5\n", "withDecimalMark", CsvOptions { decimal_mark: Some(b','), ..base() }, "[[1.5]]"),
        ("1,5\n2\n", "withDecimalMark", CsvOptions { decimal_mark: Some(b','), ..base() }, "[[1.5], [2.0]]"),
        ("1,05\n", "withDelimiter", CsvOptions { delimiter: Some(b','), ..base() }, "[[1.0, 5.0]]"),
        ("id,2020\n1,2\n", "withHeader", CsvOptions { header: Some(true), ..base() }, "[[1.0, 2.0]]"),
        (",0\n0,2.5\n", "withHeader", CsvOptions { header: Some(true), ..base() }, "[[0.0, 2.5]]"),
        ("1.5\n1,2,3\n", "withSkipRows", CsvOptions { skip_rows: 1, ..base() }, "[[1.0, 2.0, 3.0]]"),
        ("1,2\nsum,2\n\n", "withSkipFooter", CsvOptions { skip_footer: 1, ..base() }, "[[1.0, 2.0]]"),
        ("n,x,y\nb,1,2\n", "withColumns", CsvOptions { columns: Some(vec![2, 1]), ..base() }, "[[2.0, 1.0]]"),
    ] {
        println!("{text:?}");
        assert_refused(rows(text), &["line ", remedy]);
        assert_eq!(rows_with(text, &options).unwrap(), expected);
    }
}

#[test]
fn integers_are_exact_or_refused() {
    let of = |dtype, text: &str| read(text.as_bytes(), &CsvOptions { dtype, ..CsvOptions::default() });
    let longs = of(DType::Long, "9007199254740993,-9223372036854775808,1.2e1,\n").unwrap();
    assert_eq!(longs.to_vec::<i64>().unwrap(), [9_007_199_254_740_993, i64::MIN, 12]);
    for (dtype, text) in [(DType::Int, "2147483648"), (DType::Long, "1.5"), (DType::Ubyte, "-1"), (DType::Bool, "2")] {
        assert_refused(of(dtype, text), &["line 1, column 1", text, "withDataType"]);
    }
    assert_refused(of(DType::Int, "1,,3"), &["column 2", "an empty cell"]);
    assert_refused(of(DType::Int, "1,2,\n3,4,5"), &["line 1, column 3", "an empty cell"]);
}

#[test]
fn arbitrary_text_never_panics() {
    let pieces = ["1", "0", ",", ";", ".", "\"", "\n", "\r", " ", "\t", "a", "#", "-", "e", "234", "nan"];
    let choices = bits(&noise(DType::Ubyte, 24_000));
    for (case, choice) in choices.chunks(12).enumerate() {
        let text: String = choice[case % 10..].iter().map(|&at| pieces[usize::from(at) % pieces.len()]).collect();
        let columns = (case % 5 == 0).then(|| vec![1]);
        let options =
            CsvOptions { header: [None, Some(true), Some(false)][case % 3], columns, ..CsvOptions::default() };
        if let Err(error) = read(text.as_bytes(), &options) {
            assert_ne!(error.kind(), tadpole::ErrorKind::Internal, "{text:?}: {error}");
        }
    }
}
