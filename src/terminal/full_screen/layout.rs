//! The rows of the full screen are a title bar, the scene, the reply, the line and the keys.

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::phrase::{clip_to_width, count, minutes};
use crate::play::{Frame, Room, Scene, Waiting};
use crate::render::{Cell, Screen, Style, paint};
use crate::terminal::label::HURRY;
use crate::text::escape::harmless;

const REPLY_ROWS: usize = 3;
/// The title bar, the reply, the line and the keys take so many rows.
const OTHER_ROWS: usize = REPLY_ROWS + 3;
/// In less room than this nothing can be read, whatever the scene.
const LEAST: Room = Room { width: 40, height: 6 };

type Row = Vec<Cell>;

pub(super) fn room_in(window: Room) -> Room {
    Room { height: window.height.saturating_sub(OTHER_ROWS), ..window }
}

/// A longer reply than this is a page. Where a page would hide the whole scene, a reply of a few
/// more rows only covers its foot.
pub(super) fn most_reply_rows(scene: Option<&Scene>) -> usize {
    let is_beside_dice = scene.is_some_and(|scene| scene.has_wide_pages && !scene.is_stacked);
    if is_beside_dice { REPLY_ROWS + 5 } else { REPLY_ROWS }
}

pub(super) struct Picture<'a> {
    pub frame: &'a Frame,
    pub window: Room,
    /// The round has so many seconds left.
    pub seconds: Option<usize>,
    pub scene: Option<&'a Scene>,
    pub reply: Option<&'a Screen>,
    pub line: &'a str,
    pub has_color: bool,
}

