### Translated by a language model. The notes for translators are in en.ftl.

## common

common-and = { $first } y { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } de { $month }
common-day-and-year = { $day } de { $year }
common-month-and-year = { $month } de { $year }
common-weekday = { $number ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
common-short-month = { $number ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}
common-month = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
common-language = { $code ->
    [en] inglés
    [es] español
    [pt] portugués
    [fr] francés
    [de] alemán
    [it] italiano
    [nl] neerlandés
    [ca] catalán
    [pl] polaco
    [ro] rumano
    [sv] sueco
    [da] danés
    [no] noruego
    [fi] finés
    [cs] checo
    [el] griego
    [tr] turco
    [ru] ruso
    [uk] ucraniano
    [ar] árabe
    [he] hebreo
    [hi] hindi
    [zh] chino
    [ja] japonés
    [ko] coreano
   *[other] { $code }
}

## customer

customer-acknowledgement = Gracias por tu mensaje. Una persona te responderá por aquí.
customer-partial = Una persona te responderá sobre el resto de tu mensaje.
customer-decline = Gracias por tu mensaje. No podemos tratar este tema por aquí.
customer-disclosure = Esta es una respuesta automática.

## everyday

everyday-words = el la los las un una unos unas al del lo le les me te se nos yo tu tú ti usted ustedes vosotros mi mis su sus este
    esta esto ese esa eso aquí ahí es son soy está están estoy estáis hay tiene tienen tienes tenéis tengo puedo puede pueden puedes podéis
    podría quiero quería quisiera necesito hacen hace hacer hacéis abren abre cierran aceptan cuesta sale llega llegó llegado pagar
    reservar comprar cambiar saber ver ir a de en con sin para por hasta desde sobre entre y o pero si sí no ni que qué porque como cómo
    cuando cuándo donde dónde cuánto cuánta cuántos cuál quién muy más mucho muchas ya todavía aún también bien algo nada todo todos otra
    otro hola buenas buenos gracias favor porfa perdón oye hoy mañana ayer anoche ahora noche noches tarde tardes día días semana hora
    horas horario lunes martes miércoles jueves viernes sábado domingo dos tres cuatro personas mesa cita precio precios tarjeta efectivo
    pedido envío reserva cuenta dirección menú ha he han

## filler

filler-words = a al como con cual de del el en es esta este esto gracias hay hola la las le lo los me mi para pero por puede pueden puedo que quiero quisiera se si su sus te tiene tienen tu un una ustedes y ya yo favor buenas

## chat

chat-subject = Mensaje de Instagram
chat-unnamed = Cuenta de Instagram { $id }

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
verdict-reject = rechazar, rechazo, rechazado, descartar, descarta, no enviar, no enviarlo, no envíes, no lo envíes, no lo envíe,
    no lo mandes, no mandar, no enviar el borrador, no envíes el borrador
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

## translation

translation-type-afresh = Esta traducción está vacía o tiene un carácter invisible. Escríbela de nuevo.
translation-slot-differs = La respuesta y su traducción deben llevar { $slot }, escrito igual en las dos.
translation-differs = «{ $what }» no coincide entre tu respuesta y la traducción.
translation-currency-differs = La moneda no coincide: «{ $currency }» aparece solo en tu respuesta o solo en la traducción.
translation-is-a-copy = Este texto es igual a tu respuesta, así que no está traducido.
translation-was-not-drafted = Este borrador no está traducido. Es tu respuesta tal como la escribiste, así que tradúcela antes si el cliente lo necesita.
translation-model-failed = El asistente no ha podido traducir esto ahora.
translation-over-the-limit = El asistente ha llegado al límite de hoy y podrá traducir esto mañana.
translation-not-added-title = No se añadió una traducción a tus respuestas en { $desk }
translation-not-added = Aprobaste la traducción de abajo, pero el asistente no pudo guardarla con tus respuestas. Te volverá a preguntar cuando un cliente la necesite. Avisa a quien instaló el asistente.
translation-technical-detail = Detalle técnico
translation-is-lacking = Tienes una respuesta para esto, pero aún no en el idioma del cliente.
translation-meaning = Lo que dice el borrador sobre «{ $topic }», traducido de vuelta
translation-is-not-ready = Corrige esta traducción antes de enviarla. Solo la recibirá este cliente.
translation-joins-the-list = Si envías el borrador sin cambios, esta traducción se añade a tus respuestas, y quien pregunte lo mismo en { $language } la recibirá al momento. Si lo cambias, solo lo recibe este cliente.

## translated

translated-their-words = Su mensaje, traducido por el asistente

## page

page-link-unknown-title = Este enlace no funciona
page-link-unknown = Puede que le falte una parte. Copia el enlace completo en tu navegador. Si no sirve, pide uno nuevo a quien te lo envió.
page-link-expired-title = Este enlace ha caducado
page-link-expired = Por seguridad, los enlaces duran una semana. Para seguir, pide uno nuevo a quien te lo envió.
page-link-used-title = Este enlace ya se usó
page-link-used = Cada enlace sirve una sola vez. Si lo usaste tú, ya cumplió su función. Si no, o si quieres cambiar algo, pide uno nuevo a quien te lo envió.
page-fault-title = Algo salió mal
page-fault = El fallo es nuestro y tu enlace sigue sirviendo. Inténtalo de nuevo en unos minutos.
page-fault-again = Si vuelve a pasar, avisa a quien te envió el enlace. La causa está en el registro del servidor.
page-no-receipt-title = No consta esa solicitud
page-no-receipt = Puede que falte una parte de la dirección. Ábrela de nuevo desde la configuración de Instagram.
page-take-care = Cuidado: { $why }.
page-quoted = «{ $words }»
page-field = { $name }:
page-incident = Incidente
page-incident-done = Hecho
page-incident-not-done = No se hizo
page-incident-firing = Alertas activas
page-incident-and-more = y más
page-incident-moved = Ahora lo lleva otro equipo, que puede actuar desde su propio aviso.
page-incident-details = Detalles
page-incident-closed = Cerrado
page-incident-all-clear = Todo en orden
page-incident-needs-team = Espera un equipo
page-incident-needs-approval = Espera aprobación
page-incident-silenced = Silenciado
page-incident-open = Abierto
page-incident-state = Estado
page-incident-since = Desde
page-incident-team = Equipo
page-incident-likeliest-team = Equipo más probable
page-incident-on-call = De guardia
page-incident-acknowledged = Asumido
page-incident-silenced-until = Silenciado hasta
page-incident-escalates = Se escala
page-incident-route = Asignar
page-incident-silence = Silenciar

## connect

connect-title = Conecta tu Instagram
connect-purpose = Así tu asistente podrá leer los mensajes de tus clientes y contestar con las respuestas que tú apruebes.
connect-no-password = Das tu permiso en la pantalla de Instagram. Nunca vemos tu contraseña.
connect-needs-business = Hace falta una cuenta de empresa o de creador.
connect-can-undo = Puedes deshacerlo cuando quieras en la configuración de Instagram.
connect-continue = Continuar a Instagram
connect-other-account = Entrar con otra cuenta
connect-try-again = Intentar de nuevo
connect-not-yet = Aún no está conectado
connect-refused = No se dio permiso en la pantalla de Instagram, así que nada ha cambiado.
connect-no-messages = El acceso a los mensajes se desactivó en la pantalla de Instagram. El asistente lo necesita, así que déjalo activado.
connect-account-taken = @{ $username } ya está conectada aquí para otro negocio. Si es la cuenta correcta, avisa a quien te envió el enlace.
connect-account-differs = Entraste como @{ $username }, pero este enlace es para otra cuenta. Si la tuya es la correcta, avisa a quien te envió el enlace.
connect-failed = El último paso falló y nada ha cambiado. Si vuelve a fallar, avisa a quien te envió el enlace.
connect-done-title = Instagram está conectado
connect-done = La cuenta { $account } está conectada. Ya puedes cerrar esta página.
connect-if-wrong = Si no es la cuenta correcta, avisa a quien te envió el enlace.
connect-check-setting = Revisa una cosa en la app de Instagram: en la configuración de los mensajes, «Permitir acceso a los mensajes» debe estar activado.
connect-deleted-title = Tus datos de Instagram se han borrado
connect-deleted-when = Tu solicitud se atendió el { $day } a las { $time }.
connect-deleted-what = Se borró todo lo que este servicio tenía de tu cuenta de Instagram: sus conversaciones, su nombre y nuestro acceso.
connect-deleted-kept = Se conservan las respuestas que escribiste y los correos que ya se te enviaron.
connect-deleted-code = Código de confirmación: { $code }
connect-signed-in = firstline ya tiene la respuesta. Cierra esta pestaña y vuelve a la terminal.
connect-other-sign-in = Esta no es la respuesta que firstline espera.

## groups

groups-back = Volver a lo pendiente
groups-same-thing = { $count ->
    [one] { $count } persona escribió sobre lo mismo
   *[other] { $count } personas escribieron sobre lo mismo
}
groups-answer-all = Responder a todas a la vez
groups-wrote-to = { $count ->
    [one] Escribiste a { $count } persona
   *[other] Escribiste a { $count } personas
}
groups-wrote-to-some = { $count ->
    [one] Escribiste a { $some } de { $count } persona
   *[other] Escribiste a { $some } de { $count } personas
}
groups-write-again = Volver a escribirles
groups-misinformed = { $count ->
    [one] { $count } persona recibió una respuesta que marcaste como incorrecta
   *[other] { $count } personas recibieron una respuesta que marcaste como incorrecta
}
groups-write-correction = Escribirles una corrección
groups-several = Una respuesta para varias personas
groups-more = Más grupos ({ $count })
groups-choose = Elegir yo a las personas
groups-left-out = Quedan fuera
groups-left-out-because = { $who }, porque { $why }.
groups-nothing-sent = No se envió nada, porque { $why }.
groups-message = Tu mensaje
groups-message-hint = Cada persona lo recibe en su propia conversación.
groups-who = Quién lo recibe
groups-add-others = Añadir a otros que esperan ({ $count })
groups-nobody-left = No queda nadie que pueda recibirlo.
groups-check = Revisar antes de enviar
groups-title = Una respuesta para muchos
groups-correct-title = Corregir una respuesta
groups-listed-twice = Quien aparece dos veces lo recibe una sola vez.
groups-send = { $count ->
    [one] Enviar a { $count } persona
   *[other] Enviar a { $count } personas
}
groups-change = Cambiar el mensaje o la lista
groups-not-sent-yet = Aún no se envía nada. El botón de enviar está bajo la lista.
groups-confirm-title = ¿Enviar esto?
groups-reached-nobody = Nadie recibió tu mensaje, porque hubo cambios después de que viste la lista.
groups-on-its-way = { $count ->
    [one] Tu mensaje va en camino a { $count } persona. Te avisaremos si alguna copia no se puede enviar.
   *[other] Tu mensaje va en camino a { $count } personas. Te avisaremos si alguna copia no se puede enviar.
}

## waiting

waiting-title = Te esperan
waiting-from-mail-title = Desde tu correo
waiting-page-of = Página { $number } de { $last }
waiting-previous-page = Anterior
waiting-next-page = Siguiente
waiting-count = { $count ->
    [one] Tienes { $count } asunto pendiente.
   *[other] Tienes { $count } asuntos pendientes.
}
waiting-new-browser = Cuando toques cualquier botón aquí, ya no se volverá a verificar este navegador.
waiting-nothing = No tienes nada pendiente.
waiting-stop = Detener al asistente
waiting-pause = Pausar todo
waiting-is-paused = Todo está en pausa.
waiting-while-paused = El asistente no envía nada por su cuenta. Lo que tú envíes aquí sí sale.
waiting-end-pause = Terminar la pausa
waiting-nothing-else = No tienes nada más pendiente.
waiting-see-the-rest = Ver qué más hay pendiente ({ $count })
waiting-set-aside = Apartado
waiting-set-aside-count = { $count ->
    [0] En los últimos { $days } días: nada.
    [one] En los últimos { $days } días: { $count } mensaje.
   *[other] En los últimos { $days } días: { $count } mensajes.
}
waiting-pitch = Una oferta comercial
waiting-praise = Un elogio
waiting-automatic = Correo automático
waiting-words-saved = Tu texto está guardado, y el nuevo enlace se abre con él.
waiting-link-expired = Los enlaces duran una semana, para proteger los mensajes de tus clientes.
waiting-mail-new-link = Envíame un enlace nuevo
waiting-browser-check = Los correos se pueden reenviar, así que cada navegador se verifica una vez antes de mostrar nada.
waiting-mail-link = Envíame un enlace
waiting-check-mail = Revisa tu correo
waiting-link-mailed = Va un enlace nuevo a la misma dirección que recibió este. Ábrelo para seguir.
waiting-too-many-links = Hoy ya se enviaron varios enlaces. Abre el último correo con el asunto «{ $subject }» o inténtalo mañana.
waiting-unsent-words = Tu texto, que no se envió
waiting-show-again = Mostrar de nuevo
waiting-urgent = Urgente
waiting-write = Escribir al cliente
waiting-write-again = Volver a escribir al cliente
waiting-earlier = Mensajes anteriores ({ $count })
waiting-too-long = Es demasiado larga para mostrarla desde el principio.
waiting-by-you = Tú
waiting-by-a-person = Tú o alguien de tu equipo
waiting-by-approval = El asistente, con tu aprobación
waiting-by-assistant = El asistente
waiting-receipt-sent = Acuse de recibo automático, { $time }
waiting-not-reached = Esta respuesta no llegó
waiting-maybe-not-reached = Puede que esta respuesta no llegara
waiting-by-their-server = Su servidor de correo
waiting-no-words = (No hay texto que mostrar.)
waiting-attached = Adjuntos: { $files }
waiting-is-busy = Lo que decidiste ya está en marcha. No hay que hacer nada más.
waiting-waits = Esto está pendiente de ti.
waiting-had-the-draft = El cliente ya recibió el borrador. Toca «Resuelto» cuando no quede nada por hacer.
waiting-is-set-aside = Esto está apartado.
waiting-last-reply-failed = Puede que la última respuesta no llegara al cliente.
waiting-is-answered = Esto ya tiene respuesta y no está pendiente.
waiting-does-not-wait = Esto no está pendiente de ti.
waiting-box-typed = Tu texto, aún sin enviar
waiting-box-old-draft = Un borrador antiguo. Comprueba que siga valiendo
waiting-box-unfinished = Un borrador para que lo termines
waiting-box-draft = Un borrador, que puedes cambiar
waiting-box-empty = Tu respuesta
waiting-draft-outdated = El borrador ya no está al día, porque cambió aquello en lo que se basaba.
waiting-request = La solicitud que espera tu aprobación
waiting-assistants-draft = El borrador del asistente
waiting-marked-wrong = Marcaste como incorrecta la respuesta de este borrador.
waiting-takes-mark-back = Si lo envías sin cambios, se quita esa marca.
waiting-also-says = Si se envía sin cambios, también dice: { $disclosure }
waiting-window-until = Instagram acepta una respuesta hasta el { $time }.
waiting-window-closed = Instagram solo acepta respuestas desde aquí durante 24 horas. Responde en la app de Instagram o toca «Resuelto».
waiting-open-instagram = Abrir en Instagram
waiting-draft-to-copy = El borrador, para copiarlo
waiting-takes-no-replies = Esto vino de una dirección que no acepta respuestas. Toca «Resuelto» cuando lo hayas resuelto.
waiting-more-choices = Más opciones
waiting-lesson = ¿Usar tu respuesta para la próxima persona que pregunte?
waiting-did-reply = Tu respuesta va en camino a { $to }.
waiting-did-reply-unnamed = Tu respuesta va en camino.
waiting-did-approve = El borrador va en camino a { $to }.
waiting-did-approve-unnamed = El borrador va en camino.
waiting-did-approve-and-waits = El borrador va en camino. Esto sigue en tu lista hasta que toques «Resuelto».
waiting-did-request = La solicitud está en marcha. Cuando funcione, el cliente recibirá el borrador.
waiting-did-redraft = Se está escribiendo un borrador nuevo. Te llegará por correo y también estará aquí.
waiting-did-drop = Se descartó el borrador. Escribe tu propia respuesta o toca «Resuelto».
waiting-did-done = Resuelto. Ya no está pendiente.
waiting-did-discard = Se descartó tu texto.
waiting-did-spam = Se apartó como spam.
waiting-did-keep = Se recuperó y está pendiente de ti.
waiting-did-resume = Desde ahora, el asistente vuelve a responder a este cliente.
waiting-did-mark-right = El borrador quedó marcado como correcto. No se envió nada.
waiting-did-mark-wrong = El borrador quedó marcado como incorrecto. No se envió nada.
waiting-did-mark-answer = La respuesta quedó marcada como incorrecta. No se envió nada.
waiting-did-learn = Ya está entre tus respuestas, y desde ahora la da el asistente.
waiting-did-route = El incidente pasa a { $team }.
waiting-did-route-unnamed = El incidente pasa a su equipo.
waiting-did-drop-incident = Se descartó el incidente.
waiting-did-acknowledge = El incidente está asumido y ya no se escala.
waiting-did-silence = El incidente está silenciado.
waiting-did-pause = Pusiste todo en pausa.
waiting-did-end-pause = La pausa terminó. Lo que se retuvo mientras tanto sigue pendiente de ti.
waiting-did-already = Eso ya está hecho. Nada se envía dos veces.
waiting-refused-changed = No se hizo nada, porque esto cambió desde que abriste la página. Vuelve a leerlo.
waiting-refused-dealt-with = No se hizo nada, porque esto se resolvió después de que abriste la página.
waiting-refused-empty = No se envió nada, porque el cuadro está vacío.
waiting-refused-unfinished = No se envió nada. Completa la parte marcada entre corchetes y quita la marca.
waiting-refused-same-words = No se envió nada, porque el cliente ya recibió este mismo texto. Para enviarlo otra vez, cambia una palabra.
waiting-refused-edited-request = No se hizo nada, porque la solicitud solo va con el borrador tal como se escribió. Vacía el cuadro y toca de nuevo para recuperarlo.
waiting-refused-warned = Aún no se hizo nada. Lee el aviso de abajo.
waiting-refused-not-learned = No se pudo añadir a tus respuestas, que siguen como estaban.
waiting-wrong-same-words = Si alguien pregunta con las mismas palabras, el asistente ahora te lo deja a ti.
waiting-wrong-write = Escribe abajo la respuesta correcta. Después podrás añadirla a tus respuestas.
waiting-wrong-others = Si más personas recibieron esta respuesta, una tarjeta al inicio de la lista te permite corregirla para todas.
waiting-wrong-stays = El texto incorrecto sigue en tus respuestas o en tus documentos hasta que lo cambies allí.
waiting-spam = Spam
waiting-bring-back = Recuperar
waiting-learn = Añadir a tus respuestas
waiting-send-without-request = Enviar solo el texto, sin la solicitud
waiting-send-as-well = Enviar esto también
waiting-send = Enviar
waiting-done-and-close = Resuelto, y cerrar el incidente
waiting-done = Resuelto
waiting-make-request = Hacer la solicitud y enviar el borrador
waiting-redraft = Escribir un borrador nuevo
waiting-discard = Descartar mi texto
waiting-drop-draft = Descartar el borrador
waiting-mark-right = Marcar el borrador como correcto, sin enviarlo
waiting-mark-wrong = Marcar el borrador como incorrecto
waiting-resume = Dejar que el asistente vuelva a responderle
waiting-mark-answer = La última respuesta del asistente fue incorrecta
waiting-request-approved-title = Hecho: se aprobó una solicitud
waiting-request-approved = Aprobaste esta solicitud en la página
waiting-paused-title = En pausa: { $desk }
waiting-paused = Pusiste todo en pausa. El asistente no envía nada por su cuenta hasta que termines la pausa.
waiting-why-held-incident = Ya tiene equipo, y se registra cuando tú lo digas.
waiting-why-no-team = No está claro qué equipo debe llevar esto.
waiting-why-draft-held = El borrador se retuvo, así que el cliente no lo recibió.
waiting-why-brought-back = Tú recuperaste esto.
waiting-why-draft-dropped = Descartaste el borrador, así que el cliente aún no tiene respuesta.
waiting-why-incident-unanswered = El incidente ya tiene equipo, y quien escribió sigue esperando respuesta.
waiting-why-bounced = Una respuesta volvió sin entregarse, así que el cliente no la tiene.
waiting-why-request = { $ending }. No se avisó al cliente.
waiting-why-not-sent = No se pudo enviar una respuesta al cliente ({ $why }).
waiting-why-sent-in-part = Al cliente solo le llegó el principio de una respuesta.
waiting-why-unsure = No se sabe si salió una respuesta al cliente. Compruébalo antes de volver a enviarla.
waiting-why-paused = La respuesta está lista. No se envió porque todo estaba en pausa.
waiting-why-testing = La respuesta está lista. Por ahora, el asistente solo escribe a quienes lo están probando.
waiting-why-capped = El cliente ya recibió todas las respuestas automáticas permitidas en un día.
waiting-why-stale = La respuesta esperó demasiado para enviarse sin ti.
waiting-why-window-closed = La respuesta llegó demasiado tarde para Instagram.
waiting-why-before-connection = El cliente escribió antes de que se conectara el asistente.
waiting-why-outdated = El borrador no se envió, porque cambió aquello en lo que se basaba.
waiting-why-held = La respuesta se retuvo para que la revises.

## questionnaire

questionnaire-title = Tus respuestas
questionnaire-saved-title = Guardado
questionnaire-in-trouble = { $count ->
    [one] Hay que revisar un tema.
   *[other] Hay que revisar { $count } temas.
}
questionnaire-fault = El fallo es nuestro. Deja esta página abierta, avisa a quien te envió el enlace y vuelve a guardar.
questionnaire-too-late-title = Este enlace ya no funciona
questionnaire-link-used = Lo que escribiste no se guardó esta vez, porque el enlace ya se usó. Si tocaste «Guardar» dos veces, se guardó con el primer toque. Si no, cópialo de abajo y pide un enlace nuevo a quien te lo envió.
questionnaire-link-expired = Lo que escribiste no se guardó, porque el enlace ha caducado. Cópialo de abajo y pide un enlace nuevo a quien te lo envió.
questionnaire-saved = El asistente ya tiene { $answers ->
    [one] { $answers } respuesta
   *[other] { $answers } respuestas
} y te deja { $topics ->
    [one] { $topics } tema
   *[other] { $topics } temas
}, además de todo lo que no sepa responder.
questionnaire-change-more = Añadir o cambiar algo
questionnaire-new-link = El enlace con el que entraste ya no sirve. Esta página tiene uno nuevo: guárdala en favoritos y no la compartas. Después del { $day }, pide otro a quien te lo envió.
questionnaire-opening = El asistente envía estas respuestas palabra por palabra. Lo que no sabe responder te llega a ti.
questionnaire-typing-is-back = Recuperamos lo que escribiste antes.
questionnaire-typing-is-unsaved = Aún no está guardado.
questionnaire-throw-away = Descartarlo
questionnaire-throw-away-question = ¿Descartar todo lo que no está guardado?
questionnaire-not-saved = Aún no se guardó.
questionnaire-save = Guardar
questionnaire-answers = Preguntas y respuestas
questionnaire-answers-meaning = Las veinte cosas, más o menos, que más preguntan los clientes.
questionnaire-urgent-meaning = Te avisamos de inmediato. Al cliente solo se le dice que una persona le responderá.
questionnaire-person-meaning = Estos temas te llegan a ti aunque sirva una respuesta de arriba.
questionnaire-never-meaning = Al cliente se le dice que eso no se puede tratar aquí, y te avisamos.
questionnaire-not-always-sent = No siempre se envía. Mira por qué.
questionnaire-add-answer = Añadir una respuesta
questionnaire-add-topic = Añadir un tema
questionnaire-remove = Quitar esto al guardar
questionnaire-topic = Tema
questionnaire-answer-name-hint = Un nombre corto, como Horario.
questionnaire-topic-name-hint = Un nombre corto, como Quejas.
questionnaire-questions = Cómo lo pregunta la gente
questionnaire-questions-hint = Varias formas, una por línea. Si alguna está en otro idioma, empiézala con su código, como «(en)».
questionnaire-examples = Lo que podrían escribir
questionnaire-examples-hint = Un ejemplo por línea.
questionnaire-answer = Tu respuesta
questionnaire-answer-hint = Se envía tal como la escribas.
questionnaire-words = Palabras que siempre indican esto
questionnaire-words-hint = Separadas por comas.
questionnaire-give-way = Conservar su cambio y descartar el mío
questionnaire-changed-meanwhile = Mientras tanto, alguien cambió esto a:
questionnaire-removed-meanwhile = Mientras tanto, alguien quitó esto o le cambió el nombre.
questionnaire-yours-is-saved = Si no, se guarda tu versión, la de abajo.
questionnaire-is-paused = El asistente está en pausa.
questionnaire-is-not-live = El asistente aún no está activo.
questionnaire-how-to-end-pause = No responde a nadie. Para terminar la pausa, abre la página «{ $page }» desde un correo del asistente y toca «{ $button }».
questionnaire-answers-nobody = Aún no responde a nadie. Para activarlo, avisa a quien te envió el enlace.
questionnaire-answers-testers = Solo responde a quienes lo están probando. Para activarlo, avisa a quien te envió el enlace.
questionnaire-blocked = «{ $question }» no recibirá tu respuesta.
questionnaire-blocked-for-you = Entra en el tema «{ $topic }», que siempre te llega a ti.
questionnaire-blocked-never = Entra en el tema «{ $topic }», que nunca se trata.
questionnaire-blocked-remedy = Si prefieres que se responda, quita sus palabras de ese tema.
questionnaire-weakened-title = ¿Querías cambiar esto? { $topics }
questionnaire-weakened-opening = Tus respuestas cambiaron, y ahora hay menos cosas reservadas para que las atiendas tú.
questionnaire-weakened-closing = Si era tu intención, no hay que hacer nada. Si no, vuelve a ponerlo en tus respuestas. Mientras tanto, estos mensajes se tratan según la nueva lista, y algunos pueden recibir una respuesta automática.
questionnaire-weakened-gone = Este tema ya no está
questionnaire-weakened-moved = Este tema pasó de «{ $from }» a «{ $to }»
questionnaire-weakened-narrowed = Este tema ya no busca estas palabras
questionnaire-flaw-invisible = Aquí hay un carácter invisible. Vuelve a escribirlo.
questionnaire-flaw-no-name = Ponle un nombre a este tema.
questionnaire-flaw-reserved-name = Este nombre se reserva para los mensajes que no encajan en ningún tema. Elige otro.
questionnaire-flaw-no-question = Escribe una pregunta.
questionnaire-flaw-no-answer = Escribe la respuesta que deben recibir los clientes.
questionnaire-flaw-no-example = Escribe un ejemplo aquí, o unas palabras abajo, para que se pueda reconocer.
questionnaire-flaw-no-letters = «{ $word }» no tiene letras ni números. Escribe una palabra en su lugar.
questionnaire-flaw-same-name = Otro tema tiene este nombre. Cambia uno de los dos.
questionnaire-flaw-same-question = «{ $question }» también está en «{ $topic }». Déjalo en un solo lugar.
questionnaire-add-translation = Añadir una traducción
questionnaire-translations-in = Traducciones: { $languages }
questionnaire-translation-hint = Se envía tal como está. Para quitarla, vacía el cuadro.
questionnaire-translation-missing = Aún sin traducir.
questionnaire-translation-waits = La respuesta cambió, así que esta traducción no se envía. Corrígela o marca la casilla.
questionnaire-still-right = Sigue siendo correcta. Volver a usarla
questionnaire-check-translation = Hay una traducción por revisar.
questionnaire-translations-wait = { $count ->
    [one] Una traducción no se envía hasta que la revises, porque su respuesta cambió.
   *[other] { $count } traducciones no se envían hasta que las revises, porque sus respuestas cambiaron.
}
questionnaire-another-language = Otro idioma
questionnaire-choose-language = Elige un idioma
questionnaire-new-translation = La respuesta en ese idioma
questionnaire-new-translation-hint = Para los clientes que escriban en él.
questionnaire-choose-its-language = Elige justo arriba en qué idioma está.
questionnaire-has-that-language = Arriba ya hay una traducción en ese idioma. Deja solo una de las dos.
questionnaire-translated-count = { $count ->
    [one] { $language }: { $done } de { $count } respuesta
   *[other] { $language }: { $done } de { $count } respuestas
}
questionnaire-other-languages = Otros idiomas
questionnaire-translate = Traducir mis respuestas
questionnaire-translate-meaning = El asistente puede traducir todas tus respuestas. Tú las revisas, y a los clientes solo se les envían las que apruebes.
questionnaire-saves-first = Antes se guardan tus cambios de esta página.
questionnaire-no-model = El asistente no puede traducir por ti, porque no tiene configurado un servicio de IA. Puedes escribir una traducción bajo cada respuesta, o pedir a quien te envió el enlace que configure uno.
questionnaire-into-which = ¿A qué idioma?
questionnaire-start-translating = Traducir
questionnaire-back = Volver a tus respuestas
questionnaire-list-in = Tus respuestas en { $language }
questionnaire-read-drafts = Revisar las nuevas traducciones en { $language }
questionnaire-translating = Traduciendo: { $done } de { $count }
questionnaire-while-translating = Esta página se actualiza sola. También puedes cerrarla y volver más tarde.
questionnaire-all-translated = No queda ninguna respuesta por traducir.
questionnaire-undrafted = { $count ->
    [one] Una respuesta aún no tiene traducción.
   *[other] { $count } respuestas aún no tienen traducción.
}
questionnaire-translate-these = Traducir lo que falta
questionnaire-review = Compara cada respuesta con lo que dice su traducción. Puedes cambiar una traducción o desmarcarla. Las que apruebes se enviarán palabra por palabra.
questionnaire-meaning = Lo que dice la traducción
questionnaire-draft = La traducción, que puedes cambiar
questionnaire-draft-outdated = Tu respuesta cambió después de traducirla. Revisa la traducción antes de marcarla.
questionnaire-approve-this = Usar esta traducción
questionnaire-approve-ticked = Aprobar las marcadas
questionnaire-none-ticked = No se aprobó nada, porque no hay ninguna traducción marcada.
questionnaire-none-approved = { $count ->
    [one] Aún no se aprobó nada. Hay que revisar una traducción.
   *[other] Aún no se aprobó nada. Hay que revisar { $count } traducciones.
}
questionnaire-drafts-overtaken = Mientras tanto, alguien tradujo, renombró o quitó estas respuestas, así que los textos de abajo no se usaron.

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

## words

words-section-answers = Respuestas
words-section-urgent = Urgente
words-section-person = Siempre una persona
words-section-never = Nunca tratar
words-danger-label = Peligro para la vida o la salud
words-greetings = hola, holi, holis, holita, wenas, muy| buenas, buen día, buenos días, muy| buenas tardes|noches, buena tarde|noche,
    bonito día, linda tarde, estimado, estimada, estimados
words-wishes = qué|q tal, cómo estás|está|están|estáis, qué onda, espero que estén|estés|estéis bien
words-addressees = a todos|todas|ti|ustedes|vosotros, equipo, chicos, chicas, amiga, amigo, guapa, linda, hermosa, señorita
words-thanks = muchas|mil|muchísimas| gracias|grax, grasias, grcs, gcs, te|se lo| agradezco, muy amable|amables, qué amable
words-more-thanks = de antemano, de nuevo, igualmente, de todos modos, de todas formas
words-thanks-for = por
words-favours = la, tu, su, vuestra, todo, ayuda, atención, respuesta, información, rápida, pronta, amabilidad, responder, contestar,
    avisar, el dato
words-reactions = vale, perfecto, genial, excelente, estupendo, entendido, entiendo, de acuerdo, está|muy bien, qué bien, oki, okis, oka,
    guay, hasta luego|pronto|mañana, nos vemos, adiós, chao
words-laughter = jaja
words-sign-offs = un| saludo|saludos, saludos cordiales, atentamente, atte, slds, un| abrazo|beso, besos, besitos, bendiciones,
    bonita tarde|noche, feliz día
words-introductions = me llamo, mi nombre es
words-please = por|x favor|fa|fis, porfa, porfavor, porfis, porfi, xfa, xfavor, xfis, plis
words-and = y, y también
words-openings = solo| quería|quisiera|quiero|me_gustaría saber|preguntar si|,
    me| puede|puedes|pueden|podría|podrías|podrían|podéis decir|decirme|indicar si|, disculpa, disculpe, disculpen, perdona, perdone,
    perdón, oye, oiga, oigan, una pregunta|preguntita|duda|consulta, qué|q tal
words-before-a-heading = el, la, los, las, su, sus, vuestro, vuestra, cuál es el|la|su|tu|vuestro|vuestra, cuáles son los|las|sus|tus,
    me pasas|pasan|das|mandas|compartes el|la|los|su|sus|tu, info|información de|sobre
words-asides = pregunta, consulta, duda, ayuda, tengo una pregunta|duda|consulta, si es posible, quedo atento|atenta|pendiente
words-praise = bonito, bonita, bonitos, bonitas, lindo, linda, lindos, lindas, hermoso, hermosa, hermosos, hermosas, precioso, preciosa,
    preciosos, preciosas, bello, bella, bellísimo, divino, divina, divinas, guapa, guapo, guapísima, increíble, increíbles, espectacular,
    genial, perfecto, perfecta, maravilla, delicioso, deliciosa, delicia, rico, rica, riquísimo, buenísimo, padrísimo, padrísimas, chido,
    chulo, chula, chulada, guau, me encanta|encantan|encantó|encantaron|fascina, amo, amé, felicidades, enhorabuena,
    qué padre|pasada|pintaza|antojo|belleza|guay, buena pinta, los|las mejores
words-beside-praise = qué, q, tan, muy, súper, se ve|ven, te|les| quedó|quedaron, está, están, todo, y, ay, lo, tiene, trabajo, color,
    foto, como siempre
words-see-attached = ver|véase el| adjunto, te|le|les adjunto, en la captura, como en|el_de|la_de|las_de la foto|imagen
words-attachments = adjunto, adjunta, adjuntos, captura, foto, fotos, imagen, imágenes, comprobante, vídeo
words-this = esto, este, esta, estos, estas, eso, ese, esa, esos, esas, aquel, así, igual, iguales, lo tienen|tienes|tenéis|hacen|hacéis
words-this-points-at-nothing = esta|esa semana|noche|tarde|mañana, este|ese mes|año|fin|finde|viernes|sábado|domingo, así que, por eso,
    está abierto|abierta
words-common = mal, con, dos, veces, dinero, de, del, en, al, para, por, que, pero, porque, y, yo, ustedes, es, fue, fui, tengo, tiene,
    tienen, tuve, estoy, está, están, voy, quiero, quisiera, necesito, puedo, pueden, hice, hicieron, quedó, salió, cuál, cuánto, cuándo,
    dónde, cómo, esto, este, eso, aquí, ahora, hoy, ayer, anoche, mañana, después, desde, hola, buenas, buenos, gracias, oigan, urgente,
    cancelar, reservar, cita, precio, sábado, domingo
words-small = el, la, los, las, lo, un, una, unos, unas, me, te, se, nos, os, le, les, mi, mis, tu, su, sus, muy, mucho, mucha, bien, tan,
    súper, bastante, todo, toda, todos, todas, ya, he, ha, han, habéis, hemos
words-usual-in-fences = reembolso, devolución, dinero, abogado, demandar, queja, reclamación, reclamaciones, alergia, intoxicación,
    quemadura, datos
words-danger = no puedo respirar, no puede respirar, no podía respirar, no respira, cuesta respirar, cuesta trabajo respirar,
    dificultad para respirar, falta el aire, dolor en el pecho, dolor de pecho, un infarto, convuls*, inconsciente, desmay*,
    perdió el conocimiento, anafila*, reacción alérgica, cerrando la garganta, cerró la garganta, cierra la garganta, cara hinchada,
    labios hinchados, hinchó la cara, se está ahogando, atragant*, se tragó una, se tragó un, envenen*, intoxicación, intoxicad*,
    intoxiqué, intoxicó, intoxicamos, vomit*, sangrando, de sangrar, golpeó la cabeza, quemadura*, ambulancia, a urgencias, en urgencias,
    cruz roja, está en el hospital, estoy en el hospital, estamos en el hospital, hospitalizad*, peligro de muerte, suicid*,
    me quiero matar, me voy a matar, quitarme la vida, no quiero vivir, te voy a matar, los voy a matar, se incendió, prendió fuego,
    explotó, descarga eléctrica, electrocut*, fuga de gas, olor a gas, huele a gas, un incendio, hay incendio, incendio en, hay fuego,
    en llamas, está incendiando, sale humo, saliendo humo, humo saliendo, mucho humo, lleno de humo, llena de humo, huele a quemado,
    olor a quemado, mucho a gas, fuerte a gas, olía a gas, oliendo a gas, escape de gas, llamé a los bomberos

## stock

stock-guide =
    firstline solo envía lo que escribas aquí, palabra por palabra. Todo lo demás te llega a ti.
    El texto entre estas flechas es una nota para ti y no tiene ningún efecto.

    Ponle a cada respuesta un título, algunas formas de hacer la pregunta (`Q:`) y tu respuesta después de `A:`, así:
    { $example }
    Para empezar, pasa las preguntas que más recibes debajo de la flecha final y respóndelas.
    Después haz una prueba: firstline ask "¿qué horario tienen?"
stock-urgent-note = De estos temas te avisamos de inmediato. Al cliente solo se le dice que una persona le responderá.
stock-person-note = Estos temas te llegan a ti aunque sirva alguna de las respuestas de arriba.
stock-never-note = Al cliente se le dice que este tema no se puede tratar aquí, y a ti también te avisamos.
stock-hours = Horario
    Q: ¿Qué horario tienen?
    Q: ¿Abren los sábados?
stock-prices = Precios
    Q: ¿Cuánto cuesta?
    Q: ¿Qué precios tienen?
stock-place = Ubicación
    Q: ¿Dónde están?
    Q: ¿Cuál es la dirección?
stock-booking = Reservas
    Q: ¿Cómo puedo reservar?
    Q: ¿Puedo reservar por internet?
stock-delivery-time = Tiempo de entrega
    Q: ¿Cuánto tarda el envío?
stock-delivery-cost = Precio del envío
    Q: ¿Cuánto cuesta el envío?
    Q: ¿El envío es gratis?
stock-countries = Países
    Q: ¿Hacen envíos al extranjero?
stock-ways-to-pay = Formas de pago
    Q: ¿Cómo puedo pagar?
stock-trial = Prueba gratuita
    Q: ¿Puedo probarlo antes?
    Q: ¿Cuánto dura la prueba?
stock-password = Recuperar la contraseña
    Q: Olvidé mi contraseña
stock-cancel = Cancelación
    Q: ¿Cómo puedo cancelar?
stock-area = Zonas
    Q: ¿En qué zonas trabajan?
stock-insurance = Seguros
    Q: ¿Qué seguros aceptan?
stock-menu = Menú
    Q: ¿Dónde puedo ver el menú?
stock-refunds = Reembolsos y cobros incorrectos
    Q: Quiero que me devuelvan mi dinero
    Q: Me cobraron dos veces
    Q: El importe que me cobraron está mal
    Words: reembolso, contracargo, indemnización, mi dinero, nuestro dinero, mi lana, quiero mi anticipo, no … devuelto, no … regresado,
    no devuelven, no devolvieron, recuperar … anticipo, recuperar … señal, en el extracto, dinero de vuelta, dinero de regreso,
    devolver … dinero, devuelvan, devolución … dinero, regresar … dinero, regresar … anticipo, regresar … depósito, regresar … pagué,
    devolver … anticipo, devolver … depósito, devolver … señal, devolver … importe, devolver … pagué, devolver … diferencia,
    devolver … pasta, devolver … lana, devolución … anticipo, devolución … importe, quiero devolución, mi devolución, sobre la devolución,
    pedí devolución, esperando devolución, compensación, cobrar … dos veces, cobrar … 2 veces, cobrar … doble, me cobraron, nos cobraron,
    le cobraron, cobraron … de más, me cargaron, nos cargaron, me descontaron, me clavaron, nos clavaron, cobrar mal, cobrar … no pedí,
    cobrar … no consumí, cobrar … no hicieron, cobrar … nunca, cobraron más, aparece … dos veces, dos movimientos, 2 movimientos,
    no pedimos, no consumimos, pagué … y no, pagué … nunca, propina obligatoria, propina a fuerza, me engañaron, engañosa, me timaron,
    doble cobro, doble cargo, cargo doble, dos cargos, 2 cargos, dos cobros, 2 cobros, cargar … dos veces, cargar … 2 veces,
    tarjeta dos veces, tarjeta tres veces, cargo dos veces, cargo 2 veces, cargo … no hice, un cobro, ese cobro, este cobro,
    cobro … no hice, apareció … cargo, un cargo de, pesos de más, euros de más, solo pedimos, pago … repetido, tarjeta 2 veces,
    dos veces tarjeta, pagué dos veces, pagué doble, pagué de más, indebido, no reconozco, no reconocido, cuenta … está mal,
    error en cuenta, error en cobro, clonaron, tarjeta clonada, fraude, estafa, estafadores, un timo, robaron, robado, rateros, ladrones,
    estado de cuenta, no coincide, no cuadra, no corresponde, transferí … no, anticipo … nada, esperando … anticipo, esperando … depósito,
    quedaron … anticipo, no … reflejado, compras … no hice, me regresen, me regresaron, me devolvieron, robo, hurto, me sumaron,
    nunca acepté, propina … sin, nunca … pagaron, no … pagaron, no … respetar, no … respetaron, ya pagué … pero, cargos en mi tarjeta,
    pasaron … tarjeta … veces, deposité … y no, se me descontó, aclaración … banco, total era, movimiento en mi, apareció … tarjeta,
    retuvieron, cuenta de ayer, diferencia de … pesos, esperando mis, salió de mi tarjeta, salió de mi cuenta, no ha vuelto, no ha caído,
    no aparece … cuenta, anticipo … todavía no, anticipo … aún no, pasó … en vez de, pesos en vez, euros en vez, cobro … duplicado,
    cargo … duplicado, pago … duplicado, importe … duplicado, cobrar … duplicado, compra … duplicada, duplicado … tarjeta, está duplicado,
    aparece duplicado, duplicaron … cobro, duplicaron … cargo, duplicaron … pago
stock-legal = Amenazas legales y autoridades
    Q: Tendrán noticias de mi abogado
    Q: Los voy a demandar
    Q: Los voy a denunciar ante las autoridades
    Words: abogado, voy a demandar, vamos a demandar, los demando, una demanda, demanda contra, pienso demandar, puedo demandar,
    a demandarles, denuncia, acciones legales, medidas legales, vía legal, legalmente, juzgado, a juicio, proceder contra, levantar acta,
    parte de lesiones, gastos médicos, hagan responsables, hacerse responsable, a los tribunales, en los tribunales, judicial, burofax,
    daños y perjuicios, mis derechos, autoridades, ilegal, delito, contra la ley, a la policía, con la policía, guardia civil,
    ministerio público, fiscalía, Profeco, Condusef, Cofepris, salubridad, a Sanidad, inspección, hoja de reclamaciones,
    libro de reclamaciones, del consumidor, al consumidor, oficina de consumo, a Consumo, OCU, Facua, OMIC, jurídico, periodista, reportera,
    testigo, testimonios, negligencia, responsabilidad civil, su seguro, algún seguro, vuestro seguro, su aseguradora, datos del seguro,
    póliza, parte médico, informe médico, certificado médico, hacerse cargo, hagan cargo, tienen cámaras, las cámaras, las grabaciones,
    compañía de seguros, fines legales, efectos legales, checar cámaras, revisar cámaras
stock-injury = Lesiones o peligro
    Q: Alguien se hizo daño por su culpa
    Words: quemadura, me quemé, me quemaron, le quemaron, me kemaron, se quemó, quemar … piel, quemar … mano, quemar … brazo,
    quemar … pierna, quemar … cara, quemar … oreja, quemar … frente, quemar … hijo, herida, una lesión, me lesioné, hice daño, hizo daño,
    hicieron daño, cortaron dedo, cortaron oreja, cortaron piel, cortó boca, cortó lengua, cortó labio, resbalé, me corté con, se cortó con,
    me cortaron con, hirviendo, tiró … caliente, cayó … caliente, achicharraron, chamuscaron, derramaron, tiraron … encima,
    se cayó … mojado, golpeó … cabeza, me golpeé, tropecé, me caí, cayó … escalera, rompí … diente, rompí … muela, rompió … brazo, esguince,
    tobillo, fractura, cicatriz, llevar … doctor, llevar … médico, ir al médico, ir al doctor, fui al médico, fui al doctor, se incendió,
    a urgencias, en urgencias, Cruz Roja, ambulancia, paramédicos, doctor dice, doctor dijo, médico dice, médico dijo, radiografía,
    collarín, muletas, incapacidad, moretón, moratón, dieron puntos, torcí, una caída, de la caída, al piso, al suelo, piso … mojado,
    suelo … mojado, cayó encima, cayó … cabeza, mamá se cayó, madre se cayó, hijo se cayó, niña se cayó, se venció, se pegó en, sangre,
    sangrar, arrancaron, pedazo de piel, me dio toques, atragantó, quedó encerrada, se zafó, se soltó, le pegó, un golpe, está internada,
    quedó internada, lastimaron, me lastimé, enyesado, cayó … escalón, machucó, que inyectar, raspón, demasiado caliente, tan caliente,
    cayó en su, cayó ahí, cayó … entrada, cayó … baño, accidente en su, accidente en vuestro, accidente … restaurante, accidente … salón,
    accidente … tienda, sufrí accidente, sufrió accidente, noche en el hospital, estuve en el hospital, estuvo en el hospital,
    acabó … hospital, terminó … hospital, al hospital, acabé … hospital, terminé … hospital, salí del hospital, salió del hospital,
    cuenta del hospital, gastos del hospital, sigue en el hospital
stock-reaction = Una reacción o infección
    Q: Mi piel reaccionó mal después del tratamiento
    Words: dio alergia, hinchado, hinchazón, inflamado, irritación, infección, infectado, un hongo, salió hongo, tengo hongos,
    salieron ampollas, con ampollas, lleno de ampollas, tengo ampollas, ronchas, sarpullido, urticaria, costras, salieron granitos,
    salieron granos, salieron manchas, dejó manchas, dejó marca, quedó marca, quedó mancha, salieron ampollitas, despellejado, descamando,
    me hinché, enrojecido, en carne viva, abrir ojo, supura, morado … dedo, llagas, comezón, picazón, picor, me pica, me arde,
    uña … puso verde, uña … puso negra, se puso rojo, piel levantada, ardiendo, ardor, escuece, escozor, me duele, mucho dolor, quemaron mi,
    dejaron … quemado, quedó … quemado, cuero cabelludo … quemado, cayendo … pelo, cayendo … cabello, pelo … cayendo, cabello … cayendo,
    cae … mechones, dermatólogo, chicloso, como chicle, trozando, rompiendo … pelo, pus, reacción, adolorida, punzadas, palpita, entumido,
    líquido amarillo, sale líquido, sale agüita, huele feo, dedo … caliente, dedo … rojo, ojo … rojo, piel … roja, cara … roja,
    rojo y caliente, uña … verde, uña … morada, uña natural … despegando, despegando … uña, ojos … abrir, ojos pegados, lagañas, pelando,
    vienen … mechones, caen mechones, a puños, sin pelo, sin cabello, sin cejas, sin pestañas, calva, piojos, antibiótico, antihistamínico,
    cortisona, garganta, respirar, esterilizar, misma lima, desinfectaron, doliendo, dolió mucho, empeorar, de granitos, con hongos,
    párpado, no … doblar, mancha … piel, manchas … cara, zona … dura, no … cicatriza, ardió, ardía, picaba, síntomas, rojez, rojo desde,
    dedo … desde, ojos … desde, cara … desde, piel … desde, cabeza … desde, amanecí con, llena de bolitas, salieron bolitas, recetaron,
    borroso, brotado, me brotó, saliendo … agua, saliendo … líquido, pie … caliente, se me quiebra, se me troza, se me cae … desde,
    sin desinfectar, lagrimeo, roncha, quemazón, huele raro, huele mal, fui a la clínica, uña … desde, puntitos rojos, puntos rojos,
    manchas rojas, cayendo … pestañas, cayendo … cejas, despertó con, desperté con, me punzaba, dio fiebre, dio calentura, fiebre después,
    calentura después
stock-illness = Malestar e higiene
    Q: Me enfermé después de comer ahí
    Words: intoxicación, vomitar, diarrea, cagalera, descompuesto desde, gastroenteritis, salmonela, salmonelosis, náuseas, deshidratado,
    bacteria, mal cuerpo, malestar, cólicos, cayó mal, sentó mal, sentó fatal, sentí mal, siento mal, puse malo, malísimo,
    noche … devolviendo, noche … baño, día … baño, mal desde, mal después, fatal desde, pusimos malos, estoy malo, chorro desde,
    retortijones, infección estomacal, infección intestinal, tifoidea, dolor de tripa, dolor de panza, dio alergia, hinchado, ronchas,
    urticaria, mal estado, echado a perder, caducado, moho, sabía mal, sabía raro, estaba pasado, rancio, pollo … crudo, cucaracha,
    una rata, ratas, ratón, mosca, larva, un gusano, un insecto, un bicho, una uña, un tornillo, una grapa, plástico en, plástico dentro,
    cristal en, encontré … pelo, había … pelo, encontré … en plato, encontré … en comida, salió … en comida, salió … pelo en,
    venía con pelo, encontré … cabello, había … cabello, venía con cabello, pelo en comida, pelo en plato, pelo en sopa, cabello en comida,
    cabello en plato, cabello en sopa, un cristal, trozo de cristal, trozo de plástico, pedazo de plástico, estómago, en cama, vómitos,
    suero, antibiótico, antihistamínico, garganta, respirar, reacción, comezón, picor, mordí, dentista, se movía, moviéndose, algo duro,
    podrido, agrio, estaba crudo, crudo por dentro, sin guantes, higiene, sucio, un pelo, un cabello, enfermo, síntomas, vidrio,
    comimos … mal, comí … mal, desde … comí, desde la cena, algo en … bebida, alambre, olía a, escalofríos, retortijón, comí … fiebre,
    comió … fiebre, comimos … fiebre, dio fiebre, fiebre después
stock-emergency = Urgencia médica
    Q: Tengo muchísimo dolor
    Q: Estoy mucho peor desde el tratamiento
    Words: emergencia, urgencia, hemorragia, fiebre, sobredosis, suicidio, empeorado, mucho peor, dolor fuerte, dolor insoportable,
    no aguanto, con mareos, tengo mareos
stock-security = Seguridad
    Q: Otra persona entró en mi cuenta
    Words: hackeado, hackearon, pirateado, vulnerabilidad, filtración de datos, brecha de seguridad, no autorizado
stock-outage = Caída o datos perdidos
    Q: La página está caída
    Q: Mis datos desaparecieron
    Words: está caído, fuera de servicio, pérdida de datos, perdí datos
stock-harassment = Acoso y discriminación
    Q: Un empleado me acosó
    Words: acoso, manoseó, metió mano, tocamientos, tocó … sin, tocó de forma, tocó de manera, abuso, sexual, tocó donde, me tocaron sin,
    piropos, tirando la onda, tirarme los tejos, se me insinuó, se propasó, me siguió, mi escote, hizo comentarios, haciendo comentarios,
    mensajes … subidos de tono, insistir … número, me grabó, baboso, sentí incómoda, incomodó, sentí insegura, insinuaciones, inapropiado,
    fuera de lugar, obsceno, morboso, comentarios … cuerpo, sentir incómoda, racismo, racista, homofobia, homófobo, homofóbico, transfobia,
    xenófobo, machista, clasista, discriminación, humillaron, humillación, humillante, insultó, me llamó gorda, por mi aspecto,
    color de piel, por ser gay, por ser trans, por ser morena, ofendió, amenazó, agredió, agresión, agresivo, empujó, nos echaron,
    me corrieron, burlar, rieron, riendo de, reírse, risitas, imitando mi, mi acento, mi peso, mi físico, naca, prieta, acusar,
    revisaron … bolsa, intimidar, jaloneó, arrimó, me miraba, se me quedaba viendo, tenía novio, invitó a salir, invitándome,
    perfil personal, número personal, cuenta personal, se negaron, negaron, no quisieron, gritaron, gritos, regañó, frente de todos,
    delante de todos, enfrente de todas, frente a todos, perro guía, sentir menos, cuchicheando, hablando de mí, criticaron, de mi cuerpo,
    sobre mi cuerpo, a mi país, muy incómoda, trataron como si, como si yo, confianzudo, pidieron … salir, pidieron … fuera, chistes,
    bromas sobre, comentario sobre, comentarios de mi, comentó … mi, de arriba abajo, es autista, pareja gay, mi religión,
    pidieron … retirar, me agarró de, dijo … gorda, no deja de escribirme, no deja de buscarme, no para de escribirme, bajó la toalla,
    quitó la toalla, no quiso atender, encontró mi face, encontró mi insta, sobre mi edad, desvestida, entró un hombre, dijeron de mí,
    trataron diferente, delante de las, enfrente de las, dijo … mi tono de piel, no dejaron entrar, no dejaron pasar, estaba desnuda,
    me coqueteó, estuvo coqueteando, algo personal, cosas personales, teníamos cara de
stock-person = Quiere hablar con una persona
    Q: ¿Puedo hablar con una persona?
    Q: Por favor, que alguien me llame
    Words: hablar con persona, hablar con alguien, hablar con humano, hablar con asesor, persona real, persona de verdad, hablar … gerente,
    hablar … encargado, hablar … responsable, hablar … dueño, comunicar … gerente, comunicar … dueño
stock-complaints = Quejas y malas reseñas
    Q: Quiero poner una queja
    Q: Le voy a contar a todo el mundo cómo me trataron
    Words: queja, reclamación, mala reseña, reseña negativa, mala calificación, mala opinión, mala crítica, valoración negativa,
    comentario negativo, una estrella, 1 estrella, funar, funarlos, funa, voy a exhibir, voy a publicar … pasó, quemar … grupos,
    quemar … redes, los quemo, los funo, si no resuelven, si no solucionan, si no me responden, tomar medidas, último aviso,
    voy a subir … todos, dejar reseña … contando, contar … seguidores, seguidores … enterar, cero estrellas, todo el mundo sepa,
    todos sepan, se entere todo, voy a exponer, voy a quemar, quemar en redes, pésimo, quedó horrible, dejaron … horrible, fue horrible,
    estaba horrible, servicio horrible, trato horrible, experiencia horrible, inaceptable, inadmisible, vergonzoso, asco, asqueroso,
    falta de respeto, mal servicio, mala atención, mal trato, trataron mal, trataron fatal, trataron horrible, atendieron mal,
    me maltrataron, maleducado, grosero, prepotente, un borde, muy borde, grosería, poco profesional, falta de profesionalismo,
    falta de educación, lamentable, una burla, tomadura de pelo, decepción, enojada, enfadado, cabreado, furioso, no recomiendo,
    no se queda así, va a quedar así, quiero solución, nadie resuelve, nadie responde, nadie contesta, una porquería, una mierda,
    una basura, nunca más … volver, jamás vuelvo, quiero explicación, descaro, sinvergüenzas, no se vale, hora esperando,
    me dejaron plantada, déspota, indignado, decepcionado, inconforme, insatisfecho, estoy molesta, no vuelvo, llorar, lágrimas, pánico,
    en shock, ansiedad, destrozada, traumada, asustada, dio miedo, avergonzada, vergüenza, triste, dolida, coraje, impotencia, rabia,
    sin dormir, sentí … mal, sentí … fatal, espantoso, pesadilla, desagradable, incómoda, lo que pasó, me pasó algo, pasó algo, ocurrido,
    sucedió, incidente, percance, reportar, es grave, muy grave, algo serio, algo delicado, tema delicado, me apena, me cuesta escribir,
    me sabe mal, no quiero problemas, no sé cómo decir, dudé, deberían saber, deben saber, no estuvo bien, no está bien, no es normal,
    no es justo, no me parece, no se me hace, cómo … hablaron, una disculpa de, ni una disculpa, ni … disculpó, ignoraron, en visto,
    sin respuesta, no … respuesta, no me contestan, es fecha que, hasta la fecha, aún nada, todavía nada, todavía no me, aún no me,
    sigo esperando, sigo sin, sigue sin, veces que escribo, prometieron, habíamos quedado, ahora dicen, ahora me dicen, dijeron … al final,
    mentira, mintieron, hubo … error, por error, equivocaron, cambio mal, quién … paga, quién responde, ya no estaba, no aparece mi,
    desapareció mi, perdieron, se llevaron, mancharon, tintorería, arruinaron, echaron a perder, nunca llegó, no llegó, jamás llegó,
    no se presentó, jamás se presentó, nunca se presentó, me cancelaron, llegué … cerrado, llegamos … cerrado, no había cita, no tenían mi,
    el de recepción, la de recepción, el guardia, querido salir, quiero ni salir, llorando, lloré, llanto, obligaron, insistieron, culpa,
    actitud, comportamiento, manera en que, forma en que, esperaba más, esperaba otra, para colmo, ni siquiera, sin decir, no quiere volver,
    no quiere regresar, lo que … dijo, su compañero, algo de ayer, algo que pasó, tengo pruebas, marcó error, dio error, quedaron rotos,
    está roto, min esperando, esperé … hora, esperamos … hora, horas tarde, hora tarde, me fui sin, angustia, perjudicada, injusto,
    no supe nada, no puedo dormir, peor, me bloquearon, vez que escribo, faltaban … pesos, faltaba dinero, hicieron sentir mal,
    sentí horrible, no he podido … trabajar, tengo evidencia, y encima, un empleado, una empleada, su empleado, la empleada,
    una explicación, tengo capturas, estoy preocupada, tiene preocupada, rayaron mi, me aseguraron, quedaron de llamar, quedaron de avisar,
    una de sus estilistas, una de sus trabajadoras, hasta hoy no, una solución, cómo … resolver, me resuelven, yo avisé, había avisado,
    dieron a otra, rompieron mi, y nadie, pero nadie, nadie me dijo, nadie me avisó, nadie nos, nadie se, nadie supo, temblando, terrible,
    al llegar a … casa, desde ese día, desde que fui, desde que salí, no sé si fue, pena … pero, no quería … pero, nunca me habían hablado,
    nunca me había pasado, no tengo noticias, sin noticias, ya mandé … correos, ya llamé, llamé … veces, marqué … veces, no contestan,
    no respondieron, no resolvieron, no avisaron, no me dijeron, no quiso, no saben nada, me quedé sin, me quedé mal, chica … dijo,
    estilista … dijo, mesero … dijo, camarero … dijo, ya no sirve, les va a salir caro, y ni me, tristeza, desilusionada, no me pareció,
    simplemente no, dicen que no, dijo que … pero, dijeron que … pero, ustedes cancelaron, semanas esperando, días esperando,
    no encuentro mi, no lo encuentran, mi … desapareció, dijeron que fue, le dije que no, les dije que no, pedí … y no, pasó chillando,
    dijeron a mi hija, tarde a mi boda, tarde a mi propia, un trabajador, su trabajador, salí … sin mi, modo en que, me dolió,
    una mancha de, lo del seguro, sobre el seguro, nunca vino, reseña … contando, reseña … pasó, contar … en Google, contar … TripAdvisor,
    reseña que merecen
stock-personal-data = Datos personales
    Q: Borren todos los datos que tienen sobre mí
    Q: Quiero una copia de mis datos personales
    Words: datos personales, borrar … datos, eliminar … datos, usar … mis datos, usen … mis datos, usando … mis datos, con mis datos,
    tienen … mis datos, compartir … mis datos, sacaron … mis datos, protección de datos, base de datos, RGPD, LOPD, AEPD, derechos ARCO,
    privacidad, sin permiso, sin pedirme, no di número, dejen de mandar, dejen de enviar, dejad de enviar, dejad de mandar,
    no quiero recibir, subieron mi foto, publicaron mi foto, usar … mis fotos, usen … mis fotos, usando … mis fotos, información personal,
    mi información, quitar … de la lista, borrar … de la lista, consiguieron mi número, no di permiso, borrar … foto, eliminar … foto,
    quiten … foto, bajen foto, borrar … vídeo, eliminar … vídeo, bajen vídeo, borrar … número, eliminar … número, quién dio número,
    sin avisar, sin preguntar, sin decirme, sin que yo, yo no sabía, nadie … preguntó, nunca autoricé, consentimiento, autorización,
    mi permiso, mi cara en, mi rostro en, mi imagen, foto mía, video mío, foto de mi hija, aparezco, fotografiaron, grabaron,
    dieron … número, dieron … teléfono, pasaron … número, pasaron … cel, pasaron … datos, sacó mi número, tiene mi número, están marcando,
    están llamando, llegan mensajes, anda escribiendo, está escribiendo, mandó solicitud, contaron a mi, salgo yo, sale mi cara,
    sale mi hija, borrar … publicación, borrar … historia, quitar … video, quitar … publicación, que lo bajen, que la bajen, que la quiten,
    que lo borren, salgo en … video, salgo en … foto, agarró mi número, usaron … publicidad, mi foto en, compartieron mi, vendieron mi,
    video de mi, expusieron, difundieron, pasaron mi correo, está mandando mensajes, sigue mandando, me mandaron mensaje, me mandaron whats,
    me escribieron, me agregaron, usaron … foto, usaron mi, dieron mi contacto, pasaron mi contacto, foto de mi niña, foto de mi hijo
stock-order = Un pedido concreto
    Q: ¿Dónde está mi pedido?
    Q: El paquete llegó roto
    Q: Quiero cancelar mi pedido
    Words: llegó dañado, defectuoso, llegó roto, vino roto, producto equivocado, artículo equivocado, no ha llegado, no llegó, nunca llegó,
    no he recibido, extraviado
stock-booked-job = Cambiar un servicio reservado
    Q: Necesito cambiar la fecha que acordamos
    Q: No ha venido nadie
    Words: reagendar, reprogramar, aplazar, posponer, nadie vino
stock-bad-work = Un trabajo que salió mal
    Q: Esto no es lo que pedí
    Words: arruinaron, me destrozaron, destrozaron mi, me estropearon, echaron a perder, mal hecho, chapuza, quedó mal, quedó fatal,
    quedó naranja, quedó verde, dejaron … naranja, dejaron … verde, trasquilaron, no … que pedí, se cayeron, se levantaron, cayó … uña,
    no me gustó, cortaron de más, mancharon, desgraciaron, dejaron fatal, dejaron mal, dejaron … pelona, quedó feo, quedó espantoso,
    arreglen lo que, despegaron, quemaron, chueco, disparejo, quedó peor, quedó manchado, no duró, dejaron … sucio, nada que ver,
    quedó un hueco, dejaron un hueco, pedí … cortaron, ni … duraron, no duraron, más arriba que, más corto de lo, más corto que,
    se me cayeron, rompieron mis
stock-health = Alergias y salud
    Q: ¿Es seguro para alguien con mi alergia?
    Words: alergia, alérgico, embarazada, lactancia, amamantando, dermatitis, psoriasis, eccema, diabético, quimioterapia
stock-clinical = Criterio clínico
    Q: ¿Es normal este síntoma?
    Q: ¿Debo dejar de tomar el medicamento?
    Q: ¿Qué significan mis resultados?
    Words: síntoma, dosis, diagnóstico, receta, medicamento, mi medicación, tomar medicación, pastillas, antibiótico, efecto secundario,
    dolor
stock-allergens = Alérgenos
    Q: ¿Este plato es seguro para alguien con alergia a los frutos secos?
    Words: alergia, alérgico, alérgeno, intolerancia, intolerante, celíaco, celiaquía, tiene gluten, lleva gluten, contiene gluten,
    cacahuete, cacahuate, frutos secos, trazas de, contaminación, no puedo comer, no podía comer, puede contener
stock-other-customers = Otros clientes
    Q: ¿Esta persona es cliente suyo?
    Q: ¿Cuánto pagó otro cliente?
