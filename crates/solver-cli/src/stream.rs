//! A user's input as it comes, for files of any size and for programs that wait for an answer.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::decode::Coding;
use crate::platform::{IN_BROWSER, in_background, receive};
use crate::source::{cannot_read, error_at, open};
use crate::{Error, Result};

const BYTES_AT_ONCE: usize = 1 << 16;
/// In a browser all is read first, so there must be room for more than a page can hold.
const CHUNKS_AHEAD: usize = if IN_BROWSER { 1 << 13 } else { 2 };
const LONGEST_LINE: usize = 16 << 20;

/// How much text stays at hand for quoting in errors.
const BYTES_REMEMBERED: usize = 1 << 20;

/// How long a pipe must be silent for that to count as a pause: at first or after much text, and
/// once its writer is known to send a little and wait.
const LONG_SILENCE: Duration = Duration::from_millis(100);
const SHORT_SILENCE: Duration = Duration::from_millis(1);
const LITTLE_TEXT: usize = 4096;

/// Decoded input, like a [`Source`](crate::Source)'s, in pieces of whole lines.
///
/// An empty piece is a pause: the input is a pipe or a terminal, and has nothing more for now.
/// The pieces end early at a fault, which [`finish`](Self::finish) then gives.
pub struct Stream {
    name: String,
    chunks: Receiver<io::Result<Vec<u8>>>,
    coding: Option<Coding>,
    /// The start of a line whose end has not come.
    unfinished: Vec<u8>,
    /// Whether the last piece ended in `\r`, to which a `\n` may still belong.
    after_return: bool,
    can_pause: bool,
    has_paused: bool,
    /// The silence that would now be a pause. There is none before any text, or after a pause.
    silence: Option<Duration>,
    next_line: usize,
    /// The latest pieces, each with the number of its first line.
    recent: VecDeque<(usize, String)>,
    recent_bytes: usize,
    end: Option<Result<()>>,
}

