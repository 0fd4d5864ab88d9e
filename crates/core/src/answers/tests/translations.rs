//! Translations as owners type them, and which of them wait.

use crate::{
    Language,
    answers::{Added, Answers, Approvals, Change, Drafted},
};

const EN: Language = Language::ENGLISH;

fn list(text: &str) -> Answers {
    Answers::parse(text).unwrap()
}

#[test]
fn a_translation_is_read_however_it_is_marked_and_runs_to_the_next() {
    for mark in [
        "A (en):",
        "A (EN):",
        "A(en):",
        "a ( en ) :",
        "**A (en):**",
        "**A (en)**:",
        "**A** (en):",
        "- A (en):",
        "A (en-GB):",
        "A (en_us):",
        "A [en]:",
        "Answer (en):",
        "A1 (en):",
        "A (en) -",
        "A (en)",
    ] {
        let text = format!(
            "## Horário\r\nQ: abrem?\r\nQ (en): open?\r\nA: Sim.\r\n\r\nAté já.\r\n\r\n{mark} Yes.\r\n\r\nSee you.\r\nA (es-419):\r\nSí.\r\n"
        );
        let entry = list(&text).entries.remove(0);
        assert_eq!(entry.questions, ["abrem?", "open?"]);
        assert_eq!(entry.answer, "Sim.\n\nAté já.", "{mark}");
        assert_eq!(entry.in_language(EN), Some("Yes.\n\nSee you."), "{mark}");
        assert_eq!(entry.in_language("es".parse().unwrap()), Some("Sí."));
    }
    assert_eq!(
        list("## H\nA (en): Yes.\nA: Sim."),
        list("## H\nA: Sim.\nA (en): Yes.\nA (fr):")
    );
}

#[test]
fn other_words_in_brackets_stay_part_of_the_answer() {
    for line in [
        "A (optional): a lid",
        "A (b): two",
        "A (ii): two",
        "A (1): one",
        "A (to-go): cups",
        "A (no-show): 20 €",
        "A (new) lamp",
        "Q (optional): why",
        "EN: Pick one.",
        "Respuesta en: 24 horas",
        "A ti: gracias",
        "R (mm): 20",
        "```\nA (en): code\n```",
    ] {
        let entry = list(&format!("## H\nA: Choose.\n{line}")).entries.remove(0);
        assert_eq!(
            (entry.answer, entry.translations.len()),
            (format!("Choose.\n{line}"), 0)
        );
    }
}

#[test]
fn a_translation_that_could_be_misread_is_refused_on_its_line() {
    for (text, line, fix) in [
        (
            "## H\nA: Yes.\nA (pt-PT): Sim.\nA (pt-BR): Sim!",
            4,
            "on line 3",
        ),
        ("## H\nQ: open?\nA (en): Yes.", 3, "has no `A:` line"),
        (
            "## H\nA: Sim.\nA (xx): Yes.",
            3,
            "not the code of a language",
        ),
        ("## H\nA: Sim.\nA (English): Yes.", 3, "Write `A (en):`"),
        ("## H\nA: Sim.\nA (Inglês): Yes.", 3, "Write `A (en):`"),
        ("## H\nA: Sim.\nA (esp): Sí.", 3, "Write `A (es):`"),
        (
            "## H\nCall: order\nA: Está {status}.\nA (en): It is {state}.",
            4,
            "the slot {status}",
        ),
        (
            "## H\nA: Sim.\nQ (en): open?\nA (en): Yes.",
            3,
            "move it above",
        ),
        (
            "# Urgent\n## H\nWords: refund\nA (en): Yes.",
            4,
            "is a fence",
        ),
    ] {
        let mistake = Answers::parse(text).unwrap_err();
        assert!(
            mistake.line == line && mistake.problem.contains(fix),
            "{text}: {mistake}"
        );
    }
}

#[test]
fn a_rewrite_keeps_translations_and_makes_none_of_an_answers_lines() {
    let text =
        "## H\nQ: abrem?\nQ (en): open?\nCall: hours\nA: Sim.\n**A (EN):** Yes.\n\nSee you.\n";
    let mut topic = list(text).topics().remove(0);
    topic.answer = "Sim.\nA (es): texto\nA (English): texto".into();
    let change = Change {
        from: Some("H".into()),
        to: Some(topic.clone()),
    };
    let rewritten = list(&Answers::rewrite(text, &[change]).unwrap());
    assert_eq!(rewritten.topics(), [topic]);
    assert!(rewritten.entries[0].question_languages.values().eq([&EN]));
    assert_eq!(
        rewritten.entries[0].in_language(EN),
        Some("Yes.\n\nSee you.")
    );
}

#[test]
fn a_translation_waits_from_a_change_of_its_answer_until_it_is_edited() {
    let mut approvals = Approvals::default();
    for (text, waiting) in [
        ("## Menu\nA: 10 €\nA (en): €10", &[][..]),
        ("## Menu\nA: 12 €\nA (en): €10", &["Menu"]),
        ("## Menu\nA: 12 €\nA (en): €10", &["Menu"]),
        ("## Almoço\nA: 13 €\nA (en): €10", &["Almoço"]),
        ("## Menu\nA: 12 €\nA (en): €12", &[]),
        // A machine whose copy of the file is behind.
        ("## Menu\nA: 12 €\nA (en): €10", &["Menu"]),
        ("## Menu\nA: 10 €\nA (en): €10", &[]),
        (
            "## Menu\nA: 10 €\nA (en): €10\n## Vinho\nA: São 10 €\nA (en): €10",
            &[],
        ),
        (
            "## Menu\nA: 15 €\nA (en): €15\n## Vinho\nA: São 11 €\nA (en): €10",
            &["Vinho"],
        ),
    ] {
        let mut answers = list(text);
        approvals.take_in(&mut answers);
        let lacking = Vec::from_iter(answers.lacking(EN).map(|it| it.label.as_str()));
        assert_eq!(lacking, waiting, "{text}");
    }
}

#[test]
fn an_approval_counts_once_and_only_for_the_answer_that_it_was_made_from() {
    let before = list("## A\nA: Um.\n## B\nA: Dois.\n## C\nCall: c\nA: É {it}.");
    let drafts = ["One.", "Two.", "It is."].into_iter().zip(&before.entries);
    let mut approvals =
        Vec::from_iter(drafts.map(|(text, entry)| Drafted::checked(entry, EN, text).approval()));
    approvals.push(approvals[0].clone());
    let (changes, added) =
        list("## A\nA: Um.\n## B\nA: Três.\n## C\nCall: c\nA: É {it}.").with_approved(&approvals);
    assert_eq!(
        added,
        [
            Added::Yes,
            Added::AnswerChanged,
            Added::Flawed,
            Added::Already
        ]
    );
    assert_eq!(changes.len(), 1);
}

#[test]
fn a_line_that_only_may_be_a_translation_is_text_and_can_be_warned_of() {
    for (line, is_like_one) in [
        ("EN: Yes.", true),
        ("**English:** Yes.", true),
        ("(en) Yes.", true),
        ("Resposta EN: Yes.", true),
        ("Resposta (en): Yes.", true),
        ("R (en): Yes.", true),
        ("A en: Yes.", true),
        ("De: 9h", false),
        ("Nota: fechamos cedo.", false),
        ("https://tasca.example", false),
    ] {
        let entry = list(&format!("## H\nA: Sim.\n{line}")).entries.remove(0);
        let found = Vec::from_iter(entry.lines_like_translations());
        assert_eq!(found, Vec::from_iter(is_like_one.then_some((line, EN))));
    }
}
