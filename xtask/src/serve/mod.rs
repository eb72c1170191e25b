//! A static file server for one folder, with a relay beside it.

pub mod relay;

use std::fs::File;
use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Method, Request, Response, Server};

/// This is not a common port, because the service worker would also answer for whatever else is later served there.
const DEFAULT_PORT: u16 = 8357;

pub fn parse_host(host: &str) -> Result<IpAddr, AddrParseError> {
    if host == "localhost" {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        host.parse()
    }
}

pub fn listen(host: IpAddr, port: Option<u16>) -> Result<Server> {
    let bind = |port| {
        let address = SocketAddr::new(host, port);
        Server::http(address).map_err(|error| anyhow!("could not listen on {address}: {error}"))
    };
    match port {
        Some(port) => bind(port),
        None => bind(DEFAULT_PORT).or_else(|_| bind(0)),
    }
}

pub fn run(server: &Server, folder: &Path) -> Result<()> {
    let mut address = server
        .server_addr()
        .to_ip()
        .context("the server has no address")?;
    let relay_port = relay::start(address.ip(), address.port())?;
    if address.ip().is_unspecified() {
        println!(
            "Other devices on your network can play at this computer's address, port {}",
            address.port()
        );
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    println!("Play at http://{address}/ (Ctrl+C stops the server)");
    for request in server.incoming_requests() {
        let folder = folder.to_owned();
        // A slow phone must not hold up the others, and a browser that hangs up is no fault of the server.
        std::thread::spawn(move || answer(request, &folder, relay_port).ok());
    }
    Ok(())
}

fn answer(request: Request, folder: &Path, relay_port: u16) -> std::io::Result<()> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return request.respond(Response::empty(405).with_header(header("Allow", "GET, HEAD")));
    }
    let not_found = Response::from_string("Not found").with_status_code(404);
    let Some(path) = locate(folder, request.url()) else {
        return request.respond(not_found);
    };
    let no_cache = header("Cache-Control", "no-cache");
    // The local relay takes the place of the public ones.
    if path.ends_with("site.json") {
        let settings = relay::site_json(host_header(&request), relay_port);
        return request.respond(Response::from_string(settings).with_header(no_cache));
    }
    let Ok(file) = File::open(&path) else {
        return request.respond(not_found);
    };
    let content_type = header("Content-Type", media_type(&path));
    request.respond(
        Response::from_file(file)
            .with_header(content_type)
            .with_header(no_cache),
    )
}

fn host_header(request: &Request) -> &str {
    let mut headers = request.headers().iter();
    match headers.find(|header| header.field.equiv("Host")) {
        Some(header) => header.value.as_str(),
        None => "",
    }
}

/// Returns the file that a URL names, if it lies inside the folder once `..` and links are resolved.
fn locate(folder: &Path, url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let folder = folder.canonicalize().ok()?;
    let path = folder
        .join(if name.is_empty() { "index.html" } else { name })
        .canonicalize()
        .ok()?;
    (path.starts_with(&folder) && path.is_file()).then_some(path)
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;
    use crate::paths;

    /// Sends one request line, as typed, to a server of the www folder.
    fn reply_to(line: &str) -> String {
        let server = listen(Ipv4Addr::LOCALHOST.into(), Some(0)).unwrap();
        let mut stream = TcpStream::connect(server.server_addr().to_ip().unwrap()).unwrap();
        write!(stream, "{line} HTTP/1.0\r\nHost: localhost:8357\r\n\r\n").unwrap();
        answer(server.recv().unwrap(), &paths::root().join("www"), 8358).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    #[test]
    fn serves_a_file_with_its_type_whatever_the_query() {
        let reply = reply_to("GET /worker.js?v=1");
        assert!(
            reply.starts_with("HTTP/1.0 200") && reply.contains("text/javascript"),
            "{reply}"
        );
    }

    #[test]
    fn serves_nothing_outside_its_folder() {
        let absolute = format!("/{}", paths::root().join("Cargo.toml").display());
        for url in [
            "/../Cargo.toml",
            "/%2e%2e/Cargo.toml",
            "/..\\Cargo.toml",
            "../Cargo.toml",
            "/.",
            &absolute,
        ] {
            assert!(
                reply_to(&format!("GET {url}")).starts_with("HTTP/1.0 404"),
                "{url}"
            );
        }
    }

    #[test]
    fn names_its_own_relay_and_no_public_one() {
        for url in ["/site.json", "/styles/../site.json?v=1"] {
            assert!(
                reply_to(&format!("GET {url}")).ends_with(r#"{"relays":["ws://localhost:8358"]}"#),
                "{url}"
            );
        }
    }

    #[test]
    fn only_reads() {
        assert!(reply_to("DELETE /worker.js").starts_with("HTTP/1.0 405"));
    }
}
