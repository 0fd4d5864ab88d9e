//! An entry or a fence as a form holds it, and what can be wrong with one before it is written.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    Answers, Tier, escape, label_key, line,
    tag::{self, Tag},
};
use crate::{
    Language, Phrase,
    calls::slots,
    phrase,
    words::{question_key, spelling},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Topic {
    /// `None` for an entry.
    pub tier: Option<Tier>,
    pub label: String,
    pub questions: Vec<String>,
    /// As in an entry. A fence has none.
    pub question_languages: BTreeMap<String, Language>,
    /// Only a fence has words, and only an entry has an answer and translations.
    pub words: Vec<String>,
    pub answer: String,
    pub translations: BTreeMap<Language, String>,
}

/// Adds, replaces or removes one topic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    /// The label of the topic that goes.
    pub from: Option<String>,
    pub to: Option<Topic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Label,
    Questions,
    Words,
    Answer,
    Translation(Language),
}

/// Why a change cannot be made, in words for someone who never sees the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    /// The change's place in the list of changes.
    pub change: usize,
    pub part: Part,
    pub problem: Phrase,
}

impl Topic {
    /// A fence's words, from a list as people type one.
    pub fn words_in(typed: &str) -> Vec<String> {
        typed
            .lines()
            .flat_map(line::words)
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    }

    /// The questions for a box, one to a line, each after its language if it has one: "(en) any menu?".
    pub fn questions_as_typed(&self) -> String {
        let typed = |question: &String| match self.question_languages.get(&question_key(question)) {
            Some(language) => format!("({language}) {question}"),
            None => question.clone(),
        };
        Vec::from_iter(self.questions.iter().map(typed)).join("\n")
    }

    /// Adds a line of that box. It may also begin as in the file, with `Q (en):`.
    pub fn add_question(&mut self, typed: &str) {
        let typed = typed.trim();
        // "P", "F" and "D" are the initials of "question" in the other languages.
        let unmarked = typed
            .strip_prefix(|c| "QqPpFfDd".contains(c))
            .unwrap_or(typed);
        let (question, language) = match tag::split(unmarked.trim_start()) {
            Some((Tag::Language(language), rest)) => {
                (rest.trim_start_matches([':', '：']).trim(), Some(language))
            }
            _ => (typed, None),
        };
        if question.is_empty() {
            return;
        }
        if let Some(language) = language.filter(|_| self.tier.is_none()) {
            self.question_languages
                .insert(question_key(question), language);
        }
        self.questions.push(question.into());
    }

    fn own_flaw(&self) -> Option<(Part, Phrase)> {
        let parts = [
            (Part::Label, std::slice::from_ref(&self.label)),
            (Part::Questions, &self.questions),
            (Part::Words, &self.words),
            (Part::Answer, std::slice::from_ref(&self.answer)),
        ];
        let garbled = parts
            .iter()
            .find(|(_, texts)| texts.concat().contains(escape::is_unwritable));
        let (part, problem) = match (garbled, self.tier) {
            (Some((part, _)), _) => (*part, phrase!("questionnaire-flaw-invisible")),
            _ if self.label.is_empty() => (Part::Label, phrase!("questionnaire-flaw-no-name")),
            _ if self.label.eq_ignore_ascii_case("unknown") => {
                (Part::Label, phrase!("questionnaire-flaw-reserved-name"))
            }
            (_, None) if self.questions.is_empty() => {
                (Part::Questions, phrase!("questionnaire-flaw-no-question"))
            }
            (_, None) if self.answer.is_empty() => {
                (Part::Answer, phrase!("questionnaire-flaw-no-answer"))
            }
            (_, Some(_)) if self.questions.is_empty() && self.words.is_empty() => {
                (Part::Questions, phrase!("questionnaire-flaw-no-example"))
            }
            _ => {
                let word = self.words.iter().find(|word| spelling(word).is_empty())?;
                return Some((
                    Part::Words,
                    phrase!("questionnaire-flaw-no-letters", word = word),
                ));
            }
        };
        Some((part, problem))
    }

    /// Braces are slots only in an entry that `has_a_call`.
    fn flaw_in_a_translation(&self, has_a_call: bool) -> Option<(Part, Phrase)> {
        self.translations.iter().find_map(|(language, text)| {
            let problem = match slots::in_only_one(&self.answer, text).filter(|_| has_a_call) {
                _ if text.is_empty() || text.contains(escape::is_unwritable) => {
                    phrase!("translation-type-afresh")
                }
                Some(slot) => phrase!("translation-slot-differs", slot = format!("{{{slot}}}")),
                None => return None,
            };
            Some((Part::Translation(*language), problem))
        })
    }
}

impl Answers {
    pub fn topics(&self) -> Vec<Topic> {
        let entries = self.entries.iter().cloned().map(|entry| Topic {
            label: entry.label,
            questions: entry.questions,
            question_languages: entry.question_languages,
            answer: entry.answer,
            translations: entry
                .translations
                .into_iter()
                .map(|(language, it)| (language, it.text))
                .collect(),
            ..Topic::default()
        });
        let fences = self.fences.iter().cloned().map(|fence| Topic {
            tier: Some(fence.tier),
            label: fence.label,
            questions: fence.questions,
            words: fence.words,
            ..Topic::default()
        });
        entries.chain(fences).collect()
    }

    pub(super) fn untouched_by(&self, changes: &[Change]) -> Vec<Topic> {
        let gone: HashSet<_> = changes
            .iter()
            .filter_map(|change| change.from.as_ref())
            .collect();
        self.topics()
            .into_iter()
            .filter(|topic| !gone.contains(&topic.label))
            .collect()
    }

    /// What is wrong with `changes`, with at most one flaw for each. Of two topics that clash, the one being changed is
    /// at fault.
    pub fn flaws(&self, changes: &[Change]) -> Vec<Flaw> {
        let untouched = self.untouched_by(changes);
        let mut taken = Taken::default();
        for topic in &untouched {
            taken.clash(topic);
        }
        let flaws = changes
            .iter()
            .enumerate()
            .filter_map(|(change, Change { from, to })| {
                let topic = to.as_ref()?;
                let entry = from.as_ref().and_then(|label| self.entry(label));
                let has_a_call = entry.is_some_and(|entry| entry.call.is_some());
                let (part, problem) = topic
                    .own_flaw()
                    .or_else(|| topic.flaw_in_a_translation(has_a_call))
                    .or_else(|| taken.clash(topic))?;
                Some(Flaw {
                    change,
                    part,
                    problem,
                })
            });
        flaws.collect()
    }
}

#[derive(Default)]
struct Taken<'a> {
    labels: HashSet<String>,
    questions: HashMap<String, &'a Topic>,
}

impl<'a> Taken<'a> {
    /// Takes the topic's label and questions, and says which of them was taken already.
    fn clash(&mut self, topic: &'a Topic) -> Option<(Part, Phrase)> {
        if !self.labels.insert(label_key(&topic.label)) {
            return Some((Part::Label, phrase!("questionnaire-flaw-same-name")));
        }
        topic.questions.iter().find_map(|question| {
            let first = *self
                .questions
                .entry(question_key(question))
                .or_insert(topic);
            let clashes =
                first.label != topic.label && (first.tier.is_none() || topic.tier.is_none());
            clashes.then(|| {
                let problem = phrase!(
                    "questionnaire-flaw-same-question",
                    question = question,
                    topic = &first.label
                );
                (Part::Questions, problem)
            })
        })
    }
}
