"""Messages to and from JSON."""

from typing import Any, get_args

import msgspec

from rummy_engine.events import Event
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import Reply
from rummy_protocol.requests import Request

encode = msgspec.json.Encoder().encode
decode_fields = msgspec.json.Decoder(dict[str, Any]).decode

_requests = msgspec.json.Decoder(Request)


def type_names(union: object) -> tuple[str, ...]:
    """The `type` of each message in a union."""
    return tuple(member.__struct_config__.tag for member in get_args(union))


_NEEDS_A_REF = "`unordered` needs a `ref`"
_KNOWN_REPLIES = type_names(Reply)
_KNOWN_EVENTS = type_names(Event)


def decode_request(frame: str | bytes) -> Request:
    """Raises Refusal, saying what is wrong and where."""
    if not isinstance(frame, str):
        raise Refusal(ErrorCode.BAD_MESSAGE, phrase("refusal-binary-frame"))
    try:
        request: Request = _requests.decode(frame)
    except msgspec.DecodeError as error:
        why = phrase("refusal-malformed", detail=str(error))
        raise Refusal(ErrorCode.BAD_MESSAGE, why) from None
    except RecursionError:
        raise Refusal(ErrorCode.BAD_MESSAGE, phrase("refusal-nested-too-deeply")) from None
    if request.unordered and request.ref is None:
        raise Refusal(ErrorCode.BAD_MESSAGE, phrase("refusal-malformed", detail=_NEEDS_A_REF))
    return request


class _AnyRequest(msgspec.Struct):
    ref: int | None = None


def ref_in(frame: str | bytes) -> int | None:
    """A request's `ref`, even if the rest of it is malformed."""
    try:
        return msgspec.json.decode(frame, type=_AnyRequest).ref
    except (msgspec.DecodeError, RecursionError):
        return None


def decode_reply(frame: str | bytes) -> Reply | None:
    """For a connection whose states are whole."""
    return reply_from(decode_fields(frame))


def reply_from(fields: dict[str, Any]) -> Reply | None:
    """Passes over the messages (None) and events that a newer server may have added."""
    if fields.get("type") not in _KNOWN_REPLIES:
        return None
    if fields["type"] in ("state", "recap"):
        known = [event for event in fields["events"] if event["type"] in _KNOWN_EVENTS]
        fields = fields | {"events": known}
    reply: Reply = msgspec.convert(fields, Reply)
    return reply


def json_schema() -> dict[str, Any]:
    """A JSON Schema with the definitions `Request` and `Reply`."""
    (request, reply), parts = msgspec.json.schema_components([Request, Reply])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "anyOf": [{"$ref": "#/$defs/Request"}, {"$ref": "#/$defs/Reply"}],
        "$defs": {"Request": request, "Reply": reply, **parts},
    }


# In the socket's address. A lean state leaves out what is as it was in its connection's last.
LEAN_QUERY = "states=lean"

# The parts of a state whose own fields may be left out too. Nothing deeper ever is.
_PARTS = ("room", "game")


def merged(last: dict[str, Any], lean: dict[str, Any]) -> dict[str, Any]:
    """The whole state that a lean one stands for, given the last whole one.

    >>> merged({"game": {"step": 1, "hand": 1}, "muted": []}, {"game": {"step": 2}})
    {'game': {'step': 2, 'hand': 1}, 'muted': []}
    """
    whole = last | lean
    for part in _PARTS:
        if last.get(part) and lean.get(part):
            whole[part] = last[part] | lean[part]
    return whole
