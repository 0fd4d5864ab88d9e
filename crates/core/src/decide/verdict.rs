//! The owner's word on a thread.

use jiff::Timestamp;

use super::{Case, Decision, Reason, story::Story};
use crate::{
    Phrase,
    command::{Command, Vocabulary, is_a_label},
    display_as_phrase,
    docs::has_marks,
    effect::{Effect, Reply, ReplyKind, ReplyTarget},
    event::Verdict,
    group::LeftOut,
    id::EventId,
    incident::{Silence, Stage},
    message::Message,
    notice::{Block, offer::show_through},
    phrase,
    read::takes_no_replies,
    rules::Rules,
    say,
    thread::{Status, Thread},
};

/// Remarks are explained only so often, or a responder at the owner's address could start a loop.
const MOST_EXPLAINED: u32 = 4;

/// Why a verdict can do nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objection {
    NoDraft,
    Expired,
    DraftChanged,
    Outdated,
    Unfinished,
    MarkLeftIn,
    NobodyToAnswer,
    NoReplyAddress,
    EmptyReply,
    NoSuchTeam,
    NotSetAside,
    IsAnIncident,
    NoIncident,
    IncidentClosed,
    SilenceLength,
    NoTeam,
    WindowClosed,
    LeftOut(LeftOut),
}

impl Objection {
    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoDraft => phrase!("why-no-draft"),
            Self::Expired => phrase!("why-expired"),
            Self::DraftChanged => phrase!("why-draft-changed"),
            Self::Outdated => phrase!("why-outdated"),
            Self::Unfinished => phrase!("why-unfinished"),
            Self::MarkLeftIn => phrase!("why-mark-left-in"),
            Self::NobodyToAnswer => phrase!("why-nobody-to-answer"),
            Self::NoReplyAddress => phrase!("why-no-reply-address"),
            Self::EmptyReply => phrase!("why-empty-reply"),
            Self::NoSuchTeam => phrase!("why-no-such-team"),
            Self::NotSetAside => phrase!("why-not-set-aside"),
            Self::IsAnIncident => phrase!("why-is-an-incident"),
            Self::NoIncident => phrase!("why-no-incident"),
            Self::IncidentClosed => phrase!("why-incident-closed"),
            Self::SilenceLength => phrase!("why-silence-length"),
            Self::NoTeam => phrase!("why-no-team"),
            Self::WindowClosed => phrase!("why-window-closed"),
            Self::LeftOut(why) => why.phrase(),
        }
    }
}

display_as_phrase!(Objection);

