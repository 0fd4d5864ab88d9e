//! A person's reply counts in whichever sent folder their mail program keeps it.

use std::fs;

use firstline::connect::mail::Folder::Sent;
use firstline_core::{
    event::Event,
    id::{EventId, ThreadId},
};
use jiff::Timestamp;
use serde_json::json;

use super::{
    PATIENT, hosted, list, mime,
    rigs::{Real, Rig},
};
use crate::{
    doubles::{graph, jmap},
    scenarios::shop::*,
    servers::{fresh_address, sent_to},
};

const PHONE: &str = "Sent Messages";
const WORDS: &str = "I will take this.";

fn on_imap() -> Shop {
    Shop::new(None).on_imap()
}

fn replies_in(shop: &Shop, folder: &str, to: &str) {
    shop.host()
        .put_in(folder, shop.persons_reply(ADDRESS, to, WORDS), shop.now());
}

/// Whether a reply in `folder`, which is made for it, keeps the desk from answering the next mail.
async fn is_read(shop: &Shop, folder: &str) -> bool {
    let customer = format!("c{}@example.org", fastrand::u64(..));
    shop.receive(&customer, HOURS).await;
    replies_in(shop, folder, &customer);
    shop.receive(&customer, PARKING).await;
    shop.said_to(&customer) == [OPEN]
}

async fn replies_by_a_person(shop: &Shop, thread: i64) -> usize {
    let events = shop
        .ledger()
        .await
        .1
        .read(move |tx| tx.events_before(ThreadId(thread), EventId(i64::MAX), 100))
        .await
        .unwrap();
    events
        .iter()
        .filter(|(_, event)| matches!(event, Event::PersonReplied { .. }))
        .count()
}

#[tokio::test]
async fn a_reply_counts_under_any_usual_name_but_not_in_an_archive() {
    let shop = on_imap();
    for folder in [
        PHONE,
        "Gesendete Elemente",
        "sent-mail",
        "INBOX.Sent Items",
        "INBOX/Verzonden berichten",
        "INBOX.INBOX.Sent",
        "[Imap]/Sent",
        "[Google Mail]/Gesendet",
        "Messages envoy&AOk-s",
        "&BB4EQgQ,BEAEMAQyBDsENQQ9BD0ESwQ1-",
        "&XfJT0ZAB-",
    ] {
        assert!(is_read(&shop, folder).await, "{folder}");
    }
    for folder in [
        "Drafts",
        "Unsent",
        "Archive/2019/Sent",
        "Trash/Sent Messages",
        "Other Users/bo/Sent",
    ] {
        assert!(!is_read(&shop, folder).await, "{folder}");
    }
}

async fn a_draft_and_a_reply_in_a_new_folder() -> Shop {
    let mut shop = on_imap();
    shop.send_to = "\"nobody\"".into();
    shop.receive(ANA, HOURS).await;
    shop.advance(minutes(1));
    replies_in(&shop, PHONE, ANA);
    shop.advance(minutes(1));
    shop
}

#[tokio::test]
async fn a_reply_in_a_folder_that_is_new_stops_an_approval_which_has_not_left() {
    let shop = a_draft_and_a_reply_in_a_new_folder().await;
    shop.try_verdict(1, shop.approval(1).await).await.unwrap();
    shop.wait(minutes(1)).await;
    assert_eq!(shop.said_to(ANA), NOTHING);
}

#[tokio::test]
async fn a_reply_in_a_folder_that_is_new_counts_while_its_draft_is_still_filed() {
    let shop = a_draft_and_a_reply_in_a_new_folder().await;
    shop.try_verdict(1, Verdict::Resume).await.unwrap();
    shop.wait(minutes(1)).await;
    assert_eq!(replies_by_a_person(&shop, 1).await, 1);
}

#[tokio::test]
async fn marks_and_namespaces_say_which_folders_are_the_users_own() {
    let mut shop = on_imap();
    shop.mailbox_keys = "sent = 'Sent'".into();
    let namespaces = r#"(("" "/")("Privat/" "/")) (("Other Users/" "/")) NIL"#;
    shop.host()
        .set(|quirks| quirks.namespaces = Some(namespaces));
    for folder in ["Zugestellt", "Other Users/bo/Sent"] {
        shop.host()
            .put_in(folder, mime("old"), shop.now() - hours(900));
        shop.host().mark_as_sent(folder);
    }
    for (folder, counts) in [
        ("Zugestellt", true),
        ("Privat/Sent", true),
        ("Other Users/bo/Sent", false),
    ] {
        assert_eq!(is_read(&shop, folder).await, counts, "{folder}");
    }
}

