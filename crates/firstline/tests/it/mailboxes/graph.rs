//! What is particular to a Microsoft 365 mailbox.

use firstline::connect::mail::{
    Folder::{Inbox, Sent},
    Mark,
};
use futures_util::future::join_all;
use rustls::{
    SignatureAlgorithm, SignatureScheme,
    pki_types::{CertificateDer, pem::PemObject},
    sign::{CertifiedKey, Signer, SigningKey, SingleCertAndKey},
};

use super::{
    rigs::Rig,
    troubles::{Trouble, Troubled},
    *,
};
use crate::doubles::graph::{Cue, INBOX, OBJECT_ID, SECRET, SENT, Tenant};

const TOKEN: &str = "9c41d07be2a85f139c41d07be2a85f13";

fn open_with(mailbox_keys: &str, graph_keys: &str) -> Arc<dyn Mailbox> {
    let settings = MailboxSettings {
        graph: Some(toml::from_str(graph_keys).unwrap()),
        ..settings(mailbox_keys)
    };
    settings.validate(true).unwrap();
    mail::open(&settings, ADDRESS, &Home::default()).unwrap()
}

/// Misbehaves in every way that changes nothing for its users.
pub fn untidy_tenant() -> Tenant {
    let tenant = Tenant::start();
    tenant.set(|quirks| (quirks.untidy, quirks.rewrites, quirks.copies) = (true, true, true));
    tenant
}

fn oldest_in_the_inbox(tenant: &Tenant) -> usize {
    let mails = &tenant.state().mails;
    mails.iter().position(|mail| mail.folder == INBOX).unwrap()
}

impl Rig for Tenant {
    fn open_with_keys(&self, keys: &str) -> Arc<dyn Mailbox> {
        open_with(&(Tenant::mailbox_keys(PATIENT) + keys), &self.keys())
    }

    fn move_oldest(&self, folder: &str) {
        let (oldest, mut state) = (oldest_in_the_inbox(self), self.state());
        state.file(
            oldest,
            if folder == "Junk" {
                "junkemail"
            } else {
                "archive"
            },
        );
    }

    fn deliver(&self, mime: &str) {
        self.put(INBOX, mime, Timestamp::now());
    }

    fn deliver_at(&self, mime: &str, at: Timestamp) {
        self.put(INBOX, mime, at);
    }

    fn answer_oldest(&self) {
        let (oldest, mut state) = (oldest_in_the_inbox(self), self.state());
        state.change(oldest, |mail| mail.replied = true);
    }

    fn lose_cursors(&self) {
        self.state().forget_deltas();
    }

    fn reply_by_hand(&self, mime: &str) {
        self.put(SENT, mime, Timestamp::now());
    }

    fn read_everything(&self) {
        let mut state = self.state();
        (0..state.mails.len()).for_each(|number| state.change(number, |mail| mail.read = true));
    }

    fn delete_oldest(&self) {
        let (oldest, mut state) = (oldest_in_the_inbox(self), self.state());
        state.purge(oldest);
    }

    fn flags(&self) -> Vec<String> {
        let letters = |mail: crate::doubles::graph::Mail| {
            let answered = mail.categories.contains(&"firstline: answered".into());
            [(mail.flagged, 'F'), (answered, 'R'), (mail.read, 'S')]
                .iter()
                .filter(|it| it.0)
                .map(|it| it.1)
                .collect()
        };
        self.folder(INBOX).into_iter().map(letters).collect()
    }

    fn received_by(&self, address: &str) -> Vec<String> {
        let sent = self.state().sent.clone();
        let mails = sent.iter().map(|mime| crate::servers::Mail::parse(mime));
        mails
            .filter(|mail| mail.header("To").trim_matches(['<', '>']) == address)
            .map(|mail| mail.text)
            .collect()
    }
}

impl Troubled for Tenant {
    fn cause(&self, trouble: Trouble) {
        match trouble {
            Trouble::LostAnswer => self.on_next("/send", Cue::DoAndHangUp),
            Trouble::RewrittenIds => self.set(|quirks| quirks.rewrites = true),
            Trouble::ExpiredToken => self.expire_tokens(),
            Trouble::Throttling => ["delta", "/send"]
                .into_iter()
                .for_each(|call| self.on_next(call, Cue::Throttle("0.05"))),
            Trouble::Silence => self.on_next("delta", Cue::Stall),
        }
    }

