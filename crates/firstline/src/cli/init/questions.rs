//! What `init` asks on a terminal.

use anyhow::Result;
use clap::ValueEnum;
use dialoguer::Input;
use firstline_core::Language;

use super::{
    Init, plan,
    trade::Trade,
    values::{address, app_id, host, language, languages, one_line, teams, zone},
};
use crate::{
    cli::term,
    desk::{presets, public_url},
};

impl Init {
    pub(super) fn ask(&mut self, name: &str, inherited: &toml::Table) -> Result<()> {
        let needs = |key: &str| !inherited.contains_key(key);
        self.ask_who(name)?;
        self.ask_kind(needs("instagram"))?;
        self.ask_inbox(needs("instagram"))?;
        let system_zone = jiff::tz::TimeZone::system();
        let usual_zone = inherited
            .get("timezone")
            .and_then(toml::Value::as_str)
            .or(system_zone.iana_name());
        question(
            &mut self.timezone,
            "Time zone",
            usual_zone.unwrap_or("UTC"),
            zone,
        )?;
        self.ask_languages(super::usual_language(inherited))?;
        if needs("llm") {
            let prompt = "A model at OpenRouter, such as openai/gpt-6-luna (Enter for none)";
            question(&mut self.model, prompt, "", one_line)?;
        }
        if !self.agency && !self.incidents {
            self.ask_trade()?;
        }
        Ok(())
    }

    fn ask_who(&mut self, name: &str) -> Result<()> {
        if self.agency {
            question(
                &mut self.owner,
                "Your own address, for technical faults",
                "",
                address,
            )?;
        } else {
            question(&mut self.name, "The business's name", name, one_line)?;
            question(
                &mut self.owner,
                "The owner's address, for handovers",
                "",
                address,
            )?;
        }
        Ok(())
    }

    /// Asks whether the desk is for incidents, Instagram or mail.
    fn ask_kind(&mut self, needs_inbox: bool) -> Result<()> {
        if !self.instagram && !self.incidents && self.trade.is_none() && needs_inbox {
            let prompt = "Does it route incidents to teams, rather than answer customers?";
            self.incidents = term::confirm(prompt)?;
        }
        if self.incidents {
            question(
                &mut self.teams,
                "The teams, with commas between",
                plan::USUAL_TEAM,
                teams,
            )?;
        } else if !self.instagram && self.address.is_none() && needs_inbox {
            self.instagram = term::confirm("Is the inbox on Instagram?")?;
        }
        Ok(())
    }

    fn ask_inbox(&mut self, needs_inbox: bool) -> Result<()> {
        let later = |what| format!("{what} (Enter to set it later)");
        if self.instagram && needs_inbox {
            question(
                &mut self.public_url,
                &later("This server's https:// address"),
                "",
                public_url::parse,
            )?;
            question(
                &mut self.app_id,
                &later("The Instagram app's id"),
                "",
                app_id,
            )?;
            question(
                &mut self.notices,
                &later("The mailbox that sends handovers"),
                "",
                address,
            )?;
        } else if needs_inbox {
            question(
                &mut self.address,
                &later("The mailbox to work"),
                "",
                address,
            )?;
        }
        if self
            .address
            .iter()
            .chain(&self.notices)
            .any(|address| presets::of_address(address).is_none())
        {
            let prompt = "Its host, such as gmail, microsoft or fastmail (Enter for another)";
            question(&mut self.host, prompt, "", host)?;
        }
        if self.address.is_some() && !self.move_mail {
            let prompt = "Move mail that is answered or set aside out of the inbox, to folders?";
            self.move_mail = term::confirm(prompt)?;
        }
        Ok(())
    }

    fn ask_languages(&mut self, usual: Language) -> Result<()> {
        let codes = Vec::from_iter(Language::in_the_catalogue().map(Language::code)).join(", ");
        let whose = if self.agency {
            "Most owners'"
        } else {
            "The owner's"
        };
        question(
            &mut self.language,
            &format!("{whose} language ({codes})"),
            usual.code(),
            language,
        )?;
        if !self.agency && !self.incidents {
            let prompt =
                "Other languages that customers write in, with commas between (Enter for none)";
            question(&mut self.customer_languages, prompt, "", languages)?;
        }
        Ok(())
    }

    fn ask_trade(&mut self) -> Result<()> {
        let trades: Vec<_> = Trade::value_variants()
            .iter()
            .map(|trade| format!("{trade:?}").to_lowercase())
            .collect();
        let trade = |typed: &str| {
            Trade::from_str(typed.trim(), true).map_err(|_| "write one of those listed".into())
        };
        question(
            &mut self.trade,
            &format!("Trade ({})", trades.join(", ")),
            "other",
            trade,
        )
    }
}

fn question<T>(
    answer: &mut Option<T>,
    prompt: &str,
    default: &str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<()> {
    if answer.is_some() {
        return Ok(());
    }
    let input = Input::<String>::new()
        .with_prompt(prompt)
        .default(default.into())
        .show_default(!default.is_empty());
    let valid = |typed: &String| {
        if typed.trim().is_empty() {
            Ok(())
        } else {
            parse(typed).map(drop)
        }
    };
    let typed = input
        .allow_empty(true)
        .validate_with(valid)
        .interact_text()?;
    *answer = parse(&typed).ok();
    Ok(())
}
