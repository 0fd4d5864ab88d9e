//! What a post asks of its readers. The outbox adds the means, since those depend on where the post goes.

use jiff::SignedDuration;

use crate::{language::Language, notice::Block, rules::Rules, say};

pub fn how_to_route(language: Language, has_team: bool) -> Block {
    Block::Text(match has_team {
        true => say!(language, "incident-approve-or-route"),
        false => say!(language, "incident-route-it"),
    })
}

pub fn how_to_stop(rules: &Rules, wait: SignedDuration) -> Block {
    let (language, minutes) = (rules.language, wait.as_mins());
    Block::Text(match rules.routing.watches_tickets {
        true => say!(
            language,
            "incident-escalates-unless-touched",
            minutes = minutes
        ),
        false => say!(language, "incident-escalates", minutes = minutes),
    })
}

pub fn not_filed(language: Language, why: &str) -> Vec<Block> {
    vec![
        Block::quote(
            say!(language, "incident-not-filed"),
            &language.restate_failure(why),
        ),
        Block::Text(say!(language, "incident-file-again")),
    ]
}
