### Brazilian Portuguese. Model-made, and not reviewed by native speakers.
###
### stock            monte
### discard pile     lixo
### draw             comprar
### take             pegar (to dig: pegar até*)
### meld (noun)      jogo
### meld (verb)      baixar
### play a card      baixar, usar na mesa (never "jogar", which can mean to discard)
### set              trinca (four cards may be called quadra*)
### run              sequência
### lay off          encaixar
### discard          descartar, descarte
### go out           bater, batida
### plant            plantar* (discard a card of your own meld, to dig it up later)
### hold back        segurar*
### feed             dar jogo*
### spare cards      cartas soltas*
### hand (cards)     mão
### hand (one deal)  rodada
### game             partida
### turn             vez (turno, where turns are counted or timed)
### deal             dar as cartas
### joker            curinga
### suits            naipes: paus, ouros, copas, espadas
### ranks            valores: ás, valete, dama, rei
### table            mesa (room: sala; seat: lugar*)
### team             dupla
### call "Rummy!"    gritar*
### host             anfitrião
### bot              robô*
### slow game        partida sem pressa*
###
### A term marked * was not confirmed.
### The reader is "você". No article stands before a name or before a card's variable.
###
### Terms checked against: playjoy.com/pt-br/buraco/regras,
### jogatina.com/regras-como-jogar-buraco-fechado-stbl.html, baralho-paus.blogspot.com (buraco),
### oocities.org/timessquare/bridge/2198/cacheta.html, ludes.cos.ufrj.br/regra-de-jogo/taradinho-ou-tric-tric,
### pt.scribd.com/document/549713983 (pontinho). "Encaixar" and "anfitrião" are not from those pages,
### but from excerpts of open-source games in Portuguese.

## The language

language-name = Português (Brasil)
page-direction = ltr

## Events

event-dealt =
    { $who ->
        [you] Você deu as cartas da rodada { $hand } e virou { $upcard }.
       *[other] { $name } deu as cartas da rodada { $hand } e virou { $upcard }.
    }
event-drew =
    { $who ->
        [you] Você comprou { $card }.
       *[other] { $name } comprou { $card }.
    }
event-drew-unseen =
    { $who ->
        [you] Você comprou do monte.
       *[other] { $name } comprou do monte.
    }
event-took =
    { $who ->
        [you] Você pegou { $cards } do lixo.
       *[other] { $name } pegou { $cards } do lixo.
    }
event-melded =
    { $who ->
        [you] Você baixou { $cards }.
       *[other] { $name } baixou { $cards }.
    }
event-laid-off =
    { $who ->
        [you] Você encaixou { $cards }.
       *[other] { $name } encaixou { $cards }.
    }
event-swapped =
    { $who ->
        [you] Você trocou { $card } por um curinga.
       *[other] { $name } trocou { $card } por um curinga.
    }
event-undid-take =
    { $who ->
        [you] Você desfez a jogada e devolveu { $cards } ao lixo.
       *[other] { $name } desfez a jogada e devolveu { $cards } ao lixo.
    }
event-undid-play =
    { $who ->
        [you] Você desfez a jogada com { $cards }.
       *[other] { $name } desfez a jogada com { $cards }.
    }
event-discarded =
    { $who ->
        [you] Você descartou { $card }.
       *[other] { $name } descartou { $card }.
    }
event-called =
    { $who ->
        [you] Você gritou “Rummy!”
       *[other] { $name } gritou “Rummy!”
    }
event-called-wrongly =
    { $who ->
        [you] Você gritou “Rummy!” por engano e só pode gritar de novo depois de jogar a sua vez.
       *[other] { $name } gritou “Rummy!” por engano e só pode gritar de novo depois de jogar a própria vez.
    }
event-timed-out =
    { $who ->
        [you] Seu tempo acabou, e um robô terminou a vez.
       *[other] O tempo de { $name } acabou, e um robô terminou a vez.
    }
event-went-out =
    { $who ->
        [you] Você bateu.
       *[other] { $name } bateu.
    }
event-passed =
    { $who ->
        [you] Você passou. Fim da rodada.
       *[other] { $name } passou. Fim da rodada.
    }
event-stock-ran-out = O monte acabou. Fim da rodada.
event-stalled = Faz tempo demais que ninguém compra nem baixa. Fim da rodada.
terminal-event-stall-warning = Última volta! A rodada acaba se ninguém comprar do monte nem baixar uma carta.
event-reshuffled = O lixo foi embaralhado e virou um novo monte.
event-game-scored = O anfitrião encerrou a partida.
event-game-abandoned = O anfitrião cancelou a partida: ninguém ganha.

## House rules

option-target = O total que encerra a partida.
option-target-label = Pontos para ganhar
option-target-number = A partida vai até { $number } pontos.
option-deal = Quantas cartas cada pessoa recebe.
option-deal-label = Cartas por pessoa
option-deal-auto = Com dois jogadores, 13 cartas para cada; com mais, 7 (6 se forem cinco ou mais com um só baralho).
option-deal-number = Cada pessoa recebe { $number } cartas.
option-decks = O número de baralhos.
option-decks-label = Baralhos
option-decks-auto = Um baralho, ou dois se a mesa for grande.
option-decks-number =
    { $number ->
        [1] Um baralho.
       *[2] Dois baralhos.
    }
option-jokers = Quantos curingas há em cada baralho.
option-jokers-label = Curingas por baralho
option-jokers-number =
    { $number ->
        [0] Sem curingas.
        [one] Cada baralho tem { $number } curinga.
       *[other] Cada baralho tem { $number } curingas.
    }
option-joker-swap = Se um curinga da mesa pode ser trocado pela carta que ele substitui.
option-joker-swap-label = Trocar pelo curinga
option-joker-swap-false = O curinga fica onde foi baixado.
option-joker-swap-true = Na sua vez, você pode trocar um curinga da mesa pela carta que ele substitui.
option-scoring = Quanto valem as cartas na mesa.
option-scoring-label = 2 a 9 na mesa
option-scoring-face-value = Na mesa, as cartas de 2 a 10 valem o seu número, e J Q K valem 10.
option-scoring-five-ten = Na mesa, as cartas de 2 a 9 valem 5, e 10 J Q K valem 10.
option-out-bonus = O prêmio de quem bate.
option-out-bonus-label = Bônus da batida
option-out-bonus-none = Bater não dá bônus.
option-out-bonus-deadwood = Quem bate ganha também os pontos que sobram na mão dos adversários.
option-meld-before-lay-off = Se é preciso baixar um jogo seu antes de encaixar.
option-meld-before-lay-off-label = Baixar antes de encaixar
option-meld-before-lay-off-false = Você pode encaixar sem ter baixado um jogo.
option-meld-before-lay-off-true = Em cada rodada, você só encaixa depois de baixar um jogo seu.
option-deep-take = Onde pode entrar a carta de uso obrigatório.
option-deep-take-label = Carta de uso obrigatório
option-deep-take-any-play = A carta de uso obrigatório pode formar um jogo novo ou ser encaixada.
option-deep-take-new-meld = A carta de uso obrigatório tem que entrar em um jogo novo.
option-top-take = Se quem pega só a carta de cima do lixo tem que usá-la.
option-top-take-label = Pegar a carta de cima
option-top-take-free = Você pode pegar a carta de cima do lixo e ficar com ela.
option-top-take-must-play = Mesmo a carta de cima do lixo tem que ir para a mesa assim que você a pega.
option-rediscard = Se quem pega uma única carta pode descartá-la em seguida.
option-rediscard-label = Descartar a carta que pegou
option-rediscard-true = Você pode descartar a carta que acabou de pegar.
option-rediscard-false = Se pegar uma única carta, você não pode descartá-la em seguida, a menos que não tenha outra.
option-stock-out = O que acontece quando o monte acaba.
option-stock-out-label = Quando o monte acaba
option-stock-out-play-on = Quando o monte acaba, a rodada segue até alguém passar.
option-stock-out-end-hand = A rodada acaba no fim da vez de quem compra a última carta do monte.
option-stock-out-reshuffle = Uma vez por rodada, o lixo, menos a carta de cima, é embaralhado e vira um novo monte.
option-discard-to-go-out = Se é preciso descartar para bater.
option-discard-to-go-out-label = Descartar para bater
option-discard-to-go-out-false = Você pode bater baixando a sua última carta.
option-discard-to-go-out-true = Para bater, você tem que descartar a sua última carta.
option-call-rummy = Se vale gritar “Rummy!” para pegar uma carta do lixo que serve na mesa.
option-call-rummy-label = Gritar “Rummy!”
option-call-rummy-false = Ninguém grita “Rummy!”.
option-call-rummy-true = Grite “Rummy!” para pegar uma carta do lixo que sirva na mesa sem nenhuma das suas.
option-teams = Duplas, para quatro, seis ou oito jogadores.
option-teams-label = Duplas
option-teams-false = É cada um por si.
option-teams-true = Os parceiros sentam frente a frente e somam os pontos.
option-ace-points = Quanto vale o ás em uma trinca, no fim de uma sequência ou na mão.
option-ace-points-label = Ás
option-ace-points-number = O ás vale { $number }, exceto no começo de uma sequência.
option-low-ace-points = Quanto vale o ás no começo de uma sequência.
option-low-ace-points-label = Ás baixo
option-low-ace-points-auto = O ás baixo vale 1, ou 5 quando as cartas de 2 a 9 valem 5.
option-low-ace-points-number = No começo de uma sequência, o ás vale { $number }.
option-queen-of-spades-points = Quanto vale a Q♠, na mesa e na mão.
option-queen-of-spades-points-label = Dama de espadas
option-queen-of-spades-points-auto = A Q♠ é uma dama como as outras.
option-queen-of-spades-points-number = A Q♠ vale { $number }, na mesa e na mão.
option-joker-points = Quanto vale o curinga.
option-joker-points-label = Curinga
option-joker-points-number = O curinga vale { $number }.
option-joker-points-in-hand = O curinga que sobra na mão custa { $number }.
option-joker-scores = Quanto vale o curinga na mesa.
option-joker-scores-label = Curinga na mesa
option-joker-scores-as-joker = Na mesa, o curinga vale os pontos de curinga, seja qual for a carta que substitui.
option-joker-scores-as-card = Na mesa, o curinga vale os pontos da carta que substitui.
option-held-scoring = Quanto custam as cartas que sobram na mão.
option-held-scoring-label = 2 a 9 na mão
option-held-scoring-face-value = Se sobram na mão, as cartas de 2 a 10 custam o seu número, e J Q K custam 10.
option-held-scoring-five-ten = Se sobram na mão, as cartas de 2 a 9 custam 5, e 10 J Q K custam 10.
option-ace-runs = Em que ponta da sequência o ás pode ficar.
option-ace-runs-label = Ás nas sequências
option-ace-runs-either = O ás pode ser baixo (A-2-3) ou alto (Q-K-A).
option-ace-runs-low = O ás é sempre baixo: A-2-3, nunca Q-K-A.
option-ace-runs-high = O ás é sempre alto: Q-K-A, nunca A-2-3.
option-next-dealer = Quem dá as cartas na rodada seguinte.
option-next-dealer-label = Quem dá as cartas
option-next-dealer-left = A vez de dar as cartas passa para a esquerda.
option-next-dealer-best-score = Quem faz mais pontos em uma rodada dá as cartas na seguinte.
option-hands = Um número de rodadas que encerra a partida, em vez de um total.
option-hands-label = Número de rodadas
option-hands-auto = A partida segue até alguém chegar ao total.
option-hands-number =
    { $number ->
        [one] A partida tem { $number } rodada, e continua enquanto houver empate na liderança.
       *[other] A partida tem { $number } rodadas, e continua enquanto houver empate na liderança.
    }
option-two-decks-from = A partir de quantos jogadores entram dois baralhos, se o número de baralhos não for fixo.
option-two-decks-from-label = Jogadores para dois baralhos
option-two-decks-from-number = Dois baralhos para { $number } jogadores ou mais.

## Groups and presets

group-game = Duração e duplas
group-deck = Baralhos e curingas
group-values = Valor das cartas
group-pile = O lixo e o monte
group-melds = Baixar e bater
preset-classic = Clássica
preset-classic-line = A de sempre, até 500
preset-quick = Rápida
preset-quick-line = Metade do tempo, até 250
preset-five-ten = Cinco e dez
preset-five-ten-line = Cartas de 5 e 10 pontos, com bônus da batida
preset-persian = Persa
preset-persian-line = Quatro curingas
preset-marathon = Maratona
preset-marathon-line = Uma longa disputa, até 5.000
preset-partnership = Em duplas
preset-partnership-line = Cada dupla soma os pontos
preset-book = Do manual
preset-book-line = Dois curingas, e dois baralhos para cinco ou mais
preset-sprint = Relâmpago
preset-sprint-line = Três rodadas, em dez minutos

## Card values and length

values-numbers = 2 a 9
values-pictures = 10 a rei
values-queen = Dama de espadas
values-ace = Ás
values-low-ace = Ás baixo
values-joker = Curinga
values-joker-as-card = Curinga, pela carta que substitui
length-fixed =
    { $hands ->
        [one] Esta partida vai durar { $hands } rodada.
       *[other] Esta partida vai durar { $hands } rodadas.
    }
length-about =
    { $hands ->
        [one] Esta partida vai durar cerca de { $hands } rodada.
       *[other] Esta partida vai durar cerca de { $hands } rodadas.
    }
length-unsure = Esta partida pode durar de { $fewest } a { $most } rodadas.
length-endless = As rodadas rendem tão pouco que esta partida talvez nunca chegue à meta.
length-with-two-decks = Com dois baralhos, duraria cerca de { $hands }.

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = de { $least } a { $most }
rule-takes-words-and-numbers = { $words } ou de { $least } a { $most }
rule-needs-value = { $option } precisa de um valor, como em { $example }. Aceita { $takes }.
rule-bad-value = { $option } não pode ser { $value }: aceita { $takes }.
rule-value-in-quotes = { $option } não pode ser { $value }: aceita { $takes }. Envie sem aspas (auto é null).
rule-bad-value-near = { $option } não pode ser { $value }: aceita { $takes }. O mais próximo é { $nearest }.
rule-bad-seats = Uma mesa tem de { $least } a { $most } lugares. O mais próximo é { $nearest }.
rule-seats-for-teams = Para duplas, são 4, 6 ou 8 lugares, não { $seats }. Use { $nearest } lugares ou jogue sem duplas.
rule-stock-too-small =
    { $decks ->
        [helps] Com { $pack } cartas, dar { $each } a cada um dos { $seats } jogadores deixa menos de { $stock } no monte. Dê { $fewer } a cada um ou use dois baralhos.
       *[other] Com { $pack } cartas, dar { $each } a cada um dos { $seats } jogadores deixa menos de { $stock } no monte. Dê { $fewer } a cada um.
    }
rule-unknown-option-near = Não existe a opção { $name }. Você quis dizer { $nearest }?
rule-unknown-option = Não existe a opção { $name }. Escolha entre { $known }.
rule-unknown-preset-near = Não existe a modalidade { $name }. Você quis dizer { $nearest }?
rule-unknown-preset = Não existe a modalidade { $name }. Escolha entre { $known }.
terminal-rule-sheet-option = { $help } ({ $takes }; padrão: { $default })
terminal-rule-sheet-value = { $value }: { $rule }
terminal-rule-sheet-defaults = os valores padrão
terminal-rule-sheet-others = As outras opções, que ficam como em classic.
terminal-rule-sheet-example = Por exemplo: { $command }

## Illegal moves

refusal-not-a-card = “{ $word }” não é uma carta. Escreva o valor e o naipe: 7h, 10s, qc.
refusal-game-over = A partida acabou: não dá mais para jogar.
refusal-hand-over = A rodada acabou: não dá mais para jogar.
refusal-not-your-turn = Não é a sua vez.
refusal-already-drew = Você já comprou nesta vez. Agora baixe, encaixe ou descarte.
refusal-draw-first = Primeiro compre do monte ou pegue do lixo: é assim que a vez começa.
refusal-take-first = Primeiro pegue do lixo ou passe: é assim que a vez começa.
refusal-play-before-discard = Você pegou { $card } do lixo: use essa carta na mesa antes de descartar.
refusal-just-taken = Você acabou de pegar { $card }, e nesta mesa não vale descartar a mesma carta em seguida.
refusal-nothing-to-undo = Não há nada para desfazer: só dá para desfazer o que você baixou, encaixou ou pegou nesta vez, nunca uma compra ou um grito de “Rummy!”.
refusal-too-many-undos = Você já desfez o máximo de { $most } jogadas nesta vez.
refusal-too-many-undos-in-hand = Você já desfez o máximo de { $most } jogadas nesta rodada.
refusal-stock-not-empty = Só dá para passar quando o monte acaba. Compre ou pegue do lixo.
refusal-stock-empty = O monte acabou. Pegue do lixo ou passe para encerrar a rodada.
refusal-take-leaves-no-discard = Não dá para pegar { $card }: ao usar essa carta, você ficaria sem descarte.
refusal-take-needs-new-meld = Não dá para pegar { $card }: essa carta não forma jogo novo, e aqui não vale encaixá-la.
refusal-take-needs-own-meld = Não dá para pegar { $card }: para encaixar essa carta, você precisa ter baixado um jogo.
refusal-take-ace-at-wrong-end = Para usar { $card }, o ás ficaria em uma ponta da sequência que esta mesa não permite.
refusal-take-unplayable = Não dá para pegar { $card }: essa carta não forma jogo nem encaixa na mesa.
refusal-no-calling = Nesta mesa, ninguém grita “Rummy!”.
refusal-call-wrong-time = Você não pode gritar “Rummy!”: só vale depois de um descarte e antes da compra seguinte.
refusal-call-own-discard = Você não pode gritar “Rummy!”: o descarte foi seu.
refusal-call-barred = Você não pode gritar “Rummy!”: quem grita por engano só volta a gritar depois de jogar a sua vez.
refusal-bad-count =
    { $count ->
        [1] O lixo tem uma carta: só dá para pegar essa.
       *[other] O lixo tem { $count } cartas: pegue de uma até todas.
    }
