//! Times the real program beside a baseline in the same run, and checks that their answers agree.
//!
//! `cargo bench` runs all but the long ones; `cargo bench -- NAME…` runs some.

mod bee;
mod boggle;
mod booklet;
mod champion;
mod growth;
mod host;
mod language;
mod proof;
#[cfg(unix)]
mod record;
mod rpc;
mod startup;
mod support;
mod tables;
#[path = "../../src/games/boggle/engine/solver/textbook.rs"]
mod textbook;
mod yahtzee;

fn main() {
    let asked: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups: [(&str, bool, fn()); _] = [
        ("language", true, language::run),
        ("growth", true, growth::run),
        ("rpc", true, rpc::run),
        ("startup", true, startup::run),
        ("tables", true, tables::run),
        #[cfg(unix)]
        ("record", true, record::run),
        ("boggle", true, boggle::run),
        ("proof", true, proof::run),
        ("bee", true, bee::run),
        ("booklet", true, booklet::run),
        ("yahtzee", true, yahtzee::run),
        ("champion", true, champion::run),
        ("host", true, host::run),
        ("host-hour", false, host::run_hour),
        ("host-kills", false, host::run_kills),
        ("proof-3x4", false, proof::run_3x4),
        ("proof-4x4", false, proof::run_4x4),
        ("boggle-best", false, boggle::run_searches),
    ];
    for (name, is_default, run) in groups {
        if asked.iter().any(|asked| asked == name) || asked.is_empty() && is_default {
            println!("\n{name}");
            run();
        }
    }
}
