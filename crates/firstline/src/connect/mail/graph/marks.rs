//! Marking and moving mails, and seeing where people have put them. A mail keeps its id wherever it goes.

use std::collections::HashSet;

use reqwest::Method;
use serde_json::{Value, json};

use super::{Microsoft, READ_WRITE, stamp::StampedId};
use crate::connect::{
    graph::{Fault, Request, parse, quoted},
    http::escaped,
    mail::{Mark, Presence, Sought, roles::Role},
};

impl Microsoft {
    /// Categories are written as a whole list, so the write holds only if nobody has changed the mail since.
    pub(super) async fn try_mark(&self, id: &str, mark: Mark) -> Result<bool, Fault> {
        let account = &self.account;
        let look = account.mail(Method::GET, id, "?$select=categories,parentFolderId");
        let mail: Value = account.graph.json(&look).await?;
        let before = mail["categories"].as_array().cloned().unwrap_or_default();
        let mut after = before.clone();
        after.retain(|it| {
            !mark
                .replaces()
                .any(|other| it.as_str().is_some_and(|it| other.has_label(it)))
        });
        after.extend(
            mark.label(account.language)
                .map(Value::from)
                .filter(|own| !before.contains(own)),
        );
        if after != before || mark == Mark::Cleared {
            let mut change = match mark {
                Mark::Answered => json!({ "isRead": true }),
                Mark::Flagged => json!({ "flag": { "flagStatus": "flagged" } }),
                Mark::SetAside => json!({}),
                Mark::Cleared => json!({ "flag": { "flagStatus": "notFlagged" } }),
            };
            change["categories"] = after.into();
            let etag = mail["@odata.etag"].as_str().map(Into::into);
            let patch = account
                .mail(Method::PATCH, id, "")
                .json(&change)
                .if_match(etag);
            account.graph.bytes(&patch).await?;
        }
        let role = Role::of(mark);
        if role.is_some() && !self.moves_mail {
            return Ok(true);
        }
        let is_in_inbox = mail["parentFolderId"] == self.ids.inbox(account).await?;
        if let Some(role) = role.filter(|_| is_in_inbox) {
            self.move_to(id, &self.ids.find_or_create(account, role).await?)
                .await?;
        }
        Ok(is_in_inbox)
    }

    /// One list accounts for the mails that still wait, so only the others are looked at.
    pub(super) async fn presence_of(&self, places: &[String]) -> Result<Vec<Presence>, Fault> {
        let account = &self.account;
        let list = account.get(&format!(
            "/mailFolders/inbox/messages?$select=id&$top=1000&$filter=categories/any(c:c%20eq%20{})",
            quoted(&Mark::Flagged.label(account.language).unwrap_or_default())
        ));
        let waiting = account.graph.pages::<Value>(list).await?.items;
        let waiting: HashSet<_> = waiting
            .iter()
            .filter_map(|mail| mail["id"].as_str())
            .collect();
        let waits = |place: &String| waiting.contains(StampedId::read(place).id);
        let others = Vec::from_iter(places.iter().filter(|place| !waits(place)));
        let mut folders = self.folders_of(&others).await?.into_iter();
        let inbox = self.ids.inbox(account).await?;
        let presence =
            |place| match waits(place) || folders.next().flatten().as_ref() == Some(&inbox) {
                true => Presence::InInbox,
                false => Presence::Left,
            };
        Ok(places.iter().map(presence).collect())
    }

    pub(super) async fn are_in_junk(&self, mails: &[Sought]) -> Result<Vec<bool>, Fault> {
        let junk = self.ids.find(&self.account, Role::Junk).await?;
        let folders = self
            .folders_of(&Vec::from_iter(mails.iter().map(|mail| &mail.place)))
            .await?;
        Ok(folders
            .iter()
            .map(|folder| folder.is_some() && *folder == junk)
            .collect())
    }

    pub(super) async fn move_back(&self, place: &String) -> Result<Option<String>, Fault> {
        let Some(folder) = self.folders_of(&[place]).await?.pop().flatten() else {
            return Ok(None);
        };
        let inbox = self.ids.inbox(&self.account).await?;
        if folder == inbox {
            return Ok(Some(place.clone()));
        }
        for role in Role::OUT_OF_SIGHT {
            if self.ids.find(&self.account, role).await?.as_ref() == Some(&folder) {
                self.move_to(StampedId::read(place).id, &inbox).await?;
                return Ok(Some(place.clone()));
            }
        }
        Ok(None)
    }

    /// The id of each mail's folder, or `None` for a mail that is no more.
    async fn folders_of(&self, places: &[&String]) -> Result<Vec<Option<String>>, Fault> {
        let look = |place: &&String| {
            (self.account).mail(
                Method::GET,
                StampedId::read(place).id,
                "?$select=parentFolderId",
            )
        };
        let answers = self
            .account
            .graph
            .each(&Vec::from_iter(places.iter().map(look)))
            .await?;
        let folder = |answer: Result<Vec<u8>, Fault>| match answer {
            Err(fault) if fault.is_gone() => Ok(None),
            answer => match parse::<Value>(&answer?)?["parentFolderId"].take() {
                Value::String(id) => Ok(Some(id)),
                _ => Err(Fault::Misshapen),
            },
        };
        answers.into_iter().map(folder).collect()
    }

    async fn move_to(&self, id: &str, folder: &str) -> Result<(), Fault> {
        let path = format!("{}/messages/{}/move", self.account.root, escaped(id));
        let request =
            Request::new(Method::POST, path, READ_WRITE).json(&json!({ "destinationId": folder }));
        let moved = self.account.graph.bytes(&request).await;
        if moved.is_err() {
            // The folder may have been deleted.
            self.ids.forget().await;
        }
        moved.map(drop)
    }
}
