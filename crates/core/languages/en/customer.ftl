## customer

customer-acknowledgement = Thank you for your message. A person will come back to you here.
customer-partial = A person will come back to you on the rest of your message.
customer-decline = Thank you for your message. This is not something we can discuss here.
customer-disclosure = This is an automated reply.

## filler

# Words that name no topic, and so count for little when messages are compared. List your own, and do not translate these.
filler-words = a about am an and any are as at be but by can could did do does for from get have how i if in is it me my need of on or our please so that the there this to us want was we what will with would you your

## chat

chat-subject = Instagram message
chat-unnamed = Instagram user { $id }
