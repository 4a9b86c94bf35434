//! The hive on the screen and in results.

use crate::bee::Hive;
use crate::commands::prelude::*;
use crate::words::capital;

/// A digit stands for that letter of the hive. The outer ones go clockwise from the top.
const HONEYCOMB: &str = r"      ___
  ___/ 1 \___
 / 6 \___/ 2 \
 \___/[0]\___/
 / 5 \___/ 3 \
 \___/ 4 \___/
     \___/";

pub(super) fn hive_record(hive: &Hive) -> Record {
    record! { letters: hive.to_string(), center: capital(hive.center()) }
}

pub(super) fn draw_hive(out: &mut Screen, hive: &Hive) {
    for line in HONEYCOMB.lines() {
        for c in line.chars() {
            match (c, c.to_digit(10)) {
                ('[' | ']', _) => out.put(Style::Marked, c),
                ('0', _) => out.put(Style::Marked, capital(hive.center())),
                (_, Some(place)) => out.put(Style::Strong, capital(hive.letters()[place as usize])),
                _ => out.put(Style::Faint, c),
            };
        }
        out.end_line();
    }
}
