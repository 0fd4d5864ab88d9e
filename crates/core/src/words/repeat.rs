//! Accounts for every word of a text as an approved question, a courtesy or a name, or gives up.

use rustc_hash::FxHashSet;

use super::courtesy::{COURTESIES, Courtesy};
use super::names::{name_length, opens_with_common_name};
use super::questions::{Questions, opens_question};
use super::signs;
use super::text::{Gap, Word};

/// What a text consists of.
#[derive(Debug, Default)]
pub struct Parts {
    /// The entry of each approved question, in the order asked.
    pub entries: Vec<usize>,
    pub greets: bool,
    pub wishes: bool,
    pub thanks: bool,
    /// Something suggests that the sender wants more than to be polite.
    pub wants: bool,
    signed: bool,
    /// The signs of the approved questions, in order.
    pub signs: String,
}

/// The part just read, which settles what may come next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum After {
    Start,
    Said(Courtesy),
    Question,
    /// A name at the top.
    Greeted,
    /// The sender's name; their firm's may follow.
    Signed,
    Firm,
}

/// `None` if any word is left over. `sender` is the sender's name.
pub fn parts(words: &[Word], questions: &Questions, sender: &[Word]) -> Option<Parts> {
    Search {
        words,
        questions,
        sender,
        dead_ends: FxHashSet::default(),
    }
    .from(0, After::Start)
}

/// A fence's example without the greeting or thanks that the owner copied with it, and whether it is then indirect.
pub fn undressed(words: &[Word]) -> (&[Word], bool) {
    without_courtesies(words, |_| true)
}

/// The same for an approved question, which keeps whatever may be part of it.
pub fn question_in(words: &[Word]) -> (&[Word], bool) {
    let (question, indirect) = without_courtesies(words, starts_afresh);
    if signs::meaningful(question) == signs::meaningful(words) {
        (question, indirect)
    } else {
        (words, false)
    }
}

/// Whether the word before is no part of what this one begins: "first, how…", but not "first class".
fn starts_afresh(word: &Word) -> bool {
    word.opens_clause() || opens_question(word) || word.text == "i"
}

fn without_courtesies(mut words: &[Word], may_follow_lead: fn(&Word) -> bool) -> (&[Word], bool) {
    use Courtesy::*;
    let mut asking = false;
    while let Some((length, kind)) =
        COURTESIES
            .starting(words)
            .find(|&(length, kind)| match (kind, words.get(length)) {
                (_, None) => false,
                (Greeting | Link | Opening, _) => true,
                (Lead, Some(next)) => may_follow_lead(next),
                (Asking, Some(next)) => {
                    opens_question(next) || matches!(next.text.as_str(), "if" | "whether")
                }
                (If, _) => asking,
                _ => false,
            })
    {
        words = &words[length..];
        if kind == If {
            return (words, true);
        }
        asking = kind == Asking;
    }
    let only_thanks = |at: &usize| {
        COURTESIES
            .starting(&words[*at..])
            .any(|found| found == (words.len() - at, Thanks))
    };
    let end = (1..words.len())
        .filter(|&at| words[at].opens_clause())
        .find(only_thanks);
    (&words[..end.unwrap_or(words.len())], false)
}

struct Search<'a> {
    words: &'a [Word],
    questions: &'a Questions,
    sender: &'a [Word],
    dead_ends: FxHashSet<(usize, After)>,
}

