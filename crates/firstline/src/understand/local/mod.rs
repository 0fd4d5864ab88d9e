//! The local model for one set of labels: fitted on first use, and again when its outcomes change.

mod by_words;
mod fitted;
mod labels;
pub(super) mod reading;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use firstline_core::{
    message::Message,
    trust::{Known, OutcomeId, Scope, Trust, own_subject},
};
pub use firstline_encoder::Scored;
use firstline_encoder::{Encoder, Error, Model, Opinion, Vector, tune::Case};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::{Mutex, MutexGuard};

pub use self::labels::Labels;
use self::{by_words::ByWords, fitted::Fitted};
use super::{
    vectors,
    vectors::{EncoderSource, Unavailable, Vectors},
    word_vectors::{encoder_reads, encoder_reads_the_list},
};
use crate::desk::Desk;

/// The confidence at which a team is clear, until `tune` proves a better one.
pub const TEAM_THRESHOLD: f64 = 0.4;

pub struct Local {
    pub labels: Arc<Labels>,
    /// `None` for a list that the encoder cannot read.
    source: Option<EncoderSource>,
    /// Stands for its own texts in the cache of vectors.
    shelf: PathBuf,
    fingerprints: OnceLock<BTreeMap<String, String>>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    trust: Trust,
    learned: OutcomeId,
    outcomes: Arc<[Known]>,
    fitting: Option<Fitting>,
    by_words: Arc<ByWords>,
}

type Encode<'a> = &'a dyn Fn(&str) -> Result<Vector, Error>;
type Fitting = Shared<BoxFuture<'static, Result<Arc<Fitted>, Unavailable>>>;

/// What the local model makes of a message.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// Every entry or team, best first.
    pub ranked: Vec<Scored>,
    /// In the first of them, from 0 to 1.
    pub confidence: f64,
    pub fences: Vec<Scored>,
    /// The confidence reaches the threshold, and an entry covers every request. Entries have no threshold
    /// until `tune` proves one.
    pub sure: bool,
}

impl Choice {
    fn new(
        (
            Opinion {
                entries,
                confidence,
                fences,
            },
            scale,
        ): (Opinion, f64),
    ) -> Self {
        Self {
            ranked: entries,
            confidence: scaled(confidence, scale),
            fences,
            sure: false,
        }
    }

    pub fn best(&self) -> Option<&String> {
        self.ranked.first().map(|scored| &scored.label)
    }
}

impl Local {
    /// Loads nothing. `None` if the local model is turned off, or there are no labels.
    pub fn new(desk: &Desk, labels: Labels) -> Option<Self> {
        let source = desk.local.source().filter(|_| !labels.is_empty())?;
        // Alerts are mostly in English, whatever the owner speaks.
        let is_readable = labels.scope == Scope::Teams || encoder_reads_the_list(&desk.rules);
        Some(Self {
            source: is_readable.then_some(source),
            shelf: desk.home.dir.join(format!("{:?}", labels.scope)),
            labels: Arc::new(labels),
            fingerprints: OnceLock::new(),
            state: Mutex::default(),
        })
    }

    /// Gets the encoder, and fits nothing.
    pub async fn load(&self) -> Result<(), Unavailable> {
        match &self.source {
            Some(source) => Vectors::get(source).await.map(drop),
            None => Ok(()),
        }
    }

    /// Whether it has labels to choose among by their meaning. Words alone are never trusted to answer.
    pub fn can_be_tuned(&self) -> bool {
        self.source.is_some() && self.labels.has_choices()
    }

    fn judges_by_meaning(&self, subject: &str, text: &str) -> bool {
        self.source.is_some()
            && encoder_reads(if text.trim().is_empty() {
                subject
            } else {
                text
            })
    }

    pub async fn read(&self, message: &Message) -> Result<Choice, Unavailable> {
        let (subject, text) = (own_subject(message), &message.text);
        if !self.judges_by_meaning(subject, text) {
            let mut choice = self.rank(subject, text).await?;
            choice.sure = self.labels.scope == Scope::Teams && choice.confidence >= TEAM_THRESHOLD;
            return Ok(choice);
        }
        let read = self.ask(subject, text, |model, subject, text, encode| {
            model.read(subject, text, encode)
        });
        let mut choice = Choice::new(read.await?);
        let Some(best) = choice.best().cloned() else {
            return Ok(choice);
        };
        let passes = self
            .threshold(&best)
            .is_some_and(|threshold| choice.confidence >= threshold);
        choice.sure = passes && choice.fences.is_empty();
        if choice.sure && self.labels.scope == Scope::Answers {
            let rest = self.ask(subject, text, move |model, subject, text, encode| {
                model.uncovered(&best, subject, text, encode)
            });
            choice.sure = rest.await?.0.is_none();
        }
        Ok(choice)
    }

