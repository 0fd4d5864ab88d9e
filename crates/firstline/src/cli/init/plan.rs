//! What `init` writes, and what it leaves its user to do. An answer not given becomes a comment to fill in.

use std::fmt::Write;

use anyhow::Result;
use firstline_core::{Language, address::domain};

use super::{Init, NO_OWNER};
use crate::{
    desk::{
        DEFAULTS, SETTINGS,
        oauth::Provider,
        presets::{self, Preset},
    },
    private,
};

pub const USUAL_TEAM: &str = "operations";

#[derive(Default)]
pub struct Plan {
    pub settings: String,
    pub secrets: String,
    pub steps: Vec<String>,
}

impl Plan {
    /// Leaves out whatever the desk gets from `inherited`, unless a flag says otherwise.
    pub fn for_desk(init: &Init, inherited: &toml::Table) -> Result<Self> {
        let needs = |key: &str| !inherited.contains_key(key);
        // An agency fills in what its clients share, and an empty secret here would hide its own.
        let is_client = !needs("instagram") && !init.incidents;
        let on_instagram = init.instagram || is_client;
        let mut plan = Self::default();
        plan.key("name", init.name.as_deref(), "");
        plan.key(
            "owner",
            init.owner.as_deref().or(needs("owner").then_some(NO_OWNER)),
            NO_OWNER,
        );
        plan.key("timezone", init.timezone.as_deref(), "Europe/Lisbon");
        plan.language(init, super::usual_language(inherited));
        plan.remark(if init.incidents {
"Who may get tickets and pages: \"nobody\", a list of teams, or \"everyone\"."
} else {
"Who may get replies: \"nobody\", a list such as [\"me@example.org\", \"@me\"], or \"everyone\"."
});
        plan.key("send_to", Some("nobody"), "");
        if !on_instagram && !init.incidents {
            plan.step("Write your answers in answers.md.");
        }
        if init.owner.is_none() && needs("owner") {
            plan.step("Set `owner` in desk.toml to the address that gets the handovers.");
        }
        if init.public_url.is_some() || (on_instagram && needs("public_url")) {
            plan.public_url(init, SETTINGS);
        }
        if init.app_id.is_some() || (on_instagram && !is_client) {
            plan.instagram(init, SETTINGS)?;
        }
        let has_mailbox = init.address.is_some() || !needs("mailbox");
        if init.address.is_some() || !(on_instagram || has_mailbox) {
            plan.mailbox(init);
        }
        let has_no_sender = on_instagram && !has_mailbox && needs("notices");
        if init.notices.is_some() || (has_no_sender && !is_client) {
            plan.notices(init, SETTINGS);
        } else if has_no_sender {
            plan.step("Fill in [notices] in the agency's defaults.toml. Until then no handover is mailed.");
        }
        if init.model.is_some() || (needs("llm") && !is_client) {
            plan.model(init);
        }
        if init.incidents {
            plan.teams(init);
        } else if !on_instagram {
            plan.step(
                "In that folder, run `firstline check`, and try `firstline ask \"a question\"`.",
            );
            plan.step("Run `firstline run`, and read its drafts with `firstline held`.");
        } else {
            if !is_client {
                plan.step(format!("In that folder, run {LISTEN}."));
            }
            plan.step("Send the owner two links: `firstline connect instagram` and `firstline questionnaire` print them.");
            plan.step("For a week, read the drafts with `firstline held`.");
        }
        plan.step("When they are right, set send_to = \"everyone\" in desk.toml.");
        Ok(plan)
    }

    pub fn for_agency(init: &Init) -> Result<Self> {
        let mut plan = Self::default();
        plan.settings
            .push_str("# Every desk in this folder inherits these settings.\n");
        plan.key("store", Some(".firstline/ledger.db"), "");
        plan.key("timezone", init.timezone.as_deref(), "Europe/Lisbon");
        plan.language(init, Language::ENGLISH);
        plan.remark("Who hears of technical faults, instead of each desk's owner.");
        plan.key("operator", init.owner.as_deref(), "you@example.com");
        plan.public_url(init, DEFAULTS);
        plan.instagram(init, DEFAULTS)?;
        plan.notices(init, DEFAULTS);
        plan.model(init);
        plan.step(format!("In that folder, run {LISTEN}."));
        plan.step("There, add each client with `firstline init NAME --owner ADDRESS`. It needs no restart.");
        Ok(plan)
    }

