//! A reader takes text whole, or line by line as it arrives.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

use super::MAX_FILE_BYTES;
use super::decode::{self, Content, DecodeError, Decoder};
use crate::error::{Error, Result};

const BUFFER_BYTES: usize = 1 << 18;
const GZIP: &[u8] = b"\x1f\x8b";
const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";
const UTF16_BOMS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

type ByteStream = Box<dyn BufRead + Send>;

pub(crate) struct Reader {
    input: ByteStream,
    name: String,
    decoder: Decoder,
    is_unwrapped: bool,
    lines_read: usize,
    /// The last piece ended in CR, so an LF that comes next is part of the same line end.
    after_cr: bool,
}

impl Reader {
    /// Reads nothing yet. Messages call the input `name`.
    pub fn new(input: impl Read + Send + 'static, name: &str, content: Content) -> Self {
        Self {
            input: buffered(input),
            name: name.into(),
            decoder: Decoder::new(content),
            is_unwrapped: false,
            lines_read: 0,
            after_cr: false,
        }
    }

    pub fn read_all(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while let available @ [_, ..] = self.available()? {
            let length = available.len();
            let is_binary = decode::binary_start(available).is_some();
            bytes.extend_from_slice(available);
            self.input.consume(length);
            if is_binary {
                break;
            }
            self.check_size(bytes.len(), "it is")?;
        }
        self.decode(bytes)
    }

    /// Gives the whole lines that have arrived, each ending in `\n`. It waits only if there are
    /// none.
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let after_cr = std::mem::take(&mut self.after_cr);
            let available = self.available()?;
            if after_cr && available.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let last_line_end = memchr::memrchr2(b'\n', b'\r', available);
            let taken = &available[..last_line_end.map_or(available.len(), |at| at + 1)];
            let (length, is_binary) = (taken.len(), decode::binary_start(taken).is_some());
            bytes.extend_from_slice(taken);
            self.input.consume(length);
            if last_line_end.is_some() || length == 0 || is_binary {
                break;
            }
            self.check_size(bytes.len(), "a line is")?;
        }
        match bytes.last() {
            None => return Ok(None),
            Some(b'\r') => self.after_cr = true,
            Some(b'\n') => {}
            Some(_) => bytes.push(b'\n'),
        }
        let text = self.decode(bytes)?;
        self.lines_read += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Ok(Some(text))
    }

    /// Tells how many lines [`Self::read_lines`] has given.
    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    fn available(&mut self) -> Result<&[u8]> {
        let name = &self.name;
        let unreadable = |error| Error::io(&error).within(format_args!("cannot read {name}"));
        if !std::mem::replace(&mut self.is_unwrapped, true) {
            let wrapped = std::mem::replace(&mut self.input, Box::new(io::empty()));
            self.input = unwrap(wrapped, self.decoder.content).map_err(unreadable)?;
        }
        self.input.fill_buf().map_err(unreadable)
    }

    fn check_size(&self, bytes: usize, subject: &str) -> Result<()> {
        if bytes > MAX_FILE_BYTES {
            let cause = format!("{subject} longer than the limit of {} MB", MAX_FILE_BYTES >> 20);
            return Err(Error::limit(cause).in_file(&self.name, None));
        }
        Ok(())
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<String> {
        self.decoder.decode(bytes).map_err(|DecodeError { error, lines_before }| {
            error.in_file(&self.name, Some(self.lines_read + lines_before + 1))
        })
    }
}

fn buffered(input: impl Read + Send + 'static) -> ByteStream {
    Box::new(BufReader::with_capacity(BUFFER_BYTES, input))
}

/// Takes off gzip, UTF-16 or the encoding that was named, and the byte order mark.
fn unwrap(input: ByteStream, content: Content) -> io::Result<ByteStream> {
    let (mut mark, mut input) = opening_mark(input)?;
    if mark == GZIP {
        (mark, input) = opening_mark(buffered(MultiGzDecoder::new(input)))?;
    }
    if mark == UTF8_BOM {
        input.read_exact(&mut [0; 3])?;
    } else if UTF16_BOMS.contains(&mark.as_slice()) {
        input = buffered(DecodeReaderBytes::new(input));
    } else if let Content::In(encoding) = content {
        input = buffered(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input));
    }
    Ok(input)
}

/// Looks at the first bytes, and waits for no more of them than could still make a mark.
fn opening_mark(mut input: ByteStream) -> io::Result<(Vec<u8>, ByteStream)> {
    let marks = [GZIP, UTF8_BOM, UTF16_BOMS[0], UTF16_BOMS[1]];
    let mut seen = Vec::new();
    while marks.iter().any(|mark| mark.starts_with(&seen) && mark.len() > seen.len()) {
        let Some(&byte) = input.fill_buf()?.first() else { break };
        seen.push(byte);
        input.consume(1);
    }
    Ok((seen.clone(), Box::new(Cursor::new(seen).chain(input))))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// A trickle gives one byte a read, as a slow pipe may.
    struct Trickle(Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn whole(bytes: &[u8]) -> Result<String> {
        Reader::new(Cursor::new(bytes.to_vec()), "list", Content::Words).read_all()
    }

    fn trickled(bytes: &[u8]) -> String {
        let mut reader = Reader::new(Trickle(Cursor::new(bytes.to_vec())), "list", Content::Words);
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
    fn a_lone_sign_in_a_script_is_western() {
        let script = Reader::new(&b"print '\xa35'"[..], "script", Content::Script);
        assert_eq!(script.read_all().unwrap(), "print '£5'");
    }

    #[test]
    fn a_last_line_needs_no_line_end() {
        assert_eq!(trickled(b"one\ntwo"), "one\ntwo\n");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        let refusal = |bytes: &[u8]| whole(bytes).unwrap_err().cause().to_owned();
        assert_eq!(refusal(b"one\ntwo\0"), "list, line 2: this is binary data, not text");
        let mixed = refusal(b"caf\xc3\xa9\nna\xefve\n");
        assert!(mixed.starts_with("list, line 2: this line is in another"));
        assert!(refusal(&gzip(b"one\ntwo\n")[..15]).starts_with("cannot read list"));
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let endless = |byte| Reader::new(io::repeat(byte), "stream", Content::Words);
        assert!(endless(b'y').read_all().unwrap_err().cause().contains("limit of 128 MB"));
        assert!(endless(b'y').read_lines().unwrap_err().cause().contains("limit of 128 MB"));
        assert!(endless(0).read_lines().unwrap_err().cause().contains("binary"));
    }
}
