//! What firstline reads, decides and writes. Nothing here does I/O or looks at a clock.

pub mod abridge;
pub mod address;
pub mod alert;
pub mod answers;
pub mod calls;
pub mod channel;
pub mod chase;
pub mod chat;
pub mod clock;
pub mod command;
pub mod compose;
pub mod decide;
pub mod digest;
pub mod docs;
pub mod effect;
pub mod event;
pub mod figures;
pub mod gate;
pub mod group;
pub mod id;
pub mod incident;
pub mod judgement;
pub mod language;
pub mod manners;
pub mod mark;
pub mod message;
pub mod notice;
pub mod pace;
pub mod read;
pub mod reading;
pub mod refused;
pub mod rules;
pub mod sending;
pub mod severity;
pub mod thread;
pub mod threading;
pub mod trust;
pub mod wording;
pub mod words;
pub mod wrong_replies;

// The types that nearly every module needs.
pub use self::{
    event::{Event, Verdict},
    id::{ArrivalId, EventId, GroupId, OutboxId, SourceId, ThreadId},
    language::{Language, Phrase},
    message::{Message, Person},
    notice::Notice,
    rules::Rules,
    severity::Severity,
    thread::{Draft, Thread},
};
