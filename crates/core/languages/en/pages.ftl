## page

page-link-unknown-title = This link does not work
page-link-unknown = Part of it may be missing. Copy the whole link into your browser. If that does not help, ask the sender for a new one.
page-link-expired-title = This link has expired
page-link-expired = Links last for a week, to keep them safe. To go on, ask the sender for a new one.
page-link-used-title = This link has been used
page-link-used = Each link works once. If that was you, it has done its job. If it was not, or you want to change something, ask the sender for a new one.
page-fault-title = Something went wrong
page-fault = The fault is on our side, and your link still works. Try again in a few minutes.
page-fault-again = If it happens again, tell whoever sent you the link. The cause is in the server's log.
page-no-receipt-title = No such request is on record
page-no-receipt = Part of the address may be missing. Open it again from Instagram's settings.
page-take-care = Take care: { $why }.
page-quoted = “{ $words }”
page-field = { $name }:
page-incident = Incident
page-incident-done = Done
page-incident-not-done = Not done
page-incident-firing = Firing
page-incident-and-more = and more
page-incident-moved = It is with another team now, and they can act on it from their own notice.
page-incident-details = Details
page-incident-closed = Closed
page-incident-all-clear = All clear
page-incident-needs-team = Waiting for a team
page-incident-needs-approval = Waiting for approval
page-incident-silenced = Silenced
page-incident-open = Open
page-incident-state = State
page-incident-since = Since
page-incident-team = Team
page-incident-likeliest-team = Likeliest team
page-incident-on-call = On call
page-incident-acknowledged = Acknowledged
page-incident-silenced-until = Silenced until
page-incident-escalates = Escalates
page-incident-route = Route
page-incident-silence = Silence

## connect

connect-title = Connect your Instagram
connect-purpose = This lets your assistant read the messages that customers send you, and reply with the answers you approve.
connect-no-password = You say yes on Instagram's own screen. We never see your password.
connect-needs-business = It needs a business or creator account.
connect-can-undo = You can undo it at any time in Instagram's settings.
connect-continue = Continue to Instagram
connect-other-account = Log in with another account
connect-try-again = Try again
connect-not-yet = Not connected yet
connect-refused = Access was not allowed on Instagram's screen, so nothing has changed.
connect-no-messages = Access to messages was switched off on Instagram's screen. The assistant cannot work without it, so leave it on.
connect-account-taken = @{ $username } is already connected for another business here. If it is the right one, tell whoever sent you the link.
connect-account-differs = You are logged in as @{ $username }, but this link is for another account. If it is the right one, tell whoever sent you the link.
connect-failed = The last step failed, and nothing has changed. If it fails again, tell whoever sent you the link.
connect-done-title = Instagram is connected
connect-done = { $account } is connected. You can close this page.
connect-if-wrong = If that is the wrong account, tell whoever sent you the link.
connect-check-setting = One thing to check in the Instagram app: in the settings for messages, “Allow access to messages” must be on.
connect-deleted-title = Your Instagram data is deleted
connect-deleted-when = Your request was carried out on { $day } at { $time }.
connect-deleted-what = All that this service held from your Instagram account was erased: its conversations, its name and our access to it.
connect-deleted-kept = The answers that you wrote are kept, and so are mails that were already sent to you.
connect-deleted-code = Confirmation code: { $code }
connect-signed-in = firstline has the answer. Close this tab, and go back to the terminal.
connect-other-sign-in = This is not the answer that firstline is waiting for.

## groups

