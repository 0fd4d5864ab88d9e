//! Every mistake names its file, its line and its fix.

use super::{Folder, LIST};

#[track_caller]
pub fn refused(folder: &Folder, place: &str, words: &str) {
    let mistake = folder.mistake();
    assert!(
        mistake.starts_with(&format!("birch/{place}: ")) && mistake.contains(words),
        "{mistake}"
    );
    assert!(!mistake.contains("hunter2"), "{mistake}");
}

#[test]
fn wrong_settings_are_refused_on_their_line() {
    for (settings, line, words) in [
        ("sendto = \"everyone\"", 3, "Did you mean `send_to`?"),
        ("Timezone = \"UTC\"", 3, "Did you mean `timezone`?"),
        ("\n[mailbx]", 4, "Did you mean `mailbox`?"),
        (
            "[incidents]\ntrusted_hosts = [\"https://wiki.example.com\"]",
            4,
            "with no https://, port or path",
        ),
        ("[zebra]", 3, "Use one of: name, owner"),
        (
            "[limits]\nreplies_per_huor = 1",
            4,
            "[limits] has no setting called `replies_per_huor`. Did you mean `replies_per_hour`?",
        ),
        (
            "[limits]\nstale_hours = 1\nsend_to = \"everyone\"",
            5,
            "Move it above the first [section]",
        ),
        ("[mailbox]\nkind = \"imap4\"", 4, "Did you mean `imap`?"),
        (
            "[mailbox]\naliases = \"a@b.example\"",
            4,
            "`aliases` must be a list",
        ),
        ("\n[mailbox]\nkind = \"imap\"", 4, "the address is missing"),
        (
            "[llm]\nurl = \"http://localhost:1\"\nthreshold = 72",
            5,
            "from 0 to 1",
        ),
        ("[llm]\nprices = { input = 1 }", 4, "`output` is missing"),
        (
            "send_to = \"all\"",
            3,
            "\"nobody\", \"everyone\", or a list",
        ),
        ("send_to = true", 3, "\"nobody\" or \"everyone\""),
        ("send_to = [\"everyone\"]", 3, "whole addresses"),
        ("send_to = [\"*@birch.example\"]", 3, "whole addresses"),
        ("send_to = everyone", 3, "Put text in quotes"),
        ("send_to = “everyone”", 3, "curly quotes"),
        ("send_to = \"everyone”", 3, "curly quotes"),
        ("send_to\u{a0}= \"nobody\"", 3, "no-break"),
        ("name = \"Again\"", 3, "already set"),
        ("store = \"C:\\Users\\ana\\ledger.db\"", 3, "single quotes"),
        ("store = \"C:\\temp\\firstline.db\"", 3, "single quotes"),
        ("send_to = \"nobody\";", 3, "Remove the `;`"),
        (
            "[reports]\ndaily = False",
            4,
            "true and false in lower case",
        ),
        ("[limits]\nllm_dollars_per_day = 2,5", 4, "2.5"),
        ("```", 3, "backticks"),
        ("store = \"\"", 3, "a file's path"),
        ("store = \".\"", 3, "a file's path"),
        (
            "timezone = \"Lisbon\"",
            3,
            "Did you mean \"Europe/Lisbon\"?",
        ),
        ("[wording]\ndisclosure = \" \"", 4, "cannot be empty"),
        ("[wording.pt]\ndisclosure = \" \"", 4, "cannot be empty"),
        (
            "[wording.pt]\ndisclosur = \"Robô\"",
            4,
            "Did you mean `disclosure`?",
        ),
        (
            "[wording.portuguese]\ndisclosure = \"Robô\"",
            3,
            "is not the code of a language",
        ),
        ("language = \"nl\"", 3, "\"pt\" (Portuguese)"),
        ("[limits]\nreplies_per_hour = 0", 4, "at least 1"),
        ("[limits]\nreplies_per_hour = -1", 4, "a whole number"),
        ("[limits]\nreplies_per_hour = \"120\"", 4, "without quotes"),
        ("[limits]\nreplies_per_hour = 1,200", 4, "digits only"),
        ("[limits]\nmime_depth = 100_000", 4, "200 at most"),
        ("[limits]\nllm_dollars_per_day = nan", 4, "0 or more"),
    ] {
        refused(&Folder::with(settings), &format!("desk.toml:{line}"), words);
    }
}

#[test]
fn no_mistake_repeats_a_secret() {
    for (settings, line, words) in [
        ("[mailbox]\npassword = hunter2", 4, "Put text in quotes"),
        ("[mailbox]\npassword = \"hunter2", 4, "string"),
        (
            "[mailbox]\npassword = { text = \"hunter2\" }",
            4,
            "{ env = \"NAME\" }",
        ),
        (
            "[mailbox]\npasword = \"hunter2\"",
            4,
            "Did you mean `password`?",
        ),
        ("llm = \"hunter2\"", 3, "a section"),
        ("[llm]\nurl = \"//me:hunter2@host\"", 4, "`url`"),
        (
            "store = \"mysql://me:hunter2@localhost/db\"",
            3,
            "postgres://",
        ),
    ] {
        refused(&Folder::with(settings), &format!("desk.toml:{line}"), words);
    }
}

#[test]
fn the_name_and_the_owner_are_required() {
    let with = |settings: &str, line: u32, words: &str| {
        refused(
            Folder::with("").write("desk.toml", settings),
            &format!("desk.toml:{line}"),
            words,
        );
    };
    with(
        "",
        1,
        "`name` is missing. Add `name = \"...\"` to the top of the file",
    );
    with("name = \"Birch\"", 1, "`owner` is missing");
    with(
        "name = \"Birch\"\nowner = \"Ana <ana@birch.example>\"",
        2,
        "one e-mail address",
    );
    with(
        "name = \"Birch\\nBcc: x\"\nowner = \"ana@birch.example\"",
        1,
        "on one line",
    );
}

#[test]
fn an_env_line_that_could_be_misread_is_refused() {
    for (line, words) in [
        ("KEY=hunter2 # the key", "could start a comment"),
        ("KEY=\"hunter2", "Close it"),
        ("KEY=“hunter2”", "curly quote"),
        ("KEY=hunter2\u{200b}", "invisible space"),
        ("KEY=hunter2\u{a0}abcd", "no-break"),
        ("```sh", "backticks"),
        ("KEY: hunter2", "NAME=value"),
    ] {
        refused(
            Folder::with("").write(".env", format!("# secrets\n{line}\n")),
            ".env:2",
            words,
        );
    }
}

#[test]
fn a_wrong_answer_list_names_its_line() {
    refused(
        Folder::with("").write("answers.md", LIST.replace("A: nine to five.\n", "")),
        "answers.md:7",
        "no answer",
    );
    refused(
        Folder::with("").write("answers.md", b"## Price\nA: \xa35\n"),
        "answers.md:2",
        "UTF-8",
    );
}

#[test]
fn a_huge_file_is_refused() {
    refused(
        Folder::with("").write("answers.md", "x".repeat((8 << 20) + 1)),
        "answers.md",
        "8 MiB",
    );
}
