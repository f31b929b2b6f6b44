import pytest
from msgspec.structs import replace

from rummy_engine.events import Called, Took
from rummy_engine.moves import Call, Draw
from rummy_engine.options import Options, options_for
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_harness.games.positions import accepts, after, discard, lay, playing, position, refusal


def discarding(card, pile="2C", **options):
    """Seat 0 has just thrown the card, and seat 1 is next."""
    game = playing(
        f"{card} 2D",
        pile=pile,
        melds=["4H 5H 6H"],
        stock="9D 9H TD TC JD JC",
        others=("KD", "KS KC", "3S"),
        rules=Rules(call_rummy=True, **options),
    )
    return after(game, discard(card))


def test_the_caller_takes_the_card_must_play_it_and_play_goes_on_from_their_left():
    game, events = play(discarding("7H"), 2, Call())
    assert events == (Called(2, right=True), Took(2, ("7H",)))
    assert refusal(game, discard("KS")).code == "must_play"
    assert after(game, lay("7H"), discard("KS")).turn == 3


@pytest.mark.parametrize(
    ("pile", "card", "taken"),
    [
        ("7H 2C", "QS", 3),
        ("9C 3D 9S", "9H", 4),
        ("8H 7H", "QS", 2),
        ("XX", "QS", 2),
        ("8H", "QS", 0),
        ("2C", "KH", 0),  # the caller holds two kings, but a hand may not help
    ],
)
def test_a_call_is_right_when_the_pile_alone_plays_a_card(pile, card, taken):
    game, _ = play(discarding(card, pile), 2, Call())
    assert len(game.hands[2]) == 2 + taken


def test_a_caller_may_name_a_deeper_card():
    game = discarding("7H", pile="2C 8H")
    assert play(game, 2, Call(2))[0].must_play == "8H"
    assert play(game, 2, Call(3))[1] == (Called(2, right=False),)
    assert refusal(game, Call(4), seat=2).code == "bad_count"


@pytest.mark.parametrize(
    ("options", "right"),
    [
        ({"meld_before_lay_off": True}, False),
        ({"deep_take": "new_meld"}, False),
        ({"discard_to_go_out": True}, True),
    ],
)
def test_a_call_follows_the_tables_other_rules(options, right):
    assert play(discarding("7H", **options), 2, Call())[1][0] == Called(2, right)


def test_options_never_say_whether_a_call_would_succeed():
    for card in ("7H", "QS"):
        assert [options_for(discarding(card), seat) for seat in (0, 2)] == [
            None,
            Options(call=True),
        ]


def test_there_is_no_call_by_the_discarder_after_a_draw_or_on_the_upcard():
    assert refusal(discarding("7H"), Call(), seat=0).code == "no_call"
    assert refusal(after(discarding("7H"), Draw()), Call(), seat=2).code == "no_call"
    first_turn = position("2D", rules=Rules(call_rummy=True))
    assert refusal(first_turn, Call(), seat=1).code == "no_call"


def test_a_false_call_bars_its_caller_until_after_their_next_turn_and_changes_nothing_else():
    before = discarding("QS")
    game, _ = play(before, 2, Call())
    assert game == replace(before, barred=frozenset({2}))
    may_call = []
    for _ in range(3):
        game = after(game, Draw())
        game = after(game, discard(game.hands[game.turn][-1]))
        may_call.append(accepts(game, Call(), seat=2))
    assert may_call == [False, False, True]
