//! Verdicts given in answer to a notice, by mail or on its page.
//!
//! Invariant: a notice grants only what it or its page showed, to whom it was sent, once for each thread, for a week.

mod buttons;
mod confirm;
mod group;
mod group_buttons;
mod incident;
mod lesson;
mod mail;
mod offer;
mod page;
mod receipt;
mod signature;
mod since;
mod submit;

use anyhow::{Result, bail};
use firstline_core::{
    Draft, EventId, Language, Notice, OutboxId, Phrase, Thread, ThreadId, Verdict,
    command::{Command, Vocabulary, Word},
    decide::Objection,
    display_as_phrase, phrase, say,
    thread::Status,
};
use jiff::{SignedDuration, Timestamp};

pub use self::{
    confirm::send_vouching_link,
    incident::LinkedIncident,
    mail::take_mail,
    offer::add_verdict_links,
    page::{DraftState, Item, Outcome, Speaker, Tap, Turn, as_in_a_box, as_pressed, set_paused},
    since::NewsSince,
    submit::{catch_up_with_sent, current_draft, is_outdated, read_sent, submit, warn_once},
};
use crate::{
    desk::Desk,
    store::{NoticeAccess, OutboxItem, Tx},
};

/// A notice that was mailed, and so can be answered.
pub struct MailedNotice {
    pub item: OutboxItem<Notice>,
    pub access: NoticeAccess,
}

/// Why a command did nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    Expired,
    Used,
    Leaked,
    Doubtful,
    NotTheOwner,
    NotOffered,
    OtherThread,
    NoThread,
    UnseenDraft,
    Entangled,
    EchoesTheNotice,
    Files,
    StrayLine,
    SaysMore(Word),
    Answered,
    SameWords,
    WroteAgain,
    Outdated { is_rewritten: bool },
    MayRepeat(Phrase),
    Lesson(Phrase),
    Objection(Objection),
}

impl Refusal {
    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Expired => phrase!("receipt-expired"),
            Self::Used => phrase!("receipt-used"),
            Self::Leaked => phrase!("receipt-leaked"),
            Self::Doubtful => phrase!("receipt-doubtful"),
            Self::NotTheOwner => phrase!("receipt-not-the-owner"),
            Self::NotOffered => phrase!("receipt-not-offered"),
            Self::OtherThread => phrase!("receipt-other-thread"),
            Self::NoThread => phrase!("receipt-no-thread"),
            Self::UnseenDraft => phrase!("receipt-unseen-draft"),
            Self::Entangled => phrase!("receipt-entangled"),
            Self::EchoesTheNotice => phrase!("receipt-echoes-the-notice"),
            Self::Files => phrase!("receipt-files"),
            Self::StrayLine => phrase!("receipt-stray-line"),
            Self::Answered => phrase!("receipt-answered"),
            Self::SameWords => phrase!("receipt-same-words"),
            Self::WroteAgain => phrase!("receipt-wrote-again"),
            Self::SaysMore(Word::Learn) => phrase!("receipt-more-under-learn"),
            Self::SaysMore(_) => phrase!("receipt-more-under-approve"),
            Self::Outdated { is_rewritten: true } => phrase!("receipt-outdated-and-rewritten"),
            Self::Outdated {
                is_rewritten: false,
            } => phrase!("receipt-outdated"),
            Self::MayRepeat(why) | Self::Lesson(why) => why.clone(),
            Self::Objection(objection) => objection.phrase(),
        }
    }
}

display_as_phrase!(Refusal);

impl Refusal {
    /// The answer had no right to the thread that it named.
    fn denies_access(&self) -> bool {
        matches!(
            self,
            Self::Expired | Self::Leaked | Self::Doubtful | Self::NotTheOwner | Self::OtherThread
        )
    }

    /// The owner can go on once they have seen the thread as it is now.
    fn needs_another_look(&self) -> bool {
        matches!(
            self,
            Self::Answered | Self::WroteAgain | Self::Outdated { .. } | Self::MayRepeat(_)
        )
    }
}

pub struct Done {
    pub said: String,
    /// The reply to preview as an entry.
    pub lesson: Option<EventId>,
    /// It changed the whole desk, so an answer to its receipt is about the whole desk too.
    pub of_desk: bool,
    /// It was a reply, written without knowing the sender's newest message.
    pub is_late: bool,
}

