//! The owner's word: on one thread, or on the whole desk.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use firstline_core::{
    Draft, Event, EventId, Language, OutboxId, ThreadId, Verdict,
    command::{Command, Word},
    decide::{Objection, objection},
    effect::{Reply, ReplyTarget},
    incident::Incident,
    notice::one_line,
    phrase,
    rules::SendTo,
    sending::SendState,
};
use serde_json::json;

use super::{
    run, show, shown,
    term::{self, GOOD, block},
    views,
};
use crate::{
    desk::Desk,
    engine::{
        Engine, Setup, Summary,
        intake::verdicts::{
            NewsSince, Refusal, catch_up_with_sent, is_outdated, submit, warn_once,
        },
        runtime::rotas::on_call_now,
    },
    store::{Ledger, Tx, views::StoryEntry},
};

/// How long to watch a send that a running desk took up before we could.
const WATCH: Duration = Duration::from_secs(10);

/// `text` is the team of a `route`, or the words of a `reply`, which otherwise come from standard input.
pub async fn give(
    desk: &Desk,
    id: ThreadId,
    word: Word,
    text: Option<String>,
    as_json: bool,
) -> Result<()> {
    let ledger = run::ledger(desk).await?;
    let (thread, story) = show::story(&ledger, id).await?;
    if word == Word::Approve {
        catch_up(desk, id).await?;
    }
    let earlier = approved_replies(story).count();
    let draft = thread.draft.as_ref().map(|draft| draft.reply.to.event);
    let verdict = verdict_of(desk, word, text, draft)?;
    let waits_for_a_team = thread
        .incident
        .as_ref()
        .is_some_and(Incident::needs_verdict);
    let has_team = thread
        .incident
        .as_ref()
        .is_some_and(|incident| incident.team.is_some());
    let files = matches!(verdict, Verdict::Route { .. })
        || (waits_for_a_team && has_team && matches!(verdict, Verdict::Approve { .. }));
    if files {
        on_call_now(desk, &ledger).await?;
    }
    let (ours, given) = (desk.clone(), verdict.clone());
    let unseen = match ledger.write(move |tx| record(tx, &ours, id, given)).await? {
        Ok(unseen) => unseen,
        Err(refusal) => return explain(desk, &ledger, id, refusal).await,
    };
    for words in unseen {
        term::note(format_args!(
            "They also wrote this, which no mail has shown you: {}",
            one_line(&words, 2000)
        ));
    }

    let finished = finish(desk, id).await;
    let done = match verdict {
        _ if files => confirm_routed(&ledger, id, finished?).await?,
        Verdict::Mark { right, .. } => {
            let mark = if right { "right" } else { "wrong" };
            let what = if thread.draft.is_some() {
                "draft"
            } else {
                "answer"
            };
            let more = super::groups::correction_hint(&ledger, id)
                .await?
                .filter(|_| !right)
                .unwrap_or_default();
            format!("The {what} in thread {id} is marked {mark}. Nothing was sent.{more}")
        }
        Verdict::Reject if waits_for_a_team => format!("Dropped the incident in thread {id}."),
        Verdict::Reject => format!("Dropped the draft. Thread {id} is left to a person."),
        Verdict::Ack => {
            format!("The incident in thread {id} is acknowledged, and escalates no further.")
        }
        Verdict::Resume if thread.incident.as_ref().is_some_and(|it| !it.is_watched()) => {
            format!(
                "The incident in thread {id} is closed, and its page is resolved. If it fires again, it is a new one."
            )
        }
        Verdict::Resume if thread.incident.is_some() => {
            format!("The incident in thread {id} escalates no further.")
        }
        Verdict::Resume => format!("The agent has thread {id} again."),
        Verdict::Done => format!("Thread {id} waits no longer."),
        Verdict::Spam => {
            format!("Thread {id} is set aside as spam. `firstline keep {id}` brings it back.")
        }
        Verdict::Keep => format!("Thread {id} is brought back, and waits for you."),
        _ => {
            finished
                .context("the reply is queued for the next `firstline run`, so do not repeat it")?;
            if matches!(verdict, Verdict::Approve { .. })
                && thread.draft.is_some_and(|draft| draft.write.is_some())
            {
                ensure_written(&ledger, id).await?;
            }
            return report_send(&ledger, id, earlier, as_json).await;
        }
    };
    if as_json {
        term::json(&views::summary(&show::story(&ledger, id).await?.0))
    } else {
        term::say(done)
    }
}

/// Reads what people have sent in the thread, so that an approval does not talk over them.
pub(super) async fn catch_up(desk: &Desk, id: ThreadId) -> Result<()> {
    // If the desk will not open, that is said once the verdict is safe in the ledger.
    if let Ok(engine) = open(desk, Setup::default()).await {
        for running in engine.desks().all() {
            term::waiting("Working", catch_up_with_sent(&running, id)).await?;
        }
    }
    Ok(())
}

