//! The headings of the four sections, in any language of the catalogue.

use super::{
    Tier,
    line::{self, Section},
    outline::Block,
};
use crate::{Language, phrase, words::spelling};

/// In another language than English, only a `#` heading with no entry of its own names a section. Anywhere else, the
/// same words may be an entry's heading or a line of an answer.
pub fn named_by(block: &Block) -> Option<Section> {
    let has_no_fields = || block.lines.iter().all(|line| line.marked().is_none());
    line::section(&block.title)
        .or_else(|| (block.level == 1 && has_no_fields()).then(|| translated(&block.title))?)
}

fn translated(title: &str) -> Option<Section> {
    let names = [
        (phrase!("words-section-answers"), Section::Answers),
        (
            phrase!("words-section-urgent"),
            Section::Fences(Tier::Urgent),
        ),
        (
            phrase!("words-section-person"),
            Section::Fences(Tier::AlwaysAPerson),
        ),
        (
            phrase!("words-section-never"),
            Section::Fences(Tier::NeverDiscuss),
        ),
    ];
    let title = spelling(title);
    names.into_iter().find_map(|(name, section)| {
        let mut languages = Language::in_the_catalogue();
        languages
            .any(|it| spelling(&name.said_in(it)) == title)
            .then_some(section)
    })
}
