"""What typed lines turn into, and what is printed back."""

from io import StringIO

import pytest
from msgspec.structs import replace
from rich.console import Console

from rummy_cli.render.board import board
from rummy_cli.render.meld_rows import MeldRows
from rummy_cli.render.score_sheet import score_sheet
from rummy_cli.table_commands.interpreter import Interpreter
from rummy_cli.table_commands.table_session import TableSession
from rummy_client.urls import server_url
from rummy_engine.cards import parse_cards
from rummy_engine.melds import Meld
from rummy_engine.moves import Call, Draw, Swap, Take
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_harness.games.positions import after, discard, lay, meld, playing, position
from rummy_harness.games.states import state_of


class EngineAsClient:
    """Lets a test set the cards, which no server allows."""

    def __init__(self, game):
        self.game = game

    state = property(lambda self: state_of(self.game))

    connected = True

    async def request(self, request):
        self.game, _ = play(self.game, 0, request.move)


async def typing(game, *lines):
    client, console = EngineAsClient(game), Console(file=StringIO(), width=200)
    interpreter = Interpreter(TableSession(client, console, scripted=False), console)
    for line in lines:
        await interpreter.obey(line)
    return client.game, console.file.getvalue()


def printed(renderable, width=80):
    console = Console(file=StringIO(), width=width)
    console.print(renderable)
    return console.file.getvalue()


DRAWING = position("6C 6S", pile="6D 8H KS")
PLAYING = playing("7H 7S 7D QC TS", melds=["2D 3D 4D", "9C TC JC"])
WILD = playing("XX 5H 9S 9D 2C", melds=["4H XX=5H 6H"], rules=Rules(jokers=2, joker_swap=True))
CALLING = position(
    "2D", pile="7H 3C", melds=["4H 5H 6H"], discarder=1, rules=Rules(call_rummy=True)
)


@pytest.mark.parametrize(
    ("game", "lines", "move"),
    [
        (DRAWING, ["draw", "d", " DRAW ", "dr", "stock", "draw from the stock"], Draw()),
        (DRAWING, ["take 6d", "t 6♦", "take 3", "take [6♦]", "take 6d 8h ks"], Take(3)),
        (DRAWING, ["take", "take top", "take the KS"], Take(1)),
        (PLAYING, ["meld 7h 7s 7d", "m 7H,7S,7D", "meld\t7h7s7d"], meld("7H 7S 7D")),
        (PLAYING, ["lay qc", "l Q♣ 2", "lay off qc on meld #2", "lay 2 qc high"], lay("QC", 1)),
        (PLAYING, ["d 10s", "d TS", "discard 10♠", "disc ts", "d 10 s"], discard("TS")),
        (WILD, ["meld 9s 9d joker=9h", "m jk = 9♥ 9s 9d", "m xx=9h9s9d"], meld("9S 9D XX=9H")),
        (WILD, ["lay joker low", "lay joker=3h"], lay("XX=3H")),
        (WILD, ["swap 5h", "swap the 5h for the joker"], Swap(0, "5H")),
        (CALLING, ["r", "Rummy!", "rummy 7h"], Call(2)),
    ],
)
async def test_commands_are_forgiving(game, lines, move):
    for line in lines:
        assert await typing(game, line) == (after(game, move), ""), line


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (DRAWING, "take 8h", "You can't take the 8♥"),
        (DRAWING, "take 2c", "2♣ is not in the pile"),
        (DRAWING, "take 8", "like ks, or 1 to 3"),
        (DRAWING, "draw 6d", "take 6d"),
        (DRAWING, "tkae 6d", "Did you mean take?"),
        (DRAWING, "[/x]", "is not a command"),
        (PLAYING, "d", "Name one card"),
        (PLAYING, "d 7h 7s", "Name one card"),
        (PLAYING, "d 1s", "'1s' is not a card"),
        (PLAYING, "lay qc 1", "You can't add Q♣ to 2♦ 3♦ 4♦"),
        (PLAYING, "lay qc 0", "no such meld"),
    ],
)
async def test_a_slip_changes_nothing_and_is_explained(game, line, words):
    result, said = await typing(game, line)
    assert result == game
    assert words in said


