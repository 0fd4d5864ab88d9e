//! What a message means to a desk. A reading is a shape; it never acts.

use serde::{Deserialize, Serialize};

use crate::{
    answers::{Drafted, Tier},
    docs::{Passage, Written},
};

pub const MAX_RATIONALE_CHARS: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// Labels of the entries that fit, in the order asked.
    pub entries: Vec<String>,
    /// The entries cover everything asked or requested, surely enough to speak for the owner.
    pub covered: bool,
    /// The entries surely answer some of its questions, and others remain.
    pub partly_covered: bool,
    pub fences: Vec<Touch>,
    /// The language that it is written in, if that can be told.
    pub language: Option<crate::Language>,
    /// The language model found that it is not in the language of the list's `A:` lines.
    pub is_in_another_language: bool,
    /// Its text in the language of the list, for the owner.
    pub translated: Option<String>,
    /// A model's translations of those of `entries` that lack the sender's language.
    pub drafted: Vec<Drafted>,
    /// Set when the message is nothing more than this.
    pub small_talk: Option<SmallTalk>,
    /// Set when nobody need read it. Words alone can tell that only of a machine's mail.
    pub noise: Option<Noise>,
    /// It is a machine's notice, and the owner must do something about it.
    pub needs_action: bool,
    /// The words make no sense without an attachment.
    pub leans_on_attachment: bool,
    /// The likeliest entry, acted on or not.
    pub best: Option<String>,
    pub confidence: f64,
    pub by: By,
    /// The entry that the local model would have answered with, had this message not been picked for a check.
    pub spot_check: Option<String>,
    /// What the sender wants, in a sentence of at most [`MAX_RATIONALE_CHARS`].
    pub rationale: String,
    pub fields: Fields,
    /// On a desk with teams, for a message that the list does not answer.
    pub triage: Option<crate::incident::Triage>,
    /// What the language model wrote, for a message that the list leaves open.
    pub written: Option<Written>,
    /// Why that is not the reply, for the owner.
    pub why_unsent: Option<String>,
    /// The parts of the docs that bear most on the message, when nothing was written from them.
    pub passages: Vec<Passage>,
    pub call: Option<crate::calls::Called>,
}

/// A fence that a message touches.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Touch {
    pub label: String,
    pub tier: Tier,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SmallTalk {
    Greeting,
    Thanks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Noise {
    Pitch,
    Praise,
    /// A newsletter, or a notice that asks nothing of the owner.
    Routine,
}

/// The step that decided.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum By {
    #[default]
    Words,
    Local,
    Llm,
    Docs,
}

/// Details captured for the owner. Each occurs in the sender's own text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub name: Option<String>,
    pub item: Option<String>,
    pub date: Option<String>,
    pub order_number: Option<String>,
}

/// One earlier message of a thread, for follow-ups that need it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub ours: bool,
    pub text: String,
}

/// One attempt to ask a language model. `None` is a figure that the server did not give.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Call {
    pub model: String,
    pub prompt_tokens: Option<u64>,
    /// Part of `prompt_tokens`.
    pub cached_tokens: Option<u64>,
    pub completion_tokens: Option<u64>,
    /// Zero only when nothing was charged.
    pub dollars: Option<f64>,
}

impl By {
    pub fn is_a_language_model(self) -> bool {
        matches!(self, Self::Llm | Self::Docs)
    }
}

impl Reading {
    pub fn touches(&self, tier: Tier) -> bool {
        self.fences.iter().any(|touch| touch.tier == tier)
    }

    /// Keeps the fences of an earlier step: any step may raise one, none may lower it.
    pub fn with_fences_of(mut self, earlier: &Reading) -> Self {
        let kept: Vec<_> = earlier
            .fences
            .iter()
            .filter(|touch| !self.fences.contains(touch))
            .cloned()
            .collect();
        self.fences.extend(kept);
        self
    }
}
