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
questionnaire-questions-hint = Algumas formas, uma por linha.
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
