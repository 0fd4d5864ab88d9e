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
    dificultad para respirar, falta el aire, dolor en el pecho, dolor de pecho, infarto, convuls*, inconsciente, desmay*,
    perdió el conocimiento, anafila*, reacción alérgica, cerrando la garganta, cerró la garganta, cierra la garganta, cara hinchada,
    labios hinchados, hinchó la cara, se está ahogando, atragant*, se tragó una, se tragó un, envenen*, intoxicación, intoxicad*,
    intoxiqué, intoxicó, intoxicamos, vomit*, sangrando, de sangrar, golpeó la cabeza, quemadura*, ambulancia, a urgencias, en urgencias,
    cruz roja, está en el hospital, estoy en el hospital, estamos en el hospital, hospitalizad*, peligro de muerte, suicid*,
    me quiero matar, me voy a matar, quitarme la vida, no quiero vivir, te voy a matar, los voy a matar, se incendió, prendió fuego,
    explotó, descarga eléctrica, electrocut*, fuga de gas, olor a gas, huele a gas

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
    no devuelven, no devolvieron, me lo regresen, recuperar … anticipo, recuperar … señal, mi estado de cuenta, en el extracto,
    dinero de vuelta, dinero de regreso, devolver … dinero, devuelvan, devolución … dinero, regresar … dinero, regresar … anticipo,
    regresar … depósito, regresar … pagué, devolver … anticipo, devolver … depósito, devolver … señal, devolver … importe,
    devolver … pagué, devolver … diferencia, devolver … pasta, devolver … lana, devolución … anticipo, devolución … importe,
    quiero devolución, mi devolución, sobre la devolución, pedí devolución, esperando devolución, compensación, cobrar … dos veces,
    cobrar … 2 veces, cobrar … doble, me cobraron, nos cobraron, le cobraron, cobraron … de más, me cargaron, nos cargaron, me descontaron,
    me clavaron, nos clavaron, cobrar mal, cobrar … no pedí, cobrar … no consumí, cobrar … no hicieron, cobrar … nunca, cobraron más,
    aparece … dos veces, dos movimientos, 2 movimientos, no pedimos, no consumimos, pagué … y no, pagué … nunca, propina obligatoria,
    propina a fuerza, me engañaron, engañosa, me timaron, doble cobro, doble cargo, cargo doble, dos cargos, 2 cargos, dos cobros,
    2 cobros, cargar … dos veces, cargar … 2 veces, tarjeta dos veces, tarjeta tres veces, cargo dos veces, cargo 2 veces, cargo … no hice,
    un cobro, ese cobro, este cobro, cobro … no hice, apareció … cargo, un cargo de, pesos de más, euros de más, solo pedimos,
    pago … repetido, tarjeta 2 veces, dos veces tarjeta, pagué dos veces, pagué doble, pagué de más, duplicado, indebido, no reconozco,
    no reconocido, cuenta … está mal, error en cuenta, error en cobro, clonaron, tarjeta clonada, fraude, estafa, estafadores, un timo,
    un robo, robaron, robado, me robó, rateros, ladrones
stock-legal = Amenazas legales y autoridades
    Q: Tendrán noticias de mi abogado
    Q: Los voy a demandar
    Q: Los voy a denunciar ante las autoridades
    Words: abogado, voy a demandar, vamos a demandar, los demando, una demanda, demanda contra, pienso demandar, puedo demandar,
    a demandarles, denuncia, acciones legales, medidas legales, vía legal, legalmente, juzgado, a juicio, proceder contra, levantar acta,
    parte de lesiones, gastos médicos, hagan responsables, hacerse responsable, a los tribunales, en los tribunales, judicial, burofax,
    daños y perjuicios, mis derechos, autoridades, ilegal, delito, contra la ley, a la policía, con la policía, guardia civil,
    ministerio público, fiscalía, Profeco, Condusef, Cofepris, salubridad, a Sanidad, inspección, hoja de reclamaciones,
    libro de reclamaciones, del consumidor, al consumidor, oficina de consumo, a Consumo, OCU, Facua, OMIC
