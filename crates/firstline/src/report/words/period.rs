//! The report on a period, beside the period before.

use firstline_core::{
    Language, Notice,
    figures::{FIGURES, Figure},
    notice::Block,
    say,
};

use super::{FATES, advice, definitions, handovers, in_short, notice, value, waiting};
use crate::report::Report;

const MOST_BARS: usize = 13;

/// What became of the answers. They are never added up, since silence is no proof that an answer helped.
const SEQUELS: [&str; 4] = ["confirmed", "silent", "reopened", "too_early"];

impl Report {
    pub fn notice(&self) -> Notice {
        let (language, mut blocks) = (self.rules.language, self.blocks());
        blocks.extend(definitions(language, &shown(&[self])));
        let period = self.period.said_in(language);
        let title = match self.period.is_a_month() {
            true => say!(language, "report-monthly", period = period),
            false => say!(language, "report-of-period", period = period),
        };
        notice(title, blocks)
    }

    /// English, unless all the desks have the same language.
    pub fn shared_language(reports: &[(String, Self)]) -> Language {
        let mut languages = reports.iter().map(|(_, report)| report.rules.language);
        let shared = languages
            .next()
            .filter(|first| languages.all(|it| it == *first));
        shared.unwrap_or_default()
    }

    /// Several desks' reports under their titles, after a line for each. `unread` names those that have none.
    pub fn together(language: Language, reports: Vec<(String, Self)>, unread: &[String]) -> Notice {
        let reports = Vec::from_iter(
            reports
                .into_iter()
                .map(|(title, it)| (title, it.in_language(language))),
        );
        let line = |(title, report): &(String, Self)| {
            let [received, answered, handed_over] =
                ["received", "answered", "handed_over"].map(|key| report.tally.count(key));
            let line = say!(
                language,
                "report-desk",
                received = received,
                answered = answered,
                handed_over = handed_over,
                waiting = report.todo.waiting
            );
            (title.clone(), line)
        };
        let unread = unread
            .iter()
            .map(|title| (title.clone(), say!(language, "report-desk-unread")));
        let lines: Vec<_> = reports.iter().map(line).chain(unread).collect();
        let title = say!(language, "report-on-desks", count = lines.len());
        let mut blocks = vec![Block::Table(lines)];
        for (title, report) in &reports {
            blocks.extend([Block::Divider, Block::Heading(title.clone())]);
            blocks.extend(report.blocks());
        }
        let all: Vec<_> = reports.iter().map(|(_, report)| report).collect();
        blocks.extend(definitions(language, &shown(&all)));
        notice(title, blocks)
    }

    fn blocks(&self) -> Vec<Block> {
        let Self {
            rules, tally, todo, ..
        } = self;
        let (language, desk) = (rules.language, &rules.name);
        let [period, before] = [self.period, self.period_before].map(|it| it.said_in(language));
        let opening = match self.compares() {
            true => say!(
                language,
                "report-span-compared",
                desk = desk,
                period = period,
                before = before
            ),
            false => say!(language, "report-span", desk = desk, period = period),
        };
        let mut blocks = vec![Block::Text(opening), in_short(language, tally)];
        if !self.is_empty() {
            blocks.extend(self.figures(&shown(&[self])));
        }
        blocks.extend(handovers(language, tally));
        blocks.extend(waiting(rules, todo));
        blocks.extend(advice(language, todo));
        blocks
    }

    /// A nought is news where it could have been more: no thanks after many answers, or no mail to the owner.
    fn shows(&self, key: &str) -> bool {
        let rests_on = match key {
            "confirmed" | "silent" | "reopened" => "answered",
            "mails_to_owner" => "received",
            _ => key,
        };
        self.tally.count(rests_on) + self.before.count(rests_on) > 0
    }

    /// The charts and the table of figures.
    fn figures(&self, shown: &[&Figure]) -> Vec<Block> {
        let (Self { tally, before, .. }, language) = (self, self.rules.language);
        let is_charted = |figure: &&Figure| {
            figure.key == "received" || FATES.iter().any(|fate| fate.0 == figure.key)
        };
        let (charted, listed): (Vec<&Figure>, Vec<_>) = shown.iter().copied().partition(is_charted);
        let (sequels, listed): (Vec<_>, Vec<_>) = listed
            .into_iter()
            .partition(|figure| SEQUELS.contains(&figure.key));
        let bar = |figure: &Figure| {
            (
                figure.title.said_in(language),
                tally.count(figure.key),
                Some(before.count(figure.key)),
            )
        };
        let row = |figure: &Figure| {
            (
                figure.title.said_in(language),
                self.compared(
                    value(language, tally, figure),
                    before
                        .value(figure)
                        .map(|_| value(language, before, figure)),
                ),
            )
        };
        let mut blocks = vec![
            Block::Heading(say!(language, "report-fates")),
            self.chart(charted.into_iter().map(bar)),
        ];
        if !sequels.is_empty() {
            blocks.extend([
                Block::Heading(say!(language, "report-sequels")),
                self.chart(sequels.into_iter().map(bar)),
            ]);
        }
        blocks.extend([
            Block::Heading(say!(language, "report-figures")),
            Block::Table(listed.into_iter().map(row).collect()),
            Block::Heading(say!(language, "report-when")),
            self.chart(self.stretches().into_iter()),
        ]);
        blocks
    }

    fn compares(&self) -> bool {
        self.before.count("received") > 0
    }

    fn compared(&self, now: String, before: Option<String>) -> String {
        before
            .filter(|_| self.compares())
            .map_or(now.clone(), |before| {
                say!(
                    self.rules.language,
                    "report-compared",
                    now = now,
                    before = before
                )
            })
    }

    fn chart(&self, bars: impl Iterator<Item = (String, u64, Option<u64>)>) -> Block {
        let bar = |(name, now, before): (String, u64, Option<u64>)| {
            let shown = self.compared(now.to_string(), before.map(|before| before.to_string()));
            ((name, shown), (now, before.filter(|_| self.compares())))
        };
        let (rows, bars) = bars.map(bar).unzip();
        Block::Chart { rows, bars }
    }

    /// Messages by day, week or several weeks, each beside the same stretch of the period before.
    fn stretches(&self) -> Vec<(String, u64, Option<u64>)> {
        let (language, days) = (self.rules.language, Vec::from_iter(self.period.days()));
        let size = if days.len() <= MOST_BARS {
            1
        } else {
            7 * days.len().div_ceil(7 * MOST_BARS)
        };
        let mut before = self
            .before
            .by_day
            .chunks(size)
            .map(|counts| counts.iter().sum());
        let stretches =
            days.chunks(size)
                .zip(self.tally.by_day.chunks(size))
                .map(|(days, counts)| {
                    let [first, last] = [0, days.len() - 1].map(|n| language.short_day(days[n]));
                    let name = if first == last {
                        first
                    } else {
                        say!(language, "report-days", first = first, last = last)
                    };
                    (name, counts.iter().sum(), before.next())
                });
        stretches.collect()
    }
}

/// The figures that any of the reports shows.
fn shown(reports: &[&Report]) -> Vec<&'static Figure> {
    let is_shown = |figure: &&Figure| reports.iter().any(|report| report.shows(figure.key));
    FIGURES.iter().filter(is_shown).collect()
}
