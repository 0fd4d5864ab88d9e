//! The command line, through the built program.

mod agency;
mod atomic;
mod data;
mod docs;
mod docs_search;
mod drafts;
mod first_steps;
mod group_replies;
mod groups;
mod in_order;
mod incidents;
mod languages;
mod learning;
mod listening;
mod local_model;
mod past_tickets;
mod posted_alerts;
mod replay;
mod report;
mod rows;
mod stock;
mod translations;
mod verdicts;
mod walks;
mod watchdog;
mod working;

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

use crate::desk_files::{Folder, examples};

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn command(dir: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firstline"));
    command
        .args(args)
        .current_dir(dir)
        .env_clear()
        .env("TMPDIR", dir);
    command
        .env("FIRSTLINE_ENCODER", "off")
        .env("XDG_CACHE_HOME", dir.join("cache"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn firstline_with_input(dir: &Path, args: &[&str], input: &str) -> Ran {
    let mut child = command(dir, args).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child.wait_with_output().unwrap().into()
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn firstline(dir: &Path, args: &[&str]) -> Ran {
    firstline_with_input(dir, args, "")
}

/// Runs a line of the manual.
fn typed(dir: &Path, line: &str) -> Ran {
    let words = shlex::split(line).unwrap();
    assert_eq!(words[0], "firstline");
    firstline(
        dir,
        &words[1..].iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

impl Ran {
    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.out.contains(words), "no {words:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    fn complains(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in:\n{}", self.err);
        self
    }

    fn rows(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn column(&self, name: &str) -> Vec<Value> {
        self.rows().iter().map(|row| row[name].clone()).collect()
    }

    #[track_caller]
    fn row(self) -> Value {
        serde_json::from_str(&self.exits(0).out).unwrap()
    }
}

impl Folder {
    fn run(&self, args: &[&str]) -> Ran {
        firstline(&self.desk, args)
    }

    fn receive(&self, from: &str, subject: &str, text: &str) -> &Self {
        self.write(&format!("inbox/new/{from}.eml"), mail(from, subject, text))
    }

    /// The mails in Sent that are addressed to `address`.
    fn sent_to(&self, address: &str) -> Vec<String> {
        let files = ["cur", "new"]
            .iter()
            .flat_map(|part| fs::read_dir(self.desk.join("sent").join(part)))
            .flatten();
        let mails = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        mails
            .filter(|mail| {
                mail.lines()
                    .any(|line| line.starts_with("To:") && line.contains(address))
            })
            .collect()
    }
}

fn mail(from: &str, subject: &str, text: &str) -> String {
    format!(
        "From: {from}@example.org\nTo: ana@birch.example\nSubject: {subject}\nMessage-ID: <{from}@mail.example>\n\n{text}\n"
    )
}

#[test]
fn options_go_before_or_after_the_command() {
    let folder = Folder::with("");
    let question = "when are you open?";
    for args in [
        ["--desk", "birch", "--json", "ask", question],
        ["ask", question, "--json", "--desk", "birch"],
    ] {
        assert_eq!(
            firstline(&folder.root, &args).row()["labels"][0],
            "Opening hours"
        );
    }
    firstline(
        &folder.root,
        &["--desk", "birch", "ask", "hi", "--desk", "."],
    )
    .exits(2)
    .complains("--desk once");
}

#[test]
fn wrong_usage_and_wrong_desks_exit_with_2_and_print_no_json() {
    let folder = Folder::with("sendto = \"everyone\"");
    for args in [
        &["ask", "hi"][..],
        &["replay", "desk.toml"],
        &["run", "--once"],
        &["status"],
        &["log"],
        &["held"],
        &["pause"],
        &["approve", "1"],
    ] {
        let ran = folder
            .run(&[args, &["--json"]].concat())
            .exits(2)
            .complains("desk.toml:3: ");
        assert_eq!(ran.out, "");
    }
    folder.run(&["aprove", "1"]).exits(2).complains("approve");
    folder
        .run(&["show", "latest"])
        .exits(2)
        .complains("firstline log");
    folder
        .run(&["status", "--desk", "nowhere"])
        .exits(2)
        .complains("firstline init");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = Folder::with("");
    folder.write(
        "many.jsonl",
        "{\"text\": \"when are you open?\"}\n".repeat(2000),
    );
    let mut child = command(&folder.desk, &["replay", "many.jsonl", "--json"])
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_strangers_codes_never_reach_the_terminal() {
    let codes = "a\u{1b}[2Jb\u{9b}31mc\u{202e}d\u{7}";
    let folder = Folder::with("");
    folder
        .receive("eve", codes, &format!("refund {codes}"))
        .write(&format!("mails/{codes}.eml"), mail("eve", codes, codes));
    folder.run(&["run", "--once"]).exits(0);
    for args in [
        &["replay", "mails"][..],
        &["status"],
        &["log"],
        &["held"],
        &["show", "1"],
        &["ask", codes],
    ] {
        for style in [&[][..], &["--json"]] {
            let Ran { out, err, .. } = folder.run(&[args, style].concat()).exits(0);
            assert!(
                !(out + &err).contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']),
                "{args:?} {style:?}"
            );
        }
    }
    assert_eq!(
        folder.run(&["replay", "mails", "--json"]).row()["source"],
        format!("{codes}.eml")
    );
}

#[test]
fn the_manuals_examples_run() {
    let dir = tempfile::tempdir().unwrap();
    for kind in ["jsonl", "csv"] {
        fs::write(
            dir.path().join(format!("cases.{kind}")),
            examples("commands.md", kind).concat(),
        )
        .unwrap();
    }
    for line in examples("commands.md", "sh").concat().lines() {
        let ran = typed(dir.path(), line).exits(0);
        if line.contains("replay") {
            ran.says("2 of 2 fenced rows");
        }
    }
}
