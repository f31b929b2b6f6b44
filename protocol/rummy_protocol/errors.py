"""The stable codes of refusals that are not about the rules; the engine has those."""

from enum import StrEnum


class ErrorCode(StrEnum):
    BAD_MESSAGE = "bad_message"
    BAD_NAME = "bad_name"
    BAD_CHAT = "bad_chat"
    NO_SUCH_ROOM = "no_such_room"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    BAD_TOKEN = "bad_token"
    ALREADY_SEATED = "already_seated"
    NOT_SEATED = "not_seated"
    NOT_HOST = "not_host"
    NOT_STARTED = "not_started"
    ALREADY_STARTED = "already_started"
    NOT_OVER = "not_over"
    PAUSED = "paused"
    MUTED = "muted"
    NO_SUCH_PLAYER = "no_such_player"
    BAD_SEAT = "bad_seat"
    NO_RECORD = "no_record"
    NO_HINT = "no_hint"
    STALE = "stale"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    UNREADABLE_ROOM = "unreadable_room"
