//! The first step of understanding: what a message's words alone settle, with no model.
//!
//! A repeat goes straight to the customer, so every word and sign must be accounted for. A fence only
//! calls a person, so one sign is enough.

mod attachment;
mod common;
mod courtesy;
mod coverage;
mod danger;
mod examples;
mod fences;
mod form;
mod gist;
mod greeted;
mod inflect;
mod lists;
mod names;
pub mod personal;
mod phrases;
mod plain;
mod praise;
mod questions;
mod repeat;
mod signs;
mod sound;
mod subject;
mod text;
mod vocabulary;

use rustc_hash::FxHashMap;

pub(crate) use self::courtesy::may_agree;
use self::courtesy::{COURTESIES, Courtesy, Signs};
use self::fences::Fences;
use self::form::Form;
pub use self::gist::gist;
pub(crate) use self::gist::{
    ends_with_a_signature, is_a_closing, opens_with_a_given_name, opens_with_a_greeting,
    split_signature,
};
pub(crate) use self::greeted::Greeted;
pub(crate) use self::inflect::english_bases;
use self::questions::Questions;
pub use self::questions::question_key;
use self::repeat::Parts;
pub(crate) use self::subject::is_inherited;
use self::text::Word;
pub use self::text::spelling;
use crate::answers::Answers;
use crate::message::{Message, Occasion};
use crate::read::{bare_subject, is_reply_subject, notice};
use crate::reading::{MAX_RATIONALE_CHARS, Noise, Reading, SmallTalk, Touch};

/// In bytes, with a greeting and a name.
const LONGEST_ASSENT: usize = 120;

/// The same, for a message that is only an entry's heading.
pub const LONGEST_BARE_HEADING: usize = 200;

/// An index of one answer list.
#[derive(Debug)]
pub struct Words {
    labels: Vec<String>,
    questions: Questions,
    headings: Questions,
    /// Approved questions that are only courtesies ("hi", "can you help?"), by their keys. They count when
    /// nothing else is said, and not in front of every other question.
    courtesies: FxHashMap<String, usize>,
    /// The entry that answers a bare greeting.
    greeting: Option<usize>,
    /// Its text.
    welcome: Option<String>,
    fences: Fences,
}

impl Words {
    pub fn new(answers: &Answers) -> Words {
        let (mut questions, no_questions) = (Questions::default(), Questions::default());
        let mut courtesies = FxHashMap::default();
        let mut greeting = None;
        for (owner, entry) in answers.entries.iter().enumerate() {
            let mut greetings = 0;
            for question in &entry.questions {
                let words = plain::words(question);
                if let Some(parts) = repeat::parts(&words, &no_questions, &[]) {
                    let typings = questions::typings(question)
                        .into_iter()
                        .filter(|_| !words.is_empty());
                    courtesies.extend(typings.map(|typing| (question_key(&typing), owner)));
                    greetings += usize::from(parts.greets && !parts.wishes && !parts.wants);
                } else {
                    questions.add(owner, question);
                }
            }
            if greetings > 0 && 2 * greetings >= entry.questions.len() {
                greeting.get_or_insert(owner);
            }
        }
        let labels = answers
            .entries
            .iter()
            .map(|entry| entry.label.clone())
            .collect();
        let labelled = answers.entries.iter().map(|entry| entry.label.as_str());
        let headings = labelled
            .enumerate()
            .filter(|&(entry, label)| Some(entry) != greeting && names_a_topic(label));
        Words {
            labels,
            questions,
            headings: Questions::of_headings(&Vec::from_iter(headings)),
            welcome: greeting.map(|entry| answers.entries[entry].answer.clone()),
            courtesies,
            greeting,
            fences: Fences::new(&answers.fences),
        }
    }

