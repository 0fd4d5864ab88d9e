//! The desk on which a rehearsal runs. It is live, and is connected to nothing but its models.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Result, bail};
use async_trait::async_trait;
use firstline_core::rules::SendTo;
use jiff::Timestamp;
use tokio::sync::OnceCell;

use crate::{
    connect::{
        Check,
        mail::{
            Filed, FolderRef, FoundDraft, Listed, Listing, MailConnection, Mailbox, Mark,
            OtherSent, Presence, Sought,
        },
    },
    desk::{Desk, Files, StoreAddress},
    engine::runtime::{
        Connections, OnCall, RunningDesk, Setup,
        crash_marker::Suspects,
        ledger,
        mailer::Mailer,
        rotas::{self, Rotas},
        services::{TeamServices, WatchdogServices},
    },
    store::{Learned, OWN, Store, Tx},
    understand::Understander,
};

/// What a rehearsal takes from the desk's own ledger.
#[derive(Default)]
pub struct Memory {
    learned: Learned,
    on_call: BTreeMap<String, OnCall>,
}

impl Memory {
    /// It makes no ledger where there is none.
    pub async fn of(desk: &Desk) -> Result<Self> {
        if !ledger::exists(desk) {
            return Ok(Self::default());
        }
        let rules = desk.rules.clone();
        let read = move |tx: &mut Tx| {
            Ok(Self {
                learned: tx.learned()?,
                on_call: rotas::on_call_by_team(tx, &rules)?,
            })
        };
        ledger::open_ledger(desk, &Setup::default())
            .await?
            .read(read)
            .await
    }
}

pub async fn open(
    desk: &Desk,
    Memory { learned, on_call }: Memory,
    setup: Setup,
) -> Result<RunningDesk> {
    let desk = Arc::new(adapted(desk.clone(), on_call));
    let store = Store::open(&desk.store, setup.clock.clone(), None, setup.host.clone()).await?;
    let ledger = store.ledger(OWN).await?;
    ledger.write(move |tx| tx.take_over(&learned)).await?;
    let (files, connections) = (Files::fixed(desk.clone()), connections(desk.clone())?);
    Ok(RunningDesk::with_connections(
        files,
        desk,
        connections,
        ledger,
        setup,
        Suspects::default(),
    )?)
}

fn adapted(mut desk: Desk, mut on_call: BTreeMap<String, OnCall>) -> Desk {
    (desk.store, desk.graph, desk.instagram) = (StoreAddress::Temporary, None, None);
    let rules = &mut desk.rules;
    rules.send_to = SendTo::Everyone;
    (
        rules.limits.llm_calls_per_day,
        rules.limits.llm_dollars_per_day,
    ) = (u32::MAX, f64::INFINITY);
    // No directory is asked, so whoever was last known to be on call is so throughout.
    for team in &mut rules.routing.teams {
        team.has_directory = false;
        if let Some(known) = on_call.remove(&team.name) {
            team.people = known.people;
        }
    }
    desk
}

fn connections(desk: Arc<Desk>) -> Result<Connections> {
    let mailer = || {
        Mailer::new(
            Arc::new(NoMailbox),
            &desk.address,
            desk.rules.name.clone(),
            desk.rules.language,
        )
    };
    Ok(Connections {
        understander: Understander::of(&desk)?,
        mailbox: Arc::new(NoMailbox),
        instagram: None,
        services: TeamServices {
            tracker: None,
            channels: BTreeMap::new(),
            rotas: Rotas::new(&desk)?,
        },
        watchdog: WatchdogServices {
            channels: Vec::new(),
            ping: None,
        },
        replies: mailer(),
        notices: mailer(),
        opened_at: Timestamp::UNIX_EPOCH,
        last_sent_sync: Default::default(),
        caught_up_with_sent: OnceCell::from(()),
        fences_compared: OnceCell::new(),
        tidying: Default::default(),
        retired: Default::default(),
        desk,
    })
}

struct NoMailbox;

fn refuse<T>() -> Result<T> {
    bail!("a rehearsal has no mailbox")
}

#[async_trait]
impl Mailbox for NoMailbox {
    async fn list(&self, _: FolderRef<'_>, _: Option<&str>, _: Timestamp) -> Result<Listing> {
        refuse()
    }

    async fn fetch(&self, _: FolderRef<'_>, _: &[Listed], _: u64) -> Result<Vec<Option<Vec<u8>>>> {
        refuse()
    }

    async fn other_sent(&self) -> Result<Vec<OtherSent>> {
        refuse()
    }

    async fn changed(&self) -> Result<()> {
        refuse()
    }

    async fn connection(&self) -> Result<Box<dyn MailConnection>> {
        refuse()
    }

    async fn mark(&self, _: &str, _: Mark) -> Result<bool> {
        refuse()
    }

    async fn presence(&self, _: &[String]) -> Result<Vec<Presence>> {
        refuse()
    }

    async fn in_junk(&self, _: &[Sought]) -> Result<Vec<bool>> {
        refuse()
    }

    async fn bring_back(&self, _: &Sought) -> Result<Option<String>> {
        refuse()
    }

    async fn file_draft(&self, _: &str, _: Vec<u8>) -> Result<Filed> {
        refuse()
    }

    async fn find_draft(&self, _: &Sought) -> Result<Vec<FoundDraft>> {
        refuse()
    }

    async fn remove_draft(&self, _: &str) -> Result<()> {
        refuse()
    }

    async fn check(&self, _: bool) -> Vec<Check> {
        Vec::new()
    }
}
