## heading

heading-they-wrote = O cliente escreveu
heading-draft = Rascunho
heading-draft-to-finish = Rascunho por terminar
heading-the-reply = A resposta
heading-words-in-question = O seu texto, ainda por enviar
heading-your-message = A sua mensagem
heading-question = Ainda por enviar
heading-needs-a-person = Precisa de si
heading-from = De
heading-to = Para
heading-subject = Assunto
heading-attached = Anexos
heading-group = Grupo
heading-why = Porquê
heading-based-on = Com base em
heading-reply-copies = A sua resposta também segue para

## verdict

verdict-approve = aprovar, aprovo, aprovado, aprovada, enviar, envia, envie, mandar
verdict-reject = rejeitar, rejeito, rejeitado, descartar, descarta
verdict-reply = responder
verdict-route = atribuir, encaminhar
verdict-ack = assumir, assumo
verdict-silence = silenciar
verdict-learn = aprender, aprende
verdict-resume = retomar
verdict-pause = pausar, pausa
verdict-right = certo, certa, correto, correta
verdict-wrong = errado, errada, incorreto, incorreta
verdict-done = resolvido, resolvida, resolver, concluído, feito
verdict-spam = spam
verdict-keep = recuperar, recupera
verdict-yes = sim, claro, claro que sim, pode, sim pode, pode ser, está bem, tá bom
verdict-no = não, não não, cancelar, cancela, melhor não
verdict-courtesy = por favor, se faz favor, sff, pf, pfv, obrigado, obrigada, muito obrigado, muito obrigada
verdict-sign-off = cumprimentos, melhores cumprimentos, com os melhores cumprimentos, cumps, atenciosamente, atentamente, att, abraço, abraços, um abraço, abs, beijinhos, beijos, bjs, grato, grata, até já
verdict-postscript = ps, obs
verdict-group = grupo
verdict-add = adicionar, adiciona, acrescentar, incluir
verdict-remove = remover, retirar, tirar, excluir
verdict-all = todos, todas
verdict-and = e
verdict-to = a, ao, aos
verdict-for = por, durante
verdict-one = um, uma
verdict-minutes = minutos, minuto
verdict-hours = horas, hora
verdict-days = dias, dia
verdict-weeks = semanas, semana

## stored

stored-unnamed-sender = um remetente sem nome
stored-held-paused = o assistente está em pausa
stored-held-not-allowed = por agora o assistente só escreve a quem o está a testar
stored-held-overtaken = uma pessoa respondeu primeiro
stored-held-thread-cap = esta conversa já teve todas as respostas automáticas do dia
stored-held-sender-cap = este cliente já teve todas as respostas automáticas do dia
stored-held-stale = esperou demasiado tempo pelo envio
stored-held-window-closed = o Instagram só aceita respostas até 24 horas depois da última mensagem do cliente
stored-held-before-connection = o cliente escreveu antes de o assistente estar ligado
stored-held-outdated = a informação em que se baseava mudou depois da sua aprovação
stored-unreadable-size = tem mais de { $number } MiB
stored-unreadable-headers = os cabeçalhos têm mais de { $number } KiB
stored-unreadable-parts = tem mais de { $number } partes
stored-unreadable-mime-depth = as suas partes têm mais de { $number } níveis
stored-unreadable-html-depth = a formatação tem mais de { $number } níveis
stored-unreadable-encrypted = o conteúdo está encriptado
stored-unreadable-sealed = o texto está dentro de uma assinatura S/MIME
stored-unreadable-winmail = o Outlook guardou o texto num ficheiro, winmail.dat
stored-unreadable-damaged = o texto está danificado
stored-unreadable-empty = não tem conteúdo
stored-unreadable-not-mail = não é um e-mail
stored-unreadable-panic = a leitura falhou
stored-unnamed-image = imagem sem nome
stored-forwarded-mail = e-mail encaminhado
stored-unnamed-audio = áudio sem nome
stored-unnamed-video = vídeo sem nome
stored-unnamed-file = anexo sem nome
stored-call-changed = a configuração mudou depois da sua aprovação
stored-stopped-before-the-end = o assistente parou antes de terminar
stored-stalled = o assistente bloqueou mesmo antes do envio
stored-stopped-while-sending = o assistente parou durante o envio
stored-crashed-reading = o firstline falhou duas vezes ao ler a mensagem
stored-crashed-understanding = o firstline falhou várias vezes ao tentar perceber esta mensagem
stored-from-a-backup = o assistente foi reposto a partir de uma cópia de segurança em que isto ainda estava pendente
stored-from-a-copy = este assistente é uma cópia, e o original enviou e-mails entretanto
stored-photo = uma foto
stored-video = um vídeo
stored-voice-note = uma mensagem de voz
stored-file = um anexo
stored-shared-post = uma publicação partilhada
stored-shared-reel = um reel partilhado
stored-shared-story = uma história partilhada
stored-story-mention = uma história que menciona a sua conta
stored-view-once = uma foto ou um vídeo de visualização única
stored-only-in-the-app = algo que só se vê na app do Instagram
stored-your-story = a sua história, à qual o cliente responde
stored-not-unicode = O texto está danificado.

