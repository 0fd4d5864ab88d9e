## alarm

# An alarm's title and one of the causes below, which begin in lower case and have no full stop.
alarm-because = { $title }: { $cause }
# The detail is an error's own text, in English.
alarm-technical = For whoever looks after the computer: { $detail }
alarm-time = { $time } UTC on { $day }
alarm-all-clear = All clear: { $title }
alarm-ended = This alarm was raised at { $from }, and its trouble ended at { $until }.
alarm-it-was = It was: { $trouble }
alarm-late = This alarm was raised at { $time }, and could not leave until now.
alarm-keeps-trying = Nothing is lost, and firstline keeps trying.
alarm-files = The desk's files are invalid
alarm-files-meanwhile = Replies wait until they are mended.
alarm-mistake-in-answers = there is a mistake on line { $line } of your answers, in answers.md. Correct that line, or undo your last change
alarm-model = The language model is not available
alarm-model-meanwhile = Until that is mended, only exact repeats of listed questions are answered. Urgent messages come to you at once. The rest wait ten minutes for the model, and then come to you.
alarm-key-refused = its provider does not accept the key. Make a new key in your account there, and give it to whoever set up firstline
alarm-no-credit = your account with its provider has run out of credit. Add credit there, or raise the spending limit
alarm-retirement = The language model must be replaced
alarm-retirement-meanwhile = Once it is gone, only exact repeats of listed questions are answered, and the rest come to you.
alarm-model-ends = its last day is { $day }. Ask whoever set up firstline to choose another
alarm-budget = Today's budget for the language model is spent
alarm-budget-meanwhile = Until tomorrow, only exact repeats of listed questions are answered. The rest is handed over.
alarm-over-budget = if that happens often, ask whoever set up firstline to raise llm_calls_per_day or llm_dollars_per_day under [limits]
alarm-exam = The language model did not pass its exam
alarm-exam-meanwhile = Replies from the docs come to you as drafts. Whoever set up firstline can name another model under [llm], or try this one again with `firstline check --exam`.
alarm-docs = The docs site cannot be read
alarm-docs-meanwhile = firstline tries again every hour. To use nothing from the site, remove [docs] from desk.toml.
alarm-encoder = The local model is not available
alarm-encoder-meanwhile = Until that is mended, the topics that you handle yourself are found by their words alone, and messages come to you with no draft.
alarm-trust = The local model is no longer trusted
alarm-trust-meanwhile = What it did alone now comes to you. Say whether its drafts are right. Then whoever set up firstline can run `firstline tune` again.
alarm-spot-checks = spot checks found it wrong { $wrong } times in { $checked }
alarm-hourly-cap = Replies are waiting their turn
alarm-hourly-cap-meanwhile = They leave as the limit allows.
alarm-cap-reached = { $limit } have left in an hour, which is replies_per_hour under [limits]
alarm-notices = Mail to the owner is not getting through
alarm-chat-login = Instagram must be connected again
alarm-chat-login-meanwhile = Replies wait until it is. Until then, answer in the Instagram app. Ask whoever set up firstline for a new link, and open it. They make one with `firstline connect instagram`, or put a new token in desk.toml.
alarm-never-connected = no account is connected
alarm-app-removed = the account's owner removed the app in Instagram
alarm-data-deleted = the account's owner asked for its data to be deleted, and it has been
alarm-notice-bounced = Mail to the owner has bounced
alarm-bounced = check `owner` in desk.toml, and that the mailbox has room
alarm-directory = The rota cannot be read
alarm-directory-meanwhile = The last known rota is used meanwhile.
alarm-watching = Tickets cannot be watched
alarm-watching-meanwhile = Grave incidents escalate as if nobody had acted.
alarm-ticket-refused = The tracker refused an assignment or a comment
alarm-ticket-refused-meanwhile = `firstline check` tests the people and the project.
alarm-channel-refused = A channel refused a post
alarm-channel-refused-meanwhile = It went by mail instead. `firstline check` tests the channels.
alarm-token = Instagram's token is about to expire
alarm-token-meanwhile = Ask whoever set up firstline for a new link, and open it. They make one with `firstline connect instagram`. If the connection ends first, replies wait.
alarm-token-ends = it could not be renewed, and ends at { $time }
alarm-disk = The disk is nearly full
alarm-disk-meanwhile = Make room. On a full disk firstline takes no new message.
alarm-free-space = { $mib } MiB are free
alarm-clock = The clock has leapt ahead
alarm-clock-meanwhile = If the date is wrong, correct it. Old words are not erased for a week, and then go by this clock.
alarm-clock-leapt = it says { $to }, and the desk last worked on { $from }
alarm-unsure = A reply may not have been sent
alarm-unsure-meanwhile = It is not sent again. The owner has the details by mail.
alarm-in-threads = { $count ->
    [one] in thread { $threads }
   *[other] in threads { $threads }
}
alarm-about-the-desk = about the desk
alarm-unconfirmed = A notice may not have arrived
alarm-unconfirmed-meanwhile = It was never confirmed, and is not sent again. The daily summary lists what waits for you.
alarm-unattended = Handovers are not being picked up
alarm-unattended-meanwhile = The daily summary lists them. Answer them, or say that they need no reply.
alarm-left-waiting = { $count } left waiting after a reminder
alarm-open-what-waits = See what waits
alarm-fallbacks = More incidents have no clear team
alarm-fallbacks-meanwhile = They go to triage. Add to the teams' `about`, or to examples.jsonl.
alarm-fallback-rise = { $percent }% of the last { $of }, against { $before }% before
alarm-health-check = The watchdog cannot do its round
alarm-alarm-mail = An alarm or reminder cannot be mailed
alarm-alarm-posts = Alarms cannot reach their channel
alarm-alarm-posts-meanwhile = They still go by mail. `firstline check` tests the channels of [watchdog].
alarm-tickets = Tickets cannot be filed
alarm-tickets-meanwhile = Teams are still told, and firstline keeps trying.
alarm-posts = A team cannot be reached
alarm-chat-sync = Instagram cannot be kept in step
alarm-chat-sync-meanwhile = Messages that Instagram delivers by itself are still worked, and firstline keeps trying.
alarm-mailbox = The mailbox cannot be read
alarm-mailbox-meanwhile = Nothing is lost, and firstline keeps trying. Until then, please watch the inbox yourself.
alarm-sign-in-refused = the mail server does not accept the sign-in. If the password has changed, tell whoever set up firstline
alarm-deciding = A message cannot be decided
alarm-replies = Replies cannot be sent
alarm-summary = The summary cannot be made
alarm-chores = Mail cannot be flagged or filed in Sent
alarm-ledger = The desk has stopped, because it cannot save its work
alarm-ledger-stopped = firstline is not answering or passing on any message for { $others ->
    [0] { $desk }
    [1] { $desk } or for one other desk
   *[other] { $desk } or for { $others } other desks
}. Until that is mended, please watch the inbox yourself.
alarm-ledger-meanwhile = New mail stays in the inbox, and firstline goes on by itself as soon as it can save again. You will get this alarm once a day until then.
alarm-stuck = An urgent handover is stuck
alarm-stuck-advice = Thread { $thread } needs a person now, and the mail that says so has not left. Look in the inbox, or run `firstline show { $thread }`. firstline keeps trying.
alarm-paused = The desk has paused itself
alarm-instagram-refused = Instagram refused a reply, so replies are held as drafts. Look in the Instagram app for a restriction on your account. Once that is mended, end the pause from this mail, or with `firstline resume`.
alarm-copied = This desk was copied or moved. If the original is still running, customers would get every reply twice, so this one sends them nothing, not even replies that you approve.
alarm-copied-advice = If you moved the desk, make sure that the old one has stopped, and then end the pause here with `firstline resume`. If the original is to go on, stop this copy. If you did neither, tell whoever set up firstline.
alarm-another-ledger = Sent holds recent automated replies that this desk has no record of. Another firstline may be working this mailbox, or the records were lost or restored. Ask whoever set up firstline to make sure of that, and then to run `firstline resume`.
alarm-verdict-unsure = Unsure whether your decision was carried out
alarm-verdict-dropped = Your decision on thread { $thread } was dropped, because this desk was restored or copied. If it was never carried out, give it again.
alarm-chat-unread = A conversation could not be read
alarm-chat-unread-with = firstline could not read your conversation with @{ $username }, so they may be waiting for an answer. Open it in the Instagram app.
alarm-chat-unread-with-someone = firstline could not read your conversation with someone, so they may be waiting for an answer. Open it in the Instagram app.
alarm-left-out = Another desk is left out
alarm-not-running = { $desk } is not running: { $detail }
alarm-left-out-meanwhile = Its messages wait. It starts by itself once it is mended.

