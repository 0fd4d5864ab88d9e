//! An incident after its ticket: repeats, follow-ups, all-clears, escalation, reroutes and its end.

use super::*;

scenarios! {
    async fn repeats_are_not_classified_and_share_one_comment_in_15_minutes(shop) {
        let ops = Ops::new(shop);
        for count in 1..=4 {
            ops.fire(&format!("[FIRING:{count}] {LATE} on web-1")).await;
        }
        ops.wait(minutes(14)).await;
        assert_eq!(ops.ticket().comments.len(), 1);
        ops.wait(minutes(1)).await;

        let comments = ops.ticket().comments;
        assert!(comments.len() == 2 && comments[1].contains("2 more times") && comments[1].contains("FIRING:4"), "{comments:#?}");
        assert_eq!((ops.llm.calls(), ops.room.posts().len()), (1, 1));
        assert_eq!(ops.flags(), ["RS"; 4]);
    }

    async fn a_portuguese_desk_tells_its_team_in_portuguese_and_goes_on_in_a_new_language(shop) {
        let mut ops = Ops::new(shop);
        ops.llm.when("Pagamentos", says("billing", "sev1", 0.9).with("rationale", "Os pagamentos pararam."));
        let alert = |ops: &Ops, state| {
            let headers = format!("Subject: [{state}] Pagamentos parados\nAuto-Submitted: auto-generated\n");
            ops.deliver(&ops.letter(MONITOR, &headers, "Ver painel."));
        };
        ops.language = "pt";
        for state in ["FIRING", "FIRING", "RESOLVED"] {
            alert(&ops, state);
            ops.wait(minutes(16)).await;
        }
        let ticket = ops.ticket();
        assert!(ticket.body.contains("**Gravidade:** `sev1`") && ticket.body.contains("(confiança: 0,90)"), "{}", ticket.body);
        assert!(ticket.comments[0].contains("Chegou mais uma vez.") && ticket.comments[1].contains("Resolvido."), "{:#?}", ticket.comments);
        let posts = ops.room.posts();
        assert!(posts[0].contains("dentro de 15 minutos") && posts.last().unwrap().contains("Resolvido: sev1 billing"), "{posts:#?}");
        let mails = ops.mails_to(UMA).into_iter().map(|mail| mail.text);
        mails.chain(posts).chain(ticket.comments).chain([ticket.body]).for_each(|text| assert_no_english(&text));

        ops.language = "de";
        alert(&ops, "FIRING");
        ops.wait(minutes(16)).await;
        assert!(ops.tracker.tickets().len() == 1 && ops.ticket().comments[2].contains("Wieder aktiv."));
    }

    async fn the_time_between_comments_can_be_changed(shop) {
        let mut ops = Ops::new(shop);
        ops.shop.tables += "\n[limits]\ncomment_minutes = 2";
        for host in 1..=4 {
            ops.fire(&format!("[FIRING:{host}] {LATE} on web-{host}")).await;
        }
        ops.wait(minutes(2)).await;
        assert_eq!(ops.ticket().comments.len(), 2);
    }

    async fn a_batch_of_repeats_larger_than_one_commit_takes_is_all_decided(shop) {
        let ops = Ops::new(shop);
        (0..120).for_each(|host| ops.alert(&format!("{LATE} on web-{host}")));
        ops.work().await;
        assert_eq!((ops.log().await.len(), ops.tracker.tickets().len(), ops.llm.calls()), (120, 1, 1));
    }

    async fn a_follow_up_is_a_comment_whoever_writes_it(shop) {
        let ops = Ops::new(shop);
        ops.receive_with(ANA, "Message-ID: <first@example.org>\n", LATE).await;
        ops.receive(ANA, "It began on Monday.").await;
        ops.receive_with(BO, "Subject: Re: Question\nIn-Reply-To: <first@example.org>\n", "Mine too.").await;
        ops.wait(minutes(15)).await;

        let comments = ops.ticket().comments;
        assert!(comments[0].contains("It began on Monday.") && comments[1].contains("Mine too."), "{comments:#?}");
        assert_eq!(ops.reasons().await, [Reason::Routed, Reason::FollowUp, Reason::FollowUp]);
        assert_eq!((ops.room.posts().len(), ops.sent_mime().len()), (1, 0));
    }

    async fn an_all_clear_ends_the_page_and_firing_again_pages_anew(shop) {
        let ops = Ops::new(shop);
        ops.fire(&format!("[FIRING] {DOWN}")).await;
        ops.fire(&format!("[RESOLVED] {DOWN}")).await;
        ops.wait(hours(1)).await;
        assert!(ops.pager.state().open_alerts.is_empty() && ops.sent_mime().is_empty());
        assert!(ops.ticket().comments[0].contains("All clear"));

        ops.fire(&format!("[FIRING] {DOWN}")).await;
        assert_eq!((ops.pager.posts().len(), ops.tracker.tickets().len()), (2, 1));
        assert!(ops.room.posts()[2].contains("Firing again"));
    }

    async fn a_backlog_leaves_the_pager_as_its_last_mail_says(first) {
        for (states, open) in [(&["FIRING", "RESOLVED"][..], 0), (&["FIRING", "RESOLVED", "FIRING"], 1), (&["RESOLVED", "FIRING"], 1)] {
            let ops = Ops::new(Shop::new(first.postgres.clone()));
            states.iter().for_each(|state| ops.alert(&format!("[{state}] {DOWN}")));
            ops.work().await;
            assert_eq!((ops.pager.state().open_alerts.len(), ops.tracker.tickets().len()), (open, 1), "{states:?}");
            assert_eq!(ops.room.posts().last().unwrap().contains("All clear"), open == 0);
        }
    }

    async fn rising_severity_notifies_again(shop) {
        let ops = Ops::new(shop);
        ops.fire(&format!("[P3] {LATE}")).await;
        ops.fire(&format!("[P1] {LATE}")).await;
        ops.fire(&format!("[P2] {LATE}")).await;
        assert_eq!((ops.room.posts().len(), ops.pager.posts().len()), (2, 1));
        assert!(ops.ticket().comments[0].contains("Severity raised"));
    }

    async fn an_untouched_sev1_goes_to_the_next_person_and_last_to_the_owner(shop) {
        let ops = Ops::new(shop);
        ops.fire(DOWN).await;
        ops.wait(minutes(14)).await;
        assert_eq!(ops.sent_mime().len(), 0);
        ops.wait(minutes(1)).await;
        assert_eq!((ops.subjects(UMA), ops.notices().len()), (vec![format!("Escalated: sev1 billing: {DOWN}")], 0));
        ops.wait(minutes(15)).await;
        ops.wait(hours(5)).await;
        assert_eq!((ops.notices(), ops.sent_mime().len()), (vec!["Nobody has acted".into()], 2));
    }

    async fn a_touch_of_the_ticket_stops_the_escalation(shop) {
        let ops = Ops::new(shop);
        ops.fire(DOWN).await;
        ops.pass(minutes(5));
        ops.tracker.comment(1, "ines", "Looking.");
        let touched_at = ops.now();
        ops.wait(minutes(10)).await;
        ops.wait(hours(1)).await;
        assert_eq!(ops.sent_mime().len(), 0);
        assert_eq!(ops.incident(1).await.progress.touched_at.unwrap().as_second(), touched_at.as_second());
    }

    async fn an_answer_to_a_page_by_mail_stops_the_escalation(shop) {
        let ops = Ops::new(shop);
        ops.fire(&format!("[P1] {DNS}")).await;
        let page = ops.mails_to(TOM).remove(0);
        let headers = format!("Subject: Re: {}\nIn-Reply-To: {}\n", page.subject, page.header("Message-ID"));
        ops.receive_with(TOM, &headers, "On it.").await;
        ops.wait(hours(1)).await;
        assert_eq!(ops.sent_mime().len(), 1);
        assert!(ops.ticket().comments[0].contains("On it."));
    }

    async fn a_reassignment_is_a_reroute_and_an_example_and_later_news_goes_to_the_new_team(shop) {
        let ops = Ops::new(shop);
        ops.fire(LATE).await;
        ops.tracker.reassign(1, "ines", "tom");
        ops.wait(minutes(1)).await;
        let incident = ops.incident(1).await;
        assert!(incident.progress.reassigned_at.is_some() && incident.team.unwrap() == "network");
        assert_eq!(ops.lessons().await, ["Label(\"network\")"]);

        ops.fire(&format!("[OK] {LATE}")).await;
        assert_eq!(ops.subjects(TOM), ["Moved to your team", "All clear"].map(|news| format!("{news}: sev3 network: {LATE}")));
    }

    async fn a_reassignment_made_with_the_desks_own_token_is_a_reroute_too(shop) {
        let ops = Ops::new(shop);
        ops.fire(LATE).await;
        ops.wait(minutes(1)).await;
        assert_eq!(ops.incident(1).await.progress, Default::default());

        ops.tracker.reassign(1, crate::doubles::trackers::BOT, "tom");
        ops.wait(minutes(1)).await;
        assert_eq!(ops.incident(1).await.team.unwrap(), "network");
    }

    async fn route_moves_a_filed_ticket(shop) {
        let ops = Ops::new(shop);
        ops.fire(LATE).await;
        ops.verdict(1, route("network")).await;
        assert_eq!((ops.ticket().assignee.unwrap().as_str(), ops.mails_to(TOM).len()), ("tom", 1));
        assert!(ops.incident(1).await.progress.reassigned_at.is_some());
    }

    async fn a_closed_ticket_confirms_its_team_and_is_watched_no_more_and_the_alert_gets_a_new_one(shop) {
        let ops = Ops::new(shop);
        ops.fire(LATE).await;
        ops.tracker.close(1, "ines");
        ops.wait(minutes(1)).await;
        let calls = ops.tracker.calls();
        ops.wait(hours(3)).await;
        assert_eq!((ops.tracker.calls(), ops.lessons().await), (calls, vec!["Label(\"billing\")".into()]));
        ops.fire(LATE).await;
        assert_eq!(ops.tracker.tickets().len(), 2);
    }

    async fn an_alert_that_fires_just_after_its_ticket_was_closed_is_still_heard(shop) {
        let ops = Ops::new(shop);
        ops.fire(LATE).await;
        ops.wait(hours(30)).await;
        ops.tracker.close(1, "ines");
        ops.pass(minutes(2));
        ops.fire(LATE).await;
        ops.wait(minutes(1)).await;
        assert!(ops.room.posts()[1].contains("Heard again"));
    }
}
