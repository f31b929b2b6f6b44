### Spanish, for Spain and Latin America alike. Model-made, and not reviewed by native speakers.
###
### stock         mazo
### discard pile  pozo
### deck          baraja
### draw          robar
### take          tomar (take down to: tomar hasta)
### meld          combinación; bajar
### set           trío (also of four cards)
### run           escalera
### lay off       añadir*
### discard       descartar; descarte
### go out        cerrar
### plant         sembrar* (discard a card of your own meld, to dig it up later)
### hold back     guardar*
### feed          dar juego*
### spare cards   cartas sueltas*
### hand          mano (the cards held); ronda (one deal)
### round         vuelta* (one turn each)
### game          partida
### deal          repartir; reparto
### joker         comodín
### suits         palos: picas, corazones, diamantes, tréboles
### ranks         valores: as, jota, reina, rey
### table         mesa (also the room)
### seat          asiento*
### lobby         sala de espera*
### team          pareja
### call          cantar*
### host          anfitrión* (the role's name, whoever has it)
### bot           bot*
###
### A term marked * was not confirmed in the pages below.
### Address: tú, never vosotros or vos.
### Terms checked against: torofun.com/es/rummy/reglas, mejoress.com/como-jugar-rummy,
### continental.org.es, acanomas.com (Continental, Canasta, Samba), ochob.com/canasta,
### es.wikipedia.org (Chinchón)

## The language

language-name = Español
page-direction = ltr

## Events

event-dealt =
    { $who ->
        [you] Repartiste la ronda { $hand } y destapaste { $upcard }.
       *[other] { $name } repartió la ronda { $hand } y destapó { $upcard }.
    }
event-drew =
    { $who ->
        [you] Robaste { $card }.
       *[other] { $name } robó { $card }.
    }
event-drew-unseen =
    { $who ->
        [you] Robaste del mazo.
       *[other] { $name } robó del mazo.
    }
event-took =
    { $who ->
        [you] Tomaste { $cards } del pozo.
       *[other] { $name } tomó { $cards } del pozo.
    }
event-melded =
    { $who ->
        [you] Bajaste { $cards }.
       *[other] { $name } bajó { $cards }.
    }
event-laid-off =
    { $who ->
        [you] Añadiste { $cards }.
       *[other] { $name } añadió { $cards }.
    }
event-swapped =
    { $who ->
        [you] Cambiaste { $card } por un comodín.
       *[other] { $name } cambió { $card } por un comodín.
    }
event-undid-take =
    { $who ->
        [you] Devolviste { $cards } al pozo.
       *[other] { $name } devolvió { $cards } al pozo.
    }
event-undid-play =
    { $who ->
        [you] Deshiciste la jugada de { $cards }.
       *[other] { $name } deshizo la jugada de { $cards }.
    }
event-discarded =
    { $who ->
        [you] Descartaste { $card }.
       *[other] { $name } descartó { $card }.
    }
event-called =
    { $who ->
        [you] Cantaste «¡Rummy!».
       *[other] { $name } cantó «¡Rummy!».
    }
event-called-wrongly =
    { $who ->
        [you] Cantaste «¡Rummy!» en falso y no puedes volver a cantar hasta jugar tu turno.
       *[other] { $name } cantó «¡Rummy!» en falso y no puede volver a cantar hasta jugar su turno.
    }
event-timed-out =
    { $who ->
        [you] Se te acabó el tiempo y un bot terminó el turno.
       *[other] A { $name } se le acabó el tiempo y un bot terminó el turno.
    }
event-went-out =
    { $who ->
        [you] Cerraste.
       *[other] { $name } cerró.
    }
event-passed =
    { $who ->
        [you] Pasaste, así que termina la ronda.
       *[other] { $name } pasó, así que termina la ronda.
    }
event-stock-ran-out = Se acabó el mazo, así que termina la ronda.
event-stalled = Hace mucho que nadie roba ni juega cartas, así que termina la ronda.
terminal-event-stall-warning = ¡Última vuelta! La ronda termina si nadie roba del mazo ni juega una carta.
event-reshuffled = Se barajó el pozo para formar un mazo nuevo.
event-game-scored = El anfitrión terminó la partida.
event-game-abandoned = El anfitrión anuló la partida: no gana nadie.

## House rules

option-target = El total con el que termina la partida.
option-target-label = Puntos para ganar
option-target-number = Se juega a { $number } puntos.
option-deal = Las cartas que recibe cada jugador.
option-deal-label = Cartas por jugador
option-deal-auto = Se reparten 13 cartas por jugador si son dos; si no, 7 (6 si son cinco o más con una baraja).
option-deal-number = Se reparten { $number } cartas por jugador.
option-decks = El número de barajas.
option-decks-label = Barajas
option-decks-auto = Una baraja, o dos si la mesa es grande.
option-decks-number =
    { $number ->
        [1] Una baraja.
       *[2] Dos barajas.
    }
option-jokers = Los comodines de cada baraja.
option-jokers-label = Comodines por baraja
option-jokers-number =
    { $number ->
        [0] Sin comodines.
        [one] Cada baraja tiene { $number } comodín.
       *[other] Cada baraja tiene { $number } comodines.
    }
option-joker-swap = Si un comodín de la mesa se puede cambiar por la carta que representa.
option-joker-swap-label = Cambio de comodín
option-joker-swap-false = El comodín se queda donde se jugó.
option-joker-swap-true = En tu turno puedes cambiar un comodín de la mesa por la carta que representa.
option-scoring = Lo que valen las cartas en la mesa.
option-scoring-label = Del 2 al 9 en la mesa
option-scoring-face-value = En la mesa, del 2 al 10 suman su número, y J Q K suman 10.
option-scoring-five-ten = En la mesa, del 2 al 9 suman 5, y 10 J Q K suman 10.
option-out-bonus = El premio por cerrar.
option-out-bonus-label = Premio por cerrar
option-out-bonus-none = No hay premio por cerrar.
option-out-bonus-deadwood = Al cerrar ganas también los puntos que les queden en la mano a tus rivales.
option-meld-before-lay-off = Si para añadir hay que bajar antes una combinación propia.
option-meld-before-lay-off-label = Bajar antes de añadir
option-meld-before-lay-off-false = Puedes añadir cartas sin haber bajado una combinación.
option-meld-before-lay-off-true = En cada ronda, debes bajar una combinación antes de añadir cartas.
option-deep-take = Cómo se puede jugar una carta obligada.
option-deep-take-label = Carta obligada
option-deep-take-any-play = La carta que debes jugar se puede bajar en una combinación o añadir a otra.
option-deep-take-new-meld = La carta que debes jugar tiene que ir en una combinación nueva.
option-top-take = Si hay que jugar la última carta del pozo cuando se toma sola.
option-top-take-label = Tomar la última del pozo
option-top-take-free = Puedes tomar la última carta del pozo y quedártela.
option-top-take-must-play = Incluso la última carta del pozo debe jugarse en cuanto la tomas.
option-rediscard = Si una carta que se toma sola se puede descartar enseguida.
option-rediscard-label = Descartar la carta recién tomada
option-rediscard-true = Puedes descartar la carta que acabas de tomar.
option-rediscard-false = Si tomas una sola carta, no puedes descartarla enseguida, salvo que no tengas otra.
option-stock-out = Qué pasa cuando se acaba el mazo.
option-stock-out-label = Al acabarse el mazo
option-stock-out-play-on = Si se acaba el mazo, se sigue jugando hasta que alguien pase.
option-stock-out-end-hand = La ronda termina con el turno en que se roba la última carta del mazo.
option-stock-out-reshuffle = Una vez por ronda, el pozo, menos su última carta, se baraja para formar un mazo nuevo.
option-discard-to-go-out = Si hay que descartar para cerrar.
option-discard-to-go-out-label = Descartar para cerrar
option-discard-to-go-out-false = Puedes cerrar jugando tu última carta.
option-discard-to-go-out-true = Para cerrar, debes descartar tu última carta.
option-call-rummy = Si se puede cantar «¡Rummy!» para llevarse una carta jugable que quedó en el pozo.
option-call-rummy-label = Cantar «¡Rummy!»
option-call-rummy-false = No se canta «¡Rummy!».
option-call-rummy-true = Canta «¡Rummy!» para tomar una carta del pozo que se pueda jugar sin ninguna tuya.
option-teams = Por parejas, para cuatro, seis u ocho jugadores.
option-teams-label = Parejas
option-teams-false = Se juega sin parejas.
option-teams-true = Cada pareja se sienta frente a frente y comparte sus puntos.
option-ace-points = Lo que vale un as en un trío, al final de una escalera o en la mano.
option-ace-points-label = As
option-ace-points-number = El as vale { $number }, salvo al principio de una escalera.
option-low-ace-points = Lo que suma un as al principio de una escalera.
option-low-ace-points-label = As bajo
option-low-ace-points-auto = El as bajo suma 1, o 5 si del 2 al 9 suman 5.
option-low-ace-points-number = Al principio de una escalera, el as suma { $number }.
option-queen-of-spades-points = Lo que vale la Q♠, en la mesa y en la mano.
option-queen-of-spades-points-label = Reina de picas
option-queen-of-spades-points-auto = La Q♠ es una reina como las demás.
option-queen-of-spades-points-number = La Q♠ vale { $number }, en la mesa y en la mano.
option-joker-points = Lo que vale un comodín.
option-joker-points-label = Comodín
option-joker-points-number = El comodín vale { $number }.
option-joker-points-in-hand = En la mano, el comodín resta { $number }.
option-joker-scores = Lo que suma un comodín en la mesa.
option-joker-scores-label = Comodín en la mesa
option-joker-scores-as-joker = En la mesa, el comodín puntúa como comodín, sea cual sea la carta que representa.
option-joker-scores-as-card = En la mesa, el comodín puntúa como la carta que representa.
option-held-scoring = Lo que restan las cartas que quedan en la mano.
option-held-scoring-label = Del 2 al 9 en la mano
option-held-scoring-face-value = En la mano, del 2 al 10 restan su número, y J Q K restan 10.
option-held-scoring-five-ten = En la mano, del 2 al 9 restan 5, y 10 J Q K restan 10.
option-ace-runs = En qué extremo de una escalera puede ir el as.
option-ace-runs-label = El as en las escaleras
option-ace-runs-either = El as puede ser bajo (A-2-3) o alto (Q-K-A).
option-ace-runs-low = El as siempre es bajo: A-2-3, pero nunca Q-K-A.
option-ace-runs-high = El as siempre es alto: Q-K-A, pero nunca A-2-3.
option-next-dealer = Quién reparte la siguiente ronda.
option-next-dealer-label = Quién reparte después
option-next-dealer-left = El reparto pasa a la izquierda.
option-next-dealer-best-score = Quien hace más puntos en una ronda reparte la siguiente.
option-hands = El número de rondas con el que termina la partida, en vez de un total.
option-hands-label = Número de rondas
option-hands-auto = Se juegan las rondas que hagan falta para llegar al total.
option-hands-number =
    { $number ->
        [one] Se juega una ronda, y otra más mientras haya empate en el primer puesto.
       *[other] Se juegan { $number } rondas, y otra más mientras haya empate en el primer puesto.
    }
option-two-decks-from = A partir de cuántos jugadores se usan dos barajas, si no se fijan las barajas.
option-two-decks-from-label = Jugadores para dos barajas
option-two-decks-from-number = Con { $number } jugadores o más se usan dos barajas.

## Groups and presets

group-game = Duración y parejas
group-deck = Barajas y comodines
group-values = Valor de las cartas
group-pile = El pozo y el mazo
group-melds = Bajar y cerrar
preset-classic = Clásica
preset-classic-line = La partida de siempre, a 500
preset-quick = Rápida
preset-quick-line = Dura la mitad, a 250
preset-five-ten = Cinco y diez
preset-five-ten-line = Cartas de 5 y 10 puntos, y premio por cerrar
preset-persian = Persa
preset-persian-line = Cuatro comodines
preset-marathon = Maratón
preset-marathon-line = Una carrera larga, a 5000
preset-partnership = Por parejas
preset-partnership-line = Cada pareja comparte sus puntos
preset-book = De manual
preset-book-line = Dos comodines, y dos barajas para cinco o más
preset-sprint = Exprés
preset-sprint-line = Tres rondas, en diez minutos

## Card values and length

values-numbers = 2 al 9
values-pictures = 10 al rey
values-queen = Reina de picas
values-ace = As
values-low-ace = As bajo
values-joker = Comodín
values-joker-as-card = Comodín, con el valor de su carta
length-fixed =
    { $hands ->
        [one] Esta partida durará una ronda.
       *[other] Esta partida durará { $hands } rondas.
    }
length-about =
    { $hands ->
        [one] Esta partida durará más o menos una ronda.
       *[other] Esta partida durará unas { $hands } rondas.
    }
length-unsure = Esta partida podría durar entre { $fewest } y { $most } rondas.
length-endless = Las rondas dan tan pocos puntos que quizá nunca se llegue a la meta.
length-with-two-decks =
    { $hands ->
        [one] Con dos barajas duraría más o menos una.
       *[other] Con dos barajas duraría unas { $hands }.
    }

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = de { $least } a { $most }
rule-takes-words-and-numbers = { $words }, de { $least } a { $most }
rule-needs-value = { $option } necesita un valor, como en { $example }. Admite { $takes }.
rule-bad-value = { $option } no puede ser { $value }: admite { $takes }.
rule-value-in-quotes = { $option } no puede ser { $value }: admite { $takes }. Envíalo sin comillas (auto es null).
rule-bad-value-near = { $option } no puede ser { $value }: admite { $takes }. Lo más cercano es { $nearest }.
rule-bad-seats = Una mesa tiene de { $least } a { $most } asientos. Lo más cercano es { $nearest }.
rule-seats-for-teams = Por parejas hacen falta 4, 6 u 8 asientos, no { $seats }. Pon { $nearest } asientos o juega sin parejas.
rule-stock-too-small =
    { $decks ->
        [helps] Con { $pack } cartas, dar { $each } a cada uno de los { $seats } jugadores deja menos de { $stock } en el mazo. Reparte { $fewer } por jugador o usa dos barajas.
       *[other] Con { $pack } cartas, dar { $each } a cada uno de los { $seats } jugadores deja menos de { $stock } en el mazo. Reparte { $fewer } por jugador.
    }
rule-unknown-option-near = No existe la opción { $name }. ¿Quisiste decir { $nearest }?
rule-unknown-option = No existe la opción { $name }. Elige entre { $known }.
rule-unknown-preset-near = No existe la modalidad { $name }. ¿Quisiste decir { $nearest }?
rule-unknown-preset = No existe la modalidad { $name }. Elige entre { $known }.
terminal-rule-sheet-option = { $help } ({ $takes }; por defecto, { $default })
terminal-rule-sheet-value = { $value }: { $rule }
terminal-rule-sheet-defaults = los valores por defecto
terminal-rule-sheet-others = Las demás opciones, que quedan como en classic.
terminal-rule-sheet-example = Por ejemplo: { $command }

## Illegal moves

refusal-not-a-card = «{ $word }» no es una carta. Escribe el valor y el palo: 7h, 10s, qc.
refusal-game-over = La partida terminó: ya no se pueden jugar cartas.
refusal-hand-over = La ronda terminó: ya no se pueden jugar cartas.
refusal-not-your-turn = No es tu turno.
refusal-already-drew = Ya robaste en este turno. Ahora baja, añade o descarta.
refusal-draw-first = Primero roba del mazo o toma del pozo: así empieza el turno.
refusal-take-first = Primero toma del pozo o pasa: así empieza el turno.
refusal-play-before-discard = Tomaste { $card } del pozo: juega esa carta antes de descartar.
refusal-just-taken = Acabas de tomar { $card }, y en esta mesa no puedes descartar esa carta enseguida.
refusal-nothing-to-undo = No hay nada que deshacer: solo se deshace lo que bajaste, añadiste o tomaste en este turno, nunca un robo ni un «¡Rummy!».
refusal-too-many-undos = Ya deshiciste { $most } jugadas, el máximo por turno.
refusal-too-many-undos-in-hand = Ya deshiciste { $most } jugadas, el máximo por ronda.
refusal-stock-not-empty = Solo puedes pasar cuando se acaba el mazo. Roba o toma del pozo.
refusal-stock-empty = Se acabó el mazo. Toma del pozo, o pasa para terminar la ronda.
refusal-take-leaves-no-discard = No puedes tomar { $card }: al jugar esa carta no te quedaría ninguna para descartar.
refusal-take-needs-new-meld = No puedes tomar { $card }: no forma una combinación nueva, y aquí no se puede añadir a otra.
refusal-take-needs-own-meld = No puedes tomar { $card }: para añadir esa carta, antes debes bajar una combinación.
refusal-take-ace-at-wrong-end = Para jugar { $card }, el as tendría que ir en un extremo de la escalera que esta mesa no permite.
refusal-take-unplayable = No puedes tomar { $card }: no forma una combinación ni encaja en las de la mesa.
refusal-no-calling = En esta mesa no se canta «¡Rummy!».
refusal-call-wrong-time = No puedes cantar «¡Rummy!»: se canta después de un descarte y antes del siguiente robo.
refusal-call-own-discard = No puedes cantar «¡Rummy!»: el descarte es tuyo.
refusal-call-barred = No puedes cantar «¡Rummy!»: tras cantar en falso, primero debes jugar tu turno.
refusal-bad-count =
    { $count ->
        [1] El pozo tiene una carta: solo puedes tomar esa.
       *[other] El pozo tiene { $count } cartas: puedes tomar desde una hasta todas.
    }
refusal-only-jokers = Una combinación necesita al menos una carta que no sea comodín.
refusal-too-few-cards = Una combinación necesita al menos tres cartas: no basta con { $cards }.
refusal-no-set = Con { $cards } no hay trío: un trío son tres o cuatro cartas del mismo valor y de distinto palo.
refusal-no-meld = Con { $cards } no hay combinación: un trío es de un solo valor, y una escalera, de un solo palo.
refusal-round-the-corner = Con { $cards } no hay escalera: el as es bajo (A-2-3) o alto (Q-K-A), pero nunca va en medio.
refusal-ace-at-wrong-end =
    { $end ->
        [low] En esta mesa el as siempre es bajo: A-2-3, pero nunca Q-K-A.
       *[high] En esta mesa el as siempre es alto: Q-K-A, pero nunca A-2-3.
    }
