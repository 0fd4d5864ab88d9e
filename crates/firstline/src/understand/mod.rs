//! From a message to a reading: words first, then the language model or the local one where they do not settle it.
//!
//! Invariant: a later step may raise a fence and never lowers one, and no failure leaves a message unread.

pub mod docs;
mod helper;
mod language;
pub mod llm;
pub mod local;
mod model;
mod owners_language;
mod prompt;
pub mod reply;
mod sorting;
mod translate;
mod triage;
pub mod vectors;
pub mod word_vectors;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use firstline_core::{
    answers::Tier,
    message::Message,
    reading::{By, Reading, Turn},
    rules::Rules,
    trust::Scope,
    words::Words,
    wrong_replies::WrongReplies,
};
use futures_util::FutureExt;
use parking_lot::Mutex;

use self::{
    docs::Docs,
    helper::Helper,
    language::Languages,
    local::{Labels, Local},
    reply::{Question, Replies},
    triage::Router,
    vectors::Unavailable,
};
pub use self::{
    llm::{Call, Failure, Retirement},
    model::Model,
};
use crate::{
    connect::{Check, providers::Providers},
    desk::{
        Desk,
        llm::LlmSettings,
        secret::{Home, WrongDesk},
    },
};

/// The model can only add detail to a message that words show to be urgent, so it gets no longer than this.
pub const URGENT_TIMEOUT: Duration = Duration::from_secs(3);

/// What reading a message will take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Words,
    ModelBriefly,
    Model,
}

/// Reads messages for one version of a desk's files.
pub struct Understander {
    words: Words,
    languages: Languages,
    model: Option<Model>,
    pub docs: Option<Docs>,
    replies: Option<Replies>,
    locals: Vec<Local>,
    router: Option<Router>,
    /// It has teams and no answers.
    is_silent: bool,
    tiers: HashMap<String, Tier>,
    /// The share of spot checks. `None` in a rehearsal.
    live: Option<f64>,
    /// What the ledger says was marked wrong, for a rehearsal, which decides outside it.
    pub wrong_replies: Mutex<WrongReplies>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Understood {
    pub reading: Reading,
    /// Every call that was attempted, whatever came of it.
    pub calls: Vec<Call>,
    /// Why the model's reading is missing, if it was wanted.
    pub failure: Option<Failure>,
    /// Why the local model's is.
    pub encoder: Option<Unavailable>,
    /// The model's query for the docs, for each request that the list leaves open.
    pub searches: Vec<String>,
}

impl From<Reading> for Understood {
    fn from(reading: Reading) -> Self {
        Self {
            reading,
            calls: Vec::new(),
            failure: None,
            encoder: None,
            searches: Vec::new(),
        }
    }
}

impl Understander {
    /// Words and the language model alone.
    pub fn new(rules: &Rules, llm: Option<&LlmSettings>, home: &Home) -> Result<Self, WrongDesk> {
        let model = llm
            .map(|settings| Model::new(rules, settings, home))
            .transpose()?;
        let words = Words::new(&rules.answers);
        Ok(Self {
            words,
            languages: Languages::new(rules),
            model,
            docs: None,
            replies: None,
            locals: Vec::new(),
            router: None,
            is_silent: false,
            tiers: HashMap::new(),
            live: None,
            wrong_replies: Mutex::default(),
        })
    }

    pub fn of(desk: &Desk) -> Result<Self, WrongDesk> {
        let fences = desk.rules.answers.fences.iter();
        Ok(Self {
            locals: [Labels::answers(desk), Labels::teams(desk)]
                .into_iter()
                .filter_map(|labels| Local::new(desk, labels))
                .collect(),
            docs: (!desk.rules.is_silent()).then(|| Docs::new(desk)),
            replies: (!desk.rules.is_silent()).then(|| Replies::new(desk)),
            router: Router::new(desk),
            is_silent: desk.rules.is_silent(),
            tiers: fences
                .map(|fence| (fence.label.clone(), fence.tier))
                .collect(),
            ..Self::new(&desk.rules, desk.llm.as_ref(), &desk.home)?
        })
    }

