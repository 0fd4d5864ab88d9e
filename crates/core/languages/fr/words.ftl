## words

words-section-answers = Réponses
words-section-urgent = Urgent
words-section-person = Toujours une personne
words-section-never = Ne jamais aborder
words-danger-label = Danger pour la vie ou la santé
words-greetings = bonjour, bonsoir, salut, coucou, bjr, bsr, slt, rebonjour
words-wishes = comment| ça va, comment allez-vous, vous allez bien, j'espère que vous allez bien
words-addressees = à tous|toutes|vous|toi, madame, monsieur, l'équipe, tout le monde
words-thanks = un_grand|grand| merci, mille mercis, mrc, mci, je vous|te remercie, c'est gentil
words-more-thanks = beaucoup, bcp, bien, d'avance, par avance, infiniment, encore, quand même
words-thanks-for = pour, de
words-favours = votre, ton, ta, la, les, l'info, tout, aide, réponse, retour, rapide, infos, informations, renseignements
words-reactions = parfait, d'accord, dac, génial, nickel, top, très bien, c'est noté|parfait, ça marche, entendu, à bientôt|demain,
    au revoir
words-laughter = mdr, ptdr
words-sign-offs = bien| cordialement, cdlt, cdt, bonne|belle journée|soirée, bon week-end, bien à vous, bises, bisous
words-introductions = je m'appelle
words-please = s'il vous|te plaît, svp, stp
words-and = et, et aussi
words-openings = je voulais|voudrais|souhaiterais savoir si|, j'aimerais savoir si|, pouvez-vous|pourriez-vous me dire si|, excusez-moi,
    pardon, une| petite question, dites-moi
words-before-a-heading = le, la, les, l, votre, vos, quel|quelle est votre|le|la|l, quels|quelles sont vos|les
words-asides = aide, j'ai une petite| question, si possible
words-praise = magnifique, magnifiques, superbe, sublime, beau, belle, beaux, belles, joli, jolie, canon, mignon, incroyable, génial,
    parfait, top, délicieux, miam, bravo, félicitations, j'adore, waouh, trop bon|bien, ça donne faim|envie
words-beside-praise = trop, très, tellement, vraiment, si, c'est, que, quel, quelle, ça a l'air, et, travail
words-see-attached = ci-joint, ci-jointe, voir la| pièce jointe, en pièce jointe, sur la capture, comme sur la photo
words-attachments = pièce|pièces jointe|jointes, capture, pj
words-this = ceci, cela, ça, celui, celle, ceux, celles, ce modèle|plat|produit|genre|style, cet, cette, ces, pareil
words-this-points-at-nothing = cet après-midi|été, cette semaine|année|nuit, ça va
words-common = de, du, des, au, aux, en, dans, avec, sans, chez, que, qui, pas, ne, mais, et, je, elle, ils, est, suis, ai, avez, été,
    vais, veux, voudrais, peux, quel, quand, combien, cette, hier, demain, depuis, après, bonjour, merci, annuler, prix
words-small = le, la, les, l, un, une, me, m, te, se, nous, vous, lui, mon, ma, mes, votre, vos, très, trop, vraiment, tout, toute, déjà
words-usual-in-fences = remboursement, rembourser, argent, avocat, plainte, réclamation, allergie, allergique, brûlure, données
words-danger = ne respire plus, du mal à respirer, n'arrive pas à respirer, n'arrive plus à respirer, peux plus respirer,
    douleur à la poitrine, crise cardiaque, un avc, perdu connaissance, évanoui*, fait un malaise, réaction allergique, oedème de quincke,
    gorge gonfl*, visage gonflé, s'étouffe, s'est étouffé*, a avalé un, a avalé une, empoisonn*, intoxication alimentaire, vomi, vomis*,
    je saigne, il saigne, elle saigne, brûlure*, aux urgences, à l'hôpital, hospitalisé*, appelé les pompiers, danger de mort, me suicider,
    en finir avec la vie, vais vous tuer, vais te tuer, électrocuté*, décharge électrique, pris feu, a explosé, fuite de gaz, odeur de gaz

## stock

