//! A report for programs and spreadsheets.

use anyhow::Result;
use firstline_core::{
    Language,
    figures::{FIGURES, Figure, Period, Tally, Unit, VERSION},
    notice::one_line,
};
use serde_json::{Map, Value, json};

use super::{Report, words};

const COLUMNS: [&str; 7] = [
    "from",
    "to",
    "figure",
    "value",
    "before",
    "version",
    "definition",
];

impl Report {
    pub fn json(&self) -> Value {
        let days = self.period.days().zip(&self.tally.by_day);
        let reasons = self
            .tally
            .reasons()
            .into_iter()
            .map(|(reason, count)| json!({ "reason": reason, "count": count }));
        let gaps = self
            .todo
            .gaps
            .iter()
            .map(|gap| json!({ "count": gap.count, "question": gap.question }));
        let definitions = FIGURES
            .iter()
            .map(|figure| (figure.key.into(), json!(figure.definition.to_string())));
        let mut object = figures(self.period, &self.tally);
        let more = [
            ("name", json!(self.rules.name)),
            ("timezone", json!(self.rules.timezone.iana_name())),
            ("waiting", json!(self.todo.waiting)),
            ("drafts", json!(self.todo.drafts)),
            ("reasons", reasons.collect()),
            (
                "days",
                days.map(|(day, received)| json!({ "day": day, "received": received }))
                    .collect(),
            ),
            ("gaps", gaps.collect()),
            ("fallbacks", json!(self.todo.fallbacks)),
            ("before", figures(self.period_before, &self.before).into()),
            ("definitions_version", json!(VERSION)),
            ("definitions", definitions.collect::<Map<_, _>>().into()),
        ];
        object.extend(more.map(|(key, value)| (key.into(), value)));
        object.into()
    }

    pub fn csv(&self) -> Result<String> {
        table(&[], [(Vec::new(), self)])
    }

    /// Several desks' reports in one table, each row after its desk's folder and name.
    pub fn csv_together(reports: &[(String, Self)]) -> Result<String> {
        let named = reports
            .iter()
            .map(|(folder, report)| (vec![folder.as_str(), &report.rules.name], report));
        table(&["desk", "name"], named)
    }

    fn write_rows(&self, csv: &mut csv::Writer<Vec<u8>>, lead: &[&str]) -> Result<()> {
        let [from, to] = [self.period.first, self.period.last].map(|day| day.to_string());
        for figure in &FIGURES {
            let (now, before) = (number(&self.tally, figure), number(&self.before, figure));
            csv.serialize((
                lead,
                &from,
                &to,
                figure.key,
                now,
                before,
                VERSION,
                figure.definition.to_string(),
            ))?;
        }
        for group in &self.todo.fallbacks {
            // No cell may start with a stranger's text, even where a spreadsheet splits at semicolons.
            let source = format!(
                "From {}",
                one_line(&words::source(Language::ENGLISH, group), 300).replace(';', " ")
            );
            csv.serialize((
                lead,
                &from,
                &to,
                "fallbacks",
                group.count,
                (),
                VERSION,
                source,
            ))?;
        }
        Ok(())
    }
}

/// Each report comes with the cells that lead its rows, under the headings `lead`.
fn table<'a>(
    lead: &[&str],
    reports: impl IntoIterator<Item = (Vec<&'a str>, &'a Report)>,
) -> Result<String> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(lead.iter().chain(&COLUMNS))?;
    for (lead, report) in reports {
        report.write_rows(&mut csv, &lead)?;
    }
    Ok(String::from_utf8(csv.into_inner()?)?)
}

fn figures(period: Period, tally: &Tally) -> Map<String, Value> {
    let mut object = Map::from_iter([
        ("from".into(), json!(period.first)),
        ("to".into(), json!(period.last)),
    ]);
    for figure in &FIGURES {
        object.insert(figure.key.into(), number(tally, figure));
        if let Some(name) = figure.key.strip_suffix("_seconds") {
            object.insert(
                format!("{name}_p90_seconds"),
                json!(tally.percentile(figure, 90).map(to_milliseconds)),
            );
        }
    }
    object.insert(
        "cost_known_dollars".into(),
        json!(tally.total("cost_per_message")),
    );
    object
}

fn number(tally: &Tally, figure: &Figure) -> Value {
    match figure.unit {
        Unit::Count => json!(tally.count(figure.key)),
        Unit::Seconds => json!(tally.value(figure).map(to_milliseconds)),
        Unit::Share | Unit::Dollars => json!(tally.value(figure)),
    }
}

fn to_milliseconds(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0
}
