//! The currencies that a text names, each no more exactly than it does: "$" may be dollars or pesos.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    literals::pattern,
    tokens::{Token, tokens},
};

/// A bank's code, or a sign with its country, as in "US$" and "$ CA".
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)(?:\b|[0-9])(USD|CAD|AUD|NZD|SGD|HKD|TWD|MXN|ARS|COP|CLP|UYU|DOP|CUP|PHP|PEN|BOB|CRC|GTQ|PYG|CVE|AOA|MZN|MAD|EGP|ZAR
        |NGN|KES|AED|ILS|CNY|RMB|KRW|THB|VND|IDR|MYR|SEK|NOK|DKK|ISK|CZK|HUF|RON|RUB|UAH)(?:\b|[0-9])
        |\b([A-Z]{1,3}|Mex)\$|\$\s?(US|CA|AU|NZ|MX)\b",
    )
});
/// Several currencies have each of these signs.
const SHARED: [&str; 2] = ["$", "¥"];
/// These are also weights.
const POUNDS: &str = "libras pfund";

struct Currency {
    /// Equal for two ways to write the same thing, such as "€" and "euros".
    key: String,
    shown: String,
    /// Another language may spell it in a way that is not known here.
    is_a_word: bool,
    /// Away from an amount, a word such as "peso" may mean something else.
    is_certain: bool,
}

/// A currency that the translation adds, or else one that it loses.
pub fn in_only_one(original: &str, translation: &str) -> Option<String> {
    let (ours, theirs) = (named_in(original), named_in(translation));
    let lacks =
        |all: &[Currency], one: &Currency| one.is_certain && all.iter().all(|it| it.key != one.key);
    let has_a_sign = theirs.iter().any(|it| !it.is_a_word);
    let added = theirs.iter().find(|it| lacks(&ours, it));
    let is_lost = |it: &&Currency| lacks(&theirs, it) && (!it.is_a_word || has_a_sign);
    Some(added.or(ours.iter().find(is_lost))?.shown.clone())
}

fn named_in(text: &str) -> Vec<Currency> {
    let codes = CODE.captures_iter(text).filter_map(|found| {
        let code = found.iter().skip(1).flatten().next()?.as_str();
        let key = match code {
            "US" => "USD",
            "R" => "brl",
            code => code,
        };
        let shown = found[0].trim_matches(char::is_numeric);
        Some(Currency {
            key: key.into(),
            shown: shown.into(),
            is_a_word: false,
            is_certain: true,
        })
    });
    let tokens = tokens(&CODE.replace_all(text, " "));
    let is_an_amount = |it: &Token| it.digits.is_some() || it.is_a(&["money"]).is_some();
    let others = tokens.iter().enumerate().filter_map(|(at, token)| {
        let money = token
            .is_a(&["money"])
            .filter(|it| !["%", "cent"].contains(it))?;
        let is_a_word = token.word.contains(char::is_alphabetic);
        let key = match money {
            _ if token.is_in("usd") => "USD".into(),
            sign if is_a_word && SHARED.contains(&sign) => format!("the name of {sign}"),
            money => money.into(),
        };
        let is_at_an_amount = tokens[..at].last().is_some_and(is_an_amount)
            || tokens.get(at + 1).is_some_and(is_an_amount) && !token.is_in("peso pesos");
        Some(Currency {
            key,
            shown: token.word.clone(),
            is_a_word,
            is_certain: !is_a_word || is_at_an_amount && !token.is_in(POUNDS),
        })
    });
    codes.chain(others).collect()
}
