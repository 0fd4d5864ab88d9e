//! The ids of the folders, which is how Graph says where a mail is.

use std::collections::HashMap;

use reqwest::Method;
use serde_json::json;
use tokio::sync::Mutex;

use super::{
    Account, READ_WRITE,
    others::{MailFolder, list},
};
use crate::connect::{
    graph::{Fault, Request},
    mail::roles::Role,
};

/// `None` stands for the inbox. The lock is held while asking, so that a folder is made once.
#[derive(Default)]
pub struct FolderIds(Mutex<HashMap<Option<Role>, String>>);

impl FolderIds {
    pub async fn inbox(&self, account: &Account) -> Result<String, Fault> {
        self.get(account, None, false)
            .await?
            .ok_or(Fault::Misshapen)
    }

    pub async fn find(&self, account: &Account, role: Role) -> Result<Option<String>, Fault> {
        self.get(account, Some(role), false).await
    }

    pub async fn find_or_create(&self, account: &Account, role: Role) -> Result<String, Fault> {
        self.get(account, Some(role), true)
            .await?
            .ok_or(Fault::Misshapen)
    }

    pub async fn forget(&self) {
        self.0.lock().await.clear();
    }

    async fn get(
        &self,
        account: &Account,
        role: Option<Role>,
        creates: bool,
    ) -> Result<Option<String>, Fault> {
        let mut known = self.0.lock().await;
        if let Some(id) = known.get(&role) {
            return Ok(Some(id.clone()));
        }
        let found = match role {
            None => Some(well_known(account, "inbox").await?),
            Some(Role::Drafts) => Some(well_known(account, "drafts").await?),
            Some(Role::Junk) => Some(well_known(account, "junkemail").await?),
            Some(role) => by_name(account, role, creates).await?,
        };
        known.extend(found.as_ref().map(|folder| (role, folder.id.clone())));
        Ok(found.map(|folder| folder.id))
    }
}

async fn well_known(account: &Account, name: &str) -> Result<MailFolder, Fault> {
    let request = account.get(&format!("/mailFolders/{name}?$select=displayName"));
    account.graph.json(&request).await
}

async fn by_name(
    account: &Account,
    role: Role,
    creates: bool,
) -> Result<Option<MailFolder>, Fault> {
    let all = list(account, "/mailFolders").await?.into_iter();
    let ranked = all.filter_map(|folder| Some((role.rank(&folder.display_name)?, folder)));
    match ranked
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, folder)| folder)
    {
        None if creates => {
            let path = format!("{}/mailFolders", account.root);
            let create = Request::new(Method::POST, path, READ_WRITE)
                .json(&json!({ "displayName": role.name(account.language) }));
            account.graph.json(&create).await.map(Some)
        }
        found => Ok(found),
    }
}
