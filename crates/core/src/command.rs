//! What an owner types in answer to a notice.

mod length;
mod sign_off;
mod vocabulary;

pub use self::{
    length::{length_of, silent_minutes},
    sign_off::{is_a_signature, only_sign_off},
    vocabulary::{Meaning, Vocabulary},
};
use crate::{
    Language,
    compose::token_of,
    event::Verdict,
    id::{EventId, ThreadId},
};

const CODE_PREFIX: &str = "fl-";
const TOKEN_CHARS: usize = 32;
/// Of the codes in one mail, and of its commands.
const MOST: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Approve,
    Reject,
    Reply,
    Route,
    Ack,
    Silence,
    Learn,
    Resume,
    Pause,
    Right,
    Wrong,
    Done,
    Spam,
    Keep,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command {
    pub word: Word,
    /// Without one, it is for whatever the notice is about.
    pub thread: Option<ThreadId>,
    /// The team of a `route`, the length of a `silence`, or the words of a `reply`.
    pub text: String,
}

impl Word {
    /// The word as mails show it.
    pub fn shown_in(self, language: Language) -> String {
        Meaning::Verdict(self).shown_in(language)
    }

    /// Whether one line may give it for several threads.
    fn is_listable(self) -> bool {
        match self {
            Self::Right
            | Self::Wrong
            | Self::Approve
            | Self::Reject
            | Self::Resume
            | Self::Ack
            | Self::Done
            | Self::Spam
            | Self::Keep => true,
            Self::Reply | Self::Route | Self::Silence | Self::Learn | Self::Pause => false,
        }
    }

    /// Whether its line goes on with a team or a length of time.
    fn takes_text(self) -> bool {
        matches!(self, Self::Route | Self::Silence)
    }

    /// Its name on the command line, in forms and in the ledger.
    pub fn name(self) -> &'static str {
        match self {
            Self::Approve => "approve",
            Self::Reject => "reject",
            Self::Reply => "reply",
            Self::Route => "route",
            Self::Ack => "ack",
            Self::Silence => "silence",
            Self::Learn => "learn",
            Self::Resume => "resume",
            Self::Pause => "pause",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Done => "done",
            Self::Spam => "spam",
            Self::Keep => "keep",
        }
    }
}

impl Command {
    pub fn new(word: Word) -> Self {
        Self {
            word,
            thread: None,
            text: String::new(),
        }
    }

    /// What it means for a thread whose draft, as the owner saw it, answers the message `draft`.
    ///
    /// `pause` and `learn` change no thread, and so are no verdicts. Nor is a `silence` whose length cannot be read.
    pub fn verdict(&self, draft: Option<EventId>) -> Option<Verdict> {
        Some(match self.word {
            Word::Approve => Verdict::Approve { draft },
            Word::Reject => Verdict::Reject,
            Word::Reply => Verdict::Reply {
                text: self.text.clone(),
            },
            Word::Route => Verdict::Route {
                team: self.text.clone(),
            },
            Word::Ack => Verdict::Ack,
            Word::Silence => Verdict::Silence {
                minutes: silent_minutes(&self.text)?,
            },
            Word::Resume => Verdict::Resume,
            Word::Done => Verdict::Done,
            Word::Spam => Verdict::Spam,
            Word::Keep => Verdict::Keep,
            Word::Right | Word::Wrong => Verdict::Mark {
                draft,
                right: self.word == Word::Right,
            },
            Word::Learn | Word::Pause => return None,
        })
    }

    /// Forgives case, emphasis, quotation marks, a full stop, a smile and "please", but no other word and no question mark.
    pub fn of_line(line: &str, vocabulary: &Vocabulary) -> Option<Self> {
        if let Some(Meaning::Verdict(word)) = vocabulary.phrase(line) {
            return Some(Self::new(word));
        }
        let mut words = line
            .trim_matches(is_decoration)
            .split_whitespace()
            .peekable();
        words.next_if(|first| first.eq_ignore_ascii_case("firstline"));
        let words = Vec::from_iter(words);
        let (word, words) = vocabulary
            .after_courtesy(&words)
            .unwrap_or(&words)
            .split_first()?;
        let word = vocabulary.word(word)?;
        let words = words.iter().map(|word| word.trim_end_matches(','));
        let words = match word.takes_text() {
            true => words.collect(),
            false => vocabulary.without_courtesies(words),
        };
        let length_in = |words: &[&str]| {
            length::in_english(&words.join(" "), vocabulary).filter(|_| word == Word::Silence)
        };
        // In `silence 3 days`, the number names no thread.
        let is_a_length = length_in(&words).is_some();
        let thread = words
            .first()
            .filter(|_| !is_a_length)
            .and_then(|id| id.trim_start_matches('#').parse().ok());
        let words = &words[thread.is_some().into()..];
        let text = length_in(words).unwrap_or_else(|| words.join(" "));
        let is_whole = match word {
            _ if word.takes_text() => true,
            // Alone, these are things that people just say.
            Word::Right | Word::Wrong => thread.is_some() && text.is_empty(),
            Word::Pause => thread.is_none() && text.is_empty(),
            _ => text.is_empty(),
        };
        is_whole.then_some(Self { word, thread, text })
    }

