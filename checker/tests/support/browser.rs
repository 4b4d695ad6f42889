//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// One tab of a fresh browser, which ends when this is dropped.
pub struct Browser {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    events: Vec<Value>,
    _profile: TempDir,
}

impl Browser {
    /// Starts the `chromium` on PATH, with a window `width` pixels wide.
    pub fn start(width: u32) -> Self {
        let chromium = which::which("chromium").expect("this test needs `chromium` on PATH");
        let profile = TempDir::new().unwrap();
        // Chromium takes the pipe on descriptors 3 and 4.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#]);
        command.arg(chromium).args(FLAGS);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // SAFETY: geteuid has no preconditions.
        if unsafe { libc::geteuid() } == 0 {
            command.arg("--no-sandbox");
        }
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut browser = Self {
            requests: process.stdin.take().unwrap(),
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
            session: None,
            events: Vec::new(),
            _profile: profile,
        };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        let attached = browser.call("Target.attachToTarget", attach);
        browser.session = attached["sessionId"].as_str().map(String::from);
        for domain in ["Page", "Network", "Runtime"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        let window =
            json!({"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false});
        browser.call("Emulation.setDeviceMetricsOverride", window);
        browser
    }

    /// Opens a file and waits until it has loaded.
    pub fn open(&mut self, page: &Path) {
        assert!(page.is_file(), "{} does not exist", page.display());
        self.events.retain(|event| event["method"] != "Page.loadEventFired");
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        while self.events_named("Page.loadEventFired").next().is_none() {
            let event = self.receive();
            self.events.push(event);
        }
    }

    /// The value of a JavaScript expression in the page; a promise is awaited.
    pub fn eval(&mut self, script: &str) -> Value {
        let request = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "`{script}` threw: {reply}");
        reply["result"]["value"].take()
    }

    /// Every address outside the machine that the pages have asked for, and every uncaught error.
    pub fn complaints(&self) -> Vec<String> {
        let remote = self
            .events_named("Network.requestWillBeSent")
            .filter_map(|event| event["request"]["url"].as_str())
            .filter(|url| !url.starts_with("file:") && !url.starts_with("data:"))
            .map(|url| format!("asked for {url}"));
        let thrown = self.events_named("Runtime.exceptionThrown").map(|it| format!("threw {it}"));
        remote.chain(thrown).collect()
    }

    /// Sends any DevTools command and gives its result.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({"id": 1, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        self.requests.write_all(format!("{request}\0").as_bytes()).expect("Chromium has ended");
        loop {
            let mut message = self.receive();
            if message["id"].is_number() {
                assert!(message["error"].is_null(), "{method} failed: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn events_named(&self, method: &'static str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |it| it["method"] == method).map(|it| &it["params"])
    }

    fn receive(&mut self) -> Value {
        let mut message = Vec::new();
        self.replies.read_until(0, &mut message).unwrap();
        assert_eq!(message.pop(), Some(0), "Chromium has ended");
        serde_json::from_slice(&message).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if self.requests.write_all(b"{\"id\":2,\"method\":\"Browser.close\"}\0").is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
