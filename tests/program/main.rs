//! Tests of the real program, as a user or another program meets it.

#[cfg(unix)]
mod autosave;
mod batch;
mod booklets;
#[cfg(unix)]
mod damaged_record;
mod defaults;
mod diagnostics;
mod docs;
mod files;
mod formats;
#[cfg(unix)]
mod full_screen;
mod hosting;
mod hunspell;
mod interchange;
mod json;
mod kept_files;
mod languages;
mod layers;
mod limits;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod prompt;
mod proofs;
#[cfg(unix)]
mod record;
mod replacing;
mod rpc;
mod running;
mod saving;
mod screens;
mod scripts;
mod sharing;
#[cfg(unix)]
mod signals;
mod strategies;
mod support;
#[cfg(unix)]
mod surroundings;
mod tables;
mod test_runner;
#[cfg(unix)]
mod truth;
mod web_pages;
#[cfg(unix)]
mod window;
#[cfg(windows)]
mod windows;
mod workbooks;
mod writing;
