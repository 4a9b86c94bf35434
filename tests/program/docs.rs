//! What the README and the manual show is what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{ROOT, folder, pipe, run_in};

fn pages() -> Vec<(PathBuf, String)> {
    let manual =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = manual
        .chain([Path::new(ROOT).join("README.md")])
        .filter(|path| path.extension().unwrap() == "md");
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn every_script_runs() {
    let mut scripts = 0;
    for (path, page) in pages() {
        for script in blocks(&page, "wg") {
            let run =
                run_in(folder(&[("example.wg", script)]), &["--seed", "1", "example.wg"], b"");
            assert_eq!(run.code, 0, "{}:\n{script}\n{}", path.display(), run.stderr);
            scripts += 1;
        }
    }
    assert!(scripts > 0);
}

/// A transcript is what seed 1 gives, with a prompt before each command.
#[test]
fn every_transcript_is_real() {
    let mut transcripts = 0;
    for (path, page) in pages() {
        for transcript in blocks(&page, "console") {
            let (mut typed, mut shown) = (String::new(), String::new());
            for line in transcript.split_inclusive('\n') {
                let is_prompt = |label: &str| {
                    ["wordgames", "boggle", "bee", "yahtzee"]
                        .contains(&label.split(" (").next().unwrap())
                };
                match line.split_once("> ").filter(|(label, _)| is_prompt(label)) {
                    Some((_, command)) => typed += command,
                    None => shown += line,
                }
            }
            assert_eq!(pipe(&["--seed", "1"], &typed).success(), shown, "{}", path.display());
            transcripts += 1;
        }
    }
    assert!(transcripts > 0);
}

/// In a block of JSON, each request is followed by its reply.
#[test]
fn the_server_s_replies_are_real() {
    let page = include_str!("../../docs/programs.md");
    let (request, reply) = blocks(page, "json").next().unwrap().split_once('\n').unwrap();
    assert_eq!(pipe(&["--rpc"], request).success(), reply);
}

#[test]
fn the_grammar_is_the_parser_s() {
    assert!(
        include_str!("../../docs/language.md")
            .contains(include_str!("../../src/lang/parser/grammar.txt"))
    );
}

#[test]
fn links_lead_somewhere() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, section) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_there = file.exists()
                && (section.is_empty() || has_section(&fs::read_to_string(file).unwrap(), section));
            assert!(is_there, "{}: {target}", path.display());
        }
    }
}

fn has_section(page: &str, anchor: &str) -> bool {
    let mut headings = page.lines().filter(|line| line.starts_with('#'));
    headings.any(|line| {
        line.trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-")
            .replace(['`', ',', ':'], "")
            == anchor
    })
}

#[cfg(unix)]
#[test]
fn the_picture_is_of_the_real_screen() {
    let home = crate::support::home();
    let mut window =
        crate::window::Window::sized(&home, &["--color", "always", "-i", "-c", ""], "");
    window.see("puzzle RAEGINT; play\r", "word>");
    window.see("rain train grain great eager garage retire target trigger nearer tiger\r", "+6");
    window
        .see("anger ranger integer greet irritate\r", "+8")
        .see("granite\r", "Pangram!")
        .see("treat", "word> treat");
    let theme = [0x16181d, 0xf07178, 0x8fd07a, 0xf7da21, 0x6cb0ff, 0xd68cf0, 0x63d0d8, 0xdcdfe4u32];
    let palette = anstyle_svg::Palette(std::array::from_fn(|index| {
        let [_, red, green, blue] = theme[index % 8].to_be_bytes();
        anstyle::RgbColor(red, green, blue)
    }));
    let picture = anstyle_svg::Term::new()
        .palette(palette)
        .min_width_px(640)
        .render_svg(&window.colored_screen());
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/docs/play.svg")]
        .assert_eq(&picture);
}
