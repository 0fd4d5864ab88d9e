//! What an owner types to name several people at once.

use crate::{
    Language,
    command::{Meaning, Vocabulary, Word},
    id::ThreadId,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GroupCommand {
    /// `reply 3, 4, 5`
    ReplyTo(Vec<ThreadId>),
    /// `reply group 3`, for the whole group that this thread is in.
    ReplyToGroupOf(ThreadId),
    Add(Vec<ThreadId>),
    /// `add all`, for everybody whom the list shows unticked.
    AddAll,
    Remove(Vec<ThreadId>),
}

impl GroupCommand {
    /// The command that `text` begins with, and what follows it. Words may follow on its line only after a colon.
    pub fn split<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<(Self, &'a str)> {
        let text = text.trim_start();
        let (line, _) = text.split_once('\n').unwrap_or((text, ""));
        let colons = line.match_indices(':').map(|(at, _)| at + 1).take(2);
        let mut ends = [line.len()].into_iter().chain(colons);
        ends.find_map(|end| Some((Self::of(&text[..end], vocabulary)?, &text[end..])))
    }

    /// What follows, if `text` begins with a reply to several.
    pub fn words_in<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
        let (command, words) = Self::split(text, vocabulary)?;
        command.is_a_reply().then(|| words.trim_start_matches(' '))
    }

    pub fn is_a_reply(&self) -> bool {
        matches!(self, Self::ReplyTo(_) | Self::ReplyToGroupOf(_))
    }

    /// [`Self::AddAll`], as an owner would type it in `language`.
    pub fn add_all(language: Language) -> String {
        [Meaning::Add, Meaning::All]
            .map(|it| it.shown_in(language))
            .join(" ")
    }

    /// The same for [`Self::ReplyToGroupOf`].
    pub fn reply_to_group_of(language: Language, thread: ThreadId) -> String {
        let (reply, group) = (
            Word::Reply.shown_in(language),
            Meaning::Group.shown_in(language),
        );
        format!("{reply} {group} {thread}")
    }

    fn of(typed: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let is = |part: &str, meaning| vocabulary.means(part, meaning);
        let parts = typed.split(|c: char| c.is_whitespace() || ",;&:!*#\"“”\u{feff}".contains(c));
        let parts = parts.map(|part| part.trim_end_matches('.'));
        let parts: Vec<_> = parts
            .filter(|it| !it.is_empty() && !is(it, Meaning::And) && !is(it, Meaning::To))
            .collect();
        let numbers = |parts: &[&str], least| {
            let numbers = parts
                .iter()
                .map(|it| it.parse().ok().filter(|id| *id > ThreadId::MIN));
            numbers
                .collect::<Option<Vec<_>>>()
                .filter(|all| all.len() >= least)
        };
        let (first, rest) = parts.split_first()?;
        let is_a_reply = vocabulary.word(first) == Some(Word::Reply);
        Some(match rest {
            [group, one] if is_a_reply && is(group, Meaning::Group) => {
                Self::ReplyToGroupOf(one.parse().ok()?)
            }
            _ if is_a_reply => Self::ReplyTo(numbers(rest, 2)?),
            _ if is(first, Meaning::Add) && is(&rest.concat(), Meaning::All) => Self::AddAll,
            _ if is(first, Meaning::Add) => Self::Add(numbers(rest, 1)?),
            _ if is(first, Meaning::Remove) => Self::Remove(numbers(rest, 1)?),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{GroupCommand::*, *};

    #[test]
    fn a_list_counts_however_it_is_typed_but_not_inside_a_sentence() {
        let three = || Vec::from([3, 4, 5].map(ThreadId));
        for (typed, command, rest) in [
            ("reply 3, 4, 5\nAt 10:30.", ReplyTo(three()), "\nAt 10:30."),
            ("Reply to #3,#4 and #5.", ReplyTo(three()), ""),
            ("reply 3 4 5: At 10:30.", ReplyTo(three()), " At 10:30."),
            ("reply group 3\nHi", ReplyToGroupOf(ThreadId(3)), "\nHi"),
            ("Add 3, 4 & 5", Add(three()), ""),
            ("remove 3", Remove(vec![ThreadId(3)]), ""),
        ] {
            assert_eq!(
                GroupCommand::split(typed, Vocabulary::english()),
                Some((command, rest)),
                "{typed}"
            );
        }
        for typed in [
            "reply 3\n4",
            "reply 3, 4 days will do",
            "reply 3.50, 4",
            "add 2 chairs",
            "remove",
            "hm\nreply 3, 4",
        ] {
            assert_eq!(
                GroupCommand::split(typed, Vocabulary::english()),
                None,
                "{typed}"
            );
        }
    }
}