    fn open_impatient(&self) -> Arc<dyn Mailbox> {
        open_with(&Tenant::mailbox_keys(IMPATIENT), &self.keys())
    }
}

fn start() -> (Tenant, Arc<dyn Mailbox>) {
    let tenant = Tenant::start();
    let mailbox = tenant.open();
    (tenant, mailbox)
}

async fn reply(mailbox: &dyn Mailbox) -> Outcome {
    let mime = format!(
        "To: ana@example.org\r\nMessage-ID: <fl.{TOKEN}@birch.example>\r\nAuto-Submitted: auto-replied\r\nX-Firstline-Id: {TOKEN}\r\n\r\nYes\r\n"
    );
    send(mailbox, TOKEN, "ana@example.org", &mime).await
}

#[tokio::test]
async fn a_first_connection_does_not_look_at_old_mail() {
    let (tenant, mailbox) = start();
    let long_ago = days_ago(30);
    (0..100_000).for_each(|_| tenant.put(INBOX, "", long_ago));
    tenant.deliver(&mime("new"));
    let first = list(&*mailbox, Inbox, None).await;
    assert_eq!((first.older, tenant.take_counts()), (100_000, (3, 3)));
    assert_eq!(subjects(&*mailbox, Inbox, &first.mails).await, ["new"]);
}

#[tokio::test]
async fn more_mail_than_a_delta_gives_is_all_listed() {
    let (tenant, mailbox) = start();
    let empty = list(&*mailbox, Inbox, None).await;
    (0..5003).for_each(|_| tenant.deliver(""));
    assert_eq!(list(&*mailbox, Inbox, Some(&empty)).await.mails.len(), 5003);
}

#[tokio::test]
async fn a_delta_that_is_filled_by_repeats_hides_no_mail() {
    let (tenant, mailbox) = start();
    let empty = list(&*mailbox, Inbox, None).await;
    tenant.set(|quirks| quirks.replays = 499);
    (0..12).for_each(|_| tenant.deliver(""));
    assert_eq!(list(&*mailbox, Inbox, Some(&empty)).await.mails.len(), 12);
}

#[tokio::test]
async fn reads_are_batched_and_a_quiet_folder_costs_one_call_and_keeps_its_cursor() {
    let (tenant, mailbox) = start();
    let sent = list(&*mailbox, Sent, None).await;
    let empty = list(&*mailbox, Inbox, None).await;
    tenant.take_counts();
    for _ in 0..20 {
        assert_eq!(list(&*mailbox, Sent, Some(&sent)).await.cursor, sent.cursor);
    }
    assert_eq!(tenant.take_counts(), (20, 20));
    (0..300).for_each(|number| tenant.deliver(&mime(&number.to_string())));
    assert_eq!(
        new_subjects(&*mailbox, Inbox, Some(&empty)).await,
        Vec::from_iter((0..300).map(|it| it.to_string()))
    );
    assert_eq!(tenant.take_counts(), (2 + 15 + 15, 2 + 300 + 300));
}

#[tokio::test]
async fn a_lapsed_or_foreign_cursor_starts_again_and_loses_nothing() {
    let ((tenant, mailbox), other) = (start(), Tenant::start());
    let before = list(&*mailbox, Inbox, None).await;
    tenant.deliver(&mime("a"));
    tenant.state().forget_deltas();
    let foreign = before
        .cursor
        .replace(&tenant.address.to_string(), &other.address.to_string());
    for cursor in [before.cursor, foreign, "7001:58".into()] {
        let after = mailbox
            .list(Inbox.into(), Some(&cursor), days_ago(3))
            .await
            .unwrap();
        assert!(after.from_scratch);
        assert_eq!(subjects(&*mailbox, Inbox, &after.mails).await, ["a"]);
    }
    tenant.set(|quirks| {
        (quirks.untidy, quirks.links_to) = (true, Some(format!("http://{}", other.address)))
    });
    assert!(
        mailbox
            .list(Inbox.into(), None, days_ago(3))
            .await
            .unwrap_err()
            .to_string()
            .contains("another host")
    );
    assert_eq!(other.take_counts(), (0, 0));
}

