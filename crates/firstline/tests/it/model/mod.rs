//! The language-model step, against a double and against a real llama-server.

mod failures;
mod load;
mod prompt;
mod real;
mod retirement;
mod services;
mod settings;
mod verdicts;

use firstline::{
    desk::{llm::LlmSettings, secret::Home},
    understand::{Understander, Understood},
};
use firstline_core::{
    answers::Answers,
    message::Message,
    reading::Reading,
    rules::{Limits, Rules, SendTo},
    wording::Wording,
};

use crate::doubles::llm::{Llm, Says};

const LIST: &str = "\
# Answers

## Opening hours
Q: when are you open?
A: Tuesday to Saturday, 10 to 6.

## The green sofa
Q: where is the green sofa from?
Q: link for the velvet couch pls
A: It is the Otto, from Larch & Loom.

# Urgent

## Refunds
Q: i paid and want my money back
Words: refund, chargeback

# Never discuss

## Structural work
Q: can i knock this wall down?
Words: joists
";

/// Words alone do not settle this.
const QUESTION: &str = "could I pop in on Saturday morning?";

fn rules(limits: Limits) -> Rules {
    Rules {
        language: firstline_core::Language::ENGLISH,
        owner: Default::default(),
        manners: Default::default(),
        routing: Default::default(),
        calls: Default::default(),
        name: "Birch Studio".into(),
        timezone: jiff::tz::TimeZone::UTC,
        send_to: SendTo::Nobody,
        answers: Answers::parse(LIST).unwrap(),
        wording: Wording::default(),
        limits,
        edition: String::new(),
    }
}

fn seconds(llm_seconds: u32) -> Rules {
    rules(Limits {
        llm_seconds,
        ..Limits::default()
    })
}

fn settings(table: &str) -> LlmSettings {
    toml::from_str(table.trim_start_matches("[llm]")).unwrap()
}

fn understander(rules: &Rules, table: &str) -> Understander {
    Understander::new(rules, Some(&settings(table)), &Home::default()).unwrap()
}

fn message(text: &str) -> Message {
    Message {
        text: text.into(),
        ..Message::default()
    }
}

/// A desk whose model, until told otherwise, answers everything with the opening hours.
struct Desk {
    llm: Llm,
    understander: Understander,
}

impl Desk {
    fn new() -> Self {
        Self::with(&rules(Limits::default()), "")
    }

    fn with(rules: &Rules, more_settings: &str) -> Self {
        let llm = Llm::start();
        llm.when("", Says::labels(&["Opening hours"]));
        Self {
            understander: understander(rules, &(llm.toml() + more_settings)),
            llm,
        }
    }

    async fn read(&self, text: &str) -> Understood {
        self.understander
            .understand(&message(text), &[], true)
            .await
    }

    /// The reading of `text` when the model says this.
    async fn reading(&self, text: &str, says: Says) -> Reading {
        self.llm.when("", says);
        let understood = self.read(text).await;
        assert_eq!(understood.failure, None);
        understood.reading
    }
}
