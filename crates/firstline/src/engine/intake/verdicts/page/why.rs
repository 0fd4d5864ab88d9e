//! Why a thread needs the owner, in one line.

use firstline_core::{
    Event, Language, Thread, Verdict,
    calls::Ending,
    decide::{Action, Decision, Reason},
    effect::ReplyKind,
    event::Fate,
    gate::Hold,
    incident::Stage,
    say,
    thread::Status,
};

use crate::store::DatedEvent;

/// What went wrong last, or else why the wait began or the draft was held.
pub(super) fn it_waits(
    language: Language,
    thread: &Thread,
    events: &[DatedEvent],
    draft_is_wrong: bool,
) -> Option<String> {
    match thread.incident.as_ref().filter(|it| it.needs_verdict()) {
        Some(it) if it.stage == Stage::Held => {
            return Some(say!(language, "waiting-why-held-incident"));
        }
        Some(_) => return Some(say!(language, "waiting-why-no-team")),
        None => {}
    }
    let held =
        thread
            .draft
            .as_ref()
            .and_then(|draft| draft.hold)
            .map(|hold| match draft_is_wrong {
                true => say!(language, "waiting-why-draft-held"),
                false => of_hold(language, hold),
            });
    let Status::Waiting(wait) = thread.status else {
        return held;
    };
    let during = || events.iter().filter(|it| it.id >= wait.from_event);
    let handovers = || {
        let decisions = during().filter_map(|it| it.decision.as_ref());
        let is_left =
            |it: &&Decision| it.urgent || matches!(it.action, Action::Handover | Action::Decline);
        decisions
            .filter(is_left)
            .filter(|it| it.reason != Reason::NoClearTeam)
    };
    let handover = handovers().min_by_key(|it| match it.reason {
        _ if it.urgent => 0,
        Reason::AlwaysAPerson | Reason::NeverDiscuss => 1,
        // That the list has an answer is untrue of whatever else they have asked.
        Reason::NeedsTranslation => 3,
        _ => 2,
    });
    let since_the_last_approval = during().rev().take_while(|it| !is_an_approval(&it.event));
    let trouble = since_the_last_approval
        .into_iter()
        .find_map(|it| of_trouble(language, &it.event));
    let was_kept = during().any(|it| it.event == Event::Verdict(Verdict::Keep));
    let began = during().next().map(|it| &it.event);
    trouble
        .or_else(|| was_kept.then(|| say!(language, "waiting-why-brought-back")))
        .or_else(|| handover.map(|it| it.why_for_the_owner(language)))
        .or(held)
        .or_else(|| match began? {
            Event::Verdict(Verdict::Reject) => Some(say!(language, "waiting-why-draft-dropped")),
            _ if thread.incident.is_some() => {
                Some(say!(language, "waiting-why-incident-unanswered"))
            }
            _ => None,
        })
}

fn is_an_approval(event: &Event) -> bool {
    matches!(event, Event::Verdict(Verdict::Approve { .. }))
}

fn of_trouble(language: Language, event: &Event) -> Option<String> {
    Some(match event {
        Event::Bounced(_) => {
            say!(language, "waiting-why-bounced")
        }
        Event::Called(Ending::Done) => return None,
        Event::Called(ending) => say!(
            language,
            "waiting-why-request",
            ending = ending.said_in(language)
        ),
        // That an acknowledgement did not leave says nothing of what they asked.
        Event::Delivery { reply, .. }
            if matches!(reply.kind, ReplyKind::Acknowledgement { .. }) =>
        {
            return None;
        }
        Event::Delivery { fate, .. } => match fate {
            Fate::Sent | Fate::Held(Hold::Overtaken) => return None,
            Fate::Held(hold) if hold.is_the_switch() => return None,
            Fate::Held(hold) => of_hold(language, *hold),
            Fate::Refused { why } => say!(
                language,
                "waiting-why-not-sent",
                why = language.restate_failure(why)
            ),
            Fate::SentInPart { .. } => say!(language, "waiting-why-sent-in-part"),
            Fate::Unsure { .. } => {
                say!(language, "waiting-why-unsure")
            }
        },
        _ => return None,
    })
}

fn of_hold(language: Language, hold: Hold) -> String {
    match hold {
        Hold::Paused => say!(language, "waiting-why-paused"),
        Hold::NotOnAllowList => {
            say!(language, "waiting-why-testing")
        }
        Hold::ThreadCap | Hold::SenderCap => {
            say!(language, "waiting-why-capped")
        }
        Hold::Stale => say!(language, "waiting-why-stale"),
        Hold::WindowClosed => say!(language, "waiting-why-window-closed"),
        Hold::BeforeConnection => say!(language, "waiting-why-before-connection"),
        Hold::Outdated => say!(language, "waiting-why-outdated"),
        _ => say!(language, "waiting-why-held"),
    }
}
