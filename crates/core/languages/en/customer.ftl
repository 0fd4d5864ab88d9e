## customer

customer-acknowledgement = Thank you for your message. A person will come back to you here.
customer-partial = A person will come back to you on the rest of your message.
customer-decline = Thank you for your message. This is not something we can discuss here.
customer-disclosure = This is an automated reply.
