"""The sizes and rates that a client can count on."""

MAX_FRAME_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SECRET_LENGTH = 128

# Accepted moves are not counted: the game itself paces those.
MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 100
HEAVY_REQUEST_COST = 20  # in messages, for those that take real work: record, sheet, hint, qr

MAX_UNSENT_BYTES = 1 << 20
ROOM_LIFETIME_DAYS = 30

MAX_CHAT_LENGTH = 300
CHAT_HISTORY = 50
MAX_CLAIMS = 4
HANDS_PER_FRAME = 10
SHORTEST_TIMER, LONGEST_TIMER = 10, 3600  # seconds
MAX_QR_LENGTH = 200
