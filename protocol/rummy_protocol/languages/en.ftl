### Everything that a player reads, in English. docs/languages.md says how to translate it.
###
### stock      the cards left over, face down
### pile       the discards, face up in a row; its top is the newest
### draw, take one card from the stock; one or more from the pile ("dig" is to take several)
### meld       a set or a run on the table; to put one down
### set, run   three or four of a rank; three or more in a row, in one suit
### lay off    add to a meld that is on the table
### discard    throw a card on the pile, which ends a turn
### go out     end the hand by having no cards left; the others are "caught" with theirs
### hand       the cards that you hold; also one deal, played out
### table      where melds lie; also the room that players share

## The language itself

# In the list of languages.
language-name = English
# "ltr" or "rtl": the way that the language is written.
page-direction = ltr

## What has just happened in a hand. $who is "you" or "other", and $name is the player's.

event-dealt =
    { $who ->
        [you] You dealt hand { $hand }, and turned up { $upcard }.
       *[other] { $name } dealt hand { $hand }, and turned up { $upcard }.
    }
event-drew =
    { $who ->
        [you] You drew { $card }.
       *[other] { $name } drew { $card }.
    }
event-drew-unseen =
    { $who ->
        [you] You drew from the stock.
       *[other] { $name } drew from the stock.
    }
event-took =
    { $who ->
        [you] You took { $cards } from the pile.
       *[other] { $name } took { $cards } from the pile.
    }
event-melded =
    { $who ->
        [you] You melded { $cards }.
       *[other] { $name } melded { $cards }.
    }
event-laid-off =
    { $who ->
        [you] You laid off { $cards }.
       *[other] { $name } laid off { $cards }.
    }
event-swapped =
    { $who ->
        [you] You swapped { $card } for a joker.
       *[other] { $name } swapped { $card } for a joker.
    }
event-undid-take =
    { $who ->
        [you] You undid the take of { $cards }.
       *[other] { $name } undid the take of { $cards }.
    }
event-undid-play =
    { $who ->
        [you] You undid the play of { $cards }.
       *[other] { $name } undid the play of { $cards }.
    }
event-discarded =
    { $who ->
        [you] You discarded { $card }.
       *[other] { $name } discarded { $card }.
    }
event-called =
    { $who ->
        [you] You called “Rummy!”
       *[other] { $name } called “Rummy!”
    }
event-called-wrongly =
    { $who ->
        [you] You called “Rummy!” wrongly, and can’t call again until you have had a turn.
       *[other] { $name } called “Rummy!” wrongly, and can’t call again until they have had a turn.
    }
event-timed-out =
    { $who ->
        [you] You ran out of time, so a bot finished the turn.
       *[other] { $name } ran out of time, so a bot finished the turn.
    }
event-went-out =
    { $who ->
        [you] You went out.
       *[other] { $name } went out.
    }
event-passed =
    { $who ->
        [you] You passed, which ends the hand.
       *[other] { $name } passed, which ends the hand.
    }
event-stock-ran-out = The stock has run out, which ends the hand.
event-stalled = Nobody has drawn or played for too long, so the hand ends.
terminal-event-stall-warning = Last round! The hand ends unless someone draws from the stock or plays a card.
event-reshuffled = The pile was shuffled into a new stock.
event-game-scored = The host ended the game.
event-game-abandoned = The host abandoned the game: nobody wins.

## House rules. option-NAME explains an option. option-NAME-VALUE is the rule that a value makes,
## and option-NAME-number the rule for any value that is a number.

option-target = The total that ends the game.
option-target-label = Points to win
option-target-number = Play to { $number } points.
option-deal = The cards dealt to each player.
option-deal-label = Cards each
option-deal-auto = Deal 13 cards each to two players, else 7 (6 to five or more from one deck).
option-deal-number = Deal { $number } cards each.
option-decks = The number of decks.
option-decks-label = Decks
option-decks-auto = One deck, or two at a large table.
option-decks-number =
    { $number ->
        [1] One deck.
       *[2] Two decks.
    }
option-jokers = Wild jokers in each deck.
option-jokers-label = Jokers in each deck
option-jokers-number =
    { $number ->
        [0] No jokers.
        [one] Each deck has { $number } wild joker.
       *[other] Each deck has { $number } wild jokers.
    }
option-joker-swap = Whether a joker on the table can be won with its real card.
option-joker-swap-label = Swap for a joker
option-joker-swap-false = A joker stays where it was played.
option-joker-swap-true = On your turn you may swap the real card for a joker on the table.
option-scoring = What cards on the table are worth.
option-scoring-label = 2 to 9 on the table
option-scoring-face-value = On the table, 2 to 10 score their number, and J Q K score 10.
option-scoring-five-ten = On the table, 2 to 9 score 5, and 10 J Q K score 10.
option-out-bonus = The reward for going out.
option-out-bonus-label = Bonus for going out
option-out-bonus-none = There is no bonus for going out.
option-out-bonus-deadwood = Going out also wins the points that your opponents are left holding.
option-meld-before-lay-off = Whether laying off needs a meld of your own first.
option-meld-before-lay-off-label = Meld before laying off
option-meld-before-lay-off-false = You may lay off with no meld of your own.
option-meld-before-lay-off-true = In each hand, you need a meld of your own before you lay off.
option-deep-take = How a card that must be played may be played.
option-deep-take-label = A card that must be played
option-deep-take-any-play = A card that you must play may be melded or laid off.
option-deep-take-new-meld = A card that you must play has to go into a new meld.
option-top-take = Whether the top of the pile, taken alone, must be played.
option-top-take-label = Taking the top card
option-top-take-free = You may take the top of the pile and keep it.
option-top-take-must-play = Even the top of the pile must be played as soon as you take it.
option-rediscard = Whether a card taken alone may be thrown straight back.
option-rediscard-label = Throw back the card just taken
option-rediscard-true = You may throw back the card that you just took.
option-rediscard-false = You may not throw back a card just taken alone, unless you hold no other.
option-stock-out = What happens when the stock runs out.
option-stock-out-label = When the stock runs out
option-stock-out-play-on = When the stock is empty, play goes on until someone passes.
option-stock-out-end-hand = The hand ends with the turn that draws the last card of the stock.
option-stock-out-reshuffle = Once a hand, the pile but its top card is shuffled into a new stock.
option-discard-to-go-out = Whether going out needs a discard.
option-discard-to-go-out-label = Discard to go out
option-discard-to-go-out-false = You may go out by playing your last card.
option-discard-to-go-out-true = To go out, you must discard your last card.
option-call-rummy = Whether a playable card left in the pile can be claimed by calling "Rummy!".
option-call-rummy-label = Call "Rummy!"
option-call-rummy-false = Nobody calls "Rummy!".
option-call-rummy-true = Call "Rummy!" to take a pile card that plays with no card of yours.
option-teams = Partnerships, for four, six or eight players.
option-teams-label = Partners
option-teams-false = Everyone plays alone.
option-teams-true = Partners sit opposite each other and share one score.
option-ace-points = What an ace is worth in a set, at the top of a run, or left in hand.
option-ace-points-label = Ace
option-ace-points-number = An ace is worth { $number }, except at the low end of a run.
option-low-ace-points = What an ace scores at the low end of a run.
option-low-ace-points-label = Low ace
option-low-ace-points-auto = A low ace scores 1, or 5 where 2 to 9 score 5.
option-low-ace-points-number = An ace at the low end of a run scores { $number }.
option-queen-of-spades-points = What the Q♠ is worth, on the table and in hand.
option-queen-of-spades-points-label = Queen of spades
option-queen-of-spades-points-auto = The Q♠ is like any other queen.
option-queen-of-spades-points-number = The Q♠ is worth { $number }, on the table and in hand.
option-joker-points = What a joker is worth.
option-joker-points-label = Joker
option-joker-points-number = A joker is worth { $number }.
option-joker-points-in-hand = A joker left in hand costs { $number }.
option-joker-scores = What a joker scores on the table.
option-joker-scores-label = A joker on the table
option-joker-scores-as-joker = A joker on the table scores as a joker, whatever it stands for.
option-joker-scores-as-card = A joker on the table scores as the card that it stands for.
option-held-scoring = What cards left in hand cost.
option-held-scoring-label = 2 to 9 in hand
option-held-scoring-face-value = Left in hand, 2 to 10 cost their number, and J Q K cost 10.
option-held-scoring-five-ten = Left in hand, 2 to 9 cost 5, and 10 J Q K cost 10.
option-ace-runs = Which end of a run an ace may take.
option-ace-runs-label = Aces in runs
option-ace-runs-either = An ace may be low (A-2-3) or high (Q-K-A).
option-ace-runs-low = An ace is always low: A-2-3, but never Q-K-A.
option-ace-runs-high = An ace is always high: Q-K-A, but never A-2-3.
option-next-dealer = Who deals the next hand.
option-next-dealer-label = Next dealer
option-next-dealer-left = The deal passes to the left.
option-next-dealer-best-score = Whoever scores most in a hand deals the next.
option-hands = A number of hands that ends the game, in place of a total.
option-hands-label = Number of hands
option-hands-auto = Play as many hands as it takes to reach the total.
option-hands-number =
    { $number ->
        [one] Play one hand, and another while the lead is shared.
       *[other] Play { $number } hands, and another while the lead is shared.
    }
option-two-decks-from = The number of players from which two decks are used, unless the decks are set.
option-two-decks-from-label = Players for two decks
option-two-decks-from-number = Use two decks for { $number } or more players.

## Groups of options, and presets: preset-NAME is a title, and preset-NAME-line says what it is.

group-game = Length and partners
group-deck = Decks and jokers
group-values = Card values
group-pile = The pile and the stock
group-melds = Melding and going out
preset-classic = Classic
preset-classic-line = The usual game, to 500
preset-quick = Quick
preset-quick-line = Half as long, to 250
preset-five-ten = Five-ten
preset-five-ten-line = Fives and tens, with a bonus for going out
preset-persian = Persian
preset-persian-line = Four wild jokers
preset-marathon = Marathon
preset-marathon-line = A long race, to 5,000
preset-partnership = Partnership
preset-partnership-line = Pairs share a score
preset-book = By the book
preset-book-line = Two jokers, and two decks for five or more
preset-sprint = Sprint
preset-sprint-line = Three hands, in ten minutes

## The rows of the table of card values, and how long a game will take.

values-numbers = 2 to 9
values-pictures = 10 to king
values-queen = Queen of spades
values-ace = Ace
values-low-ace = Low ace
values-joker = Joker
values-joker-as-card = Joker, scored as its card
length-fixed =
    { $hands ->
        [one] This game will take one hand.
       *[other] This game will take { $hands } hands.
    }
length-about =
    { $hands ->
        [one] This game will take about one hand.
       *[other] This game will take about { $hands } hands.
    }
length-unsure = This game could take anything from { $fewest } to { $most } hands.
length-endless = Hands score so little that this game may never reach its target.
length-with-two-decks =
    { $hands ->
        [one] With two decks it would take about one.
       *[other] With two decks it would take about { $hands }.
    }

## Choosing rules. Options, presets and values are named as they are typed, and are not translated.
## $takes is one of the three rule-takes messages.

rule-takes-words = { $words }
rule-takes-numbers = { $least } to { $most }
rule-takes-words-and-numbers = { $words }, { $least } to { $most }
rule-needs-value = { $option } needs a value, as in { $example }. It takes { $takes }.
rule-bad-value = { $option } can't be { $value }: it takes { $takes }.
rule-value-in-quotes = { $option } can't be { $value }: it takes { $takes }. Send it with no quotes (auto is null).
rule-bad-value-near = { $option } can't be { $value }: it takes { $takes }. The nearest is { $nearest }.
rule-bad-seats = A table has { $least } to { $most } seats. The nearest is { $nearest }.
rule-seats-for-teams = Teams need 4, 6 or 8 seats, not { $seats }. Use { $nearest } seats, or no teams.
# $decks is "helps" if a second deck would also make room.
rule-stock-too-small =
    { $decks ->
        [helps] Dealing { $each } cards each to { $seats } players, out of { $pack }, leaves under { $stock } in the stock. Deal { $fewer } each, or use two decks.
       *[other] Dealing { $each } cards each to { $seats } players, out of { $pack }, leaves under { $stock } in the stock. Deal { $fewer } each.
    }
rule-unknown-option-near = There is no option { $name }. Did you mean { $nearest }?
rule-unknown-option = There is no option { $name }. Choose from { $known }.
rule-unknown-preset-near = There is no preset { $name }. Did you mean { $nearest }?
rule-unknown-preset = There is no preset { $name }. Choose from { $known }.
terminal-rule-sheet-option = { $help } ({ $takes }; default { $default })
terminal-rule-sheet-value = { $value }: { $rule }
terminal-rule-sheet-defaults = the defaults
terminal-rule-sheet-others = The other options, which are as in classic.
terminal-rule-sheet-example = For example: { $command }