#[tokio::test]
async fn the_folder_that_the_desk_names_gets_the_copies_and_the_rest_are_still_read() {
    let mut shop = on_imap();
    shop.mailbox_keys = "sent = 'Support/Out'".into();
    shop.host()
        .put_in("Support/Out", mime("old"), shop.now() - hours(900));
    for folder in ["Support/Out", "Sent", "Support/Sent Messages"] {
        assert!(is_read(&shop, folder).await, "{folder}");
    }
    assert_eq!(shop.host().sent_folder().len(), 1);
}

#[tokio::test]
async fn a_running_desk_follows_folders_that_come_and_go() {
    for bare in [false, true] {
        let shop = on_imap();
        shop.host().set(|quirks| quirks.bare = bare);
        let changes: [(&str, &dyn Fn()); 6] = [
            (PHONE, &|| {}),
            (PHONE, &|| {}),
            ("Gesendet", &|| shop.host().rename_folder(PHONE, "Gesendet")),
            ("Sent", &|| shop.host().delete_folder("Gesendet")),
            (PHONE, &|| {}),
            ("Sent Items", &|| {
                shop.host().rename_folder("Sent", "Sent Items")
            }),
        ];
        let setup = shop.setup();
        let engine = shop.engine(setup.clone()).await.unwrap();
        let decided = async |count| {
            let is_done = async || {
                shop.advance(jiff::SignedDuration::from_secs(5));
                shop.log().await.len() == count && shop.health().await.queued == 0
            };
            until("the mail is decided", is_done).await;
        };
        let (run, ()) = tokio::join!(engine.forever(), async {
            for (round, (folder, change)) in changes.iter().enumerate() {
                let customer = format!("c{round}@example.org");
                shop.post(&customer, HOURS);
                decided(2 * round + 1).await;
                change();
                replies_in(&shop, folder, &customer);
                shop.post(&customer, PARKING);
                decided(2 * round + 2).await;
            }
            setup.stop.cancel();
        });
        run.unwrap();
        for round in 0..changes.len() {
            assert_eq!(shop.said_to(&format!("c{round}@")), [OPEN], "{round}");
            assert_eq!(
                replies_by_a_person(&shop, round as i64 + 1).await,
                1,
                "{round}"
            );
        }
    }
}

#[tokio::test]
async fn one_mail_under_several_labels_counts_once_and_our_own_is_still_ours() {
    let shop = on_imap();
    shop.receive(ANA, HOURS).await;
    shop.host()
        .put_in(PHONE, shop.sent_mime().remove(0), shop.now());
    shop.receive(ANA, PARKING).await;
    let reply = shop.persons_reply(ADDRESS, ANA, WORDS);
    [PHONE, "[Gmail]/Sent Mail"]
        .iter()
        .for_each(|label| shop.host().put_in(label, &*reply, shop.now()));
    shop.work().await;
    assert_eq!(replies_by_a_person(&shop, 1).await, 1);

    shop.verdict(1, Verdict::Resume).await;
    shop.host().put_in("Sent", reply, shop.now());
    shop.receive(ANA, GIFTS).await;
    assert_eq!(shop.said_to(ANA), [OPEN, PARK, "At the till."]);
}

/// To the ledger, a folder that gets a usual name is like one that an older release did not read.
async fn old_replies_undo_nothing(shop: Shop) {
    let (shop, cy, di) = (shop.on_imap(), "cy@example.com", "di@example.com");
    for (customer, text) in [(ANA, HOURS), (BO, UNKNOWN), (cy, UNKNOWN), (di, HOURS)] {
        shop.receive(customer, text).await;
    }
    shop.advance(hours(1));
    [ANA, BO, cy, di]
        .iter()
        .for_each(|customer| replies_in(&shop, "Unread", customer));
    shop.advance(hours(1));
    shop.receive(ANA, REFUND).await;
    shop.verdict(2, Verdict::Resume).await;
    let (desk, ledger) = shop.ledger().await;
    firstline::engine::upkeep::erase::erase(desk.into(), &ledger, di.parse().unwrap())
        .await
        .unwrap();

    shop.host().rename_folder("Unread", PHONE);
    shop.wait(hours(1)).await;
    let statuses = ledger.read(|tx| {
        (1..=3)
            .map(|id| Ok(tx.thread(ThreadId(id))?.unwrap().status.name()))
            .collect()
    });
    let statuses: Vec<_> = statuses.await.unwrap();
    assert_eq!(statuses, ["waiting", "agent", "person"]);
    assert!(
        ledger
            .read(|tx| tx.thread(ThreadId(5)))
            .await
            .unwrap()
            .is_none(),
        "an erased person is back"
    );
}

