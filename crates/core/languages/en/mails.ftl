## heading

# The code finds the parts of a stored mail by these, so no two may be alike. A headline holds no colon.
heading-they-wrote = They wrote
heading-draft = Draft
heading-draft-to-finish = Draft to finish
heading-the-reply = The reply
heading-words-in-question = Your words, not sent yet
heading-your-message = Your message
heading-question = Not sent yet
heading-needs-a-person = Needs a person
heading-from = From
heading-to = To
heading-subject = Subject
heading-attached = Attached
heading-group = Group
heading-why = Why
heading-based-on = Based on
heading-reply-copies = Your reply also goes to

## verdict

# What an owner may type, separated by commas. Mails show the first. A command is one word, and none may be an everyday answer such as "ready".
verdict-approve = approve, approved, send
verdict-reject = reject, rejected
verdict-reply = reply
verdict-route = route
verdict-ack = ack
verdict-silence = silence
verdict-learn = learn
verdict-resume = resume
verdict-pause = pause
verdict-right = right
verdict-wrong = wrong
verdict-done = done
verdict-spam = spam, junk
verdict-keep = keep
verdict-yes = yes, y, yep, yeah, ok, okay, sure, go ahead, yes go ahead
verdict-no = no, n, nope, cancel, don't, no don't, do not
# These may stand beside a command, and change nothing.
verdict-courtesy = please, pls, thanks, thank you, thank, you, thx, it
verdict-sign-off = regards
verdict-postscript = ps
verdict-group = group
verdict-add = add
verdict-remove = remove
verdict-all = all, everyone, everybody, them all
# The small words of "reply to 3 and 4", "add all" and "silence for one day".
verdict-and = and
verdict-to = to
verdict-for = for
verdict-one = one, a, an
verdict-minutes = minutes
verdict-hours = hours
verdict-days = days
verdict-weeks = weeks

## stored

# The ledger keeps these in English, and they are translated when an owner is shown them.
stored-unnamed-sender = an unnamed sender
stored-held-paused = the desk is paused
stored-held-not-allowed = the sender is not in send_to
stored-held-overtaken = a person replied first
stored-held-thread-cap = this thread has had its automated replies for the day
stored-held-sender-cap = this sender has had their automated replies for the day
stored-held-stale = it waited too long to be sent
stored-held-window-closed = Instagram accepts replies for only 24 hours after their last message
stored-held-before-connection = they wrote before the desk was connected
stored-held-outdated = what it was based on changed after you approved it
stored-unreadable-size = it is larger than { $number } MiB
stored-unreadable-headers = its headers are larger than { $number } KiB
stored-unreadable-parts = it has more than { $number } parts
stored-unreadable-mime-depth = its parts are nested more than { $number } deep
stored-unreadable-html-depth = its HTML is nested more than { $number } deep
stored-unreadable-encrypted = it is encrypted
stored-unreadable-sealed = its text is sealed inside an S/MIME signature
stored-unreadable-winmail = Outlook packed its text into a file, winmail.dat
stored-unreadable-damaged = its text is damaged
stored-unreadable-empty = it is empty
stored-unreadable-not-mail = it is not a mail
stored-unreadable-panic = reading it failed
stored-unnamed-image = unnamed image
stored-forwarded-mail = forwarded mail
stored-unnamed-audio = unnamed audio
stored-unnamed-video = unnamed video
stored-unnamed-file = unnamed file
stored-call-changed = its call in desk.toml changed after you approved it
stored-stopped-before-the-end = firstline was stopped before it ended
stored-stalled = firstline stalled just before sending it
stored-stopped-while-sending = firstline was stopped while sending it
stored-crashed-reading = firstline crashed twice while reading it
stored-crashed-understanding = firstline kept crashing while it worked out what this message asks
stored-from-a-backup = it was waiting when a backup was made, from which this desk was restored
stored-from-a-copy = this desk is a copy, and its original has sent mail since it was made
stored-photo = a photo
stored-video = a video
stored-voice-note = a voice note
stored-file = a file
stored-shared-post = a shared post
stored-shared-reel = a shared reel
stored-shared-story = a shared story
stored-story-mention = a story that mentions you
stored-view-once = a view-once photo or video
stored-only-in-the-app = something that only the Instagram app can show
stored-your-story = the story of yours that they reply to
stored-not-unicode = Its text is not valid Unicode.

## mail