## Moves that are against the rules. Here and throughout, $card is one card, and $cards is one or more.
## A card may be "10♠", "Q♥" or "joker", or for a screen reader "queen of hearts", so it has no one gender.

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
refusal-too-many-undos-in-hand = You have had your { $most } undos for this hand.
refusal-stock-not-empty = You can pass only when the stock is empty. Draw or take.
refusal-stock-empty = The stock is empty. Take from the pile, or pass to end the hand.
refusal-take-leaves-no-discard = You can't take the { $card }: playing it would leave you no card to discard.
refusal-take-needs-new-meld = You can't take the { $card }: it makes no new meld, and here it may not be laid off.
refusal-take-needs-own-meld = You can't take the { $card }: you need a meld of your own before you can lay it off.
refusal-take-ace-at-wrong-end = The { $card } would need an ace at the end of a run where this table allows none.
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
refusal-ace-at-wrong-end =
    { $end ->
        [low] At this table an ace is always low: A-2-3, but never Q-K-A.
       *[high] At this table an ace is always high: Q-K-A, but never A-2-3.
    }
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
refusal-deal-link-for-page = That link is to a deal, and not to a table. Open it in a browser.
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
refusal-cant-host = { $name } can't be the host. A bot can't, and nor can someone who has left or has only borrowed a seat.
refusal-host-is-here = The host is here, and can hand the table over.
refusal-takeover-asked = { $name } has already asked to take over.
refusal-takeover-too-soon = You can ask that only once a day.
refusal-unknown-to-host = Only someone who was here when the host last came can ask that, until the host has been away for { $days } days.
refusal-stand-in-only = Only the player who is standing in for the host can do that.
refusal-host-only = Only the host can do that.
refusal-named-host-only = Only the host, { $host }, can do that.
refusal-away-timer-off = away_seconds is { $least } to { $most }, and can't be turned off: a game would wait for ever.
refusal-seat-occupied = { $name } is in that seat.
refusal-game-still-on = The game is still on. Finish it, or end it early.
refusal-too-many-people = A table has { $most } people at most. Ask the host to remove someone.
refusal-sit-out-in-game = That is for between games. To go now, leave: a bot will play your cards.
refusal-sit-out-people-only = Only a person can sit out. A bot can be removed.
refusal-no-seat-to-take = Every seat is taken. Someone must sit out first, or the host add a seat.
refusal-nobody-seated = Nobody is seated. A game needs at least one person.
refusal-no-place-here = You have no place at this table. Join it to get one.
refusal-slow-calls = A slow game can't have “Rummy!” calls: they need everyone to be watching at once.
refusal-no-hurry = Nobody is hurried in a slow game. After { $days } days, any player may have a bot play the turn.
refusal-too-many-seated = { $count } people are seated. Remove someone first.
refusal-already-started = The game has already started.
refusal-no-such-seat = There is no such seat: the table has { $count }.
refusal-stale-call = The game has moved on since then. Your call came too late.
refusal-stale-move = The game has moved on since then. Have another look.
refusal-whose-turn = It is { $name }'s turn.
refusal-paused-by-host = The game is paused by the host.
refusal-paused-to-gather = The game is paused until everyone is back.
refusal-never-dealt = You were not dealt a hand in that game.
refusal-deal-link-ended = That link leads to no deal. It may be mistyped, or have expired. Ask for a new one.
refusal-deal-link-damaged = That is not a whole link to a deal. Ask for it again, and copy all of it.
refusal-no-such-position = That hand can’t be played again from there.
refusal-practice-is-private = That is someone’s own practice. Nobody can join it or watch.
refusal-not-in-practice = That can’t be done in a practice.
refusal-no-seat-in-game = That game had no seat { $seat }.
refusal-hints-off = The host has turned hints off.
refusal-hint-out-of-turn = A hint is for your own turn.
refusal-too-many-claims = Too many people are waiting for the host already.
refusal-claim-closed = That request for a seat is no longer open.
refusal-promise-is-hosts = That seat is promised. Only the host can undo that.
refusal-room-locked = The host has locked this room.
refusal-turned-away-today = The host has turned you away from this table. You can ask again in a day.
refusal-asked-too-often = This table has been asked too often from here today. Try tomorrow, or ask the host to unlock it.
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
waiting-knocked = The host has been asked to let you in.
waiting-others-asked = The host has stayed away, so the other players have been asked for { $owner }'s seat.
waiting-for-hosts-seat = This is the host's seat, so nobody can give it now. If { $host } does not come for { $days } days after the request, another player can lend it to you. A device or a recovery link of { $host }'s opens it at once.
waiting-for-lone-hosts-seat = This is the host's seat, and there is no other player who could lend it. Only a device or a recovery link of { $host }'s can open it.
notice-will-move =
    { $when ->
        [rematch] { $owner }'s seat moves to a new device at the rematch.
       *[deal] { $owner }'s seat moves to a new device at the next deal.
    }