## mail

mail-technical-detail = detalhe técnico: { $detail }
mail-draft-copies = O rascunho também segue para
mail-button-acknowledge = Eu trato disto
mail-button-file = Registar como está
mail-button-approve-and-send = Aprovar e enviar
mail-button-send-draft = Enviar o rascunho
mail-button-send-words = Enviar o que escrever por baixo
mail-button-drop-incident = Descartar o incidente
mail-button-drop-draft = Descartar o rascunho
mail-button-give-back = Devolver a conversa ao assistente
mail-what-approving-does = Se aprovar, o assistente executa primeiro «{ $name }» no seu sistema, e só envia o rascunho se correr bem.
mail-request = Detalhe técnico do pedido
mail-recipients = { $person }, com cópia para { $copies }
mail-button-route = Atribuir a { $team }
mail-button-silence = Silenciar durante { $length }
mail-no-more-receipts = Se voltar a responder ao mesmo e-mail e também não resultar, já não haverá aviso. Responda antes a este.
mail-button-bring-back = Recuperar
mail-button-edit = Editar o rascunho
mail-button-write = Escrever uma resposta
mail-button-done = Não precisa de resposta
mail-button-spam = Spam
mail-others-in-short = As restantes, em resumo
mail-too-late = Já é tarde para responder por aqui. Responda no Instagram.
mail-button-instagram = Abrir o Instagram
mail-no-subject = (sem assunto)
mail-urgent-thread = Urgente: { $about }
mail-who-and-words = { $who }, «{ $words }»
mail-more-in-the-inbox = E mais { $count } na sua caixa de entrada.
mail-reply-by = Responda até { $time }.
mail-conversations-at = { $count ->
    [1] { $count } conversa em { $business }
   *[other] { $count } conversas em { $business }
}
mail-not-picked-up = Ainda sem resposta
mail-nobody-picked-up = Ninguém respondeu
mail-you-are-the-backup = Recebe isto por ser o contacto de reserva. A pessoa responsável foi avisada duas vezes e não respondeu.
mail-nobody-answered = O assistente passou o que se segue a uma pessoa e não viu ninguém responder.
mail-answer-in-the-inbox = Responda na caixa de entrada, como de costume. Se um e-mail não precisar de resposta, arquive-o.
mail-urgent-number = { $thread } (urgente)
mail-thread = Conversa
mail-waiting-since = À espera desde
mail-and-more = E mais { $count }.
mail-copies-refused = O seu serviço de e-mail recusou uma resposta com pessoas em cópia, por isso ela segue só para o cliente.
mail-customer = Cliente
mail-left-out = Sem cópia
mail-reason = Motivo
mail-not-sent-to-copies = Não seguiu para quem estava em cópia: { $subject }
mail-your-message = A sua mensagem
mail-request-succeeded = O pedido foi concluído
mail-request-changed-nothing = O pedido falhou e não alterou nada ({ $why })
mail-request-may-have-worked = O pedido pode ter resultado, por isso confirme no seu sistema antes de o repetir ({ $why })
mail-already-sent = Já enviado
mail-urgent = Urgente
mail-declined = Assunto recusado
mail-story-mention = Menção numa história
mail-time-is-running-out = Ainda ninguém respondeu, e o prazo para o fazer está a acabar.
mail-still-waiting = Continua à espera
mail-bounced = Resposta devolvida
mail-bounced-text = Uma resposta não foi entregue, por isso o cliente continua sem ela.
mail-bounce-report = Detalhe técnico, do servidor de e-mail
mail-not-sent = Não enviado
mail-from-the-docs = Retirado de { $source }
mail-more-messages = { $count ->
    [1] O cliente enviou mais { $count } mensagem.
   *[other] O cliente enviou mais { $count } mensagens.
}
mail-request-made-but-overtaken = O pedido que aprovou foi feito. A resposta não foi enviada, porque uma pessoa respondeu primeiro.
mail-request-made = Pedido feito
mail-held = Resposta retida
mail-refused = Resposta não enviada
mail-sent-in-part = Resposta enviada em parte
mail-unsure = Não se sabe se uma resposta seguiu
mail-held-text = A resposta ficou retida, porque { $why }.
mail-refused-text = Não foi possível enviar a resposta. Responda diretamente ao cliente. ({ $why })
mail-sent-in-part-text = Só o início da resposta foi enviado. Abaixo está o resto, que não seguiu. ({ $why })
mail-unsure-text = O assistente não sabe se a resposta seguiu, e não a volta a enviar. Confirme e, se não chegou, responda diretamente. ({ $why })
mail-request-failed = O pedido falhou
mail-request-unsure = Não se sabe se um pedido resultou
mail-the-request = Detalhe técnico do pedido
mail-sender-not-told = { $ending }. O assistente não avisou o cliente.
mail-changed-with-draft = O rascunho que aprovou não foi enviado, porque a informação em que se baseava mudou. Veja o novo, abaixo.
mail-changed-without-draft = O rascunho que aprovou não foi enviado, porque a informação em que se baseava mudou. Não há um novo, por isso responda com as suas palavras.
mail-answer-to-later-messages = a sua resposta às mensagens seguintes
mail-minutes = { $count ->
    [1] { $count } minuto
   *[other] { $count } minutos
}
mail-hours = { $count ->
    [1] { $count } hora
   *[other] { $count } horas
}
mail-days = { $count ->
    [1] { $count } dia
   *[other] { $count } dias
}
mail-button-add-to-list = Adicionar isto às minhas respostas
mail-button-draft-right = Este rascunho está certo
mail-button-draft-wrong = Este rascunho está errado
mail-button-pause = Pôr o assistente em pausa
mail-button-end-pause = Terminar a pausa
mail-button-all-that-waits = Tudo o que está à espera
mail-button-decide = Decidir numa página
mail-button-yes = Sim, enviar
mail-button-add-this = Adicionar isto às minhas respostas
mail-button-add-it = Adicionar às minhas respostas
mail-button-check = Rever e enviar
mail-button-open = Abrir
mail-button-right = Está certo
mail-button-wrong = Está errado
mail-answer-with-one-of-these = Responda a este e-mail com uma destas opções, sozinha na primeira linha:
mail-do-not-forward = Não encaminhe este e-mail. { $code }
mail-is-this-you-text = Alguém pediu para ver o que está à sua espera, num navegador ainda desconhecido ou com um link que expirou. Se o pedido foi seu, abra a página abaixo. Se não foi, não faça nada. Nunca encaminhe este e-mail.
mail-is-this-you = Este pedido foi seu?
mail-button-open-page = Abrir a página
mail-more-in-between = Pelo meio houve mais { $count }.
mail-sender = firstline para { $business }

