"""Hands played at random, for properties that must hold in every position."""

import re
from random import Random

import msgspec
from hypothesis import strategies as st

from rummy_bots.arena.random_rules import random_rules
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.drawing import may_call
from rummy_engine.moves import Call, Discard, Draw, Pass, Take, Undo
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_engine.turns import play

seeds = st.integers(0, 2**32)
tables = st.tuples(st.just(Rules()), st.integers(2, 6)) | st.builds(
    lambda seed, seats: (random_rules(Random(seed), seats), seats), seeds, st.integers(2, 8)
)


def listed_moves(options):
    return [
        *[Draw()] * options.draw,
        *[Pass()] * options.pass_,
        *map(Take, options.take),
        *options.melds,
        *options.lay_offs,
        *options.swaps,
        *[Undo()] * options.undo,
        *map(Discard, options.discard),
    ]


def random_move(options, random):
    """Each kind of move is as likely as another, or nearly every play would be a discard."""
    moves = listed_moves(options)
    kind = random.choice(list(dict.fromkeys(map(type, moves))))
    return random.choice([move for move in moves if type(move) is kind])


def random_turn(game, random, choose=random_move):
    """A seat and its move. Now and then someone calls "Rummy!", rightly or not."""
    seat = random.randrange(game.seats)
    if may_call(game, seat) and random.random() < 0.3:
        return seat, Call()
    return game.turn, choose(options_for(game, game.turn), random)


def random_hand(table, seed, choose=random_move):
    """Every position of one hand, with the events so far."""
    rules, seats = table
    random = Random(seed)
    game, events = start_hand(rules, first_deal(rules, seats, random.randrange))
    yield game, events
    while not game.score:
        game, news = play(game, *random_turn(game, random, choose))
        events += news
        yield game, events


def cards_named(value):
    """Every card in a value's JSON, whether as a field or in a sentence."""
    text = msgspec.json.encode(value).decode()
    spoken = re.findall(r"(?<![=1])(10|[A2-9JQK])([♣♦♥♠])", text)
    return set(re.findall(r'"([A2-9TJQK][CDHS]|XX)"', text)) | {
        rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(sign)] for rank, sign in spoken
    }


def redealt(game, seat, random):
    """The same position, but for every card that the seat cannot see."""
    others = [hand for other, hand in enumerate(game.hands) if other != seat]
    hidden = [*game.stock, *(card for hand in others for card in hand)]
    random.shuffle(hidden)
    hands = [tuple(hidden.pop() for _ in hand) for hand in others]
    hands.insert(seat, game.hands[seat])
    return msgspec.structs.replace(game, hands=tuple(hands), stock=tuple(hidden), reshuffle=())
