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
verdict-reject = scarta, scartare, rifiuta, rifiutare, rifiuto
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
stored-held-stale = l’invio ha atteso troppo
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
mail-button-file = Registralo così com’è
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
mail-more-in-the-inbox = E { $count } in più nella tua posta in arrivo.
mail-reply-by = Rispondi entro { $time }.
mail-conversations-at = { $count ->
    [one] { $count } conversazione per { $business }
   *[other] { $count } conversazioni per { $business }
}
mail-not-picked-up = Ancora senza risposta
mail-nobody-picked-up = Nessuno ha risposto
mail-you-are-the-backup = Sei il contatto di riserva. La persona responsabile è stata avvisata due volte e non ha risposto.
mail-nobody-answered = L’assistente ha passato quanto segue a una persona, e non ha visto nessuna risposta.
mail-answer-in-the-inbox = Rispondi dalla posta in arrivo, come sempre. Se a un’e-mail non serve rispondere, archiviala.
mail-urgent-number = { $thread } (urgente)
mail-thread = Conversazione
mail-waiting-since = In attesa da
mail-and-more = E { $count } in più.
mail-copies-refused = Il tuo servizio di posta ha rifiutato una risposta con persone in copia, quindi viene inviata solo al cliente.
mail-customer = Cliente
mail-left-out = Senza copia
mail-reason = Motivo
mail-not-sent-to-copies = Non inviato a chi era in copia: { $subject }
mail-your-message = Il tuo messaggio
mail-request-succeeded = La richiesta è riuscita
mail-request-changed-nothing = La richiesta non è riuscita e non ha cambiato nulla ({ $why })
mail-request-may-have-worked = La richiesta potrebbe essere riuscita, quindi controlla nel tuo sistema prima di ripeterla ({ $why })
mail-already-sent = Già inviato
mail-urgent = Urgente
mail-declined = Argomento declinato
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
mail-unsure = Non si sa se una risposta è partita
mail-held-text = La risposta è stata trattenuta, perché { $why }.
mail-refused-text = Non è stato possibile inviare la risposta. Rispondi direttamente al cliente. ({ $why })
mail-sent-in-part-text = È partito solo l’inizio della risposta. Qui sotto c’è il resto, che non è stato inviato. ({ $why })
mail-unsure-text = L’assistente non sa se la risposta è partita, e non la invierà di nuovo. Controlla, e rispondi tu se non è arrivata. ({ $why })
mail-request-failed = Richiesta non riuscita
mail-request-unsure = Non si sa se una richiesta è riuscita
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
mail-button-decide = Decidi su una pagina
mail-button-yes = Sì, invialo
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
mail-more-in-between = Nel frattempo ancora { $count } in più.
mail-sender = firstline per { $business }

## why

why-topic = «{ $topic }»
why-you-handle-it = Riguarda { $topics }, di cui ti occupi tu.
why-you-do-not-discuss-it = Riguarda { $topics }, di cui non parli.
why-danger = un pericolo per la vita o la salute
why-not-listed = Le tue risposte non coprono questa richiesta.
why-waiting = Il cliente ha riscritto mentre ti aspettava.
why-person-replied = Avevi già risposto, e il cliente ha riscritto.
why-repeat = Il cliente ha già avuto la tua solita risposta, e chiede di nuovo.
why-attachment = Il cliente si riferisce a un allegato, che l’assistente non può vedere.
why-no-words = Il cliente non ha scritto nulla, e l’assistente non può vedere ciò che ha inviato.
why-unreadable = L’assistente non è riuscito a leggere questo messaggio. Aprilo nella posta in arrivo.
why-too-long = È troppo lungo perché risponda l’assistente.
why-stale = È arrivato troppo tempo fa per una risposta automatica.
why-unreachable = Questo potrebbe non essere il suo vero indirizzo, quindi non ha avuto risposta.
why-may-be-a-person = Sembra automatico, ma forse qualcuno sta chiedendo qualcosa.
why-needs-action = Questo avviso automatico sembra richiedere qualcosa da te.
why-only-in-copy = È indirizzato a qualcun altro, e tu sei in copia.
why-story-mention = Il tuo account è stato menzionato in una storia.
why-spot-check = L’assistente avrebbe inviato questo, e ti chiede di controllarlo.
why-marked-wrong = Hai segnato come sbagliata una risposta come questa, quindi non è stata inviata.
why-call-failed = L’assistente non è riuscito a recuperare questa informazione.
why-needs-approval = Il cliente chiede una modifica che solo tu puoi approvare.
why-no-clear-team = Non è chiaro a quale team spetti.
why-urgent = Riguarda un argomento urgente.
why-always-a-person = Riguarda un argomento che va sempre a una persona.
why-automatic = È un invio automatico o di massa, quindi non riceve risposta.
why-spam = È stato segnato come spam.
why-pitch = È un’offerta commerciale.
why-praise = È un complimento, e non chiede nulla.
why-standby = Un’altra app gestisce questa conversazione.
why-small-talk = È solo un ringraziamento, un saluto o una reazione.
why-may-need-more = Il cliente potrebbe avere ancora bisogno di te.
why-incident = Fa parte di un incidente.
why-attachment-unseen = Il messaggio ha avuto risposta, ma l’assistente non può vedere ciò che lo accompagnava.
why-no-draft = non c’è una bozza; con «rispondi» invii parole tue
why-expired = la bozza è scaduta; con «rispondi» invii parole tue
why-draft-changed = il cliente ha riscritto e la bozza è cambiata
why-outdated = le informazioni su cui si basava la bozza sono cambiate
why-unfinished = la bozza ha una parte tra parentesi quadre da completare o verificare; finisci il testo e invialo con «rispondi»
why-mark-left-in = il tuo testo ha ancora una parte tra parentesi quadre da completare o verificare; finiscila e togli il segno
why-nobody-to-answer = non c’è nessun messaggio da un indirizzo a cui rispondere
why-no-reply-address = è arrivato da un indirizzo che non accetta risposte; scrivi alla persona dalla tua casella
why-empty-reply = la risposta è vuota
why-no-such-team = non c’è nessun team con quel nome
why-not-set-aside = nulla di questa conversazione è stato messo da parte
why-is-an-incident = è un incidente; «scarta» ne elimina uno senza team, e «silenzia» ne fa tacere uno che lo ha
why-no-incident = non è un incidente
why-incident-closed = l’incidente è chiuso
why-silence-length = un silenzio dura da un minuto a sette giorni; scrivi «silenzia 30 minuti», «silenzia 2 ore» o «silenzia 3 giorni»
why-no-team = non ha ancora un team; con «assegna» gliene dai uno
why-window-closed = Instagram accetta risposte solo entro 24 ore dall’ultimo messaggio del cliente; rispondi nell’app di Instagram

