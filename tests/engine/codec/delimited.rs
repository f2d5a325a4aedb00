//! Tables as people save them.

use super::*;
use tadpole::codec::delimited::{CsvOptions, read};

fn rows_with(text: impl AsRef<[u8]>, options: &CsvOptions) -> Result<String> {
    let table = read(text.as_ref(), options)?.array;
    Ok(format!("{:?}", table.to_vec::<f64>()?.chunks(table.shape()[1]).collect::<Vec<_>>()))
}

fn rows(text: impl AsRef<[u8]>) -> Result<String> {
    rows_with(text, &CsvOptions::default())
}

fn choosing(columns: &[usize]) -> CsvOptions {
    CsvOptions { columns: Some(columns.to_vec()), ..CsvOptions::default() }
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
        for bytes in [Vec::from(text), utf16(u16::to_le_bytes, "\u{FEFF}"), utf16(u16::to_be_bytes, "\u{FEFF}")] {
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
fn choosing_columns_does_not_change_the_delimiter() {
    for (text, column, expected) in [
        ("Month,Sales\nJan 2020,75\nFeb 2020,80", 1, "[[75.0], [80.0]]"),
        ("Monthly sales\nSales month,Total\nJan 2020,75\nFeb 2020,80", 1, "[[75.0], [80.0]]"),
        ("shop,n,state\nNo 1 A,NA,shut\nNo 2 B,NA,shut\nNo 3 C,5,open", 1, "[[NaN], [NaN], [5.0]]"),
        ("Jan 2020, 75\nFeb 2020, 80", 1, "[[75.0], [80.0]]"),
        ("1 Jan 2020,75\n1 Feb 2020,80", 1, "[[75.0], [80.0]]"),
        ("Jan 2020;7,5\nFeb 2020;8,5", 1, "[[7.5], [8.5]]"),
        ("Jan 2020\t75\nFeb 2020\t80", 1, "[[75.0], [80.0]]"),
        ("Jan,\t7,\t1\nFeb,\t8,\t2", 1, "[[7.0], [8.0]]"),
        ("Ng, Al;7,5\nWu, Bo;8,5", 1, "[[7.5], [8.5]]"),
        ("1,5;2,5\n3,5;4,5", 0, "[[1.5], [3.5]]"),
        ("1,5 2,5\n3,5 4,5", 1, "[[2.5], [4.5]]"),
        ("1,Drama|War,5\n2,Crime|Noir,4", 2, "[[5.0], [4.0]]"),
        ("id,tags,n\n1,a;7;b,5\n2,c;8;d,4", 2, "[[5.0], [4.0]]"),
        ("\"New York\"\t 5 1\n\"Le Mans\" 4\t2", 1, "[[5.0], [4.0]]"),
        ("a, \"x, 1, y\", 5\nb, \"x, 2, y\", 4", 2, "[[5.0], [4.0]]"),
    ] {
        assert_eq!(rows_with(text, &choosing(&[column])).expect(text), expected, "{text:?}");
    }
}

#[test]
fn a_row_that_splits_in_two_ways_is_refused() {
    for (text, column, delimiter, expected) in [
        ("Jan 2020,75\nFeb 2020,80", 1, b',', "[[75.0], [80.0]]"),
        ("Monthly sales\nJan 2020,75", 1, b' ', "[[2020.75]]"),
        ("id,scores,n\n1,3;4;5,6", 2, b',', "[[6.0]]"),
        ("12 34\t5", 1, b'\t', "[[5.0]]"),
        ("1,5 200,5", 1, b' ', "[[200.5]]"),
    ] {
        let options = choosing(&[column]);
        assert_refused(rows_with(text, &options), &["line ", "could be split", "withDelimiter"]);
        assert_eq!(rows_with(text, &CsvOptions { delimiter: Some(delimiter), ..options }).unwrap(), expected);
    }
}

#[test]
fn a_padded_title_is_passed_over_whatever_the_columns() {
    for title in ["Report,,\n", "Sales 2024,,\n,,\n", "Report,,\nBy,Ann,\n,,\n,,\n", "\"Sales, net\",,\r\n"] {
        for table in ["name,x,y\nal,1,2\nbo,3,4", "id,x,y\n7,1,2\n8,3,4", "7,1,2\n8,3,4", "name,x,y,\nal,1,2,\nbo,3,4,"]
        {
            let text = format!("{title}{table}");
            assert_eq!(rows_with(&text, &choosing(&[2])).expect(&text), "[[2.0], [4.0]]", "{text:?}");
            assert_eq!(rows_with(&text, &choosing(&[1, 2])).expect(&text), "[[1.0, 2.0], [3.0, 4.0]]", "{text:?}");
        }
    }
    assert_eq!(rows_with("Samples,2,\nx,y,z\n1,2,3", &choosing(&[1])).unwrap(), "[[2.0]]");
    assert_eq!(rows_with(",x,y\n0,2,3", &choosing(&[0])).unwrap(), "[[0.0]]");
}

#[test]
fn a_row_that_lacks_the_chosen_values_is_no_title() {
    for text in ["name,x\nal,\nbo,3", "Report,\nname,x\nal,\nbo,3", "al,NA\nbo,3", "7,\n8,3", "oops,,5\n8,3,5"] {
        assert_eq!(rows_with(text, &choosing(&[1])).expect(text), "[[NaN], [3.0]]", "{text:?}");
    }
    assert_refused(rows_with("name,x\nal,\nbo,oops\ncy,3", &choosing(&[1])), &["line 3, column 2"]);
    assert_refused(rows_with("al,\nbo,3", &choosing(&[1])), &["line 1", "withSkipRows", "withHeader(false)"]);
    assert_eq!(
        rows_with("al,\nbo,3", &CsvOptions { header: Some(false), ..choosing(&[1]) }).unwrap(),
        "[[NaN], [3.0]]"
    );
}

#[test]
fn a_flawed_value_in_the_chosen_column_is_no_header() {
    assert_refused(
        rows_with("Month,Sales\nJan,about 75\nFeb,80", &choosing(&[1])),
        &["line 2, column 2", "withHeader"],
    );
    assert_refused(rows_with("1,oops\n2,80", &choosing(&[1])), &["line 1, column 2", "withHeader"]);
    assert_eq!(rows_with("t,x\ns,m\n1,2", &choosing(&[1])).unwrap(), "[[2.0]]");
}

#[test]
fn a_last_row_of_totals_is_read_with_a_warning() {
    let warning = |text: &str| read(text.as_bytes(), &choosing(&[1])).unwrap().warning;
    assert!(warning("a,1\nb,2\nTotal,3\n").is_some_and(|it| it.contains("line 3") && it.contains("withSkipFooter")));
    assert_eq!(warning("Shell,1\nTotal,2\nEni,3\n"), None);
}

#[test]
fn an_empty_row_is_left_out_with_a_warning_or_kept() {
    let keeping = |keep_empty_rows| CsvOptions { keep_empty_rows, ..CsvOptions::default() };
    for (text, place, without, with) in [
        ("a,b\n1,2\n,\n3,4", "line 3:", "[[1.0, 2.0], [3.0, 4.0]]", "[[1.0, 2.0], [NaN, NaN], [3.0, 4.0]]"),
        ("T;\n;\na;b\n;\n1;2\n\n", "line 4:", "[[1.0, 2.0]]", "[[NaN, NaN], [1.0, 2.0]]"),
        ("1\t2\r\n\t\r\n", "line 2:", "[[1.0, 2.0]]", "[[1.0, 2.0], [NaN, NaN]]"),
        (
            "\"\",\"\"\n1,2\n,",
            "line 1: left out an empty row, and 1 more",
            "[[1.0, 2.0]]",
            "[[NaN, NaN], [1.0, 2.0], [NaN, NaN]]",
        ),
        ("x\n1\n\n3\n\n", "line 3:", "[[1.0], [3.0]]", "[[1.0], [NaN], [3.0]]"),
    ] {
        let warning = |keep| read(text.as_bytes(), &keeping(keep)).unwrap().warning;
        assert!(
            warning(None).is_some_and(|it| it.contains(place) && it.contains("withKeepEmptyRows(true)")),
            "{text:?}"
        );
        assert_eq!([warning(Some(true)), warning(Some(false))], [None, None]);
        assert_eq!(
            [None, Some(false), Some(true)].map(|keep| rows_with(text, &keeping(keep)).unwrap()),
            [without, without, with]
        );
    }
    assert_eq!(load_all(b"T,\n,\na,b\n1,2\n\n# note\n3,4\n\n").unwrap().warning, None);
    assert!(load_all(b"1,2\n,\n3,4").unwrap().warning.is_some());
}

#[test]
fn another_charset_is_harmless_in_names_and_refused_in_numbers() {
    assert_eq!(rows(b"Gr\xF6\xDFe;\xB0C\n1,5;2").unwrap(), "[[1.5, 2.0]]");
    let unmarked = |order: fn(u16) -> [u8; 2]| "1,2\n3,4".encode_utf16().flat_map(order).collect::<Vec<_>>();
    let utf32: Vec<u8> = "\u{FEFF}1,2\n3,4".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for bytes in [
        &b"1;2\n1\xA0234;5"[..],
        b"1;2\n\x96;5",
        b"\x965\n6",
        &unmarked(u16::to_le_bytes),
        &unmarked(u16::to_be_bytes),
        &utf32,
    ] {
        assert_refused(rows(bytes), &["line ", "withCharset"]);
        assert_refused(load(bytes), &["withCharset"]);
    }
}

#[test]
fn integers_are_exact_or_refused() {
    let of = |dtype, text: &str| read(text.as_bytes(), &CsvOptions { dtype, ..CsvOptions::default() });
    let longs = of(DType::Long, "9007199254740993,-9223372036854775808,1.2e1,\n").unwrap().array;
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
        let options = CsvOptions {
            header: [None, Some(true), Some(false)][case % 3],
            keep_empty_rows: Some(case % 2 == 0),
            columns,
            ..CsvOptions::default()
        };
        if let Err(error) = read(text.as_bytes(), &options) {
            assert_ne!(error.kind(), tadpole::ErrorKind::Internal, "{text:?}: {error}");
        }
    }
}
