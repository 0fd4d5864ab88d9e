//! What tickets and posts say.

use jiff::Timestamp;

use crate::{
    channel::Channel,
    decide::Reason,
    incident::{Incident, Overflow, Purpose, Report, Silence, Triage, opening},
    language::{Language, Phrase},
    message::Message,
    notice::{Block, Heading, Notice, one_line},
    phrase,
    rules::Rules,
    say,
};

const TITLE_CHARS: usize = 150;
const MOST_LISTED: usize = 10;
const GLIMPSE_CHARS: usize = 400;

fn table<const N: usize>(language: Language, rows: [(Phrase, Option<String>); N]) -> Block {
    let filled = rows.into_iter().filter_map(|(name, value)| {
        let value = Some(one_line(&value?, 500)).filter(|value| !value.is_empty())?;
        Some((name.said_in(language), value))
    });
    Block::Table(filled.collect())
}

fn heading(rules: &Rules, message: &Message, why: Option<String>) -> Block {
    table(
        rules.language,
        [
            (Heading::From.phrase(), Some(message.from.to_string())),
            (Heading::Subject.phrase(), Some(message.subject.clone())),
            (
                phrase!("incident-received"),
                Some(rules.local_time(message.at)),
            ),
            (
                Heading::Attached.phrase(),
                Some(message.attachments_in(rules.language)),
            ),
            (
                phrase!("incident-problem"),
                (message.unreadable.as_ref()).map(|why| rules.language.restate_failure(why)),
            ),
            (Heading::Why.phrase(), why),
        ],
    )
}

fn quote(language: Language, message: &Message, text: &str) -> Block {
    match message.channel {
        Channel::Webhook => Block::quote(say!(language, "incident-the-alert"), text),
        _ => Block::quote(say!(language, "incident-the-mail"), text),
    }
}

pub fn brief(rules: &Rules, message: &Message, triage: &Triage) -> Notice {
    let (language, rationale) = (rules.language, &triage.rationale);
    let why = match triage.best {
        Some(_) => say!(
            language,
            "incident-with-confidence",
            why = rationale,
            confidence = language.decimal(triage.confidence, 2)
        ),
        None => rationale.clone(),
    };
    let text = (!message.text.is_empty()).then(|| quote(language, message, &message.text));
    let blocks = std::iter::once(heading(rules, message, Some(why)))
        .chain(text)
        .collect();
    Notice {
        thread: None,
        urgent: false,
        is_alarm: false,
        title: title(rules.language, message),
        blocks,
    }
}

pub fn what_came(rules: &Rules, message: &Message) -> Vec<Block> {
    let text = opening(&message.text);
    std::iter::once(heading(rules, message, None))
        .chain((!text.is_empty()).then(|| quote(rules.language, message, text)))
        .collect()
}

pub fn headed(sentence: &str, mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.insert(0, Block::Text(sentence.into()));
    blocks
}

/// `news` comes before the first mail, or in its place when it is a mail itself.
pub fn notice(
    language: Language,
    incident: &Incident,
    purpose: Purpose,
    headline: &str,
    person: Option<&str>,
    caveat: Option<&str>,
    news: Vec<Block>,
) -> Notice {
    let Incident {
        team,
        severity,
        brief,
        ..
    } = incident;
    let mut blocks = vec![table(
        language,
        [
            (phrase!("incident-team"), team.clone()),
            (
                phrase!("incident-likeliest-team"),
                incident.best.clone().filter(|_| team.is_none()),
            ),
            (phrase!("incident-severity"), Some(severity.to_string())),
            (
                phrase!("incident-on-call"),
                person.map(String::from).or(team
                    .as_ref()
                    .map(|_| say!(language, "incident-nobody-known"))),
            ),
            (phrase!("incident-rota"), caveat.map(String::from)),
        ],
    )];
    let headings = [
        say!(language, "incident-the-mail"),
        say!(language, "incident-the-alert"),
    ];
    let has_its_own_mail = news
        .iter()
        .any(|block| matches!(block, Block::Quote { heading, .. } if headings.contains(heading)));
    blocks.extend(news);
    if !has_its_own_mail {
        blocks.extend(brief.blocks.iter().cloned());
    }
    let whose = team
        .as_ref()
        .map_or(severity.to_string(), |team| format!("{severity} {team}"));
    let title = match purpose {
        Purpose::Ticket => brief.title.clone(),
        _ if headline.is_empty() => format!("{whose}: {}", brief.title),
        _ => format!("{headline}: {whose}: {}", brief.title),
    };
    Notice {
        title,
        blocks,
        ..brief.clone()
    }
}

/// A person's word replaces the model's.
pub fn credit_a_person(language: Language, brief: &mut Notice) {
    if let Some(Block::Table(rows)) = brief.blocks.first_mut() {
        for (_, why) in rows.iter_mut().filter(|(name, _)| Heading::Why.is(name)) {
            *why = say!(language, "triage-by-a-person");
        }
    }
}

pub fn glimpse(message: &Message) -> String {
    one_line(
        &format!("{} | {}", message.subject, opening(&message.text)),
        GLIMPSE_CHARS,
    )
}

