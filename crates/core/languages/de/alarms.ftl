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
alarm-model-meanwhile = Bis dahin werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Dringende Nachrichten erhalten Sie sofort. Die übrigen warten zehn Minuten auf das Modell und gehen dann an Sie.
alarm-key-refused = Der Anbieter lehnt den Schlüssel ab. Erstellen Sie in Ihrem Konto dort einen neuen, und geben Sie ihn der Person, die firstline eingerichtet hat
alarm-no-credit = Ihr Guthaben beim Anbieter ist aufgebraucht. Laden Sie es auf, oder erhöhen Sie das Ausgabenlimit
alarm-retirement = Das KI-Modell muss ersetzt werden
alarm-retirement-meanwhile = Ohne das Modell werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Die übrigen gehen an Sie.
alarm-model-ends = Sein letzter Tag ist der { $day }. Bitten Sie die Person, die firstline eingerichtet hat, ein anderes zu wählen
alarm-budget = Das heutige Budget für das KI-Modell ist aufgebraucht
alarm-budget-meanwhile = Bis morgen werden nur Fragen beantwortet, die wörtlich in Ihrer Liste stehen. Der Rest geht an Sie.
alarm-over-budget = Wenn das oft vorkommt, lassen Sie es von der Person erhöhen, die firstline eingerichtet hat (`llm_calls_per_day` oder `llm_dollars_per_day`)
alarm-exam = Das KI-Modell hat seine Prüfung nicht bestanden
alarm-exam-meanwhile = Antworten aus Ihrer Dokumentation erhalten Sie als Entwürfe. Wer firstline eingerichtet hat, kann ein anderes Modell wählen oder die Prüfung mit `firstline check --exam` wiederholen.
alarm-docs = Die Website Ihrer Dokumentation ist nicht lesbar
alarm-docs-meanwhile = firstline versucht es jede Stunde erneut. Soll die Website nicht mehr genutzt werden, muss [docs] aus desk.toml entfernt werden.
alarm-encoder = Das lokale Modell ist nicht verfügbar
alarm-encoder-meanwhile = Bis dahin werden die Themen, die Sie selbst übernehmen, nur an ihren Wörtern erkannt, und Nachrichten kommen ohne Entwurf.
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
alarm-directory = Der Bereitschaftsplan ist nicht lesbar
alarm-directory-meanwhile = Bis dahin gilt der letzte bekannte Plan.
alarm-watching = Tickets können nicht verfolgt werden
alarm-watching-meanwhile = Schwere Vorfälle werden eskaliert, als hätte niemand reagiert.
alarm-ticket-refused = Das Ticketsystem hat eine Zuweisung oder einen Kommentar abgelehnt
alarm-ticket-refused-meanwhile = `firstline check` prüft die Personen und das Projekt.
alarm-channel-refused = Ein Kanal hat eine Nachricht abgelehnt
alarm-channel-refused-meanwhile = Sie ging stattdessen per E-Mail. `firstline check` prüft die Kanäle.
alarm-token = Die Verbindung zu Instagram läuft bald ab
alarm-token-meanwhile = Bitten Sie die Person, die firstline eingerichtet hat, um einen neuen Link, und öffnen Sie ihn. Er wird mit `firstline connect instagram` erstellt. Läuft die Verbindung vorher ab, warten die Antworten.
alarm-token-ends = Sie ließ sich nicht verlängern und endet am { $time }
alarm-disk = Die Festplatte ist fast voll
alarm-disk-meanwhile = Schaffen Sie Platz. Bei voller Festplatte nimmt firstline keine neue Nachricht an.
alarm-free-space = { $mib } MiB sind frei
alarm-clock = Die Uhr ist vorgesprungen
alarm-clock-meanwhile = Falls das Datum falsch ist, korrigieren Sie es. Alte Nachrichten werden eine Woche lang nicht gelöscht, danach gilt diese Uhr.
alarm-clock-leapt = Sie zeigt den { $to }, und der Assistent hat zuletzt am { $from } gearbeitet
alarm-unsure = Eine Antwort wurde vielleicht nicht gesendet
alarm-unsure-meanwhile = Sie wird nicht erneut gesendet. Die verantwortliche Person hat die Einzelheiten per E-Mail.
alarm-in-threads = { $count ->
    [one] in Unterhaltung { $threads }
   *[other] in den Unterhaltungen { $threads }
}
alarm-about-the-desk = zum Assistenten selbst
alarm-unconfirmed = Eine Mitteilung ist vielleicht nicht angekommen
alarm-unconfirmed-meanwhile = Sie wurde nie bestätigt und wird nicht erneut gesendet. Die Tagesübersicht zeigt, was auf Sie wartet.
alarm-unattended = Nachrichten bleiben unbeantwortet
alarm-unattended-meanwhile = Sie stehen in der Tagesübersicht. Antworten Sie, oder geben Sie an, dass keine Antwort nötig ist.
alarm-left-waiting = { $count ->
    [one] { $count } wartet trotz Erinnerung noch
   *[other] { $count } warten trotz Erinnerung noch
}
alarm-open-what-waits = Ansehen, was wartet
alarm-fallbacks = Mehr Vorfälle haben kein eindeutiges Team
alarm-fallbacks-meanwhile = Sie gehen in die Triage. Ergänzen Sie `about` bei den Teams oder examples.jsonl.
alarm-fallback-rise = { $percent } % der letzten { $of }, zuvor { $before } %
alarm-health-check = firstline kann seine regelmäßige Prüfung nicht durchführen
alarm-alarm-mail = Eine Warnung oder Erinnerung kann nicht gesendet werden
alarm-alarm-posts = Warnungen erreichen ihren Kanal nicht
alarm-alarm-posts-meanwhile = Sie gehen weiter per E-Mail. `firstline check` prüft die Kanäle unter [watchdog].
alarm-tickets = Tickets können nicht angelegt werden
alarm-tickets-meanwhile = Die Teams werden weiter informiert, und firstline versucht es weiter.
alarm-posts = Ein Team ist nicht erreichbar
alarm-chat-sync = Der Abgleich mit Instagram gelingt nicht
alarm-chat-sync-meanwhile = Nachrichten, die Instagram von sich aus zustellt, werden weiter bearbeitet, und firstline versucht es weiter.
alarm-mailbox = Das Postfach ist nicht lesbar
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
alarm-stuck-advice = Unterhaltung { $thread } braucht sofort einen Menschen, und die E-Mail dazu wurde nicht gesendet. Sehen Sie im Posteingang nach. firstline versucht es weiter.
alarm-paused = Der Assistent hat sich pausiert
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
unsent-marked-wrong = Sie haben eine solche Antwort als falsch markiert, daher wurde sie nicht gesendet. Wenn Sie den Entwurf freigeben, entfällt die Markierung.

