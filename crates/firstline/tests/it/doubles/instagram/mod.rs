//! Meta's Instagram API for one account: it keeps conversations, queues webhooks and fails on cue.
//!
//! ```text
//! let meta = Instagram::start();                 // put meta.toml() in desk.toml
//! meta.writes("9001", "do you ship abroad?");
//! let body = meta.webhook();                     // deliver it, with sign(&body)
//! meta.fail_next("POST /messages", Fault::Error(613, 2534040));
//! ```

mod api;

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::Router;
use firstline::store::Clock;
use hmac::{Hmac, KeyInit, Mac};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

pub const ACCOUNT: &str = "17841400000000001";
pub const APP_SCOPED: &str = "2688";
pub const USERNAME: &str = "birch_studio";
pub const APP_ID: &str = "990602627938098";
pub const APP_SECRET: &str = "test-app-secret";
pub const VERIFY_TOKEN: &str = "test-verify-token";
/// A token from the dashboard, an hour old at the start.
pub const TOKEN: &str = "IGAA-first";

const TOKEN_LIFE: SignedDuration = SignedDuration::from_hours(60 * 24);

pub struct Instagram {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    _stop_on_drop: oneshot::Sender<()>,
}

pub struct State {
    clock: Clock,
    /// When each was issued, and when it expires.
    tokens: BTreeMap<String, (Timestamp, Timestamp)>,
    /// No webhook is queued without it.
    pub subscribed: bool,
    pub ice_breakers: Vec<String>,
    pub usernames: BTreeMap<String, String>,
    /// The same message has one id in webhooks and another everywhere else.
    pub ids_differ: bool,
    /// The list of conversations is empty for now.
    pub lags: bool,
    /// A conversation gives only ids, and each message must be asked for.
    pub ids_only: bool,
    /// Method and path, without the version.
    pub calls: Vec<String>,
    /// The body of each send that was carried out.
    pub sends: Vec<Value>,
    lines: Vec<Line>,
    events: Vec<Value>,
    /// What a call must contain, the fault, and whether it lasts.
    faults: Vec<(String, Fault, bool)>,
    hold: Option<watch::Receiver<()>>,
}

struct Line {
    mid: String,
    person: String,
    ours: bool,
    text: String,
    at: Timestamp,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// Lets a call through, so that the next fault meets a later one.
    None,
    /// Nothing is done. Code and subcode.
    Error(u32, u32),
    /// Nothing is done, because the account has used up its calls. The code, and the minutes until it has more.
    Throttled(u32, u32),
    /// The call is carried out, and fails all the same.
    ErrorAfter(u32, u32),
    /// The call is carried out, and the connection drops.
    CutOffAfter,
}

impl Instagram {
    pub fn start() -> Self {
        Self::on_clock(Arc::new(Timestamp::now))
    }

    pub fn on_clock(clock: Clock) -> Self {
        let issued = clock() - SignedDuration::from_hours(1);
        let state = Arc::new(Mutex::new(State {
            clock,
            tokens: [(TOKEN.into(), (issued, issued + TOKEN_LIFE))].into(),
            subscribed: true,
            ice_breakers: Vec::new(),
            usernames: BTreeMap::new(),
            ids_differ: false,
            lags: false,
            ids_only: false,
            calls: Vec::new(),
            sends: Vec::new(),
            lines: Vec::new(),
            events: Vec::new(),
            faults: Vec::new(),
            hold: None,
        }));
        let (address, stop) =
            super::serve(Router::new().fallback(api::serve).with_state(state.clone()));
        Self {
            address,
            state,
            _stop_on_drop: stop,
        }
    }

    /// The `[instagram]` table of a desk that is still to be connected.
    pub fn app_toml(&self) -> String {
        let host = self.address;
        format!(
            "[instagram]\napi = \"http://{host}/v26.0\"\napp_id = \"{APP_ID}\"\napp_secret = \"{APP_SECRET}\"\n\
             verify_token = \"{VERIFY_TOKEN}\"\n"
        )
    }

