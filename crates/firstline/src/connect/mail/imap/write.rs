//! Marking, moving and filing mails, many to a command.

use anyhow::{Context, Result, ensure};
use firstline_core::Language;
use imap_proto::{Response, ResponseCode, rfc4315::UidSetMember};

use super::{
    folders,
    read::{number, still_there, uid_in, uids_in},
    session::{Completion, Session},
    syntax::{UIDS_IN_A_COMMAND, quoted, uid_set, wire_name},
};
use crate::connect::mail::{Mark, batch::ItemResult, roles::Role, wire::lines};

pub async fn mark(
    session: &mut Session,
    inbox: &str,
    marks: &[(String, Mark)],
    moves_mail: bool,
    language: Language,
) -> Result<Vec<ItemResult<bool>>> {
    session.enter(inbox).await?;
    let groups = [Mark::Cleared, Mark::Answered, Mark::Flagged, Mark::SetAside].map(|kind| {
        let marked = marks.iter().filter(|(_, mark)| *mark == kind);
        (
            kind,
            uids_in(&session.selected, marked.map(|(place, _)| place.as_str())),
        )
    });
    // The look comes first, since a person may archive a mail as soon as they see its flag.
    let looked_at = marks.iter().filter(|(_, mark)| Role::of(*mark).is_none());
    let looked_at = uids_in(
        &session.selected,
        looked_at.map(|(place, _)| place.as_str()),
    );
    if !looked_at.is_empty() {
        // A server may go on showing a mail that has left, until it has had a chance to say so.
        session.run("NOOP", |_| {}).await?;
    }
    let there = still_there(session, &looked_at).await?;
    store(session, language, &groups).await?;
    let mut failures = Vec::new();
    for (mark, uids) in groups
        .iter()
        .filter(|(_, uids)| moves_mail && !uids.is_empty())
    {
        let Some(role) = Role::of(*mark) else {
            continue;
        };
        let Some(folder) = folders::find_or_create(session, role, language, None).await? else {
            failures.push((
                *mark,
                format!(
                    "the server will not make the folder {:?}",
                    role.name(language)
                ),
            ));
            continue;
        };
        for uids in uids.chunks(UIDS_IN_A_COMMAND) {
            failures.extend(
                move_to(session, &uid_set(uids), &folder)
                    .await?
                    .err()
                    .map(|why| (*mark, why)),
            );
        }
    }
    let result =
        |(place, mark): &(String, Mark)| match failures.iter().find(|(failed, _)| failed == mark) {
            Some((_, why)) => Err(why.clone()),
            None => Ok(Role::of(*mark).is_some()
                || uid_in(&session.selected, place).is_some_and(|uid| there.contains(&uid))),
        };
    Ok(marks.iter().map(result).collect())
}

/// Sets the flags and labels of mails in the selected folder, in one exchange.
pub async fn store(
    session: &mut Session,
    language: Language,
    groups: &[(Mark, Vec<u32>)],
) -> Result<()> {
    let is_gmail = session.can("X-GM-EXT-1");
    // Exchange refuses keywords, and Gmail does not show them.
    let takes_keywords = session.selected.takes_keywords && !is_gmail;
    let mut are_labels = Vec::new();
    for (mark, uids) in groups {
        let (added, removed) = match mark {
            Mark::Answered => (Some("\\Seen \\Answered"), None),
            Mark::Flagged => (Some("\\Flagged"), None),
            Mark::SetAside => (None, None),
            Mark::Cleared => (None, Some("\\Flagged")),
        };
        let (own, others) = (vec![*mark], Vec::from_iter(mark.replaces()));
        for (sign, flags, marks) in [('+', added, own), ('-', removed, others)] {
            let keywords = Vec::from_iter(marks.iter().filter_map(|mark| mark.keyword()));
            let flags = flags
                .into_iter()
                .chain(keywords.iter().copied().filter(|_| takes_keywords));
            let mut changes = vec![("FLAGS", Vec::from_iter(flags).join(" "))];
            // An English desk's labels are its keywords. They are taken off on any desk, since it may have been one.
            if is_gmail && (language == Language::ENGLISH || sign == '-') {
                changes.push(("X-GM-LABELS", keywords.join(" ")));
            }
            if is_gmail && language != Language::ENGLISH {
                let labels = marks.iter().filter_map(|mark| mark.label(language));
                let labels = Vec::from_iter(labels.map(|label| quoted(&wire_name(&label))));
                changes.push(("X-GM-LABELS", labels.join(" ")));
            }
            for (item, values) in changes {
                for uids in uids
                    .chunks(UIDS_IN_A_COMMAND)
                    .filter(|_| !values.is_empty())
                {
                    session.queue(&format!(
                        "UID STORE {} {sign}{item}.SILENT ({values})",
                        uid_set(uids)
                    ));
                    are_labels.push(item != "FLAGS");
                }
            }
        }
    }
    // Gmail may refuse to take off a label that it has never had.
    for (done, is_label) in session.finish(|_| {}).await?.iter().zip(are_labels) {
        ensure!(
            is_label || is_carried_out(done),
            session.refused("STORE", done)
        );
    }
    Ok(())
}