pub fn comment(rules: &Rules, incident: &Incident) -> Notice {
    let (comments, last) = (&incident.comments, rules.local_time(incident.last_heard));
    let (language, count) = (rules.language, comments.repeats);
    let repeats =
        (count > 0).then(|| say!(language, "incident-came-again", count = count, time = last));
    let left_out = (comments.left_out > 0)
        .then(|| say!(language, "incident-left-out", count = comments.left_out));
    let glimpses = (count > 0).then(|| {
        Block::quote(
            say!(language, "incident-repeats"),
            &comments.glimpses.join("\n"),
        )
    });
    let counts = left_out.into_iter().chain(repeats).map(Block::Text);
    let blocks = comments
        .kept
        .iter()
        .cloned()
        .chain(counts)
        .chain(glimpses)
        .collect();
    Notice {
        blocks,
        ..incident.brief.clone()
    }
}

pub fn storm(language: Language, first: &Overflow) -> Notice {
    let advice = say!(language, "incident-storm-advice");
    Notice {
        thread: None,
        urgent: false,
        is_alarm: false,
        title: say!(language, "incident-storm"),
        blocks: vec![Block::Text(advice), storm_line(first)],
    }
}

pub fn storm_line(overflow: &Overflow) -> Block {
    Block::Table(vec![(
        overflow.severity.to_string(),
        overflow.title.clone(),
    )])
}

/// The sentence of a decision: why it went to its team, or else what it did, and the rule that matched.
pub fn rationale(message: &Message, triage: Option<&Triage>, reason: Reason) -> String {
    match (reason, triage) {
        (Reason::Routed | Reason::NoClearTeam | Reason::Storm | Reason::FollowUp, Some(triage)) => {
            triage.rationale.clone()
        }
        _ => match message.reports.iter().find_map(|it| it.rule.as_ref()) {
            Some(rule) => format!("{} It matches {rule}.", reason.explain()),
            None => reason.explain().into(),
        },
    }
}

/// Puts `message` in the place of a first mail that is unseen or outdated.
pub fn retell(story: &mut Notice, rules: &Rules, message: &Message) {
    story.blocks = what_came(rules, message);
    story.title = title(rules.language, message);
}

pub fn alert_list(language: Language, heading: Phrase, reports: &[&Report]) -> Block {
    let names = reports
        .iter()
        .take(MOST_LISTED)
        .map(|it| one_line(&it.name_in(language), TITLE_CHARS));
    let more = (reports.len() > MOST_LISTED).then(|| say!(language, "incident-and-more"));
    Block::quote(
        heading.said_in(language),
        &Vec::from_iter(names.chain(more)).join("\n"),
    )
}

pub fn partly_clear(language: Language, recovered: &[&Report], left: &[&Report]) -> Vec<Block> {
    vec![
        alert_list(language, phrase!("incident-recovered"), recovered),
        alert_list(language, phrase!("incident-still-firing"), left),
    ]
}

/// The story of `count` alerts that have joined the incident of `brief`.
pub fn newcomers(language: Language, brief: &Notice, names: &[String], count: u32) -> Notice {
    let first = one_line(names.first().unwrap_or(&brief.title), TITLE_CHARS);
    let unnamed = (count as usize).saturating_sub(names.len());
    let more = (unnamed > 0).then(|| say!(language, "incident-and-so-many-more", count = unnamed));
    let lines = names
        .iter()
        .map(|name| one_line(name, TITLE_CHARS))
        .chain(more);
    Notice {
        title: match count {
            1 => first,
            _ => say!(
                language,
                "incident-first-and-more",
                first = first,
                count = count - 1
            ),
        },
        blocks: vec![
            table(
                language,
                [(phrase!("incident-part-of"), Some(brief.title.clone()))],
            ),
            Block::quote(
                say!(language, "incident-new-alerts"),
                &Vec::from_iter(lines).join("\n"),
            ),
        ],
        ..brief.clone()
    }
}

/// A story that begins with one alert, whose message is not at hand.
pub fn of_alerts(language: Language, brief: &Notice, first: &Report) -> Notice {
    Notice {
        title: one_line(&first.subject, TITLE_CHARS),
        blocks: vec![table(
            language,
            [(Heading::From.phrase(), Some(first.sender.clone()))],
        )],
        ..brief.clone()
    }
}

pub fn silence(rules: &Rules, silence: &Silence, now: Timestamp) -> Notice {
    let (language, subject) = (rules.language, silence.subject(rules.language));
    let headline = match () {
        _ if silence.ends <= now => say!(language, "incident-silence-ended"),
        _ if silence.starts > now => say!(language, "incident-silence-planned"),
        _ => say!(language, "incident-silenced"),
    };
    Notice {
        thread: Some(silence.id),
        urgent: false,
        is_alarm: false,
        title: one_line(&format!("{headline}: {subject}"), TITLE_CHARS),
        blocks: vec![
            table(
                language,
                [
                    (phrase!("incident-covers"), Some(subject)),
                    (
                        phrase!("incident-starts"),
                        Some(rules.local_time(silence.starts)),
                    ),
                    (
                        phrase!("incident-until"),
                        Some(rules.local_time(silence.ends)),
                    ),
                    (Heading::Why.phrase(), silence.why.clone()),
                ],
            ),
            Block::Text(say!(language, "incident-silence-terms")),
        ],
    }
}

fn title(language: Language, message: &Message) -> String {
    [&message.subject, &message.text]
        .into_iter()
        .map(|words| one_line(words, TITLE_CHARS))
        .find(|line| !line.is_empty())
        .unwrap_or_else(|| say!(language, "incident-no-subject"))
}
