//! How tokens are won, kept, shared and renewed.

use std::{fs, path::PathBuf, time::Duration};

use firstline::{
    connect::oauth::{Consent, TokenNeed},
    desk::oauth::Provider::{Google, Microsoft},
};
use futures_util::future::join_all;
use secrecy::ExposeSecret;
use serde_json::Value;

use super::*;
use crate::doubles::oauth::visit;

/// As a new process would ask.
async fn token(issuer: &Issuer, need: TokenNeed) -> Result<String, String> {
    let token = issuer.account(ADDRESS).token(need).await;
    token
        .map(|token| token.expose_secret().into())
        .map_err(|error| format!("{error:#}"))
}

fn file(issuer: &Issuer) -> PathBuf {
    let mut files = fs::read_dir(issuer.tokens.path().join("oauth"))
        .unwrap()
        .map(|it| it.unwrap().path());
    files
        .find(|path| path.extension().is_some_and(|it| it == "json"))
        .unwrap()
}

fn kept(issuer: &Issuer) -> Value {
    serde_json::from_slice(&fs::read(file(issuer)).unwrap()).unwrap()
}

/// Time passes until this moment of the token file is over.
pub fn pass(issuer: &Issuer, moment: &str) {
    let mut kept = kept(issuer);
    *kept.pointer_mut(moment).unwrap() = "2020-01-01T00:00:00Z".into();
    fs::write(file(issuer), kept.to_string()).unwrap();
}

#[tokio::test]
async fn a_token_is_renewed_five_minutes_early_and_once_for_all_who_ask() {
    for issuer in PROVIDERS.map(connected) {
        let first = token(&issuer, TokenNeed::Any).await.unwrap();
        let at = |key: &str| {
            kept(&issuer)["access"][key]
                .as_str()
                .unwrap()
                .parse::<jiff::Timestamp>()
                .unwrap()
        };
        assert_eq!(
            at("expires_at").as_second() - at("renew_at").as_second(),
            300
        );
        pass(&issuer, "/access/renew_at");
        issuer.grants().delay = Duration::from_millis(50);
        let need = |n| {
            if n % 2 == 0 {
                TokenNeed::Any
            } else {
                TokenNeed::Not(first.as_str().into())
            }
        };
        let mut all = join_all((0..8).map(|n| token(&issuer, need(n)))).await;
        all.dedup();
        assert!(matches!(&all[..], [Ok(new)] if *new != first));
        assert_eq!(issuer.grants().refreshes, 1);
        assert!(token(&issuer, TokenNeed::New).await.is_ok());
    }
}

#[tokio::test]
async fn a_rotated_refresh_token_is_on_disk_before_its_access_token_is_given() {
    let issuer = connected(Microsoft);
    let given = token(&issuer, TokenNeed::New).await.unwrap();
    let kept = kept(&issuer);
    assert_eq!(kept["access"]["token"], given);
    assert_eq!(
        Vec::from_iter(issuer.grants().refresh.keys()),
        [kept["refresh"].as_str().unwrap()]
    );
}