pub type CommandResult = Result<Done, Refusal>;

impl Done {
    fn saying(said: String) -> Self {
        Self {
            said,
            lesson: None,
            of_desk: false,
            is_late: false,
        }
    }
}

/// What a verdict on an incident has done.
fn said_of_incident(desk: &Desk, verdict: &Verdict, now: Timestamp) -> String {
    let language = desk.rules.language;
    match verdict {
        Verdict::Ack => say!(language, "receipt-acknowledged"),
        Verdict::Silence { minutes } => {
            let end = now.saturating_add(SignedDuration::from_mins((*minutes).into()));
            say!(
                language,
                "receipt-silenced",
                time = desk.rules.local_time(end.unwrap_or(now))
            )
        }
        Verdict::Route { team } => say!(language, "receipt-routed", team = team),
        Verdict::Reject => say!(language, "receipt-incident-dropped"),
        _ => say!(language, "receipt-approved"),
    }
}

/// The stamp of a notice that was mailed in `language`.
fn mailed_in(language: Language) -> String {
    format!("mailed in {language}")
}

fn used(thread: Option<ThreadId>) -> String {
    thread.map_or("used".into(), |thread| format!("used {thread}"))
}

impl MailedNotice {
    pub fn of(tx: &mut Tx, notice: OutboxId) -> Result<Option<Self>> {
        tx.notice_access(notice)?
            .map(|access| {
                Ok(Self {
                    item: tx.outbox_item(notice)?,
                    access,
                })
            })
            .transpose()
    }

