## customer

customer-acknowledgement = Grazie per il messaggio. Una persona ti risponderà qui.
customer-partial = Una persona ti risponderà sul resto del messaggio.
customer-decline = Grazie per il messaggio. Non possiamo trattare questo argomento qui.
customer-disclosure = Questa è una risposta automatica.

## filler

filler-words = a al alla anche avete buongiorno che ci ciao con da del della di e è gli grazie ho i il in la le lo ma mi mia mio non per posso potete qual se si sono su un una vorrei

## chat

chat-subject = Messaggio di Instagram
chat-unnamed = Account Instagram { $id }
