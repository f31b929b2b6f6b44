from collections import OrderedDict

from rummy_bots.game_length import Forecast, estimate
from rummy_engine.rules import Rules
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol import limits
from rummy_server.help import game_length


async def preview(wire, seats, wait=True, **rules):
    return (await wire.do("preview", rules=rules, seats=seats, wait=wait)).received("preview")[-1]


def points(worth):
    return worth and (worth["least"], worth["most"])


async def test_a_preview_resolves_rules_and_shows_what_cards_are_worth(site):
    wire = await site.connect()
    sprint = await preview(wire, 6, hands=3)
    assert (sprint["preset"], sprint["options"]) == ("sprint", {"hands": 3})
    assert (sprint["length"]["hands"], sprint["with_two_decks"]) == (3, None)
    assert sprint["idle_options"] == ["target", "joker_swap", "joker_points", "joker_scores"]
    assert [row["cards"] for row in sprint["card_values"] if row["is_redundant"]] == [["QS"]]
    changed = {"queen_of_spades_points": 40, "joker_scores": "as_card", "held_scoring": "five_ten"}
    rows = (await preview(wire, 2, preset="book", hands=1, ace_points=11, **changed))["card_values"]
    assert {
        row["label"]["words"]: (points(row["tabled"]), points(row["held"])) for row in rows
    } == {
        "2 to 9": ((2, 9), (5, 5)),
        "10 to king": ((10, 10), (10, 10)),
        "Queen of spades": ((40, 40), (40, 40)),
        "Ace": ((11, 11), (11, 11)),
        "Low ace": ((1, 1), None),
        "Joker, scored as its card": ((1, 40), (15, 15)),
    }
    assert await wire.refused("preview", rules={"teams": True}, seats=3) == "bad_rules"
    assert await wire.refused("preview", seats=10**9) == "bad_rules"


async def test_six_players_are_told_of_a_long_game_and_of_one_that_may_never_end(site, monkeypatch):
    wire = await site.connect()
    six = await preview(wire, 6)
    # The arena's games take about 29 hands, and 13 on two decks.
    assert 24 <= six["length"]["hands"] <= 35
    assert 11 <= six["with_two_decks"]["hands"] <= 15
    assert six["two_deck_options"] == {"two_decks_from": 6}
    assert await preview(wire, 6, wait=False) == six

    # Worked out here, since a worker gives way to every other test.
    losing = Rules(decks=1, deal=5)
    monkeypatch.setitem(game_length._known, (losing, 8), Forecast(estimate(losing, 8)))
    length = (await preview(wire, 8, decks=1, deal=5))["length"]
    assert (length["hands"], length["key"]) == (None, "length-endless")


async def test_an_address_has_one_estimate_at_a_time_and_only_so_many(tmp_path, monkeypatch):
    monkeypatch.setattr(game_length, "_known", OrderedDict())
    monkeypatch.setattr(limits, "ESTIMATES", limits.Rate(1 / 10, 2))
    monkeypatch.setattr(limits, "ESTIMATES_IN_A_SECOND", 0)
    async with Site(tmp_path, ManualClock(), throttled=True) as site:
        wire = await site.connect()
        for target in range(100, 110):
            assert (await preview(wire, 2, wait=False, target=target))["pending"]
        assert (await preview(wire, 2, target=200))["length"]
        spent = await preview(wire, 2, target=300)
        assert (spent["length"], spent["pending"]) == (None, False)
        assert (await preview(wire, 2, target=100))["length"]
        await site.clock.advance(11)
        assert (await preview(wire, 2, target=300))["length"]


async def test_an_estimate_is_charged_for_the_time_that_it_takes(tmp_path, monkeypatch):
    monkeypatch.setattr(game_length, "_known", OrderedDict())
    monkeypatch.setattr(limits, "ESTIMATES_IN_A_SECOND", 10**9)
    async with Site(tmp_path, ManualClock(), throttled=True) as site:
        wire = await site.connect()
        assert (await preview(wire, 2, target=200))["length"]
        assert not (await preview(wire, 2, target=300))["length"]
