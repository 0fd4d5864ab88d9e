//! Approved questions, indexed by their exact words in order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::common::Common;
use super::inflect::singular;
use super::text::{self, Gap, Word};
use super::{plain, repeat, signs};

pub const HELPERS: [&str; 8] = ["is", "was", "can", "will", "would", "should", "did", "may"];

/// Each accented word doubles the ways to type a question.
const MOST_ACCENTED_WORDS: usize = 5;

type Node = u32;
type WordId = u32;

/// A trie of the words of each question.
#[derive(Debug, Default)]
pub struct Questions {
    vocabulary: FxHashMap<String, WordId>,
    edges: FxHashMap<(Node, WordId), Node>,
    ends: FxHashMap<Node, Vec<Listed>>,
    /// Every word of every question, in the singular and without accents.
    topics: FxHashSet<String>,
    /// They are entries' headings, which say less than a question and so allow less around them.
    pub are_headings: bool,
}

/// What is known of a question besides its words.
#[derive(Debug)]
struct Listed {
    entry: usize,
    /// It follows "I was wondering if".
    indirect: bool,
    signs: Vec<(usize, String)>,
    pauses: Vec<usize>,
}

impl Questions {
    /// A heading of one word is also known in the singular or the plural, unless that is another's heading.
    pub fn of_headings(headings: &[(usize, &str)]) -> Self {
        let mut all = Self {
            are_headings: true,
            ..Self::default()
        };
        let taken = FxHashSet::from_iter(headings.iter().map(|(_, it)| text::spelling(it)));
        for &(entry, heading) in headings {
            let other_number = match heading.strip_suffix(['s', 'S']) {
                _ if !heading.chars().all(char::is_alphabetic) => None,
                Some(one) => {
                    (singular(&text::spelling(heading)) == text::spelling(one)).then(|| one.into())
                }
                None => Some(format!("{heading}s")),
            };
            let other_number = other_number.filter(|it| !taken.contains(&text::spelling(it)));
            let forms = [heading].into_iter().chain(other_number.as_deref());
            for typing in forms.flat_map(typings) {
                all.add_words(entry, &plain::words(&typing), false);
            }
        }
        all
    }

    pub fn add(&mut self, entry: usize, question: &str) {
        for typing in typings(question) {
            let words = plain::words(&typing);
            let (words, indirect) = repeat::question_in(&words);
            self.add_words(entry, words, indirect);
            if !indirect && words.len() > 1 && words[0].exact() == "do" {
                self.add_words(entry, &words[1..], true);
            }
        }
    }

    fn add_words(&mut self, entry: usize, words: &[Word], indirect: bool) {
        let mut node = 0;
        for word in words {
            let (id, next) = (self.intern(word), self.edges.len() as Node + 1);
            node = *self.edges.entry((node, id)).or_insert(next);
        }
        let listed = Listed {
            entry,
            indirect,
            signs: signs::placed(words),
            pauses: pauses(words).collect(),
        };
        self.ends.entry(node).or_default().push(listed);
    }

    fn intern(&mut self, word: &Word) -> WordId {
        if let Some(&id) = self.vocabulary.get(word.exact()) {
            return id;
        }
        let id = self.vocabulary.len() as WordId;
        self.vocabulary.insert(word.exact().to_owned(), id);
        self.topics.insert(singular(&word.text).into_owned());
        id
    }

    pub fn use_word(&self, word: &str) -> bool {
        self.topics.contains(singular(word).as_ref())
    }

    /// The length and the entry of each approved question that `words` start with, shortest first.
    pub fn starting(&self, words: &[Word], indirect: bool) -> Vec<(usize, usize)> {
        let (mut found, mut node) = (Vec::new(), 0);
        for (length, word) in (1..).zip(words) {
            let next = self
                .vocabulary
                .get(word.exact())
                .and_then(|&id| self.edges.get(&(node, id)));
            let Some(&next) = next else { break };
            node = next;
            let entry = self
                .ends
                .get(&node)
                .and_then(|listed| sole_entry(listed, &words[..length], indirect));
            found.extend(entry.map(|entry| (length, entry)));
        }
        found
    }
}

/// Words that could be the question of either of two entries repeat neither.
fn sole_entry(listed: &[Listed], words: &[Word], indirect: bool) -> Option<usize> {
    let signs = signs::placed(words);
    // People leave commas out, but one that they put in means something: "No, parking?"
    let fits = |listed: &&Listed| {
        listed.indirect == indirect
            && listed.signs == signs
            && pauses(words).all(|at| listed.pauses.contains(&at))
    };
    let mut entries = listed.iter().filter(fits).map(|listed| listed.entry);
    entries
        .next()
        .filter(|&first| entries.all(|entry| entry == first))
}

/// The words that follow a comma, a full stop or the like.
fn pauses(words: &[Word]) -> impl Iterator<Item = usize> {
    let has_sign =
        |at: usize| !words[at - 1].signs_after.is_empty() || !words[at].signs_before.is_empty();
    (1..words.len()).filter(move |&at| words[at].gap > Gap::Line && !has_sign(at))
}

/// A question as it is listed, with no accent at all, and in capitals, where "ß" is "SS" and "ı" is "I".
pub fn typings(question: &str) -> Vec<String> {
    let mut typings = vec![question.to_owned()];
    if !question.is_ascii() {
        typings.extend([text::without_accents(question), question.to_uppercase()]);
        typings.extend(with_some_accents(question));
    }
    typings
}

/// In the catalogue's languages, a phone puts the accents on some words and not on others. Elsewhere, as in Vietnamese,
/// a bare word among accented ones is another word.
fn with_some_accents(question: &str) -> Vec<String> {
    let words = text::split(question);
    let accented = words.iter().filter(|word| word.typed.is_some()).count();
    let is_common = |word: &Word| Common::of(&word.text).is_not_english();
    if !(2..=MOST_ACCENTED_WORDS).contains(&accented) || !words.iter().any(is_common) {
        return Vec::new();
    }
    let mut typings = vec![String::new()];
    for piece in question.to_lowercase().split_inclusive(' ') {
        let mut ways = vec![piece.to_owned(), text::without_accents(piece)];
        ways.dedup_by(|one, other| {
            question_key(one) == question_key(other) || !piece.contains(char::is_alphabetic)
        });
        let onward = |start: &String| Vec::from_iter(ways.iter().map(|way| start.clone() + way));
        typings = typings.iter().flat_map(onward).collect();
    }
    typings
}

/// Equal for two questions that differ only in letter case, spacing, punctuation and the smileys around them.
pub fn question_key(question: &str) -> String {
    let words = text::split(question);
    if words.is_empty() {
        return question.to_owned();
    }
    let signs = signs::placed(&words)
        .into_iter()
        .map(|(at, signs)| format!("\n{at} {signs}"));
    words
        .iter()
        .map(|word| format!("{} ", word.exact()))
        .chain(signs)
        .collect()
}

pub fn opens_question(word: &Word) -> bool {
    let word = word.text.as_str();
    HELPERS.contains(&word)
        || matches!(
            word,
            "do" | "how" | "what" | "where" | "when" | "which" | "who" | "why"
        )
}