notice-will-borrow =
    { $when ->
        [rematch] { $name } borrows { $owner }'s seat from the rematch.
       *[deal] { $name } borrows { $owner }'s seat from the next deal.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] Someone who says they are { $name } has that seat on loan from the rematch.
       *[deal] Someone who says they are { $name } has that seat on loan from the next deal.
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
notice-can-only-lend = You can only lend it, until its owner is back.
notice-borrowed-from = borrowed from { $owner }
notice-recovery-link-ended = Your recovery link no longer works, because a device that may have had it was signed out.
notice-removed = { $name } is no longer at the table.
notice-renamed = { $old } is now called { $name }.
notice-stand-in = { $name } keeps the game moving while the host is away.
notice-host-again = { $name } is the host again.
notice-new-host = { $name } is the host now.
announcement-bot-moved = A bot has played for you.
announcement-weaker-bot =
    { $against ->
        [people] The server could not work out a bot's move, so a weaker bot made it.
       *[other] The server could not work out a bot's move, so a weaker bot made it. This game counts as one against { $level } bots.
    }
announcement-restored = The server was restored from a backup, and has gone back to { $back_at }. Anything since then is lost.
announcement-takeover = { $name } has asked to take over as host. That happens on { $due_at }, unless { $host } comes back first.
announcement-takeover-ended = A player had asked to take over as host. The host has come back, and stays host.
announcement-host-replaced = You were away for so long that another player took over as host, on { $replaced_at }.
announcement-now-host = The host did not come back, so you are the host now.
announcement-host-appointed = The server's owner has made { $name } the host.
announcement-let-back-in = The server's owner let { $name } back in on a new device, on { $back_at }.
result-changed-hands = { $holder } finished the game in { $name }'s seat. It counts for { $name } (hands dealt: { $hands } of { $total }).
result-shared-seat = Someone else had { $name }'s seat for a while. It counts for { $name } (hands dealt: { $hands } of { $total }).

## Why someone is no longer in the room.

goodbye-room-locked = The host has locked this room.
goodbye-left = You have left, and a bot has your seat.
goodbye-seat-returned = Your seat has gone back to { $owner }.
goodbye-unseated = You no longer have a seat in this room.
goodbye-table-deleted = The server's owner has deleted this table.
goodbye-signed-out = This device has been signed out.
goodbye-claim-refused = You were not given that seat.
goodbye-knock-refused = You were not let in.
goodbye-claim-moved = Your request for a seat is now open on another of your devices.
goodbye-owner-back = { $owner } is back, and keeps the seat.
goodbye-promise-withdrawn = That seat is no longer promised to you.

## Push notices from a slow table. $table is its name or its code, and $name is whom it is for.

push-title = Rummy 500: { $table }
push-turn = { $name }, it is your turn.
push-reminder = { $name }, it is still your turn. In { $hours } hours, a bot will play it for you.
push-claim = { $name }, someone is asking for a seat.
push-come = { $name }, someone is asking for your seat. Open the table to keep it.
push-takeover = { $name }, a player has asked to take over as host. That happens in { $days } days, unless the host comes.
push-now-host = { $name }, you are the host now.
push-rematch = { $name }, the table is waiting for you to start a rematch.
push-go-on = { $name }, the game stays paused until you go on with it.
push-start = { $name }, the table is waiting for you to deal.
push-game-over = { $name }, the game is over. Come and see the result.
listed-start = Waiting for you to deal
listed-go-on = Paused until you go on
listed-paused = Paused by the host
listed-rematch = Waiting for you to start a rematch
listed-answer = Someone is asking for a seat
listed-come = Someone is asking for your seat: open to keep it
listed-takeover = Someone has asked to take over as host
listed-asked = You have asked for a seat
listed-allowed = You have been allowed a seat

## People and their devices.

refusal-no-such-person = This device is not signed in as that person.
refusal-name-on-device = Someone who shares a device with you is already called { $name }. Choose another name.
refusal-no-such-face = There is no such face. Choose one of these: { $faces }.
refusal-no-device-key = This device has no key. In a browser, allow cookies for this site and load the page again.
refusal-key-ended = This device was signed out, so it needs a new key. Load the page again, or upgrade the terminal client, and use the link again.
refusal-bad-link = That link has been used, is too old, has been replaced, or ended when a device was signed out. Use a newer link. With none, and no device that is signed in, ask whoever runs the server to let you back in.
refusal-link-not-needed = This device is already signed in as { $name }, so you no longer need that link.
refusal-not-a-link = That is not a whole link for adding a device. Copy all of it, with the part after the #.
refusal-bad-owner-link = That owner's link has been used or replaced, or is more than { $minutes } minutes old. For another, run this where the server runs: { "rummy owner" }
refusal-not-owner = Only the server's owner can do that.
refusal-merge-owner = { $name } owns this server, so their games can't be moved to someone else.
refusal-person-gone = That person is no longer on this server.
refusal-not-known = This is a private server. Ask someone who plays here to invite you to a table. After that, you can start your own.
link-is-way-back = This link is from the server's owner. It signs { $name } out of every other device, and their tables are told. A bot finishes any hand that they are in.
link-shared-device = This device is shared with { $names }. Whoever holds it could delete any table, so your own phone is safer.
problem-backup-failed = The last backup failed: { $why }
problem-no-backups = Nothing is being backed up. Give the server a folder, with { $flag }.
problem-nearly-full = The store is nearly full, so nobody can start a table. Make room, or delete some tables.
problem-workers = The bots keep failing, so hints and the stronger bots are weaker. The machine may be short of memory.
problem-no-trusted-proxy = All players share one address's limits. Tell the server of your proxy or tunnel, with { $flag }.
refusal-too-many-devices = You have { $most } devices already. Sign one out first.
refusal-too-many-users = { $most } people use this device already. One of them must sign out first.
refusal-settings-too-big = Your settings can take { $kibibytes } KiB at most.
refusal-merge-has-devices = { $name } has other devices too, so can't be merged. Sign those out first.
server-unreadable-person = What this server keeps of you is damaged, or needs a newer server. It has been kept.

## A person's own figures, in the page and the terminal.

# Headings of columns. There is room for about six letters in a word.
figures-from = From
figures-games = Games
figures-wins = Wins
figures-mean-hand = Mean hand
figures-lost = Lost a hand
figures-people = Other people
figures-hands =
    { $count ->
        [one] Your one hand scored { $best }.
       *[other] Over { $count } hands, your mean is { $mean } and your best is { $best }.
    }
figures-reviews =
    { $count ->
        [0] Review a hand to see the points that you lose.
        [one] Points lost: { $lost }, in the one hand that you had reviewed.
       *[other] Points lost: { $lost } a hand, in the { $count } hands that you had reviewed.
    }
figures-what-counts = A game counts if it is played to its end, at least half by you. Against bots alone, it counts under the weakest level that it saw.
page-figures = Your figures
terminal-column-reviewed = Hands reviewed
terminal-no-figures = No game has counted yet. Figures are kept by a server, so { "rummy play" } adds none. For a game against bots that counts: { "rummy create --start-at 1" }

## The bots' levels, and the ladder that they make.

# As in the middle of a sentence. The page gives it a capital where it stands alone. In the page's
# other messages, $level is this word.
level-name =
    { $level ->
        [easy] easy
        [casual] casual
        [normal] normal
        [sharp] sharp
        [strong] strong
        [expert] expert
       *[other] { $level }
    }
# How a bot of that level plays.
level-line =
    { $level ->
        [easy] Looks only a few cards into the pile, and pays no mind to your hand.
        [casual] Digs only a little way into the pile, and forgets what you took.
        [normal] Sees the whole pile, remembers what you took, and puts down all that it can.
        [sharp] Throws cards as bait and digs them back, and now and then holds a meld back.
        [strong] Plants cards, and holds melds back for a bigger haul.
       *[expert] Plants cards, holds melds back, and plays each choice out before it moves.
    }
ladder-record = Won { $wins } of { $games }
ladder-beaten = Beaten
ladder-next = Next up
page-ladder = The ladder
page-ladder-next = Next up: { $name }
page-ladder-play = Play { $name }
page-ladder-count = { $beaten } of { $levels } beaten
ladder-won = You beat the { $level } level!
ladder-top = That is the top of the ladder.
page-level-bot = { $level } bot
terminal-level-line = { $names } ({ $level }): { $line }
terminal-type-climb = Type { "climb" } to play the { $level } level.
terminal-nothing-to-climb = First win a game against bots alone, below the top level.
terminal-play-next = To play the next level here: { $command }

## Hints. $count is how many cards are taken from the pile, and $card is the deepest of them.

# $advice and $cost are whole sentences, from those that follow.
# A hint or a lesson is whole sentences, one after another.
coach-sentences = { $first } { $rest }
hint-quick = This is only a quick hint.
hint-draw = Draw from the stock.
hint-pass = Pass, which ends the hand.
hint-take =
    { $count ->
        [1] Take the { $card }.
       *[other] Take down to the { $card }.
    }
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
hint-swap = Swap your { $card } for the joker, which can stand for any card.
hint-and-go-out = That empties your hand, and you go out.
hint-gives-up = That gives up the dig for the { $card }.
hint-discard-last = Discard the { $card }: it is your last card, and you go out.
hint-discard = Discard the { $card }.
hint-keep = Keep the { $card }.
hint-discard-loner = Discard the { $card }: it pairs with nothing that you hold.
hint-discard-loner-but-for-joker = Discard the { $card }: it goes only with your joker, which goes with any card.
hint-discard-twin = Discard one { $card }: you hold it twice, and the two can't be in one meld.
hint-discard-from-last-meld = Discard the { $card }: your three cards make a meld, but playing it would leave you nothing to discard.
# Here $count is how many cards would complete a meld.
hint-discard-from-pair =
    { $count ->
        [0] Discard the { $card }: it goes with your { $cards }, but no unseen card would make a meld of that.
        [1] Discard the { $card }: it goes with your { $cards }, but only one unseen card would make a meld of that.
       *[other] Discard the { $card }: it goes with your { $cards }, but only { $count } unseen cards would make a meld of that.
    }
hint-discard-despite-pair = Discard the { $card }, though it goes with your { $cards }.
hint-plant = Plant the { $card }: discard it, to dig it up later with all that is thrown on it.
hint-holding-too = Hold back { $plays } meanwhile.
hint-hold = Discard the { $card }, and hold back { $plays }.
hint-stay-in = You could go out, but stay in: discard the { $card }, and hold back { $plays }.
# The rest of a turn's plan. $steps is a list of the messages that follow.
hint-then = Then { $steps }.
step-swap = swap for the joker
step-put-those-down = put down what scores
step-put-down = put down { $plays }
step-put-many-down = put down { $count } cards
step-hold-back = hold back { $plays }
step-discard = discard the { $card }
step-plant = plant the { $card }
step-go-out = go out

## Causes, in hints and in lessons. $plays is a list of the first three messages, and $odds one of the next three.

coach-meld = { $cards }
coach-melds = { $count } melds
coach-lay-off = { $cards } (a lay-off)
odds-about =
    { $times ->
        [1] about 1 time in { $out_of }
       *[other] about { $times } times in { $out_of }
    }
odds-hardly-ever = less than 1 time in 20
odds-nearly-always = more than 19 times in 20
cause-makes =
    { $points ->
        [one] It gives you { $plays }: { $points } point.
       *[other] It gives you { $plays }: { $points } points.
    }
cause-spare =
    { $count ->
        [1] It brings one spare card, which risks { $points }.
       *[other] It brings { $count } spare cards, which risk { $points }.
    }
cause-anyones = Left there, the { $card } is anyone's to take.
cause-joker = A joker can stand for any card.
cause-pairs =
    { $count ->
        [1] The { $card } is worth having: with your { $cards }, one unseen card would make a meld.
       *[other] The { $card } is worth having: with your { $cards }, { $count } unseen cards would make a meld.
    }
cause-pile-no-use = Nothing in the pile would score now.
cause-card-no-use = The { $card } scores nothing now.
cause-good-draws = Of the { $unseen } cards that you can't see, { $count } would score at once.
cause-can-wait = The { $card } can wait, while the pile grows.
cause-take-would-make =
    { $count ->
        [1] The { $card } would give you { $plays }, worth { $points }.
       *[other] Taking down to the { $card } would give you { $plays }, worth { $points }.
    }
cause-but-spare =
    { $count ->
        [1] But it brings a spare card, which risks { $points }.
       *[other] But it brings { $count } spare cards, which risk { $points }.
    }
cause-dig = Next turn you can dig to the { $card } for { $plays }, worth { $points }.
cause-still-there = It is still there { $odds }.
cause-feeds = { $cards } would feed { $name }, who could then put down { $plays }, worth { $points }.
cause-seen-taken = You saw { $name } take { $cards }.
cause-opens = On the table, that would let others lay off { $cards }.
cause-plant-later = A meld in your hand can be planted later, to win the pile.
cause-plant-wins = A plant comes back with all that is thrown on it.
cause-scores-more =
    { $points ->
        [one] It scores { $points } point more at once.
       *[other] It scores { $points } points more at once.
    }
cause-goes-out = It ends the hand, and all that the others hold counts against them.
cause-behind = Going out could end the game with { $name } ahead: they have { $theirs } to your { $yours }, less what they hold.
cause-pairs-left =
    { $count ->
        [0] No pair is left that others could meld with it.
        [1] One pair is left that others could meld with it.
       *[other] { $count } pairs are left that others could meld with it.
    }
cause-taken = Someone takes it before your next turn { $odds }.
cause-none-safer = But no other discard is much safer.
cause-worth = Kept, it would risk { $points }.
cause-safer = The { $card } is safer than the { $other_card }: it is taken { $odds }, against { $other_odds }.
cause-fewer-pairs = Fewer pairs are left that would meld with it: { $count }, against { $other_count }.
cause-someone-goes-out = Someone goes out before your next turn { $odds }.
cause-hand-ends = With the stock so low, the hand ends before your next turn { $odds }.
cause-caught = Your cards would then cost you { $points }.
cause-caught-with = { $cards } would then cost you { $points }.

## A review. $better and $worse are each one of the messages that follow. $points is at least 5.

lesson-comparison = Turn { $turn }: { $better } was about { $points } points better than { $worse }.
doing-draw = drawing
doing-pass = passing
doing-take =
    { $count ->
        [1] taking the { $card }
       *[other] taking down to the { $card }
    }
doing-put-down = putting down { $plays }
doing-hold-back = holding back { $plays }
doing-put-that-down = putting that down
doing-hold-that-back = holding that back
# This is a meld as it would lie on the table, which shows the meld and the end of a lay-off.
doing-make = making { $cards }
doing-discard = discarding the { $card }
doing-plant = planting the { $card }
doing-go-out = going out
doing-stay-in = staying in
# Each of the first two is followed by the odds that the hand ends, and by the third.
luck-held = Turn { $turn }: holding back { $cards } was no mistake.
luck-nothing-to-play = Turn { $turn }: you put down all that you could.
luck-caught = This was that time, and you were caught with { $points }.
luck-plant-lost = Turn { $turn }: planting the { $card } was no mistake. Someone gets there first { $odds }, and this was that time.
lesson-title =
    { $kind ->
        [pile] There were points in the pile
        [wait] The pile could wait
        [spare] Too many spare cards
        [draw] The stock was the better bet
        [keep] A card worth keeping
        [fed] Watch what the others can use
        [plant] A chance to plant
        [dig] A dig to set up
        [hold] Worth holding back
        [put_down] Points belong on the table
        [go_out] You could have gone out
        [stay_in] Too soon to go out
        [safer] There was a safer discard
        [dear] Shed high cards in time
        [praise] Your best move
        [luck] Bad luck, and no mistake
       *[other] There was a better move
    }
terminal-lesson-none = Hand { $hand }: nothing clearly better was found.
terminal-lesson-heading = Hand { $hand }, on what you could know at the time:
terminal-lesson-hand-label = hand
terminal-lesson-pile-label = pile
terminal-lesson-table-label = table
terminal-lesson-pile-empty = empty
terminal-lesson-for-player = For { $name }:
terminal-lesson-working = Playing hand { $hand } out…

## Saved games. Words such as hand_count, "format" and $field name parts of the file, and are not
## translated. $detail is the system's own account, and $why is a whole sentence.

terminal-record-plot-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
# Those who had one seat, in turn.
terminal-record-plot-successor = { $earlier }, then { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified =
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
terminal-record-without-proofs = It has deals with no proof, as the arena's are. Those are checked only to be shuffles of the right cards.
terminal-record-totals = Totals: { $totals }.
terminal-record-too-few-hands =
    { $hands ->
        [one] The record has { $hands } hand.
       *[other] The record has { $hands } hands.
    }
terminal-record-no-such-player = { $name } is not in this game. Its players are { $players }.
terminal-record-unreadable = Can't read { $path }: { $detail }.
terminal-record-refused = { $path } is refused. { $why }
record-too-big = It is over { $mebibytes } MiB, which no record is.
record-wrong-format = It is not a game record: its "format" is not "{ $format }".
record-wrong-version = Its "version" is not from 1 to { $version }. It may need a newer rummy.
record-version-too-low = Its "version" is { $claimed }, but its rules need version { $version }.
record-rules-dropped = Its rules lack the options of version { $version }, so an older rummy must have saved it. Save the game again with a newer one, or from the page.
record-cut-short = It is cut short or damaged at line { $line }, column { $column }.
record-unreadable-byte = It is cut short or damaged at byte { $byte }.
record-other-file = It is not a game record. Those end in .json, and are saved from a table.
record-too-slow = It takes too long to play through, which no real game does.
record-nested-too-deeply = It is nested too deeply to be a record.
record-damaged = It is damaged: { $detail }
record-wrong-hand-count = It has { $hands } hands, but hand_count is { $claimed }.
record-bad-rules = Its rules: { $why }
record-dealt-after-end = Hand { $hand }, the deal: the game was already over.
record-wrong-secret = Hand { $hand }, the deal: the secret does not match its commitment.
record-wrong-deck = Hand { $hand }, the deal: the deck is not the one that the secret and entropy make.
record-proof-missing = Hand { $hand }, the deal: its proof is missing.
record-not-a-shuffle = Hand { $hand }, the deal: its deck or reshuffle is not a shuffle of the pack.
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
arena-folder-not-empty = { $folder } is not empty. Name a new folder, or an empty one.
# $error is the operating system's own words.
arena-cannot-save = Can't save the games in { $folder }: { $error }.
arena-saved = Their records are in { $folder }.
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

## The server's refusals that are not about the game.

server-not-started = The game has not started yet.
server-too-many-changes = You have changed this table too often. You can again after the game.
server-no-such-room = There is no room with that code here. Check the code; an unused room also expires.
server-unreadable-room = This room's saved game is damaged, or needs a newer server. It has been kept.
server-no-hand-finished = No hand has been finished yet.
server-no-hand-of-game = No hand of game { $game } has been finished yet.
server-hand-unfinished = Hand { $hand } has not been finished.
server-store-away = The server can't reach its store just now. Send that again.
server-not-in-room = First create, join, resume or watch a room.
server-already-seated = This connection already has a seat. Open another one for a second seat.
server-full = This server is full. Try again later.
server-nearly-full = This server is nearly out of room, and keeps the rest for games under way.
server-busy = The server is too busy for a review. Try again soon.
server-too-many-watchers = { $count } people are watching from your address already.
server-too-many-claims = Too many people are asking for that seat from your address already.

## Subscriptions to Web Push that the server refuses.

push-unknown-service = This browser’s notices come through a service that this server doesn’t send to. Try Chrome, Edge, Firefox or Safari.
push-bad-keys = This browser’s keys for notices are damaged. Turn notices off, and on again.

## Replays, and saved records that are sent for one. $why is a whole sentence.

server-too-busy-to-replay = The server is too busy for a replay. Try again soon.
server-too-many-uploads = Too many saved games are open on the server. Try again in a minute.
server-uploaded-too-much = Too many saved games from your address. Try again in { $seconds } s.
server-looked-back-too-much = Too many past hands have been opened from your address. Try again in { $seconds } s.
server-upload-too-big = This file is over { $mebibytes } MiB, which is the most that can be opened here. If it is a very long game, { "rummy replay" } opens it in a terminal.
server-upload-refused = This file can't be opened. { $why }
server-upload-overruns = That part goes past the size that was given for the file.
server-no-upload = The server does not have all of the file so far. Send it again from the start.

## Limits on how fast. $seconds is how long to wait.

server-too-many-frames = Far too many frames. Goodbye.
server-too-many-messages = Too many messages. Try again in { $seconds } s.
server-too-many-rooms = Too many new rooms from your address. Try again in { $seconds } s.
server-too-many-practices = Too many practices from your address. Try again in { $seconds } s.
server-too-many-guesses = Too many wrong codes from your address. Try again in { $seconds } s.
server-too-many-connections = This seat has too many connections open. Try again in { $seconds } s.
server-short-of-room = This server is short of room, and you have used much. Try again in { $seconds } s.
server-you-stored-too-much = You have had the server store too much. Try again in { $seconds } s.
server-address-stored-too-much = Your address has had the server store too much. Try again in { $seconds } s.

## The terminal client. What stands in quotes and braces, like { "start" }, is typed by the player
## just so, in every language: leave it as it is. So is an $example or a $command.
## A screen may be only 80 columns wide.

# These two stand in for a $name where there is none.
terminal-unnamed-host = The host
terminal-unnamed-seat = Seat { $seat }

## The table as it stands

terminal-title-room = Room { $code }
terminal-title-hand = hand { $hand }
terminal-title-hand-of = hand { $hand } of { $hands }
terminal-title-tie-break = hand { $hand }, to break the tie
terminal-title-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
terminal-title-lobby = lobby
# The score that wins the game.
terminal-title-target = to { $target }
terminal-title-locked = locked
terminal-free-seat = free
# Each note is a label, in brackets after a player's name.
terminal-note-you = you
terminal-note-stand-in = stand-in host
terminal-note-host = host
terminal-note-team = team { $team }
# $level is as it is typed: easy, for example.
terminal-note-bot = { $level } bot
terminal-note-left = left
terminal-note-away = away
terminal-note-covered = bot playing
terminal-note-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# That is, call "Rummy!".
terminal-note-barred = may not call
terminal-column-cards = Cards
terminal-column-on-table = On table
terminal-column-total = Total
terminal-row-melds = Melds
terminal-row-stock = Stock
terminal-stock-size =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# Points at the last card of the pile.
terminal-pile-top = ←top
terminal-row-pile = Pile
terminal-pile-empty = empty
# The cards that you hold.
terminal-row-hand = Hand

## Under the table: who everyone is waiting for, and what to type

terminal-their-turn = It is { $name }'s turn.
terminal-type-start = Type { "start" } when everyone is here. Bots take the free seats.
terminal-awaiting-start = Waiting for { $name } to start the game.
terminal-type-help-lobby = For seats, bots and house rules, type { "help lobby" }.
terminal-game-over = The game is over.
terminal-game-over-no-winner = The game is over, and nobody wins.
terminal-type-rematch = Type { "rematch" } to play again, { "save" } to keep its record, or { "quit" }.
terminal-host-can-rematch = { $name } can start a rematch.
terminal-type-save = Type { "save" } to keep its record, or { "quit" }.
terminal-paused-type-go = Paused by the host. Type { "go" } to go on.
terminal-paused = Paused by the host.
terminal-everyone-back = Everyone is back.
terminal-gathering-type-go = Paused: waiting for { $names } to come back. Type { "go" } to go on without them.
terminal-gathering = Paused: waiting for { $names } to come back.
terminal-press-enter = Press Enter for the next hand, or type { "review" } for advice on this one.
terminal-awaiting-ready-type-deal = Waiting for { $names } to be ready. Type { "deal" } to deal now.
terminal-awaiting-ready = Waiting for { $names } to be ready.
terminal-may-call = If a pile card plays with no card of yours, type { "r" } to call "Rummy!".
terminal-stalling =
    { $count ->
        [one] The hand ends in { $count } turn unless someone draws or plays a card.
       *[other] The hand ends in { $count } turns unless someone draws or plays a card.
    }
terminal-type-back = A bot plays for you while others are here. Type { "back" } to play.
# A heading, in colour, before one of the six instructions that follow.
terminal-your-turn = Your turn:
terminal-you-can = You can: { $commands }
terminal-do-draw = draw from the stock.
terminal-do-pass = { "pass" } to end the hand.
terminal-do-draw-or-take = draw from the stock, or take a [marked] card (like { $example }).
terminal-do-pass-or-take = { "pass" } to end the hand, or take a [marked] card (like { $example }).
terminal-do-play = play the { $card } that you took.
terminal-do-discard = discard to end it ({ "d" } and a card, like { $example }).

## Clocks, claims and long waits. $when is "rematch" or "deal", and $seat is a number.

terminal-turn-countdown = Time left for this turn: { $seconds } s.
terminal-cover-countdown-type-extend = A bot covers for { $name } in { $seconds } s. Type { "extend" } for more time, or { "cover" } for none.
terminal-cover-countdown = A bot covers for { $name } in { $seconds } s.
terminal-seat-promised =
    { $when ->
        [rematch] Seat { $seat } ({ $holder }) goes to { $name } at the rematch.
       *[deal] Seat { $seat } ({ $holder }) goes to { $name } at the next deal.
    }
terminal-seat-only-lent = As it was not the host who allowed it, the seat is only lent.
terminal-seat-yours-soon =
    { $when ->
        [rematch] Seat { $seat } is yours from the rematch. Until then, you watch.
       *[deal] Seat { $seat } is yours from the next deal. Until then, you watch.
    }
terminal-claim-by-namesake = Someone called { $name } asks for { $holder }'s seat.
terminal-claim = { $name } asks for { $holder }'s seat.
terminal-knock = { $name } asks to join.
terminal-own-claim = You have asked for { $holder }'s seat. To withdraw, type { "sit out" }.
terminal-type-takeover-off = To withdraw, type { "takeover off" }.
terminal-claim-unanswered = { $name } has not answered.
terminal-type-allow-name = Type { "allow" } { $name } or { "deny" } { $name }.
terminal-type-allow = Type { "allow" } or { "deny" }.
terminal-overdue-move = { $name } is taking a long time. Type { $command } to have a bot play for them.
terminal-overdue-start = { $name } has not started the game. Type { "start" } to deal anyway.
terminal-overdue-pause = { $name } has kept the game paused a long time. Type { "go" } to go on.
terminal-overdue-rematch = { $name } has not started a rematch. Type { "rematch" } to play again.

## The running account

# In these two, $meld is a number on the table, and $meld_cards are what it held before.
terminal-event-laid-off =
    { $who ->
        [you] You laid off { $cards } on { $meld_cards } (meld { $meld }).
       *[other] { $name } laid off { $cards } on { $meld_cards } (meld { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] You swapped { $card } for the joker in { $meld_cards } (meld { $meld }).
       *[other] { $name } swapped { $card } for the joker in { $meld_cards } (meld { $meld }).
    }
terminal-deal-checked = ✓ Deal checked: fixed before play, with this client's randomness in the shuffle.
terminal-deal-unchecked = Deal not fully checked: it agrees with the server's proof, but this client had no part in the shuffle.
terminal-deal-check-failed = ✗ DEAL CHECK FAILED: the cards do not agree with the server's proof, or it shows none.
terminal-connected-again = Connected again.
terminal-now-seated = You are in seat { $seat } now.
# $reason is a whole sentence.
terminal-waiting = { $reason } Waiting…
terminal-connection-lost = Lost the connection. Your game is safe; reconnecting…
terminal-news-gone = { $name } is no longer at the table.
terminal-news-takeover-withdrawn = The request to take over as host has been withdrawn.
terminal-news-bot-sat = { $name }, a bot, sat down.
terminal-news-sat = { $name } sat down.
terminal-news-back = { $name } is back.
terminal-news-left = { $name } has left.
terminal-news-away = { $name } is away.
terminal-news-covered = A bot is now playing for { $name }.
terminal-news-uncovered = A bot is no longer playing for { $name }.
terminal-news-muted = The host has muted { $name }.
terminal-news-unmuted = The host has unmuted { $name }.
terminal-news-more-time = { $name } has been given more time.
terminal-news-promise-lapsed = { $name } is no longer waiting for a seat.
terminal-news-owner-back = { $name } is back, and has their seat again after this hand.
# $rule is a whole sentence.
terminal-news-rule = New rule: { $rule }
terminal-news-locked = The room is locked.
terminal-televisions-stay = A television that is on stays on, unless the host types { "lock all" }.
terminal-news-unlocked = The room is open again.
terminal-news-hints-on = Hints are on.
terminal-news-hints-off = Hints are off.
terminal-news-paused = The game is paused.
terminal-news-unpaused = The game goes on.
terminal-news-turn-time =
    { $seconds ->
        [0] A turn now has no time limit.
       *[other] A turn now has { $seconds } seconds.
    }
terminal-news-away-time = A bot now covers for an absent player after { $seconds } seconds.
terminal-news-watchers =
    { $count ->
        [0] Nobody is watching.
       *[other] { $count } watching now.
    }

## Score sheets

terminal-sheet-you = { $name } (you)
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins } (no seat now)
# $tally is a list of the two above.
terminal-games-won = Games won: { $tally }.
terminal-sheet-title = Score after hand { $hand }
terminal-sheet-title-of = Score after hand { $hand } of { $hands }
terminal-sheet-lead-shared = The lead is shared, so there is another hand.
terminal-sheet-not-counted = This hand does not count: the game was ended during it.
# Over the hands' numbers.
terminal-column-hand-number = Hand
terminal-type-score = For the cards of one hand, type for example: { $example }
# In these three, $played is the number of $tabled_cards.
terminal-sheet-played =
    { $played ->
        [0] { $name } played nothing
       *[other] { $name } played { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } played nothing, caught with { $held_cards }
       *[other] { $name } played { $tabled_cards }, caught with { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } played nothing, held { $held_cards }
       *[other] { $name } played { $tabled_cards }, held { $held_cards }
    }
# Over a team's points for one hand.
terminal-column-team = Team
# Over a player's points for one hand.
terminal-column-hand-points = Hand
# Over the points for cards that were played.
terminal-column-table = Table
terminal-column-held = Held
terminal-column-bonus = Bonus
terminal-sheet-winners =
    { $count ->
        [1] { $names } wins with { $points } points!
       *[other] { $names } win with { $points } points!
    }

## A standing table in the terminal: who has no seat, the standings, and past games

# Each of the $people is a name, or the next message.
terminal-unseated = Not seated: { $people }
terminal-name-with-notes = { $name } ({ $notes })
# Two items of a list that has no "and", such as the notes after a name.
terminal-one-then-another = { $first }, { $second }
terminal-note-wants-seat = wants a seat
terminal-sitting-out = You are sitting out. To play, type { "sit in" }.
terminal-sitting-out-next = You will sit out the next game. To play, type { "sit in" }.
terminal-seat-after-game = You have no seat in this game. You will get one after it, if there is room.
terminal-seat-when-free = You have no seat yet. You will get one when there is room.
terminal-type-sit-out-absent =
    { $count ->
        [1] { $names } is away. To deal without them, first type { "sit out absent" }.
       *[other] { $names } are away. To deal without them, first type { "sit out absent" }.
    }
terminal-news-joined-unseated = { $name } has joined, with no seat.
terminal-news-sits-out = { $name } is sitting out.
terminal-news-sits-out-next = { $name } will sit out the next game.
terminal-news-plays-next = { $name } will play the next game.
terminal-news-wants-seat = { $name } would like a seat in the next game.
terminal-news-table-name = The table is now called { $table }.
terminal-news-no-table-name = The table no longer has a name.
terminal-sit-how = Type { "sit out" } or { "sit in" }. The host can add a name: { "sit out Bo" }
terminal-nobody-absent = Everyone who has a seat is here.
terminal-rename-to-what = Give your new name for this table, as in: { "rename Al" }
terminal-title-how = Give the table's name, as in { "title Sundays" }; or type { "title off" }.
terminal-standings-which = Type { "standings" } for this season, or { "standings all" }.
terminal-season-how = To start the standings afresh, type { "season new" }. Those of all time are kept.
terminal-standings-all-time = Standings of all time
terminal-standings-season = Standings of season { $season }
terminal-standings-since = Standings of season { $season }, since { $date }
terminal-no-standings = No game has counted yet.
terminal-column-games = Games
terminal-column-wins = Wins
terminal-column-points = Points
terminal-column-best-hand = Best hand
terminal-no-past-games = No game has ended here yet.
terminal-column-game = Game
terminal-column-ended = Ended
terminal-column-result = Result
# $count is how many won, and $totals is a list of names with their totals.
terminal-past-result =
    { $count ->
        [0] Abandoned: { $totals }
       *[other] { $names } won: { $totals }
    }
terminal-type-games = For earlier games, type: { $command }
terminal-type-game = For a game's sheet, type { $command }. Add { "review" }, { "replay" } or { "save" } for those.
terminal-game-how = Type for example { "game 3" }, { "game 3 score 2" }, { "game 3 review 2" }, { "game 3 replay" } or { "game 3 save" }.
terminal-help-table-topic = Sitting out, standings, past games and slow games.
terminal-help-sit = Skip games, until { "sit in" }. Host: { "sit out Bo" }, { "sit out absent" }.
terminal-help-rename = Change your name at this table.
terminal-help-standings = Show this season's standings; or { "standings all" }.
terminal-help-season = Host: start the standings afresh.
terminal-help-title = Host: name the table; or { "title off" }.
terminal-help-slow = Host: play over days, with nobody hurried; or { "slow off" }.
terminal-help-days = Host: limit a slow game's turns; or { "days off" }.
terminal-help-replay = Step through the last hand, face up; or { "replay 2" }.
terminal-help-games = List the games that were played here.
terminal-help-game = Show its sheet. Add { "review" }, { "replay" } or { "save" } for those.

## Slow games in the terminal

terminal-title-slow = slow
terminal-slow-rule =
    { $days ->
        [0] A slow game: come when you like, as a turn has no time limit.
        [one] A slow game: a bot plays a turn that has waited { $days } day.
       *[other] A slow game: a bot plays a turn that has waited { $days } days.
    }
terminal-deal-is-coming = The next hand is about to be dealt.
# $when is a date and a time.
terminal-turn-deadline = If this turn is not played by { $when }, a bot will play it.
terminal-overdue-slow-turn = { $name } has not played for { $days } days. Type { "cover" } to have a bot play this one turn.
terminal-since-your-turn = Since your last turn:
terminal-missed-hand = How hand { $hand } of game { $game } ended:
terminal-news-slow = This is now a slow table: nobody is hurried for being away.
terminal-news-live = This is no longer a slow table.
terminal-news-turn-days =
    { $days ->
        [0] In a slow game, a turn now has no time limit.
        [one] In a slow game, a turn now has { $days } day.
       *[other] In a slow game, a turn now has { $days } days.
    }
terminal-slow-on-or-off = Type { "slow on" }, or { "slow off" }.
terminal-days-examples = { "days 3" }, or { "days off" }
terminal-days-range = Choose from 1 to { $most } days, or type { "days off" }.

## Rules, bots and their pace in the terminal. An $option and a $level are as they are typed.

terminal-seats-disagree = { "--seats" }, { "--opponents" } and a list of { "--bots" } each say how many play, and those given disagree.
terminal-name-the-bots-level = Name a level, as in { "bots expert" }. Choose from { $levels }.
terminal-which-bot = Name the bot too, as in { "bot expert 3" }. For all of them, type { "bots expert" }.
terminal-name-a-pace = That is not a pace. Choose from { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] The bots play at a relaxed pace.
        [fast] The bots play fast.
       *[normal] The bots play at the normal pace.
    }
terminal-news-bots-level = Bots that fill seats or cover now play at the { $level } level.
terminal-type-ok = Type { "ok" } to make that move.
terminal-no-hint-yet = There is no hint to follow. Type { "hint" } first.
terminal-hint-is-stale = The game has moved on since that hint. Type { "hint" } for a new one.
terminal-target-is-idle = The target plays no part until { "rules hands=off" }.
terminal-option-is-idle = { $option } plays no part under the other rules.
terminal-column-left-in-hand = Left in hand
terminal-points-range = { $least } to { $most }
terminal-type-two-decks = Type { $command }.
terminal-preset-or-kept = Start from a { "--preset" } or from { "--kept" } rules. Give one of them.
terminal-no-such-kept-rules = You have kept no rules called "{ $name }". You have { $names }.
terminal-no-kept-rules = No kept rules were found. Keep some in the page's lobby, and join this terminal to that browser with { "rummy link" }.
terminal-target-or-hands = A game ends at a { "--target" } or after so many { "--hands" }. Give one of them.
terminal-flag-and-rule-disagree = { $flag } and { $rule } disagree. Give one of them.

## Your own bot as an opponent. $bot is its module and function, and $name is its name at the table.

terminal-no-such-opponent = There is no bot "{ $name }". Choose from { $levels }, or name your own as { "module:function" }.
terminal-bot-not-loaded = The bot { $bot } did not load.
terminal-bot-raised = The bot { $bot } raised an exception.
terminal-bot-ended = The bot { $bot } ended its process.
terminal-bot-late = The bot { $bot } gave no answer in { $seconds } s, and was stopped.
# $value and $move are Python, and $reason is a whole sentence.
terminal-bot-gave-no-move = The bot { $bot } returned { $value }, which is not a move.
terminal-bot-illegal = The bot { $bot } made the illegal move { $move }. { $reason }
terminal-bot-substituted = The { $level } bot finishes this hand for { $name }, which is loaded again for the next.

## Replaying a saved game

# $place counts the moments of the whole game.
terminal-replay-title = Hand { $hand } · { $place } of { $count }
terminal-replay-keys = → or Enter: next   ←: back   ↓ ↑: next or previous hand   { "q" }: quit

## Typing a command

terminal-held-for-calls = Just a moment: others may still call "Rummy!".
terminal-not-sent = That was not sent: there is no connection yet. Try again in a moment.
terminal-line-too-long = That line is over { $limit } characters long.
terminal-choose-a-number = Choose a number from 1 to { $count }.
terminal-type-its-number = Type its number, or another command.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } at the low end of meld { $meld }: { $meld_cards }
        [high] { $cards } at the high end of meld { $meld }: { $meld_cards }
       *[none] { $cards } on meld { $meld }: { $meld_cards }
    }
