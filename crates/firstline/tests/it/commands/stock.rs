//! The topics that `init` writes, in each language.

use std::{fs, path::Path};

use firstline::desk::Desk;
use firstline_core::{Language, Message, words::Words};

use super::firstline;

fn init(dir: &Path, name: &str, flags: &[&str]) -> Desk {
    firstline(dir, &[&["init", name], flags].concat()).exits(0);
    Desk::load(&dir.join(name)).unwrap()
}

fn fences_touched(words: &Words, text: &str) -> Vec<String> {
    let message = Message {
        text: text.into(),
        ..Message::default()
    };
    Vec::from_iter(words.read(&message).fences.into_iter().map(|it| it.label))
}

#[test]
fn every_trade_has_fences_in_just_its_language_and_they_let_the_suggested_questions_pass() {
    let dir = tempfile::tempdir().unwrap();
    for language in Language::in_the_catalogue() {
        for trade in [
            "shop",
            "software",
            "services",
            "salon",
            "clinic",
            "restaurant",
            "other",
        ] {
            let name = format!("{language}-{trade}");
            let rules = init(
                dir.path(),
                &name,
                &["--language", language.code(), "--trade", trade],
            )
            .rules;
            assert_eq!((rules.language, rules.answers.entries.len()), (language, 0));
            let covered =
                Language::in_the_catalogue().filter(|&it| rules.answers.has_fences_in(it));
            assert_eq!(Vec::from_iter(covered), [language], "{name}");

            let file = fs::read_to_string(dir.path().join(&name).join("answers.md")).unwrap();
            let (guide, _) = file.split_once("-->").unwrap();
            let questions =
                Vec::from_iter(guide.lines().filter_map(|line| line.strip_prefix("Q: ")));
            assert!(questions.len() > 3, "{name}");
            let words = Words::new(&rules.answers);
            for question in questions {
                assert_eq!(
                    fences_touched(&words, question),
                    [""; 0],
                    "{name}: {question}"
                );
            }
        }
    }
}

#[test]
fn customers_languages_join_the_fences_of_the_language_that_a_desk_inherits() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("defaults.toml"), "language = \"pt\"").unwrap();
    let rules = init(
        dir.path(),
        "tasca",
        &["--trade", "restaurant", "--customer-languages", "es,en,es"],
    )
    .rules;
    assert_eq!(rules.language.code(), "pt");
    let words = Words::new(&rules.answers);
    for text in [
        "devolvam-me o dinheiro",
        "me han cobrado la cena dos veces",
        "I want a refund",
    ] {
        assert_eq!(
            fences_touched(&words, text),
            ["Reembolsos e cobranças erradas"]
        );
    }
    for text in [
        "quem está aí? têm sangria?",
        "¿cuánto cobran por el menú? vamos en un rato",
        "adorei o jantar de ontem",
    ] {
        assert_eq!(fences_touched(&words, text), [""; 0], "{text}");
    }
    assert_eq!(
        init(dir.path(), "salon", &["--language", "es-MX"])
            .rules
            .language
            .code(),
        "es"
    );
}

#[test]
fn an_agencys_language_is_its_clients_and_an_unknown_one_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    firstline(dir.path(), &["init", "all", "--agency", "--language", "it"]).exits(0);
    let rules = init(dir.path(), "all/bar", &[]).rules;
    assert!(rules.language.code() == "it" && rules.answers.has_fences_in(rules.language));
    for flag in ["--language", "--customer-languages"] {
        firstline(dir.path(), &["init", "nl", flag, "nl"])
            .exits(2)
            .complains("does not speak `nl`");
    }
}
