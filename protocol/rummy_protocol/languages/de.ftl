### German. Model-made, and not reviewed by native speakers.
###
### stock        Stapel (also called Talon)
### pile         Ablage (short for Ablagestapel)
### draw, take   ziehen, nehmen
### meld         Meldung; auslegen
### set, run     Satz, Folge
### lay off      anlegen
### play a card  legen*
### discard      abwerfen
### go out       ausmachen
### plant        parken* (discard a card of your own meld, to dig it up later)
### hold back    zurückhalten*
### feed         füttern*
### spare cards  lose Karten*
### caught with  sitzen bleiben auf*
### pass         passen*
### hand         Hand (the cards held); Runde (one deal)
### turn, game   Zug, Spiel
### deal, deck   geben, Deck
### joker        Joker
### suit         Farbe: Kreuz, Pik, Herz, Karo
### rank         Wert: Ass, König, Dame, Bube
### table        Tisch ("auf dem Tisch" for melds; "am Tisch" for the room)
### seat         Platz
### host         Spielleitung* (Leitung in labels)
### bot          Bot*
### hint, review Tipp*, Analyse*
###
### Address: du.
### Terms checked against: romme-palast.de/romme-glossar, romme-palast.de/romme-spielen-lernen,
### rommespielen.org/romme-regeln, online-romme-lernen.de/spielablauf.html, kartenspiele.net/romme,
### de.wikibooks.org/wiki/Kartenspiele:_Rommé, canasta-spielen.com/ausmachen.html (for ausmachen).
### A term marked * was not confirmed there.

## The language

language-name = Deutsch
page-direction = ltr

## Events

event-dealt =
    { $who ->
        [you] Du hast für Runde { $hand } gegeben und { $upcard } aufgedeckt.
       *[other] { $name } hat für Runde { $hand } gegeben und { $upcard } aufgedeckt.
    }
event-drew =
    { $who ->
        [you] Du hast { $card } gezogen.
       *[other] { $name } hat { $card } gezogen.
    }
event-drew-unseen =
    { $who ->
        [you] Du hast vom Stapel gezogen.
       *[other] { $name } hat vom Stapel gezogen.
    }
event-took =
    { $who ->
        [you] Du hast { $cards } aus der Ablage genommen.
       *[other] { $name } hat { $cards } aus der Ablage genommen.
    }
event-melded =
    { $who ->
        [you] Du hast { $cards } ausgelegt.
       *[other] { $name } hat { $cards } ausgelegt.
    }
event-laid-off =
    { $who ->
        [you] Du hast { $cards } angelegt.
       *[other] { $name } hat { $cards } angelegt.
    }
event-swapped =
    { $who ->
        [you] Du hast { $card } gegen einen Joker getauscht.
       *[other] { $name } hat { $card } gegen einen Joker getauscht.
    }
event-undid-take =
    { $who ->
        [you] Du hast { $cards } in die Ablage zurückgelegt.
       *[other] { $name } hat { $cards } in die Ablage zurückgelegt.
    }
event-undid-play =
    { $who ->
        [you] Du hast { $cards } vom Tisch zurückgenommen.
       *[other] { $name } hat { $cards } vom Tisch zurückgenommen.
    }
event-discarded =
    { $who ->
        [you] Du hast { $card } abgeworfen.
       *[other] { $name } hat { $card } abgeworfen.
    }
event-called =
    { $who ->
        [you] Du hast „Rummy!“ gerufen.
       *[other] { $name } hat „Rummy!“ gerufen.
    }
event-called-wrongly =
    { $who ->
        [you] Du hast zu Unrecht „Rummy!“ gerufen und darfst erst nach deinem nächsten Zug wieder rufen.
       *[other] { $name } hat zu Unrecht „Rummy!“ gerufen und darf erst nach dem nächsten eigenen Zug wieder rufen.
    }
event-timed-out =
    { $who ->
        [you] Deine Zeit war um, ein Bot hat den Zug beendet.
       *[other] Die Zeit für { $name } war um, ein Bot hat den Zug beendet.
    }
event-went-out =
    { $who ->
        [you] Du hast ausgemacht.
       *[other] { $name } hat ausgemacht.
    }
event-passed =
    { $who ->
        [you] Du hast gepasst, damit endet die Runde.
       *[other] { $name } hat gepasst, damit endet die Runde.
    }
event-stock-ran-out = Der Stapel ist leer, damit endet die Runde.
event-stalled = Zu lange hat niemand gezogen oder gelegt, deshalb endet die Runde.
terminal-event-stall-warning = Noch einmal reihum! Zieht niemand vom Stapel und legt niemand eine Karte, endet die Runde.
event-reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt.
event-game-scored = Die Spielleitung hat das Spiel beendet.
event-game-abandoned = Die Spielleitung hat das Spiel abgebrochen: Niemand gewinnt.

## House rules

option-target = Die Punktzahl, bei der das Spiel endet.
option-target-label = Punkte zum Sieg
option-target-number = Gespielt wird bis { $number } Punkte.
option-deal = Wie viele Karten jede Person bekommt.
option-deal-label = Karten pro Person
option-deal-auto = Zu zweit gibt es je 13 Karten, sonst 7 (ab fünf Personen mit einem Deck 6).
option-deal-number = Es gibt je { $number } Karten.
option-decks = Die Anzahl der Decks.
option-decks-label = Decks
option-decks-auto = Ein Deck, an einem großen Tisch zwei.
option-decks-number =
    { $number ->
        [1] Ein Deck.
       *[2] Zwei Decks.
    }
option-jokers = Wie viele Joker jedes Deck hat.
option-jokers-label = Joker pro Deck
option-jokers-number =
    { $number ->
        [0] Keine Joker.
       *[other] Jedes Deck hat { $number } Joker.
    }
option-joker-swap = Ob man einen Joker auf dem Tisch gegen die echte Karte tauschen darf.
option-joker-swap-label = Joker tauschen
option-joker-swap-false = Ein Joker bleibt, wo er liegt.
option-joker-swap-true = Wenn du dran bist, darfst du einen Joker auf dem Tisch gegen die echte Karte tauschen.
option-scoring = Was Karten auf dem Tisch zählen.
option-scoring-label = 2 bis 9 auf dem Tisch
option-scoring-face-value = Auf dem Tisch zählen 2 bis 10 ihre Augen und B D K je 10.
option-scoring-five-ten = Auf dem Tisch zählen 2 bis 9 je 5 und 10 B D K je 10.
option-out-bonus = Die Belohnung fürs Ausmachen.
option-out-bonus-label = Bonus fürs Ausmachen
option-out-bonus-none = Fürs Ausmachen gibt es keinen Bonus.
option-out-bonus-deadwood = Wer ausmacht, bekommt auch die Punkte der gegnerischen Handkarten.
option-meld-before-lay-off = Ob man zum Anlegen erst eine eigene Meldung braucht.
option-meld-before-lay-off-label = Erst auslegen, dann anlegen
option-meld-before-lay-off-false = Du darfst auch ohne eigene Meldung anlegen.
option-meld-before-lay-off-true = In jeder Runde brauchst du eine eigene Meldung, bevor du anlegst.
option-deep-take = Wie man eine Karte legen darf, die gelegt werden muss.
option-deep-take-label = Karte, die gelegt werden muss
option-deep-take-any-play = Eine Karte, die du legen musst, darfst du auslegen oder anlegen.
option-deep-take-new-meld = Eine Karte, die du legen musst, muss in eine neue Meldung.
option-top-take = Ob man die oberste Karte der Ablage legen muss, wenn man nur sie nimmt.
option-top-take-label = Oberste Karte nehmen
option-top-take-free = Du darfst die oberste Karte der Ablage nehmen und behalten.
option-top-take-must-play = Auch die oberste Karte der Ablage musst du gleich legen, wenn du sie nimmst.
option-rediscard = Ob man eine einzeln genommene Karte gleich wieder abwerfen darf.
option-rediscard-label = Gleich wieder abwerfen erlaubt
option-rediscard-true = Du darfst die eben genommene Karte wieder abwerfen.
option-rediscard-false = Eine einzeln genommene Karte darfst du nicht gleich wieder abwerfen, außer du hast keine andere.
option-stock-out = Was passiert, wenn der Stapel leer ist.
option-stock-out-label = Wenn der Stapel leer ist
option-stock-out-play-on = Ist der Stapel leer, geht es weiter, bis jemand passt.
option-stock-out-end-hand = Die Runde endet mit dem Zug, in dem die letzte Karte vom Stapel gezogen wird.
option-stock-out-reshuffle = Einmal pro Runde wird die Ablage ohne ihre oberste Karte zu einem neuen Stapel gemischt.
option-discard-to-go-out = Ob man zum Ausmachen abwerfen muss.
option-discard-to-go-out-label = Zum Ausmachen abwerfen
option-discard-to-go-out-false = Du darfst ausmachen, indem du deine letzte Karte auf den Tisch legst.
option-discard-to-go-out-true = Zum Ausmachen musst du deine letzte Karte abwerfen.
option-call-rummy = Ob man sich mit dem Ruf „Rummy!“ eine passende Karte aus der Ablage holen darf.
option-call-rummy-label = „Rummy!“ rufen
option-call-rummy-false = Niemand ruft „Rummy!“.
option-call-rummy-true = Ruf „Rummy!“, um aus der Ablage eine Karte zu nehmen, die sich ohne deine Handkarten legen lässt.
option-teams = Zweierteams, für vier, sechs oder acht Personen.
option-teams-label = Teams
option-teams-false = Alle spielen für sich.
option-teams-true = Je zwei sitzen einander gegenüber und punkten gemeinsam.
option-ace-points = Was ein Ass im Satz, am oberen Ende einer Folge oder auf der Hand zählt.
option-ace-points-label = Ass
option-ace-points-number = Ein Ass zählt { $number }, außer am unteren Ende einer Folge.
option-low-ace-points = Was ein Ass am unteren Ende einer Folge zählt.
option-low-ace-points-label = Ass vor der 2
option-low-ace-points-auto = Ein Ass vor der 2 zählt 1, oder 5, wenn auch 2 bis 9 je 5 zählen.
option-low-ace-points-number = Ein Ass am unteren Ende einer Folge zählt { $number }.
option-queen-of-spades-points = Was die D♠ zählt, auf dem Tisch und auf der Hand.
option-queen-of-spades-points-label = Pik-Dame
option-queen-of-spades-points-auto = Die D♠ zählt wie jede andere Dame.
option-queen-of-spades-points-number = Die D♠ zählt { $number }, auf dem Tisch und auf der Hand.
option-joker-points = Was ein Joker zählt.
option-joker-points-label = Joker
option-joker-points-number = Ein Joker zählt { $number }.
option-joker-points-in-hand = Ein Joker auf der Hand kostet { $number }.
option-joker-scores = Was ein Joker auf dem Tisch zählt.
option-joker-scores-label = Joker auf dem Tisch
option-joker-scores-as-joker = Auf dem Tisch zählt ein Joker als Joker, egal wofür er steht.
option-joker-scores-as-card = Auf dem Tisch zählt ein Joker wie die Karte, für die er steht.
option-held-scoring = Was Karten kosten, die auf der Hand bleiben.
option-held-scoring-label = 2 bis 9 auf der Hand
option-held-scoring-face-value = Auf der Hand kosten 2 bis 10 ihre Augen und B D K je 10.
option-held-scoring-five-ten = Auf der Hand kosten 2 bis 9 je 5 und 10 B D K je 10.
option-ace-runs = An welchem Ende einer Folge ein Ass liegen darf.
option-ace-runs-label = Asse in Folgen
option-ace-runs-either = Ein Ass darf unten (A-2-3) oder oben (D-K-A) liegen.
option-ace-runs-low = Ein Ass liegt immer unten: A-2-3, aber nie D-K-A.
option-ace-runs-high = Ein Ass liegt immer oben: D-K-A, aber nie A-2-3.
option-next-dealer = Wer in der nächsten Runde gibt.
option-next-dealer-label = Wer als Nächstes gibt
option-next-dealer-left = Gegeben wird reihum nach links.
option-next-dealer-best-score = Wer in einer Runde die meisten Punkte macht, gibt in der nächsten.
option-hands = Eine Rundenzahl, die statt einer Punktzahl das Spiel beendet.
option-hands-label = Anzahl der Runden
option-hands-auto = Gespielt wird, bis die Punktzahl erreicht ist.
option-hands-number =
    { $number ->
        [one] Gespielt wird eine Runde, bei Gleichstand an der Spitze jeweils noch eine.
       *[other] Gespielt werden { $number } Runden, bei Gleichstand an der Spitze jeweils noch eine.
    }
option-two-decks-from = Ab wie vielen Personen es zwei Decks gibt, wenn die Decks nicht festgelegt sind.
option-two-decks-from-label = Personen für zwei Decks
option-two-decks-from-number = Ab { $number } Personen gibt es zwei Decks.

## Groups and presets

group-game = Dauer und Teams
group-deck = Decks und Joker
group-values = Was Karten zählen
group-pile = Ablage und Stapel
group-melds = Auslegen und Ausmachen
preset-classic = Klassisch
preset-classic-line = Das übliche Spiel, bis 500
preset-quick = Kurz
preset-quick-line = Halb so lang, bis 250
preset-five-ten = Fünf-Zehn
preset-five-ten-line = 5 oder 10 Punkte, mit Bonus fürs Ausmachen
preset-persian = Persisch
preset-persian-line = Vier Joker
preset-marathon = Marathon
preset-marathon-line = Ein langes Rennen, bis 5000
preset-partnership = Im Team
preset-partnership-line = Je zwei punkten gemeinsam
preset-book = Nach Lehrbuch
preset-book-line = Zwei Joker, und zwei Decks ab fünf Personen
preset-sprint = Sprint
preset-sprint-line = Drei Runden in zehn Minuten

## Card values and length

values-numbers = 2 bis 9
values-pictures = 10 bis König
values-queen = Pik-Dame
values-ace = Ass
values-low-ace = Ass vor der 2
values-joker = Joker
values-joker-as-card = Joker, zählt wie seine Karte
length-fixed =
    { $hands ->
        [one] Dieses Spiel dauert eine Runde.
       *[other] Dieses Spiel dauert { $hands } Runden.
    }
length-about =
    { $hands ->
        [one] Dieses Spiel dauert etwa eine Runde.
       *[other] Dieses Spiel dauert etwa { $hands } Runden.
    }
length-unsure = Dieses Spiel kann { $fewest } bis { $most } Runden dauern.
length-endless = Die Runden bringen so wenig Punkte, dass das Ziel vielleicht nie erreicht wird.
length-with-two-decks =
    { $hands ->
        [one] Mit zwei Decks wäre es etwa eine Runde.
       *[other] Mit zwei Decks wären es etwa { $hands } Runden.
    }

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = { $least } bis { $most }
rule-takes-words-and-numbers = { $words }, { $least } bis { $most }
rule-needs-value = { $option } braucht einen Wert, etwa { $example }. Möglich: { $takes }.
rule-bad-value = { $option } kann nicht { $value } sein. Möglich: { $takes }.
rule-value-in-quotes = { $option } kann nicht { $value } sein. Möglich: { $takes }. Sende den Wert ohne Anführungszeichen (auto ist null).
rule-bad-value-near = { $option } kann nicht { $value } sein. Möglich: { $takes }. Am nächsten liegt { $nearest }.
rule-bad-seats = Ein Tisch hat { $least } bis { $most } Plätze. Am nächsten liegt { $nearest }.
rule-seats-for-teams = Teams brauchen 4, 6 oder 8 Plätze, nicht { $seats }. Nimm { $nearest } Plätze oder spiel ohne Teams.
rule-stock-too-small =
    { $decks ->
        [helps] Bekommen { $seats } Personen je { $each } von { $pack } Karten, bleiben weniger als { $stock } im Stapel. Gib je { $fewer } oder nimm zwei Decks.
       *[other] Bekommen { $seats } Personen je { $each } von { $pack } Karten, bleiben weniger als { $stock } im Stapel. Gib je { $fewer }.
    }
rule-unknown-option-near = Die Option { $name } gibt es nicht. Meinst du { $nearest }?
rule-unknown-option = Die Option { $name } gibt es nicht. Zur Wahl: { $known }.
rule-unknown-preset-near = Die Vorlage { $name } gibt es nicht. Meinst du { $nearest }?
rule-unknown-preset = Die Vorlage { $name } gibt es nicht. Zur Wahl: { $known }.
terminal-rule-sheet-option = { $help } ({ $takes }; Standard: { $default })
terminal-rule-sheet-value = { $value }: { $rule }
terminal-rule-sheet-defaults = die Standardwerte
terminal-rule-sheet-others = Die übrigen Optionen, wie bei classic.
terminal-rule-sheet-example = Zum Beispiel: { $command }

## Illegal moves

refusal-not-a-card = „{ $word }“ ist keine Karte. Schreib Wert und Farbe: 7h, 10s, qc.
refusal-game-over = Das Spiel ist vorbei, es wird nichts mehr gelegt.
refusal-hand-over = Die Runde ist vorbei, es wird nichts mehr gelegt.
refusal-not-your-turn = Du bist nicht dran.
refusal-already-drew = Du hast schon gezogen. Jetzt kannst du auslegen, anlegen oder abwerfen.
refusal-draw-first = Zieh erst vom Stapel oder nimm aus der Ablage: So beginnt jeder Zug.
refusal-take-first = Nimm erst aus der Ablage oder passe: So beginnt der Zug.
refusal-play-before-discard = Du hast { $card } aus der Ablage genommen: Leg die Karte, bevor du abwirfst.
refusal-just-taken = Du hast { $card } eben erst genommen. An diesem Tisch darfst du die Karte nicht gleich wieder abwerfen.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen: Das geht nur beim Auslegen, Anlegen und Nehmen in diesem Zug, nie beim Ziehen oder beim Ruf „Rummy!“.
refusal-too-many-undos = Du hast in diesem Zug schon { $most }-mal etwas zurückgenommen. Öfter geht es nicht.
refusal-too-many-undos-in-hand = Du hast in dieser Runde schon { $most }-mal etwas zurückgenommen. Öfter geht es nicht.
refusal-stock-not-empty = Passen darfst du nur, wenn der Stapel leer ist. Zieh oder nimm eine Karte.
refusal-stock-empty = Der Stapel ist leer. Nimm aus der Ablage oder passe, dann endet die Runde.
refusal-take-leaves-no-discard = Du kannst { $card } nicht nehmen: Nach dem Legen bliebe dir keine Karte zum Abwerfen.
refusal-take-needs-new-meld = Du kannst { $card } nicht nehmen: Die Karte ergibt keine neue Meldung, und anlegen darfst du sie hier nicht.
refusal-take-needs-own-meld = Du kannst { $card } nicht nehmen: Zum Anlegen brauchst du erst eine eigene Meldung.
refusal-take-ace-at-wrong-end = Für { $card } müsste ein Ass an dem Ende einer Folge liegen, wo dieser Tisch keins erlaubt.
refusal-take-unplayable = Du kannst { $card } nicht nehmen: Die Karte ergibt keine Meldung und passt nirgends auf dem Tisch.
refusal-no-calling = An diesem Tisch ruft niemand „Rummy!“.
refusal-call-wrong-time = Du kannst jetzt nicht „Rummy!“ rufen: Das geht nur nach einem Abwurf und vor dem nächsten Ziehen.
refusal-call-own-discard = Du kannst nicht „Rummy!“ rufen: Du hast selbst abgeworfen.
refusal-call-barred = Du kannst nicht „Rummy!“ rufen: Nach einem falschen Ruf geht das erst wieder, wenn du dran warst.
refusal-bad-count =
    { $count ->
        [1] In der Ablage liegt eine Karte: Du kannst nur diese nehmen.
       *[other] In der Ablage liegen { $count } Karten: Nimm mindestens eine, höchstens alle.
    }
