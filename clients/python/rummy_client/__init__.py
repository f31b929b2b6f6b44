"""An async client that keeps its seat and checks each deal."""

from rummy_client.client import Client, TurnedAway, Unreachable
from rummy_client.listener import Listener

__all__ = ["Client", "Listener", "TurnedAway", "Unreachable"]
