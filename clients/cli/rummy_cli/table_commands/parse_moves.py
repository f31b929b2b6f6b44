"""From the words after a command to a move. Whether the move is legal is the server's to say."""

import re

from rummy_cli.render.words import typed
from rummy_cli.table_commands.errors import Ambiguous, Mistyped
from rummy_engine.cards import JOKER, Cards, NotACard, face, parse_cards
from rummy_engine.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Swap, Take
from rummy_engine.options import Options
from rummy_engine.phrases import phrase
from rummy_protocol.replies import State

_FILLER = {
    "the",
    "a",
    "off",
    "on",
    "onto",
    "to",
    "at",
    "end",
    "meld",
    "down",
    "from",
    "pile",
    "for",
}


def draw(state: State, rest: str) -> Move:
    if set(rest.lower().split()) - {"from", "the", "stock", "a", "card"}:
        raise Mistyped(phrase("terminal-draw-takes-no-card"))
    return Draw()


def take(state: State, rest: str) -> Move:
    return Take(_depth(state, rest) or 1)


def call(state: State, rest: str) -> Move:
    return Call(_depth(state, rest.strip("!")))


def _depth(state: State, rest: str) -> int | None:
    """How deep in the pile the named card is. Of twins, it is the topmost that can be taken."""
    words = _words(rest)
    pile = state.game.pile if state.game else ()
    if words == ["top"]:
        return 1
    if len(words) == 1 and _is_number(words[0]):
        if not 1 <= int(words[0]) <= len(pile) and pile:
            raise Mistyped(
                phrase("terminal-name-a-pile-card", example=typed(pile[-1]), count=len(pile))
            )
        return int(words[0])
    depths = []
    for card in _cards(words):
        counts = [count for count in range(1, len(pile) + 1) if pile[-count] == card]
        if not counts:
            raise Mistyped(phrase("terminal-not-in-pile", card=card))
        depths.append(min(counts, key=lambda count: count not in _options(state).take))
    return max(depths, default=None)


def meld(state: State, rest: str) -> Move:
    if cards := _cards(_words(rest)):
        return NewMeld(cards)
    if melds := _options(state).melds:
        raise Ambiguous(phrase("terminal-which-meld"), melds[:20])
    raise Mistyped(phrase("terminal-no-meld"))


def lay(state: State, rest: str) -> Move:
    words = [word.strip("#)") for word in _words(rest)]
    numbers = [int(word) for word in words if _is_number(word)]
    ends = [word for word in words if word in ("low", "high")]
    cards = _cards([word for word in words if not _is_number(word) and word not in ends])
    if not words and (lay_offs := _options(state).lay_offs):
        raise Ambiguous(phrase("terminal-which-lay-off"), lay_offs)
    if not cards or len(numbers) > 1 or len(ends) > 1:
        raise Mistyped(phrase("terminal-name-a-lay-off"))
    index = numbers[0] - 1 if numbers else None
    return LayOff(index, cards, "ask" if not ends else "low" if ends == ["low"] else "high")


def swap(state: State, rest: str) -> Move:
    cards = [card for card in _cards(_words(rest)) if card != JOKER]
    if not cards and (swaps := _options(state).swaps):
        raise Ambiguous(phrase("terminal-which-joker"), swaps)
    if len(cards) != 1:
        raise Mistyped(phrase("terminal-name-a-swap"))
    return Swap(None, face(cards[0]))


def discard(state: State, rest: str) -> Move:
    cards = _cards(_words(rest))
    if len(cards) != 1:
        raise Mistyped(phrase("terminal-name-a-discard"))
    return Discard(cards[0])


def _options(state: State) -> Options:
    return (state.you and state.you.options) or Options()


def _words(rest: str) -> list[str]:
    return [
        word
        for word in re.findall(r"[^\s,\[\]]+(?: [cdhs]\b)?", rest.lower())
        if word not in _FILLER
    ]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3


def _cards(words: list[str]) -> Cards:
    try:
        return parse_cards(" ".join(words))
    except NotACard as error:
        raise Mistyped(error.why) from None
