## Cards

# The letters in a card's corner. There is room for one.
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
# "ltr" or "rtl": the way that the language is written.
page-direction = ltr
page-title = Rummy 500
page-title-your-turn = ▶ Your turn · Rummy 500
page-close = Close
page-reconnecting = Reconnecting…
page-not-connected = Not connected yet. Try again in a moment.

## The first screen

page-finding-table = Finding the table…
page-home = Home
page-your-name = Your name
page-play-bots = Play against bots
page-start-table = Start a table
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
page-table-is-locked = This table is locked. If you were playing, give the same name to ask for your seat back.
page-ask-for-my-seat = Ask for my seat
page-ask-host = No seat is free, but you can ask the host for one.
page-ask-another-player = No seat is free, but you can ask for one. The host is away, so another player will answer.
page-ask-and-wait = No seat is free, and nobody is here to give you one. You can ask, and wait for someone to come.
page-seat-just-taken = That seat has just been taken.
page-table-by-host = { $name }’s table
page-just-watch = Just watch
page-every-seat-taken = Every seat is taken. If one comes free, it will be offered here.
page-take-over-from-bot = Take over from { $name }, a bot
page-which-seat = Which seat
page-any-seat = Any
page-ask-for-a-seat = Ask for a seat
page-had-a-seat = Had a seat here? Ask for it back.
page-i-am = I am { $name }
page-seat-not-offered = My seat is not offered
page-seat-open-elsewhere = It is still open on another device. There, choose “Move to another device” in the menu. If that device is off or closed, your seat will be offered here within a minute.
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
page-players = Players
page-rules = Rules
page-house-rules = House rules
page-bots-timers-lock = Bots, timers and lock
page-bots-and-timers = Bots and timers
page-seats = Seats
page-waiting-for-deal = Waiting for { $name } to deal…
page-deal-with-bots = Deal, with bots in the free seats
page-deal = Deal
page-link-is-local = This link works on this computer only. To let others in, start the server with --lan.
page-table-code = Table code { $code }
page-link-copied = Link copied.
page-copy-selected-link = Copy the selected link.
page-link = Link
page-copy-link = Copy link
page-share = Share
page-qr-code = QR code of the link
# Ready-made sets of rules.
page-preset-classic = Classic
page-preset-quick = Quick
page-preset-five-ten = Five-ten
page-preset-persian = Persian
page-preset-marathon = Marathon
page-preset-partnership = Partnership
page-keep-your-rules = Keep your rules?
page-preset-would-undo = { $preset } would undo what is chosen here:
page-add-preset = Keep my rules, and add { $preset }
page-start-afresh = Start afresh with { $preset }
page-number-range = Choose a whole number from { $least } to { $most }.
page-game-is-over = Game { $game } is over.
page-last-game = The last game
page-result = Result
page-review = Review

## Bots, timers and lock

page-bots-level = Bots that fill seats and cover
page-level-easy = Easy
page-level-normal = Normal
page-level-expert = Expert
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
page-bots-are-easy = Bots that fill seats or cover play at the easy level.
page-bots-are-normal = Bots that fill seats or cover play at the normal level.
page-bots-are-expert = Bots that fill seats or cover play at the expert level.
page-bot-covers-after =
    { $seconds ->
        [one] A bot covers for an absent player after { $seconds } second.
       *[other] A bot covers for an absent player after { $seconds } seconds.
    }
page-locked-against-newcomers = The table is locked against newcomers and watchers.

## The list of seats

page-confirm-remove-player = Remove { $name } from the table?
page-free-seat = Free seat
# Buttons that put a bot in a seat.
page-seat-easy-bot = Easy bot
page-seat-normal-bot = Normal bot
page-seat-expert-bot = Expert bot
page-move-to-seat = Move to seat { $seat }
page-remove = Remove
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
page-note-easy-bot = easy bot
page-note-normal-bot = normal bot
page-note-expert-bot = expert bot
page-note-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
page-note-team = team { $letter }
page-note-bot = bot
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
page-scores = Scores
page-chat = Chat
page-chat-unread = Chat •
# $target is the total that ends the game.
page-hand-and-target = Hand { $hand } · to { $target }
page-you-are-watching = watching
page-watchers = { $count } watching
page-log-and-chat = Log and chat
page-this-hand = This hand
page-invite = Invite
page-how-to-play = How to play
page-host-controls = Host controls
page-move-device = Move to another device
page-move-device-warning = Open this on your other device. Anyone who has it can play your seat, so keep it to yourself.
page-home-keeps-seat = Home (keeps your seat)
page-four-colours = Four-colour deck
page-sound = Sound on my turn
page-leave-table = Leave the table
page-confirm-leave-game = Leave, and let a bot play for you?
page-confirm-give-up-seat = Give up your seat?

