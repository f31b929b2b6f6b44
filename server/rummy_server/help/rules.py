"""What some rules would mean. Only an estimate takes real work, and the address pays for that."""

import asyncio
from functools import lru_cache

from rummy_bots.game_length import Estimate, two_deck_options
from rummy_engine.catalogue import changes, preset_of, rule_phrases
from rummy_engine.choosing import choose_rules
from rummy_engine.how_to_play import Point, how_to_play
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules, idle_options
from rummy_engine.value_table import value_table
from rummy_protocol.english_fields import rules_in_words, text_fields, words_of
from rummy_protocol.how_to_play import AskHowToPlay, HowToPlay, PointToKnow, TopicToKnow
from rummy_protocol.previews import AskPreview, CardValueRow, Length, Preview
from rummy_server.help.game_length import Forecasts
from rummy_server.limits.work import Bill

_WAITS = 2  # one for a turn, and one for the work


async def preview(asked: AskPreview, forecasts: Forecasts, bill: Bill) -> Preview:
    rules, seats = choose_rules(asked.rules, asked.seats), asked.seats

    def is_pending() -> bool:
        """It begins the work, if that is needed and may be done now."""
        if forecasts.known(rules, seats):
            return False
        if forecasts.is_under_way(rules, seats):
            return True
        if bill.is_overdrawn:
            return False
        if not forecasts.job_to_wait_for(rules, seats):
            bill.check()  # which lets it finish, even if this charge is the last that fits
            bill.charge(1)
            forecasts.begin(rules, seats, bill)
        return True

    for _ in range(_WAITS if asked.wait else 0):
        if is_pending() and (job := forecasts.job_to_wait_for(rules, seats)):
            await asyncio.wait([job])
    found = forecasts.known(rules, seats)
    shorter = found.with_two_decks if found else None
    return Preview(
        preset=preset_of(rules),
        options=changes(rules),
        rules_in_words=rules_in_words(rules),
        rule_phrases=rule_phrases(rules),
        idle_options=idle_options(rules),
        card_values=_card_values(rules),
        length=_length(found.as_it_is, _how_long(rules, found.as_it_is)) if found else None,
        with_two_decks=(
            _length(shorter, phrase("length-with-two-decks", hands=_round(shorter.hands)))
            if shorter
            else None
        ),
        two_deck_options=two_deck_options(rules, seats) if shorter else {},
        pending=is_pending(),
    )


@lru_cache(maxsize=256)
def _card_values(rules: Rules) -> tuple[CardValueRow, ...]:
    return tuple(
        CardValueRow(words_of(row.label), row.cards, row.tabled, row.held, row.is_redundant)
        for row in value_table(rules)
    )


def _length(estimate: Estimate, said: Phrase) -> Length:
    hands = None if estimate.may_never_end else estimate.hands
    return Length(*text_fields(said), hands, estimate.fewest, estimate.most)


def _how_long(rules: Rules, estimate: Estimate) -> Phrase:
    if rules.hands:
        return phrase("length-fixed", hands=rules.hands)
    if estimate.may_never_end:
        return phrase("length-endless")
    if estimate.most > 3 * estimate.fewest > 6:
        return phrase("length-unsure", fewest=_round(estimate.fewest), most=_round(estimate.most))
    return phrase("length-about", hands=_round(estimate.hands))


def _round(hands: int) -> int:
    """Beyond 40, the last digit would claim more than is known."""
    return round(hands, -1) if hands > 40 else hands


def explanation(asked: AskHowToPlay) -> HowToPlay:
    return HowToPlay(_topics(choose_rules(asked.rules, asked.seats), asked.seats))


@lru_cache(maxsize=64)
def _topics(rules: Rules, seats: int) -> tuple[TopicToKnow, ...]:
    return tuple(
        TopicToKnow(words_of(topic.title), tuple(map(_worded, topic.points)))
        for topic in how_to_play(rules, seats)
    )


def _worded(point: Point) -> PointToKnow:
    return PointToKnow(*text_fields(point.text), point.examples, point.shows_stock)
