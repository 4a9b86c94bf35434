//! What the commands that write a file have in common.

use encoding_rs::Encoding;

use crate::output_file::{BYTE_ORDER_MARK, OutputFile, Replace};
use crate::shell::prelude::*;
use crate::text::{Content, encoding_named};

pub(crate) const FORCE: Opt<bool> =
    Opt::new("force", "replaces a file that this command did not write").not_replayed();

pub(crate) const BOM: Opt<bool> = Opt::new(
    "bom",
    "starts a CSV file with a byte order mark, which makes Excel show accents rightly",
)
.not_replayed();

pub(super) const DESTINATION: Arg<OutputPath> = Arg::new("FILE");

results! {
    pub(super) struct Written {
        file: String as NotReplayed,
    }
}

/// A file that is there must start with one of the `signatures`, unless `args` have [`FORCE`].
pub(super) fn create_file(
    cx: &Context,
    args: &Args,
    path: &OutputPath,
    signatures: &[&str],
) -> Result<OutputFile> {
    let replace = if args.flag(&FORCE) { Replace::Any } else { Replace::Starting(signatures) };
    create(cx, path, replace)
}

/// As [`create_file`], and begun with a byte order mark if `args` have [`BOM`].
pub(crate) fn create_csv(
    cx: &Context,
    args: &Args,
    path: &OutputPath,
    signatures: &[&str],
) -> Result<OutputFile> {
    let mut file = create_file(cx, args, path, signatures)?;
    if args.flag(&BOM) {
        file.write(BYTE_ORDER_MARK.as_bytes())?;
    }
    Ok(file)
}

/// For a command whose `out=` names no file this time.
pub(crate) fn check_bom_has_file(args: &Args) -> Result<()> {
    if args.flag(&BOM) { Err(Error::usage("`bom=` goes with `out=FILE.csv`")) } else { Ok(()) }
}

pub(super) fn create(
    cx: &Context,
    OutputPath(name): &OutputPath,
    replace: Replace,
) -> Result<OutputFile> {
    name.parse(|name| match name {
        "-" => Err(Error::usage("this writes to a file, and `-` is not one")
            .with_help("a file of that name is `./-`")),
        _ => OutputFile::create(&cx.environment.locate(name), name, replace),
    })
}

/// Writes the command's [`DESTINATION`].
pub(super) fn write_file(
    cx: &mut Context,
    args: &Args,
    signatures: &[&str],
    contents: &str,
) -> Result<Written> {
    let path = args.get(&DESTINATION)?;
    let file = create_file(cx, args, &path, signatures)?;
    finish(cx, file, path, contents)
}

pub(super) fn finish(
    cx: &mut Context,
    mut file: OutputFile,
    OutputPath(name): OutputPath,
    contents: impl AsRef<[u8]>,
) -> Result<Written> {
    let written = file.write(contents.as_ref()).and_then(|()| file.commit());
    written.map_err(|error| name.blame(error))?;
    cx.view.say(format!("Wrote {name}."));
    Ok(Written { file: name.text })
}

pub(crate) const ENCODING: Opt<Word> =
    Opt::new("encoding", "how the file was saved, such as `windows-1250`, in place of the guess")
        .shown_as("LABEL");

pub(super) fn encoding_of(args: &Args) -> Result<Option<&'static Encoding>> {
    args.option(&ENCODING).map(|label| label.parse(encoding_named)).transpose()
}

/// For a file of puzzles, dice or words, which [`ENCODING`] may describe.
pub(crate) fn content_of(args: &Args) -> Result<Content> {
    encoding_of(args).map(Content::words_in)
}
