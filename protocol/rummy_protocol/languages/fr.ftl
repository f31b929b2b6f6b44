### French. Model-made, and not reviewed by native speakers.
###
### stock            la pioche
### discard pile     la défausse
### draw             piocher
### take             prendre (to dig: prendre jusqu’à*)
### meld             une combinaison; poser
### set              un brelan (three), un carré (four)
### run              une suite
### lay off          ajouter; un ajout*
### discard          jeter
### go out           sortir; la sortie
### plant            semer* (discard a card of your own meld, to dig it up later)
### hold back        garder*
### feed             servir*
### spare cards      des cartes en trop*
### hand             la main (cards); la manche (one deal)
### deal             distribuer; la donne
### deck             un paquet
### joker            un joker
### suit             la couleur: pique, cœur, carreau, trèfle
### rank             la valeur: as, valet, dame, roi
### table, room      la table
### call             annoncer*
### seat             une place*
### sit out          être sur le banc*
### preset           une variante*
### lobby            le salon*
### slow game        une partie en différé*
### host             l’hôte*
### bot              un robot*
###
### The reader is addressed as "tu". A no-break space stands before : ; ! ? and inside « ».
### Terms checked against: sites.google.com/view/jeux-de-cartes/regles/rami,
### jeuxdecartesinedits.blogspot.com/2009/08/le-rami.html, jeuxloisirs.net/Jeux-de-cartes/GIN-RUMMY,
### familijeux.com/gin-rummy, trictrac.net/jeu-de-societe/canasta, zpag.net/Jeux/Cartes/canasta.html,
### ange.heureux.free.fr/JeuxDeCartes/Le_Puis-je.html
### Terms marked * were not confirmed there.

## The language

language-name = Français
page-direction = ltr

## Events

event-dealt =
    { $who ->
        [you] Tu distribues la manche { $hand } et retournes { $upcard }.
       *[other] { $name } distribue la manche { $hand } et retourne { $upcard }.
    }
event-drew =
    { $who ->
        [you] Tu pioches { $card }.
       *[other] { $name } pioche { $card }.
    }
event-drew-unseen =
    { $who ->
        [you] Tu pioches une carte.
       *[other] { $name } pioche une carte.
    }
event-took =
    { $who ->
        [you] Tu prends { $cards } dans la défausse.
       *[other] { $name } prend { $cards } dans la défausse.
    }
event-melded =
    { $who ->
        [you] Tu poses { $cards }.
       *[other] { $name } pose { $cards }.
    }
event-laid-off =
    { $who ->
        [you] Tu ajoutes { $cards }.
       *[other] { $name } ajoute { $cards }.
    }
event-swapped =
    { $who ->
        [you] Tu échanges { $card } contre un joker.
       *[other] { $name } échange { $card } contre un joker.
    }
event-undid-take =
    { $who ->
        [you] Tu annules ta prise et remets { $cards }.
       *[other] { $name } annule sa prise et remet { $cards }.
    }
event-undid-play =
    { $who ->
        [you] Tu annules ton coup et reprends { $cards }.
       *[other] { $name } annule son coup et reprend { $cards }.
    }
event-discarded =
    { $who ->
        [you] Tu jettes { $card }.
       *[other] { $name } jette { $card }.
    }
event-called =
    { $who ->
        [you] Tu annonces « Rummy ! »
       *[other] { $name } annonce « Rummy ! »
    }
event-called-wrongly =
    { $who ->
        [you] Tu annonces « Rummy ! » à tort, et ne peux plus annoncer avant d’avoir joué un tour.
       *[other] { $name } annonce « Rummy ! » à tort, et ne peut plus annoncer avant d’avoir joué un tour.
    }
event-timed-out =
    { $who ->
        [you] Temps écoulé : un robot a fini ton tour.
       *[other] Temps écoulé pour { $name } : un robot a fini son tour.
    }
event-went-out =
    { $who ->
        [you] Tu n’as plus de cartes : tu sors.
       *[other] { $name } n’a plus de cartes et sort.
    }
event-passed =
    { $who ->
        [you] Tu passes : fin de la manche.
       *[other] { $name } passe : fin de la manche.
    }
event-stock-ran-out = La pioche est épuisée : fin de la manche.
event-stalled = Personne n’a pioché ni posé depuis trop longtemps : fin de la manche.
terminal-event-stall-warning = Dernier tour de table ! La manche s’arrête si personne ne pioche ni ne pose de carte.
event-reshuffled = La défausse est mélangée pour refaire une pioche.
event-game-scored = L’hôte a mis fin à la partie.
event-game-abandoned = L’hôte a annulé la partie : personne ne gagne.

## House rules

option-target = Le total qui met fin à la partie.
option-target-label = Points pour gagner
option-target-number = On joue en { $number } points.
option-deal = Les cartes distribuées à chaque joueur.
option-deal-label = Cartes par joueur
option-deal-auto = 13 cartes chacun à deux joueurs, sinon 7 (6 dès cinq joueurs avec un seul paquet).
option-deal-number = On distribue { $number } cartes par joueur.
option-decks = Le nombre de paquets.
option-decks-label = Paquets
option-decks-auto = Un paquet, ou deux à une grande table.
option-decks-number =
    { $number ->
        [1] Un paquet.
       *[2] Deux paquets.
    }
option-jokers = Les jokers de chaque paquet, qui remplacent toute carte.
option-jokers-label = Jokers par paquet
option-jokers-number =
    { $number ->
        [0] Pas de joker.
        [one] Chaque paquet a { $number } joker, qui remplace toute carte.
       *[other] Chaque paquet a { $number } jokers, qui remplacent toute carte.
    }
option-joker-swap = Si un joker posé peut s’échanger contre la carte qu’il remplace.
option-joker-swap-label = Échange du joker
option-joker-swap-false = Un joker reste là où il a été posé.
option-joker-swap-true = Pendant ton tour, tu peux échanger un joker posé contre la carte qu’il remplace.
option-scoring = Ce que valent les cartes posées.
option-scoring-label = Du 2 au 9, sur la table
option-scoring-face-value = Sur la table, les cartes du 2 au 10 rapportent leur valeur, et V D R 10 points.
option-scoring-five-ten = Sur la table, les cartes du 2 au 9 rapportent 5 points, et 10 V D R en rapportent 10.
option-out-bonus = La récompense pour qui sort.
option-out-bonus-label = Bonus de sortie
option-out-bonus-none = Il n’y a pas de bonus de sortie.
option-out-bonus-deadwood = Sortir rapporte aussi les points restés en main chez les adversaires.
option-meld-before-lay-off = S’il faut avoir posé une combinaison avant d’ajouter.
option-meld-before-lay-off-label = Poser avant d’ajouter
option-meld-before-lay-off-false = Tu peux ajouter des cartes sans avoir posé de combinaison.
option-meld-before-lay-off-true = À chaque manche, tu dois poser une combinaison avant d’ajouter des cartes.
option-deep-take = Comment jouer une carte obligatoire.
option-deep-take-label = Carte à jouer obligatoirement
option-deep-take-any-play = Une carte que tu dois jouer peut former une combinaison ou s’ajouter à une autre.
option-deep-take-new-meld = Une carte que tu dois jouer ne peut aller que dans une nouvelle combinaison.
option-top-take = S’il faut jouer la carte du dessus de la défausse, prise seule.
option-top-take-label = Prise de la carte du dessus
option-top-take-free = Tu peux prendre la carte du dessus de la défausse et la garder.
option-top-take-must-play = Même la carte du dessus de la défausse doit être jouée aussitôt prise.
option-rediscard = Si une carte prise seule peut être rejetée aussitôt.
option-rediscard-label = Rejeter la carte prise
option-rediscard-true = Tu peux rejeter la carte que tu viens de prendre.
option-rediscard-false = Tu ne peux pas rejeter aussitôt une carte prise seule, sauf si tu n’en as pas d’autre.
option-stock-out = Ce qui se passe quand la pioche est épuisée.
option-stock-out-label = Pioche épuisée
option-stock-out-play-on = Quand la pioche est vide, on continue jusqu’à ce que quelqu’un passe.
option-stock-out-end-hand = La manche s’arrête à la fin du tour où la dernière carte est piochée.
option-stock-out-reshuffle = Une fois par manche, on mélange la défausse, sauf la carte du dessus, pour refaire une pioche.
option-discard-to-go-out = S’il faut jeter une carte pour sortir.
option-discard-to-go-out-label = Jeter pour sortir
option-discard-to-go-out-false = Tu peux sortir en posant ta dernière carte.
option-discard-to-go-out-true = Pour sortir, tu dois jeter ta dernière carte.
option-call-rummy = Si l’on peut prendre une carte jouable laissée dans la défausse en annonçant « Rummy ! ».
option-call-rummy-label = Annoncer « Rummy ! »
option-call-rummy-false = Personne n’annonce « Rummy ! ».
option-call-rummy-true = Annonce « Rummy ! » pour prendre dans la défausse une carte jouable sans aucune des tiennes.
option-teams = Des équipes de deux, à quatre, six ou huit joueurs.
option-teams-label = Équipes
option-teams-false = C’est chacun pour soi.
option-teams-true = Les partenaires se font face et ont un score commun.
option-ace-points = Ce que vaut un as dans un brelan ou un carré, en haut d’une suite, ou resté en main.
option-ace-points-label = As
option-ace-points-number = Un as vaut { $number }, sauf en bas d’une suite.
option-low-ace-points = Ce que rapporte un as en bas d’une suite.
option-low-ace-points-label = As en bas
option-low-ace-points-auto = Un as avant le 2 rapporte 1, ou 5 si les cartes du 2 au 9 rapportent 5.
option-low-ace-points-number = Un as en bas d’une suite rapporte { $number }.
option-queen-of-spades-points = Ce que vaut la D♠, sur la table et en main.
option-queen-of-spades-points-label = Dame de pique
option-queen-of-spades-points-auto = La D♠ est une dame comme les autres.
option-queen-of-spades-points-number = La D♠ vaut { $number }, sur la table et en main.
option-joker-points = Ce que vaut un joker.
option-joker-points-label = Joker
option-joker-points-number = Un joker vaut { $number }.
option-joker-points-in-hand = Un joker resté en main coûte { $number }.
option-joker-scores = Ce que rapporte un joker posé.
option-joker-scores-label = Joker posé
option-joker-scores-as-joker = Un joker posé compte comme un joker, quelle que soit la carte qu’il remplace.
option-joker-scores-as-card = Un joker posé compte comme la carte qu’il remplace.
option-held-scoring = Ce que coûtent les cartes restées en main.
option-held-scoring-label = Du 2 au 9, en main
option-held-scoring-face-value = En main, les cartes du 2 au 10 coûtent leur valeur, et V D R 10 points.
option-held-scoring-five-ten = En main, les cartes du 2 au 9 coûtent 5 points, et 10 V D R en coûtent 10.
option-ace-runs = À quel bout d’une suite peut aller un as.
option-ace-runs-label = L’as dans les suites
option-ace-runs-either = L’as se place en bas (A-2-3) ou en haut (D-R-A).
option-ace-runs-low = L’as est toujours en bas : A-2-3, mais jamais D-R-A.
option-ace-runs-high = L’as est toujours en haut : D-R-A, mais jamais A-2-3.
option-next-dealer = Qui distribue la manche suivante.
option-next-dealer-label = Donne suivante
option-next-dealer-left = La donne passe à gauche.
option-next-dealer-best-score = Qui marque le plus dans une manche distribue la suivante.
option-hands = Un nombre de manches qui met fin à la partie, au lieu d’un total.
option-hands-label = Nombre de manches
option-hands-auto = On joue autant de manches qu’il faut pour atteindre le total.
option-hands-number =
    { $number ->
        [one] On joue { $number } manche, et une de plus tant qu’il y a égalité en tête.
       *[other] On joue { $number } manches, et une de plus tant qu’il y a égalité en tête.
    }
option-two-decks-from = À partir de combien de joueurs on prend deux paquets, sauf nombre de paquets imposé.
option-two-decks-from-label = Joueurs pour deux paquets
option-two-decks-from-number = Deux paquets à partir de { $number } joueurs.

## Groups and presets

group-game = Durée et équipes
group-deck = Paquets et jokers
group-values = Points des cartes
group-pile = Défausse et pioche
group-melds = Poser et sortir
preset-classic = Classique
preset-classic-line = La partie habituelle, en 500 points
preset-quick = Rapide
preset-quick-line = Deux fois plus courte, en 250 points
preset-five-ten = Cinq-dix
preset-five-ten-line = Cartes à 5 et à 10, avec bonus de sortie
preset-persian = Persan
preset-persian-line = Quatre jokers
preset-marathon = Marathon
preset-marathon-line = Une longue course, en 5 000 points
preset-partnership = En équipes
preset-partnership-line = Un score pour deux
preset-book = Traditionnel
preset-book-line = Deux jokers, et deux paquets à cinq ou plus
preset-sprint = Sprint
preset-sprint-line = Trois manches, en dix minutes

## Card values and length

values-numbers = 2 à 9
values-pictures = 10 au roi
values-queen = Dame de pique
values-ace = As
values-low-ace = As en bas
values-joker = Joker
values-joker-as-card = Joker, compté comme sa carte
length-fixed =
    { $hands ->
        [one] Cette partie durera { $hands } manche.
       *[other] Cette partie durera { $hands } manches.
    }
length-about =
    { $hands ->
        [one] Cette partie durera environ { $hands } manche.
       *[other] Cette partie durera environ { $hands } manches.
    }
length-unsure = Cette partie peut durer de { $fewest } à { $most } manches.
length-endless = Les manches rapportent si peu que l’objectif risque de ne jamais être atteint.
length-with-two-decks = Avec deux paquets, il en faudrait environ { $hands }.

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = { $least } à { $most }
rule-takes-words-and-numbers = { $words }, { $least } à { $most }
rule-needs-value = Il faut une valeur pour { $option }, comme dans { $example }. Au choix : { $takes }.
rule-bad-value = { $option } ne peut pas valoir { $value }. Au choix : { $takes }.
rule-value-in-quotes = { $option } ne peut pas valoir { $value }. Au choix : { $takes }. Envoie la valeur sans guillemets (auto s’écrit null).
rule-bad-value-near = { $option } ne peut pas valoir { $value }. Au choix : { $takes }. Le plus proche est { $nearest }.
rule-bad-seats = Une table a de { $least } à { $most } places. Le plus proche est { $nearest }.
rule-seats-for-teams = En équipes, il faut 4, 6 ou 8 places, pas { $seats }. Choisis { $nearest } places, ou joue sans équipes.
rule-stock-too-small =
    { $decks ->
        [helps] Distribuer { $each } cartes à { $seats } joueurs, sur { $pack }, en laisse moins de { $stock } dans la pioche. Distribues-en { $fewer } par joueur, ou prends deux paquets.
       *[other] Distribuer { $each } cartes à { $seats } joueurs, sur { $pack }, en laisse moins de { $stock } dans la pioche. Distribues-en { $fewer } par joueur.
    }
rule-unknown-option-near = L’option { $name } n’existe pas. Tu voulais dire { $nearest } ?
rule-unknown-option = L’option { $name } n’existe pas. Choisis parmi { $known }.
rule-unknown-preset-near = La variante { $name } n’existe pas. Tu voulais dire { $nearest } ?
rule-unknown-preset = La variante { $name } n’existe pas. Choisis parmi { $known }.
terminal-rule-sheet-option = { $help } ({ $takes } ; par défaut { $default })
terminal-rule-sheet-value = { $value } : { $rule }
terminal-rule-sheet-defaults = les valeurs par défaut
terminal-rule-sheet-others = Les autres options, réglées comme dans classic.
terminal-rule-sheet-example = Par exemple : { $command }

## Illegal moves

refusal-not-a-card = « { $word } » n’est pas une carte. Écris une valeur et une couleur : 7h, 10s, qc.
refusal-game-over = La partie est terminée : on ne peut plus jouer de carte.
refusal-hand-over = La manche est terminée : on ne peut plus jouer de carte.
refusal-not-your-turn = Ce n’est pas ton tour.
refusal-already-drew = Tu as déjà pioché ou pris. Maintenant, pose, ajoute ou jette.
refusal-draw-first = Pioche d’abord, ou prends dans la défausse : un tour commence par là.
refusal-take-first = Prends ou passe d’abord : un tour commence par là.
refusal-play-before-discard = Tu as pris { $card } dans la défausse : joue cette carte avant de jeter.
refusal-just-taken = Tu viens de prendre { $card } : à cette table, tu ne peux pas rejeter cette carte aussitôt.
refusal-nothing-to-undo = Rien à annuler : on n’annule que les poses, les ajouts et la prise de ce tour, jamais une carte piochée ni une annonce « Rummy ! ».
refusal-too-many-undos = Tu as utilisé tes { $most } annulations pour ce tour.
refusal-too-many-undos-in-hand = Tu as utilisé tes { $most } annulations pour cette manche.
refusal-stock-not-empty = Tu ne peux passer que si la pioche est vide. Pioche ou prends.
refusal-stock-empty = La pioche est vide. Prends dans la défausse, ou passe pour terminer la manche.
refusal-take-leaves-no-discard = Tu ne peux pas prendre { $card } : une fois cette carte jouée, tu n’aurais rien à jeter.
refusal-take-needs-new-meld = Tu ne peux pas prendre { $card } : cette carte ne forme aucune nouvelle combinaison, et ici tu n’as pas le droit de l’ajouter à une autre.
refusal-take-needs-own-meld = Tu ne peux pas prendre { $card } : pour ajouter cette carte, tu dois d’abord avoir posé une combinaison.
refusal-take-ace-at-wrong-end = Pour jouer { $card }, il faudrait un as à un bout de la suite où cette table l’interdit.
refusal-take-unplayable = Tu ne peux pas prendre { $card } : cette carte ne forme aucune combinaison et ne va nulle part sur la table.
refusal-no-calling = À cette table, personne n’annonce « Rummy ! ».
refusal-call-wrong-time = Tu ne peux annoncer « Rummy ! » qu’après une carte jetée, et avant que quelqu’un pioche ou prenne.
refusal-call-own-discard = Tu ne peux pas annoncer « Rummy ! » : c’est toi qui viens de jeter.
refusal-call-barred = Tu ne peux pas annoncer « Rummy ! » : après une fausse annonce, tu dois d’abord jouer un tour.
refusal-bad-count =
    { $count ->
        [1] La défausse n’a qu’une carte : tu ne peux prendre que celle-là.
       *[other] La défausse a { $count } cartes : prends-en de 1 à { $count }.
    }