    pub fn read(&self, message: &Message) -> Reading {
        // An alert is read whole, as a person's words are.
        if message.is_only_a_machines() && message.reports.is_empty() {
            return self.read_machines(message);
        }
        let mut watch = self.fences.watch();
        let (subject, text) = (watch.read(&message.subject), watch.read(&message.text));
        let mut reading = Reading {
            fences: watch.touched(),
            ..Reading::default()
        };
        let mut only_asks = false;
        if let (Some(subject), Some(text)) = (subject, text) {
            let said = Said::of(message, subject, text);
            self.settle(&said, &mut reading);
            // A question that the owner approved may name a danger, and reports none.
            only_asks = !reading.entries.is_empty() && message.text.contains(['?', '？', '؟']);
            if reading.entries.is_empty() && reading.small_talk.is_none() {
                self.settle_a_few_words(&said, &mut reading);
            }
        }
        reading.covered = !reading.entries.is_empty();
        if !only_asks {
            reading.fences.extend(read_for_danger(message).fences);
        }
        reading.best = reading.entries.first().cloned();
        reading.confidence = f64::from(reading.covered);
        reading.rationale = rationale(&reading);
        reading
    }

    /// Whether a bare word after our `reply` may be an answer to it. "How can we help?" asks for any topic.
    pub fn awaits_an_answer(&self, reply: &str) -> bool {
        let reply = match &self.welcome {
            Some(welcome) => &reply.replace(welcome, ""),
            None => reply,
        };
        // A link may hold a question mark.
        let mut sentences = reply.split(['?', '？', '؟']).skip(1);
        sentences.any(|next| !next.starts_with(|c: char| c.is_ascii_alphanumeric()))
    }

    /// Fences read only what a notice tells, and not its small print. A bounce or an out-of-office reply tells nothing.
    fn read_machines(&self, message: &Message) -> Reading {
        let mut reading = Reading::default();
        if message.is_a_notice() {
            let (told, mut watch) = (notice::told(message), self.fences.watch());
            watch.read(&told.sentences);
            reading.fences = watch.touched();
            let is_danger = !message.is_mailing && danger::is_reported_in(&told.sentences);
            reading.fences.extend(is_danger.then(Touch::danger));
            reading.needs_action = told.is_trouble || !reading.fences.is_empty();
            reading.noise = (told.is_routine && !reading.needs_action).then_some(Noise::Routine);
        }
        reading.rationale = match reading.needs_action {
            true => "It says that something has gone wrong, or must be done.",
            false => "A machine sent it, and its words ask for nothing.",
        }
        .into();
        reading
    }

    fn settle(&self, said: &Said, reading: &mut Reading) {
        let has_attachments = !said.message.attachments.is_empty();
        let mut entries = Vec::new();
        let mut only_courtesies = false;
        if let Some((subject, text)) = said.parts(&self.questions, &self.labels) {
            entries = [&subject.entries[..], &text.entries].concat();
            only_courtesies = entries.is_empty();
            if only_courtesies && !has_attachments {
                reading.small_talk = small_talk(said, &subject, &text);
                entries.extend(self.entry_for_courtesy(said, reading.small_talk));
            }
        }
        self.add(entries, reading);
        let points = |words: &Vec<Word>| attachment::is_pointed_at(words, has_attachments);
        reading.leans_on_attachment = if has_attachments {
            only_courtesies || points(&said.subject) || points(&said.text)
        } else {
            reading.entries.is_empty() && (points(&said.subject) || points(&said.text))
        };
    }

    fn add(&self, entries: Vec<usize>, reading: &mut Reading) {
        for label in entries.into_iter().map(|entry| &self.labels[entry]) {
            if !reading.entries.contains(label) {
                reading.entries.push(label.clone());
            }
        }
    }

