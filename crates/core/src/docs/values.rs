//! The numbers, prices and dates in a text, in a form that survives rewording and translation.

use super::tokens::{BEFORE_A_UNIT, MEANINGS, MONTHS, Meaning, Token, tokens};

const WORKING: &str = "business working habiles uteis ouvres ouvrables lavorativi";
const JOINS: &str = ", and or to";
const PER: &str = "/ a an per each every al por par pro je cada chaque ogni all im am";
const NEXT_AFTER_A_NOUN: &str =
    "prochain prochaine suivant suivante proximo proxima siguiente seguinte prossimo prossima";
const MOST_WORDS_BESIDE: usize = 80;
/// So many of the first unit make one of the second.
const SAME_LENGTHS: [(f64, &str, &str); 4] = [
    (60.0, "minute", "hour"),
    (24.0, "hour", "day"),
    (7.0, "day", "week"),
    (12.0, "month", "year"),
];

/// A number, with the words that belong to it.
#[derive(Default, Clone)]
struct Number {
    digits: String,
    /// A currency, a measure, a length of time or a month.
    unit: Option<&'static str>,
    /// The unit that it takes from a list or a label.
    implied: Option<&'static str>,
    /// The "month" of "$4 a month".
    per: Option<&'static str>,
    /// The "user" of "10 users".
    noun: Option<String>,
    /// The words of its sentence, or of its cell in a table.
    beside: Vec<String>,
    opens_a_range: bool,
}

/// All that a text states.
#[derive(Default)]
struct Values {
    numbers: Vec<Number>,
    /// A weekday, "next week", a currency without an amount, and the like.
    words: Vec<String>,
    /// Each length of time that is named, and whether that is in English and without a number.
    periods: Vec<(&'static str, bool)>,
}

/// The first value in `text` that its `quotes` do not give. A mere mention of days or months may rest on the
/// `passages` around them.
pub fn invented(text: &str, quotes: &[&str], passages: &str) -> Option<String> {
    let (said, mut known) = (Values::of(text), Values::of(&quotes.join("\n")));
    known.add_what_follows(quotes);
    if let Some(number) = said.numbers.iter().find(|it| !known.has_number(it)) {
        return Some(number.shown());
    }
    if let Some(word) = said.words.iter().find(|it| !known.words.contains(it)) {
        return Some(word.clone());
    }
    let around = Values::of(passages);
    let is_new = |period| !known.has_period(period) && !around.has_period(period);
    let mut periods = said.periods.into_iter();
    let (period, _) = periods.find(|(period, is_alone)| *is_alone && is_new(period))?;
    Some(period.into())
}

/// The amounts of money in `text`.
pub fn prices(text: &str) -> Vec<String> {
    let is_money = |unit| MEANINGS.get(unit).is_some_and(|it| it.kind == "money") && unit != "%";
    let numbers = Values::of(text).numbers.into_iter();
    let prices = numbers.filter(|number| number.unit.is_some_and(is_money));
    prices.map(|number| number.digits).collect()
}

/// Whether `word` is a unit, a month or another word that is checked here.
pub fn is_known(word: &str) -> bool {
    MEANINGS.contains_key(word)
}

impl Values {
    fn of(text: &str) -> Self {
        let mut values = Self::default();
        for cell in tokens(text).split(|token| token.is_in("| \n . ! ?")) {
            for (at, token) in cell.iter().enumerate() {
                values.numbers.extend(Number::at(cell, at));
                values.words.extend(word_at(cell, at));
                if let Some(period) = token.is_a(&["time", "rate"]) {
                    let is_english = token.meaning.is_some_and(|it| it.is_english);
                    let is_alone = at == 0 || cell[at - 1].digits.is_none();
                    values.periods.push((period, is_english && is_alone));
                }
            }
        }
        values
    }

    /// Adds the other ways to say the same thing.
    fn add_what_follows(&mut self, quotes: &[&str]) {
        for number in self.numbers.clone() {
            for (digits, unit) in number.other_forms() {
                let is_one = digits == "1";
                self.periods
                    .extend(unit.filter(|_| is_one).map(|unit| (unit, false)));
                self.numbers.push(Number {
                    digits,
                    unit,
                    ..number.clone()
                });
            }
        }
        for tokens in quotes.iter().map(|quote| tokens(quote)) {
            let has = |words: &str| tokens.iter().any(|token| token.is_in(words));
            if has("no not without t any as") && has("limit limits cap maximum number many much") {
                self.words.push("unlimited".into());
            }
            if has("permanently indefinitely never") {
                self.words.push("forever".into());
            }
            if has("saturday saturdays sunday sundays") {
                self.words.push("weekend".into());
            }
            if has("a an single per each once") {
                self.numbers.push(Number {
                    digits: "1".into(),
                    ..Number::default()
                });
            }
        }
    }

