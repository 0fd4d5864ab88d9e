//! `connect google` and `connect microsoft`: the owner's consent, in a browser on this machine or any other.

use std::{io, sync::Arc};

use anyhow::{Result, bail};
use serde_json::json;

use crate::{
    cli::{check, term},
    connect::{
        Check, mail,
        oauth::{Account, AnswerSender, Consent},
    },
    desk::{Desk, SETTINGS, WrongDesk, oauth::Provider},
};

pub async fn connect(desk: &Desk, provider: Provider, as_json: bool) -> Result<()> {
    let (mut accounts, mut checks) = (Vec::<Arc<Account>>::new(), Vec::new());
    let (answer_sender, current) = tokio::sync::watch::channel(None::<AnswerSender>);
    let mut pasting = Some(current);
    for (name, settings) in [
        ("mailbox", Some(&desk.mailbox)),
        ("notices", desk.notices.as_ref()),
    ] {
        let Some(settings) = settings else { continue };
        let Some(oauth) = settings.oauth.as_ref().filter(|it| it.provider == provider) else {
            continue;
        };
        let address = settings.address.as_deref().unwrap_or(&desk.address);
        let mailbox = mail::open(settings, address, &desk.home)?;
        let account = Account::open(
            oauth,
            settings.login().unwrap_or(address),
            settings.timeout(),
            &desk.home,
        )?;
        if !accounts
            .iter()
            .any(|known| known.has_the_tokens_of(&account))
        {
            let consent = Consent::begin(account.clone()).await?;
            answer_sender.send_replace(Some(consent.answer_sender.clone()));
            invite(&account, &consent);
            if let Some(current) = pasting.take() {
                std::thread::spawn(move || read_pasted(|| current.borrow().clone()));
            }
            consent.finish(desk.rules.language).await?;
            accounts.push(account);
        }
        let tried = term::waiting("Trying the mailbox", mailbox.check(name == "mailbox")).await;
        checks.extend(tried.into_iter().map(|check| Check {
            step: format!("{name}: {}", check.step),
            ..check
        }));
    }
    if accounts.is_empty() {
        bail!(WrongDesk(what_to_add(desk, provider)));
    }
    let ok = checks.iter().all(|check| check.result.is_ok());
    if as_json {
        let users: Vec<_> = accounts.iter().map(|account| &account.user).collect();
        let problems = checks
            .iter()
            .filter_map(|it| Some(format!("{}: {}", it.step, it.result.as_ref().err()?)));
        term::json(
            &json!({ "signed_in": users, "ok": ok, "problems": problems.collect::<Vec<_>>() }),
        )?;
    } else {
        check::print(&Vec::from_iter(checks.into_iter().map(check::tried)))?;
    }
    if !ok {
        bail!(
            "the sign-in is kept, but the mailbox does not work yet. Mend that, then run `firstline check`"
        );
    }
    term::note("\nConnected. `firstline run` works the inbox.");
    Ok(())
}

fn invite(account: &Account, Consent { url, redirect, .. }: &Consent) {
    term::note(format_args!(
        "Open this in a browser, and sign in to {} as {}:\n\n{url}\n\n\
         If the browser is on another machine, it ends at a page that cannot be reached.\n\
         Copy that page's address, which starts with {redirect}, and paste it here.\n",
        account.provider().name(),
        account.user,
    ));
}

/// At the end of input, the browser may still bring the answer.
fn read_pasted(answer_sender: impl Fn() -> Option<AnswerSender>) {
    for line in io::stdin()
        .lines()
        .map_while(Result::ok)
        .filter(|line| !line.trim().is_empty())
    {
        if !answer_sender().is_some_and(|answer_sender| answer_sender.offer(&line)) {
            term::note(
                "That is not it. Open the link above, then paste the whole address that it ends at.",
            );
        }
    }
}

fn what_to_add(desk: &Desk, provider: Provider) -> String {
    let (make, user, keys, page) = match provider {
        Provider::Google => (
            "Make an OAuth client of the type \"Desktop app\" at https://console.cloud.google.com/auth/clients,\n\
             and put its secret in .env as GOOGLE_CLIENT_SECRET.",
            "",
            "client_id = \"<Client ID>\"\nclient_secret = { env = \"GOOGLE_CLIENT_SECRET\" }",
            "google",
        ),
        Provider::Microsoft => (
            "Register an app at https://entra.microsoft.com, with the redirect URI http://localhost\n\
             for \"Mobile and desktop applications\".",
            "# user = \"...\"  # for a shared mailbox: the person who signs in\n",
            "client_id = \"<Application (client) ID>\"\ntenant = \"<Directory (tenant) ID>\"  # leave out for Outlook.com",
            "microsoft-imap",
        ),
    };
    format!(
        "this desk has no app to sign in to {} with.\n\n{make}\nThen make [mailbox] in {} read as below, \
         with no `password`, and run this again.\n\n[mailbox]\naddress = {:?}\n{user}\n[mailbox.oauth]\n\
         provider = {:?}\n{keys}\n\nThe manual has each step, in providers/{page}.md.",
        provider.name(),
        desk.home.dir.join(SETTINGS).display(),
        desk.address,
        provider.word(),
    )
}
