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
page-incident-all-clear = Retour à la normale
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

connect-title = Connectez votre Instagram
connect-purpose = Votre assistant pourra lire les messages de vos clients, et y répondre avec les réponses que vous approuvez.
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
connect-check-setting = Un point à vérifier dans l’appli Instagram : dans les paramètres des messages, « Autoriser l’accès aux messages » doit être activé.
connect-deleted-title = Vos données Instagram sont supprimées
connect-deleted-when = Votre demande a été exécutée le { $day } à { $time }.
connect-deleted-what = Tout ce que ce service détenait de votre compte Instagram a été effacé : ses conversations, son nom et notre accès.
connect-deleted-kept = Les réponses que vous avez écrites sont conservées, ainsi que les e-mails qui vous ont déjà été envoyés.
connect-deleted-code = Code de confirmation : { $code }
connect-signed-in = firstline a reçu la réponse. Fermez cet onglet et revenez au terminal.
connect-other-sign-in = Ce n’est pas la réponse que firstline attend.

## groups

groups-back = Retour à ce qui attend
groups-same-thing = { $count ->
    [one] { $count } personne a écrit sur le même sujet
   *[other] { $count } personnes ont écrit sur le même sujet
}
groups-answer-all = Répondre à toutes en une fois
groups-wrote-to = { $count ->
    [one] Vous avez écrit à { $count } personne
   *[other] Vous avez écrit à { $count } personnes
}
groups-wrote-to-some = { $count ->
    [one] Vous avez écrit à { $some } sur { $count } personne
   *[other] Vous avez écrit à { $some } sur { $count } personnes
}
groups-write-again = Leur écrire à nouveau
groups-misinformed = { $count ->
    [one] { $count } personne a reçu une réponse que vous avez signalée comme fausse
   *[other] { $count } personnes ont reçu une réponse que vous avez signalée comme fausse
}
groups-write-correction = Leur écrire un rectificatif
groups-several = Une réponse pour plusieurs personnes
groups-more = Autres groupes ({ $count })
groups-choose = Choisir les personnes moi-même
groups-left-out = Personnes écartées
groups-left-out-because = { $who }, car { $why }.
groups-nothing-sent = Rien n’a été envoyé, car { $why }.
groups-message = Votre message
groups-message-hint = Chaque personne le reçoit dans sa propre conversation.
groups-who = Qui le reçoit
groups-add-others = Ajouter d’autres personnes en attente ({ $count })
groups-nobody-left = Il ne reste personne qui puisse le recevoir.
groups-check = Vérifier avant l’envoi
groups-title = Une réponse pour plusieurs
groups-correct-title = Rectifier une réponse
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
    [one] Votre message part vers { $count } personne. Vous recevrez un avis si une copie ne peut pas être envoyée.
   *[other] Votre message part vers { $count } personnes. Vous recevrez un avis si une copie ne peut pas être envoyée.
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
waiting-new-browser = Dès que vous touchez un bouton ici, ce navigateur n’est plus vérifié.
waiting-nothing = Rien ne vous attend.
waiting-stop = Arrêter l’assistant
waiting-pause = Tout mettre en pause
waiting-is-paused = Tout est en pause.
waiting-while-paused = L’assistant n’envoie rien de lui-même. Ce que vous envoyez ici part bien.
waiting-end-pause = Mettre fin à la pause
waiting-nothing-else = Rien d’autre ne vous attend.
waiting-see-the-rest = Voir ce qui attend encore ({ $count })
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
waiting-link-mailed = Un nouveau lien part vers l’adresse qui a reçu celui-ci. Ouvrez-le pour continuer.
waiting-too-many-links = Plusieurs liens ont déjà été envoyés aujourd’hui. Ouvrez le dernier e-mail intitulé « { $subject } », ou réessayez demain.
waiting-unsent-words = Votre texte, qui n’a pas été envoyé
waiting-show-again = Afficher à nouveau
waiting-urgent = Urgent
waiting-write = Écrire au client
waiting-write-again = Réécrire au client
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
waiting-waits = Ceci vous attend.
waiting-had-the-draft = Le client a reçu le brouillon. Touchez « Terminé » quand il ne reste rien à faire.
waiting-is-set-aside = Ceci est mis de côté.
waiting-last-reply-failed = La dernière réponse n’est peut-être pas arrivée.
waiting-is-answered = Ceci a reçu une réponse et ne vous attend plus.
waiting-does-not-wait = Ceci ne vous attend pas.
waiting-box-typed = Votre texte, pas encore envoyé
waiting-box-old-draft = Un ancien brouillon. Vérifiez qu’il est toujours valable
waiting-box-unfinished = Un brouillon à compléter
waiting-box-draft = Un brouillon, que vous pouvez modifier
waiting-box-empty = Votre réponse
waiting-draft-outdated = Le brouillon n’est plus à jour, car ce sur quoi il reposait a changé.
waiting-request = La demande qui attend votre accord
waiting-assistants-draft = Le brouillon de l’assistant
waiting-marked-wrong = Vous avez signalé la réponse de ce brouillon comme fausse.
waiting-takes-mark-back = Si vous l’envoyez tel quel, ce signalement est retiré.
waiting-also-says = Envoyé tel quel, il dit aussi : { $disclosure }
waiting-window-until = Instagram accepte une réponse jusqu’au { $time }.
waiting-window-closed = Instagram n’accepte les réponses d’ici que pendant 24 heures. Répondez dans l’appli Instagram, ou touchez « Terminé ».
waiting-open-instagram = Ouvrir dans Instagram
waiting-draft-to-copy = Le brouillon, à copier
waiting-takes-no-replies = Ceci vient d’une adresse qui n’accepte pas de réponse. Touchez « Terminé » une fois que c’est réglé.
waiting-more-choices = Autres choix
waiting-lesson = Réutiliser votre réponse pour la prochaine personne qui demande ?
waiting-did-reply = Votre réponse part vers { $to }.
waiting-did-reply-unnamed = Votre réponse est en route.
waiting-did-approve = Le brouillon part vers { $to }.
waiting-did-approve-unnamed = Le brouillon est en route.
waiting-did-approve-and-waits = Le brouillon est en route. Ceci reste dans votre liste jusqu’à ce que vous touchiez « Terminé ».
waiting-did-request = La demande est en cours. Dès qu’elle aura abouti, le client recevra le brouillon.
waiting-did-redraft = Un nouveau brouillon est en préparation. Vous le recevrez par e-mail, et il sera ici aussi.
waiting-did-drop = Le brouillon est abandonné. Écrivez votre propre réponse, ou touchez « Terminé ».
waiting-did-done = Terminé. Ceci ne vous attend plus.
waiting-did-discard = Votre texte est supprimé.
waiting-did-spam = C’est mis de côté comme spam.
waiting-did-keep = C’est récupéré, et cela vous attend.
waiting-did-resume = L’assistant répond de nouveau à ce client.
waiting-did-mark-right = Le brouillon est noté comme juste. Rien n’a été envoyé.
waiting-did-mark-wrong = Le brouillon est signalé comme faux. Rien n’a été envoyé.
waiting-did-mark-answer = La réponse est signalée comme fausse. Rien n’a été envoyé.
waiting-did-learn = C’est ajouté à vos réponses, et l’assistant y répond désormais.
waiting-did-route = L’incident est confié à { $team }.
waiting-did-route-unnamed = L’incident est confié à son équipe.
waiting-did-drop-incident = L’incident est abandonné.
waiting-did-acknowledge = L’incident est pris en charge, et l’escalade s’arrête.
waiting-did-silence = L’incident est en sourdine.
waiting-did-pause = Vous avez tout mis en pause.
waiting-did-end-pause = La pause est terminée. Ce qui a été retenu entre-temps vous attend toujours.
waiting-did-already = C’est déjà fait. Rien n’est envoyé deux fois.
waiting-refused-changed = Rien n’a été fait, car ceci a changé depuis que vous avez ouvert la page. Relisez-le.
waiting-refused-dealt-with = Rien n’a été fait, car ceci a été traité depuis que vous avez ouvert la page.
waiting-refused-empty = Rien n’a été envoyé, car le champ est vide.
waiting-refused-unfinished = Rien n’a été envoyé. Complétez la partie marquée entre crochets, puis retirez la marque.
waiting-refused-same-words = Rien n’a été envoyé, car le client a déjà reçu ce même texte. Pour le renvoyer, changez un mot.
waiting-refused-edited-request = Rien n’a été fait, car la demande ne part qu’avec le brouillon d’origine. Videz le champ et touchez à nouveau pour le retrouver.
waiting-refused-warned = Rien n’a encore été fait. Lisez l’avertissement ci-dessous.
waiting-refused-not-learned = Impossible de l’ajouter à vos réponses, qui restent inchangées.
waiting-wrong-same-words = Si quelqu’un pose la question dans les mêmes termes, l’assistant vous la laisse désormais.
waiting-wrong-write = Écrivez la bonne réponse ci-dessous. Vous pourrez ensuite l’ajouter à vos réponses.
waiting-wrong-others = Si d’autres ont reçu cette réponse, un encadré en haut de la liste permet de la rectifier pour tous.
waiting-wrong-stays = Le texte erroné reste dans vos réponses ou vos documents tant que vous ne l’y modifiez pas.
waiting-spam = Spam
waiting-bring-back = Récupérer
waiting-learn = Ajouter à vos réponses
waiting-send-without-request = Envoyer le texte seul, sans la demande
waiting-send-as-well = Envoyer ceci aussi
waiting-send = Envoyer
waiting-done-and-close = Terminé, et clore l’incident
waiting-done = Terminé
waiting-make-request = Faire la demande, puis envoyer le brouillon
waiting-redraft = Écrire un nouveau brouillon
waiting-discard = Supprimer mon texte
waiting-drop-draft = Abandonner le brouillon
waiting-mark-right = Noter le brouillon comme juste, sans l’envoyer
waiting-mark-wrong = Signaler le brouillon comme faux
waiting-resume = Laisser l’assistant lui répondre à nouveau
waiting-mark-answer = La dernière réponse de l’assistant était fausse
waiting-request-approved-title = C’est fait : une demande est approuvée
waiting-request-approved = Vous avez approuvé cette demande sur la page
waiting-paused-title = En pause : { $desk }
waiting-paused = Vous avez tout mis en pause. L’assistant n’envoie rien de lui-même tant que vous n’y mettez pas fin.
waiting-why-held-incident = Il a une équipe, et sera enregistré dès que vous le direz.
waiting-why-no-team = On ne sait pas quelle équipe doit s’en occuper.
waiting-why-draft-held = Le brouillon a été retenu : le client ne l’a pas reçu.
waiting-why-brought-back = Vous avez récupéré ce message.
waiting-why-draft-dropped = Vous avez abandonné le brouillon : le client n’a pas encore de réponse.
waiting-why-incident-unanswered = L’incident a une équipe, et la personne attend toujours une réponse.
waiting-why-bounced = Une réponse est revenue sans être distribuée : le client ne l’a pas reçue.
waiting-why-request = { $ending }. Le client n’a pas été prévenu.
waiting-why-not-sent = Une réponse au client n’a pas pu être envoyée ({ $why }).
waiting-why-sent-in-part = Le client n’a reçu que le début d’une réponse.
waiting-why-unsure = On ne sait pas si une réponse au client est partie. Vérifiez avant de la renvoyer.
waiting-why-paused = La réponse est prête. Elle n’est pas partie, car tout était en pause.
waiting-why-testing = La réponse est prête. Pour l’instant, l’assistant n’écrit qu’aux personnes qui le testent.
waiting-why-capped = Le client a déjà reçu toutes les réponses automatiques permises en un jour.
waiting-why-stale = La réponse a trop attendu pour partir sans vous.
waiting-why-window-closed = La réponse est arrivée trop tard pour Instagram.
waiting-why-before-connection = Le client a écrit avant la connexion de l’assistant.
waiting-why-outdated = Le brouillon n’est pas parti, car ce sur quoi il reposait a changé.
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
questionnaire-typing-is-back = Votre saisie précédente est de retour.
questionnaire-typing-is-unsaved = Elle n’est pas encore enregistrée.
questionnaire-throw-away = La supprimer
questionnaire-throw-away-question = Supprimer tout ce qui n’est pas enregistré ?
questionnaire-not-saved = Pas encore enregistré.
questionnaire-save = Enregistrer
questionnaire-answers = Questions et réponses
questionnaire-answers-meaning = La vingtaine de questions que les clients posent le plus.
questionnaire-urgent-meaning = Vous le savez aussitôt. Le client apprend seulement qu’une personne va lui répondre.
questionnaire-person-meaning = Ces sujets vous reviennent même si une réponse ci-dessus conviendrait.
questionnaire-never-meaning = Le client apprend que ce sujet ne peut pas être abordé ici, et vous recevez un avis.
questionnaire-not-always-sent = Pas toujours envoyée. Voir pourquoi.
questionnaire-add-answer = Ajouter une réponse
questionnaire-add-topic = Ajouter un sujet
questionnaire-remove = Supprimer ceci à l’enregistrement
questionnaire-topic = Sujet
questionnaire-answer-name-hint = Un nom court, comme Horaires.
questionnaire-topic-name-hint = Un nom court, comme Réclamations.
questionnaire-questions = Comment on vous le demande
questionnaire-questions-hint = Quelques formulations, une par ligne.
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
questionnaire-blocked-remedy = Si vous préférez qu’il y soit répondu, retirez ses mots de ce sujet.
questionnaire-weakened-title = Vouliez-vous modifier ceci ? { $topics }
questionnaire-weakened-opening = Vos réponses ont changé, et moins de sujets vous sont désormais réservés.
questionnaire-weakened-closing = Si c’est voulu, il n’y a rien à faire. Sinon, remettez-le dans vos réponses. D’ici là, ces messages sont traités selon la nouvelle liste, et certains peuvent recevoir une réponse automatique.
questionnaire-weakened-gone = Ce sujet a disparu
questionnaire-weakened-moved = Ce sujet est passé de « { $from } » à « { $to } »
questionnaire-weakened-narrowed = Ce sujet ne cherche plus ces mots
questionnaire-flaw-invisible = Ce texte contient un caractère invisible. Saisissez-le à nouveau.
questionnaire-flaw-no-name = Donnez un nom à ce sujet.
questionnaire-flaw-reserved-name = Ce nom est réservé aux messages qui ne relèvent d’aucun sujet. Choisissez-en un autre.
questionnaire-flaw-no-question = Écrivez une question.
questionnaire-flaw-no-answer = Écrivez la réponse que les clients doivent recevoir.
questionnaire-flaw-no-example = Écrivez un exemple ici, ou quelques mots ci-dessous, pour que ce sujet soit reconnu.
questionnaire-flaw-no-letters = « { $word } » ne contient ni lettre ni chiffre. Écrivez plutôt un mot.
questionnaire-flaw-same-name = Un autre sujet porte ce nom. Renommez l’un des deux.
questionnaire-flaw-same-question = « { $question } » figure aussi sous « { $topic } ». Gardez-le à un seul endroit.
questionnaire-add-translation = Ajouter une traduction
questionnaire-translations-in = Traductions : { $languages }
questionnaire-translation-hint = Envoyée telle quelle. Pour la supprimer, videz le champ.
questionnaire-translation-missing = Pas encore traduite.
questionnaire-translation-waits = La réponse a changé : cette traduction n’est plus envoyée. Corrigez-la, ou cochez ci-dessous.
questionnaire-still-right = Elle est toujours juste. La réutiliser
questionnaire-check-translation = Une traduction est à vérifier.
questionnaire-translations-wait = { $count ->
    [one] Une traduction ne sera plus envoyée avant votre vérification, car sa réponse a changé.
   *[other] { $count } traductions ne seront plus envoyées avant votre vérification, car leurs réponses ont changé.
}
questionnaire-another-language = Autre langue
questionnaire-choose-language = Choisissez une langue
questionnaire-new-translation = La réponse dans cette langue
questionnaire-new-translation-hint = Pour les clients qui écrivent dans cette langue.
questionnaire-choose-its-language = Choisissez juste au-dessus de quelle langue il s’agit.
questionnaire-has-that-language = Il y a déjà une traduction dans cette langue ci-dessus. N’en gardez qu’une.
questionnaire-translated-count = { $count ->
    [one] { $language } : { $done } sur { $count } réponse
   *[other] { $language } : { $done } sur { $count } réponses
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
questionnaire-draft-outdated = Votre réponse a changé depuis cette traduction. Vérifiez-la avant de la cocher.
questionnaire-approve-this = Utiliser cette traduction
questionnaire-approve-ticked = Approuver celles qui sont cochées
questionnaire-none-ticked = Rien n’a été approuvé, car aucune traduction n’est cochée.
questionnaire-none-approved = { $count ->
    [one] Rien n’est encore approuvé. Une traduction est à revoir.
   *[other] Rien n’est encore approuvé. { $count } traductions sont à revoir.
}
questionnaire-drafts-overtaken = Entre-temps, quelqu’un a traduit, renommé ou supprimé ces réponses : les textes ci-dessous n’ont donc pas été utilisés.