    /// Only the order and the confidence, which is quicker.
    pub async fn rank(&self, subject: &str, text: &str) -> Result<Choice, Unavailable> {
        if !self.judges_by_meaning(subject, text) {
            let (by_words, outcomes) = {
                let state = self.state();
                (state.by_words.clone(), state.outcomes.clone())
            };
            let (labels, subject, text) =
                (self.labels.clone(), subject.to_owned(), text.to_owned());
            let rank = move || by_words.rank(&labels, &outcomes, &subject, &text);
            let opinion = tokio::task::spawn_blocking(rank)
                .await
                .map_err(|_| vectors::crashed())?;
            return Ok(Choice::new((opinion, 1.0)));
        }
        let ranked = self.ask(subject, text, |model, subject, text, encode| {
            model.rank(subject, text, encode)
        });
        Ok(Choice::new(ranked.await?))
    }

    /// Runs `question` off the async threads. Also gives the scale of the model that answered.
    async fn ask<T: Send + 'static>(
        &self,
        subject: &str,
        text: &str,
        question: impl FnOnce(&Model, &str, &str, Encode) -> Result<T, Error> + Send + 'static,
    ) -> Result<(T, f64), Unavailable> {
        let (fitted, subject, text) = (self.fitted().await?, subject.to_owned(), text.to_owned());
        let vectors = fitted.vectors.clone();
        let answer = move |encoder: &Encoder| {
            Ok((
                question(&fitted.model, &subject, &text, &|text| encoder.encode(text))?,
                fitted.scale,
            ))
        };
        vectors.work(answer).await
    }

    fn threshold(&self, label: &str) -> Option<f64> {
        let proved = self.state().trust.threshold_for(label, self.fingerprints());
        proved.or((self.labels.scope == Scope::Teams).then_some(TEAM_THRESHOLD))
    }

    pub fn fingerprints(&self) -> &BTreeMap<String, String> {
        self.fingerprints.get_or_init(|| self.labels.fingerprints())
    }

    /// `tune` has proved a threshold that still holds for some label.
    pub fn is_trusted(&self) -> bool {
        let trust = &self.state().trust;
        self.source.is_some()
            && trust.threshold.is_some()
            && trust
                .basis
                .keys()
                .any(|label| trust.threshold_for(label, self.fingerprints()).is_some())
    }

    pub fn set_trust(&self, trust: Trust) {
        self.state().trust = trust;
    }

    /// The texts whose right label it has been told.
    pub fn learned_texts(&self) -> Vec<String> {
        self.state()
            .outcomes
            .iter()
            .map(|known| known.outcome.text.clone())
            .collect()
    }

    /// The last of the outcomes that it was given.
    pub fn learned(&self) -> OutcomeId {
        self.state().learned
    }

    /// The next reading fits the model to these, oldest first.
    pub fn learn(&self, outcomes: Vec<Known>, last: OutcomeId) {
        let mut state = self.state();
        (state.outcomes, state.learned, state.fitting) = (outcomes.into(), last, None);
        state.by_words = Arc::default();
    }

    /// How each outcome after `after` would have gone, had the model not been told its verdict.
    pub async fn cases(&self, after: OutcomeId) -> Result<Vec<Case>, Unavailable> {
        let fitted = self.fitted().await?;
        let cases = fitted
            .model
            .cases()
            .iter()
            .zip(&fitted.judged)
            .filter(|(_, id)| **id > after);
        Ok(cases
            .map(|(case, _)| Case {
                score: scaled(case.score, fitted.scale),
                ..*case
            })
            .collect())
    }

    /// The vectors that it had to make for outcomes, each given once, for the ledger to keep.
    pub fn take_new_vectors(&self) -> Vec<(OutcomeId, Vec<u8>)> {
        let take = |fitted: Arc<Fitted>| Some(std::mem::take(&mut *fitted.unsaved.lock().ok()?));
        let fitted = self
            .state()
            .fitting
            .as_ref()
            .and_then(|fitting| fitting.peek()?.clone().ok());
        fitted.and_then(take).unwrap_or_default()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// A caller may stop waiting: the fit goes on.
    fn fitted(&self) -> Fitting {
        let source = self
            .source
            .clone()
            .expect("only a list that the encoder reads is fitted by meaning");
        let mut state = self.state();
        state
            .fitting
            .take_if(|fitting| matches!(fitting.peek(), Some(Err(_))));
        let outcomes = state.outcomes.clone();
        let start = || {
            let fit = Fitted::new(source, self.shelf.clone(), self.labels.clone(), outcomes);
            tokio::spawn(fit)
                .map(|fitted| fitted.unwrap_or_else(|_| Err(vectors::crashed())))
                .boxed()
                .shared()
        };
        state.fitting.get_or_insert_with(start).clone()
    }
}

fn scaled(confidence: f64, scale: f64) -> f64 {
    (scale * confidence).min(1.0)
}
