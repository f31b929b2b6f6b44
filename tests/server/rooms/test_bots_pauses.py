"""A bot pauses for as long as the last move takes to follow, whatever it holds."""

import pytest

from rummy_engine.moves import Draw, Take
from rummy_engine.turns import play
from rummy_harness.games.positions import discard, lay, meld, playing, position
from rummy_harness.games.rigging import rig_position
from rummy_server.table.model import Player, Table
from rummy_server.table.state import Room
from rummy_server.table.timers.common import bots_next_move
from rummy_server.table.timers.pace import Pace

HAND = "5H 6H 7H 9C TC KS"
TABLE = {"pile": "4H 2D QS", "melds": ["6C 7C 8C"]}


def pause_after(game, move):
    bots = Player(1, "Basil", bot="normal"), Player(2, "Hazel", bot="expert")
    table = Table(code="K7QF2M", rules=game.rules, seats=bots, filler="easy", secret="", host=1)
    return bots_next_move(Room(table, *play(game, 0, move)), Pace(bot_delay=10, spread=0)).seconds


@pytest.mark.parametrize(
    ("game", "move", "seconds"),
    [
        (position(HAND, **TABLE), Draw(), 3),
        (position(HAND, **TABLE), Take(1), 6),
        (playing(HAND, **TABLE), lay("9C"), 6),
        (playing(HAND, **TABLE), discard("KS"), 6),
        (position(HAND, **TABLE), Take(3), 10),
        (playing(HAND, **TABLE), lay("9C TC"), 10),
        (playing(HAND, **TABLE), meld("5H 6H 7H"), 10),
    ],
)
def test_a_pause_grows_with_the_cards_that_were_seen_to_move(game, move, seconds):
    assert pause_after(game, move) == seconds


@pytest.mark.parametrize(
    ("held", "next_moves"),
    [("2H 5S 8D JC", ["drew", "discarded"]), ("9C 9S 3H JC", ["drew", "melded"])],
)
@pytest.mark.parametrize("slow", [False, True])
async def test_a_bots_pauses_are_the_same_whatever_it_holds_or_does_next(
    timed_site, monkeypatch, held, next_moves, slow
):
    rig_position(monkeypatch, playing("KS 4D", stock="9D 9H 9H", others=(held,)))
    [ada] = await timed_site.game("Ada", seats=2, slow=slow)
    await ada.move("discard", card="KS")
    for seconds, move in zip((0.6, 0.3), next_moves, strict=True):
        step = ada.game["step"]
        await timed_site.clock.advance(seconds - 0.01)
        assert (await ada.sync())["game"]["step"] == step
        await timed_site.clock.advance(0.011)
        assert [event["type"] for event in (await ada.sync())["events"]] == [move]