refusal-only-jokers = Eine Meldung braucht mindestens eine Karte, die kein Joker ist.
refusal-too-few-cards = Eine Meldung braucht mindestens drei Karten. Das ist zu wenig: { $cards }.
refusal-no-set = Das ist kein Satz: { $cards }. Ein Satz hat drei oder vier Karten mit gleichem Wert, jede in einer anderen Farbe.
refusal-no-meld = Das ist keine Meldung: { $cards }. Im Satz haben alle Karten den gleichen Wert, in der Folge die gleiche Farbe.
refusal-round-the-corner = Das ist keine Folge: { $cards }. Ein Ass liegt unten (A-2-3) oder oben (D-K-A), nie geht es um die Ecke.
refusal-ace-at-wrong-end =
    { $end ->
        [low] An diesem Tisch liegt ein Ass immer unten: A-2-3, aber nie D-K-A.
       *[high] An diesem Tisch liegt ein Ass immer oben: D-K-A, aber nie A-2-3.
    }
refusal-no-run = Das ist keine Folge: { $cards }. Die Karten müssen aufeinanderfolgen, ohne Lücke und ohne Doppelte.
refusal-meld-complete =
    { $kind ->
        [set] Du kannst { $cards } nicht an { $meld_cards } anlegen: Der Satz ist vollständig.
       *[run] Du kannst { $cards } nicht an { $meld_cards } anlegen: Die Folge ist vollständig.
    }
refusal-not-in-set = Du kannst { $cards } nicht an { $meld_cards } anlegen: In einen Satz passt nur der gleiche Wert, in jeder Farbe einmal.
refusal-not-in-run = Du kannst { $cards } nicht an { $meld_cards } anlegen: Eine Folge wächst an den Enden, in ihrer Farbe, ohne Lücke und nie um die Ecke.
refusal-ambiguous = Du kannst { $cards } auf mehrere Arten legen: Wähle eine.
refusal-no-swapping = An diesem Tisch werden Joker nicht getauscht.
refusal-play-before-swap = Du hast { $card } aus der Ablage genommen: Leg die Karte, bevor du tauschst.
refusal-meld-first = Du kannst { $cards } erst anlegen, wenn du eine eigene Meldung hast.
refusal-keep-a-discard = Legst du { $cards }, ist deine Hand leer. An diesem Tisch musst du aber zum Ausmachen abwerfen.
refusal-new-meld-only = Die genommene Karte ({ $card }) muss in eine neue Meldung.
refusal-strands-card = Legst du { $cards }, bringst du { $card } nicht mehr unter. Diese Karte aus der Ablage musst du aber in diesem Zug legen.
refusal-fits-nothing = Du kannst { $cards } an keine Meldung auf dem Tisch anlegen.
refusal-no-joker-on-table = Kein Joker auf dem Tisch steht für { $card }.
refusal-no-joker-in-meld = Kein Joker in dieser Meldung steht für { $card }.
refusal-no-such-meld =
    { $count ->
        [0] Diese Meldung gibt es nicht: Auf dem Tisch liegt noch keine.
        [one] Diese Meldung gibt es nicht: Auf dem Tisch liegt nur { $count }.
       *[other] Diese Meldung gibt es nicht: Auf dem Tisch liegen { $count }.
    }
refusal-not-held = Diese Karte hast du nicht: { $card }.
refusal-named-too-often = Du hast { $card } öfter genannt, als du die Karte hast.

## Unreadable requests

refusal-not-a-code = Das ist kein Tischcode. Ein Code hat { $length } Buchstaben und Ziffern und enthält nie 0, O, 1, I, L, B, G, S, U oder Z.
refusal-deal-link-for-page = Dieser Link führt zu einer Übung, nicht zu einem Tisch. Öffne ihn im Browser.
refusal-binary-frame = Sende JSON in Text-Frames, nicht in binären.
refusal-nested-too-deeply = Diese Nachricht ist zu tief verschachtelt.
refusal-malformed = Diese Nachricht ist fehlerhaft: { $detail }
refusal-name-length = Ein Name hat 1 bis { $most } Zeichen, dieser hat { $length }.
refusal-name-controls = Ein Name darf keine Steuerzeichen oder Zeilenumbrüche enthalten.
refusal-name-accents = Ein Name darf nicht so viele Akzente und verbundene Zeichen haben.
refusal-name-invisible = Ein Name braucht ein sichtbares Zeichen.
refusal-chat-length = Eine Nachricht hat 1 bis { $most } Zeichen, diese hat { $length }.
refusal-chat-controls = Eine Nachricht darf keine Steuerzeichen oder Zeilenumbrüche enthalten.

## A room's refusals

refusal-muted = Die Spielleitung hat dich stummgeschaltet.
refusal-player-gone = Diese Person ist nicht mehr am Tisch.
refusal-watching-until-seated = Bis du deinen Platz hast, schaust du nur zu.
refusal-players-only = Du hast keinen Platz. Das kann nur, wer mitspielt.
refusal-pause-overruled = Die anderen haben gerade eine lange Pause beendet. Nach diesem Zug kannst du wieder pausieren.
refusal-already-a-bot = { $name } ist schon ein Bot.
refusal-watchers-full = Es schauen schon { $count } Personen zu.
refusal-bad-token = Zu diesem Token gehört hier kein Platz. Tritt neu bei, um nach einem zu fragen.
refusal-full-and-started = Das Spiel läuft schon. Du kannst zuschauen oder um den Platz eines Bots oder deinen eigenen bitten.
refusal-seats-taken = Alle Plätze sind besetzt. Du kannst zuschauen oder um den Platz eines Bots oder deinen eigenen bitten.
refusal-remove-host = Die Spielleitung kann gehen, aber nicht entfernt werden.
refusal-only-standing-in = Du vertrittst die Spielleitung und kannst das Spiel nur am Laufen halten.
refusal-host-away = Das kann nur die Spielleitung, und die ist gerade weg.
refusal-cant-host = { $name } kann die Spielleitung nicht übernehmen. Das kann kein Bot und niemand, der gegangen ist oder den Platz nur geliehen hat.
refusal-host-is-here = Die Spielleitung ist da und kann den Tisch übergeben.
refusal-takeover-asked = { $name } hat schon darum gebeten, die Spielleitung zu übernehmen.
refusal-takeover-too-soon = Darum kannst du nur einmal am Tag bitten.
refusal-unknown-to-host = Das kann nur, wer beim letzten Besuch der Spielleitung schon dabei war, bis sie { $days } Tage weg ist.
refusal-stand-in-only = Das kann nur, wer die Spielleitung vertritt.
refusal-host-only = Das kann nur die Spielleitung.
refusal-named-host-only = Das kann nur die Spielleitung, also { $host }.
refusal-away-timer-off = away_seconds geht von { $least } bis { $most } und lässt sich nicht abschalten: Ein Spiel würde sonst ewig warten.
refusal-seat-occupied = Auf diesem Platz sitzt { $name }.
refusal-game-still-on = Das Spiel läuft noch. Spiel es zu Ende oder beende es vorzeitig.
refusal-too-many-people = An einen Tisch passen höchstens { $most } Personen. Bitte die Spielleitung, jemanden zu entfernen.
refusal-sit-out-in-game = Das geht nur zwischen den Spielen. Willst du jetzt gehen, verlass den Tisch: Ein Bot spielt deine Karten.
refusal-sit-out-people-only = Aussetzen können nur Menschen. Einen Bot kannst du entfernen.
refusal-no-seat-to-take = Alle Plätze sind besetzt. Erst muss jemand aussetzen oder die Spielleitung einen Platz hinzufügen.
refusal-nobody-seated = Niemand hat Platz genommen. Ein Spiel braucht mindestens einen Menschen.
refusal-no-place-here = Du gehörst nicht zu diesem Tisch. Tritt ihm erst bei.
refusal-slow-calls = Im langsamen Spiel ruft niemand „Rummy!“: Dafür müssten alle gleichzeitig hinschauen.
refusal-no-hurry = Im langsamen Spiel wird niemand gedrängt. Nach { $days } Tagen dürfen alle, die mitspielen, den Zug einem Bot übergeben.
refusal-too-many-seated = { $count } Personen haben einen Platz. Entferne erst jemanden.
refusal-already-started = Das Spiel hat schon begonnen.
refusal-no-such-seat = Diesen Platz gibt es nicht: Der Tisch hat { $count }.
refusal-stale-call = Das Spiel ist schon weiter. Dein Ruf kam zu spät.
refusal-stale-move = Das Spiel ist schon weiter. Schau noch mal hin.
refusal-whose-turn = { $name } ist dran.
refusal-paused-by-host = Die Spielleitung hat das Spiel pausiert.
refusal-paused-to-gather = Das Spiel pausiert, bis alle zurück sind.
refusal-never-dealt = In dem Spiel hast du keine Karten bekommen.
refusal-deal-link-ended = Dieser Link führt zu keinem Blatt. Vielleicht ist er falsch kopiert oder abgelaufen. Lass dir einen neuen schicken.
refusal-deal-link-damaged = Das ist kein vollständiger Link zu einem Blatt. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
refusal-no-such-position = Diese Runde lässt sich ab dort nicht noch einmal spielen.
refusal-practice-is-private = Das ist eine private Übung. Niemand kann mitspielen oder zuschauen.
refusal-not-in-practice = Das geht in einer Übung nicht.
refusal-no-seat-in-game = In dem Spiel gab es keinen Platz { $seat }.
refusal-hints-off = Die Spielleitung hat Tipps ausgeschaltet.
refusal-hint-out-of-turn = Tipps gibt es nur, wenn du dran bist.
refusal-too-many-claims = Es warten schon zu viele auf die Spielleitung.
refusal-claim-closed = Diese Anfrage nach einem Platz ist nicht mehr offen.
refusal-promise-is-hosts = Der Platz ist versprochen. Das kann nur die Spielleitung zurücknehmen.
refusal-room-locked = Die Spielleitung hat diesen Tisch gesperrt.
refusal-turned-away-today = Die Spielleitung hat dich an diesem Tisch abgewiesen. In einem Tag kannst du wieder fragen.
refusal-asked-too-often = Von hier kamen heute zu viele Anfragen. Versuch es morgen, oder bitte die Spielleitung, den Tisch zu entsperren.
refusal-too-many-loans = Es sind schon zu viele Plätze verliehen, bis die Spielleitung zurück ist.
refusal-claim-hosts-seat = Um den Platz der Spielleitung kann man nur unter ihrem Namen bitten.
refusal-claim-free-seat = Auf dem Platz sitzt niemand. Wenn er frei ist, tritt einfach bei.
refusal-nothing-to-claim = Kein Bot hat einen Platz, und niemand ohne Verbindung heißt { $name }.
refusal-which-namesake = Mehrere namens { $name } sind weg. Sag, welchen Platz du meinst.
refusal-still-connected = { $name } ist noch verbunden. Eine abgerissene Verbindung fällt nach spätestens einer Minute auf. Oder wähle einen anderen Platz.
refusal-seat-promised = Der Platz von { $owner } ist für { $name } reserviert.

## Seats that change hands

waiting-allowed =
    { $when ->
        [rematch] Du bekommst den Platz von { $owner }, ab der Revanche.
       *[deal] Du bekommst den Platz von { $owner }, ab der nächsten Runde.
    }
waiting-nobody-here = Niemand ist da, um dir den Platz von { $owner } zu geben. Wer zuerst kommt, wird gefragt.
waiting-host-away = Die Spielleitung ist weg. Binnen einer Minute wird jemand anderes nach dem Platz von { $owner } gefragt.
waiting-asked = { $host } wurde gebeten, dir den Platz von { $owner } zu geben.
waiting-knocked = Die Spielleitung wurde gebeten, dich hereinzulassen.
waiting-others-asked = Die Spielleitung ist weggeblieben, daher wurden die anderen nach dem Platz von { $owner } gefragt.
waiting-for-hosts-seat = Das ist der Platz der Spielleitung, den jetzt niemand vergeben kann. Kommt { $host } nach der Anfrage { $days } Tage lang nicht, kann ihn dir jemand anderes am Tisch leihen. Ein Gerät oder ein Wiederherstellungslink von { $host } öffnet ihn sofort.
waiting-for-lone-hosts-seat = Das ist der Platz der Spielleitung, und niemand sonst könnte ihn verleihen. Nur ein Gerät oder ein Wiederherstellungslink von { $host } öffnet ihn.
notice-will-move =
    { $when ->
        [rematch] Der Platz von { $owner } wechselt zur Revanche auf ein neues Gerät.
       *[deal] Der Platz von { $owner } wechselt zur nächsten Runde auf ein neues Gerät.
    }
notice-will-borrow =
    { $when ->
        [rematch] Ab der Revanche hat { $name } leihweise den Platz von { $owner }.
       *[deal] Ab der nächsten Runde hat { $name } leihweise den Platz von { $owner }.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] Jemand gibt an, { $name } zu sein, und hat den Platz ab der Revanche leihweise.
       *[deal] Jemand gibt an, { $name } zu sein, und hat den Platz ab der nächsten Runde leihweise.
    }
notice-will-take =
    { $when ->
        [rematch] { $name } übernimmt zur Revanche den Platz von { $owner }.
       *[deal] { $name } übernimmt zur nächsten Runde den Platz von { $owner }.
    }
notice-returned = { $owner } hat den Platz wieder.
notice-reclaimed = Der Platz von { $owner } ist auf ein neues Gerät gewechselt.
notice-lent = { $name } hat den Platz von { $owner }, bis { $owner } zurück ist.
notice-given = { $name } hat den Platz von { $owner } übernommen.
notice-replaced-by-bot = { $name } ist nicht mehr am Tisch. Den Platz hat jetzt { $bot }, ein Bot.
notice-can-only-lend = Du kannst ihn nur verleihen, bis die Person zurück ist, der er gehört.
notice-borrowed-from = geliehen von { $owner }
notice-recovery-link-ended = Dein Notfall-Link gilt nicht mehr, weil ein Gerät abgemeldet wurde, das ihn kennen könnte.
notice-removed = { $name } ist nicht mehr am Tisch.
notice-renamed = { $old } heißt jetzt { $name }.
notice-stand-in = { $name } hält das Spiel am Laufen, solange die Spielleitung weg ist.
notice-host-again = { $name } hat wieder die Spielleitung.
notice-new-host = { $name } hat jetzt die Spielleitung.
announcement-bot-moved = Ein Bot hat für dich gespielt.
announcement-weaker-bot =
    { $against ->
        [people] Der Server konnte den Zug eines Bots nicht berechnen, daher hat ihn ein schwächerer gemacht.
       *[other] Der Server konnte den Zug eines Bots nicht berechnen, daher hat ihn ein schwächerer gemacht. Dieses Spiel zählt als eines gegen Bots der Stufe „{ $level }“.
    }
announcement-restored = Der Server wurde aus einer Sicherung wiederhergestellt und ist auf dem Stand vom { $back_at }. Alles danach ist verloren.
announcement-takeover = { $name } möchte die Spielleitung übernehmen. Das geschieht am { $due_at }, wenn { $host } nicht vorher zurückkommt.
announcement-takeover-ended = Jemand wollte die Spielleitung übernehmen. Die Spielleitung ist zurück und bleibt dieselbe.
announcement-host-replaced = Du warst so lange weg, dass jemand anderes die Spielleitung übernommen hat, am { $replaced_at }.
announcement-now-host = Die Spielleitung kam nicht zurück, daher hast du sie jetzt.
announcement-host-appointed = Die Serververwaltung hat { $name } die Spielleitung gegeben.
announcement-let-back-in = Die Serververwaltung hat { $name } am { $back_at } auf einem neuen Gerät wieder hereingelassen.
result-changed-hands = { $holder } hat das Spiel auf dem Platz von { $name } beendet. Er zählt für { $name } (Runden dort: { $hands } von { $total }).
result-shared-seat = Auf dem Platz von { $name } saß zeitweise jemand anderes. Er zählt für { $name } (Runden dort: { $hands } von { $total }).

## Goodbyes

goodbye-room-locked = Die Spielleitung hat diesen Tisch gesperrt.
goodbye-left = Du bist gegangen, ein Bot hat deinen Platz.
goodbye-seat-returned = Dein Platz ist an { $owner } zurückgegangen.
goodbye-unseated = Du hast an diesem Tisch keinen Platz mehr.
goodbye-table-deleted = Die Serververwaltung hat diesen Tisch gelöscht.
goodbye-signed-out = Dieses Gerät wurde abgemeldet.
goodbye-claim-refused = Du hast den Platz nicht bekommen.
goodbye-knock-refused = Du wurdest nicht hereingelassen.
goodbye-claim-moved = Deine Anfrage nach einem Platz ist jetzt auf einem anderen deiner Geräte offen.
goodbye-owner-back = { $owner } ist zurück und behält den Platz.
goodbye-promise-withdrawn = Der Platz ist dir nicht mehr versprochen.

## Push notices

push-title = Rummy 500: { $table }
push-turn = { $name }, du bist dran.
push-reminder =
    { $hours ->
        [one] { $name }, du bist immer noch dran. In { $hours } Stunde spielt ein Bot den Zug für dich.
       *[other] { $name }, du bist immer noch dran. In { $hours } Stunden spielt ein Bot den Zug für dich.
    }
push-claim = { $name }, jemand bittet um einen Platz.
push-come = { $name }, jemand bittet um deinen Platz. Öffne den Tisch, um ihn zu behalten.
push-takeover = { $name }, jemand möchte die Spielleitung übernehmen. Das geschieht in { $days } Tagen, wenn die Spielleitung nicht vorher kommt.
push-now-host = { $name }, du hast jetzt die Spielleitung.
push-rematch = { $name }, der Tisch wartet darauf, dass du die Revanche startest.
push-go-on = { $name }, das Spiel bleibt pausiert, bis du es fortsetzt.
push-start = { $name }, der Tisch wartet darauf, dass du austeilst.
push-game-over = { $name }, das Spiel ist vorbei. Schau dir das Ergebnis an.
listed-start = Wartet darauf, dass du austeilst
listed-go-on = Pausiert, bis du fortsetzt
listed-paused = Von der Spielleitung pausiert
listed-rematch = Wartet darauf, dass du die Revanche startest
listed-answer = Jemand bittet um einen Platz
listed-come = Jemand bittet um deinen Platz: öffnen, um ihn zu behalten
listed-takeover = Jemand möchte die Spielleitung übernehmen
listed-asked = Du hast um einen Platz gebeten
listed-allowed = Du bekommst einen Platz

## People and devices

refusal-no-such-person = Dieses Gerät ist nicht als diese Person angemeldet.
refusal-name-on-device = Jemand, mit dem du ein Gerät teilst, heißt schon { $name }. Wähle einen anderen Namen.
refusal-no-such-face = Dieses Gesicht gibt es nicht. Zur Wahl stehen: { $faces }.
refusal-no-device-key = Dieses Gerät hat keinen Schlüssel. Erlaube im Browser Cookies für diese Seite und lade sie neu.
refusal-key-ended = Dieses Gerät wurde abgemeldet und braucht einen neuen Schlüssel. Lade die Seite neu oder aktualisiere das Terminalprogramm und benutze den Link noch einmal.
refusal-bad-link = Der Link wurde schon benutzt, ist zu alt, wurde ersetzt oder endete mit dem Abmelden eines Geräts. Nimm einen neueren Link. Hast du keinen und auch kein angemeldetes Gerät, bitte die Serververwaltung, dich wieder hereinzulassen.
refusal-link-not-needed = Dieses Gerät ist schon als { $name } angemeldet, du brauchst den Link nicht mehr.
refusal-not-a-link = Das ist kein vollständiger Link zum Hinzufügen eines Geräts. Kopiere ihn ganz, auch den Teil nach dem #.
refusal-bad-owner-link = Dieser Verwaltungs-Link wurde benutzt oder ersetzt oder ist älter als { $minutes } Minuten. Für einen neuen führe dort, wo der Server läuft, dies aus: { "rummy owner" }
refusal-not-owner = Das kann nur die Serververwaltung.
refusal-merge-owner = { $name } verwaltet diesen Server, daher lassen sich diese Spiele auf niemanden übertragen.
refusal-person-gone = Diese Person ist nicht mehr auf diesem Server.
refusal-not-known = Dieser Server ist privat. Lass dich von jemandem, der hier spielt, an einen Tisch einladen. Danach kannst du eigene eröffnen.
link-is-way-back = Dieser Link kommt von der Serververwaltung. Er meldet { $name } auf allen anderen Geräten ab, und die Tische erfahren davon. Laufende Runden spielt ein Bot zu Ende.
link-shared-device = Dieses Gerät wird mit { $names } geteilt. Wer es in der Hand hat, könnte jeden Tisch löschen. Dein eigenes Handy ist sicherer.
problem-backup-failed = Die letzte Sicherung ist fehlgeschlagen: { $why }
problem-no-backups = Es wird nichts gesichert. Gib dem Server mit { $flag } einen Ordner.
problem-nearly-full = Der Speicher ist fast voll, daher kann niemand einen Tisch eröffnen. Schaffe Platz oder lösche Tische.
problem-workers = Die Bots fallen immer wieder aus, daher sind Tipps und die besten Bots schwächer. Vielleicht fehlt Arbeitsspeicher.
problem-no-trusted-proxy = Alle teilen sich die Grenzen einer einzigen Adresse. Nenne dem Server mit { $flag } deinen Proxy oder Tunnel.
refusal-too-many-devices = Du hast schon { $most } Geräte. Melde erst eins ab.
refusal-too-many-users = Dieses Gerät nutzen schon { $most } Personen. Eine muss sich erst abmelden.
refusal-settings-too-big = Deine Einstellungen dürfen höchstens { $kibibytes } KiB groß sein.
refusal-merge-has-devices = { $name } hat noch andere Geräte, deshalb geht das Zusammenführen nicht. Melde sie erst ab.
server-unreadable-person = Deine Daten auf diesem Server sind beschädigt oder brauchen einen neueren Server. Sie bleiben erhalten.

