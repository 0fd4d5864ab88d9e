//! Whether mails are still in the inbox, and finding one that is not. A move gives a mail a new UID.

use anyhow::{Error, Result};

use super::{
    folders,
    read::{describe, number_of, search, still_there, uid_in, uids_in, with_message_id},
    session::Session,
    write,
};
use crate::connect::mail::{Mark, Presence, Sought, roles::Role};

pub async fn presence(
    session: &mut Session,
    inbox: &str,
    places: &[String],
) -> Result<Vec<Presence>> {
    session.select(inbox).await?;
    let uids = uids_in(&session.selected, places.iter().map(String::as_str));
    let there = still_there(session, &uids).await?;
    let folder = &session.selected;
    let presence = |place: &String| match uid_in(folder, place) {
        Some(uid) if there.contains(&uid) => Presence::InInbox,
        // A folder restored from a backup has lost its newest mails, and nobody archived those.
        Some(uid) if folder.next_uid.is_none_or(|next| uid < next) => Presence::Left,
        _ => Presence::Unknown,
    };
    Ok(places.iter().map(presence).collect())
}

pub async fn in_junk(session: &mut Session, mails: &[Sought]) -> Result<Vec<bool>> {
    let has_junk = folders::open(session, Role::Junk, None).await?;
    let mut found = Vec::new();
    for mail in mails {
        found.push(has_junk && locate(session, mail).await?.is_some());
    }
    Ok(found)
}

pub async fn bring_back(
    session: &mut Session,
    inbox: &str,
    mail: &Sought,
) -> Result<Option<String>> {
    if presence(session, inbox, std::slice::from_ref(&mail.place)).await? == [Presence::InInbox] {
        return Ok(Some(mail.place.clone()));
    }
    for role in Role::OUT_OF_SIGHT {
        if folders::open(session, role, None).await?
            && let Some((uid, _)) = locate(session, mail).await?
        {
            write::move_to(session, &uid.to_string(), inbox)
                .await?
                .map_err(Error::msg)?;
            break;
        }
    }
    session.select(inbox).await?;
    Ok(locate(session, mail).await?.map(|(_, place)| place))
}

pub async fn clear_elsewhere(
    session: &mut Session,
    language: firstline_core::Language,
    mail: &Sought,
) -> Result<()> {
    for role in [Role::Archive, Role::Junk] {
        if folders::open(session, role, None).await?
            && let Some((uid, _)) = locate(session, mail).await?
        {
            return write::store(session, language, &[(Mark::Cleared, vec![uid])]).await;
        }
    }
    Ok(())
}

/// The mail's UID and place in the selected folder. It keeps its date and size, unless a program uploads it again.
async fn locate(session: &mut Session, mail: &Sought) -> Result<Option<(u32, String)>> {
    if session.selected.exists == 0 {
        return Ok(None);
    }
    let facts = |place: &str| place[number_of(place).len()..].to_owned();
    let by_id = with_message_id(session, mail).await?;
    let size = mail
        .place
        .rsplit('-')
        .next()
        .and_then(|size| size.parse::<u32>().ok());
    let uids = match (&by_id, size) {
        (Some(uids), _) => uids.clone(),
        (None, Some(size)) => {
            let (less, more) = (size.saturating_sub(1), size.saturating_add(1));
            search(session, &format!("LARGER {less} SMALLER {more}")).await?
        }
        (None, None) => return Ok(None),
    };
    let found = describe(session, &uids).await?;
    let same = found
        .iter()
        .find(|it| facts(&it.place) == facts(&mail.place));
    let only = found
        .first()
        .filter(|_| by_id.is_some() && found.len() == 1);
    Ok(same
        .or(only)
        .and_then(|it| Some((uid_in(&session.selected, &it.place)?, it.place.clone()))))
}
