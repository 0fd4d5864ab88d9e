//! The keys of `desk.toml`, and what makes their values acceptable.

use std::{collections::BTreeMap, path::Path};

use firstline_core::{
    Rules,
    answers::Answers,
    digest::short_hash,
    incident::Routing,
    pace::{Handovers, Owner},
    read::Us,
    rules::{Limits, SendTo},
};
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use secrecy::ExposeSecret;
use serde::Deserialize;

use super::{
    Desk, Home, StoreAddress, WrongDesk,
    graph::GraphSettings,
    instagram::InstagramSettings,
    layers::Layers,
    llm::LlmSettings,
    local::LocalSettings,
    mailbox::{Kind, MailboxSettings, is_address},
    secret::Secret,
    teams::{IncidentSettings, OwnerMap, TeamSettings, TriageSettings},
    text::nearest,
};

const DEFAULT_STORE: &str = ".firstline/ledger.db";

/// Past these, a limit would exhaust memory, the stack or the calendar instead of guarding them.
const CEILINGS: [(&str, u32); 12] = [
    ("mail_mib", 1024),
    ("header_kib", 65_536),
    ("mime_depth", 200),
    ("html_depth", 4096),
    ("text_kib", 1_048_576),
    ("webhook_mib", 64),
    ("comment_minutes", 10_080),
    ("stale_hours", 1_000_000),
    ("draft_days", 36_500),
    ("keep_days", 36_500),
    ("llm_seconds", 3600),
    ("llm_attempts", 10),
];

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The business, as customers know it.
    name: String,
    /// The address that gets handovers.
    owner: String,
    /// The address that gets alarms about technical faults, in the owner's place.
    operator: Option<String>,
    /// Names the desk in a shared store.
    id: Option<String>,
    /// Who may get replies: "nobody" (the default), a list of addresses, @usernames and teams, or "everyone".
    send_to: Option<SendToSetting>,
    /// How often routine handovers are mailed: "each", "hourly" (the default) or "daily".
    #[serde(default)]
    handovers: Handovers,
    /// The owner's language, such as "pt": that of their mails and pages, and of the answers. The default is "en".
    language: Option<String>,
    /// An IANA name, such as "Europe/Lisbon". The default is UTC.
    timezone: Option<String>,
    /// The ledger: a SQLite file or a postgres:// URL. The default is ".firstline/ledger.db".
    store: Option<Secret>,
    /// The https:// address in front of `run --listen`.
    public_url: Option<String>,
    /// The mailbox to work. The default is the Maildirs `inbox` and `sent`.
    #[serde(default)]
    mailbox: MailboxSettings,
    /// A mailbox for the owner's mail alone.
    notices: Option<MailboxSettings>,
    /// The Microsoft 365 app that reads mail, groups and calendars.
    graph: Option<GraphSettings>,
    /// The Instagram account to work.
    instagram: Option<InstagramSettings>,
    /// The language model.
    llm: Option<LlmSettings>,
    /// The local model.
    #[serde(default)]
    local: LocalSettings,
    /// A docs site to answer from.
    docs: Option<super::docs::DocsSettings>,
    /// The teams of an incident desk, by name.
    #[serde(default)]
    teams: BTreeMap<String, TeamSettings>,
    /// Look-ups and approved writes, by the name that an entry's `Call:` gives.
    #[serde(default)]
    calls: BTreeMap<String, super::calls::CallSettings>,
    /// Where incidents with no clear team go.
    #[serde(default)]
    triage: TriageSettings,
    /// The tracker. Without one, teams only get notices.
    tickets: Option<super::tickets::TicketSettings>,
    /// When a team is clear, and when an alert is a repeat.
    #[serde(default)]
    incidents: IncidentSettings,
    /// The owner's summaries.
    #[serde(default)]
    reports: super::reports::ReportSettings,
    /// Alarms, chasing and the dead-man ping.
    #[serde(default)]
    watchdog: super::watchdog::WatchdogSettings,
    /// The only sentences that firstline adds to the owner's.
    #[serde(default)]
    #[schemars(schema_with = "super::wording::schema")]
    wording: super::wording::WordingSettings,
    /// Passing a limit is reported, and loses nothing.
    #[serde(default)]
    limits: Limits,
}