/// A command on a mail that has just left has nothing left to do.
fn is_carried_out(done: &Completion) -> bool {
    done.ok || done.text.contains("[EXPUNGEISSUED]")
}

/// A refusal is no error of the connection, and fails no other work.
pub async fn move_to(session: &mut Session, set: &str, folder: &str) -> Result<ItemResult> {
    let verb = if session.can("MOVE") { "MOVE" } else { "COPY" };
    let done = session
        .ask(&format!("UID {verb} {set} {}", quoted(folder)), |_| {})
        .await?;
    if !is_carried_out(&done) {
        // The folder may have been renamed or deleted.
        session.roles.clear();
        return Ok(Err(session.refused(verb, &done).to_string()));
    }
    if verb == "COPY" && done.ok {
        delete(session, set)
            .await
            .context("a mail was copied, and stays where it was too")?;
    }
    Ok(Ok(()))
}

/// Without UIDPLUS the mails are only marked, since EXPUNGE would also remove whatever a person has marked.
pub async fn delete(session: &mut Session, set: &str) -> Result<()> {
    session.queue(&format!("UID STORE {set} +FLAGS.SILENT (\\Deleted)"));
    if session.can("UIDPLUS") {
        session.queue(&format!("UID EXPUNGE {set}"));
    }
    for done in session.finish(|_| {}).await? {
        ensure!(
            is_carried_out(&done),
            session.refused("to delete a mail", &done)
        );
    }
    Ok(())
}

/// Gives the server's verdict on each mail, and tells `filed` the numbers of the copies, where it learns them.
pub async fn append(
    session: &mut Session,
    folder: &str,
    flags: &str,
    mails: &[Vec<u8>],
    filed: impl Fn(String) + Send + Sync,
) -> Result<Vec<Completion>> {
    let note = |response: Response| {
        let Response::Done { outcome, .. } = response else {
            return;
        };
        let Some(ResponseCode::AppendUid(validity, members)) = outcome.code else {
            return;
        };
        let uids = members.into_iter().flat_map(|member| match member {
            UidSetMember::UidRange(range) => range,
            UidSetMember::Uid(uid) => uid..=uid,
        });
        for uid in uids.take(mails.len()) {
            filed(number(validity, uid));
        }
    };
    if mails.len() > 1 && session.can("MULTIAPPEND") {
        queue(session, folder, flags, mails).await?;
        // All or nothing (RFC 3502), so after a refusal each mail can be tried alone.
        if let Some(done) = session.finish(note).await?.pop().filter(|done| done.ok) {
            return Ok(vec![done; mails.len()]);
        }
    }
    let mut results = Vec::new();
    for group in mails.chunks(if session.can("LITERAL+") {
        mails.len().max(1)
    } else {
        1
    }) {
        for mail in group.chunks(1) {
            queue(session, folder, flags, mail).await?;
        }
        results.extend(session.finish(note).await?);
    }
    Ok(results)
}

async fn queue(session: &mut Session, folder: &str, flags: &str, mails: &[Vec<u8>]) -> Result<()> {
    session.begin(&format!("APPEND {}", quoted(folder)));
    for mime in mails {
        session.write(&format!(" ({flags})"));
        if !session
            .literal(
                &lines(mime)
                    .chain([&b""[..]])
                    .collect::<Vec<_>>()
                    .join(&b"\r\n"[..]),
            )
            .await?
        {
            return Ok(());
        }
    }
    session.end();
    Ok(())
}
