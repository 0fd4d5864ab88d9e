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
page-take-care = Vorsicht: { $why }.
page-quoted = „{ $words }“
page-field = { $name }:
page-incident = Vorfall
page-incident-done = Erledigt
page-incident-not-done = Nicht ausgeführt
page-incident-firing = Aktive Alarme
page-incident-and-more = und weitere
page-incident-moved = Er liegt jetzt bei einem anderen Team, das über seine eigene Nachricht handeln kann.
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
page-incident-escalates = Eskaliert am
page-incident-route = Zuweisen
page-incident-silence = Stummschalten

## connect

connect-title = Instagram verbinden
connect-purpose = So kann Ihr Assistent die Nachrichten Ihrer Kundschaft lesen und mit den Antworten reagieren, die Sie freigeben.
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
connect-check-setting = Prüfen Sie noch eines in der Instagram-App: In den Einstellungen für Nachrichten muss „Zugriff auf Nachrichten erlauben“ eingeschaltet sein.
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
    [one] Sie haben { $count } Person geschrieben
   *[other] Sie haben { $count } Personen geschrieben
}
groups-wrote-to-some = { $count ->
    [one] Sie haben { $some } von { $count } Person geschrieben
   *[other] Sie haben { $some } von { $count } Personen geschrieben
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
groups-who = Wer sie bekommt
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
groups-not-sent-yet = Noch ist nichts gesendet. Der Knopf dafür steht unter der Liste.
groups-confirm-title = So senden?
groups-reached-nobody = Niemand hat Ihre Nachricht bekommen, weil sich etwas geändert hat, nachdem Sie die Liste gesehen haben.
groups-on-its-way = { $count ->
    [one] Ihre Nachricht ist unterwegs an { $count } Person. Sie erfahren es, falls eine Kopie nicht gesendet werden kann.
   *[other] Ihre Nachricht ist unterwegs an { $count } Personen. Sie erfahren es, falls eine Kopie nicht gesendet werden kann.
}

## waiting

waiting-title = Wartet auf Sie
waiting-from-mail-title = Aus Ihrer E-Mail
waiting-page-of = Seite { $number } von { $last }
waiting-previous-page = Zurück
waiting-next-page = Weiter
waiting-count = { $count ->
    [one] { $count } Sache wartet auf Sie.
   *[other] { $count } Sachen warten auf Sie.
}
waiting-new-browser = Sobald Sie hier auf einen Knopf tippen, wird dieser Browser nicht mehr geprüft.
waiting-nothing = Nichts wartet auf Sie.
waiting-stop = Den Assistenten anhalten
waiting-pause = Alles pausieren
waiting-is-paused = Alles ist pausiert.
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
waiting-pitch = Ein Werbeangebot
waiting-praise = Lob
waiting-automatic = Automatische E-Mail
waiting-words-saved = Ihr Text ist gespeichert, und der neue Link öffnet sich damit.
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
waiting-box-unfinished = Ein Entwurf zum Vervollständigen
waiting-box-draft = Ein Entwurf, den Sie ändern können
waiting-box-empty = Ihre Antwort
waiting-draft-outdated = Der Entwurf ist veraltet, weil sich seine Grundlage geändert hat.
waiting-request = Der Auftrag, der auf Ihre Freigabe wartet
waiting-assistants-draft = Der Entwurf des Assistenten
waiting-marked-wrong = Sie haben die Antwort in diesem Entwurf als falsch markiert.
waiting-takes-mark-back = Senden Sie ihn unverändert, wird die Markierung zurückgenommen.
waiting-also-says = Unverändert gesendet, steht dort auch: { $disclosure }
waiting-window-until = Instagram nimmt eine Antwort bis { $time } an.
waiting-window-closed = Instagram nimmt Antworten von hier nur 24 Stunden lang an. Antworten Sie in der Instagram-App, oder tippen Sie auf „Erledigt“.
waiting-open-instagram = In Instagram öffnen
waiting-draft-to-copy = Der Entwurf zum Kopieren
waiting-takes-no-replies = Das kam von einer Adresse, die keine Antworten annimmt. Tippen Sie auf „Erledigt“, wenn Sie sich darum gekümmert haben.
waiting-more-choices = Weitere Möglichkeiten
waiting-lesson = Ihre Antwort für die nächste Person verwenden, die danach fragt?
waiting-did-reply = Ihre Antwort ist unterwegs an { $to }.
waiting-did-reply-unnamed = Ihre Antwort ist unterwegs.
waiting-did-approve = Der Entwurf ist unterwegs an { $to }.
waiting-did-approve-unnamed = Der Entwurf ist unterwegs.
waiting-did-approve-and-waits = Der Entwurf ist unterwegs. Das bleibt auf Ihrer Liste, bis Sie auf „Erledigt“ tippen.
waiting-did-request = Der Auftrag wird ausgeführt. Sobald er geklappt hat, bekommt die Person den Entwurf.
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
waiting-did-acknowledge = Der Vorfall ist übernommen und eskaliert nicht weiter.
waiting-did-silence = Der Vorfall ist stummgeschaltet.
waiting-did-pause = Sie haben alles pausiert.
waiting-did-end-pause = Die Pause ist vorbei. Was inzwischen zurückgehalten wurde, wartet weiter auf Sie.
waiting-did-already = Das ist schon erledigt. Nichts wird doppelt gesendet.
waiting-refused-changed = Es wurde nichts getan, weil sich das geändert hat, seit Sie die Seite geöffnet haben. Bitte lesen Sie es noch einmal.
waiting-refused-dealt-with = Es wurde nichts getan, weil das erledigt wurde, seit Sie die Seite geöffnet haben.
waiting-refused-empty = Es wurde nichts gesendet, weil das Feld leer ist.
waiting-refused-unfinished = Es wurde nichts gesendet. Bitte ergänzen Sie die Stelle in eckigen Klammern, und entfernen Sie die Markierung.
waiting-refused-same-words = Es wurde nichts gesendet, weil die Person genau diesen Text schon bekommen hat. Um ihn erneut zu senden, ändern Sie ein Wort.
waiting-refused-edited-request = Es wurde nichts getan, weil der Auftrag nur zum unveränderten Entwurf passt. Leeren Sie das Feld und tippen Sie noch einmal, um ihn zurückzuholen.
waiting-refused-warned = Noch wurde nichts getan. Bitte lesen Sie die Warnung unten.
waiting-refused-not-learned = Das konnte nicht zu Ihren Antworten hinzugefügt werden. Sie bleiben, wie sie waren.
waiting-wrong-same-words = Fragt jemand mit denselben Worten, überlässt der Assistent das jetzt Ihnen.
waiting-wrong-write = Schreiben Sie unten die richtige Antwort. Danach können Sie sie zu Ihren Antworten hinzufügen.
waiting-wrong-others = Haben auch andere diese Antwort bekommen, können Sie sie über eine Karte oben in der Liste für alle korrigieren.
waiting-wrong-stays = Der falsche Text bleibt in Ihren Antworten oder Unterlagen, bis Sie ihn dort ändern.
waiting-spam = Spam
waiting-bring-back = Zurückholen
waiting-learn = Zu Ihren Antworten hinzufügen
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
waiting-paused = Sie haben alles pausiert. Der Assistent sendet nichts von selbst, bis Sie die Pause beenden.
waiting-why-held-incident = Er hat ein Team und wird angelegt, sobald Sie zustimmen.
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
waiting-why-paused = Die Antwort ist fertig. Sie wurde nicht gesendet, weil alles pausiert war.
waiting-why-testing = Die Antwort ist fertig. Bisher schreibt der Assistent nur den Personen, die ihn testen.
waiting-why-capped = Die Person hat schon so viele automatische Antworten bekommen, wie an einem Tag erlaubt sind.
waiting-why-stale = Die Antwort hat zu lange gewartet, um ohne Sie gesendet zu werden.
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
questionnaire-new-link = Ihr bisheriger Link ist verbraucht. Diese Seite hat einen neuen: Setzen Sie ein Lesezeichen, und geben Sie ihn nicht weiter. Bitten Sie den Absender nach dem { $day } um einen weiteren.
questionnaire-opening = Der Assistent sendet diese Antworten Wort für Wort. Was er nicht beantworten kann, kommt zu Ihnen.
questionnaire-typing-is-back = Ihre früheren Eingaben sind wieder da.
questionnaire-typing-is-unsaved = Sie sind noch nicht gespeichert.
questionnaire-throw-away = Verwerfen
questionnaire-throw-away-question = Alles verwerfen, was nicht gespeichert ist?
questionnaire-not-saved = Noch nicht gespeichert.
questionnaire-save = Speichern
questionnaire-answers = Fragen und Antworten
questionnaire-answers-meaning = Die rund zwanzig Dinge, nach denen am häufigsten gefragt wird.
questionnaire-urgent-meaning = Sie erfahren es sofort. Die Person hört nur, dass sich jemand bei ihr meldet.
questionnaire-person-meaning = Diese Themen kommen zu Ihnen, auch wenn oben eine Antwort passen würde.
questionnaire-never-meaning = Die Person hört, dass das hier nicht besprochen werden kann, und Sie erfahren davon.
questionnaire-not-always-sent = Wird nicht immer gesendet. Warum?
questionnaire-add-answer = Antwort hinzufügen
questionnaire-add-topic = Thema hinzufügen
questionnaire-remove = Beim Speichern entfernen
questionnaire-topic = Thema
questionnaire-answer-name-hint = Ein kurzer Name, etwa Öffnungszeiten.
questionnaire-topic-name-hint = Ein kurzer Name, etwa Beschwerden.
questionnaire-questions = Wie danach gefragt wird
questionnaire-questions-hint = Ein paar Varianten, eine pro Zeile.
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
questionnaire-how-to-end-pause = Er antwortet niemandem. Öffnen Sie aus einer seiner E-Mails die Seite „{ $page }“, und tippen Sie auf „{ $button }“.
questionnaire-answers-nobody = Er antwortet noch niemandem. Wenn es losgehen soll, sagen Sie es der Person, von der Sie den Link haben.
questionnaire-answers-testers = Er antwortet nur den Personen, die ihn testen. Wenn es losgehen soll, sagen Sie es der Person, von der Sie den Link haben.
questionnaire-blocked = Auf „{ $question }“ wird Ihre Antwort nicht gesendet.
questionnaire-blocked-for-you = Das fällt unter das Thema „{ $topic }“, das immer zu Ihnen kommt.
questionnaire-blocked-never = Das fällt unter das Thema „{ $topic }“, das nie besprochen wird.
questionnaire-blocked-remedy = Soll es stattdessen beantwortet werden, entfernen Sie die Wörter aus diesem Thema.
questionnaire-weakened-title = Wollten Sie das ändern? { $topics }
questionnaire-weakened-opening = Ihre Antworten haben sich geändert, und es bleibt jetzt weniger Ihnen selbst vorbehalten.
questionnaire-weakened-closing = War das Absicht, ist nichts zu tun. Wenn nicht, tragen Sie es wieder in Ihre Antworten ein. Bis dahin gilt für diese Nachrichten die neue Liste, und manche werden vielleicht automatisch beantwortet.
questionnaire-weakened-gone = Dieses Thema fehlt jetzt
questionnaire-weakened-moved = Dieses Thema wurde von „{ $from }“ nach „{ $to }“ verschoben
questionnaire-weakened-narrowed = Dieses Thema achtet nicht mehr auf diese Wörter
questionnaire-flaw-invisible = Hier steckt ein unsichtbares Zeichen. Bitte tippen Sie den Text neu.
questionnaire-flaw-no-name = Geben Sie diesem Thema einen Namen.
questionnaire-flaw-reserved-name = Dieser Name ist für Nachrichten reserviert, die zu keinem Thema passen. Wählen Sie einen anderen.
questionnaire-flaw-no-question = Schreiben Sie eine Frage.
questionnaire-flaw-no-answer = Schreiben Sie die Antwort, die Ihre Kundschaft bekommen soll.
questionnaire-flaw-no-example = Schreiben Sie hier ein Beispiel oder unten ein paar Wörter, damit das Thema erkannt wird.
questionnaire-flaw-no-letters = „{ $word }“ enthält weder Buchstaben noch Ziffern. Schreiben Sie stattdessen ein Wort.
questionnaire-flaw-same-name = Ein anderes Thema heißt schon so. Benennen Sie eines davon um.
questionnaire-flaw-same-question = „{ $question }“ steht auch unter „{ $topic }“. Behalten Sie es nur an einer Stelle.
questionnaire-add-translation = Übersetzung hinzufügen
questionnaire-translations-in = Übersetzungen: { $languages }
questionnaire-translation-hint = Wird genau so gesendet. Zum Entfernen leeren Sie das Feld.
questionnaire-translation-missing = Noch nicht übersetzt.
questionnaire-translation-waits = Die Antwort hat sich geändert, daher wird diese Übersetzung nicht gesendet. Korrigieren Sie sie, oder setzen Sie unten den Haken.
questionnaire-still-right = Sie stimmt noch. Wieder verwenden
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
questionnaire-draft-outdated = Ihre Antwort hat sich seit dieser Übersetzung geändert. Prüfen Sie sie, bevor Sie den Haken setzen.
questionnaire-approve-this = Diese Übersetzung verwenden
questionnaire-approve-ticked = Angehakte freigeben
questionnaire-none-ticked = Es wurde nichts freigegeben, weil keine Übersetzung angehakt ist.
questionnaire-none-approved = { $count ->
    [one] Noch ist nichts freigegeben. Bitte prüfen Sie eine Übersetzung.
   *[other] Noch ist nichts freigegeben. Bitte prüfen Sie { $count } Übersetzungen.
}
questionnaire-drafts-overtaken = Inzwischen hat jemand diese Antworten übersetzt, umbenannt oder entfernt. Die Texte unten wurden daher nicht verwendet.
