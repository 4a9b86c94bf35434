//! `save` and `restore`.

use std::path::Path;

use super::prelude::*;
use crate::base::output_file::OutputFile;
use crate::base::text;
use crate::save::{self, Restored, Save, autosave};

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
    args.joined("").parse(|name| {
        let mut file = OutputFile::create(
            &cx.environment.locate(name),
            name,
            signature,
            args.flag("force") == Some(true),
        )?;
        file.write(contents.as_bytes())?;
        file.commit()?;
        cx.view.say(format!("Wrote {name}."));
        Ok(record! { file: name })
    })
}

fn save(cx: &mut Context, args: &Args) -> Result<Record> {
    let contents = save::write(cx.session, cx.scope);
    if contents.len() > text::MAX_FILE_BYTES {
        return Err(Error::limit(
            "the variables are too large for a save that could be read again",
        ));
    }
    write_file(cx, args, save::SIGNATURE, &contents)
}

fn restore(cx: &mut Context, args: &Args) -> Result<Record> {
    let (path, name) = match (args.first(), autosave::on_offer(cx.environment)) {
        (Some(file), _) => (cx.environment.locate(&file.text), file.text.clone()),
        (None, Some(path)) => (path.clone(), path.to_string_lossy().into()),
        (None, None) => {
            return Err(Error::file("there is no autosave to go on from")
                .with_help("name a file that `save` wrote"));
        }
    };
    let save = Save::parse(&name, &text::read(&path, &name)?)?;
    let restored =
        save.restore(cx.scope, path.parent().unwrap_or(Path::new(".")), &cx.environment.cancel);
    let Restored { session, scope, warning } = restored.map_err(|error| error.in_save(&name))?;
    if cx.session.has_game_under_way() {
        cx.view.replaced("the games in progress");
    }
    (*cx.session, *cx.scope) = (session, scope);
    cx.view.draw(|out| {
        warning.iter().for_each(|warning| out.say(Style::Marked, format!("Warning: {warning}")))
    });
    super::general::status(cx, args)?;
    Ok(record! { file: path.to_string_lossy().into_owned(), warning: warning })
}
