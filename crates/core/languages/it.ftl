### Translated by a language model. The notes for translators are in en.ftl.

## common

common-and = { $first } e { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] lun
    [2] mar
    [3] mer
    [4] gio
    [5] ven
    [6] sab
   *[7] dom
}
common-short-month = { $number ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
}
common-month = { $number ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
common-language = { $code ->
    [en] inglese
    [es] spagnolo
    [pt] portoghese
    [fr] francese
    [de] tedesco
    [it] italiano
    [nl] olandese
    [ca] catalano
    [pl] polacco
    [ro] rumeno
    [sv] svedese
    [da] danese
    [no] norvegese
    [fi] finlandese
    [cs] ceco
    [el] greco
    [tr] turco
    [ru] russo
    [uk] ucraino
    [ar] arabo
    [he] ebraico
    [hi] hindi
    [zh] cinese
    [ja] giapponese
    [ko] coreano
   *[other] { $code }
}

## customer

customer-acknowledgement = Grazie per il messaggio. Una persona ti risponderà qui.
customer-partial = Una persona ti risponderà sul resto del messaggio.
customer-decline = Grazie per il messaggio. Non possiamo trattare questo argomento qui.
customer-disclosure = Questa è una risposta automatica.

## everyday

everyday-words = il lo la i gli le l un una uno al alla allo ai del della dei nel nella sul dal io tu lei noi voi mi ti si ci vi me mio
    mia vostro vostra questo questa quello qui è sono siete c ho ha avete hanno posso può potete potrei voglio vorrei volevo devo fate fa
    fare aperti aperto aprite chiudete accettate costa arriva arrivato pagare prenotare comprare ordinare sapere a di da in con su per tra
    senza fino e o ma se sì no non che perché come quando dove quanto quanti quale qual quali cosa chi molto più già ancora anche solo bene
    niente tutto tutti altro ciao salve buongiorno buonasera grazie mille favore scusi scusate oggi domani ieri stasera adesso sera giorno
    giorni settimana ora ore orari lunedì martedì mercoledì giovedì venerdì sabato domenica due tre quattro persone tavolo posto
    appuntamento prezzo prezzi carta ordine consegna spedizione pacco possibile menù

## filler

filler-words = a al alla anche avete buongiorno che ci ciao con da del della di e è gli grazie ho i il in la le lo ma mi mia mio non per posso potete qual se si sono su un una vorrei

## chat

chat-subject = Messaggio di Instagram
chat-unnamed = Account Instagram { $id }

## heading

heading-they-wrote = Il cliente ha scritto
heading-draft = Bozza
heading-draft-to-finish = Bozza da completare
heading-the-reply = La risposta
heading-words-in-question = Il tuo testo, non ancora inviato
heading-your-message = Il tuo messaggio
heading-question = Non ancora inviato
heading-needs-a-person = Serve il tuo aiuto
heading-from = Da
heading-to = A
heading-subject = Oggetto
heading-attached = Allegati
heading-group = Gruppo
heading-why = Perché
heading-based-on = In base a
heading-reply-copies = La tua risposta va anche a

## verdict

verdict-approve = approva, approvare, approvo, approvato, approvata, invia, inviare, invialo, inviala, manda
verdict-reject = scarta, scartare, rifiuta, rifiutare, rifiuto, non inviare, non inviarla, non inviarlo, non mandare, non mandarla,
    non mandarlo, non inviare la bozza
verdict-reply = rispondi, rispondere
verdict-route = assegna, assegnare
verdict-ack = prendo
verdict-silence = silenzia, silenziare
verdict-learn = impara, imparare
verdict-resume = riprendi, riprendere
verdict-pause = pausa, sospendi
verdict-right = giusto, giusta, corretto, corretta
verdict-wrong = sbagliato, sbagliata, errato, errata
verdict-done = risolto, risolta, fatto
verdict-spam = spam
verdict-keep = recupera, recuperare
verdict-yes = sì, certamente, va bene, d’accordo, sì certo, procedi
verdict-no = no, non, no non, annulla, annullare, meglio di no
verdict-courtesy = per favore, per piacere, grazie, grazie mille, pure
verdict-sign-off = saluti, cordiali saluti, distinti saluti, un saluto, un caro saluto, cordialmente, un abbraccio, a presto, buona giornata, buon lavoro, ciao
verdict-postscript = ps, nb
verdict-group = gruppo
verdict-add = aggiungi, aggiungere, includi
verdict-remove = togli, togliere, rimuovi, escludi
verdict-all = tutti, tutte
verdict-and = e, ed
verdict-to = a, al
verdict-for = per
verdict-one = un, una
verdict-minutes = minuti, minuto
verdict-hours = ore, ora
verdict-days = giorni, giorno, gg
verdict-weeks = settimane, settimana

## stored

stored-unnamed-sender = un mittente senza nome
stored-held-paused = l’assistente è in pausa
stored-held-not-allowed = per ora l’assistente scrive solo a chi lo sta provando
stored-held-overtaken = una persona ha risposto prima
stored-held-thread-cap = questa conversazione ha già avuto tutte le risposte automatiche del giorno
stored-held-sender-cap = questo cliente ha già avuto tutte le risposte automatiche del giorno
stored-held-stale = è rimasta in attesa troppo a lungo
stored-held-window-closed = Instagram accetta risposte solo entro 24 ore dall’ultimo messaggio del cliente
stored-held-before-connection = il cliente ha scritto prima che l’assistente fosse collegato
stored-held-outdated = le informazioni su cui si basava sono cambiate dopo la tua approvazione
stored-unreadable-size = supera i { $number } MiB
stored-unreadable-headers = le intestazioni superano i { $number } KiB
stored-unreadable-parts = ha più di { $number } parti
stored-unreadable-mime-depth = le sue parti hanno più di { $number } livelli
stored-unreadable-html-depth = la formattazione ha più di { $number } livelli
stored-unreadable-encrypted = è cifrato
stored-unreadable-sealed = il testo è racchiuso in una firma S/MIME
stored-unreadable-winmail = Outlook ha messo il testo in un file, winmail.dat
stored-unreadable-damaged = il testo è danneggiato
stored-unreadable-empty = è vuoto
stored-unreadable-not-mail = non è un’e-mail
stored-unreadable-panic = la lettura non è riuscita
stored-unnamed-image = immagine senza nome
stored-forwarded-mail = e-mail inoltrata
stored-unnamed-audio = audio senza nome
stored-unnamed-video = video senza nome
stored-unnamed-file = file senza nome
stored-call-changed = le sue impostazioni sono cambiate dopo la tua approvazione
stored-stopped-before-the-end = l’assistente si è fermato prima della fine
stored-stalled = l’assistente si è bloccato poco prima dell’invio
stored-stopped-while-sending = l’assistente si è fermato durante l’invio
stored-crashed-reading = firstline si è bloccato due volte durante la lettura
stored-crashed-understanding = firstline si è bloccato più volte cercando di capire questo messaggio
stored-from-a-backup = l’assistente è stato ripristinato da un backup in cui questo era ancora in sospeso
stored-from-a-copy = questo assistente è una copia, e nel frattempo l’originale ha inviato delle e-mail
stored-photo = una foto
stored-video = un video
stored-voice-note = un messaggio vocale
stored-file = un file
stored-shared-post = un post condiviso
stored-shared-reel = un reel condiviso
stored-shared-story = una storia condivisa
stored-story-mention = una storia che ti menziona
stored-view-once = una foto o un video visibile una sola volta
stored-only-in-the-app = qualcosa che si vede solo nell’app di Instagram
stored-your-story = la tua storia, a cui il cliente risponde
stored-not-unicode = Il testo è danneggiato.

## mail

mail-technical-detail = dettaglio tecnico: { $detail }
mail-draft-copies = La bozza va anche a
mail-button-acknowledge = Me ne occupo io
mail-button-file = Crea il ticket così com’è
mail-button-approve-and-send = Approva e invia
mail-button-send-draft = Invia la bozza
mail-button-send-words = Invia ciò che scrivi sotto
mail-button-drop-incident = Scarta l’incidente
mail-button-drop-draft = Scarta la bozza
mail-button-give-back = Restituisci la conversazione all’assistente
mail-what-approving-does = Se approvi, l’assistente esegue prima «{ $name }» nel tuo sistema, e invia la bozza solo se va a buon fine.
mail-request = Dettaglio tecnico della richiesta
mail-recipients = { $person }, con copia a { $copies }
mail-button-route = Assegna a { $team }
mail-button-silence = Silenzia per { $length }
mail-no-more-receipts = Se rispondi ancora alla stessa e-mail senza risultato, non riceverai altri avvisi. Rispondi invece a questa.
mail-button-bring-back = Recupera
mail-button-edit = Modifica la bozza
mail-button-write = Scrivi una risposta
mail-button-done = Non serve rispondere
mail-button-spam = Spam
mail-others-in-short = Le altre, in breve
mail-too-late = È troppo tardi per rispondere da qui. Rispondi su Instagram.
mail-button-instagram = Apri Instagram
mail-no-subject = (senza oggetto)
mail-urgent-thread = Urgente: { $about }
mail-who-and-words = { $who }, «{ $words }»
mail-more-in-the-inbox = Nella posta in arrivo ne trovi ancora { $count }.
mail-reply-by = Rispondi entro { $time }.
mail-conversations-at = { $count ->
    [one] { $count } conversazione per { $business }
   *[other] { $count } conversazioni per { $business }
}
mail-not-picked-up = Ancora senza risposta
mail-nobody-picked-up = Nessuno ha risposto
mail-you-are-the-backup = Sei il contatto di riserva. La persona responsabile è stata avvisata due volte e non ha risposto.
mail-nobody-answered = L’assistente ha passato a una persona i messaggi seguenti, ma non risulta nessuna risposta.
mail-answer-in-the-inbox = Rispondi dalla posta in arrivo, come sempre. Se a un’e-mail non serve rispondere, archiviala.
mail-urgent-number = { $thread } (urgente)
mail-thread = Conversazione
mail-waiting-since = In attesa da
mail-and-more = E ancora { $count }.
mail-copies-refused = Il tuo servizio di posta ha rifiutato una risposta con persone in copia, quindi viene inviata solo al cliente.
mail-customer = Cliente
mail-left-out = Tolti dalla copia
mail-reason = Motivo
mail-not-sent-to-copies = Non inviato a chi era in copia: { $subject }
mail-your-message = Il tuo messaggio
mail-request-succeeded = La richiesta è riuscita
mail-request-changed-nothing = La richiesta non è riuscita e non ha cambiato nulla ({ $why })
mail-request-may-have-worked = La richiesta potrebbe essere riuscita, quindi controlla nel tuo sistema prima di ripeterla ({ $why })
mail-already-sent = Già inviato
mail-urgent = Urgente
mail-declined = Argomento da non trattare
mail-story-mention = Menzione in una storia
mail-time-is-running-out = Nessuno ha ancora risposto, e il tempo per farlo sta per scadere.
mail-still-waiting = Ancora in attesa
mail-bounced = Risposta non recapitata
mail-bounced-text = Una risposta non è stata recapitata, quindi il cliente non l’ha ricevuta.
mail-bounce-report = Dettaglio tecnico, dal server di posta
mail-not-sent = Non inviato
mail-from-the-docs = Tratto da { $source }
mail-more-messages = { $count ->
    [one] Il cliente ha inviato ancora { $count } messaggio.
   *[other] Il cliente ha inviato altri { $count } messaggi.
}
mail-request-made-but-overtaken = La richiesta che hai approvato è stata eseguita. La risposta non è partita, perché una persona ha risposto prima.
mail-request-made = Richiesta eseguita
mail-held = Risposta trattenuta
mail-refused = Risposta non inviata
mail-sent-in-part = Risposta inviata in parte
mail-unsure = Non si sa se una risposta sia partita
mail-held-text = La risposta è stata trattenuta, perché { $why }.
mail-refused-text = Non è stato possibile inviare la risposta. Rispondi direttamente al cliente. ({ $why })
mail-sent-in-part-text = È partito solo l’inizio della risposta. Qui sotto c’è il resto, che non è stato inviato. ({ $why })
mail-unsure-text = L’assistente non sa se la risposta è partita, e non la invierà di nuovo. Controlla, e rispondi tu se non è arrivata. ({ $why })
mail-request-failed = Richiesta non riuscita
mail-request-unsure = Non si sa se una richiesta sia riuscita
mail-the-request = Dettaglio tecnico della richiesta
mail-sender-not-told = { $ending }. L’assistente non ha avvisato il cliente.
mail-changed-with-draft = La bozza che hai approvato non è partita, perché le informazioni su cui si basava sono cambiate. Controlla quella nuova, qui sotto.
mail-changed-without-draft = La bozza che hai approvato non è partita, perché le informazioni su cui si basava sono cambiate. Non ce n’è una nuova, quindi rispondi con parole tue.
mail-answer-to-later-messages = la tua risposta ai messaggi successivi
mail-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
mail-hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
}
mail-days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
mail-button-add-to-list = Aggiungi alle mie risposte
mail-button-draft-right = Questa bozza è giusta
mail-button-draft-wrong = Questa bozza è sbagliata
mail-button-pause = Metti in pausa l’assistente
mail-button-end-pause = Termina la pausa
mail-button-all-that-waits = Tutto ciò che è in attesa
mail-button-decide = Decidi nel browser
mail-button-yes = Sì, invia
mail-button-add-this = Aggiungi alle mie risposte
mail-button-add-it = Aggiungi alle mie risposte
mail-button-check = Controlla e invia
mail-button-open = Apri
mail-button-right = È giusto
mail-button-wrong = È sbagliato
mail-answer-with-one-of-these = Rispondi a questa e-mail con una di queste opzioni, da sola sulla prima riga:
mail-do-not-forward = Non inoltrare questa e-mail. { $code }
mail-is-this-you-text = Qualcuno ha chiesto di vedere ciò che ti aspetta, da un browser non ancora noto o con un link scaduto. Se eri tu, apri la pagina qui sotto. Altrimenti non fare nulla. Non inoltrare mai questa e-mail.
mail-is-this-you = Sei tu?
mail-button-open-page = Apri la pagina
mail-more-in-between = Altri messaggi arrivati nel frattempo: { $count }.
mail-sender = firstline per { $business }

