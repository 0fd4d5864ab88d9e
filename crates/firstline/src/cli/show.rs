//! `show`: one thread's whole story.

use anyhow::Result;
use firstline_core::{
    Event, Message, Notice, Rules, Thread, ThreadId, Verdict, incident::Purpose, notice::Block,
    sending::SendState, thread::Status,
};
use jiff::Timestamp;
use serde_json::json;

use super::{
    Usage, decision, incident, run, shown,
    term::{self, BAD, BOLD, CAUTION, DIM, Field, GOOD, PLAIN, Shown, block, cell, field},
    views,
};
use crate::{
    desk::Desk,
    store::{Ledger, views::StoryEntry},
};

pub async fn show(desk: &Desk, id: ThreadId, as_json: bool) -> Result<()> {
    let ledger = run::ledger(desk).await?;
    let (thread, story) = story(&ledger, id).await?;
    shown::note_printed(&ledger, vec![thread.clone()]).await?;
    let firing = ledger.read(move |tx| tx.names_of_firing(id)).await?;
    let open = thread.open_draft(&desk.rules.limits, Timestamp::now());
    let (current, outdated) = open.map(|draft| views::current(desk, draft)).unzip();
    let (draft, outdated) = (
        current.as_ref().and_then(Option::as_ref),
        outdated.flatten(),
    );
    if as_json {
        let more = json!({ "draft": draft.map(|draft| &draft.reply.text), "request": draft.and_then(views::request), "outdated": outdated.is_some(), "copied": thread.latest.as_ref().map(views::copied), "firing": firing, "story": story });
        return term::json(&views::joined(views::summary(&thread), more));
    }
    term::print(views::heading(&thread))?;
    for entry in &story {
        term::say("")?;
        print_entry(&desk.rules, entry)?;
    }
    let now = match thread.status {
        Status::Agent => "The agent may answer here.".into(),
        Status::Waiting(_) if thread.is_closed(Timestamp::now()) => {
            "It waits for a person. Answer in the Instagram app.".into()
        }
        Status::Waiting(_) => {
            let natively = if thread.channel.chat().is_some() {
                "in the Instagram app"
            } else {
                "from your mail"
            };
            format!(
                "It waits for a person. Answer {natively}, or with `firstline reply {id} TEXT`."
            )
        }
        Status::Person => {
            format!("A person has it. `firstline resume {id}` gives it back to the agent.")
        }
    };
    let mut fields = thread
        .incident
        .as_ref()
        .map(|incident| incident::fields(id, incident))
        .unwrap_or_default();
    if fields.is_empty() || !desk.rules.is_silent() {
        fields.push(field("Now", now));
    }
    if !firing.is_empty() {
        fields.push(field("Firing", block(firing.join("\n"), &CAUTION)));
    }
    fields.extend(views::deadline(&desk.rules, &thread));
    let to = draft
        .map(|draft| &draft.reply.to)
        .or(thread.latest.as_ref());
    fields.extend(to.and_then(views::copies));
    fields.extend(outdated.map(|note| field("Changed", cell(note, &CAUTION))));
    if let Some(draft) = draft {
        fields
            .extend(views::request(draft).map(|request| field("Request", block(&request, &PLAIN))));
        fields.push(field("Draft", block(&draft.reply.text, &GOOD)));
        fields.extend(super::translate::fields_of(draft));
        if !thread.is_closed(Timestamp::now()) && outdated.is_none() && !draft.is_unfinished() {
            fields.push(field(
                "",
                format_args!("`firstline approve {id}` sends it."),
            ));
        }
    }
    term::say("")?;
    term::fields(fields)
}

pub async fn story(ledger: &Ledger, id: ThreadId) -> Result<(Thread, Vec<StoryEntry>)> {
    let (thread, story) = ledger
        .read(move |tx| Ok((tx.thread(id)?, tx.story(id)?)))
        .await?;
    let none = || {
        Usage(format!(
            "this desk has no thread {id}. `firstline log` lists the recent ones"
        ))
    };
    Ok((thread.ok_or_else(none)?, story))
}

