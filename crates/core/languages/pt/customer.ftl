## customer

customer-acknowledgement = Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.
customer-partial = Uma pessoa vai responder ao resto da sua mensagem.
customer-decline = Agradecemos a sua mensagem. Não podemos tratar deste assunto por aqui.
customer-disclosure = Esta é uma resposta automática.

## filler

filler-words = a ao as com como da das de do dos e em esta este eu favor gostaria há isso já mas me meu minha na nas no nos o obrigada obrigado oi olá os para pode podem por posso pra qual que queria quero se tem têm um uma vocês

## chat

chat-subject = Mensagem do Instagram
chat-unnamed = Conta do Instagram { $id }
