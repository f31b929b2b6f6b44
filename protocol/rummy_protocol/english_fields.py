"""Filling in the English that goes beside each key and its arguments."""

from functools import cache, lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from rummy_engine.cards import Card
from rummy_engine.catalogue import HouseRule, rule_phrases
from rummy_engine.options import RefusedTake
from rummy_engine.phrases import Phrase
from rummy_engine.rules import Rules
from rummy_engine.views import Lesson, Moment, SeatView
from rummy_protocol.previews import Words
from rummy_protocol.replies import OptionSpec, ValueSpec
from rummy_protocol.wording import english

Verdict = TypeVar("Verdict", Lesson, Moment)


def text_fields(said: Phrase) -> tuple[str, str, dict[str, Any]]:
    """The English, the key and the arguments, in the order in which replies have them."""
    return english(said), said.key, said.args


def words_of(said: Phrase) -> Words:
    return Words(*text_fields(said))


def worded_seat_view(view: SeatView) -> SeatView:
    options = view.options
    if options is None or not options.refused_takes:
        return view
    takes = [
        RefusedTake(
            take.count, take.code, _take_message(take.key, take.args["card"]), take.key, take.args
        )
        for take in options.refused_takes
    ]
    return SeatView(view.seat, view.cards, replace(options, refused_takes=tuple(takes)))


@cache
def _take_message(key: str, card: Card) -> str:
    """Each turn needs one for most cards of the pile, and there are only a few for each card."""
    return english(Phrase(key, {"card": card}))


def worded_lesson(lesson: Verdict) -> Verdict:
    return replace(lesson, words=english(Phrase(lesson.key, lesson.args)))


@lru_cache(maxsize=256)
def rules_in_words(rules: Rules) -> tuple[str, ...]:
    return tuple(map(english, rule_phrases(rules)))


def option_spec(house_rule: HouseRule) -> OptionSpec:
    return OptionSpec(
        name=house_rule.name,
        help=english(house_rule.help),
        key=house_rule.help.key,
        default=house_rule.default,
        values=tuple(
            ValueSpec(value, *text_fields(house_rule.rule(value))) for value in house_rule.values
        ),
        least=house_rule.least,
        most=house_rule.most,
        label=words_of(house_rule.label),
        group=house_rule.group,
    )
