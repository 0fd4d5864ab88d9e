## alarm

alarm-because = { $title }: { $cause }
alarm-technical = Detalle técnico, para quien instaló firstline: { $detail }
alarm-time = { $day }, { $time } UTC
alarm-all-clear = Resuelto: { $title }
alarm-ended = Este aviso se dio el { $from }, y el problema terminó el { $until }.
alarm-it-was = El aviso era: { $trouble }
alarm-late = Este aviso se dio el { $time }, y no se pudo enviar hasta ahora.
alarm-keeps-trying = No se pierde nada, y firstline lo sigue intentando.
alarm-files = Hay un error en los archivos del asistente
alarm-files-meanwhile = Las respuestas esperan hasta que se corrija.
alarm-mistake-in-answers = revisa la línea { $line } de tus respuestas, en answers.md. Corrígela, o deshaz tu último cambio
alarm-model = El modelo de IA no está disponible
alarm-model-meanwhile = Mientras tanto, solo se responden las preguntas idénticas a las de tu lista. Los mensajes urgentes te llegan de inmediato. Los demás esperan diez minutos al modelo, y después te llegan a ti.
alarm-key-refused = el proveedor no acepta la clave. Crea una clave nueva en tu cuenta, y dásela a quien instaló firstline
alarm-no-credit = se acabó el saldo de tu cuenta con el proveedor. Recarga saldo, o sube el límite de gasto
alarm-retirement = Hay que cambiar el modelo de IA
alarm-retirement-meanwhile = Sin él, solo se responden las preguntas idénticas a las de tu lista, y las demás te llegan a ti.
alarm-model-ends = su fecha de retirada es el { $day }. Pide a quien instaló firstline que elija otro
alarm-budget = Se agotó el presupuesto de hoy para el modelo de IA
alarm-budget-meanwhile = Hasta mañana, solo se responden las preguntas idénticas a las de tu lista. Lo demás te llega a ti.
alarm-over-budget = si pasa a menudo, pide a quien instaló firstline que lo aumente (`llm_calls_per_day` o `llm_dollars_per_day`)
alarm-exam = El modelo de IA no superó su prueba
alarm-exam-meanwhile = Las respuestas basadas en tu documentación te llegan como borradores. Quien instaló firstline puede elegir otro modelo, o repetir la prueba con `firstline check --exam`.
alarm-docs = No se puede leer el sitio de tu documentación
alarm-docs-meanwhile = firstline lo intenta de nuevo cada hora. Para no usar nada del sitio, hay que quitar [docs] de desk.toml.
alarm-encoder = El modelo local no está disponible
alarm-encoder-meanwhile = Mientras tanto, los temas que atiendes tú solo se reconocen por sus palabras, y los mensajes te llegan sin borrador.
alarm-trust = El modelo local ya no es de fiar
alarm-trust-meanwhile = Lo que hacía solo ahora te llega a ti. Indica si sus borradores son correctos. Después, quien instaló firstline puede ajustarlo de nuevo con `firstline tune`.
alarm-spot-checks = se equivocó en { $wrong } de { $checked } comprobaciones
alarm-hourly-cap = Hay respuestas esperando su turno
alarm-hourly-cap-meanwhile = Se irán enviando a medida que el límite lo permita.
alarm-cap-reached = se alcanzó el límite de { $limit } por hora (`replies_per_hour`)
alarm-notices = Los correos al responsable no están llegando
alarm-chat-login = Hay que volver a conectar Instagram
alarm-chat-login-meanwhile = Las respuestas quedan en espera. Mientras tanto, responde desde la app de Instagram. Pide un enlace nuevo a quien instaló firstline, y ábrelo. Se crea con `firstline connect instagram`.
alarm-never-connected = no hay ninguna cuenta conectada
alarm-app-removed = el titular de la cuenta quitó la app en Instagram
alarm-data-deleted = el titular de la cuenta pidió borrar sus datos, y ya se borraron
alarm-notice-bounced = Un correo al responsable fue devuelto
alarm-bounced = comprueba que el buzón tenga espacio y que la dirección sea correcta (`owner` en desk.toml)
alarm-directory = No se pueden leer los turnos de guardia
alarm-directory-meanwhile = Mientras tanto se usan los últimos turnos conocidos.
alarm-watching = No se pueden seguir los tickets
alarm-watching-meanwhile = Los incidentes graves se escalan como si nadie hubiera actuado.
alarm-ticket-refused = El sistema de tickets rechazó una asignación o un comentario
alarm-ticket-refused-meanwhile = `firstline check` comprueba las personas y el proyecto.
alarm-channel-refused = Un canal rechazó un mensaje
alarm-channel-refused-meanwhile = Se envió por correo. `firstline check` comprueba los canales.
alarm-token = La conexión con Instagram está por caducar
alarm-token-meanwhile = Pide un enlace nuevo a quien instaló firstline, y ábrelo. Se crea con `firstline connect instagram`. Si la conexión caduca antes, las respuestas quedan en espera.
alarm-token-ends = no se pudo renovar, y termina el { $time }
alarm-disk = El disco está casi lleno
alarm-disk-meanwhile = Hay que liberar espacio. Con el disco lleno, firstline no recibe mensajes nuevos.
alarm-free-space = quedan { $mib } MiB libres
alarm-clock = El reloj dio un salto hacia adelante
alarm-clock-meanwhile = Si la fecha está mal, hay que corregirla. Durante una semana no se borran mensajes antiguos; después se borran según este reloj.
alarm-clock-leapt = marca el { $to }, y el asistente trabajó por última vez el { $from }
alarm-unsure = Puede que una respuesta no se haya enviado
alarm-unsure-meanwhile = No se vuelve a enviar. El responsable tiene los detalles por correo.
alarm-in-threads = { $count ->
    [one] en la conversación { $threads }
   *[other] en las conversaciones { $threads }
}
alarm-about-the-desk = sobre el asistente
alarm-unconfirmed = Puede que un aviso no haya llegado
alarm-unconfirmed-meanwhile = Nunca se confirmó, y no se vuelve a enviar. El resumen diario muestra lo que te espera.
alarm-unattended = Hay clientes que siguen sin respuesta
alarm-unattended-meanwhile = Aparecen en el resumen diario. Respóndeles, o indica que no necesitan respuesta.
alarm-left-waiting = { $count ->
    [one] { $count } sigue esperando tras un recordatorio
   *[other] { $count } siguen esperando tras un recordatorio
}
alarm-open-what-waits = Ver lo pendiente
alarm-fallbacks = Hay más incidentes sin un equipo claro
alarm-fallbacks-meanwhile = Pasan a triaje. Amplía el `about` de los equipos, o examples.jsonl.
alarm-fallback-rise = el { $percent } % de los últimos { $of }, frente al { $before } % de antes
alarm-health-check = firstline no puede hacer su revisión periódica
alarm-alarm-mail = No se puede enviar un aviso o un recordatorio
alarm-alarm-posts = Los avisos no llegan a su canal
alarm-alarm-posts-meanwhile = Se siguen enviando por correo. `firstline check` comprueba los canales de [watchdog].
alarm-tickets = No se pueden crear tickets
alarm-tickets-meanwhile = Se sigue avisando a los equipos, y firstline lo sigue intentando.
alarm-posts = No se puede avisar a un equipo
alarm-chat-sync = No se puede sincronizar con Instagram
alarm-chat-sync-meanwhile = Los mensajes que Instagram entrega por sí mismo se siguen atendiendo, y firstline lo sigue intentando.
alarm-mailbox = No se puede leer el buzón
alarm-mailbox-meanwhile = No se pierde nada, y firstline lo sigue intentando. Mientras tanto, revisa tú la bandeja de entrada.
alarm-sign-in-refused = el servidor de correo rechaza el inicio de sesión. Si cambió la contraseña, avisa a quien instaló firstline
alarm-deciding = No se puede procesar un mensaje
alarm-replies = No se pueden enviar las respuestas
alarm-summary = No se puede preparar el resumen
alarm-chores = No se pueden marcar los correos ni guardarlos en Enviados
alarm-ledger = El asistente se detuvo porque no puede guardar su trabajo
alarm-ledger-stopped = firstline no responde ni te pasa ningún mensaje de { $others ->
    [0] { $desk }
    [1] { $desk } ni de otra bandeja más
   *[other] { $desk } ni de otras { $others } bandejas
}. Hasta que se arregle, revisa tú la bandeja de entrada.
alarm-ledger-meanwhile = El correo nuevo se queda en la bandeja de entrada, y firstline continuará solo en cuanto pueda volver a guardar. Hasta entonces recibirás este aviso una vez al día.
alarm-stuck = Un aviso urgente no se ha podido enviar
alarm-stuck-advice = La conversación { $thread } necesita a una persona ya, y el correo que lo avisa no ha salido. Mira en la bandeja de entrada. firstline lo sigue intentando.
alarm-paused = El asistente se ha puesto en pausa
alarm-instagram-refused = Instagram rechazó una respuesta, así que las respuestas se guardan como borradores. Mira en la app de Instagram si tu cuenta tiene alguna restricción. Cuando se arregle, termina la pausa desde este correo, o con `firstline resume`.
alarm-copied = Este asistente fue copiado o trasladado. Si el original sigue funcionando, los clientes recibirían cada respuesta dos veces, así que este no les envía nada, ni siquiera las respuestas que apruebes.
alarm-copied-advice = Avisa a quien instaló firstline. Si fue un traslado, hay que comprobar que el anterior se detuvo y terminar la pausa con `firstline resume`. Si el original debe seguir, hay que detener esta copia.
alarm-another-ledger = En Enviados hay respuestas automáticas recientes que este asistente no tiene registradas. Puede que otro firstline atienda este buzón, o que sus datos se hayan perdido o restaurado. Pide a quien instaló firstline que lo compruebe y termine la pausa con `firstline resume`.
alarm-verdict-unsure = No se sabe si tu decisión se llevó a cabo
alarm-verdict-dropped = Tu decisión sobre la conversación { $thread } se descartó, porque este asistente fue restaurado o copiado. Si no llegó a cumplirse, vuelve a darla.
alarm-chat-unread = No se pudo leer una conversación
alarm-chat-unread-with = firstline no pudo leer tu conversación con @{ $username }, que quizá espera una respuesta. Ábrela en la app de Instagram.
alarm-chat-unread-with-someone = firstline no pudo leer tu conversación con alguien que quizá espera una respuesta. Búscala en la app de Instagram.
alarm-left-out = Otro asistente no está funcionando
alarm-not-running = { $desk } no está funcionando. Detalle técnico: { $detail }
alarm-left-out-meanwhile = Sus mensajes esperan. Arrancará solo en cuanto se arregle.