refusal-no-run = Con { $cards } no hay escalera: las cartas deben ir seguidas, sin huecos ni repetidas.
refusal-meld-complete =
    { $kind ->
        [set] No puedes añadir { $cards } a { $meld_cards }: ese trío está completo.
       *[run] No puedes añadir { $cards } a { $meld_cards }: esa escalera está completa.
    }
refusal-not-in-set = No puedes añadir { $cards } a { $meld_cards }: un trío solo admite cartas de su valor, una de cada palo.
refusal-not-in-run = No puedes añadir { $cards } a { $meld_cards }: una escalera crece por los extremos, con su mismo palo, sin huecos y sin el as en medio.
refusal-ambiguous = Hay más de una forma de jugar { $cards }: elige una.
refusal-no-swapping = En esta mesa no se cambian los comodines.
refusal-play-before-swap = Tomaste { $card } del pozo: juega esa carta antes de cambiar un comodín.
refusal-meld-first = No puedes añadir { $cards } hasta que bajes una combinación.
refusal-keep-a-discard = Si juegas { $cards } te quedas sin cartas, y en esta mesa se cierra descartando.
refusal-new-meld-only = La carta que tomaste, { $card }, tiene que ir en una combinación nueva.
refusal-strands-card = Si juegas { $cards }, ya no podrás jugar { $card }, que tomaste del pozo y debes jugar en este turno.
refusal-fits-nothing = Ninguna combinación de la mesa admite { $cards }.
refusal-no-joker-on-table = Ningún comodín de la mesa hace de { $card }.
refusal-no-joker-in-meld = Ningún comodín de esa combinación hace de { $card }.
refusal-no-such-meld =
    { $count ->
        [0] Esa combinación no está en la mesa: aún no hay ninguna.
       *[other] Esa combinación no está en la mesa: hay { $count }.
    }
refusal-not-held = No tienes { $card } en la mano.
refusal-named-too-often = Repetiste { $card }, pero no tienes tantas en la mano.

## Unreadable requests

refusal-not-a-code = Eso no es un código de mesa. Un código tiene { $length } letras y cifras, y nunca lleva 0, O, 1, I, L, B, G, S, U ni Z.
refusal-deal-link-for-page = Ese enlace es de un reparto, no de una mesa. Ábrelo en un navegador.
refusal-binary-frame = Envía el JSON en tramas de texto, no binarias.
refusal-nested-too-deeply = Ese mensaje tiene demasiados niveles anidados.
refusal-malformed = Ese mensaje está mal formado: { $detail }
refusal-name-length = Un nombre tiene de 1 a { $most } caracteres, y este tiene { $length }.
refusal-name-controls = Un nombre no puede llevar caracteres de control ni saltos de línea.
refusal-name-accents = Un nombre no puede llevar tantos acentos y signos unidos.
refusal-name-invisible = Un nombre necesita algún carácter visible.
refusal-chat-length = Un mensaje de chat tiene de 1 a { $most } caracteres, y este tiene { $length }.
refusal-chat-controls = Un mensaje de chat no puede llevar caracteres de control ni saltos de línea.

## A room's refusals

refusal-muted = El anfitrión te ha silenciado.
refusal-player-gone = Esa persona ya no está en la mesa.
refusal-watching-until-seated = Hasta que tengas tu asiento, solo puedes mirar.
refusal-players-only = No tienes asiento, y eso solo pueden hacerlo quienes juegan.
refusal-pause-overruled = Los demás acaban de poner fin a una pausa larga. Podrás pausar de nuevo tras este turno.
refusal-already-a-bot = { $name } ya es un bot.
refusal-watchers-full = Ya hay { $count } personas mirando.
refusal-bad-token = Ese token no tiene asiento aquí. Vuelve a entrar para pedir uno.
refusal-full-and-started = La partida ya empezó. Puedes mirar, o pedir el asiento de un bot o el tuyo.
refusal-seats-taken = No hay asientos libres. Puedes mirar, o pedir el asiento de un bot o el tuyo.
refusal-remove-host = El anfitrión puede irse, pero no se le puede sacar de la mesa.
refusal-only-standing-in = Estás supliendo al anfitrión, así que solo puedes hacer que la partida siga.
refusal-host-away = Eso solo puede hacerlo el anfitrión, que está ausente.
refusal-cant-host = { $name } no puede hacer de anfitrión. No puede un bot, ni quien se fue o solo tiene un asiento prestado.
refusal-host-is-here = El anfitrión está aquí y puede ceder la mesa.
refusal-takeover-asked = { $name } ya pidió hacer de anfitrión.
refusal-takeover-too-soon = Solo puedes pedirlo una vez al día.
refusal-unknown-to-host = Solo puede pedirlo quien ya estaba en la última visita del anfitrión, hasta que este lleve { $days } días ausente.
refusal-stand-in-only = Eso solo puede hacerlo quien suple al anfitrión.
refusal-host-only = Eso solo puede hacerlo el anfitrión.
refusal-named-host-only = Eso solo puede hacerlo { $host }, que hace de anfitrión.
refusal-away-timer-off = away_seconds va de { $least } a { $most } y no se puede desactivar: la partida esperaría para siempre.
refusal-seat-occupied = { $name } ocupa ese asiento.
refusal-game-still-on = La partida sigue en juego. Juégala hasta el final o termínala antes.
refusal-too-many-people = En una mesa caben { $most } personas como máximo. Pide al anfitrión que saque a alguien.
refusal-sit-out-in-game = Eso se hace entre partidas. Para irte ahora, deja la mesa: un bot jugará tus cartas.
refusal-sit-out-people-only = Solo las personas pueden descansar. A un bot se le puede sacar.
refusal-no-seat-to-take = No hay asientos libres. Alguien debe descansar, o el anfitrión añadir un asiento.
refusal-nobody-seated = Nadie tiene asiento. Para jugar hace falta al menos una persona.
refusal-no-place-here = No tienes lugar en esta mesa. Entra para tener uno.
refusal-slow-calls = En una partida lenta no se puede cantar «¡Rummy!»: todos tendrían que estar mirando a la vez.
refusal-no-hurry = En una partida lenta no hay prisa. Tras { $days } días, cualquier jugador puede hacer que un bot juegue el turno.
refusal-too-many-seated = Hay { $count } personas sentadas. Saca antes a alguien.
refusal-already-started = La partida ya empezó.
refusal-no-such-seat = Ese asiento no existe: la mesa tiene { $count }.
refusal-stale-call = La partida ya avanzó. Cantaste demasiado tarde.
refusal-stale-move = La partida ya avanzó. Vuelve a mirar.
refusal-whose-turn = Le toca a { $name }.
refusal-paused-by-host = El anfitrión ha pausado la partida.
refusal-paused-to-gather = La partida está en pausa hasta que vuelvan todos.
refusal-never-dealt = No recibiste cartas en esa partida.
refusal-deal-link-ended = Ese enlace no lleva a ningún reparto. Puede estar mal copiado o haber caducado. Pide uno nuevo.
refusal-deal-link-damaged = Ese enlace a un reparto está incompleto. Pídelo otra vez y cópialo entero.
refusal-no-such-position = Esa ronda no se puede repetir desde ahí.
refusal-practice-is-private = Esa es la práctica de otra persona. Nadie puede unirse ni mirar.
refusal-not-in-practice = Eso no se puede hacer en una práctica.
refusal-no-seat-in-game = En esa partida no había asiento { $seat }.
refusal-hints-off = El anfitrión ha desactivado las pistas.
refusal-hint-out-of-turn = Las pistas son para cuando te toca.
refusal-too-many-claims = Ya hay demasiada gente esperando al anfitrión.
refusal-claim-closed = Esa petición de asiento ya no está pendiente.
refusal-promise-is-hosts = Ese asiento está reservado. Solo el anfitrión puede anular la reserva.
refusal-room-locked = El anfitrión ha bloqueado esta mesa.
refusal-turned-away-today = El anfitrión te ha dejado fuera de esta mesa. Puedes volver a pedirlo dentro de un día.
refusal-asked-too-often = Hoy se ha pedido entrar demasiadas veces desde aquí. Prueba mañana, o pide al anfitrión que desbloquee la mesa.
refusal-too-many-loans = Hay demasiados asientos prestados hasta que vuelva el anfitrión.
refusal-claim-hosts-seat = El asiento del anfitrión solo se puede pedir con su nombre.
refusal-claim-free-seat = Ese asiento no es de nadie. Si está libre, entra sin más.
refusal-nothing-to-claim = Ningún bot tiene asiento, y no hay nadie sin conexión que se llame { $name }.
refusal-which-namesake = Hay varias personas ausentes que se llaman { $name }. Indica el asiento.
refusal-still-connected = { $name } sigue en línea. Una conexión caída tarda hasta un minuto en detectarse. También puedes elegir otro asiento.
refusal-seat-promised = El asiento de { $owner } está reservado para { $name }.

## Seats that change hands

waiting-allowed =
    { $when ->
        [rematch] Te han dado el asiento de { $owner } a partir de la revancha.
       *[deal] Te han dado el asiento de { $owner } a partir del próximo reparto.
    }
waiting-nobody-here = No hay nadie que pueda darte el asiento de { $owner }. Se le preguntará a quien llegue primero.
waiting-host-away = El anfitrión está ausente. En un minuto como mucho se le pedirá a otra persona el asiento de { $owner }.
waiting-asked = Se le ha pedido a { $host } que te dé el asiento de { $owner }.
waiting-knocked = Se le ha pedido al anfitrión que te deje entrar.
waiting-others-asked = El anfitrión no ha venido, así que se ha pedido a los demás el asiento de { $owner }.
waiting-for-hosts-seat = Es el asiento del anfitrión, así que nadie puede darlo ahora. Si { $host } no viene en los { $days } días siguientes a la petición, otro jugador podrá prestártelo. Un dispositivo o un enlace de recuperación de { $host } lo abre al instante.
waiting-for-lone-hosts-seat = Es el asiento del anfitrión, y no hay otro jugador que pueda prestarlo. Solo lo abre un dispositivo o un enlace de recuperación de { $host }.
notice-will-move =
    { $when ->
        [rematch] El asiento de { $owner } pasará a otro dispositivo en la revancha.
       *[deal] El asiento de { $owner } pasará a otro dispositivo en el próximo reparto.
    }
notice-will-borrow =
    { $when ->
        [rematch] { $name } tomará prestado el asiento de { $owner } en la revancha.
       *[deal] { $name } tomará prestado el asiento de { $owner } en el próximo reparto.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] Alguien que dice ser { $name } tendrá ese asiento en préstamo desde la revancha.
       *[deal] Alguien que dice ser { $name } tendrá ese asiento en préstamo desde el próximo reparto.
    }
notice-will-take =
    { $when ->
        [rematch] { $name } ocupará el asiento de { $owner } en la revancha.
       *[deal] { $name } ocupará el asiento de { $owner } en el próximo reparto.
    }
notice-returned = { $owner } recuperó su asiento.
notice-reclaimed = El asiento de { $owner } pasó a otro dispositivo.
notice-lent = { $name } ocupa el asiento de { $owner } hasta su regreso.
notice-given = { $name } ocupó el asiento de { $owner }.
notice-replaced-by-bot = { $name } ya no está en la mesa. Su asiento lo ocupa { $bot }, un bot.
notice-can-only-lend = Solo puedes prestarlo, hasta que vuelva quien lo tenía.
notice-borrowed-from = asiento prestado de { $owner }
notice-recovery-link-ended = Tu enlace de recuperación ya no funciona, porque se cerró la sesión de un dispositivo que pudo tenerlo.
notice-removed = { $name } ya no está en la mesa.
notice-renamed = { $old } ahora se llama { $name }.
notice-stand-in = { $name } suple al anfitrión en su ausencia.
notice-host-again = { $name } vuelve a hacer de anfitrión.
notice-new-host = Ahora { $name } hace de anfitrión.
announcement-bot-moved = Un bot ha jugado por ti.
announcement-weaker-bot =
    { $against ->
        [people] El servidor no pudo calcular la jugada de un bot, así que la hizo uno más débil.
       *[other] El servidor no pudo calcular la jugada de un bot, así que la hizo uno más débil. Esta partida cuenta como jugada contra bots de nivel { $level }.
    }
announcement-restored = El servidor se restauró desde una copia de seguridad y volvió al { $back_at }. Todo lo posterior se perdió.
announcement-takeover = { $name } pidió hacer de anfitrión. Ocurrirá el { $due_at }, salvo que { $host } vuelva antes.
announcement-takeover-ended = Alguien había pedido hacer de anfitrión. El anfitrión volvió y sigue siéndolo.
announcement-host-replaced = Por tu larga ausencia, otra persona hace de anfitrión desde el { $replaced_at }.
announcement-now-host = El anfitrión no volvió, así que ahora haces de anfitrión.
announcement-host-appointed = Quien administra el servidor puso a { $name } de anfitrión.
announcement-let-back-in = Quien administra el servidor devolvió el acceso a { $name } en un dispositivo nuevo, el { $back_at }.
result-changed-hands = { $holder } terminó la partida en el asiento de { $name }. Cuenta para { $name } (rondas recibidas: { $hands } de { $total }).
result-shared-seat = Otra persona ocupó un tiempo el asiento de { $name }. Cuenta para { $name } (rondas recibidas: { $hands } de { $total }).

## Goodbyes

goodbye-room-locked = El anfitrión ha bloqueado esta mesa.
goodbye-left = Dejaste la mesa, y un bot ocupa tu asiento.
goodbye-seat-returned = Tu asiento vuelve a ser de { $owner }.
goodbye-unseated = Ya no tienes asiento en esta mesa.
goodbye-table-deleted = Quien administra el servidor borró esta mesa.
goodbye-signed-out = Se cerró la sesión en este dispositivo.
goodbye-claim-refused = No te dieron ese asiento.
goodbye-knock-refused = No te dejaron entrar.
goodbye-claim-moved = Tu petición de asiento está ahora abierta en otro de tus dispositivos.
goodbye-owner-back = { $owner } ha vuelto y conserva su asiento.
goodbye-promise-withdrawn = Ese asiento ya no está reservado para ti.

## Push notices

push-title = Rummy 500: { $table }
push-turn = { $name }, te toca.
push-reminder =
    { $hours ->
        [one] { $name }, sigue siendo tu turno. En { $hours } hora, un bot lo jugará por ti.
       *[other] { $name }, sigue siendo tu turno. En { $hours } horas, un bot lo jugará por ti.
    }
push-claim = { $name }, alguien pide un asiento.
push-come = { $name }, alguien pide tu asiento. Abre la mesa para conservarlo.
push-takeover = { $name }, alguien pidió hacer de anfitrión. Ocurrirá en { $days } días, salvo que el anfitrión vuelva.
push-now-host = { $name }, ahora haces de anfitrión.
push-rematch = { $name }, la mesa espera a que empieces la revancha.
push-go-on = { $name }, la partida sigue en pausa hasta que la reanudes.
push-start = { $name }, la mesa espera a que repartas.
push-game-over = { $name }, la partida terminó. Ven a ver el resultado.
listed-start = Falta que repartas
listed-go-on = En pausa hasta que la reanudes
listed-paused = En pausa por el anfitrión
listed-rematch = Falta que empieces la revancha
listed-answer = Alguien pide un asiento
listed-come = Alguien pide tu asiento: abre para conservarlo
listed-takeover = Alguien pidió hacer de anfitrión
listed-asked = Has pedido un asiento
listed-allowed = Te han dado un asiento

## People and devices

refusal-no-such-person = Este dispositivo no tiene abierta la sesión de esa persona.
refusal-name-on-device = Alguien que comparte un dispositivo contigo ya se llama { $name }. Elige otro nombre.
refusal-no-such-face = Esa cara no existe. Elige una de estas: { $faces }.
refusal-no-device-key = Este dispositivo no tiene clave. Si usas un navegador, permite las cookies de este sitio y recarga la página.
refusal-key-ended = Se cerró la sesión de este dispositivo y necesita una clave nueva. Recarga la página o actualiza el cliente de terminal, y vuelve a usar el enlace.
refusal-bad-link = Ese enlace ya se usó, es demasiado antiguo, se reemplazó o caducó al cerrar la sesión de un dispositivo. Usa un enlace más reciente. Si no tienes ninguno, ni un dispositivo con la sesión abierta, pide a quien administra el servidor que te devuelva el acceso.
refusal-link-not-needed = Este dispositivo ya tiene abierta la sesión de { $name }, así que ya no necesitas ese enlace.
refusal-not-a-link = Ese enlace para añadir un dispositivo está incompleto. Cópialo entero, con lo que va después de #.
refusal-bad-owner-link = Ese enlace de administración ya se usó, se reemplazó o tiene más de { $minutes } minutos. Para obtener otro, ejecuta esto donde funciona el servidor: { "rummy owner" }
refusal-not-owner = Solo quien administra el servidor puede hacer eso.
refusal-merge-owner = { $name } administra este servidor, así que sus partidas no pueden pasar a otra persona.
refusal-person-gone = Esa persona ya no está en este servidor.
refusal-not-known = Este servidor es privado. Pide a alguien que juegue aquí que te invite a una mesa. Después podrás crear las tuyas.
link-is-way-back = Este enlace viene de quien administra el servidor. Cierra la sesión de { $name } en todos los demás dispositivos, y se avisa a sus mesas. Un bot termina las rondas que tenga en juego.
link-shared-device = Este dispositivo se comparte con { $names }. Quien lo tenga podrá borrar cualquier mesa, así que es más seguro tu propio teléfono.
problem-backup-failed = Falló la última copia de seguridad: { $why }
problem-no-backups = No se hacen copias de seguridad. Indica al servidor una carpeta con { $flag }.
problem-nearly-full = El almacenamiento está casi lleno y nadie puede crear mesas. Libera espacio o borra algunas mesas.
problem-workers = Los bots fallan una y otra vez, así que las pistas y los mejores bots son más flojos. Puede que falte memoria.
problem-no-trusted-proxy = Todos los jugadores comparten los límites de una sola dirección. Indica al servidor tu proxy o túnel con { $flag }.
refusal-too-many-devices = Ya tienes { $most } dispositivos. Cierra antes la sesión en alguno.
refusal-too-many-users = Ya hay { $most } personas que usan este dispositivo. Alguna debe cerrar sesión antes.
refusal-settings-too-big = Tus ajustes pueden ocupar { $kibibytes } KiB como máximo.
refusal-merge-has-devices = { $name } tiene más dispositivos, así que no se pueden unir sus partidas. Cierra antes la sesión en ellos.
server-unreadable-person = Tus datos en este servidor están dañados o necesitan un servidor más reciente. No se han borrado.

