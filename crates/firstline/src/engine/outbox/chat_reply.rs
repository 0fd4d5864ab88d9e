//! A reply on Instagram. A long one leaves in parts, each with an attempt of its own, and none is sent twice.

use std::{ops::ControlFlow, time::Duration};

use anyhow::{Context, Result};
use async_trait::async_trait;
use firstline_core::{
    Language,
    channel::INSTAGRAM,
    effect::Reply,
    gate::{Cleared, Outcome, ReplyFacts, Request},
    say,
    sending::{Next, Repeat, When},
};
use jiff::SignedDuration;
use secrecy::SecretString;

use super::{
    reply,
    send::{Search, SendSteps, Sending},
};
use crate::{
    connect::instagram::{Fault, Kind},
    engine::{
        intake::chat::{self, echo, login, sync},
        runtime::{Alarm, Known, alarm::words},
    },
    store::{Tx, chat::Login},
};

/// After a send without an outcome, its echo is awaited for this long.
const ECHO_WAIT: SignedDuration = SignedDuration::from_secs(3);
/// Then the conversation is fetched, if that takes no longer than this.
const FETCH_TIMEOUT: Duration = Duration::from_secs(20);
const NOT_SET_UP: &str = "desk.toml has no [instagram]";

#[derive(Clone, Default)]
pub struct ChatReply {
    /// How the call failed, if it did, and the token that it used.
    fault: Option<(Fault, SecretString)>,
}

/// The part of a reply that is about to leave.
pub struct Part {
    login: Login,
    person: String,
    text: String,
}

#[async_trait]
impl SendSteps for ChatReply {
    type Content = Reply;
    type Connection = ();
    type Prepared = Part;

    fn repeat(&self, _: &Sending<Self>) -> Repeat {
        Repeat::Never
    }

    /// Brings the part's echo into the ledger, if there is one. `has_turned_up` then finds it.
    async fn search(&self, sending: &Sending<Self>) -> Result<Search> {
        let (ledger, id, thread) = (
            &sending.running.ledger,
            sending.item.id,
            sending.item.thread()?,
        );
        if let Some(instagram) = &sending.connections.instagram {
            let waited = ledger
                .store
                .now()
                .duration_since(sending.item.attempted_at.unwrap_or_default());
            tokio::time::sleep(
                (ECHO_WAIT - waited)
                    .min(ECHO_WAIT)
                    .try_into()
                    .unwrap_or_default(),
            )
            .await;
            chat::read_up_to(&sending.running, instagram, ledger.store.now()).await?;
            let (parts, person) = ledger
                .read(move |tx| Ok((tx.part_states(id)?, tx.person_of(thread)?)))
                .await?;
            if let Some((person, _)) = person.filter(|_| !echo::has_last_part_left(&parts)) {
                sync::fetch_one(&sending.running, instagram, &person, FETCH_TIMEOUT).await;
            }
        }
        Ok(Search::Inconclusive(None))
    }