## why

why-topic = «{ $topic }»
why-you-handle-it = Isto é sobre { $topics }, algo de que trata pessoalmente.
why-you-do-not-discuss-it = Isto é sobre { $topics }, algo de que prefere não falar.
why-danger = um perigo para a vida ou a saúde
why-not-listed = As suas respostas não cobrem isto.
why-waiting = O cliente voltou a escrever enquanto esperava por si.
why-person-replied = Já tinha respondido, e o cliente voltou a escrever.
why-repeat = O cliente já recebeu a sua resposta habitual e volta a perguntar.
why-attachment = O cliente refere-se a um anexo, que o assistente não consegue ver.
why-no-words = O cliente não escreveu nada, e o assistente não consegue ver o que enviou.
why-unreadable = O assistente não conseguiu ler esta mensagem. Abra-a na sua caixa de entrada.
why-too-long = É demasiado longo para o assistente responder.
why-stale = Chegou há demasiado tempo para ter uma resposta automática.
why-unreachable = Este pode não ser o endereço verdadeiro do cliente, por isso não houve resposta.
why-may-be-a-person = Parece automático, mas pode haver alguém a pedir alguma coisa.
why-needs-action = Este aviso automático parece precisar de algo da sua parte.
why-only-in-copy = Foi escrito a outra pessoa, com cópia para si.
why-story-mention = A sua conta foi mencionada numa história.
why-spot-check = O assistente teria enviado isto, e pede-lhe que confirme.
why-marked-wrong = Marcou como errada uma resposta como esta, por isso não foi enviada.
why-call-failed = O assistente não conseguiu consultar esta informação.
why-needs-approval = O cliente pede uma alteração que precisa da sua aprovação.
why-no-clear-team = Não é claro a que equipa isto pertence.
why-urgent = É sobre um assunto urgente.
why-always-a-person = É sobre um assunto que vai sempre para uma pessoa.
why-automatic = É um envio automático ou em massa, por isso não tem resposta.
why-spam = Foi marcado como spam.
why-pitch = É uma proposta comercial.
why-praise = É um elogio, e não pede nada.
why-standby = Outra aplicação controla esta conversa.
why-small-talk = É só um agradecimento, um cumprimento ou uma reação.
why-may-need-more = O cliente ainda pode precisar de algo da sua parte.
why-incident = Isto faz parte de um incidente.
why-attachment-unseen = A mensagem teve resposta, mas o assistente não consegue ver o que veio com ela.
why-no-draft = não há rascunho; com «responder» envia as suas próprias palavras
why-expired = o rascunho expirou; com «responder» envia as suas próprias palavras
why-draft-changed = o cliente voltou a escrever e o rascunho mudou
why-outdated = a informação em que o rascunho se baseava mudou
why-unfinished = o rascunho tem uma parte entre parênteses retos por preencher ou confirmar; termine o texto e envie-o com «responder»
why-mark-left-in = o seu texto ainda tem uma parte entre parênteses retos por preencher ou confirmar; termine-a e retire a marca
why-nobody-to-answer = não há nenhuma mensagem de um endereço a que se possa responder
why-no-reply-address = veio de um endereço que não aceita respostas; escreva à pessoa a partir do seu e-mail
why-empty-reply = a resposta está vazia
why-no-such-team = não há nenhuma equipa com esse nome
why-not-set-aside = nada desta conversa foi posto de parte
why-is-an-incident = é um incidente; «rejeitar» descarta um que não tem equipa, e «silenciar» cala um que já tem
why-no-incident = não é um incidente
why-incident-closed = o incidente está fechado
why-silence-length = um silêncio dura de um minuto a sete dias; escreva «silenciar 30 minutos», «silenciar 2 horas» ou «silenciar 3 dias»
why-no-team = ainda não tem equipa; com «atribuir» dá-lhe uma
why-window-closed = o Instagram só aceita respostas até 24 horas depois da última mensagem do cliente; responda na app do Instagram

