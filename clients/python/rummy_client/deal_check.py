"""Checking each deal against the proof that the server shows when the hand ends."""

import secrets
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from rummy_engine import events
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.following import hand_change
from rummy_engine.proof import Proof, commitment, luck
from rummy_protocol.replies import State


class DealCheck(Enum):
    CHECKED = auto()  # fixed before play, with this client's randomness in the shuffle
    UNCHECKED = auto()  # agrees with the server's proof, but this client had no part in the shuffle
    FAILED = auto()  # the cards do not agree with the server's proof


class DealWitness:
    """Remembers what the server committed to before each deal, and what this client added."""

    def __init__(self) -> None:
        self.entropy = ""
        self._coming: str | None = None
        self._coming_hand: tuple[int, int] | None = None  # the game and hand that it is for
        self._has_contributed = self._was_redrawn = False
        self._hand: tuple[int, int] | None = None
        self._promise: tuple[str | None, str] = (None, "")
        self._is_checked = False

    def should_contribute(self, state: State) -> bool:
        """True once in each lobby. Between hands, the bytes go with `ready`."""
        if state.game or not state.you or self._has_contributed:
            return False
        self._has_contributed = True
        return True

    def observe(self, state: State, history: Sequence[events.Event]) -> DealCheck | None:
        """Give it every state. It answers once a hand, when that is over."""
        game, room = state.game, state.room
        hand = (room.games, game.hand) if game else None
        if hand and hand != self._hand:
            self._promise = (
                self._coming if hand == self._coming_hand else None,
                "" if self._was_redrawn else self.entropy,
            )
            self._is_checked = self._was_redrawn = False
        elif self._coming not in (None, room.next_deal):
            # A server that draws secret after secret could pick the deck that it likes.
            self._was_redrawn = True
        self._hand = hand
        self._coming_hand = (room.games, game.hand + 1) if game else (room.games + 1, 1)
        if room.next_deal != self._coming:
            self._coming, self.entropy = room.next_deal, secrets.token_hex(16)
            self._has_contributed = False
        if room.proof is None or self._is_checked:
            return None
        self._is_checked = True
        return self._verdict(state, room.proof, history)

    def _verdict(self, state: State, proof: Proof, history: Sequence[events.Event]) -> DealCheck:
        promised, entropy = self._promise
        if promised not in (None, commitment(proof.secret)) or not _agrees(state, proof, history):
            return DealCheck.FAILED
        is_mine = promised and entropy and entropy in proof.entropy
        return DealCheck.CHECKED if is_mine else DealCheck.UNCHECKED


def _agrees(state: State, proof: Proof, history: Sequence[events.Event]) -> bool:
    """Deal from the proof, follow every card through the hand, and compare what is left."""
    view = state.game
    if not (view and view.tallies and len(proof.entropy) == len(view.tallies)):
        return False
    deal = first_deal(state.room.rules, len(view.tallies), luck(proof))
    game, _ = start_hand(state.room.rules, deal)
    hands, stock, pile = [Counter(hand) for hand in game.hands], list(game.stock), list(game.pile)
    for event in history:
        match event:
            case events.Dealt(hand, dealer, upcard):
                if [upcard] != pile or (hand == 1 and dealer != deal.dealer):
                    return False
            case events.Drew(seat, card):
                if not stock or card not in (None, stock[0]):
                    return False
                hands[seat][stock.pop(0)] += 1
            case events.Took(_, cards):
                del pile[-len(cards) :]
            case events.Undone(_, events.Took(_, cards)):
                pile += cards
            case events.Discarded(_, card):
                pile.append(card)
            case events.Reshuffled():
                stock = [pile[place] for place in deal.reshuffle if place < len(pile) - 1]
                pile = pile[-1:]
        if change := hand_change(event):
            seat, gained, spent = change
            hands[seat].update(gained)
            hands[seat].subtract(spent)
            if min(hands[seat].values()) < 0:
                return False
    return hands == [Counter(tally.held) for tally in view.tallies]
