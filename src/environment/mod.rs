//! A run is handed all that it needs from outside. Tests run side by side, so none is process-wide.

pub(crate) mod files;

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use encoding_rs::Encoding;

use crate::calendar::{Day, Moment};
use crate::environment::files::{FileKind, Files};
use crate::error::{Error, Result};
use crate::source::Source;
use crate::text::{self, ReadOptions, Reader, TableFile, paths};
use crate::work::cancel::Cancel;
use crate::work::progress::{Progress, Watcher};

/// A watch makes a watcher for the work that has this label.
pub(crate) type Watch = fn(&'static str) -> Box<dyn Watcher>;

#[derive(Clone, Debug)]
pub(crate) struct Environment {
    pub files: Option<Arc<dyn Files>>,
    /// Relative paths start here.
    pub folder: PathBuf,
    pub cancel: Cancel,
    pub today: fn() -> Day,
    pub now: fn() -> Moment,
    /// Without a watch, long work shows nothing.
    pub watch: Option<Watch>,
    /// Stdin is not free while the statements themselves come from it.
    pub is_stdin_free: bool,
    /// A server's names and saves come from strangers, and so may not lead to just any file.
    pub is_server: bool,
    /// These are the word lists and strategies that a command has been told to load.
    pub loaded: Arc<Mutex<HashSet<PathBuf>>>,
}

impl Environment {
    /// Makes an environment that has a clock and nothing else, not even files.
    pub fn new(today: fn() -> Day, now: fn() -> Moment) -> Self {
        Self {
            files: None,
            folder: ".".into(),
            cancel: Cancel::default(),
            today,
            now,
            watch: None,
            is_stdin_free: false,
            is_server: false,
            loaded: Arc::default(),
        }
    }

    pub fn progress(&self, label: &'static str) -> Progress {
        Progress { cancel: self.cancel.clone(), watcher: self.watch.map(|watch| watch(label)) }
    }

    pub fn files(&self) -> Result<&dyn Files> {
        self.files.as_deref().ok_or_else(|| {
            Error::file("a strategy can reach no file")
                .with_help("put what it needs into the strategy's own file")
        })
    }

    /// Tells whether an ordinary file is at the path.
    pub fn has_file(&self, path: &Path) -> bool {
        self.files().is_ok_and(|files| matches!(files.kind(path), Some(FileKind::Ordinary(_))))
    }

    /// Tells where a path that the user typed leads. `~/` is the home folder, as in a shell.
    pub fn locate(&self, typed: &str) -> PathBuf {
        self.locate_from(&self.folder, typed)
    }

    /// Does the same for a path that starts in another `folder`.
    pub fn locate_from(&self, folder: &Path, typed: &str) -> PathBuf {
        let path = paths::from_text(typed);
        let below_home = path.strip_prefix("~").ok().filter(|_| typed != "~");
        let in_home = below_home.and_then(|rest| Some(self.files.as_ref()?.home()?.join(rest)));
        in_home.unwrap_or_else(|| folder.join(path))
    }

    /// Opens the file at `path`, or without one the standard input. Messages call it `name`.
    pub fn open(
        &self,
        path: Option<&Path>,
        name: &str,
        encoding: Option<&'static Encoding>,
    ) -> Result<Reader> {
        let input = self.files().and_then(|files| files.open(path, &self.cancel));
        let input = input.map_err(|error| error.within(format_args!("cannot read {name}")))?;
        Ok(Reader::new(input, name, encoding))
    }

    /// Reads the whole of a text file that the user has named.
    pub fn read(&self, typed: &str, encoding: Option<&'static Encoding>) -> Result<String> {
        self.open(Some(&self.locate(typed)), typed, encoding)?.read_all()
    }

    /// Reads a list or a table that the user has named.
    pub fn read_table(&self, typed: &str, options: &ReadOptions) -> Result<TableFile> {
        self.read_table_at(&self.locate(typed), typed, options)
    }

    pub fn read_table_at(
        &self,
        path: &Path,
        name: &str,
        options: &ReadOptions,
    ) -> Result<TableFile> {
        TableFile::read(self.open(Some(path), name, options.encoding)?, options.sheet.as_ref())
    }

    /// Reads the script at `path`, which messages call `name`.
    pub fn read_script(&self, path: &Path, name: &str) -> Result<Source> {
        let path = self.folder.join(path);
        let text = self.open(Some(&path), name, None)?.read_all()?;
        let folder = path.parent().unwrap_or(&self.folder).components().collect();
        Ok(Source::new(name, text, folder))
    }

    /// Makes a script that has no file, so that `$here` is the working folder.
    pub fn loose_script(&self, name: &str, text: String) -> Source {
        Source::new(name, text::with_plain_newlines(text), self.folder.clone())
    }

    pub fn note_loaded(&self, path: &Path) {
        self.loaded.lock().into_iter().for_each(|mut loaded| _ = loaded.insert(path.into()));
    }

    pub fn has_loaded(&self, path: &Path) -> bool {
        self.loaded.lock().is_ok_and(|loaded| loaded.contains(path))
    }

    /// On a server, a path that a stranger may have chosen has to lie in a `folder` that the
    /// script has named. Unless a link in it leads there, the refusal does not tell whether there
    /// is such a file.
    pub fn check_reach(&self, path: &Path, folder: Option<&Path>) -> Result<()> {
        let is_inside = |folder: &Path| {
            if paths::network_share(path) != paths::network_share(folder) {
                return false;
            }
            let real = |path| self.files.as_ref()?.real_path(path);
            match real(path).zip(real(folder)) {
                Some((path, folder)) => path.starts_with(folder),
                None => path.strip_prefix(folder).is_ok_and(|below| {
                    below.components().all(|part| matches!(part, Component::Normal(_)))
                }),
            }
        };
        match folder {
            _ if !self.is_server || folder.is_some_and(is_inside) => Ok(()),
            Some(_) => Err(Error::file("it is not inside `folder=`")),
            None => {
                Err(Error::file("a server opens it only inside a folder that its script names")
                    .with_help("add `folder=FOLDER`"))
            }
        }
    }
}