## Figures

figures-from = Ab
figures-games = Spiele
figures-wins = Siege
figures-mean-hand = Ø je Runde
figures-lost = Verlust je Runde
figures-people = Menschen
figures-hands =
    { $count ->
        [one] Das Ergebnis deiner einzigen Runde: { $best }.
       *[other] Über { $count } Runden liegt dein Schnitt bei { $mean } und dein Bestwert bei { $best }.
    }
figures-reviews =
    { $count ->
        [0] Lass eine Runde analysieren, um zu sehen, wie viele Punkte du verschenkst.
        [one] Verschenkte Punkte: { $lost }, in der einen analysierten Runde.
       *[other] Verschenkte Punkte: { $lost } je Runde, in { $count } analysierten Runden.
    }
figures-what-counts = Ein Spiel zählt, wenn es zu Ende gespielt wurde, mindestens zur Hälfte von dir. Ein Spiel nur gegen Bots zählt zur schwächsten Stufe, die darin vorkam.
page-figures = Deine Statistik
terminal-column-reviewed = Analysiert
terminal-no-figures = Noch wurde kein Spiel gewertet. Die Statistik führt ein Server, daher zählt { "rummy play" } nicht. Ein Spiel gegen Bots, das zählt: { "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] leicht
        [casual] locker
        [normal] normal
        [sharp] schlau
        [strong] stark
        [expert] Profi
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] Schaut nur wenige Karten tief in die Ablage und achtet nicht auf deine Hand.
        [casual] Gräbt nicht tief in der Ablage und vergisst, was du genommen hast.
        [normal] Sieht die ganze Ablage, merkt sich, was du genommen hast, und legt alles aus, was geht.
        [sharp] Wirft Karten als Köder ab und holt sie zurück. Wartet ab und zu mit dem Auslegen.
        [strong] Parkt Karten in der Ablage und hält Meldungen für einen größeren Fang zurück.
       *[expert] Parkt Karten, hält Meldungen zurück und spielt vor dem Zug jede Möglichkeit durch.
    }
ladder-record = { $wins } von { $games } gewonnen
ladder-beaten = Besiegt
ladder-next = Als Nächstes
page-ladder = Die Leiter
page-ladder-next = Als Nächstes: { $name }
page-ladder-play = Gegen { $name }
page-ladder-count = { $beaten } von { $levels } besiegt
ladder-won = Stufe „{ $level }“ besiegt!
ladder-top = Höher geht es auf der Leiter nicht.
page-level-bot = Bot, { $level }
terminal-level-line = { $names } ({ $level }): { $line }
terminal-type-climb = Tippe { "climb" } für die Stufe { $level }.
terminal-nothing-to-climb = Gewinne erst ein Spiel nur gegen Bots, unterhalb der höchsten Stufe.
terminal-play-next = Die nächste Stufe spielst du hier mit: { $command }

## Hints

coach-sentences = { $first } { $rest }
hint-quick = Das ist nur ein schneller Tipp.
hint-draw = Zieh vom Stapel.
hint-pass = Passe. Damit endet die Runde.
hint-take =
    { $count ->
        [1] Nimm { $card }.
       *[other] Nimm alles bis { $card }.
    }
hint-meld =
    { $points ->
        [one] Leg { $cards } aus: { $points } Punkt.
       *[other] Leg { $cards } aus: { $points } Punkte.
    }
hint-lay-off =
    { $points ->
        [one] Leg { $cards } an { $meld_cards } an: { $points } Punkt.
       *[other] Leg { $cards } an { $meld_cards } an: { $points } Punkte.
    }
hint-swap = Tausche { $card } gegen den Joker: Er kann für jede Karte stehen.
hint-and-go-out = Damit ist deine Hand leer und du machst aus.
hint-gives-up = Damit verzichtest du darauf, bis { $card } zu graben.
hint-discard-last = Wirf { $card } ab: Das ist deine letzte Karte, und du machst aus.
hint-discard = Wirf { $card } ab.
hint-keep = Behalte { $card }.
hint-discard-loner = Wirf { $card } ab: Die Karte passt zu nichts auf deiner Hand.
hint-discard-loner-but-for-joker = Wirf { $card } ab: Die Karte passt nur zu deinem Joker, und der passt zu allem.
hint-discard-twin = Wirf einmal { $card } ab: Du hast die Karte doppelt, und beide können nicht in dieselbe Meldung.
hint-discard-from-last-meld = Wirf { $card } ab: Deine drei Karten ergeben eine Meldung, aber nach dem Auslegen hättest du nichts zum Abwerfen.
hint-discard-from-pair =
    { $count ->
        [0] Wirf { $card } ab: Die Karte passt zwar zu { $cards }, aber keine verdeckte Karte macht daraus eine Meldung.
        [1] Wirf { $card } ab: Die Karte passt zwar zu { $cards }, aber nur eine verdeckte Karte macht daraus eine Meldung.
       *[other] Wirf { $card } ab: Die Karte passt zwar zu { $cards }, aber zur Meldung fehlt noch eine von { $count } verdeckten Karten.
    }
hint-discard-despite-pair = Wirf { $card } ab, obwohl die Karte zu { $cards } passt.
hint-plant = Parke { $card }: Wirf die Karte ab und hol sie später zurück, mit allem, was darauf landet.
hint-holding-too = Halte so lange { $plays } zurück.
hint-hold = Wirf { $card } ab und halte { $plays } zurück.
hint-stay-in = Du könntest ausmachen, aber spiel weiter: Wirf { $card } ab und halte { $plays } zurück.
hint-then = Dann { $steps }.
step-swap = tausche den Joker ein
step-put-those-down = leg die passenden Karten
step-put-down = leg { $plays }
step-put-many-down = leg { $count } Karten
step-hold-back = halte { $plays } zurück
step-discard = wirf { $card } ab
step-plant = parke { $card }
step-go-out = mach aus
coach-meld = { $cards }
coach-melds = { $count } Meldungen
coach-lay-off = { $cards } (zum Anlegen)
odds-about = in etwa { $times } von { $out_of } Fällen
odds-hardly-ever = in weniger als 1 von 20 Fällen
odds-nearly-always = in mehr als 19 von 20 Fällen
cause-makes =
    { $points ->
        [one] Das bringt dir { $plays }: { $points } Punkt.
       *[other] Das bringt dir { $plays }: { $points } Punkte.
    }
cause-spare =
    { $count ->
        [1]
            { $points ->
                [one] Dazu kommt eine lose Karte, mit der du { $points } Punkt riskierst.
               *[other] Dazu kommt eine lose Karte, mit der du { $points } Punkte riskierst.
            }
       *[other]
            { $points ->
                [one] Dazu kommen { $count } lose Karten, mit denen du { $points } Punkt riskierst.
               *[other] Dazu kommen { $count } lose Karten, mit denen du { $points } Punkte riskierst.
            }
    }
cause-anyones = Bleibt { $card } liegen, können alle zugreifen.
cause-joker = Ein Joker kann für jede Karte stehen.
cause-pairs =
    { $count ->
        [1] { $card } lohnt sich: Zusammen mit { $cards } macht eine verdeckte Karte daraus eine Meldung.
       *[other] { $card } lohnt sich: Zusammen mit { $cards } macht jede von { $count } verdeckten Karten daraus eine Meldung.
    }
cause-pile-no-use = Nichts in der Ablage bringt jetzt Punkte.
cause-card-no-use = { $card } bringt jetzt keine Punkte.
cause-good-draws =
    { $count ->
        [1] Von den { $unseen } Karten, die du nicht siehst, bringt { $count } sofort Punkte.
       *[other] Von den { $unseen } Karten, die du nicht siehst, bringen { $count } sofort Punkte.
    }
cause-can-wait = { $card } kann warten, während die Ablage wächst.
cause-take-would-make =
    { $count ->
        [1]
            { $points ->
                [one] { $card } brächte dir { $plays }: { $points } Punkt.
               *[other] { $card } brächte dir { $plays }: { $points } Punkte.
            }
       *[other]
            { $points ->
                [one] Alles bis { $card } zu nehmen brächte dir { $plays }: { $points } Punkt.
               *[other] Alles bis { $card } zu nehmen brächte dir { $plays }: { $points } Punkte.
            }
    }
cause-but-spare =
    { $count ->
        [1]
            { $points ->
                [one] Aber dazu kommt eine lose Karte, mit der du { $points } Punkt riskierst.
               *[other] Aber dazu kommt eine lose Karte, mit der du { $points } Punkte riskierst.
            }
       *[other]
            { $points ->
                [one] Aber dazu kommen { $count } lose Karten, mit denen du { $points } Punkt riskierst.
               *[other] Aber dazu kommen { $count } lose Karten, mit denen du { $points } Punkte riskierst.
            }
    }
cause-dig =
    { $points ->
        [one] Im nächsten Zug kannst du alles bis { $card } nehmen und { $plays } legen: { $points } Punkt.
       *[other] Im nächsten Zug kannst du alles bis { $card } nehmen und { $plays } legen: { $points } Punkte.
    }
cause-still-there = Die Karte liegt { $odds } noch da.
cause-feeds =
    { $points ->
        [one] Mit { $cards } würdest du { $name } füttern: { $name } könnte dann { $plays } legen, für { $points } Punkt.
       *[other] Mit { $cards } würdest du { $name } füttern: { $name } könnte dann { $plays } legen, für { $points } Punkte.
    }
cause-seen-taken = Du hast gesehen, dass { $name } { $cards } genommen hat.
cause-opens = Läge das auf dem Tisch, könnten andere { $cards } anlegen.
cause-plant-later = Aus einer Meldung auf der Hand kannst du später eine Karte parken und so die Ablage holen.
cause-plant-wins = Die Karte kommt mit allem zurück, was darauf abgeworfen wird.
cause-scores-more =
    { $points ->
        [one] Das bringt sofort { $points } Punkt mehr.
       *[other] Das bringt sofort { $points } Punkte mehr.
    }
cause-goes-out = Das beendet die Runde, und den anderen bringt jede Karte auf der Hand Minuspunkte.
cause-behind = Ausmachen könnte das Spiel beenden, während { $name } vorn liegt: Du hast { $yours }, { $name } hat { $theirs }, abzüglich der Handkarten.
cause-pairs-left =
    { $count ->
        [0] Es gibt kein Paar mehr, mit dem andere die Karte auslegen könnten.
        [1] Es gibt noch ein Paar, mit dem andere die Karte auslegen könnten.
       *[other] Es gibt noch { $count } Paare, mit denen andere die Karte auslegen könnten.
    }
cause-taken = Jemand nimmt deinen Abwurf { $odds } vor deinem nächsten Zug.
cause-none-safer = Aber kein anderer Abwurf ist viel sicherer.
cause-worth =
    { $points ->
        [one] Solange du die Karte hältst, riskierst du { $points } Punkt.
       *[other] Solange du die Karte hältst, riskierst du { $points } Punkte.
    }
cause-safer = { $card } ist sicherer als { $other_card }: Die erste Karte wird { $odds } genommen, die zweite { $other_odds }.
cause-fewer-pairs = Zur ersten passen weniger Paare: { $count } statt { $other_count }.
cause-someone-goes-out = Jemand macht { $odds } vor deinem nächsten Zug aus.
cause-hand-ends = Bei so kleinem Stapel endet die Runde { $odds } vor deinem nächsten Zug.
cause-caught =
    { $points ->
        [one] Deine Karten kosten dich dann { $points } Punkt.
       *[other] Deine Karten kosten dich dann { $points } Punkte.
    }
cause-caught-with =
    { $points ->
        [one] Mit { $cards } verlierst du dann { $points } Punkt.
       *[other] Mit { $cards } verlierst du dann { $points } Punkte.
    }

## Lessons

lesson-comparison = Zug { $turn }: { $better } war etwa { $points } Punkte besser als { $worse }.
doing-draw = Ziehen
doing-pass = Passen
doing-take =
    { $count ->
        [1] { $card } nehmen
       *[other] Nehmen bis { $card }
    }
doing-put-down = { $plays } legen
doing-hold-back = { $plays } zurückhalten
doing-put-that-down = Legen
doing-hold-that-back = Zurückhalten
doing-make = { $cards } bilden
doing-discard = { $card } abwerfen
doing-plant = { $card } parken
doing-go-out = Ausmachen
doing-stay-in = Weiterspielen
luck-held = Zug { $turn }: { $cards } zurückzuhalten war kein Fehler.
luck-nothing-to-play = Zug { $turn }: Du hast alles gelegt, was ging.
luck-caught =
    { $points ->
        [one] Diesmal kam es so, und das hat dich { $points } Punkt gekostet.
       *[other] Diesmal kam es so, und das hat dich { $points } Punkte gekostet.
    }
luck-plant-lost = Zug { $turn }: { $card } zu parken war kein Fehler. Jemand kommt dir { $odds } zuvor, und diesmal war es so.
lesson-title =
    { $kind ->
        [pile] In der Ablage lagen Punkte
        [wait] Die Ablage konnte warten
        [spare] Zu viele lose Karten
        [draw] Der Stapel war die bessere Wahl
        [keep] Eine Karte zum Behalten
        [fed] Achte darauf, was anderen nützt
        [plant] Eine Chance zum Parken
        [dig] Den Griff in die Ablage vorbereiten
        [hold] Zurückhalten lohnte sich
        [put_down] Punkte gehören auf den Tisch
        [go_out] Du hättest ausmachen können
        [stay_in] Zu früh zum Ausmachen
        [safer] Es gab einen sichereren Abwurf
        [dear] Hohe Karten rechtzeitig abwerfen
        [praise] Dein bester Zug
        [luck] Pech, aber kein Fehler
       *[other] Es gab einen besseren Zug
    }
terminal-lesson-none = Runde { $hand }: nichts klar Besseres gefunden.
terminal-lesson-heading = Runde { $hand }, gemessen an dem, was du wissen konntest:
terminal-lesson-hand-label = Hand
terminal-lesson-pile-label = Ablage
terminal-lesson-table-label = Tisch
terminal-lesson-pile-empty = leer
terminal-lesson-for-player = Für { $name }:
terminal-lesson-working = Runde { $hand } wird durchgespielt …

## Saved games

terminal-record-plot-hands =
    { $hands ->
        [one] { $hands } Runde
       *[other] { $hands } Runden
    }
