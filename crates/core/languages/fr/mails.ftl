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
verdict-reject = rejeter, rejeté, refuser, refusé
verdict-reply = répondre
verdict-route = attribuer
verdict-ack = acquitter, acquitté
verdict-silence = silence
verdict-learn = apprendre, apprends
verdict-resume = reprendre
verdict-pause = pause, suspendre
verdict-right = correct, correcte, juste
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
stored-held-thread-cap = cette conversation a eu toutes ses réponses automatiques du jour
stored-held-sender-cap = ce client a eu toutes ses réponses automatiques du jour
stored-held-stale = l’envoi a trop attendu
stored-held-window-closed = Instagram n’accepte une réponse que dans les 24 heures qui suivent le dernier message du client
stored-held-before-connection = le client a écrit avant que l’assistant soit connecté
stored-held-outdated = ce sur quoi elle reposait a changé après votre accord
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
mail-button-file = L’enregistrer tel quel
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
mail-button-silence = Mettre en silence pendant { $length }
mail-no-more-receipts = Si vous répondez encore au même e-mail sans résultat, vous n’en serez plus averti. Répondez plutôt à celui-ci.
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
mail-nobody-answered = L’assistant a transmis ce qui suit, et n’a vu personne y répondre.
mail-answer-in-the-inbox = Répondez depuis la boîte de réception, comme d’habitude. Si un e-mail n’appelle pas de réponse, archivez-le.
mail-urgent-number = { $thread } (urgent)
mail-thread = Conversation
mail-waiting-since = En attente depuis
mail-and-more = Et { $count } de plus.
mail-copies-refused = Votre messagerie a refusé une réponse avec des personnes en copie. Elle part donc au client seul.
mail-customer = Client
mail-left-out = Sans copie
mail-reason = Motif
mail-not-sent-to-copies = Non envoyé aux personnes en copie : { $subject }
mail-your-message = Votre message
mail-request-succeeded = La requête a réussi
mail-request-changed-nothing = La requête a échoué et n’a rien changé ({ $why })
mail-request-may-have-worked = La requête a peut-être réussi, vérifiez donc dans votre système avant de la refaire ({ $why })
mail-already-sent = Déjà envoyé
mail-urgent = Urgent
mail-declined = Sujet décliné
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
mail-request-made-but-overtaken = La requête que vous avez approuvée a été faite. Sa réponse n’est pas partie, car quelqu’un a répondu avant.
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
mail-changed-with-draft = Le brouillon que vous avez approuvé n’est pas parti, car ce sur quoi il reposait a changé. Vérifiez le nouveau, ci-dessous.
mail-changed-without-draft = Le brouillon que vous avez approuvé n’est pas parti, car ce sur quoi il reposait a changé. Il n’y en a pas de nouveau, répondez donc avec vos propres mots.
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
mail-button-all-that-waits = Tout ce qui attend
mail-button-decide = Décider sur une page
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
why-you-handle-it = Cela concerne { $topics }, dont vous vous occupez vous-même.
why-you-do-not-discuss-it = Cela concerne { $topics }, dont vous ne parlez pas.
why-danger = un danger pour la vie ou la santé
why-not-listed = Vos réponses ne couvrent pas cette demande.
why-waiting = Le client a réécrit en attendant votre réponse.
why-person-replied = Vous avez déjà répondu, et le client a réécrit.
why-repeat = Le client a eu votre réponse habituelle, et repose la question.
why-attachment = Le client parle d’une pièce jointe, que l’assistant ne peut pas voir.
why-no-words = Le client n’a rien écrit, et l’assistant ne peut pas voir ce qu’il a envoyé.
why-unreadable = L’assistant n’a pas pu lire ce message. Ouvrez-le dans votre boîte de réception.
why-too-long = C’est trop long pour que l’assistant y réponde.
why-stale = C’est arrivé il y a trop longtemps pour une réponse automatique.
why-unreachable = Ce n’est peut-être pas sa vraie adresse. Le client n’a donc pas eu de réponse.
why-may-be-a-person = Cela semble automatique, mais quelqu’un demande peut-être quelque chose.
why-needs-action = Cet avis automatique semble attendre quelque chose de vous.
why-only-in-copy = Ce message s’adresse à quelqu’un d’autre, et vous êtes en copie.
why-story-mention = Votre compte a été mentionné dans une story.
why-spot-check = L’assistant aurait envoyé ceci, et vous demande de le vérifier.
why-marked-wrong = Vous avez signalé une réponse semblable comme incorrecte. Elle n’a donc pas été envoyée.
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
why-draft-changed = le client a réécrit et le brouillon a changé
why-outdated = ce sur quoi reposait le brouillon a changé
why-unfinished = le brouillon a un passage entre crochets à compléter ou à vérifier ; terminez le texte et envoyez-le avec « répondre »
why-mark-left-in = votre texte a encore un passage entre crochets à compléter ou à vérifier ; terminez-le et retirez la marque
why-nobody-to-answer = aucun message ne vient d’une adresse à laquelle répondre
why-no-reply-address = le message vient d’une adresse qui n’accepte pas de réponse ; écrivez à la personne depuis votre messagerie
why-empty-reply = la réponse est vide
why-no-such-team = aucune équipe ne porte ce nom
why-not-set-aside = rien n’a été mis de côté dans cette conversation
why-is-an-incident = c’est un incident ; « rejeter » abandonne celui qui n’a pas d’équipe, et « silence » fait taire celui qui en a une
why-no-incident = ce n’est pas un incident
why-incident-closed = l’incident est clos
why-silence-length = un silence dure d’une minute à sept jours ; écrivez « silence 30 minutes », « silence 2 heures » ou « silence 3 jours »
why-no-team = il n’a pas encore d’équipe ; « attribuer » lui en donne une
why-window-closed = Instagram n’accepte une réponse que dans les 24 heures qui suivent le dernier message du client ; répondez dans l’application Instagram

