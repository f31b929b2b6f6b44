"""Chat, which is kept apart from the log."""

from hashlib import sha256

from rummy_engine.phrases import Phrase
from rummy_protocol.replies import ChatLine
from rummy_protocol.text import checked_chat
from rummy_protocol.wording import english
from rummy_server.table.model import Table
from rummy_server.table.seats.hosting import check_not_silenced
from rummy_server.table.seats.tokens import member_or_refuse


def chat_line(
    table: Table, token_hash: str | None, said: str | Phrase, key: str, at: float
) -> ChatLine:
    """The same player and key give the same id."""
    player = member_or_refuse(table, token_hash)
    check_not_silenced(player)
    id = sha256(f"{player.id} {key}".encode()).hexdigest()[:16]
    name = table.labels_by_id()[player.id]
    if isinstance(said, Phrase):
        return ChatLine(id, player.id, name, english(said), int(at), said.key)
    return ChatLine(id, player.id, name, checked_chat(said), int(at))
