//! One alarm and one all-clear, by whichever route works.

use firstline::{
    engine::{
        intake::chat::login,
        runtime::{Alarm, AlarmMessage},
    },
    store::{OutboxKind, chat::Login},
};
use firstline_core::id::ThreadId;

use super::*;
use crate::{
    doubles::{
        instagram,
        instagram::Instagram,
        llm::{Fault, Llm, Says},
        mail::SendFault,
    },
    scenarios::failover::survives_a_failover,
};

const MAILBOX: &str = "The mailbox cannot be read";
const DISK: &str = "The disk is nearly full";

fn set_disk_full(shop: &mut Shop, is_full: bool) {
    let [roomy, full] = ["min_free_mib = 0", "min_free_mib = 4000000000"];
    shop.watchdog = if is_full {
        shop.watchdog.replace(roomy, full)
    } else {
        shop.watchdog.replace(full, roomy)
    };
}

/// Copies the first thread's incident, once for each of `ids`.
async fn add_incidents(shop: &Shop, ids: std::ops::Range<i64>, fell_back: bool) {
    let (_, ledger) = shop.ledger().await;
    let added = ledger.write(move |tx| {
        let mut thread = tx.thread(ThreadId(1))?.unwrap();
        let mut incident = thread.incident.take().unwrap();
        (incident.fell_back, incident.arrived_at) = (fell_back, tx.now);
        ids.into_iter().try_for_each(|id| {
            thread.id = ThreadId(id);
            tx.save_incident(&thread, &incident)
        })
    });
    added.await.unwrap();
}