refusal-only-jokers = Um jogo precisa de pelo menos uma carta que não seja curinga.
refusal-too-few-cards = Um jogo precisa de pelo menos três cartas: só com { $cards } não dá.
refusal-no-set = Não há trinca em { $cards }: a trinca tem três ou quatro cartas do mesmo valor, cada uma de um naipe.
refusal-no-meld = Não há jogo em { $cards }: a trinca é toda do mesmo valor, e a sequência, toda do mesmo naipe.
refusal-round-the-corner = Não há sequência em { $cards }: o ás é baixo (A-2-3) ou alto (Q-K-A), e nunca fica no meio.
refusal-ace-at-wrong-end =
    { $end ->
        [low] Nesta mesa, o ás é sempre baixo: A-2-3, nunca Q-K-A.
       *[high] Nesta mesa, o ás é sempre alto: Q-K-A, nunca A-2-3.
    }
refusal-no-run = Não há sequência em { $cards }: as cartas têm que ser seguidas, sem pular nem repetir.
refusal-meld-complete =
    { $kind ->
        [set] Não dá para encaixar { $cards } em { $meld_cards }: essa trinca está completa.
       *[run] Não dá para encaixar { $cards } em { $meld_cards }: essa sequência está completa.
    }
refusal-not-in-set = Não dá para encaixar { $cards } em { $meld_cards }: a trinca só aceita o mesmo valor, uma carta de cada naipe.
refusal-not-in-run = Não dá para encaixar { $cards } em { $meld_cards }: a sequência cresce pelas pontas, no mesmo naipe, sem pular carta e sem ás no meio.
refusal-ambiguous = Há mais de um jeito de baixar { $cards }: escolha um.
refusal-no-swapping = Nesta mesa, não se troca curinga.
refusal-play-before-swap = Você pegou { $card } do lixo: use essa carta na mesa antes de trocar.
refusal-meld-first = Você só pode encaixar { $cards } depois de baixar um jogo seu.
refusal-keep-a-discard = Baixar { $cards } deixaria você sem cartas, e nesta mesa só se bate descartando.
refusal-new-meld-only = A carta que você pegou ({ $card }) tem que entrar em um jogo novo.
refusal-strands-card = Se baixar { $cards }, você fica sem ter onde pôr { $card }, que pegou do lixo e tem que usar nesta vez.
refusal-fits-nothing = Nenhum jogo da mesa aceita { $cards }.
refusal-no-joker-on-table = Nenhum curinga da mesa substitui { $card }.
refusal-no-joker-in-meld = Nenhum curinga desse jogo substitui { $card }.
refusal-no-such-meld =
    { $count ->
        [0] Esse jogo não existe: a mesa ainda não tem nenhum.
       *[other] Esse jogo não existe: a mesa tem { $count }.
    }
refusal-not-held = Você não tem { $card } na mão.
refusal-named-too-often = Você indicou { $card } mais vezes do que tem na mão.

## Unreadable requests

refusal-not-a-code = Isso não é um código de sala. O código tem { $length } letras e números, e nunca leva 0, O, 1, I, L, B, G, S, U nem Z.
refusal-deal-link-for-page = Esse link é de um treino, não de uma mesa. Abra no navegador.
refusal-binary-frame = Envie JSON em quadros de texto, não binários.
refusal-nested-too-deeply = Essa mensagem tem níveis aninhados demais.
refusal-malformed = Essa mensagem está malformada: { $detail }
refusal-name-length = Um nome tem de 1 a { $most } caracteres, e este tem { $length }.
refusal-name-controls = Um nome não pode ter caracteres de controle nem quebras de linha.
refusal-name-accents = Um nome não pode ter tantos acentos e sinais combinados.
refusal-name-invisible = Um nome precisa de algum caractere visível.
refusal-chat-length = Uma mensagem do chat tem de 1 a { $most } caracteres, e esta tem { $length }.
refusal-chat-controls = Uma mensagem do chat não pode ter caracteres de controle nem quebras de linha.

## A room's refusals

refusal-muted = O anfitrião silenciou você.
refusal-player-gone = Essa pessoa não está mais na mesa.
refusal-watching-until-seated = Até receber o seu lugar, você só assiste.
refusal-players-only = Você não tem lugar, e só quem joga pode fazer isso.
refusal-pause-overruled = Os outros acabaram de encerrar uma pausa longa. Você pode pausar de novo depois deste turno.
refusal-already-a-bot = { $name } já é um robô.
refusal-watchers-full = Já há { $count } pessoas assistindo.
refusal-bad-token = Esse token não dá acesso a nenhum lugar aqui. Entre de novo para pedir um.
refusal-full-and-started = A partida já começou. Você pode assistir, ou pedir o lugar de um robô ou o seu de volta.
refusal-seats-taken = Todos os lugares estão ocupados. Você pode assistir, ou pedir o lugar de um robô ou o seu de volta.
refusal-remove-host = O anfitrião pode sair da sala, mas ninguém pode removê-lo.
refusal-only-standing-in = Como suplente do anfitrião, você só pode manter a partida andando.
refusal-host-away = Só o anfitrião pode fazer isso, e está ausente.
refusal-cant-host = { $name } não pode ser anfitrião. Não pode um robô, nem quem saiu ou só tem um lugar emprestado.
refusal-host-is-here = O anfitrião está aqui e pode passar a mesa.
refusal-takeover-asked = { $name } já pediu para assumir.
refusal-takeover-too-soon = Você só pode pedir isso uma vez por dia.
refusal-unknown-to-host = Só pode pedir isso quem já estava aqui na última visita do anfitrião, até ele completar { $days } dias ausente.
refusal-stand-in-only = Só quem é suplente do anfitrião pode fazer isso.
refusal-host-only = Só o anfitrião pode fazer isso.
refusal-named-host-only = Só { $host }, no papel de anfitrião, pode fazer isso.
refusal-away-timer-off = away_seconds vai de { $least } a { $most } e não pode ser desativado: a partida esperaria para sempre.
refusal-seat-occupied = { $name } está nesse lugar.
refusal-game-still-on = A partida ainda não acabou. Jogue até o fim ou encerre antes.
refusal-too-many-people = Cabem no máximo { $most } pessoas na mesa. Peça ao anfitrião para remover alguém.
refusal-sit-out-in-game = Isso só vale entre partidas. Para parar agora, saia da mesa: um robô joga com as suas cartas.
refusal-sit-out-people-only = Só uma pessoa pode ficar de fora. Um robô pode ser removido.
refusal-no-seat-to-take = Não há lugar livre. É preciso alguém ficar de fora ou o anfitrião criar mais um.
refusal-nobody-seated = Ninguém se sentou. A partida precisa de pelo menos uma pessoa.
refusal-no-place-here = Você não faz parte desta mesa. Entre nela primeiro.
refusal-slow-calls = Não há grito de “Rummy!” em partida sem pressa: todos teriam que estar olhando ao mesmo tempo.
refusal-no-hurry = Esta é uma partida sem pressa. Depois de { $days } dias, quem joga pode pôr um robô para fazer esse turno.
refusal-too-many-seated = Há { $count } pessoas sentadas. Remova alguém primeiro.
refusal-already-started = A partida já começou.
refusal-no-such-seat = Esse lugar não existe: a mesa tem { $count }.
refusal-stale-call = A partida já andou. Seu grito chegou tarde.
refusal-stale-move = A partida já andou. Dê mais uma olhada.
refusal-whose-turn = É a vez de { $name }.
refusal-paused-by-host = O anfitrião pausou a partida.
refusal-paused-to-gather = A partida está pausada até todos voltarem.
refusal-never-dealt = Você não recebeu cartas nessa partida.
refusal-deal-link-ended = Esse link não leva a nenhuma mão. Pode estar errado ou ter expirado. Peça um novo.
refusal-deal-link-damaged = Esse link para uma mão está incompleto. Peça de novo e copie tudo.
refusal-no-such-position = Essa rodada não pode ser repetida a partir daí.
refusal-practice-is-private = Esse é o treino de alguém. Ninguém pode entrar nem assistir.
refusal-not-in-practice = Isso não é possível em um treino.
refusal-no-seat-in-game = Essa partida não tinha o lugar { $seat }.
refusal-hints-off = O anfitrião desativou as dicas.
refusal-hint-out-of-turn = Dica, só na sua vez.
refusal-too-many-claims = Já há gente demais esperando o anfitrião.
refusal-claim-closed = Esse pedido de lugar não está mais aberto.
refusal-promise-is-hosts = Esse lugar está prometido. Só o anfitrião pode desfazer isso.
refusal-room-locked = O anfitrião trancou esta sala.
refusal-turned-away-today = O anfitrião deixou você fora desta mesa. Você pode pedir de novo daqui a um dia.
refusal-asked-too-often = Hoje já houve pedidos demais vindos daqui. Tente amanhã, ou peça ao anfitrião para destrancar a mesa.
refusal-too-many-loans = Há lugares demais emprestados até o anfitrião voltar.
refusal-claim-hosts-seat = O lugar do anfitrião só pode ser pedido com o nome do anfitrião.
refusal-claim-free-seat = Esse lugar não é de ninguém. Se estiver livre, é só entrar.
refusal-nothing-to-claim = Não há robô na mesa, e ninguém que perdeu a conexão se chama { $name }.
refusal-which-namesake = Mais de uma pessoa ausente se chama { $name }. Diga qual é o lugar.
refusal-still-connected = { $name } ainda está online. Uma queda de conexão leva até um minuto para ser notada. Ou escolha outro lugar.
refusal-seat-promised = O lugar de { $owner } está prometido a { $name }.

## Seats changing hands

waiting-allowed =
    { $when ->
        [rematch] Você ganhou o lugar de { $owner }, a partir da revanche.
       *[deal] Você ganhou o lugar de { $owner }, a partir da próxima rodada.
    }
waiting-nobody-here = Não há ninguém aqui que possa dar a você o lugar de { $owner }. O pedido vai para quem chegar primeiro.
waiting-host-away = O anfitrião está ausente. Em até um minuto, o pedido do lugar de { $owner } vai para outra pessoa.
waiting-asked = { $host } recebeu o seu pedido para ficar com o lugar de { $owner }.
waiting-knocked = O anfitrião recebeu o seu pedido para entrar.
waiting-others-asked = O anfitrião não veio, então o lugar de { $owner } foi pedido aos outros jogadores.
waiting-for-hosts-seat = É o lugar do anfitrião, então ninguém pode cedê-lo agora. Se { $host } não vier nos { $days } dias após o pedido, outro jogador poderá emprestá-lo a você. Um aparelho ou um link de recuperação de { $host } o abre na hora.
waiting-for-lone-hosts-seat = É o lugar do anfitrião, e não há outro jogador que possa emprestá-lo. Só um aparelho ou um link de recuperação de { $host } pode abri-lo.
notice-will-move =
    { $when ->
        [rematch] O lugar de { $owner } passa para outro aparelho na revanche.
       *[deal] O lugar de { $owner } passa para outro aparelho na próxima rodada.
    }
notice-will-borrow =
    { $when ->
        [rematch] { $name } pega emprestado o lugar de { $owner } a partir da revanche.
       *[deal] { $name } pega emprestado o lugar de { $owner } a partir da próxima rodada.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] Alguém que diz ser { $name } pega esse lugar emprestado a partir da revanche.
       *[deal] Alguém que diz ser { $name } pega esse lugar emprestado a partir da próxima rodada.
    }
notice-will-take =
    { $when ->
        [rematch] { $name } assume o lugar de { $owner } na revanche.
       *[deal] { $name } assume o lugar de { $owner } na próxima rodada.
    }
notice-returned = { $owner } recuperou o lugar.
notice-reclaimed = O lugar de { $owner } passou para outro aparelho.
notice-lent = { $name } fica com o lugar até { $owner } voltar.
notice-given = { $name } assumiu o lugar de { $owner }.
notice-replaced-by-bot = { $name } não está mais na mesa. { $bot }, um robô, ficou com o lugar.
notice-can-only-lend = Você só pode emprestá-lo, até quem estava nele voltar.
notice-borrowed-from = lugar emprestado de { $owner }
notice-recovery-link-ended = Seu link de recuperação não funciona mais, porque um aparelho que podia tê-lo foi desconectado.
notice-removed = { $name } não está mais na mesa.
notice-renamed = { $old } agora se chama { $name }.
notice-stand-in = { $name } mantém a partida andando na ausência do anfitrião.
notice-host-again = { $name } retomou o papel de anfitrião.
notice-new-host = { $name } assumiu o papel de anfitrião.
announcement-bot-moved = Um robô jogou por você.
announcement-weaker-bot =
    { $against ->
        [people] O servidor não conseguiu calcular a jogada de um robô, e um mais fraco a fez.
       *[other] O servidor não conseguiu calcular a jogada de um robô, e um mais fraco a fez. Esta partida conta como contra robôs de nível { $level }.
    }
announcement-restored = O servidor foi restaurado de um backup e voltou a { $back_at }. Tudo o que veio depois se perdeu.
announcement-takeover = { $name } pediu para assumir como anfitrião. Isso acontece em { $due_at }, se { $host } não voltar antes.
announcement-takeover-ended = Alguém tinha pedido para assumir como anfitrião. O anfitrião voltou e continua no papel.
announcement-host-replaced = Depois da sua longa ausência, outra pessoa assumiu como anfitrião em { $replaced_at }.
announcement-now-host = O anfitrião não voltou, então agora o papel é seu.
announcement-host-appointed = Quem administra o servidor passou o papel de anfitrião para { $name }.
announcement-let-back-in = Quem administra o servidor devolveu o acesso a { $name } em um aparelho novo, em { $back_at }.
result-changed-hands = { $holder } terminou a partida no lugar de { $name }. Ele conta para { $name } (rodadas recebidas: { $hands } de { $total }).
result-shared-seat = Outra pessoa ficou um tempo no lugar de { $name }. Ele conta para { $name } (rodadas recebidas: { $hands } de { $total }).

## Goodbyes

goodbye-room-locked = O anfitrião trancou esta sala.
goodbye-left = Você saiu, e um robô ficou com o seu lugar.
goodbye-seat-returned = Seu lugar voltou para { $owner }.
goodbye-unseated = Você não tem mais lugar nesta sala.
goodbye-table-deleted = Quem administra o servidor apagou esta mesa.
goodbye-signed-out = Este aparelho foi desconectado do seu perfil.
goodbye-claim-refused = Seu pedido desse lugar não foi aceito.
goodbye-knock-refused = Seu pedido para entrar não foi aceito.
goodbye-claim-moved = Seu pedido de lugar agora está aberto em outro aparelho seu.
goodbye-owner-back = { $owner } voltou e fica com o lugar.
goodbye-promise-withdrawn = Esse lugar não está mais prometido a você.

## Push notices

push-title = Rummy 500: { $table }
push-turn = { $name }, é a sua vez.
push-reminder =
    { $hours ->
        [one] { $name }, ainda é a sua vez. Em { $hours } hora, um robô joga por você.
       *[other] { $name }, ainda é a sua vez. Em { $hours } horas, um robô joga por você.
    }
push-claim = { $name }, alguém está pedindo um lugar.
push-come = { $name }, alguém está pedindo o seu lugar. Abra a mesa para mantê-lo.
push-takeover = { $name }, alguém pediu para assumir como anfitrião. Isso acontece em { $days } dias, se o anfitrião não voltar.
push-now-host = { $name }, agora o papel de anfitrião é seu.
push-rematch = { $name }, a mesa está esperando você começar a revanche.
push-go-on = { $name }, a partida fica pausada até você continuar.
push-start = { $name }, a mesa está esperando você dar as cartas.
push-game-over = { $name }, a partida acabou. Venha ver o resultado.
listed-start = Falta você dar as cartas
listed-go-on = Pausada até você continuar
listed-paused = Pausada pelo anfitrião
listed-rematch = Falta você começar a revanche
listed-answer = Alguém está pedindo um lugar
listed-come = Alguém pede o seu lugar: abra para mantê-lo
listed-takeover = Alguém pediu para assumir como anfitrião
listed-asked = Você pediu um lugar
listed-allowed = Seu pedido de lugar foi aceito

## People and devices

refusal-no-such-person = Este aparelho não está conectado como essa pessoa.
refusal-name-on-device = Alguém que divide um aparelho com você já se chama { $name }. Escolha outro nome.
refusal-no-such-face = Esse rosto não existe. Escolha um destes: { $faces }.
refusal-no-device-key = Este aparelho não tem chave. No navegador, permita os cookies deste site e recarregue a página.
refusal-key-ended = Este aparelho foi desconectado e precisa de uma chave nova. Recarregue a página ou atualize o cliente de terminal, e use o link de novo.
refusal-bad-link = Esse link já foi usado, é antigo demais, foi substituído ou terminou quando um aparelho foi desconectado. Use um link mais recente. Sem link nem aparelho conectado, peça a quem administra o servidor que devolva o seu acesso.
refusal-link-not-needed = Este aparelho já está conectado como { $name }, então você não precisa mais desse link.
refusal-not-a-link = Isso não é um link completo para adicionar um aparelho. Copie tudo, incluindo a parte depois do #.
refusal-bad-owner-link = Esse link de administração já foi usado, foi substituído ou tem mais de { $minutes } minutos. Para ter outro, execute isto onde o servidor roda: { "rummy owner" }
refusal-not-owner = Só quem administra o servidor pode fazer isso.
refusal-merge-owner = { $name } administra este servidor, então suas partidas não podem passar para outra pessoa.
refusal-person-gone = Essa pessoa não está mais neste servidor.
refusal-not-known = Este servidor é particular. Peça a alguém que joga aqui um convite para uma mesa. Depois disso, você pode criar as suas.
link-is-way-back = Este link vem de quem administra o servidor. Ele desconecta { $name } de todos os outros aparelhos, e as mesas são avisadas. Um robô termina as rodadas em andamento.
link-shared-device = Este aparelho é compartilhado com { $names }. Quem estiver com ele poderá apagar qualquer mesa, então o seu próprio celular é mais seguro.
problem-backup-failed = O último backup falhou: { $why }
problem-no-backups = Nenhum backup está sendo feito. Indique uma pasta ao servidor com { $flag }.
problem-nearly-full = O armazenamento está quase cheio, e ninguém consegue criar mesas. Libere espaço ou apague algumas mesas.
problem-workers = Os robôs falham sem parar, então as dicas e os melhores robôs estão mais fracos. Pode estar faltando memória.
problem-no-trusted-proxy = Todos os jogadores dividem os limites de um só endereço. Informe ao servidor o seu proxy ou túnel com { $flag }.
refusal-too-many-devices = Você já tem { $most } aparelhos. Desconecte um primeiro.
refusal-too-many-users = { $most } pessoas já usam este aparelho. Uma delas precisa se desconectar primeiro.
refusal-settings-too-big = Suas configurações podem ocupar no máximo { $kibibytes } KiB.
refusal-merge-has-devices = { $name } tem outros aparelhos, então não dá para juntar os perfis. Desconecte esses aparelhos primeiro.
server-unreadable-person = Seus dados neste servidor estão danificados ou exigem um servidor mais novo. Eles continuam guardados.

