//! The page of all that waits.

use firstline::store::{Ledger, Tx};
use firstline_core::{Event, EventId, Thread, ThreadId};

use super::owner::Served;
use crate::{
    doubles::{
        mail::SendFault,
        orders::{AUTHORIZATION, Orders},
    },
    scenarios::shop::*,
};

const CY: &str = "cy@example.net";
const WORDS: &str = "Yes, every spring.";

pub async fn verdicts(shop: &Shop, thread: i64) -> Vec<Verdict> {
    verdicts_in(&shop.ledger().await.1, thread).await
}

pub async fn verdicts_in(ledger: &Ledger, thread: i64) -> Vec<Verdict> {
    let events = ledger.read(move |tx| tx.events_before(ThreadId(thread), EventId::MAX, 100));
    let verdict = |(_, event)| match event {
        Event::Verdict(verdict) => Some(verdict),
        _ => None,
    };
    events
        .await
        .unwrap()
        .into_iter()
        .filter_map(verdict)
        .collect()
}

/// Adds a request that only the owner can approve.
pub fn with_refunds(shop: &mut Shop) -> Orders {
    const SETTINGS: &str = include_str!("../../../../../../examples/shop/desk.toml");
    let orders = Orders::start();
    orders.add("B-1001", ANA, "packed");
    shop.tables += &SETTINGS[SETTINGS.find("[calls").unwrap()..]
        .replace("https://api.birch.example", &orders.url);
    let entry = "## Cancelling\nQ: Please cancel my order\nCall: refund\nA: We have refunded {total} euros.\n# Urgent";
    shop.write("answers.md", &ANSWERS.replace("# Urgent", entry));
    shop.write(".env", &format!("SHOP_AUTHORIZATION={AUTHORIZATION}"));
    orders
}

async fn paused() -> Served {
    let mut shop = Shop::new(None);
    shop.send_to = "\"nobody\"".into();
    Served::start(shop).await
}

async fn the_urgent_come_first_then_the_oldest_a_page_at_a_time(shop: Shop) {
    let shop = Served::start(shop).await;
    // Its thread is the oldest, but its wait is not.
    shop.receive(ANA, HOURS).await;
    for number in 0..22 {
        shop.post(
            &format!("c{number}@example.com"),
            &format!("Is lamp {number} blue?"),
        );
    }
    shop.work().await;
    shop.advance(minutes(1));
    shop.receive(ANA, UNKNOWN).await;
    shop.receive(BO, REFUND).await;
    let (owner, link) = shop.owner().await;
    let first = owner.open(&link).await.says("24 things wait");
    assert_eq!(
        first.threads(),
        Vec::from_iter([24].into_iter().chain(2..=20))
    );
    let second = first.write(3, WORDS).submit("page", "2").await;
    assert_eq!(second.threads(), [21, 22, 23, 1]);
    let second = second.says(OPEN).tap(22, "done").await;
    assert_eq!(second.threads(), [21, 22, 23, 1]);
    let second = second.tap(23, "done").await;
    assert_eq!(second.threads(), [21, 23, 1]);
    assert_eq!(second.submit("page", "1").await.in_box(3), Some(WORDS));
    assert_eq!(
        owner.open(&format!("{link}?thread=21")).await.threads()[0],
        21
    );
    assert_eq!(
        owner.open(&format!("{link}?page=9")).await.threads(),
        [21, 1]
    );
}

