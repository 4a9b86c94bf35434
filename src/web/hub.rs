//! The hub takes the pages' moves in batches. It stores each batch, and only then lets anyone see it.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::announcer::Announcer;
use super::socket::farewell;
use super::stored::{StoredTable, new_secret};
use crate::error::Error;
use crate::play::table::{
    News, Receipt, Secret, Sender, SentMove, SlowJob, SlowResult, Table, Taken,
};
use crate::system::signals::Interrupt;

/// So many pages may be open that have not joined.
const MOST_VISITORS: usize = 200;
/// One more page of a guest's, or of the owner's, takes the place of their oldest.
const MOST_PAGES_EACH: usize = 5;
const MOST_EVENTS: usize = 4096;

/// The table is told of the time at least this often.
const TICK: Duration = Duration::from_millis(50);
/// A longer gap means that this computer has slept, and the game's clock with it.
const LONGEST_GAP: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(500);

/// Minor news waits so long for each open page, so that a full table draws no more than a small one.
const NEWS_DELAY: Duration = Duration::from_millis(10);
/// So many pages that have made no move are drawn between two batches.
const DRAWN_AT_ONCE: usize = 8;

pub(super) type PageId = u64;

pub(super) enum Event {
    Arrived(Arrival),
    Sent(PageId, SentMove),
    Done(Option<PageId>, Box<SlowResult>),
}

pub(super) struct Arrival {
    pub is_owner: bool,
    pub seat: Option<Secret>,
    pub welcome: oneshot::Sender<(PageId, Utf8Bytes)>,
    pub outbox: watch::Sender<Utf8Bytes>,
}

pub(super) fn queue() -> (SyncSender<Event>, Receiver<Event>) {
    mpsc::sync_channel(MOST_EVENTS)
}

struct Page {
    sender: Sender,
    outbox: watch::Sender<Utf8Bytes>,
    /// A page sends its next move only when it has the receipt of the last.
    waiting: Option<SentMove>,
    receipt: Option<Receipt>,
    was_seated: bool,
    need: Need,
}

/// This tells how soon a page needs its view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    None,
    Soon,
    Now,
}

pub(super) struct Hub<'a, 'shell> {
    table: &'a mut Table<'shell>,
    stored: &'a mut StoredTable,
    announcer: &'a Announcer,
    /// The guests' welcome comes first, and then the owner's.
    welcomes: [Value; 2],
    events: SyncSender<Event>,
    pages: BTreeMap<PageId, Page>,
    next_page: PageId,
    /// These senders have a slow move under way, and their next moves wait for it.
    thinkers: Vec<Sender>,
    /// While the table cannot be stored it stands still. This has the cause, and the last try.
    trouble: Option<(String, Instant)>,
    news: News,
    news_told: Instant,
}

impl<'a, 'shell> Hub<'a, 'shell> {
    pub fn new(
        table: &'a mut Table<'shell>,
        stored: &'a mut StoredTable,
        announcer: &'a Announcer,
        welcomes: [Value; 2],
        events: SyncSender<Event>,
    ) -> Self {
        Self {
            table,
            stored,
            announcer,
            welcomes,
            events,
            pages: BTreeMap::new(),
            next_page: 0,
            thinkers: Vec::new(),
            trouble: None,
            news: News::None,
            news_told: Instant::now(),
        }
    }

