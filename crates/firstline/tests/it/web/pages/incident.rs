//! The page behind a post's links.

use std::fs;

use firstline::{
    engine::Setup,
    store::{IncidentAccess, Purpose},
};
use firstline_core::{ThreadId, Verdict, incident::Report};

use super::{QUESTIONNAIRE, Seen, Site, browser::Phone, waiting::verdicts_in};
use crate::{
    doubles::channels::{ChannelHost, Service},
    scenarios::shop::until,
};

const RUNBOOK: &str = "https://wiki.example.com/runbooks/payments";

/// A desk with answers, so that its owner could reply to the sender. Without a model, its sev1 waits in triage.
pub struct Ops {
    site: Site,
    pub triage: ChannelHost,
    billing: ChannelHost,
}

impl Ops {
    async fn with_an_incident() -> Self {
        Self::speaking("en").await
    }

    /// Network is reached by mail, and storage is not live.
    pub async fn speaking(language: &str) -> Self {
        let site = Site::start().await;
        let triage = ChannelHost::start(Service::Teams);
        let billing = ChannelHost::start(Service::SlackWebhook);
        let settings = fs::read_to_string(site.folder.desk.join("desk.toml")).unwrap();
        site.folder.write(
            "desk.toml",
            format!(
                "{settings}\nlanguage = '{language}'\nsend_to = ['billing', 'network']\n[triage]\nnotify = [{}]\n\
                 [teams.billing]\npeople = ['ines@example.com']\nnotify = [{}]\n\
                 [teams.network]\npeople = ['tom@example.com']\n[teams.storage]\npeople = ['uma@example.com']\n\
                 [incidents]\ntrusted_hosts = ['wiki.example.com']\n",
                triage.toml(),
                billing.toml()
            ),
        );
        let mail = format!(
            "From: ana@example.org\nSubject: [P1] Payments are <b>down</b> on pay-1\n\n\
             Every card has been declined since 03:10.\nRunbook: {RUNBOOK}\n"
        );
        site.put("inbox", "alert", &mail);
        Self {
            site,
            triage,
            billing,
        }
    }

    /// Triage gives the incident to billing. Returns the link in billing's post.
    async fn routed_to_billing(&self) -> String {
        let page = self.site.get(&link_in(&self.triage).await).await;
        self.site
            .press(&page, "route billing", "")
            .await
            .says(200, "goes to billing");
        link_in(&self.billing).await
    }

    async fn verdicts(&self) -> Vec<Verdict> {
        let ledger = self.site.ledger("birch", Setup::default()).await;
        verdicts_in(&ledger, 1).await
    }
}

pub async fn link_in(room: &ChannelHost) -> String {
    until("the room has a post", async || !room.posts().is_empty()).await;
    first_link(&room.posts()[0])
}

#[track_caller]
fn first_link(text: &str) -> String {
    let mut words = text.split(|c: char| c.is_whitespace() || "\"<|".contains(c));
    words
        .find(|word| word.contains("/incident/"))
        .expect(text)
        .into()
}

fn buttons(page: &Seen) -> Vec<&str> {
    let values = page.html.split("name=\"command\" value=\"").skip(1);
    values.map(|rest| rest.split('"').next().unwrap()).collect()
}

fn route(team: &str) -> Verdict {
    Verdict::Route { team: team.into() }
}

#[tokio::test]
async fn a_posts_link_acts_only_once_a_button_is_pressed() {
    let ops = Ops::with_an_incident().await;
    let (site, link) = (&ops.site, ops.routed_to_billing().await);
    site.http.head(&link).send().await.unwrap();
    site.get(&format!("{link}?command=ack")).await;
    Seen::from(site.http.post(&link).form(&[("command", "ack")]))
        .await
        .says(409, "Nothing was done");
    let page = site
        .get(&link)
        .await
        .says(200, "Payments are &lt;b&gt;down")
        .says(200, "ines@example.com")
        .says(200, "Escalates");
    assert_eq!(page.href("wiki.example.com/runbooks/payments"), RUNBOOK);
    assert_eq!(ops.verdicts().await, [route("billing")]);

    let done = site
        .press(&page, "ack", "")
        .await
        .says(200, "is acknowledged");
    assert!(!done.html.contains("Escalates"));
    site.press(&page, "ack", "").await.says(409, "Acknowledged");
    site.press(&done, "silence 4 hours", "")
        .await
        .says(200, "is silenced until")
        .says(200, "Silenced until: ");
    assert_eq!(
        ops.verdicts().await,
        [
            route("billing"),
            Verdict::Ack,
            Verdict::Silence { minutes: 240 }
        ]
    );
}

