//! The replies that the owner has marked wrong, so that none of them is sent again.

use serde::{Deserialize, Serialize};

use crate::{
    digest::digest,
    effect::{Reply, Source},
    message::Message,
    words::question_key,
};

/// Older marks give way to newer ones. By then their sources have most likely been mended.
const MOST_KEPT: usize = 1000;

/// Holds only digests, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongReplies(Vec<String>);

impl WrongReplies {
    /// Notes the owner's word on `reply`. To call it right takes back an earlier mark.
    pub fn mark(&mut self, reply: &Reply, asked: &Message, right: bool) {
        let keys = keys(reply, asked);
        self.0.retain(|key| !keys.contains(key));
        if !right {
            self.0.extend(keys);
            self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        }
    }

    pub fn include(&self, reply: &Reply, asked: &Message) -> bool {
        !self.0.is_empty() && keys(reply, asked).iter().any(|key| self.0.contains(key))
    }
}

/// A written reply is worded anew each time, so it is known by its passages. An entry is right for other
/// questions, so it is known together with the question. Either key changes when its source is edited.
fn keys(reply: &Reply, asked: &Message) -> Vec<String> {
    let question = question_key(if asked.text.trim().is_empty() {
        &asked.subject
    } else {
        &asked.text
    });
    let is_translated = reply.translated_into().is_some();
    let key = |source: &Source| match source {
        Source::Passage { digest, .. } => Some(digest.clone()),
        // The fault may be the translation's, and then to mend that is enough.
        Source::Entry { .. } if is_translated => None,
        Source::Entry { digest: answer, .. } | Source::Translation { digest: answer, .. } => {
            Some(digest(&[answer, &question]))
        }
    };
    reply.sources().iter().filter_map(key).collect()
}
