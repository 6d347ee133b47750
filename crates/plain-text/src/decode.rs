//! Bytes to text, however the file was saved.

use std::borrow::Cow;

mod encoding;

pub(crate) use encoding::Saved;

/// Files that people mistake for plain text, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"PK\x03\x04", "a ZIP archive, such as a Word or Excel file"),
    (b"\xd0\xcf\x11\xe0", "an old Word or Excel file"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// Decodes a file, in one part or several.
#[derive(Default)]
pub(crate) struct Decoder(encoding::Converter);

impl Decoder {
    /// The text of the next bytes, or the reason why they aren't text.
    pub(crate) fn decode(&mut self, bytes: Vec<u8>, is_last: bool) -> Result<String, String> {
        if let Some((_, kind)) = NOT_TEXT.iter().find(|(mark, _)| bytes.starts_with(mark)) {
            return Err(format!("this is {kind}; save it as plain text"));
        }
        let text = self.0.convert(bytes, is_last)?;
        match text.contains('\0') {
            true => Err("this is binary data; save it as plain text, in UTF-8".into()),
            false => Ok(text),
        }
    }
}

/// The text of a whole file, and how it was saved.
pub(crate) fn decode_all(bytes: Vec<u8>) -> Result<(String, Saved), String> {
    let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
    let mut decoder = Decoder::default();
    let text = into_normalised(decoder.decode(bytes, true)?);
    let encoding = decoder.0.encoding();
    Ok((
        text,
        Saved {
            encoding,
            has_byte_order_mark,
        },
    ))
}

/// A text with `\n` for every kind of line end, and without the marks that nobody can see.
pub fn normalised(text: &str) -> Cow<'_, str> {
    // DOS editors end a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
    let mut text = Cow::from(text.trim_end_matches('\u{1a}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        let visible = text.replace(['\u{feff}', '\u{200b}'], "");
        text = visible
            .replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n")
            .into();
    }
    text
}

/// [`normalised`], with no copy of a text that is so already.
pub(crate) fn into_normalised(mut text: String) -> String {
    match normalised(&text) {
        Cow::Owned(changed) => return changed,
        Cow::Borrowed(start) => text.truncate(start.len()),
    }
    text
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_874, WINDOWS_1251, WINDOWS_1252};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::Source;

    fn decode(bytes: impl Into<Vec<u8>>) -> Result<String, String> {
        let source = Source::from_bytes("a", bytes).map_err(|error| error.cause)?;
        Ok(source.text().to_owned())
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let units = || "\u{feff}1 é\r\n2\r".encode_utf16();
        for bytes in [
            "\u{feff}1 é\r\n2\r\u{1a}".into(),
            Vec::from_iter(units().flat_map(u16::to_le_bytes)),
            Vec::from_iter(units().flat_map(u16::to_be_bytes)),
        ] {
            assert_eq!(decode(bytes).unwrap(), "1 é\n2\n");
        }
        for (encoding, text) in [
            (WINDOWS_1252, "München -- Köln 575\n"),
            (WINDOWS_1251, "Москва -- Тверь 180\nТверь -- Новгород 360\n"),
            (
                WINDOWS_874,
                "กรุงเทพมหานคร -- นครสวรรค์ 240\nนครสวรรค์ -- เชียงใหม่ 450\n",
            ),
            (SHIFT_JIS, "とうきょう -- おおさか 500\n"),
        ] {
            assert_eq!(decode(encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn text_is_saved_again_as_it_came() {
        let units = || "\u{feff}1 é\n".encode_utf16();
        for bytes in [
            "1 é\n".into(),
            "\u{feff}1\n".into(),
            Vec::from_iter(units().flat_map(u16::to_le_bytes)),
            Vec::from_iter(units().flat_map(u16::to_be_bytes)),
            WINDOWS_1251.encode("Москва -- Тверь 180\n").0.into(),
        ] {
            let source = Source::from_bytes("a", bytes.clone()).unwrap();
            assert_eq!(source.encode_alike(source.text()), bytes);
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err();
        assert!(refusal(b"{\\rtf1 1 2}").contains("RTF"));
        assert!(refusal(b"PK\x03\x04").contains("Excel"));
        assert!(refusal(b"abcdef\0g").contains("binary"));
        assert!(refusal(b"\xff\xfe1").contains("UTF-16"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_bytes_give_clean_text_or_a_reason(bytes: Vec<u8>) {
            match decode(bytes) {
                Ok(text) => prop_assert_eq!(text.find(['\r', '\0', '\u{feff}']), None),
                Err(reason) => prop_assert!(reason.contains("save it")),
            }
        }
    }
}