# Marks the English words of a server or a library.
mail-technical-detail = { $detail }
mail-draft-copies = The draft also goes to
mail-button-acknowledge = Acknowledge it
mail-button-file = File it as it is
mail-button-approve-and-send = Approve and send
mail-button-send-draft = Send the draft
mail-button-send-words = Send what you write under it
mail-button-drop-incident = Drop the incident
mail-button-drop-draft = Drop the draft
mail-button-give-back = Give the thread back to firstline
mail-what-approving-does = If you approve, the assistant first carries out “{ $name }” in your own system, and sends the draft only if that works.
mail-request = Approving first makes this request
mail-recipients = { $person }, with a copy to { $copies }
mail-button-route = Give it to { $team }
mail-button-silence = Silence it for { $length }
mail-no-more-receipts = If you answer the same mail again and that does nothing either, you will not be told. Answer this mail instead.
mail-button-bring-back = Bring it back
mail-button-edit = Edit the draft
mail-button-write = Write a reply
mail-button-done = No reply needed
mail-button-spam = Spam
mail-others-in-short = The others, in short
mail-too-late = It is too late to reply from here. Please answer in Instagram.
mail-button-instagram = Open Instagram
mail-no-subject = (no subject)
mail-urgent-thread = Urgent: { $about }
mail-who-and-words = { $who }, “{ $words }”
mail-more-in-the-inbox = And { $count } more, which wait in your inbox.
mail-reply-by = Reply by { $time }.
mail-conversations-at = { $count ->
    [one] { $count } conversation at { $business }
   *[other] { $count } conversations at { $business }
}
mail-not-picked-up = Not picked up yet
mail-nobody-picked-up = Nobody has picked up
mail-you-are-the-backup = You are this desk's backup. Its owner was told twice, and has not answered.
mail-nobody-answered = firstline handed over what follows, and has seen nobody answer.
mail-answer-in-the-inbox = Answer in the inbox as usual. If a mail needs no answer, archive it.
mail-urgent-number = { $thread } (urgent)
mail-thread = Thread
mail-waiting-since = Waiting since
mail-and-more = And { $count } more.
mail-copies-refused = Your mail host refused a reply that had people in copy, so it is being sent to the customer alone.
mail-customer = Customer
mail-left-out = Left out
mail-reason = Reason
mail-not-sent-to-copies = Not sent to those in copy: { $subject }
mail-your-message = Your message
mail-request-succeeded = The request succeeded
mail-request-changed-nothing = The request failed, and changed nothing: { $why }
mail-request-may-have-worked = The request may have worked, so look in the service before you repeat it: { $why }
mail-already-sent = Already sent
mail-urgent = Urgent
mail-declined = Declined
mail-story-mention = Story mention
mail-time-is-running-out = Nobody has answered yet, and the time to reply is running out.
mail-still-waiting = Still waiting
mail-bounced = Reply bounced
mail-bounced-text = A reply to them bounced, so they have no answer.
mail-bounce-report = The report
mail-not-sent = Not sent
mail-from-the-docs = From { $source }
mail-more-messages = { $count ->
    [one] They sent { $count } more message.
   *[other] They sent { $count } more messages.
}
mail-request-made-but-overtaken = The request that you approved was made. Its reply was not sent, because a person replied first.
mail-request-made = Request made
mail-held = Reply held
mail-refused = Reply not sent
mail-sent-in-part = Reply sent in part
mail-unsure = Unsure whether a reply was sent
mail-held-text = The reply was held, because { $why }.
mail-refused-text = The reply could not be sent: { $why }
mail-sent-in-part-text = Only the beginning of the reply was sent. Below is the rest, which was not: { $why }
mail-unsure-text = firstline is unsure whether the reply was sent, and will not send it again. Check, and reply yourself if it did not arrive. ({ $why })
mail-request-failed = Request failed
mail-request-unsure = Unsure whether a request worked
mail-the-request = The request
mail-sender-not-told = { $ending }. firstline has not told the sender.
mail-changed-with-draft = The draft that you approved was not sent, because what it was based on has changed. Please check the new draft below.
mail-changed-without-draft = The draft that you approved was not sent, because what it was based on has changed. There is no new draft, so please answer in your own words.
mail-answer-to-later-messages = your answer to their later messages
mail-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
mail-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
mail-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
mail-button-add-to-list = Add this to the answer list
mail-button-draft-right = This draft is right
mail-button-draft-wrong = This draft is wrong
mail-button-pause = Pause the whole desk
mail-button-end-pause = End the pause
mail-button-all-that-waits = All that waits
mail-button-decide = Decide on a page
mail-button-yes = Yes, send them
mail-button-add-this = Add this to my answers
mail-button-add-it = Add it to my answers
mail-button-check = Check and send
mail-button-open = Open it
mail-button-right = This is right
mail-button-wrong = This is wrong
mail-answer-with-one-of-these = Answer this mail with one of these, alone on the first line:
mail-do-not-forward = Do not forward this mail. { $code }
mail-is-this-you-text = Somebody asked to see what waits for you, in a browser that is not known yet or with a link that has expired. If that was you, open the page below. If it was not, do nothing. Never forward this mail.
mail-is-this-you = Is this you?
mail-button-open-page = Open the page
mail-more-in-between = { $count } more came in between.
mail-sender = firstline for { $business }

