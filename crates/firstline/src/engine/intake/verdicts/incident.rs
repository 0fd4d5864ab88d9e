//! The links with which a team acts on an incident from a post.
//!
//! Invariant: a whole room holds such a link, so it allows only verdicts on that incident, and none that reaches its sender.

use anyhow::{Context, Result};
use firstline_core::{
    Phrase, Thread,
    command::{Command, Word},
    gate,
    incident::{Incident, Stage},
    notice::{
        Block,
        offer::{self, Choice},
    },
    phrase, say,
};

use super::{CommandResult, Done, Refusal, said_of_incident, submit};
use crate::{
    desk::Desk,
    store::{IncidentAccess, Ledger, Purpose, Tx},
};

/// An incident as it is now, for whoever holds a link to it.
pub struct LinkedIncident {
    access: IncidentAccess,
    pub thread: Thread,
    pub incident: Incident,
    pub choices: Vec<Choice>,
    /// The link is a team's, and the incident is no longer theirs.
    pub has_moved: bool,
}

impl LinkedIncident {
    pub fn of(tx: &mut Tx, desk: &Desk, access: IncidentAccess) -> Result<Option<Self>> {
        let Some(thread) = tx.thread(access.thread)? else {
            return Ok(None);
        };
        let Some(incident) = thread.incident.clone() else {
            return Ok(None);
        };
        let (rules, paused) = (&desk.rules, tx.paused()?.is_some());
        let is_triage = access.team.is_none();
        let whose = incident
            .team
            .as_ref()
            .or(rules.routing.default_team.as_ref());
        let has_moved = !is_triage && access.team.as_ref() != whose;
        let is_allowed = |Command { word, text, .. }: &Command| match word {
            Word::Ack | Word::Silence => true,
            // To give it to its own team again is of use only if its ticket was refused.
            Word::Route if incident.team.as_ref() == Some(text) && !incident.unfiled => false,
            // A route passes the switch, and that is for the owner's triage alone.
            Word::Route => {
                is_triage || gate::team_is_live(rules, Some(text), &thread.person, paused)
            }
            Word::Approve => is_triage && incident.stage == Stage::Held,
            Word::Reject => is_triage && incident.needs_verdict(),
            _ => false,
        };
        let is_open = incident.progress.resolved_at.is_none();
        let mut choices = offer::choices(rules, &thread, None, tx.now);
        choices.retain(|choice| is_open && !has_moved && is_allowed(&choice.command));
        Ok(Some(Self {
            access,
            thread,
            incident,
            choices,
            has_moved,
        }))
    }

    pub fn offers(&self, word: Word) -> bool {
        self.choices.iter().any(|it| it.command.word == word)
    }

    /// Carries out the choice that is written as `pressed`, from a page that showed the thread's warning.
    pub fn carry_out(&self, tx: &mut Tx, desk: &Desk, pressed: &str) -> Result<CommandResult> {
        let mut commands = self.choices.iter().map(|choice| &choice.command);
        let Some(command) = commands.find(|command| command.to_string() == pressed) else {
            return Ok(Err(Refusal::NotOffered));
        };
        let verdict = command.verdict(None).context("this word is no verdict")?;
        let said = said_of_incident(desk, &verdict, tx.now);
        Ok(submit(tx, desk, &self.thread, verdict, |_| true)?.map(|()| Done::saying(said)))
    }

    /// Links to its page, for a notice that is about to leave. A desk with no public address has none.
    pub fn links(&self, tx: &mut Tx, desk: &Desk, ledger: &Ledger) -> Result<Vec<Block>> {
        let Some(public_url) = desk.public_url().ok().filter(|_| !self.choices.is_empty()) else {
            return Ok(Vec::new());
        };
        let purpose = Purpose::Incident(self.access.clone());
        let page = ledger.link_url(public_url, &purpose, &tx.add_link(&purpose)?.secret);
        let other = match (self.offers(Word::Route), self.offers(Word::Silence)) {
            (true, true) => Some(phrase!("incident-route-or-silence")),
            (true, false) => Some(phrase!("incident-route")),
            (false, true) => Some(phrase!("incident-silence")),
            (false, false) => None,
        };
        let labels = [
            self.offers(Word::Ack)
                .then_some(phrase!("incident-acknowledge")),
            other,
        ];
        let link = |label: Phrase| Block::Link {
            label: label.said_in(desk.rules.language),
            url: page.clone(),
        };
        Ok(labels.into_iter().flatten().map(link).collect())
    }

    /// What a post says in place of links, if its readers are needed and have no other way to act.
    pub fn whom_to_ask(&self, desk: &Desk) -> Option<Block> {
        let escalates = self.incident.escalate_at.is_some() && !desk.rules.routing.watches_tickets;
        let is_needed = self.incident.needs_verdict() || escalates;
        (is_needed && desk.public_url().is_err()).then(|| {
            Block::Text(say!(
                desk.rules.language,
                "incident-whom-to-ask",
                owner = desk.owner.to_string()
            ))
        })
    }
}
