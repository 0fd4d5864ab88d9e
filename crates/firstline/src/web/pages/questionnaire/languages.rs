//! Translations as the questionnaire shows them: the boxes under an answer, and the names of languages.

use std::collections::BTreeSet;

use firstline_core::{Language, answers::Part, say};
use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;

use super::{
    form::{Row, Trouble},
    translations::Translation,
    view::{Field, tick},
};

pub struct Languages {
    pub owners: Language,
    /// Every answer has a box for each language that any answer has.
    in_use: BTreeSet<Language>,
    /// Those that the owner's language has a name for, in the order of those names.
    on_offer: Vec<(String, Language)>,
}

/// A language's name, to stand alone.
pub fn name(owners: Language, language: Language) -> String {
    let name = owners.name_of(language);
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

impl Languages {
    pub fn new(owners: Language, rows: &[Row]) -> Self {
        let named = Language::all().filter(|it| *it != owners && owners.name_of(*it) != it.code());
        let mut on_offer = Vec::from_iter(named.map(|it| (name(owners, it), it)));
        on_offer.sort_by_cached_key(|(name, _)| name.nfd().collect::<String>());
        let boxes = rows.iter().flat_map(|row| &row.translations.boxes);
        let filled = boxes.filter(|(_, it)| !it.text.trim().is_empty());
        Self {
            owners,
            in_use: filled.map(|(language, _)| *language).collect(),
            on_offer,
        }
    }

    pub fn options(&self, chosen: Option<Language>) -> Markup {
        html! {
            option value="" { (say!(self.owners, "questionnaire-choose-language")) }
            @for (name, language) in &self.on_offer { option value=(language) selected[chosen == Some(*language)] { (name) } }
        }
    }

    /// The translations of the answer in `row`. Those in `waiting` were approved for an earlier answer.
    pub fn boxes(&self, row_id: &str, row: &Row, waiting: &[Language], has_focus: bool) -> Markup {
        let (owners, typed, empty) = (self.owners, &row.translations, Translation::default());
        let filled = typed
            .boxes
            .iter()
            .filter(|(_, it)| !it.text.trim().is_empty());
        let names = Vec::from_iter(filled.map(|(language, _)| owners.name_of(*language)));
        let languages = BTreeSet::from_iter(self.in_use.iter().chain(typed.boxes.keys()).copied());
        let flaw_in = |language| row.flaw_in(Part::Translation(language));
        let unplaced = match &row.trouble {
            Some(Trouble::Unplaced(why)) => Some(why.said_in(owners)),
            _ => None,
        };
        let is_open = typed.is_changed()
            || !waiting.is_empty()
            || languages.iter().any(|it| flaw_in(*it).is_some());
        html! {
            details.translations open[is_open] {
                @if names.is_empty() {
                    summary.soft { (say!(owners, "questionnaire-add-translation")) }
                } @else {
                    summary { (say!(owners, "questionnaire-translations-in", languages = owners.list(&names))) }
                }
                div {
                    @for language in languages {
                        @let it = typed.boxes.get(&language).unwrap_or(&empty);
                        @let waits = waiting.contains(&language);
                        input type="hidden" name={ "seen-" (language) } value=(it.seen);
                        (Field {
                            row_id,
                            name: &format!("translation-{language}"),
                            title: name(owners, language),
                            hint: match it.text.is_empty() {
                                true => say!(owners, "questionnaire-translation-missing"),
                                false => say!(owners, "questionnaire-translation-hint"),
                            },
                            value: &it.text,
                            language: Some(language),
                            problem: flaw_in(language).map(|it| it.said_in(owners)),
                            has_focus,
                        }.area())
                        @if waits { p.problem { (say!(owners, "questionnaire-translation-waits")) } }
                        @if waits || it.is_still_right {
                            (tick(&format!("still_right-{language}"), say!(owners, "questionnaire-still-right"), it.is_still_right, false))
                        }
                    }
                    label for={ (row_id) "-new_language" } { (say!(owners, "questionnaire-another-language")) }
                    select id={ (row_id) "-new_language" } name="new_language" { (self.options(typed.new_language)) }
                    (Field {
                        row_id,
                        name: "new_translation",
                        title: say!(owners, "questionnaire-new-translation"),
                        hint: say!(owners, "questionnaire-new-translation-hint"),
                        value: &typed.new_text,
                        language: None,
                        problem: unplaced,
                        has_focus,
                    }.area())
                }
            }
        }
    }
}
