"""The sizes and rates that a client can count on. docs/protocol.md has them as a table."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


DAY_SECONDS = 24 * 60 * 60

MAX_FRAME_BYTES = 4096
MAX_NAME_LENGTH = 24  # as a reader counts: an emoji or an accented letter is one
MAX_NAME_CODE_POINTS = 96
MAX_TABLE_NAME_LENGTH = 40
MAX_SECRET_LENGTH = 128
MAX_CHAT_LENGTH = 300
MAX_QR_LENGTH = 200
SHORTEST_TIMER, LONGEST_TIMER = 10, 3600  # seconds

# For each connection. Accepted moves are not counted as messages: the game itself paces those.
MESSAGES = Rate(20, 100)
MOST_CARDS = 112  # two decks, with four jokers each
CARDS_GROUPED_FOR_A_MESSAGE = 5  # what `groups` costs grows with its cards
HEAVY_REQUEST_COST = 20  # in messages, for those that take real work: records, hints and the like
RECAP_COST = 4  # less, as a client asks for one for each hand that it has missed
PERSON_WRITE_COST = 5  # for those that change a person
FRAMES = Rate(1000, 2000)
FIRST_MESSAGE_SECONDS = 10
MAX_UNSENT_BYTES = 1 << 20
MAX_PENDING_ANSWERS = 500  # more than the parts of the largest upload

# For each address. They suit this many people, and grow in step if an operator allows more.
DEFAULT_PEOPLE_PER_ADDRESS = 200
MAX_CONNECTIONS = 500
NEW_CONNECTIONS = Rate(20, 1000)
NEW_ROOMS = Rate(1 / 60, 300)
NEW_PRACTICES = Rate(1 / 10, 600)  # and links to deals
WRONG_GUESSES = Rate(1 / 10, 90)
STORED_BYTES = Rate(8 << 10, 4 << 20)
ESTIMATES = Rate(1 / 10, 60)  # of a game's length, under rules that the server has not met lately
ESTIMATES_IN_A_SECOND = 3  # what each second of processor time that one takes counts as besides
LOOKED_BACK_BYTES = Rate(128 << 10, 16 << 20)  # of answers about past games and hands
LOOKED_BACK_BYTES_IN_A_SECOND = 1 << 20  # likewise

# For saved records that are sent to be replayed.
MAX_UPLOAD_BYTES = 1 << 20
FREE_UPLOAD_PART_BYTES = 2048  # a part of this size or more does not count as a message
SMALLEST_UPLOAD_COST = 16 << 10  # a smaller file counts as this in the limits that follow
UPLOADED_BYTES = Rate(128 << 10, 16 << 20)  # for each address, growing as those above do
HELD_UPLOAD_BYTES = 8 << 20  # for each address
HELD_UPLOAD_BYTES_IN_ALL = 64 << 20
UPLOAD_KEPT_SECONDS = 60  # after which it makes way for another, if it must
VERIFYING_SECONDS = 5  # of processor time

# For each player.
OWN_STORED_BYTES = Rate(50, 32 << 10)  # more makes them a heavy spender of their address's
MAX_CONNECTIONS_PER_SEAT = 16
MAX_TABLE_CHANGES = 1000  # in one game and its lobby
MAX_UNREVIEWED_HANDS = 30  # the latest, whose reviews would still count in their figures

# For each address in a room, so that nobody can take all of the room's.
MAX_WATCHERS = 50
MAX_CLAIMS = 4  # to one seat

# In a day at a locked table, not counting those who were let in.
MAX_ASKS_BY_DEVICE = 3
MAX_ASKS_BY_ADDRESS = 8
MAX_ASKS_REMEMBERED = 200

# For each room.
MAX_WATCHERS_IN_ALL = 250
MAX_CLAIMS_IN_ALL = 100
MAX_KNOCKS = 50
MAX_LENT_SEATS = 16
MAX_PEOPLE = 24  # seated or not
MAX_FORMER_PLAYERS = 32  # who have gone, and whose results are kept
MAX_OWED_CREDITS = 100  # games and reviews on their way to people's figures
CHAT_HISTORY = 50
HANDS_PER_FRAME = 10
MOVES_PER_FRAME = 2000  # a record's frame ends with the hand that takes it past these
GAMES_PER_FRAME = 50
STEPS_PER_FRAME = 100
ROOM_LIFETIME_DAYS = 30
LONG_LIFETIME_DAYS = 400  # of a slow table, a standing one, and a person
MAX_TURN_DAYS = 30
SLOW_PATIENCE_DAYS = 7
TAKEOVER_DAYS = 30
HOST_LONG_GONE_DAYS = 90  # after which those who came since may ask to take over too

# For each person.
MAX_DEVICES = 10  # each with one push subscription
MAX_TABLES = 50
MAX_UNLISTED_TABLES = 200  # at which they still have a place
MAX_KEYS_PER_DEVICE = 3
MAX_SPELLS = 12  # into which their figures are divided
MAX_RECEIPTS = 2 * MAX_TABLES  # a table has paid what it owes by the time that it leaves their list
MAX_SETTINGS_BYTES = 16 << 10
LINK_SECONDS = 10 * 60
OWNER_LINK_SECONDS = 30 * 60
WAY_BACK_SECONDS = DAY_SECONDS
ROWS_PER_PAGE = 25  # of tables, and of people, for the server's owner
MAX_PEOPLE_PER_DEVICE = 8

# For practice.
PRACTICE_LIFETIME_DAYS = 2
DEAL_LINK_DAYS = 30
MAX_PRACTICES = 5  # of one person
MAX_MOVES_BEFORE_PRACTICE = 500
MAX_FRIENDS = 50  # whose scores in a day's deal are looked up

DEFAULT_MAX_ROOMS = 10_000
