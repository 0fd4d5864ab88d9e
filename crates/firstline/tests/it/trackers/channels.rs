//! What every channel promises, and what is particular to each.

use firstline::connect::{
    channels,
    channels::{ChannelPost, Notifier},
};
use serde_json::json;

use super::*;
use crate::doubles::{
    channels::{ChannelHost, SECRET, Service},
    cleared,
    trackers::{Answer, Fault},
};

const ALL: [Service; 5] = [
    Service::Teams,
    Service::SlackWebhook,
    Service::SlackBot,
    Service::PagerDuty,
    Service::Webhook,
];

pub fn open(table: &str) -> Result<Arc<dyn Notifier>, String> {
    let table: toml::Value = table.parse().unwrap();
    channels::open(&table.try_into().unwrap(), &Home::default()).map_err(|wrong| wrong.0)
}

fn on(service: Service) -> (ChannelHost, Arc<dyn Notifier>) {
    let host = ChannelHost::start(service);
    let channel = open(&host.toml()).unwrap();
    (host, channel)
}

fn about(notice: &Notice) -> ChannelPost<'_> {
    let (team, person) = (Some("billing"), Some(INES));
    ChannelPost {
        language: Default::default(),
        notice,
        marker: "m1",
        incident: "i1",
        severity: Severity::Sev1,
        team,
        person,
        resolves: false,
    }
}

async fn post(channel: &Arc<dyn Notifier>) -> Outcome {
    let outcome = channel.post(&about(&ticket(1).notice), cleared()).await;
    let shown = format!("{outcome:?}");
    assert!(
        !shown.contains(SECRET) && !shown.contains("127.0.0.1"),
        "{shown}"
    );
    outcome
}

#[tokio::test]
async fn a_post_shows_the_story_the_link_and_the_person() {
    for (host, channel) in ALL.map(on) {
        assert_outcome(post(&channel).await, "Sent", "");
        let [post] = &host.posts()[..] else {
            panic!("not one post")
        };
        for part in [
            "sev1",
            "billing",
            "Invoices failing",
            "The run stopped",
            "https://desk.example/12",
        ] {
            assert!(post.contains(part), "{part} is not in {post}");
        }
        assert!(post.contains(INES) || post.contains("<@U0456>"), "{post}");
    }
}

#[tokio::test]
async fn any_text_of_any_size_is_shown() {
    for (host, channel) in ALL.map(on) {
        for (n, words) in inert::awkward_texts().into_iter().enumerate() {
            let mut notice = notice(&words, &words);
            notice
                .blocks
                .splice(0..0, vec![Block::quote("Earlier", &words); n * 5]);
            channel
                .post(
                    &ChannelPost {
                        incident: &n.to_string(),
                        ..about(&notice)
                    },
                    cleared(),
                )
                .await;
            assert!(host.posts()[n].contains("https://desk.example/12"));
        }
    }
}

#[tokio::test]
async fn failures_are_told_apart_and_never_repeated_or_leak_the_url() {
    for (host, channel) in ALL.map(on) {
        let echo = json!({"error": {"code": "Bad", "message": host.toml()}});
        for (fault, kind, words) in [
            (Fault::CommitThenDrop, "Unsure", "broke"),
            (
                Fault::CommitThen(Answer::new(500, host.toml())),
                "Unsure",
                "500",
            ),
            (
                Fault::CommitThen(Answer::new(302, "").with("location", "/done")),
                "Unsure",
                "302",
            ),
            (
                Fault::Instead(Answer::new(429, "").with("retry-after", 30)),
                "Retry",
                "Some(30s)",
            ),
            (
                Fault::Instead(Answer::new(400, echo)),
                "Refused",
                "HTTP 400: Bad",
            ),
        ] {
            let writes = host.writes();
            host.fail_next_write(fault);
            assert_outcome(post(&channel).await, kind, words);
            assert_eq!(host.writes(), writes + 1);
        }
        host.state().archived = true;
        assert_outcome(post(&channel).await, "Refused", "");
        host.go_down();
        assert_outcome(post(&channel).await, "Retry", "cannot reach");
    }
}

#[tokio::test]
async fn check_posts_nothing_and_notices_a_server_that_is_down() {
    for (host, channel) in ALL.map(on) {
        assert_eq!(problems(channel.check().await), [""; 0]);
        assert_eq!(host.writes(), 0);
        host.go_down();
        assert!(problems(channel.check().await)[0].contains("cannot reach"));
    }
}

#[tokio::test]
async fn pagerduty_pages_once_for_an_incident_until_it_is_resolved() {
    let (host, channel) = on(Service::PagerDuty);
    post(&channel).await;
    post(&channel).await;
    assert_eq!((host.posts().len(), host.state().open_alerts.len()), (1, 1));
    channel
        .post(
            &ChannelPost {
                resolves: true,
                ..about(&ticket(1).notice)
            },
            cleared(),
        )
        .await;
    assert!(host.state().open_alerts.is_empty());
    post(&channel).await;
    assert_eq!(host.state().shown[1]["payload"]["severity"], "critical");

    let with_api_key = open(&host.toml().replace(SECRET, "u+short")).unwrap();
    assert!(problems(with_api_key.check().await)[0].contains("integration key"));
}

#[tokio::test]
async fn slacks_failures_come_as_successes() {
    let (host, channel) = on(Service::SlackBot);
    for (error, kind) in [
        ("not_in_channel", "Refused"),
        ("fatal_error", "Unsure"),
        ("ratelimited", "Retry"),
    ] {
        host.fail_next_write(Fault::Instead(Answer::new(
            200,
            json!({"ok": false, "error": error}),
        )));
        assert_outcome(post(&channel).await, kind, "");
    }
    host.state().archived = true;
    assert!(problems(channel.check().await)[0].contains("archived"));
    host.state().token_dead = true;
    assert_outcome(post(&channel).await, "Retry", "token");
}

#[tokio::test]
async fn a_failed_look_up_costs_the_mention_and_not_the_post() {
    let (host, channel) = on(Service::SlackBot);
    post(&channel).await;
    host.fail_next_read(Answer::new(500, ""));
    post(&channel).await;
    let headlines: Vec<_> = host
        .state()
        .shown
        .iter()
        .map(|post| post["blocks"][1]["text"]["text"].clone())
        .collect();
    assert_eq!(
        headlines,
        [
            "*sev1 for billing* <@U0456>",
            "*sev1 for billing (ines@example.com)*"
        ]
    );
}
