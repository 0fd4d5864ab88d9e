//! A Portuguese desk's whole life shows no English to its owner or its customers.

use std::collections::BTreeSet;

use firstline::{engine::intake::chat, store::Purpose};
use jiff::SignedDuration;
use mail_parser::MessageParser;
use regex::Regex;
use serde_json::json;

use super::{
    CONNECT, Site,
    owner::{Browser, Served},
    unescaped,
};
use crate::{
    doubles::{
        instagram::Instagram,
        llm::{Fault, Llm},
        mail::SendFault,
    },
    scenarios::shop::*,
};

const LIST: &str = "# Answers
## Horário
Q: a que horas abrem?
A: Abrimos das 12h às 23h.
## Morada
Q: onde ficam?
A: Na Rua da Prata, 12.
# Urgent
## Reembolsos
Words: reembolso
# Always a person
## Imprensa
Words: jornalista
# Never discuss
## Outros clientes
Words: famosos
";
const HORAS: &str = "a que horas abrem?";

/// Words that Portuguese shares with the English catalogue, and the names in this story.
const SHARED: &str = "a as do no me for se e i o s link links spam email mail firstline instagram meta chat story stories normal total \
    original real terminal final app ok online web site data post ticket tickets tempo via menu hindi mails h min utc \
    jan mar jun jul ago set out nov birch example org pause";