#[tokio::test]
async fn the_list_is_in_order_on_sqlite() {
    the_urgent_come_first_then_the_oldest_a_page_at_a_time(Shop::new(None)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_list_is_in_order_on_postgres() {
    the_urgent_come_first_then_the_oldest_a_page_at_a_time(Shop::new(Some(shared_database())))
        .await;
}

#[tokio::test]
async fn thousands_that_wait_make_a_page_no_larger() {
    let shop = Served::start(Shop::new(None)).await;
    shop.receive(ANA, UNKNOWN).await;
    let (owner, link) = shop.owner().await;
    let add = |tx: &mut Tx| {
        let first = tx.known_thread(ThreadId(1))?;
        for _ in 1..5000 {
            let id = tx.start_thread(first.channel, &first.person, "")?;
            tx.save_thread(&Thread {
                id,
                ..first.clone()
            })?;
        }
        Ok(())
    };
    shop.ledger().await.1.write(add).await.unwrap();
    let last = owner
        .open(&format!("{link}?page=250"))
        .await
        .says("5000 things");
    assert_eq!(last.threads(), Vec::from_iter(4981..=5000));
    assert!(last.html.len() < 30_000);
}

#[tokio::test]
async fn a_draft_sent_unchanged_is_an_approval_and_an_edited_one_is_the_owners_reply() {
    let shop = paused().await;
    for from in [ANA, BO] {
        shop.receive(from, HOURS).await;
    }
    let (owner, link) = shop.owner().await;
    let page = owner.open(&link).await.says("The desk is paused");
    let edited = page.in_box(2).unwrap().replace("10 to 6", "10 to 7");
    let page = page
        .write(2, &edited)
        .tap(1, "reply")
        .await
        .says("The draft is on its way");
    page.tap(2, "reply")
        .await
        .says("Your reply is on its way")
        .says("Nothing waits");
    shop.work().await;
    assert!(matches!(
        verdicts(&shop, 1).await[..],
        [Verdict::Approve { .. }]
    ));
    assert_eq!(
        verdicts(&shop, 2).await,
        [Verdict::Reply {
            text: edited.clone()
        }]
    );
    assert_eq!(
        (shop.said_to(ANA), shop.said_to(BO)),
        (vec![OPEN.into()], vec![edited])
    );
}

#[tokio::test]
async fn a_double_tap_or_an_old_page_does_nothing_twice_and_brings_no_sent_words_back() {
    let shop = paused().await;
    for (from, text) in [(ANA, HOURS), (BO, UNKNOWN), (CY, UNKNOWN)] {
        shop.receive(from, text).await;
    }
    let (owner, link) = shop.owner().await;
    let page = owner.open(&link).await.write(2, WORDS);
    for (thread, command) in [(1, "reply"), (2, "reply"), (3, "done")] {
        let (one, other) = tokio::join!(page.tap(thread, command), page.tap(thread, command));
        let repeats = [one, other].map(|it| it.html.contains("done already"));
        assert!(repeats[0] != repeats[1], "{thread}");
        shop.work().await;
        page.tap(thread, command)
            .await
            .says("done already")
            .reload()
            .await;
        assert_eq!(verdicts(&shop, thread).await.len(), 1);
    }
    shop.work().await;
    assert_eq!(
        [ANA, BO, CY].map(|to| shop.said_to(to)),
        [&[OPEN][..], &[WORDS], &[]]
    );
    owner.open(&link).await.says("Nothing waits");
}

#[tokio::test]
async fn no_button_loses_what_was_typed() {
    let shop = paused().await;
    for from in [ANA, BO] {
        shop.receive(from, HOURS).await;
    }
    let (owner, link) = shop.owner().await;
    let odd = "Yes </textarea> & <b>\n\nשלום";
    let page = owner.open(&link).await.write(1, WORDS).write(2, odd);
    let page = page.tap(1, "reject").await.says("The draft is dropped");
    assert_eq!(page.threads(), [1, 2]);
    let page = page
        .tap(2, "done")
        .await
        .submit("pause", "yes")
        .await
        .reload()
        .await;
    assert_eq!((page.in_box(1), page.in_box(2)), (Some(WORDS), Some(odd)));
    page.write(1, " ")
        .tap(1, "reply")
        .await
        .says("the box is empty");

    let (desk, ledger) = shop.ledger().await;
    assert!(
        ledger
            .read(|tx| tx.typed(ThreadId(2)))
            .await
            .unwrap()
            .is_some()
    );
    shop.wait(hours(24 * 800)).await;
    ledger
        .write(move |tx| tx.erase_old(&desk.rules.limits))
        .await
        .unwrap();
    assert_eq!(ledger.read(|tx| tx.typed(ThreadId(2))).await.unwrap(), None);
}

#[tokio::test]
async fn what_was_set_aside_comes_back_with_one_tap() {
    let shop = Served::start(Shop::new(None)).await;
    shop.receive(ANA, "Cheap <b>pills</b>?").await;
    let (owner, link) = shop.owner().await;
    owner
        .open(&link)
        .await
        .tap(1, "spam")
        .await
        .says("set aside as spam");
    let page = owner
        .open(&link)
        .await
        .says("Nothing waits")
        .says("1 message");
    assert!(page.html.contains("&lt;b&gt;pills"));
    page.tap(1, "keep")
        .await
        .says("It is back")
        .says("1 thing waits");
    page.tap(1, "keep").await.says("done already");
    assert_eq!(shop.health().await.waiting, 1);
}

#[tokio::test]
async fn done_and_spam_name_the_person_and_can_be_taken_back() {
    let shop = Served::start(Shop::new(None).on_imap()).await;
    shop.receive(&format!("Ana Lima <{ANA}>"), UNKNOWN).await;
    shop.receive(BO, REFUND).await;
    let (owner, link) = shop.owner().await;
    for (thread, who) in [(1, "Ana Lima"), (2, BO)] {
        for command in ["done", "spam"] {
            let page = owner
                .open(&link)
                .await
                .lacks(ACK)
                .tap(thread, command)
                .await;
            let page = page
                .says(&format!("\"whom\"><bdi>{who}<"))
                .says("1 thing waits")
                .lacks("as well");
            shop.work().await;
            page.tap(thread, "keep").await.says("It is back");
            shop.wait(minutes(10)).await;
            assert_eq!(shop.health().await.waiting, 2, "{command}");
        }
    }
    owner.open(&link).await.says("Urgent");
    assert_eq!([shop.said_to(ANA), shop.said_to(BO)], [[ACK], [ACK]]);
    let page = owner
        .open(&link)
        .await
        .write(1, WORDS)
        .tap(1, "reply")
        .await;
    page.says("Send this as well").lacks("Bring it back");
}

#[tokio::test]
async fn a_reply_is_offered_for_the_list_on_the_page_unless_it_was_fenced() {
    let shop = Served::start(Shop::new(None)).await;
    shop.receive(ANA, UNKNOWN).await;
    shop.receive(BO, REFUND).await;
    let (owner, link) = shop.owner().await;
    let mails = shop.notices().len();
    let page = owner
        .open(&link)
        .await
        .write(2, "It is refunded.")
        .tap(2, "reply")
        .await;
    let page = page
        .lacks("answer list")
        .write(1, WORDS)
        .tap(1, "reply")
        .await;
    page.says("word for word")
        .tap(1, "learn")
        .await
        .says("from now on")
        .lacks("Add this");
    shop.receive(CY, UNKNOWN).await;
    assert_eq!(shop.said_to(CY), [WORDS]);
    assert_eq!(shop.notices().len(), mails);
}

#[tokio::test]
async fn a_request_is_made_once_and_only_with_the_draft_that_was_shown() {
    let mut shop = Shop::new(None);
    let orders = with_refunds(&mut shop);
    let shop = Served::start(shop).await;
    shop.receive(ANA, "Please cancel my order B-1001.").await;
    let (owner, link) = shop.owner().await;
    let page = owner.open(&link).await.says("/refunds");
    let edited = page.write(1, "We have refunded 99 euros.");
    let page = edited
        .tap(1, "approve")
        .await
        .says("only with the draft as it was written");
    let page = page.write(1, "").tap(1, "approve").await;
    page.tap(1, "approve")
        .await
        .says("is being made")
        .lacks("name=\"do-1\"");
    page.tap(1, "approve").await.says("done already");
    shop.work().await;
    assert_eq!(orders.refunded().len(), 1);
    assert_eq!(shop.said_to(ANA), [ACK, "We have refunded 49 euros."]);
    owner.open(&link).await.says("Nothing waits");
}

#[tokio::test]
async fn a_draft_whose_request_has_expired_is_not_offered() {
    let mut shop = Shop::new(None);
    let _orders = with_refunds(&mut shop);
    let shop = Served::start(shop).await;
    shop.receive(ANA, "Please cancel my order B-1001.").await;
    shop.wait(hours(8 * 24)).await;
    let (owner, link) = shop.owner().await;
    owner
        .open(&link)
        .await
        .says("B-1001")
        .lacks("refunded")
        .lacks("Make the request");
}

#[tokio::test]
async fn the_owners_own_reply_that_fails_or_bounces_is_back_on_the_list() {
    let shop = Served::start(Shop::new(None).on_imap()).await;
    shop.receive(ANA, UNKNOWN).await;
    let (owner, link) = shop.owner().await;
    owner
        .open(&link)
        .await
        .write(1, WORDS)
        .tap(1, "reply")
        .await
        .says("Nothing waits");
    shop.host()
        .on_next_send(SendFault::Reply("RCPT", "550 5.1.1 No such user"));
    shop.work().await;
    let page = owner
        .open(&link)
        .await
        .says("could not be sent")
        .says("did not reach them");
    page.write(1, WORDS)
        .tap(1, "reply")
        .await
        .says("Nothing waits");
    shop.work().await;
    let returned = shop.sent_mime().pop().unwrap().replace('\r', "");
    let headers = "Return-Path: <>\nSubject: Undelivered Mail Returned to Sender\n";
    shop.receive_with(
        "MAILER-DAEMON@example.org",
        headers,
        &format!("552 Mailbox full\n\n{returned}"),
    )
    .await;
    let page = owner.open(&link).await.says("came back undelivered");
    page.tap(1, "done").await.says("Nothing waits");
    assert_eq!(shop.said_to(ANA), [ACK, WORDS]);
}

#[tokio::test]
async fn the_owner_pauses_the_desk_and_ends_the_pause() {
    let shop = Served::start(Shop::new(None)).await;
    let (owner, link) = shop.owner().await;
    let page = owner
        .open(&link)
        .await
        .lacks("is paused")
        .submit("pause", "yes")
        .await;
    shop.receive(ANA, HOURS).await;
    assert_eq!(
        (shop.said_to(ANA).len(), &*shop.notices()[1]),
        (0, "Paused")
    );
    let page = page.reload().await.says("The desk is paused");
    let page = page.tap(1, "right").await.says("Nothing was sent");
    page.submit("pause", "no")
        .await
        .lacks("is paused")
        .says(OPEN);
    assert_eq!(shop.health().await.paused, None);
}

#[tokio::test]
async fn an_incident_in_triage_is_given_a_team_or_dropped() {
    let mut shop = Shop::new(None);
    shop.tables = "[teams.billing]\npeople = ['ines@example.com']\n[teams.network]\npeople = ['tom@example.com']".into();
    let shop = Served::start(shop).await;
    shop.receive(ANA, "Every card is declined.").await;
    shop.receive(BO, "The office smells of toast.").await;
    let (owner, link) = shop.owner().await;
    let page = owner.open(&link).await.says("which team");
    let page = page.tap(1, "route billing").await.says("goes to billing");
    let page = page
        .tap(2, "reject")
        .await
        .says("is dropped")
        .says("still wait for an answer");
    page.write(1, "We are on it.")
        .tap(1, "reply")
        .await
        .says("Nothing waits");
    shop.work().await;
    assert!(
        shop.mails_to("ines@example.com")[0]
            .text
            .contains("declined")
    );

    // A machine waits for no answer.
    let alert = "Subject: The kettle is down\nAuto-Submitted: auto-generated\n";
    shop.receive_with("alerts@monitor.example", alert, "It is cold.")
        .await;
    owner
        .open(&link)
        .await
        .tap(3, "route network")
        .await
        .says("Nothing waits");
}
