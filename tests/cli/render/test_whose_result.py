"""Every command names the player whom a seat's result counts for, and says why."""

from rummy_harness.servers.processes import run_rummy
from rummy_harness.servers.situations import late_friend, removed_leader, won_by_a_borrower
from rummy_harness.terminals import Terminal
from rummy_protocol.requests import Resume


async def typist_for(evening, wire):
    return await evening.enter(Resume(wire.code, wire.token))


async def test_a_late_friend_is_nowhere_named_as_the_winner(evening, tmp_path):
    _, wire, bot = await late_friend(evening.site)
    note = f"Cy finished the game in {bot}'s seat. It counts for {bot} (hands dealt: 2 of 3)."
    cy, file = await typist_for(evening, wire), tmp_path / "game.json"
    await cy.type(f"save {file}")
    sheets = [await cy.account(), await cy.type("score"), await cy.type("score 3")]
    for shown in (*sheets, (await run_rummy("replay", file)).output):
        assert (f"{bot} wins with" in shown, note in " ".join(shown.split())) == (True, True), shown
    for listed in (await cy.type("games"), (await run_rummy("verify", file)).output):
        shown = " ".join(listed.split())
        assert (note in shown, "Cy" in shown.replace(note, "")) == (True, False), shown

    seat = (wire.welcome["invite"], "--token", wire.token)
    async with Terminal("resume", *seat, columns=100) as terminal:
        await terminal.shows(note)
        terminal.press("replay\r")
        await terminal.shows(lambda text: "The game is over" not in text)
        terminal.press("\x1b[B")
        await terminal.shows(lambda text: note in text and "The game is over" not in text)


async def test_a_leader_who_was_removed_is_named(evening):
    ada = await typist_for(evening, await removed_leader(evening.site))
    assert "Bo wins with" in (account := await ada.account())
    assert "It counts for Bo" in account


async def test_only_whoever_a_win_counts_for_is_told_that_it_is_theirs(evening):
    _, lender = await won_by_a_borrower(evening.site)
    assert "Bo (2) wins with" in await (await typist_for(evening, lender)).account()

    ada, bo = await evening.lobby("Ada", "Bo")
    for line in ("rules hands=1", "start", "cover Bo"):
        await ada.type(line)
    await evening.finish_hand(ada)
    assert "Bo (you) wins with" in await bo.type("score")
