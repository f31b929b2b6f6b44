"""The sizes and rates that a client can count on. docs/protocol.md has them as a table."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


MAX_FRAME_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SECRET_LENGTH = 128
MAX_CHAT_LENGTH = 300
MAX_QR_LENGTH = 200
SHORTEST_TIMER, LONGEST_TIMER = 10, 3600  # seconds

# For each connection. Accepted moves are not counted as messages: the game itself paces those.
MESSAGES = Rate(20, 100)
HEAVY_REQUEST_COST = 20  # in messages, for those that take real work: records, hints and the like
FRAMES = Rate(1000, 2000)
FIRST_MESSAGE_SECONDS = 10
MAX_UNSENT_BYTES = 1 << 20

# For each address.
MAX_CONNECTIONS = 100
NEW_CONNECTIONS = Rate(10, 200)
NEW_ROOMS = Rate(1 / 60, 60)
WRONG_GUESSES = Rate(1 / 10, 30)

# For each room.
MAX_WATCHERS = 50
MAX_CONNECTIONS_PER_SEAT = 16
MAX_CLAIMS = 4
MAX_TABLE_CHANGES = 1000  # in one game and its lobby
MAX_GAMES = 100
CHAT_HISTORY = 50
HANDS_PER_FRAME = 10
ROOM_LIFETIME_DAYS = 30

DEFAULT_MAX_ROOMS = 10_000
