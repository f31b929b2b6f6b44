from collections import Counter
from copy import deepcopy
from itertools import islice
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_engine.cards import DECK
from rummy_engine.events import Drew
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Take
from rummy_engine.options import options_for
from rummy_engine.rules import pack
from rummy_engine.turns import STALL_ROUNDS
from rummy_engine.views import events_seen_by, game_view, player_view
from support import oracle
from support.positions import accepts, after, position
from support.random_play import cards_named, listed_moves, random_hand, seeds, tables


def conceivable_moves(game, random):
    """Every draw, take, discard and single lay-off, every meld, and some nonsense."""
    hand = game.hands[game.turn]
    yield from (Draw(), Pass(), *map(Take, range(-1, len(game.pile) + 2)), *map(Discard, DECK))
    yield from map(NewMeld, oracle.new_melds(hand))
    yield from (NewMeld(tuple(random.choices(hand, k=3))) for _ in range(10))
    for index in range(len(game.melds) + 1):
        yield from (LayOff(index, (card,), end) for card in hand for end in ("low", "high"))


def effect(game, move):
    """Moves that differ only in spelling have the same effect."""
    return msgspec.json.encode(after(game, move))


@given(tables, seeds)
def test_cards_are_conserved(table, seed):
    for game, _ in random_hand(table, seed):
        places = [*game.hands, game.stock, game.pile, *(meld.cards for meld in game.melds)]
        assert Counter(card for place in places for card in place) == Counter(pack(*table))
        assert all(oracle.is_meld(meld.cards) for meld in game.melds)


@settings(max_examples=25)
@given(tables, seeds)
def test_listed_and_accepted_moves_are_the_same(table, seed):
    random = Random(seed)
    for game, _ in random_hand(table, seed):
        if not game.score:
            listed = {effect(game, move) for move in listed_moves(options_for(game, game.turn))}
            moves = conceivable_moves(game, random)
            assert {effect(game, move) for move in moves if accepts(game, move)} == listed
            assert listed, "a dead end"


@st.composite
def crowded_positions(draw):
    """Few ranks and suits, so that sets, runs and chains overlap far more than in real play."""
    random = Random(draw(seeds))
    first = random.randrange(13)
    ranks = (oracle.RANKS * 2)[first : first + random.randint(5, 8)]
    cards = [rank + suit for rank in ranks for suit in "CDHS"]
    melds = []
    for _ in range(random.randint(0, 3)):
        laid = random.choice(
            sorted(meld for meld in oracle.new_melds(cards) if len(meld) < 5) or [()]
        )
        melds += [laid] if laid else []
        cards = [card for card in cards if card not in laid]
    random.shuffle(cards)
    held, piled = random.randint(1, 5), random.randint(2, 5)
    table = [after(position(" ".join(m), has_drawn=True), NewMeld(m)).melds[0] for m in melds]
    return position(
        " ".join(cards[:held]),
        pile=" ".join(cards[held : held + piled]),
        melds=table,
    )


@settings(max_examples=600)
@given(crowded_positions())
def test_deep_takes_and_the_plays_after_them_agree_with_brute_force(game):
    table = [meld.cards for meld in game.melds]
    for count in range(2, len(game.pile) + 1):
        card, hand = game.pile[-count], game.hands[0] + game.pile[-count:]
        allowed = oracle.can_get_down(card, hand, table)
        assert (count in options_for(game, 0).take) == allowed == accepts(game, Take(count))
        if allowed:
            taken = after(game, Take(count))
            for laid in oracle.new_melds(hand):
                left = set(hand) - set(laid)
                still = oracle.can_get_down(card, left, [*table, laid])
                assert accepts(taken, NewMeld(laid)) == still


@given(tables, seeds, st.lists(st.from_type(Move), max_size=5))
def test_a_refusal_changes_nothing(table, seed, moves):
    for game, _ in islice(random_hand(table, seed), 0, None, 7):
        before = deepcopy(game)
        for move in moves:
            for seat in range(game.seats):
                accepts(game, move, seat)
        assert game == before


def drag_it_out(options, random):
    if options.take and random.random() < 0.97:
        return Take(options.take[0])
    return listed_moves(options)[-1 if options.discard else 0]


@settings(max_examples=20)
@given(tables, seeds)
def test_every_hand_ends_even_if_nobody_wants_it_to(table, seed):
    # A card is drawn from the stock once and tabled once, with a few idle rounds between each.
    most_moves = 2 * len(pack(*table)) * (2 * STALL_ROUNDS * table[1] + 2)
    *_, (game, _) = islice(random_hand(table, seed, drag_it_out), most_moves)
    assert game.score


@settings(max_examples=25)
@given(tables, seeds)
def test_no_view_or_event_names_a_hidden_card(table, seed):
    face_up, held = set(), [set() for _ in range(table[1])]
    for game, events in random_hand(table, seed):
        if game.score:
            break
        face_up.update(game.pile, *(meld.cards for meld in game.melds))
        assert cards_named([game_view(game), events_seen_by(None, events)]) <= face_up
        for seat, hand in enumerate(game.hands):
            held[seat].update(hand)
            view = player_view(game, seat, events)
            assert set(hand) <= cards_named(view) <= face_up | held[seat]
            assert all(e.seat == seat for e in view.events if isinstance(e, Drew) and e.card)
