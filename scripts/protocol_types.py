"""Prints the protocol as TypeScript declarations, so that the page is checked against it."""

import json
from typing import Any, get_args

from rummy_engine.events import Event
from rummy_engine.moves import Move
from rummy_protocol.replies import Error, Invitation
from rummy_protocol.requests import Request
from rummy_protocol.wire import json_schema

# Elsewhere, the server sends even the fields that have a default.
MAY_OMIT_DEFAULTS = {
    struct.__name__ for struct in (*get_args(Request), *get_args(Move), Error, Invitation)
}
SIMPLE_TYPES = {"integer": "number", "null": "null"}


def spell(schema: dict[str, Any], name: str = "") -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(spell, schema["anyOf"]))
    if "enum" in schema:
        return "string" if "AC" in schema["enum"] else " | ".join(map(json.dumps, schema["enum"]))
    if "properties" in schema:
        optional = (
            schema["properties"].keys() - schema["required"] if name in MAY_OMIT_DEFAULTS else ()
        )
        fields = schema["properties"].items()
        return (
            "{"
            + "; ".join(f"{key}{'?' * (key in optional)}: {spell(s)}" for key, s in fields)
            + "}"
        )
    match schema.get("type", "unknown"):
        case "array":
            return f"({spell(schema['items'])})[]"
        case "object":
            return f"{{[key: string]: {spell(schema.get('additionalProperties', {}))}}}"
        case simple:
            return SIMPLE_TYPES.get(simple, simple)


print("declare namespace P {")
for name, schema in json_schema()["$defs"].items():
    print(f"  type {name} = {spell(schema, name)};")
for name, union in (("Move", Move), ("Event", Event)):
    print(f"  type {name} = {' | '.join(member.__name__ for member in get_args(union))};")
print("}")
