//! A page's socket shows a secret first. After that it carries moves in, and views out.

use std::sync::mpsc::SyncSender;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, interval, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::hub::{Arrival, Event, PageId};
use crate::play::table::Secret;

const MOST_MESSAGE_BYTES: usize = 4 << 10;

/// A page may send a message for each of these on average, and a whole burst at once.
const MESSAGE_INTERVAL: Duration = Duration::from_millis(50);
const BURST: u32 = 100;

/// Each side hears from the other this often, so that both know when they are cut off.
const HEARTBEAT: Duration = Duration::from_secs(3);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

pub(super) struct Door {
    pub guest_key: Option<Secret>,
    pub owner_key: Secret,
    pub events: SyncSender<Event>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hello {
    key: Secret,
    seat: Option<Secret>,
}

pub(super) struct Connection {
    socket: WebSocketStream<TokioIo<Upgraded>>,
    page: PageId,
    /// Only the latest view waits here, so a slow page skips some and piles nothing up.
    views: watch::Receiver<Utf8Bytes>,
}

/// A page that is told farewell knows why its socket closes.
pub(super) fn farewell(reason: &str) -> Utf8Bytes {
    json!({ "farewell": reason }).to_string().into()
}

impl Connection {
    pub async fn admit(stream: TokioIo<Upgraded>, door: &Door) -> Option<Self> {
        let limits = WebSocketConfig::default()
            .read_buffer_size(MOST_MESSAGE_BYTES)
            .max_frame_size(Some(MOST_MESSAGE_BYTES))
            .max_message_size(Some(MOST_MESSAGE_BYTES));
        let mut socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(limits)).await;
        let hello = serde_json::from_slice(&socket.next().await?.ok()?.into_data()).ok();
        let is_known =
            |hello: &Hello| hello.key == door.owner_key || Some(hello.key) == door.guest_key;
        let Some(Hello { key, seat }) = hello.filter(is_known) else {
            let _ = socket.send(Message::Text(farewell("unknown"))).await;
            return None;
        };
        let ((welcome, welcomed), (outbox, views)) =
            (oneshot::channel(), watch::channel("".into()));
        let arrival = Arrival { is_owner: key == door.owner_key, seat, welcome, outbox };
        door.events.try_send(Event::Arrived(arrival)).ok()?;
        let (page, greeting) = welcomed.await.ok()?;
        socket.send(Message::Text(greeting)).await.ok()?;
        Some(Self { socket, page, views })
    }

    /// Ends when the page, the table or the network does.
    pub async fn relay(mut self, door: &Door) -> Option<()> {
        let (mut beats, mut heard) = (interval(HEARTBEAT), Instant::now());
        // The messages so far would have been within the rate if they had lasted until then.
        let mut paid_until = heard;
        let reason = loop {
            tokio::select! {
                change = self.views.changed() => {
                    change.ok()?;
                    let view = self.views.borrow_and_update().clone();
                    self.send(Message::Text(view)).await?;
                }
                _ = beats.tick() => {
                    (heard.elapsed() < LONGEST_SILENCE).then_some(())?;
                    self.send(Message::Ping(Default::default())).await?;
                    // A page's script is not told of pings.
                    self.send(Message::Text("{}".into())).await?;
                }
                message = self.socket.next() => {
                    heard = Instant::now();
                    paid_until = paid_until.max(heard) + MESSAGE_INTERVAL;
                    let text = match message? {
                        _ if paid_until > heard + BURST * MESSAGE_INTERVAL => break "too-fast",
                        Ok(Message::Text(text)) => text,
                        Ok(Message::Binary(_)) => break "unreadable",
                        Ok(_) => continue,
                        Err(Error::Capacity(_)) => break "too-long",
                        Err(_) => return None,
                    };
                    let Ok(sent) = serde_json::from_str(&text) else { break "unreadable" };
                    door.events.try_send(Event::Sent(self.page, sent)).ok()?;
                }
            }
        };
        self.send(Message::Text(farewell(reason))).await
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(LONGEST_SILENCE, self.socket.send(message)).await.ok()?.ok()
    }
}
