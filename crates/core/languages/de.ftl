### Translated by a language model. The notes for translators are in en.ftl.

## common

common-and = { $first } und { $last }
common-moment = { $weekday }, { $day } { $year }, { $time }
common-short-day = { $day }. { $month }
common-day = { $day }. { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] Mo.
    [2] Di.
    [3] Mi.
    [4] Do.
    [5] Fr.
    [6] Sa.
   *[7] So.
}
common-short-month = { $number ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
common-month = { $number ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
common-language = { $code ->
    [en] Englisch
    [es] Spanisch
    [pt] Portugiesisch
    [fr] Französisch
    [de] Deutsch
    [it] Italienisch
    [nl] Niederländisch
    [ca] Katalanisch
    [pl] Polnisch
    [ro] Rumänisch
    [sv] Schwedisch
    [da] Dänisch
    [no] Norwegisch
    [fi] Finnisch
    [cs] Tschechisch
    [el] Griechisch
    [tr] Türkisch
    [ru] Russisch
    [uk] Ukrainisch
    [ar] Arabisch
    [he] Hebräisch
    [hi] Hindi
    [zh] Chinesisch
    [ja] Japanisch
    [ko] Koreanisch
   *[other] { $code }
}

## customer

customer-acknowledgement = Vielen Dank für Ihre Nachricht. Wir melden uns hier persönlich bei Ihnen.
customer-partial = Zum Rest Ihrer Nachricht melden wir uns persönlich bei Ihnen.
customer-decline = Vielen Dank für Ihre Nachricht. Dieses Thema können wir hier leider nicht besprechen.
customer-disclosure = Dies ist eine automatische Antwort.

## everyday

everyday-words = der die das den dem des ein eine einen einem einer kein keine ich du er sie es wir ihr man mir mich uns euch ihnen
    mein meine meinen ihre eure dieses diese hier da ist sind bin seid war habe hab hat haben habt gibt kann können könnt könnte möchte
    würde will brauche muss wird macht kostet kommt geht geöffnet offen bezahlen zahlen reservieren bestellen kaufen wissen in im am an auf
    aus bei mit nach von vom zu zum zur für bis um ohne über und oder aber wenn ob dass ja nein nicht wie was wann wo warum welche wer viel
    sehr mehr schon noch auch nur so gut gerne leider mal alles hallo guten danke dank vielen bitte grüße heute morgen gestern jetzt abend
    tag tage woche uhr öffnungszeiten montag dienstag mittwoch donnerstag freitag samstag sonntag zwei drei vier personen tisch termin
    preis preise karte bestellung lieferung paket frei möglich menü

## filler

filler-words = aber als am an auch auf bei bitte danke das dem den der die ein eine einen es für gibt habe haben habt hallo ich ihr im in ist kann können mein meine mir mit möchte nach oder sie sind und von was wie wir zu zum

## chat

chat-subject = Instagram-Nachricht
chat-unnamed = Instagram-Konto { $id }

## heading

heading-they-wrote = Die Person schreibt
heading-draft = Entwurf
heading-draft-to-finish = Entwurf zum Ergänzen
heading-the-reply = Die Antwort
heading-words-in-question = Ihr Text, noch nicht gesendet
heading-your-message = Ihre Nachricht
heading-question = Noch nicht gesendet
heading-needs-a-person = Braucht Sie
heading-from = Von
heading-to = An
heading-subject = Betreff
heading-attached = Anhang
heading-group = Gruppe
heading-why = Warum
heading-based-on = Grundlage
heading-reply-copies = Ihre Antwort geht auch an

## verdict

verdict-approve = senden, absenden, abschicken, schicken, freigeben, freigegeben, genehmigen, genehmigt
verdict-reject = verwerfen, verworfen, ablehnen, abgelehnt, nicht senden, nicht absenden, nicht abschicken, nicht schicken, nichts senden,
    Entwurf nicht senden
verdict-reply = antworten
verdict-route = zuweisen
verdict-ack = übernehmen, übernehme, uebernehmen, übernommen
verdict-silence = stummschalten, stumm
verdict-learn = lernen
verdict-resume = fortsetzen
verdict-pause = pausieren, pause
verdict-right = richtig
verdict-wrong = falsch
verdict-done = erledigt
verdict-spam = spam
verdict-keep = zurückholen, zurueckholen
verdict-yes = ja, jawohl, gern, gerne, ja gern, ja gerne, klar, einverstanden
verdict-no = nein, nicht, nein nicht, nee, abbrechen, lieber nicht
verdict-courtesy = bitte, danke, danke schön, vielen dank
verdict-sign-off = grüße, gruß, viele grüße, liebe grüße, beste grüße, schöne grüße, herzliche grüße, freundliche grüße, mit freundlichen grüßen, mit freundlichem gruß, mfg, lg, vg
verdict-postscript = ps
verdict-group = gruppe
verdict-add = hinzufügen, hinzufuegen
verdict-remove = entfernen
verdict-all = alle
verdict-and = und
verdict-to = an
verdict-for = für
verdict-one = ein, eine, einen
verdict-minutes = minuten, minute
verdict-hours = stunden, stunde, std
verdict-days = tage, tag, tagen
verdict-weeks = wochen, woche

## stored

stored-unnamed-sender = Absender ohne Namen
stored-held-paused = der Assistent ist pausiert
stored-held-not-allowed = der Assistent schreibt bisher nur an Testpersonen
stored-held-overtaken = jemand hat bereits geantwortet
stored-held-thread-cap = diese Unterhaltung hat heute schon alle erlaubten automatischen Antworten bekommen
stored-held-sender-cap = diese Person hat heute schon alle erlaubten automatischen Antworten bekommen
stored-held-stale = sie lag zu lange in der Warteschlange
stored-held-window-closed = Instagram nimmt Antworten nur bis 24 Stunden nach der letzten Nachricht an
stored-held-before-connection = die Person hat geschrieben, bevor der Assistent verbunden war
stored-held-outdated = ihre Grundlage hat sich nach Ihrer Freigabe geändert
stored-unreadable-size = sie ist größer als { $number } MiB
stored-unreadable-headers = ihre Kopfzeilen sind größer als { $number } KiB
stored-unreadable-parts = sie hat mehr als { $number } Teile
stored-unreadable-mime-depth = ihre Teile haben mehr als { $number } Ebenen
stored-unreadable-html-depth = ihre Formatierung hat mehr als { $number } Ebenen
stored-unreadable-encrypted = sie ist verschlüsselt
stored-unreadable-sealed = ihr Text steckt in einer S/MIME-Signatur
stored-unreadable-winmail = Outlook hat ihren Text in die Datei winmail.dat gepackt
stored-unreadable-damaged = ihr Text ist beschädigt
stored-unreadable-empty = sie ist leer
stored-unreadable-not-mail = es ist keine E-Mail
stored-unreadable-panic = das Lesen ist fehlgeschlagen
stored-unnamed-image = Bild ohne Namen
stored-forwarded-mail = weitergeleitete E-Mail
stored-unnamed-audio = Audiodatei ohne Namen
stored-unnamed-video = Video ohne Namen
stored-unnamed-file = Datei ohne Namen
stored-call-changed = ihre Einstellungen haben sich nach Ihrer Freigabe geändert
stored-stopped-before-the-end = der Assistent wurde vor dem Ende angehalten
stored-stalled = der Assistent blieb kurz vor dem Senden hängen
stored-stopped-while-sending = der Assistent wurde beim Senden angehalten
stored-crashed-reading = firstline ist beim Lesen zweimal abgestürzt
stored-crashed-understanding = firstline ist beim Auswerten dieser Nachricht mehrmals abgestürzt
stored-from-a-backup = der Assistent wurde aus einer Sicherung wiederhergestellt, in der dies noch ausstand
stored-from-a-copy = dieser Assistent ist eine Kopie, und das Original hat seitdem E-Mails gesendet
stored-photo = ein Foto
stored-video = ein Video
stored-voice-note = eine Sprachnachricht
stored-file = eine Datei
stored-shared-post = ein geteilter Beitrag
stored-shared-reel = ein geteiltes Reel
stored-shared-story = eine geteilte Story
stored-story-mention = eine Story, in der Sie erwähnt werden
stored-view-once = ein Foto oder Video zum einmaligen Ansehen
stored-only-in-the-app = etwas, das nur die Instagram-App zeigen kann
stored-your-story = Ihre Story, auf die die Person antwortet
stored-not-unicode = Der Text ist beschädigt.

## mail

mail-technical-detail = technisches Detail: { $detail }
mail-draft-copies = Der Entwurf geht auch an
mail-button-acknowledge = Ich übernehme
mail-button-file = Ticket so anlegen
mail-button-approve-and-send = Freigeben und senden
mail-button-send-draft = Entwurf senden
mail-button-send-words = Senden, was Sie darunter schreiben
mail-button-drop-incident = Vorfall verwerfen
mail-button-drop-draft = Entwurf verwerfen
mail-button-give-back = Unterhaltung an den Assistenten zurückgeben
mail-what-approving-does = Wenn Sie freigeben, führt der Assistent zuerst „{ $name }“ in Ihrem System aus und sendet den Entwurf nur, wenn das gelingt.
mail-request = Technische Details des Auftrags
mail-recipients = { $person }, mit Kopie an { $copies }
mail-button-route = { $team } zuweisen
mail-button-silence = Für { $length } stummschalten
mail-no-more-receipts = Wenn Sie noch einmal auf dieselbe E-Mail antworten und auch das nichts bewirkt, erfahren Sie es nicht mehr. Antworten Sie stattdessen auf diese.
mail-button-bring-back = Zurückholen
mail-button-edit = Entwurf bearbeiten
mail-button-write = Antwort schreiben
mail-button-done = Keine Antwort nötig
mail-button-spam = Spam
mail-others-in-short = Die übrigen in Kürze
mail-too-late = Für eine Antwort von hier ist es zu spät. Bitte antworten Sie in Instagram.
mail-button-instagram = Instagram öffnen
mail-no-subject = (kein Betreff)
mail-urgent-thread = Dringend: { $about }
mail-who-and-words = { $who }, „{ $words }“
mail-more-in-the-inbox = Und { $count } weitere in Ihrem Posteingang.
mail-reply-by = Antworten Sie bis { $time }.
mail-conversations-at = { $count ->
    [one] { $count } Unterhaltung bei { $business }
   *[other] { $count } Unterhaltungen bei { $business }
}
mail-not-picked-up = Noch unbeantwortet
mail-nobody-picked-up = Niemand hat geantwortet
mail-you-are-the-backup = Sie sind die Vertretung. Die zuständige Person wurde zweimal benachrichtigt und hat nicht geantwortet.
mail-nobody-answered = Der Assistent hat Folgendes weitergegeben und bisher keine Antwort gesehen.
mail-answer-in-the-inbox = Antworten Sie wie gewohnt im Posteingang. Braucht eine E-Mail keine Antwort, archivieren Sie sie.
mail-urgent-number = { $thread } (dringend)
mail-thread = Unterhaltung
mail-waiting-since = Wartet seit
mail-and-more = Und { $count } weitere.
mail-copies-refused = Ihr E-Mail-Anbieter hat eine Antwort mit Personen in Kopie abgelehnt. Die Antwort geht deshalb nur an die Person, die geschrieben hat.
mail-customer = Geht an
mail-left-out = Aus der Kopie entfernt
mail-reason = Grund
mail-not-sent-to-copies = Nicht an die Personen in Kopie gesendet: { $subject }
mail-your-message = Ihre Nachricht
mail-request-succeeded = Der Auftrag war erfolgreich
mail-request-changed-nothing = Der Auftrag ist fehlgeschlagen und hat nichts geändert ({ $why })
mail-request-may-have-worked = Der Auftrag war vielleicht erfolgreich. Sehen Sie in Ihrem System nach, bevor Sie ihn wiederholen ({ $why })
mail-already-sent = Bereits gesendet
mail-urgent = Dringend
mail-declined = Abgelehnt
mail-story-mention = Erwähnung in einer Story
mail-time-is-running-out = Noch hat niemand geantwortet, und die Zeit dafür läuft ab.
mail-still-waiting = Wartet noch
mail-bounced = Antwort unzustellbar
mail-bounced-text = Eine Antwort kam als unzustellbar zurück. Die Person hat also keine bekommen.
mail-bounce-report = Technische Meldung des Mailservers
mail-not-sent = Nicht gesendet
mail-from-the-docs = Aus { $source }
mail-more-messages = { $count ->
    [one] Die Person hat { $count } weitere Nachricht geschickt.
   *[other] Die Person hat { $count } weitere Nachrichten geschickt.
}
mail-request-made-but-overtaken = Der freigegebene Auftrag wurde ausgeführt. Die Antwort dazu wurde nicht gesendet, weil bereits jemand geantwortet hat.
mail-request-made = Auftrag ausgeführt
mail-held = Antwort zurückgehalten
mail-refused = Antwort nicht gesendet
mail-sent-in-part = Antwort nur teilweise gesendet
mail-unsure = Unklar, ob eine Antwort gesendet wurde
mail-held-text = Die Antwort wurde zurückgehalten, denn { $why }.
mail-refused-text = Die Antwort konnte nicht gesendet werden. Bitte antworten Sie der Person direkt. ({ $why })
mail-sent-in-part-text = Nur der Anfang der Antwort wurde gesendet. Unten steht der nicht gesendete Rest. ({ $why })
mail-unsure-text = Der Assistent weiß nicht, ob die Antwort gesendet wurde, und sendet sie nicht noch einmal. Bitte sehen Sie nach, und antworten Sie selbst, falls sie nicht ankam. ({ $why })
mail-request-failed = Auftrag fehlgeschlagen
mail-request-unsure = Unklar, ob ein Auftrag ausgeführt wurde
mail-the-request = Technische Details des Auftrags
mail-sender-not-told = { $ending }. Der Assistent hat die Person nicht informiert.
mail-changed-with-draft = Der freigegebene Entwurf wurde nicht gesendet, weil sich seine Grundlage geändert hat. Bitte prüfen Sie den neuen Entwurf unten.
mail-changed-without-draft = Der freigegebene Entwurf wurde nicht gesendet, weil sich seine Grundlage geändert hat. Es gibt keinen neuen, bitte antworten Sie mit eigenen Worten.
mail-answer-to-later-messages = Ihre Antwort auf die späteren Nachrichten
mail-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
mail-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
mail-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
mail-button-add-to-list = Zu meinen Antworten hinzufügen
mail-button-draft-right = Dieser Entwurf ist richtig
mail-button-draft-wrong = Dieser Entwurf ist falsch
mail-button-pause = Assistenten pausieren
mail-button-end-pause = Pause beenden
mail-button-all-that-waits = Alles, was auf Sie wartet
mail-button-decide = Im Browser entscheiden
mail-button-yes = Ja, senden
mail-button-add-this = Zu meinen Antworten hinzufügen
mail-button-add-it = Zu meinen Antworten hinzufügen
mail-button-check = Prüfen und senden
mail-button-open = Öffnen
mail-button-right = Das ist richtig
mail-button-wrong = Das ist falsch
mail-answer-with-one-of-these = Antworten Sie auf diese E-Mail mit einem dieser Befehle, allein in der ersten Zeile:
mail-do-not-forward = Leiten Sie diese E-Mail nicht weiter. { $code }
mail-is-this-you-text = Jemand wollte sehen, was auf Sie wartet, in einem noch unbekannten Browser oder mit einem abgelaufenen Link. Wenn Sie das waren, öffnen Sie die Seite unten. Wenn nicht, tun Sie nichts. Leiten Sie diese E-Mail nie weiter.
mail-is-this-you = Sind Sie das?
mail-button-open-page = Seite öffnen
mail-more-in-between = Weitere Nachrichten dazwischen: { $count }.
mail-sender = firstline für { $business }

## why

why-topic = „{ $topic }“
why-you-handle-it = Es geht um { $topics }. Darum kümmern Sie sich selbst.
why-you-do-not-discuss-it = Es geht um { $topics }. Dazu äußern Sie sich nicht.
why-danger = eine Gefahr für Leben oder Gesundheit
why-not-listed = Ihre Antworten decken das nicht ab.
why-waiting = Die Person wartet auf Sie und hat noch einmal geschrieben.
why-person-replied = Sie hatten geantwortet, und die Person hat wieder geschrieben.
why-repeat = Die Person hat Ihre übliche Antwort schon bekommen und fragt erneut.
why-attachment = Die Person bezieht sich auf einen Anhang, den der Assistent nicht sehen kann.
why-no-words = Die Person hat nichts geschrieben, und der Assistent kann nicht sehen, was sie geschickt hat.
why-unreadable = Der Assistent konnte diese Nachricht nicht lesen. Bitte öffnen Sie sie in Ihrem Posteingang.
why-too-long = Das ist zu lang für eine Antwort des Assistenten.
why-stale = Das liegt zu lange zurück für eine automatische Antwort.
why-unreachable = Das ist vielleicht nicht die echte Adresse der Person, deshalb bekam sie keine Antwort.
why-may-be-a-person = Das sieht nach einer automatischen Nachricht aus, aber vielleicht bittet jemand um etwas.
why-needs-action = Diese automatische Mitteilung scheint etwas von Ihnen zu verlangen.
why-only-in-copy = Das ging an jemand anderen, Sie stehen in Kopie.
why-story-mention = Sie wurden in einer Story erwähnt.
why-spot-check = Der Assistent hätte das gesendet und bittet Sie, es zu prüfen.
why-marked-wrong = Sie haben eine solche Antwort als falsch markiert, deshalb wurde diese nicht gesendet.
why-call-failed = Der Assistent konnte das nicht nachschlagen.
why-needs-approval = Die Person bittet um eine Änderung, die nur Sie freigeben können.
why-no-clear-team = Es ist unklar, zu welchem Team das gehört.
why-urgent = Es geht um ein dringendes Thema.
why-always-a-person = Es geht um ein Thema, das immer ein Mensch übernimmt.
why-automatic = Das kam von einem Programm oder Verteiler und bekommt keine Antwort.
why-spam = Das wurde als Spam markiert.
why-pitch = Das ist Werbung.
why-praise = Das ist ein Lob, ohne Anliegen.
why-standby = Eine andere App steuert diese Unterhaltung.
why-small-talk = Das ist nur ein Dank, ein Gruß oder eine Reaktion.
why-may-need-more = Die Person braucht vielleicht noch etwas von Ihnen.
why-incident = Das gehört zu einem Vorfall.
why-attachment-unseen = Der Text wurde beantwortet, aber der Assistent kann nicht sehen, was mitgeschickt wurde.
why-no-draft = es gibt keinen Entwurf; mit „antworten“ senden Sie Ihren eigenen Text
why-expired = der Entwurf ist abgelaufen; mit „antworten“ senden Sie Ihren eigenen Text
why-draft-changed = die Person hat wieder geschrieben, und der Entwurf hat sich geändert
why-outdated = die Grundlage des Entwurfs hat sich geändert
why-unfinished = im Entwurf ist eine Stelle in eckigen Klammern zu ergänzen oder zu prüfen; vervollständigen Sie den Text und senden Sie ihn mit „antworten“
why-mark-left-in = in Ihrem Text ist noch eine Stelle in eckigen Klammern zu ergänzen oder zu prüfen; erledigen Sie das und entfernen Sie die Markierung
why-nobody-to-answer = es gibt keine Nachricht von einer Adresse, der man antworten kann
why-no-reply-address = die Nachricht kam von einer Adresse, die keine Antworten annimmt; schreiben Sie der Person aus Ihrem Postfach
why-empty-reply = die Antwort ist leer
why-no-such-team = es gibt kein Team mit diesem Namen
why-not-set-aside = in dieser Unterhaltung wurde nichts beiseitegelegt
why-is-an-incident = das ist ein Vorfall; ohne Team können Sie ihn „verwerfen“, mit Team „stummschalten“
why-no-incident = das ist kein Vorfall
why-incident-closed = der Vorfall ist geschlossen
why-silence-length = eine Stummschaltung dauert zwischen einer Minute und sieben Tagen; schreiben Sie „stummschalten 30 Minuten“, „stummschalten 2 Stunden“ oder „stummschalten 3 Tage“
why-no-team = der Vorfall hat noch kein Team; mit „zuweisen“ bekommt er eines
why-window-closed = Instagram nimmt Antworten nur bis 24 Stunden nach der letzten Nachricht an; antworten Sie in der Instagram-App

## receipt

receipt-request-under-way = er läuft gerade
receipt-request-succeeded = er war erfolgreich
receipt-request-unsure = er war vielleicht erfolgreich
receipt-send-the-draft = Noch wurde nichts gesendet. Soll dieser Entwurf an die Person gehen? Antworten Sie mit Ja oder Nein.
receipt-send-these-words = Noch wurde nichts gesendet. Soll dieser Text an die Person gehen? Antworten Sie mit Ja oder Nein.
receipt-reached-no-customer = Ihre Antwort hat niemanden erreicht. Um einer Person zu schreiben, nutzen Sie die Schaltflächen in der E-Mail, auf die Sie geantwortet haben.
receipt-unproved = Das sieht wie eine Anweisung aus, hat aber nichts bewirkt. Eine Anweisung gilt nur als Antwort auf eine E-Mail des Assistenten und von der Adresse, an die diese ging. Wenn sie nicht von Ihnen stammt, müssen Sie nichts tun.
receipt-reached-nobody = Dieser Text von Ihnen hat niemanden erreicht
receipt-did-nothing = Ihre Anweisung zu dieser Unterhaltung hat nichts bewirkt, denn { $why }.
receipt-nothing-sent-title = Nichts wurde gesendet
receipt-detail-link = Privater Link
receipt-detail-mail = E-Mail-Adresse
receipt-detail-card = Karte oder Konto
receipt-detail-order = Bestellung oder Code
receipt-detail-phone = Telefonnummer
receipt-detail-street = Anschrift
receipt-detail-name = Name
receipt-expired = die E-Mail, auf die Sie geantwortet haben, ist über eine Woche alt, oder der Assistent wurde seitdem kopiert oder wiederhergestellt
receipt-used = über die E-Mail, auf die Sie geantwortet haben, wurde schon entschieden
receipt-leaked = die E-Mail, auf die Sie geantwortet haben, wurde an jemand anderen weitergegeben
receipt-doubtful = Ihr Mailserver konnte nicht bestätigen, dass die Antwort von Ihnen kam. Falls sie von Ihnen ist, antworten Sie der Person aus dem gemeinsamen Postfach, oder nutzen Sie den Link, wenn die E-Mail einen hat
receipt-not-the-owner = das kann nur die verantwortliche Person
receipt-not-offered = der Vorfall hat sich seit dem Öffnen der Seite geändert, oder dieser Link erlaubt das nicht
receipt-other-thread = die E-Mail, auf die Sie geantwortet haben, betrifft diese Unterhaltung nicht
receipt-no-thread = der Empfänger ist nicht angegeben. Tippen Sie in der E-Mail mit der Liste auf eine Schaltfläche, oder antworten Sie darauf mit der Nummer, etwa „antworten 12: Hallo“
receipt-unseen-draft = der aktuelle Entwurf stand nicht in der E-Mail, auf die Sie geantwortet haben
receipt-entangled = der Assistent kann Ihren Text nicht von der zitierten E-Mail trennen; schreiben Sie alles oberhalb des Zitats
receipt-echoes-the-notice = Ihr Text wiederholt ein längeres Stück der Mitteilung oder nennt firstline und könnte ein Zitat sein; formulieren Sie ihn um
receipt-files = der Assistent kann keine Dateien weitergeben; antworten Sie der Person direkt
receipt-stray-line = eine Zeile Ihrer Antwort scheint für den Assistenten oder eine andere Person bestimmt zu sein. Schreiben Sie sie in eine eigene E-Mail oder oberhalb von „antworten“
receipt-answered = inzwischen hat jemand der Person geantwortet. Um Ihren Text trotzdem zu senden, antworten Sie auf diese E-Mail mit „antworten“ und dem Text
receipt-same-words = Sie haben genau diesen Text schon gesendet. Um ihn noch einmal zu senden, ändern Sie ein Wort
receipt-wrote-again = die Person hat inzwischen wieder geschrieben
receipt-more-under-approve = unter „senden“ steht noch mehr, vielleicht eine Korrektur. Soll es so bleiben, antworten Sie nur mit „senden“, oder tippen Sie erneut auf die Schaltfläche, falls das Ihre Signatur ist. Für einen anderen Text schreiben Sie „antworten“ und darunter den ganzen Text
receipt-more-under-learn = unter „lernen“ steht noch mehr, vielleicht eine Korrektur. Soll es so bleiben, antworten Sie nur mit „lernen“, oder tippen Sie erneut auf die Schaltfläche, falls das Ihre Signatur ist. Für einen anderen Text schreiben Sie „antworten“ und darunter den ganzen Text
receipt-outdated-and-rewritten = die Grundlage des Entwurfs hat sich geändert. Bitte prüfen Sie den neuen Entwurf und geben Sie ihn frei, um ihn zu senden
receipt-outdated = die Grundlage des Entwurfs hat sich geändert. Der Assistent liest die Nachricht noch einmal und schickt Ihnen das Ergebnis
receipt-silenced = Der Vorfall ist bis { $time } stummgeschaltet.
receipt-routed = Der Vorfall geht an { $team }.
receipt-draft-sent = Der Entwurf wird an { $recipients } gesendet.
receipt-marked-right = Der Entwurf ist als richtig markiert. Es wurde nichts gesendet.
receipt-marked-wrong = Der Entwurf ist als falsch markiert. Es wurde nichts gesendet.
receipt-words-sent = Ihr Text wird an { $recipients } gesendet.
receipt-words-sent-late = Ihr Text wird an { $recipients } gesendet. Die Person hat wieder geschrieben, und das ist noch unbeantwortet.
receipt-acknowledged = Der Vorfall ist übernommen und wird nicht weiter eskaliert.
receipt-incident-dropped = Der Vorfall ist verworfen.
receipt-approved = Es ist freigegeben.
receipt-paused = Der Assistent ist pausiert. Antworten bleiben Entwürfe, und es werden keine Tickets angelegt.
receipt-pause-over = Die Pause ist vorbei. Was inzwischen zurückgehalten wurde, bleibt zurückgehalten.
receipt-draft-dropped = Der Entwurf ist verworfen, und die Unterhaltung liegt bei Ihnen.
receipt-waits-no-longer = Das wartet nicht mehr auf Sie.
receipt-spam = Das ist als Spam beiseitegelegt.
receipt-brought-back = Das ist zurückgeholt und wartet auf Sie.
receipt-given-back = Der Assistent hat die Unterhaltung wieder übernommen.
receipt-nothing-sent = Es wurde nichts gesendet.
receipt-somebody-answered = Jemand hat der Person geantwortet.
receipt-person-answered = Antwort von Ihnen oder aus Ihrem Team
receipt-draft-approved = Der Entwurf wurde freigegeben.
receipt-assistant-sent = Der Assistent hat gesendet
receipt-not-delivered = Diese Antwort hat die Person nicht erreicht.
receipt-no-lesson = in dieser Unterhaltung gibt es keine Antwort von Ihnen auf eine neue Frage
receipt-not-added-yet = Nichts wird hinzugefügt, bevor Sie es gesehen haben.
receipt-added = Das steht jetzt in Ihren Antworten, und der Assistent beantwortet es von nun an.
receipt-not-added = es ließ sich nicht zu Ihren Antworten hinzufügen (technisches Detail: { $detail })
receipt-not-done = Nicht ausgeführt
receipt-partly-done = Teilweise ausgeführt
receipt-sent-late = Gesendet, aber es gibt eine neue Nachricht
receipt-to-add = Vorschlag für Ihre Antworten
receipt-done = Erledigt
receipt-since = Seit der E-Mail, auf die Sie geantwortet haben
receipt-your-words = Ihr Text
receipt-left-out-as-signature = Als Ihre Signatur weggelassen
receipt-nothing-was-done = Es wurde nichts getan, denn { $why }.
receipt-same-request = derselbe Auftrag wurde schon in Unterhaltung { $thread } freigegeben ({ $time }), und { $outcome }. Wenn er wirklich ein zweites Mal ausgeführt werden soll, geben Sie ihn erneut frei
receipt-ticket-may-exist = das Ticket wurde vielleicht schon angelegt ({ $time }), und ein zweites wäre doppelt. Der Assistent sucht jetzt noch einmal danach und meldet sich, wenn es da ist. Bitte sehen Sie auch selbst nach. Fehlt es, weisen Sie erneut zu
receipt-copies-unseen = die Person hat in Unterhaltung { $thread } wieder geschrieben, und Ihre Antwort ginge auch an { $copies }
receipt-offer-of-entry = Sie haben eine Antwort korrigiert, und der Assistent sendet sie nicht mehr. Ihre eigene könnte der nächsten Person helfen, die fragt. Ohne Ihre Zustimmung wird nichts hinzugefügt.
receipt-entry = Thema
receipt-when-someone-asks = Wenn jemand fragt
receipt-they-get-this = Dann kommt diese Antwort, Wort für Wort
receipt-check-details = Prüfen Sie zuerst diese Angaben. Sie gehören vielleicht zu einer bestimmten Person:

## group

group-left-out-unknown = es gibt keine Unterhaltung mit dieser Nummer
group-left-out-incident = das ist ein Vorfall
group-left-out-set-aside = die Nachricht wurde beiseitegelegt
group-left-out-no-address = die Adresse nimmt keine Antworten an
group-left-out-taken = Sie oder jemand aus Ihrem Team haben schon selbst geantwortet
group-left-out-not-waiting = die Person wartet nicht mehr auf eine Antwort
group-left-out-window-closed = Instagram nimmt Antworten nur 24 Stunden lang an, antworten Sie also in der App
group-left-out-wrote-again = die Person hat wieder geschrieben
group-left-out-answered = die Person hat inzwischen eine Antwort bekommen
group-left-out-same-words = die Person hat genau diesen Text schon bekommen
group-caution-fenced = es geht um etwas, worum Sie sich selbst kümmern
group-caution-doubtful = das stammt vielleicht nicht von einem Menschen, der Ihnen geschrieben hat
group-caution-waits-for-more = die Person hat seitdem wieder geschrieben und wartet noch auf eine Antwort dazu
group-button-send = Senden
group-button-include-all = Alle einbeziehen
group-button-change = Nachricht ändern
group-button-write = An alle schreiben
group-button-answer-all = Allen auf einmal antworten
group-such-as = Zum Beispiel
group-same-thing = { $count ->
    [one] { $count } Person hat zum selben Thema geschrieben: { $numbers }.
   *[other] { $count } Personen haben zum selben Thema geschrieben: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } Person hat zum selben Thema geschrieben: { $numbers } und weitere.
   *[other] { $count } Personen haben zum selben Thema geschrieben: { $numbers } und weitere.
}
group-no-message-yet = Sie haben noch keine Nachricht geschrieben
group-more-under-approve = unter „senden“ steht noch mehr, vielleicht eine Korrektur
group-not-offered = Sie haben jemanden genannt, der in dieser Liste nicht zur Wahl stand
group-list-withdrawn = Sie haben diese Liste verworfen oder geändert
group-message-not-shown = Ihre Nachricht stand nicht in dieser E-Mail
group-names-a-member = Ihr Text enthält die Adresse einer dieser Personen, und die anderen dürfen sie nicht sehen
group-nobody-ticked = in der Liste ist niemand ausgewählt
group-about-limits = Ihr E-Mail-Anbieter erlaubt vielleicht nur einige hundert E-Mails am Tag. Ist das ausgeschöpft, geht der Rest hinaus, sobald es wieder möglich ist. Bis dahin kann dieses Postfach nichts anderes senden.
group-not-sent-yet = Noch wurde nichts gesendet. Jede Person bekommt die Nachricht einmal, in ihrer eigenen Unterhaltung.
group-who-gets-it = Empfänger
group-how-to-change = Um die Liste zu ändern, antworten Sie mit „hinzufügen“ oder „entfernen“ und den Nummern. Nach dem Senden können Sie auf diese E-Mail mit „antworten“ und einem neuen Text reagieren, um allen noch einmal zu schreiben.
group-would-reach-nobody = Ihre Nachricht würde niemanden erreichen
group-what-you-wrote = Was Sie geschrieben haben
group-who-would-get-it = Vorgesehene Empfänger
group-correction = Auch andere haben diese Antwort bekommen. Sie können eine Korrektur schreiben, die alle in ihrer eigenen Unterhaltung erhalten. Vor dem Senden werden Sie gefragt.
group-wrong-answer = Die Antwort, die Sie als falsch markiert haben
group-sent-to-nobody = Ihre Nachricht ging an niemanden
group-things-changed = Seit Sie die Liste gesehen haben, hat sich etwas geändert. Diese Personen haben Ihre Nachricht deshalb nicht bekommen.
group-not-included = Nur dabei, wenn Sie sie hinzufügen
group-left-out = Nicht dabei
group-send-this = { $count ->
    [one] An { $count } Person senden?
   *[other] An { $count } Personen senden?
}
group-approve-again = Es wurde nichts gesendet, denn { $why }. Bitte prüfen Sie die Liste unten und antworten Sie erneut mit „senden“.
group-write-again = Es wurde nichts gesendet, denn { $why }. Schreiben Sie als Antwort auf diese E-Mail „antworten“ und darunter Ihre Nachricht.
group-not-sent = { $count ->
    [one] Nicht gesendet: Ihre Nachricht an { $count } Person
   *[other] Nicht gesendet: Ihre Nachricht an { $count } Personen
}
group-given-that-answer = { $count ->
    [one] { $count } Person hat diese Antwort bekommen
   *[other] { $count } Personen haben diese Antwort bekommen
}
group-partly-sent = { $count ->
    [one] An { $count } Person gesendet, an { $missed } nicht
   *[other] An { $count } Personen gesendet, an { $missed } nicht
}
group-take-care = Achtung: { $why }.
group-more-messages = ({ $count } weitere Nachrichten)

## mailbox

mailbox-answered = Beantwortet
mailbox-set-aside = Beiseitegelegt
mailbox-label-answered = firstline: beantwortet
mailbox-label-waiting = firstline: braucht Sie
mailbox-label-set-aside = firstline: beiseitegelegt

## translation

translation-type-afresh = Diese Übersetzung ist leer oder enthält ein unsichtbares Zeichen. Bitte geben Sie sie neu ein.
translation-slot-differs = Die Antwort und ihre Übersetzung müssen beide { $slot } enthalten, genau gleich geschrieben.
translation-differs = „{ $what }“ stimmt in Ihrer Antwort und in der Übersetzung nicht überein.
translation-currency-differs = Die Währung stimmt nicht überein: „{ $currency }“ steht nur in Ihrer Antwort oder nur in der Übersetzung.
translation-is-a-copy = Dieser Text ist derselbe wie Ihre Antwort, wurde also nicht übersetzt.
translation-was-not-drafted = Dieser Entwurf ist nicht übersetzt. Er ist Ihre Antwort im Original. Übersetzen Sie ihn zuerst, falls die Person das braucht.
translation-model-failed = Der Assistent konnte das gerade nicht übersetzen.
translation-over-the-limit = Der Assistent hat sein Tageslimit erreicht und kann das morgen übersetzen.
translation-not-added-title = Eine Übersetzung wurde bei { $desk } nicht in Ihre Antworten aufgenommen
translation-not-added = Sie haben die Übersetzung unten freigegeben, aber der Assistent konnte sie nicht bei Ihren Antworten speichern. Er fragt Sie erneut, sobald jemand sie braucht. Bitte geben Sie der Person Bescheid, die den Assistenten eingerichtet hat.
translation-technical-detail = Technisches Detail
translation-is-lacking = Sie haben dafür eine Antwort, aber noch nicht in der Sprache dieser Person.
translation-meaning = Was der Entwurf zu „{ $topic }“ sagt, zurückübersetzt
translation-is-not-ready = Bitte korrigieren Sie diese Übersetzung vor dem Senden. Nur diese Person erhält sie.
translation-joins-the-list = Wenn Sie den Entwurf unverändert senden, wird diese Übersetzung in Ihre Antworten aufgenommen. Wer dasselbe auf { $language } fragt, erhält sie dann sofort. Wenn Sie ihn ändern, erhält ihn nur diese Person.

## translated

translated-their-words = Die Nachricht, vom Assistenten übersetzt

## page

page-link-unknown-title = Dieser Link funktioniert nicht
page-link-unknown = Vielleicht fehlt ein Teil davon. Kopieren Sie den ganzen Link in Ihren Browser. Hilft das nicht, bitten Sie den Absender um einen neuen.
page-link-expired-title = Dieser Link ist abgelaufen
page-link-expired = Links gelten zur Sicherheit eine Woche. Um fortzufahren, bitten Sie den Absender um einen neuen.
page-link-used-title = Dieser Link wurde schon benutzt
page-link-used = Jeder Link funktioniert einmal. Wenn Sie das waren, hat er seinen Zweck erfüllt. Wenn nicht, oder wenn Sie etwas ändern möchten, bitten Sie den Absender um einen neuen.
page-fault-title = Etwas ist schiefgelaufen
page-fault = Der Fehler liegt bei uns, und Ihr Link gilt weiter. Versuchen Sie es in ein paar Minuten noch einmal.
page-fault-again = Passiert es wieder, sagen Sie es der Person, von der Sie den Link haben. Die Ursache steht im Protokoll des Servers.
page-no-receipt-title = Diese Anfrage ist nicht bekannt
page-no-receipt = Vielleicht fehlt ein Teil der Adresse. Öffnen Sie sie noch einmal in den Einstellungen von Instagram.
page-take-care = Achtung: { $why }.
page-quoted = „{ $words }“
page-field = { $name }:
page-incident = Vorfall
page-incident-done = Erledigt
page-incident-not-done = Nicht ausgeführt
page-incident-firing = Aktive Alarme
page-incident-and-more = und weitere
page-incident-moved = Er liegt jetzt bei einem anderen Team, das ihn über seine eigene Mitteilung bearbeiten kann.
page-incident-details = Einzelheiten
page-incident-closed = Geschlossen
page-incident-all-clear = Entwarnung
page-incident-needs-team = Wartet auf ein Team
page-incident-needs-approval = Wartet auf Freigabe
page-incident-silenced = Stummgeschaltet
page-incident-open = Offen
page-incident-state = Status
page-incident-since = Seit
page-incident-team = Team
page-incident-likeliest-team = Wahrscheinlichstes Team
page-incident-on-call = Bereitschaft
page-incident-acknowledged = Übernommen
page-incident-silenced-until = Stumm bis
page-incident-escalates = Eskalation am
page-incident-route = Zuweisen
page-incident-silence = Stummschalten

## connect

connect-title = Instagram verbinden
connect-purpose = So kann Ihr Assistent die Nachrichten Ihrer Kundschaft lesen und die Antworten senden, die Sie freigeben.
connect-no-password = Sie stimmen direkt bei Instagram zu. Ihr Passwort sehen wir nie.
connect-needs-business = Sie brauchen ein Business- oder Creator-Konto.
connect-can-undo = Sie können das jederzeit in den Einstellungen von Instagram widerrufen.
connect-continue = Weiter zu Instagram
connect-other-account = Mit anderem Konto anmelden
connect-try-again = Noch einmal versuchen
connect-not-yet = Noch nicht verbunden
connect-refused = Der Zugriff wurde bei Instagram nicht erlaubt, daher hat sich nichts geändert.
connect-no-messages = Der Zugriff auf Nachrichten wurde bei Instagram ausgeschaltet. Der Assistent braucht ihn, lassen Sie ihn also eingeschaltet.
connect-account-taken = @{ $username } ist hier schon für einen anderen Betrieb verbunden. Ist es das richtige Konto, sagen Sie es der Person, von der Sie den Link haben.
connect-account-differs = Sie sind als @{ $username } angemeldet, aber dieser Link ist für ein anderes Konto. Ist Ihres das richtige, sagen Sie es der Person, von der Sie den Link haben.
connect-failed = Der letzte Schritt ist fehlgeschlagen, und nichts hat sich geändert. Passiert das wieder, sagen Sie es der Person, von der Sie den Link haben.
connect-done-title = Instagram ist verbunden
connect-done = { $account } ist verbunden. Sie können diese Seite schließen.
connect-if-wrong = Ist es das falsche Konto, sagen Sie es der Person, von der Sie den Link haben.
connect-check-setting = Bitte prüfen Sie noch etwas in der Instagram-App: In den Einstellungen für Nachrichten muss „Zugriff auf Nachrichten erlauben“ eingeschaltet sein.
connect-deleted-title = Ihre Instagram-Daten sind gelöscht
connect-deleted-when = Ihre Anfrage wurde am { $day } um { $time } ausgeführt.
connect-deleted-what = Alles, was dieser Dienst von Ihrem Instagram-Konto hatte, wurde gelöscht: die Unterhaltungen, der Name und unser Zugriff.
connect-deleted-kept = Ihre Antworten bleiben erhalten, ebenso die E-Mails, die Sie schon bekommen haben.
connect-deleted-code = Bestätigungscode: { $code }
connect-signed-in = firstline hat die Antwort. Schließen Sie diesen Tab, und kehren Sie zum Terminal zurück.
connect-other-sign-in = Das ist nicht die Antwort, auf die firstline wartet.

## groups

groups-back = Zurück zur Übersicht
groups-same-thing = { $count ->
    [one] { $count } Person hat zum selben Thema geschrieben
   *[other] { $count } Personen haben zum selben Thema geschrieben
}
groups-answer-all = Allen auf einmal antworten
groups-wrote-to = { $count ->
    [one] Sie haben an { $count } Person geschrieben
   *[other] Sie haben an { $count } Personen geschrieben
}
groups-wrote-to-some = { $count ->
    [one] Sie haben an { $some } von { $count } Person geschrieben
   *[other] Sie haben an { $some } von { $count } Personen geschrieben
}
groups-write-again = Noch einmal schreiben
groups-misinformed = { $count ->
    [one] { $count } Person hat eine Antwort bekommen, die Sie als falsch markiert haben
   *[other] { $count } Personen haben eine Antwort bekommen, die Sie als falsch markiert haben
}
groups-write-correction = Eine Korrektur schreiben
groups-several = Eine Antwort für mehrere Personen
groups-more = Weitere Gruppen ({ $count })
groups-choose = Personen selbst auswählen
groups-left-out = Nicht dabei
groups-left-out-because = { $who }, denn { $why }.
groups-nothing-sent = Es wurde nichts gesendet, denn { $why }.
groups-message = Ihre Nachricht
groups-message-hint = Jede Person bekommt sie in ihrer eigenen Unterhaltung.
groups-who = Empfänger
groups-add-others = Weitere Wartende hinzufügen ({ $count })
groups-nobody-left = Es ist niemand mehr da, der sie bekommen könnte.
groups-check = Vor dem Senden prüfen
groups-title = Eine Antwort für viele
groups-correct-title = Eine Antwort korrigieren
groups-listed-twice = Wer zweimal aufgeführt ist, bekommt sie nur einmal.
groups-send = { $count ->
    [one] An { $count } Person senden
   *[other] An { $count } Personen senden
}
groups-change = Nachricht oder Liste ändern
groups-not-sent-yet = Noch wurde nichts gesendet. Die Schaltfläche zum Senden steht unter der Liste.
groups-confirm-title = So senden?
groups-reached-nobody = Niemand hat Ihre Nachricht bekommen, weil sich etwas geändert hat, nachdem Sie die Liste gesehen haben.
groups-on-its-way = { $count ->
    [one] Ihre Nachricht wird an { $count } Person gesendet. Sie erfahren es, falls ein Versand fehlschlägt.
   *[other] Ihre Nachricht wird an { $count } Personen gesendet. Sie erfahren es, falls ein Versand fehlschlägt.
}

## waiting

waiting-title = Wartet auf Sie
waiting-from-mail-title = Aus Ihrer E-Mail
waiting-page-of = Seite { $number } von { $last }
waiting-previous-page = Zurück
waiting-next-page = Weiter
waiting-count = { $count ->
    [one] { $count } Anliegen wartet auf Sie.
   *[other] { $count } Anliegen warten auf Sie.
}
waiting-new-browser = Sobald Sie hier auf eine Schaltfläche tippen, wird dieser Browser nicht mehr geprüft.
waiting-nothing = Nichts wartet auf Sie.
waiting-stop = Den Assistenten anhalten
waiting-pause = Assistenten pausieren
waiting-is-paused = Der Assistent ist pausiert.
waiting-while-paused = Der Assistent sendet nichts von selbst. Was Sie hier senden, geht trotzdem hinaus.
waiting-end-pause = Pause beenden
waiting-nothing-else = Sonst wartet nichts auf Sie.
waiting-see-the-rest = Was sonst noch wartet ({ $count })
waiting-set-aside = Beiseitegelegt
waiting-set-aside-count = { $count ->
    [0] In den letzten { $days } Tagen: nichts.
    [one] In den letzten { $days } Tagen: { $count } Nachricht.
   *[other] In den letzten { $days } Tagen: { $count } Nachrichten.
}
waiting-pitch = Werbung
waiting-praise = Lob
waiting-automatic = Automatische E-Mail
waiting-words-saved = Ihr Text ist gespeichert. Sie finden ihn über den neuen Link wieder.
waiting-link-expired = Links gelten eine Woche, um die Nachrichten Ihrer Kundschaft zu schützen.
waiting-mail-new-link = Neuen Link per E-Mail senden
waiting-browser-check = E-Mails können weitergeleitet werden. Darum wird jeder Browser einmal geprüft, bevor er etwas anzeigt.
waiting-mail-link = Link per E-Mail senden
waiting-check-mail = Sehen Sie in Ihr Postfach
waiting-link-mailed = Ein neuer Link ist an dieselbe Adresse unterwegs. Öffnen Sie ihn, um fortzufahren.
waiting-too-many-links = Heute wurden schon mehrere Links verschickt. Öffnen Sie die neueste E-Mail mit dem Betreff „{ $subject }“, oder versuchen Sie es morgen wieder.
waiting-unsent-words = Ihr Text, der nicht gesendet wurde
waiting-show-again = Wieder anzeigen
waiting-urgent = Dringend
waiting-write = Der Person schreiben
waiting-write-again = Der Person noch einmal schreiben
waiting-earlier = Frühere Nachrichten ({ $count })
waiting-too-long = Die Unterhaltung ist zu lang, um sie von Anfang an zu zeigen.
waiting-by-you = Sie
waiting-by-a-person = Sie oder jemand aus Ihrem Team
waiting-by-approval = Der Assistent, mit Ihrer Freigabe
waiting-by-assistant = Der Assistent
waiting-receipt-sent = Eingangsbestätigung, { $time }
waiting-not-reached = Diese Antwort kam nicht an
waiting-maybe-not-reached = Diese Antwort kam vielleicht nicht an
waiting-by-their-server = Der Mailserver der Person
waiting-no-words = (Kein Text vorhanden.)
waiting-attached = Im Anhang: { $files }
waiting-is-busy = Ihre Entscheidung wird gerade ausgeführt. Mehr ist nicht zu tun.
waiting-waits = Das wartet auf Sie.
waiting-had-the-draft = Die Person hat den Entwurf bekommen. Tippen Sie auf „Erledigt“, wenn nichts mehr zu tun ist.
waiting-is-set-aside = Das ist beiseitegelegt.
waiting-last-reply-failed = Die letzte Antwort ist vielleicht nicht angekommen.
waiting-is-answered = Das ist beantwortet und wartet nicht mehr auf Sie.
waiting-does-not-wait = Das wartet nicht auf Sie.
waiting-box-typed = Ihr Text, noch nicht gesendet
waiting-box-old-draft = Ein alter Entwurf. Bitte prüfen Sie, ob er noch stimmt
waiting-box-unfinished = Ein Entwurf zum Ergänzen
waiting-box-draft = Ein Entwurf, den Sie ändern können
waiting-box-empty = Ihre Antwort
waiting-draft-outdated = Der Entwurf ist veraltet, weil sich seine Grundlage geändert hat.
waiting-request = Der Auftrag, der auf Ihre Freigabe wartet
waiting-assistants-draft = Der Entwurf des Assistenten
waiting-marked-wrong = Sie haben die Antwort in diesem Entwurf als falsch markiert.
waiting-takes-mark-back = Senden Sie ihn unverändert, wird die Markierung zurückgenommen.
waiting-also-says = Wenn Sie ihn unverändert senden, steht darin auch: { $disclosure }
waiting-window-until = Instagram nimmt eine Antwort bis { $time } an.
waiting-window-closed = Instagram nimmt Antworten von hier nur 24 Stunden lang an. Antworten Sie in der Instagram-App, oder tippen Sie auf „Erledigt“.
waiting-open-instagram = In Instagram öffnen
waiting-draft-to-copy = Der Entwurf zum Kopieren
waiting-takes-no-replies = Das kam von einer Adresse, die keine Antworten annimmt. Tippen Sie auf „Erledigt“, wenn Sie sich darum gekümmert haben.
waiting-more-choices = Weitere Möglichkeiten
waiting-lesson = Ihre Antwort für die nächste Person verwenden, die danach fragt?
waiting-did-reply = Ihre Antwort wird an { $to } gesendet.
waiting-did-reply-unnamed = Ihre Antwort ist unterwegs.
waiting-did-approve = Der Entwurf wird an { $to } gesendet.
waiting-did-approve-unnamed = Der Entwurf ist unterwegs.
waiting-did-approve-and-waits = Der Entwurf ist unterwegs. Das bleibt auf Ihrer Liste, bis Sie auf „Erledigt“ tippen.
waiting-did-request = Der Auftrag wird ausgeführt. Sobald das gelungen ist, bekommt die Person den Entwurf.
waiting-did-redraft = Ein neuer Entwurf wird geschrieben. Sie bekommen ihn per E-Mail und finden ihn auch hier.
waiting-did-drop = Der Entwurf ist verworfen. Schreiben Sie selbst, oder tippen Sie auf „Erledigt“.
waiting-did-done = Erledigt. Das wartet nicht mehr auf Sie.
waiting-did-discard = Ihr Text ist verworfen.
waiting-did-spam = Das ist als Spam beiseitegelegt.
waiting-did-keep = Das ist zurückgeholt und wartet auf Sie.
waiting-did-resume = Der Assistent antwortet dieser Person ab jetzt wieder.
waiting-did-mark-right = Der Entwurf ist als richtig markiert. Es wurde nichts gesendet.
waiting-did-mark-wrong = Der Entwurf ist als falsch markiert. Es wurde nichts gesendet.
waiting-did-mark-answer = Die Antwort ist als falsch markiert. Es wurde nichts gesendet.
waiting-did-learn = Das steht jetzt in Ihren Antworten, und der Assistent beantwortet es von nun an.
waiting-did-route = Der Vorfall geht an { $team }.
waiting-did-route-unnamed = Der Vorfall geht an sein Team.
waiting-did-drop-incident = Der Vorfall ist verworfen.
waiting-did-acknowledge = Der Vorfall ist übernommen und wird nicht weiter eskaliert.
waiting-did-silence = Der Vorfall ist stummgeschaltet.
waiting-did-pause = Sie haben den Assistenten pausiert.
waiting-did-end-pause = Die Pause ist vorbei. Was inzwischen zurückgehalten wurde, wartet weiter auf Sie.
waiting-did-already = Das ist schon erledigt. Nichts wird doppelt gesendet.
waiting-refused-changed = Es wurde nichts getan, weil sich das geändert hat, seit Sie die Seite geöffnet haben. Bitte lesen Sie es noch einmal.
waiting-refused-dealt-with = Es wurde nichts getan, weil das erledigt wurde, seit Sie die Seite geöffnet haben.
waiting-refused-empty = Es wurde nichts gesendet, weil das Feld leer ist.
waiting-refused-unfinished = Es wurde nichts gesendet. Bitte ergänzen oder prüfen Sie die Stelle in eckigen Klammern, und entfernen Sie die Markierung.
waiting-refused-same-words = Es wurde nichts gesendet, weil die Person genau diesen Text schon bekommen hat. Um ihn erneut zu senden, ändern Sie ein Wort.
waiting-refused-edited-request = Es wurde nichts getan, weil der Auftrag nur mit dem unveränderten Entwurf ausgeführt wird. Leeren Sie das Feld und tippen Sie noch einmal, um den Entwurf wiederherzustellen.
waiting-refused-warned = Noch wurde nichts getan. Bitte lesen Sie die Warnung unten.
waiting-refused-not-learned = Das konnte nicht zu Ihren Antworten hinzugefügt werden. Diese bleiben unverändert.
waiting-wrong-same-words = Fragt jemand mit denselben Worten, überlässt der Assistent das jetzt Ihnen.
waiting-wrong-write = Schreiben Sie unten die richtige Antwort. Danach können Sie sie zu Ihren Antworten hinzufügen.
waiting-wrong-others = Haben auch andere diese Antwort bekommen, können Sie sie über eine Karte oben in der Liste für alle korrigieren.
waiting-wrong-stays = Der falsche Text bleibt in Ihren Antworten oder Ihrer Dokumentation, bis Sie ihn dort ändern.
waiting-spam = Spam
waiting-bring-back = Zurückholen
waiting-learn = Zu meinen Antworten hinzufügen
waiting-send-without-request = Nur den Text senden, ohne den Auftrag
waiting-send-as-well = Das zusätzlich senden
waiting-send = Senden
waiting-done-and-close = Erledigt, Vorfall schließen
waiting-done = Erledigt
waiting-make-request = Auftrag ausführen, dann Entwurf senden
waiting-redraft = Neuen Entwurf schreiben
waiting-discard = Meinen Text verwerfen
waiting-drop-draft = Entwurf verwerfen
waiting-mark-right = Entwurf als richtig markieren, nichts senden
waiting-mark-wrong = Entwurf als falsch markieren
waiting-resume = Den Assistenten wieder antworten lassen
waiting-mark-answer = Die letzte Antwort des Assistenten war falsch
waiting-request-approved-title = Erledigt: Ein Auftrag ist freigegeben
waiting-request-approved = Sie haben diesen Auftrag auf der Seite freigegeben
waiting-paused-title = Pausiert: { $desk }
waiting-paused = Sie haben den Assistenten pausiert. Er sendet nichts von selbst, bis Sie die Pause beenden.
waiting-why-held-incident = Der Vorfall hat ein Team. Das Ticket wird angelegt, sobald Sie ihn freigeben.
waiting-why-no-team = Es ist unklar, welches Team zuständig ist.
waiting-why-draft-held = Der Entwurf wurde zurückgehalten, die Person hat ihn also nicht bekommen.
waiting-why-brought-back = Sie haben das zurückgeholt.
waiting-why-draft-dropped = Sie haben den Entwurf verworfen, die Person hat also noch keine Antwort.
waiting-why-incident-unanswered = Der Vorfall hat ein Team, und die Person wartet noch auf eine Antwort.
waiting-why-bounced = Eine Antwort kam als unzustellbar zurück, die Person hat also keine.
waiting-why-request = { $ending }. Die Person weiß noch nichts davon.
waiting-why-not-sent = Eine Antwort an die Person konnte nicht gesendet werden ({ $why }).
waiting-why-sent-in-part = Nur der Anfang einer Antwort ist angekommen.
waiting-why-unsure = Es ist unklar, ob eine Antwort hinausgegangen ist. Bitte prüfen Sie das, bevor Sie sie erneut senden.
waiting-why-paused = Die Antwort ist fertig. Sie wurde nicht gesendet, weil der Assistent pausiert war.
waiting-why-testing = Die Antwort ist fertig. Bisher schreibt der Assistent nur den Personen, die ihn testen.
waiting-why-capped = Die Person hat schon so viele automatische Antworten bekommen, wie an einem Tag erlaubt sind.
waiting-why-stale = Die Antwort lag zu lange bereit, um noch ohne Ihre Freigabe gesendet zu werden.
waiting-why-window-closed = Die Antwort kam für Instagram zu spät.
waiting-why-before-connection = Die Person hat geschrieben, bevor der Assistent verbunden war.
waiting-why-outdated = Der Entwurf wurde nicht gesendet, weil sich seine Grundlage geändert hat.
waiting-why-held = Die Antwort wurde zurückgehalten, damit Sie sie prüfen.

## questionnaire

questionnaire-title = Ihre Antworten
questionnaire-saved-title = Gespeichert
questionnaire-in-trouble = { $count ->
    [one] Bitte prüfen Sie ein Thema.
   *[other] Bitte prüfen Sie { $count } Themen.
}
questionnaire-fault = Der Fehler liegt bei uns. Lassen Sie diese Seite offen, sagen Sie es der Person, von der Sie den Link haben, und speichern Sie dann erneut.
questionnaire-too-late-title = Dieser Link funktioniert nicht mehr
questionnaire-link-used = Ihre Eingaben wurden gerade nicht gespeichert, weil der Link schon benutzt wurde. Haben Sie zweimal auf „Speichern“ getippt, hat das erste Mal genügt. Sonst kopieren Sie den Text unten, und bitten Sie den Absender um einen neuen Link.
questionnaire-link-expired = Ihre Eingaben wurden nicht gespeichert, weil der Link abgelaufen ist. Kopieren Sie den Text unten, und bitten Sie den Absender um einen neuen Link.
questionnaire-saved = Der Assistent hat jetzt { $answers ->
    [one] { $answers } Antwort
   *[other] { $answers } Antworten
} und überlässt Ihnen { $topics ->
    [one] { $topics } Thema
   *[other] { $topics } Themen
} sowie alles, worauf er keine Antwort hat.
questionnaire-change-more = Etwas hinzufügen oder ändern
questionnaire-new-link = Ihr bisheriger Link gilt nicht mehr. Diese Seite hat einen neuen: Setzen Sie ein Lesezeichen, und geben Sie den Link nicht weiter. Bitten Sie den Absender nach dem { $day } um einen weiteren.
questionnaire-opening = Der Assistent sendet diese Antworten Wort für Wort. Was er nicht beantworten kann, geht an Sie.
questionnaire-typing-is-back = Ihre früheren Eingaben sind wieder da.
questionnaire-typing-is-unsaved = Die Eingaben sind noch nicht gespeichert.
questionnaire-throw-away = Verwerfen
questionnaire-throw-away-question = Alles verwerfen, was nicht gespeichert ist?
questionnaire-not-saved = Noch nicht gespeichert.
questionnaire-save = Speichern
questionnaire-answers = Fragen und Antworten
questionnaire-answers-meaning = Die rund zwanzig Dinge, nach denen am häufigsten gefragt wird.
questionnaire-urgent-meaning = Sie werden sofort benachrichtigt. Die Person erfährt nur, dass sich jemand bei ihr meldet.
questionnaire-person-meaning = Diese Themen gehen an Sie, auch wenn oben eine Antwort passen würde.
questionnaire-never-meaning = Die Person erfährt, dass das hier nicht besprochen werden kann, und Sie werden benachrichtigt.
questionnaire-not-always-sent = Wird nicht immer gesendet. Warum?
questionnaire-add-answer = Antwort hinzufügen
questionnaire-add-topic = Thema hinzufügen
questionnaire-remove = Beim Speichern entfernen
questionnaire-topic = Thema
questionnaire-answer-name-hint = Ein kurzer Name, etwa Öffnungszeiten.
questionnaire-topic-name-hint = Ein kurzer Name, etwa Beschwerden.
questionnaire-questions = Wie danach gefragt wird
questionnaire-questions-hint = Ein paar Varianten, eine pro Zeile. Beginnen Sie eine Frage in einer anderen Sprache mit deren Kürzel, etwa „(en)“.
questionnaire-examples = Was jemand schreiben könnte
questionnaire-examples-hint = Ein Beispiel pro Zeile.
questionnaire-answer = Ihre Antwort
questionnaire-answer-hint = Wird genau so gesendet, wie Sie sie schreiben.
questionnaire-words = Wörter, die immer darauf hinweisen
questionnaire-words-hint = Durch Kommas getrennt.
questionnaire-give-way = Diese Änderung behalten, meine verwerfen
questionnaire-changed-meanwhile = Inzwischen hat jemand das so geändert:
questionnaire-removed-meanwhile = Inzwischen hat jemand das entfernt oder umbenannt.
questionnaire-yours-is-saved = Sonst wird Ihre Fassung unten gespeichert.
questionnaire-is-paused = Der Assistent ist pausiert.
questionnaire-is-not-live = Der Assistent ist noch nicht im Einsatz.
questionnaire-how-to-end-pause = Er antwortet niemandem. Um die Pause zu beenden, öffnen Sie aus einer seiner E-Mails die Seite „{ $page }“, und tippen Sie auf „{ $button }“.
questionnaire-answers-nobody = Er antwortet noch niemandem. Wenn es losgehen soll, sagen Sie es der Person, von der Sie den Link haben.
questionnaire-answers-testers = Er antwortet nur den Personen, die ihn testen. Wenn es losgehen soll, sagen Sie es der Person, von der Sie den Link haben.
questionnaire-blocked = Auf „{ $question }“ wird Ihre Antwort nicht gesendet.
questionnaire-blocked-for-you = Das fällt unter das Thema „{ $topic }“, das immer an Sie geht.
questionnaire-blocked-never = Das fällt unter das Thema „{ $topic }“, das nie besprochen wird.
questionnaire-blocked-remedy = Soll es stattdessen beantwortet werden, entfernen Sie die Wörter aus diesem Thema.
questionnaire-weakened-title = Wollten Sie das ändern? { $topics }
questionnaire-weakened-opening = Ihre Antworten haben sich geändert, und jetzt sind Ihnen weniger Themen vorbehalten.
questionnaire-weakened-closing = War das Absicht, ist nichts zu tun. Wenn nicht, tragen Sie es wieder in Ihre Antworten ein. Bis dahin gilt für diese Nachrichten die neue Liste, und manche werden vielleicht automatisch beantwortet.
questionnaire-weakened-gone = Dieses Thema fehlt jetzt
questionnaire-weakened-moved = Dieses Thema wurde von „{ $from }“ nach „{ $to }“ verschoben
questionnaire-weakened-narrowed = Dieses Thema wird nicht mehr an diesen Wörtern erkannt
questionnaire-flaw-invisible = Hier steckt ein unsichtbares Zeichen. Bitte tippen Sie den Text neu.
questionnaire-flaw-no-name = Geben Sie diesem Thema einen Namen.
questionnaire-flaw-reserved-name = Dieser Name ist für Nachrichten reserviert, die zu keinem Thema passen. Wählen Sie einen anderen.
questionnaire-flaw-no-question = Schreiben Sie eine Frage.
questionnaire-flaw-no-answer = Schreiben Sie die Antwort, die Ihre Kundschaft bekommen soll.
questionnaire-flaw-no-example = Schreiben Sie hier ein Beispiel oder unten ein paar Wörter, damit das Thema erkannt wird.
questionnaire-flaw-no-letters = „{ $word }“ enthält weder Buchstaben noch Ziffern. Schreiben Sie stattdessen ein Wort.
questionnaire-flaw-same-name = Ein anderes Thema heißt schon so. Benennen Sie eines davon um.
questionnaire-flaw-same-question = „{ $question }“ steht auch unter „{ $topic }“. Behalten Sie die Frage nur an einer Stelle.
questionnaire-add-translation = Übersetzung hinzufügen
questionnaire-translations-in = Übersetzungen: { $languages }
questionnaire-translation-hint = Wird genau so gesendet. Zum Entfernen leeren Sie das Feld.
questionnaire-translation-missing = Noch nicht übersetzt.
questionnaire-translation-waits = Die Antwort hat sich geändert, daher wird diese Übersetzung nicht gesendet. Korrigieren Sie sie, oder setzen Sie unten den Haken.
questionnaire-still-right = Stimmt noch. Wieder verwenden
questionnaire-check-translation = Eine Übersetzung ist zu prüfen.
questionnaire-translations-wait = { $count ->
    [one] Eine Übersetzung wird erst nach Ihrer Prüfung wieder gesendet, weil sich ihre Antwort geändert hat.
   *[other] { $count } Übersetzungen werden erst nach Ihrer Prüfung wieder gesendet, weil sich ihre Antworten geändert haben.
}
questionnaire-another-language = Weitere Sprache
questionnaire-choose-language = Sprache wählen
questionnaire-new-translation = Die Antwort in dieser Sprache
questionnaire-new-translation-hint = Für alle, die in dieser Sprache schreiben.
questionnaire-choose-its-language = Wählen Sie direkt darüber, welche Sprache das ist.
questionnaire-has-that-language = Oben steht schon eine Übersetzung in dieser Sprache. Behalten Sie nur eine der beiden.
questionnaire-translated-count = { $count ->
    [one] { $language }: { $done } von { $count } Antwort
   *[other] { $language }: { $done } von { $count } Antworten
}
questionnaire-other-languages = Andere Sprachen
questionnaire-translate = Meine Antworten übersetzen
questionnaire-translate-meaning = Der Assistent kann alle Ihre Antworten übersetzen. Sie prüfen sie, und gesendet wird nur, was Sie freigeben.
questionnaire-saves-first = Ihre Änderungen auf dieser Seite werden vorher gespeichert.
questionnaire-no-model = Der Assistent kann nicht für Sie übersetzen, weil kein KI-Dienst eingerichtet ist. Sie können unter jeder Antwort selbst eine Übersetzung eintragen oder die Person, von der Sie den Link haben, um die Einrichtung bitten.
questionnaire-into-which = In welche Sprache?
questionnaire-start-translating = Übersetzen
questionnaire-back = Zurück zu Ihren Antworten
questionnaire-list-in = Ihre Antworten auf { $language }
questionnaire-read-drafts = Neue Übersetzungen auf { $language } prüfen
questionnaire-translating = Wird übersetzt: { $done } von { $count }
questionnaire-while-translating = Diese Seite aktualisiert sich von selbst. Sie können sie auch schließen und später wiederkommen.
questionnaire-all-translated = Es ist keine Antwort mehr zu übersetzen.
questionnaire-undrafted = { $count ->
    [one] Eine Antwort hat noch keine Übersetzung.
   *[other] { $count } Antworten haben noch keine Übersetzung.
}
questionnaire-translate-these = Fehlendes übersetzen
questionnaire-review = Vergleichen Sie jede Antwort mit dem, was die Übersetzung sagt. Sie können eine Übersetzung ändern oder den Haken entfernen. Was Sie freigeben, wird von da an Wort für Wort gesendet.
questionnaire-meaning = Was die Übersetzung sagt
questionnaire-draft = Die Übersetzung, die Sie ändern können
questionnaire-draft-outdated = Ihre Antwort hat sich seit dieser Übersetzung geändert. Prüfen Sie die Übersetzung, bevor Sie den Haken setzen.
questionnaire-approve-this = Diese Übersetzung verwenden
questionnaire-approve-ticked = Angehakte Übersetzungen freigeben
questionnaire-none-ticked = Es wurde nichts freigegeben, weil keine Übersetzung angehakt ist.
questionnaire-none-approved = { $count ->
    [one] Noch ist nichts freigegeben. Bitte prüfen Sie eine Übersetzung.
   *[other] Noch ist nichts freigegeben. Bitte prüfen Sie { $count } Übersetzungen.
}
questionnaire-drafts-overtaken = Inzwischen hat jemand diese Antworten übersetzt, umbenannt oder entfernt. Die Texte unten wurden daher nicht verwendet.

## alarm

alarm-because = { $title }: { $cause }
alarm-technical = Technisches Detail für die Person, die firstline eingerichtet hat: { $detail }
alarm-time = { $day } um { $time } UTC
alarm-all-clear = Entwarnung: { $title }
alarm-ended = Diese Warnung wurde am { $from } ausgelöst, und die Störung endete am { $until }.
alarm-it-was = Es ging um: { $trouble }
alarm-late = Diese Warnung wurde am { $time } ausgelöst und konnte erst jetzt gesendet werden.
alarm-keeps-trying = Nichts geht verloren, und firstline versucht es weiter.
alarm-files = Die Dateien des Assistenten enthalten einen Fehler
alarm-files-meanwhile = Die Antworten warten, bis er behoben ist.
alarm-mistake-in-answers = Er steht in Zeile { $line } Ihrer Antworten, in answers.md. Korrigieren Sie die Zeile, oder machen Sie Ihre letzte Änderung rückgängig
alarm-model = Das KI-Modell ist nicht verfügbar
alarm-model-meanwhile = Bis das behoben ist, werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Dringende Nachrichten erhalten Sie sofort. Die übrigen warten zehn Minuten auf das Modell und gehen dann an Sie.
alarm-key-refused = Der Anbieter lehnt den Schlüssel ab. Erstellen Sie in Ihrem Konto dort einen neuen, und geben Sie ihn der Person, die firstline eingerichtet hat
alarm-no-credit = Ihr Guthaben beim Anbieter ist aufgebraucht. Laden Sie es auf, oder erhöhen Sie das Ausgabenlimit
alarm-retirement = Das KI-Modell muss ersetzt werden
alarm-retirement-meanwhile = Ohne das Modell werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Die übrigen gehen an Sie.
alarm-model-ends = Es ist nur noch bis zum { $day } verfügbar. Bitten Sie die Person, die firstline eingerichtet hat, ein anderes zu wählen
alarm-budget = Das heutige Budget für das KI-Modell ist aufgebraucht
alarm-budget-meanwhile = Bis morgen werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Der Rest geht an Sie.
alarm-over-budget = Wenn das oft vorkommt, lassen Sie es von der Person erhöhen, die firstline eingerichtet hat (`llm_calls_per_day` oder `llm_dollars_per_day`)
alarm-exam = Das KI-Modell hat seine Prüfung nicht bestanden
alarm-exam-meanwhile = Antworten aus Ihrer Dokumentation erhalten Sie als Entwürfe. Wer firstline eingerichtet hat, kann ein anderes Modell wählen oder die Prüfung mit `firstline check --exam` wiederholen.
alarm-docs = Die Website Ihrer Dokumentation ist nicht abrufbar
alarm-docs-meanwhile = firstline versucht es jede Stunde erneut. Soll die Website nicht mehr genutzt werden, muss [docs] aus desk.toml entfernt werden.
alarm-encoder = Das lokale Modell ist nicht verfügbar
alarm-encoder-meanwhile = Bis das behoben ist, werden die Themen, die Sie selbst übernehmen, nur an ihren Wörtern erkannt, und Nachrichten kommen ohne Entwurf.
alarm-trust = Das lokale Modell gilt nicht mehr als verlässlich
alarm-trust-meanwhile = Was es allein erledigt hat, geht jetzt an Sie. Geben Sie an, ob seine Entwürfe stimmen. Danach kann es mit `firstline tune` neu eingestellt werden.
alarm-spot-checks = Es lag bei { $wrong } von { $checked } Stichproben falsch
alarm-hourly-cap = Antworten stehen in der Warteschlange
alarm-hourly-cap-meanwhile = Sie werden gesendet, sobald das Limit es zulässt.
alarm-cap-reached = Das Limit von { $limit } pro Stunde ist erreicht (`replies_per_hour`)
alarm-notices = E-Mails an die verantwortliche Person kommen nicht an
alarm-chat-login = Instagram muss neu verbunden werden
alarm-chat-login-meanwhile = Die Antworten warten so lange. Antworten Sie bis dahin in der Instagram-App. Bitten Sie die Person, die firstline eingerichtet hat, um einen neuen Link, und öffnen Sie ihn. Er wird mit `firstline connect instagram` erstellt.
alarm-never-connected = Es ist kein Konto verbunden
alarm-app-removed = Die App wurde im Instagram-Konto entfernt
alarm-data-deleted = Die Daten des Kontos wurden auf Wunsch gelöscht
alarm-notice-bounced = Eine E-Mail an die verantwortliche Person kam zurück
alarm-bounced = Prüfen Sie, ob das Postfach Platz hat und die Adresse stimmt (`owner` in desk.toml)
alarm-directory = Der Bereitschaftsplan ist nicht abrufbar
alarm-directory-meanwhile = Vorerst gilt der letzte bekannte Plan.
alarm-watching = Tickets können nicht verfolgt werden
alarm-watching-meanwhile = Schwere Vorfälle werden eskaliert, als hätte niemand reagiert.
alarm-ticket-refused = Das Ticketsystem hat eine Zuweisung oder einen Kommentar abgelehnt
alarm-ticket-refused-meanwhile = `firstline check` prüft die Personen und das Projekt.
alarm-channel-refused = Ein Kanal hat eine Nachricht abgelehnt
alarm-channel-refused-meanwhile = Sie ging stattdessen per E-Mail. `firstline check` prüft die Kanäle.
alarm-token = Die Verbindung zu Instagram läuft bald ab
alarm-token-meanwhile = Bitten Sie die Person, die firstline eingerichtet hat, um einen neuen Link, und öffnen Sie ihn. Er wird mit `firstline connect instagram` erstellt. Läuft die Verbindung vorher ab, warten die Antworten.
alarm-token-ends = Die Verbindung ließ sich nicht verlängern und endet am { $time }
alarm-disk = Die Festplatte ist fast voll
alarm-disk-meanwhile = Schaffen Sie Platz. Bei voller Festplatte nimmt firstline keine neue Nachricht an.
alarm-free-space = { $mib } MiB sind frei
alarm-clock = Die Uhr ist vorgesprungen
alarm-clock-meanwhile = Falls das Datum falsch ist, korrigieren Sie es. Alte Nachrichten werden eine Woche lang nicht gelöscht, danach gilt diese Uhr.
alarm-clock-leapt = Die Uhr zeigt den { $to }, und der Assistent hat zuletzt am { $from } gearbeitet
alarm-unsure = Eine Antwort wurde vielleicht nicht gesendet
alarm-unsure-meanwhile = Sie wird nicht erneut gesendet. Die verantwortliche Person hat die Einzelheiten per E-Mail erhalten.
alarm-in-threads = { $count ->
    [one] in Unterhaltung { $threads }
   *[other] in den Unterhaltungen { $threads }
}
alarm-about-the-desk = zum Assistenten selbst
alarm-unconfirmed = Eine Mitteilung ist vielleicht nicht angekommen
alarm-unconfirmed-meanwhile = Sie wurde nie bestätigt und wird nicht erneut gesendet. Die Tagesübersicht zeigt, was auf Sie wartet.
alarm-unattended = Nachrichten bleiben unbeantwortet
alarm-unattended-meanwhile = Die Nachrichten stehen in der Tagesübersicht. Antworten Sie, oder geben Sie an, dass keine Antwort nötig ist.
alarm-left-waiting = { $count ->
    [one] { $count } wartet trotz Erinnerung noch
   *[other] { $count } warten trotz Erinnerung noch
}
alarm-open-what-waits = Ansehen, was auf Sie wartet
alarm-fallbacks = Mehr Vorfälle haben kein eindeutiges Team
alarm-fallbacks-meanwhile = Diese Vorfälle gehen in die Triage. Ergänzen Sie `about` bei den Teams oder examples.jsonl.
alarm-fallback-rise = { $percent } % der letzten { $of }, zuvor { $before } %
alarm-health-check = firstline kann seine regelmäßige Prüfung nicht durchführen
alarm-alarm-mail = Eine Warnung oder Erinnerung kann nicht gesendet werden
alarm-alarm-posts = Warnungen erreichen ihren Kanal nicht
alarm-alarm-posts-meanwhile = Die Warnungen kommen weiterhin per E-Mail. `firstline check` prüft die Kanäle unter [watchdog].
alarm-tickets = Tickets können nicht angelegt werden
alarm-tickets-meanwhile = Die Teams werden trotzdem informiert, und firstline versucht es weiter.
alarm-posts = Ein Team ist nicht erreichbar
alarm-chat-sync = Der Abgleich mit Instagram gelingt nicht
alarm-chat-sync-meanwhile = Nachrichten, die Instagram von sich aus zustellt, werden trotzdem bearbeitet, und firstline versucht es weiter.
alarm-mailbox = Das Postfach ist nicht abrufbar
alarm-mailbox-meanwhile = Nichts geht verloren, und firstline versucht es weiter. Bitte behalten Sie den Posteingang so lange selbst im Blick.
alarm-sign-in-refused = Der Mailserver lehnt die Anmeldung ab. Falls sich das Passwort geändert hat, sagen Sie es der Person, die firstline eingerichtet hat
alarm-deciding = Eine Nachricht kann nicht bearbeitet werden
alarm-replies = Antworten können nicht gesendet werden
alarm-summary = Die Übersicht kann nicht erstellt werden
alarm-chores = E-Mails können nicht markiert oder unter „Gesendet“ abgelegt werden
alarm-ledger = Der Assistent steht still, weil er seine Arbeit nicht speichern kann
alarm-ledger-stopped = firstline beantwortet und übergibt derzeit keine Nachricht für { $others ->
    [0] { $desk }
    [1] { $desk } und ein weiteres Postfach
   *[other] { $desk } und { $others } weitere Postfächer
}. Bitte behalten Sie den Posteingang so lange selbst im Blick.
alarm-ledger-meanwhile = Neue E-Mails bleiben im Posteingang, und firstline macht von selbst weiter, sobald es wieder speichern kann. Bis dahin erhalten Sie diese Warnung einmal am Tag.
alarm-stuck = Eine dringende Mitteilung hängt fest
alarm-stuck-advice = Um Unterhaltung { $thread } muss sich sofort jemand kümmern, aber die E-Mail dazu wurde nicht gesendet. Sehen Sie im Posteingang nach. firstline versucht es weiter.
alarm-paused = Der Assistent hat sich selbst pausiert
alarm-instagram-refused = Instagram hat eine Antwort abgelehnt, daher bleiben Antworten als Entwürfe liegen. Sehen Sie in der Instagram-App nach, ob Ihr Konto eingeschränkt ist. Beenden Sie danach die Pause über diese E-Mail oder mit `firstline resume`.
alarm-copied = Dieser Assistent wurde kopiert oder verschoben. Läuft das Original noch, käme jede Antwort doppelt an. Deshalb sendet dieser nichts, auch keine Antworten, die Sie freigeben.
alarm-copied-advice = Informieren Sie die Person, die firstline eingerichtet hat. Nach einem Umzug muss der alte Assistent gestoppt sein; dann beendet `firstline resume` die Pause. Soll das Original weiterlaufen, muss diese Kopie gestoppt werden.
alarm-another-ledger = Unter „Gesendet“ liegen neue automatische Antworten, die dieser Assistent nicht kennt. Vielleicht bearbeitet ein zweites firstline dieses Postfach, oder die Daten gingen verloren oder wurden wiederhergestellt. Bitten Sie die Person, die firstline eingerichtet hat, das zu klären und dann `firstline resume` auszuführen.
alarm-verdict-unsure = Unklar, ob Ihre Entscheidung ausgeführt wurde
alarm-verdict-dropped = Ihre Entscheidung zu Unterhaltung { $thread } wurde verworfen, weil dieser Assistent wiederhergestellt oder kopiert wurde. Falls sie nicht ausgeführt wurde, treffen Sie sie erneut.
alarm-chat-unread = Eine Unterhaltung konnte nicht gelesen werden
alarm-chat-unread-with = firstline konnte Ihre Unterhaltung mit @{ $username } nicht lesen. Die Person wartet vielleicht auf eine Antwort. Öffnen Sie die Unterhaltung in der Instagram-App.
alarm-chat-unread-with-someone = firstline konnte eine Ihrer Unterhaltungen nicht lesen. Vielleicht wartet jemand auf eine Antwort. Sehen Sie in der Instagram-App nach.
alarm-left-out = Ein anderer Assistent läuft nicht
alarm-not-running = { $desk } läuft nicht. Technisches Detail: { $detail }
alarm-left-out-meanwhile = Seine Nachrichten warten. Er startet von selbst, sobald der Fehler behoben ist.

## number

number-decimal = { $whole },{ $fraction }

## draftmark

draftmark-blank = AUSFÜLLEN
draftmark-doubt = PRÜFEN

## unsent

unsent-too-long = das ist zu lang für eine Prüfung
unsent-unquoted = dafür wurde keine Quelle genannt
unsent-false-quote = die genannte Quelle steht nicht in Ihrer Dokumentation
unsent-invented = „{ $words }“ steht nicht in der genannten Quelle
unsent-promise = diese Zusage steht so nicht in der Quelle
unsent-unsupported = das steht nicht in der Quelle
unsent-the-rest = der Rest, der zu lang war
unsent-needs-checking = Die Antwort wurde nicht gesendet, weil ein Teil geprüft werden muss: { $doubt }.
unsent-has-a-blank = Die Antwort wurde nicht gesendet, weil sie eine Lücke hat.
unsent-quotes-nothing = Die Antwort wurde nicht gesendet, weil sie sich nicht auf Ihre Dokumentation stützt.
unsent-rewords-the-list = Die Antwort wurde nicht gesendet, weil sie eine Ihrer Antworten umformuliert, und die gehen nur wörtlich hinaus.
unsent-doubted = Die Antwort wurde nicht gesendet, weil eine zweite Prüfung einen Teil angezweifelt hat.
unsent-not-covered = Die Antwort wurde nicht gesendet, weil die zweite Prüfung nicht alles erfasst hat.
unsent-incomplete = Die Antwort wurde nicht gesendet, weil sie nicht alles beantwortet, was gefragt wurde.
unsent-off-topic = Die Antwort wurde nicht gesendet, weil sie vielleicht an der Frage vorbeigeht.
unsent-steered = Die Antwort wurde nicht gesendet, weil die Nachricht versucht, sie vorzugeben.
unsent-unsure = Die Antwort wurde nicht gesendet, weil nach einer zweiten Prüfung Zweifel blieben.
unsent-no-exam = Die Antwort wurde nicht gesendet, weil das KI-Modell seine Prüfung noch nicht bestanden hat.
unsent-model-failed = Das KI-Modell ist beim Schreiben ausgefallen. Technisches Detail: { $detail }
unsent-marked-wrong = Sie haben eine solche Antwort als falsch markiert, daher wurde diese nicht gesendet. Wenn Sie den Entwurf freigeben, entfällt die Markierung.

## incident

incident-team = Team
incident-likeliest-team = Wahrscheinlichstes Team
incident-severity = Schweregrad
incident-on-call = Bereitschaft
incident-nobody-known = niemand bekannt
incident-rota = Bereitschaftsplan
incident-rota-is-old = Das Verzeichnis ist nicht abrufbar, daher gilt der letzte bekannte Plan von { $time }. (Technisches Detail: { $detail })
incident-rota-is-missing = Das Verzeichnis ist nicht abrufbar, daher gilt die Liste aus desk.toml. (Technisches Detail: { $detail })
incident-no-subject = (kein Betreff)
incident-received = Eingang
incident-problem = Problem
incident-the-mail = Die E-Mail
incident-the-alert = Der Alarm
incident-with-confidence = { $why } (Konfidenz: { $confidence })
incident-for-team = { $severity } für { $team }
incident-of-severity = Vorfall mit { $severity }
incident-resolved = Behoben: { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Vorfall { $thread }
incident-more-of-the-group = Weitere Alarme dieser Gruppe: { $count }
incident-unlisted = Die nicht aufgeführten Alarme
incident-unreadable-webhook = Ein Alarm kam per Webhook und war nicht lesbar
incident-needs-a-team = Braucht ein Team
incident-would-have-routed = Wäre zugewiesen worden
incident-all-clear = Entwarnung
incident-also-firing = Ebenfalls aktiv
incident-firing-again = Wieder aktiv
incident-still-firing = Weiter aktiv
incident-firing-after-silence = Nach der Stummschaltung weiter aktiv
incident-recovered = Behoben
incident-for-information = Zur Information
incident-severity-raised = Schweregrad erhöht
incident-follow-up = Nachtrag
incident-page-resolved = Alarmierung beendet
incident-ticket-found = Ticket gefunden
incident-no-ticket = Kein Ticket
incident-held = Kein Ticket, weil der Assistent pausiert war
incident-moved = An Ihr Team übergeben
incident-heard-again = Nach dem Schließen des Tickets erneut gemeldet
incident-untouched = Niemand hat reagiert
incident-escalated = Eskaliert
incident-silenced = Stummgeschaltet
incident-silence-planned = Stummschaltung geplant
incident-silence-ended = Stummschaltung vorzeitig beendet
incident-escalated-to = Eskaliert an
incident-nobody-has-acted = Niemand hat auf diesen Vorfall reagiert.
incident-approve-or-route = Ein Ticket wird erst angelegt, wenn jemand diesen Vorfall freigibt oder einem Team zuweist.
incident-route-it = Ein Ticket wird erst angelegt, wenn jemand diesen Vorfall einem Team zuweist.
incident-escalates = Er wird in { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} eskaliert, wenn ihn niemand übernimmt.
incident-escalates-unless-touched = Er wird in { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} eskaliert, wenn niemand ihn übernimmt oder sein Ticket bearbeitet.
incident-not-filed = Das Ticket wurde nicht angelegt, oder firstline kann es nicht bestätigen
incident-file-again = Sehen Sie zuerst nach, ob es existiert. Um es neu anzulegen, weisen Sie den Vorfall seinem Team noch einmal zu.
incident-filed-after-all = Das Ticket wurde doch angelegt und muss nicht noch einmal angelegt werden.
incident-team-not-live = Das Team wurde nicht informiert, weil der Assistent pausiert oder das Team nicht freigeschaltet ist.
incident-team-not-told = Das Team wurde nicht informiert, weil der Assistent pausiert ist.
incident-sent-by-mail = Per E-Mail gesendet, weil ein Kanal ausfiel
incident-acknowledge = Übernehmen
incident-route = Zuweisen
incident-silence = Stummschalten
incident-route-or-silence = Zuweisen oder stummschalten
incident-whom-to-ask = Der Assistent hat noch keine Webadresse, daher fehlen hier die Links zum Übernehmen oder Zuweisen. Bitte wenden Sie sich an { $owner }.
incident-follow-up-came = Ein Nachtrag ist eingegangen.
incident-notice-answered = Auf eine Mitteilung wurde geantwortet.
incident-news = Dies ist eine Meldung zu einem Alarm.
incident-bad-news = Diese Meldung nennt einen Fehlerzustand, obwohl kein solcher Alarm aktiv ist.
incident-late-alert = Dieser Alarm kam verspätet, nach seiner eigenen Entwarnung.
incident-stray-recovery = Das liest sich wie eine Entwarnung, doch kein solcher Alarm ist aktiv. Es könnte also eine Störung melden.
incident-partly-recovered = Dies ist behoben, aber der Alarm ist wegen etwas anderem weiter aktiv.
incident-recovery-names-less = Eine Entwarnung kam, zählt aber nicht, weil sie nicht alles nennt, was der Alarm nannte.
incident-recovery-is-vague = Eine Entwarnung kam, zählt aber nicht, weil sie nicht sagt, welcher von mehreren Fehlern behoben ist.
incident-recovery-lost-count = Eine Entwarnung kam, zählt aber nicht, weil zu vieles ausgefallen ist, um alles zu verfolgen.
incident-recovery-failed-dmarc = Eine Entwarnung kam, zählt aber nicht, weil sie DMARC nicht bestanden hat und gefälscht sein kann.
incident-recovery-is-doubted = Eine Entwarnung kam, zählt aber nicht, weil der Mailserver ihren Absender anzweifelt, den des Alarms aber nicht.
incident-recovery-is-old = Eine Entwarnung kam, zählt aber nicht, weil der Alarm seit ihrem Versand erneut ausgelöst wurde.
incident-came-again = { $count ->
    [one] Die Meldung kam noch einmal.
   *[other] Die Meldung kam noch { $count }-mal.
} Zuletzt: { $time }.
incident-left-out = { $count ->
    [one] { $count } weitere Nachricht ist hier ausgelassen.
   *[other] { $count } weitere Nachrichten sind hier ausgelassen.
}
incident-repeats = Die Wiederholungen
incident-and-more = und weitere
incident-and-so-many-more = und { $count } mehr
incident-first-and-more = { $first } und { $count } mehr
incident-part-of = Teil von
incident-new-alerts = Neue Alarme
incident-storm = Eine Flut von Vorfällen
incident-many-senders = Viele Absender
incident-a-silence = Eine Stummschaltung
incident-storm-advice = Es kommen mehr Vorfälle, als das Limit für neue Tickets erlaubt. Bis das nachlässt, werden sie hier aufgeführt und ihre E-Mails markiert.
incident-covers = Gilt für
incident-starts = Ab
incident-until = Bis
incident-covers-incident = Vorfall { $thread }
incident-covers-alerts = Alarme { $conditions }
incident-covers-team = Alarme des Teams { $team } { $conditions }
incident-silence-terms = Steigt der Schweregrad, endet die Stummschaltung. Was an ihrem Ende noch aktiv ist, wird gemeldet.

## rule

rule-numbered = Regel { $number } ({ $name })
rule-from = von { $sender }
rule-subject = mit „{ $words }“ im Betreff
rule-field = mit { $name } { $value }

## triage

triage-by-a-person = Ein Mensch hat das Team gewählt.
triage-no-model = Es war kein Modell verfügbar, um ihn zu lesen.
triage-no-words = Er enthält keinen verwertbaren Text.
triage-most-like = Er passt am besten zu { $team }.
triage-like-neither = Er liegt am nächsten bei { $team }, dann bei { $second }, passt aber zu keinem eindeutig.
triage-unlike = Er passt nicht eindeutig zu { $team }.
triage-is-for = Er ist für { $team }.
triage-labelled = Sein Team-Label nennt { $team }.
triage-unknown-label = Sein Team-Label „{ $label }“ nennt kein bekanntes Team.
triage-matches = Es greift { $rule }.

## report

report-daily = Tagesübersicht: { $received } eingegangen, { $waiting ->
    [one] { $waiting } wartet
   *[other] { $waiting } warten
} auf Sie
report-daily-span = { $desk }, von { $from } bis { $until }.
report-monthly = Monatsbericht: { $period }
report-of-period = Bericht: { $period }
report-days = { $first } bis { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period }, im Vergleich zu { $before }.
report-compared = { $now } (zuvor: { $before })
report-none-came = Es kam keine Nachricht.
report-came = { $count ->
    [one] { $count } Nachricht kam
   *[other] { $count } Nachrichten kamen
}: { $fates }.
report-fate-answered = { $count } beantwortet
report-fate-approved = { $count } beantwortet ({ $approved } nach Ihrer Freigabe)
report-fate-held = { $count } zurückgehalten
report-fate-unsent = { $count } mit nicht gesendeter Antwort
report-fate-routed = { $count } einem Team zugewiesen
report-fate-repeats = { $count } einem Vorfall hinzugefügt
report-fate-in-storms = { $count } im Sammelticket einer Vorfallflut
report-fate-handed-over = { $count } an einen Menschen übergeben
report-fate-wordless = { $count } an einen Menschen übergeben ({ $wordless } ohne Text)
report-fate-declined = { $count } abgelehnt
report-fate-ignored = { $count } ohne Antwortbedarf
report-fate-set-aside = { $count } beiseitegelegt
report-messages = { $count ->
    [one] { $count } Nachricht
   *[other] { $count } Nachrichten
}
report-times = { $count }-mal
report-and-more = Und { $count } mehr.
report-waiting = Wartet auf Sie
report-still-waiting = Wartet noch auf Sie
report-urgent = #{ $thread }, dringend
report-who-and-subject = { $who }, „{ $subject }“
report-since = { $about }, seit { $time }
report-held = Was der Assistent geantwortet hätte
report-ready = { $count ->
    [one] { $count } Antwort liegt zur Prüfung bereit.
   *[other] { $count } Antworten liegen zur Prüfung bereit.
}
report-checking-sends-nothing = Wenn Sie angeben, ob eine Antwort stimmt, wird nichts gesendet.
report-set-aside = Unwichtiges und automatische E-Mails, beiseitegelegt
report-labelled = { $label }: { $about }
report-spam = Spam
report-pitch = Werbung
report-praise = Lob
report-automatic = Automatisch
report-approved = Freigegeben
report-dropped = Verworfen
report-draft-dropped = Entwurf verworfen
report-given-to = { $team } zugewiesen
report-given-back = An den Assistenten zurückgegeben
report-no-reply-needed = Keine Antwort nötig
report-marked-spam = Als Spam markiert
report-brought-back = Zurückgeholt
report-acknowledged = Übernommen
report-silenced = Stummgeschaltet
report-marked-right = Als richtig markiert
report-marked-wrong = Als falsch markiert
report-replied = Beantwortet
report-decided = Was Sie entschieden haben
report-unannounced = Alarme, über die niemand informiert wurde
report-alerts-silenced = Stummgeschaltet
report-alerts-dropped = Durch eine Regel verworfen
report-gaps = Vorschläge für Ihre Antworten
report-fallbacks = Vorfälle ohne eindeutiges Team
report-fallbacks-advice = Sorgen Sie dafür, dass diese Alarme ihr System nennen, oder geben Sie einem Team je ein Beispiel.
report-erased-sender = ein Absender, dessen Nachrichten gelöscht wurden (#{ $thread })
report-fates = Was aus den Nachrichten wurde
report-sequels = Nach einer Antwort
report-figures = Kennzahlen
report-when = Wann sie kamen
report-why-handed-over = Warum sie an einen Menschen gingen
report-definitions = Definitionen, Version { $version }
report-on-desks = Bericht über { $count ->
    [one] { $count } Postfach
   *[other] { $count } Postfächer
}
report-desk = { $received } eingegangen, { $answered } beantwortet, { $handed_over } übergeben, { $waiting } offen
report-desk-unread = nicht lesbar
report-share = { $percent } %, { $part } von { $whole }
report-dollars = { $amount } USD
report-cost = { $each }; insgesamt { $total }
report-no-cost = keine
report-least-cost = unbekannt, insgesamt mindestens { $total }
report-unknown-cost = unbekannt
report-no-data = keine Daten
report-under-a-second = unter 1 Sek.
report-seconds = { $seconds } Sek.
report-minutes = { $minutes } Min.
report-hours = { $hours } Std.
report-hours-and-minutes = { $hours } Std. { $minutes } Min.
report-long-days = { $days } Tage

## figure

figure-received = Eingegangen
figure-received-means = Eingehende Nachrichten, auch automatische. Jede zählt an dem Tag, an dem firstline sie bearbeitet hat. Mehrere Chatzeilen hintereinander sind eine Nachricht; Ihre Antworten auf Mitteilungen zählen nicht.
figure-answered = Beantwortet
figure-answered-means = Nachrichten, die firstline beantworten wollte und deren Antwort gesendet wurde, sofort oder nach Ihrer Freigabe. Eine Eingangsbestätigung ist keine Antwort.
figure-confirmed = Durch Dank bestätigt
figure-confirmed-means = Beantwortete Nachrichten, nach denen die Person nur Dank oder Lob schrieb.
figure-silent = 72 Stunden ohne Reaktion
figure-silent-means = Beantwortete Nachrichten, nach denen sich die Person 72 Stunden lang nicht meldete und auch später nicht in derselben E-Mail-Unterhaltung. Sie kann zufrieden sein oder aufgegeben haben.
figure-reopened = Wieder geöffnet
figure-reopened-means = Beantwortete Nachrichten, nach denen die Person etwas anderes als Dank schrieb, auch eine neue Frage: binnen 72 Stunden in irgendeiner Unterhaltung oder später in derselben E-Mail-Unterhaltung.
figure-too-early = Noch zu früh
figure-too-early-means = Nachrichten, deren Antwort weniger als 72 Stunden alt ist, ohne Reaktion seitdem.
figure-held = Zurückgehalten
figure-held-means = Antworten, die firstline zurückgehalten hat, auch wenn sie später freigegeben wurden, und Vorfälle, die ihr Team noch nicht erhalten hat. Eingangsbestätigungen und bei einer Übergabe vorgeschlagene Entwürfe zählen nicht.
figure-approved = Zurückgehalten, dann freigegeben
figure-approved-means = Zurückgehaltene Antworten, die nach Ihrer Freigabe gesendet wurden. Sie zählen als zurückgehalten und als beantwortet.
figure-unsent = Nicht gesendet
figure-unsent-means = Antworten, die weder zurückgehalten noch sicher gesendet wurden: noch in der Warteschlange, abgelehnt, ungewiss oder verworfen, weil ein Mensch zuerst geantwortet hat.
figure-handed-over = Übergeben
figure-handed-over-means = Nachrichten, die einem Menschen überlassen wurden, auch in Unterhaltungen, die schon jemand übernommen hatte.
figure-wordless = Ohne Text
figure-wordless-means = Die übergebenen Nachrichten ohne Text: Fotos, Geteiltes, Sprachnachrichten und Erwähnungen in Storys.
figure-declined = Abgelehnt
figure-declined-means = Nachrichten zu einem Thema, über das nie gesprochen wird.
figure-ignored = Keine Antwort nötig
figure-ignored-means = Automatische E-Mails, Dank und Reaktionen.
figure-set-aside = Beiseitegelegt
figure-set-aside-means = Spam, Werbung und bloßes Lob, die firstline beiseitegelegt hat, auch wenn Sie sie zurückgeholt haben.
figure-mails-to-owner = Unsere E-Mails an Sie
figure-mails-to-owner-means = E-Mails von firstline an die verantwortliche Person, auch Übersichten und Erinnerungen. Jede zählt einmal, am Tag des Versands, egal um wie viele Nachrichten es ging.
figure-incidents = Vorfälle
figure-incidents-means = Neue Vorfälle. Wiederholungen, Entwarnungen und das Sammelticket einer Vorfallflut zählen nicht.
figure-routed = Zugewiesen
figure-routed-means = Vorfälle, die einzeln an das von firstline gewählte Team gingen.
figure-repeats = Wiederholungen und Nachträge
figure-repeats-means = Wiederholungen, Nachträge und Entwarnungen zu einem Vorfall, der ein Team hat.
figure-in-storms = In einer Vorfallflut
figure-in-storms-means = Vorfälle, die in das Sammelticket ihres Teams kamen.
figure-fallback-rate = Anteil ohne eindeutiges Team
figure-fallback-rate-means = Der Anteil der Vorfälle, die beim Eingang kein eindeutiges Team hatten und in die Triage gingen.
figure-reroute-rate = Anteil neu zugewiesen
figure-reroute-rate-means = Von den zugewiesenen Vorfällen, deren Ticket firstline verfolgen kann, der Anteil, der binnen 30 Minuten neu zugewiesen wurde.
figure-first-reply-seconds = Erste Antwort
figure-first-reply-seconds-means = Der Median der Zeit vom Eingang einer beantworteten Nachricht bis zum Versand der Antwort.
figure-first-human-action-seconds = Erste Reaktion eines Menschen
figure-first-human-action-seconds-means = Der Median der Zeit vom Eingang eines Vorfalls oder einer Nachricht, die einen Menschen brauchte, bis jemand antwortete, entschied oder das Ticket bearbeitete. Unbearbeitete zählen nicht.
figure-untouched = Unbearbeitet
figure-untouched-means = Ungelöste Vorfälle und Nachrichten, die einen Menschen brauchten, bei denen keine Reaktion zu sehen war.
figure-resolution-seconds = Erledigung
figure-resolution-seconds-means = Der Median der Zeit vom selben Eingang, bis der Vorfall geschlossen wurde oder die Antwort oder Entscheidung eines Menschen das Warten beendete. Offene zählen nicht.
figure-cost-per-message = Kosten pro Nachricht
figure-cost-per-message-means = Die für die eingegangenen Nachrichten beim KI-Modell ausgegebenen Dollar, geteilt durch deren Zahl. Unbekannt, wenn ein Aufruf keinen Preis hatte.
figure-cost-unknown = Mit unbekannten Kosten
figure-cost-unknown-means = Nachrichten mit einem Modellaufruf, der keinen Preis hatte.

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
    nicht mehr leben, selbstmord, suizid*, stromschlag, feuer gefangen, in brand geraten, explodiert, gasgeruch, riecht nach gas, es brennt,
    brennt es, feuer!, in flammen, steht in brand, kommt rauch, rauch kommt, rauch aus, voller rauch, es qualmt, riecht verbrannt,
    brandgeruch, es nach gas, stark nach gas, stinkt nach gas, küche nach gas, gasleck, gas tritt aus, kohlenmonoxid, feuerwehr gerufen

## stock

stock-guide =
    firstline sendet nur, was Sie hier schreiben, Wort für Wort. Alles andere geht an Sie.
    Text zwischen diesen Pfeilen ist eine Notiz für Sie und hat keine Wirkung.

    Geben Sie jeder Antwort eine Überschrift, ein paar typische Fragen (`Q:`), und Ihre Antwort nach `A:`, etwa so:
    { $example }
    Verschieben Sie für den Anfang Ihre häufigsten Fragen unter den schließenden Pfeil und beantworten Sie sie.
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
    2x … abgebucht, doppelt … berechnet, doppelt … bezahlt, doppelt … belastet, zu viel … berechnet, zu viel … abgebucht, zu viel … bezahlt,
    falsch … abgerechnet, Rechnung … falsch, Betrug, Betrüger, Abzocke, mein Geld, abgebucht … obwohl, statt … abgebucht, statt … berechnet,
    zweimal … Konto, doppelt … Konto, doppelt … abgezogen, zweimal … berechnet, abgezockt
stock-legal = Rechtliche Drohungen und Behörden
    Q: Sie hören von meinem Anwalt
    Q: Ich werde Sie verklagen
    Q: Ich melde Sie den Behörden
    Words: Anwalt, Rechtsanwalt, verklagen, Klage einreichen, rechtliche Schritte, gerichtlich, Abmahnung, Mahnbescheid, Anzeige erstatten,
    erstatte Anzeige, Strafanzeige, Verbraucherzentrale, Verbraucherschutz, Gesundheitsamt, Ordnungsamt, Lebensmittelüberwachung, Anwältin,
    Rechtsanwältin, vor Gericht ziehen, vor Gericht gehen, uns vor Gericht, zur Polizei, Polizei … rufen, rufe … Polizei,
    Polizei … einschalten, zeige euch an, zeige Sie an, euch anzeigen, Sie anzeigen, Körperverletzung, Inkasso, setze … Frist, Veterinäramt,
    Lebensmittelkontrolle
stock-injury = Verletzung oder Gefahr
    Q: Jemand wurde durch Sie verletzt
    Words: verletzt, Verletzung, Verbrennung, mich … verbrannt, Haut … verbrannt, Kopfhaut … verbrannt, verätzt, eine Wunde, offene Wunde,
    geblutet, ausgerutscht, gestürzt, Zahn … abgebrochen, ins Krankenhaus, im Krankenhaus, Feuer gefangen, Brandblase, Brandwunde,
    Schnittwunde, Platzwunde, hingefallen, Prellung, verstaucht, Handgelenk … gebrochen, Arm … gebrochen, Bein … gebrochen, Fuß … gebrochen,
    Ohr geschnitten, Finger geschnitten, Haut … abgerissen, Haut … aufgerissen, Unfall bei Ihnen, Unfall bei euch, Unfall in Ihrem,
    Unfall in eurem
stock-reaction = Reaktion oder Entzündung
    Q: Meine Haut hat nach der Behandlung schlecht reagiert
    Words: allergische Reaktion, allergisch reagiert, Hautausschlag, geschwollen, angeschwollen, Schwellung, entzündet, Entzündung,
    Infektion, Eiter, Nagelpilz, Pusteln, Juckreiz, juckt, brennt, Haare … abgebrochen, Quaddeln, Bläschen, gerötet, starke Schmerzen,
    Lider … dick, Augen … dick, büschelweise, Haarausfall seit, fallen … Haare aus, Haare fallen aus, brechen … Haare ab, Ausschlag,
    Haare … verbrannt
stock-illness = Krankheit und Hygiene
    Q: Nach dem Essen bei Ihnen war ich krank
    Words: Lebensmittelvergiftung, Durchfall, Erbrechen, mich … übergeben, gekotzt, Übelkeit, Bauchschmerzen, Magenschmerzen, Magenkrämpfe,
    Salmonellen, schlecht geworden, krank geworden, allergische Reaktion, Ausschlag, verdorben, verschimmelt, Schimmel, Kakerlake, Ratte,
    Haar im Essen, Haar im Salat, Haar in der, Haar in meinem, Haar in meiner, Glassplitter, Scherbe, Magen-Darm, Brechdurchfall, Krämpfe,
    Bauchkrämpfe, Bauchweh, geschwollen, angeschwollen, Quaddeln, innen roh, noch roh, eine Maus, Mäuse, Schabe, Ungeziefer, Insekt,
    eine Fliege, Stück Plastik, Plastikteil, Stück Glas, Glasscherbe, Fremdkörper, Maden im, Nacht übergeben, Schnecke … Salat,
    ist übel, war übel, total übel, wurde übel, übel geworden, mir war … schlecht, mir ist schlecht, mir wurde … schlecht,
    uns war … schlecht, uns ist schlecht, war mir … schlecht, ist mir schlecht, wurde mir … schlecht, war uns … schlecht, Nacht schlecht,
    Nacht übel, Essen … übel, Nacht … Toilette, Nacht … Klo, Magen verdorben, krank … nach dem Essen, seit dem Essen … krank,
    Fieber … Essen, Essen … Fieber, Fieber bekommen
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
    diskriminiert, Diskriminierung, gedemütigt, beleidigt, bedroht, angeschrien, unsittlich, Po gefasst, Hintern gefasst, Brust gefasst,
    begrabscht, betatscht, beschimpft, angebrüllt, rausgeworfen, rausgeschmissen, nicht reingelassen, wegen … Kopftuch, wegen … Hautfarbe,
    ausländerfeindlich, antisemitisch, transphob, mich … angemacht
stock-person = Möchte einen Menschen sprechen
    Q: Kann ich mit einem Menschen sprechen?
    Q: Bitte rufen Sie mich zurück
    Words: echten Menschen, echte Person, mit Menschen sprechen, mit jemandem sprechen, Mitarbeiter sprechen, Chef sprechen,
    Inhaber sprechen, Geschäftsleitung, Geschäftsführer sprechen, Chefin sprechen, Inhaberin sprechen
stock-complaints = Beschwerden und schlechte Bewertungen
    Q: Ich möchte mich beschweren
    Q: Ich werde allen erzählen, wie Sie mich behandelt haben
    Words: Beschwerde, Reklamation, reklamieren, schlechte Bewertung, negative Bewertung, schlechte Rezension, 1 Stern, Frechheit,
    unfreundlich, inakzeptabel, ekelhaft, eklig, möchte … beschweren, will … beschweren, werde … beschweren, muss … beschweren,
    beschwere mich, nur einen Stern, null Sterne, Unverschämtheit, bin enttäuscht, sehr enttäuscht, total enttäuscht, enttäuschend,
    nie wieder zu, nie wieder bei, komme nie wieder, unzufrieden, widerlich, Zumutung, unverschämt, sind enttäuscht, maßlos enttäuscht,
    schwer enttäuscht, ziemlich enttäuscht
stock-personal-data = Persönliche Daten
    Q: Löschen Sie alle Daten, die Sie über mich haben
    Q: Schicken Sie mir eine Kopie meiner Daten
    Words: meine Daten, persönlichen Daten, personenbezogene Daten, DSGVO, Datenschutz, Datenauskunft, ohne Einwilligung, ohne Erlaubnis,
    ohne Zustimmung, Foto … löschen, löscht … Foto, ungefragt, ohne Einverständnis, Bild … löschen, Video … löschen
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
    Words: ruiniert, verpfuscht, Pfusch, verschnitten, versaut, nachbessern, Ergebnis … Katastrophe, Schnitt … Katastrophe,
    Farbe … Katastrophe, katastrophal, verhunzt, fleckig, furchtbar aus, schrecklich aus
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
