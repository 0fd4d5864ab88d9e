## customer

customer-acknowledgement = Merci pour votre message. Une personne vous répondra ici.
customer-partial = Une personne vous répondra sur le reste de votre message.
customer-decline = Merci pour votre message. Nous ne pouvons pas aborder ce sujet ici.
customer-disclosure = Ceci est une réponse automatique.
