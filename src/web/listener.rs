//! Anyone who can connect gets the one page, which tells nothing of the table. Its socket comes next.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::address::Address;
use super::socket::{Connection, Door};
use crate::error::{Error, Result};
use crate::render::HostedPage;

/// So many connections may have shown no secret yet. One more takes the place of the oldest, so
/// that idle ones keep nobody out.
const MOST_STRANGERS: usize = 300;
const STRANGER_PATIENCE: Duration = Duration::from_secs(20);
const MOST_HEADER_BYTES: usize = 16 << 10;

pub(super) struct Listener {
    stop: oneshot::Sender<Duration>,
    thread: JoinHandle<()>,
}

struct Site {
    address: Address,
    page: HostedPage,
    door: Door,
    /// This is closed once the last connection has ended.
    _in_use: mpsc::Sender<()>,
}

impl Listener {
    pub fn start(
        socket: std::net::TcpListener,
        address: Address,
        page: HostedPage,
        door: Door,
    ) -> Result<Self> {
        let (stop, stopped) = oneshot::channel();
        let (_in_use, mut unused) = mpsc::channel(1);
        let site = Arc::new(Site { address, page, door, _in_use });
        let start = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            socket.set_nonblocking(true)?;
            let socket = runtime.block_on(async { TcpListener::from_std(socket) })?;
            std::thread::Builder::new().spawn(move || {
                runtime.block_on(async {
                    let patience = accept(socket, site, stopped).await;
                    let _ = timeout(patience, unused.recv()).await;
                })
            })
        };
        Ok(Self { stop, thread: start().map_err(Error::thread)? })
    }

    /// Gives the open pages so long to be sent their last messages.
    pub fn stop(self, patience: Duration) {
        let _ = self.stop.send(patience);
        let _ = self.thread.join();
    }
}

async fn accept(
    socket: TcpListener,
    site: Arc<Site>,
    mut stopped: oneshot::Receiver<Duration>,
) -> Duration {
    let mut strangers = VecDeque::<AbortHandle>::new();
    loop {
        let accepted = tokio::select! {
            accepted = socket.accept() => accepted,
            patience = &mut stopped => {
                strangers.iter().for_each(AbortHandle::abort);
                return patience.unwrap_or_default();
            }
        };
        strangers.retain(|stranger| !stranger.is_finished());
        // A failure here mostly means that the system has no more connections to give.
        if accepted.is_err() || strangers.len() >= MOST_STRANGERS {
            strangers.pop_front().iter().for_each(AbortHandle::abort);
        }
        match accepted {
            Ok((stream, _)) => {
                let task = tokio::spawn(timeout(STRANGER_PATIENCE, meet(stream, site.clone())));
                strangers.push_back(task.abort_handle());
            }
            Err(_) => sleep(Duration::from_millis(10)).await,
        }
    }
}

/// Answers one request. If that opens a socket which shows a secret, another task goes on with it.
async fn meet(stream: TcpStream, site: Arc<Site>) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut upgrade = OnceLock::new();
    let service = service_fn(|request| {
        std::future::ready(Ok::<_, Infallible>(site.respond(request, &upgrade)))
    });
    let mut http = http1::Builder::new();
    http.max_buf_size(MOST_HEADER_BYTES);
    http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()?;
    let connection =
        Connection::admit(TokioIo::new(upgrade.take()?.await.ok()?), &site.door).await?;
    tokio::spawn(async move { connection.relay(&site.door).await });
    Some(())
}

impl Site {
    fn respond(
        &self,
        mut request: Request<Incoming>,
        upgrade: &OnceLock<OnUpgrade>,
    ) -> Response<String> {
        let text = |name: HeaderName| request.headers().get(name).and_then(|own| own.to_str().ok());
        let (host, origin) = (text(header::HOST).unwrap_or_default(), text(header::ORIGIN));
        let is_from_own_page =
            origin.is_some_and(|origin| self.address.is_own_origin(origin, host));
        let wants_socket = request.headers().contains_key(header::UPGRADE) && origin.is_some();
        let status = match request.method() {
            _ if !self.address.is_own_host(host) => StatusCode::MISDIRECTED_REQUEST,
            _ if origin.is_some() && !is_from_own_page => StatusCode::FORBIDDEN,
            _ if !self.address.is_own_path(request.uri().path()) => StatusCode::NOT_FOUND,
            &Method::GET if wants_socket => {
                match create_response_with_body(&request, String::new) {
                    Ok(response) => {
                        let _ = upgrade.set(hyper::upgrade::on(&mut request));
                        return response;
                    }
                    Err(_) => StatusCode::BAD_REQUEST,
                }
            }
            &Method::GET | &Method::HEAD => StatusCode::OK,
            _ => StatusCode::METHOD_NOT_ALLOWED,
        };
        let (body, kind) = match status {
            StatusCode::OK => (self.page.html.clone(), "text/html; charset=utf-8"),
            _ => (format!("{status}\n"), "text/plain"),
        };
        let mut response = Response::new(body);
        *response.status_mut() = status;
        for (name, value) in [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_SECURITY_POLICY, &self.page.policy),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "no-cache"),
            (header::CONNECTION, "close"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_str(value).expect("it is ASCII"));
        }
        response
    }
}
