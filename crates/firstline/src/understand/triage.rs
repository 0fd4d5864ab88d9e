//! Names a team and a severity for a message that the list does not answer. It never names a person.

use std::{fmt::Write, time::Duration};

use firstline_core::{
    Language,
    alert::State,
    incident::{Claim, Report, Routing, Triage, complaint, guessed_severity, is_grave, opening},
    message::Message,
    notice::one_line,
    reading::{By, MAX_RATIONALE_CHARS},
    say,
    severity::Severity,
    trust::Scope,
};
use serde::Deserialize;
use serde_json::json;

use super::{
    Failure, Model, Need, Understood, has_words,
    llm::Task,
    local::Local,
    owners_language::in_the_owners_language,
    prompt::{object, one_of},
};
use crate::desk::Desk;

const INSTRUCTIONS: &str = include_str!("triage.txt");
const VERDICT_TOKENS: u32 = 320;
const EXAMPLES_PER_TEAM: usize = 4;
const EXAMPLE_CHARS: usize = 240;
const SUBJECT_CHARS: usize = 300;
/// For a mail that says it is grave, the local model takes over from a language model this slow.
const GRAVE_PATIENCE: Duration = Duration::from_secs(10);

pub struct Router {
    language: Language,
    routing: Routing,
    task: Task,
    /// The owner's own, for the local model.
    threshold: Option<f64>,
}

#[derive(Deserialize)]
struct Verdict {
    rationale: String,
    team: String,
    severity: Severity,
    confidence: f64,
    alert: Option<Claim>,
}

impl Router {
    pub fn new(desk: &Desk) -> Option<Self> {
        let routing =
            Some(desk.rules.routing.clone()).filter(|routing| !routing.teams.is_empty())?;
        let language = desk.rules.language;
        let owners = in_the_owners_language(language, "the rationale");
        let mut system = format!("{INSTRUCTIONS}{owners}\n# TEAMS\n");
        for team in &routing.teams {
            let _ = writeln!(system, "## {}\n{}", team.name, one_line(&team.about, 2000));
            let is_theirs = |label: &String| label.trim().eq_ignore_ascii_case(&team.name);
            let examples = desk
                .examples
                .iter()
                .filter(|example| example.label.as_ref().is_some_and(is_theirs));
            for example in examples.take(EXAMPLES_PER_TEAM) {
                let severity = example
                    .severity
                    .as_ref()
                    .map(|severity| format!(" ({severity})"))
                    .unwrap_or_default();
                let _ = writeln!(
                    system,
                    "Example{severity}: {}",
                    one_line(
                        &format!("{} {}", example.subject, example.text),
                        EXAMPLE_CHARS
                    )
                );
            }
        }
        let schema = object([
            ("rationale", json!({ "type": "string" })),
            (
                "team",
                one_of(
                    routing
                        .teams
                        .iter()
                        .map(|team| team.name.as_str())
                        .chain(["unknown"]),
                ),
            ),
            ("severity", one_of(["sev1", "sev2", "sev3", "sev4"])),
            ("confidence", json!({ "type": "number" })),
            (
                "alert",
                object([
                    ("name", json!({ "type": "string" })),
                    ("host", json!({ "type": "string" })),
                    ("evidence", json!({ "type": "string" })),
                    ("state", one_of(["firing", "recovered", "news"])),
                ]),
            ),
        ]);
        Some(Self {
            task: Task::new("triage", &system, &schema, VERDICT_TOKENS),
            language,
            routing,
            threshold: desk.map.incidents.threshold,
        })
    }

    pub fn takes(&self, message: &Message) -> bool {
        self.routing.takes(message)
    }

    /// A mail that says it is grave queues behind no backlog.
    pub fn need(&self, message: &Message) -> Need {
        match () {
            _ if !self.takes(message) || !has_words(message) || is_settled(message) => Need::Words,
            _ if message.stated_severity().is_some_and(is_grave) => Need::ModelBriefly,
            _ => Need::Model,
        }
    }

    /// Asks the language model, else the local one. With neither, the message goes to triage.
    pub async fn triage(
        &self,
        message: &Message,
        model: Option<&Model>,
        local: Option<&Local>,
        may_spend: bool,
        so_far: &mut Understood,
    ) {
        let (stated, mut found) = (message.stated_severity(), None);
        if has_words(message) && !is_settled(message) {
            match model {
                Some(_) if !may_spend => so_far.failure = Some(Failure::OverBudget),
                Some(model) => found = self.by_model(model, message, stated, so_far).await,
                None => {}
            }
            if let Some(local) = local.filter(|_| found.is_none()) {
                found = self.by_local(local, message, so_far).await;
            }
        }
        let mut triage = found.unwrap_or_else(|| Triage {
            team: None,
            best: None,
            confidence: 0.0,
            severity: guessed_severity(message),
            by: By::Words,
            rationale: if has_words(message) {
                say!(self.language, "triage-no-model")
            } else {
                say!(self.language, "triage-no-words")
            },
            claim: None,
        });
        triage.severity = stated.unwrap_or(triage.severity);
        put_the_owners_word_first(self.language, &mut triage, message);
        so_far.reading.triage = Some(triage);
    }

