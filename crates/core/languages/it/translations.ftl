## translation

translation-type-afresh = Questa traduzione è vuota o contiene un carattere invisibile. Scrivila di nuovo.
translation-slot-differs = La risposta e la sua traduzione devono contenere entrambe { $slot }, scritto allo stesso modo.
translation-differs = «{ $what }» non coincide tra la tua risposta e la traduzione.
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
