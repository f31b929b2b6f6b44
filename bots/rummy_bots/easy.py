"""A friendly beginner: looks only a little way down the pile, and thinks of no one else."""

from random import Random

from rummy_bots.planning import best_plan, position_of
from rummy_engine.cards import Card, Cards
from rummy_engine.melds import PARTNERS
from rummy_engine.moves import Discard, Draw, Move, Pass, Take
from rummy_engine.options import Options
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView

_DEEPEST_LOOK = 4
_NOTICES_A_TAKE = 0.8


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        return _draw(view, options, random)
    if plays := best_plan(position_of(view)).plays:
        return plays[0]
    return Discard(
        max(
            options.discard,
            key=lambda card: (
                not _has_partner(card, view.you.cards),
                held_points([card]) + random.uniform(0, 4),
            ),
        )
    )


def _draw(view: PlayerView, options: Options, random: Random) -> Move:
    position = position_of(view)
    already = best_plan(position).points
    for count in options.take:
        if count <= _DEEPEST_LOOK and random.random() < _NOTICES_A_TAKE:
            taken = position.taking(view.game.pile[-count:])
            if best_plan(taken).points > already:
                return Take(count)
    return Draw() if options.draw else Pass()


def _has_partner(card: Card, hand: Cards) -> bool:
    return any(other in hand for pair in PARTNERS[card] for other in pair)