## Figures

figures-from = Desde
figures-games = Jogou
figures-wins = Ganhou
figures-mean-hand = Média por rodada
figures-lost = Perda por rodada
figures-people = Outras pessoas
figures-hands =
    { $count ->
        [one] Em { $count } rodada, você fez { $best }.
       *[other] Em { $count } rodadas, sua média é { $mean } e seu recorde é { $best }.
    }
figures-reviews =
    { $count ->
        [0] Peça a análise de uma rodada para ver os pontos que você perde.
        [one] Pontos perdidos: { $lost }, na única rodada analisada.
       *[other] Pontos perdidos: { $lost } por rodada, nas { $count } rodadas analisadas.
    }
figures-what-counts = Uma partida conta se for até o fim e você jogar pelo menos a metade. Se for só contra robôs, vale o nível mais fraco que houve nela.
page-figures = Suas estatísticas
terminal-column-reviewed = Analisadas
terminal-no-figures = Nenhuma partida contou ainda. As estatísticas ficam em um servidor, então { "rummy play" } não entra nelas. Para uma partida contra robôs que conte: { "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] fácil
        [casual] casual
        [normal] normal
        [sharp] astuto
        [strong] forte
        [expert] mestre
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] Só olha as primeiras cartas do lixo e não liga para a sua mão.
        [casual] Cava pouco no lixo e esquece o que você pegou.
        [normal] Vê o lixo inteiro, lembra o que você pegou e baixa tudo o que pode.
        [sharp] Descarta cartas como isca e as pega de volta, e às vezes espera para baixar.
        [strong] Planta cartas no lixo e segura jogos para uma colheita maior.
       *[expert] Planta cartas, segura jogos e simula cada opção antes de jogar.
    }
ladder-record = Venceu { $wins } de { $games }
ladder-beaten = Vencido
ladder-next = Próximo
page-ladder = A escalada
page-ladder-next = Próximo: { $name }
page-ladder-play = Desafiar { $name }
page-ladder-count = Vencidos: { $beaten } de { $levels }
ladder-won = Você venceu o nível { $level }!
ladder-top = Você chegou ao topo.
page-level-bot = robô { $level }
terminal-level-line = { $names } ({ $level }): { $line }
terminal-type-climb = Digite { "climb" } para enfrentar o nível { $level }.
terminal-nothing-to-climb = Primeiro vença uma partida só contra robôs, abaixo do nível mais alto.
terminal-play-next = Para jogar aqui o próximo nível: { $command }

## Hints

coach-sentences = { $first } { $rest }
hint-quick = É só uma dica rápida.
hint-draw = Compre do monte.
hint-pass = Passe, o que encerra a rodada.
hint-take =
    { $count ->
        [1] Pegue { $card }.
       *[other] Pegue até { $card }.
    }
hint-meld =
    { $points ->
        [one] Baixe { $cards }: { $points } ponto.
       *[other] Baixe { $cards }: { $points } pontos.
    }
hint-lay-off =
    { $points ->
        [one] Encaixe { $cards } em { $meld_cards }: { $points } ponto.
       *[other] Encaixe { $cards } em { $meld_cards }: { $points } pontos.
    }
hint-swap = Troque { $card } pelo curinga, que substitui qualquer carta.
hint-and-go-out = Assim você fica sem cartas e bate.
hint-gives-up = Com isso você desiste de pegar até { $card }.
hint-discard-last = Descarte { $card }: é a sua última carta, e você bate.
hint-discard = Descarte { $card }.
hint-keep = Fique com { $card }.
hint-discard-loner = Descarte { $card }: não combina com nada que você tem.
hint-discard-loner-but-for-joker = Descarte { $card }: só combina com o seu curinga, que combina com tudo.
hint-discard-twin = Descarte uma carta { $card }: você tem duas, e elas não cabem no mesmo jogo.
hint-discard-from-last-meld = Descarte { $card }: suas três cartas formam um jogo, mas baixá-lo deixaria você sem descarte.
hint-discard-from-pair =
    { $count ->
        [0] Descarte { $card }: combina com { $cards } da sua mão, mas nenhuma carta ainda não vista completaria o jogo.
        [1] Descarte { $card }: combina com { $cards } da sua mão, mas só uma carta ainda não vista completaria o jogo.
       *[other] Descarte { $card }: combina com { $cards } da sua mão, mas precisa de uma entre { $count } cartas ainda não vistas para formar jogo.
    }
hint-discard-despite-pair = Descarte { $card }, mesmo combinando com { $cards } da sua mão.
hint-plant = Plante { $card }: descarte essa carta para buscá-la depois, com tudo o que cair por cima.
hint-holding-too = Enquanto isso, segure { $plays }.
hint-hold = Descarte { $card } e segure { $plays }.
hint-stay-in = Dá para bater, mas continue: descarte { $card } e segure { $plays }.
hint-then = Depois, { $steps }.
step-swap = faça a troca pelo curinga
step-put-those-down = baixe o que pontua
step-put-down = baixe { $plays }
step-put-many-down = baixe { $count } cartas
step-hold-back = segure { $plays }
step-discard = descarte { $card }
step-plant = plante { $card }
step-go-out = bata
coach-meld = { $cards }
coach-melds = { $count } jogos
coach-lay-off = { $cards } (de encaixe)
odds-about =
    { $times ->
        [1] cerca de 1 vez em { $out_of }
       *[other] cerca de { $times } vezes em { $out_of }
    }
odds-hardly-ever = menos de 1 vez em 20
odds-nearly-always = mais de 19 vezes em 20
cause-makes =
    { $points ->
        [one] Isso rende { $plays }: { $points } ponto.
       *[other] Isso rende { $plays }: { $points } pontos.
    }
cause-spare =
    { $count ->
        [1]
            { $points ->
                [one] Vem junto uma carta solta, que pode custar { $points } ponto.
               *[other] Vem junto uma carta solta, que pode custar { $points } pontos.
            }
       *[other]
            { $points ->
                [one] Vêm junto { $count } cartas soltas, que podem custar { $points } ponto.
               *[other] Vêm junto { $count } cartas soltas, que podem custar { $points } pontos.
            }
    }
cause-anyones = Se { $card } ficar lá, qualquer pessoa pode pegar.
cause-joker = Um curinga substitui qualquer carta.
cause-pairs =
    { $count ->
        [1] Vale a pena ter { $card }: com { $cards } da sua mão, uma carta ainda não vista completaria um jogo.
       *[other] Vale a pena ter { $card }: com { $cards } da sua mão, { $count } cartas ainda não vistas completariam um jogo.
    }
cause-pile-no-use = Nada no lixo daria pontos agora.
cause-card-no-use = { $card } não dá pontos agora.
cause-good-draws =
    { $count ->
        [1] Das { $unseen } cartas que você não vê, { $count } daria pontos na hora.
       *[other] Das { $unseen } cartas que você não vê, { $count } dariam pontos na hora.
    }
cause-can-wait = { $card } pode esperar, enquanto o lixo cresce.
cause-take-would-make =
    { $count ->
        [1]
            { $points ->
                [one] Pegar { $card } renderia { $plays }: { $points } ponto.
               *[other] Pegar { $card } renderia { $plays }: { $points } pontos.
            }
       *[other]
            { $points ->
                [one] Pegar até { $card } renderia { $plays }: { $points } ponto.
               *[other] Pegar até { $card } renderia { $plays }: { $points } pontos.
            }
    }
cause-but-spare =
    { $count ->
        [1]
            { $points ->
                [one] Mas vem junto uma carta solta, que pode custar { $points } ponto.
               *[other] Mas vem junto uma carta solta, que pode custar { $points } pontos.
            }
       *[other]
            { $points ->
                [one] Mas vêm junto { $count } cartas soltas, que podem custar { $points } ponto.
               *[other] Mas vêm junto { $count } cartas soltas, que podem custar { $points } pontos.
            }
    }
cause-dig =
    { $points ->
        [one] No próximo turno, você pode pegar até { $card } e baixar { $plays }: { $points } ponto.
       *[other] No próximo turno, você pode pegar até { $card } e baixar { $plays }: { $points } pontos.
    }
cause-still-there = A carta continua lá { $odds }.
cause-feeds =
    { $points ->
        [one] Com { $cards }, você daria jogo para { $name }, que poderia baixar { $plays }: { $points } ponto.
       *[other] Com { $cards }, você daria jogo para { $name }, que poderia baixar { $plays }: { $points } pontos.
    }
cause-seen-taken = Você viu { $name } pegar { $cards }.
cause-opens = Na mesa, isso deixaria os outros encaixarem { $cards }.
cause-plant-later = Com um jogo na mão, dá para plantar depois e levar o lixo.
cause-plant-wins = A carta plantada volta com tudo o que cair em cima.
cause-scores-more =
    { $points ->
        [one] Isso dá { $points } ponto a mais na hora.
       *[other] Isso dá { $points } pontos a mais na hora.
    }
cause-goes-out = Isso encerra a rodada, e tudo o que os outros têm na mão conta contra.
cause-behind = Bater pode encerrar a partida com { $name } na frente: você tem { $yours }, e { $name } tem { $theirs }, menos o que sobrar na mão.
cause-pairs-left =
    { $count ->
        [0] Não resta nenhum par que dê jogo aos outros com essa carta.
        [1] Resta um par que daria jogo aos outros com essa carta.
       *[other] Restam { $count } pares que dariam jogo aos outros com essa carta.
    }
cause-taken = Alguém pega o seu descarte antes do seu próximo turno { $odds }.
cause-none-safer = Mas nenhum outro descarte é muito mais seguro.
cause-worth =
    { $points ->
        [one] Enquanto ficar na sua mão, a carta pode custar { $points } ponto.
       *[other] Enquanto ficar na sua mão, a carta pode custar { $points } pontos.
    }
cause-safer = É mais seguro descartar { $card } que { $other_card }: pegam a primeira carta { $odds }, e a segunda, { $other_odds }.
cause-fewer-pairs = Restam menos pares que formam jogo com a primeira: { $count } contra { $other_count }.
cause-someone-goes-out = Alguém bate antes do seu próximo turno { $odds }.
cause-hand-ends = Com o monte no fim, a rodada acaba antes do seu próximo turno { $odds }.
cause-caught =
    { $points ->
        [one] Aí suas cartas custariam { $points } ponto.
       *[other] Aí suas cartas custariam { $points } pontos.
    }
cause-caught-with =
    { $points ->
        [one] Aí você perderia { $points } ponto com { $cards }.
       *[other] Aí você perderia { $points } pontos com { $cards }.
    }

## Lessons

lesson-comparison = Turno { $turn }: { $better } valia uns { $points } pontos a mais que { $worse }.
doing-draw = comprar
doing-pass = passar
doing-take =
    { $count ->
        [1] pegar { $card }
       *[other] pegar até { $card }
    }
doing-put-down = baixar { $plays }
doing-hold-back = segurar { $plays }
doing-put-that-down = baixar isso
doing-hold-that-back = segurar isso
doing-make = formar { $cards }
doing-discard = descartar { $card }
doing-plant = plantar { $card }
doing-go-out = bater
doing-stay-in = continuar
luck-held = Turno { $turn }: segurar { $cards } não foi um erro.
luck-nothing-to-play = Turno { $turn }: você baixou tudo o que podia.
luck-caught =
    { $points ->
        [one] Desta vez aconteceu, e você ficou com { $points } ponto na mão.
       *[other] Desta vez aconteceu, e você ficou com { $points } pontos na mão.
    }
luck-plant-lost = Turno { $turn }: plantar { $card } não foi um erro. Alguém pega antes { $odds }, e desta vez aconteceu.
lesson-title =
    { $kind ->
        [pile] Havia pontos no lixo
        [wait] O lixo podia esperar
        [spare] Cartas soltas demais
        [draw] O monte era a melhor aposta
        [keep] Uma carta que valia guardar
        [fed] Olho no que serve aos outros
        [plant] Uma chance de plantar
        [dig] Dava para preparar o lixo
        [hold] Valia a pena segurar
        [put_down] Lugar de ponto é na mesa
        [go_out] Você podia ter batido
        [stay_in] Cedo demais para bater
        [safer] Havia um descarte mais seguro
        [dear] Solte as cartas altas a tempo
        [praise] Sua melhor jogada
        [luck] Foi azar, não erro
       *[other] Havia uma jogada melhor
    }
terminal-lesson-none = Rodada { $hand }: a análise não achou nada claramente melhor.
terminal-lesson-heading = Rodada { $hand }, pelo que dava para saber na hora:
terminal-lesson-hand-label = mão
terminal-lesson-pile-label = lixo
terminal-lesson-table-label = mesa
terminal-lesson-pile-empty = vazio
terminal-lesson-for-player = Para { $name }:
terminal-lesson-working = Simulando a rodada { $hand }…

## Saved games

terminal-record-plot-hands =
    { $hands ->
        [one] { $hands } rodada
       *[other] { $hands } rodadas
    }
