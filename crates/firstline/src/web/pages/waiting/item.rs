//! One thread on the page: what was said, why it waits, the box, and the buttons.

use firstline_core::{
    Language, Rules, Thread,
    command::{Command, Word},
    decide::Objection,
    notice::{Block, lines, offer::Choice, one_line},
    say,
};
use jiff::{Timestamp, ZonedDateTime};
use maud::{Markup, html};

use super::{form::fingerprint, outcome};
use crate::{
    engine::intake::verdicts::{DraftState, Item, Outcome, Speaker, Turn, as_pressed},
    web::pages::{
        incident::standing,
        page::{SLOT, filled, isolated, shown, take_care},
    },
};

/// Earlier turns are folded away, so that the box stays near what it answers.
const OPEN_TURNS: usize = 4;
const NAME_CHARS: usize = 100;

#[derive(Clone, Copy)]
pub struct Showing {
    pub did: Option<Outcome>,
    /// It is the page's only item, so its buttons have the names that a mail's buttons link to.
    pub is_alone: bool,
    /// The mail that led here offered an entry for the list.
    pub leads_with_lesson: bool,
}

struct View<'a> {
    rules: &'a Rules,
    item: &'a Item,
    how: Showing,
}

pub fn view(rules: &Rules, item: &Item, how: Showing) -> Markup {
    let (view, thread) = (View { rules, item, how }, &item.thread);
    let language = rules.language;
    // What a tap has dealt with is folded away, so that the next item is on the same screen.
    let ends_it = |did: Outcome| !did.is_refusal() && did != Outcome::AnswerWrong;
    let is_over = !item.waits && item.typed.is_none() && how.did.is_some_and(ends_it);
    let needs_only_done = item.waits && how.did == Some(Outcome::Approved);
    html! {
        article id={ "t" (thread.id) } {
            input type="hidden" name={ "version-" (thread.id) } value=(item.version());
            @if let Some(did) = how.did { (outcome::note(language, did, Some(item))) }
            @if is_over {
                (view.lesson())
                (view.buttons(&[Word::Keep], false))
                details { summary.soft { (say!(language, "waiting-show-again")) } div { (who_and_what(language, thread)) (view.thread()) (view.reply()) (view.more()) } }
            } @else {
                @if needs_only_done { (view.buttons(&[Word::Done], true)) }
                @if thread.status.is_urgent() { p.problem { (say!(language, "waiting-urgent")) } }
                (who_and_what(language, thread))
                @if how.leads_with_lesson { (view.lesson()) }
                (view.thread())
                (view.state())
                (view.incident_buttons())
                @if item.waits || item.typed.is_some() || how.did.is_some() || view.has_failed() || !item.offers(Word::Reply) {
                    (view.reply())
                } @else {
                    details { summary.soft { @if item.is_answered() { (say!(language, "waiting-write-again")) } @else { (say!(language, "waiting-write")) } } div { (view.reply()) } }
                }
                @if !needs_only_done { div.row { (view.buttons(&[Word::Done, Word::Spam, Word::Keep], false)) } }
                @if !how.leads_with_lesson { (view.lesson()) }
                (view.more())
            }
        }
    }
}

pub fn who_and_what(language: Language, thread: &Thread) -> Markup {
    let title = thread
        .incident
        .as_ref()
        .map_or_else(|| thread.subject_in(language), |it| it.brief.title.clone());
    html! {
        h3 { bdi { (one_line(&thread.person.shown_in(language), NAME_CHARS)) } }
        @if !title.is_empty() { p.subject dir="auto" { (one_line(&title, 2 * NAME_CHARS)) } }
    }
}

