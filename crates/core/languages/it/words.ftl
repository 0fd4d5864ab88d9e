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
    odore di gas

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
    Words: rimborso, rimborsatemi, risarcimento, storno, soldi indietro, indietro soldi, rivoglio, restituire … soldi,
    restituite … acconto, ridatemi, addebitato … due volte, addebitato … 2 volte, pagato due volte, doppio addebito, due addebiti,
    addebito … sbagliato, conto … sbagliato, errore … conto, pagato … in più, addebitato … in più, non riconosco, frode, truffa,
    truffatori, ladri, rubato, miei soldi, fatto pagare … più
stock-legal = Minacce legali e autorità
    Q: Avrete notizie dal mio avvocato
    Q: Vi faccio causa
    Q: Vi segnalo alle autorità
    Words: avvocato, mio legale, vie legali, azione legale, faccio causa, fare causa, farvi causa, in tribunale, denuncia, querela,
    diffida, carabinieri, polizia, guardia di finanza, ai NAS, chiamo i NAS, ASL, Codacons, Altroconsumo, consumatori
stock-injury = Ferite o pericolo
    Q: Qualcuno si è fatto male per colpa vostra
    Words: una ferita, sono ferito, è ferito, ustione, scottato … mano, sono scottato, avete bruciato, bruciatura, sono fatto male,
    si è fatto male, sangue, scivolato, rotto … dente, frattura, infortunio, in ospedale, all’ospedale, preso fuoco
stock-reaction = Una reazione o un’infezione
    Q: La mia pelle ha reagito male dopo il trattamento
    Words: una reazione, gonfio, gonfiore, irritazione, infiammato, infezione, micosi, vesciche, sfogo, orticaria, prurito, bruciore,
    mi brucia, capelli bruciati, cadono capelli, cadendo capelli
stock-illness = Malesseri e igiene
    Q: Sono stato male dopo aver mangiato da voi
    Words: intossicazione, vomito, diarrea, nausea, salmonella, febbre, stato male, sentito male, mal di pancia, mal di stomaco,
    una reazione, orticaria, avariato, andato a male, scaduto, muffa, scarafaggio, un topo, una mosca, un verme, un insetto, un capello,
    pezzo di vetro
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
    razzismo, omofobo, sessista, discriminazione, umiliato, insultato, minacciato, aggredito, aggressione
stock-person = Vuole parlare con una persona
    Q: Posso parlare con una persona?
    Q: Per favore, fatemi chiamare da qualcuno
    Words: persona vera, persona reale, parlare con persona, parlare con qualcuno, parlare con operatore, parlare … responsabile,
    parlare … titolare, parlare … direttore
stock-complaints = Reclami e recensioni negative
    Q: Voglio fare un reclamo
    Q: Dirò a tutti come mi avete trattato
    Words: reclamo, lamentela, recensione negativa, brutta recensione, una stella, 1 stella, pessimo, orribile, inaccettabile, vergognoso,
    una vergogna, vergognatevi, schifo, maleducato, scortese, mancanza di rispetto, deluso, mai più
stock-personal-data = Dati personali
    Q: Cancellate tutti i dati che avete su di me
    Q: Mandatemi una copia dei miei dati personali
    Words: dati personali, miei dati, GDPR, al garante, mia privacy, diritto all’oblio, senza consenso, senza permesso,
    senza autorizzazione, cancellate … foto, rimuovete … foto, togliete … foto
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
    Words: avete rovinato, fatto male … lavoro, lavoro fatto male, un disastro, venuto male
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