## why

why-topic = «{ $topic }»
why-you-handle-it = Riguarda { $topics }: te ne occupi tu.
why-you-do-not-discuss-it = Riguarda { $topics }: hai scelto di non parlarne.
why-danger = un pericolo per la vita o la salute
why-not-listed = Le tue risposte non coprono questa richiesta.
why-waiting = Il cliente ha scritto di nuovo mentre aspettava la tua risposta.
why-person-replied = Avevi già risposto, e il cliente ha scritto di nuovo.
why-repeat = Il cliente ha già avuto la tua solita risposta, e ripete la domanda.
why-attachment = Il cliente si riferisce a un allegato, che l’assistente non può vedere.
why-no-words = Il cliente non ha scritto nulla, e l’assistente non può vedere ciò che ha inviato.
why-unreadable = L’assistente non è riuscito a leggere questo messaggio. Aprilo nella posta in arrivo.
why-too-long = È troppo lungo perché risponda l’assistente.
why-stale = È arrivato troppo tempo fa per una risposta automatica.
why-unreachable = Potrebbe non essere il vero indirizzo del cliente, che quindi non ha avuto risposta.
why-may-be-a-person = Sembra automatico, ma forse qualcuno sta chiedendo qualcosa.
why-needs-action = Questo avviso automatico sembra richiedere un tuo intervento.
why-only-in-copy = È indirizzato a qualcun altro, e tu sei in copia.
why-story-mention = Il tuo account è stato menzionato in una storia.
why-spot-check = L’assistente avrebbe inviato questo, e ti chiede di controllarlo.
why-marked-wrong = Hai segnato come sbagliata una risposta simile, quindi questa non è stata inviata.
why-call-failed = L’assistente non è riuscito a recuperare questa informazione.
why-needs-approval = Il cliente chiede una modifica che solo tu puoi approvare.
why-no-clear-team = Non è chiaro a quale team spetti.
why-urgent = Riguarda un argomento urgente.
why-always-a-person = Riguarda un argomento che va sempre a una persona.
why-automatic = È un invio automatico o di massa, quindi non riceve risposta.
why-spam = È stato segnato come spam.
why-pitch = È una proposta commerciale.
why-praise = È un complimento, senza richieste.
why-standby = Un’altra app gestisce questa conversazione.
why-small-talk = È solo un ringraziamento, un saluto o una reazione.
why-may-need-more = Il cliente potrebbe avere ancora bisogno di te.
why-incident = Fa parte di un incidente.
why-attachment-unseen = Il messaggio ha avuto risposta, ma l’assistente non può vedere ciò che lo accompagnava.
why-no-draft = non c’è una bozza; con «rispondi» invii un testo tuo
why-expired = la bozza è scaduta; con «rispondi» invii un testo tuo
why-draft-changed = il cliente ha scritto di nuovo e la bozza è cambiata
why-outdated = le informazioni su cui si basava la bozza sono cambiate
why-unfinished = la bozza ha una parte tra parentesi quadre da completare o verificare; finisci il testo e invialo con «rispondi»
why-mark-left-in = il tuo testo ha ancora una parte tra parentesi quadre da completare o verificare; sistemala e togli la nota tra parentesi
why-nobody-to-answer = non c’è nessun messaggio da un indirizzo a cui rispondere
why-no-reply-address = è arrivato da un indirizzo che non accetta risposte; scrivi alla persona dalla tua casella
why-empty-reply = la risposta è vuota
why-no-such-team = non c’è nessun team con quel nome
why-not-set-aside = nulla di questa conversazione è stato messo da parte
why-is-an-incident = è un incidente; usa «scarta» se non ha un team, o «silenzia» se ne ha uno
why-no-incident = non è un incidente
why-incident-closed = l’incidente è chiuso
why-silence-length = un silenziamento dura da un minuto a sette giorni; scrivi «silenzia 30 minuti», «silenzia 2 ore» o «silenzia 3 giorni»
why-no-team = non ha ancora un team; con «assegna» gliene dai uno
why-window-closed = Instagram accetta risposte solo entro 24 ore dall’ultimo messaggio del cliente; rispondi nell’app di Instagram

## receipt

receipt-request-under-way = è in corso
receipt-request-succeeded = è riuscita
receipt-request-unsure = potrebbe essere riuscita
receipt-send-the-draft = Non è ancora stato inviato nulla. Vuoi inviare questa bozza al cliente? Rispondi sì o no.
receipt-send-these-words = Non è ancora stato inviato nulla. Vuoi inviare questo testo al cliente? Rispondi sì o no.
receipt-reached-no-customer = La tua risposta non è arrivata a nessun cliente. Per scrivere a un cliente, usa i pulsanti dell’e-mail a cui hai risposto.
receipt-unproved = Sembra un’istruzione, ma non ha avuto effetto. Vale solo in risposta a un’e-mail dell’assistente, e dall’indirizzo che l’ha ricevuta. Se non l’hai scritta tu, non devi fare nulla.
receipt-reached-nobody = Questo tuo testo non è arrivato a nessuno
receipt-did-nothing = Ciò che hai chiesto in questa conversazione non è stato fatto, perché { $why }.
receipt-nothing-sent-title = Non è stato inviato nulla
receipt-detail-link = Link privato
receipt-detail-mail = Indirizzo e-mail
receipt-detail-card = Carta o conto
receipt-detail-order = Ordine o codice
receipt-detail-phone = Telefono
receipt-detail-street = Indirizzo
receipt-detail-name = Nome
receipt-expired = l’e-mail a cui hai risposto ha più di una settimana, o nel frattempo l’assistente è stato copiato o ripristinato
receipt-used = hai già preso una decisione sull’e-mail a cui hai risposto
receipt-leaked = l’e-mail a cui hai risposto è stata inoltrata a qualcun altro
receipt-doubtful = il tuo server di posta non ha potuto confermare che la risposta fosse tua. Se lo era, rispondi al cliente dalla casella condivisa, o usa il link se l’e-mail ne ha uno
receipt-not-the-owner = solo la persona responsabile può farlo
receipt-not-offered = l’incidente è cambiato da quando hai aperto la pagina, o questo link non lo consente
receipt-other-thread = l’e-mail a cui hai risposto non riguarda quella conversazione
receipt-no-thread = manca il destinatario. Torna all’e-mail con l’elenco e tocca un pulsante, o rispondi a quell’e-mail con il numero, come in «rispondi 12: Ciao»
receipt-unseen-draft = la bozza attuale non è quella dell’e-mail a cui hai risposto
receipt-entangled = l’assistente non distingue il tuo testo dall’e-mail citata; scrivi tutto sopra la citazione
receipt-echoes-the-notice = il tuo testo ripete un lungo passaggio dell’avviso o nomina firstline, e potrebbe essere una citazione; riformulalo
receipt-files = l’assistente non può inoltrare file; rispondi direttamente al cliente
receipt-stray-line = una riga della tua risposta sembra destinata all’assistente o a un altro cliente. Mettila in un’e-mail a parte, o sopra «rispondi»
receipt-answered = nel frattempo qualcuno ha risposto al cliente. Per inviare anche il tuo testo, rispondi a questa e-mail con «rispondi» e il testo
receipt-same-words = gli hai già inviato questo stesso testo. Per inviarlo di nuovo, cambia una parola
receipt-wrote-again = il cliente ha scritto di nuovo dopo l’e-mail a cui hai risposto
receipt-more-under-approve = c’è altro sotto «approva», e potrebbe essere una correzione. Per procedere così, rispondi solo «approva», o tocca di nuovo il pulsante se quella è la tua firma. Per inviare un altro testo, scrivi «rispondi» con tutto il testo sotto
receipt-more-under-learn = c’è altro sotto «impara», e potrebbe essere una correzione. Per procedere così, rispondi solo «impara», o tocca di nuovo il pulsante se quella è la tua firma. Per inviare un altro testo, scrivi «rispondi» con tutto il testo sotto
receipt-outdated-and-rewritten = le informazioni su cui si basava la bozza sono cambiate. Controlla quella nuova, e approvala per inviarla
receipt-outdated = le informazioni su cui si basava la bozza sono cambiate. L’assistente rilegge il messaggio e ti invia il risultato
receipt-silenced = L’incidente è silenziato fino a { $time }.
receipt-routed = L’incidente passa a { $team }.
receipt-draft-sent = La bozza è in fase di invio a { $recipients }.
receipt-marked-right = La bozza è segnata come giusta. Non è stato inviato nulla.
receipt-marked-wrong = La bozza è segnata come sbagliata. Non è stato inviato nulla.
receipt-words-sent = Il tuo testo è in fase di invio a { $recipients }.
receipt-words-sent-late = Il tuo testo è in fase di invio a { $recipients }. Il cliente ha scritto di nuovo, e quel messaggio è ancora senza risposta.
receipt-acknowledged = L’incidente è preso in carico, e non verrà avvisato nessun altro.
receipt-incident-dropped = L’incidente è stato scartato.
receipt-approved = È approvato.
receipt-paused = L’assistente è in pausa. Le risposte restano come bozze, e non viene creato nessun ticket.
receipt-pause-over = La pausa è finita. Ciò che è stato trattenuto nel frattempo resta trattenuto.
receipt-draft-dropped = La bozza è stata scartata, e la conversazione resta a te.
receipt-waits-no-longer = Non è più in attesa.
receipt-spam = È stato messo da parte come spam.
receipt-brought-back = È stato recuperato, e ti aspetta.
receipt-given-back = L’assistente ha ripreso la conversazione.
receipt-nothing-sent = Non è stato inviato nulla.
receipt-somebody-answered = Qualcuno ha risposto al cliente.
receipt-person-answered = Risposta tua o di un collega
receipt-draft-approved = La bozza è stata approvata.
receipt-assistant-sent = L’assistente ha inviato
receipt-not-delivered = Quella risposta non è arrivata al cliente.
receipt-no-lesson = in questa conversazione non c’è una tua risposta a una domanda nuova
receipt-not-added-yet = Non viene aggiunto nulla finché non l’hai visto.
receipt-added = È tra le tue risposte, e d’ora in poi risponderà l’assistente.
receipt-not-added = non è stato possibile aggiungerlo alle tue risposte (dettaglio tecnico: { $detail })
receipt-not-done = Non eseguito
receipt-partly-done = Eseguito in parte
receipt-sent-late = Inviato, ma il cliente ha scritto di nuovo
receipt-to-add = Da aggiungere alle tue risposte
receipt-done = Fatto
receipt-since = Dopo l’e-mail a cui hai risposto
receipt-your-words = Il tuo testo
receipt-left-out-as-signature = Omesso, perché è la tua firma
receipt-nothing-was-done = Non è stato fatto nulla, perché { $why }.
receipt-same-request = la stessa richiesta è già stata approvata nella conversazione { $thread } ({ $time }), e { $outcome }. Se vuoi davvero ripeterla, approva di nuovo
receipt-ticket-may-exist = il ticket potrebbe essere già stato creato ({ $time }), e un altro sarebbe un doppione. L’assistente lo cerca di nuovo, e ti avvisa se c’è. Cercalo anche tu tra i ticket. Se manca, assegna di nuovo
receipt-copies-unseen = il cliente ha scritto di nuovo nella conversazione { $thread }, e la tua risposta andrebbe anche a { $copies }
receipt-offer-of-entry = Hai corretto una risposta, e l’assistente non la invierà più. La tua potrebbe servire al prossimo cliente che lo chiede. Non viene aggiunto nulla senza il tuo consenso.
receipt-entry = Argomento
receipt-when-someone-asks = Quando qualcuno chiede
receipt-they-get-this = Riceve questo, parola per parola
receipt-check-details = Controlla prima questi dati. Potrebbero riguardare una sola persona:

