### Translated by a language model. The notes for translators are in en.ftl.

## common

common-and = { $first } et { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day ->
    [1] 1er { $month }
   *[other] { $day } { $month }
}
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
common-short-month = { $number ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
common-month = { $number ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
common-language = { $code ->
    [en] anglais
    [es] espagnol
    [pt] portugais
    [fr] français
    [de] allemand
    [it] italien
    [nl] néerlandais
    [ca] catalan
    [pl] polonais
    [ro] roumain
    [sv] suédois
    [da] danois
    [no] norvégien
    [fi] finnois
    [cs] tchèque
    [el] grec
    [tr] turc
    [ru] russe
    [uk] ukrainien
    [ar] arabe
    [he] hébreu
    [hi] hindi
    [zh] chinois
    [ja] japonais
    [ko] coréen
   *[other] { $code }
}

## customer

customer-acknowledgement = Merci pour votre message. Une personne vous répondra ici.
customer-partial = Une personne vous répondra sur le reste de votre message.
customer-decline = Merci pour votre message. Nous ne pouvons pas aborder ce sujet ici.
customer-disclosure = Ceci est une réponse automatique.

## everyday

everyday-words = le la les l un une des du de d au aux je j tu il elle on nous vous ils me m te se moi mon ma mes votre vos ce c cet
    cette ça ici est êtes suis sont ai a as avez ont y peux peut pouvez pourrais veux voudrais aimerais faites fait faire ouvert ouverts
    ouvrez fermez acceptez coûte livrez reçu payer réserver acheter savoir prendre à en dans sur avec sans pour par chez depuis et ou où
    mais si oui non ne n pas que qu qui quoi quel quelle quels quelles comment quand combien pourquoi très plus trop déjà encore toujours
    aussi bien rien tout tous autre bonjour bonsoir salut coucou merci svp stp plaît beaucoup aujourd hui demain hier soir midi matin jour
    jours semaine heure heures horaires lundi mardi mercredi jeudi vendredi samedi dimanche deux trois quatre personnes table prix tarifs
    carte commande livraison colis rdv rendez possible menu

## filler

filler-words = à au aux avec avez bonjour ce ces cette comment dans de des du en est et il je la le les ma mais merci mes mon ne nous ou par pas peut peux pour pouvez que quel quelle qui sur un une voudrais votre vous y

## chat

chat-subject = Message Instagram
chat-unnamed = Compte Instagram { $id }

## heading

heading-they-wrote = Le client a écrit
heading-draft = Brouillon
heading-draft-to-finish = Brouillon à compléter
heading-the-reply = La réponse
heading-words-in-question = Votre texte, pas encore envoyé
heading-your-message = Votre message
heading-question = Pas encore envoyé
heading-needs-a-person = À traiter
heading-from = De
heading-to = À
heading-subject = Objet
heading-attached = Pièces jointes
heading-group = Groupe
heading-why = Pourquoi
heading-based-on = D’après
heading-reply-copies = Votre réponse va aussi à

## verdict

verdict-approve = approuver, approuve, approuvé, j’approuve, valider, validé, envoyer, envoyez, envoie
verdict-reject = rejeter, rejeté, refuser, refusé, ne pas envoyer, ne pas l’envoyer, n’envoyez pas, n’envoie pas, ne l’envoyez pas,
    ne l’envoie pas, ne pas envoyer le brouillon
verdict-reply = répondre
verdict-route = attribuer
verdict-ack = acquitter, acquitté
verdict-silence = silence
verdict-learn = apprendre, apprends
verdict-resume = reprendre
verdict-pause = pause, suspendre
verdict-right = correct, correcte
verdict-wrong = incorrect, incorrecte, faux
verdict-done = terminé, terminer, traité, réglé
verdict-spam = spam, indésirable
verdict-keep = récupérer
verdict-yes = oui, ouais, d’accord, bien sûr, oui bien sûr, allez-y, vas-y
verdict-no = non, ne pas, non ne pas, annuler, annule
verdict-courtesy = s’il vous plaît, s’il te plaît, svp, stp, merci, merci beaucoup
verdict-sign-off = cordialement, bien cordialement, cdlt, bien à vous, bien à toi, amitiés, salutations, sincères salutations, meilleures salutations, bonne journée, bonne soirée, à bientôt
verdict-postscript = ps, nb
verdict-group = groupe
verdict-add = ajouter, ajoute, inclure
verdict-remove = retirer, retire, enlever, exclure
verdict-all = tous, toutes, tout le monde
verdict-and = et
verdict-to = à, au, aux
verdict-for = pour, pendant
verdict-one = un, une
verdict-minutes = minutes, minute, mn
verdict-hours = heures, heure
verdict-days = jours, jour, j
verdict-weeks = semaines, semaine

## stored

stored-unnamed-sender = un expéditeur sans nom
stored-held-paused = l’assistant est en pause
stored-held-not-allowed = l’assistant n’écrit pour l’instant qu’aux personnes qui le testent
stored-held-overtaken = quelqu’un a répondu avant
stored-held-thread-cap = cette conversation a atteint sa limite de réponses automatiques pour la journée
stored-held-sender-cap = ce client a atteint sa limite de réponses automatiques pour la journée
stored-held-stale = elle est restée trop longtemps en attente
stored-held-window-closed = Instagram n’accepte une réponse que dans les 24 heures qui suivent le dernier message du client
stored-held-before-connection = le client a écrit avant que l’assistant soit connecté
stored-held-outdated = ses informations de départ ont changé après votre accord
stored-unreadable-size = il dépasse { $number } Mio
stored-unreadable-headers = ses en-têtes dépassent { $number } Kio
stored-unreadable-parts = il compte plus de { $number } parties
stored-unreadable-mime-depth = ses parties comptent plus de { $number } niveaux
stored-unreadable-html-depth = sa mise en forme compte plus de { $number } niveaux
stored-unreadable-encrypted = il est chiffré
stored-unreadable-sealed = son texte est enfermé dans une signature S/MIME
stored-unreadable-winmail = Outlook a rangé son texte dans un fichier, winmail.dat
stored-unreadable-damaged = son texte est endommagé
stored-unreadable-empty = il est vide
stored-unreadable-not-mail = ce n’est pas un e-mail
stored-unreadable-panic = la lecture a échoué
stored-unnamed-image = image sans nom
stored-forwarded-mail = e-mail transféré
stored-unnamed-audio = audio sans nom
stored-unnamed-video = vidéo sans nom
stored-unnamed-file = fichier sans nom
stored-call-changed = ses réglages ont changé après votre accord
stored-stopped-before-the-end = l’assistant s’est arrêté avant la fin
stored-stalled = l’assistant s’est bloqué juste avant l’envoi
stored-stopped-while-sending = l’assistant s’est arrêté pendant l’envoi
stored-crashed-reading = firstline a planté deux fois en le lisant
stored-crashed-understanding = firstline a planté plusieurs fois en essayant de comprendre ce message
stored-from-a-backup = l’assistant a été restauré depuis une sauvegarde où ceci était encore en attente
stored-from-a-copy = cet assistant est une copie, et l’original a envoyé des e-mails depuis
stored-photo = une photo
stored-video = une vidéo
stored-voice-note = un message vocal
stored-file = un fichier
stored-shared-post = une publication partagée
stored-shared-reel = un reel partagé
stored-shared-story = une story partagée
stored-story-mention = une story qui vous mentionne
stored-view-once = une photo ou une vidéo à vue unique
stored-only-in-the-app = un contenu visible seulement dans l’application Instagram
stored-your-story = votre story, à laquelle le client répond
stored-not-unicode = Son texte est endommagé.

## mail

mail-technical-detail = détail technique : { $detail }
mail-draft-copies = Le brouillon va aussi à
mail-button-acknowledge = Je m’en occupe
mail-button-file = Créer le ticket tel quel
mail-button-approve-and-send = Approuver et envoyer
mail-button-send-draft = Envoyer le brouillon
mail-button-send-words = Envoyer ce que vous écrivez dessous
mail-button-drop-incident = Abandonner l’incident
mail-button-drop-draft = Supprimer le brouillon
mail-button-give-back = Rendre la conversation à l’assistant
mail-what-approving-does = Si vous approuvez, l’assistant exécute d’abord « { $name } » dans votre système, et n’envoie le brouillon que si cela réussit.
mail-request = Détail technique de la requête
mail-recipients = { $person }, avec copie à { $copies }
mail-button-route = Attribuer à { $team }
mail-button-silence = Mettre en sourdine pendant { $length }
mail-no-more-receipts = Si vous répondez encore au même e-mail sans résultat, vous ne recevrez plus d’avis. Répondez plutôt à celui-ci.
mail-button-bring-back = Récupérer
mail-button-edit = Modifier le brouillon
mail-button-write = Écrire une réponse
mail-button-done = Pas de réponse nécessaire
mail-button-spam = Spam
mail-others-in-short = Les autres, en bref
mail-too-late = Il est trop tard pour répondre d’ici. Répondez dans Instagram.
mail-button-instagram = Ouvrir Instagram
mail-no-subject = (sans objet)
mail-urgent-thread = Urgent : { $about }
mail-who-and-words = { $who }, « { $words } »
mail-more-in-the-inbox = Et { $count } de plus dans votre boîte de réception.
mail-reply-by = Répondez avant le { $time }.
mail-conversations-at = { $count ->
    [one] { $count } conversation chez { $business }
   *[other] { $count } conversations chez { $business }
}
mail-not-picked-up = Toujours sans réponse
mail-nobody-picked-up = Personne n’a répondu
mail-you-are-the-backup = Vous êtes le contact de secours. La personne responsable a été prévenue deux fois et n’a pas répondu.
mail-nobody-answered = L’assistant a transmis ce qui suit, et personne ne semble y avoir répondu.
mail-answer-in-the-inbox = Répondez depuis la boîte de réception, comme d’habitude. Si un e-mail n’appelle pas de réponse, archivez-le.
mail-urgent-number = { $thread } (urgent)
mail-thread = Conversation
mail-waiting-since = En attente depuis
mail-and-more = Et { $count } de plus.
mail-copies-refused = Votre messagerie a refusé une réponse avec des personnes en copie. Elle part donc au client seul.
mail-customer = Client
mail-left-out = Retirés de la copie
mail-reason = Motif
mail-not-sent-to-copies = Non envoyé aux personnes en copie : { $subject }
mail-your-message = Votre message
mail-request-succeeded = La requête a réussi
mail-request-changed-nothing = La requête a échoué et n’a rien changé ({ $why })
mail-request-may-have-worked = La requête a peut-être réussi, vérifiez donc dans votre système avant de la refaire ({ $why })
mail-already-sent = Déjà envoyé
mail-urgent = Urgent
mail-declined = Sujet non abordé
mail-story-mention = Mention dans une story
mail-time-is-running-out = Personne n’a encore répondu, et le délai touche à sa fin.
mail-still-waiting = Toujours en attente
mail-bounced = Réponse non distribuée
mail-bounced-text = Une réponse n’a pas pu être remise. Le client n’a donc rien reçu.
mail-bounce-report = Détail technique, du serveur de messagerie
mail-not-sent = Non envoyé
mail-from-the-docs = Extrait de { $source }
mail-more-messages = { $count ->
    [one] Le client a envoyé { $count } autre message.
   *[other] Le client a envoyé { $count } autres messages.
}
mail-request-made-but-overtaken = La requête que vous avez approuvée a été exécutée. La réponse n’est pas partie, car quelqu’un a répondu avant.
mail-request-made = Requête effectuée
mail-held = Réponse retenue
mail-refused = Réponse non envoyée
mail-sent-in-part = Réponse envoyée en partie
mail-unsure = Envoi d’une réponse incertain
mail-held-text = La réponse a été retenue, car { $why }.
mail-refused-text = La réponse n’a pas pu être envoyée. Répondez directement au client. ({ $why })
mail-sent-in-part-text = Seul le début de la réponse est parti. Voici la suite, qui n’a pas été envoyée. ({ $why })
mail-unsure-text = L’assistant ne sait pas si la réponse est partie, et ne la renverra pas. Vérifiez, et répondez vous-même si elle n’est pas arrivée. ({ $why })
mail-request-failed = Échec de la requête
mail-request-unsure = Résultat d’une requête incertain
mail-the-request = Détail technique de la requête
mail-sender-not-told = { $ending }. L’assistant n’a pas prévenu le client.
mail-changed-with-draft = Le brouillon que vous avez approuvé n’est pas parti, car ses informations de départ ont changé. Vérifiez le nouveau, ci-dessous.
mail-changed-without-draft = Le brouillon que vous avez approuvé n’est pas parti, car ses informations de départ ont changé. Il n’y en a pas de nouveau, répondez donc avec vos propres mots.
mail-answer-to-later-messages = votre réponse aux messages suivants
mail-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
mail-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
mail-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
mail-button-add-to-list = Ajouter ceci à mes réponses
mail-button-draft-right = Ce brouillon est correct
mail-button-draft-wrong = Ce brouillon est incorrect
mail-button-pause = Mettre l’assistant en pause
mail-button-end-pause = Mettre fin à la pause
mail-button-all-that-waits = Tout ce qui est à traiter
mail-button-decide = Décider en ligne
mail-button-yes = Oui, l’envoyer
mail-button-add-this = Ajouter ceci à mes réponses
mail-button-add-it = Ajouter à mes réponses
mail-button-check = Vérifier et envoyer
mail-button-open = Ouvrir
mail-button-right = C’est correct
mail-button-wrong = C’est incorrect
mail-answer-with-one-of-these = Répondez à cet e-mail par l’un de ces choix, seul sur la première ligne :
mail-do-not-forward = Ne transférez pas cet e-mail. { $code }
mail-is-this-you-text = Quelqu’un a demandé à voir ce qui vous attend, depuis un navigateur encore inconnu ou avec un lien expiré. Si c’était vous, ouvrez la page ci-dessous. Sinon, ne faites rien. Ne transférez jamais cet e-mail.
mail-is-this-you = Est-ce bien vous ?
mail-button-open-page = Ouvrir la page
mail-more-in-between = Il y en a eu { $count } de plus entre-temps.
mail-sender = firstline pour { $business }

## why

why-topic = « { $topic } »
why-you-handle-it = Cela concerne { $topics } : vous vous en occupez vous-même.
why-you-do-not-discuss-it = Cela concerne { $topics } : vous avez choisi de ne pas en parler.
why-danger = un danger pour la vie ou la santé
why-not-listed = Vos réponses ne couvrent pas cette demande.
why-waiting = Le client a de nouveau écrit en attendant votre réponse.
why-person-replied = Vous avez déjà répondu, et le client a de nouveau écrit.
why-repeat = Le client a eu votre réponse habituelle, et repose la question.
why-attachment = Le client parle d’une pièce jointe, que l’assistant ne peut pas voir.
why-no-words = Le client n’a rien écrit, et l’assistant ne peut pas voir ce qu’il a envoyé.
why-unreadable = L’assistant n’a pas pu lire ce message. Ouvrez-le dans votre boîte de réception.
why-too-long = C’est trop long pour que l’assistant y réponde.
why-stale = Ce message est trop ancien pour une réponse automatique.
why-unreachable = Ce n’est peut-être pas la vraie adresse du client. Il n’a donc pas eu de réponse.
why-may-be-a-person = Cela semble automatique, mais quelqu’un demande peut-être quelque chose.
why-needs-action = Cet avis automatique semble demander une action de votre part.
why-only-in-copy = Ce message s’adresse à quelqu’un d’autre, et vous êtes en copie.
why-story-mention = Votre compte a été mentionné dans une story.
why-spot-check = L’assistant aurait envoyé ceci, et vous demande de le vérifier.
why-marked-wrong = Vous avez marqué une réponse semblable comme incorrecte. Celle-ci n’a donc pas été envoyée.
why-call-failed = L’assistant n’a pas pu retrouver cette information.
why-needs-approval = Le client demande un changement qui exige votre accord.
why-no-clear-team = On ne sait pas de quelle équipe cela relève.
why-urgent = Cela touche à un sujet urgent.
why-always-a-person = Cela touche à un sujet toujours confié à une personne.
why-automatic = C’est un envoi automatique ou groupé, qui reste donc sans réponse.
why-spam = Ce message a été marqué comme spam.
why-pitch = C’est du démarchage.
why-praise = C’est un compliment, sans demande.
why-standby = Une autre application gère cette conversation.
why-small-talk = Ce n’est qu’un remerciement, un bonjour ou une réaction.
why-may-need-more = Le client a peut-être encore besoin de vous.
why-incident = Cela fait partie d’un incident.
why-attachment-unseen = Le message a eu sa réponse, mais l’assistant ne peut pas voir ce qui l’accompagnait.
why-no-draft = il n’y a pas de brouillon ; « répondre » envoie vos propres mots
why-expired = le brouillon a expiré ; « répondre » envoie vos propres mots
why-draft-changed = le client a de nouveau écrit et le brouillon a changé
why-outdated = les informations de départ du brouillon ont changé
why-unfinished = le brouillon a un passage entre crochets à compléter ou à vérifier ; terminez le texte et envoyez-le avec « répondre »
why-mark-left-in = votre texte a encore un passage entre crochets à compléter ou à vérifier ; terminez-le et retirez la mention entre crochets
why-nobody-to-answer = aucun message ne vient d’une adresse à laquelle répondre
why-no-reply-address = le message vient d’une adresse qui n’accepte pas de réponse ; écrivez à la personne depuis votre messagerie
why-empty-reply = la réponse est vide
why-no-such-team = aucune équipe ne porte ce nom
why-not-set-aside = rien n’a été mis de côté dans cette conversation
why-is-an-incident = c’est un incident ; « rejeter » abandonne celui qui n’a pas d’équipe, et « silence » met en sourdine celui qui en a une
why-no-incident = ce n’est pas un incident
why-incident-closed = l’incident est clos
why-silence-length = une mise en sourdine dure d’une minute à sept jours ; écrivez « silence 30 minutes », « silence 2 heures » ou « silence 3 jours »
why-no-team = il n’a pas encore d’équipe ; « attribuer » lui en donne une
why-window-closed = Instagram n’accepte une réponse que dans les 24 heures qui suivent le dernier message du client ; répondez dans l’application Instagram

## receipt

receipt-request-under-way = elle est en cours
receipt-request-succeeded = elle a réussi
receipt-request-unsure = elle a peut-être réussi
receipt-send-the-draft = Rien n’a encore été envoyé. Faut-il envoyer ce brouillon au client ? Répondez oui ou non.
receipt-send-these-words = Rien n’a encore été envoyé. Faut-il envoyer ce texte au client ? Répondez oui ou non.
receipt-reached-no-customer = Votre réponse n’est parvenue à aucun client. Pour écrire à un client, utilisez les boutons de l’e-mail auquel vous avez répondu.
receipt-unproved = Cela ressemble à une consigne, mais n’a eu aucun effet. Une consigne ne compte qu’en réponse à un e-mail de l’assistant, et depuis l’adresse qui l’a reçu. Si elle ne vient pas de vous, vous n’avez rien à faire.
receipt-reached-nobody = Ce texte n’est parvenu à personne
receipt-did-nothing = Ce que vous avez demandé dans cette conversation n’a pas été fait, car { $why }.
receipt-nothing-sent-title = Rien n’a été envoyé
receipt-detail-link = Lien privé
receipt-detail-mail = Adresse e-mail
receipt-detail-card = Carte ou compte
receipt-detail-order = Commande ou code
receipt-detail-phone = Téléphone
receipt-detail-street = Adresse
receipt-detail-name = Nom
receipt-expired = l’e-mail auquel vous avez répondu a plus d’une semaine, ou l’assistant a été copié ou restauré depuis
receipt-used = une décision a déjà été prise pour l’e-mail auquel vous avez répondu
receipt-leaked = l’e-mail auquel vous avez répondu a été transmis à quelqu’un d’autre
receipt-doubtful = votre serveur de messagerie n’a pas pu confirmer que la réponse venait de vous. Si elle vient bien de vous, répondez au client depuis la boîte partagée, ou utilisez le lien si l’e-mail en a un
receipt-not-the-owner = seule la personne responsable peut le faire
receipt-not-offered = l’incident a changé depuis l’ouverture de la page, ou ce lien ne le permet pas
receipt-other-thread = l’e-mail auquel vous avez répondu ne porte pas sur cette conversation
receipt-no-thread = le destinataire n’est pas précisé. Revenez à l’e-mail qui contient la liste et touchez un bouton, ou répondez-y avec le numéro, comme dans « répondre 12 : Bonjour »
receipt-unseen-draft = le brouillon actuel n’est pas celui de l’e-mail auquel vous avez répondu
receipt-entangled = l’assistant ne distingue pas votre texte de l’e-mail cité ; écrivez tout au-dessus de la citation
receipt-echoes-the-notice = votre texte reprend un long passage de l’avis ou nomme firstline, et pourrait être une citation ; reformulez-le
receipt-files = l’assistant ne peut pas transmettre de fichiers ; répondez directement au client
receipt-stray-line = une ligne de votre réponse semble destinée à l’assistant ou à un autre client. Mettez-la dans un e-mail à part, ou au-dessus de « répondre »
receipt-answered = quelqu’un a répondu au client entre-temps. Pour envoyer aussi votre texte, répondez à cet e-mail par « répondre », suivi du texte
receipt-same-words = vous lui avez déjà envoyé ce même texte. Pour le renvoyer, changez un mot
receipt-wrote-again = le client a de nouveau écrit depuis l’e-mail auquel vous avez répondu
receipt-more-under-approve = il y a du texte sous « approuver », peut-être une correction. Pour continuer tel quel, répondez seulement « approuver », ou touchez de nouveau le bouton si c’est votre signature. Pour envoyer autre chose, écrivez « répondre » avec tout le texte dessous
receipt-more-under-learn = il y a du texte sous « apprendre », peut-être une correction. Pour continuer tel quel, répondez seulement « apprendre », ou touchez de nouveau le bouton si c’est votre signature. Pour envoyer autre chose, écrivez « répondre » avec tout le texte dessous
receipt-outdated-and-rewritten = les informations de départ du brouillon ont changé. Vérifiez le nouveau, et approuvez-le pour l’envoyer
receipt-outdated = les informations de départ du brouillon ont changé. L’assistant relit le message, et vous envoie le résultat
receipt-silenced = L’incident est en sourdine jusqu’au { $time }.
receipt-routed = L’incident est attribué à { $team }.
receipt-draft-sent = Le brouillon est en cours d’envoi à { $recipients }.
receipt-marked-right = Le brouillon est marqué comme correct. Rien n’a été envoyé.
receipt-marked-wrong = Le brouillon est marqué comme incorrect. Rien n’a été envoyé.
receipt-words-sent = Votre texte est en cours d’envoi à { $recipients }.
receipt-words-sent-late = Votre texte est en cours d’envoi à { $recipients }. Le client a de nouveau écrit, et ce message attend encore une réponse.
receipt-acknowledged = L’incident est pris en charge, et personne d’autre ne sera alerté.
receipt-incident-dropped = L’incident est abandonné.
receipt-approved = C’est approuvé.
receipt-paused = L’assistant est en pause. Les réponses restent en brouillon, et aucun ticket n’est créé.
receipt-pause-over = La pause est finie. Ce qui a été retenu entre-temps le reste.
receipt-draft-dropped = Le brouillon est supprimé, et la conversation vous revient.
receipt-waits-no-longer = Ce n’est plus à traiter.
receipt-spam = C’est mis de côté comme spam.
receipt-brought-back = Le message est récupéré et vous attend.
receipt-given-back = L’assistant reprend la conversation.
receipt-nothing-sent = Rien n’a été envoyé.
receipt-somebody-answered = Quelqu’un a répondu au client.
receipt-person-answered = Votre réponse, ou celle d’un collègue
receipt-draft-approved = Le brouillon a été approuvé.
receipt-assistant-sent = L’assistant a envoyé
receipt-not-delivered = Cette réponse n’est pas parvenue au client.
receipt-no-lesson = cette conversation ne contient aucune réponse de votre part à une question nouvelle
receipt-not-added-yet = Rien n’est ajouté avant que vous l’ayez vu.
receipt-added = C’est dans vos réponses, et l’assistant y répondra désormais.
receipt-not-added = l’ajout à vos réponses a échoué (détail technique : { $detail })
receipt-not-done = Non effectué
receipt-partly-done = Effectué en partie
receipt-sent-late = Envoyé, mais le client a de nouveau écrit
receipt-to-add = À ajouter à vos réponses
receipt-done = C’est fait
receipt-since = Depuis l’e-mail auquel vous avez répondu
receipt-your-words = Votre texte
receipt-left-out-as-signature = Omis, car c’est votre signature
receipt-nothing-was-done = Rien n’a été fait, car { $why }.
receipt-same-request = la même requête a déjà été approuvée dans la conversation { $thread } ({ $time }), et { $outcome }. Si vous voulez vraiment la refaire, approuvez de nouveau
receipt-ticket-may-exist = son ticket a peut-être déjà été créé ({ $time }), et un second ferait doublon. L’assistant le cherche de nouveau, et vous prévient s’il existe. Cherchez-le aussi parmi les tickets. S’il manque, attribuez de nouveau
receipt-copies-unseen = le client a de nouveau écrit dans la conversation { $thread }, et votre réponse irait aussi à { $copies }
receipt-offer-of-entry = Vous avez corrigé une réponse, et l’assistant ne l’enverra plus. La vôtre pourrait servir au prochain client qui pose la question. Rien n’est ajouté sans votre accord.
receipt-entry = Sujet
receipt-when-someone-asks = Quand quelqu’un demande
receipt-they-get-this = Voici la réponse envoyée, mot pour mot
receipt-check-details = Vérifiez d’abord ces détails. Ils sont peut-être propres à une personne :

## group

group-left-out-unknown = aucune conversation ne porte ce numéro
group-left-out-incident = c’est un incident
group-left-out-set-aside = son message a été mis de côté
group-left-out-no-address = son adresse n’accepte pas de réponse
group-left-out-taken = vous ou un collègue lui avez déjà répondu
group-left-out-not-waiting = cette personne n’attend plus de réponse
group-left-out-window-closed = Instagram n’accepte une réponse que pendant 24 heures, répondez donc dans l’application
group-left-out-wrote-again = cette personne a de nouveau écrit
group-left-out-answered = cette personne a eu une réponse entre-temps
group-left-out-same-words = cette personne a déjà reçu ce même texte
group-caution-fenced = cela concerne un sujet dont vous vous occupez vous-même
group-caution-doubtful = cela ne vient peut-être pas d’une personne qui vous a écrit
group-caution-waits-for-more = cette personne a de nouveau écrit depuis, et attend une réponse à ce message
group-button-send = Envoyer
group-button-include-all = Inclure tout le monde
group-button-change = Modifier le message
group-button-write = Leur écrire
group-button-answer-all = Répondre à tous en une fois
group-such-as = Par exemple
group-same-thing = { $count ->
    [one] { $count } personne a écrit sur le même sujet : { $numbers }.
   *[other] { $count } personnes ont écrit sur le même sujet : { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } personne a écrit sur le même sujet : { $numbers }, et d’autres.
   *[other] { $count } personnes ont écrit sur le même sujet : { $numbers }, et d’autres.
}
group-no-message-yet = vous n’avez pas encore écrit de message
group-more-under-approve = il y a du texte sous « approuver », peut-être une correction
group-not-offered = vous avez désigné quelqu’un que cette liste ne proposait pas
group-list-withdrawn = vous avez abandonné ou modifié cette liste
group-message-not-shown = cet e-mail ne montrait pas votre message
group-names-a-member = votre texte contient l’adresse de l’une de ces personnes, que les autres ne doivent pas voir
group-nobody-ticked = personne n’est coché dans la liste
group-about-limits = Votre messagerie n’autorise peut-être que quelques centaines d’e-mails par jour. Si ceux-ci épuisent la limite, le reste partira dès que possible, et d’ici là cette boîte ne pourra rien envoyer d’autre.
group-not-sent-yet = Rien n’a encore été envoyé. Chaque personne le reçoit une fois, dans sa propre conversation.
group-who-gets-it = Destinataires
group-how-to-change = Pour modifier la liste, répondez « ajouter » ou « retirer » avec les numéros. Après l’envoi, vous pouvez répondre à cet e-mail par « répondre » et un nouveau texte pour leur réécrire.
group-would-reach-nobody = Votre message ne parviendrait à personne
group-what-you-wrote = Ce que vous avez écrit
group-who-would-get-it = Destinataires prévus
group-correction = D’autres personnes ont reçu la même réponse. Vous pouvez écrire une seule correction, que chacune recevra dans sa propre conversation. Votre accord sera demandé avant l’envoi.
group-wrong-answer = La réponse que vous avez marquée comme incorrecte
group-sent-to-nobody = Votre message n’a été envoyé à personne
group-things-changed = La situation a changé depuis que vous avez vu la liste. Ces personnes n’ont donc pas reçu votre message.
group-not-included = Personnes non incluses, sauf si vous les ajoutez
group-left-out = Personnes exclues
group-send-this = { $count ->
    [one] Envoyer ceci à { $count } personne ?
   *[other] Envoyer ceci à { $count } personnes ?
}
group-approve-again = Rien n’a été envoyé, car { $why }. Vérifiez la liste ci-dessous, et approuvez de nouveau.
group-write-again = Rien n’a été envoyé, car { $why }. Répondez à cet e-mail par « répondre », avec votre message dessous.
group-not-sent = { $count ->
    [one] Non envoyé : votre message à { $count } personne
   *[other] Non envoyé : votre message à { $count } personnes
}
group-given-that-answer = { $count ->
    [one] { $count } personne a reçu cette réponse
   *[other] { $count } personnes ont reçu cette réponse
}
group-partly-sent = { $count ->
    [one] Envoyé à { $count } personne (non envoyé : { $missed })
   *[other] Envoyé à { $count } personnes (non envoyé : { $missed })
}
group-take-care = Attention : { $why }.
group-more-messages = ({ $count } autres messages)

## mailbox

mailbox-answered = Répondus
mailbox-set-aside = Mis de côté
mailbox-label-answered = firstline : répondu
mailbox-label-waiting = firstline : à traiter
mailbox-label-set-aside = firstline : mis de côté

## translation

translation-type-afresh = Cette traduction est vide ou contient un caractère invisible. Saisissez-la à nouveau.
translation-slot-differs = La réponse et sa traduction doivent toutes deux contenir { $slot }, écrit de la même façon.
translation-differs = « { $what } » diffère entre votre réponse et la traduction.
translation-currency-differs = La devise n’est pas la même : « { $currency } » ne figure que dans votre réponse ou que dans la traduction.
translation-is-a-copy = Ce texte est identique à votre réponse, il n’a donc pas été traduit.
translation-was-not-drafted = Ce brouillon n’est pas traduit. C’est votre réponse telle que vous l’avez écrite : traduisez-la d’abord si le client en a besoin.
translation-model-failed = L’assistant n’a pas pu traduire ceci pour le moment.
translation-over-the-limit = L’assistant a atteint sa limite du jour et pourra traduire ceci demain.
translation-not-added-title = Une traduction n’a pas été ajoutée à vos réponses pour { $desk }
translation-not-added = Vous avez approuvé la traduction ci-dessous, mais l’assistant n’a pas pu l’enregistrer avec vos réponses. Il vous la proposera de nouveau quand un client en aura besoin. Prévenez la personne qui a installé l’assistant.
translation-technical-detail = Détail technique
translation-is-lacking = Vous avez une réponse à cela, mais pas encore dans la langue du client.
translation-meaning = Ce que dit le brouillon sur « { $topic } », retraduit
translation-is-not-ready = Corrigez cette traduction avant de l’envoyer. Seul ce client la recevra.
translation-joins-the-list = Si vous envoyez le brouillon tel quel, cette traduction s’ajoute à vos réponses, et toute personne qui pose la même question en { $language } la recevra aussitôt. Si vous le modifiez, seul ce client le recevra.

## translated

translated-their-words = Son message, traduit par l’assistant

## page

page-link-unknown-title = Ce lien ne fonctionne pas
page-link-unknown = Il est peut-être incomplet. Copiez le lien entier dans votre navigateur. Si cela ne suffit pas, demandez-en un nouveau à l’expéditeur.
page-link-expired-title = Ce lien a expiré
page-link-expired = Par sécurité, les liens durent une semaine. Pour continuer, demandez-en un nouveau à l’expéditeur.
page-link-used-title = Ce lien a déjà servi
page-link-used = Chaque lien ne sert qu’une fois. Si c’était vous, il a rempli son rôle. Sinon, ou pour modifier quelque chose, demandez-en un nouveau à l’expéditeur.
page-fault-title = Un problème est survenu
page-fault = Le problème vient de chez nous, et votre lien reste valable. Réessayez dans quelques minutes.
page-fault-again = Si cela se reproduit, prévenez la personne qui vous a envoyé le lien. La cause figure dans le journal du serveur.
page-no-receipt-title = Cette demande est introuvable
page-no-receipt = L’adresse est peut-être incomplète. Rouvrez-la depuis les paramètres d’Instagram.
page-take-care = Attention : { $why }.
page-quoted = « { $words } »
page-field = { $name } :
page-incident = Incident
page-incident-done = C’est fait
page-incident-not-done = Rien n’a été fait
page-incident-firing = Alertes actives
page-incident-and-more = et d’autres
page-incident-moved = Une autre équipe s’en occupe désormais, et peut agir depuis son propre avis.
page-incident-details = Détails
page-incident-closed = Clos
page-incident-all-clear = Résolu
page-incident-needs-team = En attente d’une équipe
page-incident-needs-approval = En attente d’approbation
page-incident-silenced = En sourdine
page-incident-open = Ouvert
page-incident-state = État
page-incident-since = Depuis
page-incident-team = Équipe
page-incident-likeliest-team = Équipe la plus probable
page-incident-on-call = D’astreinte
page-incident-acknowledged = Pris en charge
page-incident-silenced-until = En sourdine jusqu’au
page-incident-escalates = Escalade
page-incident-route = Attribuer
page-incident-silence = Mettre en sourdine

## connect

connect-title = Connectez votre compte Instagram
connect-purpose = Votre assistant pourra lire les messages de vos clients, et leur envoyer les réponses que vous approuvez.
connect-no-password = Vous donnez votre accord sur l’écran d’Instagram. Nous ne voyons jamais votre mot de passe.
connect-needs-business = Il faut un compte professionnel ou Creator.
connect-can-undo = Vous pouvez annuler à tout moment dans les paramètres d’Instagram.
connect-continue = Continuer vers Instagram
connect-other-account = Utiliser un autre compte
connect-try-again = Réessayer
connect-not-yet = Pas encore connecté
connect-refused = L’accès n’a pas été autorisé sur Instagram, donc rien n’a changé.
connect-no-messages = L’accès aux messages a été désactivé sur Instagram. L’assistant en a besoin : laissez-le activé.
connect-account-taken = @{ $username } est déjà connecté ici pour une autre entreprise. Si c’est le bon compte, prévenez la personne qui vous a envoyé le lien.
connect-account-differs = Vous utilisez le compte @{ $username }, mais ce lien est prévu pour un autre. Si le vôtre est le bon, prévenez la personne qui vous a envoyé le lien.
connect-failed = La dernière étape a échoué, et rien n’a changé. Si cela recommence, prévenez la personne qui vous a envoyé le lien.
connect-done-title = Instagram est connecté
connect-done = { $account } est connecté. Vous pouvez fermer cette page.
connect-if-wrong = Si ce n’est pas le bon compte, prévenez la personne qui vous a envoyé le lien.
connect-check-setting = Un point à vérifier dans l’application Instagram : dans les paramètres des messages, « Autoriser l’accès aux messages » doit être activé.
connect-deleted-title = Vos données Instagram sont supprimées
connect-deleted-when = Votre demande a été exécutée le { $day } à { $time }.
connect-deleted-what = Tout ce que ce service détenait de votre compte Instagram a été effacé : ses conversations, son nom et notre accès.
connect-deleted-kept = Les réponses que vous avez écrites sont conservées, ainsi que les e-mails qui vous ont déjà été envoyés.
connect-deleted-code = Code de confirmation : { $code }
connect-signed-in = firstline a reçu la réponse. Fermez cet onglet et revenez au terminal.
connect-other-sign-in = Ce n’est pas la réponse que firstline attend.

## groups

groups-back = Retour aux messages à traiter
groups-same-thing = { $count ->
    [one] { $count } personne a écrit sur le même sujet
   *[other] { $count } personnes ont écrit sur le même sujet
}
groups-answer-all = Répondre à tous en une fois
groups-wrote-to = { $count ->
    [one] Vous avez écrit à { $count } personne
   *[other] Vous avez écrit à { $count } personnes
}
groups-wrote-to-some = { $count ->
    [one] Vous avez écrit à { $some } sur { $count } personne
   *[other] Vous avez écrit à { $some } des { $count } personnes
}
groups-write-again = Leur écrire à nouveau
groups-misinformed = { $count ->
    [one] { $count } personne a reçu une réponse que vous avez marquée comme incorrecte
   *[other] { $count } personnes ont reçu une réponse que vous avez marquée comme incorrecte
}
groups-write-correction = Leur écrire une correction
groups-several = Une réponse pour plusieurs personnes
groups-more = Autres groupes ({ $count })
groups-choose = Choisir les personnes moi-même
groups-left-out = Personnes exclues
groups-left-out-because = { $who }, car { $why }.
groups-nothing-sent = Rien n’a été envoyé, car { $why }.
groups-message = Votre message
groups-message-hint = Chaque personne le reçoit dans sa propre conversation.
groups-who = Destinataires
groups-add-others = Ajouter d’autres personnes en attente ({ $count })
groups-nobody-left = Il ne reste personne qui puisse le recevoir.
groups-check = Vérifier avant l’envoi
groups-title = Une réponse pour plusieurs
groups-correct-title = Corriger une réponse
groups-listed-twice = Une personne citée deux fois ne le reçoit qu’une fois.
groups-send = { $count ->
    [one] Envoyer à { $count } personne
   *[other] Envoyer à { $count } personnes
}
groups-change = Modifier le message ou la liste
groups-not-sent-yet = Rien n’est encore envoyé. Le bouton d’envoi est sous la liste.
groups-confirm-title = Envoyer ceci ?
groups-reached-nobody = Personne n’a reçu votre message, car la situation a changé depuis que vous avez vu la liste.
groups-on-its-way = { $count ->
    [one] Votre message est en cours d’envoi à { $count } personne. Vous recevrez un avis si un envoi échoue.
   *[other] Votre message est en cours d’envoi à { $count } personnes. Vous recevrez un avis si un envoi échoue.
}

## waiting

waiting-title = À traiter
waiting-from-mail-title = Depuis votre e-mail
waiting-page-of = Page { $number } sur { $last }
waiting-previous-page = Précédente
waiting-next-page = Suivante
waiting-count = { $count ->
    [one] { $count } élément vous attend.
   *[other] { $count } éléments vous attendent.
}
waiting-new-browser = Dès que vous aurez touché un bouton ici, cette vérification ne sera plus demandée sur ce navigateur.
waiting-nothing = Rien ne vous attend.
waiting-stop = Arrêter l’assistant
waiting-pause = Mettre l’assistant en pause
waiting-is-paused = L’assistant est en pause.
waiting-while-paused = L’assistant n’envoie rien de lui-même. Ce que vous envoyez ici part bien.
waiting-end-pause = Mettre fin à la pause
waiting-nothing-else = Rien d’autre ne vous attend.
waiting-see-the-rest = Voir le reste à traiter ({ $count })
waiting-set-aside = Mis de côté
waiting-set-aside-count = { $count ->
    [0] Ces { $days } derniers jours : rien.
    [one] Ces { $days } derniers jours : { $count } message.
   *[other] Ces { $days } derniers jours : { $count } messages.
}
waiting-pitch = Du démarchage
waiting-praise = Un compliment
waiting-automatic = E-mail automatique
waiting-words-saved = Votre texte est enregistré, et vous le retrouverez avec le nouveau lien.
waiting-link-expired = Les liens durent une semaine, pour protéger les messages de vos clients.
waiting-mail-new-link = M’envoyer un nouveau lien
waiting-browser-check = Un e-mail peut être transféré : chaque navigateur est donc vérifié une fois avant d’afficher quoi que ce soit.
waiting-mail-link = M’envoyer un lien
waiting-check-mail = Consultez vos e-mails
waiting-link-mailed = Un nouveau lien est envoyé à l’adresse qui a reçu celui-ci. Ouvrez-le pour continuer.
waiting-too-many-links = Plusieurs liens ont déjà été envoyés aujourd’hui. Ouvrez le dernier e-mail intitulé « { $subject } », ou réessayez demain.
waiting-unsent-words = Votre texte, qui n’a pas été envoyé
waiting-show-again = Afficher à nouveau
waiting-urgent = Urgent
waiting-write = Écrire au client
waiting-write-again = Écrire à nouveau au client
waiting-earlier = Messages précédents ({ $count })
waiting-too-long = La conversation est trop longue pour être affichée depuis le début.
waiting-by-you = Vous
waiting-by-a-person = Vous ou un collègue
waiting-by-approval = L’assistant, avec votre accord
waiting-by-assistant = L’assistant
waiting-receipt-sent = Accusé de réception envoyé, { $time }
waiting-not-reached = Cette réponse n’est pas arrivée
waiting-maybe-not-reached = Cette réponse n’est peut-être pas arrivée
waiting-by-their-server = Son serveur de messagerie
waiting-no-words = (Aucun texte à afficher.)
waiting-attached = Pièces jointes : { $files }
waiting-is-busy = Votre décision est en cours d’exécution. Il n’y a rien d’autre à faire.
waiting-waits = Ce message est à traiter.
waiting-had-the-draft = Le client a reçu le brouillon. Touchez « Terminé » quand il ne reste rien à faire.
waiting-is-set-aside = Ce message est mis de côté.
waiting-last-reply-failed = La dernière réponse n’est peut-être pas arrivée.
waiting-is-answered = Ce message a reçu une réponse et n’est plus à traiter.
waiting-does-not-wait = Ce message n’est pas à traiter.
waiting-box-typed = Votre texte, pas encore envoyé
waiting-box-old-draft = Un ancien brouillon. Vérifiez qu’il est toujours valable
waiting-box-unfinished = Un brouillon à compléter
waiting-box-draft = Un brouillon, que vous pouvez modifier
waiting-box-empty = Votre réponse
waiting-draft-outdated = Le brouillon n’est plus à jour, car ses informations de départ ont changé.
waiting-request = La requête qui attend votre accord
waiting-assistants-draft = Le brouillon de l’assistant
waiting-marked-wrong = Vous avez marqué la réponse de ce brouillon comme incorrecte.
waiting-takes-mark-back = Si vous l’envoyez tel quel, ce marquage est annulé.
waiting-also-says = Envoyé tel quel, il dit aussi : { $disclosure }
waiting-window-until = Instagram accepte une réponse jusqu’au { $time }.
waiting-window-closed = Instagram n’accepte les réponses d’ici que pendant 24 heures. Répondez dans l’application Instagram, ou touchez « Terminé ».
waiting-open-instagram = Ouvrir dans Instagram
waiting-draft-to-copy = Le brouillon, à copier
waiting-takes-no-replies = Ceci vient d’une adresse qui n’accepte pas de réponse. Touchez « Terminé » une fois que c’est réglé.
waiting-more-choices = Autres choix
waiting-lesson = Réutiliser votre réponse pour la prochaine personne qui pose la question ?
waiting-did-reply = Votre réponse est en cours d’envoi à { $to }.
waiting-did-reply-unnamed = Votre réponse est en cours d’envoi.
waiting-did-approve = Le brouillon est en cours d’envoi à { $to }.
waiting-did-approve-unnamed = Le brouillon est en cours d’envoi.
waiting-did-approve-and-waits = Le brouillon est en cours d’envoi. Ceci reste dans votre liste jusqu’à ce que vous touchiez « Terminé ».
waiting-did-request = La requête est en cours. Dès qu’elle aura abouti, le client recevra le brouillon.
waiting-did-redraft = Un nouveau brouillon est en préparation. Vous le recevrez par e-mail, et il sera ici aussi.
waiting-did-drop = Le brouillon est supprimé. Écrivez votre propre réponse, ou touchez « Terminé ».
waiting-did-done = Terminé. Ce n’est plus à traiter.
waiting-did-discard = Votre texte est supprimé.
waiting-did-spam = C’est mis de côté comme spam.
waiting-did-keep = Le message est récupéré et vous attend.
waiting-did-resume = L’assistant répond de nouveau à ce client.
waiting-did-mark-right = Le brouillon est marqué comme correct. Rien n’a été envoyé.
waiting-did-mark-wrong = Le brouillon est marqué comme incorrect. Rien n’a été envoyé.
waiting-did-mark-answer = La réponse est marquée comme incorrecte. Rien n’a été envoyé.
waiting-did-learn = C’est ajouté à vos réponses, et l’assistant y répond désormais.
waiting-did-route = L’incident est attribué à { $team }.
waiting-did-route-unnamed = L’incident est attribué à son équipe.
waiting-did-drop-incident = L’incident est abandonné.
waiting-did-acknowledge = L’incident est pris en charge, et l’escalade s’arrête.
waiting-did-silence = L’incident est en sourdine.
waiting-did-pause = Vous avez mis l’assistant en pause.
waiting-did-end-pause = La pause est terminée. Ce qui a été retenu entre-temps vous attend toujours.
waiting-did-already = C’est déjà fait. Rien n’est envoyé deux fois.
waiting-refused-changed = Rien n’a été fait, car ceci a changé depuis que vous avez ouvert la page. Relisez-le.
waiting-refused-dealt-with = Rien n’a été fait, car ceci a été traité depuis que vous avez ouvert la page.
waiting-refused-empty = Rien n’a été envoyé, car le champ est vide.
waiting-refused-unfinished = Rien n’a été envoyé. Terminez le passage à compléter ou à vérifier, puis retirez la mention entre crochets.
waiting-refused-same-words = Rien n’a été envoyé, car le client a déjà reçu ce même texte. Pour le renvoyer, changez un mot.
waiting-refused-edited-request = Rien n’a été fait, car la requête ne part qu’avec le brouillon d’origine. Videz le champ et touchez à nouveau pour le retrouver.
waiting-refused-warned = Rien n’a encore été fait. Lisez l’avertissement ci-dessous.
waiting-refused-not-learned = Impossible de l’ajouter à vos réponses, qui restent inchangées.
waiting-wrong-same-words = Si quelqu’un pose la question dans les mêmes termes, l’assistant vous la laisse désormais.
waiting-wrong-write = Écrivez la bonne réponse ci-dessous. Vous pourrez ensuite l’ajouter à vos réponses.
waiting-wrong-others = Si d’autres ont reçu cette réponse, un encadré en haut de la liste permet de la corriger pour tous.
waiting-wrong-stays = Le texte erroné reste dans vos réponses ou votre documentation tant que vous ne l’y modifiez pas.
waiting-spam = Spam
waiting-bring-back = Récupérer
waiting-learn = Ajouter à mes réponses
waiting-send-without-request = Envoyer le texte seul, sans la requête
waiting-send-as-well = Envoyer ceci aussi
waiting-send = Envoyer
waiting-done-and-close = Terminer et clore l’incident
waiting-done = Terminé
waiting-make-request = Exécuter la requête, puis envoyer le brouillon
waiting-redraft = Écrire un nouveau brouillon
waiting-discard = Supprimer mon texte
waiting-drop-draft = Supprimer le brouillon
waiting-mark-right = Marquer le brouillon comme correct, sans l’envoyer
waiting-mark-wrong = Marquer le brouillon comme incorrect
waiting-resume = Laisser l’assistant lui répondre à nouveau
waiting-mark-answer = La dernière réponse de l’assistant était incorrecte
waiting-request-approved-title = C’est fait : une requête est approuvée
waiting-request-approved = Vous avez approuvé cette requête sur la page
waiting-paused-title = En pause : { $desk }
waiting-paused = Vous avez mis l’assistant en pause. Il n’envoie rien de lui-même tant que vous ne mettez pas fin à la pause.
waiting-why-held-incident = L’incident a une équipe, et son ticket sera créé dès que vous donnerez votre accord.
waiting-why-no-team = On ne sait pas quelle équipe doit s’en occuper.
waiting-why-draft-held = Le brouillon a été retenu : le client ne l’a pas reçu.
waiting-why-brought-back = Vous avez récupéré ce message.
waiting-why-draft-dropped = Vous avez supprimé le brouillon : le client n’a pas encore de réponse.
waiting-why-incident-unanswered = L’incident a une équipe, et la personne attend toujours une réponse.
waiting-why-bounced = Une réponse est revenue sans être distribuée : le client ne l’a pas reçue.
waiting-why-request = { $ending }. Le client n’a pas été prévenu.
waiting-why-not-sent = Une réponse au client n’a pas pu être envoyée ({ $why }).
waiting-why-sent-in-part = Le client n’a reçu que le début d’une réponse.
waiting-why-unsure = On ne sait pas si une réponse au client est partie. Vérifiez avant de la renvoyer.
waiting-why-paused = La réponse est prête. Elle n’est pas partie, car l’assistant était en pause.
waiting-why-testing = La réponse est prête. Pour l’instant, l’assistant n’écrit qu’aux personnes qui le testent.
waiting-why-capped = Le client a déjà reçu toutes les réponses automatiques permises en un jour.
waiting-why-stale = La réponse a trop attendu pour partir sans vous.
waiting-why-window-closed = La réponse est arrivée trop tard pour Instagram.
waiting-why-before-connection = Le client a écrit avant la connexion de l’assistant.
waiting-why-outdated = Le brouillon n’est pas parti, car ses informations de départ ont changé.
waiting-why-held = La réponse a été retenue pour que vous la vérifiiez.

## questionnaire

questionnaire-title = Vos réponses
questionnaire-saved-title = Enregistré
questionnaire-in-trouble = { $count ->
    [one] Un sujet est à revoir.
   *[other] { $count } sujets sont à revoir.
}
questionnaire-fault = Le problème vient de chez nous. Gardez cette page ouverte, prévenez la personne qui vous a envoyé le lien, puis enregistrez à nouveau.
questionnaire-too-late-title = Ce lien ne fonctionne plus
questionnaire-link-used = Votre saisie n’a pas été enregistrée cette fois, car le lien a déjà servi. Si vous avez touché « Enregistrer » deux fois, la première a suffi. Sinon, copiez le texte ci-dessous et demandez un nouveau lien à l’expéditeur.
questionnaire-link-expired = Votre saisie n’a pas été enregistrée, car le lien a expiré. Copiez le texte ci-dessous et demandez un nouveau lien à l’expéditeur.
questionnaire-saved = L’assistant a maintenant { $answers ->
    [one] { $answers } réponse
   *[other] { $answers } réponses
}, et vous laisse { $topics ->
    [one] { $topics } sujet
   *[other] { $topics } sujets
}, ainsi que tout ce à quoi il ne sait pas répondre.
questionnaire-change-more = Ajouter ou modifier quelque chose
questionnaire-new-link = Le lien que vous avez suivi ne sert plus. Cette page en a un nouveau : ajoutez-la à vos favoris et gardez-la pour vous. Après le { $day }, demandez-en un autre à l’expéditeur.
questionnaire-opening = L’assistant envoie ces réponses mot pour mot. Ce à quoi il ne sait pas répondre vous revient.
questionnaire-typing-is-back = Votre saisie précédente a été restaurée.
questionnaire-typing-is-unsaved = Elle n’est pas encore enregistrée.
questionnaire-throw-away = La supprimer
questionnaire-throw-away-question = Supprimer tout ce qui n’est pas enregistré ?
questionnaire-not-saved = Pas encore enregistré.
questionnaire-save = Enregistrer
questionnaire-answers = Questions et réponses
questionnaire-answers-meaning = La vingtaine de questions que les clients posent le plus.
questionnaire-urgent-meaning = Vous recevez aussitôt un avis. Le client apprend seulement qu’une personne va lui répondre.
questionnaire-person-meaning = Ces sujets vous reviennent même si une réponse ci-dessus convient.
questionnaire-never-meaning = Le client apprend que ce sujet ne peut pas être abordé ici, et vous recevez un avis.
questionnaire-not-always-sent = Pas toujours envoyée. Voir pourquoi.
questionnaire-add-answer = Ajouter une réponse
questionnaire-add-topic = Ajouter un sujet
questionnaire-remove = Supprimer ceci à l’enregistrement
questionnaire-topic = Sujet
questionnaire-answer-name-hint = Un nom court, comme Horaires.
questionnaire-topic-name-hint = Un nom court, comme Réclamations.
questionnaire-questions = Comment on vous le demande
questionnaire-questions-hint = Quelques formulations, une par ligne. Si l’une est dans une autre langue, commencez-la par son code, comme « (en) ».
questionnaire-examples = Ce qu’on pourrait vous écrire
questionnaire-examples-hint = Un exemple par ligne.
questionnaire-answer = Votre réponse
questionnaire-answer-hint = Envoyée exactement comme vous l’écrivez.
questionnaire-words = Mots qui désignent toujours ce sujet
questionnaire-words-hint = Séparés par des virgules.
questionnaire-give-way = Garder sa modification et abandonner la mienne
questionnaire-changed-meanwhile = Entre-temps, quelqu’un a remplacé ceci par :
questionnaire-removed-meanwhile = Entre-temps, quelqu’un a supprimé ou renommé ceci.
questionnaire-yours-is-saved = Sinon, c’est votre version, ci-dessous, qui est enregistrée.
questionnaire-is-paused = L’assistant est en pause.
questionnaire-is-not-live = L’assistant n’est pas encore en service.
questionnaire-how-to-end-pause = Il ne répond à personne. Pour le relancer, ouvrez la page « { $page } » depuis un de ses e-mails, et touchez « { $button } ».
questionnaire-answers-nobody = Il ne répond encore à personne. Pour le mettre en service, prévenez la personne qui vous a envoyé le lien.
questionnaire-answers-testers = Il ne répond qu’aux personnes qui le testent. Pour le mettre en service, prévenez la personne qui vous a envoyé le lien.
questionnaire-blocked = « { $question } » ne recevra pas votre réponse.
questionnaire-blocked-for-you = Cela relève du sujet « { $topic } », qui vous revient toujours.
questionnaire-blocked-never = Cela relève du sujet « { $topic } », qui n’est jamais abordé.
questionnaire-blocked-remedy = Pour que l’assistant y réponde, retirez de ce sujet les mots concernés.
questionnaire-weakened-title = Vouliez-vous modifier ceci ? { $topics }
questionnaire-weakened-opening = Vos réponses ont changé, et moins de sujets vous sont désormais réservés.
questionnaire-weakened-closing = Si c’est voulu, il n’y a rien à faire. Sinon, remettez-le dans vos réponses. D’ici là, ces messages sont traités selon la nouvelle liste, et certains peuvent recevoir une réponse automatique.
questionnaire-weakened-gone = Ce sujet a disparu
questionnaire-weakened-moved = Ce sujet est passé de « { $from } » à « { $to } »
questionnaire-weakened-narrowed = Ce sujet ne détecte plus ces mots
questionnaire-flaw-invisible = Ce texte contient un caractère invisible. Saisissez-le à nouveau.
questionnaire-flaw-no-name = Donnez un nom à ce sujet.
questionnaire-flaw-reserved-name = Ce nom est réservé aux messages qui ne relèvent d’aucun sujet. Choisissez-en un autre.
questionnaire-flaw-no-question = Écrivez une question.
questionnaire-flaw-no-answer = Écrivez la réponse que les clients doivent recevoir.
questionnaire-flaw-no-example = Écrivez un exemple ici, ou quelques mots ci-dessous, pour que ce sujet soit reconnu.
questionnaire-flaw-no-letters = « { $word } » ne contient ni lettre ni chiffre. Écrivez plutôt un mot.
questionnaire-flaw-same-name = Un autre sujet porte ce nom. Renommez l’un des deux.
questionnaire-flaw-same-question = « { $question } » figure aussi sous « { $topic } ». Gardez cette question à un seul endroit.
questionnaire-add-translation = Ajouter une traduction
questionnaire-translations-in = Traductions : { $languages }
questionnaire-translation-hint = Envoyée telle quelle. Pour la supprimer, videz le champ.
questionnaire-translation-missing = Pas encore traduite.
questionnaire-translation-waits = La réponse a changé : cette traduction n’est plus envoyée. Corrigez-la, ou cochez ci-dessous.
questionnaire-still-right = Elle est toujours correcte. La réutiliser
questionnaire-check-translation = Une traduction est à vérifier.
questionnaire-translations-wait = { $count ->
    [one] Une traduction ne sera plus envoyée tant que vous ne l’aurez pas vérifiée, car sa réponse a changé.
   *[other] { $count } traductions ne seront plus envoyées tant que vous ne les aurez pas vérifiées, car leurs réponses ont changé.
}
questionnaire-another-language = Autre langue
questionnaire-choose-language = Choisissez une langue
questionnaire-new-translation = La réponse dans cette langue
questionnaire-new-translation-hint = Pour les clients qui écrivent dans cette langue.
questionnaire-choose-its-language = Choisissez juste au-dessus de quelle langue il s’agit.
questionnaire-has-that-language = Il y a déjà une traduction dans cette langue ci-dessus. N’en gardez qu’une.
questionnaire-translated-count = { $count ->
    [one] { $language } : { $done }/{ $count } réponse
   *[other] { $language } : { $done }/{ $count } réponses
}
questionnaire-other-languages = Autres langues
questionnaire-translate = Traduire mes réponses
questionnaire-translate-meaning = L’assistant peut traduire toutes vos réponses. Vous les vérifiez, et seules celles que vous approuvez sont envoyées aux clients.
questionnaire-saves-first = Vos modifications sur cette page sont d’abord enregistrées.
questionnaire-no-model = L’assistant ne peut pas traduire pour vous, car aucun service d’IA n’est configuré. Vous pouvez saisir une traduction sous chaque réponse, ou demander à la personne qui vous a envoyé le lien d’en configurer un.
questionnaire-into-which = Dans quelle langue ?
questionnaire-start-translating = Traduire
questionnaire-back = Retour à vos réponses
questionnaire-list-in = Vos réponses en { $language }
questionnaire-read-drafts = Vérifier les nouvelles traductions en { $language }
questionnaire-translating = Traduction en cours : { $done } sur { $count }
questionnaire-while-translating = Cette page se met à jour toute seule. Vous pouvez aussi la fermer et revenir plus tard.
questionnaire-all-translated = Il ne reste aucune réponse à traduire.
questionnaire-undrafted = { $count ->
    [one] Une réponse n’a pas encore de traduction.
   *[other] { $count } réponses n’ont pas encore de traduction.
}
questionnaire-translate-these = Traduire ce qui manque
questionnaire-review = Comparez chaque réponse à ce que dit sa traduction. Vous pouvez modifier une traduction, ou la décocher. Celles que vous approuvez seront envoyées mot pour mot.
questionnaire-meaning = Ce que dit la traduction
questionnaire-draft = La traduction, que vous pouvez modifier
questionnaire-draft-outdated = Votre réponse a changé depuis cette traduction. Vérifiez celle-ci avant de la cocher.
questionnaire-approve-this = Utiliser cette traduction
questionnaire-approve-ticked = Approuver celles qui sont cochées
questionnaire-none-ticked = Rien n’a été approuvé, car aucune traduction n’est cochée.
questionnaire-none-approved = { $count ->
    [one] Rien n’est encore approuvé. Une traduction est à revoir.
   *[other] Rien n’est encore approuvé. { $count } traductions sont à revoir.
}
questionnaire-drafts-overtaken = Entre-temps, quelqu’un a traduit, renommé ou supprimé ces réponses : les textes ci-dessous n’ont donc pas été utilisés.

## alarm

alarm-because = { $title } : { $cause }
alarm-technical = Détail technique, pour la personne qui a installé firstline : { $detail }
alarm-time = { $day } à { $time } UTC
alarm-all-clear = Résolu : { $title }
alarm-ended = Cette alerte a été déclenchée le { $from }, et le problème a pris fin le { $until }.
alarm-it-was = Il s’agissait de : { $trouble }
alarm-late = Cette alerte a été déclenchée le { $time }, et n’a pu partir que maintenant.
alarm-keeps-trying = Rien n’est perdu, et firstline continue d’essayer.
alarm-files = Les fichiers de l’assistant contiennent une erreur
alarm-files-meanwhile = Les réponses attendent qu’elle soit corrigée.
alarm-mistake-in-answers = voyez la ligne { $line } de vos réponses, dans answers.md. Corrigez-la, ou annulez votre dernière modification
alarm-model = Le modèle d’IA n’est pas disponible
alarm-model-meanwhile = En attendant, seules les questions identiques à celles de votre liste reçoivent une réponse. Les messages urgents vous parviennent aussitôt. Les autres attendent le modèle dix minutes, puis vous sont transmis.
alarm-key-refused = le fournisseur refuse la clé. Créez une nouvelle clé dans votre compte, et donnez-la à la personne qui a installé firstline
alarm-no-credit = votre compte chez le fournisseur n’a plus de crédit. Rechargez-le, ou relevez le plafond de dépenses
alarm-retirement = Le modèle d’IA doit être remplacé
alarm-retirement-meanwhile = Sans lui, seules les questions identiques à celles de votre liste reçoivent une réponse, et les autres vous sont transmises.
alarm-model-ends = sa date d’arrêt est le { $day }. Demandez à la personne qui a installé firstline d’en choisir un autre
alarm-budget = Le budget du jour pour le modèle d’IA est épuisé
alarm-budget-meanwhile = Jusqu’à demain, seules les questions identiques à celles de votre liste reçoivent une réponse. Le reste vous est transmis.
alarm-over-budget = si cela arrive souvent, demandez à la personne qui a installé firstline de l’augmenter (`llm_calls_per_day` ou `llm_dollars_per_day`)
alarm-exam = Le modèle d’IA a échoué à son test
alarm-exam-meanwhile = Les réponses tirées de votre documentation vous parviennent comme brouillons. La personne qui a installé firstline peut choisir un autre modèle, ou refaire le test avec `firstline check --exam`.
alarm-docs = Impossible de lire le site de votre documentation
alarm-docs-meanwhile = firstline réessaie toutes les heures. Pour ne plus utiliser le site, il faut retirer [docs] de desk.toml.
alarm-encoder = Le modèle local n’est pas disponible
alarm-encoder-meanwhile = En attendant, les sujets que vous traitez vous-même ne sont reconnus qu’à leurs mots, et les messages vous parviennent sans brouillon.
alarm-trust = Le modèle local n’est plus jugé fiable
alarm-trust-meanwhile = Ce qu’il faisait seul vous est désormais transmis. Indiquez si ses brouillons sont corrects. La personne qui a installé firstline pourra ensuite le régler à nouveau avec `firstline tune`.
alarm-spot-checks = il s’est trompé { $wrong } fois sur { $checked } lors des contrôles
alarm-hourly-cap = Des réponses attendent leur tour
alarm-hourly-cap-meanwhile = Elles partiront dès que la limite le permettra.
alarm-cap-reached = la limite de { $limit } par heure est atteinte (`replies_per_hour`)
alarm-notices = Les e-mails au responsable n’arrivent pas
alarm-chat-login = Instagram doit être reconnecté
alarm-chat-login-meanwhile = Les réponses restent en attente. D’ici là, répondez dans l’application Instagram. Demandez un nouveau lien à la personne qui a installé firstline, puis ouvrez-le. Il se crée avec `firstline connect instagram`.
alarm-never-connected = aucun compte n’est connecté
alarm-app-removed = le titulaire du compte a retiré l’application dans Instagram
alarm-data-deleted = le titulaire du compte a demandé la suppression de ses données, et c’est fait
alarm-notice-bounced = Un e-mail au responsable a été rejeté
alarm-bounced = vérifiez que la boîte n’est pas pleine et que l’adresse est juste (`owner` dans desk.toml)
alarm-directory = Impossible de lire le planning d’astreinte
alarm-directory-meanwhile = Le dernier planning connu est utilisé en attendant.
alarm-watching = Impossible de suivre les tickets
alarm-watching-meanwhile = Les incidents graves sont escaladés comme si personne n’avait agi.
alarm-ticket-refused = L’outil de tickets a refusé une attribution ou un commentaire
alarm-ticket-refused-meanwhile = `firstline check` vérifie les personnes et le projet.
alarm-channel-refused = Un canal a refusé un message
alarm-channel-refused-meanwhile = Il est parti par e-mail. `firstline check` vérifie les canaux.
alarm-token = La connexion à Instagram va expirer
alarm-token-meanwhile = Demandez un nouveau lien à la personne qui a installé firstline, puis ouvrez-le. Il se crée avec `firstline connect instagram`. Si la connexion expire avant, les réponses restent en attente.
alarm-token-ends = elle n’a pas pu être renouvelée, et prend fin le { $time }
alarm-disk = Le disque est presque plein
alarm-disk-meanwhile = Il faut libérer de la place. Avec un disque plein, firstline ne prend plus aucun message.
alarm-free-space = il reste { $mib } Mio
alarm-clock = L’horloge a fait un bond en avant
alarm-clock-meanwhile = Si la date est fausse, il faut la corriger. Les anciens messages ne sont pas effacés pendant une semaine, puis le seront d’après cette horloge.
alarm-clock-leapt = elle indique le { $to }, et l’assistant a travaillé pour la dernière fois le { $from }
alarm-unsure = Une réponse n’est peut-être pas partie
alarm-unsure-meanwhile = Elle n’est pas renvoyée. Le responsable a reçu les détails par e-mail.
alarm-in-threads = { $count ->
    [one] dans la conversation { $threads }
   *[other] dans les conversations { $threads }
}
alarm-about-the-desk = au sujet de l’assistant
alarm-unconfirmed = Un avis n’est peut-être pas arrivé
alarm-unconfirmed-meanwhile = Son envoi n’a jamais été confirmé, et il n’est pas renvoyé. Le résumé du jour indique ce qui vous attend.
alarm-unattended = Des clients attendent toujours une réponse
alarm-unattended-meanwhile = Ils figurent dans le résumé du jour. Répondez-leur, ou indiquez qu’aucune réponse n’est nécessaire.
alarm-left-waiting = { $count } en attente malgré un rappel
alarm-open-what-waits = Voir ce qui est à traiter
alarm-fallbacks = Davantage d’incidents n’ont pas d’équipe évidente
alarm-fallbacks-meanwhile = Ils passent au tri. Complétez le `about` des équipes, ou examples.jsonl.
alarm-fallback-rise = { $percent } % des { $of } derniers, contre { $before } % auparavant
alarm-health-check = firstline ne peut pas faire son contrôle régulier
alarm-alarm-mail = Impossible d’envoyer une alerte ou un rappel
alarm-alarm-posts = Les alertes n’atteignent pas leur canal
alarm-alarm-posts-meanwhile = Elles continuent de partir par e-mail. `firstline check` vérifie les canaux de [watchdog].
alarm-tickets = Impossible de créer des tickets
alarm-tickets-meanwhile = Les équipes sont quand même prévenues, et firstline continue d’essayer.
alarm-posts = Une équipe est injoignable
alarm-chat-sync = La synchronisation avec Instagram échoue
alarm-chat-sync-meanwhile = Les messages qu’Instagram transmet de lui-même sont toujours traités, et firstline continue d’essayer.
alarm-mailbox = Impossible de lire la boîte mail
alarm-mailbox-meanwhile = Rien n’est perdu, et firstline continue d’essayer. En attendant, surveillez vous-même la boîte de réception.
alarm-sign-in-refused = le serveur de messagerie refuse la connexion. Si le mot de passe a changé, prévenez la personne qui a installé firstline
alarm-deciding = Un message ne peut pas être traité
alarm-replies = Impossible d’envoyer les réponses
alarm-summary = Impossible de préparer le résumé
alarm-chores = Impossible de marquer les e-mails ou de les classer dans Envoyés
alarm-ledger = L’assistant s’est arrêté, car il ne peut pas enregistrer son travail
alarm-ledger-stopped = firstline ne traite et ne transmet plus aucun message pour { $others ->
    [0] { $desk }
    [1] { $desk } ni pour une autre boîte
   *[other] { $desk } ni pour { $others } autres boîtes
}. En attendant, surveillez vous-même la boîte de réception.
alarm-ledger-meanwhile = Les nouveaux e-mails restent dans la boîte de réception, et firstline reprendra seul dès qu’il pourra enregistrer. D’ici là, vous recevrez cette alerte une fois par jour.
alarm-stuck = Un avis urgent n’a pas pu partir
alarm-stuck-advice = La conversation { $thread } doit être traitée tout de suite, et l’e-mail qui le signale n’est pas parti. Regardez dans la boîte de réception. firstline continue d’essayer.
alarm-paused = L’assistant s’est mis en pause
alarm-instagram-refused = Instagram a refusé une réponse : les réponses restent donc en brouillon. Regardez dans l’application Instagram si votre compte fait l’objet d’une restriction. Une fois cela réglé, mettez fin à la pause depuis cet e-mail, ou avec `firstline resume`.
alarm-copied = Cet assistant a été copié ou déplacé. Si l’original fonctionne encore, les clients recevraient chaque réponse deux fois. Celui-ci ne leur envoie donc rien, pas même les réponses que vous approuvez.
alarm-copied-advice = Prévenez la personne qui a installé firstline. En cas de déplacement, il faut vérifier que l’ancien est arrêté, puis mettre fin à la pause avec `firstline resume`. Si l’original doit continuer, il faut arrêter cette copie.
alarm-another-ledger = Le dossier Envoyés contient des réponses automatiques récentes dont cet assistant n’a aucune trace. Un autre firstline traite peut-être cette boîte, ou ses données ont été perdues ou restaurées. Demandez à la personne qui a installé firstline de le vérifier, puis de lancer `firstline resume`.
alarm-verdict-unsure = Votre décision n’a peut-être pas été appliquée
alarm-verdict-dropped = Votre décision sur la conversation { $thread } a été abandonnée, car cet assistant a été restauré ou copié. Si elle n’a pas été appliquée, donnez-la à nouveau.
alarm-chat-unread = Une conversation n’a pas pu être lue
alarm-chat-unread-with = firstline n’a pas pu lire votre conversation avec @{ $username }, qui attend peut-être une réponse. Ouvrez-la dans l’application Instagram.
alarm-chat-unread-with-someone = firstline n’a pas pu lire votre conversation avec quelqu’un qui attend peut-être une réponse. Cherchez-la dans l’application Instagram.
alarm-left-out = Un autre assistant ne fonctionne pas
alarm-not-running = { $desk } ne fonctionne pas. Détail technique : { $detail }
alarm-left-out-meanwhile = Ses messages attendent. Il démarrera seul une fois le problème réglé.

## number

number-decimal = { $whole },{ $fraction }

## draftmark

draftmark-blank = COMPLÉTER
draftmark-doubt = VÉRIFIER

## unsent

unsent-too-long = ce passage est trop long pour être vérifié
unsent-unquoted = aucune source n’est donnée pour ce passage
unsent-false-quote = la source citée n’est pas dans votre documentation
unsent-invented = « { $words } » ne figure pas dans la source citée
unsent-promise = la source ne fait pas cette promesse en ces termes
unsent-unsupported = la source ne dit pas cela
unsent-the-rest = la suite, qui était trop longue
unsent-needs-checking = La réponse n’est pas partie, car un passage est à vérifier : { $doubt }.
unsent-has-a-blank = La réponse n’est pas partie, car il reste un passage à compléter.
unsent-quotes-nothing = La réponse n’est pas partie, car elle ne s’appuie pas sur votre documentation.
unsent-rewords-the-list = La réponse n’est pas partie, car elle reformule une de vos réponses, qui ne partent que mot pour mot.
unsent-doubted = La réponse n’est pas partie, car une relecture a mis un passage en doute.
unsent-not-covered = La réponse n’est pas partie, car la relecture ne l’a pas couverte en entier.
unsent-incomplete = La réponse n’est pas partie, car elle ne couvre pas tout ce que le client a demandé.
unsent-off-topic = La réponse n’est pas partie, car elle ne correspond peut-être pas à la question du client.
unsent-steered = La réponse n’est pas partie, car le message du client cherche à la dicter.
unsent-unsure = La réponse n’est pas partie, car une relecture a laissé un doute.
unsent-no-exam = La réponse n’est pas partie, car le modèle d’IA n’a pas encore réussi son test.
unsent-model-failed = Le modèle d’IA a échoué pendant la rédaction. Détail technique : { $detail }
unsent-marked-wrong = Vous avez marqué une réponse semblable comme incorrecte : celle-ci n’est donc pas partie. Approuver le brouillon annule ce marquage.

## incident

incident-team = Équipe
incident-likeliest-team = Équipe la plus probable
incident-severity = Gravité
incident-on-call = D’astreinte
incident-nobody-known = personne n’est indiqué
incident-rota = Planning
incident-rota-is-old = Impossible de lire l’annuaire : voici le dernier planning connu, du { $time }. (Détail technique : { $detail })
incident-rota-is-missing = Impossible de lire l’annuaire : voici la liste de desk.toml. (Détail technique : { $detail })
incident-no-subject = (sans objet)
incident-received = Reçu
incident-problem = Problème
incident-the-mail = L’e-mail
incident-the-alert = L’alerte
incident-with-confidence = { $why } (confiance : { $confidence })
incident-for-team = { $severity } pour { $team }
incident-of-severity = incident { $severity }
incident-resolved = Résolu : { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Incident { $thread }
incident-more-of-the-group = Autres alertes de ce groupe : { $count }
incident-unlisted = Les alertes qui n’étaient pas listées
incident-unreadable-webhook = Une alerte est arrivée par webhook, et n’a pas pu être lue
incident-needs-a-team = Équipe à choisir
incident-would-have-routed = Aurait été attribué
incident-all-clear = Résolu
incident-also-firing = Également en alerte
incident-firing-again = De nouveau en alerte
incident-still-firing = Toujours en alerte
incident-firing-after-silence = Toujours en alerte après la mise en sourdine
incident-recovered = Rétabli
incident-for-information = Pour information
incident-severity-raised = Gravité relevée
incident-follow-up = Suite
incident-page-resolved = Appel d’astreinte clos
incident-ticket-found = Ticket retrouvé
incident-no-ticket = Pas de ticket
incident-held = Pas de ticket, car l’assistant était en pause
incident-moved = Transféré à votre équipe
incident-heard-again = Revenu après la clôture de son ticket
incident-untouched = Personne n’a agi
incident-escalated = Escaladé
incident-silenced = En sourdine
incident-silence-planned = Mise en sourdine prévue
incident-silence-ended = Mise en sourdine levée plus tôt
incident-escalated-to = Escaladé à
incident-nobody-has-acted = Personne n’a agi sur cet incident.
incident-approve-or-route = Aucun ticket n’est créé tant que personne n’a approuvé cet incident ou ne l’a attribué à une équipe.
incident-route-it = Aucun ticket n’est créé tant que personne n’a attribué cet incident à une équipe.
incident-escalates = Il sera escaladé dans { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, sauf si quelqu’un le prend en charge.
incident-escalates-unless-touched = Il sera escaladé dans { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, sauf si quelqu’un le prend en charge ou agit sur son ticket.
incident-not-filed = Le ticket n’a pas été créé, ou firstline ne peut pas le confirmer
incident-file-again = Regardez d’abord s’il existe. Pour le recréer, attribuez de nouveau l’incident à son équipe.
incident-filed-after-all = Le ticket a finalement bien été créé : inutile de le recréer.
incident-team-not-live = L’équipe n’a pas été prévenue, car l’assistant est en pause ou l’équipe n’est pas activée.
incident-team-not-told = L’équipe n’a pas été prévenue, car l’assistant est en pause.
incident-sent-by-mail = Envoyé par e-mail, car un canal a échoué
incident-acknowledge = Prendre en charge
incident-route = Attribuer
incident-silence = Mettre en sourdine
incident-route-or-silence = Attribuer ou mettre en sourdine
incident-whom-to-ask = L’assistant n’a pas encore d’adresse web : ce message n’a donc pas de lien pour prendre en charge ou attribuer. Adressez-vous à { $owner }.
incident-follow-up-came = Un nouveau message est arrivé.
incident-notice-answered = Quelqu’un a répondu à un avis.
incident-news = Ceci est une information sur une alerte.
incident-bad-news = Ce message signale une anomalie, bien qu’aucune alerte de ce type ne soit active.
incident-late-alert = Cette alerte est arrivée en retard, après son avis de résolution.
incident-stray-recovery = Cela ressemble à un avis de résolution, mais aucune alerte de ce type n’est active : il peut s’agir d’un problème.
incident-partly-recovered = Ceci est rétabli, mais l’alerte reste active pour autre chose.
incident-recovery-names-less = Un avis de résolution est arrivé, mais ne compte pas, car il ne cite pas tout ce que citait l’alerte.
incident-recovery-is-vague = Un avis de résolution est arrivé, mais ne compte pas, car il ne dit pas laquelle des pannes est terminée.
incident-recovery-lost-count = Un avis de résolution est arrivé, mais ne compte pas, car les pannes sont trop nombreuses pour être toutes suivies.
incident-recovery-failed-dmarc = Un avis de résolution est arrivé, mais ne compte pas, car il a échoué au contrôle DMARC et peut être falsifié.
incident-recovery-is-doubted = Un avis de résolution est arrivé, mais ne compte pas, car le serveur de messagerie doute de son expéditeur, et ne doutait pas de celui de l’alerte.
incident-recovery-is-old = Un avis de résolution est arrivé, mais ne compte pas, car l’alerte s’est redéclenchée depuis son envoi.
incident-came-again = { $count ->
    [one] Reçu une fois de plus.
   *[other] Reçu { $count } fois de plus.
} Dernière fois : { $time }.
incident-left-out = { $count ->
    [one] { $count } autre message est omis ici.
   *[other] { $count } autres messages sont omis ici.
}
incident-repeats = Les répétitions
incident-and-more = et d’autres
incident-and-so-many-more = et { $count } de plus
incident-first-and-more = { $first }, et { $count } de plus
incident-part-of = Fait partie de
incident-new-alerts = Nouvelles alertes
incident-storm = Une avalanche d’incidents
incident-many-senders = Plusieurs expéditeurs
incident-a-silence = Une mise en sourdine
incident-storm-advice = Il arrive plus d’incidents que ne le permet la limite de nouveaux tickets. En attendant l’accalmie, ils sont listés ici et leurs e-mails sont marqués.
incident-covers = Concerne
incident-starts = Début
incident-until = Fin
incident-covers-incident = incident { $thread }
incident-covers-alerts = alertes { $conditions }
incident-covers-team = alertes de l’équipe { $team } { $conditions }
incident-silence-terms = Une hausse de gravité lève la mise en sourdine, et ce qui est encore en alerte à la fin est signalé.

## rule

rule-numbered = règle { $number } ({ $name })
rule-from = de { $sender }
rule-subject = avec « { $words } » dans l’objet
rule-field = avec { $name } { $value }

## triage

triage-by-a-person = Une personne a choisi l’équipe.
triage-no-model = Aucun modèle n’était disponible pour le lire.
triage-no-words = Il ne contient aucun texte exploitable.
triage-most-like = Il semble relever surtout de { $team }.
triage-like-neither = Il se rapproche de { $team }, puis de { $second }, sans relever clairement de l’une ou de l’autre.
triage-unlike = Il ne relève pas clairement de { $team }.
triage-is-for = Il est pour { $team }.
triage-labelled = Son étiquette d’équipe indique { $team }.
triage-unknown-label = Son étiquette d’équipe, « { $label } », ne correspond à aucune équipe.
triage-matches = Il correspond à la { $rule }.

## report

report-daily = Résumé du jour : { $received ->
    [one] { $received } reçu
   *[other] { $received } reçus
}, { $waiting } à traiter
report-daily-span = { $desk }, du { $from } au { $until }.
report-monthly = Rapport mensuel : { $period }
report-of-period = Rapport : { $period }
report-days = du { $first } au { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period } (période précédente : { $before }).
report-compared = { $now } (avant : { $before })
report-none-came = Aucun message n’est arrivé.
report-came = { $count ->
    [one] { $count } message est arrivé
   *[other] { $count } messages sont arrivés
} : { $fates }.
report-fate-answered = { $count } avec réponse
report-fate-approved = { $count } avec réponse (dont { $approved } après votre accord)
report-fate-held = { $count ->
    [one] { $count } retenu
   *[other] { $count } retenus
}
report-fate-unsent = { $count } dont la réponse n’est pas partie
report-fate-routed = { $count ->
    [one] { $count } attribué
   *[other] { $count } attribués
} à une équipe
report-fate-repeats = { $count ->
    [one] { $count } ajouté
   *[other] { $count } ajoutés
} à un incident
report-fate-in-storms = { $count } dans le ticket d’une avalanche
report-fate-handed-over = { $count } transmis à une personne
report-fate-wordless = { $count } transmis à une personne (dont { $wordless } sans texte)
report-fate-declined = { $count ->
    [one] { $count } non abordé
   *[other] { $count } non abordés
}
report-fate-ignored = { $count } sans réponse nécessaire
report-fate-set-aside = { $count } mis de côté
report-messages = { $count ->
    [one] { $count } message
   *[other] { $count } messages
}
report-times = { $count } fois
report-and-more = Et { $count } de plus.
report-waiting = À traiter
report-still-waiting = Encore à traiter
report-urgent = #{ $thread }, urgent
report-who-and-subject = { $who }, « { $subject } »
report-since = { $about }, depuis le { $time }
report-held = Ce que l’assistant aurait répondu
report-ready = { $count ->
    [one] { $count } réponse est prête à être vérifiée.
   *[other] { $count } réponses sont prêtes à être vérifiées.
}
report-checking-sends-nothing = Indiquer si une réponse est correcte ne déclenche aucun envoi.
report-set-aside = Messages sans intérêt et e-mails automatiques, mis de côté
report-labelled = { $label } : { $about }
report-spam = Spam
report-pitch = Démarchage
report-praise = Compliment
report-automatic = Automatique
report-approved = Approuvé
report-dropped = Abandonné
report-draft-dropped = Brouillon supprimé
report-given-to = Attribué à { $team }
report-given-back = Rendu à l’assistant
report-no-reply-needed = Pas de réponse nécessaire
report-marked-spam = Marqué comme spam
report-brought-back = Récupéré
report-acknowledged = Pris en charge
report-silenced = Mis en sourdine
report-marked-right = Marqué comme correct
report-marked-wrong = Marqué comme incorrect
report-replied = Répondu
report-decided = Ce que vous avez décidé
report-unannounced = Alertes dont personne n’a été prévenu
report-alerts-silenced = En sourdine
report-alerts-dropped = Écartées par une règle
report-gaps = À ajouter à vos réponses
report-fallbacks = Incidents sans équipe évidente
report-fallbacks-advice = Faites en sorte que ces alertes nomment leur système, ou donnez un exemple de chacune à une équipe.
report-erased-sender = un expéditeur dont les messages ont été effacés (#{ $thread })
report-fates = Ce que sont devenus les messages
report-sequels = Après une réponse
report-figures = Chiffres
report-when = Quand ils sont arrivés
report-why-handed-over = Pourquoi ils ont été transmis à une personne
report-definitions = Définitions, version { $version }
report-on-desks = Rapport sur { $count ->
    [one] { $count } boîte
   *[other] { $count } boîtes
} de réception
report-desk = reçus : { $received }, avec réponse : { $answered }, transmis : { $handed_over }, en attente : { $waiting }
report-desk-unread = lecture impossible
report-share = { $percent } %, { $part } sur { $whole }
report-dollars = { $amount } $ US
report-cost = { $each } ; { $total } au total
report-no-cost = rien
report-least-cost = inconnu, au moins { $total } au total
report-unknown-cost = inconnu
report-no-data = aucune donnée
report-under-a-second = moins de 1 s
report-seconds = { $seconds } s
report-minutes = { $minutes } min
report-hours = { $hours } h
report-hours-and-minutes = { $hours } h { $minutes } min
report-long-days = { $days } jours

## figure

figure-received = Reçus
figure-received-means = Messages entrants, automatiques compris. Chacun compte le jour où firstline l’a traité. Plusieurs lignes de discussion à la suite font un seul message ; vos réponses aux avis ne comptent pas.
figure-answered = Avec réponse
figure-answered-means = Messages auxquels firstline a choisi de répondre et dont la réponse est partie, aussitôt ou après votre accord. Un accusé de réception n’est pas une réponse.
figure-confirmed = Confirmés par un merci
figure-confirmed-means = Messages avec réponse après lesquels le client n’a écrit que pour remercier ou complimenter.
figure-silent = Sans nouvelles pendant 72 heures
figure-silent-means = Messages avec réponse sans nouvelles du client dans les 72 heures, ni ensuite dans la même conversation par e-mail. Il est peut-être satisfait, ou a peut-être renoncé.
figure-reopened = Rouverts
figure-reopened-means = Messages avec réponse après lesquels le client a écrit autre chose qu’un merci, même une nouvelle question : sous 72 heures dans n’importe quelle conversation, ou plus tard dans la même conversation par e-mail.
figure-too-early = Trop tôt pour le dire
figure-too-early-means = Messages dont la réponse date de moins de 72 heures, sans nouvelles du client depuis.
figure-held = Retenus
figure-held-means = Réponses que firstline a retenues, même approuvées ensuite, et incidents qu’il n’a pas encore transmis à leur équipe. Les accusés de réception et les brouillons proposés avec un message transmis ne comptent pas.
figure-approved = Retenus, puis approuvés
figure-approved-means = Réponses retenues, parties après votre accord. Elles comptent à la fois comme retenues et comme envoyées.
figure-unsent = Non envoyés
figure-unsent-means = Réponses ni retenues ni parties avec certitude : encore en file, refusées, incertaines, ou abandonnées parce qu’une personne a répondu avant.
figure-handed-over = Transmis à une personne
figure-handed-over-means = Messages laissés à une personne, y compris dans une conversation qu’une personne suivait déjà.
figure-wordless = Sans texte
figure-wordless-means = Ceux qui ont été transmis faute de texte : photos, partages, messages vocaux et mentions dans une story.
figure-declined = Non abordés
figure-declined-means = Messages sur un sujet qui n’est jamais abordé.
figure-ignored = Sans réponse nécessaire
figure-ignored-means = E-mails automatiques, remerciements et réactions.
figure-set-aside = Mis de côté
figure-set-aside-means = Spam, démarchage et simples compliments que firstline a mis de côté, même si vous les avez récupérés.
figure-mails-to-owner = E-mails que vous avez reçus de nous
figure-mails-to-owner-means = E-mails que firstline a envoyés au responsable, résumés et rappels compris. Chacun compte une fois, le jour de son envoi, quel que soit le nombre de messages qu’il signalait.
figure-incidents = Incidents
figure-incidents-means = Nouveaux incidents. Les répétitions, les avis de résolution et le ticket d’une avalanche ne comptent pas.
figure-routed = Attribués
figure-routed-means = Incidents transmis, un par un, à l’équipe choisie par firstline.
figure-repeats = Répétitions et suites
figure-repeats-means = Répétitions, suites et avis de résolution d’un incident qui a une équipe.
figure-in-storms = Dans une avalanche
figure-in-storms-means = Incidents ajoutés au ticket d’avalanche de leur équipe.
figure-fallback-rate = Taux sans équipe évidente
figure-fallback-rate-means = La part des incidents arrivés sans équipe évidente, et passés au tri.
figure-reroute-rate = Taux de réattribution
figure-reroute-rate-means = Parmi les incidents attribués dont firstline peut suivre le ticket, la part réattribuée dans les 30 minutes.
figure-first-reply-seconds = Première réponse
figure-first-reply-seconds-means = Le délai médian entre l’arrivée d’un message et l’envoi de sa réponse.
figure-first-human-action-seconds = Première action humaine
figure-first-human-action-seconds-means = Le délai médian entre l’arrivée d’un incident, ou d’un message qui demande une personne, et le moment où quelqu’un répond, décide ou agit sur son ticket. Les cas non traités sont exclus.
figure-untouched = Non traités
figure-untouched-means = Incidents non résolus, et messages qui demandaient une personne, sur lesquels aucune action n’a été vue.
figure-resolution-seconds = Résolution
figure-resolution-seconds-means = Le délai médian entre cette même arrivée et la clôture de l’incident, ou la réponse ou la décision qui a mis fin à l’attente. Ceux encore ouverts sont exclus.
figure-cost-per-message = Coût par message
figure-cost-per-message-means = Dollars dépensés en modèle d’IA pour les messages reçus, divisés par leur nombre. Il est inconnu si un appel n’avait pas de prix.
figure-cost-unknown = Coût inconnu
figure-cost-unknown-means = Messages avec un appel au modèle qui n’avait pas de prix.

## words

words-section-answers = Réponses
words-section-urgent = Urgent
words-section-person = Toujours une personne
words-section-never = Ne jamais aborder
words-danger-label = Danger pour la vie ou la santé
words-greetings = bonjour, bonsoir, salut, coucou, bjr, bsr, slt, rebonjour
words-wishes = comment| ça va, comment allez-vous, vous allez bien, j'espère que vous allez bien
words-addressees = à tous|toutes|vous|toi, madame, monsieur, l'équipe, tout le monde
words-thanks = un_grand|grand| merci, mille mercis, mrc, mci, je vous|te remercie, c'est gentil
words-more-thanks = beaucoup, bcp, bien, d'avance, par avance, infiniment, encore, quand même
words-thanks-for = pour, de
words-favours = votre, ton, ta, la, les, l'info, tout, aide, réponse, retour, rapide, infos, informations, renseignements
words-reactions = parfait, d'accord, dac, génial, nickel, top, très bien, c'est noté|parfait, ça marche, entendu, à bientôt|demain,
    au revoir
words-laughter = mdr, ptdr
words-sign-offs = bien| cordialement, cdlt, cdt, bonne|belle journée|soirée, bon week-end, bien à vous, bises, bisous
words-introductions = je m'appelle
words-please = s'il vous|te plaît, svp, stp
words-and = et, et aussi
words-openings = je voulais|voudrais|souhaiterais savoir si|, j'aimerais savoir si|, pouvez-vous|pourriez-vous me dire si|, excusez-moi,
    pardon, une| petite question, dites-moi
words-before-a-heading = le, la, les, l, votre, vos, quel|quelle est votre|le|la|l, quels|quelles sont vos|les
words-asides = aide, j'ai une petite| question, si possible
words-praise = magnifique, magnifiques, superbe, sublime, beau, belle, beaux, belles, joli, jolie, canon, mignon, incroyable, génial,
    parfait, top, délicieux, miam, bravo, félicitations, j'adore, waouh, trop bon|bien, ça donne faim|envie
words-beside-praise = trop, très, tellement, vraiment, si, c'est, que, quel, quelle, ça a l'air, et, travail
words-see-attached = ci-joint, ci-jointe, voir la| pièce jointe, en pièce jointe, sur la capture, comme sur la photo
words-attachments = pièce|pièces jointe|jointes, capture, pj
words-this = ceci, cela, ça, celui, celle, ceux, celles, ce modèle|plat|produit|genre|style, cet, cette, ces, pareil
words-this-points-at-nothing = cet après-midi|été, cette semaine|année|nuit, ça va
words-common = de, du, des, au, aux, en, dans, avec, sans, chez, que, qui, pas, ne, mais, et, je, elle, ils, est, suis, ai, avez, été,
    vais, veux, voudrais, peux, quel, quand, combien, cette, hier, demain, depuis, après, bonjour, merci, annuler, prix
words-small = le, la, les, l, un, une, me, m, te, se, nous, vous, lui, mon, ma, mes, votre, vos, très, trop, vraiment, tout, toute, déjà
words-usual-in-fences = remboursement, rembourser, argent, avocat, plainte, réclamation, allergie, allergique, brûlure, données
words-danger = ne respire plus, du mal à respirer, n'arrive pas à respirer, n'arrive plus à respirer, peux plus respirer,
    douleur à la poitrine, crise cardiaque, un avc, perdu connaissance, évanoui*, fait un malaise, réaction allergique, oedème de quincke,
    gorge gonfl*, visage gonflé, s'étouffe, s'est étouffé*, a avalé un, a avalé une, empoisonn*, intoxication alimentaire, vomi, vomis*,
    je saigne, il saigne, elle saigne, brûlure*, aux urgences, à l'hôpital, hospitalisé*, appelé les pompiers, danger de mort, me suicider,
    en finir avec la vie, vais vous tuer, vais te tuer, électrocuté*, décharge électrique, pris feu, a explosé, fuite de gaz, odeur de gaz,
    un incendie, incendie!, incendie !, incendie dans, y a le feu, est en feu, en flammes, fumée sort, fumée qui sort, de la fumée,
    plein de fumée, sent le brûlé, odeur de brûlé, sent le gaz, sentait le gaz, fort le gaz, monoxyde de carbone

## stock

stock-guide =
    firstline n’envoie que ce que vous écrivez ici, mot pour mot. Tout le reste vous est transmis.
    Le texte entre ces flèches est une note pour vous et n’a aucun effet.

    Donnez à chaque réponse un titre, quelques façons de poser la question (`Q:`) et votre réponse après `A:`, comme ceci :
    { $example }
    Pour commencer, déplacez vos questions fréquentes sous la flèche de fin et répondez-y.
    Puis faites un essai : firstline ask "quels sont vos horaires ?"
stock-urgent-note = Ces sujets vous sont signalés tout de suite. Le client apprend seulement qu’une personne va lui répondre.
stock-person-note = Ces sujets vous sont transmis même si l’une des réponses ci-dessus convient.
stock-never-note = Le client apprend que ce sujet ne peut pas être traité ici, et vous recevez aussi un message.
stock-hours = Horaires
    Q: Quels sont vos horaires ?
    Q: Êtes-vous ouverts le samedi ?
stock-prices = Tarifs
    Q: Combien ça coûte ?
    Q: Quels sont vos tarifs ?
stock-place = Adresse
    Q: Où êtes-vous ?
    Q: Quelle est votre adresse ?
stock-booking = Réservation
    Q: Comment réserver ?
    Q: Peut-on réserver en ligne ?
stock-delivery-time = Délai de livraison
    Q: Quel est le délai de livraison ?
stock-delivery-cost = Frais de livraison
    Q: Combien coûte la livraison ?
    Q: La livraison est-elle gratuite ?
stock-countries = Pays
    Q: Livrez-vous à l’étranger ?
stock-ways-to-pay = Moyens de paiement
    Q: Comment puis-je payer ?
stock-trial = Essai gratuit
    Q: Puis-je essayer d’abord ?
    Q: Combien de temps dure l’essai ?
stock-password = Mot de passe oublié
    Q: J’ai oublié mon mot de passe
stock-cancel = Résiliation
    Q: Comment résilier ?
stock-area = Secteur
    Q: Dans quel secteur intervenez-vous ?
stock-insurance = Mutuelles
    Q: Quelles mutuelles acceptez-vous ?
stock-menu = Carte
    Q: Où puis-je voir la carte ?
stock-refunds = Remboursements et erreurs de paiement
    Q: Je veux récupérer mon argent
    Q: Vous m’avez débité deux fois
    Q: Le montant prélevé est faux
    Words: remboursement, dédommagement, rendre … argent, rendez … argent, récupérer … argent, débité … deux fois, débité … 2 fois,
    prélevé … deux fois, prélevé … 2 fois, facturé … deux fois, payé deux fois, payé 2 fois, double prélèvement, double débit,
    facturé … en trop, payé … en trop, surfacturé, erreur … addition, erreur … facture, faire opposition, fraude, arnaque, escroquerie,
    escroc, voleurs, veux mon argent, été débité, avez débité, été prélevé, avez prélevé, paiement … deux fois … compte,
    passé deux fois … carte, trop-perçu, avez pris … au lieu de, facturé … au lieu de, facturé … pas commandé, ai payé … au lieu de
stock-legal = Menaces juridiques et autorités
    Q: Vous aurez des nouvelles de mon avocat
    Q: Je vais vous attaquer en justice
    Q: Je vais vous signaler aux autorités
    Words: mon avocat, notre avocat, contacter avocat, porter plainte, déposer plainte, en justice, au tribunal, poursuites judiciaires,
    mise en demeure, huissier, juridique, DGCCRF, SignalConso, répression des fraudes, UFC, services d’hygiène, services sanitaires,
    à la police, à la gendarmerie, appeler la police, main courante, DDPP, inspection sanitaire, médiateur, conciliateur,
    dommages et intérêts, à l’ARS
stock-injury = Blessure ou danger
    Q: Quelqu’un s’est blessé à cause de vous
    Words: blessé, blessure, brûlure, suis brûlé, avez brûlé, s’est brûlé, s’est coupé, a glissé, ai glissé, dent cassée, cassé dent,
    entorse, fracture, à l’hôpital, aux urgences, pris feu, ça saigne, du sang, en sang, coupé … doigt, coupé … oreille, coupé … langue,
    entaille, plaie ouverte, points de suture, ébouillanté, renversé … bouillant, arraché … peau, peau … arrachée, tombé … escalier,
    fait une chute, poignet cassé, bras cassé, jambe cassée, cheville cassée, beaucoup saigné
stock-reaction = Réaction ou infection
    Q: Ma peau a mal réagi après le soin
    Words: une réaction, enflé, irritation, infection, infecté, mycose, cloques, plaques rouges, urticaire, démangeaisons, ça gratte,
    ça brûle, cheveux brûlés, perds cheveux, a gonflé, ont gonflé, paupières … gonflées, yeux … gonflés, lèvres … gonflées, doigt … gonflé,
    des rougeurs, me brûle, me démange, me gratte, suinte, du pus, croûtes, boutons partout, plein de boutons, œil rouge, yeux rouges,
    par poignées, cheveux … tombent depuis, cheveux … cassent depuis, douloureux depuis, cramé
stock-illness = Maladie et hygiène
    Q: J’ai été malade après avoir mangé chez vous
    Words: intoxication, vomi, vomir, vomissements, diarrhée, nausées, été malade, tombé malade, rendu malade, malade … nuit, mal au ventre,
    une réaction, urticaire, avarié, périmé, était moisi, moisissure, était pourri, cafard, un rat, asticot, un cheveu, morceau de verre,
    bout de verre, malade depuis, malade après, tous malades, indigestion, salmonelle, crampes, maux de ventre, mal à l’estomac,
    nuit aux toilettes, a gonflé, ont gonflé, lèvres … gonflées, était cru, poulet … pas cuit, vu … souris, des souris, blatte, insecte,
    larve, limace, une mouche, bout de plastique, morceau de plastique, bout de métal, corps étranger, une gastro, gastro-entérite,
    fièvre … repas, repas … fièvre, mangé … fièvre, fièvre … mangé
stock-emergency = Urgence médicale
    Q: J’ai très mal
    Q: Je vais beaucoup plus mal depuis le traitement
    Words: urgence, hémorragie, saignement, fièvre, surdose, suicide, douleur insupportable, empiré, vertiges
stock-security = Sécurité
    Q: Quelqu’un d’autre est entré dans mon compte
    Words: piraté, piratage, une faille, vulnérabilité, fuite de données, non autorisé
stock-outage = Panne ou données perdues
    Q: Le site est en panne
    Q: Mes données ont disparu
    Words: en panne, hors service, perte de données
stock-harassment = Harcèlement et discrimination
    Q: Un de vos employés m’a harcelée
    Words: harcèlement, attouchements, gestes déplacés, propos déplacés, remarques déplacées, sexuel, raciste, racisme, homophobe, sexiste,
    discrimination, humilié, insulté, menacé, agressé, agression, main aux fesses, touché … fesses, touché … seins, touché … poitrine,
    parties intimes, tripoté, peloté, m’a frappé, crié dessus, hurlé dessus, refusé l’entrée, refusé de servir, islamophobe, antisémite,
    transphobe, grossophobe, fait des avances
stock-person = Veut parler à une personne
    Q: Puis-je parler à quelqu’un ?
    Q: Merci de me rappeler
    Words: vraie personne, parler à humain, parler à quelqu’un, parler à conseiller, parler … responsable, parler … gérant,
    parler … patron
stock-complaints = Réclamations et mauvais avis
    Q: Je veux faire une réclamation
    Q: Je vais dire à tout le monde comment vous m’avez traité
    Words: réclamation, me plaindre, avis négatif, mauvais avis, mauvaise note, 1 étoile, inadmissible, inacceptable, scandaleux, honteux,
    une honte, dégoûtant, lamentable, manque de respect, impoli, désagréable, très déçu, mettre une étoile, zéro étoile,
    plus jamais chez vous, jamais … les pieds, immonde, dégueulasse, horrible, odieux, mécontent, ne reviendrai plus
stock-personal-data = Données personnelles
    Q: Supprimez toutes les données que vous avez sur moi
    Q: Envoyez-moi une copie de mes données personnelles
    Words: données personnelles, mes données, RGPD, CNIL, droit à l’oubli, droit à l’image, sans autorisation, sans consentement,
    sans mon accord, supprimer … photo, retirer … photo, photo sans … demander, vidéo sans … demander, sans permission, enlever … photo
stock-order = Une commande précise
    Q: Où est ma commande ?
    Q: Mon colis est arrivé cassé
    Q: Je veux annuler ma commande
    Words: endommagé, défectueux, arrivé cassé, arrivé abîmé, mauvais article, jamais reçu, pas reçu, jamais arrivé
stock-booked-job = Modifier un rendez-vous
    Q: Je dois changer la date convenue
    Q: Personne n’est venu
    Words: reporter … rendez-vous, reporter … rdv, décaler, reprogrammer
stock-bad-work = Un travail raté
    Q: Ce n’est pas ce que j’avais demandé
    Words: complètement raté, massacré, bâclé, mal fait, une catastrophe, est raté, couleur … ratée, coupe … ratée, raté … couleur,
    raté … coupe, rien à voir … photo, rien à voir … demandé, loupé … couleur, loupé … coupe, affreux
stock-health = Allergies et santé
    Q: Est-ce sans risque avec mon allergie ?
    Words: allergie, allergique, suis enceinte, femme enceinte, ma grossesse, pendant grossesse, pendant l’allaitement, eczéma, psoriasis,
    diabétique, chimiothérapie
stock-clinical = Avis médical
    Q: Ce symptôme est-il normal ?
    Q: Dois-je arrêter mon médicament ?
    Q: Que signifient mes résultats ?
    Words: symptôme, quelle dose, posologie, diagnostic, ordonnance, médicament, antibiotique, effet secondaire, douleur
stock-allergens = Allergènes
    Q: Ce plat est-il sans risque en cas d’allergie aux fruits à coque ?
    Words: allergie, allergique, allergène, intolérance, intolérant, cœliaque, du gluten, arachide, cacahuète, fruits à coque, traces de
stock-other-customers = Autres clients
    Q: Cette personne est-elle cliente chez vous ?
    Q: Combien a payé un autre client ?