#[tokio::test]
async fn a_mail_that_a_person_files_and_labels_is_still_ours_to_fetch_and_mark() {
    let (tenant, mailbox) = start();
    tenant.deliver(&mime("a"));
    let mails = list(&*mailbox, Inbox, None).await.mails;
    tenant.state().file(0, "archive");
    tenant
        .state()
        .change(0, |mail| mail.categories.push("Billing".into()));
    assert_eq!(subjects(&*mailbox, Inbox, &mails).await, ["a"]);
    tenant.on_next("PATCH", Cue::Fail(412, "ErrorIrresolvableConflict"));
    mailbox.mark(&mails[0].place, Mark::Answered).await.unwrap();
    assert_eq!(
        tenant.folder("archive")[0].categories,
        ["Billing", "firstline: answered"]
    );
}

#[tokio::test]
async fn reading_outlasts_an_expired_token_throttling_and_passing_faults() {
    let (tenant, mailbox) = start();
    let empty = list(&*mailbox, Inbox, None).await;
    ["a", "b", "c"]
        .iter()
        .for_each(|subject| tenant.deliver(&mime(subject)));
    tenant.expire_tokens();
    tenant.on_next("delta", Cue::HangUp);
    [Cue::Throttle("0.05"), Cue::Fail(503, "ErrorServerBusy")]
        .into_iter()
        .for_each(|cue| tenant.on_next("$value", cue));
    assert_eq!(
        new_subjects(&*mailbox, Inbox, Some(&empty)).await,
        ["a", "b", "c"]
    );
    assert_eq!(tenant.state().sign_ins, 2);
}

#[tokio::test]
async fn a_mail_that_exchange_cannot_convert_comes_empty_but_an_outage_is_an_error() {
    let (tenant, mailbox) = start();
    ["a", "b"]
        .iter()
        .for_each(|subject| tenant.deliver(&mime(subject)));
    let mails = list(&*mailbox, Inbox, None).await.mails;
    let fail =
        |code| (0..5).for_each(|_| tenant.on_next("0000000_0=/$value", Cue::Fail(500, code)));
    fail("ErrorMimeContentConversionFailed");
    assert_eq!(subjects(&*mailbox, Inbox, &mails).await, ["", "b"]);
    fail("ErrorInternalServerError");
    assert!(mailbox.fetch(Inbox.into(), &mails, u64::MAX).await.is_err());
}

#[tokio::test]
async fn all_users_of_a_mailbox_share_one_token_and_four_calls_at_once() {
    let tenant = Tenant::start();
    (0..5).for_each(|_| tenant.deliver(&mime("a")));
    tenant.set(|quirks| quirks.latency = Duration::from_millis(5));
    let mailboxes = Vec::from_iter((0..8).map(|_| tenant.open()));
    join_all(mailboxes.iter().map(async |mailbox| {
        tokio::join!(reply(&**mailbox), new_subjects(&**mailbox, Inbox, None))
    }))
    .await;
    let state = tenant.state();
    assert_eq!((state.sent.len(), state.crowded, state.sign_ins), (8, 0, 1));
}

#[tokio::test]
async fn a_long_pause_is_kept_without_another_call() {
    let (tenant, mailbox) = start();
    tenant.on_next("/send", Cue::Throttle("120"));
    let Outcome::Retry {
        after: Some(after), ..
    } = reply(&*mailbox).await
    else {
        panic!("not put off")
    };
    assert!((100..=120).contains(&after.as_secs()));
    tenant.take_counts();
    assert!(
        mailbox.connection().await.is_err()
            && mailbox.list(Inbox.into(), None, days_ago(3)).await.is_err()
    );
    assert_eq!(tenant.take_counts(), (0, 0));
}

