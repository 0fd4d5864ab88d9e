//! Compliments that ask for nothing, such as "que lindo 😍".

use std::sync::LazyLock;

use super::courtesy::{COURTESIES, Courtesy, Signs};
use super::lists;
use super::plain::Table;
use super::text::Word;
use crate::phrase;

/// Whether each phrase praises, or only goes with those that do.
static PRAISE: LazyLock<Table<bool>> = LazyLock::new(|| {
    Table::new(&[
        (true, lists::joined(phrase!("words-praise"))),
        (false, lists::joined(phrase!("words-beside-praise"))),
    ])
});

/// Whether every word and sign is one of praise, thanks or greeting. `words` are those of `text`.
pub fn is_all_of(text: &str, mut words: &[Word]) -> bool {
    use Courtesy::*;
    let mut praises = false;
    while !words.is_empty() {
        let courtesies = COURTESIES
            .starting(words)
            .filter_map(|(length, kind)| match kind {
                Thanks | Laughter => Some((length, true)),
                Greeting | More => Some((length, false)),
                _ => None,
            });
        let Some((length, is_praise)) = PRAISE.starting(words).chain(courtesies).max() else {
            return false;
        };
        praises |= is_praise;
        words = &words[length..];
    }
    let signs = Signs::of(text);
    praises && !signs.others && signs.question_marks == 0 && !text.contains('¿')
}
