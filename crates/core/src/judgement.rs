//! What an owner's act, or a second model, says about a guess that the desk made.

use jiff::Timestamp;

use crate::{
    answers::Approval,
    decide::{Decision, Reason, objection},
    effect::{Form, ReplyKind},
    event::{Event, Verdict},
    id::EventId,
    incident::Incident,
    read::without_device_line,
    reading::{By, Reading},
    rules::Rules,
    thread::Thread,
    trust::{Guess, Truth},
    words::split_signature,
};

/// What has come to light about the answer to one message.
#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub message: EventId,
    pub right: bool,
    pub truth: Truth,
}

/// What `event` says about the answer that `thread` has drafted, if it says anything.
pub fn of_draft(
    rules: &Rules,
    thread: &Thread,
    event: &Event,
    now: Timestamp,
) -> Option<Judgement> {
    let reply = &thread.open_draft(&rules.limits, now)?.reply;
    let ReplyKind::Answer {
        labels,
        form: Form::Listed,
        ..
    } = &reply.kind
    else {
        return None;
    };
    let message = reply.to.event;
    let (right, truth_if_wrong) = match event {
        Event::Verdict(Verdict::Approve { draft }) if *draft == Some(message) => {
            (true, Truth::Nothing)
        }
        Event::Verdict(Verdict::Mark { draft, right }) if *draft == Some(message) => {
            (*right, Truth::Nothing)
        }
        Event::PersonReplied {
            draft_for: Some(seen),
            ..
        } if *seen != message => return None,
        Event::Verdict(Verdict::Reject) => (false, Truth::Nothing),
        Event::Verdict(Verdict::Reply { text }) | Event::PersonReplied { text, .. } => (
            labels.iter().all(|label| repeats_entry(rules, text, label)),
            Truth::PassedOver,
        ),
        _ => return None,
    };
    Some(Judgement {
        message,
        right,
        truth: if right {
            Truth::of(labels)
        } else {
            truth_if_wrong
        },
    })
}

fn repeats_entry(rules: &Rules, text: &str, label: &str) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    rules.answers.entry(label).is_some_and(|entry| {
        let translations = entry.translations.values().map(|it| &it.text);
        let mut versions = translations.chain([&entry.answer]);
        versions.any(|words| letters(text).contains(&letters(words)))
    })
}

/// The new translations in the draft of `thread`, if `event` sends that draft as it stands.
pub fn approved_translations(
    rules: &Rules,
    thread: &Thread,
    event: &Event,
    now: Timestamp,
) -> Vec<Approval> {
    let draft = thread.open_draft(&rules.limits, now);
    let Some(draft) = draft.filter(|it| it.reply.drafted().next().is_some() && !it.is_unfinished())
    else {
        return Vec::new();
    };
    // A mail app wraps lines, and may sign the mail.
    let words = |text: &str| {
        let text = without_device_line(text).replace('\r', "");
        let letter = rules.wording.without_disclosure(&text);
        let body = rules
            .manners
            .within(letter, draft.reply.to.first_name.as_deref());
        split_signature(body).0.replace(char::is_whitespace, "")
    };
    let is_sent = match event {
        Event::Verdict(verdict) if objection(rules, thread, verdict, now).is_some() => false,
        // To approve a held incident files it, and sends nothing.
        Event::Verdict(Verdict::Approve { .. }) => !thread
            .incident
            .as_ref()
            .is_some_and(Incident::needs_verdict),
        _ => event
            .persons_words()
            .is_some_and(|sent| words(sent) == words(&draft.reply.text)),
    };
    let approved = draft.reply.drafted().filter(|_| is_sent);
    approved.map(|it| it.approval()).collect()
}

/// What the language model's reading says about the local model's guess, if this was a spot check.
pub fn of_spot_check(reading: &Reading) -> Option<(Truth, Guess)> {
    let label = reading
        .spot_check
        .as_ref()
        .filter(|_| reading.by != By::Local)?;
    let is_answerable = reading.by == By::Llm && reading.confidence > 0.0;
    let truth = if is_answerable {
        Truth::of(&reading.entries)
    } else {
        Truth::Nothing
    };
    let right = truth == Truth::Label(label.clone());
    Some((
        truth,
        Guess {
            by: By::Local,
            confidence: 0.0,
            right,
            trusted: true,
        },
    ))
}

impl Guess {
    /// The guess behind a drafted answer. A draft held back for a fence or a file says little about the model, and
    /// words need no judging.
    pub fn of_answer(decision: &Decision, right: bool) -> Option<Self> {
        let Decision {
            by,
            confidence,
            reason,
            ..
        } = *decision;
        let counts = by != By::Words
            && matches!(
                reason,
                Reason::Listed | Reason::NotListed | Reason::SpotCheck
            );
        counts.then_some(Self {
            by,
            confidence,
            right,
            trusted: by == By::Local && reason != Reason::NotListed,
        })
    }

    /// The guess behind the choice of a team.
    pub fn of_team(decision: &Decision, right: bool) -> Self {
        let Decision {
            by,
            confidence,
            reason,
            ..
        } = *decision;
        Self {
            by,
            confidence,
            right,
            trusted: by == By::Local && reason == Reason::Routed,
        }
    }
}

impl Truth {
    /// The truth about a message that these entries answer.
    pub fn of(labels: &[String]) -> Self {
        match labels {
            [label] => Self::Label(label.clone()),
            _ => Self::Nothing,
        }
    }
}
