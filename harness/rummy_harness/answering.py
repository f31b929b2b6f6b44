"""Pressing a button that has only just appeared."""

from rummy_harness.browsers import button_named


async def answer(page, name):
    """By keyboard: a test is so quick that its click could pass for half of a double tap."""
    await button_named(page, name).last.press("Enter")
