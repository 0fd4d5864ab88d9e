## customer

customer-acknowledgement = Gracias por tu mensaje. Una persona te responderá por aquí.
customer-partial = Una persona te responderá sobre el resto de tu mensaje.
customer-decline = Gracias por tu mensaje. No podemos tratar este tema por aquí.
customer-disclosure = Esta es una respuesta automática.