pub fn print_entry(rules: &Rules, entry: &StoryEntry) -> Result<()> {
    let sent = |what: &str, delivery: &SendState, problem: &Option<String>| {
        let title = cell(what, &BOLD).about(views::delivery(*delivery));
        problem.iter().fold(title, |title, problem| {
            title.then(cell(format_args!("({problem})"), &BAD))
        })
    };
    let (at, title, fields) = match entry {
        StoryEntry::Event {
            at,
            event,
            decision,
        } => {
            let (title, mut fields) = describe_event(event);
            fields.extend(decision.iter().flat_map(decision::fields));
            (at, cell(title, &BOLD), fields)
        }
        StoryEntry::Reply {
            at,
            reply,
            delivery,
            problem,
        } => (
            at,
            sent("Reply to the sender", delivery, problem),
            vec![field("Text", block(&reply.text, &GOOD))],
        ),
        StoryEntry::Dispatch {
            at,
            dispatch,
            delivery,
            problem,
        } => {
            // The rest of a ticket or a post repeats the mail.
            let fields = match dispatch.purpose {
                Purpose::Assignment => Vec::new(),
                Purpose::Comment => notice_fields(&dispatch.notice).split_off(1),
                _ => vec![field("Title", &dispatch.notice.title)],
            };
            (
                at,
                sent(&incident::destination(dispatch), delivery, problem),
                fields,
            )
        }
        StoryEntry::Notice {
            at,
            notice,
            delivery,
            problem,
        } => (
            at,
            sent("Mail to the owner", delivery, problem),
            notice_fields(notice),
        ),
    };
    term::print(views::time(rules, *at).then(title))?;
    term::fields(
        fields
            .into_iter()
            .map(|(name, value)| (Shown::default().fitted(1).then(name), value)),
    )
}

fn describe_event(event: &Event) -> (&'static str, Vec<Field>) {
    let words = |text: &str| vec![field("Text", block(text, &PLAIN))];
    match event {
        Event::Message(message) => ("They wrote", message_fields(message)),
        Event::Remark(message) => ("An answer to our notice", message_fields(message)),
        Event::Bounced(message) => ("Our reply bounced", message_fields(message)),
        Event::PersonReplied { text, .. } => ("A person replied", words(text)),
        Event::Verdict(Verdict::Approve { .. }) => ("The owner approved it", Vec::new()),
        Event::Verdict(Verdict::Reject) => ("The owner rejected it", Vec::new()),
        Event::Verdict(Verdict::Reply { .. } | Verdict::LateReply { .. }) => {
            ("The owner took over", Vec::new())
        }
        Event::Verdict(Verdict::GroupReply { .. }) => ("The owner wrote to a group", Vec::new()),
        Event::Verdict(Verdict::Route { team }) => {
            ("A person routed it", vec![field("Team", team)])
        }
        Event::Verdict(Verdict::Ack) => ("Somebody acknowledged it", Vec::new()),
        Event::Verdict(Verdict::Silence { minutes }) => {
            ("Somebody silenced it", vec![field("Minutes", minutes)])
        }
        Event::Incident(news) => incident::news(news),
        Event::Verdict(Verdict::Mark { right: true, .. }) => {
            ("The owner marked the answer right", Vec::new())
        }
        Event::Verdict(Verdict::Mark { .. } | Verdict::WrongAnswer { .. }) => {
            ("The owner marked the answer wrong", Vec::new())
        }
        Event::Verdict(Verdict::Resume) => ("The thread went back to the agent", Vec::new()),
        Event::Verdict(Verdict::Done) => ("The owner said that it needs nothing more", Vec::new()),
        Event::Verdict(Verdict::Spam) => ("The owner set it aside as spam", Vec::new()),
        Event::Verdict(Verdict::Keep) => ("The owner brought it back", Vec::new()),
        Event::Called(ending) => ("The approved request ended", words(&ending.to_string())),
        Event::Outdated => ("The draft was out of date, and was not sent", Vec::new()),
        Event::Proposed { answer, .. } => ("The owner was offered this as an entry", words(answer)),
        Event::Redraft(_) => ("Their message was read again", Vec::new()),
        Event::Warned(warning) => (
            "A verdict did nothing",
            vec![field("Because", block(warning, &PLAIN))],
        ),
        Event::Delivery { .. } | Event::Timer | Event::Withdrawn => {
            ("The desk moved on", Vec::new())
        }
    }
}

fn message_fields(message: &Message) -> Vec<Field> {
    let subject = message
        .channel
        .chat()
        .is_none()
        .then(|| field("Subject", &message.subject));
    let mut fields: Vec<_> = subject
        .into_iter()
        .chain([field("Text", block(&message.text, &PLAIN))])
        .collect();
    fields.extend(
        message
            .attachments
            .iter()
            .map(|name| field("Attached", name)),
    );
    fields.extend(
        message
            .unreadable
            .iter()
            .map(|why| field("Unread", cell(why, &BAD))),
    );
    fields
}

fn notice_fields(notice: &Notice) -> Vec<Field> {
    let rows = notice.blocks.iter().flat_map(|part| match part {
        Block::Text(text) | Block::Heading(text) => vec![field("", block(text, &DIM))],
        Block::Table(rows) | Block::Chart { rows, .. } => rows
            .iter()
            .map(|(name, value)| field(name, value))
            .collect(),
        Block::Quote { heading, text } => vec![field(heading, block(text, &PLAIN))],
        Block::Link { label, url } => vec![field(label, block(url, &PLAIN))],
        Block::Divider => vec![field("", Shown::default())],
    });
    let title = field(
        "Title",
        cell(&notice.title, if notice.urgent { &BAD } else { &PLAIN }),
    );
    [title].into_iter().chain(rows).collect()
}