## why

# One heading from the list of answers, as it reads in the next two.
why-topic = { $topic }
why-you-handle-it = This is about { $topics }, which you handle yourself.
why-you-do-not-discuss-it = This is about { $topics }, which you do not discuss.
why-danger = danger to life or health
why-not-listed = Your answers do not cover this.
why-waiting = They have written again while waiting for you.
why-person-replied = You replied earlier, and they have written again.
why-repeat = They have had your usual answer, and ask again.
why-attachment = They refer to an attachment, which the assistant cannot see.
why-no-words = They sent no words, and the assistant cannot see what they sent.
why-unreadable = The assistant could not read this. Please open it in your inbox.
why-too-long = This is too long for the assistant to answer.
why-stale = This came too long ago for an automatic answer.
why-unreachable = This may not be their real address, so they got no reply.
why-may-be-a-person = This looks automatic, but somebody may be asking for something.
why-needs-action = This automatic notice seems to need something from you.
why-only-in-copy = This was written to somebody else, and you are in copy.
why-story-mention = They mentioned you in a story.
why-spot-check = The assistant would have sent this, and asks you to check it.
why-marked-wrong = You marked an answer like this as wrong, so it was not sent.
why-call-failed = The assistant could not look this up.
why-needs-approval = They ask for a change that only you can approve.
why-no-clear-team = It is not clear which team this belongs to.
why-urgent = It touches an urgent topic.
why-always-a-person = It touches a topic that always goes to a person.
why-automatic = A machine or a list sent it, so it gets no reply.
why-spam = It was marked as spam.
why-pitch = It is a sales pitch.
why-praise = It is praise, and asks for nothing.
why-standby = Another app controls this conversation.
why-small-talk = It is only thanks, a greeting or a reaction.
why-may-need-more = They may still need something from you.
why-incident = This is part of an incident.
why-attachment-unseen = Their words were answered, but the assistant cannot see what came with them.
# From here on, each is the reason in a sentence such as receipt-nothing-was-done.
why-no-draft = it has no draft; `reply` sends your own words
why-expired = its draft has expired; `reply` sends your own words
why-draft-changed = the sender has written again and the draft has changed
why-outdated = what its draft was based on has changed
why-unfinished = its draft has a part marked FILL IN or CHECK; finish the text, and send it with `reply`
why-mark-left-in = your words still have a part marked FILL IN or CHECK; finish that part and take the mark out
why-nobody-to-answer = it has no message from an address that can be answered
why-no-reply-address = it came from an address that takes no replies; write to the person from the mailbox
why-empty-reply = the reply is empty
why-no-such-team = desk.toml has no such team
why-not-set-aside = nothing in it was set aside
why-is-an-incident = it is an incident; `reject` drops one that has no team, and `silence` quiets one that has
why-no-incident = it is not an incident
why-incident-closed = its incident is closed
why-silence-length = a silence lasts from one minute to seven days; write it as `silence 30m`, `silence 2h` or `silence 3 days`
why-no-team = it has no team yet; `route` gives it one
why-window-closed = Instagram accepts replies for only 24 hours after their last message; answer in the Instagram app

## receipt

