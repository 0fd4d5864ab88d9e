//! The questionnaire as HTML. It works without its script, which only keeps typing.

use firstline_core::{
    Language, Rules,
    answers::{Answers, Blocked, Part, Tier},
    say,
};
use maud::{Markup, html};

use super::{
    form::{Row, SECTIONS, Trouble},
    languages::{Languages, name},
    warnings, whole_list,
};

/// The style shows them one at a time.
const BLANK_ANSWERS: usize = 25;
const BLANK_FENCES: usize = 8;

/// `unsaved` says why a form has come back. `unfinished` leads to drafted translations.
pub fn form(
    rules: &Rules,
    list: &Answers,
    rows: &[Row],
    has_a_model: bool,
    unfinished: Markup,
    unsaved: Option<&str>,
) -> Markup {
    let (language, blocked) = (rules.language, list.blocked(&rules.calls));
    let languages = Languages::new(language, rows);
    let first_in_trouble = rows.iter().position(|row| row.trouble.is_some());
    html! {
        p { (say!(language, "questionnaire-opening")) }
        (warnings::translations_wait(language, list))
        (unfinished)
        div #kept .card role="status" hidden {
            b { (say!(language, "questionnaire-typing-is-back")) } " " (say!(language, "questionnaire-typing-is-unsaved"))
            button #forget .button.quiet type="button" data-question=(say!(language, "questionnaire-throw-away-question")) { (say!(language, "questionnaire-throw-away")) }
        }
        form #questionnaire method="post" accept-charset="utf-8" autocomplete="off" data-returned[unsaved.is_some()] {
            // The Enter key presses the first button.
            button hidden {}
            @for (name, tier) in SECTIONS {
                @let (title, meaning) = about(language, tier);
                @let filled: Vec<_> = rows.iter().enumerate()
                    .filter(|(_, row)| row.tier == tier && !(row.is_blank() && row.was.is_empty()))
                    .collect();
                section id=(name) {
                    h2 { (title) }
                    p.soft { (meaning) }
                    @for (n, row) in &filled {
                        @let look = Look {
                            is_open: row.trouble.is_some() || row.is_changed(),
                            has_focus: first_in_trouble == Some(*n),
                            is_unsaved: unsaved.is_some() && row.is_changed(),
                            blocked: blocked.iter().filter(|it| row.still_shows(it.entry)).collect(),
                            waiting: row.waiting_in(list),
                        };
                        (topic(&languages, name, &n.to_string(), row, look))
                    }
                    @for n in 0..(if tier.is_none() { BLANK_ANSWERS } else { BLANK_FENCES }) {
                        @let is_open = tier.is_none() && filled.is_empty() && n == 0;
                        (topic(&languages, name, &format!("new{n}"), &Row { tier, ..Row::default() }, Look { is_open, ..Look::default() }))
                    }
                }
            }
            section #languages {
                h2 { (say!(language, "questionnaire-other-languages")) }
                @if has_a_model {
                    p.soft { (say!(language, "questionnaire-translate-meaning")) " " (say!(language, "questionnaire-saves-first")) }
                    button.button.quiet name=(whole_list::QUERY) { (say!(language, "questionnaire-translate")) }
                } @else {
                    p.soft { (say!(language, "questionnaire-no-model")) }
                }
            }
            footer {
                @if let Some(why) = unsaved { p.problem role="alert" { (say!(language, "questionnaire-not-saved")) " " (why) } }
                button.button { (say!(language, "questionnaire-save")) }
            }
        }
    }
}

fn about(language: Language, tier: Option<Tier>) -> (String, String) {
    match tier {
        None => (
            say!(language, "questionnaire-answers"),
            say!(language, "questionnaire-answers-meaning"),
        ),
        Some(Tier::Urgent) => (
            Tier::Urgent.title(language),
            say!(language, "questionnaire-urgent-meaning"),
        ),
        Some(Tier::AlwaysAPerson) => (
            Tier::AlwaysAPerson.title(language),
            say!(language, "questionnaire-person-meaning"),
        ),
        Some(Tier::NeverDiscuss) => (
            Tier::NeverDiscuss.title(language),
            say!(language, "questionnaire-never-meaning"),
        ),
    }
}

/// How a row is shown.
#[derive(Default)]
struct Look<'a> {
    is_open: bool,
    has_focus: bool,
    /// It holds typing that came back from a save that failed.
    is_unsaved: bool,
    blocked: Vec<&'a Blocked<'a>>,
    /// The languages whose translation waits to be approved again.
    waiting: Vec<Language>,
}

