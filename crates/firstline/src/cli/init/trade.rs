//! The questionnaire: what each trade is often asked, and what it should never answer by machine.

use clap::ValueEnum;
use firstline_core::{Language, Phrase, phrase, say};

use crate::desk::stock;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Trade {
    Shop,
    Software,
    Services,
    Salon,
    Clinic,
    Restaurant,
    #[default]
    Other,
}

impl Trade {
    /// The whole `answers.md`. Its questions are inside a comment and have no answers, so nothing can be sent.
    pub fn questionnaire(self, owners: Language, customers: &[Language]) -> String {
        let entry = |topic: &Phrase| format!("\n## {}\nA:\n", topic.said_in(owners));
        let guide = say!(
            owners,
            "stock-guide",
            example = entry(&phrase!("stock-hours"))
        );
        let questions = String::from_iter(self.questions().iter().map(entry));
        let answers = say!(owners, "words-section-answers");
        let mut file = format!("# {answers}\n\n<!--\n{guide}\n{questions}-->\n");
        for (section, note, topics) in [
            (
                phrase!("words-section-urgent"),
                phrase!("stock-urgent-note"),
                self.urgent(),
            ),
            (
                phrase!("words-section-person"),
                phrase!("stock-person-note"),
                self.for_a_person(),
            ),
            (
                phrase!("words-section-never"),
                phrase!("stock-never-note"),
                vec![phrase!("stock-other-customers")],
            ),
        ] {
            let (section, note) = (section.said_in(owners), note.said_in(owners));
            file += &format!("\n# {section}\n\n<!-- {note} -->\n");
            file += &stock::fences(&topics, owners, customers);
        }
        file
    }

    fn questions(self) -> Vec<Phrase> {
        let (prices, place, booking) = (
            phrase!("stock-prices"),
            phrase!("stock-place"),
            phrase!("stock-booking"),
        );
        match self {
            Self::Shop => vec![
                phrase!("stock-delivery-time"),
                phrase!("stock-delivery-cost"),
                phrase!("stock-countries"),
                phrase!("stock-ways-to-pay"),
            ],
            Self::Software => vec![
                prices,
                phrase!("stock-trial"),
                phrase!("stock-password"),
                phrase!("stock-cancel"),
            ],
            Self::Services => vec![prices, booking, phrase!("stock-area")],
            Self::Salon => vec![prices, booking, place, phrase!("stock-ways-to-pay")],
            Self::Clinic => vec![booking, prices, place, phrase!("stock-insurance")],
            Self::Restaurant => vec![booking, place, phrase!("stock-menu")],
            Self::Other => vec![prices, place],
        }
    }

    fn urgent(self) -> Vec<Phrase> {
        let (injury, reaction, illness) = (
            phrase!("stock-injury"),
            phrase!("stock-reaction"),
            phrase!("stock-illness"),
        );
        let own = match self {
            Self::Software => vec![phrase!("stock-security"), phrase!("stock-outage")],
            Self::Shop | Self::Services | Self::Salon => vec![injury, reaction],
            Self::Clinic => vec![phrase!("stock-emergency"), injury, reaction],
            Self::Restaurant => vec![illness, injury],
            Self::Other => vec![injury, reaction, illness],
        };
        [stock::usual(), own, vec![phrase!("stock-harassment")]].concat()
    }

    fn for_a_person(self) -> Vec<Phrase> {
        let (health, bad_work) = (phrase!("stock-health"), phrase!("stock-bad-work"));
        let own = match self {
            Self::Software => vec![],
            Self::Shop => vec![phrase!("stock-order"), health],
            Self::Services => vec![phrase!("stock-booked-job"), bad_work, health],
            Self::Salon | Self::Other => vec![bad_work, health],
            Self::Clinic => vec![phrase!("stock-clinical"), bad_work, health],
            Self::Restaurant => vec![phrase!("stock-allergens")],
        };
        let of_any_trade = vec![
            phrase!("stock-person"),
            phrase!("stock-complaints"),
            phrase!("stock-personal-data"),
        ];
        [of_any_trade, own].concat()
    }
}
