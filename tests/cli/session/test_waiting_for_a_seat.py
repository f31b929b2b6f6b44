"""The `rummy` command, between being allowed a seat and sitting in it."""

from contextlib import asynccontextmanager

from rummy_cli.storage.data_folder import data_folder
from rummy_cli.storage.saved_seats import saved_seats
from rummy_harness.servers.processes import Rummy, run_rummy


@asynccontextmanager
async def allowed(host, *flags, name="Cy"):
    async with Rummy(
        "join", host.welcome["invite"], "--claim", "--name", name, "--json", *flags
    ) as client:
        await host.until(lambda state: state["room"]["claims"])
        await host.do("answer", claim=host.room["claims"][0]["id"], allow=True)
        await client.frame("state", lambda state: state["next_seat"] is not None)
        yield client


async def next_deal(host):
    """The host plays the hand out against bots, and deals."""
    while not (await host.until(lambda s: s["you"]["options"] or s["game"]["tallies"]))["game"][
        "tallies"
    ]:
        await host.plain_move()
    await host.do("deal")


async def test_a_waiting_seat_is_saved_and_resumed(site):
    [ada] = await site.game("Ada", seats=2)
    async with allowed(ada) as cy:
        await cy.finish()
    assert (cy.code, "Seat 2 is yours from the next deal. To return:" in cy.errors) == (0, True)
    assert "Until then, you watch." in (await run_rummy("resume", "--name", "Cy")).output
    assert [(seat.name, seat.finished) for seat in saved_seats()] == [("Cy", False)]
    await next_deal(ada)
    assert (await run_rummy("resume", "--json")).frames[0]["seat"] == 1


async def test_asking_again_finds_a_seat_that_was_allowed_meanwhile(site):
    [ada] = await site.game("Ada", seats=3, slow=True)
    command = ("join", ada.welcome["invite"], "--claim", "--name", "Cy", "--json")
    async with Rummy(*command):
        await ada.until(lambda state: state["room"]["claims"])
    await ada.do("answer", claim=ada.room["claims"][0]["id"], allow=True)
    async with Rummy(*command) as cy:
        await cy.frame("state", lambda state: state["next_seat"] == 1)
        await cy.finish()
    assert (await ada.sync())["room"]["claims"] == []
    assert list((data_folder() / "claims").iterdir()) == []


async def test_a_scripts_move_waits_for_its_seat(site):
    [ada] = await site.game("Ada", seats=2)
    async with allowed(ada) as cy:
        cy.type("wait\ndraw")
        await next_deal(ada)
        while ada.game["turn"] == ada.seat:
            await ada.plain_move()
        await cy.finish()
    assert (cy.code, len(cy.states[-1]["you"]["cards"])) == (0, 14), cy.errors


async def test_a_script_does_not_wait_on_past_the_end_of_the_game(site):
    [ada] = await site.game("Ada", seats=2)
    async with allowed(ada, "--auto", "easy") as cy:
        cy.type("draw\ndraw")
        await ada.do("end_game", how="abandoned")
        await cy.finish()
    assert "Seat 2 is yours from the rematch." in cy.errors
    assert [seat.finished for seat in saved_seats()] == [False]


async def test_a_bot_that_comes_after_a_game_plays_the_rematch(site):
    [ada] = await site.game("Ada", seats=2, rules={"target": 50})
    await ada.do("end_game", how="abandoned")
    async with allowed(ada, "--auto", "normal") as cy:
        for request in ("rematch", "start"):
            await ada.do(request)
        await ada.do("cover", player=ada.id)
        await cy.finish()
    last = cy.states[-1]
    assert (cy.code, last["you"]["seat"], bool(last["game"]["winners"])) == (0, 1, True)


async def test_leave_gives_up_the_wait(site):
    [ada] = await site.game("Ada", seats=2)
    async with allowed(ada) as cy:
        await cy.finish("leave\n")
    assert (cy.code, "You have given up the seat" in cy.errors) == (0, True)
    assert (await ada.sync())["room"]["promised"] == []
    assert [seat.finished for seat in saved_seats()] == [True]


async def test_a_claim_lapses_when_the_seats_player_returns(site):
    ada, bo = await site.game("Ada", "Bo")
    await bo.drop(ada)
    async with allowed(ada, name="Bo") as claimant:
        claimant.type("wait")
        await site.resume(bo)
        await claimant.finish()
    assert (claimant.code, "Bo is back, and keeps the seat." in claimant.errors) == (4, True)
    assert [seat.finished for seat in saved_seats()] == [True]


async def test_a_promise_withdrawn_while_away_is_no_longer_offered(site):
    [ada] = await site.game("Ada", seats=2)
    async with allowed(ada) as cy:
        await cy.finish()
    await ada.do("answer", claim=ada.room["promised"][0]["id"], allow=False)
    assert (await run_rummy("resume")).code == 4
    assert [seat.finished for seat in saved_seats()] == [True]
