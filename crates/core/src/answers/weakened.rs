//! What a new answer list has taken from the fences of an older one, and the mail that says so.

use super::{Answers, Fence, Tier, label_key};
use crate::message::Message;
use crate::notice::{Block, Notice};
use crate::words::Words;
use crate::{Language, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weakened {
    pub label: String,
    pub loss: Loss,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Loss {
    Gone,
    Moved {
        from: Tier,
        to: Tier,
    },
    /// These words and examples are no longer caught.
    Narrowed(Vec<String>),
}

/// A fence that was only renamed, reworded or made urgent has lost nothing.
pub fn weakened(before: &[Fence], after: &[Fence]) -> Vec<Weakened> {
    let words = std::cell::LazyCell::new(|| {
        Words::new(&Answers {
            entries: Vec::new(),
            fences: after.into(),
        })
    });
    let mut all = Vec::new();
    for old in before.iter().filter(|old| !after.contains(old)) {
        let mut note = |loss| {
            all.push(Weakened {
                label: old.label.clone(),
                loss,
            })
        };
        let Some(new) = successor(old, before, after) else {
            note(Loss::Gone);
            continue;
        };
        if is_milder(new.tier, old.tier) {
            note(Loss::Moved {
                from: old.tier,
                to: new.tier,
            });
        }
        let is_caught = |text: &String| {
            let message = Message {
                text: text.clone(),
                ..Message::default()
            };
            has(new, text)
                || words
                    .read(&message)
                    .fences
                    .iter()
                    .any(|touch| !is_milder(touch.tier, new.tier))
        };
        let missed: Vec<_> = old
            .words
            .iter()
            .chain(&old.questions)
            .filter(|text| !is_caught(text))
            .cloned()
            .collect();
        if !missed.is_empty() {
            note(Loss::Narrowed(missed));
        }
    }
    all
}

/// The fence of the same name, or else one with a new name that has some of its words or examples.
fn successor<'a>(old: &Fence, before: &[Fence], after: &'a [Fence]) -> Option<&'a Fence> {
    let is_namesake = |a: &Fence, b: &Fence| label_key(&a.label) == label_key(&b.label);
    let is_renamed = |new: &&Fence| {
        old.words
            .iter()
            .chain(&old.questions)
            .any(|text| has(new, text))
            && !before.iter().any(|other| is_namesake(other, new))
    };
    after
        .iter()
        .find(|new| is_namesake(old, new))
        .or_else(|| after.iter().find(is_renamed))
}

fn has(fence: &Fence, text: &String) -> bool {
    fence.words.contains(text) || fence.questions.contains(text)
}

/// Whether `tier` protects less than `than`. Of the two that are not urgent, each does something that the other does
/// not.
fn is_milder(tier: Tier, than: Tier) -> bool {
    tier != than && tier != Tier::Urgent
}

impl Tier {
    /// The name of its section, as the questionnaire shows it.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Urgent => say!(language, "words-section-urgent"),
            Self::AlwaysAPerson => say!(language, "words-section-person"),
            Self::NeverDiscuss => say!(language, "words-section-never"),
        }
    }
}

impl Weakened {
    /// One mail to the owner about them all, if there are any.
    pub fn notice(language: Language, all: &[Self]) -> Option<Notice> {
        let mut labels: Vec<_> = all.iter().map(|weakened| weakened.label.as_str()).collect();
        labels.dedup();
        labels.first()?;
        let opening = say!(language, "questionnaire-weakened-opening");
        let closing = say!(language, "questionnaire-weakened-closing");
        let blocks = [Block::Text(opening)]
            .into_iter()
            .chain(all.iter().map(|it| it.block(language)));
        Some(Notice {
            thread: None,
            urgent: false,
            is_alarm: false,
            title: say!(
                language,
                "questionnaire-weakened-title",
                topics = labels.join(", ")
            ),
            blocks: blocks.chain([Block::Text(closing)]).collect(),
        })
    }

    fn block(&self, language: Language) -> Block {
        let label = &self.label;
        match &self.loss {
            Loss::Gone => Block::quote(say!(language, "questionnaire-weakened-gone"), label),
            Loss::Moved { from, to } => Block::quote(
                say!(
                    language,
                    "questionnaire-weakened-moved",
                    from = from.title(language),
                    to = to.title(language)
                ),
                label,
            ),
            Loss::Narrowed(missed) => Block::quote(
                say!(language, "questionnaire-weakened-narrowed"),
                &format!("{label}: {}", missed.join("; ")),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "# Urgent\n## Refunds\nQ: I want my money back\nWords: refund, chargeback\n\
        # Always a person\n## Press\nWords: journalist\n";

    fn losses(old: &str, new: &str) -> Vec<Loss> {
        let fences = |list: &str| Answers::parse(list).unwrap().fences;
        weakened(&fences(LIST), &fences(&LIST.replace(old, new)))
            .into_iter()
            .map(|it| it.loss)
            .collect()
    }

    #[test]
    fn a_fence_that_goes_moves_down_or_loses_a_word_is_weakened() {
        assert_eq!(losses("## Press\nWords: journalist\n", ""), [Loss::Gone]);
        assert_eq!(
            losses(
                "# Always a person\n## Press\nWords:",
                "# Answers\n## Press\nA:"
            ),
            [Loss::Gone]
        );
        assert_eq!(
            losses("# Urgent", "# Never discuss"),
            [Loss::Moved {
                from: Tier::Urgent,
                to: Tier::NeverDiscuss
            }]
        );
        assert_eq!(
            losses(", chargeback", ""),
            [Loss::Narrowed(vec!["chargeback".into()])]
        );
        assert_eq!(
            losses("Q: I want my money back\n", ""),
            [Loss::Narrowed(vec!["I want my money back".into()])]
        );
        let moved = ", chargeback\n# Always a person\n## Press\nWords: ";
        let to_a_milder_fence = losses(moved, "\n# Always a person\n## Press\nWords: chargeback, ");
        assert_eq!(
            to_a_milder_fence,
            [Loss::Narrowed(vec!["chargeback".into()])]
        );
    }

    #[test]
    fn the_mail_names_the_sections_in_the_owners_language() {
        let (from, to) = (Tier::Urgent, Tier::NeverDiscuss);
        let moved = Weakened {
            label: "Reembolsos".into(),
            loss: Loss::Moved { from, to },
        };
        let mail = Weakened::notice("pt".parse().unwrap(), &[moved]).unwrap();
        assert_eq!(mail.title, "Queria mesmo alterar isto? Reembolsos");
        let heading = "Este tema passou de «Urgente» para «Nunca abordar»";
        assert_eq!(mail.blocks[1], Block::quote(heading, "Reembolsos"));
    }

    #[test]
    fn a_fence_that_catches_as_much_as_before_is_not() {
        for (old, new) in [
            ("## Refunds", "## Money"),
            ("refund,", "Refunds, fraud,"),
            ("# Always a person\n", ""),
            ("Q: I want my money back\nWords:", "Words: money back,"),
        ] {
            assert_eq!(losses(old, new), [], "{new}");
        }
    }
}
