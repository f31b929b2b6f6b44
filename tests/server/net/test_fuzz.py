"""Whatever comes in, the answer is a refusal or a room that can be stored and shown."""

from contextlib import suppress
from functools import reduce
from random import Random
from typing import get_args

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_bots.coach.hints import quick_hints
from rummy_engine.cards import DECK
from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.moves import Move
from rummy_engine.refusal import Refusal
from rummy_engine.views import game_view
from rummy_protocol import requests
from rummy_protocol.wire import decode_request, encode, ref_in
from rummy_server.net.errors import error_for
from rummy_server.stores import codec
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.commands import obey
from rummy_server.table.entering import CodeTaken, enter
from rummy_server.table.facts import Cleared, Dealt, Ended
from rummy_server.table.state import Draft, apply
from rummy_server.table.timers.pace import Pace
from rummy_server.table.timers.schedule import Schedule
from rummy_server.table.views.queries import plays, view_for_hint
from rummy_server.table.views.room import own_view, room_view

CODE = "K7QF2M"
cards = st.sampled_from([*DECK, "XX", "XX=7H"])
numbers = st.integers(-1, 4) | st.integers()
anything = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | st.text(max_size=30) | cards,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)


def shaped_like(union, plausible):
    """Messages with the right field names, and values that are mostly of the right kind."""
    return st.one_of(
        st.fixed_dictionaries(
            {"type": st.just(struct.__struct_config__.tag)}
            | {
                field.name: plausible.get(field.name, numbers) for field in fields if field.required
            },
            optional={f.name: plausible.get(f.name, numbers) for f in fields if not f.required},
        )
        for struct in get_args(union)
        for fields in [msgspec.structs.fields(struct)]
    )


moves = shaped_like(
    Move, {"cards": st.lists(cards, max_size=4), "card": cards, "end": st.just("ask")}
)
messages = shaped_like(
    requests.Request,
    {
        **dict.fromkeys(["name", "key", "token", "text", "code"], st.text(max_size=8)),
        **dict.fromkeys(["on", "for_everyone", "allow", "locked", "hints"], st.booleans()),
        **dict.fromkeys(["bots", "level"], st.just("easy")),
        "entropy": st.binary(max_size=33).map(bytes.hex),
        "how": st.just("scored"),
        "move": moves,
        "cards": st.lists(cards, max_size=4),
        "rules": st.dictionaries(st.sampled_from([*HOUSE_RULES, "preset"]), anything, max_size=2),
    },
)


@settings(max_examples=400)
@given(st.data())
def test_the_decoder_refuses_or_round_trips(data):
    message = data.draw(messages)
    message[data.draw(st.sampled_from(sorted(message)))] = data.draw(anything)
    text = encode(message).decode()
    cut = data.draw(st.integers(0, len(text)))
    for frame in (text, text[:cut], text[:cut] + data.draw(st.text(max_size=3)) + text[cut:]):
        try:
            request = decode_request(frame)
        except Refusal as refusal:
            encode(error_for(refusal, ref_in(frame)))
        else:
            assert decode_request(encode(request).decode()) == request


@settings(max_examples=100)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 2), messages), min_size=10, max_size=25))
def test_a_room_refuses_or_stays_whole(starts, sent):
    circumstances, draft = Circumstances(frozenset(), 0, 0, Schedule(), Random(0)), Draft(None)
    enter(
        draft,
        CODE,
        requests.Create("Ada", 3, {"jokers": 2, "call_rummy": True}, key="a"),
        circumstances,
    )
    enter(draft, CODE, requests.Join(CODE, "Bo", "b"), circumstances)
    hashes = [*(player.tickets[0].token_hash for _, player in draft.table.people()), None]
    if starts:
        obey(draft, hashes[0], requests.Start(), circumstances)
    room = draft.room
    for sender, message in sent:
        draft = Draft(room)
        with suppress(Refusal, CodeTaken):
            message |= {"step": room.game.step} if room.game and "step" in message else {}
            message |= {"key": "k"} if "name" in message and not message.get("key") else {}
            request = decode_request(encode(message).decode())
            if isinstance(request, requests.Entrance):
                enter(draft, CODE, request, circumstances)
            elif isinstance(request, requests.Command):
                obey(draft, hashes[sender], request, circumstances)
            elif isinstance(request, requests.AskPlays):
                encode(plays(draft, hashes[sender], request.cards))
            elif isinstance(request, requests.AskHint):
                encode(
                    list(
                        quick_hints(
                            view_for_hint(draft, hashes[sender]), draft.table.names()
                        ).values()
                    )
                )
            room = as_stored(room, draft)
            assert room == draft.room
        views = [own_view(room, seat) for seat, _ in room.table.players()]
        encode([views, room_view(room, frozenset(), 0, Pace()), room.game and game_view(room.game)])


def as_stored(room, draft):
    """The room that the draft leaves, once it has been through the stored format."""
    if any(isinstance(fact, Dealt | Ended | Cleared) for fact in draft.facts):
        return codec.read_checkpoint(codec.write_checkpoint(draft.room, at=0))[0]
    facts, _ = codec.read_decision(codec.write_decision(draft.facts, at=0))
    return reduce(apply, facts, room)
