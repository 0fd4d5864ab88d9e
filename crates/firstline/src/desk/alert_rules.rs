//! `[[incidents.rules]]`: what an alert must be like, and what then becomes of it.

use std::collections::BTreeMap;

use firstline_core::{
    Language,
    incident::{Pattern, Routing, Rule},
    say,
    severity::Severity,
};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RuleSettings {
    /// What `ask` and the notices call the rule.
    name: Option<String>,
    /// The sender's address. In every condition, `*` stands for anything.
    #[serde(alias = "sender")]
    from: Option<String>,
    /// Words that the subject contains.
    subject: Option<String>,
    /// Headers by name, each with words that it contains.
    #[serde(alias = "headers")]
    header: BTreeMap<String, String>,
    /// Labels or fields of the alert by name, each with its whole value.
    #[serde(alias = "labels")]
    label: BTreeMap<String, String>,
    /// The team that gets the alert.
    team: Option<String>,
    severity: Option<Severity>,
    /// The alert is counted, and nobody is told.
    drop: bool,
}

impl RuleSettings {
    pub(super) fn to_rule(
        &self,
        language: Language,
        number: usize,
        routing: &Routing,
    ) -> Result<Rule, String> {
        let pattern = Pattern {
            from: self.from.clone(),
            subject: self.subject.clone(),
            headers: self.header.clone(),
            labels: self.label.clone(),
        };
        pattern.validate()?;
        if pattern.is_empty() {
            return Err(
                "it would match every alert. Give it `from`, `subject`, `header` or `label`".into(),
            );
        }
        match (self.drop, self.team.is_some() || self.severity.is_some()) {
            (false, false) => {
                return Err("it does nothing. Give it `team`, `severity` or `drop = true`".into());
            }
            (true, true) => {
                return Err("an alert that is dropped has no `team` or `severity`".into());
            }
            _ => {}
        }
        let team = self
            .team
            .as_deref()
            .map(|name| routing.team_called(name))
            .transpose()?;
        let name = self.name.clone().filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| pattern.said_in(language));
        Ok(Rule {
            name: say!(language, "rule-numbered", number = number, name = name),
            pattern,
            team: team.map(|team| team.name.clone()),
            severity: self.severity,
            drops: self.drop,
        })
    }
}