## group

group-left-out-unknown = non c’è nessuna conversazione con quel numero
group-left-out-incident = è un incidente
group-left-out-set-aside = il messaggio è stato messo da parte
group-left-out-no-address = non ha un indirizzo che accetti risposte
group-left-out-taken = ha già avuto una risposta da te o da un collega
group-left-out-not-waiting = non aspetta più una risposta
group-left-out-window-closed = Instagram accetta risposte solo per 24 ore, quindi rispondi nell’app
group-left-out-wrote-again = ha scritto di nuovo
group-left-out-answered = nel frattempo ha avuto risposta
group-left-out-same-words = ha già ricevuto questo stesso testo
group-caution-fenced = riguarda qualcosa di cui ti occupi tu
group-caution-doubtful = potrebbe non venire da una persona che ti ha scritto
group-caution-waits-for-more = ha scritto di nuovo, e aspetta una risposta a quel messaggio
group-button-send = Invia
group-button-include-all = Includi tutti
group-button-change = Modifica il messaggio
group-button-write = Scrivi a tutti
group-button-answer-all = Rispondi a tutti in una volta
group-such-as = Per esempio
group-same-thing = { $count ->
    [one] { $count } persona ha scritto sullo stesso argomento: { $numbers }.
   *[other] { $count } persone hanno scritto sullo stesso argomento: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } persona ha scritto sullo stesso argomento: { $numbers } e altre.
   *[other] { $count } persone hanno scritto sullo stesso argomento: { $numbers } e altre.
}
group-no-message-yet = non hai ancora scritto un messaggio
group-more-under-approve = c’è altro sotto «approva», e potrebbe essere una correzione
group-not-offered = hai indicato qualcuno che non era in quell’elenco
group-list-withdrawn = hai scartato o modificato quell’elenco
group-message-not-shown = quell’e-mail non mostrava il tuo messaggio
group-names-a-member = il tuo testo contiene l’indirizzo di una di queste persone, che le altre non devono vedere
group-nobody-ticked = nell’elenco non è selezionato nessuno
group-about-limits = Il tuo servizio di posta potrebbe consentire solo qualche centinaio di e-mail al giorno. Se queste esauriscono il limite, le altre partono appena possibile, e fino ad allora questa casella non può inviare altro.
group-not-sent-yet = Non è ancora stato inviato nulla. Ogni persona lo riceve una volta, nella propria conversazione.
group-who-gets-it = Destinatari
group-how-to-change = Per modificare l’elenco, rispondi «aggiungi» o «togli» con i numeri. Dopo l’invio, puoi rispondere a questa e-mail con «rispondi» e un nuovo testo per scrivere di nuovo a tutti.
group-would-reach-nobody = Il tuo messaggio non arriverebbe a nessuno
group-what-you-wrote = Ciò che hai scritto
group-who-would-get-it = Destinatari previsti
group-correction = Altre persone hanno ricevuto la stessa risposta. Puoi scrivere una sola correzione, e ognuna la riceve nella propria conversazione. Ti verrà chiesta conferma prima dell’invio.
group-wrong-answer = La risposta che hai segnato come sbagliata
group-sent-to-nobody = Il tuo messaggio non è stato inviato a nessuno
group-things-changed = Qualcosa è cambiato dopo che hai visto l’elenco, quindi queste persone non hanno ricevuto il tuo messaggio.
group-not-included = Non inclusi, a meno che tu non li aggiunga
group-left-out = Esclusi
group-send-this = { $count ->
    [one] Inviare a { $count } persona?
   *[other] Inviare a { $count } persone?
}
group-approve-again = Non è stato inviato nulla, perché { $why }. Controlla l’elenco qui sotto, e approva di nuovo.
group-write-again = Non è stato inviato nulla, perché { $why }. Rispondi a questa e-mail con «rispondi», e il tuo messaggio sotto.
group-not-sent = { $count ->
    [one] Non inviato: il tuo messaggio a { $count } persona
   *[other] Non inviato: il tuo messaggio a { $count } persone
}
group-given-that-answer = { $count ->
    [one] { $count } persona ha ricevuto quella risposta
   *[other] { $count } persone hanno ricevuto quella risposta
}
group-partly-sent = { $count ->
    [one] Inviato a { $count } persona (esclusi: { $missed })
   *[other] Inviato a { $count } persone (esclusi: { $missed })
}
group-take-care = Attenzione: { $why }.
group-more-messages = (altri { $count } messaggi)

## mailbox

mailbox-answered = Con risposta
mailbox-set-aside = Messi da parte
mailbox-label-answered = firstline: con risposta
mailbox-label-waiting = firstline: serve il tuo aiuto
mailbox-label-set-aside = firstline: messo da parte

## translation

translation-type-afresh = Questa traduzione è vuota o contiene un carattere invisibile. Scrivila di nuovo.
translation-slot-differs = La risposta e la sua traduzione devono contenere entrambe { $slot }, scritto allo stesso modo.
translation-differs = «{ $what }» non coincide tra la tua risposta e la traduzione.
translation-currency-differs = La valuta non coincide: «{ $currency }» compare solo nella tua risposta o solo nella traduzione.
translation-is-a-copy = Questo testo è uguale alla tua risposta, quindi non è stato tradotto.
translation-was-not-drafted = Questa bozza non è tradotta. È la tua risposta così come l’hai scritta, quindi traducila prima se il cliente ne ha bisogno.
translation-model-failed = L’assistente non è riuscito a tradurre questo testo per ora.
translation-over-the-limit = L’assistente ha raggiunto il limite di oggi e potrà tradurre questo testo domani.
translation-not-added-title = Una traduzione non è stata aggiunta alle tue risposte per { $desk }
translation-not-added = Hai approvato la traduzione qui sotto, ma l’assistente non è riuscito a salvarla con le tue risposte. Te lo chiederà di nuovo quando servirà a un cliente. Avvisa chi ha installato l’assistente.
translation-technical-detail = Dettaglio tecnico
translation-is-lacking = Hai una risposta per questo, ma non ancora nella lingua del cliente.
translation-meaning = Cosa dice la bozza su «{ $topic }», ritradotta
translation-is-not-ready = Correggi questa traduzione prima di inviarla. La riceverà solo questo cliente.
translation-joins-the-list = Se invii la bozza così com’è, questa traduzione si aggiunge alle tue risposte, e chi chiede la stessa cosa in { $language } la riceverà subito. Se la modifichi, la riceve solo questo cliente.

## translated

translated-their-words = Il suo messaggio, tradotto dall’assistente

## page

page-link-unknown-title = Questo link non funziona
page-link-unknown = Forse ne manca una parte. Copia il link intero nel browser. Se non basta, chiedine uno nuovo a chi te l’ha mandato.
page-link-expired-title = Questo link è scaduto
page-link-expired = Per sicurezza i link durano una settimana. Per continuare, chiedine uno nuovo a chi te l’ha mandato.
page-link-used-title = Questo link è già stato usato
page-link-used = Ogni link funziona una volta sola. Se l’hai usato tu, è tutto a posto. Altrimenti, o se vuoi cambiare qualcosa, chiedine uno nuovo a chi te l’ha mandato.
page-fault-title = Qualcosa è andato storto
page-fault = Il problema dipende da noi e il tuo link funziona ancora. Riprova tra qualche minuto.
page-fault-again = Se succede ancora, avvisa chi ti ha mandato il link. La causa è nel registro del server.
page-no-receipt-title = Questa richiesta non risulta
page-no-receipt = Forse manca una parte dell’indirizzo. Riaprilo dalle impostazioni di Instagram.
page-take-care = Attenzione: { $why }.
page-quoted = «{ $words }»
page-field = { $name }:
page-incident = Incidente
page-incident-done = Fatto
page-incident-not-done = Non eseguito
page-incident-firing = Allarmi attivi
page-incident-and-more = e altri
page-incident-moved = Ora è di un altro team, che può agire dal proprio avviso.
page-incident-details = Dettagli
page-incident-closed = Chiuso
page-incident-all-clear = Risolto
page-incident-needs-team = In attesa di un team
page-incident-needs-approval = In attesa di approvazione
page-incident-silenced = Silenziato
page-incident-open = Aperto
page-incident-state = Stato
page-incident-since = Da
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
connect-purpose = Così il tuo assistente può leggere i messaggi dei clienti e inviare le risposte che approvi.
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

