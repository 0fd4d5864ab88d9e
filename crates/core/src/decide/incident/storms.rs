//! A storm: the one incident that lists a team's others, once the limit on new tickets is reached.

use super::{super::Case, comments::note, follow::raise_severity, words};
use crate::{
    alert::State,
    incident::{Incident, Overflow, Report},
    say,
};

impl Case<'_> {
    pub(super) fn open_storm(&mut self, overflow: &Overflow) {
        let mut storm = self.incident(
            overflow.team.clone(),
            overflow.severity,
            words::storm(self.rules.language, overflow),
            self.now,
        );
        (storm.is_storm, storm.judged) = (true, true);
        self.take_in([&Report::of_incident(overflow.thread, State::Firing)]);
        self.launch(&mut storm);
        self.keep(storm);
    }

    pub(super) fn add_to_storm(&mut self, storm: &mut Incident, overflow: &Overflow) {
        let (report, line) = (
            Report::of_incident(overflow.thread, State::Firing),
            words::storm_line(overflow),
        );
        self.take_in([&report]);
        (storm.last_heard, storm.cleared) = (self.now, false);
        note(storm, vec![line.clone()]);
        if raise_severity(storm, Some(overflow.severity)) {
            self.break_silences(storm, &report);
            self.renew(
                storm,
                &say!(self.rules.language, "incident-severity-raised"),
                vec![line],
            );
        } else if self.is_silenced(storm, &report) {
            // The end of the silence announces it.
        } else if storm.is_told_clear {
            self.renew(
                storm,
                &say!(self.rules.language, "incident-firing-again"),
                vec![line],
            );
        } else {
            self.welcome(storm, [overflow.title.clone()], Vec::new());
        }
    }
}
