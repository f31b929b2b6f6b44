"""Coming to someone else's table: by each way in, and after days away."""

from rummy_harness.servers.sockets import finish_hand, give_turn


async def ways_in(tourist):
    site = tourist.site
    ada, bo = await site.lobby("Ada", "Bo", seats=3)
    page = await tourist.open(color_scheme="dark")
    await tourist.press(page, "page-join-with-code")
    await tourist.field(page, "page-code-or-link").fill("10")
    await tourist.press(page, "page-join")
    await page.wait_for_selector(".problem")
    yield "wrong-code", page
    await page.goto(f"{page.url}r/AAAAAA")
    await tourist.sees(page, "page-link-expired")
    yield "expired", page
    await page.goto(page.url.replace("AAAAAA", ada.code))
    await tourist.sees(page, "page-your-name")
    yield "invitation", page
    await tourist.field(page, "page-your-name").fill("Gran")
    await tourist.press(page, "page-join")
    await tourist.sees(page, "page-waiting-for-deal", name="Ada")
    yield "guest-lobby", page
    await tourist.press(page, "page-menu", "page-leave-table")
    await tourist.sees(page, "page-back-to-table")
    yield "left", page

    await ada.do("start")
    await bo.drop(ada)
    late = await tourist.open(f"r/{ada.code}")
    await tourist.sees(late, "page-had-a-seat")
    await tourist.unfold(late, "page-seat-not-offered")
    yield "late", late
    await tourist.field(late, "page-your-name").fill("Bo")
    await tourist.press(late, "page-ask-for-a-seat")
    await tourist.sees(late, "page-is-this-you")
    yield "is-this-you", late
    await tourist.press(late, "page-yes-i-am", name="Bo")
    await tourist.sees(late, "page-waiting-for-answer")
    yield "waiting", late
    host = await tourist.seat(ada)
    await tourist.sees(host, "page-allow")
    yield "asked-for-a-seat", host
    await tourist.press(host, "page-allow")
    await tourist.sees(late, "page-watching-until-then")
    yield "promised-a-seat", late
    await ada.do("set_up", locked=True)
    await page.reload()
    await tourist.sees(page, "page-table-is-locked")
    yield "locked", page
    await tourist.field(page, "page-your-name").fill("Gran")
    await tourist.press(page, "page-ask-to-join")
    await tourist.sees(page, "waiting-knocked")
    await tourist.sees(host, "page-knock", name="Gran")
    yield "asked-to-join", host


async def slow_table(tourist):
    site = tourist.site
    while True:
        ada, bo = await site.game("Ada", "Bo", slow=True, turn_days=3, table_name="Δάφνη")
        if bo.game["turn"] == bo.seat:
            break  # he will draw the last card too, so Ada has a move to miss
    page = await tourist.seat(ada)
    await page.wait_for_selector(".suggestion")
    yield "slow-table", page
    address = page.url
    await page.goto("about:blank")
    await finish_hand(ada, bo)
    await site.clock.advance(1)
    await page.goto(address)
    await tourist.sees(page, "page-continue")
    yield "catching-up", page
    await tourist.press(page, "page-since-your-turn")
    yield "missed-moves", page
    await tourist.press(page, "page-close")
    await site.stop_server()
    await tourist.sees(page, "page-reconnecting")
    yield "reconnecting", page
    await site.restart()
    await give_turn(await site.resume(ada), await site.resume(bo))
    await page.goto(address.partition("r/")[0])
    await tourist.sees(page, "page-play-your-turn")
    yield "your-turn", page
