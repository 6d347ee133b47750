//! Any encoding: the one that a byte-order mark names, or else `chardetng`'s guess.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector reads only some megabytes a second, and needs far less than this.
const SAMPLE_BYTES: usize = 1 << 16;

/// Until a byte is not ASCII, any encoding will do.
#[derive(Default)]
pub(super) struct Converter(Option<Decoder>);

impl Converter {
    pub(super) fn encoding(&self) -> &'static Encoding {
        self.0.as_ref().map_or(UTF_8, Decoder::encoding)
    }

    pub(super) fn convert(&mut self, bytes: Vec<u8>, is_last: bool) -> Result<String, String> {
        let ascii = Encoding::ascii_valid_up_to(&bytes);
        if self.0.is_none() && ascii < bytes.len() {
            let sample =
                &bytes[ascii.saturating_sub(SAMPLE_BYTES)..bytes.len().min(ascii + SAMPLE_BYTES)];
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, is_last && bytes.len() <= ascii + SAMPLE_BYTES);
            self.0 = Some(detector.guess(None, Utf8Detection::Allow).new_decoder());
        }
        let Some(decoder) = &mut self.0 else {
            return Ok(String::from_utf8(bytes).expect("it is ASCII"));
        };
        let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        match decoder.decode_to_string_without_replacement(&bytes, &mut text, is_last) {
            (DecoderResult::InputEmpty, _) => Ok(text),
            _ => Err(format!(
                "this is not valid {} text; save it again as UTF-8",
                decoder.encoding().name()
            )),
        }
    }
}

/// How a file was saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Saved {
    pub(super) encoding: &'static Encoding,
    pub(super) has_byte_order_mark: bool,
}

impl Saved {
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        };
        let text = [mark, text].concat();
        // `encoding_rs` reads UTF-16, but doesn't write it.
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into_owned(),
        }
    }
}
