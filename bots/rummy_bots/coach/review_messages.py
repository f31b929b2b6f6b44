"""What a review says of a move."""

from rummy_bots.coach.hint_reasons import waiting_card
from rummy_bots.planning import position_of
from rummy_bots.search.ways_to_play import Line
from rummy_engine.cards import without
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Take
from rummy_engine.phrases import Phrase
from rummy_engine.views import PlayerView


def fault(view: PlayerView, better: Line, made: Move, made_goes_out: bool) -> Phrase:
    """The message for a move that `better` beats, less the turn and the points."""
    if isinstance(made, NewMeld | LayOff):
        return _fault_in_play(view, better, made, made_goes_out)
    if isinstance(made, Discard) and better.plays:
        if not better.kept:
            return Phrase("lesson-out-not-discard", {"made_card": made.card})
        cards = without(view.you.cards, better.view.you.cards)
        return Phrase("lesson-play-not-discard", {"better_cards": cards, "made_card": made.card})
    return comparison(view, better.first, made)


def _fault_in_play(
    view: PlayerView, better: Line, made: NewMeld | LayOff, made_goes_out: bool
) -> Phrase:
    position = position_of(view)
    way = position.place(made)
    if made_goes_out and better.kept:
        return Phrase("lesson-stay-not-out", {"made_cards": way.spent})
    rivals = []
    for play in better.plays:
        other = position.place(play)
        position = position.after(other)
        if not set(other.spent).isdisjoint(way.spent):
            rivals.append(other)
    if not rivals:
        return Phrase("lesson-hold-not-play", {"made_cards": way.spent})
    cards = position.melds[rivals[0].index].cards
    return Phrase("lesson-other-play", {"better_cards": cards, "made_cards": way.meld.cards})


def merit(view: PlayerView, made: Move) -> Phrase:
    """The message for the best move of a hand, less the turn and the points."""
    match made:
        case Draw():
            return Phrase("lesson-good-draw")
        case Pass():
            return Phrase("lesson-good-pass")
        case Take(count):
            return Phrase("lesson-good-take", {"count": count, "card": view.game.pile[-count]})
        case Discard(card):
            return Phrase("lesson-good-discard", {"card": card})
        case NewMeld(cards) | LayOff(cards=cards):
            return Phrase("lesson-good-play", {"cards": cards})
    raise ValueError(f"{made} is never judged")


def comparison(view: PlayerView, better: Move, made: Move) -> Phrase:
    """The message for this pair of moves, with the arguments that describe them."""
    args = _arguments("better", better, view) | _arguments("made", made, view)
    match better, made:
        case Draw(), Take() if card := waiting_card(view):
            return Phrase("lesson-wait-not-take", args | {"better_card": card})
        case Draw(), Take():
            return Phrase("lesson-draw-not-take", args)
        case Pass(), Take():
            return Phrase("lesson-pass-not-take", args)
        case Take(), Draw():
            return Phrase("lesson-take-not-draw", args)
        case Take(), Pass():
            return Phrase("lesson-take-not-pass", args)
        case Take(), Take():
            return Phrase("lesson-other-take", args)
        case Discard(), Discard():
            return Phrase("lesson-other-discard", args)
    raise ValueError(f"{better} is no alternative to {made}")


def _arguments(role: str, move: Move, view: PlayerView) -> dict[str, object]:
    match move:
        case Take(count):
            return {f"{role}_count": count, f"{role}_card": view.game.pile[-count]}
        case Discard(card):
            return {f"{role}_card": card}
    return {}
