//! A reader turns bytes into text, whole or line by line as they arrive.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{MAX_FILE_BYTES, with_plain_newlines};
use crate::error::{Error, Result};
use crate::phrase::quote;

type ByteStream = Box<dyn BufRead + Send>;
/// A detector has seen every piece of one text that was not UTF-8.
type Detector = Option<EncodingDetector>;

pub(crate) struct Reader {
    input: ByteStream,
    pub(super) name: String,
    encoding: Option<&'static Encoding>,
    detector: Detector,
    is_unwrapped: bool,
    pub(super) lines_read: usize,
    /// The last piece ended in CR, so an LF that comes next is part of the same line end.
    after_cr: bool,
}

pub(crate) fn encoding_named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::usage(format!("there is no encoding {}", quote(label)))
            .with_help("write a WHATWG label, such as utf-8, windows-1250, iso-8859-2 or koi8-r")
    })
}

/// Reads UTF-8, or else the legacy encoding that chardetng finds likeliest, and tells which it was.
pub(crate) fn decode(bytes: Vec<u8>, detector: &mut Detector) -> (String, &'static Encoding) {
    String::from_utf8(bytes).map(|text| (text, encoding_rs::UTF_8)).unwrap_or_else(|legacy| {
        let detector = detector.get_or_insert(EncodingDetector::new(Iso2022JpDetection::Deny));
        detector.feed(legacy.as_bytes(), false);
        let encoding = detector.guess(None, Utf8Detection::Deny);
        (encoding.decode(legacy.as_bytes()).0.into(), encoding)
    })
}

impl Reader {
    /// Reads nothing yet. Messages call the input `name`. Without an encoding, one is guessed.
    pub fn new(
        input: impl Read + Send + 'static,
        name: &str,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let (input, name, detector, is_unwrapped) = (buffered(input), name.into(), None, false);
        Self { input, name, encoding, detector, is_unwrapped, lines_read: 0, after_cr: false }
    }

    pub fn read_all(mut self) -> Result<String> {
        self.read_with_line_ends().map(with_plain_newlines)
    }

    pub(super) fn read_with_line_ends(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while let available @ [_, ..] = self.available()? {
            let length = available.len();
            self.take(length, &mut bytes, "it is")?;
        }
        Ok(decode(bytes, &mut self.detector).0)
    }

    /// Gives the whole lines that have arrived, each ending in `\n`. It waits only if there are
    /// none.
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        if std::mem::take(&mut self.after_cr) && self.available()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        while let available @ [_, ..] = self.available()? {
            let last_line_end = memchr::memrchr2(b'\n', b'\r', available);
            let length = last_line_end.map_or(available.len(), |at| at + 1);
            self.take(length, &mut bytes, "a line is")?;
            if last_line_end.is_some() {
                break;
            }
        }
        match bytes.last() {
            None => return Ok(None),
            Some(b'\r') => self.after_cr = true,
            Some(b'\n') => {}
            Some(_) => bytes.push(b'\n'),
        }
        let text = with_plain_newlines(decode(bytes, &mut self.detector).0);
        self.lines_read += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Ok(Some(text))
    }

    /// Gives all the bytes of a file that starts in one of these ways, and leaves any other unread.
    pub(super) fn read_binary(&mut self, starts: &[&[u8]]) -> Result<Option<Vec<u8>>> {
        let (unreadable, mut bytes) = (unreadable(&self.name), Vec::new());
        let first = self.input.fill_buf().map_err(&unreadable)?;
        if !starts.iter().any(|start| first.starts_with(start)) {
            return Ok(None);
        }
        let mut input = (&mut self.input).take(MAX_FILE_BYTES as u64 + 1);
        input.read_to_end(&mut bytes).map_err(unreadable)?;
        self.check_size(&bytes, "it is").map(|()| Some(bytes))
    }

    fn available(&mut self) -> Result<&[u8]> {
        if !std::mem::replace(&mut self.is_unwrapped, true) {
            let wrapped = std::mem::replace(&mut self.input, Box::new(io::empty()));
            self.input = unwrap(wrapped, self.encoding).map_err(unreadable(&self.name))?;
        }
        self.input.fill_buf().map_err(unreadable(&self.name))
    }

    /// Moves so many of the available bytes to the end of `bytes`.
    fn take(&mut self, length: usize, bytes: &mut Vec<u8>, subject: &str) -> Result<()> {
        let start = bytes.len();
        bytes.extend_from_slice(&self.available()?[..length]);
        self.input.consume(length);
        if let Some(at) = memchr::memchr(0, &bytes[start..]) {
            let above = self.lines_read + memchr::memchr_iter(b'\n', &bytes[..start + at]).count();
            let error = Error::file("this is binary data, not text");
            return Err(error.with_help("save it as UTF-8").in_file(&self.name, Some(above + 1)));
        }
        self.check_size(bytes, subject)
    }

    fn check_size(&self, bytes: &[u8], subject: &str) -> Result<()> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = format!("{subject} longer than the limit of {} MB", MAX_FILE_BYTES >> 20);
            return Err(Error::limit(cause).in_file(&self.name, None));
        }
        Ok(())
    }
}

