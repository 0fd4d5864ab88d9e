//! What a notice lets its reader do without a terminal, and what of it must never reach a customer.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Block, Heading, Notice};
use crate::{
    Language, command,
    command::{Command, Word},
    decide::objection,
    effect::ReplyTarget,
    event::Verdict,
    id::ThreadId,
    incident::Incident,
    message::Message,
    rules::Rules,
    say,
    thread::{Draft, Status, Thread},
};

const SILENT_MINUTES: [u32; 3] = [60, 4 * 60, 24 * 60];
/// So many words in a row are no coincidence.
const COPIED_WORDS: usize = 8;

/// A command that would do something now.
#[derive(Debug, Clone)]
pub struct Choice {
    pub command: Command,
    pub does: String,
}

impl Choice {
    pub fn new(word: Word, does: impl Into<String>) -> Self {
        Self {
            command: Command::new(word),
            does: does.into(),
        }
    }

    /// The same, naming its thread.
    pub fn about(mut self, thread: ThreadId) -> Self {
        self.command.thread = Some(thread);
        self
    }

    fn with_text(word: Word, text: &str, does: String) -> Self {
        let command = Command {
            text: text.into(),
            ..Command::new(word)
        };
        Self { command, does }
    }
}

impl Draft {
    /// All that approving it would do.
    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let request = self.write.iter().flat_map(|write| {
            let name = write.request.call.replace(['_', '-'], " ");
            [
                Block::Text(say!(language, "mail-what-approving-does", name = name)),
                Block::quote(say!(language, "mail-request"), &write.to_string()),
            ]
        });
        let heading = if self.is_unfinished() {
            Heading::DraftToFinish
        } else {
            Heading::Draft
        };
        request
            .chain([heading.quote(language, &self.reply.text)])
            .chain(self.about_its_translations(language))
            .collect()
    }
}

impl ReplyTarget {
    /// The addresses that get a copy of what the owner sends, if there are any.
    pub fn copies(&self) -> Option<String> {
        let addresses = Vec::from_iter(self.copied.iter().map(|person| &*person.address));
        (!addresses.is_empty()).then(|| addresses.join(", "))
    }

    /// Everyone who gets what the owner sends.
    pub fn recipients(&self, language: Language) -> String {
        let person = self.person.shown_in(language);
        match self.copies() {
            Some(copies) => say!(
                language,
                "mail-recipients",
                person = person,
                copies = copies
            ),
            None => person,
        }
    }
}

impl Thread {
    /// Who gets a copy of the draft, and of the owner's own words to `latest`.
    pub fn copies(&self, language: Language, latest: Option<&ReplyTarget>) -> Option<Block> {
        let of_draft = self
            .draft
            .as_ref()
            .and_then(|draft| draft.reply.to.copies());
        let of_reply = latest.and_then(ReplyTarget::copies);
        let of_draft = of_draft.filter(|copies| of_reply.as_ref() != Some(copies));
        let rows = [
            (say!(language, "mail-draft-copies"), of_draft),
            (Heading::ReplyCopies.said_in(language), of_reply),
        ];
        let rows = Vec::from_iter(
            rows.into_iter()
                .filter_map(|(name, copies)| Some((name, copies?))),
        );
        (!rows.is_empty()).then_some(Block::Table(rows))
    }
}

impl Block {
    /// Their words, or else what they sent in place of any.
    pub fn they_wrote(language: Language, message: &Message) -> Self {
        let text = match message.text.is_empty() {
            true if message.attachments.is_empty() => &message.subject,
            true => &format!("({})", message.attachments_in(language)),
            false => &message.text,
        };
        Heading::TheyWrote.quote(language, text)
    }

    pub fn quoted(&self) -> Option<&str> {
        if let Self::Quote { text, .. } = self {
            Some(text)
        } else {
            None
        }
    }

    /// A summary opens each thread that it shows with a lone row named like `#12`.
    pub fn listed_thread(&self) -> Option<ThreadId> {
        let Self::Table(rows) = self else { return None };
        let [(name, _)] = &rows[..] else { return None };
        name.strip_prefix('#')?.parse().ok()
    }
}

impl Notice {
    /// Whether it shows all of the draft of `thread`, under whatever headings.
    pub fn quotes(&self, thread: ThreadId, draft: &Draft) -> bool {
        let shown = Vec::from_iter(self.about(thread).iter().filter_map(Block::quoted));
        draft
            .blocks(Language::ENGLISH)
            .iter()
            .filter_map(Block::quoted)
            .all(|text| shown.contains(&text))
    }

    /// Whether it asks for a yes or a no.
    pub fn is_a_question(&self) -> bool {
        Heading::Question.opens(&self.title)
    }

    /// The owner's own words, if it asks whether to send them.
    pub fn words_in_question(&self) -> Option<&str> {
        self.blocks
            .iter()
            .find_map(|it| it.quoted_under(Heading::WordsInQuestion))
    }

