## alarm

alarm-because = { $title }: { $cause }
alarm-technical = Dettaglio tecnico, per chi ha installato firstline: { $detail }
alarm-time = { $day }, { $time } UTC
alarm-all-clear = Risolto: { $title }
alarm-ended = Questo avviso è scattato il giorno { $from }, e il problema è finito il giorno { $until }.
alarm-it-was = L’avviso era: { $trouble }
alarm-late = Questo avviso è scattato il giorno { $time }, ed è potuto partire solo ora.
alarm-keeps-trying = Non si perde nulla, e firstline continua a provare.
alarm-files = C’è un errore nei file dell’assistente
alarm-files-meanwhile = Le risposte aspettano finché non viene corretto.
alarm-mistake-in-answers = controlla la riga { $line } delle tue risposte, in answers.md. Correggila, o annulla l’ultima modifica
alarm-model = Il modello di IA non è disponibile
alarm-model-meanwhile = Nel frattempo ricevono risposta solo le domande identiche a quelle della tua lista. I messaggi urgenti ti arrivano subito. Gli altri aspettano il modello per dieci minuti, poi passano a te.
alarm-key-refused = il fornitore non accetta la chiave. Creane una nuova nel tuo account, e dalla a chi ha installato firstline
alarm-no-credit = il credito del tuo account presso il fornitore è finito. Ricaricalo, o alza il limite di spesa
alarm-retirement = Il modello di IA va sostituito
alarm-retirement-meanwhile = Senza il modello ricevono risposta solo le domande identiche a quelle della tua lista, e le altre passano a te.
alarm-model-ends = la data di ritiro è { $day }. Chiedi a chi ha installato firstline di sceglierne un altro
alarm-budget = Il budget di oggi per il modello di IA è esaurito
alarm-budget-meanwhile = Fino a domani ricevono risposta solo le domande identiche a quelle della tua lista. Il resto passa a te.
alarm-over-budget = se succede spesso, chiedi a chi ha installato firstline di aumentarlo (`llm_calls_per_day` o `llm_dollars_per_day`)
alarm-exam = Il modello di IA non ha superato la prova
alarm-exam-meanwhile = Le risposte tratte dalla tua documentazione ti arrivano come bozze. Chi ha installato firstline può scegliere un altro modello, o ripetere la prova con `firstline check --exam`.
alarm-docs = Impossibile leggere il sito della tua documentazione
alarm-docs-meanwhile = firstline riprova ogni ora. Per non usare più il sito, bisogna togliere [docs] da desk.toml.
alarm-encoder = Il modello locale non è disponibile
alarm-encoder-meanwhile = Nel frattempo gli argomenti che segui tu vengono riconosciuti solo dalle parole, e i messaggi ti arrivano senza bozza.
alarm-trust = Il modello locale non è più affidabile
alarm-trust-meanwhile = Quello che faceva da solo ora passa a te. Indica se le sue bozze sono giuste. Poi chi ha installato firstline potrà regolarlo di nuovo con `firstline tune`.
alarm-spot-checks = ha sbagliato in { $wrong } controlli su { $checked }
alarm-hourly-cap = Alcune risposte aspettano il loro turno
alarm-hourly-cap-meanwhile = Partiranno appena il limite lo consente.
alarm-cap-reached = è stato raggiunto il limite di { $limit } all’ora (`replies_per_hour`)
alarm-notices = Le e-mail al titolare non arrivano
alarm-chat-login = Bisogna ricollegare Instagram
alarm-chat-login-meanwhile = Le risposte restano in attesa. Nel frattempo rispondi dall’app di Instagram. Chiedi un nuovo link a chi ha installato firstline, e aprilo. Si crea con `firstline connect instagram`.
alarm-never-connected = non c’è nessun account collegato
alarm-app-removed = il titolare dell’account ha rimosso l’app da Instagram
alarm-data-deleted = il titolare dell’account ha chiesto di cancellarne i dati, ed è stato fatto
alarm-notice-bounced = Un’e-mail al titolare è tornata indietro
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
alarm-unsure-meanwhile = Non viene inviata di nuovo. Il titolare ha ricevuto i dettagli via e-mail.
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
alarm-fallbacks = Più incidenti non hanno un team chiaro
alarm-fallbacks-meanwhile = Vanno allo smistamento. Completa `about` nei team, oppure examples.jsonl.
alarm-fallback-rise = { $percent }% degli ultimi { $of }, contro { $before }% in precedenza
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
alarm-ledger-stopped = firstline non risponde e non inoltra più nessun messaggio per { $others ->
    [0] { $desk }
    [1] { $desk } né per un’altra casella
   *[other] { $desk } né per altre { $others } caselle
}. Nel frattempo controlla tu la posta in arrivo.
alarm-ledger-meanwhile = Le nuove e-mail restano nella posta in arrivo, e firstline riprende da solo appena riesce di nuovo a salvare. Fino ad allora riceverai questo avviso una volta al giorno.
alarm-stuck = Un avviso urgente è bloccato
alarm-stuck-advice = La conversazione { $thread } ha bisogno subito di una persona, e l’e-mail che lo segnala non è partita. Guarda nella posta in arrivo. firstline continua a provare.
alarm-paused = L’assistente si è messo in pausa
alarm-instagram-refused = Instagram ha rifiutato una risposta, quindi le risposte restano come bozze. Controlla nell’app di Instagram se il tuo account ha delle restrizioni. Una volta risolto, termina la pausa da questa e-mail, o con `firstline resume`.
alarm-copied = Questo assistente è stato copiato o spostato. Se l’originale è ancora attivo, i clienti riceverebbero ogni risposta due volte, quindi questo non invia nulla, nemmeno le risposte che approvi.
alarm-copied-advice = Avvisa chi ha installato firstline. Se è stato spostato, bisogna verificare che quello vecchio sia fermo e terminare la pausa con `firstline resume`. Se deve continuare l’originale, bisogna fermare questa copia.
alarm-another-ledger = In Posta inviata ci sono risposte automatiche recenti di cui questo assistente non ha traccia. Forse un altro firstline gestisce questa casella, oppure i dati sono stati persi o ripristinati. Chiedi a chi ha installato firstline di verificarlo e di terminare la pausa con `firstline resume`.
alarm-verdict-unsure = Non si sa se la tua decisione è stata eseguita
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
unsent-marked-wrong = Hai segnato come sbagliata una risposta come questa, quindi non è stata inviata. Se approvi la bozza, il segno viene tolto.