## Figures

figures-from = Desde
figures-games = Jugué
figures-wins = Gané
figures-mean-hand = Media por ronda
figures-lost = Perdí por ronda
figures-people = Otras personas
figures-hands =
    { $count ->
        [one] En tu única ronda hiciste { $best }.
       *[other] En { $count } rondas, tu media es { $mean } y tu récord, { $best }.
    }
figures-reviews =
    { $count ->
        [0] Analiza una ronda para ver los puntos que pierdes.
        [one] Puntos perdidos: { $lost }, en la única ronda que analizaste.
       *[other] Puntos perdidos: { $lost } por ronda, en las { $count } rondas que analizaste.
    }
figures-what-counts = Una partida cuenta si llega al final y tú juegas al menos la mitad. Si es solo contra bots, cuenta en el nivel más bajo que hubo en ella.
page-figures = Tus estadísticas
terminal-column-reviewed = Rondas analizadas
terminal-no-figures = Aún no cuenta ninguna partida. Las estadísticas las guarda un servidor, así que { "rummy play" } no suma. Para una partida contra bots que cuente: { "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] fácil
        [casual] casual
        [normal] normal
        [sharp] astuto
        [strong] fuerte
        [expert] experto
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] Solo mira unas pocas cartas del pozo y no se fija en tu mano.
        [casual] Escarba poco en el pozo y olvida lo que tomaste.
        [normal] Ve todo el pozo, recuerda lo que tomaste y baja todo lo que puede.
        [sharp] Descarta cartas como cebo y luego las recupera, y a veces espera para bajar.
        [strong] Siembra cartas en el pozo y se guarda combinaciones para un botín mayor.
       *[expert] Siembra cartas, se guarda combinaciones y ensaya cada opción antes de jugar.
    }
ladder-record = Ganadas: { $wins } de { $games }
ladder-beaten = Superado
ladder-next = Siguiente
page-ladder = La escalada
page-ladder-next = Siguiente: { $name }
page-ladder-play = Retar a { $name }
page-ladder-count = Superados: { $beaten } de { $levels }
ladder-won = ¡Superaste el nivel { $level }!
ladder-top = Has llegado a lo más alto.
page-level-bot = bot { $level }
terminal-level-line = { $names } ({ $level }): { $line }
terminal-type-climb = Escribe { "climb" } para jugar en el nivel { $level }.
terminal-nothing-to-climb = Primero gana una partida solo contra bots, por debajo del nivel más alto.
terminal-play-next = Para jugar aquí el siguiente nivel: { $command }

## Hints

coach-sentences = { $first } { $rest }
hint-quick = Es solo una pista rápida.
hint-draw = Roba del mazo.
hint-pass = Pasa, y así termina la ronda.
hint-take =
    { $count ->
        [1] Toma { $card }.
       *[other] Toma hasta { $card }.
    }
hint-meld =
    { $points ->
        [one] Baja { $cards }: { $points } punto.
       *[other] Baja { $cards }: { $points } puntos.
    }
hint-lay-off =
    { $points ->
        [one] Añade { $cards } a { $meld_cards }: { $points } punto.
       *[other] Añade { $cards } a { $meld_cards }: { $points } puntos.
    }
hint-swap = Cambia tu { $card } por el comodín, que vale por cualquier carta.
hint-and-go-out = Así te quedas sin cartas y cierras.
hint-gives-up = Con eso renuncias a tomar hasta { $card }.
hint-discard-last = Descarta { $card }: es tu última carta, y cierras.
hint-discard = Descarta { $card }.
hint-keep = Quédate con { $card }.
hint-discard-loner = Descarta { $card }: no combina con ninguna de tus cartas.
hint-discard-loner-but-for-joker = Descarta { $card }: solo combina con tu comodín, que va con cualquier carta.
hint-discard-twin = Descarta { $card }: tienes dos iguales, y no pueden ir en la misma combinación.
hint-discard-from-last-meld = Descarta { $card }: tus tres cartas forman una combinación, pero si la bajas no te queda nada que descartar.
hint-discard-from-pair =
    { $count ->
        [0] Descarta { $card }: va con { $cards } de tu mano, pero ninguna carta por ver completaría la combinación.
        [1] Descarta { $card }: va con { $cards } de tu mano, pero solo una carta por ver completaría la combinación.
       *[other] Descarta { $card }: va con { $cards } de tu mano, pero necesita una de { $count } cartas por ver para formar una combinación.
    }
hint-discard-despite-pair = Descarta { $card }, aunque va con { $cards } de tu mano.
hint-plant = Siembra { $card }: descarta esa carta para recogerla luego con todo lo que le caiga encima.
hint-holding-too = Mientras tanto, guarda { $plays }.
hint-hold = Descarta { $card } y guarda { $plays }.
hint-stay-in = Podrías cerrar, pero sigue jugando: descarta { $card } y guarda { $plays }.
hint-then = Luego { $steps }.
step-swap = cambia tu carta por el comodín
step-put-those-down = baja lo que suma
step-put-down = baja { $plays }
step-put-many-down = baja { $count } cartas
step-hold-back = guarda { $plays }
step-discard = descarta { $card }
step-plant = siembra { $card }
step-go-out = cierra
coach-meld = { $cards }
coach-melds = { $count } combinaciones
coach-lay-off = { $cards } (para añadir)
odds-about =
    { $times ->
        [1] más o menos 1 de cada { $out_of } veces
       *[other] más o menos { $times } de cada { $out_of } veces
    }
odds-hardly-ever = menos de 1 de cada 20 veces
odds-nearly-always = más de 19 de cada 20 veces
cause-makes =
    { $points ->
        [one] Te da { $plays }: { $points } punto.
       *[other] Te da { $plays }: { $points } puntos.
    }
cause-spare =
    { $count ->
        [1]
            { $points ->
                [one] Te llevas una carta suelta, con la que arriesgas { $points } punto.
               *[other] Te llevas una carta suelta, con la que arriesgas { $points } puntos.
            }
       *[other]
            { $points ->
                [one] Te llevas { $count } cartas sueltas, con las que arriesgas { $points } punto.
               *[other] Te llevas { $count } cartas sueltas, con las que arriesgas { $points } puntos.
            }
    }
cause-anyones = Si dejas { $card } ahí, cualquiera puede tomar esa carta.
cause-joker = Un comodín vale por cualquier carta.
cause-pairs =
    { $count ->
        [1] Conviene tener { $card }: con { $cards } de tu mano, una carta por ver completaría una combinación.
       *[other] Conviene tener { $card }: con { $cards } de tu mano, { $count } cartas por ver completarían una combinación.
    }
cause-pile-no-use = Nada del pozo daría puntos ahora.
cause-card-no-use = { $card } no da puntos ahora.
cause-good-draws =
    { $count ->
        [1] De las { $unseen } cartas que no ves, { $count } daría puntos enseguida.
       *[other] De las { $unseen } cartas que no ves, { $count } darían puntos enseguida.
    }
cause-can-wait = { $card } puede esperar mientras crece el pozo.
cause-take-would-make =
    { $count ->
        [1]
            { $points ->
                [one] Tomar { $card } te daría { $plays }: { $points } punto.
               *[other] Tomar { $card } te daría { $plays }: { $points } puntos.
            }
       *[other]
            { $points ->
                [one] Tomar hasta { $card } te daría { $plays }: { $points } punto.
               *[other] Tomar hasta { $card } te daría { $plays }: { $points } puntos.
            }
    }
cause-but-spare =
    { $count ->
        [1]
            { $points ->
                [one] Pero te llevas una carta suelta, con la que arriesgas { $points } punto.
               *[other] Pero te llevas una carta suelta, con la que arriesgas { $points } puntos.
            }
       *[other]
            { $points ->
                [one] Pero te llevas { $count } cartas sueltas, con las que arriesgas { $points } punto.
               *[other] Pero te llevas { $count } cartas sueltas, con las que arriesgas { $points } puntos.
            }
    }
cause-dig =
    { $points ->
        [one] En tu próximo turno puedes tomar hasta { $card } y bajar { $plays }: { $points } punto.
       *[other] En tu próximo turno puedes tomar hasta { $card } y bajar { $plays }: { $points } puntos.
    }
cause-still-there = La carta sigue ahí { $odds }.
cause-feeds =
    { $points ->
        [one] Con { $cards } le darías juego a { $name }, que podría bajar { $plays }: { $points } punto.
       *[other] Con { $cards } le darías juego a { $name }, que podría bajar { $plays }: { $points } puntos.
    }
cause-seen-taken = Viste a { $name } tomar { $cards }.
cause-opens = Con eso en la mesa, los demás podrían añadir { $cards }.
cause-plant-later = Con una combinación en la mano, puedes sembrar más tarde y llevarte el pozo.
cause-plant-wins = Lo que siembras vuelve con todo lo que caiga encima.
cause-scores-more =
    { $points ->
        [one] Suma { $points } punto más en el acto.
       *[other] Suma { $points } puntos más en el acto.
    }
cause-goes-out = Así termina la ronda, y a los demás les resta todo lo que tengan en la mano.
cause-behind = Cerrar podría terminar la partida con { $name } por delante: tienes { $yours } contra sus { $theirs }, menos lo que le quede en la mano.
cause-pairs-left =
    { $count ->
        [0] No queda ningún par de cartas con el que otros puedan combinar tu descarte.
        [1] Queda un par de cartas con el que otros podrían combinar tu descarte.
       *[other] Quedan { $count } pares de cartas con los que otros podrían combinar tu descarte.
    }
cause-taken = Alguien toma tu descarte antes de tu próximo turno { $odds }.
cause-none-safer = Pero ningún otro descarte es mucho más seguro.
cause-worth =
    { $points ->
        [one] Mientras tengas esa carta, arriesgas { $points } punto.
       *[other] Mientras tengas esa carta, arriesgas { $points } puntos.
    }
cause-safer = Es más seguro descartar { $card } que { $other_card }: se llevan la primera carta { $odds }, y la segunda, { $other_odds }.
cause-fewer-pairs = Quedan menos pares que combinen con la primera: { $count } frente a { $other_count }.
cause-someone-goes-out = Alguien cierra antes de tu próximo turno { $odds }.
cause-hand-ends = Con tan poco mazo, la ronda termina antes de tu próximo turno { $odds }.
cause-caught =
    { $points ->
        [one] En ese caso, tus cartas te restarían { $points } punto.
       *[other] En ese caso, tus cartas te restarían { $points } puntos.
    }
cause-caught-with =
    { $points ->
        [one] En ese caso, perderías { $points } punto por { $cards }.
       *[other] En ese caso, perderías { $points } puntos por { $cards }.
    }

## Lessons

lesson-comparison = Turno { $turn }: { $better } daba unos { $points } puntos más que { $worse }.
doing-draw = robar
doing-pass = pasar
doing-take =
    { $count ->
        [1] tomar { $card }
       *[other] tomar hasta { $card }
    }
doing-put-down = bajar { $plays }
doing-hold-back = guardar { $plays }
doing-put-that-down = bajar eso
doing-hold-that-back = guardar eso
doing-make = formar { $cards }
doing-discard = descartar { $card }
doing-plant = sembrar { $card }
doing-go-out = cerrar
doing-stay-in = seguir jugando
luck-held = Turno { $turn }: guardar { $cards } no fue un error.
luck-nothing-to-play = Turno { $turn }: bajaste todo lo que podías.
luck-caught =
    { $points ->
        [one] Esta vez pasó, y te quedaste con { $points } punto en la mano.
       *[other] Esta vez pasó, y te quedaste con { $points } puntos en la mano.
    }
luck-plant-lost = Turno { $turn }: sembrar { $card } no fue un error. Alguien se adelanta { $odds }, y esta vez pasó.
lesson-title =
    { $kind ->
        [pile] Había puntos en el pozo
        [wait] El pozo podía esperar
        [spare] Demasiadas cartas sueltas
        [draw] Convenía más el mazo
        [keep] Una carta que convenía tener
        [fed] Ojo con lo que les sirve a otros
        [plant] Una ocasión para sembrar
        [dig] Podías preparar el pozo
        [hold] Convenía guardar
        [put_down] Los puntos, a la mesa
        [go_out] Podías haber cerrado
        [stay_in] Era pronto para cerrar
        [safer] Había un descarte más seguro
        [dear] Suelta a tiempo las cartas altas
        [praise] Tu mejor jugada
        [luck] Mala suerte, no un error
       *[other] Había una jugada mejor
    }
terminal-lesson-none = Ronda { $hand }: no se encontró nada claramente mejor.
terminal-lesson-heading = Ronda { $hand }, según lo que podías saber entonces:
terminal-lesson-hand-label = mano
terminal-lesson-pile-label = pozo
terminal-lesson-table-label = mesa
terminal-lesson-pile-empty = vacío
terminal-lesson-for-player = Para { $name }:
terminal-lesson-working = Analizando la ronda { $hand }…

## Saved games

terminal-record-plot-hands =
    { $hands ->
        [one] { $hands } ronda
       *[other] { $hands } rondas
    }