refusal-only-jokers = Une combinaison doit avoir au moins une carte qui n’est pas un joker.
refusal-too-few-cards = Il faut au moins trois cartes pour une combinaison : { $cards }, c’est trop peu.
refusal-no-set = { $cards }, ce n’est ni un brelan ni un carré : il faut trois ou quatre cartes de même valeur, toutes de couleurs différentes.
refusal-no-meld = { $cards }, ce n’est pas une combinaison : un brelan ou un carré n’a qu’une valeur, et une suite qu’une couleur.
refusal-round-the-corner = { $cards }, ce n’est pas une suite : l’as va en bas (A-2-3) ou en haut (D-R-A), jamais entre le roi et le 2.
refusal-ace-at-wrong-end =
    { $end ->
        [low] À cette table, l’as est toujours en bas : A-2-3, mais jamais D-R-A.
       *[high] À cette table, l’as est toujours en haut : D-R-A, mais jamais A-2-3.
    }
refusal-no-run = { $cards }, ce n’est pas une suite : les cartes doivent se suivre, sans trou ni doublon.
refusal-meld-complete =
    { $kind ->
        [set] Tu ne peux pas ajouter { $cards } à { $meld_cards } : ce carré est complet.
       *[run] Tu ne peux pas ajouter { $cards } à { $meld_cards } : cette suite est complète.
    }
refusal-not-in-set = Tu ne peux pas ajouter { $cards } à { $meld_cards } : un brelan ou un carré n’accepte que sa valeur, une fois par couleur.
refusal-not-in-run = Tu ne peux pas ajouter { $cards } à { $meld_cards } : une suite s’allonge par ses bouts, dans sa couleur, sans trou et jamais au-delà de l’as.
refusal-ambiguous = Il y a plusieurs façons de jouer { $cards } : choisis-en une.
refusal-no-swapping = À cette table, on n’échange pas les jokers.
refusal-play-before-swap = Tu as pris { $card } dans la défausse : joue cette carte avant d’échanger.
refusal-meld-first = Tu ne peux pas ajouter { $cards } avant d’avoir posé une combinaison.
refusal-keep-a-discard = Jouer { $cards } viderait ta main, et à cette table on sort en jetant une carte.
refusal-new-meld-only = Tu as pris { $card } : cette carte doit aller dans une nouvelle combinaison.
refusal-strands-card = Jouer { $cards } bloquerait la carte { $card }, que tu as prise dans la défausse et dois jouer ce tour-ci.
refusal-fits-nothing = Aucune combinaison sur la table n’accepte { $cards }.
refusal-no-joker-on-table = Aucun joker sur la table ne remplace { $card }.
refusal-no-joker-in-meld = Aucun joker de cette combinaison ne remplace { $card }.
refusal-no-such-meld =
    { $count ->
        [0] Cette combinaison n’existe pas : il n’y en a pas encore sur la table.
       *[other] Cette combinaison n’existe pas : il y en a { $count } sur la table.
    }
refusal-not-held = Tu n’as pas la carte { $card }.
refusal-named-too-often = Tu as indiqué la carte { $card } plus de fois que tu ne l’as en main.

## Unreadable requests

refusal-not-a-code = Ce n’est pas un code de table. Un code compte { $length } lettres et chiffres, jamais 0, O, 1, I, L, B, G, S, U ni Z.
refusal-deal-link-for-page = Ce lien mène à une donne, pas à une table. Ouvre-le dans un navigateur.
refusal-binary-frame = Envoie le JSON dans des trames texte, pas binaires.
refusal-nested-too-deeply = Ce message a trop de niveaux d’imbrication.
refusal-malformed = Ce message est mal formé : { $detail }
refusal-name-length = Un nom fait de 1 à { $most } caractères, et celui-ci en a { $length }.
refusal-name-controls = Un nom ne peut contenir ni caractère de contrôle ni saut de ligne.
refusal-name-accents = Un nom ne peut pas avoir autant d’accents et de signes combinés.
refusal-name-invisible = Un nom doit avoir au moins un caractère visible.
refusal-chat-length = Un message fait de 1 à { $most } caractères, et celui-ci en a { $length }.
refusal-chat-controls = Un message ne peut contenir ni caractère de contrôle ni saut de ligne.

## A room's refusals

refusal-muted = L’hôte a mis tes messages en sourdine.
refusal-player-gone = Cette personne n’est plus à la table.
refusal-watching-until-seated = Tant que tu n’as pas ta place, tu ne fais que regarder.
refusal-players-only = Tu n’as pas de place, et seuls les joueurs peuvent faire ça.
refusal-pause-overruled = Les autres viennent de mettre fin à une longue pause. Tu pourras en refaire une après ce tour.
refusal-already-a-bot = { $name } est déjà un robot.
refusal-watchers-full = { $count } personnes regardent déjà.
refusal-bad-token = Ce jeton ne donne aucune place ici. Rejoins la table pour en demander une.
refusal-full-and-started = La partie a commencé. Tu peux regarder, ou demander la place d’un robot ou la tienne.
refusal-seats-taken = Toutes les places sont prises. Tu peux regarder, ou demander la place d’un robot ou la tienne.
refusal-remove-host = L’hôte peut partir, mais on ne peut pas l’exclure.
refusal-only-standing-in = Tu remplaces l’hôte : tu peux seulement faire avancer la partie.
refusal-host-away = C’est réservé à l’hôte, qui n’est pas là.
refusal-cant-host = { $name } ne peut pas être l’hôte : ni un robot, ni une personne partie ou dont la place est prêtée.
refusal-host-is-here = L’hôte est là et peut passer la main.
refusal-takeover-asked = { $name } a déjà demandé à devenir l’hôte.
refusal-takeover-too-soon = Tu ne peux le demander qu’une fois par jour.
refusal-unknown-to-host = Seule une personne déjà là à la dernière visite de l’hôte peut le demander, tant que son absence n’a pas duré { $days } jours.
refusal-stand-in-only = C’est réservé à la personne qui remplace l’hôte.
refusal-host-only = C’est réservé à l’hôte.
refusal-named-host-only = C’est réservé à l’hôte, { $host }.
refusal-away-timer-off = away_seconds va de { $least } à { $most } et ne se désactive pas : la partie attendrait sans fin.
refusal-seat-occupied = { $name } occupe cette place.
refusal-game-still-on = La partie est en cours. Joue-la jusqu’au bout, ou arrête-la.
refusal-too-many-people = Une table accueille { $most } personnes au plus. Demande à l’hôte de retirer quelqu’un.
refusal-sit-out-in-game = Ça se fait entre deux parties. Pour arrêter maintenant, quitte la table : un robot jouera tes cartes.
refusal-sit-out-people-only = Seule une personne peut aller sur le banc. Un robot, on le retire.
refusal-no-seat-to-take = Toutes les places sont prises. Quelqu’un doit d’abord aller sur le banc, ou l’hôte ajouter une place.
refusal-nobody-seated = Personne n’a pris place. Il faut au moins une personne pour jouer.
refusal-no-place-here = Tu ne fais pas partie de cette table. Rejoins-la d’abord.
refusal-slow-calls = Pas d’annonce « Rummy ! » en différé : il faudrait que tout le monde regarde en même temps.
refusal-no-hurry = En différé, on ne presse personne. Après { $days } jours, tout joueur peut confier le tour à un robot.
refusal-too-many-seated = { $count } personnes ont une place. Retire d’abord quelqu’un.
refusal-already-started = La partie a déjà commencé.
refusal-no-such-seat = Cette place n’existe pas : la table en a { $count }.
refusal-stale-call = La partie a avancé entre-temps. Ton annonce arrive trop tard.
refusal-stale-move = La partie a avancé entre-temps. Regarde à nouveau.
refusal-whose-turn = C’est à { $name } de jouer.
refusal-paused-by-host = L’hôte a mis la partie en pause.
refusal-paused-to-gather = La partie est en pause jusqu’au retour de tout le monde.
refusal-never-dealt = Tu n’as pas reçu de cartes dans cette partie.
refusal-deal-link-ended = Ce lien ne mène à aucune donne. Il est peut-être mal copié, ou expiré. Demandes-en un nouveau.
refusal-deal-link-damaged = Ce lien vers une donne est incomplet. Redemande-le, et copie-le en entier.
refusal-no-such-position = Cette manche ne peut pas être rejouée à partir de là.
refusal-practice-is-private = C’est l’entraînement de quelqu’un. Personne ne peut le rejoindre ni le regarder.
refusal-not-in-practice = Ce n’est pas possible dans un entraînement.
refusal-no-seat-in-game = Cette partie n’avait pas de place { $seat }.
refusal-hints-off = L’hôte a désactivé les conseils.
refusal-hint-out-of-turn = Attends ton tour pour demander un conseil.
refusal-too-many-claims = Trop de monde attend déjà une réponse de l’hôte.
refusal-claim-closed = Cette demande de place n’est plus en cours.
refusal-promise-is-hosts = Cette place est promise. C’est à l’hôte de revenir dessus.
refusal-room-locked = L’hôte a verrouillé cette table.
refusal-turned-away-today = L’hôte t’a refusé l’accès à cette table. Tu pourras redemander dans un jour.
refusal-asked-too-often = Trop de demandes sont parties d’ici aujourd’hui. Réessaie demain, ou demande à l’hôte de déverrouiller la table.
refusal-too-many-loans = Trop de places sont prêtées en attendant le retour de l’hôte.
refusal-claim-hosts-seat = La place de l’hôte ne se demande que sous son nom.
refusal-claim-free-seat = Cette place n’est à personne. Si elle est libre, rejoins simplement la table.
refusal-nothing-to-claim = Aucun robot n’a de place, et aucune personne déconnectée ne s’appelle { $name }.
refusal-which-namesake = Plusieurs personnes absentes s’appellent { $name }. Précise la place.
refusal-still-connected = { $name } est toujours en ligne. Il faut jusqu’à une minute pour repérer une coupure. Sinon, choisis une autre place.
refusal-seat-promised = Cette place ({ $owner }) est promise à { $name }.

## Waiting for a seat

waiting-allowed =
    { $when ->
        [rematch] On t’accorde la place occupée par { $owner } dès la revanche.
       *[deal] On t’accorde la place occupée par { $owner } dès la prochaine donne.
    }
waiting-nobody-here = Personne n’est là pour te donner la place occupée par { $owner }. On demandera dès que quelqu’un arrivera.
waiting-host-away = L’hôte n’est pas là. D’ici une minute, on demandera à quelqu’un d’autre la place occupée par { $owner }.
waiting-asked = On a demandé à { $host } de te donner la place occupée par { $owner }.
waiting-knocked = On a demandé à l’hôte de te laisser entrer.
waiting-others-asked = L’hôte n’est pas venu : on a demandé aux autres la place occupée par { $owner }.
waiting-for-hosts-seat = C’est la place de l’hôte : personne ne peut la donner pour l’instant. Si { $host } ne vient pas dans les { $days } jours suivant la demande, un autre joueur pourra te la prêter. Un appareil ou un lien de récupération de { $host } l’ouvre tout de suite.
waiting-for-lone-hosts-seat = C’est la place de l’hôte, et personne d’autre ne peut la prêter. Seul un appareil ou un lien de récupération de { $host } peut l’ouvrir.
notice-will-move =
    { $when ->
        [rematch] { $owner } changera d’appareil à la revanche.
       *[deal] { $owner } changera d’appareil à la prochaine donne.
    }
notice-will-borrow =
    { $when ->
        [rematch] { $name } emprunte sa place à { $owner } dès la revanche.
       *[deal] { $name } emprunte sa place à { $owner } dès la prochaine donne.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] Quelqu’un qui dit être { $name } emprunte cette place dès la revanche.
       *[deal] Quelqu’un qui dit être { $name } emprunte cette place dès la prochaine donne.
    }
notice-will-take =
    { $when ->
        [rematch] { $name } remplacera { $owner } à la revanche.
       *[deal] { $name } remplacera { $owner } à la prochaine donne.
    }
notice-returned = { $owner } a retrouvé sa place.
notice-reclaimed = { $owner } a changé d’appareil.
notice-lent = { $name } remplace { $owner } jusqu’à son retour.
notice-given = { $name } remplace désormais { $owner }.
notice-replaced-by-bot = { $name } n’est plus à la table. Le robot { $bot } prend sa place.
notice-can-only-lend = Tu peux seulement la prêter, le temps que la personne absente revienne.
notice-borrowed-from = place empruntée à { $owner }
notice-recovery-link-ended = Ton lien de secours ne marche plus : un appareil qui a pu l’avoir a été déconnecté.
notice-removed = { $name } n’est plus à la table.
notice-renamed = { $old } s’appelle maintenant { $name }.
notice-stand-in = { $name } fait avancer la partie en l’absence de l’hôte.
notice-host-again = { $name } est de nouveau l’hôte.
notice-new-host = { $name } est maintenant l’hôte.
announcement-bot-moved = Un robot a joué à ta place.
announcement-weaker-bot =
    { $against ->
        [people] Le serveur n’a pas pu calculer le coup d’un robot, et un robot plus faible l’a joué.
       *[other] Le serveur n’a pas pu calculer le coup d’un robot, et un robot plus faible l’a joué. Cette partie compte comme jouée contre des robots de niveau { $level }.
    }
announcement-restored = Le serveur a été restauré depuis une sauvegarde et est revenu au { $back_at }. Tout ce qui a suivi est perdu.
announcement-takeover = { $name } demande à devenir l’hôte. Ce sera fait le { $due_at }, sauf si { $host } revient avant.
announcement-takeover-ended = Quelqu’un avait demandé à devenir l’hôte. L’hôte est de retour et garde son rôle.
announcement-host-replaced = Après ta longue absence, quelqu’un d’autre est l’hôte depuis le { $replaced_at }.
announcement-now-host = L’hôte n’est pas revenu : c’est toi maintenant.
announcement-host-appointed = La personne qui gère le serveur a nommé { $name } hôte.
announcement-let-back-in = La personne qui gère le serveur a rendu l’accès à { $name } sur un nouvel appareil, le { $back_at }.
result-changed-hands = { $holder } a fini la partie à la place occupée par { $name }. Elle compte pour { $name } (manches reçues : { $hands } sur { $total }).
result-shared-seat = Quelqu’un d’autre a tenu un temps la place occupée par { $name }. Elle compte pour { $name } (manches reçues : { $hands } sur { $total }).

## Goodbyes

goodbye-room-locked = L’hôte a verrouillé cette table.
goodbye-left = Tu as quitté la table, et un robot a pris ta place.
goodbye-seat-returned = Ta place a été rendue à { $owner }.
goodbye-unseated = Tu n’as plus de place à cette table.
goodbye-table-deleted = La personne qui gère le serveur a supprimé cette table.
goodbye-signed-out = Cet appareil a été déconnecté.
goodbye-claim-refused = Cette place ne t’a pas été accordée.
goodbye-knock-refused = Ta demande d’entrée n’a pas été acceptée.
goodbye-claim-moved = Ta demande de place est maintenant ouverte sur un autre de tes appareils.
goodbye-owner-back = { $owner } est de retour et garde sa place.
goodbye-promise-withdrawn = Cette place ne t’est plus promise.

## Push notices

push-title = Rummy 500 : { $table }
push-turn = { $name }, à toi de jouer.
push-reminder =
    { $hours ->
        [one] { $name }, c’est toujours à toi. Dans { $hours } heure, un robot jouera ce tour pour toi.
       *[other] { $name }, c’est toujours à toi. Dans { $hours } heures, un robot jouera ce tour pour toi.
    }
push-claim = { $name }, quelqu’un demande une place.
push-come = { $name }, quelqu’un demande ta place. Ouvre la table pour la garder.
push-takeover = { $name }, quelqu’un demande à devenir l’hôte. Ce sera fait dans { $days } jours, sauf si l’hôte revient.
push-now-host = { $name }, tu es maintenant l’hôte.
push-rematch = { $name }, la table attend que tu lances la revanche.
push-go-on = { $name }, la partie reste en pause jusqu’à ce que tu la reprennes.
push-start = { $name }, la table attend que tu distribues.
push-game-over = { $name }, la partie est terminée. Viens voir le résultat.
listed-start = À toi de distribuer
listed-go-on = En pause jusqu’à ce que tu reprennes
listed-paused = Mise en pause par l’hôte
listed-rematch = À toi de lancer la revanche
listed-answer = Quelqu’un demande une place
listed-come = Quelqu’un demande ta place : ouvre pour la garder
listed-takeover = Quelqu’un demande à devenir l’hôte
listed-asked = Tu as demandé une place
listed-allowed = Une place t’a été accordée

## People and devices

refusal-no-such-person = Cet appareil n’est pas connecté au nom de cette personne.
refusal-name-on-device = Une personne qui partage un appareil avec toi s’appelle déjà { $name }. Choisis un autre nom.
refusal-no-such-face = Ce visage n’existe pas. Voici les choix possibles : { $faces }.
refusal-no-device-key = Cet appareil n’a pas de clé. Dans un navigateur, autorise les cookies de ce site et recharge la page.
refusal-key-ended = Cet appareil a été déconnecté et il lui faut une nouvelle clé. Recharge la page ou mets à jour le client du terminal, puis réutilise le lien.
refusal-bad-link = Ce lien a déjà servi, est trop ancien, a été remplacé ou a pris fin à la déconnexion d’un appareil. Utilise un lien plus récent. Sans lien ni appareil connecté, demande à la personne qui gère le serveur de te rendre l’accès.
refusal-link-not-needed = Cet appareil est déjà connecté sous le nom { $name } : tu n’as plus besoin de ce lien.
refusal-not-a-link = Ce lien d’ajout d’appareil est incomplet. Copie-le en entier, avec ce qui suit le #.
refusal-bad-owner-link = Ce lien de gestion a déjà servi, a été remplacé ou a plus de { $minutes } minutes. Pour en avoir un autre, lance ceci là où tourne le serveur : { "rummy owner" }
refusal-not-owner = Seule la personne qui gère le serveur peut faire cela.
refusal-merge-owner = { $name } gère ce serveur : ses parties ne peuvent pas passer à une autre personne.
refusal-person-gone = Cette personne n’est plus sur ce serveur.
refusal-not-known = Ce serveur est privé. Demande à quelqu’un qui joue ici de t’inviter à une table. Ensuite, tu pourras créer les tiennes.
link-is-way-back = Ce lien vient de la personne qui gère le serveur. Il déconnecte { $name } de tous les autres appareils, et ses tables sont prévenues. Un robot termine ses manches en cours.
link-shared-device = Cet appareil est partagé avec { $names }. Quiconque l’a en main pourra supprimer n’importe quelle table : ton propre téléphone est plus sûr.
problem-backup-failed = La dernière sauvegarde a échoué : { $why }
problem-no-backups = Rien n’est sauvegardé. Donne un dossier au serveur avec { $flag }.
problem-nearly-full = Le stockage est presque plein : personne ne peut créer de table. Libère de la place ou supprime des tables.
problem-workers = Les robots échouent sans cesse : les conseils et les meilleurs robots sont plus faibles. La machine manque peut-être de mémoire.
problem-no-trusted-proxy = Tous les joueurs partagent les limites d’une seule adresse. Indique ton proxy ou ton tunnel au serveur avec { $flag }.
refusal-too-many-devices = Tu as déjà { $most } appareils. Déconnectes-en un d’abord.
refusal-too-many-users = { $most } personnes utilisent déjà cet appareil. L’une d’elles doit d’abord se déconnecter.
refusal-settings-too-big = Tes réglages ne peuvent pas dépasser { $kibibytes } Kio.
refusal-merge-has-devices = Fusion impossible : { $name } a d’autres appareils. Déconnecte-les d’abord.
server-unreadable-person = Tes données sur ce serveur sont abîmées, ou demandent un serveur plus récent. Elles sont conservées.

