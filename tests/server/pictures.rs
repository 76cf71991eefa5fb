//! `POST /api/picture`.

use crate::client::{Response, Server, receive};
use crate::support::{CLASSIC, run};

const LIMIT: usize = 32 << 20;

fn post(server: &Server, headers: &str, body: &[u8]) -> Response {
    receive(server.send([server.head("POST /api/picture", headers).as_bytes(), body].concat()))
}

fn upload(server: &Server, file: &[u8]) -> Response {
    post(server, &format!("Content-Length: {}\r\n", file.len()), file)
}

#[test]
fn a_picture_is_read_up_to_the_limit_and_its_reply_holds_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("classic.png");
    assert_eq!(run(&["render", CLASSIC, "-o", path.to_str().unwrap()], "").status, 0);
    let mut file = std::fs::read(path).unwrap();
    file.resize(LIMIT, 0);

    let reply = upload(&Server::start(&[]), &file).json();
    let grid = reply["grids"][0].as_object().unwrap();
    assert_eq!(grid["givens"], CLASSIC);
    assert!(grid["picture"].as_str().unwrap().starts_with("data:image/jpeg;base64,/9j/"));
    let fields: Vec<&String> = grid.keys().collect();
    assert_eq!(fields, ["size", "cages", "givens", "entered", "doubts", "status", "picture"]);
}

#[test]
fn what_is_no_picture_or_is_too_large_is_refused_by_name() {
    let server = Server::start(&[]);
    for file in [&b""[..], b"GIF89a", b"\x89PNG\r\n\x1a\n"] {
        let refused = upload(&server, file);
        assert!(refused.status == 422 && refused.body.contains("picture"), "{}", refused.body);
    }
    let declared = post(&server, &format!("Content-Length: {}\r\n", LIMIT + 1), b"");
    let chunk = format!("{:x}\r\n{}", LIMIT + 1, " ".repeat(LIMIT + 1));
    let streamed = post(&server, "Transfer-Encoding: chunked\r\n", chunk.as_bytes());
    for refused in [declared, streamed] {
        assert!(refused.status == 413 && refused.body.contains("32 MiB"), "{}", refused.body);
    }
    assert_eq!(post(&server, "Origin: http://den.example\r\n", b"").status, 403);
}
