//! Translations on the questionnaire: typed under an answer, or drafted for the whole list.

use std::sync::{Arc, OnceLock};

use serde_json::json;

use super::{
    QUESTIONNAIRE, Seen, Site,
    browser::Phone,
    questionnaire::{Form, open},
};
use crate::{
    desk_files::{LEAST, LIST},
    doubles::llm::{Fault, Llm, Says},
    scenarios::shop::until,
};

const HOURS: &str = "Opening hours";
const NINE: &str = "A: nine to five.\n";
const NOVE: &str = "A (pt): das nove às cinco.\n";
const WAITS: &str = "is not sent until you check it";
const APPROVE: &str = "Approve the ticked";

fn translated() -> String {
    LIST.replace(NINE, &format!("{NINE}{NOVE}"))
}

impl Form {
    /// Types in the field of this name that holds `was`.
    fn retype(mut self, name: &str, was: &str, now: &str) -> Self {
        let is_it = |it: &&mut (String, String)| it.0.starts_with(name) && it.1 == was;
        self.fields.iter_mut().find(is_it).unwrap().1 = now.into();
        self
    }

    /// Ticks or unticks the drafted translation of `label`.
    fn tick(mut self, label: &str, is_ticked: bool) -> Self {
        let at = self.fields.iter().position(|(_, it)| it == label).unwrap() + 3;
        if self.fields.get(at).is_some_and(|(name, _)| name == "tick") {
            self.fields.remove(at);
        }
        if is_ticked {
            self.fields.insert(at, ("tick".into(), "on".into()));
        }
        self
    }

    fn with(mut self, name: &str, value: &str) -> Self {
        self.fields.push((name.into(), value.into()));
        self
    }
}

async fn reopened(site: &Site, saved: &Seen) -> Form {
    Form::on(&site.follow(saved, "Add or change something").await)
}

#[tokio::test]
async fn with_no_model_a_translation_is_typed_edited_and_removed() {
    let site = Site::start().await;
    let link = site.link("birch", QUESTIONNAIRE);
    site.get(&format!("{link}?translate"))
        .await
        .says(200, "cannot translate for you");
    let form = Form::on(&site.get(&link).await.says(200, "cannot translate for you"));
    let form =
        form.retype("new_translation", "", " ")
            .retype("new_translation", "", "das nove às cinco.");
    let again = form.save(&site).await.says(422, "which language this is");
    let form = Form::on(&again).set(HOURS, &[("new_language", "pt")]);
    let saved = form
        .save(&site)
        .await
        .says(200, "Portuguese: 1 of 2 answers");
    assert_eq!(site.answers(), translated());

    let form = reopened(&site, &saved).await;
    let twice =
        form.clone()
            .retype("new_translation", "", " ")
            .retype("new_translation", "", "outra");
    twice
        .set(HOURS, &[("new_language", "pt")])
        .save(&site)
        .await
        .says(422, "only one of the two")
        .says(422, "outra");
    let saved = form
        .retype("translation-pt", "das nove às cinco.", "9h–17h")
        .save(&site)
        .await;
    assert!(site.answers().contains("A (pt): 9h–17h\n"));
    let form = reopened(&site, &saved)
        .await
        .retype("translation-pt", "9h–17h", " ");
    form.save(&site).await.says(200, "Saved");
    assert_eq!(site.answers(), LIST);
}

#[tokio::test]
async fn a_changed_answers_translation_waits_through_every_save_until_it_is_ticked_or_edited() {
    let site = Site::start().await;
    site.folder.write("answers.md", translated());
    let mut form = open(&site, "birch").await;
    for (answer, approval) in [
        ("ten to six.", ("still_right-pt", "on")),
        (
            "noon to four.",
            ("translation-pt", "do meio-dia às quatro."),
        ),
    ] {
        let saved = form
            .set(HOURS, &[("answer", answer)])
            .save(&site)
            .await
            .says(200, WAITS);
        let other = reopened(&site, &saved).await.retype(
            "translation-pt",
            "das nove às cinco.",
            "das nove às cinco. \r\n",
        );
        let other = other.set(HOURS, &[("questions", answer)]);
        let saved = other.save(&site).await.says(200, WAITS);
        assert!(site.answers().contains(NOVE));

        let page = site.follow(&saved, "Add or change something").await;
        let mut approving = Form::on(&page.says(200, "It is still right"));
        approving
            .fields
            .retain(|it| it.0 != approval.0 || it.1.is_empty());
        let saved = approving
            .set(HOURS, &[approval])
            .save(&site)
            .await
            .says(200, "Portuguese: 1 of 2");
        assert!(!saved.html.contains(WAITS));
        form = reopened(&site, &saved).await;
    }
}

