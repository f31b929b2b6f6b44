"""How often things happen before a player's next turn, rounded as people do."""

from collections.abc import Iterable, Sequence
from math import log

from msgspec import Struct

from rummy_engine.phrases import Phrase, phrase

_ONE_IN = (2, 3, 4, 5, 6, 8, 10, 20)
_HARDLY_EVER = 1 / 30


class NextRound(Struct, frozen=True):
    """For each playout: how many of the pile's bottom cards nobody took, and if the hand ended."""

    playouts: Sequence[tuple[int, bool]]

    @property
    def ends(self) -> float:
        return self._share(ended for _, ended in self.playouts)

    def takes(self, place: int) -> float:
        """The chance that someone takes the card at this place of the pile, from the bottom."""
        return self._share(untouched <= place for untouched, _ in self.playouts)

    def leaves(self, place: int) -> float:
        """The chance that there is a next turn, and the card is still there."""
        return self._share(untouched > place and not ended for untouched, ended in self.playouts)

    def _share(self, outcomes: Iterable[bool]) -> float:
        return sum(outcomes) / len(self.playouts)


def how_often(chance: float) -> Phrase:
    """
    >>> how_often(0.13).args, how_often(0.7).args, how_often(0.01).key
    ({'times': 1, 'out_of': 8}, {'times': 2, 'out_of': 3}, 'odds-hardly-ever')
    """
    is_likely = chance > 0.5
    rarer = 1 - chance if is_likely else chance
    if rarer < _HARDLY_EVER:
        return phrase("odds-nearly-always" if is_likely else "odds-hardly-ever")
    out_of = min(_ONE_IN, key=lambda one_in: abs(log(one_in * rarer)))
    return phrase("odds-about", times=out_of - 1 if is_likely else 1, out_of=out_of)
