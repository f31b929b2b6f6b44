"""Arranging the table: its settings, its bots and who sits where."""

from msgspec import UNSET
from msgspec.structs import replace

from rummy_engine.choosing import choose_rules
from rummy_engine.numbering import Seat, by_seat, seat_holding
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal, RuleCode
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import LONGEST_TIMER, SHORTEST_TIMER
from rummy_protocol.requests import AddBot, Reseat, SetUp
from rummy_protocol.text import checked_table_name
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.facts import Cleared
from rummy_server.table.model import Table
from rummy_server.table.play.playing import deal
from rummy_server.table.players import Player
from rummy_server.table.seats import away, seating
from rummy_server.table.state import Draft


def set_up(draft: Draft, request: SetUp) -> None:
    table = draft.table
    if request.rules is not None or request.seats is not None:
        draft.check_in_lobby()
        count = len(table.seats) if request.seats is None else request.seats
        rules = choose_rules(request.rules or {}, count, table.rules)
        table = replace(table, rules=rules, seats=_resized(table, count))
    if request.away_seconds is None:
        why = phrase("refusal-away-timer-off", least=str(SHORTEST_TIMER), most=str(LONGEST_TIMER))
        raise Refusal(ErrorCode.BAD_MESSAGE, why)
    if request.away_seconds is not UNSET:
        table = replace(table, away_seconds=request.away_seconds)
    given = {"bot_pace": request.bot_pace, "hints": request.hints}
    table = replace(table, **{name: value for name, value in given.items() if value is not None})
    if request.bots:
        table = _with_bots_at(table, request.bots)
    if request.turn_seconds is not UNSET:
        table = replace(table, turn_seconds=request.turn_seconds)
    if request.table_name is not None:
        table = replace(table, name=checked_table_name(request.table_name))
    if request.turn_days is not UNSET and request.turn_days != table.turn_days:
        table = replace(table.with_reminder_owed(), turn_days=request.turn_days)
    if request.slow is not None and request.slow != table.slow:
        table = _slowed(table) if request.slow else replace(table, slow=False)
    if table.slow and table.rules.call_rummy:
        raise Refusal(RuleCode.BAD_RULES, phrase("refusal-slow-calls"))
    draft.arrange(table)


def _with_bots_at(table: Table, level: str) -> Table:
    for seat, player in table.players():
        if player.bot and not player.has_own_level:
            table = seating.with_bot(table, seat, level)
    return replace(table, filler=level)


def _slowed(table: Table) -> Table:
    """All that was done because someone was away is undone."""
    table = away.with_stayers_uncovered(table.with_reminder_owed())
    table = table.with_each(lambda player: replace(player, extra_seconds=0))
    paused = None if table.paused == "gathering" else table.paused
    return replace(table, slow=True, stand_in=None, paused=paused)


def add_bot(draft: Draft, request: AddBot) -> None:
    table = draft.table
    _check_seat(table, request.seat)
    level, sitting = request.level or table.filler, table.seats[request.seat]
    if sitting and not sitting.bot:
        draft.check_in_lobby()
        why = phrase("refusal-seat-occupied", name=table.labels()[request.seat])
        raise Refusal(ErrorCode.BAD_SEAT, why)
    table = seating.with_bot(table, request.seat, level)
    draft.arrange(table.with_player_changed(request.seat, has_own_level=bool(request.level)))


def reseat(draft: Draft, request: Reseat) -> None:
    draft.check_in_lobby()
    table = draft.table
    _check_seat(table, request.seat)
    old, new = table.find(request.player), request.seat
    draft.arrange(table.with_player(old, table.seats[new]).with_player(new, table.seats[old]))


def start(draft: Draft, circumstances: Circumstances) -> None:
    draft.check_in_lobby()
    table = draft.table
    if not any(table.people()):
        raise Refusal(ErrorCode.NOT_SEATED, phrase("refusal-nobody-seated"))
    while None in table.seats:
        table = seating.with_bot(table, seat_holding(table.seats, None), table.filler)
    draft.arrange(replace(table, games=table.games + 1))
    deal(draft, circumstances)


def rematch(draft: Draft, circumstances: Circumstances) -> None:
    if (game := draft.room.game) is None:
        return
    if game.phase != "game_over":
        raise Refusal(ErrorCode.NOT_OVER, phrase("refusal-game-still-on"))
    seating.seat_those_waiting(draft, circumstances.here)
    draft.arrange(replace(seating.forget_game(draft.table), last_step=game.step))
    draft.add(Cleared())
    for seat, player in draft.table.players():
        if player.left or (player.bot and player.borrowed_from):
            seating.vacate(draft, seat, circumstances.here, keeps_token=True)
        elif player.sitting_out:
            seating.stand_up(draft, seat, circumstances.here)


def _resized(table: Table, count: int) -> tuple[Player | None, ...]:
    """Free seats go first and then bots', from the end. Nobody loses their seat."""
    spare = [seat for seat, player in by_seat(table.seats) if not (player and player.is_person)]
    spare.sort(key=lambda seat: (table.seats[seat] is not None, -seat))
    excess = max(0, len(table.seats) - count)
    if excess > len(spare):
        people = len(table.seats) - len(spare)
        raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-too-many-seated", count=people))
    kept = tuple(player for seat, player in by_seat(table.seats) if seat not in spare[:excess])
    return kept + (None,) * (count - len(kept))


def _check_seat(table: Table, seat: Seat) -> None:
    if not 0 <= seat < len(table.seats):
        raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-no-such-seat", count=len(table.seats)))
