//! What a run is handed from outside. Tests run side by side, so none of it is process-wide.

use std::path::{Path, PathBuf};

use crate::calendar::Day;
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::paths;
use crate::progress::Progress;
use crate::source::Source;
use crate::text::{self, Content, Reader};

#[derive(Clone, Debug)]
pub(crate) struct Environment {
    /// Relative paths start here.
    pub folder: PathBuf,
    pub cancel: Cancel,
    pub today: fn() -> Day,
    /// Whether someone is watching stderr.
    pub shows_progress: bool,
    /// False while the statements themselves come from stdin.
    pub is_stdin_free: bool,
    /// Where the record of games is. Tests have none.
    pub state_folder: Option<PathBuf>,
}

impl Environment {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            cancel: Cancel::default(),
            today: Day::today,
            shows_progress: false,
            is_stdin_free: false,
            state_folder: None,
        }
    }

    pub fn in_working_folder() -> Self {
        Self::new(std::env::current_dir().unwrap_or_else(|_| ".".into()))
    }

    pub fn progress(&self, label: &'static str) -> Progress {
        let cancel = self.cancel.clone();
        if self.shows_progress { Progress::shown(cancel, label) } else { Progress::hidden(cancel) }
    }

    /// Opens a file of puzzles to read line by line. `-` is stdin.
    pub fn open(&self, typed: &str, content: Content) -> Result<Reader> {
        match typed {
            "-" if self.is_stdin_free => Ok(Reader::new(std::io::stdin(), "<stdin>", content)),
            "-" => Err(Error::usage("stdin is not free to read from here")
                .with_help("run the command with `wordgames -c` or from a file")),
            _ => text::open(&self.locate(typed), typed, content),
        }
    }

    /// Where a path that the user typed leads. `~/` is the home folder, as in a shell.
    pub fn locate(&self, typed: &str) -> PathBuf {
        let in_home = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(std::env::home_dir()?.join(paths::from_text(rest))));
        in_home.unwrap_or_else(|| self.folder.join(paths::from_text(typed)))
    }

    pub fn read(&self, typed: &str, content: Content) -> Result<String> {
        text::read(&self.locate(typed), typed, content)
    }

    /// Reads the script at `path`, which messages call `name`.
    pub fn read_script(&self, path: &Path, name: &str) -> Result<Source> {
        let path = self.folder.join(path);
        let text = text::read(&path, name, Content::Script)?;
        let folder = path.parent().unwrap_or(&self.folder).components().collect();
        Ok(Source::new(name, text, folder))
    }

    /// A script that has no file, so that `$here` is the working folder.
    pub fn loose_script(&self, name: &str, text: String) -> Source {
        Source::new(name, text::with_plain_newlines(text), self.folder.clone())
    }
}