terminal-record-plot-successor = { $earlier }, luego { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified =
    { $hands ->
        [one]
            { $moves ->
                [one] Verificado: { $hands } ronda y { $moves } jugada; todos los repartos y puntos coinciden.
               *[other] Verificado: { $hands } ronda y { $moves } jugadas; todos los repartos y puntos coinciden.
            }
       *[other]
            { $moves ->
                [one] Verificado: { $hands } rondas y { $moves } jugada; todos los repartos y puntos coinciden.
               *[other] Verificado: { $hands } rondas y { $moves } jugadas; todos los repartos y puntos coinciden.
            }
    }
terminal-record-without-proofs = Tiene repartos sin prueba, como los de la arena. De esos solo se comprueba que se barajaron las cartas correctas.
terminal-record-totals = Totales: { $totals }.
terminal-record-too-few-hands =
    { $hands ->
        [one] El registro tiene { $hands } ronda.
       *[other] El registro tiene { $hands } rondas.
    }
terminal-record-no-such-player = { $name } no está en esta partida. La juegan { $players }.
terminal-record-unreadable = No se puede leer { $path }: { $detail }.
terminal-record-refused = Se rechaza { $path }. { $why }
record-too-big = Ocupa más de { $mebibytes } MiB, y ningún registro ocupa tanto.
record-wrong-format = No es el registro de una partida: su "format" no es "{ $format }".
record-wrong-version = Su "version" no está entre 1 y { $version }. Quizá necesite un rummy más reciente.
record-version-too-low = Su "version" es { $claimed }, pero sus reglas necesitan la versión { $version }.
record-rules-dropped = A sus reglas les faltan las opciones de la versión { $version }, así que lo guardó un rummy más antiguo. Vuelve a guardar la partida con uno más reciente o desde la página.
record-cut-short = Está cortado o dañado en la línea { $line }, columna { $column }.
record-unreadable-byte = Está cortado o dañado en el byte { $byte }.
record-other-file = No es el registro de una partida. Los registros terminan en .json y se guardan desde una mesa.
record-too-slow = Tarda en reproducirse más que cualquier partida real.
record-nested-too-deeply = Tiene demasiados niveles anidados para ser un registro.
record-damaged = Está dañado: { $detail }
record-wrong-hand-count =
    { $hands ->
        [one] Tiene { $hands } ronda, pero hand_count es { $claimed }.
       *[other] Tiene { $hands } rondas, pero hand_count es { $claimed }.
    }
record-bad-rules = Sus reglas: { $why }
record-dealt-after-end = Ronda { $hand }, reparto: la partida ya había terminado.
record-wrong-secret = Ronda { $hand }, reparto: el secreto no coincide con su compromiso.
record-wrong-deck = Ronda { $hand }, reparto: la baraja no es la que resulta del secreto y la entropía.
record-proof-missing = Ronda { $hand }, reparto: falta su prueba.
record-not-a-shuffle = Ronda { $hand }, reparto: la baraja o el mazo nuevo no son una mezcla de las cartas del juego.
record-stopped-after-end = Ronda { $hand }, final: dice que se interrumpió, pero la partida se ganó.
record-wrong-hand-number = Ronda { $hand }, número: dice { $claimed }.
record-wrong-players = Ronda { $hand }, jugadores y su entropía: la partida tiene { $seats } asientos.
record-wrong-dealer = Ronda { $hand }, reparto: debería repartir el asiento { $seat }.
record-no-such-seat = Ronda { $hand }, jugada { $move }: no existe el asiento { $seat }.
record-illegal-move = Ronda { $hand }, jugada { $move }, del asiento { $seat }: { $why }
record-hand-unfinished = Ronda { $hand }, tras la jugada { $move }: la ronda no ha terminado.
record-wrong-tallies = Ronda { $hand }, puntos: tallies está mal.
record-wrong-score = Ronda { $hand }, puntos: { $field } está mal. Según las jugadas es { $right }.

## The arena

arena-playing = Jugando
arena-faults =
    { $games ->
        [one] { $games } partida tuvo algún error. El primero: { $fault }
       *[other] { $games } partidas tuvieron algún error. El primero: { $fault }
    }
arena-folder-not-empty = La carpeta { $folder } no está vacía. Indica una nueva o vacía.
arena-cannot-save = No se pueden guardar las partidas en { $folder }: { $error }.
arena-saved = Sus registros están en { $folder }.
arena-bot = Bot
arena-wins = Ganadas
arena-share = %
arena-interval = Intervalo 95%
arena-margin = Margen
arena-thinking =
    Cálculo, ms:
    media, p99, máx.
arena-range = { $low } a { $high }
arena-summary = Partidas: { $games }. Rondas: { $hands }. Errores: { $faults }.

## The server's refusals

server-not-started = La partida aún no ha empezado.
server-too-many-changes = Has cambiado esta mesa demasiadas veces. Podrás hacerlo de nuevo tras la partida.
server-no-such-room = Aquí no hay ninguna mesa con ese código. Revísalo; además, las mesas sin uso caducan.
server-unreadable-room = La partida guardada de esta mesa está dañada o necesita un servidor más reciente. No se ha borrado.
server-no-hand-finished = Aún no ha terminado ninguna ronda.
server-no-hand-of-game = Aún no ha terminado ninguna ronda de la partida { $game }.
server-hand-unfinished = La ronda { $hand } no ha terminado.
server-store-away = El servidor no puede acceder ahora a sus datos. Vuelve a enviarlo.
server-not-in-room = Primero crea una mesa, o entra, vuelve o ponte a mirar en una.
server-already-seated = Esta conexión ya tiene asiento. Abre otra para un segundo asiento.
server-full = Este servidor está lleno. Inténtalo más tarde.
server-nearly-full = A este servidor le queda poco espacio, y lo reserva para las partidas en curso.
server-busy = El servidor está demasiado ocupado para un análisis. Inténtalo en un rato.
server-too-many-watchers = Ya hay { $count } personas mirando desde tu dirección.
server-too-many-claims = Ya hay demasiada gente pidiendo ese asiento desde tu dirección.

## Web Push

push-unknown-service = Este navegador recibe los avisos por un servicio que este servidor no usa. Prueba con Chrome, Edge, Firefox o Safari.
push-bad-keys = Las claves de avisos de este navegador están dañadas. Desactiva los avisos y vuelve a activarlos.

## Replays and uploads

server-too-busy-to-replay = El servidor está demasiado ocupado para una repetición. Inténtalo en un rato.
server-too-many-uploads = Hay demasiadas partidas guardadas abiertas en el servidor. Inténtalo en un minuto.
server-uploaded-too-much = Demasiadas partidas guardadas desde tu dirección. Inténtalo en { $seconds } s.
server-looked-back-too-much = Se abrieron demasiadas rondas anteriores desde tu dirección. Inténtalo en { $seconds } s.
server-upload-too-big = Este archivo supera los { $mebibytes } MiB, el máximo que se puede abrir aquí. Si es una partida muy larga, { "rummy replay" } la abre en una terminal.
server-upload-refused = No se puede abrir este archivo. { $why }
server-upload-overruns = Esa parte supera el tamaño indicado para el archivo.
server-no-upload = Al servidor le falta parte de lo ya enviado. Envía el archivo de nuevo desde el principio.

## Rate limits

server-too-many-frames = Demasiadas tramas. Adiós.
server-too-many-messages = Demasiados mensajes. Inténtalo en { $seconds } s.
server-too-many-rooms = Demasiadas mesas nuevas desde tu dirección. Inténtalo en { $seconds } s.
server-too-many-practices = Demasiadas prácticas desde tu dirección. Inténtalo en { $seconds } s.
server-too-many-guesses = Demasiados códigos incorrectos desde tu dirección. Inténtalo en { $seconds } s.
server-too-many-connections = Este asiento tiene demasiadas conexiones abiertas. Inténtalo en { $seconds } s.
server-short-of-room = A este servidor le falta espacio, y ya has usado mucho. Inténtalo en { $seconds } s.
server-you-stored-too-much = Has guardado demasiado en el servidor. Inténtalo en { $seconds } s.
server-address-stored-too-much = Desde tu dirección se ha guardado demasiado en el servidor. Inténtalo en { $seconds } s.

## The terminal

terminal-unnamed-host = Tu anfitrión
terminal-unnamed-seat = Asiento { $seat }

## Terminal: the table

terminal-title-room = Mesa { $code }
terminal-title-hand = ronda { $hand }
terminal-title-hand-of = ronda { $hand } de { $hands }
terminal-title-tie-break = ronda { $hand }, de desempate
terminal-title-hands =
    { $hands ->
        [one] { $hands } ronda
       *[other] { $hands } rondas
    }
terminal-title-lobby = sala de espera
terminal-title-target = a { $target }
terminal-title-locked = bloqueada
terminal-free-seat = libre
terminal-note-you = tú
terminal-note-stand-in = suple al anfitrión
terminal-note-host = anfitrión
terminal-note-team = pareja { $team }
terminal-note-bot = bot { $level }
terminal-note-left = se fue
terminal-note-away = ausente
terminal-note-covered = juega un bot
terminal-note-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
terminal-note-barred = no puede cantar
terminal-column-cards = Cartas
terminal-column-on-table = En mesa
terminal-column-total = Total
terminal-row-melds = Mesa
terminal-row-stock = Mazo
terminal-stock-size =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
terminal-pile-top = ←última
terminal-row-pile = Pozo
terminal-pile-empty = vacío
terminal-row-hand = Mano

## Terminal: prompts

terminal-their-turn = Le toca a { $name }.
terminal-type-start = Escribe { "start" } cuando estén todos. Los bots ocupan los asientos libres.
terminal-awaiting-start = { $name } aún tiene que empezar la partida.
terminal-type-help-lobby = Para asientos, bots y reglas de la casa, escribe { "help lobby" }.
terminal-game-over = La partida terminó.
terminal-game-over-no-winner = La partida terminó y no gana nadie.
terminal-type-rematch = Escribe { "rematch" } para la revancha, { "save" } para guardar el registro, o { "quit" }.
terminal-host-can-rematch = { $name } puede empezar la revancha.
terminal-type-save = Escribe { "save" } para guardar el registro, o { "quit" }.
terminal-paused-type-go = Pausa del anfitrión. Escribe { "go" } para seguir.
terminal-paused = Pausa del anfitrión.
terminal-everyone-back = Ya volvieron todos.
terminal-gathering-type-go = En pausa: esperando a { $names }. Escribe { "go" } para seguir sin esperar.
terminal-gathering = En pausa: esperando a { $names }.
terminal-press-enter = Presiona Enter para la siguiente ronda, o escribe { "review" } para analizar esta.
terminal-awaiting-ready-type-deal = Esperando a { $names }. Escribe { "deal" } para repartir ya.
terminal-awaiting-ready = Esperando a { $names }.
terminal-may-call = Si una carta del pozo se puede jugar sin ninguna tuya, canta «¡Rummy!» con { "r" }.
terminal-stalling =
    { $count ->
        [one] La ronda termina en { $count } turno si nadie roba ni juega una carta.
       *[other] La ronda termina en { $count } turnos si nadie roba ni juega una carta.
    }
terminal-type-back = Un bot juega por ti mientras haya más gente. Escribe { "back" } para jugar.
terminal-your-turn = Te toca:
terminal-you-can = Puedes usar: { $commands }
terminal-do-draw = roba del mazo.
terminal-do-pass = { "pass" } para terminar la ronda.
terminal-do-draw-or-take = roba del mazo o toma una carta [marcada] (como { $example }).
terminal-do-pass-or-take = { "pass" } para terminar la ronda, o toma una carta [marcada] (como { $example }).
terminal-do-play = juega la carta que tomaste, { $card }.
terminal-do-discard = descarta para terminar ({ "d" } y una carta, como { $example }).

## Terminal: clocks and claims

terminal-turn-countdown = Tiempo para este turno: { $seconds } s.
terminal-cover-countdown-type-extend = Un bot jugará por { $name } en { $seconds } s. Escribe { "extend" } para esperar más, o { "cover" } para no esperar.
terminal-cover-countdown = Un bot jugará por { $name } en { $seconds } s.
terminal-seat-promised =
    { $when ->
        [rematch] El asiento { $seat } ({ $holder }) pasará a { $name } en la revancha.
       *[deal] El asiento { $seat } ({ $holder }) pasará a { $name } en el próximo reparto.
    }
terminal-seat-only-lent = Como no lo autorizó el anfitrión, el asiento es solo prestado.
terminal-seat-yours-soon =
    { $when ->
        [rematch] El asiento { $seat } será tuyo en la revancha. Mientras, puedes mirar.
       *[deal] El asiento { $seat } será tuyo en el próximo reparto. Mientras, puedes mirar.
    }
terminal-claim-by-namesake = Alguien con el nombre de { $name } pide el asiento de { $holder }.
terminal-claim = { $name } pide el asiento de { $holder }.
terminal-knock = { $name } pide entrar.
terminal-own-claim = Pediste el asiento de { $holder }. Para cancelar, escribe { "sit out" }.
terminal-type-takeover-off = Para cancelar, escribe { "takeover off" }.
terminal-claim-unanswered = { $name } no ha respondido.
terminal-type-allow-name = Escribe { "allow" } { $name } o { "deny" } { $name }.
terminal-type-allow = Escribe { "allow" } o { "deny" }.
terminal-overdue-move = { $name } está tardando mucho. Escribe { $command } para que un bot juegue en su lugar.
terminal-overdue-start = { $name } no ha empezado la partida. Escribe { "start" } para repartir de todos modos.
terminal-overdue-pause = { $name } tiene la partida en pausa desde hace mucho. Escribe { "go" } para seguir.
terminal-overdue-rematch = { $name } no ha empezado la revancha. Escribe { "rematch" } para volver a jugar.

## Terminal: news

terminal-event-laid-off =
    { $who ->
        [you] Añadiste { $cards } a { $meld_cards } (combinación { $meld }).
       *[other] { $name } añadió { $cards } a { $meld_cards } (combinación { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] Cambiaste { $card } por el comodín de { $meld_cards } (combinación { $meld }).
       *[other] { $name } cambió { $card } por el comodín de { $meld_cards } (combinación { $meld }).
    }
terminal-deal-checked = ✓ Reparto verificado: se fijó antes de jugar y se barajó con azar aportado por este cliente.
terminal-deal-unchecked = Reparto verificado en parte: coincide con la prueba del servidor, pero este cliente no intervino al barajar.
terminal-deal-check-failed = ✗ FALLÓ LA VERIFICACIÓN DEL REPARTO: las cartas no coinciden con la prueba del servidor, o no hay prueba.
terminal-connected-again = Volvió la conexión.
terminal-now-seated = Ahora estás en el asiento { $seat }.
terminal-waiting = { $reason } Esperando…
terminal-connection-lost = Se perdió la conexión. Tu partida está a salvo; reconectando…
terminal-news-gone = { $name } ya no está en la mesa.
terminal-news-takeover-withdrawn = Se canceló la petición de hacer de anfitrión.
terminal-news-bot-sat = Se sentó { $name }, un bot.
terminal-news-sat = Se sentó { $name }.
terminal-news-back = { $name } volvió.
terminal-news-left = { $name } se fue.
terminal-news-away = { $name } está ausente.
terminal-news-covered = Ahora un bot juega por { $name }.
terminal-news-uncovered = El bot ya no juega por { $name }.
terminal-news-muted = El anfitrión silenció a { $name }.
terminal-news-unmuted = El anfitrión dejó de silenciar a { $name }.
terminal-news-more-time = { $name } tiene más tiempo.
terminal-news-promise-lapsed = { $name } ya no espera asiento.
terminal-news-owner-back = { $name } volvió y recuperará su asiento tras esta ronda.
terminal-news-rule = Nueva regla: { $rule }
terminal-news-locked = La mesa está bloqueada.
terminal-televisions-stay = Una televisión encendida sigue encendida, salvo que el anfitrión escriba { "lock all" }.
terminal-news-unlocked = La mesa vuelve a estar abierta.
terminal-news-hints-on = Pistas activadas.
terminal-news-hints-off = Pistas desactivadas.
terminal-news-paused = La partida está en pausa.
terminal-news-unpaused = La partida sigue.
terminal-news-turn-time =
    { $seconds ->
        [0] Los turnos ya no tienen límite de tiempo.
       *[other] Ahora hay { $seconds } segundos por turno.
    }
terminal-news-away-time = Ahora un bot juega por quien esté ausente tras { $seconds } segundos.
terminal-news-watchers =
    { $count ->
        [0] No hay nadie mirando.
       *[other] Ahora hay { $count } mirando.
    }

## Terminal: score sheets

terminal-sheet-you = { $name } (tú)
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins } (ya sin asiento)
terminal-games-won = Partidas ganadas: { $tally }.
terminal-sheet-title = Puntos tras la ronda { $hand }
terminal-sheet-title-of = Puntos tras la ronda { $hand } de { $hands }
terminal-sheet-lead-shared = Hay empate en el primer puesto, así que se juega otra ronda.
terminal-sheet-not-counted = Esta ronda no cuenta: la partida se terminó antes de que acabara.
terminal-column-hand-number = Ronda
terminal-type-score = Para ver las cartas de una ronda, escribe por ejemplo: { $example }
terminal-sheet-played =
    { $played ->
        [0] { $name } no jugó nada
       *[other] { $name } jugó { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } no jugó nada y se quedó con { $held_cards }
       *[other] { $name } jugó { $tabled_cards } y se quedó con { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } no jugó nada y tenía { $held_cards }
       *[other] { $name } jugó { $tabled_cards } y tenía { $held_cards }
    }
terminal-column-team = Pareja
terminal-column-hand-points = Ronda
terminal-column-table = Mesa
terminal-column-held = Mano
terminal-column-bonus = Premio
terminal-sheet-winners =
    { $count ->
        [1]
            { $points ->
                [one] ¡Gana { $names } con { $points } punto!
               *[other] ¡Gana { $names } con { $points } puntos!
            }
       *[other]
            { $points ->
                [one] ¡Ganan { $names } con { $points } punto!
               *[other] ¡Ganan { $names } con { $points } puntos!
            }
    }

## Terminal: a standing table

terminal-unseated = Sin asiento: { $people }
terminal-name-with-notes = { $name } ({ $notes })
terminal-one-then-another = { $first }, { $second }
terminal-note-wants-seat = quiere asiento
terminal-sitting-out = Estás descansando. Para jugar, escribe { "sit in" }.
terminal-sitting-out-next = Descansarás en la próxima partida. Para jugar, escribe { "sit in" }.
terminal-seat-after-game = No tienes asiento en esta partida. Tendrás uno después, si hay lugar.
terminal-seat-when-free = Aún no tienes asiento. Tendrás uno cuando haya lugar.
terminal-type-sit-out-absent =
    { $count ->
        [1] { $names } está ausente. Para repartir sin esa persona, escribe antes { "sit out absent" }.
       *[other] { $names } están ausentes. Para repartir sin esas personas, escribe antes { "sit out absent" }.
    }
terminal-news-joined-unseated = { $name } entró, sin asiento.
terminal-news-sits-out = { $name } está descansando.
terminal-news-sits-out-next = { $name } descansará en la próxima partida.
terminal-news-plays-next = { $name } jugará la próxima partida.
terminal-news-wants-seat = { $name } quiere asiento en la próxima partida.
terminal-news-table-name = La mesa ahora se llama { $table }.
terminal-news-no-table-name = La mesa ya no tiene nombre.
terminal-sit-how = Escribe { "sit out" } o { "sit in" }. El anfitrión puede añadir un nombre: { "sit out Bo" }
terminal-nobody-absent = No falta nadie que tenga asiento.
terminal-rename-to-what = Indica tu nuevo nombre en esta mesa, como en: { "rename Al" }
terminal-title-how = Indica el nombre de la mesa, como en { "title Sundays" }; o escribe { "title off" }.
terminal-standings-which = Escribe { "standings" } para esta temporada, o { "standings all" }.
terminal-season-how = Para reiniciar la clasificación, escribe { "season new" }. La histórica se conserva.
terminal-standings-all-time = Clasificación histórica
terminal-standings-season = Clasificación de la temporada { $season }
terminal-standings-since = Clasificación de la temporada { $season }, desde el { $date }
terminal-no-standings = Aún no cuenta ninguna partida.
terminal-column-games = Partidas
terminal-column-wins = Ganadas
terminal-column-points = Puntos
terminal-column-best-hand = Mejor ronda
terminal-no-past-games = Aquí aún no ha terminado ninguna partida.
terminal-column-game = Partida
terminal-column-ended = Fin
terminal-column-result = Resultado
terminal-past-result =
    { $count ->
        [0] Anulada: { $totals }
        [one] Ganó { $names }: { $totals }
       *[other] Ganaron { $names }: { $totals }
    }
terminal-type-games = Para partidas anteriores, escribe: { $command }
terminal-type-game = Para los puntos de una partida, escribe { $command }. Puedes añadir { "review" }, { "replay" } o { "save" }.
terminal-game-how = Escribe por ejemplo { "game 3" }, { "game 3 score 2" }, { "game 3 review 2" }, { "game 3 replay" } o { "game 3 save" }.
terminal-help-table-topic = Descansos, clasificación, partidas anteriores y lentas.
terminal-help-sit = Descansa hasta { "sit in" }. Anfitrión: { "sit out Bo" }, { "sit out absent" }.
terminal-help-rename = Cambia tu nombre en esta mesa.
terminal-help-standings = Clasificación de esta temporada; o { "standings all" }.
terminal-help-season = Anfitrión: reinicia la clasificación.
terminal-help-title = Anfitrión: pon nombre a la mesa; o { "title off" }.
terminal-help-slow = Anfitrión: juego de varios días, sin prisa; o { "slow off" }.
terminal-help-days = Anfitrión: días por turno en partida lenta; o { "days off" }.
terminal-help-replay = Repasa la última ronda a cartas vistas; o { "replay 2" }.
terminal-help-games = Muestra las partidas jugadas aquí.
terminal-help-game = Muestra sus puntos. Puedes añadir { "review" }, { "replay" } o { "save" }.

## Terminal: slow games

terminal-title-slow = lenta
terminal-slow-rule =
    { $days ->
        [0] Partida lenta: ven cuando quieras, los turnos no tienen límite.
        [one] Partida lenta: un bot juega el turno tras { $days } día de espera.
       *[other] Partida lenta: un bot juega el turno tras { $days } días de espera.
    }
terminal-deal-is-coming = Enseguida se reparte la siguiente ronda.
terminal-turn-deadline = Si este turno no se juega antes del { $when }, lo jugará un bot.
terminal-overdue-slow-turn = { $name } lleva { $days } días sin jugar. Escribe { "cover" } para que un bot juegue solo este turno.
terminal-since-your-turn = Desde tu último turno:
terminal-missed-hand = Así terminó la ronda { $hand } de la partida { $game }:
terminal-news-slow = Ahora la mesa es lenta: no se presiona a quien no está.
terminal-news-live = La mesa ya no es lenta.
terminal-news-turn-days =
    { $days ->
        [0] En partida lenta, los turnos ya no tienen límite de tiempo.
        [one] En partida lenta, ahora hay { $days } día por turno.
       *[other] En partida lenta, ahora hay { $days } días por turno.
    }
terminal-slow-on-or-off = Escribe { "slow on" } o { "slow off" }.
terminal-days-examples = { "days 3" } o { "days off" }
terminal-days-range = Elige de 1 a { $most } días, o escribe { "days off" }.

## Terminal: rules and bots

terminal-seats-disagree = { "--seats" }, { "--opponents" } y una lista de { "--bots" } indican cuántos juegan, y los que diste no coinciden.
terminal-name-the-bots-level = Indica un nivel, como en { "bots expert" }. Elige entre { $levels }.
terminal-which-bot = Indica también el bot, como en { "bot expert 3" }. Para todos, escribe { "bots expert" }.
terminal-name-a-pace = Ese ritmo no existe. Elige entre { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] Los bots juegan a ritmo tranquilo.
        [fast] Los bots juegan rápido.
       *[normal] Los bots juegan a ritmo normal.
    }
