//! This is the server of `host`. One thread has the network, and only passes messages. The thread
//! that ran the command keeps the table, and takes the moves from a queue.

mod address;
mod announcer;
mod hub;
mod listener;
mod qr_code;
mod socket;
mod stored;
mod unfinished;

use std::time::Duration;

use serde_json::{Value, json};

use self::address::Address;
use self::announcer::Announcer;
use self::hub::Hub;
use self::listener::Listener;
use self::stored::{Keys, StoredTable};
use crate::error::Result;
use crate::play::PlayableGame;
use crate::play::table::Table;
use crate::render::{Lettering, hosted_page};
use crate::shell::{HostRequest, Interpreter, TableResult, TableServer};
use crate::system::{self, signals};

/// The pages have so long to hear that the table has ended.
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) struct WebServer {
    pub games: &'static [&'static PlayableGame],
    pub has_color: bool,
}

impl TableServer for WebServer {
    fn serve(&self, shell: &mut Interpreter, request: &HostRequest) -> Result<TableResult> {
        let mut notices = Vec::new();
        let (mut stored, state, log) = StoredTable::find_or_begin(shell, request, &mut notices)?;
        let (address, socket) = Address::listen(&mut stored.header.place, request)?;
        let keys = stored.header.keys;
        let welcomes = welcomes(&address, keys, Lettering::of(&shell.session().dictionary))?;
        let mut table = Table::open(shell, self.games, state, log)?;
        table.notices.clear();
        stored.save(&mut table).map_err(|error| error.within("the table cannot be kept"))?;

        let interrupt = signals::divert_interrupt();
        let (events, queue) = hub::queue();
        let guest_key = Some(keys.guest).filter(|_| !table.state.is_alone());
        let door = socket::Door { guest_key, owner_key: keys.owner, events: events.clone() };
        system::allow_many_connections();
        let listener = Listener::start(socket, address.clone(), hosted_page(), door)?;
        let announcer = Announcer::start()?;
        notices.into_iter().for_each(|notice| announcer.tell(&notice));
        announcer.invite(&address, guest_key, keys.owner, self.has_color)?;

        Hub::new(&mut table, &mut stored, &announcer, welcomes, events).run(&queue, &interrupt);
        drop(queue);
        listener.stop(FAREWELL);
        announcer.tell(&stored.close(&mut table));
        announcer.finish();
        Ok(table.result())
    }
}

/// Gives what a guest's page and the owner's are told once, when they connect.
fn welcomes(address: &Address, keys: Keys, lettering: Lettering) -> Result<[Value; 2]> {
    let invitation = |key| {
        let link = address.link(key);
        qr_code::as_path(&link).map(|code| json!({ "link": link, "code": code }))
    };
    let for_guest = json!({
        "lettering": lettering,
        "guests": invitation(keys.guest)?,
        "isLocal": address.is_local(),
    });
    let mut for_owner = for_guest.clone();
    for_owner["owner"] = invitation(keys.owner)?;
    Ok([for_guest, for_owner])
}
