"""A game that is played in short visits, and its deals checked across them."""

from contextlib import asynccontextmanager
from io import StringIO

import pytest
from msgspec.structs import replace
from rich.console import Console

from rummy_cli.session.narrator import Narrator
from rummy_cli.storage.saved_deals import SavedDeals
from rummy_client import Client, needs_attention
from rummy_client.deal_check import DealCheck
from rummy_engine.phrases import phrase
from rummy_engine.proof import Proof
from rummy_engine.refusal import Refusal
from rummy_harness.servers.processes import run_rummy
from rummy_harness.servers.sockets import finish_hand
from rummy_protocol.limits import DAY_SECONDS
from rummy_protocol.requests import Create, EndGame, Join, Rematch, Resume, SetUp, Start
from rummy_server.history import requests
from rummy_server.rooms import subscriber
from rummy_server.table.play import playing

CHECKED, UNCHECKED, FAILED = DealCheck


class Device(Narrator):
    """Ada's terminal, which keeps nothing between visits but what is on its disk."""

    def __init__(self, site, name="laptop"):
        self._site, self._name = site, name
        self.checks = []

    @asynccontextmanager
    async def visit(self, entrance):
        super().__init__(Console(file=StringIO(), width=200))
        notebook = SavedDeals(self._name)
        async with Client(self._site.url, entrance, self, notebook=notebook) as client:
            yield client

    async def look(self, entrance):
        async with self.visit(entrance) as client:
            return client.state

    def on_deal_check(self, check):
        self.checks.append(check)

    @property
    def account(self):
        return self._console.file.getvalue()


async def begin(evening):
    """Ada is there for the first deal. Bo, the host, stays on."""
    device = Device(evening.site)
    bo = await evening.enter(Create("Bo", 2, {"target": 10_000}, slow=True))
    async with device.visit(Join(bo.code, "Ada")) as ada:
        await bo.client.request(Start())
        await ada.until(lambda state: state.game)
    back = Resume(bo.code, ada.welcome.token)
    await device.look(back)
    return device, back, bo


async def play_elsewhere(evening, back, bo, *, until_hand):
    """Both seats are played by clients that add nothing to a shuffle."""
    tokens = (back.token, bo.token)
    wires = [await evening.site.enter("resume", code=bo.code, token=token) for token in tokens]
    while (await wires[0].sync())["game"]["hand"] < until_hand:
        await finish_hand(*wires)
        await evening.clock.advance(1)


async def test_hands_that_ended_unseen_are_shown_and_checked_in_order(evening):
    device, back, bo = await begin(evening)
    await play_elsewhere(evening, back, bo, until_hand=4)
    await evening.site.restart()
    await device.look(back)
    # She saw the first deal, the second's commitment, and nothing of the third.
    assert device.checks == [CHECKED, CHECKED, UNCHECKED]
    marks = [*(f"Score after hand {hand}" for hand in (1, 2, 3)), "dealt hand 4"]
    assert sorted(marks, key=device.account.index) == marks
    await device.look(back)
    assert (len(device.checks), "Score after" in device.account) == (3, False)


async def test_a_second_device_takes_the_shuffle_but_fails_nothing(evening):
    device, back, bo = await begin(evening)
    phone = Device(evening.site, "phone")
    await phone.look(back)
    await play_elsewhere(evening, back, bo, until_hand=3)
    for each in (device, phone):
        await each.look(back)
    assert (device.checks, phone.checks) == ([CHECKED, UNCHECKED], [UNCHECKED, CHECKED])


@pytest.mark.parametrize("is_between_hands", [False, True])
async def test_a_commitment_passes_to_the_next_game(evening, is_between_hands):
    device, back, bo = await begin(evening)
    if is_between_hands:
        ada = await evening.enter(back)
        await evening.finish_hand(bo, ada)
        assert not needs_attention(await device.look(back))
        assert "about to be dealt" in await bo.board()
    for request in [EndGame("abandoned"), Rematch(), Start()] * 3:
        await bo.client.request(request)
    await device.look(back)
    assert device.checks == [CHECKED, CHECKED]
    assert "hand 1 of game 2" in device.account


def another_secret(monkeypatch):
    monkeypatch.setattr(playing, "Proof", lambda secret, entropy: Proof("00", entropy))