terminal-news-bots-level = Los bots que ocupan asientos libres o suplen a alguien juegan ahora en el nivel { $level }.
terminal-type-ok = Escribe { "ok" } para hacer esa jugada.
terminal-no-hint-yet = No hay pista que seguir. Escribe antes { "hint" }.
terminal-hint-is-stale = La partida avanzó desde esa pista. Escribe { "hint" } para pedir otra.
terminal-target-is-idle = La meta de puntos no cuenta hasta que pongas { "rules hands=off" }.
terminal-option-is-idle = Con las demás reglas, { $option } no influye.
terminal-column-left-in-hand = En mano
terminal-points-range = { $least } a { $most }
terminal-type-two-decks = Escribe { $command }.
terminal-preset-or-kept = Parte de una modalidad ({ "--preset" }) o de reglas guardadas ({ "--kept" }), no de ambas.
terminal-no-such-kept-rules = No tienes reglas guardadas como «{ $name }». Tienes { $names }.
terminal-no-kept-rules = No hay reglas guardadas. Guarda algunas en la sala de espera de la página, y vincula esta terminal a ese navegador con { "rummy link" }.
terminal-target-or-hands = La partida termina por puntos ({ "--target" }) o por rondas ({ "--hands" }). Indica solo una opción.
terminal-flag-and-rule-disagree = { $flag } y { $rule } no coinciden. Indica solo uno.

## Terminal: your own bot

terminal-no-such-opponent = No existe el bot «{ $name }». Elige entre { $levels }, o indica el tuyo como { "module:function" }.
terminal-bot-not-loaded = El bot { $bot } no se cargó.
terminal-bot-raised = El bot { $bot } lanzó una excepción.
terminal-bot-ended = El bot { $bot } terminó su proceso.
terminal-bot-late = El bot { $bot } no respondió en { $seconds } s y fue detenido.
terminal-bot-gave-no-move = El bot { $bot } devolvió { $value }, que no es una jugada.
terminal-bot-illegal = El bot { $bot } hizo la jugada no válida { $move }. { $reason }
terminal-bot-substituted = El bot { $level } termina esta ronda por { $name }, que se cargará de nuevo para la siguiente.

## Terminal: replay

terminal-replay-title = Ronda { $hand } · { $place } de { $count }
terminal-replay-keys = → o Enter: avanzar   ←: atrás   ↓ ↑: ronda siguiente o anterior   { "q" }: salir

## Terminal: commands

terminal-held-for-calls = Un momento: los demás aún pueden cantar «¡Rummy!».
terminal-not-sent = No se envió: aún no hay conexión. Inténtalo en un momento.
terminal-line-too-long = Esa línea tiene más de { $limit } caracteres.
terminal-choose-a-number = Elige un número del 1 al { $count }.
terminal-type-its-number = Escribe su número u otro comando.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } al principio de la combinación { $meld }: { $meld_cards }
        [high] { $cards } al final de la combinación { $meld }: { $meld_cards }
       *[none] { $cards } en la combinación { $meld }: { $meld_cards }
    }
terminal-choice-swap = en la combinación { $meld }: { $cards }
terminal-takes-no-words = Ese comando no lleva nada detrás. Para chatear, empieza con { "say" }.
terminal-reconnecting = Reconectando…
terminal-number-prompt = número
terminal-draw-takes-no-card = { "draw" } roba del mazo. Para una carta del pozo, escribe: { "take 6d" }
terminal-name-a-pile-card = Indica una carta del pozo, como { $example }, o un número del 1 al { $count }.
terminal-not-in-pile = La carta { $card } no está en el pozo.
terminal-which-meld = ¿Qué combinación?
terminal-no-meld = Ahora no tienes ninguna combinación que bajar. Se escriben así: { "meld 7h 7s 7d" }
terminal-which-lay-off = ¿Qué añades, y dónde?
terminal-name-a-lay-off = Indica las cartas y, si quieres, la combinación y el extremo: { "lay qc" }, { "lay as 2 low" }
terminal-which-joker = ¿Qué comodín?
terminal-name-a-swap = Indica la carta que representa un comodín de la mesa, como en: { "swap 7h" }
terminal-name-a-discard = Indica una carta para descartar, como en: { "d 10s" }
terminal-name-a-player = Indica un nombre o un número de asiento. Están { $players }.
terminal-no-such-claim = Nadie con ese nombre pide asiento.
terminal-no-claim = Nadie pide asiento.
terminal-name-a-claim = Indica a quién: lo piden { $names }.
terminal-needs-a-number = Falta un número, como en: { $example }
terminal-name-a-level = Los niveles son { $levels }, como en: { "bot easy" } o { "bot easy 3" }
terminal-add-a-seat = No hay asientos libres. Añade uno con: { $command }
terminal-cover-whom = Es tu turno. Para que un bot juegue por alguien, indica su nombre: { "cover Bo" }
terminal-longest-wait = No se puede alargar más la espera. Para detener los relojes, escribe { "pause" }.
terminal-seconds-range = Elige de { $least } a { $most } segundos.
terminal-timer-examples = { "timer 60" } o { "timer off" }
terminal-hints-on-or-off = Escribe { "hints on" } o { "hints off" }. Para una pista, escribe { "hint" }.
terminal-takeover-how = Escribe { "takeover" } para pedir ser anfitrión. Quien lo pidió puede cancelar con { "takeover off" }.
terminal-not-a-borrower = { $name } no tiene un asiento prestado.
terminal-end-how = Esto termina toda la partida. Escribe { "end score" } (gana quien va delante) o { "end abandon" }.
terminal-muted = Ya no lees a { $name }.
terminal-unmuted = Vuelves a leer a { $name }.
terminal-no-such-hand =
    { $count ->
        [one] La partida { $game } tiene { $count } ronda anotada.
       *[other] La partida { $game } tiene { $count } rondas anotadas.
    }
terminal-earlier-game = La partida { $latest } aún no tiene rondas terminadas, así que esta es la { $game }.
terminal-this-game = Esta es la partida { $game }.
terminal-reviewing = Probando otras formas de jugar la ronda…
terminal-cannot-save = No se puede guardar ahí: { $error }
terminal-saved =
    { $count ->
        [one] Se guardó { $count } ronda de la partida { $game }. Para verificarla: { $command }
       *[other] Se guardaron { $count } rondas de la partida { $game }. Para verificarlas: { $command }
    }
terminal-sort-how = Ordena por { "suit" }, { "rank" } o { "melds" }, como en: { "sort rank" }
terminal-no-such-command = «{ $word }» no es un comando. Escribe { "help" } para ver la lista.
terminal-did-you-mean =
    { $count ->
        [1] «{ $word }» no es un comando. ¿Quisiste decir { $first }? Escribe { "help" } para ver la lista.
        [2] «{ $word }» no es un comando. ¿Quisiste decir { $first } o { $second }? Escribe { "help" } para ver la lista.
       *[other] «{ $word }» no es un comando. ¿Quisiste decir { $first }, { $second } o { $third }? Escribe { "help" } para ver la lista.
    }

## Terminal: help

terminal-help-draw = Roba del mazo (o solo { "d" }).
terminal-help-take = Toma esa carta y las posteriores; { "take" } a secas, la última.
terminal-help-meld = Baja una combinación; { "meld" } a secas muestra las tuyas.
terminal-help-lay = Añade a una combinación. Dónde: { "lay qc 2" } o { "lay as 2 low" }.
terminal-help-discard = Descarta y termina tu turno.
terminal-help-undo = Deshaz lo que bajaste, añadiste o tomaste en este turno.
terminal-help-hint = Sugiere una jugada; luego { "ok" } la hace.
terminal-help-pass = Termina la ronda si se acabó el mazo.
terminal-help-swap = Cambia esa carta por su comodín de la mesa.
terminal-help-rummy = Canta «¡Rummy!»; { "r 8h" } indica con qué carta.
terminal-help-say = Escribe en el chat.
terminal-help-mute = Silencia a alguien hasta { "unmute" }. Anfitrión: { "mute Bo for all" }.
terminal-help-score = Puntos por ronda; { "score 2" } muestra las cartas de esa ronda.
terminal-help-save = Guarda las rondas terminadas; { "save FILE" } indica dónde.
terminal-help-review = Tus peores jugadas de la última ronda, y la mejor.
terminal-help-values = Muestra lo que vale cada carta en esta mesa.
terminal-help-sort = Ordena por valor, o de nuevo por palo. También: { "sort melds" }.
terminal-help-log = Muestra todo lo ocurrido en esta ronda.
terminal-help-back = Recupera tu asiento si lo tiene un bot.
terminal-help-leave = Deja tu asiento; en plena partida, lo ocupa un bot.
terminal-help-quit = Cierra esta ventana. Conservas tu asiento.
terminal-help-ready = Pide la siguiente ronda (o solo Enter).
terminal-help-go = Sigue tras una pausa.
terminal-help-table = Muestra la mesa.
terminal-help-wait = En un script, espera a que haya algo que decidir.
terminal-help-start = Reparte la primera ronda, con bots en los asientos libres.
terminal-help-rules = Fija las reglas; { "rules persian" } parte de esa modalidad.
terminal-help-seats = Cambia el número de asientos.
terminal-help-bot = Añade un bot; { "bot easy 3" } lo pone o cambia en ese asiento.
terminal-help-move = Pasa a alguien a ese asiento, para formar las parejas.
terminal-help-remove = Saca a una persona o a un bot.
terminal-help-ban = Saca a una persona y bloquea la mesa a la vez.
terminal-can-come-back = { $name } puede volver a entrar, salvo que escribas { "lock" }. { "ban" } saca y bloquea a la vez.
terminal-help-lock = Nadie más entra a jugar ni a mirar, hasta { "unlock" }.
terminal-help-allow = Da a alguien el asiento que pide.
terminal-help-deny = Niégaselo, o anula la reserva de un asiento.
terminal-help-cover = Haz que un bot juegue por alguien hasta que vuelva.
terminal-help-extend = Espera a alguien un minuto más cada vez.
terminal-help-patience = Fija los segundos antes de que un bot supla a alguien.
terminal-help-timer = Limita cada turno a esos segundos; o { "timer off" }.
terminal-help-hints = Desactiva las pistas para todos, o actívalas con { "on" }.
terminal-help-bots = Lista los niveles, o fija todos; para uno, { "bot expert 3" }.
terminal-help-pace = Fija el ritmo de los bots; o { "relaxed" }, o { "normal" }.
terminal-help-deal = Reparte la siguiente ronda sin esperar.
terminal-help-pause = Pausa la partida, hasta { "go" }.
terminal-help-end = Termina la partida tal como va; o { "end abandon" }.
terminal-help-rematch = Tras una partida, vuelve a la sala de espera.
terminal-help-climb = Tras ganar a los bots, juega el siguiente nivel.
terminal-help-host = Cede la mesa a otra persona.
terminal-help-confirm = Quien tiene el asiento prestado es su dueño: fin del préstamo.
terminal-help-takeover = Pide ser anfitrión si este no vuelve; o { "takeover off" }.
terminal-help-help = Explica un comando.
terminal-help-joker = Di de qué hace el comodín; con solo { "joker" }, se te pregunta.
terminal-help-more = Chat, puntos, salir. Y { "help lobby" }, { "help host" }, { "help table" }.
terminal-help-rules-topic = Cómo se juega, con las reglas de esta mesa.
terminal-help-rules-footer = { "help" } muestra las jugadas. { "rules" } muestra las reglas de la casa, y { "help lobby" } explica cómo fijarlas.
terminal-help-typing = { "10s" }, { "TS" } y { "10♠" } son la misma carta. Tab completa; ↑ repite.

## Terminal: coming and going

terminal-cannot-save-seat = No se puede guardar tu asiento, así que { "rummy resume" } no lo encontrará: { $error }
terminal-parting-gave-up = Renunciaste al asiento que esperabas.
terminal-parting-promised =
    { $when ->
        [rematch] El asiento { $seat } será tuyo en la revancha. Para volver: { $command }
       *[deal] El asiento { $seat } será tuyo en el próximo reparto. Para volver: { $command }
    }
terminal-parting-covered = Un bot ocupa tu asiento. Para volver: { $command }
terminal-parting-kept = Conservas tu asiento. Para volver: { $command }
terminal-room-code = El código de tu mesa es { $code }.
terminal-invite-link = Tus amigos pueden abrir este enlace o pasárselo a { "rummy join" }: { $link }
terminal-link-is-local = Solo funciona en este equipo. Para los demás, inicia el servidor con { "--lan" }.
terminal-bot-move-refused = la jugada del bot fue { $move }. { $reason }
terminal-ask-for-a-seat = No hay asientos libres. ¿Pedir uno al anfitrión?
terminal-ask-to-be-let-in = ¿Pedir al anfitrión que te deje entrar?
terminal-ask-all-the-same = ¿Pedirlo de todos modos?
terminal-request-is-kept = La petición sigue si cierras esta ventana. { $command } vuelve a ella, o con { "--withdraw" } la cancela.
terminal-request-withdrawn = Tu petición de asiento queda cancelada.
terminal-which-request = Indica una petición de asiento, con el código de la mesa y, si hace falta, { "--name" }. Para ver las tuyas: { "rummy resume --list" }
terminal-add-claim = { $reason } Para pedir uno, añade { "--claim" }; para entrar sin asiento, { "--unseated" }.
terminal-add-knock = { $reason } Para pedir entrar, añade { "--knock" }; para un asiento que tenías, { "--claim" }.
terminal-no-saved-games = No tienes partidas guardadas.
terminal-token-needs-room = Un token necesita su mesa: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = No responde ningún servidor en { $server }: { $error }.
terminal-no-local-server = No responde ningún servidor en { $server }: { $error }. Inicia uno con { "rummy serve" }, o usa el enlace que te enviaron o { "--server URL" }.
terminal-refused = Rechazado: { $reason }
terminal-open-elsewhere = Esa partida está abierta en otra terminal. Ciérrala allí primero.
terminal-your-name = Tu nombre
terminal-yes-or-no = Escribe { "y" } para sí, o { "n" } para no.
terminal-no-such-language = No existe el idioma «{ $name }». Elige entre { $known }.
terminal-taking-another-seat = Ya tienes asiento aquí como { $name }. Ocuparás otro; con { "rummy resume" } vuelves a uno.
terminal-back-to-own-seat = Ya tienes asiento aquí como { $name }. ¿Volver a él?
terminal-whose-seat = Aquí hay asientos de la mesa { $code } para { $names }. Añade { "--name" }.
terminal-no-seat-in-room-for = Este equipo no guarda ningún asiento de { $name } en la mesa { $code }. Mira { "rummy resume --list" }.
terminal-no-seat-in-room = Este equipo no guarda ningún asiento en la mesa { $code }. Mira { "rummy resume --list" }.
terminal-no-seat-for = Este equipo no guarda ningún asiento de { $name }. Mira { "rummy resume --list" }.
terminal-no-seat = Este equipo no guarda ningún asiento. Mira { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }, { $server } (terminada)
       *[on] { $name }, { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }, contra bots (terminada)
       *[on] { $name }, contra bots
    }

## Terminal: tables and devices