    fn language(&mut self, init: &Init, usual: Language) {
        self.key("language", init.language.map(Language::code), usual.code());
    }

    fn teams(&mut self, init: &Init) {
        let names = init
            .teams
            .clone()
            .map_or_else(|| vec![USUAL_TEAM.into()], |teams| teams.0);
        self.remark(
            "The owner map. `about` says what a team owns. Without `notify`, whoever is on call gets a mail.",
        );
        for name in &names {
            let is_bare = name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            self.line(
                true,
                &if is_bare {
                    format!("[teams.{name}]")
                } else {
                    format!("[teams.\"{name}\"]")
                },
            );
            self.key("about", Some(""), "");
            self.line(true, "people = []");
            self.key("rota", None, "on-call.ics");
            self.line(
                false,
                "notify = [{ kind = \"slack\", url = { env = \"SLACK_WEBHOOK\" } }]\n",
            );
        }
        self.line(
            false,
            "What has no clear team goes to the owner. A sev1 also pages this team.",
        );
        self.line(true, "[triage]");
        self.key("default_team", names.first().map(String::as_str), "");
        self.remark(
            "The tracker: jira, github, gitea or mail. Without one, teams only get notices.",
        );
        self.line(false, "[tickets]");
        for (key, example) in [
            ("kind", "gitea"),
            ("url", "https://git.example.com"),
            ("project", "ops/incidents"),
        ] {
            self.key(key, None, example);
        }
        self.secret("token", "TRACKER_TOKEN", "", false);
        self.step("In desk.toml, give each team its `about` and `people`, and fill in [tickets].");
        self.step(
            "Put a few past incidents of each team in examples.jsonl, as docs/incidents.md tells.",
        );
        self.step(
            "In that folder, run `firstline check`, and try `firstline ask \"the site is down\"`.",
        );
        self.step("Run `firstline run`, and read what it would have routed with `firstline held`.");
    }

    fn public_url(&mut self, init: &Init, file: &str) {
        self.remark(
            "Where owners and Meta reach `firstline run --listen`, through your HTTPS proxy.",
        );
        self.key(
            "public_url",
            init.public_url.as_deref(),
            "https://desk.example.com",
        );
        if init.public_url.is_none() {
            self.step(format!(
                "Set `public_url` in {file} to this server's https:// address."
            ));
        }
    }

    fn instagram(&mut self, init: &Init, file: &str) -> Result<()> {
        self.remark("The Instagram app's id and secret, from the Meta app's dashboard.");
        self.settings.push_str("[instagram]\n");
        self.key("app_id", init.app_id.as_deref(), "990000000000001");
        self.secret("app_secret", "IG_APP_SECRET", "", true);
        self.secret("verify_token", "IG_VERIFY_TOKEN", &private::token()?, true);
        let id = if init.app_id.is_some() {
            String::new()
        } else {
            format!(" id in {file} and its")
        };
        self.step(format!(
            "Make a Meta app, as docs/instagram-setup.md tells. Put its{id} secret in .env."
        ));
        Ok(())
    }

    fn mailbox(&mut self, init: &Init) {
        self.remark(
            "The mailbox to work. Without one, mail is read from the Maildir inbox/ and written to sent/.",
        );
        let servers = [("imap", "imaps://imap.example.com"), SMTP];
        let step = self.account(
            "mailbox",
            init.address.as_deref(),
            init.host,
            &servers,
            SETTINGS,
            Some(init.move_mail),
        );
        self.step(step);
    }

    fn notices(&mut self, init: &Init, file: &str) {
        self.remark(
            "The mailbox that sends handovers to owners. Without one, they are only written to sent/.",
        );
        let step = self.account(
            "notices",
            init.notices.as_deref(),
            init.host,
            &[SMTP],
            file,
            None,
        );
        self.step(step + " Until then no handover is mailed.");
    }