# One answer to "Which joker?".
terminal-choice-swap = in meld { $meld }: { $cards }
terminal-takes-no-words = That command takes nothing after it. To chat, start with { "say" }.
terminal-reconnecting = Reconnecting…
# Before the > of the prompt, while a question is open.
terminal-number-prompt = number
terminal-draw-takes-no-card = { "draw" } takes the top of the stock. For a card in the pile, type: { "take 6d" }
terminal-name-a-pile-card = Name a card of the pile, like { $example }, or 1 to { $count }.
terminal-not-in-pile = The { $card } is not in the pile.
terminal-which-meld = Which meld?
terminal-no-meld = You have no meld to put down just now. One looks like: { "meld 7h 7s 7d" }
terminal-which-lay-off = Which lay-off?
terminal-name-a-lay-off = Name the cards, and if you like the meld and the end: { "lay qc" }, { "lay as 2 low" }
terminal-which-joker = Which joker?
terminal-name-a-swap = Name the card that a joker on the table stands for, as in: { "swap 7h" }
terminal-name-a-discard = Name one card to discard, as in: { "d 10s" }
terminal-name-a-player = Name one player, or give their seat's number. There are { $players }.
terminal-no-such-claim = Nobody of that name is asking for a seat.
terminal-no-claim = Nobody is asking for a seat.
terminal-name-a-claim = Say whom: { $names } are asking.
terminal-needs-a-number = That needs a number, as in: { $example }
terminal-name-a-level = The levels are { $levels }, as in: { "bot easy" }, or { "bot easy 3" }
terminal-add-a-seat = No seat is free. Add one with: { $command }
terminal-cover-whom = It is your own turn. To cover for someone, name them, as in: { "cover Bo" }
terminal-longest-wait = The wait can't be made any longer. To stop the clocks, type { "pause" }.
terminal-seconds-range = Choose from { $least } to { $most } seconds.
terminal-timer-examples = { "timer 60" }, or { "timer off" }
terminal-hints-on-or-off = Type { "hints on" }, or { "hints off" }. For a hint, type { "hint" }.
terminal-takeover-how = Type { "takeover" } to ask to be host. Whoever has asked can withdraw with { "takeover off" }.
terminal-not-a-borrower = { $name } has not borrowed a seat.
terminal-end-how = This ends the whole game. Type { "end score" } (the leader wins), or { "end abandon" }.
terminal-muted = You no longer hear { $name }.
terminal-unmuted = You hear { $name }.
terminal-no-such-hand =
    { $count ->
        [one] The sheet of game { $game } has { $count } hand.
       *[other] The sheet of game { $game } has { $count } hands.
    }
