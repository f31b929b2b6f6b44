"""A room is a fold over its facts."""

from collections.abc import Iterable, Set
from functools import reduce
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.dealing import Deal, start_hand
from rummy_engine.events import Event, Stop, TimedOut
from rummy_engine.game import Game
from rummy_engine.numbering import Seat, Step
from rummy_engine.phrases import phrase
from rummy_engine.proof import Proof
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.turns import play, stop
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_TABLE_CHANGES
from rummy_protocol.practice import Practice
from rummy_server.table.differences import facts_between, rearranged
from rummy_server.table.facts import (
    Cleared,
    Dealt,
    Ended,
    Fact,
    Moved,
    Opened,
    RanOutOfTime,
    Scored,
    TableFact,
)
from rummy_server.table.model import Table, Wait
from rummy_server.table.players import Player
from rummy_server.table.pushes import Occasion, Push


class Hand(Struct, frozen=True):
    """All that it takes to play a hand again, as far as it has got."""

    deal: Deal
    proof: Proof
    moves: tuple[Moved | RanOutOfTime, ...] = ()
    stopped: Stop | None = None

    def after(self, move: Moved | RanOutOfTime) -> "Hand":
        return Hand(self.deal, self.proof, (*self.moves, move))


class Start(Struct, frozen=True):
    """All that a practice begins from."""

    practice: Practice
    rules: Rules
    hand: Hand
    seat: Seat
    bots: tuple[str, ...]  # the character in each seat; in that one, ""


class Room(Struct, frozen=True):
    table: Table
    game: Game | None = None
    events: tuple[Event, ...] = ()  # of this hand, hidden cards and all
    hand: Hand | None = None
    result: Scored | None = None  # of this hand, once it is over
    hands_shelved: int = 0  # how many came before this one, in all the room's games

    @property
    def proof(self) -> Proof | None:
        return self.hand.proof if self.hand else None

    @property
    def players(self) -> tuple[str, ...] | None:
        """The names by seat as this hand ended, once it has."""
        return self.result.players if self.result else None

    @property
    def is_hand_in_play(self) -> bool:
        return self.game is not None and self.game.score is None


def wait_began(game: Game) -> Step:
    """The step at which this turn began, or this break between hands. Waits belong to that."""
    return game.step if game.score else game.turn_began


def slow_turn(table: Table, game: Game | None) -> Wait | None:
    """The wait for this turn, if it has been a slow one. Nobody may hurry that."""
    if game is None or not table.waits:
        return None
    this_turn = "turn", wait_began(game)
    return next((wait for wait in table.waits if (wait.kind, wait.about) == this_turn), None)


def apply(room: Room | None, fact: Fact) -> Room:
    """Of a new fact. Raises Refusal for a move that is against the rules."""
    if isinstance(fact, Moved) and room and room.game and room.hand:  # as nearly all are
        game, events = play(room.game, fact.seat, fact.move)
        return replace(room, game=game, events=room.events + events, hand=room.hand.after(fact))
    match fact, room:
        case _, Room(table) if isinstance(fact, TableFact):
            return replace(room, table=rearranged(table, fact))
        case Dealt(deal, proof), Room(table):
            game, events = start_hand(table.rules, deal)
            return Room(table, game, events, Hand(deal, proof), None, _shelved_after(room))
        case Scored(score), Room(game=Game() as game):
            return replace(room, game=replace(game, score=score), result=fact)
        case RanOutOfTime(seat), Room(hand=Hand() as hand):
            return replace(room, events=(*room.events, TimedOut(seat)), hand=hand.after(fact))
        case Ended(how), Room(game=Game() as game, hand=Hand() as hand):
            game, events = stop(game, how)
            hand = replace(hand, stopped=how)
            return replace(room, game=game, events=room.events + events, hand=hand)
        case Cleared(), Room(table):
            return Room(table, hands_shelved=_shelved_after(room))
        case Opened(table), None:
            return Room(table)
    raise ValueError(f"a {type(fact).__name__} fact is out of place")


def folded(room: Room, facts: Iterable[Fact]) -> Room:
    """After facts that have been stored, in a time that is linear in their number."""
    for are_moves, run in groupby(facts, lambda fact: isinstance(fact, Moved | RanOutOfTime)):
        alike = list(run)
        room = _after_moves(room, alike) if are_moves else reduce(apply, alike, room)
    return room


def facts_of(hand: Hand | None, result: Scored | None) -> list[Fact]:
    """Those that put this hand on a table."""
    facts: list[Fact] = [Dealt(hand.deal, hand.proof), *hand.moves] if hand else []
    if hand and hand.stopped:
        facts.append(Ended(hand.stopped))
    if result:
        facts.append(result)
    return facts


def _after_moves(room: Room, run: Iterable[Fact]) -> Room:
    """`apply` would copy the hand so far for each of them."""
    game, hand, events, moves = room.game, room.hand, list[Event](), list[Moved | RanOutOfTime]()
    if not (game and hand):
        raise ValueError("a move is out of place")
    for made in run:
        if isinstance(made, Moved):
            game, news = play(game, made.seat, made.move, is_new=False)
        else:
            assert isinstance(made, RanOutOfTime)
            news = (TimedOut(made.seat),)
        events += news
        moves.append(made)
    hand = replace(hand, moves=hand.moves + tuple(moves))
    return replace(room, game=game, events=room.events + tuple(events), hand=hand)


def _shelved_after(room: Room) -> int:
    return room.hands_shelved + (room.hand is not None)


class Draft:
    """Facts that are decided but not stored yet, and the room as it will be once they are."""

    def __init__(self, room: Room | None) -> None:
        self._room = room
        self.facts: list[Fact] = []
        self.pushes: list[Push] = []  # to be sent once the facts are stored
        self.cleared_away: tuple[Hand, Scored] | None = (
            None  # the hand that these take off the table
        )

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
    def game(self) -> Game:
        if (game := self.room.game) is None:
            raise Refusal(ErrorCode.NOT_STARTED, phrase("server-not-started"))
        return game

    def check_in_lobby(self) -> None:
        if self.room.game:
            raise Refusal(ErrorCode.ALREADY_STARTED, phrase("refusal-already-started"))

    def add(self, fact: Fact) -> None:
        before, self._room = self._room, apply(self._room, fact)
        self.facts.append(fact)
        if before and before.hand and before.result and not self._room.result:
            self.cleared_away = before.hand, before.result

    def arrange(self, table: Table) -> None:
        """Make the table this one."""
        for fact in facts_between(self.table, table) if self._room else [Opened(table)]:
            self.add(fact)

    def push(self, player: Player, occasion: Occasion, looking: Set[str]) -> bool:
        """Whether a push notice is to go: not to someone who can see for themselves."""
        if not player.whose or player.is_among(looking):
            return False
        if (push := Push(player.whose, occasion)) not in self.pushes:
            self.pushes.append(push)
        return True

    def count_change(self, player: Player | None) -> None:
        """Bounds one player's fiddling: call it after any change that a game could do without."""
        if self.facts and player:
            if player.changes >= MAX_TABLE_CHANGES:
                raise Refusal(ErrorCode.TOO_MANY_CHANGES, phrase("server-too-many-changes"))
            self.arrange(self.table.with_changed(player.id, changes=player.changes + 1))


def no_such_room() -> Refusal:
    return Refusal(ErrorCode.NO_SUCH_ROOM, phrase("server-no-such-room"))