terminal-record-plot-successor = { $earlier }, dann { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified =
    { $hands ->
        [one]
            { $moves ->
                [one] Geprüft: { $hands } Runde und { $moves } Aktion; alle Verteilungen und Punkte stimmen.
               *[other] Geprüft: { $hands } Runde und { $moves } Aktionen; alle Verteilungen und Punkte stimmen.
            }
       *[other]
            { $moves ->
                [one] Geprüft: { $hands } Runden und { $moves } Aktion; alle Verteilungen und Punkte stimmen.
               *[other] Geprüft: { $hands } Runden und { $moves } Aktionen; alle Verteilungen und Punkte stimmen.
            }
    }
terminal-record-without-proofs = Es enthält Verteilungen ohne Nachweis, wie in der Arena. Bei ihnen wird nur geprüft, ob die richtigen Karten gemischt wurden.
terminal-record-totals = Gesamt: { $totals }.
terminal-record-too-few-hands =
    { $hands ->
        [one] Das Protokoll hat { $hands } Runde.
       *[other] Das Protokoll hat { $hands } Runden.
    }
terminal-record-no-such-player = { $name } kommt in diesem Spiel nicht vor. Mitgespielt haben { $players }.
terminal-record-unreadable = { $path } lässt sich nicht lesen: { $detail }.
terminal-record-refused = { $path } wird abgelehnt. { $why }
record-too-big = Die Datei hat über { $mebibytes } MiB, so groß ist kein Protokoll.
record-wrong-format = Das ist kein Spielprotokoll: "format" ist nicht "{ $format }".
record-wrong-version = "version" liegt nicht zwischen 1 und { $version }. Vielleicht ist ein neueres rummy nötig.
record-version-too-low = "version" ist { $claimed }, aber die Regeln brauchen Version { $version }.
record-rules-dropped = Den Regeln fehlen die Optionen von Version { $version }, also hat ein älteres rummy die Datei gespeichert. Speichere das Spiel mit einem neueren oder im Browser noch einmal.
record-cut-short = Die Datei ist in Zeile { $line }, Spalte { $column } abgeschnitten oder beschädigt.
record-unreadable-byte = Die Datei ist bei Byte { $byte } abgeschnitten oder beschädigt.
record-other-file = Das ist kein Spielprotokoll. Protokolle enden auf .json und werden an einem Tisch gespeichert.
record-too-slow = Das Durchspielen dauert länger als bei jedem echten Spiel.
record-nested-too-deeply = Für ein Protokoll ist die Datei zu tief verschachtelt.
record-damaged = Die Datei ist beschädigt: { $detail }
record-wrong-hand-count = Die Zahl der Runden ist { $hands }, aber hand_count ist { $claimed }.
record-bad-rules = Die Regeln: { $why }
record-dealt-after-end = Runde { $hand }, Geben: Das Spiel war schon vorbei.
record-wrong-secret = Runde { $hand }, Geben: Das Geheimnis passt nicht zu seinem Commitment.
record-wrong-deck = Runde { $hand }, Geben: Aus Geheimnis und Entropie ergibt sich ein anderes Deck.
record-proof-missing = Runde { $hand }, Geben: Der Nachweis fehlt.
record-not-a-shuffle = Runde { $hand }, Geben: Das Deck oder der neu gemischte Stapel besteht nicht aus den richtigen Karten.
record-stopped-after-end = Runde { $hand }, Ende: Angeblich wurde sie gestoppt, aber das Spiel war gewonnen.
record-wrong-hand-number = Runde { $hand }, Nummer: Angegeben ist { $claimed }.
record-wrong-players = Runde { $hand }, Mitspielende und ihre Entropie: Das Spiel hat { $seats } Plätze.
record-wrong-dealer = Runde { $hand }, Geben: Platz { $seat } müsste geben.
record-no-such-seat = Runde { $hand }, Aktion { $move }: Es gibt keinen Platz { $seat }.
record-illegal-move = Runde { $hand }, Aktion { $move }, Platz { $seat }: { $why }
record-hand-unfinished = Runde { $hand }, nach Aktion { $move }: Die Runde ist nicht vorbei.
record-wrong-tallies = Runde { $hand }, Wertung: tallies ist falsch.
record-wrong-score = Runde { $hand }, Wertung: { $field } ist falsch. Die Aktionen ergeben { $right }.

## The arena

arena-playing = Spiele laufen
arena-faults =
    { $games ->
        [one] { $games } Spiel hatte einen Fehler. Der erste: { $fault }
       *[other] { $games } Spiele hatten einen Fehler. Der erste: { $fault }
    }
arena-folder-not-empty = { $folder } ist nicht leer. Nenne einen neuen oder leeren Ordner.
arena-cannot-save = Die Spiele lassen sich nicht in { $folder } speichern: { $error }.
arena-saved = Die Protokolle liegen in { $folder }.
arena-bot = Bot
arena-wins = Siege
arena-share = Anteil
arena-interval = 95%-Intervall
arena-margin = Abstand
arena-thinking =
    Denkzeit, ms:
    Mittel, p99, max.
arena-range = { $low } bis { $high }
arena-summary = Spiele: { $games }, Runden: { $hands }, Fehler: { $faults }.

## The server's refusals

server-not-started = Das Spiel hat noch nicht begonnen.
server-too-many-changes = Du hast diesen Tisch zu oft geändert. Nach dem Spiel geht es wieder.
server-no-such-room = Hier gibt es keinen Tisch mit diesem Code. Prüfe den Code; ungenutzte Tische verfallen auch.
server-unreadable-room = Das gespeicherte Spiel dieses Tisches ist beschädigt oder braucht einen neueren Server. Es bleibt erhalten.
server-no-hand-finished = Noch ist keine Runde zu Ende.
server-no-hand-of-game = In Spiel { $game } ist noch keine Runde zu Ende.
server-hand-unfinished = Runde { $hand } ist nicht zu Ende gespielt.
server-store-away = Der Server erreicht gerade seinen Speicher nicht. Sende es noch einmal.
server-not-in-room = Eröffne erst einen Tisch, tritt einem bei, kehre zu einem zurück oder schau zu.
server-already-seated = Diese Verbindung hat schon einen Platz. Öffne für einen zweiten Platz eine weitere.
server-full = Dieser Server ist voll. Versuch es später wieder.
server-nearly-full = Dieser Server ist fast voll und braucht den Rest für laufende Spiele.
server-busy = Der Server ist zu beschäftigt für eine Analyse. Versuch es gleich wieder.
server-too-many-watchers = Von deiner Adresse aus schauen schon { $count } Personen zu.
server-too-many-claims = Von deiner Adresse aus bitten schon zu viele um diesen Platz.

## Web Push

push-unknown-service = Dieser Browser erhält Mitteilungen über einen Dienst, an den dieser Server nicht sendet. Versuch es mit Chrome, Edge, Firefox oder Safari.
push-bad-keys = Die Schlüssel dieses Browsers für Mitteilungen sind beschädigt. Schalte Mitteilungen aus und wieder ein.

## Replays and uploads

server-too-busy-to-replay = Der Server ist zu beschäftigt für eine Wiederholung. Versuch es gleich wieder.
server-too-many-uploads = Auf dem Server sind zu viele gespeicherte Spiele offen. Versuch es in einer Minute wieder.
server-uploaded-too-much = Zu viele gespeicherte Spiele von deiner Adresse. Versuch es in { $seconds } s wieder.
server-looked-back-too-much = Von deiner Adresse wurden zu viele frühere Runden geöffnet. Versuch es in { $seconds } s wieder.
server-upload-too-big = Die Datei hat über { $mebibytes } MiB, mehr lässt sich hier nicht öffnen. Ein sehr langes Spiel öffnest du im Terminal mit { "rummy replay" }.
server-upload-refused = Die Datei lässt sich nicht öffnen. { $why }
server-upload-overruns = Dieser Teil überschreitet die angegebene Dateigröße.
server-no-upload = Dem Server fehlen frühere Teile der Datei. Sende sie noch einmal von vorn.

## Rate limits

server-too-many-frames = Viel zu viele Frames. Tschüss.
server-too-many-messages = Zu viele Nachrichten. Versuch es in { $seconds } s wieder.
server-too-many-rooms = Zu viele neue Tische von deiner Adresse. Versuch es in { $seconds } s wieder.
server-too-many-practices = Zu viele Übungen von deiner Adresse. Versuch es in { $seconds } s wieder.
server-too-many-guesses = Zu viele falsche Codes von deiner Adresse. Versuch es in { $seconds } s wieder.
server-too-many-connections = Dieser Platz hat zu viele offene Verbindungen. Versuch es in { $seconds } s wieder.
server-short-of-room = Der Speicher des Servers ist knapp, und du hast viel belegt. Versuch es in { $seconds } s wieder.
server-you-stored-too-much = Du hast zu viel auf dem Server gespeichert. Versuch es in { $seconds } s wieder.
server-address-stored-too-much = Von deiner Adresse wurde zu viel auf dem Server gespeichert. Versuch es in { $seconds } s wieder.

## Terminal

terminal-unnamed-host = Die Spielleitung
terminal-unnamed-seat = Platz { $seat }

## Terminal: the table

terminal-title-room = Tisch { $code }
terminal-title-hand = Runde { $hand }
terminal-title-hand-of = Runde { $hand } von { $hands }
terminal-title-tie-break = Runde { $hand }, Stechen
terminal-title-hands =
    { $hands ->
        [one] { $hands } Runde
       *[other] { $hands } Runden
    }
terminal-title-lobby = Lobby
terminal-title-target = bis { $target }
terminal-title-locked = gesperrt
terminal-free-seat = frei
terminal-note-you = du
terminal-note-stand-in = Vertretung
terminal-note-host = Leitung
terminal-note-team = Team { $team }
terminal-note-bot = Bot: { $level }
terminal-note-left = gegangen
terminal-note-away = weg
terminal-note-covered = Bot spielt
terminal-note-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
terminal-note-barred = darf nicht rufen
terminal-column-cards = Karten
terminal-column-on-table = Gelegt
terminal-column-total = Gesamt
terminal-row-melds = Tisch
terminal-row-stock = Stapel
terminal-stock-size =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
terminal-pile-top = ←oben
terminal-row-pile = Ablage
terminal-pile-empty = leer
terminal-row-hand = Hand

## Terminal: what to type

terminal-their-turn = { $name } ist dran.
terminal-type-start = Tippe { "start" }, wenn alle da sind. Bots nehmen die freien Plätze.
terminal-awaiting-start = { $name } muss das Spiel noch starten.
terminal-type-help-lobby = Für Plätze, Bots und Hausregeln tippe { "help lobby" }.
terminal-game-over = Das Spiel ist vorbei.
terminal-game-over-no-winner = Das Spiel ist vorbei, niemand gewinnt.
terminal-type-rematch = Tippe { "rematch" } für eine Revanche, { "save" } für das Protokoll oder { "quit" }.
terminal-host-can-rematch = { $name } kann eine Revanche starten.
terminal-type-save = Tippe { "save" }, um das Protokoll zu speichern, oder { "quit" }.
terminal-paused-type-go = Von der Spielleitung pausiert. Mit { "go" } geht es weiter.
terminal-paused = Von der Spielleitung pausiert.
terminal-everyone-back = Alle sind zurück.
terminal-gathering-type-go = Pause: Wir warten auf { $names }. Mit { "go" } geht es trotzdem weiter.
terminal-gathering = Pause: Wir warten auf { $names }.
terminal-press-enter = Drücke Enter für die nächste Runde oder tippe { "review" } für eine Analyse.
terminal-awaiting-ready-type-deal = Noch nicht bereit: { $names }. Tippe { "deal" }, um sofort zu geben.
terminal-awaiting-ready = Noch nicht bereit: { $names }.
terminal-may-call = Lässt sich eine Karte der Ablage ohne deine Handkarten legen, ruf mit { "r" } „Rummy!“.
terminal-stalling =
    { $count ->
        [one] Die Runde endet in { $count } Zug, wenn niemand zieht oder eine Karte legt.
       *[other] Die Runde endet in { $count } Zügen, wenn niemand zieht oder eine Karte legt.
    }
terminal-type-back = Ein Bot spielt für dich, solange andere da sind. Mit { "back" } spielst du selbst.
terminal-your-turn = Dein Zug:
terminal-you-can = Möglich: { $commands }
terminal-do-draw = Zieh vom Stapel (draw).
terminal-do-pass = Beende die Runde mit { "pass" }.
terminal-do-draw-or-take = Zieh vom Stapel (draw) oder nimm eine [markierte] Karte ({ $example }).
terminal-do-pass-or-take = Beende die Runde mit { "pass" } oder nimm eine [markierte] Karte (etwa { $example }).
terminal-do-play = Leg die genommene Karte ({ $card }).
terminal-do-discard = Wirf zum Schluss ab ({ "d" } und eine Karte, etwa { $example }).

## Terminal: clocks and claims

terminal-turn-countdown = Restzeit für diesen Zug: { $seconds } s.
terminal-cover-countdown-type-extend = In { $seconds } s springt ein Bot für { $name } ein. Tippe { "extend" } für mehr Zeit oder { "cover" } für sofort.
terminal-cover-countdown = In { $seconds } s springt ein Bot für { $name } ein.
terminal-seat-promised =
    { $when ->
        [rematch] Platz { $seat } ({ $holder }) geht zur Revanche an { $name }.
       *[deal] Platz { $seat } ({ $holder }) geht zur nächsten Runde an { $name }.
    }
terminal-seat-only-lent = Weil nicht die Spielleitung zugestimmt hat, ist der Platz nur geliehen.
terminal-seat-yours-soon =
    { $when ->
        [rematch] Platz { $seat } gehört dir ab der Revanche. Bis dahin schaust du zu.
       *[deal] Platz { $seat } gehört dir ab der nächsten Runde. Bis dahin schaust du zu.
    }
terminal-claim-by-namesake = Jemand namens { $name } bittet um den Platz von { $holder }.
terminal-claim = { $name } bittet um den Platz von { $holder }.
terminal-knock = { $name } bittet um Einlass.
terminal-own-claim = Du hast um den Platz von { $holder } gebeten. Mit { "sit out" } ziehst du das zurück.
terminal-type-takeover-off = Mit { "takeover off" } ziehst du das zurück.
terminal-claim-unanswered = { $name } hat nicht geantwortet.
terminal-type-allow-name = Tippe { "allow" } { $name } oder { "deny" } { $name }.
terminal-type-allow = Tippe { "allow" } oder { "deny" }.
terminal-overdue-move = { $name } braucht lange. Tippe { $command }, damit ein Bot einspringt.
terminal-overdue-start = { $name } hat das Spiel nicht gestartet. Tippe { "start" }, um trotzdem zu geben.
terminal-overdue-pause = { $name } lässt das Spiel schon lange pausieren. Mit { "go" } geht es weiter.
terminal-overdue-rematch = { $name } hat keine Revanche gestartet. Tippe { "rematch" } für ein neues Spiel.

## Terminal: the running account

terminal-event-laid-off =
    { $who ->
        [you] Du hast { $cards } an { $meld_cards } angelegt (Meldung { $meld }).
       *[other] { $name } hat { $cards } an { $meld_cards } angelegt (Meldung { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] Du hast { $card } gegen den Joker in { $meld_cards } getauscht (Meldung { $meld }).
       *[other] { $name } hat { $card } gegen den Joker in { $meld_cards } getauscht (Meldung { $meld }).
    }
terminal-deal-checked = ✓ Verteilung geprüft: Sie stand vorab fest, und dieser Client hat mitgemischt.
terminal-deal-unchecked = Verteilung nicht ganz geprüft: Sie passt zum Nachweis des Servers, aber dieser Client war am Mischen nicht beteiligt.
terminal-deal-check-failed = ✗ PRÜFUNG DER VERTEILUNG FEHLGESCHLAGEN: Die Karten passen nicht zum Nachweis des Servers, oder er zeigt keinen.
terminal-connected-again = Wieder verbunden.
terminal-now-seated = Du sitzt jetzt auf Platz { $seat }.
terminal-waiting = { $reason } Bitte warten …
terminal-connection-lost = Verbindung verloren. Dein Spiel ist sicher; verbinde neu …
terminal-news-gone = { $name } ist nicht mehr am Tisch.
terminal-news-takeover-withdrawn = Der Antrag auf die Spielleitung wurde zurückgezogen.
terminal-news-bot-sat = { $name }, ein Bot, hat Platz genommen.
terminal-news-sat = { $name } hat Platz genommen.
terminal-news-back = { $name } ist zurück.
terminal-news-left = { $name } ist gegangen.
terminal-news-away = { $name } ist gerade weg.
terminal-news-covered = Ein Bot spielt jetzt für { $name }.
terminal-news-uncovered = Für { $name } spielt kein Bot mehr.
terminal-news-muted = Die Spielleitung hat { $name } stummgeschaltet.
terminal-news-unmuted = Die Spielleitung lässt { $name } wieder schreiben.
terminal-news-more-time = { $name } hat mehr Zeit bekommen.
terminal-news-promise-lapsed = { $name } wartet nicht mehr auf einen Platz.
terminal-news-owner-back = { $name } ist zurück und bekommt nach dieser Runde den Platz wieder.
terminal-news-rule = Neue Regel: { $rule }
terminal-news-locked = Der Tisch ist gesperrt.
terminal-televisions-stay = Ein Fernseher, der läuft, bleibt an, außer die Spielleitung tippt { "lock all" }.
terminal-news-unlocked = Der Tisch ist wieder offen.
terminal-news-hints-on = Tipps sind an.
terminal-news-hints-off = Tipps sind aus.
terminal-news-paused = Das Spiel ist pausiert.
terminal-news-unpaused = Das Spiel geht weiter.
terminal-news-turn-time =
    { $seconds ->
        [0] Ein Zug hat jetzt kein Zeitlimit.
       *[other] Ein Zug darf jetzt { $seconds } Sekunden dauern.
    }
terminal-news-away-time = Ist jemand weg, springt jetzt nach { $seconds } Sekunden ein Bot ein.
terminal-news-watchers =
    { $count ->
        [0] Niemand schaut zu.
        [one] { $count } Person schaut zu.
       *[other] { $count } Personen schauen zu.
    }

## Terminal: score sheets

terminal-sheet-you = { $name } (du)
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins } (jetzt ohne Platz)
terminal-games-won = Gewonnene Spiele: { $tally }.
terminal-sheet-title = Stand nach Runde { $hand }
terminal-sheet-title-of = Stand nach Runde { $hand } von { $hands }
terminal-sheet-lead-shared = Gleichstand an der Spitze: Es gibt noch eine Runde.
terminal-sheet-not-counted = Diese Runde zählt nicht: Das Spiel wurde mittendrin beendet.
terminal-column-hand-number = Runde
terminal-type-score = Für die Karten einer Runde tippe zum Beispiel: { $example }
terminal-sheet-played =
    { $played ->
        [0] { $name } legte nichts
       *[other] { $name } legte { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } legte nichts, blieb auf { $held_cards } sitzen
       *[other] { $name } legte { $tabled_cards }, blieb auf { $held_cards } sitzen
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } legte nichts, hatte noch { $held_cards }
       *[other] { $name } legte { $tabled_cards }, hatte noch { $held_cards }
    }
terminal-column-team = Team
terminal-column-hand-points = Runde
terminal-column-table = Gelegt
terminal-column-held = Hand
terminal-column-bonus = Bonus
terminal-sheet-winners =
    { $count ->
        [1]
            { $points ->
                [one] { $names } gewinnt mit { $points } Punkt!
               *[other] { $names } gewinnt mit { $points } Punkten!
            }
       *[other]
            { $points ->
                [one] { $names } gewinnen mit { $points } Punkt!
               *[other] { $names } gewinnen mit { $points } Punkten!
            }
    }

## Terminal: a standing table

terminal-unseated = Ohne Platz: { $people }
terminal-name-with-notes = { $name } ({ $notes })
terminal-one-then-another = { $first }, { $second }
terminal-note-wants-seat = möchte einen Platz
terminal-sitting-out = Du setzt aus. Zum Mitspielen tippe { "sit in" }.
terminal-sitting-out-next = Du setzt im nächsten Spiel aus. Zum Mitspielen tippe { "sit in" }.
terminal-seat-after-game = In diesem Spiel hast du keinen Platz. Danach bekommst du einen, falls einer frei ist.
terminal-seat-when-free = Du hast noch keinen Platz. Du bekommst einen, sobald einer frei wird.
terminal-type-sit-out-absent =
    { $count ->
        [1] { $names } ist weg. Um ohne diese Person zu geben, tippe erst { "sit out absent" }.
       *[other] { $names } sind weg. Um ohne sie zu geben, tippe erst { "sit out absent" }.
    }
terminal-news-joined-unseated = { $name } ist beigetreten, ohne Platz.
terminal-news-sits-out = { $name } setzt aus.
terminal-news-sits-out-next = { $name } setzt im nächsten Spiel aus.
terminal-news-plays-next = { $name } ist im nächsten Spiel dabei.
terminal-news-wants-seat = { $name } möchte im nächsten Spiel einen Platz.
terminal-news-table-name = Der Tisch heißt jetzt { $table }.
terminal-news-no-table-name = Der Tisch hat keinen Namen mehr.
terminal-sit-how = Tippe { "sit out" } oder { "sit in" }. Die Spielleitung kann einen Namen anhängen: { "sit out Bo" }
terminal-nobody-absent = Alle, die einen Platz haben, sind da.
terminal-rename-to-what = Gib deinen neuen Namen für diesen Tisch an, etwa: { "rename Al" }
terminal-title-how = Gib dem Tisch einen Namen, etwa { "title Sundays" }, oder tippe { "title off" }.
terminal-standings-which = Tippe { "standings" } für diese Saison oder { "standings all" }.
terminal-season-how = Mit { "season new" } beginnt die Rangliste von vorn. Die ewige Rangliste bleibt.
terminal-standings-all-time = Ewige Rangliste
terminal-standings-season = Rangliste der Saison { $season }
terminal-standings-since = Rangliste der Saison { $season }, seit { $date }
terminal-no-standings = Noch wurde kein Spiel gewertet.
terminal-column-games = Spiele
terminal-column-wins = Siege
terminal-column-points = Punkte
terminal-column-best-hand = Beste Runde
terminal-no-past-games = Hier ist noch kein Spiel zu Ende gegangen.
terminal-column-game = Spiel
terminal-column-ended = Ende
terminal-column-result = Ergebnis
terminal-past-result =
    { $count ->
        [0] Abgebrochen: { $totals }
       *[other] Sieg für { $names }: { $totals }
    }
terminal-type-games = Für ältere Spiele tippe: { $command }
terminal-type-game = Für die Punkte eines Spiels tippe { $command }. Du kannst { "review" }, { "replay" } oder { "save" } anhängen.
terminal-game-how = Tippe zum Beispiel { "game 3" }, { "game 3 score 2" }, { "game 3 review 2" }, { "game 3 replay" } oder { "game 3 save" }.
terminal-help-table-topic = Aussetzen, Rangliste, frühere und langsame Spiele.
terminal-help-sit = Aussetzen, bis { "sit in" }. Leitung: { "sit out Bo" }, { "sit out absent" }.
terminal-help-rename = Deinen Namen an diesem Tisch ändern.
terminal-help-standings = Rangliste dieser Saison zeigen; oder { "standings all" }.
terminal-help-season = Leitung: die Rangliste neu beginnen.
terminal-help-title = Leitung: den Tisch benennen; oder { "title off" }.
terminal-help-slow = Leitung: ohne Eile über Tage spielen; oder { "slow off" }.
terminal-help-days = Leitung: Zugfrist im langsamen Spiel; oder { "days off" }.
terminal-help-replay = Die letzte Runde offen durchgehen; oder { "replay 2" }.
terminal-help-games = Die Spiele an diesem Tisch auflisten.
terminal-help-game = Seine Punkte zeigen. Auch mit { "review" }, { "replay" } oder { "save" }.

## Terminal: slow games

