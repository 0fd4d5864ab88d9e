//! The owner works from their mail app: they send our drafts, archive mail, and move it to Junk.

use std::fs;

use firstline_core::{Thread, ThreadId, thread::Status, trust::Scope};

use super::shop::*;
use crate::doubles::{
    graph::{INBOX, Tenant},
    llm::{Llm, Says},
};

const SUNDAY: &str = "Could I drop by on Sunday?";

impl Shop {
    /// Answers are held, and so become drafts.
    fn on_trial(mut self) -> Self {
        self.send_to = "\"nobody\"".into();
        self
    }

    /// A question about Sunday is handed over with the hours as its draft.
    fn suggesting(&mut self) -> Llm {
        let llm = Llm::start();
        llm.when("", Says::labels(&["unknown"]));
        llm.when("Sunday", Says::labels(&["Hours"]).with("confidence", 0.7));
        self.tables += &llm.toml();
        llm
    }

    fn in_drafts(&self) -> Vec<String> {
        match &self.host {
            Some(host) => host
                .folder("Drafts")
                .into_iter()
                .map(|mail| String::from_utf8(mail.mime).unwrap())
                .collect(),
            None => self
                .files("drafts")
                .iter()
                .map(|path| fs::read_to_string(path).unwrap())
                .collect(),
        }
    }

    fn drafted(&self) -> Vec<String> {
        self.in_drafts()
            .iter()
            .map(|mime| Mail::parse(mime).text.trim().into())
            .collect()
    }

    fn labels(&self, folder: &str) -> Vec<String> {
        let flags = |mail: crate::doubles::mail::Mail| Vec::from_iter(mail.flags).join(" ");
        self.host().folder(folder).into_iter().map(flags).collect()
    }

    async fn state_of(&self, id: i64) -> Thread {
        self.ledger()
            .await
            .1
            .read(move |tx| tx.known_thread(ThreadId(id)))
            .await
            .unwrap()
    }

    async fn is_waiting(&self, id: i64) -> bool {
        matches!(self.state_of(id).await.status, Status::Waiting(_))
    }
}

fn under_a_new_id(mime: &str) -> String {
    mime.replace("<draft.", "<app.")
}

