"""An async client that keeps its seat and checks each deal."""

from rummy_client.client import Client
from rummy_client.deal_notes import Notebook
from rummy_client.desk import Desk
from rummy_client.errors import ServerRefusal, TurnedAway, Unreachable
from rummy_client.listener import Listener
from rummy_client.states import is_over, is_own_turn, needs_attention, wants_ready

__all__ = [
    "Client",
    "Desk",
    "Listener",
    "Notebook",
    "ServerRefusal",
    "TurnedAway",
    "Unreachable",
    "is_over",
    "is_own_turn",
    "needs_attention",
    "wants_ready",
]
