"""rummy verify, replay and review"""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, Group

from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail
from rummy_cli.render.replay import print_replay, step_through
from rummy_cli.render.reviews import lesson_lines, score_plot
from rummy_cli.render.score_sheet import changes_of_hands
from rummy_cli.render.words import phrase_sentence, sentence, worded
from rummy_engine.numbering import Seat, all_seats, seat_holding
from rummy_engine.phrases import phrase
from rummy_protocol.record import MAX_RECORD_BYTES, BadRecord, Record, RecordedHand, read_record
from rummy_protocol.replaying import deal_of
from rummy_protocol.replaying import replay as moments_of
from rummy_protocol.results import CountsFor, counts_for_by_name
from rummy_protocol.text import name_key

File = Annotated[Path, typer.Argument(help="A record, as saved by the command save at a table.")]


def verify(file: File, _lang: flags.Lang = None) -> None:
    """Check every deal, move and score of a saved game."""
    record = _verified(file)
    last, moves = record.hands[-1], sum(len(hand.moves) for hand in record.hands)
    counts_for = _counts_for(record)
    names = [seat.name for seat in counts_for] or last.players
    totals = tuple(
        phrase("terminal-record-player-total", name=name, total=str(total))
        for name, total in zip(names, last.score.totals, strict=True)
    )
    console = Console(soft_wrap=True)
    console.print(worded("terminal-record-verified", hands=record.hand_count, moves=moves))
    if not all(hand.proof for hand in record.hands):
        console.print(worded("terminal-record-without-proofs"))
    console.print(worded("terminal-record-totals", totals=totals))
    for note in changes_of_hands(counts_for):
        console.print(note)


def replay(
    file: File,
    hand: Annotated[int, typer.Option(min=1, help="The hand to start at.")] = 1,
    _lang: flags.Lang = None,
) -> None:
    """Step through a saved game, with every card face up."""
    with opened(file) as record:
        moments = list(moments_of(record))
    if hand > record.hand_count:
        fail(sentence("terminal-record-too-few-hands", hands=record.hand_count), Exit.USAGE)
    start = next(index for index, moment in enumerate(moments) if moment.game.hand == hand)
    if sys.stdin.isatty() and sys.stdout.isatty():
        step_through(moments, _counts_for(record), start)
    else:
        print_replay(moments[start:], _counts_for(record), Console(highlight=False))


def review(
    file: File,
    player: Annotated[
        str | None, typer.Option(help="A name, or a seat from 1. Default: the first seat.")
    ] = None,
    _lang: flags.Lang = None,
) -> None:
    """Plot a saved game's score, and show the decisions that cost a player most."""
    record = _verified(file)
    decisions = _hands_played_by(record, player or "1")
    console = Console(highlight=False)
    console.print(Group(*score_plot(record, console.width)))
    from rummy_bots.coach.review import review as appraise  # loads Numba, which is slow
    from rummy_bots.coach.review_selection import PlayedHand

    name = None
    for hand, seat in decisions:
        if hand.players[seat] != name:
            name = hand.players[seat]
            console.line()
            console.print(worded("terminal-lesson-for-player", name=name))
        moves = [(made.seat, made.move) for made in hand.moves]
        with console.status(sentence("terminal-lesson-working", hand=hand.hand)):
            deal = deal_of(record, hand.hand)
            found = appraise(PlayedHand(record.rules, deal, moves, hand.players), seat)
        console.print(Group(*lesson_lines(hand.hand, found)))


def _hands_played_by(record: Record, player: str) -> list[tuple[RecordedHand, Seat]]:
    """Each with the seat. A number means every hand of that seat; a name, only that person's."""
    wanted = name_key(player)
    for seat in all_seats(len(record.hands[0].players)):
        if wanted == str(seat + 1):
            return [(hand, seat) for hand in record.hands]
    played = []
    for hand in record.hands:
        keys = [name_key(name) for name in hand.players]
        if wanted in keys:
            played.append((hand, seat_holding(keys, wanted)))
    if not played:
        everyone = dict.fromkeys(name for hand in record.hands for name in hand.players)
        why = phrase("terminal-record-no-such-player", name=player, players=tuple(everyone))
        fail(phrase_sentence(why), Exit.USAGE)
    return played


def _counts_for(record: Record) -> tuple[CountsFor, ...]:
    """Nothing counts until the game is over."""
    is_over = record.hands[-1].score.winners is not None
    return counts_for_by_name(hand.players for hand in record.hands) if is_over else ()


def _verified(path: Path) -> Record:
    with opened(path) as record:
        deque(moments_of(record), maxlen=0)
    return record


@contextmanager
def opened(path: Path) -> Iterator[Record]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        why = phrase("terminal-record-unreadable", path=str(path), detail=str(error.strerror))
        fail(phrase_sentence(why), Exit.USAGE)
    try:
        yield read_record(data)
    except BadRecord as fault:
        fail(sentence("terminal-record-refused", path=str(path), why=fault.why), Exit.FAILED)