    pub fn run(mut self, queue: &Receiver<Event>, interrupt: &Interrupt) {
        let mut then = Instant::now();
        while !interrupt.is_heard() && !self.table.is_ended {
            let has_backlog = self.pages.values().any(|page| page.need > Need::None);
            let first = queue.recv_timeout(if has_backlog { Duration::ZERO } else { TICK });
            let passed = std::mem::replace(&mut then, Instant::now()).elapsed();
            if self.trouble.is_none() {
                self.table.let_pass(passed.min(LONGEST_GAP));
            }
            let before = (self.pages.len(), self.next_page);
            self.pages.retain(|_, page| !page.outbox.is_closed());
            for event in first.into_iter().chain(queue.try_iter().take(MOST_EVENTS)) {
                self.note(event);
            }
            if before != (self.pages.len(), self.next_page) {
                self.table
                    .note_present(&Vec::from_iter(self.pages.values().map(|page| page.sender)));
            }
            if self.trouble.is_none() {
                self.take_moves();
            }
            self.store();
            self.tell_pages();
        }
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Arrived(arrival) => self.admit(arrival),
            Event::Sent(id, sent) => {
                self.pages.entry(id).and_modify(|page| _ = page.waiting.get_or_insert(sent));
            }
            Event::Done(id, result) => {
                self.thinkers.retain(|&sender| result.sender() != Some(sender));
                let receipt = self.table.finish_slow_move(*result);
                if let Some(page) = id.and_then(|id| self.pages.get_mut(&id)) {
                    (page.receipt, page.need) = (receipt, Need::Now);
                }
            }
        }
    }

    fn admit(&mut self, Arrival { is_owner, seat, welcome, outbox }: Arrival) {
        let seat = seat.filter(|&seat| self.table.is_seated(seat));
        let Ok(own) = seat.map_or_else(new_secret, Ok) else { return };
        let (sender, id) = (Sender { seat: own, is_owner }, self.next_page);
        self.next_page += 1;
        let visitors = self.pages.values().filter(|page| !page.was_seated && !page.sender.is_owner);
        if seat.is_none() && !is_owner && visitors.count() >= MOST_VISITORS {
            return drop(welcome.send((id, farewell("full"))));
        }
        let own_pages = self.pages.iter().filter(|(_, page)| page.sender.is_same_as(sender));
        if let Some((&oldest, page)) = own_pages.rev().nth(MOST_PAGES_EACH - 1) {
            page.outbox.send_replace(farewell("replaced"));
            self.pages.remove(&oldest);
        }
        let greeting = json!({ "welcome": self.welcomes[usize::from(is_owner)], "seat": own });
        let _ = welcome.send((id, greeting.to_string().into()));
        let was_seated = seat.is_some();
        let page =
            Page { sender, outbox, waiting: None, receipt: None, was_seated, need: Need::Now };
        self.pages.insert(id, page);
    }

    fn take_moves(&mut self) {
        for (&id, page) in &mut self.pages {
            let is_free = !self.thinkers.iter().any(|sender| sender.is_same_as(page.sender));
            // The owner can end the table or change the game whatever a computer is doing.
            let Some(sent) = page.waiting.take_if(|sent| is_free || sent.is_for_table()) else {
                continue;
            };
            match self.table.take(page.sender, sent) {
                Taken::Answered(receipt) => (page.receipt, page.need) = (Some(receipt), Need::Now),
                Taken::Later(job) => match start(job, Some(id), &self.events) {
                    Ok(()) => self.thinkers.push(page.sender),
                    // The page is sent away, and tries the move again when it is back.
                    Err(_) => {
                        self.table.give_up_slow_move();
                        page.outbox.send_replace(farewell("full"));
                    }
                },
            }
        }
        if self.table.own_move().is_some_and(|job| start(job, None, &self.events).is_err()) {
            self.table.give_up_slow_move();
        }
    }

    fn store(&mut self) {
        if self.trouble.as_ref().is_some_and(|(_, tried)| tried.elapsed() < RETRY) {
            return;
        }
        let failure = self.stored.save(self.table).err().filter(|_| !self.table.is_ended);
        match (&self.trouble, &failure) {
            (None, None) => return,
            (None, Some(error)) => self.announcer.tell(&format!(
                "The table cannot be saved: {}. It waits, and goes on by itself when it can.",
                error.cause()
            )),
            (Some(_), None) => self.announcer.tell("Saving works again, and every move is saved."),
            (Some(_), Some(_)) => {}
        }
        let cause = failure.as_ref().map(Error::cause);
        self.trouble = cause.map(|cause| (cause.into(), Instant::now()));
        self.pages.values_mut().for_each(|page| page.need = Need::Now);
    }

    fn tell_pages(&mut self) {
        if let Some((cause, _)) = &self.trouble {
            let message = json!({ "trouble": cause }).to_string();
            return self.pages.values_mut().for_each(|page| page.send(message.clone()));
        }
        self.news = self.news.max(self.table.take_news());
        self.table.notices.drain(..).for_each(|notice| self.announcer.tell(&notice));
        let is_due = self.news_told.elapsed() >= NEWS_DELAY * self.pages.len() as u32;
        if self.news == News::Major || self.news == News::Minor && is_due {
            (self.news, self.news_told) = (News::None, Instant::now());
            self.pages.values_mut().for_each(|page| page.need = page.need.max(Need::Soon));
        }
        let mut spare = if self.table.is_ended { usize::MAX } else { DRAWN_AT_ONCE };
        self.pages.retain(|_, page| {
            if page.need == Need::None || page.need == Need::Soon && spare == 0 {
                return true;
            }
            spare -= usize::from(page.need == Need::Soon);
            let is_seated = self.table.is_seated(page.sender.seat);
            if std::mem::replace(&mut page.was_seated, is_seated)
                && !is_seated
                && !page.sender.is_owner
            {
                page.outbox.send_replace(farewell("removed"));
                return false;
            }
            page.send(self.table.view(page.sender, page.receipt.as_ref()));
            true
        });
    }
}

fn start(job: SlowJob, page: Option<PageId>, events: &SyncSender<Event>) -> std::io::Result<()> {
    let events = events.clone();
    let report = move || drop(events.send(Event::Done(page, Box::new(job()))));
    crate::lang::script_thread().spawn(report).map(drop)
}

impl Page {
    fn send(&mut self, message: String) {
        self.need = Need::None;
        if *self.outbox.borrow() != message {
            self.outbox.send_replace(message.into());
        }
    }
}
