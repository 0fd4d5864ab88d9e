//! The events of a webhook, in the few shapes that a conversation needs.

use std::collections::BTreeMap;

use firstline_core::{Message, channel::Channel, chat::Activity, message::Occasion, phrase};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use sha2::{Digest, Sha256};

use super::webhook::{entries, id_of};

/// A time further ahead than this is a mistake, not a difference between clocks.
const MOST_AHEAD: SignedDuration = SignedDuration::from_hours(1);

/// One thing that happened in a conversation.
#[derive(Debug, Clone, PartialEq)]
pub struct ChatUpdate {
    /// The customer's id, whoever acted.
    pub person: String,
    pub activity: Activity,
    /// `id` is always set. Of an unsend it has nothing else but the time.
    pub message: Message,
    /// The id of the message that this one answers.
    pub quoted: Option<String>,
}

#[derive(Debug, Default)]
pub struct ChatUpdates {
    pub known: Vec<ChatUpdate>,
    /// The JSON of each event, entry or body that was not understood.
    pub unknown: Vec<Vec<u8>>,
}

/// `is_ours` says whether an id is that of the desk's account.
pub fn read(raw: &[u8], is_ours: impl Fn(&str) -> bool, received_at: Timestamp) -> ChatUpdates {
    #[derive(Deserialize)]
    struct Entry<'a> {
        id: Value,
        #[serde(borrow, default)]
        messaging: Vec<&'a RawValue>,
        #[serde(borrow, default)]
        standby: Vec<&'a RawValue>,
    }
    let Some(entries) = entries(raw) else {
        return ChatUpdates {
            known: Vec::new(),
            unknown: vec![raw.into()],
        };
    };
    let mut updates = ChatUpdates::default();
    for raw in entries {
        let entry = serde_json::from_str::<Entry>(raw.get()).ok();
        let entry = entry.filter(|entry| entry.messaging.len() + entry.standby.len() > 0);
        let Some((account, entry)) =
            entry.and_then(|entry| Some((id_of(&entry.id).filter(|id| is_ours(id))?, entry)))
        else {
            updates.unknown.push(raw.get().into());
            continue;
        };
        for (events, standby) in [(entry.messaging, false), (entry.standby, true)] {
            for raw in events {
                match event(raw, &account, standby, received_at) {
                    Some(update) => updates.known.extend(update),
                    None => updates.unknown.push(raw.get().into()),
                }
            }
        }
    }
    updates
}

/// `Some(None)` for an event that is understood and changes nothing.
fn event(
    raw: &RawValue,
    account: &str,
    standby: bool,
    received_at: Timestamp,
) -> Option<Option<ChatUpdate>> {
    // Field by field, so that words which are not valid Unicode still leave a sender to hand over.
    let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(raw.get()).ok()?;
    let field = |name| {
        fields
            .get(name)
            .map(|raw| serde_json::from_str::<Value>(raw.get()).unwrap_or_default())
    };
    let (sender, recipient) = (
        id_of(&field("sender")?["id"])?,
        id_of(&field("recipient")?["id"])?,
    );
    let Some((kind, body)) = ["message", "message_edit", "postback"]
        .into_iter()
        .find_map(|kind| Some((kind, field(kind)?)))
    else {
        return ["reaction", "read", "referral"]
            .iter()
            .any(|kind| fields.contains_key(kind))
            .then_some(None);
    };
    if body["is_self"] == true || sender == recipient {
        return Some(None);
    }
    let ours = body["is_echo"] == true || sender == account;
    let at = field("timestamp")
        .as_ref()
        .and_then(time)
        .filter(|at| *at < received_at + MOST_AHEAD);
    let id = id_of(&body["mid"]).unwrap_or_else(|| hex::encode(Sha256::digest(raw.get())));
    let text = body[if kind == "postback" { "title" } else { "text" }]
        .as_str()
        .unwrap_or_default();
    let mut message = message(id, text, at.unwrap_or(received_at));
    let activity = match kind {
        "message_edit" => Activity::Edited(
            id_of(&body["num_edit"])
                .and_then(|count| count.parse().ok())
                .unwrap_or(1),
        ),
        _ if body["is_deleted"] == true => Activity::Unsent,
        _ if ours => Activity::Echo,
        _ => Activity::Wrote,
    };
    // It only repeats a message, and the account's own must not pass for the customer's.
    if ours && activity == Activity::Edited(0) {
        return Some(None);
    }
    if activity == Activity::Wrote {
        describe(&body, &mut message);
    }
    message.occasion = message.occasion.max(standby.then_some(Occasion::Standby));
    let quoted = id_of(&body["reply_to"]["mid"]);
    Some(Some(ChatUpdate {
        person: if ours { recipient } else { sender },
        activity,
        message,
        quoted,
    }))
}

pub(super) fn message(id: String, text: &str, at: Timestamp) -> Message {
    Message {
        channel: Channel::Instagram,
        id: Some(id),
        text: text.trim().into(),
        at,
        reachable: true,
        ..Message::default()
    }
}

