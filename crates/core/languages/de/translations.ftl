## translation

translation-type-afresh = Diese Übersetzung ist leer oder enthält ein unsichtbares Zeichen. Bitte geben Sie sie neu ein.
translation-slot-differs = Die Antwort und ihre Übersetzung müssen beide { $slot } enthalten, genau gleich geschrieben.
translation-differs = „{ $what }“ stimmt in Ihrer Antwort und in der Übersetzung nicht überein.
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
