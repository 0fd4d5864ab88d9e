//! What each figure means. These are frozen: a change of meaning needs a new [`VERSION`].

use jiff::{SignedDuration, Timestamp};

use super::{Case, Figure, Kind, SILENCE, Sequel, Unit};
use crate::{
    decide::{Action, Reason},
    phrase,
};

pub const VERSION: u32 = 1;

const REROUTE_WITHIN: SignedDuration = SignedDuration::from_mins(30);

pub static FIGURES: [Figure; 27] = [
    Figure {
        key: "received",
        title: phrase!("figure-received"),
        unit: Unit::Count,
        definition: phrase!("figure-received-means"),
        value_of: |case| one_if(case.reason().is_some()),
    },
    Figure {
        key: "answered",
        title: phrase!("figure-answered"),
        unit: Unit::Count,
        definition: phrase!("figure-answered-means"),
        value_of: |case| case.answered_at().map(|_| 1.0),
    },
    Figure {
        key: "confirmed",
        title: phrase!("figure-confirmed"),
        unit: Unit::Count,
        definition: phrase!("figure-confirmed-means"),
        value_of: |case| one_if(case.sequel()? == Some(Sequel::Thanked)),
    },
    Figure {
        key: "silent",
        title: phrase!("figure-silent"),
        unit: Unit::Count,
        definition: phrase!("figure-silent-means"),
        value_of: |case| one_if(case.silence()? >= SILENCE),
    },
    Figure {
        key: "reopened",
        title: phrase!("figure-reopened"),
        unit: Unit::Count,
        definition: phrase!("figure-reopened-means"),
        value_of: |case| one_if(case.sequel()? == Some(Sequel::Reopened)),
    },
    Figure {
        key: "too_early",
        title: phrase!("figure-too-early"),
        unit: Unit::Count,
        definition: phrase!("figure-too-early-means"),
        value_of: |case| one_if(case.silence()? < SILENCE),
    },
    Figure {
        key: "held",
        title: phrase!("figure-held"),
        unit: Unit::Count,
        definition: phrase!("figure-held-means"),
        value_of: |case| one_if(case.is_held()),
    },
    Figure {
        key: "approved",
        title: phrase!("figure-approved"),
        unit: Unit::Count,
        definition: phrase!("figure-approved-means"),
        value_of: |case| one_if(case.is_held() && case.answered_at().is_some()),
    },
    Figure {
        key: "unsent",
        title: phrase!("figure-unsent"),
        unit: Unit::Count,
        definition: phrase!("figure-unsent-means"),
        value_of: |case| {
            one_if(case.is(Action::Answer) && !case.is_held() && case.answered_at().is_none())
        },
    },
    Figure {
        key: "handed_over",
        title: phrase!("figure-handed-over"),
        unit: Unit::Count,
        definition: phrase!("figure-handed-over-means"),
        value_of: |case| one_if(case.is(Action::Handover)),
    },
    Figure {
        key: "wordless",
        title: phrase!("figure-wordless"),
        unit: Unit::Count,
        definition: phrase!("figure-wordless-means"),
        value_of: |case| {
            one_if(matches!(
                case.reason()?,
                Reason::NoWords | Reason::StoryMention
            ))
        },
    },
    Figure {
        key: "declined",
        title: phrase!("figure-declined"),
        unit: Unit::Count,
        definition: phrase!("figure-declined-means"),
        value_of: |case| one_if(case.is(Action::Decline)),
    },
    Figure {
        key: "ignored",
        title: phrase!("figure-ignored"),
        unit: Unit::Count,
        definition: phrase!("figure-ignored-means"),
        value_of: |case| one_if(case.is(Action::Ignore) && !case.is_set_aside()),
    },
    Figure {
        key: "set_aside",
        title: phrase!("figure-set-aside"),
        unit: Unit::Count,
        definition: phrase!("figure-set-aside-means"),
        value_of: |case| one_if(case.is_set_aside()),
    },
    Figure {
        key: "mails_to_owner",
        title: phrase!("figure-mails-to-owner"),
        unit: Unit::Count,
        definition: phrase!("figure-mails-to-owner-means"),
        value_of: |case| one_if(matches!(case.kind, Kind::OwnerMail)),
    },
    Figure {
        key: "incidents",
        title: phrase!("figure-incidents"),
        unit: Unit::Count,
        definition: phrase!("figure-incidents-means"),
        value_of: |case| case.fell_back().map(|_| 1.0),
    },
    Figure {
        key: "routed",
        title: phrase!("figure-routed"),
        unit: Unit::Count,
        definition: phrase!("figure-routed-means"),
        value_of: |case| case.was_rerouted().map(|_| 1.0),
    },
    Figure {
        key: "repeats",
        title: phrase!("figure-repeats"),
        unit: Unit::Count,
        definition: phrase!("figure-repeats-means"),
        value_of: |case| {
            one_if(
                case.is(Action::Route) && !matches!(case.reason()?, Reason::Routed | Reason::Storm),
            )
        },
    },
    Figure {
        key: "in_storms",
        title: phrase!("figure-in-storms"),
        unit: Unit::Count,
        definition: phrase!("figure-in-storms-means"),
        value_of: |case| one_if(case.reason()? == Reason::Storm),
    },
    Figure {
        key: "fallback_rate",
        title: phrase!("figure-fallback-rate"),
        unit: Unit::Share,
        definition: phrase!("figure-fallback-rate-means"),
        value_of: |case| case.fell_back().map(f64::from),
    },
    Figure {
        key: "reroute_rate",
        title: phrase!("figure-reroute-rate"),
        unit: Unit::Share,
        definition: phrase!("figure-reroute-rate-means"),
        value_of: |case| match case.kind {
            Kind::Incident { watched: true, .. } => case.was_rerouted().map(f64::from),
            _ => None,
        },
    },
    Figure {
        key: "first_reply_seconds",
        title: phrase!("figure-first-reply-seconds"),
        unit: Unit::Seconds,
        definition: phrase!("figure-first-reply-seconds-means"),
        value_of: |case| case.seconds_until(case.answered_at()),
    },
    Figure {
        key: "first_human_action_seconds",
        title: phrase!("figure-first-human-action-seconds"),
        unit: Unit::Seconds,
        definition: phrase!("figure-first-human-action-seconds-means"),
        value_of: |case| case.seconds_until(case.first_human_action()),
    },
    Figure {
        key: "untouched",
        title: phrase!("figure-untouched"),
        unit: Unit::Count,
        definition: phrase!("figure-untouched-means"),
        value_of: |case| {
            one_if(
                case.needs_a_person() && case.first_human_action().or(case.resolved_at).is_none(),
            )
        },
    },
    Figure {
        key: "resolution_seconds",
        title: phrase!("figure-resolution-seconds"),
        unit: Unit::Seconds,
        definition: phrase!("figure-resolution-seconds-means"),
        value_of: |case| case.seconds_until(case.resolved_at.filter(|_| case.needs_a_person())),
    },
    Figure {
        key: "cost_per_message",
        title: phrase!("figure-cost-per-message"),
        unit: Unit::Dollars,
        definition: phrase!("figure-cost-per-message-means"),
        value_of: |case| match case.kind {
            Kind::Message { dollars, .. } => dollars,
            Kind::Incident { .. } | Kind::OwnerMail => None,
        },
    },
    Figure {
        key: "cost_unknown",
        title: phrase!("figure-cost-unknown"),
        unit: Unit::Count,
        definition: phrase!("figure-cost-unknown-means"),
        value_of: |case| one_if(matches!(case.kind, Kind::Message { dollars: None, .. })),
    },
];

