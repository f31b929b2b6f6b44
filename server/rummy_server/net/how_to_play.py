"""Answering `how_to_play`."""

from functools import lru_cache

from rummy_engine.choosing import choose_rules
from rummy_engine.how_to_play import Point, how_to_play
from rummy_engine.rules import Rules
from rummy_protocol.english_fields import text_fields, words_of
from rummy_protocol.how_to_play import AskHowToPlay, HowToPlay, PointToKnow, TopicToKnow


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
