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
    i will kill you, i'll kill you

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
    Words: refund, chargeback, money back, charged twice, charged me twice, double charged, overcharged, reimburse, fraud
stock-legal = Legal threats
    Q: You will hear from my lawyer
    Q: I am going to take you to court
    Q: I am reporting you to the authorities
    Words: lawyer, my solicitor, our solicitor, attorney, lawsuit, legal action, sue you, small claims, take you to court, subpoena,
    trading standards, health inspector
stock-injury = Injury or danger
    Q: Someone was hurt by your product or your work
    Words: injured, injury, to hospital, in hospital, the hospital, caught fire
stock-reaction = A bad reaction
    Q: My skin has reacted badly since
    Words: allergic reaction, rash, swollen, blister, infected, infection, chemical burn, hair … falling out
stock-illness = Illness
    Q: I was ill after eating with you
    Words: food poisoning, allergic reaction, to hospital, in hospital, the hospital, vomiting, threw up, diarrhoea, diarrhea, sick after,
    cockroach, hair in my, glass in my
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
    Words: harassed, harassment, groped, assaulted, racist, racism, homophobic, discriminated, threatened me
stock-person = Wants a person
    Q: Can I speak to a person?
    Q: Please have someone call me
    Q: I want to make a complaint
    Words: real person, speak to a human, talk to a human, speak to someone, talk to someone, formal complaint, make a complaint,
    file a complaint
stock-complaints = Complaints and bad reviews
    Q: I will tell everyone how you treated me
    Words: bad review, negative review, one star, 1 star, unacceptable, disgusting, rude, terrible service, speak to the manager
stock-personal-data = Personal data
    Q: Delete all the data you hold on me
    Q: Send me a copy of my personal data
    Words: my personal data, subject access, right to erasure, right to be forgotten, GDPR request, CCPA request
stock-order = A particular order
    Q: Where is my order?
    Q: My parcel arrived broken
    Q: Please cancel my order
    Words: damaged, wrong item, never arrived
stock-booked-job = Changing a booked job
    Q: I need to move the date we agreed
    Q: Nobody has turned up
    Words: reschedule, postpone
stock-bad-work = Work that went wrong
    Q: This is not what I asked for
    Words: ruined, botched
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
