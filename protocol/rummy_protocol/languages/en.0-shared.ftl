### Everything that a player reads, in English. docs/architecture.md says how to add to it.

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
event-stall-warning = Last round! The hand ends unless someone draws from the stock or plays a card.
event-reshuffled = The pile was shuffled into a new stock.
event-game-scored = The host ended the game.
event-game-abandoned = The host abandoned the game: nobody wins.
