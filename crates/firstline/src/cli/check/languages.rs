//! Warns of languages that customers write in, and that the fences lack.

use std::collections::BTreeMap;

use firstline_core::{Language, Thread};

use super::{Finding, Outcome, finding};
use crate::{
    cli::{run, term::count},
    desk::Desk,
};

const NEWEST_THREADS: u32 = 1000;

pub async fn findings(desk: &Desk) -> Vec<Finding> {
    let (rules, answers) = (&desk.rules, &desk.rules.answers);
    if rules.is_silent() || answers.fences.is_empty() {
        return Vec::new();
    }
    // A ledger that cannot be read has a finding of its own.
    let threads = async {
        run::ledger(desk)
            .await?
            .read(|tx| tx.newest_threads(NEWEST_THREADS))
            .await
    };
    let mut written_in = BTreeMap::<Language, usize>::new();
    let is_a_customers = |thread: &&Thread| thread.set_aside.is_none() && thread.incident.is_none();
    for thread in threads
        .await
        .unwrap_or_default()
        .iter()
        .filter(is_a_customers)
    {
        if let Some(language) = thread.language {
            *written_in.entry(language).or_default() += 1;
        }
    }

    let fence_words = answers
        .fences
        .iter()
        .flat_map(|it| it.questions.iter().chain(&it.words));
    let fence_words = Vec::from_iter(fence_words.map(String::as_str)).join(" ");
    let is_covered = |language| {
        answers.has_fences_in(language) || Language::of(&fence_words, language) == Some(language)
    };
    let lacking = written_in
        .into_iter()
        .filter(|(language, _)| !is_covered(*language));
    let warning = |(language, threads): (Language, usize)| {
        let name = Language::ENGLISH.name_of(language);
        let risk = match desk.llm {
            Some(_) => "While the language model is down, a grave message in it is ordinary mail",
            None => "A grave message in it is ordinary mail",
        };
        let source = match language.is_in_the_catalogue() {
            true => format!(
                " `firstline init --customer-languages {language}` in a spare folder writes some that you can copy"
            ),
            false => String::new(),
        };
        let detail = format!(
            "{} in {name}, but the fences seem to have no words in that language. {risk}. Add `Words:` in {name} to answers.md.{source}",
            count(
                threads,
                "recent conversation is",
                "recent conversations are"
            )
        );
        finding("fences", Outcome::Warning, detail)
    };
    lacking.map(warning).collect()
}
