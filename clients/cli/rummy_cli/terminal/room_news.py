"""What has changed around the game, in words."""

from collections.abc import Iterator

from rummy_engine.catalogue import HOUSE_RULES, rule_phrase
from rummy_engine.numbering import Seat, by_seat
from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.replies import Occupant, RoomView, State

_CHANGES_OF_PERSON = ("given", "lent", "reclaimed", "returned", "removed")


def room_news(before: RoomView, state: State) -> Iterator[Phrase]:
    """All that the state's own notices leave unsaid."""
    noticed = {notice.seat for notice in state.notices if notice.kind in _CHANGES_OF_PERSON}
    yield from _seat_news(before, state.room, noticed)
    yield from _promise_news(before, state, noticed)
    yield from _setting_news(before, state.room)


def _seat_news(before: RoomView, after: RoomView, noticed: set[Seat]) -> Iterator[Phrase]:
    earlier = {player.id: player for player in before.seats if player}
    for seat, player in by_seat(after.seats):
        if player and seat not in noticed:
            yield from _player_news(earlier.get(player.id), player)
    seated = {player.id for player in after.seats if player}
    for seat, player in by_seat(before.seats):
        if player and player.id not in seated and seat not in noticed:
            yield phrase("terminal-news-gone", name=player.label)


def _player_news(was: Occupant | None, now: Occupant) -> Iterator[Phrase]:
    name = now.label
    if was is None:
        yield phrase("terminal-news-bot-sat" if now.bot else "terminal-news-sat", name=name)
        return
    if now.connected and not was.connected:
        yield phrase("terminal-news-back", name=name)
    if was.connected and not now.connected:
        yield phrase("terminal-news-left" if now.left else "terminal-news-away", name=name)
    if now.covered != was.covered:
        yield phrase(
            "terminal-news-covered" if now.covered else "terminal-news-uncovered", name=name
        )
    if now.silenced != was.silenced:
        yield phrase("terminal-news-muted" if now.silenced else "terminal-news-unmuted", name=name)
    if now.extra_seconds > was.extra_seconds:
        yield phrase("terminal-news-more-time", name=name)


def _promise_news(before: RoomView, state: State, noticed: set[Seat]) -> Iterator[Phrase]:
    """No notice tells of a promise that lapses, or of an owner who comes back for a lent seat."""
    were, are = ({promise.id for promise in room.promised} for room in (before, state.room))
    for promise in before.promised:
        if promise.id not in are and promise.seat not in noticed:
            yield phrase("terminal-news-promise-lapsed", name=promise.name)
    for promise in state.room.promised:
        if promise.id not in were and promise.kind == "returned":
            yield phrase("terminal-news-owner-back", name=promise.name)


def _setting_news(before: RoomView, after: RoomView) -> Iterator[Phrase]:
    for name in HOUSE_RULES:
        if getattr(before.rules, name) != getattr(after.rules, name):
            yield phrase("terminal-news-rule", rule=rule_phrase(after.rules, name))
    if before.locked != after.locked:
        yield phrase("terminal-news-locked" if after.locked else "terminal-news-unlocked")
    if before.hints != after.hints:
        yield phrase("terminal-news-hints-on" if after.hints else "terminal-news-hints-off")
    if before.paused != after.paused:
        yield phrase("terminal-news-paused" if after.paused else "terminal-news-unpaused")
    if before.turn_seconds != after.turn_seconds:
        yield phrase("terminal-news-turn-time", seconds=after.turn_seconds or 0)
    if before.away_seconds != after.away_seconds:
        yield phrase("terminal-news-away-time", seconds=after.away_seconds)
    if before.watchers != after.watchers:
        yield phrase("terminal-news-watchers", count=after.watchers)
