//! A customer's messages, and what was understood of them.

use firstline_core::{
    answers::Tier,
    calls::{self, Called},
    channel::Channel,
    docs::{Passage, Statement, Written},
    event::Event,
    message::{Automatic, Occasion, Person},
    reading::{By, Noise, SmallTalk, Touch},
};
use serde_json::{from_value, json};

use super::{Input, input};

pub const FROM_DOCS: &str = "The mugs can go in a dishwasher.";
pub const SHIPPED: &str = "Your order left on Monday.";
pub const CANCELLED: &str = "Your order is cancelled.";

/// A question that the list does not cover.
pub fn unlisted() -> Input {
    input(|message, _, _| Event::Message(message))
}

/// A question that these entries cover.
pub fn asks(labels: &[&str]) -> Input {
    let mut input = unlisted();
    input.facts.reading.entries = labels.iter().map(ToString::to_string).collect();
    input.facts.reading.covered = true;
    input
}

/// A question about the opening hours, which the list covers.
pub fn listed() -> Input {
    asks(&["Hours"])
}

/// A question that is handed over with the opening hours as its draft.
pub fn nearly_listed() -> Input {
    let mut input = listed();
    input.facts.reading.covered = false;
    input.facts.reading.best = Some("Hours".into());
    input.facts.reading.confidence = 0.5;
    input
}

pub fn spot_check() -> Input {
    let mut input = nearly_listed();
    input.facts.reading.spot_check = Some("Hours".into());
    input.facts.reading.by = By::Local;
    input
}

/// A question that the docs settle, in words that passed both checks.
pub fn in_docs() -> Input {
    unlisted().written(&[FROM_DOCS], &[])
}

/// Two questions, of which the list surely answers the one about the opening hours.
pub fn partly_listed() -> Input {
    let mut input = listed();
    input.facts.reading.covered = false;
    input.facts.reading.partly_covered = true;
    input.facts.reading.by = By::Llm;
    input
}

pub fn urgent() -> Input {
    unlisted().touching(Tier::Urgent)
}

pub fn thanks() -> Input {
    unlisted().only(SmallTalk::Thanks)
}

fn about_an_order(outcome: calls::Outcome) -> Input {
    let mut input = asks(&["Order"]);
    input.facts.reading.call = Some(Called {
        label: "Order".into(),
        outcome,
    });
    input
}

pub fn look_up() -> Input {
    about_an_order(calls::Outcome::Filled(SHIPPED.into()))
}

pub fn failed_look_up() -> Input {
    about_an_order(calls::Outcome::Failed("The shop is down.".into()))
}

pub fn asks_to_cancel() -> Input {
    let request =
        json!({ "call": "order", "method": "POST", "url": "https://shop.example/orders" });
    let write = json!({ "request": request, "headers": [], "key": "key", "edition": "first" });
    let write = from_value(write).expect("a stored write still reads");
    about_an_order(calls::Outcome::Proposed {
        write,
        text: CANCELLED.into(),
    })
}

impl Input {
    /// The model wrote these statements, and a second reading found no fault in them.
    pub fn written(mut self, answer: &[&str], open: &[&str]) -> Self {
        let statements = |texts: &[&str]| {
            Vec::from_iter(texts.iter().map(|text| Statement {
                quotes: vec![FROM_DOCS.into()],
                text: text.to_string(),
            }))
        };
        let docs = [Passage {
            place: "care.md".into(),
            headings: String::new(),
            text: FROM_DOCS.into(),
            url: None,
        }];
        let mut written = Written::check(
            firstline_core::Language::ENGLISH,
            &statements(answer),
            &statements(open),
            &docs,
            &[],
        );
        written.listed.clone_from(&self.facts.reading.entries);
        written.pass_review();
        self.facts.reading.written = Some(written);
        self.facts.reading.by = By::Llm;
        self
    }

    pub fn scoring(mut self, confidence: f64) -> Self {
        self.facts.reading.confidence = confidence;
        self
    }

    pub fn subject(mut self, subject: &str) -> Self {
        self.message.subject = subject.into();
        self
    }

    pub fn saying(mut self, text: &str) -> Self {
        self.message.text = text.into();
        self
    }

    pub fn characters(self, count: usize) -> Self {
        self.saying(&"é".repeat(count))
    }

    pub fn pointing(self) -> Self {
        self.saying("How much is this?")
    }

    pub fn aged(self, minutes_old: i64) -> Self {
        Self {
            minutes_old,
            ..self
        }
    }

    pub fn attaching(mut self) -> Self {
        self.message.attachments = vec!["photo.jpg".into()];
        self
    }

    pub fn wordless(self) -> Self {
        self.saying("").attaching()
    }

    pub fn leaning_on_attachment(mut self) -> Self {
        self.facts.reading.leans_on_attachment = true;
        self.attaching()
    }

    pub fn unreadable(mut self) -> Self {
        self.message.unreadable = Some("It is encrypted.".into());
        self
    }

    pub fn unvouched(mut self) -> Self {
        self.message.reachable = false;
        self
    }

    pub fn nameless(mut self) -> Self {
        self.message.from = Person::default();
        self.unvouched()
    }

    pub fn in_copy(mut self) -> Self {
        self.message.only_in_copy = true;
        self
    }

    #[expect(
        clippy::wrong_self_convention,
        reason = "it names the sender, and converts nothing"
    )]
    pub fn from_a(mut self, machine: Automatic) -> Self {
        self.message.automatic = Some(machine);
        self
    }

    pub fn with_machine_headers(mut self) -> Self {
        self.message.may_be_a_person = true;
        self.from_a(Automatic::Robot)
    }

    pub fn marked_as_spam(mut self) -> Self {
        self.message.is_marked_as_spam = true;
        self
    }

    pub fn judged(mut self, noise: Noise) -> Self {
        self.facts.reading.noise = Some(noise);
        self
    }

    pub fn needing_action(mut self) -> Self {
        self.facts.reading.needs_action = true;
        self.from_a(Automatic::Robot)
    }

    pub fn in_chat(mut self) -> Self {
        self.message.channel = Channel::Instagram;
        self.subject("")
    }

    pub fn on(mut self, occasion: Occasion) -> Self {
        self.message.occasion = Some(occasion);
        self.in_chat()
    }

    pub fn touching(mut self, tier: Tier) -> Self {
        self.facts.reading.fences.push(Touch {
            label: "A fenced topic".into(),
            tier,
        });
        self
    }

    pub fn only(mut self, small_talk: SmallTalk) -> Self {
        self.facts.reading.small_talk = Some(small_talk);
        self
    }
}
