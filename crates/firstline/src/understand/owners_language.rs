//! Has a model write in the owner's language whatever only the owner reads.

use firstline_core::Language;

/// A line for a prompt. The prompts are in English, so an English desk needs none.
pub fn in_the_owners_language(language: Language, what: &str) -> String {
    if language == Language::ENGLISH {
        return String::new();
    }
    let name = Language::ENGLISH.name_of(language);
    format!("\nWrite {what} in {name}, which is the language of the people who run this inbox.\n")
}