scenarios! {
    async fn a_draft_sent_from_the_app_in_any_way_ends_the_wait_and_is_an_outcome(shop) {
        let mut shop = shop.on_imap();
        let _llm = shop.suggesting();
        let ways: [fn(&str) -> String; 3] =
            [str::to_owned, under_a_new_id, |mime| under_a_new_id(mime).replace(OPEN, "Only by appointment.")];
        for (thread, send) in (1..).zip(ways) {
            let from = format!("c{thread}@example.org");
            shop.receive(&from, SUNDAY).await;
            assert_eq!(shop.drafted(), [OPEN]);
            shop.host().put_in_sent(send(&shop.in_drafts()[0]), shop.now());
            shop.work().await;
            assert_eq!(shop.state_of(thread).await.status, Status::Person);
            assert_eq!((shop.said_to(&from), shop.drafted()), (vec![ACK.into()], vec![]));
        }
        assert_eq!(shop.labels("INBOX"), ["\\Answered \\Seen"; 3]);
        let outcomes = shop.ledger().await.1.read(|tx| Ok((tx.model_guesses(Scope::Answers)?, tx.paused()?))).await;
        let (guesses, paused) = outcomes.unwrap();
        assert_eq!((guesses.iter().filter(|it| it.right).count(), guesses.len(), paused), (2, 3, None));

        shop.receive("c1@example.org", "And is there a lift?").await;
        assert!(shop.is_waiting(1).await);
        assert_eq!(shop.said_to("c1@example.org"), [ACK]);
    }

    async fn a_draft_is_in_the_thread_copies_the_others_and_has_nothing_of_a_machines(shop) {
        let shop = shop.on_trial();
        let letter = shop.letter(ANA, &format!("Cc: {BO}\n"), HOURS);
        shop.deliver(&letter);
        shop.receive("cy@example.org", UNKNOWN).await;
        let [mime] = &shop.in_drafts()[..] else { panic!("{:?}", shop.in_drafts()) };
        let draft = Mail::parse(mime);
        assert_eq!(draft.header("In-Reply-To"), Mail::parse(&letter).header("Message-ID"));
        assert!(draft.header("To").contains(ANA) && draft.header("Cc").contains(BO));
        assert_eq!((draft.subject.as_str(), draft.text.trim()), ("Re: Question", OPEN));
        assert!(!mime.contains("X-Firstline-Id") && !mime.contains("Auto-Submitted"));
    }

    async fn an_approval_after_the_app_has_sent_the_draft_sends_nothing(shop) {
        let shop = shop.on_trial().on_imap();
        shop.receive(ANA, HOURS).await;
        shop.host().put_in_sent(under_a_new_id(&shop.in_drafts()[0]), shop.now());
        shop.verdict(1, shop.approval(1).await).await;
        assert_eq!((shop.said_to(ANA), shop.drafted()), (vec![], vec![]));
    }

    async fn an_approval_waits_for_the_copy_of_a_draft_that_has_just_left_drafts(shop) {
        let shop = shop.on_trial().on_imap();
        shop.receive(ANA, HOURS).await;
        let (host, draft) = (shop.host(), shop.in_drafts().remove(0));
        host.move_oldest("Drafts", "Outbox");
        let looked = host.commands("UID SEARCH HEADER");
        let upload = async {
            until("the draft is missed", async || host.commands("UID SEARCH HEADER") > looked).await;
            host.put_in_sent(draft, shop.now());
        };
        tokio::join!(shop.verdict(1, shop.approval(1).await), upload);
        assert_eq!(shop.said_to(ANA), NOTHING);
    }

    async fn an_old_draft_sent_from_the_app_leaves_the_newer_message_waiting(shop) {
        let mut shop = shop.on_imap();
        let _llm = shop.suggesting();
        shop.receive(ANA, SUNDAY).await;
        let open_in_the_app = under_a_new_id(&shop.in_drafts()[0]);
        shop.receive(ANA, UNKNOWN).await;
        assert_eq!(shop.drafted(), NOTHING);
        shop.host().put_in_sent(open_in_the_app, shop.now());
        shop.work().await;
        assert!(shop.is_waiting(1).await);
        assert_eq!(shop.labels("INBOX"), ["\\Answered \\Seen", "\\Flagged"]);
    }

    async fn a_draft_follows_its_source_and_goes_with_a_verdict_or_its_age(shop) {
        let shop = shop.on_trial();
        for number in 1..=5 {
            shop.receive(&format!("c{number}@example.org"), if number == 5 { PARKING } else { HOURS }).await;
        }
        shop.verdict(1, shop.approval(1).await).await;
        shop.verdict(2, Verdict::Reject).await;
        shop.verdict(3, Verdict::Done).await;
        assert_eq!(shop.drafted(), [OPEN, PARK]);
        shop.write("answers.md", &ANSWERS.replace(OPEN, "Every day.").replace("## Parking", "## Cars"));
        shop.work().await;
        assert_eq!(shop.drafted(), ["Every day."]);
        shop.wait(hours(24 * 31)).await;
        assert_eq!(shop.drafted(), NOTHING);
    }

    async fn a_draft_that_a_person_has_edited_stays(shop) {
        let shop = shop.on_trial();
        shop.receive(ANA, HOURS).await;
        let edited = shop.in_drafts()[0].replace("10 to 6.", "10 to 6!");
        fs::write(&shop.files("drafts")[0], &edited).unwrap();
        shop.verdict(1, Verdict::Done).await;
        assert_eq!(shop.in_drafts(), [edited]);
    }

    async fn of_two_drafts_with_one_id_in_a_renumbered_folder_only_the_unedited_goes(shop) {
        let shop = shop.on_trial().on_imap();
        shop.receive(ANA, HOURS).await;
        let edited = shop.in_drafts()[0].replace("To: ", &format!("Cc: {BO}\r\nTo: "));
        shop.host().put_in("Drafts", edited.clone(), shop.now());
        shop.host().renumber();
        shop.verdict(1, Verdict::Done).await;
        assert_eq!(shop.in_drafts(), [edited]);
    }

    async fn on_graph_an_edit_in_place_is_kept_and_archiving_ends_the_wait(shop) {
        let (mut shop, tenant) = (shop.on_trial(), Tenant::start());
        shop.mailbox = Some(format!("[graph]\n{}[mailbox]\n{}", tenant.keys(), Tenant::mailbox_keys(30.0)));
        for (from, text) in [("cy@example.org", UNKNOWN), (ANA, HOURS), (BO, PARKING)] {
            tenant.put(INBOX, &shop.letter(from, "", text), shop.now());
            shop.work().await;
        }
        let at = tenant.state().mails.iter().position(|mail| mail.mime.contains(PARK)).unwrap();
        tenant.state().change(at, |mail| mail.mime += "It is free.\r\n");
        tenant.state().file(0, "archive");
        shop.verdict(2, Verdict::Done).await;
        shop.verdict(3, Verdict::Done).await;
        let drafts = tenant.folder("drafts");
        assert!(drafts.len() == 1 && drafts[0].mime.contains("It is free."));
        let archived = &tenant.folder("archive")[0];
        assert!(!shop.is_waiting(1).await && !archived.flagged && archived.categories.is_empty());
    }

    async fn a_mailbox_that_takes_no_draft_raises_no_alarm_and_gets_it_later(shop) {
        let mut shop = shop.on_imap();
        let _llm = shop.suggesting();
        shop.host().set(|quirks| quirks.append_refuses = Some("\\Draft".into()));
        shop.receive(ANA, SUNDAY).await;
        shop.wait(hours(2)).await;
        assert_eq!((shop.mails_to(OWNER).len(), shop.drafted()), (1, vec![]));
        shop.host().set(|quirks| quirks.append_refuses = None);
        shop.wait(hours(2)).await;
        assert_eq!(shop.drafted(), [OPEN]);
    }

    async fn a_flood_of_held_answers_is_filed_and_watched_in_few_commands(shop) {
        let shop = shop.on_trial().on_imap();
        for number in 0..200 {
            shop.post(&format!("c{number}@example.org"), if number % 2 == 0 { HOURS } else { UNKNOWN });
        }
        shop.work().await;
        let host = shop.host();
        assert_eq!(shop.in_drafts().len(), 100);
        let before = host.commands("");
        shop.wait(minutes(1)).await;
        assert!(host.commands("") - before < 30, "{}", host.commands("") - before);
    }

    async fn archiving_is_done_and_junk_is_spam_until_it_is_kept(shop) {
        let shop = shop.on_imap();
        shop.receive(ANA, UNKNOWN).await;
        shop.receive(BO, UNKNOWN).await;
        shop.host().move_oldest("INBOX", "Archive");
        shop.host().move_oldest("INBOX", "Junk");
        shop.work().await;
        let (ana, bo) = (shop.state_of(1).await, shop.state_of(2).await);
        assert_eq!((ana.status, ana.set_aside, bo.status), (Status::Agent, None, Status::Agent));
        assert_eq!([shop.labels("Archive"), shop.labels("Junk")], [[""], [""]]);
        shop.verdict(2, Verdict::Keep).await;
        shop.work().await;
        assert!(shop.is_waiting(2).await);
        assert_eq!((shop.labels("INBOX"), shop.log().await.len()), (vec!["\\Flagged".into()], 2));
    }

    async fn no_newer_message_renumbering_or_restore_ends_a_wait(shop) {
        let shop = shop.on_imap();
        shop.receive(ANA, UNKNOWN).await;
        shop.host().move_oldest("INBOX", "Archive");
        shop.receive(ANA, "And Braga?").await;
        shop.work().await;
        assert!(shop.is_waiting(1).await);
        shop.receive(BO, UNKNOWN).await;
        shop.host().restore(1);
        shop.work().await;
        shop.host().renumber();
        shop.work().await;
        shop.work().await;
        assert!(shop.is_waiting(1).await && shop.is_waiting(2).await);
        shop.host().move_oldest("INBOX", "Archive");
        shop.work().await;
        assert!(!shop.is_waiting(1).await && shop.is_waiting(2).await);
    }

    async fn a_maildir_that_goes_missing_ends_no_wait_but_deleting_its_mail_does(shop) {
        shop.receive(ANA, UNKNOWN).await;
        fs::rename(shop.path("inbox"), shop.path("away")).unwrap();
        shop.work().await;
        shop.work().await;
        fs::remove_dir_all(shop.path("inbox")).unwrap();
        fs::rename(shop.path("away"), shop.path("inbox")).unwrap();
        shop.work().await;
        shop.work().await;
        assert!(shop.is_waiting(1).await);
        fs::remove_file(&shop.files("inbox")[0]).unwrap();
        shop.work().await;
        assert!(!shop.is_waiting(1).await);
    }

    async fn our_own_move_ends_no_wait_and_keep_brings_the_same_mail_back(shop) {
        let mut shop = shop.on_imap();
        shop.mailbox_keys = "move_mail = true".into();
        shop.receive(ANA, HOURS).await;
        shop.receive(BO, UNKNOWN).await;
        shop.verdict(2, Verdict::Spam).await;
        assert_eq!(["INBOX", "Answered", "Set aside"].map(|name| shop.labels(name).len()), [0, 1, 1]);
        shop.verdict(2, Verdict::Keep).await;
        shop.work().await;
        assert!(shop.is_waiting(2).await);
        assert_eq!((shop.labels("INBOX"), shop.log().await.len()), (vec!["\\Flagged".into()], 2));
        shop.host().move_oldest("INBOX", "Archive");
        shop.work().await;
        assert!(!shop.is_waiting(2).await);
    }

    async fn gmail_gets_labels_in_the_owners_language_and_loses_the_english_ones(shop) {
        let mut shop = shop.on_imap();
        shop.host().set(|quirks| quirks.has_labels = true);
        shop.receive(ANA, UNKNOWN).await;
        shop.language = "pt";
        shop.verdict(1, Verdict::Done).await;
        shop.receive(BO, UNKNOWN).await;
        let labels = shop.labels("INBOX");
        assert!(labels[0].is_empty() && labels[1].contains("precisa"), "{labels:?}");
    }

    async fn gmail_gets_labels_which_follow_the_wait(shop) {
        let shop = shop.on_imap();
        shop.host().set(|quirks| quirks.has_labels = true);
        for from in [ANA, BO, "cy@example.org"] {
            shop.receive(from, UNKNOWN).await;
        }
        shop.verdict(1, Verdict::Reply { text: "In May.".into() }).await;
        shop.verdict(2, Verdict::Spam).await;
        let labels = ["\\Answered \\Seen firstline-answered", "firstline-set-aside", "\\Flagged firstline-waiting"];
        assert_eq!(shop.labels("INBOX"), labels);
    }

    async fn erasing_a_person_removes_their_draft(shop) {
        let shop = shop.on_trial();
        shop.receive(ANA, HOURS).await;
        shop.receive(BO, PARKING).await;
        let erase = |tx: &mut firstline::store::Tx| {
            let traces = tx.traces(&ANA.parse().unwrap())?;
            tx.erase_person(&traces)
        };
        shop.ledger().await.1.write(erase).await.unwrap();
        shop.work().await;
        assert_eq!(shop.drafted(), [PARK]);
    }
}