terminal-record-plot-successor = { $earlier }, depois { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified =
    { $hands ->
        [one]
            { $moves ->
                [one] Verificado: { $hands } rodada e { $moves } jogada; distribuições e pontos conferem.
               *[other] Verificado: { $hands } rodada e { $moves } jogadas; distribuições e pontos conferem.
            }
       *[other]
            { $moves ->
                [one] Verificado: { $hands } rodadas e { $moves } jogada; distribuições e pontos conferem.
               *[other] Verificado: { $hands } rodadas e { $moves } jogadas; distribuições e pontos conferem.
            }
    }
terminal-record-without-proofs = Há distribuições sem prova, como as da arena. Nelas, só se confere se as cartas embaralhadas são as certas.
terminal-record-totals = Totais: { $totals }.
terminal-record-too-few-hands =
    { $hands ->
        [one] O registro tem { $hands } rodada.
       *[other] O registro tem { $hands } rodadas.
    }
terminal-record-no-such-player = { $name } não está nesta partida. Quem joga: { $players }.
terminal-record-unreadable = Não foi possível ler { $path }: { $detail }.
terminal-record-refused = O arquivo { $path } foi recusado. { $why }
record-too-big = Ele passa de { $mebibytes } MiB, e nenhum registro é tão grande.
record-wrong-format = Não é um registro de partida: o campo "format" não é "{ $format }".
record-wrong-version = O campo "version" não está entre 1 e { $version }. Talvez precise de um rummy mais novo.
record-version-too-low = O campo "version" é { $claimed }, mas as regras exigem a versão { $version }.
record-rules-dropped = Faltam nas regras as opções da versão { $version }, então ele deve ter sido salvo por um rummy antigo. Salve a partida de novo com um mais novo, ou pela página.
record-cut-short = Está cortado ou danificado na linha { $line }, coluna { $column }.
record-unreadable-byte = Está cortado ou danificado no byte { $byte }.
record-other-file = Não é um registro de partida. Os registros terminam em .json e são salvos de uma mesa.
record-too-slow = Demora demais para ser reproduzido, o que não acontece com partidas de verdade.
record-nested-too-deeply = Tem níveis aninhados demais para ser um registro.
record-damaged = Está danificado: { $detail }
record-wrong-hand-count =
    { $hands ->
        [one] Tem { $hands } rodada, mas hand_count é { $claimed }.
       *[other] Tem { $hands } rodadas, mas hand_count é { $claimed }.
    }
record-bad-rules = Nas regras: { $why }
record-dealt-after-end = Rodada { $hand }, distribuição: a partida já tinha acabado.
record-wrong-secret = Rodada { $hand }, distribuição: o segredo não corresponde ao compromisso.
record-wrong-deck = Rodada { $hand }, distribuição: o baralho não é o que o segredo e a entropia geram.
record-proof-missing = Rodada { $hand }, distribuição: falta a prova.
record-not-a-shuffle = Rodada { $hand }, distribuição: o baralho ou o novo monte não tem as cartas certas.
record-stopped-after-end = Rodada { $hand }, final: consta como interrompida, mas a partida foi ganha.
record-wrong-hand-number = Rodada { $hand }, número: consta { $claimed }.
record-wrong-players = Rodada { $hand }, jogadores e entropia: a partida tem { $seats } lugares.
record-wrong-dealer = Rodada { $hand }, distribuição: o lugar { $seat } é que deveria dar as cartas.
record-no-such-seat = Rodada { $hand }, jogada { $move }: não existe o lugar { $seat }.
record-illegal-move = Rodada { $hand }, jogada { $move }, do lugar { $seat }: { $why }
record-hand-unfinished = Rodada { $hand }, depois da jogada { $move }: a rodada não acabou.
record-wrong-tallies = Rodada { $hand }, pontos: o campo tallies está errado.
record-wrong-score = Rodada { $hand }, pontos: o campo { $field } está errado. Pelas jogadas, dá { $right }.

## The arena

arena-playing = Jogando
arena-faults =
    { $games ->
        [one] { $games } partida teve falha. A primeira: { $fault }
       *[other] { $games } partidas tiveram falha. A primeira: { $fault }
    }
arena-folder-not-empty = A pasta { $folder } não está vazia. Indique uma nova ou vazia.
arena-cannot-save = Não foi possível salvar as partidas em { $folder }: { $error }.
arena-saved = Os registros estão em { $folder }.
arena-bot = Robô
arena-wins = Vitórias
arena-share = Taxa
arena-interval = Intervalo 95%
arena-margin = Margem
arena-thinking =
    Decisão, ms:
    média, p99, máx.
arena-range = { $low } a { $high }
arena-summary = Partidas: { $games }; rodadas: { $hands }; falhas: { $faults }.

## The server's refusals

server-not-started = A partida ainda não começou.
server-too-many-changes = Você alterou esta mesa vezes demais. Vai poder alterar de novo depois da partida.
server-no-such-room = Não há sala com esse código aqui. Confira o código; salas sem uso também expiram.
server-unreadable-room = A partida salva desta sala está danificada ou exige um servidor mais novo. Ela continua guardada.
server-no-hand-finished = Nenhuma rodada terminou ainda.
server-no-hand-of-game = Nenhuma rodada da partida { $game } terminou ainda.
server-hand-unfinished = A rodada { $hand } não terminou.
server-store-away = O servidor está sem acesso ao armazenamento agora. Envie de novo.
server-not-in-room = Primeiro crie uma sala ou entre em uma, para jogar, retomar ou assistir.
server-already-seated = Esta conexão já tem um lugar. Abra outra para um segundo lugar.
server-full = Este servidor está cheio. Tente mais tarde.
server-nearly-full = Este servidor está quase sem espaço e guarda o resto para as partidas em andamento.
server-busy = O servidor está ocupado demais para uma análise. Tente daqui a pouco.
server-too-many-watchers = Já há { $count } pessoas assistindo do seu endereço.
server-too-many-claims = Já há gente demais do seu endereço pedindo esse lugar.

## Web Push

push-unknown-service = As notificações deste navegador usam um serviço para o qual este servidor não envia. Tente o Chrome, o Edge, o Firefox ou o Safari.
push-bad-keys = As chaves de notificação deste navegador estão danificadas. Desative as notificações e ative de novo.

## Replays and uploads

server-too-busy-to-replay = O servidor está ocupado demais para um replay. Tente daqui a pouco.
server-too-many-uploads = Há muitas partidas salvas abertas no servidor. Tente em um minuto.
server-uploaded-too-much = Seu endereço enviou partidas salvas demais. Tente em { $seconds } s.
server-looked-back-too-much = Seu endereço abriu rodadas anteriores demais. Tente em { $seconds } s.
server-upload-too-big = Este arquivo passa de { $mebibytes } MiB, o máximo que dá para abrir aqui. Se for uma partida muito longa, abra no terminal com { "rummy replay" }.
server-upload-refused = Não dá para abrir este arquivo. { $why }
server-upload-overruns = Essa parte ultrapassa o tamanho informado para o arquivo.
server-no-upload = O servidor não tem tudo o que já foi enviado do arquivo. Envie de novo desde o começo.

## Rate limits

server-too-many-frames = Quadros demais. Até mais.
server-too-many-messages = Mensagens demais. Tente em { $seconds } s.
server-too-many-rooms = Seu endereço criou salas demais. Tente em { $seconds } s.
server-too-many-practices = Seu endereço criou treinos demais. Tente em { $seconds } s.
server-too-many-guesses = Seu endereço errou códigos demais. Tente em { $seconds } s.
server-too-many-connections = Este lugar tem conexões demais abertas. Tente em { $seconds } s.
server-short-of-room = Este servidor tem pouco espaço, e você já usou muito. Tente em { $seconds } s.
server-you-stored-too-much = Você guardou dados demais no servidor. Tente em { $seconds } s.
server-address-stored-too-much = Seu endereço guardou dados demais no servidor. Tente em { $seconds } s.

## The terminal

terminal-unnamed-host = Anfitrião
terminal-unnamed-seat = Lugar { $seat }

## The table

terminal-title-room = Sala { $code }
terminal-title-hand = rodada { $hand }
terminal-title-hand-of = rodada { $hand } de { $hands }
terminal-title-tie-break = rodada { $hand }, de desempate
terminal-title-hands =
    { $hands ->
        [one] { $hands } rodada
       *[other] { $hands } rodadas
    }
terminal-title-lobby = lobby
terminal-title-target = até { $target }
terminal-title-locked = trancada
terminal-free-seat = livre
terminal-note-you = você
terminal-note-stand-in = suplente do anfitrião
terminal-note-host = anfitrião
terminal-note-team = dupla { $team }
terminal-note-bot = robô { $level }
terminal-note-left = saiu
terminal-note-away = ausente
terminal-note-covered = robô jogando
terminal-note-wins =
    { $count ->
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
terminal-note-barred = não pode gritar
terminal-column-cards = Cartas
terminal-column-on-table = Na mesa
terminal-column-total = Total
terminal-row-melds = Jogos
terminal-row-stock = Monte
terminal-stock-size =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
terminal-pile-top = ←topo
terminal-row-pile = Lixo
terminal-pile-empty = vazio
terminal-row-hand = Mão

## Under the table

terminal-their-turn = É a vez de { $name }.
terminal-type-start = Digite { "start" } quando todos chegarem. Robôs ocupam os lugares livres.
terminal-awaiting-start = Esperando { $name } começar a partida.
terminal-type-help-lobby = Para lugares, robôs e regras da casa, digite { "help lobby" }.
terminal-game-over = A partida acabou.
terminal-game-over-no-winner = A partida acabou, e ninguém ganhou.
terminal-type-rematch = Digite { "rematch" } para a revanche, { "save" } para salvar o registro, ou { "quit" }.
terminal-host-can-rematch = { $name } pode começar uma revanche.
terminal-type-save = Digite { "save" } para salvar o registro, ou { "quit" }.
terminal-paused-type-go = O anfitrião pausou. Digite { "go" } para continuar.
terminal-paused = O anfitrião pausou.
terminal-everyone-back = Todos voltaram.
terminal-gathering-type-go = Pausa: esperando a volta de { $names }. Digite { "go" } para continuar sem esperar.
terminal-gathering = Pausa: esperando a volta de { $names }.
terminal-press-enter = Aperte Enter para a próxima rodada, ou digite { "review" } para analisar esta.
terminal-awaiting-ready-type-deal = Esperando a confirmação de { $names }. Digite { "deal" } para dar as cartas já.
terminal-awaiting-ready = Esperando a confirmação de { $names }.
terminal-may-call = Se uma carta do lixo servir na mesa sem as suas, digite { "r" } e grite “Rummy!”.
terminal-stalling =
    { $count ->
        [one] A rodada acaba em { $count } turno se ninguém comprar nem baixar uma carta.
       *[other] A rodada acaba em { $count } turnos se ninguém comprar nem baixar uma carta.
    }
terminal-type-back = Um robô joga por você enquanto houver mais gente aqui. Digite { "back" } para jogar.
terminal-your-turn = Sua vez:
terminal-you-can = Você pode: { $commands }
terminal-do-draw = compre do monte.
terminal-do-pass = { "pass" } para encerrar a rodada.
terminal-do-draw-or-take = compre do monte ou pegue uma carta [marcada] (como { $example }).
terminal-do-pass-or-take = { "pass" } encerra a rodada; ou pegue uma carta [marcada] (como { $example }).
terminal-do-play = use na mesa a carta que pegou: { $card }.
terminal-do-discard = descarte para terminar ({ "d" } e uma carta, como { $example }).

## Clocks and claims

terminal-turn-countdown = Tempo restante neste turno: { $seconds } s.
terminal-cover-countdown-type-extend = Um robô joga por { $name } em { $seconds } s. Digite { "extend" } para esperar mais, ou { "cover" } para não esperar.
terminal-cover-countdown = Um robô joga por { $name } em { $seconds } s.
terminal-seat-promised =
    { $when ->
        [rematch] O lugar { $seat } ({ $holder }) passa para { $name } na revanche.
       *[deal] O lugar { $seat } ({ $holder }) passa para { $name } na próxima rodada.
    }
terminal-seat-only-lent = Como não foi o anfitrião que permitiu, o lugar é só emprestado.
terminal-seat-yours-soon =
    { $when ->
        [rematch] O lugar { $seat } é seu a partir da revanche. Até lá, você assiste.
       *[deal] O lugar { $seat } é seu a partir da próxima rodada. Até lá, você assiste.
    }
terminal-claim-by-namesake = Alguém que se chama { $name } pede o lugar de { $holder }.
terminal-claim = { $name } pede o lugar de { $holder }.
terminal-knock = { $name } pede para entrar.
terminal-own-claim = Você pediu o lugar de { $holder }. Para desistir, digite { "sit out" }.
terminal-type-takeover-off = Para desistir, digite { "takeover off" }.
terminal-claim-unanswered = { $name } não respondeu.
terminal-type-allow-name = Digite { "allow" } { $name } ou { "deny" } { $name }.
terminal-type-allow = Digite { "allow" } ou { "deny" }.
terminal-overdue-move = { $name } está demorando. Digite { $command } para um robô assumir.
terminal-overdue-start = { $name } não começou a partida. Digite { "start" } para dar as cartas mesmo assim.
terminal-overdue-pause = { $name } pausou a partida há muito tempo. Digite { "go" } para continuar.
terminal-overdue-rematch = { $name } não começou a revanche. Digite { "rematch" } para jogar de novo.

## The running account

terminal-event-laid-off =
    { $who ->
        [you] Você encaixou { $cards } em { $meld_cards } (jogo { $meld }).
       *[other] { $name } encaixou { $cards } em { $meld_cards } (jogo { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] Você trocou { $card } pelo curinga em { $meld_cards } (jogo { $meld }).
       *[other] { $name } trocou { $card } pelo curinga em { $meld_cards } (jogo { $meld }).
    }
terminal-deal-checked = ✓ Distribuição conferida: definida antes das jogadas, com a aleatoriedade deste cliente no embaralhamento.
terminal-deal-unchecked = Distribuição conferida em parte: corresponde à prova do servidor, mas este cliente não participou do embaralhamento.
terminal-deal-check-failed = ✗ A DISTRIBUIÇÃO NÃO CONFERE: as cartas não correspondem à prova do servidor, ou ele não mostrou nenhuma.
terminal-connected-again = A conexão voltou.
terminal-now-seated = Agora você está no lugar { $seat }.
terminal-waiting = { $reason } Esperando…
terminal-connection-lost = A conexão caiu. Sua partida está guardada; reconectando…
terminal-news-gone = { $name } não está mais na mesa.
terminal-news-takeover-withdrawn = O pedido para assumir como anfitrião foi retirado.
terminal-news-bot-sat = { $name }, um robô, se sentou.
terminal-news-sat = { $name } se sentou.
terminal-news-back = { $name } voltou.
terminal-news-left = { $name } saiu.
terminal-news-away = { $name } está ausente.
terminal-news-covered = Um robô agora joga por { $name }.
terminal-news-uncovered = O robô parou de jogar por { $name }.
terminal-news-muted = O anfitrião silenciou { $name }.
terminal-news-unmuted = O anfitrião liberou o chat para { $name }.
terminal-news-more-time = { $name } ganhou mais tempo.
terminal-news-promise-lapsed = { $name } não está mais esperando um lugar.
terminal-news-owner-back = { $name } voltou e retoma o lugar depois desta rodada.
terminal-news-rule = Nova regra: { $rule }
terminal-news-locked = A sala está trancada.
terminal-televisions-stay = Uma TV ligada continua ligada, a menos que o anfitrião digite { "lock all" }.
terminal-news-unlocked = A sala está aberta de novo.
terminal-news-hints-on = Dicas ativadas.
terminal-news-hints-off = Dicas desativadas.
terminal-news-paused = A partida está pausada.
terminal-news-unpaused = A partida continua.
terminal-news-turn-time =
    { $seconds ->
        [0] Agora o turno não tem limite de tempo.
       *[other] Agora cada turno tem { $seconds } segundos.
    }
terminal-news-away-time = Agora um robô joga por quem está ausente depois de { $seconds } segundos.
terminal-news-watchers =
    { $count ->
        [0] Ninguém está assistindo.
       *[other] { $count } assistindo agora.
    }

## Score sheets

terminal-sheet-you = { $name } (você)
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins } (agora sem lugar)
terminal-games-won = Vitórias: { $tally }.
terminal-sheet-title = Placar após a rodada { $hand }
terminal-sheet-title-of = Placar após a rodada { $hand } de { $hands }
terminal-sheet-lead-shared = Há empate na liderança, então tem mais uma rodada.
terminal-sheet-not-counted = Esta rodada não conta: a partida foi encerrada no meio dela.
terminal-column-hand-number = Rodada
terminal-type-score = Para ver as cartas de uma rodada, digite, por exemplo: { $example }
terminal-sheet-played =
    { $played ->
        [0] { $name } não baixou nada
       *[other] { $name } baixou { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } não baixou nada, ficou com { $held_cards }
       *[other] { $name } baixou { $tabled_cards }, ficou com { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } não baixou nada, tinha { $held_cards }
       *[other] { $name } baixou { $tabled_cards }, tinha { $held_cards }
    }
terminal-column-team = Dupla
terminal-column-hand-points = Rodada
terminal-column-table = Mesa
terminal-column-held = Mão
terminal-column-bonus = Bônus
terminal-sheet-winners =
    { $count ->
        [1]
            { $points ->
                [one] { $names } ganhou com { $points } ponto!
               *[other] { $names } ganhou com { $points } pontos!
            }
       *[other]
            { $points ->
                [one] { $names } ganharam com { $points } ponto!
               *[other] { $names } ganharam com { $points } pontos!
            }
    }

## A standing table

terminal-unseated = Sem lugar: { $people }
terminal-name-with-notes = { $name } ({ $notes })
terminal-one-then-another = { $first }, { $second }
terminal-note-wants-seat = quer um lugar
terminal-sitting-out = Você está de fora. Para jogar, digite { "sit in" }.
terminal-sitting-out-next = Você fica de fora da próxima partida. Para jogar, digite { "sit in" }.
terminal-seat-after-game = Você não tem lugar nesta partida. Vai ter um depois dela, se houver vaga.
terminal-seat-when-free = Você ainda não tem lugar. Vai ter um quando houver vaga.
terminal-type-sit-out-absent =
    { $count ->
        [1] { $names } está ausente. Para começar sem essa pessoa, digite antes { "sit out absent" }.
       *[other] { $names } estão ausentes. Para começar sem essas pessoas, digite antes { "sit out absent" }.
    }
terminal-news-joined-unseated = { $name } entrou, sem lugar.
terminal-news-sits-out = { $name } está de fora.
terminal-news-sits-out-next = { $name } fica de fora da próxima partida.
terminal-news-plays-next = { $name } vai jogar a próxima partida.
terminal-news-wants-seat = { $name } quer um lugar na próxima partida.
terminal-news-table-name = A mesa agora se chama { $table }.
terminal-news-no-table-name = A mesa não tem mais nome.
terminal-sit-how = Digite { "sit out" } ou { "sit in" }. O anfitrião pode incluir um nome: { "sit out Bo" }
terminal-nobody-absent = Todos que têm lugar estão aqui.
terminal-rename-to-what = Diga o seu novo nome nesta mesa, como em: { "rename Al" }
terminal-title-how = Diga o nome da mesa, como em { "title Sundays" }; ou digite { "title off" }.
terminal-standings-which = Digite { "standings" } para esta temporada, ou { "standings all" }.
terminal-season-how = Para zerar a classificação, digite { "season new" }. A geral é mantida.
terminal-standings-all-time = Classificação geral
terminal-standings-season = Classificação da temporada { $season }
terminal-standings-since = Classificação da temporada { $season }, desde { $date }
terminal-no-standings = Nenhuma partida contou ainda.
terminal-column-games = Partidas
terminal-column-wins = Vitórias
terminal-column-points = Pontos
terminal-column-best-hand = Melhor rodada
terminal-no-past-games = Nenhuma partida terminou aqui ainda.
terminal-column-game = Partida
terminal-column-ended = Fim
terminal-column-result = Resultado
terminal-past-result =
    { $count ->
        [0] Cancelada: { $totals }
       *[other] Vitória de { $names }: { $totals }
    }
terminal-type-games = Para partidas mais antigas, digite: { $command }
terminal-type-game = Para o placar de uma partida, digite { $command }. Pode acrescentar { "review" }, { "replay" } ou { "save" }.
terminal-game-how = Digite, por exemplo, { "game 3" }, { "game 3 score 2" }, { "game 3 review 2" }, { "game 3 replay" } ou { "game 3 save" }.
terminal-help-table-topic = Ficar de fora, classificação, partidas antigas e sem pressa.
terminal-help-sit = De fora até { "sit in" }. Anfitrião: { "sit out Bo" }, { "sit out absent" }.
terminal-help-rename = Muda o seu nome nesta mesa.
terminal-help-standings = Mostra a classificação da temporada; ou { "standings all" }.
terminal-help-season = Anfitrião: zera a classificação.
terminal-help-title = Anfitrião: dá nome à mesa; ou { "title off" }.
terminal-help-slow = Anfitrião: partida sem pressa, por dias; ou { "slow off" }.
terminal-help-days = Anfitrião: prazo do turno sem pressa; ou { "days off" }.
terminal-help-replay = Revê a última rodada, com cartas abertas; ou { "replay 2" }.
terminal-help-games = Lista as partidas jogadas aqui.
terminal-help-game = Mostra o placar dela. Aceita { "review" }, { "replay" } ou { "save" }.

## Slow games in the terminal

terminal-title-slow = sem pressa
terminal-slow-rule =
    { $days ->
        [0] Partida sem pressa: venha quando quiser, o turno não tem prazo.
        [one] Partida sem pressa: um robô joga o turno que ficar parado por { $days } dia.
       *[other] Partida sem pressa: um robô joga o turno que ficar parado por { $days } dias.
    }
terminal-deal-is-coming = A próxima rodada já vai começar.
terminal-turn-deadline = Se este turno não for jogado até { $when }, um robô joga.
terminal-overdue-slow-turn = { $name } não joga há { $days } dias. Digite { "cover" } para um robô jogar só este turno.
terminal-since-your-turn = Desde a sua última vez:
terminal-missed-hand = Como terminou a rodada { $hand } da partida { $game }:
terminal-news-slow = Agora esta é uma mesa sem pressa: ninguém cobra quem está ausente.
terminal-news-live = Esta não é mais uma mesa sem pressa.
terminal-news-turn-days =
    { $days ->
        [0] Na partida sem pressa, agora o turno não tem prazo.
        [one] Na partida sem pressa, agora o turno tem prazo de { $days } dia.
       *[other] Na partida sem pressa, agora o turno tem prazo de { $days } dias.
    }
terminal-slow-on-or-off = Digite { "slow on" } ou { "slow off" }.
terminal-days-examples = { "days 3" } ou { "days off" }
terminal-days-range = Escolha de 1 a { $most } dias, ou digite { "days off" }.

## Rules and bots in the terminal

terminal-seats-disagree = { "--seats" }, { "--opponents" } e uma lista em { "--bots" } dizem quantos jogam, e os valores dados não coincidem.
terminal-name-the-bots-level = Indique um nível, como em { "bots expert" }. Escolha entre { $levels }.
terminal-which-bot = Indique também o robô, como em { "bot expert 3" }. Para todos, digite { "bots expert" }.
terminal-name-a-pace = Esse ritmo não existe. Escolha entre { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] Os robôs jogam com calma.
        [fast] Os robôs jogam rápido.
       *[normal] Os robôs jogam no ritmo normal.
    }
terminal-news-bots-level = Os robôs que completam a mesa ou jogam por alguém agora são do nível { $level }.
terminal-type-ok = Digite { "ok" } para fazer essa jogada.
terminal-no-hint-yet = Não há dica para seguir. Digite { "hint" } primeiro.
terminal-hint-is-stale = A partida andou desde essa dica. Digite { "hint" } para pedir outra.
terminal-target-is-idle = A meta de pontos só vale depois de { "rules hands=off" }.
terminal-option-is-idle = { $option } não faz diferença com as outras regras.
terminal-column-left-in-hand = Na mão
terminal-points-range = { $least } a { $most }
terminal-type-two-decks = Digite { $command }.
terminal-preset-or-kept = Comece de uma modalidade ({ "--preset" }) ou de regras salvas ({ "--kept" }). Use só uma das opções.
terminal-no-such-kept-rules = Você não salvou regras com o nome “{ $name }”. Você tem { $names }.
terminal-no-kept-rules = Não há regras salvas. Salve algumas no lobby da página e conecte este terminal àquele navegador com { "rummy link" }.
terminal-target-or-hands = A partida acaba por pontos ({ "--target" }) ou por rodadas ({ "--hands" }). Use só uma das opções.
terminal-flag-and-rule-disagree = { $flag } e { $rule } não coincidem. Use só uma das opções.

## Your own bot

terminal-no-such-opponent = Não existe o robô “{ $name }”. Escolha entre { $levels }, ou indique o seu como { "module:function" }.
terminal-bot-not-loaded = O robô { $bot } não carregou.
terminal-bot-raised = O robô { $bot } lançou uma exceção.
terminal-bot-ended = O robô { $bot } encerrou o próprio processo.
terminal-bot-late = O robô { $bot } não respondeu em { $seconds } s e foi interrompido.
terminal-bot-gave-no-move = O robô { $bot } retornou { $value }, que não é uma jogada.
terminal-bot-illegal = O robô { $bot } fez a jogada inválida { $move }. { $reason }
terminal-bot-substituted = O robô { $level } termina esta rodada por { $name }, que será recarregado para a próxima.

## Replaying

terminal-replay-title = Rodada { $hand } · { $place } de { $count }
terminal-replay-keys = → ou Enter: avança   ←: volta   ↓ ↑: rodada seguinte ou anterior   { "q" }: sai

## Typing a command

terminal-held-for-calls = Um instante: ainda podem gritar “Rummy!”.
terminal-not-sent = Não foi enviado: ainda não há conexão. Tente daqui a pouco.
terminal-line-too-long = Essa linha passa de { $limit } caracteres.
terminal-choose-a-number = Escolha um número de 1 a { $count }.
terminal-type-its-number = Digite o número, ou outro comando.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } no começo do jogo { $meld }: { $meld_cards }
        [high] { $cards } no fim do jogo { $meld }: { $meld_cards }
       *[none] { $cards } no jogo { $meld }: { $meld_cards }
    }
