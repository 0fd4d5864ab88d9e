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
