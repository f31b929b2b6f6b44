"""Requests that are answered from the room, and change nothing."""

from collections.abc import Set

from rummy_engine.cards import Cards
from rummy_engine.options import plays_with
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import PlayerView, player_view
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import Claimable, Invitation, Plays
from rummy_server.table.faces import faces_by_id
from rummy_server.table.play.practice import check_open_to_others
from rummy_server.table.seats.claims import is_claimable, prospects
from rummy_server.table.seats.lock import check_unlocked
from rummy_server.table.seats.sitting_out import is_crowded
from rummy_server.table.seats.tokens import seat_or_refuse
from rummy_server.table.state import Draft, Room
from rummy_server.table.views.listing import seated_players


def invitation(room: Room, name: str | None, here: Set[str]) -> Invitation:
    table, seated = room.table, seated_players(room)
    check_open_to_others(table)
    check_unlocked(table)
    claimable = tuple(
        Claimable(player.seat, player.label, player.bot, player.face)
        for player in seated
        if is_claimable(table, player.seat, here)
    )
    has_bot = any(player.bot for player in seated)
    return Invitation(
        host=table.labels_by_id().get(table.runner) if table.runner else None,
        free_seats=table.seats.count(None),
        claimable=claimable,
        prospects=None if name is None else prospects(table, name, here),
        table_name=table.name,
        slow=table.slow,
        is_crowded=is_crowded(table),
        host_face=faces_by_id(table).get(table.runner) if table.runner else None,
        seated=seated,
        bot_gives_way=has_bot and not (room.game or None in table.seats or is_crowded(table)),
    )


def plays(draft: Draft, token_hash: str | None, cards: Cards) -> Plays:
    seat, game = seat_or_refuse(draft.table, token_hash), draft.game
    return Plays(() if draft.table.paused else plays_with(game, seat, cards))


def view_for_hint(draft: Draft, token_hash: str | None) -> PlayerView:
    """All that a hint may be worked out from. Raises Refusal if there is to be none."""
    seat, game = seat_or_refuse(draft.table, token_hash), draft.game
    if not draft.table.hints:
        why = "refusal-not-in-practice" if draft.table.practice else "refusal-hints-off"
        raise Refusal(ErrorCode.NO_HINT, phrase(why))
    if game.score or seat != game.turn:
        raise Refusal(ErrorCode.NO_HINT, phrase("refusal-hint-out-of-turn"))
    return player_view(game, seat, draft.room.events)
