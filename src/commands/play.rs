//! `fortyfive play`

use crate::exit::{Failure, Outcome};
use crate::input;
use crate::output::Output;
use crate::server::{self, Assets, Claim, Hosts};
use crate::terminal::{ACCENT, FAINT};
use fortyfive_engine::formats::{self, Format};
use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::thread;

const USUAL_PORT: u16 = 4545;
const PORTS_TRIED: usize = 20;

/// Serve the game and open it in the browser (the default)
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive play
  fortyfive play puzzle.json
  fortyfive play --host 0.0.0.0 --no-open      also for phones on your network")]
pub struct Args {
    /// A puzzle to open: a file, picture, string or link, or - for standard input
    input: Option<OsString>,

    #[command(flatten)]
    server: ServerArgs,
}

#[derive(Debug, clap::Args)]
pub struct ServerArgs {
    /// The port; 0 takes any that is free [default: 4545]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<String>,

    /// Also answer to this host name, as behind a proxy; may be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

impl From<ServerArgs> for Args {
    fn from(server: ServerArgs) -> Self {
        Self { input: None, server }
    }
}

pub fn run(Args { input, server: args }: Args) -> Result<Outcome, Failure> {
    let mut output = Output::default();
    let opening = input.map(|input| link_fragment(input, &mut output)).transpose()?;
    let wanted = args.wanted_address()?;
    let refused = |error| Failure::Refused(format!("cannot serve on {wanted}: {error}"));
    let tries = if args.port.is_some() { 1 } else { PORTS_TRIED };
    // The running server may not serve the hosts that this one was asked to.
    let share = args.host.is_none() && args.allow_host.is_empty();
    let claim = server::claim(wanted, tries, share).map_err(refused)?;

    let (address, page) = match &claim {
        Claim::Ours(listener) => {
            let address = listener.local_addr().map_err(refused)?;
            let page = page_at(address);
            output.line(format!("fortyfive is at {ACCENT}{page}{ACCENT:#}"));
            output.line(format!("{FAINT}Press Ctrl-C to stop.{FAINT:#}"));
            (address, page)
        }
        Claim::Running(address) => {
            let page = page_at(*address) + opening.as_deref().unwrap_or_default();
            output.line(format!("fortyfive is already running at {ACCENT}{page}{ACCENT:#}"));
            (*address, page)
        }
    };
    if args.port.is_none() && address.port() != USUAL_PORT {
        output.line(format!(
            "Another program holds port {USUAL_PORT}. Your earlier saves are at the usual \
             address, {}, and will be back when fortyfive is.",
            page_at(wanted)
        ));
    }
    output.print()?;

    // A browser that runs in the terminal blocks until it quits, and needs the server meanwhile.
    let browser = (!args.no_open).then(|| thread::spawn(move || open_browser(&page)));
    if let Claim::Ours(listener) = claim {
        let names = args.allow_host.into_iter().chain(args.host).collect();
        let folder = std::env::var_os("FORTYFIVE_WEB_DIR").map(Into::into);
        server::serve(listener, Hosts::new(address.ip(), names), Assets { folder, opening })
            .map_err(refused)?;
    }
    let _ = browser.map(thread::JoinHandle::join);
    Ok(Outcome::Done)
}

impl ServerArgs {
    fn wanted_address(&self) -> Result<SocketAddr, Failure> {
        let port = self.port.unwrap_or(USUAL_PORT);
        let Some(host) = &self.host else { return Ok((Ipv4Addr::LOCALHOST, port).into()) };
        let found = (host.trim_matches(['[', ']']), port).to_socket_addrs();
        let address = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
        address.ok_or_else(|| Failure::Refused(format!("--host: {host} is not a known address")))
    }
}

fn link_fragment(input: OsString, output: &mut Output) -> Result<String, Failure> {
    let puzzle = input::first_playable(Some(input), output)?;
    Ok(formats::write_playable(&puzzle, Format::Link).map_err(Failure::refused)?.text)
}

fn page_at(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

fn open_browser(page: &str) {
    if webbrowser::open(page).is_err() {
        let mut output = Output::default();
        output.warn("no browser could be opened; open the address above yourself");
        let _ = output.print();
    }
}
