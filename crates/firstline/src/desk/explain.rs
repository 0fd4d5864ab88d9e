//! The TOML library's errors, in words for a desk's owner. No value is echoed, since it may be a secret.

use super::text::{CURLY_QUOTES, is_curly_quote, nearest, pasted};

const TOP_KEYS: [&str; 7] = [
    "name", "owner", "language", "send_to", "timezone", "store", "id",
];

/// Why the line `typed` is not TOML.
pub fn syntax(message: &str, typed: &str) -> String {
    if let Some(cause) = pasted(typed) {
        return cause.into();
    }
    let value = typed.split_once('=').map(|(_, value)| value.trim());
    let fix = if message.contains("string") && typed.contains(is_curly_quote) {
        return CURLY_QUOTES.into();
    } else if message.contains("duplicate") {
        return "this is already set further up. Keep one of the two".into();
    } else if typed.contains('\\') {
        "Put text that holds a backslash in single quotes: '...'"
    } else if value.is_some_and(|value| value.ends_with([';', ','])) {
        "Remove the `;` or `,` at the end of the line"
    } else if value.is_some_and(|value| !value.starts_with(['"', '\'', '[', '{'])) {
        "Put text in quotes, write true and false in lower case, and numbers with digits only, as in 1200 or 2.5"
    } else {
        "A line is `key = \"value\"` or `[section]`, or starts with #"
    };
    format!("{message}. {fix}")
}

/// Why the setting at `keys`, whose text is `value`, does not fit.
pub fn shape(message: &str, keys: &[&str], value: Option<&str>) -> String {
    let (key, sections) = keys
        .split_last()
        .map_or(("", keys), |(key, sections)| (*key, sections));
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let known: Vec<_> = expected.split('`').skip(1).step_by(2).collect();
    let choice = |typed: &str| match nearest(typed, known.iter().copied()) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None => format!("Use one of: {}", known.join(", ")),
    };
    if found.starts_with("unknown field") {
        match sections.join(".").as_str() {
            "" => format!(
                "there is no setting or section called `{key}`. {}",
                choice(key)
            ),
            section if TOP_KEYS.contains(&key) => {
                format!("`{key}` does not belong in [{section}]. Move it above the first [section]")
            }
            section => format!("[{section}] has no setting called `{key}`. {}", choice(key)),
        }
    } else if found.starts_with("unknown variant") {
        format!(
            "this is not a known `{key}`. {}",
            choice(value.unwrap_or_default())
        )
    } else if let Some(missing) = found.strip_prefix("missing field ") {
        let place = if key.is_empty() {
            "the top of the file".into()
        } else {
            format!("[{key}]")
        };
        format!(
            "{missing} is missing. Add `{} = \"...\"` to {place}",
            missing.trim_matches('`')
        )
    } else if found.starts_with("invalid ") && !expected.is_empty() {
        format!("`{key}` must be {}", kind(expected, key))
    } else if message.starts_with("a ") {
        format!("`{key}` must be {message}")
    } else {
        let quoted = format!(": {:?}", value.unwrap_or_default());
        format!("`{key}` is wrong: {}", message.replace(&quoted, ""))
    }
}

fn kind(expected: &str, key: &str) -> String {
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" => {
            "a whole number, without quotes, not negative and not huge".into()
        }
        "f64" => "a number, without quotes".into(),
        "a boolean" => "true or false, without quotes".into(),
        "a string" | "path string" => "text in quotes".into(),
        "a sequence" if key == "rules" => {
            "written [[incidents.rules]], with double brackets".into()
        }
        "a map" if key == "escalate_minutes" => "minutes by severity, such as { sev1 = 5 }".into(),
        "a map" if ["label", "header"].contains(&key) => {
            "names with values, such as { host = \"db-*\" }".into()
        }
        "a sequence" => "a list, such as [\"one\", \"two\"]".into(),
        "a map" => format!("a section: [{key}] on a line of its own"),
        _ if expected.starts_with("struct ") => kind("a map", key),
        _ => expected.into(),
    }
}
