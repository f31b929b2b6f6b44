"""What has changed around the game, in words."""

from collections.abc import Iterator

from rummy_cli.terminal.words import harmless
from rummy_engine.catalogue import OPTIONS, rule_in_words
from rummy_protocol.replies import Occupant, RoomView, State

_CHANGES_OF_PERSON = ("given", "lent", "reclaimed", "returned", "removed")


def room_news(before: RoomView, state: State) -> Iterator[str]:
    """All that the state's own notices leave unsaid."""
    noticed = {notice.seat for notice in state.notices if notice.kind in _CHANGES_OF_PERSON}
    yield from _seat_news(before, state.room, noticed)
    yield from _promise_news(before, state, noticed)
    yield from _setting_news(before, state.room)


def _seat_news(before: RoomView, after: RoomView, noticed: set[int]) -> Iterator[str]:
    earlier = {player.id: player for player in before.seats if player}
    for seat, player in enumerate(after.seats):
        if player and seat not in noticed:
            yield from _player_news(earlier.get(player.id), player)
    seated = {player.id for player in after.seats if player}
    for seat, player in enumerate(before.seats):
        if player and player.id not in seated and seat not in noticed:
            yield f"{harmless(player.label)} is no longer at the table."


def _player_news(was: Occupant | None, now: Occupant) -> Iterator[str]:
    name = harmless(now.label)
    if was is None:
        yield f"{name}{', a bot,' if now.bot else ''} sat down."
        return
    if now.connected != was.connected:
        yield f"{name} {'is back' if now.connected else 'has left' if now.left else 'is away'}."
    if now.covered != was.covered:
        yield f"A bot is {'now' if now.covered else 'no longer'} playing for {name}."
    if now.silenced != was.silenced:
        yield f"The host has {'muted' if now.silenced else 'unmuted'} {name}."
    if now.extra_seconds > was.extra_seconds:
        yield f"{name} has been given more time."


def _promise_news(before: RoomView, state: State, noticed: set[int]) -> Iterator[str]:
    """No notice tells of a promise that lapses, or of an owner who comes back for a lent seat."""
    were, are = ({promise.id for promise in room.promised} for room in (before, state.room))
    for promise in before.promised:
        if promise.id not in are and promise.seat not in noticed:
            yield f"{harmless(promise.name)} is no longer waiting for a seat."
    for promise in state.room.promised:
        if promise.id not in were and promise.kind == "returned":
            yield f"{harmless(promise.name)} is back, and has their seat again after this hand."


def _setting_news(before: RoomView, after: RoomView) -> Iterator[str]:
    for name in OPTIONS:
        if getattr(before.rules, name) != getattr(after.rules, name):
            yield f"New rule: {rule_in_words(after.rules, name)}"
    if before.locked != after.locked:
        yield f"The room is {'locked' if after.locked else 'open again'}."
    if before.hints != after.hints:
        yield f"Hints are {'on' if after.hints else 'off'}."
    if before.paused != after.paused:
        yield "The game is paused." if after.paused else "The game goes on."
    if before.turn_seconds != after.turn_seconds:
        limit = f"{after.turn_seconds} seconds" if after.turn_seconds else "no time limit"
        yield f"A turn now has {limit}."
    if before.away_seconds != after.away_seconds:
        yield f"A bot now covers for an absent player after {after.away_seconds} seconds."
    if before.watchers != after.watchers:
        yield f"{after.watchers or 'Nobody is'} watching{' now' * bool(after.watchers)}."
