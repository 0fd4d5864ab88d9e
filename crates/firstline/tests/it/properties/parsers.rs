//! What a writer of the format wrote, our parser reads back.

use std::io::Read;

use firstline::{
    cli::replay::{
        mbox::Mbox,
        rows::{self, Each, Row},
    },
    connect::instagram::webhook,
    desk::text::decoded,
};
use firstline_core::command::{Command, Vocabulary, Word, code, tokens_in};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use super::{seeded, text_of};
use crate::desk_files::saves;

const IN_A_CELL: &[&str] = &[
    ",", ";", "\t", "|", "\"", "\n", " ", "“", "\\", "{", "text", "é", "語", "💥",
];
const IN_A_MAIL: &[&str] = &[
    "From ",
    ">",
    "\n",
    "-",
    "a@b.example Tue Nov 3 09:00:00 2026",
    "é",
];

fn cells() -> impl Strategy<Value = Vec<(String, String)>> {
    let cell = || text_of(IN_A_CELL, 6).prop_map(|text| format!("<{text}>"));
    vec((cell(), cell()), 0..5)
}

/// Each row's line, subject and text.
fn read(reader: impl FnOnce(Each) -> std::io::Result<()>) -> Vec<(u64, String, String)> {
    let mut rows = Vec::new();
    reader(&mut |line, row| {
        let Row { subject, text, .. } = row.unwrap();
        rows.push((line, subject, text));
        Ok(())
    })
    .unwrap();
    rows
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn text_is_the_same_wherever_a_read_ends(text in text_of(IN_A_CELL, 12), at: prop::sample::Index) {
        let text = text + ".";
        for bytes in saves(&text) {
            let (first, second) = bytes.split_at(at.index(bytes.len()));
            let mut read = String::new();
            decoded(first.chain(second)).read_to_string(&mut read).unwrap();
            prop_assert_eq!(&read, &text);
        }
    }

    #[test]
    fn any_sheet_gives_its_cells_and_their_lines(cells in cells(), separator in select(&b",;\t|"[..]), way in 0..7usize) {
        let mut sheet = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        sheet.write_record(["subject", "text"]).unwrap();
        let (mut wanted, mut line) = (Vec::new(), 2);
        for (subject, text) in cells {
            sheet.write_record([&subject, &text]).unwrap();
            let height = 1 + format!("{subject}{text}").matches('\n').count() as u64;
            wanted.push((line, subject, text));
            line += height;
        }
        let saved = &saves(str::from_utf8(&sheet.into_inner().unwrap()).unwrap())[way];
        prop_assert_eq!(read(|each| rows::csv(saved.as_slice(), each)), wanted);
    }

    #[test]
    fn any_json_lines_give_their_rows(cells in cells(), way in 0..7usize) {
        let lines = cells.iter().map(|(subject, text)| format!("{}\n", json!({"subject": subject, "text": text})));
        let saved = &saves(&String::from_iter(lines))[way];
        let wanted = Vec::from_iter((1..).zip(cells).map(|(line, (subject, text))| (line, subject, text)));
        prop_assert_eq!(read(|each| rows::json_lines(saved.as_slice(), 1 << 20, each)), wanted);
    }

    #[test]
    fn an_mbox_gives_back_each_mail(mails in vec(text_of(IN_A_MAIL, 10).prop_map(|mail| mail + "\n"), 0..4)) {
        let escape = |line: &str| if line.trim_start_matches('>').starts_with("From ") { format!(">{line}") } else { line.into() };
        let piece = |mail: &String| format!("From - Wed Nov 04 09:00:00 2026\n{}", String::from_iter(mail.split_inclusive('\n').map(escape)));
        let file = String::from_iter(mails.iter().map(piece));
        let mut mbox = Mbox::new(file.as_bytes(), 1 << 20);
        let read = std::iter::from_fn(|| mbox.next_mail().unwrap()).map(|piece| String::from_utf8(piece.raw).unwrap());
        prop_assert_eq!(Vec::from_iter(read), mails);
    }

    #[test]
    fn a_webhooks_entries_each_go_to_their_own_account_once(entries in vec((1..4u8, text_of(IN_A_CELL, 4)), 1..6)) {
        let mut entries = Vec::from_iter(entries.iter().map(|(id, text)| json!({"id": id.to_string(), "text": text})));
        let mut shared_out = Vec::new();
        for piece in webhook::split(json!({"object": "instagram", "entry": entries}).to_string().as_bytes()) {
            for entry in serde_json::from_slice::<Value>(&piece.raw).unwrap()["entry"].as_array().unwrap() {
                prop_assert_eq!(entry["id"].as_str(), piece.account.as_deref());
                shared_out.push(entry.clone());
            }
        }
        entries.sort_by_key(|entry| entry["id"].to_string());
        prop_assert_eq!(shared_out, entries);
    }

    #[test]
    fn a_verdict_counts_alone_and_never_in_a_sentence(
        word in select(&[Word::Approve, Word::Reject, Word::Reply, Word::Learn, Word::Resume, Word::Ack][..]),
        thread in prop::option::of(1..9999u16),
        dress in "[*_“” .!]{0,3}",
        other in "[a-e?]{1,5}",
    ) {
        let command = Command { thread: thread.map(|id| firstline_core::id::ThreadId(id.into())), ..Command::new(word) };
        prop_assert_eq!(Command::all_in(&format!("\n{dress}{command}{dress}\n{other}").to_uppercase(), Vocabulary::english()), [command.clone()]);
        for remark in [format!("{command} {other}"), format!("{other} {command}"), format!("{other}\n{command}")] {
            prop_assert_eq!(Command::all_in(&remark, Vocabulary::english()), []);
        }
    }

    #[test]
    fn a_notices_code_is_found_in_any_text(around in text_of(&["fl-", "fl", "é", "💥", " ", "\n>"], 20), token in "[0-9a-f]{32}") {
        prop_assert_eq!(tokens_in(&format!("{around}{}{around}", code(&token))), [token]);
    }
}