terminal-parting-place-kept = Conservas tu lugar en la mesa. Para volver: { $command }
terminal-could-join-unseated = Para entrar sin asiento y esperar la próxima partida, repite el comando con { "--unseated" }.
terminal-claim-or-unseated = { "--claim" } pide asiento y { "--unseated" } entra sin él. Indica solo uno.
terminal-server-too-old = El servidor es demasiado antiguo para eso. Pide a quien lo administra que lo actualice.
terminal-listed-your-turn = ▶ te toca
terminal-listed-turn = le toca a { $name }
terminal-listed-lobby = en la sala de espera
terminal-listed-name = «{ $table }»
terminal-cannot-keep-key = No se puede guardar la clave de esta terminal: { $error }
terminal-nobody-yet = Nadie ha jugado aún en un servidor desde aquí. Entra en una mesa, o usa un enlace de otro dispositivo: { "rummy link LINK" }
terminal-nobody-at-server = { $server } no conoce a nadie de esta terminal. Entra en una mesa, o usa un enlace de otro dispositivo: { "rummy link LINK" }
terminal-nobody-called = Aquí nadie se llama { $name }. Esta terminal es de { $names }.
terminal-which-server = Esta terminal ha jugado en { $servers }. Añade { "--server URL" }.
terminal-which-person = Esta terminal la comparten { $names }. Añade { "--name" }.
terminal-add-yes = Hace falta una respuesta. En un script, añade { "--yes" }.
terminal-nothing-changed = No se cambió nada.
terminal-link-flags = { "--recovery" } sirve para crear un enlace, y { "--merge" }, para usarlo: { "rummy link LINK" }
terminal-link-made = En tu otro dispositivo, abre este enlace o pásaselo a { "rummy link" }. Sirve una sola vez, durante { $minutes } minutos. Quien lo use podrá jugar como { $name }, así que no lo compartas.
terminal-recovery-link-made = Guarda bien este enlace, fuera de este equipo. Si pierdes todos tus dispositivos, ábrelo o pásaselo a { "rummy link" }. Quien lo tenga podrá jugar como { $name } hasta que crees otro o cierres la sesión de este terminal desde otro dispositivo.
terminal-confirm-new-recovery = { $name } tiene un enlace de recuperación, que dejará de funcionar. ¿Reemplazarlo?
terminal-confirm-link = Este enlace es de { $name }, en { $server }. Úsalo solo si eres tú. ¿Añadir esta terminal a los dispositivos de { $name }?
terminal-confirm-owner = ¿Dar a { $name } la administración del servidor { $server }?
terminal-now-owner = { $name } ya administra el servidor. La página de administración está en el navegador. Para añadir uno: { "rummy link" }
terminal-confirm-merge = Esta terminal tiene sus propias mesas, como { $old }. ¿Pasarlas a { $name }, del enlace, para que se puedan jugar desde sus dispositivos?
terminal-linked-already = Esta terminal ya es un dispositivo de { $name }. El enlace sigue sirviendo.
terminal-linked = Esta terminal es ahora un dispositivo de { $name }. Para ver las mesas: { "rummy resume --list" }
terminal-merged = Las mesas jugadas aquí como { $old } son ahora de { $name }.
terminal-kept-apart = Las mesas jugadas aquí como { $names } quedan aparte. Para pasarlas también, usa un enlace nuevo con { "--merge NAME" }.
terminal-person = { $name }, en { $server }
terminal-column-id = Id
terminal-column-device = Dispositivo
terminal-column-added = Añadido
terminal-column-last-used = Último uso
terminal-device =
    { $kind ->
        [this] esta terminal
        [terminal] una terminal
        [iphone] un iPhone
        [ipad] un iPad
        [android] un dispositivo Android
        [mac] un navegador en Mac
        [windows] un navegador en Windows
        [linux] un navegador en Linux
       *[other] un navegador
    }
terminal-has-recovery-link = Hay un enlace de recuperación. Para reemplazarlo: { "rummy link --recovery" }
terminal-no-recovery-link = No hay enlace de recuperación. Para crearlo: { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } Para crear otro: { "rummy link --recovery" }
terminal-me-flags = Para cambiar algo, añade { "--rename NAME" }, { "--sign-out ID" } o { "--forget" }.
terminal-one-change = Indica solo uno: { "--rename" }, { "--sign-out" } o { "--forget" }.
terminal-no-such-device = { $name } no tiene ese dispositivo. Indica { "this" } o un id. Tiene { $ids }.
terminal-confirm-sign-out = ¿Cerrar la sesión de { $name } en { $device }, que se añadió el { $added }?
terminal-confirm-last-sign-out = { $name } no tiene otro dispositivo ni enlace de recuperación, así que nunca podrá volver a iniciar sesión. ¿Cerrarla en { $device }?
terminal-signed-out = Se cerró la sesión de { $name } en { $device }.
terminal-confirm-forget = { $server } borrará los dispositivos y ajustes de { $name }, y sacará a { $name } de todas las mesas. Las partidas terminadas conservan el nombre. No se puede deshacer. ¿Continuar?
terminal-forgotten = El servidor ha olvidado a { $name }. Las partidas terminadas conservan el nombre.

## Cards

card-index-ace = A
card-index-jack = J
card-index-queen = Q
card-index-king = K
card-rank-ace = as
card-rank-jack = jota
card-rank-queen = reina
card-rank-king = rey
card-of-clubs = { $rank } de tréboles
card-of-diamonds = { $rank } de diamantes
card-of-hearts = { $rank } de corazones
card-of-spades = { $rank } de picas
card-joker = comodín
card-joker-as = comodín ({ $card })
page-no-cards = nada

## The page

page-the-host = tu anfitrión
page-title = Rummy 500
page-description = Juega al Rummy 500 con tus amigos. Sin instalar nada y sin registrarte.
page-needs-javascript = Rummy 500 necesita JavaScript.
page-not-loaded = No se pudo cargar Rummy 500. Reintentando…
page-language = Idioma
page-language-of-browser = Automático ({ $language })
page-language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión.
page-title-your-turn = ▶ Te toca · Rummy 500
page-it-is-your-turn = Te toca
page-close = Cerrar
page-reconnecting = Reconectando…
page-not-connected = Aún no hay conexión. Inténtalo en un momento.

## Loading

page-part-loading = Cargando…
page-part-unreachable = No se pudo cargar. Revisa tu conexión.
page-part-outdated = Rummy 500 se ha actualizado. Recarga la página para ver esto.
page-reload = Recargar

## The first screen

page-finding-table = Buscando la mesa…
page-home = Inicio
page-your-name = Tu nombre
page-play-bots = Jugar contra bots
page-new-game = Nueva partida
page-against-bots = Contra bots
page-with-friends = Con amigos
page-learn = Aprender
page-shall-we-play = ¿Jugamos?
page-shall-we-play-name = ¿Jugamos, { $name }?
page-your-turn-name = Te toca, { $name }
page-play-your-turn = Jugar tu turno
page-start-table = Crear una mesa
page-what-a-table-offers = Ponle nombre y juega en vivo o durante días.
page-join-with-code = Entrar con un código
page-back = Volver
page-default-name = Visitante
page-code-or-link = Código o enlace de la mesa
page-join = Entrar
page-your-games = Tus partidas
page-confirm-remove-game = ¿Quitar esta partida de la lista? Para seguir jugando tendrías que volver a pedir tu asiento.
page-remove-game = Quitar la partida { $code }
page-game-expired = Caducada
page-game-finished = Terminada
page-game-resume = Continuar
page-game-your-turn = Te toca
page-game-turn-of = Le toca a { $name }
page-game-not-dealt = Sin repartir
page-game-slow = Lenta
page-game-place = puesto { $place } de { $of }
page-confirm-unlist = ¿Quitar esta partida de tu lista? Su enlace seguirá llevándote a tu lugar.

## A game against bots

page-change = Cambiar
page-solo-opponents =
    { $count ->
        [one] { $count } bot { $level }
       *[other] { $count } bots de nivel { $level }
    }
page-solo-hands =
    { $hands ->
        [one] { $hands } ronda
       *[other] { $hands } rondas
    }
page-solo-target = A { $target }
page-length = Duración

## The guided hand

page-teach-me = Enséñame
page-teach-me-offer = ¿No sabes jugar? Aprende en tres minutos.
page-teach-me-line = Una ronda, paso a paso.
tutorial-opponents-name = Dani
tutorial-hand = ¡Vamos a jugar al Rummy con Dani! Estas cartas son tu mano. Ganas puntos poniendo cartas en la mesa.
tutorial-draw = Cada turno empieza con una carta nueva. Las cartas boca abajo son el mazo. Roba una de ahí.
tutorial-set = ¡Qué suerte, tres sietes! Tres cartas del mismo valor forman un trío (cuatro también). Ponerlas en la mesa se llama bajar.
tutorial-run = ¡Muy bien! Tienes el 3, el 4 y el 5 de corazones. Tres o más cartas seguidas del mismo palo forman una escalera.
tutorial-discard = ¡Genial! El turno termina cuando tiras una carta. Eso se llama descartar.
tutorial-pile = Tu carta fue al pozo, boca arriba. Así es un turno: robar, bajar si puedes y descartar. Ahora le toca a Dani.
tutorial-opponents-run = Dani robó una carta y bajó una escalera: 8, 9 y 10 de picas. Luego descartó una reina (Q).
tutorial-draw-again = Te toca otra vez. Empieza con una carta nueva.
tutorial-lay-off = Después del 10 va la jota (J), así que tu jota de picas encaja en la escalera de Dani. Ponerla ahí se llama añadir.
tutorial-keep-queens = ¡Eso es! Ahora termina tu turno. Guarda tus dos reinas: con una más tendrías un trío.
tutorial-lay-off-scores = Tu jota está en la escalera de Dani, pero suma puntos para ti. Ahora le toca a Dani.
tutorial-opponents-set = Dani bajó tres reyes (K). Ahora mira el pozo. ¡Ahí está la reina que te falta!
tutorial-dig = En vez de robar, puedes tomar del pozo. ¡Ve a buscar la reina! Te llevas también todas las cartas que tiene encima.
tutorial-must-play = Si sacas una carta de debajo de otras, tienes que jugarla en ese mismo turno. ¡Baja tu trío de reinas!
tutorial-lay-off-again = Con la reina vino un siete. Encaja en tu trío de sietes.
tutorial-last-card = ¡Solo te queda una carta! Descártala y mira qué pasa.
tutorial-went-out = Ya no tienes cartas: ¡eso es cerrar! El juego se detiene y todos cuentan sus puntos. Estas son las cartas que pusiste en la mesa.
tutorial-your-points = Las cartas con número valen su número. La jota, la reina y el rey valen 10. ¡Las tuyas suman { $yours } puntos!
tutorial-opponents-points = Dani bajó estas cartas. Suman { $tabled } puntos.
tutorial-caught = Pero Dani se quedó con estas. Las cartas que quedan en la mano restan puntos, ¡y el as resta 15! Dani pierde { $held }.
tutorial-result = { $tabled } menos { $held }: a Dani le quedan { $theirs }. Tú tienes { $yours }, ¡así que vas ganando!
tutorial-end = ¡Ya sabes jugar al Rummy! En una partida de verdad se vuelve a repartir hasta que alguien llega a { $target } puntos. Si no sabes qué hacer, toca Pista.
tutorial-against-the-rules = ¡Buen intento! { $why }
tutorial-allowed-but-later = Bien pensado: esa jugada también vale. Pero primero vamos a aprender esta.
tutorial-not-now = Todavía no, pero no pasa nada. Primero vamos a hacer esto.
tutorial-read-first = Aún no hay nada que jugar. Toca Siguiente cuando quieras.
tutorial-no-such-step = La ronda guiada va del paso 0 al { $last }.
tutorial-tap-cards = Toca { $cards } en tu mano.
tutorial-tap-pile-card = Toca { $card } en el pozo.
tutorial-put-back = Uy, esa no. Toca { $card } otra vez para soltarla.
tutorial-tap-button = Ahora toca { $button }.
tutorial-keys = Teclas: Tab avanza, ← y → recorren las cartas, Enter toca.
tutorial-progress = Paso { $step } de { $steps }
tutorial-guide = Qué hacer
tutorial-card-points = { $card }: { $points }
tutorial-next = Siguiente
tutorial-skip = Saltar
tutorial-again = Enséñame otra vez
tutorial-play = Jugar contra bots fáciles
tutorial-opponents = Jugarás contra { $count } bots fáciles. Son jugadores automáticos, como Dani.

## You and your devices

page-playing-as = Juegas como { $name }
page-playing-as-someone-new = Juegas como una persona nueva
page-i-am-someone-else = Soy otra persona
page-another-name-is-another-person = Será una persona nueva en este dispositivo. { $name } conserva sus partidas.
page-you = Nombre, avatar y dispositivos
page-change-name = Cambiar nombre
page-renamed = Tu nombre cambió, también en tus mesas.
page-your-face = Tu avatar
page-face =
    { $face ->
        [fox] Zorro
        [panda] Panda
        [frog] Rana
        [bear] Oso
        [lion] León
        [tiger] Tigre
        [rabbit] Conejo
        [cat] Gato
        [koala] Koala
        [hamster] Hámster
        [wolf] Lobo
        [unicorn] Unicornio
        [owl] Búho
        [penguin] Pingüino
        [raccoon] Mapache
        [polar-bear] Oso polar
        [octopus] Pulpo
        [turtle] Tortuga
        [chick] Pollito
        [whale] Ballena
        [giraffe] Jirafa
        [zebra] Cebra
        [dragon] Dragón
       *[dog] Perro
    }
page-your-devices = Tus dispositivos
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac o iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = Terminal
page-device-other = Navegador
page-device-numbered = { $kind } { $number }
page-this-device = Este dispositivo
page-device-dates = Añadido: { $added }. Último uso: { $seen }
page-sign-out = Cerrar sesión
page-confirm-sign-out =
    ¿Cerrar la sesión de { $name } en ese dispositivo ({ $device })?
    { $note }
page-confirm-sign-out-last = Es tu último dispositivo. Solo podrás volver a tus partidas con tu enlace de recuperación. ¿Cerrar sesión?
page-confirm-sign-out-for-good = Es tu último dispositivo y no tienes enlace de recuperación: perderás tus partidas para siempre. ¿Cerrar sesión?
page-forget-me = Olvídame
page-forgetting-keeps-games = El servidor puede olvidarte. Las partidas terminadas conservan tu nombre.
page-confirm-forget-me = ¿Olvidar a { $name } para siempre? Dejarás todas tus mesas, y se borrarán tus dispositivos y ajustes. Las partidas terminadas conservan tu nombre.
page-forgotten = El servidor te ha olvidado. Las partidas terminadas conservan tu nombre.
page-add-device = Añadir un dispositivo
page-add-device-how = Abre esto en tu otro dispositivo. Sirve una sola vez (hora límite: { $time }). Quien lo use podrá jugar en tu nombre.
page-add-device-by-pasting = En una app de la pantalla de inicio, pégalo en «Entrar».
page-add-terminal = En una terminal: { $command }
page-device-link-expired = El enlace caducó.
page-make-another-link = Crear otro
page-device-added = Dispositivo añadido.
page-make-recovery-link = Enlace de recuperación
page-replace-recovery-link = Reemplazar enlace de recuperación
page-confirm-replace-recovery-link = ¿Reemplazar tu enlace de recuperación? El anterior dejará de funcionar.
page-recovery-link-how = Con esto recuperas tus partidas si pierdes todos tus dispositivos. Solo se muestra ahora: guárdalo en otro lugar y no lo compartas, porque quien lo tenga podrá jugar en tu nombre.
page-save-as-file = Guardar como archivo
page-recovery-file = Abre esto para volver a jugar al Rummy 500 como { $name }. No lo compartas.
page-recovery-nudge = Si pierdes este dispositivo, un enlace de recuperación te devuelve tus partidas.
page-no-thanks = No, gracias
page-making-link = Creando el enlace…
page-link-when-online = El enlace se creará cuando vuelva la conexión.
page-checking-link = Comprobando el enlace…
page-link-of = Enlace de { $name }
page-recovery-link-of = Enlace de recuperación de { $name }
page-link-would-add = Abrirá en este dispositivo la sesión de { $name }, con todas sus partidas.
page-already-this-device = Este dispositivo ya tiene abierta la sesión de { $name }.
page-link-was-not-used = Este dispositivo no se añadió. Para añadirlo, abre el enlace otra vez.
page-only-your-own-link = Usa el enlace solo si lo creaste tú. Quien lo creó puede ver tus cartas y jugar en tu lugar.
page-merge-me = He jugado aquí como { $other }. Pasar esas partidas a { $name }.
page-become-owner = Administrar este servidor
page-owner-explained = Podrás ver quién está, devolver el acceso a otros y borrar mesas. No se muestran las cartas de nadie.
page-be-owner = Administrar
page-bot-finishes-hand = Un bot termina esta ronda por ti. Vuelves a jugar en la siguiente.
page-server = Tu servidor
page-server-overview = Resumen
page-server-tables = Mesas
page-server-people = Personas
page-server-stored = Guardado
page-server-is-well = No hay ningún problema.
page-server-last-backup = Última copia de seguridad: { $when }. Guardadas: { $kept }.
page-server-no-backup-yet = Aún no hay copia de seguridad.
page-server-warnings = Avisos en el registro: { $count }
page-server-closed = Impedir que desconocidos creen mesas
page-server-closed-explained = Solo podrá crear una quien ya haya estado aquí en una mesa con alguien. Una invitación siempre sirve.
page-server-still-reading = Aún contando: hay más que estos.
page-server-search = Buscar por nombre o código
page-server-nothing-found = No se encontró nada.
page-server-page-of = Página { $page } de { $pages }
page-server-earlier-page = Página anterior
page-server-later-page = Página siguiente
page-server-stage-lobby = Reuniéndose
page-server-stage-playing = En partida
page-server-stage-over = Partida terminada
page-server-stage-unreadable = Dañada
page-server-owner = Administra
page-server-host = Anfitrión
page-server-last-here = Última vez: { $day }
page-server-no-device = Sin dispositivo
page-server-let-back-in = Devolverle el acceso
page-server-confirm-way-back = ¿Perdió { $name } todos sus dispositivos? Al usar este enlace se cierran sus otras sesiones y se avisa a sus mesas.
page-server-way-back-how = Envía esto solo a { $name }, para que lo abra en su nuevo dispositivo. Sirve una vez, hasta el { $until }. Reemplaza a cualquier otro anterior.
page-server-forget = Olvidar a esta persona
page-server-confirm-forget = ¿Olvidar a { $name } para siempre? Dejará todas sus mesas, y se borrarán sus dispositivos y estadísticas.
page-server-confirm-host = ¿Poner a { $name } de anfitrión en { $code }? Se avisa a la mesa.
page-server-delete-table = Borrar esta mesa
page-server-confirm-delete = ¿Borrar { $code } ({ $table }) para siempre, con todas sus partidas y su clasificación?
page-not-now = Ahora no
page-device-linked = Este dispositivo tiene abierta la sesión de { $name }.

## Following a link