#[tokio::test]
async fn each_way_that_sending_fails_has_its_outcome() {
    for (call, cue, outcome, sent, drafts) in [
        ("POST", Cue::HangUp, "Retry", 0, 0),
        ("POST", Cue::DoAndFail(504), "Retry", 0, 1),
        (
            "POST",
            Cue::Fail(413, "RequestEntityTooLarge"),
            "Refused",
            0,
            0,
        ),
        ("POST", Cue::Fail(507, "ErrorQuotaExceeded"), "Retry", 0, 0),
        ("PATCH", Cue::DoAndHangUp, "Sent", 1, 0),
        ("PATCH", Cue::Fail(403, "ErrorAccessDenied"), "Retry", 0, 0),
        ("/send", Cue::Throttle("0.05"), "Sent", 1, 0),
        (
            "/send",
            Cue::Fail(401, "InvalidAuthenticationToken"),
            "Sent",
            1,
            0,
        ),
        (
            "/send",
            Cue::Fail(400, "ErrorInvalidRecipients"),
            "Refused",
            0,
            0,
        ),
        ("/send", Cue::Fail(403, "ErrorAccessDenied"), "Retry", 0, 0),
        ("/send", Cue::DoAndHangUp, "Sent", 1, 0),
        ("/send", Cue::DoAndFail(504), "Sent", 1, 0),
        ("/send", Cue::HangUp, "Unsure", 0, 1),
    ] {
        let (tenant, mailbox) = start();
        tenant.on_next(call, cue);
        let got = format!("{:?}", reply(&*mailbox).await);
        assert!(got.starts_with(outcome), "{call}: {got}");
        let left = tenant.state().sent.len();
        assert_eq!(
            (left, tenant.folder("drafts").len()),
            (sent, drafts),
            "{call}: {got}"
        );
    }
}

#[tokio::test]
async fn a_draft_that_could_not_be_deleted_goes_before_the_next_send() {
    let (tenant, mailbox) = start();
    tenant.on_next("/send", Cue::Fail(403, "ErrorAccessDenied"));
    (0..4).for_each(|_| tenant.on_next("DELETE", Cue::Throttle("0")));
    reply(&*mailbox).await;
    assert_eq!(tenant.folder("drafts").len(), 1);
    assert_eq!(reply(&*mailbox).await, Outcome::Sent { id: None });
    assert_eq!(tenant.folder("drafts").len(), 0);
}

#[tokio::test]
async fn our_headers_come_back_on_a_sent_copy_that_lost_them_and_on_no_other() {
    let tenant = untidy_tenant();
    reply(&*tenant.open()).await;
    tenant.reply_by_hand(&mime("by hand"));
    assert!(!tenant.folder(SENT)[0].mime.contains(TOKEN));
    let mailbox = tenant.open();
    let copies = mailbox
        .fetch(
            Sent.into(),
            &list(&*mailbox, Sent, None).await.mails,
            u64::MAX,
        )
        .await
        .unwrap();
    let copies = Vec::from_iter(
        copies
            .into_iter()
            .map(|mime| String::from_utf8(mime.unwrap()).unwrap()),
    );
    assert!(copies[0].starts_with(&format!(
        "Auto-Submitted: auto-replied\r\nX-Firstline-Id: {TOKEN}\r\n"
    )));
    assert_eq!(copies[1], mime("by hand"));
}

