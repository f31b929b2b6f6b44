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
    return ListedTable(
        code=table.code,
        name=table.name,
        players=table.names(),
        you=labels.get(you.id, you.name),
        stage=stage,
        turn=labels[mover.id] if mover else None,
        is_waiting_for_you=mover is not None and mover.id == you.id and not mover.left,
        slow=table.slow,
        at=at,
    )