impl Stream {
    /// Opens a file whose lines have up to 16 MiB each. The path `-` means standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, input, size) = open(path)?;
        let can_pause = size.is_none();
        Ok(Self {
            can_pause,
            ..Self::new(name, input)
        })
    }

    /// Reads bytes that come without pauses, under this name.
    pub fn new(name: impl Into<String>, mut input: impl Read + Send + 'static) -> Self {
        // A read can't be given a time limit, but a wait for another thread's read can.
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        in_background(move || {
            let mut buffer = vec![0; BYTES_AT_ONCE];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Self {
            name: name.into(),
            chunks,
            coding: None,
            unfinished: Vec::new(),
            after_return: false,
            can_pause: false,
            has_paused: false,
            silence: None,
            next_line: 1,
            recent: VecDeque::new(),
            recent_bytes: 0,
            end: None,
        }
    }

    /// Like [`Source::error_at`](crate::Source::error_at). Only a recent line is quoted.
    pub fn error_at(&self, line: usize, cause: impl Display) -> Error {
        let piece = self.recent.iter().rfind(|(first, _)| *first <= line);
        let quoted = piece.and_then(|(first, text)| text.lines().nth(line - first));
        error_at(&self.name, line, quoted, cause)
    }

    /// Takes the fault that ended the pieces early, if one did.
    pub fn finish(&mut self) -> Result<()> {
        self.end
            .as_mut()
            .map_or(Ok(()), |end| std::mem::replace(end, Ok(())))
    }

    /// The next lines, or none if a chunk did not finish one.
    fn decode(&mut self, chunk: Option<&[u8]>) -> std::result::Result<String, String> {
        let searched = self.coding.map_or(0, |_| self.unfinished.len());
        self.unfinished.extend(chunk.unwrap_or_default());
        if self.coding.is_none() && self.unfinished.len() < 4 && chunk.is_some() {
            return Ok(String::new());
        }
        let coding = self
            .coding
            .map_or_else(|| Coding::of(&self.unfinished), Ok)?;
        self.coding = Some(coding);
        let length = match chunk {
            Some(_) => coding.whole_lines(&self.unfinished, searched),
            None => self.unfinished.len(),
        };
        if self.unfinished.len() - length > LONGEST_LINE {
            return Err(format!(
                "this line is longer than the limit of {} MiB",
                LONGEST_LINE >> 20
            ));
        }
        let bytes: Vec<u8> = self.unfinished.drain(..length).collect();
        let Some(&first) = bytes.iter().find(|&&byte| byte != 0) else {
            return coding.decode(bytes);
        };
        let ends_last_line = self.after_return && first == b'\n';
        self.after_return = Coding::ends_in_return(&bytes);
        let mut text = coding.decode(bytes)?;
        if ends_last_line && text.starts_with('\n') {
            text.remove(0);
        }
        Ok(text)
    }

    fn remember(&mut self, text: &str) {
        while self.recent_bytes > BYTES_REMEMBERED
            && let Some((_, old)) = self.recent.pop_front()
        {
            self.recent_bytes -= old.len();
        }
        self.recent.push_back((self.next_line, text.to_owned()));
        self.recent_bytes += text.len();
        self.next_line += text.bytes().filter(|&byte| byte == b'\n').count();
    }
}

impl Iterator for Stream {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.end.is_none() {
            let chunk = match receive(&self.chunks, self.silence.unwrap_or(Duration::MAX)) {
                Ok(Ok(chunk)) => Some(chunk),
                Ok(Err(error)) => {
                    self.end = Some(Err(cannot_read(&self.name, error)));
                    break;
                }
                Err(RecvTimeoutError::Timeout) => {
                    (self.silence, self.has_paused) = (None, true);
                    return Some(String::new());
                }
                Err(RecvTimeoutError::Disconnected) => None,
            };
            self.end = chunk.is_none().then_some(Ok(()));
            match self.decode(chunk.as_deref()) {
                Ok(text) if text.is_empty() => {}
                Ok(text) => {
                    let is_asking = self.has_paused && text.len() < LITTLE_TEXT;
                    let silence = if is_asking {
                        SHORT_SILENCE
                    } else {
                        LONG_SILENCE
                    };
                    self.silence = self.can_pause.then_some(silence);
                    self.remember(&text);
                    return Some(text);
                }
                Err(cause) => {
                    self.end = Some(Err(error_at(&self.name, self.next_line, None, cause)))
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    /// Gives its bytes so many at a time.
    struct Trickle(io::Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn any_cut_of_any_encoding_gives_the_text_of_the_whole() {
        let text = "\u{feff}1 é\r\n\r\n2 \u{a0a}\u{d00}\r3\n\n4";
        let units = || text.encode_utf16();
        let wide = || text.chars().map(u32::from);
        for bytes in [
            text.as_bytes().to_vec(),
            b"1 \xe9\r\n2\n\x1a".to_vec(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            wide().flat_map(u32::to_le_bytes).collect(),
            wide().flat_map(u32::to_be_bytes).collect(),
        ] {
            let whole = Source::from_bytes("a", bytes.clone()).unwrap();
            for step in 1..12 {
                let mut stream = Stream::new("a", Trickle(io::Cursor::new(bytes.clone()), step));
                assert_eq!(
                    String::from_iter(&mut stream),
                    whole.text(),
                    "{bytes:?}, {step}"
                );
                assert_eq!(
                    stream.error_at(3, "no").to_string(),
                    whole.error_at(3, "no").to_string()
                );
                stream.finish().unwrap();
            }
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut stream = Stream::new("a", b"1\n2\n".chain(io::repeat(b'3')));
        assert_eq!(String::from_iter(&mut stream), "1\n2\n");
        let refusal = stream.finish().unwrap_err().to_string();
        assert!(refusal.starts_with("a:3: this line is longer"), "{refusal}");
    }
}