#[tokio::test]
async fn check_names_the_failing_step_and_the_fix() {
    let tenant = Tenant::start();
    let (mailbox, graph) = (Tenant::mailbox_keys(PATIENT), tenant.keys());
    let says = async |mailbox: &str, graph: &str, wanted: &str| {
        let problems = problems(&*open_with(mailbox, graph)).await.join("\n");
        assert!(
            problems.starts_with(wanted) && !problems.contains(SECRET) && !problems.contains('\n'),
            "{problems}"
        );
    };
    let sign_in = "Microsoft sign-in: cannot sign in to Microsoft: ";
    says(
        &mailbox,
        &graph.replace(SECRET, "id"),
        &format!("{sign_in}the secret is wrong"),
    )
    .await;
    says(
        &mailbox,
        &graph.replace("app-1", "app-2"),
        &format!("{sign_in}the tenant has no such app"),
    )
    .await;
    says(
        &mailbox,
        &graph.replace("birch", "beech"),
        &format!("{sign_in}there is no such tenant"),
    )
    .await;
    says(
        &mailbox.replace("help@", "hlep@"),
        &graph,
        "Inbox: the tenant has no such mailbox",
    )
    .await;
    for (denied, step, grant) in [
        ("Mail.Read", "Inbox", "ReadWrite"),
        ("Mail.ReadWrite", "Drafts", "ReadWrite"),
        ("Mail.Send", "Sending", "Send"),
    ] {
        tenant.set(|quirks| quirks.denied = vec![denied]);
        says(
            &mailbox,
            &graph,
            &format!("{step}: the app is not allowed to do this. Grant it Mail.{grant},"),
        )
        .await;
    }
    tenant.set(|quirks| quirks.denied.clear());
    let by_id = format!("{}user = '{OBJECT_ID}'", mailbox.replace("help@", "alias@"));
    assert_eq!(problems(&*open_with(&by_id, &graph)).await, [""; 0]);
    tenant.set(|quirks| quirks.full = true);
    says(&mailbox, &graph, "Drafts: the mailbox is full").await;
    tenant.set(|quirks| quirks.secret_expired = true);
    says(
        &mailbox,
        &graph,
        &format!("{sign_in}the secret has expired"),
    )
    .await;
    assert!(tenant.folder("drafts").is_empty() && tenant.state().sent.is_empty());
}

#[test]
fn wrong_settings_name_their_key() {
    let key = |keys: &str| {
        settings(&format!("kind = 'graph'\n{keys}"))
            .validate(true)
            .unwrap_err()
            .0
    };
    assert_eq!(
        [
            key(""),
            key("address = 'a@b.example'"),
            key("password = 'x'"),
            key("inbox = 'x'")
        ],
        ["address", "kind", "password", "inbox"]
    );
    let key = |keys: &str| {
        let graph: firstline::desk::graph::GraphSettings =
            toml::from_str(&format!("secret = 's'\nclient_id = 'a'\n{keys}")).unwrap();
        graph.validate().err().map(|(key, _)| key)
    };
    assert_eq!(key("tenant = 'birch.example'"), None);
    assert_eq!(key("tenant = '<your tenant>'"), Some("tenant"));
    assert_eq!(
        key("tenant = 't'\nlogin = 'http://login.example'"),
        Some("login")
    );
}

/// Shows a certificate that nobody vouches for. The client gives up before it looks at the signature.
#[derive(Debug)]
struct Unvouched;

impl SigningKey for Unvouched {
    fn choose_scheme(&self, _: &[SignatureScheme]) -> Option<Box<dyn Signer>> {
        Some(Box::new(Self))
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        SignatureAlgorithm::ECDSA
    }
}

impl Signer for Unvouched {
    fn sign(&self, _: &[u8]) -> Result<Vec<u8>, rustls::Error> {
        Ok(vec![0; 64])
    }

    fn scheme(&self) -> SignatureScheme {
        SignatureScheme::ECDSA_NISTP256_SHA256
    }
}

#[tokio::test]
async fn check_says_what_to_do_about_an_untrusted_certificate() {
    let certificate = CertificateDer::from_pem_slice(include_bytes!("private.pem")).unwrap();
    let shown = SingleCertAndKey::from(CertifiedKey::new(vec![certificate], Arc::new(Unvouched)));
    let config = rustls::ServerConfig::builder_with_provider(
        rustls::crypto::aws_lc_rs::default_provider().into(),
    );
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(shown));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("https://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        tokio_rustls::TlsAcceptor::from(Arc::new(config))
            .accept(listener.accept().await?.0)
            .await
    });
    let keys = format!(
        "tenant = 't'\nclient_id = 'a'\nsecret = 's'\nlogin = '{origin}'\napi = '{origin}'"
    );
    let problems = problems(&*open_with(&Tenant::mailbox_keys(PATIENT), &keys)).await;
    assert!(
        problems[0].contains("add its authority to the system's certificates"),
        "{problems:?}"
    );
}