terminal-title-slow = langsam
terminal-slow-rule =
    { $days ->
        [0] Ein langsames Spiel: Komm, wann du magst, ein Zug hat kein Zeitlimit.
        [one] Ein langsames Spiel: Nach { $days } Tag spielt ein Bot den Zug.
       *[other] Ein langsames Spiel: Nach { $days } Tagen spielt ein Bot den Zug.
    }
terminal-deal-is-coming = Gleich wird für die nächste Runde gegeben.
terminal-turn-deadline = Ist dieser Zug bis { $when } nicht gespielt, übernimmt ihn ein Bot.
terminal-overdue-slow-turn = { $name } hat seit { $days } Tagen nicht gespielt. Mit { "cover" } spielt ein Bot diesen einen Zug.
terminal-since-your-turn = Seit deinem letzten Zug:
terminal-missed-hand = So endete Runde { $hand } von Spiel { $game }:
terminal-news-slow = Das ist jetzt ein langsamer Tisch: Wer weg ist, wird nicht gedrängt.
terminal-news-live = Das ist kein langsamer Tisch mehr.
terminal-news-turn-days =
    { $days ->
        [0] Im langsamen Spiel hat ein Zug jetzt kein Zeitlimit.
        [one] Im langsamen Spiel darf ein Zug jetzt { $days } Tag dauern.
       *[other] Im langsamen Spiel darf ein Zug jetzt { $days } Tage dauern.
    }
terminal-slow-on-or-off = Tippe { "slow on" } oder { "slow off" }.
terminal-days-examples = { "days 3" } oder { "days off" }
terminal-days-range = Wähle 1 bis { $most } Tage oder tippe { "days off" }.

## Terminal: rules and bots

terminal-seats-disagree = { "--seats" }, { "--opponents" } und eine Liste bei { "--bots" } legen jeweils fest, wie viele spielen. Deine Angaben widersprechen sich.
terminal-name-the-bots-level = Nenne eine Stufe, etwa { "bots expert" }. Zur Wahl: { $levels }.
terminal-which-bot = Nenne auch den Bot, etwa { "bot expert 3" }. Für alle tippe { "bots expert" }.
terminal-name-a-pace = Das ist kein Tempo. Zur Wahl: { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] Die Bots spielen gemütlich.
        [fast] Die Bots spielen schnell.
       *[normal] Die Bots spielen im normalen Tempo.
    }
terminal-news-bots-level = Bots, die Plätze füllen oder einspringen, spielen jetzt auf Stufe { $level }.
terminal-type-ok = Mit { "ok" } folgst du dem Tipp.
terminal-no-hint-yet = Es gibt noch keinen Tipp. Hol dir einen mit { "hint" }.
terminal-hint-is-stale = Seit dem Tipp ist das Spiel weitergegangen. Hol dir mit { "hint" } einen neuen.
terminal-target-is-idle = Das Punkteziel gilt erst nach { "rules hands=off" }.
terminal-option-is-idle = { $option } hat mit den jetzigen Regeln keine Wirkung.
terminal-column-left-in-hand = Auf der Hand
terminal-points-range = { $least } bis { $most }
terminal-type-two-decks = Tippe { $command }.
terminal-preset-or-kept = Beginne mit einer Vorlage ({ "--preset" }) oder mit gespeicherten Regeln ({ "--kept" }). Gib nur eins an.
terminal-no-such-kept-rules = Du hast keine Regeln namens „{ $name }“ gespeichert. Du hast { $names }.
terminal-no-kept-rules = Keine gespeicherten Regeln gefunden. Speichere welche in der Lobby im Browser und verbinde dieses Terminal per { "rummy link" } mit ihm.
terminal-target-or-hands = Ein Spiel endet nach Punkten ({ "--target" }) oder nach Runden ({ "--hands" }). Gib nur eins an.
terminal-flag-and-rule-disagree = { $flag } und { $rule } widersprechen sich. Gib nur eins an.

## Terminal: your own bot

terminal-no-such-opponent = Den Bot „{ $name }“ gibt es nicht. Wähle aus { $levels } oder nenne deinen eigenen als { "module:function" }.
terminal-bot-not-loaded = Der Bot { $bot } ließ sich nicht laden.
terminal-bot-raised = Der Bot { $bot } hat eine Exception ausgelöst.
terminal-bot-ended = Der Bot { $bot } hat seinen Prozess beendet.
terminal-bot-late = Der Bot { $bot } hat { $seconds } s lang nicht geantwortet und wurde gestoppt.
terminal-bot-gave-no-move = Der Bot { $bot } hat { $value } zurückgegeben, das ist keine Aktion.
terminal-bot-illegal = Der Bot { $bot } hat die unerlaubte Aktion { $move } gewählt. { $reason }
terminal-bot-substituted = Der Bot der Stufe { $level } spielt diese Runde für { $name } zu Ende. Zur nächsten wird { $name } neu geladen.

## Terminal: replay

terminal-replay-title = Runde { $hand } · { $place } von { $count }
terminal-replay-keys = → oder Enter: weiter   ←: zurück   ↓ ↑: nächste/vorige Runde   { "q" }: beenden

## Terminal: commands

terminal-held-for-calls = Einen Moment: Andere dürfen noch „Rummy!“ rufen.
terminal-not-sent = Nicht gesendet: Es gibt noch keine Verbindung. Versuch es gleich wieder.
terminal-line-too-long = Die Zeile ist länger als { $limit } Zeichen.
terminal-choose-a-number = Wähle eine Zahl von 1 bis { $count }.
terminal-type-its-number = Tippe die Nummer oder einen anderen Befehl.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } unten an Meldung { $meld }: { $meld_cards }
        [high] { $cards } oben an Meldung { $meld }: { $meld_cards }
       *[none] { $cards } an Meldung { $meld }: { $meld_cards }
    }
terminal-choice-swap = in Meldung { $meld }: { $cards }
terminal-takes-no-words = Nach diesem Befehl darf nichts stehen. Zum Chatten beginne mit { "say" }.
terminal-reconnecting = Verbindet neu …
terminal-number-prompt = Nummer
terminal-draw-takes-no-card = { "draw" } zieht die oberste Karte vom Stapel. Für eine Karte der Ablage tippe: { "take 6d" }
terminal-name-a-pile-card = Nenne eine Karte der Ablage, etwa { $example }, oder 1 bis { $count }.
terminal-not-in-pile = Diese Karte liegt nicht in der Ablage: { $card }.
terminal-which-meld = Welche Meldung?
terminal-no-meld = Du kannst gerade nichts auslegen. Eine Meldung sieht so aus: { "meld 7h 7s 7d" }
terminal-which-lay-off = Wie anlegen?
terminal-name-a-lay-off = Nenne die Karten und, wenn du magst, Meldung und Ende: { "lay qc" }, { "lay as 2 low" }
terminal-which-joker = Welcher Joker?
terminal-name-a-swap = Nenne die Karte, für die ein Joker auf dem Tisch steht, etwa: { "swap 7h" }
terminal-name-a-discard = Nenne eine Karte zum Abwerfen, etwa: { "d 10s" }
terminal-name-a-player = Nenne einen Namen oder eine Platznummer. Am Tisch: { $players }.
terminal-no-such-claim = Niemand mit diesem Namen bittet um einen Platz.
terminal-no-claim = Niemand bittet um einen Platz.
terminal-name-a-claim = Sag, wen du meinst: { $names } haben angefragt.
terminal-needs-a-number = Dafür braucht es eine Zahl, etwa: { $example }
terminal-name-a-level = Die Stufen sind { $levels }, etwa: { "bot easy" } oder { "bot easy 3" }
terminal-add-a-seat = Kein Platz ist frei. So fügst du einen hinzu: { $command }
terminal-cover-whom = Du bist selbst dran. Soll ein Bot für jemanden einspringen, nenne den Namen, etwa: { "cover Bo" }
terminal-longest-wait = Länger lässt sich nicht warten. Mit { "pause" } hältst du die Uhren an.
terminal-seconds-range = Wähle { $least } bis { $most } Sekunden.
terminal-timer-examples = { "timer 60" } oder { "timer off" }
terminal-hints-on-or-off = Tippe { "hints on" } oder { "hints off" }. Einen Tipp gibt es mit { "hint" }.
terminal-takeover-how = Mit { "takeover" } beantragst du die Leitung. Wer das getan hat, zieht es mit { "takeover off" } zurück.
terminal-not-a-borrower = { $name } hat keinen Platz geliehen.
terminal-end-how = Das beendet das ganze Spiel. Tippe { "end score" } (wer führt, gewinnt) oder { "end abandon" }.
terminal-muted = Du hörst { $name } nicht mehr.
terminal-unmuted = Du hörst { $name }.
terminal-no-such-hand =
    { $count ->
        [one] Für Spiel { $game } ist { $count } Runde notiert.
       *[other] Für Spiel { $game } sind { $count } Runden notiert.
    }
terminal-earlier-game = In Spiel { $latest } ist noch keine Runde zu Ende, deshalb siehst du Spiel { $game }.
terminal-this-game = Das ist Spiel { $game }.
terminal-reviewing = Die Runde wird auf andere Arten durchgespielt …
terminal-cannot-save = Dort lässt sich nicht speichern: { $error }
terminal-saved =
    { $count ->
        [one] { $count } Runde von Spiel { $game } gespeichert. Zum Prüfen: { $command }
       *[other] { $count } Runden von Spiel { $game } gespeichert. Zum Prüfen: { $command }
    }
terminal-sort-how = Sortiere nach { "suit" }, { "rank" } oder { "melds" }, etwa: { "sort rank" }
terminal-no-such-command = „{ $word }“ ist kein Befehl. { "help" } zeigt die Liste.
terminal-did-you-mean =
    { $count ->
        [1] „{ $word }“ ist kein Befehl. Meinst du { $first }? { "help" } zeigt die Liste.
        [2] „{ $word }“ ist kein Befehl. Meinst du { $first } oder { $second }? { "help" } zeigt die Liste.
       *[other] „{ $word }“ ist kein Befehl. Meinst du { $first }, { $second } oder { $third }? { "help" } zeigt die Liste.
    }

## Terminal: help

terminal-help-draw = Vom Stapel ziehen (oder nur { "d" }).
terminal-help-take = Die Karte und alle darüber nehmen; nur { "take" }: die oberste.
terminal-help-meld = Satz oder Folge auslegen; nur { "meld" } listet deine auf.
terminal-help-lay = Anlegen. Mit Angabe, wo: { "lay qc 2" } oder { "lay as 2 low" }.
terminal-help-discard = Abwerfen; das beendet deinen Zug.
terminal-help-undo = Auslegen, Anlegen oder Nehmen in diesem Zug zurücknehmen.
terminal-help-hint = Einen Tipp holen; { "ok" } führt ihn aus.
terminal-help-pass = Die Runde beenden, wenn der Stapel leer ist.
terminal-help-swap = Die Karte gegen ihren Joker auf dem Tisch tauschen.
terminal-help-rummy = „Rummy!“ rufen; { "r 8h" } nennt die Karte.
terminal-help-say = Chatten.
terminal-help-mute = Jemanden stummschalten, bis { "unmute" }. Leitung: { "mute Bo for all" }.
terminal-help-score = Punkte je Runde zeigen; { "score 2" } zeigt die Karten von Runde 2.
terminal-help-save = Beendete Runden speichern; { "save FILE" } sagt, wo.
terminal-help-review = Teuerste Fehler und besten Zug der letzten Runde zeigen.
terminal-help-values = Zeigen, was jede Karte an diesem Tisch zählt.
terminal-help-sort = Nach Wert oder wieder nach Farbe sortieren. Auch: { "sort melds" }.
terminal-help-log = Den Verlauf dieser Runde ausgeben.
terminal-help-back = Deinen Platz von einem Bot zurückholen.
terminal-help-leave = Deinen Platz aufgeben; im Spiel übernimmt ein Bot.
terminal-help-quit = Dieses Fenster schließen. Dein Platz bleibt dir.
terminal-help-ready = Bereit für die nächste Runde (oder nur Enter).
terminal-help-go = Nach einer Pause weiterspielen.
terminal-help-table = Den Tisch ausgeben.
terminal-help-wait = Im Skript warten, bis es etwas zu entscheiden gibt.
terminal-help-start = Die erste Runde geben. Bots nehmen die freien Plätze.
terminal-help-rules = Hausregeln wählen; { "rules persian" } beginnt neu mit Vorlage.
terminal-help-seats = Die Zahl der Plätze ändern.
terminal-help-bot = Bot hinzufügen; { "bot easy 3" } setzt oder ändert ihn auf Platz 3.
terminal-help-move = Jemanden auf diesen Platz setzen, um Teams zu bilden.
terminal-help-remove = Eine Person oder einen Bot entfernen.
terminal-help-ban = Eine Person entfernen und zugleich den Tisch sperren.
terminal-can-come-back = { $name } kann wieder beitreten, außer du tippst { "lock" }. { "ban" } entfernt und sperrt zugleich.
terminal-help-lock = Beitreten und Zuschauen sperren, bis { "unlock" }.
terminal-help-allow = Jemandem den gewünschten Platz geben.
terminal-help-deny = Das ablehnen oder einen versprochenen Platz zurücknehmen.
terminal-help-cover = Einen Bot einspringen lassen, bis die Person zurück ist.
terminal-help-extend = Jeweils eine Minute länger auf jemanden warten.
terminal-help-patience = Die Sekunden festlegen, bis ein Bot einspringt.
terminal-help-timer = Jeden Zug auf so viele Sekunden begrenzen; oder { "timer off" }.
terminal-help-hints = Tipps für alle ausschalten; mit { "on" } wieder ein.
terminal-help-bots = Stufen zeigen oder für alle setzen; für einen: { "bot expert 3" }.
terminal-help-pace = Das Tempo der Bots festlegen; auch { "relaxed" } oder { "normal" }.
terminal-help-deal = Die nächste Runde geben, ohne zu warten.
terminal-help-pause = Das Spiel pausieren, bis { "go" }.
terminal-help-end = Das Spiel beim jetzigen Stand beenden; oder { "end abandon" }.
terminal-help-rematch = Nach einem Spiel zurück in die Lobby.
terminal-help-climb = Nach einem Sieg gegen Bots die nächste Stufe spielen.
terminal-help-host = Die Spielleitung an jemanden übergeben.
terminal-help-confirm = Der geliehene Platz gehört dieser Person: Leihe beenden.
terminal-help-takeover = Die Leitung beantragen, falls sie fortbleibt; oder { "takeover off" }.
terminal-help-help = Einen Befehl erklären.
terminal-help-joker = Sagen, wofür ein Joker steht; nur { "joker" } fragt nach.
terminal-help-more = Chat, Punkte, Gehen. Auch: { "help lobby" }, { "help host" }, { "help table" }.
terminal-help-rules-topic = Die Anleitung, nach den Regeln dieses Tisches.
terminal-help-rules-footer = { "help" } zeigt die Aktionen, { "rules" } die Hausregeln und { "help lobby" }, wie man sie festlegt.
terminal-help-typing = { "10s" }, { "TS" } und { "10♠" } sind dieselbe Karte. Tab ergänzt, ↑ wiederholt.

## Terminal: arriving and leaving

terminal-cannot-save-seat = Dein Platz lässt sich nicht speichern, { "rummy resume" } wird ihn nicht finden: { $error }
terminal-parting-gave-up = Du hast den Platz aufgegeben, auf den du gewartet hast.
terminal-parting-promised =
    { $when ->
        [rematch] Platz { $seat } gehört dir ab der Revanche. So kommst du zurück: { $command }
       *[deal] Platz { $seat } gehört dir ab der nächsten Runde. So kommst du zurück: { $command }
    }
terminal-parting-covered = Ein Bot hat deinen Platz. So kommst du zurück: { $command }
terminal-parting-kept = Dein Platz bleibt dir. So kommst du zurück: { $command }
terminal-room-code = Dein Tisch hat den Code { $code }.
terminal-invite-link = Wer mitspielen will, öffnet diesen Link oder übergibt ihn an { "rummy join" }: { $link }
terminal-link-is-local = Das geht nur auf diesem Rechner. Für andere starte den Server mit { "--lan" }.
terminal-bot-move-refused = Die Aktion des Bots war { $move }. { $reason }
terminal-ask-for-a-seat = Kein Platz ist frei. Die Spielleitung um einen bitten?
terminal-ask-to-be-let-in = Die Spielleitung um Einlass bitten?
terminal-ask-all-the-same = Trotzdem darum bitten?
terminal-request-is-kept = Die Anfrage bleibt, wenn du dieses Fenster schließt. { $command } führt zurück, oder beendet sie mit { "--withdraw" }.
terminal-request-withdrawn = Deine Anfrage nach einem Platz ist zurückgezogen.
terminal-which-request = Nenne eine Anfrage nach einem Platz, mit dem Code des Tischs und wenn nötig { "--name" }. Deine zeigt: { "rummy resume --list" }
terminal-add-claim = { $reason } Mit { "--claim" } bittest du um einen Platz, mit { "--unseated" } trittst du ohne bei.
terminal-add-knock = { $reason } Mit { "--knock" } bittest du um Einlass, mit { "--claim" } um deinen alten Platz.
terminal-no-saved-games = Du hast keine gespeicherten Spiele.
terminal-token-needs-room = Zu einem Token gehört sein Tisch: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = Unter { $server } ist kein Server erreichbar: { $error }.
terminal-no-local-server = Unter { $server } ist kein Server erreichbar: { $error }. Starte einen mit { "rummy serve" } oder nutze den Link aus deiner Einladung oder { "--server URL" }.
terminal-refused = Abgelehnt: { $reason }
terminal-open-elsewhere = Das Spiel ist in einem anderen Terminal offen. Schließ es erst dort.
terminal-your-name = Dein Name
terminal-yes-or-no = Tippe { "y" } für Ja oder { "n" } für Nein.
terminal-no-such-language = Die Sprache „{ $name }“ gibt es nicht. Zur Wahl: { $known }.
terminal-taking-another-seat = Du hast hier schon einen Platz als { $name } und nimmst nun einen weiteren; { "rummy resume" } bringt dich zu einem zurück.
terminal-back-to-own-seat = Du hast hier einen Platz als { $name }. Dorthin zurück?
terminal-whose-seat = Für Tisch { $code } sind hier Plätze von { $names } gespeichert. Ergänze { "--name" }.
terminal-no-seat-in-room-for = Auf diesem Rechner ist für { $name } kein Platz an Tisch { $code } gespeichert. Siehe { "rummy resume --list" }.
terminal-no-seat-in-room = Auf diesem Rechner ist kein Platz an Tisch { $code } gespeichert. Siehe { "rummy resume --list" }.
terminal-no-seat-for = Auf diesem Rechner ist für { $name } kein Platz gespeichert. Siehe { "rummy resume --list" }.
terminal-no-seat = Auf diesem Rechner ist kein Platz gespeichert. Siehe { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }, { $server } (beendet)
       *[on] { $name }, { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }, gegen Bots (beendet)
       *[on] { $name }, gegen Bots
    }

## Terminal: tables and devices