receipt-request-under-way = is being made now
receipt-request-succeeded = it succeeded
receipt-request-unsure = it may have succeeded
receipt-send-the-draft = Nothing has been sent yet. Should this draft go to them? Answer yes or no.
receipt-send-these-words = Nothing has been sent yet. Should these words go to them? Answer yes or no.
receipt-reached-no-customer = Your answer reached no customer. To write to one, use the buttons in the mail that you answered.
receipt-unproved = This looks like an instruction, but did nothing. One counts only in answer to a mail from the assistant, and from the address which that mail went to. If you did not write it, you need do nothing.
receipt-reached-nobody = These words of yours reached nobody
receipt-did-nothing = What you asked for in this conversation did nothing, because { $why }.
receipt-nothing-sent-title = Nothing was sent
receipt-detail-link = Private link
receipt-detail-mail = Mail address
receipt-detail-card = Card or account
receipt-detail-order = Order or code
receipt-detail-phone = Phone number
receipt-detail-street = Address
receipt-detail-name = Name
# From here on, each is the reason in receipt-nothing-was-done.
receipt-expired = the mail that you answered is over a week old, or this desk has been copied or restored since
receipt-used = the mail that you answered has had its verdict already
receipt-leaked = the mail that you answered has been passed on to someone else
receipt-doubtful = your mail server could not confirm that the answer came from you. If it did, answer the customer from the shared mailbox, or use the link if the mail has one
receipt-not-the-owner = only the desk's owner can do that
receipt-not-offered = the incident has changed since you opened the page, or this link does not allow that
receipt-other-thread = the mail that you answered is not about that thread
receipt-no-thread = it does not say whom it is for. Go back to the mail that lists them, and tap a button there, or answer that mail with the number, as in `reply 12: Hello`
receipt-unseen-draft = the thread's draft is not one that the mail you answered showed
receipt-entangled = firstline cannot tell your words from the quoted mail; write them all above the quote
receipt-echoes-the-notice = your words repeat a long stretch of the notice or name firstline, so they may be a quote; reword them
receipt-files = firstline cannot pass on files; answer the customer directly
receipt-stray-line = one line of your reply seems meant for the assistant or for another customer. Put that in a mail of its own, or above `reply`
receipt-answered = somebody has answered them since the mail that you answered. To send your words as well, answer this mail with `reply` and the words
receipt-same-words = you have sent them these very words already. To send them once more, change a word
receipt-wrote-again = they have written again since the mail that you answered
receipt-more-under-approve = there is more under `approve`, and it may be a correction. To go ahead as shown, answer `approve` alone, or tap the button again if that is your signature. To send other words, answer `reply` with the whole text under it
receipt-more-under-learn = there is more under `learn`, and it may be a correction. To go ahead as shown, answer `learn` alone, or tap the button again if that is your signature. To send other words, answer `reply` with the whole text under it
receipt-outdated-and-rewritten = what the draft was based on has changed. Please check the new draft, and approve again to send it
receipt-outdated = what the draft was based on has changed. firstline reads their message again, and mails you the result
receipt-silenced = The incident is silenced until { $time }.
receipt-routed = The incident goes to { $team }.
receipt-draft-sent = The draft is on its way to { $recipients }.
receipt-marked-right = The draft is marked right. Nothing was sent.
receipt-marked-wrong = The draft is marked wrong. Nothing was sent.
receipt-words-sent = Your words are on their way to { $recipients }.
receipt-words-sent-late = Your words are on their way to { $recipients }. They have written again, and that is not answered yet.
receipt-acknowledged = The incident is acknowledged, and escalates no further.
receipt-incident-dropped = The incident is dropped.
receipt-approved = It is approved.
receipt-paused = The desk is paused. Replies are held as drafts, and nothing is filed.
receipt-pause-over = The pause is over. What was held meanwhile stays held.
receipt-draft-dropped = The draft is dropped, and the thread is left to you.
receipt-waits-no-longer = It no longer waits for you.
receipt-spam = It is set aside as spam.
receipt-brought-back = It is brought back, and waits for you.
receipt-given-back = firstline has the thread again.
receipt-nothing-sent = Nothing was sent.
receipt-somebody-answered = Somebody answered them.
receipt-person-answered = You or a colleague answered
receipt-draft-approved = The draft was approved.
receipt-assistant-sent = firstline sent
receipt-not-delivered = That answer did not reach them.
receipt-no-lesson = this thread has no reply of yours to an unlisted question
receipt-not-added-yet = Nothing is added until you have seen it.
receipt-added = It is on the answer list, and firstline answers it from now on.
receipt-not-added = { $detail }
receipt-not-done = Not done
receipt-partly-done = Partly done
receipt-sent-late = Sent, but they wrote again
receipt-to-add = To add to the list
receipt-done = Done
receipt-since = Since the mail that you answered
receipt-your-words = Your words
receipt-left-out-as-signature = Left out, as your signature
receipt-nothing-was-done = Nothing was done, because { $why }.
receipt-same-request = the same request was already approved in thread { $thread } on { $time }, and { $outcome }. If you really want it made a second time, approve again
receipt-ticket-may-exist = its ticket may already have been filed on { $time }, and a second one would double it. firstline looks for it again now, and tells you if it is there. Please look in the tracker too. If it is missing, route again
receipt-copies-unseen = they have written again, and your reply would also go to { $copies }. `firstline show { $thread }` has their message. To send your words all the same, repeat this command
receipt-offer-of-entry = You corrected an answer, and firstline will not send that one again. Your own reply could answer the next customer who asks. Nothing is added unless you say so.
receipt-entry = Entry
receipt-when-someone-asks = When someone asks
receipt-they-get-this = They get this, word for word
receipt-check-details = Check these details first. They may belong to one person:

## group

group-left-out-unknown = there is no conversation with that number
group-left-out-incident = it is an incident
group-left-out-set-aside = it was set aside
group-left-out-no-address = they have no address that takes replies
group-left-out-taken = you or a colleague have answered them yourselves
group-left-out-not-waiting = they no longer wait for an answer
group-left-out-window-closed = Instagram takes replies for only 24 hours, so answer them in the app
group-left-out-wrote-again = they have written again
group-left-out-answered = they have been answered meanwhile
group-left-out-same-words = they have had these very words already
group-caution-fenced = this is about something that you handle yourself
group-caution-doubtful = this may not come from a person who wrote to you
group-caution-waits-for-more = they have written since, and wait for an answer to that
group-button-send = Send it
group-button-include-all = Include them all
group-button-change = Change the message
group-button-write = Write to them
group-button-answer-all = Answer them all at once
group-such-as = Such as
group-same-thing = { $count ->
    [one] { $count } person wrote about the same thing: { $numbers }.
   *[other] { $count } people wrote about the same thing: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } person wrote about the same thing: { $numbers }, and more.
   *[other] { $count } people wrote about the same thing: { $numbers }, and more.
}
group-no-message-yet = you have not written a message yet
group-more-under-approve = there is more under “approve”, and it may be a correction
group-not-offered = you named somebody whom that list did not offer
group-list-withdrawn = you have dropped or changed that list
group-message-not-shown = that mail did not show your message
group-names-a-member = your words hold the address of one of these people, which the others must not see
group-nobody-ticked = nobody on the list is ticked
group-about-limits = Your mail provider may allow only a few hundred mails a day. If these use that up, the rest leave when it allows them, and until then this mailbox can send nothing else.
group-not-sent-yet = Nothing has been sent yet. Each person gets it once, in their own conversation.
group-who-gets-it = Who gets it
group-how-to-change = To change the list, answer “add” or “remove” with their numbers. Once it is sent, you can answer this mail with “reply” and new words to write to them again.
group-would-reach-nobody = Your message would reach nobody
group-what-you-wrote = What you wrote
group-who-would-get-it = Who would get it
group-correction = Others were given the same answer. You can write one correction, and each gets it in their own conversation. You will be asked before it is sent.
group-wrong-answer = The answer that you marked wrong
group-sent-to-nobody = Your message was sent to nobody
group-things-changed = Things changed after you were shown the list, so these people did not get your message.
group-not-included = Not included, unless you add them
group-left-out = Left out
group-send-this = { $count ->
    [one] Send this to { $count } person?
   *[other] Send this to { $count } people?
}
group-approve-again = Nothing was sent, because { $why }. Please check the list below, and approve again.
group-write-again = Nothing was sent, because { $why }. Answer this mail with “reply”, and your message under it.
group-not-sent = { $count ->
    [one] Not sent: your message to { $count } person
   *[other] Not sent: your message to { $count } people
}
group-given-that-answer = { $count ->
    [one] { $count } person was given that answer
   *[other] { $count } people were given that answer
}
group-partly-sent = { $count ->
    [one] Sent to { $count } person, and { $missed } left out
   *[other] Sent to { $count } people, and { $missed } left out
}
group-take-care = Take care: { $why }.
group-more-messages = ({ $count } more messages)

## mailbox

# Names of folders and labels. After a change here, desks no longer find those that they have made.
mailbox-answered = Answered
mailbox-set-aside = Set aside
mailbox-label-answered = firstline: answered
mailbox-label-waiting = firstline: needs a person
mailbox-label-set-aside = firstline: set aside