pub fn objection(
    rules: &Rules,
    thread: &Thread,
    verdict: &Verdict,
    now: Timestamp,
) -> Option<Objection> {
    let stage = thread
        .incident
        .as_ref()
        .filter(|incident| incident.progress.resolved_at.is_none())
        .map(|incident| incident.stage);
    match verdict {
        Verdict::Route { team } if rules.routing.team(team).is_none() => {
            Some(Objection::NoSuchTeam)
        }
        Verdict::Route { .. } => thread.incident.is_none().then_some(Objection::NoIncident),
        Verdict::Ack | Verdict::Silence { .. } if thread.incident.is_none() => {
            Some(Objection::NoIncident)
        }
        Verdict::Ack | Verdict::Silence { .. } if stage.is_none() => {
            Some(Objection::IncidentClosed)
        }
        Verdict::Ack => None,
        Verdict::GroupReply { text, seen } => super::group::objection(thread, text, *seen, now),
        Verdict::Spam => thread.incident.is_some().then_some(Objection::IsAnIncident),
        Verdict::Keep => thread
            .to_bring_back()
            .is_none()
            .then_some(Objection::NotSetAside),
        Verdict::Silence { minutes } => {
            let allowed = 1..=Silence::LONGEST.as_mins();
            (!allowed.contains(&i64::from(*minutes))).then_some(Objection::SilenceLength)
        }
        Verdict::Approve { .. } if stage == Some(Stage::Held) => None,
        Verdict::Approve { .. } if stage == Some(Stage::Triage) && thread.draft.is_none() => {
            Some(Objection::NoTeam)
        }
        Verdict::Reject if matches!(stage, Some(Stage::Held | Stage::Triage)) => None,
        Verdict::Approve { .. } | Verdict::Reject if thread.draft.is_none() => {
            Some(Objection::NoDraft)
        }
        Verdict::Approve { .. } | Verdict::Reply { .. } | Verdict::LateReply { .. }
            if thread.is_closed(now) =>
        {
            Some(Objection::WindowClosed)
        }
        Verdict::Approve { draft: seen } => match thread.open_draft(&rules.limits, now) {
            None => Some(Objection::Expired),
            Some(draft) if Some(draft.reply.to.event) != *seen => Some(Objection::DraftChanged),
            Some(draft) if draft.is_unfinished() => Some(Objection::Unfinished),
            Some(draft) => draft.is_outdated(rules).then_some(Objection::Outdated),
        },
        Verdict::Mark { draft: None, .. }
            if thread.draft.is_none() && thread.answered.is_some() =>
        {
            None
        }
        Verdict::Mark { draft: seen, .. } => match thread.open_draft(&rules.limits, now) {
            None => Some(if thread.draft.is_some() {
                Objection::Expired
            } else {
                Objection::NoDraft
            }),
            Some(draft) => (Some(draft.reply.to.event) != *seen).then_some(Objection::DraftChanged),
        },
        Verdict::Reply { text } | Verdict::LateReply { text, .. } if text.trim().is_empty() => {
            Some(Objection::EmptyReply)
        }
        Verdict::Reply { text } | Verdict::LateReply { text, .. } if has_marks(text) => {
            Some(Objection::MarkLeftIn)
        }
        Verdict::Reply { .. } | Verdict::LateReply { .. }
            if thread
                .latest
                .as_ref()
                .is_none_or(|latest| latest.person.address.is_empty()) =>
        {
            Some(Objection::NobodyToAnswer)
        }
        Verdict::Reply { .. } | Verdict::LateReply { .. }
            if thread
                .latest
                .as_ref()
                .is_some_and(|latest| takes_no_replies(&latest.person.address)) =>
        {
            Some(Objection::NoReplyAddress)
        }
        Verdict::Reply { .. }
        | Verdict::LateReply { .. }
        | Verdict::WrongAnswer { .. }
        | Verdict::Reject
        | Verdict::Resume
        | Verdict::Done => None,
    }
}

