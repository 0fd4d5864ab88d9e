//! An owner with a browser that runs no script, at the pages of a shop whose clock the test moves.

use std::sync::Mutex;

use firstline::{engine::Engine, store::Purpose, web::Listener};
use regex::Regex;
use reqwest::{Client, RequestBuilder, redirect::Policy};
use tokio_util::sync::DropGuard;

use super::{Seen, unescaped};
use crate::{scenarios::shop::Shop, servers::Mail};

/// What the mails link to, in place of the listener's address, which is known too late.
const PUBLIC_URL: &str = "http://127.0.0.1:1";

/// The listener runs no jobs, so nothing leaves until the test calls `work`.
pub struct Served {
    pub shop: Shop,
    url: String,
    _running: (Engine, DropGuard),
}

impl std::ops::Deref for Served {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

impl Served {
    pub async fn start(mut shop: Shop) -> Self {
        shop.send_to += &format!("\npublic_url = \"{PUBLIC_URL}\"");
        let setup = shop.setup();
        let stop = setup.stop.clone();
        let engine = shop.engine(setup).await.unwrap();
        let listener = Listener::bind("0", engine.desks()).await.unwrap();
        let url = format!("http://{}", listener.address);
        tokio::spawn(listener.serve(stop.clone()));
        Self {
            shop,
            url,
            _running: (engine, stop.drop_guard()),
        }
    }

    pub async fn waiting_link(&self) -> String {
        self.link(Purpose::Waiting).await
    }

    pub async fn link(&self, purpose: Purpose) -> String {
        let ((_, ledger), stored) = (self.ledger().await, purpose.clone());
        let link = ledger.write(move |tx| tx.add_link(&stored)).await.unwrap();
        ledger.link_url(&self.url, &purpose, &link.secret)
    }

    /// The first link in `mail` to a page of this kind.
    #[track_caller]
    pub fn link_in(&self, mail: &Mail, page: &str) -> String {
        let start = format!("{PUBLIC_URL}/{page}/");
        let link = mail
            .text
            .split_whitespace()
            .find(|word| word.starts_with(&start));
        link.unwrap_or_else(|| panic!("no {page} link in {}", mail.text))
            .replace(PUBLIC_URL, &self.url)
    }

    pub fn confirmations(&self, to: &str) -> Vec<String> {
        let mails = self
            .mails_to(to)
            .into_iter()
            .filter(|mail| mail.subject.contains("Is this you?"));
        mails.map(|mail| self.link_in(&mail, "verdict")).collect()
    }

    /// A browser that is known to be the owner's, and the link to all that waits.
    pub async fn owner(&self) -> (Browser, String) {
        let (browser, link) = (Browser::default(), self.waiting_link().await);
        browser.open(&link).await.submit("fragment", "").await;
        self.work().await;
        let mailed = self.confirmations(self.owner).pop().unwrap();
        browser.open(&mailed).await.submit("page", "1").await;
        (browser, link)
    }
}

#[derive(Default)]
pub struct Browser {
    pub cookie: Mutex<String>,
}

/// A page as it was loaded, with whatever has been typed into it since.
#[derive(Clone)]
pub struct Tab<'a> {
    browser: &'a Browser,
    pub url: String,
    pub status: u16,
    pub html: String,
    fields: Vec<(String, String)>,
}

fn http() -> Client {
    Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .redirect(Policy::none())
        .build()
        .unwrap()
}

