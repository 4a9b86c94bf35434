//! Tests of the real program, as a user or another program meets it.

mod batch;
mod diagnostics;
mod docs;
mod files;
mod json;
mod limits;
mod running;
mod screens;
mod scripts;
mod support;
mod test_runner;
