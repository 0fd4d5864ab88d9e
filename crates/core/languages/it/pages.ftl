## page

page-link-unknown-title = Questo link non funziona
page-link-unknown = Forse ne manca una parte. Copia il link intero nel browser. Se non basta, chiedine uno nuovo a chi te l’ha mandato.
page-link-expired-title = Questo link è scaduto
page-link-expired = Per sicurezza i link durano una settimana. Per continuare, chiedine uno nuovo a chi te l’ha mandato.
page-link-used-title = Questo link è già stato usato
page-link-used = Ogni link funziona una volta sola. Se l’hai usato tu, ha fatto il suo dovere. Altrimenti, o se vuoi cambiare qualcosa, chiedine uno nuovo a chi te l’ha mandato.
page-fault-title = Qualcosa è andato storto
page-fault = Il problema è nostro e il tuo link funziona ancora. Riprova tra qualche minuto.
page-fault-again = Se succede ancora, avvisa chi ti ha mandato il link. La causa è nel registro del server.
page-no-receipt-title = Questa richiesta non risulta
page-no-receipt = Forse manca una parte dell’indirizzo. Riaprilo dalle impostazioni di Instagram.
page-take-care = Attenzione: { $why }.
page-quoted = «{ $words }»
page-field = { $name }:
page-incident = Incidente
page-incident-done = Fatto
page-incident-not-done = Non fatto
page-incident-firing = Allarmi attivi
page-incident-and-more = e altri
page-incident-moved = Ora è di un altro team, che può agire dal proprio avviso.
page-incident-details = Dettagli
page-incident-closed = Chiuso
page-incident-all-clear = Tutto rientrato
page-incident-needs-team = In attesa di un team
page-incident-needs-approval = In attesa di approvazione
page-incident-silenced = Silenziato
page-incident-open = Aperto
page-incident-state = Stato
page-incident-since = Dal
page-incident-team = Team
page-incident-likeliest-team = Team più probabile
page-incident-on-call = Reperibile
page-incident-acknowledged = Preso in carico
page-incident-silenced-until = Silenziato fino a
page-incident-escalates = Escalation
page-incident-route = Assegna
page-incident-silence = Silenzia

## connect

connect-title = Collega il tuo Instagram
connect-purpose = Così il tuo assistente può leggere i messaggi dei clienti e rispondere con le risposte che approvi.
connect-no-password = Dai il consenso direttamente su Instagram. Non vediamo mai la tua password.
connect-needs-business = Serve un account business o creator.
connect-can-undo = Puoi annullare quando vuoi dalle impostazioni di Instagram.
connect-continue = Continua su Instagram
connect-other-account = Accedi con un altro account
connect-try-again = Riprova
connect-not-yet = Non ancora collegato
connect-refused = L’accesso non è stato consentito su Instagram, quindi non è cambiato nulla.
connect-no-messages = L’accesso ai messaggi è stato disattivato su Instagram. All’assistente serve, quindi lascialo attivo.
connect-account-taken = @{ $username } è già collegato qui per un’altra attività. Se è l’account giusto, avvisa chi ti ha mandato il link.
connect-account-differs = Hai fatto l’accesso come @{ $username }, ma questo link è per un altro account. Se il tuo è quello giusto, avvisa chi ti ha mandato il link.
connect-failed = L’ultimo passaggio non è riuscito e non è cambiato nulla. Se succede ancora, avvisa chi ti ha mandato il link.
connect-done-title = Instagram è collegato
connect-done = { $account } è collegato. Puoi chiudere questa pagina.
connect-if-wrong = Se non è l’account giusto, avvisa chi ti ha mandato il link.
connect-check-setting = Controlla una cosa nell’app di Instagram: nelle impostazioni dei messaggi, «Consenti l’accesso ai messaggi» deve essere attivo.
connect-deleted-title = I tuoi dati di Instagram sono stati eliminati
connect-deleted-when = La tua richiesta è stata eseguita in data { $day } alle { $time }.
connect-deleted-what = È stato cancellato tutto ciò che questo servizio aveva del tuo account Instagram: le conversazioni, il nome e il nostro accesso.
connect-deleted-kept = Restano le risposte che hai scritto e le e-mail che ti sono già state inviate.
connect-deleted-code = Codice di conferma: { $code }
connect-signed-in = firstline ha la risposta. Chiudi questa scheda e torna al terminale.
connect-other-sign-in = Questa non è la risposta che firstline aspetta.