## receipt

receipt-request-under-way = è in corso
receipt-request-succeeded = è riuscita
receipt-request-unsure = potrebbe essere riuscita
receipt-send-the-draft = Non è ancora stato inviato nulla. Vuoi inviare questa bozza al cliente? Rispondi sì o no.
receipt-send-these-words = Non è ancora stato inviato nulla. Vuoi inviare questo testo al cliente? Rispondi sì o no.
receipt-reached-no-customer = La tua risposta non è arrivata a nessun cliente. Per scrivergli, usa i pulsanti dell’e-mail a cui hai risposto.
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
receipt-leaked = l’e-mail a cui hai risposto è stata passata a qualcun altro
receipt-doubtful = il tuo server di posta non ha potuto confermare che la risposta fosse tua. Se lo era, rispondi al cliente dalla casella condivisa, o usa il link se l’e-mail ne ha uno
receipt-not-the-owner = solo la persona responsabile può farlo
receipt-not-offered = l’incidente è cambiato da quando hai aperto la pagina, o questo link non lo consente
receipt-other-thread = l’e-mail a cui hai risposto non riguarda quella conversazione
receipt-no-thread = non dice per chi è. Torna all’e-mail con l’elenco e tocca un pulsante, o rispondi a quell’e-mail con il numero, come in «rispondi 12: Ciao»
receipt-unseen-draft = la bozza attuale non è quella dell’e-mail a cui hai risposto
receipt-entangled = l’assistente non distingue il tuo testo dall’e-mail citata; scrivi tutto sopra la citazione
receipt-echoes-the-notice = il tuo testo ripete un lungo tratto dell’avviso o nomina firstline, e potrebbe essere una citazione; riformulalo
receipt-files = l’assistente non può inoltrare file; rispondi direttamente al cliente
receipt-stray-line = una riga della tua risposta sembra destinata all’assistente o a un altro cliente. Mettila in un’e-mail a parte, o sopra «rispondi»
receipt-answered = nel frattempo qualcuno ha risposto al cliente. Per inviare anche il tuo testo, rispondi a questa e-mail con «rispondi» e il testo
receipt-same-words = gli hai già inviato questo stesso testo. Per inviarlo di nuovo, cambia una parola
receipt-wrote-again = il cliente ha riscritto dopo l’e-mail a cui hai risposto
receipt-more-under-approve = c’è altro sotto «approva», e potrebbe essere una correzione. Per procedere così, rispondi solo «approva», o tocca di nuovo il pulsante se quella è la tua firma. Per inviare un altro testo, scrivi «rispondi» con tutto il testo sotto
receipt-more-under-learn = c’è altro sotto «impara», e potrebbe essere una correzione. Per procedere così, rispondi solo «impara», o tocca di nuovo il pulsante se quella è la tua firma. Per inviare un altro testo, scrivi «rispondi» con tutto il testo sotto
receipt-outdated-and-rewritten = le informazioni su cui si basava la bozza sono cambiate. Controlla quella nuova, e approvala per inviarla
receipt-outdated = le informazioni su cui si basava la bozza sono cambiate. L’assistente rilegge il messaggio e ti invia il risultato
receipt-silenced = L’incidente è silenziato fino a { $time }.
receipt-routed = L’incidente passa a { $team }.
receipt-draft-sent = La bozza è in partenza per { $recipients }.
receipt-marked-right = La bozza è segnata come giusta. Non è stato inviato nulla.
receipt-marked-wrong = La bozza è segnata come sbagliata. Non è stato inviato nulla.
receipt-words-sent = Il tuo testo è in partenza per { $recipients }.
receipt-words-sent-late = Il tuo testo è in partenza per { $recipients }. Il cliente ha riscritto, e quel messaggio è ancora senza risposta.
receipt-acknowledged = L’incidente è preso in carico, e non verrà avvisato nessun altro.
receipt-incident-dropped = L’incidente è stato scartato.
receipt-approved = È approvato.
receipt-paused = L’assistente è in pausa. Le risposte restano come bozze, e non viene registrato nulla.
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
receipt-not-done = Non fatto
receipt-partly-done = Fatto in parte
receipt-sent-late = Inviato, ma il cliente ha riscritto
receipt-to-add = Da aggiungere alle tue risposte
receipt-done = Fatto
receipt-since = Dopo l’e-mail a cui hai risposto
receipt-your-words = Il tuo testo
receipt-left-out-as-signature = Omesso, perché è la tua firma
receipt-nothing-was-done = Non è stato fatto nulla, perché { $why }.
receipt-same-request = la stessa richiesta è già stata approvata nella conversazione { $thread } ({ $time }), e { $outcome }. Se vuoi davvero ripeterla, approva di nuovo
receipt-ticket-may-exist = il ticket potrebbe essere già stato creato ({ $time }), e un altro sarebbe un doppione. L’assistente lo cerca di nuovo, e ti avvisa se c’è. Cercalo anche tu tra i ticket. Se manca, assegna di nuovo
receipt-copies-unseen = il cliente ha riscritto nella conversazione { $thread }, e la tua risposta andrebbe anche a { $copies }
receipt-offer-of-entry = Hai corretto una risposta, e l’assistente non la invierà più. La tua potrebbe servire al prossimo cliente che lo chiede. Non viene aggiunto nulla senza il tuo consenso.
receipt-entry = Argomento
receipt-when-someone-asks = Quando qualcuno chiede
receipt-they-get-this = Riceve questo, parola per parola
receipt-check-details = Controlla prima questi dati. Potrebbero essere di una sola persona:

