"""What each player's turns have shown of their hand. The coach reads these; bots do without."""

from collections.abc import Sequence

import numpy as np

from rummy_bots.characters import LEVEL_OF
from rummy_bots.model.card_masks import mask_of
from rummy_bots.model.kernel import imagining
from rummy_bots.model.kernel.imagining import Signs
from rummy_bots.planning import lay_off_cards
from rummy_engine.events import Discarded, LaidOff, Melded
from rummy_engine.numbering import all_seats
from rummy_engine.views import PlayerView

# People are taken to play plainly. It goes by name, since a saved game has no levels.
_HOLD_BACK = "sharp", "strong", "expert"


def no_signs(seats: int) -> Signs:
    return np.zeros((seats, len(imagining.SIGNS)), np.int64)


def signs_in(view: PlayerView, names: Sequence[str]) -> Signs:
    """A seat has passed over whatever has lain in the pile, and on the table, since its turn."""
    signs = no_signs(len(view.game.hand_sizes))
    for seat in all_seats(len(signs)):
        thrown = {
            place: event.card
            for place, event in enumerate(view.events)
            if isinstance(event, Discarded) and event.seat == seat
        }
        since = view.events[max(thrown, default=0) :]
        newly_thrown = {event.card for event in since if isinstance(event, Discarded)}
        changed = {event.meld for event in since if isinstance(event, Melded | LaidOff)}
        melds = [meld for index, meld in enumerate(view.game.melds) if index not in changed]
        shown = signs[seat]
        shown[imagining.TURNS] = len(thrown)
        shown[imagining.IS_PLAIN] = (
            seat != view.you.seat and LEVEL_OF.get(names[seat]) not in _HOLD_BACK
        )
        shown[imagining.THROWN] = mask_of(thrown.values())
        shown[imagining.FITS_SEEN] = mask_of(lay_off_cards(view.rules, melds))
        shown[imagining.PILE_SEEN] = mask_of(set(view.game.pile) - newly_thrown)
    return signs