## Figures

figures-from = Depuis
figures-games = Parties
figures-wins = Vict.
figures-mean-hand = Moy. par manche
figures-lost = Perte par manche
figures-people = D’autres personnes
figures-hands =
    { $count ->
        [one] Score de ta seule manche : { $best }.
       *[other] Sur { $count } manches, ta moyenne est de { $mean } et ton record de { $best }.
    }
figures-reviews =
    { $count ->
        [0] Analyse une manche pour voir les points que tu perds.
        [one] Points perdus : { $lost }, dans ta seule manche analysée.
       *[other] Points perdus : { $lost } par manche, sur tes { $count } manches analysées.
    }
figures-what-counts = Une partie compte si elle va à son terme et que tu en as joué au moins la moitié. Contre des robots seuls, elle compte au niveau le plus faible rencontré.
page-figures = Tes statistiques
terminal-column-reviewed = Manches analysées
terminal-no-figures = Aucune partie n’a encore compté. Les statistiques sont tenues par un serveur : { "rummy play" } n’y ajoute rien. Pour une partie contre des robots qui compte : { "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] facile
        [casual] amateur
        [normal] normal
        [sharp] rusé
        [strong] fort
        [expert] expert
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] Ne regarde que quelques cartes de la défausse, et ne se soucie pas de ta main.
        [casual] Creuse peu dans la défausse, et oublie ce que tu as pris.
        [normal] Voit toute la défausse, retient ce que tu as pris et pose tout ce qui peut l’être.
        [sharp] Jette des cartes en appât puis les reprend, et attend parfois avant de poser.
        [strong] Sème des cartes dans la défausse et garde ses combinaisons pour un plus gros coup.
       *[expert] Sème des cartes, garde ses combinaisons et simule chaque choix avant de jouer.
    }
ladder-record = Gagnées : { $wins } sur { $games }
ladder-beaten = Battu
ladder-next = À suivre
page-ladder = L’échelle
page-ladder-next = À suivre : { $name }
page-ladder-play = Défier { $name }
page-ladder-count = Battus : { $beaten } sur { $levels }
ladder-won = Tu as battu le niveau { $level } !
ladder-top = C’est le sommet de l’échelle.
page-level-bot = robot { $level }
terminal-level-line = { $names } ({ $level }) : { $line }
terminal-type-climb = Tape { "climb" } pour affronter le niveau { $level }.
terminal-nothing-to-climb = Gagne d’abord une partie contre des robots seuls, sous le niveau le plus haut.
terminal-play-next = Pour jouer ici le niveau suivant : { $command }

## Hints

coach-sentences = { $first } { $rest }
hint-quick = Ce n’est qu’un conseil rapide.
hint-draw = Pioche une carte.
hint-pass = Passe, ce qui termine la manche.
hint-take =
    { $count ->
        [1] Prends { $card }.
       *[other] Prends jusqu’à { $card }.
    }
hint-meld =
    { $points ->
        [one] Pose { $cards } : { $points } point.
       *[other] Pose { $cards } : { $points } points.
    }
hint-lay-off =
    { $points ->
        [one] Ajoute { $cards } à { $meld_cards } : { $points } point.
       *[other] Ajoute { $cards } à { $meld_cards } : { $points } points.
    }
hint-swap = Échange { $card } contre le joker, qui remplace n’importe quelle carte.
hint-and-go-out = Ta main est alors vide, et tu sors.
hint-gives-up = Tu renonces ainsi à prendre jusqu’à { $card }.
hint-discard-last = Jette { $card } : c’est ta dernière carte, et tu sors.
hint-discard = Jette { $card }.
hint-keep = Garde { $card }.
hint-discard-loner = Jette { $card } : cette carte ne va avec aucune des tiennes.
hint-discard-loner-but-for-joker = Jette { $card } : cette carte ne va qu’avec ton joker, qui va avec tout.
hint-discard-twin = Jette une carte { $card } : tu l’as en double, et les deux ne peuvent pas aller dans la même combinaison.
hint-discard-from-last-meld = Jette { $card } : tes trois cartes forment une combinaison, mais la poser ne te laisserait rien à jeter.
hint-discard-from-pair =
    { $count ->
        [0] Jette { $card } : cette carte va avec { $cards }, mais aucune carte encore cachée n’en ferait une combinaison.
        [1] Jette { $card } : cette carte va avec { $cards }, mais une seule carte encore cachée en ferait une combinaison.
       *[other] Jette { $card } : cette carte va avec { $cards }, mais il faut l’une de { $count } cartes encore cachées pour en faire une combinaison.
    }
hint-discard-despite-pair = Jette { $card }, même si cette carte va avec { $cards }.
hint-plant = Sème { $card } : jette cette carte, pour la reprendre plus tard avec tout ce qui sera jeté dessus.
hint-holding-too = En attendant, garde { $plays }.
hint-hold = Jette { $card } et garde { $plays }.
hint-stay-in = Tu pourrais sortir, mais reste en jeu : jette { $card } et garde { $plays }.
hint-then = Ensuite, { $steps }.
step-swap = récupère le joker
step-put-those-down = pose ce qui rapporte
step-put-down = pose { $plays }
step-put-many-down = pose { $count } cartes
step-hold-back = garde { $plays }
step-discard = jette { $card }
step-plant = sème { $card }
step-go-out = sors
coach-meld = { $cards }
coach-melds = { $count } combinaisons
coach-lay-off = { $cards } (en ajout)
odds-about = environ { $times } fois sur { $out_of }
odds-hardly-ever = moins d’une fois sur 20
odds-nearly-always = plus de 19 fois sur 20
cause-makes =
    { $points ->
        [one] Ça te donne { $plays } : { $points } point.
       *[other] Ça te donne { $plays } : { $points } points.
    }
cause-spare =
    { $count ->
        [1]
            { $points ->
                [one] Tu ramasses une carte en trop, qui peut te coûter { $points } point.
               *[other] Tu ramasses une carte en trop, qui peut te coûter { $points } points.
            }
       *[other]
            { $points ->
                [one] Tu ramasses { $count } cartes en trop, qui peuvent te coûter { $points } point.
               *[other] Tu ramasses { $count } cartes en trop, qui peuvent te coûter { $points } points.
            }
    }
cause-anyones = Si tu laisses { $card }, n’importe qui peut prendre cette carte.
cause-joker = Un joker remplace n’importe quelle carte.
cause-pairs =
    { $count ->
        [1] { $card } peut te servir : avec { $cards }, une carte encore cachée en ferait une combinaison.
       *[other] { $card } peut te servir : avec { $cards }, { $count } cartes encore cachées en feraient une combinaison.
    }
cause-pile-no-use = Rien dans la défausse ne rapporte pour l’instant.
cause-card-no-use = { $card } ne rapporte rien pour l’instant.
cause-good-draws =
    { $count ->
        [1] Sur les { $unseen } cartes que tu ne vois pas, { $count } rapporterait tout de suite.
       *[other] Sur les { $unseen } cartes que tu ne vois pas, { $count } rapporteraient tout de suite.
    }
cause-can-wait = { $card } peut attendre, le temps que la défausse grossisse.
cause-take-would-make =
    { $count ->
        [1]
            { $points ->
                [one] Prendre { $card } te donnerait { $plays }, soit { $points } point.
               *[other] Prendre { $card } te donnerait { $plays }, soit { $points } points.
            }
       *[other]
            { $points ->
                [one] Prendre jusqu’à { $card } te donnerait { $plays }, soit { $points } point.
               *[other] Prendre jusqu’à { $card } te donnerait { $plays }, soit { $points } points.
            }
    }
cause-but-spare =
    { $count ->
        [1]
            { $points ->
                [one] Mais tu ramasses une carte en trop, qui peut te coûter { $points } point.
               *[other] Mais tu ramasses une carte en trop, qui peut te coûter { $points } points.
            }
       *[other]
            { $points ->
                [one] Mais tu ramasses { $count } cartes en trop, qui peuvent te coûter { $points } point.
               *[other] Mais tu ramasses { $count } cartes en trop, qui peuvent te coûter { $points } points.
            }
    }
cause-dig =
    { $points ->
        [one] Au prochain tour, tu peux prendre jusqu’à { $card } pour poser { $plays }, soit { $points } point.
       *[other] Au prochain tour, tu peux prendre jusqu’à { $card } pour poser { $plays }, soit { $points } points.
    }
cause-still-there = La carte est encore là { $odds }.
cause-feeds =
    { $points ->
        [one] Avec { $cards }, tu servirais { $name }, qui pourrait poser { $plays }, soit { $points } point.
       *[other] Avec { $cards }, tu servirais { $name }, qui pourrait poser { $plays }, soit { $points } points.
    }
cause-seen-taken = Tu as vu { $name } prendre { $cards }.
cause-opens = Sur la table, ça permettrait aux autres d’ajouter { $cards }.
cause-plant-later = Avec une combinaison en main, tu peux semer plus tard pour rafler la défausse.
cause-plant-wins = Une carte semée revient avec tout ce qui est jeté dessus.
cause-scores-more =
    { $points ->
        [one] Ça rapporte tout de suite { $points } point de plus.
       *[other] Ça rapporte tout de suite { $points } points de plus.
    }
cause-goes-out = Ça termine la manche, et tout ce que les autres ont en main compte en moins.
cause-behind = Sortir pourrait finir la partie avec { $name } en tête : tu as { $yours } contre ses { $theirs }, moins ce qui lui reste en main.
cause-pairs-left =
    { $count ->
        [0] Il ne reste aux autres aucune paire à combiner avec cette carte.
        [1] Il reste une paire que les autres pourraient combiner avec cette carte.
       *[other] Il reste { $count } paires que les autres pourraient combiner avec cette carte.
    }
cause-taken = Quelqu’un prend la carte jetée avant ton prochain tour { $odds }.
cause-none-safer = Mais aucune autre carte n’est beaucoup plus sûre à jeter.
cause-worth =
    { $points ->
        [one] Tant que tu l’as en main, elle peut te coûter { $points } point.
       *[other] Tant que tu l’as en main, elle peut te coûter { $points } points.
    }
cause-safer = Jeter { $card } est plus sûr que jeter { $other_card } : la première carte est prise { $odds }, la seconde { $other_odds }.
cause-fewer-pairs = Il reste moins de paires à combiner avec la première : { $count } contre { $other_count }.
cause-someone-goes-out = Quelqu’un sort avant ton prochain tour { $odds }.
cause-hand-ends = Avec si peu de pioche, la manche finit avant ton prochain tour { $odds }.
cause-caught =
    { $points ->
        [one] Tes cartes te coûteraient alors { $points } point.
       *[other] Tes cartes te coûteraient alors { $points } points.
    }
cause-caught-with =
    { $points ->
        [one] Tu perdrais alors { $points } point avec { $cards }.
       *[other] Tu perdrais alors { $points } points avec { $cards }.
    }

## Lessons

lesson-comparison = Tour { $turn } : { $better } valait environ { $points } points de plus que { $worse }.
doing-draw = piocher
doing-pass = passer
doing-take =
    { $count ->
        [1] prendre { $card }
       *[other] prendre jusqu’à { $card }
    }
doing-put-down = poser { $plays }
doing-hold-back = garder { $plays }
doing-put-that-down = poser ça
doing-hold-that-back = garder ça
doing-make = former { $cards }
doing-discard = jeter { $card }
doing-plant = semer { $card }
doing-go-out = sortir
doing-stay-in = rester en jeu
luck-held = Tour { $turn } : garder { $cards } n’était pas une erreur.
luck-nothing-to-play = Tour { $turn } : tu as posé tout ce que tu pouvais.
luck-caught =
    { $points ->
        [one] C’est arrivé cette fois, et il te restait { $points } point en main.
       *[other] C’est arrivé cette fois, et il te restait { $points } points en main.
    }
luck-plant-lost = Tour { $turn } : semer { $card } n’était pas une erreur. Quelqu’un te devance { $odds }, et c’est arrivé cette fois.
lesson-title =
    { $kind ->
        [pile] Des points dans la défausse
        [wait] La défausse pouvait attendre
        [spare] Trop de cartes inutiles
        [draw] Mieux valait piocher
        [keep] Une carte à conserver
        [fed] Attention à ce qui sert aux autres
        [plant] Une occasion de semer
        [dig] Une prise à préparer
        [hold] Mieux valait garder
        [put_down] Les points vont sur la table
        [go_out] Tu pouvais sortir
        [stay_in] Trop tôt pour sortir
        [safer] Il y avait plus sûr à jeter
        [dear] Jette les grosses cartes à temps
        [praise] Ton meilleur coup
        [luck] De la malchance, pas une erreur
       *[other] Il y avait un meilleur coup
    }
terminal-lesson-none = Manche { $hand } : rien de nettement mieux n’a été trouvé.
terminal-lesson-heading = Manche { $hand }, d’après ce que tu pouvais savoir alors :
terminal-lesson-hand-label = main
terminal-lesson-pile-label = défausse
terminal-lesson-table-label = table
terminal-lesson-pile-empty = vide
terminal-lesson-for-player = Pour { $name } :
terminal-lesson-working = Simulation de la manche { $hand }…

## Saved games

terminal-record-plot-hands =
    { $hands ->
        [one] { $hands } manche
       *[other] { $hands } manches
    }
