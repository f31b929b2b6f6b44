"""A room is a fold over its facts, by the same code live and on load."""

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.dealing import start_hand
from rummy_engine.events import Event, TimedOut
from rummy_engine.game import Game
from rummy_engine.proof import Proof
from rummy_engine.refusal import Refusal
from rummy_engine.turns import play, stop
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_TABLE_CHANGES
from rummy_server.room.facts import (
    Arranged,
    Cleared,
    Dealt,
    Ended,
    Fact,
    Moved,
    RanOutOfTime,
    Scored,
)
from rummy_server.room.table import Table


class Room(Struct, frozen=True):
    table: Table
    game: Game | None = None
    events: tuple[Event, ...] = ()  # of this hand, hidden cards and all
    proof: Proof | None = None  # of this hand
    players: tuple[str, ...] | None = None  # the names by seat as this hand ended, once it has

    @property
    def is_hand_in_play(self) -> bool:
        return self.game is not None and self.game.score is None


def wait_began(game: Game) -> int:
    """The step at which this turn began, or this break between hands. Waits belong to that."""
    return game.step if game.score else game.turn_began


def apply(room: Room | None, fact: Fact) -> Room:
    """Raises Refusal for a move that is against the rules."""
    match fact, room:
        case Moved(seat, move), Room(game=Game() as game):
            game, events = play(game, seat, move)
            return replace(room, game=game, events=room.events + events)
        case Arranged(table), _:
            return replace(room, table=table) if room else Room(table)
        case Dealt(deal, proof), Room(table):
            return Room(table, *start_hand(table.rules, deal), proof)
        case Scored(score), Room(game=Game() as game):
            players = room.players or room.table.names()
            return replace(room, game=replace(game, score=score), players=players)
        case RanOutOfTime(seat), Room():
            return replace(room, events=(*room.events, TimedOut(seat)))
        case Ended(how), Room(game=Game() as game):
            game, events = stop(game, how)
            return replace(room, game=game, events=room.events + events)
        case Cleared(), Room(table):
            return Room(table)
    raise ValueError(f"a {type(fact).__name__} fact is out of place")


class Draft:
    """Facts that are decided but not stored yet, and the room as it will be once they are."""

    def __init__(self, room: Room | None) -> None:
        self._room = room
        self.facts: list[Fact] = []

    @property
    def exists(self) -> bool:
        return self._room is not None

    @property
    def room(self) -> Room:
        if self._room is None:
            raise no_such_room()
        return self._room

    @property
    def table(self) -> Table:
        return self.room.table

    @property
    def is_checkpoint(self) -> bool:
        """Whether these facts alone rebuild the room, so that loading can start from them."""
        return isinstance(self.facts[0], Arranged) and (
            self.room.game is None or any(isinstance(fact, Dealt) for fact in self.facts)
        )

    @property
    def game(self) -> Game:
        if self.room.game is None:
            raise Refusal(ErrorCode.NOT_STARTED, "The game has not started yet.")
        return self.room.game

    def add(self, fact: Fact) -> None:
        self._room = apply(self._room, fact)
        self.facts.append(fact)

    def count_change(self, token_hash: str | None) -> None:
        """Bounds the log: call it after any change that a game could go on without."""
        if self.facts and (seat := self.table.seat_of(token_hash)) is not None:
            changes = self.table.player(seat).changes
            if changes >= MAX_TABLE_CHANGES:
                raise Refusal(
                    ErrorCode.TOO_MANY_CHANGES,
                    "You have changed this table too often. You can again after the game.",
                )
            self.arrange(self.table.altering(seat, changes=changes + 1))

    def arrange(self, table: Table) -> None:
        """Change the table. Only the latest arrangement is stored, ahead of the other facts."""
        if self._room and self._room.table == table:
            return
        self._room = apply(self._room, Arranged(table))
        self.facts = [Arranged(table), *(f for f in self.facts if not isinstance(f, Arranged))]


def no_such_room() -> Refusal:
    return Refusal(
        ErrorCode.NO_SUCH_ROOM,
        "There is no room with that code here. Check the code; an unused room also expires.",
    )
