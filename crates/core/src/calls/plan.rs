//! From a message and its reading to the requests of its call, and from the response to an outcome.

use serde_json::Value;

use super::{Asked, Call, Called, Outcome, Request, SENDER, Values, Write, slots};
use crate::{
    answers::{Entry, Tier, Version},
    digest::digest,
    message::Message,
    notice::one_line,
    reading::{MAX_RATIONALE_CHARS, Reading},
    rules::Rules,
    words::is_inherited,
};

const MAX_VALUE_CHARS: usize = 200;
const UNFIT: &str = "a value does not fit its slot";

fn call_of<'a>(rules: &'a Rules, label: &str) -> Option<(&'a Entry, &'a str, &'a Call)> {
    let entry = rules.answers.entry(label)?;
    let (name, call) = rules.calls.get_key_value(entry.call.as_ref()?)?;
    Some((entry, name, call))
}

/// The reading of a message that is a listed question plus its call's values, or only the values `asked` for.
pub fn by_words(
    rules: &Rules,
    message: &Message,
    asked: Option<&Asked>,
    read: impl Fn(&Message) -> Reading,
) -> Option<Reading> {
    for (name, call) in &rules.calls {
        let names_it =
            |label: &String| call_of(rules, label).is_some_and(|(_, named, _)| named == name);
        let question = asked
            .filter(|asked| names_it(&asked.label))
            .and_then(|asked| rules.answers.entry(&asked.label)?.questions.first());
        for with_lead_ins in [false, true] {
            let bare = |text: &str| {
                let fields = call.fields.iter();
                fields.fold(text.to_owned(), |text, (name, field)| {
                    field.remove(&text, with_lead_ins.then_some(name))
                })
            };
            let (subject, text) = (bare(&message.subject), bare(&message.text));
            if subject == message.subject && text == message.text {
                break;
            }
            let continued = question.map(|question| format!("{question}\n\n{text}"));
            for text in [text].into_iter().chain(continued) {
                let reading = read(&Message {
                    subject: subject.clone(),
                    text,
                    ..message.clone()
                });
                if reading.covered && reading.entries.iter().any(names_it) {
                    return Some(Reading {
                        fences: read(message).fences,
                        ..reading
                    });
                }
            }
        }
    }
    None
}

/// A call that a message has led to.
pub struct Plan<'a> {
    rules: &'a Rules,
    entry: &'a Entry,
    name: &'a str,
    call: &'a Call,
    /// The sender and the fields, or how it ends before any request.
    values: Result<Values, Box<Outcome>>,
}

impl<'a> Plan<'a> {
    pub fn of(
        rules: &'a Rules,
        message: &Message,
        reading: &Reading,
        asked: Option<&Asked>,
    ) -> Option<Self> {
        let mut named = reading
            .entries
            .iter()
            .filter_map(|label| call_of(rules, label));
        let (entry, name, call) = named.next()?;
        // A fence sends the message to a person, who may as well find the write prepared.
        let wanted = reading.covered || (call.is_write() && !reading.fences.is_empty());
        if !wanted || message.automatic.is_some() || reading.touches(Tier::NeverDiscuss) {
            return None;
        }
        let values = match () {
            _ if message.from.address.is_empty() => Err(failed("it has no sender to be bound to")),
            _ if !message.reachable || message.relayed => {
                Err(failed("nothing vouches for the sender's address"))
            }
            _ if named.next().is_some() => Err(failed("the message needs more than one call")),
            _ => fields(
                call,
                message,
                asked.filter(|asked| asked.label == entry.label),
            ),
        };
        Some(Self {
            rules,
            entry,
            name,
            call,
            values,
        })
    }

    fn looks_up(&self) -> Option<(&'a str, &'a Call)> {
        let name = if self.call.is_write() {
            self.call.look_up.as_deref()?
        } else {
            self.name
        };
        Some((name, self.rules.calls.get(name)?))
    }

    /// The request to make now. It is never a write.
    pub fn look_up(&self) -> Option<Request> {
        let (name, call) = self.looks_up()?;
        request(name, call, self.values.as_ref().ok()?)
    }