#[tokio::test]
async fn a_caller_who_gives_up_loses_no_refresh_token() {
    let issuer = connected(Microsoft);
    issuer.grants().delay = Duration::from_millis(300);
    let has_rotated = async {
        while issuer.grants().refreshes == 0 {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    tokio::select! { _ = token(&issuer, TokenNeed::New) => {}, () = has_rotated => {} }
    assert!(token(&issuer, TokenNeed::New).await.is_ok());
}

#[cfg(unix)]
#[tokio::test]
async fn tokens_are_for_their_owner_only() {
    let issuer = connected(Google);
    token(&issuer, TokenNeed::New).await.unwrap();
    let mode = |path: &std::path::Path| {
        std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777
    };
    assert_eq!(
        [mode(&file(&issuer)), mode(file(&issuer).parent().unwrap())],
        [0o600, 0o700]
    );
}

#[tokio::test]
async fn an_outage_is_ridden_out_on_the_old_token_and_then_waited_out() {
    let issuer = connected(Google);
    let old = token(&issuer, TokenNeed::Any).await;
    pass(&issuer, "/access/renew_at");
    issuer.grants().outages = 1;
    assert_eq!(token(&issuer, TokenNeed::Any).await, old);
    pass(&issuer, "/access/expires_at");
    pass(&issuer, "/denial/until");
    issuer.grants().outages = 1;
    let told = token(&issuer, TokenNeed::Any).await.unwrap_err();
    assert!(
        told.contains("for now") && !told.contains("firstline connect"),
        "{told}"
    );
    pass(&issuer, "/denial/until");
    assert!(
        token(&issuer, TokenNeed::Any)
            .await
            .is_ok_and(|new| Ok(new) != old)
    );
}

#[tokio::test]
async fn a_damaged_file_or_another_user_needs_a_new_consent() {
    let issuer = connected(Google);
    let other = issuer
        .account("ben@birch.example")
        .token(TokenNeed::Any)
        .await
        .unwrap_err()
        .to_string();
    fs::write(file(&issuer), kept(&issuer)["refresh"].to_string()).unwrap();
    for told in [other, token(&issuer, TokenNeed::Any).await.unwrap_err()] {
        assert!(told.contains("`firstline connect google`"), "{told}");
        issuer.assert_no_secret_in(&told);
    }
}

#[test]
fn a_declined_or_partial_consent_is_named_and_keeps_the_old_tokens() {
    let issuer = connected(Microsoft);
    let before = kept(&issuer);
    issuer.grants().allows = Some("https://outlook.office365.com/imap.accessasuser.all");
    assert!(
        issuer
            .connect(ADDRESS)
            .unwrap_err()
            .to_string()
            .contains("permission https://outlook.office.com/SMTP.Send")
    );
    issuer.grants().declines = true;
    assert!(
        issuer
            .connect(ADDRESS)
            .unwrap_err()
            .to_string()
            .contains("not allowed (access_denied)")
    );
    assert_eq!(kept(&issuer), before);
}

#[tokio::test]
async fn only_the_answer_to_this_request_is_taken_however_it_is_pasted() {
    let issuer = Issuer::start(Google);
    let begin = || Consent::begin(issuer.account(ADDRESS));
    let (earlier, consent) = (begin().await.unwrap(), begin().await.unwrap());
    for wrong in [
        &visit(earlier.url.as_str(), false),
        consent.url.as_str(),
        "4/0A17",
    ] {
        assert!(!consent.answer_sender.offer(wrong));
    }
    let back = visit(consent.url.as_str(), false);
    for pasted in [
        format!(" \"{back}\"\r"),
        format!("{back}#"),
        back.replace("http://", ""),
    ] {
        assert!(consent.answer_sender.offer(&pasted));
    }
    consent.finish(Default::default()).await.unwrap();
}

#[test]
fn a_provider_implies_its_servers_and_a_mistake_names_the_fix() {
    let with = |address: &str, keys: &str| {
        settings(&format!(
            "address = '{address}'\noauth = {{ client_id = 'a', {keys} }}"
        ))
    };
    for (address, keys, smtp) in [
        (
            ADDRESS,
            "provider = 'google', client_secret = 's'",
            "smtp.gmail.com:465",
        ),
        (ADDRESS, "provider = 'microsoft'", "smtp.office365.com:587"),
        (
            "ana@hotmail.com",
            "provider = 'microsoft'",
            "smtp-mail.outlook.com:587",
        ),
    ] {
        assert_eq!(with(address, keys).validate(true), Ok(()));
        assert_eq!(with(address, keys).smtp_server().unwrap().to_string(), smtp);
    }
    for (keys, fix) in [
        ("provider = 'google'", "Add client_secret"),
        (
            "provider = 'microsoft', tenant = '<Directory (tenant) ID>'",
            "`tenant` must be",
        ),
        (
            "provider = 'microsoft', token_url = 'http://login.example/token'",
            "https://",
        ),
    ] {
        assert!(
            with(ADDRESS, keys)
                .validate(true)
                .unwrap_err()
                .1
                .contains(fix),
            "{keys}"
        );
    }
    let elsewhere = MailboxSettings {
        host: Some("fastmail".into()),
        ..with(ADDRESS, "provider = 'microsoft'")
    };
    assert_eq!(elsewhere.validate(true).unwrap_err().0, "host");
}
