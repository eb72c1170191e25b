//! The relay on this machine, for games with a friend.

use std::io::{BufRead, BufReader};
use std::net::{IpAddr, TcpListener};
use std::process::Stdio;
use std::thread;

use anyhow::{Context, Result};

use crate::process;

pub const PACKAGE: &str = "battleship-relay";

/// Compiles and runs the relay in the background, and gives its port at once.
pub fn start(host: IpAddr, site_port: u16) -> Result<u16> {
    // A saved game names its relay, so the port should be the same next time.
    let free = TcpListener::bind((host, site_port.wrapping_add(1)))
        .or_else(|_| TcpListener::bind((host, 0)));
    let port = free
        .context("no port is free for the relay")?
        .local_addr()?
        .port();
    let mut relay = process::cargo()
        .args([
            "run",
            "--quiet",
            "--package",
            PACKAGE,
            "--",
            "--host",
            &host.to_string(),
            "--port",
            &port.to_string(),
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("could not start cargo")?;
    println!(
        "Starting the relay for games with a friend. The first time, it takes a minute or two to compile."
    );
    thread::spawn(move || {
        // The relay ends when its input closes, which happens however this program ends.
        let _input = relay.stdin.take();
        let output = BufReader::new(relay.stdout.take().expect("the output is piped"));
        for address in output.lines().map_while(Result::ok) {
            println!("The relay is ready at {address}");
        }
        relay.wait().ok();
        eprintln!("warning: the relay has stopped, so games with a friend can go on only by links");
    });
    Ok(port)
}

/// Returns a site.json that names the relay as the visitor named this machine, in the `Host` header.
pub fn site_json(host_header: &str, port: u16) -> String {
    let name = without_port(host_header);
    let is_plain = !name.is_empty()
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c));
    let relay = if is_plain {
        format!(r#""ws://{name}:{port}""#)
    } else {
        String::new()
    };
    format!(r#"{{"relays":[{relay}]}}"#)
}

fn without_port(host_header: &str) -> &str {
    // An IPv6 address has colons of its own, inside brackets.
    if host_header.ends_with(']') {
        return host_header;
    }
    match host_header.rsplit_once(':') {
        Some((name, _port)) => name,
        None => host_header,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_relay_has_the_name_that_the_visitor_used() {
        for (header, name) in [
            ("sea.local:8357", "sea.local"),
            ("sea", "sea"),
            ("[::1]:80", "[::1]"),
            ("[::1]", "[::1]"),
        ] {
            assert_eq!(
                site_json(header, 9),
                format!(r#"{{"relays":["ws://{name}:9"]}}"#)
            );
        }
        for header in ["", "a\",\"b:80"] {
            assert_eq!(site_json(header, 9), r#"{"relays":[]}"#);
        }
    }
}