stock-guide =
    firstline n’envoie que ce que vous écrivez ici, mot pour mot. Tout le reste vous est transmis.
    Le texte entre ces flèches est une note pour vous et n’a aucun effet.

    Donnez à chaque réponse un titre, quelques façons de poser la question (`Q:`) et votre réponse après `A:`, comme ceci :
    { $example }
    Pour commencer, déplacez vos questions fréquentes sous la flèche de fin et répondez-y.
    Puis faites un essai : firstline ask "quels sont vos horaires ?"
stock-urgent-note = Ces sujets vous sont signalés tout de suite. Le client apprend seulement qu’une personne va lui répondre.
stock-person-note = Ces sujets vous sont transmis même si l’une des réponses ci-dessus convient.
stock-never-note = Le client apprend que ce sujet ne peut pas être traité ici, et vous recevez aussi un message.
stock-hours = Horaires
    Q: Quels sont vos horaires ?
    Q: Êtes-vous ouverts le samedi ?
stock-prices = Tarifs
    Q: Combien ça coûte ?
    Q: Quels sont vos tarifs ?
stock-place = Adresse
    Q: Où êtes-vous ?
    Q: Quelle est votre adresse ?
stock-booking = Réservation
    Q: Comment réserver ?
    Q: Peut-on réserver en ligne ?
stock-delivery-time = Délai de livraison
    Q: Quel est le délai de livraison ?
stock-delivery-cost = Frais de livraison
    Q: Combien coûte la livraison ?
    Q: La livraison est-elle gratuite ?
stock-countries = Pays
    Q: Livrez-vous à l’étranger ?
stock-ways-to-pay = Moyens de paiement
    Q: Comment puis-je payer ?
stock-trial = Essai gratuit
    Q: Puis-je essayer d’abord ?
    Q: Combien de temps dure l’essai ?
stock-password = Mot de passe oublié
    Q: J’ai oublié mon mot de passe
stock-cancel = Résiliation
    Q: Comment résilier ?
stock-area = Secteur
    Q: Dans quel secteur intervenez-vous ?
stock-insurance = Mutuelles
    Q: Quelles mutuelles acceptez-vous ?
stock-menu = Carte
    Q: Où puis-je voir la carte ?
stock-refunds = Remboursements et erreurs de paiement
    Q: Je veux récupérer mon argent
    Q: Vous m’avez débité deux fois
    Q: Le montant prélevé est faux
    Words: remboursement, dédommagement, rendre … argent, rendez … argent, récupérer … argent, débité … deux fois, débité … 2 fois,
    prélevé … deux fois, prélevé … 2 fois, facturé … deux fois, payé deux fois, payé 2 fois, double prélèvement, double débit,
    facturé … en trop, payé … en trop, surfacturé, erreur … addition, erreur … facture, faire opposition, fraude, arnaque, escroquerie,
    escroc, voleurs, mon argent, pas commandé
stock-legal = Menaces juridiques et autorités
    Q: Vous aurez des nouvelles de mon avocat
    Q: Je vais vous attaquer en justice
    Q: Je vais vous signaler aux autorités
    Words: mon avocat, notre avocat, contacter avocat, porter plainte, déposer plainte, en justice, au tribunal, poursuites judiciaires,
    mise en demeure, huissier, juridique, DGCCRF, SignalConso, répression des fraudes, UFC, services d’hygiène, services sanitaires,
    à la police, gendarmerie
stock-injury = Blessure ou danger
    Q: Quelqu’un s’est blessé à cause de vous
    Words: blessé, blessure, brûlure, suis brûlé, avez brûlé, s’est brûlé, suis coupé, s’est coupé, saigné, a glissé, ai glissé,
    dent cassée, cassé dent, entorse, fracture, à l’hôpital, aux urgences, pris feu
stock-reaction = Réaction ou infection
    Q: Ma peau a mal réagi après le soin
    Words: une réaction, gonflé, enflé, irritation, infection, infecté, mycose, cloques, plaques rouges, rougeurs, urticaire,
    démangeaisons, ça gratte, ça brûle, cheveux … tombent, cheveux brûlés, perds cheveux