impl Picture<'_> {
    /// Gives each row with its escapes, and the cursor's column and row. `scrolled` is cut back to
    /// what there is to scroll.
    pub fn rows(&self, scrolled: &mut usize) -> (Vec<String>, Option<(usize, usize)>) {
        let (room, needed) = (room_in(self.window), self.needed());
        let (rows, cursor) = if room.width < needed.width || room.height < needed.height {
            let (columns, rows) = (needed.width, needed.height + OTHER_ROWS);
            let advice = format!(
                "The window is too small: this game needs {columns} columns and {rows} rows. Enlarge it, or press Esc and type `play screen=false`."
            );
            (rows_of(&self.sentence(Style::Marked, &advice), 0, self.window.height), None)
        } else {
            let page = self.reply.filter(|reply| reply.lines().len() > most_reply_rows(self.scene));
            let advice = self.sentence(Style::Faint, &self.advice(page.is_some()));
            let reply = self.reply.filter(|_| page.is_none()).unwrap_or(&advice);
            let (mut body, line) = (self.body(room.height, page, scrolled), self.typed_line());
            let cursor = (width_of(&line).min(room.width - 1), self.window.height - 2);
            let reply_rows = reply.lines().len().clamp(REPLY_ROWS, most_reply_rows(self.scene));
            body.truncate(room.height + REPLY_ROWS - reply_rows);
            let reply = rows_of(reply, 0, reply_rows);
            ([vec![self.title()], body, reply, vec![line, self.keys()]].concat(), Some(cursor))
        };
        let painted = |row| {
            let cells = clipped(row, room.width).into_iter();
            cells.map(|(style, text)| self.paint(style, &text)).join("").trim_end().into()
        };
        (rows.into_iter().map(painted).collect(), cursor)
    }

    fn needed(&self) -> Room {
        let Some(scene) = self.scene.filter(|scene| !scene.is_stacked) else { return LEAST };
        let width = scene.table.width() + Scene::GAP + scene.side.width();
        Room { width: width.max(LEAST.width), height: scene.table.lines().len().max(LEAST.height) }
    }

    /// This stands where there is no reply.
    fn advice(&self, has_page: bool) -> String {
        let close = if has_page { "Esc closes this page. " } else { "" };
        match self.frame.waiting {
            Waiting::Pause(_) => "Any key skips ahead.".into(),
            Waiting::Over if self.frame.is_daily => {
                format!("{close}This puzzle is over, and Tab goes on.")
            }
            Waiting::Over => format!("{close}That is the end, and Tab starts the next one."),
            _ => self.frame.guide.filter(|_| !has_page).map_or(close, |guide| guide.help).into(),
        }
    }

    fn title(&self) -> Row {
        let day = self.frame.day.map(|day| format!(" for {day}")).unwrap_or_default();
        let mut left = vec![(Style::Selected, format!(" {}{day}  ", self.frame.game.title))];
        left.extend((!self.frame.is_saved).then(|| (Style::Alarm, " NOT SAVED ".into())));
        let standing = harmless(self.scene.map_or("", |scene| &scene.standing));
        let mut right = vec![(Style::Selected, " ".into())];
        if let Some(seconds) = self.seconds {
            let style = if seconds <= HURRY { Style::Alarm } else { Style::Selected };
            right.insert(0, (style, format!("   {}", minutes(seconds as u64))));
        }
        let between = self.window.width.saturating_sub(width_of(&left) + width_of(&right));
        let standing = clip_to_width(&standing, between);
        let middle = " ".repeat(between.saturating_sub(standing.width())) + &standing;
        [left, vec![(Style::Selected, middle)], right].concat()
    }

    fn body(&self, height: usize, page: Option<&Screen>, scrolled: &mut usize) -> Vec<Row> {
        let fits_beside = |scene: &&Scene| {
            page.is_none_or(|page| !scene.is_stacked && page.width() <= scene.side.width())
        };
        match (self.scene.filter(fits_beside), page, &self.frame.waiting) {
            (Some(scene), ..) if scene.is_stacked => {
                let table = rows_of(&scene.table, 0, height - scene.side_rows);
                [table, scrolling(&scene.side, scene.side_rows, scrolled)].concat()
            }
            (Some(scene), ..) => {
                let side = scrolling(page.unwrap_or(&scene.side), height, scrolled);
                let joined = |(table, side)| {
                    let table = clipped(table, scene.table.width());
                    let gap = " ".repeat(scene.table.width() + Scene::GAP - width_of(&table));
                    [table, vec![(Style::Plain, gap)], side].concat()
                };
                rows_of(&scene.table, 0, height).into_iter().zip(side).map(joined).collect()
            }
            (None, Some(page), _) => scrolling(page, height, scrolled),
            (None, None, Waiting::Answer(question)) => {
                rows_of(&self.sentence(Style::Plain, &format!("\n{}", question.help)), 0, height)
            }
            (None, None, _) => vec![Row::new(); height],
        }
    }

    fn typed_line(&self) -> Row {
        let width = self.window.width;
        let label = clip_to_width(&harmless(&self.frame.label()), width - 10);
        // The end of a long line is what is being typed.
        let tails = self.line.char_indices().rev().map(|(at, _)| &self.line[at..]);
        let tail = tails.take_while(|tail| label.width() + tail.width() < width).last();
        let is_astray = self.scene.is_some_and(|scene| scene.is_draft_astray);
        let style = if is_astray { Style::Bad } else { Style::Plain };
        vec![(Style::Strong, label), (style, harmless(tail.unwrap_or_default()).into())]
    }

    fn keys(&self) -> Row {
        let (guide, is_over) = (self.frame.guide, matches!(self.frame.waiting, Waiting::Over));
        let own_keys = guide.iter().flat_map(|guide| guide.keys).filter(|_| !is_over);
        let shortcuts = guide.iter().flat_map(|guide| guide.shortcuts);
        let mut keys = own_keys.map(|&(key, does)| (key.into(), does)).collect_vec();
        keys.push(("F1".into(), "help"));
        keys.extend(shortcuts.map(|shortcut| (format!("F{}", shortcut.number), shortcut.name)));
        let next = self.frame.next().map(|next| ("Tab".into(), next));
        let ways_out = next.into_iter().chain([("Esc".into(), "leave")]).collect_vec();
        let width = |keys: &[(String, &str)]| {
            keys.iter().map(|(key, does)| key.width() + does.width() + 3).sum::<usize>()
        };
        while width(&keys) + width(&ways_out) > self.window.width + 2 && keys.pop().is_some() {}
        let style = if self.has_color { Style::Command } else { Style::Strong };
        let cells = |(key, does)| [(style, key), (Style::Plain, format!(" {does}  "))];
        keys.into_iter().chain(ways_out).flat_map(cells).collect()
    }

    fn sentence(&self, style: Style, sentence: &str) -> Screen {
        let mut text = Screen::new(self.window.width);
        text.say(style, sentence);
        text
    }

    /// Without color, bold and reversed text still mark things.
    fn paint(&self, style: Style, text: &str) -> String {
        let style = match style {
            _ if self.has_color => style,
            Style::Good | Style::Bad | Style::Marked | Style::Command => Style::Plain,
            Style::Pangram => Style::Strong,
            Style::Center | Style::Alarm => Style::Selected,
            Style::Plain | Style::Strong | Style::Faint | Style::Selected => style,
        };
        paint(style, text, true)
    }
}

/// Gives exactly `height` rows, from the text's line `first` on.
fn rows_of(text: &Screen, first: usize, height: usize) -> Vec<Row> {
    let cell = |(style, run): (Style, &str)| (style, run.replace('\t', " "));
    let lines = text.lines().into_iter().skip(first).take(height);
    let rows = lines.map(|runs| runs.into_iter().map(cell).collect());
    rows.pad_using(height, |_| Row::new()).collect()
}

/// The last row of a text that is too long tells how to see the rest.
fn scrolling(text: &Screen, height: usize, scrolled: &mut usize) -> Vec<Row> {
    let length = text.lines().len();
    if length <= height {
        *scrolled = 0;
        return rows_of(text, 0, height);
    }
    let hidden = length - (height - 1);
    *scrolled = hidden.min(*scrolled);
    let more = match hidden - *scrolled {
        0 => "PgUp goes back".into(),
        below => format!("PgDn shows {}", count(below, "more line")),
    };
    let foot = vec![(Style::Command, format!("{more:>0$}", text.width()))];
    [rows_of(text, *scrolled, height - 1), vec![foot]].concat()
}

fn width_of(row: &Row) -> usize {
    row.iter().map(|(_, text)| text.width()).sum()
}

fn clipped(mut row: Row, columns: usize) -> Row {
    let mut taken = 0;
    for (_, text) in &mut row {
        text.retain(|c| {
            taken += c.width().unwrap_or(0);
            taken <= columns
        });
    }
    row
}