    /// For real messages: this share of trusted answers is checked, and nothing urgent waits for the encoder.
    pub fn live(self, spot_check: f64) -> Self {
        Self {
            live: Some(spot_check),
            ..self
        }
    }

    pub fn through(mut self, providers: Arc<dyn Providers>) -> Self {
        if let Some(model) = &mut self.model {
            model.client.providers = providers;
        }
        self
    }

    pub fn locals(&self) -> &[Local] {
        &self.locals
    }

    pub fn local(&self, scope: Scope) -> Option<&Local> {
        self.locals.iter().find(|local| local.labels.scope == scope)
    }

    pub fn model(&self) -> Option<&Model> {
        self.model.as_ref()
    }

    /// About how much the calls for one message hold, besides the message, if a reply is written and reviewed.
    pub fn most_prompt_bytes(&self) -> usize {
        let has_docs = self.docs.as_ref().is_some_and(Docs::exist);
        let writing = self
            .replies
            .as_ref()
            .map_or(0, |_| reply::most_prompt_bytes(has_docs));
        self.model
            .as_ref()
            .map_or(0, |model| model.prompt.bytes() + writing)
    }

    pub fn need(&self, message: &Message) -> Need {
        if self.model.is_none() && self.locals.is_empty() {
            return Need::Words;
        }
        let by_words = self.words.read(message);
        let to_route = self
            .router
            .as_ref()
            .filter(|_| !by_words.covered)
            .map_or(Need::Words, |router| router.need(message));
        match (self.list_need(message, &by_words), to_route) {
            (Need::ModelBriefly, _) | (_, Need::ModelBriefly) => Need::ModelBriefly,
            (Need::Words, need) | (need, _) => need,
        }
    }

    fn list_need(&self, message: &Message, by_words: &Reading) -> Need {
        // The local model has nothing to say about a machine's mail.
        let has_no_reader = message.is_only_a_machines() && self.model.is_none();
        if has_no_reader || self.is_silent && self.tiers.is_empty() {
            Need::Words
        } else {
            need(message, by_words)
        }
    }

    /// For a repeat of an alert, which is not classified again.
    pub fn by_words(&self, message: &Message) -> Reading {
        self.words.read(message)
    }

    /// Whether a bare word may be the answer to what we last said.
    pub fn awaits_an_answer(&self, earlier: &[Turn]) -> bool {
        let last = earlier.iter().rfind(|turn| turn.ours);
        last.is_some_and(|turn| self.words.awaits_an_answer(&turn.text))
    }

    /// As far as that can be told without the language model.
    pub async fn seems_urgent(&self, message: &Message) -> bool {
        let by_words = self.words.read(message);
        by_words.touches(Tier::Urgent)
            || Helper::new(self, message, Need::Model)
                .stand_in(by_words)
                .await
                .touches(Tier::Urgent)
    }

    /// How many messages are worth reading at once.
    pub fn concurrency(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        static LOCAL: OnceLock<usize> = OnceLock::new();
        self.model.as_ref().map_or_else(
            || *LOCAL.get_or_init(|| 8 * cores()),
            |model| model.client.concurrency(),
        )
    }

