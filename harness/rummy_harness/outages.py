"""A server that goes away under an open page, and comes back."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from rummy_harness.browsers import shows


@asynccontextmanager
async def outage(site, page):
    """The test's own sockets do not come back: resume them."""
    await site.stop_server()
    await shows(page, "Reconnecting…")
    yield
    await site.restart()
    await expect(page.get_by_text("Reconnecting…")).to_have_count(0)