terminal-record-plot-successor = { $earlier }, puis { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified =
    { $hands ->
        [one]
            { $moves ->
                [one] Vérifié : { $hands } manche et { $moves } coup ; donnes et scores concordent tous.
               *[other] Vérifié : { $hands } manche et { $moves } coups ; donnes et scores concordent tous.
            }
       *[other]
            { $moves ->
                [one] Vérifié : { $hands } manches et { $moves } coup ; donnes et scores concordent tous.
               *[other] Vérifié : { $hands } manches et { $moves } coups ; donnes et scores concordent tous.
            }
    }
terminal-record-without-proofs = Certaines donnes sont sans preuve, comme celles de l’arène. On vérifie seulement qu’elles contiennent les bonnes cartes.
terminal-record-totals = Totaux : { $totals }.
terminal-record-too-few-hands =
    { $hands ->
        [one] L’enregistrement compte { $hands } manche.
       *[other] L’enregistrement compte { $hands } manches.
    }
terminal-record-no-such-player = { $name } n’est pas dans cette partie. Ses joueurs sont { $players }.
terminal-record-unreadable = Impossible de lire { $path } : { $detail }.
terminal-record-refused = Le fichier { $path } est refusé. { $why }
record-too-big = Il dépasse { $mebibytes } Mio, ce qui n’arrive à aucun enregistrement.
record-wrong-format = Ce n’est pas un enregistrement de partie : son "format" n’est pas "{ $format }".
record-wrong-version = Sa "version" n’est pas entre 1 et { $version }. Il faut peut-être un rummy plus récent.
record-version-too-low = Sa "version" est { $claimed }, mais ses règles demandent la version { $version }.
record-rules-dropped = Ses règles n’ont pas les options de la version { $version } : il vient donc d’un ancien rummy. Réenregistre la partie avec un plus récent, ou depuis la page.
record-cut-short = Il est tronqué ou abîmé à la ligne { $line }, colonne { $column }.
record-unreadable-byte = Il est tronqué ou abîmé à l’octet { $byte }.
record-other-file = Ce n’est pas un enregistrement de partie. Ceux-ci finissent par .json et se créent depuis une table.
record-too-slow = Il est trop long à rejouer pour être une vraie partie.
record-nested-too-deeply = Il a trop de niveaux d’imbrication pour être un enregistrement.
record-damaged = Il est abîmé : { $detail }
record-wrong-hand-count =
    { $hands ->
        [one] Il a { $hands } manche, mais hand_count vaut { $claimed }.
       *[other] Il a { $hands } manches, mais hand_count vaut { $claimed }.
    }
record-bad-rules = Ses règles : { $why }
record-dealt-after-end = Manche { $hand }, la donne : la partie était déjà terminée.
record-wrong-secret = Manche { $hand }, la donne : le secret ne correspond pas à son engagement.
record-wrong-deck = Manche { $hand }, la donne : le paquet n’est pas celui que produisent le secret et l’entropie.
record-proof-missing = Manche { $hand }, la donne : sa preuve manque.
record-not-a-shuffle = Manche { $hand }, la donne : son paquet ou sa nouvelle pioche n’est pas un mélange des bonnes cartes.
record-stopped-after-end = Manche { $hand }, sa fin : elle est dite interrompue, mais la partie était gagnée.
record-wrong-hand-number = Manche { $hand }, son numéro : il indique { $claimed }.
record-wrong-players = Manche { $hand }, ses joueurs et leur entropie : la partie a { $seats } places.
record-wrong-dealer = Manche { $hand }, la donne : c’était à la place { $seat } de distribuer.
record-no-such-seat = Manche { $hand }, coup { $move } : il n’y a pas de place { $seat }.
record-illegal-move = Manche { $hand }, coup { $move }, place { $seat } : { $why }
record-hand-unfinished = Manche { $hand }, après le coup { $move } : la manche n’est pas terminée.
record-wrong-tallies = Manche { $hand }, son score : tallies est faux.
record-wrong-score = Manche { $hand }, son score : { $field } est faux. Les coups donnent { $right }.

## The arena

arena-playing = En cours
arena-faults =
    { $games ->
        [one] { $games } partie a eu une erreur. La première : { $fault }
       *[other] { $games } parties ont eu une erreur. La première : { $fault }
    }
arena-folder-not-empty = { $folder } n’est pas vide. Indique un dossier nouveau ou vide.
arena-cannot-save = Impossible d’enregistrer les parties dans { $folder } : { $error }.
arena-saved = Leurs enregistrements sont dans { $folder }.
arena-bot = Robot
arena-wins = Vict.
arena-share = Part
arena-interval = Intervalle à 95 %
arena-margin = Écart
arena-thinking =
    Réflexion, ms :
    moy., p99, max.
arena-range = { $low } à { $high }
arena-summary = Parties : { $games }, manches : { $hands }, erreurs : { $faults }.

## The server's refusals

server-not-started = La partie n’a pas encore commencé.
server-too-many-changes = Tu as modifié cette table trop souvent. Tu pourras recommencer après la partie.
server-no-such-room = Aucune table n’a ce code ici. Vérifie-le ; une table inutilisée finit aussi par expirer.
server-unreadable-room = La partie enregistrée de cette table est abîmée, ou demande un serveur plus récent. Elle est conservée.
server-no-hand-finished = Aucune manche n’est encore terminée.
server-no-hand-of-game = Aucune manche de la partie { $game } n’est encore terminée.
server-hand-unfinished = La manche { $hand } n’est pas terminée.
server-store-away = Le serveur n’a pas accès à son stockage pour l’instant. Renvoie ta demande.
server-not-in-room = Commence par créer, rejoindre, reprendre ou regarder une table.
server-already-seated = Cette connexion a déjà une place. Ouvres-en une autre pour une deuxième place.
server-full = Ce serveur est plein. Réessaie plus tard.
server-nearly-full = Ce serveur est presque plein, et garde le reste pour les parties en cours.
server-busy = Le serveur est trop occupé pour une analyse. Réessaie bientôt.
server-too-many-watchers = { $count } personnes regardent déjà depuis ton adresse.
server-too-many-claims = Trop de monde demande déjà cette place depuis ton adresse.

## Web Push

push-unknown-service = Les notifications de ce navigateur passent par un service que ce serveur n’utilise pas. Essaie Chrome, Edge, Firefox ou Safari.
push-bad-keys = Les clés de notification de ce navigateur sont abîmées. Désactive les notifications, puis réactive-les.

## Replays and uploads

server-too-busy-to-replay = Le serveur est trop occupé pour te remontrer la manche. Réessaie bientôt.
server-too-many-uploads = Trop de parties enregistrées sont ouvertes sur le serveur. Réessaie dans une minute.
server-uploaded-too-much = Trop de parties enregistrées envoyées depuis ton adresse. Réessaie dans { $seconds } s.
server-looked-back-too-much = Trop de manches passées ont été ouvertes depuis ton adresse. Réessaie dans { $seconds } s.
server-upload-too-big = Ce fichier dépasse { $mebibytes } Mio, le maximum ici. Si c’est une très longue partie, { "rummy replay" } l’ouvre dans un terminal.
server-upload-refused = Impossible d’ouvrir ce fichier. { $why }
server-upload-overruns = Ce morceau dépasse la taille indiquée pour le fichier.
server-no-upload = Il manque au serveur un morceau du fichier. Renvoie-le depuis le début.

## Rate limits

server-too-many-frames = Beaucoup trop de trames. Au revoir.
server-too-many-messages = Trop de messages. Réessaie dans { $seconds } s.
server-too-many-rooms = Trop de nouvelles tables depuis ton adresse. Réessaie dans { $seconds } s.
server-too-many-practices = Trop d’entraînements depuis ton adresse. Réessaie dans { $seconds } s.
server-too-many-guesses = Trop de codes erronés depuis ton adresse. Réessaie dans { $seconds } s.
server-too-many-connections = Cette place a trop de connexions ouvertes. Réessaie dans { $seconds } s.
server-short-of-room = Ce serveur manque d’espace, et tu en as beaucoup utilisé. Réessaie dans { $seconds } s.
server-you-stored-too-much = Tu as fait stocker trop de données au serveur. Réessaie dans { $seconds } s.
server-address-stored-too-much = Ton adresse a fait stocker trop de données au serveur. Réessaie dans { $seconds } s.

## The terminal

terminal-unnamed-host = L’hôte
terminal-unnamed-seat = Place { $seat }

## The table as it stands

terminal-title-room = Table { $code }
terminal-title-hand = manche { $hand }
terminal-title-hand-of = manche { $hand } sur { $hands }
terminal-title-tie-break = manche { $hand }, pour départager
terminal-title-hands =
    { $hands ->
        [one] { $hands } manche
       *[other] { $hands } manches
    }
terminal-title-lobby = salon
terminal-title-target = en { $target }
terminal-title-locked = verrouillée
terminal-free-seat = libre
terminal-note-you = toi
terminal-note-stand-in = hôte par intérim
terminal-note-host = hôte
terminal-note-team = équipe { $team }
terminal-note-bot = robot { $level }
terminal-note-left = a quitté
terminal-note-away = pas là
terminal-note-covered = un robot joue
terminal-note-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
terminal-note-barred = annonce interdite
terminal-column-cards = Cartes
terminal-column-on-table = Posé
terminal-column-total = Total
terminal-row-melds = Table
terminal-row-stock = Pioche
terminal-stock-size =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
terminal-pile-top = ←dessus
terminal-row-pile = Défausse
terminal-pile-empty = vide
terminal-row-hand = Main

## Under the table

terminal-their-turn = C’est à { $name } de jouer.
terminal-type-start = Tape { "start" } quand tout le monde est là. Des robots prennent les places libres.
terminal-awaiting-start = { $name } doit lancer la partie.
terminal-type-help-lobby = Pour les places, les robots et les règles maison, tape { "help lobby" }.
terminal-game-over = La partie est terminée.
terminal-game-over-no-winner = La partie est terminée, et personne ne gagne.
terminal-type-rematch = Tape { "rematch" } pour rejouer, { "save" } pour l’enregistrer, ou { "quit" }.
terminal-host-can-rematch = { $name } peut lancer une revanche.
terminal-type-save = Tape { "save" } pour l’enregistrer, ou { "quit" }.
terminal-paused-type-go = L’hôte a mis en pause. Tape { "go" } pour reprendre.
terminal-paused = L’hôte a mis en pause.
terminal-everyone-back = Tout le monde est de retour.
terminal-gathering-type-go = Pause : on attend { $names }. Tape { "go" } pour reprendre sans attendre.
terminal-gathering = Pause : on attend { $names }.
terminal-press-enter = Appuie sur Entrée pour la manche suivante, ou tape { "review" } pour analyser celle-ci.
terminal-awaiting-ready-type-deal = On attend { $names }. Tape { "deal" } pour distribuer tout de suite.
terminal-awaiting-ready = On attend { $names }.
terminal-may-call = Si une carte de la défausse se joue sans les tiennes, tape { "r" } pour annoncer « Rummy ! ».
terminal-stalling =
    { $count ->
        [one] La manche s’arrête dans { $count } tour si personne ne pioche ni ne pose de carte.
       *[other] La manche s’arrête dans { $count } tours si personne ne pioche ni ne pose de carte.
    }
terminal-type-back = Un robot joue pour toi tant que d’autres sont là. Tape { "back" } pour jouer.
terminal-your-turn = À toi :
terminal-you-can = Au choix : { $commands }
terminal-do-draw = pioche ({ "draw" }).
terminal-do-pass = { "pass" } pour terminer la manche.
terminal-do-draw-or-take = pioche ({ "draw" }), ou prends une carte [marquée] (ex. : { $example }).
terminal-do-pass-or-take = { "pass" } pour terminer la manche, ou prends une carte [marquée] (ex. : { $example }).
terminal-do-play = joue la carte { $card }, que tu as prise.
terminal-do-discard = jette pour finir ton tour ({ "d" } et une carte, ex. : { $example }).

## Clocks and claims

terminal-turn-countdown = Temps restant pour ce tour : { $seconds } s.
terminal-cover-countdown-type-extend = Un robot remplace { $name } dans { $seconds } s. Tape { "extend" } pour attendre plus, ou { "cover" } pour ne plus attendre.
terminal-cover-countdown = Un robot remplace { $name } dans { $seconds } s.
terminal-seat-promised =
    { $when ->
        [rematch] La place { $seat } ({ $holder }) passe à { $name } à la revanche.
       *[deal] La place { $seat } ({ $holder }) passe à { $name } à la prochaine donne.
    }
terminal-seat-only-lent = Comme l’accord ne vient pas de l’hôte, la place n’est que prêtée.
terminal-seat-yours-soon =
    { $when ->
        [rematch] La place { $seat } est à toi dès la revanche. D’ici là, tu regardes.
       *[deal] La place { $seat } est à toi dès la prochaine donne. D’ici là, tu regardes.
    }
terminal-claim-by-namesake = Une personne appelée { $name } demande la place occupée par { $holder }.
terminal-claim = { $name } demande à remplacer { $holder }.
terminal-knock = { $name } demande à entrer.
terminal-own-claim = Tu as demandé à remplacer { $holder }. Pour y renoncer, tape { "sit out" }.
terminal-type-takeover-off = Pour y renoncer, tape { "takeover off" }.
terminal-claim-unanswered = { $name } n’a pas répondu.
terminal-type-allow-name = Tape { "allow" } { $name } ou { "deny" } { $name }.
terminal-type-allow = Tape { "allow" } (accepter) ou { "deny" } (refuser).
terminal-overdue-move = { $name } se fait attendre. Tape { $command } pour qu’un robot joue à sa place.
terminal-overdue-start = { $name } n’a pas lancé la partie. Tape { "start" } pour distribuer quand même.
terminal-overdue-pause = { $name } laisse la partie en pause depuis longtemps. Tape { "go" } pour reprendre.
terminal-overdue-rematch = { $name } n’a pas lancé de revanche. Tape { "rematch" } pour rejouer.

## The running account

terminal-event-laid-off =
    { $who ->
        [you] Tu ajoutes { $cards } à { $meld_cards } (combinaison { $meld }).
       *[other] { $name } ajoute { $cards } à { $meld_cards } (combinaison { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] Tu échanges { $card } contre le joker dans { $meld_cards } (combinaison { $meld }).
       *[other] { $name } échange { $card } contre le joker dans { $meld_cards } (combinaison { $meld }).
    }
terminal-deal-checked = ✓ Donne vérifiée : fixée avant le jeu, et mélangée avec l’aléa de ce client.
terminal-deal-unchecked = Donne partiellement vérifiée : conforme à la preuve du serveur, mais ce client n’a pas participé au mélange.
terminal-deal-check-failed = ✗ DONNE NON CONFORME : les cartes ne correspondent pas à la preuve du serveur, ou il n’en fournit pas.
terminal-connected-again = Connexion rétablie.
terminal-now-seated = Tu es maintenant à la place { $seat }.
terminal-waiting = { $reason } En attente…
terminal-connection-lost = Connexion perdue. Ta partie ne risque rien ; reconnexion…
terminal-news-gone = { $name } n’est plus à la table.
terminal-news-takeover-withdrawn = La demande pour devenir l’hôte a été retirée.
terminal-news-bot-sat = Le robot { $name } a pris place.
terminal-news-sat = { $name } a pris place.
terminal-news-back = { $name } est de retour.
terminal-news-left = { $name } a quitté la table.
terminal-news-away = { $name } n’est pas là.
terminal-news-covered = Un robot joue maintenant pour { $name }.
terminal-news-uncovered = Le robot ne joue plus pour { $name }.
terminal-news-muted = L’hôte a mis { $name } en sourdine.
terminal-news-unmuted = L’hôte a rendu la parole à { $name }.
terminal-news-more-time = { $name } a obtenu plus de temps.
terminal-news-promise-lapsed = { $name } n’attend plus de place.
terminal-news-owner-back = { $name } est de retour, et retrouve sa place après cette manche.
terminal-news-rule = Nouvelle règle : { $rule }
terminal-news-locked = La table est verrouillée.
terminal-televisions-stay = Une télévision allumée le reste, sauf si l’hôte tape { "lock all" }.
terminal-news-unlocked = La table est de nouveau ouverte.
terminal-news-hints-on = Les conseils sont activés.
terminal-news-hints-off = Les conseils sont désactivés.
terminal-news-paused = La partie est en pause.
terminal-news-unpaused = La partie reprend.
terminal-news-turn-time =
    { $seconds ->
        [0] Les tours ne sont plus chronométrés.
       *[other] Un tour est maintenant limité à { $seconds } secondes.
    }
terminal-news-away-time = Un robot remplace maintenant une personne absente après { $seconds } secondes.
terminal-news-watchers =
    { $count ->
        [0] Personne ne regarde.
        [one] { $count } personne regarde.
       *[other] { $count } personnes regardent.
    }

## Score sheets

terminal-sheet-you = { $name } (toi)
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins } (n’a plus de place)
terminal-games-won = Parties gagnées : { $tally }.
terminal-sheet-title = Scores après la manche { $hand }
terminal-sheet-title-of = Scores après la manche { $hand } sur { $hands }
terminal-sheet-lead-shared = Égalité en tête : on joue une manche de plus.
terminal-sheet-not-counted = Cette manche ne compte pas : la partie a été arrêtée avant sa fin.
terminal-column-hand-number = Manche
terminal-type-score = Pour voir les cartes d’une manche, tape par exemple : { $example }
terminal-sheet-played =
    { $played ->
        [0] { $name } n’a rien posé
       *[other] { $name } a posé { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } n’a rien posé ; il lui restait { $held_cards }
       *[other] { $name } a posé { $tabled_cards } ; il lui restait { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } n’a rien posé, et avait en main { $held_cards }
       *[other] { $name } a posé { $tabled_cards }, et avait en main { $held_cards }
    }
terminal-column-team = Équipe
terminal-column-hand-points = Manche
terminal-column-table = Posé
terminal-column-held = Main
terminal-column-bonus = Bonus
terminal-sheet-winners =
    { $count ->
        [1]
            { $points ->
                [one] { $names } gagne avec { $points } point !
               *[other] { $names } gagne avec { $points } points !
            }
       *[other]
            { $points ->
                [one] { $names } gagnent avec { $points } point !
               *[other] { $names } gagnent avec { $points } points !
            }
    }

## A standing table

terminal-unseated = Sans place : { $people }
terminal-name-with-notes = { $name } ({ $notes })
terminal-one-then-another = { $first }, { $second }
terminal-note-wants-seat = veut une place
terminal-sitting-out = Tu es sur le banc. Pour jouer, tape { "sit in" }.
terminal-sitting-out-next = Tu seras sur le banc à la prochaine partie. Pour jouer, tape { "sit in" }.
terminal-seat-after-game = Tu n’as pas de place dans cette partie. Tu en auras une après, s’il en reste.
terminal-seat-when-free = Tu n’as pas encore de place. Tu en auras une dès que possible.
terminal-type-sit-out-absent =
    { $count ->
        [1] { $names } n’est pas là. Pour distribuer sans cette personne, tape d’abord { "sit out absent" }.
       *[other] { $names } ne sont pas là. Pour distribuer sans ces personnes, tape d’abord { "sit out absent" }.
    }
terminal-news-joined-unseated = { $name } a rejoint la table, sans place.
terminal-news-sits-out = { $name } est sur le banc.
terminal-news-sits-out-next = { $name } sera sur le banc à la prochaine partie.
terminal-news-plays-next = { $name } jouera la prochaine partie.
terminal-news-wants-seat = { $name } aimerait une place à la prochaine partie.
terminal-news-table-name = La table s’appelle maintenant { $table }.
terminal-news-no-table-name = La table n’a plus de nom.
terminal-sit-how = Tape { "sit out" } ou { "sit in" }. L’hôte peut ajouter un nom : { "sit out Bo" }
terminal-nobody-absent = Toutes les personnes qui ont une place sont là.
terminal-rename-to-what = Donne ton nouveau nom pour cette table, par exemple : { "rename Al" }
terminal-title-how = Donne le nom de la table, par exemple { "title Sundays" } ; ou tape { "title off" }.
terminal-standings-which = Tape { "standings" } pour cette saison, ou { "standings all" }.
terminal-season-how = Pour remettre le classement à zéro, tape { "season new" }. Le classement général est conservé.
terminal-standings-all-time = Classement général
terminal-standings-season = Classement de la saison { $season }
terminal-standings-since = Classement de la saison { $season }, depuis le { $date }
terminal-no-standings = Aucune partie n’a encore compté.
terminal-column-games = Parties
terminal-column-wins = Vict.
terminal-column-points = Points
terminal-column-best-hand = Manche record
terminal-no-past-games = Aucune partie ne s’est encore terminée ici.
terminal-column-game = Partie
terminal-column-ended = Fin
terminal-column-result = Résultat
terminal-past-result =
    { $count ->
        [0] Annulée : { $totals }
        [one] { $names } a gagné : { $totals }
       *[other] { $names } ont gagné : { $totals }
    }
terminal-type-games = Pour les parties plus anciennes, tape : { $command }
terminal-type-game = Pour les scores d’une partie, tape { $command }. Ajoute au besoin { "review" }, { "replay" } ou { "save" }.
terminal-game-how = Tape par exemple { "game 3" }, { "game 3 score 2" }, { "game 3 review 2" }, { "game 3 replay" } ou { "game 3 save" }.
terminal-help-table-topic = Banc, classement, parties passées et jeu en différé.
terminal-help-sit = Banc, jusqu’à { "sit in" }. Hôte : { "sit out Bo" }, { "sit out absent" }.
terminal-help-rename = Changer ton nom à cette table.
terminal-help-standings = Voir le classement de la saison ; ou { "standings all" }.
terminal-help-season = Hôte : remettre le classement à zéro.
terminal-help-title = Hôte : nommer la table ; ou { "title off" }.
terminal-help-slow = Hôte : jouer en différé, sans se presser ; ou { "slow off" }.
terminal-help-days = Hôte : limiter les tours en différé ; ou { "days off" }.
terminal-help-replay = Revoir la dernière manche, cartes visibles ; ou { "replay 2" }.
terminal-help-games = Lister les parties jouées ici.
terminal-help-game = Voir ses scores. Ajoute au besoin { "review" }, { "replay" } ou { "save" }.

## Slow games in the terminal

terminal-title-slow = en différé
terminal-slow-rule =
    { $days ->
        [0] Partie en différé : viens quand tu veux, un tour n’a pas de limite de temps.
        [one] Partie en différé : un robot joue le tour au bout de { $days } jour.
       *[other] Partie en différé : un robot joue le tour au bout de { $days } jours.
    }
terminal-deal-is-coming = La manche suivante va être distribuée.
terminal-turn-deadline = Si ce tour n’est pas joué d’ici le { $when }, un robot le jouera.
terminal-overdue-slow-turn = { $name } n’a pas joué depuis { $days } jours. Tape { "cover" } pour confier ce seul tour à un robot.
terminal-since-your-turn = Depuis ton dernier tour :
terminal-missed-hand = Fin de la manche { $hand } de la partie { $game } :
terminal-news-slow = Cette table joue maintenant en différé : on peut s’absenter sans souci.
terminal-news-live = Cette table ne joue plus en différé.
terminal-news-turn-days =
    { $days ->
        [0] En différé, un tour n’a plus de limite de temps.
        [one] En différé, un tour est maintenant limité à { $days } jour.
       *[other] En différé, un tour est maintenant limité à { $days } jours.
    }
terminal-slow-on-or-off = Tape { "slow on" } ou { "slow off" }.
terminal-days-examples = { "days 3" }, ou { "days off" }
terminal-days-range = Choisis de 1 à { $most } jours, ou tape { "days off" }.

## Rules and bots in the terminal

terminal-seats-disagree = { "--seats" }, { "--opponents" } et une liste { "--bots" } fixent chacun le nombre de joueurs, et ici ils se contredisent.
terminal-name-the-bots-level = Indique un niveau, par exemple { "bots expert" }. Choisis parmi { $levels }.
terminal-which-bot = Indique aussi le robot, par exemple { "bot expert 3" }. Pour tous, tape { "bots expert" }.
terminal-name-a-pace = Ce rythme n’existe pas. Choisis parmi { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] Les robots jouent à un rythme tranquille.
        [fast] Les robots jouent vite.
       *[normal] Les robots jouent à un rythme normal.
    }