## receipt

receipt-request-under-way = está a ser feito agora
receipt-request-succeeded = foi concluído
receipt-request-unsure = pode ter sido concluído
receipt-send-the-draft = Ainda nada foi enviado. Quer enviar este rascunho ao cliente? Responda sim ou não.
receipt-send-these-words = Ainda nada foi enviado. Quer enviar este texto ao cliente? Responda sim ou não.
receipt-reached-no-customer = A sua resposta não chegou a nenhum cliente. Para escrever a um, use os botões do e-mail a que respondeu.
receipt-unproved = Isto parece uma instrução, mas não teve efeito. Só conta em resposta a um e-mail do assistente, e a partir do endereço que o recebeu. Se não escreveu isto, não precisa de fazer nada.
receipt-reached-nobody = Este texto seu não chegou a ninguém
receipt-did-nothing = O que pediu nesta conversa não foi feito, porque { $why }.
receipt-nothing-sent-title = Nada foi enviado
receipt-detail-link = Link privado
receipt-detail-mail = Endereço de e-mail
receipt-detail-card = Cartão ou conta
receipt-detail-order = Encomenda ou código
receipt-detail-phone = Telefone
receipt-detail-street = Endereço
receipt-detail-name = Nome
receipt-expired = o e-mail a que respondeu tem mais de uma semana, ou o assistente foi entretanto copiado ou restaurado
receipt-used = já tomou uma decisão sobre o e-mail a que respondeu
receipt-leaked = o e-mail a que respondeu foi passado a outra pessoa
receipt-doubtful = o seu servidor de e-mail não conseguiu confirmar que a resposta era sua. Se era, responda ao cliente a partir do e-mail do negócio, ou use o link, se o e-mail tiver um
receipt-not-the-owner = só a pessoa responsável pode fazer isso
receipt-not-offered = o incidente mudou desde que abriu a página, ou este link não o permite
receipt-other-thread = o e-mail a que respondeu não é sobre essa conversa
receipt-no-thread = não diz para quem é. Volte ao e-mail com a lista e toque num botão, ou responda a esse e-mail com o número, como em «responder 12: Olá»
receipt-unseen-draft = o rascunho atual não é o que estava no e-mail a que respondeu
receipt-entangled = o assistente não consegue separar o seu texto do e-mail citado; escreva tudo acima da citação
receipt-echoes-the-notice = o seu texto repete um longo trecho do aviso ou menciona o firstline, e pode ser uma citação; escreva-o de outra forma
receipt-files = o assistente não consegue enviar anexos; responda diretamente ao cliente
receipt-stray-line = uma linha da sua resposta parece ser para o assistente ou para outro cliente. Ponha-a num e-mail à parte, ou acima de «responder»
receipt-answered = entretanto alguém respondeu ao cliente. Para enviar também o seu texto, responda a este e-mail com «responder» e o texto
receipt-same-words = já enviou este mesmo texto ao cliente. Para o enviar de novo, mude uma palavra
receipt-wrote-again = o cliente voltou a escrever depois do e-mail a que respondeu
receipt-more-under-approve = há mais texto por baixo de «aprovar», e pode ser uma correção. Para avançar como está, responda só «aprovar», ou toque de novo no botão se isso for a sua assinatura. Para enviar outro texto, escreva «responder» com o texto completo por baixo
receipt-more-under-learn = há mais texto por baixo de «aprender», e pode ser uma correção. Para avançar como está, responda só «aprender», ou toque de novo no botão se isso for a sua assinatura. Para enviar outro texto, escreva «responder» com o texto completo por baixo
receipt-outdated-and-rewritten = a informação em que o rascunho se baseava mudou. Veja o novo, e aprove outra vez para o enviar
receipt-outdated = a informação em que o rascunho se baseava mudou. O assistente vai reler a mensagem e enviar-lhe o resultado
receipt-silenced = O incidente fica silenciado até { $time }.
receipt-routed = O incidente passa para { $team }.
receipt-draft-sent = O rascunho está a caminho de { $recipients }.
receipt-marked-right = O rascunho ficou marcado como certo. Nada foi enviado.
receipt-marked-wrong = O rascunho ficou marcado como errado. Nada foi enviado.
receipt-words-sent = O seu texto está a caminho de { $recipients }.
receipt-words-sent-late = O seu texto está a caminho de { $recipients }. O cliente voltou a escrever, e isso ainda não tem resposta.
receipt-acknowledged = O incidente foi assumido, e mais ninguém será chamado.
receipt-incident-dropped = O incidente foi descartado.
receipt-approved = Está aprovado.
receipt-paused = O assistente está em pausa. As respostas ficam como rascunhos, e nada é registado.
receipt-pause-over = A pausa terminou. O que ficou retido entretanto continua retido.
receipt-draft-dropped = O rascunho foi descartado, e a conversa fica consigo.
receipt-waits-no-longer = Já não está à sua espera.
receipt-spam = Foi posto de parte como spam.
receipt-brought-back = Foi recuperado, e está à sua espera.
receipt-given-back = A conversa voltou para o assistente.
receipt-nothing-sent = Nada foi enviado.
receipt-somebody-answered = Alguém respondeu ao cliente.
receipt-person-answered = Resposta sua ou de um colega
receipt-draft-approved = O rascunho foi aprovado.
receipt-assistant-sent = O assistente enviou
receipt-not-delivered = Essa resposta não chegou ao cliente.
receipt-no-lesson = nesta conversa não há nenhuma resposta sua a uma pergunta nova
receipt-not-added-yet = Nada é adicionado antes de o ver.
receipt-added = Já está nas suas respostas, e o assistente passa a responder a isto.
receipt-not-added = não foi possível adicionar às suas respostas (detalhe técnico: { $detail })
receipt-not-done = Não foi feito
receipt-partly-done = Feito em parte
receipt-sent-late = Enviado, mas o cliente voltou a escrever
receipt-to-add = Para adicionar às suas respostas
receipt-done = Feito
receipt-since = Desde o e-mail a que respondeu
receipt-your-words = O seu texto
receipt-left-out-as-signature = Omitido, por ser a sua assinatura
receipt-nothing-was-done = Nada foi feito, porque { $why }.
receipt-same-request = o mesmo pedido já foi aprovado na conversa { $thread } ({ $time }), e { $outcome }. Se quer mesmo repeti-lo, aprove outra vez
receipt-ticket-may-exist = o ticket pode já ter sido criado ({ $time }), e outro ficaria em duplicado. O assistente vai procurá-lo de novo, e avisa se o encontrar. Procure-o também entre os tickets. Se faltar, atribua outra vez
receipt-copies-unseen = o cliente voltou a escrever na conversa { $thread }, e a sua resposta seguiria também para { $copies }
receipt-offer-of-entry = Corrigiu uma resposta, e o assistente não a volta a enviar. A sua pode servir para o próximo cliente que perguntar. Nada é adicionado sem a sua autorização.
receipt-entry = Tema
receipt-when-someone-asks = Quando alguém perguntar
receipt-they-get-this = Recebe isto, palavra por palavra
receipt-check-details = Confirme primeiro estes dados. Podem ser de uma só pessoa:

