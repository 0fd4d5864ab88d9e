//! The language model's reading of a message, with the local model beside it.

use std::collections::BTreeMap;

use firstline_core::{
    answers::Tier,
    notice::one_line,
    reading::{MAX_RATIONALE_CHARS, Reading, Turn},
    rules::Rules,
    trust::{Scope, Trust},
};
use jiff::civil::Date;
use parking_lot::Mutex;

use super::{
    Failure, Retirement, URGENT_TIMEOUT, Understood,
    helper::Helper,
    llm::Client,
    prompt::{Prompt, Shown},
    sorting::Sorting,
};
use crate::desk::{Home, WrongDesk, llm::LlmSettings};

pub struct Model {
    pub(super) client: Client,
    pub(super) prompt: Prompt,
    /// As desk.toml has it.
    pub(super) threshold: f64,
    /// The work that its threshold is tuned on: answers, or routes on a desk that has no answers.
    pub scope: Scope,
    /// The settings that a tuned threshold lasts as long as.
    pub basis: BTreeMap<String, String>,
    tuned: Mutex<Option<f64>>,
}

impl Model {
    pub(super) fn new(
        rules: &Rules,
        settings: &LlmSettings,
        home: &Home,
    ) -> Result<Self, WrongDesk> {
        let scope = if rules.is_silent() {
            Scope::Teams
        } else {
            Scope::Answers
        };
        Ok(Self {
            scope,
            client: Client::new(settings, &rules.limits, home)?,
            prompt: Prompt::new(rules),
            threshold: settings.threshold,
            basis: [(
                settings.model.clone(),
                format!("{} {scope:?}", settings.threshold),
            )]
            .into(),
            tuned: Mutex::default(),
        })
    }

    pub fn set_trust(&self, trust: Option<&Trust>) {
        let tuned = trust
            .filter(|trust| trust.basis == self.basis)
            .and_then(|trust| trust.threshold);
        *self.tuned.lock() = tuned;
    }

    pub async fn retirement(&self, today: Date) -> Retirement {
        self.client.retirement(today).await
    }

    /// The local model answers first where it is trusted, shortlists a long list, and stands in on a failure.
    pub(super) async fn beside(
        &self,
        helper: &mut Helper<'_>,
        earlier: &[Turn],
        docs_sample: Option<&str>,
        mut so_far: Reading,
        may_spend: bool,
    ) -> Understood {
        // A follow-up may need the thread, which only the language model reads.
        if earlier.is_empty() && so_far.fences.is_empty() && helper.is_trusted() {
            let local = helper.add_choice(so_far.clone()).await;
            if local.covered {
                return local.into();
            }
            so_far.spot_check = local.spot_check;
        }
        let (message, mut understood) = (helper.message, Understood::from(so_far.clone()));
        if may_spend {
            let read = async {
                let ranked = if self.prompt.is_long() {
                    helper.ranked().await
                } else {
                    Vec::new()
                };
                self.read(
                    Shown {
                        docs_sample,
                        ..self.prompt.show(message, earlier)
                    },
                    &ranked,
                    so_far.clone(),
                )
                .await
            };
            understood = match so_far.touches(Tier::Urgent) {
                false => read.await,
                true => tokio::time::timeout(URGENT_TIMEOUT, read)
                    .await
                    .unwrap_or_else(|_| Understood {
                        calls: vec![self.client.unanswered_call()],
                        failure: Some(Failure::ThisMessage(
                            "the model was too slow for an urgent message".into(),
                        )),
                        ..understood
                    }),
            };
        } else {
            understood.failure = Some(Failure::OverBudget);
        }
        if let Some(failure) = &understood.failure {
            // What is urgent has waited long enough.
            if !understood.reading.touches(Tier::Urgent) {
                understood.reading = helper.stand_in(understood.reading).await;
            }
            understood.reading.rationale = without_model(failure, &understood.reading.rationale);
        }
        understood
    }

    pub(super) fn threshold(&self, scope: Scope) -> f64 {
        self.tuned
            .lock()
            .filter(|_| scope == self.scope)
            .unwrap_or(self.threshold)
    }

    pub(super) async fn read(
        &self,
        shown: Shown<'_>,
        ranked: &[String],
        mut so_far: Reading,
    ) -> Understood {
        let shown = self.prompt.shortlisted(shown, ranked);
        let accept = |json: &str| {
            let sorting: Sorting = serde_json::from_str(json).ok()?;
            // A fence stands even if the rest of the sorting proves unusable.
            let named = Reading {
                fences: sorting.fences(&self.prompt),
                ..Reading::default()
            };
            so_far = std::mem::take(&mut so_far).with_fences_of(&named);
            let searches = sorting.searches(&self.prompt);
            Some((
                sorting.reading(
                    &self.prompt,
                    &shown,
                    &so_far,
                    self.threshold(Scope::Answers),
                )?,
                searches,
            ))
        };
        match self
            .client
            .ask(self.prompt.task(&shown), &shown.json(), accept)
            .await
        {
            (Ok((reading, searches)), calls) => Understood {
                calls,
                searches,
                ..reading.into()
            },
            (Err(failure), calls) => Understood {
                calls,
                failure: Some(failure),
                ..so_far.into()
            },
        }
    }
}

fn without_model(failure: &Failure, rationale: &str) -> String {
    let why = match failure {
        Failure::Outage(_)
        | Failure::Blocked(_)
        | Failure::KeyRefused(_)
        | Failure::NoCredit(_) => "The language model was not available.",
        Failure::ThisCall(_) | Failure::ThisMessage(_) | Failure::TooLong(_) => {
            "The language model was not available for this message."
        }
        Failure::OverBudget => "The language model was not available: today's budget is spent.",
    };
    one_line(&format!("{why} {rationale}"), MAX_RATIONALE_CHARS)
}
