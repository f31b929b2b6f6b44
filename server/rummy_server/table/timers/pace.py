"""How long things take.

A bot pauses for as long as people need to follow what they were last shown. What it holds, and what
it will do next, play no part.

Rooms that all waited equally long would fall into step: those that one busy moment holds up would
come due together for ever after, and hold up more. So pauses vary. They do so by the room's code
and the step alone, which every server agrees on, and which say nothing of anyone's cards.
"""

from hashlib import blake2b

from msgspec import Struct

from rummy_engine.events import Discarded, Drew, Event, LaidOff, Took
from rummy_engine.numbering import Step
from rummy_protocol.requests import BotPace

DEFAULT_BOT_DELAY = 1.0
DEFAULT_CALL_WINDOW = 3.0

# As multiples. The page's cards fly twice as fast for fast bots, too.
_BOT_DELAYS: dict[BotPace, float] = {"relaxed": 2, "normal": 1, "fast": 0.5}


class Pace(Struct, frozen=True, kw_only=True):
    """In seconds, but for `spread`: the share of a pause by which it may be shorter or longer."""

    bot_delay: float = DEFAULT_BOT_DELAY
    call_window: float = DEFAULT_CALL_WINDOW
    spread: float = 0.25

    def bot_pause(self, bot_pace: BotPace, after: Event) -> float:
        """On average."""
        return self.bot_delay * _BOT_DELAYS[bot_pace] * _share_to_follow(after)

    def varied(self, seconds: float, code: str, step: Step) -> float:
        return seconds * (1 + self.spread * (2 * _lot(code, step) - 1))

    def lateness(self, code: str, step: Step) -> float:
        """To add to a wait that can't be cut short."""
        return self._beat * self.spread * _lot(code, step)

    def waking_lag(self, code: str) -> float:
        """For rooms that wake all at once. By default it deals them out over one whole pause."""
        return self._beat * 4 * self.spread * _lot(code, Step(0))

    @property
    def _beat(self) -> float:
        return min(self.bot_delay, DEFAULT_BOT_DELAY)


NO_PAUSES = Pace(bot_delay=0, call_window=0)


def _share_to_follow(event: Event) -> float:
    """Of the whole delay. A card that is seen must land on the page before it can be taken up."""
    match event:
        case Drew():
            return 0.3  # with nothing to read, but still longer than an expert thinks
        case Discarded() | Took(cards=[_]) | LaidOff(cards=[_]):
            return 0.6
        case _:
            return 1


def _lot(code: str, step: Step) -> float:
    """From 0 to 1, evenly."""
    return int.from_bytes(blake2b(f"{code} {step}".encode(), digest_size=4).digest()) / 2**32
