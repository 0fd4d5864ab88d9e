//! A mailbox as the sender of mail.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use firstline_core::{
    Language, Notice, Person,
    compose::{Letter, Voice, compose},
    notice::mail,
    say,
};
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{
    connect::{
        mail::{MailConnection, Mailbox, Outgoing, Rank, SentCopy},
        providers::Providers,
    },
    desk::{Desk, WrongDesk, mailbox::MailboxSettings},
    report::html,
    store::{OutboxItem, Store},
};

/// How long a provider that files its own copies may take to do so.
const PROVIDER_FILES_WITHIN: Duration = Duration::from_secs(3);

/// A mailbox, and the name and address under which mail leaves through it.
pub struct Mailer {
    pub mailbox: Arc<dyn Mailbox>,
    pub from: Person,
    /// The owner's language.
    pub language: Language,
    last_failure: Mutex<Option<(Timestamp, String)>>,
    /// This wakes in the order of waiting, whereas a `watch` channel wakes at random.
    failed: Notify,
}

/// What makes a mail the same every time it is composed, so that the copy in Sent is the mail that left.
#[derive(Clone, Copy)]
pub struct MailId<'a> {
    pub token: &'a str,
    pub date: Timestamp,
}

impl<'a, T> From<&'a OutboxItem<T>> for MailId<'a> {
    fn from(item: &'a OutboxItem<T>) -> Self {
        Self {
            token: &item.token,
            date: item.attempted_at.unwrap_or_default(),
        }
    }
}

impl Mailer {
    pub fn new(mailbox: Arc<dyn Mailbox>, address: &str, name: String, language: Language) -> Self {
        let from = Person {
            address: address.into(),
            name: Some(name),
        };
        Self {
            mailbox,
            from,
            language,
            last_failure: Mutex::default(),
            failed: Notify::new(),
        }
    }

    /// A mailer for the desk's own people, through the mailbox of `settings`.
    pub fn for_notices(
        desk: &Desk,
        settings: &MailboxSettings,
        providers: &dyn Providers,
    ) -> Result<Self, WrongDesk> {
        let address = settings.address.as_deref().unwrap_or(&desk.address);
        let mailbox = providers.mailbox(settings, address, &desk.home)?;
        Ok(Self::new(
            mailbox,
            address,
            say!(
                desk.rules.language,
                "mail-sender",
                business = &desk.rules.name
            ),
            desk.rules.language,
        ))
    }

    /// Waits for a connection, for a job that was due at `due_at`.
    ///
    /// A failure answers for every job that was due by then, so a backlog neither waits out a dead server mail by
    /// mail, nor locks the account with a wrong password.
    pub async fn connect(
        &self,
        store: &Store,
        due_at: Timestamp,
    ) -> Result<Box<dyn MailConnection>> {
        let failure = async {
            loop {
                let failed = self.failed.notified();
                let last = self.last_failure.lock().clone();
                match last.filter(|(at, _)| due_at < *at && *at <= store.now()) {
                    Some((_, why)) => break why,
                    None => failed.await,
                }
            }
        };
        tokio::select! {
            biased;
            why = failure => Err(anyhow!(why)),
            connection = self.mailbox.connection() => connection.inspect_err(|error| {
                *self.last_failure.lock() = Some((store.now(), format!("{error:#}")));
                self.failed.notify_waiters();
            }),
        }
    }

    /// A plain letter to one address, which cites nothing.
    pub fn letter<'a>(
        &'a self,
        id: MailId<'a>,
        to: &'a str,
        subject: &'a str,
        text: &'a str,
        voice: Voice,
    ) -> Letter<'a> {
        let MailId { token, date } = id;
        Letter {
            token,
            from: &self.from,
            to,
            cc: &[],
            subject,
            text,
            html: None,
            date,
            references: &[],
            voice,
        }
    }

    pub fn notice(&self, id: MailId, to: &str, notice: &Notice) -> Outgoing {
        self.notice_with(id, to, notice, html::alternative(self.language, notice))
    }

    /// A notice that has buttons, which take HTML.
    pub fn notice_with_buttons(&self, id: MailId, to: &str, notice: &Notice) -> Outgoing {
        self.notice_with(id, to, notice, Some(html::page(self.language, notice)))
    }

    fn notice_with(&self, id: MailId, to: &str, notice: &Notice, html: Option<String>) -> Outgoing {
        let voice = Voice::Notice {
            urgent: notice.urgent,
        };
        let (subject, text) = (mail::subject(notice), mail::body(notice));
        Outgoing::from(Letter {
            html: html.as_deref(),
            ..self.letter(id, to, &subject, &text, voice)
        })
    }

    /// Gives the provider time to file a copy of what was just sent, if it ever does. Returns how long that was.
    pub async fn let_provider_file(&self) -> Duration {
        let wait = match self.mailbox.sent_copy() {
            SentCopy::ByProvider => PROVIDER_FILES_WITHIN,
            SentCopy::ByUs { wait } => wait,
            SentCopy::IsTheSend => Duration::ZERO,
        };
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        wait
    }
}

impl From<Letter<'_>> for Outgoing {
    fn from(letter: Letter) -> Self {
        Self {
            token: letter.token.into(),
            alias: None,
            to: letter.to.into(),
            cc: letter.cc.into(),
            mime: compose(&letter),
            rank: match letter.voice {
                Voice::Notice { urgent: true } => Rank::UrgentNotice,
                Voice::Notice { urgent: false } => Rank::Notice,
                Voice::Agent | Voice::Owner | Voice::Draft => Rank::Reply,
            },
        }
    }
}