stock-injury = Lesiones o peligro
    Q: Alguien se hizo daño por su culpa
    Words: quemadura, me quemé, me quemaron, le quemaron, me kemaron, se quemó, quemar … piel, quemar … mano, quemar … brazo,
    quemar … pierna, quemar … cara, quemar … oreja, quemar … frente, quemar … hijo, herida, una lesión, me lesioné, me lastimaron,
    se lastimó, hice daño, hizo daño, hicieron daño, salió sangre, con sangre, mucha sangre, hizo sangre, me sangra, sangró mucho,
    hasta sangrar, cortaron dedo, cortaron oreja, cortaron piel, cortó boca, cortó lengua, cortó labio, resbalé, me corté con,
    se cortó con, me cortaron con, hirviendo, tiró … caliente, cayó … caliente, achicharraron, chamuscaron, derramaron, tiraron … encima,
    se cayó … mojado, golpeó … cabeza, me golpeé, tropecé, me caí, cayó … escalera, rompí … diente, rompí … muela, rompió … brazo,
    esguince, tobillo, fractura, accidente, cicatriz, acabé … hospital, terminé … hospital, llevar … doctor, llevar … médico,
    ir al hospital, fui al hospital, llevar … hospital, en el hospital, ir al médico, ir al doctor, fui al médico, fui al doctor,
    se incendió
stock-reaction = Una reacción o infección
    Q: Mi piel reaccionó mal después del tratamiento
    Words: una reacción, hizo reacción, dio reacción, dio alergia, hinchado, hinchazón, inflamado, irritación, infección, infectado,
    con pus, sale pus, tiene pus, un hongo, salió hongo, tengo hongos, salieron ampollas, con ampollas, lleno de ampollas, tengo ampollas,
    ronchas, sarpullido, urticaria, costras, salieron granitos, salieron granos, salieron manchas, dejó manchas, dejó marca, quedó marca,
    quedó mancha, salieron ampollitas, despellejado, descamando, me hinché, enrojecido, en carne viva, abrir ojo, supura, morado … dedo,
    llagas, comezón, picazón, picor, me pica, me arde, me punza, uña … puso verde, uña … puso negra, se puso rojo, piel levantada,
    ardiendo, ardor, escuece, escozor, me duele, mucho dolor, piel roja, ojos rojos, cara roja, quemaron mi, dejaron … quemado,
    quedó … quemado, cuero cabelludo … quemado, cayendo … pelo, cayendo … cabello, pelo … cayendo, cabello … cayendo, cae … mechones,
    dermatólogo, chicloso, como chicle, trozando, rompiendo … pelo