page-link-opens-no-seat = Ese enlace ya no abre ningún asiento.
page-seat-no-longer-yours = Ese asiento ya no es tuyo.
page-who-is-playing = ¿Quién juega?
page-link-is-for-another-seat = Este navegador ya tiene un asiento en esta mesa, y el enlace es de otro. Se conservarán los dos.
page-open-only-your-seat = Cada asiento muestra sus cartas, así que abre solo el tuyo.
page-open-link-seat = Abrir el asiento del enlace
page-open-browser-seat = Abrir el asiento de este navegador
page-play-as = Jugar como { $name }
page-try-again = Reintentar
page-link-expired = Este enlace caducó, o su código está mal.
page-start-new-table = Crear una mesa nueva
page-nobody-of-that-name = Nadie con ese nombre tiene asiento aquí.
page-table-by-code = Mesa { $code }
page-table-is-locked = Esta mesa está bloqueada, pero puedes pedir al anfitrión que te deje entrar.
page-ask-to-join = Pedir entrar
page-same-name-for-own-seat = ¿Estabas jugando aquí? Escribe el mismo nombre.
page-ask-for-my-seat = Pedir mi asiento
page-ask-host = No hay asientos libres, pero puedes pedirle uno al anfitrión.
page-ask-another-player = No hay asientos libres, pero puedes pedir uno. El anfitrión está ausente, así que responderá otra persona.
page-ask-and-wait = No hay asientos libres ni nadie que pueda darte uno. Puedes pedirlo y esperar a que llegue alguien.
page-seat-just-taken = Acaban de ocupar ese asiento.
page-table-by-host = Mesa de { $name }
page-just-watch = Solo mirar
page-join-unseated = Entrar sin asiento
page-invitation-is-slow = Esta mesa es lenta: cada cual juega su turno cuando puede, durante días.
page-close-and-come-back = Puedes cerrar esta página. Para ver la respuesta, abre más tarde el enlace de la mesa en este dispositivo.
page-request-is-listed = Puedes cerrar esta página. La petición sigue en tu pantalla de inicio, en todos tus dispositivos.
page-every-seat-taken = No hay asientos libres. Si se libera uno, aparecerá aquí.
page-take-over-from-bot = Reemplazar a { $name }, un bot
page-which-seat = Qué asiento
page-any-seat = Cualquiera
page-ask-for-a-seat = Pedir asiento
page-had-a-seat = ¿Tenías asiento aquí? Pídelo de nuevo.
page-i-am = Soy { $name }
page-seat-not-offered = Mi asiento no aparece
page-seat-open-elsewhere = Sigue abierto en otro dispositivo. Allí, elige «Nombre, avatar y dispositivos» en el menú y añade este. Si aquel está apagado o cerrado, tu asiento aparecerá aquí en un minuto como mucho.
page-is-this-you = ¿Eres tú?
page-namesake-is-away = Alguien con ese nombre ya tiene asiento aquí, y está ausente.
page-yes-i-am = Sí, soy { $name }
page-someone-else = No, soy otra persona
page-nobody-can-answer = Nadie puede responder aún
page-waiting-for-answer = Esperando respuesta…
page-asked-as = Lo pediste como { $name }.
page-cancel-request = Cancelar la petición
page-old-browser-can-open = Si el asiento es tuyo, el navegador en el que jugabas puede abrirlo sin pedir permiso.
page-can-only-be-lent = Sin el anfitrión, el asiento solo se puede prestar: jugarías como una persona nueva, sin hacer de anfitrión.
page-gave-up-promised-seat = Renunciaste al asiento.
page-gave-up-own-seat = Dejaste tu asiento.
page-back-to-table = Volver a esta mesa

## The lobby

page-invite-friends = Invitar a amigos
page-done = Listo
page-change-places = Cambiar de asiento con
page-leads-with =
    { $wins ->
        [one] { $name } va en cabeza con { $wins } victoria
       *[other] { $name } va en cabeza con { $wins } victorias
    }
page-bots-fill-seats =
    { $count ->
        [one] Un bot ocupará el asiento libre
       *[other] Los bots ocuparán los asientos libres
    }
page-seat-count = { $count } asientos
page-send-invite = Enviar invitación
page-players = Jugadores
page-rules = Reglas
page-house-rules = Reglas de la casa
page-name-and-settings = Nombre de la mesa, bots y tiempos
page-bots-and-timers = Bots y tiempos
page-seats = Asientos
page-waiting-for-deal = Esperando a que reparta { $name }…
page-deal = Repartir
page-link-is-local = Este enlace solo funciona en este equipo. Para que entren otros, inicia el servidor con --lan.
page-table-code = Código de la mesa
page-link-copied = Enlace copiado.
page-copy-selected-link = Copia el enlace seleccionado.
page-link = Enlace
page-copy-link = Copiar enlace
page-share = Compartir
page-qr-code = Código QR del enlace
page-keep-your-rules = ¿Conservar tus reglas?
page-preset-would-undo = «{ $preset }» reemplazaría estas reglas:
page-add-preset = Conservar mis reglas y añadir «{ $preset }»
page-start-afresh = Empezar de cero con «{ $preset }»
page-number-range = Elige un número entero entre { $least } y { $most }.
page-rule-auto = Auto
page-rule-is-idle = Tal como están las demás reglas, esto no influye.
page-rules-changed =
    { $count ->
        [one] { $count } cambio
       *[other] { $count } cambios
    }
page-rules-changed-from =
    { $count ->
        [one] { $preset }, con { $count } cambio
       *[other] { $preset }, con { $count } cambios
    }
page-put-back = Restablecer: { $label }
page-values-tabled = En la mesa
page-values-held = En la mano
page-values-when-online = Los valores se verán cuando vuelva la conexión.
page-name-for-rules = Nombre para estas reglas
page-keep-rules = Guardar
page-rules-name-is-a-preset = «{ $name }» ya es una modalidad. Elige otro nombre.
page-rules-need-name = Primero ponles nombre a estas reglas.
page-rules-kept = Tus reglas se guardaron como «{ $name }».
page-rules-not-stored = Este navegador no guarda nada, así que estas reglas solo duran hasta que salgas de esta página.
page-your-own-rules = Tus propias reglas
page-no-house-rules = Sin reglas de la casa
page-delete-rules = Borrar { $name }
page-confirm-delete-rules = ¿Borrar tus reglas «{ $name }»?
page-confirm-replace-rules = ¿Sustituir tus reglas «{ $name }» por estas?
page-too-many-rules = No puedes guardar más reglas. Borra antes algunas.
page-last-rules-used = Esta mesa empieza con tus últimas reglas.
page-last-rules-no-calls = Esta mesa empieza con tus últimas reglas, pero en una partida lenta no se canta «¡Rummy!».
page-last-rules-unsuited = Tus últimas reglas no sirven para esta mesa, así que empieza con las clásicas.
page-working-out-length = Calculando cuánto durará…
page-use-two-decks =
    { $hands ->
        [one] Usar dos barajas: más o menos una ronda
       *[other] Usar dos barajas: unas { $hands } rondas
    }
page-game-is-over = La partida { $game } terminó.
page-last-game = La última partida
page-result = Resultado
page-review = Análisis

## A table's name, and slow games

page-table-name = Nombre de la mesa (opcional)
page-save-name = Guardar
page-name-saved = Nombre guardado.
page-kept-for = El enlace no cambia. La mesa se conserva { $days } días desde su última jugada.
page-slow-game = Partida lenta, de varios días
page-slow-explained = Esta partida es lenta: juega tu turno cuando te venga bien.
page-days-for-turn = Tiempo por turno, antes de que lo juegue un bot
page-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
page-turn-may-take-days =
    { $days ->
        [one] Un bot juega el turno tras { $days } día de espera.
       *[other] Un bot juega el turno tras { $days } días de espera.
    }
page-your-deadline = Juega antes del { $time }, o lo hará un bot.
page-their-deadline = { $name } tiene hasta el { $time }.
page-overdue-days = La mesa lleva una semana o más esperando a que juegue { $name }.
page-have-bot-play-turn = Que un bot juegue este turno
page-prompt-may-close = Le toca a { $name }. Puedes cerrar la página.
page-next-hand-is-coming = Ya viene la siguiente ronda.
page-since-your-turn = Desde tu último turno
page-show-missed = Ver
page-your-turn-waits = La partida avanzó y te toca.
page-continue = Continuar
page-next-result = Siguiente resultado
page-skip-results = Saltar el resto

## Sitting out

page-waiting-for-seats = Esperan asiento ({ $count })
page-sitting-out = Descansan ({ $count })
page-sit-out = Descansar esta partida
page-sit-out-next = Descansar la próxima partida
page-play-next-game = Jugar la próxima partida
page-sit-them-out = Que descanse
page-give-a-seat = Dar asiento
page-you-sit-out = Estás descansando.
page-you-wait-for-seat = No hay asientos libres. Estás en la fila para cuando se libere uno.
page-you-asked-for-seat = Pediste el asiento de { $holder }.
page-you-wait-for-next-game = Jugarás la próxima partida, si hay asiento.
page-stop-waiting = Prefiero descansar
page-ask-for-bots-seat = Pedir el asiento de un bot
page-absent =
    { $count ->
        [one] { $names } no está.
       *[other] { $names } no están.
    }
page-absent-seats-go-to = Si quien falta descansa, habrá lugar para { $waiting }.
page-absent-seats-are-freed = Si quien falta descansa, un bot ocupa su lugar, salvo que pongas menos asientos.
page-absent-lose-nothing = Sus resultados se conservan.
page-sit-out-absent = Que descanse quien falta
page-change-name-here = Cambiar mi nombre aquí
page-name-at-table = Tu nombre en esta mesa
page-confirm-leave-unseated = ¿Dejar esta mesa? Tus resultados seguirán en su clasificación.

## Standings

page-standings = Clasificación
page-this-season = Esta temporada
page-all-time = Histórica
page-season = Temporada { $season }
page-season-since = Temporada { $season }, desde el { $time }
page-no-game-counted = Aún no cuenta ninguna partida.
page-column-player = Nombre
page-column-games = Jugó
page-column-wins = Ganó
page-column-points = Puntos
page-column-best-hand = Mejor ronda
page-new-season = Empezar otra temporada
page-confirm-new-season = ¿Empezar otra temporada? Todos parten de cero. La clasificación histórica se conserva.

## Bots, timers and lock

page-bots = Ritmo y nivel de los bots
page-bot-pace = Ritmo de los bots
page-pace =
    { $pace ->
        [relaxed] Tranquilo
        [fast] Rápido
       *[normal] Normal
    }
page-bots-level = Nivel de todos los bots
page-level-of = Nivel de { $name }
page-level-mixed = Variado
page-turn-time = Tiempo por turno
page-away-time = Espera por ausencia
page-allow-hints = Permitir pistas
page-lock-table = Bloquear la mesa: nadie más entra a jugar ni a mirar
page-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
page-no-limit = Sin límite
page-turn-may-take =
    { $seconds ->
        [one] Hay { $seconds } segundo por turno.
       *[other] Hay { $seconds } segundos por turno.
    }
page-turns-not-timed = Los turnos no tienen límite de tiempo.
page-hints-allowed = Se permiten pistas.
page-hints-off = Las pistas están desactivadas.
page-bots-are = Los bots que ocupan asientos libres o suplen a alguien son de nivel { $level }.
page-bot-covers-after =
    { $seconds ->
        [one] Un bot juega por quien esté ausente tras { $seconds } segundo.
       *[other] Un bot juega por quien esté ausente tras { $seconds } segundos.
    }
page-locked-against-newcomers = La mesa está bloqueada: nadie más entra a jugar ni a mirar.

## Seats

page-confirm-remove-player = ¿Sacar a { $name } de la mesa?
page-can-come-back = Mientras la mesa no esté bloqueada, cualquiera con el enlace puede volver.
page-what-a-lock-does = Con la mesa bloqueada, quien llegue tendrá que pedirte entrar y quienes miran saldrán. Una televisión encendida sigue encendida.
page-make-host = Hacer anfitrión
page-confirm-make-host = ¿Hacer anfitrión a { $name }? Llevará la mesa, y tú jugarás como los demás.
page-this-is-the-owner = Es { $owner }
page-confirm-owner = ¿{ $name } y { $owner } son la misma persona? { $name } se quedará con el asiento y sus resultados aquí, y los dispositivos anteriores de { $owner } ya no lo abrirán.
page-take-over = Pedir hacer de anfitrión
page-confirm-take-over = ¿Pedir hacer de anfitrión? Se avisará a todos, con una fecha. Ese día pasarás a serlo, salvo que el anfitrión vuelva antes.
page-cancel-takeover = Ya no pedir ser anfitrión
page-free-seat = Asiento libre
page-remove = Sacar
page-remove-and-lock = Sacar y bloquear la mesa
page-remove-the-others = Sacar todas las demás
page-mute = Silenciar
page-unmute = Dejar de silenciar
page-mute-for-everyone = Silenciar para todos
page-unmute-for-everyone = Dejar de silenciar para todos
page-have-bot-cover = Que juegue un bot
page-former-winner =
    { $wins ->
        [one] { $name } ({ $wins } victoria)
       *[other] { $name } ({ $wins } victorias)
    }
page-no-longer-seated = Ya sin asiento: { $winners }

## Notes under a name

page-note-you = tú
page-note-away = ausente
page-note-host = anfitrión
page-note-stand-in-host = anfitrión suplente
page-note-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
page-note-sits-out-next = descansará
page-note-team = pareja { $letter }
page-note-stand-in = suplente
page-note-left = se fue
page-note-bot-playing = juega un bot
page-note-no-calls = no canta
page-cards-held =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-points-on-table = { $points } en la mesa
page-total-points = total { $total }

## The bar and the menu

page-menu = Menú
page-keeps-your-seat = sin dejar la mesa
page-players-and-invite = Jugadores e invitación
page-just-for-you = Solo para ti
page-the-table = La mesa
page-scores = Puntos
page-chat = Chat
page-chat-unread = Chat, sin leer
page-sound-on = Activar el sonido
page-sound-off = Quitar el sonido
page-to-target = a { $target }
page-tie-break = Ronda { $hand } · desempate
page-you-are-watching = mirando
page-watchers = { $count } mirando
page-log-and-chat = Jugadas y chat
page-this-hand = Esta ronda
page-how-to-play = Cómo se juega
page-host-controls = Opciones de anfitrión
page-move-device = Pasar a otro dispositivo
page-move-device-warning = Abre esto en tu otro dispositivo. Quien lo tenga podrá jugar en tu asiento, así que no lo compartas.
page-large = Cartas grandes
page-four-colours = Cuatro colores
page-sound = Sonido
page-television = Televisión
page-television-number = Televisión { $number }
page-shows-its-number = muestra este número
page-television-explained = Pon la mesa y los puntos en una pantalla que todos vean. Nunca muestra una mano en juego.
page-television-type-this = En el navegador de la televisión, entra en:
page-television-here = Abrir en este dispositivo
page-television-show = Mostrar la mesa
page-television-locked = La mesa está bloqueada. Para añadir una televisión, el anfitrión debe desbloquearla un momento.
page-unlock = Desbloquear la mesa
page-scan-or-go-to = Para unirte, escanea el código o entra en
page-leave-table = Dejar la mesa
page-confirm-leave-game = ¿Dejar la mesa y que un bot juegue por ti?
page-confirm-give-up-seat = ¿Dejar tu asiento?

## Notices of your turn

page-push-offer = ¿Quieres un aviso en este dispositivo cuando te toque?
page-push-accept = Avísame
page-push-decline = No, gracias
page-push-switch = Avisar en este dispositivo cuando me toque
page-push-turning-on = Activando los avisos…
page-push-needs-https = Los avisos de turno necesitan una dirección https, y la de este servidor es http. Deja abierta esta pestaña: su título te dirá cuándo te toca.
page-push-needs-installing = Para recibir avisos de turno en un iPhone o iPad, toca Compartir, luego Añadir (o Agregar) a pantalla de inicio, y abre el juego desde ahí. Mientras tanto, el título de esta pestaña te dirá cuándo te toca.
page-push-needs-linking = En esta versión de iOS, la app no te reconocerá al principio. Abre aquí «Nombre, avatar y dispositivos», toca «Añadir un dispositivo» y pega ese enlace en «Entrar», dentro de la app.
page-push-needs-cookie = Los avisos de turno necesitan la cookie de este sitio, y el navegador la bloqueó. Deja abierta esta pestaña: su título te dirá cuándo te toca.
page-push-needs-own-device = Este dispositivo tiene un enlace a tu asiento, pero no es uno de los tuyos. Para recibir aquí avisos de turno, añádelo desde el que usaste para entrar.
page-push-not-in-browser = Este navegador, o esta ventana privada, no puede recibir avisos de turno. Deja abierta esta pestaña: su título te dirá cuándo te toca.
page-push-blocked = Los avisos de este sitio están bloqueados. Permite las notificaciones en los ajustes del navegador o del dispositivo. Mientras tanto, el título de esta pestaña te dirá cuándo te toca.
page-push-not-allowed = Los avisos siguen desactivados. Actívalos en el menú y elige Permitir cuando el navegador te pregunte.
page-push-service-failed = Este navegador no pudo conectar con su servicio de avisos, que quizá esté desactivado en sus ajustes. Puedes reintentarlo en el menú.
page-offline = No se puede conectar con el servidor. Revisa tu conexión. Tus partidas siguen guardadas allí hasta que vuelvas.
page-offline-retry = Reintentar

## Host controls

page-confirm-score-first-hand = ¿Terminar ya la partida con los puntos actuales? Si nadie ha bajado aún, no gana nadie.
page-confirm-score-game = ¿Terminar ya la partida con los puntos actuales?
page-confirm-abandon = ¿Terminar ya la partida sin que gane nadie?
page-pause = Pausar
page-go-on = Seguir
page-deal-next-hand = Repartir ya la siguiente ronda
page-end-and-score = Terminar la partida y contar
page-abandon = Anular la partida

## How to play

how-cards-title = Las cartas
how-aim = Suma puntos bajando a la mesa cartas que combinen, e intenta que no te quede ninguna en la mano.
how-deal =
    { $decks ->
        [one] Cada jugador recibe { $count } cartas, de una baraja.
       *[other] Cada jugador recibe { $count } cartas, de dos barajas.
    }
