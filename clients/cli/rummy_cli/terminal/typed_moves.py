"""From the words after a command to a move. Whether the move is legal is the server's to say."""

import re

from rummy_engine.cards import Cards, parse_cards, show
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Take
from rummy_engine.options import Options
from rummy_protocol.replies import State

_FILLER = {"the", "a", "off", "on", "onto", "to", "at", "end", "meld", "down", "from", "pile"}


class Mistyped(ValueError):
    """A line that makes no command. Nothing was sent."""


class Choose(Exception):
    """A line that could be any of these moves."""

    def __init__(self, question: str, moves: tuple[Move, ...]) -> None:
        self.question = question
        self.moves = moves


def draw(state: State, rest: str) -> Move:
    if set(rest.lower().split()) - {"from", "the", "stock", "a", "card"}:
        raise Mistyped("draw takes the top of the stock. For a card in the pile, type: take 6d")
    return Draw()


def take(state: State, rest: str) -> Move:
    words = _words(rest)
    if words in ([], ["top"]):
        return Take(1)
    if len(words) == 1 and _is_number(words[0]):
        return Take(int(words[0]))
    pile = state.game.pile if state.game else ()
    allowed = _options(state).take
    deepest = 0
    for card in _cards(words):
        counts = [count for count in range(1, len(pile) + 1) if pile[-count] == card]
        if not counts:
            raise Mistyped(f"The {show(card)} is not in the pile.")
        deepest = max(deepest, min(counts, key=lambda count: count not in allowed))
    return Take(deepest)


def meld(state: State, rest: str) -> Move:
    if cards := _cards(_words(rest)):
        return NewMeld(cards)
    if melds := _options(state).melds:
        raise Choose("Which meld?", melds[:20])
    raise Mistyped("Name the cards, as in: meld 7h 7s 7d")


def lay(state: State, rest: str) -> Move:
    words = [word.strip("#)") for word in _words(rest)]
    numbers = [int(word) for word in words if _is_number(word)]
    ends = [word for word in words if word in ("low", "high")]
    cards = _cards([word for word in words if not _is_number(word) and word not in ends])
    if not words and (lay_offs := _options(state).lay_offs):
        raise Choose("Which lay-off?", lay_offs)
    if not cards or len(numbers) > 1 or len(ends) > 1:
        raise Mistyped("Name the cards, and if you like the meld and the end: lay qc, lay as 2 low")
    index = numbers[0] - 1 if numbers else None
    return LayOff(index, cards, "ask" if not ends else "low" if ends == ["low"] else "high")


def discard(state: State, rest: str) -> Move:
    cards = _cards(_words(rest))
    if len(cards) != 1:
        raise Mistyped("Name one card to discard, as in: d 10s")
    return Discard(cards[0])


def _options(state: State) -> Options:
    return (state.you and state.you.options) or Options()


def _words(rest: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,\[\]]+", rest.lower()) if word not in _FILLER]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3


def _cards(words: list[str]) -> Cards:
    try:
        return parse_cards(" ".join(words))
    except ValueError as error:
        raise Mistyped(str(error)) from None
