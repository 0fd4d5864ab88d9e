//! The words of a handover: what the customer wrote, and one line of why.

use serde::{Deserialize, Serialize};

use super::{Action, Decision, Facts, Reason, throttle::Kept};
use crate::{
    Language,
    command::{Command, Vocabulary, yes_or_no},
    docs::Written,
    effect::Reply,
    message::{Message, Person},
    notice::{Block, Heading, Notice, handover, one_line},
    say,
    thread::Thread,
};

/// One thing that the owner is to hear.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Story {
    pub urgent: bool,
    headline: String,
    pub blocks: Vec<Block>,
    /// It tells only of a message that came, and of no trouble.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_of_a_message: bool,
}

impl Story {
    pub fn plain(headline: String, text: String) -> Self {
        Self {
            urgent: false,
            headline,
            blocks: vec![Block::Text(text)],
            is_of_a_message: false,
        }
    }

    pub fn of_message(
        language: Language,
        message: &Message,
        decision: &Decision,
        facts: &Facts,
    ) -> Self {
        let reading = &facts.reading;
        let mut blocks = handover::what_they_sent(language, message);
        blocks.extend(decision.translated_words(language));
        let detail = match decision.reason {
            Reason::NotListed => reading.why_unsent.as_ref(),
            Reason::CallFailed | Reason::Unreadable => Some(&decision.rationale),
            _ => None,
        };
        blocks.push(match (decision.action, detail) {
            (Action::Answer, _) => Block::Text(say!(language, "why-attachment-unseen")),
            (_, Some(why)) if decision.reason == Reason::NotListed => {
                Heading::Why.row(language, why)
            }
            (_, Some(why)) => {
                let (why, detail) = (
                    decision.why_for_the_owner(language),
                    language.restate_failure(why),
                );
                Heading::Why.row(language, &format!("{why} ({detail})"))
            }
            _ => Block::Text(decision.why_for_the_owner(language)),
        });

        // An acknowledgement is no news, but the owner should not repeat a part that was answered.
        let is_an_answer = decision.action != Action::Handover
            || decision.reason == Reason::NotListed && !decision.labels.is_empty();
        let sent = decision
            .reply
            .as_ref()
            .filter(|_| is_an_answer && facts.hold.is_none());
        blocks.extend(sent.map(|text| Block::quote(say!(language, "mail-already-sent"), text)));
        if decision.draft.is_some() {
            let sources = reading
                .written
                .as_ref()
                .map(sources)
                .filter(|it| !it.is_empty());
            blocks.extend(sources.map(|sources| Heading::BasedOn.row(language, &sources)));
        } else if let Some(passage) = reading.passages.first() {
            let heading = say!(
                language,
                "mail-from-the-docs",
                source = one_line(&passage.source(), 300)
            );
            blocks.push(Block::quote(heading, &passage.text));
        }

        let headline = match decision.action {
            _ if decision.urgent => say!(language, "mail-urgent"),
            Action::Decline => say!(language, "mail-declined"),
            _ if decision.reason == Reason::StoryMention => say!(language, "mail-story-mention"),
            _ => Heading::NeedsAPerson.said_in(language),
        };
        Self {
            urgent: decision.urgent,
            headline,
            blocks,
            is_of_a_message: true,
        }
    }

    pub fn of_reply(
        language: Language,
        asked: Option<&Message>,
        reply: &Reply,
        headline: String,
        why: &str,
    ) -> Self {
        let mut story = Self::plain(headline, one_line(why, 600));
        story.blocks.extend(
            asked
                .into_iter()
                .flat_map(|it| handover::what_they_sent(language, it)),
        );
        story
            .blocks
            .push(Heading::TheReply.quote(language, &reply.text));
        story
    }

    pub fn of_reminder(language: Language, asked: Option<&Message>, urgent: bool) -> Self {
        let text = say!(language, "mail-time-is-running-out");
        let mut story = Self {
            urgent,
            ..Self::plain(say!(language, "mail-still-waiting"), text)
        };
        story.blocks.extend(
            asked
                .into_iter()
                .flat_map(|it| handover::what_they_sent(language, it)),
        );
        story
    }