## number

number-decimal = { $whole }.{ $fraction }

## draftmark

draftmark-blank = RELLENAR
draftmark-doubt = REVISAR

## unsent

unsent-too-long = esto es demasiado largo para comprobarlo
unsent-unquoted = no se indicó ninguna fuente para esto
unsent-false-quote = la fuente indicada no está en tu documentación
unsent-invented = «{ $words }» no aparece en la fuente indicada
unsent-promise = la fuente no hace esta promesa con estas palabras
unsent-unsupported = la fuente no dice esto
unsent-the-rest = el resto, que era demasiado largo
unsent-needs-checking = No se envió, porque hay que revisar una parte: { $doubt }.
unsent-has-a-blank = No se envió, porque tiene un hueco por rellenar.
unsent-quotes-nothing = No se envió, porque no se apoya en tu documentación.
unsent-rewords-the-list = No se envió, porque reformula una de tus respuestas, y esas solo se envían tal cual.
unsent-doubted = No se envió, porque una segunda lectura puso en duda una parte.
unsent-not-covered = No se envió, porque la segunda lectura no la cubrió entera.
unsent-incomplete = No se envió, porque no responde a todo lo que preguntó el cliente.
unsent-off-topic = No se envió, porque quizá no responde a lo que preguntó el cliente.
unsent-steered = No se envió, porque el mensaje del cliente intenta dictar la respuesta.
unsent-unsure = No se envió, porque una segunda lectura dejó dudas.
unsent-no-exam = No se envió, porque el modelo de IA aún no ha superado su prueba.
unsent-model-failed = El modelo de IA falló al redactar. Detalle técnico: { $detail }
unsent-marked-wrong = Marcaste una respuesta como esta como incorrecta, así que no se envió. Si apruebas el borrador, se quita esa marca.