terminal-choice-swap = no jogo { $meld }: { $cards }
terminal-takes-no-words = Esse comando não leva nada depois. Para conversar, comece com { "say" }.
terminal-reconnecting = Reconectando…
terminal-number-prompt = número
terminal-draw-takes-no-card = { "draw" } compra do monte. Para uma carta do lixo, digite: { "take 6d" }
terminal-name-a-pile-card = Indique uma carta do lixo, como { $example }, ou um número de 1 a { $count }.
terminal-not-in-pile = Não há { $card } no lixo.
terminal-which-meld = Qual jogo?
terminal-no-meld = Você não tem jogo para baixar agora. Um exemplo: { "meld 7h 7s 7d" }
terminal-which-lay-off = Qual encaixe?
terminal-name-a-lay-off = Indique as cartas e, se quiser, o jogo e a ponta: { "lay qc" }, { "lay as 2 low" }
terminal-which-joker = Qual curinga?
terminal-name-a-swap = Indique a carta que um curinga da mesa substitui, como em: { "swap 7h" }
terminal-name-a-discard = Indique uma carta para descartar, como em: { "d 10s" }
terminal-name-a-player = Indique um nome ou o número do lugar. Na mesa: { $players }.
terminal-no-such-claim = Ninguém com esse nome está pedindo lugar.
terminal-no-claim = Ninguém está pedindo lugar.
terminal-name-a-claim = Diga quem: há pedidos de { $names }.
terminal-needs-a-number = Falta um número, como em: { $example }
terminal-name-a-level = Os níveis são { $levels }, como em: { "bot easy" } ou { "bot easy 3" }
terminal-add-a-seat = Não há lugar livre. Crie mais um com: { $command }
terminal-cover-whom = A vez é sua. Para um robô jogar por alguém, diga o nome, como em: { "cover Bo" }
terminal-longest-wait = Não dá para esperar mais que isso. Para parar os relógios, digite { "pause" }.
terminal-seconds-range = Escolha de { $least } a { $most } segundos.
terminal-timer-examples = { "timer 60" } ou { "timer off" }
terminal-hints-on-or-off = Digite { "hints on" } ou { "hints off" }. Para pedir uma dica, digite { "hint" }.
terminal-takeover-how = Digite { "takeover" } para pedir para ser anfitrião. Quem pediu pode desistir com { "takeover off" }.
terminal-not-a-borrower = { $name } não está em um lugar emprestado.
terminal-end-how = Isso encerra a partida toda. Digite { "end score" } (ganha quem lidera) ou { "end abandon" }.
terminal-muted = Você silenciou { $name }.
terminal-unmuted = Você voltou a ouvir { $name }.
terminal-no-such-hand =
    { $count ->
        [one] O placar da partida { $game } tem { $count } rodada.
       *[other] O placar da partida { $game } tem { $count } rodadas.
    }
terminal-earlier-game = A partida { $latest } ainda não tem rodada terminada, então esta é a partida { $game }.
terminal-this-game = Esta é a partida { $game }.
terminal-reviewing = Simulando outros jeitos de jogar a rodada…
terminal-cannot-save = Não foi possível salvar aí: { $error }
terminal-saved =
    { $count ->
        [one] { $count } rodada da partida { $game } foi salva. Para conferir: { $command }
       *[other] { $count } rodadas da partida { $game } foram salvas. Para conferir: { $command }
    }
terminal-sort-how = Ordene por { "suit" } (naipe), { "rank" } (valor) ou { "melds" } (jogos), como em: { "sort rank" }
terminal-no-such-command = “{ $word }” não é um comando. Digite { "help" } para ver a lista.
terminal-did-you-mean =
    { $count ->
        [1] “{ $word }” não é um comando. Você quis dizer { $first }? Digite { "help" } para ver a lista.
        [2] “{ $word }” não é um comando. Você quis dizer { $first } ou { $second }? Digite { "help" } para ver a lista.
       *[other] “{ $word }” não é um comando. Você quis dizer { $first }, { $second } ou { $third }? Digite { "help" } para ver a lista.
    }

## The help

terminal-help-draw = Compra do monte (ou só { "d" }).
terminal-help-take = Pega essa carta e as de cima; { "take" } sozinho, a do topo.
terminal-help-meld = Baixa trinca ou sequência; { "meld" } sozinho lista as suas.
terminal-help-lay = Encaixa em um jogo. Diga onde: { "lay qc 2" } ou { "lay as 2 low" }.
terminal-help-discard = Descarta, o que termina a sua vez.
terminal-help-undo = Desfaz o que você baixou, encaixou ou pegou nesta vez.
terminal-help-hint = Sugere uma jogada; { "ok" } faz a jogada.
terminal-help-pass = Encerra a rodada quando o monte acaba.
terminal-help-swap = Troca essa carta pelo curinga que a substitui na mesa.
terminal-help-rummy = Grita “Rummy!”; { "r 8h" } diz por qual carta.
terminal-help-say = Fala no chat.
terminal-help-mute = Silencia alguém até { "unmute" }. Anfitrião: { "mute Bo for all" }.
terminal-help-score = Placar por rodada; { "score 2" } mostra as cartas da rodada 2.
terminal-help-save = Salva as rodadas terminadas; { "save FILE" } diz onde.
terminal-help-review = O que mais custou na última rodada, e a sua melhor jogada.
terminal-help-values = Mostra quanto vale cada carta nesta mesa.
terminal-help-sort = Ordena por valor, ou de novo por naipe. Também: { "sort melds" }.
terminal-help-log = Mostra tudo o que aconteceu nesta rodada.
terminal-help-back = Retoma o seu lugar de um robô.
terminal-help-leave = Libera o seu lugar; durante a partida, um robô assume.
terminal-help-quit = Fecha esta janela. O lugar continua seu.
terminal-help-ready = Pede a próxima rodada (ou só Enter).
terminal-help-go = Continua depois de uma pausa.
terminal-help-table = Mostra a mesa.
terminal-help-wait = Em um script, espera até haver algo para decidir.
terminal-help-start = Começa a primeira rodada. Robôs ocupam os lugares livres.
terminal-help-rules = Muda as regras; { "rules persian" } recomeça de uma modalidade.
terminal-help-seats = Muda o número de lugares.
terminal-help-bot = Põe um robô; { "bot easy 3" } escolhe o lugar ou muda o de lá.
terminal-help-move = Muda alguém para esse lugar, para formar as duplas.
terminal-help-remove = Remove uma pessoa ou um robô.
terminal-help-ban = Remove uma pessoa e tranca a sala de uma vez.
terminal-can-come-back = { $name } pode entrar de novo, a menos que você digite { "lock" }. { "ban" } remove e tranca de uma vez.
terminal-help-lock = Ninguém mais entra nem assiste, até { "unlock" }.
terminal-help-allow = Dá a alguém o lugar que pediu.
terminal-help-deny = Recusa o pedido, ou retira um lugar prometido.
terminal-help-cover = Põe um robô para jogar por alguém até a pessoa voltar.
terminal-help-extend = Espera mais um minuto por alguém, a cada uso.
terminal-help-patience = Define em quantos segundos um robô assume.
terminal-help-timer = Limita cada turno a esses segundos; ou { "timer off" }.
terminal-help-hints = Desativa as dicas para todos, ou ativa com { "on" }.
terminal-help-bots = Lista os níveis, ou define todos; para um só, { "bot expert 3" }.
terminal-help-pace = Define o ritmo dos robôs; ou { "relaxed" }, ou { "normal" }.
terminal-help-deal = Dá as cartas da próxima rodada sem esperar.
terminal-help-pause = Pausa a partida, até { "go" }.
terminal-help-end = Encerra a partida como está; ou { "end abandon" }.
terminal-help-rematch = Depois de uma partida, volta ao lobby.
terminal-help-climb = Depois de vencer os robôs, joga o próximo nível.
terminal-help-host = Passa a mesa a outra pessoa.
terminal-help-confirm = Quem pegou o lugar emprestado é o dono: fim do empréstimo.
terminal-help-takeover = Pede para ser anfitrião se ele não voltar; ou { "takeover off" }.
terminal-help-help = Explica um comando.
terminal-help-joker = Diz que carta o curinga é; ou digite só { "joker" } e escolha.
terminal-help-more = Chat, placar, saída. Veja: { "help lobby" }, { "help host" }, { "help table" }.
terminal-help-rules-topic = Como jogar, com as regras desta mesa.
terminal-help-rules-footer = { "help" } lista as jogadas. { "rules" } lista as regras da casa, e { "help lobby" } diz como mudá-las.
terminal-help-typing = { "10s" }, { "TS" } e { "10♠" } são a mesma carta. Tab completa; ↑ repete.

## Arriving and leaving

terminal-cannot-save-seat = Não foi possível salvar o seu lugar, então { "rummy resume" } não vai achá-lo: { $error }
terminal-parting-gave-up = Você desistiu do lugar que estava esperando.
terminal-parting-promised =
    { $when ->
        [rematch] O lugar { $seat } é seu a partir da revanche. Para voltar: { $command }
       *[deal] O lugar { $seat } é seu a partir da próxima rodada. Para voltar: { $command }
    }
terminal-parting-covered = Um robô está no seu lugar. Para voltar: { $command }
terminal-parting-kept = Seu lugar fica guardado. Para voltar: { $command }
terminal-room-code = O código da sua sala é { $code }.
terminal-invite-link = Seus amigos abrem este link, ou o usam com { "rummy join" }: { $link }
terminal-link-is-local = Ele só funciona nesta máquina. Para outras, inicie o servidor com { "--lan" }.
terminal-bot-move-refused = a jogada do robô foi { $move }. { $reason }
terminal-ask-for-a-seat = Não há lugar livre. Pedir um ao anfitrião?
terminal-ask-to-be-let-in = Pedir ao anfitrião para entrar?
terminal-ask-all-the-same = Pedir mesmo assim?
terminal-request-is-kept = O pedido continua se você fechar esta janela. { $command } volta a ele, ou o cancela com { "--withdraw" }.
terminal-request-withdrawn = Seu pedido de lugar foi cancelado.
terminal-which-request = Indique um pedido de lugar, pelo código da mesa e, se preciso, { "--name" }. Para ver os seus: { "rummy resume --list" }
terminal-add-claim = { $reason } Para pedir um lugar, acrescente { "--claim" }; para entrar sem lugar, { "--unseated" }.
terminal-add-knock = { $reason } Para pedir para entrar, acrescente { "--knock" }; para um lugar que era seu, { "--claim" }.
terminal-no-saved-games = Você não tem partidas salvas.
terminal-token-needs-room = O token precisa da sala: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = Não foi possível acessar um servidor em { $server }: { $error }.
terminal-no-local-server = Não foi possível acessar um servidor em { $server }: { $error }. Inicie um com { "rummy serve" }, ou use o link que recebeu ou { "--server URL" }.
terminal-refused = Recusado: { $reason }
terminal-open-elsewhere = Essa partida está aberta em outro terminal. Feche-a lá primeiro.
terminal-your-name = Seu nome
terminal-yes-or-no = Digite { "y" } para sim ou { "n" } para não.
terminal-no-such-language = Não existe o idioma “{ $name }”. Escolha entre { $known }.
terminal-taking-another-seat = Você já tem um lugar aqui como { $name }. Ocupando outro; { "rummy resume" } volta a um deles.
terminal-back-to-own-seat = Você já tem um lugar aqui como { $name }. Voltar a ele?
terminal-whose-seat = Há lugares de { $names } na sala { $code } salvos aqui. Acrescente { "--name" }.
terminal-no-seat-in-room-for = Esta máquina não tem lugar salvo para { $name } na sala { $code }. Veja { "rummy resume --list" }.
terminal-no-seat-in-room = Esta máquina não tem lugar salvo na sala { $code }. Veja { "rummy resume --list" }.
terminal-no-seat-for = Esta máquina não tem lugar salvo para { $name }. Veja { "rummy resume --list" }.
terminal-no-seat = Esta máquina não tem lugar salvo. Veja { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }, { $server } (acabou)
       *[on] { $name }, { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }, contra robôs (acabou)
       *[on] { $name }, contra robôs
    }

## Tables and devices in the terminal