impl Case<'_> {
    pub(super) fn verdict(&mut self, verdict: &Verdict) {
        match objection(self.rules, &self.thread, verdict, self.now) {
            Some(Objection::Outdated) => return self.ask_again(),
            Some(objection) => {
                let language = self.rules.language;
                let why = say!(language, "receipt-did-nothing", why = objection.phrase());
                let mut story = Story::plain(say!(language, "receipt-nothing-sent-title"), why);
                if let Verdict::Reply { text } | Verdict::LateReply { text, .. } = verdict {
                    story
                        .blocks
                        .push(Block::quote(say!(language, "receipt-reached-nobody"), text));
                }
                // The owner believes that it is done.
                self.thread.throttle.open();
                return self.thread.throttle.keep(story);
            }
            None => self.thread.warned = None,
        }
        if self.incident_verdict(verdict) {
            return;
        }
        match verdict {
            Verdict::Route { .. } | Verdict::Silence { .. } => {}
            Verdict::Ack => _ = self.acknowledge_incident(None),
            Verdict::Mark { draft, right } => {
                self.mark(draft.or(self.thread.answered).filter(|_| !right))
            }
            Verdict::WrongAnswer { to } => self.mark(Some(*to)),
            Verdict::Approve { .. } => self.approve(),
            Verdict::Reject => {
                self.wait_for_a_person(false, false);
                self.effects.extend(
                    self.thread
                        .draft
                        .take()
                        .map(|draft| Effect::Flag(draft.reply.to.event)),
                );
            }
            Verdict::Reply { text } => {
                self.take_over(self.now);
                self.send_owners_words(self.thread.latest.clone(), text);
            }
            Verdict::LateReply { text, seen } => self.reply_late(text, *seen),
            Verdict::GroupReply { text, .. } => self.send_group_copy(text),
            Verdict::Resume => self.thread.status = Status::Agent,
            Verdict::Done => self.mark_as_done(),
            Verdict::Spam => self.mark_as_spam(),
            Verdict::Keep => self.bring_back(),
        }
    }

    fn mark_as_done(&mut self) {
        let thread = &mut self.thread;
        if thread.needs_the_owner() && thread.incident.is_none() {
            thread.done_with = thread.latest.as_ref().map(|latest| latest.event);
        }
        self.end_wait();
    }

    /// Nothing in the thread needs the owner any more, so they hear no more of it.
    pub(super) fn end_wait(&mut self) {
        self.thread.status = self.thread.status.without_wait();
        (self.thread.draft, self.thread.calls.shown) = (None, None);
        self.effects.push(Effect::DropAcknowledgements);
        self.thread.throttle.forget_routine();
    }

    /// `wrong` is the message whose answer was wrong, if it was.
    fn mark(&mut self, wrong: Option<EventId>) {
        if self.thread.status.is_taken() && self.thread.draft.is_none() {
            self.effects.extend(wrong.map(Effect::OfferEntry));
        } else {
            self.thread.marked_wrong = wrong;
        }
    }

    fn send_owners_words(&mut self, to: Option<ReplyTarget>, text: &str) {
        self.thread.throttle.open();
        let reply = to.map(|to| Reply {
            to,
            kind: ReplyKind::OwnersWords,
            text: text.into(),
            approved: true,
        });
        self.effects.extend(reply.map(Effect::Reply));
    }

    /// Answers the message that the owner saw. What came after it goes on waiting, and is told if it was not yet.
    fn reply_late(&mut self, text: &str, seen: EventId) {
        if matches!(self.thread.status, Status::Waiting(_)) || self.thread.draft.is_some() {
            self.wait_for_the_owner(false);
            self.note_persons_reply(self.now);
        } else {
            self.take_over(self.now);
        }
        let asked = self
            .facts
            .asked
            .as_ref()
            .filter(|message| !message.is_erased());
        let to = asked.map(|message| self.thread.target_for_earlier(seen, message));
        let to = to.or_else(|| self.thread.latest.clone());
        self.send_owners_words(to, text);
    }

    fn approve(&mut self) {
        let Some(draft) = self.thread.draft.take() else {
            return;
        };
        self.thread.last_told_in_group = false;
        self.thread
            .marked_wrong
            .take_if(|marked| *marked == draft.reply.to.event);
        match draft.write {
            Some(write) => self.start_write(write, draft.reply),
            None => self.send_approved(draft.reply),
        }
    }

    pub(super) fn send_approved(&mut self, reply: Reply) {
        self.note_answer(&reply);
        // An answer settles the handover that it was suggested for, but not an earlier or an urgent one.
        if let (ReplyKind::Answer { .. }, Status::Waiting(wait)) = (&reply.kind, self.thread.status)
            && wait.from_event >= reply.to.event
            && !wait.urgent
        {
            self.thread.status = self.thread.status.without_wait();
        }
        self.effects.push(Effect::Reply(Reply {
            approved: true,
            ..reply
        }));
    }

    /// Whether a remark is the owner's, and its words would do as their reply.
    fn could_send(&self, remark: &Message) -> bool {
        let reply = Verdict::Reply {
            text: remark.text.clone(),
        };
        remark.from.address.is(&self.rules.owner.address)
            && remark.attachments.is_empty()
            && Block::holds_whole(&remark.text)
            && !show_through(&[], &remark.text)
            && !self.rules.is_silent()
            && objection(self.rules, &self.thread, &reply, self.now).is_none()
    }

    pub(super) fn remark(&mut self, message: &Message) -> Decision {
        // With the customer in copy, the owner has answered them.
        let is_to_them = message
            .copied
            .iter()
            .any(|it| it.key() == self.thread.person.key());
        if is_to_them
            && message.automatic.is_none()
            && message.from.address.is(&self.rules.owner.address)
        {
            self.take_over(self.now);
            return self.decision(message, Reason::Remark, None);
        }
        // A verdict that counted never becomes a remark.
        let language = self.rules.language;
        let vocabulary = &Vocabulary::of(&[language]);
        let is_unproved = !Command::all_in(&message.text, vocabulary).is_empty();
        if message.automatic.is_none()
            && (is_unproved || !self.acknowledge_incident(Some(message)))
            && self.thread.remarks_explained < MOST_EXPLAINED
        {
            self.thread.remarks_explained += 1;
            let mut notice = super::story::remark_notice(
                language,
                &self.thread,
                message,
                !is_unproved && !is_a_label(&message.text, vocabulary) && self.could_send(message),
            );
            let is_the_last = self.thread.remarks_explained == MOST_EXPLAINED;
            notice
                .blocks
                .extend(is_the_last.then(|| Block::Text(say!(language, "mail-no-more-receipts"))));
            self.effects.push(Effect::Notice(notice));
        }
        self.decision(message, Reason::Remark, None)
    }
}
