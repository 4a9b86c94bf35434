//! Paths become text without loss. Scripts and saves hold only text, but on Unix a name is any
//! bytes. A byte that is not UTF-8 is held as a private-use character, from U+10FE80 to U+10FEFF.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

const FIRST_STAND_IN: u32 = 0x10_FE00;

/// Gives the byte that `c` stands in for, if it does.
pub(crate) fn stray_byte(c: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(c).checked_sub(FIRST_STAND_IN)?).ok()?;
    (!byte.is_ascii()).then_some(byte)
}

/// Folders are parted by `/` on every system, so that results and saves are alike on all of them.
pub(crate) fn to_text(path: impl AsRef<OsStr>) -> String {
    let text = argument_to_text(path);
    // After this start, Windows takes a `/` for a part of the name.
    if text.starts_with(r"\\?\") { text } else { text.replace(MAIN_SEPARATOR, "/") }
}

/// Gives the name of a file whose path may have been written on another system.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// Gives `//computer/share` if the path leads there. Merely to look at such a path makes Windows
/// log in to that computer as the user.
pub(crate) fn network_share(path: &Path) -> Option<String> {
    let text = to_text(path).replace('\\', "/").to_lowercase();
    let is_far = cfg!(windows) && (text.starts_with("//") || text.starts_with("/??/"));
    is_far.then(|| text.split('/').take(4).collect::<Vec<_>>().join("/"))
}

/// An argument of the program may be a path, but may also be any other text.
pub(crate) fn argument_to_text(argument: impl AsRef<OsStr>) -> String {
    let stand_in = |byte: &u8| char::from_u32(FIRST_STAND_IN + u32::from(*byte));
    let mut text = String::new();
    for chunk in argument.as_ref().as_encoded_bytes().utf8_chunks() {
        for c in chunk.valid().chars() {
            match stray_byte(c) {
                // A name that really has a stand-in must not be taken for its byte.
                Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(stand_in)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

#[cfg(unix)]
pub(crate) fn from_text(text: &str) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;

    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match stray_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    std::ffi::OsString::from_vec(bytes).into()
}

#[cfg(windows)]
pub(crate) fn from_text(text: &str) -> PathBuf {
    text.into()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn every_name_comes_back_and_ordinary_ones_read_as_they_are() {
        assert_eq!(to_text("café/слова.txt"), "café/слова.txt");
        for name in [&b"caf\xe9.txt"[..], b"\xff\xfe\xc3", "\u{10fee9}".as_bytes()] {
            assert_eq!(from_text(&to_text(OsStr::from_bytes(name))).as_os_str().as_bytes(), name);
        }
    }
}
