## heading

heading-they-wrote = Su mensaje
heading-draft = Borrador
heading-draft-to-finish = Borrador por terminar
heading-the-reply = La respuesta
heading-words-in-question = Tu texto, aún sin enviar
heading-your-message = Tu mensaje
heading-question = Aún sin enviar
heading-needs-a-person = Te necesita
heading-from = De
heading-to = Para
heading-subject = Asunto
heading-attached = Adjuntos
heading-group = Grupo
heading-why = Por qué
heading-based-on = Basado en
heading-reply-copies = Tu respuesta también va a

## verdict

verdict-approve = aprobar, apruebo, aprobado, aprobada, enviar, envía, envíalo, envíala, enviarlo, mandar, mándalo
verdict-reject = rechazar, rechazo, rechazado, descartar, descarta
verdict-reply = responder, contestar
verdict-route = asignar
verdict-ack = asumir, asumo
verdict-silence = silenciar
verdict-learn = aprender, aprende
verdict-resume = reanudar, retomar
verdict-pause = pausar, pausa
verdict-right = correcto, correcta
verdict-wrong = incorrecto, incorrecta, mal
verdict-done = resuelto, resuelta, resolver, hecho
verdict-spam = spam
verdict-keep = recuperar, recupera
verdict-yes = sí, vale, claro, claro que sí, sí claro, de acuerdo, dale, adelante, sí adelante
verdict-no = no, no lo, no la, no no, cancelar, cancela, mejor no
verdict-courtesy = por favor, porfa, gracias, muchas gracias
verdict-sign-off = saludos, un saludo, saludos cordiales, un cordial saludo, atentamente, atte, un abrazo, abrazos, besos, buen día, gracias y saludos
verdict-postscript = pd, posdata
verdict-group = grupo
verdict-add = añadir, añade, agregar, agrega, incluir
verdict-remove = quitar, quita, excluir
verdict-all = todos, todas
verdict-and = y, e
verdict-to = a, al
verdict-for = por, durante
verdict-one = un, una
verdict-minutes = minutos, minuto
verdict-hours = horas, hora
verdict-days = días, día
verdict-weeks = semanas, semana

## stored

stored-unnamed-sender = un remitente sin nombre
stored-held-paused = el asistente está en pausa
stored-held-not-allowed = por ahora el asistente solo escribe a quienes lo están probando
stored-held-overtaken = una persona respondió antes
stored-held-thread-cap = esta conversación ya recibió todas las respuestas automáticas del día
stored-held-sender-cap = este cliente ya recibió todas las respuestas automáticas del día
stored-held-stale = pasó demasiado tiempo sin enviarse
stored-held-window-closed = Instagram solo acepta respuestas durante las 24 horas siguientes al último mensaje del cliente
stored-held-before-connection = el cliente escribió antes de que se conectara el asistente
stored-held-outdated = la información en que se basaba cambió después de tu aprobación
stored-unreadable-size = ocupa más de { $number } MiB
stored-unreadable-headers = sus encabezados ocupan más de { $number } KiB
stored-unreadable-parts = tiene más de { $number } partes
stored-unreadable-mime-depth = sus partes tienen más de { $number } niveles
stored-unreadable-html-depth = su formato tiene más de { $number } niveles
stored-unreadable-encrypted = está cifrado
stored-unreadable-sealed = su texto está dentro de una firma S/MIME
stored-unreadable-winmail = Outlook guardó su texto en un archivo, winmail.dat
stored-unreadable-damaged = su texto está dañado
stored-unreadable-empty = está vacío
stored-unreadable-not-mail = no es un correo
stored-unreadable-panic = falló la lectura
stored-unnamed-image = imagen sin nombre
stored-forwarded-mail = correo reenviado
stored-unnamed-audio = audio sin nombre
stored-unnamed-video = video sin nombre
stored-unnamed-file = archivo sin nombre
stored-call-changed = su configuración cambió después de tu aprobación
stored-stopped-before-the-end = el asistente se detuvo antes de terminar
stored-stalled = el asistente se bloqueó justo antes del envío
stored-stopped-while-sending = el asistente se detuvo durante el envío
stored-crashed-reading = firstline falló dos veces al leerlo
stored-crashed-understanding = firstline falló varias veces al intentar entender este mensaje
stored-from-a-backup = el asistente se restauró desde una copia de seguridad en la que esto seguía pendiente
stored-from-a-copy = este asistente es una copia, y el original ha enviado correos desde entonces
stored-photo = una foto
stored-video = un video
stored-voice-note = una nota de voz
stored-file = un archivo
stored-shared-post = una publicación compartida
stored-shared-reel = un reel compartido
stored-shared-story = una historia compartida
stored-story-mention = una historia que te menciona
stored-view-once = una foto o un video para ver una sola vez
stored-only-in-the-app = algo que solo se ve en la app de Instagram
stored-your-story = la historia tuya a la que responde
stored-not-unicode = Su texto está dañado.

