//! The questionnaire's rows: from a list, from a browser, and into changes to the list as it is now.
//!
//! Only a row that was typed in becomes a change, so whatever else happened to the file meanwhile stays.

use std::collections::HashMap;

use firstline_core::{
    Language, Phrase,
    answers::{Answers, Change, Entry, Part, Tier, Topic},
    digest::short_hash,
};

use super::translations::Translations;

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
    pub translations: Translations,
    pub remove: bool,
    /// Drops what was typed, in favour of what somebody else saved.
    pub give_way: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Debug, Clone)]
pub enum Trouble {
    Flaw(Part, Phrase),
    /// Why the new translation has no place.
    Unplaced(Phrase),
    /// Somebody else changed the topic to this, or removed it.
    Overtaken(Option<Box<Row>>),
}

impl Row {
    /// A new row that is filled in already.
    pub fn suggesting(topic: &Topic) -> Self {
        Self {
            tier: topic.tier,
            label: one_line(&topic.label),
            questions: topic.questions_as_typed(),
            words: topic.words.join(", "),
            answer: topic.answer.clone(),
            translations: Translations::showing(&topic.translations),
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
                (name, Some(row)) if row.tier.is_none() => row.translations.take(name, value),
                _ => {}
            }
        }
        rows
    }

    pub fn is_blank(&self) -> bool {
        [&self.label, &self.questions, &self.words, &self.answer]
            .iter()
            .all(|text| text.trim().is_empty())
            && self.translations.is_blank()
    }

    pub fn is_changed(&self) -> bool {
        !self.give_way && (self.fingerprint() != self.seen || self.translations.is_changed())
    }

    pub fn flaw_in(&self, part: Part) -> Option<&Phrase> {
        match &self.trouble {
            Some(Trouble::Flaw(flawed, problem)) if *flawed == part => Some(problem),
            _ => None,
        }
    }

    /// Whether the row shows `entry`, as it was saved.
    pub fn still_shows(&self, entry: &Entry) -> bool {
        self.tier.is_none() && self.was == one_line(&entry.label) && !self.is_changed()
    }

    /// The languages in which the row's entry, as `list` has it, waits to be approved again.
    pub fn waiting_in(&self, list: &Answers) -> Vec<Language> {
        let waiting = list
            .translations()
            .filter(|(entry, _, it)| it.waits && one_line(&entry.label) == self.was);
        waiting.map(|(_, language, _)| language).collect()
    }

    /// Without the stray spaces that keyboards add. A topic's name and its first question stand in for each other.
    fn topic(&self) -> Option<Topic> {
        if self.remove || self.is_blank() {
            return None;
        }
        let mut topic = Topic {
            tier: self.tier,
            label: one_line(&self.label),
            words: Topic::words_in(&self.words),
            answer: tidied(&self.answer),
            ..Topic::default()
        };
        lines(&self.questions).for_each(|line| topic.add_question(line));
        match topic.questions.first() {
            Some(first) if topic.label.is_empty() => topic.label = one_line(first),
            None if self.tier.is_none() && !topic.label.is_empty() => {
                topic.questions.push(topic.label.clone())
            }
            _ => {}
        }
        Some(topic)
    }

    /// Whether the row can take the place of `current`, which is its topic as the list has it now.
    fn meet(&mut self, current: Option<&Topic>) -> Result<(), Trouble> {
        if !self.remove {
            self.translations
                .place_the_new_one()
                .map_err(Trouble::Unplaced)?;
        }
        let theirs = current.map(Self::showing);
        let seen = theirs
            .as_ref()
            .map(|it| it.seen.clone())
            .unwrap_or_default();
        let is_overtaken = (seen != self.seen && seen != self.fingerprint())
            || current.is_some_and(|it| self.translations.is_overtaken_by(&it.translations));
        if !is_overtaken {
            return Ok(());
        }
        // Now that they are shown the other version, saving again replaces it.
        self.seen = seen;
        if let Some(current) = current {
            self.translations.catch_up_with(&current.translations);
        }
        Err(Trouble::Overtaken(theirs.map(Box::new)))
    }

    /// A hash of the row's topic, which is empty for a row that holds no topic. Each translation has its own.
    fn fingerprint(&self) -> String {
        let hashed = |it: Topic| {
            let all = serde_json::json!([
                it.tier,
                it.label,
                it.questions_as_typed(),
                it.words,
                it.answer
            ]);
            short_hash(all.to_string(), 12)
        };
        self.topic().map(hashed).unwrap_or_default()
    }
}

/// What a save does to the list.
#[derive(Default)]
pub struct Edits {
    pub changes: Vec<Change>,
    /// The translations that the owner has approved, each under its entry's new label.
    pub approved: Vec<(String, Language)>,
}

/// What the rows make of `list`, or `None` if a row is in trouble, which is then marked on it.
pub fn edits(rows: &mut [Row], list: &Answers) -> Option<Edits> {
    let topics = list.topics();
    let by_label: HashMap<_, _> = topics
        .iter()
        .map(|topic| (one_line(&topic.label), topic))
        .collect();
    let (mut edits, mut changed_rows) = (Edits::default(), Vec::new());
    for row in rows.iter_mut().filter(|row| row.is_changed()) {
        let current = by_label.get(&row.was).copied();
        row.trouble = row.meet(current).err();
        if row.trouble.is_some() {
            continue;
        }
        let translations = row.translations.over(current.map(|it| &it.translations));
        let to = row.topic().map(|topic| Topic {
            translations,
            ..topic
        });
        if let Some(topic) = &to {
            let approved = row.translations.approved();
            edits
                .approved
                .extend(approved.map(|language| (topic.label.clone(), language)));
        }
        if to.as_ref() != current {
            let from = current.map(|topic| topic.label.clone());
            edits.changes.push(Change { from, to });
            changed_rows.push(row);
        }
    }
    for flaw in list.flaws(&edits.changes) {
        changed_rows[flaw.change].trouble = Some(Trouble::Flaw(flaw.part, flaw.problem));
    }
    rows.iter()
        .all(|row| row.trouble.is_none())
        .then_some(edits)
}

/// An answer without the stray spaces and line ends that browsers add.
pub fn tidied(text: &str) -> String {
    Vec::from_iter(lines(text.trim()).map(str::trim_end)).join("\n")
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
