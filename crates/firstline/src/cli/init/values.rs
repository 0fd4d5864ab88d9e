//! The parsers of what is typed, as an option or as an answer.

use firstline_core::Language;

use super::{Languages, Teams};
use crate::desk::{
    self,
    mailbox::is_address,
    presets::{self, Preset},
    teams::is_team_name,
};

pub(super) fn one_line(typed: &str) -> Result<String, String> {
    let typed = typed.trim();
    if typed.is_empty() || typed.contains(char::is_control) {
        return Err("write some text, on one line".into());
    }
    Ok(typed.into())
}

pub(super) fn address(typed: &str) -> Result<String, String> {
    let typed = typed.trim();
    if !is_address(typed) {
        return Err("write one e-mail address, such as ana@example.com".into());
    }
    Ok(typed.into())
}

pub(super) fn host(typed: &str) -> Result<&'static Preset, String> {
    presets::named(typed)
        .ok_or_else(|| format!("leave it out, unless it is one of {}", presets::names()))
}

pub(super) fn teams(typed: &str) -> Result<Teams, String> {
    let mut names: Vec<String> = Vec::new();
    for name in typed
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
    {
        if !is_team_name(name) || names.iter().any(|other| other.eq_ignore_ascii_case(name)) {
            return Err(format!(
                "a team cannot be called {name:?}. Give each a plain name of its own"
            ));
        }
        names.push(name.into());
    }
    if names.is_empty() {
        Err("name a team or more, as in billing,network".into())
    } else {
        Ok(Teams(names))
    }
}

pub(super) fn language(typed: &str) -> Result<Language, String> {
    desk::language::of_the_owner(Some(typed.trim()))
}

pub(super) fn languages(typed: &str) -> Result<Languages, String> {
    let codes = typed.split([',', ' ']).filter(|code| !code.is_empty());
    codes.map(language).collect::<Result<_, _>>().map(Languages)
}

pub(super) fn app_id(typed: &str) -> Result<String, String> {
    let id: u64 = typed
        .trim()
        .parse()
        .map_err(|_| "write the number that Meta shows")?;
    Ok(id.to_string())
}

pub(super) fn zone(typed: &str) -> Result<String, String> {
    Ok(desk::zone(Some(typed))?.iana_name().unwrap_or("UTC").into())
}