## mail

mail-technical-detail = detalle técnico: { $detail }
mail-draft-copies = El borrador también va a
mail-button-acknowledge = Me encargo yo
mail-button-file = Registrarlo tal cual
mail-button-approve-and-send = Aprobar y enviar
mail-button-send-draft = Enviar el borrador
mail-button-send-words = Enviar lo que escribas debajo
mail-button-drop-incident = Descartar el incidente
mail-button-drop-draft = Descartar el borrador
mail-button-give-back = Devolver la conversación al asistente
mail-what-approving-does = Si lo apruebas, el asistente ejecuta primero «{ $name }» en tu sistema, y solo envía el borrador si sale bien.
mail-request = Detalle técnico de la solicitud
mail-recipients = { $person }, con copia a { $copies }
mail-button-route = Asignar a { $team }
mail-button-silence = Silenciar durante { $length }
mail-no-more-receipts = Si vuelves a responder al mismo correo y tampoco funciona, ya no se te avisará. Responde mejor a este.
mail-button-bring-back = Recuperar
mail-button-edit = Editar el borrador
mail-button-write = Escribir una respuesta
mail-button-done = No necesita respuesta
mail-button-spam = Spam
mail-others-in-short = Las demás, en breve
mail-too-late = Ya es tarde para responder desde aquí. Responde en Instagram.
mail-button-instagram = Abrir Instagram
mail-no-subject = (sin asunto)
mail-urgent-thread = Urgente: { $about }
mail-who-and-words = { $who }, «{ $words }»
mail-more-in-the-inbox = Y { $count } más en tu bandeja de entrada.
mail-reply-by = Puedes responder hasta el { $time }.
mail-conversations-at = { $count ->
    [one] { $count } conversación en { $business }
   *[other] { $count } conversaciones en { $business }
}
mail-not-picked-up = Aún sin atender
mail-nobody-picked-up = Nadie ha respondido
mail-you-are-the-backup = Eres el contacto de respaldo. Se avisó dos veces a la persona responsable, y no ha respondido.
mail-nobody-answered = El asistente pasó lo siguiente a una persona, y no ha visto ninguna respuesta.
mail-answer-in-the-inbox = Responde desde la bandeja de entrada, como siempre. Si un correo no necesita respuesta, archívalo.
mail-urgent-number = { $thread } (urgente)
mail-thread = Conversación
mail-waiting-since = Espera desde
mail-and-more = Y { $count } más.
mail-copies-refused = Tu proveedor de correo rechazó una respuesta con personas en copia, así que se envía solo al cliente.
mail-customer = Cliente
mail-left-out = Sin copia
mail-reason = Motivo
mail-not-sent-to-copies = No se envió a quienes iban en copia: { $subject }
mail-your-message = Tu mensaje
mail-request-succeeded = La solicitud se completó
mail-request-changed-nothing = La solicitud falló y no cambió nada ({ $why })
mail-request-may-have-worked = Puede que la solicitud haya funcionado, así que revisa tu sistema antes de repetirla ({ $why })
mail-already-sent = Ya enviado
mail-urgent = Urgente
mail-declined = Tema que no tratas
mail-story-mention = Mención en una historia
mail-time-is-running-out = Nadie ha respondido todavía, y se acaba el plazo para hacerlo.
mail-still-waiting = Sigue esperando
mail-bounced = Respuesta devuelta
mail-bounced-text = Una respuesta no se pudo entregar, así que el cliente sigue sin ella.
mail-bounce-report = Detalle técnico, del servidor de correo
mail-not-sent = No enviado
mail-from-the-docs = Tomado de { $source }
mail-more-messages = { $count ->
    [one] El cliente envió { $count } mensaje más.
   *[other] El cliente envió { $count } mensajes más.
}
mail-request-made-but-overtaken = La solicitud que aprobaste se hizo. Su respuesta no se envió, porque una persona respondió antes.
mail-request-made = Solicitud hecha
mail-held = Respuesta retenida
mail-refused = Respuesta no enviada
mail-sent-in-part = Respuesta enviada en parte
mail-unsure = No se sabe si salió una respuesta
mail-held-text = La respuesta se retuvo, porque { $why }.
mail-refused-text = No se pudo enviar la respuesta. Responde directamente al cliente. ({ $why })
mail-sent-in-part-text = Solo se envió el principio de la respuesta. Abajo está el resto, que no salió. ({ $why })
mail-unsure-text = El asistente no sabe si la respuesta salió, y no la enviará de nuevo. Compruébalo, y responde tú si no llegó. ({ $why })
mail-request-failed = La solicitud falló
mail-request-unsure = No se sabe si una solicitud funcionó
mail-the-request = Detalle técnico de la solicitud
mail-sender-not-told = { $ending }. El asistente no ha avisado al cliente.
mail-changed-with-draft = El borrador que aprobaste no se envió, porque cambió la información en que se basaba. Revisa el nuevo, aquí abajo.
mail-changed-without-draft = El borrador que aprobaste no se envió, porque cambió la información en que se basaba. No hay uno nuevo, así que responde con tus palabras.
mail-answer-to-later-messages = tu respuesta a sus mensajes posteriores
mail-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
mail-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
mail-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
mail-button-add-to-list = Añadir esto a mis respuestas
mail-button-draft-right = Este borrador es correcto
mail-button-draft-wrong = Este borrador es incorrecto
mail-button-pause = Pausar el asistente
mail-button-end-pause = Terminar la pausa
mail-button-all-that-waits = Todo lo pendiente
mail-button-decide = Decidir en una página
mail-button-yes = Sí, enviarlo
mail-button-add-this = Añadir esto a mis respuestas
mail-button-add-it = Añadir a mis respuestas
mail-button-check = Revisar y enviar
mail-button-open = Abrir
mail-button-right = Es correcto
mail-button-wrong = Es incorrecto
mail-answer-with-one-of-these = Responde a este correo con una de estas opciones, sola en la primera línea:
mail-do-not-forward = No reenvíes este correo. { $code }
mail-is-this-you-text = Alguien pidió ver lo que tienes pendiente, desde un navegador aún desconocido o con un enlace vencido. Si fuiste tú, abre la página de abajo. Si no, no hagas nada. Nunca reenvíes este correo.
mail-is-this-you = ¿Eres tú?
mail-button-open-page = Abrir la página
mail-more-in-between = Entre uno y otro hubo { $count } más.
mail-sender = firstline para { $business }