terminal-parting-place-kept = Você continua fazendo parte da mesa. Para voltar: { $command }
terminal-could-join-unseated = Para entrar sem lugar e esperar a próxima partida, rode de novo com { "--unseated" }.
terminal-claim-or-unseated = { "--claim" } pede um lugar, e { "--unseated" } entra sem lugar. Use só uma das opções.
terminal-server-too-old = O servidor é antigo demais para isso. Peça a quem cuida dele para atualizá-lo.
terminal-listed-your-turn = ▶ sua vez
terminal-listed-turn = vez de { $name }
terminal-listed-lobby = no lobby
terminal-listed-name = “{ $table }”
terminal-cannot-keep-key = Não foi possível guardar a chave deste terminal: { $error }
terminal-nobody-yet = Ninguém jogou em um servidor a partir daqui ainda. Entre em uma mesa ou use um link de outro aparelho: { "rummy link LINK" }
terminal-nobody-at-server = { $server } não conhece ninguém deste terminal. Entre em uma mesa ou use um link de outro aparelho: { "rummy link LINK" }
terminal-nobody-called = Ninguém aqui se chama { $name }. Neste terminal: { $names }.
terminal-which-server = Este terminal já jogou em { $servers }. Acrescente { "--server URL" }.
terminal-which-person = Este terminal é usado por { $names }. Acrescente { "--name" }.
terminal-add-yes = Isso exige uma resposta. Em um script, acrescente { "--yes" }.
terminal-nothing-changed = Nada foi alterado.
terminal-link-flags = { "--recovery" } serve para criar um link, e { "--merge" }, para usar um: { "rummy link LINK" }
terminal-link-made = No outro aparelho, abra este link ou use-o com { "rummy link" }. Ele funciona uma vez só, por { $minutes } minutos. Quem o usar pode jogar como { $name }, então não mostre a ninguém.
terminal-recovery-link-made = Guarde bem este link, fora desta máquina. Se perder todos os aparelhos, abra-o ou use-o com { "rummy link" }. Quem o tiver pode jogar como { $name }, até você criar outro ou desconectar este terminal por outro aparelho.
terminal-confirm-new-recovery = { $name } já tem um link de recuperação, que vai deixar de funcionar. Substituir?
terminal-confirm-link = Este link é de { $name }, em { $server }. Só use se for você. Adicionar este terminal aos aparelhos de { $name }?
terminal-confirm-owner = Dar a { $name } a administração do servidor { $server }?
terminal-now-owner = Agora { $name } administra o servidor. A página de administração fica no navegador. Para adicionar um: { "rummy link" }
terminal-confirm-merge = Este terminal tem mesas próprias, como { $old }. Passá-las para { $name }, do link, que poderá jogá-las nos próprios aparelhos?
terminal-linked-already = Este terminal já é um dos aparelhos de { $name }. O link continua valendo.
terminal-linked = Este terminal agora é um dos aparelhos de { $name }. Para ver as mesas: { "rummy resume --list" }
terminal-merged = As mesas jogadas aqui como { $old } agora são de { $name }.
terminal-kept-apart = As mesas jogadas aqui como { $names } ficam separadas. Para passá-las também, use um link novo com { "--merge NAME" }.
terminal-person = { $name }, em { $server }
terminal-column-id = Id
terminal-column-device = Aparelho
terminal-column-added = Desde
terminal-column-last-used = Último uso
terminal-device =
    { $kind ->
        [this] este terminal
        [terminal] um terminal
        [iphone] um iPhone
        [ipad] um iPad
        [android] um aparelho Android
        [mac] um navegador no Mac
        [windows] um navegador no Windows
        [linux] um navegador no Linux
       *[other] um navegador
    }
terminal-has-recovery-link = Há um link de recuperação. Para substituí-lo: { "rummy link --recovery" }
terminal-no-recovery-link = Não há link de recuperação. Para criar um: { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } Para criar outro: { "rummy link --recovery" }
terminal-me-flags = Para mudar algo, acrescente { "--rename NAME" }, { "--sign-out ID" } ou { "--forget" }.
terminal-one-change = Use só uma opção entre { "--rename" }, { "--sign-out" } e { "--forget" }.
terminal-no-such-device = { $name } não tem esse aparelho. Indique { "this" } ou um id: { $ids }.
terminal-confirm-sign-out = Desconectar { $device }, adicionado em { $added }, do perfil de { $name }?
terminal-confirm-last-sign-out = { $name } não tem outro aparelho nem link de recuperação, e nunca mais vai poder entrar. Desconectar { $device }?
terminal-signed-out = Você desconectou { $device } do perfil de { $name }.
terminal-confirm-forget = { $server } vai apagar os aparelhos e as configurações de { $name }, e { $name } vai sair de todas as mesas. O nome fica nas partidas terminadas. Não dá para desfazer. Continuar?
terminal-forgotten = O servidor esqueceu { $name }. O nome fica nas partidas terminadas.

## Cards

card-index-ace = A
card-index-jack = J
card-index-queen = Q
card-index-king = K
card-rank-ace = ás
card-rank-jack = valete
card-rank-queen = dama
card-rank-king = rei
card-of-clubs = { $rank } de paus
card-of-diamonds = { $rank } de ouros
card-of-hearts = { $rank } de copas
card-of-spades = { $rank } de espadas
card-joker = curinga
card-joker-as = curinga como { $card }
page-no-cards = nada

## Throughout the page

page-the-host = Anfitrião
page-title = Rummy 500
page-description = Jogue Rummy 500 com os amigos. Sem instalar nada e sem cadastro.
page-needs-javascript = Rummy 500 precisa de JavaScript.
page-not-loaded = Não foi possível carregar Rummy 500. Tentando de novo…
page-language = Idioma
page-language-of-browser = Auto: { $language }
page-language-not-loaded = Não foi possível carregar esse idioma. Confira a conexão.
page-title-your-turn = ▶ Sua vez · Rummy 500
page-it-is-your-turn = Sua vez
page-close = Fechar
page-reconnecting = Reconectando…
page-not-connected = Ainda sem conexão. Tente daqui a pouco.

## Parts of the page

page-part-loading = Carregando…
page-part-unreachable = Não foi possível carregar. Confira a conexão.
page-part-outdated = Rummy 500 foi atualizado. Recarregue a página para ver isto.
page-reload = Recarregar

## The first screen

page-finding-table = Procurando a mesa…
page-home = Início
page-your-name = Seu nome
page-play-bots = Jogar contra robôs
page-new-game = Nova partida
page-against-bots = Contra robôs
page-with-friends = Com amigos
page-learn = Aprender
page-shall-we-play = Vamos jogar?
page-shall-we-play-name = Vamos jogar, { $name }?
page-your-turn-name = Sua vez, { $name }
page-play-your-turn = Jogar a sua vez
page-start-table = Criar uma mesa
page-what-a-table-offers = Dê um nome a ela e jogue ao vivo ou por dias.
page-join-with-code = Entrar com código
page-back = Voltar
page-default-name = Visitante
page-code-or-link = Código ou link da mesa
page-join = Entrar
page-your-games = Suas partidas
page-confirm-remove-game = Remover esta partida da lista? Para continuar jogando, você teria que pedir o seu lugar de novo.
page-remove-game = Remover a partida { $code }
page-game-expired = Expirou
page-game-finished = Acabou
page-game-resume = Continuar
page-game-your-turn = Sua vez
page-game-turn-of = Vez de { $name }
page-game-not-dealt = Ainda não começou
page-game-slow = Sem pressa
page-game-place = { $place }º lugar de { $of }
page-confirm-unlist = Remover esta partida da sua lista? O link dela continua levando ao seu lugar.

## A game against bots

page-change = Mudar
page-solo-opponents =
    { $count ->
        [one] { $count } robô { $level }
       *[other] { $count } robôs de nível { $level }
    }
page-solo-hands =
    { $hands ->
        [one] { $hands } rodada
       *[other] { $hands } rodadas
    }
page-solo-target = Até { $target }
page-length = Duração

## The guided hand

page-teach-me = Quero aprender
page-teach-me-offer = Nunca jogou? Aprenda em três minutos.
page-teach-me-line = Uma rodada, passo a passo.
tutorial-opponents-name = Dani
tutorial-hand = Vamos jogar Rummy com Dani! Estas cartas são a sua mão. Você ganha pontos colocando cartas na mesa.
tutorial-draw = Sua vez começa com uma carta nova. As cartas viradas para baixo são o monte. Tire uma de lá: isso se chama comprar.
tutorial-set = Que sorte: três setes! Três ou quatro cartas com o mesmo número ou letra formam uma trinca. Pôr a trinca na mesa é baixar um jogo.
tutorial-run = Muito bem! Você tem 3, 4 e 5, todos de copas. Três ou mais cartas seguidas, do mesmo naipe, formam uma sequência.
tutorial-discard = Ótimo! Sua vez termina quando você joga uma carta fora. Isso se chama descartar.
tutorial-pile = Sua carta foi para o lixo, virada para cima. Na sua vez é sempre assim: comprar, baixar se der e descartar. Agora é a vez de Dani.
tutorial-opponents-run = Dani comprou uma carta e baixou uma sequência: 8, 9 e 10 de espadas. Depois, descartou uma dama.
tutorial-draw-again = Sua vez de novo. Comece com uma carta nova.
tutorial-lay-off = Depois do 10 vem o valete (J), então o seu valete de espadas cabe na sequência de Dani. Juntar uma carta assim se chama encaixar.
tutorial-keep-queens = Boa! Agora termine a sua vez. Guarde as duas damas (Q): com mais uma, você faz uma trinca.
tutorial-lay-off-scores = Seu valete está na sequência de Dani, mas os pontos são seus. Agora é a vez de Dani.
tutorial-opponents-set = Dani baixou três reis. Agora olhe o lixo. A dama que faltava está lá!
tutorial-dig = Em vez de comprar, você pode pegar do lixo. Vá buscar a dama! Todas as cartas em cima dela vêm junto.
tutorial-must-play = A carta que você foi buscar lá embaixo tem que ir para a mesa nesta mesma vez. Baixe a sua trinca de damas!
tutorial-lay-off-again = Veio um sete junto com a dama. Ele encaixa na sua trinca de setes.
tutorial-last-card = Sobrou só uma carta! Descarte e veja o que acontece.
tutorial-went-out = Suas cartas acabaram: você bateu! Aí todo mundo para e conta os pontos. Estas são as cartas que você baixou.
tutorial-your-points = Carta de número vale o próprio número. Valete, dama e rei valem 10. As suas somam { $yours } pontos!
tutorial-opponents-points = Dani baixou estas cartas. Elas somam { $tabled } pontos.
tutorial-caught = Mas Dani ainda tinha estas. Carta que sobra na mão tira pontos, e um ás custa 15! Dani perde { $held }.
tutorial-result = { $tabled } menos { $held }: Dani fica com { $theirs }. Você tem { $yours }, então está na frente!
tutorial-end = Você já sabe jogar Rummy! Numa partida de verdade, as cartas são dadas de novo até alguém chegar a { $target } pontos. Na dúvida, toque em Dica.
tutorial-against-the-rules = Boa tentativa! { $why }
tutorial-allowed-but-later = Bem pensado: essa jogada também vale. Mas vamos aprender esta primeiro.
tutorial-not-now = Ainda não, mas tudo bem. Vamos fazer isto primeiro.
tutorial-read-first = Ainda não é hora de jogar. Quando quiser, toque em Avançar.
tutorial-no-such-step = A rodada guiada tem os passos de 0 a { $last }.
tutorial-tap-cards = Na sua mão, toque em { $cards }.
tutorial-tap-pile-card = No lixo, toque em { $card }.
tutorial-put-back = Opa, essa não. Toque de novo em { $card } para devolver.
tutorial-tap-button = Agora toque em { $button }.
tutorial-keys = Teclas: Tab avança, ← e → andam pelas cartas, Enter toca.
tutorial-progress = Passo { $step } de { $steps }
tutorial-guide = O que fazer
tutorial-card-points = { $card }: { $points }
tutorial-next = Avançar
tutorial-skip = Pular
tutorial-again = Aprender de novo
tutorial-play = Jogar contra robôs fáceis
tutorial-opponents = Você vai jogar contra { $count } robôs fáceis. O computador joga por eles, como jogou por Dani.

## You and your devices

page-playing-as = Jogando como { $name }
page-playing-as-someone-new = Jogando como outra pessoa
page-i-am-someone-else = Sou outra pessoa
page-another-name-is-another-person = Será uma nova pessoa neste aparelho. { $name } continua com as próprias partidas.
page-you = Nome, avatar e aparelhos
page-change-name = Mudar nome
page-renamed = Seu nome mudou, também nas suas mesas.
page-your-face = Seu avatar
page-face =
    { $face ->
        [fox] Raposa
        [panda] Panda
        [frog] Sapo
        [bear] Urso
        [lion] Leão
        [tiger] Tigre
        [rabbit] Coelho
        [cat] Gato
        [koala] Coala
        [hamster] Hamster
        [wolf] Lobo
        [unicorn] Unicórnio
        [owl] Coruja
        [penguin] Pinguim
        [raccoon] Guaxinim
        [polar-bear] Urso-polar
        [octopus] Polvo
        [turtle] Tartaruga
        [chick] Pintinho
        [whale] Baleia
        [giraffe] Girafa
        [zebra] Zebra
        [dragon] Dragão
       *[dog] Cachorro
    }
page-your-devices = Seus aparelhos
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac ou iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = Terminal
page-device-other = Navegador
page-device-numbered = { $kind } { $number }
page-this-device = Este aparelho
page-device-dates = Adicionado: { $added }; último uso: { $seen }
page-sign-out = Desconectar
page-confirm-sign-out =
    Desconectar { $name } desse aparelho ({ $device })?
    { $note }
page-confirm-sign-out-last = Este é o seu último aparelho. Só o link de recuperação traz as suas partidas de volta. Desconectar?
page-confirm-sign-out-for-good = Este é o seu último aparelho e você não tem link de recuperação: vai perder as suas partidas para sempre. Desconectar?
page-forget-me = Esquecer meu perfil
page-forgetting-keeps-games = O servidor pode esquecer você. Seu nome fica nas partidas terminadas.
page-confirm-forget-me = Esquecer { $name } para sempre? Você sai de todas as mesas, e seus aparelhos e configurações são apagados. Seu nome fica nas partidas terminadas.
page-forgotten = O servidor esqueceu você. Seu nome fica nas partidas terminadas.
page-add-device = Adicionar aparelho
page-add-device-how = Abra este link no outro aparelho. Ele funciona uma vez só, até { $time }. Quem o usar pode jogar como você.
page-add-device-by-pasting = No app da tela inicial, cole em “Entrar”.
page-add-terminal = No terminal: { $command }
page-device-link-expired = O link expirou.
page-make-another-link = Criar outro
page-device-added = O aparelho foi adicionado.
page-make-recovery-link = Criar link de recuperação
page-replace-recovery-link = Substituir link de recuperação
page-confirm-replace-recovery-link = Substituir o link de recuperação? O antigo deixa de funcionar.
page-recovery-link-how = Este link traz as suas partidas de volta se você perder todos os aparelhos. Ele só aparece agora, então guarde em outro local, em segredo: quem o tiver pode jogar como você.
page-save-as-file = Salvar como arquivo
page-recovery-file = Abra este link para voltar a jogar Rummy 500 como { $name }. Não mostre a ninguém.
page-recovery-nudge = Se você perder este aparelho, um link de recuperação traz as suas partidas de volta.
page-no-thanks = Não precisa
page-making-link = Criando o link…
page-link-when-online = O link será criado quando a conexão voltar.
page-checking-link = Conferindo o link…
page-link-of = Link de { $name }
page-recovery-link-of = Link de recuperação de { $name }
page-link-would-add = Ele conecta este aparelho como { $name }, com todas as partidas dessa pessoa.
page-already-this-device = Este aparelho já está conectado como { $name }.
page-link-was-not-used = Este aparelho não foi adicionado. Para adicionar, abra o link de novo.
page-only-your-own-link = Só use um link criado por você. Quem o criou pode ver as suas cartas e jogar no seu lugar.
page-merge-me = Já joguei aqui como { $other }. Passar essas partidas para { $name }.
page-become-owner = Administrar este servidor
page-owner-explained = Você vê quem está aqui, devolve o acesso às pessoas e pode apagar mesas. Nenhuma carta é mostrada.
page-be-owner = Administrar
page-bot-finishes-hand = Um robô termina esta rodada por você. Você volta a jogar na próxima.
page-server = Seu servidor
page-server-overview = Resumo
page-server-tables = Mesas
page-server-people = Pessoas
page-server-stored = Guardado
page-server-is-well = Está tudo certo.
page-server-last-backup = Último backup: { $when }. Guardados: { $kept }.
page-server-no-backup-yet = Ainda não há backup.
page-server-warnings = Avisos no registro: { $count }
page-server-closed = Impedir que estranhos criem mesas
page-server-closed-explained = Só poderá criar uma quem já esteve aqui em uma mesa com alguém. Um convite sempre funciona.
page-server-still-reading = Ainda contando: há mais do que isto.
page-server-search = Buscar por nome ou código
page-server-nothing-found = Nada encontrado.
page-server-page-of = Página { $page } de { $pages }
page-server-earlier-page = Página anterior
page-server-later-page = Próxima página
page-server-stage-lobby = Reunindo
page-server-stage-playing = Em partida
page-server-stage-over = Partida encerrada
page-server-stage-unreadable = Danificada
page-server-owner = Administra
page-server-host = Anfitrião
page-server-last-here = Última vez: { $day }
page-server-no-device = Sem aparelho
page-server-let-back-in = Devolver o acesso
page-server-confirm-way-back = { $name } perdeu todos os aparelhos? Usar este link desconecta todos os outros, e as mesas são avisadas.
page-server-way-back-how = Envie isto só para { $name }, para abrir no aparelho novo. Vale uma vez, até { $until }. Substitui qualquer link anterior.
page-server-forget = Esquecer esta pessoa
page-server-confirm-forget = Esquecer { $name } para sempre? A pessoa sai de todas as mesas, e seus aparelhos e estatísticas são apagados.
page-server-confirm-host = Passar para { $name } o papel de anfitrião de { $code }? A mesa é avisada.
page-server-delete-table = Apagar esta mesa
page-server-confirm-delete = Apagar { $code } ({ $table }) para sempre, com todas as partidas e a classificação?
page-not-now = Agora não
page-device-linked = Este aparelho está conectado como { $name }.

## Following a link

