"""What the expert makes of a day's deal, worked out when it is first wanted, and then stored."""

import asyncio
from functools import partial
from random import Random

from msgspec.structs import replace

from rummy_bots.characters import LEVEL_OF
from rummy_engine.dealing import start_hand
from rummy_engine.turns import play
from rummy_engine.views import player_view
from rummy_server.practice.deals import DailyDeal, Deals
from rummy_server.practice.starts import daily_start
from rummy_server.workers.bots import BotWorkers

_MOST_MOVES = 500  # several times a long hand


class ExpertsScores:
    def __init__(self, deals: Deals, workers: BotWorkers) -> None:
        self._deals = deals
        self._workers = workers
        self._lock = asyncio.Lock()

    async def of(self, day: int) -> int | None:
        """None if nobody has played that deal, or the workers have failed."""
        async with self._lock:
            deal = await self._deals.daily.read(str(day))
            if deal and deal.expert is None:
                points = await self._play(day, deal.secret)
                deal = await self._deals.daily.change(str(day), partial(_with_expert, points))
        return deal.expert if deal else None

    async def _play(self, day: int, secret: str) -> int | None:
        """Each move is a job of its own, so that tables' moves and hints come in between."""
        start, random = daily_start(day, secret), Random(f"expert {secret}")
        game, events = start_hand(start.rules, start.hand.deal)
        for _ in range(_MOST_MOVES):
            seat, seed = game.turn, random.getrandbits(64)
            level = "expert" if seat == start.seat else LEVEL_OF[start.bots[seat]]
            view = player_view(game, seat, events)
            if not (move := await self._workers.move(level, view, seed, "", is_slow=False)):
                break
            game, news = play(game, seat, move)
            events += news
            if game.score:
                return game.score.hand_scores[start.seat]
        return None


def _with_expert(points: int | None, deal: DailyDeal | None) -> DailyDeal | None:
    """Another server may have got there first."""
    return replace(deal, expert=points) if deal and deal.expert is None else deal
