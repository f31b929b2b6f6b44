"""The lines under the table about who has no seat, or should not have one this time."""

from collections.abc import Iterator

from rich.text import Text

from rummy_cli.render.members import absent_players, own_member
from rummy_cli.render.words import sentence, with_commas, worded
from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.replies import Occupant, State, Unseated


def unseated_line(state: State) -> Iterator[Text]:
    if people := [_described(state, member) for member in state.room.unseated]:
        yield Text.assemble("  ", worded("terminal-unseated", people=people))


def seating_advice(state: State) -> Iterator[Text]:
    member = own_member(state)
    if isinstance(member, Unseated) and state.next_seat is None:
        if not member.wants_seat:
            yield worded("terminal-sitting-out", "cyan")
        elif state.game:
            yield worded("terminal-seat-after-game", "cyan")
        else:
            yield worded("terminal-seat-when-free", "cyan")
    elif isinstance(member, Occupant) and member.sitting_out:
        yield worded("terminal-sitting-out-next", "cyan")
    # At a slow table, hardly anyone is there for the deal.
    is_to_deal = not (state.game or state.room.slow) and "sit_out" in state.powers
    if is_to_deal and (names := [player.label for player in absent_players(state)]):
        yield worded("terminal-type-sit-out-absent", "yellow", names=names, count=len(names))


def _described(state: State, member: Unseated) -> Phrase | str:
    if notes := with_commas(_notes(state, member)):
        return phrase("terminal-name-with-notes", name=member.label, notes=notes)
    return member.label


def _notes(state: State, member: Unseated) -> Iterator[str]:
    if member.id == state.player:
        yield sentence("terminal-note-you")
    if member.id == state.room.host_player:
        yield sentence("terminal-note-stand-in" if state.room.stand_in else "terminal-note-host")
    if member.wants_seat:
        yield sentence("terminal-note-wants-seat")
    if not (member.connected or state.room.slow):
        yield sentence("terminal-note-away")
