"""How long one person waits for three bots, by the server's timers and with whole pauses."""

from argparse import ArgumentParser
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import perf_counter
from typing import get_args

from msgspec.structs import replace

from rummy_bots.levels import LEVELS, find_bot
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.events import Event
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import player_view
from rummy_protocol.requests import BotPace
from rummy_server.table.model import Player, Table
from rummy_server.table.state import Room
from rummy_server.table.timers.common import bots_next_move
from rummy_server.table.timers.pace import Pace


class WholePauses(Pace, frozen=True):
    """As in 0.2.0."""

    def bot_pause(self, bot_pace: BotPace, after: Event) -> float:
        return self.bot_delay * {"relaxed": 2, "normal": 1, "fast": 0.3}[bot_pace]


def bots_moves(level: str, hand: int) -> Iterator[tuple[Room, float]]:
    """The room before each, and the seconds of thought. `normal` plays for the person."""
    seats = (Player(1, "Ada"), *(Player(id, "Bot", bot=level) for id in (2, 3, 4)))
    table = Table(code=f"{hand:06}", rules=Rules(), seats=seats, filler=level, secret="", host=1)
    bot, random = find_bot(level), Random(hand)
    game, events = start_hand(table.rules, first_deal(table.rules, len(seats), random.randrange))
    while not game.score:
        is_bots = table.bot_level(game.turn)
        view, began = player_view(game, game.turn, events), perf_counter()
        move = (bot if is_bots else LEVELS["normal"]).choose(view, random)
        if is_bots:
            yield Room(table, game, events), perf_counter() - began
        game, news = play(game, game.turn, move)
        events += news


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--level", default="normal")
    flags = parser.parse_args()
    moves = [move for hand in range(flags.hands) for move in bots_moves(flags.level, hand)]
    rooms, thoughts = zip(*moves, strict=True)
    turns = sum(not room.game.has_drawn for room in rooms)
    print(f"{len(moves)} moves in {turns} turns by bots")
    print(f"ms of thought: mean {1000 * fmean(thoughts):.1f}, most {1000 * max(thoughts):.0f}")
    for bot_pace in get_args(BotPace):
        paced = [replace(room, table=replace(room.table, bot_pace=bot_pace)) for room in rooms]
        for name, pace in (("whole pauses", WholePauses()), ("the server's", Pace())):
            pauses = [bots_next_move(room, pace).seconds for room in paced]
            late = sum(thought > pause for thought, pause in zip(thoughts, pauses, strict=True))
            print(
                f"{bot_pace}, {name}: {sum(pauses) / flags.hands:.1f} s a hand, "
                f"{sum(pauses) / turns:.2f} s a turn, {late} thoughts outlast their pause"
            )


if __name__ == "__main__":
    main()
