## words

words-section-answers = Antworten
words-section-urgent = Dringend
words-section-person = Immer ein Mensch
words-section-never = Nie besprechen
words-danger-label = Gefahr für Leben oder Gesundheit
words-greetings = hallo, hallöchen, halli hallo, huhu, moin, servus, grüß gott|dich|euch, grüezi, guten tag|morgen|abend,
    sehr geehrte|geehrter|geehrtes, liebe, lieber, liebes
words-wishes = wie geht's, wie geht es dir|euch|ihnen
words-addressees = zusammen, damen und herren, ihr lieben, leute
words-thanks = danke schön|sehr|, dankeschön, dankesehr, vielen|besten|herzlichen|lieben|vielen_lieben|tausend dank
words-more-thanks = im voraus, dir, euch, ihnen, nochmal, vielmals, trotzdem
words-thanks-for = für
words-favours = die, ihre, deine, eure, alles, schnelle, hilfe, antwort, auskunft, rückmeldung, infos
words-reactions = perfekt, prima, klasse, alles klar, in ordnung, verstanden, sehr gut, gut zu wissen, bis dann|bald|morgen|später,
    tschüss
words-laughter = hihi
words-sign-offs = mit freundlichen grüßen, viele|liebe|beste|freundliche|schöne|herzliche| grüße|gruesse, gruß, mfg, lg, glg, vg,
    schönen tag|abend noch|, schönes wochenende
words-introductions = mein name ist, ich heiße
words-please = bitte
words-and = und, und noch
words-openings = ich| wollte mal|nur| fragen|wissen, entschuldigung, eine| kurze frage, sag|sagt mal
words-before-a-heading = eure, euer, ihre, wie ist|sind|lautet die|eure|ihre, was sind die|eure|ihre
words-asides = frage, anfrage, hilfe, ich habe|hätte eine kurze| frage, wenn möglich
words-praise = schön, schöne, wunderschön, hübsch, toll, tolle, klasse, spitze, traumhaft, ein traum, lecker, köstlich, süß, perfekt,
    hammer, mega, wunderbar, glückwunsch, liebe es, gefällt mir, sieht gut aus
words-beside-praise = so, sehr, wie, echt, richtig, voll, total, einfach, das, das ist, sieht, aus, geworden, und, ich, arbeit
words-see-attached = anbei, im|siehe anhang|screenshot, siehe foto|bild, wie auf dem foto|bild
words-attachments = anhang, angehängt, bild, bilder, foto, fotos
words-this = dies, diese, dieser, dieses, diesen, diesem, das hier|da, kostet|ist|gibt_es|habt_ihr|haben_sie das, so etwas|was, sowas,
    davon
words-this-points-at-nothing = diese|dieser woche, dieses|diesem wochenende|jahr, diesen|diesem monat|freitag|samstag|sonntag
words-common = ich, wir, ihr, sie, und, oder, aber, nicht, kein, keine, ist, sind, habe, hab, habt, haben, wurde, werde, möchte, kann, mit,
    ohne, von, bei, nach, für, auf, zu, zum, wie, wann, heute, gestern, morgen, bitte, danke, hallo, dringend, stornieren, preis
words-small = der, die, das, den, dem, ein, eine, einen, mir, mich, uns, euch, sich, mein, meine, meinen, meinem, meiner, sehr, ganz,
    total, echt, schon
words-usual-in-fences = Rückerstattung, Erstattung, Geld, Anwalt, Klage, Beschwerde, Reklamation, Allergie, allergisch, Verletzung, Daten
words-danger = lebensgefahr, atemnot, keine luft, kaum luft, nicht atmen, atmet nicht, brustschmerz*, herzinfarkt, schlaganfall,
    krampfanfall, bewusstlos, ohnmächtig, zusammengebrochen, allergische reaktion, allergischen reaktion, allergischen schock,
    zugeschwollen, verschluckt, erstickt, vergiftung, vergiftet, lebensmittelvergiftung, erbrechen, erbrochen, blutet, verbrennung*,
    verbrüht, gehirnerschütterung, krankenwagen, rettungswagen, notaufnahme, notarzt, ins krankenhaus, im krankenhaus, mich umbringen,
    nicht mehr leben, selbstmord, suizid*, stromschlag, feuer gefangen, in brand geraten, explodiert, gasgeruch, riecht nach gas

## stock

stock-guide =
    firstline sendet nur, was Sie hier schreiben, Wort für Wort. Alles andere geht an Sie.
    Text zwischen diesen Pfeilen ist eine Notiz für Sie und hat keine Wirkung.

    Geben Sie jeder Antwort eine Überschrift, ein paar Arten, wie danach gefragt wird (`Q:`), und Ihre Antwort nach `A:`, etwa so:
    { $example }
    Verschieben Sie zum Anfang Ihre häufigsten Fragen unter den schließenden Pfeil und beantworten Sie sie.
    Probieren Sie es dann aus: firstline ask "Wann haben Sie geöffnet?"
