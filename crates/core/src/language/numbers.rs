//! Numbers as each language writes them.

use super::Language;
use crate::say;

impl Language {
    /// As in "0.25", with at least one place after the mark.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let digits = format!("{number:.places$}");
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
        say!(self, "number-decimal", whole = whole, fraction = fraction)
    }
}
