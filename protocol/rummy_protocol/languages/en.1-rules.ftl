## House rules. option-NAME explains an option. option-NAME-VALUE is the rule that a value makes,
## and option-NAME-number the rule for any value that is a number.

option-target = The total that ends the game.
option-target-number = Play to { $number } points.
option-deal = The cards dealt to each player.
option-deal-auto = Deal 13 cards each to two players, else 7 (6 to five or more from one deck).
option-deal-number = Deal { $number } cards each.
option-decks = The number of decks.
option-decks-auto = One deck for up to six players, and two for more.
option-decks-number =
    { $number ->
        [1] One deck.
       *[2] Two decks.
    }
option-jokers = Wild jokers in each deck.
option-jokers-number =
    { $number ->
        [0] No jokers.
        [one] Each deck has { $number } wild joker, worth 15.
       *[other] Each deck has { $number } wild jokers, worth 15.
    }
option-joker-swap = Whether a joker on the table can be won with its real card.
option-joker-swap-false = A joker stays where it was played.
option-joker-swap-true = On your turn you may swap the real card for a joker on the table.
option-scoring = What cards on the table are worth.
option-scoring-face-value = Cards score their number, J Q K 10, an ace 15, and a low ace 1.
option-scoring-five-ten = On the table 2 to 9 and a low ace score 5, 10 to K 10, other aces 15.
option-out-bonus = The reward for going out.
option-out-bonus-none = There is no bonus for going out.
option-out-bonus-deadwood = Going out also wins the points that your opponents are left holding.
option-meld-before-lay-off = Whether laying off needs a meld of your own first.
option-meld-before-lay-off-false = You may lay off with no meld of your own.
option-meld-before-lay-off-true = In each hand, you need a meld of your own before you lay off.
option-deep-take = How a card that must be played may be played.
option-deep-take-any-play = A card that you must play may be melded or laid off.
option-deep-take-new-meld = A card that you must play has to go into a new meld.
option-top-take = Whether the top of the pile, taken alone, must be played.
option-top-take-free = You may take the top of the pile and keep it.
option-top-take-must-play = Even the top of the pile must be played as soon as you take it.
option-rediscard = Whether a card taken alone may be thrown straight back.
option-rediscard-true = You may throw back the card that you just took.
option-rediscard-false = You may not throw back a card just taken alone, unless you hold no other.
option-stock-out = What happens when the stock runs out.
option-stock-out-play-on = When the stock is empty, play goes on until someone passes.
option-stock-out-end-hand = The hand ends with the turn that draws the last card of the stock.
option-stock-out-reshuffle = Once a hand, the pile but its top card is shuffled into a new stock.
option-discard-to-go-out = Whether going out needs a discard.
option-discard-to-go-out-false = You may go out by playing your last card.
option-discard-to-go-out-true = To go out, you must discard your last card.
option-call-rummy = Whether a playable card left in the pile can be claimed by calling "Rummy!".
option-call-rummy-false = Nobody calls "Rummy!".
option-call-rummy-true = Call "Rummy!" to take a pile card that plays with no card of yours.
option-teams = Partnerships, for four, six or eight players.
option-teams-false = Everyone plays alone.
option-teams-true = Partners sit opposite each other and share one score.

## Choosing rules. Options, presets and values are named as they are typed, and are not translated.
## $takes is one of the three rule-takes messages.

rule-takes-words = { $words }
rule-takes-numbers = { $least } to { $most }
rule-takes-words-and-numbers = { $words }, { $least } to { $most }
rule-needs-value = { $option } needs a value, as in { $option }=X. It takes { $takes }.
rule-bad-value = { $option } can't be { $value }: it takes { $takes }.
rule-value-in-quotes = { $option } can't be { $value }: it takes { $takes }. Send it with no quotes (auto is null).
rule-bad-value-near = { $option } can't be { $value }: it takes { $takes }. The nearest is { $nearest }.
rule-bad-seats = A table has { $least } to { $most } seats. The nearest is { $nearest }.
rule-seats-for-teams = Teams need 4, 6 or 8 seats, not { $seats }. Use { $nearest } seats, or no teams.
# $decks is "two" if a second deck would also make room.
rule-stock-too-small =
    { $decks ->
        [two] Dealing { $each } cards each to { $seats } players, out of { $pack }, leaves under { $stock } in the stock. Deal { $fewer } each, or use two decks.
       *[other] Dealing { $each } cards each to { $seats } players, out of { $pack }, leaves under { $stock } in the stock. Deal { $fewer } each.
    }
