## customer

customer-acknowledgement = Gracias por tu mensaje. Una persona te responderá por aquí.
customer-partial = Una persona te responderá sobre el resto de tu mensaje.
customer-decline = Gracias por tu mensaje. No podemos tratar este tema por aquí.
customer-disclosure = Esta es una respuesta automática.

## filler

filler-words = a al como con cual de del el en es esta este esto gracias hay hola la las le lo los me mi para pero por puede pueden puedo que quiero quisiera se si su sus te tiene tienen tu un una ustedes y ya yo favor buenas

## chat

chat-subject = Mensaje de Instagram
chat-unnamed = Cuenta de Instagram { $id }
