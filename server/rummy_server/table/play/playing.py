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
from rummy_engine.scoring import Score, leaders
from rummy_engine.turns import ending_for
from rummy_protocol.errors import ErrorCode
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.facts import Dealt, Ended, Moved, Scored
from rummy_server.table.model import Table
from rummy_server.table.results import crediting, shares
from rummy_server.table.results.standings import with_game_counted, with_hand_counted
from rummy_server.table.seats import seating
from rummy_server.table.state import Draft, Room


def make_move(draft: Draft, seat: Seat, step: Step, move: Move) -> None:
    """The one path of every move, a person's or a bot's."""
    game, table = draft.game, draft.table
    if step != game.step:
        why = (
            phrase("refusal-stale-call") if isinstance(move, Call) else phrase("refusal-stale-move")
        )
        raise Refusal(ErrorCode.STALE, why)
    _check_unpaused(table)
    try:
        draft.add(Moved(seat, move))
    except Refusal as refusal:
        if refusal.code != RuleCode.NOT_YOUR_TURN:
            raise
        why = phrase("refusal-whose-turn", name=table.labels()[game.turn])
        raise Refusal(refusal.code, why) from None
    after = draft.game
    if (after.turn != game.turn or after.score) and table.player(game.turn).extra_seconds:
        draft.arrange(table.with_player_changed(game.turn, extra_seconds=0))
    if after.score and table.practice:
        _end_practice(draft, after.score)
    elif after.score:
        _record_any_score(draft)
        crediting.count_score(draft, after.score)


def ready(draft: Draft, seat: Seat, entropy: str, circumstances: Circumstances) -> None:
    if is_between_hands(draft.room) and not (player := draft.table.player(seat)).ready:
        entropy = entropy or player.entropy
        draft.arrange(draft.table.with_player_changed(seat, ready=True, entropy=entropy))
        if is_time_to_deal(draft.room):
            deal(draft, circumstances)


def deal_now(draft: Draft, circumstances: Circumstances) -> None:
    _check_unpaused(draft.table)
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
    for seat, _ in table.players():
        table = table.with_player_changed(seat, ready=False, entropy="", was_helped=False)
    secret, date = new_secret(circumstances.random), int(circumstances.date)
    draft.arrange(replace(shares.with_hand_dealt(table), secret=secret, dealt_at=date))
    draft.add(Dealt(dealt, proof))
    crediting.note_opposition(draft)


def new_secret(random: Random) -> str:
    return random.randbytes(32).hex()


def end_game(draft: Draft, how: Stop) -> None:
    if draft.game.phase != "game_over":
        was_in_play = draft.room.is_hand_in_play
        draft.add(Ended(ending_for(draft.game, how)))
        assert draft.game.score
        _record_any_score(draft, counts_as_a_hand=was_in_play and any(draft.game.score.hand_scores))


def _end_practice(draft: Draft, score: Score) -> None:
    """Its one hand is the whole game, and counts in no standings or figures."""
    table, score = draft.table, replace(score, winners=leaders(score.hand_scores))
    draft.add(Scored(score, shares.names_dealt_to(table)))
    draft.arrange(replace(_with_no_hand_withheld(table), credited=shares.credited(table)))
    crediting.count_daily_deal(draft, score)


def _record_any_score(draft: Draft, *, counts_as_a_hand: bool = True) -> None:
    if (score := draft.game.score) is None:
        return
    draft.add(Scored(score, draft.room.players or shares.names_dealt_to(draft.table)))
    table = with_hand_counted(draft.table, score) if counts_as_a_hand else draft.table
    table = _with_no_hand_withheld(table)
    if score.winners is not None:
        table = replace(
            with_game_counted(table, score), paused=None, credited=shares.credited(table)
        )
    draft.arrange(table)


def _with_no_hand_withheld(table: Table) -> Table:
    return table.with_each(lambda player: replace(player, is_hand_withheld=False))


def _check_unpaused(table: Table) -> None:
    if table.paused == "host":
        raise Refusal(ErrorCode.PAUSED, phrase("refusal-paused-by-host"))
    if table.paused:
        raise Refusal(ErrorCode.PAUSED, phrase("refusal-paused-to-gather"))