rule-unknown-option-near = There is no option { $name }. Did you mean { $nearest }?
rule-unknown-option = There is no option { $name }. Choose from { $known }.
rule-unknown-preset-near = There is no preset { $name }. Did you mean { $nearest }?
rule-unknown-preset = There is no preset { $name }. Choose from { $known }.
rule-sheet-option = { $help } ({ $takes }; default { $default })
rule-sheet-value = { $value }: { $rule }
rule-sheet-defaults = the defaults
rule-sheet-others = The other options, which are as in classic.
rule-sheet-example = For example: { $command }

## Moves that are against the rules. $card is one card, such as 10♠, and $cards is several.

# The examples are typed the same way in every language.
refusal-not-a-card = '{ $word }' is not a card. Write a rank and a suit: 7h, 10s, qc.
refusal-game-over = The game is over, so no more cards can be played.
refusal-hand-over = The hand is over, so no more cards can be played.
refusal-not-your-turn = It is not your turn.
refusal-already-drew = You have drawn this turn. Now meld, lay off or discard.
refusal-draw-first = Draw from the stock or take from the pile first: a turn starts with that.
refusal-take-first = Take or pass first: a turn starts with that.
refusal-play-before-discard = You took the { $card } from the pile: play it before you discard.
refusal-just-taken = You just took the { $card }, and at this table you can't throw it straight back.
refusal-nothing-to-undo = There is nothing to take back: only this turn's melds, lay-offs and take can be, never a draw or a call of "Rummy!".
refusal-too-many-undos = You have had your { $most } undos for this turn.
refusal-stock-not-empty = You can pass only when the stock is empty. Draw or take.
refusal-stock-empty = The stock is empty. Take from the pile, or pass to end the hand.
refusal-take-leaves-no-discard = You can't take the { $card }: playing it would leave you no card to discard.
refusal-take-needs-new-meld = You can't take the { $card }: it makes no new meld, and here it may not be laid off.
refusal-take-needs-own-meld = You can't take the { $card }: you need a meld of your own before you can lay it off.
refusal-take-unplayable = You can't take the { $card }: it makes no meld and fits nothing on the table.
refusal-no-calling = At this table, nobody calls "Rummy!".
refusal-call-wrong-time = You can't call "Rummy!": the time for that is after a discard, and before the next draw.
refusal-call-own-discard = You can't call "Rummy!": the discard is your own.
refusal-call-barred = You can't call "Rummy!": after a false call, you sit out until you have had a turn.
refusal-bad-count =
    { $count ->
        [1] The pile has one card: take from one to all of them.
       *[other] The pile has { $count } cards: take from one to all of them.
    }
refusal-only-jokers = A meld needs at least one card that is not a joker.
refusal-too-few-cards = A meld needs at least three cards, and { $cards } is too few.
refusal-no-set = { $cards } is no set: a set is three or four of a rank, each in a different suit.
refusal-no-meld = { $cards } is no meld: a set is all one rank, and a run is all one suit.
refusal-round-the-corner = { $cards } is no run: an ace is low (A-2-3) or high (Q-K-A), never round the corner.
refusal-no-run = { $cards } is no run: a run's cards go in a row, with no gap and no repeat.
refusal-meld-complete =
    { $kind ->
        [set] You can't add { $cards } to { $meld_cards }: that set is complete.
       *[run] You can't add { $cards } to { $meld_cards }: that run is complete.
    }
