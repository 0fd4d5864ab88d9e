//! Backups, restores and moves: whole, private, and never a cause of a second reply.

use firstline::{
    desk::StoreAddress,
    engine::open_ledger,
    store::{Direct, Gone, JobKind, OWN, Tx},
};
use firstline_core::{
    id::{EventId, SourceId, ThreadId},
    sending::SendState,
};

use super::{busy::Busy, *};
use crate::servers::fresh_database;

impl Shop {
    /// A backup in which a reply of the owner's is pending and Bo's draft is held. Both then go out.
    async fn outdated_backup(&mut self) -> PathBuf {
        self.send_to = "\"nobody\"".into();
        self.receive(ANA, UNKNOWN).await;
        self.receive(BO, REFUND).await;
        let notice = self.last_notice();
        self.try_verdict(
            1,
            Verdict::Reply {
                text: "Every spring.".into(),
            },
        )
        .await
        .unwrap();
        let backup = self.backup().await;
        self.send_to = "\"everyone\"".into();
        self.deliver(&notice.answer(OWNER, ADDRESS, "reply\nSorry about that."));
        self.receive("cy@example.com", HOURS).await;
        backup
    }

    /// With no copy in Sent to go by, and even if someone resumes it at once.
    async fn sends_nothing_again(&self) {
        assert!(self.health().await.paused.unwrap().contains("backup"));
        assert_eq!(self.log().await[0].delivery, Some(SendState::Unsure));
        self.files("sent")
            .into_iter()
            .for_each(|file| fs::remove_file(file).unwrap());
        self.work().await;
        self.resume().await;
        self.wait(hours(2)).await;
        assert_eq!([ANA, BO, "cy@"].map(|to| self.said_to(to).len()), [0; 3]);
        assert!(
            self.notices()
                .contains(&"Unsure whether a reply was sent".into()),
            "{:?}",
            self.notices()
        );
    }

    async fn move_to(&self, url: &str) -> anyhow::Result<backup::Moved> {
        let address = StoreAddress::postgres(url).unwrap();
        self.with_desk(move |desk, now| backup::move_to(desk, &address, now))
            .await
    }

    async fn refusal(&self) -> String {
        format!("{:#}", self.engine(self.setup()).await.err().unwrap())
    }
}

/// But for what every copy has of its own: the desk's key, and the tokens of pending notices.
fn comparable(backup: &Path) -> BTreeMap<String, Vec<Vec<Value>>> {
    let file = Connection::open(backup).unwrap();
    file.execute_batch(
        "UPDATE desks SET key = ''; UPDATE outbox SET token = id WHERE state = 'queued'",
    )
    .unwrap();
    rows(backup)
}

