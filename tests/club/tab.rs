//! HTTP and the page's WebSocket, without a browser. The benchmark includes this file too.

#![allow(dead_code, reason = "each includer uses a part")]

use std::io::{Read, Write};
use std::net::TcpStream;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::client::PATIENCE;

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// One request to a port of this machine. `line` is as in `GET /`.
pub fn ask(port: u16, line: &str, headers: Headers, body: &str) -> Answer {
    let mut socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut request = format!("{line} HTTP/1.1\r\nContent-Length: {}\r\n", body.len());
    if headers.iter().all(|(name, _)| *name != "Host") {
        request += &format!("Host: 127.0.0.1:{port}\r\n");
    }
    request.extend(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    socket.write_all(format!("{request}\r\n{body}").as_bytes()).unwrap();

    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        let mut byte = [0];
        socket.read_exact(&mut byte).unwrap();
        head.push(byte[0].into());
    }
    let mut answer = Answer { status: head[9..12].parse().unwrap(), head, body: String::new() };
    let length = answer.header("content-length").map_or(0, |length| length.parse().unwrap());
    socket.take(length).read_to_string(&mut answer.body).unwrap();
    answer
}

pub fn get(port: u16, path: &str, headers: Headers) -> Answer {
    ask(port, &format!("GET {path}"), headers, "")
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(':'));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    /// As a browser would send it back.
    pub fn cookie(&self) -> String {
        self.header("set-cookie").unwrap().split(';').next().unwrap().to_owned()
    }
}

/// What the script does, in a phone's window.
pub struct Tab {
    pub socket: WebSocketStream<tokio::net::TcpStream>,
    cells: Vec<Vec<String>>,
    pub figures: Vec<Value>,
    pub farewell: Option<String>,
}

impl Tab {
    /// A browser that has never been here.
    pub async fn newcomer(port: u16, path: &str) -> Tab {
        Tab::with_cookie(port, path, &get(port, "/", &[]).cookie()).await
    }

    pub async fn with_cookie(port: u16, path: &str, cookie: &str) -> Tab {
        let origin = format!("http://127.0.0.1:{port}");
        Tab::open(port, path, &[("Origin", &origin), ("Cookie", cookie)]).await.unwrap()
    }

    pub async fn open(port: u16, path: &str, headers: Headers<'_>) -> Result<Tab, Error> {
        let mut request = format!("ws://127.0.0.1:{port}{path}?42x28").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = tokio::net::TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Tab { socket, cells: Vec::new(), figures: Vec::new(), farewell: None })
    }

    pub async fn send(&mut self, keys: &str) {
        self.socket.send(Message::binary(keys.to_owned())).await.unwrap();
    }

    /// Takes in one message, and returns false at the end.
    pub async fn read(&mut self) -> bool {
        let Some(Ok(message)) = self.socket.next().await else { return false };
        let Message::Text(message) = message else { return true };
        let mut message: Value = serde_json::from_str(&message).unwrap();
        let index = |value: &Value| value.as_u64().unwrap() as usize;
        if let Some(size) = message.get("clears") {
            self.cells = vec![vec![" ".to_owned(); index(&size[0])]; index(&size[1])];
        }
        for run in message["runs"].as_array().into_iter().flatten() {
            let cells = &mut self.cells[index(&run["y"])][index(&run["x"])..];
            for (cell, symbol) in cells.iter_mut().zip(run["symbols"].as_array().unwrap()) {
                symbol.as_str().unwrap().clone_into(cell);
            }
        }
        if let Value::Array(figures) = message["figures"].take() {
            self.figures = figures;
        }
        if let Some(words) = message["end"].as_str() {
            self.farewell = Some(words.to_owned());
        }
        true
    }

    pub fn text(&self) -> String {
        let rows = self.cells.iter().map(|row| row.concat());
        rows.chain(self.farewell.clone()).collect::<Vec<_>>().join("\n")
    }

    /// The board that takes clicks.
    pub fn board(&self) -> Option<&Value> {
        self.figures
            .iter()
            .map(|figure| &figure["board"])
            .find(|board| board["is_clickable"] == true)
    }

    pub fn is_my_move(&self) -> bool {
        self.board().is_some_and(|board| board["is_my_move"] == true)
    }

    pub async fn wait_until(&mut self, what: &str, holds: impl Fn(&Tab) -> bool) {
        while !holds(self) {
            let goes_on = timeout(PATIENCE, self.read()).await == Ok(true);
            assert!(goes_on, "waited in vain for {what:?}:\n{}", self.text());
        }
    }

    pub async fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |tab| tab.text().contains(words)).await;
    }
}