refusal-not-in-set = You can't add { $cards } to { $meld_cards }: a set takes only its own rank, once in each suit.
refusal-not-in-run = You can't add { $cards } to { $meld_cards }: a run grows at its ends, in its own suit, with no gap and never round the corner.
refusal-ambiguous = There is more than one way to play { $cards }: choose one.
refusal-no-swapping = At this table, jokers are not swapped.
refusal-play-before-swap = You took the { $card } from the pile: play it before you swap.
refusal-meld-first = You can't lay off { $cards } until you have a meld of your own.
refusal-keep-a-discard = Playing { $cards } would empty your hand, and at this table you go out by discarding.
refusal-new-meld-only = The { $card } that you took has to go into a new meld.
refusal-strands-card = Playing { $cards } would strand the { $card }, which you took from the pile and must play this turn.
refusal-fits-nothing = No meld on the table takes { $cards }.
refusal-no-joker-on-table = No joker on the table stands for the { $card }.
refusal-no-joker-in-meld = No joker in that meld stands for the { $card }.
refusal-no-such-meld =
    { $count ->
        [0] There is no such meld on the table: it has none yet.
       *[other] There is no such meld on the table: it has { $count }.
    }
refusal-not-held = You don't hold the { $card }.
refusal-named-too-often = You named the { $card } more often than you hold it.

## Requests that can't be read, and what players may write.

refusal-not-a-code = That is not a room code. A code is { $length } letters and digits, and never has a 0, O, 1, I, L, B, G, S, U or Z.
refusal-binary-frame = Send JSON in text frames, not binary ones.
refusal-nested-too-deeply = That message is nested too deeply.
# $detail is the decoder's own account, in English.
refusal-malformed = That message is malformed: { $detail }
refusal-name-length = A name is 1 to { $most } characters long, and this has { $length }.
refusal-name-controls = A name can't hold control characters or line breaks.
refusal-name-accents = A name can't have that many accents and joined signs.
refusal-name-invisible = A name needs a character that can be seen.
refusal-chat-length = A chat message is 1 to { $most } characters long, and this has { $length }.
refusal-chat-controls = A chat message can't hold control characters or line breaks.

## What a room refuses. $name, $owner and $host are players' names.

refusal-muted = The host has muted you.
refusal-player-gone = That player is not at the table any more.
refusal-watching-until-seated = You are only watching until you have your seat.
refusal-players-only = You have no seat, and only players can do that.
refusal-pause-overruled = The others have just ended a long pause. You can pause again after this turn.
refusal-already-a-bot = { $name } is a bot already.
refusal-watchers-full = { $count } people are watching already.
refusal-bad-token = That token holds no seat here. Join again to ask for one.
refusal-full-and-started = This game has started. You can watch, or claim a bot's seat or your own.
refusal-seats-taken = Every seat is taken. You can watch, or claim a bot's seat or your own.
refusal-remove-host = The room's host can leave, but can't be removed.
refusal-only-standing-in = You are standing in for the host, so you can only keep the game moving.
refusal-host-away = Only the host can do that, and the host is away.
refusal-stand-in-only = Only the player who is standing in for the host can do that.
refusal-host-only = Only the host can do that.
refusal-named-host-only = Only the host, { $host }, can do that.
refusal-away-timer-off = away_seconds is { $least } to { $most }, and can't be turned off: a game would wait for ever.
refusal-seat-occupied = { $name } is in that seat.
refusal-game-still-on = The game is still on. Finish it, or end it early.
refusal-too-many-games = A room holds { $most } games. Open a new one.
refusal-too-many-seated = { $count } people are seated. Remove someone first.
refusal-already-started = The game has already started.
refusal-no-such-seat = There is no such seat: the table has { $count }.
refusal-stale-call = The game has moved on since then. Your call came too late.
refusal-stale-move = The game has moved on since then. Have another look.
refusal-whose-turn = It is { $name }'s turn.
refusal-paused-by-host = The game is paused by the host.
refusal-paused-to-gather = The game is paused until everyone is back.
refusal-never-dealt = You have not been dealt a hand here yet.
refusal-hints-off = The host has turned hints off.
refusal-hint-out-of-turn = A hint is for your own turn.
refusal-too-many-claims = Too many people are waiting for the host already.
refusal-claim-closed = That request for a seat is no longer open.
refusal-promise-is-hosts = That seat is promised. Only the host can undo that.
refusal-room-locked = The host has locked this room.
refusal-too-many-loans = Too many seats are on loan until the host is back.
refusal-claim-hosts-seat = The host's seat can be claimed only in the host's name.
refusal-claim-free-seat = Nobody has that seat. If it is free, just join.
refusal-nothing-to-claim = No bot has a seat, and no disconnected player is called { $name }.
refusal-which-namesake = More than one { $name } is away. Say which seat.
refusal-still-connected = { $name } is still connected. A dead connection takes up to a minute to be noticed. Or choose another seat.
refusal-seat-promised = { $owner }'s seat is promised to { $name }.

