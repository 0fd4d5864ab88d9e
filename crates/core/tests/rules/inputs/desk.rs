//! The desk of the tables, and the changes that a row can make to it.

use firstline_core::{
    answers::{Answers, Entry},
    calls,
    incident::{Routing, Team},
    pace::{Handovers, Owner},
    rules::{Limits, Rules, SendTo},
    wording::{Sentence, Wording},
};
use jiff::tz::TimeZone;

pub const ACKNOWLEDGEMENT: &str =
    "Thank you for your message. A person will come back to you here.";
pub const PARTIAL: &str = "A person will come back to you on the rest of your message.";
pub const DECLINE: &str = "Thank you for your message. This is not something we can discuss here.";
pub const DISCLOSURE: &str = "This is an automated reply.";
pub const HOURS: &str = "We are open from nine to five.";
pub const NEW_HOURS: &str = "We are open from ten to six.";
pub const PRICES: &str = "A mug costs twelve euros.";
pub const HELLO: &str = "Hello! How can we help?";

/// An edit to the desk's files.
pub type DeskChange = fn(&mut Rules);

pub(super) fn live_desk() -> Rules {
    let entry = |label: &str, answer: &str, call: Option<&str>| Entry {
        label: label.into(),
        questions: Vec::new(),
        translations: Default::default(),
        question_languages: Default::default(),
        answer: answer.into(),
        call: call.map(Into::into),
    };
    let entries = vec![
        entry("Hours", HOURS, None),
        entry("Prices", PRICES, None),
        entry("Hello", HELLO, None),
        entry("Order", "{order}", Some("order")),
    ];
    let call = calls::Call {
        method: "POST".into(),
        url: "https://shop.example/orders".into(),
        headers: Vec::new(),
        body: None,
        fields: Default::default(),
        values: Default::default(),
        sender_at: None,
        look_up: None,
        idempotent: false,
        edition: "first".into(),
    };
    Rules {
        language: firstline_core::Language::ENGLISH,
        owner: Owner {
            handovers: Handovers::Each,
            ..Owner::default()
        },
        manners: Default::default(),
        name: "Mugs".into(),
        timezone: TimeZone::UTC,
        send_to: SendTo::Everyone,
        answers: Answers {
            entries,
            fences: Vec::new(),
        },
        routing: Routing::default(),
        calls: [("order".into(), call)].into(),
        wording: Wording::default(),
        limits: Limits::default(),
        edition: "first".into(),
    }
}

pub fn teams(rules: &mut Rules) {
    let team = |name: &str| Team {
        name: name.into(),
        ..Team::default()
    };
    rules.routing = Routing {
        teams: vec![team("billing"), team("network")],
        has_tracker: true,
        watches_tickets: true,
        ..Routing::default()
    };
}

pub fn no_answers(rules: &mut Rules) {
    rules.answers.entries.clear();
}

pub fn no_tracker(rules: &mut Rules) {
    rules.routing.has_tracker = false;
}

pub fn network_as_default_team(rules: &mut Rules) {
    rules.routing.default_team = Some("network".into());
}

pub fn send_to_nobody(rules: &mut Rules) {
    rules.send_to = SendTo::Nobody;
}

pub fn send_to_everyone(rules: &mut Rules) {
    rules.send_to = SendTo::Everyone;
}

pub fn send_to_the_customer(rules: &mut Rules) {
    rules.send_to = SendTo::Only(vec!["ana@example.com".into()]);
}

pub fn send_to_billing(rules: &mut Rules) {
    rules.send_to = SendTo::Only(vec!["billing".into()]);
}

pub fn new_hours(rules: &mut Rules) {
    rules.answers.entries[0].answer = NEW_HOURS.into();
    rules.edition = "second".into();
}

pub fn new_prices(rules: &mut Rules) {
    rules.answers.entries[1].answer = "A mug costs more now.".into();
    rules.edition = "second".into();
}

pub fn hours_removed(rules: &mut Rules) {
    rules.answers.entries.remove(0);
    rules.edition = "second".into();
}

pub fn new_disclosure(rules: &mut Rules) {
    rules
        .wording
        .0
        .insert((Sentence::Disclosure, None), "A program wrote this.".into());
}

pub fn new_call(rules: &mut Rules) {
    rules
        .calls
        .values_mut()
        .for_each(|call| call.edition = "second".into());
}

pub fn pagers(rules: &mut Rules) {
    rules
        .routing
        .teams
        .iter_mut()
        .for_each(|team| team.has_pager = true);
}

pub fn billing_escalates_a_sev3_and_no_sev1(rules: &mut Rules) {
    use firstline_core::Severity::{Sev1, Sev3};
    rules.routing.teams[0].escalate_minutes = [(Sev1, 0), (Sev3, 5)].into();
}
