//! Summaries and reports. Every expected figure is worked out here, from the story alone.

use firstline::report::Report;
use firstline_core::figures::Period;
use jiff::{SignedDuration, Timestamp, ToSpan, civil::date, tz::TimeZone};
use mail_parser::MessageParser;
use serde_json::{Value, json};

use super::{crashes::crash_at, shop::*};
use crate::doubles::llm::{DOLLARS, Llm, Says};

const ZONE: &str = "Europe/Lisbon";
const PHOTO: &str =
    "Content-Type: image/jpeg; name=lamp.jpg\nContent-Disposition: attachment; filename=lamp.jpg\n";

/// A time on the shop's wall clock in 2026, as in "03-29 08:00".
fn at(time: &str) -> Timestamp {
    TimeZone::get(ZONE)
        .unwrap()
        .to_timestamp(format!("2026-{time}").parse().unwrap())
        .unwrap()
}

fn customer(name: &str) -> String {
    format!("{name}@example.org")
}

impl Shop {
    async fn open_on(&mut self, time: &str) {
        (self.timezone, self.reports) = (ZONE, "");
        self.be_down_until(at(time));
        self.work().await;
    }

    fn be_down_until(&self, time: Timestamp) {
        self.advance(time.duration_since(self.now()));
    }

    /// Cron starts a run a minute before each mailing time, and two at once at that time.
    async fn run_until(&self, time: &str) {
        for day in date(2026, 2, 1).series(1.day()).take(90) {
            let mailing = at(&format!("{} 08:00", day.strftime("%m-%d")));
            if self.now() < mailing && mailing <= at(time) {
                self.be_down_until(mailing - minutes(1));
                self.work().await;
                self.advance(minutes(1));
                tokio::join!(self.work(), self.work());
            }
        }
        self.be_down_until(at(time));
    }

    /// The desk finds the mail `lag` seconds after it came.
    async fn comes(&self, time: &str, name: &str, headers: &str, text: &str, lag: i64) {
        self.run_until(time).await;
        self.deliver(&self.letter(&customer(name), headers, text));
        self.wait(SignedDuration::from_secs(lag)).await;
    }

    /// When each was sent, its subject, its text and its HTML.
    fn summaries(&self) -> Vec<(Timestamp, String, String, String)> {
        let read = |mime: &String| {
            let mail = MessageParser::new().parse(mime).unwrap();
            let subject = mail.subject()?.strip_prefix("[firstline] ")?.to_owned();
            let [text, html] =
                [mail.body_text(0)?, mail.body_html(0)?].map(|body| without_codes(&body));
            Some((
                Timestamp::from_second(mail.date()?.to_timestamp()).ok()?,
                subject,
                text,
                html,
            ))
        };
        let mut summaries: Vec<_> = self.sent_mime().iter().filter_map(read).collect();
        summaries.sort();
        summaries
    }

    fn summary_subjects(&self) -> Vec<String> {
        self.summaries()
            .into_iter()
            .map(|summary| summary.1)
            .collect()
    }

    async fn report_on(&self, month: i8) -> Report {
        let (desk, ledger) = self.ledger().await;
        Report::of(&desk, &ledger, Period::month_of(date(2026, month, 1)))
            .await
            .unwrap()
    }
}

#[track_caller]
fn assert_figures(report: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(report.get(key), Some(value), "{key}");
    }
}