## why

why-topic = «{ $topic }»
why-you-handle-it = Se trata de { $topics }, algo que atiendes tú.
why-you-do-not-discuss-it = Se trata de { $topics }, algo de lo que no hablas.
why-danger = un peligro para la vida o la salud
why-not-listed = Tus respuestas no cubren esto.
why-waiting = El cliente volvió a escribir mientras te esperaba.
why-person-replied = Ya respondiste antes, y el cliente volvió a escribir.
why-repeat = El cliente ya recibió tu respuesta habitual, y vuelve a preguntar.
why-attachment = El cliente se refiere a un adjunto, que el asistente no puede ver.
why-no-words = El cliente no escribió nada, y el asistente no puede ver lo que envió.
why-unreadable = El asistente no pudo leer este mensaje. Ábrelo en tu bandeja de entrada.
why-too-long = Es demasiado largo para que responda el asistente.
why-stale = Llegó hace demasiado tiempo para una respuesta automática.
why-unreachable = Puede que esta no sea su dirección real, así que no recibió respuesta.
why-may-be-a-person = Parece automático, pero puede que alguien esté pidiendo algo.
why-needs-action = Este aviso automático parece necesitar algo de ti.
why-only-in-copy = Va dirigido a otra persona, y tú estás en copia.
why-story-mention = Te mencionaron en una historia.
why-spot-check = El asistente habría enviado esto, y te pide que lo revises.
why-marked-wrong = Marcaste como incorrecta una respuesta como esta, así que no se envió.
why-call-failed = El asistente no pudo consultar este dato.
why-needs-approval = El cliente pide un cambio que solo tú puedes aprobar.
why-no-clear-team = No está claro a qué equipo corresponde.
why-urgent = Trata de un tema urgente.
why-always-a-person = Trata de un tema que siempre atiende una persona.
why-automatic = Es un envío automático o masivo, así que no recibe respuesta.
why-spam = Se marcó como spam.
why-pitch = Es una oferta comercial.
why-praise = Es un elogio, y no pide nada.
why-standby = Otra aplicación controla esta conversación.
why-small-talk = Es solo un agradecimiento, un saludo o una reacción.
why-may-need-more = Puede que el cliente aún necesite algo de ti.
why-incident = Esto forma parte de un incidente.
why-attachment-unseen = Su mensaje tuvo respuesta, pero el asistente no puede ver lo que venía con él.
why-no-draft = no hay borrador; con «responder» envías tus propias palabras
why-expired = el borrador venció; con «responder» envías tus propias palabras
why-draft-changed = el cliente volvió a escribir y el borrador cambió
why-outdated = cambió la información en que se basaba el borrador
why-unfinished = el borrador tiene una parte entre corchetes por completar o revisar; termina el texto y envíalo con «responder»
why-mark-left-in = tu texto aún tiene una parte entre corchetes por completar o revisar; termínala y quita la marca
why-nobody-to-answer = no hay ningún mensaje de una dirección a la que se pueda responder
why-no-reply-address = vino de una dirección que no admite respuestas; escribe a la persona desde tu correo
why-empty-reply = la respuesta está vacía
why-no-such-team = no hay ningún equipo con ese nombre
why-not-set-aside = no se apartó nada de esta conversación
why-is-an-incident = es un incidente; «rechazar» descarta uno sin equipo, y «silenciar» calla uno que ya lo tiene
why-no-incident = no es un incidente
why-incident-closed = el incidente está cerrado
why-silence-length = un silencio dura de un minuto a siete días; escribe «silenciar 30 minutos», «silenciar 2 horas» o «silenciar 3 días»
why-no-team = aún no tiene equipo; con «asignar» le das uno
why-window-closed = Instagram solo acepta respuestas durante las 24 horas siguientes al último mensaje del cliente; responde en la app de Instagram

