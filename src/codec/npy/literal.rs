//! The subset of Python's literals that a `.npy` header is written in.

use crate::Result;
use crate::codec::place::Place;

/// A value of the header's dictionary.
#[derive(Debug, PartialEq)]
pub(super) enum Literal<'a> {
    Text(&'a str),
    Flag(bool),
    Sizes(Vec<usize>),
}

/// The entries of the dictionary in `text`, which starts at byte `origin` of its file.
pub(super) fn dictionary(text: &[u8], origin: u64) -> Result<Vec<(&str, Literal<'_>)>> {
    let mut parser = Parser { text, at: 0, origin };
    let mut entries = Vec::new();
    parser.expect(b'{')?;
    while !parser.accept(b'}') {
        let key = parser.string()?;
        parser.expect(b':')?;
        entries.push((key, parser.value()?));
        if !parser.accept(b',') {
            parser.expect(b'}')?;
            break;
        }
    }
    match parser.peek() {
        None => Ok(entries),
        Some(_) => Err(parser.expected("the end of the header")),
    }
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
    origin: u64,
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> Option<u8> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.text.get(self.at).copied()
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.at..];
        let length = rest.iter().take_while(|&&byte| wanted(byte)).count();
        self.at += length;
        &rest[..length]
    }

    fn accept(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, byte: u8) -> Result<()> {
        if self.accept(byte) { Ok(()) } else { Err(self.expected(&format!("'{}'", byte as char))) }
    }

    fn expected(&self, what: &str) -> crate::Error {
        error!(Format, "the .npy header should have {what} here.").at_byte(self.origin + self.at as u64)
    }

    fn string(&mut self) -> Result<&'a str> {
        let Some(quote @ (b'\'' | b'"')) = self.peek() else {
            return Err(self.expected("a quoted word"));
        };
        self.at += 1;
        let word = self.take_while(|byte| byte != quote);
        self.expect(quote)?;
        str::from_utf8(word).map_err(|_| self.expected("ASCII text"))
    }

    fn value(&mut self) -> Result<Literal<'a>> {
        match self.peek() {
            Some(b'(') => self.sizes().map(Literal::Sizes),
            Some(b'[') => {
                Err(error!(Format, "it holds records (a structured type). Save each field as an array of its own.")
                    .at_byte(self.origin + self.at as u64))
            }
            Some(b'\'' | b'"') => self.string().map(Literal::Text),
            _ => match self.take_while(|byte| byte.is_ascii_alphabetic()) {
                b"True" => Ok(Literal::Flag(true)),
                b"False" => Ok(Literal::Flag(false)),
                _ => Err(self.expected("a value")),
            },
        }
    }

    fn sizes(&mut self) -> Result<Vec<usize>> {
        self.expect(b'(')?;
        let mut sizes = Vec::new();
        while !self.accept(b')') {
            let digits = self.take_while(|byte| byte.is_ascii_digit());
            let size = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
            sizes.push(size.ok_or_else(|| self.expected("the size of an axis"))?);
            self.accept(b'L'); // Python 2 marked long integers.
            if !self.accept(b',') {
                self.expect(b')')?;
                break;
            }
        }
        Ok(sizes)
    }
}