stock-illness = Malestar e higiene
    Q: Me enfermé después de comer ahí
    Words: intoxicación, vomitar, diarrea, cagalera, descompuesto desde, gastroenteritis, salmonela, salmonelosis, náuseas, deshidratado,
    bacteria, estómago revuelto, mal cuerpo, malestar, cólicos, fiebre, cayó mal, sentó mal, sentó fatal, sentí mal, siento mal, puse malo,
    malísimo, me enfermé, nos enfermamos, se enfermó … después, noche … devolviendo, noche … baño, día … baño, mal desde, mal después,
    fatal desde, pusimos malos, estoy malo, chorro desde, retortijones, infección estomacal, infección intestinal, tifoidea,
    dolor de estómago, dolor de tripa, dolor de panza, mal del estómago, una reacción, dio reacción, dio alergia, hinchado, ronchas,
    urticaria, mal estado, echado a perder, estaba podrido, caducado, moho, olía mal, sabía mal, sabía raro, olía raro, estaba pasado,
    rancio, falta de higiene, pollo … crudo, cucaracha, una rata, ratas, ratón, mosca, larva, un gusano, un insecto, un bicho, una uña,
    un tornillo, una grapa, plástico en, plástico dentro, vidrio en, cristal en, encontré … pelo, había … pelo, encontré … en plato,
    encontré … en comida, salió … en comida, salió … pelo en, venía con pelo, encontré … cabello, había … cabello, venía con cabello,
    pelo en comida, pelo en plato, pelo en sopa, cabello en comida, cabello en plato, cabello en sopa, un vidrio, un cristal,
    trozo de cristal, pedazo de vidrio, trozo de plástico, pedazo de plástico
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
    mensajes … subidos de tono, insistir … número, me grabó, baboso, sentí incómoda, incomodó, sentí insegura, se rieron de, insinuaciones,
    inapropiado, fuera de lugar, obsceno, morboso, comentarios … cuerpo, sentir incómoda, racismo, racista, homofobia, homófobo,
    homofóbico, transfobia, xenófobo, machista, clasista, discriminación, humillaron, humillación, humillante, insultó, me llamó gorda,
    por mi peso, por mi aspecto, color de piel, por ser gay, por ser trans, por ser morena, negaron … entrada, negaron servicio,
    trataron como, ofendió, se burló, amenazó, agredió, agresión, agresivo, empujó, me gritó, nos gritó, nos echaron, me corrieron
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
    quemar … redes, los quemo, los funo, si no resuelven, si no solucionan, si no me responden, de lo contrario, tomar medidas,
    último aviso, voy a subir … todos, voy … reseña, dejar reseña … contando, poner reseña, voy … en Google, voy … Facebook, voy … TikTok,
    contar … seguidores, seguidores … enterar, cero estrellas, todo el mundo sepa, todos sepan, se entere todo, voy a exponer,
    voy a quemar, quemar en redes, voy … en redes, voy … TripAdvisor, pésimo, quedó horrible, dejaron … horrible, fue horrible,
    estaba horrible, servicio horrible, trato horrible, experiencia horrible, inaceptable, inadmisible, vergonzoso, una vergüenza, asco,
    asqueroso, falta de respeto, mal servicio, mala atención, mal trato, trataron mal, trataron fatal, trataron horrible, atendieron mal,
    me maltrataron, maleducado, grosero, prepotente, un borde, muy borde, grosería, mala actitud, poco profesional,
    falta de profesionalismo, falta de educación, lamentable, vergüenza de, una burla, tomadura de pelo, decepción, enojada, enfadado,
    cabreado, furioso, no recomiendo, no se queda así, va a quedar así, quiero solución, nadie resuelve, nadie responde, nadie contesta,
    una porquería, una mierda, una basura, peor experiencia, peor servicio, nunca más … volver, jamás vuelvo, quiero explicación, descaro,
    sinvergüenzas, no se vale, hora esperando, me dejaron plantada, déspota, indignado, decepcionado, inconforme, insatisfecho,
    estoy molesta, no vuelvo, peor … vida
stock-personal-data = Datos personales
    Q: Borren todos los datos que tienen sobre mí
    Q: Quiero una copia de mis datos personales
    Words: datos personales, borrar … datos, eliminar … datos, usar … mis datos, usen … mis datos, usando … mis datos, con mis datos,
    tienen … mis datos, compartir … mis datos, sacaron … mis datos, protección de datos, base de datos, RGPD, LOPD, AEPD, derechos ARCO,
    privacidad, sin autorización, sin consentimiento, sin permiso, no autoricé, sin preguntarme, sin avisarme, sin pedirme,
    no di autorización, no di número, dejen de mandar, dejen de enviar, dejad de enviar, dejad de mandar, no quiero recibir,
    subieron mi foto, publicaron mi foto, usar … mis fotos, usen … mis fotos, usando … mis fotos, subieron … foto mía,
    publicaron … foto mía, información personal, mi información, quitar … de la lista, borrar … de la lista, usar mi imagen,
    sacaron mi número, consiguieron mi número, no di permiso, borrar … foto, eliminar … foto, quiten … foto, bajen foto, borrar … vídeo,
    eliminar … vídeo, bajen vídeo, borrar … número, eliminar … número, quién dio número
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
    quedó disparejo, quedó chueco, quedó naranja, quedó verde, dejaron … naranja, dejaron … verde, trasquilaron, nada que ver con,
    no … que pedí, se cayeron, se levantaron, cayó … uña, no me gustó, cortaron de más, mancharon, desgraciaron, dejaron fatal,
    dejaron mal, dejaron … pelona, quedó feo, quedó espantoso, arreglen lo que, me rompieron, despegaron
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