how-stock = Las cartas que sobran quedan boca abajo. Son el mazo.
how-pile = Las cartas que se tiran quedan boca arriba, en fila. Son el pozo. La última es la de encima: aquí, { $card }.
how-turn = Un turno tiene tres pasos.
how-draw-title = 1. Roba
how-draw = Roba una carta del mazo o toma la última del pozo.
how-top-must-play = Incluso la última solo se puede tomar si la pones en la mesa en ese turno.
how-dig = O busca más abajo: toma { $card } y todas las que vinieron después, aquí { $top_card }. Entonces debes jugar la de más abajo en ese turno, poniéndola en la mesa.
how-meld-title = 2. Baja cartas, si quieres
how-meld = Cada grupo de cartas en la mesa es una combinación: un trío o una escalera.
how-set = Un trío son tres o cuatro cartas del mismo valor y de distinto palo.
how-run = Una escalera son tres o más cartas seguidas del mismo palo.
how-joker =
    { $count ->
        [one] Cada baraja tiene un comodín, que puede hacer de cualquier carta: aquí, de { $card }.
       *[other] Cada baraja tiene { $count } comodines. Cada uno puede hacer de cualquier carta: aquí, de { $card }.
    }
how-lay-off = Añadir es poner una carta en una combinación, sea de quien sea, como aquí { $card }. Esa carta suma para ti.
how-discard-title = 3. Descarta
how-discard = Tira una carta al pozo. Ese es tu descarte, y con él termina tu turno.
how-end-title = El final de una ronda
how-go-out = La ronda termina cuando alguien se queda sin cartas. Eso es cerrar.
how-tactics-title = Sembrar y guardar
how-tactics = No hace falta bajar una combinación enseguida, y puedes ganar sin estos dos trucos. Funcionan mejor entre dos, mientras a tu rival le queden muchas cartas. Cada imagen muestra una mano y, después, el pozo.
how-plant = Para sembrar, descarta una carta de una combinación, aquí { $card }, y quédate con las otras dos. Más tarde, toma hasta esa carta: recuperas la combinación y te llevas todo lo que cayó encima. Alguien podría adelantarse.
how-hold-back = Guardar es dejar una combinación en tu mano. Ahí nadie puede añadirle nada, así que es más probable que una carta que la alargue, aquí { $card }, te espere en el pozo.
how-tactics-risk = Si alguien cierra, todo lo que tengas en la mano resta. En cuanto a alguien le queden dos o tres cartas, baja lo que puedas.
how-score-title = Los puntos
how-score = Las cartas que pones en la mesa suman. Las que te quedan en la mano restan.
how-win = Entonces gana quien tenga más puntos.

## How to play: the page

page-how-to-when-online = Esto se verá cuando vuelva la conexión.
page-how-to-sort = Ordena «Por grupos» para ver qué cartas van juntas. Una línea verde marca una combinación; una discontinua, dos cartas a las que les falta la tercera.
page-at-this-table = En esta mesa
page-how-to-read-figures = Bajo cada nombre: las cartas en la mano, los puntos en la mesa en esta ronda y el total.
page-controls = Controles
page-how-to-tap = Toca las cartas para elegirlas, y luego un botón o una combinación que se ilumine. Con ratón, o si tu mano cabe entera, también puedes arrastrarlas: a la mesa, a una combinación, al pozo o dentro de tu mano.
page-how-to-use-keys = Con teclado: Tab cambia de zona, ← → recorren las cartas, Espacio elige, y Mayús con ← → mueve una carta.

## Chat and log

page-no-hand-in-play = No hay ninguna ronda en juego.
page-hand-so-far = Lo que va de ronda
page-will-be-sent = Se enviará cuando vuelva la conexión.
page-you-are-muted = El anfitrión te ha silenciado.
page-message = Mensaje
page-say-something = Escribe algo
page-send = Enviar
page-message-too-long = Demasiado largo: { $length } de { $most } caracteres.
page-message-length = { $length } de { $most } caracteres.
page-reactions = Dilo con un toque
reaction-well-played = 👏 ¡Bien jugado!
reaction-oh-no = 😮 ¡Ay, no!
reaction-ha-ha = 😄 ¡Ja, ja!
reaction-thanks = 🙏 ¡Gracias!
reaction-good-game = 🤝 ¡Buena partida!
page-chat-preview = { $name }: { $text }

## Waiting

page-bot-plays-for-you = Un bot está jugando por ti.
page-i-am-back = Ya volví
page-stall-warning =
    { $turns ->
        [one] La ronda termina en { $turns } turno si nadie roba del mazo ni juega una carta.
       *[other] La ronda termina en { $turns } turnos si nadie roba del mazo ni juega una carta.
    }
page-overdue-pause = La mesa lleva mucho esperando a que { $name } quite la pausa.
page-host-paused = El anfitrión ha pausado la partida.
page-go-on-without = Seguir sin esperar
page-gathering = En pausa hasta que vuelvan todos: esperando a { $names }.
page-clock = { $seconds } s
page-turn-countdown = Tiempo para este turno: { $clock }
page-away-countdown = { $name } está ausente. Jugará un bot en { $clock }
page-cover-now = Que juegue ya
page-wait-longer = Esperar más
page-overdue-ready = La mesa lleva mucho esperando a que { $name } quiera seguir.
page-overdue-play = La mesa lleva mucho esperando a que juegue { $name }.
page-overdue-deal = La mesa lleva mucho esperando a que reparta { $name }.
page-overdue-rematch = La mesa lleva mucho esperando a que { $name } empiece la revancha.
page-deal-now = Repartir ya
page-to-lobby = Sala de espera
page-rematch = Revancha

## Notices of seats

page-seat-is-free = Hay un asiento libre.
page-could-take-over = Podrías reemplazar a un bot.
page-sit-down = Sentarme
page-ask-to-play = Pedir jugar
page-confirm-give-up-promise = ¿Renunciar al asiento y salir?
page-watching-until-then = Mientras, puedes mirar.
page-give-it-up = Renunciar
page-yours-again-at-rematch = Recuperarás tu asiento en la revancha.
page-yours-again-at-deal = Recuperarás tu asiento en el próximo reparto.
page-lent-to-you-at-rematch = Te prestan el asiento de { $holder } a partir de la revancha.
page-lent-to-you-at-deal = Te prestan el asiento de { $holder } a partir del próximo reparto.
page-yours-at-rematch = El asiento de { $holder } será tuyo en la revancha.
page-yours-at-deal = El asiento de { $holder } será tuyo en el próximo reparto.
page-theirs-again-at-rematch = { $name } recuperará su asiento en la revancha.
page-theirs-again-at-deal = { $name } recuperará su asiento en el próximo reparto.
page-theirs-at-rematch = { $name } ocupará el asiento de { $holder } en la revancha.
page-theirs-at-deal = { $name } ocupará el asiento de { $holder } en el próximo reparto.
page-ok = Entendido
page-claim-of-own-seat = Alguien dice ser { $name } y pide recuperar su asiento.
page-claim = { $name } pide el asiento de { $holder }.
page-knock = { $name } pide entrar. Solo tú ves esto.
page-you-may-answer = Como { $host } no ha respondido, puedes hacerlo tú.
page-allow = Permitir
page-deny = Rechazar
page-seat-goes-back = Este asiento volverá a ser de { $name } tras esta ronda.
page-confirm-take-back = ¿Anular la reserva de asiento para { $name }?
page-take-back = Anular reserva

## The table

page-sort-by-suit = Por palo
page-sort-by-rank = Por valor
page-sort-by-melds = Por grupos
page-card-in-meld = { $label }, en la combinación { $number }
page-card-in-near-meld = { $label }, en la combinación incompleta { $number }
page-your-hand = Tu mano
page-stock-and-pile = Mazo y pozo, desde la carta más antigua
page-stock-empty = Se acabó el mazo
page-draw-from-stock =
    { $count ->
        [one] Robar del mazo: { $count } carta
       *[other] Robar del mazo: { $count } cartas
    }
page-card-takeable = { $card }, se puede tomar
page-card-must-play = { $card }, debe jugarse
page-card-new = { $card }, carta nueva
page-tag-must-play = JUEGA
page-tag-new = NUEVA
page-hold-to-drag = Para arrastrar una carta, mantenla presionada hasta que se levante.
page-melds = Combinaciones
page-swap-here = Cambiar por el comodín de aquí.
page-lay-off-here = Añadir aquí.
page-set = Trío: { $list }
page-run = Escalera: { $list }
page-card-scored-by = { $card } ({ $name })

## Buttons under the hand

page-hint = Pista
page-close-hint = Cerrar la pista
page-end-hand = Pasar
page-draw = Robar
page-take = Tomar
page-take-cards =
    { $count ->
        [one] Tomar { $count } carta
       *[other] Tomar { $count } cartas
    }
page-meld = Bajar
page-discard = Descartar
page-undo = Deshacer
page-swap = Cambiar
page-lay-off = Añadir
page-call = ¡Rummy!
page-call-on = ¡Rummy! con { $card }
page-call-explained = Canta si una carta del pozo se puede jugar sin ninguna tuya. Si fallas, no podrás cantar hasta jugar tu turno.

## The line above the hand

page-will-draw = Robarás tras la pausa para cantar.
page-will-take = Tomarás del pozo tras la pausa para cantar.
page-will-pass = Pasarás tras la pausa para cantar.
page-prompt-others-turn = Le toca a { $name }
page-prompt-paused = En pausa.
page-prompt-take = Te toca: ¿tomas { $card }?
page-prompt-take-down-to = Te toca: ¿tomas hasta { $card }?
page-prompt-take-or-pass = Te toca: no hay mazo. Toma una carta dorada o pasa.
page-prompt-pass = Te toca: no hay mazo. Pasa y termina la ronda.
page-prompt-call-pause = Te toca, tras la pausa para cantar (un intento).
page-prompt-draw-or-take = Te toca: roba o toma una carta dorada
page-prompt-draw = Te toca: roba del mazo
page-prompt-hinted = Te toca: para seguir la pista, usa { $button }
page-prompt-must-play = Te toca: juega { $card }
page-prompt-play = Te toca: juega cartas y luego descarta
page-prompt-selected =
    { $count ->
        [one] Te toca: { $count } carta elegida
       *[other] Te toca: { $count } cartas elegidas
    }

## Taps and questions

page-game-paused = La partida está en pausa.
page-discard-by-button = Para descartar, elige una carta y toca Descartar.
page-not-your-turn = Le toca a { $name }.
page-pick-pile-card = Primero toca la carta del pozo que quieres.
page-select-to-meld = Primero elige las cartas que vas a bajar.
page-select-to-lay-off = Primero elige las cartas que vas a añadir.
page-select-to-discard = Elige una sola carta para descartar.
page-move-on-its-way = Tu última jugada aún se está enviando.
page-wrong-call = Cantaste en falso: la carta debe poder jugarse sin ninguna tuya. No pierdes puntos.
page-end-hand-question = ¿Terminar la ronda?
page-end-hand-explained = Si pasas, la ronda termina para todos, y cada cual resta las cartas que tenga en la mano.
page-pass = Pasar y terminar la ronda
page-keep-playing = Seguir jugando
page-which-way = ¿De qué forma?
page-swap-for-joker = Cambiar { $card } por este comodín

## Results

page-deal-checked = Reparto verificado: se fijó antes de jugar y se barajó con azar aportado por este dispositivo.
page-deal-unchecked = El reparto coincide con la prueba del servidor, pero este dispositivo no intervino al barajar.
page-deal-check-failed = Falló la verificación del reparto: las cartas no coinciden con la prueba del servidor.
page-hand-is-over = Fin de la ronda { $hand }
page-result-went-out =
    { $who ->
        [you] ¡Cerraste!
       *[other] { $name } cerró
    }
page-result-stock-ran-out = Se acabó el mazo
page-race-takes-lead =
    { $who ->
        [you] Pasas al frente, por { $points }
        [pair] { $names } pasan al frente, por { $points }
       *[other] { $names } pasa al frente, por { $points }
    }
page-race-leads =
    { $who ->
        [you] Vas ganando por { $points }
        [pair] { $names } van ganando por { $points }
       *[other] { $names } va ganando por { $points }
    }
page-race-closing = Ya estás a solo { $points } de { $names }
page-race-level = Empate en el primer puesto
page-lead-is-shared = Empate en el primer puesto: una ronda más
page-games-won = Partidas ganadas: { $winners }
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins } (ya sin asiento)
page-waiting-for-rematch = Esperando a que { $name } empiece la revancha.
page-next-hand-after-pause = La siguiente ronda empezará tras la pausa.
page-next-hand-needs-player = La siguiente ronda se repartirá cuando haya alguien para jugarla.
page-waiting-for-players = Esperando a { $names }…
page-i-am-ready = Por mí, seguimos
page-next-hand = Siguiente ronda
page-game-abandoned = Partida anulada: no gana nadie
page-winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
page-you-win = ¡Ganas!
page-won-with-points =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
page-won-in-hands =
    { $hands ->
        [one] una ronda
       *[other] { $hands } rondas
    }
page-won-from-behind = con remontada
page-worst-catch = Mayor resta
page-last-hand = Última ronda
page-hand-does-not-count = Esta ronda no cuenta: la partida se terminó antes de que acabara.
page-caught-points = En mano { $points }
page-laid-off-points = Añadido { $points }
page-bonus-points = Premio por cerrar { $points }
page-played = En mesa
page-held = En mano
page-result-you = Tú
page-result-out = Cierre

## Practice: today's deal, a friend's deal, and a second try

page-today = Reparto del día
page-today-line = Una ronda, igual para todos
page-today-offer = Todos reciben las mismas cartas. Cuenta tu primer intento, sin pistas.
page-today-beat = { $name } hizo { $points }. ¿Lo superas?
page-today-waiting = Tu ronda te espera
page-today-next = Próximo reparto: { $time }
page-first-try-stands = Cuenta tu primer intento. Los demás son solo práctica.
page-you-made = Hiciste { $points }
page-i-made = Hice { $points }
page-expert-made = El experto hizo { $points }
page-expert-playing = juega tus cartas…
page-days-in-a-row =
    { $days ->
        [one] { $days } día
       *[other] { $days } días seguidos
    }
page-copy = Copiar
page-copied = Copiado.
page-play = Jugar
page-play-again = Repetir
page-practice = Práctica
page-leave-practice = Salir de la práctica
page-try-it-again = Volver a probar
page-confirm-practice = ¿Practicar ahora? La partida sigue, y un bot puede jugar tus cartas hasta que vuelvas.
page-play-my-deal = Juega mi reparto
page-play-my-deal-line = Envíaselo a alguien. Jugará tus cartas contra bots y luego verá tus puntos.
page-deal-link-lasts =
    El enlace no lleva a esta mesa. Dura { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
page-deal-of = Reparto de { $name }
page-deal-of-friend = Un reparto para ti
page-deal-offer = Juega las mismas cartas contra bots y mira quién lo hizo mejor.
page-points-better =
    { $points ->
        [one] { $points } punto más
       *[other] { $points } puntos más
    }
page-points-worse =
    { $points ->
        [one] { $points } punto menos
       *[other] { $points } puntos menos
    }
page-but-gained = Pero le ganaste { $points } a tu mejor rival.
page-but-lost = Pero perdiste { $points } frente a tu mejor rival.
page-same-score = Los mismos puntos
page-this-time = Esta vez
page-last-time = La primera vez
page-best-opponent = Mejor rival: { $points }

## Past games

page-past-games = Partidas anteriores
page-no-past-games = En esta mesa aún no ha terminado ninguna partida.
page-older-games = Partidas más antiguas
page-past-game =
    { $hands ->
        [one] Partida { $game }, una ronda: { $names }
       *[other] Partida { $game }, { $hands } rondas: { $names }
    }
page-game-unfinished = Esta partida se guardó antes de terminar.
page-race-to = La carrera a { $target }
page-race-of =
    { $hands ->
        [one] Una carrera de una ronda
       *[other] Una carrera de { $hands } rondas
    }
page-chart-described = Gráfico de los totales tras cada ronda.
page-replay-hand = Reproducir ronda { $hand }
page-review-hand = Analizar ronda { $hand }
page-review-of = Análisis de
page-review-lessons-of = Ronda { $hand }, según lo que { $name } podía saber entonces.
page-open-saved-game = Abrir una partida guardada
page-saved-game = Partida guardada
page-deals-have-no-proof = Este registro tiene repartos sin prueba, como los de la arena. Se verifican las jugadas y los puntos, pero no que se barajara limpiamente.
page-opening-file = Abriendo el archivo…
page-file-unreadable = Este dispositivo no puede leer el archivo. Elígelo otra vez.

## The replay

page-replay = Repetición
page-fetching-replay = Cargando la ronda…
page-replay-when-online = La ronda se verá cuando vuelva la conexión.
page-all-cards = Todas las cartas
page-hand-of-hands = Ronda { $hand } de { $hands }
page-stock-of = Mazo { $count }
page-next-card = Sigue
page-unit-turn = Turno
page-unit-step = Paso
page-previous-hand = Ronda anterior
page-previous-turn = Turno anterior
page-previous-step = Paso anterior
page-next-step = Siguiente paso
page-next-turn = Siguiente turno

## Score sheet and review

page-no-hand-finished = Aún no ha terminado ninguna ronda de esta partida.
page-game-in-play = Partida { $game }, en juego
page-game-played = Partida { $game }, terminada
page-scores-of = Puntos de
page-fetching-scores = Cargando los puntos…
page-scores-when-online = Los puntos se verán cuando vuelva la conexión.
page-hand-number = Ronda { $hand }
page-total = Total
page-hand-column = Ronda
page-not-counted = No cuenta
page-save-record = Guardar el registro
page-save-record-of-game = Guardar el registro de la partida { $game }
page-reviewing = Probando otras formas de jugar la ronda…
page-review-when-online = El análisis empezará cuando vuelva la conexión.
page-game-number = Partida { $game }
page-review-table = En la mesa
page-review-no-lessons = Ronda { $hand }: no se encontró nada claramente mejor.
page-review-lessons = Ronda { $hand }, según lo que podías saber entonces.
page-the-pile = El pozo
page-review-made = Jugada: { $move }
page-review-better = Mejor: { $move }
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] +{ $points } en un turno
        [feeds] { $points } de regalo
        [at_risk] { $points } en riesgo
        [opened] para añadir
        [pair] van juntas
        [risky] con riesgo
        [safer] menos riesgo
       *[wanted] lo que te sirve
    }
page-review-place = { $place } de { $count }
page-review-previous = Lección anterior
page-review-next = Siguiente lección
page-review-done = Listo