terminal-news-bots-level = Les robots qui complètent la table ou remplacent quelqu’un passent au niveau { $level }.
terminal-type-ok = Tape { "ok" } pour jouer ce coup.
terminal-no-hint-yet = Il n’y a pas de conseil à suivre. Tape d’abord { "hint" }.
terminal-hint-is-stale = La partie a avancé depuis ce conseil. Tape { "hint" } pour en avoir un autre.
terminal-target-is-idle = L’objectif de points est sans effet jusqu’à { "rules hands=off" }.
terminal-option-is-idle = { $option } est sans effet avec les autres règles.
terminal-column-left-in-hand = En main
terminal-points-range = { $least } à { $most }
terminal-type-two-decks = Tape { $command }.
terminal-preset-or-kept = Pars d’une variante ({ "--preset" }) ou de règles enregistrées ({ "--kept" }), pas des deux.
terminal-no-such-kept-rules = Tu n’as pas enregistré de règles « { $name } ». Tu as { $names }.
terminal-no-kept-rules = Aucune règle enregistrée. Enregistres-en dans le salon de la page, puis relie ce terminal à ce navigateur avec { "rummy link" }.
terminal-target-or-hands = Une partie s’arrête à un total ({ "--target" }) ou après un nombre de manches ({ "--hands" }). N’en donne qu’un.
terminal-flag-and-rule-disagree = { $flag } et { $rule } se contredisent. N’en donne qu’un.

## Your own bot

terminal-no-such-opponent = Le robot « { $name } » n’existe pas. Choisis parmi { $levels }, ou indique le tien sous la forme { "module:function" }.
terminal-bot-not-loaded = Le robot { $bot } ne s’est pas chargé.
terminal-bot-raised = Le robot { $bot } a levé une exception.
terminal-bot-ended = Le robot { $bot } a mis fin à son processus.
terminal-bot-late = Le robot { $bot } n’a pas répondu en { $seconds } s, et a été arrêté.
terminal-bot-gave-no-move = Le robot { $bot } a renvoyé { $value }, qui n’est pas un coup.
terminal-bot-illegal = Le robot { $bot } a joué le coup interdit { $move }. { $reason }
terminal-bot-substituted = Le robot { $level } finit cette manche pour { $name }, qui sera rechargé pour la suivante.

## Replaying a saved game

terminal-replay-title = Manche { $hand } · { $place } sur { $count }
terminal-replay-keys = → ou Entrée : avancer   ← : reculer   ↓ ↑ : manche suiv./préc.   { "q" } : quitter

## Typing a command

terminal-held-for-calls = Un instant : les autres peuvent encore annoncer « Rummy ! ».
terminal-not-sent = Rien n’a été envoyé : pas encore de connexion. Réessaie dans un instant.
terminal-line-too-long = Cette ligne dépasse { $limit } caractères.
terminal-choose-a-number = Choisis un numéro de 1 à { $count }.
terminal-type-its-number = Tape son numéro, ou une autre commande.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } en bas de la combinaison { $meld } : { $meld_cards }
        [high] { $cards } en haut de la combinaison { $meld } : { $meld_cards }
       *[none] { $cards } sur la combinaison { $meld } : { $meld_cards }
    }
terminal-choice-swap = dans la combinaison { $meld } : { $cards }
terminal-takes-no-words = Cette commande se tape seule. Pour discuter, commence par { "say" }.
terminal-reconnecting = Reconnexion…
terminal-number-prompt = numéro
terminal-draw-takes-no-card = { "draw" } tire la première carte de la pioche. Pour une carte de la défausse, tape : { "take 6d" }
terminal-name-a-pile-card = Indique une carte de la défausse, comme { $example }, ou un nombre de 1 à { $count }.
terminal-not-in-pile = La carte { $card } n’est pas dans la défausse.
terminal-which-meld = Quelle combinaison ?
terminal-no-meld = Tu n’as aucune combinaison à poser pour l’instant. Un exemple : { "meld 7h 7s 7d" }
terminal-which-lay-off = Quel ajout ?
terminal-name-a-lay-off = Indique les cartes, et si tu veux la combinaison et le bout : { "lay qc" }, { "lay as 2 low" }
terminal-which-joker = Quel joker ?
terminal-name-a-swap = Indique la carte que remplace un joker posé, par exemple : { "swap 7h" }
terminal-name-a-discard = Indique une seule carte à jeter, par exemple : { "d 10s" }
terminal-name-a-player = Indique une personne, ou le numéro de sa place. Il y a { $players }.
terminal-no-such-claim = Personne de ce nom ne demande de place.
terminal-no-claim = Personne ne demande de place.
terminal-name-a-claim = Précise qui : { $names } ont fait une demande.
terminal-needs-a-number = Il faut un nombre, par exemple : { $example }
terminal-name-a-level = Les niveaux sont { $levels }, par exemple : { "bot easy" }, ou { "bot easy 3" }
terminal-add-a-seat = Aucune place libre. Ajoutes-en une avec : { $command }
terminal-cover-whom = C’est à toi de jouer. Pour faire remplacer quelqu’un, donne son nom : { "cover Bo" }
terminal-longest-wait = On ne peut pas attendre plus longtemps. Pour arrêter les chronos, tape { "pause" }.
terminal-seconds-range = Choisis de { $least } à { $most } secondes.
terminal-timer-examples = { "timer 60" }, ou { "timer off" }
terminal-hints-on-or-off = Tape { "hints on" } ou { "hints off" }. Pour un conseil, tape { "hint" }.
terminal-takeover-how = Tape { "takeover" } pour demander à devenir l’hôte. Qui l’a demandé peut y renoncer avec { "takeover off" }.
terminal-not-a-borrower = { $name } n’a pas emprunté de place.
terminal-end-how = Cela arrête toute la partie. Tape { "end score" } (le meilleur score gagne), ou { "end abandon" }.
terminal-muted = Tu n’entends plus { $name }.
terminal-unmuted = Tu entends { $name }.
terminal-no-such-hand =
    { $count ->
        [one] La feuille de la partie { $game } compte { $count } manche.
       *[other] La feuille de la partie { $game } compte { $count } manches.
    }
terminal-earlier-game = La partie { $latest } n’a pas encore de manche terminée : voici donc la partie { $game }.
terminal-this-game = Voici la partie { $game }.
terminal-reviewing = Essai d’autres façons de jouer la manche…
terminal-cannot-save = Impossible d’enregistrer ici : { $error }
terminal-saved =
    { $count ->
        [one] Partie { $game } : { $count } manche enregistrée. Pour vérifier : { $command }
       *[other] Partie { $game } : { $count } manches enregistrées. Pour vérifier : { $command }
    }
terminal-sort-how = Trie par { "suit" } (couleur), { "rank" } (valeur) ou { "melds" } (combinaisons) : { "sort rank" }
terminal-no-such-command = « { $word } » n’est pas une commande. Tape { "help" } pour la liste.
terminal-did-you-mean =
    { $count ->
        [1] « { $word } » n’est pas une commande. Tu voulais dire { $first } ? Tape { "help" } pour la liste.
        [2] « { $word } » n’est pas une commande. Tu voulais dire { $first } ou { $second } ? Tape { "help" } pour la liste.
       *[other] « { $word } » n’est pas une commande. Tu voulais dire { $first }, { $second } ou { $third } ? Tape { "help" } pour la liste.
    }

## The help

terminal-help-draw = Piocher (ou simplement { "d" }).
terminal-help-take = Prendre jusqu’à cette carte ; { "take" } seul : celle du dessus.
terminal-help-meld = Poser une combinaison ; { "meld" } seul liste les tiennes.
terminal-help-lay = Ajouter à une combinaison. Où : { "lay qc 2" }, ou { "lay as 2 low" }.
terminal-help-discard = Jeter une carte, ce qui finit ton tour.
terminal-help-undo = Annuler une pose, un ajout ou la prise de ce tour.
terminal-help-hint = Demander un conseil ; { "ok" } joue ensuite le coup.
terminal-help-pass = Terminer la manche quand la pioche est vide.
terminal-help-swap = Échanger cette carte contre le joker qui la remplace.
terminal-help-rummy = Annoncer « Rummy ! » ; { "r 8h" } précise la carte.
terminal-help-say = Discuter.
terminal-help-mute = Mettre en sourdine, jusqu’à { "unmute" }. Hôte : { "mute Bo for all" }.
terminal-help-score = Voir les scores par manche ; { "score 2" } : les cartes de la 2e.
terminal-help-save = Enregistrer les manches terminées ; { "save FILE" } précise où.
terminal-help-review = Dernière manche : tes coups les plus coûteux, et le meilleur.
terminal-help-values = Voir ce que vaut chaque carte à cette table.
terminal-help-sort = Trier par valeur, ou à nouveau par couleur ; ou { "sort melds" }.
terminal-help-log = Afficher tout ce qui s’est passé dans cette manche.
terminal-help-back = Reprendre ta place à un robot.
terminal-help-leave = Céder ta place ; en cours de partie, un robot la prend.
terminal-help-quit = Fermer cette fenêtre. Tu gardes ta place.
terminal-help-ready = Demander la manche suivante (ou simplement Entrée).
terminal-help-go = Reprendre après une pause.
terminal-help-table = Afficher la table.
terminal-help-wait = Dans un script, attendre qu’il y ait un choix à faire.
terminal-help-start = Lancer la partie. Des robots prennent les places libres.
terminal-help-rules = Fixer les règles ; { "rules persian" } repart d’une variante.
terminal-help-seats = Changer le nombre de places.
terminal-help-bot = Ajouter un robot ; { "bot easy 3" } : le placer, ou le changer.
terminal-help-move = Mettre quelqu’un à cette place, pour former les équipes.
terminal-help-remove = Retirer une personne ou un robot.
terminal-help-ban = Retirer une personne et verrouiller la table du même coup.
terminal-can-come-back = { $name } peut revenir, sauf si tu tapes { "lock" }. { "ban" } retire et verrouille à la fois.
terminal-help-lock = Refuser nouveaux venus et spectateurs, jusqu’à { "unlock" }.
terminal-help-allow = Donner à quelqu’un la place demandée.
terminal-help-deny = La refuser, ou reprendre une place promise.
terminal-help-cover = Faire jouer un robot pour quelqu’un jusqu’à son retour.
terminal-help-extend = Attendre quelqu’un une minute de plus, à chaque fois.
terminal-help-patience = Fixer les secondes avant qu’un robot prenne le relais.
terminal-help-timer = Limiter chaque tour à tant de secondes ; ou { "timer off" }.
terminal-help-hints = Désactiver les conseils pour tout le monde ; ou { "on" }.
terminal-help-bots = Voir ou fixer les niveaux ; pour un seul, { "bot expert 3" }.
terminal-help-pace = Fixer le rythme des robots ; ou { "relaxed" }, ou { "normal" }.
terminal-help-deal = Distribuer la manche suivante sans attendre.
terminal-help-pause = Mettre la partie en pause, jusqu’à { "go" }.
terminal-help-end = Arrêter la partie en l’état ; ou { "end abandon" }.
terminal-help-rematch = Après une partie, revenir au salon.
terminal-help-climb = Après avoir battu des robots, jouer le niveau suivant.
terminal-help-host = Confier la table à quelqu’un d’autre.
terminal-help-confirm = Qui emprunte la place en est titulaire : fin du prêt.
terminal-help-takeover = Devenir l’hôte s’il ne revient pas ; ou { "takeover off" }.
terminal-help-help = Expliquer une commande.
terminal-help-joker = Dire ce qu’il remplace ; avec { "joker" } seul, on te le demande.
terminal-help-more = Chat, scores, départ. Et : { "help lobby" }, { "help host" }, { "help table" }.
terminal-help-rules-topic = Comment jouer, avec les règles de cette table.
terminal-help-rules-footer = { "help" } liste les coups. { "rules" } liste les règles maison, et { "help lobby" } explique comment les fixer.
terminal-help-typing = { "10s" }, { "TS" } et { "10♠" } sont la même carte. Tab complète ; ↑ rappelle.

## Joining and leaving

terminal-cannot-save-seat = Impossible d’enregistrer ta place, donc { "rummy resume" } ne la trouvera pas : { $error }
terminal-parting-gave-up = Tu as renoncé à la place que tu attendais.
terminal-parting-promised =
    { $when ->
        [rematch] La place { $seat } est à toi dès la revanche. Pour revenir : { $command }
       *[deal] La place { $seat } est à toi dès la prochaine donne. Pour revenir : { $command }
    }
terminal-parting-covered = Un robot a ta place. Pour revenir : { $command }
terminal-parting-kept = Ta place est gardée. Pour revenir : { $command }
terminal-room-code = Le code de ta table est { $code }.
terminal-invite-link = Tes proches ouvrent ce lien, ou le donnent à { "rummy join" } : { $link }
terminal-link-is-local = Il ne marche que sur cette machine. Pour les autres, lance le serveur avec { "--lan" }.
terminal-bot-move-refused = le coup du robot était { $move }. { $reason }
terminal-ask-for-a-seat = Aucune place libre. En demander une à l’hôte ?
terminal-ask-to-be-let-in = Demander à l’hôte de te laisser entrer ?
terminal-ask-all-the-same = La demander quand même ?
terminal-request-is-kept = La demande reste si tu fermes cette fenêtre. { $command } y ramène, ou l’annule avec { "--withdraw" }.
terminal-request-withdrawn = Ta demande de place est annulée.
terminal-which-request = Indique une demande de place, par le code de la table et au besoin { "--name" }. Pour voir les tiennes : { "rummy resume --list" }
terminal-add-claim = { $reason } Pour en demander une, ajoute { "--claim" } ; pour venir sans place, { "--unseated" }.
terminal-add-knock = { $reason } Pour demander à entrer, ajoute { "--knock" } ; pour une place que tu avais, { "--claim" }.
terminal-no-saved-games = Tu n’as aucune partie enregistrée.
terminal-token-needs-room = Un jeton s’accompagne de sa table : { "rummy resume CODE --token TOKEN" }
terminal-unreachable = Aucun serveur joignable à { $server } : { $error }.
terminal-no-local-server = Aucun serveur joignable à { $server } : { $error }. Lances-en un avec { "rummy serve" }, ou utilise le lien reçu ou { "--server URL" }.
terminal-refused = Refusé : { $reason }
terminal-open-elsewhere = Cette partie est ouverte dans un autre terminal. Ferme-la d’abord là-bas.
terminal-your-name = Ton nom
terminal-yes-or-no = Tape { "y" } pour oui, ou { "n" } pour non.
terminal-no-such-language = La langue « { $name } » n’est pas disponible. Choisis parmi { $known }.
terminal-taking-another-seat = Tu as déjà une place ici sous le nom { $name }. Tu en prends une autre ; { "rummy resume" } permet d’en retrouver une.
terminal-back-to-own-seat = Tu as déjà une place ici sous le nom { $name }. Y retourner ?
terminal-whose-seat = La table { $code } a ici des places pour { $names }. Ajoute { "--name" }.
terminal-no-seat-in-room-for = Cette machine n’a aucune place enregistrée pour { $name } à la table { $code }. Voir { "rummy resume --list" }.
terminal-no-seat-in-room = Cette machine n’a aucune place enregistrée à la table { $code }. Voir { "rummy resume --list" }.
terminal-no-seat-for = Cette machine n’a aucune place enregistrée pour { $name }. Voir { "rummy resume --list" }.
terminal-no-seat = Cette machine n’a aucune place enregistrée. Voir { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }, { $server } (terminée)
       *[on] { $name }, { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }, contre des robots (terminée)
       *[on] { $name }, contre des robots
    }

## Tables and devices in the terminal

