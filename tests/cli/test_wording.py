"""How phrases reach the screen."""

import pytest

from rummy_cli.terminal.hand_news import narrate
from rummy_cli.terminal.words import refusal_text
from rummy_client import ServerRefusal
from rummy_engine import events
from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.requests import Start


def coloured(text):
    return [(text.plain[span.start : span.end], span.style) for span in text.spans if span.style]


@pytest.mark.parametrize("name", ["7♥", "7H", "[red]Bo", "{ $card }", "\x007H\x00"])
def test_cards_are_coloured_and_names_are_not(name):
    line = narrate(events.Discarded(0, "7H"), [name])
    assert line.plain == f"{name.strip(chr(0))} discarded 7♥."
    assert coloured(line) == [("7♥", "bold red")]


def test_a_lay_off_names_its_meld():
    line = narrate(events.LaidOff(1, 2, ("QD",)), ["Ada", "Bo"], your_seat=1)
    assert line.plain == "You laid off Q♦. (meld 3)"
    assert coloured(line) == [("Q♦", "bold red")]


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
