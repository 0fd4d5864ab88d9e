//! Headless Chromium as a small phone, with scripts turned off as a rule, driven over WebDriver.

use std::{path::Path, time::Duration};

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::{Client, Method};
use serde_json::{Value, json};

use crate::servers::server;

const WIDTH: u64 = 360;

pub struct Phone {
    http: Client,
    session: String,
}

impl Phone {
    pub async fn start() -> Self {
        Self::launch(false).await
    }

    pub async fn with_scripts() -> Self {
        Self::launch(true).await
    }

    async fn launch(runs_scripts: bool) -> Self {
        let http = Client::builder().no_proxy().build().unwrap();
        let mut phone = Self {
            http,
            session: format!("http://{}/session", server("WEBDRIVER")),
        };
        let quiet = [
            "background-networking",
            "component-update",
            "sync",
            "quic",
            "gpu",
        ]
        .map(|it| format!("--disable-{it}"));
        let options = json!({
            "args": ([&quiet[..], &["--headless".into(), "--no-first-run".into()]].concat()),
            "binary": server("CHROMIUM"),
            "mobileEmulation": { "deviceMetrics": { "width": WIDTH, "height": 740, "pixelRatio": 2, "touch": false } },
            "prefs": { "profile.managed_default_content_settings.javascript": if runs_scripts { 1 } else { 2 } },
        });
        let wanted = json!({ "goog:chromeOptions": options, "timeouts": { "implicit": 60_000 } });
        let session = phone
            .post("", json!({ "capabilities": { "alwaysMatch": wanted } }))
            .await;
        phone.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        phone
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> Value {
        let request = self
            .http
            .request(method, format!("{}{path}", self.session))
            .json(&body);
        let response = request
            .timeout(Duration::from_secs(120))
            .send()
            .await
            .unwrap();
        let (status, mut reply) = (response.status(), response.json::<Value>().await.unwrap());
        assert!(
            status.is_success(),
            "{path} {body}: {}",
            reply["value"]["message"]
        );
        reply["value"].take()
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        self.call(Method::POST, path, body).await
    }

    /// Waits for it.
    async fn element(&self, xpath: &str) -> String {
        let found = self
            .post("/element", json!({ "using": "xpath", "value": xpath }))
            .await;
        format!(
            "/element/{}",
            found
                .as_object()
                .unwrap()
                .values()
                .next()
                .unwrap()
                .as_str()
                .unwrap()
        )
    }

    pub async fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url })).await;
    }

    pub async fn reload(&self) {
        self.post("/refresh", json!({})).await;
    }

    /// The first link, button, summary or label with these words.
    pub async fn tap(&self, words: &str) {
        let xpath = format!(
            "(//a | //button | //summary | //details[@open]//label)[contains(., \"{words}\")]"
        );
        self.click(&xpath).await;
    }

    /// The same, within the item that holds the words `item`.
    pub async fn tap_in(&self, item: &str, words: &str) {
        self.click(&format!(
            "{}//*[self::button or self::summary][starts-with(., \"{words}\")]",
            article(item)
        ))
        .await;
    }

    /// Replaces what is in that item's box.
    pub async fn type_in(&self, item: &str, text: &str) {
        let field = self.element(&format!("{}//textarea", article(item))).await;
        self.post(&format!("{field}/clear"), json!({})).await;
        self.post(&format!("{field}/value"), json!({ "text": text }))
            .await;
    }

    pub async fn in_box(&self, item: &str) -> String {
        let field = self.element(&format!("{}//textarea", article(item))).await;
        let value = self
            .call(Method::GET, &format!("{field}/property/value"), json!({}))
            .await;
        value.as_str().unwrap().into()
    }

    /// Waits for it, and says whether it begins on the screen.
    pub async fn has_in_view(&self, xpath: &str) -> bool {
        self.element(xpath).await;
        let top = format!(
            "document.evaluate({}, document).iterateNext().getBoundingClientRect().top",
            json!(xpath)
        );
        (-1.0..700.0).contains(&self.measure(&top).await.as_f64().unwrap())
    }

    pub async fn scroll_to(&self, xpath: &str) {
        self.element(xpath).await;
        let found = format!(
            "document.evaluate({}, document).iterateNext()",
            json!(xpath)
        );
        self.measure(&format!("{found}.scrollIntoView()")).await;
    }

    pub async fn back(&self) {
        self.post("/back", json!({})).await;
    }

    pub async fn click(&self, xpath: &str) {
        let element = self.element(xpath).await;
        // At the bottom edge it would lie under the bar with Save.
        let found = format!(
            "document.evaluate({}, document).iterateNext()",
            json!(xpath)
        );
        self.measure(&format!("{found}?.scrollIntoView({{ block: 'center' }})"))
            .await;
        // A person takes longer between two taps than a test does.
        self.measure("document.getAnimations().forEach(it => it.finish())")
            .await;
        self.measure("sessionStorage.removeItem('touch')").await;
        self.post(&format!("{element}/click"), json!({})).await;
    }

    /// The middle of an element, on the screen.
    pub async fn place_of(&self, xpath: &str) -> (i64, i64) {
        self.element(xpath).await;
        let found = format!(
            "document.evaluate({}, document).iterateNext()",
            json!(xpath)
        );
        let middle = "(it => [it.x + it.width / 2, it.y + it.height / 2].map(Math.round))";
        let place = self
            .measure(&format!("{middle}({found}.getBoundingClientRect())"))
            .await;
        serde_json::from_value(place).unwrap()
    }

    /// Taps whatever is at that place.
    pub async fn tap_at(&self, (x, y): (i64, i64)) {
        let steps = json!([
            { "type": "pointerMove", "x": x, "y": y, "duration": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let pointer = json!({ "type": "pointer", "id": "thumb", "actions": steps });
        self.post("/actions", json!({ "actions": [pointer] })).await;
    }

    pub async fn type_into(&self, id: &str, text: &str) {
        let field = self.element(&format!("//*[@id='{id}']")).await;
        self.post(&format!("{field}/value"), json!({ "text": text }))
            .await;
    }

    /// Picks an option of the first list on show that has it.
    pub async fn choose(&self, value: &str) {
        let shown = "[not(ancestor::details[not(@open)])]";
        let option = self
            .element(&format!("//option[@value='{value}']{shown}"))
            .await;
        self.post(&format!("{option}/click"), json!({})).await;
    }

    /// Into the last open field with this label.
    pub async fn write(&self, section: &str, label: &str, text: &str) {
        let label = format!(
            "(//section[@id='{section}']//details[@open]//label[contains(., '{label}')])[last()]"
        );
        let field = self.element(&format!("//*[@id = {label}/@for]")).await;
        self.post(&format!("{field}/clear"), json!({})).await;
        self.post(&format!("{field}/value"), json!({ "text": text }))
            .await;
    }

    /// The test's own look at the page, which works although the page may run no script.
    pub async fn measure(&self, expression: &str) -> Value {
        self.post(
            "/execute/sync",
            json!({ "script": format!("return {expression}"), "args": [] }),
        )
        .await
    }

    /// Waits for the words, checks that the page fits a phone, and keeps a picture if asked to.
    pub async fn sees(&self, words: &str, picture: &str) {
        self.element(&format!("//main[contains(., \"{words}\")]"))
            .await;
        assert_eq!(
            self.measure("document.documentElement.scrollWidth").await,
            WIDTH,
            "{picture} is too wide"
        );
        // A style that the policy blocked would leave a margin.
        assert_eq!(
            self.measure("getComputedStyle(document.body).margin").await,
            "0px"
        );
        let too_small =
            "[...document.querySelectorAll('a, button, summary, textarea, select, [type=text], .tick')]
            .filter(it => it.checkVisibility() && it.offsetHeight < 44).map(it => it.outerHTML)";
        assert_eq!(self.measure(too_small).await, json!([]));
        if let Some(dir) = std::env::var_os("FIRSTLINE_TEST_PICTURES") {
            let png = self.call(Method::GET, "/screenshot", json!({})).await;
            let png = STANDARD.decode(png.as_str().unwrap()).unwrap();
            std::fs::write(Path::new(&dir).join(format!("{picture}.png")), png).unwrap();
        }
    }

    pub async fn go_dark(&self) {
        let params = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": "Emulation.setEmulatedMedia", "params": params }),
        )
        .await;
    }
}

pub fn article(words: &str) -> String {
    format!("//article[contains(., \"{words}\")]")
}

/// Closes the browser, after a failed test too.
impl Drop for Phone {
    fn drop(&mut self) {
        let session = self.session.clone();
        let close = async move {
            Client::builder()
                .no_proxy()
                .build()?
                .delete(session)
                .send()
                .await
                .map(drop)
        };
        std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(close))
            .join()
            .ok();
    }
}
