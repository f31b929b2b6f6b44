"""Notices from a real slow table, to a mock push service on loopback."""

import asyncio
import secrets

import pytest
from msgspec import to_builtins

from rummy_engine.phrases import phrase
from rummy_harness.servers.push_service import PushService
from rummy_harness.servers.sockets import give_turn
from rummy_protocol.wording import in_language


@pytest.fixture
async def service(monkeypatch):
    async with PushService() as service:
        service.be_allowed(monkeypatch)
        yield service


async def person_of(player):
    await player.do("me")
    return player.received("me")[-1]["people"][0]


async def slow_game(site, service):
    """It is Ada's turn, and Bo has asked for notices."""
    ada = await site.enter("create", name="Ada", seats=2, slow=True)
    device = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
    bo = await (await site.connect(additional_headers=device)).do("join", code=ada.code, name="Bo")
    subscription = to_builtins(service.subscribe())
    await bo.do("subscribe", person=(await person_of(bo))["id"], subscription=subscription)
    await ada.do("start")
    await give_turn(ada, bo)
    return ada, bo


async def go_round(ada, bo):
    await give_turn(bo, ada)
    await give_turn(ada, bo)


async def test_only_a_turn_that_is_not_seen_brings_a_notice(site_on_each_store, service):
    site = site_on_each_store
    ada, bo = await slow_game(site, service)
    await go_round(ada, bo)
    await bo.do("look", on=False)
    await give_turn(bo, ada)

    push = await service.next_push()
    assert push.notice == {
        "code": bo.code,
        "person": (await person_of(bo))["id"],
        "title": f"Rummy 500: {bo.code}",
        "body": "Bo, it is your turn.",
    }
    assert push.signer == (await bo.do("push_key")).received("push_key")[-1]["key"]

    await bo.do("look", on=True)
    await give_turn(ada, bo)
    await go_round(ada, bo)
    await site.stop_server()  # which first sends whatever it has begun to
    assert service.pushes == [push]


async def test_a_service_that_hangs_delays_no_move(site, service):
    ada, bo = await slow_game(site, service)
    await bo.do("look", on=False)
    service.hang()
    endpoints = set()
    for _ in range(3):
        await give_turn(bo, ada)
        endpoints.add((await service.next_push()).endpoint)
        await give_turn(ada, bo)
    assert (len(service.pushes), len(endpoints)) == (3, 1)
    service.recover()


async def test_a_subscription_that_is_gone_is_dropped(site_on_each_store, service):
    ada, bo = await slow_game(site_on_each_store, service)
    assert (await person_of(bo))["devices"][0]["is_subscribed"]
    service.answers = [410]
    await bo.do("look", on=False)
    await give_turn(bo, ada)
    async with asyncio.timeout(15):
        while (await person_of(bo))["devices"][0]["is_subscribed"]:
            await asyncio.sleep(0.01)

    await give_turn(ada, bo)
    await go_round(ada, bo)
    await site_on_each_store.stop_server()
    assert len(service.pushes) == 1


async def test_a_notice_is_in_the_persons_language_or_else_the_browsers(site, service):
    ada, bo = await slow_game(site, service)
    person = (await person_of(bo))["id"]
    subscription = to_builtins(service.subscribe()) | {"language": "es"}
    await bo.do("subscribe", person=person, subscription=subscription)
    for setting, language in ((None, "es"), ('"de"', "de"), ("[1]", "es")):
        await bo.do("set_me", person=person, settings={"language": setting})
        await bo.do("look", on=False)
        await give_turn(bo, ada)
        body = (await service.next_push()).notice["body"]
        assert body == in_language(language, phrase("push-turn", name="Bo"))
        await bo.do("look", on=True)
        await give_turn(ada, bo)
