"""Phrases, cards and players as text. Players' own text is never markup or an escape."""

import re
import time
from collections.abc import Iterable
from datetime import date
from functools import reduce
from itertools import accumulate
from typing import Any

from rich.text import Text

from rummy_cli.render.language import language
from rummy_cli.render.members import members
from rummy_client import ServerRefusal, is_over
from rummy_engine.cards import JOKER, Card, show
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.language_files import ENGLISH
from rummy_protocol.previews import Words
from rummy_protocol.replies import RoomView, State
from rummy_protocol.text import CONTROL_CHARACTERS
from rummy_protocol.wording import babel_locale, in_language, is_right_to_left, isolated_if_reversed

# While a sentence is put together, this sets its cards apart. No harmless text can hold it.
_CARD_FENCE = "\x00"
_ISOLATING_MARKS = {"\u2068": 1, "\u2069": -1}
# What a server's decoder says of a request, or a field, that came after its time.
_UNHEARD_OF = re.compile(r"at `\$\.type`|unknown field")


def harmless(text: str) -> str:
    """Marks that set a name apart stay if they are paired, as they then affect nothing else."""
    steps = [_ISOLATING_MARKS[mark] for mark in text if mark in _ISOLATING_MARKS]
    are_paired = sum(steps) == 0 and min(accumulate(steps), default=0) >= 0
    kept = _ISOLATING_MARKS if are_paired else {}
    return CONTROL_CHARACTERS.sub(lambda found: found[0] if found[0] in kept else "", text)


def plain(text: str, style: str = "") -> Text:
    return Text(isolated_if_reversed(harmless(text)), style)


def card_text(card: Card) -> Text:
    colour = "magenta" if card == JOKER else "red" if card[-1] in "DH" else ""
    return Text(show(card), f"bold {colour}")


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(card_text, cards))


def phrase_text(said: Phrase, style: str = "") -> Text:
    """With its cards in colour. Raises LookupError if the catalogue can't word it."""
    fenced = in_language(language(), _harmless_argument(said), _fence_cards)
    if is_right_to_left(language()):
        fenced = isolated_if_reversed(fenced)  # as a terminal's lines go from left to right
    text = Text(style=style)
    for place, part in enumerate(fenced.split(_CARD_FENCE)):
        is_cards = place % 2 == 1
        text.append(cards_text(part.split()) if is_cards else part)
    return text


def _fence_cards(*cards: Card) -> str:
    return _CARD_FENCE + " ".join(cards) + _CARD_FENCE


def _harmless_argument(value: Any) -> Any:
    match value:
        case str():
            return harmless(value)
        case Phrase(key, args):
            return Phrase(key, _harmless_argument(args))
        case dict():
            return {name: _harmless_argument(each) for name, each in value.items()}
        case tuple() | list():
            return tuple(map(_harmless_argument, value))
    return value


def worded(key: str, style: str = "", /, **args: object) -> Text:
    """A message of the catalogue, for a console."""
    return phrase_text(Phrase(key, args), style)


def phrase_sentence(said: Phrase) -> str:
    return phrase_text(said).plain


def sentence(key: str, /, **args: object) -> str:
    """A message of the catalogue, where there can be no colour."""
    return worded(key, **args).plain


def with_commas(items: Iterable[str]) -> str:
    def joined(first: str, second: str) -> str:
        return sentence("terminal-one-then-another", first=first, second=second)

    first, *rest = list(items) or [""]
    return reduce(joined, rest, first)


def server_text(said: Phrase, in_english: str, style: str = "") -> Text:
    """A newer server may send a phrase that this catalogue lacks. Then its English is shown."""
    try:
        return phrase_text(said, style)
    except LookupError:
        return plain(in_english, style)


def server_words(words: Words, style: str = "") -> Text:
    return server_text(Phrase(words.key, words.args), words.words, style)


def refusal_text(refusal: Refusal) -> Text:
    if not isinstance(refusal, ServerRefusal):
        return phrase_text(refusal.why)
    if refusal.code == ErrorCode.BAD_MESSAGE and _UNHEARD_OF.search(refusal.message):
        return worded("terminal-server-too-old")
    return server_text(refusal.why, refusal.message)


def rule_texts(room: RoomView) -> list[Text]:
    pairs = zip(room.rule_phrases, room.rules_in_words, strict=True)
    return [server_text(said, in_english) for said, in_english in pairs]


def date_of(unix_time: float) -> str:
    if language() == ENGLISH:  # whose readers differ on the order of day and month
        return time.strftime("%Y-%m-%d", time.localtime(unix_time))
    from babel.dates import format_date

    day = date(*time.localtime(unix_time)[:3])
    return isolated_if_reversed(format_date(day, locale=babel_locale(language())))


def date_and_time(unix_time: float) -> str:
    return f"{date_of(unix_time)} {time.strftime('%H:%M', time.localtime(unix_time))}"


def typed(card: Card) -> str:
    """A card as it is typed."""
    return card.replace("T", "10").replace(JOKER, "joker").lower()


def name_of(state: State, seat: Seat | None) -> str:
    """No seat stands for the host, who need not have one."""
    if seat is None:
        host = (m for m in members(state.room).values() if m.id == state.room.host_player)
        return next((harmless(member.label) for member in host), sentence("terminal-unnamed-host"))
    occupant = state.room.seats[seat]
    return (
        harmless(occupant.label) if occupant else sentence("terminal-unnamed-seat", seat=seat + 1)
    )


def names_of(state: State, seats: Iterable[Seat]) -> tuple[str, ...]:
    return tuple(name_of(state, seat) for seat in seats)


def is_you(state: State, seat: Seat | None) -> bool:
    return state.you is not None and state.you.seat == seat


def name_in_hand(state: State, seat: Seat) -> str:
    """Who played this hand in the seat. Once it is over, someone else may be sitting there."""
    players = state.room.players
    return harmless(players[seat]) if players else name_of(state, seat)


def is_your_hand(state: State, seat: Seat) -> bool:
    dealt_to = state.room.player_ids
    return is_you(state, seat) and (not dealt_to or dealt_to[seat] == state.player)


def seating_time(state: State) -> str:
    """When those who are promised a seat will have it, for a message to select on."""
    return "rematch" if is_over(state) else "deal"


def team_of(state: State, seat: Seat) -> str:
    """A team's letter, or nothing where everyone plays alone."""
    occupant = state.room.seats[seat]
    return "" if occupant is None or occupant.team is None else "ABCD"[occupant.team]
