//! Our drafts in the Drafts folder.

use anyhow::Result;
use parking_lot::Mutex;

use super::{
    folders,
    read::{bodies_of, number, uid_in, with_message_id},
    session::Session,
    write,
};
use crate::connect::mail::{DRAFT_BYTES, Filed, FoundDraft, Sought, roles::Role};

pub async fn file(
    session: &mut Session,
    named: Option<&str>,
    mails: &[Vec<u8>],
) -> Result<Vec<Filed>> {
    let Some(name) =
        folders::find_or_create(session, Role::Drafts, Default::default(), named).await?
    else {
        let why = "there is no Drafts folder, and the server will not make one";
        return Ok(vec![Filed::Refused(why.into()); mails.len()]);
    };
    let numbers = Mutex::new(Vec::new());
    let note = |number| numbers.lock().push(number);
    let endings = write::append(session, &name, "\\Seen \\Draft", mails, note).await?;
    let taken = endings.iter().filter(|done| done.ok).count();
    if taken < mails.len() {
        // The folder may have been renamed or deleted.
        session.roles.remove(&Role::Drafts);
    }
    let numbers = Some(numbers.into_inner()).filter(|numbers| numbers.len() == taken);
    let mut numbers = numbers.into_iter().flatten();
    let filed = endings.iter().map(|done| match done.ok {
        true => Filed::At(numbers.next().unwrap_or_default()),
        false => Filed::Refused(session.refused("to file the draft", done).to_string()),
    });
    Ok(filed.collect())
}

pub async fn find(
    session: &mut Session,
    named: Option<&str>,
    draft: &Sought,
) -> Result<Vec<FoundDraft>> {
    if !folders::open(session, Role::Drafts, named).await? {
        return Ok(Vec::new());
    }
    let mut bodies = Vec::new();
    if let Some(uid) = uid_in(&session.selected, &draft.place) {
        bodies = bodies_of(session, &uid.to_string(), DRAFT_BYTES).await?;
    }
    if bodies.is_empty() {
        for uid in with_message_id(session, draft).await?.unwrap_or_default() {
            bodies.extend(bodies_of(session, &uid.to_string(), DRAFT_BYTES).await?);
        }
    }
    let found = |(uid, mime)| FoundDraft {
        place: number(session.selected.validity, uid),
        mime,
    };
    Ok(bodies.into_iter().map(found).collect())
}

pub async fn remove(session: &mut Session, named: Option<&str>, place: &str) -> Result<()> {
    let Some(name) = folders::find(session, Role::Drafts, named).await? else {
        return Ok(());
    };
    session.enter(&name).await?;
    match uid_in(&session.selected, place) {
        Some(uid) => write::delete(session, &uid.to_string()).await,
        None => Ok(()),
    }
}
