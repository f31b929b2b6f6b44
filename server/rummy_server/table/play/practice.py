"""A private table of one person and bots, for one hand whose deal is given."""

from msgspec.structs import replace

from rummy_bots.characters import LEVEL_OF
from rummy_engine.numbering import by_seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.errors import ErrorCode
from rummy_server.table.model import Table
from rummy_server.table.players import Player
from rummy_server.table.results.shares import with_hand_dealt
from rummy_server.table.state import Draft, Start, facts_of

_COMMANDS = requests.Leave, requests.Back, requests.Seen, requests.Rename
# Clients send these unasked, so they are passed over and not refused.
IGNORED = requests.Ready, requests.AddEntropy


def begin(draft: Draft, start: Start) -> None:
    """At a table that its person has just opened."""
    [(_, player)], practice = draft.table.players(), start.practice
    is_compared = practice.kind == "today" and not practice.is_repeat
    table = replace(draft.table, seats=(None,) * len(start.bots), rules=start.rules)
    table = table.with_player(start.seat, player)
    for seat, name in by_seat(start.bots):
        if name:
            table = table.with_player(seat, Player(table.next_id, name, bot=LEVEL_OF[name]))
    draft.arrange(
        with_hand_dealt(replace(table, practice=practice, games=1, hints=not is_compared))
    )
    for fact in facts_of(start.hand, None):
        draft.add(fact)


def check_command(table: Table, command: requests.Command) -> None:
    if table.practice and not isinstance(command, _COMMANDS + IGNORED):
        raise Refusal(ErrorCode.NOT_HOST, phrase("refusal-not-in-practice"))


def check_open_to_others(table: Table) -> None:
    if table.practice:
        raise Refusal(ErrorCode.NO_SUCH_ROOM, phrase("refusal-practice-is-private"))
