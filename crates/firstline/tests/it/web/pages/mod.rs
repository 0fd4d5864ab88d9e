//! The owner's pages, through the built program, for a folder of two desks on one store.

mod browser;
mod clearing;
mod confirming;
mod connect;
mod double_taps;
mod groups;
mod in_portuguese;
mod incident;
mod languages;
mod links;
mod marks;
mod on_a_phone;
pub mod owner;
mod questionnaire;
mod revoke;
mod start;
mod translations;
mod typing;
mod verdict;
mod waiting;

use std::{
    fs,
    process::{Child, Command, Output},
    sync::Arc,
    time::Duration,
};

use firstline::{
    desk::Desk,
    engine,
    engine::Setup,
    store::{Ledger, Purpose},
};
use jiff::{SignedDuration, Timestamp};
use reqwest::{Client, RequestBuilder, header::HeaderMap};
use serde_json::Value;

use crate::{
    desk_files::{Folder, LIST},
    doubles::instagram_login::Login,
    servers::Mail,
};

const CONNECT: &[&str] = &["connect", "instagram"];
const QUESTIONNAIRE: &[&str] = &["questionnaire"];

struct Site {
    folder: Folder,
    meta: Login,
    url: String,
    http: Client,
    server: Child,
}

#[derive(Debug)]
struct Seen {
    status: u16,
    url: String,
    headers: HeaderMap,
    html: String,
}