## Waiting for a seat, and seats that change hands. $owner is whose seat it is or was, and $when is
## "rematch" or "deal".

waiting-allowed =
    { $when ->
        [rematch] You have been allowed { $owner }'s seat, from the rematch.
       *[deal] You have been allowed { $owner }'s seat, from the next deal.
    }
waiting-nobody-here = Nobody who could give you { $owner }'s seat is here. The first to come will be asked.
waiting-host-away = The host is away. Within a minute, another player will be asked for { $owner }'s seat.
waiting-asked = { $host } has been asked to give you { $owner }'s seat.
notice-will-move =
    { $when ->
        [rematch] { $owner }'s seat moves to a new device at the rematch.
       *[deal] { $owner }'s seat moves to a new device at the next deal.
    }
notice-will-borrow =
    { $when ->
        [rematch] Someone called { $name } borrows { $owner }'s seat at the rematch.
       *[deal] Someone called { $name } borrows { $owner }'s seat at the next deal.
    }
notice-will-take =
    { $when ->
        [rematch] { $name } takes { $owner }'s seat at the rematch.
       *[deal] { $name } takes { $owner }'s seat at the next deal.
    }
notice-returned = { $owner }'s seat is theirs again.
notice-reclaimed = { $owner }'s seat has moved to a new device.
notice-lent = { $name } has { $owner }'s seat, until its owner is back.
notice-given = { $name } has taken { $owner }'s seat.
notice-replaced-by-bot = { $name } is no longer at the table. { $bot }, a bot, has the seat.
notice-removed = { $name } is no longer at the table.
notice-stand-in = { $name } keeps the game moving while the host is away.
notice-host-again = { $name } is the host again.
notice-new-host = { $name } is the host now.

## Why someone is no longer in the room.

goodbye-room-locked = The host has locked this room.
goodbye-left = You have left, and a bot has your seat.
goodbye-seat-returned = Your seat has gone back to { $owner }.
goodbye-unseated = You no longer have a seat in this room.
goodbye-claim-refused = You were not given that seat.
goodbye-owner-back = { $owner } is back, and keeps the seat.
goodbye-promise-withdrawn = That seat is no longer promised to you.

## Hints. $count is how many cards are taken from the pile, and $card is the deepest of them.

hint-draw-and-wait = Draw from the stock: leave the { $card } for now, to take it later with more.
hint-draw = Draw from the stock: no take from the pile looks better.
hint-draw-no-take = Draw from the stock: nothing in the pile can be taken.
hint-pass = Pass: the stock is empty, and the pile is not worth it.
hint-meld =
    { $points ->
        [one] Meld { $cards }: { $points } point.
       *[other] Meld { $cards }: { $points } points.
    }
hint-lay-off =
    { $points ->
        [one] Lay off { $cards } on { $meld_cards }: { $points } point.
       *[other] Lay off { $cards } on { $meld_cards }: { $points } points.
    }
