//! The pages in the owner's language.

use firstline::store::Purpose;
use firstline_core::{Language, language::Phrase};

use super::{
    CONNECT, QUESTIONNAIRE, Seen, Site,
    browser::Phone,
    incident::{Ops, link_in},
    owner::Served,
    revoke::from_meta,
    translations::translator,
};
use crate::{
    desk_files::LEAST,
    doubles::instagram::ACCOUNT,
    scenarios::{groups::*, shop::*},
};

const LIST: &str = "# Answers\n## Horário\nQ: a que horas abrem?\nA: De terça a sábado, das 12h às 23h.\n\
    ## Reservas\nQ: posso reservar?\nQ: fazem reembolso?\nA: Sim! Ligue para o 210 000 000.\n\
    # Urgent\n## Reembolsos\nWords: reembolso\n";

fn speaking(code: &str) -> String {
    format!("{LEAST}language = \"{code}\"\n")
}

#[tokio::test]
async fn a_broken_link_speaks_its_desks_language_or_that_of_all_desks_or_else_the_browsers() {
    let site = Site::start().await;
    site.folder.write("desk.toml", speaking("pt"));
    let link = site.link("birch", CONNECT);
    site.get(&link).await.says(200, "Ligue o seu Instagram");
    let in_german = async |url: &str| {
        Seen::from(site.http.get(url).header("accept-language", "nl, de;q=0.8")).await
    };
    let page = in_german(&format!("{link}0"))
        .await
        .says(404, "Este link não funciona");
    assert!(page.html.contains("<html lang=\"pt\">"));
    assert_eq!(page.headers["cache-control"], "no-store");

    let unknown = format!("{}/connect/nothing", site.url);
    in_german(&unknown)
        .await
        .says(404, "Dieser Link funktioniert nicht");
    site.get(&unknown)
        .await
        .says(404, "This link does not work");
    site.folder
        .write("../oak/desk.toml", speaking("pt").replace("Birch", "Oak"));
    site.get(&site.link("oak", CONNECT)).await;
    in_german(&unknown)
        .await
        .says(404, "Este link não funciona");
}

/// A phone whose owner knows the catalogue's messages by their ids.
struct Reader {
    phone: Phone,
    language: Language,
}

impl Reader {
    async fn of(code: &str) -> Self {
        Self {
            phone: Phone::start().await,
            language: code.parse().unwrap(),
        }
    }

    fn words(&self, id: &'static str) -> String {
        Phrase::new(id).said_in(self.language)
    }

    async fn tap(&self, id: &'static str) {
        self.phone.tap(&self.words(id)).await;
    }

    async fn sees(&self, id: &'static str) {
        let Self { phone, language } = self;
        phone
            .sees(&self.words(id), &format!("{language}-{id}"))
            .await;
        assert_eq!(
            phone.measure("document.documentElement.lang").await,
            language.code()
        );
    }

