//! Reads one cell as a number, in the spellings that people and programs use.

/// Longer cells are text: the exact decimal form of any double is shorter.
const LONGEST: usize = 1100;

const MISSING: &[&str] = &["nan", "nan(ind)", "na", "n/a", "#n/a", "#nv", "<na>", "null", "none", "1.#qnan", "1.#ind"];
const INFINITE: &[&str] = &["inf", "infinity", "∞", "1.#inf"];

/// What a cell means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// A number, whose plain spelling the [`Speller`] now holds.
    Number,
    /// An empty cell, or a word for a missing value.
    Missing,
    Text,
}

/// Rewrites cells in the plain spelling `-1234.5e6`.
#[derive(Default)]
pub struct Speller {
    plain: String,
    folded: String,
}

impl Speller {
    /// The plain spelling of the last number read; `nan` after a missing value.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Reads `cell`, whose decimal mark is `mark`. The other mark may only group thousands.
    pub fn read(&mut self, cell: &[u8], mark: u8) -> Reading {
        if cell.len() > LONGEST {
            return Reading::Text;
        }
        fold(cell, &mut self.folded);
        let (negative, body) = split_sign(self.folded.trim());
        self.plain.clear();
        if negative {
            self.plain.push('-');
        }
        if self.folded.trim().is_empty() || MISSING.contains(&body) {
            self.plain.replace_range(.., "nan");
            return Reading::Missing;
        }
        match body {
            "true" => self.plain.push('1'),
            "false" => self.plain.push('0'),
            _ if INFINITE.contains(&body) => self.plain.push_str("inf"),
            _ if spell(body.as_bytes(), mark, &mut self.plain).is_some() => {}
            _ => return Reading::Text,
        }
        Reading::Number
    }

    /// Reads `cell` with whichever decimal mark makes it a number.
    pub(super) fn read_either(&mut self, cell: &[u8]) -> Reading {
        match self.read(cell, b'.') {
            Reading::Text => self.read(cell, b','),
            reading => reading,
        }
    }
}

/// Lower-cases `cell` and maps typographic signs, spaces and digits to ASCII.
fn fold(cell: &[u8], folded: &mut String) {
    let plain = |character: char| match character {
        '\u{2212}' | '\u{2013}' => '-',
        '\u{A0}' | '\u{202F}' | '\u{2009}' | '\u{3000}' => ' ',
        '\u{2019}' => '\'',
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    };
    folded.clear();
    match str::from_utf8(cell) {
        Ok(text) if text.is_ascii() => folded.push_str(text),
        _ => folded.extend(String::from_utf8_lossy(cell).chars().map(plain)),
    }
    folded.make_ascii_lowercase();
}

/// Accountants write a negative number as `(5)` or `5-`.
fn split_sign(text: &str) -> (bool, &str) {
    let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match text.strip_prefix('-').or(bracketed).or(text.strip_suffix('-')) {
        Some(body) => (true, body),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// Appends the plain spelling of the unsigned number `text`, if it is one.
fn spell(text: &[u8], mark: u8, plain: &mut String) -> Option<()> {
    let mut push = |ascii: &[u8]| plain.extend(ascii.iter().map(|&byte| char::from(byte)));
    let (whole, mut rest) = split_digits(text);
    push(whole);
    if let Some(&separator @ (b'.' | b',' | b' ' | b'\'')) = rest.first()
        && separator != mark
        && matches!(whole, [b'1'..=b'9', ..])
        && whole.len() <= 3
    {
        while let Some(after) = rest.strip_prefix(&[separator]) {
            let (group, after) = split_digits(after);
            (group.len() == 3).then(|| push(group))?;
            rest = after;
        }
    }
    if let Some(after) = rest.strip_prefix(&[mark]) {
        let (fraction, after) = split_digits(after);
        // "1." is a number, but in "1," the comma ends a cell.
        if fraction.is_empty() && (whole.is_empty() || mark == b',') {
            return None;
        }
        push(b".");
        push(fraction);
        rest = after;
    } else if whole.is_empty() {
        return None;
    }
    // Fortran writes the exponent of a double with a D.
    if let [b'e' | b'd', signed @ ..] = rest {
        let digits = signed.strip_prefix(b"-").or(signed.strip_prefix(b"+")).unwrap_or(signed);
        (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some(())?;
        push(b"e");
        push(signed);
        rest = &[];
    }
    rest.is_empty().then_some(())
}

/// The value of a plain spelling if it is exactly a whole number, as `12`, `12.0` and `1.2e1` are.
pub fn whole_value(plain: &str) -> Option<i128> {
    if let Ok(value) = plain.parse() {
        return Some(value);
    }
    let (mantissa, exponent) = plain.split_once('e').unwrap_or((plain, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if matches!(significant, "" | "-") {
        return Some(0);
    }
    let zeros = (digits.len() - significant.len()) as i64;
    let scale = i64::from(exponent.parse::<i32>().ok()?) + zeros - fraction.len() as i64;
    significant.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(scale.try_into().ok()?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(cell: &str, mark: u8) -> Option<String> {
        let mut speller = Speller::default();
        (speller.read(cell.as_bytes(), mark) != Reading::Text).then(|| speller.plain().to_owned())
    }

    #[test]
    fn spellings_become_plain() {
        for (cell, mark, expected) in [
            ("1,234.5", b'.', "1234.5"),
            ("1.234.567,5", b',', "1234567.5"),
            ("1\u{A0}234,5", b',', "1234.5"),
            ("\u{2212}1.5D+03", b'.', "-1.5e+03"),
            ("(2.5)", b'.', "-2.5"),
            ("-Infinity", b'.', "-inf"),
            ("#N/A", b'.', "nan"),
            ("TRUE", b'.', "1"),
            ("１２", b'.', "12"),
        ] {
            assert_eq!(plain(cell, mark).as_deref(), Some(expected), "{cell}");
        }
    }

    #[test]
    fn near_misses_are_text() {
        for cell in ["1,23", "0,123", "1234,567", "1.2.3", "-", ".", "1e", "e5", "--1", "5%", "0x10", "1 2"] {
            assert_eq!(plain(cell, b'.'), None, "{cell}");
        }
    }

    #[test]
    fn whole_values_are_exact() {
        assert_eq!(whole_value("9007199254740993.0"), Some(9_007_199_254_740_993));
        assert_eq!(whole_value("-1.200000000000000000e+01"), Some(-12));
        assert_eq!(whole_value("0.0"), Some(0));
        for plain in ["1.5", "1e-1", "1e99", "nan", "inf"] {
            assert_eq!(whole_value(plain), None, "{plain}");
        }
    }
}
