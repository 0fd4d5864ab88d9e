//! Stories told to the real engine and ledger, on a clock that the test moves. Each runs on both databases.

/// Turns each `fn story(shop)` into a test on SQLite and one on PostgreSQL.
macro_rules! scenarios {
    ($(async fn $name:ident($shop:pat_param) $body:block)*) => {$(
        mod $name {
            use super::*;

            async fn story($shop: Shop) $body

            #[tokio::test]
            async fn sqlite() {
                story(Shop::new(None)).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn postgres() {
                story(Shop::new(Some(crate::scenarios::shop::shared_database()))).await;
            }
        }
    )*};
}

mod bounces;
mod buttons;
mod calls;
mod care;
mod chat;
mod corrections;
mod crashes;
mod decisions;
mod digests;
pub mod docs;
mod docs_site;
mod drafts;
mod exam;
mod failover;
mod figures;
mod gaps;
mod graph;
pub mod groups;
mod handovers;
mod incidents;
mod leases;
mod loops;
mod machine_headers;
mod mail_app;
mod mailboxes;
mod marked;
mod model;
mod noise;
mod outcomes;
mod recipients;
mod reports;
mod senders;
pub mod shop;
mod switch;
mod translations;
mod verdict_words;
mod verdicts;
mod watchdog;
