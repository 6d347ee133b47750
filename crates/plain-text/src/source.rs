//! A user's input as text, with the name to use in messages about it.

use std::fmt::Display;
use std::io::{self, Read};

use crate::decode::{Saved, decode_all};
use crate::{Error, Result};

/// Ten million columns of the widest numbers take less than half of this.
const LARGEST_INPUT: u64 = 512 << 20;

/// Decoded input, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    saved: Saved,
}

impl Source {
    /// Reads up to 512 MiB. A `size` that is known saves reading more than that to find out.
    pub fn read(name: String, input: impl Read, size: Option<u64>) -> Result<Self> {
        match read_all(input, size.unwrap_or(0)) {
            Ok(bytes) => Self::from_bytes(name, bytes),
            Err(error) => Err(Error::unreadable(&name, error)),
        }
    }

    /// Decodes bytes in the encoding that their byte-order mark names, or else that they seem to have.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        let name = name.into();
        match decode_all(bytes.into()) {
            Ok((text, saved)) => Ok(Self { name, text, saved }),
            Err(cause) => Err(Error::new(1, cause).in_input(&name, None)),
        }
    }

    /// The file's name, as the user gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Another text in this one's encoding, with a byte-order mark if it had one.
    pub fn encode_alike(&self, text: &str) -> Vec<u8> {
        self.saved.encode(text)
    }

    /// An error in this text, with the file's name and the line's start.
    pub fn locate(&self, error: Error) -> Error {
        let quoted = error
            .line
            .and_then(|line| self.text.lines().nth(line.saturating_sub(1)));
        error.in_input(&self.name, quoted)
    }

    /// The same, for a new error on a line that is counted from 1.
    pub fn error_at(&self, line: usize, cause: impl Display) -> Error {
        self.locate(Error::new(line, cause))
    }
}

fn read_all(reader: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    if expected_size <= LARGEST_INPUT {
        let mut bytes = Vec::with_capacity(expected_size as usize);
        if reader.take(LARGEST_INPUT + 1).read_to_end(&mut bytes)? as u64 <= LARGEST_INPUT {
            return Ok(bytes);
        }
    }
    let limit = LARGEST_INPUT >> 20;
    Err(io::Error::other(format!(
        "it is larger than the limit of {limit} MiB"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_and_quotes_its_line() {
        let source = Source::from_bytes("a.txt", "one\r\ntwo\r\n").unwrap();
        let error = source.error_at(2, "not a number");
        assert_eq!(error.to_string(), "a.txt:2: not a number\n  2 | two");
    }
}
