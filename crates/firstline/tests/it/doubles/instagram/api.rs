//! The routes of graph.instagram.com, with the limits that Meta enforces.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use axum::{
    Json,
    body::{Body, Bytes},
    extract::{self, Query},
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{ACCOUNT, APP_SCOPED, Fault, Line, State, TOKEN_LIFE, USERNAME};

/// Smaller than Meta's, so that a few conversations need paging.
const CONVERSATIONS_A_PAGE: usize = 3;
const MESSAGES_KEPT: usize = 20;
const DAY: SignedDuration = SignedDuration::from_hours(24);

/// A reply's body, or an error's code and subcode.
type Answer = Result<Value, (u32, u32)>;

struct Call<'a> {
    path: &'a str,
    host: &'a str,
    query: &'a BTreeMap<String, String>,
    token: &'a str,
    body: Option<Value>,
}

pub async fn serve(
    extract::State(state): extract::State<Arc<Mutex<State>>>,
    Query(query): Query<BTreeMap<String, String>>,
    (method, uri, headers): (Method, Uri, HeaderMap),
    body: Bytes,
) -> Response {
    let header = |name| {
        headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    };
    let call = Call {
        path: uri.path(),
        host: header("host"),
        query: &query,
        token: query.get("access_token").map_or(
            header("authorization").trim_start_matches("Bearer "),
            |token| token,
        ),
        body: serde_json::from_slice(&body).ok(),
    };
    let name = format!(
        "{method} {}",
        call.path
            .replace("/v26.0", "")
            .replace(&format!("/{ACCOUNT}"), "")
    );
    let (answer, fault, hold) = {
        let mut state = state.lock().unwrap();
        let place = state
            .faults
            .iter()
            .position(|(words, ..)| name.contains(words));
        let fault = place.map(|at| {
            if state.faults[at].2 {
                state.faults[at].1
            } else {
                state.faults.remove(at).1
            }
        });
        let hold = state.hold.clone().filter(|_| name == "POST /messages");
        state.calls.push(name);
        match fault {
            Some(Fault::Error(code, subcode)) => (Err((code, subcode)), None, None),
            Some(Fault::Throttled(code, minutes)) => return throttled(code, minutes),
            _ => (state.answer(&method, &call), fault, hold),
        }
    };
    if let Some(mut hold) = hold {
        hold.changed().await.ok();
    }
    match (answer, fault) {
        (_, Some(Fault::CutOffAfter)) => {
            Body::from_stream(futures_util::stream::iter([Ok("{\"recip"), Err("cut off")]))
                .into_response()
        }
        (_, Some(Fault::ErrorAfter(code, subcode))) | (Err((code, subcode)), _) => {
            error(code, subcode)
        }
        (Ok(body), _) => Json(body).into_response(),
    }
}

fn error(code: u32, subcode: u32) -> Response {
    let status = match code {
        1 | 2 => StatusCode::INTERNAL_SERVER_ERROR,
        10 | 200 => StatusCode::FORBIDDEN,
        _ => StatusCode::BAD_REQUEST,
    };
    // Meta translates its messages, so they tell a client nothing.
    let mut error = json!({ "message": "Ocorreu um erro", "type": "IGApiException", "code": code, "fbtrace_id": "A1" });
    if subcode != 0 {
        error["error_subcode"] = subcode.into();
    }
    (status, Json(json!({ "error": error }))).into_response()
}

/// The header has an entry for each kind of use, and only the one that is spent names a wait.
fn throttled(code: u32, minutes: u32) -> Response {
    let entry = |kind, percent, minutes| {
        json!({
            "type": kind, "call_count": percent, "total_cputime": 25, "total_time": 25,
            "estimated_time_to_regain_access": minutes,
        })
    };
    let usage = json!({ ACCOUNT: [entry("messenger", 3, 0), entry("instagram", 100, minutes)] });
    let error = json!({
        "message": format!("(#{code}) There have been too many calls to this Instagram account."),
        "type": "OAuthException", "code": code, "error_subcode": 2446079, "fbtrace_id": "A1",
    });
    let header = [("x-business-use-case-usage", usage.to_string())];
    (
        StatusCode::BAD_REQUEST,
        header,
        Json(json!({ "error": error })),
    )
        .into_response()
}

