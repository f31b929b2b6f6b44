"""Starting, moving and dealing: who may, and when. What is legal is the engine's to say."""

from collections.abc import Hashable
from random import Random

from msgspec.structs import replace

from rummy_bots.levels import NAMES
from rummy_engine.choosing import choose_rules
from rummy_engine.dealing import first_deal, next_deal
from rummy_engine.game import Game
from rummy_engine.moves import Call, Move
from rummy_engine.refusal import Refusal, RuleCode
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Command, MakeMove, Ready, SetUp, Start
from rummy_server.room.facts import Dealt, Moved, Readied, Scored
from rummy_server.room.scene import NotYet, Scene
from rummy_server.room.state import Draft
from rummy_server.room.table import Player, Table


def obey(draft: Draft, token_hash: str | None, command: Command, scene: Scene) -> None:
    seat = draft.table.seat_of(token_hash)
    match command:
        case SetUp():
            _check_host_in_lobby(draft, seat, "change the rules")
            table = draft.table
            rules = choose_rules(command.rules or {}, len(table.seats), table.rules)
            if rules != table.rules:
                draft.arrange(replace(table, rules=rules))
        case Start():
            _check_host_in_lobby(draft, seat, "start the game")
            _start(draft, scene.random)
        case _ if seat is None:
            raise Refusal(ErrorCode.NOT_SEATED, "You are watching: only players can do that.")
        case MakeMove(step, move):
            game = draft.room.game
            make_move(draft, seat, step, move)
            if (
                game
                and not isinstance(move, Call)
                and scene.agenda.is_pending(moment_to_call(game))
            ):
                raise NotYet
        case Ready():
            _ready(draft, seat, scene.random)


def moment_to_call(game: Game) -> Hashable:
    """The key of the pause after a discard, during which a draw is held back."""
    return "moment", game.step


def make_move(draft: Draft, seat: int, step: int, move: Move) -> None:
    """The one path of every move, a person's or a bot's."""
    game = draft.room.game
    if game is None:
        raise Refusal(ErrorCode.NOT_STARTED, "The game has not started yet.")
    if step != game.step:
        advice = "Your call came too late." if isinstance(move, Call) else "Have another look."
        raise Refusal(ErrorCode.STALE, f"The game has moved on since then. {advice}")
    try:
        draft.add(Moved(seat, move))
    except Refusal as refusal:
        if refusal.code != RuleCode.NOT_YOUR_TURN:
            raise
        raise Refusal(refusal.code, f"It is {draft.table.player(game.turn).name}'s turn.") from None
    if draft.room.game and draft.room.game.score:
        draft.add(Scored(draft.room.game.score))


def _check_host_in_lobby(draft: Draft, seat: int | None, deed: str) -> None:
    table = draft.table
    if seat != table.host:
        host = table.player(table.host).name
        raise Refusal(ErrorCode.NOT_HOST, f"Only the host, {host}, can {deed}.")
    if draft.room.game:
        raise Refusal(ErrorCode.ALREADY_STARTED, "The game has already started.")


def _start(draft: Draft, random: Random) -> None:
    table = draft.table
    while None in table.seats:
        table = table.seating(table.seats.index(None), _new_bot(table, random))
    draft.arrange(table)
    draft.add(Dealt(first_deal(table.rules, len(table.seats), random.randrange)))


def _ready(draft: Draft, seat: int, random: Random) -> None:
    game, table = draft.room.game, draft.table
    if game is None or game.phase != "hand_over" or seat in draft.room.ready:
        return
    if all(person == seat or person in draft.room.ready for person, _ in table.people()):
        draft.arrange(table)
        draft.add(Dealt(next_deal(game, random.randrange)))
    else:
        draft.add(Readied(seat))


def _new_bot(table: Table, random: Random) -> Player:
    taken = {player.name.casefold() for _, player in table.players()}
    name = random.choice([name for name in NAMES if name.casefold() not in taken])
    return Player(name, bot=table.filler)
