//! Every alarm: its name in the ledger, its title, what happens meanwhile, and how soon people are told.

use firstline_core::phrase;
use jiff::SignedDuration;

use super::Alarm;

const AT_ONCE: Option<SignedDuration> = Some(SignedDuration::ZERO);
const IF_IT_LASTS: Option<SignedDuration> = Some(SignedDuration::from_mins(15));

macro_rules! alarms {
    ($($alarm:ident: $name:literal, $title:literal, $meanwhile:literal, $tell_after:expr;)*) => {
        impl Alarm {
            $(pub const $alarm: Self = Self {
                name: $name,
                title: &phrase!($title),
                meanwhile: &phrase!($meanwhile),
                tell_after: $tell_after,
            };)*

            pub(super) fn named(name: &str) -> Option<Self> {
                [$(Self::$alarm),*].into_iter().find(|alarm| alarm.name == name)
            }
        }
    };
}

alarms! {
    FILES: "files", "alarm-files", "alarm-files-meanwhile", IF_IT_LASTS;
    MODEL: "model", "alarm-model", "alarm-model-meanwhile", AT_ONCE;
    RETIREMENT: "model_retirement", "alarm-retirement", "alarm-retirement-meanwhile", AT_ONCE;
    BUDGET: "budget", "alarm-budget", "alarm-budget-meanwhile", AT_ONCE;
    EXAM: "exam", "alarm-exam", "alarm-exam-meanwhile", AT_ONCE;
    DOCS: "docs", "alarm-docs", "alarm-docs-meanwhile", IF_IT_LASTS;
    ENCODER: "encoder", "alarm-encoder", "alarm-encoder-meanwhile", IF_IT_LASTS;
    TRUST: "trust", "alarm-trust", "alarm-trust-meanwhile", AT_ONCE;
    HOURLY_CAP: "hourly_cap", "alarm-hourly-cap", "alarm-hourly-cap-meanwhile", AT_ONCE;
    NOTICES: "notices", "alarm-notices", "alarm-keeps-trying", IF_IT_LASTS;
    CHAT_LOGIN: "instagram_login", "alarm-chat-login", "alarm-chat-login-meanwhile", AT_ONCE;
    NOTICE_BOUNCED: "notice_bounced", "alarm-notice-bounced", "alarm-keeps-trying", AT_ONCE;
    DIRECTORY: "directory", "alarm-directory", "alarm-directory-meanwhile", IF_IT_LASTS;
    WATCHING: "watching", "alarm-watching", "alarm-watching-meanwhile", IF_IT_LASTS;
    TICKET_REFUSED: "ticket_refused", "alarm-ticket-refused", "alarm-ticket-refused-meanwhile", AT_ONCE;
    CHANNEL_REFUSED: "channel_refused", "alarm-channel-refused", "alarm-channel-refused-meanwhile", AT_ONCE;
    TOKEN: "instagram_token", "alarm-token", "alarm-token-meanwhile", IF_IT_LASTS;
    DISK: "disk", "alarm-disk", "alarm-disk-meanwhile", AT_ONCE;
    CLOCK: "clock", "alarm-clock", "alarm-clock-meanwhile", AT_ONCE;
    UNSURE: "unsure", "alarm-unsure", "alarm-unsure-meanwhile", AT_ONCE;
    UNCONFIRMED: "unconfirmed", "alarm-unconfirmed", "alarm-unconfirmed-meanwhile", AT_ONCE;
    UNATTENDED: "unattended", "alarm-unattended", "alarm-unattended-meanwhile", AT_ONCE;
    FALLBACKS: "fallbacks", "alarm-fallbacks", "alarm-fallbacks-meanwhile", AT_ONCE;
    HEALTH_CHECK: "watchdog", "alarm-health-check", "alarm-keeps-trying", IF_IT_LASTS;
    ALARM_MAIL: "bulletins", "alarm-alarm-mail", "alarm-keeps-trying", None;
    ALARM_POSTS: "second_route", "alarm-alarm-posts", "alarm-alarm-posts-meanwhile", IF_IT_LASTS;
    TICKETS: "tickets", "alarm-tickets", "alarm-tickets-meanwhile", IF_IT_LASTS;
    POSTS: "posts", "alarm-posts", "alarm-keeps-trying", IF_IT_LASTS;
    CHAT_SYNC: "instagram", "alarm-chat-sync", "alarm-chat-sync-meanwhile", IF_IT_LASTS;
    MAILBOX: "mailbox", "alarm-mailbox", "alarm-mailbox-meanwhile", IF_IT_LASTS;
    DECIDING: "deciding", "alarm-deciding", "alarm-keeps-trying", IF_IT_LASTS;
    REPLIES: "replies", "alarm-replies", "alarm-keeps-trying", IF_IT_LASTS;
    SUMMARY: "summary", "alarm-summary", "alarm-keeps-trying", IF_IT_LASTS;
    CHORES: "chores", "alarm-chores", "alarm-keeps-trying", IF_IT_LASTS;
    LEDGER: "ledger", "alarm-ledger", "alarm-ledger-meanwhile", AT_ONCE;
}
