//! Reads conversations back, for what no webhook brought.

use std::time::Duration;

use firstline_core::chat::Activity;
use jiff::Timestamp;
use reqwest::Method;
use secrecy::SecretString;
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::{
    Api, Fault, Kind, updates,
    updates::{ChatUpdate, time},
    webhook::id_of,
};

const MESSAGE_FIELDS: &str = "id,created_time,from,to,message";
/// The most pages read of one list, so that a cursor that never ends cannot hold the job for good.
const MOST_PAGES: usize = 200;

#[derive(Clone)]
pub struct Conversation {
    id: String,
    pub person: String,
    pub username: Option<String>,
    pub updated_at: Timestamp,
}

impl Api {
    /// The conversations in which something has happened `since`, newest first; with `person`, only theirs.
    pub async fn conversations(
        &self,
        token: &SecretString,
        is_ours: impl Fn(&str) -> bool,
        person: Option<&str>,
        since: Timestamp,
    ) -> Result<Vec<Conversation>, Fault> {
        let mut query = vec![
            ("platform", "instagram"),
            ("fields", "id,updated_time,participants"),
        ];
        query.extend(person.map(|person| ("user_id", person)));
        let (mut next, mut found) = (Some(self.url(&["me", "conversations"], &query)), Vec::new());
        for _ in 0..MOST_PAGES {
            let Some(url) = next else { break };
            let page = self.read(token, url).await?;
            found.extend(
                items(&page)
                    .iter()
                    .filter_map(|item| conversation(item, &is_ours)),
            );
            // Meta does not promise newest first, so the list is left early only while it is so.
            let newest_first = found.is_sorted_by(|a, b| a.updated_at >= b.updated_at);
            next = next_page(&page).filter(|_| {
                !newest_first || found.last().is_none_or(|last| last.updated_at >= since)
            });
        }
        found.retain(|found| {
            found.updated_at >= since && person.is_none_or(|person| person == found.person)
        });
        found.sort_by_key(|found| std::cmp::Reverse(found.updated_at));
        Ok(found)
    }

    /// The messages `since`, oldest first, as far as Meta still has them, and perhaps some from before.
    pub async fn messages(
        &self,
        token: &SecretString,
        of: &Conversation,
        since: Timestamp,
    ) -> Result<Vec<ChatUpdate>, Fault> {
        let url = self.url(
            &[&of.id],
            &[("fields", &format!("messages{{{MESSAGE_FIELDS}}}"))],
        );
        let (mut page, mut updates) =
            (Some(self.read(token, url).await?), Vec::<ChatUpdate>::new());
        for _ in 0..MOST_PAGES {
            let Some(whole) = page.take() else { break };
            let list = whole.get("messages").unwrap_or(&whole);
            let reached =
                |updates: &[ChatUpdate]| updates.last().is_some_and(|last| last.message.at < since);
            for item in items(list) {
                match (message(item, &of.person), item["id"].as_str()) {
                    (None, Some(id)) if !reached(&updates) => {
                        let details = self
                            .older(token, self.url(&[id], &[("fields", MESSAGE_FIELDS)]))
                            .await?;
                        updates.extend(details.and_then(|details| message(&details, &of.person)));
                    }
                    (update, _) => updates.extend(update),
                }
            }
            if let Some(url) = next_page(list).filter(|_| !reached(&updates)) {
                page = self.older(token, url).await?;
            }
        }
        updates.reverse();
        Ok(updates)
    }

    /// Beyond a conversation's last 20 messages, Meta may refuse.
    async fn older(&self, token: &SecretString, url: Url) -> Result<Option<Value>, Fault> {
        match self.read(token, url).await {
            Err(fault) if fault.kind == Kind::Final => Ok(None),
            read => read.map(Some),
        }
    }

    /// Meta allows an account two of these in a second.
    async fn read(&self, token: &SecretString, url: Url) -> Result<Value, Fault> {
        {
            let mut recent = self.recent_reads.lock().await;
            if let Some(older) = recent[0] {
                sleep_until(older + Duration::from_secs(1)).await;
            }
            *recent = [recent[1], Some(Instant::now())];
        }
        self.call(self.request(Method::GET, url, token)?).await
    }
}

fn items(page: &Value) -> &[Value] {
    page["data"].as_array().map_or(&[], Vec::as_slice)
}

fn next_page(page: &Value) -> Option<Url> {
    page["paging"]["next"].as_str()?.parse().ok()
}

fn conversation(item: &Value, is_ours: impl Fn(&str) -> bool) -> Option<Conversation> {
    let mut participants = items(&item["participants"])
        .iter()
        .filter_map(|one| Some((id_of(&one["id"])?, one)));
    let (person, profile) = participants.find(|(id, _)| !is_ours(id))?;
    Some(Conversation {
        id: id_of(&item["id"])?,
        person,
        username: id_of(&profile["username"]),
        updated_at: time(&item["updated_time"]).unwrap_or(Timestamp::MAX),
    })
}

fn message(item: &Value, person: &str) -> Option<ChatUpdate> {
    let text = item["message"].as_str().unwrap_or_default();
    let mut message = updates::message(id_of(&item["id"])?, text, time(&item["created_time"])?);
    if message.text.is_empty() {
        // It may be a story mention, which must get no reply.
        (message.attachments, message.reachable) = (vec![updates::name_of("")], false);
    }
    let activity = if id_of(&item["from"]["id"])? == person {
        Activity::Wrote
    } else {
        Activity::Echo
    };
    Some(ChatUpdate {
        person: person.into(),
        activity,
        message,
        quoted: None,
    })
}
