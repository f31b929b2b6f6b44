"""What an address may add to the store, and who is refused first when that runs out.

Many people can share an address. So those who have spent far more than play takes are stopped
first, and the rest only if someone gets round that by arriving under name after name.
"""

from enum import Enum, auto

from msgspec import Struct

from rummy_engine.moves import Undo
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import OWN_STORED_BYTES, Rate
from rummy_server.limits.bucket import ENDLESS, RateLimited, Throttle
from rummy_server.table.commands import is_optional


class Need(Enum):
    """What a write is for."""

    NEW_ROOM = auto()
    NEW_SEAT = auto()
    EXTRA = auto()  # a new game, a setting, an undo or a line of chat
    PLAY = auto()
    RETURN = auto()


# How far a share may be overdrawn, in bursts, before its spender is heavy. Each need has its own.
_SHARE_OVERDRAFTS = {Need.NEW_SEAT: 0, Need.EXTRA: 0, Need.PLAY: 7}
# How far the address may be overdrawn before each is refused. Any other never is.
_HEAVY_OVERDRAFTS = {Need.NEW_SEAT: 0, Need.EXTRA: 0, Need.PLAY: 1}
_OVERDRAFTS = {Need.NEW_ROOM: 0, Need.NEW_SEAT: 2, Need.EXTRA: 2}


def need_of(request: requests.Entrance | requests.Command | requests.Say | requests.React) -> Need:
    match request:
        case requests.MakeMove():
            return Need.EXTRA if isinstance(request.move, Undo) else Need.PLAY
        case requests.Create():
            return Need.NEW_ROOM
        case requests.Join() | requests.Claim():
            return Need.NEW_SEAT
        case requests.Resume() | requests.Watch():
            return Need.RETURN
        case requests.Start() | requests.Rematch() | requests.Say() | requests.React():
            return Need.EXTRA
    return Need.EXTRA if is_optional(request) else Need.PLAY


class StoreAllowance:
    """One address's. A spender is a token's hash, or the room's code for a newcomer."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._bytes = Throttle(rate, now)
        self._shares: dict[tuple[str, Need], Throttle] = {}
        self._sweep_at = 100

    def check(self, spender: str, need: Need, now: float, *, is_store_tight: bool) -> None:
        if not (is_store_tight or self._bytes.wait(now)):
            return
        share = self._shares.get((spender, need))
        if share and (own_wait := share.wait(now, _SHARE_OVERDRAFTS[need])):
            if is_store_tight and need is not Need.PLAY:
                raise RateLimited("server-short-of-room", own_wait)
            if seconds := self._bytes.wait(now, _HEAVY_OVERDRAFTS[need]):
                raise RateLimited("server-you-stored-too-much", min(seconds, own_wait))
        if need in _OVERDRAFTS and (seconds := self._bytes.wait(now, _OVERDRAFTS[need])):
            raise RateLimited("server-address-stored-too-much", seconds)

    def charge(self, spender: str, need: Need, size: int, now: float) -> None:
        self._bytes.wait(now)
        self._bytes.charge(size)
        if need in _SHARE_OVERDRAFTS:
            share = self._share_of((spender, need), now)
            share.wait(now)
            share.charge(size)

    def is_full(self, now: float) -> bool:
        return self._bytes.is_full(now)

    def _share_of(self, key: tuple[str, Need], now: float) -> Throttle:
        if key not in self._shares:
            if len(self._shares) >= self._sweep_at:
                self._shares = {k: s for k, s in self._shares.items() if not s.is_full(now)}
                self._sweep_at = 100 + 2 * len(self._shares)
            self._shares[key] = Throttle(OWN_STORED_BYTES, now)
        return self._shares[key]


class _NoLimit(StoreAllowance):
    def check(self, spender: str, need: Need, now: float, *, is_store_tight: bool) -> None:
        pass

    def charge(self, spender: str, need: Need, size: int, now: float) -> None:
        pass


ANY_AMOUNT: StoreAllowance = _NoLimit(ENDLESS, 0)


class StoreAccount(Struct, frozen=True, gc=False):
    """Whom a write is charged to, and for what."""

    allowance: StoreAllowance
    spender: str = ""
    need: Need = Need.RETURN

    def check(self, now: float, *, is_store_tight: bool) -> None:
        if is_store_tight and self.need is Need.NEW_ROOM:
            raise Refusal(ErrorCode.SERVER_FULL, phrase("server-nearly-full"))
        self.allowance.check(self.spender, self.need, now, is_store_tight=is_store_tight)

    def charge(self, size: int, now: float) -> None:
        self.allowance.charge(self.spender, self.need, size, now)


UNMETERED = StoreAccount(ANY_AMOUNT)