## receipt

receipt-request-under-way = elle est en cours
receipt-request-succeeded = elle a réussi
receipt-request-unsure = elle a peut-être réussi
receipt-send-the-draft = Rien n’a encore été envoyé. Faut-il envoyer ce brouillon au client ? Répondez oui ou non.
receipt-send-these-words = Rien n’a encore été envoyé. Faut-il envoyer ce texte au client ? Répondez oui ou non.
receipt-reached-no-customer = Votre réponse n’est parvenue à aucun client. Pour lui écrire, utilisez les boutons de l’e-mail auquel vous avez répondu.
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
receipt-used = l’e-mail auquel vous avez répondu a déjà reçu une décision
receipt-leaked = l’e-mail auquel vous avez répondu a été transmis à quelqu’un d’autre
receipt-doubtful = votre serveur de messagerie n’a pas pu confirmer que la réponse venait de vous. Si c’est le cas, répondez au client depuis la boîte partagée, ou utilisez le lien si l’e-mail en a un
receipt-not-the-owner = seule la personne responsable peut le faire
receipt-not-offered = l’incident a changé depuis l’ouverture de la page, ou ce lien ne le permet pas
receipt-other-thread = l’e-mail auquel vous avez répondu ne porte pas sur cette conversation
receipt-no-thread = vous ne dites pas pour qui c’est. Revenez à l’e-mail qui contient la liste et touchez un bouton, ou répondez-y avec le numéro, comme dans « répondre 12 : Bonjour »
receipt-unseen-draft = le brouillon actuel n’est pas celui de l’e-mail auquel vous avez répondu
receipt-entangled = l’assistant ne distingue pas votre texte de l’e-mail cité ; écrivez tout au-dessus de la citation
receipt-echoes-the-notice = votre texte reprend un long passage de l’avis ou nomme firstline, et pourrait être une citation ; reformulez-le
receipt-files = l’assistant ne peut pas transmettre de fichiers ; répondez directement au client
receipt-stray-line = une ligne de votre réponse semble destinée à l’assistant ou à un autre client. Mettez-la dans un e-mail à part, ou au-dessus de « répondre »
receipt-answered = quelqu’un a répondu au client entre-temps. Pour envoyer aussi votre texte, répondez à cet e-mail par « répondre », suivi du texte
receipt-same-words = vous lui avez déjà envoyé ce même texte. Pour le renvoyer, changez un mot
receipt-wrote-again = le client a réécrit depuis l’e-mail auquel vous avez répondu
receipt-more-under-approve = il y a du texte sous « approuver », peut-être une correction. Pour continuer tel quel, répondez seulement « approuver », ou touchez de nouveau le bouton si c’est votre signature. Pour envoyer autre chose, écrivez « répondre » avec tout le texte dessous
receipt-more-under-learn = il y a du texte sous « apprendre », peut-être une correction. Pour continuer tel quel, répondez seulement « apprendre », ou touchez de nouveau le bouton si c’est votre signature. Pour envoyer autre chose, écrivez « répondre » avec tout le texte dessous
receipt-outdated-and-rewritten = ce sur quoi reposait le brouillon a changé. Vérifiez le nouveau, et approuvez-le pour l’envoyer
receipt-outdated = ce sur quoi reposait le brouillon a changé. L’assistant relit le message, et vous envoie le résultat
receipt-silenced = L’incident est en silence jusqu’au { $time }.
receipt-routed = L’incident est attribué à { $team }.
receipt-draft-sent = Le brouillon part à { $recipients }.
receipt-marked-right = Le brouillon est marqué comme correct. Rien n’a été envoyé.
receipt-marked-wrong = Le brouillon est marqué comme incorrect. Rien n’a été envoyé.
receipt-words-sent = Votre texte part à { $recipients }.
receipt-words-sent-late = Votre texte part à { $recipients }. Le client a réécrit, et ce message attend encore une réponse.
receipt-acknowledged = L’incident est pris en charge, et personne d’autre ne sera alerté.
receipt-incident-dropped = L’incident est abandonné.
receipt-approved = C’est approuvé.
receipt-paused = L’assistant est en pause. Les réponses restent en brouillon, et rien n’est enregistré.
receipt-pause-over = La pause est finie. Ce qui a été retenu entre-temps le reste.
receipt-draft-dropped = Le brouillon est supprimé, et la conversation vous revient.
receipt-waits-no-longer = Cela ne vous attend plus.
receipt-spam = C’est mis de côté comme spam.
receipt-brought-back = C’est récupéré, et cela vous attend.
receipt-given-back = L’assistant reprend la conversation.
receipt-nothing-sent = Rien n’a été envoyé.
receipt-somebody-answered = Quelqu’un a répondu au client.
receipt-person-answered = Votre réponse, ou celle d’un collègue
receipt-draft-approved = Le brouillon a été approuvé.
receipt-assistant-sent = L’assistant a envoyé
receipt-not-delivered = Cette réponse n’est pas parvenue au client.
receipt-no-lesson = cette conversation ne contient aucune réponse de vous à une question nouvelle
receipt-not-added-yet = Rien n’est ajouté avant que vous l’ayez vu.
receipt-added = C’est dans vos réponses, et l’assistant y répondra désormais.
receipt-not-added = l’ajout à vos réponses a échoué (détail technique : { $detail })
receipt-not-done = Non effectué
receipt-partly-done = Effectué en partie
receipt-sent-late = Envoyé, mais le client a réécrit
receipt-to-add = À ajouter à vos réponses
receipt-done = C’est fait
receipt-since = Depuis l’e-mail auquel vous avez répondu
receipt-your-words = Votre texte
receipt-left-out-as-signature = Omis, car c’est votre signature
receipt-nothing-was-done = Rien n’a été fait, car { $why }.
receipt-same-request = la même requête a déjà été approuvée dans la conversation { $thread } ({ $time }), et { $outcome }. Si vous voulez vraiment la refaire, approuvez de nouveau
receipt-ticket-may-exist = son ticket a peut-être déjà été créé ({ $time }), et un second ferait doublon. L’assistant le cherche de nouveau, et vous prévient s’il existe. Cherchez-le aussi parmi les tickets. S’il manque, attribuez de nouveau
receipt-copies-unseen = le client a réécrit dans la conversation { $thread }, et votre réponse irait aussi à { $copies }
receipt-offer-of-entry = Vous avez corrigé une réponse, et l’assistant ne l’enverra plus. La vôtre pourrait servir au prochain client qui pose la question. Rien n’est ajouté sans votre accord.
receipt-entry = Sujet
receipt-when-someone-asks = Quand quelqu’un demande
receipt-they-get-this = Cette réponse part, mot pour mot
receipt-check-details = Vérifiez d’abord ces détails. Ils sont peut-être propres à une personne :