fn one_if(counts: bool) -> Option<f64> {
    counts.then_some(1.0)
}

impl Case {
    pub(super) fn reason(&self) -> Option<Reason> {
        if let Kind::Message { reason, .. } = self.kind {
            Some(reason)
        } else {
            None
        }
    }

    fn is(&self, action: Action) -> bool {
        self.reason().map(Reason::action) == Some(action)
    }

    fn is_held(&self) -> bool {
        matches!(
            self.kind,
            Kind::Message { held: true, .. } | Kind::Incident { held: true, .. }
        )
    }

    fn is_set_aside(&self) -> bool {
        matches!(
            self.reason(),
            Some(Reason::Spam | Reason::Pitch | Reason::Praise)
        )
    }

    /// What has followed its answer, if it had one. The answer to a greeting settles nothing, and so is none.
    fn sequel(&self) -> Option<Option<Sequel>> {
        let Kind::Message { reason, sequel, .. } = self.kind else {
            return None;
        };
        (self.answered_at().is_some() && reason != Reason::Greeting).then_some(sequel)
    }

    /// For how long nothing has followed its answer.
    fn silence(&self) -> Option<SignedDuration> {
        let since = self.answered_at().filter(|_| self.sequel() == Some(None))?;
        Some(self.counted_at.duration_since(since))
    }

    fn answered_at(&self) -> Option<Timestamp> {
        let Kind::Message { answered_at, .. } = self.kind else {
            return None;
        };
        answered_at.filter(|_| self.is(Action::Answer))
    }

    fn fell_back(&self) -> Option<bool> {
        if let Kind::Incident { fell_back, .. } = self.kind {
            Some(fell_back)
        } else {
            None
        }
    }

    /// `None` unless firstline routed it.
    fn was_rerouted(&self) -> Option<bool> {
        let Kind::Incident {
            fell_back: false,
            routed: Some(routed),
            reassigned,
            ..
        } = self.kind
        else {
            return None;
        };
        Some(reassigned.is_some_and(|reassigned| reassigned - routed <= REROUTE_WITHIN))
    }

    /// A message that only joins a wait, or whose incident is a case of its own, would count twice.
    fn needs_a_person(&self) -> bool {
        match self.reason() {
            None => matches!(self.kind, Kind::Incident { .. }),
            Some(
                Reason::Waiting
                | Reason::PersonReplied
                | Reason::StoryMention
                | Reason::NoClearTeam,
            ) => false,
            Some(reason) => reason.action() == Action::Handover,
        }
    }

    fn first_human_action(&self) -> Option<Timestamp> {
        let Kind::Incident {
            fell_back,
            routed,
            reassigned,
            ..
        } = self.kind
        else {
            return self.touched_at.filter(|_| self.needs_a_person());
        };
        // A fallback gets its team from a person.
        let moves = reassigned.into_iter().chain(routed.filter(|_| fell_back));
        moves
            .map(|after| self.arrived_at + after)
            .chain(self.touched_at)
            .min()
    }

    /// The provider's clock may be ahead of ours.
    fn seconds_until(&self, end: Option<Timestamp>) -> Option<f64> {
        Some(end?.duration_since(self.arrived_at).as_secs_f64().max(0.0))
    }
}