    fn has_period(&self, period: &str) -> bool {
        self.periods.iter().any(|(known, _)| *known == period)
    }

    fn has_number(&self, said: &Number) -> bool {
        let is_counted_elsewhere = |noun| self.numbers.iter().any(|it| it.beside.contains(noun));
        self.numbers.iter().any(|known| {
            let has_unit = said.unit == known.unit
                || said.unit.is_none() && said.implied == known.unit
                || said.unit.is_some()
                    && said.unit == known.implied
                    && (said.opens_a_range || !known.opens_a_range);
            let has_period = said.per.is_none_or(|per| match known.per {
                Some(known) => known == per,
                None => self.has_period(per),
            });
            let has_noun = said
                .noun
                .as_ref()
                .is_none_or(|noun| known.beside.contains(noun) || !is_counted_elsewhere(noun));
            known.digits == said.digits && has_unit && has_period && has_noun
        })
    }
}

impl Number {
    fn at(cell: &[Token], at: usize) -> Option<Self> {
        let digits = cell[at].digits.clone()?;
        let unit = unit_of(cell, at);
        let singular = |token: &Token| token.word.trim_end_matches('s').to_owned();
        let is_a_plural = |next: &&Token| next.word.len() > 4 && next.word.ends_with('s');
        Some(Self {
            digits,
            unit,
            implied: implied_unit(cell, at).filter(|_| unit.is_none()),
            per: period_of(cell, at),
            noun: cell
                .get(at + 1)
                .filter(is_a_plural)
                .filter(|_| unit.is_none() && !cell[at].is_in("one"))
                .map(singular),
            beside: cell.iter().take(MOST_WORDS_BESIDE).map(singular).collect(),
            opens_a_range: match &cell[at + 1..] {
                [next, ..] if next.digits.is_some() => true,
                [join, next, ..] if next.digits.is_some() => {
                    join.is_in("to") || at > 0 && cell[at - 1].is_in("between")
                }
                _ => false,
            },
        })
    }

    /// Such as "17" and "17h" for 17:00, "the 5th" for 5 March, and "2 weeks" for 14 days.
    fn other_forms(&self) -> Vec<(String, Option<&'static str>)> {
        let digits = || self.digits.clone();
        let on_the_hour = self.digits.strip_suffix(":00");
        if let Some(hour) = on_the_hour.and_then(|hour| hour.parse::<u8>().ok()) {
            let forms = [(hour, None), (hour % 12, None), (hour, Some("h"))];
            return forms.map(|(hour, unit)| (hour.to_string(), unit)).into();
        }
        let mut forms = match self.unit {
            Some("h") => vec![(digits(), Some("hour")), (digits() + ":00", None)],
            Some("hour") => vec![(digits(), Some("h"))],
            Some("th") => vec![(digits(), None)],
            Some(month) if MONTHS.split(' ').any(|it| it == month) => {
                vec![(digits(), None), (digits(), Some("th"))]
            }
            _ => Vec::new(),
        };
        if let Ok(count) = self.digits.parse::<f64>() {
            for (times, short, long) in SAME_LENGTHS {
                if self.unit == Some(short) && count % times == 0.0 {
                    forms.push(((count / times).to_string(), Some(long)));
                } else if self.unit == Some(long) {
                    forms.push(((count * times).to_string(), Some(short)));
                }
            }
        }
        forms
    }