/// The clocks go from 01:00 to 02:00 on 29 March.
async fn live_through_march(shop: &mut Shop) {
    let reply = || Verdict::Reply {
        text: "I will see to it.".into(),
    };
    shop.send_to = "\"nobody\"".into();
    shop.open_on("02-26 09:00").await;
    shop.comes("02-26 10:00", "ana", "", HOURS, 0).await;
    shop.comes("02-26 11:00", "bo", "", UNKNOWN, 0).await;
    shop.run_until("02-27 09:00").await;
    shop.person_replies(&customer("bo"), "Every spring.");
    shop.verdict(1, shop.approval(1).await).await;
    shop.work().await;

    shop.send_to = "\"everyone\"".into();
    shop.comes("03-02 10:00", "cy", "", HOURS, 10).await;
    shop.comes("03-02 10:05", "di", "", "Could I drop by on Sunday?", 30)
        .await;
    shop.comes("03-09 14:00", "ed", "", UNKNOWN, 0).await;
    // The desk sees this reply only next morning.
    shop.run_until("03-09 16:00").await;
    shop.person_replies(&customer("ed"), "Every spring.");
    shop.comes("03-10 12:00", "flo", PHOTO, "JFIF", 0).await;
    shop.comes("03-10 12:30", "gil", "", REFUND, 0).await;
    shop.run_until("03-10 12:50").await;
    shop.verdict(7, reply()).await;
    shop.run_until("03-11 09:00").await;
    shop.verdict(6, reply()).await;
    shop.comes("03-17 10:00", "hal", "Subject: Thanks\n", "Thank you!", 0)
        .await;
    shop.comes(
        "03-17 10:10",
        "ivy",
        "Auto-Submitted: auto-replied\n",
        "I am away.",
        0,
    )
    .await;
    shop.comes("03-17 10:20", "jo", "", "Which celebrity shops here?", 0)
        .await;
    shop.comes("03-19 15:00", "kim", "", PARKING, 20).await;
    shop.be_down_until(at("03-23 07:00"));
    shop.comes("03-28 23:30", "lu", "", GIFTS, 60).await;
    shop.comes("03-29 00:30", "mo", "", "Has my lamp left yet?", 0)
        .await;
    shop.run_until("03-29 02:30").await;
    shop.verdict(13, Verdict::Reject).await;
    shop.run_until("03-29 04:30").await;
    shop.verdict(13, reply()).await;
    shop.comes("03-31 23:30", "nia", "", "do you ever visit porto", 0)
        .await;
    // Still March in UTC.
    shop.comes("04-01 00:30", "oz", "", HOURS, 5).await;
    shop.be_down_until(at("04-01 08:00"));
    assert!(crash_at(shop, 6));
    shop.work().await;
}

