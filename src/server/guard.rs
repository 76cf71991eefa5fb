//! Keeps other web sites out: by DNS rebinding (`Host`), by a cross-site request (`Origin`),
//! or through markup in a puzzle (the content security policy).

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::net::IpAddr;
use std::sync::Arc;

/// The `Server` header, by which a second `fortyfive` knows the first.
pub const SERVER_NAME: &str = "fortyfive";

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; font-src 'self'; worker-src 'self'; \
    connect-src 'self' https://sudokupad.app/api/puzzle/; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("server", SERVER_NAME),
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

/// The hosts that the server answers to, besides loopback.
pub struct Hosts {
    /// An address cannot be rebound, so a server open to the network takes any.
    any_address: bool,
    names: Vec<String>,
}

impl Hosts {
    pub fn new(listening_on: IpAddr, names: Vec<String>) -> Self {
        let names = names.into_iter().map(|name| host_of(&name).unwrap_or(name)).collect();
        Self { any_address: !listening_on.is_loopback(), names }
    }

    fn refusal(&self, headers: &HeaderMap) -> Option<&'static str> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let Some(authority) = text(header::HOST).filter(|authority| self.serves(authority)) else {
            return Some("This host name is not served. To serve it, pass --allow-host NAME.\n");
        };
        let origin = text(header::ORIGIN)?;
        let is_allowed = origin.split_once("://").is_some_and(|(_, from)| {
            from.eq_ignore_ascii_case(authority)
                || host_of(from).is_some_and(|host| self.names.contains(&host))
        });
        (!is_allowed).then_some("Requests from other sites are refused.\n")
    }

    fn serves(&self, authority: &str) -> bool {
        host_of(authority).is_some_and(|host| {
            let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
            host == "localhost"
                || self.names.contains(&host)
                || address.is_ok_and(|address| self.any_address || address.is_loopback())
        })
    }
}

fn host_of(authority: &str) -> Option<String> {
    let parsed = authority.parse::<Authority>().ok().filter(|_| !authority.contains('@'))?;
    Some(parsed.host().to_ascii_lowercase())
}

pub async fn check(State(hosts): State<Arc<Hosts>>, request: Request, next: Next) -> Response {
    let mut response = match hosts.refusal(request.headers()) {
        Some(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::Ipv4Addr;

    fn answers(hosts: &Hosts, host: &'static str, origin: Option<&'static str>) -> bool {
        let mut headers = HeaderMap::new();
        headers.insert(header::HOST, HeaderValue::from_static(host));
        headers.extend(origin.map(|origin| (header::ORIGIN, HeaderValue::from_static(origin))));
        hosts.refusal(&headers).is_none()
    }

    #[test]
    fn loopback_is_served_only_to_its_own_pages() {
        let hosts = Hosts::new(Ipv4Addr::LOCALHOST.into(), Vec::new());
        for host in ["127.0.0.1:4545", "LOCALHOST:4545", "[::1]:4545"] {
            assert!(answers(&hosts, host, None), "{host}");
        }
        for host in ["other.example", "127.0.0.1.other.example", "192.0.2.1", "a@localhost", ""] {
            assert!(!answers(&hosts, host, None), "{host}");
        }
        assert!(answers(&hosts, "localhost:4545", Some("http://localhost:4545")));
        for origin in ["http://other.example", "http://localhost:3000", "null"] {
            assert!(!answers(&hosts, "localhost:4545", Some(origin)), "{origin}");
        }
    }

    #[test]
    fn an_open_server_takes_addresses_and_the_names_it_was_given() {
        let hosts = Hosts::new(Ipv4Addr::UNSPECIFIED.into(), vec!["Den.example".into()]);
        assert!(answers(&hosts, "192.0.2.1:4545", Some("http://192.0.2.1:4545")));
        assert!(answers(&hosts, "den.example:4545", None));
        assert!(answers(&hosts, "127.0.0.1:4545", Some("https://den.example")));
        assert!(!answers(&hosts, "other.example:4545", None));
    }
}