    /// The commands on the first line and, if those name threads, on the further lines that do.
    pub fn all_in(text: &str, vocabulary: &Vocabulary) -> Vec<Self> {
        Self::split(text, vocabulary).0
    }

    /// The commands that `text` begins with, and all that follows them.
    pub fn split<'a>(text: &'a str, vocabulary: &Vocabulary) -> (Vec<Self>, &'a str) {
        let is_listed = |command: &Self| command.thread.is_some() && command.word != Word::Reply;

        let (mut commands, mut rest) = (Vec::new(), text.trim());
        while commands.iter().all(is_listed) {
            let reply = Self::reply_in(rest, vocabulary)
                .filter(|(it, _)| commands.is_empty() || it.thread.is_some());
            if let Some((reply, words)) = reply {
                commands.push(reply);
                return (commands, words.trim());
            }
            let (line, under) = rest.split_once('\n').unwrap_or((rest, ""));
            let Some(found) = Self::of_line(line, vocabulary)
                .map(|one| vec![one])
                .or_else(|| Self::list_in(line, vocabulary))
            else {
                break;
            };
            if commands.len() + found.len() > MOST
                || !(commands.is_empty() || found.iter().all(is_listed))
            {
                break;
            }
            commands.extend(found);
            rest = under.trim_start();
        }
        (commands, rest)
    }

    /// The `reply` that `text` begins with, and the words for the customer. Those may follow a colon or a dash on the same line.
    pub fn reply_in<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<(Self, &'a str)> {
        let text = text.trim_start();
        let line = text.lines().next()?;
        let marks = [":", " - ", " – ", " — "]
            .into_iter()
            .filter_map(|mark| Some((line.find(mark)?, mark.len())));
        let reply_until = |(end, mark): (usize, usize)| {
            let reply =
                Self::of_line(&line[..end], vocabulary).filter(|it| it.word == Word::Reply)?;
            Some((reply, text[end + mark..].trim_start_matches(' ')))
        };
        // In `reply: Thanks!`, the thanks are for the customer.
        let mark = marks.min();
        let before_words = mark.filter(|(at, _)| line[*at..].contains(char::is_alphabetic));
        [before_words, Some((line.len(), 0)), mark]
            .into_iter()
            .flatten()
            .find_map(reply_until)
    }

    /// This `reply` with its part of `words`, and the further replies that begin in them, such as `reply 7: Hi Wu`.
    pub fn with_words(self, words: &str, vocabulary: &Vocabulary) -> Vec<Self> {
        let (mut replies, mut current) = (Vec::new(), self);
        for line in words.split_inclusive('\n') {
            match Self::reply_in(line, vocabulary).filter(|(next, _)| next.thread.is_some()) {
                Some((next, first)) if replies.len() < MOST => {
                    replies.push(std::mem::replace(
                        &mut current,
                        Self {
                            text: first.into(),
                            ..next
                        },
                    ));
                }
                _ => current.text.push_str(line),
            }
        }
        replies.push(current);
        replies
            .iter_mut()
            .for_each(|it| it.text = it.text.trim().into());
        replies
    }

    /// Whether a line among a reply's words seems meant for firstline, or for another of the threads `listed`.
    pub fn has_a_stray_line(&self, listed: &[ThreadId], vocabulary: &Vocabulary) -> bool {
        let is_stray = |command: &Self, at: usize, line: &str| match (command.thread, command.word)
        {
            (Some(thread), _) => listed.contains(&thread),
            // People begin a reply with "Done!", and tell a customer "Je m’en occupe".
            (_, Word::Done) => at > 0 || vocabulary.phrase(line).is_some(),
            (_, Word::Ack) => vocabulary.phrase(line).is_none(),
            // Any sentence may begin with one of these.
            (_, Word::Route) => command.text.is_empty(),
            (_, Word::Silence) => command.verdict(None).is_some(),
            _ => true,
        };
        let names_another = |line: &str| {
            let number = line
                .split_once(": ")
                .and_then(|(it, _)| it.trim().trim_start_matches('#').parse().ok());
            number.is_some_and(|thread| {
                listed.len() > 1 && listed.contains(&thread) && Some(thread) != self.thread
            })
        };
        self.text.lines().enumerate().any(|(at, line)| {
            let commands = Self::all_in(line, vocabulary);
            commands.iter().any(|it| is_stray(it, at, line))
                || is_a_label(line, vocabulary)
                || names_another(line)
        })
    }

    /// `text` without a first word of "reply", which was meant for firstline.
    pub fn without_reply<'a>(text: &'a str, vocabulary: &Vocabulary) -> &'a str {
        match text.split_once(' ') {
            Some((first, rest)) if vocabulary.word(first) == Some(Word::Reply) => rest.trim_start(),
            _ => text,
        }
    }

    /// A line such as `right 13, 14 and 16; wrong 15`, if it holds nothing else.
    fn list_in(line: &str, vocabulary: &Vocabulary) -> Option<Vec<Self>> {
        let parts = line.split(|c| is_decoration(c) && c != '.' || ";&".contains(c));
        let parts = vocabulary.without_courtesies(parts.map(|part| part.trim_end_matches('.')));
        let (mut commands, mut word, mut lacks_a_thread) = (Vec::new(), None, true);
        for part in parts
            .into_iter()
            .filter(|part| !vocabulary.means(part, Meaning::And))
        {
            if let Ok(thread) = part.trim_start_matches('#').parse() {
                commands.push(Self {
                    thread: Some(thread),
                    ..Self::new(word?)
                });
                lacks_a_thread = false;
            } else if word.is_some() && lacks_a_thread {
                return None;
            } else {
                word = Some(vocabulary.word(part).filter(|word| word.is_listable())?);
                lacks_a_thread = true;
            }
        }
        (!lacks_a_thread).then_some(commands)
    }

    /// Its first line, as an owner would type it in `language`.
    pub fn written_in(&self, language: Language) -> String {
        let text = match self.word {
            _ if self.text.is_empty() || !self.word.takes_text() => None,
            Word::Silence if let Some(minutes) = silent_minutes(&self.text) => {
                Some(length_of(minutes).said_in(language))
            }
            _ => Some(self.text.clone()),
        };
        let thread = self.thread.map(|thread| thread.to_string());
        Vec::from_iter(
            [Some(self.word.shown_in(language)), thread, text]
                .into_iter()
                .flatten(),
        )
        .join(" ")
    }
}