fn unreadable(name: &str) -> impl Fn(io::Error) -> Error {
    move |error| Error::io(&error).within(format_args!("cannot read {name}"))
}

fn buffered(input: impl Read + Send + 'static) -> ByteStream {
    Box::new(BufReader::with_capacity(1 << 18, input))
}

/// Takes off gzip, and then the encoding that a byte order mark or the user names. It goes by the
/// first byte, since a pipe must not be kept waiting for more.
fn unwrap(mut input: ByteStream, encoding: Option<&'static Encoding>) -> io::Result<ByteStream> {
    if input.fill_buf()?.starts_with(b"\x1f") {
        input = buffered(MultiGzDecoder::new(input));
    }
    if encoding.is_some() || matches!(input.fill_buf()?, [0xef | 0xfe | 0xff, ..]) {
        let mut decoder = DecodeReaderBytesBuilder::new();
        input = buffered(decoder.encoding(encoding).bom_override(true).build(input));
    }
    Ok(input)
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use super::*;

    /// A trickle gives one byte a read, as a slow pipe may.
    struct Trickle(Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn whole(bytes: &[u8]) -> Result<String> {
        Reader::new(Cursor::new(bytes.to_vec()), "list", None).read_all()
    }

    fn trickled(bytes: &[u8]) -> String {
        let mut reader = Reader::new(Trickle(Cursor::new(bytes.to_vec())), "list", None);
        std::iter::from_fn(|| reader.read_lines().unwrap()).collect()
    }

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let clean = "café\n\nnaïve\n";
        for line_end in ["\n", "\r\n", "\r"] {
            let text = clean.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            let forms = [
                text.as_bytes().to_vec(),
                marked.as_bytes().to_vec(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                encoding_rs::WINDOWS_1252.encode(&text).0.to_vec(),
            ];
            for bytes in forms.iter().flat_map(|form| [form.clone(), gzip(form)]) {
                assert_eq!(whole(&bytes).unwrap(), clean, "{bytes:?}");
                assert_eq!(trickled(&bytes), clean, "{bytes:?}");
            }
        }
    }

    #[test]
    fn legacy_encodings_are_read_rightly() {
        let samples = [
            (encoding_rs::WINDOWS_1251, "слово\nбуква\n"),
            (encoding_rs::KOI8_R, "слово\nбуква\n"),
            (encoding_rs::WINDOWS_1250, "řeka\nžena\nčaj\nměsto\n"),
            (encoding_rs::WINDOWS_1253, "λόγος\nκόσμος\n"),
            (encoding_rs::WINDOWS_1252, "año\nñu\nnube\n"),
        ];
        for (encoding, text) in samples {
            assert_eq!(whole(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn a_last_line_needs_no_line_end() {
        assert_eq!(trickled(b"one\ntwo"), "one\ntwo\n");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        let refusal = |bytes: &[u8]| whole(bytes).unwrap_err().cause().to_owned();
        assert_eq!(refusal(b"one\ntwo\0"), "list, line 2: this is binary data, not text");
        assert!(refusal(&gzip(b"one\ntwo\n")[..15]).starts_with("cannot read list"));
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let endless = |byte| Reader::new(io::repeat(byte), "stream", None);
        assert!(endless(b'y').read_all().unwrap_err().cause().contains("limit of 128 MB"));
        assert!(endless(b'y').read_lines().unwrap_err().cause().contains("limit of 128 MB"));
        assert!(endless(0).read_lines().unwrap_err().cause().contains("binary"));
    }
}
