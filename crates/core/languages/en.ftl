### Each id begins with the name of its section. To add a language, see docs/languages.md.

## common

common-and = { $first } and { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
common-short-month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
common-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
common-language = { $code ->
    [en] English
    [es] Spanish
    [pt] Portuguese
    [fr] French
    [de] German
    [it] Italian
    [nl] Dutch
    [ca] Catalan
    [pl] Polish
    [ro] Romanian
    [sv] Swedish
    [da] Danish
    [no] Norwegian
    [fi] Finnish
    [cs] Czech
    [el] Greek
    [tr] Turkish
    [ru] Russian
    [uk] Ukrainian
    [ar] Arabic
    [he] Hebrew
    [hi] Hindi
    [zh] Chinese
    [ja] Japanese
    [ko] Korean
   *[other] { $code }
}

## customer

customer-acknowledgement = Thank you for your message. A person will come back to you here.
customer-partial = A person will come back to you on the rest of your message.
customer-decline = Thank you for your message. This is not something we can discuss here.
customer-disclosure = This is an automated reply.

## everyday

# The commonest words in customers' messages, which tell the language of a short one. Include those that other languages have too.
everyday-words = the you your yours i im ive we our my me it its they them this that these those there here is are was were be been am
    do does did dont doesnt didnt can cant could would will wont should have has had get got want need like know make take pay send book
    open close closed order buy help use work come a an and or but if so not no yes of to in on at for from with about by up out any some
    all still just also only very much many more how what when where which who why hi hello hey thanks thank thx please pls sorry good
    morning evening afternoon today tomorrow tonight yesterday now next last week weekend day days time hours monday tuesday wednesday
    thursday friday saturday sunday one two three four people table price prices cost card cash delivery shipping account available free
    back new u ur love menu

## filler

# Words that name no topic, and so count for little when messages are compared. List your own, and do not translate these.
filler-words = a about am an and any are as at be but by can could did do does for from get have how i if in is it me my need of on or our please so that the there this to us want was we what will with would you your

## chat

chat-subject = Instagram message
chat-unnamed = Instagram user { $id }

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

# What an owner may type, separated by commas. Mails show the first. That one is a single word, and none may be an everyday answer such as "ready".
verdict-approve = approve, approved, send
verdict-reject = reject, rejected, do not send, don't send, do not send the draft, don't send the draft, don't send this, don't send that,
    do not send this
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

## translation

translation-type-afresh = This translation is empty, or holds an invisible character. Type it afresh.
# The slot is a name in curly brackets, which the assistant fills in.
translation-slot-differs = The answer and its translation must both have { $slot }, spelt the same way.
translation-differs = “{ $what }” is not the same in your answer and in the translation.
translation-currency-differs = The currency is not the same: only one of your answer and the translation says “{ $currency }”.
translation-is-a-copy = This is the same as your answer, so it has not been translated.
translation-was-not-drafted = This draft is not translated. It is your answer as you wrote it, so translate it first if they need that.
translation-model-failed = The assistant could not translate this just now.
translation-over-the-limit = The assistant has reached today's limit, and can translate this tomorrow.
translation-not-added-title = A translation was not added to your answers at { $desk }
translation-not-added = You approved the translation below, but the assistant could not save it with your answers. It will ask you again when a customer needs it. Please tell whoever set up the assistant.
translation-technical-detail = Technical detail
translation-is-lacking = You have an answer to this, but not yet in their language.
translation-meaning = What the draft says on “{ $topic }”, translated back
translation-is-not-ready = Please correct this translation before you send it. Only this customer will get it.
# The language is a name, such as "Spanish".
translation-joins-the-list = If you send the draft unchanged, this translation joins your answers, and whoever asks the same in { $language } gets it at once. If you change it, only this customer gets it.

## translated

translated-their-words = Their message, translated by the assistant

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
questionnaire-questions-hint = A few ways, one to a line. Begin one in another language with its code, such as “(es)”.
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

## words

# These are lists of what people type, and not sentences to translate. Write what customers write in your language.
# Phrases have commas between them. In a phrase, "a|b" is either word, "a|" is an optional one, and "a_b" is two words.
# Accents and stretched letters ("hellooo") make no difference. Every language's lists hold in every message, so leave
# out a word that asks for something in another language.

words-section-answers = Answers
words-section-urgent = Urgent
words-section-person = Always a person
words-section-never = Never discuss
words-danger-label = Danger to life or health
words-greetings = hi, hello, hey, hiya, heya, helo, hullo, howdy, yo, dear, greetings, g'day, good morning|afternoon|evening|day,
    to whom it may concern
# Greetings that may end in a question mark.
words-wishes = morning, afternoon, evening, how are you doing|today|, how's it going, I| hope you're doing|keeping| well|ok|good|great,
    I| hope all is well, I| hope this email|message| finds you well, I| hope you're having a good|great|nice day|week,
    happy monday|friday|new_year
# Whom a greeting or thanks is for.
words-addressees = there, all, everyone, everybody, both, guys, folks, team, support, customer service|support|care, sir, sirs, madam,
    sir or madam, friend, friends, mate, again
words-thanks = thanks, thank you, many|big|huge thanks, cheers, ta, tia, tysm, much|greatly| appreciated,
    I| really| appreciate it|that|your_help|the_help
# What may follow thanks.
words-more-thanks = so|very much, a lot|bunch|million|ton, again, in advance, kindly, as always, heaps, loads
# The "for" of "thanks for your help".
words-thanks-for = for
# The words that may come after that "for", in any order.
words-favours = the, your, all, any, that, this, everything, quick, fast, prompt, speedy, swift, kind, great, help, helping, reply,
    replying, response, answer, info, information, time, support, assistance, update, explanation, explaining, clarifying, confirming,
    patience, getting back to me|us, letting me|us know, sorting it|that|this out|
# A message with no more than these gets no reply. Leave out "yes", "no" and their like.
words-reactions = ok, okay, k, kk, okey, alright, all right, got it, gotcha, noted, understood, I see, great, perfect, awesome, brilliant,
    excellent, amazing, fantastic, wonderful, lovely, fab, super, cool, nice, nice one, good to know,
    that's great|perfect|brilliant|helpful|clear, very|really|super helpful, sounds good|great, that| makes sense, will do,
    all good|sorted|set|clear now|, sorted, that|it worked|works|helped|helps now|, that did it|the_trick, problem solved,
    no worries|problem, you're the best, love it, wow, ah, oh, bye, goodbye
# "Haha" stands for laughter of any length in h, j, k or rs.
words-laughter = haha, lol, lmao, xd
words-sign-offs = best|kind|kindest|warm|warmest|with_kind|with_best| regards, rgds, br, best, best wishes, all the best, warmly,
    yours| sincerely|faithfully|truly, yours, with thanks, take care, speak|talk soon, x, xx, xxx, xo, xoxo,
    have a good|great|nice|lovely day|one|weekend|week|evening, no subject, sent from my iphone|ipad|phone|android|mobile|galaxy
# What comes only before a name. Not "I'm", since "I'm vegan" may change the answer.
words-introductions = my name is, my name's
# These may stand right before or after a question.
words-please = please, kindly, and, also
# These may stand only before one.
words-and = and also
# These run straight into a question, and add nothing to it: "quería saber si".
words-openings = quick one for you
# What may stand before an entry's heading, as in "what is your address?".
words-before-a-heading = the, your, what is your
# These show that the sender wants something, but not what.
words-asides = question, questions, query, enquiry, inquiry, help, I| need some| help, can you please| help me|us|,
    I have a|one|two|a_few|some quick| question|questions, a| couple of questions, a| few|two questions, general question|enquiry|inquiry,
    sorry to bother|trouble you, sorry for the silly|basic|dumb question, sorry if this is obvious|a_silly_question,
    any help is|would_be much|greatly| appreciated, please advise, let me|us know, if possible, when you get|have a chance|moment, no rush,
    I| look|looking forward to hearing_from_you|your_reply, I| love your work|product|app|page|stuff, big fan, I'm new here,
    contact form submission|message|, support request, new message
# A reply to a story needs nobody if it has only these and the next list's. Leave out any wish, such as "I want one".
words-praise = beautiful, gorgeous, stunning, lovely, pretty, cute, adorable, amazing, awesome, incredible, fantastic, wonderful, fabulous,
    brilliant, perfect, great, nice, cool, delicious, yum, yummy, tasty, wow, I| love|loved, obsessed, congrats, congratulations,
    well done, looks|so good, the best
words-beside-praise = so, very, really, absolutely, just, omg, oh, and, it, this, that, these, it|this|that is, looks, look, what a
# These point at an attachment even if none came.
words-see-attached = see|find|per|the|have attached|enclosed, attached is|please|you, I'm attaching, I've attached,
    see the|my| attachment|attachments|screenshot|screenshots|photo|photos|picture|pic|image, in the|my screenshot|attachment,
    this|these screenshot|screenshots, like|as|shown in|on the|this photo|picture|pic|image,
    screenshot|photo|picture|image|file attached|below|above
# These point at one if it came.
words-attachments = attached, attaching, attachment, attachments, enclosed, screenshot, screenshots, screen shot, screengrab, photo,
    photos, picture, pictures, pic, pics, image, images, pictured, shown, the video|recording|file|pdf|document, here is, here's,
    take|have a look, as you can see
# So do these, in a short message.
words-this = it, this, these, that one, those, like that, how much is that, what is that
words-this-points-at-nothing = this morning|afternoon|evening|week|weekend|month|year|time|email|message, these days,
    it possible|ok|okay|true
# Single words that show a text to be in this language, and that nobody is called. Leave out any that English has too.
words-common = the, and, you, your, my, is, are, have, has, with, this, that, of, for, it, to, we, our, they, what, how, can, not, please,
    would, about, from, there, thanks
# Articles, pronouns and words such as "very". Outside English, a fence's phrase is also found with these inside it.
# English lists those that another language has too.
words-small = a, as, me, super, mega, um, ma, tan, ben, mon, die, den, i, total, he, ha
# Single words that a fence in this language is likely to have, which tell `check` that a list has such fences.
words-usual-in-fences = refund, refunds, money, charged, lawyer, lawsuit, complaint, allergy, allergic, injury, injured, human, emergency,
    cancel, press, broken, damaged
# Reports of danger to life or health. Here "|" has no meaning, and "*" stands for any ending.
words-danger = can't breathe, cant breathe, cannot breathe, can not breathe, couldn't breathe, could not breathe, not breathing,
    stopped breathing, trouble breathing, difficulty breathing, struggling to breathe, hard to breathe, chest pain*, had a heart attack,
    having a heart attack, had a stroke, having a stroke, had a seizure, having a seizure, having seizures, unconscious, fainted,
    passed out, anaphyla*, allergic reaction, epipen, throat is swelling, throat is closing, face is swelling, face swelled, swelled up,
    swollen up, is choking, was choking, choked on, nearly choked, almost choked, swallowed a battery, swallowed the battery,
    swallowed a button, swallowed a magnet, swallowed a piece, swallowed a part, swallowed one of, swallowed some, baby swallowed,
    child swallowed, toddler swallowed, son swallowed, daughter swallowed, overdosed, an overdose, poisoned, poisoning, vomiting,
    is bleeding, am bleeding, i'm bleeding, was bleeding, stop bleeding, bleeding badly, bleeding heavily, needed stitches, concussion,
    injured, got hurt, badly hurt, burned my, burnt my, burned his, burned her, burnt his, burnt her, degree burn*, an ambulance,
    emergency room, to a&e, in a&e, to the er, in the er, taken to hospital, taken to the hospital, rushed to hospital,
    rushed to the hospital, called 911, called 999, called 112, life-threatening, life threatening, life is in danger, lives are in danger,
    kill myself, killing myself, end my life, take my own life, suicidal, commit suicide, hurt myself, harm myself, self-harm, want to die,
    don't want to live, do not want to live, end it all, no reason to live, better off dead, turning blue, turned blue, gone blue,
    is unresponsive after, and is unresponsive, won't wake up, will not wake up, has collapsed, he collapsed, she collapsed, collapsed and,
    convulsing, coughing up blood, has burns, got burned, got burnt, caught fire, caught on fire, catching fire, burst into flames,
    went up in flames, started a fire, started smoking, smoke is coming, smoke coming, smoke came, battery exploded, it exploded,
    electric shock, electrocuted, smell gas, smell of gas, smells of gas, smells like gas, gas leak, leaking gas, carbon monoxide,
    got a shock, gave me a shock, got zapped, get zapped, sparks came, sparks are coming, is sparking, started sparking, scalded,
    blistered, wheezing, lips are swollen, face is swollen, throat is swollen, can't swallow, cannot swallow, broke out in hives,
    came out in a rash, hit his head, hit her head, hit my head, broke his arm, broke her arm, cut my hand, cut my finger, cut his hand,
    cut her hand, serious injury, head injury, in hospital, in the hospital, hospitalised, hospitalized, intensive care, going to kill you,
    i will kill you, i'll kill you, kitchen is on fire, building is on fire, house is on fire, shop is on fire, restaurant is on fire,
    there's a fire in, there is a fire in, there's a fire at, there is a fire at, in flames,
    full of smoke, smoke pouring, smell smoke, smell burning, smell of burning, smelling gas, smelled gas, smelt gas, gas smell,
    stinks of gas, called the fire

## stock

# The topics of a new answers.md. The first line of each is its heading, and "Q:" and "Words:" stay as they are.
# Under "Words:", write what customers write in your language, and nothing that a harmless message often has.
# A word is found with any of its endings, and "…" stands for up to five other words.
# A Spanish or Portuguese verb in the past, such as "cobraron", is found only in the past.

stock-guide =
    firstline sends only what you write here, word for word. Everything else comes to you.
    Text between these arrows is a note to you, and has no effect.

    Give each answer a heading, a few ways in which people ask, and your reply after `A:`, like this:
    { $example }
    To start, move the questions you often get to below the closing arrow, and answer them.
    Then try it: firstline ask "when are you open?"
stock-urgent-note = You hear of these at once. The sender is told only that a person will come back to them.
stock-person-note = These come to you even when an answer above would fit.
stock-never-note = The sender is told that this cannot be discussed here, and you are told too.
stock-hours = Opening hours
    Q: When are you open?
    Q: Are you open on Saturdays?
stock-prices = Prices
    Q: How much does it cost?
    Q: What are your prices?
stock-place = Where we are
    Q: Where are you?
    Q: Is there parking?
stock-booking = Booking
    Q: How do I book?
    Q: Can I book online?
stock-delivery-time = Delivery time
    Q: How long does delivery take?
stock-delivery-cost = Delivery cost
    Q: How much is shipping?
    Q: Is delivery free?
stock-countries = Countries
    Q: Do you ship abroad?
stock-ways-to-pay = Ways to pay
    Q: How can I pay?
stock-trial = Free trial
    Q: Can I try it first?
    Q: How long is the trial?
stock-password = Reset password
    Q: I forgot my password
stock-cancel = Cancel
    Q: How do I cancel?
stock-area = Area
    Q: Which areas do you cover?
stock-insurance = Insurance
    Q: Which insurers do you accept?
stock-menu = Menu
    Q: Where can I see the menu?
stock-refunds = Refunds and wrong charges
    Q: I want my money back
    Q: You charged me twice
    Q: The amount you took is wrong
    Q: I was billed after I cancelled
    Words: refund, chargeback, money back, charged twice, charged me twice, double charged, overcharged, reimburse, fraud, charged … twice,
    billed … twice, debited … twice, paid twice, paid … twice, taken twice, took … twice, charged … two times, charged … three times,
    payment … twice, card twice, two charges, double charge, duplicate charge, duplicate payment, wrongly charged, charged … wrong,
    charged … too much, charged … instead of, bill … wrong, wrong amount, unauthorised charge, unauthorized charge, dispute … charge,
    deposit back, compensation, scam, ripped off
stock-legal = Legal threats
    Q: You will hear from my lawyer
    Q: I am going to take you to court
    Q: I am reporting you to the authorities
    Words: lawyer, my solicitor, our solicitor, attorney, lawsuit, legal action, sue you, small claims, take you to court, subpoena,
    trading standards, health inspector, my solicitors, legal advice, legal proceedings, see you in court, going to court,
    letter before action, call the police, to the police, ombudsman, environmental health, health department, food standards,
    consumer protection, report you to
stock-injury = Injury or danger
    Q: Someone was hurt by your product or your work
    Words: injured, injury, to hospital, in hospital, caught fire, hurt myself, got hurt, was hurt, I slipped, she slipped, he slipped,
    tripped over, fell down … stairs, fell off … chair, broke … tooth, broken tooth, chipped … tooth,
    cracked … tooth, broke … wrist, broke … ankle, broke … arm, broke … leg, sprained, fractured, cut myself, cut my lip, cut my mouth,
    cut my tongue, cut my ear, cut … finger, cut my skin, drew blood, burned me, burnt me, burn on my, burns on my, scalded,
    spilled … boiling, spilled hot, left a scar, see a doctor, to the doctor, taken to … hospital, went to … hospital, go to … hospital,
    ended up … hospital, is in … hospital, I tripped, she tripped, he tripped, slipped on your, slipped on the
stock-reaction = A bad reaction
    Q: My skin has reacted badly since
    Words: allergic reaction, rash, swollen, blister, infected, infection, chemical burn, hair … falling out, bad reaction, had a reaction,
    having a reaction, reacted badly, swelling, swelled, inflamed, itchy, itching, in hives, have hives, got hives, welts, pus, oozing,
    scabs, skin … burning, scalp … burning, eyes … burning, eyes … stinging, skin … stinging, scalp … sore, eyes … sore, eyes are red,
    skin is red, face is red, red and sore, red bumps, skin … peeling, skin … irritated, eyes … irritated, nail fungus, hair … breaking off,
    hair … coming out, in clumps, really painful, very painful, so painful, still hurts
stock-illness = Illness
    Q: I was ill after eating with you
    Words: food poisoning, allergic reaction, to hospital, in hospital, vomiting, threw up, diarrhoea, diarrhea, sick after,
    cockroach, hair in my, glass in my, vomit, throwing up, thrown up, puking, nausea, nauseous, been sick, were sick, all sick,
    both sick, being sick, got sick, felt sick, feel sick, made … sick, sick since, sick all night, violently sick, been ill, were ill,
    all ill, both ill, fell ill, felt ill, made … ill, ill after, ill since, unwell after, unwell since, upset stomach,
    stomach ache, stomach cramps, stomach pain, stomach bug, night … toilet, gastroenteritis, salmonella, norovirus, had a reaction,
    bad reaction, swollen, rash, in hives, undercooked, raw inside, raw in the middle, rotten, rancid,
    tasted off, smelled off, mice, maggot, a worm, a slug, an insect,
    piece of glass, bit of glass, shard, broken glass, was glass in, found glass, piece of plastic, bit of plastic,
    plastic in my, piece of metal, metal in my, foreign object, found a hair, was a hair, saw a mouse, saw a rat, chicken was raw,
    mouse droppings, rat droppings, was mouldy, were mouldy, was moldy, were moldy, fly in my, fly in our, bug in my, hair in our,
    was ill all night, was sick … night
stock-emergency = Medical emergency
    Q: I am in a lot of pain
    Q: I feel much worse since my treatment
    Words: emergency, bleeding, chest pain, can't breathe, overdose, suicide, suicidal, allergic, fever
stock-security = Security
    Q: Someone else has got into my account
    Words: hacked, breach, vulnerability, unauthorized
stock-outage = Outage or lost data
    Q: The site is down
    Q: My data has disappeared
    Words: outage, data loss
stock-harassment = Harassment and discrimination
    Q: One of your staff harassed me
    Words: harassed, harassment, groped, assaulted, racist, racism, homophobic, discriminated, threatened me, inappropriate,
    sexual, sexist, transphobic, discrimination, humiliated, insulted, shouted at, yelled at, swore at, screamed at, felt unsafe,
    made me … uncomfortable, refused to serve, he touched me, she touched me
stock-person = Wants a person
    Q: Can I speak to a person?
    Q: Please have someone call me
    Q: I want to make a complaint
    Words: real person, speak to a human, talk to a human, speak to someone, talk to someone, formal complaint, make a complaint,
    file a complaint
stock-complaints = Complaints and bad reviews
    Q: I will tell everyone how you treated me
    Words: bad review, negative review, one star, 1 star, unacceptable, disgusting, rude, terrible service, speak to the manager,
    want to complain, like to complain, very disappointed, really disappointed, so disappointed, extremely disappointed, appalling,
    disgraceful, awful service, poor service, worst experience, worst service, never coming back, never come back, zero stars
stock-personal-data = Personal data
    Q: Delete all the data you hold on me
    Q: Send me a copy of my personal data
    Words: my personal data, subject access, right to erasure, right to be forgotten, GDPR request, CCPA request
stock-order = A particular order
    Q: Where is my order?
    Q: My parcel arrived broken
    Q: Please cancel my order
    Words: damaged, wrong item, never arrived, arrived broken, came broken, faulty, defective, not arrived, hasn't arrived, never received,
    haven't received, wrong size, item … missing
stock-booked-job = Changing a booked job
    Q: I need to move the date we agreed
    Q: Nobody has turned up
    Words: reschedule, postpone
stock-bad-work = Work that went wrong
    Q: This is not what I asked for
    Words: ruined, botched, not what I asked, came out wrong, turned orange, turned green, patchy, uneven, cut … too short, already chipped,
    already peeling, looks awful, looks terrible
stock-health = Allergies and health
    Q: Is it safe for someone with my allergy?
    Words: allergy, allergic, pregnant, breastfeeding
stock-clinical = Clinical judgement
    Q: Is this symptom normal?
    Q: Should I stop taking my medicine?
    Q: What do my results mean?
    Words: symptom, dose, dosage, diagnosis, prescription, medication, side effect, pregnant, pain
stock-allergens = Allergens
    Q: Is this dish safe for someone with a nut allergy?
    Words: allergy, allergic, allergen, intolerance, coeliac, celiac, gluten, nut, peanut, shellfish
stock-other-customers = Other customers
    Q: Is this person a customer of yours?
    Q: How much did another customer pay?