scenarios! {
    async fn the_outcome_of_an_alarms_mail_survives_a_failover(shop) {
        let shop = shop.on_imap();
        shop.ledger().await.1.write(|tx| Alarm::DISK.raise(tx, "1 MiB is free")).await.unwrap();
        survives_a_failover(&shop, OutboxKind::AlarmMail, || shop.mails_to(OWNER).len()).await;
    }

    async fn the_outcome_of_an_alarms_post_survives_a_failover(mut shop) {
        let room = with_room(&mut shop);
        shop.ledger().await.1.write(|tx| Alarm::DISK.raise(tx, "1 MiB is free")).await.unwrap();
        survives_a_failover(&shop, OutboxKind::AlarmPost, || titles(&room).len()).await;
    }

    async fn a_dead_mailbox_is_told_by_chat_and_its_late_mail_is_only_the_all_clear(shop) {
        let mut shop = shop.on_imap();
        let room = with_room(&mut shop);
        shop.work().await;
        shop.host().set(|quirks| quirks.down = true);
        runs(&shop, 4, 20).await;
        assert_eq!(titles(&room), [MAILBOX]);

        shop.host().set(|quirks| quirks.down = false);
        runs(&shop, 3, 20).await;
        assert_eq!((titles(&room), shop.notices()), (vec![MAILBOX.into(), CLEAR.into()], vec![CLEAR.into()]));
        assert!(shop.last_notice().text.contains(MAILBOX) && shop.health().await.alarms.is_empty());
    }

    async fn a_portuguese_desk_has_its_alarm_and_its_all_clear_in_portuguese(mut shop) {
        shop.language = "pt";
        shop.work().await;
        set_disk_full(&mut shop, true);
        runs(&shop, 2, 5).await;
        let status = shop.health().await.alarms.remove(0).detail;
        assert!(status.starts_with(DISK) && status.ends_with("MiB are free"), "{status}");
        set_disk_full(&mut shop, false);
        runs(&shop, 3, 20).await;

        let mails = shop.mails_to(OWNER);
        let subjects = Vec::from_iter(mails.iter().map(|mail| &mail.subject));
        assert_eq!(subjects, ["[firstline] O disco está quase cheio", "[firstline] Resolvido: O disco está quase cheio"]);
        mails.iter().for_each(|mail| assert_no_english(&mail.text));
    }

    async fn what_an_owner_can_mend_is_explained_in_their_language_ahead_of_any_english(first) {
        type Harm = fn(&mut Shop, &Llm);
        let troubles: [(Harm, &str); 4] = [
            (|shop, _| shop.host().set(|quirks| quirks.password = Some("changed".into())), "palavra-passe"),
            (|shop, _| shop.write("answers.md", "# Answers\n\n## Hours\nQ: when are you open?\n"), "veja a linha"),
            (|_, llm| llm.fail_always(Fault::no_credit()), "acabou o saldo"),
            (|shop, _| shop.tables += "\n[limits]\nllm_calls_per_day = 1", "orçamento de hoje"),
        ];
        for (harm, words) in troubles {
            let (mut shop, llm) = (Shop::new(first.postgres.clone()).on_imap(), Llm::start());
            let room = with_room(&mut shop);
            (shop.language, shop.tables) = ("pt", llm.toml());
            let engine = shop.engine(shop.setup()).await.unwrap();
            harm(&mut shop, &llm);
            shop.save();
            shop.post(ANA, "Abrem ao domingo?");
            shop.post(BO, "E ao sábado?");
            for _ in 0..3 {
                engine.once().await.unwrap();
                shop.advance(minutes(20));
            }
            let posts = Vec::from_iter(room.state().shown.iter().map(|post| post["body"].as_str().unwrap().to_owned()));
            let post = posts.iter().find(|post| post.contains(words)).unwrap_or_else(|| panic!("{words}: {posts:#?}"));
            assert_no_english(post.split("Detalhe técnico").next().unwrap());
        }
    }

    async fn an_alarm_that_an_older_version_queued_leaves_as_it_was(mut shop) {
        shop.language = "pt";
        let stored = serde_json::json!({
            "thread": null, "urgent": false, "is_alarm": true, "title": "All clear: The disk is nearly full",
            "blocks": [{ "text": "It is over." }], "about": { "all_clear": { "name": "disk" } },
        });
        let message: AlarmMessage = serde_json::from_value(stored).unwrap();
        shop.ledger().await.1.write(move |tx| message.mail(tx)).await.unwrap();
        shop.work().await;
        assert_eq!(shop.notices(), [CLEAR]);
    }

    async fn a_late_alarm_that_still_stands_says_that_it_is_late(shop) {
        let mut shop = shop.on_imap();
        shop.work().await;
        set_disk_full(&mut shop, true);
        shop.host().on_next_send(SendFault::Reply("RCPT", "451 Later"));
        runs(&shop, 2, 5).await;
        assert_eq!(shop.notices(), [DISK]);
        assert!(shop.last_notice().text.contains("could not leave until now"));
    }

    async fn trouble_that_flaps_is_one_alarm_and_a_lasting_relapse_is_another(mut shop) {
        shop.work().await;
        for every_minutes in [5, 20] {
            for is_full in [true, false, false, true, false, false] {
                set_disk_full(&mut shop, is_full);
                runs(&shop, 1, every_minutes).await;
            }
        }
        assert_eq!(shop.notices(), [DISK, CLEAR]);
        set_disk_full(&mut shop, true);
        runs(&shop, 3, 60).await;
        assert_eq!(shop.notices(), [DISK, CLEAR, DISK]);
    }

    async fn a_page_is_resolved_and_a_channel_that_is_down_holds_up_no_other(mut shop) {
        let (room, pager) = (ChannelHost::start(Service::Webhook), ChannelHost::start(Service::PagerDuty));
        shop.watchdog += &format!("notify = [{}, {}]\n", room.toml(), pager.toml());
        shop.work().await;
        room.go_down();
        set_disk_full(&mut shop, true);
        runs(&shop, 2, 5).await;
        assert_eq!((pager.writes(), pager.state().open_alerts.len()), (1, 1));
        room.come_back();
        runs(&shop, 1, 1).await;
        set_disk_full(&mut shop, false);
        runs(&shop, 3, 20).await;
        assert_eq!(titles(&room), [DISK, CLEAR]);
        assert_eq!((pager.writes(), pager.state().open_alerts.len()), (2, 0));
    }

    async fn a_stuck_urgent_handover_is_told_once_by_chat_without_the_customers_words(shop) {
        let mut shop = shop.on_imap();
        let room = with_room(&mut shop);
        shop.send_to = "\"nobody\"".into();
        (0..3).for_each(|_| shop.host().on_next_send(SendFault::Reply("RCPT", "451 Later")));
        shop.post(ANA, REFUND);
        runs(&shop, 4, 1).await;
        assert_eq!((titles(&room), shop.notices()), (vec!["An urgent handover is stuck".into()], vec!["Urgent".into()]));
        assert!(room.posts()[0].contains("Thread 1") && !room.posts()[0].contains("lamp"));
    }

    async fn the_mailbox_stands_in_for_notices_that_cannot_leave(mut shop) {
        let host = crate::doubles::mail::MailHost::start();
        host.set(|quirks| quirks.down = true);
        shop.tables = host.toml(2.0).replace("[mailbox]", "[notices]");
        shop.post(ANA, REFUND);
        runs(&shop, 3, 20).await;
        assert_eq!(shop.notices(), ["An urgent handover is stuck", "Mail to the owner is not getting through"]);
    }

    async fn spent_credit_is_told_once_and_so_is_its_end(mut shop) {
        let (llm, room) = (Llm::start(), with_room(&mut shop));
        llm.when("Sunday", Says::labels(&["Hours"]));
        shop.tables = llm.toml();
        llm.fail_always(Fault::no_credit());
        shop.receive(ANA, "Could I drop by on Sunday?").await;
        shop.receive(BO, "Is Sunday any good?").await;
        llm.recover();
        shop.receive("cy@example.org", "Would Sunday do?").await;
        runs(&shop, 2, 20).await;
        assert_eq!(titles(&room), ["The language model is not available", CLEAR]);
        assert!(room.posts()[0].contains("Add credit"));
    }

    async fn an_unsure_reply_reaches_the_channel_and_the_owner_once_each(shop) {
        let mut shop = shop.on_imap();
        let room = with_room(&mut shop);
        shop.host().on_next_send(SendFault::TakeAndHangUp);
        shop.post(ANA, HOURS);
        runs(&shop, 4, 20).await;
        shop.person_replies(ANA, "Did that arrive?");
        runs(&shop, 3, 20).await;
        assert_eq!(titles(&room), ["A reply may not have been sent", CLEAR]);
        assert_eq!(shop.notices(), ["Unsure whether a reply was sent"]);
    }

    async fn a_token_that_cannot_be_renewed_is_told_before_it_ends(mut shop) {
        let meta = Instagram::on_clock(shop.setup().clock);
        shop.tables = meta.app_toml();
        let connect = async |days: i64| {
            let [account_id, app_scoped_id, username] =
                [instagram::ACCOUNT, instagram::APP_SCOPED, instagram::USERNAME].map(String::from);
            let (token, expires_at) = (meta.new_token().into(), Some(shop.now() + hours(24 * days)));
            let login = Login { account_id, app_scoped_id, username, token, expires_at };
            shop.ledger().await.1.write(move |tx| login::connected(tx, login)).await.unwrap();
        };
        connect(4).await;
        runs(&shop, 4, 20).await;
        connect(60).await;
        runs(&shop, 3, 20).await;
        assert_eq!(shop.notices(), ["Instagram's token is about to expire", CLEAR]);
    }

    async fn a_rising_fallback_rate_is_told_and_so_is_its_fall(mut shop) {
        let room = with_room(&mut shop);
        shop.tables = "[teams.billing]\nabout = \"Invoices\"\n".into();
        shop.receive(ANA, UNKNOWN).await;
        for (ids, fell_back, told) in [(100..140, false, 0), (140..144, true, 0), (144..148, true, 1), (148..168, false, 2)] {
            add_incidents(&shop, ids, fell_back).await;
            runs(&shop, 2, 20).await;
            assert_eq!(titles(&room), ["More incidents have no clear team", CLEAR][..told]);
        }
    }
}