    /// The thread's draft, if it is the one that the notice showed.
    pub fn seen<'a>(&self, thread: &'a Thread) -> Option<&'a Draft> {
        thread.draft.as_ref().filter(|draft| {
            let is_older = match self.item.cause {
                Some(cause) => draft.reply.to.event <= cause,
                None => Some(draft.at) <= self.access.issued_at,
            };
            is_older && self.item.content.quotes(thread.id, draft)
        })
    }

    /// The words that count in an answer. Its buttons still work if the desk has changed its language since.
    fn vocabulary(&self, tx: &mut Tx, desk: &Desk) -> Result<Vocabulary> {
        let mut languages = Vec::new();
        for language in Language::in_the_catalogue() {
            if language == desk.rules.language
                || tx.has_stamp(self.item.id, &mailed_in(language))?
            {
                languages.push(language);
            }
        }
        Ok(Vocabulary::of(&languages))
    }

    fn is_owners(&self, desk: &Desk) -> bool {
        desk.is_owners(&self.access.holder)
    }

    /// What `command` uses up. A notice lets one reply or route leave for each thread, and takes every other word once.
    fn stamp_of(&self, command: &Command) -> String {
        let used = used(command.thread.or(self.item.thread));
        match command.word {
            Word::Approve | Word::Reply | Word::Route => used,
            word => format!("{used} {}", word.name()),
        }
    }

    pub fn is_spent_for(&self, tx: &mut Tx, command: &Command) -> Result<bool> {
        tx.has_stamp(self.item.id, &self.stamp_of(command))
    }

    /// The caller has made sure that `command` comes from the holder.
    pub fn carry_out(&self, tx: &mut Tx, desk: &Desk, command: &Command) -> Result<CommandResult> {
        let result = match (command.word, command.thread.or(self.item.thread)) {
            _ if self.access.has_expired(tx.now) => Err(Refusal::Expired),
            _ if self.is_spent_for(tx, command)? => Err(Refusal::Used),
            (Word::Pause, _) | (Word::Resume, None) => {
                self.switch(tx, desk, command.word == Word::Pause)?
            }
            (_, None) => Err(Refusal::NoThread),
            (_, Some(thread)) => self.in_thread(tx, desk, thread, command)?,
        };
        if result.is_ok() {
            tx.stamp(self.item.id, &self.stamp_of(command))?;
        }
        Ok(result)
    }

    fn switch(&self, tx: &mut Tx, desk: &Desk, pause: bool) -> Result<CommandResult> {
        if !self.is_owners(desk) {
            return Ok(Err(Refusal::NotTheOwner));
        }
        tx.set_paused(pause.then_some("in answer to a notice"))?;
        let language = desk.rules.language;
        let said = if pause {
            say!(language, "receipt-paused")
        } else {
            say!(language, "receipt-pause-over")
        };
        Ok(Ok(Done {
            of_desk: true,
            ..Done::saying(said)
        }))
    }

    fn in_thread(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        id: ThreadId,
        command: &Command,
    ) -> Result<CommandResult> {
        let Some(thread) = tx
            .thread(id)?
            .filter(|_| self.item.content.threads().contains(&id))
        else {
            return Ok(Err(Refusal::OtherThread));
        };
        if !self.is_owners(desk) && (thread.incident.is_none() || command.word == Word::Learn) {
            return Ok(Err(Refusal::NotTheOwner));
        }
        let (rules, text) = (&desk.rules, command.text.clone());
        let seen = self.seen(&thread);
        let draft = seen.map(|draft| draft.reply.to.event);
        let incident = thread
            .incident
            .as_ref()
            .filter(|incident| incident.needs_verdict());
        let verdict = match (command.word, command.verdict(draft)) {
            (Word::Learn, _) => return self.learn(tx, desk, id),
            (Word::Reply, _) => return self.reply(tx, desk, &thread, text),
            (Word::Route, _) if let Some(team) = rules.routing.team(&text) => Verdict::Route {
                team: team.name.clone(),
            },
            (_, Some(verdict)) => verdict,
            (Word::Silence, None) => return Ok(Err(Refusal::Objection(Objection::SilenceLength))),
            (_, None) => bail!("this word is no verdict"),
        };
        let language = rules.language;
        let said = match command.word {
            Word::Approve => match seen.filter(|draft| incident.is_none() && draft.write.is_none())
            {
                Some(draft) => say!(
                    language,
                    "receipt-draft-sent",
                    recipients = draft.reply.to.recipients(language)
                ),
                None => say!(language, "receipt-approved"),
            },
            Word::Reject if incident.is_some() => said_of_incident(desk, &verdict, tx.now),
            Word::Reject if draft.is_none() && thread.draft.is_some() => {
                return Ok(Err(Refusal::UnseenDraft));
            }
            Word::Reject => say!(language, "receipt-draft-dropped"),
            Word::Route | Word::Ack | Word::Silence => said_of_incident(desk, &verdict, tx.now),
            Word::Right => say!(language, "receipt-marked-right"),
            Word::Wrong => say!(language, "receipt-marked-wrong"),
            Word::Done => say!(language, "receipt-waits-no-longer"),
            Word::Spam => say!(language, "receipt-spam"),
            Word::Keep => say!(language, "receipt-brought-back"),
            // Of these, only `resume` comes this far.
            Word::Resume | Word::Pause | Word::Learn | Word::Reply => {
                say!(language, "receipt-given-back")
            }
        };
        // To give the thread back would end the wait of a message that the owner does not know.
        if matches!(verdict, Verdict::Resume | Verdict::Done | Verdict::Spam)
            && matches!(thread.status, Status::Waiting(_))
            && self.since(tx, &thread)?.unseen().next().is_some()
        {
            return Ok(Err(Refusal::WroteAgain));
        }
        let was_shown = |warning: &str| self.item.content.states(warning);
        Ok(submit(tx, desk, &thread, verdict, was_shown)?.map(|()| Done::saying(said)))
    }

    fn reply(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        thread: &Thread,
        text: String,
    ) -> Result<CommandResult> {
        let since = self.since(tx, thread)?;
        let verdict = since.reply(text);
        if since.was_answered(thread) {
            return Ok(Err(Refusal::Answered));
        }
        let (to, is_late) = match &verdict {
            Verdict::LateReply { seen, .. } => (
                tx.event(*seen)?
                    .message()
                    .map(|it| thread.target_for_earlier(*seen, it)),
                true,
            ),
            _ => (thread.latest.clone(), false),
        };
        if let Err(refusal) = submit(tx, desk, thread, verdict, |_| false)? {
            return Ok(Err(refusal));
        }
        let language = desk.rules.language;
        let to = to.map_or(thread.person.shown_in(language), |to| {
            to.recipients(language)
        });
        let said = match is_late {
            true => say!(language, "receipt-words-sent-late", recipients = to),
            false => say!(language, "receipt-words-sent", recipients = to),
        };
        let lesson = self.worth_learning(tx, desk, thread.id)?;
        Ok(Ok(Done {
            lesson,
            is_late,
            ..Done::saying(said)
        }))
    }
}
