//! Why a thread needs the owner, in one line.

use firstline_core::{
    Event, Language, Thread, Verdict,
    calls::Ending,
    decide::{Action, Decision, Reason},
    effect::ReplyKind,
    event::Fate,
    gate::Hold,
    incident::Stage,
    thread::Status,
};

use crate::store::DatedEvent;

/// What went wrong last, or else why the wait began or the draft was held.
pub(super) fn it_waits(
    thread: &Thread,
    events: &[DatedEvent],
    draft_is_wrong: bool,
) -> Option<String> {
    match thread.incident.as_ref().filter(|it| it.needs_verdict()) {
        Some(it) if it.stage == Stage::Held => {
            return Some("It has a team, and is filed once you say so.".into());
        }
        Some(_) => return Some("It is not clear which team should have this.".into()),
        None => {}
    }
    let held =
        thread
            .draft
            .as_ref()
            .and_then(|draft| draft.hold)
            .map(|hold| match draft_is_wrong {
                true => "The draft was held, so they have not had it.",
                false => of_hold(hold),
            });
    let Status::Waiting(wait) = thread.status else {
        return held.map(String::from);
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
    let handover = handovers()
        .find(|it| it.urgent)
        .or_else(|| handovers().next());
    let since_the_last_approval = during().rev().take_while(|it| !is_an_approval(&it.event));
    let trouble = since_the_last_approval
        .into_iter()
        .find_map(|it| of_trouble(&it.event));
    let was_kept = during().any(|it| it.event == Event::Verdict(Verdict::Keep));
    let began = during().next().map(|it| &it.event);
    trouble
        .or_else(|| was_kept.then(|| "You brought this back.".into()))
        .or_else(|| handover.map(|it| it.why_for_the_owner(Language::ENGLISH)))
        .or_else(|| held.map(String::from))
        .or_else(|| match began? {
            Event::Verdict(Verdict::Reject) => {
                Some("You dropped the draft, so they have no answer yet.".into())
            }
            _ if thread.incident.is_some() => {
                Some("The incident has a team, and they still wait for an answer.".into())
            }
            _ => None,
        })
}

fn is_an_approval(event: &Event) -> bool {
    matches!(event, Event::Verdict(Verdict::Approve { .. }))
}

fn of_trouble(event: &Event) -> Option<String> {
    Some(match event {
        Event::Bounced(_) => {
            "A reply to them came back undelivered, so they have no answer.".into()
        }
        Event::Called(Ending::Done) => return None,
        Event::Called(ending) => format!("{ending}. They have not been told."),
        // That an acknowledgement did not leave says nothing of what they asked.
        Event::Delivery { reply, .. }
            if matches!(reply.kind, ReplyKind::Acknowledgement { .. }) =>
        {
            return None;
        }
        Event::Delivery { fate, .. } => match fate {
            Fate::Sent | Fate::Held(Hold::Overtaken) => return None,
            Fate::Held(hold) if hold.is_the_switch() => return None,
            Fate::Held(hold) => of_hold(*hold).into(),
            Fate::Refused { why } => format!("A reply to them could not be sent: {why}"),
            Fate::SentInPart { .. } => "Only the beginning of a reply reached them.".into(),
            Fate::Unsure { .. } => {
                "A reply to them may or may not have left. Please check before you send it again."
                    .into()
            }
        },
        _ => return None,
    })
}

fn of_hold(hold: Hold) -> &'static str {
    match hold {
        Hold::Paused => "The answer is ready. It was not sent, because the desk was paused.",
        Hold::NotOnAllowList => {
            "The answer is ready. So far, the assistant writes only to the people who test it."
        }
        Hold::ThreadCap | Hold::SenderCap => {
            "They have had as many automatic replies as one day allows."
        }
        Hold::Stale => "The answer waited too long to be sent without you.",
        Hold::WindowClosed => "The reply came too late for Instagram.",
        Hold::BeforeConnection => "They wrote before the assistant was connected.",
        Hold::Outdated => "The draft was not sent, because what it was based on changed.",
        _ => "The answer was held for you to check.",
    }
}
