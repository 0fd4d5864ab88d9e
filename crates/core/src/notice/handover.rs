//! Threads as the owner's mails show them: one by itself, or many in a digest, a reminder or the summary.

use jiff::Timestamp;

use super::{Block, Heading, Notice, one_line};
use crate::{
    EventId, Language, Rules, Thread, decide::Decision, effect::ReplyKind, message::Message, say,
};

/// A mail shows this many threads in full. Gmail cuts off a much longer one.
pub const MOST_IN_FULL: usize = 40;
/// It gives a line each to further threads, up to this many in all, and counts the rest.
pub const MOST_NAMED: usize = 200;
/// Among other threads, one is shown with so many of its messages, each cut to so many characters.
pub const MOST_MESSAGES: usize = 5;
const LISTED_QUOTE_CHARS: usize = 2000;

/// A thread, and what a mail has to say of it.
pub struct News {
    pub thread: Thread,
    pub blocks: Vec<Block>,
    /// The last event that `blocks` tell of. A newer draft would answer words that are not shown.
    pub until: EventId,
}

impl News {
    /// For a thread that still waits: its unanswered `messages`, oldest first, and the decision on the first.
    pub fn of_waiting(
        language: Language,
        thread: Thread,
        messages: &[Message],
        decision: Option<&Decision>,
    ) -> Self {
        let mut blocks = Vec::new();
        for (at, message) in messages.iter().enumerate() {
            match at {
                0 => {
                    blocks.extend(what_they_sent(language, message));
                    blocks.extend(decision.and_then(|it| it.translated_words(language)));
                }
                _ => blocks.push(Block::they_wrote(language, message)),
            }
        }
        blocks.extend(decision.map(|it| Block::Text(it.why_for_the_owner(language))));
        let until = thread.latest.as_ref().map_or(EventId::MIN, |it| it.event);
        Self {
            thread,
            blocks,
            until,
        }
    }

    /// The news, the draft, and how long a chat can still be answered.
    pub fn with_draft(self, rules: &Rules, now: Timestamp) -> Vec<Block> {
        let Self {
            thread,
            mut blocks,
            until,
        } = self;
        let draft = thread.open_draft(&rules.limits, now).filter(|draft| {
            let is_an_answer = !matches!(draft.reply.kind, ReplyKind::Acknowledgement { .. });
            is_an_answer && draft.reply.to.event <= until && !thread.is_closed(now)
        });
        if let Some(draft) = draft {
            blocks.retain(|block| !block.is_quote_of(Heading::TheReply, &draft.reply.text));
            blocks.extend(draft.blocks(rules.language));
        }
        blocks.extend(window(rules, &thread, now));
        blocks
    }

    fn in_full(mut self, rules: &Rules, now: Timestamp) -> Vec<Block> {
        let language = rules.language;
        let opening = opening(language, &self.thread, "");
        let mut named = vec![(
            Heading::From.said_in(language),
            self.thread.person.shown_in(language),
        )];
        for block in &mut self.blocks {
            match block {
                Block::Table(rows) => {
                    rows.retain(|row| !named.contains(row));
                    named.extend(
                        rows.iter()
                            .filter(|(name, _)| Heading::Subject.is(name))
                            .cloned(),
                    );
                }
                Block::Quote { text, .. }
                    if let Some((end, _)) = text.char_indices().nth(LISTED_QUOTE_CHARS) =>
                {
                    text.replace_range(end.., " […]");
                }
                _ => {}
            }
        }
        self.blocks
            .retain(|block| *block != Block::Divider && *block != Block::Table(Vec::new()));
        [vec![opening], self.with_draft(rules, now)].concat()
    }

    fn in_a_line(&self, language: Language) -> Block {
        let words = self
            .blocks
            .iter()
            .rev()
            .find_map(|it| it.quoted_under(Heading::TheyWrote));
        opening(
            language,
            &self.thread,
            words.unwrap_or(&self.thread.subject_in(language)),
        )
    }
}

/// The row that names a thread in a mail about several, with some of its `words`.
pub fn opening(language: Language, thread: &Thread, words: &str) -> Block {
    let mut about = in_short(language, thread, words);
    if thread.status.is_urgent() {
        about = say!(language, "mail-urgent-thread", about = about);
    }
    Block::row(&format!("#{}", thread.id), &about)
}

/// Who wrote, and the beginning of their `words`.
pub fn in_short(language: Language, thread: &Thread, words: &str) -> String {
    let who = one_line(&thread.person.shown_in(language), 100);
    match one_line(words, 160) {
        words if words.is_empty() => who,
        words => say!(language, "mail-who-and-words", who = who, words = words),
    }
}