    fn has_turned_up(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<bool> {
        tx.mark_part_unsure(sending.item.id)?;
        // If its worker has died, the attempt ends now, and no later echo is taken for it.
        tx.attempt_ended_at(sending.item.id)?;
        echo::judge_undecided(tx, sending.item.thread()?)?;
        Ok(echo::has_last_part_left(&tx.part_states(sending.item.id)?))
    }

    /// Reads the webhooks that have come, since one of them may stop this reply.
    async fn connect(&self, sending: &Sending<Self>) -> Result<()> {
        let Some(instagram) = &sending.connections.instagram else {
            return Ok(());
        };
        chat::read_up_to(
            &sending.running,
            instagram,
            sending.running.ledger.store.now(),
        )
        .await
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        if sending.connections.instagram.is_none() {
            return Ok(ControlFlow::Break(Next::Refused {
                why: NOT_SET_UP.into(),
            }));
        }
        let thread = tx.known_thread(sending.item.thread()?)?;
        // It is kept until there is a token again, or the gate finds its window closed.
        if let (None, Some(closes)) = (
            login::login(tx)?,
            thread.closes_at().filter(|at| *at > tx.now),
        ) {
            if tx.chat_session()?.is_none() {
                Alarm::CHAT_LOGIN.raise(tx, Known::NeverConnected)?;
            }
            let why = Some("Instagram is not connected".into());
            return Ok(ControlFlow::Break(Next::Again {
                why,
                in_doubt: false,
                when: When::At(closes),
            }));
        }
        let heard_at = thread.latest.map(|latest| latest.at);
        let begun = !tx.part_states(sending.item.id)?.is_empty();
        reply::request(
            tx,
            sending,
            ReplyFacts {
                heard_at,
                begun,
                ..ReplyFacts::default()
            },
        )
        .map(ControlFlow::Continue)
    }

    fn prepare(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<Part> {
        let (item, thread) = (&sending.item, sending.item.thread()?);
        let number = tx.part_states(item.id)?.len();
        let text = INSTAGRAM
            .parts(&item.content.text)
            .get(number)
            .context("a reply has no part left")?
            .to_string();
        let (login, (person, _)) = login::login(tx)?
            .zip(tx.person_of(thread)?)
            .context("a reply has nobody to go to")?;
        tx.begin_part(thread, item.id, number.try_into()?, &text)?;
        Ok(Part {
            login,
            person,
            text,
        })
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        (): (),
        part: Part,
        cleared: Cleared,
    ) -> Outcome {
        let Part {
            login,
            person,
            text,
        } = part;
        let Some(instagram) = &sending.connections.instagram else {
            return Outcome::Refused {
                why: NOT_SET_UP.into(),
            };
        };
        let fault = match instagram
            .api
            .send(&login.token, &login.account_id, &person, &text, cleared)
            .await
        {
            Ok(mid) => return Outcome::Sent { id: Some(mid) },
            Err(fault) => fault,
        };
        self.fault = Some((fault.clone(), login.token));
        let Fault {
            kind,
            why,
            retry_after,
        } = fault;
        match kind {
            Kind::Transient | Kind::DeadToken => Outcome::Retry {
                why,
                after: retry_after,
            },
            Kind::Unknown => Outcome::Unsure { why },
            Kind::Final | Kind::Blocked => Outcome::Refused { why },
        }
    }

    /// Records what became of the part, whose echo may know better than the call.
    fn revise(
        &self,
        tx: &mut Tx,
        sending: &Sending<Self>,
        outcome: &Outcome,
        usual: Next,
    ) -> Result<Next> {
        let (item, next_part) = (&sending.item, Next::again_now(None, tx.now));
        if tx.item_head(item.id)?.attempts != item.attempts {
            // This worker stalled, and another saw the part's echo and went on. The rest is for that one to settle.
            return Ok(next_part);
        }
        let begun = tx.part_states(item.id)?.len();
        match outcome {
            Outcome::Sent { id: Some(mid) } => {
                tx.accept_part(item.id, begun.saturating_sub(1).try_into()?, mid)?
            }
            Outcome::Sent { id: None } => {}
            Outcome::Unsure { .. } => tx.mark_part_unsure(item.id)?,
            Outcome::Retry { .. } | Outcome::Refused { .. } => tx.forget_part(item.id)?,
        }
        echo::judge_undecided(tx, item.thread()?)?;
        let parts = tx.part_states(item.id)?;
        if parts.len() == begun && echo::has_last_part_left(&parts) {
            return Ok(if echo::has_left_whole(tx, item)? {
                Next::Sent { id: None }
            } else {
                next_part
            });
        }
        match &self.fault {
            Some((
                Fault {
                    kind: Kind::DeadToken,
                    why,
                    ..
                },
                token,
            )) => {
                login::token_died(tx, token, why)?;
                return Ok(next_part);
            }
            Some((
                Fault {
                    kind: Kind::Blocked,
                    why,
                    ..
                },
                _,
            )) => pause_desk(tx, sending.desk().rules.language, why)?,
            _ => {}
        }
        Ok(usual)
    }

    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()> {
        reply::follow_up(tx, sending, next)
    }
}

/// Pauses the desk, since further tries would fail too, and under a policy restriction could make it worse.
fn pause_desk(tx: &mut Tx, language: Language, why: &str) -> Result<()> {
    if tx.paused()?.is_some() {
        return Ok(());
    }
    tx.set_paused(Some(why))?;
    let paragraphs = [
        say!(language, "alarm-instagram-refused"),
        words::technical(language, why),
    ];
    tx.add_notice(None, &words::paused(language, &paragraphs.join("\n\n")))
}
