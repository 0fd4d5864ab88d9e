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
questionnaire-questions-hint = Varias formas, una por línea.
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
