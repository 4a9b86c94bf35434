//! The terminal is told of the table from a thread of its own. Selecting a link in a Windows
//! console stops all output, and that must not stop the game.

use std::io::Write;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use anstream::AutoStream;

use super::address::Address;
use super::qr_code;
use crate::error::{Error, Result};
use crate::play::table::Secret;
use crate::text::escape::harmless;

/// Further lines are dropped while so many are waiting.
const MOST_WAITING: usize = 256;

pub(super) struct Announcer {
    texts: SyncSender<String>,
    /// This is closed when all has been written.
    writing: Receiver<()>,
}

impl Announcer {
    pub fn start() -> Result<Self> {
        let (texts, queue) = mpsc::sync_channel::<String>(MOST_WAITING);
        let (at_work, writing) = mpsc::channel();
        let write = move || {
            // The table goes on whether or not anybody reads about it.
            queue.iter().for_each(|text| {
                drop(AutoStream::always(std::io::stderr()).write_all(text.as_bytes()))
            });
            drop(at_work);
        };
        std::thread::Builder::new().spawn(write).map_err(Error::thread)?;
        Ok(Self { texts, writing })
    }

    pub fn tell(&self, sentence: &str) {
        let _ = self.texts.try_send(format!("{}\n", harmless(sentence)));
    }

    /// One who plays alone has no guests.
    pub fn invite(
        &self,
        address: &Address,
        guest_key: Option<Secret>,
        owner_key: Secret,
        has_color: bool,
    ) -> Result<()> {
        let (own, first) = (address.link(owner_key), address.link(guest_key.unwrap_or(owner_key)));
        let _ = self.texts.try_send(qr_code::as_blocks(&first, has_color)?);
        if guest_key.is_some() {
            self.tell(&format!("Guests:    {first}"));
        }
        self.tell(&format!("Only you:  {own}"));
        self.tell(&address.reach());
        Ok(())
    }

    pub fn finish(self) {
        drop(self.texts);
        let _ = self.writing.recv_timeout(Duration::from_secs(1));
    }
}
