//! Delimited text, with everything worked out and with options that the last bytes choose.
#![no_main]

use tadpole::DType;
use tadpole::codec::Format;
use tadpole::codec::delimited::{self, CsvOptions};
use tadpole::table::Table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(table) = tadpole_fuzz::parse(|| delimited::read(bytes, &CsvOptions::default())) {
        tadpole_fuzz::round_trip(&table.array, Format::Csv);
    }
    let Some((text, choices)) = bytes.split_last_chunk::<4>() else { return };
    let [dialect, rows, columns, dtype] = choices.map(usize::from);
    let options = CsvOptions {
        delimiter: [None, Some(b','), Some(b';'), Some(b'\t'), Some(b' ')][dialect % 5],
        decimal_mark: [None, Some(b'.'), Some(b',')][dialect / 5 % 3],
        header: [None, Some(true), Some(false)][dialect / 15 % 3],
        skip_rows: rows % 4,
        skip_footer: rows / 4 % 4,
        columns: (columns >= 128).then(|| vec![columns % 8, columns / 8 % 8]),
        column_names: (columns >= 192).then(|| vec!["a".into()]),
        keep_empty_rows: [None, Some(true), Some(false)][rows / 16 % 3],
        dtype: DType::ALL[dtype % DType::ALL.len()],
    };
    tadpole_fuzz::parse(|| delimited::read(text, &options));
});