    fn shown(&self) -> String {
        let digits = &self.digits;
        let amount = match self.unit {
            Some(sign @ ("$" | "€" | "£" | "¥" | "₹")) => format!("{sign}{digits}"),
            Some("%") => format!("{digits}%"),
            Some("th") => digits.clone(),
            Some(unit) => format!("{digits} {unit}"),
            None => digits.clone(),
        };
        match self.per {
            Some("once") => format!("{amount} once"),
            Some(period) => format!("{amount} per {period}"),
            None => amount,
        }
    }
}

/// What a word that is no number states.
fn word_at(cell: &[Token], at: usize) -> Option<String> {
    let (before, after) = (&cell[at.saturating_sub(3)..at], cell.get(at + 1));
    let Meaning { kind, value, .. } = cell[at].meaning?;
    match kind {
        "word" | "month" => Some(value.into()),
        // The amount may be spelt in a way that is not known here.
        "money" => {
            let names_the_currency = before.last().is_some_and(|it| it.is_in("in en em"));
            let mut near = before.iter().rev().take(2).chain(after);
            let has_amount = near.any(|it| it.digits.is_some() || it.is_in("us"));
            (!has_amount && !names_the_currency).then(|| value.into())
        }
        "time" if before.last().is_none_or(|it| it.digits.is_none()) => {
            let after = &cell[at + 1..];
            let which = match (before, after) {
                ([end, of, _], _) if end.is_in("end") && of.is_in("of") => Some("end of the"),
                ([.., end, of] | [end, of, _], _)
                    if end.is_in("fin fim fine ende")
                        && of.is_in("de del dell du do da des der di d") =>
                {
                    Some("end of the")
                }
                ([.., couple, _], _) if couple.is_in("couple") => Some("few"),
                (_, [que, comes, ..]) if que.is_in("que") && comes.is_in("viene vem") => {
                    Some("next")
                }
                (_, [next, ..]) if next.is_in(NEXT_AFTER_A_NOUN) => Some("next"),
                _ => before.last().and_then(|it| it.is_a(&["which"])),
            };
            Some(format!("{} {value}", which?))
        }
        _ => None,
    }
}

/// The period that follows a number before the next number does, or else the one in its label.
fn period_of(cell: &[Token], at: usize) -> Option<&'static str> {
    let period = |at: usize| {
        let (token, before) = (&cell[at], &cell[at.saturating_sub(3)..at]);
        let is_per = before
            .last()
            .is_some_and(|it| it.is_in(PER) && it.digits.is_none());
        match token.word.as_str() {
            "mo" if is_per => Some("month"),
            "second" | "s" | "sec" | "segundo" | "seconde" | "sekunde" | "secondo" if is_per => {
                Some("second")
            }
            "once" if cell.get(at + 1).is_none_or(|it| it.is_in(", ; only")) => Some("once"),
            _ => token
                .is_a(&["rate"])
                .or(token.is_a(&["time"]).filter(|_| is_per)),
        }
    };
    let is_in_reach =
        |at: &usize| cell[*at].digits.is_none() && !cell[*at].is_in("and or but with if ; :");
    let mut after = (at + 1..cell.len()).take(5).take_while(is_in_reach);
    let label = cell[..at]
        .iter()
        .position(|it| it.is_in(":"))
        .filter(|colon| at - colon <= 2);
    after
        .find_map(period)
        .or_else(|| (0..label?).find_map(period))
}

pub fn unit_of(tokens: &[Token], at: usize) -> Option<&'static str> {
    let is_taken = |at: usize| at > 0 && tokens[at - 1].digits.is_some();
    let before = at
        .checked_sub(1)
        .filter(|&before| !is_taken(before) || tokens[before].is_in("$ £"));
    let before = before
        .and_then(|before| tokens[before].is_a(&["money", "month"]))
        .filter(|unit| *unit != "%");
    before.or_else(|| match &tokens[at + 1..] {
        [a, b, ..]
            if [(a, b), (b, a)]
                .iter()
                .any(|(a, b)| a.is_in(WORKING) && b.unit() == Some("day")) =>
        {
            Some("workday")
        }
        [ending, rest @ ..] if ending.is_in("st nd rd th de of") => {
            let next = rest.iter().find(|token| !token.is_in("of"));
            let month = next.and_then(|next| next.is_a(&["month"]));
            month.or((!ending.is_in("de of")).then_some("th"))
        }
        [adjective, unit, ..] if adjective.is_in(BEFORE_A_UNIT) => unit.unit(),
        [a, b, ..] if a.is_in("per por pour") && b.is_in("cent ciento cento") => Some("%"),
        [next, ..] => next.unit(),
        [] => None,
    })
}

/// The unit of the 3 in "3, 7 or 14 days", and of the 30 in "Retention (days): 30".
fn implied_unit(tokens: &[Token], at: usize) -> Option<&'static str> {
    let is_in_list = |token: &&Token| token.digits.is_some() || token.is_in(JOINS);
    let last = at
        + tokens[at + 1..]
            .iter()
            .take(20)
            .take_while(is_in_list)
            .count();
    let of_list = unit_of(tokens, last).filter(|_| tokens[last].digits.is_some());
    of_list.or_else(|| match &tokens[..at] {
        [.., name, colon] if colon.word == ":" => name.unit(),
        _ => None,
    })
}