    pub fn of_bounce(language: Language, person: &Person, report: &Message) -> Self {
        let mut story = Self::plain(
            say!(language, "mail-bounced"),
            say!(language, "mail-bounced-text"),
        );
        story
            .blocks
            .push(Heading::To.row(language, &person.to_string()));
        story.blocks.push(Block::quote(
            say!(language, "mail-bounce-report"),
            &report.text,
        ));
        story
    }
}

fn sources(written: &Written) -> String {
    let passages = written
        .passages
        .iter()
        .map(|passage| passage.url.clone().unwrap_or_else(|| passage.source()));
    Vec::from_iter(passages.chain(written.entries.iter().cloned())).join(", ")
}

/// Puts `new` wherever `old` is quoted, and drops the details that were drawn from it.
pub(super) fn reword(blocks: &mut Vec<Block>, old: &str, new: &str) {
    blocks.dedup_by(|next, quote| {
        quote.is_quote_of(Heading::TheyWrote, old) && next.is_translated_words()
    });
    let mut is_drawn_from_it = false;
    for at in 0..blocks.len() {
        if blocks[at].is_quote_of(Heading::TheyWrote, old)
            && let Block::Quote { heading, .. } = &blocks[at]
        {
            (blocks[at], is_drawn_from_it) = (Block::quote(heading, new), true);
            if let Some(Block::Table(rows)) = blocks[..at].last_mut() {
                rows.retain(|(name, _)| Heading::From.is(name));
            }
        } else if let Block::Table(rows) = &mut blocks[at] {
            rows.retain(|(name, _)| !is_drawn_from_it || !Heading::Why.is(name));
        }
    }
}

/// What has happened in a thread. Its draft is added when it is mailed.
pub(super) fn news(language: Language, thread: &Thread, kept: Kept) -> Notice {
    let urgent = kept.urgent();
    let lead = kept.stories.iter().find(|story| story.urgent == urgent);
    let title = handover::title(language, lead.map_or("", |story| &story.headline), thread);
    let stories = Vec::from_iter(kept.stories.into_iter().map(|story| story.blocks));
    let mut blocks = stories.join(&Block::Divider);
    if kept.left_out > 0 {
        blocks.push(Block::Text(say!(
            language,
            "mail-more-messages",
            count = kept.left_out
        )));
    }
    Notice {
        thread: Some(thread.id),
        urgent,
        is_alarm: false,
        title,
        blocks,
    }
}

/// What follows an answer to a notice that is no verdict. If it `may_be_sent`, the owner is asked whether to.
pub(super) fn remark_notice(
    language: Language,
    thread: &Thread,
    remark: &Message,
    may_be_sent: bool,
) -> Notice {
    let vocabulary = Vocabulary::of(&[language]);
    let notice = |headline: String, blocks| Notice {
        thread: Some(thread.id),
        urgent: false,
        is_alarm: false,
        title: handover::title(language, &headline, thread),
        blocks,
    };
    // A bare "yes" under a draft most likely means the draft.
    let agrees = matches!(yes_or_no(&remark.text, &vocabulary), Some((true, _)));
    if let Some(draft) = thread
        .draft
        .as_ref()
        .filter(|it| may_be_sent && agrees && !it.is_unfinished())
    {
        let question = Block::Text(say!(language, "receipt-send-the-draft"));
        let to = Heading::To.row(language, &draft.reply.to.recipients(language));
        return notice(
            Heading::Question.said_in(language),
            [vec![question, to], draft.blocks(language)].concat(),
        );
    }
    if let Some(to) = thread.latest.as_ref().filter(|_| may_be_sent) {
        let question = say!(language, "receipt-send-these-words");
        let words = Heading::WordsInQuestion
            .quote(language, Command::without_reply(&remark.text, &vocabulary));
        return notice(
            Heading::Question.said_in(language),
            vec![
                Block::Text(question),
                Heading::To.row(language, &to.recipients(language)),
                words,
            ],
        );
    }

    let advice = if Command::all_in(&remark.text, &vocabulary).is_empty() {
        say!(language, "receipt-reached-no-customer")
    } else {
        say!(language, "receipt-unproved")
    };
    let from = Heading::From.row(language, &remark.from.to_string());
    notice(
        say!(language, "mail-not-sent"),
        vec![
            Block::Text(advice),
            from,
            Block::quote(say!(language, "mail-not-sent"), &remark.text),
        ],
    )
}
