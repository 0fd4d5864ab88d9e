//! Why answers on the list would not reach customers, in the owner's words.

use firstline_core::{
    Language,
    answers::{Answers, Blocked, Tier},
    rules::SendTo,
    say,
};
use maud::{Markup, html};

use crate::web::pages::page::{SLOT, filled, isolated};

/// Nothing for a desk that is live.
pub fn not_live(language: Language, send_to: &SendTo, is_paused: bool) -> Markup {
    let (state, effect) = match send_to {
        _ if is_paused => (
            say!(language, "questionnaire-is-paused"),
            say!(
                language,
                "questionnaire-how-to-end-pause",
                page = say!(language, "waiting-title"),
                button = say!(language, "waiting-end-pause")
            ),
        ),
        SendTo::Nobody => (
            say!(language, "questionnaire-is-paused"),
            say!(language, "questionnaire-answers-nobody"),
        ),
        SendTo::Only(_) => (
            say!(language, "questionnaire-is-not-live"),
            say!(language, "questionnaire-answers-testers"),
        ),
        SendTo::Everyone => return html! {},
    };
    html! {
        p.card role="status" { b { (state) } " " (effect) }
    }
}

pub fn translations_wait(language: Language, list: &Answers) -> Markup {
    let count = list.translations().filter(|(.., it)| it.waits).count();
    html! {
        @if count > 0 { p.card role="status" { b { (say!(language, "questionnaire-translations-wait", count = count)) } } }
    }
}

/// One question that never gets its answer, and what to do about it.
pub fn blocked(language: Language, blocked: &Blocked) -> Markup {
    let instead = match blocked.fence.tier {
        Tier::Urgent | Tier::AlwaysAPerson => {
            say!(language, "questionnaire-blocked-for-you", topic = SLOT)
        }
        Tier::NeverDiscuss => say!(language, "questionnaire-blocked-never", topic = SLOT),
    };
    html! {
        p.card {
            b { (filled(say!(language, "questionnaire-blocked", question = SLOT), isolated(blocked.question))) } " "
            (filled(instead, isolated(&blocked.fence.label_in(language)))) " "
            (say!(language, "questionnaire-blocked-remedy"))
        }
    }
}