## receipt

receipt-request-under-way = se está haciendo ahora
receipt-request-succeeded = se completó
receipt-request-unsure = puede que se haya completado
receipt-send-the-draft = Aún no se ha enviado nada. ¿Quieres enviar este borrador al cliente? Responde sí o no.
receipt-send-these-words = Aún no se ha enviado nada. ¿Quieres enviar este texto al cliente? Responde sí o no.
receipt-reached-no-customer = Tu respuesta no llegó a ningún cliente. Para escribirle a uno, usa los botones del correo al que respondiste.
receipt-unproved = Esto parece una instrucción, pero no tuvo efecto. Solo cuenta como respuesta a un correo del asistente, y desde la dirección a la que llegó ese correo. Si no lo escribiste tú, no tienes que hacer nada.
receipt-reached-nobody = Este texto tuyo no llegó a nadie
receipt-did-nothing = Lo que pediste en esta conversación no se hizo, porque { $why }.
receipt-nothing-sent-title = No se envió nada
receipt-detail-link = Enlace privado
receipt-detail-mail = Dirección de correo
receipt-detail-card = Tarjeta o cuenta
receipt-detail-order = Pedido o código
receipt-detail-phone = Teléfono
receipt-detail-street = Dirección
receipt-detail-name = Nombre
receipt-expired = el correo al que respondiste tiene más de una semana, o el asistente se copió o se restauró desde entonces
receipt-used = ya tomaste una decisión sobre el correo al que respondiste
receipt-leaked = el correo al que respondiste se reenvió a otra persona
receipt-doubtful = tu servidor de correo no pudo confirmar que la respuesta fuera tuya. Si lo era, responde al cliente desde el correo del negocio, o usa el enlace si el correo trae uno
receipt-not-the-owner = solo la persona responsable puede hacer eso
receipt-not-offered = el incidente cambió desde que abriste la página, o este enlace no lo permite
receipt-other-thread = el correo al que respondiste no trata de esa conversación
receipt-no-thread = no dice para quién es. Vuelve al correo con la lista y toca un botón, o responde a ese correo con el número, como en «responder 12: Hola»
receipt-unseen-draft = el borrador actual no es el que mostraba el correo al que respondiste
receipt-entangled = el asistente no distingue tu texto del correo citado; escríbelo todo encima de la cita
receipt-echoes-the-notice = tu texto repite un buen trozo del aviso o nombra a firstline, así que podría ser una cita; escríbelo de otra forma
receipt-files = el asistente no puede reenviar archivos; responde directamente al cliente
receipt-stray-line = una línea de tu respuesta parece ser para el asistente o para otro cliente. Ponla en un correo aparte, o encima de «responder»
receipt-answered = alguien ya respondió al cliente. Para enviar también tu texto, contesta a este correo con «responder» y el texto
receipt-same-words = ya le enviaste este mismo texto. Para enviarlo otra vez, cambia una palabra
receipt-wrote-again = el cliente volvió a escribir después del correo al que respondiste
receipt-more-under-approve = hay más texto debajo de «aprobar», y podría ser una corrección. Para seguir tal cual, responde solo «aprobar», o vuelve a tocar el botón si eso es tu firma. Para enviar otro texto, escribe «responder» con el texto completo debajo
receipt-more-under-learn = hay más texto debajo de «aprender», y podría ser una corrección. Para seguir tal cual, responde solo «aprender», o vuelve a tocar el botón si eso es tu firma. Para enviar otro texto, escribe «responder» con el texto completo debajo
receipt-outdated-and-rewritten = cambió la información en que se basaba el borrador. Revisa el nuevo, y apruébalo para enviarlo
receipt-outdated = cambió la información en que se basaba el borrador. El asistente vuelve a leer el mensaje, y te envía el resultado
receipt-silenced = El incidente queda silenciado hasta el { $time }.
receipt-routed = El incidente pasa a { $team }.
receipt-draft-sent = El borrador va en camino a { $recipients }.
receipt-marked-right = El borrador quedó marcado como correcto. No se envió nada.
receipt-marked-wrong = El borrador quedó marcado como incorrecto. No se envió nada.
receipt-words-sent = Tu texto va en camino a { $recipients }.
receipt-words-sent-late = Tu texto va en camino a { $recipients }. El cliente volvió a escribir, y eso aún no tiene respuesta.
receipt-acknowledged = Te encargas del incidente, y no se avisará a nadie más.
receipt-incident-dropped = El incidente quedó descartado.
receipt-approved = Quedó aprobado.
receipt-paused = El asistente está en pausa. Las respuestas se guardan como borradores, y no se registra nada.
receipt-pause-over = La pausa terminó. Lo que se retuvo mientras tanto sigue retenido.
receipt-draft-dropped = El borrador quedó descartado, y la conversación queda en tus manos.
receipt-waits-no-longer = Ya no está pendiente.
receipt-spam = Quedó apartado como spam.
receipt-brought-back = Se recuperó, y te está esperando.
receipt-given-back = El asistente vuelve a llevar la conversación.
receipt-nothing-sent = No se envió nada.
receipt-somebody-answered = Alguien respondió al cliente.
receipt-person-answered = Respuesta tuya o de un colega
receipt-draft-approved = El borrador se aprobó.
receipt-assistant-sent = El asistente envió
receipt-not-delivered = Esa respuesta no llegó al cliente.
receipt-no-lesson = en esta conversación no hay ninguna respuesta tuya a una pregunta nueva
receipt-not-added-yet = No se añade nada hasta que lo hayas visto.
receipt-added = Ya está en tus respuestas, y el asistente lo responderá desde ahora.
receipt-not-added = no se pudo añadir a tus respuestas (detalle técnico: { $detail })
receipt-not-done = No se hizo
receipt-partly-done = Hecho en parte
receipt-sent-late = Enviado, pero el cliente volvió a escribir
receipt-to-add = Para añadir a tus respuestas
receipt-done = Hecho
receipt-since = Desde el correo al que respondiste
receipt-your-words = Tu texto
receipt-left-out-as-signature = Omitido, por ser tu firma
receipt-nothing-was-done = No se hizo nada, porque { $why }.
receipt-same-request = la misma solicitud ya se aprobó en la conversación { $thread } ({ $time }), y { $outcome }. Si de verdad quieres repetirla, apruébala de nuevo
receipt-ticket-may-exist = puede que su ticket ya se haya creado ({ $time }), y otro lo duplicaría. El asistente lo busca de nuevo, y te avisa si está. Búscalo tú también entre los tickets. Si falta, vuelve a asignarlo
receipt-copies-unseen = el cliente volvió a escribir en la conversación { $thread }, y tu respuesta iría también a { $copies }
receipt-offer-of-entry = Corregiste una respuesta, y el asistente no la volverá a enviar. La tuya podría servir para el próximo cliente que pregunte. No se añade nada sin que tú lo digas.
receipt-entry = Tema
receipt-when-someone-asks = Cuando alguien pregunte
receipt-they-get-this = Recibe esto, palabra por palabra
receipt-check-details = Revisa antes estos datos. Podrían ser de una sola persona:

