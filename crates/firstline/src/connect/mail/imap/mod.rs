//! A mailbox's folders over IMAP, on at most four connections: inbox, Sent, filing and IDLE.

mod drafts;
mod folders;
mod read;
mod sent;
mod session;
mod slot;
mod syntax;
mod watch;
mod whereabouts;
mod write;

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use anyhow::{Result, bail};
use imap_proto::Response;
use jiff::Timestamp;
use parking_lot::Mutex;

pub(super) use self::syntax::shown_name;
use self::{session::Session, slot::Slot, syntax::wire_name, watch::Watch};
use super::{
    Filed, Folder, FolderRef, FoundDraft, Listed, Listing, Mark, OtherSent, Presence, Sought,
    also_read,
    batch::{Batcher, ItemResult},
    count,
    endpoint::Endpoint,
    roles::Role,
};
use crate::{connect::Check, desk::mailbox::MailboxSettings};

pub struct Imap {
    account: Arc<Account>,
    marks: OnceLock<Batcher<(String, Mark), bool>>,
    drafts: OnceLock<Batcher<Vec<u8>, Filed>>,
    copies: OnceLock<Batcher<Vec<u8>>>,
    watch: OnceLock<Watch>,
}

/// Folder names are as on the wire.
struct Account {
    endpoint: Arc<Endpoint>,
    inbox_name: String,
    sent_setting: Option<String>,
    drafts_setting: Option<String>,
    moves_mail: bool,
    /// That of the labels and folders which we make.
    language: firstline_core::Language,
    inbox: Slot,
    sent: Slot,
    /// A connection of its own for filing and for the other folders, so that an APPEND that hangs holds up nothing else.
    filing: Slot,
    /// The numbers of copies that we filed in Sent, and that no listing has passed yet.
    own_copies: Mutex<HashSet<String>>,
}

impl Imap {
    pub fn new(endpoint: Endpoint, settings: &MailboxSettings) -> Self {
        let endpoint = Arc::new(endpoint);
        let account = Account {
            inbox_name: wire_name(settings.imap_inbox()),
            sent_setting: settings.sent.as_deref().map(wire_name),
            drafts_setting: settings.drafts.as_deref().map(wire_name),
            moves_mail: settings.move_mail,
            language: settings.language,
            inbox: Slot::new(&endpoint),
            sent: Slot::new(&endpoint),
            filing: Slot::new(&endpoint),
            own_copies: Mutex::default(),
            endpoint,
        };
        Self {
            account: account.into(),
            marks: OnceLock::new(),
            drafts: OnceLock::new(),
            copies: OnceLock::new(),
            watch: OnceLock::new(),
        }
    }

    pub async fn list(
        &self,
        folder: FolderRef<'_>,
        cursor: Option<&str>,
        since: Timestamp,
    ) -> Result<Listing> {
        let account = &*self.account;
        let listing = account.slot(folder).run(
            (account, folder, cursor),
            |session, (account, folder, cursor)| {
                Box::pin(async move {
                    let name = match *folder {
                        FolderRef::OtherSent(name) if !session.enter_if_ours(name).await? => None,
                        folder => account.name(folder, session).await?,
                    };
                    match name {
                        Some(name) => read::list(session, &name, *cursor, since).await,
                        None => Ok(of_no_folder(*cursor)),
                    }
                })
            },
        );
        let mut listing = listing.await?;
        if folder == FolderRef::Main(Folder::Sent) && !listing.from_scratch {
            let mut own = account.own_copies.lock();
            listing
                .mails
                .retain(|mail| !own.remove(read::number_of(&mail.place)));
        }
        Ok(listing)
    }

    pub async fn fetch(
        &self,
        folder: FolderRef<'_>,
        mails: &[Listed],
        max_bytes: u64,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        let account = &*self.account;
        let fetched = account.slot(folder).run(
            (account, folder, mails),
            |session, (account, folder, mails)| {
                Box::pin(async move {
                    match account.name(*folder, session).await? {
                        Some(name) => read::fetch(session, &name, mails, max_bytes).await,
                        None => Ok(vec![None; mails.len()]),
                    }
                })
            },
        );
        fetched.await
    }

    pub async fn other_sent(&self) -> Result<Vec<OtherSent>> {
        let account = &*self.account;
        account
            .sent
            .run(account, |session, account| {
                Box::pin(account.other_sent(session))
            })
            .await
    }

    pub async fn changed(&self) -> Result<()> {
        let Account {
            endpoint,
            inbox_name,
            ..
        } = &*self.account;
        self.watch
            .get_or_init(|| Watch::start(endpoint.clone(), inbox_name.clone()))
            .changed()
            .await
    }