scenarios! {
    async fn a_restored_desk_is_paused_and_repeats_nothing_and_what_it_replaced_is_kept(mut shop) {
        let backup = shop.outdated_backup().await;
        let bytes = fs::read(&backup).unwrap();
        let previous = shop.restore(&backup).await.unwrap().previous.unwrap();
        assert_eq!((shop.log().await.len(), fs::read(&backup).unwrap() == bytes), (2, true));
        shop.sends_nothing_again().await;
        shop.restore(&previous).await.unwrap();
        assert_eq!(shop.log().await.len(), 3);
    }

    async fn a_verdict_that_waited_behind_a_message_is_not_carried_out_after_a_restore(shop) {
        shop.receive(ANA, UNKNOWN).await;
        let write_again = |tx: &mut Tx| {
            let message = tx.event(EventId(1))?;
            tx.append(ThreadId(1), &message, None)?;
            tx.schedule(JobKind::Understand, ThreadId(1), tx.now)
        };
        shop.ledger().await.1.write(write_again).await.unwrap();
        shop.try_verdict(1, Verdict::Reply { text: "Every spring.".into() }).await.unwrap();
        shop.restore(&shop.backup().await).await.unwrap();
        shop.work().await;
        assert_eq!(shop.said_to(ANA), [ACK]);
        assert!(shop.mails_to(OWNER).iter().any(|mail| mail.subject.contains("Unsure whether your decision")));
    }

    async fn a_backup_that_is_copied_over_a_ledger_and_its_log_is_just_as_safe(mut shop) {
        let backup = shop.outdated_backup().await;
        // The log of a run that was killed.
        shop.postgres = None;
        let open = shop.ledger().await;
        shop.resume().await;
        let log = shop.path(&format!("{LEDGER}-wal"));
        let frames = fs::read(&log).unwrap();
        drop(open);
        until("the ledger has closed", async || !log.exists()).await;
        fs::write(log, frames).unwrap();
        fs::copy(backup, shop.path(LEDGER)).unwrap();
        shop.sends_nothing_again().await;
    }

    async fn every_table_survives_a_backup_and_a_restore(shop) {
        let shop = Busy::new(shop).await;
        let many = |tx: &mut Tx| (0..256).try_for_each(|n| tx.remember_place(SourceId(9), &n.to_string()));
        shop.ledger().await.1.write(many).await.unwrap();
        let (stories, backup) = (shop.stories().await, shop.backup().await);
        let saved = rows(&backup);
        assert_eq!(Vec::from_iter(saved.iter().filter(|it| it.1.is_empty()).map(|it| it.0)), ["chat_erasures", "threads_to_reread"]);
        assert_eq!(saved["places"].iter().filter(|row| row[1] == Value::Integer(9)).count(), 256);
        shop.restore(&backup).await.unwrap();
        assert_eq!(shop.stories().await[2..], stories[2..]);
        assert_eq!(comparable(&shop.backup().await), comparable(&backup));
    }

    async fn a_run_takes_up_a_desk_that_is_restored_under_it(shop) {
        shop.receive(ANA, HOURS).await;
        let (backup, (_, stale)) = (shop.backup().await, shop.ledger().await);
        let setup = shop.setup();
        let (stop, engine) = (setup.stop.clone(), shop.engine(setup).await.unwrap());
        let story = async {
            shop.restore(&backup).await.unwrap();
            assert!(stale.write(|tx| tx.set_paused(None)).await.is_err());
            shop.post(BO, HOURS);
            until("the new mail is decided", async || shop.log().await.len() == 2).await;
            stop.cancel();
        };
        tokio::join!(engine.forever(), story).0.unwrap();
        assert_eq!((shop.said_to(ANA).len(), shop.said_to(BO).len()), (1, 0));
    }

    async fn a_shared_ledger_gives_and_takes_only_one_desks_rows(mut shop) {
        // The test's desks take whatever `postgres` names for their store.
        let shared = tempfile::tempdir().unwrap();
        shop.postgres.get_or_insert(shared.path().join("all.db").display().to_string());
        let other = Shop::new(shop.postgres.clone());
        other.receive(BO, "Do you sell walrus lamps?").await;
        shop.receive(ANA, HOURS).await;
        let backup = shop.backup().await;
        assert!(!format!("{:?}", rows(&backup)).contains("walrus"));
        assert!(format!("{:#}", other.restore(&backup).await.unwrap_err()).contains("another desk"));
        shop.restore(&backup).await.unwrap();
        assert_eq!((other.log().await.len(), other.health().await.paused), (1, None));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_desk_moves_whole_and_its_pending_replies_leave_once() {
    let (mut busy, url) = (Busy::new(Shop::new(None)).await, fresh_database());
    let (stories, (_, stale)) = (busy.stories().await, busy.ledger().await);
    let before = busy.move_to(&url).await.unwrap().backup.unwrap().path;
    assert!(stale.write(|tx| tx.probe_write()).await.is_err() && stale.is_gone());
    assert!(busy.refusal().await.contains("has moved to PostgreSQL"));
    assert!(busy.move_to(&url).await.unwrap().backup.is_none());
    assert!(
        busy.move_to(&fresh_database())
            .await
            .unwrap_err()
            .to_string()
            .contains("another database")
    );
    assert!(rows(&busy.path(LEDGER))["events"].is_empty());

    busy.shop.postgres = Some(url);
    assert_eq!(
        (busy.stories().await, busy.health().await.paused),
        (stories, None)
    );
    assert_eq!(comparable(&busy.backup().await), comparable(&before));
    busy.wait(minutes(1)).await;
    assert_eq!(
        busy.said_to(BO)
            .iter()
            .filter(|text| *text == "About your walrus")
            .count(),
        1
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_interrupted_move_is_finished_by_the_same_command() {
    for has_arrived in [false, true] {
        let (mut shop, url) = (Shop::new(None), fresh_database());
        shop.receive(ANA, HOURS).await;
        if has_arrived {
            // The old ledger is put back as it was. Unfenced, it may have been worked since, and so is refused.
            let before = fs::read(shop.path(LEDGER)).unwrap();
            shop.move_to(&url).await.unwrap();
            fs::write(shop.path(LEDGER), before).unwrap();
            let refusal = format!("{:#}", shop.move_to(&url).await.unwrap_err());
            assert!(
                refusal.contains("nothing was moved") && refusal.contains("already"),
                "{refusal}"
            );
            shop.work().await;
        }
        let fence = shop.with_desk(|desk, now| {
            let mut old = Direct::open(&desk.store, now)?;
            let id = old.desk(OWN)?.unwrap().id;
            old.write(id, |tx| tx.set_gone(Some(Gone::Moving)))
        });
        fence.await.unwrap();
        assert!(shop.refusal().await.contains("`firstline move` again"));
        shop.move_to(&url).await.unwrap();
        shop.postgres = Some(url);
        shop.receive(BO, HOURS).await;
        assert_eq!((shop.said_to(ANA).len(), shop.log().await.len()), (1, 2));
    }
}

#[tokio::test]
async fn a_backup_of_another_inbox_is_refused_but_not_that_of_a_lost_ledger() {
    let [shop, other, successor] = [None, None, None].map(Shop::new);
    for (desk, inbox) in [(&shop, "birch"), (&other, "cedar"), (&successor, "birch")] {
        desk.ledger()
            .await
            .1
            .write(move |tx| tx.source(inbox).map(drop))
            .await
            .unwrap();
    }
    let backup = shop.backup().await;
    assert!(format!("{:#}", other.restore(&backup).await.unwrap_err()).contains("another desk"));
    successor.restore(&backup).await.unwrap();
}

#[tokio::test]
async fn a_move_to_a_database_that_cannot_be_used_leaves_the_desk_working() {
    let shop = Shop::new(None);
    shop.work().await;
    let refusal = shop
        .move_to("postgres://ana:hunter2@localhost:no-port/ledger")
        .await
        .unwrap_err();
    assert!(!format!("{refusal:#}").contains("hunter2"));
    assert!(
        open_ledger(&Desk::load(shop.dir.path()).unwrap(), &shop.setup())
            .await
            .is_ok()
    );
}
