//! The languages that the list is translated into, and the translations that wait.

use std::collections::BTreeSet;

use super::{Finding, Outcome, finding};
use crate::{desk::Desk, engine::translations};

pub async fn findings(desk: &Desk) -> Vec<Finding> {
    let languages = BTreeSet::from_iter(
        desk.rules
            .answers
            .translations()
            .map(|(_, language, _)| language),
    );
    if languages.is_empty() {
        return Vec::new();
    }
    let mut desk = desk.clone();
    if let Err(error) = translations::recall(&mut desk).await {
        return vec![finding(
            "translations",
            Outcome::Warning,
            format!("cannot tell which of them wait: {error:#}"),
        )];
    }
    let answers = &desk.rules.answers;
    let of_language = |language| {
        let (step, all) = (format!("A ({language})"), answers.entries.len());
        let sent = format!(
            "{} of {all} answers",
            all - answers.lacking(language).count()
        );
        let waiting = answers.entries.iter().filter(|it| it.waits_in(language));
        match Vec::from_iter(waiting.map(|it| format!("`{}`", it.label))).join(", ") {
            waiting if waiting.is_empty() => finding(&step, Outcome::Ok, sent),
            waiting => finding(
                &step,
                Outcome::Warning,
                format!(
                    "{sent}. The translation waits for {waiting}, where `A:` has changed. Edit it, or run `firstline translate {language}`, with --keep if it is still right"
                ),
            ),
        }
    };
    languages.into_iter().map(of_language).collect()
}
