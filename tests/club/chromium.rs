//! Chromium at a phone's size, driven by WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::PATIENCE;
use crate::tab::ask;

/// Dropping it ends the browser.
pub struct Phone {
    driver: Child,
    port: u16,
    session: String,
    _home: TempDir,
}

impl Phone {
    pub fn new(language: &str) -> Phone {
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").env("HOME", home.path()).stdout(Stdio::piped());
        let mut driver = command.spawn().expect("chromedriver is on the PATH");
        let said = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = { said }.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        });
        let mut phone = Phone { driver, port: port.unwrap(), session: String::new(), _home: home };

        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        ];
        if rustix::process::geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        let language = format!("--accept-lang={language}");
        flags.push(&language);
        let metrics = json!({ "width": 360, "height": 640, "pixelRatio": 1, "touch": true });
        let capabilities = json!({
            "acceptInsecureCerts": true,
            "goog:loggingPrefs": { "browser": "SEVERE" },
            "goog:chromeOptions": { "args": flags, "mobileEmulation": { "deviceMetrics": metrics } },
        });
        let session = phone.post("", json!({ "capabilities": { "alwaysMatch": capabilities } }));
        phone.session = format!("/{}", session["sessionId"].as_str().unwrap());
        phone
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let line = format!("POST /session{}{path}", self.session);
        let answer = ask(self.port, &line, &[], &body.to_string());
        assert_eq!(answer.status, 200, "{line}: {}", answer.body);
        serde_json::from_str::<Value>(&answer.body).unwrap()["value"].take()
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Each look waits for the page's next frame.
    pub fn wait_until(&self, expression: &str) {
        let script = format!("requestAnimationFrame(() => arguments[0](Boolean({expression})))");
        let started = Instant::now();
        while self.post("/execute/async", json!({ "script": script, "args": [] })) != true {
            let shown = self.eval("document.body.innerText");
            assert!(started.elapsed() < PATIENCE, "no {expression}:\n{}", shown.as_str().unwrap());
        }
    }

    pub fn wait_for(&self, words: &str) {
        self.wait_until(&format!("document.body.innerText.includes({})", json!(words)));
    }

    pub fn tap(&self, selector: &str) {
        let element = format!("document.querySelector({})", json!(selector));
        self.wait_until(&element);
        self.tap_middle(&format!("{element}.getBoundingClientRect()"));
    }

    /// Taps the last place where one style holds these words.
    pub fn tap_words(&self, words: &str) {
        let span = format!(
            "[...document.querySelectorAll('#text span')].findLast(it => it.textContent.includes({}))",
            json!(words)
        );
        self.wait_until(&span);
        self.tap_middle(&format!(
            "(text => {{ const range = new Range(), at = text.data.indexOf({0});
                range.setStart(text, at); range.setEnd(text, at + {0}.length);
                return range.getBoundingClientRect(); }})({span}.firstChild)",
            json!(words)
        ));
    }

    fn tap_middle(&self, rectangle: &str) {
        let at =
            self.eval(&format!("(it => [it.x + it.width / 2, it.y + it.height / 2])({rectangle})"));
        let [x, y] = [0, 1].map(|axis| at[axis].as_f64().unwrap() as u32);
        let steps = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let finger = json!({
            "type": "pointer", "id": "finger", "parameters": { "pointerType": "touch" }, "actions": steps,
        });
        self.post("/actions", json!({ "actions": [finger] }));
    }

    /// As a phone's keyboard does it: into the field that has the focus, with no key events.
    pub fn type_in(&self, words: &str) {
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": "Input.insertText", "params": { "text": words } }),
        );
    }

    /// The console would show an exception, or a breach of the content policy.
    pub fn assert_no_errors(&self) {
        assert_eq!(self.post("/se/log", json!({ "type": "browser" })), json!([]));
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        ask(self.port, &format!("DELETE /session{}", self.session), &[], "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
