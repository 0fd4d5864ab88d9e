//! Tells a sign-off or a signature under a command from words that the owner means.

use super::{Meaning, Vocabulary};
use crate::{
    answers::Answers,
    message::{Message, Person},
    read::without_device_line,
    reading::SmallTalk,
    words::Words,
};

/// Whether `words` are only thanks, a sign-off or the name of `writer` or of `business`, and so instruct nobody.
pub fn only_sign_off(words: &str, writer: &Person, business: &str) -> bool {
    let name = format!("{} {business}", writer.name.as_deref().unwrap_or_default());
    let from = Person {
        name: Some(name),
        ..writer.clone()
    };
    // Every sign-off that the catalogue has counts as the English one does.
    let is_one = |line: &str| Vocabulary::of_every_language().means(line, Meaning::SignOff);
    let lines = words
        .lines()
        .map(|line| if is_one(line) { "Regards," } else { line });
    // A sign-off alone is not small talk, so a reaction goes in front. After thanks, any word would pass for a name.
    let message = Message {
        from,
        text: without_device_line(&format!("Perfect.\n\n{}", Vec::from_iter(lines).join("\n")))
            .into(),
        ..Message::default()
    };
    Words::new(&Answers::default()).read(&message).small_talk == Some(SmallTalk::Thanks)
}

/// Whether `words` are a signature: the name of `writer` on a line or before a bar, under nothing but a sign-off,
/// and then anything but a postscript.
pub fn is_a_signature(words: &str, writer: &Person, business: &str) -> bool {
    let name = writer.name.as_deref().unwrap_or_default().to_lowercase();
    let is_the_name = |line: &str| {
        let start = line
            .split(['|', '·', '•', '–', '—'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let mut parts = start.split_whitespace().peekable();
        parts.peek().is_some() && parts.all(|part| name.split([' ', ',']).any(|own| own == part))
    };
    let is_a_postscript = |line: &str| {
        let first = line.split_whitespace().next().unwrap_or_default();
        Vocabulary::of_every_language().means(first, Meaning::Postscript)
    };
    let lines = Vec::from_iter(words.lines());
    lines
        .iter()
        .position(|line| is_the_name(line))
        .is_some_and(|at| {
            only_sign_off(&lines[..at].join("\n"), writer, business)
                && !lines.iter().any(|line| is_a_postscript(line))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_off_is_no_instruction_but_anything_else_may_be() {
        let writer = Person {
            address: "owner@birch.example".into(),
            name: Some("Odalys Quist".into()),
        };
        let is_sign_off = |words: &&str| only_sign_off(words, &writer, "Birch Lamps");
        let sign_offs = [
            "thanks",
            "Thanks!\nOdalys",
            "Odalys",
            "Marta",
            "- Marta",
            "Best,\nJo",
            "Kind regards,\nOdalys Quist\nBirch Lamps",
            "Sent from my iPhone",
            "Danke",
            "Obrigada,\nOdalys\n\nEnviado do meu iPhone",
            "Com os melhores cumprimentos,\nOdalys Quist",
            "Un abrazo,\nOdalys\nEnviado desde mi iPhone",
            "Bien à vous,\nOdalys\n\nEnvoyé de mon iPhone",
            "Schöne Grüße\nOdalys\n\nVon meinem iPhone gesendet",
            "A presto,\nOdalys\n\nInviato da iPhone",
            "👍",
            "--\nOdalys",
        ];
        assert_eq!(
            Vec::from_iter(sign_offs.into_iter().filter(|it| !is_sign_off(it))),
            [""; 0]
        );
        let corrections = [
            "but say $12",
            "12",
            "Tuesday",
            "No",
            "Wait",
            "Not Sunday",
            "Thanks, and add that we close at 5",
            "Thanks\nMarta\nPS: free",
            "Aber bitte siezen",
            "Lisbon",
            "?",
            "Ugh, her again.",
            "reject",
            "Cancel",
            "tomorrow",
            "mas diga que fechamos às 5",
            "Abraço,\nOdalys\nPS: é grátis",
            "Saludos\nmejor el martes",
        ];
        assert_eq!(
            Vec::from_iter(corrections.into_iter().filter(is_sign_off)),
            [""; 0]
        );
    }
}