/// The first of `count` threads in full, and the next in a line each.
pub fn list(rules: &Rules, mut all: Vec<News>, count: usize, now: Timestamp) -> Vec<Block> {
    let language = rules.language;
    all.truncate(MOST_NAMED);
    let (unnamed, brief) = (
        count.saturating_sub(all.len()),
        all.split_off(all.len().min(MOST_IN_FULL)),
    );
    let mut blocks = Vec::from_iter(all.into_iter().flat_map(|news| news.in_full(rules, now)));
    if !brief.is_empty() {
        blocks.push(Block::Heading(say!(language, "mail-others-in-short")));
        blocks.extend(brief.iter().map(|news| news.in_a_line(language)));
    }
    if unnamed > 0 {
        blocks.push(Block::Divider);
        blocks.push(Block::Text(say!(
            language,
            "mail-more-in-the-inbox",
            count = unnamed
        )));
    }
    blocks
}

/// One mail for the news of `count` threads. The news of one thread reads like any other handover.
pub fn digest(
    rules: &Rules,
    first: &Notice,
    mut all: Vec<News>,
    count: usize,
    now: Timestamp,
) -> Notice {
    let (title, blocks) = match all.pop_if(|_| first.thread.is_some()) {
        Some(only) => (first.title.clone(), only.with_draft(rules, now)),
        None => {
            let headline = first.title.split(": ").next().unwrap_or_default();
            (
                title_of_many(rules, headline, count),
                list(rules, all, count, now),
            )
        }
    };
    Notice {
        title,
        blocks,
        ..first.clone()
    }
}

/// The place of a thread among `count`: danger first, then the urgent, and then the oldest. Where some cannot be shown in full,
/// those that have a draft or are known to the desk go ahead, since a flood is mostly spam.
pub fn rank(thread: &Thread, count: usize) -> impl Ord + use<> {
    let has_a_draft = thread
        .draft
        .as_ref()
        .is_some_and(|it| it.reply.form().is_some());
    let is_known = thread.answered.is_some() || thread.status.is_taken();
    (
        !thread.reports_danger,
        !thread.status.is_urgent(),
        count > MOST_IN_FULL && !has_a_draft && !is_known,
        thread.id,
    )
}

pub fn what_they_sent(language: Language, message: &Message) -> Vec<Block> {
    let copied = Vec::from_iter(message.copied.iter().map(|person| &*person.address));
    let group = message
        .group
        .clone()
        .filter(|_| message.automatic.is_some());
    let rows = [
        (Heading::From, message.from.shown_in(language)),
        (Heading::Group, group.unwrap_or_default()),
        (Heading::ReplyCopies, copied.join(", ")),
        (Heading::Subject, message.subject.clone()),
        (Heading::Attached, message.attachments_in(language)),
    ];
    let filled = rows.into_iter().filter(|(_, value)| !value.is_empty());
    let table = Block::Table(
        filled
            .map(|(name, value)| (name.said_in(language), one_line(&value, 1000)))
            .collect(),
    );
    let words = (!message.text.is_empty()).then(|| Block::they_wrote(language, message));
    std::iter::once(table).chain(words).collect()
}

fn window(rules: &Rules, thread: &Thread, now: Timestamp) -> Vec<Block> {
    let Some(closes_at) = thread.closes_at() else {
        return Vec::new();
    };
    let language = rules.language;
    let deadline = if thread.is_closed(now) {
        say!(language, "mail-too-late")
    } else {
        say!(
            language,
            "mail-reply-by",
            time = rules.local_time(closes_at)
        )
    };
    let link = thread
        .person
        .address
        .strip_prefix('@')
        .map(|username| Block::Link {
            label: say!(language, "mail-button-instagram"),
            url: format!("https://ig.me/m/{username}"),
        });
    std::iter::once(Block::Text(deadline)).chain(link).collect()
}

pub fn title_of_many(rules: &Rules, headline: &str, count: usize) -> String {
    let about = say!(
        rules.language,
        "mail-conversations-at",
        count = count,
        business = &rules.name
    );
    format!("{headline}: {about}")
}

pub fn title(language: Language, headline: &str, thread: &Thread) -> String {
    let subject = if thread.subject.trim().is_empty() {
        &say!(language, "mail-no-subject")
    } else {
        &thread.subject_in(language)
    };
    let sender = if thread.person.address.is_empty() {
        thread.person.shown_in(language)
    } else {
        thread.person.address_in(language)
    };
    format!(
        "{headline}: {} ({})",
        one_line(subject, 60),
        one_line(&sender, 60)
    )
}