terminal-parting-place-kept = Du gehörst weiter zum Tisch. So kommst du zurück: { $command }
terminal-could-join-unseated = Um ohne Platz beizutreten und aufs nächste Spiel zu warten, wiederhole den Befehl mit { "--unseated" }.
terminal-claim-or-unseated = { "--claim" } bittet um einen Platz, { "--unseated" } verzichtet darauf. Gib nur eins an.
terminal-server-too-old = Dafür ist der Server zu alt. Bitte die Person, die ihn betreibt, um ein Update.
terminal-listed-your-turn = ▶ du bist dran
terminal-listed-turn = { $name } ist dran
terminal-listed-lobby = in der Lobby
terminal-listed-name = „{ $table }“
terminal-cannot-keep-key = Der Schlüssel dieses Terminals lässt sich nicht speichern: { $error }
terminal-nobody-yet = Von hier aus hat noch niemand auf einem Server gespielt. Tritt einem Tisch bei oder nutze einen Link von einem anderen Gerät: { "rummy link LINK" }
terminal-nobody-at-server = { $server } kennt niemanden an diesem Terminal. Tritt einem Tisch bei oder nutze einen Link von einem anderen Gerät: { "rummy link LINK" }
terminal-nobody-called = Hier heißt niemand { $name }. Dieses Terminal kennt { $names }.
terminal-which-server = Dieses Terminal hat auf { $servers } gespielt. Ergänze { "--server URL" }.
terminal-which-person = Dieses Terminal teilen sich { $names }. Ergänze { "--name" }.
terminal-add-yes = Das braucht eine Antwort. Ergänze in einem Skript { "--yes" }.
terminal-nothing-changed = Nichts wurde geändert.
terminal-link-flags = { "--recovery" } gehört zum Erstellen eines Links, { "--merge" } zum Benutzen: { "rummy link LINK" }
terminal-link-made = Öffne diesen Link auf deinem anderen Gerät oder übergib ihn dort an { "rummy link" }. Er gilt einmal, { $minutes } Minuten lang. Wer ihn benutzt, kann als { $name } spielen, also behalte ihn für dich.
terminal-recovery-link-made = Bewahre diesen Link sicher auf, nicht auf diesem Rechner. Verlierst du alle Geräte, öffne ihn oder übergib ihn an { "rummy link" }. Wer ihn hat, kann als { $name } spielen, bis du einen neuen erstellst oder dieses Terminal von einem anderen Gerät aus abmeldest.
terminal-confirm-new-recovery = { $name } hat einen Notfall-Link, der dann nicht mehr gilt. Ersetzen?
terminal-confirm-link = Das ist der Link von { $name } auf { $server }. Benutze ihn nur, wenn du das bist. Dieses Terminal für { $name } hinzufügen?
terminal-confirm-owner = { $name } die Verwaltung des Servers { $server } geben?
terminal-now-owner = { $name } verwaltet jetzt den Server. Die Seite dafür gibt es im Browser. Um einen hinzuzufügen: { "rummy link" }
terminal-confirm-merge = Dieses Terminal hat eigene Tische, als { $old }. Sollen sie auf { $name } aus dem Link übergehen? Dann kann dort jedes Gerät von { $name } spielen.
terminal-linked-already = Dieses Terminal ist schon ein Gerät von { $name }. Der Link gilt weiter.
terminal-linked = Dieses Terminal ist jetzt ein Gerät von { $name }. Die Tische zeigt: { "rummy resume --list" }
terminal-merged = Die Tische, an denen hier als { $old } gespielt wurde, gehören jetzt zu { $name }.
terminal-kept-apart = Die Tische, an denen hier als { $names } gespielt wurde, bleiben getrennt. Um auch sie zu übertragen, nutze einen neuen Link mit { "--merge NAME" }.
terminal-person = { $name }, auf { $server }
terminal-column-id = ID
terminal-column-device = Gerät
terminal-column-added = Seit
terminal-column-last-used = Zuletzt
terminal-device =
    { $kind ->
        [this] dieses Terminal
        [terminal] ein Terminal
        [iphone] ein iPhone
        [ipad] ein iPad
        [android] ein Android-Gerät
        [mac] ein Browser auf einem Mac
        [windows] ein Browser unter Windows
        [linux] ein Browser unter Linux
       *[other] ein Browser
    }
terminal-has-recovery-link = Es gibt einen Notfall-Link. Zum Ersetzen: { "rummy link --recovery" }
terminal-no-recovery-link = Es gibt keinen Notfall-Link. Zum Erstellen: { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } Einen neuen erstellst du mit: { "rummy link --recovery" }
terminal-me-flags = Um etwas zu ändern, ergänze { "--rename NAME" }, { "--sign-out ID" } oder { "--forget" }.
terminal-one-change = Gib nur eins an: { "--rename" }, { "--sign-out" } oder { "--forget" }.
terminal-no-such-device = { $name } hat kein solches Gerät. Gib { "this" } oder eine ID an. Es gibt { $ids }.
terminal-confirm-sign-out = { $name } auf dem Gerät abmelden ({ $device }, hinzugefügt am { $added })?
terminal-confirm-last-sign-out = { $name } hat kein anderes Gerät und keinen Notfall-Link, kann sich also nie wieder anmelden. Auf dem Gerät abmelden ({ $device })?
terminal-signed-out = { $name } ist auf dem Gerät abgemeldet ({ $device }).
terminal-confirm-forget = { $server } löscht die Geräte und Einstellungen von { $name }, und { $name } verlässt alle Tische. In beendeten Spielen bleibt der Name stehen. Das ist endgültig. Fortfahren?
terminal-forgotten = Der Server hat { $name } vergessen. In beendeten Spielen bleibt der Name stehen.

## Cards

card-index-ace = A
card-index-jack = B
card-index-queen = D
card-index-king = K
card-rank-ace = Ass
card-rank-jack = Bube
card-rank-queen = Dame
card-rank-king = König
card-of-clubs = Kreuz { $rank }
card-of-diamonds = Karo { $rank }
card-of-hearts = Herz { $rank }
card-of-spades = Pik { $rank }
card-joker = Joker
card-joker-as = Joker als { $card }
page-no-cards = nichts

## Throughout the page

page-the-host = die Spielleitung
page-title = Rummy 500
page-description = Gemeinsam Rummy 500 spielen. Ohne Installation, ohne Registrierung.
page-needs-javascript = Rummy 500 braucht JavaScript.
page-not-loaded = Rummy 500 ließ sich nicht laden. Neuer Versuch …
page-language = Sprache
page-language-of-browser = Automatisch ({ $language })
page-language-not-loaded = Die Sprache ließ sich nicht laden. Prüfe deine Verbindung.
page-title-your-turn = ▶ Du bist dran · Rummy 500
page-it-is-your-turn = Du bist dran
page-close = Schließen
page-reconnecting = Verbindet neu …
page-not-connected = Noch nicht verbunden. Versuch es gleich wieder.

## Parts fetched later

page-part-loading = Lädt …
page-part-unreachable = Das ließ sich nicht laden. Prüfe deine Verbindung.
page-part-outdated = Rummy 500 wurde aktualisiert. Lade die Seite neu, um das zu sehen.
page-reload = Neu laden

## The first screen

page-finding-table = Tisch wird gesucht …
page-home = Startseite
page-your-name = Dein Name
page-play-bots = Gegen Bots spielen
page-new-game = Neues Spiel
page-against-bots = Gegen Bots
page-with-friends = Mit Freunden
page-learn = Lernen
page-shall-we-play = Spielen wir?
page-shall-we-play-name = Spielen wir, { $name }?
page-your-turn-name = Du bist dran, { $name }
page-play-your-turn = Weiterspielen
page-start-table = Tisch eröffnen
page-what-a-table-offers = Gib ihm einen Namen. Spiel live oder über mehrere Tage.
page-join-with-code = Mit Code beitreten
page-back = Zurück
page-default-name = Gast
page-code-or-link = Tischcode oder Link
page-join = Beitreten
page-your-games = Deine Spiele
page-confirm-remove-game = Dieses Spiel aus der Liste entfernen? Zum Weiterspielen müsstest du wieder um deinen Platz bitten.
page-remove-game = Spiel { $code } entfernen
page-game-expired = Abgelaufen
page-game-finished = Beendet
page-game-resume = Fortsetzen
page-game-your-turn = Du bist dran
page-game-turn-of = { $name } ist dran
page-game-not-dealt = Noch nicht begonnen
page-game-slow = Langsam
page-game-place = Platz { $place } von { $of }
page-confirm-unlist = Dieses Spiel aus deiner Liste entfernen? Sein Link führt weiter zu deinem Platz.

## A game against bots

page-change = Ändern
page-solo-opponents =
    { $count ->
        [one] { $count } Bot, { $level }
       *[other] { $count } Bots, { $level }
    }
page-solo-hands =
    { $hands ->
        [one] { $hands } Runde
       *[other] { $hands } Runden
    }
page-solo-target = Bis { $target }
page-length = Dauer

## The guided hand

page-teach-me = Zeig’s mir
page-teach-me-offer = Neu bei Rummy? Lern es in drei Minuten.
page-teach-me-line = Eine Runde, Schritt für Schritt.
tutorial-opponents-name = Toni
tutorial-hand = Komm, wir spielen Rummy mit Toni! Diese Karten sind deine Hand. Punkte bekommst du, wenn du Karten auf den Tisch legst.
tutorial-draw = Jeder Zug beginnt mit einer neuen Karte. Die verdeckten Karten sind der Stapel. Zieh dort eine.
tutorial-set = Glück gehabt: drei Siebenen! Drei oder vier gleiche Karten sind ein Satz. Du darfst ihn auf den Tisch legen. Das heißt Auslegen.
tutorial-run = Gut gemacht! Du hast 3, 4 und 5, alle in Herz. Drei oder mehr Karten der Reihe nach, mit dem gleichen Zeichen, sind eine Folge.
tutorial-discard = Super! Am Ende deines Zuges gibst du eine Karte weg. Das heißt Abwerfen.
tutorial-pile = Deine Karte liegt jetzt offen in der Ablage. Das war ein ganzer Zug: ziehen, auslegen, wenn es geht, und abwerfen. Jetzt ist Toni dran.
tutorial-opponents-run = Toni hat eine Karte gezogen und eine Folge ausgelegt: 8, 9 und 10 in Pik. Dann hat Toni eine Dame abgeworfen.
tutorial-draw-again = Du bist wieder dran. Fang mit einer neuen Karte an.
tutorial-lay-off = Nach der 10 kommt der Bube. Dein Pik-Bube passt also an Tonis Folge. Eine Karte so dazuzulegen heißt Anlegen.
tutorial-keep-queens = Prima! Beende jetzt deinen Zug. Behalte deine zwei Damen: Mit einer dritten hast du einen Satz.
tutorial-lay-off-scores = Dein Bube liegt an Tonis Folge, aber seine Punkte gehören dir. Jetzt ist Toni dran.
tutorial-opponents-set = Toni hat drei Könige ausgelegt. Schau mal in die Ablage: Da liegt die Dame, die dir fehlt!
tutorial-dig = Statt zu ziehen, darfst du auch aus der Ablage nehmen. Grab die Dame aus! Alle Karten, die auf ihr liegen, bekommst du dazu.
tutorial-must-play = Eine Karte, die du ausgräbst, musst du noch im selben Zug auf den Tisch legen. Leg deine drei Damen aus!
tutorial-lay-off-again = Mit der Dame kam eine Sieben. Sie passt zu deinem Satz aus Siebenen.
tutorial-last-card = Nur noch eine Karte! Wirf sie ab und schau, was passiert.
tutorial-went-out = Keine Karte mehr: Du hast ausgemacht! Die Runde ist vorbei, und alle zählen. Diese Karten hast du gelegt.
tutorial-your-points = Eine Karte mit Zahl bringt so viel, wie draufsteht. Bube, Dame und König bringen je 10. Zusammen hast du { $yours } Punkte!
tutorial-opponents-points = Diese Karten hat Toni gelegt. Das sind zusammen { $tabled } Punkte.
tutorial-caught = Aber diese ist Toni nicht losgeworden. Karten auf der Hand kosten Punkte, ein Ass sogar 15! Toni verliert { $held }.
tutorial-result = { $tabled } minus { $held }: Das macht { $theirs } für Toni. Du hast { $yours } und liegst vorn!
tutorial-end = Jetzt kannst du Rummy! Im echten Spiel werden die Karten immer neu verteilt, bis jemand { $target } Punkte hat. Wenn du nicht weiterweißt, drück auf „Tipp“.
tutorial-against-the-rules = Guter Versuch! { $why }
tutorial-allowed-but-later = Gut überlegt: Das ist auch erlaubt. Aber lass uns erst das hier lernen.
tutorial-not-now = Noch nicht, aber das macht nichts. Erst kommt das hier.
tutorial-read-first = Gerade gibt es nichts zu legen. Tippe auf „Weiter“, wenn du so weit bist.
tutorial-no-such-step = Die Übungsrunde hat die Schritte 0 bis { $last }.
tutorial-tap-cards = Tippe in deiner Hand auf { $cards }.
tutorial-tap-pile-card = Tippe in der Ablage auf { $card }.
tutorial-put-back = Hoppla, die nicht. Tippe noch mal auf { $card }, dann geht die Karte zurück.
tutorial-tap-button = Tippe jetzt auf „{ $button }“.
tutorial-keys = Tasten: Tab springt weiter, ← und → gehen von Karte zu Karte, Enter tippt an.
tutorial-progress = Schritt { $step } von { $steps }
tutorial-guide = Was zu tun ist
tutorial-card-points = { $card }: { $points }
tutorial-next = Weiter
tutorial-skip = Überspringen
tutorial-again = Zeig’s mir noch mal
tutorial-play = Gegen leichte Bots spielen
tutorial-opponents = Du spielst gegen { $count } leichte Bots. Das sind Computerspieler wie Toni.

## You and your devices

page-playing-as = Du spielst als { $name }
page-playing-as-someone-new = Du spielst als jemand Neues
page-i-am-someone-else = Ich bin jemand anderes
page-another-name-is-another-person = Das wird eine neue Person auf diesem Gerät. { $name } behält die eigenen Spiele.
page-you = Name, Bild und Geräte
page-change-name = Umbenennen
page-renamed = Dein Name ist geändert, auch an deinen Tischen.
page-your-face = Dein Bild
page-face =
    { $face ->
        [fox] Fuchs
        [panda] Panda
        [frog] Frosch
        [bear] Bär
        [lion] Löwe
        [tiger] Tiger
        [rabbit] Hase
        [cat] Katze
        [koala] Koala
        [hamster] Hamster
        [wolf] Wolf
        [unicorn] Einhorn
        [owl] Eule
        [penguin] Pinguin
        [raccoon] Waschbär
        [polar-bear] Eisbär
        [octopus] Krake
        [turtle] Schildkröte
        [chick] Küken
        [whale] Wal
        [giraffe] Giraffe
        [zebra] Zebra
        [dragon] Drache
       *[dog] Hund
    }
page-your-devices = Deine Geräte
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac oder iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = Terminal
page-device-other = Browser
page-device-numbered = { $kind } { $number }
page-this-device = Dieses Gerät
page-device-dates = Hinzugefügt: { $added }, zuletzt benutzt: { $seen }
page-sign-out = Abmelden
page-confirm-sign-out =
    { $name } auf dem Gerät abmelden ({ $device })?
    { $note }
page-confirm-sign-out-last = Das ist dein letztes Gerät. Nur dein Notfall-Link bringt deine Spiele zurück. Abmelden?
page-confirm-sign-out-for-good = Das ist dein letztes Gerät, und du hast keinen Notfall-Link. Du verlierst deine Spiele also für immer. Abmelden?
page-forget-me = Vergiss mich
page-forgetting-keeps-games = Der Server kann dich vergessen. In beendeten Spielen bleibt dein Name stehen.
page-confirm-forget-me = { $name } für immer vergessen? Du verlässt alle deine Tische, und deine Geräte und Einstellungen werden gelöscht. In beendeten Spielen bleibt dein Name stehen.
page-forgotten = Der Server hat dich vergessen. In beendeten Spielen bleibt dein Name stehen.
page-add-device = Gerät hinzufügen
page-add-device-how = Öffne diesen Link auf deinem anderen Gerät. Er gilt einmal, bis { $time }. Wer ihn benutzt, kann an deiner Stelle spielen.
page-add-device-by-pasting = In einer App auf dem Startbildschirm fügst du ihn bei „Beitreten“ ein.
page-add-terminal = Im Terminal: { $command }
page-device-link-expired = Der Link ist abgelaufen.
page-make-another-link = Neuen erstellen
page-device-added = Das Gerät wurde hinzugefügt.
page-make-recovery-link = Notfall-Link erstellen
page-replace-recovery-link = Notfall-Link ersetzen
page-confirm-replace-recovery-link = Deinen Notfall-Link ersetzen? Der alte gilt dann nicht mehr.
page-recovery-link-how = Dieser Link bringt deine Spiele zurück, falls du alle Geräte verlierst. Du siehst ihn nur jetzt. Bewahre ihn woanders auf und halte ihn geheim: Wer ihn hat, kann an deiner Stelle spielen.
page-save-as-file = Als Datei speichern
page-recovery-file = Öffne diesen Link, um Rummy 500 wieder als { $name } zu spielen. Halte ihn geheim.
page-recovery-nudge = Falls du dieses Gerät verlierst, bringt ein Notfall-Link deine Spiele zurück.
page-no-thanks = Nein, danke
page-making-link = Link wird erstellt …
page-link-when-online = Der Link wird erstellt, sobald die Verbindung wieder steht.
page-checking-link = Link wird geprüft …
page-link-of = Link von { $name }
page-recovery-link-of = Notfall-Link von { $name }
page-link-would-add = Er meldet dieses Gerät als { $name } an, mit allen Spielen.
page-already-this-device = Dieses Gerät ist schon als { $name } angemeldet.
page-link-was-not-used = Dieses Gerät wurde nicht hinzugefügt. Öffne dazu den Link noch einmal.
page-only-your-own-link = Benutze nur einen Link, den du selbst erstellt hast. Wer ihn erstellt hat, kann deine Karten sehen und an deiner Stelle spielen.
page-merge-me = Ich habe hier als { $other } gespielt. Diese Spiele auf { $name } übertragen.
page-become-owner = Diesen Server verwalten
page-owner-explained = Du siehst, wer hier ist, lässt Leute wieder herein und kannst Tische löschen. Karten siehst du keine.
page-be-owner = Verwalten
page-bot-finishes-hand = Ein Bot spielt diese Runde für dich zu Ende. Ab der nächsten spielst du wieder.
page-server = Dein Server
page-server-overview = Übersicht
page-server-tables = Tische
page-server-people = Leute
page-server-stored = Speicher
page-server-is-well = Alles in Ordnung.
page-server-last-backup = Letzte Sicherung: { $when }. Aufbewahrt: { $kept }.
page-server-no-backup-yet = Es gibt noch keine Sicherung.
page-server-warnings = Warnungen im Protokoll: { $count }
page-server-closed = Fremde dürfen keine Tische eröffnen
page-server-closed-explained = Das darf dann nur, wer hier schon mit jemandem an einem Tisch war. Eine Einladung gilt immer.
page-server-still-reading = Wird noch gezählt: Es gibt mehr als diese.
page-server-search = Name oder Code suchen
page-server-nothing-found = Nichts gefunden.
page-server-page-of = Seite { $page } von { $pages }
page-server-earlier-page = Vorige Seite
page-server-later-page = Nächste Seite
page-server-stage-lobby = Vor dem Spiel
page-server-stage-playing = Im Spiel
page-server-stage-over = Spiel beendet
page-server-stage-unreadable = Beschädigt
page-server-owner = Verwaltung
page-server-host = Leitung
page-server-last-here = Zuletzt: { $day }
page-server-no-device = Kein Gerät
page-server-let-back-in = Wieder hereinlassen
page-server-confirm-way-back = Hat { $name } alle Geräte verloren? Wird der Link benutzt, werden alle anderen abgemeldet, und die Tische erfahren davon.
page-server-way-back-how = Schicke das nur an { $name }, zum Öffnen auf dem neuen Gerät. Es gilt einmal, bis { $until }. Ein früherer Link gilt nicht mehr.
page-server-forget = Diese Person vergessen
page-server-confirm-forget = { $name } für immer vergessen? Die Person verlässt alle Tische, und ihre Geräte und Zahlen werden gelöscht.
page-server-confirm-host = { $name } die Leitung von { $code } geben? Der Tisch erfährt davon.
page-server-delete-table = Diesen Tisch löschen
page-server-confirm-delete = { $code } ({ $table }) mit allen Spielen und der Tabelle für immer löschen?
page-not-now = Nicht jetzt
page-device-linked = Dieses Gerät ist als { $name } angemeldet.

## Following a link

