"""What a Client reports as it happens."""

from rummy_client.deal_check import DealCheck
from rummy_engine.events import Event
from rummy_protocol.messages import PlayerId
from rummy_protocol.past import Recap
from rummy_protocol.replies import ChatLine, State, Waiting, Welcome


class Listener:
    """Override what you want to hear of."""

    def on_frame(self, frame: str) -> None:
        """Anything from the server, as JSON. A state is always whole."""

    def on_welcome(self, welcome: Welcome) -> None:
        """The client is in the room, for the first time, again, or now in its seat."""

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        """`news` are the events that this client has not had before."""

    def on_player(self, player: PlayerId | None) -> None:
        """Who this client is at the table, before it hears of any hands that it has missed."""

    def on_missed_hand(self, recap: Recap) -> None:
        """At a slow table, a hand has ended unseen. Its check follows, and later the state."""

    def on_deal_check(self, check: DealCheck) -> None:
        """A hand has ended, and its deal has been compared with its proof."""

    def on_chat(self, line: ChatLine) -> None:
        """A line that this client has not had before."""

    def on_waiting(self, waiting: Waiting) -> None:
        """A claim is with the host."""

    def on_disconnect(self) -> None:
        """The connection is lost, and the client is trying again."""
