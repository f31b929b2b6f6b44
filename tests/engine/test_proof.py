import hashlib
import re
from collections import Counter
from itertools import count
from math import sqrt
from pathlib import Path

from rummy_engine import proof as proofs
from rummy_engine.dealing import first_deal, shuffled
from rummy_engine.proof import Proof, commitment, luck
from rummy_engine.rules import Rules

PAGE = (Path(__file__).parents[2] / "docs/records.md").read_text()
VECTOR = Proof(bytes(range(32)).hex(), ("", "c0ffee", ""))


def by_the_specification(secret, entropy, jokers):
    """Written from docs/records.md, sharing nothing with the engine."""
    seed = hashlib.sha256(secret + b"".join(bytes([len(e)]) + e for e in entropy)).digest()
    blocks = (hashlib.sha256(seed + n.to_bytes(4, "big")).digest() for n in count())
    words = (
        int.from_bytes(block[at : at + 4], "big") for block in blocks for at in range(0, 32, 4)
    )

    def below(n):
        return next(word % n for word in words if word < 2**32 - 2**32 % n)

    def shuffle(items):
        for i in reversed(range(1, len(items))):
            j = below(i + 1)
            items[i], items[j] = items[j], items[i]
        return tuple(items)

    deck = shuffle([rank + suit for suit in "CDHS" for rank in "A23456789TJQK"] + ["XX"] * jokers)
    return deck, shuffle(list(range(len(deck)))), below(len(entropy))


def test_the_shuffle_is_the_documented_one():
    deal = first_deal(Rules(jokers=2, stock_out="reshuffle"), 3, luck(VECTOR))
    specified = by_the_specification(bytes(range(32)), [b"", b"\xc0\xff\xee", b""], jokers=2)
    assert (deal.deck, deal.reshuffle, deal.dealer) == specified


def test_the_test_vector_in_the_docs():
    [vector] = re.findall(r"```vector\n(.*?)```", PAGE, re.DOTALL)
    deal = first_deal(Rules(), 3, luck(VECTOR))
    assert vector.split() == [
        *("secret", VECTOR.secret, "entropy", '""', '"c0ffee"', '""'),
        *("commitment", commitment(VECTOR.secret), "dealer", str(deal.dealer), "deck", *deal.deck),
    ]


def test_whose_bytes_they_are_matters():
    seatings = [("ab", "cd"), ("cd", "ab"), ("abcd", ""), ("", "abcd")]
    assert len({shuffled(range(52), luck(Proof("00", added))) for added in seatings}) == 4


def test_words_that_would_favour_low_numbers_are_skipped(monkeypatch):
    monkeypatch.setattr(proofs, "_words", lambda seed: iter([2**32 - 1, 7]))
    assert luck(VECTOR)(3) == 1


def is_plausible(counts, cells, degrees):
    """Whether chi-squared is within four standard deviations of its mean."""
    expected = counts.total() / cells
    statistic = sum((counts[cell] - expected) ** 2 for cell in counts) / expected
    return len(counts) == cells and abs(statistic - degrees) < 4 * sqrt(2 * degrees)


def shuffles(size, times):
    return (shuffled(range(size), luck(Proof(f"{n:064x}", ()))) for n in range(times))


def test_every_order_is_equally_likely():
    assert is_plausible(Counter(shuffles(5, 24_000)), cells=120, degrees=119)


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter(pair for deck in shuffles(52, 10_000) for pair in enumerate(deck))
    assert is_plausible(counts, cells=52 * 52, degrees=52 * 51)
