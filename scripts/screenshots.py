"""Photographs every screen of the page at each size: scripts/screenshots.py FOLDER [SIZE...]"""

import asyncio
import sys
import tempfile
from pathlib import Path

from rummy_harness.browsers import CHROMIUM, SIZES, Browser
from rummy_harness.tour import tour


async def main(folder: Path, sizes: list[str]) -> None:
    for size in sizes or SIZES:
        with tempfile.TemporaryDirectory() as data:
            async with Browser(CHROMIUM) as browser:
                async for name, page in tour(browser, Path(data), size):
                    await page.wait_for_timeout(150)
                    await page.screenshot(path=folder / f"{size}-{name}.png")


asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
