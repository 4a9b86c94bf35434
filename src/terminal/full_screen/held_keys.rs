//! Windows tells of each key that is let go too, and of a letter that is typed by its Alt code only so.

use crossterm::event::{Event, KeyCode, KeyEvent};

#[derive(Default)]
pub(super) struct HeldKeys(Vec<KeyCode>);

impl HeldKeys {
    /// Drops a release, or makes it a press if it is an Alt code. That is a letter beyond A to Z,
    /// which is let go while no key is down.
    pub fn filter(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let place = self.0.iter().position(|&held| held == key.code);
        if !key.is_release() {
            self.0.extend(place.is_none().then_some(key.code));
            return Some(event);
        }
        if !self.0.is_empty() {
            // A key may go down as one character and come up as another, as when Shift is let go first.
            self.0.remove(place.unwrap_or(0));
            return None;
        }
        let is_letter = |c: char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase());
        key.code.as_char().is_some_and(is_letter).then(|| Event::Key(KeyEvent::from(key.code)))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// `+a` presses a key, and `-a` lets it go.
    fn typed(events: &str) -> String {
        let mut held = HeldKeys::default();
        let event = |written: &str| {
            let is_press = written.starts_with('+');
            let kind = if is_press { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(written.chars().last().unwrap());
            Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        };
        let passed = events.split(' ').map(event).filter_map(|event| held.filter(event));
        passed.map(|event| event.as_key_press_event().unwrap().code.as_char().unwrap()).collect()
    }

    #[test]
    fn each_letter_is_typed_once() {
        assert_eq!(typed("-c +a -a -ñ +o -o"), "año");
        assert_eq!(typed("+a +ñ -a -ñ +o +o -o -ñ"), "añooñ");
        assert_eq!(typed("+2 -ě -´ +é -e -é"), "2éé");
    }
}
