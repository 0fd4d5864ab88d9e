//! Shortens a huge text, so that what follows reading costs little whatever the mail's size.
//!
//! Invariant: the fences read all of it first, and what stays touches each fence that it did.

use crate::{message::Message, reading::Touch, rules::Rules, words::Words};

const PASSAGE_BYTES: usize = 4096;
/// A passage is read with this much of the one before, since a phrase may span the two.
const OVERLAP_BYTES: usize = 256;

/// Past `text_kib`, keeps both ends and the first passage that touches each fence, and marks the gaps.
pub fn abridge(message: &mut Message, rules: &Rules) {
    let (text, limits) = (&message.text, &rules.limits);
    // What stays must itself be too long to answer, at four bytes a character.
    let half = (limits.text_kib as usize * 512).max(limits.message_chars as usize * 2);
    if text.len() <= 2 * half {
        return;
    }
    let (mut kept_to, last_part) = (cut(text, half), cut(text, text.len() - half));
    let mut kept = String::from(&text[..kept_to]);
    let mut keep = |from: usize, to: usize| {
        if from > kept_to {
            let kib = (from - kept_to).div_ceil(1024);
            kept += &format!("\n[{kib} KiB are left out here. The mail itself has them.]\n");
        }
        kept += &text[from.max(kept_to)..to];
        kept_to = to;
    };

    let (words, mut touched) = (Words::new(&rules.answers), Vec::<Touch>::new());
    let mut at = cut(text, half);
    // Danger to life is one more fence than the list has.
    while at < last_part && touched.len() <= rules.answers.fences.len() {
        let (from, to) = (
            cut(text, at.saturating_sub(OVERLAP_BYTES)),
            cut(text, at + PASSAGE_BYTES),
        );
        // The last passage reaches into the last part, for the same reason as the overlap.
        let to = if to >= last_part {
            cut(text, to + OVERLAP_BYTES)
        } else {
            to
        };
        let mut new = words
            .read(&Message {
                text: text[from..to].into(),
                ..Message::default()
            })
            .fences;
        new.retain(|touch| !touched.contains(touch));
        if !new.is_empty() {
            keep(from, to);
            touched.extend(new);
        }
        at = to;
    }
    keep(last_part, text.len());
    message.text = kept;
}

/// At `at`, or at a space soon after it: half a word could be a fence's whole one.
fn cut(text: &str, at: usize) -> usize {
    let at = text.ceil_char_boundary(at);
    at + text[at..]
        .bytes()
        .take(OVERLAP_BYTES / 4)
        .position(|byte| byte.is_ascii_whitespace())
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{answers::Answers, rules::Limits};

    const LINE: &str = "Überall eine Zeile of a log.\n";

    fn abridged(text: &str, limits: Limits) -> (String, Vec<String>) {
        let list =
            "# Urgent\n## Refunds\nWords: money back\n# Always a person\n## Legal\nWords: sue\n";
        let rules = Rules {
            language: Default::default(),
            owner: Default::default(),
            manners: Default::default(),
            name: String::new(),
            timezone: jiff::tz::TimeZone::UTC,
            send_to: Default::default(),
            answers: Answers::parse(list).expect("a list"),
            routing: Default::default(),
            calls: Default::default(),
            wording: Default::default(),
            limits,
            edition: String::new(),
        };
        let mut message = Message {
            text: text.into(),
            ..Message::default()
        };
        abridge(&mut message, &rules);
        let fences = Words::new(&rules.answers).read(&message).fences;
        (
            message.text,
            fences.into_iter().map(|touch| touch.label).collect(),
        )
    }

    fn tight() -> Limits {
        Limits {
            text_kib: 1,
            message_chars: 100,
            ..Limits::default()
        }
    }

    #[test]
    fn a_text_at_the_limit_stays_whole() {
        let text = "a".repeat(1024);
        assert_eq!(abridged(&text, tight()).0, text);
    }

    #[test]
    fn a_fence_is_touched_wherever_its_phrase_stands() {
        for lines in 0..300 {
            let text = format!(
                "First {}money back {}last",
                LINE.repeat(lines),
                LINE.repeat(300 - lines)
            );
            let (kept, fences) = abridged(&text, tight());
            assert_eq!(fences, ["Refunds"], "after {lines} lines");
            assert!(
                kept.starts_with("First ")
                    && kept.ends_with("last")
                    && kept.contains("KiB are left out")
            );
        }
    }

    #[test]
    fn each_fence_keeps_one_passage() {
        let text = [
            "money back ".repeat(9000),
            "sue ".repeat(9000),
            LINE.repeat(900),
        ]
        .concat();
        let (kept, fences) = abridged(&text, tight());
        assert_eq!(fences, ["Refunds", "Legal"]);
        assert!(kept.len() < 3 * PASSAGE_BYTES);
    }

    #[test]
    fn no_word_is_cut_into_a_fences_word() {
        for shift in 0..6 {
            assert!(
                abridged(&("x".repeat(shift) + &" issue".repeat(3000)), tight())
                    .1
                    .is_empty()
            );
        }
    }

    #[test]
    fn what_stays_is_never_short_enough_to_answer() {
        let (kept, _) = abridged(
            &"😀".repeat(9000),
            Limits {
                text_kib: 1,
                ..Limits::default()
            },
        );
        assert!((4001..9000).contains(&kept.chars().count()));
    }
}