#[tokio::test]
async fn a_translation_added_meanwhile_stays_and_one_changed_meanwhile_is_shown_first() {
    let site = Site::start().await;
    let form = open(&site, "birch")
        .await
        .set(HOURS, &[("answer", "ten to six.")]);
    site.folder.write("answers.md", translated());
    let saved = form.save(&site).await.says(200, WAITS);
    assert!(site.answers().contains(NOVE));

    let form = reopened(&site, &saved).await.retype(
        "translation-pt",
        "das nove às cinco.",
        "das dez às seis.",
    );
    let theirs = site
        .answers()
        .replace(NOVE, "A (de): zehn bis sechs.\nA (pt): 10h–18h\n");
    site.folder.write("answers.md", &theirs);
    let again = form.save(&site).await.says(422, "10h–18h");
    Form::on(&again).save(&site).await.says(200, "Saved");
    assert_eq!(
        site.answers(),
        theirs.replace("10h–18h", "das dez às seis.")
    );
}

/// A model for the desk, which gives each text its translation.
pub fn translator(site: &Site, settings: &str, pairs: &[(&str, &str)]) -> Llm {
    let llm = Llm::start();
    for (text, translation) in pairs {
        llm.when(text, Says(json!({ "translation": translation })));
    }
    site.folder
        .write("desk.toml", format!("{settings}\n{}", llm.toml()));
    llm
}

/// The translation of the room plan has a number that its answer lacks.
fn into_portuguese(site: &Site) -> Llm {
    let pairs = [
        ("nine to five", "das nove às cinco."),
        ("das nove", "from nine until five."),
        ("send two photos", "sim! envie 30 fotos."),
        ("envie 30", "yes! send 30 photos."),
    ];
    translator(site, LEAST, &pairs)
}

async fn ask(site: &Site, form: Form) -> Seen {
    let choice = form
        .with("translate", "")
        .save(site)
        .await
        .says(200, "Into which language?");
    Form::on(&choice).with("ask", "pt").save(site).await
}

async fn drafted(site: &Site, page: &Seen) -> Seen {
    until("the drafts are there", async || {
        !site.get(&page.url).await.headers.contains_key("refresh")
    })
    .await;
    site.get(&page.url).await
}

#[tokio::test]
async fn the_whole_list_is_drafted_with_progress_and_only_what_is_ticked_is_approved() {
    let site = Site::start().await;
    let llm = into_portuguese(&site);
    let hold = llm.hold("nine to five");
    let form = open(&site, "birch")
        .await
        .set(HOURS, &[("questions", "open when?")]);
    let waiting = ask(&site, form).await.says(200, "0 of 2 done");
    let list = LIST.replace("when are you open?", "open when?");
    drop(hold);
    let page = drafted(&site, &waiting)
        .await
        .says(200, "from nine until five.")
        .says(200, "“30” is not the same");
    assert_eq!(site.answers(), list);

    let form = Form::on(&page).retype(
        "translation-",
        "sim! envie 30 fotos.",
        "sim! envie duas fotos.",
    );
    form.clone()
        .tick(HOURS, false)
        .save(&site)
        .await
        .says(422, "no translation is ticked");
    let saved = form
        .save(&site)
        .await
        .says(200, "Portuguese: 1 of 2 answers");
    assert_eq!(site.answers(), list.replace(NINE, &format!("{NINE}{NOVE}")));
    form.save(&site).await.says(410, "sim! envie duas fotos.");

    let rest = site
        .follow(&saved, "Check the new translations in Portuguese")
        .await;
    assert!(!rest.html.contains("30 photos"));
    let form = Form::on(&rest).tick("Free room plan", true);
    form.save(&site)
        .await
        .says(200, "Portuguese: 2 of 2 answers");
    assert!(site.answers().contains("A (pt): sim! envie duas fotos.\n"));
}