## group

group-left-out-unknown = aucune conversation ne porte ce numéro
group-left-out-incident = c’est un incident
group-left-out-set-aside = son message a été mis de côté
group-left-out-no-address = son adresse n’accepte pas de réponse
group-left-out-taken = vous ou un collègue lui avez déjà répondu
group-left-out-not-waiting = cette personne n’attend plus de réponse
group-left-out-window-closed = Instagram n’accepte une réponse que pendant 24 heures, répondez donc dans l’application
group-left-out-wrote-again = cette personne a réécrit
group-left-out-answered = cette personne a eu une réponse entre-temps
group-left-out-same-words = cette personne a déjà reçu ce même texte
group-caution-fenced = cela concerne un sujet dont vous vous occupez vous-même
group-caution-doubtful = cela ne vient peut-être pas d’une personne qui vous a écrit
group-caution-waits-for-more = cette personne a réécrit depuis, et attend une réponse à ce message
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
group-who-gets-it = Qui le reçoit
group-how-to-change = Pour modifier la liste, répondez « ajouter » ou « retirer » avec les numéros. Après l’envoi, vous pouvez répondre à cet e-mail par « répondre » et un nouveau texte pour leur réécrire.
group-would-reach-nobody = Votre message ne parviendrait à personne
group-what-you-wrote = Ce que vous avez écrit
group-who-would-get-it = Qui le recevrait
group-correction = D’autres personnes ont reçu la même réponse. Vous pouvez écrire une seule correction, que chacune recevra dans sa propre conversation. Votre accord sera demandé avant l’envoi.
group-wrong-answer = La réponse que vous avez signalée comme incorrecte
group-sent-to-nobody = Votre message n’a été envoyé à personne
group-things-changed = La situation a changé depuis que vous avez vu la liste. Ces personnes n’ont donc pas reçu votre message.
group-not-included = Non inclus, sauf si vous les ajoutez
group-left-out = Exclus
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
    [one] Envoyé à { $count } personne, mais pas à { $missed }
   *[other] Envoyé à { $count } personnes, mais pas à { $missed }
}
group-take-care = Attention : { $why }.
group-more-messages = ({ $count } autres messages)

## mailbox

mailbox-answered = Répondus
mailbox-set-aside = Mis de côté
mailbox-label-answered = firstline : répondu
mailbox-label-waiting = firstline : à traiter
mailbox-label-set-aside = firstline : mis de côté
