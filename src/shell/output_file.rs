//! Files are replaced by one rule: nothing that may be someone's work is lost unasked.

use std::cell::RefCell;
use std::hash::Hasher;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fnv::FnvHasher;
use rustc_hash::FxHashMap;

use crate::environment::Environment;
use crate::environment::files::{Draft, FileKind, Input};
use crate::error::{Error, Result};
use crate::text::has_extension;

/// This puts a question to the user, and tells whether the answer was yes.
pub(crate) type Ask = Rc<dyn Fn(&str) -> bool>;

/// A session has written or restored from these files, and knows what each held then.
#[derive(Clone, Default)]
pub(crate) struct OwnFiles {
    checksums: Rc<RefCell<FxHashMap<PathBuf, Checksum>>>,
    /// Only the prompt has someone to ask about any other file.
    pub ask: Option<Ask>,
}

/// A file's time would miss an edit that comes quickly, or that keeps the time.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Checksum {
    length: u64,
    hash: u64,
}

impl Checksum {
    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = FnvHasher::with_key(self.hash);
        hasher.write(bytes);
        *self = Self { length: self.length + bytes.len() as u64, hash: hasher.finish() };
    }

    /// Only an ordinary file has one, since a pipe cannot be read twice. It is of no more than the
    /// first `most` bytes.
    pub fn of(environment: &Environment, path: &Path, most: u64) -> Option<Self> {
        let files = environment.files().ok().filter(|_| environment.has_file(path))?;
        let mut file = files.open(Some(path), &environment.cancel).ok()?.take(most);
        let (mut checksum, mut buffer) = (Self::default(), vec![0; 1 << 16]);
        while let length @ 1.. = file.read(&mut buffer).ok()? {
            checksum.add(&buffer[..length]);
        }
        Some(checksum)
    }
}

impl OwnFiles {
    /// Lets the session replace the file for as long as it has this checksum.
    pub fn add(&self, environment: &Environment, path: &Path, checksum: Checksum) {
        let path = environment.files().ok().and_then(|files| files.real_path(path));
        self.checksums.borrow_mut().extend(path.map(|path| (path, checksum)));
    }

    fn checksum(&self, environment: &Environment, path: &Path) -> Option<Checksum> {
        self.checksums.borrow().get(&environment.files().ok()?.real_path(path)?).copied()
    }

    /// Tells whether the path holds nothing but what this session has left there.
    fn covers(&self, environment: &Environment, path: &Path) -> bool {
        let kind = environment.files().ok().and_then(|files| files.kind(path));
        let Some(FileKind::Ordinary(length @ 1..)) = kind else { return true };
        let own = self.checksum(environment, path).filter(|own| own.length == length);
        own.is_some() && own == Checksum::of(environment, path, length)
    }

    /// Begins the file that the user calls `name`. Nothing is replaced until it is committed.
    pub fn create(&self, environment: &Environment, name: &str, force: bool) -> Result<OutputFile> {
        let path = environment.locate(name);
        let begin = || {
            let files = environment.files()?;
            refuse_workbook(name)?;
            let draft = files.draft(&path)?;
            let is_free = force || self.covers(environment, &path);
            let old = (!is_free).then(|| files.open(Some(&path), &environment.cancel));
            Ok((draft, old.transpose()?))
        };
        let (draft, old) = begin().map_err(|error| unwritable(name, error))?;
        Ok(OutputFile {
            draft,
            old,
            is_permitted: force,
            checksum: Checksum::default(),
            name: name.into(),
            path,
            environment: environment.clone(),
            own_files: self.clone(),
        })
    }

    /// Adding to a file loses nothing, and so needs no permission.
    pub fn append(&self, environment: &Environment, name: &str, bytes: &[u8]) -> Result<()> {
        let path = environment.locate(name);
        environment.files()?.append(&path, bytes).map_err(|error| unwritable(name, error))?;
        if let Some(mut checksum) = self.checksum(environment, &path) {
            checksum.add(bytes);
            self.add(environment, &path, checksum);
        }
        Ok(())
    }
}

pub(crate) struct OutputFile {
    draft: Box<dyn Draft>,
    /// This is the rest of somebody's file, for as long as the new bytes repeat it. So work is
    /// refused at its first byte that differs, and not at its end.
    old: Option<Input>,
    is_permitted: bool,
    checksum: Checksum,
    pub name: String,
    path: PathBuf,
    environment: Environment,
    own_files: OwnFiles,
}

impl OutputFile {
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if let Some(old) = &mut self.old {
            let mut there = vec![0; bytes.len()];
            if old.read_exact(&mut there).is_err() || there != bytes {
                self.get_permission()?;
            }
        }
        self.checksum.add(bytes);
        self.draft.write(bytes).map_err(|error| unwritable(&self.name, error))
    }

    /// Settles the matter now, for long work that has no bytes to compare until its end.
    pub fn claim(&mut self) -> Result<()> {
        if self.old.is_some() { self.get_permission() } else { Ok(()) }
    }

    pub fn commit(mut self) -> Result<()> {
        let is_same = self.old.take().is_some_and(|mut old| matches!(old.read(&mut [0]), Ok(0)));
        if !is_same {
            // Somebody may also have made or changed the file while the work went on.
            if !self.is_permitted && !self.own_files.covers(&self.environment, &self.path) {
                self.get_permission()?;
            }
            self.draft.commit().map_err(|error| unwritable(&self.name, error))?;
        }
        self.own_files.add(&self.environment, &self.path, self.checksum);
        Ok(())
    }

    fn get_permission(&mut self) -> Result<()> {
        let question = format!("{} is already there. Replace it? (y/n) ", self.name);
        if !self.own_files.ask.as_ref().is_some_and(|ask| ask(&question)) {
            let error = Error::file("a file is there whose contents would be lost");
            return Err(unwritable(&self.name, error.with_help("`force=true` replaces it")));
        }
        (self.old, self.is_permitted) = (None, true);
        Ok(())
    }
}

/// A spreadsheet program would call text under such a name a damaged file.
fn refuse_workbook(name: &str) -> Result<()> {
    match [".xlsx", ".ods"].iter().any(|ending| has_extension(name, ending)) {
        true => Err(Error::usage("workbooks are only read")
            .with_help("write a `.csv` file, which every spreadsheet opens")),
        false => Ok(()),
    }
}

fn unwritable(name: &str, cause: Error) -> Error {
    cause.within(format_args!("cannot write {name}"))
}