page-link-opens-no-seat = Dieser Link führt zu keinem Platz mehr.
page-seat-no-longer-yours = Dieser Platz gehört dir nicht mehr.
page-who-is-playing = Wer spielt?
page-link-is-for-another-seat = Dieser Browser hat schon einen Platz an diesem Tisch, und der Link gilt für einen anderen. Beide bleiben erhalten.
page-open-only-your-seat = Ein Platz zeigt seine Karten, also öffne nur deinen eigenen.
page-open-link-seat = Platz aus dem Link öffnen
page-open-browser-seat = Platz dieses Browsers öffnen
page-play-as = Als { $name } spielen
page-try-again = Erneut versuchen
page-link-expired = Dieser Link ist abgelaufen, oder sein Code stimmt nicht.
page-start-new-table = Neuen Tisch eröffnen
page-nobody-of-that-name = Niemand mit diesem Namen hat hier einen Platz.
page-table-by-code = Tisch { $code }
page-table-is-locked = Dieser Tisch ist gesperrt, aber du kannst die Spielleitung bitten, dich hereinzulassen.
page-ask-to-join = Um Einlass bitten
page-same-name-for-own-seat = Hast du mitgespielt? Gib denselben Namen an.
page-ask-for-my-seat = Um meinen Platz bitten
page-ask-host = Kein Platz ist frei, aber du kannst die Spielleitung um einen bitten.
page-ask-another-player = Kein Platz ist frei, aber du kannst um einen bitten. Die Spielleitung ist weg, deshalb antwortet jemand anderes.
page-ask-and-wait = Kein Platz ist frei, und niemand ist da, um dir einen zu geben. Du kannst anfragen und warten, bis jemand kommt.
page-seat-just-taken = Dieser Platz wurde gerade besetzt.
page-table-by-host = Tisch von { $name }
page-just-watch = Nur zuschauen
page-join-unseated = Ohne Platz beitreten
page-invitation-is-slow = Das ist ein langsamer Tisch: Alle machen ihren Zug, wenn sie Zeit haben, über Tage hinweg.
page-close-and-come-back = Du kannst diese Seite schließen. Für die Antwort öffne den Link zum Tisch später wieder auf diesem Gerät.
page-request-is-listed = Du kannst diese Seite schließen. Die Anfrage bleibt auf deiner Startseite, auf all deinen Geräten.
page-every-seat-taken = Alle Plätze sind besetzt. Wird einer frei, erscheint er hier.
page-take-over-from-bot = Den Bot { $name } ablösen
page-which-seat = Welcher Platz
page-any-seat = Egal
page-ask-for-a-seat = Um einen Platz bitten
page-had-a-seat = Du hattest hier einen Platz? Frag, ob du ihn wiederbekommst.
page-i-am = Ich bin { $name }
page-seat-not-offered = Mein Platz ist nicht dabei
page-seat-open-elsewhere = Er ist noch auf einem anderen Gerät offen. Wähle dort im Menü „Name, Bild und Geräte“ und füge dieses hinzu. Ist das andere Gerät aus oder das Spiel dort geschlossen, erscheint dein Platz hier binnen einer Minute.
page-is-this-you = Bist du das?
page-namesake-is-away = Jemand mit diesem Namen hat hier schon einen Platz und ist gerade weg.
page-yes-i-am = Ja, ich bin { $name }
page-someone-else = Nein, ich bin jemand anderes
page-nobody-can-answer = Noch kann niemand antworten
page-waiting-for-answer = Warten auf Antwort …
page-asked-as = Du hast als { $name } angefragt.
page-cancel-request = Anfrage zurückziehen
page-old-browser-can-open = Ist es dein Platz, kannst du ihn ohne Anfrage in dem Browser öffnen, in dem du gespielt hast.
page-can-only-be-lent = Ohne die Spielleitung kann der Platz nur verliehen werden: Du spielst dann als neue Person, nicht als Spielleitung.
page-gave-up-promised-seat = Du hast den Platz aufgegeben.
page-gave-up-own-seat = Du hast deinen Platz aufgegeben.
page-back-to-table = Zurück zu diesem Tisch

## The lobby

page-invite-friends = Andere einladen
page-done = Fertig
page-change-places = Platz tauschen mit
page-leads-with =
    { $wins ->
        [one] { $name } führt mit { $wins } Sieg
       *[other] { $name } führt mit { $wins } Siegen
    }
page-bots-fill-seats =
    { $count ->
        [one] Ein Bot spielt auf dem freien Platz
       *[other] Bots spielen auf den freien Plätzen
    }
page-seat-count = { $count } Plätze
page-send-invite = Einladen
page-players = Wer mitspielt
page-rules = Regeln
page-house-rules = Hausregeln
page-name-and-settings = Tischname, Bots und Zeiten
page-bots-and-timers = Bots und Zeiten
page-seats = Plätze
page-waiting-for-deal = Warten, bis { $name } gibt …
page-deal = Karten geben
page-link-is-local = Dieser Link geht nur auf diesem Computer. Für andere starte den Server mit --lan.
page-table-code = Tischcode
page-link-copied = Link kopiert.
page-copy-selected-link = Kopiere den markierten Link.
page-link = Link
page-copy-link = Link kopieren
page-share = Teilen
page-qr-code = QR-Code des Links
page-keep-your-rules = Deine Regeln behalten?
page-preset-would-undo = „{ $preset }“ würde diese Regeln ersetzen:
page-add-preset = Meine Regeln behalten, „{ $preset }“ dazu
page-start-afresh = Mit „{ $preset }“ neu anfangen
page-number-range = Wähle eine ganze Zahl von { $least } bis { $most }.
page-rule-auto = Auto
page-rule-is-idle = Mit den jetzigen Regeln hat das keine Wirkung.
page-rules-changed = { $count } geändert
page-rules-changed-from = „{ $preset }“, { $count } geändert
page-put-back = Zurücksetzen: { $label }
page-values-tabled = Auf dem Tisch
page-values-held = Auf der Hand
page-values-when-online = Die Werte erscheinen, sobald die Verbindung wieder steht.
page-name-for-rules = Name für diese Regeln
page-keep-rules = Speichern
page-rules-name-is-a-preset = „{ $name }“ ist eine Vorlage. Wähle einen anderen Namen.
page-rules-need-name = Gib den Regeln erst einen Namen.
page-rules-kept = Deine Regeln sind als „{ $name }“ gespeichert.
page-rules-not-stored = Dieser Browser speichert nichts. Die Regeln bleiben daher nur, bis du diese Seite verlässt.
page-your-own-rules = Eigene Regeln
page-no-house-rules = Keine Hausregeln
page-delete-rules = { $name } löschen
page-confirm-delete-rules = Deine Regeln „{ $name }“ löschen?
page-confirm-replace-rules = Deine Regeln „{ $name }“ durch diese ersetzen?
page-too-many-rules = Mehr Regeln kannst du nicht speichern. Lösche erst welche.
page-last-rules-used = Dieser Tisch startet mit deinen letzten Regeln.
page-last-rules-no-calls = Dieser Tisch startet mit deinen letzten Regeln, aber im langsamen Spiel ruft niemand „Rummy!“.
page-last-rules-unsuited = Deine letzten Regeln passen nicht zu diesem Tisch, er startet mit den klassischen.
page-working-out-length = Die Dauer wird geschätzt …
page-use-two-decks =
    { $hands ->
        [one] Zwei Decks nehmen: etwa eine Runde
       *[other] Zwei Decks nehmen: etwa { $hands } Runden
    }
page-game-is-over = Spiel { $game } ist vorbei.
page-last-game = Das letzte Spiel
page-result = Ergebnis
page-review = Analyse

## A table's name, and slow games

page-table-name = Tischname (optional)
page-save-name = Speichern
page-name-saved = Der Name ist gespeichert.
page-kept-for =
    { $days ->
        [one] Der Link bleibt gleich. Der Tisch bleibt nach dem letzten Zug noch { $days } Tag erhalten.
       *[other] Der Link bleibt gleich. Der Tisch bleibt nach dem letzten Zug noch { $days } Tage erhalten.
    }
page-slow-game = Langsames Spiel, mehrtägig
page-slow-explained = Das ist ein langsames Spiel: Mach deinen Zug, wann es dir passt.
page-days-for-turn = Zeit pro Zug, bis ein Bot ihn spielt
page-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
page-turn-may-take-days =
    { $days ->
        [one] Nach { $days } Tag spielt ein Bot den Zug.
       *[other] Nach { $days } Tagen spielt ein Bot den Zug.
    }
page-your-deadline = Mach deinen Zug bis { $time }, sonst tut es ein Bot.
page-their-deadline = { $name } hat Zeit bis { $time }.
page-overdue-days = Der Tisch wartet seit mindestens einer Woche auf { $name }.
page-have-bot-play-turn = Diesen Zug einem Bot übergeben
page-prompt-may-close = { $name } ist dran. Du kannst die Seite schließen.
page-next-hand-is-coming = Gleich kommt die nächste Runde.
page-since-your-turn = Seit deinem letzten Zug
page-show-missed = Zeigen
page-your-turn-waits = Das Spiel ging weiter, und du bist dran.
page-continue = Weiter
page-next-result = Nächstes Ergebnis
page-skip-results = Rest überspringen

## Sitting out

page-waiting-for-seats = Warteliste ({ $count })
page-sitting-out =
    { $count ->
        [one] Setzt aus ({ $count })
       *[other] Setzen aus ({ $count })
    }
page-sit-out = Dieses Spiel aussetzen
page-sit-out-next = Nächstes Spiel aussetzen
page-play-next-game = Nächstes Mal mitspielen
page-sit-them-out = Aussetzen lassen
page-give-a-seat = Platz geben
page-you-sit-out = Du setzt aus.
page-you-wait-for-seat = Alle Plätze sind besetzt. Du stehst auf der Warteliste.
page-you-asked-for-seat = Du hast um den Platz von { $holder } gebeten.
page-you-wait-for-next-game = Im nächsten Spiel bist du dabei, falls ein Platz frei ist.
page-stop-waiting = Lieber aussetzen
page-ask-for-bots-seat = Um den Platz eines Bots bitten
page-absent =
    { $count ->
        [one] { $names } ist nicht da.
       *[other] { $names } sind nicht da.
    }
page-absent-seats-go-to = Lass Abwesende aussetzen, dann ist Platz für { $waiting }.
page-absent-seats-are-freed = Lass Abwesende aussetzen. Dann füllen Bots auf, außer du wählst weniger Plätze.
page-absent-lose-nothing = Die Ergebnisse bleiben erhalten.
page-sit-out-absent = Aussetzen lassen
page-change-name-here = Namen hier ändern
page-name-at-table = Dein Name an diesem Tisch
page-confirm-leave-unseated = Diesen Tisch verlassen? Deine Ergebnisse bleiben in der Rangliste.

## Standings

page-standings = Rangliste
page-this-season = Diese Saison
page-all-time = Ewige Liste
page-season = Saison { $season }
page-season-since = Saison { $season }, seit { $time }
page-no-game-counted = Noch wurde kein Spiel gewertet.
page-column-player = Name
page-column-games = Spiele
page-column-wins = Siege
page-column-points = Punkte
page-column-best-hand = Beste Runde
page-new-season = Neue Saison beginnen
page-confirm-new-season = Eine neue Saison beginnen? Alle fangen wieder bei null an. Die ewige Liste bleibt.

## Bots, timers and lock

page-bots = Tempo und Stufe der Bots
page-bot-pace = Tempo der Bots
page-pace =
    { $pace ->
        [relaxed] Gemütlich
        [fast] Schnell
       *[normal] Normal
    }
page-bots-level = Stufe aller Bots
page-level-of = Stufe von { $name }
page-level-mixed = Gemischt
page-turn-time = Zeit pro Zug
page-away-time = Warten auf Abwesende
page-allow-hints = Tipps erlauben
page-lock-table = Tisch für Neue und Zuschauende sperren
page-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
page-no-limit = Kein Limit
page-turn-may-take =
    { $seconds ->
        [one] Ein Zug darf { $seconds } Sekunde dauern.
       *[other] Ein Zug darf { $seconds } Sekunden dauern.
    }
page-turns-not-timed = Züge haben kein Zeitlimit.
page-hints-allowed = Tipps sind erlaubt.
page-hints-off = Tipps sind aus.
page-bots-are = Bots, die Plätze füllen oder einspringen, spielen auf Stufe „{ $level }“.
page-bot-covers-after =
    { $seconds ->
        [one] Ist jemand weg, springt nach { $seconds } Sekunde ein Bot ein.
       *[other] Ist jemand weg, springt nach { $seconds } Sekunden ein Bot ein.
    }
page-locked-against-newcomers = Der Tisch ist für Neue und Zuschauende gesperrt.

## Seats

page-confirm-remove-player = { $name } vom Tisch entfernen?
page-can-come-back = Solange der Tisch nicht gesperrt ist, kommt man mit dem Link wieder herein.
page-what-a-lock-does = Ist der Tisch gesperrt, müssen Neue dich fragen, und Zuschauende müssen gehen. Ein Fernseher, der läuft, bleibt an.
page-make-host = Leitung übergeben
page-confirm-make-host = Die Spielleitung an { $name } übergeben? Du spielst dann wie alle anderen mit.
page-this-is-the-owner = Das ist { $owner }
page-confirm-owner = Sind { $name } und { $owner } dieselbe Person? { $name } behält dann den Platz und seine Ergebnisse hier, und die alten Geräte von { $owner } öffnen ihn nicht mehr.
page-take-over = Leitung beantragen
page-confirm-take-over = Die Spielleitung beantragen? Alle erfahren davon, mit einem Datum. Dann übernimmst du, wenn die Spielleitung nicht vorher zurückkommt.
page-cancel-takeover = Antrag auf Leitung zurückziehen
page-free-seat = Freier Platz
page-remove = Entfernen
page-remove-and-lock = Entfernen und Tisch sperren
page-remove-the-others = Alle anderen entfernen
page-mute = Stumm
page-unmute = Wieder hören
page-mute-for-everyone = Stumm für alle
page-unmute-for-everyone = Wieder hörbar für alle
page-have-bot-cover = Bot einspringen lassen
page-former-winner =
    { $wins ->
        [one] { $name } ({ $wins } Sieg)
       *[other] { $name } ({ $wins } Siege)
    }
page-no-longer-seated = Jetzt ohne Platz: { $winners }

## Notes under a name

page-note-you = du
page-note-away = weg
page-note-host = Leitung
page-note-stand-in-host = Vertretung
page-note-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
page-note-sits-out-next = setzt dann aus
page-note-team = Team { $letter }
page-note-stand-in = Vertretung
page-note-left = gegangen
page-note-bot-playing = Bot spielt
page-note-no-calls = Rufsperre
page-cards-held =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
page-points-on-table = { $points } auf dem Tisch
page-total-points = gesamt { $total }

## The bar and the menu

page-menu = Menü
page-keeps-your-seat = Platz bleibt
page-players-and-invite = Mitspielen und einladen
page-just-for-you = Nur für dich
page-the-table = Der Tisch
page-scores = Punkte
page-chat = Chat
page-chat-unread = Chat, ungelesen
page-sound-on = Ton einschalten
page-sound-off = Ton ausschalten
page-to-target = bis { $target }
page-tie-break = Runde { $hand } · Stechen
page-you-are-watching = du schaust zu
page-watchers =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
page-log-and-chat = Verlauf und Chat
page-this-hand = Diese Runde
page-how-to-play = Anleitung
page-host-controls = Spielleitung
page-move-device = Gerät wechseln
page-move-device-warning = Öffne diesen Link auf deinem anderen Gerät. Wer ihn hat, kann auf deinem Platz spielen, also behalte ihn für dich.
page-large = Große Karten
page-four-colours = Vier Farben
page-sound = Ton
page-television = Fernseher
page-television-number = Fernseher { $number }
page-shows-its-number = zeigt diese Nummer
page-television-explained = Zeige Tisch und Punkte auf einem Bildschirm, den alle sehen. Im Spiel zeigt er nie eine Hand.
page-television-type-this = Rufe im Browser des Fernsehers auf:
page-television-here = Auf diesem Gerät öffnen
page-television-show = Tisch zeigen
page-television-locked = Der Tisch ist gesperrt. Für einen neuen Fernseher muss die Spielleitung ihn kurz entsperren.
page-unlock = Tisch entsperren
page-scan-or-go-to = Zum Mitspielen den Code scannen oder aufrufen:
page-leave-table = Tisch verlassen
page-confirm-leave-game = Gehen und einen Bot für dich spielen lassen?
page-confirm-give-up-seat = Deinen Platz aufgeben?

## Notices of your turn

page-push-offer = Möchtest du auf diesem Gerät eine Mitteilung, wenn du dran bist?
page-push-accept = Ja, gern
page-push-decline = Nein, danke
page-push-switch = Mitteilung an dieses Gerät, wenn ich dran bin
page-push-turning-on = Mitteilungen werden eingeschaltet …
page-push-needs-https = Mitteilungen brauchen eine https-Adresse, dieser Server hat nur http. Lass den Tab offen: Sein Titel zeigt, wann du dran bist.
page-push-needs-installing = Für Mitteilungen auf iPhone oder iPad tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne das Spiel von dort. Bis dahin zeigt der Titel dieses Tabs, wann du dran bist.
page-push-needs-linking = Mit dieser iOS-Version kennt dich die App zuerst nicht. Öffne deshalb hier „Name, Bild und Geräte“, tippe auf „Gerät hinzufügen“ und füge den Link in der App bei „Beitreten“ ein.
page-push-needs-cookie = Mitteilungen brauchen das Cookie dieser Seite, und der Browser blockiert es. Lass den Tab offen: Sein Titel zeigt, wann du dran bist.
page-push-needs-own-device = Dieses Gerät hat einen Link zu deinem Platz, gehört aber nicht zu deinen Geräten. Für Mitteilungen füge es auf dem Gerät hinzu, mit dem du beigetreten bist.
page-push-not-in-browser = Dieser Browser oder dieses private Fenster kann keine Mitteilungen empfangen. Lass den Tab offen: Sein Titel zeigt, wann du dran bist.
page-push-blocked = Mitteilungen dieser Seite sind blockiert. Erlaube sie in den Einstellungen des Browsers oder Geräts. Bis dahin zeigt der Titel dieses Tabs, wann du dran bist.
page-push-not-allowed = Mitteilungen sind noch aus. Schalte sie im Menü ein und erlaube sie, wenn der Browser fragt.
page-push-service-failed = Dieser Browser erreicht seinen Dienst für Mitteilungen nicht. Vielleicht ist der in den Einstellungen aus. Im Menü kannst du es erneut versuchen.
page-offline = Der Server ist nicht erreichbar. Prüfe deine Verbindung. Deine Spiele warten dort, bis du zurück bist.
page-offline-retry = Erneut versuchen

## Host controls

page-confirm-score-first-hand = Das Spiel jetzt beenden und den Stand werten? Hat noch niemand ausgelegt, gewinnt niemand.
page-confirm-score-game = Das Spiel jetzt beenden und den Stand werten?
page-confirm-abandon = Das Spiel jetzt abbrechen? Dann gewinnt niemand.
page-pause = Pause
page-go-on = Weiterspielen
page-deal-next-hand = Nächste Runde jetzt geben
page-end-and-score = Spiel beenden und werten
page-abandon = Spiel abbrechen

## How to play

how-cards-title = Die Karten
how-aim = Sammle Punkte, indem du passende Karten in Gruppen auf den Tisch legst, und versuch, keine auf der Hand zu behalten.
how-deal =
    { $decks ->
        [one] Alle bekommen je { $count } Karten, aus einem Deck.
       *[other] Alle bekommen je { $count } Karten, aus zwei Decks.
    }