## groups

groups-back = Torna a ciò che aspetta
groups-same-thing = { $count ->
    [one] { $count } persona ha scritto sullo stesso tema
   *[other] { $count } persone hanno scritto sullo stesso tema
}
groups-answer-all = Rispondi a tutte insieme
groups-wrote-to = { $count ->
    [one] Hai scritto a { $count } persona
   *[other] Hai scritto a { $count } persone
}
groups-wrote-to-some = { $count ->
    [one] Hai scritto a { $some } su { $count } persona
   *[other] Hai scritto a { $some } su { $count } persone
}
groups-write-again = Scrivi di nuovo
groups-misinformed = { $count ->
    [one] { $count } persona ha ricevuto una risposta che hai segnato come sbagliata
   *[other] { $count } persone hanno ricevuto una risposta che hai segnato come sbagliata
}
groups-write-correction = Scrivi una correzione
groups-several = Una risposta per più persone
groups-more = Altri gruppi ({ $count })
groups-choose = Scelgo io le persone
groups-left-out = Esclusi
groups-left-out-because = { $who }, perché { $why }.
groups-nothing-sent = Non è stato inviato nulla, perché { $why }.
groups-message = Il tuo messaggio
groups-message-hint = Ogni persona lo riceve nella propria conversazione.
groups-who = Chi lo riceve
groups-add-others = Aggiungi altri in attesa ({ $count })
groups-nobody-left = Non resta nessuno che possa riceverlo.
groups-check = Controlla prima di inviare
groups-title = Una risposta per molti
groups-correct-title = Correggi una risposta
groups-listed-twice = Chi compare due volte lo riceve una volta sola.
groups-send = { $count ->
    [one] Invia a { $count } persona
   *[other] Invia a { $count } persone
}
groups-change = Cambia il messaggio o la lista
groups-not-sent-yet = Non è ancora partito nulla. Il pulsante di invio è sotto la lista.
groups-confirm-title = Inviare questo?
groups-reached-nobody = Nessuno ha ricevuto il messaggio, perché qualcosa è cambiato dopo che hai visto la lista.
groups-on-its-way = { $count ->
    [one] Il messaggio è in viaggio verso { $count } persona. Riceverai un avviso se una copia non può essere inviata.
   *[other] Il messaggio è in viaggio verso { $count } persone. Riceverai un avviso se una copia non può essere inviata.
}

## waiting