/// Says what came besides words. No media is fetched, and no address of any is kept.
fn describe(body: &Value, message: &mut Message) {
    let attachments = body["attachments"]
        .as_array()
        .map_or(&[][..], Vec::as_slice);
    let kinds: Vec<_> = attachments
        .iter()
        .map(|attachment| attachment["type"].as_str().unwrap_or_default())
        .collect();
    message.attachments = kinds.iter().map(|kind| name_of(kind)).collect();
    // One post comes as both `share` and `ig_post`.
    message.attachments.dedup();
    message.cites_media = body["reply_to"]["story"].is_object() || kinds.contains(&"story_mention");
    match (&kinds[..], message.text.is_empty()) {
        (["story_mention", ..], true) => message.occasion = Some(Occasion::StoryMention),
        (["like_heart"], true) => (message.text, message.attachments) = ("❤".into(), Vec::new()),
        ([], true) if body.is_null() => {
            message.unreadable = Some(phrase!("stored-not-unicode").to_string())
        }
        ([], true) => message.attachments.push(name_of("")),
        // Without a letter it is only a reaction to the story.
        ([], false)
            if body["reply_to"]["story"].is_object()
                && message.text.contains(char::is_alphanumeric) =>
        {
            message.occasion = Some(Occasion::StoryReply);
            message
                .attachments
                .push(phrase!("stored-your-story").to_string());
        }
        _ => {}
    }
}

pub(super) fn name_of(kind: &str) -> String {
    let name = match kind {
        "image" => phrase!("stored-photo"),
        "video" => phrase!("stored-video"),
        "audio" => phrase!("stored-voice-note"),
        "file" => phrase!("stored-file"),
        "ig_post" | "share" => phrase!("stored-shared-post"),
        "ig_reel" | "reel" => phrase!("stored-shared-reel"),
        "ig_story" | "story" => phrase!("stored-shared-story"),
        "story_mention" => phrase!("stored-story-mention"),
        "ephemeral" => phrase!("stored-view-once"),
        _ => phrase!("stored-only-in-the-app"),
    };
    name.to_string()
}

/// Meta writes milliseconds, seconds, either as a string, or a date with `+0000`.
pub(super) fn time(value: &Value) -> Option<Timestamp> {
    const YEAR_5000: i64 = 95_617_584_000;
    let text = id_of(value)?;
    match text.parse() {
        Ok(seconds @ 0..YEAR_5000) => Timestamp::from_second(seconds).ok(),
        Ok(milliseconds) => Timestamp::from_millisecond(milliseconds)
            .ok()
            .filter(|_| milliseconds > 0),
        Err(_) => text.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const NOW: Timestamp = Timestamp::constant(1_790_000_001, 0);

    fn of(fields: &str) -> ChatUpdates {
        let event = format!(
            r#"{{"sender":{{"id":9001}},"recipient":{{"id":"1"}},"timestamp":1790000000120,{fields}}}"#
        );
        let body =
            format!(r#"{{"object":"instagram","entry":[{{"id":"1","messaging":[{event}]}}]}}"#);
        read(body.as_bytes(), |id| id == "1", NOW)
    }

    #[test]
    fn each_kind_of_message_is_words_or_a_name_for_what_came() {
        let other = &*name_of("");
        for (fields, text, attached) in [
            (
                r#""message":{"mid":"m","text":"caf\u00e9 \ud83d\ude00","reply_to":{"mid":"m0"}}"#,
                "café 😀",
                "",
            ),
            (
                r#""message":{"mid":"m","text":"Shipping","quick_reply":{"payload":"S"}}"#,
                "Shipping",
                "",
            ),
            (
                r#""postback":{"mid":"m","title":"Prices","payload":"P"}"#,
                "Prices",
                "",
            ),
            (
                r#""message":{"mid":"m","text":"hi","referral":{"source":"ADS"}}"#,
                "hi",
                "",
            ),
            (
                r#""message":{"mid":"m","text":"🔥","reply_to":{"story":{"id":"1"}}}"#,
                "🔥",
                "",
            ),
            (
                r#""message":{"mid":"m","attachments":[{"type":"share"},{"type":"ig_post"}]}"#,
                "",
                "a shared post",
            ),
            (
                r#""message":{"mid":"m","attachments":[{"type":"ephemeral"}]}"#,
                "",
                "a view-once photo or video",
            ),
            (
                r#""message":{"mid":"m","attachments":[{"type":"hologram","payload":null}]}"#,
                "",
                other,
            ),
            (r#""message":{"mid":"m","is_unsupported":true}"#, "", other),
        ] {
            let [
                ChatUpdate {
                    person,
                    activity: Activity::Wrote,
                    message,
                    ..
                },
            ] = &of(fields).known[..]
            else {
                panic!("{fields}")
            };
            assert_eq!(
                (&**person, &*message.text, &*message.attachments.concat()),
                ("9001", text, attached)
            );
        }
    }

    #[test]
    fn a_message_with_half_an_emoji_is_still_somebodys() {
        let updates = of(r#""message":{"mid":"m","text":"\ud83d"}"#);
        assert!(updates.known[0].message.unreadable.is_some());
    }

    #[test]
    fn what_is_not_understood_is_kept_and_what_is_idle_is_not() {
        let kept = |updates: ChatUpdates| (updates.known.len(), updates.unknown.len());
        assert_eq!(kept(of(r#""read":{"mid":"m"}"#)), (0, 0));
        assert_eq!(
            kept(of(r#""message":{"mid":"m","text":"note","is_self":true}"#)),
            (0, 0)
        );
        assert_eq!(kept(of(r#""call":{"id":"c"}"#)), (0, 1));
        let test_button =
            r#"{"object":"instagram","entry":[{"id":"0","changes":[{"field":"messages"}]}]}"#;
        assert_eq!(kept(read(test_button.as_bytes(), |_| true, NOW)), (0, 1));
        assert_eq!(kept(read(b"\xff", |_| true, NOW)), (0, 1));
    }

    #[test]
    fn every_way_of_writing_a_time_gives_the_same_one() {
        for written in [
            json!(1_790_000_001_000_i64),
            json!("1790000001"),
            json!("2026-09-21T14:13:21+0000"),
        ] {
            assert_eq!(time(&written), Some(NOW), "{written}");
        }
    }
}