    pub async fn mark(&self, place: &str, mark: Mark) -> Result<bool> {
        let start = || {
            let account = self.account.clone();
            Batcher::start(move |marks| account.clone().mark(marks))
        };
        self.marks
            .get_or_init(start)
            .add((place.into(), mark))
            .await
    }

    pub async fn clear_elsewhere(&self, mail: &Sought) -> Result<()> {
        let cleared = self.account.filing.run(
            (self.account.language, mail),
            |session, (language, mail)| {
                Box::pin(whereabouts::clear_elsewhere(session, *language, mail))
            },
        );
        cleared.await
    }

    pub async fn presence(&self, places: &[String]) -> Result<Vec<Presence>> {
        let Account {
            inbox, inbox_name, ..
        } = &*self.account;
        let found = inbox.run((inbox_name, places), |session, (inbox, places)| {
            Box::pin(whereabouts::presence(session, inbox, places))
        });
        found.await
    }

    pub async fn in_junk(&self, mails: &[Sought]) -> Result<Vec<bool>> {
        let found = self.account.inbox.run(mails, |session, mails| {
            Box::pin(whereabouts::in_junk(session, mails))
        });
        found.await
    }

    pub async fn bring_back(&self, mail: &Sought) -> Result<Option<String>> {
        let Account {
            inbox, inbox_name, ..
        } = &*self.account;
        let place = inbox.run((inbox_name, mail), |session, (inbox, mail)| {
            Box::pin(whereabouts::bring_back(session, inbox, mail))
        });
        place.await
    }

    pub async fn file_draft(&self, mime: Vec<u8>) -> Result<Filed> {
        let start = || {
            let account = self.account.clone();
            Batcher::start(move |mails| account.clone().file_drafts(mails))
        };
        self.drafts.get_or_init(start).add(mime).await
    }

    pub async fn find_draft(&self, draft: &Sought) -> Result<Vec<FoundDraft>> {
        let Account {
            filing,
            drafts_setting,
            ..
        } = &*self.account;
        let found = filing.run((drafts_setting, draft), |session, (named, draft)| {
            Box::pin(drafts::find(session, named.as_deref(), draft))
        });
        found.await
    }

    pub async fn remove_draft(&self, place: &str) -> Result<()> {
        let Account {
            filing,
            drafts_setting,
            ..
        } = &*self.account;
        let removed = filing.run((drafts_setting, place), |session, (named, place)| {
            Box::pin(drafts::remove(session, named.as_deref(), place))
        });
        removed.await
    }

    pub async fn file_sent(&self, mime: Vec<u8>) -> Result<()> {
        let start = || {
            let account = self.account.clone();
            Batcher::start(move |mails| account.clone().file(mails))
        };
        self.copies.get_or_init(start).add(mime).await
    }

    pub async fn check(&self, reads: bool, we_file: bool) -> Vec<Check> {
        let account = &self.account;

        let mut session = match Session::open(&account.endpoint).await {
            Ok(session) => session,
            Err(error) => return vec![Check::new("IMAP", Err(error))],
        };
        let mut checks = vec![Check::passed(
            "IMAP",
            format!("signed in to {}", account.endpoint.server),
        )];
        if reads {
            checks.push(Check::new("inbox", account.check_inbox(&mut session).await));
        }
        checks.push(Check::new(
            "Sent folder",
            account.check_sent(&mut session, we_file).await,
        ));
        if reads {
            checks.push(Check::new(
                "Drafts folder",
                account.check_drafts(&mut session).await,
            ));
        }
        if session.can("QUOTA") {
            checks.push(Check::new("storage", check_storage(&mut session).await));
        }
        checks
    }
}

fn of_no_folder(cursor: Option<&str>) -> Listing {
    Listing {
        cursor: cursor.unwrap_or("no folder").into(),
        from_scratch: cursor.is_none(),
        ..Listing::default()
    }
}

/// A full mailbox turns customers' mail away, which nothing else here would show.
async fn check_storage(session: &mut Session) -> Result<String> {
    let mut fullest = None;
    let note = |response: Response| {
        let Response::Quota(quota) = response else {
            return;
        };
        let percents = quota
            .resources
            .iter()
            .filter_map(|it| it.usage.saturating_mul(100).checked_div(it.limit));
        fullest = fullest.max(percents.max());
    };
    session.ask("GETQUOTAROOT INBOX", note).await?;
    match fullest {
        Some(100..) => {
            bail!("the mailbox is full, so new mail bounces. Delete mail, or add storage")
        }
        Some(percent) => Ok(format!("{percent}% used")),
        None => Ok("the server names no limit".into()),
    }
}

impl Account {
    fn slot(&self, folder: FolderRef) -> &Slot {
        match folder.kind() {
            Folder::Inbox => &self.inbox,
            Folder::Sent => &self.sent,
        }
    }

