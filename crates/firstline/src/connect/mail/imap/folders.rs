//! Finding and making the folders for drafts, junk and mail that is moved.

use anyhow::Result;
use firstline_core::Language;

use super::{
    sent::{ListedFolder, USUAL_PARENTS, all_folders, path_of},
    session::Session,
    syntax::{quoted, wire_name},
};
use crate::connect::mail::roles::Role;

/// The folder that the desk names, else the one that the server marks, else one with a usual name.
pub async fn find(
    session: &mut Session,
    role: Role,
    named: Option<&str>,
) -> Result<Option<String>> {
    if let Some(known) = session.roles.get(&role) {
        return Ok(Some(known.clone()));
    }
    let named = named.map(path_of);
    let rank = |folder: &ListedFolder| {
        let below = |parent: &&str| folder.path.strip_prefix(parent);
        let own = USUAL_PARENTS.iter().find_map(below).unwrap_or(&folder.path);
        match &named {
            Some(named) => (*named == folder.path || named == own).then_some(0),
            None if folder.role == Some(role) => Some(0),
            None => role.rank(own).map(|rank| rank + 1),
        }
    };
    let folders = all_folders(session).await?;
    let ranked = folders.iter().filter_map(|it| Some((rank(it)?, &it.name)));
    let found = ranked.min().map(|(_, name)| name.clone());
    session.roles.extend(found.clone().map(|name| (role, name)));
    Ok(found)
}

/// `None` if the server will not make the folder.
pub async fn find_or_create(
    session: &mut Session,
    role: Role,
    language: Language,
    named: Option<&str>,
) -> Result<Option<String>> {
    if let Some(found) = find(session, role, named).await? {
        return Ok(Some(found));
    }
    let name = &named.map_or_else(|| wire_name(&role.name(language)), String::from);
    // Some servers keep every folder under the inbox.
    for name in [quoted(name), quoted(&format!("INBOX.{name}"))] {
        if session.ask(&format!("CREATE {name}"), |_| {}).await?.ok {
            // Many mail programs show only the folders that are subscribed to.
            session.ask(&format!("SUBSCRIBE {name}"), |_| {}).await?;
            break;
        }
    }
    find(session, role, named).await
}

/// Selects the folder afresh. False if there is none that we may open.
pub async fn open(session: &mut Session, role: Role, named: Option<&str>) -> Result<bool> {
    let Some(name) = find(session, role, named).await? else {
        return Ok(false);
    };
    session.selected = Default::default();
    let is_open = session.enter_if_ours(&name).await?;
    if !is_open {
        session.roles.remove(&role);
    }
    Ok(is_open)
}