    /// A compliment on a story, or a bare heading.
    fn settle_a_few_words(&self, said: &Said, reading: &mut Reading) {
        let message = said.message;
        if message.occasion == Some(Occasion::StoryReply)
            && praise::is_all_of(&message.text, &said.text)
        {
            (reading.small_talk, reading.leans_on_attachment) = (Some(SmallTalk::Thanks), false);
        }
        // Beside a photo, "price?" asks for the price of what it shows.
        let stands_alone =
            message.attachments.is_empty() && !message.cites_media && !message.may_refer_back;
        if stands_alone
            && !reading.leans_on_attachment
            && message.text.len() <= LONGEST_BARE_HEADING
            && let Some((subject, text)) = said.parts(&self.headings, &self.labels)
        {
            // A subject may only say what the thanks or the text under it are about.
            if subject.entries.is_empty() || subject.entries == text.entries {
                self.add(text.entries, reading);
            } else if text.entries.is_empty() && !text.thanks && !text.wants {
                self.add(subject.entries, reading);
            }
        }
    }

    fn entry_for_courtesy(&self, said: &Said, small_talk: Option<SmallTalk>) -> Option<usize> {
        let listed = self
            .courtesies
            .get(&question_key(&said.message.text))
            .copied();
        match small_talk {
            Some(SmallTalk::Greeting) => listed.or(self.greeting),
            Some(SmallTalk::Thanks) => None,
            // Someone who chases with "hello??" does not want to be greeted.
            None => listed.filter(|&entry| Some(entry) != self.greeting),
        }
    }
}

/// A bare number or letter chooses from what was offered, and "Help" may be about anything.
fn names_a_topic(label: &str) -> bool {
    label.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
        && repeat::parts(&plain::words(label), &Questions::default(), &[]).is_none()
}

/// A reading that says no more than whether someone's life or health is in danger. No mailing reports that.
pub(crate) fn read_for_danger(message: &Message) -> Reading {
    let is_reported = !message.is_mailing
        && (danger::is_reported_in(&message.text)
            || !subject::is_inherited(message) && danger::is_reported_in(&message.subject));
    Reading {
        fences: Vec::from_iter(is_reported.then(Touch::danger)),
        ..Reading::default()
    }
}

/// Whether the words would lean on an attachment, had one come with them.
pub(crate) fn point_at_something(message: &Message) -> bool {
    let points = |text: &str| attachment::is_pointed_at(&plain::words(text), true);
    points(&message.text) || (!subject::is_inherited(message) && points(&message.subject))
}

/// Whether the text is no more than "ok" or "sounds good", which under a question means yes.
pub(crate) fn only_agrees(message: &Message) -> bool {
    if message.text.len() > LONGEST_ASSENT {
        return false;
    }
    let words = plain::words(&message.text);
    let has = |wanted| {
        (0..words.len()).any(|at| {
            COURTESIES
                .starting(&words[at..])
                .any(|(_, it)| it == wanted)
        })
    };
    has(Courtesy::Reaction)
        && !has(Courtesy::Thanks)
        && repeat::parts(&words, &Questions::default(), &names::of(&message.from)).is_some()
}

/// A message in plain words. An inherited subject has none.
struct Said<'a> {
    message: &'a Message,
    inherits_subject: bool,
    sender: Vec<Word>,
    subject: Vec<Word>,
    text: Vec<Word>,
}

impl<'a> Said<'a> {
    fn of(message: &'a Message, mut subject: Vec<Word>, mut text: Vec<Word>) -> Self {
        let mut sender = names::of(&message.from);
        // Any earlier mail's subject may say what a question is about, but it makes no request of thanks.
        let is_earlier = subject::is_from_an_earlier_mail(message);
        let inherits_subject = subject::is_inherited(message)
            || is_earlier && repeat::parts(&text, &Questions::default(), &sender).is_some();
        if inherits_subject {
            subject.clear();
        } else if is_earlier {
            subject = plain::words(bare_subject(&message.subject));
        }
        if let Some(form) = Form::of(message, &subject, &sender) {
            sender.extend(form.name);
            (subject, text) = (form.subject, form.text);
        }
        Self {
            message,
            inherits_subject,
            sender,
            subject,
            text,
        }
    }