waiting-title = In attesa di te
waiting-from-mail-title = Dalla tua e-mail
waiting-page-of = Pagina { $number } di { $last }
waiting-previous-page = Precedente
waiting-next-page = Successiva
waiting-count = { $count ->
    [one] { $count } cosa ti aspetta.
   *[other] { $count } cose ti aspettano.
}
waiting-new-browser = Dopo che avrai toccato un pulsante qui, questo browser non verrà più verificato.
waiting-nothing = Non c’è nulla in attesa.
waiting-stop = Ferma l’assistente
waiting-pause = Metti tutto in pausa
waiting-is-paused = È tutto in pausa.
waiting-while-paused = L’assistente non invia nulla da solo. Quello che invii da qui parte comunque.
waiting-end-pause = Termina la pausa
waiting-nothing-else = Non c’è altro in attesa.
waiting-see-the-rest = Vedi cos’altro aspetta ({ $count })
waiting-set-aside = Messo da parte
waiting-set-aside-count = { $count ->
    [0] Negli ultimi { $days } giorni: niente.
    [one] Negli ultimi { $days } giorni: { $count } messaggio.
   *[other] Negli ultimi { $days } giorni: { $count } messaggi.
}
waiting-pitch = Una proposta commerciale
waiting-praise = Un complimento
waiting-automatic = E-mail automatica
waiting-words-saved = Il tuo testo è salvato, e lo ritrovi aprendo il nuovo link.
waiting-link-expired = I link durano una settimana, per proteggere i messaggi dei tuoi clienti.
waiting-mail-new-link = Mandami un nuovo link
waiting-browser-check = Le e-mail si possono inoltrare, quindi ogni browser viene verificato una volta prima di mostrare qualcosa.
waiting-mail-link = Mandami un link
waiting-check-mail = Controlla la posta
waiting-link-mailed = Un nuovo link sta arrivando allo stesso indirizzo che ha ricevuto questo. Aprilo per continuare.
waiting-too-many-links = Oggi sono già stati inviati diversi link. Apri l’ultima e-mail con oggetto «{ $subject }», o riprova domani.
waiting-unsent-words = Il tuo testo, che non è stato inviato
waiting-show-again = Mostra di nuovo
waiting-urgent = Urgente
waiting-write = Scrivi al cliente
waiting-write-again = Scrivi di nuovo al cliente
waiting-earlier = Messaggi precedenti ({ $count })
waiting-too-long = La conversazione è troppo lunga per mostrarla dall’inizio.
waiting-by-you = Tu
waiting-by-a-person = Tu o un collega
waiting-by-approval = L’assistente, con la tua approvazione
waiting-by-assistant = L’assistente
waiting-receipt-sent = Conferma automatica inviata, { $time }
waiting-not-reached = Questa risposta non è arrivata
waiting-maybe-not-reached = Questa risposta forse non è arrivata
waiting-by-their-server = Il suo server di posta
waiting-no-words = (Nessun testo da mostrare.)
waiting-attached = In allegato: { $files }
waiting-is-busy = Quello che hai deciso è in corso. Non c’è altro da fare.
waiting-waits = Questo aspetta te.
waiting-had-the-draft = Il cliente ha ricevuto la bozza. Tocca «Risolto» quando non resta altro da fare.
waiting-is-set-aside = Questo è messo da parte.
waiting-last-reply-failed = L’ultima risposta forse non è arrivata al cliente.
waiting-is-answered = Questo ha avuto risposta e non è più in attesa.
waiting-does-not-wait = Questo non è in attesa.
waiting-box-typed = Il tuo testo, non ancora inviato
waiting-box-old-draft = Una vecchia bozza. Controlla che sia ancora valida
waiting-box-unfinished = Una bozza da completare
waiting-box-draft = Una bozza, che puoi modificare
waiting-box-empty = La tua risposta
waiting-draft-outdated = La bozza non è più aggiornata, perché è cambiato ciò su cui si basava.
waiting-request = La richiesta che aspetta la tua approvazione
waiting-assistants-draft = La bozza dell’assistente
waiting-marked-wrong = Hai segnato come sbagliata la risposta di questa bozza.
waiting-takes-mark-back = Se la invii così com’è, il segno viene tolto.
waiting-also-says = Se inviata così com’è, dice anche: { $disclosure }
waiting-window-until = Instagram accetta una risposta fino a questa data: { $time }.
waiting-window-closed = Instagram accetta risposte da qui solo per 24 ore. Rispondi nell’app di Instagram, o tocca «Risolto».
waiting-open-instagram = Apri in Instagram
waiting-draft-to-copy = La bozza, da copiare
waiting-takes-no-replies = Questo viene da un indirizzo che non accetta risposte. Tocca «Risolto» quando l’hai sistemato.
waiting-more-choices = Altre opzioni
waiting-lesson = Usare la tua risposta per la prossima persona che lo chiede?
waiting-did-reply = La tua risposta è in viaggio verso { $to }.
waiting-did-reply-unnamed = La tua risposta è in viaggio.
waiting-did-approve = La bozza è in viaggio verso { $to }.
waiting-did-approve-unnamed = La bozza è in viaggio.
waiting-did-approve-and-waits = La bozza è in viaggio. Questo resta nella tua lista finché non tocchi «Risolto».
waiting-did-request = La richiesta è in corso. Appena riesce, il cliente riceve la bozza.
waiting-did-redraft = È in preparazione una nuova bozza. La riceverai per e-mail e la troverai anche qui.
waiting-did-drop = La bozza è stata scartata. Scrivi la tua risposta, o tocca «Risolto».
waiting-did-done = Risolto. Non è più in attesa.
waiting-did-discard = Il tuo testo è stato scartato.
waiting-did-spam = È stato messo da parte come spam.
waiting-did-keep = È stato recuperato e ti aspetta.
waiting-did-resume = Da ora l’assistente torna a rispondere a questo cliente.
waiting-did-mark-right = La bozza è segnata come giusta. Non è stato inviato nulla.
waiting-did-mark-wrong = La bozza è segnata come sbagliata. Non è stato inviato nulla.
waiting-did-mark-answer = La risposta è segnata come sbagliata. Non è stato inviato nulla.
waiting-did-learn = Ora è tra le tue risposte, e d’ora in poi risponde l’assistente.
waiting-did-route = L’incidente passa a { $team }.
waiting-did-route-unnamed = L’incidente passa al suo team.
waiting-did-drop-incident = L’incidente è stato scartato.
waiting-did-acknowledge = L’incidente è preso in carico e l’escalation si ferma.
waiting-did-silence = L’incidente è silenziato.
waiting-did-pause = Hai messo tutto in pausa.
waiting-did-end-pause = La pausa è finita. Ciò che è stato trattenuto nel frattempo ti aspetta ancora.
waiting-did-already = È già fatto. Nulla viene inviato due volte.
waiting-refused-changed = Non è stato fatto nulla, perché è cambiato qualcosa da quando hai aperto la pagina. Rileggi, per favore.
waiting-refused-dealt-with = Non è stato fatto nulla, perché è stato sistemato dopo che hai aperto la pagina.
waiting-refused-empty = Non è stato inviato nulla, perché il riquadro è vuoto.
waiting-refused-unfinished = Non è stato inviato nulla. Completa la parte tra parentesi quadre e togli il segno.
waiting-refused-same-words = Non è stato inviato nulla, perché il cliente ha già ricevuto questo stesso testo. Per inviarlo di nuovo, cambia una parola.
waiting-refused-edited-request = Non è stato fatto nulla, perché la richiesta parte solo con la bozza originale. Svuota il riquadro e tocca di nuovo per recuperarla.
waiting-refused-warned = Non è ancora stato fatto nulla. Leggi l’avviso qui sotto.
waiting-refused-not-learned = Non è stato possibile aggiungerla alle tue risposte, che restano com’erano.
waiting-wrong-same-words = Se qualcuno lo chiede con le stesse parole, ora l’assistente lo lascia a te.
waiting-wrong-write = Scrivi qui sotto la risposta giusta. Poi potrai aggiungerla alle tue risposte.
waiting-wrong-others = Se anche altri hanno ricevuto questa risposta, un riquadro in cima alla lista ti permette di correggerla per tutti.
waiting-wrong-stays = Il testo sbagliato resta nelle tue risposte o nei tuoi documenti finché non lo cambi lì.
waiting-spam = Spam
waiting-bring-back = Recupera
waiting-learn = Aggiungi alle tue risposte
waiting-send-without-request = Invia solo il testo, senza la richiesta
waiting-send-as-well = Invia anche questo
waiting-send = Invia
waiting-done-and-close = Risolto, e chiudi l’incidente
waiting-done = Risolto
waiting-make-request = Fai la richiesta, poi invia la bozza
waiting-redraft = Scrivi una nuova bozza
waiting-discard = Scarta il mio testo
waiting-drop-draft = Scarta la bozza
waiting-mark-right = Segna la bozza come giusta, senza inviarla
waiting-mark-wrong = Segna la bozza come sbagliata
waiting-resume = Lascia che l’assistente risponda di nuovo
waiting-mark-answer = L’ultima risposta dell’assistente era sbagliata
waiting-request-approved-title = Fatto: una richiesta è stata approvata
waiting-request-approved = Hai approvato questa richiesta sulla pagina
waiting-paused-title = In pausa: { $desk }
waiting-paused = Hai messo tutto in pausa. L’assistente non invia nulla da solo finché non termini la pausa.
waiting-why-held-incident = Ha un team, e viene registrato appena lo dici tu.
waiting-why-no-team = Non è chiaro quale team debba occuparsene.
waiting-why-draft-held = La bozza è stata trattenuta, quindi il cliente non l’ha ricevuta.
waiting-why-brought-back = L’hai recuperato tu.
waiting-why-draft-dropped = Hai scartato la bozza, quindi il cliente non ha ancora una risposta.
waiting-why-incident-unanswered = L’incidente ha un team, e chi ha scritto aspetta ancora una risposta.
waiting-why-bounced = Una risposta è tornata indietro, quindi il cliente non l’ha ricevuta.
waiting-why-request = { $ending }. Il cliente non è stato avvisato.
waiting-why-not-sent = Non è stato possibile inviare una risposta al cliente ({ $why }).
waiting-why-sent-in-part = Al cliente è arrivato solo l’inizio di una risposta.
waiting-why-unsure = Non si sa se una risposta al cliente sia partita. Controlla prima di inviarla di nuovo.
waiting-why-paused = La risposta è pronta. Non è stata inviata perché era tutto in pausa.
waiting-why-testing = La risposta è pronta. Per ora l’assistente scrive solo a chi lo sta provando.
waiting-why-capped = Il cliente ha già ricevuto tutte le risposte automatiche consentite in un giorno.
waiting-why-stale = La risposta ha aspettato troppo per partire senza di te.
waiting-why-window-closed = La risposta è arrivata troppo tardi per Instagram.
waiting-why-before-connection = Il cliente ha scritto prima che l’assistente fosse collegato.
waiting-why-outdated = La bozza non è stata inviata, perché è cambiato ciò su cui si basava.
waiting-why-held = La risposta è stata trattenuta perché tu la controlli.

