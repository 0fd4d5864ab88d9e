//! The list's languages: its own, those that it is translated into, and the translations that wait.

use std::collections::BTreeSet;

use firstline_core::{Language, Rules, notice::one_line};

use super::{Finding, Outcome, finding};
use crate::{
    desk::{Desk, list_file::ListFile},
    engine::translations,
};

pub async fn findings(desk: &Desk) -> Vec<Finding> {
    let warnings = (in_another_language(&desk.rules).into_iter())
        .chain(lines_like_translations(&desk.rules))
        .chain(unwritable(desk));
    let mut found = Vec::from_iter(warnings.map(|it| finding("answers", Outcome::Warning, it)));
    found.extend(of_each_language(desk).await);
    found
}

fn in_another_language(rules: &Rules) -> Option<String> {
    let (own, entries) = (rules.language, &rules.answers.entries);
    let answers = Vec::from_iter(entries.iter().map(|it| it.answer.as_str()));
    let mut told = Vec::from_iter(answers.iter().filter_map(|it| Language::of(it, own)));
    if told.is_empty() {
        told.extend(Language::of(&answers.join("\n"), own));
    }
    let is_of_most = |one: &&Language| told.iter().filter(|it| it == one).count() * 2 > told.len();
    let other = *told.iter().find(is_of_most).filter(|it| **it != own)?;
    let [found, set] = [other, own].map(|it| Language::ENGLISH.name_of(it));
    Some(format!(
        "the `A:` lines seem to be in {found}, but the desk's language is {set}. Set `language = \"{other}\"` in desk.toml, or write them in {set} and keep these as `A ({other}):`"
    ))
}

fn lines_like_translations(rules: &Rules) -> impl Iterator<Item = String> {
    rules.answers.entries.iter().filter_map(|entry| {
        let mut lines = entry.lines_like_translations();
        let (line, language) = lines.find(|(_, it)| *it != rules.language)?;
        Some(format!(
            "\"{}\" is sent to everyone as part of `{}`. If it is a translation, begin it with `A ({language}):`",
            one_line(line, 40),
            entry.label
        ))
    })
}

fn unwritable(desk: &Desk) -> Option<String> {
    let file = ListFile::read(&desk.home.dir)
        .ok()
        .filter(|_| !desk.rules.is_silent())?;
    let error = file.ensure_writable().err()?;
    Some(format!(
        "{error:#}. Until it can be written, no approved translation, learnt answer or questionnaire is saved"
    ))
}

async fn of_each_language(desk: &Desk) -> Vec<Finding> {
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
