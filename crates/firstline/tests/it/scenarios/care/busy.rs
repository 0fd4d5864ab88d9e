//! A desk that has done everything once, so that every table has rows and every shape is stored.
//!
//! All that Ana writes holds `zebra`, all of Mia's `quokka`, and all of Bo's `walrus`.

use firstline::{
    engine::{
        intake::chat,
        runtime::alarm::{About, AlarmMessage},
    },
    store::Purpose,
};
use firstline_core::{
    calls::Ending,
    event::Event,
    id::ThreadId,
    incident::{Cover, Silence},
    trust::{Scope, Trust},
};
use jiff::SignedDuration;
use serde_json::json;

use super::*;
use crate::doubles::{
    instagram::{Instagram, body},
    llm::{Llm, Says},
    orders::{AUTHORIZATION, Orders},
    trackers::{Backstage, Product, TrackerHost},
};

pub const MIA: &str = "7700119001";
pub const LEO: &str = "7700119002";
pub const ANA_IN_FULL: &str = "Ana Zebrawood <Ana@Example.org>";
const CALLS: &str = include_str!("../../../../../../examples/shop/desk.toml");
const CALLING_ANSWERS: &str = "# Answers\n## Cancelling\nQ: Please cancel my order\nCall: refund\n\
    A: We have refunded {total} euros for order {order}.\n";

pub struct Busy {
    pub shop: Shop,
    pub meta: Instagram,
    _services: (Llm, Orders, TrackerHost),
}

impl std::ops::Deref for Busy {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

impl Shop {
    pub(super) async fn take_webhook(&self, body: Vec<u8>) {
        self.ledger()
            .await
            .1
            .write(move |tx| chat::admit(tx, body))
            .await
            .unwrap();
        self.wait(SignedDuration::from_secs(3)).await;
    }

    pub(super) fn with_instagram(&mut self) -> Instagram {
        let meta = Instagram::on_clock(self.setup().clock);
        meta.state().lags = true;
        meta.state().usernames.extend([
            (MIA.into(), "mia.makes".into()),
            (LEO.into(), "mia.makes2".into()),
        ]);
        self.tables += &meta.toml();
        meta
    }