    async fn name(&self, folder: FolderRef<'_>, session: &mut Session) -> Result<Option<String>> {
        match folder {
            FolderRef::Main(Folder::Inbox) => Ok(Some(self.inbox_name.clone())),
            FolderRef::Main(Folder::Sent) => self.sent_name(session).await,
            FolderRef::OtherSent(name) => Ok(Some(name.into())),
        }
    }

    async fn sent_name(&self, session: &mut Session) -> Result<Option<String>> {
        if session.sent_name.is_none() {
            session.sent_name = sent::find(session, self.sent_setting.as_deref()).await?;
        }
        Ok(session.sent_name.clone())
    }

    async fn other_sent(&self, session: &mut Session) -> Result<Vec<OtherSent>> {
        sent::find_others(session, self.sent_setting.as_deref(), &self.inbox_name).await
    }

    async fn mark(self: Arc<Self>, marks: Vec<(String, Mark)>) -> Result<Vec<ItemResult<bool>>> {
        let marked = self
            .inbox
            .run((&*self, &marks), |session, (account, marks)| {
                Box::pin(write::mark(
                    session,
                    &account.inbox_name,
                    marks,
                    account.moves_mail,
                    account.language,
                ))
            });
        marked.await
    }

    async fn file_drafts(self: Arc<Self>, mails: Vec<Vec<u8>>) -> Result<Vec<ItemResult<Filed>>> {
        let filed = self
            .filing
            .run_once((&self.drafts_setting, mails), |session, (named, mails)| {
                Box::pin(drafts::file(session, named.as_deref(), mails))
            });
        Ok(filed.await?.into_iter().map(Ok).collect())
    }

    async fn check_drafts(&self, session: &mut Session) -> Result<String> {
        let named = self.drafts_setting.as_deref();
        Ok(match folders::find(session, Role::Drafts, named).await? {
            Some(found) => format!("{:?}", shown_name(&found)),
            None => format!(
                "none yet; {:?} is made with the first draft",
                shown_name(named.unwrap_or(&Role::Drafts.name(Default::default())))
            ),
        })
    }

    async fn file(self: Arc<Self>, mails: Vec<Vec<u8>>) -> Result<Vec<ItemResult>> {
        let filed = self
            .filing
            .run_once((&*self, mails), |session, (account, mails)| {
                Box::pin(async move {
                    let name = match session.sent_name.take() {
                        Some(name) => name,
                        None => {
                            sent::find_or_create(session, account.sent_setting.as_deref()).await?
                        }
                    };
                    let note = |number| account.own_copies.lock().extend([number]);
                    let endings = write::append(session, &name, "\\Seen", mails, note).await?;
                    // After a refusal, the folder may have been renamed or deleted.
                    session.sent_name = endings.iter().all(|done| done.ok).then_some(name);
                    let refusal = |done| session.refused("to file the copy", done).to_string();
                    Ok(endings
                        .iter()
                        .map(|done| if done.ok { Ok(()) } else { Err(refusal(done)) })
                        .collect())
                })
            });
        filed.await
    }

    async fn check_inbox(&self, session: &mut Session) -> Result<String> {
        if let Err(error) = session.select(&self.inbox_name).await {
            bail!("{error:#}. Check `inbox`, or remove it");
        }
        let news = if session.can("IDLE") {
            ""
        } else {
            "; the server has no IDLE, so it is polled"
        };
        Ok(format!("{}{news}", count(session.selected.exists as usize)))
    }

    async fn check_sent(&self, session: &mut Session, we_file: bool) -> Result<String> {
        let found = self.sent_name(session).await?.map(|name| shown_name(&name));
        let mut others = Vec::new();
        for other in self.other_sent(session).await? {
            others.extend(
                session
                    .enter_if_ours(&other.id)
                    .await?
                    .then(|| shown_name(&other.id)),
            );
        }
        let also = also_read(others);
        match (found, self.sent_setting.as_deref().map(shown_name)) {
            (Some(found), Some(set)) if !found.to_lowercase().ends_with(&set.to_lowercase()) => {
                bail!(
                    "there is no folder {set:?}, so {found:?} is used. Correct `sent`, or remove it"
                )
            }
            (Some(found), _) if we_file => Ok(format!("{found:?}{also}")),
            (Some(found), _) => Ok(format!(
                "{found:?}, where the provider files our replies itself{also}"
            )),
            (None, set) if we_file => Ok(format!(
                "none yet; {:?} is made with the first reply{also}. If your own replies go elsewhere, name it in `sent`",
                set.as_deref().unwrap_or("Sent")
            )),
            (None, _) if !also.is_empty() => Ok(format!("none is marked as Sent{also}")),
            (None, _) => bail!(
                "none was found, so your own replies would go unnoticed. \
                 Let IMAP show the folder, or name it with sent = \"...\""
            ),
        }
    }
}