groups-back = Back to what waits
groups-same-thing = { $count ->
    [one] { $count } person wrote about the same thing
   *[other] { $count } people wrote about the same thing
}
groups-answer-all = Answer them all at once
groups-wrote-to = { $count ->
    [one] You wrote to { $count } person
   *[other] You wrote to { $count } people
}
groups-wrote-to-some = { $count ->
    [one] You wrote to { $some } of { $count } person
   *[other] You wrote to { $some } of { $count } people
}
groups-write-again = Write to them again
groups-misinformed = { $count ->
    [one] { $count } person was given an answer that you marked wrong
   *[other] { $count } people were given an answer that you marked wrong
}
groups-write-correction = Write them a correction
groups-several = One answer for several people
groups-more = More groups ({ $count })
groups-choose = Choose the people myself
groups-left-out = Left out
groups-left-out-because = { $who }, because { $why }.
groups-nothing-sent = Nothing was sent, because { $why }.
groups-message = Your message
groups-message-hint = Each person gets it in their own conversation.
groups-who = Who gets it
groups-add-others = Add others who wait ({ $count })
groups-nobody-left = Nobody is left who could get it.
groups-check = Check before sending
groups-title = One answer for many
groups-correct-title = Correct an answer
groups-listed-twice = Somebody who is listed twice gets it once.
groups-send = { $count ->
    [one] Send to { $count } person
   *[other] Send to { $count } people
}
groups-change = Change the message or the list
groups-not-sent-yet = Nothing is sent yet. The button that sends is under the list.
groups-confirm-title = Send this?
groups-reached-nobody = Nobody got your message, because things changed after you saw the list.
groups-on-its-way = { $count ->
    [one] Your message is on its way to { $count } person. You will be told if a copy cannot be sent.
   *[other] Your message is on its way to { $count } people. You will be told if a copy cannot be sent.
}

## waiting

