//! A message as read: who wrote, and their own words.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Language, address::Address, channel::Channel, incident::Report, say};

/// How the address of somebody begins whose username is not known.
pub const UNNAMED_IN_CHAT: &str = "Instagram user ";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub channel: Channel,
    pub occasion: Option<Occasion>,
    /// Who wrote: the visitor of a contact form, the author behind our group. Empty if nobody is named.
    pub from: Person,
    /// False when no words may go to `from`, because nothing vouches for the address or it is not one.
    pub reachable: bool,
    /// `from` is what a form or a Reply-To says, and may not be who wrote.
    pub relayed: bool,
    /// The addresses that its writer gave as their own, by which they can ask to be erased. Empty if that is `from` alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub written_as: Vec<String>,
    /// The others whom the sender wrote to. They also get a reply that the owner writes or approves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub copied: Vec<Person>,
    /// The alias of ours that was written to, in place of the mailbox's own address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias: Option<String>,
    /// True when it is addressed to somebody else, and the desk only gets a copy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub only_in_copy: bool,
    /// The address of the group or mailing list that passed it on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    pub subject: String,
    /// True when the mail joined a thread under a subject which that thread had not had.
    pub new_subject: bool,
    /// True when the desk already had a thread for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub continues_thread: bool,
    /// The sender's own words, without quotes, signature or footer.
    pub text: String,
    /// When it reached us, by the provider's clock.
    pub at: Timestamp,
    pub automatic: Option<Automatic>,
    /// True when it is `automatic`, and yet seems to hold a person's words.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub may_be_a_person: bool,
    /// True when it is `automatic` and went to many people at once, as a newsletter does.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_mailing: bool,
    /// A mail server took it for spam, or the owner has said so of its sender.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_marked_as_spam: bool,
    /// DMARC proves that `from` wrote it, and that is an outsider who passes on nobody else's words.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_from_proved: bool,
    /// Set only while it is read, in a thread where a model's "pitch" sets nothing aside and so must not cost the draft.
    #[serde(skip)]
    pub is_wanted: bool,
    /// Set only while it is read, when a bare word in it may answer our question or be about media that came before.
    #[serde(skip)]
    pub may_refer_back: bool,
    /// Names of attached files and of photos that are the content. Logos in signatures are not listed.
    pub attachments: Vec<String>,
    /// In a chat, it answers or follows media or a story, which is not attached to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cites_media: bool,
    /// Why the content could not be read, if it could not.
    pub unreadable: Option<String>,
    /// Its Message-ID, without angle brackets.
    pub id: Option<String>,
    /// The ids it cites, oldest first, without angle brackets.
    pub references: Vec<String>,
    /// On a desk with teams, what it says of each alert. A person's reply in an incident has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reports: Vec<Report>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub address: Address,
    pub name: Option<String>,
}

impl Message {
    /// Whether a machine sent it, and nothing suggests that a person waits for an answer.
    pub fn is_only_a_machines(&self) -> bool {
        self.automatic.is_some() && !self.may_be_a_person
    }

    /// Whether it is only a program's notice or a newsletter, and neither an alert nor an answer to a mail.
    pub fn is_a_notice(&self) -> bool {
        self.is_only_a_machines()
            && self.reports.is_empty()
            && !self.automatic.is_some_and(Automatic::is_a_response)
    }

    /// Whether firstline may write back without the owner's word.
    pub fn allows_an_automated_reply(&self) -> bool {
        self.reachable && self.automatic.is_none() && !self.only_in_copy
    }

    /// Whether both are one mail that came by two ways. A group adds its own lines around the words.
    pub fn is_a_copy_of(&self, other: &Self) -> bool {
        if self.id.is_none() || self.id != other.id || self.from.key() != other.from.key() {
            return false;
        }
        let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
        let holds = |whole: &Self, part: &Self| {
            whole.group.is_some() && letters(&whole.text).contains(&letters(&part.text))
        };
        let is_the_same = !self.text.is_empty()
            && self.text == other.text
            && self.attachments == other.attachments;
        is_the_same || holds(self, other) || holds(other, self)
    }

    /// What is attached, in one line. Whatever has no name of its own is described in `language`.
    pub fn attachments_in(&self, language: Language) -> String {
        Vec::from_iter(self.attachments.iter().map(|it| language.restate(it))).join(", ")
    }

    /// A photo, share or voice note came in a chat, and only a person can take it in.
    pub fn has_chat_media(&self) -> bool {
        let only_a_story = matches!(
            self.occasion,
            Some(Occasion::StoryMention | Occasion::StoryReply)
        );
        self.channel.chat().is_some() && !self.attachments.is_empty() && !only_a_story
    }
}

impl Person {
    pub fn key(&self) -> String {
        self.address.key()
    }

    /// Their name and address, as an owner reads them.
    pub fn shown_in(&self, language: Language) -> String {
        match (&self.name, &*self.address) {
            (Some(name), "") => name.clone(),
            (Some(name), address) => format!("{name} <{address}>"),
            (None, "") => say!(language, "stored-unnamed-sender"),
            (None, _) => self.address_in(language),
        }
    }

    /// In a chat, their number stands in until Meta has given their username.
    pub fn address_in(&self, language: Language) -> String {
        match self.address.strip_prefix(UNNAMED_IN_CHAT) {
            Some(id) => say!(language, "chat-unnamed", id = id),
            None => self.address.to_string(),
        }
    }
}

impl std::fmt::Display for Person {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.shown_in(Language::ENGLISH))
    }
}

/// What sets a chat message apart from an ordinary one. Of a burst's, the last in this list counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// They mentioned the account in a story, and wrote nothing.
    StoryMention,
    /// It answers a story of ours, which is all that is attached.
    StoryReply,
    /// New words for a message that has been decided.
    Edit,
    /// Another app controls the conversation.
    Standby,
    BeforeConnection,
}

/// The kind of machine that sent a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Automatic {
    /// Delivery failed for good.
    Bounce,
    /// A delay warning, read receipt, abuse report or calendar answer.
    Report,
    /// An out-of-office reply or another responder.
    AutoReply,
    /// A mailing list or newsletter.
    List,
    /// An alert, a receipt, or other mail from a program.
    Robot,
}
