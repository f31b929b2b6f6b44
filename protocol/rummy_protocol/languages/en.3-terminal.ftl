## The terminal client. What stands in quotes and braces, like { "start" }, is typed by the player
## just so, in every language: leave it as it is. So is an $example or a $command.
## A screen may be only 80 columns wide.

# These two stand in for a $name where there is none.
terminal-unnamed-host = The host
terminal-unnamed-seat = Seat { $seat }

## The table as it stands

terminal-title-room = Room { $code }
terminal-title-hand = hand { $hand }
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
# Here and in the next three, $count is how many $names there are.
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
terminal-claim-unanswered = { $name } has not answered.
terminal-type-allow-name = Type { "allow" } { $name } or { "deny" } { $name }.
terminal-type-allow = Type { "allow" } or { "deny" }.
terminal-overdue-move = { $name } is taking a long time. Type { $command } to have a bot play for them.
terminal-overdue-start = { $name } has not started the game. Type { "start" } to deal anyway.
terminal-overdue-pause = { $name } has kept the game paused a long time. Type { "go" } to go on.
terminal-overdue-rematch = { $name } has not started a rematch. Type { "rematch" } to play again.

## The running account

# $event is a whole sentence about a lay-off or a swap, and $meld is a number on the table.
terminal-event-at-meld = { $event } (meld { $meld })
terminal-deal-checked = ✓ Deal checked: fixed before play, with this client's randomness in the shuffle.
terminal-deal-unchecked = Deal not fully checked: it agrees with the server's proof, but this client had no part in the shuffle.
terminal-deal-check-failed = ✗ DEAL CHECK FAILED: the cards do not agree with the server's proof.
terminal-connected-again = Connected again.
terminal-now-seated = You are in seat { $seat } now.
# $reason is a whole sentence.
terminal-waiting = { $reason } Waiting…
terminal-connection-lost = Lost the connection. Your game is safe; reconnecting…
terminal-news-gone = { $name } is no longer at the table.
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
terminal-sheet-not-counted = This hand does not count: the game was ended during it.
# Over the hands' numbers.
terminal-column-hand-number = Hand
terminal-type-score = For the cards of one hand, type for example: { "score 1" }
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
terminal-sort-how = Sort by { "suit" } or by { "rank" }, as in: { "sort rank" }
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
terminal-help-hint = Suggest a move, without making it.
terminal-help-pass = End the hand when the stock is empty.
terminal-help-swap = Trade that card for its joker on the table.
terminal-help-rummy = Call "Rummy!"; { "r 8h" } says on which card.
terminal-help-say = Chat.
terminal-help-mute = Stop hearing someone, until { "unmute" }. Host: { "mute Bo for all" }.
terminal-help-score = Show the scores hand by hand; { "score 2" } shows that hand's cards.
terminal-help-save = Save the record of the finished hands; { "save FILE" } says where.
terminal-help-review = See what cost you most in the last hand.
terminal-help-sort = Sort your hand by rank, or by suit again.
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
terminal-help-bot = Add a bot; { "bot easy 3" } says in which seat.
terminal-help-move = Move a player to that seat, to choose partners.
terminal-help-remove = Remove a player or a bot.
terminal-help-lock = Keep out newcomers and watchers, until { "unlock" }.
terminal-help-allow = Give someone the seat that they ask for.
terminal-help-deny = Refuse that, or take back a seat that is promised.
terminal-help-cover = Have a bot play for someone until they are back.
terminal-help-extend = Wait a minute longer for a player, each time.
terminal-help-patience = Set the seconds before a bot covers.
terminal-help-timer = Limit each turn to that many seconds; or { "timer off" }.
terminal-help-hints = Turn hints off for everyone, or { "on" }.
terminal-help-deal = Deal the next hand without waiting.
terminal-help-pause = Pause the game, until { "go" }.
terminal-help-end = End the game as it stands; or { "end abandon" }.
terminal-help-rematch = After a game, go back to the lobby.
terminal-help-help = Explain a command.
terminal-help-joker = Say what a joker is; or type just { "joker" }, and be asked.
terminal-help-more = Chat, scores and leaving. Also: { "help lobby" }, { "help host" }.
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
terminal-add-claim = { $reason } To claim one, add { "--claim" }.
terminal-no-saved-games = You have no saved games.
terminal-token-needs-room = A token needs its room: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = Can't reach a server at { $server }: { $error }.
terminal-no-local-server = Can't reach a server at { $server }: { $error }. Start one with { "rummy serve" }, or use your friend's link or { "--server URL" }.
terminal-refused = Refused: { $reason }
terminal-open-elsewhere = That game is open in another terminal. Close it there first.
terminal-your-name = Your name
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
