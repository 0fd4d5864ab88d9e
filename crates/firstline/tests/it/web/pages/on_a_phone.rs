//! Every state of the pages, as an owner meets it.

use firstline::{desk::Desk, store::Purpose};
use firstline_core::answers::Tier;

use super::{CONNECT, QUESTIONNAIRE, Site, browser::Phone, revoke::from_meta};
use crate::{desk_files::LIST, doubles::instagram::ACCOUNT};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_owner_connects_on_a_phone() {
    let (site, phone) = (Site::start().await, Phone::start().await);
    let link = site.link("birch", CONNECT);
    phone.open(&link).await;
    phone.sees("never see your password", "connect").await;
    phone.tap("Continue to Instagram").await;
    phone.tap("Cancel").await;
    phone
        .sees("Access was not allowed", "connect-refused")
        .await;
    for (withholds, fails, words, picture) in [
        (true, false, "switched off", "connect-no-messages"),
        (false, true, "The last step failed", "connect-failed"),
        (false, false, "@birch_studio is connected", "connect-done"),
    ] {
        site.meta.state().withholds_messages = withholds;
        site.meta.state().is_failing = fails;
        phone.tap("Try again").await;
        phone.tap("Allow").await;
        phone.sees(words, picture).await;
    }
    assert!(site.login("birch").await.is_some());

    phone.open(&site.link("oak", CONNECT)).await;
    phone.tap("Continue to Instagram").await;
    phone.tap("Allow").await;
    phone.sees("for another business", "connect-taken").await;
    let [receipt, _] = site.delete(&from_meta(ACCOUNT)).await;
    for (url, words, picture) in [
        (&link, "has been used", "link-used"),
        (
            &site
                .link_made_hours_ago(169, Purpose::ConnectInstagram)
                .await,
            "has expired",
            "link-expired",
        ),
        (&format!("{link}0"), "does not work", "link-unknown"),
        (&receipt, "is deleted", "deleted"),
        (&format!("{receipt}0"), "No such request", "deleted-unknown"),
    ] {
        phone.open(url).await;
        phone.sees(words, picture).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_owner_fills_in_the_questionnaire_on_a_phone() {
    let (site, phone) = (Site::start().await, Phone::start().await);
    let answer = format!(
        "40 € — see https://oak.example/{}\n\n# Urgent\nQ: <!-- שלום </textarea>",
        "x".repeat(60)
    );
    phone.open(&site.link("oak", QUESTIONNAIRE)).await;
    phone.sees("Oak <b>&", "form-empty").await;
    phone.write("answers", "Topic", "Prices").await;
    phone
        .write(
            "answers",
            "How people ask",
            "how much is it?\nwhat does it cost?",
        )
        .await;
    phone.write("answers", "Your answer", &answer).await;
    let on_offer = "[...document.querySelectorAll('#answers > details > summary')].filter(it => it.checkVisibility()).length";
    assert_eq!(phone.measure(on_offer).await, 2);
    phone.write("urgent", "Words", "lawyer, court").await;
    phone.sees("Legal threats", "form-fences").await;
    phone.tap("Add a topic").await;
    phone.write("urgent", "Topic", "Damage").await;
    phone.tap("Save").await;
    phone.sees("One topic needs a look", "form-mistake").await;
    let beside_the_focus = "document.activeElement.previousElementSibling.textContent";
    assert!(
        phone
            .measure(beside_the_focus)
            .await
            .as_str()
            .unwrap()
            .starts_with("Write an example")
    );
    phone.write("urgent", "Words", "broken, scratched").await;
    phone.tap("Save").await;
    phone.sees("now has 1 answer", "form-saved").await;

    let list = Desk::load(&site.folder.root.join("oak"))
        .unwrap()
        .rules
        .answers;
    assert_eq!(list.entry("Prices").unwrap().answer, answer);
    assert_eq!(
        list.fence("Legal threats").unwrap().words,
        ["lawyer", "court"]
    );
    assert_eq!(list.fence("Damage").unwrap().tier, Tier::Urgent);
    phone.tap("Add or change something").await;
    phone.tap("Prices").await;
    phone.go_dark().await;
    phone.tap("Your answer").await;
    phone.sees("Remove this", "form-dark").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_owner_changes_a_price_while_someone_edits_the_file() {
    let (site, phone) = (Site::start().await, Phone::start().await);
    phone.open(&site.link("birch", QUESTIONNAIRE)).await;
    phone.sees("nine to five", "form-filled").await;
    phone.tap("Opening hours").await;
    phone.write("answers", "Your answer", "ten to six.").await;
    site.folder.write("answers.md", "<!-- half done");
    phone.tap("Save").await;
    phone.sees("The fault is on our side", "form-fault").await;
    site.folder.write(
        "answers.md",
        LIST.replace("nine to five.", "by appointment."),
    );
    phone.tap("Save").await;
    phone.sees("by appointment.", "form-overtaken").await;
    phone.tap("Save").await;
    phone.sees("now has 2 answers", "form-changed").await;
    assert_eq!(site.answers(), LIST.replace("nine to five.", "ten to six."));

    phone.tap("Add or change something").await;
    phone.tap("Opening hours").await;
    phone.write("answers", "Your answer", "noon to four.").await;
    let in_another_tab = phone.measure("location.href").await;
    site.http
        .post(in_another_tab.as_str().unwrap())
        .form(&[("section", "answers")])
        .send()
        .await
        .unwrap();
    phone.tap("Save").await;
    phone.sees("noon to four.", "form-link-used").await;
    let link = site.link("birch", QUESTIONNAIRE);
    site.folder.write("answers.md", "<!-- half done");
    phone.open(&link).await;
    phone.sees("Something went wrong", "fault").await;
}
