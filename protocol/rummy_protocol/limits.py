"""The sizes and rates that a client can count on."""

MAX_FRAME_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SECRET_LENGTH = 128

# Accepted moves are not counted: the game itself paces those.
MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 100

MAX_UNSENT_BYTES = 1 << 20
ROOM_LIFETIME_DAYS = 30
