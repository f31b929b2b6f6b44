"""Pressing a button that has only just appeared."""


async def answer(page, name):
    """By keyboard: a test is so quick that its click could pass for half of a double tap."""
    await page.get_by_role("button", name=name, exact=True).last.press("Enter")
