"""rummy schema"""

import json

from rummy_protocol.wire import json_schema


def schema() -> None:
    """Print the protocol as a JSON Schema, for writers of clients and bots."""
    print(json.dumps(json_schema(), indent=2))