how-stock = Die übrigen Karten liegen verdeckt. Sie sind der Stapel, auch Talon genannt.
how-pile = Abgeworfene Karten liegen offen in einer Reihe. Sie sind die Ablage. Die neueste ist die oberste Karte, hier { $card }.
how-turn = Ein Zug hat drei Schritte.
how-draw-title = 1. Ziehen
how-draw = Zieh eine Karte vom Stapel oder nimm die oberste Karte der Ablage.
how-top-must-play = Auch die oberste Karte darfst du nur nehmen, wenn du sie in diesem Zug auf den Tisch legst.
how-dig = Oder grab tiefer: Nimm { $card } und alles, was danach kam, hier { $top_card }. Die unterste Karte musst du dann in diesem Zug auf den Tisch legen.
how-meld-title = 2. Karten legen, wenn du magst
how-meld = Eine Gruppe, die du auf dem Tisch auslegst, heißt Meldung. Sie ist ein Satz oder eine Folge.
how-set = Ein Satz hat drei oder vier Karten mit gleichem Wert in verschiedenen Farben (♣ ♠ ♥ ♦).
how-run = Eine Folge hat drei oder mehr aufeinanderfolgende Karten einer Farbe.
how-joker =
    { $count ->
        [one] Jedes Deck hat einen Joker. Er kann für jede Karte stehen, hier für { $card }.
       *[other] Jedes Deck hat { $count } Joker. Ein Joker kann für jede Karte stehen, hier für { $card }.
    }
how-lay-off = Anlegen heißt, eine eigene oder fremde Meldung zu ergänzen, wie hier mit { $card }. Die Karte zählt für dich.
how-discard-title = 3. Abwerfen
how-discard = Wirf eine Karte auf die Ablage ab. Damit endet dein Zug.
how-end-title = Das Ende einer Runde
how-go-out = Eine Runde endet, wenn jemand keine Karten mehr hat. Das heißt Ausmachen.
how-tactics-title = Parken und Zurückhalten
how-tactics = Du musst eine Meldung nicht sofort auslegen, und du kannst auch ohne diese zwei Tricks gewinnen. Sie wirken am besten zu zweit, solange dein Gegenüber noch viele Karten hat. Jedes Bild zeigt eine Hand und dann die Ablage.
how-plant = Zum Parken wirfst du eine Karte einer Meldung ab, hier { $card }, und behältst die anderen zwei. Später nimmst du alles bis zu ihr: Du hast die Meldung wieder, und jede Karte, die darauf gelandet ist. Jemand kann dir aber zuvorkommen.
how-hold-back = Zum Zurückhalten lässt du eine Meldung auf der Hand. Dort kann niemand anlegen, also bleibt eine Karte, die sie verlängert, hier { $card }, eher für dich in der Ablage.
how-tactics-risk = Macht jemand aus, bringt alles auf deiner Hand Minuspunkte. Sobald jemand nur noch zwei oder drei Karten hat, leg, was du kannst.
how-score-title = Wertung
how-score = Karten, die du auf den Tisch legst, bringen dir Pluspunkte. Was auf deiner Hand bleibt, bringt Minuspunkte.
how-win = Wer dann insgesamt die meisten Punkte hat, gewinnt.

## How to play, in the page

page-how-to-when-online = Das erscheint, sobald die Verbindung wieder steht.
page-how-to-sort = Sortiere „Nach Meldung“, um zu sehen, was zusammenpasst. Eine grüne Linie verbindet eine Meldung, eine gestrichelte zwei Karten, denen die dritte fehlt.
page-at-this-table = An diesem Tisch
page-how-to-read-figures = Unter jedem Namen: die Zahl der Handkarten, die Punkte auf dem Tisch in dieser Runde und die Gesamtpunkte.
page-controls = Bedienung
page-how-to-tap = Wähle Karten durch Antippen aus. Tippe dann auf einen Knopf oder eine leuchtende Meldung. Mit der Maus, oder wenn deine Hand ganz zu sehen ist, kannst du die Karten auch schieben: auf den Tisch, eine Meldung, die Ablage oder innerhalb deiner Hand.
page-how-to-use-keys = Mit der Tastatur: Tab wechselt den Bereich, ← → die Karte, die Leertaste wählt aus, Umschalt mit ← → verschiebt eine Karte.

## Chat and log

page-no-hand-in-play = Gerade läuft keine Runde.
page-hand-so-far = Diese Runde bisher
page-will-be-sent = Das wird gesendet, sobald die Verbindung wieder steht.
page-you-are-muted = Die Spielleitung hat dich stummgeschaltet.
page-message = Nachricht
page-say-something = Schreib etwas
page-send = Senden
page-message-too-long = Zu lang zum Senden: { $length } von { $most } Zeichen.
page-message-length = { $length } von { $most } Zeichen.
page-reactions = Schnell gesagt
reaction-well-played = 👏 Gut gespielt!
reaction-oh-no = 😮 Oh nein!
reaction-ha-ha = 😄 Haha!
reaction-thanks = 🙏 Danke!
reaction-good-game = 🤝 Schönes Spiel!
page-chat-preview = { $name }: { $text }

## Waiting

page-bot-plays-for-you = Ein Bot spielt für dich.
page-i-am-back = Bin zurück
page-stall-warning =
    { $turns ->
        [one] Die Runde endet in { $turns } Zug, wenn niemand vom Stapel zieht oder eine Karte legt.
       *[other] Die Runde endet in { $turns } Zügen, wenn niemand vom Stapel zieht oder eine Karte legt.
    }
page-overdue-pause = Der Tisch wartet schon lange darauf, dass { $name } die Pause beendet.
page-host-paused = Die Spielleitung hat das Spiel pausiert.
page-go-on-without = Trotzdem weiterspielen
page-gathering = Pause, bis alle zurück sind: Wir warten auf { $names }.
page-clock = { $seconds } s
page-turn-countdown = Restzeit für diesen Zug: { $clock }
page-away-countdown = { $name } ist weg. Ein Bot springt ein in { $clock }
page-cover-now = Bot sofort
page-wait-longer = Länger warten
page-overdue-ready = Der Tisch wartet schon lange darauf, dass { $name } bereit ist.
page-overdue-play = Der Tisch wartet schon lange darauf, dass { $name } spielt.
page-overdue-deal = Der Tisch wartet schon lange darauf, dass { $name } gibt.
page-overdue-rematch = Der Tisch wartet schon lange darauf, dass { $name } eine Revanche startet.
page-deal-now = Jetzt geben
page-to-lobby = Lobby
page-rematch = Revanche

## Notices of seats

page-seat-is-free = Ein Platz ist frei.
page-could-take-over = Du könntest einen Bot ablösen.
page-sit-down = Platz nehmen
page-ask-to-play = Platz anfragen
page-confirm-give-up-promise = Den Platz aufgeben und gehen?
page-watching-until-then = Bis dahin schaust du zu.
page-give-it-up = Verzichten
page-yours-again-at-rematch = Ab der Revanche hast du deinen Platz wieder.
page-yours-again-at-deal = Ab der nächsten Runde hast du deinen Platz wieder.
page-lent-to-you-at-rematch = Ab der Revanche hast du leihweise den Platz von { $holder }.
page-lent-to-you-at-deal = Ab der nächsten Runde hast du leihweise den Platz von { $holder }.
page-yours-at-rematch = Ab der Revanche gehört dir der Platz von { $holder }.
page-yours-at-deal = Ab der nächsten Runde gehört dir der Platz von { $holder }.
page-theirs-again-at-rematch = Ab der Revanche hat { $name } den Platz wieder.
page-theirs-again-at-deal = Ab der nächsten Runde hat { $name } den Platz wieder.
page-theirs-at-rematch = Ab der Revanche hat { $name } den Platz von { $holder }.
page-theirs-at-deal = Ab der nächsten Runde hat { $name } den Platz von { $holder }.
page-ok = OK
page-claim-of-own-seat = Jemand gibt an, { $name } zu sein, und möchte den Platz zurück.
page-claim = { $name } bittet um den Platz von { $holder }.
page-knock = { $name } bittet um Einlass. Nur du siehst das.
page-you-may-answer = Weil { $host } nicht geantwortet hat, darfst du entscheiden.
page-allow = Erlauben
page-deny = Ablehnen
page-seat-goes-back = Nach dieser Runde geht dieser Platz an { $name } zurück.
page-confirm-take-back = Den Platz zurücknehmen, der { $name } versprochen wurde?
page-take-back = Zurücknehmen

## The table

page-sort-by-suit = Nach Farbe
page-sort-by-rank = Nach Wert
page-sort-by-melds = Nach Meldung
page-card-in-meld = { $label }, in Meldung { $number }
page-card-in-near-meld = { $label }, in unfertiger Meldung { $number }
page-your-hand = Deine Hand
page-stock-and-pile = Stapel und Ablage, älteste Karte zuerst
page-stock-empty = Der Stapel ist leer
page-draw-from-stock =
    { $count ->
        [one] Vom Stapel ziehen: noch { $count } Karte
       *[other] Vom Stapel ziehen: noch { $count } Karten
    }
page-card-takeable = { $card }, kannst du nehmen
page-card-must-play = { $card }, musst du legen
page-card-new = { $card }, neu
page-tag-must-play = LEGEN
page-tag-new = NEU
page-hold-to-drag = Zum Verschieben halte eine Karte gedrückt, bis sie sich hebt.
page-melds = Meldungen
page-swap-here = Hier gegen den Joker tauschen.
page-lay-off-here = Hier anlegen.
page-set = Satz: { $list }
page-run = Folge: { $list }
page-card-scored-by = { $card } ({ $name })

## Buttons under the hand

page-hint = Tipp
page-close-hint = Tipp schließen
page-end-hand = Passen
page-draw = Ziehen
page-take = Nehmen
page-take-cards =
    { $count ->
        [one] { $count } Karte nehmen
       *[other] { $count } Karten nehmen
    }
page-meld = Auslegen
page-discard = Abwerfen
page-undo = Rückgängig
page-swap = Tauschen
page-lay-off = Anlegen
page-call = Rummy!
page-call-on = Rummy! { $card }
page-call-explained = Ruf, wenn eine Ablagekarte ohne deine Karten passt. Irrst du, darfst du erst nach deinem Zug wieder.

## Prompts

page-will-draw = Nach der Pause für Rufe ziehst du.
page-will-take = Nach der Pause für Rufe nimmst du aus der Ablage.
page-will-pass = Nach der Pause für Rufe passt du.
page-prompt-others-turn = { $name } ist dran
page-prompt-paused = Pause.
page-prompt-take = Dein Zug: { $card } nehmen?
page-prompt-take-down-to = Dein Zug: Alles bis { $card } nehmen?
page-prompt-take-or-pass = Dein Zug: Stapel leer. Nimm eine goldene Karte oder passe.
page-prompt-pass = Dein Zug: Stapel leer, du kannst nur passen.
page-prompt-call-pause = Dein Zug, nach der Pause für Rufe. Je ein Versuch.
page-prompt-draw-or-take = Dein Zug: Zieh, oder nimm eine goldene Karte
page-prompt-draw = Dein Zug: Zieh vom Stapel
page-prompt-hinted = Dein Zug: Mit „{ $button }“ folgst du dem Tipp
page-prompt-must-play = Dein Zug: Leg { $card } auf den Tisch
page-prompt-play = Dein Zug: Karten legen, dann abwerfen
page-prompt-selected =
    { $count ->
        [one] Dein Zug: { $count } Karte ausgewählt
       *[other] Dein Zug: { $count } Karten ausgewählt
    }

## Taps and questions

page-game-paused = Das Spiel ist pausiert.
page-discard-by-button = Wähle eine Karte und tippe auf „Abwerfen“.
page-not-your-turn = { $name } ist dran.
page-pick-pile-card = Tippe erst in der Ablage auf die Karte, die du willst.
page-select-to-meld = Wähle erst die Karten zum Auslegen.
page-select-to-lay-off = Wähle erst die Karten zum Anlegen.
page-select-to-discard = Wähle genau eine Karte zum Abwerfen.
page-move-on-its-way = Deine letzte Aktion ist noch unterwegs.
page-wrong-call = Falscher Ruf: Die Karte muss sich ohne deine Handkarten legen lassen. Du verlierst keine Punkte.
page-end-hand-question = Runde beenden?
page-end-hand-explained = Wenn du passt, endet die Runde für alle, und alle Handkarten zählen als Minuspunkte.
page-pass = Passen und Runde beenden
page-keep-playing = Weiterspielen
page-which-way = Wie legen?
page-swap-for-joker = { $card } gegen diesen Joker tauschen

## Results

page-deal-checked = Verteilung geprüft: Sie stand vorab fest, und dieses Gerät war am Mischen beteiligt.
page-deal-unchecked = Die Verteilung passt zum Nachweis des Servers, aber dieses Gerät war am Mischen nicht beteiligt.
page-deal-check-failed = Prüfung der Verteilung fehlgeschlagen: Die Karten passen nicht zum Nachweis des Servers.
page-hand-is-over = Runde { $hand } ist vorbei
page-result-went-out =
    { $who ->
        [you] Du hast ausgemacht!
       *[other] { $name } hat ausgemacht
    }
page-result-stock-ran-out = Der Stapel ist leer
page-race-takes-lead =
    { $who ->
        [you] Du gehst in Führung, mit { $points } Vorsprung
        [pair] { $names } gehen in Führung, mit { $points } Vorsprung
       *[other] { $names } geht in Führung, mit { $points } Vorsprung
    }
page-race-leads =
    { $who ->
        [you] Du führst mit { $points } Vorsprung
        [pair] { $names } führen mit { $points } Vorsprung
       *[other] { $names } führt mit { $points } Vorsprung
    }
page-race-closing = Nur noch { $points } hinter { $names }
page-race-level = Gleichstand an der Spitze
page-lead-is-shared = Gleichstand an der Spitze: noch eine Runde
page-games-won = Gewonnene Spiele: { $winners }
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins } (jetzt ohne Platz)
page-waiting-for-rematch = Warten, bis { $name } eine Revanche startet.
page-next-hand-after-pause = Die nächste Runde beginnt erst nach der Pause.
page-next-hand-needs-player = Die nächste Runde beginnt, sobald jemand zum Spielen da ist.
page-waiting-for-players = Warten auf { $names } …
page-i-am-ready = Bin bereit
page-next-hand = Nächste Runde
page-game-abandoned = Spiel abgebrochen: Niemand gewinnt
page-winners =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
page-you-win = Du gewinnst!
page-won-with-points =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
page-won-in-hands =
    { $hands ->
        [one] eine Runde
       *[other] { $hands } Runden
    }
page-won-from-behind = nach Rückstand
page-worst-catch = Größtes Minus
page-last-hand = Letzte Runde
page-hand-does-not-count = Diese Runde zählt nicht: Das Spiel wurde mittendrin beendet.
page-caught-points = Hand { $points }
page-laid-off-points = Angelegt { $points }
page-bonus-points = Bonus fürs Ausmachen { $points }
page-played = Gelegt
page-held = Hand
page-result-you = Du
page-result-out = Aus

## Practice: today's deal, a friend's deal, and a second try

page-today = Blatt des Tages
page-today-line = Eine Runde, für alle gleich
page-today-offer = Alle bekommen dieselben Karten. Dein erster Versuch zählt, ohne Tipps.
page-today-beat = { $name } hat { $points }. Schaffst du mehr?
page-today-waiting = Deine Runde wartet
page-today-next = Neues Blatt um { $time }
page-first-try-stands = Dein erster Versuch zählt. Jeder weitere ist nur Übung.
page-you-made = Dein Ergebnis: { $points }
page-i-made = Mein Ergebnis: { $points }
page-expert-made = Der Profi: { $points }
page-expert-playing = spielt deine Karten …
page-days-in-a-row =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage in Folge
    }
page-copy = Kopieren
page-copied = Kopiert.
page-play = Spielen
page-play-again = Noch mal
page-practice = Übung
page-leave-practice = Übung verlassen
page-try-it-again = Neu versuchen
page-confirm-practice = Jetzt üben? Das Spiel geht weiter, und ein Bot spielt vielleicht deine Karten, bis du zurück bist.
page-play-my-deal = Spiel mein Blatt
page-play-my-deal-line = Wer diesen Link bekommt, spielt deine Karten gegen Bots und sieht danach deine Punkte.
page-deal-link-lasts =
    Der Link führt nicht zu diesem Tisch. Er gilt { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
page-deal-of = Blatt von { $name }
page-deal-of-friend = Ein Blatt für dich
page-deal-offer = Spiel dieselben Karten gegen Bots und sieh dann, wer besser war.
page-points-better =
    { $points ->
        [one] { $points } Punkt besser
       *[other] { $points } Punkte besser
    }
page-points-worse =
    { $points ->
        [one] { $points } Punkt weniger
       *[other] { $points } Punkte weniger
    }
page-but-gained = Aber auf den besten Gegner hast du { $points } gutgemacht.
page-but-lost = Aber auf den besten Gegner hast du { $points } verloren.
page-same-score = Gleich viele Punkte
page-this-time = Diesmal
page-last-time = Beim ersten Mal
page-best-opponent = Bester Gegner: { $points }

## Past games

page-past-games = Frühere Spiele
page-no-past-games = An diesem Tisch ist noch kein Spiel zu Ende gegangen.
page-older-games = Ältere Spiele
page-past-game =
    { $hands ->
        [one] Spiel { $game }, eine Runde: { $names }
       *[other] Spiel { $game }, { $hands } Runden: { $names }
    }
page-game-unfinished = Dieses Spiel wurde vor seinem Ende gespeichert.
page-race-to = Das Rennen bis { $target }
page-race-of =
    { $hands ->
        [one] Ein Rennen über eine Runde
       *[other] Ein Rennen über { $hands } Runden
    }
page-chart-described = Ein Diagramm der Gesamtpunkte nach jeder Runde.
page-replay-hand = Runde { $hand } abspielen
page-review-hand = Runde { $hand } analysieren
page-review-of = Analyse für
page-review-lessons-of = Runde { $hand }, nach dem, was { $name } damals wissen konnte.
page-open-saved-game = Gespeichertes Spiel öffnen
page-saved-game = Gespeichertes Spiel
page-deals-have-no-proof = Dieses Protokoll enthält Verteilungen ohne Nachweis, wie in der Arena. Züge und Punkte sind geprüft, aber nicht, ob fair gemischt wurde.
page-opening-file = Datei wird geöffnet …
page-file-unreadable = Dieses Gerät kann die Datei nicht lesen. Wähle sie noch einmal.

## The replay

page-replay = Wiederholung
page-fetching-replay = Runde wird geladen …
page-replay-when-online = Die Runde erscheint, sobald die Verbindung wieder steht.
page-all-cards = Alle Karten
page-hand-of-hands = Runde { $hand } von { $hands }
page-stock-of = Stapel { $count }
page-next-card = Nächste
page-unit-turn = Zug
page-unit-step = Schritt
page-previous-hand = Vorige Runde
page-previous-turn = Voriger Zug
page-previous-step = Voriger Schritt
page-next-step = Nächster Schritt
page-next-turn = Nächster Zug

## Scores, record and review

page-no-hand-finished = In diesem Spiel ist noch keine Runde zu Ende.
page-game-in-play = Spiel { $game }, läuft
page-game-played = Spiel { $game }, beendet
page-scores-of = Punkte für
page-fetching-scores = Punkte werden geladen …
page-scores-when-online = Die Punkte erscheinen, sobald die Verbindung wieder steht.
page-hand-number = Runde { $hand }
page-total = Gesamt
page-hand-column = Runde
page-not-counted = Nicht gewertet
page-save-record = Protokoll speichern
page-save-record-of-game = Protokoll von Spiel { $game } speichern
page-reviewing = Die Runde wird auf andere Arten durchgespielt …
page-review-when-online = Die Analyse beginnt, sobald die Verbindung wieder steht.
page-game-number = Spiel { $game }
page-review-table = Auf dem Tisch
page-review-no-lessons = Runde { $hand }: nichts klar Besseres gefunden.
page-review-lessons = Runde { $hand }, nach dem, was du damals wissen konntest.
page-the-pile = Die Ablage
page-review-made = Gespielt: { $move }
page-review-better = Besser: { $move }
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] +{ $points } nächster Zug
        [feeds] { $points } verschenkt
        [at_risk] { $points } in Gefahr
        [opened] anlegbar
        [pair] bleiben zusammen
        [risky] riskant
        [safer] sicherer
       *[wanted] gesucht
    }
page-review-place = { $place } von { $count }
page-review-previous = Voriger Tipp
page-review-next = Weiter
page-review-done = Fertig