waiting-title = Waiting for you
waiting-from-mail-title = From your mail
waiting-page-of = Page { $number } of { $last }
waiting-previous-page = Previous page
waiting-next-page = Next page
waiting-count = { $count ->
    [one] { $count } thing waits for you.
   *[other] { $count } things wait for you.
}
waiting-new-browser = Once you tap any button here, this browser is not asked again.
waiting-nothing = Nothing waits for you.
waiting-stop = Stop the assistant
waiting-pause = Pause the whole desk
waiting-is-paused = The desk is paused.
waiting-while-paused = The assistant sends nothing by itself. What you send here does go out.
waiting-end-pause = End the pause
waiting-nothing-else = Nothing else waits for you.
waiting-see-the-rest = See what else waits ({ $count })
waiting-set-aside = Set aside
waiting-set-aside-count = { $count ->
    [0] In the last { $days } days: nothing.
    [one] In the last { $days } days: { $count } message.
   *[other] In the last { $days } days: { $count } messages.
}
waiting-pitch = A sales pitch
waiting-praise = Praise
waiting-automatic = Automatic mail
waiting-words-saved = Your words are saved, and the new link opens with them.
waiting-link-expired = Links last for a week, to keep your customers' words safe.
waiting-mail-new-link = Mail me a new link
waiting-browser-check = Mail gets forwarded, so each browser is checked once before it is shown anything.
waiting-mail-link = Mail me a link
waiting-check-mail = Check your mail
waiting-link-mailed = A new link is on its way to the address that this one was sent to. Open it to go on.
waiting-too-many-links = Several links have been mailed today already. Open the newest mail called “{ $subject }”, or try again tomorrow.
waiting-unsent-words = Your words, which were not sent
waiting-show-again = Show it again
waiting-urgent = Urgent
waiting-write = Write to them
waiting-write-again = Write to them again
waiting-earlier = Earlier messages ({ $count })
waiting-too-long = This is too long to show from its start.
waiting-by-you = You
waiting-by-a-person = You or a colleague
waiting-by-approval = The assistant, with your approval
waiting-by-assistant = The assistant
waiting-receipt-sent = Automatic receipt sent, { $time }
waiting-not-reached = This reply did not reach them
waiting-maybe-not-reached = This reply may not have reached them
waiting-by-their-server = Their mail server
waiting-no-words = (No words to show.)
waiting-attached = Attached: { $files }
waiting-is-busy = What you decided is being carried out. There is nothing more to do.
waiting-waits = This waits for you.
waiting-had-the-draft = They have had the draft. Tap Done once nothing is left to do.
waiting-is-set-aside = This is set aside.
waiting-last-reply-failed = The last reply may not have reached them.
waiting-is-answered = This has been answered, and no longer waits for you.
waiting-does-not-wait = This does not wait for you.
waiting-box-typed = Your words, not sent yet
waiting-box-old-draft = An old draft. Please check that it still holds
waiting-box-unfinished = A draft for you to finish
waiting-box-draft = A draft, which you can change
waiting-box-empty = Your reply
waiting-draft-outdated = The draft is out of date, because what it was based on has changed.
waiting-request = The request that waits for your approval
waiting-assistants-draft = The assistant's draft
waiting-marked-wrong = You marked the answer in this draft as wrong.
waiting-takes-mark-back = If you send it unchanged, that takes the mark back.
waiting-also-says = Sent unchanged, it also says: { $disclosure }
waiting-window-until = Instagram takes a reply until { $time }.
waiting-window-closed = Instagram takes replies from here for only 24 hours. Answer in the Instagram app, or tap Done.
waiting-open-instagram = Open it in Instagram
waiting-draft-to-copy = The draft, to copy
waiting-takes-no-replies = This came from an address that takes no replies. Tap Done once you have dealt with it.
waiting-more-choices = More choices
waiting-lesson = Use your reply for the next person who asks?
waiting-did-reply = Your reply is on its way to { $to }.
waiting-did-reply-unnamed = Your reply is on its way to them.
waiting-did-approve = The draft is on its way to { $to }.
waiting-did-approve-unnamed = The draft is on its way to them.
waiting-did-approve-and-waits = The draft is on its way. This stays on your list until you tap Done.
waiting-did-request = The request is being made. Once it has worked, they get the draft.
waiting-did-redraft = A new draft is being written. You get it by mail, and it will be here too.
waiting-did-drop = The draft is dropped. Write your own reply, or tap Done.
waiting-did-done = Done. It no longer waits for you.
waiting-did-discard = Your words are discarded.
waiting-did-spam = It is set aside as spam.
waiting-did-keep = It is back, and waits for you.
waiting-did-resume = The assistant answers them again from now on.
waiting-did-mark-right = The draft is marked as right. Nothing was sent.
waiting-did-mark-wrong = The draft is marked as wrong. Nothing was sent.
waiting-did-mark-answer = The answer is marked as wrong. Nothing was sent.
waiting-did-learn = It is on the answer list, and the assistant answers it from now on.
waiting-did-route = The incident goes to { $team }.
waiting-did-route-unnamed = The incident goes to its team.
waiting-did-drop-incident = The incident is dropped.
waiting-did-acknowledge = The incident is acknowledged, and escalates no further.
waiting-did-silence = The incident is silenced.
waiting-did-pause = You have paused the desk.
waiting-did-end-pause = The pause is over. What was held meanwhile still waits for you.
waiting-did-already = That is done already. Nothing is sent twice.
waiting-refused-changed = Nothing was done, because this has changed since you opened the page. Please read it again.
waiting-refused-dealt-with = Nothing was done, because this has been dealt with since you opened the page.
waiting-refused-empty = Nothing was sent, because the box is empty.
waiting-refused-unfinished = Nothing was sent. Please finish the part marked FILL IN or CHECK, and take the mark out.
waiting-refused-same-words = Nothing was sent, because these very words went to them before. To send them once more, change a word.
waiting-refused-edited-request = Nothing was done, because the request goes only with the draft as it was written. Empty the box and tap again to get the draft back.
waiting-refused-warned = Nothing was done yet. Please read the warning below.
waiting-refused-not-learned = It could not be added to the answer list, which is as it was.
waiting-wrong-same-words = If somebody asks in the same words, the assistant now leaves it to you.
waiting-wrong-write = Write the right answer below. You can then add your reply to the answer list.
waiting-wrong-others = If others got this answer too, a card at the top of the list lets you correct it for them all.
waiting-wrong-stays = The wrong words stay in your answer list or your docs until you change them there.
waiting-spam = Spam
waiting-bring-back = Bring it back
waiting-learn = Add this to the answer list
waiting-send-without-request = Send only the words, without the request
waiting-send-as-well = Send this as well
waiting-send = Send
waiting-done-and-close = Done, and close the incident
waiting-done = Done
waiting-make-request = Make the request, then send the draft
waiting-redraft = Write a new draft
waiting-discard = Discard my words
waiting-drop-draft = Drop the draft
waiting-mark-right = Mark the draft as right, and send nothing
waiting-mark-wrong = Mark the draft as wrong
waiting-resume = Let the assistant answer them again
waiting-mark-answer = The assistant's last answer was wrong
waiting-request-approved-title = Done: a request is approved
waiting-request-approved = You approved this request on the page
waiting-paused-title = Paused: { $desk }
waiting-paused = You paused the desk. The assistant sends nothing by itself until you end the pause.
waiting-why-held-incident = It has a team, and is filed once you say so.
waiting-why-no-team = It is not clear which team should have this.
waiting-why-draft-held = The draft was held, so they have not had it.
waiting-why-brought-back = You brought this back.
waiting-why-draft-dropped = You dropped the draft, so they have no answer yet.
waiting-why-incident-unanswered = The incident has a team, and they still wait for an answer.
waiting-why-bounced = A reply to them came back undelivered, so they have no answer.
waiting-why-request = { $ending }. They have not been told.
waiting-why-not-sent = A reply to them could not be sent: { $why }
waiting-why-sent-in-part = Only the beginning of a reply reached them.
waiting-why-unsure = A reply to them may or may not have left. Please check before you send it again.
waiting-why-paused = The answer is ready. It was not sent, because the desk was paused.
waiting-why-testing = The answer is ready. So far, the assistant writes only to the people who test it.
waiting-why-capped = They have had as many automatic replies as one day allows.
waiting-why-stale = The answer waited too long to be sent without you.
waiting-why-window-closed = The reply came too late for Instagram.
waiting-why-before-connection = They wrote before the assistant was connected.
waiting-why-outdated = The draft was not sent, because what it was based on changed.
waiting-why-held = The answer was held for you to check.