## group

group-left-out-unknown = não há nenhuma conversa com esse número
group-left-out-incident = é um incidente
group-left-out-set-aside = a mensagem foi posta de parte
group-left-out-no-address = não tem um endereço que aceite respostas
group-left-out-taken = já teve uma resposta sua ou de um colega
group-left-out-not-waiting = já não espera resposta
group-left-out-window-closed = o Instagram só aceita respostas durante 24 horas, por isso responda na app
group-left-out-wrote-again = voltou a escrever
group-left-out-answered = entretanto já teve resposta
group-left-out-same-words = já recebeu este mesmo texto
group-caution-fenced = isto é sobre algo de que trata pessoalmente
group-caution-doubtful = isto pode não vir de uma pessoa que lhe escreveu
group-caution-waits-for-more = voltou a escrever, e espera resposta a isso
group-button-send = Enviar
group-button-include-all = Incluir todos
group-button-change = Alterar a mensagem
group-button-write = Escrever-lhes
group-button-answer-all = Responder a todos de uma vez
group-such-as = Por exemplo
group-same-thing = { $count ->
    [1] { $count } pessoa escreveu sobre o mesmo: { $numbers }.
   *[other] { $count } pessoas escreveram sobre o mesmo: { $numbers }.
}
group-same-thing-and-more = { $count ->
    [1] { $count } pessoa escreveu sobre o mesmo: { $numbers } e outras.
   *[other] { $count } pessoas escreveram sobre o mesmo: { $numbers } e outras.
}
group-no-message-yet = ainda não escreveu uma mensagem
group-more-under-approve = há mais texto por baixo de «aprovar», e pode ser uma correção
group-not-offered = indicou alguém que não estava nessa lista
group-list-withdrawn = descartou ou alterou essa lista
group-message-not-shown = esse e-mail não mostrava a sua mensagem
group-names-a-member = o seu texto contém o endereço de uma destas pessoas, que as outras não devem ver
group-nobody-ticked = não há ninguém selecionado na lista
group-about-limits = O seu serviço de e-mail pode permitir só algumas centenas de e-mails por dia. Se estes esgotarem o limite, os restantes seguem quando for possível, e até lá esta conta não consegue enviar mais nada.
group-not-sent-yet = Ainda nada foi enviado. Cada pessoa recebe a mensagem uma vez, na sua própria conversa.
group-who-gets-it = Quem recebe
group-how-to-change = Para alterar a lista, responda «adicionar» ou «remover» com os números. Depois do envio, pode responder a este e-mail com «responder» e um texto novo para lhes escrever outra vez.
group-would-reach-nobody = A sua mensagem não chegaria a ninguém
group-what-you-wrote = O que escreveu
group-who-would-get-it = Quem receberia
group-correction = Outras pessoas receberam a mesma resposta. Pode escrever uma só correção, e cada uma recebe-a na sua própria conversa. Nada segue sem a sua confirmação.
group-wrong-answer = A resposta que marcou como errada
group-sent-to-nobody = A sua mensagem não foi enviada a ninguém
group-things-changed = Algo mudou depois de ter visto a lista, por isso estas pessoas não receberam a sua mensagem.
group-not-included = Não incluídos, a menos que os adicione
group-left-out = Ficam de fora
group-send-this = { $count ->
    [1] Enviar isto a { $count } pessoa?
   *[other] Enviar isto a { $count } pessoas?
}
group-approve-again = Nada foi enviado, porque { $why }. Veja a lista abaixo e aprove outra vez.
group-write-again = Nada foi enviado, porque { $why }. Responda a este e-mail com «responder», e a sua mensagem por baixo.
group-not-sent = { $count ->
    [1] Não enviado: a sua mensagem para { $count } pessoa
   *[other] Não enviado: a sua mensagem para { $count } pessoas
}
group-given-that-answer = { $count ->
    [1] { $count } pessoa recebeu essa resposta
   *[other] { $count } pessoas receberam essa resposta
}
group-partly-sent = { $count ->
    [1] Enviado a { $count } pessoa, com { $missed } de fora
   *[other] Enviado a { $count } pessoas, com { $missed } de fora
}
group-take-care = Atenção: { $why }.
group-more-messages = (mais { $count } mensagens)

## mailbox

mailbox-answered = Respondidos
mailbox-set-aside = Postos de parte
mailbox-label-answered = firstline: respondido
mailbox-label-waiting = firstline: precisa de si
mailbox-label-set-aside = firstline: posto de parte