## Host controls

page-confirm-score-first-hand = End the game now, scored as it stands? If nobody has melded yet, nobody wins.
page-confirm-score-game = End the game now, scored as it stands?
page-confirm-abandon = End the game now, with no winner?
page-pause = Pause
page-go-on = Go on
page-deal-next-hand = Deal the next hand now
page-end-and-score = End and score the game
page-abandon = Abandon the game

## How to play. <b> and </b> mark words in bold.

page-how-to-score = Cards that you put on the table score for you. Cards left in your hand when someone runs out count against you.
page-how-to-draw = <b>Draw</b> from the stock, or take from the pile. You can take a buried card with all that lie on it, but must play it this turn.
page-how-to-meld = <b>Meld</b> three or more cards: a set (7 7 7) or a run in one suit (4 5 6). An ace is high or low. <b>Lay off</b> by adding to anyone’s meld.
page-how-to-discard = <b>Discard</b> one card to end your turn.
page-at-this-table = At this table
page-how-to-read-figures = Under each name: the cards held, the points on the table in this hand, and the total.
page-controls = Controls
page-how-to-tap = Tap cards to select them, then press a button or tap a meld that lights up. Or drag them: to the table, a meld, the pile, or along your hand.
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
page-chat-preview = { $name }: { $text }
page-chat-preview-cut = { $name }: { $start }…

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
page-lent-to-them-at-rematch = { $name } borrows { $holder }’s seat from the rematch.
page-lent-to-them-at-deal = { $name } borrows { $holder }’s seat from the next deal.
page-theirs-at-rematch = { $name } has { $holder }’s seat from the rematch.
page-theirs-at-deal = { $name } has { $holder }’s seat from the next deal.
page-ok = OK
page-claim-of-own-seat = Someone says they are { $name }, and asks for their seat back.
page-claim = { $name } asks for { $holder }’s seat.
page-you-may-answer = As { $host } has not answered, you may.
page-you-can-only-lend = You can only lend it, until its owner is back.
page-allow = Allow
page-deny = Deny
page-seat-goes-back = This seat goes back to { $name } after this hand.
page-confirm-take-back = Take back the seat that { $name } was promised?
page-take-back = Take back

## The table

page-sort-by-suit = By suit
page-sort-by-rank = By rank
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
page-no-melds = Sets and runs go here
page-swap-here = Swap for the joker here.
page-lay-off-here = Lay off here.
# For screen readers. $list is a meld's cards, and the last of each player's has their name.
page-set = Set: { $list }
page-run = Run: { $list }
page-card-scored-by = { $card } ({ $name })

## The buttons under the hand

page-hint = Hint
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
page-prompt-must-play = Your turn: play the { $card }
page-prompt-play = Your turn: play cards, then discard
page-prompt-selected =
    { $count ->
        [one] Your turn: { $count } card selected
       *[other] Your turn: { $count } cards selected
    }

## Why a tap made no move, and questions before one

page-game-paused = The game is paused.
page-discard-by-button = To discard, select a card and press Discard, or drag it here.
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

page-deal-checked = ✓ Deal checked: it was fixed before play, with this device’s randomness in the shuffle.
page-deal-unchecked = The deal matches the server’s proof, but this device had no part in the shuffle.
page-deal-check-failed = ✗ Deal check failed: the cards do not match the server’s proof.
page-hand-is-over = Hand { $hand } is over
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
        [one] 🏆 { $names } wins!
       *[other] 🏆 { $names } win!
    }
page-hand-does-not-count = This hand does not count: the game was ended during it.
# $points comes with its sign. "Caught" is for the cards left in a hand.
page-team-points = team { $points }
page-played-points = Played { $points }
page-caught-points = Caught { $points }
page-bonus-points = Bonus for going out { $points }
page-played = Played
page-held = Held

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
page-review-no-lessons = Hand { $hand }: nothing clearly better was found.
page-review-lessons = Hand { $hand }: these cost you most, on what you could know at the time.
page-the-pile = The pile