## questionnaire

questionnaire-title = Le tue risposte
questionnaire-saved-title = Salvato
questionnaire-in-trouble = { $count ->
    [one] Un argomento è da rivedere.
   *[other] { $count } argomenti sono da rivedere.
}
questionnaire-fault = Il problema è nostro. Tieni aperta questa pagina, avvisa chi ti ha mandato il link e poi salva di nuovo.
questionnaire-too-late-title = Questo link non funziona più
questionnaire-link-used = Quello che hai scritto non è stato salvato ora, perché il link è già stato usato. Se hai toccato «Salva» due volte, è bastata la prima. Altrimenti copialo da qui sotto e chiedi un nuovo link a chi te l’ha mandato.
questionnaire-link-expired = Quello che hai scritto non è stato salvato, perché il link è scaduto. Copialo da qui sotto e chiedi un nuovo link a chi te l’ha mandato.
questionnaire-saved = L’assistente ora ha { $answers ->
    [one] { $answers } risposta
   *[other] { $answers } risposte
} e lascia a te { $topics ->
    [one] { $topics } argomento
   *[other] { $topics } argomenti
}, oltre a tutto ciò a cui non sa rispondere.
questionnaire-change-more = Aggiungi o cambia qualcosa
questionnaire-new-link = Il link che hai usato non vale più. Questa pagina ne ha uno nuovo: salvala nei preferiti e non condividerla. Vale fino al giorno { $day }, poi chiedine un altro a chi te l’ha mandato.
questionnaire-opening = L’assistente invia queste risposte parola per parola. Ciò a cui non sa rispondere arriva a te.
questionnaire-typing-is-back = Quello che avevi scritto è di nuovo qui.
questionnaire-typing-is-unsaved = Non è ancora salvato.
questionnaire-throw-away = Scartalo
questionnaire-throw-away-question = Scartare tutto ciò che non è salvato?
questionnaire-not-saved = Non ancora salvato.
questionnaire-save = Salva
questionnaire-answers = Domande e risposte
questionnaire-answers-meaning = La ventina di cose che i clienti chiedono più spesso.
questionnaire-urgent-meaning = Ricevi subito un avviso. Al cliente si dice solo che una persona gli risponderà.
questionnaire-person-meaning = Questi arrivano a te anche quando una risposta qui sopra andrebbe bene.
questionnaire-never-meaning = Al cliente si dice che qui non se ne può parlare, e tu ricevi un avviso.
questionnaire-not-always-sent = Non sempre viene inviata. Vedi perché.
questionnaire-add-answer = Aggiungi una risposta
questionnaire-add-topic = Aggiungi un argomento
questionnaire-remove = Rimuovi quando salvo
questionnaire-topic = Argomento
questionnaire-answer-name-hint = Un nome breve, come Orari.
questionnaire-topic-name-hint = Un nome breve, come Reclami.
questionnaire-questions = Come lo chiedono
questionnaire-questions-hint = Alcuni modi, uno per riga.
questionnaire-examples = Cosa potrebbero scrivere
questionnaire-examples-hint = Un esempio per riga.
questionnaire-answer = La tua risposta
questionnaire-answer-hint = Viene inviata esattamente come la scrivi.
questionnaire-words = Parole che indicano sempre questo
questionnaire-words-hint = Separate da virgole.
questionnaire-give-way = Tieni la sua modifica e scarta la mia
questionnaire-changed-meanwhile = Nel frattempo qualcuno l’ha cambiato in:
questionnaire-removed-meanwhile = Nel frattempo qualcuno l’ha rimosso o rinominato.
questionnaire-yours-is-saved = Altrimenti viene salvata la tua versione, qui sotto.
questionnaire-is-paused = L’assistente è in pausa.
questionnaire-is-not-live = L’assistente non è ancora attivo.
questionnaire-how-to-end-pause = Non risponde a nessuno. Per riattivarlo, apri la pagina «{ $page }» da una sua e-mail e tocca «{ $button }».
questionnaire-answers-nobody = Non risponde ancora a nessuno. Per attivarlo, avvisa chi ti ha mandato il link.
questionnaire-answers-testers = Risponde solo a chi lo sta provando. Per attivarlo, avvisa chi ti ha mandato il link.
questionnaire-blocked = «{ $question }» non riceverà la tua risposta.
questionnaire-blocked-for-you = Rientra nell’argomento «{ $topic }», che arriva sempre a te.
questionnaire-blocked-never = Rientra nell’argomento «{ $topic }», di cui non si parla mai.
questionnaire-blocked-remedy = Se preferisci che abbia risposta, togli le sue parole da quell’argomento.
questionnaire-weakened-title = Volevi cambiare questo? { $topics }
questionnaire-weakened-opening = Le tue risposte sono cambiate, e ora meno cose sono riservate a te.
questionnaire-weakened-closing = Se era voluto, non c’è nulla da fare. Altrimenti rimettilo nelle tue risposte. Fino ad allora questi messaggi seguono la nuova lista, e alcuni potrebbero ricevere una risposta automatica.
questionnaire-weakened-gone = Questo argomento non c’è più
questionnaire-weakened-moved = Questo argomento è passato da «{ $from }» a «{ $to }»
questionnaire-weakened-narrowed = Questo argomento non cerca più queste parole
questionnaire-flaw-invisible = Qui c’è un carattere invisibile. Riscrivi il testo.
questionnaire-flaw-no-name = Dai un nome a questo argomento.
questionnaire-flaw-reserved-name = Questo nome è riservato ai messaggi che non rientrano in nessun argomento. Scegline un altro.
questionnaire-flaw-no-question = Scrivi una domanda.
questionnaire-flaw-no-answer = Scrivi la risposta che devono ricevere i clienti.
questionnaire-flaw-no-example = Scrivi qui un esempio, o qualche parola sotto, perché lo si possa riconoscere.
questionnaire-flaw-no-letters = «{ $word }» non ha lettere né cifre. Scrivi invece una parola.
questionnaire-flaw-same-name = Un altro argomento ha questo nome. Rinominane uno.
questionnaire-flaw-same-question = «{ $question }» è anche sotto «{ $topic }». Tienilo in un solo posto.
questionnaire-add-translation = Aggiungi una traduzione
questionnaire-translations-in = Traduzioni: { $languages }
questionnaire-translation-hint = Viene inviata così com’è. Per toglierla, svuota il riquadro.
questionnaire-translation-missing = Non ancora tradotta.
questionnaire-translation-waits = La risposta è cambiata, quindi questa traduzione non viene inviata. Correggila, o spunta qui sotto.
questionnaire-still-right = È ancora giusta. Usala di nuovo
questionnaire-check-translation = C’è una traduzione da controllare.
questionnaire-translations-wait = { $count ->
    [one] Una traduzione non viene inviata finché non la controlli, perché la sua risposta è cambiata.
   *[other] { $count } traduzioni non vengono inviate finché non le controlli, perché le loro risposte sono cambiate.
}
questionnaire-another-language = Un’altra lingua
questionnaire-choose-language = Scegli una lingua
questionnaire-new-translation = La risposta in quella lingua
questionnaire-new-translation-hint = Per i clienti che scrivono in quella lingua.
questionnaire-choose-its-language = Scegli qui sopra in che lingua è.
questionnaire-has-that-language = Sopra c’è già una traduzione in quella lingua. Tienine solo una.
questionnaire-translated-count = { $count ->
    [one] { $language }: { $done } su { $count } risposta
   *[other] { $language }: { $done } su { $count } risposte
}
questionnaire-other-languages = Altre lingue
questionnaire-translate = Traduci le mie risposte
questionnaire-translate-meaning = L’assistente può tradurre tutte le tue risposte. Tu le controlli, e ai clienti vanno solo quelle che approvi.
questionnaire-saves-first = Prima vengono salvate le modifiche di questa pagina.
questionnaire-no-model = L’assistente non può tradurre per te, perché non ha un servizio di IA configurato. Puoi scrivere una traduzione sotto ogni risposta, o chiedere a chi ti ha mandato il link di configurarne uno.
questionnaire-into-which = In quale lingua?
questionnaire-start-translating = Traduci
questionnaire-back = Torna alle tue risposte
questionnaire-list-in = Le tue risposte in { $language }
questionnaire-read-drafts = Controlla le nuove traduzioni in { $language }
questionnaire-translating = Traduzione in corso: { $done } su { $count }
questionnaire-while-translating = Questa pagina si aggiorna da sola. Puoi anche chiuderla e tornare più tardi.
questionnaire-all-translated = Non resta nessuna risposta da tradurre.
questionnaire-undrafted = { $count ->
    [one] Una risposta non ha ancora una traduzione.
   *[other] { $count } risposte non hanno ancora una traduzione.
}
questionnaire-translate-these = Traduci ciò che manca
questionnaire-review = Confronta ogni risposta con ciò che dice la sua traduzione. Puoi modificare una traduzione o togliere la spunta. Quelle che approvi verranno inviate parola per parola.
questionnaire-meaning = Cosa dice la traduzione
questionnaire-draft = La traduzione, che puoi modificare
questionnaire-draft-outdated = La tua risposta è cambiata dopo questa traduzione. Controllala prima di spuntarla.
questionnaire-approve-this = Usa questa traduzione
questionnaire-approve-ticked = Approva quelle spuntate
questionnaire-none-ticked = Non è stato approvato nulla, perché nessuna traduzione è spuntata.
questionnaire-none-approved = { $count ->
    [one] Non è ancora approvato nulla. Una traduzione è da rivedere.
   *[other] Non è ancora approvato nulla. { $count } traduzioni sono da rivedere.
}
questionnaire-drafts-overtaken = Nel frattempo qualcuno ha tradotto, rinominato o rimosso queste risposte, quindi i testi qui sotto non sono stati usati.