hint-swap = Swap your { $card } for the joker, which you can play again at once.
hint-discard-last = Discard the { $card }: it is your last card, and you go out.
hint-discard-loner =
    { $points ->
        [one] Discard the { $card }: it pairs with nothing that you hold, and would cost { $points } point if you were caught.
       *[other] Discard the { $card }: it pairs with nothing that you hold, and would cost { $points } points if you were caught.
    }
hint-discard-spare = Discard the { $card }: it is the card that you can best spare.
hint-take-to-keep =
    { $count ->
        [1] Take the { $card }: it goes with your { $cards }.
       *[other] Take down to the { $card }: it goes with your { $cards }.
    }
hint-take =
    { $count ->
        [1] Take the { $card }: it looks better than an unknown card.
       *[other] Take down to the { $card }: it looks better than an unknown card.
    }
# $plays is a list of the four messages that follow.
hint-take-to-play =
    { $count ->
        [1]
            { $points ->
                [one] Take the { $card }: { $plays }, { $points } point.
               *[other] Take the { $card }: { $plays }, { $points } points.
            }
       *[other]
            { $points ->
                [one] Take down to the { $card }: { $plays }, { $points } point.
               *[other] Take down to the { $card }: { $plays }, { $points } points.
            }
    }
hint-lay-offs =
    { $count ->
        [1] a lay-off
       *[other] { $count } lay-offs
    }
hint-run =
    { $suit ->
        [C] a run in clubs
        [D] a run in diamonds
        [H] a run in hearts
       *[S] a run in spades
    }
hint-set-of-three =
    { $rank ->
        [1] three aces
        [2] three twos
        [3] three threes
        [4] three fours
        [5] three fives
        [6] three sixes
        [7] three sevens
        [8] three eights
        [9] three nines
        [10] three tens
        [11] three jacks
        [12] three queens
       *[13] three kings
    }
hint-set-of-four =
    { $rank ->
        [1] four aces
        [2] four twos
        [3] four threes
        [4] four fours
        [5] four fives
        [6] four sixes
        [7] four sevens
        [8] four eights
        [9] four nines
        [10] four tens
        [11] four jacks
        [12] four queens
       *[13] four kings
    }

## A review's lessons. Each sets the better move beside the one that was made. A take has the $count of
## its cards, and the deepest of them. $points is at least 3.

lesson-draw-not-take =
    { $made_count ->
        [1] Turn { $turn }: drawing was about { $points } points better than taking the { $made_card }.
       *[other] Turn { $turn }: drawing was about { $points } points better than taking down to the { $made_card }.
    }
lesson-wait-not-take =
    { $made_count ->
        [1] Turn { $turn }: drawing, and leaving the { $better_card } for later, was about { $points } points better than taking the { $made_card }.
       *[other] Turn { $turn }: drawing, and leaving the { $better_card } for later, was about { $points } points better than taking down to the { $made_card }.
    }
lesson-pass-not-take =
    { $made_count ->
        [1] Turn { $turn }: passing was about { $points } points better than taking the { $made_card }.
       *[other] Turn { $turn }: passing was about { $points } points better than taking down to the { $made_card }.
    }
lesson-take-not-draw =
    { $better_count ->
        [1] Turn { $turn }: taking the { $better_card } was about { $points } points better than drawing.
       *[other] Turn { $turn }: taking down to the { $better_card } was about { $points } points better than drawing.
    }
lesson-take-not-pass =
    { $better_count ->
        [1] Turn { $turn }: taking the { $better_card } was about { $points } points better than passing.
       *[other] Turn { $turn }: taking down to the { $better_card } was about { $points } points better than passing.
    }
lesson-other-take =
    { $better_count ->
        [1]
            { $made_count ->
                [1] Turn { $turn }: taking the { $better_card } was about { $points } points better than taking the { $made_card }.
               *[other] Turn { $turn }: taking the { $better_card } was about { $points } points better than taking down to the { $made_card }.
            }
       *[other]
            { $made_count ->
                [1] Turn { $turn }: taking down to the { $better_card } was about { $points } points better than taking the { $made_card }.
               *[other] Turn { $turn }: taking down to the { $better_card } was about { $points } points better than taking down to the { $made_card }.
            }
    }
