//! The answer list as owners type it, and what is refused.

mod translations;

use proptest::prelude::*;

use super::*;

const CLEAN: &str = "\
# Answers

## Free plan
Q: do you do free plans?
Q: could you lay out my room
A: yes we do!

send two photos.

## Hours
Q: when are you open
A: 9 to 5.

# Urgent

## Refunds
Q: i want my money back
Words: refund, charge back

# Always a person

# Never discuss

## Tax
Words: deductible
";

fn parsed(text: &str) -> Answers {
    Answers::parse(text).unwrap_or_else(|mistake| panic!("{mistake} in:\n{text}"))
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| text.to_string()).collect()
}

#[test]
fn a_clean_list_gives_its_entries_and_fences() {
    let answers = parsed(CLEAN);
    let questions = strings(&["do you do free plans?", "could you lay out my room"]);
    let answer = "yes we do!\n\nsend two photos.".into();
    assert_eq!(
        answers.entries[0],
        Entry {
            label: "Free plan".into(),
            questions,
            answer,
            call: None,
            translations: Default::default(),
            question_languages: Default::default(),
        }
    );
    assert_eq!(answers.entries[1].answer, "9 to 5.");
    let (questions, words) = (
        strings(&["i want my money back"]),
        strings(&["refund", "charge back"]),
    );
    assert_eq!(
        answers.fences[0],
        Fence {
            label: "Refunds".into(),
            tier: Tier::Urgent,
            questions,
            words
        }
    );
    assert_eq!(answers.fences[1].tier, Tier::NeverDiscuss);
    assert_eq!((answers.entries.len(), answers.fences.len()), (2, 2));
}

#[test]
fn the_way_it_is_typed_makes_no_difference() {
    let swaps: &[(&str, &[&str])] = &[
        ("\n", &["\r\n", "\r", "  \n", "\n    ", "\n\t"]),
        (" ", &["\u{a0}"]),
        (
            "Q:",
            &[
                "q:",
                "**Q:**",
                "**Q**:",
                "- Q:",
                "* **Q:**",
                "Q1:",
                "1. Q:",
                "Question:",
                "Question 2 :",
                "Q.",
                "Q：",
            ],
        ),
        (
            "Q:",
            &[
                "\nQ:",
                "• Q:",
                "> Q:",
                "__Q:__",
                "Q:\n-",
                "<!-- an example -->\nQ:",
                "Q:\nQ:",
            ],
        ),
        (
            "A:",
            &[
                "a:",
                "**A:**",
                "- A:",
                "A1:",
                "Answer:",
                "ANSWER:",
                "\nA:",
                "A:\n",
                "A)",
                "A: <!-- be brief -->",
            ],
        ),
        (
            "A: 9 to 5.",
            &[
                "**A: 9 to 5.**",
                "A:9 to 5.",
                "A: 9 to 5.\n---",
                "A: 9 to 5.\n\n***",
                "A: 9 to 5. <!-- check\n## x\n-->",
            ],
        ),
        ("photos.", &["photos.\n---", "photos.\n<!— not sent —>"]),
        (
            "Q: when are you open",
            &["**Q: when are you open**", "Q: **when are you open**"],
        ),
        ("Words:", &["words:", "**Words:**", "- Words:", "Keywords:"]),
        (
            "refund, charge back",
            &[
                "refund; charge back;",
                "“refund”, \"charge back\".",
                "\n- refund\n- charge back",
                "refund,\ncharge back",
            ],
        ),
        (
            "# Answers\n",
            &[
                "",
                "\u{feff}# Answers\n",
                "# Birch Studio\n\nOur list.\n\n# Answers\n",
                "My list\n\n# answers\n",
                "# Birch FAQ\n",
            ],
        ),
        (
            "# Answers\n",
            &[
                "Birch\n=====\n\n## Updated in May\n\n# Answers\nKeep them short.\n",
                "---\ntitle: x\n---\n# Answers\n",
            ],
        ),
        (
            "# Urgent",
            &[
                "# URGENT:",
                "# 🚨 Urgent 🚨",
                "#Urgent",
                "## Urgent",
                "Urgent\n======",
                "**Urgent**",
                "URGENT",
                "# 2. **Urgent** #",
            ],
        ),
        ("# Urgent", &["# Urgent\n\nThese reach me at once."]),
        (
            "# Always a person",
            &[
                "# Always-a-person",
                "# Always a person\n<!--\n## Example\nWords: human\n-->",
            ],
        ),
        (
            "## Hours",
            &[
                "##Hours",
                "### Hours",
                "## **Hours**",
                "## Hours:",
                "## 2. Hours",
                "Hours\n-----",
                "**Hours**",
                "## Hours ##",
            ],
        ),
        ("## Hours", &["## The shop\n\n### Hours", "# Hours"]),
        ("# ", &["## "]),
    ];
    for (from, tos) in swaps {
        for to in *tos {
            assert_eq!(
                parsed(&CLEAN.replace(from, to)),
                parsed(CLEAN),
                "{from:?} typed as {to:?}"
            );
        }
    }
}

#[test]
fn an_answer_is_sent_as_written() {
    for answer in [
        "Two ways:\n\n- **by card**\n  - or a wallet\n- by “transfer”\n\n\n1. pay\n2. relax",
        "Tag us!\n#birchstudio\n\n#1 in town",
        "Run:\n```sh\n# install\nQ: no question\n<!-- kept -->\n```\nDone.",
        "```\n## code\n```",
        "Choose:\nA) small\nB) large",
        "Call us.\n\n**Urgent:**\ndial 112.",
        "**Yes**, we do.\n\n---\n\n**Thanks!**",
    ] {
        let answers = parsed(&format!("## One\nQ: one\nA: {answer}\n\n## Two\nA: two"));
        assert_eq!(answers.entries[0].answer, answer);
    }
}