#[tokio::test]
async fn old_replies_in_a_newly_read_folder_undo_nothing_that_came_after_them() {
    old_replies_undo_nothing(Shop::new(None)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres_old_replies_in_a_newly_read_folder_undo_nothing() {
    old_replies_undo_nothing(Shop::new(Some(shared_database()))).await;
}

#[tokio::test]
async fn a_folder_that_is_not_ours_is_left_out_and_one_that_fails_holds_replies_back() {
    let shop = on_imap();
    shop.host().put_in(PHONE, mime("theirs"), shop.now());
    shop.host()
        .set(|quirks| quirks.closed = Some((PHONE, "NO [NOPERM] Permission denied")));
    shop.receive(ANA, HOURS).await;
    shop.host()
        .set(|quirks| quirks.closed = Some((PHONE, "NO [UNAVAILABLE] Try later")));
    shop.post(BO, HOURS);
    assert!(shop.try_work().await.problems.concat().contains(PHONE));
    assert_eq!([shop.said_to(ANA), shop.said_to(BO)], [vec![OPEN], vec![]]);
}

#[tokio::test]
async fn in_a_maildir_a_reply_counts_below_the_inbox_and_beside_it() {
    for (folder, counts) in [
        ("inbox/.Sent Messages", true),
        ("inbox/.INBOX.&AMk-l&AOk-ments envoy&AOk-s", true),
        ("Gesendete Elemente", true),
        ("inbox/.Archive.Sent", false),
    ] {
        let shop = Shop::new(None);
        shop.receive(ANA, HOURS).await;
        fs::create_dir_all(shop.path(folder).join("cur")).unwrap();
        fs::write(
            shop.path(folder).join("cur/1.phone:2,S"),
            shop.persons_reply(ADDRESS, ANA, WORDS),
        )
        .unwrap();
        shop.receive(ANA, PARKING).await;
        assert_eq!(shop.said_to(ANA) == [OPEN], counts, "{folder}");
    }
}

const PARENTS: [(Option<&str>, usize); 3] = [(None, 1), (Some("inbox"), 1), (Some("archive"), 2)];

#[tokio::test]
async fn over_jmap_a_reply_counts_in_a_folder_that_has_no_role() {
    for (parent, replies) in PARENTS {
        let (mut shop, host) = (Shop::new(None), jmap::Host::start());
        shop.mailbox = Some(host.toml(PATIENT));
        let put = |folder, mime: String| {
            host.state()
                .store
                .add(folder, &mime, shop.now(), &json!({}))
        };
        put("inbox", shop.letter(ANA, "", HOURS));
        shop.work().await;
        host.state()
            .store
            .own_folders
            .push(("phone", PHONE, parent));
        put("phone", shop.persons_reply(ADDRESS, ANA, WORDS));
        put("inbox", shop.letter(ANA, "", PARKING));
        shop.work().await;
        assert_eq!(
            host.state()
                .store
                .sent
                .iter()
                .filter(|(to, _)| to == ANA)
                .count(),
            replies
        );
    }
}

#[tokio::test]
async fn over_jmap_a_folder_that_is_made_or_renamed_is_noticed_with_its_first_mail() {
    let rig = super::jmap::Jmap::with(|store| store.own_folders.push(("old", "Unread", None)));
    let mailbox = rig.open();
    let mut listing = list(&*mailbox, Sent, None).await;
    for id in ["old", "new"] {
        rig.host.state().store.own_folders = vec![(id, PHONE, None)];
        rig.host
            .state()
            .store
            .add(id, &mime(id), Timestamp::now(), &json!({}));
        listing = list(&*mailbox, Sent, Some(&listing)).await;
        rig.host.take_requests();
        assert_eq!(
            (
                mailbox.other_sent().await.unwrap()[0].id.as_str(),
                rig.host.take_requests()
            ),
            (id, 0)
        );
    }
}

#[tokio::test]
async fn over_graph_a_reply_counts_in_a_folder_beside_sent_items() {
    for (parent, replies) in PARENTS {
        let (mut shop, tenant) = (Shop::new(None), graph::Tenant::start());
        shop.mailbox = Some(format!(
            "[graph]\n{}[mailbox]\n{}",
            tenant.keys(),
            graph::Tenant::mailbox_keys(PATIENT)
        ));
        tenant.put(graph::INBOX, &shop.letter(ANA, "", HOURS), shop.now());
        shop.work().await;
        tenant.state().own_folders.push(("phone", PHONE, parent));
        tenant.put(
            "phone",
            &shop.persons_reply(ADDRESS, ANA, WORDS),
            shop.now(),
        );
        tenant.put(graph::INBOX, &shop.letter(ANA, "", PARKING), shop.now());
        shop.work().await;
        let sent = tenant.state().sent.clone();
        assert_eq!(
            sent.iter()
                .filter(|mime| Mail::parse(mime).header("To").contains(ANA))
                .count(),
            replies
        );
    }
}

#[tokio::test]
#[ignore = "needs Dovecot and Mailpit"]
async fn on_dovecot_a_running_desk_follows_folders_that_come_and_go() {
    let (mut shop, real) = (Shop::new(None), Real::new("imap", false));
    shop.mailbox = Some(format!("[mailbox]\n{}", real.toml));
    let setup = shop.setup();
    let engine = shop.engine(setup.clone()).await.unwrap();
    let steps = [
        ("CREATE \"Sent Messages\"", "\"Sent Messages\""),
        ("NOOP", "\"Sent Messages\""),
        (
            "RENAME \"Sent Messages\" \"Messages envoy&AOk-s\"",
            "\"Messages envoy&AOk-s\"",
        ),
        ("DELETE \"Messages envoy&AOk-s\"", "Sent"),
    ];
    let customers = steps.map(|_| fresh_address("ana"));
    let receive = async |customer, text| {
        let count = shop.log().await.len() + 1;
        real.deliver(
            &shop
                .letter(customer, "", text)
                .replace(ADDRESS, &real.user.address),
        );
        let is_done = async || {
            shop.advance(Timestamp::now().duration_since(shop.now()));
            shop.log().await.len() == count && shop.health().await.queued == 0
        };
        until("the mail is decided", is_done).await;
    };
    let (run, ()) = tokio::join!(engine.forever(), async {
        for ((command, folder), customer) in steps.iter().zip(&customers) {
            receive(customer, HOURS).await;
            real.user.imap("INBOX", command);
            real.user.append(
                folder,
                &shop.persons_reply(&real.user.address, customer, WORDS),
            );
            receive(customer, PARKING).await;
        }
        setup.stop.cancel();
    });
    run.unwrap();
    assert_eq!(customers.map(|customer| sent_to(&customer).len()), [1; 4]);
}

#[tokio::test]
async fn finding_that_no_other_folder_has_changed_opens_none_of_them() {
    let (host, mailbox) = hosted(PATIENT);
    [PHONE, "Gesendet"]
        .iter()
        .for_each(|folder| host.put_in(folder, mime("theirs"), Timestamp::now()));
    list(&*mailbox, Sent, None).await;
    mailbox.other_sent().await.unwrap();
    let before = mailbox.other_sent().await.unwrap();
    assert!(before.len() == 2 && before.iter().all(|other| other.version.is_some()));
    assert_eq!(mailbox.other_sent().await.unwrap(), before);
    host.put_in("Gesendet", mime("more"), Timestamp::now());
    let after = mailbox.other_sent().await.unwrap();
    assert_eq!(
        [after[0] == before[0], after[1] == before[1]],
        [true, false]
    );
    assert_eq!(host.commands("SELECT"), 1);
    assert!(
        mailbox.check(true).await[2]
            .result
            .as_ref()
            .unwrap()
            .ends_with("\"Sent Messages\", \"Gesendet\"")
    );
}
