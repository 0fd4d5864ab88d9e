//! Turns verdicts into outcomes, and keeps a desk's models in step with what its ledger knows.

use anyhow::Result;
use firstline_core::{
    Event, EventId, Rules, Thread, Verdict,
    decide::objection,
    effect::Reply,
    judgement,
    judgement::Judgement,
    reading::Reading,
    trust::{Guess, Outcome, Scope, Truth},
};

use super::groups;
use crate::{
    engine::runtime::{Alarm, Cause, Known},
    store::{Memo, Tx},
    understand::Understander,
};

/// Hands over the trust, and any outcomes that a model should have and has not.
pub fn recall(tx: &mut Tx, understander: &Understander) -> Result<()> {
    let mut trusts = tx.trusts()?;
    if let Some(model) = understander.model() {
        model.set_trust(trusts.get(&Scope::Llm));
    }
    for local in understander.locals() {
        let scope = local.labels.scope;
        let trust = trusts.remove(&scope).unwrap_or_default();
        let proved_with = trust.learned;
        local.set_trust(trust);
        let last = if local.is_trusted() {
            proved_with
        } else if understander.model().is_some() {
            // Beside a language model it only stands in, which the list alone is enough for.
            0
        } else {
            tx.newest_lesson(scope)?
        };
        if last != local.learned() {
            local.learn(tx.lessons(scope, last)?, last);
        }
    }
    Ok(())
}

/// Saves the next start from encoding the same outcomes again.
pub fn keep_vectors(tx: &mut Tx, understander: &Understander) -> Result<()> {
    for local in understander.locals() {
        tx.keep_vectors(&local.take_new_vectors())?;
    }
    Ok(())
}

/// Records the truth about a message. Where the local model was trusted with it, that is a spot check, and
/// too many wrong ones withdraw the trust.
pub fn judge(tx: &mut Tx, scope: Scope, event: EventId, truth: Truth, guess: Guess) -> Result<()> {
    let Event::Message(message) = tx.event(event)? else {
        return Ok(());
    };
    // A draft that is marked right and then approved has been checked once.
    let is_news = tx
        .judged_guess(scope, event)?
        .is_none_or(|earlier| earlier.right != guess.right);
    tx.record_outcome(scope, event, &Outcome::new(&message, truth, Some(guess)))?;
    let Some(mut trust) = tx
        .trusts()?
        .remove(&scope)
        .filter(|_| guess.trusted && is_news)
    else {
        return Ok(());
    };
    if trust.check(guess.right) {
        let why = Cause::from(Known::SpotChecks {
            wrong: trust.wrong,
            checked: trust.checked,
        });
        tracing::warn!("{}: {why}", Alarm::TRUST.title);
        Alarm::TRUST.raise(tx, why)?;
    }
    tx.save_trust(scope, &trust)
}

/// Records whose an incident turned out to be, as an example for the local model.
pub fn judge_route(
    tx: &mut Tx,
    event: EventId,
    guessed: Option<String>,
    team: Option<String>,
) -> Result<()> {
    let Some(decision) = tx.decision_on(event)? else {
        return Ok(());
    };
    let guess = Guess::of_team(&decision, team.is_some() && guessed == team);
    judge(
        tx,
        Scope::Teams,
        event,
        team.map_or(Truth::Nothing, Truth::Label),
        guess,
    )
}

/// Records a spot check that the language model made, if `reading` is one.
pub fn judge_by_model(tx: &mut Tx, event: EventId, reading: &Reading) -> Result<()> {
    let Some((truth, guess)) = judgement::of_spot_check(reading) else {
        return Ok(());
    };
    judge(tx, Scope::Answers, event, truth, guess)
}

/// Records whatever `event` says about the answer that `thread` has drafted.
pub fn judge_draft(tx: &mut Tx, rules: &Rules, thread: &Thread, event: &Event) -> Result<()> {
    if let Some(Judgement {
        message,
        right,
        truth,
    }) = judgement::of_draft(rules, thread, event, tx.now)
        && let Some(guess) = tx
            .decision_on(message)?
            .and_then(|decision| Guess::of_answer(&decision, right))
    {
        judge(tx, Scope::Answers, message, truth, guess)?;
    }
    Ok(())
}

/// Remembers an answer that `event` marks wrong, and forgets one that it approves or marks right.
///
/// If the answer was sent, the owner is offered to correct it for all who were given it.
pub fn note_mark(tx: &mut Tx, rules: &Rules, thread: &Thread, event: &Event) -> Result<()> {
    let Event::Verdict(verdict) = event else {
        return Ok(());
    };
    let last_answer = thread.answered.filter(|_| thread.draft.is_none());
    // Without a message that was answered, the verdict is on the draft.
    let (right, answered) = match verdict {
        _ if objection(rules, thread, verdict, tx.now).is_some() => return Ok(()),
        Verdict::Mark { right, .. } => (*right, last_answer),
        Verdict::Approve { .. } => (true, last_answer),
        Verdict::WrongAnswer { to } => (false, Some(*to)),
        _ => return Ok(()),
    };
    let is_the_answer = |reply: &Reply| Some(reply.to.event) == answered && reply.form().is_some();
    let reply = match answered {
        Some(_) => tx.history(thread.id)?.into_iter().rfind(is_the_answer),
        None => thread.draft.as_ref().map(|draft| draft.reply.clone()),
    };
    let Some(reply) = reply else { return Ok(()) };
    let Event::Message(asked) = tx.event(reply.to.event)? else {
        return Ok(());
    };
    if !right && answered.is_some() {
        groups::offer_correction(tx, rules.language, &reply)?;
    }
    let before = tx.wrong_replies()?;
    let mut after = before.clone();
    after.mark(&reply, &asked, right);
    if after != before {
        tx.set_memo(Memo::WrongReplies, &after)?;
    }
    Ok(())
}
