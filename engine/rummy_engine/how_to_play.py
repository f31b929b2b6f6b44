"""The game under some rules, for a newcomer. Each word is explained before it is used."""

from collections.abc import Iterator

from msgspec import Struct

from rummy_engine.cards import Cards, joker_for
from rummy_engine.catalogue import rule_phrase
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules, cards_each, deck_count


class Point(Struct, frozen=True):
    """One thing to know, and rows of cards that show it."""

    text: Phrase
    examples: tuple[Cards, ...] = ()
    shows_stock: bool = False


class Topic(Struct, frozen=True):
    title: Phrase
    points: tuple[Point, ...]


_PILE = ("9C", "4D", "KS")
_LOW_ACE, _HIGH_ACE = ("AC", "2C", "3C"), ("QD", "KD", "AD")
_ACE_RUNS = {"either": (_LOW_ACE, _HIGH_ACE), "low": (_LOW_ACE,), "high": (_HIGH_ACE,)}


_TACTICS = (
    Point(phrase("how-tactics")),
    Point(phrase("how-plant", card="QS"), (("QC", "QH"), ("QS", "4D", "9C"))),
    Point(phrase("how-hold-back", card="JS"), (("8S", "9S", "TS"), ("JS", "2H", "6D"))),
    Point(phrase("how-tactics-risk")),
)


def how_to_play(rules: Rules, seats: int) -> tuple[Topic, ...]:
    """The last topic leads on to the `value_table`, which has the options about points."""
    return (
        Topic(phrase("how-cards-title"), tuple(_cards(rules, seats))),
        Topic(phrase("how-draw-title"), tuple(_drawing(rules))),
        Topic(phrase("how-meld-title"), tuple(_melding(rules))),
        Topic(phrase("how-discard-title"), tuple(_discarding(rules))),
        Topic(phrase("how-end-title"), tuple(_ending(rules))),
        Topic(phrase("how-tactics-title"), _TACTICS),
        Topic(phrase("how-score-title"), tuple(_scoring(rules))),
    )


def _rule(rules: Rules, name: str) -> Point:
    return Point(rule_phrase(rules, name))


def _cards(rules: Rules, seats: int) -> Iterator[Point]:
    yield Point(phrase("how-aim"))
    yield Point(phrase("how-deal", count=cards_each(rules, seats), decks=deck_count(rules, seats)))
    yield Point(phrase("how-stock"), shows_stock=True)
    yield Point(phrase("how-pile", card=_PILE[-1]), (_PILE,))
    yield Point(phrase("how-turn"))


def _drawing(rules: Rules) -> Iterator[Point]:
    yield Point(phrase("how-draw"))
    if rules.top_take == "must_play":
        yield Point(phrase("how-top-must-play"))
    dig = phrase("how-dig", card=_PILE[1], top_card=_PILE[2])
    yield Point(dig, (_PILE[1:],))


def _melding(rules: Rules) -> Iterator[Point]:
    yield Point(phrase("how-meld"))
    yield Point(phrase("how-set"), (("7C", "7H", "7S"),))
    yield Point(phrase("how-run"), (("4H", "5H", "6H"),))
    yield Point(rule_phrase(rules, "ace_runs"), _ACE_RUNS[rules.ace_runs])
    if rules.jokers:
        wild = phrase("how-joker", count=rules.jokers, card="9S")
        yield Point(wild, (("8S", joker_for("9S"), "TS"),))
        yield _rule(rules, "joker_swap")
    yield Point(phrase("how-lay-off", card="7H"), (("4H", "5H", "6H", "7H"),))
    yield _rule(rules, "meld_before_lay_off")
    yield _rule(rules, "deep_take")


def _discarding(rules: Rules) -> Iterator[Point]:
    yield Point(phrase("how-discard"))
    if rules.top_take == "free":
        yield _rule(rules, "rediscard")
    if rules.call_rummy:
        yield _rule(rules, "call_rummy")


def _ending(rules: Rules) -> Iterator[Point]:
    yield Point(phrase("how-go-out"))
    yield _rule(rules, "discard_to_go_out")
    yield _rule(rules, "stock_out")
    yield _rule(rules, "next_dealer")


def _scoring(rules: Rules) -> Iterator[Point]:
    yield Point(phrase("how-score"))
    if rules.out_bonus != "none":
        yield _rule(rules, "out_bonus")
    if rules.teams:
        yield _rule(rules, "teams")
    yield _rule(rules, "hands" if rules.hands else "target")
    yield Point(phrase("how-win"))
