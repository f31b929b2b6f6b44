"""The stored deals: one for each day on which anyone has played it, and one for each link."""

import hmac
import re
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import DAY_SECONDS, DEAL_LINK_DAYS, PRACTICE_LIFETIME_DAYS
from rummy_protocol.practice import TODAY, Practice
from rummy_server.practice.starts import daily_start
from rummy_server.rooms.services import Services
from rummy_server.stores import codec
from rummy_server.stores.documents import Documents
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.formats.upgrades import upgraded_item
from rummy_server.table.play.playing import new_secret
from rummy_server.table.state import Start

KEPT_DAYS = {"DailyDeal": PRACTICE_LIFETIME_DAYS + 1, "SharedDeal": DEAL_LINK_DAYS}
BYTES_OF_A_LINK = 600  # about what is stored of one, besides its moves

_SECRET_LENGTH = 24
_SECRET = re.compile(rf"(?:^|/deal/)({TODAY}|[0-9a-f]{{{_SECRET_LENGTH}}})")


class DailyDeal(Struct, frozen=True):
    secret: str
    expert: int | None = None  # its points, once they are worked out


class SharedDeal(Struct, frozen=True):
    """A Start, with its hand as a room shelves it."""

    practice: Practice
    rules: Rules
    hand: bytes
    seat: Seat
    bots: tuple[str, ...]
    day: int  # when it was last made, so that making it again renews it


def read_secret(text: str) -> str:
    """From whatever was pasted, which a narrow column may have broken anywhere."""
    if not (found := _SECRET.search("".join(unquote(text).lower().split()))):
        raise Refusal(ErrorCode.BAD_LINK, phrase("refusal-deal-link-damaged"))
    return found[1]


class Deals:
    def __init__(self, services: Services) -> None:
        store, self._clock, self._random = services.store, services.clock, services.random
        self.daily = Documents(store, DailyDeal, stored.DAILY_DEAL, KEPT_DAYS["DailyDeal"])
        self._shared = Documents(store, SharedDeal, stored.SHARED_DEAL, KEPT_DAYS["SharedDeal"])

    @property
    def today(self) -> int:
        return int(self._clock.date()) // DAY_SECONDS

    async def start_of(self, secret: str) -> Start:
        if secret == TODAY:
            # Nothing can foretell it, as it is drawn when first wanted. All then read that one.
            day, drawn = self.today, DailyDeal(new_secret(self._random))
            deal = await self.daily.change(str(day), lambda known: known or drawn)
            assert deal
            return daily_start(day, deal.secret)
        if not (shared := await self._shared.read(secret)):
            raise Refusal(ErrorCode.BAD_LINK, phrase("refusal-deal-link-ended"))
        hand = codec.read_hand(upgraded_item("hands", shared.hand))
        return Start(shared.practice, shared.rules, hand, shared.seat, shared.bots)

    async def share(self, start: Start, token_hash: str) -> str:
        """Returns the secret. It is the same when they ask again, and nobody else can derive it."""
        hand = codec.write_hand(start.hand)
        shared = SharedDeal(start.practice, start.rules, hand, start.seat, start.bots, day=0)
        digest = hmac.digest(token_hash.encode(), repr(shared).encode(), "sha256")
        secret = digest.hex()[:_SECRET_LENGTH]
        await self._shared.change(secret, lambda _: replace(shared, day=self.today))
        return secret