    /// Whether one of its rows holds `words`.
    pub fn states(&self, words: &str) -> bool {
        let holds = |rows: &[(String, String)]| rows.iter().any(|(_, value)| value.contains(words));
        self.blocks
            .iter()
            .any(|block| matches!(block, Block::Table(rows) if holds(rows)))
    }

    /// Its own thread, or else those that a summary shows.
    pub fn threads(&self) -> Vec<ThreadId> {
        let mut listed: Vec<_> = self
            .blocks
            .iter()
            .filter_map(Block::listed_thread)
            .collect();
        listed.sort_unstable();
        listed.dedup();
        self.thread.map_or(listed, |own| vec![own])
    }

    /// Its text without the drafts, passages and remarks that the owner may copy.
    fn private_text(&self) -> String {
        let may_be_copied = |block: &&Block| {
            matches!(block, Block::Quote { heading, .. } if !Heading::TheyWrote.is(heading))
                && !block.is_translated_words()
        };
        let blocks = self
            .blocks
            .iter()
            .filter(|block| !may_be_copied(block))
            .cloned()
            .collect();
        super::mail::body(&Notice {
            blocks,
            title: String::new(),
            ..*self
        })
    }
}

/// Whether `words` hold some of these notices that is not for the customer.
pub fn show_through(notices: &[&Notice], words: &str) -> bool {
    fn runs(text: &str) -> HashSet<Vec<&str>> {
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        Vec::from_iter(words)
            .windows(COPIED_WORDS)
            .map(Vec::from)
            .collect()
    }
    // A draft may repeat the customer's words, or a link that the notice names as its source.
    let mut own = runs(words);
    for block in notices.iter().flat_map(|notice| &notice.blocks) {
        if let Block::Quote { heading, text } = block
            && (Heading::Draft.is(heading) || Heading::DraftToFinish.is(heading))
        {
            let drafted = runs(text);
            own.retain(|run| !drafted.contains(run));
        }
    }
    // Every notice's sender and subject hold this name, so it gives away a heading in any language.
    words.to_lowercase().contains("firstline")
        || !command::tokens_in(words).is_empty()
        || notices
            .iter()
            .any(|notice| !runs(&notice.private_text()).is_disjoint(&own))
}

/// `seen` is the thread's draft, if the notice showed it.
pub fn choices(
    rules: &Rules,
    thread: &Thread,
    seen: Option<&Draft>,
    now: Timestamp,
) -> Vec<Choice> {
    let language = rules.language;
    let works = |verdict| objection(rules, thread, &verdict, now).is_none();
    let waits = thread
        .incident
        .as_ref()
        .is_some_and(|incident| incident.needs_verdict());
    let files = waits
        && thread
            .incident
            .as_ref()
            .is_some_and(|incident| incident.team.is_some());
    let draft = seen.map(|draft| draft.reply.to.event);
    let fires = works(Verdict::Ack) && thread.incident.as_ref().is_some_and(|it| !it.cleared);
    let is_untouched = |incident: &Incident| incident.acted_at().is_none();
    let mut choices = Vec::new();
    if fires && thread.incident.as_ref().is_some_and(is_untouched) {
        choices.push(Choice::new(
            Word::Ack,
            say!(language, "mail-button-acknowledge"),
        ));
    }
    if works(Verdict::Approve { draft }) {
        let does = match seen {
            _ if files => say!(language, "mail-button-file"),
            Some(draft) if draft.write.is_some() => say!(language, "mail-button-approve-and-send"),
            _ => say!(language, "mail-button-send-draft"),
        };
        choices.push(Choice::new(Word::Approve, does));
    }
    for team in rules
        .routing
        .teams
        .iter()
        .filter(|_| thread.incident.is_some())
    {
        let does = say!(language, "mail-button-route", team = &team.name);
        choices.push(Choice::with_text(Word::Route, &team.name, does));
    }
    for minutes in SILENT_MINUTES.into_iter().filter(|_| fires) {
        let length = command::length_of(minutes);
        let does = say!(language, "mail-button-silence", length = length.clone());
        choices.push(Choice::with_text(Word::Silence, &length.to_string(), does));
    }
    if !rules.is_silent()
        && works(Verdict::Reply {
            text: "words".into(),
        })
    {
        choices.push(Choice::new(
            Word::Reply,
            say!(language, "mail-button-send-words"),
        ));
    }
    if waits || seen.is_some() {
        choices.push(Choice::new(
            Word::Reject,
            if waits {
                say!(language, "mail-button-drop-incident")
            } else {
                say!(language, "mail-button-drop-draft")
            },
        ));
    }
    if thread.incident.is_none() && thread.status != Status::Agent {
        choices.push(Choice::new(
            Word::Resume,
            say!(language, "mail-button-give-back"),
        ));
    }
    choices
}