terminal-earlier-game = Game { $latest } has no finished hand yet, so this is game { $game }.
terminal-this-game = This is game { $game }.
terminal-reviewing = Playing the hand out in other ways…
# $error is the operating system's own words.
terminal-cannot-save = Can't save there: { $error }
terminal-saved =
    { $count ->
        [one] Saved { $count } hand of game { $game }. To check them: { $command }
       *[other] Saved { $count } hands of game { $game }. To check them: { $command }
    }
terminal-sort-how = Sort by { "suit" }, { "rank" } or { "melds" }, as in: { "sort rank" }
terminal-no-such-command = '{ $word }' is not a command. Type { "help" } for the list.
terminal-did-you-mean =
    { $count ->
        [1] '{ $word }' is not a command. Did you mean { $first }? Type { "help" } for the list.
        [2] '{ $word }' is not a command. Did you mean { $first } or { $second }? Type { "help" } for the list.
       *[other] '{ $word }' is not a command. Did you mean { $first } or { $second } or { $third }? Type { "help" } for the list.
    }

## The help: each line stands beside an example of its command, and has about 60 columns

terminal-help-draw = Draw from the stock (or just { "d" }).
terminal-help-take = Take that card and all above it; { "take" } alone is the top card.
terminal-help-meld = Put down a set or a run; { "meld" } alone lists yours.
terminal-help-lay = Add to a meld. To say where: { "lay qc 2" }, or { "lay as 2 low" }.
terminal-help-discard = Discard, which ends your turn.
terminal-help-undo = Take back a meld, lay-off or take of this turn.
terminal-help-hint = Suggest a move; { "ok" } then makes it.
terminal-help-pass = End the hand when the stock is empty.
terminal-help-swap = Trade that card for its joker on the table.
terminal-help-rummy = Call "Rummy!"; { "r 8h" } says on which card.
terminal-help-say = Chat.
terminal-help-mute = Stop hearing someone, until { "unmute" }. Host: { "mute Bo for all" }.
terminal-help-score = Show the scores hand by hand; { "score 2" } shows that hand's cards.
terminal-help-save = Save the record of the finished hands; { "save FILE" } says where.
terminal-help-review = See what cost you most in the last hand, and your best move.
terminal-help-values = Show what each card is worth at this table.
terminal-help-sort = Sort by rank, or by suit again. Also: { "sort melds" }.
terminal-help-log = Print all that has happened in this hand.
terminal-help-back = Take your seat back from a bot.
terminal-help-leave = Give up your seat; in a game, a bot takes over.
terminal-help-quit = Close this window. You keep your seat.
terminal-help-ready = Ask for the next hand (or just Enter).
terminal-help-go = Go on after a pause.
terminal-help-table = Print the table.
terminal-help-wait = In a script, wait until there is something to decide.
terminal-help-start = Deal the first hand. Bots take the free seats.
terminal-help-rules = Set house rules; { "rules persian" } starts afresh from a preset.
terminal-help-seats = Change the number of seats.
terminal-help-bot = Add a bot; { "bot easy 3" } picks its seat, or changes one there.
terminal-help-move = Move a player to that seat, to choose partners.
terminal-help-remove = Remove a player or a bot.
terminal-help-ban = Remove a player, and lock the room in the same step.
terminal-can-come-back = { $name } can join again, unless you type { "lock" }. { "ban" } removes and locks at once.
terminal-help-lock = Keep out newcomers and watchers, until { "unlock" }.
terminal-help-allow = Give someone the seat that they ask for.
terminal-help-deny = Refuse that, or take back a seat that is promised.
terminal-help-cover = Have a bot play for someone until they are back.
terminal-help-extend = Wait a minute longer for a player, each time.
terminal-help-patience = Set the seconds before a bot covers.
terminal-help-timer = Limit each turn to that many seconds; or { "timer off" }.
terminal-help-hints = Turn hints off for everyone, or { "on" }.
terminal-help-bots = List the levels, or set all; for one, { "bot expert 3" }.
terminal-help-pace = Set the bots' speed; or { "relaxed" }, or { "normal" }.
terminal-help-deal = Deal the next hand without waiting.
terminal-help-pause = Pause the game, until { "go" }.
terminal-help-end = End the game as it stands; or { "end abandon" }.
terminal-help-rematch = After a game, go back to the lobby.
terminal-help-climb = After beating bots, play the next level.
terminal-help-host = Hand the table over to another player.
terminal-help-confirm = A borrower is the seat's owner: end the loan for good.
terminal-help-takeover = Ask to be host if the host stays away; or { "takeover off" }.
terminal-help-help = Explain a command.
terminal-help-joker = Say what a joker is; or type just { "joker" }, and be asked.
terminal-help-more = Chat, scores, leaving. Also: { "help lobby" }, { "help host" }, { "help table" }.
terminal-help-rules-topic = How to play, under this table’s rules.
terminal-help-rules-footer = { "help" } lists the moves. { "rules" } lists the house rules, and { "help lobby" } says how to set them.
terminal-help-typing = { "10s" }, { "TS" } and { "10♠" } are one card. Tab completes; ↑ recalls.

## On the way to a table, and on leaving it. A $reason is a whole sentence.

terminal-cannot-save-seat = Can't save your seat, so { "rummy resume" } will not find it: { $error }
terminal-parting-gave-up = You have given up the seat that you were waiting for.
terminal-parting-promised =
    { $when ->
        [rematch] Seat { $seat } is yours from the rematch. To return: { $command }
       *[deal] Seat { $seat } is yours from the next deal. To return: { $command }
    }
terminal-parting-covered = A bot has your seat. To return: { $command }
terminal-parting-kept = Your seat is kept. To return: { $command }
terminal-room-code = Your room's code is { $code }.
terminal-invite-link = Friends open this link, or give it to { "rummy join" }: { $link }
terminal-link-is-local = That works on this machine only. For others, start the server with { "--lan" }.
# For someone who is writing a bot. $move is Python.
terminal-bot-move-refused = the bot's move was { $move }. { $reason }
terminal-ask-for-a-seat = No seat is free. Ask the host for one?
terminal-ask-to-be-let-in = Ask the host to let you in?
terminal-ask-all-the-same = Ask for it all the same?
terminal-request-is-kept = The request stays if you close this window. { $command } returns to it, or with { "--withdraw" } ends it.
terminal-request-withdrawn = Your request for a seat is withdrawn.
terminal-which-request = Name one request for a seat, by its table's code and any { "--name" }. To see yours: { "rummy resume --list" }
terminal-add-claim = { $reason } To claim one, add { "--claim" }; to join with none, { "--unseated" }.
terminal-add-knock = { $reason } To ask to be let in, add { "--knock" }; for a seat that you had, { "--claim" }.
terminal-no-saved-games = You have no saved games.
terminal-token-needs-room = A token needs its room: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = Can't reach a server at { $server }: { $error }.
terminal-no-local-server = Can't reach a server at { $server }: { $error }. Start one with { "rummy serve" }, or use your friend's link or { "--server URL" }.
terminal-refused = Refused: { $reason }
terminal-open-elsewhere = That game is open in another terminal. Close it there first.
terminal-your-name = Your name
# The answers are typed the same way in every language.
terminal-yes-or-no = Type { "y" } for yes, or { "n" } for no.
terminal-no-such-language = There is no language "{ $name }". Choose from { $known }.
terminal-taking-another-seat = You have a seat here as { $name }. Taking another; { "rummy resume" } returns to one.
terminal-back-to-own-seat = You have a seat here as { $name }. Go back to it?
terminal-whose-seat = Room { $code } has seats for { $names } here. Add { "--name" }.
terminal-no-seat-in-room-for = This machine has no saved seat in room { $code } for { $name }. See { "rummy resume --list" }.
terminal-no-seat-in-room = This machine has no saved seat in room { $code }. See { "rummy resume --list" }.
terminal-no-seat-for = This machine has no saved seat for { $name }. See { "rummy resume --list" }.
terminal-no-seat = This machine has no saved seat. See { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }, { $server } (over)
       *[on] { $name }, { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }, against bots (over)
       *[on] { $name }, against bots
    }

## Your tables, your devices and your name, in the terminal. $server is an address.

terminal-parting-place-kept = Your place at the table is kept. To return: { $command }
terminal-could-join-unseated = To join with no seat and wait for the next game, run this again with { "--unseated" }.
terminal-claim-or-unseated = { "--claim" } asks for a seat, and { "--unseated" } does without. Give one of them.
terminal-server-too-old = The server is too old for that. Ask whoever runs it to upgrade.
# Each is a label at the end of a table's line in the list.
terminal-listed-your-turn = ▶ your turn
terminal-listed-turn = { $name }'s turn
terminal-listed-lobby = in the lobby
terminal-listed-name = "{ $table }"
# $error is the operating system's own words.
terminal-cannot-keep-key = Can't keep this terminal's key: { $error }
terminal-nobody-yet = Nobody has played on a server from here yet. Join a table, or use a link from another device: { "rummy link LINK" }
terminal-nobody-at-server = { $server } knows nobody on this terminal. Join a table, or use a link from another device: { "rummy link LINK" }
terminal-nobody-called = Nobody here is called { $name }. This terminal has { $names }.
terminal-which-server = This terminal has played on { $servers }. Add { "--server URL" }.
terminal-which-person = This terminal is shared by { $names }. Add { "--name" }.
terminal-add-yes = That needs an answer. In a script, add { "--yes" }.
terminal-nothing-changed = Nothing was changed.
terminal-link-flags = { "--recovery" } is for making a link, and { "--merge" } for using one: { "rummy link LINK" }
terminal-link-made = On your other device, open this link, or give it to { "rummy link" }. It works once, for { $minutes } minutes. Whoever uses it can play as { $name }, so keep it to yourself.
terminal-recovery-link-made = Keep this link safe, away from this machine. If you lose every device, open it, or give it to { "rummy link" }. Whoever has it can play as { $name }, until you make another, or sign this terminal out from another device.
terminal-confirm-new-recovery = { $name } has a recovery link, which will stop working. Replace it?
terminal-confirm-link = This link is { $name }'s, at { $server }. Use it only if that is you. Add this terminal to { $name }?
terminal-confirm-owner = Make { $name } an owner of the server at { $server }?
terminal-now-owner = { $name } is now an owner. The owner's page is in the browser. To add one: { "rummy link" }
terminal-confirm-merge = This terminal has its own tables, as { $old }. Move them to the link's { $name }, whose devices can then play them?
terminal-linked-already = This terminal is one of { $name }'s devices already. The link is still good.
terminal-linked = This terminal is now one of { $name }'s devices. For the tables: { "rummy resume --list" }
terminal-merged = The tables played here as { $old } are now { $name }'s.
terminal-kept-apart = The tables played here as { $names } are kept apart. To move them too, use a new link with { "--merge NAME" }.
terminal-person = { $name }, at { $server }
terminal-column-id = Id
terminal-column-device = Device
terminal-column-added = Added
terminal-column-last-used = Last used
terminal-device =
    { $kind ->
        [this] this terminal
        [terminal] a terminal
        [iphone] an iPhone
        [ipad] an iPad
        [android] an Android device
        [mac] a browser on a Mac
        [windows] a browser on Windows
        [linux] a browser on Linux
       *[other] a browser
    }
terminal-has-recovery-link = There is a recovery link. To replace it: { "rummy link --recovery" }
terminal-no-recovery-link = There is no recovery link. To make one: { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } To make a new one: { "rummy link --recovery" }
terminal-me-flags = To change something, add { "--rename NAME" }, { "--sign-out ID" } or { "--forget" }.
terminal-one-change = Give only one of { "--rename" }, { "--sign-out" } and { "--forget" }.
terminal-no-such-device = { $name } has no such device. Give { "this" }, or an id. There are { $ids }.
# In these three, $device is a terminal-device, and $added is a date.
terminal-confirm-sign-out = Sign { $name } out of { $device }, added on { $added }?
terminal-confirm-last-sign-out = { $name } has no other device and no recovery link, so can never sign in again. Sign out of { $device }?
terminal-signed-out = { $name } is signed out of { $device }.
terminal-confirm-forget = { $server } will delete { $name }'s devices and settings, and { $name } will leave every table. Finished games keep the name. This can't be undone. Go on?
terminal-forgotten = The server has forgotten { $name }. Finished games keep the name.

## Cards

# The letters in a card's corner, in the page. There is room for one. The terminal has A J Q K, as typed.
card-index-ace = A
card-index-jack = J
card-index-queen = Q
card-index-king = K
# For screen readers. $rank is one of these four, or a number.
card-rank-ace = ace
card-rank-jack = jack
card-rank-queen = queen
card-rank-king = king
card-of-clubs = { $rank } of clubs
card-of-diamonds = { $rank } of diamonds
card-of-hearts = { $rank } of hearts
card-of-spades = { $rank } of spades
card-joker = joker
card-joker-as = joker as { $card }
# For screen readers, in place of a row of cards.
page-no-cards = nothing