## group

group-left-out-unknown = no hay ninguna conversación con ese número
group-left-out-incident = es un incidente
group-left-out-set-aside = su mensaje se apartó
group-left-out-no-address = no tiene una dirección que admita respuestas
group-left-out-taken = ya le respondiste tú o un colega
group-left-out-not-waiting = ya no espera respuesta
group-left-out-window-closed = Instagram solo acepta respuestas durante 24 horas, así que respóndele en la app
group-left-out-wrote-again = volvió a escribir
group-left-out-answered = ya recibió respuesta entretanto
group-left-out-same-words = ya recibió este mismo texto
group-caution-fenced = se trata de algo que atiendes tú
group-caution-doubtful = puede que no venga de una persona que te escribió
group-caution-waits-for-more = volvió a escribir, y espera respuesta a eso
group-button-send = Enviar
group-button-include-all = Incluir a todos
group-button-change = Cambiar el mensaje
group-button-write = Escribirles
group-button-answer-all = Responder a todos a la vez
group-such-as = Por ejemplo
group-same-thing = { $count ->
    [one] { $count } persona escribió sobre lo mismo: { $numbers }.
   *[other] { $count } personas escribieron sobre lo mismo: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [one] { $count } persona escribió sobre lo mismo: { $numbers } y más.
   *[other] { $count } personas escribieron sobre lo mismo: { $numbers } y más.
}
group-no-message-yet = aún no has escrito un mensaje
group-more-under-approve = hay más texto debajo de «aprobar», y podría ser una corrección
group-not-offered = nombraste a alguien que no estaba en esa lista
group-list-withdrawn = descartaste o cambiaste esa lista
group-message-not-shown = ese correo no mostraba tu mensaje
group-names-a-member = tu texto contiene la dirección de una de estas personas, que las demás no deben ver
group-nobody-ticked = no hay nadie marcado en la lista
group-about-limits = Puede que tu proveedor de correo solo permita unos cientos de correos al día. Si estos agotan el límite, el resto saldrá cuando lo permita, y hasta entonces esta cuenta no podrá enviar nada más.
group-not-sent-yet = Aún no se ha enviado nada. Cada persona lo recibe una vez, en su propia conversación.
group-who-gets-it = Quién lo recibe
group-how-to-change = Para cambiar la lista, responde «añadir» o «quitar» con sus números. Una vez enviado, puedes contestar a este correo con «responder» y un texto nuevo para escribirles otra vez.
group-would-reach-nobody = Tu mensaje no llegaría a nadie
group-what-you-wrote = Lo que escribiste
group-who-would-get-it = Quién lo recibiría
group-correction = Otras personas recibieron la misma respuesta. Puedes escribir una sola corrección, y cada una la recibe en su propia conversación. Se te preguntará antes de enviarla.
group-wrong-answer = La respuesta que marcaste como incorrecta
group-sent-to-nobody = Tu mensaje no se envió a nadie
group-things-changed = Algo cambió después de que vieras la lista, así que estas personas no recibieron tu mensaje.
group-not-included = No incluidos, salvo que los añadas
group-left-out = Quedan fuera
group-send-this = { $count ->
    [one] ¿Enviar esto a { $count } persona?
   *[other] ¿Enviar esto a { $count } personas?
}
group-approve-again = No se envió nada, porque { $why }. Revisa la lista de abajo, y aprueba de nuevo.
group-write-again = No se envió nada, porque { $why }. Contesta a este correo con «responder», y tu mensaje debajo.
group-not-sent = { $count ->
    [one] No enviado: tu mensaje a { $count } persona
   *[other] No enviado: tu mensaje a { $count } personas
}
group-given-that-answer = { $count ->
    [one] { $count } persona recibió esa respuesta
   *[other] { $count } personas recibieron esa respuesta
}
group-partly-sent = { $count ->
    [one] Enviado a { $count } persona, y no a { $missed }
   *[other] Enviado a { $count } personas, y no a { $missed }
}
group-take-care = Ten cuidado: { $why }.
group-more-messages = ({ $count } mensajes más)

## mailbox

mailbox-answered = Respondidos
mailbox-set-aside = Apartados
mailbox-label-answered = firstline: respondido
mailbox-label-waiting = firstline: te necesita
mailbox-label-set-aside = firstline: apartado