fn verdict_of(
    desk: &Desk,
    word: Word,
    text: Option<String>,
    draft: Option<EventId>,
) -> Result<Verdict> {
    let text = match word {
        Word::Reply => words(text)?,
        Word::Route => team_name(desk, &text.unwrap_or_default())?,
        _ => String::new(),
    };
    Command {
        text,
        ..Command::new(word)
    }
    .verdict(draft)
    .context("this word is no verdict")
}

/// Says where the incident stands, or fails if its ticket or a post did not leave.
async fn confirm_routed(ledger: &Ledger, id: ThreadId, finished: Summary) -> Result<String> {
    let problems = finished.problems.join("; ");
    ensure!(
        problems.is_empty(),
        "it is routed, and `firstline run` goes on trying the rest: {problems}"
    );
    let incident = show::story(ledger, id)
        .await?
        .0
        .incident
        .context("the incident is gone")?;
    Ok(format!(
        "Thread {id} is {}.",
        super::incident::state(&incident)
    ))
}

/// Records the verdict. For a reply, returns the sender's words that no notice has shown.
fn record(
    tx: &mut Tx,
    desk: &Desk,
    id: ThreadId,
    verdict: Verdict,
) -> Result<Result<Vec<String>, Refusal>> {
    let thread = tx.thread(id)?.context("the thread is gone")?;
    let (verdict, unseen) = match verdict {
        Verdict::Reply { text } => {
            let since = NewsSince::of(tx, &thread, OutboxId::MAX, EventId::MAX)?;
            let unseen: Vec<_> = since.unseen().map(views::gist).collect();
            if let Some(copies) = thread
                .latest
                .as_ref()
                .and_then(ReplyTarget::copies)
                .filter(|_| !unseen.is_empty())
            {
                let warning = phrase!("receipt-copies-unseen", copies = copies, thread = id);
                if let Err(refusal) = warn_once(tx, &desk.rules, &thread, warning, true)? {
                    return Ok(Err(refusal));
                }
            }
            // A message that is still being read has only just come, so these words cannot be meant for it.
            match (tx.next_pending(id)?, &thread.latest) {
                (Some((_, Event::Message(_))), Some(latest)) => (
                    Verdict::LateReply {
                        text,
                        seen: latest.event,
                    },
                    unseen,
                ),
                _ => (Verdict::Reply { text }, unseen),
            }
        }
        Verdict::Approve { .. }
            if let Some(draft) = &thread.draft
                && objection(&desk.rules, &thread, &verdict, tx.now).is_none()
                && !is_outdated(desk, draft)
                && !thread
                    .incident
                    .as_ref()
                    .is_some_and(Incident::needs_verdict)
                && shown::is_unseen(tx, id, draft)? =>
        {
            return Ok(Err(Refusal::UnseenDraft));
        }
        other => (other, Vec::new()),
    };
    // A warning was printed by the command that caused it.
    Ok(submit(tx, desk, &thread, verdict, |_| true)?.map(|()| unseen))
}

async fn finish(desk: &Desk, id: ThreadId) -> Result<Summary> {
    term::waiting("Working", async {
        open(desk, run::stoppable()?).await?.finish_thread(id).await
    })
    .await
}

async fn open(desk: &Desk, setup: Setup) -> Result<Engine> {
    Engine::open(std::slice::from_ref(&desk.home.dir), setup).await
}

/// Fails with the reason, and with what a new draft or a look in the tracker has brought.
async fn explain(desk: &Desk, ledger: &Ledger, id: ThreadId, refusal: Refusal) -> Result<()> {
    let nothing = format!("nothing was done in thread {id}, because");
    if matches!(refusal, Refusal::Outdated { .. } | Refusal::MayRepeat(_)) {
        finish(desk, id).await?;
    }
    let (thread, _) = show::story(ledger, id).await?;
    let ticket = thread
        .incident
        .as_ref()
        .and_then(|incident| incident.ticket.as_ref());
    match (&refusal, &thread.draft) {
        (Refusal::UnseenDraft, draft) if draft.as_ref().is_none_or(Draft::is_unfinished) => {
            bail!("{nothing} {}", Objection::DraftChanged)
        }
        (Refusal::UnseenDraft | Refusal::Outdated { .. }, Some(draft)) => {
            let why = match refusal {
                Refusal::UnseenDraft => {
                    "they have written again, and you have not been shown the new draft".into()
                }
                _ => Objection::Outdated.to_string(),
            };
            shown::note_printed(ledger, vec![thread.clone()]).await?;
            let request = views::request(draft)
                .map(|request| format!("{request}\n\n"))
                .unwrap_or_default();
            bail!(
                "{nothing} {why}. `firstline approve {id}` now sends this to {}:\n\n{request}{}",
                draft.reply.to.recipients(Language::ENGLISH),
                draft.reply.text
            )
        }
        (Refusal::Outdated { .. }, None) => {
            bail!(
                "{nothing} {}, and there is no new one yet; `firstline reply {id}` sends your own words",
                Objection::Outdated
            )
        }
        (Refusal::MayRepeat(_), None) if let Some(ticket) = ticket => {
            bail!(
                "{nothing} its ticket was filed after all: {}",
                ticket.url.as_ref().unwrap_or(&ticket.name)
            )
        }
        _ => bail!("{nothing} {refusal}"),
    }
}

