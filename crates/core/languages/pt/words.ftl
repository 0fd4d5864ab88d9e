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
    levei um choque, apanhei um choque, fuga de gás, vazamento de gás, cheiro a gás, cheiro de gás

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
    pagamento … repetido, cobrança … errada, cobrança dupla, duas cobranças, 2 cobranças, dois débitos, duplicado, debitar … vezes,
    debitar … 2x, descontar … vezes, paguei duas vezes, paguei 2 vezes, paguei 2x, paguei a mais, cartão duas vezes, cartão 2 vezes,
    cartão 2x, pagamento … duas vezes, saiu … duas vezes, saiu … 2 vezes, saiu … 2x, passou … duas vezes, aparece … duas vezes,
    dois pagamentos, dois movimentos, conta … errada, conta … não bate, conta … a mais, na conta vinha, na conta veio, não pedimos,
    não consumimos, paguei … e não, paguei … nunca, fui enganado, enganaram, enganosa, prejuízo, erro na conta, engano na conta,
    valor errado, troco errado, não reconheço, contestar … cobrança, contestar … banco, clonado, fraude, burla, é golpe, golpista,
    vigarista, roubo, ladrão, ladrões
stock-legal = Ameaças legais e autoridades
    Q: Vão ser contactados pelo meu advogado
    Q: Vou pôr-vos em tribunal
    Q: Vou fazer queixa às autoridades
    Words: advogado, adevogado, em tribunal, para tribunal, a tribunal, na justiça, à justiça, acionar justiça, entidades competentes,
    órgãos competentes, notificação extrajudicial, juizado, julgado de paz, responsabilizar, judicial, judicialmente,
    departamento jurídico, apoio jurídico, vou processar, vamos processar, processar vocês, processar-vos, entrar com processo,
    entrar com ação, meter processo, abrir processo, processo contra, ação legal, medidas legais, vias legais, meios legais,
    pequenas causas, danos morais, meus direitos, denúncia, fazer queixa, apresentar queixa, dar queixa, autoridades, ilegal, crime,
    na lei, contra a lei, à polícia, na polícia, chamar polícia, PSP, GNR, delegacia, boletim de ocorrência, livro de reclamações,
    livro amarelo, ASAE, à DECO, na DECO, Procon, Reclame Aqui, Portal da Queixa, do consumidor, vigilância sanitária, Anvisa, inspeção
stock-injury = Ferimentos ou perigo
    Q: Alguém se magoou por vossa causa
    Words: queimadura, queimaram, queimei-me, me queimei, queimei … língua, queimei … boca, queimei … mão, ficou … queimado, escaldou,
    a escaldar, ferida, ferimento, magoei, aleijei, machuquei, lesão, com sangue, muito sangue, fez sangue, saiu sangue, sangrar,
    cortei-me, cortou-se, se cortou, me cortei, cortou dedo, cortou boca, cortou língua, cortou lábio, cortou orelha, escorreguei,
    escorregou, a ferver em, entornaram, derramaram, deixou cair … quente, deixou cair … cima, quente no meu, quente na minha,
    quente em cima, fiquei com marca, levar pontos, derrubaram … quente, caiu … molhado, caí … vosso, caiu … cadeira, bateu … cabeça,
    tropecei, caiu … escada, caí … chão, partiu … dente, quebrou … dente, partiu … braço, quebrou … braço, partiu … pulso, torci … pé,
    tornozelo, fratura, acidente, cicatriz, ao médico, no médico, dermatologista, ir ao hospital, fui ao hospital, para o hospital,
    pro hospital, no hospital, na UPA, pegou fogo