## incident

incident-team = Equipo
incident-likeliest-team = Equipo más probable
incident-severity = Gravedad
incident-on-call = De guardia
incident-nobody-known = no consta nadie
incident-rota = Turnos
incident-rota-is-old = No se puede leer el directorio, así que estos son los últimos turnos conocidos, del { $time }. (Detalle técnico: { $detail })
incident-rota-is-missing = No se puede leer el directorio, así que esta es la lista de desk.toml. (Detalle técnico: { $detail })
incident-no-subject = (sin asunto)
incident-received = Recibido
incident-problem = Problema
incident-the-mail = El correo
incident-the-alert = La alerta
incident-with-confidence = { $why } (confianza: { $confidence })
incident-for-team = { $severity } para { $team }
incident-of-severity = incidente { $severity }
incident-resolved = Resuelto: { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Incidente { $thread }
incident-more-of-the-group = Otras alertas de este grupo: { $count }
incident-unlisted = Las alertas que no venían en la lista
incident-unreadable-webhook = Llegó una alerta por webhook, y no se pudo leer
incident-needs-a-team = Necesita un equipo
incident-would-have-routed = Se habría asignado
incident-all-clear = Resuelto
incident-also-firing = También en alerta
incident-firing-again = De nuevo en alerta
incident-still-firing = Sigue en alerta
incident-firing-after-silence = Sigue en alerta tras el silencio
incident-recovered = Recuperado
incident-for-information = Para tu información
incident-severity-raised = Aumentó la gravedad
incident-follow-up = Seguimiento
incident-page-resolved = Aviso de guardia cerrado
incident-ticket-found = Ticket encontrado
incident-no-ticket = Sin ticket
incident-held = Sin ticket, porque el asistente estaba en pausa
incident-moved = Pasó a tu equipo
incident-heard-again = Volvió tras cerrarse su ticket
incident-untouched = Nadie ha actuado
incident-escalated = Escalado
incident-silenced = Silenciado
incident-silence-planned = Silencio programado
incident-silence-ended = Silencio terminado antes de tiempo
incident-escalated-to = Escalado a
incident-nobody-has-acted = Nadie ha actuado en este incidente.
incident-approve-or-route = No se crea ningún ticket hasta que alguien apruebe este incidente o lo asigne a un equipo.
incident-route-it = No se crea ningún ticket hasta que alguien asigne este incidente a un equipo.
incident-escalates = Se escalará en { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}, salvo que alguien se haga cargo.
incident-escalates-unless-touched = Se escalará en { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}, salvo que alguien se haga cargo o actúe en su ticket.
incident-not-filed = El ticket no se creó, o firstline no puede confirmarlo
incident-file-again = Mira primero si existe. Para crearlo de nuevo, vuelve a asignar el incidente a su equipo.
incident-filed-after-all = Al final el ticket sí se creó, así que no hace falta crearlo de nuevo.
incident-team-not-live = No se avisó al equipo, porque el asistente está en pausa o el equipo no está activado.
incident-team-not-told = No se avisó al equipo, porque el asistente está en pausa.
incident-sent-by-mail = Enviado por correo, porque falló un canal
incident-acknowledge = Me hago cargo
incident-route = Asignar
incident-silence = Silenciar
incident-route-or-silence = Asignar o silenciar
incident-whom-to-ask = El asistente aún no tiene dirección web, así que este mensaje no trae enlaces para hacerse cargo o asignar. Consulta a { $owner }.
incident-follow-up-came = Llegó un mensaje de seguimiento.
incident-notice-answered = Alguien respondió a un aviso.
incident-news = Esto es una novedad sobre una alerta.
incident-bad-news = Este mensaje indica un fallo, aunque no hay ninguna alerta así activa.
incident-late-alert = Esta alerta llegó tarde, después de su propia recuperación.
incident-stray-recovery = Parece una recuperación, pero no hay ninguna alerta así activa, de modo que podría señalar un problema.
incident-partly-recovered = Esto se recuperó, pero la alerta sigue activa por otra cosa.
incident-recovery-names-less = Llegó una recuperación, pero no cuenta, porque no nombra todo lo que nombraba la alerta.
incident-recovery-is-vague = Llegó una recuperación, pero no cuenta, porque no dice cuál de varios fallos terminó.
incident-recovery-lost-count = Llegó una recuperación, pero no cuenta, porque han fallado demasiadas cosas para seguirlas todas.
incident-recovery-failed-dmarc = Llegó una recuperación, pero no cuenta, porque no superó DMARC y podría ser falsa.
incident-recovery-is-doubted = Llegó una recuperación, pero no cuenta, porque el servidor de correo duda de su remitente, y no dudó del de la alerta.
incident-recovery-is-old = Llegó una recuperación, pero no cuenta, porque la alerta volvió a activarse después de su envío.
incident-came-again = { $count ->
    [one] Llegó una vez más.
   *[other] Llegó { $count } veces más.
} Última vez: { $time }.
incident-left-out = { $count ->
    [one] Aquí se omite { $count } mensaje más.
   *[other] Aquí se omiten { $count } mensajes más.
}
incident-repeats = Las repeticiones
incident-and-more = y más
incident-and-so-many-more = y { $count } más
incident-first-and-more = { $first }, y { $count } más
incident-part-of = Parte de
incident-new-alerts = Alertas nuevas
incident-storm = Una avalancha de incidentes
incident-many-senders = Varios remitentes
incident-a-silence = Un silencio
incident-storm-advice = Llegan más incidentes de los que permite el límite de tickets nuevos. Hasta que baje el ritmo, se anotan aquí y sus correos quedan marcados.
incident-covers = Abarca
incident-starts = Desde
incident-until = Hasta
incident-covers-incident = incidente { $thread }
incident-covers-alerts = alertas { $conditions }
incident-covers-team = alertas del equipo { $team } { $conditions }
incident-silence-terms = Si aumenta la gravedad, el silencio se interrumpe. Al terminar, se avisa de lo que siga en alerta.

## rule

rule-numbered = regla { $number } ({ $name })
rule-from = de { $sender }
rule-subject = con «{ $words }» en el asunto
rule-field = con { $name } { $value }

## triage

triage-by-a-person = Una persona eligió el equipo.
triage-no-model = No había ningún modelo disponible para leerlo.
triage-no-words = No tiene texto por el que guiarse.
triage-most-like = Parece sobre todo cosa de { $team }.
triage-like-neither = Se acerca más a { $team }, y luego a { $second }, pero no encaja claramente en ninguno.
triage-unlike = No está claro que sea cosa de { $team }.
triage-is-for = Es para { $team }.
triage-labelled = Su etiqueta de equipo indica { $team }.
triage-unknown-label = Su etiqueta de equipo, «{ $label }», no corresponde a ninguno.
triage-matches = Cumple la { $rule }.

## report

report-daily = Resumen diario: { $received ->
    [one] { $received } recibido
   *[other] { $received } recibidos
}, { $waiting ->
    [one] { $waiting } te espera
   *[other] { $waiting } te esperan
}
report-daily-span = { $desk }, del { $from } al { $until }.
report-monthly = Informe mensual: { $period }
report-of-period = Informe: { $period }
report-days = { $first } a { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period }, comparado con { $before }.
report-compared = { $now } (antes: { $before })
report-none-came = No llegó ningún mensaje.
report-came = { $count ->
    [one] Llegó { $count } mensaje
   *[other] Llegaron { $count } mensajes
}: { $fates }.
report-fate-answered = { $count } con respuesta
report-fate-approved = { $count } con respuesta ({ $approved } con tu aprobación)
report-fate-held = { $count ->
    [one] { $count } retenido
   *[other] { $count } retenidos
}
report-fate-unsent = { $count } con una respuesta que no se envió
report-fate-routed = { $count ->
    [one] { $count } asignado
   *[other] { $count } asignados
} a un equipo
report-fate-repeats = { $count ->
    [one] { $count } añadido
   *[other] { $count } añadidos
} a un incidente
report-fate-in-storms = { $count } en el ticket de una avalancha
report-fate-handed-over = { $count ->
    [one] { $count } pasado
   *[other] { $count } pasados
} a una persona
report-fate-wordless = { $count ->
    [one] { $count } pasado
   *[other] { $count } pasados
} a una persona ({ $wordless } sin texto)
report-fate-declined = { $count ->
    [one] { $count } rechazado
   *[other] { $count } rechazados
}
report-fate-ignored = { $count } sin necesidad de respuesta
report-fate-set-aside = { $count ->
    [one] { $count } apartado
   *[other] { $count } apartados
}
report-messages = { $count ->
    [one] { $count } mensaje
   *[other] { $count } mensajes
}
report-times = { $count ->
    [one] { $count } vez
   *[other] { $count } veces
}
report-and-more = Y { $count } más.
report-waiting = Te esperan
report-still-waiting = Aún te esperan
report-urgent = #{ $thread }, urgente
report-who-and-subject = { $who }, «{ $subject }»
report-since = { $about }, desde el { $time }
report-held = Lo que habría dicho el asistente
report-ready = { $count ->
    [one] Hay { $count } respuesta lista para que la revises.
   *[other] Hay { $count } respuestas listas para que las revises.
}
report-checking-sends-nothing = Indicar si una es correcta no envía nada.
report-set-aside = Mensajes sin interés y correo automático, apartados
report-labelled = { $label }: { $about }
report-spam = Spam
report-pitch = Oferta comercial
report-praise = Elogio
report-automatic = Automático
report-approved = Aprobado
report-dropped = Descartado
report-draft-dropped = Borrador descartado
report-given-to = Asignado a { $team }
report-given-back = Devuelto al asistente
report-no-reply-needed = No necesita respuesta
report-marked-spam = Marcado como spam
report-brought-back = Recuperado
report-acknowledged = Asumido
report-silenced = Silenciado
report-marked-right = Marcado como correcto
report-marked-wrong = Marcado como incorrecto
report-replied = Respondido
report-decided = Lo que decidiste
report-unannounced = Alertas de las que no se avisó a nadie
report-alerts-silenced = Silenciadas
report-alerts-dropped = Descartadas por una regla
report-gaps = Conviene añadir a tus respuestas
report-fallbacks = Incidentes sin un equipo claro
report-fallbacks-advice = Haz que estas alertas nombren su sistema, o dale a un equipo un ejemplo de cada una.
report-erased-sender = un remitente cuyos mensajes se borraron (#{ $thread })
report-fates = Qué pasó con los mensajes
report-sequels = Después de una respuesta
report-figures = Cifras
report-when = Cuándo llegaron
report-why-handed-over = Por qué pasaron a una persona
report-definitions = Definiciones, versión { $version }
report-on-desks = Informe de { $count ->
    [one] { $count } bandeja
   *[other] { $count } bandejas
}
report-desk = recibidos: { $received }, respondidos: { $answered }, pasados a una persona: { $handed_over }, en espera: { $waiting }
report-desk-unread = no se pudo leer
report-share = { $percent } %, { $part } de { $whole }
report-dollars = { $amount } USD
report-cost = { $each }; { $total } en total
report-no-cost = nada
report-least-cost = desconocido, al menos { $total } en total
report-unknown-cost = desconocido
report-no-data = sin datos
report-under-a-second = menos de 1 s
report-seconds = { $seconds } s
report-minutes = { $minutes } min
report-hours = { $hours } h
report-hours-and-minutes = { $hours } h { $minutes } min
report-long-days = { $days } días

## figure

figure-received = Recibidos
figure-received-means = Mensajes entrantes, incluidos los automáticos. Cada uno cuenta el día en que firstline lo procesó. Varias líneas seguidas de un chat son un solo mensaje; tus respuestas a los avisos no cuentan.
figure-answered = Respondidos
figure-answered-means = Mensajes que firstline decidió responder y cuya respuesta se envió, al momento o con tu aprobación. Un acuse de recibo no es una respuesta.
figure-confirmed = Confirmados con un gracias
figure-confirmed-means = Mensajes respondidos tras los que el cliente solo escribió para agradecer o elogiar.
figure-silent = Sin noticias en 72 horas
figure-silent-means = Mensajes respondidos sin noticias del cliente en las 72 horas siguientes, ni después en la misma conversación por correo. Puede estar satisfecho, o haber desistido.
figure-reopened = Reabiertos
figure-reopened-means = Mensajes respondidos tras los que el cliente escribió algo más que un gracias, aunque fuera otra pregunta: en 72 horas en cualquier conversación, o más tarde en la misma conversación por correo.
figure-too-early = Aún es pronto para saberlo
figure-too-early-means = Mensajes respondidos hace menos de 72 horas, sin noticias del cliente desde entonces.
figure-held = Retenidos
figure-held-means = Respuestas que firstline retuvo, aunque luego se aprobaran, e incidentes que aún no ha pasado a su equipo. No cuentan los acuses de recibo ni los borradores sugeridos al pasarte un mensaje.
figure-approved = Retenidos y luego aprobados
figure-approved-means = Respuestas retenidas que se enviaron con tu aprobación. Cuentan como retenidas y como respondidas.
figure-unsent = No enviados
figure-unsent-means = Respuestas ni retenidas ni enviadas con certeza: aún en cola, rechazadas, dudosas, o descartadas porque una persona respondió antes.
figure-handed-over = Pasados a una persona
figure-handed-over-means = Mensajes que se dejaron para una persona, incluidos los de conversaciones que ya llevaba una persona.
figure-wordless = Sin texto
figure-wordless-means = Los que pasaron a una persona por no tener texto: fotos, publicaciones compartidas, notas de voz y menciones en historias.
figure-declined = Rechazados
figure-declined-means = Mensajes sobre un tema del que nunca se habla.
figure-ignored = No necesitaban respuesta
figure-ignored-means = Correo automático, agradecimientos y reacciones.
figure-set-aside = Apartados
figure-set-aside-means = Spam, ofertas comerciales y simples elogios que firstline apartó, aunque luego los recuperaras.
figure-mails-to-owner = Correos que te enviamos
figure-mails-to-owner-means = Correos que firstline envió al responsable, incluidos resúmenes y recordatorios. Cada uno cuenta una vez, el día en que salió, sin importar de cuántos mensajes hablara.
figure-incidents = Incidentes
figure-incidents-means = Incidentes nuevos. No cuentan las repeticiones, los avisos de resolución ni el propio ticket de una avalancha.
figure-routed = Asignados
figure-routed-means = Incidentes que fueron, uno por uno, al equipo que eligió firstline.
figure-repeats = Repeticiones y seguimientos
figure-repeats-means = Repeticiones, seguimientos y avisos de resolución de un incidente que ya tiene equipo.
figure-in-storms = En una avalancha
figure-in-storms-means = Incidentes que se sumaron al ticket de avalancha de su equipo.
figure-fallback-rate = Tasa sin equipo claro
figure-fallback-rate-means = La proporción de incidentes que llegaron sin un equipo claro y pasaron a triaje.
figure-reroute-rate = Tasa de reasignación
figure-reroute-rate-means = De los incidentes asignados con un ticket que firstline puede seguir, la proporción que se reasignó en los 30 minutos siguientes.
figure-first-reply-seconds = Primera respuesta
figure-first-reply-seconds-means = El tiempo mediano entre la llegada de un mensaje respondido y el envío de su respuesta.
figure-first-human-action-seconds = Primera acción de una persona
figure-first-human-action-seconds-means = El tiempo mediano desde que llega un incidente, o un mensaje que necesita a una persona, hasta que alguien responde, decide o toca su ticket. No se incluyen los que nadie atendió.
figure-untouched = Sin atender
figure-untouched-means = Incidentes sin resolver, y mensajes que necesitaban a una persona, en los que no se ha visto ninguna acción.
figure-resolution-seconds = Resolución
figure-resolution-seconds-means = El tiempo mediano desde esa misma llegada hasta que se cerró el incidente, o la respuesta o decisión de una persona terminó la espera. No se incluyen los que siguen abiertos.
figure-cost-per-message = Costo por mensaje
figure-cost-per-message-means = Dólares gastados en el modelo de IA para los mensajes recibidos, divididos entre su número. Se desconoce si alguna consulta no tenía precio.
figure-cost-unknown = De costo desconocido
figure-cost-unknown-means = Mensajes con una consulta al modelo que no tenía precio.
