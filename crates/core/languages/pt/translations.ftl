## translation

translation-type-afresh = Esta tradução está vazia ou tem um carácter invisível. Escreva-a de novo.
translation-slot-differs = A resposta e a tradução têm de incluir { $slot }, escrito da mesma forma.
translation-differs = «{ $what }» não é igual na sua resposta e na tradução.
translation-model-failed = O assistente não conseguiu traduzir isto agora.
translation-over-the-limit = O assistente atingiu o limite de hoje e pode traduzir isto amanhã.
translation-not-added-title = Uma tradução não foi adicionada às suas respostas em { $desk }
translation-not-added = Aprovou a tradução abaixo, mas o assistente não conseguiu guardá-la com as suas respostas. Voltará a perguntar quando um cliente precisar dela. Avise quem instalou o assistente.
translation-technical-detail = Detalhe técnico
translation-is-lacking = Tem uma resposta para isto, mas ainda não no idioma do cliente.
translation-meaning = O que diz o rascunho sobre «{ $topic }», traduzido de volta
translation-is-not-ready = Corrija esta tradução antes de a enviar. Só este cliente a recebe.
translation-joins-the-list = Se enviar o rascunho sem alterações, esta tradução junta-se às suas respostas, e quem perguntar o mesmo em { $language } recebe-a de imediato. Se o alterar, só este cliente o recebe.

## translated

translated-their-words = A mensagem, traduzida pelo assistente