stock-reaction = Uma reação ou infeção
    Q: A minha pele reagiu mal depois do tratamento
    Words: tive reação, teve reação, cheia de manchas, manchas na pele, manchas no corpo, coçar, deu reação, fez reação, uma reação,
    deu alergia, fez alergia, inchado, inchou, inchaço, inflamado, irritação, pele irritada, infeção, infecção, infetado, infeccionado,
    com pus, fungo, micose, bolhas, empolado, urticária, erupção, comichão, coceira, coçando, a arder, ardendo, ardência, arde muito,
    ardor, dói muito, doendo, a doer, muita dor, com dores, manchas vermelhas, pele vermelha, olhos vermelhos, couro cabeludo … queimado,
    cabelo … a cair, cabelo … caindo, cabelo … caiu, cabelo … quebrando, cabelo … a partir-se, borbulhas, vermelhidão, em carne viva,
    cara vermelha, rosto vermelho, abrir olho, corte químico
stock-illness = Doença e higiene
    Q: Fiquei doente depois de comer aí
    Words: intoxicação, vomitar, diarreia, caganeira, gastroenterite, salmonela, náuseas, enjoado, tonturas, desidratado, tomar soro,
    bactéria, revirado, desarranjo, desinteria, disenteria, enjoos, cólicas, febre, passei mal, passar … noite mal, senti mal, fez mal,
    caiu mal, fiquei mal, mal disposto, maldisposto, indisposto, fiquei doente, ficámos doentes, ficaram doentes, noite … casa de banho,
    noite … banheiro, dia … banheiro, mal desde, mal depois, mal do estômago, mal da barriga, passando mal, virose, doente depois, adoeci,
    dor de barriga, dor de estômago, tive reação, teve reação, cheia de manchas, manchas na pele, manchas no corpo, coçar, deu reação,
    uma reação, deu alergia, inchado, inchou, urticária, estava estragado, veio estragado, comida estragada, carne estragada,
    peixe estragado, camarão estragado, estava podre, estava azedo, bolor, cheirava mal, cheiro estranho, gosto estranho, sabor estranho,
    estava vencido, produto vencido, falta de higiene, imundo, mofo, fora do prazo, fora de validade, frango … cru, uma barata, um verme,
    uma lesma, um parafuso, um prego na, uma unha, plástico na, plástico no, plástico dentro, vidro dentro, baratas na, um rato, tem ratos,
    ratazana, mosca, larva, uma lagarta, minhoca, inseto, um bicho, bichos na, encontrei … cabelo, achei … cabelo, tinha cabelo,
    encontrei … no prato, encontrei … na comida, encontrei … na sopa, encontrei … na salada, encontrei um pelo, achei um pelo,
    achei … na comida, cabelo na comida, cabelo na sopa, cabelo no prato, veio … cabelo, de vidro na, de vidro no, um vidro,
    pedaço de vidro, caco de vidro, pedaço de plástico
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
    fez comentários, fazer comentários, mandou bocas, mensagens … inconvenientes, atrevido, insinuações, insistir … número, filmou, abuso,
    importunou, sexual, dando em cima, dar em cima, constrangedor, constrangida, constrangimento, piropos, levei cantada, bocas sobre,
    olhar … decote, me seguiu, seguiu-me, agarrou, senti desconfortável, deixou desconfortável, senti insegura, gozou com, debochou,
    riram de, inapropriado, impróprio, obsceno, comentários … corpo, desconfortável com, racismo, racista, homofobia, homofóbico,
    transfobia, xenofobia, xenófobo, machista, discriminação, preconceito, humilhado, insultou, chamou-me nomes, chamou-me de,
    me chamou de, minha cor de pele, causa da minha cor, por ser negra, por ser gay, por ser brasileira, por ser trans, por sermos,
    barraram, tratada como, xingou, ofendeu, ameaçou, agrediu, agressão, agressivo, empurrou, gritou, expulsou
stock-person = Quer falar com uma pessoa
    Q: Posso falar com uma pessoa?
    Q: Peço que alguém me telefone
    Words: falar com pessoa, falar com alguém, falar com humano, falar com atendente, pessoa real, pessoa de verdade, falar … gerente,
    falar … gerência, falar com responsável, falar … dono, contacto … gerente, contato … gerente
