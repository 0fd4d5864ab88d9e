//! `{name}` in a reply, a URL or a JSON body. Filling is one pass, so a value is never read as a slot.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::Values;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// Each stretch of plain text, and the slot after it.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        match piece
            .strip_suffix('}')
            .and_then(|open| open.rsplit_once('{'))
        {
            Some((text, name)) => (text, Some(name.trim())),
            None => (piece, None),
        }
    })
}

pub fn names(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|(_, name)| name)
}

/// A slot that one template has and the other lacks.
pub fn in_only_one<'a>(one: &'a str, other: &'a str) -> Option<&'a str> {
    let lacks = |template: &str, name: &str| names(template).all(|known| known != name);
    let lost = names(one).find(|name| lacks(other, name));
    lost.or_else(|| names(other).find(|name| lacks(one, name)))
}

/// The template with a space for each slot.
pub fn without(template: &str) -> String {
    Vec::from_iter(pieces(template).map(|(text, _)| text)).join(" ")
}

/// Each slot of a body, with the keys above it.
pub fn in_json(body: &Value) -> Vec<(String, &str)> {
    match body {
        Value::String(text) => names(text).map(|name| (String::new(), name)).collect(),
        Value::Array(items) => items.iter().flat_map(in_json).collect(),
        Value::Object(members) => members
            .iter()
            .flat_map(|(key, value)| {
                in_json(value)
                    .into_iter()
                    .map(move |(keys, name)| (format!("{key} {keys}"), name))
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn fill(
    template: &str,
    values: &Values,
    escape: impl Fn(String) -> Option<String>,
) -> Option<String> {
    let mut filled = String::new();
    for (text, name) in pieces(template) {
        filled.push_str(text);
        if let Some(name) = name {
            let value = values.get(name)?;
            filled.push_str(&escape(
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), String::from),
            )?);
        }
    }
    Some(filled)
}

pub(super) fn text(template: &str, values: &Values) -> Option<String> {
    fill(template, values, Some)
}

/// No escape keeps `..` from climbing a path, so dots alone are no value.
pub(super) fn url(template: &str, values: &Values) -> Option<String> {
    fill(template, values, |value| {
        value
            .contains(|c| c != '.')
            .then(|| utf8_percent_encode(&value, RESERVED).to_string())
    })
}

/// A string that is one slot and nothing else takes its value's type, so an amount stays a number.
pub(super) fn json(template: &Value, values: &Values) -> Option<Value> {
    match template {
        Value::String(string) => match pieces(string).collect::<Vec<_>>()[..] {
            [("", Some(name))] => values.get(name).cloned(),
            _ => text(string, values).map(Value::from),
        },
        Value::Array(items) => items.iter().map(|item| json(item, values)).collect(),
        Value::Object(members) => members
            .iter()
            .map(|(key, value)| Some((key, json(value, values)?)))
            .collect(),
        other => Some(other.clone()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn values(order: &str) -> Values {
        [("order".into(), order.into()), ("total".into(), 49.into())].into()
    }

    #[test]
    fn a_value_stays_a_value_wherever_it_goes() {
        let odd = values("a/b?c&\"{total}");
        assert_eq!(
            url("/{order}/x", &odd).unwrap(),
            "/a%2Fb%3Fc%26%22%7Btotal%7D/x"
        );
        assert_eq!(
            text("{order}: { total }", &odd).unwrap(),
            "a/b?c&\"{total}: 49"
        );
        let body = super::json(
            &json!({ "for": ["no. {order}"], "amount": "{total}" }),
            &odd,
        );
        assert_eq!(
            body.unwrap(),
            json!({ "for": ["no. a/b?c&\"{total}"], "amount": 49 })
        );
        assert_eq!(url("/{order}/x", &values("..")), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_value_is_one_part_of_a_url_and_one_string_of_a_body(order in "([/?#&=%+@:\\\\\"\r\n é]|\\.\\.|%2e|\\{total\\}){0,8}") {
            if let Some(part) = url("{order}", &values(&order)) {
                prop_assert!(part != ".." && part.chars().all(|c| c.is_ascii_alphanumeric() || "%.".contains(c)));
                prop_assert_eq!(percent_encoding::percent_decode_str(&part).decode_utf8_lossy(), &*order);
            }
            let body = super::json(&json!({ "for": "no. {order}" }), &values(&order));
            prop_assert_eq!(body, Some(json!({ "for": format!("no. {order}") })));
        }
    }

    #[test]
    fn a_slot_without_a_value_leaves_no_text() {
        assert_eq!(text("{order} is {status}", &values("1")), None);
    }
}
