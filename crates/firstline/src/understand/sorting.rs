//! What the language model said, and the checks that turn it into a reading.
//!
//! Invariant: a model picks among the owner's labels. Its only words that survive are the rationale and
//! the message's translation, which the owner alone sees.

use firstline_core::{
    message::{Message, Occasion},
    notice::one_line,
    reading::{By, Fields, MAX_RATIONALE_CHARS, Noise, Reading, SmallTalk, Touch},
};
use serde::Deserialize;

use super::prompt::{Meaning, Prompt, Shown};

/// A message that asks more than this deserves a person.
const MAX_REQUESTS: usize = 8;
const MAX_SEARCH_CHARS: usize = 200;
const MAX_TRANSLATION_CHARS: usize = 1500;
const MAX_FIELD_CHARS: usize = 100;

#[derive(Deserialize)]
pub struct Sorting {
    intent: String,
    requests: Vec<Request>,
    fences: Vec<String>,
    #[serde(default)]
    danger: bool,
    #[serde(default)]
    kind: Kind,
    #[serde(default)]
    language: String,
    same_language: bool,
    #[serde(default)]
    translation: String,
    needs_attachment: bool,
    small_talk: Talk,
    fields: Fields,
    confidence: f64,
}

/// `asks` and `check` make the model think. Nothing reads them.
#[derive(Deserialize)]
struct Request {
    label: String,
    answered: bool,
    #[serde(default)]
    search: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Talk {
    None,
    Greeting,
    Thanks,
}

#[derive(Default, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[default]
    Message,
    Pitch,
    Praise,
    NeedsAction,
    Routine,
}

impl Sorting {
    /// The fences that it names, once each.
    pub fn fences(&self, prompt: &Prompt) -> Vec<Touch> {
        let names = self
            .requests
            .iter()
            .map(|request| &request.label)
            .chain(&self.fences);
        let listed = names.filter_map(|name| match prompt.meaning(name)? {
            Meaning::Fence(touch) => Some(touch),
            _ => None,
        });
        distinct(listed.chain(&self.danger.then(Touch::danger)))
    }

    /// Whether the entries that answer it have words in the sender's language.
    fn has_their_language(&self, prompt: &Prompt) -> bool {
        let lacks =
            |it: &Request| it.answered && prompt.lacks(&it.label, self.language.parse().ok());
        self.same_language || !self.requests.iter().any(lacks)
    }

    /// What to look for in the docs: one query for each request that the list does not answer.
    pub fn searches(&self, prompt: &Prompt) -> Vec<String> {
        let has_their_language = self.has_their_language(prompt);
        let open = self
            .requests
            .iter()
            .filter(|request| !request.answered || !has_their_language);
        open.take(MAX_REQUESTS)
            .map(|request| one_line(&request.search, MAX_SEARCH_CHARS))
            .collect()
    }