## incident

incident-team = Team
incident-likeliest-team = Team più probabile
incident-severity = Gravità
incident-on-call = Reperibile
incident-nobody-known = nessuno risulta
incident-rota = Turni
incident-rota-is-old = Impossibile leggere la rubrica, quindi questi sono gli ultimi turni noti, di { $time }. (Dettaglio tecnico: { $detail })
incident-rota-is-missing = Impossibile leggere la rubrica, quindi questa è la lista di desk.toml. (Dettaglio tecnico: { $detail })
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
incident-also-firing = Anche in allarme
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
incident-news = Questa è una notizia su un allarme.
incident-bad-news = Questo messaggio segnala un guasto, anche se nessun allarme del genere è attivo.
incident-late-alert = Questo allarme è arrivato in ritardo, dopo il suo stesso rientro.
incident-stray-recovery = Sembra un rientro, ma nessun allarme del genere è attivo, quindi potrebbe segnalare un problema.
incident-partly-recovered = Questo è rientrato, ma l’allarme è ancora attivo per altro.
incident-recovery-names-less = È arrivato un rientro, ma non conta, perché non cita tutto ciò che citava l’allarme.
incident-recovery-is-vague = È arrivato un rientro, ma non conta, perché non dice quale dei vari guasti è finito.
incident-recovery-lost-count = È arrivato un rientro, ma non conta, perché i guasti sono troppi per seguirli tutti.
incident-recovery-failed-dmarc = È arrivato un rientro, ma non conta, perché non ha superato DMARC e potrebbe essere falso.
incident-recovery-is-doubted = È arrivato un rientro, ma non conta, perché il server di posta dubita del mittente, mentre non dubitava di quello dell’allarme.
incident-recovery-is-old = È arrivato un rientro, ma non conta, perché l’allarme è scattato di nuovo dopo il suo invio.
incident-came-again = { $count ->
    [one] È arrivato un’altra volta.
   *[other] È arrivato altre { $count } volte.
} Ultima volta: { $time }.
incident-left-out = { $count ->
    [one] Qui è omesso { $count } altro messaggio.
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
    [one] { $count } declinato
   *[other] { $count } declinati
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
report-and-more = E { $count } in più.
report-waiting = In attesa di te
report-still-waiting = Ancora in attesa di te
report-urgent = #{ $thread }, urgente
report-who-and-subject = { $who }, «{ $subject }»
report-since = { $about }, da { $time }
report-held = Cosa avrebbe risposto l’assistente
report-ready = { $count ->
    [one] C’è { $count } risposta pronta da controllare.
   *[other] Ci sono { $count } risposte pronte da controllare.
}
report-checking-sends-nothing = Indicare se una risposta è giusta non invia nulla.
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
report-replied = Risposto
report-decided = Cosa hai deciso
report-unannounced = Allarmi di cui nessuno è stato avvisato
report-alerts-silenced = Silenziati
report-alerts-dropped = Scartati da una regola
report-gaps = Da aggiungere alle tue risposte
report-fallbacks = Incidenti senza un team chiaro
report-fallbacks-advice = Fai in modo che questi allarmi indichino il loro sistema, o dai a un team un esempio di ciascuno.
report-erased-sender = un mittente i cui messaggi sono stati cancellati (#{ $thread })
report-fates = Che fine hanno fatto i messaggi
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
figure-reopened-means = Messaggi con risposta dopo i quali il cliente ha scritto altro oltre a un grazie, anche una nuova domanda: entro 72 ore in qualsiasi conversazione, o più tardi nella stessa conversazione via e-mail.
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
figure-declined = Declinati
figure-declined-means = Messaggi su un argomento di cui non si parla mai.
figure-ignored = Senza bisogno di risposta
figure-ignored-means = E-mail automatiche, ringraziamenti e reazioni.
figure-set-aside = Messi da parte
figure-set-aside-means = Spam, proposte commerciali e semplici complimenti che firstline ha messo da parte, anche se poi li hai recuperati.
figure-mails-to-owner = E-mail che ti abbiamo inviato
figure-mails-to-owner-means = E-mail che firstline ha inviato al titolare, compresi riepiloghi e promemoria. Ognuna conta una volta, nel giorno in cui è partita, a prescindere da quanti messaggi segnalava.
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
figure-cost-per-message-means = Dollari spesi nel modello di IA per i messaggi ricevuti, divisi per il loro numero. È sconosciuto se una richiesta non aveva prezzo.
figure-cost-unknown = Dal costo sconosciuto
figure-cost-unknown-means = Messaggi con una richiesta al modello che non aveva prezzo.
