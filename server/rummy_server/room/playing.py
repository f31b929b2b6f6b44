"""Moving, dealing and ending: who may, and when. What is legal is the engine's to say."""

from random import Random

from msgspec.structs import replace

from rummy_engine.dealing import first_deal, next_deal
from rummy_engine.events import Stop
from rummy_engine.moves import Call, Move
from rummy_engine.numbering import Seat, Step, step_after
from rummy_engine.phrases import phrase
from rummy_engine.proof import Proof, luck
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.turns import ending_for
from rummy_protocol.errors import ErrorCode
from rummy_server.room import seating
from rummy_server.room.circumstances import Circumstances
from rummy_server.room.facts import Dealt, Ended, Moved, Scored
from rummy_server.room.state import Draft, Room
from rummy_server.room.table import Table


def make_move(draft: Draft, seat: Seat, step: Step, move: Move) -> None:
    """The one path of every move, a person's or a bot's."""
    game = draft.game
    if step != game.step:
        why = (
            phrase("refusal-stale-call") if isinstance(move, Call) else phrase("refusal-stale-move")
        )
        raise Refusal(ErrorCode.STALE, why)
    _check_unpaused(draft)
    try:
        draft.add(Moved(seat, move))
    except Refusal as refusal:
        if refusal.code != RuleCode.NOT_YOUR_TURN:
            raise
        why = phrase("refusal-whose-turn", name=draft.table.labels()[game.turn])
        raise Refusal(refusal.code, why) from None
    is_turn_over = draft.game.turn != game.turn or draft.game.score
    if is_turn_over and draft.table.player(game.turn).extra_seconds:
        draft.arrange(draft.table.with_player_changed(game.turn, extra_seconds=0))
    _record_any_score(draft)


def ready(draft: Draft, seat: Seat, entropy: str, circumstances: Circumstances) -> None:
    if is_between_hands(draft.room) and not draft.table.player(seat).ready:
        draft.arrange(draft.table.with_player_changed(seat, ready=True, entropy=entropy))
        if is_time_to_deal(draft.room):
            deal(draft, circumstances)


def deal_now(draft: Draft, circumstances: Circumstances) -> None:
    _check_unpaused(draft)
    if draft.game.phase == "hand_over":
        deal(draft, circumstances)


def is_between_hands(room: Room) -> bool:
    return room.game is not None and room.game.phase == "hand_over"


def is_time_to_deal(room: Room) -> bool:
    if not is_between_hands(room) or room.table.paused:
        return False
    return all(player.ready for _, player in room.table.playing_people())


def deal(draft: Draft, circumstances: Circumstances) -> None:
    seating.seat_those_waiting(draft, circumstances.here)
    table, game = draft.table, draft.room.game
    proof = Proof(table.secret, tuple(player.entropy for _, player in table.players()))
    if game:
        dealt = next_deal(game, luck(proof))
    else:
        dealt = first_deal(table.rules, len(table.seats), luck(proof), step_after(table.last_step))
    for seat, player in draft.table.players():
        table = table.with_player_changed(
            seat, ready=False, entropy="", dealt_at=seat, hands=player.hands + 1
        )
    draft.arrange(replace(table, secret=new_secret(circumstances.random)))
    draft.add(Dealt(dealt, proof))


def new_secret(random: Random) -> str:
    return random.randbytes(32).hex()


def end_game(draft: Draft, how: Stop) -> None:
    if draft.game.phase != "game_over":
        draft.add(Ended(ending_for(draft.game, how)))
        _record_any_score(draft)


def _record_any_score(draft: Draft) -> None:
    if (score := draft.game.score) is None:
        return
    draft.add(Scored(score, draft.room.players or draft.table.names()))
    if score.winners is not None:
        table = replace(draft.table, paused=None)
        for seat in score.winners:
            table = _with_a_win(table, seat)
        draft.arrange(table)


def _with_a_win(table: Table, seat: Seat) -> Table:
    """For whoever was dealt most of the seat's hands, though they may have gone since."""
    earlier = (person for person in table.aside if person.dealt_at == seat)
    winner = max([table.player(seat), *earlier], key=lambda player: player.hands)
    if not winner.hands:
        return table  # a bot won it, and they have only just taken its seat
    credited = replace(winner, wins=winner.wins + 1)
    if winner is table.player(seat):
        return table.with_player(seat, credited)
    return replace(table, aside=tuple(credited if p is winner else p for p in table.aside))


def _check_unpaused(draft: Draft) -> None:
    if draft.table.paused == "host":
        raise Refusal(ErrorCode.PAUSED, phrase("refusal-paused-by-host"))
    if draft.table.paused:
        raise Refusal(ErrorCode.PAUSED, phrase("refusal-paused-to-gather"))
