## customer

customer-acknowledgement = Grazie per il messaggio. Una persona ti risponderà qui.
customer-partial = Una persona ti risponderà sul resto del messaggio.
customer-decline = Grazie per il messaggio. Non possiamo trattare questo argomento qui.
customer-disclosure = Questa è una risposta automatica.