impl View<'_> {
    fn thread(&self) -> Markup {
        let language = self.rules.language;
        let Item { turns, thread, .. } = self.item;
        // An incident's messages mostly repeat each other.
        let last_alert = turns
            .iter()
            .rposition(|it| thread.incident.is_some() && matches!(it.by, Speaker::Sender { .. }));
        let (earlier, recent) =
            turns.split_at(last_alert.unwrap_or(turns.len().saturating_sub(OPEN_TURNS)));
        html! {
            @if !earlier.is_empty() {
                details {
                    summary.soft { (say!(language, "waiting-earlier", count = earlier.len())) }
                    div {
                        @if self.item.has_earlier { p.soft { (say!(language, "waiting-too-long")) } }
                        @for turn in earlier { (self.turn(turn)) }
                    }
                }
            }
            @for turn in recent { (self.turn(turn)) }
            @if let Some(incident) = &thread.incident { (shown(language, &standing(self.rules, incident, self.item.silence.clone()))) }
        }
    }

    fn turn(&self, turn: &Turn) -> Markup {
        let language = self.rules.language;
        let (who, files) = match &turn.by {
            Speaker::Sender {
                name, attachments, ..
            } => (
                one_line(&language.restate(name), NAME_CHARS),
                &attachments[..],
            ),
            Speaker::Owner => (say!(language, "waiting-by-you"), &[][..]),
            Speaker::Person => (say!(language, "waiting-by-a-person"), &[][..]),
            Speaker::Approved => (say!(language, "waiting-by-approval"), &[][..]),
            Speaker::Assistant => (say!(language, "waiting-by-assistant"), &[][..]),
            Speaker::Acknowledgement => {
                return html! { small.receipt { (say!(language, "waiting-receipt-sent", time = short_time(self.rules, turn.at))) } };
            }
            Speaker::NotSent => (say!(language, "waiting-not-reached"), &[][..]),
            Speaker::Unsure => (say!(language, "waiting-maybe-not-reached"), &[][..]),
            Speaker::Bounce => (say!(language, "waiting-by-their-server"), &[][..]),
        };
        let files = Vec::from_iter(files.iter().map(|it| language.restate(it)));
        let is_theirs = matches!(turn.by, Speaker::Sender { .. });
        html! {
            div.turn.ours[!is_theirs] {
                small.from { bdi { (who) } " " span { (short_time(self.rules, turn.at)) } }
                @if !turn.text.trim().is_empty() { (words(&turn.text)) } @else if files.is_empty() { p.soft { (say!(language, "waiting-no-words")) } }
                @if let Some(text) = &turn.translated { small { (say!(language, "translated-their-words")) } (words(text)) }
                @if !files.is_empty() { small { (filled(say!(language, "waiting-attached", files = SLOT), isolated(&one_line(&files.join(", "), 3 * NAME_CHARS)))) } }
            }
        }
    }

    fn state(&self) -> Markup {
        let language = self.rules.language;
        let item = self.item;
        let was_approved = item
            .turns
            .last()
            .is_some_and(|turn| turn.by == Speaker::Approved);
        html! {
            p.why {
                @if item.is_busy {
                    (say!(language, "waiting-is-busy"))
                } @else if item.waits {
                    (item.why.clone().unwrap_or_else(|| say!(language, "waiting-waits")))
                    @if was_approved { " " (say!(language, "waiting-had-the-draft")) }
                } @else if item.thread.set_aside.is_some() {
                    (say!(language, "waiting-is-set-aside"))
                } @else if self.has_failed() {
                    (say!(language, "waiting-last-reply-failed"))
                } @else if item.is_answered() {
                    (say!(language, "waiting-is-answered"))
                } @else {
                    (say!(language, "waiting-does-not-wait"))
                }
            }
            @if let Some(warning) = &item.thread.warned { (take_care(language, warning)) }
        }
    }

    /// The box and its buttons, or else why there is none.
    fn reply(&self) -> Markup {
        let language = self.rules.language;
        let Self { item, rules, .. } = self;
        if !item.offers(Word::Reply) {
            return self.no_reply();
        }
        let (thread, draft) = (&item.thread, item.draft_words(rules));
        let request = item.approvable().and_then(|it| it.write.as_ref());
        let in_box = item.typed.as_deref().unwrap_or(&draft);
        let label = match &thread.draft {
            _ if item.typed.is_some() => say!(language, "waiting-box-typed"),
            Some(_) if item.draft_state == DraftState::Expired => {
                say!(language, "waiting-box-old-draft")
            }
            Some(draft) if draft.is_unfinished() => say!(language, "waiting-box-unfinished"),
            Some(_) => say!(language, "waiting-box-draft"),
            None => say!(language, "waiting-box-empty"),
        };
        let disclosure = item
            .approvable()
            .filter(|_| item.typed.is_none())
            .and_then(|it| rules.wording.split_disclosure(&it.reply.text));
        let name = format!("words-{}", thread.id);
        let id = if self.how.is_alone {
            Word::Reply.name()
        } else {
            &name
        };
        let rows = in_box
            .lines()
            .map(|line| line.len() / 36 + 1)
            .sum::<usize>()
            .clamp(3, 14);
        html! {
            @if item.draft_state == DraftState::Outdated { p.soft { (say!(language, "waiting-draft-outdated")) } }
            @if let Some(request) = request { (shown(language, &Block::quote(say!(language, "waiting-request"), &request.to_string()))) }
            @if item.typed.is_some() && !draft.is_empty() {
                details open[request.is_some()] { summary.soft { (say!(language, "waiting-assistants-draft")) } div { (words(&draft)) } }
            }
            @if item.draft_is_wrong {
                p.problem {
                    (say!(language, "waiting-marked-wrong"))
                    @if item.approvable().is_some() { " " (say!(language, "waiting-takes-mark-back")) }
                }
            }
            label for=(id) { (label) }
            input type="hidden" name={ "was-" (thread.id) } value=(fingerprint(in_box));
            textarea id=(id) name=(name) rows=(rows) dir="auto" { (in_box) }
            @if let Some((disclosure, _)) = disclosure { small { (say!(language, "waiting-also-says", disclosure = disclosure)) } }
            @for block in item.thread.draft.iter().filter(|_| item.draft_state == DraftState::Current).flat_map(|it| it.about_its_translations(language)) { (shown(language, &block)) }
            @if let Some(Block::Table(rows)) = thread.copies(language, item.to.as_ref()) {
                @for (name, copies) in rows { small { (name) " " bdi { (copies) } "." } }
            }
            @if let Some(closes) = thread.closes_at() { small { (say!(language, "waiting-window-until", time = short_time(rules, closes))) } }
            @if request.is_some() { (self.buttons(&[Word::Approve], true)) }
            (self.buttons(&[Word::Reply], request.is_none() && (!item.draft_is_wrong || item.typed.is_some())))
            @if item.draft_state == DraftState::Outdated && !self.needs_a_team() { (self.buttons(&[Word::Approve], false)) }
        }
    }

    fn no_reply(&self) -> Markup {
        let language = self.rules.language;
        let Item {
            thread,
            typed,
            no_reply,
            ..
        } = self.item;
        let username = thread.person.address.strip_prefix('@');
        html! {
            @match no_reply.filter(|_| self.item.waits && thread.incident.is_none()) {
                Some(Objection::WindowClosed) => {
                    p { (say!(language, "waiting-window-closed")) }
                    @if let Some(name) = username { a.button.quiet href={ "https://ig.me/m/" (name) } { (say!(language, "waiting-open-instagram")) } }
                    @if thread.draft.is_some() { (shown(language, &Block::quote(say!(language, "waiting-draft-to-copy"), &self.item.draft_words(self.rules)))) }
                }
                Some(_) => p { (say!(language, "waiting-takes-no-replies")) },
                None => {}
            }
            @if let Some(typed) = typed { (shown(language, &Block::quote(say!(language, "waiting-unsent-words"), typed))) }
        }
    }

    fn has_failed(&self) -> bool {
        let last = self.item.turns.last().map(|turn| &turn.by);
        matches!(
            last,
            Some(Speaker::NotSent | Speaker::Unsure | Speaker::Bounce)
        )
    }

    fn needs_a_team(&self) -> bool {
        self.item
            .thread
            .incident
            .as_ref()
            .is_some_and(|it| it.needs_verdict())
    }

    fn incident_buttons(&self) -> Markup {
        html! {
            @if self.needs_a_team() {
                (self.buttons(&[Word::Approve], true))
                (self.buttons(&[Word::Route, Word::Reject], false))
            } @else {
                (self.buttons(&[Word::Ack], true))
            }
        }
    }

    /// The choices that are seldom needed.
    fn more(&self) -> Markup {
        let language = self.rules.language;
        let rare: &[Word] = match self.needs_a_team() {
            true => &[Word::Ack, Word::Silence],
            false => &[
                Word::Reject,
                Word::Right,
                Word::Wrong,
                Word::Resume,
                Word::Route,
                Word::Silence,
            ],
        };
        html! {
            @if rare.iter().any(|word| self.item.offers(*word)) {
                details { summary.soft { (say!(language, "waiting-more-choices")) } div { (self.buttons(rare, false)) } }
            }
        }
    }

    fn lesson(&self) -> Markup {
        let language = self.rules.language;
        html! {
            @if let Some(lesson) = &self.item.lesson {
                details open[self.how.leads_with_lesson] {
                    summary { (say!(language, "waiting-lesson")) }
                    div {
                        @for block in lesson.preview(language) { (shown(language, &block)) }
                        (self.buttons(&[Word::Learn], true))
                    }
                }
            }
        }
    }

    fn buttons(&self, words: &[Word], are_main: bool) -> Markup {
        let offered = self
            .item
            .choices
            .iter()
            .filter(|it| words.contains(&it.command.word));
        html! {
            @for Choice { command, does } in offered {
                button.button.quiet[!are_main] id=[self.fragment(command)] name={ "do-" (self.item.thread.id) } value=(as_pressed(command)) { (does) }
            }
        }
    }

    /// `#reply` is the box, so `#approve` is the button that sends the draft.
    fn fragment(&self, command: &Command) -> Option<&'static str> {
        let mut commands = self.item.choices.iter().map(|it| &it.command);
        let is_the_first = commands.find(|it| it.word == command.word) == Some(command);
        let word = match command.word {
            _ if !self.how.is_alone || !is_the_first => return None,
            Word::Route | Word::Silence | Word::Resume => return None,
            Word::Reply if self.item.offers(Word::Approve) => return None,
            Word::Reply => Word::Approve,
            other => other,
        };
        Some(word.name())
    }
}

/// A moment in the desk's time zone, short enough to share a phone's line with a name.
pub fn short_time(rules: &Rules, at: Timestamp) -> String {
    let local = ZonedDateTime::new(at, rules.timezone.clone());
    let day = rules.language.short_day(local.date());
    format!("{day}, {}", local.strftime("%H:%M"))
}

/// Anybody's words, without the codes that could reorder what is shown.
fn words(text: &str) -> Markup {
    html! { p.typed dir="auto" { (Vec::from_iter(lines(text.trim())).join("\n")) } }
}