    async fn scrolls_to(&self, xpath: &str, id: &'static str) {
        self.phone.scroll_to(xpath).await;
        self.sees(id).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn connecting_and_the_questionnaire_fit_a_phone_in_longer_languages() {
    for code in ["pt", "de"] {
        let (site, owner) = (Site::with("shared.db", LIST).await, Reader::of(code).await);
        let phone = &owner.phone;
        let pairs = [
            ("De terça", "Tuesday to Saturday, from 12h to 23h."),
            ("Tuesday", "Terça a sábado, das 12h às 23h."),
            ("Sim! Ligue", "Yes! Call 210 000 001."),
            ("Yes! Call", "Sim! Telefone para o 210 000 001."),
        ];
        let llm = translator(&site, &speaking(code), &pairs);
        let link = site.link("birch", CONNECT);
        phone.open(&link).await;
        owner.sees("connect-title").await;
        owner.tap("connect-continue").await;
        phone.tap("Cancel").await;
        owner.sees("connect-refused").await;
        owner.tap("connect-try-again").await;
        phone.tap("Allow").await;
        owner.sees("connect-done-title").await;
        let [receipt, _] = site.delete(&from_meta(ACCOUNT)).await;
        let expired = site
            .link_made_hours_ago(169, Purpose::ConnectInstagram)
            .await;
        for (url, id) in [
            (&link, "page-link-used"),
            (&expired, "page-link-expired"),
            (&format!("{link}0"), "page-link-unknown"),
            (&receipt, "connect-deleted-title"),
            (&format!("{receipt}0"), "page-no-receipt"),
        ] {
            phone.open(url).await;
            owner.sees(id).await;
        }

        phone.open(&site.link("birch", QUESTIONNAIRE)).await;
        owner.sees("questionnaire-opening").await;
        owner
            .scrolls_to("//*[@id='languages']", "questionnaire-other-languages")
            .await;
        let hold = llm.hold("De terça");
        owner.tap("questionnaire-translate").await;
        owner.sees("questionnaire-into-which").await;
        phone.choose("en").await;
        owner.tap("questionnaire-start-translating").await;
        owner.sees("questionnaire-while-translating").await;
        drop(hold);
        owner.sees("questionnaire-review").await;
        owner
            .scrolls_to("//article[2]", "questionnaire-approve-this")
            .await;
        owner.tap("questionnaire-approve-ticked").await;
        owner.sees("questionnaire-change-more").await;

        owner.tap("questionnaire-change-more").await;
        phone.tap("Horário").await;
        phone
            .type_into("answers-0-answer", " Domingo também.")
            .await;
        phone
            .type_into("answers-0-questions", "\nposso reservar?")
            .await;
        let save = "//footer/button";
        phone.click(save).await;
        owner.sees("questionnaire-not-saved").await;
        phone
            .write(
                "answers",
                &owner.words("questionnaire-questions"),
                "quando abrem?",
            )
            .await;
        phone.click(save).await;
        owner.tap("questionnaire-change-more").await;
        owner.sees("questionnaire-check-translation").await;
        phone.tap("Horário").await;
        owner
            .scrolls_to("//*[@class='translations']", "questionnaire-still-right")
            .await;
        site.folder.write("answers.md", "<!--");
        phone.reload().await;
        owner.sees("page-fault").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn what_waits_and_its_groups_fit_a_phone_in_longer_languages() {
    for code in ["pt", "de"] {
        let mut shop = Shop::new(None);
        shop.language = code;
        let (shop, owner) = (Served::start(shop).await, Reader::of(code).await);
        let phone = &owner.phone;
        shop.outage().await;
        shop.receive(DEE, "Your site is down and I want a refund")
            .await;
        shop.receive_with(
            "eve@example.com",
            "Reply-To: other@elsewhere.example\n",
            HOURS,
        )
        .await;
        let of_the_refund = shop
            .mails_to(OWNER)
            .into_iter()
            .find(|it| it.text.contains("a refund"));
        phone
            .open(&shop.link_in(&of_the_refund.unwrap(), "verdict"))
            .await;
        owner.sees("mail-is-this-you").await;
        owner.tap("waiting-mail-link").await;
        owner.sees("waiting-check-mail").await;
        shop.work().await;
        phone
            .open(&shop.link_in(&shop.last_notice(), "verdict"))
            .await;
        owner.sees("waiting-from-mail-title").await;
        phone.click("//button[@name='page']").await;
        owner.sees("waiting-title").await;
        owner
            .scrolls_to("//article[contains(., 'eve@')]", "waiting-box-draft")
            .await;
        phone
            .tap_in("eve@", &owner.words("waiting-more-choices"))
            .await;
        owner.sees("waiting-drop-draft").await;
        phone.tap_in("eve@", &owner.words("waiting-spam")).await;
        owner.sees("waiting-did-spam").await;
        owner
            .scrolls_to("//*[@id='set-aside']", "waiting-set-aside")
            .await;
        owner.tap("waiting-stop").await;
        owner.tap("waiting-pause").await;
        owner.sees("waiting-did-pause").await;

        owner.tap("groups-answer-all").await;
        owner.sees("groups-message-hint").await;
        phone
            .type_into("message", "Já estamos a tratar disso.")
            .await;
        owner.tap("groups-check").await;
        owner.sees("groups-not-sent-yet").await;
        phone.click("//button[@name='send-list']").await;
        owner.sees("groups-write-again").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_incident_fits_a_phone_in_longer_languages() {
    for code in ["pt", "de"] {
        let (ops, owner) = (Ops::speaking(code).await, Reader::of(code).await);
        owner.phone.open(&link_in(&ops.triage).await).await;
        owner.sees("page-incident-needs-team").await;
        owner.phone.click("//button[@value='route billing']").await;
        owner.sees("page-incident-escalates").await;
    }
}
