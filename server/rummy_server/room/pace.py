"""How long things take."""

from msgspec import Struct

DEFAULT_BOT_DELAY = 1.0
DEFAULT_CALL_WINDOW = 3.0


class Pace(Struct, frozen=True, kw_only=True):
    """In seconds."""

    bot_delay: float = DEFAULT_BOT_DELAY
    call_window: float = DEFAULT_CALL_WINDOW


NO_PAUSES = Pace(bot_delay=0, call_window=0)
