//! `init`: makes a paused desk, or an agency's folder for many.

mod plan;
mod questions;
mod trade;
mod values;

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Args;
use firstline_core::Language;
use serde_json::json;

use self::{
    plan::Plan,
    trade::Trade,
    values::{address, app_id, host, language, languages, one_line, teams, zone},
};
use super::term::{self, BOLD, PLAIN, cell};
use crate::{
    desk::{self, ANSWERS, DEFAULTS, Desk, ENV, SETTINGS, presets::Preset, public_url, schema},
    private,
};

/// Stands for an owner who is not named yet. The domain is reserved, so mail to it reaches nobody.
pub const NO_OWNER: &str = "you@example.invalid";

#[derive(Debug, Args)]
pub struct Init {
    /// The folder to make
    dir: PathBuf,
    /// The business's name, as customers know it [default: the folder's]
    #[arg(long, value_parser = one_line)]
    name: Option<String>,
    /// Who gets the handovers or, with --agency, hears of technical faults
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    owner: Option<String>,
    /// The mailbox to work [default: two local Maildirs]
    #[arg(long, value_parser = address)]
    address: Option<String>,
    /// Who hosts the mail of your own domain, such as gmail, microsoft or fastmail
    #[arg(long, value_parser = host)]
    host: Option<&'static Preset>,
    /// Move mail that is answered or set aside out of the inbox, to folders of those names
    #[arg(long, conflicts_with = "agency")]
    move_mail: bool,
    /// Work an Instagram inbox
    #[arg(long)]
    instagram: bool,
    /// Route incident mail to whoever is on call
    #[arg(long, conflicts_with_all = ["instagram", "agency", "app_id", "trade"])]
    incidents: bool,
    /// The teams of an incident desk, as in billing,network [default: operations]
    #[arg(long, value_name = "NAMES", value_parser = teams, conflicts_with_all = ["instagram", "agency", "app_id", "trade"])]
    teams: Option<Teams>,
    /// Make a folder for many Instagram desks, with the settings that they share
    #[arg(long, conflicts_with_all = ["name", "address", "trade"])]
    agency: bool,
    /// The https:// address at which owners and Meta reach this server
    #[arg(long, value_name = "URL", value_parser = public_url::parse)]
    public_url: Option<String>,
    /// The Instagram app's id, from the Meta app's dashboard
    #[arg(long, value_name = "ID", value_parser = app_id)]
    app_id: Option<String>,
    /// The mailbox that sends handovers [default: the one that is worked]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    notices: Option<String>,
    /// Chooses the suggested questions and fences
    #[arg(long, ignore_case = true)]
    trade: Option<Trade>,
    /// The owner's language, such as pt: that of their mails and pages, and of answers.md [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<Language>,
    /// Other languages that customers write in, as in en,es. The fences get words in each
    #[arg(long, value_name = "CODES", value_parser = languages, conflicts_with_all = ["agency", "incidents", "teams"])]
    customer_languages: Option<Languages>,
    /// Such as Europe/Lisbon [default: UTC]
    #[arg(long, value_name = "ZONE", value_parser = zone)]
    timezone: Option<String>,
    /// A model at OpenRouter, such as openai/gpt-6-luna [default: none]
    #[arg(long, value_parser = one_line)]
    model: Option<String>,
    /// Ask nothing, even on a terminal
    #[arg(long, short)]
    yes: bool,
}

#[derive(Debug, Clone)]
struct Teams(Vec<String>);

#[derive(Debug, Clone)]
struct Languages(Vec<Language>);

impl Init {
    pub fn run(mut self, as_json: bool) -> Result<()> {
        let dir = std::path::absolute(&self.dir)?;
        ensure_unused(&dir)?;
        let folder = dir.canonicalize().unwrap_or_else(|_| dir.clone());
        let name = folder
            .file_name()
            .and_then(|name| one_line(&name.to_string_lossy()).ok());
        let name = name.unwrap_or_else(|| "My desk".into());
        let inherited = if self.agency {
            toml::Table::new()
        } else {
            defaults_above(&folder)
        };
        self.instagram |= self.agency || self.app_id.is_some();
        self.incidents |= self.teams.is_some();
        if !self.yes && !as_json && term::can_ask() {
            self.ask(&name, &inherited)?;
        }
        self.name.get_or_insert(name);

        let plan = if self.agency {
            Plan::for_agency(&self)
        } else {
            Plan::for_desk(&self, &inherited)
        }?;
        let shares_schema = !inherited.is_empty() && folder.with_file_name(schema::FILE).exists();
        fs::create_dir_all(&dir)
            .with_context(|| format!("cannot make {}. Choose another folder", dir.display()))?;
        let (mut made, mut kept) = (Vec::new(), Vec::new());
        for (name, text) in self.files(&plan, &inherited, shares_schema) {
            let path = dir.join(name);
            if path.exists() {
                kept.push(name);
            } else {
                made.push(name);
            }
            private::create_if_absent(&path, text.as_bytes())
                .with_context(|| cannot_write(&path))?;
        }
        ignore_private_files(&dir.join(".gitignore"))?;
        if !self.agency {
            Desk::load(&dir)?;
        }
        if as_json {
            term::json(&json!({ "desk": dir.canonicalize()?, "made": made }))
        } else {
            self.say_what_is_next(&kept, plan.steps)
        }
    }