## Throughout the page

# In place of a name, when the host has no seat.
page-the-host = the host
page-title = Rummy 500
# For search engines, and previews of a link.
page-description = Play Rummy 500 with friends. Nothing to install, and no sign-up.
page-needs-javascript = Rummy 500 needs JavaScript.
page-not-loaded = Rummy 500 could not be loaded. Trying again…
page-language = Language
# A choice of language: whichever the browser asks for. $language is that one's own name.
page-language-of-browser = Automatic ({ $language })
page-language-not-loaded = That language could not be loaded. Check your connection.
page-title-your-turn = ▶ Your turn · Rummy 500
page-it-is-your-turn = Your turn
page-close = Close
page-reconnecting = Reconnecting…
page-not-connected = Not connected yet. Try again in a moment.

## A part of the page that is fetched when it is first needed

page-part-loading = Loading…
page-part-unreachable = This could not be loaded. Check your connection.
page-part-outdated = Rummy 500 has been updated. Reload the page to see this.
page-reload = Reload

## The first screen

page-finding-table = Finding the table…
page-home = Home
page-your-name = Your name
page-play-bots = Play against bots
page-new-game = New game
page-against-bots = Against bots
page-with-friends = With friends
page-learn = Learn
page-shall-we-play = Shall we play?
page-shall-we-play-name = Shall we play, { $name }?
page-your-turn-name = Your turn, { $name }
page-play-your-turn = Play your turn
page-start-table = Start a table
page-what-a-table-offers = Name it, and play live or over days.
page-join-with-code = Join with a code
page-back = Back
# The name of someone who has given none.
page-default-name = Player
page-code-or-link = Table code or link
page-join = Join
page-your-games = Your games
page-confirm-remove-game = Remove this game from the list? To play on, you would have to ask for your seat again.
page-remove-game = Remove game { $code }
page-game-expired = Expired
page-game-finished = Finished
page-game-resume = Resume
page-game-your-turn = Your turn
page-game-turn-of = { $name }’s turn
page-game-not-dealt = Not dealt yet
page-game-slow = Slow
page-game-place =
    { $place ->
        [1] you are 1st of { $of }
        [2] you are 2nd of { $of }
        [3] you are 3rd of { $of }
       *[other] you are { $place }th of { $of }
    }
page-confirm-unlist = Remove this game from your list? Its link will still lead to your place.

## Choosing a game against bots

page-change = Change
page-solo-opponents =
    { $count ->
        [one] { $count } { $level } bot
       *[other] { $count } { $level } bots
    }
page-solo-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
page-solo-target = To { $target }
page-length = Length

## The guided hand, for a child of nine. The cards that it names are in help/tutorial_script.py on the server.
## Meld, Hint and the like are the labels of buttons.

page-teach-me = Teach me
page-teach-me-offer = New to Rummy? Learn in three minutes.
page-teach-me-line = One hand, step by step.
# Any short name that suits a boy or a girl. The messages that follow use it too.
tutorial-opponents-name = Robin
tutorial-hand = Let’s play Rummy with Robin! These cards are your hand. You score points by putting cards on the table.
tutorial-draw = A turn starts with one new card. The face-down cards are the stock. Draw one from there.
tutorial-set = Lucky you: three sevens! Three or four matching cards make a set. Putting them down is called melding.
tutorial-run = Well done! You have 3, 4 and 5, all hearts. Three or more in a row, in the same suit, make a run.
tutorial-discard = Great! A turn ends when you throw one card away. That is called a discard.
tutorial-pile = Your card went on the pile, face up. That was a whole turn: draw, meld if you can, discard. Now it is Robin’s turn.
tutorial-opponents-run = Robin drew a card and melded a run: 8, 9 and 10 of spades. Then Robin discarded a queen.
tutorial-draw-again = Your turn again. Start with a new card.
tutorial-lay-off = A jack comes after a 10, so your jack of spades fits Robin’s run. Adding a card like this is called laying off.
tutorial-keep-queens = Nice! Now end your turn. Keep your two queens: one more would make a set.
tutorial-lay-off-scores = Your jack is on Robin’s run, but its points are yours. Now it is Robin’s turn.
tutorial-opponents-set = Robin melded three kings. Now look at the pile. The queen that you need is in there!
tutorial-dig = You can take from the pile instead of drawing. Dig down to the queen! You get all the cards on top of it too.
tutorial-must-play = When you dig, you must play the card that you dug for in the same turn. Make your set of queens!
tutorial-lay-off-again = A seven came with the queen. It fits your set of sevens.
tutorial-last-card = Only one card left! Throw it away, and see what happens.
# $yours and $theirs are the scores. The opponent has $tabled points on the table, and $held in hand.
tutorial-went-out = No cards left: you went out! That stops the play, and everyone counts. These are the cards that you put down.
tutorial-your-points = A number card scores its number. A jack, queen or king scores 10. Yours add up to { $yours } points!
tutorial-opponents-points = Robin put down these cards. They add up to { $tabled } points.
tutorial-caught = But Robin was caught with these. Cards left in your hand take points away, and an ace costs 15! Robin loses { $held }.
tutorial-result = { $tabled } take away { $held } leaves Robin with { $theirs }. You have { $yours }, so you are ahead!
tutorial-end = You can play Rummy! In a real game, the cards are dealt again until someone has { $target } points. If you get stuck, tap Hint.
# Answers to a wrong try. $why is a whole sentence.
tutorial-against-the-rules = Good try! { $why }
tutorial-allowed-but-later = Good thinking: that move is allowed too. But let’s learn this one first.
tutorial-not-now = Not yet, but no harm done. Let’s do this first.
tutorial-read-first = Nothing to play just yet. Tap Next when you are ready.
tutorial-no-such-step = The guided hand has steps 0 to { $last }.
# What to do now. $button is a button's label.
tutorial-tap-cards = Tap { $cards } in your hand.
tutorial-tap-pile-card = Tap { $card } in the pile.
tutorial-put-back = Oops, not that one. Tap { $card } again to put it back.
tutorial-tap-button = Now tap { $button }.
tutorial-keys = Keys: Tab moves on, ← and → move along cards, Enter taps.
tutorial-progress = Step { $step } of { $steps }
tutorial-guide = What to do
tutorial-card-points = { $card }: { $points }
tutorial-next = Next
tutorial-skip = Skip
tutorial-again = Teach me again
tutorial-play = Play against easy bots
tutorial-opponents = You will play against { $count } easy bots. They are computer players, like Robin.

## You and your devices

page-playing-as = Playing as { $name }
page-playing-as-someone-new = Playing as someone new
page-i-am-someone-else = I am someone else
page-another-name-is-another-person = That will be a new player on this device. { $name } keeps their own games.
page-you = Name, face and devices
page-change-name = Rename
page-renamed = Your name is changed, at your tables too.
page-your-face = Your face
page-face =
    { $face ->
        [fox] Fox
        [panda] Panda
        [frog] Frog
        [bear] Bear
        [lion] Lion
        [tiger] Tiger
        [rabbit] Rabbit
        [cat] Cat
        [koala] Koala
        [hamster] Hamster
        [wolf] Wolf
        [unicorn] Unicorn
        [owl] Owl
        [penguin] Penguin
        [raccoon] Raccoon
        [polar-bear] Polar bear
        [octopus] Octopus
        [turtle] Turtle
        [chick] Chick
        [whale] Whale
        [giraffe] Giraffe
        [zebra] Zebra
        [dragon] Dragon
       *[dog] Dog
    }
page-your-devices = Your devices
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac or iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = Terminal
page-device-other = Browser
page-device-numbered = { $kind } { $number }
page-this-device = This device
page-device-dates = Added { $added }, last used { $seen }
page-sign-out = Sign out
page-confirm-sign-out =
    Sign { $name } out of that device ({ $device })?
    { $note }
page-confirm-sign-out-last = This is your last device. Only your recovery link will bring your games back. Sign out?
page-confirm-sign-out-for-good = This is your last device, and you have no recovery link, so you will lose your games for good. Sign out?
page-forget-me = Forget me
page-forgetting-keeps-games = The server can forget you. Finished games keep your name.
page-confirm-forget-me = Forget { $name } for good? You leave all your tables, and your devices and settings are deleted. Finished games keep your name.
page-forgotten = You have been forgotten. Finished games keep your name.
page-add-device = Add a device
page-add-device-how = Open this on your other device. It works once, until { $time }. Whoever uses it can play as you.
page-add-device-by-pasting = In an app on a home screen, paste it into “Join”.
page-add-terminal = In a terminal: { $command }
page-device-link-expired = The link has expired.
page-make-another-link = Make another
page-device-added = The device has been added.
page-make-recovery-link = Get a recovery link
page-replace-recovery-link = Replace the recovery link
page-confirm-replace-recovery-link = Replace your recovery link? The old one will stop working.
page-recovery-link-how = This brings your games back if you lose every device. It is shown only now, so keep it somewhere else, and private: whoever has it can play as you.
page-save-as-file = Save as a file
page-recovery-file = Open this to play Rummy 500 as { $name } again. Keep it private.
page-recovery-nudge = If you lose this device, a recovery link brings your games back.
page-no-thanks = No thanks
page-making-link = Making the link…
page-link-when-online = The link will be made when the connection is back.
page-checking-link = Checking the link…
page-link-of = { $name }’s link
page-recovery-link-of = { $name }’s recovery link
page-link-would-add = It signs this device in as { $name }, with all their games.
page-already-this-device = This device is already signed in as { $name }.
page-link-was-not-used = This device was not added. To add it, open the link again.
page-only-your-own-link = Use only a link that you made yourself. Whoever made it can see your cards and play in your place.
page-merge-me = I have played here as { $other }. Move those games to { $name }.
page-become-owner = Look after this server
page-owner-explained = Its owner sees who is here, lets people back in, and can delete tables. Nobody’s cards are shown.
page-be-owner = Be the owner
page-bot-finishes-hand = A bot is finishing this hand for you. You play again from the next.
page-server = Your server
page-server-overview = Overview
page-server-tables = Tables
page-server-people = People
page-server-stored = Stored
page-server-is-well = Nothing is wrong.
page-server-last-backup = Last backup: { $when }. Kept: { $kept }.
page-server-no-backup-yet = There is no backup yet.
page-server-warnings = Warnings in the log: { $count }
page-server-closed = Keep strangers from starting tables
page-server-closed-explained = Only those who have been at a table with someone here can then start one. An invitation always works.
page-server-still-reading = Still counting: there are more than these.
page-server-search = Search by name or code
page-server-nothing-found = Nothing found.
page-server-page-of = Page { $page } of { $pages }
page-server-earlier-page = Previous page
page-server-later-page = Next page
page-server-stage-lobby = Gathering
page-server-stage-playing = In a game
page-server-stage-over = Game over
page-server-stage-unreadable = Damaged
page-server-owner = Owner
page-server-host = Host
page-server-last-here = Last here { $day }
page-server-no-device = No device
page-server-let-back-in = Let them back in
page-server-confirm-way-back = Has { $name } lost every device? Using this link signs them out everywhere else, and their tables are told.
page-server-way-back-how = Send this to { $name } alone, to open on their new device. It works once, until { $until }. It replaces any earlier one.
page-server-forget = Forget this person
page-server-confirm-forget = Forget { $name } for good? They leave all their tables, and their devices and figures are deleted.
page-server-confirm-host = Make { $name } the host of { $code }? The table is told.
page-server-delete-table = Delete this table
page-server-confirm-delete = Delete { $code } ({ $table }) for good, with all its games and standings?
page-not-now = Not now
page-device-linked = This device is signed in as { $name }.

## Following a link

page-link-opens-no-seat = That link no longer opens a seat.
page-seat-no-longer-yours = That seat is no longer yours.
page-who-is-playing = Who is playing?
page-link-is-for-another-seat = This browser already has a seat at this table, and the link is for another. Both will be kept.
page-open-only-your-seat = A seat shows its cards, so open only your own.
page-open-link-seat = Open the link’s seat
page-open-browser-seat = Open this browser’s seat
page-play-as = Play as { $name }
page-try-again = Try again
page-link-expired = This link has expired, or its code is wrong.
page-start-new-table = Start a new table
page-nobody-of-that-name = Nobody of that name has a seat here.
page-table-by-code = Table { $code }
page-table-is-locked = This table is locked, but you can ask the host to let you in.
page-ask-to-join = Ask to join
page-same-name-for-own-seat = Were you playing here? Give the same name.
page-ask-for-my-seat = Ask for my seat
page-ask-host = No seat is free, but you can ask the host for one.
page-ask-another-player = No seat is free, but you can ask for one. The host is away, so another player will answer.
page-ask-and-wait = No seat is free, and nobody is here to give you one. You can ask, and wait for someone to come.
page-seat-just-taken = That seat has just been taken.
page-table-by-host = { $name }’s table
page-just-watch = Just watch
page-join-unseated = Join without a seat
page-invitation-is-slow = This is a slow table: each player takes their turn when they can, over days.
page-close-and-come-back = You can close this page. Open the table’s link again later, on this device, for the answer.
page-request-is-listed = You can close this page. The request stays on your first screen, on all your devices.
page-every-seat-taken = Every seat is taken. If one comes free, it will be offered here.
page-take-over-from-bot = Take over from { $name }, a bot
page-which-seat = Which seat
page-any-seat = Any
page-ask-for-a-seat = Ask for a seat
page-had-a-seat = Had a seat here? Ask for it back.
page-i-am = I am { $name }
page-seat-not-offered = My seat is not offered
page-seat-open-elsewhere = It is still open on another device. There, choose “Name, face and devices” in the menu, and add this one. If that device is off or closed, your seat will be offered here within a minute.
page-is-this-you = Is this you?
page-namesake-is-away = Someone of that name already has a seat here, and is away.
page-yes-i-am = Yes, I am { $name }
page-someone-else = No, I am someone else
page-nobody-can-answer = Nobody can answer yet
page-waiting-for-answer = Waiting for an answer…
page-asked-as = You asked as { $name }.
page-cancel-request = Cancel the request
page-old-browser-can-open = If the seat is yours, the browser that you played in can open it without asking anyone.
page-can-only-be-lent = With the host away, the seat can only be lent: you would play as a new player, and not as host.
page-gave-up-promised-seat = You have given up the seat.
page-gave-up-own-seat = You have given up your seat.
page-back-to-table = Back to this table

