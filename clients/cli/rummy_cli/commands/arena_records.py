"""Saving the arena's games as records."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from rummy_bots.arena.games import GameResult, PlayedHand, Transcript
from rummy_protocol.record import (
    RECORD_FORMAT,
    RECORD_VERSION,
    Record,
    RecordedHand,
    RecordedMove,
    write_record,
)

_IN_PLACE_OF_A_CODE = "ARENA"


def saved(
    results: Iterable[GameResult], bots: Sequence[str], folder: Path, count: int
) -> Iterator[GameResult]:
    """Each result once its file is written, without the moves, which would fill the memory."""
    names = [
        f"{bot} ({bots[: place + 1].count(bot)})" if bots.count(bot) > 1 else bot
        for place, bot in enumerate(bots)
    ]
    for number, result in enumerate(results, 1):
        assert result.transcript
        with (folder / f"game-{number:0{len(str(count))}}.json").open("xb") as file:
            file.write(write_record(_record(number, names, result.transcript)))
        yield replace(result, transcript=None)


def _record(number: int, names: Sequence[str], transcript: Transcript) -> Record:
    players = tuple(names[bot] for bot in transcript.seating)
    return Record(
        format=RECORD_FORMAT,
        version=RECORD_VERSION,
        code=_IN_PLACE_OF_A_CODE,
        game=number,
        rules=transcript.rules,
        hand_count=len(transcript.hands),
        hands=tuple(_recorded(hand, players) for hand in transcript.hands),
    )


def _recorded(hand: PlayedHand, players: tuple[str, ...]) -> RecordedHand:
    assert hand.end.score
    return RecordedHand(
        hand=hand.deal.hand,
        players=players,
        commitment=None,
        proof=None,
        dealer=hand.deal.dealer,
        deck=hand.deal.deck,
        reshuffle=hand.deal.reshuffle,
        moves=tuple(RecordedMove(seat, move) for seat, move in hand.moves),
        stopped="abandoned" if hand.fault else None,
        score=hand.end.score,
    )