/// Whether `text` begins with a line that says yes, or no, to a question of ours, and what follows that line.
pub fn yes_or_no<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<(bool, &'a str)> {
    let (line, rest) = text.trim().split_once('\n').unwrap_or((text, ""));
    let words = vocabulary.without_courtesies(line.split(is_decoration));
    let (sends, others): (Vec<_>, Vec<_>) = words
        .into_iter()
        .partition(|word| vocabulary.word(word) == Some(Word::Approve));
    let is_yes = match others.concat() {
        _ if vocabulary.phrase(line) == Some(Meaning::Yes) => true,
        said if vocabulary.means(&said, Meaning::No) => false,
        said if vocabulary.means(&said, Meaning::Yes) => true,
        said if said.is_empty() && (line.contains('👍') || !sends.is_empty()) => true,
        _ => return None,
    };
    Some((is_yes, rest))
}

/// Whether `text` begins with the label of a button that no word stands for, such as "Edit the draft".
pub fn is_a_label(text: &str, vocabulary: &Vocabulary) -> bool {
    let line = text.trim().lines().next().unwrap_or_default();
    vocabulary.phrase(line) == Some(Meaning::Button)
}

/// Marks that change nothing about a verdict: punctuation, emphasis, and emoji that agree, in any skin tone.
fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || ".,!¡:*_`'\"“”„‘’«»。\u{feff}\u{200b}\u{fe0f}👍👌🙏✅✔☑🙂😊☺".contains(c)
        || ('\u{1f3fb}'..='\u{1f3ff}').contains(&c)
}

impl std::fmt::Display for Command {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.word.name())?;
        if let Some(thread) = self.thread {
            write!(f, " {thread}")?;
        }
        if self.word.takes_text() && !self.text.is_empty() {
            write!(f, " {}", self.text)
        } else {
            Ok(())
        }
    }
}

/// A notice's token as its text shows it, for providers that replace Message-IDs.
pub fn code(token: &str) -> String {
    format!("{CODE_PREFIX}{token}")
}

