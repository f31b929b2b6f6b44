"""Seeing and remembering less than a view holds, as a person does."""

from msgspec.structs import replace

from rummy_engine.events import Took
from rummy_engine.views import PlayerView


def short_sighted(view: PlayerView, depth: int) -> PlayerView:
    """With no take deeper than this."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    takes = tuple(count for count in view.you.options.take if count <= depth)
    return replace(view, you=replace(view.you, options=replace(view.you.options, take=takes)))


def forgetful(view: PlayerView) -> PlayerView:
    """With no memory of what the others took."""
    own = view.you.seat
    kept = (event for event in view.events if not isinstance(event, Took) or event.seat == own)
    return replace(view, events=tuple(kept))