#[test]
fn labels_keep_their_characters_and_stand_in_for_a_missing_question() {
    for label in [
        "card_arrival",
        "A/B",
        "C#",
        "2FA",
        "3.5 inch disks",
        "Q&A",
        "Do you ship?",
        "Agent",
        "Answer",
    ] {
        let entry = &parsed(&format!("## {label}\nA: yes")).entries[0];
        assert_eq!(
            (entry.label.as_str(), &entry.questions),
            (label, &strings(&[label]))
        );
    }
}

#[test]
fn an_empty_file_is_an_empty_list() {
    for text in [
        "",
        "\u{feff}\n\n",
        "<!-- later -->",
        "# Answers\n# Urgent\n",
    ] {
        assert_eq!(parsed(text), Answers::default());
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line_and_fix() {
    for (text, line, says) in [
        ("# Urgnet\n## R\nQ: r\nA: a", 1, "Write `# Urgent`"),
        (
            "# Urgent\n## R\nWords: r\n# Never discus\nWords: tax",
            4,
            "Write `# Never discuss`",
        ),
        (
            "## P\nA: a\n# Escalate\n## R\nQ: r",
            3,
            "No section is called `Escalate`",
        ),
        ("# Escalate\n## R\nQ: r", 2, "or move it under `# Urgent`"),
        ("## P\nQ: p\n\n## O\nA: o", 1, "has no answer"),
        ("## P\nQ: p\nA:\n<!-- fill in -->", 1, "has no answer"),
        ("## P\n## O\nA: o", 1, "has no answer"),
        (
            "## Do you ship?\nYes.\n# Urgent",
            2,
            "Start it with `Q:`, `A:`",
        ),
        ("## P\nQ: p\nYes.", 3, "Start it with `Q:`, `A:`"),
        (
            "## P\nA: a\n\nShipping\n---\nWe ship.",
            6,
            "Start it with `Q:`, `A:`",
        ),
        ("# Urgent\n## R\nQ: r\nA: a", 4, "would never be sent"),
        ("# Urgent\n## R\nWords:", 2, "nothing to match"),
        ("# Urgent\n## R\nWords: refund, !!", 3, "can never match"),
        ("# Urgent\nWords: refund", 2, "belongs to no entry"),
        ("Q: p\nA: a", 1, "belongs to no entry"),
        (
            "# Never discuss\n- politics\n## T\nWords: tax",
            2,
            "no effect",
        ),
        ("# Never discuss\npolitics", 2, "no effect"),
        ("we ship worldwide", 1, "no effect"),
        ("```markdown\n## P\nQ: p\nA: a\n```", 1, "no effect"),
        (
            "## P\nA: a\n# Urgent\n## p\nWords: p",
            4,
            "already the heading on line 1",
        ),
        ("## Unknown\nA: a", 1, "reserved"),
        ("##\nA: a", 1, "no name"),
        ("## P\nA: a\0", 2, "control character"),
        ("## é\nA: a\n## e\u{301}\nA: b", 3, "already the heading"),
        (
            "## P\nQ: What's the price?\nA: a\n## O\nQ: what’s the price\nA: b",
            5,
            "on line 2",
        ),
        ("## P\nQ: p\nA: a\n# Urgent\n## O\nQ: p", 6, "on line 2"),
        (
            "## P\nQ: p\nA: a\n\nHours\nQ: o\nA: b",
            6,
            "would be sent as part of it",
        ),
        (
            "## P\nA: a\n#Hours\n**Q1.** o",
            4,
            "would be sent as part of it",
        ),
        ("## P\nA: a\nA: b", 3, "already has an answer"),
        ("## P\nWords: p\nA: a", 2, "is for fences"),
        ("## P\nA: a\nWords: p", 3, "belong to a fence"),
        ("## P\nA: a\n<!-- note\n# Urgent", 3, "comment never ends"),
        (
            "<!-- note\n# Urgent\n<!-- note -->",
            1,
            "comment never ends",
        ),
        ("## P\nA: a\n```\n# Urgent", 3, "code block never ends"),
    ] {
        let mistake = Answers::parse(text).expect_err(text);
        assert!(
            mistake.line == line && mistake.problem.contains(says),
            "{text:?} gave {mistake}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn no_marker_heading_or_comment_ever_ends_up_in_an_answer(lines in prop::collection::vec(prop::sample::select(&[
        "# Urgent", "# Answers", "## é", "## b", "##", "Q: é", "Q: b", "A: é", "A:", "Words: w", "", "---", "é", "**", "<!--", "-->", "<!-- c -->",
    ][..]), 0..8)) {
        let text = format!("## first\nA: first\n{}", lines.join("\n"));
        match Answers::parse(&text) {
            Ok(answers) => for entry in answers.entries {
                prop_assert!(!entry.answer.is_empty() && !entry.questions.is_empty());
                prop_assert!(["Q:", "A:", "Words:", "#", "<!--"].iter().all(|mark| !entry.answer.contains(mark)));
            },
            Err(mistake) => prop_assert!((1..=text.lines().count()).contains(&mistake.line)),
        }
    }
}