/// The tokens whose codes `text` quotes.
pub fn tokens_in(text: &str) -> Vec<String> {
    let places = memchr::memmem::find_iter(text.as_bytes(), CODE_PREFIX);
    let after_prefix = places.map(|at| &text[at + CODE_PREFIX.len()..]);
    after_prefix
        .filter_map(|rest| token_of(rest.get(..TOKEN_CHARS)?))
        .take(MOST)
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        Command::all_in(text, Vocabulary::english())
            .iter()
            .map(Command::to_string)
            .collect()
    }

    #[test]
    fn a_word_counts_however_it_is_dressed() {
        for typed in [
            "approve",
            "Approve.",
            "\n APPROVE!\u{a0}",
            "*approve*\nthanks",
            "“approve”",
            "approve\nreject",
        ] {
            assert_eq!(read(typed), ["approve"], "{typed:?}");
        }
        assert_eq!(
            read("firstline Route #4 Data platform."),
            ["route 4 Data platform"]
        );
    }

    #[test]
    fn a_word_in_a_sentence_or_further_down_is_only_a_remark() {
        for typed in [
            "approve?",
            "approve it later",
            "Reply above this line",
            "Right.",
            "hm\napprove",
            "> approve",
        ] {
            assert!(read(typed).is_empty(), "{typed:?}");
        }
    }

    #[test]
    fn a_list_of_marks_ends_at_the_first_other_line() {
        assert_eq!(
            read("Right 12\n\nwrong #13.\nAna\nright 14"),
            ["right 12", "wrong 13"]
        );
        assert_eq!(read("reply 3\nright 4"), ["reply 3"]);
        assert_eq!(
            Command::split("right 12\n13 is too curt\nright 14", Vocabulary::english()).1,
            "13 is too curt\nright 14"
        );
    }

    #[test]
    fn one_line_may_list_several_threads() {
        assert_eq!(
            read("right 12\nright 13, 14,#16."),
            ["right 12", "right 13", "right 14", "right 16"]
        );
        assert_eq!(
            read("Right: 1 2 and 3; wrong 4"),
            ["right 1", "right 2", "right 3", "wrong 4"]
        );
        for typed in [
            "right 13, 14 not 15",
            "right wrong 3",
            "right 3, wrong",
            "approve 12.50",
            "reply 1, 2",
            "1, 2",
        ] {
            assert!(read(typed).is_empty(), "{typed:?}");
        }
    }

    #[test]
    fn ack_counts_alone_or_with_threads() {
        assert_eq!(read("ACK."), ["ack"]);
        assert_eq!(read("ack 3, 4 and #5"), ["ack 3", "ack 4", "ack 5"]);
        assert!(read("ack, but who has the key?").is_empty());
    }

    #[test]
    fn a_silence_has_a_length_and_perhaps_a_thread() {
        for (typed, thread, minutes) in [
            ("silence", None, Some(60)),
            ("silence 30m", None, Some(30)),
            ("Silence 2H.", None, Some(120)),
            ("silence 1.5h", None, Some(90)),
            ("silence 1h 30 min", None, Some(90)),
            ("silence 3 days", None, Some(3 * 24 * 60)),
            ("silence for 1 week", None, Some(7 * 24 * 60)),
            ("silence 2 months", None, Some(u32::MAX)),
            ("silence 12", Some(12), Some(60)),
            ("silence 12 2h", Some(12), Some(120)),
            ("silence #12 3 days", Some(12), Some(3 * 24 * 60)),
            ("silence until Monday", None, None),
            ("silence -2h", None, None),
            ("silence 2h?", None, None),
            ("silence 99999999999999999999999h", None, None),
        ] {
            let command = Command::of_line(typed, Vocabulary::english()).expect(typed);
            let verdict = minutes.map(|minutes| Verdict::Silence { minutes });
            assert_eq!(command.thread, thread.map(ThreadId), "{typed}");
            assert_eq!(command.verdict(None), verdict, "{typed}");
            assert_eq!(
                Command::of_line(&command.to_string(), Vocabulary::english()),
                Some(command)
            );
        }
    }

    #[test]
    fn only_the_desks_language_and_english_count() {
        for (code, typed, meant) in [
            ("pt", "Aprovo, obrigada!", "approve"),
            ("pt", "Por favor enviar", "approve"),
            ("pt", "approve 3", "approve 3"),
            ("pt", "CONCLUIDO 3 e 4", "done 3|done 4"),
            ("pt", "silenciar 12 durante uma hora", "silence 12 1 hours"),
            ("es", "¡Envíalo, por favor!", "approve"),
            ("es", "silenciar 3 dias", "silence 3 days"),
            ("fr", "J’approuve, s'il vous plaît", "approve"),
            ("fr", "repondre 12\u{a0}: Bonjour", "reply 12"),
            ("de", "Zurückholen", "keep"),
            ("de", "stummschalten für 1,5 Std.", "silence 1,5 hours"),
            ("it", "silenzia per un’ora", "silence 1 hours"),
            ("it", "giusto 3; sbagliato 4", "right 3|wrong 4"),
            ("en", "aprovar", ""),
            ("es", "aprovar", ""),
            ("pt", "Por enviar", ""),
            ("pt", "Não enviar", "reject"),
            ("pt", "nao precisa de resposta", "done"),
            ("pt", "Por favor, enviar o rascunho", "approve"),
            ("pt", "Enviar o rascunho?", ""),
            ("pt", "Não enviar o rascunho", "reject"),
            ("en", "Please don’t send it.", "reject"),
            ("es", "No lo envíes", "reject"),
            ("fr", "Ne pas envoyer", "reject"),
            ("de", "Bitte nicht senden", "reject"),
            ("it", "Non inviare", "reject"),
            ("it", "In via", ""),
            ("pt", "Enviar amanhã é possível.", ""),
            ("pt", "Enviado do meu iPhone", ""),
            ("pt", "Responder a: ana@example.org", ""),
            ("es", "¿Enviar?", ""),
            ("es", "Listo", ""),
            ("fr", "Résumé", ""),
            ("de", "Senden Sie uns bitte ein Foto.", ""),
        ] {
            let commands = Command::all_in(typed, &Vocabulary::of(&[code.parse().expect(code)]));
            assert_eq!(
                Vec::from_iter(commands.iter().map(Command::to_string)).join("|"),
                meant,
                "{typed}"
            );
        }
    }

    #[test]
    fn a_command_as_any_language_shows_it_is_read_back() {
        for language in Language::in_the_catalogue() {
            for minutes in [30, 60, 240, 1440] {
                let command = Command {
                    word: Word::Silence,
                    thread: Some(ThreadId(7)),
                    text: length_of(minutes).to_string(),
                };
                let read =
                    Command::of_line(&command.written_in(language), &Vocabulary::of(&[language]));
                assert_eq!(
                    read.map(|it| (it.thread, it.verdict(None))),
                    Some((command.thread, Some(Verdict::Silence { minutes }))),
                    "{language}"
                );
            }
        }
    }

    #[test]
    fn a_no_is_never_taken_for_a_yes() {
        let vocabulary = Vocabulary::of_every_language();
        for (expected, lines) in [
            (
                Some(true),
                "yes please|Sim, obrigado|Sí, envíalo|si|Oui, merci !|Ja bitte|Sì, grazie|👍|pode enviar",
            ),
            (
                Some(false),
                "don't send|Não|nao enviar|No, gracias|no lo enviar|Non merci|ne pas envoyer|nicht senden|non inviare",
            ),
            (
                None,
                "thanks|obrigado|sim?|Sim, temos lugar|Si quieres|não pode enviar|Ja, aber später",
            ),
        ] {
            for line in lines.split('|') {
                assert_eq!(
                    yes_or_no(line, vocabulary).map(|(it, _)| it),
                    expected,
                    "{line}"
                );
            }
        }
    }

    #[test]
    fn a_verdict_among_a_replys_words_is_stray_but_what_people_tell_customers_is_not() {
        let is_stray = |text: &str| {
            let reply = Command {
                text: text.into(),
                ..Command::new(Word::Reply)
            };
            reply.has_a_stray_line(&[ThreadId(1)], Vocabulary::of_every_language())
        };
        for last in "resolvido|Enviar|Feito.|done|Send|resuelto|Terminé|erledigt|invia|Não precisa de resposta|Edit the draft|silence 2h".split('|') {
            assert!(is_stray(&format!("Estamos fechados.\n\n{last}")), "{last}");
            assert!(is_stray(&format!("Olá!\n{last}\nMarta")), "{last}");
        }
        assert!(is_stray("Enviar") && is_stray("No reply needed"));
        for text in [
            "Feito.",
            "Done!",
            "Done!\nYour table is booked.\nMarta",
            "Bonjour,\nJe m’en occupe.",
            "Hi,\nRoute 66 is closed.\nSilence is rare here.\nSend us a photo.\nRight.",
        ] {
            assert!(!is_stray(text), "{text}");
        }
    }

    #[test]
    fn thanks_after_the_colon_of_a_reply_are_for_the_customer() {
        let (_, words) = Command::split("reply: Thanks!\nSee you", Vocabulary::english());
        assert_eq!(words, "Thanks!\nSee you");
    }
}
