"""Starting, moving and dealing: who may, and when. What is legal is the engine's to say."""

from random import Random

from rummy_bots.levels import NAMES
from rummy_engine.cards import Cards
from rummy_engine.game import first_deal, next_deal
from rummy_engine.moves import Move
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.rules import pack
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Command, MakeMove, Ready, Start
from rummy_server.room.facts import Dealt, Moved, Readied, Scored
from rummy_server.room.state import Draft
from rummy_server.room.table import Player, Table


def obey(draft: Draft, token_hash: str | None, command: Command, random: Random) -> None:
    seat = draft.table.seat_of(token_hash)
    match command:
        case Start():
            _start(draft, seat, random)
        case _ if seat is None:
            raise Refusal(ErrorCode.NOT_SEATED, "You are watching: only players can do that.")
        case MakeMove(step, move):
            make_move(draft, seat, step, move)
        case Ready():
            _ready(draft, seat, random)


def make_move(draft: Draft, seat: int, step: int, move: Move) -> None:
    """The one path of every move, a person's or a bot's."""
    game = draft.room.game
    if game is None:
        raise Refusal(ErrorCode.NOT_STARTED, "The game has not started yet.")
    if step != game.step:
        raise Refusal(ErrorCode.STALE, "The game has moved on since then. Have another look.")
    try:
        draft.add(Moved(seat, move))
    except Refusal as refusal:
        if refusal.code != RuleCode.NOT_YOUR_TURN:
            raise
        raise Refusal(refusal.code, f"It is {draft.table.player(game.turn).name}'s turn.") from None
    if draft.room.game and draft.room.game.score:
        draft.add(Scored(draft.room.game.score))


def _start(draft: Draft, seat: int | None, random: Random) -> None:
    table = draft.table
    if seat != table.host:
        host = table.player(table.host).name
        raise Refusal(ErrorCode.NOT_HOST, f"Only the host, {host}, can start the game.")
    if draft.room.game:
        raise Refusal(ErrorCode.ALREADY_STARTED, "The game has already started.")
    while None in table.seats:
        table = table.seating(table.seats.index(None), _new_bot(table, random))
    draft.arrange(table)
    seats = len(table.seats)
    draft.add(Dealt(first_deal(seats, random.randrange(seats), _shuffled(table, random))))


def _ready(draft: Draft, seat: int, random: Random) -> None:
    game, table = draft.room.game, draft.table
    if game is None or game.phase != "hand_over" or seat in draft.room.ready:
        return
    if all(person == seat or person in draft.room.ready for person, _ in table.people()):
        draft.arrange(table)
        draft.add(Dealt(next_deal(game, _shuffled(table, random))))
    else:
        draft.add(Readied(seat))


def _new_bot(table: Table, random: Random) -> Player:
    taken = {player.name.casefold() for _, player in table.players()}
    name = random.choice([name for name in NAMES if name.casefold() not in taken])
    return Player(name, bot=table.filler)


def _shuffled(table: Table, random: Random) -> Cards:
    cards = pack(table.rules, len(table.seats))
    return tuple(random.sample(cards, len(cards)))
