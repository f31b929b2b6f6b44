"""What can be said in chat with one tap. Each reader's client may word it for itself."""

from typing import Literal

from rummy_engine.phrases import Phrase, phrase

Reaction = Literal["well_played", "oh_no", "ha_ha", "thanks", "good_game"]

REACTIONS: dict[Reaction, Phrase] = {
    "well_played": phrase("reaction-well-played"),
    "oh_no": phrase("reaction-oh-no"),
    "ha_ha": phrase("reaction-ha-ha"),
    "thanks": phrase("reaction-thanks"),
    "good_game": phrase("reaction-good-game"),
}
