//! A table listens at one address, and answers only the requests that are meant for it.

use std::net::{IpAddr, Ipv4Addr, TcpListener};

use hyper::Uri;
use hyper::http::uri::Authority;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::phrase::quote;
use crate::play::table::Secret;
use crate::shell::HostRequest;

/// A longer link would make a QR code too fine for a terminal.
const LONGEST_URL: usize = 200;

/// A table is stored with its place, so that its links outlast a restart.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Place {
    port: u16,
    is_on_network: bool,
    url: Option<String>,
}

#[derive(Clone)]
pub(super) struct Address {
    port: u16,
    /// These are this computer's addresses on the local network, with the likeliest first.
    network: Vec<Ipv4Addr>,
    proxy: Option<Proxy>,
}

#[derive(Clone)]
struct Proxy {
    host: String,
    origin: String,
    /// This has no slash at its end.
    path: String,
}

impl Proxy {
    fn parse(url: &str) -> Result<Self> {
        let parsed = || {
            let uri: Uri = url.parse().ok()?;
            let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
            let host = uri.host().filter(|host| !host.is_empty())?.to_lowercase();
            let usual = if scheme == "https" { 443 } else { 80 };
            let port = uri.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
            let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
            Some(Self { host, origin, path: uri.path().trim_end_matches('/').into() })
        };
        let is_plain = url.is_ascii() && !url.contains(['?', '#', '@']) && url.len() <= LONGEST_URL;
        parsed().filter(|_| is_plain).ok_or_else(|| {
            Error::usage(format!("{} is not a plain web address", quote(url)))
                .with_help("write it as in `url=https://games.example.org/`")
        })
    }
}

impl Address {
    /// Takes what the request says in place of what was stored, and notes the port that was free.
    pub fn listen(place: &mut Place, request: &HostRequest) -> Result<(Self, TcpListener)> {
        place.port = request.port.unwrap_or(place.port);
        place.is_on_network = request.is_on_network.unwrap_or(place.is_on_network);
        place.url = request.url.clone().or(place.url.take()).filter(|url| !url.is_empty());
        let proxy = place.url.as_deref().map(Proxy::parse).transpose()?;
        let network = if place.is_on_network { network_addresses()? } else { Vec::new() };
        let own = if place.is_on_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let bound = TcpListener::bind((own, place.port))
            .and_then(|socket| Ok((socket.local_addr()?.port(), socket)));
        let (port, socket) = bound.map_err(|error| {
            Error::io(&error)
                .within(format_args!("cannot listen on port {}", place.port))
                .with_help("`port=0` takes any free port, and the links change with it")
        })?;
        place.port = port;
        Ok((Self { port, network, proxy }, socket))
    }

    /// The secret is in the fragment, which a browser sends to no server and no proxy.
    pub fn link(&self, key: Secret) -> String {
        match (&self.proxy, self.network.first().unwrap_or(&Ipv4Addr::LOCALHOST)) {
            (Some(Proxy { origin, path, .. }), _) => format!("{origin}{path}/#{key}"),
            (None, own) => format!("http://{own}:{}/#{key}", self.port),
        }
    }

    pub fn is_local(&self) -> bool {
        self.proxy.is_none() && self.network.is_empty()
    }

    /// Tells the owner who can connect.
    pub fn reach(&self) -> String {
        match (&self.proxy, &self.network[..]) {
            (None, []) => {
                "Only this computer can connect. For phones, press Ctrl-C and add `lan=true`."
                    .into()
            }
            (Some(_), []) => format!("Your proxy reaches the table at 127.0.0.1:{}.", self.port),
            (_, [_]) => "Anyone on your network can connect with a link.".into(),
            (_, [_, others @ ..]) => format!(
                "Anyone on your network can connect with a link. If a phone cannot, try it with {}.",
                crate::phrase::series(others, "or")
            ),
        }
    }

    /// Another site can make its own name lead to this computer, but cannot take a number for its name.
    pub fn is_own_host(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().to_lowercase();
        let is_number =
            name.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback() || !self.network.is_empty());
        is_number
            || name == "localhost"
            || self.proxy.as_ref().is_some_and(|proxy| proxy.host == name)
    }

    pub fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        match &self.proxy {
            Some(proxy) if origin == proxy.origin => true,
            // A page that came by plain HTTP must not pass for the proxy's own.
            Some(proxy)
                if host.to_lowercase().split(':').next() == Some(&proxy.host)
                    && proxy.origin.starts_with("https:") =>
            {
                false
            }
            _ => origin.strip_prefix("http://") == Some(host),
        }
    }

    /// A proxy may pass its own path on, or take it off.
    pub fn is_own_path(&self, path: &str) -> bool {
        let path = path.trim_end_matches('/');
        path.is_empty() || self.proxy.as_ref().is_some_and(|proxy| proxy.path == path)
    }
}

fn network_addresses() -> Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs().map_err(|error| Error::io(&error))?;
    let usable = interfaces.iter().filter(|own| own.is_oper_up() && !own.is_loopback());
    let addresses = likeliest_first(usable.filter_map(|own| match own.ip() {
        IpAddr::V4(ip) => Some((ip, own.is_p2p())),
        IpAddr::V6(_) => None,
    }));
    if addresses.is_empty() {
        return Err(Error::file("this computer is on no network")
            .with_help("connect it to the Wi-Fi that the phones use, or write `lan=false`"));
    }
    Ok(addresses)
}

/// Homes use 192.168 and schools 10, while 172 is mostly for containers. The flag marks a tunnel.
fn likeliest_first(addresses: impl Iterator<Item = (Ipv4Addr, bool)>) -> Vec<Ipv4Addr> {
    let mut addresses = Vec::from_iter(addresses);
    addresses.sort_by_key(|&(ip, is_tunnel)| {
        let range =
            [192, 10, 172].iter().position(|&first| ip.is_private() && ip.octets()[0] == first);
        // A computer that ends in 1 is the router, as it is for its own virtual machines.
        (is_tunnel, ip.is_link_local(), ip.octets()[3] == 1, range.unwrap_or(usize::MAX))
    });
    addresses.into_iter().map(|(ip, _)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_has_the_address_that_a_phone_can_reach() {
        let all = ["10.8.0.6", "172.17.0.1", "192.168.56.1", "169.254.3.4", "10.20.30.40"];
        let sorted = likeliest_first(all.iter().map(|ip| (ip.parse().unwrap(), *ip == "10.8.0.6")));
        let address = Address { port: 81, network: sorted, proxy: None };
        assert_eq!(address.link(Secret(10)), format!("http://10.20.30.40:81/#{:032x}", 10));
        assert!(address.is_own_host("192.168.56.1:81") && !address.is_own_host("example.org:81"));
    }

    #[test]
    fn a_proxy_is_known_by_the_origin_that_a_browser_sends() {
        let proxy = Proxy::parse("https://Games.Example.org:443/family/").ok();
        let address = Address { port: 81, network: Vec::new(), proxy };
        assert!(address.link(Secret(0)).starts_with("https://games.example.org/family/#0"));
        assert!(address.is_own_origin("https://games.example.org", "127.0.0.1:81"));
        assert!(!address.is_own_origin("http://games.example.org", "games.example.org"));
        assert!(!address.is_own_host("192.168.1.2:81"));
        for url in [
            "example.org",
            "ftp://example.org",
            "https://a@b.org",
            "https://b.org/#c",
            "https://é.org",
        ] {
            assert!(Proxy::parse(url).is_err(), "{url}");
        }
    }
}
