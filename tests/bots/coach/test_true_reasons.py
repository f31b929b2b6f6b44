"""What a reason claims holds with jokers and two decks, for any move that a coach might choose."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from rummy_bots.coach.hint_reasons import explain
from rummy_engine.cards import JOKER
from rummy_engine.moves import Discard, Swap, Take, Undo
from rummy_engine.options import options_for
from rummy_engine.phrases import Phrase
from rummy_engine.rules import Rules
from rummy_engine.shapes import shapes_under
from rummy_engine.views import player_view
from rummy_harness.games.positions import after, discard, meld, playing, position
from rummy_harness.games.random_play import listed_moves, random_hand
from rummy_protocol.wording import english

WILD = Rules(decks=2, jokers=4, joker_swap=True)
STRICT = replace(WILD, discard_to_go_out=True, meld_before_lay_off=True, deep_take="new_meld")


@pytest.mark.parametrize(
    ("game", "move", "said", "unsaid"),
    [
        (playing("KH 2D XX"), discard("KH"), "goes only with your joker", "nothing"),
        (playing("KH 2D 7S"), discard("KH"), "pairs with nothing", "joker"),
        (playing("4S 5S XX KH 2D"), discard("4S"), "you could score with it", "hold back"),
        (playing("5D 5H 5S 5C KH 2D"), discard("5C"), "hold back 5♦ 5♥ 5♠:", "20"),
        (playing("4S 5S XX", rules=STRICT), discard("4S"), "nothing to discard", "unseen"),
        (playing("5D 5H 5S 6C XX", pile="5C"), meld("5D 5H 5S"), "can still meld", "gives up"),
        (playing("5D 5H 5S 7C KH", pile="5C 6C"), meld("5D 5H 5S"), "can still meld", "gives up"),
        (playing("5D 5H 5S KH 2D", pile="5C 5C"), meld("5D 5H 5S"), "pile's 5♣:", "5♣ 5♣"),
        (playing("5D 5H 9S TS JS", pile="5C"), discard("5D"), "hold back 9♠", "gives up"),
        (position("6H 7H KS 2D", pile="8H 7H"), Take(2), "You also get 7♥: 7 points", "14"),
        (position("6C XX KS 2D", pile="6D"), Take(1), "three sixes (counting a joker)", "run"),
        (
            playing("9H 2D", melds=["9C 9D XX=9H 9S"], rules=WILD),
            Swap(0, "9H"),
            "any card later",
            "at once",
        ),
    ],
)
def test_a_reason_allows_for_jokers_twins_and_what_a_dig_brings(game, move, said, unsaid):
    reason = english(explain(player_view(game, 0, ()), move))
    assert said in reason
    assert unsaid not in reason


def claims_in(reason):
    yield reason
    for part in reason.args.values():
        if isinstance(part, Phrase):
            yield from claims_in(part)


def melds_with(card, others, rules):
    arrangements = shapes_under(rules).arrangements
    return any(
        any(arrangements((card, *pair))) for pair in combinations(without_spare_copies(others), 2)
    )


def without_spare_copies(cards):
    """No meld of three needs more copies than this."""
    return list((Counter(cards) & Counter(dict.fromkeys(cards, 1) | {JOKER: 2})).elements())


def pairs_with(card, others, rules):
    return [other for other in set(others) if melds_with(card, (other, JOKER), rules)]


def check(claim, game, move):
    """By trying every three cards, and by making the move."""
    args, rules, following = claim.args, game.rules, after(game, move)
    left = following.hands[game.turn]

    def can_dig_for(card):
        above = following.pile[following.pile.index(card) + 1 :]
        return len(left) > (not isinstance(move, Discard)) and melds_with(card, left + above, rules)

    match claim.key:
        case "hint-discard-loner":
            assert not pairs_with(move.card, left, rules)
        case "hint-discard-loner-but-for-joker":
            assert pairs_with(move.card, left, rules) == [JOKER]
        case "hint-discard-twin":
            assert move.card in left
        case "hint-discard-from-pair":
            assert set(args["cards"]) == set(pairs_with(move.card, left, rules))
            assert not melds_with(move.card, left, rules)
        case "hint-discard-plant":
            assert args["held_card"] in left
            assert can_dig_for(args["pile_card"])
        case "hint-hold" | "hint-stay-in" | "hint-hold-for-pile":
            assert not Counter(args["cards"]) - Counter(left)
            held_back = replace(game, hands=game.hands_with((*args["cards"], move.card)))
            options = options_for(held_back, game.turn)
            assert options.melds or options.lay_offs
        case "hint-cost-of-not-waiting":
            assert not any(map(can_dig_for, args["cards"]))
        case "hint-wait-goes-on":
            assert all(map(can_dig_for, args["cards"]))
        case "hint-cost-of-take":
            assert not Counter(args["cards"]) - Counter(game.pile[-move.count :])
        case "hint-swap":
            options = options_for(following, game.turn)
            assert options.melds or options.lay_offs
        case "hint-and-go-out" | "hint-discard-last":
            assert following.score


@pytest.mark.parametrize("rules", [WILD, STRICT], ids=["wild", "strict"])
def test_every_claim_about_every_move_is_true(rules):
    seen = set()
    for seed in range(3):
        for game, events in random_hand((rules, 3), seed):
            if game.score:
                break
            view = player_view(game, game.turn, events)
            for move in set(listed_moves(view.you.options)) - {Undo()}:
                for claim in claims_in(explain(view, move)):
                    check(claim, game, move)
                    seen.add(claim.key)
    assert {"hint-discard-loner", "hint-hold", "hint-discard-plant", "hint-cost-of-take"} <= seen
