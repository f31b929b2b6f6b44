"""What cards are worth, as a small table for players to read and for forms to edit."""

from collections.abc import Iterable

from msgspec import Struct

from rummy_engine.cards import DECK, JOKER, Cards, joker_for
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules, idle_options
from rummy_engine.values import QUEEN_OF_SPADES, card_values


class Worth(Struct, frozen=True):
    """From `least` to `most` points, depending on the card. `option` is the one that sets it."""

    least: int
    most: int
    option: str | None


class ValueRow(Struct, frozen=True):
    label: Phrase
    cards: Cards  # examples
    tabled: Worth
    held: Worth | None
    is_redundant: bool = False  # another row says the same, so only a form needs this one


def value_table(rules: Rules) -> tuple[ValueRow, ...]:
    """
    >>> [(row.cards, row.tabled.most) for row in value_table(Rules(ace_runs="high"))]
    [(('2C', '9D'), 9), (('TC', 'KH'), 10), (('QS',), 10), (('AH',), 15)]
    """
    values, idle = card_values(rules), idle_options(rules)

    def row(label: Phrase, cards: Cards, tabled_by: str | None, held_by: str | None) -> ValueRow:
        tabled = _worth(map(values.tabled.__getitem__, cards), tabled_by)
        return ValueRow(label, cards, tabled, _worth(map(values.held.__getitem__, cards), held_by))

    queen = (
        _worth([points[QUEEN_OF_SPADES]], "queen_of_spades_points")
        for points in (values.tabled, values.held)
    )
    is_any_queen = values.held[QUEEN_OF_SPADES] == values.held["QH"]
    low_ace = _worth([values.at_low_end["AC"]], "low_ace_points")
    rows = [
        row(phrase("values-numbers"), ("2C", "9D"), "scoring", "held_scoring"),
        row(phrase("values-pictures"), ("TC", "KH"), None, None),
        ValueRow(
            phrase("values-queen"), (QUEEN_OF_SPADES,), next(queen), next(queen), is_any_queen
        ),
        row(phrase("values-ace"), ("AH",), "ace_points", "ace_points"),
    ]
    if "low_ace_points" not in idle:
        rows.append(ValueRow(phrase("values-low-ace"), ("AC", "2C", "3C"), low_ace, None))
    if "joker_points" not in idle:
        rows.append(_joker_row(rules))
    return tuple(rows)


def _joker_row(rules: Rules) -> ValueRow:
    values = card_values(rules)
    held = _worth([values.held[JOKER]], "joker_points")
    if rules.joker_scores == "as_joker":
        return ValueRow(phrase("values-joker"), (JOKER,), held, held)
    places = [values.tabled] if rules.ace_runs == "high" else [values.tabled, values.at_low_end]
    tabled = _worth((points[joker_for(card)] for points in places for card in DECK), None)
    return ValueRow(phrase("values-joker-as-card"), (JOKER,), tabled, held)


def _worth(points: Iterable[int], option: str | None) -> Worth:
    ordered = sorted(points)
    return Worth(ordered[0], ordered[-1], option)
