## alarm

alarm-because = { $title } : { $cause }
alarm-technical = Détail technique, pour la personne qui a installé firstline : { $detail }
alarm-time = { $day } à { $time } UTC
alarm-all-clear = Résolu : { $title }
alarm-ended = Cette alerte a été donnée le { $from }, et le problème a pris fin le { $until }.
alarm-it-was = Il s’agissait de : { $trouble }
alarm-late = Cette alerte a été donnée le { $time }, et n’a pu partir que maintenant.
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
alarm-trust-meanwhile = Ce qu’il faisait seul vous est désormais transmis. Indiquez si ses brouillons sont justes. La personne qui a installé firstline pourra ensuite le régler à nouveau avec `firstline tune`.
alarm-spot-checks = il s’est trompé { $wrong } fois sur { $checked } contrôles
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
alarm-open-what-waits = Voir ce qui attend
alarm-fallbacks = Davantage d’incidents n’ont pas d’équipe évidente
alarm-fallbacks-meanwhile = Ils passent au tri. Complétez le `about` des équipes, ou examples.jsonl.
alarm-fallback-rise = { $percent } % des { $of } derniers, contre { $before } % auparavant
alarm-health-check = firstline ne peut pas faire son contrôle régulier
alarm-alarm-mail = Impossible d’envoyer une alerte ou un rappel
alarm-alarm-posts = Les alertes n’atteignent pas leur canal
alarm-alarm-posts-meanwhile = Elles partent toujours par e-mail. `firstline check` vérifie les canaux de [watchdog].
alarm-tickets = Impossible de créer des tickets
alarm-tickets-meanwhile = Les équipes sont toujours prévenues, et firstline continue d’essayer.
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
unsent-marked-wrong = Vous avez marqué une réponse semblable comme fausse : elle n’est donc pas partie. Approuver le brouillon annule cette marque.

## incident

incident-team = Équipe
incident-likeliest-team = Équipe la plus probable
incident-severity = Gravité
incident-on-call = D’astreinte
incident-nobody-known = personne n’est indiqué
incident-rota = Planning
incident-rota-is-old = L’annuaire est illisible : ceci est le dernier planning connu, du { $time }. (Détail technique : { $detail })
incident-rota-is-missing = L’annuaire est illisible : ceci est la liste de desk.toml. (Détail technique : { $detail })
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
incident-bad-news = Ce message signale un mauvais état, bien qu’aucune alerte de ce type ne soit active.
incident-late-alert = Cette alerte est arrivée en retard, après son propre rétablissement.
incident-stray-recovery = Cela ressemble à un rétablissement, mais aucune alerte de ce type n’est active : il peut s’agir d’un problème.
incident-partly-recovered = Ceci est rétabli, mais l’alerte reste active pour autre chose.
incident-recovery-names-less = Un rétablissement est arrivé, mais ne compte pas, car il ne cite pas tout ce que citait l’alerte.
incident-recovery-is-vague = Un rétablissement est arrivé, mais ne compte pas, car il ne dit pas laquelle des pannes est terminée.
incident-recovery-lost-count = Un rétablissement est arrivé, mais ne compte pas, car les pannes sont trop nombreuses pour être toutes suivies.
incident-recovery-failed-dmarc = Un rétablissement est arrivé, mais ne compte pas, car il a échoué au contrôle DMARC et peut être falsifié.
incident-recovery-is-doubted = Un rétablissement est arrivé, mais ne compte pas, car le serveur de messagerie doute de son expéditeur, et ne doutait pas de celui de l’alerte.
incident-recovery-is-old = Un rétablissement est arrivé, mais ne compte pas, car l’alerte s’est redéclenchée depuis son envoi.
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
report-days = { $first } au { $last }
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
    [one] { $count } décliné
   *[other] { $count } déclinés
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
report-checking-sends-nothing = Dire si une réponse est juste n’envoie rien.
report-set-aside = Messages sans intérêt et e-mails automatiques, mis de côté
report-labelled = { $label } : { $about }
report-spam = Spam
report-pitch = Démarchage
report-praise = Compliment
report-automatic = Automatique
report-approved = Approuvé
report-dropped = Abandonné
report-draft-dropped = Brouillon abandonné
report-given-to = Attribué à { $team }
report-given-back = Rendu à l’assistant
report-no-reply-needed = Pas de réponse nécessaire
report-marked-spam = Marqué comme spam
report-brought-back = Récupéré
report-acknowledged = Pris en charge
report-silenced = Mis en sourdine
report-marked-right = Marqué comme juste
report-marked-wrong = Marqué comme faux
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
figure-declined = Déclinés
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
figure-first-human-action-seconds-means = Le délai médian entre l’arrivée d’un incident, ou d’un message qui demande une personne, et le moment où quelqu’un répond, décide ou agit sur son ticket. Ceux restés sans suite sont exclus.
figure-untouched = Sans suite
figure-untouched-means = Incidents non résolus, et messages qui demandaient une personne, sur lesquels aucune action n’a été vue.
figure-resolution-seconds = Résolution
figure-resolution-seconds-means = Le délai médian entre cette même arrivée et la clôture de l’incident, ou la réponse ou la décision qui a mis fin à l’attente. Ceux encore ouverts sont exclus.
figure-cost-per-message = Coût par message
figure-cost-per-message-means = Dollars dépensés en modèle d’IA pour les messages reçus, divisés par leur nombre. Il est inconnu si un appel n’avait pas de prix.
figure-cost-unknown = Au coût inconnu
figure-cost-unknown-means = Messages avec un appel au modèle qui n’avait pas de prix.