## questionnaire

questionnaire-title = Your answers
questionnaire-saved-title = Saved
questionnaire-in-trouble = { $count ->
    [one] One topic needs a look.
   *[other] { $count } topics need a look.
}
questionnaire-fault = The fault is on our side. Keep this page open, tell whoever sent you the link, then save again.
questionnaire-too-late-title = This link no longer works
questionnaire-link-used = What you typed was not saved just now, because the link has been used. If you tapped Save twice, the first tap saved it. Otherwise, copy it from below, and ask whoever sent you the link for a new one.
questionnaire-link-expired = What you typed was not saved just now, because the link has expired. Copy it from below, and ask whoever sent you the link for a new one.
questionnaire-saved = The assistant now has { $answers ->
    [one] { $answers } answer
   *[other] { $answers } answers
}, and leaves { $topics ->
    [one] { $topics } topic
   *[other] { $topics } topics
} to you, along with anything it has no answer for.
questionnaire-change-more = Add or change something
questionnaire-new-link = The link you came by is used up. This page has a new one, so bookmark it and keep it private. After { $day }, ask whoever sent you the link for another.
questionnaire-opening = The assistant sends these answers word for word. What it cannot answer comes to you.
questionnaire-typing-is-back = What you typed earlier is back.
questionnaire-typing-is-unsaved = It is not saved yet.
questionnaire-throw-away = Throw it away
questionnaire-throw-away-question = Throw away everything that is not saved?
questionnaire-not-saved = Not saved yet.
questionnaire-save = Save
questionnaire-answers = Questions and answers
questionnaire-answers-meaning = The twenty or so things that customers ask most.
questionnaire-urgent-meaning = You are told at once. The customer hears only that a person will come back to them.
questionnaire-person-meaning = These come to you even when an answer above would fit.
questionnaire-never-meaning = The customer hears that this cannot be discussed here, and you are told.
questionnaire-not-always-sent = Not always sent. See why.
questionnaire-add-answer = Add an answer
questionnaire-add-topic = Add a topic
questionnaire-remove = Remove this when I save
questionnaire-topic = Topic
questionnaire-answer-name-hint = A short name, such as Opening hours.
questionnaire-topic-name-hint = A short name, such as Complaints.
questionnaire-questions = How people ask
questionnaire-questions-hint = A few ways, one to a line.
questionnaire-examples = What people might write
questionnaire-examples-hint = One example to a line.
questionnaire-answer = Your answer
questionnaire-answer-hint = Sent exactly as you write it.
questionnaire-words = Words that always mean this
questionnaire-words-hint = With commas between them.
questionnaire-give-way = Keep their change, and drop mine
questionnaire-changed-meanwhile = Meanwhile, someone changed this to:
questionnaire-removed-meanwhile = Meanwhile, someone removed or renamed this.
questionnaire-yours-is-saved = Otherwise your version, below, is saved.
questionnaire-is-paused = The assistant is paused.
questionnaire-is-not-live = The assistant is not live yet.
questionnaire-how-to-end-pause = It answers nobody. To end the pause, open the page “{ $page }” from one of the assistant's mails, and tap “{ $button }”.
questionnaire-answers-nobody = It answers nobody yet. To go live, tell whoever sent you the link.
questionnaire-answers-testers = It answers only the people who are trying it out. To go live, tell whoever sent you the link.
questionnaire-blocked = “{ $question }” will not get your answer.
questionnaire-blocked-for-you = It falls under “{ $topic }”, which always comes to you.
questionnaire-blocked-never = It falls under “{ $topic }”, which is never discussed.
questionnaire-blocked-remedy = If you want it answered instead, remove its words from that topic.
questionnaire-weakened-title = Did you mean to change this? { $topics }
questionnaire-weakened-opening = Your answer list has changed, and it now keeps less for you to handle yourself.
questionnaire-weakened-closing = If you meant this, there is nothing to do. If not, put it back in your answer list (answers.md). Until then, these messages are treated as the new list says, and some may get an automatic answer.
questionnaire-weakened-gone = This topic is gone
questionnaire-weakened-moved = This topic has moved from “{ $from }” to “{ $to }”
questionnaire-weakened-narrowed = This topic no longer looks for these words
questionnaire-flaw-invisible = This holds an invisible control character. Type it afresh.
questionnaire-flaw-no-name = Give this topic a name.
questionnaire-flaw-reserved-name = This name is kept for messages that fit no topic. Choose another.
questionnaire-flaw-no-question = Write a question.
questionnaire-flaw-no-answer = Write the answer that customers should get.
questionnaire-flaw-no-example = Write an example here, or some words below, so that it can be recognised.
questionnaire-flaw-no-letters = “{ $word }” has no letters or digits. Write a word instead.
questionnaire-flaw-same-name = Another topic has this name. Rename one of them.
questionnaire-flaw-same-question = “{ $question }” is also under “{ $topic }”. Keep it in one place.
questionnaire-add-translation = Add a translation
questionnaire-translations-in = Translations: { $languages }
questionnaire-translation-hint = Sent exactly as it stands. To remove it, empty the box.
questionnaire-translation-missing = Not translated yet.
questionnaire-translation-waits = The answer has changed, so this translation is not sent. Correct it, or tick below.
questionnaire-still-right = It is still right. Use it again
questionnaire-check-translation = A translation waits for you.
questionnaire-translations-wait = { $count ->
    [one] One translation is not sent until you check it, because its answer has changed.
   *[other] { $count } translations are not sent until you check them, because their answers have changed.
}
questionnaire-another-language = Another language
questionnaire-choose-language = Choose a language
questionnaire-new-translation = The answer in that language
questionnaire-new-translation-hint = For customers who write in it.
questionnaire-choose-its-language = Choose, just above, which language this is.
questionnaire-has-that-language = There is a translation in that language above. Keep only one of the two.
questionnaire-translated-count = { $count ->
    [one] { $language }: { $done } of { $count } answer
   *[other] { $language }: { $done } of { $count } answers
}
questionnaire-other-languages = Other languages
questionnaire-translate = Translate my answers
questionnaire-translate-meaning = The assistant can translate all your answers. You check them, and only those that you approve are sent to customers.
questionnaire-saves-first = Your changes on this page are saved first.
questionnaire-no-model = The assistant cannot translate for you, because no AI service is set up for it. You can type a translation under each of your answers, or ask whoever sent you the link to set one up.
questionnaire-into-which = Into which language?
questionnaire-start-translating = Translate
questionnaire-back = Back to your answers
questionnaire-list-in = Your answers in { $language }
questionnaire-read-drafts = Check the new translations in { $language }
questionnaire-translating = Translating: { $done } of { $count } done
questionnaire-while-translating = This page updates by itself. You can also close it, and come back later.
questionnaire-all-translated = No answer is left to translate.
questionnaire-undrafted = { $count ->
    [one] One answer has no translation yet.
   *[other] { $count } answers have no translation yet.
}
questionnaire-translate-these = Translate what is missing
questionnaire-review = Compare each answer with what its translation says. You can change a translation, or untick it. Those that you approve are sent word for word from then on.
questionnaire-meaning = What the translation says
questionnaire-draft = The translation, which you can change
questionnaire-draft-outdated = Your answer has changed since this was translated. Check it before you tick it.
questionnaire-approve-this = Use this translation
questionnaire-approve-ticked = Approve the ticked translations
questionnaire-none-ticked = Nothing was approved, because no translation is ticked.
questionnaire-none-approved = { $count ->
    [one] Nothing is approved yet. One translation needs a look.
   *[other] Nothing is approved yet. { $count } translations need a look.
}
questionnaire-drafts-overtaken = Meanwhile, someone translated, renamed or removed these answers, so the words below were not used.
