//! Tells the owner what came of their tap.

use firstline_core::{Language, notice::one_line, say};
use maud::{Markup, html};

use crate::engine::intake::verdicts::{Item, Outcome};

const NAME_CHARS: usize = 60;

pub fn note(language: Language, did: Outcome, item: Option<&Item>) -> Markup {
    let to = item
        .and_then(|it| it.to.as_ref())
        .map(|to| to.recipients(language));
    let team = item.and_then(|it| it.thread.incident.as_ref()?.team.as_deref());
    let still_waits = item.is_some_and(|it| it.waits);
    let said = match did {
        Outcome::Replied if let Some(to) = to => say!(language, "waiting-did-reply", to = to),
        Outcome::Replied => say!(language, "waiting-did-reply-unnamed"),
        Outcome::Approved if still_waits => {
            say!(language, "waiting-did-approve-and-waits")
        }
        Outcome::Approved if let Some(to) = to => say!(language, "waiting-did-approve", to = to),
        Outcome::Approved => say!(language, "waiting-did-approve-unnamed"),
        Outcome::Requested => say!(language, "waiting-did-request"),
        Outcome::Redrafting => {
            say!(language, "waiting-did-redraft")
        }
        Outcome::Dropped => say!(language, "waiting-did-drop"),
        Outcome::Done => say!(language, "waiting-did-done"),
        Outcome::Discarded => say!(language, "waiting-did-discard"),
        Outcome::Spam => say!(language, "waiting-did-spam"),
        Outcome::Kept => say!(language, "waiting-did-keep"),
        Outcome::Resumed => say!(language, "waiting-did-resume"),
        Outcome::DraftRight => say!(language, "waiting-did-mark-right"),
        Outcome::DraftWrong => say!(language, "waiting-did-mark-wrong"),
        Outcome::AnswerWrong => say!(language, "waiting-did-mark-answer"),
        Outcome::Learned => say!(language, "waiting-did-learn"),
        Outcome::Routed if let Some(team) = team => {
            say!(language, "waiting-did-route", team = team)
        }
        Outcome::Routed => say!(language, "waiting-did-route-unnamed"),
        Outcome::IncidentDropped => say!(language, "waiting-did-drop-incident"),
        Outcome::Acknowledged => say!(language, "waiting-did-acknowledge"),
        Outcome::Silenced => say!(language, "waiting-did-silence"),
        Outcome::Paused => say!(language, "waiting-did-pause"),
        Outcome::Unpaused => say!(language, "waiting-did-end-pause"),
        Outcome::Repeated => say!(language, "waiting-did-already"),
        Outcome::Changed if still_waits => {
            say!(language, "waiting-refused-changed")
        }
        Outcome::Changed => {
            say!(language, "waiting-refused-dealt-with")
        }
        Outcome::Empty => say!(language, "waiting-refused-empty"),
        Outcome::Unfinished => {
            say!(language, "waiting-refused-unfinished")
        }
        Outcome::SameWords => {
            say!(language, "waiting-refused-same-words")
        }
        Outcome::EditedRequest => {
            say!(language, "waiting-refused-edited-request")
        }
        Outcome::Warned => say!(language, "waiting-refused-warned"),
        Outcome::NotLearned => say!(language, "waiting-refused-not-learned"),
    };
    html! {
        p.note.refused[did.is_refusal()] #result role="status" {
            @if let Some(item) = item { span.whom { bdi { (whom(language, item)) } } " " }
            (said)
        }
        @if matches!(did, Outcome::DraftWrong | Outcome::AnswerWrong) {
            ul {
                li { (say!(language, "waiting-wrong-same-words")) }
                li { (say!(language, "waiting-wrong-write")) }
                @if did == Outcome::AnswerWrong { li { (say!(language, "waiting-wrong-others")) } }
                li { (say!(language, "waiting-wrong-stays")) }
            }
        }
    }
}

/// The item may be folded away, so the note says whose it was.
fn whom(language: Language, item: &Item) -> String {
    let person = &item.thread.person;
    let name = match &item.thread.incident {
        Some(incident) => incident.brief.title.clone(),
        None => person
            .name
            .clone()
            .unwrap_or_else(|| person.shown_in(language)),
    };
    one_line(&name, NAME_CHARS)
}
