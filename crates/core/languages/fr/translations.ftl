## translation

translation-type-afresh = Cette traduction est vide ou contient un caractère invisible. Saisissez-la à nouveau.
translation-slot-differs = La réponse et sa traduction doivent toutes deux contenir { $slot }, écrit de la même façon.
translation-differs = « { $what } » diffère entre votre réponse et la traduction.
translation-model-failed = L’assistant n’a pas pu traduire ceci pour le moment.
translation-over-the-limit = L’assistant a atteint sa limite du jour et pourra traduire ceci demain.
translation-not-added-title = Une traduction n’a pas été ajoutée à vos réponses pour { $desk }
translation-not-added = Vous avez approuvé la traduction ci-dessous, mais l’assistant n’a pas pu l’enregistrer avec vos réponses. Il vous la proposera de nouveau quand un client en aura besoin. Prévenez la personne qui a installé l’assistant.
translation-technical-detail = Détail technique
translation-is-lacking = Vous avez une réponse à cela, mais pas encore dans la langue du client.
translation-meaning = Ce que dit le brouillon sur « { $topic } », retraduit
translation-is-not-ready = Corrigez cette traduction avant de l’envoyer. Seul ce client la recevra.
translation-joins-the-list = Si vous envoyez le brouillon tel quel, cette traduction s’ajoute à vos réponses, et toute personne qui pose la même question en { $language } la recevra aussitôt. Si vous le modifiez, seul ce client le recevra.

## translated

translated-their-words = Son message, traduit par l’assistant
