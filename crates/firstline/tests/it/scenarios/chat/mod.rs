//! Stories of an Instagram inbox, told against the double of Meta's API.

mod bursts;
mod crashes;
mod downtime;
mod echoes;
mod few_words;
mod groups;
mod languages;
mod pointing;
mod sending;
mod sequels;
mod threads;
mod tokens;

use firstline::engine::intake::chat;
use firstline_core::{id::ThreadId, sending::SendState};
use jiff::SignedDuration;
use serde_json::json;

use super::shop::*;
use crate::doubles::instagram::{Fault, Instagram};

const MIA: &str = "9001";
const LEO: &str = "9002";
const SEND: &str = "POST /messages";

fn seconds(count: i64) -> SignedDuration {
    SignedDuration::from_secs(count)
}

fn days(count: i64) -> SignedDuration {
    hours(count * 24)
}

fn attached(kind: &str) -> serde_json::Value {
    json!({ "attachments": [{ "type": kind, "payload": { "url": "https://cdn.example/private" } }] })
}

struct Studio {
    shop: Shop,
    meta: Instagram,
}

impl std::ops::Deref for Studio {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

impl Studio {
    /// Conversations are read at two calls a second, so they show only in the stories that are about them.
    fn new(mut shop: Shop) -> Self {
        let meta = Instagram::on_clock(shop.setup().clock);
        meta.state().lags = true;
        shop.tables += &meta.toml();
        Self { shop, meta }
    }

    async fn open(shop: Shop) -> Self {
        let studio = Self::new(shop);
        studio.work().await;
        studio
    }

    async fn admit(&self, body: Vec<u8>) {
        self.ledger()
            .await
            .1
            .write(move |tx| chat::admit(tx, body))
            .await
            .unwrap();
    }

    /// Delivers what has happened, and lets the quiet time pass.
    async fn deliver(&self) {
        self.admit(self.meta.webhook()).await;
        self.advance(seconds(3));
    }

    async fn settle(&self) {
        self.deliver().await;
        self.work().await;
    }

    async fn receive(&self, person: &str, text: &str) -> String {
        let mid = self.meta.writes(person, text);
        self.settle().await;
        mid
    }

    /// The first line of each message to `person`.
    fn said_to(&self, person: &str) -> Vec<String> {
        self.meta
            .said_to(person)
            .iter()
            .map(|text| text.lines().next().unwrap().into())
            .collect()
    }

    async fn deliveries(&self) -> Vec<Option<SendState>> {
        self.log()
            .await
            .iter()
            .map(|logged| logged.delivery)
            .collect()
    }

    /// All that the ledger holds of the first thread.
    async fn record(&self) -> String {
        let all = self
            .ledger()
            .await
            .1
            .read(|tx| Ok(json!([tx.thread(ThreadId(1))?, tx.story(ThreadId(1))?])))
            .await;
        all.unwrap().to_string()
    }

    /// Lets `story` happen while the desk is running.
    async fn during(&self, story: impl Future<Output = ()>) {
        let setup = self.setup();
        let (stop, engine) = (setup.stop.clone(), self.engine(setup).await.unwrap());
        let story = async {
            story.await;
            stop.cancel();
        };
        tokio::join!(engine.forever(), story).0.unwrap();
    }
}