#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "a word in quotes, \"nobody\" or \"everyone\", or a list such as [\"me@example.org\"]"
)]
enum SendToSetting {
    #[schemars(extend("examples" = ["nobody", "everyone"]))]
    Word(String),
    List(Vec<String>),
}

pub fn desk(layers: &Layers, home: Home, answers: Answers) -> Result<Desk, WrongDesk> {
    let mut settings: Settings = layers.deserialize()?;
    resolve_maildirs(&mut settings.mailbox, "mailbox", layers);
    settings
        .notices
        .iter_mut()
        .for_each(|notices| resolve_maildirs(notices, "notices", layers));
    for mailbox in settings.notices.iter_mut().chain([&mut settings.mailbox]) {
        mailbox.graph.clone_from(&settings.graph);
    }
    settings.validate(layers)?;
    let language = super::language::of_the_owner(settings.language.as_deref())
        .map_err(|problem| layers.wrong(&["language"], problem))?;
    settings.mailbox.language = language;
    let public_url = settings
        .public_url
        .as_deref()
        .map(super::public_url::parse)
        .transpose();
    let public_url = public_url.map_err(|problem| layers.wrong(&["public_url"], problem))?;
    let instagram = settings
        .instagram
        .take()
        .map(|table| checked_instagram(table, layers, &home))
        .transpose()?;
    let Settings {
        mailbox,
        graph,
        calls,
        teams,
        triage,
        tickets,
        incidents,
        ..
    } = settings;
    let map = OwnerMap {
        teams,
        triage,
        tickets,
        incidents,
    };
    let language = super::language::of_the_owner(settings.language.as_deref())
        .map_err(|problem| layers.wrong(&["language"], problem))?;
    let routing = map.routing(layers, language, graph.is_some())?;
    let checked_calls = super::calls::calls(&calls, &answers, layers)?;

    let voice = super::voice::Voice::read(&home.dir);
    let owner = settings.owner.trim().to_owned();
    let mut addresses = mailbox.address.iter().chain(&mailbox.aliases);
    let reads_the_mailbox = addresses.any(|address| address.trim().eq_ignore_ascii_case(&owner));
    let rules = Rules {
        owner: Owner {
            address: owner.clone().into(),
            handovers: settings.handovers,
            reads_the_mailbox,
            summary_hour: settings.reports.hour,
        },
        name: settings.name.trim().to_owned(),
        language,
        timezone: zone(settings.timezone.as_deref())
            .map_err(|problem| layers.wrong(&["timezone"], problem))?,
        send_to: parse_send_to(settings.send_to, &routing)
            .map_err(|problem| layers.wrong(&["send_to"], problem))?,
        edition: edition(&answers, &checked_calls),
        calls: checked_calls,
        routing,
        answers,
        wording: super::wording::checked(&settings.wording, layers)?,
        manners: firstline_core::manners::Manners::of(&voice.samples),
        limits: settings.limits,
    };
    let store = store_address(settings.store, &home)
        .map_err(|problem| layers.wrong(&["store"], problem))?;
    let address = mailbox
        .address
        .as_deref()
        .unwrap_or(&owner)
        .trim()
        .to_owned();
    let keys = |addresses: &[String]| {
        addresses
            .iter()
            .map(|address| address.trim().to_lowercase())
            .collect()
    };
    let us = Us {
        owner: owner.clone(),
        addresses: keys(&[std::slice::from_ref(&address), &mailbox.aliases].concat()),
        forms: keys(&mailbox.forms),
        groups: keys(&mailbox.groups),
    };
    let examples =
        super::examples::read(&home.dir.join(super::EXAMPLES), rules.limits.mail_bytes())?.into();
    Ok(Desk {
        home,
        id: settings.id,
        owner: owner.into(),
        operator: settings.operator.map(|address| address.trim().into()),
        address: address.into(),
        store,
        public_url,
        mailbox,
        names_a_mailbox: layers.get(&["mailbox"]).is_some(),
        notices: settings.notices,
        graph,
        instagram,
        llm: settings.llm,
        local: settings.local,
        docs: settings.docs,
        reports: settings.reports,
        calls,
        watchdog: settings.watchdog,
        map,
        rules,
        voice,
        examples,
        us,
    })
}