    /// The parts of the subject and of the text, if no word of either is left over, nor a sign beside a question.
    fn parts(&self, questions: &Questions, labels: &[String]) -> Option<(Parts, Parts)> {
        let sender = &self.sender;
        let text = repeat::parts(&self.text, questions, sender)?;
        let labels = text.entries.iter().map(|&entry| labels[entry].as_str());
        let is_topic = !text.entries.is_empty()
            && subject::only_names_topic(&self.subject, &[&self.text, sender], labels)
            && self.subject_is_typed_like_text();
        let subject = if is_topic {
            Parts::default()
        } else {
            repeat::parts(&self.subject, questions, sender)?
        };
        let has_stray_sign = || {
            self.has_part_of_only_signs()
                || signs::meaningful(&self.text) != text.signs
                || (!is_topic && signs::meaningful(&self.subject) != subject.signs)
        };
        let asks_nothing = subject.entries.is_empty() && text.entries.is_empty();
        (asks_nothing || !has_stray_sign()).then_some((subject, text))
    }

    /// The subject brings no sign of its own, and no other accent on a word of the text.
    fn subject_is_typed_like_text(&self) -> bool {
        let signs = signs::meaningful(&self.text);
        let has_other_accent = |word: &Word| {
            let mut alike = self
                .text
                .iter()
                .filter(|other| other.text == word.text)
                .peekable();
            !word.exact().is_ascii()
                && alike.peek().is_some()
                && alike.all(|other| other.exact() != word.exact())
        };
        signs::meaningful(&self.subject)
            .chars()
            .all(|sign| signs.contains(sign))
            && !self.subject.iter().any(has_other_accent)
    }

    fn has_part_of_only_signs(&self) -> bool {
        text::is_only_signs(&self.message.text)
            || (!self.inherits_subject && text::is_only_signs(&self.message.subject))
    }

    fn is_reply(&self) -> bool {
        !self.message.references.is_empty() || is_reply_subject(&self.message.subject)
    }
}

fn small_talk(said: &Said, subject: &Parts, text: &Parts) -> Option<SmallTalk> {
    let own_subject = if said.inherits_subject {
        ""
    } else {
        &said.message.subject
    };
    let signs = Signs::of(&[own_subject, &said.message.text].join("\n"));
    let chases = signs.question_marks > usize::from(subject.wishes || text.wishes);
    let greets = subject.greets || text.greets || signs.waves;
    let pleads = subject.wants && !subject::is_only_a_heading(&said.subject);
    if pleads || text.wants || signs.others || chases {
        None
    } else if subject.thanks || text.thanks || (signs.smiles && !greets) {
        Some(SmallTalk::Thanks)
    } else {
        // In the middle of a thread, "hello" is a nudge.
        (greets && !said.is_reply()).then_some(SmallTalk::Greeting)
    }
}

fn rationale(reading: &Reading) -> String {
    let fences: Vec<_> = reading
        .fences
        .iter()
        .map(|touch| touch.label.as_str())
        .collect();
    let sentence = match reading.small_talk {
        _ if !fences.is_empty() => format!("Its words touch a fence: {}.", fences.join(", ")),
        _ if reading.leans_on_attachment => "Its words point at an attachment.".into(),
        Some(SmallTalk::Greeting) => "Only a greeting.".into(),
        Some(SmallTalk::Thanks) => "Only thanks or a reaction.".into(),
        None if reading.covered => format!(
            "Repeats an approved question: {}.",
            reading.entries.join(", ")
        ),
        None => "Not a repeat of an approved question.".into(),
    };
    if sentence.chars().count() <= MAX_RATIONALE_CHARS {
        return sentence;
    }
    sentence
        .chars()
        .take(MAX_RATIONALE_CHARS - 1)
        .chain(['…'])
        .collect()
}

#[cfg(test)]
mod tests;