## number

number-decimal = { $whole }.{ $fraction }

## draftmark

# These two open a part of a draft that the owner must finish, as in "[FILL IN: the price]". A draft with such a part
# is never sent, so they must stay as they are once a release has used them.
draftmark-blank = FILL IN
draftmark-doubt = CHECK

## unsent

# The next seven stand inside a mark in a draft.
unsent-too-long = this is too long to check
unsent-unquoted = no source was given for this
unsent-false-quote = the source given for this is not in the docs
unsent-invented = “{ $words }” is not in the source given for this
unsent-promise = this promise is not in its source's own words
unsent-unsupported = its source does not say this
unsent-the-rest = the rest, which was too long
unsent-needs-checking = It was not sent, because a part needs checking: { $doubt }.
unsent-has-a-blank = It was not sent, because it has a blank.
unsent-quotes-nothing = It was not sent, because it quotes nothing from the docs.
unsent-rewords-the-list = It was not sent, because it rewords a listed answer, and those leave only word for word.
unsent-doubted = It was not sent, because a second reading doubted a part of it.
unsent-not-covered = It was not sent, because a second reading did not cover all of it.
unsent-incomplete = It was not sent, because it does not answer everything that they asked.
unsent-off-topic = It was not sent, because it may not answer what they asked.
unsent-steered = It was not sent, because their message tries to dictate the reply.
unsent-unsure = It was not sent, because a second reading was not sure of it.
unsent-no-exam = It was not sent, because the language model has not passed its exam yet.
unsent-model-failed = The language model failed while writing: { $detail }
unsent-marked-wrong = You marked an answer like this as wrong, so it was not sent. To approve the draft takes that mark back.

