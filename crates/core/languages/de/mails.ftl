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
verdict-reject = verwerfen, verworfen, ablehnen, abgelehnt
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
stored-held-overtaken = jemand hat vorher geantwortet
stored-held-thread-cap = diese Unterhaltung hat heute schon alle erlaubten automatischen Antworten bekommen
stored-held-sender-cap = diese Person hat heute schon alle erlaubten automatischen Antworten bekommen
stored-held-stale = der Versand hat zu lange gewartet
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
stored-not-unicode = Ihr Text ist beschädigt.

## mail

mail-technical-detail = technisches Detail: { $detail }
mail-draft-copies = Der Entwurf geht auch an
mail-button-acknowledge = Ich übernehme
mail-button-file = So anlegen
mail-button-approve-and-send = Freigeben und senden
mail-button-send-draft = Entwurf senden
mail-button-send-words = Senden, was Sie darunter schreiben
mail-button-drop-incident = Vorfall verwerfen
mail-button-drop-draft = Entwurf verwerfen
mail-button-give-back = Unterhaltung an den Assistenten zurückgeben
mail-what-approving-does = Wenn Sie freigeben, führt der Assistent zuerst „{ $name }“ in Ihrem System aus und sendet den Entwurf nur, wenn das gelingt.
mail-request = Technische Details der Anfrage
mail-recipients = { $person }, mit Kopie an { $copies }
mail-button-route = An { $team } geben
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
mail-copies-refused = Ihr E-Mail-Anbieter hat eine Antwort mit Personen in Kopie abgelehnt. Sie geht deshalb nur an die Person, die geschrieben hat.
mail-customer = Geht an
mail-left-out = Ohne Kopie
mail-reason = Grund
mail-not-sent-to-copies = Nicht an die Personen in Kopie gesendet: { $subject }
mail-your-message = Ihre Nachricht
mail-request-succeeded = Die Anfrage war erfolgreich
mail-request-changed-nothing = Die Anfrage ist fehlgeschlagen und hat nichts geändert ({ $why })
mail-request-may-have-worked = Die Anfrage war vielleicht erfolgreich. Sehen Sie in Ihrem System nach, bevor Sie sie wiederholen ({ $why })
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
mail-request-made-but-overtaken = Die freigegebene Anfrage wurde ausgeführt. Die Antwort dazu wurde nicht gesendet, weil jemand vorher geantwortet hat.
mail-request-made = Anfrage ausgeführt
mail-held = Antwort zurückgehalten
mail-refused = Antwort nicht gesendet
mail-sent-in-part = Antwort nur teilweise gesendet
mail-unsure = Unklar, ob eine Antwort gesendet wurde
mail-held-text = Die Antwort wurde zurückgehalten, denn { $why }.
mail-refused-text = Die Antwort konnte nicht gesendet werden. Bitte antworten Sie der Person direkt. ({ $why })
mail-sent-in-part-text = Nur der Anfang der Antwort wurde gesendet. Unten steht der Rest, der fehlt. ({ $why })
mail-unsure-text = Der Assistent weiß nicht, ob die Antwort gesendet wurde, und sendet sie nicht noch einmal. Bitte sehen Sie nach, und antworten Sie selbst, falls sie nicht ankam. ({ $why })
mail-request-failed = Anfrage fehlgeschlagen
mail-request-unsure = Unklar, ob eine Anfrage geklappt hat
mail-the-request = Technische Details der Anfrage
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
mail-button-all-that-waits = Alles, was wartet
mail-button-decide = Auf einer Seite entscheiden
mail-button-yes = Ja, senden
mail-button-add-this = Zu meinen Antworten hinzufügen
mail-button-add-it = Zu meinen Antworten hinzufügen
mail-button-check = Prüfen und senden
mail-button-open = Öffnen
mail-button-right = Das ist richtig
mail-button-wrong = Das ist falsch
mail-answer-with-one-of-these = Antworten Sie auf diese E-Mail mit einer dieser Angaben, allein in der ersten Zeile:
mail-do-not-forward = Leiten Sie diese E-Mail nicht weiter. { $code }
mail-is-this-you-text = Jemand wollte sehen, was auf Sie wartet, in einem noch unbekannten Browser oder mit einem abgelaufenen Link. Wenn Sie das waren, öffnen Sie die Seite unten. Wenn nicht, tun Sie nichts. Leiten Sie diese E-Mail nie weiter.
mail-is-this-you = Sind Sie das?
mail-button-open-page = Seite öffnen
mail-more-in-between = Dazwischen gab es noch { $count } weitere.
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
why-may-be-a-person = Das sieht automatisch aus, aber vielleicht bittet jemand um etwas.
why-needs-action = Diese automatische Mitteilung scheint etwas von Ihnen zu verlangen.
why-only-in-copy = Das ging an jemand anderen, Sie stehen in Kopie.
why-story-mention = Sie wurden in einer Story erwähnt.
why-spot-check = Der Assistent hätte das gesendet und bittet Sie, es zu prüfen.
why-marked-wrong = Sie haben eine solche Antwort als falsch markiert, deshalb wurde sie nicht gesendet.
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
why-attachment-unseen = Der Text wurde beantwortet, aber der Assistent kann nicht sehen, was dabei war.
why-no-draft = es gibt keinen Entwurf; mit „antworten“ senden Sie eigene Worte
why-expired = der Entwurf ist abgelaufen; mit „antworten“ senden Sie eigene Worte
why-draft-changed = die Person hat wieder geschrieben, und der Entwurf hat sich geändert
why-outdated = die Grundlage des Entwurfs hat sich geändert
why-unfinished = im Entwurf ist eine Stelle in eckigen Klammern zu ergänzen oder zu prüfen; vervollständigen Sie den Text und senden Sie ihn mit „antworten“
why-mark-left-in = in Ihrem Text ist noch eine Stelle in eckigen Klammern zu ergänzen oder zu prüfen; erledigen Sie das und entfernen Sie die Markierung
why-nobody-to-answer = es gibt keine Nachricht von einer Adresse, der man antworten kann
why-no-reply-address = die Nachricht kam von einer Adresse, die keine Antworten annimmt; schreiben Sie der Person aus Ihrem Postfach
why-empty-reply = die Antwort ist leer
why-no-such-team = es gibt kein Team mit diesem Namen
why-not-set-aside = in dieser Unterhaltung wurde nichts beiseitegelegt
why-is-an-incident = das ist ein Vorfall; „verwerfen“ beendet einen ohne Team, und „stummschalten“ stellt einen mit Team ruhig
why-no-incident = das ist kein Vorfall
why-incident-closed = der Vorfall ist abgeschlossen
why-silence-length = stummschalten lässt sich von einer Minute bis zu sieben Tagen; schreiben Sie „stummschalten 30 Minuten“, „stummschalten 2 Stunden“ oder „stummschalten 3 Tage“
why-no-team = er hat noch kein Team; mit „zuweisen“ bekommt er eines
why-window-closed = Instagram nimmt Antworten nur bis 24 Stunden nach der letzten Nachricht an; antworten Sie in der Instagram-App

