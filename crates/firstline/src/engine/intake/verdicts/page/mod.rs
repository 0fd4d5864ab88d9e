//! A thread as it is now, for a page on which the owner can act on it.

mod marks;
mod tap;
mod turns;
mod why;

use anyhow::Result;
use firstline_core::{
    Draft, Event, EventId, Rules, Thread, ThreadId, Verdict,
    command::{Command, Word},
    decide::{Objection, objection},
    digest::digest,
    effect::{ReplyKind, ReplyTarget},
    incident::{Incident, Silence},
    notice::offer::{self, Choice},
    phrase, say,
    thread::Status,
};

pub use self::{
    tap::{Outcome, Tap, set_paused},
    turns::{Speaker, Turn},
};
use super::{lesson, submit};
use crate::{desk::Desk, learn::Proposal, store::Tx};

/// Of a thread's events, so many are shown.
const MOST_EVENTS: u32 = 200;

pub struct Item {
    /// Its draft is in today's words, and is missing if it must be written anew or only acknowledges.
    pub thread: Thread,
    pub draft_state: DraftState,
    /// The owner has marked the draft wrong, here or where it was given before.
    pub draft_is_wrong: bool,
    /// The message whose answer was sent, and could be marked wrong.
    answer_to_mark: Option<EventId>,
    pub turns: Vec<Turn>,
    /// The thread is too long to show from its start.
    pub has_earlier: bool,
    /// Whether it needs the owner.
    pub waits: bool,
    pub why: Option<String>,
    /// Whom a reply would answer, which may be a message that is still being read.
    pub to: Option<ReplyTarget>,
    /// Why nobody can be answered from here, if that is so.
    pub no_reply: Option<Objection>,
    /// A verdict or a write is still being carried out, so a second one could double it.
    pub is_busy: bool,
    /// What the owner typed earlier and did not send.
    pub typed: Option<String>,
    pub silence: Option<Silence>,
    /// The owner's reply as an entry for the list, if that was asked for and it could be one.
    pub lesson: Option<Proposal>,
    pub choices: Vec<Choice>,
    /// The last verdict, unless the sender has written since.
    last_verdict: Option<(EventId, Verdict)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DraftState {
    /// The draft, if there is one, is as good as when it was written.
    Current,
    /// It is too old to approve, and can go only as the owner's own words.
    Expired,
    /// It must be written anew, which takes a new reading.
    Outdated,
}

impl Item {
    pub fn of(tx: &mut Tx, desk: &Desk, id: ThreadId) -> Result<Option<Self>> {
        let Some(mut thread) = tx.thread(id)? else {
            return Ok(None);
        };
        let rules = &desk.rules;
        let events = tx.dated_events(id, MOST_EVENTS)?;
        let why = why::it_waits(
            rules.language,
            &thread,
            &events,
            marks::draft_is_wrong(tx, &thread)?,
        );
        let is_open = thread.open_draft(&rules.limits, tx.now).is_some();
        let needs_a_team = thread
            .incident
            .as_ref()
            .is_some_and(Incident::needs_verdict);
        let waits = is_open || needs_a_team || matches!(thread.status, Status::Waiting(_));

        // An acknowledgement promises the very person who is reading this page.
        let answers =
            |draft: &Draft| !matches!(draft.reply.kind, ReplyKind::Acknowledgement { .. });
        // A draft that tells of a request is untrue unless that request can still be approved.
        let holds = |draft: &Draft| draft.write.is_none() || (is_open && !draft.is_unfinished());
        let stored = thread.draft.take().filter(answers).filter(holds);
        thread.draft = stored
            .as_ref()
            .and_then(|it| submit::current_draft(desk, it));
        let draft_state = match (&stored, &thread.draft) {
            (Some(_), None) if is_open => DraftState::Outdated,
            (_, Some(_)) if !is_open => DraftState::Expired,
            _ => DraftState::Current,
        };

        let pending = || events.iter().rev().filter(|it| it.is_pending);
        let being_read = pending().find_map(|it| match &it.event {
            Event::Message(message) => Some(ReplyTarget::of(it.id, message)),
            _ => None,
        });
        let is_busy = thread.calls.pending_write.is_some()
            || pending().any(|it| matches!(it.event, Event::Verdict(_)));
        let since_they_wrote = events
            .iter()
            .rev()
            .take_while(|it| !turns::is_a_persons(&it.event));
        let last_verdict = since_they_wrote.into_iter().find_map(|it| match &it.event {
            Event::Verdict(verdict) => Some((it.id, verdict.clone())),
            _ => None,
        });
        let any_reply = Verdict::Reply {
            text: "words".into(),
        };
        let mut item = Self {
            draft_is_wrong: marks::draft_is_wrong(tx, &thread)?,
            answer_to_mark: marks::answer_to_mark(tx, &thread, &events)?,
            has_earlier: events.len() == MOST_EVENTS as usize,
            turns: turns::of(tx, id, events)?,
            to: being_read.or_else(|| thread.latest.clone()),
            no_reply: objection(rules, &thread, &any_reply, tx.now),
            typed: tx.typed(id)?,
            silence: match thread.incident {
                Some(_) => tx.silence(id)?.filter(|silence| silence.is_on(tx.now)),
                None => None,
            },
            lesson: None,
            choices: Vec::new(),
            thread,
            draft_state,
            waits,
            why,
            is_busy,
            last_verdict,
        };
        item.choices = item.offered(tx, rules);
        Ok(Some(item))
    }

