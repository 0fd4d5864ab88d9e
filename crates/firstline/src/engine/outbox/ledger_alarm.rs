//! The alarm about a ledger that cannot be used. It leaves without one.
//!
//! That it was told is kept in two places: an empty file, which even a full disk takes, and the copy in Sent,
//! which serves a process that can write nothing at all.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use firstline_core::{Notice, Severity, gate::Outcome, say, threading::LEDGER_ALARM_TOKEN};
use jiff::{SignedDuration, Timestamp};
use tempfile::NamedTempFile;

use super::send;
use crate::{
    connect::{
        channels::ChannelPost,
        mail::{Folder, SentCopy},
    },
    desk::Desk,
    engine::runtime::{
        Alarm, Setup, alarm,
        mailer::{MailId, Mailer},
    },
    private,
    store::{Ledger, Tx},
};

/// How long after one alarm the next may leave: while the trouble lasts, and when it has come back.
const RETELL_AFTER: SignedDuration = SignedDuration::from_hours(24);
const RETELL_RELAPSE_AFTER: SignedDuration = SignedDuration::from_hours(1);
/// With no way to know what was told, an alarm leaves only in the first minute of each such period.
const BLIND_PERIOD: SignedDuration = SignedDuration::from_hours(6);
/// The alarm is a short mail, so no longer one in Sent need be looked at.
const LONGEST_MAIL: u64 = 32 << 10;

/// The alarm of one desk, and of those that share its store and its recipient.
pub struct LedgerAlarm<'a> {
    desk: &'a Desk,
    setup: &'a Setup,
    key: String,
    now: Timestamp,
}

impl<'a> LedgerAlarm<'a> {
    pub fn new(desk: &'a Desk, setup: &'a Setup) -> Self {
        Self {
            desk,
            setup,
            key: Self::key(desk),
            now: (setup.clock)(),
        }
    }

    /// A name of 12 hex digits, which is the same for the desks that have one store and tell one person.
    pub fn key(desk: &Desk) -> String {
        let mut hasher = DefaultHasher::new();
        (&desk.store, recipient(desk)).hash(&mut hasher);
        format!("{:012x}", hasher.finish() >> 16)
    }

    /// Tells by mail and in the watchdog's channels, unless that was done lately. `others` more desks have stopped too.
    pub async fn raise(&self, why: &str, others: usize) -> Result<()> {
        let (standing, ended) = (self.find_file("standing"), self.find_file("ended"));
        let quiet = if standing.is_none() && ended.is_some() {
            RETELL_RELAPSE_AFTER
        } else {
            RETELL_AFTER
        };
        if standing
            .iter()
            .chain(&ended)
            .any(|(_, at)| self.now.duration_since(*at).abs() < quiet)
        {
            return Ok(());
        }
        let file = self
            .folders()
            .iter()
            .find_map(|folder| NamedTempFile::new_in(folder).ok());
        let may_tell = match self.is_in_sent(quiet).await {
            Ok(is_there) => !is_there,
            Err(_) => file.is_some() || self.now.as_second() % BLIND_PERIOD.as_secs() < 60,
        };
        if !may_tell {
            return Ok(());
        }
        let (notice, token) = (
            self.notice(why, others),
            self.token_start() + &private::token()?[..8],
        );
        let (mailed, is_posted) =
            tokio::join!(self.mail(&notice, &token), self.post(&notice, &token));
        if let Some(file) = file.filter(|_| mailed.is_ok() || is_posted) {
            standing
                .into_iter()
                .chain(ended)
                .for_each(|(path, _)| _ = std::fs::remove_file(path));
            file.as_file().set_modified(self.now.try_into()?)?;
            let path = self.file_in(
                file.path().parent().context("a file has no folder")?,
                "standing",
            );
            file.persist(path)?;
        }
        mailed
    }

    /// Enters an alarm that was told in the ledger, which sounds the all-clear as it does for any other.
    pub async fn end(&self, ledger: &Ledger) -> Result<()> {
        let Some((path, told_at)) = self.find_file("standing") else {
            return Ok(());
        };
        let Alarm { name, title, .. } = Alarm::LEDGER;
        let enter =
            move |tx: &mut Tx| tx.add_ended_alarm(name, &title.to_string(), told_at.min(tx.now));
        ledger.write(enter).await?;
        Ok(std::fs::rename(&path, path.with_extension("ended"))?)
    }

    fn notice(&self, why: &str, others: usize) -> Notice {
        let (language, desk) = (self.desk.rules.language, &self.desk.rules.name);
        let paragraphs = [
            say!(
                language,
                "alarm-ledger-stopped",
                desk = desk,
                others = others
            ),
            say!(language, "alarm-ledger-meanwhile"),
            alarm::words::technical(language, why),
        ];
        Notice {
            urgent: true,
            ..Notice::alarm(
                &Alarm::LEDGER.title.said_in(language),
                &paragraphs.join("\n\n"),
            )
        }
    }

