//! Sorts messages into groups by the words that they share, in time that grows with their number.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::LazyLock,
};

use firstline_core::words::spelling;
use jiff::{SignedDuration, Timestamp};

use super::outage;
use crate::understand::word_vectors::{is_filler, stem};

/// The cosine from which two texts are about the same thing. "Do you ship to Spain?" and "to Norway?" have 0.5.
const ALIKE: f32 = 0.6;
/// A newcomer is compared with so many of a group, which keeps a chain of likenesses from leading far away.
const MOST_COMPARED: usize = 5;
/// For each stem, only so many of the newest texts are looked at.
const MOST_WITH_A_STEM: usize = 200;
/// After so long without a report, the next one is of another outage.
const OUTAGE_PAUSE: SignedDuration = SignedDuration::from_hours(12);
/// Besides the filler: manners, and the words in which a model reports what somebody wants.
const NO_TOPIC: &str = "again all also anyone ask asking asks been customer dear ever had has hello help hey hi \
    its just know like not question report reporting reports request requests says sender she should some still \
    tell thank thanks their them they wants were when where whether which why yet";

static IGNORED: LazyLock<HashSet<&str>> = LazyLock::new(|| NO_TOPIC.split(' ').collect());

/// What one message is about.
pub struct Topic {
    /// The stems of the sender's words, and those of what a model said about them.
    wordings: Vec<Vec<String>>,
    /// When it came, if it reports an outage.
    outage_at: Option<Timestamp>,
}

impl Topic {
    pub fn new(subject: &str, text: &str, about: Option<&str>, at: Timestamp) -> Self {
        let [subject, text, about] = [subject, text, about.unwrap_or_default()].map(spelling);
        let is_outage = [&subject, &text, &about]
            .into_iter()
            .any(|words| outage::is_reported_in(words));
        // A contact form gives every message the same subject, so that counts only where there is no more.
        let own = if text.is_empty() { &subject } else { &text };
        Self {
            wordings: vec![stems(own), stems(&about)],
            outage_at: is_outage.then_some(at),
        }
    }
}

fn stems(spelt: &str) -> Vec<String> {
    let words = spelt.split(' ');
    let words = words.filter(|word| word.len() > 1 && !is_filler(word) && !IGNORED.contains(word));
    let mut stems: Vec<String> = words.map(|word| stem(word).collect()).collect();
    stems.sort_unstable();
    stems.dedup();
    stems
}

/// Every place in `topics`, once. They are oldest first, and so is each group.
pub fn groups(topics: &[Topic]) -> Vec<Vec<usize>> {
    let (mut groups, mut index) = (Vec::<Vec<usize>>::new(), Index::default());
    let mut last_outage: Option<(usize, Timestamp)> = None;
    for (place, topic) in topics.iter().enumerate() {
        let same_outage = last_outage
            .zip(topic.outage_at)
            .filter(|((_, last), at)| at.duration_since(*last) < OUTAGE_PAUSE);
        let home = same_outage
            .map(|((home, _), _)| home)
            .or_else(|| index.nearest(topic))
            .unwrap_or(groups.len());
        if home == groups.len() {
            groups.push(Vec::new());
        }
        groups[home].push(place);
        if groups[home].len() <= MOST_COMPARED {
            index.add(topic, home);
        }
        last_outage = topic.outage_at.map(|at| (home, at)).or(last_outage);
    }
    groups
}

/// The texts that a newcomer is compared with.
#[derive(Default)]
struct Index<'a> {
    /// Each text's group, and how many stems it has.
    texts: Vec<(usize, usize)>,
    with_stem: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn add(&mut self, topic: &'a Topic, group: usize) {
        for stems in &topic.wordings {
            for stem in stems {
                let texts = self.with_stem.entry(stem).or_default();
                texts.push(self.texts.len());
            }
            self.texts.push((group, stems.len()));
        }
    }

    /// The group with the text that is most like `topic`, if one is alike enough.
    fn nearest(&self, topic: &Topic) -> Option<usize> {
        let mut best = (ALIKE, None);
        for stems in &topic.wordings {
            let mut shared = BTreeMap::<usize, usize>::new();
            for texts in stems.iter().filter_map(|it| self.with_stem.get(&**it)) {
                for &text in texts.iter().rev().take(MOST_WITH_A_STEM) {
                    *shared.entry(text).or_default() += 1;
                }
            }
            // One word in common is chance.
            for (text, shared) in shared.into_iter().filter(|(_, shared)| *shared > 1) {
                let (group, size) = self.texts[text];
                let likeness = shared as f32 / ((size * stems.len()) as f32).sqrt();
                if likeness > best.0 {
                    best = (likeness, Some(group));
                }
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each text may be followed by `|` and what a model said about it.
    fn grouped(texts: &[&str], hours_apart: i64) -> Vec<Vec<usize>> {
        let topic = |(text, n): (&&str, i64)| {
            let at = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(n * hours_apart);
            let (text, about) = text.split_once('|').unwrap_or((text, ""));
            Topic::new("Contact form", text, Some(about), at)
        };
        let mut groups = groups(&Vec::from_iter(texts.iter().zip(0..).map(topic)));
        groups.retain(|group| group.len() > 1);
        groups
    }

    #[test]
    fn an_outages_mails_come_together_and_no_others() {
        let texts = [
            "site down?",
            "Do you ship to Norway?",
            "can't log in, 502",
            "My order 502 has not arrived",
            "The dashboard won't load since 9 this morning, is it just me??",
            "My lamp doesn't work",
            "Do you ship to Spain?",
            "Bad Gateway",
            "I can't find the price on your website",
            "O site não abre|Reports that the website is not loading.",
        ];
        assert_eq!(grouped(&texts, 0), [[0, 2, 4, 7, 9]]);
    }

    #[test]
    fn an_outage_is_known_in_the_other_languages_too() {
        let texts = [
            "o site não abre",
            "A torneira não funciona",
            "La página está caída",
            "votre appli est en panne",
            "Die Seite ist nicht erreichbar",
            "il sito non funziona",
            "Tienen página de Facebook?",
        ];
        assert_eq!(grouped(&texts, 0), [[0, 2, 3, 4, 5]]);
    }

    #[test]
    fn outages_that_are_days_apart_are_not_one() {
        assert!(grouped(&["site down?", "can't log in, 502"], 48).is_empty());
    }

    #[test]
    fn the_same_question_is_found_by_its_words_or_by_what_a_model_said() {
        let texts = [
            "When will the oak desk be back in stock?",
            "Ich wurde zweimal belastet|Says that they were charged twice for January.",
            "hi, is the oak desk back in stock soon",
            "Two payments left my card!|The customer was charged twice in January.",
            "Is the oak oiled?|Asks whether the oak is oiled.",
            "Do you deliver on Sundays?|Asks whether the shop delivers on Sundays.",
            "Help",
            "Help!",
        ];
        assert_eq!(grouped(&texts, 24), [[0, 2], [1, 3]]);
    }
}
