//! The questionnaire's rows: from a list, from a browser, and into changes to the list as it is now.
//!
//! Only a row that was typed in becomes a change, so whatever else happened to the file meanwhile stays.

use std::collections::HashMap;

use firstline_core::{
    answers::{Answers, Change, Entry, Part, Tier, Topic},
    digest::short_hash,
};

/// Each section's name in the form.
pub const SECTIONS: [(&str, Option<Tier>); 4] = [
    ("answers", None),
    ("urgent", Some(Tier::Urgent)),
    ("person", Some(Tier::AlwaysAPerson)),
    ("never", Some(Tier::NeverDiscuss)),
];

/// One topic, exactly as typed.
#[derive(Debug, Clone, Default)]
pub struct Row {
    pub tier: Option<Tier>,
    /// The label and the fingerprint of the topic that the row first showed. Empty in a new row.
    pub was: String,
    pub seen: String,
    pub label: String,
    pub questions: String,
    pub words: String,
    pub answer: String,
    pub remove: bool,
    /// Drops what was typed, in favour of what somebody else saved.
    pub give_way: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Debug, Clone)]
pub enum Trouble {
    Flaw(Part, String),
    /// Somebody else changed the topic to this, or removed it.
    Overtaken(Option<Box<Row>>),
}

impl Row {
    /// A new row that is filled in already.
    pub fn suggesting(topic: &Topic) -> Self {
        Self {
            tier: topic.tier,
            label: one_line(&topic.label),
            questions: topic.questions.join("\n"),
            words: topic.words.join(", "),
            answer: topic.answer.clone(),
            ..Self::default()
        }
    }

    pub fn showing(topic: &Topic) -> Self {
        let row = Self::suggesting(topic);
        Self {
            was: row.label.clone(),
            seen: row.fingerprint(),
            ..row
        }
    }

    /// A browser sends fields in the page's order, and each row opens with `section`.
    pub fn posted(fields: Vec<(String, String)>) -> Vec<Self> {
        let mut rows = Vec::<Self>::new();
        for (name, value) in fields {
            match (name.as_str(), rows.last_mut()) {
                ("section", _) => {
                    let tier = SECTIONS
                        .iter()
                        .find(|(name, _)| *name == value)
                        .and_then(|(_, tier)| *tier);
                    rows.push(Self {
                        tier,
                        ..Self::default()
                    });
                }
                ("was", Some(row)) => row.was = value,
                ("seen", Some(row)) => row.seen = value,
                ("label", Some(row)) => row.label = value,
                ("questions", Some(row)) => row.questions = value,
                ("words", Some(row)) if row.tier.is_some() => row.words = value,
                ("answer", Some(row)) if row.tier.is_none() => row.answer = value,
                ("remove", Some(row)) => row.remove = true,
                ("give_way", Some(row)) => row.give_way = true,
                _ => {}
            }
        }
        rows
    }

    pub fn is_blank(&self) -> bool {
        [&self.label, &self.questions, &self.words, &self.answer]
            .iter()
            .all(|text| text.trim().is_empty())
    }

    pub fn is_changed(&self) -> bool {
        !self.give_way && self.fingerprint() != self.seen
    }

    /// Whether the row shows `entry`, as it was saved.
    pub fn still_shows(&self, entry: &Entry) -> bool {
        self.tier.is_none() && self.was == one_line(&entry.label) && !self.is_changed()
    }

    /// Without the stray spaces that keyboards add. A topic's name and its first question stand in for each other.
    fn topic(&self) -> Option<Topic> {
        if self.remove || self.is_blank() {
            return None;
        }
        let mut questions: Vec<_> = lines(&self.questions)
            .map(|line| line.trim().to_owned())
            .collect();
        questions.retain(|question| !question.is_empty());
        let label = Some(one_line(&self.label)).filter(|label| !label.is_empty());
        if questions.is_empty() && self.tier.is_none() {
            questions.extend(label.clone());
        }
        Some(Topic {
            tier: self.tier,
            label: label
                .or_else(|| questions.first().map(|first| one_line(first)))
                .unwrap_or_default(),
            questions,
            words: Topic::words_in(&self.words),
            answer: lines(self.answer.trim())
                .map(str::trim_end)
                .collect::<Vec<_>>()
                .join("\n"),
            ..Topic::default()
        })
    }

    /// A hash of the row's topic, which is empty for a row that holds no topic.
    fn fingerprint(&self) -> String {
        let hashed = |Topic {
                          tier,
                          label,
                          questions,
                          words,
                          answer,
                          ..
                      }| {
            let all = serde_json::json!([tier, label, questions, words, answer]);
            short_hash(all.to_string(), 12)
        };
        self.topic().map(hashed).unwrap_or_default()
    }
}

/// The changes that the rows make, or `None` if a row is in trouble, which is then marked on it.
pub fn changes(rows: &mut [Row], list: &Answers) -> Option<Vec<Change>> {
    let topics = list.topics();
    let by_label: HashMap<_, _> = topics
        .iter()
        .map(|topic| (one_line(&topic.label), topic))
        .collect();
    let (mut changes, mut changed_rows) = (Vec::new(), Vec::new());
    let mut is_overtaken = false;
    for row in rows.iter_mut().filter(|row| row.is_changed()) {
        let current = by_label.get(&row.was).copied();
        let theirs = current.map(Row::showing);
        let seen = theirs
            .as_ref()
            .map(|theirs| theirs.seen.clone())
            .unwrap_or_default();
        if seen == row.seen {
            changes.push(Change {
                from: current.map(|topic| topic.label.clone()),
                to: row.topic().map(|topic| Topic {
                    translations: current
                        .map(|it| it.translations.clone())
                        .unwrap_or_default(),
                    ..topic
                }),
            });
            changed_rows.push(row);
        } else if seen != row.fingerprint() {
            // Now that they are shown the other version, saving again replaces it.
            row.seen = seen;
            row.trouble = Some(Trouble::Overtaken(theirs.map(Box::new)));
            is_overtaken = true;
        }
    }
    let flaws = list.flaws(&changes);
    let is_sound = flaws.is_empty() && !is_overtaken;
    for flaw in flaws {
        changed_rows[flaw.change].trouble = Some(Trouble::Flaw(flaw.part, flaw.problem));
    }
    is_sound.then_some(changes)
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