lesson-other-discard = Turn { $turn }: discarding the { $better_card } was about { $points } points better than discarding the { $made_card }.
lesson-play-not-discard = Turn { $turn }: putting down all that you could was about { $points } points better than discarding the { $made_card }.
lesson-none = Hand { $hand }: nothing clearly better was found.
lesson-heading = Hand { $hand }, on what you could know at the time:
lesson-hand-label = hand
lesson-pile-label = pile
lesson-pile-empty = empty
lesson-for-player = For { $name }:
lesson-working = Playing hand { $hand } out…

## Saved games. Words such as hand_count, "format" and $field name parts of the file, and are not
## translated. $detail is the system's own account, and $why is a whole sentence.

record-plot-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
# Those who had one seat, in turn.
record-plot-successor = { $earlier }, then { $later }
record-player-total = { $name } { $total }
record-verified =
    { $hands ->
        [one]
            { $moves ->
                [one] Verified: { $hands } hand and { $moves } move; every deal and score agrees.
               *[other] Verified: { $hands } hand and { $moves } moves; every deal and score agrees.
            }
       *[other]
            { $moves ->
                [one] Verified: { $hands } hands and { $moves } move; every deal and score agrees.
               *[other] Verified: { $hands } hands and { $moves } moves; every deal and score agrees.
            }
    }
record-totals = Totals: { $totals }.
record-too-few-hands =
    { $hands ->
        [one] The record has { $hands } hand.
       *[other] The record has { $hands } hands.
    }
record-no-such-player = { $name } is not in this game. Its players are { $players }.
record-unreadable = Can't read { $path }: { $detail }.
record-refused = { $path } is refused. { $why }
record-too-big = It is over { $mebibytes } MiB, which no record is.
record-wrong-format = It is not a game record: its "format" is not "{ $format }".
record-wrong-version = Its "version" is not { $version }. It may need a newer rummy.
record-cut-short = It is cut short or damaged at line { $line }, column { $column }: { $detail }.
record-nested-too-deeply = It is nested too deeply to be a record.
record-damaged = It is damaged: { $detail }
record-wrong-hand-count = It has { $hands } hands, but hand_count is { $claimed }.
record-bad-rules = Its rules: { $why }
record-dealt-after-end = Hand { $hand }, the deal: the game was already over.
record-wrong-secret = Hand { $hand }, the deal: the secret does not match its commitment.
record-wrong-deck = Hand { $hand }, the deal: the deck is not the one that the secret and entropy make.
record-stopped-after-end = Hand { $hand }, its end: it says that it was stopped, but the game was won.
record-wrong-hand-number = Hand { $hand }, its number: it says { $claimed }.
record-wrong-players = Hand { $hand }, its players and their entropy: the game has { $seats } seats.
record-wrong-dealer = Hand { $hand }, the deal: the dealer should be seat { $seat }.
record-no-such-seat = Hand { $hand }, move { $move }: there is no seat { $seat }.
record-illegal-move = Hand { $hand }, move { $move }, by seat { $seat }: { $why }
record-hand-unfinished = Hand { $hand }, after move { $move }: the hand is not over.
record-wrong-tallies = Hand { $hand }, its score: tallies is wrong.
record-wrong-score = Hand { $hand }, its score: { $field } is wrong. The moves make it { $right }.

## The arena, where bots play each other.

arena-playing = Playing
arena-faults =
    { $games ->
        [one] { $games } game had a fault. First: { $fault }
       *[other] { $games } games had a fault. First: { $fault }
    }
arena-bot = Bot
arena-wins = Wins
arena-share = Share
arena-interval = 95% interval
arena-margin = Margin
arena-thinking =
    Thinking, ms:
    mean, p99, most
arena-range = { $low } to { $high }
arena-summary = { $games } games, { $hands } hands, { $faults } faults.
