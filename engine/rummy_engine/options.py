"""What a player may do now, listed by the same checks that judge a move."""

from msgspec import Struct, field

from rummy_engine.cards import Card, Cards, by_suit
from rummy_engine.game import Game
from rummy_engine.moves import LayOff, NewMeld
from rummy_engine.turns import discard_objection, take_objection

MAX_LISTED_MELDS = 100


class RefusedTake(Struct, frozen=True):
    count: int
    code: str
    message: str


class Options(Struct, frozen=True):
    """Everything listed is accepted; `melds` and `lay_offs` are moves, ready to send."""

    draw: bool = False
    pass_: bool = field(default=False, name="pass")
    take: tuple[int, ...] = ()
    refused_takes: tuple[RefusedTake, ...] = ()
    must_play: Card | None = None
    melds: tuple[NewMeld, ...] = ()
    lay_offs: tuple[LayOff, ...] = ()
    discard: Cards = ()


def options_for(game: Game, seat: int) -> Options | None:
    """None for a player who has nothing to decide."""
    if game.score or seat != game.turn:
        return None
    return _play_options(game) if game.has_drawn else _draw_options(game)


def _draw_options(game: Game) -> Options:
    allowed, refused = [], []
    for count in range(1, len(game.pile) + 1):
        if refusal := take_objection(game, count):
            refused.append(RefusedTake(count, refusal.code, refusal.message))
        else:
            allowed.append(count)
    return Options(
        draw=bool(game.stock),
        pass_=not game.stock,
        take=tuple(allowed),
        refused_takes=tuple(refused),
    )


def _play_options(game: Game) -> Options:
    position = game.tabling()
    melds = [way.move for way in position.possible_melds() if isinstance(way.move, NewMeld)]
    # Where the list is cut, the short melds stay: a long one is a short one plus lay-offs.
    melds.sort(key=lambda meld: (game.must_play not in meld.cards, len(meld.cards)))
    cards = sorted(set(position.hand), key=by_suit)
    return Options(
        must_play=game.must_play,
        melds=tuple(melds[:MAX_LISTED_MELDS]),
        lay_offs=tuple(
            way.move for way in position.possible_lay_offs() if isinstance(way.move, LayOff)
        ),
        discard=tuple(card for card in cards if not discard_objection(game, card)),
    )