async def test_a_lay_off_that_fits_two_places_asks():
    game = playing("7H 2S", melds=["7C 7D 7S", "4H 5H 6H"])
    result, said = await typing(game, "lay 7h", "3", "2")
    assert "1: 7♥ on meld 1: 7♣ 7♦ 7♠" in said
    assert "2: 7♥ at the high end of meld 2" in said
    assert "from 1 to 2" in said
    assert result == after(game, lay("7H", 1))


def test_the_board_shows_the_table_without_relying_on_colour():
    game = position("6S KH 6C", pile="6D 8H KS", melds=["9C TC JC"], earlier_totals=(120, -15))
    lines = [" ".join(line.split()) for line in printed(board(state_of(game))).splitlines()]
    assert lines[2:8] == [
        "▶ Ada (you) 3 0 120",
        "Bo 1 29 -15",
        "Melds 1) 9♣ 10♣ J♣ (Bo)",
        "Stock 2 cards",
        "Pile [6♦] 8♥ [K♠] ←top",
        "Hand 6♣ K♥ 6♠",
    ]


def test_eight_players_melds_say_who_scored_each_card_in_80_columns():
    names = ["Ada", "Bo", "Bo (2)", "Grandmother", "Christopher A", "Christopher B", "李小龍", "Di"]
    melds = [
        Meld("run", parse_cards("8c 9c 10c jc qc"), (3, 0, 0, 0, 2), 0),
        Meld("set", parse_cards("7h 7s 7d"), (6, 6, 6), 6),
        Meld("set", parse_cards("2h 2s 2d 2c"), (4, 4, 4, 5), 4),
        Meld("set", parse_cards("kh ks kd"), (1, 1, 1), 1),
        Meld("run", parse_cards("3d 4d 5d 6d 7d 8d 9d"), (3, 4, 6, 1, 0, 7, 2), 1),
    ]
    assert printed(MeldRows(melds, names), width=73).splitlines() == [
        "1) 8♣ (Grandmo…) 9♣ 10♣ J♣ (Ada) Q♣ (Bo 2)   2) 7♥ 7♠ 7♦ (李小龍)",
        "3) 2♥ 2♠ 2♦ (Christopher A) 2♣ (Christopher B)   4) K♥ K♠ K♦ (Bo)",
        "5) 3♦ (Grandmo…) 4♦ (Christopher A) 5♦ (李小龍) 6♦ (Bo) 7♦ (Ada) 8♦ (Di)",
        "   9♦ (Bo 2)",
    ]


def test_a_shared_lead_after_the_last_hand_is_explained():
    last = playing("5H", rules=Rules(hands=1))
    scores = after(last, discard("5H")).score.hand_scores
    tied = after(replace(last, earlier_totals=scores[::-1]), discard("5H"))
    state = state_of(tied)
    assert "The lead is shared" in printed(score_sheet(state, state.game))
    assert "hand 2, to break the tie" in printed(board(state_of(replace(last, hand=2))))


@pytest.mark.parametrize("name", ["[/x]", "[bold]Bo", ":smile:", "\x1b[2JBo"])
def test_names_stay_text(name):
    over = state_of(after(playing("5H"), discard("5H")), name)
    for shown in (board(state_of(position("5H", turn=1), name)), score_sheet(over, over.game)):
        assert name.replace("\x1b", "") in printed(shown)
        assert "\x1b" not in printed(shown)


@pytest.mark.parametrize("text", ["", "ftp://host", "host:port", "http://", "host:99999"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(ValueError, match=r"address|Port"):
        server_url(text)


async def test_a_joker_that_could_be_two_cards_asks():
    result, said = await typing(WILD, "meld 9s 9d joker", "2")
    assert "1: Joker=9♣ 9♦ 9♠" in said
    assert result == after(WILD, meld("9S 9D XX=9H"))
