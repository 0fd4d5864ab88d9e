## customer

customer-acknowledgement = Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.
customer-partial = Uma pessoa vai responder ao resto da sua mensagem.
customer-decline = Agradecemos a sua mensagem. Não podemos tratar deste assunto por aqui.
customer-disclosure = Esta é uma resposta automática.
