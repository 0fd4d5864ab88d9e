//! What the questionnaire does to `answers.md`.

use std::fs;

use firstline::{
    desk::Desk,
    engine::Setup,
    store::{Proof, Purpose},
};
use firstline_core::answers::Tier;

use super::{QUESTIONNAIRE, Seen, Site, unescaped};
use crate::desk_files::LIST;

/// The fields of a page's form, as a browser would send them.
#[derive(Clone)]
pub struct Form {
    pub url: String,
    pub fields: Vec<(String, String)>,
}

impl Form {
    pub fn on(page: &Seen) -> Self {
        let field = |tag: &str| {
            let (opening, text) = tag.split_once('>')?;
            let attribute = |name| {
                Some(
                    opening
                        .split_once(&format!(" {name}=\""))?
                        .1
                        .split_once('"')?
                        .0,
                )
            };
            let value = match opening.split_once(' ')?.0 {
                "textarea" => text.strip_prefix('\n').unwrap_or(text),
                "input" if opening.contains("checkbox") && !opening.contains(" checked") => {
                    return None;
                }
                "input" => attribute("value")?,
                _ => return None,
            };
            Some((
                attribute("name")?.into(),
                unescaped(value).replace('\n', "\r\n"),
            ))
        };
        Self {
            url: page.url.clone(),
            fields: page.html.split('<').filter_map(field).collect(),
        }
    }

    /// Types in the first row with this label. A blank row's is empty.
    pub fn set(mut self, label: &str, fields: &[(&str, &str)]) -> Self {
        let row = self
            .fields
            .iter()
            .position(|(name, value)| name == "label" && value == label)
            .unwrap();
        for (name, value) in fields {
            // The later of two fields counts.
            self.fields
                .insert(row + 3, (name.to_string(), value.to_string()));
        }
        self
    }

    pub async fn save(&self, site: &Site) -> Seen {
        Seen::from(site.http.post(&self.url).form(&self.fields)).await
    }
}

pub async fn open(site: &Site, desk: &str) -> Form {
    Form::on(&site.get(&site.link(desk, QUESTIONNAIRE)).await)
}

#[tokio::test]
async fn a_price_can_be_changed_again_and_again_and_nothing_else_moves() {
    let site = Site::start().await;
    let list = format!("<!-- mine -->\n{LIST}")
        .replace("Q: do", "- **Q:** do")
        .replace('\n', "\r\n");
    site.folder.write("answers.md", &list);
    let permissions = || {
        site.folder
            .desk
            .join("answers.md")
            .metadata()
            .unwrap()
            .permissions()
    };
    let (before, mut form) = (permissions(), open(&site, "birch").await);
    for hours in ["ten to six.", "noon to four."] {
        let saved = form
            .clone()
            .set("Opening hours", &[("answer", hours)])
            .save(&site)
            .await
            .says(200, "2 answers");
        assert_eq!(site.answers(), list.replace("nine to five.", hours));
        site.get(&form.url).await.says(410, "has been used");
        form = Form::on(&site.follow(&saved, "Add or change something").await);
    }
    assert_eq!(permissions(), before);
}

#[tokio::test]
async fn a_desk_with_no_list_is_offered_the_money_and_legal_fences_and_keeps_text_as_text() {
    let site = Site::start().await;
    let answer = "</textarea> <!-- hi\n\n# Urgent\nQ: really?\nA: yes &#x23;\n```";
    let typed = [
        ("questions", "how much? \r\n\r\nprice"),
        ("answer", &answer.replace('\n', "\r\n")),
    ];
    let saved = open(&site, "oak")
        .await
        .set("", &typed)
        .save(&site)
        .await
        .says(200, "1 answer,");

    let list = Desk::load(&site.folder.root.join("oak"))
        .unwrap()
        .rules
        .answers;
    let entry = list.entry("how much?").unwrap();
    assert_eq!(
        (entry.answer.as_str(), &entry.questions),
        (answer, &vec!["how much?".into(), "price".into()])
    );
    for word in ["refund", "lawyer"] {
        assert!(
            list.fences
                .iter()
                .any(|fence| fence.tier == Tier::Urgent && fence.words.contains(&word.into()))
        );
    }
    let shown = Form::on(&site.follow(&saved, "Add or change something").await);
    assert!(shown.fields.contains(&("answer".into(), typed[1].1.into())));
    assert_eq!(site.answers(), LIST);
}

