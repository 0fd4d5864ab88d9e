//! Handovers that nobody picks up.

use super::*;

const BACKUP: &str = "backup@birch.example";
const CHASED: &str = "Not picked up yet";
const UNATTENDED: &str = "Handovers are not being picked up";

fn with_chasing(shop: &mut Shop) {
    shop.watchdog = format!("backup = \"{BACKUP}\"\nmin_free_mib = 0\n");
}

fn chases(shop: &Shop) -> Vec<Mail> {
    shop.mails_to(OWNER)
        .into_iter()
        .filter(|mail| mail.subject.contains(CHASED))
        .collect()
}

scenarios! {
    async fn an_urgent_handover_is_chased_once_and_then_goes_to_the_backup(mut shop) {
        with_chasing(&mut shop);
        shop.receive(ANA, REFUND).await;
        shop.receive(BO, UNKNOWN).await;
        for (wait, to_owner, to_backup) in [(3, 0, 0), (1, 1, 0), (3, 1, 0), (1, 1, 1), (12, 1, 1)] {
            shop.wait(hours(wait)).await;
            assert_eq!((chases(&shop).len(), shop.mails_to(BACKUP).len()), (to_owner, to_backup));
        }
        let mail = shop.mails_to(BACKUP).remove(0);
        let since = mail.text.lines().find(|line| line.starts_with("Waiting since: ")).unwrap();
        let mail = format!("{}\n\n{}", mail.subject, mail.text.replace(since, "Waiting since: [time]"));
        insta::assert_snapshot!("backup", mail.replace('\r', ""));

        shop.person_replies(ANA, "Refunded.");
        runs(&shop, 3, 20).await;
        assert_eq!(shop.notices(), ["Urgent", "Needs a person", CHASED, UNATTENDED, CLEAR]);
    }

    async fn only_the_owner_gets_a_link_with_the_alarm_about_what_waits(first) {
        for (operator, to) in [("", OWNER), ("operator = 'it@birch.example'", "it@birch.example")] {
            let mut shop = Shop::new(first.postgres.clone());
            with_chasing(&mut shop);
            let room = with_room(&mut shop);
            shop.send_to += &format!("\npublic_url = 'https://desk.example'\n{operator}");
            shop.receive(ANA, REFUND).await;
            runs(&shop, 3, 4 * 60).await;
            let alarm = shop.mails_to(to).into_iter().find(|mail| mail.subject.contains(UNATTENDED)).unwrap();
            assert_eq!(alarm.text.contains("See what waits: https://desk.example/"), to == OWNER, "{}", alarm.text);
            assert!(!alarm.text.contains("lamp") && !room.posts()[0].contains("desk.example"));
        }
    }

    async fn many_handovers_share_one_mail_without_those_that_were_answered(mut shop) {
        with_chasing(&mut shop);
        (0..22).for_each(|number| shop.post(&format!("c{number}@example.org"), UNKNOWN));
        shop.receive(ANA, UNKNOWN).await;
        shop.advance(hours(10));
        shop.receive(BO, UNKNOWN).await;
        // The desk is not running, and first sees this reply when the chase is due.
        shop.advance(hours(38));
        shop.person_replies(ANA, "Every spring.");
        shop.work().await;
        shop.wait(hours(20)).await;
        let [mail] = &chases(&shop)[..] else { panic!("{:?}", shop.notices()) };
        assert!(mail.subject.contains("23 conversations") && times_quoted(&mail.text, UNKNOWN) == 23, "{}", mail.text);
    }

    async fn routine_reminders_share_one_mail_a_day_and_an_urgent_one_has_its_own(mut shop) {
        shop.watchdog = "chase_hours = 2\nchase_urgent_hours = 2\nmin_free_mib = 0\n".into();
        for hour in 0..12 {
            shop.receive(&format!("c{hour}@example.org"), if hour == 6 { REFUND } else { UNKNOWN }).await;
            shop.advance(hours(1));
        }
        assert_eq!(Vec::from_iter(chases(&shop).iter().map(|mail| mail.text.contains(REFUND))), [false, true]);

        shop.wait(hours(15)).await;
        let told = Vec::from_iter(chases(&shop).into_iter().map(|mail| mail.text));
        assert_eq!((told.len(), times_quoted(&told.concat(), UNKNOWN)), (3, 11));
    }

    async fn a_paused_desk_is_chased_only_for_what_is_urgent(mut shop) {
        with_chasing(&mut shop);
        shop.send_to = "\"nobody\"".into();
        shop.receive(ANA, HOURS).await;
        shop.receive(BO, UNKNOWN).await;
        shop.receive("cy@example.org", REFUND).await;
        shop.wait(hours(49)).await;
        let [mail] = &chases(&shop)[..] else { panic!("{:?}", shop.notices()) };
        assert!(mail.text.contains("cy@example.org") && !mail.text.contains(BO));
    }
}