    /// Offers the reply `previewed`, or else the thread's last, for the list. Only the owner may be offered that.
    pub fn add_lesson(
        &mut self,
        tx: &mut Tx,
        desk: &Desk,
        previewed: Option<EventId>,
    ) -> Result<()> {
        let reply = previewed.unwrap_or(EventId::MAX);
        self.lesson = lesson::unlearned(tx, desk, self.thread.id, reply)?;
        let learn = Choice::new(Word::Learn, say!(desk.rules.language, "waiting-learn"));
        self.choices.extend(self.lesson.is_some().then_some(learn));
        Ok(())
    }

    fn offered(&self, tx: &Tx, rules: &Rules) -> Vec<Choice> {
        if self.is_busy {
            return Vec::new();
        }
        let thread = &self.thread;
        let (mut choices, needs_a_team) = match &thread.incident {
            Some(incident) => (
                offer::choices(rules, thread, None, tx.now),
                incident.needs_verdict(),
            ),
            None => (Vec::new(), false),
        };
        choices.retain(|it| match it.command.word {
            Word::Approve | Word::Reject => needs_a_team,
            word => matches!(word, Word::Ack | Word::Route | Word::Silence),
        });
        let can_reply = self.no_reply.is_none() && !rules.is_silent();
        let draft = thread.draft.as_ref().filter(|_| !needs_a_team);
        let approvable = self.approvable().filter(|_| can_reply);
        let has_a_request = approvable.is_some_and(|draft| draft.write.is_some());
        let is_held = approvable.is_some_and(|draft| draft.hold.is_some());
        let is_outdated = self.draft_state == DraftState::Outdated && can_reply && !needs_a_team;
        let is_a_conversation = thread.incident.is_none();
        let send = match () {
            _ if has_a_request => phrase!("waiting-send-without-request"),
            _ if !self.waits && self.is_answered() => phrase!("waiting-send-as-well"),
            _ => phrase!("waiting-send"),
        };
        let is_closed_by_done =
            |it: &Incident| !it.is_watched() && it.progress.resolved_at.is_none();
        let done = match thread.incident.as_ref().is_some_and(is_closed_by_done) {
            true => phrase!("waiting-done-and-close"),
            false => phrase!("waiting-done"),
        };
        let rows = [
            (
                has_a_request,
                Word::Approve,
                phrase!("waiting-make-request"),
            ),
            (can_reply, Word::Reply, send),
            (is_outdated, Word::Approve, phrase!("waiting-redraft")),
            (self.waits && !needs_a_team, Word::Done, done),
            (
                !self.waits && self.typed.is_some(),
                Word::Done,
                phrase!("waiting-discard"),
            ),
            (
                self.waits && is_a_conversation,
                Word::Spam,
                phrase!("waiting-spam"),
            ),
            (
                thread.to_bring_back().is_some(),
                Word::Keep,
                phrase!("waiting-bring-back"),
            ),
            (draft.is_some(), Word::Reject, phrase!("waiting-drop-draft")),
            (is_held, Word::Right, phrase!("waiting-mark-right")),
            (
                is_held && !self.draft_is_wrong,
                Word::Wrong,
                phrase!("waiting-mark-wrong"),
            ),
            (
                is_a_conversation && thread.status.is_taken(),
                Word::Resume,
                phrase!("waiting-resume"),
            ),
        ];
        let offered = rows.into_iter().filter(|(is_offered, ..)| *is_offered);
        choices
            .extend(offered.map(|(_, word, does)| Choice::new(word, does.said_in(rules.language))));
        choices.extend(self.answer_to_mark.map(|_| Choice {
            command: wrong_answer(),
            does: say!(rules.language, "waiting-mark-answer"),
        }));
        choices
    }