    /// Puts the outcome into `reading`. `response` is the look-up's, `None` for no such record. A write gets `key`.
    pub fn settle(
        &self,
        response: Result<Option<Value>, String>,
        key: String,
        reading: &mut Reading,
    ) {
        let version = Version::of(self.rules, reading, reading.language, &reading.entries);
        let outcome = match &self.values {
            Ok(values) => self
                .outcome(version.words(self.entry), values.clone(), response, key)
                .unwrap_or_else(Outcome::Failed),
            Err(early) if matches!(**early, Outcome::Ask { .. }) && version != Version::Own => {
                Outcome::Failed("it needs a detail, and desk.toml asks for that in another language than theirs".into())
            }
            Err(early) => (**early).clone(),
        };
        let name = self.name;
        let note = match &outcome {
            Outcome::Failed(why) => Some(format!("The call `{name}` went no further: {why}.")),
            Outcome::Ask { .. } => Some(format!(
                "The call `{name}` needs a detail that they did not give."
            )),
            Outcome::Filled(_) | Outcome::Proposed { .. } => None,
        };
        if let Some(note) = note {
            reading.rationale = one_line(&note, MAX_RATIONALE_CHARS);
        }
        reading.call = Some(Called {
            label: self.entry.label.clone(),
            outcome,
        });
    }

    fn outcome(
        &self,
        template: &str,
        mut values: Values,
        response: Result<Option<Value>, String>,
        key: String,
    ) -> Result<Outcome, String> {
        let given = Vec::from_iter(values.values().filter_map(Value::as_str))
            .join("\n")
            .to_lowercase();
        if let Some((_, look_up)) = self.looks_up() {
            let is_theirs = |record: &Value| {
                look_up.sender_at.as_ref().is_none_or(|at| {
                    let both = record
                        .pointer(at)
                        .and_then(Value::as_str)
                        .zip(values.get(SENDER).and_then(Value::as_str));
                    both.is_some_and(|(holder, sender)| holder.trim().eq_ignore_ascii_case(sender))
                })
            };
            let record = response?
                .filter(is_theirs)
                .ok_or("nothing was found for this sender")?;
            for (name, at) in &look_up.values {
                values.extend(
                    record
                        .pointer(at)
                        .and_then(usable)
                        .map(|value| (name.clone(), value)),
                );
            }
        }
        let in_body = self
            .call
            .body
            .iter()
            .flat_map(slots::in_json)
            .map(|(_, name)| name);
        let mut needed = slots::names(template)
            .chain(slots::names(&self.call.url))
            .chain(in_body);
        if let Some(name) = needed.find(|name| !values.contains_key(*name)) {
            return Err(format!(
                "the response has no short line of text or number for `{name}`"
            ));
        }
        let text = slots::text(template, &values).ok_or(UNFIT)?;
        if !self.call.is_write() {
            return Ok(Outcome::Filled(text));
        }
        let request = request(self.name, self.call, &values).ok_or(UNFIT)?;
        let (headers, edition) = (self.call.headers.clone(), self.call.edition.clone());
        let about = Some(digest(&[self.name, &given]));
        Ok(Outcome::Proposed {
            write: Write {
                request,
                headers,
                key,
                edition,
                about,
            }
            .into(),
            text,
        })
    }
}

fn failed(why: impl Into<String>) -> Box<Outcome> {
    Outcome::Failed(why.into()).into()
}

fn fields(call: &Call, message: &Message, asked: Option<&Asked>) -> Result<Values, Box<Outcome>> {
    let mut known = asked.map(|asked| asked.known.clone()).unwrap_or_default();
    let mut questions = Vec::new();
    for (name, field) in &call.fields {
        let mut found = field.values(&message.text);
        if found.is_empty() || !is_inherited(message) {
            found.extend(field.values(&message.subject));
        }
        match found.first() {
            _ if found.len() > 1 => {
                return Err(failed(format!("they gave more than one `{name}`")));
            }
            Some(&value) => {
                known.insert(name.clone(), value.into());
            }
            None if known.contains_key(name) => {}
            None if asked.is_some() => {
                return Err(failed(format!(
                    "they were asked for `{name}`, and did not give it"
                )));
            }
            None => questions.push(field.ask.as_str()),
        }
    }
    if !questions.is_empty() {
        return Err(Outcome::Ask {
            text: questions.join("\n"),
            known,
        }
        .into());
    }
    known.insert(SENDER.into(), message.from.address.to_string().into());
    Ok(known)
}

fn request(name: &str, call: &Call, values: &Values) -> Option<Request> {
    let body = match &call.body {
        Some(body) => Some(slots::json(body, values)?),
        None => None,
    };
    Some(Request {
        call: name.into(),
        method: call.method.clone(),
        url: slots::url(&call.url, values)?,
        body,
    })
}

/// A value that would have to be cut or joined might no longer be true.
fn usable(value: &Value) -> Option<Value> {
    let Some(text) = value.as_str().map(str::trim) else {
        return value.is_number().then(|| value.clone());
    };
    let is_one_line = !text
        .contains(|c| crate::notice::is_invisible_code(c) || matches!(c, '\u{2028}' | '\u{2029}'));
    (is_one_line && (1..=MAX_VALUE_CHARS).contains(&text.chars().count())).then(|| text.into())
}