fn team_name(desk: &Desk, typed: &str) -> Result<String> {
    let known = desk.map.team_names();
    match desk.rules.routing.team(typed) {
        Some(team) => Ok(team.name.clone()),
        None if desk.map.teams.is_empty() => {
            bail_usage!("this desk has no teams. Add [teams.NAME] to desk.toml")
        }
        None => {
            bail_usage!("no team is called {typed:?}; nothing was filed. Use one of: {known}")
        }
    }
}

pub(super) fn words(typed: Option<String>) -> Result<String> {
    match typed
        .filter(|text| text != "-")
        .map_or_else(term::input, Ok)?
        .trim()
    {
        "" => bail_usage!("the reply is empty. Give its text after the id, or on standard input"),
        text => Ok(text.to_owned()),
    }
}

fn approved_replies(
    story: Vec<StoryEntry>,
) -> impl Iterator<Item = (Reply, SendState, Option<String>)> {
    story.into_iter().filter_map(|entry| match entry {
        StoryEntry::Reply {
            reply,
            delivery,
            problem,
            ..
        } if reply.approved => Some((reply, delivery, problem)),
        _ => None,
    })
}

async fn ensure_written(ledger: &Ledger, id: ThreadId) -> Result<()> {
    use firstline_core::calls::Ending;
    let (_, story) = show::story(ledger, id).await?;
    let ending = story.iter().rev().find_map(|entry| match entry {
        StoryEntry::Event { event, .. } => match &**event {
            Event::Called(ending) => Some(Some(ending)),
            Event::Verdict(Verdict::Approve { .. }) => Some(None),
            _ => None,
        },
        _ => None,
    });
    match ending.flatten() {
        Some(Ending::Done) => Ok(()),
        Some(ending) => bail!("{ending}. The sender has not been told"),
        None => bail!(
            "the request is approved and has not ended. `firstline run` goes on with it, so do not repeat it"
        ),
    }
}

/// Tells the fate of the reply that follows the `earlier` approved ones.
async fn report_send(ledger: &Ledger, id: ThreadId, earlier: usize, as_json: bool) -> Result<()> {
    let started = Instant::now();
    let (thread, ours) = loop {
        let (thread, story) = show::story(ledger, id).await?;
        let ours = approved_replies(story).nth(earlier);
        // There is none yet while the verdict waits behind a message that is still being read.
        let under_way = matches!(
            ours,
            None | Some((_, SendState::Queued | SendState::Sending, None))
        );
        if !under_way || started.elapsed() > WATCH {
            break (thread, ours);
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    };
    let (reply, delivery, problem) = ours.with_context(|| {
        format!(
            "the verdict is recorded, but nothing has left. See `firstline show {id}` before you repeat it"
        )
    })?;
    if as_json {
        let more = json!({ "reply": reply.text, "delivery": delivery, "problem": problem });
        term::json(&views::joined(views::summary(&thread), more))?;
    }
    let why = problem
        .map(|problem| format!(" ({problem})"))
        .unwrap_or_default();
    match delivery {
        SendState::Sent if as_json => Ok(()),
        SendState::Sent => {
            let copies = reply
                .to
                .copies()
                .map(|copies| format!(", with a copy to {copies}"))
                .unwrap_or_default();
            term::say(format_args!(
                "Sent to {}{copies}:\n",
                reply.to.person.address
            ))?;
            term::print(block(&reply.text, &GOOD))
        }
        SendState::Queued | SendState::Sending => {
            bail!("it has not left yet{why}. `firstline run` goes on trying, so do not repeat it")
        }
        SendState::Unsure => {
            bail!(
                "it may or may not have left{why}. Look in your Sent folder before you write again"
            )
        }
        SendState::Held | SendState::Discarded | SendState::Refused | SendState::Shared => {
            bail!("it was not sent{why}. See `firstline show {id}`")
        }
    }
}

pub async fn set_paused(desk: Desk, paused: bool, as_json: bool) -> Result<()> {
    let why = paused.then_some("by `firstline pause`");
    run::ledger(&desk)
        .await?
        .write(move |tx| tx.set_paused(why))
        .await?;
    if as_json {
        return term::json(&json!({ "desk": desk.home.dir, "paused": paused }));
    }
    let state = match &desk.rules.send_to {
        _ if paused && desk.rules.is_silent() => {
            "is paused: nothing is filed until `firstline resume`".into()
        }
        _ if paused => "is paused: replies are held as drafts until `firstline resume`".into(),
        SendTo::Nobody => format!("is still {}", views::switch(&desk.rules)),
        _ if desk.rules.is_silent() => {
            "routes again. Incidents from the pause stay in `firstline held`".into()
        }
        _ => "replies again. Drafts from the pause stay in `firstline held`".into(),
    };
    term::say(format_args!("{} {state}.", desk.rules.name))
}