scenarios! {
    async fn a_month_gives_the_figures_worked_out_by_hand(mut shop) {
        let llm = Llm::start();
        llm.when("Sunday", Says::labels(&["Hours"])).when("my lamp", Says::labels(&["Delivery"]).with("confidence", 0.5));
        shop.tables = llm.toml();
        live_through_march(&mut shop).await;

        let report = shop.report_on(3).await.json();
        assert_figures(&report, json!({
            "received": 12, "answered": 4, "held": 0, "unsent": 0, "handed_over": 5, "wordless": 1, "declined": 1,
            "ignored": 2, "routed": 0, "fallback_rate": null, "reroute_rate": null, "untouched": 1, "waiting": 1,
            // 10, 20, 30 and 60 seconds.
            "first_reply_seconds": 25.0, "first_reply_p90_seconds": 51.0,
            // 20 minutes, and 1, 2 and 21 hours.
            "first_human_action_seconds": 1.5 * 3600.0,
            // 20 minutes, and 2, 3 and 21 hours.
            "resolution_seconds": 2.5 * 3600.0,
        }));
        assert_figures(&report["before"], json!({
            "received": 2, "answered": 1, "held": 1, "handed_over": 1, "first_reply_seconds": 23.0 * 3600.0,
            "first_human_action_seconds": 22.0 * 3600.0, "cost_per_message": DOLLARS,
        }));
        let cost = (llm.calls() - 2) as f64 * DOLLARS / 12.0;
        assert!(cost > 0.0 && (report["cost_per_message"].as_f64().unwrap() - cost).abs() < 1e-12);

        // The first run after the downtime makes up for it at once.
        let mailed = ["02-27 08:00", "02-28 08:00", "03-01 08:00", "03-03 08:00", "03-10 08:00", "03-11 08:00", "03-12 08:00", "03-18 08:00",
            "03-23 07:59", "03-29 08:00", "04-01 08:00", "04-01 08:00"];
        let summaries = shop.summaries();
        let times: Vec<_> = summaries.iter().map(|summary| summary.0).collect();
        assert_eq!(times, mailed.map(at));
        assert_eq!(times[9].to_string(), "2026-03-29T07:00:00Z");
        let texts: Vec<_> = summaries.iter().map(|(_, subject, text, _)| format!("=== {subject}\n\n{text}")).collect();
        insta::with_settings!({ prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("summaries", texts.join("\n"));
            insta::assert_snapshot!("daily_html", summaries[0].3);
            insta::assert_snapshot!("monthly_html", summaries[11].3);
        });
    }

    async fn a_portuguese_desk_has_its_summaries_and_its_report_in_portuguese(mut shop) {
        let llm = Llm::start();
        shop.tables = llm.toml();

        llm.when("abrem", Says::labels(&["Horário"]));
        shop.write("answers.md", "# Answers\n## Horário\nQ: A que horas abrem?\nA: De terça a sábado, das 10 às 18.\n");
        (shop.send_to, shop.language) = ("'nobody'".into(), "pt");
        shop.open_on("02-26 09:00").await;
        shop.comes("02-26 10:00", "ana", "Subject: Horário\n", "A que horas abrem?", 0).await;
        shop.comes("02-26 11:00", "rui", "Subject: Arranjos\n", "Também arranjam candeeiros antigos?", 0).await;
        shop.run_until("02-27 09:00").await;
        shop.verdict(1, shop.approval(1).await).await;
        shop.run_until("03-01 09:00").await;

        let summaries = shop.summaries();
        let (daily, monthly) = (&summaries[0], summaries.iter().find(|it| it.1.contains("mensal")).unwrap());
        assert_eq!([&daily.1, &monthly.1], ["Resumo diário: 2 recebidas, 1 à sua espera", "Relatório mensal: fevereiro de 2026"]);
        assert!(daily.2.contains("Chegaram 2 mensagens: 1 retida, 1 passada a uma pessoa."), "{}", daily.2);
        for words in ["1 respondida (1 com a sua aprovação)", "Primeira resposta: 23 h", "0,0080 USD", "22 de fev. a 28 de fev."] {
            assert!(monthly.2.contains(words), "{words}: {}", monthly.2);
        }
        for (_, _, text, html) in [daily, monthly] {
            assert!(html.contains("lang=\"pt\""));
            assert_no_english(text);
        }
        let report = shop.report_on(2).await.json();
        assert!(report["definitions"]["received"].as_str().unwrap().starts_with("Incoming messages"));
    }

    async fn every_crash_at_mailing_time_leaves_one_summary_and_one_report(first) {
        for moment in 0.. {
            let mut shop = Shop::new(first.postgres.clone());
            shop.open_on("03-31 09:00").await;
            shop.receive(ANA, HOURS).await;
            shop.be_down_until(at("04-01 08:00"));
            let crashed = crash_at(&shop, moment);
            shop.work().await;
            let expected = ["Daily summary: 1 received, 0 waiting for you", "Monthly report: March 2026"];
            assert_eq!(shop.summary_subjects(), expected, "crash {moment}");
            if !crashed {
                assert!(moment > 10, "only {moment} moments were tried");
                break;
            }
        }
    }

    async fn the_first_day_has_no_summary_and_a_new_hour_brings_no_second_one(mut shop) {
        shop.open_on("03-02 07:00").await;
        shop.receive(ANA, UNKNOWN).await;
        shop.wait(hours(2)).await;
        assert_eq!(shop.summary_subjects(), NOTHING);
        shop.wait(hours(24)).await;
        shop.reports = "hour = 18";
        shop.wait(hours(10)).await;
        assert_eq!(shop.summary_subjects(), ["Daily summary: 1 received, 1 waiting for you"]);
        shop.wait(hours(23)).await;
        assert_eq!(shop.summary_subjects()[1..], ["Daily summary: 0 received, 1 waiting for you"]);
    }

    async fn what_a_person_answered_during_downtime_no_longer_waits(mut shop) {
        shop.open_on("01-30 09:00").await;
        shop.receive(ANA, UNKNOWN).await;
        shop.advance(hours(1));
        shop.person_replies(ANA, "Every spring.");
        shop.wait(hours(24 * 100)).await;
        let expected = ["Daily summary: 1 received, 0 waiting for you", "Monthly report: February 2026", "Monthly report: January 2026"];
        assert_eq!(shop.summary_subjects(), expected);
    }

    async fn mails_that_were_turned_off_are_not_sent_later(mut shop) {
        shop.open_on("03-31 09:00").await;
        shop.reports = "daily = false\nmonthly = false";
        shop.receive(ANA, HOURS).await;
        shop.wait(hours(24)).await;
        shop.reports = "";
        shop.wait(hours(24)).await;
        assert_eq!(shop.summary_subjects(), NOTHING);
    }

    async fn a_senders_markup_stays_text_in_the_summary(mut shop) {
        shop.open_on("03-02 09:00").await;
        shop.receive_with(ANA, "Subject: <b>Hi</b>\n", "Do you sell <i>lamps</i> & shades?").await;
        shop.wait(hours(24)).await;
        let html = &shop.summaries()[0].3;
        assert!(html.contains("&lt;b&gt;Hi") && html.contains("&lt;i&gt;lamps&lt;/i&gt; &amp; shades"), "{html}");
    }

    async fn incidents_count_once_and_fallbacks_are_grouped_by_sender_and_template(mut shop) {
        let llm = Llm::start();
        let team = |name, confidence| Says(json!({ "rationale": "So.", "team": name, "severity": "sev3", "confidence": confidence }));
        llm.when("invoice", team("billing", 0.95)).when("job", team("unknown", 0.0));
        shop.tables = format!("{}[teams.billing]\nabout = \"Invoices\"\npeople = [\"ines@birch.example\"]\n", llm.toml());
        shop.write("answers.md", "");
        shop.open_on("03-02 09:00").await;
        for (time, from, subject) in [
            ("10:00", "monitor", "Invoice run failed"),
            ("10:01", "monitor", "Invoice run failed"),
            ("11:00", "cron", "Job 4711 failed"),
            ("11:30", "backup", "Job 12 failed"),
        ] {
            shop.forget_threads();
            shop.comes(&format!("03-02 {time}"), from, &format!("Subject: {subject}\n"), subject, 0).await;
        }
        shop.verdict(2, Verdict::Route { team: "billing".into() }).await;
        shop.advance(minutes(60));
        shop.verdict(2, Verdict::Resume).await;
        shop.forget_threads();
        shop.comes("03-20 11:00", "cron", "Subject: Job 4890 failed\n", "Job 4890 failed", 0).await;

        let report = shop.report_on(3).await;
        assert_figures(&report.json(), json!({
            "received": 5, "incidents": 4, "routed": 1, "repeats": 1, "fallback_rate": 0.75, "reroute_rate": null,
            "first_human_action_seconds": 1800.0, "resolution_seconds": 5400.0, "untouched": 3,
            "fallbacks": [
                { "count": 2, "thread": 4, "sender": "cron@example.org", "title": "Job 4890 failed" },
                { "count": 1, "thread": 3, "sender": "backup@example.org", "title": "Job 12 failed" },
            ],
        }));
        assert!(report.csv().unwrap().contains(",fallbacks,2,,1,From cron@example.org: Job 4890 failed (#4)\n"));
    }
}