#[tokio::test]
async fn a_draft_is_not_approved_for_an_answer_that_changed_meanwhile_and_a_failed_one_is_tried_again()
 {
    let site = Site::start().await;
    let llm = into_portuguese(&site);
    let is_mended = Arc::new(OnceLock::new());
    let mended = is_mended.clone();
    llm.fail_if(move |seen| {
        (mended.get().is_none() && seen.user().contains("two photos")).then(Fault::refusal)
    });
    let waiting = ask(&site, open(&site, "birch").await).await;
    let page = drafted(&site, &waiting)
        .await
        .says(200, "could not translate this");
    is_mended.set(()).unwrap();
    let form = Form::on(&page).retype("translation-", "das nove às cinco.", "das 9 às 5.");
    let page = drafted(&site, &form.with("ask", "pt").save(&site).await).await;
    let form = Form::on(&page.says(200, "30 fotos").says(200, "das 9 às 5."));

    let changed = LIST.replace("nine to five.", "ten to six.");
    site.folder.write("answers.md", &changed);
    let again = form
        .save(&site)
        .await
        .says(422, "has changed since this was translated");
    assert_eq!(site.answers(), changed);
    let form = Form::on(&again);
    form.save(&site).await.says(422, "no translation is ticked");
    let form = form
        .retype("translation-", "das 9 às 5.", "das dez às seis.")
        .tick(HOURS, true);
    form.save(&site)
        .await
        .says(200, "Portuguese: 1 of 2 answers");
    assert!(
        site.answers()
            .contains("A: ten to six.\nA (pt): das dez às seis.\n")
    );
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_typed_translation_and_an_edited_draft_outlive_a_reload() {
    let (site, phone) = (Site::start().await, Phone::with_scripts().await);
    let _llm = into_portuguese(&site);
    phone.open(&site.link("birch", QUESTIONNAIRE)).await;
    phone.tap("Free room plan").await;
    phone.tap("Add a translation").await;
    phone.choose("de").await;
    phone
        .type_into("answers-0-new_translation", "ja, gern!")
        .await;
    phone.reload().await;
    phone
        .sees("What you typed earlier is back", "translation-typed")
        .await;
    phone.tap("Translate my answers").await;
    phone.sees("Into which language?", "translate-choose").await;
    assert!(site.answers().contains("A (de): ja, gern!\n"));
    assert_eq!(phone.measure("localStorage.length").await, 0);

    phone.choose("pt").await;
    phone.tap("Translate").await;
    phone.type_in(HOURS, "das 9 às 5.").await;
    phone.reload().await;
    assert_eq!(phone.in_box(HOURS).await, "das 9 às 5.");
    phone.tap(APPROVE).await;
    phone.sees("Portuguese: 1 of 2", "translate-approved").await;
    assert!(site.answers().contains("A (pt): das 9 às 5.\n"));
}

#[tokio::test]
async fn a_questions_language_is_shown_typed_and_removed_in_its_box() {
    let site = Site::start().await;
    let list = |question| LIST.replace("Q: when are you open?", question);
    site.folder
        .write("answers.md", list("Q (en): menu? or is there a card?"));
    let (mut form, mut shown) = (open(&site, "birch").await, "(en) menu? or is there a card?");
    for (typed, saved, then_shown) in [
        ("(en) a menu?", "Q (en): a menu?", "(en) a menu?"),
        ("a menu?", "Q: a menu?", "a menu?"),
        ("Q (EN): any menu?", "Q (en): any menu?", "(en) any menu?"),
        ("(big) menu?", "Q: (big) menu?", "(big) menu?"),
    ] {
        let page = form.retype("questions", shown, typed).save(&site).await;
        assert_eq!(site.answers(), list(saved));
        (form, shown) = (reopened(&site, &page).await, then_shown);
    }
}