    /// The same with an account and a token.
    pub fn toml(&self) -> String {
        format!(
            "{}account_id = \"{ACCOUNT}\"\ntoken = \"{TOKEN}\"\n",
            self.app_toml()
        )
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Returns the message's id, as do the next two.
    pub fn writes(&self, person: &str, text: &str) -> String {
        self.sends(person, json!({ "text": text }))
    }

    pub fn sends(&self, person: &str, message: Value) -> String {
        self.state().add(person, false, message)
    }

    /// In the Instagram app.
    pub fn owner_writes(&self, person: &str, text: &str) -> String {
        self.state().add(person, true, json!({ "text": text }))
    }

    pub fn unsends(&self, person: &str, mid: &str) {
        self.state()
            .lines
            .iter_mut()
            .filter(|line| line.mid == mid)
            .for_each(|line| line.text.clear());
        self.does(person, "message", json!({ "mid": mid, "is_deleted": true }));
    }

    /// Any other event, such as a `reaction`.
    pub fn does(&self, person: &str, kind: &str, content: Value) {
        self.state().notify(person, ACCOUNT, kind, content);
    }

    /// The events since the last call, oldest first.
    pub fn events(&self) -> Vec<Value> {
        std::mem::take(&mut self.state().events)
    }

    /// The same as one delivery.
    pub fn webhook(&self) -> Vec<u8> {
        body("messaging", &self.events())
    }

    /// What has been sent to `person` through the API.
    pub fn said_to(&self, person: &str) -> Vec<String> {
        let state = self.state();
        let sends = state
            .sends
            .iter()
            .filter(|send| send["recipient"]["id"] == person);
        sends
            .map(|send| send["message"]["text"].as_str().unwrap().into())
            .collect()
    }

    /// How many calls had `words` in their method and path.
    pub fn count(&self, words: &str) -> usize {
        self.state()
            .calls
            .iter()
            .filter(|call| call.contains(words))
            .count()
    }

    pub fn fail_next(&self, words: &str, fault: Fault) {
        self.state().faults.push((words.into(), fault, false));
    }

    pub fn fail(&self, words: &str, fault: Fault) {
        self.state().faults.push((words.into(), fault, true));
    }

    pub fn recover(&self) {
        self.state().faults.clear();
    }

    /// Sends are carried out and echoed, but get no answer until this is dropped.
    pub fn hold_answers(&self) -> watch::Sender<()> {
        let (hold, held) = watch::channel(());
        self.state().hold = Some(held);
        hold
    }

    pub fn revoke_tokens(&self) {
        self.state().tokens.clear();
    }

    /// As a new consent would.
    pub fn new_token(&self) -> String {
        self.state().issue()
    }
}

impl State {
    fn issue(&mut self) -> String {
        let (token, now) = (format!("IGAA-{}", fastrand::u64(..)), (self.clock)());
        self.tokens.insert(token.clone(), (now, now + TOKEN_LIFE));
        token
    }

    fn add(&mut self, person: &str, ours: bool, mut message: Value) -> String {
        let mid = format!("aWdfZAG1{:0156}", self.lines.len());
        let text = message["text"].as_str().unwrap_or_default().into();
        self.lines.push(Line {
            mid: mid.clone(),
            person: person.into(),
            ours,
            text,
            at: (self.clock)(),
        });
        message["mid"] = if self.ids_differ {
            format!("w{mid}")
        } else {
            mid.clone()
        }
        .into();
        if ours {
            message["is_echo"] = true.into();
        }
        let (sender, recipient) = if ours {
            (ACCOUNT, person)
        } else {
            (person, ACCOUNT)
        };
        self.notify(sender, recipient, "message", message);
        mid
    }

    fn notify(&mut self, sender: &str, recipient: &str, kind: &str, content: Value) {
        let timestamp = (self.clock)().as_millisecond();
        let event = json!({ "sender": { "id": sender }, "recipient": { "id": recipient }, "timestamp": timestamp, kind: content });
        self.events.extend(self.subscribed.then_some(event));
    }
}

/// A delivery of `events` under `list`, which is `messaging` or `standby`. Meta writes only ASCII.
pub fn body(list: &str, events: &[Value]) -> Vec<u8> {
    let entry = json!({ "id": ACCOUNT, "time": Timestamp::now().as_millisecond(), list: events });
    let text = json!({ "object": "instagram", "entry": [entry] }).to_string();
    let escape = |unit| {
        u8::try_from(unit)
            .ok()
            .filter(u8::is_ascii)
            .map_or_else(|| format!("\\u{unit:04x}").into(), |byte| vec![byte])
    };
    text.encode_utf16().flat_map(escape).collect()
}

/// The value of `X-Hub-Signature-256`.
pub fn sign(body: &[u8]) -> String {
    let mac = Hmac::<sha2::Sha256>::new_from_slice(APP_SECRET.as_bytes())
        .unwrap()
        .chain_update(body);
    format!("sha256={}", hex::encode(mac.finalize().into_bytes()))
}

#[test]
fn the_double_signs_as_meta_does() {
    let body = br#"{"object":"instagram","entry":[],"t":"caf\u00e9 \ud83d\ude00 a\/b"}"#;
    assert_eq!(
        sign(body),
        "sha256=4c341849fd5876836e72539392466414b19c3b43a6bf95422e622fe9e5bd897b"
    );
}
