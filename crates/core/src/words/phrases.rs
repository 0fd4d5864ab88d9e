//! Finds fence words and phrases, in any of their forms, in one pass over a text.

use rustc_hash::FxHashMap;

use super::common::Common;
use super::inflect::{self, ANY_LANGUAGE, Languages, NOT_ENGLISH};
use super::text::{self, Gap, Word};
use super::vocabulary::{Vocabulary, WordId};

/// Endings of compounds whose first half inflects: chargeback, charged back.
const PARTICLES: [&str; 6] = ["back", "down", "out", "off", "over", "up"];

/// The most words that "…" stands for.
const ELLIPSIS_WORDS: u8 = 5;
/// The most small words in a row inside a phrase, as in "passei mesmo muito mal".
const SMALL_WORDS: u8 = 2;

#[derive(Debug, Default)]
pub struct Phrases {
    vocabulary: Vocabulary,
    /// Where each word of the vocabulary stands.
    places: Vec<Vec<Place>>,
    /// The owner and the number of words of each phrase.
    phrases: Vec<(usize, usize)>,
}

/// A word's position in a phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Place {
    phrase: usize,
    position: usize,
    is_before_ellipsis: bool,
}

/// The words that are in the vocabulary so far, and whether each is a phrase by itself.
type Ids = FxHashMap<(String, bool), WordId>;

impl Phrases {
    pub fn new<'a>(phrases: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let (mut index, mut ids) = (Self::default(), Ids::default());
        for (owner, phrase) in phrases {
            let phrase = phrase.to_lowercase().replace("...", "…");
            index.add(&mut ids, owner, &phrase);
            if phrase.contains(['ä', 'ö', 'ü']) {
                let spelt_out = phrase
                    .replace('ä', "ae")
                    .replace('ö', "oe")
                    .replace('ü', "ue");
                index.add(&mut ids, owner, &spelt_out);
            }
        }
        index.vocabulary.finish();
        index
    }

    fn add(&mut self, ids: &mut Ids, owner: usize, phrase: &str) {
        let (mut words, mut ellipses) = (Vec::new(), Vec::new());
        for part in phrase.split('…') {
            ellipses.extend(words.len().checked_sub(1));
            text::each_word(part, |word| words.push(word.text));
        }
        let words = Vec::from_iter(words.iter().map(String::as_str));
        self.add_words(ids, owner, &words, &ellipses);
        if let [word] = words[..] {
            let word = inflect::singular(word);
            for particle in PARTICLES {
                if let Some(verb) = word.strip_suffix(particle).filter(|verb| verb.len() >= 3) {
                    self.add_words(ids, owner, &[verb, particle], &[]);
                }
            }
        } else if words.len() == 2 && ellipses.is_empty() {
            // Only English joins them: "me arde" is not "mearde".
            if !words.iter().any(|word| Common::of(word).is_not_english()) {
                self.add_words(ids, owner, &[&words.concat()], &[]);
            }
        }
    }

    fn add_words(&mut self, ids: &mut Ids, owner: usize, words: &[&str], ellipses: &[usize]) {
        let (phrase, is_alone) = (self.phrases.len(), words.len() == 1);
        self.phrases.push((owner, words.len()));
        for (position, &word) in words.iter().enumerate() {
            let id = *ids.entry((word.into(), is_alone)).or_insert_with(|| {
                let id = self.places.len() as WordId;
                self.vocabulary.add(id, word, is_alone);
                self.places.push(Vec::with_capacity(1));
                id
            });
            self.places[id as usize].push(Place {
                phrase,
                position,
                is_before_ellipsis: ellipses.contains(&position),
            });
        }
    }

    pub fn search(&self) -> Search<'_> {
        Search {
            index: self,
            languages: ANY_LANGUAGE,
            shows_english: false,
            previous: String::new(),
            begun: Vec::new(),
            found: FxHashMap::default(),
        }
    }
}

pub struct Search<'a> {
    index: &'a Phrases,
    /// The languages that the text has shown signs of.
    languages: Languages,
    shows_english: bool,
    previous: String,
    begun: Vec<Begun>,
    /// For each owner found, the languages in which the find holds.
    found: FxHashMap<usize, Languages>,
}

/// A phrase that is matched up to this place, in texts of these languages.
#[derive(Clone, Copy)]
struct Begun {
    place: Place,
    languages: Languages,
    /// How many other words have come since.
    passed: u8,
}

impl Begun {
    /// What is left of it after a word that is not its next.
    fn passing(mut self, word: Common) -> Option<Self> {
        self.passed += 1;
        if self.place.is_before_ellipsis {
            return (self.passed <= ELLIPSIS_WORDS).then_some(self);
        }
        self.languages = NOT_ENGLISH;
        (word.is_small && self.passed <= SMALL_WORDS).then_some(self)
    }
}

impl Search<'_> {
    pub fn feed(&mut self, word: &Word) {
        if self.index.phrases.is_empty() {
            return;
        }
        let common = Common::of(&word.text);
        self.shows_english |= common.is_only_english();
        self.languages |= inflect::languages_shown_by(&word.text);
        if common.is_not_english() || !word.exact().is_ascii() {
            self.languages |= NOT_ENGLISH;
        }
        let mut begun = std::mem::take(&mut self.begun);
        begun.retain(|it| match it.place.is_before_ellipsis {
            true => word.gap <= Gap::Pause,
            false => word.gap <= Gap::Line,
        });
        self.advance(&word.text, &begun);
        // "re-fund" and "law suit" are one word; "is sue" is not.
        if word.gap == Gap::Joined
            || (word.gap <= Gap::Line && self.previous.len().min(word.text.len()) >= 3)
        {
            let mut compound = std::mem::take(&mut self.previous);
            compound.push_str(&word.text);
            self.advance(&compound, &[]);
            self.previous = compound;
        }
        self.previous.clone_from(&word.text);
        self.begun
            .extend(begun.iter().filter_map(|it| it.passing(common)));
    }

    fn advance(&mut self, word: &str, begun: &[Begun]) {
        let index = self.index;
        index.vocabulary.find(word, |id, of_the_word| {
            for &place in &index.places[id as usize] {
                let leads_here = |it: &&Begun| {
                    (it.place.phrase, it.place.position + 1) == (place.phrase, place.position)
                };
                let before = match place.position {
                    0 => ANY_LANGUAGE,
                    _ => (begun.iter().filter(leads_here)).fold(0, |all, it| all | it.languages),
                };
                match before {
                    0 => {}
                    _ if before & ANY_LANGUAGE == 0 => self.reach(place, before),
                    _ => self.reach(place, of_the_word),
                }
            }
        });
    }

    fn reach(&mut self, place: Place, languages: Languages) {
        let (owner, length) = self.index.phrases[place.phrase];
        if place.position + 1 == length {
            *self.found.entry(owner).or_default() |= languages;
        } else {
            self.begun.push(Begun {
                place,
                languages,
                passed: 0,
            });
        }
    }

    pub fn has_found(&self, owner: usize) -> bool {
        let shown = match self.shows_english {
            true => self.languages & !NOT_ENGLISH,
            false => self.languages,
        };
        self.found
            .get(&owner)
            .is_some_and(|languages| languages & shown != 0)
    }
}
