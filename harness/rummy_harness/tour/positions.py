"""Positions that real play would take long to reach, fed to the page as its server's."""

from json import dumps
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_engine.cards import DECK, without
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.events import Discarded
from rummy_engine.melds import Meld, kind_of
from rummy_engine.rules import Rules
from rummy_engine.shapes import shapes_under
from rummy_engine.turns import play
from rummy_engine.views import player_view
from rummy_harness.browser.pages import tap_card
from rummy_harness.games.states import state_of
from rummy_protocol.faces import FACES

EIGHT = ("Ada", "Bartholomew Fitzgerald X", "Gran", "Δάφνη", "Zoë 🙂", "Sam", "Sam", "Mo")


async def hard_to_reach(tourist):
    game, events = _mid_game()
    page = await _showing(tourist, game, events)
    deepest = player_view(game, 0, ()).you.options.take[-1]
    await tap_card(page, "pile", game.pile[-deepest])
    yield "taking", page
    while not game.score:
        move = LEVELS["normal"].choose(player_view(game, game.turn, events), Random(0))
        game, news = play(game, game.turn, move)
        events += news
    yield "result", await _showing(tourist, game, events, color_scheme="dark")
    for name, counts in (
        ("big-hand", (30, 2, 4)),
        ("long-pile", (8, 25, 4)),
        ("crowded", (30, 25, 12)),
    ):
        game = _crowded(*counts)
        yield name, await _showing(tourist, game, [Discarded(7, game.pile[-1])])


def _mid_game():
    random = Random(3)
    while True:
        game, events = start_hand(Rules(), first_deal(Rules(), 3, random.randrange))
        game = replace(game, hand=3, earlier_totals=(215, 160, 245))
        while not game.score:
            view = player_view(game, game.turn, events)
            if (
                game.turn == 0
                and len(view.you.options.take) > 2
                and len(game.melds) > 3 < len(view.you.cards)
            ):
                return game, events
            game, news = play(game, game.turn, LEVELS["easy"].choose(view, random))
            events += news


def _crowded(held, piled, melded):
    random, rules = Random(1), Rules(jokers=2, teams=True, call_rummy=True)
    cards, melds = DECK * 2, []
    for number in range(melded):
        laid = random.choice(
            [meld for meld in shapes_under(Rules()).natural_melds(cards) if len(meld) < 5]
        )
        cards = without(cards, laid)
        laid = (laid[0], "XX=" * (number % 5 == 0) + laid[1], *laid[2:])
        melds.append(Meld(kind_of(laid), laid, (*[number % 8] * 3, 2)[: len(laid)], number % 8))
    cards = random.sample(cards, len(cards))
    game, _ = start_hand(rules, first_deal(rules, 8, random.randrange))
    hands = (("XX", *cards[: held - 1]), *game.hands[1:])
    totals = (345, -20, 1205, 60) * 2
    return replace(
        game,
        turn=0,
        hands=hands,
        pile=tuple(cards[-piled:]),
        melds=tuple(melds),
        earlier_totals=totals,
        discarder=7,
    )


async def _showing(tourist, game, events, **options):
    state = to_builtins(state_of(game, events=events))
    state["room"]["games"] = 1
    for number, (seat, name) in enumerate(
        zip(state["room"]["seats"], EIGHT if game.seats > 3 else ("Ada", "Gran", "Bo"), strict=True)
    ):
        seat.update(id=number, name=name, label=name, face=FACES[number])
    page = await tourist.open("healthz", **options)
    await page.route_web_socket(
        "**/ws?*", lambda socket: socket.on_message(lambda _: socket.send(dumps(state)))
    )
    await page.goto(page.url.removesuffix("healthz"))
    await page.wait_for_selector(".board, .result")
    return page