groups-back = Torna ai messaggi in attesa
groups-same-thing = { $count ->
    [one] { $count } persona ha scritto sullo stesso argomento
   *[other] { $count } persone hanno scritto sullo stesso argomento
}
groups-answer-all = Rispondi a tutti in una volta
groups-wrote-to = { $count ->
    [one] Hai scritto a { $count } persona
   *[other] Hai scritto a { $count } persone
}
groups-wrote-to-some = { $count ->
    [one] Hai scritto a { $some } su { $count } persona
   *[other] Hai scritto a { $some } delle { $count } persone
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
groups-who = Destinatari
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
groups-change = Modifica il messaggio o l’elenco
groups-not-sent-yet = Non è ancora partito nulla. Il pulsante di invio è sotto l’elenco.
groups-confirm-title = Inviare questo messaggio?
groups-reached-nobody = Nessuno ha ricevuto il messaggio, perché qualcosa è cambiato dopo che hai visto l’elenco.
groups-on-its-way = { $count ->
    [one] Il messaggio è in fase di invio a { $count } persona. Riceverai un avviso se un invio non riesce.
   *[other] Il messaggio è in fase di invio a { $count } persone. Riceverai un avviso se un invio non riesce.
}

## waiting

waiting-title = Da gestire
waiting-from-mail-title = Dalla tua e-mail
waiting-page-of = Pagina { $number } di { $last }
waiting-previous-page = Precedente
waiting-next-page = Successiva
waiting-count = { $count ->
    [one] C’è { $count } elemento da gestire.
   *[other] Ci sono { $count } elementi da gestire.
}
waiting-new-browser = Dopo che avrai toccato un pulsante qui, questo browser non verrà più verificato.
waiting-nothing = Non c’è nulla in attesa.
waiting-stop = Ferma l’assistente
waiting-pause = Metti in pausa l’assistente
waiting-is-paused = L’assistente è in pausa.
waiting-while-paused = L’assistente non invia nulla da solo. Quello che invii da qui parte comunque.
waiting-end-pause = Termina la pausa
waiting-nothing-else = Non c’è altro in attesa.
waiting-see-the-rest = Vedi gli altri in attesa ({ $count })
waiting-set-aside = Messi da parte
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
waiting-is-busy = La tua decisione è in corso di esecuzione. Non c’è altro da fare.
waiting-waits = Questo messaggio è da gestire.
waiting-had-the-draft = Il cliente ha ricevuto la bozza. Tocca «Risolto» quando non resta altro da fare.
waiting-is-set-aside = Questo messaggio è stato messo da parte.
waiting-last-reply-failed = L’ultima risposta forse non è arrivata al cliente.
waiting-is-answered = Questo messaggio ha avuto risposta e non è più in attesa.
waiting-does-not-wait = Questo messaggio non è in attesa.
waiting-box-typed = Il tuo testo, non ancora inviato
waiting-box-old-draft = Una vecchia bozza. Controlla che sia ancora valida
waiting-box-unfinished = Una bozza da completare
waiting-box-draft = Una bozza, che puoi modificare
waiting-box-empty = La tua risposta
waiting-draft-outdated = La bozza non è più aggiornata, perché le informazioni su cui si basava sono cambiate.
waiting-request = La richiesta che aspetta la tua approvazione
waiting-assistants-draft = La bozza dell’assistente
waiting-marked-wrong = Hai segnato come sbagliata la risposta di questa bozza.
waiting-takes-mark-back = Se la invii così com’è, non sarà più segnata come sbagliata.
waiting-also-says = Se inviata così com’è, dice anche: { $disclosure }
waiting-window-until = Instagram accetta una risposta fino a { $time }.
waiting-window-closed = Instagram accetta risposte da qui solo per 24 ore. Rispondi nell’app di Instagram, o tocca «Risolto».
waiting-open-instagram = Apri in Instagram
waiting-draft-to-copy = La bozza, da copiare
waiting-takes-no-replies = Questo messaggio viene da un indirizzo che non accetta risposte. Tocca «Risolto» quando l’hai sistemato.
waiting-more-choices = Altre opzioni
waiting-lesson = Usare la tua risposta per la prossima persona che lo chiede?
waiting-did-reply = La tua risposta è in fase di invio a { $to }.
waiting-did-reply-unnamed = La tua risposta è in fase di invio.
waiting-did-approve = La bozza è in fase di invio a { $to }.
waiting-did-approve-unnamed = La bozza è in fase di invio.
waiting-did-approve-and-waits = La bozza è in fase di invio. La conversazione resta nel tuo elenco finché non tocchi «Risolto».
waiting-did-request = La richiesta è in corso. Appena va a buon fine, il cliente riceve la bozza.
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
waiting-did-learn = È tra le tue risposte, e d’ora in poi risponderà l’assistente.
waiting-did-route = L’incidente passa a { $team }.
waiting-did-route-unnamed = L’incidente passa al suo team.
waiting-did-drop-incident = L’incidente è stato scartato.
waiting-did-acknowledge = L’incidente è preso in carico e l’escalation si ferma.
waiting-did-silence = L’incidente è silenziato.
waiting-did-pause = Hai messo in pausa l’assistente.
waiting-did-end-pause = La pausa è finita. Ciò che è stato trattenuto nel frattempo ti aspetta ancora.
waiting-did-already = È già fatto. Nulla viene inviato due volte.
waiting-refused-changed = Non è stato fatto nulla, perché è cambiato qualcosa da quando hai aperto la pagina. Rileggi, per favore.
waiting-refused-dealt-with = Non è stato fatto nulla, perché è stato sistemato dopo che hai aperto la pagina.
waiting-refused-empty = Non è stato inviato nulla, perché il riquadro è vuoto.
waiting-refused-unfinished = Non è stato inviato nulla. Completa o verifica la parte tra parentesi quadre, poi togli la nota.
waiting-refused-same-words = Non è stato inviato nulla, perché il cliente ha già ricevuto questo stesso testo. Per inviarlo di nuovo, cambia una parola.
waiting-refused-edited-request = Non è stato fatto nulla, perché la richiesta parte solo con la bozza originale. Svuota il riquadro e tocca di nuovo per recuperarla.
waiting-refused-warned = Non è ancora stato fatto nulla. Leggi l’avviso qui sotto.
waiting-refused-not-learned = Non è stato possibile aggiungerla alle tue risposte, che restano com’erano.
waiting-wrong-same-words = Se qualcuno lo chiede con le stesse parole, ora l’assistente lo lascia a te.
waiting-wrong-write = Scrivi qui sotto la risposta giusta. Poi potrai aggiungerla alle tue risposte.
waiting-wrong-others = Se anche altri hanno ricevuto questa risposta, un riquadro in cima all’elenco ti permette di correggerla per tutti.
waiting-wrong-stays = Il testo sbagliato resta nelle tue risposte o nella tua documentazione finché non lo cambi lì.
waiting-spam = Spam
waiting-bring-back = Recupera
waiting-learn = Aggiungi alle mie risposte
waiting-send-without-request = Invia solo il testo, senza la richiesta
waiting-send-as-well = Invia anche questo
waiting-send = Invia
waiting-done-and-close = Risolto: chiudi l’incidente
waiting-done = Risolto
waiting-make-request = Esegui la richiesta, poi invia la bozza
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
waiting-paused = Hai messo in pausa l’assistente. Non invia nulla da solo finché non termini la pausa.
waiting-why-held-incident = L’incidente ha un team, e il ticket viene creato appena lo approvi.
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
waiting-why-paused = La risposta è pronta. Non è stata inviata perché l’assistente era in pausa.
waiting-why-testing = La risposta è pronta. Per ora l’assistente scrive solo a chi lo sta provando.
waiting-why-capped = Il cliente ha già ricevuto tutte le risposte automatiche consentite in un giorno.
waiting-why-stale = La risposta ha aspettato troppo per partire senza di te.
waiting-why-window-closed = La risposta è arrivata troppo tardi per Instagram.
waiting-why-before-connection = Il cliente ha scritto prima che l’assistente fosse collegato.
waiting-why-outdated = La bozza non è stata inviata, perché le informazioni su cui si basava sono cambiate.
waiting-why-held = La risposta è stata trattenuta per fartela controllare.

## questionnaire

questionnaire-title = Le tue risposte
questionnaire-saved-title = Salvato
questionnaire-in-trouble = { $count ->
    [one] Un argomento è da rivedere.
   *[other] { $count } argomenti sono da rivedere.
}
questionnaire-fault = Il problema dipende da noi. Tieni aperta questa pagina, avvisa chi ti ha mandato il link e poi salva di nuovo.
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
questionnaire-person-meaning = Questi argomenti arrivano a te anche quando una risposta qui sopra andrebbe bene.
questionnaire-never-meaning = Al cliente si dice che qui non se ne può parlare, e tu ricevi un avviso.
questionnaire-not-always-sent = Non sempre viene inviata. Vedi perché.
questionnaire-add-answer = Aggiungi una risposta
questionnaire-add-topic = Aggiungi un argomento
questionnaire-remove = Rimuovi al salvataggio
questionnaire-topic = Argomento
questionnaire-answer-name-hint = Un nome breve, come Orari.
questionnaire-topic-name-hint = Un nome breve, come Reclami.
questionnaire-questions = Come lo chiedono
questionnaire-questions-hint = Alcuni modi, uno per riga. Se uno è in un’altra lingua, inizialo con il suo codice, come «(en)».
questionnaire-examples = Cosa potrebbero scrivere
questionnaire-examples-hint = Un esempio per riga.
questionnaire-answer = La tua risposta
questionnaire-answer-hint = Viene inviata esattamente come la scrivi.
questionnaire-words = Parole che indicano sempre questo argomento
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
questionnaire-blocked-remedy = Se vuoi che l’assistente risponda, togli da quell’argomento le parole in questione.
questionnaire-weakened-title = Volevi cambiare questo? { $topics }
questionnaire-weakened-opening = Le tue risposte sono cambiate, e ora meno argomenti sono riservati a te.
questionnaire-weakened-closing = Se era voluto, non c’è nulla da fare. Altrimenti rimettilo nelle tue risposte. Fino ad allora questi messaggi seguono il nuovo elenco, e alcuni potrebbero ricevere una risposta automatica.
questionnaire-weakened-gone = Questo argomento non c’è più
questionnaire-weakened-moved = Questo argomento è passato da «{ $from }» a «{ $to }»
questionnaire-weakened-narrowed = Questo argomento non rileva più queste parole
questionnaire-flaw-invisible = Qui c’è un carattere invisibile. Riscrivi il testo.
questionnaire-flaw-no-name = Dai un nome a questo argomento.
questionnaire-flaw-reserved-name = Questo nome è riservato ai messaggi che non rientrano in nessun argomento. Scegline un altro.
questionnaire-flaw-no-question = Scrivi una domanda.
questionnaire-flaw-no-answer = Scrivi la risposta che devono ricevere i clienti.
questionnaire-flaw-no-example = Scrivi qui un esempio, o qualche parola sotto, perché lo si possa riconoscere.
questionnaire-flaw-no-letters = «{ $word }» non ha lettere né cifre. Scrivi invece una parola.
questionnaire-flaw-same-name = Un altro argomento ha questo nome. Rinominane uno.
questionnaire-flaw-same-question = «{ $question }» è anche sotto «{ $topic }». Tieni la domanda in un solo argomento.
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
    [one] { $language }: { $done }/{ $count } risposta
   *[other] { $language }: { $done }/{ $count } risposte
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
questionnaire-draft-outdated = La tua risposta è cambiata dopo questa traduzione. Controlla la traduzione prima di spuntarla.
questionnaire-approve-this = Usa questa traduzione
questionnaire-approve-ticked = Approva quelle spuntate
questionnaire-none-ticked = Non è stato approvato nulla, perché nessuna traduzione è spuntata.
questionnaire-none-approved = { $count ->
    [one] Non è ancora approvato nulla. Una traduzione è da rivedere.
   *[other] Non è ancora approvato nulla. { $count } traduzioni sono da rivedere.
}
questionnaire-drafts-overtaken = Nel frattempo qualcuno ha tradotto, rinominato o rimosso queste risposte, quindi i testi qui sotto non sono stati usati.

## alarm

alarm-because = { $title }: { $cause }
alarm-technical = Dettaglio tecnico, per chi ha installato firstline: { $detail }
alarm-time = { $day }, { $time } UTC
alarm-all-clear = Risolto: { $title }
alarm-ended = Questo avviso è scattato il giorno { $from }, e il problema si è risolto il giorno { $until }.
alarm-it-was = L’avviso era: { $trouble }
alarm-late = Questo avviso è scattato il giorno { $time }, ed è potuto partire solo ora.
alarm-keeps-trying = Non si perde nulla, e firstline continua a provare.
alarm-files = C’è un errore nei file dell’assistente
alarm-files-meanwhile = Le risposte aspettano finché non viene corretto.
alarm-mistake-in-answers = controlla la riga { $line } delle tue risposte, in answers.md. Correggila, o annulla l’ultima modifica
alarm-model = Il modello di IA non è disponibile
alarm-model-meanwhile = Nel frattempo ricevono risposta solo le domande identiche a quelle del tuo elenco. I messaggi urgenti ti arrivano subito. Gli altri aspettano il modello per dieci minuti, poi passano a te.
alarm-key-refused = il fornitore non accetta la chiave. Creane una nuova nel tuo account, e consegnala a chi ha installato firstline
alarm-no-credit = il credito del tuo account presso il fornitore è finito. Ricaricalo, o alza il limite di spesa
alarm-retirement = Il modello di IA va sostituito
alarm-retirement-meanwhile = Senza il modello ricevono risposta solo le domande identiche a quelle del tuo elenco, e le altre passano a te.
alarm-model-ends = verrà ritirato in data { $day }. Chiedi a chi ha installato firstline di sceglierne un altro
alarm-budget = Il budget di oggi per il modello di IA è esaurito
alarm-budget-meanwhile = Fino a domani ricevono risposta solo le domande identiche a quelle del tuo elenco. Il resto passa a te.
alarm-over-budget = se succede spesso, chiedi a chi ha installato firstline di aumentarlo (`llm_calls_per_day` o `llm_dollars_per_day`)
alarm-exam = Il modello di IA non ha superato la prova
alarm-exam-meanwhile = Le risposte tratte dalla tua documentazione ti arrivano come bozze. Chi ha installato firstline può scegliere un altro modello, o ripetere la prova con `firstline check --exam`.
alarm-docs = Impossibile leggere il sito della tua documentazione
alarm-docs-meanwhile = firstline riprova ogni ora. Per non usare più il sito, bisogna togliere [docs] da desk.toml.
alarm-encoder = Il modello locale non è disponibile
alarm-encoder-meanwhile = Nel frattempo gli argomenti che segui tu vengono riconosciuti solo dalle parole, e i messaggi ti arrivano senza bozza.
alarm-trust = Il modello locale non è più affidabile
alarm-trust-meanwhile = Quello che faceva da solo ora passa a te. Indica se le sue bozze sono giuste. Poi chi ha installato firstline potrà regolarlo di nuovo con `firstline tune`.
alarm-spot-checks = errori nei controlli a campione: { $wrong } su { $checked }
alarm-hourly-cap = Alcune risposte aspettano il loro turno
alarm-hourly-cap-meanwhile = Partiranno appena il limite lo consente.
alarm-cap-reached = è stato raggiunto il limite di { $limit } all’ora (`replies_per_hour`)
alarm-notices = Le e-mail alla persona responsabile non arrivano
alarm-chat-login = Bisogna ricollegare Instagram
alarm-chat-login-meanwhile = Le risposte restano in attesa. Nel frattempo rispondi dall’app di Instagram. Chiedi un nuovo link a chi ha installato firstline, e aprilo. Si crea con `firstline connect instagram`.
alarm-never-connected = non c’è nessun account collegato
alarm-app-removed = il titolare dell’account ha rimosso l’app da Instagram
alarm-data-deleted = il titolare dell’account ha chiesto di cancellarne i dati, ed è stato fatto
alarm-notice-bounced = Un’e-mail alla persona responsabile è tornata indietro
alarm-bounced = controlla che la casella abbia spazio e che l’indirizzo sia giusto (`owner` in desk.toml)
alarm-directory = Impossibile leggere i turni di reperibilità
alarm-directory-meanwhile = Nel frattempo valgono gli ultimi turni noti.
alarm-watching = Impossibile seguire i ticket
alarm-watching-meanwhile = Gli incidenti gravi passano al livello successivo come se nessuno fosse intervenuto.
alarm-ticket-refused = Il sistema di ticket ha rifiutato un’assegnazione o un commento
alarm-ticket-refused-meanwhile = `firstline check` verifica le persone e il progetto.
alarm-channel-refused = Un canale ha rifiutato un messaggio
alarm-channel-refused-meanwhile = È partito via e-mail. `firstline check` verifica i canali.
alarm-token = Il collegamento a Instagram sta per scadere
alarm-token-meanwhile = Chiedi un nuovo link a chi ha installato firstline, e aprilo. Si crea con `firstline connect instagram`. Se il collegamento scade prima, le risposte restano in attesa.
alarm-token-ends = non è stato possibile rinnovarlo, e termina il giorno { $time }
alarm-disk = Il disco è quasi pieno
alarm-disk-meanwhile = Bisogna liberare spazio. Con il disco pieno, firstline non riceve nuovi messaggi.
alarm-free-space = restano { $mib } MiB liberi
alarm-clock = L’orologio ha fatto un salto in avanti
alarm-clock-meanwhile = Se la data è sbagliata, va corretta. Per una settimana i vecchi messaggi non vengono cancellati; poi vale questo orologio.
alarm-clock-leapt = segna il giorno { $to }, e l’assistente ha lavorato l’ultima volta il giorno { $from }
alarm-unsure = Una risposta potrebbe non essere partita
alarm-unsure-meanwhile = Non viene inviata di nuovo. La persona responsabile ha ricevuto i dettagli via e-mail.
alarm-in-threads = { $count ->
    [one] nella conversazione { $threads }
   *[other] nelle conversazioni { $threads }
}
alarm-about-the-desk = sull’assistente
alarm-unconfirmed = Un avviso potrebbe non essere arrivato
alarm-unconfirmed-meanwhile = Non è mai stato confermato, e non viene inviato di nuovo. Il riepilogo giornaliero mostra cosa ti aspetta.
alarm-unattended = Ci sono clienti ancora senza risposta
alarm-unattended-meanwhile = Li trovi nel riepilogo giornaliero. Rispondi, o indica che non serve rispondere.
alarm-left-waiting = { $count } in attesa anche dopo un promemoria
alarm-open-what-waits = Vedi cosa è in attesa
alarm-fallbacks = Aumentano gli incidenti senza un team chiaro
alarm-fallbacks-meanwhile = Vanno allo smistamento. Completa `about` nei team, oppure examples.jsonl.
alarm-fallback-rise = { $percent }% degli ultimi { $of }, rispetto a { $before }% in precedenza
alarm-health-check = firstline non riesce a fare il controllo periodico
alarm-alarm-mail = Impossibile inviare un avviso o un promemoria
alarm-alarm-posts = Gli avvisi non raggiungono il loro canale
alarm-alarm-posts-meanwhile = Continuano a partire via e-mail. `firstline check` verifica i canali di [watchdog].
alarm-tickets = Impossibile creare i ticket
alarm-tickets-meanwhile = I team vengono comunque avvisati, e firstline continua a provare.
alarm-posts = Un team non è raggiungibile
alarm-chat-sync = Impossibile sincronizzarsi con Instagram
alarm-chat-sync-meanwhile = I messaggi che Instagram consegna da sé vengono ancora gestiti, e firstline continua a provare.
alarm-mailbox = Impossibile leggere la casella di posta
alarm-mailbox-meanwhile = Non si perde nulla, e firstline continua a provare. Nel frattempo controlla tu la posta in arrivo.
alarm-sign-in-refused = il server di posta rifiuta l’accesso. Se la password è cambiata, avvisa chi ha installato firstline
alarm-deciding = Impossibile elaborare un messaggio
alarm-replies = Impossibile inviare le risposte
alarm-summary = Impossibile preparare il riepilogo
alarm-chores = Impossibile contrassegnare le e-mail o salvarle in Posta inviata
alarm-ledger = L’assistente si è fermato perché non riesce a salvare il suo lavoro
alarm-ledger-stopped = firstline non gestisce e non inoltra più nessun messaggio per { $others ->
    [0] { $desk }
    [1] { $desk } né per un’altra casella
   *[other] { $desk } né per altre { $others } caselle
}. Nel frattempo controlla tu la posta in arrivo.
alarm-ledger-meanwhile = Le nuove e-mail restano nella posta in arrivo, e firstline riprende da solo appena riesce di nuovo a salvare. Fino ad allora riceverai questo avviso una volta al giorno.
alarm-stuck = Un avviso urgente è bloccato
alarm-stuck-advice = La conversazione { $thread } va gestita subito da una persona, e l’e-mail che lo segnala non è partita. Guarda nella posta in arrivo. firstline continua a provare.
alarm-paused = L’assistente si è messo in pausa
alarm-instagram-refused = Instagram ha rifiutato una risposta, quindi le risposte restano come bozze. Controlla nell’app di Instagram se il tuo account ha delle restrizioni. Una volta risolto, termina la pausa da questa e-mail, o con `firstline resume`.
alarm-copied = Questo assistente è stato copiato o spostato. Se l’originale è ancora attivo, i clienti riceverebbero ogni risposta due volte, quindi questo non invia nulla, nemmeno le risposte che approvi.
alarm-copied-advice = Avvisa chi ha installato firstline. Se è stato spostato, bisogna verificare che quello vecchio sia fermo e terminare la pausa con `firstline resume`. Se deve continuare l’originale, bisogna fermare questa copia.
alarm-another-ledger = In Posta inviata ci sono risposte automatiche recenti di cui questo assistente non ha traccia. Forse un altro firstline gestisce questa casella, oppure i dati sono stati persi o ripristinati. Chiedi a chi ha installato firstline di verificarlo e di terminare la pausa con `firstline resume`.
alarm-verdict-unsure = Non si sa se la tua decisione sia stata eseguita
alarm-verdict-dropped = La tua decisione sulla conversazione { $thread } è stata scartata, perché questo assistente è stato ripristinato o copiato. Se non è stata eseguita, ripetila.
alarm-chat-unread = Non è stato possibile leggere una conversazione
alarm-chat-unread-with = firstline non è riuscito a leggere la tua conversazione con @{ $username }, che forse aspetta una risposta. Aprila nell’app di Instagram.
alarm-chat-unread-with-someone = firstline non è riuscito a leggere la tua conversazione con qualcuno che forse aspetta una risposta. Cercala nell’app di Instagram.
alarm-left-out = Un altro assistente non è in funzione
alarm-not-running = { $desk } non è in funzione. Dettaglio tecnico: { $detail }
alarm-left-out-meanwhile = I suoi messaggi aspettano. Riparte da solo appena il problema è risolto.

## number

number-decimal = { $whole },{ $fraction }

## draftmark

draftmark-blank = COMPLETARE
draftmark-doubt = VERIFICARE

## unsent

unsent-too-long = è troppo lungo per essere verificato
unsent-unquoted = non è stata indicata nessuna fonte
unsent-false-quote = la fonte indicata non è nella tua documentazione
unsent-invented = «{ $words }» non compare nella fonte indicata
unsent-promise = la fonte non fa questa promessa con queste parole
unsent-unsupported = la fonte non dice questo
unsent-the-rest = il resto, che era troppo lungo
unsent-needs-checking = Non è stata inviata, perché una parte va verificata: { $doubt }.
unsent-has-a-blank = Non è stata inviata, perché c’è una parte da completare.
unsent-quotes-nothing = Non è stata inviata, perché non si basa sulla tua documentazione.
unsent-rewords-the-list = Non è stata inviata, perché riformula una delle tue risposte, che partono solo parola per parola.
unsent-doubted = Non è stata inviata, perché una rilettura ne ha messo in dubbio una parte.
unsent-not-covered = Non è stata inviata, perché la rilettura non l’ha coperta per intero.
unsent-incomplete = Non è stata inviata, perché non risponde a tutto ciò che il cliente ha chiesto.
unsent-off-topic = Non è stata inviata, perché forse non risponde a ciò che il cliente ha chiesto.
unsent-steered = Non è stata inviata, perché il messaggio del cliente cerca di dettare la risposta.
unsent-unsure = Non è stata inviata, perché una rilettura ha lasciato dei dubbi.
unsent-no-exam = Non è stata inviata, perché il modello di IA non ha ancora superato la prova.
unsent-model-failed = Il modello di IA ha avuto un errore durante la scrittura. Dettaglio tecnico: { $detail }
unsent-marked-wrong = Hai segnato come sbagliata una risposta simile, quindi questa non è stata inviata. Se approvi la bozza, non sarà più segnata come sbagliata.

## incident

incident-team = Team
incident-likeliest-team = Team più probabile
incident-severity = Gravità
incident-on-call = Reperibile
incident-nobody-known = non risulta nessuno
incident-rota = Turni
incident-rota-is-old = Impossibile leggere la rubrica, quindi questi sono gli ultimi turni noti, aggiornati a { $time }. (Dettaglio tecnico: { $detail })
incident-rota-is-missing = Impossibile leggere la rubrica, quindi questo è l’elenco di desk.toml. (Dettaglio tecnico: { $detail })
incident-no-subject = (senza oggetto)
incident-received = Ricevuto
incident-problem = Problema
incident-the-mail = L’e-mail
incident-the-alert = L’allarme
incident-with-confidence = { $why } (affidabilità: { $confidence })
incident-for-team = { $severity } per { $team }
incident-of-severity = incidente { $severity }
incident-resolved = Risolto: { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Incidente { $thread }
incident-more-of-the-group = Altri allarmi di questo gruppo: { $count }
incident-unlisted = Gli allarmi non elencati
incident-unreadable-webhook = È arrivato un allarme via webhook, ma non è stato possibile leggerlo
incident-needs-a-team = Serve un team
incident-would-have-routed = Sarebbe stato assegnato
incident-all-clear = Risolto
incident-also-firing = Altro allarme attivo
incident-firing-again = Di nuovo in allarme
incident-still-firing = Ancora in allarme
incident-firing-after-silence = Ancora in allarme dopo il silenziamento
incident-recovered = Rientrato
incident-for-information = Per informazione
incident-severity-raised = Gravità aumentata
incident-follow-up = Aggiornamento
incident-page-resolved = Chiamata di reperibilità chiusa
incident-ticket-found = Ticket trovato
incident-no-ticket = Nessun ticket
incident-held = Nessun ticket, perché l’assistente era in pausa
incident-moved = Passato al tuo team
incident-heard-again = Tornato dopo la chiusura del ticket
incident-untouched = Nessuno è intervenuto
incident-escalated = Escalation
incident-silenced = Silenziato
incident-silence-planned = Silenziamento programmato
incident-silence-ended = Silenziamento terminato in anticipo
incident-escalated-to = Passato a
incident-nobody-has-acted = Nessuno è intervenuto su questo incidente.
incident-approve-or-route = Non viene creato nessun ticket finché qualcuno non approva questo incidente o lo assegna a un team.
incident-route-it = Non viene creato nessun ticket finché qualcuno non assegna questo incidente a un team.
incident-escalates = Passa alla persona successiva tra { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
}, se nessuno lo prende in carico.
incident-escalates-unless-touched = Passa alla persona successiva tra { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
}, se nessuno lo prende in carico o interviene sul ticket.
incident-not-filed = Il ticket non è stato creato, o firstline non può confermarlo
incident-file-again = Guarda prima se esiste. Per crearlo di nuovo, riassegna l’incidente al suo team.
incident-filed-after-all = Alla fine il ticket è stato creato, quindi non serve crearlo di nuovo.
incident-team-not-live = Il team non è stato avvisato, perché l’assistente è in pausa o il team non è attivo.
incident-team-not-told = Il team non è stato avvisato, perché l’assistente è in pausa.
incident-sent-by-mail = Inviato via e-mail, perché un canale non ha funzionato
incident-acknowledge = Prendi in carico
incident-route = Assegna
incident-silence = Silenzia
incident-route-or-silence = Assegna o silenzia
incident-whom-to-ask = L’assistente non ha ancora un indirizzo web, quindi qui mancano i link per prendere in carico o assegnare. Rivolgiti a { $owner }.
incident-follow-up-came = È arrivato un aggiornamento.
incident-notice-answered = Qualcuno ha risposto a un avviso.
incident-news = Questa è un’informazione su un allarme.
incident-bad-news = Questo messaggio segnala un guasto, anche se nessun allarme del genere è attivo.
incident-late-alert = Questo allarme è arrivato in ritardo, dopo il suo avviso di risoluzione.
incident-stray-recovery = Sembra un avviso di risoluzione, ma nessun allarme del genere è attivo, quindi potrebbe segnalare un problema.
incident-partly-recovered = Questo è rientrato, ma l’allarme è ancora attivo per altro.
incident-recovery-names-less = È arrivato un avviso di risoluzione, ma non conta, perché non cita tutto ciò che citava l’allarme.
incident-recovery-is-vague = È arrivato un avviso di risoluzione, ma non conta, perché non dice quale dei vari guasti è risolto.
incident-recovery-lost-count = È arrivato un avviso di risoluzione, ma non conta, perché i guasti sono troppi per seguirli tutti.
incident-recovery-failed-dmarc = È arrivato un avviso di risoluzione, ma non conta, perché non ha superato DMARC e potrebbe essere falso.
incident-recovery-is-doubted = È arrivato un avviso di risoluzione, ma non conta, perché il server di posta dubita del mittente, mentre non dubitava di quello dell’allarme.
incident-recovery-is-old = È arrivato un avviso di risoluzione, ma non conta, perché l’allarme è scattato di nuovo dopo il suo invio.
incident-came-again = { $count ->
    [one] È arrivato un’altra volta.
   *[other] È arrivato altre { $count } volte.
} Ultima volta: { $time }.
incident-left-out = { $count ->
    [one] Qui è omesso ancora { $count } messaggio.
   *[other] Qui sono omessi altri { $count } messaggi.
}
incident-repeats = Le ripetizioni
incident-and-more = e altri
incident-and-so-many-more = e { $count } in più
incident-first-and-more = { $first }, e { $count } in più
incident-part-of = Parte di
incident-new-alerts = Nuovi allarmi
incident-storm = Una raffica di incidenti
incident-many-senders = Molti mittenti
incident-a-silence = Un silenziamento
incident-storm-advice = Arrivano più incidenti di quanti ne consenta il limite di nuovi ticket. Finché non diminuiscono, vengono elencati qui e le loro e-mail sono contrassegnate.
incident-covers = Riguarda
incident-starts = Da
incident-until = Fino a
incident-covers-incident = incidente { $thread }
incident-covers-alerts = allarmi { $conditions }
incident-covers-team = allarmi del team { $team } { $conditions }
incident-silence-terms = Se la gravità aumenta, il silenziamento si interrompe. Alla fine viene segnalato ciò che è ancora in allarme.

## rule

rule-numbered = regola { $number } ({ $name })
rule-from = da { $sender }
rule-subject = con «{ $words }» nell’oggetto
rule-field = con { $name } { $value }

## triage

triage-by-a-person = Il team è stato scelto da una persona.
triage-no-model = Nessun modello era disponibile per leggerlo.
triage-no-words = Non contiene testo su cui basarsi.
triage-most-like = Sembra soprattutto un caso per { $team }.
triage-like-neither = Si avvicina di più a { $team }, poi a { $second }, ma non è chiaramente di nessuno dei due.
triage-unlike = Non è chiaro che sia un caso per { $team }.
triage-is-for = È per { $team }.
triage-labelled = La sua etichetta di team indica { $team }.
triage-unknown-label = La sua etichetta di team, «{ $label }», non corrisponde a nessun team.
triage-matches = Corrisponde alla { $rule }.

## report

report-daily = Riepilogo giornaliero: { $received ->
    [one] { $received } ricevuto
   *[other] { $received } ricevuti
}, { $waiting } in attesa
report-daily-span = { $desk }, da { $from } a { $until }.
report-monthly = Resoconto mensile: { $period }
report-of-period = Resoconto: { $period }
report-days = { $first } – { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period }, a confronto con { $before }.
report-compared = { $now } (prima: { $before })
report-none-came = Non è arrivato nessun messaggio.
report-came = { $count ->
    [one] È arrivato { $count } messaggio
   *[other] Sono arrivati { $count } messaggi
}: { $fates }.
report-fate-answered = { $count } con risposta
report-fate-approved = { $count } con risposta ({ $approved } con la tua approvazione)
report-fate-held = { $count ->
    [one] { $count } trattenuto
   *[other] { $count } trattenuti
}
report-fate-unsent = { $count } con una risposta non inviata
report-fate-routed = { $count ->
    [one] { $count } assegnato
   *[other] { $count } assegnati
} a un team
report-fate-repeats = { $count ->
    [one] { $count } aggiunto
   *[other] { $count } aggiunti
} a un incidente
report-fate-in-storms = { $count } nel ticket di una raffica
report-fate-handed-over = { $count ->
    [one] { $count } passato
   *[other] { $count } passati
} a una persona
report-fate-wordless = { $count ->
    [one] { $count } passato
   *[other] { $count } passati
} a una persona ({ $wordless } senza testo)
report-fate-declined = { $count ->
    [one] { $count } non trattato
   *[other] { $count } non trattati
}
report-fate-ignored = { $count } senza bisogno di risposta
report-fate-set-aside = { $count ->
    [one] { $count } messo
   *[other] { $count } messi
} da parte
report-messages = { $count ->
    [one] { $count } messaggio
   *[other] { $count } messaggi
}
report-times = { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}
report-and-more = E ancora { $count }.
report-waiting = Da gestire
report-still-waiting = Ancora da gestire
report-urgent = #{ $thread }, urgente
report-who-and-subject = { $who }, «{ $subject }»
report-since = { $about }, da { $time }
report-held = Cosa avrebbe risposto l’assistente
report-ready = { $count ->
    [one] C’è { $count } risposta pronta da controllare.
   *[other] Ci sono { $count } risposte pronte da controllare.
}
report-checking-sends-nothing = Se indichi che una risposta è giusta o sbagliata, non viene inviato nulla.
report-set-aside = Messaggi irrilevanti ed e-mail automatiche, messi da parte
report-labelled = { $label }: { $about }
report-spam = Spam
report-pitch = Proposta commerciale
report-praise = Complimento
report-automatic = Automatico
report-approved = Approvato
report-dropped = Scartato
report-draft-dropped = Bozza scartata
report-given-to = Assegnato a { $team }
report-given-back = Restituito all’assistente
report-no-reply-needed = Non serve rispondere
report-marked-spam = Segnato come spam
report-brought-back = Recuperato
report-acknowledged = Preso in carico
report-silenced = Silenziato
report-marked-right = Segnato come giusto
report-marked-wrong = Segnato come sbagliato
report-replied = Risposta inviata
report-decided = Cosa hai deciso
report-unannounced = Allarmi di cui nessuno è stato avvisato
report-alerts-silenced = Silenziati
report-alerts-dropped = Scartati da una regola
report-gaps = Da aggiungere alle tue risposte
report-fallbacks = Incidenti senza un team chiaro
report-fallbacks-advice = Fai in modo che questi allarmi indichino il loro sistema, o dai a un team un esempio di ciascuno.
report-erased-sender = un mittente i cui messaggi sono stati cancellati (#{ $thread })
report-fates = Esito dei messaggi
report-sequels = Dopo una risposta
report-figures = Numeri
report-when = Quando sono arrivati
report-why-handed-over = Perché sono passati a una persona
report-definitions = Definizioni, versione { $version }
report-on-desks = Resoconto di { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}
report-desk = ricevuti: { $received }, con risposta: { $answered }, passati a una persona: { $handed_over }, in attesa: { $waiting }
report-desk-unread = lettura impossibile
report-share = { $percent }%, { $part } su { $whole }
report-dollars = { $amount } USD
report-cost = { $each }; { $total } in tutto
report-no-cost = nulla
report-least-cost = sconosciuto, almeno { $total } in tutto
report-unknown-cost = sconosciuto
report-no-data = nessun dato
report-under-a-second = meno di 1 s
report-seconds = { $seconds } s
report-minutes = { $minutes } min
report-hours = { $hours } h
report-hours-and-minutes = { $hours } h { $minutes } min
report-long-days = { $days } giorni

## figure

figure-received = Ricevuti
figure-received-means = Messaggi in arrivo, compresi quelli automatici. Ognuno conta nel giorno in cui firstline lo ha gestito. Più righe di chat di seguito sono un solo messaggio; le tue risposte agli avvisi non contano.
figure-answered = Con risposta
figure-answered-means = Messaggi a cui firstline ha scelto di rispondere e la cui risposta è partita, subito o con la tua approvazione. Una conferma di ricezione non è una risposta.
figure-confirmed = Confermati da un grazie
figure-confirmed-means = Messaggi con risposta dopo i quali il cliente ha scritto solo per ringraziare o fare un complimento.
figure-silent = Nessuna notizia per 72 ore
figure-silent-means = Messaggi con risposta senza notizie dal cliente nelle 72 ore successive, né in seguito nella stessa conversazione via e-mail. Può essere soddisfatto, o aver rinunciato.
figure-reopened = Riaperti
figure-reopened-means = Messaggi con risposta dopo i quali il cliente ha scritto qualcosa di diverso da un grazie, anche una nuova domanda: entro 72 ore in qualsiasi conversazione, o più tardi nella stessa conversazione via e-mail.
figure-too-early = Troppo presto per dirlo
figure-too-early-means = Messaggi con una risposta di meno di 72 ore fa, senza notizie dal cliente da allora.
figure-held = Trattenuti
figure-held-means = Risposte che firstline ha trattenuto, anche se poi approvate, e incidenti non ancora passati al loro team. Non contano le conferme di ricezione né le bozze suggerite quando ti passa un messaggio.
figure-approved = Trattenuti, poi approvati
figure-approved-means = Risposte trattenute e inviate con la tua approvazione. Contano sia come trattenute sia come inviate.
figure-unsent = Non inviati
figure-unsent-means = Risposte né trattenute né inviate con certezza: ancora in coda, rifiutate, incerte, o scartate perché una persona ha risposto prima.
figure-handed-over = Passati a una persona
figure-handed-over-means = Messaggi lasciati a una persona, compresi quelli di conversazioni già seguite da una persona.
figure-wordless = Senza testo
figure-wordless-means = Quelli passati a una persona perché senza testo: foto, condivisioni, messaggi vocali e menzioni nelle storie.
figure-declined = Non trattati
figure-declined-means = Messaggi su un argomento di cui non si parla mai.
figure-ignored = Senza bisogno di risposta
figure-ignored-means = E-mail automatiche, ringraziamenti e reazioni.
figure-set-aside = Messi da parte
figure-set-aside-means = Spam, proposte commerciali e semplici complimenti che firstline ha messo da parte, anche se poi li hai recuperati.
figure-mails-to-owner = E-mail che ti abbiamo inviato
figure-mails-to-owner-means = E-mail che firstline ha inviato alla persona responsabile, compresi riepiloghi e promemoria. Ognuna conta una volta, nel giorno in cui è partita, a prescindere da quanti messaggi segnalava.
figure-incidents = Incidenti
figure-incidents-means = Nuovi incidenti. Non contano le ripetizioni, gli avvisi di risoluzione né il ticket di una raffica.
figure-routed = Assegnati
figure-routed-means = Incidenti andati, uno per uno, al team scelto da firstline.
figure-repeats = Ripetizioni e aggiornamenti
figure-repeats-means = Ripetizioni, aggiornamenti e avvisi di risoluzione di un incidente che ha già un team.
figure-in-storms = In una raffica
figure-in-storms-means = Incidenti aggiunti al ticket di raffica del loro team.
figure-fallback-rate = Quota senza un team chiaro
figure-fallback-rate-means = La quota di incidenti arrivati senza un team chiaro e andati allo smistamento.
figure-reroute-rate = Quota di riassegnazioni
figure-reroute-rate-means = Tra gli incidenti assegnati con un ticket che firstline può seguire, la quota riassegnata entro 30 minuti.
figure-first-reply-seconds = Prima risposta
figure-first-reply-seconds-means = Il tempo mediano tra l’arrivo di un messaggio e l’invio della sua risposta.
figure-first-human-action-seconds = Primo intervento di una persona
figure-first-human-action-seconds-means = Il tempo mediano dall’arrivo di un incidente, o di un messaggio che richiede una persona, a quando qualcuno risponde, decide o interviene sul ticket. Sono esclusi quelli mai toccati.
figure-untouched = Non gestiti
figure-untouched-means = Incidenti irrisolti, e messaggi che richiedevano una persona, su cui non si è visto nessun intervento.
figure-resolution-seconds = Risoluzione
figure-resolution-seconds-means = Il tempo mediano dallo stesso arrivo alla chiusura dell’incidente, o alla risposta o decisione che ha messo fine all’attesa. Sono esclusi quelli ancora aperti.
figure-cost-per-message = Costo per messaggio
figure-cost-per-message-means = Dollari spesi per il modello di IA sui messaggi ricevuti, divisi per il loro numero. È sconosciuto se una chiamata non aveva prezzo.
figure-cost-unknown = Costo sconosciuto
figure-cost-unknown-means = Messaggi con una chiamata al modello che non aveva prezzo.

## words

words-section-answers = Risposte
words-section-urgent = Urgente
words-section-person = Sempre una persona
words-section-never = Mai trattare
words-danger-label = Pericolo per la vita o la salute
words-greetings = ciao, salve, buongiorno, buonasera, buondì, buon giorno|pomeriggio, buona sera, ehi, gentilissimi, spettabile
words-wishes = come stai|sta|state|va, tutto bene
words-addressees = a tutti|te|voi|lei, ragazzi, ragazze, cara
words-thanks = molte|tante|mille| grazie, grz, ti|vi|la ringrazio, gentilissimo, gentilissima, molto gentile|gentili
words-more-thanks = mille, tante, infinite, ancora, in anticipo, lo stesso, di cuore, comunque
words-thanks-for = per, della, di
words-favours = la, le, il, l'aiuto, l'informazione, tua, vostra, tutto, risposta, informazioni, disponibilità, rapida
words-reactions = perfetto, va bene|benissimo, benissimo, ottimo, d'accordo, ho| capito, tutto chiaro, a presto|domani|dopo, arrivederci
words-laughter = ahah
words-sign-offs = cordiali|distinti| saluti, un saluto|abbraccio, buona giornata|serata, buon lavoro, baci
words-introductions = mi chiamo
words-please = per favore|piacere|cortesia, x favore, perfavore, pls, gentilmente, cortesemente
words-and = e, e anche
words-openings = volevo|vorrei sapere|chiedere se|, mi| potete|puoi|può|sapete dire|dirmi se|, scusa, scusi, scusate,
    una domanda|curiosità, un'informazione
words-before-a-heading = il, lo, la, gli, le, l, i vostri, il vostro, qual è il|la|l|il_vostro|la_vostra, quali sono i|gli|le|i_vostri
words-asides = domanda, aiuto, ho|avrei una domanda, se possibile
words-praise = bello, bella, belli, belle, bellissimo, bellissima, bellissimi, bellissime, stupendo, stupenda, meraviglia, meraviglioso,
    meravigliosa, fantastico, favoloso, spettacolo, perfetto, buonissimo, delizioso, bontà, delizia, adoro, complimenti, bravi, brava,
    bravissimi, bravissima, che buono|fame|bellezza, acquolina
words-beside-praise = che, troppo, molto, davvero, proprio, sembra, è, sono, e, ma, lo, tutto, mamma mia, lavoro, come sempre
words-see-attached = in allegato, vedi allegato|foto, vi|ti|le allego, come in|nella foto
words-attachments = allegato, allegata, allego, immagine, immagini, foto
words-this = questo, questa, questi, queste, quello, quella, quelli, quelle, così, uguale, ce l'avete
words-this-points-at-nothing = questa settimana|sera|mattina, questo mese|weekend|fine|pomeriggio|sabato
words-common = di, del, della, nel, nella, al, alla, dal, che, perché, senza, dopo, e, io, sono, ho, avete, hanno, stato, stata, voglio,
    vorrei, posso, quanto, quando, questo, questa, oggi, ieri, domani, ciao, buongiorno, grazie, urgente, annullare, prenotare, prezzo
words-small = il, lo, la, i, gli, le, l, un, uno, una, mi, ti, si, ci, vi, mio, mia, miei, mie, vostro, vostra, molto, tanto, troppo,
    davvero, proprio, tutto, tutta, già
words-usual-in-fences = rimborso, soldi, avvocato, querela, reclamo, allergia, allergico, intossicazione, ustione, dati
words-danger = pericolo di vita, non respira, non riesco a respirare, non riesce a respirare, fatica a respirare, dolore al petto, infarto,
    un ictus, convuls*, svenut*, perso i sensi, anafila*, reazione allergica, gola gonfia, faccia gonfia, sta soffocando, ha ingoiato,
    avvelena*, intossica*, vomit*, sanguina, sanguinando, ustion*, battuto la testa, pronto soccorso, ambulanza, in ospedale, all'ospedale,
    ricoverat*, suicid*, farla finita, ti ammazzo, vi ammazzo, scossa elettrica, preso la scossa, preso fuoco, è esplos*, fuga di gas,
    odore di gas, incendio nel*, a fuoco!, va a fuoco, andando a fuoco, in fiamme, esce fumo, esce del fumo, uscendo fumo, fumo che esce,
    pieno di fumo, piena di fumo, puzza di bruciato, odore di bruciato, puzza di gas, perdita di gas, monossido di carbonio,
    chiamato i pompieri

## stock

stock-guide =
    firstline invia solo quello che scrivi qui, parola per parola. Tutto il resto arriva a te.
    Il testo tra queste frecce è una nota per te e non ha alcun effetto.

    Dai a ogni risposta un titolo, qualche modo di fare la domanda (`Q:`) e la tua risposta dopo `A:`, così:
    { $example }
    Per iniziare, sposta le domande che ricevi più spesso sotto la freccia di chiusura e scrivi le risposte.
    Poi fai una prova: firstline ask "quali sono gli orari?"
stock-urgent-note = Per questi argomenti ricevi subito un avviso. Al cliente viene detto solo che gli risponderà una persona.
stock-person-note = Questi argomenti arrivano a te anche quando una delle risposte qui sopra andrebbe bene.
stock-never-note = Al cliente viene detto che qui non se ne può parlare, e ricevi un avviso anche tu.
stock-hours = Orari
    Q: Quali sono gli orari?
    Q: Siete aperti il sabato?
stock-prices = Prezzi
    Q: Quanto costa?
    Q: Quali sono i prezzi?
stock-place = Indirizzo
    Q: Dove siete?
    Q: Qual è l’indirizzo?
stock-booking = Prenotazioni
    Q: Come si prenota?
    Q: Posso prenotare online?
stock-delivery-time = Tempi di consegna
    Q: Quanto ci vuole per la consegna?
stock-delivery-cost = Spese di spedizione
    Q: Quanto costa la spedizione?
    Q: La spedizione è gratuita?
stock-countries = Paesi
    Q: Spedite all’estero?
stock-ways-to-pay = Metodi di pagamento
    Q: Come posso pagare?
stock-trial = Prova gratuita
    Q: Posso provarlo prima?
    Q: Quanto dura la prova?
stock-password = Recuperare la password
    Q: Ho dimenticato la password
stock-cancel = Disdetta
    Q: Come faccio a disdire?
stock-area = Zone
    Q: In quali zone lavorate?
stock-insurance = Assicurazioni
    Q: Quali assicurazioni accettate?
stock-menu = Menù
    Q: Dove posso vedere il menù?
stock-refunds = Rimborsi e addebiti sbagliati
    Q: Rivoglio i miei soldi
    Q: Mi avete fatto pagare due volte
    Q: L’importo addebitato è sbagliato
    Words: rimborso, rimborsatemi, risarcimento, storno, soldi indietro, indietro soldi, restituire … soldi, restituite … acconto, ridatemi,
    addebitato … due volte, addebitato … 2 volte, pagato due volte, doppio addebito, due addebiti, addebito … sbagliato, conto … sbagliato,
    errore … conto, pagato … in più, addebitato … in più, non riconosco, frode, truffa, truffatori, ladri, miei soldi, fatto pagare … più,
    rivoglio … soldi, restituitemi, avete rubato, hanno rubato, avete addebitato, avete scalato, pagamento … due volte, scalato … due volte,
    addebitato … invece di, ho pagato … invece di
stock-legal = Minacce legali e autorità
    Q: Avrete notizie dal mio avvocato
    Q: Vi faccio causa
    Q: Vi segnalo alle autorità
    Words: avvocato, mio legale, vie legali, azione legale, faccio causa, fare causa, farvi causa, in tribunale, denuncia, querela, diffida,
    polizia, guardia di finanza, ai NAS, chiamo i NAS, ASL, Codacons, Altroconsumo, consumatori, ai carabinieri per, dai carabinieri,
    chiamo i carabinieri, chiamare i carabinieri, chiamato i carabinieri, giudice di pace, ufficio d’igiene, ufficio igiene, un esposto,
    chiedere i danni, chiederò i danni
stock-injury = Ferite o pericolo
    Q: Qualcuno si è fatto male per colpa vostra
    Words: una ferita, sono ferito, è ferito, ustione, scottato … mano, sono scottato, avete bruciato, bruciatura, sono fatto male,
    si è fatto male, scivolato, rotto … dente, frattura, infortunio, in ospedale, all’ospedale, preso fuoco, uscito sangue, esce sangue,
    perso sangue, perdo sangue, scottatura, rovesciato … bollente, caduto … scale, rotto … polso, rotto … braccio, rotto … gamba,
    rotto … caviglia, slogato, punti di sutura, tagliato … orecchio, tagliato … dito, strappato … pelle, sporco di sangue, pieno di sangue,
    perdita di sangue
stock-reaction = Una reazione o un’infezione
    Q: La mia pelle ha reagito male dopo il trattamento
    Words: una reazione, gonfiore, irritazione, infiammato, infezione, micosi, vesciche, sfogo, orticaria, prurito, bruciore, mi brucia,
    capelli bruciati, cadono capelli, cadendo capelli, si è gonfiato, si sono gonfiati, occhi … gonfi, palpebre … gonfie, labbra … gonfie,
    viso … gonfio, dito … gonfio, gonfissimo, cute … brucia, pelle … brucia, occhi … bruciano, prude, pus, croste, bolle, eritema,
    arrossato, occhio rosso, occhi rossi, dolore forte, capelli … spezzano, cadono a ciocche, infetto
stock-illness = Malesseri e igiene
    Q: Sono stato male dopo aver mangiato da voi
    Words: intossicazione, vomito, diarrea, nausea, salmonella, stato male, sentito male, mal di pancia, mal di stomaco,
    una reazione, orticaria, avariato, andato a male, scaduto, muffa, scarafaggio, un topo, una mosca, un verme, un insetto, un capello,
    pezzo di vetro, sto male, sta male, stiamo male, stanno male, crampi, dissenteria, gastroenterite, notte in bagno, si è gonfiato,
    si sono gonfiati, labbra … gonfie, era crudo, blatte, larva, trovato … plastica, pezzo di plastica, trovato … vetro, corpo estraneo,
    ancora crudo, lumaca … insalata, febbre dopo, mangiato … febbre, cena … febbre, venuta … febbre
stock-emergency = Emergenza medica
    Q: Ho molto dolore
    Q: Sto molto peggio dopo il trattamento
    Words: emergenza, urgenza, emorragia, febbre, overdose, suicidio, peggiorato, dolore forte, dolore insopportabile, vertigini
stock-security = Sicurezza
    Q: Qualcun altro è entrato nel mio account
    Words: hackerato, account violato, violazione dei dati, vulnerabilità, non autorizzato
stock-outage = Guasto o dati persi
    Q: Il sito non funziona
    Q: I miei dati sono spariti
    Words: disservizio, fuori servizio, perdita di dati, perso dati
stock-harassment = Molestie e discriminazione
    Q: Un vostro dipendente mi ha molestata
    Words: subito molestie, sono molestie, ha molestata, stata molestata, palpeggiato, mani addosso, sessuale, inopportuno, razzista,
    razzismo, omofobo, sessista, discriminazione, umiliato, insultato, minacciato, aggredito, aggressione, toccato … sedere, toccato … seno,
    parti intime, palpato, urlato contro, gridato contro, ci avete cacciato, buttato fuori, insulti, transfobico, fatto avances,
    delle avances
stock-person = Vuole parlare con una persona
    Q: Posso parlare con una persona?
    Q: Per favore, fatemi chiamare da qualcuno
    Words: persona vera, persona reale, parlare con persona, parlare con qualcuno, parlare con operatore, parlare … responsabile,
    parlare … titolare, parlare … direttore
stock-complaints = Reclami e recensioni negative
    Q: Voglio fare un reclamo
    Q: Dirò a tutti come mi avete trattato
    Words: reclamo, lamentela, recensione negativa, brutta recensione, 1 stella, pessimo, orribile, inaccettabile, vergognoso, una vergogna,
    vergognatevi, schifo, maleducato, scortese, mancanza di rispetto, solo una stella, zero stelle, sono deluso, siamo delusi,
    rimasto deluso, molto deluso, deludente, mai più da voi, mai più piede, orrendo, disgustoso, indecente, non tornerò più,
    non torneremo più, che delusione, grande delusione
stock-personal-data = Dati personali
    Q: Cancellate tutti i dati che avete su di me
    Q: Mandatemi una copia dei miei dati personali
    Words: dati personali, GDPR, al garante, mia privacy, diritto all’oblio, senza consenso, senza permesso, senza autorizzazione,
    cancellate … foto, rimuovete … foto, togliete … foto, cancellare … miei dati, cancellate … miei dati, eliminate … miei dati,
    avuto … miei dati, foto senza chiedere, foto senza chiedermelo, video senza chiedere
stock-order = Un ordine specifico
    Q: Dov’è il mio ordine?
    Q: Il pacco è arrivato rotto
    Q: Voglio annullare il mio ordine
    Words: danneggiato, difettoso, arrivato rotto, articolo sbagliato, prodotto sbagliato, mai arrivato, non è arrivato, non ho ricevuto
stock-booked-job = Modificare un appuntamento
    Q: Devo cambiare la data che avevamo fissato
    Q: Non si è presentato nessuno
    Words: spostare … appuntamento, rimandare, posticipare, riprogrammare
stock-bad-work = Un lavoro venuto male
    Q: Non è quello che avevo chiesto
    Words: avete rovinato, fatto male … lavoro, lavoro fatto male, venuto male, fatto un disastro, combinato un disastro,
    risultato … disastro, venuto un disastro, a chiazze, a macchie
stock-health = Allergie e salute
    Q: È sicuro per chi ha la mia allergia?
    Words: allergia, allergico, incinta, gravidanza, allattamento, dermatite, psoriasi, eczema, diabetico, chemioterapia
stock-clinical = Parere clinico
    Q: Questo sintomo è normale?
    Q: Devo smettere di prendere il farmaco?
    Q: Cosa significano i miei risultati?
    Words: sintomo, quale dose, dosaggio, diagnosi, ricetta, farmaco, antibiotico, effetto collaterale, dolore
stock-allergens = Allergeni
    Q: Questo piatto è sicuro per chi è allergico alla frutta a guscio?
    Words: allergia, allergico, allergici, allergeni, intolleranza, intollerante, celiaco, celiaci, celiachia, contiene glutine, arachidi,
    frutta a guscio, frutta secca, tracce di, contaminazione
stock-other-customers = Altri clienti
    Q: Questa persona è vostra cliente?
    Q: Quanto ha pagato un altro cliente?