page-link-opens-no-seat = Esse link não abre mais nenhum lugar.
page-seat-no-longer-yours = Esse lugar não é mais seu.
page-who-is-playing = Quem vai jogar?
page-link-is-for-another-seat = Este navegador já tem um lugar nesta mesa, e o link é de outro. Os dois ficam guardados.
page-open-only-your-seat = Abrir um lugar mostra as cartas dele, então abra só o seu.
page-open-link-seat = Abrir o lugar do link
page-open-browser-seat = Abrir o lugar deste navegador
page-play-as = Jogar como { $name }
page-try-again = Tentar de novo
page-link-expired = Este link expirou, ou o código está errado.
page-start-new-table = Criar outra mesa
page-nobody-of-that-name = Ninguém com esse nome tem lugar aqui.
page-table-by-code = Mesa { $code }
page-table-is-locked = Esta mesa está trancada, mas você pode pedir ao anfitrião para entrar.
page-ask-to-join = Pedir para entrar
page-same-name-for-own-seat = Você estava jogando aqui? Use o mesmo nome.
page-ask-for-my-seat = Pedir meu lugar
page-ask-host = Não há lugar livre, mas você pode pedir um ao anfitrião.
page-ask-another-player = Não há lugar livre, mas você pode pedir um. O anfitrião está ausente, então outra pessoa vai responder.
page-ask-and-wait = Não há lugar livre, nem ninguém aqui para liberar um. Você pode pedir e esperar alguém chegar.
page-seat-just-taken = Esse lugar acabou de ser ocupado.
page-table-by-host = Mesa de { $name }
page-just-watch = Só assistir
page-join-unseated = Entrar sem lugar
page-invitation-is-slow = Esta é uma mesa sem pressa: cada pessoa joga a sua vez quando pode, ao longo de dias.
page-close-and-come-back = Pode fechar esta página. Mais tarde, abra o link da mesa neste aparelho para ver a resposta.
page-request-is-listed = Pode fechar esta página. O pedido fica na sua tela inicial, em todos os seus aparelhos.
page-every-seat-taken = Todos os lugares estão ocupados. Se algum vagar, vai aparecer aqui.
page-take-over-from-bot = Assumir o lugar de { $name }, um robô
page-which-seat = Qual lugar
page-any-seat = Qualquer um
page-ask-for-a-seat = Pedir um lugar
page-had-a-seat = Tinha um lugar aqui? Peça de volta.
page-i-am = Sou { $name }
page-seat-not-offered = Meu lugar não aparece
page-seat-open-elsewhere = Ele ainda está aberto em outro aparelho. Lá, escolha “Nome, avatar e aparelhos” no menu e adicione este. Se o outro estiver desligado ou fechado, o seu lugar aparece aqui em até um minuto.
page-is-this-you = É você?
page-namesake-is-away = Alguém com esse nome já tem lugar aqui e está ausente.
page-yes-i-am = Sim, sou { $name }
page-someone-else = Não, sou outra pessoa
page-nobody-can-answer = Ninguém pode responder ainda
page-waiting-for-answer = Esperando a resposta…
page-asked-as = Você pediu como { $name }.
page-cancel-request = Cancelar o pedido
page-old-browser-can-open = Se o lugar é seu, o navegador em que você jogava pode abri-lo sem pedir a ninguém.
page-can-only-be-lent = Com o anfitrião ausente, o lugar só pode ser emprestado: você jogaria como uma nova pessoa, sem o papel de anfitrião.
page-gave-up-promised-seat = Você desistiu do lugar.
page-gave-up-own-seat = Você liberou o seu lugar.
page-back-to-table = Voltar a esta mesa

## The lobby

page-invite-friends = Convidar amigos
page-done = Pronto
page-change-places = Trocar de lugar com
page-leads-with =
    { $wins ->
        [one] { $name } lidera com { $wins } vitória
       *[other] { $name } lidera com { $wins } vitórias
    }
page-bots-fill-seats =
    { $count ->
        [one] Um robô joga no lugar livre
       *[other] Robôs jogam nos lugares livres
    }
page-seat-count = { $count } lugares
page-send-invite = Enviar convite
page-players = Jogadores
page-rules = Regras
page-house-rules = Regras da casa
page-name-and-settings = Nome da mesa, robôs e tempos
page-bots-and-timers = Robôs e tempos
page-seats = Lugares
page-waiting-for-deal = Esperando { $name } dar as cartas…
page-deal = Dar as cartas
page-link-is-local = Este link só funciona neste computador. Para mais gente entrar, inicie o servidor com --lan.
page-table-code = Código da mesa
page-link-copied = Link copiado.
page-copy-selected-link = Copie o link selecionado.
page-link = Link
page-copy-link = Copiar link
page-share = Compartilhar
page-qr-code = QR code do link
page-keep-your-rules = Manter as suas regras?
page-preset-would-undo = A modalidade { $preset } substituiria estas regras:
page-add-preset = Juntar { $preset } às minhas regras
page-start-afresh = Recomeçar com { $preset }
page-number-range = Escolha um número inteiro de { $least } a { $most }.
page-rule-auto = Auto
page-rule-is-idle = Com as outras regras como estão, isto não faz diferença.
page-rules-changed =
    { $count ->
        [one] { $count } mudança
       *[other] { $count } mudanças
    }
page-rules-changed-from =
    { $count ->
        [one] { $preset }, com { $count } mudança
       *[other] { $preset }, com { $count } mudanças
    }
page-put-back = Restaurar: { $label }
page-values-tabled = Na mesa
page-values-held = Na mão
page-values-when-online = Os valores aparecem quando a conexão voltar.
page-name-for-rules = Um nome para estas regras
page-keep-rules = Salvar
page-rules-name-is-a-preset = “{ $name }” já é uma modalidade. Escolha outro nome.
page-rules-need-name = Primeiro dê um nome a estas regras.
page-rules-kept = Suas regras foram salvas como “{ $name }”.
page-rules-not-stored = Este navegador não salva nada, então estas regras só duram até você sair desta página.
page-your-own-rules = Suas regras
page-no-house-rules = Sem regras da casa
page-delete-rules = Apagar { $name }
page-confirm-delete-rules = Apagar as suas regras “{ $name }”?
page-confirm-replace-rules = Substituir as suas regras “{ $name }” por estas?
page-too-many-rules = Não dá para salvar mais regras. Apague algumas primeiro.
page-last-rules-used = Esta mesa começa com as suas últimas regras.
page-last-rules-no-calls = Esta mesa começa com as suas últimas regras, mas ninguém grita “Rummy!” em partida sem pressa.
page-last-rules-unsuited = Suas últimas regras não servem para esta mesa, então ela começa com as clássicas.
page-working-out-length = Calculando a duração…
page-use-two-decks =
    { $hands ->
        [one] Usar dois baralhos: cerca de { $hands } rodada
       *[other] Usar dois baralhos: cerca de { $hands } rodadas
    }
page-game-is-over = A partida { $game } acabou.
page-last-game = A última partida
page-result = Resultado
page-review = Análise

## A table's name, and slow games

page-table-name = Nome da mesa (opcional)
page-save-name = Salvar
page-name-saved = O nome foi salvo.
page-kept-for =
    { $days ->
        [one] O link não muda. A mesa fica guardada por { $days } dia após a última jogada.
       *[other] O link não muda. A mesa fica guardada por { $days } dias após a última jogada.
    }
page-slow-game = Partida sem pressa, ao longo de dias
page-slow-explained = Esta é uma partida sem pressa: jogue a sua vez quando puder.
page-days-for-turn = Prazo do turno, antes de um robô jogar
page-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
page-turn-may-take-days =
    { $days ->
        [one] Um robô joga o turno que ficar parado por { $days } dia.
       *[other] Um robô joga o turno que ficar parado por { $days } dias.
    }
page-your-deadline = Jogue até { $time }, ou um robô joga por você.
page-their-deadline = { $name } tem até { $time }.
page-overdue-days = A mesa espera { $name } jogar há uma semana ou mais.
page-have-bot-play-turn = Pôr um robô para jogar este turno
page-prompt-may-close = Vez de { $name }. Pode fechar esta página.
page-next-hand-is-coming = A próxima rodada já vem.
page-since-your-turn = Desde a sua última vez
page-show-missed = Ver
page-your-turn-waits = A partida andou, e é a sua vez.
page-continue = Continuar
page-next-result = Próximo resultado
page-skip-results = Pular o resto

## Sitting out

page-waiting-for-seats = Esperando lugar ({ $count })
page-sitting-out = De fora ({ $count })
page-sit-out = Ficar de fora desta partida
page-sit-out-next = Ficar de fora da próxima
page-play-next-game = Jogar a próxima partida
page-sit-them-out = Deixar de fora
page-give-a-seat = Dar um lugar
page-you-sit-out = Você está de fora.
page-you-wait-for-seat = Todos os lugares estão ocupados. Você está na fila para quando um vagar.
page-you-asked-for-seat = Você pediu o lugar de { $holder }.
page-you-wait-for-next-game = Você joga a próxima partida, se houver lugar.
page-stop-waiting = Prefiro ficar de fora
page-ask-for-bots-seat = Pedir o lugar de um robô
page-absent =
    { $count ->
        [one] { $names } não está aqui.
       *[other] { $names } não estão aqui.
    }
page-absent-seats-go-to = Deixe de fora quem falta, para dar lugar a { $waiting }.
page-absent-seats-are-freed = Deixe de fora quem falta, e robôs completam a mesa, a menos que você reduza os lugares.
page-absent-lose-nothing = Quem fica de fora mantém os resultados.
page-sit-out-absent = Deixar de fora
page-change-name-here = Mudar meu nome aqui
page-name-at-table = Seu nome nesta mesa
page-confirm-leave-unseated = Sair desta mesa? Seus resultados ficam na classificação.

## Standings

page-standings = Classificação
page-this-season = Esta temporada
page-all-time = Geral
page-season = Temporada { $season }
page-season-since = Temporada { $season }, desde { $time }
page-no-game-counted = Nenhuma partida contou ainda.
page-column-player = Nome
page-column-games = Jogou
page-column-wins = Ganhou
page-column-points = Pontos
page-column-best-hand = Melhor rodada
page-new-season = Começar nova temporada
page-confirm-new-season = Começar uma nova temporada? Todos recomeçam do zero. A classificação geral é mantida.

## Bots, timers and lock

page-bots = Ritmo e nível dos robôs
page-bot-pace = Ritmo dos robôs
page-pace =
    { $pace ->
        [relaxed] Calmo
        [fast] Rápido
       *[normal] Normal
    }
page-bots-level = Nível de todos os robôs
page-level-of = Nível de { $name }
page-level-mixed = Misto
page-turn-time = Tempo por turno
page-away-time = Espera por quem está ausente
page-allow-hints = Permitir dicas
page-lock-table = Trancar a mesa: ninguém mais entra nem assiste
page-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
page-no-limit = Sem limite
page-turn-may-take =
    { $seconds ->
        [one] Cada turno pode levar { $seconds } segundo.
       *[other] Cada turno pode levar { $seconds } segundos.
    }
page-turns-not-timed = Os turnos não têm limite de tempo.
page-hints-allowed = Dicas permitidas.
page-hints-off = Dicas desativadas.
page-bots-are = Os robôs que completam a mesa ou jogam por alguém são do nível { $level }.
page-bot-covers-after =
    { $seconds ->
        [one] Um robô joga por quem está ausente depois de { $seconds } segundo.
       *[other] Um robô joga por quem está ausente depois de { $seconds } segundos.
    }
page-locked-against-newcomers = A mesa está trancada: ninguém mais entra nem assiste.

## Seats

page-confirm-remove-player = Remover { $name } da mesa?
page-can-come-back = Enquanto a mesa não estiver trancada, quem tem o link pode voltar.
page-what-a-lock-does = Com a mesa trancada, quem chegar terá de pedir a você, e quem assiste sai. Uma TV ligada continua ligada.
page-make-host = Tornar anfitrião
page-confirm-make-host = Tornar { $name } anfitrião? Essa pessoa vai comandar a mesa, e você jogará como os demais.
page-this-is-the-owner = É { $owner }
page-confirm-owner = { $name } e { $owner } são a mesma pessoa? { $name } ficará com o lugar e seus resultados aqui, e os aparelhos antigos de { $owner } não o abrirão mais.
page-take-over = Pedir para ser anfitrião
page-confirm-take-over = Pedir para ser anfitrião? Todos serão avisados, com uma data. Você assume nesse dia, se o anfitrião não voltar antes.
page-cancel-takeover = Desistir de ser anfitrião
page-free-seat = Lugar livre
page-remove = Remover
page-remove-and-lock = Remover e trancar a mesa
page-remove-the-others = Remover todas as outras
page-mute = Silenciar
page-unmute = Voltar a ouvir
page-mute-for-everyone = Silenciar para todos
page-unmute-for-everyone = Deixar todos ouvirem
page-have-bot-cover = Pôr um robô para jogar
page-former-winner =
    { $wins ->
        [one] { $name } ({ $wins } vitória)
       *[other] { $name } ({ $wins } vitórias)
    }
page-no-longer-seated = Agora sem lugar: { $winners }

## Notes under a name

