//! Why a message is left to the owner, in one line of everyday words.

use super::{Action, Decision, Reason};
use crate::{Language, notice::one_line, reading::Touch, say};

impl Decision {
    pub fn why_for_the_owner(&self, language: Language) -> String {
        let topics = || {
            let topics = Vec::from_iter(self.labels.iter().map(|label| topic(language, label)));
            one_line(&language.list(&topics), 120)
        };
        let is_fenced = self.urgent || self.reason == Reason::AlwaysAPerson;
        match self.reason {
            _ if is_fenced && !self.labels.is_empty() => {
                say!(language, "why-you-handle-it", topics = topics())
            }
            Reason::NeverDiscuss => {
                say!(language, "why-you-do-not-discuss-it", topics = topics())
            }
            reason => reason.why_for_the_owner(self.action, language),
        }
    }
}

impl Reason {
    /// The same without the topics, for a report that counts many messages.
    pub fn why_for_the_owner(self, action: Action, language: Language) -> String {
        match self {
            Reason::NotListed => say!(language, "why-not-listed"),
            Reason::NeedsTranslation => say!(language, "translation-is-lacking"),
            Reason::Waiting => say!(language, "why-waiting"),
            Reason::PersonReplied => say!(language, "why-person-replied"),
            Reason::Repeat => say!(language, "why-repeat"),
            Reason::Attachment => say!(language, "why-attachment"),
            Reason::NoWords => say!(language, "why-no-words"),
            Reason::Unreadable => {
                say!(language, "why-unreadable")
            }
            Reason::TooLong => say!(language, "why-too-long"),
            Reason::Stale => say!(language, "why-stale"),
            Reason::Unreachable => say!(language, "why-unreachable"),
            Reason::MayBeAPerson => {
                say!(language, "why-may-be-a-person")
            }
            Reason::NeedsAction => say!(language, "why-needs-action"),
            Reason::OnlyInCopy => say!(language, "why-only-in-copy"),
            Reason::StoryMention => say!(language, "why-story-mention"),
            Reason::SpotCheck => say!(language, "why-spot-check"),
            Reason::MarkedWrong => say!(language, "why-marked-wrong"),
            Reason::CallFailed => say!(language, "why-call-failed"),
            Reason::NeedsApproval => say!(language, "why-needs-approval"),
            Reason::NoClearTeam => say!(language, "why-no-clear-team"),
            _ if action == Action::Answer => say!(language, "why-may-need-more"),
            Reason::Urgent => say!(language, "why-urgent"),
            Reason::AlwaysAPerson => say!(language, "why-always-a-person"),
            Reason::Automatic => say!(language, "why-automatic"),
            Reason::Spam => say!(language, "why-spam"),
            Reason::Pitch => say!(language, "why-pitch"),
            Reason::Praise => say!(language, "why-praise"),
            Reason::Standby => say!(language, "why-standby"),
            Reason::SmallTalk => say!(language, "why-small-talk"),
            _ if action == Action::Route => say!(language, "why-incident"),
            _ => say!(language, "why-may-need-more"),
        }
    }
}

/// A heading as it reads inside a sentence.
fn topic(language: Language, label: &str) -> String {
    if label == Touch::danger().label {
        return say!(language, "why-danger");
    }
    // Other languages quote it as it is written. One with further capitals, such as "GDPR", keeps them all.
    let keeps_capitals =
        language != Language::ENGLISH || label.chars().skip(1).any(char::is_uppercase);
    let topic = if keeps_capitals {
        label.into()
    } else {
        label.to_lowercase()
    };
    say!(language, "why-topic", topic = topic)
}
