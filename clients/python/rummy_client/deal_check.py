"""Checking each deal against the proof that the server shows when the hand ends."""

import secrets
from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from rummy_client.deal_notes import DealNote, DealNotes, HandNumber, Notebook, Sighting
from rummy_client.redealing import Redeal, sighting_of
from rummy_client.states import is_over
from rummy_engine.cards import Cards
from rummy_engine.events import Discarded, Event
from rummy_engine.proof import Proof, commitment
from rummy_engine.rules import Rules
from rummy_engine.views import GameView
from rummy_protocol.past import Recap
from rummy_protocol.replies import State

_MOST_SIGHTINGS = 8


class DealCheck(Enum):
    CHECKED = auto()  # fixed before play, with this client's randomness in the shuffle
    UNCHECKED = auto()  # agrees with the server's proof, but this client had no part in the shuffle
    FAILED = auto()  # the cards do not agree with the server's proof, or it will not show one


def check_deal(
    rules: Rules, proof: Proof, held: Sequence[Cards], history: Sequence[Event], note: DealNote
) -> DealCheck:
    """`held` is by each seat, at the end. The page has a twin: see tests/vectors/deals.json."""
    is_whole = held and len(proof.entropy) == len(held)
    if not is_whole or note.commitment not in (None, commitment(proof.secret)):
        return DealCheck.FAILED
    redeal = Redeal(rules, proof)
    if not (redeal.ends_as(held, history) and all(map(redeal.explains, note.sightings))):
        return DealCheck.FAILED
    is_mine = note.commitment and not note.was_redrawn and note.entropy in proof.entropy
    return DealCheck.CHECKED if is_mine else DealCheck.UNCHECKED


class DealWitness:
    """Remembers what the server committed to before each deal, and what this client added.

    It takes hands in order. So before a state is observed, each that is `first_missed` must be
    given its recap.
    """

    def __init__(self, notebook: Notebook | None = None) -> None:
        self.entropy = ""  # for the coming deal
        self._notebook = notebook or Notebook()
        self._kept: DealNotes | None = None
        self._contributed = ""

    def should_contribute(self, state: State) -> bool:
        """True once for each deal. Between the hands of a live game, the bytes go with `ready`."""
        is_wanted = state.you is not None and (state.room.slow or not state.game)
        if not is_wanted or self._contributed == self.entropy:
            return False
        self._contributed = self.entropy
        return True

    def contribute_again(self) -> None:
        """The bytes may have been lost with a connection, or replaced from another device."""
        self._contributed = ""

    def first_missed(self, state: State) -> HandNumber | None:
        """A slow table deals on without waiting for anyone to see how a hand has ended."""
        notes = self._notes_at(state)
        if not (notes.is_slow or state.room.slow):
            return None
        if notes.due.hand == 1 and notes.due.game < state.room.games and not notes.deals:
            notes.due = HandNumber(state.room.games, 1)  # whole games are for the list of games
        return notes.due if notes.due < _on_table(state) else None

    def observe_recap(self, state: State, recap: Recap) -> DealCheck:
        notes = self._notes_at(state)
        check = self._settle(notes, recap.rules, recap.proof, recap.final, recap.events)
        self._notebook.write(state, notes)
        return check

    def observe_no_recap(self, state: State) -> DealCheck | None:
        """None if the hand need never have been dealt, as its game was ended first."""
        notes = self._notes_at(state)
        is_game_past = notes.due.game < _on_table(state).game
        if is_game_past and notes.due.hand > 1 and not _note_of(notes, notes.due).sightings:
            _end_game(notes)
            return None
        _skip_to(notes, _on_table(state))
        return DealCheck.FAILED

    def observe(self, state: State, history: Sequence[Event]) -> DealCheck | None:
        """Give it every state. It answers once a hand, when that is over."""
        notes, game, room, check = self._notes_at(state), state.game, state.room, None
        on_table = _on_table(state)
        if notes.due > (_coming(state) if room.proof else on_table):
            notes.due, notes.deals = on_table, []  # the store has gone back to a backup
        elif notes.due < on_table:
            _skip_to(notes, on_table)
        if game and room.proof and notes.due == on_table:
            check = self._settle(notes, room.rules, room.proof, game, history)
        elif is_over(state) and notes.due.game == room.games:
            _end_game(notes)
        elif game and state.you and room.slow and not room.proof:
            _add_sighting(_note_of(notes, on_table), sighting_of(state.you, history))
        self._note_commitment(_note_of(notes, _coming(state)), room.next_deal)
        was_slow, notes.is_slow = notes.is_slow, room.slow
        if was_slow or room.slow:
            self._notebook.write(state, notes)
        return check

    def _notes_at(self, state: State) -> DealNotes:
        self._kept = self._kept or self._notebook.read(state) or DealNotes(_first_of_note(state))
        return self._kept

    def _note_commitment(self, note: DealNote, shown: str) -> None:
        if note.commitment != shown:
            # A server that draws secret after secret could pick the deck that it likes.
            note.was_redrawn = note.commitment is not None
            note.commitment, note.entropy = shown, secrets.token_hex(16)
        self.entropy = note.entropy

    def _settle(
        self,
        notes: DealNotes,
        rules: Rules,
        proof: Proof,
        final: GameView,
        history: Sequence[Event],
    ) -> DealCheck:
        note = _note_of(notes, notes.due)
        _skip_to(notes, HandNumber(notes.due.game, notes.due.hand + 1))
        if final.phase == "game_over":
            _end_game(notes)
        held = [tally.held for tally in final.tallies or ()]
        return check_deal(rules, proof, held, history, note)


def _on_table(state: State) -> HandNumber:
    """In the lobby, the hand that is about to be."""
    return HandNumber(state.room.games, state.game.hand) if state.game else _coming(state)


def _coming(state: State) -> HandNumber:
    """The hand that `next_deal` commits to, as far as can be told."""
    if state.game and not is_over(state):
        return HandNumber(state.room.games, state.game.hand + 1)
    return HandNumber(state.room.games + 1, 1)


def _first_of_note(state: State) -> HandNumber:
    """With no notes, a player who has yet to finish a turn may not have seen the last result."""
    game, hand = _on_table(state)
    if not (state.room.slow and state.you and hand > 1) or state.room.proof:
        return HandNumber(game, hand)
    discarders = {event.seat for event in state.events if isinstance(event, Discarded)}
    return HandNumber(game, hand if state.you.seat in discarders else hand - 1)


def _note_of(notes: DealNotes, number: HandNumber) -> DealNote:
    """A blank one is added if there is none."""
    for note in notes.deals:
        if note.number == number:
            return note
    notes.deals.append(DealNote(number))
    return notes.deals[-1]


def _skip_to(notes: DealNotes, number: HandNumber) -> None:
    notes.due, notes.deals = number, [note for note in notes.deals if note.number >= number]


def _end_game(notes: DealNotes) -> None:
    """The hand that was due never came, so its commitment is for the next game's first."""
    first = HandNumber(notes.due.game + 1, 1)
    kept = (note for note in notes.deals if note.number == notes.due and note.commitment)
    notes.due, notes.deals = first, [replace(note, number=first) for note in kept]


def _add_sighting(note: DealNote, sighting: Sighting) -> None:
    """It takes the place of the last only if it says all that that one did."""
    last = note.sightings[-1] if note.sightings else None
    is_sequel = last and replace(sighting, events=sighting.events[: len(last.events)]) == last
    if is_sequel or len(note.sightings) == _MOST_SIGHTINGS:
        note.sightings.pop()
    note.sightings.append(sighting)