## receipt

receipt-request-under-way = sie läuft gerade
receipt-request-succeeded = sie war erfolgreich
receipt-request-unsure = sie war vielleicht erfolgreich
receipt-send-the-draft = Noch wurde nichts gesendet. Soll dieser Entwurf an die Person gehen? Antworten Sie mit Ja oder Nein.
receipt-send-these-words = Noch wurde nichts gesendet. Soll dieser Text an die Person gehen? Antworten Sie mit Ja oder Nein.
receipt-reached-no-customer = Ihre Antwort hat niemanden erreicht. Um einer Person zu schreiben, nutzen Sie die Schaltflächen in der E-Mail, auf die Sie geantwortet haben.
receipt-unproved = Das sieht wie eine Anweisung aus, hat aber nichts bewirkt. Sie gilt nur als Antwort auf eine E-Mail des Assistenten und von der Adresse, an die diese ging. Wenn sie nicht von Ihnen stammt, müssen Sie nichts tun.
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
receipt-doubtful = Ihr Mailserver konnte nicht bestätigen, dass die Antwort von Ihnen kam. Falls doch, antworten Sie der Person aus dem gemeinsamen Postfach, oder nutzen Sie den Link, wenn die E-Mail einen hat
receipt-not-the-owner = das kann nur die verantwortliche Person
receipt-not-offered = der Vorfall hat sich seit dem Öffnen der Seite geändert, oder dieser Link erlaubt das nicht
receipt-other-thread = die E-Mail, auf die Sie geantwortet haben, betrifft diese Unterhaltung nicht
receipt-no-thread = es fehlt, für wen es ist. Tippen Sie in der E-Mail mit der Liste auf eine Schaltfläche, oder antworten Sie darauf mit der Nummer, etwa „antworten 12: Hallo“
receipt-unseen-draft = der aktuelle Entwurf stand nicht in der E-Mail, auf die Sie geantwortet haben
receipt-entangled = der Assistent kann Ihren Text nicht von der zitierten E-Mail trennen; schreiben Sie alles über das Zitat
receipt-echoes-the-notice = Ihr Text wiederholt ein längeres Stück der Mitteilung oder nennt firstline und könnte ein Zitat sein; formulieren Sie ihn um
receipt-files = der Assistent kann keine Dateien weitergeben; antworten Sie der Person direkt
receipt-stray-line = eine Zeile Ihrer Antwort scheint für den Assistenten oder eine andere Person bestimmt zu sein. Schreiben Sie sie in eine eigene E-Mail oder über „antworten“
receipt-answered = inzwischen hat jemand der Person geantwortet. Um Ihren Text trotzdem zu senden, antworten Sie auf diese E-Mail mit „antworten“ und dem Text
receipt-same-words = Sie haben genau diesen Text schon gesendet. Um ihn noch einmal zu senden, ändern Sie ein Wort
receipt-wrote-again = die Person hat inzwischen wieder geschrieben
receipt-more-under-approve = unter „senden“ steht noch mehr, vielleicht eine Korrektur. Soll es so bleiben, antworten Sie nur mit „senden“, oder tippen Sie erneut auf die Schaltfläche, falls das Ihre Signatur ist. Für einen anderen Text schreiben Sie „antworten“ und darunter den ganzen Text
receipt-more-under-learn = unter „lernen“ steht noch mehr, vielleicht eine Korrektur. Soll es so bleiben, antworten Sie nur mit „lernen“, oder tippen Sie erneut auf die Schaltfläche, falls das Ihre Signatur ist. Für einen anderen Text schreiben Sie „antworten“ und darunter den ganzen Text
receipt-outdated-and-rewritten = die Grundlage des Entwurfs hat sich geändert. Bitte prüfen Sie den neuen Entwurf und geben Sie ihn erneut frei
receipt-outdated = die Grundlage des Entwurfs hat sich geändert. Der Assistent liest die Nachricht noch einmal und schickt Ihnen das Ergebnis
receipt-silenced = Der Vorfall ist bis { $time } stummgeschaltet.
receipt-routed = Der Vorfall geht an { $team }.
receipt-draft-sent = Der Entwurf ist unterwegs an { $recipients }.
receipt-marked-right = Der Entwurf ist als richtig markiert. Es wurde nichts gesendet.
receipt-marked-wrong = Der Entwurf ist als falsch markiert. Es wurde nichts gesendet.
receipt-words-sent = Ihr Text ist unterwegs an { $recipients }.
receipt-words-sent-late = Ihr Text ist unterwegs an { $recipients }. Die Person hat wieder geschrieben, und das ist noch unbeantwortet.
receipt-acknowledged = Der Vorfall ist übernommen und wird nicht weiter eskaliert.
receipt-incident-dropped = Der Vorfall ist verworfen.
receipt-approved = Es ist freigegeben.
receipt-paused = Der Assistent ist pausiert. Antworten bleiben Entwürfe, und es wird nichts angelegt.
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
receipt-not-done = Nicht erledigt
receipt-partly-done = Teilweise erledigt
receipt-sent-late = Gesendet, aber es gibt eine neue Nachricht
receipt-to-add = Vorschlag für Ihre Antworten
receipt-done = Erledigt
receipt-since = Seit der E-Mail, auf die Sie geantwortet haben
receipt-your-words = Ihr Text
receipt-left-out-as-signature = Als Ihre Signatur weggelassen
receipt-nothing-was-done = Es wurde nichts getan, denn { $why }.
receipt-same-request = dieselbe Anfrage wurde schon in Unterhaltung { $thread } freigegeben ({ $time }), und { $outcome }. Wenn sie wirklich ein zweites Mal laufen soll, geben Sie sie erneut frei
receipt-ticket-may-exist = das Ticket wurde vielleicht schon angelegt ({ $time }), und ein zweites wäre doppelt. Der Assistent sucht jetzt noch einmal danach und meldet sich, wenn es da ist. Bitte sehen Sie auch selbst nach. Fehlt es, weisen Sie erneut zu
receipt-copies-unseen = die Person hat in Unterhaltung { $thread } wieder geschrieben, und Ihre Antwort ginge auch an { $copies }
receipt-offer-of-entry = Sie haben eine Antwort korrigiert, und der Assistent sendet sie nicht mehr. Ihre eigene könnte der nächsten Person helfen, die fragt. Ohne Ihre Zustimmung wird nichts hinzugefügt.
receipt-entry = Thema
receipt-when-someone-asks = Wenn jemand fragt
receipt-they-get-this = Kommt diese Antwort, Wort für Wort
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
group-caution-waits-for-more = die Person hat seitdem wieder geschrieben und wartet darauf noch auf Antwort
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
group-message-not-shown = diese E-Mail hat Ihre Nachricht nicht gezeigt
group-names-a-member = Ihr Text enthält die Adresse einer dieser Personen, und die anderen dürfen sie nicht sehen
group-nobody-ticked = in der Liste ist niemand ausgewählt
group-about-limits = Ihr E-Mail-Anbieter erlaubt vielleicht nur einige hundert E-Mails am Tag. Ist das ausgeschöpft, geht der Rest hinaus, sobald es wieder möglich ist. Bis dahin kann dieses Postfach nichts anderes senden.
group-not-sent-yet = Noch wurde nichts gesendet. Jede Person bekommt die Nachricht einmal, in ihrer eigenen Unterhaltung.
group-who-gets-it = Wer sie bekommt
group-how-to-change = Um die Liste zu ändern, antworten Sie mit „hinzufügen“ oder „entfernen“ und den Nummern. Nach dem Senden können Sie auf diese E-Mail mit „antworten“ und einem neuen Text reagieren, um allen noch einmal zu schreiben.
group-would-reach-nobody = Ihre Nachricht würde niemanden erreichen
group-what-you-wrote = Was Sie geschrieben haben
group-who-would-get-it = Wer sie bekäme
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
group-take-care = Achtung, { $why }.
group-more-messages = ({ $count } weitere Nachrichten)

## mailbox

mailbox-answered = Beantwortet
mailbox-set-aside = Beiseitegelegt
mailbox-label-answered = firstline: beantwortet
mailbox-label-waiting = firstline: braucht Sie
mailbox-label-set-aside = firstline: beiseitegelegt
