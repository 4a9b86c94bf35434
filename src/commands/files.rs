//! The commands that read or write a file have these options and steps in common.

use encoding_rs::Encoding;

use crate::shell::OutputFile;
use crate::shell::prelude::*;
use crate::text::{Column, ReadOptions, encoding_named};

pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) const DESTINATION: Arg<OutputPath> = Arg::new("FILE");

pub(crate) const OUT: Opt<OutputPath> =
    Opt::new("out", "writes a row for each run").shown_as("FILE.csv");

pub(super) const FORCE: Opt<bool> =
    Opt::new("force", "replaces the file, whatever it holds").not_replayed();

pub(super) const BOM: Opt<bool> =
    Opt::new("bom", "starts with a byte order mark, which makes Excel show accents rightly")
        .not_replayed();

pub(crate) const FORCE_OUT: Opt<bool> = FORCE.only_for(OUT_FILE);
pub(crate) const BOM_OUT: Opt<bool> = BOM.only_for(OUT_FILE);

const OUT_FILE: Need = Need {
    what: "a call with `out=FILE.csv`",
    is_met: |args, _| args.option(&OUT).is_some_and(|path| path.0.text != "-"),
};

pub(super) const CSV_FILE: Need =
    Need { what: "a .csv file", is_met: |args, _| ending(args) == "csv" };

results! {
    pub(super) struct Written {
        file: String as NotReplayed,
    }
}

/// Gives what follows the last point of the command's [`DESTINATION`], in lower case.
pub(super) fn ending(args: &Args) -> String {
    let name = args.get(&DESTINATION).map(|path| path.0.text.to_lowercase()).unwrap_or_default();
    name.rsplit_once('.').map_or("", |(_, ending)| ending).into()
}

/// The command has the option [`FORCE`].
pub(super) fn create(cx: &Context, args: &Args, path: &OutputPath) -> Result<OutputFile> {
    path.0.parse(|name| match name {
        "-" => Err(Error::usage("this writes to a file, and `-` is not one")
            .with_help("a file of that name is `./-`")),
        _ => cx.own_files.create(cx.environment, name, args.flag(&FORCE)),
    })
}

/// The command has the options [`FORCE`] and [`BOM`].
pub(crate) fn create_csv(cx: &Context, args: &Args, path: &OutputPath) -> Result<OutputFile> {
    let mut file = create(cx, args, path)?;
    if args.flag(&BOM) {
        file.write(BYTE_ORDER_MARK.as_bytes())?;
    }
    Ok(file)
}

/// Writes the command's [`DESTINATION`].
pub(super) fn write_file(cx: &mut Context, args: &Args, contents: &str) -> Result<Written> {
    let file = create(cx, args, &args.get(&DESTINATION)?)?;
    finish(cx, file, contents.as_bytes())
}

pub(super) fn finish(cx: &mut Context, mut file: OutputFile, contents: &[u8]) -> Result<Written> {
    file.write(contents)?;
    commit(&mut cx.view, file)
}

pub(super) fn commit(view: &mut View, file: OutputFile) -> Result<Written> {
    let name = file.name.to_owned();
    file.commit()?;
    view.say(format!("Wrote {name}."));
    Ok(Written { file: name })
}

pub(crate) const ENCODING: Opt<Word> =
    Opt::new("encoding", "how the file was saved, such as `windows-1250`, in place of the guess")
        .shown_as("LABEL");

pub(crate) const SHEET: Opt<Word> =
    Opt::new("sheet", "which sheet of a workbook; by default the first that has cells")
        .shown_as("NAME|N");

pub(crate) fn encoding_of(args: &Args) -> Result<Option<&'static Encoding>> {
    args.option(&ENCODING).map(|label| label.parse(encoding_named)).transpose()
}

/// The command has the options [`ENCODING`] and [`SHEET`].
pub(crate) fn read_options(args: &Args) -> Result<ReadOptions> {
    Ok(ReadOptions { encoding: encoding_of(args)?, sheet: column_of(args, &SHEET)? })
}

pub(crate) fn column_of(args: &Args, option: &Opt<Word>) -> Result<Option<Column>> {
    args.option(option).map(|column| column.parse(Column::parse)).transpose()
}