impl Search<'_> {
    fn from(&mut self, at: usize, after: After) -> Option<Parts> {
        use Courtesy::*;
        if at == self.words.len() {
            return (!matches!(after, After::Said(For | If | Introduction | And | Article)))
                .then(Parts::default);
        }
        if self.dead_ends.contains(&(at, after)) {
            return None;
        }
        let parts = self
            .courtesy(at, after)
            .or_else(|| self.question(at, after))
            .or_else(|| self.name(at, after));
        if parts.is_none() {
            self.dead_ends.insert((at, after));
        }
        parts
    }

    fn courtesy(&mut self, at: usize, after: After) -> Option<Parts> {
        use After::Said;
        use Courtesy::*;
        let words = &self.words[at..];
        let is_apart = words[0].opens_clause();
        COURTESIES.starting(words).find_map(|(length, kind)| {
            let next = match (after, kind) {
                (_, Article) if !self.questions.are_headings => return None,
                // "Menu, amazing!" is praise, and "Delivery, help" is more than the heading says.
                (After::Question, Reaction | Laughter) | (_, Aside)
                    if self.questions.are_headings =>
                {
                    return None;
                }
                (Said(Reaction | Laughter | Thanks | Favour), Article) if !is_apart => return None,
                (Said(And), Article) => Said(kind),
                (Said(For | Favour), Favour) | (Said(Thanks), For) if words[0].gap <= Gap::Line => {
                    Said(kind)
                }
                (Said(Asking), If) => Said(kind),
                (Said(Thanks), More)
                | (Said(Greeting | Wish | Thanks) | After::Greeted, Addressee) => after,
                (Said(For | If | Introduction | And | Article), _)
                | (_, Addressee | More | For | Favour | If) => {
                    return None;
                }
                // Anything else that touches a question may be part of it: "how do I get help".
                (After::Question, _) if !is_apart && !matches!(kind, Thanks | Link | And) => {
                    return None;
                }
                (After::Question, Wish) if length == 1 => return None,
                _ => Said(kind),
            };
            let mut parts = self.from(at + length, next)?;
            parts.greets |= matches!(kind, Greeting | Wish);
            parts.wishes |= kind == Wish && length > 1;
            parts.thanks |= matches!(kind, Thanks | Reaction | Laughter);
            parts.wants |= matches!(kind, Lead | Opening | Asking | Link | Aside);
            Some(parts)
        })
    }

    fn question(&mut self, at: usize, after: After) -> Option<Parts> {
        use Courtesy::*;
        let words = &self.words[at..];
        let may_start = match after {
            After::Said(For | Introduction) | After::Signed | After::Firm => false,
            After::Said(Greeting | Link | If | Opening | And | Article) => true,
            // "Prices, delivery" may ask what delivery costs.
            After::Question if self.questions.are_headings => self.words[at - 1].asked,
            After::Said(Asking) => opens_question(&words[0]) || words[0].gap >= Gap::Pause,
            After::Question => words[0].opens_clause(),
            _ => starts_afresh(&words[0]),
        };
        if !may_start {
            return None;
        }
        self.questions
            .starting(words, after == After::Said(If))
            .into_iter()
            .rev()
            .find_map(|(length, entry)| {
                let mut parts = self.from(at + length, After::Question)?;
                parts.entries.insert(0, entry);
                parts
                    .signs
                    .insert_str(0, &signs::meaningful(&words[..length]));
                Some(parts)
            })
    }

    fn name(&mut self, at: usize, after: After) -> Option<Parts> {
        use Courtesy::*;
        let words = &self.words[at..];
        let gap = words[0].gap;
        let is_sender =
            |word: &&Word| !word.asked && self.sender.iter().any(|name| name.text == word.text);
        let known = words
            .iter()
            .take(self.sender.len())
            .take_while(is_sender)
            .count();
        let (next, may_guess) = match after {
            After::Said(Greeting | Wish) if gap <= Gap::Space => (After::Greeted, true),
            After::Said(Thanks | Favour | SignOff) => (After::Signed, true),
            After::Said(Introduction) => (After::Greeted, true),
            After::Signed if gap == Gap::Line => (After::Firm, words[0].capitalised),
            After::Question if !words[0].opens_clause() => return None,
            After::Start
            | After::Greeted
            | After::Firm
            | After::Said(For | If | And | Article | Greeting | Wish) => {
                return None;
            }
            _ => (
                After::Signed,
                gap == Gap::Paragraph && opens_with_common_name(words),
            ),
        };
        let is_bare =
            next == After::Signed && !matches!(after, After::Said(Thanks | Favour | SignOff));
        let may_guess =
            may_guess && (!self.questions.are_headings || opens_with_common_name(words));
        let guessed = if may_guess { name_length(words) } else { 0 };
        (1..=known.max(guessed)).rev().find_map(|length| {
            let is_guess = length > known;
            let is_topic = is_guess
                && words[..length]
                    .iter()
                    .any(|word| self.questions.use_word(&word.text));
            let runs_on = words.get(length).is_some_and(|word| !word.opens_clause());
            // A desk is greeted by a name that its questions use; a customer does not sign with one.
            if next != After::Greeted
                && (is_topic || (runs_on && is_guess && words[length].text != "x"))
            {
                return None;
            }
            // What stands above the real signature is part of the message.
            let mut parts = self
                .from(at + length, next)
                .filter(|rest| !(is_bare && rest.signed))?;
            parts.signed |= next == After::Signed;
            parts.wants |= is_topic
                || (is_guess && (!words[0].capitalised || after == After::Said(Introduction)));
            Some(parts)
        })
    }
}
