"""The stable codes of refusals that are not about the rules; the engine has those."""

from enum import StrEnum


class ErrorCode(StrEnum):
    BAD_MESSAGE = "bad_message"
    BAD_NAME = "bad_name"
    NO_SUCH_ROOM = "no_such_room"
    ROOM_FULL = "room_full"
    BAD_TOKEN = "bad_token"
    ALREADY_SEATED = "already_seated"
    NOT_SEATED = "not_seated"
    NOT_HOST = "not_host"
    NOT_STARTED = "not_started"
    ALREADY_STARTED = "already_started"
    STALE = "stale"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    UNREADABLE_ROOM = "unreadable_room"