fn firstline(folder: &Folder, arguments: &[&str]) -> Command {
    let binary = std::env::var_os("FIRSTLINE_TEST_BINARY");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_firstline").into()));
    command
        .args(arguments)
        .current_dir(&folder.root)
        .env_clear()
        .env("FIRSTLINE_ENCODER", "off");
    command
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

impl Site {
    async fn start() -> Self {
        Self::on("shared.db").await
    }

    async fn on(store: &str) -> Self {
        Self::with(store, LIST).await
    }

    async fn with(store: &str, list: &str) -> Self {
        let (folder, meta) = (Folder::with(""), Login::start());
        folder.write("answers.md", list);
        let defaults = format!("store = {store:?}\n{}", meta.toml());
        folder.write("../defaults.toml", &defaults);
        folder.write(
            "../oak/desk.toml",
            "name = \"Oak <b>&\"\nowner = \"rui@oak.example\"",
        );
        let log = fs::File::create(folder.root.join("log")).unwrap();
        let server = firstline(&folder, &["run", "--listen", "127.0.0.1:0"])
            .stderr(log)
            .spawn()
            .unwrap();
        let http = Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .build()
            .unwrap();
        let mut site = Self {
            folder,
            meta,
            url: String::new(),
            http,
            server,
        };
        site.url = site.listening().await;
        site.meta.state().redirect_uri = format!("{}/instagram/callback", site.url);
        site.folder.write(
            "../defaults.toml",
            format!("public_url = \"{}/\"\n{defaults}", site.url),
        );
        site
    }

    /// The listener's address, once both desks are behind it.
    async fn listening(&self) -> String {
        for _ in 0..1200 {
            let log = self.log();
            let address = log
                .split_once("listening on ")
                .and_then(|(_, rest)| rest.split_once('\n'));
            let late = log.matches(": started").count();
            if let Some((url, _)) =
                address.filter(|_| log.contains(&format!("working {} desk", 2 - late)))
            {
                return url.into();
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("the server did not start:\n{}", self.log())
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.root.join("log")).unwrap()
    }

    fn link(&self, desk: &str, command: &[&str]) -> String {
        let json = printed(
            firstline(&self.folder, command)
                .args(["--desk", desk, "--json"])
                .output()
                .unwrap(),
        );
        serde_json::from_str::<Value>(&json).unwrap()["url"]
            .as_str()
            .unwrap()
            .into()
    }

    async fn ledger(&self, desk: &str, setup: Setup) -> Ledger {
        engine::open_ledger(&Desk::load(&self.folder.root.join(desk)).unwrap(), &setup)
            .await
            .unwrap()
    }

    async fn link_made_hours_ago(&self, hours: i64, purpose: Purpose) -> String {
        let clock = Arc::new(move || Timestamp::now() - SignedDuration::from_hours(hours));
        let (ledger, stored) = (
            self.ledger(
                "birch",
                Setup {
                    clock,
                    ..Setup::default()
                },
            )
            .await,
            purpose.clone(),
        );
        let link = ledger.write(move |tx| tx.add_link(&stored)).await.unwrap();
        ledger.link_url(&self.url, &purpose, &link.secret)
    }

    async fn login(&self, desk: &str) -> Option<firstline::store::chat::Login> {
        self.ledger(desk, Setup::default())
            .await
            .read(firstline::engine::intake::chat::login::login)
            .await
            .unwrap()
    }

    fn answers(&self) -> String {
        fs::read_to_string(self.folder.desk.join("answers.md")).unwrap()
    }

    async fn get(&self, url: &str) -> Seen {
        Seen::from(self.http.get(url)).await
    }

    fn sent(&self, words: &str) -> Vec<Mail> {
        let folders =
            ["new", "cur"].map(|part| fs::read_dir(self.folder.desk.join("sent").join(part)));
        let mimes = folders
            .into_iter()
            .flatten()
            .flatten()
            .flat_map(|file| fs::read_to_string(file?.path()));
        mimes
            .map(|mime| Mail::parse(&mime))
            .filter(|mail| mail.subject.contains(words))
            .collect()
    }

    fn put(&self, maildir: &str, name: &str, mail: &str) {
        self.folder.write(&format!("{maildir}/tmp/{name}"), mail);
        let maildir = self.folder.desk.join(maildir);
        fs::create_dir_all(maildir.join("new")).unwrap();
        fs::rename(
            maildir.join("tmp").join(name),
            maildir.join("new").join(name),
        )
        .unwrap();
    }

    /// Presses a button of the form that `page` holds.
    async fn press(&self, page: &Seen, command: &str, words: &str) -> Seen {
        let version = page
            .html
            .split_once("name=\"version\" value=\"")
            .and_then(|(_, rest)| rest.split('"').next());
        let form = [
            ("command", command),
            ("words", words),
            ("version", version.unwrap_or_default()),
        ];
        Seen::from(self.http.post(&page.url).form(&form)).await
    }

    async fn follow(&self, page: &Seen, words: &str) -> Seen {
        self.get(&page.href(words)).await
    }

    /// From the link to the page that Meta leads back to.
    async fn consent(&self, link: &str, choice: &str) -> Seen {
        let screen = self
            .follow(&self.get(link).await, "Continue to Instagram")
            .await;
        self.follow(&screen, choice).await
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

impl Seen {
    async fn from(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, url) = (response.status().as_u16(), response.url().to_string());
        Self {
            status,
            url,
            headers: response.headers().clone(),
            html: response.text().await.unwrap(),
        }
    }

    #[track_caller]
    fn says(self, status: u16, words: &str) -> Self {
        let body = self.html.rsplit("</style>").next().unwrap();
        assert!(
            self.status == status && body.contains(words),
            "no {status} {words:?} in {} {body}",
            self.status
        );
        self
    }

    /// Where the link with these words leads.
    #[track_caller]
    fn href(&self, words: &str) -> String {
        let (before, _) = self
            .html
            .split_once(&format!("\">{words}</a>"))
            .unwrap_or_else(|| panic!("{self:?}"));
        let href = unescaped(before.rsplit_once("href=\"").unwrap().1);
        url::Url::parse(&self.url)
            .unwrap()
            .join(&href)
            .unwrap()
            .into()
    }
}

fn unescaped(html: &str) -> String {
    html.replace("&quot;", "\"")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
}
