## translation

translation-type-afresh = Esta traducción está vacía o tiene un carácter invisible. Escríbela de nuevo.
translation-slot-differs = La respuesta y su traducción deben llevar { $slot }, escrito igual en las dos.
translation-differs = «{ $what }» no coincide entre tu respuesta y la traducción.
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