stock-illness = Maladie et hygiène
    Q: J’ai été malade après avoir mangé chez vous
    Words: intoxication, vomi, vomir, vomissements, diarrhée, nausées, été malade, tombé malade, rendu malade, malade … nuit,
    mal au ventre, une réaction, urticaire, avarié, périmé, était moisi, moisissure, était pourri, cafard, une souris, un rat, asticot,
    un cheveu, morceau de verre, bout de verre
stock-emergency = Urgence médicale
    Q: J’ai très mal
    Q: Je vais beaucoup plus mal depuis le traitement
    Words: urgence, hémorragie, saignement, fièvre, surdose, suicide, douleur insupportable, empiré, vertiges
stock-security = Sécurité
    Q: Quelqu’un d’autre est entré dans mon compte
    Words: piraté, piratage, une faille, vulnérabilité, fuite de données, non autorisé
stock-outage = Panne ou données perdues
    Q: Le site est en panne
    Q: Mes données ont disparu
    Words: en panne, hors service, perte de données
stock-harassment = Harcèlement et discrimination
    Q: Un de vos employés m’a harcelée
    Words: harcèlement, attouchements, gestes déplacés, propos déplacés, remarques déplacées, sexuel, raciste, racisme, homophobe, sexiste,
    discrimination, humilié, insulté, menacé, agressé, agression
stock-person = Veut parler à une personne
    Q: Puis-je parler à quelqu’un ?
    Q: Merci de me rappeler
    Words: vraie personne, parler à humain, parler à quelqu’un, parler à conseiller, parler … responsable, parler … gérant,
    parler … patron
stock-complaints = Réclamations et mauvais avis
    Q: Je veux faire une réclamation
    Q: Je vais dire à tout le monde comment vous m’avez traité
    Words: réclamation, me plaindre, avis négatif, mauvais avis, mauvaise note, une étoile, 1 étoile, inadmissible, inacceptable,
    scandaleux, honteux, une honte, dégoûtant, lamentable, manque de respect, impoli, désagréable, très déçu, plus jamais
stock-personal-data = Données personnelles
    Q: Supprimez toutes les données que vous avez sur moi
    Q: Envoyez-moi une copie de mes données personnelles
    Words: données personnelles, mes données, RGPD, CNIL, droit à l’oubli, droit à l’image, sans autorisation, sans consentement,
    sans mon accord, supprimer … photo, retirer … photo
stock-order = Une commande précise
    Q: Où est ma commande ?
    Q: Mon colis est arrivé cassé
    Q: Je veux annuler ma commande
    Words: endommagé, défectueux, arrivé cassé, arrivé abîmé, mauvais article, jamais reçu, pas reçu, jamais arrivé
stock-booked-job = Modifier un rendez-vous
    Q: Je dois changer la date convenue
    Q: Personne n’est venu
    Words: reporter … rendez-vous, reporter … rdv, décaler, reprogrammer
stock-bad-work = Un travail raté
    Q: Ce n’est pas ce que j’avais demandé
    Words: avez raté, complètement raté, massacré, bâclé, mal fait, une catastrophe, rien à voir avec
stock-health = Allergies et santé
    Q: Est-ce sans risque avec mon allergie ?
    Words: allergie, allergique, suis enceinte, femme enceinte, ma grossesse, pendant grossesse, pendant l’allaitement, eczéma, psoriasis,
    diabétique, chimiothérapie
stock-clinical = Avis médical
    Q: Ce symptôme est-il normal ?
    Q: Dois-je arrêter mon médicament ?
    Q: Que signifient mes résultats ?
    Words: symptôme, quelle dose, posologie, diagnostic, ordonnance, médicament, antibiotique, effet secondaire, douleur
stock-allergens = Allergènes
    Q: Ce plat est-il sans risque en cas d’allergie aux fruits à coque ?
    Words: allergie, allergique, allergène, intolérance, intolérant, cœliaque, du gluten, arachide, cacahuète, fruits à coque, traces de
stock-other-customers = Autres clients
    Q: Cette personne est-elle cliente chez vous ?
    Q: Combien a payé un autre client ?