impl Settings {
    fn validate(&self, layers: &Layers) -> Result<(), WrongDesk> {
        for (key, value) in [("name", Some(&self.name)), ("id", self.id.as_ref())] {
            if value
                .is_some_and(|value| value.trim().is_empty() || value.contains(char::is_control))
            {
                return Err(layers.wrong(&[key], format!("`{key}` must be some text, on one line")));
            }
        }
        for (key, address) in [
            ("owner", Some(&self.owner)),
            ("operator", self.operator.as_ref()),
        ] {
            if address.is_some_and(|address| !is_address(address.trim())) {
                let problem =
                    "must be one e-mail address and nothing else, such as \"ana@example.com\"";
                return Err(layers.wrong(&[key], format!("`{key}` {problem}")));
            }
        }
        self.mailbox
            .validate(true)
            .map_err(layers.in_section("mailbox"))?;
        if let Some(notices) = &self.notices {
            notices
                .validate(false)
                .map_err(layers.in_section("notices"))?;
        }
        if let Some(graph) = &self.graph {
            graph.validate().map_err(layers.in_section("graph"))?;
        }
        if let Some(llm) = &self.llm {
            llm.validate().map_err(layers.in_section("llm"))?;
        }
        if let Some(docs) = &self.docs {
            docs.validate()
                .map_err(|(key, problem)| layers.wrong(&["docs", key], &problem))?;
        }
        self.watchdog
            .validate()
            .map_err(layers.in_section("watchdog"))?;
        self.local.validate().map_err(layers.in_section("local"))?;
        self.reports
            .validate()
            .map_err(layers.in_section("reports"))?;
        validate_limits(&self.limits, layers)
    }
}

fn validate_limits(limits: &Limits, layers: &Layers) -> Result<(), WrongDesk> {
    let dollars = "llm_dollars_per_day";
    if !(0.0..f64::INFINITY).contains(&limits.llm_dollars_per_day) {
        return Err(layers.wrong(
            &["limits", dollars],
            format!("`{dollars}` must be an amount, 0 or more"),
        ));
    }
    let written = layers
        .get(&["limits"])
        .and_then(|limits| limits.get_ref().as_table());
    for (key, value) in written.into_iter().flatten() {
        let key = key.get_ref().as_ref();
        // A budget of nothing is a choice. Any other zero would stop the desk without saying so.
        let least = u32::from(key != dollars && key != "llm_calls_per_day");
        let most = CEILINGS
            .iter()
            .find(|(name, _)| *name == key)
            .map_or(u32::MAX, |(_, most)| *most);
        let number = value
            .get_ref()
            .as_integer()
            .and_then(|n| u32::from_str_radix(n.as_str(), n.radix()).ok());
        let problem = match number {
            Some(number) if number < least => {
                format!("`{key}` must be at least 1. Remove the line for the default")
            }
            Some(number) if number > most => format!("`{key}` can be {most} at most"),
            _ => continue,
        };
        return Err(layers.wrong(&["limits", key], problem));
    }
    Ok(())
}

/// `inbox` and `sent` are paths only in a Maildir, so they wait until the kind is known.
fn resolve_maildirs(mailbox: &mut MailboxSettings, section: &str, layers: &Layers) {
    if mailbox.kind() != Kind::Maildir {
        return;
    }
    for (key, path) in [("inbox", &mut mailbox.inbox), ("sent", &mut mailbox.sent)] {
        if let (Some(dir), Some(path)) = (layers.inherited_from(&[section, key]), path) {
            *path = dir.join(&*path).display().to_string();
        }
    }
}

fn checked_instagram(
    mut table: InstagramSettings,
    layers: &Layers,
    home: &Home,
) -> Result<InstagramSettings, WrongDesk> {
    table.validate().map_err(layers.in_section("instagram"))?;
    let account = ["instagram", "account_id"];
    if layers.inherited_from(&account).is_some() {
        return Err(layers.wrong(
            &account,
            "an account belongs to one desk. Move `account_id` to its desk.toml",
        ));
    }
    // The defaults may say where each desk keeps its token before this one has any.
    table.token.take_if(|token| {
        layers.inherited_from(&["instagram", "token"]).is_some() && home.reveal(token).is_err()
    });
    Ok(table)
}