    /// Whether the last word is an answer of ours. An acknowledgement is none.
    pub fn is_answered(&self) -> bool {
        use Speaker::*;
        let last = self.turns.last().map(|turn| &turn.by);
        matches!(last, Some(Owner | Person | Approved | Assistant))
    }

    pub fn offers(&self, word: Word) -> bool {
        self.choices.iter().any(|it| it.command.word == word)
    }

    /// The draft, if an approval would send it as it stands. That of an incident which needs a team would file it.
    pub fn approvable(&self) -> Option<&Draft> {
        let files = self
            .thread
            .incident
            .as_ref()
            .is_some_and(Incident::needs_verdict);
        let is_current = self.draft_state == DraftState::Current;
        self.thread
            .draft
            .as_ref()
            .filter(|draft| is_current && !files && !draft.is_unfinished())
    }

    /// The draft as the box shows it.
    pub fn draft_words(&self, rules: &Rules) -> String {
        let draft = self.thread.draft.as_ref();
        as_in_a_box(draft.map_or("", |draft| draft.text_to_finish(rules)))
    }

    /// Changes whenever there is something new that the owner should read before they act. A repeated alert is not.
    pub fn version(&self) -> String {
        let said = self.turns.iter().filter(|turn| turn.is_news());
        let thread = &self.thread;
        digest(&[&format!(
            "{:?}",
            (
                Vec::from_iter(said.map(|turn| &turn.text)),
                thread
                    .draft
                    .as_ref()
                    .map(|draft| (&draft.reply.text, &draft.write)),
                (self.draft_state, &thread.warned, &self.last_verdict),
                thread.incident.as_ref().map(|incident| &incident.team),
            )
        )])
    }

    /// Whether the sender has been sent `words` since they last wrote.
    fn has_sent(&self, rules: &Rules, words: &str) -> bool {
        let words = rules.wording.without_disclosure(words);
        let ours = self
            .turns
            .iter()
            .rev()
            .take_while(|turn| !matches!(turn.by, Speaker::Sender { .. }));
        let mut arrived = ours.filter(|turn| turn.by != Speaker::NotSent);
        arrived.any(|turn| as_in_a_box(rules.wording.without_disclosure(&turn.text)) == words)
    }
}

/// The command that marks the sent answer. `wrong` alone marks the draft.
fn wrong_answer() -> Command {
    Command {
        text: "answer".into(),
        ..Command::new(Word::Wrong)
    }
}

/// What the button of `command` posts.
pub fn as_pressed(command: &Command) -> String {
    match *command == wrong_answer() {
        true => format!("{command} {}", command.text),
        false => command.to_string(),
    }
}

/// Text as it compares after a trip through a browser's box, which changes line ends.
pub fn as_in_a_box(text: &str) -> String {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\0', "");
    text.trim().into()
}
