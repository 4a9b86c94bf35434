//! Where everything goes: a title bar, the scene, the reply, the line and the keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{self, Color};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::{Stage, Wait};
use crate::phrase::{clip_to_width, count};
use crate::render::{Screen, Style};
use crate::shell::{Guide, Room, Scene};
use crate::terminal::label::HURRY;
use crate::text::escape::harmless;

pub(super) const REPLY_ROWS: usize = 3;

/// The title bar, the reply, the line and the keys.
const OTHER_ROWS: usize = REPLY_ROWS + 3;

/// Below this nothing can be read, whatever the scene.
const LEAST: Room = Room { width: 40, height: 6 };

pub(super) fn room_in(window: Size) -> Room {
    Room {
        width: window.width.into(),
        height: usize::from(window.height).saturating_sub(OTHER_ROWS),
    }
}

pub(super) struct Picture<'a> {
    pub wait: &'a Wait<'a>,
    pub guide: Option<&'static Guide>,
    pub scene: Option<&'a Scene>,
    pub reply: Option<&'a Screen>,
    pub line: &'a str,
    pub has_color: bool,
}

impl Picture<'_> {
    /// `scrolled` is cut back to what there is to scroll.
    pub fn draw(&self, frame: &mut Frame, scrolled: &mut usize) {
        let (room, needed) = (room_in(frame.area().as_size()), self.needed());
        if room.width < needed.width || room.height < needed.height {
            let (columns, rows) = (needed.width, needed.height + OTHER_ROWS);
            let advice = format!(
                "The window is too small: this game needs {columns} columns and {rows} rows. Enlarge it, or press Esc and type `play screen=false`."
            );
            return self.put_sentence(frame, frame.area(), Style::Marked, &advice);
        }
        let row = Constraint::Length(1);
        let rows = [row, Constraint::Fill(1), Constraint::Length(REPLY_ROWS as u16), row, row];
        let [title, body, reply, line, keys] = Layout::vertical(rows).areas(frame.area());
        let page = self.reply.filter(|reply| reply.lines().len() > REPLY_ROWS);
        self.draw_title(frame, title);
        self.draw_body(frame, body, page, scrolled);
        match self.reply.filter(|_| page.is_none()) {
            Some(short) => self.put(frame, reply, short, 0),
            None => self.put_sentence(frame, reply, Style::Faint, &self.advice(page.is_some())),
        }
        self.draw_line(frame, line);
        self.draw_keys(frame, keys);
    }

    fn needed(&self) -> Room {
        let Some(scene) = self.scene else { return LEAST };
        let width = scene.table.width() + Scene::GAP + scene.side.width();
        Room { width: width.max(LEAST.width), height: scene.table.lines().len().max(LEAST.height) }
    }

    /// For when there is no reply.
    fn advice(&self, has_page: bool) -> String {
        let close = if has_page { "Esc closes this page. " } else { "" };
        match self.wait.stage {
            Stage::Question(_) => close.into(),
            Stage::Pause => "Any key skips ahead.".into(),
            Stage::Over if self.wait.is_daily => {
                format!("{close}This puzzle is over, and Tab goes on.")
            }
            Stage::Over => format!("{close}That is the end, and Tab starts the next one."),
            Stage::Move(_) if has_page => close.into(),
            Stage::Move(_) => self.guide.map_or("", |guide| guide.help).into(),
        }
    }

    fn draw_title(&self, frame: &mut Frame, area: Rect) {
        let Wait { game, session, is_saved, .. } = *self.wait;
        let day = session.tag(game).and_then(|tag| tag.daily).filter(|_| self.scene.is_some());
        let bar = self.style(Style::Selected);
        let alarm = bar.patch(self.style(Style::Bad));
        let mut right = vec![Span::raw(harmless(self.scene.map_or("", |scene| &scene.standing)))];
        if let Some(seconds) = self.wait.seconds_left() {
            let clock = format!(" {}:{:02}", seconds / 60, seconds % 60);
            right.extend([
                Span::raw("  "),
                Span::styled(clock, if seconds <= HURRY { alarm } else { bar }),
            ]);
        }
        right.push(Span::raw(" "));
        let mut left = vec![Span::raw(format!(
            " {}{}  ",
            game.title,
            day.map(|day| format!(" for {day}")).unwrap_or_default()
        ))];
        left.extend((!is_saved).then(|| Span::styled(" NOT SAVED ", alarm)));
        frame.buffer_mut().set_style(area, bar);
        frame.render_widget(Line::from(right).right_aligned(), area);
        frame.render_widget(Line::from(left), area);
    }

    fn draw_body(
        &self,
        frame: &mut Frame,
        area: Rect,
        page: Option<&Screen>,
        scrolled: &mut usize,
    ) {
        let fits_beside =
            |scene: &&Scene| page.is_none_or(|page| page.width() <= scene.side.width());
        match (self.scene.filter(fits_beside), page, self.wait.stage) {
            (Some(scene), ..) => {
                let widths = [Constraint::Length(scene.table.width() as u16), Constraint::Fill(1)];
                let [table, side] =
                    Layout::horizontal(widths).spacing(Scene::GAP as u16).areas(area);
                self.put(frame, table, &scene.table, 0);
                self.put_scrolling(frame, side, page.unwrap_or(&scene.side), scrolled);
            }
            (None, Some(page), _) => self.put_scrolling(frame, area, page, scrolled),
            (None, None, Stage::Question(help)) => {
                self.put_sentence(frame, area, Style::Plain, &format!("\n{help}"))
            }
            (None, None, _) => {}
        }
    }

    fn put_scrolling(&self, frame: &mut Frame, area: Rect, text: &Screen, scrolled: &mut usize) {
        let length = text.lines().len();
        if length <= area.height.into() {
            *scrolled = 0;
            return self.put(frame, area, text, 0);
        }
        let [shown, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let hidden = length - usize::from(shown.height);
        *scrolled = hidden.min(*scrolled);
        self.put(frame, shown, text, *scrolled);
        let more = match hidden - *scrolled {
            0 => "PgUp goes back".into(),
            below => format!("PgDn shows {}", count(below, "more line")),
        };
        frame.render_widget(Line::styled(more, self.style(Style::Command)).right_aligned(), foot);
    }

    fn draw_line(&self, frame: &mut Frame, area: Rect) {
        let width = usize::from(area.width);
        let label = clip_to_width(&harmless(self.wait.label), width - 10);
        // The end of a long line is what is being typed.
        let starts = self.line.char_indices().rev().map(|(at, _)| &self.line[at..]);
        let tail = harmless(
            starts
                .take_while(|tail| label.width() + tail.width() < width)
                .last()
                .unwrap_or_default(),
        );
        let style = if self.scene.is_some_and(|scene| scene.is_typing_astray) {
            Style::Bad
        } else {
            Style::Plain
        };
        let line = Line::from(vec![
            Span::styled(label, self.style(Style::Strong)),
            Span::styled(tail, self.style(style)),
        ]);
        frame.set_cursor_position((line.width().min(width - 1) as u16, area.y));
        frame.render_widget(line, area);
    }

    fn draw_keys(&self, frame: &mut Frame, area: Rect) {
        let own_keys = self
            .guide
            .iter()
            .flat_map(|guide| guide.keys)
            .filter(|_| !matches!(self.wait.stage, Stage::Over));
        let shortcuts = self.guide.iter().flat_map(|guide| guide.shortcuts);
        let mut keys: Vec<(String, &str)> =
            own_keys.map(|&(key, does)| (key.into(), does)).collect();
        keys.push(("F1".into(), "help"));
        keys.extend(shortcuts.map(|shortcut| (format!("F{}", shortcut.number), shortcut.name)));
        let ways_out = self
            .wait
            .next()
            .map(|next| ("Tab".into(), next))
            .into_iter()
            .chain([("Esc".into(), "leave")]);
        let ways_out: Vec<_> = ways_out.collect();
        let width = |keys: &[(String, &str)]| {
            keys.iter().map(|(key, does)| key.width() + does.width() + 3).sum::<usize>()
        };
        while width(&keys) + width(&ways_out) > usize::from(area.width) + 2 && keys.pop().is_some()
        {
        }
        let spans = keys.into_iter().chain(ways_out).flat_map(|(key, does)| {
            [Span::styled(key, self.style(Style::Command).bold()), Span::raw(format!(" {does}  "))]
        });
        frame.render_widget(Line::from_iter(spans), area);
    }

    fn put_sentence(&self, frame: &mut Frame, area: Rect, style: Style, sentence: &str) {
        let mut text = Screen::new(area.width.into());
        text.say(style, sentence);
        self.put(frame, area, &text, 0);
    }

    fn put(&self, frame: &mut Frame, area: Rect, text: &Screen, skipped: usize) {
        let line = |runs: Vec<(Style, &str)>| {
            Line::from_iter(
                runs.into_iter()
                    .map(|(style, run)| Span::styled(run.replace('\t', " "), self.style(style))),
            )
        };
        let lines: Vec<_> =
            text.lines().into_iter().skip(skipped).take(area.height.into()).map(line).collect();
        frame.render_widget(Paragraph::new(lines), area);
    }

    /// The colors are those of the prompt. Without them, bold and reversed text still mark things.
    fn style(&self, meaning: Style) -> style::Style {
        let plain = style::Style::new();
        let colored = |color| if self.has_color { plain.fg(color) } else { plain };
        match meaning {
            Style::Plain => plain,
            Style::Strong => plain.bold(),
            Style::Faint => plain.dim(),
            Style::Good => colored(Color::Green),
            Style::Bad => colored(Color::Red),
            Style::Marked => colored(Color::Magenta),
            Style::Center if self.has_color => plain.black().on_yellow(),
            Style::Pangram => colored(Color::Blue).bold(),
            Style::Command => colored(Color::Cyan),
            Style::Center | Style::Selected => plain.reversed().bold(),
        }
    }
}