def no_recap(monkeypatch):
    def refuse(*_):
        raise Refusal("no_record", phrase("server-no-hand-finished"))

    monkeypatch.setattr(requests, "recap_of", refuse)


@pytest.mark.parametrize(
    ("cheat", "checks"), [(another_secret, [CHECKED, FAILED]), (no_recap, [FAILED])]
)
async def test_a_server_that_cheats_while_you_are_away_fails(evening, monkeypatch, cheat, checks):
    device, back, bo = await begin(evening)
    cheat(monkeypatch)
    await play_elsewhere(evening, back, bo, until_hand=3)
    await device.look(back)
    assert device.checks == checks


async def test_cards_that_were_once_shown_are_held_against_the_proof(evening, monkeypatch):
    device, back, bo = await begin(evening)
    honest = subscriber.own_view

    def with_a_joker(room, seat):
        view = honest(room, seat)
        return replace(view, cards=("XX", *view.cards[1:]))

    with monkeypatch.context() as patch:
        patch.setattr(subscriber, "own_view", with_a_joker)
        await device.look(back)
    await device.look(back)
    await play_elsewhere(evening, back, bo, until_hand=2)
    await device.look(back)
    assert device.checks == [FAILED]


async def test_arriving_tells_all_since_your_last_turn_and_the_ways_past_a_wait(evening):
    ada, bo = await evening.lobby("Ada", "Bo")
    assert "Type slow on" in await ada.type("slow")
    assert "1 to 30 days" in await ada.type("days 31")
    for line in ("slow on", "days 2", "start"):
        await ada.type(line)
    for _ in range(2 if ada.client.has_turn else 4):
        await evening.play_on(ada, bo)
    await ada.client.until(lambda state: state.room.turn_due_at)
    assert "If this turn is not played by 2027-01-" in await ada.board()
    await ada.drop(bo)
    for _ in range(2):
        await evening.play_on(bo)
    await bo.client.until(lambda state: state.room.turn_due_at)
    await evening.clock.advance(2 * DAY_SECONDS + 1)

    ada = await evening.enter(Resume(ada.code, ada.token))
    news = (await ada.account()).split("Since your last turn:\n")[1]
    assert (news.startswith("Bo drew"), "You ran out of time" in news) == (True, True)
    await ada.client.request(SetUp(turn_days=None))
    assert "Nobody is hurried" in await ada.type("cover")
    await evening.clock.advance(7 * DAY_SECONDS + 1)
    assert "Bo has not played for 7 days. Type cover" in await ada.board()
    assert "Bo ran out of time" in await ada.type("cover")


async def test_coming_and_going_is_news_only_at_a_live_table(evening):
    ada, bo = await evening.game("Ada", "Bo")
    for pace, is_told in (("slow on", False), ("slow off", True)):
        await ada.type(pace)
        await bo.drop(ada)
        bo = await evening.enter(Resume(bo.code, bo.token))
        await ada.client.until(lambda state: all(seat.connected for seat in state.room.seats))
        news = await ada.account()
        assert ("Bo is away." in news, "Bo is back." in news) == (is_told, is_told)


async def test_your_own_claim_is_told_as_yours_with_the_way_to_withdraw_it(evening):
    [ada] = await evening.game("Ada", seats=2)
    await ada.type("slow on")
    key = "d" * 32
    phone = await evening.site.connect(additional_headers={"Authorization": f"Bearer {key}"})
    await phone.do("join", code=ada.code, name="Di", unseated=True)
    di = await evening.enter(Resume(ada.code, phone.token))
    await phone.do("claim", code=ada.code, name="Di")
    bot = ada.state.room.seats[1].label
    assert f"You have asked for {bot}'s seat. To withdraw, type sit out." in await di.board()
    assert f"Di asks for {bot}'s seat." in await ada.board()
    await di.type("sit out")
    assert "asks for" not in await ada.board()


async def test_a_bot_plays_a_slow_game_with_every_deal_checked(site):
    flags = ("--slow", "--seats", 2, "--start-at", 1, "--target", 300, "--auto", "normal")
    played = await run_rummy("create", "--server", site.url, *flags)
    assert played.code == 0, played.errors
    hands = played.output.count("Score after hand")
    assert (hands > 1, played.output.count("✓ Deal checked")) == (True, hands)