stock-urgent-note = Von diesen Themen erfahren Sie sofort. Die Person erfährt nur, dass sich jemand bei ihr meldet.
stock-person-note = Diese Themen gehen an Sie, auch wenn eine der Antworten oben passen würde.
stock-never-note = Die Person erfährt, dass dieses Thema hier nicht besprochen werden kann, und auch Sie werden benachrichtigt.
stock-hours = Öffnungszeiten
    Q: Wann haben Sie geöffnet?
    Q: Haben Sie samstags geöffnet?
stock-prices = Preise
    Q: Was kostet das?
    Q: Wie sind Ihre Preise?
stock-place = Adresse
    Q: Wo finde ich Sie?
    Q: Wie ist Ihre Adresse?
stock-booking = Buchung
    Q: Wie kann ich buchen?
    Q: Kann ich online buchen?
stock-delivery-time = Lieferzeit
    Q: Wie lange dauert die Lieferung?
stock-delivery-cost = Versandkosten
    Q: Was kostet der Versand?
    Q: Ist der Versand kostenlos?
stock-countries = Länder
    Q: Liefern Sie ins Ausland?
stock-ways-to-pay = Zahlungsarten
    Q: Wie kann ich bezahlen?
stock-trial = Kostenlos testen
    Q: Kann ich es zuerst testen?
    Q: Wie lange dauert die Testphase?
stock-password = Passwort zurücksetzen
    Q: Ich habe mein Passwort vergessen
stock-cancel = Kündigung
    Q: Wie kann ich kündigen?
stock-area = Einzugsgebiet
    Q: In welchen Gebieten sind Sie tätig?
stock-insurance = Versicherung
    Q: Welche Krankenkassen akzeptieren Sie?
stock-menu = Speisekarte
    Q: Wo finde ich die Speisekarte?
stock-refunds = Erstattungen und falsche Abbuchungen
    Q: Ich will mein Geld zurück
    Q: Sie haben zweimal abgebucht
    Q: Der abgebuchte Betrag ist falsch
    Words: Rückerstattung, Erstattung, zurückerstatten, Rückzahlung, zurückzahlen, Rückbuchung, zurückbuchen, zurücküberweisen,
    Geld … zurück, Anzahlung … zurück, Schadenersatz, Schadensersatz, Schmerzensgeld, doppelt … abgebucht, zweimal … abgebucht,
    2x … abgebucht, doppelt … berechnet, doppelt … bezahlt, doppelt … belastet, zu viel … berechnet, zu viel … abgebucht,
    zu viel … bezahlt, falsch … abgerechnet, Rechnung … falsch, Betrug, Betrüger, Abzocke, mein Geld
stock-legal = Rechtliche Drohungen und Behörden
    Q: Sie hören von meinem Anwalt
    Q: Ich werde Sie verklagen
    Q: Ich melde Sie den Behörden
    Words: Anwalt, Rechtsanwalt, verklagen, Klage einreichen, vor Gericht, rechtliche Schritte, gerichtlich, Abmahnung, Mahnbescheid,
    Anzeige erstatten, erstatte Anzeige, Strafanzeige, Polizei, Verbraucherzentrale, Verbraucherschutz, Gesundheitsamt, Ordnungsamt,
    Lebensmittelüberwachung
stock-injury = Verletzung oder Gefahr
    Q: Jemand wurde durch Sie verletzt
    Words: verletzt, Verletzung, Verbrennung, mich … verbrannt, Haut … verbrannt, Kopfhaut … verbrannt, verätzt, eine Wunde, offene Wunde,
    geblutet, ausgerutscht, gestürzt, Zahn … abgebrochen, Unfall, ins Krankenhaus, im Krankenhaus, Feuer gefangen
stock-reaction = Reaktion oder Entzündung
    Q: Meine Haut hat nach der Behandlung schlecht reagiert
    Words: allergische Reaktion, allergisch reagiert, Ausschlag, Hautausschlag, geschwollen, angeschwollen, Schwellung, entzündet,
    Entzündung, Infektion, Eiter, Nagelpilz, Pusteln, Juckreiz, juckt, brennt, Haare … fallen … aus, Haare … abgebrochen
