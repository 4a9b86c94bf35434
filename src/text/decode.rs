//! From bytes to text: UTF-8, or failing that Windows-1252.

use crate::error::Error;

/// Why some bytes are not text, and how many lines come before the fault.
pub(super) struct NotText {
    pub error: Error,
    pub lines_before: usize,
}

impl NotText {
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

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), NotText> {
    match memchr::memchr(0, bytes) {
        Some(at) => Err(NotText::at(bytes, at, Error::file("this is binary data, not text"))),
        None => Ok(()),
    }
}

pub(super) fn decode(bytes: Vec<u8>) -> Result<String, NotText> {
    let bytes = plain_newlines(bytes);
    refuse_binary(&bytes)?;
    String::from_utf8(bytes).or_else(|failure| {
        let bytes = failure.as_bytes();
        match why_not_windows_1252(bytes) {
            Some(cause) => {
                Err(NotText::at(bytes, failure.utf8_error().valid_up_to(), Error::file(cause)))
            }
            None => Ok(encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.into()),
        }
    })
}

/// Any bytes decode as Windows-1252, so only their mix can show that they are something else.
fn why_not_windows_1252(bytes: &[u8]) -> Option<&'static str> {
    let (mut plain_letters, mut utf8_characters, mut stray_bytes) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        plain_letters += chunk.valid().bytes().filter(u8::is_ascii_alphabetic).count();
        utf8_characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        stray_bytes += chunk.invalid().len();
    }
    if utf8_characters >= stray_bytes {
        Some("this line is in another encoding than the rest, which is UTF-8")
    } else if stray_bytes + utf8_characters > plain_letters {
        Some("the encoding is not UTF-8, UTF-16 or Windows-1252")
    } else {
        None
    }
}
