"""Three people's fortnight at one table, on a clock that the test moves."""

from collections import Counter

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import Site
from rummy_harness.servers.stores import DAY, HOUR


class Family:
    def __init__(self, site):
        self.site, self.code = site, None
        self.phones = {name: Device(site) for name in ("Ada", "Bo", "Cy")}

    async def open_table(self):
        rules = {"target": 120}
        host = await self.phones["Ada"].enter("create", name="Ada", seats=3, rules=rules)
        self.code = host.code
        for name in ("Bo", "Cy"):
            await self.phones[name].enter("join", code=self.code, name=name)
        await self.go_home(0)

    async def come(self, *names):
        """By their devices alone: nobody keeps a token."""
        return [await self.phones[name].enter("resume", code=self.code) for name in names]

    async def go_home(self, seconds):
        await self.site.restart()
        await self.site.pass_time(seconds)

    async def play_together(self, *players):
        while (await players[0].sync())["game"]["winners"] is None:
            for player in players:
                await play_turn(player)
                await player.do("ready")
            await self.site.clock.advance(0)

    async def play_over_days(self):
        """Each opens the table only when their list says that it waits for them."""
        while True:
            tables = {name: (await phone.tables())[0] for name, phone in self.phones.items()}
            if tables["Ada"]["stage"] == "over":
                return
            [name] = [name for name, table in tables.items() if table["is_waiting_for_you"]]
            [player] = await self.come(name)
            await play_turn(player)
            await player.close()
            await self.site.until_no_room_is_open()
            await self.site.clock.advance(3 * HOUR)


async def play_turn(player):
    while (await player.sync())["you"]["options"]:
        await player.do("hint")
        await player.move(**player.received("hint")[-1]["move"])


async def standings_by_the_sheets(wire, games):
    played, wins, points, best = Counter(), Counter(), Counter(), {}
    for game in games:
        wire.frames.clear()
        await wire.do("sheet", game=game)
        hands = [hand for part in wire.received("sheet") for hand in part["hands"]]
        last = hands[-1]
        for seat, name in enumerate(last["players"]) if last["score"]["winners"] else ():
            played[name] += 1
            wins[name] += seat in last["score"]["winners"]
            points[name] += last["score"]["totals"][seat]
            best.setdefault(name, []).extend(hand["score"]["hand_scores"][seat] for hand in hands)
    people = ("Ada", "Bo", "Cy")
    return {name: (played[name], wins[name], points[name], max(best[name])) for name in people}


async def standings(wire, **fields):
    await wire.do("standings", **fields)
    rows = wire.received("standings")[-1]["rows"]
    return {r["name"]: (r["games"], r["wins"], r["points"], r["best_hand"]) for r in rows}


async def test_after_two_weeks_the_standings_match_the_sheets(where):
    async with Site(where, ManualClock()) as site:
        family = Family(site)
        await family.open_table()
        recovery = await family.phones["Cy"].own("make_link", recovery=True)

        # The first Sunday: everyone plays, and a second game is given up.
        ada, *_ = everyone = await family.come("Ada", "Bo", "Cy")
        await ada.do("start")
        await family.play_together(*everyone)
        for kind, fields in (("rematch", {}), ("start", {}), ("end_game", {"how": "abandoned"})):
            await ada.do(kind, **fields)
        await family.go_home(7 * DAY)

        # The second: Bo is away, and the server is restarted in mid-game.
        ada, cy = await family.come("Ada", "Cy")
        await ada.do("rematch")
        await ada.do("sit_out", player=2)
        await ada.do("start")
        await family.go_home(5)
        await family.play_together(*await family.come("Ada", "Cy"))
        await family.go_home(DAY)

        # Cy loses the phone. A new season begins with a slow game, for which Bo is back.
        lost, family.phones["Cy"] = family.phones["Cy"], Device(site)
        await family.phones["Cy"].reply("use_link", secret=recovery["url"])
        await family.phones["Cy"].sign_out(lost)
        assert await (await lost.connect()).refused("resume", code=cy.code, token=cy.token)
        ada, _ = await family.come("Ada", "Bo")
        for kind, fields in (("rematch", {}), ("new_season", {}), ("set_up", {"slow": True})):
            await ada.do(kind, **fields)
        await ada.do("start")
        await family.go_home(HOUR)
        await family.play_over_days()
        await family.go_home(max(0, 14 * DAY - site.clock.now()))

        [cy] = await family.come("Cy")
        all_time = await standings(cy, all_time=True)
        assert all_time == await standings_by_the_sheets(cy, (1, 3, 4))
        assert {name: row[0] for name, row in all_time.items()} == {"Ada": 3, "Bo": 2, "Cy": 3}
        assert await standings(cy) == await standings_by_the_sheets(cy, [4])
        await cy.do("games")
        games = cy.received("games")[-1]["games"]
        assert [(g["game"], bool(g["winners"])) for g in games] == [
            (4, True),
            (3, True),
            (2, False),
            (1, True),
        ]
        assert games[1]["ended_at"] - games[3]["ended_at"] >= 7 * DAY