## group

group-left-out-unknown = non c’è nessuna conversazione con quel numero
group-left-out-incident = è un incidente
group-left-out-set-aside = il messaggio è stato messo da parte
group-left-out-no-address = non ha un indirizzo che accetti risposte
group-left-out-taken = ha già avuto una risposta da te o da un collega
group-left-out-not-waiting = non aspetta più una risposta
group-left-out-window-closed = Instagram accetta risposte solo per 24 ore, quindi rispondi nell’app
group-left-out-wrote-again = ha riscritto
group-left-out-answered = nel frattempo ha avuto risposta
group-left-out-same-words = ha già ricevuto questo stesso testo
group-caution-fenced = riguarda qualcosa di cui ti occupi tu
group-caution-doubtful = potrebbe non venire da una persona che ti ha scritto
group-caution-waits-for-more = ha riscritto, e aspetta una risposta a quel messaggio
group-button-send = Invia
group-button-include-all = Includi tutti
group-button-change = Modifica il messaggio
group-button-write = Scrivi a tutti
group-button-answer-all = Rispondi a tutti insieme
group-such-as = Per esempio
group-same-thing = { $count ->
    [one] { $count } persona ha scritto della stessa cosa: { $numbers }.
   *[other] { $count } persone hanno scritto della stessa cosa: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } persona ha scritto della stessa cosa: { $numbers } e altre.
   *[other] { $count } persone hanno scritto della stessa cosa: { $numbers } e altre.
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
group-who-gets-it = Chi lo riceve
group-how-to-change = Per modificare l’elenco, rispondi «aggiungi» o «togli» con i numeri. Dopo l’invio, puoi rispondere a questa e-mail con «rispondi» e un nuovo testo per scrivere di nuovo a tutti.
group-would-reach-nobody = Il tuo messaggio non arriverebbe a nessuno
group-what-you-wrote = Ciò che hai scritto
group-who-would-get-it = Chi lo riceverebbe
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
    [one] Inviato a { $count } persona, ma non a { $missed }
   *[other] Inviato a { $count } persone, ma non a { $missed }
}
group-take-care = Attenzione: { $why }.
group-more-messages = (altri { $count } messaggi)

## mailbox

mailbox-answered = Con risposta
mailbox-set-aside = Messi da parte
mailbox-label-answered = firstline: con risposta
mailbox-label-waiting = firstline: serve il tuo aiuto
mailbox-label-set-aside = firstline: messo da parte
