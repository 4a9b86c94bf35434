//! `save` and `restore`.

use std::path::{Path, PathBuf};

use super::args::Arg;
use super::prelude::*;
use crate::output_file::OutputFile;
use crate::paths;
use crate::save::{self, ClosedAutosaves, Restored, Save, files_left_in};
use crate::session::Session;

pub(super) const FORCE: Opt =
    Opt::new("force", Kind::Bool, "replaces a file that this command did not write");

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "save",
        arguments: "FILE",
        options: &[FORCE],
        summary: "Writes the three games, the word list, the generator, variables and definitions to a file.",
        fields: "file",
        examples: &["shake; save game.json"],
        is_replayed: false,
        run: save,
        ..Command::BLANK
    },
    Command {
        name: "restore",
        arguments: "[FILE]",
        options: &[
            Opt::new(
                "force",
                Kind::Bool,
                "opens a save that was edited, if the rules allow what it holds",
            ),
            Opt::new(
                "back",
                Kind::Number { least: 1, most: 1000 },
                "the autosave of the window that was left N before the last",
            ),
            Opt::new("text", Kind::Text("JSON"), "the save itself, in place of a file"),
        ],
        summary: "Goes on from a save. Without a file, from where the prompt was last left.",
        fields: "file warning",
        examples: &["shake; save game.json; restore game.json"],
        run: restore,
        ..Command::BLANK
    },
];

/// Writes the file that is the command's argument.
pub(super) fn write_file(
    cx: &mut Context,
    args: &Args,
    signature: &str,
    contents: &str,
) -> Result<Record> {
    let name = args.joined("");
    let mut file = create_file(cx, args, &name, signature)?;
    name.parse(|_| file.write(contents.as_bytes()).and_then(|()| file.commit()))?;
    cx.view.say(format!("Wrote {}.", name.text));
    Ok(record! { file: name.text })
}

/// A file that is there must start with `signature`, unless `args` have `force=true`.
pub(super) fn create_file(
    cx: &Context,
    args: &Args,
    name: &Arg,
    signature: &str,
) -> Result<OutputFile> {
    let signatures = [signature];
    name.parse(|name| match name {
        "-" => Err(Error::usage("this writes to a file, and `-` is not one")
            .with_help("a file of that name is `./-`")),
        _ => OutputFile::create(
            &cx.environment.locate(name),
            name,
            if args.flag("force") == Some(true) {
                crate::output_file::Replace::Any
            } else {
                crate::output_file::Replace::Starting(&signatures)
            },
        ),
    })
}

fn save(cx: &mut Context, args: &Args) -> Result<Record> {
    let contents = save::write(cx.session, cx.scope);
    save::check_size(&contents)?;
    write_file(cx, args, save::SIGNATURE, &contents)
}

/// The line that sets up `session` in a replay, which must not depend on a file that may change.
pub(super) fn restoring(session: &Session) -> String {
    format!("restore text={}", Value::from(save::write_briefly(session)).literal())
}

fn restore(cx: &mut Context, args: &Args) -> Result<Record> {
    let (file, name, save) = find_save(cx, args)?;
    let folder = file.as_deref().and_then(Path::parent).unwrap_or(&cx.environment.folder);
    let Restored { session, scope, warning } = save
        .restore(cx.scope, folder, &cx.environment.cancel)
        .map_err(|error| error.in_save(&name))?;
    if !save.is_as_written && args.flag("force") != Some(true) {
        return Err(Error::file("it was edited or damaged, for its checksum does not match")
            .in_file(&name, None)
            .with_help("it holds a legal position, so `force=true` opens it as it is"));
    }
    if cx.session.has_game_under_way() && session.differs_from(cx.session) {
        cx.view.replaced("the games in progress");
    }
    cx.replayed_as = Some(restoring(&session));
    (*cx.session, *cx.scope) = (session, scope);
    warning.iter().for_each(|warning| cx.view.warn(format!("Warning: {warning}")));
    super::general::status(cx, args)?;
    Ok(record! { file: file.map(paths::to_text), warning: warning })
}

/// The file that is meant if one is, what messages call it, and the save in it.
fn find_save(cx: &Context, args: &Args) -> Result<(Option<PathBuf>, String, Save)> {
    let (path, name, save) = match (args.first(), args.text("text"), args.number("back")) {
        (None, None, back) => {
            let (path, save) = find_autosave(cx, back)?;
            (Some(path.clone()), paths::to_text(path), save)
        }
        (Some(file), None, None) => {
            let save = Save::parse(
                &file.text,
                &cx.environment.read(&file.text, crate::text::Content::Script)?,
            );
            (Some(cx.environment.locate(&file.text)), file.text.clone(), save)
        }
        (None, Some(json), None) => (None, "the save".into(), Save::parse("the save", &json.text)),
        _ => return Err(Error::usage("`restore` takes only one of a file, `back=` and `text=`")),
    };
    Ok((path, name, save?))
}

fn find_autosave(cx: &Context, back: Option<u64>) -> Result<(PathBuf, Result<Save>)> {
    let left = match (&cx.environment.offered_autosaves[..], cx.environment.autosaves) {
        ([], Some(folder)) => ClosedAutosaves::read(
            &folder().map(|folder| files_left_in(&folder)).unwrap_or_default(),
        ),
        (offered, _) => ClosedAutosaves::read(offered),
    };
    let found = back.map_or_else(|| left.offer(), |steps| left.back(steps as usize));
    found.ok_or_else(|| match left.count() {
        0 => Error::file("there is no autosave to go on from")
            .with_help("name a file that `save` wrote"),
        kept => Error::file(format!("the autosaves go back only {}", count(kept - 1, "window"))),
    })
}