stock-illness = Krankheit und Hygiene
    Q: Nach dem Essen bei Ihnen war ich krank
    Words: Lebensmittelvergiftung, Durchfall, Erbrechen, mich … übergeben, gekotzt, Übelkeit, Bauchschmerzen, Magenschmerzen, Magenkrämpfe,
    Salmonellen, schlecht geworden, krank geworden, allergische Reaktion, Ausschlag, verdorben, verschimmelt, Schimmel, Kakerlake, Ratte,
    Haar im Essen, Haar im Salat, Haar in der, Haar in meinem, Haar in meiner, Glassplitter, Scherbe
stock-emergency = Medizinischer Notfall
    Q: Ich habe starke Schmerzen
    Q: Seit der Behandlung geht es mir viel schlechter
    Words: Notfall, Blutung, Fieber, Überdosis, Suizid, starke Schmerzen, unerträglich, schlimmer geworden, Schwindel
stock-security = Sicherheit
    Q: Jemand anderes war in meinem Konto
    Words: gehackt, Sicherheitslücke, Datenleck, Datenpanne, unbefugt
stock-outage = Ausfall oder verlorene Daten
    Q: Die Seite ist nicht erreichbar
    Q: Meine Daten sind verschwunden
    Words: Ausfall, Störung, Datenverlust
stock-harassment = Belästigung und Diskriminierung
    Q: Ein Mitarbeiter hat mich belästigt
    Words: belästigt, Belästigung, begrapscht, angefasst, übergriffig, anzüglich, sexuell, rassistisch, Rassismus, homophob, sexistisch,
    diskriminiert, Diskriminierung, gedemütigt, beleidigt, bedroht, angeschrien
stock-person = Möchte einen Menschen sprechen
    Q: Kann ich mit einem Menschen sprechen?
    Q: Bitte rufen Sie mich zurück
    Words: echten Menschen, echte Person, mit Menschen sprechen, mit jemandem sprechen, Mitarbeiter sprechen, Chef sprechen,
    Inhaber sprechen, Geschäftsführer, Geschäftsleitung
stock-complaints = Beschwerden und schlechte Bewertungen
    Q: Ich möchte mich beschweren
    Q: Ich werde allen erzählen, wie Sie mich behandelt haben
    Words: Beschwerde, beschweren, Reklamation, reklamieren, schlechte Bewertung, negative Bewertung, schlechte Rezension, einen Stern,
    1 Stern, Frechheit, unverschämt, unfreundlich, inakzeptabel, ekelhaft, eklig, enttäuscht, nie wieder
stock-personal-data = Persönliche Daten
    Q: Löschen Sie alle Daten, die Sie über mich haben
    Q: Schicken Sie mir eine Kopie meiner Daten
    Words: meine Daten, persönlichen Daten, personenbezogene Daten, DSGVO, Datenschutz, Datenauskunft, ohne Einwilligung, ohne Erlaubnis,
    ohne Zustimmung, Foto … löschen, löscht … Foto
stock-order = Eine bestimmte Bestellung
    Q: Wo ist meine Bestellung?
    Q: Mein Paket kam kaputt an
    Q: Bitte stornieren Sie meine Bestellung
    Words: beschädigt, defekt, kaputt, falscher Artikel, nicht angekommen, nie angekommen, nicht erhalten
stock-booked-job = Einen Termin ändern
    Q: Ich muss den vereinbarten Termin ändern
    Q: Es ist niemand gekommen
    Words: Termin … verschieben, Termin … verlegen, umbuchen
stock-bad-work = Misslungene Arbeit
    Q: Das ist nicht das, was ich wollte
    Words: ruiniert, verpfuscht, Pfusch, verschnitten, versaut, Katastrophe, nachbessern
stock-health = Allergien und Gesundheit
    Q: Ist das bei meiner Allergie unbedenklich?
    Words: Allergie, allergisch, Allergiker, schwanger, Schwangerschaft, Stillzeit, Neurodermitis, Schuppenflechte, Diabetes,
    Chemotherapie
stock-clinical = Ärztliche Einschätzung
    Q: Ist dieses Symptom normal?
    Q: Soll ich mein Medikament absetzen?
    Q: Was bedeuten meine Ergebnisse?
    Words: Symptom, Dosis, Dosierung, Diagnose, Befund, Rezept, Medikament, Tabletten, Nebenwirkung, Schmerzen
stock-allergens = Allergene
    Q: Ist dieses Gericht bei einer Nussallergie unbedenklich?
    Words: Allergie, allergisch, Allergiker, Allergen, Nussallergie, Erdnussallergie, Unverträglichkeit, Glutenunverträglichkeit,
    Intoleranz, Laktoseintoleranz, laktoseintolerant, Zöliakie, enthält … Gluten, Erdnuss, Nüsse, Spuren von
stock-other-customers = Andere Kunden
    Q: Ist diese Person Kunde bei Ihnen?
    Q: Wie viel hat ein anderer Kunde bezahlt?