## The lobby

page-invite-friends = Invite friends
page-done = Done
page-change-places = Change places with
page-leads-with =
    { $wins ->
        [one] { $name } leads with { $wins } win
       *[other] { $name } leads with { $wins } wins
    }
page-bots-fill-seats =
    { $count ->
        [one] A bot will play the free seat
       *[other] Bots will play the free seats
    }
page-seat-count = { $count } seats
page-send-invite = Send an invite
page-players = Players
page-rules = Rules
page-house-rules = House rules
page-name-and-settings = Table’s name, bots and timers
page-bots-and-timers = Bots and timers
page-seats = Seats
page-waiting-for-deal = Waiting for { $name } to deal…
page-deal = Deal
page-link-is-local = This link works on this computer only. To let others in, start the server with --lan.
page-table-code = Table code
page-link-copied = Link copied.
page-copy-selected-link = Copy the selected link.
page-link = Link
page-copy-link = Copy link
page-share = Share
page-qr-code = QR code of the link
page-keep-your-rules = Keep your rules?
page-preset-would-undo = { $preset } would replace these rules:
page-add-preset = Keep my rules, and add { $preset }
page-start-afresh = Start afresh with { $preset }
page-number-range = Choose a whole number from { $least } to { $most }.
page-rule-auto = Auto
page-rule-is-idle = With the other rules as they are, this makes no difference.
page-rules-changed = { $count } changed
page-rules-changed-from = { $count } changed from { $preset }
page-put-back = Put back: { $label }
page-values-tabled = On the table
page-values-held = Left in hand
page-values-when-online = The values will show when the connection is back.
page-name-for-rules = A name for these rules
page-keep-rules = Keep
page-rules-name-is-a-preset = “{ $name }” is a preset. Choose another name.
page-rules-need-name = Give these rules a name first.
page-rules-kept = Your rules are kept as “{ $name }”.
page-rules-not-stored = This browser stores nothing, so these rules last only until you leave this page.
page-your-own-rules = Your own rules
page-no-house-rules = No house rules
page-delete-rules = Delete { $name }
page-confirm-delete-rules = Delete your rules “{ $name }”?
page-confirm-replace-rules = Replace your rules “{ $name }” with these?
page-too-many-rules = You can keep no more rules. Delete some first.
page-last-rules-used = This table starts with your last rules.
page-last-rules-no-calls = This table starts with your last rules, but nobody calls "Rummy!" in a slow game.
page-last-rules-unsuited = Your last rules don’t suit this table, so it starts with the classic ones.
page-working-out-length = Working out how long this will take…
page-use-two-decks =
    { $hands ->
        [one] Use two decks: about one hand
       *[other] Use two decks: about { $hands } hands
    }
page-game-is-over = Game { $game } is over.
page-last-game = The last game
page-result = Result
page-review = Review

## A table's name, and slow games. $time is a date with a time of day.

page-table-name = Table’s name (optional)
page-save-name = Save
page-name-saved = The name is saved.
page-kept-for = The link stays the same. The table is kept for { $days } days after its last move.
page-slow-game = Slow game, played over days
page-slow-explained = This is a slow game: take your turn when it suits you.
page-days-for-turn = Time for a turn, before a bot plays it
page-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
page-turn-may-take-days =
    { $days ->
        [one] A bot plays a turn that has waited { $days } day.
       *[other] A bot plays a turn that has waited { $days } days.
    }
page-your-deadline = Play by { $time }, or a bot will.
page-their-deadline = { $name } has until { $time }.
page-overdue-days = The table has waited a week or more for { $name } to play.
page-have-bot-play-turn = Have a bot play this turn
page-prompt-may-close = { $name }’s turn. You can close this page.
page-next-hand-is-coming = The next hand is on its way.
page-since-your-turn = Since your last turn
page-show-missed = Show
page-your-turn-waits = Play has gone on, and it is your turn.
page-continue = Continue
page-next-result = Next result
page-skip-results = Skip the rest

## Sitting out. $names are away, and $waiting would take their seats.

page-waiting-for-seats = Waiting for a seat ({ $count })
page-sitting-out = Sitting out ({ $count })
page-sit-out = Sit this game out
page-sit-out-next = Sit the next game out
page-play-next-game = Play the next game
page-sit-them-out = Sit out
page-give-a-seat = Give a seat
page-you-sit-out = You are sitting out.
page-you-wait-for-seat = Every seat is taken. You are in line for one that comes free.
page-you-asked-for-seat = You have asked for { $holder }’s seat.
page-you-wait-for-next-game = You play the next game, if there is a seat.
page-stop-waiting = Sit out instead
page-ask-for-bots-seat = Ask for a bot’s seat
page-absent =
    { $count ->
        [one] { $names } is not here.
       *[other] { $names } are not here.
    }
page-absent-seats-go-to = Sit them out to make room for { $waiting }.
page-absent-seats-are-freed = Sit them out, and bots fill in, unless you choose fewer seats.
page-absent-lose-nothing = They keep their results.
page-sit-out-absent = Sit them out
page-change-name-here = Change my name here
page-name-at-table = Your name at this table
page-confirm-leave-unseated = Leave this table? Your results stay in its standings.

## Standings

page-standings = Standings
page-this-season = This season
page-all-time = All time
page-season = Season { $season }
page-season-since = Season { $season }, since { $time }
page-no-game-counted = No game has counted yet.
# Headings of columns. There is room for about six letters in a word.
page-column-player = Player
page-column-games = Games
page-column-wins = Wins
page-column-points = Points
page-column-best-hand = Best hand
page-new-season = Start a new season
page-confirm-new-season = Start a new season? Everyone begins again from nothing. The all-time standings stay.

## Bots, timers and lock

page-bots = Bots’ pace and level
page-bot-pace = Bots’ pace
page-pace =
    { $pace ->
        [relaxed] Relaxed
        [fast] Fast
       *[normal] Normal
    }
page-bots-level = Level of all bots
page-level-of = { $name }’s level
page-level-mixed = Mixed
page-turn-time = Time for a turn
page-away-time = Wait for an absent player
page-allow-hints = Allow hints
page-lock-table = Lock the table against newcomers and watchers
page-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
page-no-limit = No limit
page-turn-may-take =
    { $seconds ->
        [one] A turn may take { $seconds } second.
       *[other] A turn may take { $seconds } seconds.
    }
page-turns-not-timed = Turns are not timed.
page-hints-allowed = Hints are allowed.
page-hints-off = Hints are off.
page-bots-are = Bots that fill seats or cover play at the { $level } level.
page-bot-covers-after =
    { $seconds ->
        [one] A bot covers for an absent player after { $seconds } second.
       *[other] A bot covers for an absent player after { $seconds } seconds.
    }
page-locked-against-newcomers = The table is locked against newcomers and watchers.

## The list of seats

page-confirm-remove-player = Remove { $name } from the table?
page-can-come-back = While the table is not locked, anyone with its link can come back.
page-what-a-lock-does = Once it is locked, newcomers must ask you, and watchers are sent away. A television that is on stays on.
page-make-host = Make host
page-confirm-make-host = Make { $name } the host? They will run the table, and you will be an ordinary player.
page-this-is-the-owner = This is { $owner }
page-confirm-owner = Are { $name } and { $owner } the same person? { $name } will keep the seat and its results here, and { $owner }’s old devices will no longer open it.
page-take-over = Ask to take over as host
page-confirm-take-over = Ask to take over as host? Everyone is told, and is given a date. You become host then, unless the host comes back first.
page-cancel-takeover = Stop asking to be host
page-free-seat = Free seat
# Buttons that put a bot in a seat.
page-remove = Remove
page-remove-and-lock = Remove and lock the table
page-remove-the-others = Remove all the others
page-mute = Mute
page-unmute = Unmute
page-mute-for-everyone = Mute for everyone
page-unmute-for-everyone = Unmute for everyone
page-have-bot-cover = Have a bot cover
page-former-winner =
    { $wins ->
        [one] { $name } ({ $wins } win)
       *[other] { $name } ({ $wins } wins)
    }
page-no-longer-seated = No longer seated: { $winners }

## Notes under a player's name. There is room for a word or two.

page-note-you = you
page-note-away = away
page-note-host = host
page-note-stand-in-host = stand-in host
page-note-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
page-note-sits-out-next = sits out next
page-note-team = team { $letter }
page-note-stand-in = stand-in
page-note-left = left
page-note-bot-playing = bot playing
page-note-no-calls = no calls
# A player's three figures, for screen readers.
page-cards-held =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-points-on-table = { $points } on the table
page-total-points = total { $total }

## The bar, and the menu

page-menu = Menu
page-keeps-your-seat = keeps your seat
page-players-and-invite = Players and invite
page-just-for-you = Just for you
page-the-table = The table
page-scores = Scores
page-chat = Chat
page-chat-unread = Chat, unread
page-sound-on = Turn the sound on
page-sound-off = Turn the sound off
# $target is the total that ends the game.
page-to-target = to { $target }
page-tie-break = Hand { $hand } · tie-break
page-you-are-watching = watching
page-watchers = { $count } watching
page-log-and-chat = Log and chat
page-this-hand = This hand
page-how-to-play = How to play
page-host-controls = Host controls
page-move-device = Move to another device
page-move-device-warning = Open this on your other device. Anyone who has it can play your seat, so keep it to yourself.
page-large = Large cards
page-four-colours = Four colours
page-sound = Sound
page-television = Television
page-television-number = Television { $number }
page-shows-its-number = shows this number on its screen
page-television-explained = Put the table and the scores on a screen that everyone can see. It never shows a hand in play.
page-television-type-this = In the television’s browser, go to:
page-television-here = Open on this device
page-television-show = Show the table
page-television-locked = The table is locked. To add a television, the host unlocks it for a moment.
page-unlock = Unlock the table
page-scan-or-go-to = To join, scan the code or go to
page-leave-table = Leave the table
page-confirm-leave-game = Leave, and let a bot play for you?
page-confirm-give-up-seat = Give up your seat?

## Notices of your turn at a slow table, and the screen that shows with no connection

page-push-offer = Get a notice on this device when it is your turn?
page-push-accept = Notify me
page-push-decline = No thanks
page-push-switch = Notify this device on my turn
page-push-turning-on = Turning notices on…
page-push-needs-https = Notices of your turn need an https address, and this server’s is plain http. Keep this tab open, and its title shows your turn.
page-push-needs-installing = For notices of your turn on an iPhone or iPad, tap Share, then Add to Home Screen, and open the game from there. Until then, this tab’s title shows your turn.
page-push-needs-linking = On this version of iOS, the app will not know you at first. So open “Name, face and devices” here, tap “Add a device”, and paste that link into “Join” in the app.
page-push-needs-cookie = Notices of your turn need this site’s cookie, which the browser has blocked. Keep this tab open, and its title shows your turn.
page-push-needs-own-device = This device has a link to your seat, but is not one of your devices. Add it from the one that you joined on, to get notices of your turn here.
page-push-not-in-browser = This browser, or this private window, can’t get notices of your turn. Keep this tab open, and its title shows your turn.
page-push-blocked = Notices from this site are blocked. Allow them in the browser’s or the device’s settings. Until then, this tab’s title shows your turn.
page-push-not-allowed = Notices are still off. Turn them on in the menu, and choose Allow when the browser asks.
page-push-service-failed = This browser couldn’t reach its service for notices, which may be turned off in its settings. You can try again in the menu.
page-offline = The server can’t be reached. Check your connection. Your games are kept there until you are back.
page-offline-retry = Try again

## Host controls

page-confirm-score-first-hand = End the game now, scored as it stands? If nobody has melded yet, nobody wins.
page-confirm-score-game = End the game now, scored as it stands?
page-confirm-abandon = End the game now, with no winner?
page-pause = Pause
page-go-on = Go on
page-deal-next-hand = Deal the next hand now
page-end-and-score = End and score the game
page-abandon = Abandon the game

## How to play, in the page and the terminal. The options' own rules are said between these. Some stand
## beside a few cards, and name one of them.

how-cards-title = The cards
how-aim = Score by putting cards on the table in matching groups, and try to have none left in your hand.
how-deal =
    { $decks ->
        [one] Each player is dealt { $count } cards, from one deck.
       *[other] Each player is dealt { $count } cards, from two decks.
    }
how-stock = The cards left over lie face down. They are the stock.
how-pile = Cards that are thrown away lie face up in a row. They are the pile. The newest is its top card: here, the { $card }.
how-turn = A turn has three steps.
how-draw-title = 1. Draw
how-draw = Draw one card from the stock, or take the top card of the pile.
how-top-must-play = Even the top card may be taken only if you put it on the table this turn.
how-dig = Or dig deeper: take the { $card } and all that came after it, here the { $top_card }. You must then play the deepest card this turn, by putting it on the table.
how-meld-title = 2. Put cards down, if you wish
how-meld = A group on the table is a meld. It is a set or a run.
how-set = A set is three or four cards of one rank, in different suits.
how-run = A run is three or more cards in a row, in one suit.
how-joker =
    { $count ->
        [one] Each deck has a joker, which can stand for any card: here, the { $card }.
       *[other] Each deck has { $count } jokers. One can stand for any card: here, the { $card }.
    }
how-lay-off = To lay off is to add to anyone’s meld, like this { $card }. The card scores for you.
how-discard-title = 3. Discard
how-discard = Throw one card onto the pile. That is your discard, and it ends your turn.
how-end-title = The end of a hand
how-go-out = A hand ends when someone has no cards left. That is going out.
how-tactics-title = Planting and holding back
how-tactics = You need not put a meld down at once. These two tricks work best with two players, while the other still holds many cards. Each picture shows a hand, and then the pile.
how-plant = To plant, discard one card of a meld, here the { $card }, and keep the other two. Later, dig down to it: you get the meld back, and every card thrown on it. Someone else may take it first.
how-hold-back = To hold back, keep a meld in your hand. Nobody can lay off on it there, so a card that extends it, here the { $card }, is likelier to wait in the pile for you.
how-tactics-risk = If someone goes out, all that you hold counts against you. Once anyone is down to two or three cards, put down what you can.
how-score-title = Scoring
how-score = The cards that you put on the table count for you. Those left in your hand count against you.
how-win = Then the highest total wins.

## The rest of the page's How to play