fn topic(languages: &Languages, section: &str, number: &str, row: &Row, look: Look) -> Markup {
    let Look {
        is_open,
        has_focus,
        is_unsaved,
        blocked,
        waiting,
    } = look;
    let (language, id) = (languages.owners, format!("{section}-{number}"));
    let field = |part| field(language, &id, row, part, has_focus);
    let first_filled = |texts: [&String; 3]| {
        texts
            .into_iter()
            .find(|text| !text.trim().is_empty())
            .cloned()
    };
    html! {
        details.blank[row.is_blank() && row.was.is_empty()] open[is_open] data-unsaved[is_unsaved] {
            @match first_filled([&row.label, &row.was, &row.questions]) {
                Some(name) => summary {
                    bdi { (name) }
                    @if !waiting.is_empty() {
                        small.problem { (say!(language, "questionnaire-check-translation")) }
                    } @else if blocked.is_empty() {
                        small dir="auto" { (first_filled([&row.answer, &row.words, &row.questions]).unwrap_or_default()) }
                    } @else {
                        small.problem { (say!(language, "questionnaire-not-always-sent")) }
                    }
                },
                None if row.tier.is_none() => summary.soft { (say!(language, "questionnaire-add-answer")) },
                None => summary.soft { (say!(language, "questionnaire-add-topic")) },
            }
            div {
                input type="hidden" name="section" value=(section);
                input type="hidden" name="was" value=(row.was);
                input type="hidden" name="seen" value=(row.seen);
                @if let Some(Trouble::Overtaken(theirs)) = &row.trouble {
                    (overtaken(language, theirs.as_deref(), has_focus))
                } @else if row.give_way {
                    (tick("give_way", say!(language, "questionnaire-give-way"), true, false))
                }
                @for blocked in blocked { (warnings::blocked(language, blocked)) }
                (field(Part::Label))
                (field(Part::Questions))
                (field(if row.tier.is_none() { Part::Answer } else { Part::Words }))
                @if row.tier.is_none() { (languages.boxes(&id, row, &waiting, has_focus)) }
                @if !row.is_blank() { (tick("remove", say!(language, "questionnaire-remove"), row.remove, false)) }
            }
        }
    }
}

fn field(language: Language, row_id: &str, row: &Row, part: Part, has_focus: bool) -> Markup {
    let (name, value, title, hint) = match (part, row.tier) {
        (Part::Label, None) => (
            "label",
            &row.label,
            say!(language, "questionnaire-topic"),
            say!(language, "questionnaire-answer-name-hint"),
        ),
        (Part::Label, _) => (
            "label",
            &row.label,
            say!(language, "questionnaire-topic"),
            say!(language, "questionnaire-topic-name-hint"),
        ),
        (Part::Questions, None) => (
            "questions",
            &row.questions,
            say!(language, "questionnaire-questions"),
            say!(language, "questionnaire-questions-hint"),
        ),
        (Part::Questions, _) => (
            "questions",
            &row.questions,
            say!(language, "questionnaire-examples"),
            say!(language, "questionnaire-examples-hint"),
        ),
        (Part::Answer | Part::Translation(_), _) => (
            "answer",
            &row.answer,
            say!(language, "questionnaire-answer"),
            say!(language, "questionnaire-answer-hint"),
        ),
        (Part::Words, _) => (
            "words",
            &row.words,
            say!(language, "questionnaire-words"),
            say!(language, "questionnaire-words-hint"),
        ),
    };
    let field = Field {
        row_id,
        name,
        title,
        hint,
        value,
        language: None,
        problem: row.flaw_in(part).map(|it| it.said_in(language)),
        has_focus,
    };
    field.shown(part != Part::Label)
}

pub struct Field<'a> {
    pub row_id: &'a str,
    pub name: &'a str,
    pub title: String,
    pub hint: String,
    pub value: &'a str,
    /// Of its text, if that is not the page's.
    pub language: Option<Language>,
    pub problem: Option<String>,
    /// It takes the focus if it has a problem.
    pub has_focus: bool,
}

impl Field<'_> {
    pub fn area(&self) -> Markup {
        self.shown(true)
    }

    fn shown(&self, has_lines: bool) -> Markup {
        let Self {
            name,
            value,
            problem,
            ..
        } = self;
        let id = format!("{}-{name}", self.row_id);
        let (invalid, problem_id) = problem
            .as_ref()
            .map(|_| ("true", format!("{id}-problem")))
            .unzip();
        let focus = self.has_focus && problem.is_some();
        html! {
            label for=(id) { (self.title) small { (self.hint) } }
            @if let Some(problem) = problem { p.problem id=[&problem_id] { (problem) } }
            @if has_lines {
                // A browser drops a text area's first line break, so it gets one to drop.
                textarea id=(id) name=(name) rows=(value.lines().count().clamp(3, 10)) lang=[self.language] dir="auto" placeholder=" "
                    aria-invalid=[invalid] aria-describedby=[problem_id] autofocus[focus] { "\n" (value) }
            } @else {
                input type="text" id=(id) name=(name) value=(value) dir="auto" placeholder=" "
                    aria-invalid=[invalid] aria-describedby=[problem_id] autofocus[focus];
            }
        }
    }
}

fn overtaken(language: Language, theirs: Option<&Row>, has_focus: bool) -> Markup {
    html! {
        @if let Some(theirs) = theirs {
            p.problem { (say!(language, "questionnaire-changed-meanwhile")) }
            (as_text(language, theirs))
        } @else {
            p.problem { (say!(language, "questionnaire-removed-meanwhile")) }
        }
        (tick("give_way", say!(language, "questionnaire-give-way"), false, has_focus))
        small { (say!(language, "questionnaire-yours-is-saved")) }
    }
}

pub fn tick(name: &str, words: String, is_ticked: bool, has_focus: bool) -> Markup {
    html! { label.tick { input type="checkbox" name=(name) checked[is_ticked] autofocus[has_focus]; (words) } }
}

/// A row as text, for reading and copying.
pub fn as_text(language: Language, row: &Row) -> Markup {
    html! {
        div.card {
            b dir="auto" { (row.label) }
            div.typed.soft dir="auto" { (row.questions) }
            div.typed dir="auto" { (row.answer) (row.words) }
            @for (other, it) in row.translations.boxes.iter().filter(|(_, it)| !it.text.is_empty()) {
                small { (name(language, *other)) }
                div.typed dir="auto" { (it.text) }
            }
            div.typed dir="auto" { (row.translations.new_text) }
        }
    }
}