    /// Returns what is left to do. A password goes only to a server that is known or that the owner has named.
    fn account(
        &mut self,
        table: &str,
        address: Option<&str>,
        host: Option<&'static Preset>,
        servers: &[(&str, &str)],
        file: &str,
        moves_mail: Option<bool>,
    ) -> String {
        let implied = address.and_then(presets::of_address);
        let preset = implied.or(host);
        let microsoft = preset.filter(|preset| Provider::Microsoft.hosts().contains(&preset.name));
        let is_ready = address.is_some() && preset.is_some() && microsoft.is_none();
        let address = address.unwrap_or("help@example.com");
        let mut keys = vec![("kind", "imap"), ("address", address)];
        match preset {
            None => keys.extend(servers),
            Some(preset) => keys.extend(implied.is_none().then_some(("host", preset.name))),
        }
        // Without a server, the setting still holds for the Maildirs.
        self.line(is_ready || moves_mail == Some(true), &format!("[{table}]"));
        for (key, value) in keys {
            self.key(key, is_ready.then_some(value), value);
        }
        if let Some(moves_mail) = moves_mail {
            self.line(
                moves_mail,
                "move_mail = true  # Moves mail that is answered or set aside to folders.",
            );
        }
        let fill_in = format!("Fill in [{table}] in {file}, and take the # off its lines");
        if let Some(preset) = microsoft {
            self.line(false, &format!("[{table}.oauth]"));
            self.key("provider", None, "microsoft");
            self.key("client_id", None, "00001111-aaaa-2222-bbbb-3333cccc4444");
            if preset.name == "microsoft" && address.contains('@') {
                self.key("tenant", None, domain(address));
            }
            return format!(
                "Microsoft takes no password, so register an app, as docs/providers/microsoft-imap.md tells. \
                 {fill_in}. Then run `firstline connect microsoft`."
            );
        }
        let variable = if table == "mailbox" {
            "MAIL_PASSWORD"
        } else {
            "NOTICES_PASSWORD"
        };
        self.secret("password", variable, "", is_ready);
        if is_ready {
            format!("Put the app password of {address} in .env, as {variable}.")
        } else {
            format!("{fill_in}. Put its password in .env, as {variable}.")
        }
    }

    fn model(&mut self, init: &Init) {
        const URL: &str = "https://openrouter.ai/api/v1";
        let is_chosen = init.model.is_some();
        self.remark(if init.incidents {
"A language model can name teams and severities in the local model's place."
} else {
"A language model lets the desk understand questions put in other words than the list's."
});
        self.line(is_chosen, "[llm]");
        self.key("url", is_chosen.then_some(URL), URL);
        self.key(
            "model",
            init.model.as_deref(),
            crate::desk::llm::DEFAULT_MODEL,
        );
        self.secret("key", "OPENROUTER_API_KEY", "", is_chosen);
        if is_chosen {
            self.step("Put your OpenRouter key in .env.");
        }
    }

    fn key(&mut self, key: &str, value: Option<&str>, example: &str) {
        self.line(
            value.is_some(),
            &format!("{key} = {}", toml::Value::from(value.unwrap_or(example))),
        );
    }

    fn secret(&mut self, key: &str, variable: &str, value: &str, is_live: bool) {
        self.line(is_live, &format!("{key} = {{ env = \"{variable}\" }}"));
        let _ = writeln!(self.secrets, "{variable}={value}");
    }

    fn line(&mut self, is_live: bool, text: &str) {
        let _ = writeln!(self.settings, "{}{text}", if is_live { "" } else { "# " });
    }

    fn remark(&mut self, text: &str) {
        let _ = writeln!(self.settings, "\n# {text}");
    }

    fn step(&mut self, text: impl Into<String>) {
        self.steps.push(text.into());
    }
}

const SMTP: (&str, &str) = ("smtp", "smtps://smtp.example.com");
const LISTEN: &str = "`firstline run --listen 8080`, with an HTTPS proxy in front";