    /// `earlier` is the thread so far, oldest first.
    pub async fn understand(
        &self,
        message: &Message,
        earlier: &[Turn],
        may_spend: bool,
    ) -> Understood {
        // Boxed, since together they would not fit a thread's stack in an unoptimised build.
        let mut understood = self.read(message, earlier, may_spend).boxed().await;
        let router = self.router.as_ref().filter(|router| router.takes(message));
        // What a team may have to hear of waits for an answer from the docs, but not for a mere draft.
        if let (Some(docs), Some(replies)) = (&self.docs, &self.replies)
            && (router.is_none() || (docs.exist() && understood.reading.fences.is_empty()))
        {
            let question = Question {
                message,
                earlier,
                docs,
                model: self.model(),
                is_live: self.live.is_some(),
            };
            replies.add_to(&mut understood, question).boxed().await;
        }
        let Reading {
            covered,
            by,
            fences,
            small_talk,
            ..
        } = &understood.reading;
        let is_answered = ((*covered && fences.is_empty()) || *by == By::Docs)
            || (small_talk.is_some() && !self.is_silent);
        if let Some(router) = router.filter(|_| !is_answered) {
            router
                .triage(
                    message,
                    self.model(),
                    self.local(Scope::Teams),
                    may_spend,
                    &mut understood,
                )
                .boxed()
                .await;
        }
        understood
    }

    async fn read(&self, message: &Message, earlier: &[Turn], may_spend: bool) -> Understood {
        let by_words = self.words.read(message);
        let need = self.list_need(message, &by_words);
        let mut helper = Helper::new(self, message, need);
        let mut understood = match (&self.model, need) {
            (Some(_), Need::Words) => Understood::from(by_words),
            (Some(model), _) => {
                let sample = if need == Need::Model {
                    self.docs_sample().await
                } else {
                    None
                };
                model
                    .beside(&mut helper, earlier, sample.as_deref(), by_words, may_spend)
                    .await
            }
            (None, Need::Words) => helper.add_likeliest(by_words).await.into(),
            (None, _) => helper.add_choice(by_words).await.into(),
        };
        understood.encoder = helper.trouble();
        self.languages.add_to(&mut understood.reading, message);
        understood
    }

    /// A real message may be urgent, so it does not wait long for docs that are being read.
    async fn docs_sample(&self) -> Option<String> {
        let library = self.docs.as_ref()?.library();
        match self.live {
            Some(_) => tokio::time::timeout(URGENT_TIMEOUT, library)
                .await
                .ok()??
                .sample(),
            None => library.await?.sample(),
        }
    }

    /// Makes one real call, with the desk's own prompt.
    pub async fn check(&self) -> Vec<Check> {
        let Some(model) = &self.model else {
            return Vec::new();
        };
        let message = Message {
            text: "Hello, what can you help me with?".into(),
            ..Message::default()
        };
        let mut helper = Helper::new(self, &message, Need::Model);
        let ranked = if model.prompt.is_long() {
            helper.ranked().await
        } else {
            Vec::new()
        };
        let started = Instant::now();
        let Understood { calls, failure, .. } = model
            .read(
                model.prompt.show(&message, &[]),
                &ranked,
                Reading::default(),
            )
            .await;
        let result = match failure {
            Some(failure) => Err(failure.to_string()),
            None => Ok(calls
                .last()
                .map(|call| describe(call, started))
                .unwrap_or_default()),
        };
        vec![Check {
            step: "language model".into(),
            result,
        }]
    }
}

fn need(message: &Message, by_words: &Reading) -> Need {
    let plain = by_words.fences.is_empty()
        && !by_words.leans_on_attachment
        && (by_words.covered || by_words.small_talk.is_some());
    // Newsletters and receipts must not use up the day's calls.
    let may_need_action = message.is_a_notice() && by_words.noise.is_none();
    match message.is_only_a_machines() && !may_need_action || !has_words(message) || plain {
        true => Need::Words,
        false if by_words.touches(Tier::Urgent) => Need::ModelBriefly,
        false => Need::Model,
    }
}

fn has_words(message: &Message) -> bool {
    message.unreadable.is_none()
        && message
            .subject
            .chars()
            .chain(message.text.chars())
            .any(char::is_alphanumeric)
}

fn describe(call: &Call, started: Instant) -> String {
    let cost = match call.dollars {
        Some(dollars) => format!("about ${dollars:.4} a message"),
        None => "it reports no cost, so set `prices` under [llm] if it charges".into(),
    };
    format!(
        "{} answered in {:.1} s; {cost}",
        call.model,
        started.elapsed().as_secs_f64()
    )
}