    fn token_start(&self) -> String {
        format!("{LEDGER_ALARM_TOKEN}{}", self.key)
    }

    /// Where the file may be kept, since the desk's own folder may be read-only.
    fn folders(&self) -> [PathBuf; 2] {
        [self.desk.home.dir.join(".firstline"), std::env::temp_dir()]
    }

    fn file_in(&self, folder: &Path, state: &str) -> PathBuf {
        folder.join(format!("firstline-alarm-{}.{state}", self.key))
    }

    /// The newest such file, and when its alarm was told.
    fn find_file(&self, state: &str) -> Option<(PathBuf, Timestamp)> {
        let dated = |folder: PathBuf| {
            let path = self.file_in(&folder, state);
            let at = path.metadata().ok()?.modified().ok()?.try_into().ok()?;
            Some((path, at))
        };
        self.folders()
            .into_iter()
            .filter_map(dated)
            .max_by_key(|(_, at)| *at)
    }

    /// The desk's mailboxes, with `[notices]` first if the desk has it.
    fn mailers(&self) -> impl Iterator<Item = Mailer> {
        let mailboxes = self.desk.notices.iter().chain([&self.desk.mailbox]);
        mailboxes.filter_map(|settings| {
            Mailer::for_notices(self.desk, settings, &*self.setup.providers).ok()
        })
    }

    async fn is_in_sent(&self, within: SignedDuration) -> Result<bool> {
        let mailbox = self.mailers().next().context("no mailbox opens")?.mailbox;
        let (since, start) = (self.now - within, self.token_start());
        let mut mails = mailbox.list(Folder::Sent.into(), None, since).await?.mails;
        mails.retain(|mail| {
            mail.size < LONGEST_MAIL && self.now.duration_since(mail.received_at).abs() < within
        });
        // The newest come first, since little else is sent while the desk stands still.
        for batch in mails.rchunks(20) {
            let raws = mailbox
                .fetch(Folder::Sent.into(), batch, LONGEST_MAIL)
                .await?;
            if raws
                .iter()
                .flatten()
                .any(|raw| String::from_utf8_lossy(raw).contains(&start))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn mail(&self, notice: &Notice, token: &str) -> Result<()> {
        let mut mailed = None;
        for mailer in self.mailers() {
            if mailed
                .insert(self.mail_by(&mailer, notice, token).await)
                .is_ok()
            {
                break;
            }
        }
        mailed.context("no mailbox opens")?
    }

    async fn mail_by(&self, mailer: &Mailer, notice: &Notice, token: &str) -> Result<()> {
        let mail = mailer.notice(
            MailId {
                token,
                date: self.now,
            },
            recipient(self.desk),
            notice,
        );
        let (mailbox, cleared) = (
            &mailer.mailbox,
            send::clear_without_ledger(self.now).context("the gate held it")?,
        );
        match mailbox
            .connection()
            .await?
            .send(mail.clone(), cleared)
            .await
        {
            Outcome::Retry { why, .. } | Outcome::Refused { why } => bail!(why),
            // A server that never confirms would otherwise be given the alarm every minute.
            Outcome::Sent { .. } | Outcome::Unsure { .. } => {}
        }
        if matches!(mailbox.sent_copy(), SentCopy::ByUs { .. }) {
            // It has left, whether or not its copy can be filed.
            mailbox.file_sent(mail.mime).await.ok();
        }
        Ok(())
    }

    /// Posts it to the watchdog's channels, and returns whether any took it.
    async fn post(&self, notice: &Notice, marker: &str) -> bool {
        let notice = &Notice {
            title: format!("{}: {}", self.desk.rules.name, notice.title),
            ..notice.clone()
        };
        let (incident, severity) = (&self.key, Severity::Sev2);
        let post = ChannelPost {
            language: self.desk.rules.language,
            notice,
            marker,
            incident,
            severity,
            team: None,
            person: None,
            resolves: false,
        };
        let mut is_posted = false;
        for settings in self
            .desk
            .watchdog
            .notify
            .iter()
            .filter(|channel| channel.takes(severity))
        {
            if let Ok(channel) = self.setup.providers.channel(settings, &self.desk.home)
                && let Some(cleared) = send::clear_without_ledger(self.now)
            {
                is_posted |= matches!(channel.post(&post, cleared).await, Outcome::Sent { .. });
            }
        }
        is_posted
    }
}

fn recipient(desk: &Desk) -> &str {
    desk.operator.as_ref().unwrap_or(&desk.owner).trim()
}