terminal-parting-place-kept = Tu fais toujours partie de la table. Pour revenir : { $command }
terminal-could-join-unseated = Pour venir sans place et attendre la prochaine partie, relance avec { "--unseated" }.
terminal-claim-or-unseated = { "--claim" } demande une place, et { "--unseated" } s’en passe. N’en donne qu’un.
terminal-server-too-old = Le serveur est trop ancien pour ça. Demande à qui le gère de le mettre à jour.
terminal-listed-your-turn = ▶ à toi de jouer
terminal-listed-turn = à { $name } de jouer
terminal-listed-lobby = au salon
terminal-listed-name = « { $table } »
terminal-cannot-keep-key = Impossible de conserver la clé de ce terminal : { $error }
terminal-nobody-yet = Personne n’a encore joué sur un serveur depuis ce terminal. Rejoins une table, ou utilise un lien d’un autre appareil : { "rummy link LINK" }
terminal-nobody-at-server = { $server } ne connaît personne sur ce terminal. Rejoins une table, ou utilise un lien d’un autre appareil : { "rummy link LINK" }
terminal-nobody-called = Personne ici ne s’appelle { $name }. Ce terminal connaît { $names }.
terminal-which-server = Ce terminal a joué sur { $servers }. Ajoute { "--server URL" }.
terminal-which-person = Ce terminal est partagé par { $names }. Ajoute { "--name" }.
terminal-add-yes = Il faut une réponse. Dans un script, ajoute { "--yes" }.
terminal-nothing-changed = Rien n’a été modifié.
terminal-link-flags = { "--recovery" } sert à créer un lien, et { "--merge" } à en utiliser un : { "rummy link LINK" }
terminal-link-made = Sur ton autre appareil, ouvre ce lien, ou donne-le à { "rummy link" }. Il sert une seule fois, dans les { $minutes } minutes. Quiconque l’utilise peut jouer sous le nom { $name } : garde-le pour toi.
terminal-recovery-link-made = Garde ce lien en lieu sûr, hors de cette machine. Si tu perds tous tes appareils, ouvre-le, ou donne-le à { "rummy link" }. Quiconque l’a peut jouer sous le nom { $name }, jusqu’à ce que tu en crées un autre, ou déconnectes ce terminal depuis un autre appareil.
terminal-confirm-new-recovery = { $name } a un lien de secours, qui ne marchera plus. Le remplacer ?
terminal-confirm-link = Ce lien appartient à { $name }, sur { $server }. Ne l’utilise que si c’est toi. Associer ce terminal à { $name } ?
terminal-confirm-owner = Confier à { $name } la gestion du serveur { $server } ?
terminal-now-owner = { $name } gère maintenant le serveur. La page de gestion est dans le navigateur. Pour en ajouter un : { "rummy link" }
terminal-confirm-merge = Ce terminal a ses propres tables, sous le nom { $old }. Les transférer au profil du lien, { $name }, dont les appareils pourront alors y jouer ?
terminal-linked-already = Ce terminal est déjà associé à { $name }. Le lien reste valable.
terminal-linked = Ce terminal est maintenant associé à { $name }. Pour les tables : { "rummy resume --list" }
terminal-merged = Les tables jouées ici sous le nom { $old } sont maintenant à { $name }.
terminal-kept-apart = Les tables jouées ici par { $names } restent à part. Pour les transférer aussi, utilise un nouveau lien avec { "--merge NAME" }.
terminal-person = { $name }, sur { $server }
terminal-column-id = Id
terminal-column-device = Appareil
terminal-column-added = Ajouté
terminal-column-last-used = Dernier usage
terminal-device =
    { $kind ->
        [this] ce terminal
        [terminal] un terminal
        [iphone] un iPhone
        [ipad] un iPad
        [android] un appareil Android
        [mac] un navigateur sur Mac
        [windows] un navigateur sous Windows
        [linux] un navigateur sous Linux
       *[other] un navigateur
    }
terminal-has-recovery-link = Il existe un lien de secours. Pour le remplacer : { "rummy link --recovery" }
terminal-no-recovery-link = Il n’y a pas de lien de secours. Pour en créer un : { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } Pour en créer un autre : { "rummy link --recovery" }
terminal-me-flags = Pour modifier quelque chose, ajoute { "--rename NAME" }, { "--sign-out ID" } ou { "--forget" }.
terminal-one-change = Donne une seule option parmi { "--rename" }, { "--sign-out" } et { "--forget" }.
terminal-no-such-device = { $name } n’a pas cet appareil. Indique { "this" }, ou un id. Il y a { $ids }.
terminal-confirm-sign-out = Déconnecter { $name } sur { $device }, ajouté le { $added } ?
terminal-confirm-last-sign-out = { $name } n’a ni autre appareil ni lien de secours, et ne pourra donc jamais se reconnecter. Déconnecter { $device } ?
terminal-signed-out = { $name } n’a plus accès depuis { $device }.
terminal-confirm-forget = { $name } quittera toutes ses tables, et ses appareils et réglages seront supprimés sur { $server }. Les parties terminées gardent son nom. C’est irréversible. Continuer ?
terminal-forgotten = Le serveur a oublié { $name }. Les parties terminées gardent son nom.

## Cards

card-index-ace = A
card-index-jack = V
card-index-queen = D
card-index-king = R
card-rank-ace = as
card-rank-jack = valet
card-rank-queen = dame
card-rank-king = roi
card-of-clubs = { $rank } de trèfle
card-of-diamonds = { $rank } de carreau
card-of-hearts = { $rank } de cœur
card-of-spades = { $rank } de pique
card-joker = joker
card-joker-as = joker remplaçant { $card }
page-no-cards = rien

## Throughout the page

page-the-host = l’hôte
page-title = Rummy 500
page-description = Joue au Rummy 500 entre amis. Rien à installer, pas d’inscription.
page-needs-javascript = Rummy 500 a besoin de JavaScript.
page-not-loaded = Impossible de charger Rummy 500. Nouvel essai…
page-language = Langue
page-language-of-browser = Automatique ({ $language })
page-language-not-loaded = Impossible de charger cette langue. Vérifie ta connexion.
page-title-your-turn = ▶ À toi · Rummy 500
page-it-is-your-turn = À toi
page-close = Fermer
page-reconnecting = Reconnexion…
page-not-connected = Pas encore de connexion. Réessaie dans un instant.

## Fetched parts

page-part-loading = Chargement…
page-part-unreachable = Chargement impossible. Vérifie ta connexion.
page-part-outdated = Rummy 500 a été mis à jour. Recharge la page pour voir ceci.
page-reload = Recharger

## The first screen

page-finding-table = Recherche de la table…
page-home = Accueil
page-your-name = Ton nom
page-play-bots = Jouer contre des robots
page-new-game = Nouvelle partie
page-against-bots = Contre des robots
page-with-friends = Entre amis
page-learn = Règles
page-shall-we-play = On joue ?
page-shall-we-play-name = On joue, { $name } ?
page-your-turn-name = À toi, { $name }
page-play-your-turn = Jouer ton tour
page-start-table = Créer une table
page-what-a-table-offers = Nomme-la, joue en direct ou en différé.
page-join-with-code = Rejoindre avec un code
page-back = Retour
page-default-name = Anonyme
page-code-or-link = Code ou lien de la table
page-join = Rejoindre
page-your-games = Tes parties
page-confirm-remove-game = Retirer cette partie de la liste ? Pour la continuer, il faudrait redemander ta place.
page-remove-game = Retirer la partie { $code }
page-game-expired = Expirée
page-game-finished = Terminée
page-game-resume = Reprendre
page-game-your-turn = À toi de jouer
page-game-turn-of = À { $name } de jouer
page-game-not-dealt = Pas commencée
page-game-slow = En différé
page-game-place = rang { $place } sur { $of }
page-confirm-unlist = Retirer cette partie de ta liste ? Son lien t’y ramènera toujours.

## A game against bots

page-change = Modifier
page-solo-opponents =
    { $count ->
        [one] { $count } robot { $level }
       *[other] { $count } robots de niveau { $level }
    }
page-solo-hands =
    { $hands ->
        [one] { $hands } manche
       *[other] { $hands } manches
    }
page-solo-target = En { $target } points
page-length = Durée

## The guided hand

page-teach-me = Apprendre
page-teach-me-offer = Tu débutes ? Apprends en 3 minutes.
page-teach-me-line = Une manche, pas à pas.
tutorial-opponents-name = Camille
tutorial-hand = Jouons au Rummy avec Camille ! Ces cartes, c’est ta main. Tu marques des points en posant des cartes sur la table.
tutorial-draw = Un tour commence par une nouvelle carte. Le tas face cachée, c’est la pioche. Pioche une carte !
tutorial-set = Quelle chance, trois 7 ! Trois cartes de même valeur font un brelan, et quatre un carré. C’est une combinaison : tu peux la poser.
tutorial-run = Bravo ! Tu as le 3, le 4 et le 5 de cœur. Trois cartes ou plus qui se suivent, avec le même symbole, font une suite.
tutorial-discard = Super ! Pour finir ton tour, tu dois jeter une carte.
tutorial-pile = Ta carte est dans la défausse, face visible. Voilà un tour entier : tu pioches, tu poses si tu peux, tu jettes. À Camille de jouer !
tutorial-opponents-run = Camille a pioché, puis posé une suite : 8, 9 et 10 de pique. Ensuite, Camille a jeté une dame.
tutorial-draw-again = C’est de nouveau à toi. Commence par piocher.
tutorial-lay-off = Le valet vient après le 10 : ton valet de pique complète donc la suite de Camille. On appelle ça ajouter une carte.
tutorial-keep-queens = Bien joué ! Finis ton tour. Garde tes deux dames : une de plus, et tu as un brelan.
tutorial-lay-off-scores = Ton valet est sur la suite de Camille, mais ses points sont pour toi. À Camille de jouer !
tutorial-opponents-set = Camille a posé trois rois. Maintenant, regarde la défausse. La dame qui te manque est là !
tutorial-dig = Au lieu de piocher, tu peux prendre dans la défausse. Va chercher la dame ! Tu ramasses aussi toutes les cartes qui sont dessus.
tutorial-must-play = Quand tu vas chercher une carte sous les autres, tu dois la jouer dans le même tour. Pose ton brelan de dames !
tutorial-lay-off-again = Avec la dame, tu as ramassé un 7. Il va avec ton brelan de 7.
tutorial-last-card = Plus qu’une carte ! Jette-la, et regarde ce qui se passe.
tutorial-went-out = Tu n’as plus de cartes : on dit que tu sors ! Le jeu s’arrête, et tout le monde compte. Voici les cartes que tu as posées.
tutorial-your-points = Une carte avec un nombre vaut ce nombre. Un valet, une dame ou un roi vaut 10. Les tiennes font { $yours } points !
tutorial-opponents-points = Camille a posé ces cartes. Elles font { $tabled } points.
tutorial-caught = Mais Camille avait encore celles-ci. Les cartes restées en main font perdre des points, et un as en coûte 15 ! Camille en perd { $held }.
tutorial-result = { $tabled } moins { $held }, ça fait { $theirs } pour Camille. Toi, tu as { $yours } : tu es en tête !
tutorial-end = Tu sais jouer au Rummy ! Dans une vraie partie, on redistribue jusqu’à ce que quelqu’un ait { $target } points. Si tu hésites, touche Conseil.
tutorial-against-the-rules = Bien essayé ! { $why }
tutorial-allowed-but-later = Bonne idée : ce coup est permis aussi. Mais apprenons d’abord celui-ci.
tutorial-not-now = Pas encore, mais ce n’est pas grave. Faisons d’abord ceci.
tutorial-read-first = Rien à jouer pour l’instant. Touche Suivant quand tu veux.
tutorial-no-such-step = La manche guidée va de l’étape 0 à l’étape { $last }.
tutorial-tap-cards = Touche { $cards } dans ta main.
tutorial-tap-pile-card = Touche { $card } dans la défausse.
tutorial-put-back = Oups, pas cette carte. Touche encore { $card } pour la remettre.
tutorial-tap-button = Maintenant, touche { $button }.
tutorial-keys = Clavier : Tab pour avancer, ← et → pour changer de carte, Entrée pour toucher.
tutorial-progress = Étape { $step } sur { $steps }
tutorial-guide = Que faire
tutorial-card-points = { $card } : { $points }
tutorial-next = Suivant
tutorial-skip = Passer
tutorial-again = Refaire la leçon
tutorial-play = Jouer contre des robots faciles
tutorial-opponents = Tu vas jouer contre { $count } robots faciles. C’est l’ordinateur qui les fait jouer, comme Camille.

## You and your devices

page-playing-as = Tu joues sous le nom { $name }
page-playing-as-someone-new = Tu joues sous un nouveau profil
page-i-am-someone-else = Je suis quelqu’un d’autre
page-another-name-is-another-person = Cela créera un nouveau profil sur cet appareil. { $name } garde ses parties.
page-you = Nom, avatar et appareils
page-change-name = Renommer
page-renamed = Ton nom a changé, à tes tables aussi.
page-your-face = Ton avatar
page-face =
    { $face ->
        [fox] Renard
        [panda] Panda
        [frog] Grenouille
        [bear] Ours
        [lion] Lion
        [tiger] Tigre
        [rabbit] Lapin
        [cat] Chat
        [koala] Koala
        [hamster] Hamster
        [wolf] Loup
        [unicorn] Licorne
        [owl] Hibou
        [penguin] Manchot
        [raccoon] Raton laveur
        [polar-bear] Ours polaire
        [octopus] Pieuvre
        [turtle] Tortue
        [chick] Poussin
        [whale] Baleine
        [giraffe] Girafe
        [zebra] Zèbre
        [dragon] Dragon
       *[dog] Chien
    }
page-your-devices = Tes appareils
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac ou iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = Terminal
page-device-other = Navigateur
page-device-numbered = { $kind } { $number }
page-this-device = Cet appareil
page-device-dates = Ajout : { $added }, dernier usage : { $seen }
page-sign-out = Déconnecter
page-confirm-sign-out =
    Déconnecter { $name } de l’appareil « { $device } » ?
    { $note }
page-confirm-sign-out-last = C’est ton dernier appareil. Seul ton lien de secours te rendra tes parties. Te déconnecter ?
page-confirm-sign-out-for-good = C’est ton dernier appareil, et tu n’as pas de lien de secours : tu perdras tes parties pour de bon. Te déconnecter ?
page-forget-me = M’oublier
page-forgetting-keeps-games = Le serveur peut t’oublier. Les parties terminées gardent ton nom.
page-confirm-forget-me = Oublier { $name } pour de bon ? Tu quittes toutes tes tables, et tes appareils et réglages sont supprimés. Les parties terminées gardent ton nom.
page-forgotten = Ton profil est effacé. Les parties terminées gardent ton nom.
page-add-device = Ajouter un appareil
page-add-device-how = Ouvre ce lien sur ton autre appareil. Il sert une seule fois, jusqu’à { $time }. Quiconque l’utilise peut jouer en ton nom.
page-add-device-by-pasting = Dans l’appli de l’écran d’accueil, colle-le dans « Rejoindre ».
page-add-terminal = Dans un terminal : { $command }
page-device-link-expired = Le lien a expiré.
page-make-another-link = En créer un autre
page-device-added = L’appareil a été ajouté.
page-make-recovery-link = Créer un lien de secours
page-replace-recovery-link = Remplacer le lien de secours
page-confirm-replace-recovery-link = Remplacer ton lien de secours ? L’ancien ne marchera plus.
page-recovery-link-how = Ce lien te rend tes parties si tu perds tous tes appareils. Il ne s’affiche qu’une fois : garde-le ailleurs, et pour toi, car quiconque l’a peut jouer en ton nom.
page-save-as-file = Télécharger
page-recovery-file = Ouvre ce lien pour rejouer au Rummy 500 sous le nom { $name }. Garde-le pour toi.
page-recovery-nudge = Si tu perds cet appareil, un lien de secours te rend tes parties.
page-no-thanks = Non merci
page-making-link = Création du lien…
page-link-when-online = Le lien sera créé au retour de la connexion.
page-checking-link = Vérification du lien…
page-link-of = Lien pour { $name }
page-recovery-link-of = Lien de secours pour { $name }
page-link-would-add = Il connecte cet appareil sous le nom { $name }, avec toutes ses parties.
page-already-this-device = Cet appareil est déjà connecté sous le nom { $name }.
page-link-was-not-used = Cet appareil n’a pas été ajouté. Pour l’ajouter, rouvre le lien.
page-only-your-own-link = N’utilise qu’un lien que tu as créé toi-même. La personne qui l’a créé peut voir tes cartes et jouer à ta place.
page-merge-me = J’ai joué ici sous le nom { $other }. Transférer ces parties à { $name }.
page-become-owner = Gérer ce serveur
page-owner-explained = Tu verras qui est là, pourras rendre l’accès aux autres et supprimer des tables. Aucune carte n’est montrée.
page-be-owner = Le gérer
page-bot-finishes-hand = Un robot termine cette manche pour toi. Tu rejoues à la suivante.
page-server = Ton serveur
page-server-overview = Aperçu
page-server-tables = Tables
page-server-people = Personnes
page-server-stored = Stocké
page-server-is-well = Tout va bien.
page-server-last-backup = Dernière sauvegarde : { $when }. Conservées : { $kept }.
page-server-no-backup-yet = Il n’y a pas encore de sauvegarde.
page-server-warnings = Alertes dans le journal : { $count }
page-server-closed = Empêcher les inconnus de créer des tables
page-server-closed-explained = Il faudra avoir déjà été à une table avec quelqu’un ici. Une invitation marche toujours.
page-server-still-reading = Le décompte continue : il y en a d’autres.
page-server-search = Chercher un nom ou un code
page-server-nothing-found = Aucun résultat.
page-server-page-of = Page { $page } sur { $pages }
page-server-earlier-page = Page précédente
page-server-later-page = Page suivante
page-server-stage-lobby = En attente
page-server-stage-playing = En partie
page-server-stage-over = Partie terminée
page-server-stage-unreadable = Endommagée
page-server-owner = Gestion
page-server-host = Hôte
page-server-last-here = Dernière visite : { $day }
page-server-no-device = Aucun appareil
page-server-let-back-in = Lui rendre l’accès
page-server-confirm-way-back = { $name } n’a plus aucun appareil ? Une fois utilisé, ce lien déconnecte tous les autres, et ses tables sont prévenues.
page-server-way-back-how = Envoie ceci à { $name } uniquement, à ouvrir sur son nouvel appareil. Il marche une fois, jusqu’au { $until }. Il remplace tout lien précédent.
page-server-forget = Oublier cette personne
page-server-confirm-forget = Oublier { $name } pour de bon ? Cette personne quitte toutes ses tables, et ses appareils et statistiques sont supprimés.
page-server-confirm-host = Nommer { $name } hôte de { $code } ? La table sera prévenue.
page-server-delete-table = Supprimer cette table
page-server-confirm-delete = Supprimer { $code } ({ $table }) pour de bon, avec toutes ses parties et son classement ?
page-not-now = Plus tard
page-device-linked = Cet appareil est connecté sous le nom { $name }.