## incident

incident-team = Team
incident-likeliest-team = Wahrscheinlichstes Team
incident-severity = Schweregrad
incident-on-call = Bereitschaft
incident-nobody-known = niemand bekannt
incident-rota = Bereitschaftsplan
incident-rota-is-old = Das Verzeichnis ist nicht lesbar, daher gilt der letzte bekannte Plan von { $time }. (Technisches Detail: { $detail })
incident-rota-is-missing = Das Verzeichnis ist nicht lesbar, daher gilt die Liste aus desk.toml. (Technisches Detail: { $detail })
incident-no-subject = (kein Betreff)
incident-received = Eingang
incident-problem = Problem
incident-the-mail = Die E-Mail
incident-the-alert = Der Alarm
incident-with-confidence = { $why } (Sicherheit: { $confidence })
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
} eskaliert, wenn ihn niemand übernimmt oder sein Ticket bearbeitet.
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
incident-recovery-is-old = Eine Entwarnung kam, zählt aber nicht, weil der Alarm seit ihrem Versand erneut ausgelöst hat.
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
report-fate-in-storms = { $count } im Sammelticket einer Flut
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
report-given-to = An { $team } übergeben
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
report-gaps = Lohnt sich für Ihre Antworten
report-fallbacks = Vorfälle ohne eindeutiges Team
report-fallbacks-advice = Lassen Sie diese Alarme ihr System nennen, oder geben Sie einem Team je ein Beispiel.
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
figure-incidents-means = Neue Vorfälle. Wiederholungen, Entwarnungen und das Sammelticket einer Flut zählen nicht.
figure-routed = Zugewiesen
figure-routed-means = Vorfälle, die einzeln an das von firstline gewählte Team gingen.
figure-repeats = Wiederholungen und Nachträge
figure-repeats-means = Wiederholungen, Nachträge und Entwarnungen zu einem Vorfall, der ein Team hat.
figure-in-storms = In einer Flut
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
