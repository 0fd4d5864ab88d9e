//! The topics that a new list starts with. In the catalogue each is a heading, and then its `Q:` and `Words:` lines.

use std::fmt::Write;

use firstline_core::{Language, Phrase, phrase, say};

/// The fences for money and legal threats.
pub fn usual() -> Vec<Phrase> {
    vec![phrase!("stock-refunds"), phrase!("stock-legal")]
}

/// Those as a whole list.
pub fn usual_fences(language: Language) -> String {
    let section = say!(language, "words-section-urgent");
    format!("# {section}\n{}", fences(&usual(), language, &[]))
}

/// Each under its heading in the owner's language, with the lines of that language and of the customers'.
pub fn fences(topics: &[Phrase], owners: Language, customers: &[Language]) -> String {
    let mut written = String::new();
    for topic in topics {
        let _ = writeln!(written, "\n## {}", topic.said_in(owners));
        for (at, &language) in customers.iter().enumerate() {
            let is_new = language != owners && !customers[..at].contains(&language);
            if is_new && let Some((_, lines)) = topic.said_in(language).split_once('\n') {
                let _ = writeln!(written, "\n{lines}");
            }
        }
    }
    written
}
