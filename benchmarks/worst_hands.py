"""How long listing options takes, and how large a state gets, on the worst hands.

Two decks, eight jokers and eight seats; run with `.venv/bin/python benchmarks/worst_hands.py`.
"""

import time
from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_engine import reach, shapes
from rummy_engine.cards import DECK, JOKER, Cards, without
from rummy_engine.events import Discarded, Drew
from rummy_engine.game import Game
from rummy_engine.melds import Meld, kind_of
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_engine.shapes import shapes_under
from rummy_engine.views import events_seen_by, game_view, player_view
from rummy_protocol.replies import State
from rummy_protocol.wire import encode
from rummy_server.table.model import Player, Table
from rummy_server.table.state import Room
from rummy_server.table.timers.pace import Pace
from rummy_server.table.views.room import own_view, room_view

SEATS = 8


def rule_sets() -> Iterator[Rules]:
    for first, last, deep in product((False, True), (False, True), ("any_play", "new_meld")):
        yield Rules(
            jokers=4,
            joker_swap=True,
            call_rummy=True,
            meld_before_lay_off=first,
            discard_to_go_out=last,
            deep_take=deep,
        )


def table_of(cards: Cards, count: int, random: Random) -> tuple[Meld, ...]:
    table: list[Meld] = []
    while len(table) < count and (
        triples := [m for m in shapes_under(Rules()).natural_melds(cards) if len(m) == 3]
    ):
        laid = random.choice(triples)
        cards = without(cards, laid)
        table.append(Meld(kind_of(laid), laid, (1, 1, 1), 1))
    return tuple(table)


def position(rules: Rules, hand: Cards, meld_count: int, random: Random) -> Game:
    """Every card that is not in the hand, on the table or an opponent's last is in the pile."""
    rest = without(DECK * 2 + (JOKER,) * 8, hand)
    table = table_of(rest, meld_count, random)
    rest = without(rest, (card for meld in table for card in meld.cards))
    rest = tuple(random.sample(rest, len(rest)))
    return Game(
        rules=rules,
        step=1,
        hand=1,
        dealer=1,
        turn=0,
        hands=(hand, *((card,) for card in rest[: SEATS - 1])),
        stock=(),
        pile=rest[SEATS - 1 :],
        earlier_totals=(0,) * SEATS,
        melds=table,
    )


def big_hands(random: Random) -> Iterator[Game]:
    """40 cards with all eight jokers, just after a take: whole suits, or cards at random."""
    for rules, meld_count, trial in product(rule_sets(), (0, 8, 20), range(10)):
        naturals = DECK[:32] if trial < 2 else tuple(random.sample(DECK * 2, 32))
        hand = (*naturals, *[JOKER] * 8)
        game = position(rules, hand, meld_count, random)
        yield replace(game, has_drawn=True, must_play=JOKER if trial % 2 else hand[0])


def deep_piles(random: Random) -> Iterator[Game]:
    """A small hand facing a pile of up to 104 cards."""
    for rules, meld_count, _ in product(rule_sets(), (0, 8, 20), range(10)):
        yield position(rules, tuple(random.sample(DECK, random.randint(1, 7))), meld_count, random)


def milliseconds(work: Callable[[], object]) -> float:
    """The best of three runs with cold caches, which leaves out the machine's other work."""
    times = []
    for _ in range(3):
        shapes._openings.cache_clear()
        reach.near_the_table.cache_clear()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def first_state_size(game: Game) -> int:
    """A connection's first state, which also has a draw and a discard for each card of the pile."""
    seats = tuple(Player(id, "W" * 24, bot="normal") for id in range(SEATS))
    room = Room(
        Table(code="K7QF2M", rules=game.rules, seats=seats, filler="normal", secret=""), game
    )
    history = [event for card in game.pile for event in (Drew(1, card), Discarded(1, card))]
    view = room_view(room, set(), 0, Pace())
    return len(encode(State(view, game_view(game), own_view(room, 0), events_seen_by(0, history))))


def measure(game: Game) -> tuple[float, int, float]:
    view = player_view(game, 0, ())
    return (
        milliseconds(lambda: options_for(game, 0)),
        first_state_size(game),
        milliseconds(lambda: LEVELS["normal"].choose(view, Random(0))),
    )


def main() -> None:
    for title, games in (("40-card hands", big_hands), ("deep piles", deep_piles)):
        results = [measure(game) for game in games(Random(1))]
        listing, size, thinking = map(max, zip(*results, strict=True))
        print(f"{title}, the worst of {len(results)}:")
        print(f"  listing options  {listing:6.1f} ms")
        print(f"  a first state    {size:6} bytes")
        print(f"  the normal bot   {thinking:6.1f} ms")


if __name__ == "__main__":
    main()
