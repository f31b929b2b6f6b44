"""Real touch input. Each event says when it happened, so a busy machine changes no gesture."""

import time

FRAME = 0.016
STEPS = 8


def steady(share):
    return share


def easing(share):
    """It creeps off, as a finger does that is feeling its way, and then speeds up."""
    return share**3


class Finger:
    def __init__(self, devtools):
        self._devtools = devtools
        self._now = time.time()

    @classmethod
    async def on(cls, page):
        return cls(await page.context.new_cdp_session(page))

    async def tap(self, point, after=1.0):
        """`after` is the seconds since the finger's last gesture."""
        await self._touch("touchStart", point, after)
        await self._touch("touchEnd", None, FRAME)

    async def swipe(self, start, end, hold=0.0, seconds=STEPS * FRAME, pace=steady):
        """`pace` gives the share of the way that is covered in a share of the time."""
        await self._touch("touchStart", start, 1.0)
        self._now += hold
        for step in range(1, STEPS + 1):
            point = [a + (b - a) * pace(step / STEPS) for a, b in zip(start, end, strict=True)]
            await self._touch("touchMove", point, seconds / STEPS)
        # Coming to rest first leaves no fling, which would swallow the next tap.
        await self._touch("touchEnd", None, 0.2)

    async def carry(self, start, end):
        await self.swipe(start, end, hold=0.4)

    async def _touch(self, kind, point, after):
        self._now += after
        points = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        await self._devtools.send("Input.dispatchTouchEvent", event)


async def middle_of(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