    /// `None` if the sorting breaks its schema. `so_far` holds every fence raised, this sorting's included.
    pub fn reading(
        self,
        prompt: &Prompt,
        shown: &Shown,
        so_far: &Reading,
        threshold: f64,
    ) -> Option<Reading> {
        let is_fence = |name: &String| {
            matches!(
                prompt.meaning(name),
                Some(Meaning::Fence(_) | Meaning::Nothing)
            )
        };
        if !(0.0..=1.0).contains(&self.confidence) || !self.fences.iter().all(is_fence) {
            return None;
        }
        let (mut answering, mut nearest) = (Vec::new(), None);
        for request in &self.requests {
            if let Meaning::Entry(label) = prompt.meaning(&request.label)? {
                nearest.get_or_insert(label);
                answering.extend((request.answered && shown.includes(label)).then_some(label));
            }
        }

        let clear = so_far.fences.is_empty() && !self.needs_attachment && !shown.cut;
        let (language, has_their_language) =
            (self.language.parse().ok(), self.has_their_language(prompt));
        let may_speak = clear && (1..=MAX_REQUESTS).contains(&self.requests.len());
        // A whole answer can be translated for the owner to approve. For a part, the reply is written in their language.
        let answerable = may_speak
            && answering.len() == self.requests.len()
            && (has_their_language || language.is_some());
        let small_talk = match self.small_talk {
            _ if !clear || !self.requests.is_empty() || !could_be_small_talk(shown) => None,
            Talk::None => (self.kind == Kind::Praise).then_some(SmallTalk::Thanks),
            Talk::Greeting => Some(SmallTalk::Greeting),
            Talk::Thanks => Some(SmallTalk::Thanks),
        };
        let sure = self.confidence >= threshold;
        let is_automatic = shown.whole.automatic.is_some();
        let noise = match self.kind {
            _ if !sure || !so_far.fences.is_empty() => None,
            Kind::Pitch => Some(Noise::Pitch),
            Kind::Praise => small_talk.map(|_| Noise::Praise),
            Kind::Routine => is_automatic.then_some(Noise::Routine),
            Kind::Message | Kind::NeedsAction => None,
        };
        // A notice in which the model finds a fence, or more than it is sure of, goes to the owner.
        let needs_action = is_automatic
            && noise.is_none()
            && (so_far.needs_action
                || self.kind == Kind::NeedsAction
                || shown.whole.is_only_a_machines() && (!sure || !so_far.fences.is_empty()));
        let entries = distinct(answering.into_iter().take(MAX_REQUESTS));
        let intent = if self.intent.trim().is_empty() {
            &so_far.rationale
        } else {
            &self.intent
        };
        Some(Reading {
            covered: answerable && sure,
            partly_covered: may_speak
                && has_their_language
                && sure
                && !answerable
                && !entries.is_empty(),
            small_talk: small_talk.filter(|_| sure),
            noise,
            needs_action,
            leans_on_attachment: self.needs_attachment,
            fences: so_far.fences.clone(),
            best: entries
                .first()
                .or(nearest)
                .or(so_far.best.as_ref())
                .cloned(),
            entries: if has_their_language || answerable {
                entries
            } else {
                Vec::new()
            },
            // Being sure that a person is needed must not look like a score that a threshold could pass.
            confidence: if answerable || small_talk.is_some() {
                self.confidence
            } else {
                0.0
            },
            language,
            is_in_another_language: !self.same_language,
            translated: Some(one_line(&self.translation, MAX_TRANSLATION_CHARS))
                .filter(|it| !self.same_language && !it.is_empty()),
            by: By::Llm,
            spot_check: so_far.spot_check.clone(),
            rationale: one_line(intent, MAX_RATIONALE_CHARS),
            fields: captured(self.fields, shown.whole),
            ..Reading::default()
        })
    }
}

/// Small talk gets no reply and no handover, so it may have neither a file nor a question mark.
fn could_be_small_talk(shown: &Shown) -> bool {
    // Later in a thread, the subject is that of a question already dealt with.
    let subject = if shown.earlier.is_empty() {
        &*shown.subject
    } else {
        ""
    };
    // The story that a reply cites is the owner's own.
    (shown.attachments.is_empty() || shown.whole.occasion == Some(Occasion::StoryReply))
        && !subject
            .chars()
            .chain(shown.text.chars())
            .any(|c| "?？¿؟".contains(c))
}

fn captured(claimed: Fields, message: &Message) -> Fields {
    let find = |claim: Option<String>| {
        let claim = claim?;
        [&message.text, &message.subject]
            .into_iter()
            .find_map(|text| as_written(claim.trim(), text))
    };
    Fields {
        name: find(claimed.name),
        item: find(claimed.item),
        date: find(claimed.date),
        order_number: find(claimed.order_number),
    }
}

/// The sender's own spelling of `claim`, if they wrote it as whole words: order 123 is not in "12345".
fn as_written(claim: &str, text: &str) -> Option<String> {
    if claim.is_empty() || claim.chars().count() > MAX_FIELD_CHARS {
        return None;
    }
    // Both keep every byte in its place, and a line may have been wrapped anywhere.
    let fold = |text: &str| text.to_ascii_lowercase().replace('\n', " ");
    let splits_a_word = |at: usize| {
        let pair = text.as_bytes().get(at.wrapping_sub(1)..=at);
        pair.is_some_and(|pair| pair.iter().all(u8::is_ascii_alphanumeric))
    };
    let found = fold(text)
        .match_indices(&fold(claim))
        .map(|(at, _)| at..at + claim.len())
        .find(|span| !splits_a_word(span.start) && !splits_a_word(span.end))?;
    Some(one_line(&text[found], MAX_FIELD_CHARS))
}

fn distinct<'a, T: Clone + PartialEq + 'a>(items: impl Iterator<Item = &'a T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(item) {
            kept.push(item.clone());
        }
    }
    kept
}
