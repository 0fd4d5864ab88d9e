### Translated by a language model. The notes for translators are in en.ftl.

## common

common-and = { $first } e { $last }
common-moment = { $weekday }, { $day } de { $year }, { $time }
common-short-day = { $day } de { $month }
common-day = { $day } de { $month }
common-day-and-year = { $day } de { $year }
common-month-and-year = { $month } de { $year }
common-weekday = { $number ->
    [1] seg.
    [2] ter.
    [3] qua.
    [4] qui.
    [5] sex.
    [6] sáb.
   *[7] dom.
}
common-short-month = { $number ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
common-month = { $number ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
common-language = { $code ->
    [en] inglês
    [es] espanhol
    [pt] português
    [fr] francês
    [de] alemão
    [it] italiano
    [nl] neerlandês
    [ca] catalão
    [pl] polaco
    [ro] romeno
    [sv] sueco
    [da] dinamarquês
    [no] norueguês
    [fi] finlandês
    [cs] checo
    [el] grego
    [tr] turco
    [ru] russo
    [uk] ucraniano
    [ar] árabe
    [he] hebraico
    [hi] hindi
    [zh] chinês
    [ja] japonês
    [ko] coreano
   *[other] { $code }
}

## customer

customer-acknowledgement = Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.
customer-partial = Uma pessoa vai responder ao resto da sua mensagem.
customer-decline = Agradecemos a sua mensagem. Não podemos tratar deste assunto por aqui.
customer-disclosure = Esta é uma resposta automática.

## everyday

everyday-words = o a os as um uma uns umas ao aos do da dos das no na nos nas num pelo pela me te se lhe eu tu você vocês vcs vc meu
    minha meus vosso vossa seu sua este esta isto esse essa isso aqui aí é são sou está estão estou tá há tem têm tenho temos posso pode
    podem dá quero queria gostaria gostava preciso fazem faz fazer abrem abre fecham aceitam custa fica ficam chega chegou vai vou foi
    pagar reservar marcar comprar trocar saber ver ir de em com sem para pra pro por até desde sobre entre e ou mas sim não nem que porque
    como quando onde quanto quanta quantos qual quais quem muito muita mais já ainda também bem algo nada tudo todos outra outro olá oi bom
    boa obrigado obrigada obg favor pf desculpe hoje amanhã ontem agora noite tarde dia dias semana hora horas horário segunda terça quarta
    quinta sexta sábado domingo dois duas três quatro pessoas mesa jantar almoço preço preços cartão dinheiro pedido encomenda entrega
    reserva conta morada menu

## filler

filler-words = a ao as com como da das de do dos e em esta este eu favor gostaria há isso já mas me meu minha na nas no nos o obrigada obrigado oi olá os para pode podem por posso pra qual que queria quero se tem têm um uma vocês

## chat

chat-subject = Mensagem do Instagram
chat-unnamed = Conta do Instagram { $id }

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
verdict-reject = rejeitar, rejeito, rejeitado, descartar, descarta, não enviar, não envie, não envies, não envia, não mandar, não mande,
    não enviar o rascunho, não envie o rascunho, não enviar nada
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
mail-is-this-you-text = Alguém pediu para ver o que está à sua espera, num navegador ainda desconhecido ou com um link que expirou. Se foi quem pediu, abra a página abaixo. Caso contrário, não faça nada. Nunca encaminhe este e-mail.
mail-is-this-you = Pediu para abrir a sua página?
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

## translation

translation-type-afresh = Esta tradução está vazia ou tem um carácter invisível. Escreva-a de novo.
translation-slot-differs = A resposta e a tradução têm de incluir { $slot }, escrito da mesma forma.
translation-differs = «{ $what }» não é igual na sua resposta e na tradução.
translation-currency-differs = A moeda não é a mesma: «{ $currency }» aparece só na sua resposta ou só na tradução.
translation-is-a-copy = Este texto é igual à sua resposta, por isso não está traduzido.
translation-was-not-drafted = Este rascunho não está traduzido. É a sua resposta tal como a escreveu, por isso traduza-a primeiro se o cliente precisar.
translation-model-failed = O assistente não conseguiu traduzir isto agora.
translation-over-the-limit = O assistente atingiu o limite de hoje e pode traduzir isto amanhã.
translation-not-added-title = Uma tradução não foi adicionada às suas respostas em { $desk }
translation-not-added = Aprovou a tradução abaixo, mas o assistente não conseguiu guardá-la com as suas respostas. Voltará a perguntar quando um cliente precisar dela. Avise quem instalou o assistente.
translation-technical-detail = Detalhe técnico
translation-is-lacking = Tem uma resposta para isto, mas ainda não na língua do cliente.
translation-meaning = O que diz o rascunho sobre «{ $topic }», traduzido de volta
translation-is-not-ready = Corrija esta tradução antes de a enviar. Só este cliente a recebe.
translation-joins-the-list = Se enviar o rascunho sem alterações, esta tradução junta-se às suas respostas, e quem perguntar o mesmo em { $language } recebe-a de imediato. Se o alterar, só este cliente o recebe.

## translated

translated-their-words = A mensagem, traduzida pelo assistente

## page

page-link-unknown-title = Este link não funciona
page-link-unknown = Pode faltar uma parte. Copie o link inteiro para o navegador. Se não resolver, peça um novo a quem o enviou.
page-link-expired-title = Este link expirou
page-link-expired = Por segurança, os links duram uma semana. Para continuar, peça um novo a quem o enviou.
page-link-used-title = Este link já foi usado
page-link-used = Cada link funciona uma só vez. Se já o usou, está tudo feito. Se não o usou, ou se quiser alterar alguma coisa, peça um novo a quem o enviou.
page-fault-title = Algo correu mal
page-fault = A falha é nossa, e o seu link continua válido. Tente de novo daqui a uns minutos.
page-fault-again = Se voltar a acontecer, avise quem lhe enviou o link. A causa está no registo do servidor.
page-no-receipt-title = Esse pedido não consta
page-no-receipt = Pode faltar uma parte do endereço. Abra-o de novo a partir das definições do Instagram.
page-take-care = Atenção: { $why }.
page-quoted = «{ $words }»
page-field = { $name }:
page-incident = Incidente
page-incident-done = Feito
page-incident-not-done = Não foi feito
page-incident-firing = Alertas ativos
page-incident-and-more = e outros
page-incident-moved = Está agora com outra equipa, que pode agir a partir do aviso que recebeu.
page-incident-details = Detalhes
page-incident-closed = Fechado
page-incident-all-clear = Tudo normal
page-incident-needs-team = À espera de equipa
page-incident-needs-approval = À espera de aprovação
page-incident-silenced = Silenciado
page-incident-open = Aberto
page-incident-state = Estado
page-incident-since = Desde
page-incident-team = Equipa
page-incident-likeliest-team = Equipa mais provável
page-incident-on-call = De prevenção
page-incident-acknowledged = Assumido
page-incident-silenced-until = Silenciado até
page-incident-escalates = É escalado
page-incident-route = Atribuir
page-incident-silence = Silenciar

## connect

connect-title = Ligue o seu Instagram
connect-purpose = Assim, o seu assistente pode ler as mensagens que os clientes lhe enviam e responder com as respostas que aprovar.
connect-no-password = A autorização é dada no próprio Instagram. Nunca vemos a sua senha.
connect-needs-business = É preciso ter uma conta de empresa ou de criador.
connect-can-undo = Pode anular a ligação a qualquer momento nas definições do Instagram.
connect-continue = Continuar para o Instagram
connect-other-account = Entrar com outra conta
connect-try-again = Tentar de novo
connect-not-yet = Ainda não está ligado
connect-refused = O acesso não foi autorizado no Instagram, por isso nada mudou.
connect-no-messages = O acesso às mensagens foi desativado no Instagram. O assistente não funciona sem ele, por isso deixe-o ativado.
connect-account-taken = A conta @{ $username } já está ligada aqui a outro negócio. Se for a conta certa, avise quem lhe enviou o link.
connect-account-differs = Entrou como @{ $username }, mas este link é para outra conta. Se a sua for a conta certa, avise quem lhe enviou o link.
connect-failed = O último passo falhou, e nada mudou. Se voltar a falhar, avise quem lhe enviou o link.
connect-done-title = O Instagram está ligado
connect-done = A conta { $account } está ligada. Pode fechar esta página.
connect-if-wrong = Se não for a conta certa, avise quem lhe enviou o link.
connect-check-setting = Confirme uma coisa na app do Instagram: nas definições das mensagens, «Permitir acesso às mensagens» tem de estar ativado.
connect-deleted-title = Os seus dados do Instagram foram apagados
connect-deleted-when = O seu pedido foi cumprido em { $day }, às { $time }.
connect-deleted-what = Foi apagado tudo o que este serviço tinha da sua conta do Instagram: as conversas, o nome e o nosso acesso.
connect-deleted-kept = Mantêm-se as respostas que escreveu e os e-mails que já lhe foram enviados.
connect-deleted-code = Código de confirmação: { $code }
connect-signed-in = O firstline já tem a resposta. Feche esta página e volte ao terminal.
connect-other-sign-in = Esta não é a resposta que o firstline espera.

## groups

groups-back = Voltar ao que está à espera
groups-same-thing = { $count ->
    [1] { $count } pessoa escreveu sobre o mesmo assunto
   *[other] { $count } pessoas escreveram sobre o mesmo assunto
}
groups-answer-all = Responder a todas
groups-wrote-to = { $count ->
    [1] Escreveu a { $count } pessoa
   *[other] Escreveu a { $count } pessoas
}
groups-wrote-to-some = { $count ->
    [1] Escreveu a { $some } de { $count } pessoa
   *[other] Escreveu a { $some } de { $count } pessoas
}
groups-write-again = Escrever-lhes de novo
groups-misinformed = { $count ->
    [1] { $count } pessoa recebeu uma resposta que marcou como errada
   *[other] { $count } pessoas receberam uma resposta que marcou como errada
}
groups-write-correction = Escrever-lhes uma correção
groups-several = Uma resposta para várias pessoas
groups-more = Mais grupos ({ $count })
groups-choose = Escolher as pessoas
groups-left-out = Ficam de fora
groups-left-out-because = { $who }, porque { $why }.
groups-nothing-sent = Nada foi enviado, porque { $why }.
groups-message = A sua mensagem
groups-message-hint = Cada pessoa recebe-a na sua própria conversa.
groups-who = Quem a recebe
groups-add-others = Juntar outros à espera ({ $count })
groups-nobody-left = Já não há ninguém que a possa receber.
groups-check = Rever antes de enviar
groups-title = Uma resposta para muitos
groups-correct-title = Corrigir uma resposta
groups-listed-twice = Quem aparece duas vezes só a recebe uma vez.
groups-send = { $count ->
    [1] Enviar a { $count } pessoa
   *[other] Enviar a { $count } pessoas
}
groups-change = Alterar a mensagem ou a lista
groups-not-sent-yet = Ainda nada foi enviado. O botão de enviar está abaixo da lista.
groups-confirm-title = Enviar isto?
groups-reached-nobody = Ninguém recebeu a sua mensagem, porque houve alterações depois de ter visto a lista.
groups-on-its-way = { $count ->
    [1] A sua mensagem vai a caminho de { $count } pessoa. Se alguma cópia não puder ser enviada, receberá um aviso.
   *[other] A sua mensagem vai a caminho de { $count } pessoas. Se alguma cópia não puder ser enviada, receberá um aviso.
}

## waiting

waiting-title = À sua espera
waiting-from-mail-title = Do seu e-mail
waiting-page-of = Página { $number } de { $last }
waiting-previous-page = Anterior
waiting-next-page = Seguinte
waiting-count = { $count ->
    [1] Tem { $count } assunto à sua espera.
   *[other] Tem { $count } assuntos à sua espera.
}
waiting-new-browser = Depois de tocar num botão desta página, este navegador não volta a ser verificado.
waiting-nothing = Não há nada à sua espera.
waiting-stop = Parar o assistente
waiting-pause = Pôr tudo em pausa
waiting-is-paused = Está tudo em pausa.
waiting-while-paused = O assistente não envia nada sozinho. O que enviar aqui segue normalmente.
waiting-end-pause = Terminar a pausa
waiting-nothing-else = Não há mais nada à sua espera.
waiting-see-the-rest = Ver o que mais está à espera ({ $count })
waiting-set-aside = Posto de parte
waiting-set-aside-count = { $count ->
    [0] Nos últimos { $days } dias: nada.
    [1] Nos últimos { $days } dias: { $count } mensagem.
   *[other] Nos últimos { $days } dias: { $count } mensagens.
}
waiting-pitch = Uma proposta comercial
waiting-praise = Um elogio
waiting-automatic = E-mail automático
waiting-words-saved = O seu texto está guardado, e o novo link abre com ele.
waiting-link-expired = Os links duram uma semana, para proteger as mensagens dos seus clientes.
waiting-mail-new-link = Receber um novo link por e-mail
waiting-browser-check = Os e-mails podem ser reencaminhados, por isso cada navegador é verificado uma vez antes de mostrar o que quer que seja.
waiting-mail-link = Receber um link por e-mail
waiting-check-mail = Veja o seu e-mail
waiting-link-mailed = Vai a caminho um novo link, para o mesmo endereço que recebeu este. Abra-o para continuar.
waiting-too-many-links = Hoje já foram enviados vários links. Abra o e-mail mais recente com o assunto «{ $subject }», ou tente amanhã.
waiting-unsent-words = O seu texto, que não foi enviado
waiting-show-again = Mostrar de novo
waiting-urgent = Urgente
waiting-write = Escrever ao cliente
waiting-write-again = Escrever de novo ao cliente
waiting-earlier = Mensagens anteriores ({ $count })
waiting-too-long = A conversa é demasiado longa para ser mostrada desde o início.
waiting-by-you = A sua resposta
waiting-by-a-person = Resposta sua ou de um colega
waiting-by-approval = O assistente, com a sua aprovação
waiting-by-assistant = O assistente
waiting-receipt-sent = Confirmação automática, { $time }
waiting-not-reached = Esta resposta não chegou
waiting-maybe-not-reached = Esta resposta pode não ter chegado
waiting-by-their-server = O servidor de e-mail do cliente
waiting-no-words = (Sem texto para mostrar.)
waiting-attached = Em anexo: { $files }
waiting-is-busy = O que decidiu está a ser feito. Não é preciso mais nada.
waiting-waits = Isto está à sua espera.
waiting-had-the-draft = O cliente já recebeu o rascunho. Toque em «Resolvido» quando não faltar mais nada.
waiting-is-set-aside = Isto foi posto de parte.
waiting-last-reply-failed = A última resposta pode não ter chegado ao cliente.
waiting-is-answered = Isto já teve resposta e já não está à sua espera.
waiting-does-not-wait = Isto não está à sua espera.
waiting-box-typed = O seu texto, ainda por enviar
waiting-box-old-draft = Um rascunho antigo. Confirme se ainda está certo
waiting-box-unfinished = Um rascunho para terminar
waiting-box-draft = Um rascunho, que pode alterar
waiting-box-empty = A sua resposta
waiting-draft-outdated = O rascunho está desatualizado, porque mudou aquilo em que se baseava.
waiting-request = O pedido que espera a sua aprovação
waiting-assistants-draft = O rascunho do assistente
waiting-marked-wrong = Marcou como errada a resposta deste rascunho.
waiting-takes-mark-back = Se o enviar sem alterações, essa marca é retirada.
waiting-also-says = Se for enviado sem alterações, diz também: { $disclosure }
waiting-window-until = O Instagram aceita uma resposta até { $time }.
waiting-window-closed = O Instagram só aceita respostas daqui durante 24 horas. Responda na app do Instagram, ou toque em «Resolvido».
waiting-open-instagram = Abrir no Instagram
waiting-draft-to-copy = O rascunho, para copiar
waiting-takes-no-replies = Isto veio de um endereço que não aceita respostas. Toque em «Resolvido» quando tiver tratado do assunto.
waiting-more-choices = Mais opções
waiting-lesson = Usar a sua resposta para a próxima pessoa que perguntar?
waiting-did-reply = A sua resposta segue para { $to }.
waiting-did-reply-unnamed = A sua resposta vai a caminho.
waiting-did-approve = O rascunho segue para { $to }.
waiting-did-approve-unnamed = O rascunho vai a caminho.
waiting-did-approve-and-waits = O rascunho vai a caminho. Isto fica na sua lista até tocar em «Resolvido».
waiting-did-request = O pedido está a ser feito. Quando resultar, o cliente recebe o rascunho.
waiting-did-redraft = Está a ser escrito um novo rascunho. Vai recebê-lo por e-mail, e também aparece aqui.
waiting-did-drop = O rascunho foi descartado. Escreva a sua resposta, ou toque em «Resolvido».
waiting-did-done = Resolvido. Já não está à sua espera.
waiting-did-discard = O seu texto foi descartado.
waiting-did-spam = Foi posto de parte como spam.
waiting-did-keep = Foi recuperado e está à sua espera.
waiting-did-resume = A partir de agora, o assistente volta a responder a este cliente.
waiting-did-mark-right = O rascunho ficou marcado como certo. Nada foi enviado.
waiting-did-mark-wrong = O rascunho ficou marcado como errado. Nada foi enviado.
waiting-did-mark-answer = A resposta ficou marcada como errada. Nada foi enviado.
waiting-did-learn = Já está nas suas respostas, e a partir de agora é o assistente que responde.
waiting-did-route = O incidente segue para { $team }.
waiting-did-route-unnamed = O incidente segue para a respetiva equipa.
waiting-did-drop-incident = O incidente foi descartado.
waiting-did-acknowledge = O incidente foi assumido e já não é escalado.
waiting-did-silence = O incidente foi silenciado.
waiting-did-pause = Pôs tudo em pausa.
waiting-did-end-pause = A pausa terminou. O que ficou retido entretanto continua à sua espera.
waiting-did-already = Isso já está feito. Nada é enviado duas vezes.
waiting-refused-changed = Nada foi feito, porque isto mudou desde que abriu a página. Leia de novo, por favor.
waiting-refused-dealt-with = Nada foi feito, porque isto foi tratado depois de ter aberto a página.
waiting-refused-empty = Nada foi enviado, porque a caixa está vazia.
waiting-refused-unfinished = Nada foi enviado. Complete a parte marcada entre parênteses retos e retire a marca.
waiting-refused-same-words = Nada foi enviado, porque o cliente já recebeu este mesmo texto. Para o enviar outra vez, mude uma palavra.
waiting-refused-edited-request = Nada foi feito, porque o pedido só segue com o rascunho tal como foi escrito. Esvazie a caixa e toque de novo para o recuperar.
waiting-refused-warned = Ainda nada foi feito. Leia o aviso abaixo.
waiting-refused-not-learned = Não foi possível juntar isto às suas respostas, que ficam como estavam.
waiting-wrong-same-words = Se alguém perguntar com as mesmas palavras, o assistente passa a deixar isso consigo.
waiting-wrong-write = Escreva abaixo a resposta certa. Depois pode juntá-la às suas respostas.
waiting-wrong-others = Se mais pessoas receberam esta resposta, um cartão no topo da lista permite corrigi-la para todas.
waiting-wrong-stays = O texto errado continua nas suas respostas ou nos seus documentos até o alterar lá.
waiting-spam = Spam
waiting-bring-back = Recuperar
waiting-learn = Juntar às suas respostas
waiting-send-without-request = Enviar só o texto, sem o pedido
waiting-send-as-well = Enviar também isto
waiting-send = Enviar
waiting-done-and-close = Resolvido, e fechar o incidente
waiting-done = Resolvido
waiting-make-request = Fazer o pedido e enviar o rascunho
waiting-redraft = Escrever um novo rascunho
waiting-discard = Descartar o meu texto
waiting-drop-draft = Descartar o rascunho
waiting-mark-right = Marcar o rascunho como certo, sem enviar
waiting-mark-wrong = Marcar o rascunho como errado
waiting-resume = Deixar o assistente voltar a responder
waiting-mark-answer = A última resposta do assistente estava errada
waiting-request-approved-title = Feito: foi aprovado um pedido
waiting-request-approved = Aprovou este pedido na página
waiting-paused-title = Em pausa: { $desk }
waiting-paused = Pôs tudo em pausa. O assistente não envia nada sozinho até terminar a pausa.
waiting-why-held-incident = Já tem equipa, e é registado quando der a ordem.
waiting-why-no-team = Não é claro que equipa deve ficar com isto.
waiting-why-draft-held = O rascunho ficou retido, por isso o cliente não o recebeu.
waiting-why-brought-back = Recuperou esta mensagem.
waiting-why-draft-dropped = Descartou o rascunho, por isso o cliente ainda não tem resposta.
waiting-why-incident-unanswered = O incidente já tem equipa, e quem escreveu continua à espera de resposta.
waiting-why-bounced = Uma resposta foi devolvida sem ser entregue, por isso o cliente não a tem.
waiting-why-request = { $ending }. O cliente não foi avisado.
waiting-why-not-sent = Não foi possível enviar uma resposta ao cliente ({ $why }).
waiting-why-sent-in-part = Só o início de uma resposta chegou ao cliente.
waiting-why-unsure = Não se sabe se uma resposta ao cliente chegou a sair. Confirme antes de a enviar de novo.
waiting-why-paused = A resposta está pronta. Não foi enviada porque estava tudo em pausa.
waiting-why-testing = A resposta está pronta. Por agora, o assistente só escreve a quem o está a testar.
waiting-why-capped = O cliente já recebeu todas as respostas automáticas permitidas num dia.
waiting-why-stale = A resposta esperou demasiado para ser enviada sem a sua aprovação.
waiting-why-window-closed = A resposta veio tarde demais para o Instagram.
waiting-why-before-connection = O cliente escreveu antes de o assistente estar ligado.
waiting-why-outdated = O rascunho não foi enviado, porque mudou aquilo em que se baseava.
waiting-why-held = A resposta ficou retida para a poder rever.

## questionnaire

questionnaire-title = As suas respostas
questionnaire-saved-title = Guardado
questionnaire-in-trouble = { $count ->
    [1] É preciso rever um tema.
   *[other] É preciso rever { $count } temas.
}
questionnaire-fault = A falha é nossa. Deixe esta página aberta, avise quem lhe enviou o link e volte a guardar.
questionnaire-too-late-title = Este link já não funciona
questionnaire-link-used = O que escreveu não foi guardado desta vez, porque o link já foi usado. Se tocou duas vezes em «Guardar», ficou guardado à primeira. Caso contrário, copie o texto abaixo e peça um novo link a quem o enviou.
questionnaire-link-expired = O que escreveu não foi guardado, porque o link expirou. Copie o texto abaixo e peça um novo link a quem o enviou.
questionnaire-saved = O assistente tem agora { $answers ->
    [1] { $answers } resposta
   *[other] { $answers } respostas
} e deixa { $topics ->
    [1] { $topics } tema
   *[other] { $topics } temas
} consigo, além de tudo aquilo para que não tem resposta.
questionnaire-change-more = Acrescentar ou alterar algo
questionnaire-new-link = O link por onde entrou já não serve. Esta página tem um novo: guarde-a nos favoritos e não a partilhe. Depois de { $day }, peça outro a quem o enviou.
questionnaire-opening = O assistente envia estas respostas palavra por palavra. O que não souber responder fica para si.
questionnaire-typing-is-back = O que escreveu antes foi recuperado.
questionnaire-typing-is-unsaved = Ainda não está guardado.
questionnaire-throw-away = Descartar
questionnaire-throw-away-question = Descartar tudo o que não está guardado?
questionnaire-not-saved = Ainda não foi guardado.
questionnaire-save = Guardar
questionnaire-answers = Perguntas e respostas
questionnaire-answers-meaning = As cerca de vinte coisas que os clientes mais perguntam.
questionnaire-urgent-meaning = Recebe logo um aviso. Ao cliente diz-se apenas que uma pessoa lhe vai responder.
questionnaire-person-meaning = Estes temas ficam para si, mesmo que uma resposta acima servisse.
questionnaire-never-meaning = Recebe um aviso. Ao cliente diz-se que o assunto não pode ser tratado aqui.
questionnaire-not-always-sent = Nem sempre é enviada. Veja porquê.
questionnaire-add-answer = Acrescentar uma resposta
questionnaire-add-topic = Acrescentar um tema
questionnaire-remove = Remover isto ao guardar
questionnaire-topic = Tema
questionnaire-answer-name-hint = Um nome curto, como Horário.
questionnaire-topic-name-hint = Um nome curto, como Reclamações.
questionnaire-questions = Como as pessoas perguntam
questionnaire-questions-hint = Algumas formas, uma por linha. Se alguma estiver noutro idioma, comece-a pelo código, como «(en)».
questionnaire-examples = O que as pessoas podem escrever
questionnaire-examples-hint = Um exemplo por linha.
questionnaire-answer = A sua resposta
questionnaire-answer-hint = É enviada tal como a escrever.
questionnaire-words = Palavras que indicam sempre isto
questionnaire-words-hint = Separadas por vírgulas.
questionnaire-give-way = Manter essa alteração e descartar a minha
questionnaire-changed-meanwhile = Entretanto, alguém alterou isto para:
questionnaire-removed-meanwhile = Entretanto, alguém removeu isto ou mudou-lhe o nome.
questionnaire-yours-is-saved = Caso contrário, é guardada a sua versão, abaixo.
questionnaire-is-paused = O assistente está em pausa.
questionnaire-is-not-live = O assistente ainda não está ativo.
questionnaire-how-to-end-pause = Não responde a ninguém. Para terminar a pausa, abra a página «{ $page }» a partir de um e-mail do assistente e toque em «{ $button }».
questionnaire-answers-nobody = Ainda não responde a ninguém. Para o ativar, avise quem lhe enviou o link.
questionnaire-answers-testers = Só responde a quem o está a testar. Para o ativar, avise quem lhe enviou o link.
questionnaire-blocked = «{ $question }» não vai receber a sua resposta.
questionnaire-blocked-for-you = Faz parte do tema «{ $topic }», que fica sempre para si.
questionnaire-blocked-never = Faz parte do tema «{ $topic }», que nunca é abordado.
questionnaire-blocked-remedy = Se preferir que tenha resposta, retire essas palavras desse tema.
questionnaire-weakened-title = Queria mesmo alterar isto? { $topics }
questionnaire-weakened-opening = As suas respostas mudaram, e agora há menos assuntos reservados para si.
questionnaire-weakened-closing = Se era essa a intenção, não é preciso fazer nada. Se não, volte a pô-lo nas suas respostas. Até lá, estas mensagens são tratadas segundo a nova lista, e algumas podem receber uma resposta automática.
questionnaire-weakened-gone = Este tema desapareceu
questionnaire-weakened-moved = Este tema passou de «{ $from }» para «{ $to }»
questionnaire-weakened-narrowed = Este tema já não procura estas palavras
questionnaire-flaw-invisible = Há aqui um carácter invisível. Escreva de novo.
questionnaire-flaw-no-name = Dê um nome a este tema.
questionnaire-flaw-reserved-name = Este nome está reservado para as mensagens que não cabem em nenhum tema. Escolha outro.
questionnaire-flaw-no-question = Escreva uma pergunta.
questionnaire-flaw-no-answer = Escreva a resposta que os clientes devem receber.
questionnaire-flaw-no-example = Escreva aqui um exemplo, ou algumas palavras abaixo, para que o tema seja reconhecido.
questionnaire-flaw-no-letters = «{ $word }» não tem letras nem algarismos. Escreva antes uma palavra.
questionnaire-flaw-same-name = Já há outro tema com este nome. Mude o nome de um deles.
questionnaire-flaw-same-question = «{ $question }» também está em «{ $topic }». Deixe-o num só lugar.
questionnaire-add-translation = Acrescentar uma tradução
questionnaire-translations-in = Traduções: { $languages }
questionnaire-translation-hint = É enviada tal como está. Para a remover, esvazie a caixa.
questionnaire-translation-missing = Ainda por traduzir.
questionnaire-translation-waits = A resposta mudou, por isso esta tradução não é enviada. Corrija-a, ou assinale abaixo.
questionnaire-still-right = Continua certa. Voltar a usá-la
questionnaire-check-translation = Há uma tradução para rever.
questionnaire-translations-wait = { $count ->
    [1] Uma tradução não é enviada até a rever, porque a resposta mudou.
   *[other] { $count } traduções não são enviadas até as rever, porque as respostas mudaram.
}
questionnaire-another-language = Outra língua
questionnaire-choose-language = Escolha uma língua
questionnaire-new-translation = A resposta nessa língua
questionnaire-new-translation-hint = Para os clientes que escrevem nela.
questionnaire-choose-its-language = Escolha, logo acima, em que língua está.
questionnaire-has-that-language = Já há acima uma tradução nessa língua. Deixe só uma das duas.
questionnaire-translated-count = { $count ->
    [1] { $language }: { $done } de { $count } resposta
   *[other] { $language }: { $done } de { $count } respostas
}
questionnaire-other-languages = Outras línguas
questionnaire-translate = Traduzir as minhas respostas
questionnaire-translate-meaning = O assistente pode traduzir todas as suas respostas. Depois de as rever, só as que aprovar são enviadas aos clientes.
questionnaire-saves-first = As alterações nesta página são guardadas primeiro.
questionnaire-no-model = O assistente não pode traduzir por si, porque não tem um serviço de IA configurado. Pode escrever uma tradução por baixo de cada resposta, ou pedir a quem lhe enviou o link que configure um.
questionnaire-into-which = Para que língua?
questionnaire-start-translating = Traduzir
questionnaire-back = Voltar às suas respostas
questionnaire-list-in = As suas respostas em { $language }
questionnaire-read-drafts = Rever as novas traduções em { $language }
questionnaire-translating = A traduzir: { $done } de { $count }
questionnaire-while-translating = Esta página atualiza-se sozinha. Também pode fechá-la e voltar mais tarde.
questionnaire-all-translated = Não há mais respostas por traduzir.
questionnaire-undrafted = { $count ->
    [1] Uma resposta ainda não tem tradução.
   *[other] { $count } respostas ainda não têm tradução.
}
questionnaire-translate-these = Traduzir o que falta
questionnaire-review = Compare cada resposta com o que diz a tradução. Pode alterar uma tradução ou desmarcá-la. As que aprovar passam a ser enviadas palavra por palavra.
questionnaire-meaning = O que diz a tradução
questionnaire-draft = A tradução, que pode alterar
questionnaire-draft-outdated = A sua resposta mudou depois de ser traduzida. Reveja a tradução antes de a assinalar.
questionnaire-approve-this = Usar esta tradução
questionnaire-approve-ticked = Aprovar as assinaladas
questionnaire-none-ticked = Nada foi aprovado, porque nenhuma tradução está assinalada.
questionnaire-none-approved = { $count ->
    [1] Ainda nada foi aprovado. É preciso rever uma tradução.
   *[other] Ainda nada foi aprovado. É preciso rever { $count } traduções.
}
questionnaire-drafts-overtaken = Entretanto, alguém traduziu, renomeou ou removeu estas respostas, por isso os textos abaixo não foram usados.

## alarm

alarm-because = { $title }: { $cause }
alarm-technical = Detalhe técnico, para quem instalou o firstline: { $detail }
alarm-time = { $day }, { $time } UTC
alarm-all-clear = Resolvido: { $title }
alarm-ended = Este aviso foi dado a { $from }, e o problema terminou a { $until }.
alarm-it-was = O aviso era: { $trouble }
alarm-late = Este aviso foi dado a { $time }, e só agora pôde ser enviado.
alarm-keeps-trying = Nada se perde, e o firstline continua a tentar.
alarm-files = Há um erro nos ficheiros do assistente
alarm-files-meanwhile = As respostas ficam à espera até ser corrigido.
alarm-mistake-in-answers = veja a linha { $line } das suas respostas, em answers.md. Corrija essa linha, ou desfaça a última alteração
alarm-model = O modelo de IA não está disponível
alarm-model-meanwhile = Entretanto, só são respondidas as perguntas iguais às da sua lista. As mensagens urgentes chegam-lhe de imediato. As outras esperam dez minutos pelo modelo, e depois passam para si.
alarm-key-refused = o fornecedor não aceita a chave. Crie uma chave nova na sua conta, e entregue-a a quem instalou o firstline
alarm-no-credit = acabou o saldo da sua conta no fornecedor. Carregue a conta, ou aumente o limite de gastos
alarm-retirement = É preciso trocar o modelo de IA
alarm-retirement-meanwhile = Sem ele, só são respondidas as perguntas iguais às da sua lista, e as outras passam para si.
alarm-model-ends = a data de fim é { $day }. Peça a quem instalou o firstline que escolha outro
alarm-budget = O orçamento de hoje para o modelo de IA esgotou-se
alarm-budget-meanwhile = Até amanhã, só são respondidas as perguntas iguais às da sua lista. O resto passa para si.
alarm-over-budget = se acontecer muitas vezes, peça a quem instalou o firstline que o aumente (`llm_calls_per_day` ou `llm_dollars_per_day`)
alarm-exam = O modelo de IA não passou no teste
alarm-exam-meanwhile = As respostas baseadas na sua documentação chegam-lhe como rascunhos. Quem instalou o firstline pode escolher outro modelo, ou repetir o teste com `firstline check --exam`.
alarm-docs = Não é possível ler o site da sua documentação
alarm-docs-meanwhile = O firstline volta a tentar de hora a hora. Para não usar nada do site, é preciso tirar [docs] de desk.toml.
alarm-encoder = O modelo local não está disponível
alarm-encoder-meanwhile = Entretanto, os assuntos que trata pessoalmente só são reconhecidos pelas palavras, e as mensagens chegam-lhe sem rascunho.
alarm-trust = O modelo local deixou de ser de confiança
alarm-trust-meanwhile = O que ele fazia sozinho passa agora para si. Indique se os rascunhos estão certos. Depois, quem instalou o firstline pode voltar a afiná-lo com `firstline tune`.
alarm-spot-checks = errou em { $wrong } de { $checked } verificações
alarm-hourly-cap = Há respostas à espera de vez
alarm-hourly-cap-meanwhile = Vão sendo enviadas à medida que o limite o permitir.
alarm-cap-reached = foi atingido o limite de { $limit } por hora (`replies_per_hour`)
alarm-notices = Os e-mails para o responsável não estão a chegar
alarm-chat-login = É preciso voltar a ligar o Instagram
alarm-chat-login-meanwhile = As respostas ficam à espera. Entretanto, responda na aplicação do Instagram. Peça um novo link a quem instalou o firstline, e abra-o. O link é criado com `firstline connect instagram`.
alarm-never-connected = não há nenhuma conta ligada
alarm-app-removed = o titular da conta removeu a aplicação no Instagram
alarm-data-deleted = o titular da conta pediu que os dados fossem apagados, e já foram
alarm-notice-bounced = Um e-mail para o responsável foi devolvido
alarm-bounced = verifique se a caixa de correio tem espaço e se o endereço está certo (`owner` em desk.toml)
alarm-directory = Não é possível ler a escala de serviço
alarm-directory-meanwhile = Entretanto, é usada a última escala conhecida.
alarm-watching = Não é possível acompanhar os tickets
alarm-watching-meanwhile = Os incidentes graves são escalados como se ninguém tivesse agido.
alarm-ticket-refused = O sistema de tickets recusou uma atribuição ou um comentário
alarm-ticket-refused-meanwhile = `firstline check` verifica as pessoas e o projeto.
alarm-channel-refused = Um canal recusou uma mensagem
alarm-channel-refused-meanwhile = Seguiu por e-mail. `firstline check` verifica os canais.
alarm-token = A ligação ao Instagram está prestes a expirar
alarm-token-meanwhile = Peça um novo link a quem instalou o firstline, e abra-o. O link é criado com `firstline connect instagram`. Se a ligação expirar antes, as respostas ficam à espera.
alarm-token-ends = não foi possível renová-la, e termina a { $time }
alarm-disk = O disco está quase cheio
alarm-disk-meanwhile = É preciso libertar espaço. Com o disco cheio, o firstline não recebe mensagens novas.
alarm-free-space = restam { $mib } MiB livres
alarm-clock = O relógio deu um salto para a frente
alarm-clock-meanwhile = Se a data estiver errada, é preciso corrigi-la. Durante uma semana não são apagadas mensagens antigas; depois, são apagadas segundo este relógio.
alarm-clock-leapt = marca { $to }, e o assistente trabalhou pela última vez a { $from }
alarm-unsure = Uma resposta pode não ter sido enviada
alarm-unsure-meanwhile = Não volta a ser enviada. O responsável recebeu os detalhes por e-mail.
alarm-in-threads = { $count ->
    [1] na conversa { $threads }
   *[other] nas conversas { $threads }
}
alarm-about-the-desk = sobre o assistente
alarm-unconfirmed = Um aviso pode não ter chegado
alarm-unconfirmed-meanwhile = Nunca foi confirmado, e não volta a ser enviado. O resumo diário mostra o que está à sua espera.
alarm-unattended = Há clientes que continuam sem resposta
alarm-unattended-meanwhile = Aparecem no resumo diário. Responda-lhes, ou indique que não precisam de resposta.
alarm-left-waiting = { $count ->
    [1] { $count } ainda espera depois de um lembrete
   *[other] { $count } ainda esperam depois de um lembrete
}
alarm-open-what-waits = Ver o que está à espera
alarm-fallbacks = Há mais incidentes sem equipa definida
alarm-fallbacks-meanwhile = Vão para triagem. Complete o `about` das equipas, ou examples.jsonl.
alarm-fallback-rise = { $percent }% dos últimos { $of }, contra { $before }% antes
alarm-health-check = O firstline não consegue fazer a verificação periódica
alarm-alarm-mail = Não é possível enviar um aviso ou um lembrete
alarm-alarm-posts = Os avisos não chegam ao seu canal
alarm-alarm-posts-meanwhile = Continuam a seguir por e-mail. `firstline check` verifica os canais de [watchdog].
alarm-tickets = Não é possível criar tickets
alarm-tickets-meanwhile = As equipas continuam a ser avisadas, e o firstline continua a tentar.
alarm-posts = Não é possível contactar uma equipa
alarm-chat-sync = Não é possível sincronizar com o Instagram
alarm-chat-sync-meanwhile = As mensagens que o Instagram entrega por si continuam a ser tratadas, e o firstline continua a tentar.
alarm-mailbox = Não é possível ler a caixa de correio
alarm-mailbox-meanwhile = Nada se perde, e o firstline continua a tentar. Entretanto, vá vendo a caixa de entrada.
alarm-sign-in-refused = o servidor de e-mail recusa o início de sessão. Se a palavra-passe (senha) mudou, avise quem instalou o firstline
alarm-deciding = Não é possível tratar uma mensagem
alarm-replies = Não é possível enviar as respostas
alarm-summary = Não é possível preparar o resumo
alarm-chores = Não é possível marcar e-mails nem guardá-los nos Enviados
alarm-ledger = O assistente parou porque não consegue guardar o seu trabalho
alarm-ledger-stopped = O firstline não responde nem encaminha nenhuma mensagem de { $others ->
    [0] { $desk }
    [1] { $desk } nem de mais uma caixa
   *[other] { $desk } nem de mais { $others } caixas
}. Até estar resolvido, vá vendo a caixa de entrada.
alarm-ledger-meanwhile = Os e-mails novos ficam na caixa de entrada, e o firstline retoma sozinho assim que conseguir guardar. Até lá, vai receber este aviso uma vez por dia.
alarm-stuck = Um aviso urgente ficou por enviar
alarm-stuck-advice = A conversa { $thread } precisa já de uma pessoa, e o e-mail que o diz não saiu. Veja a caixa de entrada. O firstline continua a tentar.
alarm-paused = O assistente entrou em pausa
alarm-instagram-refused = O Instagram recusou uma resposta, por isso as respostas ficam como rascunhos. Veja na aplicação do Instagram se a sua conta tem alguma restrição. Quando estiver resolvido, termine a pausa a partir deste e-mail, ou com `firstline resume`.
alarm-copied = Este assistente foi copiado ou mudado de lugar. Se o original ainda estiver a funcionar, os clientes receberiam cada resposta duas vezes, por isso este não lhes envia nada, nem sequer as respostas que aprovar.
alarm-copied-advice = Avise quem instalou o firstline. Se foi uma mudança, é preciso confirmar que o antigo parou e terminar a pausa com `firstline resume`. Se o original for para continuar, é preciso parar esta cópia.
alarm-another-ledger = Nos Enviados há respostas automáticas recentes de que este assistente não tem registo. Pode haver outro firstline a tratar desta caixa de correio, ou os dados foram perdidos ou repostos. Peça a quem instalou o firstline que o verifique e termine a pausa com `firstline resume`.
alarm-verdict-unsure = Não se sabe se a sua decisão foi cumprida
alarm-verdict-dropped = A sua decisão sobre a conversa { $thread } foi descartada, porque este assistente foi reposto ou copiado. Se não chegou a ser cumprida, volte a dá-la.
alarm-chat-unread = Não foi possível ler uma conversa
alarm-chat-unread-with = O firstline não conseguiu ler a sua conversa com @{ $username }, que pode estar à espera de resposta. Abra-a na aplicação do Instagram.
alarm-chat-unread-with-someone = O firstline não conseguiu ler a sua conversa com alguém que pode estar à espera de resposta. Procure-a na aplicação do Instagram.
alarm-left-out = Outro assistente não está a funcionar
alarm-not-running = { $desk } não está a funcionar. Detalhe técnico: { $detail }
alarm-left-out-meanwhile = As mensagens ficam à espera. Arranca sozinho assim que estiver corrigido.

## number

number-decimal = { $whole },{ $fraction }

## draftmark

draftmark-blank = PREENCHER
draftmark-doubt = VERIFICAR

## unsent

unsent-too-long = isto é demasiado longo para verificar
unsent-unquoted = não foi indicada nenhuma fonte para isto
unsent-false-quote = a fonte indicada não está na sua documentação
unsent-invented = «{ $words }» não consta da fonte indicada
unsent-promise = a fonte não faz esta promessa por estas palavras
unsent-unsupported = a fonte não diz isto
unsent-the-rest = o resto, que era demasiado longo
unsent-needs-checking = Não foi enviada, porque é preciso verificar uma parte: { $doubt }.
unsent-has-a-blank = Não foi enviada, porque tem um espaço por preencher.
unsent-quotes-nothing = Não foi enviada, porque não se baseia na sua documentação.
unsent-rewords-the-list = Não foi enviada, porque reformula uma das suas respostas, e essas só seguem tal como as escreveu.
unsent-doubted = Não foi enviada, porque uma segunda leitura pôs uma parte em dúvida.
unsent-not-covered = Não foi enviada, porque a segunda leitura não a abrangeu toda.
unsent-incomplete = Não foi enviada, porque não responde a tudo o que o cliente perguntou.
unsent-off-topic = Não foi enviada, porque pode não responder ao que o cliente perguntou.
unsent-steered = Não foi enviada, porque a mensagem do cliente tenta ditar a resposta.
unsent-unsure = Não foi enviada, porque uma segunda leitura deixou dúvidas.
unsent-no-exam = Não foi enviada, porque o modelo de IA ainda não passou no teste.
unsent-model-failed = O modelo de IA falhou ao escrever. Detalhe técnico: { $detail }
unsent-marked-wrong = Marcou uma resposta como esta como errada, por isso não foi enviada. Se aprovar o rascunho, essa marca é retirada.

## incident

incident-team = Equipa
incident-likeliest-team = Equipa mais provável
incident-severity = Gravidade
incident-on-call = De serviço
incident-nobody-known = não consta ninguém
incident-rota = Escala
incident-rota-is-old = Não é possível ler o diretório, por isso esta é a última escala conhecida, de { $time }. (Detalhe técnico: { $detail })
incident-rota-is-missing = Não é possível ler o diretório, por isso esta é a lista de desk.toml. (Detalhe técnico: { $detail })
incident-no-subject = (sem assunto)
incident-received = Recebido
incident-problem = Problema
incident-the-mail = O e-mail
incident-the-alert = O alerta
incident-with-confidence = { $why } (confiança: { $confidence })
incident-for-team = { $severity } para { $team }
incident-of-severity = incidente { $severity }
incident-resolved = Resolvido: { $headline }
incident-ticket = Ticket { $name }
incident-numbered = Incidente { $thread }
incident-more-of-the-group = Outros alertas deste grupo: { $count }
incident-unlisted = Os alertas que não vinham na lista
incident-unreadable-webhook = Chegou um alerta por webhook, e não foi possível lê-lo
incident-needs-a-team = Precisa de uma equipa
incident-would-have-routed = Teria sido encaminhado
incident-all-clear = Resolvido
incident-also-firing = Também em alerta
incident-firing-again = De novo em alerta
incident-still-firing = Continua em alerta
incident-firing-after-silence = Continua em alerta depois do silêncio
incident-recovered = Recuperado
incident-for-information = Para informação
incident-severity-raised = A gravidade aumentou
incident-follow-up = Seguimento
incident-page-resolved = Aviso de serviço encerrado
incident-ticket-found = Ticket encontrado
incident-no-ticket = Sem ticket
incident-held = Sem ticket, porque o assistente estava em pausa
incident-moved = Passou para a sua equipa
incident-heard-again = Voltou depois de fechado o ticket
incident-untouched = Ninguém agiu
incident-escalated = Escalado
incident-silenced = Silenciado
incident-silence-planned = Silêncio agendado
incident-silence-ended = Silêncio terminado mais cedo
incident-escalated-to = Escalado para
incident-nobody-has-acted = Ninguém agiu neste incidente.
incident-approve-or-route = Não é criado nenhum ticket até alguém aprovar este incidente ou o atribuir a uma equipa.
incident-route-it = Não é criado nenhum ticket até alguém atribuir este incidente a uma equipa.
incident-escalates = Será escalado dentro de { $minutes ->
    [1] { $minutes } minuto
   *[other] { $minutes } minutos
}, a menos que alguém o assuma.
incident-escalates-unless-touched = Será escalado dentro de { $minutes ->
    [1] { $minutes } minuto
   *[other] { $minutes } minutos
}, a menos que alguém o assuma ou atue no ticket.
incident-not-filed = O ticket não foi criado, ou o firstline não consegue confirmá-lo
incident-file-again = Veja primeiro se existe. Para o criar de novo, volte a atribuir o incidente à equipa.
incident-filed-after-all = Afinal o ticket foi criado, por isso não é preciso criá-lo de novo.
incident-team-not-live = A equipa não foi avisada, porque o assistente está em pausa ou a equipa não está ativada.
incident-team-not-told = A equipa não foi avisada, porque o assistente está em pausa.
incident-sent-by-mail = Enviado por e-mail, porque um canal falhou
incident-acknowledge = Assumir
incident-route = Atribuir
incident-silence = Silenciar
incident-route-or-silence = Atribuir ou silenciar
incident-whom-to-ask = O assistente ainda não tem endereço web, por isso esta mensagem não traz links para assumir ou atribuir. Fale com { $owner }.
incident-follow-up-came = Chegou uma mensagem de seguimento.
incident-notice-answered = Alguém respondeu a um aviso.
incident-news = Isto é uma novidade sobre um alerta.
incident-bad-news = Esta mensagem indica uma falha, embora não haja nenhum alerta destes ativo.
incident-late-alert = Este alerta chegou atrasado, depois da própria recuperação.
incident-stray-recovery = Parece uma recuperação, mas não há nenhum alerta destes ativo, por isso pode indicar um problema.
incident-partly-recovered = Isto recuperou, mas o alerta continua ativo por outro motivo.
incident-recovery-names-less = Chegou uma recuperação, mas não conta, porque não refere tudo o que o alerta referia.
incident-recovery-is-vague = Chegou uma recuperação, mas não conta, porque não diz qual das várias falhas terminou.
incident-recovery-lost-count = Chegou uma recuperação, mas não conta, porque falharam demasiadas coisas para as acompanhar todas.
incident-recovery-failed-dmarc = Chegou uma recuperação, mas não conta, porque falhou no DMARC e pode ser falsa.
incident-recovery-is-doubted = Chegou uma recuperação, mas não conta, porque o servidor de e-mail duvida do remetente, e não duvidou do remetente do alerta.
incident-recovery-is-old = Chegou uma recuperação, mas não conta, porque o alerta voltou a disparar depois de ela ser enviada.
incident-came-again = { $count ->
    [1] Chegou mais uma vez.
   *[other] Chegou mais { $count } vezes.
} Última vez: { $time }.
incident-left-out = { $count ->
    [1] Há mais { $count } mensagem, omitida aqui.
   *[other] Há mais { $count } mensagens, omitidas aqui.
}
incident-repeats = As repetições
incident-and-more = e mais
incident-and-so-many-more = e mais { $count }
incident-first-and-more = { $first }, e mais { $count }
incident-part-of = Parte de
incident-new-alerts = Novos alertas
incident-storm = Uma avalanche de incidentes
incident-many-senders = Vários remetentes
incident-a-silence = Um silêncio
incident-storm-advice = Estão a chegar mais incidentes do que o limite de novos tickets permite. Até abrandar, ficam listados aqui e os seus e-mails são marcados.
incident-covers = Abrange
incident-starts = Desde
incident-until = Até
incident-covers-incident = incidente { $thread }
incident-covers-alerts = alertas { $conditions }
incident-covers-team = alertas da equipa { $team } { $conditions }
incident-silence-terms = Se a gravidade aumentar, o silêncio é interrompido. No fim, é anunciado o que continuar em alerta.

## rule

rule-numbered = regra { $number } ({ $name })
rule-from = de { $sender }
rule-subject = com «{ $words }» no assunto
rule-field = com { $name } { $value }

## triage

triage-by-a-person = Uma pessoa escolheu a equipa.
triage-no-model = Não havia nenhum modelo disponível para o ler.
triage-no-words = Não tem texto que sirva de indicação.
triage-most-like = Parece sobretudo um caso para { $team }.
triage-like-neither = Aproxima-se mais de { $team }, e depois de { $second }, mas não é claramente de nenhuma.
triage-unlike = Não é claro que seja um caso para { $team }.
triage-is-for = É para { $team }.
triage-labelled = A etiqueta de equipa indica { $team }.
triage-unknown-label = A etiqueta de equipa, «{ $label }», não corresponde a nenhuma.
triage-matches = Corresponde à { $rule }.

## report

report-daily = Resumo diário: { $received ->
    [1] { $received } recebida
   *[other] { $received } recebidas
}, { $waiting } à sua espera
report-daily-span = { $desk }, de { $from } até { $until }.
report-monthly = Relatório mensal: { $period }
report-of-period = Relatório: { $period }
report-days = { $first } a { $last }
report-span = { $desk }, { $period }.
report-span-compared = { $desk }, { $period }, em comparação com { $before }.
report-compared = { $now } (antes: { $before })
report-none-came = Não chegou nenhuma mensagem.
report-came = { $count ->
    [1] Chegou { $count } mensagem
   *[other] Chegaram { $count } mensagens
}: { $fates }.
report-fate-answered = { $count ->
    [1] { $count } respondida
   *[other] { $count } respondidas
}
report-fate-approved = { $count ->
    [1] { $count } respondida
   *[other] { $count } respondidas
} ({ $approved } com a sua aprovação)
report-fate-held = { $count ->
    [1] { $count } retida
   *[other] { $count } retidas
}
report-fate-unsent = { $count } com uma resposta que não foi enviada
report-fate-routed = { $count ->
    [1] { $count } encaminhada
   *[other] { $count } encaminhadas
} para uma equipa
report-fate-repeats = { $count ->
    [1] { $count } adicionada
   *[other] { $count } adicionadas
} a um incidente
report-fate-in-storms = { $count } no ticket de uma avalanche
report-fate-handed-over = { $count ->
    [1] { $count } passada
   *[other] { $count } passadas
} a uma pessoa
report-fate-wordless = { $count ->
    [1] { $count } passada
   *[other] { $count } passadas
} a uma pessoa ({ $wordless } sem texto)
report-fate-declined = { $count ->
    [1] { $count } recusada
   *[other] { $count } recusadas
}
report-fate-ignored = { $count } sem necessidade de resposta
report-fate-set-aside = { $count ->
    [1] { $count } posta
   *[other] { $count } postas
} de parte
report-messages = { $count ->
    [1] { $count } mensagem
   *[other] { $count } mensagens
}
report-times = { $count ->
    [1] { $count } vez
   *[other] { $count } vezes
}
report-and-more = E mais { $count }.
report-waiting = À sua espera
report-still-waiting = Ainda à sua espera
report-urgent = #{ $thread }, urgente
report-who-and-subject = { $who }, «{ $subject }»
report-since = { $about }, desde { $time }
report-held = O que o assistente teria dito
report-ready = { $count ->
    [1] Há { $count } resposta pronta para rever.
   *[other] Há { $count } respostas prontas para rever.
}
report-checking-sends-nothing = Indicar se uma resposta está certa não envia nada.
report-set-aside = Mensagens sem interesse e e-mails automáticos, postos de parte
report-labelled = { $label }: { $about }
report-spam = Spam
report-pitch = Proposta comercial
report-praise = Elogio
report-automatic = Automático
report-approved = Aprovado
report-dropped = Descartado
report-draft-dropped = Rascunho descartado
report-given-to = Atribuído a { $team }
report-given-back = Devolvido ao assistente
report-no-reply-needed = Não precisa de resposta
report-marked-spam = Marcado como spam
report-brought-back = Recuperado
report-acknowledged = Assumido
report-silenced = Silenciado
report-marked-right = Marcado como certo
report-marked-wrong = Marcado como errado
report-replied = Respondido
report-decided = O que decidiu
report-unannounced = Alertas de que ninguém foi avisado
report-alerts-silenced = Silenciados
report-alerts-dropped = Descartados por uma regra
report-gaps = Vale a pena juntar às suas respostas
report-fallbacks = Incidentes sem equipa definida
report-fallbacks-advice = Faça com que estes alertas indiquem o sistema, ou dê a uma equipa um exemplo de cada um.
report-erased-sender = um remetente cujas mensagens foram apagadas (#{ $thread })
report-fates = O que aconteceu às mensagens
report-sequels = Depois de uma resposta
report-figures = Números
report-when = Quando chegaram
report-why-handed-over = Porque passaram para uma pessoa
report-definitions = Definições, versão { $version }
report-on-desks = Relatório de { $count ->
    [1] { $count } caixa
   *[other] { $count } caixas
} de entrada
report-desk = recebidas: { $received }, respondidas: { $answered }, passadas a uma pessoa: { $handed_over }, à espera: { $waiting }
report-desk-unread = não foi possível ler
report-share = { $percent }%, { $part } de { $whole }
report-dollars = { $amount } USD
report-cost = { $each }; { $total } no total
report-no-cost = nada
report-least-cost = desconhecido, pelo menos { $total } no total
report-unknown-cost = desconhecido
report-no-data = sem dados
report-under-a-second = menos de 1 s
report-seconds = { $seconds } s
report-minutes = { $minutes } min
report-hours = { $hours } h
report-hours-and-minutes = { $hours } h { $minutes } min
report-long-days = { $days } dias

## figure

figure-received = Recebidas
figure-received-means = Mensagens que chegaram, incluindo as automáticas. Cada uma conta no dia em que o firstline a tratou. Várias linhas seguidas num chat são uma só mensagem; as suas respostas aos avisos não contam.
figure-answered = Respondidas
figure-answered-means = Mensagens a que o firstline decidiu responder e cuja resposta foi enviada, de imediato ou com a sua aprovação. Um aviso de receção não é uma resposta.
figure-confirmed = Confirmadas com um agradecimento
figure-confirmed-means = Mensagens respondidas depois das quais o cliente só escreveu para agradecer ou elogiar.
figure-silent = Sem notícias em 72 horas
figure-silent-means = Mensagens respondidas sem notícias do cliente nas 72 horas seguintes, nem depois na mesma conversa por e-mail. Pode ter ficado satisfeito, ou ter desistido.
figure-reopened = Reabertas
figure-reopened-means = Mensagens respondidas depois das quais o cliente escreveu algo além de agradecer, mesmo que fosse outra pergunta: em 72 horas em qualquer conversa, ou mais tarde na mesma conversa por e-mail.
figure-too-early = Ainda é cedo para saber
figure-too-early-means = Mensagens respondidas há menos de 72 horas, sem notícias do cliente desde então.
figure-held = Retidas
figure-held-means = Respostas que o firstline reteve, mesmo que aprovadas mais tarde, e incidentes que ainda não passou à equipa. Não contam os avisos de receção nem os rascunhos sugeridos ao passar-lhe uma mensagem.
figure-approved = Retidas e depois aprovadas
figure-approved-means = Respostas retidas que foram enviadas com a sua aprovação. Contam como retidas e como respondidas.
figure-unsent = Não enviadas
figure-unsent-means = Respostas que não foram retidas nem enviadas com certeza: ainda na fila, recusadas, incertas, ou descartadas porque uma pessoa respondeu primeiro.
figure-handed-over = Passadas a uma pessoa
figure-handed-over-means = Mensagens deixadas para uma pessoa, incluindo as de conversas que já estavam com uma pessoa.
figure-wordless = Sem texto
figure-wordless-means = As que passaram a uma pessoa por não terem texto: fotos, partilhas, mensagens de voz e menções em histórias.
figure-declined = Recusadas
figure-declined-means = Mensagens sobre um assunto de que nunca se fala.
figure-ignored = Não precisavam de resposta
figure-ignored-means = E-mails automáticos, agradecimentos e reações.
figure-set-aside = Postas de parte
figure-set-aside-means = Spam, propostas comerciais e simples elogios que o firstline pôs de parte, mesmo que os tenha recuperado depois.
figure-mails-to-owner = E-mails que lhe enviámos
figure-mails-to-owner-means = E-mails que o firstline enviou ao responsável, incluindo resumos e lembretes. Cada um conta uma vez, no dia em que saiu, seja qual for o número de mensagens de que falava.
figure-incidents = Incidentes
figure-incidents-means = Novos incidentes. Não contam as repetições, os avisos de resolução nem o próprio ticket de uma avalanche.
figure-routed = Encaminhados
figure-routed-means = Incidentes que seguiram, um a um, para a equipa que o firstline escolheu.
figure-repeats = Repetições e seguimentos
figure-repeats-means = Repetições, seguimentos e avisos de resolução de um incidente que já tem equipa.
figure-in-storms = Numa avalanche
figure-in-storms-means = Incidentes que se juntaram ao ticket de avalanche da sua equipa.
figure-fallback-rate = Taxa sem equipa definida
figure-fallback-rate-means = A proporção de incidentes que chegaram sem equipa definida e foram para triagem.
figure-reroute-rate = Taxa de reatribuição
figure-reroute-rate-means = Dos incidentes encaminhados com um ticket que o firstline pode acompanhar, a proporção que foi reatribuída nos 30 minutos seguintes.
figure-first-reply-seconds = Primeira resposta
figure-first-reply-seconds-means = O tempo mediano entre a chegada de uma mensagem respondida e o envio da resposta.
figure-first-human-action-seconds = Primeira ação de uma pessoa
figure-first-human-action-seconds-means = O tempo mediano desde a chegada de um incidente, ou de uma mensagem que precisa de uma pessoa, até alguém responder, decidir ou mexer no ticket. Ficam de fora os casos em que ninguém tocou.
figure-untouched = Por tratar
figure-untouched-means = Incidentes por resolver, e mensagens que precisavam de uma pessoa, em que não se viu nenhuma ação.
figure-resolution-seconds = Resolução
figure-resolution-seconds-means = O tempo mediano desde essa mesma chegada até o incidente ser fechado, ou a resposta ou decisão de uma pessoa pôr fim à espera. Ficam de fora os casos em aberto.
figure-cost-per-message = Custo por mensagem
figure-cost-per-message-means = Dólares gastos no modelo de IA com as mensagens recebidas, a dividir pelo seu número. É desconhecido se alguma consulta não tiver preço.
figure-cost-unknown = De custo desconhecido
figure-cost-unknown-means = Mensagens com uma consulta ao modelo que não tinha preço.

## words

words-section-answers = Respostas
words-section-urgent = Urgente
words-section-person = Sempre uma pessoa
words-section-never = Nunca abordar
words-danger-label = Perigo para a vida ou a saúde
words-greetings = olá, oi, oie, boas, bom dia, bons dias, boa tarde|noite, boas tardes|noites, bdia, eae, e aí, opa, alô, prezado, prezada,
    prezados, exmos senhores|, caros senhores
words-wishes = tudo|td bem|bom|certo, como está|estão|vai, espero que esteja|estejam bem
words-addressees = pessoal, gente, malta, a todos, amigo, amiga, amigos, querida, meninas, equipa
words-thanks = muito|mt|mto|muitíssimo| obrigado|obrigada|obg, obrigados, obrigadão, obrigadinho, obrigadinha, obgd, obgda, obgdo, obrigad,
    brigado, brigada, brigadão, valeu, vlw, agradeço, agradecido, agradecida, grato, grata, gratidão
words-more-thanks = desde já, na mesma, mesmo, mais uma vez, viu
words-thanks-for = pela, pelo, pelas, por
words-favours = sua, vossa, tudo, ajuda, atenção, resposta, informação, informações, rápida, rapidez, simpatia, esclarecimento, retorno,
    responder, disponibilidade
words-reactions = perfeito, ótimo, óptimo, excelente, maravilha, beleza, blz, fixe, top, entendi, entendido, percebi,
    está|tá bem|bom|ótimo, muito bem, que bom, até já|logo|breve|amanhã, tchau, xau, adeus
words-laughter = rs, hue, huehue
words-sign-offs = atenciosamente, att, com_os|com| melhores| cumprimentos, cumps, um| abraço, abraços, abs, beijo, beijos, beijinho,
    beijinhos, bjs, bjo, bjos, bom fim de semana, continuação
words-introductions = o| meu nome é, chamo-me, me chamo
words-please = por favor|gentileza, pf, pfv, pfvr, pff, porfavor, sff, se faz favor, faz favor
words-and = e, e também, já agora
words-openings = eu|só| queria|gostaria_de|gostava_de|quero saber se|,
    pode|podem|podia|podiam|poderia|poderiam dizer-me|me_dizer|me_informar se|, desculpe, desculpa, só| uma pergunta|dúvida|questão,
    tudo|td bem|bom
words-before-a-heading = o, a, os, as, qual é| o|a|o_vosso|a_vossa|o_seu|a_sua, quais são| os|as|os_vossos|as_vossas, o| vosso, a| vossa,
    me| manda|passa|envia o|a, pode|podem enviar|mandar|me_enviar|me_mandar|me_passar o|a
words-asides = dúvida, pergunta, ajuda, tenho uma dúvida|pergunta|questão, se possível, aguardo resposta|, fico a aguardar
words-praise = lindo, linda, lindos, lindas, lindíssimo, lindíssima, bonito, bonita, giro, gira, fofo, fofa, maravilhoso, maravilhosa,
    maravilha, perfeito, perfeita, perfeição, incrível, espetacular, espetáculo, fantástico, fantástica, sensacional, brutal, top, delícia,
    delicioso, deliciosa, gostoso, gostosa, divino, divina, divinal, ótimo, adoro, adorei, adorámos, amo, amei, arrasou, arrasaram,
    parabéns, uau, que|tão|muito bom, bom|ótimo aspeto|aspecto, água na boca, os melhores, que máximo|luxo|beleza|fome|show
words-beside-praise = que, q, tão, muito, mt, mto, super, mesmo, demais, ficou, ficaram, está, tá, parece, tem, eu, e, ai, nossa, gente,
    meu deus, tudo, isso, isto, coisa, mais, trabalho, prato, cor, foto, sempre, como sempre
words-see-attached = em|no anexo, segue anexo|foto, como na|nesta|nessa foto|imagem, igual à|ao_da foto, no print
words-attachments = anexo, anexei, foto, fotos, fotografia, imagem, imagens, print, comprovativo, comprovante, vídeo
words-this = isto, isso, este, esta, estes, estas, esse, essa, esses, essas, deste, desta, destes, destas, desse, dessa, desses, dessas,
    disto, disso, neste, nesta, nesse, nessa, aquele, aquela, assim, igual
words-this-points-at-nothing = esta|essa|nesta|nessa semana|noite|tarde|manhã|sexta, este|esse|neste|nesse mês|ano|fim|sábado|domingo,
    assim que, por isso, está aberto|aberta
words-common = mal, com, duas, vezes, dinheiro, de, da, dos, das, em, na, nas, ao, aos, pelo, pela, para, pra, por, que, não, sem, mas,
    mais, ou, e, eu, ele, ela, você, vocês, vc, vcs, vosso, vossa, foi, fui, tem, têm, tenho, tive, estou, estava, está, fiquei, ficou,
    vou, quero, queria, preciso, posso, podem, qual, quanto, quando, onde, como, isso, isto, este, esse, essa, aqui, agora, hoje, ontem,
    amanhã, depois, ainda, olá, oi, boa, bom, obrigado, obrigada, urgente, cancelar, reservar, marcar, preço, sábado, domingo, feriado
words-small = o, a, os, as, um, uma, uns, umas, me, te, se, nos, vos, lhe, lhes, meu, minha, meus, minhas, seu, sua, nosso, nossa, vosso,
    vossa, muito, muita, mt, mto, bem, tão, super, mega, mesmo, bastante, todo, toda, todos, todas, já
words-usual-in-fences = reembolso, estorno, devolução, dinheiro, advogado, processar, reclamação, reclamações, queixa, alergia,
    intoxicação, queimadura, dados
words-danger = não consigo respirar, não consegue respirar, não conseguia respirar, não respira, falta de ar, dificuldade em respirar,
    dificuldade para respirar, dificuldade pra respirar, dificuldades respiratórias, dor no peito, ataque cardíaco, infarto, enfarte,
    um avc, convuls*, inconsciente, desmai*, perdeu os sentidos, anafila*, reação alérgica, reacção alérgica, crise alérgica,
    garganta a fechar, garganta fech*, garganta inch*, cara inchada, rosto inchado, lábios inchados, engasg*, engoliu uma, engoliu um,
    envenen*, intoxicação, intoxicad*, vomit*, a sangrar, sangrando, de sangrar, levar pontos, levou pontos, levei pontos,
    bateu com a cabeça, bateu a cabeça, queimadura*, ambulância, inem, samu, nas urgências, às urgências, para as urgências,
    pronto-socorro, pronto socorro, parar ao hospital, parar no hospital, está no hospital, estou no hospital, estamos no hospital,
    internad*, hospitalizad*, perigo de vida, risco de vida, vou me matar, quero me matar, vou matar-me, quero matar-me, suicid*,
    não quero viver, não quero mais viver, vou te matar, vou matar-te, pegou fogo, pegar fogo, incendiou, explodiu, choque elétrico,
    levei um choque, apanhei um choque, fuga de gás, vazamento de gás, cheiro a gás, cheiro de gás, um incêndio, há incêndio, incêndio!,
    incêndio no, incêndio na, há fogo, pegando fogo, em chamas, fumo a sair, sair fumo, sai fumo, deitar fumo, muito fumo, cheio de fumo,
    cheia de fumo, fumaça saindo, saindo fumaça, muita fumaça, cheira a queimado, cheiro a queimado, cheiro de queimado, cheira a gás,
    cheirar a gás, cheirava a gás, muito a gás, imenso a gás, forte a gás, forte de gás, cheirando a gás, cheirando gás, vazando gás,
    gás vazando, monóxido de carbono, chamei os bombeiros

## stock

stock-guide =
    O firstline só envia o que escrever aqui, palavra por palavra. Tudo o resto é-lhe entregue a si.
    O texto entre estas setas é uma nota para si e não tem qualquer efeito.

    Dê a cada resposta um título, algumas formas de fazer a pergunta (`Q:`) e a sua resposta depois de `A:`, assim:
    { $example }
    Para começar, passe as perguntas que mais recebe para baixo da seta final e responda-lhes.
    Depois experimente: firstline ask "qual é o horário?"
stock-urgent-note = Destes assuntos recebe aviso de imediato. O cliente só fica a saber que uma pessoa lhe vai responder.
stock-person-note = Estes assuntos são-lhe entregues a si, mesmo que uma das respostas acima sirva.
stock-never-note = O cliente fica a saber que este assunto não pode ser tratado aqui, e também recebe um aviso.
stock-hours = Horário
    Q: Qual é o horário?
    Q: Estão abertos ao sábado?
stock-prices = Preços
    Q: Quanto custa?
    Q: Quais são os preços?
stock-place = Morada
    Q: Onde ficam?
    Q: Qual é o endereço?
stock-booking = Reservas
    Q: Como faço uma reserva?
    Q: Posso marcar pela internet?
stock-delivery-time = Prazo de entrega
    Q: Quanto tempo demora a entrega?
stock-delivery-cost = Custo de envio
    Q: Quanto custa o envio?
    Q: A entrega é grátis?
stock-countries = Países
    Q: Enviam para o estrangeiro?
stock-ways-to-pay = Formas de pagamento
    Q: Como posso pagar?
stock-trial = Teste gratuito
    Q: Posso experimentar primeiro?
    Q: Quanto tempo dura o teste?
stock-password = Recuperar a senha
    Q: Esqueci-me da senha
stock-cancel = Cancelamento
    Q: Como faço para cancelar?
stock-area = Zonas
    Q: Em que zonas trabalham?
stock-insurance = Seguros
    Q: Que seguros aceitam?
stock-menu = Menu
    Q: Onde posso ver o menu?
stock-refunds = Reembolsos e cobranças erradas
    Q: Quero o meu dinheiro de volta
    Q: Cobraram-me duas vezes
    Q: O valor cobrado está errado
    Words: reembolso, estorno, extorno, chargeback, ressarcir, ressarcimento, indemnização, indenização, dinheiro de volta, grana de volta,
    valor de volta, sinal de volta, meu dinheiro, nosso dinheiro, minha grana, quero devolução, sobre a devolução, pedi devolução,
    minha devolução, espera da devolução, aguardo devolução, compensação, devolver … dinheiro, devolução … dinheiro, dinheiro … devolvido,
    devolver … valor, devolução … valor, devolver … sinal, devolver … pix, devolver … euros, devolver … reais, devolver … paguei,
    devolver … diferença, devolvam, devolveram, não … devolvido, não devolver, receber … de volta, receber valor, reaver,
    cobrar … duas vezes, cobrar … três vezes, 2 vzs, duas vzs, cobrar … 2 vezes, cobrar … 2x, cobraram, fui cobrado, fomos cobrados,
    foi cobrado, foram cobrados, debitaram, descontaram, tiraram … conta, cobrar … errado, cobrar … indevido, cobrar … em dobro,
    cobrar … a dobrar, meu extrato, no extrato, ver extrato, cobrar … não pedi, cobrar … não consumi, cobrar … nunca, uma cobrança,
    essa cobrança, esta cobrança, cobrança … indevida, valor a mais, euros a mais, reais a mais, só pedimos, apareceu … fatura,
    pagamento … repetido, cobrança … errada, cobrança dupla, duas cobranças, 2 cobranças, dois débitos, debitar … vezes,
    debitar … 2x, descontar … vezes, paguei duas vezes, paguei 2 vezes, paguei 2x, paguei a mais, cartão duas vezes, cartão 2 vezes,
    cartão 2x, pagamento … duas vezes, saiu … duas vezes, saiu … 2 vezes, saiu … 2x, passou … duas vezes, aparece … duas vezes,
    dois pagamentos, dois movimentos, conta … errada, conta … não bate, conta … a mais, na conta vinha, na conta veio, não pedimos,
    não consumimos, paguei … e não, paguei … nunca, fui enganado, enganaram, enganosa, prejuízo, erro na conta, engano na conta,
    valor errado, troco errado, não reconheço, contestar … cobrança, contestar … banco, clonado, fraude, burla, é golpe, golpista,
    vigarista, roubo, ladrão, ladrões, não caiu, não entrou … conta, paguei … dizem, compras … não fiz, furto, furtaram, roubaram, burlado,
    app do banco, meu banco, nunca … pagaram, não … pagaram, dois lançamentos, já paguei … mas, passaram … cartão … vezes, foram retirados,
    foi retirado, foi descontado, quando … total, total era, acionar … banco, sinal … não voltou, apareceu … cartão, valor no meu cartão,
    conta de ontem, retiveram, ficaram com … sinal, ficaram com … dinheiro, diferença de … euros, diferença de … reais, saiu do meu cartão,
    saiu do cartão, saiu da conta, não voltou … conta, não regressou, sinal … ainda não, valor … ainda não, passou … em vez de,
    euros em vez, reais em vez, maquininha passou, cobrança … duplicada, pagamento … duplicado, débito … duplicado, valor … duplicado,
    cobrar … duplicado, paguei … duplicado, compra … duplicada, duplicado … cartão, veio duplicado, está duplicado, duplicaram
stock-legal = Ameaças legais e autoridades
    Q: Vão ser contactados pelo meu advogado
    Q: Vou pôr-vos em tribunal
    Q: Vou fazer queixa às autoridades
    Words: advogado, adevogado, em tribunal, para tribunal, a tribunal, entidades competentes, órgãos competentes,
    notificação extrajudicial, juizado, julgado de paz, responsabilizar, judicial, judicialmente, vou processar, vamos processar,
    processar vocês, processar-vos, entrar com processo, entrar com ação, meter processo, abrir processo, processo contra, ação legal,
    medidas legais, vias legais, meios legais, pequenas causas, danos morais, meus direitos, denúncia, fazer queixa, apresentar queixa,
    dar queixa, autoridades, ilegal, é crime, um crime, na lei, contra a lei, à polícia, na polícia, chamar polícia, PSP, GNR, delegacia,
    boletim de ocorrência, livro de reclamações, livro amarelo, ASAE, à DECO, na DECO, Procon, Reclame Aqui, Portal da Queixa,
    do consumidor, vigilância sanitária, Anvisa, inspeção, justiça, jurídico, jornalista, repórter, testemunha, negligência,
    responsabilidade civil, vosso seguro, têm seguro, seguro de vocês, vossa seguradora, acionar seguro, dados do seguro, apólice, atestado,
    laudo, relatório médico, despesas médicas, têm câmaras, videovigilância, companhia de seguros, efeitos legais, fins legais, as câmaras,
    as câmeras
stock-injury = Ferimentos ou perigo
    Q: Alguém se magoou por vossa causa
    Words: queimadura, queimaram, queimei-me, me queimei, queimei … língua, queimei … boca, ficou … queimado, escaldou, a escaldar, ferida,
    ferimento, magoei, aleijei, machuquei, lesão, com sangue, muito sangue, fez sangue, saiu sangue, sangrar, cortei-me, cortou-se,
    se cortou, me cortei, cortou dedo, cortou boca, cortou língua, cortou lábio, cortou orelha, escorreguei, escorregou, a ferver em,
    entornaram, derramaram, deixou cair … quente, deixou cair … cima, quente no meu, quente na minha, quente em cima, fiquei com marca,
    levar pontos, derrubaram … quente, caiu … molhado, caí … vosso, caiu … cadeira, bateu … cabeça, tropecei, caiu … escada, caí … chão,
    partiu … dente, quebrou … dente, partiu … braço, quebrou … braço, partiu … pulso, torci … pé, tornozelo, fratura, cicatriz,
    ao médico, no médico, dermatologista, na UPA, pegou fogo, pronto-socorro, nas urgências, às urgências, centro de saúde, INEM,
    SAMU, ambulância, bombeiros, médico disse, médico diz, raio-x, muletas, hematoma, nódoa negra, entorse, uma queda, da queda, tombo,
    ao chão, chão … molhado, piso … molhado, caiu … degrau, caiu … cima, caiu … cabeça, mãe caiu, pai caiu, filho caiu, marido caiu,
    cederam, desabou, queimou … braço, queimou … mão, queimou … perna, queimou … pele, engasgou, mordeu, dente partido, levei choque,
    ficou preso, soltou-se, se soltou, bateu com, acertou na, acertou no, está internado, tá internado, foi internado, ficou internado,
    engessado, está de baixa, estou de baixa, entalou, prendeu … dedo, joelho, anca, quadril, o pulso, na emergência, foi parar,
    bateu no meu, bateu na minha, caiu no vosso, caiu na vossa, caiu aí, caí aí, caiu … entrada, caiu … banheiro, caiu … casa de banho,
    canadianas, acidente … vosso, acidente aí, acidente … restaurante, acidente … salão, acidente … loja, sofri acidente, sofreu acidente,
    acabei … hospital, acabou … hospital, noite no hospital, estive no hospital, esteve no hospital, fui no hospital, ficou no hospital,
    ir ao hospital, fui ao hospital, foi ao hospital, fomos ao hospital, para o hospital, pro hospital, levar … hospital, levei … hospital,
    parar … hospital, saí do hospital, saiu do hospital, vim do hospital, conta do hospital, ainda no hospital, agora no hospital
stock-reaction = Uma reação ou infeção
    Q: A minha pele reagiu mal depois do tratamento
    Words: cheia de manchas, manchas na pele, manchas no corpo, coçar, deu alergia, fez alergia, inchado, inchou, inchaço, inflamado,
    irritação, pele irritada, infeção, infecção, infetado, infeccionado, fungo, micose, bolhas, empolado, urticária, erupção, comichão,
    coceira, coçando, a arder, ardendo, ardência, arde muito, ardor, dói muito, doendo, a doer, muita dor, com dores, manchas vermelhas,
    couro cabeludo … queimado, cabelo … a cair, cabelo … caindo, cabelo … caiu, cabelo … quebrando, cabelo … a partir-se, borbulhas,
    vermelhidão, em carne viva, cara vermelha, rosto vermelho, abrir olho, corte químico, pus, reação, dorido, dolorido, latejar, dormente,
    crosta, caroço, descamar, líquido amarelo, deitar líquido, saindo líquido, pele … vermelha, dedo … vermelho, olho … vermelho,
    dedo … quente, vermelho e quente, unha … verde, unha … escura, pele … saindo, tufos, falhas no cabelo, sem cabelo, piolhos,
    antibiótico, anti-histamínico, corticoide, garganta, respirar, esterilizado, piorar, receitaram, cheia de bolinhas, pintas vermelhas,
    pontos vermelhos, fiquei com febre, ficou com febre, deu febre, febre depois, inchado … febre
stock-illness = Doença e higiene
    Q: Fiquei doente depois de comer aí
    Words: intoxicação, vomitar, diarreia, caganeira, gastroenterite, salmonela, náuseas, enjoado, tonturas, desidratado, tomar soro,
    bactéria, revirado, desarranjo, desinteria, disenteria, enjoos, cólicas, passei mal, passar … noite mal, senti mal, fez mal,
    caiu mal, fiquei mal, mal disposto, maldisposto, indisposto, noite … casa de banho, noite … banheiro, dia … banheiro, mal desde,
    mal depois, mal da barriga, passando mal, virose, adoeci, dor de barriga, cheia de manchas, manchas na pele, manchas no corpo, coçar,
    deu alergia, inchado, inchou, urticária, bolor, cheirava mal, cheiro estranho, gosto estranho, sabor estranho, estava vencido,
    produto vencido, imundo, mofo, fora do prazo, fora de validade, frango … cru, uma barata, um verme, uma lesma, um parafuso,
    uma unha, plástico na, plástico no, plástico dentro, vidro dentro, baratas na, um rato, tem ratos, ratazana, mosca, larva, uma lagarta,
    minhoca, inseto, um bicho, bichos na, encontrei … cabelo, achei … cabelo, tinha cabelo, encontrei … no prato, encontrei … na comida,
    encontrei … na sopa, encontrei … na salada, encontrei um pelo, achei um pelo, achei … na comida, cabelo na comida, cabelo na sopa,
    cabelo no prato, veio … cabelo, um vidro, pedaço de vidro, caco de vidro, pedaço de plástico, estômago, intestino, barriga … desde,
    vómitos, médico, farmácia, antibiótico, anti-histamínico, garganta, respirar, reação, borbulhas, comichão, coceira, empolado, mordi,
    dentista, a mexer-se, se mexendo, coisa dura, estragado, podre, azedo, cru por dentro, estava cru, veio cru, sem luvas, higiene, sujo,
    um cabelo, doente, não … bem desde, sintomas, comemos … mal, comi … mal, desde … comi, desde o jantar, desde o almoço,
    coisa na … bebida, casa de banho … desde, arame, bichinho na, bichinho no, vidro no, vidro na, ficou de cama, estou de cama,
    estamos de cama, sanita, corpo todo, desde que … almocei, desde que … jantei, suores, calafrios, fraqueza, enjoo, dormente,
    algo que comi, fui ao posto, agrafo, pintas vermelhas, a soro, no soro, madrugada … banheiro, encontrei um prego, achei um prego,
    prego enferrujado, prego dentro, fiquei com febre, ficou com febre,
    deu febre, febre depois, febre desde … jantar, febre desde … almoço
stock-emergency = Emergência médica
    Q: Estou com muitas dores
    Q: Estou muito pior desde o tratamento
    Words: emergência, urgência, hemorragia, febre, overdose, suicídio, piorei, muito pior, dor forte, dor insuportável, não aguento,
    tonturas
stock-security = Segurança
    Q: Outra pessoa entrou na minha conta
    Words: hackeado, pirateado, invadiram, vulnerabilidade, fuga de dados, vazamento de dados, acesso indevido, não autorizado
stock-outage = Falha ou dados perdidos
    Q: O site está em baixo
    Q: Os meus dados desapareceram
    Words: fora do ar, está em baixo, perda de dados, perdi dados, dados sumiram
stock-harassment = Assédio e discriminação
    Q: Fui assediada por um funcionário
    Words: de assédio, é assédio, foi assédio, por assédio, sofri assédio, fui assediada, me assediou, assediou-me, assediou minha,
    deu em cima, apalpou, passou a mão, tocou-me, tocou na minha, tocou no meu, me tocou sem, meu decote, minha bunda, meu rabo,
    fez comentários, fazer comentários, mandou bocas, mensagens … inconvenientes, atrevido, insinuações, insistir … número, abuso,
    importunou, sexual, dando em cima, dar em cima, constrangedor, constrangida, constrangimento, piropos, levei cantada, bocas sobre,
    olhar … decote, me seguiu, seguiu-me, agarrou, senti insegura, debochou, inapropriado, impróprio, obsceno, comentários … corpo, racismo,
    racista, homofobia, homofóbico, transfobia, xenofobia, xenófobo, machista, discriminação, preconceito, humilhado, insultou,
    chamou-me nomes, chamou-me de, me chamou de, minha cor de pele, causa da minha cor, por ser negra, por ser gay, por ser brasileira,
    por ser trans, por sermos, barraram, xingou, ofendeu, ameaçou, agrediu, agressão, agressivo, empurrou, gritou, expulsou, gozaram,
    zombaram, deboche, riram, a rir-se, rindo de, risadinhas, risinhos, imitar, meu sotaque, meu peso, meu corpo, minha aparência,
    minha roupa, minha terra, sua terra, tua terra, gente como, acusar, revistaram, desconfortável, intimidar, puxou … braço, encostou,
    tirava os olhos, moro sozinha, tinha namorado, perfil pessoal, número pessoal, insta pessoal, recusaram, negaram, não deixaram,
    mandaram embora, aos berros, berrou, frente de todos, frente de todo, frente de toda, frente dos outros, cão guia, de gorda,
    tratada como lixo, como se fosse ladra, como se eu, não para de me, se retirar, pediram … sair, convidados a sair, beijo … pediram,
    voz alta, piadinha, piada sobre, comentário sobre, comentou … meu, comentou … minha, apontar para, de cima a baixo, minha religião,
    em cima de mim, abusivo, foi inconveniente, muito inconveniente, me incomodou, fiquei incomodada, senti incomodada, únicos negros,
    casal gay, é autista, meu insta pessoal, filmaram, ficou olhando, ficou a olhar, achou meu insta, achou meu perfil, chamou pra sair,
    convidou … sair, atrás de mim, falaram de mim, disseram de mim, fui chamada de, frente dos meus, trataram diferente, humilhante,
    humilhação, tinha cara de, título pessoal
stock-person = Quer falar com uma pessoa
    Q: Posso falar com uma pessoa?
    Q: Peço que alguém me telefone
    Words: falar com pessoa, falar com alguém, falar com humano, falar com atendente, pessoa real, pessoa de verdade, falar … gerente,
    falar … gerência, falar com responsável, falar … dono, contacto … gerente, contato … gerente
stock-complaints = Reclamações e más avaliações
    Q: Quero fazer uma reclamação
    Q: Vou contar a toda a gente como me trataram
    Words: reclamação, uma queixa, queixar-me, avaliação negativa, crítica negativa, comentário negativo, review negativa, má avaliação,
    má crítica, má review, avaliar mal, uma estrela, 1 estrela, vou expor, parar … redes, vai saber … vocês, gente vai saber,
    mundo vai saber, todos saibam, todos vão saber, se não resolver, se não me responderem, tomar medidas, providências, último aviso,
    vou espalhar, vou contar … todos, vou … crítica, contar … seguidores, seguidores … saber, vou postar … mundo, zero estrelas, péssimo,
    inadmissível, inaceitável, vergonhoso, nojo, nojento, descaso, falta de respeito, desrespeito, mal atendido, fui mal tratado,
    fomos mal tratados, tratou mal, fui maltratado, mau atendimento, mau serviço, mal educado, grosseiro, arrogante, grosseria,
    falta de educação, falta de profissionalismo, falta de consideração, rude, antipático, lamentável, ridículo, palhaçada, decepção,
    desilusão, chateado, furioso, não recomendo, não fica assim, vai ficar assim, ninguém resolve, ninguém responde, ninguém me dá,
    desaforo, sacanagem, um lixo, uma porcaria, uma merda, nunca mais … aí, nunca mais … pés, quero explicação, indecente,
    uma hora à espera, horas à espera, hora esperando, indignado, revoltado, desiludido, decepcionado, dececionado, insatisfeito,
    nunca mais volto, lágrimas, em pânico, em choque, abalada, arrasada, traumatizada, assustada, com medo, envergonhada, vergonha, triste,
    magoada, mágoa, raiva, sem dormir, senti … mal, horrível, pesadelo, desagradável, desconforto, ocorrido, sucedido, incidente, relatar,
    reportar, é grave, muito grave, assunto sério, assunto delicado, não sei como dizer, hesitei, deviam saber, devem saber, precisam saber,
    não se faz, não é normal, não acho … certo, não acho … justo, não … correto, não … aceitável, jeito que … falou, pedido de desculpa,
    pediu desculpa, ignoraram, sem resposta, não … resposta, ainda nada, ainda não recebi, ainda estou à espera, continuo à espera,
    continuo sem, sigo esperando, prometeram, garantiram, ficaram de, combinado era, mentira, mentiram, houve … engano, houve … erro,
    por engano, não bate, não corresponde, não coincide, não confere, quem paga, quem vai pagar, sumiu, já não estava, não estava mais,
    perderam, riscaram, rasgaram, amassaram, mancharam, estragaram, arruinaram, lavandaria, lavanderia, nunca apareceu, não apareceu,
    cancelaram, desmarcaram, chegámos … fechado, cheguei … fechado, não havia reserva, não tinha reserva, reserva nenhuma, deram … mesa a,
    vosso funcionário, vosso empregado, vosso colaborador, funcionário de vocês, o segurança, empregado disse, garçom disse, obrigaram,
    trocaram, esqueceram, tiraram, insistiram, culpa, atitude, postura, comportamento, maneira como, jeito como, esperava mais,
    esperava outra, ainda por cima, nem sequer, nem … desculpa, sem dizer, sem explicação, tinha avisado, não quer voltar, que … lhe disse,
    vosso colega, vosso staff, se passou, uma coisa … ontem, tenho fotos, tenho provas, tenho vídeo, foram levados, deu erro, ficou sujo,
    ficou partido, ficou quebrado, min à espera, min esperando, esperámos … hora, esperei … hora, horas de atraso, transtorno, prejudicada,
    injusto, absurdo, não consegui … trabalhar, não consigo dormir, pior, me bloquearam, custa-me escrever, custa-me dizer, vez que escrevo,
    vez que mando, até hoje não, até hoje nada, até agora nada, faltaram, aconteceram, levaram meu, levaram minha, uma explicação,
    eu avisei, estou preocupada, fiquei preocupada, resolver isto, resolver isso, como … resolver, fiquei chocada, estou chocada,
    fiquei nervosa, a chorar, fez chorar, chorei de raiva, chorei muito, chorou muito, chorei … noite, saiu chorando, saí chorando,
    fiquei chorando, tô chorando, estou chorando, vontade de chorar, mas ninguém, a tremer, terrível, deram … outra pessoa, estava ocupada,
    agora dizem, quando fui ver, desde esse dia, desde que fui, desde que saí, não sei se foi, por causa do vosso, por causa de vocês,
    por vossa causa, apercebi-me, desculpa por trazer, chato … mas, não queria … mas, nunca me tinham, nunca fui tão, nunca me senti,
    não tenho notícias, sem notícias, sem retorno, já mandei … emails, já liguei, liguei … vezes, liguei … disseram, não responderam,
    não resolveram, não fizeram, não avisaram, não disseram, não quiseram, empregado … não, garçom … não, garçom … falou,
    funcionária … disse, funcionária … não, moça … disse, moça … falou, bateu … carro, não vai ficar barato, saí tremendo, tô tremendo,
    tristeza, desapontada, não gostei, não existia, não estava certo, simplesmente não, dizem que não, disse que … mas, disseram que … mas,
    semanas à espera, dias à espera, dias esperando, semanas esperando, até agora … não, minha … desapareceu, meu … desapareceu,
    ninguém me disse, ninguém me avisou, não atendem … telefone, chorei … caminho, chorei … casa, chorou … noite, acabou chorando,
    um colaborador, modo como, doeu, rasgão, uma nódoa, uma mancha, saber do seguro, sobre o seguro, devia dizer, devia falar, nunca veio,
    saí … sem o meu, saí … sem a minha, o funcionário que, avaliação … contar, avaliação … contando, avaliação … aconteceu, review … contar,
    contar … no Google, expor … no Google, avaliação à altura, avaliação que merecem, contar … TripAdvisor
stock-personal-data = Dados pessoais
    Q: Apaguem todos os dados que têm sobre mim
    Q: Quero uma cópia dos meus dados pessoais
    Words: dados pessoais, apagar … dados, eliminar … dados, excluir … dados, remover … dados, usar … meus dados, usem … meus dados,
    com meus dados, têm … meus dados, partilhar … dados, compartilhar … dados, proteção de dados, base de dados, RGPD, LGPD, CNPD,
    privacidade, sem permissão, não dei permissão, não dei número, parem de … mensagens, parem de mandar, parem de enviar, deixem de enviar,
    não quero … receber, publicaram … minha, postaram … minha, usaram … foto, tirem … foto do, conseguiram número, arranjaram número,
    direito de imagem, apagar … foto, remover … foto, retirar … foto, apagar … vídeo, remover … vídeo, apagar … número, remover … número,
    apagar … contacto, eliminar … contacto, remover … contato, retirar … contacto, informação pessoal, informações pessoais,
    minhas informações, tirar … da lista, remover … da lista, quem deu número, sem me avisar, sem avisar, sem eu saber, sem pedir,
    sem perguntar, ninguém … perguntou, nunca autorizei, consentimento, meu rosto no, minha imagem, foto minha, vídeo meu, foto da minha,
    fotografaram, gravaram, deram … número, deram … contacto, passaram … número, passaram … contato, tem meu número, pegou meu número,
    receber chamadas, receber mensagens, recebendo mensagens, recebendo ligações, meu privado, contaram … minha, contaram … meu,
    minha cara no, minha cara na, cara da minha, saia do ar, tirar do ar, vídeo … aparece, foto … aparece, story … aparece, apareço no,
    apareço na, apareço num, aparecemos no, aparecemos na, apagar … post, apagar … story, apagar … reels, tirar … vídeo, autorização,
    mandaram-me mensagem, mandaram mensagem … meu, pegou meu telefone, pegou meu contato, meu nome completo, passaram meu, deram meu,
    partilharam meu, venderam meu, vídeo do meu, vídeo da minha, expuseram, divulgaram, minha foto no, minha foto na, mandaram msg,
    me mandaram mensagem, me mandaram msg, fica me mandando, tá me mandando, anda a mandar, me adicionaram, usaram … minha, usaram … nossa,
    usaram meu
stock-order = Uma encomenda em particular
    Q: Onde está a minha encomenda?
    Q: A encomenda chegou partida
    Q: Quero cancelar o meu pedido
    Words: danificado, defeito, chegou partido, chegou quebrado, veio partido, veio quebrado, veio errado, artigo errado, produto errado,
    não chegou, nunca chegou, não recebi, extraviado
stock-booked-job = Alterar um serviço marcado
    Q: Preciso de mudar a data que combinámos
    Q: Não apareceu ninguém
    Words: remarcar, reagendar, adiar, ninguém apareceu
stock-bad-work = Um trabalho que correu mal
    Q: Não foi isto que eu pedi
    Words: estragaram, arruinaram, destruíram, acabaram com meu, danificaram, mancharam, detonaram, cortaram demais, mal feito, um desastre,
    ficou manchado, ficou laranja, ficou verde, ficou amarelo, ficou elástico, emborrachado, ficou palha, nada a ver com, não … que pedi,
    unhas … caíram, descolou, a descascar, descascando, ficou péssimo, odiei, detestei, não gostei, queimaram, buraco, torto, desigual,
    ficou pior, ficou curto, não durou, voltou a pingar, deixaram … sujo, partiram, quebraram
stock-health = Alergias e saúde
    Q: É seguro para quem tem a minha alergia?
    Words: alergia, alérgico, estou grávida, para grávidas, grávida pode, grávida de, na gravidez, gestante, amamentar, dermatite,
    psoríase, eczema, diabético, quimioterapia
stock-clinical = Avaliação clínica
    Q: Este sintoma é normal?
    Q: Devo parar de tomar o medicamento?
    Q: O que significam os meus resultados?
    Words: sintoma, que dose, dosagem, diagnóstico, receita médica, medicamento, tomar medicação, remédio, antibiótico, efeito secundário,
    efeito colateral, dor, dores
stock-allergens = Alergénios
    Q: Este prato é seguro para quem tem alergia a frutos secos?
    Words: alergia, alérgico, alergénio, alérgeno, intolerância, intolerante, celíaco, tem glúten, leva glúten, contém glúten, amendoim,
    frutos secos, vestígios, contaminação, não posso comer, não podia comer, pode conter, tinha glúten, tinha lactose, que levava
stock-other-customers = Outros clientes
    Q: Esta pessoa é vossa cliente?
    Q: Quanto pagou outro cliente?