## Following a link

page-link-opens-no-seat = Ce lien n’ouvre plus aucune place.
page-seat-no-longer-yours = Cette place n’est plus la tienne.
page-who-is-playing = Qui joue ?
page-link-is-for-another-seat = Ce navigateur a déjà une place à cette table, et le lien en ouvre une autre. Les deux seront gardées.
page-open-only-your-seat = Ouvrir une place montre ses cartes : n’ouvre que la tienne.
page-open-link-seat = Ouvrir la place du lien
page-open-browser-seat = Ouvrir la place de ce navigateur
page-play-as = Jouer sous le nom { $name }
page-try-again = Réessayer
page-link-expired = Ce lien a expiré, ou son code est faux.
page-start-new-table = Créer une nouvelle table
page-nobody-of-that-name = Personne de ce nom n’a de place ici.
page-table-by-code = Table { $code }
page-table-is-locked = Cette table est verrouillée, mais tu peux demander à l’hôte de te laisser entrer.
page-ask-to-join = Demander à entrer
page-same-name-for-own-seat = Tu jouais ici ? Donne le même nom.
page-ask-for-my-seat = Demander ma place
page-ask-host = Aucune place libre, mais tu peux en demander une à l’hôte.
page-ask-another-player = Aucune place libre, mais tu peux en demander une. L’hôte n’est pas là : quelqu’un d’autre répondra.
page-ask-and-wait = Aucune place libre, et personne n’est là pour t’en donner une. Tu peux demander, et attendre que quelqu’un arrive.
page-seat-just-taken = Cette place vient d’être prise.
page-table-by-host = Chez { $name }
page-just-watch = Regarder
page-join-unseated = Rejoindre sans place
page-invitation-is-slow = Cette table joue en différé : on joue son tour quand on peut, sur plusieurs jours.
page-close-and-come-back = Tu peux fermer cette page. Pour la réponse, rouvre plus tard le lien de la table sur cet appareil.
page-request-is-listed = Tu peux fermer cette page. La demande reste sur ton écran d’accueil, sur tous tes appareils.
page-every-seat-taken = Toutes les places sont prises. Si l’une se libère, elle sera proposée ici.
page-take-over-from-bot = Remplacer le robot { $name }
page-which-seat = Quelle place
page-any-seat = Peu importe
page-ask-for-a-seat = Demander une place
page-had-a-seat = Tu avais une place ici ? Redemande-la.
page-i-am = Je suis { $name }
page-seat-not-offered = Ma place n’est pas proposée
page-seat-open-elsewhere = Elle est encore ouverte sur un autre appareil. Sur celui-là, choisis « Nom, avatar et appareils » dans le menu, et ajoute celui-ci. Si l’autre est éteint ou fermé, ta place sera proposée ici en une minute au plus.
page-is-this-you = C’est toi ?
page-namesake-is-away = Une personne de ce nom a déjà une place ici, et n’est pas là.
page-yes-i-am = Oui, je suis { $name }
page-someone-else = Non, je suis quelqu’un d’autre
page-nobody-can-answer = Personne ne peut encore répondre
page-waiting-for-answer = En attente d’une réponse…
page-asked-as = Demande faite sous le nom { $name }.
page-cancel-request = Annuler la demande
page-old-browser-can-open = Si la place est à toi, le navigateur où tu jouais peut l’ouvrir sans rien demander.
page-can-only-be-lent = En l’absence de l’hôte, la place ne peut être que prêtée : tu jouerais sous un nouveau profil, sans être l’hôte.
page-gave-up-promised-seat = Tu as renoncé à la place.
page-gave-up-own-seat = Tu as cédé ta place.
page-back-to-table = Revenir à cette table

## The lobby

page-invite-friends = Inviter des amis
page-done = Terminé
page-change-places = Changer de place avec
page-leads-with =
    { $wins ->
        [one] { $name } mène avec { $wins } victoire
       *[other] { $name } mène avec { $wins } victoires
    }
page-bots-fill-seats =
    { $count ->
        [one] Un robot prendra la place libre
       *[other] Des robots prendront les places libres
    }
page-seat-count = { $count } places
page-send-invite = Inviter
page-players = Joueurs
page-rules = Règles
page-house-rules = Règles maison
page-name-and-settings = Nom de la table, robots et délais
page-bots-and-timers = Robots et chronos
page-seats = Places
page-waiting-for-deal = C’est à { $name } de distribuer…
page-deal = Distribuer
page-link-is-local = Ce lien ne marche que sur cet ordinateur. Pour accueillir du monde, lance le serveur avec --lan.
page-table-code = Code de la table
page-link-copied = Lien copié.
page-copy-selected-link = Copie le lien sélectionné.
page-link = Lien
page-copy-link = Copier le lien
page-share = Partager
page-qr-code = QR code du lien
page-keep-your-rules = Garder tes règles ?
page-preset-would-undo = « { $preset } » remplacerait ces règles :
page-add-preset = Garder mes règles et ajouter « { $preset } »
page-start-afresh = Repartir de zéro avec « { $preset } »
page-number-range = Choisis un nombre entier de { $least } à { $most }.
page-rule-auto = Auto
page-rule-is-idle = Avec les autres règles actuelles, cela ne change rien.
page-rules-changed =
    { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
page-rules-changed-from =
    { $count ->
        [one] { $preset } + { $count } changement
       *[other] { $preset } + { $count } changements
    }
page-put-back = Rétablir : { $label }
page-values-tabled = Sur la table
page-values-held = En main
page-values-when-online = Les points s’afficheront au retour de la connexion.
page-name-for-rules = Un nom pour ces règles
page-keep-rules = Enregistrer
page-rules-name-is-a-preset = « { $name } » est déjà une variante. Choisis un autre nom.
page-rules-need-name = Donne d’abord un nom à ces règles.
page-rules-kept = Tes règles sont enregistrées sous le nom « { $name } ».
page-rules-not-stored = Ce navigateur n’enregistre rien, donc ces règles seront perdues quand tu quitteras cette page.
page-your-own-rules = Tes propres règles
page-no-house-rules = Sans règles maison
page-delete-rules = Supprimer { $name }
page-confirm-delete-rules = Supprimer tes règles « { $name } » ?
page-confirm-replace-rules = Remplacer tes règles « { $name } » par celles-ci ?
page-too-many-rules = Tu ne peux plus enregistrer de règles. Supprimes-en d’abord.
page-last-rules-used = Cette table reprend tes dernières règles.
page-last-rules-no-calls = Cette table reprend tes dernières règles, mais personne n’annonce « Rummy ! » en différé.
page-last-rules-unsuited = Tes dernières règles ne conviennent pas à cette table, qui prend donc les règles classiques.
page-working-out-length = Estimation de la durée…
page-use-two-decks =
    { $hands ->
        [one] Prendre deux paquets : environ { $hands } manche
       *[other] Prendre deux paquets : environ { $hands } manches
    }
page-game-is-over = La partie { $game } est terminée.
page-last-game = La dernière partie
page-result = Résultat
page-review = Analyse

## A table's name, and slow games

page-table-name = Nom de la table (facultatif)
page-save-name = Enregistrer
page-name-saved = Le nom est enregistré.
page-kept-for =
    { $days ->
        [one] Le lien ne change pas. La table est conservée { $days } jour après le dernier coup.
       *[other] Le lien ne change pas. La table est conservée { $days } jours après le dernier coup.
    }
page-slow-game = Partie en différé, sur plusieurs jours
page-slow-explained = C’est une partie en différé : joue ton tour quand ça t’arrange.
page-days-for-turn = Délai par tour, avant qu’un robot le joue
page-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
page-turn-may-take-days =
    { $days ->
        [one] Après { $days } jour d’attente, un robot joue le tour.
       *[other] Après { $days } jours d’attente, un robot joue le tour.
    }
page-your-deadline = Joue avant le { $time }, sinon un robot le fera.
page-their-deadline = { $name } a jusqu’au { $time }.
page-overdue-days = La table attend { $name } depuis une semaine ou plus.
page-have-bot-play-turn = Confier ce tour à un robot
page-prompt-may-close = À { $name } de jouer. Tu peux fermer la page.
page-next-hand-is-coming = La manche suivante arrive.
page-since-your-turn = Depuis ton dernier tour
page-show-missed = Voir
page-your-turn-waits = La partie a avancé, et c’est à toi.
page-continue = Continuer
page-next-result = Résultat suivant
page-skip-results = Passer le reste

## Sitting out

page-waiting-for-seats = En attente d’une place ({ $count })
page-sitting-out = Sur le banc ({ $count })
page-sit-out = Ne pas jouer cette partie
page-sit-out-next = Ne pas jouer la prochaine partie
page-play-next-game = Jouer la prochaine partie
page-sit-them-out = Mettre sur le banc
page-give-a-seat = Donner une place
page-you-sit-out = Tu es sur le banc.
page-you-wait-for-seat = Toutes les places sont prises. Tu es sur la liste d’attente.
page-you-asked-for-seat = Tu as demandé à remplacer { $holder }.
page-you-wait-for-next-game = Tu joues la prochaine partie, s’il y a une place.
page-stop-waiting = Rester sur le banc
page-ask-for-bots-seat = Demander la place d’un robot
page-absent =
    { $count ->
        [one] { $names } n’est pas là.
       *[other] { $names } ne sont pas là.
    }
page-absent-seats-go-to = Mets les personnes absentes sur le banc pour faire place à { $waiting }.
page-absent-seats-are-freed = Mets les personnes absentes sur le banc : des robots les remplacent, sauf si tu réduis le nombre de places.
page-absent-lose-nothing = Leurs résultats sont conservés.
page-sit-out-absent = Mettre sur le banc
page-change-name-here = Changer mon nom ici
page-name-at-table = Ton nom à cette table
page-confirm-leave-unseated = Quitter cette table ? Tes résultats restent dans son classement.

## Standings

page-standings = Classement
page-this-season = Cette saison
page-all-time = Général
page-season = Saison { $season }
page-season-since = Saison { $season }, depuis le { $time }
page-no-game-counted = Aucune partie n’a encore compté.
page-column-player = Nom
page-column-games = Parties
page-column-wins = Vict.
page-column-points = Points
page-column-best-hand = Manche record
page-new-season = Lancer une nouvelle saison
page-confirm-new-season = Lancer une nouvelle saison ? Tout le monde repart de zéro. Le classement général est conservé.

## Bots, timers and lock

page-bots = Rythme et niveau des robots
page-bot-pace = Rythme des robots
page-pace =
    { $pace ->
        [relaxed] Tranquille
        [fast] Rapide
       *[normal] Normal
    }
page-bots-level = Niveau des robots
page-level-of = Niveau du robot { $name }
page-level-mixed = Varié
page-turn-time = Temps par tour
page-away-time = Attente en cas d’absence
page-allow-hints = Autoriser les conseils
page-lock-table = Verrouiller la table : ni nouveaux venus ni spectateurs
page-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
page-no-limit = Sans limite
page-turn-may-take =
    { $seconds ->
        [one] Un tour peut durer { $seconds } seconde.
       *[other] Un tour peut durer { $seconds } secondes.
    }
page-turns-not-timed = Les tours ne sont pas chronométrés.
page-hints-allowed = Les conseils sont autorisés.
page-hints-off = Les conseils sont désactivés.
page-bots-are = Les robots qui complètent la table ou remplacent quelqu’un sont de niveau { $level }.
page-bot-covers-after =
    { $seconds ->
        [one] Un robot remplace une personne absente après { $seconds } seconde.
       *[other] Un robot remplace une personne absente après { $seconds } secondes.
    }
page-locked-against-newcomers = La table est verrouillée : ni nouveaux venus ni spectateurs.

## The list of seats

page-confirm-remove-player = Retirer { $name } de la table ?
page-can-come-back = Tant que la table n’est pas verrouillée, le lien permet de revenir.
page-what-a-lock-does = Une fois la table verrouillée, les nouveaux venus devront te demander d’entrer et les spectateurs sortiront. Une télévision allumée le reste.
page-make-host = Nommer hôte
page-confirm-make-host = Nommer { $name } hôte ? Cette personne gérera la table, et tu joueras comme les autres.
page-this-is-the-owner = C’est bien { $owner }
page-confirm-owner = { $name } et { $owner } sont bien la même personne ? { $name } gardera la place et ses résultats ici, et les anciens appareils de { $owner } ne l’ouvriront plus.
page-take-over = Demander à devenir l’hôte
page-confirm-take-over = Demander à devenir l’hôte ? Tout le monde sera prévenu, avec une date. Tu le deviendras ce jour-là, sauf si l’hôte revient avant.
page-cancel-takeover = Renoncer à devenir l’hôte
page-free-seat = Place libre
page-remove = Retirer
page-remove-and-lock = Retirer et verrouiller la table
page-remove-the-others = Retirer toutes les autres
page-mute = Mettre en sourdine
page-unmute = Lever la sourdine
page-mute-for-everyone = Mettre en sourdine pour tous
page-unmute-for-everyone = Lever la sourdine pour tous
page-have-bot-cover = Remplacer par un robot
page-former-winner =
    { $wins ->
        [one] { $name } ({ $wins } victoire)
       *[other] { $name } ({ $wins } victoires)
    }
page-no-longer-seated = Désormais sans place : { $winners }

## Notes under a name

page-note-you = toi
page-note-away = pas là
page-note-host = hôte
page-note-stand-in-host = hôte par intérim
page-note-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
page-note-sits-out-next = banc ensuite
page-note-team = équipe { $letter }
page-note-stand-in = intérim
page-note-left = a quitté
page-note-bot-playing = un robot joue
page-note-no-calls = sans annonce
page-cards-held =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
page-points-on-table = { $points } sur la table
page-total-points = total { $total }

## The bar and the menu

page-menu = Menu
page-keeps-your-seat = place gardée
page-players-and-invite = Joueurs et invitation
page-just-for-you = Rien que pour toi
page-the-table = La table
page-scores = Scores
page-chat = Chat
page-chat-unread = Discussion, non lu
page-sound-on = Activer le son
page-sound-off = Couper le son
page-to-target = en { $target }
page-tie-break = Manche { $hand } · décisive
page-you-are-watching = tu regardes
page-watchers = public : { $count }
page-log-and-chat = Journal et chat
page-this-hand = Cette manche
page-how-to-play = Comment jouer
page-host-controls = Commandes de l’hôte
page-move-device = Changer d’appareil
page-move-device-warning = Ouvre ce lien sur ton autre appareil. Quiconque l’a peut jouer à ta place : garde-le pour toi.
page-large = Grandes cartes
page-four-colours = Quatre couleurs
page-sound = Son
page-television = Télévision
page-television-number = Télévision { $number }
page-shows-its-number = affiche ce numéro
page-television-explained = Affiche la table et les scores sur un écran que tout le monde voit. Il ne montre jamais une main en jeu.
page-television-type-this = Dans le navigateur de la télévision, va sur :
page-television-here = Ouvrir sur cet appareil
page-television-show = Afficher la table
page-television-locked = La table est verrouillée. Pour ajouter une télévision, l’hôte doit la déverrouiller un instant.
page-unlock = Déverrouiller la table
page-scan-or-go-to = Pour rejoindre, scanne le code ou va sur
page-leave-table = Quitter la table
page-confirm-leave-game = Partir, et laisser un robot jouer pour toi ?
page-confirm-give-up-seat = Céder ta place ?

## Notices of your turn

page-push-offer = Recevoir une notification sur cet appareil quand c’est ton tour ?
page-push-accept = Me prévenir
page-push-decline = Non merci
page-push-switch = Me prévenir ici quand c’est mon tour
page-push-turning-on = Activation des notifications…
page-push-needs-https = Les notifications demandent une adresse https, et ce serveur est en simple http. Garde cet onglet ouvert : son titre signale ton tour.
page-push-needs-installing = Pour les notifications sur iPhone ou iPad, touche Partager, puis « Sur l’écran d’accueil », et ouvre le jeu de là. En attendant, le titre de cet onglet signale ton tour.
page-push-needs-linking = Avec cette version d’iOS, l’appli ne te reconnaîtra pas d’emblée. Ouvre ici « Nom, avatar et appareils », touche « Ajouter un appareil » et colle ce lien dans « Rejoindre », dans l’appli.
page-push-needs-cookie = Les notifications demandent le cookie de ce site, que le navigateur a bloqué. Garde cet onglet ouvert : son titre signale ton tour.
page-push-needs-own-device = Cet appareil a un lien vers ta place, mais ne fait pas partie de tes appareils. Pour y recevoir les notifications, ajoute-le depuis celui avec lequel tu as rejoint la table.
page-push-not-in-browser = Ce navigateur, ou cette fenêtre privée, ne peut pas recevoir de notifications. Garde cet onglet ouvert : son titre signale ton tour.
page-push-blocked = Les notifications de ce site sont bloquées. Autorise-les dans les réglages du navigateur ou de l’appareil. En attendant, le titre de cet onglet signale ton tour.
page-push-not-allowed = Les notifications sont toujours désactivées. Active-les dans le menu, et choisis Autoriser quand le navigateur le demande.
page-push-service-failed = Ce navigateur n’a pas pu joindre son service de notifications, peut-être désactivé dans ses réglages. Tu peux réessayer dans le menu.
page-offline = Le serveur est injoignable. Vérifie ta connexion. Tes parties y sont gardées jusqu’à ton retour.
page-offline-retry = Réessayer

## Host controls

page-confirm-score-first-hand = Arrêter la partie et compter les points en l’état ? Si personne n’a encore posé, personne ne gagne.
page-confirm-score-game = Arrêter la partie et compter les points en l’état ?
page-confirm-abandon = Arrêter la partie, sans vainqueur ?
page-pause = Pause
page-go-on = Reprendre
page-deal-next-hand = Distribuer la manche suivante
page-end-and-score = Arrêter et compter les points
page-abandon = Annuler la partie

## How to play

how-cards-title = Les cartes
how-aim = Marque des points en posant sur la table des cartes qui vont ensemble, et essaie de vider ta main.
how-deal =
    { $decks ->
        [one] Chaque joueur reçoit { $count } cartes. On joue avec un paquet.
       *[other] Chaque joueur reçoit { $count } cartes. On joue avec deux paquets.
    }
how-stock = Les cartes qui restent forment un tas face cachée : c’est la pioche.
how-pile = Les cartes jetées s’alignent face visible : c’est la défausse. La plus récente est la carte du dessus : ici, { $card }.
how-turn = Un tour se joue en trois temps.
how-draw-title = 1. Piocher
how-draw = Tire une carte de la pioche, ou prends la carte du dessus de la défausse.
how-top-must-play = Même la carte du dessus ne se prend que si tu la poses dans ce tour.
how-dig = Tu peux aussi aller plus loin : prends { $card } et tout ce qui a été jeté après, ici { $top_card }. Tu dois alors poser la carte la plus profonde dans ce même tour.
how-meld-title = 2. Poser, si tu veux
how-meld = Un groupe de cartes posé est une combinaison : un brelan, un carré ou une suite.
how-set = Un brelan, c’est trois cartes de même valeur et de couleurs (♠ ♥ ♦ ♣) différentes. Un carré, c’est les quatre.
how-run = Une suite, c’est au moins trois cartes qui se suivent, de la même couleur.
how-joker =
    { $count ->
        [one] Chaque paquet a un joker, qui peut remplacer n’importe quelle carte : ici, { $card }.
       *[other] Chaque paquet a { $count } jokers. Chacun peut remplacer n’importe quelle carte : ici, { $card }.
    }
how-lay-off = Tu peux ajouter une carte à la combinaison de n’importe qui, comme ici { $card }. Ses points sont pour toi.
how-discard-title = 3. Jeter
how-discard = Jette une carte dans la défausse. Ton tour est fini.
how-end-title = La fin d’une manche
how-go-out = Une manche se termine quand quelqu’un n’a plus de cartes. Cela s’appelle sortir.
how-tactics-title = Semer et garder
how-tactics = Rien ne t’oblige à poser une combinaison tout de suite, et tu peux gagner sans ces deux astuces. Elles marchent surtout à deux, tant que l’autre a encore beaucoup de cartes. Chaque image montre une main, puis la défausse.
how-plant = Pour semer, jette une carte d’une combinaison, ici { $card }, et conserve les deux autres. Plus tard, prends jusqu’à elle : tu retrouves ta combinaison, avec tout ce qui a été jeté dessus. Quelqu’un peut te devancer.
how-hold-back = Garder, c’est laisser une combinaison dans ta main. Personne ne peut rien y ajouter : une carte qui la prolonge, ici { $card }, a donc plus de chances de t’attendre dans la défausse.
how-tactics-risk = Si quelqu’un sort, tout ce que tu as en main compte en moins. Dès que quelqu’un n’a plus que deux ou trois cartes, pose ce que tu peux.
how-score-title = Les points
how-score = Les cartes que tu as posées te rapportent des points. Celles qui te restent en main t’en font perdre.
how-win = Le total le plus élevé l’emporte alors.

## The rest of How to play

page-how-to-when-online = Ceci s’affichera au retour de la connexion.
page-how-to-sort = Le tri « Par combi » montre ce qui va ensemble. Un trait vert relie une combinaison, et des pointillés deux cartes qui en attendent une troisième.
page-at-this-table = À cette table
page-how-to-read-figures = Sous chaque nom : les cartes en main, les points posés dans cette manche, et le total.
page-controls = Commandes
page-how-to-tap = Touche des cartes pour les choisir, puis un bouton ou une combinaison qui s’allume. À la souris, ou si ta main tient en entier, tu peux aussi les faire glisser : vers la table, une combinaison, la défausse, ou dans ta main.
page-how-to-use-keys = Au clavier : Tab change de zone, ← → de carte, Espace choisit, Maj avec ← → déplace une carte.

## Chat and log

page-no-hand-in-play = Aucune manche en cours.
page-hand-so-far = La manche jusqu’ici
page-will-be-sent = Ce message partira au retour de la connexion.
page-you-are-muted = L’hôte a mis tes messages en sourdine.
page-message = Message
page-say-something = Écris un mot
page-send = Envoyer
page-message-too-long = Trop long : { $length } caractères sur { $most }.
page-message-length = { $length } caractères sur { $most }.
page-reactions = Réactions rapides
reaction-well-played = 👏 Bien joué !
reaction-oh-no = 😮 Oh non !
reaction-ha-ha = 😄 Ha ha !
reaction-thanks = 🙏 Merci !
reaction-good-game = 🤝 Belle partie !
page-chat-preview = { $name } : { $text }

## What the table is waiting for

page-bot-plays-for-you = Un robot joue pour toi.
page-i-am-back = Me revoilà
page-stall-warning =
    { $turns ->
        [one] La manche s’arrête dans { $turns } tour si personne ne pioche ni ne pose de carte.
       *[other] La manche s’arrête dans { $turns } tours si personne ne pioche ni ne pose de carte.
    }
page-overdue-pause = La table attend depuis longtemps : c’est à { $name } de mettre fin à la pause.
page-host-paused = L’hôte a mis la partie en pause.
page-go-on-without = Reprendre sans attendre
page-gathering = Pause jusqu’au retour de tout le monde : on attend { $names }.
page-clock = { $seconds } s
page-turn-countdown = Temps restant pour ce tour : { $clock }
page-away-countdown = { $name } n’est pas là. Un robot prend le relais dans { $clock }
page-cover-now = Remplacer
page-wait-longer = Attendre encore
page-overdue-ready = La table attend { $name } depuis longtemps pour continuer.
page-overdue-play = La table attend depuis longtemps : c’est à { $name } de jouer.
page-overdue-deal = La table attend depuis longtemps : c’est à { $name } de distribuer.
page-overdue-rematch = La table attend depuis longtemps : c’est à { $name } de lancer la revanche.
page-deal-now = Distribuer
page-to-lobby = Salon
page-rematch = Revanche

## Notices of seats

page-seat-is-free = Une place est libre.
page-could-take-over = Tu pourrais remplacer un robot.
page-sit-down = Prendre place
page-ask-to-play = Demander à jouer
page-confirm-give-up-promise = Renoncer à la place et partir ?
page-watching-until-then = D’ici là, tu regardes.
page-give-it-up = Y renoncer
page-yours-again-at-rematch = Tu retrouves ta place dès la revanche.
page-yours-again-at-deal = Tu retrouves ta place dès la prochaine donne.
page-lent-to-you-at-rematch = Tu empruntes sa place à { $holder } dès la revanche.
page-lent-to-you-at-deal = Tu empruntes sa place à { $holder } dès la prochaine donne.
page-yours-at-rematch = Tu remplaces { $holder } dès la revanche.
page-yours-at-deal = Tu remplaces { $holder } dès la prochaine donne.
page-theirs-again-at-rematch = { $name } retrouve sa place dès la revanche.
page-theirs-again-at-deal = { $name } retrouve sa place dès la prochaine donne.
page-theirs-at-rematch = { $name } remplace { $holder } dès la revanche.
page-theirs-at-deal = { $name } remplace { $holder } dès la prochaine donne.
page-ok = OK
page-claim-of-own-seat = Quelqu’un dit être { $name } et redemande sa place.
page-claim = { $name } demande à remplacer { $holder }.
page-knock = { $name } demande à entrer. Personne d’autre ne le voit.
page-you-may-answer = Comme { $host } n’a pas répondu, tu peux le faire.
page-allow = Accepter
page-deny = Refuser
page-seat-goes-back = Cette place revient à { $name } après cette manche.
page-confirm-take-back = Reprendre la place promise à { $name } ?
page-take-back = Reprendre

## The table

page-sort-by-suit = Par couleur
page-sort-by-rank = Par valeur
page-sort-by-melds = Par combi
page-card-in-meld = { $label }, dans la combinaison { $number }
page-card-in-near-meld = { $label }, dans le début de combinaison { $number }
page-your-hand = Ta main
page-stock-and-pile = Pioche et défausse, en partant de la plus ancienne carte
page-stock-empty = La pioche est vide
page-draw-from-stock =
    { $count ->
        [one] Piocher : il reste { $count } carte
       *[other] Piocher : il reste { $count } cartes
    }
page-card-takeable = { $card }, prise possible
page-card-must-play = { $card }, à jouer
page-card-new = { $card }, nouvelle carte
page-tag-must-play = JOUER
page-tag-new = NOUV.
page-hold-to-drag = Pour faire glisser une carte, appuie dessus jusqu’à ce qu’elle se soulève.
page-melds = Combinaisons
page-swap-here = Échanger contre le joker ici.
page-lay-off-here = Ajouter ici.
page-set = Brelan ou carré : { $list }
page-run = Suite : { $list }
page-card-scored-by = { $card } ({ $name })

## Buttons under the hand

page-hint = Conseil
page-close-hint = Fermer le conseil
page-end-hand = Terminer
page-draw = Piocher
page-take = Prendre
page-take-cards = Prendre ({ $count })
page-meld = Poser
page-discard = Jeter
page-undo = Annuler
page-swap = Échanger
page-lay-off = Ajouter
page-call = Rummy !
page-call-on = Rummy ! sur { $card }
page-call-explained = Annonce si une carte de la défausse se joue sans les tiennes. En cas d’erreur, plus d’annonce avant d’avoir joué un tour.

## The line above the hand

page-will-draw = Tu piocheras après la pause des annonces.
page-will-take = Tu prendras après la pause des annonces.
page-will-pass = Tu passeras après la pause des annonces.
page-prompt-others-turn = À { $name } de jouer
page-prompt-paused = En pause.
page-prompt-take = À toi : prendre { $card } ?
page-prompt-take-down-to = À toi : prendre jusqu’à { $card } ?
page-prompt-take-or-pass = À toi (pioche vide) : prends une carte dorée ou termine.
page-prompt-pass = À toi (pioche vide) : tu dois terminer la manche.
page-prompt-call-pause = À toi, après les annonces. Un essai par personne.
page-prompt-draw-or-take = À toi : pioche, ou prends une carte dorée
page-prompt-draw = À toi : pioche une carte
page-prompt-hinted = À toi : pour suivre le conseil, touche { $button }
page-prompt-must-play = À toi : joue { $card }
page-prompt-play = À toi : pose des cartes, puis jettes-en une
page-prompt-selected =
    { $count ->
        [one] À toi : { $count } carte choisie
       *[other] À toi : { $count } cartes choisies
    }

## Taps and questions

page-game-paused = La partie est en pause.
page-discard-by-button = Pour jeter une carte, choisis-la et touche Jeter.
page-not-your-turn = C’est à { $name } de jouer.
page-pick-pile-card = Touche d’abord la carte que tu veux dans la défausse.
page-select-to-meld = Choisis d’abord les cartes à poser.
page-select-to-lay-off = Choisis d’abord les cartes à ajouter.
page-select-to-discard = Choisis une seule carte à jeter.
page-move-on-its-way = Ton dernier coup est encore en cours d’envoi.
page-wrong-call = Fausse annonce : la carte doit se jouer sans les tiennes. Tu ne perds aucun point.
page-end-hand-question = Terminer la manche ?
page-end-hand-explained = Si tu passes, la manche se termine pour tout le monde, et chaque joueur perd les points qui lui restent en main.
page-pass = Passer et terminer la manche
page-keep-playing = Continuer à jouer
page-which-way = De quelle façon ?
page-swap-for-joker = Échanger { $card } contre ce joker

## Results

page-deal-checked = Donne vérifiée : fixée avant le jeu, avec une part de hasard venue de cet appareil.
page-deal-unchecked = La donne correspond à la preuve du serveur, mais cet appareil n’a pas participé au mélange.
page-deal-check-failed = Donne non conforme : les cartes ne correspondent pas à la preuve du serveur.
page-hand-is-over = Fin de la manche { $hand }
page-result-went-out =
    { $who ->
        [you] Tu sors !
       *[other] { $name } sort
    }
page-result-stock-ran-out = La pioche est épuisée
page-race-takes-lead =
    { $who ->
        [you] Tu prends la tête, avec { $points } d’avance
        [pair] { $names } prennent la tête, avec { $points } d’avance
       *[other] { $names } prend la tête, avec { $points } d’avance
    }
page-race-leads =
    { $who ->
        [you] Tu mènes de { $points }
        [pair] { $names } mènent de { $points }
       *[other] { $names } mène de { $points }
    }
page-race-closing = Plus que { $points } de retard sur { $names }
page-race-level = Égalité en tête
page-lead-is-shared = Égalité en tête : une manche de plus
page-games-won = Parties gagnées : { $winners }
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins } (n’a plus de place)
page-waiting-for-rematch = C’est à { $name } de lancer la revanche.
page-next-hand-after-pause = La manche suivante attend la fin de la pause.
page-next-hand-needs-player = La manche suivante sera distribuée quand quelqu’un sera là pour la jouer.
page-waiting-for-players = On attend { $names }…
page-i-am-ready = On y va
page-next-hand = Manche suivante
page-game-abandoned = Partie annulée : personne ne gagne
page-winners =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
page-you-win = Tu gagnes !
page-won-with-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
page-won-in-hands =
    { $hands ->
        [one] une manche
       *[other] { $hands } manches
    }
