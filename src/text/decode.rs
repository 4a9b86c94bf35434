//! Bytes are decoded as UTF-8, or else in the legacy encoding that chardetng finds likeliest.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::error::Error;
use crate::phrase::quote;

/// Knowing what a text holds helps to tell its encoding.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Content {
    /// Word lists, dice and puzzles may be in any language.
    Words,
    /// A lone `£` in a script, or in what it keeps, says too little, so the guess leans Western.
    Script,
    /// A table is read as a script is, but keeps its line ends, since a cell may hold any.
    Table,
    /// The user, or a file beside it, has named its encoding.
    In(&'static Encoding),
}

impl Content {
    pub fn words_in(encoding: Option<&'static Encoding>) -> Self {
        encoding.map_or(Self::Words, Self::In)
    }
}

pub(crate) fn encoding_named(label: &str) -> Result<&'static Encoding, Error> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::usage(format!("there is no encoding {}", quote(label)))
            .with_help("write a WHATWG label, such as utf-8, windows-1250, iso-8859-2 or koi8-r")
    })
}

pub(super) struct DecodeError {
    pub error: Error,
    pub lines_before: usize,
}

impl DecodeError {
    fn at(bytes: &[u8], offset: usize, error: Error) -> Self {
        let lines_before = memchr::memchr_iter(b'\n', &bytes[..offset]).count();
        Self { error: error.with_help("save it as UTF-8 text"), lines_before }
    }
}

pub(super) fn plain_newlines(mut bytes: Vec<u8>) -> Vec<u8> {
    if memchr::memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    let (mut kept, mut after_cr) = (0, false);
    for index in 0..bytes.len() {
        let byte = bytes[index];
        bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
        kept += usize::from(!(after_cr & (byte == b'\n')));
        after_cr = byte == b'\r';
    }
    bytes.truncate(kept);
    bytes
}

pub(super) fn binary_start(bytes: &[u8]) -> Option<usize> {
    memchr::memchr(0, bytes)
}

/// A decoder serves one text, whole or piece by piece.
pub(super) struct Decoder {
    pub content: Content,
    /// The detector has seen every piece that was not UTF-8.
    detector: Option<Box<EncodingDetector>>,
}

impl Decoder {
    pub fn new(content: Content) -> Self {
        Self { content, detector: None }
    }

    pub fn decode(&mut self, bytes: Vec<u8>) -> Result<String, DecodeError> {
        let bytes =
            if matches!(self.content, Content::Table) { bytes } else { plain_newlines(bytes) };
        if let Some(at) = binary_start(&bytes) {
            return Err(DecodeError::at(&bytes, at, Error::file("this is binary data, not text")));
        }
        String::from_utf8(bytes).or_else(|failure| {
            let bytes = failure.as_bytes();
            if is_mostly_utf8(bytes) {
                let error =
                    Error::file("this line is in another encoding than the rest, which is UTF-8");
                return Err(DecodeError::at(bytes, failure.utf8_error().valid_up_to(), error));
            }
            Ok(self.decode_legacy(bytes))
        })
    }

    fn decode_legacy(&mut self, bytes: &[u8]) -> String {
        let country: Option<&[u8]> = match self.content {
            Content::Words | Content::In(_) => None,
            Content::Script | Content::Table => Some(b"fr"),
        };
        let detector = self
            .detector
            .get_or_insert_with(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)));
        detector.feed(bytes, false);
        detector.guess(country, Utf8Detection::Deny).decode_without_bom_handling(bytes).0.into()
    }
}

/// A text that is only mostly UTF-8 is two files joined, and no one encoding reads it rightly.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let stray_bytes: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    valid.filter(|c| !c.is_ascii()).count() >= stray_bytes
}
