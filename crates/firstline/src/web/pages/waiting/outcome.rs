//! Tells the owner what came of their tap.

use firstline_core::{Language, notice::one_line};
use maud::{Markup, html};

use crate::engine::intake::verdicts::{Item, Outcome};

const NAME_CHARS: usize = 60;

pub fn note(did: Outcome, item: Option<&Item>) -> Markup {
    let to = item
        .and_then(|it| it.to.as_ref())
        .map_or("them".into(), |to| to.recipients(Language::ENGLISH));
    let team = item.and_then(|it| it.thread.incident.as_ref()?.team.as_deref());
    let still_waits = item.is_some_and(|it| it.waits);
    let said = match did {
        Outcome::Replied => &format!("Your reply is on its way to {to}."),
        Outcome::Approved if still_waits => {
            "The draft is on its way. This stays on your list until you tap Done."
        }
        Outcome::Approved => &format!("The draft is on its way to {to}."),
        Outcome::Requested => "The request is being made. Once it has worked, they get the draft.",
        Outcome::Redrafting => {
            "A new draft is being written. You get it by mail, and it will be here too."
        }
        Outcome::Dropped => "The draft is dropped. Write your own reply, or tap Done.",
        Outcome::Done => "Done. It no longer waits for you.",
        Outcome::Discarded => "Your words are discarded.",
        Outcome::Spam => "It is set aside as spam.",
        Outcome::Kept => "It is back, and waits for you.",
        Outcome::Resumed => "The assistant answers them again from now on.",
        Outcome::DraftRight => "The draft is marked as right. Nothing was sent.",
        Outcome::DraftWrong => "The draft is marked as wrong. Nothing was sent.",
        Outcome::AnswerWrong => "The answer is marked as wrong. Nothing was sent.",
        Outcome::Learned => "It is on the answer list, and the assistant answers it from now on.",
        Outcome::Routed => &format!("The incident goes to {}.", team.unwrap_or("its team")),
        Outcome::IncidentDropped => "The incident is dropped.",
        Outcome::Acknowledged => "The incident is acknowledged, and escalates no further.",
        Outcome::Silenced => "The incident is silenced.",
        Outcome::Paused => "You have paused the desk.",
        Outcome::Unpaused => "The pause is over. What was held meanwhile still waits for you.",
        Outcome::Repeated => "That is done already. Nothing is sent twice.",
        Outcome::Changed if still_waits => {
            "Nothing was done, because this has changed since you opened the page. Please read it again."
        }
        Outcome::Changed => {
            "Nothing was done, because this has been dealt with since you opened the page."
        }
        Outcome::Empty => "Nothing was sent, because the box is empty.",
        Outcome::Unfinished => {
            "Nothing was sent. Please finish the part marked FILL IN or CHECK, and take the mark out."
        }
        Outcome::SameWords => {
            "Nothing was sent, because these very words went to them before. To send them once more, change a word."
        }
        Outcome::EditedRequest => {
            "Nothing was done, because the request goes only with the draft as it was written. Empty the box and tap again to get the draft back."
        }
        Outcome::Warned => "Nothing was done yet. Please read the warning below.",
        Outcome::NotLearned => "It could not be added to the answer list, which is as it was.",
    };
    html! {
        p.note.refused[did.is_refusal()] #result role="status" {
            @if let Some(item) = item { span.whom { bdi { (whom(item)) } } " " }
            (said)
        }
        @if matches!(did, Outcome::DraftWrong | Outcome::AnswerWrong) {
            ul {
                li { "If somebody asks in the same words, the assistant now leaves it to you." }
                li { "Write the right answer below. You can then add your reply to the answer list." }
                @if did == Outcome::AnswerWrong { li { "If others got this answer too, a card at the top of the list lets you correct it for them all." } }
                li { "The wrong words stay in your answer list or your docs until you change them there." }
            }
        }
    }
}

/// The item may be folded away, so the note says whose it was.
fn whom(item: &Item) -> String {
    let person = &item.thread.person;
    let name = match &item.thread.incident {
        Some(incident) => incident.brief.title.clone(),
        None => person.name.clone().unwrap_or_else(|| person.to_string()),
    };
    one_line(&name, NAME_CHARS)
}