    async fn by_model(
        &self,
        model: &Model,
        message: &Message,
        stated: Option<Severity>,
        so_far: &mut Understood,
    ) -> Option<Triage> {
        let accept = |json: &str| {
            let verdict = serde_json::from_str(json)
                .ok()
                .filter(|verdict: &Verdict| (0.0..=1.0).contains(&verdict.confidence))?;
            let best = match self.routing.team(&verdict.team) {
                None if !verdict.team.trim().eq_ignore_ascii_case("unknown") => return None,
                team => team.map(|team| team.name.clone()),
            };
            Some(Triage {
                team: best
                    .clone()
                    .filter(|_| verdict.confidence >= model.threshold(Scope::Teams)),
                confidence: if best.is_some() {
                    verdict.confidence
                } else {
                    0.0
                },
                best,
                severity: verdict.severity,
                by: By::Llm,
                rationale: one_line(&verdict.rationale, MAX_RATIONALE_CHARS),
                claim: verdict.alert.filter(|claim| claim.is_borne_out_by(message)),
            })
        };
        let shown = json!({
            "from": one_line(&message.from.to_string(), SUBJECT_CHARS),
            "subject": one_line(&message.subject, SUBJECT_CHARS),
            "text": opening(&message.text),
        });
        // Local servers read `<|im_end|>` and its like as the end of a turn.
        let input = shown.to_string().replace('<', "\\u003c");
        let patience = if stated.is_some_and(is_grave) {
            GRAVE_PATIENCE
        } else {
            Duration::MAX
        };
        let (result, calls) =
            tokio::time::timeout(patience, model.client.ask(&self.task, &input, accept))
                .await
                .unwrap_or_else(|_| {
                    (
                        Err(Failure::ThisMessage(
                            "the model was too slow for a grave incident".into(),
                        )),
                        vec![model.client.unanswered_call()],
                    )
                });
        so_far.calls.extend(calls);
        result
            .map_err(|failure| so_far.failure = Some(failure))
            .ok()
    }

    async fn by_local(
        &self,
        local: &Local,
        message: &Message,
        so_far: &mut Understood,
    ) -> Option<Triage> {
        let read = local
            .read(&Message {
                subject: complaint(&message.subject),
                text: complaint(&message.text),
                ..Message::default()
            })
            .await;
        let choice = read.map_err(|why| so_far.encoder = Some(why)).ok()?;
        let best = choice.best()?.clone();
        let is_clear = self
            .threshold
            .map_or(choice.sure, |threshold| choice.confidence >= threshold);
        let rationale = match choice.ranked.get(1) {
            _ if is_clear => say!(self.language, "triage-most-like", team = &best),
            Some(second) => {
                say!(
                    self.language,
                    "triage-like-neither",
                    team = &best,
                    second = &second.label
                )
            }
            None => say!(self.language, "triage-unlike", team = &best),
        };
        Some(Triage {
            team: is_clear.then(|| best.clone()),
            best: Some(best),
            confidence: choice.confidence,
            severity: guessed_severity(message),
            by: By::Local,
            rationale: one_line(&rationale, MAX_RATIONALE_CHARS),
            claim: None,
        })
    }
}

/// Whether rules and a tool's own fields leave a model nothing to add.
fn is_settled(message: &Message) -> bool {
    let is_plain = |report: &Report| {
        let is_routed = report.team.is_some() && report.alert.severity.is_some();
        report.alert.tool.is_some() && (is_routed || report.alert.state == State::Recovered)
    };
    !message.reports.is_empty() && message.kept_reports().all(is_plain)
}

/// Takes the team from a rule or a `team` label, if there is one, and says which rule matched.
fn put_the_owners_word_first(language: Language, triage: &mut Triage, message: &Message) {
    let Some(report) = message
        .kept_reports()
        .max_by_key(|it| (it.fires(), it.team.is_some()))
    else {
        return;
    };
    if let Some(team) = &report.team {
        (triage.team, triage.best) = (Some(team.clone()), Some(team.clone()));
        (triage.confidence, triage.by) = (1.0, By::Words);
        triage.rationale = match report.rule {
            Some(_) => say!(language, "triage-is-for", team = team),
            None => say!(language, "triage-labelled", team = team),
        };
    }
    if let Some(label) = report
        .alert
        .labels
        .get("team")
        .filter(|_| report.team.is_none())
    {
        let remark = say!(
            language,
            "triage-unknown-label",
            label = one_line(label, 40)
        );
        triage.rationale += &format!(" {remark}");
    }
    if let Some(rule) = &report.rule {
        triage.rationale = say!(language, "triage-matches", rule = rule) + " " + &triage.rationale;
    }
}
