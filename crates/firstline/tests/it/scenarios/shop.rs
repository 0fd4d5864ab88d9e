//! A desk with customers. Every `work` is a new run, so every story is also full of restarts.

use std::{
    fs::{self, File},
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use firstline::{
    desk::Desk,
    engine::{Engine, Setup, Summary, give_verdict, open_ledger, translations},
    store::{Ledger, views},
};
use firstline_core::id::ThreadId;
pub use firstline_core::{
    decide::{Action, Reason},
    event::Verdict,
};
use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

pub use crate::{doubles::mail::ADDRESS, servers::Mail};
use crate::{doubles::mail::MailHost, servers::fresh_database};

pub const OWNER: &str = "owner@birch.example";
pub const ANA: &str = "ana@example.org";
pub const BO: &str = "bo@example.net";

pub const HOURS: &str = "When are you open?";
pub const PARKING: &str = "Do you have parking?";
pub const DELIVERY: &str = "How long does delivery take?";
pub const GIFTS: &str = "Do you sell gift cards?";
pub const UNKNOWN: &str = "Do you ever visit Porto?";
pub const REFUND: &str = "The lamp came broken and I want a refund.";

/// How replies begin.
pub const OPEN: &str = "Tuesday to Saturday, from 10 to 6.";
pub const PARK: &str = "Yes, behind the shop.";
pub const ACK: &str = "Thank you for your message. A person will come back to you here.";
pub const NOTHING: [&str; 0] = [];

pub const ANSWERS: &str = "# Answers
## Hours
Q: When are you open?
A: Tuesday to Saturday, from 10 to 6.
## Parking
Q: Do you have parking?
A: Yes, behind the shop.
## Delivery
Q: How long does delivery take?
A: Three days.
## Gifts
Q: Do you sell gift cards?
A: At the till.
# Urgent
## Refunds
Words: refund, chargeback
# Always a person
## Press
Words: journalist
# Never discuss
## Other clients
Words: celebrity
";

pub fn minutes(count: i64) -> SignedDuration {
    SignedDuration::from_mins(count)
}

/// None of these words is one in Portuguese.
#[track_caller]
pub fn assert_no_english(text: &str) {
    let common = "the is are was and you your of to it not this that with from at";
    let prose = text
        .split_whitespace()
        .filter(|word| !word.contains(['/', '@']));
    let words = prose.map(|word| {
        word.trim_matches(|c: char| !c.is_alphabetic())
            .to_lowercase()
    });
    let english = Vec::from_iter(words.filter(|word| common.split(' ').any(|it| it == word)));
    assert!(english.is_empty(), "{english:?} in: {text}");
}

pub fn hours(count: i64) -> SignedDuration {
    SignedDuration::from_hours(count)
}

/// How often a mail quotes `words` as a customer's message. A group's example is not a quote.
pub fn times_quoted(text: &str, words: &str) -> usize {
    text.matches(words).count() - text.matches(&format!("Such as: {words}")).count()
}

/// All stories are desks of one database, which also shows that desks do not see each other.
pub fn shared_database() -> String {
    static URL: OnceLock<String> = OnceLock::new();
    URL.get_or_init(fresh_database).clone()
}

pub struct Shop {
    pub dir: TempDir,
    pub postgres: Option<String>,
    pub owner: &'static str,
    pub send_to: String,
    /// Most stories are about one thread, and have each handover mailed.
    pub handovers: &'static str,
    /// More of desk.toml.
    pub tables: String,
    pub timezone: &'static str,
    pub language: &'static str,
    /// The keys of `[reports]`.
    pub reports: &'static str,
    /// The keys of `[local]`.
    pub local: String,
    /// The keys of `[watchdog]`.
    pub watchdog: String,
    /// The mailbox is a Maildir unless this is set.
    pub host: Option<MailHost>,
    /// How long the desk waits for the host.
    host_seconds: f64,
    /// The tables of any other kind of mailbox.
    pub mailbox: Option<String>,
    pub mailbox_keys: String,
    now: Arc<Mutex<Timestamp>>,
    /// The Message-IDs of each sender's current conversation.
    threads: Mutex<Vec<(String, String)>>,
}

impl Shop {
    pub fn new(postgres: Option<String>) -> Self {
        let shop = Self {
            dir: tempfile::tempdir().unwrap(),
            postgres,
            owner: OWNER,
            send_to: "\"everyone\"".into(),
            handovers: "each",
            tables: String::new(),
            local: "enabled = false".into(),
            timezone: "UTC",
            language: "en",
            reports: "daily = false\nmonthly = false",
            watchdog: "chase_hours = 0\nchase_urgent_hours = 0\nmin_free_mib = 0\n".into(),
            host: None,
            host_seconds: 30.0,
            mailbox: None,
            mailbox_keys: String::new(),
            now: Arc::new(Mutex::new(Timestamp::now())),
            threads: Mutex::default(),
        };
        for folder in ["inbox/new", "sent/cur", "sent/new"] {
            fs::create_dir_all(shop.path(folder)).unwrap();
        }
        shop.write("answers.md", ANSWERS);
        if shop.postgres.is_some() {
            // Shops have the same owner and mailbox, and would otherwise be copies of one desk.
            fs::create_dir(shop.path(".firstline")).unwrap();
            shop.write(".firstline/id", &fastrand::u128(..).to_string());
        }
        shop
    }

    pub fn on_imap(mut self) -> Self {
        self.host = Some(MailHost::start());
        self
    }

    /// For stories in which the host falls silent.
    pub fn on_imap_with_little_patience(self) -> Self {
        Self {
            host_seconds: 2.0,
            ..self.on_imap()
        }
    }

    pub fn host(&self) -> &MailHost {
        self.host.as_ref().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    /// As a file that was saved a while ago.
    pub fn write(&self, name: &str, text: &str) {
        write_at(self.path(name), text, Timestamp::now() - minutes(1));
    }

    pub fn save(&self) {
        let store = self
            .postgres
            .as_ref()
            .map(|url| format!("store = \"{url}\""))
            .unwrap_or_default();
        let mailbox = match &self.host {
            Some(host) => host.toml(self.host_seconds),
            None => self.mailbox.clone().unwrap_or(format!(
                "[mailbox]\nkind = \"maildir\"\naddress = \"{ADDRESS}\"\n"
            )),
        };
        let Self {
            owner,
            send_to,
            handovers,
            local,
            mailbox_keys,
            tables,
            timezone,
            language,
            reports,
            ..
        } = self;
        let settings = format!(
            "name = \"Birch\"\nowner = \"{owner}\"\nsend_to = {send_to}\nhandovers = \"{handovers}\"\n{store}\ntimezone = \"{timezone}\"\n\
             language = \"{language}\"\n[reports]\n{reports}\n[local]\n{local}\n{mailbox}{mailbox_keys}\n{tables}"
        );
        let settings = format!("{settings}\n[watchdog]\n{}", self.watchdog);
        // Writing it again would make a running engine reload, at whatever step it has reached.
        if fs::read_to_string(self.path("desk.toml")).ok().as_ref() != Some(&settings) {
            self.write("desk.toml", &settings);
        }
    }

    pub fn now(&self) -> Timestamp {
        *self.now.lock().unwrap()
    }

    pub fn advance(&self, by: SignedDuration) {
        *self.now.lock().unwrap() += by;
    }

    pub fn setup(&self) -> Setup {
        let now = self.now.clone();
        Setup {
            clock: Arc::new(move || *now.lock().unwrap()),
            ..Setup::default()
        }
    }

    pub async fn engine(&self, setup: Setup) -> anyhow::Result<Engine> {
        self.save();
        Engine::open(&[self.dir.path().into()], setup).await
    }

    pub async fn try_work(&self) -> Summary {
        self.engine(self.setup())
            .await
            .unwrap()
            .once()
            .await
            .unwrap()
    }

    pub async fn work(&self) {
        assert_eq!(self.try_work().await.problems, NOTHING);
    }

    pub async fn wait(&self, time: SignedDuration) {
        self.advance(time);
        self.work().await;
    }

    pub fn deliver_at(&self, mime: &str, at: Timestamp) {
        match &self.host {
            Some(host) => drop(host.deliver_at(mime, at)),
            None => {
                // Named so that mail of one moment keeps its order.
                let count = self.files("inbox").len();
                write_at(self.path(&format!("inbox/new/{count:05}")), mime, at);
            }
        }
    }

    pub fn deliver(&self, mime: &str) {
        self.deliver_at(mime, self.now());
    }

    /// The next mail of `from`'s conversation. `headers` come first, so they outrank the usual ones.
    pub fn letter(&self, from: &str, headers: &str, text: &str) -> String {
        let mut threads = self.threads.lock().unwrap();
        let earlier: Vec<_> = threads
            .iter()
            .filter(|(who, _)| who == from)
            .map(|(_, id)| id.as_str())
            .collect();
        let subject = match earlier.is_empty() {
            _ if headers.contains("Subject:") => String::new(),
            true => "Subject: Question\n".into(),
            false => format!("Subject: Re: Question\nReferences: {}\n", earlier.join(" ")),
        };
        // Of one length, so that no mail's size is left to chance.
        let id = format!("<{:020}@example.org>", fastrand::u64(..));
        threads.push((from.into(), id.clone()));
        format!("{headers}From: {from}\nTo: {ADDRESS}\nMessage-ID: {id}\n{subject}\n{text}\n")
            .replace('\n', "\r\n")
    }

    pub fn post(&self, from: &str, text: &str) {
        self.deliver(&self.letter(from, "", text));
    }

    pub async fn receive(&self, from: &str, text: &str) {
        self.receive_with(from, "", text).await;
    }

    pub async fn receive_with(&self, from: &str, headers: &str, text: &str) {
        self.deliver(&self.letter(from, headers, text));
        self.work().await;
    }

    /// From now on every sender's next mail starts a new conversation.
    pub fn forget_threads(&self) {
        self.threads.lock().unwrap().clear();
    }

    /// A mail of the owner's that answers the last one from `to`.
    pub fn persons_reply(&self, from: &str, to: &str, text: &str) -> String {
        let (_, parent) = self
            .threads
            .lock()
            .unwrap()
            .iter()
            .rfind(|(who, _)| who == to)
            .unwrap()
            .clone();
        let id = fastrand::u64(..);
        format!(
            "From: {from}\r\nTo: {to}\r\nSubject: Re: Question\r\nMessage-ID: <{id}@birch.example>\r\nIn-Reply-To: {parent}\r\n\r\n{text}\r\n"
        )
    }

    pub fn person_replies(&self, to: &str, text: &str) {
        let mime = self.persons_reply(ADDRESS, to, text);
        match &self.host {
            Some(host) => host.put_in_sent(mime, self.now()),
            None => write_at(
                self.path(&format!("sent/cur/person{}:2,S", fastrand::u64(..))),
                &mime,
                self.now(),
            ),
        }
    }

    /// Oldest first.
    pub fn files(&self, maildir: &str) -> Vec<PathBuf> {
        let folders = ["new", "cur"]
            .into_iter()
            .filter_map(|part| fs::read_dir(self.path(maildir).join(part)).ok());
        let mut files: Vec<_> = folders
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect();
        files.sort_by_key(|path| {
            (
                path.metadata().unwrap().modified().unwrap(),
                path.file_name().unwrap().to_owned(),
            )
        });
        files
    }

    /// The Maildir flags of each mail in the inbox.
    pub fn flags(&self) -> Vec<String> {
        let flags = |path: PathBuf| {
            path.to_str()
                .unwrap()
                .split_once(":2,")
                .map_or("", |(_, flags)| flags)
                .to_owned()
        };
        self.files("inbox").into_iter().map(flags).collect()
    }

    /// Everything firstline sent, as written.
    pub fn sent_mime(&self) -> Vec<String> {
        let all: Vec<_> = match &self.host {
            Some(host) => host
                .submissions()
                .into_iter()
                .map(|mail| String::from_utf8(mail.mime).unwrap())
                .collect(),
            None => self
                .files("sent")
                .into_iter()
                .map(|path| fs::read_to_string(path).unwrap())
                .collect(),
        };
        all.into_iter()
            .filter(|mime| mime.contains("X-Firstline-Id"))
            .collect()
    }

    pub fn mails_to(&self, to: &str) -> Vec<Mail> {
        self.sent_mime()
            .iter()
            .map(|mime| Mail::parse(mime))
            .filter(|mail| mail.header("To").contains(to))
            .collect()
    }

    /// The first line of each mail to `to`.
    pub fn said_to(&self, to: &str) -> Vec<String> {
        self.mails_to(to)
            .iter()
            .map(|mail| mail.text.lines().next().unwrap().into())
            .collect()
    }

    /// How the subject of each mail to the owner begins.
    pub fn notices(&self) -> Vec<String> {
        let headline = |mail: &Mail| {
            mail.subject
                .split_once("] ")
                .unwrap()
                .1
                .split(':')
                .next()
                .unwrap()
                .into()
        };
        self.mails_to(OWNER).iter().map(headline).collect()
    }

    pub fn last_notice(&self) -> Mail {
        self.mails_to(OWNER).pop().unwrap()
    }

    pub async fn ledger(&self) -> (Desk, Ledger) {
        self.save();
        let desk = Desk::load(self.dir.path()).unwrap();
        let ledger = open_ledger(&desk, &self.setup()).await.unwrap();
        (desk, ledger)
    }

    pub async fn log(&self) -> Vec<views::Logged> {
        self.ledger().await.1.read(|tx| tx.log(1000)).await.unwrap()
    }

    pub async fn reasons(&self) -> Vec<Reason> {
        self.log()
            .await
            .iter()
            .map(|logged| logged.decision.reason)
            .collect()
    }

    pub async fn health(&self) -> views::Health {
        let (desk, ledger) = self.ledger().await;
        ledger.read(move |tx| tx.health(&desk.rules)).await.unwrap()
    }

    pub async fn try_verdict(&self, thread: i64, verdict: Verdict) -> anyhow::Result<()> {
        let (mut desk, ledger) = self.ledger().await;
        translations::recall(&mut desk).await?;
        ledger
            .write(move |tx| give_verdict(tx, &desk.rules, ThreadId(thread), verdict))
            .await
    }

    pub async fn verdict(&self, thread: i64, verdict: Verdict) {
        self.try_verdict(thread, verdict).await.unwrap();
        self.work().await;
    }

    /// The verdict that approves a thread's draft as it is now.
    pub async fn approval(&self, thread: i64) -> Verdict {
        let thread = self
            .ledger()
            .await
            .1
            .read(move |tx| tx.thread(ThreadId(thread)))
            .await
            .unwrap()
            .unwrap();
        Verdict::Approve {
            draft: Some(thread.draft.unwrap().reply.to.event),
        }
    }
}

/// For snapshots: each notice's code is random.
pub fn without_codes(text: &str) -> String {
    let tokens = firstline_core::command::tokens_in(text);
    tokens.iter().fold(text.replace('\r', ""), |text, token| {
        text.replace(token, "[code]")
    })
}

fn write_at(path: PathBuf, text: &str, at: Timestamp) {
    let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap()).unwrap();
    fs::write(&draft, text).unwrap();
    File::options()
        .write(true)
        .open(&draft)
        .unwrap()
        .set_modified(at.try_into().unwrap())
        .unwrap();
    draft.persist(path).unwrap();
}

/// Waits for something that a running engine does in real time.
pub async fn until(claim: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), waiting)
        .await
        .unwrap_or_else(|_| panic!("never true: {claim}"));
}
