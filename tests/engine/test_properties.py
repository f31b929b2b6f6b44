from collections import Counter
from copy import deepcopy
from itertools import islice, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_engine.cards import DECK, without
from rummy_engine.events import Drew
from rummy_engine.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take, Undo
from rummy_engine.options import MAX_LISTED_MELDS, Options, options_for
from rummy_engine.rules import Rules, pack
from rummy_engine.shapes import shapes_under
from rummy_engine.turns import STALL_ROUNDS
from rummy_engine.views import events_seen_by, game_view, onlookers, player_view, seat_view
from rummy_harness.games import oracle
from rummy_harness.games.positions import accepts, after, on_table, position
from rummy_harness.games.random_play import (
    cards_named,
    listed_moves,
    random_hand,
    redealt,
    seeds,
    tables,
)


def conceivable_moves(game, random):
    """Every draw, take, discard, swap and single lay-off, every natural meld, and some nonsense."""
    hand = game.hands[game.turn]
    yield from (Draw(), Pass(), Undo(), *map(Take, range(-1, len(game.pile) + 2)))
    yield from map(Discard, (*DECK, "XX"))
    yield from map(NewMeld, oracle.new_melds(tuple(card for card in hand if card != "XX")))
    yield from (NewMeld(tuple(random.choices(DECK, k=3))) for _ in range(3))
    for index in range(len(game.melds) + 1):
        yield from (LayOff(index, (card,), end) for card in set(hand) for end in ("low", "high"))
        yield from (Swap(index, card) for card in set(hand))


@given(tables, seeds)
def test_cards_are_conserved(table, seed):
    for game, _ in random_hand(table, seed):
        places = [*game.hands, game.stock, game.pile, *(meld.cards for meld in game.melds)]
        assert Counter(card[:2] for place in places for card in place) == Counter(pack(*table))
        assert all(oracle.is_meld(meld.cards, game.rules.ace_runs) for meld in game.melds)


@settings(max_examples=30)
@given(tables, seeds)
def test_listed_and_accepted_moves_are_the_same(table, seed):
    random = Random(seed)
    for game, _ in random_hand(table, seed):
        if game.score:
            break
        options = options_for(game, game.turn)
        # Moves that differ only in spelling lead to the same position.
        listed = {after(game, move): move for move in listed_moves(options)}
        assert set(listed.values()) - {Undo()}, "a dead end"
        moves = conceivable_moves(game, random)
        accepted = {after(game, move): move for move in moves if accepts(game, move)}
        # Only melds may differ: those with jokers were not tried, and a long list is cut.
        assert all("XX=" in str(listed[extra]) for extra in listed.keys() - accepted.keys())
        for unlisted in accepted.keys() - listed.keys():
            assert (type(accepted[unlisted]), len(options.melds)) == (NewMeld, MAX_LISTED_MELDS)
        for seat in range(game.seats):
            assert accepts(game, Call(), seat) == (options_for(game, seat) or Options()).call


def crowded_position(seed):
    """Few ranks, so that sets, runs, twins and chains overlap far more than in real play."""
    random = Random(seed)
    rules = Rules(
        meld_before_lay_off=random.random() < 0.5,
        discard_to_go_out=random.random() < 0.4,
        deep_take=random.choice(["any_play", "any_play", "new_meld"]),
        top_take=random.choice(["free", "must_play"]),
        ace_runs=random.choice(["either", "either", "low", "high"]),
    )
    # Where an ace has one end only, the ranks are those around it.
    first = random.randrange(13) if rules.ace_runs == "either" else random.randrange(8, 14)
    ranks = (oracle.RANKS * 3)[first : first + random.randint(5, 9)]
    cards = [rank + suit for rank in ranks for suit in "CDHS"] * random.choice([1, 1, 2])
    melds = []
    for _ in range(random.randint(0, 3)):
        short = [meld for meld in oracle.new_melds(tuple(cards)) if len(meld) < 5]
        laid = random.choice([meld for meld in short if oracle.is_meld(meld, rules.ace_runs)])
        cards = list(without(cards, laid))
        laid = (random.choice(["", "", "XX="]) + laid[0], *laid[1:])
        laid = next(shapes_under(rules).arrangements(laid))
        melds.append(on_table(" ".join(laid), random.choice([0, 1, 1, 1])))
    held = random.randint(1, 5)
    cards = random.sample(cards, held + random.randint(1, 3))
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        cards[random.randrange(len(cards))] = "XX"
    return position(" ".join(cards[:held]), pile=" ".join(cards[held:]), melds=melds, rules=rules)


@settings(max_examples=1500)
@given(seeds.map(crowded_position))
def test_takes_and_the_plays_after_them_agree_with_brute_force(game):
    rules, table = game.rules, tuple(meld.cards for meld in game.melds)
    has_melded = any(meld.owner == 0 for meld in game.melds)
    for count in range(1 + (rules.top_take == "free"), len(game.pile) + 1):
        card, before = game.pile[-count], (game.hands[0] + game.pile[-count:], table, has_melded)
        allowed = oracle.can_get_down(card, *before, rules)
        assert (count in options_for(game, 0).take) == allowed == accepts(game, Take(count))
        if not allowed:
            continue
        taken = after(game, Take(count))
        assert set(listed_moves(options_for(taken, 0))) - {Undo()}, "a dead end"
        for cards, index, following in oracle.plays(*before, rules):
            move = NewMeld(cards) if index is None else LayOff(index, cards)
            assert accepts(taken, move) == (
                oracle.gets_down(card, cards, index, rules)
                or oracle.can_get_down(card, *following, rules)
            )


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
    # A card is drawn at most twice and tabled once, with a few idle rounds between each.
    most_moves = 3 * len(pack(*table)) * (2 * STALL_ROUNDS * table[1] + 2)
    *_, (game, _) = islice(random_hand(table, seed, drag_it_out), most_moves)
    assert game.score


@settings(max_examples=25)
@given(tables, seeds)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(table, seed):
    """With twins and jokers in play, a card's name alone could not show a leak."""
    random = Random(seed)
    for game, _ in random_hand(table, seed):
        if game.score:
            break
        seat = random.randrange(game.seats)
        assert player_view(redealt(game, seat, random), seat, ()) == player_view(game, seat, ())


@settings(max_examples=25)
@given(tables, seeds)
def test_no_view_or_event_names_a_hidden_card(table, seed):
    face_up, held = set(), [set() for _ in range(table[1])]
    for game, events in random_hand(table, seed):
        if game.score:
            break
        face_up.update(game.pile, (card[:2] for meld in game.melds for card in meld.cards))
        assert cards_named([game_view(game), events_seen_by(None, events)]) <= face_up
        for seat, hand in enumerate(game.hands):
            held[seat].update(hand)
            view = player_view(game, seat, events)
            assert set(hand) <= cards_named(view) <= face_up | held[seat]
            assert all(e.seat == seat for e in view.events if isinstance(e, Drew) and e.card)


@settings(max_examples=15)
@given(tables, seeds, st.integers(1, 9))
def test_an_onlooker_has_the_same_view_and_saw_what_a_spectator_saw(table, seed, stride):
    positions = islice(random_hand(table, seed), 0, 120, stride)
    for (before, known), (now, events) in pairwise(positions):
        news = events[len(known) :]
        for seat in onlookers(before, now):
            assert seat_view(now, seat) == seat_view(before, seat)
            assert events_seen_by(seat, news) == events_seen_by(None, news)
