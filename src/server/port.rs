//! Finds the port to play on. Browsers keep saved games per port, so it should stay the same.

use super::guard::SERVER_NAME;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

const PROBE_TIME: Duration = Duration::from_millis(700);
const PROBE_BYTES: usize = 2048;

#[derive(Debug)]
pub enum Claim {
    Ours(TcpListener),
    /// Another `fortyfive` already serves here.
    Running(SocketAddr),
}

/// The first of `tries` ports, from that of `wanted`, that is free. With `share`, one that
/// another `fortyfive` holds will do too.
pub fn claim(wanted: SocketAddr, tries: usize, share: bool) -> io::Result<Claim> {
    for port in (wanted.port()..=u16::MAX).take(tries) {
        let address = SocketAddr::new(wanted.ip(), port);
        match TcpListener::bind(address) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                if share && is_fortyfive(address).unwrap_or(false) {
                    return Ok(Claim::Running(address));
                }
            }
            bound => return bound.map(Claim::Ours),
        }
    }
    let cause = "another program holds that port; choose another with --port";
    Err(io::Error::new(io::ErrorKind::AddrInUse, cause))
}

fn is_fortyfive(address: SocketAddr) -> io::Result<bool> {
    let mut stream = TcpStream::connect_timeout(&address, PROBE_TIME)?;
    stream.set_read_timeout(Some(PROBE_TIME))?;
    let request = format!("HEAD / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    // One read, so that a program that trickles bytes cannot hold us. Ours sends its headers at once.
    let mut head = [0; PROBE_BYTES];
    let length = stream.read(&mut head)?;
    let head = String::from_utf8_lossy(&head[..length]);
    Ok(head.lines().any(|line| line.strip_prefix("server: ") == Some(SERVER_NAME)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_held_by_a_silent_program_is_passed_over_or_refused() {
        let other = TcpListener::bind("127.0.0.1:0").unwrap();
        let taken = other.local_addr().unwrap();
        assert!(claim(taken, 1, true).unwrap_err().to_string().contains("--port"));
        let Claim::Ours(next) = claim(taken, 20, false).unwrap() else { panic!("not shared") };
        assert!(next.local_addr().unwrap().port() > taken.port());
    }
}
