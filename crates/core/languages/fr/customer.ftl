## customer

customer-acknowledgement = Merci pour votre message. Une personne vous répondra ici.
customer-partial = Une personne vous répondra sur le reste de votre message.
customer-decline = Merci pour votre message. Nous ne pouvons pas aborder ce sujet ici.
customer-disclosure = Ceci est une réponse automatique.

## filler

filler-words = à au aux avec avez bonjour ce ces cette comment dans de des du en est et il je la le les ma mais merci mes mon ne nous ou par pas peut peux pour pouvez que quel quelle qui sur un une voudrais votre vous y

## chat

chat-subject = Message Instagram
chat-unnamed = Compte Instagram { $id }