/// An IANA time zone, or UTC.
pub fn zone(name: Option<&str>) -> Result<TimeZone, String> {
    let Some(name) = name
        .map(str::trim)
        .filter(|name| !name.eq_ignore_ascii_case("UTC"))
    else {
        return Ok(TimeZone::UTC);
    };
    TimeZone::get(name).map_err(|_| {
        let zones: Vec<_> = jiff::tz::db()
            .available()
            .map(|zone| zone.to_string())
            .collect();
        let city = format!("/{}", name.to_lowercase().replace(' ', "_"));
        let by_city = zones
            .iter()
            .map(String::as_str)
            .find(|zone| zone.to_lowercase().ends_with(&city));
        match by_city.or_else(|| nearest(name, zones.iter().map(String::as_str))) {
            Some(meant) => format!("there is no such time zone. Did you mean \"{meant}\"?"),
            None => "there is no such time zone. Name a region and city, such as \"Europe/Lisbon\""
                .into(),
        }
    })
}

fn parse_send_to(typed: Option<SendToSetting>, routing: &Routing) -> Result<SendTo, &'static str> {
    let senders = match typed {
        None => return Ok(SendTo::Nobody),
        Some(SendToSetting::Word(word)) if word.trim().eq_ignore_ascii_case("nobody") => {
            return Ok(SendTo::Nobody);
        }
        Some(SendToSetting::Word(word)) if word.trim().eq_ignore_ascii_case("everyone") => {
            return Ok(SendTo::Everyone);
        }
        Some(SendToSetting::Word(sender)) => vec![sender],
        Some(SendToSetting::List(senders)) => senders,
    };
    let senders: Vec<_> = senders
        .iter()
        .map(|sender| sender.trim().to_lowercase())
        .collect();
    let is_username = |sender: &str| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        sender
            .strip_prefix('@')
            .is_some_and(|name| !name.is_empty() && name.chars().all(allowed))
    };
    if !senders.iter().all(|sender| {
        is_username(sender)
            || routing.team(sender).is_some()
            || (is_address(sender) && !sender.contains('*'))
    }) {
        return Err(
            "`send_to` must be \"nobody\", \"everyone\", or a list of whole addresses, @usernames and teams, \
            such as [\"me@example.org\", \"you@example.org\"]",
        );
    }
    Ok(if senders.is_empty() {
        SendTo::Nobody
    } else {
        SendTo::Only(senders)
    })
}

fn store_address(store: Option<Secret>, home: &Home) -> Result<StoreAddress, String> {
    let Some(store) = store else {
        return Ok(StoreAddress::Sqlite(home.dir.join(DEFAULT_STORE)));
    };
    let store = home.reveal(&store).map_err(|wrong| wrong.0)?;
    let text = store.expose_secret().trim();
    match text.split_once("://") {
        _ if let Some(server) = StoreAddress::postgres(text) => Ok(server),
        None if text.contains(char::is_control) => {
            Err("in double quotes, a backslash changes the letter after it. Put the path in single quotes"
                .into())
        }
        None if Path::new(text).file_name().is_some() && !home.dir.join(text).is_dir() => {
            Ok(StoreAddress::Sqlite(home.dir.join(text)))
        }
        _ => Err(format!("`store` must be a file's path, such as \"{DEFAULT_STORE}\", or a postgres:// URL")),
    }
}

fn edition(answers: &Answers, calls: &BTreeMap<String, firstline_core::calls::Call>) -> String {
    let call = |name: &Option<String>| Some(&calls.get(name.as_ref()?)?.edition);
    let entries: Vec<_> = answers
        .entries
        .iter()
        .map(|e| (&e.label, &e.questions, &e.answer, call(&e.call)))
        .collect();
    let fences: Vec<_> = answers
        .fences
        .iter()
        .map(|f| (&f.label, f.tier, &f.questions, &f.words))
        .collect();
    let mut all = vec![serde_json::json!(entries), serde_json::json!(fences)];
    let translations = answers.translations();
    all.extend(
        translations
            .map(|(entry, language, it)| serde_json::json!([entry.label, language, it.text])),
    );
    let asked_in = answers.entries.iter().flat_map(|it| &it.question_languages);
    all.extend(asked_in.map(|it| serde_json::json!(it)));
    short_hash(serde_json::json!(all).to_string(), 8)
}
