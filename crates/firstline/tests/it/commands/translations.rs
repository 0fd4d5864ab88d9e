//! Translations, through the commands.

use std::fs;

use serde_json::json;

use super::Folder;
use crate::doubles::llm::{Llm, Says};

const LIST: &str = "## Menu\nQ: how much is lunch?\nA: Lunch is 12 euros.\n\n## Dogs\nQ: dogs?\nA: Dogs are welcome.\n";
const ASKS: &str = "¿Cuánto cuesta el almuerzo?";
const ASKED: &str = "What would luncheon cost?";

fn with_model() -> (Folder, Llm) {
    let llm = Llm::start();
    let says = Says::labels(&["Menu"]).with("language", "es");
    llm.when(
        ASKS,
        says.with("same_language", false).with("translation", ASKED),
    );
    for (text, translation) in [
        ("Lunch is", "El almuerzo cuesta 12 euros."),
        ("El almuerzo cuesta", "Lunch costs 12 euros."),
        ("Dogs are", "Se admiten 2 perros."),
    ] {
        llm.when(text, Says(json!({ "translation": translation })));
    }
    let folder = Folder::with(&format!("send_to = \"everyone\"\n{}", llm.toml()));
    folder.write("answers.md", LIST);
    (folder, llm)
}

fn list(folder: &Folder) -> String {
    fs::read_to_string(folder.desk.join("answers.md")).unwrap()
}

#[test]
fn translate_adds_what_is_approved_and_passes_and_the_other_commands_know_what_waits() {
    let (folder, _llm) = with_model();
    folder.run(&["translate", "spanish"]).exits(2);
    folder
        .run(&["translate", "es"])
        .says("Lunch costs 12 euros.")
        .says("Nothing was added");
    assert_eq!(list(&folder), LIST);
    let ran = folder.run(&["translate", "es", "--yes", "--json"]).exits(1);
    assert_eq!(ran.column("added"), [true, false]);
    let action = || folder.run(&["ask", ASKS, "--json"]).row()["action"].clone();
    assert_eq!(action(), "answer");

    folder.write(
        "answers.md",
        list(&folder).replace("is 12 euros", "is only 12 euros"),
    );
    assert_eq!(action(), "handover");
    folder
        .run(&["check"])
        .says("The translation waits for `Menu`");
    folder
        .run(&["translate", "es", "--keep"])
        .exits(0)
        .says("Menu");
    assert_eq!(action(), "answer");
}

#[test]
fn approve_adds_the_translation_and_erase_takes_the_translated_message() {
    let (folder, _llm) = with_model();
    folder
        .receive("bo", "Hola", ASKS)
        .run(&["run", "--once"])
        .exits(0);
    folder.run(&["log", "--json"]).says(ASKED);
    folder.run(&["approve", "1"]).exits(0);
    assert!(
        list(&folder).contains("A: Lunch is 12 euros.\nA (es): El almuerzo cuesta 12 euros.\n")
    );

    folder.run(&["erase", "bo@example.org", "--yes"]).exits(0);
    for file in fs::read_dir(folder.desk.join(".firstline")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains("luncheon"));
    }
}

#[test]
fn check_warns_of_a_list_in_another_language_and_of_a_line_like_a_translation() {
    let folder = Folder::with("send_to = \"everyone\"\n");
    folder.write(
        "answers.md",
        "## Horário\nA: Estamos abertos de terça a domingo, mas não abrimos nos feriados.\n## Cães\nA: Sim.\nFR: Oui.\n",
    );
    folder
        .run(&["check"])
        .says("seem to be in Portuguese")
        .says("begin it with `A (fr):`");
}