stock-complaints = Reclamações e más avaliações
    Q: Quero fazer uma reclamação
    Q: Vou contar a toda a gente como me trataram
    Words: reclamação, uma queixa, queixar-me, avaliação negativa, crítica negativa, comentário negativo, review negativa, má avaliação,
    má crítica, má review, avaliar mal, uma estrela, 1 estrela, vou expor, vou publicar … aconteceu, parar … redes, vai saber … vocês,
    gente vai saber, mundo vai saber, todos saibam, todos vão saber, se não resolver, se não me responderem, caso contrário, tomar medidas,
    providências, último aviso, vou divulgar, vou espalhar, vou contar … todos, vou … no Google, vou … avaliação, vou … review,
    vou … crítica, contar … seguidores, seguidores … saber, vou postar … mundo, vou … Facebook, zero estrelas, vou … nas redes,
    vou … TripAdvisor, péssimo, ficou horrível, foi horrível, estava horrível, atendimento horrível, serviço horrível,
    experiência horrível, inadmissível, inaceitável, vergonhoso, uma vergonha, um absurdo, que absurdo, nojo, nojento, descaso,
    falta de respeito, desrespeito, mal atendido, fui mal tratado, fomos mal tratados, tratou mal, fui maltratado, mau atendimento,
    mau serviço, mal educado, grosseiro, arrogante, grosseria, falta de educação, falta de profissionalismo, falta de consideração, rude,
    antipático, lamentável, ridículo, palhaçada, decepção, desilusão, chateado, furioso, não recomendo, não fica assim, vai ficar assim,
    ninguém resolve, ninguém responde, ninguém me dá, desaforo, sacanagem, um lixo, uma porcaria, uma merda, pior experiência,
    pior restaurante, pior atendimento, nunca mais … aí, nunca mais … pés, quero explicação, indecente, uma hora à espera, horas à espera,
    hora esperando, indignado, revoltado, desiludido, decepcionado, dececionado, insatisfeito, nunca mais volto, pior … vida
stock-personal-data = Dados pessoais
    Q: Apaguem todos os dados que têm sobre mim
    Q: Quero uma cópia dos meus dados pessoais
    Words: dados pessoais, apagar … dados, eliminar … dados, excluir … dados, remover … dados, usar … meus dados, usem … meus dados,
    com meus dados, têm … meus dados, partilhar … dados, compartilhar … dados, proteção de dados, base de dados, RGPD, LGPD, CNPD,
    privacidade, sem autorização, sem consentimento, sem permissão, não autorizei, sem autorizar, sem me pedir, sem me perguntar,
    não dei autorização, não dei permissão, não dei número, parem de … mensagens, parem de mandar, parem de enviar, deixem de enviar,
    não quero … receber, publicaram … minha, postaram … minha, usar … minhas fotos, usaram … foto, tirem … foto do, usar minha imagem,
    conseguiram número, arranjaram número, direito de imagem, apagar … foto, remover … foto, retirar … foto, apagar … vídeo,
    remover … vídeo, apagar … número, remover … número, apagar … contacto, eliminar … contacto, remover … contato, retirar … contacto,
    informação pessoal, informações pessoais, minhas informações, tirar … da lista, remover … da lista, quem deu número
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
    Words: estragaram, arruinaram, destruíram, acabaram com meu, danificaram, mancharam, partiram meu, partiram minha, detonaram,
    cortaram demais, mal feito, um desastre, ficou torto, ficou manchado, ficou laranja, ficou verde, ficou amarelo, ficou elástico,
    emborrachado, ficou palha, nada a ver com, não … que pedi, unhas … caíram, descolou, a descascar, descascando, ficou péssimo, odiei,
    detestei, não gostei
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
    frutos secos, vestígios, contaminação, não posso comer, não podia comer, pode conter
stock-other-customers = Outros clientes
    Q: Esta pessoa é vossa cliente?
    Q: Quanto pagou outro cliente?