page-how-to-when-online = This will be shown when the connection is back.
page-how-to-sort = Sort By melds to see what goes together. A green line joins a meld, and a dashed one joins two cards that need a third.
page-at-this-table = At this table
page-how-to-read-figures = Under each name: the cards held, the points on the table in this hand, and the total.
page-controls = Controls
page-how-to-tap = Tap cards to select them, then press a button or tap a meld that lights up. With a mouse, or if your hand needs no scrolling, you can also drag them: to the table, a meld, the pile, or along your hand.
page-how-to-use-keys = By keyboard: Tab between areas, ← → along cards, Space to select, Shift with ← → to move a card.

## The chat, and the log

page-no-hand-in-play = No hand is in play.
page-hand-so-far = This hand so far
page-will-be-sent = This will be sent when the connection is back.
page-you-are-muted = The host has muted you.
page-message = Message
page-say-something = Say something
page-send = Send
page-message-too-long = Too long to send: { $length } of { $most } characters.
page-message-length = { $length } of { $most } characters.
page-reactions = Say with one tap
reaction-well-played = 👏 Well played!
reaction-oh-no = 😮 Oh no!
reaction-ha-ha = 😄 Ha ha!
reaction-thanks = 🙏 Thanks!
reaction-good-game = 🤝 Good game!
page-chat-preview = { $name }: { $text }

## Notices of what the table is waiting for

page-bot-plays-for-you = A bot is playing for you.
page-i-am-back = I’m back
page-stall-warning =
    { $turns ->
        [one] The hand ends in { $turns } turn unless someone draws from the stock or plays a card.
       *[other] The hand ends in { $turns } turns unless someone draws from the stock or plays a card.
    }
page-overdue-pause = The table has waited a long time for { $name } to end the pause.
page-host-paused = The host has paused the game.
page-go-on-without = Go on without them
page-gathering = Paused until everyone is back: waiting for { $names }.
# A countdown, which is the $clock of the next two.
page-clock = { $seconds } s
page-turn-countdown = Time left for this turn: { $clock }
page-away-countdown = { $name } is away. A bot covers in { $clock }
page-cover-now = Cover now
page-wait-longer = Wait longer
page-overdue-ready = The table has waited a long time for { $name } to be ready.
page-overdue-play = The table has waited a long time for { $name } to play.
page-overdue-deal = The table has waited a long time for { $name } to deal.
page-overdue-rematch = The table has waited a long time for { $name } to start a rematch.
page-deal-now = Deal now
page-to-lobby = Lobby
page-rematch = Rematch

## Notices of seats. $holder has the seat now, and $name asks for it or is promised it.

page-seat-is-free = A seat is free.
page-could-take-over = You could take over from a bot.
page-sit-down = Sit down
page-ask-to-play = Ask to play
page-confirm-give-up-promise = Give up the seat, and leave?
page-watching-until-then = Until then you are watching.
page-give-it-up = Give it up
page-yours-again-at-rematch = You have your seat back from the rematch.
page-yours-again-at-deal = You have your seat back from the next deal.
page-lent-to-you-at-rematch = { $holder }’s seat is lent to you from the rematch.
page-lent-to-you-at-deal = { $holder }’s seat is lent to you from the next deal.
page-yours-at-rematch = { $holder }’s seat is yours from the rematch.
page-yours-at-deal = { $holder }’s seat is yours from the next deal.
page-theirs-again-at-rematch = { $name } has their seat back from the rematch.
page-theirs-again-at-deal = { $name } has their seat back from the next deal.
page-theirs-at-rematch = { $name } has { $holder }’s seat from the rematch.
page-theirs-at-deal = { $name } has { $holder }’s seat from the next deal.
page-ok = OK
page-claim-of-own-seat = Someone says they are { $name }, and asks for their seat back.
page-claim = { $name } asks for { $holder }’s seat.
page-knock = { $name } asks to join. Only you see this.
page-you-may-answer = As { $host } has not answered, you may.
page-allow = Allow
page-deny = Deny
page-seat-goes-back = This seat goes back to { $name } after this hand.
page-confirm-take-back = Take back the seat that { $name } was promised?
page-take-back = Take back

## The table

page-sort-by-suit = By suit
page-sort-by-rank = By rank
page-sort-by-melds = By melds
# $label is a card as it is spoken. Groups are numbered from the left.
page-card-in-meld = { $label }, in meld { $number }
page-card-in-near-meld = { $label }, in near-meld { $number }
page-your-hand = Your hand
page-stock-and-pile = Stock and pile, oldest first
page-stock-empty = The stock is empty
page-draw-from-stock =
    { $count ->
        [one] Draw from the stock: { $count } card
       *[other] Draw from the stock: { $count } cards
    }
# For screen readers.
page-card-takeable = { $card }, takeable
page-card-must-play = { $card }, must-play
page-card-new = { $card }, new
# Tags on a card. There is room for about five letters.
page-tag-must-play = PLAY
page-tag-new = NEW
page-hold-to-drag = To drag a card, first hold it until it lifts.
page-melds = Melds
page-swap-here = Swap for the joker here.
page-lay-off-here = Lay off here.
# For screen readers. $list is a meld's cards, and the last of each player's has their name.
page-set = Set: { $list }
page-run = Run: { $list }
page-card-scored-by = { $card } ({ $name })

## The buttons under the hand

page-hint = Hint
page-close-hint = Close the hint
page-end-hand = End the hand
page-draw = Draw
page-take = Take
page-take-cards =
    { $count ->
        [one] Take { $count } card
       *[other] Take { $count } cards
    }
page-meld = Meld
page-discard = Discard
page-undo = Undo
page-swap = Swap
page-lay-off = Lay off
page-call = Rummy!
page-call-on = Rummy! on { $card }
page-call-explained = Call if a pile card plays with none of yours. If wrong, you can’t call until you have had a turn.

## The line above the hand

page-will-draw = You will draw after the pause for calls.
page-will-take = You will take after the pause for calls.
page-will-pass = You will pass after the pause for calls.
page-prompt-others-turn = { $name }’s turn
page-prompt-paused = Paused.
page-prompt-take = Your turn: take the { $card }?
page-prompt-take-down-to = Your turn: take down to the { $card }?
page-prompt-take-or-pass = Your turn: the stock is empty. Take a gold card, or end the hand.
page-prompt-pass = Your turn: the stock is empty, and you can only end the hand.
page-prompt-call-pause = Your turn, after a pause for calls. One try each.
page-prompt-draw-or-take = Your turn: draw, or take a gold card
page-prompt-draw = Your turn: draw from the stock
# $button is the label of the one that makes the hinted move.
page-prompt-hinted = Your turn: to follow the hint, tap { $button }
page-prompt-must-play = Your turn: play the { $card }
page-prompt-play = Your turn: play cards, then discard
page-prompt-selected =
    { $count ->
        [one] Your turn: { $count } card selected
       *[other] Your turn: { $count } cards selected
    }

## Why a tap made no move, and questions before one

page-game-paused = The game is paused.
page-discard-by-button = To discard, select a card and press Discard.
page-not-your-turn = It is { $name }’s turn.
page-pick-pile-card = First tap the pile card that you want.
page-select-to-meld = First select the cards to meld.
page-select-to-lay-off = First select the cards to lay off.
page-select-to-discard = Select just one card to discard.
page-move-on-its-way = Your last move is still on its way.
page-wrong-call = Wrong call: the card has to play with none of yours. You lose no points.
page-end-hand-question = End the hand?
page-end-hand-explained = If you pass, the hand ends for everyone, and the cards that each player still holds count against them.
page-pass = Pass, and end the hand
page-keep-playing = Keep playing
page-which-way = Which way?
page-swap-for-joker = Swap the { $card } for this joker

## Results

page-deal-checked = Deal checked: it was fixed before play, with this device’s randomness in the shuffle.
page-deal-unchecked = The deal matches the server’s proof, but this device had no part in the shuffle.
page-deal-check-failed = Deal check failed: the cards do not match the server’s proof.
page-hand-is-over = Hand { $hand } is over
page-result-went-out =
    { $who ->
        [you] You went out!
       *[other] { $name } went out
    }
page-result-stock-ran-out = The stock ran out
# $who is "you", a "pair" of partners, or one "other". $points is the size of the lead.
page-race-takes-lead =
    { $who ->
        [you] You take the lead, by { $points }
        [pair] { $names } take the lead, by { $points }
       *[other] { $names } takes the lead, by { $points }
    }
page-race-leads =
    { $who ->
        [you] You lead by { $points }
        [pair] { $names } lead by { $points }
       *[other] { $names } leads by { $points }
    }
page-race-closing = Only { $points } behind { $names } now
page-race-level = The lead is shared
page-lead-is-shared = The lead is shared: one more hand
page-games-won = Games won: { $winners }
# Items of that list.
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins } (no longer seated)
page-waiting-for-rematch = Waiting for { $name } to start a rematch.
page-next-hand-after-pause = The next hand waits until the pause is over.
page-next-hand-needs-player = The next hand is dealt when a player is here for it.
page-waiting-for-players = Waiting for { $names }…
page-i-am-ready = I’m ready
page-next-hand = Next hand
page-game-abandoned = Game abandoned: nobody wins
page-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
page-you-win = You win!
# These three stand in a line under the winner. $count is $points, as a number.
page-won-with-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
page-won-in-hands =
    { $hands ->
        [one] one hand
       *[other] { $hands } hands
    }
page-won-from-behind = from behind
# The most points that anyone was caught with.
page-worst-catch = Worst catch
page-last-hand = Last hand
page-hand-does-not-count = This hand does not count: the game was ended during it.
# $points comes with its sign. "Caught" is for the cards left in a hand.
page-caught-points = Caught { $points }
page-laid-off-points = Laid off { $points }
page-bonus-points = Bonus for going out { $points }
page-played = Played
page-held = Held
page-result-you = You
# A stamp on the score of whoever went out.
page-result-out = Out

## Practice: today's deal, a friend's deal, and a second try. $points may have a sign.

page-today = Today’s deal
page-today-line = One hand, the same for everyone
page-today-offer = Everyone gets the same cards. Your first try stands, and has no hints.
page-today-beat = { $name } made { $points }. Beat it?
page-today-waiting = Your hand is waiting
page-today-next = Next deal at { $time }
page-first-try-stands = Your first try stands. Any other is only practice.
page-you-made = You made { $points }
page-i-made = I made { $points }
page-expert-made = The expert made { $points }
page-expert-playing = playing your cards…
page-days-in-a-row =
    { $days ->
        [one] { $days } day
       *[other] { $days } days in a row
    }
page-copy = Copy
page-copied = Copied.
page-play = Play
page-play-again = Play again
page-practice = Practice
page-leave-practice = Leave the practice
page-try-it-again = Try it again
page-confirm-practice = Practise now? The game goes on, and a bot may play your cards until you are back.
page-play-my-deal = Play my deal
page-play-my-deal-line = Send this to a friend. They play your cards against bots, and then see your score.
page-deal-link-lasts =
    The link does not lead to this table. It works for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
page-deal-of = { $name }’s deal
page-deal-of-friend = A friend’s deal
page-deal-offer = Play the same cards against bots, and then see who did better.
page-points-better =
    { $points ->
        [one] { $points } point better
       *[other] { $points } points better
    }
page-points-worse =
    { $points ->
        [one] { $points } point worse
       *[other] { $points } points worse
    }
page-but-gained = But you gained { $points } on your best opponent.
page-but-lost = But you lost { $points } against your best opponent.
page-same-score = The same score
page-this-time = This time
page-last-time = The first time
page-best-opponent = Best opponent: { $points }

## Past games, and a saved one

page-past-games = Past games
page-no-past-games = No game has ended at this table yet.
page-older-games = Older games
page-past-game =
    { $hands ->
        [one] Game { $game }, one hand: { $names }
       *[other] Game { $game }, { $hands } hands: { $names }
    }
page-game-unfinished = This game was saved before it ended.
page-race-to = The race to { $target }
page-race-of =
    { $hands ->
        [one] A race of one hand
       *[other] A race of { $hands } hands
    }
page-chart-described = A chart of the totals after each hand.
page-replay-hand = Replay hand { $hand }
page-review-hand = Review hand { $hand }
page-review-of = Review of
page-review-lessons-of = Hand { $hand }: judged on what { $name } could know at the time.
page-open-saved-game = Open a saved game
page-saved-game = Saved game
page-deals-have-no-proof = This record has deals with no proof, as the arena’s do. Its moves and scores are checked, but not that the shuffles were fair.
page-opening-file = Opening the file…
page-file-unreadable = This device can’t read the file. Choose it again.

## The replay. A unit is one word, under an arrow.

page-replay = Replay
page-fetching-replay = Fetching the hand…
page-replay-when-online = The hand will show when the connection is back.
page-all-cards = All the cards
page-hand-of-hands = Hand { $hand } of { $hands }
page-stock-of = Stock { $count }
# Beside the stock's top card.
page-next-card = Next
page-unit-turn = Turn
page-unit-step = Step
page-previous-hand = Previous hand
page-previous-turn = Previous turn
page-previous-step = Previous step
page-next-step = Next step
page-next-turn = Next turn

## The score sheet, the record and the review

page-no-hand-finished = No hand of this game has been finished yet.
page-game-in-play = Game { $game }, in play
page-game-played = Game { $game }, finished
page-scores-of = Scores of
page-fetching-scores = Fetching the scores…
page-scores-when-online = The scores will show when the connection is back.
page-hand-number = Hand { $hand }
page-total = Total
page-hand-column = Hand
page-not-counted = Not counted
page-save-record = Save the record
page-save-record-of-game = Save game { $game }’s record
page-reviewing = Playing the hand out in other ways…
page-review-when-online = The review will start when the connection is back.
page-game-number = Game { $game }
page-review-table = On the table
page-review-no-lessons = Hand { $hand }: nothing clearly better was found.
page-review-lessons = Hand { $hand }: judged on what you could know at the time.
page-the-pile = The pile
# $move is one of the doing- messages.
page-review-made = Played: { $move }
page-review-better = Better: { $move }
# Under a few cards that show a lesson's cause. Keep these short.
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] +{ $points } next turn
        [feeds] { $points } for them
        [at_risk] { $points } at risk
        [opened] would fit
        [pair] kept together
        [risky] risky
        [safer] safer
       *[wanted] wanted
    }
page-review-place = { $place } of { $count }
page-review-previous = Previous lesson
page-review-next = Next lesson
page-review-done = Done
