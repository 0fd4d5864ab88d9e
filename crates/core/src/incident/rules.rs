//! The owner's word on alerts, which outranks any model: `[[incidents.rules]]`, `ignore` and `keep`.

use std::collections::BTreeMap;

use regex::Regex;
use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use super::{Report, Routing, opening};
use crate::{
    alert::{Alert, State},
    answers::label_key,
    language::Language,
    message::Message,
    say,
    severity::Severity,
};

#[derive(Debug, Clone, Default)]
pub struct Rule {
    /// What `ask` and the notices call it.
    pub name: String,
    pub pattern: Pattern,
    pub team: Option<String>,
    pub severity: Option<Severity>,
    pub drops: bool,
}

/// What an alert must be like. Letter case makes no difference, and `*` stands for anything.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pattern {
    pub from: Option<String>,
    /// The subject need only contain this.
    pub subject: Option<String>,
    /// Each header need only contain its value.
    pub headers: BTreeMap<String, String>,
    pub labels: BTreeMap<String, String>,
}

/// The owner's adjustments to which alerts share an incident.
#[derive(Debug, Clone, Default)]
pub struct Identity {
    /// What may differ between the alerts of one incident.
    pub ignore: Vec<Regex>,
    /// What must be the same.
    pub keep: Vec<Regex>,
}

fn is_like(pattern: &str, text: &str) -> bool {
    WildMatch::new(&label_key(pattern)).matches(&label_key(text))
}

fn contains(pattern: &str, text: &str) -> bool {
    is_like(&format!("*{pattern}*"), text)
}

impl Pattern {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses what is surely a slip, since it would match everything or nothing.
    pub fn validate(&self) -> Result<(), String> {
        let values = self.headers.values().chain(self.labels.values());
        if self
            .from
            .iter()
            .chain(&self.subject)
            .chain(values)
            .any(|it| it.trim().is_empty())
        {
            return Err("a condition is empty. Write \"*\" for anything".into());
        }
        match self.from.as_deref().map(str::trim) {
            Some(from) if from.starts_with('@') => {
                Err(format!("for a whole domain, write \"*{from}\""))
            }
            Some(from) if from.contains('<') => Err(format!(
                "{from:?} is more than an address. Write the address alone"
            )),
            _ => Ok(()),
        }
    }

    pub fn said_in(&self, language: Language) -> String {
        let from = (self.from.iter()).map(|from| say!(language, "rule-from", sender = from));
        let subject =
            (self.subject.iter()).map(|words| say!(language, "rule-subject", words = words));
        let pairs = self.headers.iter().chain(&self.labels);
        let pairs =
            pairs.map(|(name, value)| say!(language, "rule-field", name = name, value = value));
        Vec::from_iter(from.chain(subject).chain(pairs)).join(", ")
    }

    pub fn matches(&self, report: &Report, headers: &[(String, String)]) -> bool {
        let has_header = |(name, wanted): (&String, &String)| {
            headers
                .iter()
                .any(|(found, value)| found.eq_ignore_ascii_case(name) && contains(wanted, value))
        };
        let has_label = |(name, wanted): (&String, &String)| {
            label(&report.alert, name).is_some_and(|value| is_like(wanted, value))
        };
        self.from.iter().all(|from| is_like(from, &report.sender))
            && self.subject.iter().all(|it| contains(it, &report.subject))
            && self.headers.iter().all(has_header)
            && self.labels.iter().all(has_label)
    }
}

/// Tools have many names for a host, and `host` stands for all of them.
fn label<'a>(alert: &'a Alert, name: &str) -> Option<&'a String> {
    let name = name.to_lowercase();
    let host = alert.host.as_ref().filter(|_| name == "host");
    alert.labels.get(&name).or(host)
}

impl Identity {
    pub(super) fn adjust(&self, alert: &mut Alert, message: &Message) {
        for pattern in &self.ignore {
            alert.family = pattern.replace_all(&alert.family, "").into_owned();
        }
        // A tool's mail may list other alerts too, so only this one's own words count.
        let texts = match alert.tool {
            Some(_) => Vec::from_iter(
                alert
                    .labels
                    .values()
                    .chain([&alert.name])
                    .map(String::as_str),
            ),
            None => vec![opening(&message.subject), opening(&message.text)],
        };
        let found =
            (self.keep.iter()).flat_map(|it| texts.iter().flat_map(|text| it.find_iter(text)));
        let kept = std::collections::BTreeSet::from_iter(found.map(|found| found.as_str()));
        for words in kept {
            alert.family.extend([" | ", words]);
            if alert.tool.is_none() {
                alert.id.extend([" | ", words]);
            }
        }
    }
}

impl Routing {
    /// The first rule that matches wins. Where it names no team, the alert's `team` label may.
    pub(super) fn apply_rules(&self, report: &mut Report, headers: &[(String, String)]) {
        let labelled = label(&report.alert, "team").and_then(|name| self.team(name));
        report.team = labelled.map(|team| team.name.clone());
        let matches = |rule: &&Rule| rule.pattern.matches(report, headers);
        if let Some(rule) = self.rules.iter().find(matches) {
            report.rule = Some(rule.name.clone());
            report.team = rule.team.clone().or(report.team.take());
            report.alert.severity = rule.severity.or(report.alert.severity);
            // A rule that was added while its alert fired must not keep that alert from clearing.
            report.is_dropped = rule.drops && report.alert.state != State::Recovered;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_holds_however_its_letters_quotes_and_spaces_were_typed() {
        let subject = "Café can't  print";
        for words in ["CAFÉ", "cafe\u{301}", "can’t\u{a0}print", "caf?*print"] {
            assert!(contains(words, subject), "{words}");
        }
        assert!(!contains("cafe", subject));
    }
}
