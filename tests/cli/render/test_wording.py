"""How phrases reach the screen."""

from random import Random

import pytest
from hypothesis import given, settings

from rummy_cli.render.following_melds import melds_after
from rummy_cli.render.hand_news import HandNews, narrate
from rummy_cli.render.words import refusal_text
from rummy_client import ServerRefusal
from rummy_engine import events
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.melds import LONGEST_RUN
from rummy_engine.options import options_for
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_harness.games.random_play import random_move, seeds, tables
from rummy_protocol.requests import Start


def coloured(text):
    return [(text.plain[span.start : span.end], span.style) for span in text.spans if span.style]


@pytest.mark.parametrize("name", ["7♥", "7H", "[red]Bo", "{ $card }", "\x007H\x00"])
def test_cards_are_coloured_and_names_are_not(name):
    line = narrate(events.Discarded(0, "7H"), [name])
    assert line.plain == f"{name.strip(chr(0))} discarded 7♥."
    assert coloured(line) == [("7♥", "bold red")]


def test_a_lay_off_or_a_swap_names_its_meld_as_it_was_then():
    undone, swap = events.LaidOff(1, 0, ("QD",)), events.Swapped(0, 0, "TD")
    hand = [
        events.Melded(0, 0, ("9D", "XX=TD", "JD")),
        *(undone, events.Undone(1, undone), events.LaidOff(1, 0, ("8D",))),
        *(swap, events.Undone(0, swap), swap, events.LaidOff(0, 0, ("QD",))),
    ]
    lines = HandNews().lines(hand, Rules(jokers=1, joker_swap=True), ["Ada", "Bo"], your_seat=1)
    assert [line.plain for line in lines if "(meld" in line.plain] == [
        "You laid off Q♦ on 9♦ Joker=10♦ J♦ (meld 1).",
        "You laid off 8♦ on 9♦ Joker=10♦ J♦ (meld 1).",
        *["Ada swapped 10♦ for the joker in 8♦ 9♦ Joker=10♦ J♦ (meld 1)."] * 2,
        "Ada laid off Q♦ on 8♦ 9♦ 10♦ J♦ (meld 1).",
    ]
    assert coloured(lines[1])[0] == ("Q♦", "bold red")


@settings(max_examples=15)
@given(table=tables, seed=seeds)
def test_the_melds_that_the_log_follows_are_those_on_the_table(table, seed):
    (rules, seats), random, melds = table, Random(seed), ()
    game, _ = start_hand(rules, first_deal(rules, seats, random.randrange))
    while not game.score:
        game, news = play(game, game.turn, random_move(options_for(game, game.turn), random))
        for event in news:
            melds = melds_after(melds, event, rules)
        for followed, real in zip(melds, game.melds, strict=True):
            order = sorted if len(real.cards) == LONGEST_RUN else list
            assert order(followed.cards) == order(real.cards)


@pytest.mark.parametrize(
    ("why", "shown"),
    [
        (phrase("terminal-not-in-pile", card="2C"), "The 2♣ is not in the pile."),
        (phrase("terminal-not-in-pile"), "In English."),
        (Phrase("from-a-newer-server"), "In English."),
    ],
)
def test_a_refusal_is_worded_from_its_key_if_it_can_be(why, shown):
    assert refusal_text(ServerRefusal("code", why, "In English.")).plain == shown


async def test_a_program_is_given_the_servers_english(evening):
    _, bo = await evening.lobby("Ada", "Bo")
    with pytest.raises(ServerRefusal, match="host") as refused:
        await bo.client.request(Start())
    assert refused.value.message == str(refused.value)