impl Browser {
    pub async fn open(&self, url: &str) -> Tab<'_> {
        let seen = self.send(http().get(url)).await;
        assert!(!seen.headers.contains_key("set-cookie"));
        self.tab(url, seen)
    }

    async fn send(&self, request: RequestBuilder) -> Seen {
        let cookie = self.cookie.lock().unwrap().clone();
        let seen = Seen::from(request.header("cookie", cookie)).await;
        if let Some(set) = seen.headers.get("set-cookie") {
            *self.cookie.lock().unwrap() = set.to_str().unwrap().split(';').next().unwrap().into();
        }
        seen
    }

    fn tab(&self, url: &str, seen: Seen) -> Tab<'_> {
        let html = seen
            .html
            .split("<main>")
            .last()
            .unwrap()
            .split("</main>")
            .next()
            .unwrap();
        let field = r#"<input type="hidden" name="([^"]+)" value="([^"]*)"|<input type="checkbox" name="([^"]+)" value="([^"]*)" checked|<textarea [^>]*name="([^"]+)"[^>]*>([^<]*)"#;
        let fields = Vec::from_iter(Regex::new(field).unwrap().captures_iter(html).map(|found| {
            let (_, [name, value]) = found.extract();
            (name.into(), unescaped(value))
        }));
        Tab {
            browser: self,
            url: url.into(),
            status: seen.status,
            html: html.into(),
            fields,
        }
    }
}

impl Tab<'_> {
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            unescaped(&self.html).contains(words),
            "no {words:?} in {}",
            self.html
        );
        self
    }

    #[track_caller]
    pub fn lacks(self, words: &str) -> Self {
        assert!(
            !unescaped(&self.html).contains(words),
            "{words:?} in {}",
            self.html
        );
        self
    }

    /// The threads that it shows, in order.
    pub fn threads(&self) -> Vec<i64> {
        let ids = self
            .fields
            .iter()
            .filter_map(|(name, _)| name.strip_prefix("version-"));
        ids.map(|id| id.parse().unwrap()).collect()
    }

    pub fn in_box(&self, thread: i64) -> Option<&str> {
        let found = self
            .fields
            .iter()
            .find(|(name, _)| *name == format!("words-{thread}"));
        found.map(|(_, words)| words.as_str())
    }

    #[track_caller]
    pub fn write(mut self, thread: i64, words: &str) -> Self {
        let found = self
            .fields
            .iter_mut()
            .find(|(name, _)| *name == format!("words-{thread}"));
        found
            .unwrap_or_else(|| panic!("no box {thread} in {}", self.html))
            .1 = words.into();
        self
    }

    /// Fills in a box of any name.
    #[track_caller]
    pub fn set(mut self, name: &str, words: &str) -> Self {
        self.fields.iter_mut().find(|(it, _)| it == name).unwrap().1 = words.into();
        self
    }

    /// Ticks a person in a group, or unticks them.
    pub fn toggle(mut self, thread: i64) -> Self {
        let tick = ("tick".to_owned(), thread.to_string());
        assert!(
            self.html
                .contains(&format!("name=\"tick\" value=\"{thread}\""))
        );
        match self.fields.iter().position(|it| *it == tick) {
            Some(at) => drop(self.fields.remove(at)),
            None => self.fields.push(tick),
        }
        self
    }

    /// Taps a button that the page shows for `thread`.
    pub async fn tap(&self, thread: i64, command: &str) -> Self {
        let button = format!("name=\"do-{thread}\" value=\"{command}\"");
        assert!(self.html.contains(&button), "no {button} in {}", self.html);
        self.submit(&format!("do-{thread}"), command).await
    }

    /// Posts the form as a browser would, and follows where that leads.
    pub async fn submit(&self, name: &str, value: &str) -> Self {
        let fields = self
            .fields
            .iter()
            .map(|(name, value)| (name.as_str(), value.replace('\n', "\r\n")));
        let form = Vec::from_iter(fields.chain([(name, value.into())]));
        let seen = self.browser.send(http().post(&self.url).form(&form)).await;
        match seen.headers.get("location") {
            Some(next) => {
                let next = url::Url::parse(&self.url)
                    .unwrap()
                    .join(next.to_str().unwrap());
                self.browser.open(next.unwrap().as_str()).await
            }
            None => self.browser.tab(&self.url, seen),
        }
    }

    pub async fn reload(&self) -> Self {
        self.browser.open(&self.url).await
    }
}
