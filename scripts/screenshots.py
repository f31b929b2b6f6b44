"""Photographs every screen of the page: scripts/screenshots.py FOLDER [--lang TAG] [SIZE...]"""

import asyncio
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from rummy_harness.browser.pages import CHROMIUM, SIZES, Browser, launched
from rummy_harness.tour import tour
from rummy_protocol.language_files import ENGLISH, languages


async def main(folder: Path, language: str, sizes: list[str]) -> None:
    for size in sizes or SIZES:
        with tempfile.TemporaryDirectory() as data:
            async with launched(CHROMIUM) as chromium, Browser(chromium) as browser:
                async for name, page in tour(browser, Path(data), size, language):
                    await page.wait_for_timeout(150)
                    await page.screenshot(path=folder / f"{size}-{name}.png")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", dest="language", choices=languages(), default=ENGLISH)
    parser.add_argument("sizes", nargs="*")
    asyncio.run(main(**vars(parser.parse_intermixed_args())))
