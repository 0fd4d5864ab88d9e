//! The language of a message that the language model has not named one for.

use std::collections::HashMap;

use firstline_core::{
    Language, Message, Rules,
    answers::Entry,
    reading::{By, Reading},
    words::{question_key, spelling},
};

/// A question as [`spelling`] gives it, and the language that it names, as `Q (en):` does.
type Question = (String, Option<Language>);

pub struct Languages {
    owners: Language,
    /// By entry, for those that have several languages. A question may be too short for a detector.
    questions: HashMap<String, Vec<Question>>,
}

impl Languages {
    pub fn new(rules: &Rules) -> Self {
        let questions = |entry: &Entry| {
            let named = |question| {
                entry
                    .question_languages
                    .get(&question_key(question))
                    .copied()
            };
            let all = entry.questions.iter().map(|it| (spelling(it), named(it)));
            (entry.label.clone(), all.collect())
        };
        let has_several =
            |it: &&Entry| !it.translations.is_empty() || !it.question_languages.is_empty();
        Self {
            owners: rules.language,
            questions: rules
                .answers
                .entries
                .iter()
                .filter(has_several)
                .map(questions)
                .collect(),
        }
    }

    pub fn add_to(&self, reading: &mut Reading, message: &Message) {
        if reading.language.is_some() {
            return;
        }
        let detected = || Language::of_message(message, self.owners);
        reading.language = match self.repeated(reading, message) {
            Some((_, Some(named))) => {
                reading.is_in_another_language = *named != self.owners;
                Some(*named)
            }
            Some((_, None)) => detected().or(Some(self.owners)),
            None => detected(),
        };
    }

    /// The longest question that `message` repeats, of the entries that its words led to.
    fn repeated(&self, reading: &Reading, message: &Message) -> Option<&Question> {
        let entries = reading.entries.iter().filter(|_| reading.by == By::Words);
        let questions = Vec::from_iter(entries.filter_map(|it| self.questions.get(it)).flatten());
        questions.first()?;
        let said = format!(
            " {} {} ",
            spelling(&message.subject),
            spelling(&message.text)
        );
        let repeated = questions
            .into_iter()
            .filter(|(it, _)| said.contains(&format!(" {it} ")));
        repeated.max_by_key(|(it, _)| it.len())
    }
}
