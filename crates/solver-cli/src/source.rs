//! A user's input as text, with the name to use in messages about it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::decode::decode;
use crate::{Error, Result, excerpt, platform};

/// Ten million columns of the widest numbers take less than half of this.
const LARGEST_INPUT: u64 = 512 << 20;

/// Decoded input, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Reads a file of up to 512 MiB. The path `-` means standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let (name, input, size) = open(path)?;
        match read_all(input, size.unwrap_or(0)) {
            Ok(bytes) => Self::from_bytes(name, bytes),
            Err(error) => Err(cannot_read(&name, error)),
        }
    }

    /// Decodes UTF-8, UTF-16 or UTF-32. Other bytes are read in the encoding that a
    /// `# coding: NAME` comment declares, or else as Windows-1252.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        let name = name.into();
        match decode(bytes.into()) {
            Ok(text) => Ok(Self { name, text }),
            Err(cause) => Err(Error::bad_input(format!("{name}:1: {cause}"))),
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

    /// A bad-input error that names the file and the line, counted from 1, and quotes that line.
    pub fn error_at(&self, line: usize, cause: impl Display) -> Error {
        let quoted = self.text.lines().nth(line.saturating_sub(1));
        error_at(&self.name, line, quoted, cause)
    }
}

pub(crate) fn error_at(
    name: &str,
    line: usize,
    quoted: Option<&str>,
    cause: impl Display,
) -> Error {
    let mut message = format!("{name}:{line}: {cause}");
    if let Some(quoted) = quoted.filter(|quoted| !quoted.trim().is_empty()) {
        message += &format!("\n  {line} | {}", excerpt(&quoted.replace('\t', " ")));
    }
    Error::bad_input(message)
}

pub(crate) fn cannot_read(name: &str, cause: impl Display) -> Error {
    Error::bad_input(format!("cannot read {name}: {cause}"))
}

/// What messages call the input at this path.
pub fn input_name(path: &Path) -> String {
    match path == Path::new("-") {
        true => "standard input".to_owned(),
        false => path.display().to_string(),
    }
}

/// An input's name, its bytes, and its size if it is an ordinary file.
pub(crate) fn open(path: &Path) -> Result<(String, Box<dyn Read + Send>, Option<u64>)> {
    let name = input_name(path);
    if let Some(page) = platform::page() {
        let bytes = (page.read)(&name).ok_or_else(|| cannot_read(&name, "no such file"))?;
        let size = bytes.len() as u64;
        return Ok((name, Box::new(io::Cursor::new(bytes)), Some(size)));
    }
    if path == Path::new("-") {
        return Ok((name, Box::new(io::stdin()), None));
    }
    if path.is_dir() {
        return Err(cannot_read(&name, "it is a folder; name a file in it"));
    }
    let file = File::open(path).map_err(|error| match std::path::absolute(path) {
        Ok(place) if error.kind() == io::ErrorKind::NotFound => cannot_read(
            &name,
            format!("no such file (looked for {})", place.display()),
        ),
        _ => cannot_read(&name, error),
    })?;
    let size = file
        .metadata()
        .ok()
        .filter(|it| it.is_file())
        .map(|it| it.len());
    Ok((name, Box::new(file), size))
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

    #[test]
    fn unreadable_paths_say_why() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = |path: &Path| Source::read(path).unwrap_err().to_string();
        let path = folder.path().join("input.txt");
        assert!(refusal(folder.path()).contains("is a folder"));
        assert!(refusal(&path).contains("looked for"));
        let file = File::create(&path).unwrap();
        file.set_len(LARGEST_INPUT + 1).unwrap();
        assert!(refusal(&path).contains("512 MiB"));
    }
}