#[tokio::test]
async fn a_teams_link_allows_only_what_that_team_needs_and_only_while_the_incident_is_theirs() {
    let ops = Ops::with_an_incident().await;
    let (site, link) = (&ops.site, ops.routed_to_billing().await);
    let page = site.get(&link).await;
    assert_eq!(
        buttons(&page),
        [
            "ack",
            "route network",
            "silence 1 hour",
            "silence 4 hours",
            "silence 1 day"
        ]
    );
    for command in [
        "reply",
        "approve",
        "reject",
        "resume",
        "pause",
        "learn",
        "ack 2",
        "route storage",
        "silence 7 days",
        "",
    ] {
        site.press(&page, command, "We are on it.")
            .await
            .says(409, "Nothing was done");
    }

    let moved = site
        .press(&page, "route network", "")
        .await
        .says(200, "with another team now");
    site.press(&moved, "ack", "")
        .await
        .says(409, "Nothing was done");
    assert_eq!(ops.verdicts().await, [route("billing"), route("network")]);

    until("network is paged", async || {
        !site.sent("sev1 network").is_empty()
    })
    .await;
    let mailed = site
        .get(&first_link(&site.sent("sev1 network")[0].text))
        .await;
    site.press(&mailed, "ack", "")
        .await
        .says(200, "is acknowledged");
}

#[tokio::test]
async fn the_page_shows_what_fires_now() {
    let ops = Ops::with_an_incident().await;
    let link = link_in(&ops.triage).await;
    let ledger = ops.site.ledger("birch", Setup::default()).await;
    let grow = |tx: &mut firstline::store::Tx| {
        for host in 2..20 {
            let mut report = Report::default();
            report.alert.id = host.to_string();
            report.alert.name = format!("Declines on pay-{host}");
            tx.save_member(ThreadId(1), &report)?;
        }
        Ok(())
    };
    ledger.write(grow).await.unwrap();
    let page = ops.site.get(&link).await;
    assert_eq!(page.html.matches("<li>").count(), 6);
    page.says(200, "Declines on pay-").says(200, "and more");
}

#[tokio::test]
async fn triage_routes_or_drops_and_undoes_no_route_that_it_has_not_seen() {
    let ops = Ops::with_an_incident().await;
    let page = ops.site.get(&link_in(&ops.triage).await).await;
    assert_eq!(
        buttons(&page)[..5],
        [
            "ack",
            "route billing",
            "route network",
            "route storage",
            "reject"
        ]
    );
    ops.routed_to_billing().await;
    let stale = ops
        .site
        .press(&page, "route network", "")
        .await
        .says(409, "has changed");
    assert!(!buttons(&stale).contains(&"reject"));
    assert_eq!(ops.verdicts().await, [route("billing")]);
}

#[tokio::test]
async fn a_closed_incident_has_no_buttons_and_no_other_link_opens_its_page() {
    let ops = Ops::with_an_incident().await;
    let (site, link) = (&ops.site, link_in(&ops.triage).await);
    let closed = site
        .press(&site.get(&link).await, "reject", "")
        .await
        .says(200, "Closed");
    assert_eq!(buttons(&closed), [""; 0]);

    let access = IncidentAccess {
        thread: ThreadId(1),
        team: None,
    };
    let old = site
        .link_made_hours_ago(169, Purpose::Incident(access))
        .await;
    site.get(&old).await.says(410, "has expired");
    let of_a_form = site
        .link("birch", QUESTIONNAIRE)
        .replace("/questionnaire/", "/incident/");
    for other in [
        format!("{link}0"),
        of_a_form,
        link.replace("/incident/", "/questionnaire/"),
    ] {
        site.get(&other).await.says(404, "does not work");
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_incident_is_routed_acknowledged_and_silenced_on_a_phone() {
    let (ops, phone) = (Ops::with_an_incident().await, Phone::start().await);
    phone.open(&link_in(&ops.triage).await).await;
    phone.sees("Waiting for a team", "incident-triage").await;
    phone.tap("Give it to billing").await;
    phone.sees("goes to billing", "incident-routed").await;

    phone.open(&link_in(&ops.billing).await).await;
    phone.sees("Escalates", "incident").await;
    phone.tap("Acknowledge it").await;
    phone.sees("is acknowledged", "incident-acknowledged").await;
    phone.go_dark().await;
    phone.tap("Silence it for 1 day").await;
    phone.sees("is silenced until", "incident-silenced").await;
}
