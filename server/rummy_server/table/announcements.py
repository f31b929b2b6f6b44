"""What has happened that a player may have missed. It is shown until they have seen it."""

from collections.abc import Iterator

from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.english_fields import text_fields
from rummy_protocol.replies import Announcement
from rummy_server.table.model import Table
from rummy_server.table.players import Player, Untold
from rummy_server.table.state import Draft


def announce(draft: Draft, news: Untold, *players: Player) -> None:
    for id in [player.id for player in players if player.is_person]:
        if news not in (untold := draft.table.player_with_id(id).untold):
            others = (
                other for other in untold if (other.kind, other.name) != (news.kind, news.name)
            )
            draft.arrange(draft.table.with_changed(id, untold=(*others, news)))


def note_seen(draft: Draft, player: Player) -> None:
    if player.untold:
        draft.arrange(draft.table.with_changed(player.id, untold=()))


def announcements(table: Table, player: Player) -> Iterator[Announcement]:
    for news in player.untold:
        yield Announcement(*text_fields(_wording(table, news)), news.kind)
    if takeover := table.takeover:
        labels = table.labels_by_id()
        assert table.host
        said = phrase(
            "announcement-takeover",
            name=labels[takeover.player],
            host=labels[table.host],
            due_at=takeover.at,
        )
        yield Announcement(*text_fields(said), "takeover")


def _wording(table: Table, news: Untold) -> Phrase:
    match news.kind:
        case "bot_moved":
            return phrase("announcement-bot-moved")
        case "weaker_bot":
            against = table.opposition or "people"
            level = phrase("level-name", level=against)
            return phrase("announcement-weaker-bot", against=against, level=level)
        case "restored":
            return phrase("announcement-restored", back_at=news.at)
        case "takeover_ended":
            return phrase("announcement-takeover-ended")
        case "now_host":
            return phrase("announcement-now-host")
        case "host_appointed":
            return phrase("announcement-host-appointed", name=news.name)
        case "let_back_in":
            return phrase("announcement-let-back-in", name=news.name, back_at=news.at)
        case "host_replaced":
            return phrase("announcement-host-replaced", replaced_at=news.at)
