"""Getting into a room. Each way in returns the player's token."""

from random import Random

from rummy_engine.choosing import choose_rules
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Create
from rummy_protocol.text import checked_name
from rummy_server.room import tickets
from rummy_server.room.state import Draft
from rummy_server.room.table import Player, Table


class CodeTaken(Exception):
    """Someone else's room has this code."""


def create(draft: Draft, code: str, request: Create, key: str, random: Random) -> str:
    if not draft.exists:
        rules = choose_rules(request.rules, request.seats)
        host = Player(checked_name(request.name), tickets.issue(key, random))
        seats = (host, *[None] * (request.seats - 1))
        draft.arrange(Table(code=code, rules=rules, seats=seats, host=0, filler=request.bots))
    if token := tickets.token_for(draft.table, key):
        return token
    raise CodeTaken


def join(draft: Draft, name: str, key: str, random: Random) -> str:
    table = draft.table
    if token := tickets.token_for(table, key):
        return token
    player = Player(checked_name(name), tickets.issue(key, random))
    if None not in table.seats:
        why = "This game has started" if draft.room.game else "Every seat is taken"
        raise Refusal(ErrorCode.ROOM_FULL, f"{why}. You can still watch.")
    draft.arrange(table.seating(table.seats.index(None), player))
    return join(draft, name, key, random)


def resume(draft: Draft, token: str) -> str:
    if draft.table.seat_of(tickets.hash_token(token)) is None:
        raise Refusal(ErrorCode.BAD_TOKEN, "That token holds no seat in this room.")
    return token


def watch(draft: Draft) -> None:
    draft.room  # noqa: B018 - refuses if there is no room