#[tokio::test]
async fn a_mistake_saves_nothing_and_brings_back_all_that_was_typed() {
    let site = Site::start().await;
    let form = open(&site, "birch")
        .await
        .set("Opening hours", &[("answer", "ten to six.")]);
    let form = form
        .set("Free room plan", &[("remove", "on")])
        .set("", &[("label", "Parking")]);
    let again = form
        .save(&site)
        .await
        .says(422, "-answer-problem\">Write the answer")
        .says(422, "\"remove\" checked");
    assert_eq!(site.answers(), LIST);

    let mended = Form::on(&again)
        .set("Free room plan", &[("remove", "on")])
        .set("Parking", &[("answer", "free")]);
    mended.save(&site).await.says(200, "Saved");
    let entries = Desk::load(&site.folder.desk).unwrap().rules.answers.entries;
    assert_eq!(
        entries
            .iter()
            .map(|entry| &entry.answer)
            .collect::<Vec<_>>(),
        ["ten to six.", "free"]
    );
}

#[tokio::test]
async fn an_edit_made_meanwhile_to_another_topic_stays() {
    let site = Site::start().await;
    let form = open(&site, "birch")
        .await
        .set("Opening hours", &[("answer", "ten to six.")]);
    let edited = LIST.replace("two photos", "three photos") + "\n## Fire\nWords: fire\n";
    site.folder.write("answers.md", &edited);
    form.save(&site).await.says(200, "Saved");
    assert_eq!(
        site.answers(),
        edited.replace("nine to five.", "ten to six.")
    );
}

#[tokio::test]
async fn an_edit_made_meanwhile_to_the_same_topic_is_shown_and_the_owner_chooses() {
    let site = Site::start().await;
    let changed = LIST.replace("nine to five.", "by appointment.");
    let removed = LIST.replace(
        "## Opening hours\nQ: when are you open?\nA: nine to five.\n\n",
        "",
    );
    let mine = LIST.replace("nine to five.", "ten to six.");
    for (edited, told) in [
        (&changed, "by appointment."),
        (&removed, "removed or renamed"),
    ] {
        for (choice, result) in [(&[("give_way", "on")][..], edited), (&[], &mine)] {
            site.folder.write("answers.md", LIST);
            let form = open(&site, "birch")
                .await
                .set("Opening hours", &[("answer", "ten to six.")]);
            site.folder.write("answers.md", edited);
            let again = form.save(&site).await.says(422, told);
            assert_eq!(&site.answers(), edited);
            Form::on(&again)
                .set("Opening hours", choice)
                .save(&site)
                .await
                .says(200, "Saved");
            assert_eq!(&site.answers(), result);
        }
    }
}

#[tokio::test]
async fn a_file_broken_meanwhile_is_left_alone_and_the_form_can_be_saved_later() {
    let site = Site::start().await;
    let form = open(&site, "birch")
        .await
        .set("Opening hours", &[("answer", "ten to six.")]);
    site.folder.write("answers.md", "<!-- half done");
    let again = form.save(&site).await.says(500, "Not saved yet");
    assert_eq!(site.answers(), "<!-- half done");
    assert!(
        site.log()
            .contains("answers.md: line 1: This comment never ends")
    );
    site.folder.write("answers.md", LIST);
    Form::on(&again).save(&site).await.says(200, "Saved");
    assert!(site.answers().contains("ten to six."));
}

#[tokio::test]
async fn a_dead_link_saves_nothing_and_gives_back_what_was_typed() {
    let site = Site::start().await;
    let form = open(&site, "birch").await;
    let [one, other] = ["ten to six.", "noon."]
        .map(|hours| form.clone().set("Free room plan", &[("answer", hours)]));
    one.save(&site).await.says(200, "Saved");
    let kept = site.answers();
    other
        .save(&site)
        .await
        .says(410, "has been used")
        .says(410, "noon.");
    let url = site.link_made_hours_ago(169, Purpose::Questionnaire).await;
    Form { url, ..other }
        .save(&site)
        .await
        .says(410, "has expired")
        .says(410, "noon.");
    assert_eq!(site.answers(), kept);
    let mut names = fs::read_dir(&site.folder.desk)
        .unwrap()
        .map(|file| file.unwrap().file_name());
    assert!(names.all(|name| !name.to_string_lossy().starts_with(".tmp")));
}

#[tokio::test]
async fn saving_never_prolongs_a_link() {
    let site = Site::start().await;
    let link = site.link_made_hours_ago(100, Purpose::Questionnaire).await;
    let next = Form::on(&site.get(&link).await)
        .save(&site)
        .await
        .href("Add or change something");
    let ledger = site.ledger("birch", Setup::default()).await;
    let proof = Proof::of(next.rsplit_once('-').unwrap().1);
    let left = ledger.read(move |tx| {
        Ok(tx
            .check_link(&proof, &Purpose::Questionnaire)?
            .duration_since(tx.now))
    });
    assert_eq!(left.await.unwrap().as_hours(), 67);
}