/// What a reader sees of a page or a mail, with the labels that are read aloud.
fn visible(html: &str) -> String {
    let unseen = Regex::new(r"(?s)<style.*?</style>|<script.*?</script>").unwrap();
    let tag =
        Regex::new(r#"<[^>]*?(?:(?:aria-label|placeholder|title|alt)="([^"]*)"[^>]*)?>"#).unwrap();
    unescaped(&tag.replace_all(&unseen.replace_all(html, ""), " $1 "))
}

fn words(text: &str) -> BTreeSet<String> {
    let addresses = Regex::new(r"\S*(://|@|mailto:|\.toml|\.md)\S*|`[^`]*`|fl-\w+").unwrap();
    let text = addresses.replace_all(text, " ").to_lowercase();
    text.split(|c: char| !c.is_alphabetic())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// The words of every English message, without ids, placeholders and lists of words.
fn english() -> BTreeSet<String> {
    let text = std::fs::read_to_string("../core/languages/en.ftl").unwrap();
    let is_a_list = |section: &&str| {
        ["words\n", "stock\n"]
            .iter()
            .any(|it| section.starts_with(it))
    };
    let text = String::from_iter(text.split("## ").filter(|it| !is_a_list(it)));
    let syntax = Regex::new(r"(?m)^#.*|^[a-z0-9-]+ =|\$\w+|\[\w+\]").unwrap();
    &words(&syntax.replace_all(&text, " ")) - &words(SHARED)
}

#[track_caller]
fn has_no_english(seen: &[String]) {
    let english = english();
    assert!(english.contains("your") && english.contains("draft"));
    let lines = seen.iter().flat_map(|text| text.lines());
    let found = BTreeSet::from_iter(lines.filter_map(|line| {
        let found = Vec::from_iter(&words(line) & &english);
        (!found.is_empty()).then(|| format!("{found:?} in {:.400}", line.trim()))
    }));
    assert!(found.is_empty(), "{found:#?}");
}

#[tokio::test]
async fn connecting_instagram_shows_no_english() {
    let site = Site::start().await;
    site.folder.write(
        "desk.toml",
        "name = \"Birch\"\nowner = \"ana@birch.example\"\nlanguage = \"pt\"",
    );
    let (link, mut seen) = (site.link("birch", CONNECT), Vec::new());
    until("the desk speaks Portuguese", async || {
        site.get(&link).await.html.contains("lang=\"pt\"")
    })
    .await;
    for choice in ["Cancel", "Allow"] {
        let first = site.get(&link).await;
        let at_instagram = site.follow(&first, "Continuar para o Instagram").await;
        seen.extend([first.html, site.follow(&at_instagram, choice).await.html]);
    }
    assert!(site.login("birch").await.is_some());
    seen.push(site.get(&link).await.html);
    has_no_english(&Vec::from_iter(seen.iter().map(|it| visible(it))));
}

async fn mail(shop: &Shop, name: &str, headers: &str, text: &str) {
    let from = format!("{name} <{}@example.org>", name.to_lowercase());
    let headers = format!("Subject: Pergunta\nContent-Type: text/plain; charset=utf-8\n{headers}");
    shop.advance(minutes(1));
    shop.receive_with(&from, &headers, text).await;
}

async fn deliver_chats(shop: &Shop, meta: &Instagram) {
    let (body, (_, ledger)) = (meta.webhook(), shop.ledger().await);
    ledger.write(move |tx| chat::admit(tx, body)).await.unwrap();
    shop.wait(SignedDuration::from_secs(3)).await;
}

async fn customers_write(shop: &Shop, meta: &Instagram) {
    mail(
        shop,
        "Nuno",
        "",
        "Fazem jantares de grupo para trinta pessoas?",
    )
    .await;
    mail(shop, "Paula", "Reply-To: outra@longe.example\n", HORAS).await;
    mail(shop, "Rui", "", "A comida chegou fria e quero o reembolso.").await;
    mail(
        shop,
        "Joana",
        "Cc: redacao@jornal.example\n",
        "Sou jornalista e gostava de vos visitar.",
    )
    .await;
    mail(shop, "Vera", "", "Que famosos costumam ir aí jantar?").await;
    mail(
        shop,
        "Vasco",
        "X-Spam-Flag: YES\n",
        "Compre dez mil seguidores hoje.",
    )
    .await;
    mail(shop, "Bia", "", HORAS).await;
    shop.host().on_next_send(SendFault::TakeAndHangUp);
    mail(shop, "Samuel", "", "onde ficam?").await;
    for name in ["Tiago", "Teresa", "Telma"] {
        mail(shop, name, "", "Vão abrir na noite de Natal?").await;
    }
    meta.writes("1", "têm mesa na esplanada para hoje?");
    meta.writes("2", HORAS);
    meta.sends("3", json!({ "attachments": [{ "type": "image", "payload": { "url": "https://cdn.example/1" } }] }));
    meta.sends("4", json!({ "attachments": [{ "type": "story_mention", "payload": { "url": "https://cdn.example/2" } }] }));
    meta.writes(
        "5",
        "a minha filha teve uma reação alérgica e está no hospital",
    );
    deliver_chats(shop, meta).await;
    shop.wait(hours(2)).await;
}

/// Every page that the owner opens, from proving who they are to sending a reply.
async fn owner_uses_the_pages(shop: &Served) -> Vec<String> {
    let (browser, link) = (Browser::default(), shop.waiting_link().await);
    let unknown = browser.open(&link).await;
    let asked = unknown.submit("fragment", "").await;
    shop.work().await;
    let mailed = browser
        .open(&shop.link_in(&shop.last_notice(), "verdict"))
        .await;
    let confirmed = mailed.submit("page", "1").await;
    let all = browser.open(&link).await.says("jantares de grupo");
    let sent = all.clone().write(1, "Fazemos, sim.").tap(1, "reply").await;
    let done = sent.tap(4, "done").await;
    let questionnaire = browser
        .open(&shop.link(Purpose::Questionnaire).await)
        .await
        .says("Rua da Prata");
    shop.work().await;
    let tabs = [
        unknown,
        asked,
        mailed,
        confirmed,
        all,
        sent,
        done,
        questionnaire,
    ];
    tabs.iter().map(|tab| visible(&tab.html)).collect()
}

#[tokio::test]
async fn from_the_first_message_to_the_monthly_report_nobody_reads_english() {
    let mut shop = Shop::new(None).on_imap();
    shop.write("answers.md", LIST);
    shop.language = "pt";
    (shop.reports, shop.handovers) = ("hour = 8", "hourly");
    shop.watchdog = "min_free_mib = 0".into();
    let meta = Instagram::on_clock(shop.setup().clock);
    meta.state().lags = true;
    shop.tables += &meta.toml();
    let mut shop = Served::start(shop).await;
    shop.work().await;

    customers_write(&shop, &meta).await;
    let urgent = shop
        .mails_to(OWNER)
        .into_iter()
        .find(|it| it.text.contains("chegou fria"))
        .unwrap();
    shop.answer(&urgent, "Vamos devolver o valor ainda hoje.")
        .await;
    shop.answer(&shop.last_notice(), "sim").await;
    assert_eq!(
        shop.said_to("rui@").last().unwrap(),
        "Vamos devolver o valor ainda hoje."
    );
    shop.answer(&urgent, "aprovar").await;
    let mut seen = owner_uses_the_pages(&shop).await;

    // The model's credit runs out and comes back, and Instagram's token dies.
    let llm = Llm::start();
    llm.fail_always(Fault::no_credit());
    shop.shop.tables += &llm.toml();
    mail(&shop, "Hugo", "", "Têm pratos sem carne na ementa?").await;
    shop.wait(hours(1)).await;
    meta.revoke_tokens();
    for wait in [20, 4, 24, 24 * 31, 24] {
        shop.advance(hours(wait));
        shop.try_work().await;
    }

    let subjects = Vec::from_iter(shop.mails_to(OWNER).into_iter().map(|it| it.subject));
    assert!(subjects.len() > 12, "{subjects:#?}");
    // What a server said cannot be translated, and is shown as such.
    let technical = Regex::new(r"(?i)(detalhe|pormenor) técnico.*\s*.*").unwrap();
    for mime in shop.sent_mime() {
        let mail = MessageParser::new().parse(&mime).unwrap();
        let parts = [
            mail.subject().unwrap().into(),
            mail.body_text(0).unwrap().into(),
            visible(&mail.body_html(0).unwrap()),
        ];
        seen.extend(parts.map(|it: String| technical.replace_all(&it, "").into_owned()));
    }
    seen.extend(
        ["1", "2", "3", "5"]
            .into_iter()
            .flat_map(|person| meta.said_to(person)),
    );
    has_no_english(&seen);
}
