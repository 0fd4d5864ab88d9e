## customer

customer-acknowledgement = Vielen Dank für Ihre Nachricht. Wir melden uns hier persönlich bei Ihnen.
customer-partial = Zum Rest Ihrer Nachricht melden wir uns persönlich bei Ihnen.
customer-decline = Vielen Dank für Ihre Nachricht. Dieses Thema können wir hier leider nicht besprechen.
customer-disclosure = Dies ist eine automatische Antwort.

## filler

filler-words = aber als am an auch auf bei bitte danke das dem den der die ein eine einen es für gibt habe haben habt hallo ich ihr im in ist kann können mein meine mir mit möchte nach oder sie sind und von was wie wir zu zum

## chat

chat-subject = Instagram-Nachricht
chat-unnamed = Instagram-Konto { $id }