page-note-you = você
page-note-away = ausente
page-note-host = anfitrião
page-note-stand-in-host = suplente do anfitrião
page-note-wins =
    { $wins ->
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
page-note-sits-out-next = fora da próxima
page-note-team = dupla { $letter }
page-note-stand-in = suplente
page-note-left = saiu
page-note-bot-playing = robô joga
page-note-no-calls = não grita
page-cards-held =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-points-on-table = { $points } na mesa
page-total-points = total { $total }

## The bar and the menu

page-menu = Menu
page-keeps-your-seat = guarda o seu lugar
page-players-and-invite = Jogadores e convite
page-just-for-you = Só para você
page-the-table = A mesa
page-scores = Placar
page-chat = Chat
page-chat-unread = Chat, não lido
page-sound-on = Ligar o som
page-sound-off = Desligar o som
page-to-target = até { $target }
page-tie-break = Rodada { $hand } · desempate
page-you-are-watching = assistindo
page-watchers = { $count } assistindo
page-log-and-chat = Jogadas e chat
page-this-hand = Esta rodada
page-how-to-play = Como jogar
page-host-controls = Controles do anfitrião
page-move-device = Passar para outro aparelho
page-move-device-warning = Abra este link no outro aparelho. Quem o tiver pode jogar no seu lugar, então não mostre a ninguém.
page-large = Cartas grandes
page-four-colours = Quatro cores
page-sound = Som
page-television = TV
page-television-number = TV { $number }
page-shows-its-number = mostra este número
page-television-explained = Ponha a mesa e o placar em uma tela que todos vejam. Ela nunca mostra uma mão em jogo.
page-television-type-this = No navegador da TV, acesse:
page-television-here = Abrir neste aparelho
page-television-show = Mostrar a mesa
page-television-locked = A mesa está trancada. Para acrescentar uma TV, o anfitrião precisa destrancá-la por um momento.
page-unlock = Destrancar a mesa
page-scan-or-go-to = Para entrar, leia o código ou acesse
page-leave-table = Sair da mesa
page-confirm-leave-game = Sair e deixar um robô jogar por você?
page-confirm-give-up-seat = Liberar o seu lugar?

## Notices, and no connection

page-push-offer = Receber uma notificação neste aparelho quando for a sua vez?
page-push-accept = Quero receber
page-push-decline = Não precisa
page-push-switch = Notificar este aparelho na minha vez
page-push-turning-on = Ativando as notificações…
page-push-needs-https = As notificações exigem um endereço https, e o deste servidor é http. Deixe esta aba aberta: o título dela avisa a sua vez.
page-push-needs-installing = Para receber notificações no iPhone ou iPad, toque em Compartilhar, depois em Adicionar à Tela de Início, e abra Rummy 500 por lá. Até lá, o título desta aba avisa a sua vez.
page-push-needs-linking = Nesta versão do iOS, o app não vai reconhecer você de início. Abra aqui “Nome, avatar e aparelhos”, toque em “Adicionar aparelho” e cole o link em “Entrar”, no app.
page-push-needs-cookie = As notificações exigem o cookie deste site, que o navegador bloqueou. Deixe esta aba aberta: o título dela avisa a sua vez.
page-push-needs-own-device = Este aparelho tem um link para o seu lugar, mas não é um dos seus aparelhos. Para receber notificações aqui, adicione-o pelo aparelho em que você entrou.
page-push-not-in-browser = Este navegador, ou esta janela anônima, não recebe notificações. Deixe esta aba aberta: o título dela avisa a sua vez.
page-push-blocked = As notificações deste site estão bloqueadas. Permita-as nas configurações do navegador ou do aparelho. Até lá, o título desta aba avisa a sua vez.
page-push-not-allowed = As notificações continuam desativadas. Ative no menu e escolha Permitir quando o navegador perguntar.
page-push-service-failed = Este navegador não conseguiu acessar o serviço de notificações, que pode estar desativado nas configurações dele. Tente de novo pelo menu.
page-offline = Sem acesso ao servidor. Confira a conexão. Suas partidas ficam guardadas lá até você voltar.
page-offline-retry = Tentar de novo

## Host controls

page-confirm-score-first-hand = Encerrar a partida agora, com o placar como está? Se ninguém baixou ainda, ninguém ganha.
page-confirm-score-game = Encerrar a partida agora, com o placar como está?
page-confirm-abandon = Encerrar a partida agora, sem que ninguém ganhe?
page-pause = Pausar
page-go-on = Continuar
page-deal-next-hand = Começar já a próxima rodada
page-end-and-score = Encerrar valendo o placar
page-abandon = Cancelar a partida

## How to play

how-cards-title = As cartas
how-aim = Faça pontos colocando na mesa grupos de cartas que combinam, e tente ficar sem nenhuma na mão.
how-deal =
    { $decks ->
        [one] Cada pessoa recebe { $count } cartas, de um só baralho.
       *[other] Cada pessoa recebe { $count } cartas, de dois baralhos.
    }
how-stock = As cartas que sobram ficam viradas para baixo. Elas são o monte.
how-pile = As cartas jogadas fora ficam em fila, viradas para cima. Elas são o lixo. A mais nova é a carta de cima: aqui, { $card }.
how-turn = Sua vez tem três passos.
how-draw-title = 1. Compre
how-draw = Compre uma carta do monte ou pegue a carta de cima do lixo.
how-top-must-play = Mesmo a carta de cima só pode ser pega se for para a mesa nesta vez.
how-dig = Ou vá mais fundo: pegue { $card } e tudo o que veio depois (aqui, { $top_card }). Aí a carta mais funda tem que ir para a mesa nesta mesma vez.
how-meld-title = 2. Baixe cartas, se quiser
how-meld = Um grupo de cartas na mesa é um jogo. Pode ser uma trinca ou uma sequência.
how-set = A trinca tem três cartas do mesmo valor, ou quatro (quadra), de naipes diferentes.
how-run = A sequência tem três ou mais cartas seguidas, do mesmo naipe.
how-joker =
    { $count ->
        [one] Cada baralho tem { $count } curinga, que substitui qualquer carta: aqui, { $card }.
       *[other] Cada baralho tem { $count } curingas. Um curinga substitui qualquer carta: aqui, { $card }.
    }
how-lay-off = Encaixar é juntar uma carta ao jogo de qualquer pessoa: aqui, { $card }. Os pontos da carta são seus.
how-discard-title = 3. Descarte
how-discard = Jogue uma carta no lixo. Esse é o descarte, e ele termina a sua vez.
how-end-title = O fim da rodada
how-go-out = A rodada acaba quando alguém fica sem cartas. Isso é bater.
how-tactics-title = Plantar e segurar
how-tactics = Não é preciso baixar um jogo na hora, e dá para vencer sem estes dois truques. Eles funcionam melhor a dois, enquanto a outra pessoa ainda tem muitas cartas. Cada figura mostra uma mão e, depois, o lixo.
how-plant = Para plantar, descarte uma carta de um jogo (aqui, { $card }) e fique com as outras duas. Depois, pegue até ela: você recupera o jogo e leva tudo o que caiu por cima. Alguém pode pegar antes.
how-hold-back = Segurar é deixar um jogo na mão. Ali ninguém encaixa nele, então uma carta que o aumente (aqui, { $card }) tem mais chance de esperar por você no lixo.
how-tactics-risk = Se alguém bater, tudo o que você tem na mão conta contra. Quando alguém estiver com só duas ou três cartas, baixe o que puder.
how-score-title = Pontuação
how-score = As cartas que você pôs na mesa contam a seu favor. As que sobram na mão contam contra.
how-win = Aí ganha quem tiver o maior total.

## The rest of How to play

page-how-to-when-online = Isto aparece quando a conexão voltar.
page-how-to-sort = Ordene “Por jogos” para ver o que combina. Uma linha verde liga um jogo, e uma tracejada liga duas cartas que precisam de uma terceira.
page-at-this-table = Nesta mesa
page-how-to-read-figures = Sob cada nome: as cartas na mão, os pontos na mesa nesta rodada e o total.
page-controls = Controles
page-how-to-tap = Toque nas cartas para selecioná-las e depois em um botão ou em um jogo que acender. Com o mouse, ou se a mão couber inteira, você também pode arrastá-las: para a mesa, um jogo, o lixo ou outra posição na mão.
page-how-to-use-keys = No teclado: Tab muda de área, ← → andam pelas cartas, Espaço seleciona, Shift com ← → move uma carta.

## Chat and log

page-no-hand-in-play = Nenhuma rodada em andamento.
page-hand-so-far = Esta rodada até agora
page-will-be-sent = A mensagem será enviada quando a conexão voltar.
page-you-are-muted = O anfitrião silenciou você.
page-message = Mensagem
page-say-something = Diga algo
page-send = Enviar
page-message-too-long = Longa demais: { $length } de { $most } caracteres.
page-message-length = { $length } de { $most } caracteres.
page-reactions = Diga com um toque
reaction-well-played = 👏 Boa jogada!
reaction-oh-no = 😮 Ah, não!
reaction-ha-ha = 😄 Haha!
reaction-thanks = 🙏 Valeu!
reaction-good-game = 🤝 Boa partida!
page-chat-preview = { $name }: { $text }

## Waiting

page-bot-plays-for-you = Um robô está jogando por você.
page-i-am-back = Voltei
page-stall-warning =
    { $turns ->
        [one] A rodada acaba em { $turns } turno se ninguém comprar do monte nem baixar uma carta.
       *[other] A rodada acaba em { $turns } turnos se ninguém comprar do monte nem baixar uma carta.
    }
page-overdue-pause = Faz tempo que a mesa espera { $name } encerrar a pausa.
page-host-paused = O anfitrião pausou a partida.
page-go-on-without = Continuar sem esperar
page-gathering = Pausa até todos voltarem: esperando { $names }.
page-clock = { $seconds } s
page-turn-countdown = Tempo restante neste turno: { $clock }
page-away-countdown = { $name } está ausente. Um robô assume em { $clock }
page-cover-now = Pôr o robô já
page-wait-longer = Esperar mais
page-overdue-ready = Faz tempo que a mesa espera { $name } confirmar.
page-overdue-play = Faz tempo que a mesa espera { $name } jogar.
page-overdue-deal = Faz tempo que a mesa espera { $name } dar as cartas.
page-overdue-rematch = Faz tempo que a mesa espera { $name } começar a revanche.
page-deal-now = Dar as cartas já
page-to-lobby = Lobby
page-rematch = Revanche

## Notices of seats

page-seat-is-free = Há um lugar livre.
page-could-take-over = Você pode assumir o lugar de um robô.
page-sit-down = Sentar
page-ask-to-play = Pedir para jogar
page-confirm-give-up-promise = Desistir do lugar e sair?
page-watching-until-then = Até lá, você assiste.
page-give-it-up = Desistir
page-yours-again-at-rematch = Você retoma o seu lugar na revanche.
page-yours-again-at-deal = Você retoma o seu lugar na próxima rodada.
page-lent-to-you-at-rematch = O lugar de { $holder } fica emprestado a você a partir da revanche.
page-lent-to-you-at-deal = O lugar de { $holder } fica emprestado a você a partir da próxima rodada.
page-yours-at-rematch = O lugar de { $holder } é seu a partir da revanche.
page-yours-at-deal = O lugar de { $holder } é seu a partir da próxima rodada.
page-theirs-again-at-rematch = { $name } retoma o lugar na revanche.
page-theirs-again-at-deal = { $name } retoma o lugar na próxima rodada.
page-theirs-at-rematch = { $name } assume o lugar de { $holder } na revanche.
page-theirs-at-deal = { $name } assume o lugar de { $holder } na próxima rodada.
page-ok = OK
page-claim-of-own-seat = Alguém diz ser { $name } e pede o lugar de volta.
page-claim = { $name } pede o lugar de { $holder }.
page-knock = { $name } pede para entrar. Só você vê isto.
page-you-may-answer = Como { $host } não respondeu, você pode responder.
page-allow = Permitir
page-deny = Recusar
page-seat-goes-back = Este lugar volta para { $name } depois desta rodada.
page-confirm-take-back = Retirar o lugar prometido a { $name }?
page-take-back = Retirar

## The table

page-sort-by-suit = Por naipe
page-sort-by-rank = Por valor
page-sort-by-melds = Por jogos
page-card-in-meld = { $label }, no jogo { $number }
page-card-in-near-meld = { $label }, no jogo incompleto { $number }
page-your-hand = Sua mão
page-stock-and-pile = Monte e lixo, a partir da carta mais antiga
page-stock-empty = O monte acabou
page-draw-from-stock =
    { $count ->
        [one] Comprar do monte: { $count } carta
       *[other] Comprar do monte: { $count } cartas
    }
page-card-takeable = { $card }, pode pegar
page-card-must-play = { $card }, uso obrigatório
page-card-new = { $card }, carta nova
page-tag-must-play = USE
page-tag-new = NOVA
page-hold-to-drag = Para arrastar uma carta, segure até ela subir.
page-melds = Jogos
page-swap-here = Trocar pelo curinga aqui.
page-lay-off-here = Encaixar aqui.
page-set = Trinca: { $list }
page-run = Sequência: { $list }
page-card-scored-by = { $card } ({ $name })

## The buttons under the hand

page-hint = Dica
page-close-hint = Fechar a dica
page-end-hand = Encerrar
page-draw = Comprar
page-take = Pegar
page-take-cards =
    { $count ->
        [one] Pegar { $count } carta
       *[other] Pegar { $count } cartas
    }
page-meld = Baixar
page-discard = Descartar
page-undo = Desfazer
page-swap = Trocar
page-lay-off = Encaixar
page-call = Rummy!
page-call-on = Rummy! ({ $card })
page-call-explained = Grite se uma carta do lixo servir na mesa sem nenhuma das suas. Se errar, só grita de novo depois de jogar a sua vez.

## The line above the hand

page-will-draw = Você compra depois da pausa do “Rummy!”.
page-will-take = Você pega depois da pausa do “Rummy!”.
page-will-pass = Você passa depois da pausa do “Rummy!”.
page-prompt-others-turn = Vez de { $name }
page-prompt-paused = Em pausa.
page-prompt-take = Sua vez: pegar { $card }?
page-prompt-take-down-to = Sua vez: pegar até { $card }?
page-prompt-take-or-pass = Sua vez: monte vazio. Pegue uma dourada ou encerre.
page-prompt-pass = Sua vez: monte vazio. Só resta encerrar a rodada.
page-prompt-call-pause = Sua vez, após a pausa do “Rummy!”. Um grito cada.
page-prompt-draw-or-take = Sua vez: compre ou pegue uma carta dourada
page-prompt-draw = Sua vez: compre do monte
page-prompt-hinted = Sua vez: para seguir a dica, toque em { $button }
page-prompt-must-play = Sua vez: use { $card } na mesa
page-prompt-play = Sua vez: baixe cartas e depois descarte
page-prompt-selected =
    { $count ->
        [one] Sua vez: { $count } carta selecionada
       *[other] Sua vez: { $count } cartas selecionadas
    }

## Taps and questions

page-game-paused = A partida está pausada.
page-discard-by-button = Para descartar, selecione uma carta e toque em Descartar.
page-not-your-turn = É a vez de { $name }.
page-pick-pile-card = Primeiro toque na carta do lixo que você quer.
page-select-to-meld = Primeiro selecione as cartas para baixar.
page-select-to-lay-off = Primeiro selecione as cartas para encaixar.
page-select-to-discard = Selecione só uma carta para descartar.
page-move-on-its-way = Sua última jogada ainda está a caminho.
page-wrong-call = Grito errado: a carta tem que servir na mesa sem nenhuma das suas. Você não perde pontos.
page-end-hand-question = Encerrar a rodada?
page-end-hand-explained = Se você passar, a rodada acaba para todos, e cada pessoa perde os pontos das cartas que tem na mão.
page-pass = Passar e encerrar a rodada
page-keep-playing = Continuar jogando
page-which-way = De que jeito?
page-swap-for-joker = Trocar { $card } por este curinga

## Results

page-deal-checked = Distribuição conferida: foi definida antes das jogadas, e este aparelho ajudou a embaralhar.
page-deal-unchecked = A distribuição confere com a prova do servidor, mas este aparelho não ajudou a embaralhar.
page-deal-check-failed = A distribuição não confere: as cartas não correspondem à prova do servidor.
page-hand-is-over = Fim da rodada { $hand }
page-result-went-out =
    { $who ->
        [you] Você bateu!
       *[other] { $name } bateu
    }
page-result-stock-ran-out = O monte acabou
page-race-takes-lead =
    { $who ->
        [you] Você passa à frente, por { $points }
        [pair] { $names } passam à frente, por { $points }
       *[other] { $names } passa à frente, por { $points }
    }
page-race-leads =
    { $who ->
        [you] Você lidera por { $points }
        [pair] { $names } lideram por { $points }
       *[other] { $names } lidera por { $points }
    }
page-race-closing = Agora só { $points } atrás de { $names }
page-race-level = Empate na liderança
page-lead-is-shared = Empate na liderança: mais uma rodada
page-games-won = Vitórias: { $winners }
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins } (agora sem lugar)
page-waiting-for-rematch = Esperando { $name } começar a revanche.
page-next-hand-after-pause = A próxima rodada espera o fim da pausa.
page-next-hand-needs-player = A próxima rodada começa quando houver alguém aqui para jogar.
page-waiting-for-players = Esperando { $names }…
page-i-am-ready = Vamos lá
page-next-hand = Próxima rodada
page-game-abandoned = Partida cancelada: ninguém ganha
page-winners =
    { $count ->
        [one] { $names } ganhou!
       *[other] { $names } ganharam!
    }
page-you-win = Você ganhou!
page-won-with-points =
    { $count ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
page-won-in-hands =
    { $hands ->
        [one] uma rodada
       *[other] { $hands } rodadas
    }
page-won-from-behind = de virada
page-worst-catch = Maior prejuízo
page-last-hand = Última rodada
page-hand-does-not-count = Esta rodada não conta: a partida foi encerrada no meio dela.
page-caught-points = Na mão { $points }
page-laid-off-points = Encaixes { $points }
page-bonus-points = Bônus da batida { $points }
page-played = Na mesa
page-held = Na mão
page-result-you = Você
page-result-out = Bateu

## Practice: today's deal, a friend's deal, and a second try

page-today = Mão do dia
page-today-line = Uma rodada, igual para todos
page-today-offer = Todos recebem as mesmas cartas. Vale a primeira tentativa, sem dicas.
page-today-beat = { $name } fez { $points }. Você supera?
page-today-waiting = Sua rodada está esperando
page-today-next = Próxima mão: { $time }
page-first-try-stands = Vale a primeira tentativa. As outras são só treino.
page-you-made = Você fez { $points }
page-i-made = Eu fiz { $points }
page-expert-made = O mestre fez { $points }
page-expert-playing = jogando sua mão…
page-days-in-a-row =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
page-copy = Copiar
page-copied = Copiado.
page-play = Jogar
page-play-again = Repetir
page-practice = Treino
page-leave-practice = Sair do treino
page-try-it-again = Tentar de novo
page-confirm-practice = Treinar agora? A partida continua, e um robô pode jogar por você até você voltar.
page-play-my-deal = Jogue minha mão
page-play-my-deal-line = Envie para alguém, que joga com suas cartas contra robôs e depois vê seus pontos.
page-deal-link-lasts =
    O link não leva a esta mesa. Ele vale por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
page-deal-of = Mão de { $name }
page-deal-of-friend = Uma mão para você
page-deal-offer = Jogue com as mesmas cartas contra robôs e veja quem foi melhor.
page-points-better =
    { $points ->
        [one] { $points } ponto a mais
       *[other] { $points } pontos a mais
    }
page-points-worse =
    { $points ->
        [one] { $points } ponto a menos
       *[other] { $points } pontos a menos
    }
page-but-gained = Mas você ganhou { $points } sobre o melhor adversário.
page-but-lost = Mas você perdeu { $points } para o melhor adversário.
page-same-score = Os mesmos pontos
page-this-time = Desta vez
page-last-time = Da primeira vez
page-best-opponent = Melhor adversário: { $points }

## Past games

page-past-games = Partidas anteriores
page-no-past-games = Nenhuma partida terminou nesta mesa ainda.
page-older-games = Mais antigas
page-past-game =
    { $hands ->
        [one] Partida { $game }, { $hands } rodada: { $names }
       *[other] Partida { $game }, { $hands } rodadas: { $names }
    }
page-game-unfinished = Esta partida foi salva antes do fim.
page-race-to = A corrida até { $target }
page-race-of =
    { $hands ->
        [one] Uma corrida de { $hands } rodada
       *[other] Uma corrida de { $hands } rodadas
    }
page-chart-described = Gráfico dos totais após cada rodada.
page-replay-hand = Rever rodada { $hand }
page-review-hand = Analisar rodada { $hand }
page-review-of = Análise de
page-review-lessons-of = Rodada { $hand }, pelo que { $name } podia saber na hora.
page-open-saved-game = Abrir partida salva
page-saved-game = Partida salva
page-deals-have-no-proof = Este registro tem distribuições sem prova, como as da arena. As jogadas e os pontos são conferidos, mas não se o embaralhamento foi justo.
page-opening-file = Abrindo o arquivo…
page-file-unreadable = Este aparelho não consegue ler o arquivo. Escolha-o de novo.

## The replay

page-replay = Replay
page-fetching-replay = Buscando a rodada…
page-replay-when-online = A rodada aparece quando a conexão voltar.
page-all-cards = Todas as cartas
page-hand-of-hands = Rodada { $hand } de { $hands }
page-stock-of = Monte { $count }
page-next-card = Próxima
page-unit-turn = Turno
page-unit-step = Passo
page-previous-hand = Rodada anterior
page-previous-turn = Turno anterior
page-previous-step = Passo anterior
page-next-step = Próximo passo
page-next-turn = Próximo turno

## Scores, record and review

page-no-hand-finished = Nenhuma rodada desta partida terminou ainda.
page-game-in-play = Partida { $game }, em andamento
page-game-played = Partida { $game }, terminada
page-scores-of = Placar da
page-fetching-scores = Buscando o placar…
page-scores-when-online = O placar aparece quando a conexão voltar.
page-hand-number = Rodada { $hand }
page-total = Total
page-hand-column = Rodada
page-not-counted = Não conta
page-save-record = Salvar o registro
page-save-record-of-game = Salvar o registro da partida { $game }
page-reviewing = Simulando outros jeitos de jogar a rodada…
page-review-when-online = A análise começa quando a conexão voltar.
page-game-number = Partida { $game }
page-review-table = Na mesa
page-review-no-lessons = Rodada { $hand }: a análise não achou nada claramente melhor.
page-review-lessons = Rodada { $hand }, pelo que você podia saber na hora.
page-the-pile = O lixo
page-review-made = Jogada: { $move }
page-review-better = Melhor: { $move }
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] +{ $points } em um turno
        [feeds] { $points } de presente
        [at_risk] { $points } em risco
        [opened] daria encaixe
        [pair] ficam juntas
        [risky] arriscado
        [safer] mais seguro
       *[wanted] o que serve
    }
page-review-place = { $place } de { $count }
page-review-previous = Lição anterior
page-review-next = Próxima lição
page-review-done = Pronto