impl State {
    fn answer(&mut self, method: &Method, call: &Call) -> Answer {
        let now = (self.clock)();
        let (issued, _) = *self
            .tokens
            .get(call.token)
            .filter(|(_, expires)| now < *expires)
            .ok_or((190, 463))?;
        match (
            method.as_str(),
            &call.path.split('/').skip(1).collect::<Vec<_>>()[..],
        ) {
            ("GET", ["refresh_access_token"]) if now >= issued + DAY => {
                self.tokens.remove(call.token);
                Ok(
                    json!({ "access_token": self.issue(), "token_type": "bearer", "expires_in": TOKEN_LIFE.as_secs() }),
                )
            }
            ("GET", ["v26.0", "me"]) => {
                Ok(json!({ "id": APP_SCOPED, "user_id": ACCOUNT, "username": USERNAME }))
            }
            ("POST", ["v26.0", "me" | ACCOUNT, "subscribed_apps"]) => {
                let fields = call.query.get("subscribed_fields").ok_or((100, 0))?;
                self.subscribed = fields.split(',').any(|field| field == "messages");
                Ok(json!({ "success": true }))
            }
            ("POST", ["v26.0", "me" | ACCOUNT, "messenger_profile"]) => {
                let body = call
                    .body
                    .as_ref()
                    .filter(|it| it["platform"] == "instagram");
                let actions =
                    body.and_then(|it| it["ice_breakers"][0]["call_to_actions"].as_array());
                let actions = actions
                    .filter(|it| (1..=4).contains(&it.len()))
                    .ok_or((100, 0))?;
                let question = |it: &Value| {
                    Some(
                        it["payload"]
                            .as_str()
                            .and(it["question"].as_str())?
                            .to_owned(),
                    )
                };
                self.ice_breakers = actions
                    .iter()
                    .map(question)
                    .collect::<Option<_>>()
                    .ok_or((100, 0))?;
                Ok(json!({ "success": true }))
            }
            ("POST", ["v26.0", "me" | ACCOUNT, "messages"]) => {
                self.send(call.body.clone().ok_or((100, 2534015))?, now)
            }
            ("GET", ["v26.0", "me" | ACCOUNT, "conversations"]) => Ok(self.conversations(call)),
            ("GET", ["v26.0", id]) => self.object(id),
            _ => Err((100, 0)),
        }
    }

    fn send(&mut self, body: Value, now: Timestamp) -> Answer {
        let (person, text) = body["recipient"]["id"]
            .as_str()
            .zip(body["message"]["text"].as_str())
            .ok_or((100, 2534015))?;
        let last = self
            .lines
            .iter()
            .rfind(|line| line.person == person && !line.ours)
            .ok_or((100, 2534014))?;
        match () {
            // The app has not passed the review that HUMAN_AGENT needs.
            _ if body.get("tag").is_some() => return Err((10, 0)),
            _ if now > last.at + DAY => return Err((10, 2534022)),
            _ if text.len() > 1000 => return Err((100, 2534038)),
            _ if text.trim().is_empty() => return Err((100, 2534015)),
            _ => {}
        }
        let answer = json!({ "recipient_id": person, "message_id": self.add(person, true, json!({ "text": text })) });
        self.sends.push(body);
        Ok(answer)
    }

    fn conversations(&self, call: &Call) -> Value {
        let mut newest: Vec<&Line> = Vec::new();
        for line in self.lines.iter().rev().filter(|_| !self.lags) {
            let wanted = call
                .query
                .get("user_id")
                .is_none_or(|person| *person == line.person);
            newest.extend(
                (wanted && newest.iter().all(|seen| seen.person != line.person)).then_some(line),
            );
        }
        let start = call
            .query
            .get("after")
            .map_or(0, |after| after.parse().unwrap());
        let shown = newest.iter().skip(start).take(CONVERSATIONS_A_PAGE).map(|line| {
            let participants = [self.profile(ACCOUNT), self.profile(&line.person)];
            json!({ "id": format!("c{}", line.person), "updated_time": time(line.at), "participants": { "data": participants } })
        });
        let mut page = json!({ "data": shown.collect::<Vec<_>>() });
        let (
            after,
            Call {
                host, path, token, ..
            },
        ) = (start + CONVERSATIONS_A_PAGE, call);
        if after < newest.len() {
            page["paging"] = json!({ "next": format!("http://{host}{path}?platform=instagram&after={after}&access_token={token}") });
        }
        page
    }

    /// A conversation, a message or a person.
    fn object(&self, id: &str) -> Answer {
        if let Some(person) = id.strip_prefix('c') {
            let lines = self
                .lines
                .iter()
                .rev()
                .filter(|line| line.person == person)
                .take(MESSAGES_KEPT);
            let shown = lines.map(|line| match self.ids_only {
                true => json!({ "id": line.mid, "created_time": time(line.at) }),
                false => self.message(line),
            });
            return Ok(json!({ "id": id, "messages": { "data": shown.collect::<Vec<_>>() } }));
        }
        match self
            .lines
            .iter()
            .find(|line| line.mid == id || (line.person == id && !line.ours))
        {
            Some(line) if line.mid == id => Ok(self.message(line)),
            Some(_) => Ok(self.profile(id)),
            None => Err((230, 0)),
        }
    }

    fn message(&self, line: &Line) -> Value {
        let (from, to) = if line.ours {
            (ACCOUNT, &*line.person)
        } else {
            (&*line.person, ACCOUNT)
        };
        json!({
            "id": line.mid, "created_time": time(line.at), "message": line.text,
            "from": self.profile(from), "to": { "data": [self.profile(to)] },
        })
    }

    fn profile(&self, id: &str) -> Value {
        let usual = if id == ACCOUNT {
            USERNAME.into()
        } else {
            format!("user{id}")
        };
        json!({ "id": id, "username": self.usernames.get(id).unwrap_or(&usual), "name": null })
    }
}

fn time(at: Timestamp) -> String {
    at.strftime("%Y-%m-%dT%H:%M:%S+0000").to_string()
}
