//! What was decided about a message, and why.

use serde::{Deserialize, Serialize};

use crate::{
    reading::{By, Fields},
    severity::Severity,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub automatic: bool,
    pub action: Action,
    /// The entries answered and the sources quoted, the team routed to, or the fences touched.
    pub labels: Vec<String>,
    pub best: Option<String>,
    pub confidence: f64,
    pub by: By,
    pub urgent: bool,
    /// Only an incident has one.
    pub severity: Option<Severity>,
    pub reason: Reason,
    pub rationale: String,
    /// What the sender gets, if the gate lets it out.
    pub reply: Option<String>,
    /// What the owner is offered to send.
    #[serde(default)]
    pub draft: Option<String>,
    /// The sender's words in the owner's language, if they are left to the owner and were in another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub translated: Option<String>,
    pub fields: Fields,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Answer,
    Route,
    Handover,
    Decline,
    Ignore,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Automatic,
    Spam,
    Pitch,
    Praise,
    Remark,
    Standby,
    PersonReplied,
    Urgent,
    AlwaysAPerson,
    NeverDiscuss,
    Unreadable,
    StoryMention,
    NoWords,
    Attachment,
    TooLong,
    Stale,
    Unreachable,
    MayBeAPerson,
    NeedsAction,
    OnlyInCopy,
    Greeting,
    SmallTalk,
    Edited,
    Waiting,
    Repeat,
    SpotCheck,
    MarkedWrong,
    Listed,
    InDocs,
    NotListed,
    NeedsTranslation,
    CallFailed,
    NeedsApproval,
    Routed,
    RepeatedAlert,
    FollowUp,
    AllClear,
    NewAlert,
    PartlyClear,
    AlertNews,
    NothingOpen,
    Silenced,
    Dropped,
    Storm,
    NoClearTeam,
}

impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Answer => "answer",
            Self::Route => "route",
            Self::Handover => "handover",
            Self::Decline => "decline",
            Self::Ignore => "ignore",
        })
    }
}

impl Reason {
    pub fn action(self) -> Action {
        match self {
            Self::Listed | Self::InDocs | Self::Greeting => Action::Answer,
            Self::Automatic | Self::Remark | Self::Standby | Self::SmallTalk | Self::Edited => {
                Action::Ignore
            }
            Self::NothingOpen | Self::Silenced | Self::Dropped => Action::Ignore,
            Self::Spam | Self::Pitch | Self::Praise => Action::Ignore,
            Self::NeverDiscuss => Action::Decline,
            Self::NewAlert | Self::PartlyClear | Self::AlertNews => Action::Route,
            Self::Routed | Self::RepeatedAlert | Self::FollowUp | Self::AllClear | Self::Storm => {
                Action::Route
            }
            _ => Action::Handover,
        }
    }

    pub fn explain(self) -> &'static str {
        match self {
            Self::Automatic => "A machine or a list sent it, so it gets no reply.",
            Self::Spam => "It was marked as spam.",
            Self::Pitch => "It is a sales pitch.",
            Self::Praise => "It is praise, and asks for nothing.",
            Self::Remark => "It answers a notice from firstline, and reaches no customer.",
            Self::PersonReplied => {
                "A person has replied in this thread, so firstline stays silent."
            }
            Self::Urgent => "It touches an urgent topic.",
            Self::AlwaysAPerson => "It touches a topic that always goes to a person.",
            Self::NeverDiscuss => "It touches a topic that is never discussed.",
            Self::Unreadable => "It could not be read.",
            Self::Standby => "Another app controls this conversation.",
            Self::StoryMention => "They mentioned you in a story, which gets no automated reply.",
            Self::Edited => "They edited a message, and its answer is the same.",
            Self::NoWords => "It has no words.",
            Self::Attachment => "Its words lean on an attachment.",
            Self::TooLong => "It is too long to answer from the list.",
            Self::Stale => "It arrived too long ago for an automated answer.",
            Self::Unreachable => {
                "Nothing vouches for the sender's address, so firstline did not write to it."
            }
            Self::MayBeAPerson => {
                "It is marked as automatic mail, so it got no reply, but a person seems to be asking for something."
            }
            Self::NeedsAction => "It is an automatic notice that seems to need something from you.",
            Self::OnlyInCopy => {
                "It was written to somebody else and you got a copy, so it got no reply."
            }
            Self::Greeting => "It is a greeting, and the list has one.",
            Self::SmallTalk => "It is only thanks, a greeting or a reaction.",
            Self::Waiting => "This thread already waits for a person.",
            Self::Repeat => "They have had this answer already, and it did not help.",
            Self::SpotCheck => {
                "A spot check: the local model would have sent this draft. Approve or reject it."
            }
            Self::MarkedWrong => {
                "You marked an answer like this as wrong, so it was not sent. To approve the draft takes that mark back."
            }
            Self::Listed => "The list covers everything it asks.",
            Self::InDocs => "The docs cover it, and the reply passed every check.",
            Self::NeedsTranslation => {
                "The list covers it, but has no approved translation in their language."
            }
            Self::CallFailed => "Its answer needs a call, which gave none.",
            Self::NeedsApproval => "It asks for a change that only you can approve.",
            Self::Routed => "Its team is clear.",
            Self::RepeatedAlert => "It repeats an open incident.",
            Self::FollowUp => "It follows up an incident.",
            Self::AllClear => "The last alert of its incident has recovered.",
            Self::NewAlert => "A further alert fires in an open incident.",
            Self::PartlyClear => "An alert has recovered, but others of its incident still fire.",
            Self::AlertNews => "It is news about an alert, and neither raises nor ends one.",
            Self::NothingOpen => "It reports a recovery or a success, and no such alert fires.",
            Self::Silenced => "A silence covers it.",
            Self::Dropped => "A rule drops it.",
            Self::Storm => {
                "The limit on new tickets is reached, so it joins its team's storm ticket."
            }
            Self::NoClearTeam => "No team is clear, so it goes to triage.",
            Self::NotListed => "The list does not cover everything it asks.",
        }
    }
}
