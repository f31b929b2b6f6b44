"""How long things take."""

from msgspec import Struct

from rummy_protocol.requests import BotPace

DEFAULT_BOT_DELAY = 1.0
DEFAULT_CALL_WINDOW = 3.0

_BOT_DELAYS: dict[BotPace, float] = {"relaxed": 2, "normal": 1, "fast": 0.3}  # as multiples


class Pace(Struct, frozen=True, kw_only=True):
    """In seconds."""

    bot_delay: float = DEFAULT_BOT_DELAY
    call_window: float = DEFAULT_CALL_WINDOW

    def bot_pause(self, bot_pace: BotPace) -> float:
        return self.bot_delay * _BOT_DELAYS[bot_pace]


NO_PAUSES = Pace(bot_delay=0, call_window=0)
