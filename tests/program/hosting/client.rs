//! Starts the real server on loopback, and talks to it as a page does. The benchmark uses this too.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// This only keeps a hang from stopping all the tests.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    pub process: Child,
    pub guest: Link,
    pub owner: Link,
    /// This is what it has told the terminal before it took anyone in.
    pub invitation: String,
    later: Option<JoinHandle<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// This is the host and the port.
    pub address: String,
    pub key: String,
}

impl Server {
    pub fn start(mut command: Command, script: &str) -> Self {
        command.args(["--json", "-c", script]).stdin(Stdio::null());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut invitation) =
            (BufReader::new(process.stderr.take().unwrap()), String::new());
        while !invitation.contains("can connect") {
            if stderr.read_line(&mut invitation).unwrap() == 0 {
                panic!("{invitation}{:?}", process.wait_with_output());
            }
        }
        let link = |text: &str| {
            let (address, key) = text.strip_prefix("http://")?.split_once("/#")?;
            Some(Link { address: address.into(), key: key.into() })
        };
        let links: Vec<_> = invitation.split_whitespace().filter_map(link).collect();
        let (guest, owner) = (links[0].clone(), links[links.len() - 1].clone());
        let later = Some(std::thread::spawn(|| std::io::read_to_string(stderr).unwrap()));
        Self { process, guest, owner, invitation, later }
    }

    /// Waits for the script's end. Gives its results, and what else it has told the terminal.
    pub fn finish(mut self) -> (Vec<Value>, String) {
        let printed = std::io::read_to_string(self.process.stdout.take().unwrap()).unwrap();
        let told = self.later.take().unwrap().join().unwrap();
        assert!(self.process.wait().unwrap().success(), "{printed}{told}");
        (printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), told)
    }
}

/// The server is killed, and has no time to tidy up.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub seat: Value,
    pub view: Value,
    /// This is the last move, as it was sent.
    pub sent: Value,
}

impl Link {
    pub fn connect(&self, origin: &str) -> Result<WebSocket<TcpStream>, String> {
        let stream = TcpStream::connect(&self.address).map_err(|error| error.to_string())?;
        stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
        let mut request = format!("ws://{}/", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        Ok(tungstenite::client(request, stream).map_err(|error| error.to_string())?.0)
    }

    /// Fails with the farewell, if there is one.
    pub fn try_open(&self, seat: &Value) -> Result<Page, String> {
        static PAGES: AtomicU32 = AtomicU32::new(0);
        let socket = self.connect(&format!("http://{}", self.address))?;
        let sent = json!({ "page": PAGES.fetch_add(1, Ordering::Relaxed), "number": 0 });
        let mut page = Page { socket, seat: Value::Null, view: Value::Null, sent };
        page.say(&json!({ "key": self.key, "seat": seat }).to_string())?;
        page.seat = page.hear()?["seat"].take();
        page.hear()?;
        Ok(page)
    }

    pub fn open(&self) -> Page {
        self.try_open(&Value::Null).unwrap()
    }

    pub fn join(&self, name: &str) -> Page {
        let mut page = self.open();
        page.act(json!({ "join": name })).unwrap();
        page
    }

    /// Comes back as the same page, whose moves go on from the same number.
    pub fn come_back(&self, old: &Page) -> Page {
        Page { sent: old.sent.clone(), ..self.try_open(&old.seat).unwrap() }
    }
}

impl Page {
    pub fn say(&mut self, text: &str) -> Result<(), String> {
        self.socket.send(Message::text(text)).map_err(|error| error.to_string())
    }

    /// Gives the next message that is no heartbeat, without reading it.
    pub fn hear_text(&mut self) -> Result<String, String> {
        loop {
            match self.socket.read().map_err(|error| error.to_string())? {
                Message::Text(text) if text != "{}" => return Ok(text.as_str().into()),
                _ => {}
            }
        }
    }

    pub fn hear(&mut self) -> Result<Value, String> {
        let message: Value = serde_json::from_str(&self.hear_text()?).unwrap();
        if message.get("isOwner").is_some() {
            self.view = message.clone();
        }
        message["farewell"]
            .as_str()
            .map_or(Ok(()), |reason| Err(reason.to_owned()))
            .map(|()| message)
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.view) {
            self.hear().unwrap();
        }
        &self.view
    }

    /// Sends a new move, and does not wait.
    pub fn send(&mut self, action: Value) -> Result<(), String> {
        self.sent["number"] = (self.sent["number"].as_u64().unwrap() + 1).into();
        self.sent["epoch"] = self.view["table"]["epoch"].as_u64().unwrap_or(0).into();
        self.sent["action"] = action;
        self.send_again()
    }

    pub fn send_again(&mut self) -> Result<(), String> {
        self.say(&self.sent.to_string())
    }

    /// Waits for the last move's receipt, and gives its reply or its refusal.
    pub fn receipt(&mut self) -> Result<Value, String> {
        while ["page", "number"].iter().any(|key| self.view["receipt"][key] != self.sent[key]) {
            self.hear()?;
        }
        let receipt = &self.view["receipt"];
        receipt["refusal"].as_str().map_or(Ok(receipt["reply"].clone()), |cause| Err(cause.into()))
    }

    pub fn act(&mut self, action: Value) -> Result<Value, String> {
        self.send(action).and_then(|()| self.receipt())
    }

    pub fn order(&mut self, action: Value) {
        self.act(json!({ "owner": action })).unwrap();
    }

    pub fn await_round(&mut self) {
        self.until(|view| view["table"]["stage"] == "playing");
    }

    pub fn words(&self) -> Vec<&str> {
        let found = self.view["own"]["found"].as_array().or(self.view["game"]["found"].as_array());
        found.unwrap().iter().map(|word| word["letters"].as_str().unwrap()).collect()
    }
}

pub fn guess(word: &str) -> Value {
    json!({ "play": { "kind": "guess", "word": word } })
}