    fn write_about(&self, from: &str, subject: &str, text: &str) {
        self.forget_threads();
        self.deliver(&self.letter(from, &format!("Subject: {subject}\n"), text));
    }
}

impl Busy {
    pub async fn new(mut shop: Shop) -> Self {
        let (llm, orders, tracker) = (
            Llm::start(),
            Orders::start(),
            TrackerHost::start(Product::Gitea),
        );
        let meta = shop.with_instagram();
        orders.add("B-4747", ANA, "packed");
        shop.write(".env", &format!("SHOP_AUTHORIZATION={AUTHORIZATION}"));
        shop.write(
            "answers.md",
            &ANSWERS.replacen("# Answers\n", CALLING_ANSWERS, 1),
        );
        shop.tables += &(llm.toml()
            + &CALLS[CALLS.find("[calls").unwrap()..]
                .replace("https://api.birch.example", &orders.url));
        shop.reports = "monthly = false";
        shop.work().await;

        write_mails(&shop, &llm).await;
        meta.writes(MIA, "Do you sell quokka lamps?");
        meta.writes(LEO, HOURS);
        shop.take_webhook(meta.webhook()).await;
        meta.owner_writes(MIA, "No quokka lamps, sorry");
        meta.writes(LEO, "My friend @Mia.Makes sent me");
        meta.does(MIA, "novelty", json!({ "text": "quokka" }));
        shop.take_webhook(meta.webhook()).await;
        shop.wait(hours(24)).await;

        shop.tables += &format!(
            "[teams.billing]\npeople = ['ines@example.com']\n{}",
            tracker.toml()
        );
        shop.tables += "[limits]\ntickets_per_10_minutes = 2\n";
        raise_incidents(&shop, &llm).await;
        shop.wait(hours(24)).await;
        leave_work_undone(&shop, &meta).await;
        Self {
            shop,
            meta,
            _services: (llm, orders, tracker),
        }
    }
}

async fn write_mails(shop: &Shop, llm: &Llm) {
    let unsure = Says::labels(&["Hours"]).with("confidence", 0.7);
    llm.when("", Says::labels(&["unknown"]));
    llm.when(
        "Sunday",
        unsure
            .field("item", "zebra rug")
            .with("intent", "Asks about a zebra rug."),
    );
    shop.write_about(
        ANA_IN_FULL,
        "Zebra rug",
        "Could I see the zebra rug on Sunday?",
    );
    shop.work().await;
    shop.verdict(1, shop.approval(1).await).await;
    shop.write_about(
        BO,
        "Walrus",
        "Do you stock walrus lamps? Not diana@example.org but ana@example.org sent me.",
    );
    shop.work().await;
    shop.deliver(
        &shop
            .last_notice()
            .answer(OWNER, ADDRESS, "reply\nNo walrus lamps."),
    );
    shop.write_about(
        "ana+shop@example.org",
        "Zebra again",
        "Do you repair zebra stools?",
    );
    shop.write_about(ANA, "Zebra order", "Please cancel my order B-4747.");
    shop.write_about(
        ANA,
        "Zebra refund",
        "The zebra came broken and I want a refund.",
    );
    let encrypted =
        "Subject: Zebra secret\nContent-Type: application/pkcs7-mime; smime-type=enveloped-data\n";
    shop.forget_threads();
    shop.deliver(&shop.letter(ANA, encrypted, "zebra"));
    shop.work().await;
    let urgent = shop
        .mails_to(OWNER)
        .into_iter()
        .find(|mail| mail.subject.contains("Zebra refund"))
        .unwrap();
    shop.deliver(&urgent.answer(OWNER, ADDRESS, "Odd, this zebra person."));
    let reply = shop
        .sent_mime()
        .into_iter()
        .find(|mime| mime.contains(OPEN) && !mime.contains(OWNER))
        .unwrap();
    for returned in [&reply.replace('\r', ""), "A person's reply about the zebra"] {
        let headers = "Return-Path: <>\nSubject: Undeliverable: Zebra rug\n";
        shop.forget_threads();
        shop.deliver(&shop.letter(
            "MAILER-DAEMON@example.org",
            headers,
            &format!("550 5.1.1 <{ANA}> No such user\n\n{returned}"),
        ));
    }
    shop.work().await;
}

/// Bo's, to which Ana adds; one of hers with no clear team; and one of hers in a storm.
async fn raise_incidents(shop: &Shop, llm: &Llm) {
    let says = |team: &str, confidence: f64, why: &str| {
        let says = Says::labels(&["unknown"])
            .with("team", team)
            .with("severity", "sev3");
        says.with("confidence", confidence).with("rationale", why)
    };
    llm.when("invoices", says("billing", 0.9, "About invoices."))
        .when("odd", says("unknown", 0.0, "Something zebra."));
    shop.forget_threads();
    let report = shop.letter(
        BO,
        "Subject: Late invoices\n",
        "The walrus invoices are late",
    );
    shop.deliver(&report);
    shop.work().await;
    let id = report
        .lines()
        .find_map(|line| line.strip_prefix("Message-ID: "))
        .unwrap();
    for text in [
        "My zebra invoices too,\nand they have been late since the very first of March",
        "Still no zebra invoices",
    ] {
        shop.forget_threads();
        shop.deliver(&shop.letter(
            ANA_IN_FULL,
            &format!("Subject: Re: Zebra too\nReferences: {id}\n"),
            text,
        ));
        shop.work().await;
    }
    shop.write_about(ANA, "Zebra oddity", "Something is odd with the zebra");
    shop.work().await;
    shop.write_about(ANA, "Zebra bills", "The zebra invoices are doubled");
    shop.work().await;
}

/// And rows that no story above leaves behind.
async fn leave_work_undone(shop: &Shop, meta: &Instagram) {
    meta.writes(MIA, "One more quokka");
    let webhook = body("messaging", &meta.events());
    let (_, ledger) = shop.ledger().await;
    let rest = ledger.write(move |tx| {
        chat::admit(tx, webhook)?;
        tx.add_link(&Purpose::Browser(OWNER.into()))?;
        tx.add_receipt("code")?;
        tx.add_group(&firstline_core::group::List::of([ThreadId(2)]), None)?;
        let (id, covers, why) = (ThreadId(10), Cover::Incident, Some(format!("{ANA} asked")));
        firstline::engine::apply::incidents::keep_silence(
            tx,
            &Silence {
                id,
                covers,
                starts: tx.now,
                ends: tx.now + hours(1),
                why,
            },
        )?;
        tx.save_trust(Scope::Answers, &Trust::default())?;
        tx.save_roster::<()>("billing", Err("the directory is down"))?;
        tx.raise_alarm(
            "replies",
            &format!("Replies cannot be sent: 450 <{ANA}> is greylisted"),
        )?;
        let notice =
            firstline_core::notice::Notice::alarm("Trouble", &format!("{ANA} is greylisted"));
        AlarmMessage {
            notice,
            about: About::AllClear {
                ended: None,
                name: "replies".into(),
            },
        }
        .publish(tx)?;
        for event in [
            Event::Called(Ending::Failed {
                why: "no such zebra".into(),
            }),
            Event::Withdrawn,
        ] {
            let id = tx.append(ThreadId(1), &event, None)?;
            tx.set_pending(id, false)?;
        }
        Ok(())
    });
    rest.await.unwrap();
    for (thread, text) in [(1, "About your zebra"), (2, "About your walrus")] {
        shop.try_verdict(thread, Verdict::Reply { text: text.into() })
            .await
            .unwrap();
    }
}
