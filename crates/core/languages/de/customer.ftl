## customer

customer-acknowledgement = Vielen Dank für Ihre Nachricht. Wir melden uns hier persönlich bei Ihnen.
customer-partial = Zum Rest Ihrer Nachricht melden wir uns persönlich bei Ihnen.
customer-decline = Vielen Dank für Ihre Nachricht. Dieses Thema können wir hier leider nicht besprechen.
customer-disclosure = Dies ist eine automatische Antwort.