page-won-from-behind = après une remontée
page-worst-catch = Pire pénalité
page-last-hand = Dernière manche
page-hand-does-not-count = Cette manche ne compte pas : la partie a été arrêtée avant sa fin.
page-caught-points = En main { $points }
page-laid-off-points = Ajouté { $points }
page-bonus-points = Bonus de sortie { $points }
page-played = Posé
page-held = En main
page-result-you = Toi
page-result-out = Sortie

## Practice: today's deal, a friend's deal, and a second try

page-today = Donne du jour
page-today-line = Une manche, la même pour tous
page-today-offer = Tout le monde a les mêmes cartes. Ton premier essai compte, sans conseils.
page-today-beat = { $name } a fait { $points }. Tu fais mieux ?
page-today-waiting = Ta manche t’attend
page-today-next = Prochaine donne à { $time }
page-first-try-stands = Ton premier essai compte. Les autres sont pour s’entraîner.
page-you-made = Tu as fait { $points }
page-i-made = J’ai fait { $points }
page-expert-made = L’expert a fait { $points }
page-expert-playing = joue tes cartes…
page-days-in-a-row =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours de suite
    }
page-copy = Copier
page-copied = Copié.
page-play = Jouer
page-play-again = Rejouer
page-practice = Entraînement
page-leave-practice = Quitter l’entraînement
page-try-it-again = Retenter
page-confirm-practice = T’entraîner maintenant ? La partie continue, et un robot peut jouer tes cartes jusqu’à ton retour.
page-play-my-deal = Joue ma donne
page-play-my-deal-line = Envoie ceci à quelqu’un, qui jouera tes cartes contre des robots, puis verra ton score.
page-deal-link-lasts =
    Le lien ne mène pas à cette table. Il est valable { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
page-deal-of = Donne de { $name }
page-deal-of-friend = Une donne pour toi
page-deal-offer = Joue les mêmes cartes contre des robots, puis vois qui a fait mieux.
page-points-better =
    { $points ->
        [one] { $points } point de plus
       *[other] { $points } points de plus
    }
page-points-worse =
    { $points ->
        [one] { $points } point de moins
       *[other] { $points } points de moins
    }
page-but-gained = Mais tu as repris { $points } à ton meilleur adversaire.
page-but-lost = Mais tu as perdu { $points } sur ton meilleur adversaire.
page-same-score = Le même score
page-this-time = Cette fois
page-last-time = La première fois
page-best-opponent = Meilleur adversaire : { $points }

## Past games

page-past-games = Parties passées
page-no-past-games = Aucune partie ne s’est encore terminée à cette table.
page-older-games = Parties plus anciennes
page-past-game =
    { $hands ->
        [one] Partie { $game }, { $hands } manche : { $names }
       *[other] Partie { $game }, { $hands } manches : { $names }
    }
page-game-unfinished = Cette partie a été enregistrée avant la fin.
page-race-to = La course aux { $target } points
page-race-of =
    { $hands ->
        [one] Une course en { $hands } manche
       *[other] Une course en { $hands } manches
    }
page-chart-described = Graphique des totaux après chaque manche.
page-replay-hand = Revoir la manche { $hand }
page-review-hand = Analyser la manche { $hand }
page-review-of = Analyse pour
page-review-lessons-of = Manche { $hand }, d’après ce que { $name } pouvait savoir alors.
page-open-saved-game = Ouvrir une partie enregistrée
page-saved-game = Partie enregistrée
page-deals-have-no-proof = Cet enregistrement a des donnes sans preuve, comme ceux de l’arène. Ses coups et ses scores sont vérifiés, mais pas l’honnêteté des mélanges.
page-opening-file = Ouverture du fichier…
page-file-unreadable = Cet appareil n’arrive pas à lire le fichier. Choisis-le à nouveau.

## The replay

page-replay = Revoir
page-fetching-replay = Chargement de la manche…
page-replay-when-online = La manche s’affichera au retour de la connexion.
page-all-cards = Toutes les cartes
page-hand-of-hands = Manche { $hand } sur { $hands }
page-stock-of = Pioche { $count }
page-next-card = Suivante
page-unit-turn = Tour
page-unit-step = Coup
page-previous-hand = Manche précédente
page-previous-turn = Tour précédent
page-previous-step = Coup précédent
page-next-step = Coup suivant
page-next-turn = Tour suivant

## Scores, record and review

page-no-hand-finished = Aucune manche de cette partie n’est encore terminée.
page-game-in-play = Partie { $game }, en cours
page-game-played = Partie { $game }, terminée
page-scores-of = Scores
page-fetching-scores = Chargement des scores…
page-scores-when-online = Les scores s’afficheront au retour de la connexion.
page-hand-number = Manche { $hand }
page-total = Total
page-hand-column = Manche
page-not-counted = Non comptée
page-save-record = Enregistrer la partie
page-save-record-of-game = Enregistrer la partie { $game }
page-reviewing = Essai d’autres façons de jouer la manche…
page-review-when-online = L’analyse commencera au retour de la connexion.
page-game-number = Partie { $game }
page-review-table = Sur la table
page-review-no-lessons = Manche { $hand } : rien de nettement mieux n’a été trouvé.
page-review-lessons = Manche { $hand }, d’après ce que tu pouvais savoir alors.
page-the-pile = La défausse
page-review-made = Joué : { $move }
page-review-better = Mieux : { $move }
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] +{ $points } au tour suivant
        [feeds] { $points } en cadeau
        [at_risk] { $points } en danger
        [opened] ajout possible
        [pair] vont ensemble
        [risky] risqué
        [safer] plus sûr
       *[wanted] ce qu’il te faut
    }
page-review-place = { $place } sur { $count }
page-review-previous = Leçon précédente
page-review-next = Leçon suivante
page-review-done = Terminé