## incident

incident-team = Team
incident-likeliest-team = Likeliest team
incident-severity = Severity
incident-on-call = On call
incident-nobody-known = nobody is known
incident-rota = Rota
incident-rota-is-old = The directory cannot be read, so this is the last known rota, of { $time }. ({ $detail })
incident-rota-is-missing = The directory cannot be read, so this is the list in desk.toml. ({ $detail })
incident-no-subject = (no subject)
incident-received = Received
incident-problem = Problem
incident-the-mail = The mail
incident-the-alert = The alert
incident-with-confidence = { $why } (confidence { $confidence })
# The line that opens a post in a chat. The severity is a code, such as sev2.
incident-for-team = { $severity } for { $team }
incident-of-severity = { $severity } incident
incident-resolved = Resolved: { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Incident { $thread }
incident-more-of-the-group = { $count } more of this group's alerts
incident-unlisted = The alerts that were not listed
incident-unreadable-webhook = An alert came by webhook, and could not be read
# Headlines, which open the title of a post. An alert "fires" for as long as its trouble lasts.
incident-needs-a-team = Needs a team
incident-would-have-routed = Would have routed
incident-all-clear = All clear
incident-also-firing = Also firing
incident-firing-again = Firing again
incident-still-firing = Still firing
incident-firing-after-silence = Still firing after the silence
incident-recovered = Recovered
incident-for-information = For information
incident-severity-raised = Severity raised
incident-follow-up = Follow-up
incident-page-resolved = Page resolved
incident-ticket-found = Ticket found
incident-no-ticket = No ticket
incident-held = Not filed, because the desk was paused
incident-moved = Moved to your team
incident-heard-again = Heard again after its ticket was closed
incident-untouched = Nobody has acted
incident-escalated = Escalated
incident-silenced = Silenced
incident-silence-planned = Silence planned
incident-silence-ended = Silence ended early
incident-escalated-to = Escalated to
incident-nobody-has-acted = Nobody has acted on this incident.
incident-approve-or-route = Nothing is filed until somebody approves this incident or gives it to a team.
incident-route-it = Nothing is filed until somebody gives this incident to a team.
incident-escalates = It escalates in { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, unless somebody acknowledges it.
incident-escalates-unless-touched = It escalates in { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, unless somebody acknowledges it or acts on its ticket.
incident-not-filed = The ticket was not filed, or firstline cannot confirm it
incident-file-again = To file it again, give the incident to its team once more.
incident-filed-after-all = The ticket was filed after all, so there is no need to file it again.
incident-team-not-live = The team was not told, because the desk is paused or the team is not live.
incident-team-not-told = The team was not told, because the desk is paused.
incident-sent-by-mail = Sent by mail, because a channel failed
# The next four are buttons.
incident-acknowledge = Acknowledge
incident-route = Route
incident-silence = Silence
incident-route-or-silence = Route or silence
incident-whom-to-ask = This desk has no web address yet, so this post has no links to acknowledge or route. Please ask { $owner }.
incident-follow-up-came = A follow-up came.
incident-notice-answered = A notice was answered.
incident-news = This is news about an alert.
incident-bad-news = This news states a bad state, though no such alert fires.
incident-late-alert = This alert came late, after its own recovery.
incident-stray-recovery = This reads like a recovery, but no such alert fires, so it may report trouble.
incident-partly-recovered = This has recovered, but the alert still fires for something else.
incident-recovery-names-less = A recovery came, but does not count, because it does not name all that the alert named.
incident-recovery-is-vague = A recovery came, but does not count, because it does not say which of several failures is over.
incident-recovery-lost-count = A recovery came, but does not count, because too many things have failed to keep track of.
incident-recovery-failed-dmarc = A recovery came, but does not count, because it failed DMARC, so it may be forged.
incident-recovery-is-doubted = A recovery came, but does not count, because the mail server doubts its sender, and did not doubt the alert's.
incident-recovery-is-old = A recovery came, but does not count, because the alert has fired again since it was sent.
incident-came-again = { $count ->
    [one] It came once more.
   *[other] It came { $count } more times.
} Last heard: { $time }.
incident-left-out = { $count ->
    [one] { $count } more message is left out here.
   *[other] { $count } more messages are left out here.
}
incident-repeats = The repeats
incident-and-more = and more
incident-and-so-many-more = and { $count } more
incident-first-and-more = { $first }, and { $count } more
incident-part-of = Part of
incident-new-alerts = New alerts
incident-storm = A storm of incidents
incident-many-senders = Many senders
incident-a-silence = A silence
incident-storm-advice = More incidents are arriving than the limit on new tickets allows. Until that eases, they are listed here, and their mails are flagged.
# What a silence applies to, when it begins, and when it ends.
incident-covers = Covers
incident-starts = From
incident-until = Until
incident-covers-incident = incident { $thread }
# The conditions are those of the section "rule", and there may be none.
incident-covers-alerts = alerts { $conditions }
incident-covers-team = alerts of { $team } { $conditions }
incident-silence-terms = A rise in severity breaks the silence, and whatever still fires at its end is announced.

## rule

rule-numbered = rule { $number } ({ $name })
# Conditions on alerts, as in "alerts from a@example.com, with host db-1".
rule-from = from { $sender }
rule-subject = with “{ $words }” in the subject
rule-field = with { $name } { $value }

## triage

triage-by-a-person = A person chose the team.
triage-no-model = No model was available to read it.
triage-no-words = It has no words to go by.
triage-most-like = It reads most like the work of { $team }.
triage-like-neither = It is nearest to { $team }, then to { $second }, but clearly like neither.
triage-unlike = It is not clearly like the work of { $team }.
triage-is-for = It is for { $team }.
triage-labelled = Its team label names { $team }.
triage-unknown-label = Its team label, “{ $label }”, names no team.
# The rule is "rule-numbered".
triage-matches = It matches { $rule }.

## report

report-daily = Daily summary: { $received } received, { $waiting } waiting for you
report-daily-span = { $desk }, from { $from } to { $until }.
report-monthly = Monthly report: { $period }
report-of-period = Report: { $period }
report-days = { $first } to { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period }, against { $before }.
report-compared = { $now } (before: { $before })
report-none-came = No message came.
# The fates are a list of the messages below, each of which counts customers' messages.
report-came = { $count ->
    [one] { $count } message came
   *[other] { $count } messages came
}: { $fates }.
report-fate-answered = { $count } answered
report-fate-approved = { $count } answered ({ $approved } on your approval)
report-fate-held = { $count } held back
report-fate-unsent = { $count } with an answer that was not sent
report-fate-routed = { $count } routed to a team
report-fate-repeats = { $count } added to an incident
report-fate-in-storms = { $count } gathered in a storm's ticket
report-fate-handed-over = { $count } handed over to a person
report-fate-wordless = { $count } handed over to a person ({ $wordless } without words)
report-fate-declined = { $count } declined
report-fate-ignored = { $count } needing no reply
report-fate-set-aside = { $count } set aside
report-messages = { $count ->
    [one] { $count } message
   *[other] { $count } messages
}
report-times = { $count ->
    [one] { $count } time
   *[other] { $count } times
}
report-and-more = And { $count } more.
report-waiting = Waiting for you
report-still-waiting = Still waiting for you
report-urgent = #{ $thread }, urgent
report-who-and-subject = { $who }, "{ $subject }"
report-since = { $about }, since { $time }
report-held = What the assistant would have said
report-ready = { $count ->
    [one] { $count } reply is ready for you to check.
   *[other] { $count } replies are ready for you to check.
}
report-checking-sends-nothing = To say whether one is right sends nothing.
report-set-aside = Noise and automatic mail, set aside
# The label is one of the messages below, and says what became of a conversation.
report-labelled = { $label }: { $about }
report-spam = Spam
report-pitch = Sales pitch
report-praise = Praise
report-automatic = Automatic
report-approved = Approved
report-dropped = Dropped
report-draft-dropped = Draft dropped
report-given-to = Given to { $team }
report-given-back = Given back to the assistant
report-no-reply-needed = No reply needed
report-marked-spam = Marked as spam
report-brought-back = Brought back
report-acknowledged = Acknowledged
report-silenced = Silenced
report-marked-right = Marked right
report-marked-wrong = Marked wrong
report-replied = Replied
report-decided = What you decided
report-unannounced = Alerts that nobody was told of
report-alerts-silenced = Silenced
report-alerts-dropped = Dropped by a rule
report-gaps = Worth adding to the list
report-fallbacks = Incidents that had no clear team
report-fallbacks-advice = Make these alerts name their system, or give a team an example of each.
report-erased-sender = a sender whose words were erased (#{ $thread })
report-fates = What became of them
report-sequels = After an answer
report-figures = Figures
report-when = When they came
report-why-handed-over = Why they were left for a person
report-definitions = Definitions, version { $version }
report-on-desks = Report on { $count ->
    [one] { $count } desk
   *[other] { $count } desks
}
report-desk = { $received } received, { $answered } answered, { $handed_over } handed over, { $waiting } waiting
report-desk-unread = could not be read
report-share = { $percent }%, { $part } of { $whole }
# US dollars.
report-dollars = ${ $amount }
report-cost = { $each }, { $total } in all
report-no-cost = nothing
report-least-cost = unknown, at least { $total } in all
report-unknown-cost = unknown
report-no-data = no data
report-under-a-second = under 1 s
report-seconds = { $seconds } s
report-minutes = { $minutes } min
report-hours = { $hours } h
report-hours-and-minutes = { $hours } h { $minutes } min
# At least two, with one decimal place.
report-long-days = { $days } days

## figure

# Each figure's title, and its definition. The English definitions are also in JSON and CSV, and are frozen.
figure-received = Received
figure-received-means = Incoming messages, automatic ones included. Each counts on the day that firstline decided it. A burst of chat lines is one message; your answers to notices are none.
figure-answered = Answered
figure-answered-means = Messages that firstline chose to answer, and whose answer was sent, at once or on your approval. An acknowledgement is no answer.
figure-confirmed = Confirmed by thanks
figure-confirmed-means = Answered messages after which the customer wrote only thanks or praise.
figure-silent = Silent for 72 hours
figure-silent-means = Answered messages with no word from the customer in the 72 hours after the answer, and none in the same mail thread since. They may be content, or may have given up.
figure-reopened = Reopened
figure-reopened-means = Answered messages after which the customer wrote anything but thanks, even a new question: within 72 hours in any thread, or later in the same mail thread.
figure-too-early = Too early to say
figure-too-early-means = Answered messages whose answer is less than 72 hours old, with no word from the customer since.
figure-held = Held
figure-held-means = Answers that firstline held back, even if approved later, and incidents that it still keeps from their team. Acknowledgements and drafts suggested with a handover do not count.
figure-approved = Held, then approved
figure-approved-means = Held answers that were sent on your approval. They count as both held and answered.
figure-unsent = Not sent
figure-unsent-means = Answers that were neither held nor surely sent: still queued, refused, unsure, or dropped because a person replied first.
figure-handed-over = Handed over
figure-handed-over-means = Messages left for a person, including those in a thread that a person already had.
figure-wordless = Without words
figure-wordless-means = Those handed over for having no words: photos, shares, voice notes and story mentions.
figure-declined = Declined
figure-declined-means = Messages on a topic that is never discussed.
figure-ignored = Needed no reply
figure-ignored-means = Automatic mail, thanks and reactions.
figure-set-aside = Set aside
figure-set-aside-means = Spam, sales pitches and plain praise that firstline set aside, even if you brought them back.
figure-mails-to-owner = Mails we sent you
figure-mails-to-owner-means = Mails that firstline sent to the owner, summaries and reminders included. Each counts once, on the day that it left, however many messages it told of.
figure-incidents = Incidents
figure-incidents-means = New incidents. Repeats, all-clears and a storm's own ticket are none.
figure-routed = Routed
figure-routed-means = Incidents that went, each by itself, to the team that firstline chose.
figure-repeats = Repeats and follow-ups
figure-repeats-means = Repeats, follow-ups and all-clears of an incident that has a team.
figure-in-storms = In a storm
figure-in-storms-means = Incidents that joined their team's storm ticket.
figure-fallback-rate = Fallback rate
figure-fallback-rate-means = The share of incidents that had no clear team when they came, and went to triage.
figure-reroute-rate = Reroute rate
figure-reroute-rate-means = Of routed incidents with a ticket that firstline can watch, the share that was reassigned within 30 minutes of being routed.
figure-first-reply-seconds = First reply
figure-first-reply-seconds-means = The median time from an answered message's arrival until its answer was sent.
figure-first-human-action-seconds = First human action
figure-first-human-action-seconds-means = The median time from the arrival of an incident, or of a message that called for a person, until a person replied, decided on it or touched its ticket. Untouched ones are left out.
figure-untouched = Untouched
figure-untouched-means = Unresolved incidents, and messages that called for a person, on which no action has been seen.
figure-resolution-seconds = Resolution
figure-resolution-seconds-means = The median time from the same arrival until the incident was closed, or a person's reply or decision ended the thread's wait. Open ones are left out.
figure-cost-per-message = Cost per message
figure-cost-per-message-means = Dollars spent on the language model for the messages received, over their number. It is unknown if any call had no price.
figure-cost-unknown = Of unknown cost
figure-cost-unknown-means = Messages with a model call that had no price.
