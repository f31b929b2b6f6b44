"""A table as it stands in one of its people's lists."""

from typing import Literal

from rummy_protocol.people import ListedTable
from rummy_server.room.players import Claimant, Player
from rummy_server.room.state import Room


def listed(room: Room, person: str, at: int) -> ListedTable | None:
    """None for someone who has gone from it."""
    table, game, labels = room.table, room.game, room.table.labels_by_id()
    places: list[Player | Claimant] = [*table.members(), *(p for _, p in table.lenders())]
    places += [claimant for _, claimant in table.granted()]
    if not (you := next((place for place in places if place.person == person), None)):
        return None
    stage: Literal["lobby", "playing", "over"] = "lobby"
    if game:
        stage = "over" if game.phase == "game_over" else "playing"
    is_held = table.paused == "host"  # a gathering waits for the mover too
    mover = table.player(game.turn) if game and not game.score and not is_held else None
    is_own_turn = mover is not None and mover.id == you.id and not mover.left
    is_claimed = table.slow and any(not claimant.grant for claimant in table.claimants)
    is_asked = is_claimed and you.id == table.runner and not is_own_turn
    return ListedTable(
        code=table.code,
        name=table.name,
        players=table.names(),
        you=labels.get(you.id, you.name),
        stage=stage,
        turn=labels[mover.id] if mover else None,
        is_waiting_for_you=is_own_turn or is_asked,
        is_asked_for_seat=is_asked,
        slow=table.slow,
        at=at,
    )
