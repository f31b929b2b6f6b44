"""What has changed around the game, in words."""

from collections.abc import Iterator

from rummy_cli.render.members import Member, members
from rummy_cli.render.rule_sheets import chosen_rules, rule_in_force
from rummy_engine.catalogue import HOUSE_RULES, rule_phrase
from rummy_engine.numbering import Seat, by_seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules, idle_options
from rummy_protocol.replies import Occupant, RoomView, State, Unseated

_CHANGES_OF_PERSON = ("given", "lent", "reclaimed", "returned", "removed")


def room_news(before: RoomView, state: State) -> Iterator[Phrase]:
    """All that the state's own notices leave unsaid."""
    noticed = {notice.seat for notice in state.notices if notice.kind in _CHANGES_OF_PERSON}
    yield from _seat_news(before, state.room, noticed)
    yield from _unseated_news(before, state.room)
    yield from _promise_news(before, state, noticed)
    yield from _takeover_news(before, state)
    yield from _rule_news(chosen_rules(before), chosen_rules(state.room))
    yield from _setting_news(before, state.room)
    yield from _table_news(before, state.room)


def _seat_news(before: RoomView, after: RoomView, noticed: set[Seat]) -> Iterator[Phrase]:
    earlier = {player.id: player for player in before.seats if player}
    for seat, player in by_seat(after.seats):
        if player and seat not in noticed:
            yield from _player_news(earlier.get(player.id), player, is_slow=after.slow)
    seated = {player.id for player in after.seats if player}
    unseated = {member.id for member in after.unseated}
    for seat, player in by_seat(before.seats):
        if player and player.id not in seated and seat not in noticed:
            key = "terminal-news-sits-out" if player.id in unseated else "terminal-news-gone"
            yield phrase(key, name=player.label)


def _unseated_news(before: RoomView, after: RoomView) -> Iterator[Phrase]:
    """Notices are about seats, so none tells of these people."""
    were, are = members(before), members(after)
    for member in after.unseated:
        was, name = were.get(member.id), member.label
        if was is None:
            yield phrase("terminal-news-joined-unseated", name=name)
        elif was.name != member.name:
            yield phrase("notice-renamed", old=was.label, name=name)
        elif was.silenced != member.silenced:
            yield _muting(member)
        elif isinstance(was, Unseated) and was.wants_seat != member.wants_seat:
            key = "terminal-news-wants-seat" if member.wants_seat else "terminal-news-sits-out"
            yield phrase(key, name=name)
        if member.id == after.host_player != before.host_player:
            yield phrase("notice-stand-in" if after.stand_in else "notice-new-host", name=name)
    for member in before.unseated:
        if member.id not in are:
            yield phrase("terminal-news-gone", name=member.label)


def _muting(member: Member) -> Phrase:
    key = "terminal-news-muted" if member.silenced else "terminal-news-unmuted"
    return phrase(key, name=member.label)


def _player_news(was: Occupant | None, now: Occupant, *, is_slow: bool) -> Iterator[Phrase]:
    name = now.label
    if was is None:
        yield phrase("terminal-news-bot-sat" if now.bot else "terminal-news-sat", name=name)
        return
    # At a slow table, people come and go between turns, and only leaving is news.
    if now.connected and not was.connected and (was.left or not is_slow):
        yield phrase("terminal-news-back", name=name)
    if was.connected and not now.connected and (now.left or not is_slow):
        yield phrase("terminal-news-left" if now.left else "terminal-news-away", name=name)
    if now.covered != was.covered:
        yield phrase(
            "terminal-news-covered" if now.covered else "terminal-news-uncovered", name=name
        )
    if now.silenced != was.silenced:
        yield _muting(now)
    if now.sitting_out != was.sitting_out:
        key = "terminal-news-sits-out-next" if now.sitting_out else "terminal-news-plays-next"
        yield phrase(key, name=name)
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


def _takeover_news(before: RoomView, state: State) -> Iterator[Phrase]:
    """Of one that is withdrawn. The server tells of every other way for it to end."""
    after = state.room
    is_told = (before.host_player, before.stand_in) != (after.host_player, after.stand_in) or any(
        news.kind == "takeover_ended" for news in state.announcements
    )
    if before.takeover and not (after.takeover or is_told):
        yield phrase("terminal-news-takeover-withdrawn")


def _table_news(before: RoomView, after: RoomView) -> Iterator[Phrase]:
    if before.name != after.name and after.name:
        yield phrase("terminal-news-table-name", table=after.name)
    elif before.name != after.name:
        yield phrase("terminal-news-no-table-name")
    if before.slow != after.slow:
        yield phrase("terminal-news-slow" if after.slow else "terminal-news-live")
    if before.turn_days != after.turn_days:
        yield phrase("terminal-news-turn-days", days=after.turn_days or 0)


def _rule_news(before: Rules, after: Rules) -> Iterator[Phrase]:
    changed = [name for name in HOUSE_RULES if getattr(before, name) != getattr(after, name)]
    if before.hands and not after.hands:  # it is the target that matters now
        changed = ["target", *(name for name in changed if name not in ("target", "hands"))]
    for name in changed:
        if name not in idle_options(after):
            yield phrase("terminal-news-rule", rule=rule_phrase(after, name))
        elif getattr(after, name) != HOUSE_RULES[name].default:
            yield rule_in_force(after, name)


def _setting_news(before: RoomView, after: RoomView) -> Iterator[Phrase]:
    if before.bots != after.bots:
        yield phrase("terminal-news-bots-level", level=after.bots)
    if before.bot_pace != after.bot_pace:
        yield phrase("terminal-bot-pace", pace=after.bot_pace)
    if before.locked != after.locked:
        yield phrase("terminal-news-locked" if after.locked else "terminal-news-unlocked")
    if after.televisions and not before.televisions:
        yield phrase("terminal-televisions-stay")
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