    /// The name and text of each file to make, in order.
    fn files(
        &self,
        plan: &Plan,
        inherited: &toml::Table,
        shares_schema: bool,
    ) -> Vec<(&'static str, String)> {
        let mut files = Vec::new();
        if !self.agency && !self.incidents {
            let owners = self.language.unwrap_or(usual_language(inherited));
            let customers = self.customer_languages.as_ref().map_or(&[][..], |it| &it.0);
            files.push((
                ANSWERS,
                self.trade
                    .unwrap_or_default()
                    .questionnaire(owners, customers),
            ));
        }
        if !shares_schema {
            files.push((schema::FILE, format!("{:#}\n", schema::schema())));
        }
        let secrets = format!(
            "# Secrets, one to a line. Values are taken as typed.\n{}",
            plan.secrets
        );
        files.push((ENV, secrets));
        let schema_dir = if shares_schema { ".." } else { "." };
        let for_editors = format!("#:schema {schema_dir}/{}\n", schema::FILE);
        let settings = if self.agency { DEFAULTS } else { SETTINGS };
        // Last, since a running agency takes the desk up as soon as this file is there.
        files.push((settings, for_editors + &plan.settings));
        files
    }

    fn say_what_is_next(&self, kept: &[&str], steps: Vec<String>) -> Result<()> {
        let dir = self.dir.display();
        term::say(if self.agency {
            format!("Made a folder for desks in {dir}.")
        } else if self.incidents {
            format!(
                "Made an incident desk in {dir}. It is paused: it files nothing and pages nobody yet."
            )
        } else {
            format!("Made a desk in {dir}. It is paused: no customer hears from it yet.")
        })?;
        for name in kept {
            term::say(format_args!("{name} was there already, and is kept."))?;
        }
        term::say("")?;
        term::fields(
            (1..)
                .zip(steps)
                .map(|(n, step)| (cell(format_args!("{n}."), &BOLD), cell(step, &PLAIN))),
        )
    }
}

fn ensure_unused(dir: &Path) -> Result<()> {
    if dir.is_file() {
        bail_usage!("{} is a file. Name a folder, new or not", dir.display());
    }
    for (file, what) in [(SETTINGS, "a desk"), (DEFAULTS, "a folder of desks")] {
        if dir.join(file).exists() {
            let shown = dir.display();
            bail_usage!("{shown} is {what} already, and was left as it is. Choose another folder");
        }
    }
    Ok(())
}

fn defaults_above(dir: &Path) -> toml::Table {
    let defaults = desk::text::read(&dir.with_file_name(DEFAULTS))
        .ok()
        .flatten()
        .unwrap_or_default();
    defaults.parse().unwrap_or_default()
}

/// The language of a desk that names none.
fn usual_language(inherited: &toml::Table) -> Language {
    let code = inherited.get("language").and_then(toml::Value::as_str);
    code.and_then(|code| language(code).ok())
        .unwrap_or_default()
}

/// Adds to a `.gitignore` that is there already.
fn ignore_private_files(path: &Path) -> Result<()> {
    let present = desk::text::read(path)?.unwrap_or_default();
    let private = [
        ".env",
        ".firstline/",
        "/inbox/",
        "/sent/",
        "/drafts/",
        "/answered/",
        "/set-aside/",
    ]
    .into_iter();
    let missing: String = private
        .filter(|name| !present.lines().any(|line| line == *name))
        .map(|name| format!("{name}\n"))
        .collect();
    let gap = if present.is_empty() || present.ends_with('\n') {
        ""
    } else {
        "\n"
    };
    let file = OpenOptions::new().append(true).create(true).open(path);
    file.and_then(|mut file| write!(file, "{gap}{missing}"))
        .with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write {}. Choose a folder that you may write to",
        path.display()
    )
}
